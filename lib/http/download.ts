/** Has the browser save the reply as a file. The name must be plain ASCII. */
export function saveAs({ replyHeaders }: { replyHeaders: Headers }, fileName: string): void {
  replyHeaders.set('content-disposition', `attachment; filename="${fileName}"`);
}
