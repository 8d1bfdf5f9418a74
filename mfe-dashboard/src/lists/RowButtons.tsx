import { IconButton, Row } from '@attestry/ui';
import { Pencil, Trash2 } from 'lucide-react';

interface RowButtonsProps {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function RowButtons({ name, onEdit, onDelete }: RowButtonsProps) {
  return (
    <Row gap={1} wrap={false} justify="flex-end">
      <IconButton icon={Pencil} label={`Edit ${name}`} onClick={onEdit} />
      <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
    </Row>
  );
}
