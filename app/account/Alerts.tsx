"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { sendAlert, useAlertSettings, type AlertSettings } from "../_lib/alerts";
import { useHydrated } from "../_lib/browser";
import { Toggle } from "../_ui/Toggle";

const KINDS = ["notification", "sound", "vibration"] as const;

function whyNoNotifications(): "insecure" | "unsupported" | "denied" | null {
  if (!isSecureContext) return "insecure";
  if (!("Notification" in window && "serviceWorker" in navigator)) return "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

function whyNoVibration(): "noVibration" | null {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0 ? null : "noVibration";
}

export function Alerts(): ReactNode {
  const t = useTranslations("account.alerts");
  const common = useTranslations("common");
  const hydrated = useHydrated();
  const [settings, setSettings] = useAlertSettings();
  // The permission is read afresh once the browser has asked.
  const [, setPermission] = useState<NotificationPermission>();
  const obstacles = {
    notification: hydrated && whyNoNotifications(),
    sound: null,
    vibration: hydrated && whyNoVibration(),
  };

  async function set(key: keyof AlertSettings, on: boolean): Promise<void> {
    if (on && key === "notification") {
      const permission = await Notification.requestPermission();
      setPermission(permission);
      if (permission !== "granted") return;
    }
    setSettings({ ...settings, [key]: on });
    sendAlert({ [key]: on }, { title: common("siteName"), body: t("sample") });
  }

  return (
    <div className="card grid gap-4 p-4">
      <p className="text-sm text-soft">{t("intro")}</p>
      {KINDS.map((key) => (
        <Toggle
          key={key}
          label={t(`${key}.label`)}
          hint={obstacles[key] ? t(`unavailable.${obstacles[key]}`) : t(`${key}.hint`)}
          disabled={!hydrated || Boolean(obstacles[key])}
          checked={settings[key] && !obstacles[key]}
          onChange={(on) => void set(key, on)}
        />
      ))}
    </div>
  );
}
