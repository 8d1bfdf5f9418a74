import type { AssessmentDetail, Question } from '@attestry/contracts/assessments';
import { IconButton, Text, TextButton } from '@attestry/ui';
import { DocumentRow, DocumentRows } from '@attestry/widgets';
import { Paperclip, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { keepFocus } from '../../forms/keepFocus';
import { EvidenceDialog } from './EvidenceDialog';
import { Objection } from './Objection';
import type { AnswerSheet } from './useAnswers';

interface EvidenceProps {
  assessment: AssessmentDetail;
  question: Question;
  sheet: AnswerSheet;
}

/** The documents that one answer cites. */
export function Evidence({ assessment, question, sheet }: EvidenceProps) {
  const [choosing, setChoosing] = useState(false);
  const cited = sheet.evidenceFor(question.id);

  // The one button here that always stays, and so takes the focus from those that go.
  const attach = useRef<HTMLButtonElement>(null);
  const refocus = () => attach.current?.focus();

  function remove(documentId: string) {
    const others = cited.filter(({ id }) => id !== documentId);
    keepFocus(() => sheet.setEvidence(question.id, others), refocus);
  }

  return (
    <>
      <Text as="span" size="sm">
        <TextButton ref={attach} onClick={() => setChoosing(true)}>
          <Paperclip size={14} />
          {question.kind === 'file' ? 'Attach a file' : 'Attach evidence'}
        </TextButton>
      </Text>

      {cited.length > 0 && (
        <DocumentRows aria-label="Evidence">
          {cited.map((document) => (
            <DocumentRow
              key={document.id}
              document={document}
              showVisibility
              dismiss={
                <IconButton
                  icon={X}
                  label={`Stop citing ${document.title}`}
                  onClick={() => remove(document.id)}
                />
              }
            />
          ))}
        </DocumentRows>
      )}
      <Objection sheet={sheet} questionId={question.id} refocus={refocus} />
      {choosing && (
        <EvidenceDialog
          {...{ assessment, question, cited }}
          onChange={(documents) => sheet.setEvidence(question.id, documents)}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
