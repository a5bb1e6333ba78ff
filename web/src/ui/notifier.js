// A service worker for notifications alone. A tap on one brings its page to the front.
self.addEventListener("notificationclick", (event) => {
  const page = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients
      .matchAll({ type: "window", includeUncontrolled: true })
      .then(
        (tabs) => tabs.find(({ url }) => url === page)?.focus() ?? self.clients.openWindow(page),
      ),
  );
});
