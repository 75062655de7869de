const HOST = /(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/;
const COMPONENT = /[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/;
const NAME = new RegExp(`^${HOST.source}${COMPONENT.source}(?:/${COMPONENT.source})*(?::\\w[\\w.-]{0,127})?$`);
const LONGEST_NAME = 255;

/** Whether Docker accepts the text as a tag. Such a name needs no quoting in a Dockerfile. */
export function isTag(text: string): boolean {
  return text.length <= LONGEST_NAME && NAME.test(text) && !/^[0-9a-f]{64}$/.test(text);
}

export function isImageReference(text: string): boolean {
  return isTag(text.replace(/@sha\d+:[0-9a-f]+$/, ""));
}
