"use client";

import { useState, type ReactNode } from "react";
import { useHydrated } from "../_lib/browser";
import { nudge, useNudges, type Nudges } from "../_lib/nudge";
import { Toggle } from "../_ui/Toggle";

function whyNoNotifications(): string | null {
  if (!isSecureContext) return "Browsers allow these only over HTTPS, and this address is plain HTTP.";
  if (!("Notification" in window && "serviceWorker" in navigator))
    return "This browser has none. On an iPhone, add Parlor to the home screen first.";
  return Notification.permission === "denied" ? "They are blocked for this site in your browser’s settings." : null;
}

function whyNoVibration(): string | null {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0
    ? null
    : "This device or browser cannot vibrate. iPhones do not allow it.";
}

export function Alerts(): ReactNode {
  const hydrated = useHydrated();
  const [nudges, setNudges] = useNudges();
  // The permission is read afresh once the browser has asked.
  const [, setPermission] = useState<NotificationPermission>();
  const rows: { key: keyof Nudges; label: string; hint: string; hindrance: string | null | false }[] = [
    {
      key: "notification",
      label: "Notifications",
      hint: "While Parlor is open in another tab or window. None come once it is closed.",
      hindrance: hydrated && whyNoNotifications(),
    },
    {
      key: "sound",
      label: "Sound",
      hint: "A short chime. Browsers stay silent until you have clicked or tapped the page.",
      hindrance: null,
    },
    {
      key: "vibration",
      label: "Vibration",
      hint: "A short buzz, while Parlor is on the screen.",
      hindrance: hydrated && whyNoVibration(),
    },
  ];

  async function set(key: keyof Nudges, on: boolean): Promise<void> {
    if (on && key === "notification") {
      const permission = await Notification.requestPermission();
      setPermission(permission);
      if (permission !== "granted") return;
    }
    setNudges({ ...nudges, [key]: on });
    nudge({ [key]: on }, "Alerts are on.");
  }

  return (
    <div className="card grid gap-4 p-4">
      <p className="text-sm text-soft">For your turn, a challenge or a result, on this device.</p>
      {rows.map(({ key, label, hint, hindrance }) => (
        <Toggle
          key={key}
          label={label}
          hint={hindrance || hint}
          disabled={!hydrated || Boolean(hindrance)}
          checked={nudges[key] && !hindrance}
          onChange={(on) => void set(key, on)}
        />
      ))}
    </div>
  );
}
