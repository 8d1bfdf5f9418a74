/** Anyone can type any company name, so a request also says what has been checked. */
export function whoIsAsking(mailDomain: string, isReviewed: boolean): string {
  const domain = `The request comes from a company with a verified address at ${mailDomain}.`;
  return isReviewed ? domain : `${domain} This site's admins have not reviewed this company.`;
}
