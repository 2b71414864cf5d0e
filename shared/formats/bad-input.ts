/** Input that cannot be used. Its message names the cause and the place, and is fit to show as it is. */
export class BadInput extends Error {}
