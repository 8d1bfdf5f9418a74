/** A real one-page PDF with these lines of ASCII text, the first as its heading. */
export function pdfWith(lines: string[]): Buffer<ArrayBuffer> {
  const literal = (line: string) => line.replace(/[^ -~]/g, '?').replace(/[\\()]/g, '\\$&');
  const text = lines.map((line, i) => `/F1 ${i === 0 ? 20 : 12} Tf (${literal(line)}) Tj 0 -28 Td`);
  const content = `BT 72 760 Td ${text.join(' ')} ET`;

  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];

  let file = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + index + trailer);
}
