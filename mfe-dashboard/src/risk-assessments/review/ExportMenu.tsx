import type { AssessmentDetail, AssessmentExportFormat } from '@attestry/contracts/assessments';
import { Button, download, errorMessage, Menu, MenuItem, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { ChevronDown, Download, FileSpreadsheet, FileText, Printer, Table } from 'lucide-react';

const files = [
  { format: 'pdf', icon: FileText, label: 'PDF report' },
  { format: 'xlsx', icon: FileSpreadsheet, label: 'Excel workbook' },
  { format: 'csv', icon: Table, label: 'Answers as CSV' },
] as const;

export function ExportMenu({ submission: { id, revision } }: { submission: AssessmentDetail }) {
  const { toast } = useShell();
  const { mutate, isPending } = useMutation({
    mutationFn: (format: AssessmentExportFormat) =>
      download('GET /api/risk-assessments/:assessmentId/export', {
        params: { assessmentId: id },
        query: { format, revision },
      }),
    onError: (error) =>
      toast({ title: 'Export Failed', description: errorMessage(error), variant: 'destructive' }),
  });

  return (
    <Menu
      label="Export"
      trigger={
        <Button icon={Download} iconAfter={ChevronDown} busy={isPending}>
          Export
        </Button>
      }
    >
      {files.map(({ format, icon, label }) => (
        <MenuItem key={format} icon={icon} onSelect={() => mutate(format)}>
          {label}
        </MenuItem>
      ))}
      <MenuItem icon={Printer} onSelect={() => setTimeout(() => print())}>
        Print this page
      </MenuItem>
    </Menu>
  );
}
