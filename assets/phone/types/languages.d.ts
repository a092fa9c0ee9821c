// The game writes languages.js, with each language's name by its code. deno.json maps it to this.

export const LANGUAGES: Record<string, string>;
