import type { signupForm } from '@attestry/contracts/vendors';
import { api, errorMessage, useShell } from '@attestry/ui';
import type { z } from 'zod';

export type Person = Omit<z.output<typeof signupForm>, 'assessment'>;

export const signupFailure = 'There was an error creating your account. Please try again.';

/** Asks for the confirmation mail, the first time and again. A failure is toasted and rethrown. */
export function useSignUp(assessment: string | undefined) {
  const { toast } = useShell();

  return async (person: Person) => {
    try {
      await api('POST /api/auth/signup', { body: { ...person, assessment } });
    } catch (error) {
      const description = errorMessage(error, signupFailure);
      toast({ title: 'Signup failed', description, variant: 'destructive' });
      throw error;
    }
  };
}
