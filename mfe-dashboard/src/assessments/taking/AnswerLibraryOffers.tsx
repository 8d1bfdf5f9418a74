import {
  maxEvidencePerAnswer,
  type AssessmentDetail,
  type OfferedAnswer,
  type Question,
} from '@attestry/contracts/assessments';
import { Button, Notice, Stack, Text, TextButton, UserText } from '@attestry/ui';
import { isAnswered, visibilityLooks } from '@attestry/widgets';
import { Check, LibraryBig } from 'lucide-react';
import { useRef, useState } from 'react';
import { sourceAndDateOf } from '../../answers/source';
import { Stated } from '../../answers/Stated';
import { keepFocus } from '../../forms/keepFocus';
import { DocumentPassages } from './DocumentPassages';
import type { AnswerSheet } from './useAnswers';
import { isUsed, usePrefill } from './usePrefill';
import { WrittenForAnother } from './WrittenForAnother';

interface OfferProps {
  offer: OfferedAnswer;
  isSuggestion: boolean;
  sheet: AnswerSheet;
}

function Offer({ offer, isSuggestion, sheet }: OfferProps) {
  const { questionId, value, text, comment, commentFor, commentNeedsTick } = offer;
  const answer = sheet.answers[questionId];
  const cited = sheet.evidenceFor(questionId);
  const isInUse = isUsed(offer, answer);
  const [wasTaken, setTaken] = useState(false);
  const room = maxEvidencePerAnswer - cited.length;
  const uncited = offer.evidence.filter(({ id }) => !cited.some((one) => one.id === id));

  // Each of the links under the source goes once it is pressed.
  const source = useRef<HTMLParagraphElement>(null);
  const add = (change: () => void) => keepFocus(change, () => source.current?.focus());

  function take() {
    setTaken(true);
    sheet.setAnswer(questionId, {
      value: value ?? undefined,
      text: text ?? undefined,
      comment: answer?.comment ?? ((!commentNeedsTick && comment) || undefined),
    });
    const open = uncited.filter(({ visibility }) => visibility === 'public').slice(0, room);
    if (open.length > 0) sheet.setEvidence(questionId, [...cited, ...open]);
  }

  return (
    <Notice
      icon={LibraryBig}
      title={isSuggestion ? 'You answered a similar question' : 'From your library'}
      action={
        // It stays once pressed, or the keyboard would lose its place.
        (!isInUse || wasTaken) && (
          <Button size="sm" icon={isInUse ? Check : undefined} onClick={take}>
            {isInUse ? 'Used' : 'Use This Answer'}
          </Button>
        )
      }
    >
      <Stack gap={1} style={{ overflowWrap: 'anywhere', justifyItems: 'start' }}>
        {isSuggestion && <UserText>{offer.question}</UserText>}
        {!isInUse && <Stated answer={offer} form={offer} />}
        <Text ref={source} size="sm" tabIndex={-1}>
          {sourceAndDateOf(offer)}
        </Text>
        <WrittenForAnother offer={offer} />
        {isInUse && comment && !answer?.comment && (
          <Text size="sm">
            <TextButton
              onClick={() => add(() => sheet.setAnswer(questionId, { ...answer, comment }))}
            >
              {commentNeedsTick ? `Add the comment written for ${commentFor}` : 'Add its comment'}
            </TextButton>
            : <bdi>{comment}</bdi>
          </Text>
        )}
        {isInUse &&
          room > 0 &&
          uncited.map((document) => (
            <Text key={document.id} size="sm">
              <TextButton
                onClick={() => add(() => sheet.setEvidence(questionId, [...cited, document]))}
              >
                {offer.kind === 'file' ? 'Attach' : 'Cite'} {document.title} again
              </TextButton>{' '}
              ({visibilityLooks[document.visibility].label})
            </Text>
          ))}
      </Stack>
    </Notice>
  );
}

/** Its Yes may be a No here, so there is nothing to press. */
function Opposite({ offer }: { offer: OfferedAnswer }) {
  return (
    <Notice icon={LibraryBig} tone="warning" title="You answered what may be the opposite question">
      <Stack gap={1} style={{ overflowWrap: 'anywhere', justifyItems: 'start' }}>
        <UserText>{offer.question}</UserText>
        <Stated answer={offer} form={offer} />
        <Text size="sm">{sourceAndDateOf(offer)}. Choose this question’s answer yourself.</Text>
      </Stack>
    </Notice>
  );
}

interface AnswerLibraryOffersProps {
  assessment: AssessmentDetail;
  question: Question;
  sheet: AnswerSheet;
}

/** Under one question: its earlier answer or, until it has one of its own, those to similar questions. */
export function AnswerLibraryOffers({ assessment, question, sheet }: AnswerLibraryOffersProps) {
  const questionId = question.id;
  const { matches, suggestions } = usePrefill(assessment);
  const answer = sheet.answers[questionId];
  const match = matches.find((offer) => offer.questionId === questionId);
  if (match) return <Offer key={questionId} offer={match} isSuggestion={false} sheet={sheet} />;

  const near = suggestions.filter((offer) => offer.questionId === questionId);
  const isOpposite = ({ reversed, value }: OfferedAnswer) => reversed && value !== null;
  return (
    <>
      {near
        .filter((offer) => !isAnswered(answer) || (isUsed(offer, answer) && !isOpposite(offer)))
        .map((offer) =>
          isOpposite(offer) ? (
            <Opposite key={offer.id} offer={offer} />
          ) : (
            <Offer key={`${questionId} ${offer.id}`} offer={offer} isSuggestion sheet={sheet} />
          ),
        )}
      {!near.some(({ likely }) => likely) && (
        <DocumentPassages key={questionId} {...{ question, sheet }} />
      )}
    </>
  );
}
