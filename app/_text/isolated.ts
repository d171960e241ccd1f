export { isolated } from "@/messages/format";
