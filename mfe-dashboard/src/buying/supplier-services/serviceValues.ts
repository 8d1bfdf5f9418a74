// A service as its form holds it.
import {
  dataKinds,
  proposeTier,
  serviceForm,
  usualDataKinds,
  type SupplierService,
  type TieringRubric,
} from '@attestry/contracts/assessments';
import { z } from 'zod';

const given = (answers: Record<string, string>) =>
  Object.fromEntries(Object.entries(answers).filter(([, option]) => option));

const listed = (text: string) => text.split(/[,;]/).flatMap((kind) => kind.trim() || []);

/** Answers are held by the question's place, as an id of digits would be read as one. */
export const answersOf = ({ questions }: TieringRubric, chosen: string[]) =>
  given(Object.fromEntries(questions.map(({ id }, place) => [id, chosen[place] ?? ''])));

export const schemaUnder = (rubric: TieringRubric) =>
  serviceForm
    .extend({
      dataKinds: z.array(z.string()),
      otherKinds: z.string(),
      answers: z.array(z.string()),
    })
    .transform(({ otherKinds, ...service }, context) => {
      const refuse = (path: string, message: string) =>
        context.addIssue({ code: 'custom', path: [path], message });
      const answers = answersOf(rubric, service.answers);
      const proposed = proposeTier(rubric, answers);
      if (proposed && service.tier && service.tier !== proposed && !service.tierReason)
        refuse('tierReason', 'Say why the proposed tier does not fit');

      const kinds = [...service.dataKinds, ...listed(otherKinds)];
      const problem = dataKinds.safeParse(kinds).error?.issues[0];
      if (problem) refuse('otherKinds', problem.message);
      return { ...service, answers, dataKinds: kinds };
    });

type Schema = ReturnType<typeof schemaUnder>;
export type ServiceValues = z.output<Schema>;

export function typedFrom(
  service: SupplierService | undefined,
  rubric: TieringRubric,
): z.input<Schema> {
  const kinds = service?.dataKinds ?? [];
  return {
    name: service?.name ?? '',
    owner: service?.owner ?? '',
    dataLocation: service?.dataLocation ?? '',
    dataKinds: kinds.filter((kind) => usualDataKinds.includes(kind)),
    otherKinds: kinds.filter((kind) => !usualDataKinds.includes(kind)).join(', '),
    answers: rubric.questions.map(({ id }) => service?.answers[id] ?? ''),
    tier: (service?.tier !== service?.proposedTier && service?.tier) || '',
    tierReason: service?.tierReason ?? '',
  };
}
