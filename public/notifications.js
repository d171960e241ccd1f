self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(
    self.clients
      .matchAll({ type: "window", includeUncontrolled: true })
      .then(([tab]) => tab?.focus() ?? self.clients.openWindow("/inbox")),
  );
});
