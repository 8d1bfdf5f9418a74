/** svc-vendors sets these two cookies, and the gateway reads them. */
export function cookiesFor(publicUrl: string) {
  const secure = publicUrl.startsWith('https:');

  function cookie(baseName: string) {
    const name = secure ? `__Host-${baseName}` : baseName;
    const header = (value: string, lifetime: number) =>
      `${name}=${value}; Path=/; Max-Age=${Math.floor(lifetime / 1000)}; HttpOnly; SameSite=Lax${secure ? '; Secure' : ''}`;
    return { name, header, removal: header('', 0) };
  }

  return { signIn: cookie('attestry_session'), proof: cookie('attestry_proof') };
}
