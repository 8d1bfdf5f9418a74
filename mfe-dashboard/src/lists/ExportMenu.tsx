import { Button, errorMessage, Menu, MenuItem, useShell, type ButtonProps } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { ChevronDown, Download, FileSpreadsheet, FileText, Table } from 'lucide-react';
import type { ReactNode } from 'react';

const icons = { pdf: FileText, xlsx: FileSpreadsheet, csv: Table };

interface ExportMenuProps<Format> {
  label?: string;
  size?: ButtonProps['size'];
  files: readonly { format: Format; label: string }[];
  save: (format: Format) => Promise<void>;
  /** Further items. */
  children?: ReactNode;
}

export function ExportMenu<Format extends keyof typeof icons>(props: ExportMenuProps<Format>) {
  const { label = 'Export', size, files, save, children } = props;
  const { toast } = useShell();
  const { mutate, isPending } = useMutation({
    mutationFn: save,
    onError: (error) =>
      toast({ title: 'Export Failed', description: errorMessage(error), variant: 'destructive' }),
  });

  return (
    <Menu
      label="Export"
      trigger={
        <Button size={size} icon={Download} iconAfter={ChevronDown} busy={isPending}>
          {label}
        </Button>
      }
    >
      {files.map((file) => (
        <MenuItem key={file.format} icon={icons[file.format]} onSelect={() => mutate(file.format)}>
          {file.label}
        </MenuItem>
      ))}
      {children}
    </Menu>
  );
}
