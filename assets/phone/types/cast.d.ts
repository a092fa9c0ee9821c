// The game writes cast.js from the ids of its characters. deno.json maps it to this file.

export const CAST: string[];
