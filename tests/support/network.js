// Puts a bad network between a page and its server. Tests set the fields of `window.network`.
(settings) => {
  const network = {
    delay: 0,
    /** Every so many answers, one is lost after the server has acted. */
    losesEvery: 0,
    /** Requests to a matching URL get no answer, though the server acts on them. */
    losesAnswersTo: null,
    inFlight: 0,
    ...settings,
  };
  window.network = network;
  // The counts go on across reloads.
  const count = (name) => (sessionStorage[name] = Number(sessionStorage[name] ?? 0) + 1);
  const countLoss = () => count("lost");
  const losesThis = () => network.losesEvery && count("answers") % network.losesEvery === 0;
  const later = () => new Promise((resolve) => setTimeout(resolve, network.delay));

  const realFetch = fetch;
  window.fetch = async (request) => {
    network.inFlight++;
    try {
      const response = await realFetch(request);
      await later();
      if (!(losesThis() || network.losesAnswersTo?.test(request.url))) return response;
      countLoss();
      throw new TypeError("the answer was lost");
    } finally {
      // Long enough for the page to send it again, or to send what follows from it.
      setTimeout(() => network.inFlight--, 250);
    }
  };

  window.WebSocket = class extends WebSocket {
    set onmessage(handler) {
      super.onmessage = async (event) => {
        network.inFlight++;
        await later();
        network.inFlight--;
        if (this.readyState !== WebSocket.OPEN) return;
        const { type, done } = JSON.parse(event.data);
        if (!(type === "done" || done) || !losesThis()) return handler?.(event);
        countLoss();
        this.close();
      };
    }
  };
};
