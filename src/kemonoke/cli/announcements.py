"""What `kemonoke serve` tells its host about how to reach it."""

import sys
from ipaddress import ip_address

import segno

from kemonoke.server.links import for_sharing

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def local_address(host: str) -> str:
    """At which this machine reaches a server that listens on `host`."""
    return {EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host)


def url_of(host: str, port: int) -> str:
    host = local_address(host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def announce_start(
    host: str, port: int, store: str, links: list[str], best: str | None, *, lan: bool, share: bool
) -> None:
    print(f"On this machine / このパソコンから: {url_of(host, port)}")
    if best is not None:
        print(f"On phones / スマホから: {best}")
        if not share and (lan or sys.stdout.isatty()):  # A service's log has no use for it.
            segno.make_qr(for_sharing(best)).terminal(compact=True)
    elif lan:
        print("No local network was found; connect to Wi-Fi and start again.")
    elif ip_address(host).is_loopback and not share:
        print("Add --lan to let phones join. / スマホから入るには --lan をつけてください。")
    if others := [link for link in links if link != best]:
        print(f"If that does not open, try / 開けないときは: {'  '.join(others)}")
    print(f"Rooms are kept in {store}. Ctrl-C stops the server.")
    if share:
        print("Asking Cloudflare for a link… / Cloudflare にリンクをつくってもらっています…")
    sys.stdout.flush()


def announce_tunnel(link: str) -> None:
    print(f"From anywhere / どこからでも: {link}")
    segno.make_qr(for_sharing(link)).terminal(compact=True)
    print(
        "This server is now public: anyone with the link can open rooms on it. Cloudflare carries "
        "the traffic, and can read it. The link changes each time you start, and may need a minute "
        "before it first opens.\n"
        "サーバーをインターネットに公開しました。リンクを知っていれば、だれでも部屋をつくれます。"
        "通信は Cloudflare が中継し、その中身を読むこともできます。"
        "リンクは起動のたびに変わり、開けるようになるまで1分ほどかかることがあります。",
        flush=True,
    )


def announce_lost_tunnel(last_line: str, local_link: str) -> None:
    print(
        f"The tunnel has stopped, so there is no public link. Play goes on at {local_link}\n"
        "Start the server again for a new link; rooms are kept.\n"
        "トンネルが止まったため、公開リンクは使えません。上のアドレスでは、そのままあそべます。"
        "起動しなおすと新しいリンクができます。部屋は残ります。\n"
        f"cloudflared: {last_line}",
        flush=True,
    )
