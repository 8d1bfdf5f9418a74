import { api, apiQuery, useApiQuery, useShell, type ApiInput } from '@attestry/ui';
import type { OwnVendor } from '@attestry/contracts/vendors';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { profileRead, selfAssessmentRead } from './cache';
import { useCompany } from './useCompany';

export type ProfileChanges = ApiInput<'PATCH /api/vendors/:vendorId'>['body'];

export const useVendorParams = () => ({ vendorId: useCompany().id });

export const useOwnVendor = () => useApiQuery(profileRead, { params: useVendorParams() });

/** From the service that scores, so that a score just earned shows at once. */
export const useSelfAssessment = () =>
  useApiQuery(selfAssessmentRead, { params: useVendorParams() });

export const useProfileQuestionnaire = ({ enabled = true } = {}) =>
  useApiQuery(
    'GET /api/questionnaires/:questionnaireId',
    { params: { questionnaireId: 'security_profile' } },
    { staleTime: Infinity, enabled },
  );

/** The company, and its score, as one query for a `QueryView`. */
export function useProfile() {
  const [vendor, score] = [useOwnVendor(), useSelfAssessment()];
  return {
    data: vendor.data && score.data && { vendor: vendor.data, score: score.data },
    error: vendor.error ?? score.error,
    isFetching: vendor.isFetching || score.isFetching,
    refetch: () => Promise.all([vendor.refetch(), score.refetch()]),
  };
}

/** Shows a company as a write has just returned it, in every pane and in the sidebar. */
export function useShowVendor() {
  const client = useQueryClient();
  const { refreshSession } = useShell();
  const { companyName } = useCompany();
  const { queryKey } = apiQuery(profileRead, {
    params: useVendorParams(),
  });

  return async (vendor: OwnVendor) => {
    await client.cancelQueries({ queryKey });
    client.setQueryData(queryKey, vendor);
    if (vendor.companyName !== companyName) await refreshSession();
  };
}

/** The returned function rejects, so that a form keeps what was typed and shows why. */
export function useSaveProfile() {
  const params = useVendorParams();
  const { toast } = useShell();

  return useMutation({
    mutationFn: (body: ProfileChanges) => api('PATCH /api/vendors/:vendorId', { params, body }),
    onSuccess: useShowVendor(),
    onError() {
      const description = 'Failed to update profile. Please try again.';
      toast({ title: 'Update Failed', description, variant: 'destructive' });
    },
  }).mutateAsync;
}

/** What a form starts from. With the live name, saving would withdraw a change that is waiting. */
export const asEdited = (vendor: OwnVendor) => ({ ...vendor, ...vendor.pendingChanges });
