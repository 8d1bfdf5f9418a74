import { fieldTypeLabels, type CustomField } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  Card,
  ConfirmDialog,
  QueryView,
  SectionHeader,
  Skeleton,
  Text,
  useApiQuery,
} from '@attestry/ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { ItemList, ItemText } from '../../lists/ItemList';
import { RowButtons } from '../../lists/RowButtons';
import { fieldsRead } from '../suppliers/cache';
import { useRefreshPortfolio } from '../suppliers/queries';
import { FieldDialog } from './FieldDialog';

const choicesShown = 12;

function describe({ type, options }: CustomField) {
  if (type !== 'list') return fieldTypeLabels[type];
  const more = options.length - choicesShown;
  return `List: ${options.slice(0, choicesShown).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function CustomFields() {
  const { canEdit } = useCompany();
  const query = useApiQuery(fieldsRead);
  const refresh = useRefreshPortfolio();
  const [editing, setEditing] = useState<{ field?: CustomField }>();
  const [deleting, setDeleting] = useState<CustomField>();

  const remove = ({ id: customFieldId }: CustomField) =>
    api('DELETE /api/suppliers/fields/:customFieldId', { params: { customFieldId } }).finally(
      refresh,
    );

  return (
    <Card as="section" aria-label="Custom fields">
      <SectionHeader
        title="Custom fields"
        description="Your own columns in the register. They filter, sort, export and import back."
        actions={
          canEdit && (
            <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
              Add a Field
            </Button>
          )
        }
      />
      <QueryView
        query={query}
        skeleton={<Skeleton height={120} />}
        empty={
          <Text tone="muted">
            There are none yet. An import also offers to make one from any column of your file.
          </Text>
        }
      >
        {(fields) => (
          <ItemList>
            {fields.map((field) => (
              <li key={field.id}>
                <ItemText>
                  <Text strong>
                    <bdi>{field.label}</bdi>
                  </Text>
                  <Text size="sm" tone="muted">
                    {describe(field)}
                  </Text>
                </ItemText>
                {canEdit && (
                  <RowButtons
                    name={field.label}
                    onEdit={() => setEditing({ field })}
                    onDelete={() => setDeleting(field)}
                  />
                )}
              </li>
            ))}
          </ItemList>
        )}
      </QueryView>
      {editing && <FieldDialog {...editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          destructive
          title="Delete this field?"
          description={
            <>
              <bdi>{deleting.label}</bdi> is deleted for good, with its value for every supplier.
            </>
          }
          confirmLabel="Delete"
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Card>
  );
}
