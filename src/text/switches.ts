/** How Claude Code reads a variable that is a real boolean. */
export function isOn(text: string | undefined): boolean {
  return text !== undefined && ['1', 'true', 'yes', 'on'].includes(text.trim().toLowerCase());
}

/** Whether a person plainly meant "off". */
export function isOff(text: string | undefined): boolean {
  return text !== undefined && ['0', 'false', 'no', 'off'].includes(text.trim().toLowerCase());
}
