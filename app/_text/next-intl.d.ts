import type { Catalog } from "@/messages/phrase";

declare module "next-intl" {
  interface AppConfig {
    Messages: Catalog;
  }
}
