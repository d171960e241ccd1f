import { BOT_LEVELS } from "@/games/contract";

export const BOT_CHOICES = BOT_LEVELS.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }));
