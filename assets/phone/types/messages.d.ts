// The game writes messages.js from brickparty3d/net/page_text.py. deno.json maps it to this file.

export const MESSAGES: Record<string, string>;
