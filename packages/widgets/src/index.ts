export * from './account/EmailVerification';
export * from './account/NewEditCodeForm';
export * from './account/RecoverEditCode';

export * from './audit/AuditLog';

export * from './company/CompanyForm';
export * from './company/FrameworkPicker';
export * from './company/PartnerList';

export * from './documents/CurrencyBadge';
export * from './documents/DocumentDownload';
export * from './documents/DocumentForm';
export * from './documents/DocumentRow';
export * from './documents/DocumentUpload';
export * from './documents/DocumentUploader';
export { DropZone } from './documents/DropZone';
export { fileProblem } from './documents/fileRules';
export * from './documents/NdaText';
export type { UploadRequest } from './documents/PendingUpload';
export * from './documents/visibility';

export * from './mailed-code/MailedCodeForm';

export * from './questionnaire/answers';
export * from './questionnaire/kinds';
export * from './questionnaire/positions';
export * from './questionnaire/ProfileAssessment';
export { profileProgress } from './questionnaire/profileProgress';
export * from './questionnaire/QuestionList';
export * from './questionnaire/QuestionStep';
export * from './questionnaire/WholeNumberInput';

export * from './scores/ClaimAndProof';
export * from './scores/ScaleExplainer';

export { credentialsTag, signInsTag } from './security/cache';
export * from './security/IdentityCheck';
export * from './security/SecondFactorCard';
export * from './security/SecondFactorRequired';
export * from './security/Secret';
export * from './security/SignInsCard';
export * from './security/signOnAttempt';
export * from './security/SignOnButton';
export * from './security/useSecondFactor';
export * from './security/WhatOthersKeep';
