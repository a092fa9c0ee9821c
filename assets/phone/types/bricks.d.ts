// The game writes bricks.js from its own shapes. deno.json maps it to this file.

export const BRICKS: Record<string, number[][]>;
