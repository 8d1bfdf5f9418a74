import contentDisposition from 'content-disposition';

/** The headers that have a browser save a reply, under a name in any script. */
export function attachmentHeaders(name: string) {
  const fileName = name.replace(/[\\/]/g, '-');
  // Raw bytes above ASCII are read differently by each client; `filename*` has the real name.
  const fallback = fileName.replace(/[^ -~]|%/g, '_');
  return { 'Content-Disposition': contentDisposition(fileName, { fallback }) };
}
