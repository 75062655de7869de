// src/core/redaction/credentials.ts
var CREDENTIAL_NAME = /secret|token|passw|passphrase|credential|signature|apikey|(^|[_.-])(auth|key|pass|pat|pwd|sig)s?($|[_.-])/i;
var CREDENTIAL_VALUE = /:\/\/[^/\s]*@|\b(gh[pousr]_|github_pat_|glpat-|npm_\w{30}|xox[a-z]-|AKIA[A-Z0-9]{16}|eyJ[\w-]+\.eyJ)/;

export {
  CREDENTIAL_NAME,
  CREDENTIAL_VALUE
};
