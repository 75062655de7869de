// What gives away a credential that was not passed as a secret.
export const CREDENTIAL_NAME =
  /secret|token|passw|passphrase|credential|signature|apikey|(^|[_.-])(auth|key|pass|pat|pwd|sig)s?($|[_.-])/i;
export const CREDENTIAL_VALUE =
  /:\/\/[^/\s]*@|\b(gh[pousr]_|github_pat_|glpat-|npm_\w{30}|xox[a-z]-|AKIA[A-Z0-9]{16}|eyJ[\w-]+\.eyJ)/;
