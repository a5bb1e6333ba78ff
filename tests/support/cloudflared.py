"""Stands in for cloudflared. It prints what that does, and connects to nothing.

Its arguments and process id go to the file that STAND_IN_NOTES names. With STAND_IN_FAILS, it
ends as the real one does when it has no network.
"""

import json
import os
import sys
import time
from pathlib import Path

ADDRESS = "https://four-plain-test-words.trycloudflare.com"
FAILURE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)


def log(text):
    print(f"2027-01-01T00:00:00Z INF {text}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    notes = {"arguments": sys.argv[1:], "pid": os.getpid(), "name": os.environ.get("TUNNEL_NAME")}
    Path(os.environ["STAND_IN_NOTES"]).write_text(json.dumps(notes))
    log("See the terms at https://www.cloudflare.com/website-terms/ first.")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if os.environ.get("STAND_IN_FAILS"):
        sys.exit(FAILURE)
    for line in ("+------+", f"|  {ADDRESS}     |", "+------+"):
        log(line)
    for _ in range(2):
        log("Registered tunnel connection connIndex=0 location=nrt01 protocol=quic")
    time.sleep(300)
