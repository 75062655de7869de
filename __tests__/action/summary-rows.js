/** The text in the cells of a summary's table of targets. */
export function rowsOf(summary) {
  const [table] = /<th[^>]*>Target<.*?<\/table>/.exec(summary);
  const plain = (html) => html.replace(/&nbsp;|<br>/g, " ").replace(/<[^>]+>/g, "");
  return Array.from(table.matchAll(/<tr><td>(.*?)<\/td><\/tr>/g), ([, row]) => row.split("</td><td>").map(plain));
}
