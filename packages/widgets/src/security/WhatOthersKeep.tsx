/** The privacy page and the deletion dialog make the same promise, as the items of a list. */
export function WhatOthersKeep() {
  return (
    <>
      <li>
        <strong>Assessments that you completed.</strong> Each buyer keeps the answers submitted to
        it, the files cited or attached, and the corrections, messages and findings about them. Your
        contact’s name and address are removed.
      </li>
      <li>
        <strong>What other companies wrote.</strong> Their requests, findings, supplier lists,
        notifications and audit logs may still name your company, a document, or someone whom they
        invited or dealt with.
      </li>
      <li>
        <strong>Agreements and downloads.</strong> A company whose NDA you accepted, or whose
        document you took, keeps that record without your name.
      </li>
      <li>
        <strong>Feedback</strong> stays with us, without the address of a deleted account.
      </li>
    </>
  );
}
