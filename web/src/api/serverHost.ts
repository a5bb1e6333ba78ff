import { h } from "preact";
import { t } from "../i18n/language";
import { PendingNotice } from "../ui/PendingNotice";
import { type Host, serverUrl } from "./host";

/** Their names change with their content. */
const filesOf = (page: Document) =>
  [...page.querySelectorAll("script[src], link[rel=stylesheet]")]
    .map((file) => file.getAttribute("src") ?? file.getAttribute("href"))
    .join();

const ownFiles = filesOf(document);

/** Null if the server is out of reach. */
async function servedFiles(): Promise<string | null> {
  const html = await fetch(serverUrl("/"))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  return filesOf(new DOMParser().parseFromString(html, "text/html")) || null;
}

export const host: Host = {
  isThisDevice: false,
  send: (request) => fetch(request),
  openSocket(path, handlers) {
    const socket = new WebSocket(serverUrl(path).replace(/^http/, "ws"));
    socket.onopen = handlers.onOpen;
    socket.onmessage = (event) => handlers.onMessage(JSON.parse(event.data));
    socket.onclose = handlers.onClose;
    return {
      send(message) {
        const isOpen = socket.readyState === WebSocket.OPEN;
        if (isOpen) socket.send(JSON.stringify(message));
        return isOpen;
      },
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
  useImageUrl: (url) => url,
  hasUpgrade: async () => ((await servedFiles()) ?? ownFiles) !== ownFiles,
  prepareReload: async () => (await servedFiles()) !== null,
  Status: () => h(PendingNotice, { text: t("通信中…", "Waiting for the server…") }),
};
