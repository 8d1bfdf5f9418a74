export * from './actions/Button';
export * from './actions/CopyButton';
export * from './actions/copyText';
export * from './actions/DownloadButton';
export * from './actions/TextButton';

export * from './api/ApiError';
export { cacheTag, taggedRead, useInvalidate } from './api/cacheTags';
export {
  api,
  newIdempotencyKey,
  type Input as ApiInput,
  type Output as ApiOutput,
} from './api/client';
export { download } from './api/download';
export { apiQuery, useApiQuery, useReadAhead } from './api/queries';
export * from './api/upload';

export * from './data/Avatar';
export * from './data/DataTable';
export * from './data/Facts';
export * from './data/PagedView';
export { Pagination } from './data/Pagination';
export * from './data/Stat';

export * from './forms/changedFields';
export * from './forms/choices';
export * from './forms/controls';
export { Field, FieldError } from './forms/Field';
export * from './forms/Form';
export * from './forms/PasswordInput';
export * from './forms/SearchInput';

export * from './indicators/Badge';
export { ProgressBar } from './indicators/ProgressBar';
export * from './indicators/Spinner';

export * from './layout/Card';
export * from './layout/flow';
export * from './layout/Page';
export * from './layout/Stepper';
export * from './layout/Tabs';
export * from './layout/useOverflow';

export * from './overlays/ConfirmDialog';
export * from './overlays/Dialog';
export * from './overlays/FormDialog';
export * from './overlays/LeaveGuard';
export * from './overlays/Menu';
export * from './overlays/Popover';

export { mayLeave } from './page/leaving';
export { ShellContext, useHost, useSession, useShell } from './page/shell';
export * from './page/usePage';
export * from './page/useUrlFilters';

export * from './score/colors';
export * from './score/EvidenceBadge';
export * from './score/GradeBadge';
export * from './score/ScoreBars';
export * from './score/ScoreRing';

export * from './slice/createSlice';
export { useIsBeingLeft } from './slice/SliceRouter';

export * from './status/EmptyState';
export * from './status/MessagePage';
export * from './status/Notice';
export * from './status/QueryView';
export * from './status/Skeleton';

export * from './text/format';
export * from './text/Text';

export * from './data/Logo';
export * from './theme/media';
export * from './theme/tones';
