const require = process.getBuiltinModule("module").createRequire(import.meta.url);
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __require=(x=>typeof require!=="undefined"?require:typeof Proxy!=="undefined"?new Proxy(x,{get:(a,b)=>(typeof require!==
"undefined"?require:a)[b]}):x)(function(x){if(typeof require!=="undefined")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+x+'" is not supported')});var __commonJS=(cb,mod)=>function __require2(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,
mod),mod.exports}catch(e){throw mod=0,e}};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(
from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(
from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var require_node_fs=__commonJS({"lazy:node:fs"(exports,module){var loaded;var load=()=>loaded??=__require("node:fs");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_os=__commonJS({"lazy:node:os"(exports,module){var loaded;var load=()=>loaded??=__require("node:os");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_path=__commonJS({"lazy:node:path"(exports,module){var loaded;var load=()=>loaded??=__require("node:path");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_promises=__commonJS({"lazy:node:timers/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:timers/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_assert=__commonJS({"lazy:assert"(exports,module){var loaded;var load=()=>loaded??=__require("assert");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_path=__commonJS({"lazy:path"(exports,module){var loaded;var load=()=>loaded??=__require("path");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_fs=__commonJS({"lazy:fs"(exports,module){var loaded;var load=()=>loaded??=__require("fs");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_child_process=__commonJS({"lazy:node:child_process"(exports,module){var loaded;var load=()=>loaded??=__require("node:child_process");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_events=__commonJS({"lazy:node:events"(exports,module){var loaded;var load=()=>loaded??=__require("node:events");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_http=__commonJS({"lazy:node:http"(exports,module){var loaded;var load=()=>loaded??=__require("node:http");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_stream=__commonJS({"lazy:node:stream"(exports,module){var loaded;var load=()=>loaded??=__require("node:stream");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_util=__commonJS({"lazy:node:util"(exports,module){var loaded;var load=()=>loaded??=__require("node:util");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_dockerode=__commonJS({"lazy:dockerode"(exports,module){var loaded;var load=()=>loaded??=__require("./dockerode.cjs")["\
dockerode"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_promises2=__commonJS({"lazy:node:fs/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:fs/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_net=__commonJS({"lazy:node:net"(exports,module){var loaded;var load=()=>loaded??=__require("node:net");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_string_decoder=__commonJS({"lazy:string_decoder"(exports,module){var loaded;var load=()=>loaded??=__require("string_decoder");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_os=__commonJS({"lazy:os"(exports,module){var loaded;var load=()=>loaded??=__require("os");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_events=__commonJS({"lazy:events"(exports,module){var loaded;var load=()=>loaded??=__require("events");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_child_process=__commonJS({"lazy:child_process"(exports,module){var loaded;var load=()=>loaded??=__require("child_process");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_timers=__commonJS({"lazy:timers"(exports,module){var loaded;var load=()=>loaded??=__require("timers");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_crypto=__commonJS({"lazy:node:crypto"(exports,module){var loaded;var load=()=>loaded??=__require("node:crypto");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_smol_toml=__commonJS({"lazy:smol-toml"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
smol-toml"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_dockerfile_ast=__commonJS({"lazy:dockerfile-ast"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
dockerfile-ast"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_ignore=__commonJS({"node_modules/@balena/dockerignore/ignore.js"(exports,module){"use strict";var path6=require_path();
var factory=options=>new IgnoreBase(options);factory.default=factory;module.exports=factory;function make_array(subject){
return Array.isArray(subject)?subject:[subject]}var REGEX_TRAILING_SLASH=/(?<=.)\/$/;var REGEX_TRAILING_BACKSLASH=/(?<=.)\\$/;
var REGEX_TRAILING_PATH_SEP=path6.sep==="\\"?REGEX_TRAILING_BACKSLASH:REGEX_TRAILING_SLASH;var KEY_IGNORE=typeof Symbol!==
"undefined"?Symbol.for("dockerignore"):"dockerignore";function cleanPath(file){return path6.normalize(file).replace(REGEX_TRAILING_PATH_SEP,
"")}function toSlash(file){if(path6.sep==="/"){return file}return file.replace(/\\/g,"/")}function fromSlash(file){if(path6.
sep==="/"){return file}return file.replace(/\//g,path6.sep)}var IgnoreBase=class{constructor({ignorecase=true}={}){this.
_rules=[];this._ignorecase=ignorecase;this[KEY_IGNORE]=true;this._initCache()}_initCache(){this._cache={}}add(pattern){this.
_added=false;if(typeof pattern==="string"){pattern=pattern.split(/\r?\n/g)}make_array(pattern).forEach(this._addPattern,
this);if(this._added){this._initCache()}return this}addPattern(pattern){return this.add(pattern)}_addPattern(pattern){if(pattern&&
pattern[KEY_IGNORE]){this._rules=this._rules.concat(pattern._rules);this._added=true;return}if(this._checkPattern(pattern)){
const rule=this._createRule(pattern.trim());if(rule!==null){this._added=true;this._rules.push(rule)}}}_checkPattern(pattern){
return pattern&&typeof pattern==="string"&&pattern.indexOf("#")!==0&&pattern.trim()!==""}filter(paths){return make_array(
paths).filter(path7=>this._filter(path7))}createFilter(){return path7=>this._filter(path7)}ignores(path7){return!this._filter(
path7)}_createRule(pattern){const origin=pattern;let negative=false;if(pattern[0]==="!"){negative=true;pattern=pattern.substring(
1).trim()}if(pattern.length>0){pattern=cleanPath(pattern);pattern=toSlash(pattern);if(pattern.length>1&&pattern[0]==="/"){
pattern=pattern.slice(1)}}if(negative){pattern="!"+pattern}pattern=pattern.trim();if(pattern===""){return null}pattern=cleanPath(
pattern);if(pattern[0]==="!"){if(pattern.length===1){return null}negative=true;pattern=pattern.substring(1)}else{negative=
false}return{origin,pattern,dirs:pattern.split(path6.sep),negative}}_filter(path7){if(!path7){return false}if(path7 in this.
_cache){return this._cache[path7]}return this._cache[path7]=this._test(path7)}_test(file){file=fromSlash(file);const parentPath=cleanPath(
path6.dirname(file));const parentPathDirs=parentPath.split(path6.sep);let matched=false;this._rules.forEach(rule=>{let match=this.
_match(file,rule);if(!match&&parentPath!=="."){if(rule.dirs.includes("**")){for(let i=rule.dirs.filter(x=>x!=="**").length;i<=
parentPathDirs.length;i++){match=match||this._match(parentPathDirs.slice(0,i).join(path6.sep),rule)}}else if(rule.dirs.length<=
parentPathDirs.length){match=this._match(parentPathDirs.slice(0,rule.dirs.length).join(path6.sep),rule)}}if(match){matched=
!rule.negative}});return!matched}_match(file,rule){return this._compile(rule).regexp.test(file)}_compile(rule){if(rule.regexp){
return rule}let regStr="^";let escapedSlash=path6.sep==="\\"?"\\\\":path6.sep;for(let i=0;i<rule.pattern.length;i++){const ch=rule.
pattern[i];if(ch==="*"){if(rule.pattern[i+1]==="*"){i++;if(rule.pattern[i+1]===path6.sep){i++}if(rule.pattern[i+1]===void 0){
regStr+=".*"}else{regStr+=`(.*${escapedSlash})?`}}else{regStr+=`[^${escapedSlash}]*`}}else if(ch==="?"){regStr+=`[^${escapedSlash}\
]`}else if(ch==="."||ch==="$"){regStr+=`\\${ch}`}else if(ch==="\\"){if(path6.sep==="\\"){regStr+=escapedSlash;continue}if(rule.
pattern[i+1]!==void 0){regStr+="\\"+rule.pattern[i+1];i++}else{regStr+="\\"}}else{regStr+=ch}}regStr+="$";rule.regexp=new RegExp(
regStr,this._ignorecase?"i":"");return rule}}}});var require_valibot=__commonJS({"lazy:valibot"(exports,module){var loaded;var load=()=>loaded??=__require("./valibot.cjs")["\
valibot"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(
...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_consumers=__commonJS({"lazy:node:stream/consumers"(exports,module){var loaded;var load=()=>loaded??=__require("node:stream/consumers");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_promises3=__commonJS({"lazy:node:stream/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:stream/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_tar_stream=__commonJS({"lazy:tar-stream"(exports,module){var loaded;var load=()=>loaded??=__require("./tar.cjs")["\
tar-stream"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_crypto=__commonJS({"lazy:crypto"(exports,module){var loaded;var load=()=>loaded??=__require("crypto");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);var getPrototypeOf=()=>new Proxy(
{},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_package=__commonJS({"node_modules/dotenv/package.json"(exports,module){module.exports={name:"dotenv",version:"\
16.6.1",description:"Loads environment variables from .env file",main:"lib/main.js",types:"lib/main.d.ts",exports:{".":{
types:"./lib/main.d.ts",require:"./lib/main.js",default:"./lib/main.js"},"./config":"./config.js","./config.js":"./confi\
g.js","./lib/env-options":"./lib/env-options.js","./lib/env-options.js":"./lib/env-options.js","./lib/cli-options":"./li\
b/cli-options.js","./lib/cli-options.js":"./lib/cli-options.js","./package.json":"./package.json"},scripts:{"dts-check":"\
tsc --project tests/types/tsconfig.json",lint:"standard",pretest:"npm run lint && npm run dts-check",test:"tap run --all\
ow-empty-coverage --disable-coverage --timeout=60000","test:coverage":"tap run --show-full-coverage --timeout=60000 --co\
verage-report=text --coverage-report=lcov",prerelease:"npm test",release:"standard-version"},repository:{type:"git",url:"\
git://github.com/motdotla/dotenv.git"},homepage:"https://github.com/motdotla/dotenv#readme",funding:"https://dotenvx.com",
keywords:["dotenv","env",".env","environment","variables","config","settings"],readmeFilename:"README.md",license:"BSD-2\
-Clause",devDependencies:{"@types/node":"^18.11.3",decache:"^4.6.2",sinon:"^14.0.1",standard:"^17.0.0","standard-version":"\
^9.5.0",tap:"^19.2.0",typescript:"^4.8.4"},engines:{node:">=12"},browser:{fs:false}}}});var require_main=__commonJS({"node_modules/dotenv/lib/main.js"(exports,module){var fs3=require_fs();var path6=require_path();
var os6=require_os();var crypto2=require_crypto();var packageJson=require_package();var version=packageJson.version;var LINE=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
function parse4(src){const obj={};let lines=src.toString();lines=lines.replace(/\r\n?/mg,"\n");let match;while((match=LINE.
exec(lines))!=null){const key=match[1];let value=match[2]||"";value=value.trim();const maybeQuote=value[0];value=value.replace(
/^(['"`])([\s\S]*)\1$/mg,"$2");if(maybeQuote==='"'){value=value.replace(/\\n/g,"\n");value=value.replace(/\\r/g,"\r")}obj[key]=
value}return obj}function _parseVault(options){options=options||{};const vaultPath=_vaultPath(options);options.path=vaultPath;
const result=DotenvModule.configDotenv(options);if(!result.parsed){const err=new Error(`MISSING_DATA: Cannot parse ${vaultPath}\
 for an unknown reason`);err.code="MISSING_DATA";throw err}const keys=_dotenvKey(options).split(",");const length=keys.length;
let decrypted;for(let i=0;i<length;i++){try{const key=keys[i].trim();const attrs=_instructions(result,key);decrypted=DotenvModule.
decrypt(attrs.ciphertext,attrs.key);break}catch(error2){if(i+1>=length){throw error2}}}return DotenvModule.parse(decrypted)}
function _warn(message){console.log(`[dotenv@${version}][WARN] ${message}`)}function _debug(message){console.log(`[doten\
v@${version}][DEBUG] ${message}`)}function _log(message){console.log(`[dotenv@${version}] ${message}`)}function _dotenvKey(options){
if(options&&options.DOTENV_KEY&&options.DOTENV_KEY.length>0){return options.DOTENV_KEY}if(process.env.DOTENV_KEY&&process.
env.DOTENV_KEY.length>0){return process.env.DOTENV_KEY}return""}function _instructions(result,dotenvKey){let uri;try{uri=
new URL(dotenvKey)}catch(error2){if(error2.code==="ERR_INVALID_URL"){const err=new Error("INVALID_DOTENV_KEY: Wrong form\
at. Must be in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");err.code=
"INVALID_DOTENV_KEY";throw err}throw error2}const key=uri.password;if(!key){const err=new Error("INVALID_DOTENV_KEY: Mis\
sing key part");err.code="INVALID_DOTENV_KEY";throw err}const environment=uri.searchParams.get("environment");if(!environment){
const err=new Error("INVALID_DOTENV_KEY: Missing environment part");err.code="INVALID_DOTENV_KEY";throw err}const environmentKey=`\
DOTENV_VAULT_${environment.toUpperCase()}`;const ciphertext=result.parsed[environmentKey];if(!ciphertext){const err=new Error(
`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${environmentKey} in your .env.vault file.`);err.code="NOT_FOUN\
D_DOTENV_ENVIRONMENT";throw err}return{ciphertext,key}}function _vaultPath(options){let possibleVaultPath=null;if(options&&
options.path&&options.path.length>0){if(Array.isArray(options.path)){for(const filepath of options.path){if(fs3.existsSync(
filepath)){possibleVaultPath=filepath.endsWith(".vault")?filepath:`${filepath}.vault`}}}else{possibleVaultPath=options.path.
endsWith(".vault")?options.path:`${options.path}.vault`}}else{possibleVaultPath=path6.resolve(process.cwd(),".env.vault")}
if(fs3.existsSync(possibleVaultPath)){return possibleVaultPath}return null}function _resolveHome(envPath){return envPath[0]===
"~"?path6.join(os6.homedir(),envPath.slice(1)):envPath}function _configVault(options){const debug=Boolean(options&&options.
debug);const quiet2=options&&"quiet"in options?options.quiet:true;if(debug||!quiet2){_log("Loading env from encrypted .e\
nv.vault")}const parsed=DotenvModule._parseVault(options);let processEnv=process.env;if(options&&options.processEnv!=null){
processEnv=options.processEnv}DotenvModule.populate(processEnv,parsed,options);return{parsed}}function configDotenv(options){
const dotenvPath=path6.resolve(process.cwd(),".env");let encoding="utf8";const debug=Boolean(options&&options.debug);const quiet2=options&&
"quiet"in options?options.quiet:true;if(options&&options.encoding){encoding=options.encoding}else{if(debug){_debug("No e\
ncoding is specified. UTF-8 is used by default")}}let optionPaths=[dotenvPath];if(options&&options.path){if(!Array.isArray(
options.path)){optionPaths=[_resolveHome(options.path)]}else{optionPaths=[];for(const filepath of options.path){optionPaths.
push(_resolveHome(filepath))}}}let lastError;const parsedAll={};for(const path7 of optionPaths){try{const parsed=DotenvModule.
parse(fs3.readFileSync(path7,{encoding}));DotenvModule.populate(parsedAll,parsed,options)}catch(e){if(debug){_debug(`Fai\
led to load ${path7} ${e.message}`)}lastError=e}}let processEnv=process.env;if(options&&options.processEnv!=null){processEnv=
options.processEnv}DotenvModule.populate(processEnv,parsedAll,options);if(debug||!quiet2){const keysCount=Object.keys(parsedAll).
length;const shortPaths=[];for(const filePath of optionPaths){try{const relative10=path6.relative(process.cwd(),filePath);
shortPaths.push(relative10)}catch(e){if(debug){_debug(`Failed to load ${filePath} ${e.message}`)}lastError=e}}_log(`inje\
cting env (${keysCount}) from ${shortPaths.join(",")}`)}if(lastError){return{parsed:parsedAll,error:lastError}}else{return{
parsed:parsedAll}}}function config(options){if(_dotenvKey(options).length===0){return DotenvModule.configDotenv(options)}
const vaultPath=_vaultPath(options);if(!vaultPath){_warn(`You set DOTENV_KEY but you are missing a .env.vault file at ${vaultPath}\
. Did you forget to build it?`);return DotenvModule.configDotenv(options)}return DotenvModule._configVault(options)}function decrypt(encrypted,keyStr){
const key=Buffer.from(keyStr.slice(-64),"hex");let ciphertext=Buffer.from(encrypted,"base64");const nonce=ciphertext.subarray(
0,12);const authTag=ciphertext.subarray(-16);ciphertext=ciphertext.subarray(12,-16);try{const aesgcm=crypto2.createDecipheriv(
"aes-256-gcm",key,nonce);aesgcm.setAuthTag(authTag);return`${aesgcm.update(ciphertext)}${aesgcm.final()}`}catch(error2){
const isRange=error2 instanceof RangeError;const invalidKeyLength=error2.message==="Invalid key length";const decryptionFailed=error2.
message==="Unsupported state or unable to authenticate data";if(isRange||invalidKeyLength){const err=new Error("INVALID_\
DOTENV_KEY: It must be 64 characters long (or more)");err.code="INVALID_DOTENV_KEY";throw err}else if(decryptionFailed){
const err=new Error("DECRYPTION_FAILED: Please check your DOTENV_KEY");err.code="DECRYPTION_FAILED";throw err}else{throw error2}}}
function populate(processEnv,parsed,options={}){const debug=Boolean(options&&options.debug);const override=Boolean(options&&
options.override);if(typeof parsed!=="object"){const err=new Error("OBJECT_REQUIRED: Please check the processEnv argumen\
t being passed to populate");err.code="OBJECT_REQUIRED";throw err}for(const key of Object.keys(parsed)){if(Object.prototype.
hasOwnProperty.call(processEnv,key)){if(override===true){processEnv[key]=parsed[key]}if(debug){if(override===true){_debug(
`"${key}" is already defined and WAS overwritten`)}else{_debug(`"${key}" is already defined and was NOT overwritten`)}}}else{
processEnv[key]=parsed[key]}}}var DotenvModule={configDotenv,_configVault,_parseVault,config,decrypt,parse:parse4,populate};
module.exports.configDotenv=DotenvModule.configDotenv;module.exports._configVault=DotenvModule._configVault;module.exports.
_parseVault=DotenvModule._parseVault;module.exports.config=DotenvModule.config;module.exports.decrypt=DotenvModule.decrypt;
module.exports.parse=DotenvModule.parse;module.exports.populate=DotenvModule.populate;module.exports=DotenvModule}});var require_ini=__commonJS({"node_modules/ini/lib/ini.js"(exports,module){var{hasOwnProperty}=Object.prototype;var encode=(obj,opt={})=>{
if(typeof opt==="string"){opt={section:opt}}opt.align=opt.align===true;opt.newline=opt.newline===true;opt.sort=opt.sort===
true;opt.whitespace=opt.whitespace===true||opt.align===true;opt.platform=opt.platform||typeof process!=="undefined"&&process.
platform;opt.bracketedArray=opt.bracketedArray!==false;const eol=opt.platform==="win32"?"\r\n":"\n";const separator=opt.
whitespace?" = ":"=";const children=[];const keys=opt.sort?Object.keys(obj).sort():Object.keys(obj);let padToChars=0;if(opt.
align){padToChars=safe(keys.filter(k=>obj[k]===null||Array.isArray(obj[k])||typeof obj[k]!=="object").map(k=>Array.isArray(
obj[k])?`${k}[]`:k).concat([""]).reduce((a,b)=>safe(a).length>=safe(b).length?a:b)).length}let out="";const arraySuffix=opt.
bracketedArray?"[]":"";for(const k of keys){const val=obj[k];if(val&&Array.isArray(val)){for(const item of val){out+=safe(
`${k}${arraySuffix}`).padEnd(padToChars," ")+separator+safe(item)+eol}}else if(val&&typeof val==="object"){children.push(
k)}else{out+=safe(k).padEnd(padToChars," ")+separator+safe(val)+eol}}if(opt.section&&out.length){out="["+safe(opt.section)+
"]"+(opt.newline?eol+eol:eol)+out}for(const k of children){const nk=splitSections(k,".").join("\\.");const section=(opt.
section?opt.section+".":"")+nk;const child2=encode(obj[k],{...opt,section});if(out.length&&child2.length){out+=eol}out+=
child2}return out};function splitSections(str,separator){var lastMatchIndex=0;var lastSeparatorIndex=0;var nextIndex2=0;
var sections=[];do{nextIndex2=str.indexOf(separator,lastMatchIndex);if(nextIndex2!==-1){lastMatchIndex=nextIndex2+separator.
length;if(nextIndex2>0&&str[nextIndex2-1]==="\\"){continue}sections.push(str.slice(lastSeparatorIndex,nextIndex2));lastSeparatorIndex=
nextIndex2+separator.length}}while(nextIndex2!==-1);sections.push(str.slice(lastSeparatorIndex));return sections}var decode=(str,opt={})=>{
opt.bracketedArray=opt.bracketedArray!==false;const out=Object.create(null);let p=out;let section=null;const re=/^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i;
const lines=str.split(/[\r\n]+/g);const duplicates={};for(const line2 of lines){if(!line2||line2.match(/^\s*[;#]/)||line2.
match(/^\s*$/)){continue}const match=line2.match(re);if(!match){continue}if(match[1]!==void 0){section=unsafe(match[1]);
if(section==="__proto__"){p=Object.create(null);continue}p=out[section]=out[section]||Object.create(null);continue}const keyRaw=unsafe(
match[2]);let isArray;if(opt.bracketedArray){isArray=keyRaw.length>2&&keyRaw.slice(-2)==="[]"}else{duplicates[keyRaw]=(duplicates?.[keyRaw]||
0)+1;isArray=duplicates[keyRaw]>1}const key=isArray&&keyRaw.endsWith("[]")?keyRaw.slice(0,-2):keyRaw;if(key==="__proto__"){
continue}const valueRaw=match[3]?unsafe(match[4]):true;const value=valueRaw==="true"||valueRaw==="false"||valueRaw==="nu\
ll"?JSON.parse(valueRaw):valueRaw;if(isArray){if(!hasOwnProperty.call(p,key)){p[key]=[]}else if(!Array.isArray(p[key])){
p[key]=[p[key]]}}if(Array.isArray(p[key])){p[key].push(value)}else{p[key]=value}}const remove=[];for(const k of Object.keys(
out)){if(!hasOwnProperty.call(out,k)||typeof out[k]!=="object"||Array.isArray(out[k])){continue}const parts=splitSections(
k,".");p=out;const l=parts.pop();const nl2=l.replace(/\\\./g,".");for(const part of parts){if(part==="__proto__"){continue}
if(!hasOwnProperty.call(p,part)||typeof p[part]!=="object"){p[part]=Object.create(null)}p=p[part]}if(p===out&&nl2===l){continue}
p[nl2]=out[k];remove.push(k)}for(const del of remove){delete out[del]}return out};var isQuoted=val=>{return val.startsWith(
'"')&&val.endsWith('"')||val.startsWith("'")&&val.endsWith("'")};var safe=val=>{if(typeof val!=="string"||val.match(/[=\r\n]/)||
val.match(/^\[/)||val.length>1&&isQuoted(val)||val!==val.trim()){return JSON.stringify(val)}return val.split(";").join("\
\\;").split("#").join("\\#")};var unsafe=val=>{val=(val||"").trim();if(isQuoted(val)){if(val.charAt(0)==="'"){val=val.slice(
1,-1)}try{val=JSON.parse(val)}catch{}}else{let esc=false;let unesc="";for(let i=0,l=val.length;i<l;i++){const c=val.charAt(
i);if(esc){if("\\;#".indexOf(c)!==-1){unesc+=c}else{unesc+="\\"+c}esc=false}else if(";#".indexOf(c)!==-1){break}else if(c===
"\\"){esc=true}else{unesc+=c}}if(esc){unesc+="\\"}return unesc.trim()}return val};module.exports={parse:decode,decode,stringify:encode,
encode,safe,unsafe}}});var require_node_https=__commonJS({"lazy:node:https"(exports,module){var loaded;var load=()=>loaded??=__require("node:https");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_http_proxy_agent=__commonJS({"lazy:http-proxy-agent"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
http-proxy-agent"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_https_proxy_agent=__commonJS({"lazy:https-proxy-agent"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
https-proxy-agent"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_node_tls=__commonJS({"lazy:node:tls"(exports,module){var loaded;var load=()=>loaded??=__require("node:tls");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_url=__commonJS({"lazy:node:url"(exports,module){var loaded;var load=()=>loaded??=__require("node:url");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_promises4=__commonJS({"lazy:node:dns/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:dns/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_readline=__commonJS({"lazy:node:readline"(exports,module){var loaded;var load=()=>loaded??=__require("node:readline");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_node_zlib=__commonJS({"lazy:node:zlib"(exports,module){var loaded;var load=()=>loaded??=__require("node:zlib");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_fzstd=__commonJS({"lazy:fzstd"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
fzstd"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(
...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var require_minimatch=__commonJS({"lazy:minimatch"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
minimatch"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().
default(...args);var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,
getPrototypeOf})}});var require_node_buffer=__commonJS({"lazy:node:buffer"(exports,module){var loaded;var load=()=>loaded??=__require("node:buffer");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);var apply2=(_,__,args)=>load().default(...args);
var getPrototypeOf=()=>new Proxy({},{get});module.exports=new Proxy(function(){},{get,construct,apply:apply2,getPrototypeOf})}});var reasonsByKind={run:["exit","out-of-memory","exec-format","disk-full","network","stalled"],test:["exit"],dockerfile:[
"syntax","missing-file","invalid"],config:["invalid","unsupported","policy"],registry:["denied","not-found","rate-limite\
d","unavailable","tls"],engine:["cache-corrupt","disk-full","unavailable","internal"],load:["missing","stale","cache-cor\
rupt","disk-full","import-failed","unusable"],push:["missing"],cache:["import-failed","export-failed"],timeout:["stalled"],
unknown:[],cancelled:[]};function formatSourceLine({file,line:line2,column}){return`${file}:${line2}${column?`:${column}`:
""}`}function createFailure(code2,message,hint,details={}){const[kind,reason=null]=code2.split("/");const unknowns={runExitCode:null,
step:null,file:null,line:null,endLine:null,target:null};return{kind,reason,owner:ownerOf(kind,reason),message,cause:null,
sources:[],hint,transient:transienceOf(code2,kind),...unknowns,changes:null,...details}}var LASTING=["dockerfile","confi\
g","run/exec-format","registry/denied","registry/not-found","registry/tls"];function transienceOf(code2,kind){if(code2===
"registry/rate-limited")return true;return LASTING.includes(code2)||LASTING.includes(kind)?false:null}function ownerOf(kind,reason){
if(kind==="cancelled")return null;if(kind==="registry")return reason==="denied"||reason==="not-found"?"app":"platform";return[
"run","test","dockerfile","config"].includes(kind)?"app":"platform"}function codeOf(failure){return failure.reason?`${failure.
kind}/${failure.reason}`:failure.kind}var PLATFORM_EXIT_CODE=125;var CANCELLED_EXIT_CODE=130;function exitCodeOf(failure){
if(!failure)return 0;if(failure.kind==="cancelled")return CANCELLED_EXIT_CODE;if(failure.owner==="platform")return PLATFORM_EXIT_CODE;
const code2=failure.runExitCode??failure.testExitCode??1;const reserved=code2===PLATFORM_EXIT_CODE||code2===CANCELLED_EXIT_CODE;
return code2>=1&&code2<=255&&!reserved?code2:1}var Refusal=class extends Error{failure;constructor(code2,message,hint,details={}){
super(message);this.failure=createFailure(code2,message,hint,details)}};var CsvError=class _CsvError extends Error{constructor(code2,message,options,...contexts){if(Array.isArray(message))message=
message.join(" ").trim();super(message);if(Error.captureStackTrace!==void 0){Error.captureStackTrace(this,_CsvError)}this.
code=code2;for(const context of contexts){for(const key in context){const value=context[key];this[key]=Buffer.isBuffer(value)?
value.toString(options.encoding):value==null?value:JSON.parse(JSON.stringify(value))}}}};var is_object=function(obj){return typeof obj==="object"&&obj!==null&&!Array.isArray(obj)};var normalize_columns_array=function(columns){const normalizedColumns=[];for(let i=0,l=columns.length;i<l;i++){const column=columns[i];
if(column===void 0||column===null||column===false){normalizedColumns[i]={disabled:true}}else if(typeof column==="string"||
typeof column==="number"){normalizedColumns[i]={name:`${column}`}}else if(is_object(column)){if(typeof column.name!=="st\
ring"){throw new CsvError("CSV_OPTION_COLUMNS_MISSING_NAME",["Option columns missing name:",`property "name" is required\
 at position ${i}`,"when column is an object literal"])}normalizedColumns[i]=column}else{throw new CsvError("CSV_INVALID\
_COLUMN_DEFINITION",["Invalid column definition:","expect a string or a literal object,",`got ${JSON.stringify(column)} \
at position ${i}`])}}return normalizedColumns};var ResizeableBuffer=class{constructor(size=100){this.size=size;this.length=0;this.buf=Buffer.allocUnsafe(size)}prepend(val){
if(Buffer.isBuffer(val)){const length=this.length+val.length;if(length>=this.size){this.resize();if(length>=this.size){throw Error(
"INVALID_BUFFER_STATE")}}const buf=this.buf;this.buf=Buffer.allocUnsafe(this.size);val.copy(this.buf,0);buf.copy(this.buf,
val.length);this.length+=val.length}else{const length=this.length++;if(length===this.size){this.resize()}const buf=this.
clone();this.buf[0]=val;buf.copy(this.buf,1,0,length)}}append(val){const length=this.length++;if(length===this.size){this.
resize()}this.buf[length]=val}clone(){return Buffer.from(this.buf.slice(0,this.length))}resize(){const length=this.length;
this.size=this.size*2;const buf=Buffer.allocUnsafe(this.size);this.buf.copy(buf,0,0,length);this.buf=buf}toString(encoding){
if(encoding){return this.buf.toString(encoding,0,this.length)}else{return Uint8Array.prototype.slice.call(this.buf.slice(
0,this.length))}}toJSON(){return this.toString("utf8")}reset(){this.length=0}};var ResizeableBuffer_default=ResizeableBuffer;var init_state=function(options){const timchars=[32,9,10,13,12,11,160,5760,8192,8193,8194,8195,8196,8197,8198,8199,8200,
8201,8202,8232,8233,8239,8287,12288,65279].reduce((acc,codepoint)=>{const encoded=Buffer.from(String.fromCharCode(codepoint),
options.encoding);if(codepoint!==63&&encoded.length===1&&encoded[0]===63){return acc}acc.push(encoded);return acc},[]);const timcharFirstBytes=new Uint8Array(
256);for(const t of timchars)timcharFirstBytes[t[0]]=1;return{bomSkipped:false,bufBytesStart:0,castField:options.cast_function,
commenting:false,delimiterBufPrevious:void 0,delimiterDiscovered:false,error:void 0,enabled:options.from_line===1,escaping:false,
escapeIsQuote:Buffer.isBuffer(options.escape)&&Buffer.isBuffer(options.quote)&&Buffer.compare(options.escape,options.quote)===
0,expectedRecordLength:Array.isArray(options.columns)?options.columns.length:void 0,field:new ResizeableBuffer_default(20),
firstLineToHeaders:options.cast_first_line_to_header,needMoreDataSize:Math.max(options.comment!==null?options.comment.length:
0,...options.delimiter?options.delimiter.map(delimiter3=>delimiter3.length):[],options.delimiter_auto?1:0,options.quote!==
null?options.quote.length:0,...timchars.map(t=>t.length)),previousBuf:void 0,quoting:false,stop:false,rawBuffer:new ResizeableBuffer_default(
100),record:[],recordHasError:false,record_length:0,recordDelimiterMaxLength:options.record_delimiter.length===0?0:Math.
max(...options.record_delimiter.map(v3=>v3.length)),trimChars:[Buffer.from(" ",options.encoding)[0],Buffer.from("	",options.
encoding)[0]],wasQuoting:false,wasRowDelimiter:false,timchars,timcharFirstBytes}};var underscore=function(str){return str.replace(/([A-Z])/g,function(_,match){return"_"+match.toLowerCase()})};var normalize_options=function(opts){const options={};for(const opt in opts){options[underscore(opt)]=opts[opt]}if(options.
encoding===void 0||options.encoding===true){options.encoding="utf8"}else if(options.encoding===null||options.encoding===
false){options.encoding=null}else if(typeof options.encoding!=="string"&&options.encoding!==null){throw new CsvError("CS\
V_INVALID_OPTION_ENCODING",["Invalid option encoding:","encoding must be a string or null to return a buffer,",`got ${JSON.
stringify(options.encoding)}`],options)}if(options.bom===void 0||options.bom===null||options.bom===false){options.bom=false}else if(options.
bom!==true){throw new CsvError("CSV_INVALID_OPTION_BOM",["Invalid option bom:","bom must be true,",`got ${JSON.stringify(
options.bom)}`],options)}options.cast_function=null;if(options.cast===void 0||options.cast===null||options.cast===false||
options.cast===""){options.cast=void 0}else if(typeof options.cast==="function"){options.cast_function=options.cast;options.
cast=true}else if(options.cast!==true){throw new CsvError("CSV_INVALID_OPTION_CAST",["Invalid option cast:","cast must b\
e true or a function,",`got ${JSON.stringify(options.cast)}`],options)}if(options.cast_date===void 0||options.cast_date===
null||options.cast_date===false||options.cast_date===""){options.cast_date=false}else if(options.cast_date===true){options.
cast_date=function(value){const date=Date.parse(value);return!isNaN(date)?new Date(date):value}}else if(typeof options.cast_date!==
"function"){throw new CsvError("CSV_INVALID_OPTION_CAST_DATE",["Invalid option cast_date:","cast_date must be true or a \
function,",`got ${JSON.stringify(options.cast_date)}`],options)}options.cast_first_line_to_header=void 0;if(options.columns===
true){options.cast_first_line_to_header=void 0}else if(typeof options.columns==="function"){options.cast_first_line_to_header=
options.columns;options.columns=true}else if(Array.isArray(options.columns)){options.columns=normalize_columns_array(options.
columns)}else if(options.columns===void 0||options.columns===null||options.columns===false){options.columns=false}else{throw new CsvError(
"CSV_INVALID_OPTION_COLUMNS",["Invalid option columns:","expect an array, a function or true,",`got ${JSON.stringify(options.
columns)}`],options)}if(options.group_columns_by_name===void 0||options.group_columns_by_name===null||options.group_columns_by_name===
false){options.group_columns_by_name=false}else if(options.group_columns_by_name!==true){throw new CsvError("CSV_INVALID\
_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_columns_by_name:","expect an boolean,",`got ${JSON.stringify(options.
group_columns_by_name)}`],options)}else if(options.columns===false){throw new CsvError("CSV_INVALID_OPTION_GROUP_COLUMNS\
_BY_NAME",["Invalid option group_columns_by_name:","the `columns` mode must be activated."],options)}if(options.comment===
void 0||options.comment===null||options.comment===false||options.comment===""){options.comment=null}else{if(typeof options.
comment==="string"){options.comment=Buffer.from(options.comment,options.encoding)}if(!Buffer.isBuffer(options.comment)){
throw new CsvError("CSV_INVALID_OPTION_COMMENT",["Invalid option comment:","comment must be a buffer or a string,",`got ${JSON.
stringify(options.comment)}`],options)}}if(options.comment_no_infix===void 0||options.comment_no_infix===null||options.comment_no_infix===
false){options.comment_no_infix=false}else if(options.comment_no_infix!==true){throw new CsvError("CSV_INVALID_OPTION_CO\
MMENT",["Invalid option comment_no_infix:","value must be a boolean,",`got ${JSON.stringify(options.comment_no_infix)}`],
options)}if(options.delimiter_auto===void 0||options.delimiter_auto===null||options.delimiter_auto===false){options.delimiter_auto=
false}else if(options.delimiter_auto===true){options.delimiter_auto={}}else if(!is_object(options.delimiter_auto)){throw new CsvError(
"CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","delimiter_auto must be a boolean or a configurati\
on object,",`got ${JSON.stringify(options.delimiter_auto)}`],options)}if(options.delimiter_auto){if(options.delimiter_auto.
preferred===void 0)options.delimiter_auto.preferred={[",".charCodeAt(0)]:1.8,["	".charCodeAt(0)]:1.8,[";".charCodeAt(0)]:1.6,
[" ".charCodeAt(0)]:1.6,[":".charCodeAt(0)]:1.5,[".".charCodeAt(0)]:1.4,["/".charCodeAt(0)]:1.4};else if(!is_object(options.
delimiter_auto.preferred)){throw new CsvError("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","pre\
ferred must be an object,",`got ${JSON.stringify(options.delimiter_auto.preferred)}`],options)}if(options.delimiter_auto.
score===void 0)options.delimiter_auto.score=(info,options2)=>{return(info.total-info.std)*(options2.preferred[info.char_code]||
1)};else if(typeof options.delimiter_auto.score!=="function"){throw new CsvError("CSV_INVALID_OPTION_DELIMITER_AUTO",["I\
nvalid option delimiter_auto:","score must be a function,",`got ${JSON.stringify(options.delimiter_auto.score)}`],options)}
if(options.delimiter_auto.size===void 0)options.delimiter_auto.size=2048;else if(typeof options.delimiter_auto.size!=="n\
umber"){throw new CsvError("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","size must be a number,",
`got ${JSON.stringify(options.delimiter_auto.size)}`],options)}}const delimiter_json=JSON.stringify(options.delimiter);if(options.
delimiter_auto!==false){options.delimiter=[]}if(!Array.isArray(options.delimiter)){if(options.delimiter===void 0||options.
delimiter===null||options.delimiter===false){options.delimiter=Buffer.from(",",options.encoding)}options.delimiter=[options.
delimiter]}options.delimiter=options.delimiter.map(function(delimiter3){if(typeof delimiter3==="string"){delimiter3=Buffer.
from(delimiter3,options.encoding)}if(!Buffer.isBuffer(delimiter3)||delimiter3.length===0){throw new CsvError("CSV_INVALI\
D_OPTION_DELIMITER",["Invalid option delimiter:","delimiter must be a non empty string or buffer or array of string|buff\
er,",`got ${delimiter_json}`],options)}return delimiter3});if(options.escape===void 0||options.escape===true){options.escape=
Buffer.from('"',options.encoding)}else if(typeof options.escape==="string"){options.escape=Buffer.from(options.escape,options.
encoding)}else if(options.escape===null||options.escape===false){options.escape=null}if(options.escape!==null){if(!Buffer.
isBuffer(options.escape)){throw new Error(`Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(
options.escape)}`)}}if(options.from===void 0||options.from===null){options.from=1}else{if(typeof options.from==="string"&&
/\d+/.test(options.from)){options.from=parseInt(options.from)}if(Number.isInteger(options.from)){if(options.from<0){throw new Error(
`Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`)}}else{throw new Error(`Invalid Opti\
on: from must be an integer, got ${JSON.stringify(options.from)}`)}}if(options.from_line===void 0||options.from_line===null){
options.from_line=1}else{if(typeof options.from_line==="string"&&/\d+/.test(options.from_line)){options.from_line=parseInt(
options.from_line)}if(Number.isInteger(options.from_line)){if(options.from_line<=0){throw new Error(`Invalid Option: fro\
m_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`)}}else{throw new Error(`Invalid\
 Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`)}}if(options.ignore_last_delimiters===void 0||
options.ignore_last_delimiters===null){options.ignore_last_delimiters=false}else if(typeof options.ignore_last_delimiters===
"number"){options.ignore_last_delimiters=Math.floor(options.ignore_last_delimiters);if(options.ignore_last_delimiters===
0){options.ignore_last_delimiters=false}}else if(typeof options.ignore_last_delimiters!=="boolean"){throw new CsvError("\
CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",["Invalid option `ignore_last_delimiters`:","the value must be a boolean valu\
e or an integer,",`got ${JSON.stringify(options.ignore_last_delimiters)}`],options)}if(options.ignore_last_delimiters===
true&&options.columns===false){throw new CsvError("CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",["The option `ignore_las\
t_delimiters`","requires the activation of the `columns` option"],options)}if(options.info===void 0||options.info===null||
options.info===false){options.info=false}else if(options.info!==true){throw new Error(`Invalid Option: info must be true\
, got ${JSON.stringify(options.info)}`)}if(options.max_record_size===void 0||options.max_record_size===null||options.max_record_size===
false){options.max_record_size=0}else if(Number.isInteger(options.max_record_size)&&options.max_record_size>=0){}else if(typeof options.
max_record_size==="string"&&/\d+/.test(options.max_record_size)){options.max_record_size=parseInt(options.max_record_size)}else{
throw new Error(`Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`)}
if(options.objname===void 0||options.objname===null||options.objname===false){options.objname=void 0}else if(Buffer.isBuffer(
options.objname)){if(options.objname.length===0){throw new Error(`Invalid Option: objname must be a non empty buffer`)}if(options.
encoding===null){}else{options.objname=options.objname.toString(options.encoding)}}else if(typeof options.objname==="str\
ing"){if(options.objname.length===0){throw new Error(`Invalid Option: objname must be a non empty string`)}}else if(typeof options.
objname==="number"){}else{throw new Error(`Invalid Option: objname must be a string or a buffer, got ${options.objname}`)}
if(options.objname!==void 0){if(typeof options.objname==="number"){if(options.columns!==false){throw Error("Invalid Opti\
on: objname index cannot be combined with columns or be defined as a field")}}else{if(options.columns===false){throw Error(
"Invalid Option: objname field must be combined with columns or be defined as an index")}}}if(options.on_record===void 0||
options.on_record===null){options.on_record=void 0}else if(typeof options.on_record!=="function"){throw new CsvError("CS\
V_INVALID_OPTION_ON_RECORD",["Invalid option `on_record`:","expect a function,",`got ${JSON.stringify(options.on_record)}`],
options)}if(options.on_skip!==void 0&&options.on_skip!==null&&typeof options.on_skip!=="function"){throw new Error(`Inva\
lid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`)}if(options.quote===null||options.quote===
false||options.quote===""){options.quote=null}else{if(options.quote===void 0||options.quote===true){options.quote=Buffer.
from('"',options.encoding)}else if(typeof options.quote==="string"){options.quote=Buffer.from(options.quote,options.encoding)}
if(!Buffer.isBuffer(options.quote)){throw new Error(`Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(
options.quote)}`)}}if(options.raw===void 0||options.raw===null||options.raw===false){options.raw=false}else if(options.raw!==
true){throw new Error(`Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`)}if(options.record_delimiter===
void 0){options.record_delimiter=[]}else if(typeof options.record_delimiter==="string"||Buffer.isBuffer(options.record_delimiter)){
if(options.record_delimiter.length===0){throw new CsvError("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `recor\
d_delimiter`:","value must be a non empty string or buffer,",`got ${JSON.stringify(options.record_delimiter)}`],options)}
options.record_delimiter=[options.record_delimiter]}else if(!Array.isArray(options.record_delimiter)){throw new CsvError(
"CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a string, a buffer or array o\
f string|buffer,",`got ${JSON.stringify(options.record_delimiter)}`],options)}options.record_delimiter=options.record_delimiter.
map(function(rd,i){if(typeof rd!=="string"&&!Buffer.isBuffer(rd)){throw new CsvError("CSV_INVALID_OPTION_RECORD_DELIMITE\
R",["Invalid option `record_delimiter`:","value must be a string, a buffer or array of string|buffer",`at index ${i},`,`\
got ${JSON.stringify(rd)}`],options)}else if(rd.length===0){throw new CsvError("CSV_INVALID_OPTION_RECORD_DELIMITER",["I\
nvalid option `record_delimiter`:","value must be a non empty string or buffer",`at index ${i},`,`got ${JSON.stringify(rd)}`],
options)}if(typeof rd==="string"){rd=Buffer.from(rd,options.encoding)}return rd});if(typeof options.relax_column_count===
"boolean"){}else if(options.relax_column_count===void 0||options.relax_column_count===null){options.relax_column_count=false}else{
throw new Error(`Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`)}
if(typeof options.relax_column_count_less==="boolean"){}else if(options.relax_column_count_less===void 0||options.relax_column_count_less===
null){options.relax_column_count_less=false}else{throw new Error(`Invalid Option: relax_column_count_less must be a bool\
ean, got ${JSON.stringify(options.relax_column_count_less)}`)}if(typeof options.relax_column_count_more==="boolean"){}else if(options.
relax_column_count_more===void 0||options.relax_column_count_more===null){options.relax_column_count_more=false}else{throw new Error(
`Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`)}if(typeof options.
relax_quotes==="boolean"){}else if(options.relax_quotes===void 0||options.relax_quotes===null){options.relax_quotes=false}else{
throw new Error(`Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`)}if(typeof options.
skip_empty_lines==="boolean"){}else if(options.skip_empty_lines===void 0||options.skip_empty_lines===null){options.skip_empty_lines=
false}else{throw new Error(`Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`)}
if(typeof options.skip_records_with_empty_values==="boolean"){}else if(options.skip_records_with_empty_values===void 0||
options.skip_records_with_empty_values===null){options.skip_records_with_empty_values=false}else{throw new Error(`Invali\
d Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`)}
if(typeof options.skip_records_with_error==="boolean"){}else if(options.skip_records_with_error===void 0||options.skip_records_with_error===
null){options.skip_records_with_error=false}else{throw new Error(`Invalid Option: skip_records_with_error must be a bool\
ean, got ${JSON.stringify(options.skip_records_with_error)}`)}if(options.rtrim===void 0||options.rtrim===null||options.rtrim===
false){options.rtrim=false}else if(options.rtrim!==true){throw new Error(`Invalid Option: rtrim must be a boolean, got ${JSON.
stringify(options.rtrim)}`)}if(options.ltrim===void 0||options.ltrim===null||options.ltrim===false){options.ltrim=false}else if(options.
ltrim!==true){throw new Error(`Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`)}if(options.
trim===void 0||options.trim===null||options.trim===false){options.trim=false}else if(options.trim!==true){throw new Error(
`Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`)}if(options.trim===true&&opts.ltrim!==false){
options.ltrim=true}else if(options.ltrim!==true){options.ltrim=false}if(options.trim===true&&opts.rtrim!==false){options.
rtrim=true}else if(options.rtrim!==true){options.rtrim=false}if(options.to===void 0||options.to===null){options.to=-1}else if(options.
to!==-1){if(typeof options.to==="string"&&/\d+/.test(options.to)){options.to=parseInt(options.to)}if(Number.isInteger(options.
to)){if(options.to<=0){throw new Error(`Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(
opts.to)}`)}}else{throw new Error(`Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`)}}if(options.to_line===
void 0||options.to_line===null){options.to_line=-1}else if(options.to_line!==-1){if(typeof options.to_line==="string"&&/\d+/.
test(options.to_line)){options.to_line=parseInt(options.to_line)}if(Number.isInteger(options.to_line)){if(options.to_line<=
0){throw new Error(`Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`)}}else{
throw new Error(`Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`)}}return options};var delimiter_discover=function(records,options){if(!options){({delimiter_auto:options}=normalize_options({delimiter_auto:true}))}
if(typeof records==="string"){records=Buffer.from(records)}if(Buffer.isBuffer(records)){records=(data=>{const records2=[];
const parser=transform({delimiter:[]});const push=record3=>records2.push(record3);const close=()=>{};const error2=parser.
parse(data,true,push,close);if(error2!==void 0)throw error2;return records2})(records)}const info=Array(127).fill().map(
()=>({lines:[]}));records.map(([record3],line2)=>{for(let i=0,l=record3.length;i<l;i++){const code2=record3.charCodeAt(i);
if(info[code2].lines[line2]===void 0)info[code2].lines[line2]=0;info[code2].lines[line2]++}});info.map((info2,i)=>{info2.
char_code=i;info2.std=std(info2.lines);info2.total=info2.lines.reduce((acc,val)=>acc+val,0);info2.preferred=!!options.preferred[i];
info2.score=options.score(info2,options)});const result=info.reduce((acc,info2)=>acc.score>info2.score?acc:info2,{});return String.
fromCharCode(result.char_code)};var std=function(array4){const n=array4.length;if(n===0)return 0;const mean=array4.reduce(
(a,b)=>a+b)/n;return Math.sqrt(array4.map(x=>Math.pow(x-mean,2)).reduce((a,b)=>a+b)/n)};var isRecordEmpty=function(record3){return record3.every(field=>field==null||field.toString&&field.toString().trim()==="")};
var cr=13;var nl=10;var boms={utf8:Buffer.from([239,187,191]),utf16le:Buffer.from([255,254])};var transform=function(original_options={}){
const info={bytes:0,bytes_records:0,comment_lines:0,empty_lines:0,invalid_field_length:0,lines:1,records:0};const options=normalize_options(
original_options);return{info,original_options,options,state:init_state(options),__needMoreData:function(i,bufLen,end){if(end)
return false;const{encoding,escape:escape2,quote:quote2}=this.options;const{quoting,needMoreDataSize,recordDelimiterMaxLength}=this.
state;const numOfCharLeft=bufLen-i-1;const requiredLength=Math.max(needMoreDataSize,recordDelimiterMaxLength===0?Buffer.
from("\r\n",encoding).length:recordDelimiterMaxLength,quoting?(escape2===null?0:escape2.length)+quote2.length:0,quoting?
quote2.length+recordDelimiterMaxLength:0);return numOfCharLeft<requiredLength},parse:function(nextBuf,end,push,close){const{
bom,comment_no_infix,delimiter_auto,encoding,from_line,ltrim,max_record_size,raw,relax_quotes,rtrim,skip_empty_lines,to,
to_line}=this.options;let{comment,escape:escape2,quote:quote2,record_delimiter}=this.options;const{bomSkipped,delimiterDiscovered,
delimiterBufPrevious,rawBuffer,escapeIsQuote}=this.state;if(!delimiterDiscovered&&delimiter_auto){let delimiterBuf;if(delimiterBufPrevious===
void 0){delimiterBuf=nextBuf}else if(delimiterBufPrevious!==void 0&&nextBuf===void 0){delimiterBuf=delimiterBufPrevious}else{
delimiterBuf=Buffer.concat([delimiterBufPrevious,nextBuf])}nextBuf=void 0;if(end||delimiterBuf.length>delimiter_auto.size){
this.options.delimiter=[Buffer.from(delimiter_discover(delimiterBuf,this.options.delimiter_auto))];this.state.previousBuf=
delimiterBuf;this.state.delimiterBufPrevious=void 0;this.state.delimiterDiscovered=true}else{this.state.delimiterBufPrevious=
delimiterBuf;return}}const{previousBuf}=this.state;let buf;if(previousBuf===void 0){if(nextBuf===void 0){close();return}else{
buf=nextBuf}}else if(previousBuf!==void 0&&nextBuf===void 0){buf=previousBuf}else{buf=Buffer.concat([previousBuf,nextBuf])}
if(bomSkipped===false){if(bom===false){this.state.bomSkipped=true}else if(buf.length<3){if(end===false){this.state.previousBuf=
buf;return}}else{for(const encoding2 in boms){if(boms[encoding2].compare(buf,0,boms[encoding2].length)===0){const bomLength=boms[encoding2].
length;this.state.bufBytesStart+=bomLength;buf=buf.slice(bomLength);const options2=normalize_options({...this.original_options,
encoding:encoding2});for(const key in options2){this.options[key]=options2[key]}({comment,escape:escape2,quote:quote2}=this.
options);break}}this.state.bomSkipped=true}}const bufLen=buf.length;let pos;for(pos=0;pos<bufLen;pos++){if(this.__needMoreData(
pos,bufLen,end)){break}if(this.state.wasRowDelimiter===true){this.info.lines++;this.state.wasRowDelimiter=false}if(to_line!==
-1&&this.info.lines>to_line){this.state.stop=true;close();return}if(this.state.quoting===false&&record_delimiter.length===
0){const record_delimiterCount=this.__autoDiscoverRecordDelimiter(buf,pos);if(record_delimiterCount){record_delimiter=this.
options.record_delimiter}}const chr=buf[pos];if(raw===true){rawBuffer.append(chr)}if((chr===cr||chr===nl)&&this.state.wasRowDelimiter===
false){this.state.wasRowDelimiter=true}if(this.state.escaping===true){this.state.escaping=false}else{if(escape2!==null&&
this.state.quoting===true&&this.__isEscape(buf,pos,chr)&&pos+escape2.length<bufLen){if(escapeIsQuote){if(this.__isQuote(
buf,pos+escape2.length)){this.state.escaping=true;pos+=escape2.length-1;continue}}else{this.state.escaping=true;pos+=escape2.
length-1;continue}}if(this.state.commenting===false&&this.__isQuote(buf,pos)){if(this.state.quoting===true){const nextChr=buf[pos+
quote2.length];const isNextChrTrimable=rtrim&&this.__isCharTrimable(buf,pos+quote2.length);const isNextChrComment=comment!==
null&&this.__compareBytes(comment,buf,pos+quote2.length,nextChr);const isNextChrDelimiter=this.__isDelimiter(buf,pos+quote2.
length,nextChr);const isNextChrRecordDelimiter=record_delimiter.length===0?this.__autoDiscoverRecordDelimiter(buf,pos+quote2.
length):this.__isRecordDelimiter(nextChr,buf,pos+quote2.length);if(escape2!==null&&this.__isEscape(buf,pos,chr)&&this.__isQuote(
buf,pos+escape2.length)){pos+=escape2.length-1}else if(!nextChr||isNextChrDelimiter||isNextChrRecordDelimiter||isNextChrComment||
isNextChrTrimable){this.state.quoting=false;this.state.wasQuoting=true;pos+=quote2.length-1;continue}else if(relax_quotes===
false){const err=this.__error(new CsvError("CSV_INVALID_CLOSING_QUOTE",["Invalid Closing Quote:",`got "${String.fromCharCode(
nextChr)}"`,`at line ${this.info.lines}`,"instead of delimiter, record delimiter, trimable character","(if activated) or\
 comment"],this.options,this.__infoField()));if(err!==void 0)return err}else{this.state.quoting=false;this.state.wasQuoting=
true;this.state.field.prepend(quote2);pos+=quote2.length-1}}else{if(this.state.field.length!==0){if(relax_quotes===false){
const info2=this.__infoField();const bom2=Object.keys(boms).map(b=>boms[b].equals(this.state.field.toString())?b:false).
filter(Boolean)[0];const err=this.__error(new CsvError("INVALID_OPENING_QUOTE",["Invalid Opening Quote:",`a quote is fou\
nd on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(
encoding))}`,bom2?`(${bom2} bom)`:void 0],this.options,info2,{field:this.state.field}));if(err!==void 0)return err}}else{
this.state.quoting=true;pos+=quote2.length-1;continue}}}if(this.state.quoting===false){const recordDelimiterLength=this.
__isRecordDelimiter(chr,buf,pos);if(recordDelimiterLength!==0){const skipCommentLine=this.state.commenting&&this.state.wasQuoting===
false&&this.state.record.length===0&&this.state.field.length===0;if(skipCommentLine){this.info.comment_lines++}else{if(this.
state.enabled===false&&this.info.lines+(this.state.wasRowDelimiter===true?1:0)>=from_line){this.state.enabled=true;this.
__resetField();this.__resetRecord();pos+=recordDelimiterLength-1;continue}if(skip_empty_lines===true&&this.state.wasQuoting===
false&&this.state.record.length===0&&this.state.field.length===0){this.info.empty_lines++;pos+=recordDelimiterLength-1;continue}
this.info.bytes=this.state.bufBytesStart+pos;const errField=this.__onField();if(errField!==void 0)return errField;this.info.
bytes=this.state.bufBytesStart+pos+recordDelimiterLength;const errRecord=this.__onRecord(push);if(errRecord!==void 0)return errRecord;
if(to!==-1&&this.info.records>=to){this.state.stop=true;close();return}}this.state.commenting=false;pos+=recordDelimiterLength-
1;continue}if(this.state.commenting){continue}if(comment!==null&&(comment_no_infix===false||this.state.record.length===0&&
this.state.field.length===0)){const commentCount=this.__compareBytes(comment,buf,pos,chr);if(commentCount!==0){this.state.
commenting=true;continue}}const delimiterLength=this.__isDelimiter(buf,pos,chr);if(delimiterLength!==0){this.info.bytes=
this.state.bufBytesStart+pos;const errField=this.__onField();if(errField!==void 0)return errField;pos+=delimiterLength-1;
continue}}}if(this.state.commenting===false){if(max_record_size!==0&&this.state.record_length+this.state.field.length>max_record_size){
return this.__error(new CsvError("CSV_MAX_RECORD_SIZE",["Max Record Size:","record exceed the maximum number of tolerate\
d bytes",`of ${max_record_size}`,`at line ${this.info.lines}`],this.options,this.__infoField()))}}const lappend=ltrim===
false||this.state.quoting===true||this.state.field.length!==0||!this.__isCharTrimable(buf,pos);const rappend=rtrim===false||
this.state.wasQuoting===false;if(lappend===true&&rappend===true){this.state.field.append(chr)}else if(rtrim===true&&!this.
__isCharTrimable(buf,pos)){return this.__error(new CsvError("CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",["Invalid Closin\
g Quote:","found non trimable byte after quote",`at line ${this.info.lines}`],this.options,this.__infoField()))}else{if(lappend===
false){pos+=this.__isCharTrimable(buf,pos)-1}continue}}if(end===true){if(this.state.quoting===true){const err=this.__error(
new CsvError("CSV_QUOTE_NOT_CLOSED",["Quote Not Closed:",`the parsing is finished with an opening quote at line ${this.info.
lines}`],this.options,this.__infoField()));if(err!==void 0)return err}else{if(this.state.wasQuoting===true||this.state.record.
length!==0||this.state.field.length!==0){this.info.bytes=this.state.bufBytesStart+pos;const errField=this.__onField();if(errField!==
void 0)return errField;const errRecord=this.__onRecord(push);if(errRecord!==void 0)return errRecord}else if(this.state.wasRowDelimiter===
true){this.info.empty_lines++}else if(this.state.commenting===true){this.info.comment_lines++}}}else{this.state.bufBytesStart+=
pos;this.state.previousBuf=buf.slice(pos)}if(this.state.wasRowDelimiter===true){this.info.lines++;this.state.wasRowDelimiter=
false}},__onRecord:function(push){const{columns,group_columns_by_name,encoding,info:info2,from,relax_column_count,relax_column_count_less,
relax_column_count_more,raw,skip_records_with_empty_values}=this.options;const{enabled,record:record3}=this.state;if(enabled===
false){return this.__resetRecord()}const recordLength=record3.length;if(columns===true){if(skip_records_with_empty_values===
true&&isRecordEmpty(record3)){this.__resetRecord();return}return this.__firstLineToColumns(record3)}if(columns===false&&
this.info.records===0){this.state.expectedRecordLength=recordLength}if(recordLength!==this.state.expectedRecordLength){const err=columns===
false?new CsvError("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",["Invalid Record Length:",`expect ${this.state.expectedRecordLength}\
,`,`got ${recordLength} on line ${this.info.lines}`],this.options,this.__infoField(),{record:record3}):new CsvError("CSV\
_RECORD_INCONSISTENT_COLUMNS",["Invalid Record Length:",`columns length is ${columns.length},`,`got ${recordLength} on l\
ine ${this.info.lines}`],this.options,this.__infoField(),{record:record3});if(relax_column_count===true||relax_column_count_less===
true&&recordLength<this.state.expectedRecordLength||relax_column_count_more===true&&recordLength>this.state.expectedRecordLength){
this.info.invalid_field_length++;this.state.error=err}else{const finalErr=this.__error(err);if(finalErr)return finalErr}}
if(skip_records_with_empty_values===true&&isRecordEmpty(record3)){this.__resetRecord();return}if(this.state.recordHasError===
true){this.__resetRecord();this.state.recordHasError=false;return}this.info.records++;if(from===1||this.info.records>=from){
const{objname}=this.options;if(columns!==false){const obj={};for(let i=0,l=record3.length;i<l;i++){if(columns[i]===void 0||
columns[i].disabled)continue;if(group_columns_by_name===true&&Object.hasOwn(obj,columns[i].name)){if(Array.isArray(obj[columns[i].
name])){obj[columns[i].name]=obj[columns[i].name].concat(record3[i])}else{obj[columns[i].name]=[obj[columns[i].name],record3[i]]}}else{
Object.defineProperty(obj,columns[i].name,{value:record3[i],enumerable:true,writable:true,configurable:true})}}if(raw===
true||info2===true){const extRecord=Object.assign({record:obj},raw===true?{raw:this.state.rawBuffer.toString(encoding)}:
{},info2===true?{info:this.__infoRecord()}:{});const err=this.__push(objname===void 0?extRecord:[obj[objname],extRecord],
push);if(err){return err}}else{const err=this.__push(objname===void 0?obj:[obj[objname],obj],push);if(err){return err}}}else{
if(raw===true||info2===true){const extRecord=Object.assign({record:record3},raw===true?{raw:this.state.rawBuffer.toString(
encoding)}:{},info2===true?{info:this.__infoRecord()}:{});const err=this.__push(objname===void 0?extRecord:[record3[objname],
extRecord],push);if(err){return err}}else{const err=this.__push(objname===void 0?record3:[record3[objname],record3],push);
if(err){return err}}}}this.__resetRecord()},__firstLineToColumns:function(record3){const{firstLineToHeaders}=this.state;
try{const headers=firstLineToHeaders===void 0?record3:firstLineToHeaders.call(null,record3);if(!Array.isArray(headers)){
return this.__error(new CsvError("CSV_INVALID_COLUMN_MAPPING",["Invalid Column Mapping:","expect an array from column fu\
nction,",`got ${JSON.stringify(headers)}`],this.options,this.__infoField(),{headers}))}const normalizedHeaders=normalize_columns_array(
headers);this.state.expectedRecordLength=normalizedHeaders.length;this.options.columns=normalizedHeaders;this.__resetRecord();
return}catch(err){return err}},__resetRecord:function(){if(this.options.raw===true){this.state.rawBuffer.reset()}this.state.
error=void 0;this.state.record=[];this.state.record_length=0},__onField:function(){const{cast,encoding,rtrim,max_record_size}=this.
options;const{enabled,wasQuoting}=this.state;if(enabled===false){return this.__resetField()}let field=this.state.field.toString(
encoding);if(rtrim===true&&wasQuoting===false){field=field.trimRight()}if(cast===true){const[err,f]=this.__cast(field);if(err!==
void 0)return err;field=f}this.state.record.push(field);if(max_record_size!==0&&typeof field==="string"){this.state.record_length+=
field.length}this.__resetField()},__resetField:function(){this.state.field.reset();this.state.wasQuoting=false},__push:function(record3,push){
const{on_record}=this.options;if(on_record!==void 0){const info2=this.__infoRecord();try{record3=on_record.call(null,record3,
info2)}catch(err){return err}if(record3===void 0||record3===null){return}}this.info.bytes_records+=this.info.bytes;push(
record3)},__cast:function(field){const{columns,relax_column_count}=this.options;const isColumns=Array.isArray(columns);if(isColumns===
true&&relax_column_count&&this.options.columns.length<=this.state.record.length){return[void 0,void 0]}if(this.state.castField!==
null){try{const info2=this.__infoField();return[void 0,this.state.castField.call(null,field,info2)]}catch(err){return[err]}}
if(this.__isFloat(field)){return[void 0,parseFloat(field)]}else if(this.options.cast_date!==false){const info2=this.__infoField();
return[void 0,this.options.cast_date.call(null,field,info2)]}return[void 0,field]},__compareBytes:function(sourceBuf,targetBuf,targetPos,firstByte){
if(sourceBuf[0]!==firstByte)return 0;const sourceLength=sourceBuf.length;for(let i=1;i<sourceLength;i++){if(sourceBuf[i]!==
targetBuf[targetPos+i])return 0}return sourceLength},__isCharTrimable:function(buf,pos){const{timchars,timcharFirstBytes}=this.
state;const first=buf[pos];if(first===void 0||timcharFirstBytes[first]===0)return 0;loop1:for(let i=0;i<timchars.length;i++){
const timchar=timchars[i];for(let j=0;j<timchar.length;j++){if(timchar[j]!==buf[pos+j])continue loop1}return timchar.length}
return 0},__isDelimiter:function(buf,pos,chr){const{delimiter:delimiter3,ignore_last_delimiters}=this.options;if(ignore_last_delimiters===
true&&this.state.record.length===this.options.columns.length-1){return 0}else if(ignore_last_delimiters!==false&&typeof ignore_last_delimiters===
"number"&&this.state.record.length===ignore_last_delimiters-1){return 0}loop1:for(let i=0;i<delimiter3.length;i++){const del=delimiter3[i];
if(del[0]===chr){for(let j=1;j<del.length;j++){if(del[j]!==buf[pos+j])continue loop1}return del.length}}return 0},__isEscape:function(buf,pos,chr){
const{escape:escape2}=this.options;if(escape2===null)return false;const l=escape2.length;if(escape2[0]===chr){for(let i=0;i<
l;i++){if(escape2[i]!==buf[pos+i]){return false}}return true}return false},__isFloat:function(value){return value-parseFloat(
value)+1>=0},__isQuote:function(buf,pos){const{quote:quote2}=this.options;if(quote2===null)return false;const l=quote2.length;
for(let i=0;i<l;i++){if(quote2[i]!==buf[pos+i]){return false}}return true},__isRecordDelimiter:function(chr,buf,pos){const{
record_delimiter}=this.options;const recordDelimiterLength=record_delimiter.length;loop1:for(let i=0;i<recordDelimiterLength;i++){
const rd=record_delimiter[i];const rdLength=rd.length;if(rd[0]!==chr){continue}for(let j=1;j<rdLength;j++){if(rd[j]!==buf[pos+
j]){continue loop1}}return rd.length}return 0},__autoDiscoverRecordDelimiter:function(buf,pos){const{encoding}=this.options;
const rds=[Buffer.from("\r\n",encoding),Buffer.from("\n",encoding),Buffer.from("\r",encoding)];loop:for(let i=0;i<rds.length;i++){
const l=rds[i].length;for(let j=0;j<l;j++){if(rds[i][j]!==buf[pos+j]){continue loop}}this.options.record_delimiter.push(
rds[i]);this.state.recordDelimiterMaxLength=rds[i].length;return rds[i].length}return 0},__error:function(msg){const{encoding,
raw,skip_records_with_error}=this.options;const err=typeof msg==="string"?new Error(msg):msg;if(skip_records_with_error){
this.state.recordHasError=true;if(this.options.on_skip!==void 0){try{this.options.on_skip(err,raw?this.state.rawBuffer.toString(
encoding):void 0)}catch(err2){return err2}}return void 0}else{return err}},__infoDataSet:function(){return{...this.info,
columns:this.options.columns}},__infoRecord:function(){const{columns,raw,encoding}=this.options;return{...this.__infoDataSet(),
bytes_records:this.info.bytes,error:this.state.error,header:columns===true,index:this.state.record.length,raw:raw?this.state.
rawBuffer.toString(encoding):void 0}},__infoField:function(){const{columns}=this.options;const isColumns=Array.isArray(columns);
const bytes_records=this.info.bytes_records;return{...this.__infoRecord(),bytes_records,column:isColumns===true?columns.
length>this.state.record.length?columns[this.state.record.length].name:null:this.state.record.length,quoting:this.state.
wasQuoting}}}};var parse=function(data,opts={}){if(typeof data==="string"){data=Buffer.from(data)}const records=opts&&opts.objname?Object.
create(null):[];const parser=transform(opts);const push=record3=>{if(parser.options.objname===void 0)records.push(record3);else{
records[record3[0]]=record3[1]}};const close=()=>{};const error2=parser.parse(data,true,push,close);if(error2!==void 0)throw error2;
return records};function splitPair(pair){const at=pair.indexOf("=");return at<0?[pair]:[pair.slice(0,at),pair.slice(at+1)]}function attributesOf(value){
const[fields2=[]]=parse(value,{relaxQuotes:true,relaxColumnCount:true,skipRecordsWithError:true});return new Map(fields2.
map(splitPair).map(([key,text4=""])=>[key.trim().toLowerCase(),text4]))}function formatAttributes(attributes){return Array.
from(attributes instanceof Map?attributes:Object.entries(attributes),([key,value])=>`${key}=${value}`).map(field=>/[",\n]/.
test(field)?`"${field.replaceAll('"','""')}"`:field).join(",")}function parseBoolean(text4){if(/^(1|t|true)$/i.test(text4))return true;return/^(0|f|false)$/i.test(text4)?false:null}var valuedFlags=["add-host","allow","annotation","attest","build-arg","build-context","builder","cache-from","cache-to",
"call","cgroup-parent","cpu-period","cpu-quota","cpu-shares","cpuset-cpus","cpuset-mems","file","iidfile","isolation","l\
abel","memory","memory-swap","metadata-file","network","no-cache-filter","output","platform","policy","print","progress",
"provenance","resource","sbom","secret","security-opt","shm-size","ssh","tag","target","ulimit"];var switchFlags=["check",
"compress","debug","disable-content-trust","force-rm","load","no-cache","pull","push","quiet","rm","squash"];function hasFlag(request,name){
return request.flags.some(flag=>flag.name===name)}function flagValues(request,name){return request.flags.flatMap(flag=>flag.
name===name&&flag.value!==void 0?[flag.value]:[])}function flagValue(request,name){return flagValues(request,name).at(-1)||
null}function withFlags(request,...flags2){return{...request,flags:[...request.flags,...flags2]}}function withoutFlags(request,...names){
return{...request,flags:request.flags.filter(flag=>!names.includes(flag.name))}}function environmentValue(request,name){
return request.env[name]??process.env[name]}function buildArgsOf(request){const entries=flagValues(request,"build-arg").
flatMap(entry=>{const[name,value=environmentValue(request,name)]=splitPair(entry);return value===void 0?[]:[[name,value]]});
return Object.fromEntries(entries)}function platformsOf(request){return flagValues(request,"platform").flatMap(list=>list.
split(",").filter(Boolean))}function linkIn({name,value=""}){return name==="build-context"?/^[^=]*=target:(.+)/.exec(value)?.[1]:
void 0}function linksOf(request){return request.bake?request.flags.flatMap(flag=>linkIn(flag)??[]):[]}function outputsOf(request){return flagValues(request,"output").map(value=>{const output=attributesOf(value);return output.
has("type")?output:new Map([["type",value==="-"?"tar":"local"]]).set("dest",value)})}function tagsOf(request,outputs=outputsOf(
request)){const tags=flagValues(request,"tag");return[...new Set(tags.length>0?tags:outputs.flatMap(namesOf))]}function loadedTagsOf(request){
return tagsOf(request,outputsOf(request).filter(isLoad))}function pushingOutputsOf(request){return outputsOf(request).filter(
output=>isPush(output)||hasFlag(request,"push")&&output.get("type")==="image")}function allowsInsecure(request){return pushingOutputsOf(
request).some(output=>parseBoolean(output.get("registry.insecure")??""))}function withLoadLast(request){const loads=request.
flags.filter(({name,value=""})=>name==="output"&&isLoad(attributesOf(value)));return{...request,flags:[...request.flags.
filter(flag=>!loads.includes(flag)),...loads]}}function asksToLoad(request){return hasFlag(request,"load")||outputsOf(request).
some(isLoad)}function asksToPush(request){return hasFlag(request,"push")||outputsOf(request).some(isPush)}function onlyEvaluates(request){
const calls=[...flagValues(request,"call"),...flagValues(request,"print")];return hasFlag(request,"check")||calls.some(call=>call!==
"build")}function namesNoOutput(request){return!hasFlag(request,"load")&&!hasFlag(request,"push")&&!hasFlag(request,"out\
put")}function staysInCache(request){const types=outputsOf(request).map(output=>output.get("type"));return types.length>
0&&types.every(type=>type==="cacheonly")&&!asksToLoad(request)&&!asksToPush(request)}function exportsFiles(request){return outputsOf(
request).some(output=>output.has("dest"))}function exportsNoImage(request){return outputsOf(request).some(output=>["loca\
l","tar","cacheonly"].includes(output.get("type")??""))}function exportsToStdout(request){return outputsOf(request).some(
output=>(output.get("dest")??(["tar","oci"].includes(output.get("type")??"")?"-":""))==="-")}function withoutExports(request){
const exporting=["tag","load","push","output","cache-to","annotation","attest","provenance","sbom"];return withFlags(withoutFlags(
request,...exporting),{name:"output",value:"type=cacheonly",optional:true})}function withOnlyPushesOf(request,names){const allDone=names.
length===0;const flags2=request.flags.flatMap(flag=>{if(flag.name==="push")return allDone?[]:[flag];if(flag.name==="tag")
return allDone||names.includes(flag.value??"")?[flag]:[];const output=flag.name==="output"?attributesOf(flag.value??""):
null;if(!output||isLoad(output))return[flag];if(allDone)return isPush(output)?[]:[flag];const pending=namesOf(output).filter(
name=>names.includes(name));if(pending.length>0)return[{...flag,value:formatAttributes(output.set("name",pending.join(",")))}];
const pushesOthers=namesOf(output).length>0&&!hasFlag(request,"tag")&&(isPush(output)||hasFlag(request,"push"));return pushesOthers&&
!output.has("dest")?[]:[flag]});return{...request,flags:flags2}}function namesOf(output){return output.get("name")?.split(
",").filter(Boolean)??[]}function isLoad(output){return output.get("type")==="docker"&&!output.has("dest")&&!output.has(
"context")}function isPush(output){return output.get("type")==="registry"||parseBoolean(output.get("push")??"")===true}function fullReference(reference){const{tag,digest}=splitReference(reference);const{registry,path:path6}=splitName(reference);
return`${registry}/${path6}${digest?`@${digest}`:`:${tag}`}`}function splitReference(reference){const[name="",digest=null]=reference.
split("@");const colon=name.lastIndexOf(":");if(colon<=name.lastIndexOf("/"))return{repository:name,tag:"latest",digest};
return{repository:name.slice(0,colon),tag:name.slice(colon+1),digest}}function splitName(reference){const{repository}=splitReference(
reference);const[first="",...rest]=repository.split("/");const namesRegistry=rest.length>0&&(/[.:A-Z]/.test(first)||first===
"localhost");const registry=namesRegistry&&first!=="index.docker.io"?first:"docker.io";const path6=namesRegistry?rest.join(
"/"):repository;return{registry,path:registry==="docker.io"&&!path6.includes("/")?`library/${path6}`:path6}}function isLoopback(host){
return/^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host)}function isSameImage(a,b){const bothPinned=a.includes("@")&&
b.includes("@");const comparable=reference=>fullReference(bothPinned?reference:reference.replace(/@.*/,""));return comparable(
a)===comparable(b)}function hasTag(name){return/:[^/]+$/.test(name)}var LONGEST_BYTES=4*1024;function parseFileList(text4){const lines=text4.split(/[\r\n]/).map(line2=>line2.trim());const patterns=lines.
filter(line2=>line2!==""&&!line2.startsWith("#"));if(Buffer.byteLength(patterns.join("\n"))>LONGEST_BYTES){throw new Refusal(
"config/invalid",`debug-files is longer than ${LONGEST_BYTES} bytes`,"name folders or globs")}if(patterns.includes("!")){
throw new Refusal("config/invalid",'debug-files has a "!" with no pattern',"say what to leave out, as in !*.tmp")}if(patterns.
length>0&&patterns.every(pattern=>pattern.startsWith("!"))){throw new Refusal("config/invalid","debug-files only says wh\
at to leave out","add what to copy, such as reports")}return patterns}var HOST=/(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/;var COMPONENT=/[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/;var NAME=new RegExp(
`^${HOST.source}${COMPONENT.source}(?:/${COMPONENT.source})*(?::\\w[\\w.-]{0,127})?$`);var LONGEST_NAME=255;function isTag(text4){
return text4.length<=LONGEST_NAME&&NAME.test(text4)&&!/^[0-9a-f]{64}$/.test(text4)}function isImageReference(text4){return isTag(
text4.replace(/@sha\d+:[0-9a-f]+$/,""))}var LONGEST_COMMANDS_BYTES=8*1024;function parseDebugInputs(read){return{commands:parseCommands(read("debug-commands")),
tag:parseTag(read("debug-image")),files:parseFileList(read("debug-files"))}}function parseCommands(text4){const commands3=text4.
replaceAll("\r\n","\n");if(Buffer.byteLength(commands3)<=LONGEST_COMMANDS_BYTES)return commands3||null;const hint="put t\
hem in a script that the Dockerfile copies, and run that";throw new Refusal("config/invalid",`debug-commands is longer t\
han ${LONGEST_COMMANDS_BYTES} bytes`,hint)}function parseTag(tag){if(tag==="")return null;if(!isTag(tag)){const hint="gi\
ve one tag with a lower-case name, such as app:debug";throw new Refusal("config/invalid",`debug-image cannot be ${JSON.stringify(
tag)}`,hint)}return tag}function checkDebugTag({tag},request){if(tag&&tagsOf(request).some(own=>fullReference(own)===fullReference(
tag))){const message=`debug-image is ${tag}, which is also a tag of the build`;throw new Refusal("config/invalid",message,
"give it a tag of its own, so that a failed step is never shipped")}}var import_node_fs=__toESM(require_node_fs(),1);var CREDENTIAL_NAME=/(secrets?|token|passw(or)?d|passphrase|credentials?|(api|access|private)_?key)(\d*_|\d*$)|(^|_)(pass|pat|creds|authorization)(_|$)|._pwd(_|$)|(^|_)pin$/;
var UNCLEAR_NAME=/(^|_)(keys?|auth|sig|signature|tokens|pwd)(_|$)/;var SETTING_NAME=/_(file|path|dir|name|user|host|domain|region|endpoint|type|mode|version|tag|image|ref|commit|ttl|length|(key|client)_id)$|(^|_)(gpg|pgp|apt|pub|public|publishable|cache)_keys?$/;
var SWITCH=/^(true|false|null|none|enabled|disabled)$/i;var PLACEHOLDER=/^(|[01]|yes|no|on|off|default|latest|unset|undefined|secret|password|example|placeholder)$/i;
var VERSION_OR_PATH=/^v?\d+(\.\d+){1,3}(-[a-z]+[\d.]*)?$|^[~.]?(\/[a-z_.][a-z\d_.-]*)+\/?$/;var RANDOM=/^(?!\w+:\/\/)(?=.*(?:[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z])).{8,}$/s;
var KNOWN_TOKEN=/\b(gh[pousr]_|github_pat_|glpat-|dckr_pat_|pypi-Ag|[sr]k_live_|xox[a-z]-|npm_(?=[a-zA-Z\d]{30})|A[KS]IA(?=[A-Z\d]{16})|eyJ[\w-]+\.eyJ)[\w.-]+/g;
var PRIVATE_KEY=/-----BEGIN [A-Z ]*PRIVATE KEY/;var PAIR=/(?<![\w.-])([\w.-]+)=([^\s&,;"'#]+)/g;var LOGIN=/(https?:\/\/|:\/\/(?=[^/\s@]{0,200}:))([^/\s@"'<>?#]{1,2000})@(?<!\$\{?\w+\}?@)(?!sha256:)/g;
var SHORTEST_TOKEN_AS_USER=16;function credentialsIn(name,value){const pairs=Array.from(value.matchAll(PAIR),([,key="",text4=""])=>[
key,text4]);const named=[[name,value.trim()],...pairs].filter(([key,text4])=>isCredential(key,text4));return[...named.map(
([,text4])=>text4.replace(/^(bearer|basic|token) +/i,"")),...PRIVATE_KEY.test(value)?[value]:[],...value.match(KNOWN_TOKEN)??
[],...Array.from(value.matchAll(LOGIN)).flatMap(([,,login=""])=>credentialsInLogin(login))]}function hasCredential(name,value){
return credentialsIn(name,value).length>0}function suggestsCredential(name){const words=wordsOf(name);return(CREDENTIAL_NAME.
test(words)||UNCLEAR_NAME.test(words))&&!SETTING_NAME.test(words)}function isSwitch(value){return SWITCH.test(value)}function hideLogins(text4){
return text4.includes("://")?text4.replace(LOGIN,"$1***@"):text4}function isCredential(name,value){if(!suggestsCredential(
name)||isSwitch(value)||PLACEHOLDER.test(value)||VERSION_OR_PATH.test(value))return false;const words=wordsOf(name);if(words.
split("_").includes(value))return false;return CREDENTIAL_NAME.test(words)||RANDOM.test(value)}function credentialsInLogin(login){
const parts=login.split(":");const[user="",password]=parts;if(password===void 0)return user.length>=SHORTEST_TOKEN_AS_USER?
[user]:[];return[login,...parts.filter(part=>RANDOM.test(part)&&(part!==user||part.length>=SHORTEST_TOKEN_AS_USER))]}function wordsOf(name){
return name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g,"_").toLowerCase()}var LARGEST_SECRET_BYTES=500*1024;var SHORTEST_CREDENTIAL=6;var ADDRESS_FLAGS=["build-context","cache-from","cache-to","\
file","output"];function secretsOf(request){const tags=tagsOf(request).join(" ");const credentials=credentialsOf(request).
filter(value=>isWorthHiding(value)&&!tags.includes(value));return[...secretEntries(request).map(([,value])=>value.toString()),
...credentials]}function credentialsOf(request){const addresses=[request.context,...ADDRESS_FLAGS.flatMap(name=>flagValues(
request,name))];return[...Object.entries(buildArgsOf(request)).flatMap(([name,value])=>credentialsIn(name,value)),...addresses.
flatMap(address=>credentialsIn("",address))]}function secretsInOptions(options){return options.filter(({name,value=""})=>name===
"set"?!/^[^.]*\.(secrets?|ssh)\b/.test(value):name==="var"||name==="build-arg").flatMap(({value:pair=""})=>{const[key,value=""]=splitPair(
pair);return credentialsIn(key.replace(/^[^.]*\./,""),value)}).filter(isWorthHiding)}function isWorthHiding(credential){
return credential.length>=SHORTEST_CREDENTIAL}function secretsById(request){return new Map(secretEntries(request))}function secretEntries(request){
return flagValues(request,"secret").flatMap(flag=>{const secret=attributesOf(flag);const value=secretValue(request,secret);
return value===void 0?[]:[[secret.get("id")??"",Buffer.from(value)]]})}function secretValue(request,secret){const id=secret.
get("id")??"";const source=secret.get("src")??secret.get("source");const name=secret.get("env")??(secret.get("type")==="\
env"?source??id:void 0);if(name)return environmentValue(request,name);return source?readSecretFile(source):environmentValue(
request,id)??readSecretFile(id)}function readSecretFile(path6){try{const stats=(0,import_node_fs.statSync)(path6);return stats.
isFile()&&stats.size<=LARGEST_SECRET_BYTES?(0,import_node_fs.readFileSync)(path6):void 0}catch{return void 0}}var DOCKERS_OWN=/^(DOCKER|BUILDX|BUILDKIT|ACTIONS|AWS|AZURE|GOOGLE|CLOUDSDK|OTEL)_|_proxy$/i;var GHA_TOKEN="ACTIONS_RUNT\
IME_TOKEN";function withCredentialsInVariables(request){return withGhaTokenInVariable(withArgsInVariables(request))}function showsCredential(request){
const{flags:flags2}=withCredentialsInVariables(request);const shown=flags2.filter(({name,value=""})=>name!=="build-arg"||
value.includes("="));return credentialsOf({...request,flags:shown}).length>0}function withArgsInVariables(request){const readBySecrets=flagValues(
request,"secret").flatMap(secret=>[...attributesOf(secret).values()]);const isFree=(name,value)=>environmentValue(request,
name)===value||isUnused(name)&&!readBySecrets.includes(name);const secrets=secretsOf(request).flatMap(secret=>secret.trim()||
[]);const isPrivate=(name,value)=>hasCredential(name,value)||secrets.includes(value.trim());const moved=new Map(Object.entries(
buildArgsOf(request)).filter(([name,value])=>isPrivate(name,value)&&isFree(name,value)));const flags2=request.flags.map(
flag=>{const[name]=splitPair(flag.value??"");return flag.name==="build-arg"&&moved.has(name)?{...flag,value:name}:flag});
return{...request,flags:flags2,env:{...request.env,...Object.fromEntries(moved)}}}function withGhaTokenInVariable(request){
const isGha=({name,value=""})=>name.startsWith("cache-")&&attributesOf(value).get("type")==="gha";const tokenOf=({value=""})=>attributesOf(
value).get("token")??environmentValue(request,GHA_TOKEN);const[token,...others]=new Set(request.flags.filter(isGha).map(
tokenOf));if(!token||others.length>0)return request;const flags2=request.flags.map(flag=>{const attributes=isGha(flag)?attributesOf(
flag.value??""):null;return attributes?.delete("token")?{...flag,value:formatAttributes(attributes)}:flag});return{...request,
flags:flags2,env:{...request.env,[GHA_TOKEN]:token}}}function withBakeCredentialsInVariables(bake){if(process.env.BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP)
return bake;const env={...bake.env};const options=bake.options.flatMap(option=>{const[key,value=""]=splitPair(option.value??
"");const name=option.name==="var"?key:option.name==="set"&&/^\*\.args\.(.+)/.exec(key)?.[1];if(!name||!hasCredential(name,
value))return[option];const present=env[name]??process.env[name];if(present===void 0?!isUnused(name):present!==value)return[
option];env[name]=value;return option.name==="set"?[{name:"set",value:key}]:[]});return{...bake,options,env}}function isUnused(name){
return/^\w+$/.test(name)&&!DOCKERS_OWN.test(name)&&process.env[name]===void 0}var import_node_fs4=__toESM(require_node_fs(),1);var import_node_os3=__toESM(require_node_os(),1);var import_node_path3=__toESM(require_node_path(),1);
var import_promises3=__toESM(require_promises(),1);var import_assert=__toESM(require_assert(),1);var path2=__toESM(require_path(),1);var fs=__toESM(require_fs(),1);var path=__toESM(require_path(),1);var __awaiter=function(thisArg,_arguments,P,generator){
function adopt(value){return value instanceof P?value:new P(function(resolve11){resolve11(value)})}return new(P||(P=Promise))(
function(resolve11,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve11(result.value):adopt(
result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var{chmod,copyFile,
lstat,mkdir,open,readdir,rename,rm,rmdir,stat,symlink,unlink}=fs.promises;var IS_WINDOWS=process.platform==="win32";var READONLY=fs.constants.O_RDONLY;function exists(fsPath){return __awaiter(this,void 0,void 0,function*(){try{yield stat(
fsPath)}catch(err){if(err.code==="ENOENT"){return false}throw err}return true})}function isRooted(p){p=normalizeSeparators(p);if(!p){throw new Error('isRooted() parameter "p" cannot be empty')}if(IS_WINDOWS){
return p.startsWith("\\")||/^[A-Z]:/i.test(p)}return p.startsWith("/")}function tryGetExecutablePath(filePath,extensions){
return __awaiter(this,void 0,void 0,function*(){let stats=void 0;try{stats=yield stat(filePath)}catch(err){if(err.code!==
"ENOENT"){console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}}if(stats&&
stats.isFile()){if(IS_WINDOWS){const upperExt=path.extname(filePath).toUpperCase();if(extensions.some(validExt=>validExt.
toUpperCase()===upperExt)){return filePath}}else{if(isUnixExecutable(stats)){return filePath}}}const originalFilePath=filePath;
for(const extension of extensions){filePath=originalFilePath+extension;stats=void 0;try{stats=yield stat(filePath)}catch(err){
if(err.code!=="ENOENT"){console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`)}}
if(stats&&stats.isFile()){if(IS_WINDOWS){try{const directory=path.dirname(filePath);const upperName=path.basename(filePath).
toUpperCase();for(const actualName of yield readdir(directory)){if(upperName===actualName.toUpperCase()){filePath=path.join(
directory,actualName);break}}}catch(err){console.log(`Unexpected error attempting to determine the actual case of the fi\
le '${filePath}': ${err}`)}return filePath}else{if(isUnixExecutable(stats)){return filePath}}}}return""})}function normalizeSeparators(p){
p=p||"";if(IS_WINDOWS){p=p.replace(/\//g,"\\");return p.replace(/\\\\+/g,"\\")}return p.replace(/\/\/+/g,"/")}function isUnixExecutable(stats){
return(stats.mode&1)>0||(stats.mode&8)>0&&process.getgid!==void 0&&stats.gid===process.getgid()||(stats.mode&64)>0&&process.
getuid!==void 0&&stats.uid===process.getuid()}var __awaiter2=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve11){
resolve11(value)})}return new(P||(P=Promise))(function(resolve11,reject){function fulfilled(value){try{step(generator.next(
value))}catch(e){reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){
result.done?resolve11(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,
_arguments||[])).next())})};function which(tool,check2){return __awaiter2(this,void 0,void 0,function*(){if(!tool){throw new Error("parameter 'tool'\
 is required")}if(check2){const result=yield which(tool,false);if(!result){if(IS_WINDOWS){throw new Error(`Unable to loc\
ate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory spec\
ified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`)}else{throw new Error(
`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a \
directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`)}}return result}
const matches3=yield findInPath(tool);if(matches3&&matches3.length>0){return matches3[0]}return""})}function findInPath(tool){
return __awaiter2(this,void 0,void 0,function*(){if(!tool){throw new Error("parameter 'tool' is required")}const extensions=[];
if(IS_WINDOWS&&process.env["PATHEXT"]){for(const extension of process.env["PATHEXT"].split(path2.delimiter)){if(extension){
extensions.push(extension)}}}if(isRooted(tool)){const filePath=yield tryGetExecutablePath(tool,extensions);if(filePath){
return[filePath]}return[]}if(tool.includes(path2.sep)){return[]}const directories=[];if(process.env.PATH){for(const p of process.
env.PATH.split(path2.delimiter)){if(p){directories.push(p)}}}const matches3=[];for(const directory of directories){const filePath=yield tryGetExecutablePath(
path2.join(directory,tool),extensions);if(filePath){matches3.push(filePath)}}return matches3})}var import_node_child_process=__toESM(require_node_child_process(),1);var import_node_events=__toESM(require_node_events(),1);
var import_node_http=__toESM(require_node_http(),1);var import_node_stream=__toESM(require_node_stream(),1);var import_node_util=__toESM(require_node_util(),1);
var import_dockerode=__toESM(require_dockerode(),1);function connectApi(hasCli,service){process.noDeprecation=true;const settings={
keepAlive:true,servername:"",maxSockets:1};const agent=Object.assign(new import_node_http.Agent(settings),{[import_node_util.inspect.
custom]:()=>"agent"});agent.createConnection=(_options,done)=>{if(!service)return dial();const connecting=service.connect().
catch(()=>null);void connecting.then(socket=>done?.(null,socket??dial()));return void 0};setImmediate(()=>Object.assign(
agent,{maxSockets:Infinity}));const api=hasCli?apiOver(agent):new import_dockerode.default;let known2;const info=async()=>{
known2??=await api.info();return known2};const endRequests=trackRequests(api);const close=()=>{endRequests();agent.destroy();
service?.stop()};return{api,info,knownInfo:()=>known2??null,close}}function trackRequests({modem}){const closing=new AbortController;
(0,import_node_events.setMaxListeners)(0,closing.signal);const send2=modem.dial.bind(modem);modem.dial=(request,done)=>send2(
{...request,abortSignal:request.abortSignal??closing.signal},done);return()=>closing.abort()}function apiOver(agent){const{
DOCKER_HOST}=process.env;delete process.env.DOCKER_HOST;const options={host:"docker",port:80,agent};const api=new import_dockerode.default(
options);if(DOCKER_HOST!==void 0)process.env.DOCKER_HOST=DOCKER_HOST;return api}function dial(){const child2=(0,import_node_child_process.spawn)(
"docker",["system","dial-stdio"],{detached:process.platform!=="win32"});let complaint="";const socket=new import_node_stream.Duplex(
{allowHalfOpen:false,read:()=>child2.stdout.resume(),write:(chunk,_encoding,done)=>child2.stdin.write(chunk,()=>done()),
destroy:(error2,done)=>{child2.kill("SIGKILL");child2.unref();for(const stream of child2.stdio)stream?.destroy();done(error2)}});
child2.stdout.on("data",chunk=>socket.push(chunk)||child2.stdout.pause());child2.stderr.on("data",chunk=>{complaint+=chunk});
child2.stdin.on("error",()=>{});child2.on("error",error2=>socket.destroy(error2));child2.on("close",()=>{if(complaint)return void socket.
destroy(new Error(complaint.trim()));socket.push(null);socket.read(0)});const noop=()=>socket;return Object.assign(socket,
{setKeepAlive:noop,setNoDelay:noop,setTimeout:noop,ref:noop,unref:noop})}var import_promises=__toESM(require_promises2(),1);var import_node_os=__toESM(require_node_os(),1);var import_node_path=__toESM(require_node_path(),1);
var podmanAsDocker={name:"Podman",buildFlags:["secret","ssh","output","build-context","annotation","cache-from","cache-t\
o"],pushArguments:(image,name,digestFile)=>[`--digestfile=${digestFile}`,"--",image,`docker://${name}`],untagCommand:(id,name)=>[
"docker","untag","--",id,name],loginFiles(){const{REGISTRY_AUTH_FILE,DOCKER_CONFIG,XDG_RUNTIME_DIR,XDG_CONFIG_HOME}=process.
env;if(REGISTRY_AUTH_FILE)return[REGISTRY_AUTH_FILE];if(DOCKER_CONFIG)return[(0,import_node_path.join)(DOCKER_CONFIG,"co\
nfig.json")];const user=process.getuid?.()??0;const runtime=XDG_RUNTIME_DIR?[XDG_RUNTIME_DIR]:user===0?[]:[`/run/user/${user}`];
const folders=[...runtime,XDG_CONFIG_HOME||(0,import_node_path.join)((0,import_node_os.homedir)(),".config")].map(at=>(0,import_node_path.join)(
at,"containers"));return[...XDG_RUNTIME_DIR?[]:[`/run/containers/${user}`],...folders].map(at=>(0,import_node_path.join)(
at,"auth.json"))}};function imitationShownBy(buildxVersion2){return/^buildah |^Error: unrecognized command `/m.test(buildxVersion2)?
podmanAsDocker:void 0}var LARGEST_SCRIPT_BYTES=65536;async function mayBePodman(docker2){try{const path6=await(0,import_promises.realpath)(
docker2);if((0,import_node_path.basename)(path6).startsWith("podman"))return true;return(await(0,import_promises.stat)(path6)).
size<=LARGEST_SCRIPT_BYTES&&(await(0,import_promises.readFile)(path6,"utf8")).includes("podman")}catch{return false}}var import_node_child_process3=__toESM(require_node_child_process(),1);var import_node_events4=__toESM(require_node_events(),1);
var import_node_fs3=__toESM(require_node_fs(),1);var import_node_net=__toESM(require_node_net(),1);var import_node_os2=__toESM(require_node_os(),1);
var import_node_path2=__toESM(require_node_path(),1);var import_promises2=__toESM(require_promises(),1);var import_node_child_process2=__toESM(require_node_child_process(),1);var import_node_events3=__toESM(require_node_events(),1);
var import_node_fs2=__toESM(require_node_fs(),1);var import_string_decoder=__toESM(require_string_decoder(),1);var os=__toESM(require_os(),1);var events=__toESM(require_events(),1);var child=__toESM(require_child_process(),1);var path3=__toESM(require_path(),1);var import_timers=__toESM(require_timers(),1);var __awaiter3=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve11){resolve11(value)})}return new(P||(P=Promise))(function(resolve11,reject){
function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator["\
throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve11(result.value):adopt(result.value).then(fulfilled,
rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var IS_WINDOWS2=process.platform==="win32";
var ToolRunner=class extends events.EventEmitter{constructor(toolPath,args,options){super();if(!toolPath){throw new Error(
"Parameter 'toolPath' cannot be null or empty.")}this.toolPath=toolPath;this.args=args||[];this.options=options||{}}_debug(message){
if(this.options.listeners&&this.options.listeners.debug){this.options.listeners.debug(message)}}_getCommandString(options,noPrefix){
const toolPath=this._getSpawnFileName();const args=this._getSpawnArgs(options);let cmd=noPrefix?"":"[command]";if(IS_WINDOWS2){
if(this._isCmdFile()){cmd+=toolPath;for(const a of args){cmd+=` ${a}`}}else if(options.windowsVerbatimArguments){cmd+=`"${toolPath}\
"`;for(const a of args){cmd+=` ${a}`}}else{cmd+=this._windowsQuoteCmdArg(toolPath);for(const a of args){cmd+=` ${this._windowsQuoteCmdArg(
a)}`}}}else{cmd+=toolPath;for(const a of args){cmd+=` ${a}`}}return cmd}_processLineBuffer(data,strBuffer,onLine){try{let s=strBuffer+
data.toString();let n=s.indexOf(os.EOL);while(n>-1){const line2=s.substring(0,n);onLine(line2);s=s.substring(n+os.EOL.length);
n=s.indexOf(os.EOL)}return s}catch(err){this._debug(`error processing line. Failed with error ${err}`);return""}}_getSpawnFileName(){
if(IS_WINDOWS2){if(this._isCmdFile()){return process.env["COMSPEC"]||"cmd.exe"}}return this.toolPath}_getSpawnArgs(options){
if(IS_WINDOWS2){if(this._isCmdFile()){let argline=`/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(const a of this.
args){argline+=" ";argline+=options.windowsVerbatimArguments?a:this._windowsQuoteCmdArg(a)}argline+='"';return[argline]}}
return this.args}_endsWith(str,end){return str.endsWith(end)}_isCmdFile(){const upperToolPath=this.toolPath.toUpperCase();
return this._endsWith(upperToolPath,".CMD")||this._endsWith(upperToolPath,".BAT")}_windowsQuoteCmdArg(arg){if(!this._isCmdFile()){
return this._uvQuoteCmdArg(arg)}if(!arg){return'""'}const cmdSpecialChars=[" ","	","&","(",")","[","]","{","}","^","=","\
;","!","'","+",",","`","~","|","<",">",'"'];let needsQuotes=false;for(const char of arg){if(cmdSpecialChars.some(x=>x===
char)){needsQuotes=true;break}}if(!needsQuotes){return arg}let reverse='"';let quoteHit=true;for(let i=arg.length;i>0;i--){
reverse+=arg[i-1];if(quoteHit&&arg[i-1]==="\\"){reverse+="\\"}else if(arg[i-1]==='"'){quoteHit=true;reverse+='"'}else{quoteHit=
false}}reverse+='"';return reverse.split("").reverse().join("")}_uvQuoteCmdArg(arg){if(!arg){return'""'}if(!arg.includes(
" ")&&!arg.includes("	")&&!arg.includes('"')){return arg}if(!arg.includes('"')&&!arg.includes("\\")){return`"${arg}"`}let reverse='\
"';let quoteHit=true;for(let i=arg.length;i>0;i--){reverse+=arg[i-1];if(quoteHit&&arg[i-1]==="\\"){reverse+="\\"}else if(arg[i-
1]==='"'){quoteHit=true;reverse+="\\"}else{quoteHit=false}}reverse+='"';return reverse.split("").reverse().join("")}_cloneExecOptions(options){
options=options||{};const result={cwd:options.cwd||process.cwd(),env:options.env||process.env,silent:options.silent||false,
windowsVerbatimArguments:options.windowsVerbatimArguments||false,failOnStdErr:options.failOnStdErr||false,ignoreReturnCode:options.
ignoreReturnCode||false,delay:options.delay||1e4};result.outStream=options.outStream||process.stdout;result.errStream=options.
errStream||process.stderr;return result}_getSpawnOptions(options,toolPath){options=options||{};const result={};result.cwd=
options.cwd;result.env=options.env;result["windowsVerbatimArguments"]=options.windowsVerbatimArguments||this._isCmdFile();
if(options.windowsVerbatimArguments){result.argv0=`"${toolPath}"`}return result}exec(){return __awaiter3(this,void 0,void 0,
function*(){if(!isRooted(this.toolPath)&&(this.toolPath.includes("/")||IS_WINDOWS2&&this.toolPath.includes("\\"))){this.
toolPath=path3.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)}this.toolPath=yield which(this.toolPath,
true);return new Promise((resolve11,reject)=>__awaiter3(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`);
this._debug("arguments:");for(const arg of this.args){this._debug(`   ${arg}`)}const optionsNonNull=this._cloneExecOptions(
this.options);if(!optionsNonNull.silent&&optionsNonNull.outStream){optionsNonNull.outStream.write(this._getCommandString(
optionsNonNull)+os.EOL)}const state=new ExecState(optionsNonNull,this.toolPath);state.on("debug",message=>{this._debug(message)});
if(this.options.cwd&&!(yield exists(this.options.cwd))){return reject(new Error(`The cwd: ${this.options.cwd} does not e\
xist!`))}const fileName=this._getSpawnFileName();const cp2=child.spawn(fileName,this._getSpawnArgs(optionsNonNull),this.
_getSpawnOptions(this.options,fileName));let stdbuffer="";if(cp2.stdout){cp2.stdout.on("data",data=>{if(this.options.listeners&&
this.options.listeners.stdout){this.options.listeners.stdout(data)}if(!optionsNonNull.silent&&optionsNonNull.outStream){
optionsNonNull.outStream.write(data)}stdbuffer=this._processLineBuffer(data,stdbuffer,line2=>{if(this.options.listeners&&
this.options.listeners.stdline){this.options.listeners.stdline(line2)}})})}let errbuffer="";if(cp2.stderr){cp2.stderr.on(
"data",data=>{state.processStderr=true;if(this.options.listeners&&this.options.listeners.stderr){this.options.listeners.
stderr(data)}if(!optionsNonNull.silent&&optionsNonNull.errStream&&optionsNonNull.outStream){const s=optionsNonNull.failOnStdErr?
optionsNonNull.errStream:optionsNonNull.outStream;s.write(data)}errbuffer=this._processLineBuffer(data,errbuffer,line2=>{
if(this.options.listeners&&this.options.listeners.errline){this.options.listeners.errline(line2)}})})}cp2.on("error",err=>{
state.processError=err.message;state.processExited=true;state.processClosed=true;state.CheckComplete()});cp2.on("exit",code2=>{
state.processExitCode=code2;state.processExited=true;this._debug(`Exit code ${code2} received from tool '${this.toolPath}\
'`);state.CheckComplete()});cp2.on("close",code2=>{state.processExitCode=code2;state.processExited=true;state.processClosed=
true;this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);state.CheckComplete()});state.on("done",(error2,exitCode)=>{
if(stdbuffer.length>0){this.emit("stdline",stdbuffer)}if(errbuffer.length>0){this.emit("errline",errbuffer)}cp2.removeAllListeners();
if(error2){reject(error2)}else{resolve11(exitCode)}});if(this.options.input){if(!cp2.stdin){throw new Error("child proce\
ss missing stdin")}cp2.stdin.end(this.options.input)}}))})}};function argStringToArray(argString){const args=[];let inQuotes=false;
let escaped=false;let arg="";function append(c){if(escaped&&c!=='"'){arg+="\\"}arg+=c;escaped=false}for(let i=0;i<argString.
length;i++){const c=argString.charAt(i);if(c==='"'){if(!escaped){inQuotes=!inQuotes}else{append(c)}continue}if(c==="\\"&&
escaped){append(c);continue}if(c==="\\"&&inQuotes){escaped=true;continue}if(c===" "&&!inQuotes){if(arg.length>0){args.push(
arg);arg=""}continue}append(c)}if(arg.length>0){args.push(arg.trim())}return args}var ExecState=class _ExecState extends events.EventEmitter{constructor(options,toolPath){
super();this.processClosed=false;this.processError="";this.processExitCode=0;this.processExited=false;this.processStderr=
false;this.delay=1e4;this.done=false;this.timeout=null;if(!toolPath){throw new Error("toolPath must not be empty")}this.
options=options;this.toolPath=toolPath;if(options.delay){this.delay=options.delay}}CheckComplete(){if(this.done){return}
if(this.processClosed){this._setResult()}else if(this.processExited){this.timeout=(0,import_timers.setTimeout)(_ExecState.
HandleTimeout,this.delay,this)}}_debug(message){this.emit("debug",message)}_setResult(){let error2;if(this.processExited){
if(this.processError){error2=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. Th\
is may indicate the process failed to start. Error: ${this.processError}`)}else if(this.processExitCode!==0&&!this.options.
ignoreReturnCode){error2=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`)}else if(this.
processStderr&&this.options.failOnStdErr){error2=new Error(`The process '${this.toolPath}' failed because one or more li\
nes were written to the STDERR stream`)}}if(this.timeout){clearTimeout(this.timeout);this.timeout=null}this.done=true;this.
emit("done",error2,this.processExitCode)}static HandleTimeout(state){if(state.done){return}if(!state.processClosed&&state.
processExited){const message=`The STDIO streams did not close within ${state.delay/1e3} seconds of the exit event from p\
rocess '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;state.
_debug(message)}state._setResult()}};var __awaiter4=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve11){
resolve11(value)})}return new(P||(P=Promise))(function(resolve11,reject){function fulfilled(value){try{step(generator.next(
value))}catch(e){reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){
result.done?resolve11(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,
_arguments||[])).next())})};function exec(commandLine2,args,options){return __awaiter4(this,void 0,void 0,function*(){const commandArgs=argStringToArray(
commandLine2);if(commandArgs.length===0){throw new Error(`Parameter 'commandLine' cannot be null or empty.`)}const toolPath=commandArgs[0];
args=commandArgs.slice(1).concat(args||[]);const runner=new ToolRunner(toolPath,args,options);return runner.exec()})}function getExecOutput(commandLine2,args,options){
return __awaiter4(this,void 0,void 0,function*(){var _a,_b;let stdout="";let stderr="";const stdoutDecoder=new import_string_decoder.StringDecoder(
"utf8");const stderrDecoder=new import_string_decoder.StringDecoder("utf8");const originalStdoutListener=(_a=options===null||
options===void 0?void 0:options.listeners)===null||_a===void 0?void 0:_a.stdout;const originalStdErrListener=(_b=options===
null||options===void 0?void 0:options.listeners)===null||_b===void 0?void 0:_b.stderr;const stdErrListener=data=>{stderr+=
stderrDecoder.write(data);if(originalStdErrListener){originalStdErrListener(data)}};const stdOutListener=data=>{stdout+=
stdoutDecoder.write(data);if(originalStdoutListener){originalStdoutListener(data)}};const listeners=Object.assign(Object.
assign({},options===null||options===void 0?void 0:options.listeners),{stdout:stdOutListener,stderr:stdErrListener});const exitCode=yield exec(
commandLine2,args,Object.assign(Object.assign({},options),{listeners}));stdout+=stdoutDecoder.end();stderr+=stderrDecoder.
end();return{exitCode,stdout,stderr}})}var import_node_events2=__toESM(require_node_events(),1);var CALL_SECONDS=120;var LONG_CALL_SECONDS=1800;var TimeLimit=class extends Error{};
var NoAnswer=class extends TimeLimit{};function withTimeLimit(scope,seconds,asked){const limit=new AbortController;abortAfter(
limit,seconds,asked);return{...scope,signal:AbortSignal.any([scope.signal,limit.signal])}}function abortAfter(limit,seconds,asked){
const reason=()=>asked?new NoAnswer(`${asked} did not answer within ${seconds} s`):new TimeLimit(`no result after ${seconds}\
 s`);return setTimeout(()=>limit.abort(reason()),seconds*1e3).unref()}async function untilAborted(signal,work){signal.throwIfAborted();
(0,import_node_events2.setMaxListeners)(0,signal);let stop=()=>{};const stopped=new Promise((_,reject)=>{stop=()=>reject(
signal.reason)});signal.addEventListener("abort",stop);const keepAlive=setInterval(()=>{},LONG_CALL_SECONDS*1e3);try{return await Promise.
race([stopped,work()])}finally{signal.removeEventListener("abort",stop);clearInterval(keepAlive)}}var GRACE_MS=2e3;var hasProcessGroups=process.platform!=="win32";async function runProcess([program,...args],{signal,env,
stdinFile,input,readStdout},onOutput){signal.throwIfAborted();const stdin=stdinFile?(0,import_node_fs2.openSync)(stdinFile,
"r"):input?"pipe":"ignore";const child2=(0,import_node_child_process2.spawn)(program,args,{env:{...process.env,...env},stdio:[
stdin,"pipe","pipe"],detached:hasProcessGroups});if(typeof stdin==="number")(0,import_node_fs2.closeSync)(stdin);child2.
stdin?.on("error",()=>{}).end(input);let killer;const stop=()=>{signalGroup(child2,"SIGINT");killer=setTimeout(()=>signalGroup(
child2,"SIGKILL"),GRACE_MS)};const forward=async(name,stream)=>{for await(const text4 of stream?.setEncoding("utf8")??[])
await onOutput(name,text4)};signal.addEventListener("abort",stop);try{const stdout=readStdout&&child2.stdout?readStdout(
child2.stdout):forward("stdout",child2.stdout);await Promise.all([(0,import_node_events3.once)(child2,"close"),stdout,forward(
"stderr",child2.stderr)]);return child2.exitCode}catch(error2){signalGroup(child2,"SIGKILL");throw error2}finally{signal.
removeEventListener("abort",stop);clearTimeout(killer)}}async function capture(argv,options){const limited=withTimeLimit(
options,options.limitSeconds??CALL_SECONDS,nameOf(argv));const output={stdout:"",stderr:""};const exitCode=await runProcess(
argv,limited,(stream,text4)=>{output[stream]+=text4});limited.signal.throwIfAborted();return{exitCode,...output}}async function outputOf(argv,options){
return stdoutOrThrow(argv,await capture(argv,options))}async function outputOfLocal(argv,added={}){const[program,...args]=argv;
const env={...process.env,...added};return stdoutOrThrow(argv,await getExecOutput(program,args,{env,silent:true,ignoreReturnCode:true}))}
function stdoutOrThrow(argv,{exitCode,stdout,stderr}){if(exitCode!==0)throw new Error(stderr.trim()||`${nameOf(argv)} en\
ded with code ${exitCode}`);return stdout}function nameOf(argv){return argv.slice(0,3).join(" ")}function signalGroup(child2,name){
try{if(hasProcessGroups&&child2.pid)process.kill(-child2.pid,name);else child2.kill(name)}catch{}}var IDLE_SECONDS=60;var POLL_MS=20;function openService(){let running;let isOver=false;return{async connect(){if(isOver)
return null;if(!running||running.hasEnded())running=start();const socket=await running.connect();isOver||=socket===null;
return socket},stop(){isOver=true;running?.stop()}}}function start(){const folder=(0,import_node_fs3.mkdtempSync)((0,import_node_path2.join)(
(0,import_node_os2.tmpdir)(),"buildmedic-api-"));const path6=(0,import_node_path2.join)(folder,"socket");const args=["sy\
stem","service",`--time=${IDLE_SECONDS}`,`unix://${path6}`];const child2=(0,import_node_child_process3.spawn)("docker",args,
{stdio:"ignore",detached:hasProcessGroups});let hasEnded=false;const end=()=>{hasEnded=true;(0,import_node_fs3.rmSync)(folder,
{recursive:true,force:true})};child2.on("error",end).on("exit",end).unref();return{hasEnded:()=>hasEnded,async connect(){
while(!hasEnded){const socket=(0,import_node_net.connect)(path6);const code2=await(0,import_node_events4.once)(socket,"c\
onnect").then(()=>null,error2=>error2.code??"");if(code2===null)return socket;if(code2!=="ENOENT"&&code2!=="ECONNREFUSED")
break;await(0,import_promises2.setTimeout)(POLL_MS)}return null},stop(){const isRunning=!hasEnded;end();if(isRunning)signalGroup(
child2,"SIGTERM")}}}async function findDocker(signal){const cli=await which("docker");const hasCli=Boolean(cli);if(!hasCli&&!await which("bu\
ildx"))return null;const{buildx,imitation}=hasCli?await whatBuilds(cli,signal):{buildx:["buildx"]};let client;return{buildx,
hasCli,imitation,apiClient:async()=>{if(!client)await(0,import_promises3.setImmediate)();client??=connectApi(hasCli,imitation&&
openService());return client},close:async()=>client?.close()}}function asksForLegacyBuilder(){return parseBoolean(process.
env.DOCKER_BUILDKIT??"")===false}function configFolder(){return process.env.DOCKER_CONFIG||(0,import_node_path3.join)((0,import_node_os3.homedir)(),
".docker")}async function currentContext({hasCli}){if(!hasCli)return{name:"default"};const[{Name,Endpoints}]=JSON.parse(
await outputOfLocal(["docker","context","inspect"]));return{name:Name,host:Endpoints.docker?.Host}}async function whatBuilds(cli,signal){
const buildx=asksForLegacyBuilder()?null:["docker","buildx"];if((!buildx||findBuildxPlugin())&&!await mayBePodman(cli))return{
buildx};const{exitCode,stdout,stderr}=await capture(["docker","buildx","version"],{signal});const imitation=imitationShownBy(
stdout+stderr);return{buildx:exitCode===0&&!imitation?buildx:null,imitation}}function findBuildxPlugin(){const systemFolders=[
"/usr/local/lib","/usr/local/libexec","/usr/lib","/usr/libexec"].map(at=>`${at}/docker`);return[configFolder(),...systemFolders].
map(folder=>(0,import_node_path3.join)(folder,"cli-plugins","docker-buildx")).find(path6=>(0,import_node_fs4.existsSync)(
path6))}async function buildxVersion({buildx,hasCli},signal){if(!buildx)return null;const plugin=hasCli&&findBuildxPlugin();
const{stdout}=await capture(plugin?[plugin,"version"]:[...buildx,"version"],{signal});return/^\S+ v?(\d\S*)/.exec(stdout)?.[1]??
null}function optionValues({options},name){return options.flatMap(option=>option.name===name&&option.value!==void 0?[option.value]:
[])}function withBuilder(bake,value){if(!value)return bake;return{...bake,options:bake.options.map(option=>option.name===
"builder"?{...option,value}:option)}}function formatOption({name,value}){return value===void 0?`--${name}`:`--${name}=${value}`}
function bakeCommandLine({remotes,targets,options},{buildx},progress="plain"){if(!buildx){const hint=asksForLegacyBuilder()?
"unset DOCKER_BUILDKIT=0":"install the Docker buildx plugin";throw new Refusal("config/unsupported","Bake needs buildx",
hint)}return[...buildx,"bake",...options.map(formatOption),`--progress=${progress}`,"--",...remotes,...targets]}async function asksForFileAccess(docker2,signal){
return!/^0\.([1-9]|1[0-7])\./.test(await buildxVersion(docker2,signal)??"")}function isInCacheExport({failure,step}){return failure.reason==="export-failed"||failure.reason==="stalled"&&step?.phase===
"cache-export"}function diagnosisOf(failure,cause=failure.message){const prunable=failure.kind==="load"&&(failure.reason===
"cache-corrupt"||failure.reason==="disk-full");const noLog={step:null,output:[],places:[],source:[],command:null,onbuild:false,
debugCommand:null};return{failure,cause,forgeable:false,prunable,...noLog}}var NAMES_SHOWN=5;function listSome(names,most=NAMES_SHOWN){const more=names.length-most;return names.slice(0,most).join(
", ")+(more>0?` and ${more} more`:"")}function formatBytes(bytes){const units=["B","kB","MB","GB","TB"];const power=Math.
min(units.length-1,Math.floor(Math.log10(Math.max(bytes,1))/3));return`${Number((bytes/1e3**power).toPrecision(3))} ${units[power]}`}
function counted(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function formatDuration(seconds){const whole=Math.
round(seconds);if(whole<60)return`${seconds.toFixed(1)} s`;const minutes=Math.floor(whole/60);return minutes<60?`${minutes}\
 min ${whole%60} s`:`${Math.floor(minutes/60)} h ${minutes%60} min`}function plainLine(text4){return text4.replace(new RegExp(
"\\p{Cc}+","gu")," ").replaceAll("##[","## [")}var MAX_TOTAL=3900;var MAX_MESSAGE=900;var MAX_HINT=900;var MAX_LINE=200;var MAX_OUTPUT_LINE=400;var MIN_OUTPUT_LINE=40;
var MAX_SOURCE_LINES=6;var MAX_OUTPUT_LINES=20;function renderDiagnosis(diagnosis,targets){const{failure,source,output,onbuild,
sinceLastPass:sinceLastPass2}=diagnosis;const names=targets??(failure.target?[failure.target]:[]);const why=failure.cause?
`cause: ${cut(failure.cause,MAX_OUTPUT_LINE)}
`:"";const whose=names.length>0?`target${names.length>1?"s":""} ${cut(listSome(names),MAX_LINE)}: `:"";const title=`${why}${whose}${cut(
failure.message,MAX_MESSAGE)} (${codeOf(failure)})`;const help=`help: ${cut(failure.hint,MAX_HINT)}`;const rerun=rerunNote(
failure);const since=sinceLastPass2&&cut(sinceLastPass2,MAX_MESSAGE);if(failure.line===null&&output.length===0)return[title,
since,rerun,help].filter(Boolean).join("; ");const head=[title];if(failure.line!==null)head.push(`  --> ${cut(failure.file??
"Dockerfile",MAX_LINE)}:${failure.line}`);const shown=source.length>MAX_SOURCE_LINES?[...source.slice(0,MAX_SOURCE_LINES-
1),"..."]:[...source];if(failure.step&&(onbuild||source.length===0))shown.push(onbuild?`trigger: ${failure.step}`:failure.
step);head.push(...shown.map(line2=>`  ${cut(line2,MAX_LINE)}`.trimEnd()));const places=failure.sources.map(formatSourceLine).
join(", ");const foot=[places&&`source: ${cut(places,MAX_OUTPUT_LINE)}`,since,rerun&&`note: ${rerun}`,help].filter(Boolean);
const room=MAX_TOTAL-[...head,...foot].join("\n").length;const rows=failure.cause?excerptRows(output,room):lastRows(output.
slice(-MAX_OUTPUT_LINES),room);return[...head,...rows,...foot].join("\n")}function withCause({message,cause}){return cause?
`${message}: ${cause}`:message}function rerunNote({transient,kind,step,line:line2}){if(transient===null||kind==="config"&&
step===null&&line2===null)return null;return transient?"a re-run is likely to pass":"a re-run will not help"}function excerptRows(excerpt,room){
let width=MAX_OUTPUT_LINE;while(width>MIN_OUTPUT_LINE&&lastRows(excerpt,room,width).length<excerpt.length)width-=MIN_OUTPUT_LINE;
return lastRows(excerpt,room,width)}function lastRows(output,room,width=MAX_OUTPUT_LINE){let left=room;const rows=[];for(const line2 of output.
toReversed()){const row=`  | ${cut(line2,width)}`.trimEnd();left-=row.length+1;if(left<0)break;rows.unshift(row)}return rows}
function helpInFull({failure:{hint}}){return hint.length>MAX_HINT?`help, in full: ${hint}`:null}function cut(text4,limit){
const line2=text4.replace(/[^\t -~\u00a0-\uffff]/g," ");if(line2.length<=limit)return line2;const half=Math.floor((limit-
5)/2);return`${line2.slice(0,half).replace(/[\ud800-\udbff]$/,"")} ... ${line2.slice(-half).replace(/^[\udc00-\udfff]/,"")}`}function messageOf(error2){return(error2 instanceof Error?error2.message:String(error2)).trim().replace(/\s+/g," ")}function failureOf(error2){if(error2 instanceof Refusal)return error2.failure;const message=messageOf(error2);if(error2 instanceof
NoAnswer){return createFailure("engine/unavailable",message,"check the Docker daemon's log, and restart it if it is froz\
en")}const code2=error2 instanceof Error&&"code"in error2?error2.code:null;if(code2==="E2BIG"){const problem="the build'\
s arguments and secrets are more than the system can pass to a program";return createFailure("config/invalid",problem,"p\
ass large values as files, in the context or as secret files")}if(code2==="ERR_INVALID_ARG_VALUE"&&message.includes("nul\
l bytes")){const hint2="remove it; no program can be given one";return createFailure("config/invalid","an input contains\
 a NUL character",hint2)}if(code2==="ENOSPC"){const hint2="free space on this machine";return createFailure("engine/disk\
-full",`the temporary folder's disk is full: ${message}`,hint2)}const hint="if this is no fault of the machine, report i\
t with this log";return createFailure("unknown",`buildmedic could not go on: ${message}`,hint)}function cancellation(){return createFailure(
"cancelled","the build was cancelled","start it again when it is wanted")}var import_node_crypto19=__toESM(require_node_crypto(),1);function hasRun(step){return step.instruction!==null&&step.instruction.keyword!=="FROM"&&!wasCached(step)}function isDownloading({
progress}){return/^sha256:\w+ \S+ \/ /.test(progress??"")}function wasCached(step){const wasFetched=isDownloading(step)||
step.progress?.startsWith("extracting sha256:")===true;return step.status==="cached"||wasFetched&&!step.legacy&&step.output.
length===0}var import_promises5=__toESM(require_promises2(),1);var import_node_os4=__toESM(require_node_os(),1);var import_node_events5=__toESM(require_node_events(),1);var import_node_util2=__toESM(require_node_util(),1);async function callApi(connection,request,limitSeconds=CALL_SECONDS){const{api}=await connection.docker.apiClient();return untilAborted(
withTimeLimit(connection,limitSeconds,"the Docker daemon").signal,()=>request(api))}function callEndpoint(connection,request,limitSeconds=CALL_SECONDS){
const method=request.file?"POST":"GET";const whole={...request,method,path:`${request.path}?`,statusCodes:{200:true}};const abortSignal=request.
isStream?connection.signal:void 0;const send2=({modem})=>(0,import_node_util2.promisify)(modem.dial.bind(modem))({...whole,
abortSignal});return callApi(connection,send2,limitSeconds)}async function errorOnUpload(connection,path6,options,file,limitSeconds){
const answer=await callEndpoint(connection,{path:path6,options,file},limitSeconds);const last=Buffer.isBuffer(answer)?JSON.
parse(String(answer).trim().split("\n").at(-1)||"{}"):answer;return last.errorDetail?.message??""}function daemonInfo(connection){
return callApi(connection,async()=>(await connection.docker.apiClient()).info())}var CLEAN_UP_MS=2e3;function withTimeToCleanUp({
docker:docker2,signal}){const later=new AbortController;const abortLater=()=>setTimeout(()=>later.abort(signal.reason),CLEAN_UP_MS).
unref();(0,import_node_events5.setMaxListeners)(0,signal);if(signal.aborted)abortLater();else signal.addEventListener("a\
bort",abortLater);return{docker:docker2,signal:later.signal}}function statusOf(error2){return error2 instanceof Error&&"\
statusCode"in error2&&typeof error2.statusCode==="number"?error2.statusCode:null}function daemonMessage(error2){return(error2 instanceof
Error?error2.message:String(error2)).replace(/^\(HTTP code \d+\) [^-]*- /,"").trim()}function daemonMessageOrThrow(error2){
if(statusOf(error2)===null)throw error2;return daemonMessage(error2)}async function unlessMissing(request){try{return await request}catch(error2){
if(statusOf(error2)===404)return null;throw error2}}var import_node_crypto=__toESM(require_node_crypto(),1);async function inspectImage(connection,name){const found=await unlessMissing(callApi(connection,api=>api.getImage(name).
inspect()));if(!found)return null;const driver=found.GraphDriver?.Name??null;return{id:found.Id,tags:realNames(found.RepoTags),
repoDigests:realNames(found.RepoDigests),size:found.Size,platform:[found.Os,found.Architecture,found.Variant].filter(Boolean).
join("/"),layers:found.RootFS.Layers??[],folders:driver==="overlay2"?overlayFoldersIn(Object.values(found.GraphDriver.Data??
{}).join(":")):[],driver,taggedAt:Math.max(0,Date.parse(found.Metadata?.LastTagTime??""))||void 0}}function overlayFoldersIn(text4){
return Array.from(text4.matchAll(/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g),match=>match[1]??"")}async function listImages(connection,...label){
const images=await callApi(connection,api=>api.listImages({all:true,filters:{label}}));return images.map(image=>({id:image.
Id,tags:realNames(image.RepoTags),repoDigests:realNames(image.RepoDigests),size:image.Size,parentId:image.ParentId,labels:image.
Labels??{}}))}function isNamed({id,tags,repoDigests},reference){const has2=wanted=>[...tags,...repoDigests].some(name=>fullReference(
name)===fullReference(wanted));if(id===reference||has2(reference))return true;const unpinned=reference.replace(/@.*/,"");
const repositoryOf=name=>splitReference(fullReference(name)).repository;const hasOtherDigest=repoDigests.some(name=>repositoryOf(
name)===repositoryOf(reference));return hasTag(unpinned)&&!hasOtherDigest&&has2(unpinned)}function namesOf2({id,tags}){return tags.
length>0?tags:[id.replace("sha256:","").slice(0,12)]}async function lastInstructionOf(connection,id){const history=await unlessMissing(
callApi(connection,api=>api.getImage(id).history()));return history?.[0]?.CreatedBy??""}function realNames(names){return(names??
[]).filter(name=>!/^(<none>|moby-dangling@)/.test(name))}async function tagImage(connection,image,name){const{repository,
tag}=splitReference(name);await callApi(connection,api=>api.getImage(image).tag({repo:repository,tag}))}async function daemonPlatform(connection){
const{Os,Arch}=await callApi(connection,api=>api.version());return`${Os}/${Arch}`}function pullCommand(reference,platform2){
return["docker","pull",...platform2?[`--platform=${platform2}`]:[],reference]}async function pullImage(connection,reference,platform2){
await outputOf(pullCommand(reference,platform2),{signal:connection.signal,limitSeconds:LONG_CALL_SECONDS})}async function imageSettings(connection,id){
const{Config}=await callApi(connection,api=>api.getImage(id).inspect());return{variables:Config.Env??[],workdir:Config.WorkingDir||
"/"}}async function removeImage(connection,name){await unlessMissing(callApi(connection,api=>api.getImage(name).remove({
noprune:true}),LONG_CALL_SECONDS))}var EMPTY_TAR=Buffer.alloc(1024);async function importEmptyImage(connection,name){const{
repository,tag}=splitReference(name);const error2=await errorOnUpload(connection,"/images/create",{fromSrc:"-",repo:repository,
tag},EMPTY_TAR);if(error2)throw new Error(error2)}async function untagKeepingImage(connection,id,name){const untag=connection.
docker.imitation?.untagCommand(id,name);if(untag)return void await outputOf(untag,connection);await importEmptyImage(connection,
name);const tagged=await inspectImage(connection,name);if(tagged&&tagged.id!==id)await removeImage(connection,name)}async function withBasesPulled(connection,bases,[platform2],before,use){const references=[...new Set(bases.filter(base=>base.
includes("@")).map(fullReference))];if(references.length===0)return use(before,[]);const errors=[];for(const reference of references)
await pullImage(connection,reference,platform2??null).catch(error2=>errors.push(daemonMessage(error2)));const cleaning=withTimeToCleanUp(
connection);const images=await listImages(cleaning);try{return await use(images,errors)}finally{const added=(await listImages(
cleaning).catch(()=>images)).filter(({id,tags})=>!before.some(image=>image.id===id)&&tags.every(tag=>tag.includes("@")));
for(const reference of references.filter(each=>added.some(image=>isNamed(image,each)))){await removeImage(cleaning,reference).
catch(()=>{})}}}async function withTemporaryTag(connection,id,use){const cleaning=withTimeToCleanUp(connection);const tag=temporaryTag();
await tagImage(cleaning,id,tag);try{return await use(tag)}finally{await untagKeepingImage(cleaning,id,tag).catch(()=>{})}}
async function errorOnNewLayer(connection){const cleaning=withTimeToCleanUp(connection);const tag=temporaryTag();const error2=await importEmptyImage(
cleaning,tag).then(()=>null,daemonMessage);if(error2===null)await removeImage(cleaning,tag).catch(()=>{});return error2}
function temporaryTag(){return`localhost/buildmedic-probe:${(0,import_node_crypto.randomUUID)()}`}var classic={name:null,isShownBy:({info})=>info!==void 0,sharesLayers:true,keepsBlobs:false,leaksLeases:false,pruneForgetsSteps:false,
mountsOnCreate:true,isComparable:true,allowsDeleting:true,layersFolder:async({DockerRootDir})=>DockerRootDir,async needsRestart(connection){
const error2=await errorOnNewLayer(connection);return error2&&/\/overlay2\b.*no such file or directory/.test(error2)?error2:
null}};var import_promises4=__toESM(require_promises2(),1);var import_node_path4=__toESM(require_node_path(),1);var import_node_util3=__toESM(require_node_util(),1);
var import_smol_toml=__toESM(require_smol_toml(),1);var DEFAULTS={config:"/etc/containerd/config.toml",address:"/run/con\
tainerd/containerd.sock",root:"/var/lib/containerd"};async function findContainerdRoot({Containerd,DockerRootDir}){if(Containerd?.
Address?.endsWith("/docker/containerd/containerd.sock"))return(0,import_node_path4.join)(DockerRootDir,"containerd/daemo\
n");const pids=(await(0,import_promises4.readdir)("/proc").catch(()=>[])).filter(name=>/^\d+$/.test(name));const running=(await Promise.
all(pids.map(pid=>containerdOf(pid).catch(()=>null)))).flatMap(c=>c??[]);const candidates=running.length>0?running:[await settingsOf(
[],"/")];const matching=candidates.filter(({address})=>address===(Containerd?.Address??address));const[root=null,...others]=new Set(
matching.map(({root:root2})=>root2));return others.length===0?root:null}function containerdRootIn(error2){return/(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.
exec(error2)?.[1]??null}async function containerdOf(pid){const[program="",...args]=(await(0,import_promises4.readFile)(`\
/proc/${pid}/cmdline`,"utf8")).split("\0");return(0,import_node_path4.basename)(program)==="containerd"?settingsOf(args,
`/proc/${pid}/cwd`):null}async function settingsOf(args,workingFolder){const{values}=(0,import_node_util3.parseArgs)({args,
strict:false,options:{config:{type:"string",short:"c"},address:{type:"string",short:"a"},root:{type:"string"}}});const path6=firstText(
values.config)??DEFAULTS.config;const config=(0,import_smol_toml.parse)(await(0,import_promises4.readFile)((0,import_node_path4.isAbsolute)(
path6)?path6:`${workingFolder}/${path6}`,"utf8").catch(error2=>{if(error2.code==="ENOENT"&&path6===DEFAULTS.config)return"";
throw error2}));return{address:firstText(values.address,config.grpc?.address)??DEFAULTS.address,root:firstText(values.root,
config.root)??DEFAULTS.root}}function firstText(...values){return values.find(value=>typeof value==="string"&&value!=="")}var containerd={name:"containerd",isShownBy:({info,inspection=""})=>info?(info.DriverStatus??[]).some(([,value])=>value?.
startsWith("io.containerd.snapshotter")):inspection.includes("org.mobyproject.buildkit.worker.containerd."),sharesLayers:false,
keepsBlobs:true,leaksLeases:true,pruneForgetsSteps:true,mountsOnCreate:true,isComparable:true,allowsDeleting:true,layersFolder:async(info,error2)=>containerdRootIn(
error2)??findContainerdRoot(info).catch(()=>null),needsRestart:async()=>null};var podman={...classic,name:"Podman",isShownBy:({info,versions=""})=>info?.BuildahVersion!==void 0||/^podman version|^\s*(\w+:\s+)?Podman Engine/im.
test(versions),mountsOnCreate:false,isComparable:false,allowsDeleting:false,needsRestart:async()=>null};var stores=[podman,containerd,classic];function storeShownBy(signs){return stores.find(store=>store.isShownBy(signs))??classic}
async function storeToRead(connection,image){return image?.driver==="overlay2"?classic:storeShownBy({info:await daemonInfo(
connection)})}async function storeToCompare(connection){const store=await storeToRead(connection);if(!store.isComparable)
throw new Error(`the content check cannot read the ${store.name} image store`);return store}async function findStore(connection){
const{docker:docker2,signal}=connection;const[info,...answers2]=await Promise.all([daemonInfo(connection).catch(()=>void 0),
...(docker2.hasCli?["--version","version"]:[]).map(word=>capture(["docker",word],{signal}))]);signal.throwIfAborted();const versions=answers2.
map(({stdout})=>stdout).join("\n");return stores.find(store=>store.isShownBy({info,versions}))??null}var unmeasured={layers:null,dataRoot:null};var NEARLY_FULL=.9;var LAST_BYTES=1e6;var LAST_INODES=10;var FULL={share:.99,
bytes:1e8,inodes:1e3};var usedBytesShare=({freeBytes,totalBytes})=>1-freeBytes/totalBytes;var usedInodesShare=({freeInodes,
totalInodes})=>totalInodes>0?1-freeInodes/totalInodes:0;function usedShare(disk){return Math.max(usedBytesShare(disk),usedInodesShare(
disk))}function isNearlyFull(disk){return usedShare(disk)>NEARLY_FULL}function isShortOfInodes(disk){return usedInodesShare(
disk)>Math.max(NEARLY_FULL,usedBytesShare(disk))}function isExhausted({freeBytes,freeInodes,totalInodes}){return freeBytes<
LAST_BYTES||totalInodes>0&&freeInodes<LAST_INODES}function isFull(disk){const isLittle=isShortOfInodes(disk)?disk.freeInodes<
FULL.inodes:disk.freeBytes<FULL.bytes;return isExhausted(disk)||usedShare(disk)>FULL.share&&isLittle}function lowestOf(disk,other){
return{...disk,freeBytes:Math.min(disk.freeBytes,other.freeBytes),freeInodes:Math.min(disk.freeInodes,other.freeInodes)}}async function diskUsage(connection,type){const options={verbose:"1",...type&&{type}};const answer=await callEndpoint(connection,
{path:"/system/df",options},LONG_CALL_SECONDS);return{LayersSize:answer.LayersSize??answer.ImageUsage?.TotalSize??0,Images:answer.
Images??answer.ImageUsage?.Items??[],Containers:answer.Containers??answer.ContainerUsage?.Items??[],Volumes:answer.Volumes??
answer.VolumeUsage?.Items??[],BuildCache:answer.BuildCache??answer.BuildCacheUsage?.Items??[]}}async function measureDaemonDisks(connection,error2=""){const info=await daemonInfo(connection).catch(()=>null);if(info?.
Name!==(0,import_node_os4.hostname)())return unmeasured;const dataRoot=await measureFolder(info.DockerRootDir);const folder=dataRoot&&
await storeShownBy({info}).layersFolder(info,error2);return{layers:folder?await measureFolder(folder):null,dataRoot}}async function measureFolder(folder){
const measure=async path6=>{const[{dev},{bsize,blocks,bavail,files,ffree}]=await Promise.all([(0,import_promises5.stat)(
path6),(0,import_promises5.statfs)(path6)]);const bytes={totalBytes:blocks*bsize,freeBytes:bavail*bsize};return{place:folder,
device:dev,...bytes,totalInodes:files,freeInodes:ffree}};const disk=await measure(folder).catch(async error2=>error2.code===
"EACCES"?measure(await mountPointOf(folder)):null).catch(()=>null);return disk&&disk.totalBytes>0?disk:null}async function mountPointOf(folder){
const mounts=(await(0,import_promises5.readFile)("/proc/self/mounts","utf8")).split("\n");return mounts.map(line2=>(line2.
split(" ")[1]??"/").replaceAll("\\040"," ")).filter(point=>`${folder}/`.startsWith(`${point}/`)).reduce((longest,point)=>point.
length>longest.length?point:longest,"/")}async function daemonUsage(connection){const usage=await diskUsage(connection);
const sum=sizes=>sizes.reduce((total,size)=>total+Math.max(size,0),0);return{images:Math.min(usage.LayersSize,sum(usage.
Images.map(image=>image.Size))),containers:sum(usage.Containers.map(container=>container.SizeRw??0)),volumes:sum(usage.Volumes.
map(volume=>volume.UsageData?.Size??0))}}var docker={features:{buildsInDaemon:true,needsDaemon:true,isShared:false,canStart:false},storageOf:({text:text4})=>({cacheStore:storeShownBy(
{inspection:text4}),disks:measureDaemonDisks})};var import_node_crypto2=__toESM(require_node_crypto(),1);async function listContainers(connection,...label){const containers=await callApi(connection,api=>api.listContainers({all:true,
filters:{label}}));return containers.map(({Id,Names,ImageID,Labels,State,Created})=>({id:Id,name:Names[0]?.replace(/^\//,
"")??Id,imageId:ImageID,labels:Labels,isRunning:!["created","exited","dead"].includes(State),createdAt:Created*1e3}))}async function removeContainer(connection,name,force){
await unlessMissing(callApi(connection,api=>api.getContainer(name).remove({v:true,force})))}function discard(connection,name){
return removeContainer(withTimeToCleanUp(connection),name,true).catch(()=>{})}async function mountContainer(connection,name){
await callApi(connection,async api=>{const container=api.getContainer(name);await container.infoArchive({path:"/"}).catch(
async error2=>{await container.getArchive({path:`/${name}`});throw error2})})}function probeName(){return`buildmedic-pro\
be-${(0,import_node_crypto2.randomUUID)()}`}async function withProbeContainer(connection,{id,driver},use,{name,binds}={name:probeName()}){
const cleaning=withTimeToCleanUp(connection);const settings={name,Image:id,Entrypoint:["/never-started"],NetworkDisabled:true};
const HostConfig={NetworkMode:"none",Binds:binds};const seconds=driver==="vfs"?LONG_CALL_SECONDS:CALL_SECONDS;await callApi(
cleaning,api=>api.createContainer({...settings,HostConfig}),seconds);return use(name).finally(()=>removeContainer(cleaning,
name,true).catch(()=>{}))}async function createVolume(connection,{name,labels}){await callApi(connection,api=>api.createVolume({Name:name,Labels:labels}))}
async function listVolumes(connection,label){const{Volumes}=await callApi(connection,api=>api.listVolumes({filters:{label:[
label]}}));return(Volumes??[]).map(({Name,Labels})=>({name:Name,labels:Labels??{}}))}async function removeVolume(connection,name){
await unlessMissing(callApi(connection,api=>api.getVolume(name).remove(),LONG_CALL_SECONDS))}async function inspectContainer(connection,name){const found=await unlessMissing(callApi(connection,api=>api.getContainer(
name).inspect()));const volume=found?.Mounts.find(mount=>mount.Name===`${name}_state`)?.Name;if(!found||!volume)return null;
const{Running,Restarting,ExitCode:ExitCode2,StartedAt}=found.State;const crashed=(!Running||Restarting)&&[1,2].includes(
ExitCode2);return{name,volume,isBusy:!crashed&&Boolean(found.ExecIDs?.length),crashedAfter:crashed?StartedAt:null}}var CRASH_LOG_LINES=500;
async function crashLog(connection,{name,crashedAfter}){if(crashedAfter===null)return"";const{stdout,stderr}=await capture(
["docker","logs",`--since=${crashedAfter}`,`--tail=${CRASH_LOG_LINES}`,name],connection);const log=stdout+stderr;return log.
split("\n").length<CRASH_LOG_LINES?log:""}async function restartContainer(connection,{name}){await callApi(connection,api=>api.
getContainer(name).restart())}async function removeBuilderState(connection,{name,volume}){await removeContainer(connection,
name,true);await removeVolume(connection,volume)}var STATE_FOLDER="/var/lib/buildkit";var dockerContainer={features:{buildsInDaemon:false,needsDaemon:true,isShared:false,
canStart:true},storageOf({name,nodes,endpoints}){const containerNames2=nodes.map(node=>`buildx_buildkit_${node}`);return{
containerNames:containerNames2,async containers(connection){if(!connection.docker.hasCli)return[];const here=[...Object.
values(await currentContext(connection.docker)),process.env.DOCKER_HOST];const local=containerNames2.filter((_,index)=>here.
includes(endpoints[index]??""));const found=await Promise.all(local.map(each=>inspectContainer(connection,each)));return found.
filter(container=>container!==null)},async disks(connection){const script='stat -c %d "$0" && stat -fc "%S %b %a %c %d" \
"$0"';const numbers=await numbersFrom(connection,containerNames2,script).catch(()=>[]);const[device=0,blockSize=0,blocks=0,
freeBlocks=0,totalInodes=0,freeInodes=0]=numbers;if(!(blocks>0))return unmeasured;const bytes={totalBytes:blocks*blockSize,
freeBytes:freeBlocks*blockSize};return{layers:{place:`the builder ${name}`,device,...bytes,totalInodes,freeInodes},dataRoot:null}},
async stateBytes(connection){const[kibibytes]=await numbersFrom(connection,containerNames2,'du -skx "$0" | cut -f1');return kibibytes?
kibibytes*1024:null}}}};async function numbersFrom(connection,[container,...more],script){if(!container||more.length>0)return[];
const text4=await outputOf(["docker","exec",container,"sh","-c",script,STATE_FOLDER],connection);return text4.trim().split(
/\s+/).map(Number)}var kubernetes={features:{buildsInDaemon:false,needsDaemon:false,isShared:true,canStart:true,hasPods:true},addressOf:(node,{
namespace})=>`kubernetes:${namespace?`${namespace}/`:""}${node.replaceAll("_","-")}`};var remote={features:{buildsInDaemon:false,needsDaemon:false,isShared:true,canStart:false}};var unknown={features:{buildsInDaemon:false,needsDaemon:false,isShared:true,canStart:true}};var drivers=new Map([["docker",docker],["docker-container",dockerContainer],["remote",remote],["kubernetes",kubernetes]]);
var DAEMON_DRIVER="docker";function driverNamed(name){return drivers.get(name)??unknown}function featuresOf(builder){return driverNamed(
builder?.driver??DAEMON_DRIVER).features}var import_dockerfile_ast=__toESM(require_dockerfile_ast(),1);var LAYER_KEYWORDS=new Set(["RUN","COPY","ADD","WORKDIR"]);
var WORD=/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g;var PARTS=/^\s*\S+\s+((?:--(?:"[^"]*"|'[^']*'|[^\s"'])+\s+)*)(.*)$/s;function makesLayer({
keyword}){return LAYER_KEYWORDS.has(keyword)}function parseInstructions(text4){const file=import_dockerfile_ast.DockerfileParser.
parse(text4.replace(/\r(?!\n)/g," "));const instructions=file.getInstructions().map(parsed=>({keyword:parsed.getKeyword(),
firstLine:parsed.getRange().start.line+1,lastLine:parsed.getRange().end.line+1,written:parsed.getTextContent(),text:joinLines(
parsed.getTextContent(),file.getEscapeCharacter()),flags:(parsed instanceof import_dockerfile_ast.ModifiableInstruction?
parsed.getFlags():[]).map(flag=>({name:flag.getName(),value:flag.getValue()?.replace(/["']/g,"")??""})),variables:parsed instanceof
import_dockerfile_ast.Arg||parsed instanceof import_dockerfile_ast.Env?variablesOf(parsed):[],opens:parsed instanceof import_dockerfile_ast.From?
{base:parsed.getArguments()[0]?.getValue()??"",name:parsed.getBuildStage()}:null}));const syntax=file.getDirectives().find(
directive=>directive.getName().toLowerCase()==="syntax");return{instructions,syntax:syntax?.getValue()}}function flagsNamed({
flags:flags2},name){return flags2.flatMap(flag=>flag.name===name?[flag.value]:[])}function partsOf({text:text4}){const[,
flags2="",body=""]=PARTS.exec(text4)??[];try{const list=JSON.parse(body);return{flags:flags2,body,argv:Array.isArray(list)?
list.map(String):null}}catch{return{flags:flags2,body,argv:null}}}function joinLines(written,escapeCharacter){const[first="",
...rest]=written.split(/\r?\n/);let text4="";for(const line2 of[first,...rest.filter(line3=>!/^\s*(?:#|$)/.test(line3))]){
const trimmed=line2.trimEnd();if(!trimmed.endsWith(escapeCharacter))return text4+trimmed;text4+=trimmed.slice(0,-1)}return text4}
function variablesOf(parsed){const written=parsed.getArgumentsContent()?.replace(/[\\`][ \t]*\r?\n/g,"")??"";const words=parsed instanceof
import_dockerfile_ast.Arg?written.match(WORD)??[]:[];const singles=words.length>1?words.flatMap(word=>import_dockerfile_ast.DockerfileParser.
parse(`ARG ${word}`).getInitialARGs()):[parsed];return singles.flatMap(single2=>single2.getProperties()).map(property=>({
name:property.getName(),value:property.getValue(),isLiteral:property.getUnescapedValue()?.startsWith("'")??false}))}var DOUBTFUL="other";var emptyEnvironment={variables:new Map,settings:new Map};var FLAGS_OF_RUN=["network","add-host","s\
hm-size","ulimit","cgroup-parent"];var LIMITS=/^(memory|cpu|resource)/;var BUILTIN_ARG=/^(BUILDKIT_(SANDBOX_HOSTNAME|CACHE_MOUNT_NS|SYNTAX)|SOURCE_DATE_EPOCH)$/;
var AUTOMATIC_ARG=/^(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)$/;function globalsOf({instructions,global,buildArgs}){const automatic=[
...global].filter(([name])=>AUTOMATIC_ARG.test(name));const variables=new Map(automatic.map(([name,value])=>[name,{isArg:true,
inputs:single(`ARG ${name}`,value,"build")}]));const first=instructions.slice(0,instructions.findIndex(({opens})=>opens));
return first.reduce((soFar,each)=>withSetting(soFar,each,buildArgs,soFar),{...emptyEnvironment,variables})}function inherited({
variables,settings},hasArgs){return{variables:new Map([...variables].filter(([,{isArg}])=>hasArgs||!isArg)),settings}}function withSetting(before,instruction,buildArgs,globals){
const{keyword}=instruction;const variables=new Map(before.variables);const written=(name,text4,scope)=>merged([single(name,
text4,"dockerfile"),...usedIn(text4,scope)]);if(keyword==="USER"||keyword==="SHELL"){const inputs=written(keyword,partsOf(
instruction).body,variables);return{variables,settings:new Map(before.settings).set(keyword,inputs)}}for(const{name,value,
isLiteral}of instruction.variables){const[isArg,label]=[keyword==="ARG",`${keyword} ${name}`];const given=isArg&&Object.
hasOwn(buildArgs,name)?buildArgs[name]:void 0;const scope=isLiteral?new Map:isArg?variables:before.variables;const own=value===
null?globals.variables.get(name)?.inputs:written(label,value,scope);const inputs=given===void 0?own:single(label,given,"\
argument");if(!inputs)continue;variables.delete(name);variables.set(name,{isArg,inputs})}return{...before,variables}}function inputsOf({
instruction,text:text4},{variables,settings},request){const{keyword}=instruction;const setting=name=>settings.get(name)??
new Map;const own={...request,flags:request.flags.filter(({optional:optional2})=>!optional2)};const builtins=Object.entries(
buildArgsOf(own)).filter(([name])=>BUILTIN_ARG.test(name));const doubtful=(...facts)=>facts.flat().length>0?single(DOUBTFUL,
JSON.stringify(facts),"build"):new Map;if(keyword==="WORKDIR")return merged([...usedIn(text4,variables),setting("USER"),
doubtful(builtins)]);if(keyword!=="RUN")return merged(usedIn(/<<-?["']/.test(text4)?instruction.text:text4,variables));const flags2=FLAGS_OF_RUN.
filter(name=>!instruction.flags.some(flag=>flag.name===name)).flatMap(name=>{const values=own.flags.flatMap(flag=>flag.name===
name&&flag.value!=="default"?flag.value??[]:[]);const counted2=name==="add-host"?values.map(value=>value.split(/[=:]/,1)[0]).
sort():values;return counted2.length>0?single(`--${name}`,counted2.join(),"build"):[]});const limits=own.flags.filter(({
name})=>LIMITS.test(name)).map(({name,value})=>[name,value]);return merged([...Array.from(variables.values(),({inputs})=>inputs),
setting("USER"),partsOf(instruction).argv?new Map:setting("SHELL"),...flags2,doubtful([...variables.keys()],builtins,limits)])}
function usedIn(text4,variables){const names=Array.from(text4.matchAll(/(?<!\\)\$\{?(\w+)/g),([,name=""])=>name);return names.
flatMap(name=>variables.get(name)?.inputs??[])}function single(name,value,origin){return new Map([[name,{value,origin}]])}
function merged(all){const inputs=new Map;for(const[name,input]of all.flatMap(each=>[...each])){const earlier=inputs.get(
name)??input;const value=[...new Set([earlier.value,input.value].flatMap(text4=>text4.split("\0")))].join("\0");inputs.set(
name,{value,origin:earlier.origin==="argument"?"argument":input.origin})}return inputs}var import_node_crypto3=__toESM(require_node_crypto(),1);var LENGTHS={full:16,byte:2,none:0,guessable:0};var BY_SIZE="s";
var ONE_WAY="~";var UNSETTLED="?";function markerWith(key,jobKey=key){const part=(salt,text4,length)=>length>0?(0,import_node_crypto3.hash)(
"sha256",`${salt}\0${text4}`).slice(0,length):"";return(value,exposure,size)=>{if(exposure==="guessable"){const same=part(
size===void 0?jobKey:key,value,LENGTHS.full);return[".",same,part(key,`${size}`,LENGTHS.full)].join(ONE_WAY)}const isBySize=exposure===
"byte"&&size!==void 0;const open3=part("buildmedic",isBySize?`${size}`:value,LENGTHS[exposure]);return`${isBySize?BY_SIZE:
""}${open3}.${part(key,value,LENGTHS.full)}`}}function withoutKeyedPart(mark2){return mark2.slice(0,mark2.indexOf(".")+1)||
mark2}function areSame(a,b){if(a===UNSETTLED||b===UNSETTLED)return null;const[[openA="",keyedA],[openB="",keyedB]]=[a.split(
"."),b.split(".")];if(keyedA&&keyedA===keyedB)return true;if(keyedA&&keyedB){const[sizeA,sizeB]=[keyedA,keyedB].map(keyed=>keyed.
split(ONE_WAY)[2]);return(sizeA??sizeB)===void 0||sizeA&&sizeB&&sizeA!==sizeB?false:null}if(openA.startsWith(BY_SIZE)!==
openB.startsWith(BY_SIZE))return null;if(!openA.startsWith(openB)&&!openB.startsWith(openA))return false;return openA.length===
LENGTHS.full&&openA===openB?true:null}function shortMark(mark2){const[open3="",keyed=""]=mark2.split(".");return(open3.length===
LENGTHS.full?open3:keyed.replace(ONE_WAY,"")||open3).slice(0,7)}function packFiles(marks){const folders=new Map;for(const[path6,mark2]of marks){const slash=path6.lastIndexOf("/");const[
folder,entry]=[path6.slice(0,Math.max(slash,0)),`${path6.slice(slash+1)||"."}/${mark2}`];if(!folders.get(folder)?.push(entry))
folders.set(folder,[entry])}return Array.from(folders,([folder,entries])=>`${folder}//${entries.sort().join("/")}`).sort()}
function partsOf2(text4){const[folder="",entries=""]=text4.split("//");return[folder,entries.split("/")]}function unpack(list){
const marks=new Map;for(const[folder,parts]of list.map(partsOf2)){for(let at=0;at<parts.length;at+=2)marks.set(`${folder&&
`${folder}/`}${parts[at]==="."?"":parts[at]}`,parts[at+1]??UNSETTLED)}return marks}function withoutKeyedParts(text4){const[
folder,parts]=partsOf2(text4);return`${folder}//${parts.map((part,at)=>at%2===1?withoutKeyedPart(part):part).join("/")}`}
function isInGit({kind,name}){return kind==="file"&&/(^|[/:])\.git(\/|$)/.test(name)}var WEAK_MARK=/\/(\?|(s?..)?\.)(\/|$)/;
function compareFiles(old,now){const[oldTexts,newTexts]=[new Set(old),new Set(now)];const toRead=(list,other)=>unpack(list.
filter(text4=>!other.has(text4)||WEAK_MARK.test(text4)));const[before,after]=[toRead(old,newTexts),toRead(now,oldTexts)];
const changes=[];const unsure=[];for(const name of new Set([...after.keys(),...before.keys()])){const[from,to]=[before.get(
name),after.get(name)];const isSame2=from&&to?areSame(from,to):(from??to)===UNSETTLED?null:false;if(isSame2===null||!isSame2&&
from&&to&&name.endsWith("/"))unsure.push(name);else if(!isSame2)changes.push({kind:"file",name,from:from?shortMark(from):
null,to:to?shortMark(to):null})}const parents=new Set([...changes.map(({name})=>name),...unsure].map(name=>name.replace(
/[^/]+\/?$/,"")));const depthOf=({name,from,to})=>name.split("/").length+(from===null||to===null?1e3:0);changes.sort((a,b)=>Number(
isInGit(a))-Number(isInGit(b))||depthOf(a)-depthOf(b));return{changes:changes.filter(({name,from,to})=>from!==null&&to!==
null||!parents.has(name)),unsure}}function pairUp(before,after){const score=(i,j)=>{const[a,b]=[before[i],after[j]];if(!a||!b||a.keyword!==b.keyword)return 0;
if(a.text===b.text||areSame(a.text,b.text)!==false)return before.length+1;return 1};let start2=0;while(score(start2,start2)>
1)start2++;const width=after.length-start2+1;const best=new Float64Array(Math.max(0,(before.length-start2+1)*width));const bestFrom=(i,j)=>best[(i-
start2)*width+j-start2]??0;for(let i=before.length-1;i>=start2;i--){for(let j=after.length-1;j>=start2;j--)best[(i-start2)*
width+j-start2]=Math.max(score(i,j)+bestFrom(i+1,j+1),bestFrom(i+1,j),bestFrom(i,j+1))}const pairs=after.map((_,index)=>index<
start2?index:null);for(let[i,j]=[start2,start2];i<before.length&&j<after.length;){if(score(i,j)>0&&bestFrom(i,j)===score(
i,j)+bestFrom(i+1,j+1))pairs[j++]=i++;else if(bestFrom(i,j)===bestFrom(i+1,j))i++;else j++}return pairs}var UNKNOWN=inDoubt("file");function compareBuilds(old,now,present){const stageIn=({stages},id)=>stages.find(stage=>stage.
id===id);const alignments=new Map;const sums=new Map;const files=new Map;function align(stage){const before=stageIn(old,
stage.id)?.steps??[];const pairs=alignments.get(stage)??pairUp(before,stage.steps);alignments.set(stage,pairs);return{before,
pairs}}function counterpart({stage,index}){const{before,pairs}=align(stage);return before[pairs[index]??-1]??null}function at({
stage,index},depth="key"){const{before,pairs}=align(stage);if(before.length===0)return UNKNOWN;const[step,was]=[stage.steps[index],
counterpart({stage,index})];if(step&&!was)return sure([{kind:"instruction",name:present.nameOf(step),from:null,to:shortMark(
step.text)}]);const previous=pairs.slice(0,index).findLast(pair=>pair!==null)??-1;const removed=before.slice(previous+1,
pairs[index]??before.length).map(({keyword,line:line2,text:text4})=>({kind:"instruction",name:`${keyword} of line ${line2}`,
from:shortMark(text4),to:null}));return joined([sure(removed),...step&&was?inStep2(was,step,depth):[]])}function inStep2(was,step,depth){
const secrets=present.usesSecrets(step)&&was.ranIn!==step.ranIn?[inDoubt("arg")]:[];const unseen=depth==="all"?[inPackages(
was,step),inBuilder(was,step),...secrets]:[];if(old.job===now.job&&was.result==="passed"&&present.wasCached(step)&&isPartial(
was,step))return unseen;const doubt=was.isPartial||step.isPartial?UNKNOWN:sure([]);const[[oldBase],[newBase]]=[was.images,
step.images];if(step.keyword==="FROM"&&oldBase&&newBase&&areSameImages(oldBase,newBase))return[doubt,...unseen];const text4=inMarks(
"instruction",present.nameOf(step),was.text,step.text);const isEdited=text4.changes.length>0;const inputs=inInputs(was,step,
isEdited&&step.keyword!=="RUN");const readsOthers=isEdited||step.keyword!=="RUN"&&inputs.changes.length>0;const images=inImages(
was,step,present.imagesOf(step));return[text4,inputs,...inFiles(was,step,readsOthers),images,doubt,...unseen]}function inFiles(was,step,readsOthers){
const before=new Map(was.files);return step.files.map(([context,list])=>{const oldList=before.get(context);if(!oldList)return UNKNOWN;
const known2=files.get(list)??new Map;const found=known2.get(oldList)??compareFiles(oldList,list);files.set(list,known2.
set(oldList,found));const named=path6=>context?`${context}:${path6}`:path6;const changes=found.changes.filter(({from,to})=>!readsOthers||
from!==null&&to!==null);const unsure=[...found.unsure.map(named),...changes.length<found.changes.length?[""]:[]];return{
changes:changes.map(change=>({...change,name:named(change.name)})),unsure:unsure.map(name=>({kind:"file",name}))}})}function upTo({
stage,index},depth,withSources){const key=`${depth} ${withSources} ${stage.id}`;const found=sums.get(key)??[];sums.set(key,
found);const before=stageIn(old,stage.id);const inStage=(id,wasUsed)=>{const needed=wasUsed&&stageIn(now,id);return needed?
upTo({stage:needed,index:needed.steps.length},depth,withSources):UNKNOWN};while(found.length<=index){const position={stage,
index:found.length};const parent=()=>stage.parent?inStage(stage.parent,before?.parent===stage.parent):before?.parent?UNKNOWN:
sure([]);const sources=withSources&&stage.steps[position.index]?.sources||[];const inSources=sources.map(id=>inStage(id,
before?.steps.some(step=>step.sources.includes(id))));found.push(joined([found.at(-1)??parent(),...inSources,at(position,
depth)]))}return found[index]??UNKNOWN}return{old,counterpart,at,upTo,hasStage:({id})=>stageIn(old,id)!==void 0}}function isNone({
changes,unsure}){return changes.length===0&&unsure.length===0}function joined(differences){const[only2,...others]=differences.
filter(each=>!isNone(each));if(others.length===0)return only2??sure([]);const once9=all=>[...new Map(all.map(each=>[`${each.
kind} ${each.name}`,each])).values()];return{changes:once9(differences.flatMap(({changes})=>changes)),unsure:once9(differences.
flatMap(({unsure})=>unsure))}}function sure(changes){return{changes,unsure:[]}}function inDoubt(kind,name=""){return{changes:[],
unsure:[{kind,name}]}}function isPartial(...steps){return steps.some(step=>step.isPartial||step.images.some(({digest,id})=>!digest&&
!id))}function inMarks(kind,name,from,to){const isSame2=from!==void 0&&to!==void 0&&areSame(from,to);if(isSame2!==false)
return{changes:[],unsure:isSame2?[]:[{kind,name}]};return sure([{kind,name,from:from===void 0?null:shortMark(from),to:to===
void 0?null:shortMark(to)}])}function inInputs(was,step,onlyCommon){const[before,after]=[new Map(was.inputs),new Map(step.
inputs)];const names=[...new Set([...after.keys(),...before.keys()])].filter(name=>name!==DOUBTFUL);const compared=names.
filter(name=>!onlyCommon||before.has(name)&&after.has(name));const found=joined(compared.map(name=>{const[,argument]=/^ARG (.*)/.
exec(name)??[];return inMarks(argument?"arg":"instruction",argument??name,before.get(name),after.get(name))}));const[from,
to]=[before.get(DOUBTFUL),after.get(DOUBTFUL)];const isInDoubt=found.changes.length===0&&(from||to)&&!(from&&to&&areSame(
from,to));return isInDoubt?joined([found,inDoubt("instruction")]):found}function areSameImages(a,b){if(a.id&&b.id)return a.
id===b.id;return a.digest&&b.digest?a.digest===b.digest:null}function inImages(was,step,names){const found=step.images.map(
(to,index)=>{const[from,name=""]=[was.images[index],names[index]];const isSame2=from&&areSame(from.name,to.name)!==false?
areSameImages(from,to):null;if(!from||isSame2!==false)return{changes:[],unsure:isSame2?[]:[{kind:"base",name}]};const field=from.
digest&&to.digest?"digest":"id";return sure([{kind:"base",name,from:from[field],to:to[field]}])});return joined(found)}function inPackages(was,step){
const before=new Map(was.packages);const changes=step.packages.flatMap(([key,versions])=>{const earlier=before.get(key)??
[];const from=earlier.filter(version=>!versions.includes(version)).join(", ");const to=versions.filter(version=>!earlier.
includes(version)).join(", ");return from&&to?[{kind:"package",name:key.slice(key.indexOf(" ")+1),from,to}]:[]});return sure(
changes)}function inBuilder(was,step){const[before,after]=[new Map(was.builder),new Map(step.builder)];if(before.size===
0||after.size===0)return sure([]);const found=[...new Set([...after.keys(),...before.keys()])].map(name=>{const[from,to]=[
before.get(name),after.get(name)];if(from&&to)return sure(from===to?[]:[{kind:"builder",name,from,to}]);return name.includes(
"/")?inDoubt("instruction","# syntax"):inDoubt("builder","the builder")});return joined(found)}var import_node_path9=__toESM(require_node_path(),1);var import_node_fs5=__toESM(require_node_fs(),1);var import_node_path5=__toESM(require_node_path(),1);function isRemote(context){return/^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(context)||/^github\.com\//.test(context)&&
!(0,import_node_fs5.existsSync)(context)}function dockerfileOrigin(request){const{context}=request;const file=flagValue(
request,"file");if(file==="-"||context==="-")return{from:"stdin",path:file??"Dockerfile"};if(file&&isRemote(file))return{
from:"url",url:file};if(!isRemote(context))return{from:"disk",path:file??defaultDockerfile(context)};if(file&&(0,import_node_path5.isAbsolute)(
file)&&(0,import_node_fs5.existsSync)(file))return{from:"disk",path:file};const[,remote2="",query="",ref="",folder=""]=/^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.
exec(context)??[];if(/^https?:/.test(remote2)&&!remote2.endsWith(".git"))return{from:"url",url:context};const options=new URLSearchParams(
query);const option=(...names)=>names.map(name=>options.get(name)).find(Boolean);return{from:"git",remote:remote2.startsWith(
"github.com/")?`https://${remote2}`:remote2,ref:ref||option("checksum","commit","ref","tag","branch")||"HEAD",path:import_node_path5.posix.
join(".",folder||option("subdir")||"",file??"Dockerfile")}}function defaultDockerfile(context){const[usual,lowerCase]=[(0,import_node_path5.join)(
context,"Dockerfile"),(0,import_node_path5.join)(context,"dockerfile")];return!(0,import_node_fs5.existsSync)(usual)&&(0,import_node_fs5.existsSync)(
lowerCase)?lowerCase:usual}var import_node_path8=__toESM(require_node_path(),1);var import_node_crypto6=__toESM(require_node_crypto(),1);var import_node_fs9=__toESM(require_node_fs(),1);var import_node_os6=__toESM(require_node_os(),1);
var import_promises7=__toESM(require_promises(),1);var import_node_crypto4=__toESM(require_node_crypto(),1);var import_node_fs6=__toESM(require_node_fs(),1);var import_node_os5=__toESM(require_node_os(),1);
var import_node_path6=__toESM(require_node_path(),1);var FORMAT="v1";var MOST_BYTES=256*2**20;var MOST_ENTRIES=500;var OWN_FILE=/^[a-z\d-]+-[\da-f]{64}(\.[\da-f-]{36})?$/;
function stateFolder(){const{BUILDMEDIC_STATE_DIR:chosen,XDG_STATE_HOME:xdg="",LOCALAPPDATA:windows}=process.env;if(chosen)
return(0,import_node_path6.resolve)(chosen,FORMAT);return(0,import_node_path6.join)((0,import_node_path6.isAbsolute)(xdg)?
xdg:windows||(0,import_node_path6.join)((0,import_node_os5.homedir)(),".local","state"),"buildmedic",FORMAT)}function stateIdentity(){
return orNull(()=>`${createFolder()} ${(0,import_node_fs6.statSync)(stateFolder()).ino}`)}function readState(key){return orNull(
()=>parse3(pathOf(key)))}function takeState(key){return orNull(()=>withPrivateFile(key,file=>{(0,import_node_fs6.renameSync)(
pathOf(key),file);return parse3(file)}))}function writeState(key,value){const isWritten=orNull(()=>{createFolder();const json4=JSON.
stringify(value);return withPrivateFile(key,file=>{(0,import_node_fs6.writeFileSync)(file,`${sha256(json4)}
${json4}`,{mode:384});(0,import_node_fs6.renameSync)(file,pathOf(key));return true})});orNull(removeOldest);return isWritten??
false}function createFolder(){(0,import_node_fs6.mkdirSync)(stateFolder(),{recursive:true,mode:448});return stateFolder()}
function parse3(file){const[checksum,json4=""]=(0,import_node_fs6.readFileSync)(file,"utf8").split("\n");return checksum===
sha256(json4)?JSON.parse(json4):null}function removeOldest(){const paths=(0,import_node_fs6.readdirSync)(stateFolder()).
flatMap(name=>OWN_FILE.test(name)?(0,import_node_path6.join)(stateFolder(),name):[]);const files=paths.flatMap(path6=>orNull(
()=>Object.assign((0,import_node_fs6.statSync)(path6),{path:path6}))??[]);let bytes=0;for(const[position,{path:path6,size}]of files.
sort((a,b)=>b.mtimeMs-a.mtimeMs).entries()){bytes+=size;if(bytes>MOST_BYTES||position>=MOST_ENTRIES)(0,import_node_fs6.rmSync)(
path6,{force:true})}}function withPrivateFile(key,use){const file=`${pathOf(key)}.${(0,import_node_crypto4.randomUUID)()}`;
try{return use(file)}finally{(0,import_node_fs6.rmSync)(file,{force:true})}}function pathOf({kind,name}){return(0,import_node_path6.join)(
stateFolder(),`${kind}-${sha256(name)}`)}function sha256(text4){return(0,import_node_crypto4.createHash)("sha256").update(
text4).digest("hex")}function orNull(work){try{return work()}catch{return null}}var import_node_crypto5=__toESM(require_node_crypto(),1);var import_node_fs8=__toESM(require_node_fs(),1);var import_promises6=__toESM(require_promises(),1);var import_node_fs7=__toESM(require_node_fs(),1);var import_node_path7=__toESM(require_node_path(),1);var import_dockerignore=__toESM(require_ignore(),1);var WILDCARD=/[*?[]/;function excluder(lines,ignorecase=false){const literal2=line2=>line2.
replace(/\[[^\]]*\]|\\.|([+(){}|])/g,(all,mark2)=>mark2?`[${mark2}]`:all);const rules=import_dockerignore.default.default(
{ignorecase}).add(lines.map(literal2));return path6=>path6!=="/"&&rules.ignores(path6.replace(/^\//,""))}function nameMatcher(pattern,ignorecase=false){
if(WILDCARD.test(pattern))return excluder([`/${pattern}`],ignorecase);return name=>ignorecase?name.toLowerCase()===pattern.
toLowerCase():name===pattern}function readIgnoreFile(folder,dockerfile){const candidates=[...dockerfile?[`${dockerfile}.dockerignore`]:[],(0,import_node_path7.join)(
folder,".dockerignore")];const path6=candidates.find(each=>(0,import_node_fs7.existsSync)(each));return path6?{path:path6,
lines:ignoreLines((0,import_node_fs7.readFileSync)(path6,"utf8"))}:null}function ignoreLines(text4){return text4.replace(
/^\ufeff/,"").split("\n")}function folderExcluder(lines){if(lines.length===0)return()=>false;const isExcluded=excluder(lines);
const exceptions=lines.map(line2=>line2.trim()).filter(line2=>line2.startsWith("!")).map(line2=>import_node_path7.posix.
normalize(`/${line2.slice(1).trim()}`).slice(1));return folder=>isExcluded(folder)&&!exceptions.some(pattern=>mayMatchInside(
pattern,folder))}function mayMatchInside(pattern,folder){const[literal2=""]=pattern.split(/[*?[\\]/);const depthOf=path6=>path6.
split(/[/\\]/).filter(Boolean).length;const isDeeper=pattern.includes("**")||depthOf(pattern)>depthOf(folder);return isDeeper&&
(literal2.startsWith(`${folder}/`)||`${folder}/`.startsWith(literal2))}var FILES_BETWEEN_PAUSES=2e3;var COARSE_TICK_MS=2e3;async function listFiles(folder,ignore,signal){const isExcluded=folderExcluder(
ignore);const files=[];const others=[];const prefixes=[""];let seen=0;for(const prefix of prefixes){for(const name of namesIn(
`${folder}/${prefix}`)){if(++seen%FILES_BETWEEN_PAUSES===0)await(0,import_promises6.setImmediate)(null,{signal});const path6=prefix+
name;const stats=statsOf(`${folder}/${path6}`);if(!stats||stats.isDirectory()&&isExcluded(path6))continue;(stats.isFile()?
files:others).push(listed(folder,path6,stats));if(stats.isDirectory())prefixes.push(`${path6}/`)}}return{files,others}}function listed(folder,path6,{
size,mode,mtimeMs,ino,ctimeMs}){const isUnsettled=ctimeMs%1e3===0&&Math.abs(Date.now()-ctimeMs)<COARSE_TICK_MS;return{folder,
path:path6,size,mode,mtimeMs,ino,ctimeMs:isUnsettled?Math.random():ctimeMs}}function stampOf({ino,ctimeMs}){return`${ino}\
:${ctimeMs}`}function mayBeBackdated({mtimeMs,ctimeMs}){return mtimeMs!==ctimeMs}function digestOf(name,files){const numbers=new Float64Array(
files.length*5);files.forEach(({size,mode,mtimeMs,ino,ctimeMs},at)=>{numbers.set([size,mode,mtimeMs,ino,ctimeMs],at*5)});
const paths=files.map(({path:path6})=>path6).join("\0");return(0,import_node_crypto5.createHash)("sha256").update(`${name}\
\0${paths}\0\0`).update(numbers).digest("hex")}function namesIn(folder){try{return(0,import_node_fs8.readdirSync)(folder)}catch(error2){
if(isOutOfReach(error2))return[];throw error2}}function statsOf(path6){try{return(0,import_node_fs8.lstatSync)(path6)}catch(error2){
if(isOutOfReach(error2)&&!path6.includes("\uFFFD"))return null;throw error2}}function isOutOfReach(error2){return error2 instanceof
Error&&"code"in error2&&["ENOENT","ENOTDIR","EACCES"].includes(`${error2.code}`)}var LARGEST_READ_AT_ONCE=2**20;var BUSY_MS=10;function newHash(size){return(0,import_node_crypto6.createHash)("sha1").update(
`blob ${size}\0`)}function hashOf(text4){return newHash(Buffer.byteLength(text4)).update(text4).digest("hex")}function isLoginFile(path6){
return/(^|\/)(\.env\.[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|git-credentials))$/i.test(path6)}async function hashFiles(files,signal){
const pause=pauses(signal);for(const file of files){if(file.hash)continue;await pause();const hash7=newHash(file.size);const path6=`${file.
folder}/${file.path}`;try{if(file.size<=LARGEST_READ_AT_ONCE)hash7.update((0,import_node_fs9.readFileSync)(path6));else for await(const bytes of(0,import_node_fs9.createReadStream)(
path6,{signal}))hash7.update(bytes);if(stampOf((0,import_node_fs9.lstatSync)(path6))===stampOf(file))file.hash=hash7.digest(
"hex")}catch{signal.throwIfAborted()}}}async function hashUnknownFiles({folder,ignore,files},wanted,signal){if(!files||wanted.
every(({hash:hash7})=>hash7))return;const key={kind:"file-hashes",name:JSON.stringify([(0,import_node_os6.hostname)(),folder,
ignore])};const keyOf3=file=>`${stampOf(file)}:${file.size}`;const known2=new Map(readState(key));let found=0;for(const file of files){
const hash7=known2.get(keyOf3(file));if(hash7)[file.hash,found]=[hash7,found+1]}try{await hashFiles(wanted,signal)}finally{
const hashed=files.filter(({hash:hash7,path:path6})=>hash7&&!isLoginFile(path6));const entries=()=>hashed.map(file=>[keyOf3(
file),file.hash]);if(hashed.length>found)writeState(key,entries())}}function pauses(signal){let since=performance.now();
const pause=async()=>{await(0,import_promises7.setImmediate)(null,{signal});since=performance.now()};return()=>performance.
now()-since>BUSY_MS?pause():void 0}var PLAIN_VALUES=[/^\d{0,2}$/,/^v?\d{1,4}(\.\d{1,4}){1,3}(-[a-z]+[\d.]*)?$/,/^20\d\d-\d\d-\d\d([T ][\d:.+Z-]+)?$/,/^sha256:[\da-f]{64}$/,
/^(prod(uction)?|dev(elopment)?|staging|test|release|debug|latest|stable|main|master|yes|no|on|off)$/i];var CHECKSUM=/(sha|commit|rev|ref|digest|sum|version).*=[\da-f]{32,}$/i;
var LONGEST_GUESSABLE=23;var SETTINGS_FILE=/^\.|^id_|config|settings|dockerfile|\.(env|pem|key|p12|pfx|jks|ini|conf|cfg|cnf|properties|tfvars|ya?ml)$/i;
var GIT_BOOKKEEPING=/(^|\/)\.git\/(index$|HEAD$|shallow$|packed-refs$|refs\/|objects\/)/;var SHORTEST_COMMIT=7;function isPartOfCommit(value,commit){
return value.length>=SHORTEST_COMMIT&&commit?.startsWith(value)===true}function argumentExposure(name,value,redact,isPublic){
if(isSwitch(value))return"full";const isPlain=isPublic||CHECKSUM.test(`${name}=${value}`)||PLAIN_VALUES.some(each=>each.
test(value));return ofCredentials(name,value,redact)??(isPlain?"full":"byte")}function textExposure(name,text4,redact,isCommitted){
return isCommitted?"full":ofCredentials(name,text4,redact)??"byte"}function fileExposure(path6,isCommitted){if(isCommitted||
GIT_BOOKKEEPING.test(path6))return"full";if(isLoginFile(path6))return"guessable";const name=import_node_path8.posix.basename(
path6);return SETTINGS_FILE.test(name)||suggestsCredential(import_node_path8.posix.parse(name).name)?"none":"byte"}function ofCredentials(name,text4,redact){
const found=[...credentialsIn(name,text4),...redact.needles.filter(needle=>text4.includes(needle))];if(found.some(each=>each.
length<=LONGEST_GUESSABLE&&!/^["']?\$[{(A-Z]/.test(each)))return"guessable";return found.length>0||suggestsCredential(name)||
redact(text4)!==text4?"none":null}var NAMED=3;var LONGEST_NAME2=100;var MISSES_IN_LOG=5;var UNITS=[["day",864e5],["hour",36e5],["minute",6e4]];function plainName(text4,longest=LONGEST_NAME2){
const letters=[...text4.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,"?")];const half=Math.floor(longest/2);return(letters.length>
longest?[...letters.slice(0,half),"\u2026",...letters.slice(1-half)]:letters).join("")}function listed2(names){const shown=names.
slice(0,NAMED).map(name=>plainName(name));const last=names.length>NAMED?`${names.length-NAMED} more`:shown.pop();return shown.
length>0?`${shown.join(", ")} and ${last}`:last??""}function describeChanges(changes,subject){const ofKind=kind=>changes.
filter(change=>change.kind===kind);const instructions=ofKind("instruction").map(each=>each.name===subject?{...each,name:"\
the instruction"}:each);const became=({name,from,to})=>`${plainName(name)} ${short(from)} became ${short(to)}`;return[...describeFiles(
ofKind("file").filter(change=>!isInGit(change))),...describeFiles(changes.filter(isInGit)),...byVerb(ofKind("arg"),names=>`\
the build argument${names.length>1?"s":""} ${listed2(names)}`),...byVerb(instructions,listed2),...someOf(ofKind("base"),
"image",({name,from,to})=>`${plainName(name)} moved from ${short(from)} to ${short(to)}`),...someOf(ofKind("package"),"p\
ackage",became),...someOf(ofKind("builder"),"version",became)].join("; ")}function byVerb(changes,subjectOf){return["cha\
nged","added","removed"].flatMap(verb=>{const names=changes.filter(change=>verbOf(change)===verb).map(({name})=>name);return names.
length>0?`${subjectOf(names)} ${conjugate(verb,names.length)}`:[]})}function describeFiles(files){if(files.length<=NAMED)
return byVerb(files,listed2);const[first="",...others]=files.map(({name})=>name);const folders=first.split("/").slice(0,
-1).map((_,at,all)=>all.slice(0,at+1).join("/"));const common=folders.findLast(folder=>others.every(name=>name.startsWith(
`${folder}/`)));const[verb="",...mixed]=new Set(files.map(verbOf));const where=common?` in ${plainName(common)}`:"";return[
`${plainName(first)} and ${others.length} more files${where} ${mixed.length>0?"changed":conjugate(verb,2)}`]}function someOf(changes,noun,describe2){
const more=changes.length-NAMED;return[...changes.slice(0,NAMED).map(describe2),...more>0?[`${counted(more,`more ${noun}`)}\
 changed`]:[]]}function verbOf({from,to}){return from===null?"added":to===null?"removed":"changed"}function conjugate(verb,count){
return verb==="changed"?verb:`${count>1?"were":"was"} ${verb}`}function short(version){return plainName(version?.replace(
/^sha256:(\w{7}).*/,"$1")??"")}function describeUnsure(unsure){const names=unsure.flatMap(({name})=>name||[]);return`som\
e inputs cannot be compared${names.length>0?`, such as ${listed2(names)}`:""}`}function describeSincePass({commit,time},difference,{
now,isFlaky:isFlaky2,hasRunAgain,subject,isGiven}){const hasGit=[...difference.changes,...difference.unsure].some(isInGit);
const changes=difference.changes.filter(each=>!isInGit(each));const unsure=difference.unsure.filter(each=>!isInGit(each));
const isUsers=({kind,name,from,to})=>kind==="file"||kind==="instruction"||kind==="arg"&&(from===null||to===null||!isGiven(
name));const isAllSame=changes.length+unsure.length===0;const parts=[[...changes,...unsure].some(isUsers)?"":`none of yo\
ur files changed${hasGit?" outside .git":""}`,describeChanges(changes,subject),unsure.length>0?describeUnsure(unsure):"",
isAllSame?"nor did an argument or a base image":"",isAllSame&&hasRunAgain&&!isFlaky2?"the steps above it ran again, and \
may have downloaded something else":"",isFlaky2?"it has both passed and failed on these inputs, so it is flaky":""];return`\
since it last passed (${commit?`${commit.slice(0,7)}, `:""}${ago(now-time)}): ${parts.filter(Boolean).join("; ")}`}function ago(milliseconds){
const[unit,length]=UNITS.find(([,each])=>milliseconds>=each)??[];return unit&&length?`${counted(Math.floor(milliseconds/
length),unit)} ago`:"under a minute ago"}function describeMisses(misses){const merged2=new Map;for(const miss of misses.
filter(({isNotable})=>isNotable)){const key=`${miss.place} ${miss.cause}`;const{steps=0,durationMs=0}=merged2.get(key)??
{};merged2.set(key,{...miss,steps:steps+miss.steps,durationMs:durationMs+miss.durationMs})}const lines=[...merged2.values()].
slice(0,MISSES_IN_LOG).flatMap(({place:place2,cause,help,steps,durationMs})=>[`the cache missed at ${place2} (${formatDuration(
durationMs/1e3)} in ${counted(steps,"step")}): ${cause}`,...help?[`help: ${help}`]:[]]);const more=merged2.size-MISSES_IN_LOG;
return more>0?[...lines,`the cache missed at ${counted(more,"more step")}, which the report lists`]:lines}function describeFlaky(step){
return`${plainName(step)} is flaky: it has both failed and passed on the same inputs`}var WRITTEN_BY_TOOLS=/^(.*?\/)??(\.git|node_modules|dist|coverage|__pycache__|\.pytest_cache|\.venv|\.next|\.turbo|\.gradle)(?=\/)/;
var SLOW_SECONDS=10;function helpForMiss(facts,difference){return forIgnorable(facts.step,difference)??forArgument(facts,
difference)}function forIgnorable({request,planned},{changes,unsure}){const sources=planned.reads.get(null)?.flatMap(selection=>selection.
sources)??[];if(isRemote(request.context)||sources.length===0||planned.reads.size>1)return null;const outputs=[...flagValues(
request,"output"),...flagValues(request,"cache-to")].map(value=>value.includes("=")?attributesOf(value).get("dest"):value).
flatMap(dest=>dest?(0,import_node_path9.relative)(request.context,dest).replaceAll(import_node_path9.sep,"/"):[]);const folderOf=({
kind,name})=>kind==="file"?outputs.find(dest=>`${name}/`.startsWith(`${dest}/`))??WRITTEN_BY_TOOLS.exec(name)?.[0]:void 0;
const found=[...changes,...unsure].map(folderOf);const folders=[...new Set(found.slice(0,changes.length))].filter(folder=>folder!==
void 0);const isAskedFor=folder=>sources.some(source=>source.split("/").includes(import_node_path9.posix.basename(folder)));
if(!found.every(folder=>folder&&folders.includes(folder))||folders.length>2||folders.some(isAskedFor))return null;return`\
no other file changed. If the build does not read ${listed2(folders)}, add ${folders.length>1?"them":"it"} to .dockerign\
ore`}function forArgument({step,seconds,build:build2,comparisons},{changes,unsure}){const{instruction,inputs}=step.planned;
const changesEveryTime=({kind,name})=>{if(kind!=="arg"||instruction.written.includes(name))return false;const[last,earlier]=comparisons.
map(each=>new Map(each.counterpart(step)?.inputs).get(`ARG ${name}`));const now=new Map(step.recorded.inputs).get(`ARG ${name}`);
const isThird=last&&earlier&&now&&areSame(last,earlier)===false&&areSame(now,earlier)===false;return isThird||isPartOfCommit(
inputs.get(`ARG ${name}`)?.value??"",build2.commit)};const isOnlyCause=unsure.length===0&&changes.every(changesEveryTime);
if(instruction.keyword!=="RUN"||seconds<SLOW_SECONDS||!isOnlyCause)return null;const[names,it]=[listed2(changes.map(({name})=>name)),
changes.length>1?"them":"it"];return`every build has another ${names}. If this RUN does not read ${it}, declare ${it} be\
low the slow steps`}function helpForFailure({changes},isDigest2){const[moved,...more]=changes.filter(each=>!["package","\
builder"].includes(each.kind)&&!isInGit(each));if(moved?.kind!=="base"||more.length>0||!moved.from||!isDigest2(moved.from))
return null;return`to test that, pin the base to ${moved.name}@${moved.from}`}var quiet={changes:[],help:null,isNotable:false};function causeInRequest(request,stage){const filtered=request?flagValues(
request,"no-cache-filter").flatMap(list=>list.toLowerCase().split(",")):[];if(request&&(hasFlag(request,"no-cache")||filtered.
includes(stage??"")))return{...quiet,reason:"no-cache",cause:"the build was told not to use the cache"};return{...quiet,
reason:"no-record",cause:"there is no record of an earlier build of this step"}}function explainMiss(facts){const{step,comparisons,
transcript}=facts;const plain=causeInRequest(step.request,step.stageLabel);const last=comparisons.find(each=>each.hasStage(
step.stage)&&(each.counterpart(step)??{result:"passed"}).result==="passed");if(plain.reason==="no-cache"||!last)return plain;
const hasImport=hasFlag(step.request,"cache-from");const hadCache=transcript.steps.some(({status,phase})=>status==="cach\
ed"&&(phase==="run"||phase==="copy"));const isNew=facts.isNewBuilder(last.old)&&(hasImport||!hadCache);const isCold=isNew&&
!hasImport;const difference=differenceAt(step,last);const{changes}=difference;if(changes.length>0){const lostImport=isNew&&
!hadCache&&hasFailedImport(transcript);const also=isCold?"has no cache-from":lostImport&&"the import of a cache-from fai\
led";const cause2=describeChanges(changes,facts.name)+(also?`; the builder is also new, and ${also}`:"");return{reason:"\
changed",changes,cause:cause2,help:also?null:helpForMiss(facts,difference),isNotable:!isCold}}const whole=last.upTo(step,
"key",true);if(!isNone(whole))return{...plain,cause:describeUnsure(whole.unsure)};const upgrades=last.upTo(step,"all",false).
changes.filter(({kind})=>kind==="builder");const evidence=[isNew?"the builder is new":"the builder does not have it",describeChanges(
upgrades),describeImports(facts)];const cause=`its inputs are the same, but the cache was not available: ${evidence.filter(
Boolean).join(", and ")}`;return{...quiet,reason:"unavailable",cause,isNotable:!isCold}}function describeImports({step,transcript}){
const types=new Set(flagValues(step.request,"cache-from").map(value=>attributesOf(value).get("type")??"registry"));if(types.
size===0)return"there is no cache-from";if(hasFailedImport(transcript))return"the import of a cache-from failed";return`\
the ${listed2([...types])} cache-from did not supply it`}function hasFailedImport({steps}){return steps.some(({phase,status})=>phase===
"cache-import"&&status==="failed")}function differenceAt(step,last){const own=joined([last.at(step),...step.needs.flatMap(
need=>unshownAt(need,step,last))]);if(own.changes.length>0)return own;const counts=({kind})=>kind!=="base";const above=last.
upTo(step,"key",false);const{changes,unsure}=above.changes.some(counts)||step.recorded.sources.length===0?above:last.upTo(
step,"key",true);return{changes:changes.filter(counts),unsure}}function unshownAt(need,user,last){const{stage,index,planned,
needs}=need;const removedAtEnd=stage!==user.stage&&user.index===0?[last.at({stage,index:stage.steps.length})]:[];if(index>
0&&planned.number!==null)return removedAtEnd;const own=index===0&&stage.parent!==null?[]:[last.at(need)];return[...removedAtEnd,
...own,...needs.flatMap(each=>unshownAt(each,need,last))]}var import_node_util4=__toESM(require_node_util(),1);var CONTROLS=/[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g;var KEPT_PER_END=4096;
var KEPT_WHILE_PENDING=128*1024;var CLIP_MARK=" [...] ";function createLineSplitter(onLine,redact=text4=>text4){let pending="";
function clip(line2,keptAtEnd){const safe=redact(line2);if(safe.length<=KEPT_PER_END+CLIP_MARK.length+keptAtEnd)return safe;
return safe.slice(0,KEPT_PER_END)+CLIP_MARK+safe.slice(-keptAtEnd)}function emit(line2){onLine(copyOf(line2.length>2*KEPT_PER_END?
clip(line2,KEPT_PER_END):line2))}return{write(text4){let start2=0;for(let end=text4.indexOf("\n");end!==-1;end=text4.indexOf(
"\n",start2)){emit(pending+text4.slice(start2,end));pending="";start2=end+1}pending+=text4.slice(start2);if(pending.length>
8*KEPT_WHILE_PENDING)pending=copyOf(clip(pending,KEPT_WHILE_PENDING))},end(){if(pending)emit(pending);pending=""}}}function copyOf(text4){
return` ${text4}`.slice(1)}function pushBounded(items,item,limit){if(items.push(item)>=2*limit)items.splice(0,limit)}function visibleText(line2){
const text4=(0,import_node_util4.stripVTControlCharacters)(line2).trimEnd();return text4.slice(text4.lastIndexOf("\r")+1).
replace(CONTROLS,found=>found==="\uFFFD"?found:"")}var WORDINGS=[/(?<!(?:container|failed to) )process "(?:(?<quoted>.*)" did not complete successfully:(?<end>.*))?/s,/executor failed running \[(?:(?<command>.*)\]: (?<end>.*))?/s,
/The command '(?:(?<command>.*)' returned a non-zero code: (?<end>.*))?/s,/The command \[(?:(?<command>.*)\] returned a non-zero code: (?<end>.*))?/s,
/build error: running '(?<command>.*)' failed with (?<end>exit code \d+)/s,/building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
/failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/];var EXIT_CODE=/^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/;
var NO_EXIT_CODE=/^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/;var ENDING=/(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
function parseProcessError(error2){const[first]=WORDINGS.map(wording=>wording.exec(error2)).filter(match=>match!==null).
sort((a,b)=>a.index-b.index);if(!first){const[,modern,legacy]=ENDING.exec(error2)??[];const ending=modern??legacy;return ending?
{command:null,cause:error2,ended:endOf(ending)}:null}const before=error2.slice(0,first.index);const{quoted,command=null,
end}=first.groups??{};if(end===void 0)return{command:null,cause:before,ended:null,cut:true};const after=end.trim();const cause=`${before}\
process did not complete successfully: ${/^-?\d/.test(after)?"exit code: ":""}${after}`;return{command:quoted===void 0?command:
unquote(quoted),cause,ended:endOf(after)}}function endOf(text4){const code2=EXIT_CODE.exec(text4)?.[1];if(code2)return{exitCode:Number(
code2),outOfMemory:false};if(text4.startsWith("cannot allocate memory"))return{exitCode:null,outOfMemory:true};return NO_EXIT_CODE.
test(text4)?{exitCode:null,outOfMemory:false}:null}function unquote(text4){const escapes={n:"\n",t:"	",r:"\r"};return text4.
replace(/\\(["\\ntr])/g,(_,letter)=>escapes[letter]??letter)}function runsCommand(instruction,command){const[,written]=/^RUN\s+(?:--\S+\s+)*(.+)$/is.
exec(instruction)??[];if(!written)return false;return squeeze(command).endsWith(squeeze(written).slice(-1e3))}function squeeze(text4){
return text4.replace(/\\[ntr]|[\s"\\,[\]]/g,"")}var HEREDOC=/<<-?["']?\w/;var VARIABLE=/\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;function isPrintedAs({text:text4},printed){
const[kept=""]=printed.split(CLIP_MARK,1);const cut2=kept!==printed||printed.endsWith("...");const name=bare(cut2?kept.replace(
/\.{3}$/,""):kept);const[first="",...pieces]=text4.split(VARIABLE).map(bare);if(!name.startsWith(first))return cut2&&first.
startsWith(name);const last=pieces.pop();let position=first.length;for(const piece of pieces){const found=name.indexOf(piece,
position);if(found===-1)return cut2;position=found+piece.length}if(cut2||HEREDOC.test(text4))return true;return last===void 0?
position===name.length:name.slice(position).endsWith(last)}function canRun({keyword,text:text4,written},command){if(runsCommand(
text4,command))return true;if(keyword!=="RUN"||!HEREDOC.test(text4))return false;if(command.includes("/dev/pipes/"))return true;
const lastOfBody=written.trimEnd().split("\n").slice(1,-1).findLast(line2=>line2.trim());return bare(command).includes(bare(
lastOfBody??"").slice(-1e3))}function bare(text4){return text4.replace(/[\s"'\\`]+/g,"").toLowerCase()}var import_node_fs11=__toESM(require_node_fs(),1);var import_node_path10=__toESM(require_node_path(),1);var import_node_fs10=__toESM(require_node_fs(),1);function stat4(path6){try{return(0,import_node_fs10.statSync)(path6)}catch{
return null}}function isFolder(path6){return stat4(path6)?.isDirectory()??false}async function localContextsOf(builds,signal,listings=new Map){const contexts=[];const filesOf2=async(folder,dockerfile)=>{
const ignore=readIgnoreFile(folder,dockerfile)?.lines??[];const key=[folder,...ignore].join("\0");const listing=listings.
get(key)??await listFiles(folder,ignore,signal);listings.set(key,listing);return{...listing,ignore}};for(const[target,request]of builds){
for(const[name,place2]of placesOf(request)){if(place2==="-"||!isFolder(place2))continue;const folder=import_node_fs11.realpathSync.
native(place2);const listing=await filesOf2(folder,name===null?dockerfileOnDisk(request):void 0).catch(()=>null);contexts.
push({target,name,folder,files:null,others:[],ignore:[],...listing})}}return contexts}function placesOf(request){const named=flagValues(
request,"build-context").map(splitPair);return new Map([[null,request.context],...named.map(([name,place2=""])=>[name,place2])])}
function dockerfileOnDisk(request){const origin=dockerfileOrigin(request);return origin.from==="disk"?(0,import_node_path10.resolve)(
origin.path):void 0}function listDockerfile(dockerfile){return[dockerfile,`${dockerfile}.dockerignore`].flatMap(path6=>{
const stats=stat4(path6);return stats?.isFile()?listed((0,import_node_path10.dirname)(path6),(0,import_node_path10.basename)(
path6),stats):[]})}function canonicalPlatform(platform2){return platform2.trim().toLowerCase().replace(/\/(x64|x86_64)\b/,"/amd64").replace(
/\/aarch64\b/,"/arm64").replace(/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/,"")}var import_node_path11=__toESM(require_node_path(),1);var REFERENCE=/\\\$|\$(?:(\w+)|\{(\w+)(:?[-+?]|##?|%%?|\/\/?)?)/g;var MAX_LENGTH=65536;var MAX_DEPTH=20;var MAX_MATCHED_LENGTH=400;
function expandVariables(text4,scope,depth=0){let result="";let position=0;for(const match of text4.matchAll(REFERENCE)){
if(match.index<position)continue;const[whole,bare2,braced,modifier=""]=match;result+=text4.slice(position,match.index);position=
match.index+whole.length;if(braced===void 0)result+=bare2===void 0?"$":scope.get(bare2)??"";else{const end=closingBrace(
text4,position);const word=depth<MAX_DEPTH?expandVariables(text4.slice(position,end),scope,depth+1):"";result+=modify(scope.
get(braced),modifier,word);position=end+1}if(result.length>MAX_LENGTH)return result.slice(0,MAX_LENGTH)}return result+text4.
slice(position)}function closingBrace(text4,start2){let depth=1;for(let index=start2;index<text4.length;index++){if(text4[index]===
"{")depth++;else if(text4[index]==="}"&&--depth===0)return index}return text4.length}function modify(value,modifier,word){
const set=modifier.startsWith(":")?Boolean(value):value!==void 0;const text4=value??"";if(modifier.endsWith("-"))return set?
text4:word;if(modifier.endsWith("+"))return set?word:"";if(text4.length>MAX_MATCHED_LENGTH)return text4;if(modifier.startsWith(
"/")){const[pattern="",...replacement]=word.split("/");return pattern?text4.replace(new RegExp(globSource(pattern),modifier===
"//"?"g":""),()=>replacement.join("/")):text4}if(!/^[#%]/.test(modifier))return text4;const glob=new RegExp(`^${globSource(
word)}$`);const lengths=Array.from({length:text4.length+1},(_,length)=>length);if(modifier.length===2)lengths.reverse();
if(modifier.startsWith("#"))return text4.slice(lengths.find(length=>glob.test(text4.slice(0,length)))??0);return text4.slice(
0,text4.length-(lengths.find(length=>glob.test(text4.slice(text4.length-length)))??0))}function globSource(glob){let stars=0;
return glob.replace(/[^\w]/g,mark2=>mark2==="?"?".":mark2==="*"&&stars++<2?".*":`\\${mark2}`)}function globalScope(all,buildArgs,platforms){const automatic=new Map(platforms&&[...platformArgs("TARGET",platforms.target),
...platformArgs("BUILD",platforms.build)]);const firstFrom=all.find(({opens})=>opens)?.firstLine??Infinity;const args=all.
filter(({keyword,firstLine})=>keyword==="ARG"&&firstLine<firstFrom);return scopeAfter([args],automatic,{buildArgs,global:automatic})}
function scopeAfter(stages,start2,{buildArgs,global}){const scope=new Map(start2);for(const instructions of stages){const fromEnv=new Set;
for(const{keyword,variables}of instructions){const visible=keyword==="ENV"&&variables.length>1?new Map(scope):scope;for(const{
name,value:written,isLiteral}of variables){const own=written===null?void 0:isLiteral?written:expandVariables(written,visible);
const given=Object.hasOwn(buildArgs,name)?buildArgs[name]:void 0;const value=keyword==="ENV"?own:given??own??global.get(
name);if(keyword==="ENV")fromEnv.add(name);else if(fromEnv.has(name))continue;if(value!==void 0)scope.set(name,value)}}}
return scope}function platformArgs(side,platform2){const[OS="",ARCH="",VARIANT=""]=platform2.split("/");return Object.entries(
{PLATFORM:platform2,OS,ARCH,VARIANT}).map(([name,value])=>[side+name,value])}var AUTOMATIC_ARG2=/^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;function scopeAt(position,imageScope=new Map){
return scopeAfter(instructionsBefore(position),imageScope,position.dockerfile)}function argsAt(position,legacy){const stages=instructionsBefore(
position).slice(legacy?-1:0);const scope=scopeAfter(stages,new Map,position.dockerfile);const declared=stages.flat().flatMap(
({keyword,variables})=>keyword==="ARG"?variables:[]);const hasValue=name=>scope.has(name)||!legacy&&AUTOMATIC_ARG2.test(
name);return[...new Set(declared.map(({name})=>name))].filter(name=>hasValue(name)&&/^[a-z_]\w*$/i.test(name))}function instructionsBefore({
dockerfile,stage,next:next2}){const own=stage.instructions.slice(0,next2?stage.instructions.indexOf(next2):void 0);return[
...stage.parent?instructionsBefore({dockerfile,stage:stage.parent,next:null}):[],own]}function workdirAt(position){const{dockerfile,stage,next:next2}=position;const before=stage.instructions.slice(0,next2?stage.
instructions.indexOf(next2):void 0);const inherited2=stage.parent?workdirAt({dockerfile,stage:stage.parent,next:null}):"\
/";const changes=before.filter(({keyword})=>keyword==="WORKDIR");return import_node_path11.posix.resolve(inherited2,...changes.
map(each=>wordAt({...position,next:each},partsOf(each).body)))}function copiesAt(position){const{next:next2}=position;if(next2.
keyword==="RUN")return flagsNamed(next2,"mount").flatMap(options=>mountAt(position,options));if(next2.keyword!=="COPY"&&
next2.keyword!=="ADD")return[];const{body,argv}=partsOf(next2);const expand=word=>wordAt(position,word);const words=(argv??
body.trim().split(/\s+/)).map(expand);return[{from:flagsNamed(next2,"from").map(expand)[0]||null,sources:words.slice(0,-1),
destination:import_node_path11.posix.resolve(workdirAt(position),words.at(-1)??""),keepsParents:flagsNamed(next2,"parent\
s").some(value=>value.toLowerCase()!=="false"),excluded:flagsNamed(next2,"exclude").map(expand)}]}function mountAt(position,options){
const attributes=attributesOf(options);const option=(...names)=>wordAt(position,names.map(name=>attributes.get(name)).find(
Boolean)??"");const target=option("target","dst","destination");if(!target)return[];const isBind=/^(?:bind)?$/i.test(option(
"type"));return[{from:option("from")||null,sources:isBind?[option("source","src")||"/"]:[],destination:import_node_path11.posix.
resolve(workdirAt(position),target),keepsParents:false,excluded:[]}]}function wordAt(position,word){const expanded=word.
includes("$")?expandVariables(word,scopeAt(position)):word;return expanded.trim().replace(/(["'])(.*?)\1/g,"$2")}function isInline(source){
return/^(?:<<|\w+:\/\/|git@)/.test(source)}function parseDockerfile(source,platforms=null){const{target,buildArgs}=source;const text4=source.text.replace(/^\ufeff/,
"");const{instructions,syntax}=parseInstructions(text4);const global=globalScope(instructions,buildArgs,platforms);const stages=[];
for(const instruction of instructions){if(instruction.opens){const name=instruction.opens.name?.toLowerCase()??null;const base=expandVariables(
instruction.opens.base,global).replace(/["']/g,"");const parent=stages.findLast(stage=>stage.name===base.toLowerCase())??
null;stages.push({index:stages.length,name,from:instruction,base,parent,instructions:[]})}else stages.at(-1)?.instructions.
push(instruction)}const frontend=(buildArgs.BUILDKIT_SYNTAX||syntax)?.trim()||null;return{lines:text4.split("\n"),instructions,
stages,global,platforms,frontend,target,buildArgs}}function targetStage({stages,target}){return stages.findLast(({name})=>target===
null||name===target.toLowerCase())}function labelOf({name,index}){return name??`stage-${index}`}function stagesNeededBy(dockerfile,start2){const needsOf=stage=>{const sources=sourcesOf(dockerfile,stage);return dockerfile.
stages.filter(other=>other===stage.parent||sources.some(source=>isNamed2(other,source)))};const found=new Set(needsOf(start2));
for(const stage of found)for(const needed of needsOf(stage))found.add(needed);return found}function externalImages(dockerfile){
const{stages}=dockerfile;const isImage2=source=>!/^\d+$/.test(source)&&!stages.some(stage=>isNamed2(stage,source));const images=stages.
flatMap(stage=>[stage.parent?"":stage.base,...sourcesOf(dockerfile,stage).filter(isImage2)]);return[...new Set(images)].
filter(image=>image!==""&&image!=="scratch")}function sourcesOf(dockerfile,stage){return stage.instructions.flatMap(next2=>sourcesAt(
{dockerfile,stage,next:next2}))}function sourcesAt(position){const mounted=flagsNamed(position.next,"mount").flatMap(mount=>attributesOf(
mount).get("from")??[]);return[...flagsNamed(position.next,"from"),...mounted].map(source=>source.includes("$")?expandVariables(
source,scopeAt(position)):source)}function stageNamed({stages},source){return stages.findLast(stage=>isNamed2(stage,source))??
null}function isNamed2({name,index},source){return source.toLowerCase()===name||source===`${index}`}var HEREDOC2=/<<-?(["']?)\w/;function planTarget(name,{builds,dockerfiles,buildPlatform}){const planned=[];const known2=new Map;
const once9=(key,plan2)=>{if(!known2.has(key))known2.set(key,null).set(key,plan2());return known2.get(key)??null};function lastStageOf(owner,platform2){
const[request2,text4]=[builds.get(owner),dockerfiles.get(owner)];if(!request2||text4===void 0)return null;return once9(`${owner}\
 ${platform2}`,()=>{const source={text:text4,target:flagValue(request2,"target"),buildArgs:buildArgsOf(request2)};const dockerfile=parseDockerfile(
source,{target:platform2,build:buildPlatform});const stage=targetStage(dockerfile);return stage&&!namedContext(request2,
stage.name??"")?planStage({owner,request:request2,dockerfile,platform:platform2},stage):null})}function resolve11(file,step,source,stage,selection){
const named=namedContext(file.request,stage?.name??source);const[context,place2=`docker-image://${source}`]=named??[];const[
,scheme,rest=""]=/^(target:|docker-image:\/\/)(.*)/.exec(place2)??[];if(scheme==="target:"||stage&&!named){const found=stage&&
!named?planStage(file,stage):lastStageOf(rest,file.platform);step.isPartial||=!found;return found}if(scheme)step.images.
push(...rest==="scratch"?[]:[rest]);else if(context&&selection)addRead(step,context,selection);else step.isPartial=true;
return null}function planStage(file,stage){const{owner,request:request2,dockerfile,platform:platform2}=file;const{length}=dockerfile.
stages;const own=stage.name??(stage.index===length-1?"(last)":`(${stage.index+1} of ${length})`);const[chosen]=flagsNamed(
stage.from,"platform").map(value=>expandVariables(value,dockerfile.global));const platforms2=new Set([platform2,chosen?normalPlatform(
chosen):platform2]);const id=[...platforms2,...owner===name?[]:[owner],own].join(" ");return once9(`stage ${id}`,()=>{const globals=globalsOf(
dockerfile);const from=newStep(stage.from,[...flagsNamed(stage.from,"platform"),stage.from.opens?.base].join(" "));from.
inputs=inputsOf(from,globals,request2);const parent=resolve11(file,from,stage.base,stage.parent);let environment=parent?
inherited(parent.environment,parent.owner===owner):emptyEnvironment;const steps=[from];for(const next2 of stage.instructions){
if(makesLayer(next2))steps.push(planStep(file,stage,next2,environment));else environment=withSetting(environment,next2,dockerfile.
buildArgs,globals)}const isPulled=from.images.length>0&&!namedContext(request2,stage.base);const shown=steps.filter(step=>step===
from?isPulled:step.text!=="WORKDIR /");for(const[index,step]of shown.entries())step.number=index+1;const runsOn=parent?.
runsOn??(chosen||platform2);planned.push({id,label:labelOf(stage),owner,runsOn,platform:platform2,parent,steps,environment});
return planned.at(-1)??null})}function planStep(file,stage,next2,environment){const{dockerfile,request:request2}=file;const step=newStep(
next2,textOf(next2));step.inputs=inputsOf(step,environment,request2);step.usesSecrets=flagsNamed(next2,"mount").some(mount=>/\btype=(secret|ssh)\b/i.
test(mount));for(const copy2 of copiesAt({dockerfile,stage,next:next2})){const selection={...copy2,sources:copy2.sources.
filter(source2=>!isInline(source2))};const isDownload=copy2.sources.some(source2=>isInline(source2)&&!HEREDOC2.test(source2));
step.isPartial||=isDownload&&flagsNamed(next2,"checksum").length===0;const source=copy2.from&&resolve11(file,step,copy2.
from,stageNamed(dockerfile,copy2.from),selection);if(source)step.sources.push(source);if(!copy2.from)addRead(step,null,selection)}
return step}const request=builds.get(name);const platforms=request?platformsOf(request):[];for(const platform2 of platforms.
length>0?platforms:[buildPlatform])lastStageOf(name,normalPlatform(platform2));return planned}function namedContext(request,name){
return[...placesOf(request)].findLast(([context])=>context&&fullReference(context)===fullReference(name))}function newStep(instruction,text4){
const nothing={inputs:new Map,reads:new Map,images:[],sources:[]};return{instruction,number:null,text:text4,...nothing,isPartial:false,
usesSecrets:false}}function addRead({reads},context,selection){if(selection.sources.length>0)reads.set(context,[...reads.
get(context)??[],selection])}function textOf(instruction){const{keyword,text:text4,written}=instruction;const{flags:flags2,
body,argv}=partsOf(instruction);const words=argv?JSON.stringify(argv):keyword==="RUN"?body:body.replace(/\s+/g," ");const heredoc=HEREDOC2.
test(text4)?written.replace(/^(?:.*[\\`][ \t]*\r?\n)*.*\r?\n?/,""):"";return`${keyword} ${flags2.replace(/\s+/g," ")}${words}${heredoc&&
`
${heredoc}`}`}function normalPlatform(platform2){return canonicalPlatform(platform2.includes("/")?platform2:`linux/${platform2.
trim()}`).replace(/\/arm$/,"/arm/v7")}var DOWNLOAD=/(^|["\s])(\w+:\/\/|git@)/;function instructionSteps(steps){const isDownload=step=>step.instruction?.keyword===
"ADD"&&DOWNLOAD.test(step.instruction.args)&&!step.legacy&&step.status!=="failed"&&(steps.find(({name})=>name===step.name)===
step||steps.findLast(({name})=>name===step.name)!==step);return steps.filter(step=>step.instruction&&step.instruction.keyword!==
"FROM"&&!isDownload(step))}function matchSteps(stages,steps){const matches3=new Map;const ordered=stages.toReversed();const own=steps.
filter(({instruction})=>!instruction?.onbuild);for(const step of[...own.filter(hasRun),...own.filter(each=>!hasRun(each))]){
const open3=ordered.filter(stage=>(!step.stage||step.stage===stage.label)&&isOnPlatform(stage,step)).sort((a,b)=>Number(
b.platform===b.runsOn)-Number(a.platform===a.runsOn));const fits2=planned=>!matches3.has(planned)&&isPrintedAs(planned.instruction,
step.title);const triggers=steps.filter(({label,instruction})=>instruction?.onbuild&&label===step.label).length;const all=open3.
flatMap(stage=>stage.steps);const exact=all.find(planned=>planned.number===(step.index??0)-triggers&&fits2(planned));const alike=exact?
[exact]:all.filter(fits2);if(alike[0]&&alike.length===1)matches3.set(alike[0],step)}return matches3}function isOnPlatform({
runsOn,platform:platform2},step){if(step.targetPlatform&&normalPlatform(step.targetPlatform)!==platform2)return false;return!step.
platform||normalPlatform(step.platform)===normalPlatform(runsOn)}function readsAsPlanned({instruction,reads},step){const written=instruction.
keyword==="RUN"?instruction.flags.map(({value})=>value).join():instruction.text;if(!written.includes("$"))return true;const words=(text4="")=>text4.
split(/[\s,="'[\]]+/).filter(Boolean);const shown=words(step.instruction?.text);const paths=[...reads.values()].flat().flatMap(
({sources,excluded})=>[...sources,...excluded]);const isDefault=path6=>path6==="/"&&!/\b(src|source)=/.test(written)&&instruction.
keyword==="RUN";return paths.every(path6=>isDefault(path6)||path6!==""&&words(path6).every(word=>shown.includes(word)))}function shownByKey(steps){const shown=new Map;for(const step of steps){const earlier=shown.get(step.key)?.printed;if(step.
printed&&!(earlier&&hasRun(earlier)))shown.set(step.key,step)}return shown}function passedKeys(steps,built,failed2){const passed=new Set(
built);for(const step of steps){const{printed,needs}=step;if(!printed||!hasRun(printed)||printed.instruction?.flags.some(
flag=>/^--link\b/i.test(flag)))continue;if(printed.status==="done")passed.add(step);else if(failed2.includes(printed))for(const need of needs)
passed.add(need)}for(const{needs}of passed)for(const need of needs)passed.add(need);return new Set(Array.from(passed,({key})=>key))}
function carriedForward(step,comparisons){const passes=comparisons.flatMap(comparison=>{const was=comparison.counterpart(
step);return was?.result==="passed"&&comparison.at(step).changes.length===0?{comparison,was}:[]});const same=passes.find(
({comparison})=>isNone(comparison.upTo(step,"key",true)));const possible=same?[same]:passes.filter(({comparison})=>comparison.
upTo(step,"key",false).changes.length===0);const found=possible.map(({was:{packages,builder,ranIn}})=>({packages,builder,
ranIn}));const printed=new Set(found.map(({packages,builder})=>JSON.stringify([packages,builder])));return printed.size===
1?found[0]??null:null}function findMisses(logs,observed=[]){const located=new Map(observed.flatMap(step=>step.printed?[[step.printed,step]]:[]));
const shown=shownByKey(observed);const[origins,byName2,above]=[new Map,new Map,new Map];const ran=logs.flatMap(steps=>{const latest=new Map;
const stageOf=step=>step.legacy?`${legacyStage(steps,step)}`:step.label;const own=instructionSteps(steps).filter(step=>hasRun(
step)&&(step.status!=="cancelled"||step.phase==="run"));for(const step of own.sort((a,b)=>(a.index??0)-(b.index??0))){const earlier=latest.
get(stageOf(step));if(earlier&&!(located.has(step)&&located.has(earlier)))above.set(step,earlier);latest.set(stageOf(step),
step);if(!byName2.has(step.name))byName2.set(step.name,step)}return own});function ranAt({key,needs:[parent]}){const printed=shown.
get(key)?.printed;return printed?hasRun(printed)?printed:void 0:parent&&ranAt(parent)}const firstOf=step=>shown.get(located.
get(step)?.key??"")?.printed??byName2.get(step.name)??step;function originOf(step){const known2=origins.get(step);if(known2)
return known2;origins.set(step,step);const cause=[firstOf(step),...located.get(step)?.needs.map(ranAt)??[],above.get(step)].
find(each=>each&&each!==step);origins.set(step,cause?originOf(cause):step);return origins.get(step)??step}const misses=new Map;
for(const step of ran){const origin=originOf(step);const{steps=0,seconds=0}=misses.get(origin)??{};misses.set(origin,{step:origin,
steps:steps+Number(firstOf(step)===step),seconds:seconds+(step.seconds??0)})}return[...misses.values()].sort((a,b)=>b.seconds-
a.seconds)}function legacyStage(steps,step){return steps.findLast(({instruction,index})=>instruction?.keyword==="FROM"&&
(index??0)<(step.index??0))?.index??0}var import_node_crypto7=__toESM(require_node_crypto(),1);var v=__toESM(require_valibot(),1);var RECORD_VERSION=1;var MOST_BUILDS=600;var MOST_STEPS=1e3;var LONGEST_UNPACKED=2**29;function packRecord(builds){const[
folders,lists,seen]=[new Map,new Map,new Map];const numberIn=(table2,key,number3=()=>table2.size)=>table2.get(key)??table2.
set(key,number3()).get(key);const numberOf=list=>numberIn(seen,list,()=>numberIn(lists,list.map(text4=>numberIn(folders,
text4)).join())??0);const packed=builds.map(build2=>mapSteps(build2,step=>({...step,files:step.files.map(([name,list])=>[
name,numberOf(list)])})));const numbers=Array.from(lists.keys(),text4=>text4?text4.split(",").map(Number):[]);return{version:RECORD_VERSION,
builds:packed,lists:numbers,folders:[...folders.keys()]}}function unpackRecord(json4){const{success,output}=v.safeParse(
schema(),json4,{abortEarly:true});if(!success)return[];const lists=output.lists.map(numbers=>numbers.map(number3=>output.
folders[number3]??""));const steps=output.builds.flatMap(({stages})=>stages.flatMap(stage=>stage.steps));const isWhole=steps.
every(({files})=>files.every(([,number3])=>lists[number3]));const length=lists.flat().reduce((sum,text4)=>sum+text4.length,
0);const repeats=output.lists.some(numbers=>new Set(numbers).size<numbers.length);if(!isWhole||repeats||length>LONGEST_UNPACKED||
lists.some(list=>list.includes("")))return[];return output.builds.map(build2=>mapSteps(build2,step=>({...step,files:step.
files.map(([name,number3])=>[name,lists[number3]??[]])})))}function schema(){const[text4,number3]=[v.string(),v.pipe(v.number(),
v.finite())];const pairs=value=>v.array(v.tuple([text4,value]));const digest=v.nullable(v.pipe(text4,v.regex(/^sha256:[\da-f]{64}$/)));
const step=v.object({keyword:v.pipe(text4,v.regex(/^[A-Z]{1,10}$/)),line:number3,text:text4,inputs:pairs(text4),files:pairs(
number3),images:v.array(v.object({name:text4,digest,id:digest})),sources:v.array(text4),isPartial:v.boolean(),ranIn:v.nullable(
text4),result:v.nullable(v.picklist(["passed","failed"])),packages:pairs(v.array(text4)),builder:pairs(text4)});const build2=v.object(
{job:text4,run:number3,time:number3,commit:v.nullable(v.pipe(text4,v.hexadecimal())),branch:v.nullable(text4),image:text4,
variant:text4,machine:text4,builder:text4,stages:v.array(v.object({id:text4,parent:v.nullable(text4),steps:v.pipe(v.array(
step),v.maxLength(MOST_STEPS))}))});return v.object({version:v.literal(RECORD_VERSION),builds:v.pipe(v.array(build2),v.maxLength(
MOST_BUILDS)),lists:v.array(v.array(number3)),folders:v.array(text4)})}function withoutKeys(builds){const[texts,lists]=[
new Map,new Map];const once9=(known2,key,make)=>known2.get(key)??known2.set(key,make(key)).get(key)??key;const bare2=list=>once9(
lists,list,()=>list.map(text4=>once9(texts,text4,withoutKeyedParts)));return builds.map(build2=>mapSteps(build2,step=>({
...step,text:withoutKeyedPart(step.text),inputs:step.inputs.map(([name,mark2])=>[name,withoutKeyedPart(mark2)]),images:step.
images.map(image=>({...image,name:withoutKeyedPart(image.name)})),files:step.files.map(([name,list])=>[name,bare2(list)])})))}
function contentsOf(builds){const withoutJobs=(key,value)=>key==="ranIn"?void 0:value;return packRecord(builds).builds.map(
({stages})=>(0,import_node_crypto7.hash)("sha256",JSON.stringify(stages,withoutJobs)))}function mapSteps(build2,change){
const{stages,...rest}=build2;return{...rest,stages:stages.map(({id,parent,steps})=>({id,parent,steps:steps.map(change)}))}}var LATEST=3;var MOST_FAILED=4;var MOST_OF_A_KIND=10;var MOST_KINDS=8;function newestFirst(builds){const once9=new Map(builds.
toReversed().map(build2=>[`${build2.job} ${build2.run} ${build2.image}`,build2]));return[...once9.values()].sort((a,b)=>b.
time-a.time||b.run-a.run)}function candidatesFor({image,variant,branch},baseBranch,all){const rank=other=>(other.variant===
variant?0:3)+(other.branch===branch?0:other.branch===baseBranch?1:2);const isOfOthers=other=>other.branch!==branch&&isPullRequest(
other.branch);return all.filter(other=>other.image===image&&!isOfOthers(other)).sort((a,b)=>rank(a)-rank(b))}function worthKeeping(all){
const contents=contentsOf(all);const kinds=new Map;for(const[index,build2]of all.entries()){const[kind,content=""]=[`${build2.
image} ${build2.variant} ${build2.branch}`,contents[index]];const alike=kinds.get(kind)??new Map;if(!alike.has(content))
kinds.set(kind,alike.set(content,build2))}const counts=new Map;const kept=[...kinds.values()].flatMap(alike=>{const builds=[
...alike.values()];const group=`${builds[0]?.image} ${isPullRequest(builds[0]?.branch)}`;const count=counts.get(group)??
0;counts.set(group,count+1);return count<MOST_KINDS?keptOfOneKind(builds):[]});return newestFirst(kept).slice(0,MOST_BUILDS)}
function isPullRequest(branch){return/^refs\/(pull|heads\/gh-readonly-queue)\//.test(branch??"")}function keptOfOneKind(builds){
const stepsLeft=new Map;let failed2=0;const kept=builds.flatMap((build2,index)=>{let isLastPass=false;for(const{id,steps}of build2.
stages){const left=steps.length-1-steps.findLastIndex(({result})=>result==="passed");isLastPass||=left<(stepsLeft.get(id)??
steps.length);stepsLeft.set(id,Math.min(left,stepsLeft.get(id)??left))}const hasFailed2=build2.stages.some(({steps})=>steps.
some(({result})=>result==="failed"));const isWanted=isLastPass||index<LATEST||hasFailed2&&++failed2<=MOST_FAILED;return isWanted?
[{build:build2,isLastPass}]:[]});const neediest=kept.toSorted((a,b)=>Number(b.isLastPass)-Number(a.isLastPass));return neediest.
slice(0,MOST_OF_A_KIND).map(({build:build2})=>build2)}var import_node_path16=__toESM(require_node_path(),1);var import_promises11=__toESM(require_promises2(),1);var import_node_fs12=__toESM(require_node_fs(),1);var import_promises8=__toESM(require_promises2(),1);var import_node_path12=__toESM(require_node_path(),1);
var import_node_stream2=__toESM(require_node_stream(),1);var import_consumers=__toESM(require_consumers(),1);var import_promises9=__toESM(require_promises3(),1);
var import_tar_stream=__toESM(require_tar_stream(),1);var PLAIN_FILE=32768;async function*tarEntries(archive){const reader=(0,import_tar_stream.extract)({allowUnknownFormat:true});
const feeding=(0,import_promises9.pipeline)(archive,reader);feeding.catch(()=>{});for await(const entry of reader){yield{
header:entry.header,pax:{...entry.header.pax},bytes:entry};entry.resume()}await feeding}function createTar(files){const tar=(0,import_tar_stream.pack)();
for(const{data,mode=420,...header}of files)tar.entry({...header,mode:mode|PLAIN_FILE},data);tar.finalize();return(0,import_consumers.buffer)(
tar)}function streamTar(files,folder,paths,signal){const tar=(0,import_tar_stream.pack)();async function fill(){for(const{
data,...header}of files)tar.entry(header,data);for(const name of paths){const entry=tar.entry({name,size:(await(0,import_promises8.stat)(
(0,import_node_path12.join)(folder,name))).size});await(0,import_promises9.pipeline)((0,import_node_fs12.createReadStream)(
(0,import_node_path12.join)(folder,name)),entry,{signal})}tar.finalize()}fill().catch(error2=>tar.destroy(error2));return import_node_stream2.Readable.
from(tar,{objectMode:false})}async function isArchive(path6){const file=await(0,import_promises8.open)(path6);const{buffer:block2,
bytesRead}=await file.read({buffer:Buffer.alloc(512)}).finally(()=>file.close());return block2.subarray(0,bytesRead).includes(
0)}function systemTar(args,signal){return outputOf(["tar",...args],{signal,limitSeconds:LONG_CALL_SECONDS})}var import_node_crypto8=__toESM(require_node_crypto(),1);var import_node_fs13=__toESM(require_node_fs(),1);var import_promises10=__toESM(require_promises2(),1);
var import_node_path13=__toESM(require_node_path(),1);var FETCH_SECONDS=30;var FETCHED="refs/buildmedic/fetched";var NO_REPOSITORY={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0};
async function readFromGit(session,request,origin){const git=await fetchListing(session,request,origin);return git("cat-\
file","blob",`${FETCHED}:${origin.path}`)}async function existsInGit(session,request,origin){const git=await fetchListing(
session,request,origin);return await git("--literal-pathspecs","ls-tree",FETCHED,"--",origin.path)!==""}async function listInGit(session,request,origin){
const git=await fetchListing(session,request,origin);const[commit,tree]=await Promise.all([git("rev-parse",`${FETCHED}^{\
commit}`),git("ls-tree","-rz",FETCHED)]);return{commit:commit.trim(),entries:entriesIn(tree)}}function entriesIn(tree){return Array.
from(tree.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g),([,mode="",hash7="",path6=""])=>({path:path6,mode:Number.parseInt(mode,
8),hash:hash7}))}async function fetchListing(session,request,origin){const name=(0,import_node_crypto8.createHash)("sha2\
56").update(`${origin.remote} ${origin.ref}`).digest("hex");const kept=(0,import_node_path13.join)(session.scratch,`git-${name}`);
const limited=withTimeLimit(session,FETCH_SECONDS);if(!(0,import_node_fs13.existsSync)(kept)){const{folder,git}=await newRepository(
limited,request,origin);await git("fetch","--quiet","--depth=1","--filter=blob:none","--","origin",`${origin.ref}:${FETCHED}`);
if(!(0,import_node_fs13.existsSync)(kept))(0,import_node_fs13.renameSync)(folder,kept)}return gitIn(kept,limited,request,
origin)}async function checkOut(session,request,origin){const{folder,git}=await newRepository(session,request,origin);await git(
"fetch","--quiet","--depth=1","--","origin",origin.ref);await git("checkout","--quiet","FETCH_HEAD");await git("submodul\
e","--quiet","update","--init","--recursive","--depth=1");await(0,import_promises10.rm)((0,import_node_path13.join)(folder,
".git"),{recursive:true});return folder}async function newRepository(session,request,origin){const folder=await(0,import_promises10.mkdtemp)(
(0,import_node_path13.join)(session.scratch,"git-"));await outputOfLocal(["git","-C",folder,"init","--quiet"],NO_REPOSITORY);
return{folder,git:gitIn(folder,session,request,origin)}}var LINUX_LINE_ENDS=[["core.autocrlf","false"],["core.eol","lf"]];
function gitIn(folder,{signal},request,{remote:remote2}){const settings=[["remote.origin.url",remote2],...LINUX_LINE_ENDS,
...authorization(request,remote2)];const env=Object.fromEntries([...Object.entries(NO_REPOSITORY),["GIT_TERMINAL_PROMPT",
"0"],["GIT_CONFIG_COUNT",String(settings.length)],...settings.flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${index}`,key],
[`GIT_CONFIG_VALUE_${index}`,value]])]);return(...args)=>outputOf(["git","-C",folder,...args],{signal,env,limitSeconds:LONG_CALL_SECONDS})}
function authorization(request,remote2){if(!/^https?:/.test(remote2))return[];const secrets=secretsById(request);const id=[
`.${new URL(remote2).host}`,""].flatMap(suffix=>[`GIT_AUTH_HEADER${suffix}`,`GIT_AUTH_TOKEN${suffix}`]).find(each=>secrets.
has(each));const secret=secrets.get(id??"")?.toString();if(!secret)return[];const value=id?.startsWith("GIT_AUTH_HEADER")?
secret.trim():`basic ${Buffer.from(`x-access-token:${secret}`).toString("base64")}`;const scope=/^https:\/\/(?:www\.)?github\.com\//.
exec(remote2)?.[0]??remote2;return[[`http.${scope}.extraHeader`,`Authorization: ${value}`]]}async function readDockerfile(session,request){return{text:await readText(session,request),target:flagValue(request,"tar\
get"),buildArgs:buildArgsOf(request)}}function readText(session,request){const origin=dockerfileOrigin(request);switch(origin.
from){case"disk":return(0,import_promises11.readFile)(origin.path,"utf8");case"git":return readFromGit(session,request,origin);case"\
stdin":return readFromStdin(session,request.stdinFile??"",origin.path);case"url":throw new Error("only the builder downl\
oads a Dockerfile or context given by URL")}}async function readFromStdin({signal},stdinFile,path6){if(!await isArchive(
stdinFile))return(0,import_promises11.readFile)(stdinFile,"utf8");const extract2=member=>systemTar(["-xOf",stdinFile,"--",
member],signal);return extract2(path6).catch(()=>extract2(`./${path6}`))}var import_node_fs14=__toESM(require_node_fs(),1);var import_node_path15=__toESM(require_node_path(),1);var import_node_path14=__toESM(require_node_path(),1);function rooted(source){return import_node_path14.posix.resolve("/",
source)}function segmentsOf(path6){return path6.split("/").filter(Boolean)}function isBelow(path6,folder){return folder===
"/"||path6===folder||path6.startsWith(`${folder}/`)}var TYPES={8:"file",4:"folder",10:"link",14:"submodule"};function typeOf({mode}){return TYPES[mode>>12]??"special"}function selectFiles(entries,selections){
const judges=selections.flatMap(selection=>selection.sources.map(source=>judgeFor(source,selection)));let isWhole=true;const selected=entries.
filter(entry=>{const verdicts=judges.map(judge=>judge(entry));isWhole&&=!verdicts.includes(null);return verdicts.includes(
true)});return{selected,isWhole}}function judgeFor(source,{keepsParents,excluded}){const path6=rooted(source);const names=segmentsOf(
path6);const matchers=names.map(name=>nameMatcher(name));const isExcluded=excluded.length>0?excluder(excluded):()=>false;
if(names.length===0)return entry=>!isExcluded(entry.path);const pivot=source.includes("/./")?rooted(source.split("/./",1)[0]??
""):"";const depth=keepsParents?segmentsOf(pivot).length:names.length;const spans=keepsParents&&path6.includes("**")?excluder(
[path6]):null;const literal2=WILDCARD.test(names[0]??"")?"":names[0]??"";return entry=>{if(!entry.path.startsWith(literal2))
return false;const parts=entry.path.split("/");const below=parts.slice(depth).join("/");if(spans)return spans(entry.path)&&
!isExcluded(below||"/");if(!parts.every((part,index)=>matchers[index]?.(part)??true))return false;const type=typeOf(entry);
if(parts.length<names.length)return type==="link"||type==="submodule"?null:false;if(below)return!isExcluded(below);return type===
"link"||isExcluded(parts.at(-1)??"")?null:true}}var SUBMODULE_MODE=57344;function contextReader(session,place2,mark2){const opened=new Map;const checkouts=new Map;function checkoutAround2(folder){
const gitFolder=(0,import_node_path15.join)(folder,".git");if(!(0,import_node_fs14.existsSync)(gitFolder))return(0,import_node_path15.dirname)(
folder)===folder?Promise.resolve({commit:null,hashes:new Set}):checkoutAround2((0,import_node_path15.dirname)(folder));const git=(...args)=>outputOf(
["git",`--git-dir=${gitFolder}`,...args],{signal:session.signal,env:NO_REPOSITORY}).catch(()=>"");const read=async()=>{const commit=(await git(
"rev-parse","--verify","HEAD")).trim()||null;const isOurs2=place2.service&&place2.isOurRepository((await git("config","r\
emote.origin.url")).trim());const filesOf2=name=>name?git("ls-tree","-rz","--full-tree","--",name):"";const entries=isOurs2?
entriesIn(await filesOf2(place2.commit)||await filesOf2("FETCH_HEAD")):[];return{commit,hashes:new Set(entries.map(({hash:hash7})=>hash7))}};
const checkout=checkouts.get(folder)??read();checkouts.set(folder,checkout);return checkout}async function openLocal(local){
if(!local.files)return null;const{commit,hashes}=await checkoutAround2(local.folder);const isIgnored=local.ignore.length>
0?excluder(local.ignore):()=>false;const[entries,pause]=[[],pauses(session.signal)];for(const entry of[...local.files,...local.
others]){await pause();if(!isIgnored(entry.path))entries.push(entry)}const read=async selected=>{for(const link2 of selected.
filter(entry=>typeOf(entry)==="link"))link2.hash??=hashOfLink(link2);await hashUnknownFiles(local,selected.filter(entry=>typeOf(
entry)==="file"),session.signal)};const filesFor=lister(entries,hash7=>hashes.has(hash7),read);return{local,commit,isFloating:false,
filesFor:(selections,unsettled=[])=>filesFor(selections,unsettled.filter(({path:path6})=>!isIgnored(path6)))}}async function openGit2(request,context,keepsGit){
const origin=dockerfileOrigin({...request,context,flags:[]});if(origin.from!=="git")return null;const{commit,entries}=await listInGit(
session,request,origin);const prefix=import_node_path15.posix.dirname(origin.path)==="."?"":`${import_node_path15.posix.
dirname(origin.path)}/`;const inside=entries.flatMap(entry=>entry.path.startsWith(prefix)?{...entry,path:entry.path.slice(
prefix.length)}:[]);if(inside.length===0)return null;if(keepsGit&&!prefix)inside.push({path:".git",mode:SUBMODULE_MODE,hash:commit});
const isOurs2=place2.isOurRepository(origin.remote);return{local:null,commit,isFloating:origin.ref!==commit,filesFor:lister(
inside,()=>isOurs2,async()=>{})}}function lister(entries,isCommitted,read){const lists=new Map;const marks=new Map;const markOf2=entry=>{
const{path:path6,mode,hash:hash7}=entry;if(["folder","special"].includes(typeOf({path:path6,mode})))return mark2(`${mode}`,
"full");if(!hash7)return UNSETTLED;const exposure=fileExposure(path6,isCommitted(hash7));if(!("size"in entry))return mark2(
`${mode} ${hash7}`,exposure);return mark2(exposure==="guessable"?stampOf(entry):`${mode} ${hash7}`,exposure,entry.size)};
const pathOf2=entry=>typeOf(entry)==="folder"?`${entry.path}/`:entry.path;async function list(selections,unsettled){const[
{selected,isWhole},pause]=[selectFiles(entries,selections),pauses(session.signal)];await read(selected);const byPath=new Map;
for(const entry of selected){await pause();byPath.set(pathOf2(entry),marks.get(entry)??marks.set(entry,markOf2(entry)).get(
entry)??UNSETTLED)}for(const entry of selectFiles(unsettled,selections).selected)byPath.set(pathOf2(entry),UNSETTLED);const names=[
...byPath.keys()].join("\n");const shown=session.redact(names)===names?byPath:Array.from(byPath,([path6,each])=>[session.
redact(path6),each]);return{list:packFiles(shown),isWhole}}return(selections,unsettled=[])=>{const key=JSON.stringify([selections.
map(({sources,keepsParents,excluded})=>[sources,keepsParents,excluded]),unsettled.length]);const found=lists.get(key)??list(
selections,unsettled);lists.set(key,found);return found}}function open3(request,name,local){const address=placesOf(request).
get(name)??"";const keepsGit=/[?&]keep-git-dir(=(1|true))?(&|#|$)/.test(address)||name===null&&parseBoolean(buildArgsOf(
request).BUILDKIT_CONTEXT_KEEP_GIT_DIR??"")===true;const key=local?.files??`${keepsGit} ${address}`;const context=opened.
get(key)??(local?openLocal(local):openGit2(request,address,keepsGit)).catch(()=>null);opened.set(key,context);return context}
return{open:open3,checkoutAround:checkoutAround2}}function hashOfLink({folder,path:path6}){try{return hashOf((0,import_node_fs14.readlinkSync)(
(0,import_node_path15.join)(folder,path6)))}catch{return void 0}}var ARCHITECTURES={x64:"amd64",ia32:"386",ppc64:"ppc64le",arm:"arm/v7"};async function readInputs(session,place2,keyed,listed3){
const{redact}=session;const mark2=(value,exposure,size)=>keyed(value,place2.service||exposure==="guessable"?exposure:"no\
ne",size);const reader=contextReader(session,place2,mark2);const builds=new Map(Array.from(listed3.builds,([name,request])=>[
name,withDefaultPlatform(request)]));const[dockerfiles,committed,texts]=[new Map,new Set,new Map];for(const[name,request]of builds){
const origin=dockerfileOrigin(request);const source=JSON.stringify([origin,request.stdinFile]);const text4=texts.get(source)??
(await readDockerfile(session,request).catch(()=>null))?.text??"";texts.set(source,text4);dockerfiles.set(name,text4);if(origin.
from==="git"&&place2.isOurRepository(origin.remote))committed.add(name);if(origin.from==="disk"&&(await reader.checkoutAround(
(0,import_node_path16.dirname)((0,import_node_path16.resolve)(origin.path)))).hashes.has(hashOf(text4)))committed.add(name)}
const planning={builds,dockerfiles,buildPlatform:`linux/${ARCHITECTURES[process.arch]??process.arch}`};const plans=new Map(
Array.from(builds.keys(),name=>[name,planTarget(name,planning)]));const contextOf2=async(owner,name)=>{const request=builds.
get(owner);const local=listed3.contexts.find(each=>each.target===owner&&each.name===name);return request?reader.open(request,
name,local):null};for(const{owner,steps}of[...plans.values()].flat()){await contextOf2(owner,null);for(const[name,selections]of steps.
flatMap(({reads})=>[...reads]))await(await contextOf2(owner,name))?.filesFor(selections)}function exposureOf(name,{value,
origin}){if(origin==="build")return"full";if(origin==="dockerfile")return textExposure(name,value,redact,committed.size===
builds.size);return argumentExposure(name,value,redact,place2.publicValues.includes(value)||isPartOfCommit(value,place2.
commit))}const marks=new Map;const markOf2=(name,input)=>{const id=JSON.stringify([name,input]);return marks.get(id)??marks.
set(id,mark2(input.value,exposureOf(name,input))).get(id)??""};return{plans,contextOf:contextOf2,markOfImage:name=>mark2(
name,textExposure("",name,redact,false)),marksOf:({owner},{text:text4,inputs})=>({text:mark2(text4,textExposure("",text4,
redact,committed.has(owner))),inputs:Array.from(inputs,([name,input])=>[name,markOf2(name,input)])})}}function withDefaultPlatform(request){
const value=process.env.DOCKER_DEFAULT_PLATFORM;return value&&platformsOf(request).length===0?withFlags(request,{name:"p\
latform",value}):request}function dockerfileNameOf(request){const origin=dockerfileOrigin(request);if(origin.from==="dis\
k")return(0,import_node_path16.relative)(".",origin.path);return origin.from==="git"?origin.path:"Dockerfile"}var MOST_CHANGES=100;var ORDER=["instruction","arg","base","builder","file","package"];function explainJob(runs,history,{
baseBranch,redact,now}){const nameOf3=({planned})=>plainName(redact(planned.instruction.text.replace(/\s+/g," ").trim()));
const located=new Map;const earlier=[];for(const run of runs){const all=run.targets.flatMap(({steps})=>steps);const shown=shownByKey(
all);const passed=passedKeys(all,run.targets.flatMap(({isBuilt,steps})=>isBuilt?steps:[]),run.failed);for(const{build:build2,
steps}of run.targets){const observed=new Map(steps.map(step=>[step.recorded,step]));const comparisons=candidatesFor(build2,
baseBranch,[...earlier,...history]).map(old=>compareBuilds(old,build2,{nameOf(recorded2){const step=observed.get(recorded2);
return step?nameOf3(step):recorded2.keyword},imagesOf:recorded2=>observed.get(recorded2)?.planned.images.map(redact)??[],
usesSecrets:recorded2=>observed.get(recorded2)?.planned.usesSecrets??false,wasCached(recorded2){const printed=shown.get(
observed.get(recorded2)?.key??"")?.printed;return!printed||wasCached(printed)}}));for(const step of steps){const twin=shown.
get(step.key);const hasFailed2=twin?.printed&&run.failed.includes(twin.printed);step.recorded.result=hasFailed2?"failed":
passed.has(step.key)?"passed":null;if(step.printed)located.set(step.printed,{run,build:build2,step,comparisons});if(step.
recorded.keyword!=="RUN")continue;const ran=twin?.printed&&hasRun(twin.printed)?twin.recorded:null;const{packages=[],builder=[],
ranIn=null}=ran??carriedForward(step,comparisons)??{};Object.assign(step.recorded,{packages,builder,ranIn:ranIn??build2.
job})}}earlier.unshift(...run.targets.map(({build:build2})=>build2))}const plain=text4=>text4&&plainName(redact(text4));
const shownChanges=changes=>changes.toSorted((a,b)=>ORDER.indexOf(a.kind)-ORDER.indexOf(b.kind)).slice(0,MOST_CHANGES).map(
({kind,name,from,to})=>({kind,name:redact(name),from:plain(from),to:plain(to)}));const logs=runs.map(({transcript})=>transcript.
steps);const observedSteps=runs.flatMap(({targets})=>targets.flatMap(({steps})=>steps));const cacheMisses=findMisses(logs,
observedSteps).map(({step:printed,steps,seconds})=>{const cost={step:printed.name,target:printed.target,steps,durationMs:Math.
round(seconds*1e3)};const found=located.get(printed);if(!found){const{all=[]}=runs.find(({transcript})=>transcript.steps.
includes(printed))??{};const request=all.find(({name})=>name===(printed.target??name))?.request;return{...cost,place:plainName(
redact(printed.name)),...causeInRequest(request,printed.stage)}}const{run,build:build2,step}=found;const{changes,cause,help,
...rest}=explainMiss({step,seconds,build:build2,comparisons:found.comparisons.filter(({old})=>old.job!==build2.job),transcript:run.
transcript,isNewBuilder:old=>old.builder!==build2.builder&&!featuresOf(run.transcript.builder).isShared,name:nameOf3(step)});
const place2=`${plainName(redact(dockerfileNameOf(step.request)))}:${step.recorded.line}, ${nameOf3(step)}`;return{...cost,
...rest,place:place2,changes:shownChanges(changes),cause:redact(cause),help:help&&redact(help)}});const flaky=[...located].
filter(([printed,each])=>hasRun(printed)&&isFlaky(each));return{cacheMisses,flakySteps:[...new Set(flaky.map(([{name}])=>name))],
sinceLastPass({id,name}){const[,found]=[...located].findLast(([printed])=>printed.id===id&&printed.name===name)??[];const last=found?.
comparisons.find(each=>each.counterpart(found.step)?.result==="passed");if(!found||!last)return null;const difference=last.
upTo(found.step,"all",true);const inputs=stepsUpTo(found.step).flatMap(({planned})=>[...planned.inputs]);const facts={now,
isFlaky:isFlaky(found),hasRunAgain:restsOnOtherRun(found.step,last),subject:nameOf3(found.step),isGiven:name2=>inputs.every(
([label,{origin}])=>label!==`ARG ${name2}`||origin!=="dockerfile")};const digests=last.old.stages.flatMap(({steps})=>steps.
flatMap(({images})=>images.map(({digest})=>digest)));const help=helpForFailure(difference,value=>digests.includes(value));
return{changes:shownChanges(difference.changes),text:redact(describeSincePass(last.old,difference,facts)),help,isFlaky:facts.
isFlaky}}}}function isFlaky({step,comparisons}){const{keyword,result}=step.recorded;if(keyword!=="RUN"||result===null)return false;
const alike=wanted=>comparisons.filter(each=>each.counterpart(step)?.result===wanted&&isNone(each.upTo(step,"all",true)));
if(result==="passed")return alike("failed").length>0;const hasRecovered=pass=>alike("failed").some(({old})=>old.time<pass.
old.time);return alike("passed").some(pass=>!restsOnOtherRun(step,pass)||hasRecovered(pass))}function restsOnOtherRun(step,{
counterpart}){return stepsUpTo(step).some(each=>each!==step&&each.recorded.ranIn!==counterpart(each)?.ranIn)}function stepsUpTo(step){
const steps=new Set([step]);for(const{needs}of steps)for(const need of needs)steps.add(need);return[...steps]}var FINAL_ERROR=/failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |build error: running '|failed to execute bake: |^error (?:building image|pushing image|checking push permissions)\b/;
var EARLY_ERROR=/^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/;
var BEFORE_ERROR=60;var AFTER_MARK=30;var KEPT=150;function createMessages(){let kept=[];let recent=[];let toKeep=AFTER_MARK;
const earlier=[];return{add(line2){if(line2==="")return false;const isFinal=FINAL_ERROR.test(line2);if(isFinal){for(const before of recent.
splice(0).slice(-BEFORE_ERROR))pushBounded(kept,before,KEPT);toKeep=AFTER_MARK}if(toKeep-- >0)pushBounded(kept,line2,KEPT);else{
pushBounded(recent,line2,BEFORE_ERROR);if(EARLY_ERROR.test(line2))pushBounded(earlier,line2,AFTER_MARK)}return isFinal},
supersede(remember2){toKeep=AFTER_MARK;if(kept.length===0)return;if(remember2)for(const line2 of kept.slice(-AFTER_MARK))
pushBounded(earlier,line2,AFTER_MARK);kept=[];recent=[]},result:()=>({messages:[...kept,...recent],earlier})}}var NUMBERED=/^#(\d{1,9})(?: |$)/;var STAMP=/^\d{1,9}\.\d{0,3}(?: |$)/;var BUILDER=/^building with "([^"]+)" instance using (\S+) driver/;
var PUSHED=/^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/;var EXPORTED=/^exporting manifest (?:list )?(\w+:[0-9a-f]+)/;
var CONFIG=/^(?:exporting config|writing image) (\w+:[0-9a-f]+)/;var SUMMARY=/^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s;
var TERMINAL_ROW=/^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/;var AFTER_SUMMARY=/^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/;
var MAX_PUSHED=2e3;var MAX_CONFIGS=100;var MAX_EXPORT_LINES=25e3;function createBuildKitReader(steps,saved,targets=[]){const facts={
builder:null};let exportLines=0;let afterRule=false;let summary2=null;const byName2=new Map;let lastNamed=null;let lastFailed=null;
function readNumbered(id,text4){summary2=null;if(id==="0"){const[,name,driver]=BUILDER.exec(text4)??[];if(name&&driver)facts.
builder??={name,driver};return}const step=steps.at(id);lastNamed=step;if(text4==="CACHED")step.status="cached";else if(text4===
"CANCELED"){step.status="cancelled";steps.stopClock(step)}else if(/^DONE(?: [\d.]+s)?$/.test(text4)){step.status="done";
step.seconds=Number.parseFloat(text4.slice(5))||0}else if(text4.startsWith("ERROR: ")){steps.note(step,"error",text4.slice(
7));fail(step)}else if(text4!=="..."&&!text4.startsWith("WARN: "))readProgress(step,text4)}function readProgress(step,text4){
const isName=step.name===""||text4===step.name||targets.length>1&&text4.startsWith("[");if(isName&&step.name!==""&&step.
status!=="failed")step.status="running";steps.note(step,isName?"name":"progress",text4);readExport(step,text4)}function readExport(step,text4){
const[manifest,config]=[EXPORTED.exec(text4)?.[1],CONFIG.exec(text4)?.[1]];const[,name,digest=step.exported?.digest]=PUSHED.
exec(text4)??[];if(!manifest&&!config&&!(name&&digest))return;step.exported??={digest:null,configs:[],hasIndex:false,pushed:[]};
const{exported}=step;exported.digest=manifest??exported.digest;exported.hasIndex||=text4.startsWith("exporting manifest \
list ");if(exportLines++>=MAX_EXPORT_LINES)return;if(config&&!exported.configs.includes(config))pushBounded(exported.configs,
config,MAX_CONFIGS);if(name&&digest)pushBounded(exported.pushed,{name,digest},MAX_PUSHED)}function readOutput(id,text4,stamp=""){
if(summary2?.repeats)return;const step=summary2?.step??(id==="0"?lastNamed:null)??steps.at(id);step.stamp=stamp;steps.print(
step,text4)}function fail(step){step.status="failed";steps.stopClock(step);lastFailed=step;if(byName2.size>100)byName2.clear();
byName2.set(step.name,step)}function readSummary(name){const headless=lastFailed&&!/^\[|^(?:ex|im)porting (?:to|cache)/.
test(lastFailed.name)?lastFailed:null;const isImport=name.includes("importing cache manifest");const begun=lastFailed?.name.
startsWith(name)?lastFailed:headless;const step=byName2.get(name)??(isImport?null:begun)??steps.at(name,name);steps.note(
step,"name",name);fail(step);if(!isImport)lastFailed=null;summary2={step,repeats:!step.output.isEmpty()}}function readRow(mark2,row){
const name=row.replace(/ \d{1,9}\.\ds$/,"").trimEnd();if(mark2==="ERROR")fail(steps.at(name,name));else if(mark2!=="=>")
steps.at(name,name).status=mark2==="CACHED"?"cached":mark2?"cancelled":"done"}function isBareOutput(line2){const isCommand=summary2!==
null&&/^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(summary2.step.name);return isCommand&&!AFTER_SUMMARY.test(line2)&&
!FINAL_ERROR.test(line2)}function read(line2){const followsRule=afterRule;afterRule=line2==="------";const numbered2=NUMBERED.
exec(line2);if(numbered2){const text4=line2.slice(numbered2[0].length);const stamp2=STAMP.exec(text4);if(stamp2)readOutput(
numbered2[1]??"",text4.slice(stamp2[0].length),stamp2[0]);else readNumbered(numbered2[1]??"",text4);return true}if(afterRule){
summary2=null;return true}const name=SUMMARY.exec(line2)?.[1];const stamp=(summary2||saved)&&STAMP.exec(line2);const row=saved&&
TERMINAL_ROW.exec(line2);if(name&&(followsRule||saved&&/^\[|^(?:ex|im)porting /.test(name)))readSummary(name);else if(stamp)
readOutput("0",line2.slice(stamp[0].length));else if(row)readRow(row[1],row[2]??"");else if(saved&&isBareOutput(line2))readOutput(
"0",line2);else return false;return true}return{read,facts}}var NAME2=String.raw`(?<name>@?\w[\w.+/~-]{0,99}?)`;var VERSION=String.raw`v?(?<version>\d[\w.+:~!-]{0,59})`;var LINES=[
["apt",String.raw`(?:Unpacking|Setting up) NAME(?::\w+)? \(VERSION\)`],["apt",String.raw`NAME is already the newest version \(VERSION\)`],
["apk",String.raw`\( *\d+/\d+\) (?:Installing|Upgrading|Downgrading) NAME \((?:\S+ -> )?VERSION\)`],["pypi","Successfull\
y installed ",String.raw` NAME-(?<version>\d[\w.+!]{0,59})(?= |$)`],["pypi",String.raw`(?:Downloading|Using cached) (?:\S*/)?NAME-(?<version>\d[\w.+!]{0,59})(?:(?:-[\w.]+){3,4}\.whl(?:\.metadata)?|\.tar\.gz|\.zip) \(`],
["pypi",String.raw`Requirement already satisfied: NAME(?:[<>=!~[]\S*)? in .* \(VERSION\)$`],["pypi","[+~] NAME==VERSION(\
?: |$)"],["pypi","Using (?<name>CPython|Python) VERSION(?: |$)"],["npm",String.raw`(?:\+|npm (?:warn|WARN) deprecated) NAME@VERSION(?<!:)(?::|$)`],
["npm",String.raw`(?:add|change) NAME (?:\S+ => )?(?=\d+\.\d+\.\d)VERSION$`],["npm",String.raw`(?:npm http (?:fetch GET \d+|cache) |! Corepack is about to download )\S*?https?://\S+?/(?<name>(?:@[\w.-]{1,50}/)?[\w.-]{1,100})/-/[\w.-]+?-(?<version>\d+\.\d+\.\d[\w.+-]{0,50})\.tgz`],
["npm",String.raw`npm notice New \w+ version of (?<name>npm) available! VERSION -> `],["npm","npm (?:verbose|verb|info u\
sing) (?<name>npm|node)(?:@| +)VERSION$"],["npm","Preparing (?<name>pnpm|yarn|npm)@VERSION for immediate activation"],["\
npm",String.raw`\+ NAME (?=\d+\.\d+\.\d)VERSION(?: \(| deprecated$|$)`],["npm",String.raw`Done in [\d.a-z ]+ using (?<name>pnpm) VERSION$`],
["npm","(?<name>yarn) (?:install|add|run|global) VERSION$"],["npm","[\u251C\u2514]\u2500 NAME@VERSION$"],["npm","\u27A4 YN000\
0: \xB7 (?<name>Yarn) VERSION$"],["npm","\u27A4 YN00(?:07|09|13|85): ","(?<! -(?: .*)?) NAME@npm:VERSION(?=[, ]|$)"],["c\
argo","(?:Downloaded|Compiling|Checking|Installing|Adding) NAME (?=v)VERSION(?: \\(|$)"],["go","go: (?:downloading|added\
|upgraded) NAME (?:\\S+ => )?VERSION$"],["go",String.raw`go: downloading (?<name>go)VERSION \(`]];var compile=pattern=>pattern.
replace("NAME",()=>NAME2).replace("VERSION",()=>VERSION);function packageReader(){const rows=LINES.map(([registry,line2,
each])=>({registry,line:new RegExp(`^${compile(line2)}`),each:each&&new RegExp(compile(each),"g")}));return printed=>{const text4=printed.
trim();for(const{registry,line:line2,each}of rows){const found=line2.exec(text4);if(!found)continue;return Array.from(each?
text4.matchAll(each):[found],({groups:{name="",version=""}={}})=>({registry,name:registry==="pypi"?name.toLowerCase().replace(
/[_.]+/g,"-"):name.replace(/^Yarn$/,"yarn"),version}))}return[]}}var TRANSFER=/^transferring .*?( done)?$/;var FRONTEND=/^docker-image:\/\/(\S+)@(sha256:[\da-f]{64})$/;var MOST_PACKAGES=5e4;
function followInputs(listener){const packages=new Map;const frontends=new Map;const transfers=new Set;let packagesIn;let count=0;
function readOutput(id,text4){listener.onOutput();packagesIn??=packageReader();const found=count<MOST_PACKAGES?packagesIn(
visibleText(text4)):[];if(found.length===0)return;count+=found.length;if(!packages.get(id)?.push(...found))packages.set(
id,found)}const{write}=createLineSplitter(line2=>{const[number3,id]=NUMBERED.exec(line2)??[];if(!number3||!id)return;const text4=line2.
slice(number3.length);const stamp=STAMP.exec(text4);if(stamp)return readOutput(id,text4.slice(stamp[0].length));if(id===
"0")return packages.clear();const[,frontend,digest]=FRONTEND.exec(text4)??[];if(frontend&&digest)frontends.set(frontend,
digest);const transfer=TRANSFER.exec(text4);if(!transfer)return;if(transfer[1])transfers.delete(id);else transfers.add(id);
listener.onTransfer(transfers.size===0)});return{write,packages,frontends}}var import_node_crypto14=__toESM(require_node_crypto(),1);var import_node_path29=__toESM(require_node_path(),1);var import_node_crypto13=__toESM(require_node_crypto(),1);var import_node_path28=__toESM(require_node_path(),1);var import_promises18=__toESM(require_promises2(),1);var import_promises17=__toESM(require_promises2(),1);var import_node_path27=__toESM(require_node_path(),1);var import_promises16=__toESM(require_promises2(),1);var import_node_path26=__toESM(require_node_path(),1);var import_node_fs19=__toESM(require_node_fs(),1);var import_promises13=__toESM(require_promises2(),1);var import_node_path20=__toESM(require_node_path(),1);var import_node_crypto11=__toESM(require_node_crypto(),1);var import_node_fs18=__toESM(require_node_fs(),1);var import_node_path19=__toESM(require_node_path(),1);var import_node_fs15=__toESM(require_node_fs(),1);var import_node_path17=__toESM(require_node_path(),1);var NODE_ID_FILE=".buildNodeID";var WRITTEN=["refs","activity","policy"];function standInConfig({buildx},request,folder,nodeId){
const buildxFolder2=environmentValue(request,"BUILDX_CONFIG")||(0,import_node_path17.join)(configFolder(),"buildx");const real=(0,import_node_path17.resolve)(
buildx?buildxFolder2:configFolder());const isSudo=Boolean(process.env.SUDO_USER);try{if(buildx&&!isSudo)for(const name of WRITTEN)
(0,import_node_fs15.mkdirSync)((0,import_node_path17.join)(real,name),{recursive:true,mode:448})}catch{}const names=namesIn2(
real);if(!names)return{};const unshared=[NODE_ID_FILE,...isSudo?WRITTEN:[]];(0,import_node_fs15.mkdirSync)(folder);(0,import_node_fs15.writeFileSync)(
(0,import_node_path17.join)(folder,NODE_ID_FILE),nodeId);for(const name of names.filter(each=>!unshared.includes(each))){
if(process.platform==="win32"&&!isFolder((0,import_node_path17.join)(real,name)))(0,import_node_fs15.copyFileSync)((0,import_node_path17.join)(
real,name),(0,import_node_path17.join)(folder,name));else(0,import_node_fs15.symlinkSync)((0,import_node_path17.join)(real,
name),(0,import_node_path17.join)(folder,name),"junction")}return{[buildx?"BUILDX_CONFIG":"DOCKER_CONFIG"]:folder}}function namesIn2(folder){
try{return(0,import_node_fs15.readdirSync)(folder)}catch(error2){return error2 instanceof Error&&"code"in error2&&error2.
code==="ENOENT"?[]:null}}var import_node_crypto9=__toESM(require_node_crypto(),1);var import_node_fs16=__toESM(require_node_fs(),1);var import_node_os7=__toESM(require_node_os(),1);var BYTES_READ_AHEAD=32*2**20;var BYTES_PER_FILE=16*2**10;var MOST_GONE=1e4;function compare(index,listings){const before=new Map(
index?.folders);const unchanged=[];const changed=new Map;for(const{name,files}of byFolder(listings)){const digest=digestOf(
name,files);const entries2=before.get(digest);if(entries2)unchanged.push([digest,entries2]);else changed.set(digest,byLook(
name,files));before.delete(digest)}const entries=[...before.values()].flatMap(text4=>JSON.parse(text4)).concat(index?.gone??
[]);return{index,unchanged,changed,known:new Map(entries.map(entry=>[entry[0],entry]))}}function filesToHash({changed,known:known2}){
const files=[];let allowance=BYTES_READ_AHEAD;for(const[look,group]of[...changed.values()].flatMap(groups=>[...groups])){
const[entry,[file]]=[known2.get(look),group];if(entry&&isUntouched(group,entry))continue;if(entry||group.length>1)files.
push(...group);else if(mayBeBackdated(file)&&file.size<=allowance){allowance-=file.size+BYTES_PER_FILE;files.push(file)}}
return files}function nextIndex({index,unchanged,changed,known:known2},hashes,newNodeId){const[folders,missing2]=[[...unchanged],
new Map(known2)];const forgottenUpTo=index?.forgottenUpTo??Number.NEGATIVE_INFINITY;let mayBeStale=false;for(const[digest,
groups]of changed){const entries=[];for(const[look,group]of groups){const entry=known2.get(look);missing2.delete(look);if(entry&&
isUntouched(group,entry)){entries.push(entry);continue}const hash7=hashes.get(group[0])??null;if(group.length>1&&group.some(
file=>hashes.get(file)!==hash7))return null;mayBeStale||=entry?hash7===null||hash7!==entry[2]:group[0].mtimeMs<=forgottenUpTo;
entries.push([look,group.map(stampOf).join(" "),hash7])}folders.push([digest,JSON.stringify(entries)])}if(!index||mayBeStale)
return{nodeId:newNodeId,folders,gone:[],forgottenUpTo:null};const gone=Array.from(missing2.values(),entry=>({entry,date:Number.
parseFloat(entry[0])}));const dropped=gone.sort((a,b)=>b.date-a.date)[MOST_GONE];return{nodeId:index.nodeId,folders,gone:gone.
slice(0,MOST_GONE).map(({entry})=>entry),forgottenUpTo:dropped?Math.max(forgottenUpTo,dropped.date):index.forgottenUpTo}}
function byFolder(listings){const folders=new Map;for(const{name,files}of listings){for(const file of files){const key=`${name}\
\0${file.path.slice(0,file.path.lastIndexOf("/")+1)}`;const folder=folders.get(key);if(folder)folder.files.push(file);else
folders.set(key,{name,files:[file]})}}return folders.values()}function byLook(name,files){const groups=new Map;for(const file of files){
const look=`${file.mtimeMs} ${file.size} ${file.mode} ${name} ${file.path}`;const group=groups.get(look);if(!group)groups.
set(look,[file]);else if(!group.some(other=>stampOf(other)===stampOf(file)))group.push(file)}return groups}function isUntouched(group,[
,stamps]){return group.every(file=>stamps.split(" ").includes(stampOf(file)))}async function nodeIdFor(project,listings,signal){const name=`${machine()} ${project}`;const lastKey={kind:"last-files",
name};const indexKey={kind:"file-index",name};const digest=digestOf([name,...listings.map(each=>digestOf(each.name,each.
files))].join(),[]);const last=readState(lastKey);if(last?.digest===digest)return last.nodeId;const comparison=compare(takeState(
indexKey),listings);const files=filesToHash(comparison);await hashFiles(files,signal);const hashes=new Map(files.flatMap(
file=>file.hash?[[file,file.hash]]:[]));const next2=nextIndex(comparison,hashes,(0,import_node_crypto9.randomUUID)());const isRemembered=writeState(
indexKey,next2??comparison.index);const nodeId=next2&&(isRemembered?next2.nodeId:digest);writeState(lastKey,{digest,nodeId});
return nodeId}function machine(){const bootFile="/proc/sys/kernel/random/boot_id";return[(0,import_node_os7.hostname)(),
stat4(bootFile)&&(0,import_node_fs16.readFileSync)(bootFile,"utf8"),stateIdentity()].join(" ")}var import_node_crypto10=__toESM(require_node_crypto(),1);var import_node_fs17=__toESM(require_node_fs(),1);var import_promises12=__toESM(require_promises2(),1);
var import_node_path18=__toESM(require_node_path(),1);function linkTo(context,parent){const link2=pathFor(context,parent);(0,import_node_fs17.symlinkSync)(context.folder,link2,
"junction");return link2}async function redatedCopyOf({signal,log},context,parent){const copy2=pathFor(context,parent);try{
if(!context.files)throw new Error("its files cannot be listed");if(process.platform==="win32")await(0,import_promises12.cp)(
context.folder,copy2,{recursive:true,verbatimSymlinks:true});else await outputOf(["cp","-a",`${context.folder}/.`,copy2],
{signal,limitSeconds:LONG_CALL_SECONDS});for(const file of context.files){const fraction=(0,import_node_crypto10.createHash)(
"sha256").update(stampOf(file)).digest().readUInt32BE()/2**33;const seconds=Math.floor(file.mtimeMs/1e3)+fraction;(0,import_node_fs17.utimesSync)(
(0,import_node_path18.join)(copy2,file.path),seconds,seconds)}return copy2}catch(error2){if(!signal.aborted)log.notice?.(
`the context ${context.name} may have stale files: ${messageOf(error2)}`);await removeCopies(copy2);return null}}async function removeCopies(folder){
await outputOfLocal(["chmod","-R","u+rwX",folder]).catch(()=>{});(0,import_node_fs17.rmSync)(folder,{recursive:true,force:true})}
function withContextAt(request,name,path6){if(name===null){const value=dockerfileOnDisk(request);return{...value?withFlags(
withoutFlags(request,"file"),{name:"file",value}):request,context:path6}}const flags2=request.flags.map(flag=>flag.name===
"build-context"&&flag.value?.startsWith(`${name}=`)?{...flag,value:`${name}=${path6}`}:flag);return{...request,flags:flags2}}
function pathFor({target,name},parent){return(0,import_node_path18.join)(parent,`context-${(0,import_node_crypto10.createHash)(
"sha256").update(`${target} ${name}`).digest("hex").slice(0,16)}`)}async function withoutStaleFiles(session,builds,run){const[first]=builds.values();const copies=new Map;const{buildx,imitation}=session.
docker;if(!first||imitation||!buildx&&asksForLegacyBuilder())return run({builds,copies,env:{}});const contexts=await localContextsOf(
builds,session.signal,session.justListed);session.justListed?.clear();const start2=guarded=>{session.onListed?.(builds,contexts);
return run(guarded)};if(listingsOf(session,builds,contexts,false)?.every(({files})=>files.length===0))return start2({builds,
copies,env:{}});const nameless=contexts.filter(({target,folder:folder2})=>!contexts.some(main=>main.target===target&&main.
name===null)&&!isOurs(session,folder2));const{nodeId,isApart}=await chooseNodeId(session,builds,contexts,nameless.length>
0);const folder=(0,import_node_fs18.mkdtempSync)((0,import_node_path19.join)(session.scratch,"contexts-"));try{const moved=new Map(
builds);for(const context of isApart?contexts:nameless){const[made]=[...copies].find(([,{files}])=>files===context.files)??
[];const copy2=nameless.includes(context)&&(made??await redatedCopyOf(session,context,folder));if(copy2)copies.set(copy2,
context);const path6=copy2||linkTo(context,folder);moved.set(context.target,withContextAt(moved.get(context.target)??first,
context.name,path6))}const env=standInConfig(session.docker,first,(0,import_node_path19.join)(folder,"config"),nodeId);return await start2(
{builds:moved,copies,env})}finally{if(nameless.length>0)await removeCopies(folder)}}async function chooseNodeId(session,builds,contexts,hasNameless){
const idWhen=async isApart=>{const listings=listingsOf(session,builds,contexts,isApart);const project=`${projectOf(session,
builds,contexts)} ${isApart}`;return listings&&nodeIdFor(project,listings,session.signal).catch(()=>null)};const isAlone=builds.
size===1;const common=isAlone||!hasNameless?await idWhen(false):null;if(common||isAlone)return{nodeId:common??(0,import_node_crypto11.randomUUID)(),
isApart:false};return{nodeId:await idWhen(true)??(0,import_node_crypto11.randomUUID)(),isApart:true}}function listingsOf(session,builds,contexts,isApart){
const listings=[];for(const{target,name,files}of contexts){if(!files)return null;const listing={name:`${isApart?target:""}\
:${name??""}`,files};if(!listings.some(other=>other.name===listing.name&&other.files===files))listings.push(listing)}for(const[
target,request]of builds){const path6=dockerfileOnDisk(request);if(path6&&!isOurs(session,path6))listings.push({name:target,
files:listDockerfile(path6)})}return listings}function projectOf(session,builds,[context]){const bake=[...builds.values()][0]?.
bake?.of;if(!context||isOurs(session,context.folder))return"";return bake?JSON.stringify([process.cwd(),bake.targets]):context.
folder}function isOurs({scratch},path6=""){return[scratch,import_node_fs18.realpathSync.native(scratch)].some(folder=>path6.
startsWith(folder+import_node_path19.sep))}var SHORTEST_BYTES=6;var[NARROWEST_LINE,WIDEST_LINE]=[60,76];var SHORTEST_PART=4;var SHORTEST_PART_ANYWHERE=8;var RUN=/([\w+/-]{4,})=*/g;
function base64FormsOf(secret){const bytes=Buffer.from(secret);if(bytes.length<SHORTEST_BYTES)return[];return[0,1,2].flatMap(
before=>{const shifted=Buffer.concat([Buffer.alloc(before),bytes]);const[start2,end]=[Math.ceil(before*4/3),Math.floor(shifted.
length*4/3)];return[shifted.toString("base64").slice(start2,end),shifted.toString("base64url").slice(start2,end)]})}function createWrappedFinder(forms){
if(forms.length===0)return()=>[];const[starts,ends]=[new Map,new Map];const note=(parts,key,part)=>parts.get(key)?.push(
part)??parts.set(key,[part]);for(const form of forms){for(let length=SHORTEST_PART;length<=Math.min(form.length,WIDEST_LINE);length++){
const[start2,end]=[form.slice(0,length),form.slice(-length)];note(starts,start2.slice(-SHORTEST_PART),start2);note(ends,
end.slice(0,SHORTEST_PART),end)}}return text4=>{const found=[];for(const{0:padded,1:run="",index}of text4.matchAll(RUN)){
const[isFull2,after]=[run.length>=NARROWEST_LINE,index+run.length];for(const end of ends.get(run.slice(0,SHORTEST_PART))??
[]){const isLast=padded.length%4===0&&/^[\r\n]?$/.test(text4.charAt(index+padded.length));const isSure=end.length>=SHORTEST_PART_ANYWHERE||
isFull2||isLast;if(isSure&&run.startsWith(end))found.push([index,index+end.length])}if(!isFull2)continue;for(const start2 of starts.
get(run.slice(-SHORTEST_PART))??[]){if(run.endsWith(start2))found.push([after-start2.length,after])}if(run.length<=WIDEST_LINE&&
forms.some(form=>form.includes(run)))found.push([index,after])}return found}}var BASH_ESCAPES={"\x07":"\\a","\b":"\\b","	":"\\t","\n":"\\n","\v":"\\v","\f":"\\f","\r":"\\r","\x1B":"\\E","\\":"\\\\",
"'":"\\'"};function spellingsOf(secret){const inner=secret.replace(/^'+(?=[^'])|(?<=[^'])'+$/g,"");return[secret,JSON.stringify(
secret).slice(1,-1),inner.replace(/'+/g,`'"$&"'`),inner.replaceAll("'","'\\''"),secret.replace(/./gu,"\\$&"),secret.replace(
/[\p{Cc}\\']/gu,bashEscape),secret.replace(/[^ -~]|[\\']/gu,bashEscape)]}function bashEscape(character){const octal=byte=>`\
\\${byte.toString(8).padStart(3,"0")}`;return BASH_ESCAPES[character]??Array.from(Buffer.from(character),octal).join("")}var import_dotenv=__toESM(require_main(),1);var import_ini=__toESM(require_ini(),1);var Shlexer=class{constructor(string3){this.i=0;this.string=string3;this.whitespace=" 	\r\n";this.quotes=`'"`;this.escapes=
"\\";this.escapedQuotes='"';this.ansiCQuotes=true;this.localeQuotes=true;this.debug=false}readChar(){return this.string.
charAt(this.i++)}processEscapes(string3,quote2,isAnsiCQuote){if(!isAnsiCQuote&&!this.escapedQuotes.includes(quote2)){return string3}
const anyEscape="["+this.escapes.replace(/(.)/g,"\\$1")+"]";if(!isAnsiCQuote&&this.escapedQuotes.includes(quote2)){const re=new RegExp(
anyEscape+"("+anyEscape+"|\\"+quote2+")","g");return string3.replace(re,"$1")}if(isAnsiCQuote){const patterns={"([\\\\'\"?]\
)":x=>x,"a":()=>"\x07","b":()=>"\b","e|E":()=>"\x1B","f":()=>"\f","n":()=>"\n","r":()=>"\r","t":()=>"	","v":()=>"\v","([\
0-7]{1,3})":x=>String.fromCharCode(parseInt(x,8)),"x([0-9a-fA-F]{1,2})":x=>String.fromCharCode(parseInt(x,16)),"u([0-9a-\
fA-F]{1,4})":x=>String.fromCharCode(parseInt(x,16)),"U([0-9a-fA-F]{1,8})":x=>String.fromCharCode(parseInt(x,16)),"c(.)":x=>{
if(x==="?"){return"\x7F"}else if(x==="@"){return"\0"}else{return String.fromCharCode(x.charCodeAt(0)&31)}}};const re=new RegExp(
anyEscape+"("+Object.keys(patterns).join("|")+")","g");return string3.replace(re,function(m,p1){for(const matched in patterns){
const mm=new RegExp("^"+matched+"$").exec(p1);if(mm===null){continue}return patterns[matched].apply(null,mm.slice(1))}})}
return void 0}*[Symbol.iterator](){let inQuote=false;let inDollarQuote=false;let escaped=false;let lastDollar=-2;let token;
if(this.debug){console.log("full input:",">"+this.string+"<")}while(true){const pos=this.i;const char=this.readChar();if(this.
debug){console.log("position:",pos,"input:",">"+char+"<","accumulated:",token,"inQuote:",inQuote,"inDollarQuote:",inDollarQuote,
"lastDollar:",lastDollar,"escaped:",escaped)}if(char===""){if(inQuote){throw new Error("Got EOF while in a quoted string")}
if(escaped){throw new Error("Got EOF while in an escape sequence")}if(token!==void 0){yield token}return}if(escaped){if(char===
"\n"){}else if(inQuote){token=(token||"")+escaped+char}else{token=(token||"")+char}escaped=false;continue}if(this.escapes.
includes(char)){if(!inQuote||inDollarQuote!==false||this.escapedQuotes.includes(inQuote)){escaped=char;continue}else{}}if(inQuote!==
false){if(char===inQuote){token=this.processEscapes(token,inQuote,inDollarQuote==="'");inQuote=false;inDollarQuote=false;
continue}token=(token||"")+char;continue}if(this.quotes.includes(char)){inQuote=char;if(lastDollar===pos-1){if(char==="'"&&
!this.ansiCQuotes){}else if(char==='"'&&!this.localeQuotes){}else{inDollarQuote=char}}token=token||"";if(inDollarQuote!==
false){token=token.slice(0,-1)}continue}if(inQuote===false&&char==="$"){lastDollar=pos}if(this.whitespace.includes(char)){
if(token!==void 0){yield token}token=void 0;continue}token=(token||"")+char}}};function split(s){return Array.from(new Shlexer(
s))}function quote(s){if(s===""){return"''"}const unsafeRe=/[^\w@%\-+=:,./]/;if(!unsafeRe.test(s)){return s}return("'"+s.
replace(/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,"")}function join16(args){if(!Array.isArray(args)){throw new TypeError(
"args should be an array")}return args.map(quote).join(" ")}var ASSIGNMENT=/^(?:export\s+)?([^\s=]+)\s*=(.+)$/s;var SHORT_WORD_OR_NUMBER=/^([a-z]{1,7}|[\d.]{1,7})$/i;var SHORTEST_VALUE=4;
function assignedValues(secret){const assignments=[...Object.entries((0,import_dotenv.parse)(secret)),...secret.split(/[\r\n]+/).
flatMap(assignmentsIn)];return assignments.filter(([name,value])=>!isPlainSetting(name,value.trim())).map(([,value])=>value)}
function assignmentsIn(line2){const[,name,written]=ASSIGNMENT.exec(line2.trim())??[];if(!name||!written)return[];const values=[
written,...Object.values((0,import_dotenv.parse)(line2)),String((0,import_ini.unsafe)(written)),...shellValue(written)];
return values.map(value=>[name,value])}function shellValue(written){try{const[value="",next2="#"]=split(written);return next2.
startsWith("#")?[value,value.replace(/\\([$`])/g,"$1")]:[]}catch{return[]}}function isPlainSetting(name,value){const bare2=value.
replace(/^(["'])(.*)\1$/,"$2");if(bare2.length<SHORTEST_VALUE||isSwitch(bare2))return true;return SHORT_WORD_OR_NUMBER.test(
bare2)&&!suggestsCredential(name)}var SHORTEST_LINE=4;var LONGEST_HELD_LINE=64*1024;var LONGEST_ENCODED_BY_LINE=4096;function createRedactor(secrets){const redact=redactorOf(
[],[]);redact.add(secrets);return redact}function piecesOf(secret){const lines=secret.split(/[\r\n]/).map(line2=>line2.trim());
return[secret.trim(),...lines.filter(line2=>line2.length>=SHORTEST_LINE)]}function redactorOf(texts,base64Forms){const ordered=all=>[
...new Set(all)].filter(Boolean).sort((a,b)=>b.length-a.length);let wrappedIn=createWrappedFinder(base64Forms);const hide=text4=>hideLogins(
hideRanges(text4,[...rangesOf(text4,redact.needles),...wrappedIn(text4)]));const redact=Object.assign(hide,{needles:ordered(
texts),base64Forms,add(secrets){const values=[...new Set([...secrets,...secrets.flatMap(assignedValues)])];const encoded=values.
flatMap(value=>value.length>LONGEST_ENCODED_BY_LINE?value.trim():piecesOf(value));redact.base64Forms=ordered([...redact.
base64Forms,...encoded.flatMap(base64FormsOf)]);redact.needles=ordered([...redact.needles,...values.flatMap(piecesOf).flatMap(
spellingsOf),...redact.base64Forms]);wrappedIn=createWrappedFinder(redact.base64Forms)}});return redact}function forBytes({
needles,base64Forms}){return redactorOf(needles.map(needle=>Buffer.from(needle).toString("latin1")),base64Forms)}function rangesOf(text4,needles){
const ranges=[];for(const needle of needles){for(let at=text4.indexOf(needle);at!==-1;at=text4.indexOf(needle,at+needle.
length)){ranges.push([at,at+needle.length])}}return ranges}function hideRanges(text4,ranges){let[shown,hiddenUpTo]=["",0];
for(const[start2,end]of ranges.toSorted(([a],[b])=>a-b)){if(start2>=hiddenUpTo)shown+=`${text4.slice(hiddenUpTo,start2)}\
***`;hiddenUpTo=Math.max(hiddenUpTo,end)}return shown+text4.slice(hiddenUpTo)}function redactChunks(redact){const longest=redact.
needles[0]?.length??0;let held2="";return{push(text4){if(longest===0)return redact(text4);const lineEnd=text4.lastIndexOf(
"\n")+1;let ready="";if(lineEnd>0)[ready,held2]=[redact(held2+text4.slice(0,lineEnd)),""];held2+=text4.slice(lineEnd);if(held2.
length>LONGEST_HELD_LINE+longest){const clean2=redact(held2);[ready,held2]=[ready+clean2.slice(0,-longest),clean2.slice(
-longest)]}return ready},flush:()=>redact(held2)}}var SHORTEST_PART2=4;var SHORTEST_PART_INSIDE_LINE=8;var LONGEST_HELD_LINE2=4*1024*1024;var OUTPUT_PREFIX=/^(?:#\d+ )?\d+\.\d+ /;
var CLIP_NOTICE=/^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /;var PAUSE=/^#\d+ \.\.\.$/;var RECAP_TITLE=/^ > .*:$/s;
var RECAP_END="------";function hideCutSecrets({needles}){if(needles.length===0)return{push:text4=>text4,flush:()=>""};const parts=createPartFinder(
needles);let hasClipped=false;let isInRecap=false;let unfinished="";let waiting=null;function hideParts(line2,isHidden){
const[prefix,text4]=splitPrefix(line2);const ranges=parts.allIn(text4).filter(part=>isHidden(part,text4));return ranges.
length>0?prefix+hideRanges(text4,[...ranges,...rangesOf(text4,needles)]):line2}function release2(wasCut){if(waiting===null)
return"";const line2=wasCut?hideParts(waiting,endsText):waiting;waiting=null;return`${line2}
`}function read(line2){const isNotice=CLIP_NOTICE.test(line2);const before=release2(isNotice||PAUSE.test(line2));hasClipped||=
isNotice;if(isNotice)return`${before}${line2}
`;if(!OUTPUT_PREFIX.test(line2))return`${before}${readUnprefixed(line2)}
`;if(hasClipped)return`${before}${hideParts(line2,mayBeCut)}
`;if(!parts.endsInStart(line2))return`${before}${line2}
`;waiting=line2;return before}function readUnprefixed(line2){const isPiece=isInRecap&&line2!==RECAP_END;isInRecap=isPiece||
RECAP_TITLE.test(line2);return isPiece?hideParts(line2,mayBeCut):line2}return{push(text4){const lines=text4.split("\n");
lines[0]=unfinished+lines[0];unfinished=lines.pop()??"";let ready=lines.map(read).join("");if(unfinished.length>LONGEST_HELD_LINE2){
ready+=release2(false)+unfinished;unfinished=""}return ready},flush:()=>release2(false)+(OUTPUT_PREFIX.test(unfinished)?
hideParts(unfinished,mayBeCut):unfinished)}}function splitPrefix(line2){const prefix=OUTPUT_PREFIX.exec(line2)?.[0]??"";
return[prefix,line2.slice(prefix.length)]}var startsText=([start2],text4)=>start2<=3&&/^\uFFFD*$/.test(text4.slice(0,start2));
var endsText=([,end],text4)=>text4.length-end<=3&&/^\uFFFD*$/.test(text4.slice(end));function mayBeCut(part,text4){return part[1]-
part[0]>=SHORTEST_PART_INSIDE_LINE||startsText(part,text4)||endsText(part,text4)}function createPartFinder(needles){const long=needles.
filter(needle=>needle.length>SHORTEST_PART2);const byStart=groupBy(long,needle=>needle.slice(0,SHORTEST_PART2));const byEnd=groupBy(
long,needle=>needle.slice(-SHORTEST_PART2));function allIn(text4){const found=[];for(let at=0;at+SHORTEST_PART2<=text4.length;at++){
const key=text4.slice(at,at+SHORTEST_PART2);for(const needle of byStart.get(key)??[]){let length=SHORTEST_PART2;while(length<
needle.length&&text4[at+length]===needle[length])length++;found.push([at,at+length])}const end=at+SHORTEST_PART2;for(const needle of byEnd.
get(key)??[]){let length=SHORTEST_PART2;while(length<needle.length&&text4[end-length-1]===needle.at(-length-1))length++;
found.push([end-length,end])}}return found}function endsInStart(line2){for(const[key,group]of byStart){const from=Math.max(
0,line2.length-(group[0]?.length??0)-3);for(let at=line2.indexOf(key,from);at!==-1;at=line2.indexOf(key,at+1)){const end=line2.
slice(at).replace(/\uFFFD{1,3}$/,"");if(group.some(needle=>needle!==end&&needle.startsWith(end)))return true}}return false}
return{allIn,endsInStart}}function groupBy(needles,keyOf3){const groups=new Map;for(const needle of needles)groups.set(keyOf3(
needle),[...groups.get(keyOf3(needle))??[],needle]);return groups}var STORE_PATH=new RegExp([/\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,/\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
/\/(?:runc-\w{1,20}|containerd-\w{1,20}|io\.containerd\.[\w.]{1,40}|buildkit)\/(?:snapshots|content|blobs|ingest)\//].map(
({source})=>source).join("|"));var URL2=/\b(?:https?|ssh|git):\/\/[^\s"]*/g;var INSIDE_MOUNT=/(\/(?:merged|rootfs|(?:buildkit|containerd)-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+))\/.*?(?=: |$)/g;
var QUOTATION=/(connection error: desc = )?(?<!\\)"(?:[^"\\]|\\.)*"/gs;function withoutQuotations(error2){return error2.
replace(QUOTATION,(quoted,fromGrpc)=>fromGrpc||!quoted.includes(" ")?quoted:'""')}function ownWords(error2,instruction){
const[,written=""]=/\b(?:COPY|ADD|WORKDIR|USER|RUN|FROM) (.+)/is.exec(instruction)??[];const paths=written.split(/[\s=,"]+/).
map(word=>word.replace(/^\.?\/|\/$/g,""));const unrepeated=[written,...paths].filter(text4=>/\S[/ ]\S/.test(text4)).reduce(
(text4,repeated)=>text4.replaceAll(repeated,"_"),error2).replace(/(desc = |level=fatal msg=)"(.*)"$/,(_,lead,text4)=>lead+
text4.replaceAll('\\"','"'));return withoutQuotations(unrepeated).replace(URL2,"_").replace(INSIDE_MOUNT,"$1/_")}var inOrder=(...parts)=>new RegExp(parts.map(({source})=>`(?:${source})`).join(""));var inStore=ending=>inOrder(STORE_PATH,
/.{0,4200}?/,ending);var BAD_GIT_QUERY=[/unexpected query "/,/query "\S{1,60}" has (?:no value|multiple values)/,/\b(?:ref|subdir) conflicts: "/,
"branch conflicts with tag",/invalid (?:keep-git-dir|submodules|fetch-by-commit|mtime) value: "/];var policyErrors=[{code:"\
config/policy",any:[/source "\S{1,2000}" (?:not allowed|denied) by policy/]},{code:"config/invalid",hint:"correct the bu\
ild policy; docker buildx policy eval tries it without building",any:["failed to evaluate policy",/\brego_\w{1,20}_error: /,
/policy file \S{1,400} not found/,/failed to (?:read policy file|parse source policy)/]}];var optionErrors=[{code:"confi\
g/unsupported",hint:"build with BuildKit: install the buildx plugin and leave DOCKER_BUILDKIT unset",any:["requires Buil\
dKit","buildx component is missing or broken",/'buildx' is not a docker command/i,"unknown command: docker buildx","buil\
dkit not supported by daemon"]},{code:"config/unsupported",hint:"a Git context with a subfolder needs BuildKit 0.9 or la\
ter: upgrade Docker, or build from a checkout",any:[/subdir not supported yet$/]},{code:"config/invalid",hint:"check the\
 Dockerfile's path and its letter case; it is relative to the working directory",any:[inOrder(/failed to read dockerfile: (?!stat \/|failed to prepare |.{0,400}\/(?:overlay2|snapshots)\/\w{1,64}(?:\/fs|\/diff)?: )/,
/.{0,400}(?:no such file|is a directory|not a directory|permission denied|cannot find the)/),"unable to evaluate symlink\
s in Dockerfile path","Cannot locate specified Dockerfile","must be within the build context",/(?:error reading|unable to (?:open|stat)|cannot locate) Dockerfile/,
"bigger than allowed max size","please provide a valid path to a Dockerfile"]},{code:"dockerfile/invalid",hint:"correct \
the wildcard in the source path",any:["invalid includepatterns"]},{code:"config/invalid",hint:"correct the pattern in .d\
ockerignore or --exclude: close each [, and put a path after each !",any:["illegal exclusion pattern","excludepatterns",
/failed (?:to parse|parsing) \S{0,400}dockerignore/,/(?:checking context|^(?:ERROR: |error: )?(?:failed to build: )?failed to solve):? '?syntax error in pattern/]},
{code:"config/invalid",hint:"check the build context's path, and that its files can be read",any:["unable to prepare con\
text",/build path .{1,400} either does not exist/,"non-printable ASCII",/(?:^|error )checking context/,/error from sender: (?!context |rpc error|EOF)/,
/^(?:ERROR: )?(?:failed to build: )?resolve : /,"failed to get build context","failed to evaluate path",/failed to read \.?dockerignore/,
"failed to xattr","archive/tar: unknown file mode","sockets not supported","no permission to read from","invalid file re\
quest",/Can't add file (?!.{0,600}closed pipe)/,"must specify a directory to build"]},{code:"config/invalid",during:["wr\
ite"],hint:"check that the output's dest can be written, and that its disk has room",any:["error from receiver: ",/failed to solve: (?:failed to send (?:last )?stat.{0,4100}: )?EOF$/,
/(?:copy to tar|desc =):? (?:write|open|mkdir|close) (?!unix |tcp )/]},{code:"config/invalid",hint:"check that the outpu\
t's dest can be written, and that its disk has room",any:[/copy to tar: .{0,60}write (?:\S{1,400}\.tar|\/dev\/stdout): (?<!docker-import-.{1,400})/,
"failed to open output file","solve: error from receiver: context canceled",/error from receiver: (?:error setting metadata|failed to (?:create|remove))/,
/error from receiver: (?:mkdir|open|lchown|chtimes|rename) (?!\/)/]},{code:"config/invalid",hint:"set target to the name\
 of a stage in the Dockerfile",any:[/target stage .{1,200} could not be found/,"failed to reach build target","is not a \
valid target build stage",/target "\S{1,200}" was not found in the provided/]},{code:"config/invalid",hint:"name the ima\
ge with its registry, such as docker.io/library/alpine",any:[/short-name (?:"\S{1,400}" did not resolve|resolution enforced)/]},
{code:"config/invalid",hint:"pass the secret or SSH agent that the step mounts, with secrets or ssh (--secret, --ssh)",any:[
/\bsecret \S{1,200}:? not found/,"no SSH key ","unset ssh forward key","invalid empty ssh agent socket","failed to conve\
rt agent config",/failed to stat (\S{1,400}): stat \1:/,/secret \S{1,200} too big/]},{code:"config/invalid",hint:"grant \
the entitlement with allow (--allow), on a builder that permits it",any:[/(?:entitlement \S{1,60}|security\.insecure|network\.host) is not allowed/]},
{code:"config/unsupported",hint:"the engine cannot read this image's format: upgrade Docker, or use another base image",
any:["mediaType in manifest should be",/unsupported (?:layer |manifest )?media ?type/i,"missing signature key","unsuppor\
ted schema version","manifest version 2, schema 1"]},{code:"dockerfile/invalid",during:["pull","plan"],hint:"correct the\
 platform; only BuildKit sets BUILDPLATFORM and TARGETPLATFORM",any:["failed to parse platform"]},{code:"config/unsuppor\
ted",hint:"load one platform at a time without attestations, push instead, or turn on Docker's containerd image store",any:[
/does not (?:currently )?support exporting manifest lists/]},{code:"config/unsupported",hint:"use a container builder (d\
ocker/setup-buildx-action, or docker buildx create --use --driver docker-container), or turn on Docker's containerd imag\
e store",any:[/(?:Multi-platform build|Cache export|Attestation) is not supported for the docker driver/]},{code:"config\
/unsupported",any:[/(?:not |un)supported (?:for|by|with) (?:the )?(?:\S{1,30} driver|current buildkitd)/i,/currently (?:unsupported|not supported|not implemented)/i,
"may not be set together","is only supported on a Docker daemon",/requires API version \d/,/(?:requested experimental|unsupported) (?:frontend )?(?:feature|capability)/,
/exporter "?\w{1,20}"? could not be found/,/unknown cache (?:ex|im)porter/,"not supported by BuildKit","cannot export at\
testations","is not enabled on this build server","cannot be used on this platform","current frontend does not support",
"multi-node push can't","is only supported in Dockerfile frontend","Windows does not support","multiple outputs not supp\
orted","needs BuildKit 0.","no support for running processes with","requires containerd image store","no longer supporte\
d"]},{code:"config/invalid",any:[/unknown (?:shorthand )?flag: ['-]/,"flag needs an argument",/invalid argument .{1,600} for "-/,
/invalid tag "/,/build['"] requires (?:exactly )?1 argument/,"tag is needed when pushing",/no builder .{1,200} found/,/context "[^"]{1,200}"(?: does not exist|: context not found)/,
"docker --context=","unknown operating system or architecture","is an invalid component of","is an invalid OS component",
"cannot parse platform specifier","invalid key-value pair","dest is required for","refusing to write to console","type i\
s required for output",/local cache (?:ex|im)porter requires/,"registry cache exporter requires","can't use stdin for bo\
th","ambiguous Dockerfile source","failed to parse platform","invalid progress mode","unsupported annotation","invalid c\
ontext value","cannot be used with local",/(?:writing|removing) image ID file(?!.{0,600}(?:no space left|quota exceeded))/,
/can(?:not|'t) (?:currently )?be used together/,"dest cannot be stdout","dest file is required","multiple outputs config\
ured to write",/destination (?:directory \S{1,400} is a file|file \S{1,400} is a directory)/,/invalid destination (?:directory|file)/,
"incompatible with image ID file",/invalid (?:annotation|context (?:name|specifier)|platform|print value|netmode|image-resolve-mode) /,
"invalid SOURCE_DATE_EPOCH","unknown annotation type","attestation type not specified","index annotations not supported",
"please specify build context",/failed to parse (?:csv secret|ulimit|shm size|additional hosts|target platform)/,/^(?:ERROR: |error: )?invalid output path/,
"must be a key=value pair","unsupported context source",/failed to find (?:target|driver|instance) /,"environment variab\
le expects boolean",/invalid (?:host|name(?! for)|endpoint address:|driver option) \S/,"build tag cannot contain a diges\
t","could not parse oci-layout","invalid compose project",/additional propert(?:y|ies) .{1,200} not allowed/i,/The Compose file .{1,400} is invalid/,
"Unsupported config option for","were not consumed, failing build",/\.docker\/(?:buildx|contexts|config\.json)\S{0,200}: permission denied/,
"duplicate cache exports",/sbom (?:generator|scanner) cannot be empty/,"failed to parse sbom scanner",/oci-layout reference "\S{1,400}" has no /,
"because targets build with different drivers","invalid boolean value for multi-platform","returning multiple target pla\
tforms is not allowed","no policy FS in build context",/invalid (?:remote )?policy filename/]},{code:"config/invalid",hint:"\
with push-by-digest, name only the repository and give no tag",any:["can't push tagged ref"]},{code:"config/invalid",hint:"\
correct the output's options",any:[/exporter option "\S{1,60}" conflicts with "/,/non-(?:bool|integer) value (?:\S{0,100} )?(?:specified )?for [\w.-]/,
"unsupported compression type","when split option is disabled","unrecognized annotation type"]},{code:"config/invalid",generic:true,
any:[inOrder(/^(?:ERROR: |error: )?(?:failed to build: )?/,/(?:invalid (?:value|field)|unexpected key|parse error on line|unsupported (?:secret )?type) /)]}];
var gitErrors=[{code:"engine/internal",generic:true,hint:"install git where the daemon or builder runs, or check the rep\
ository out and build from that folder",any:['exec: "git": executable file not found']},{code:"registry/unavailable",hint:"\
check the Git server, and the builder's DNS and proxy settings, then build again",any:[/fatal: unable to access .{1,600}(?:not resolve|Failed to connect|timed out|reset by peer|error: 5\d\d)/]},
{code:"config/invalid",hint:"check the Git URL and ref, and the token or SSH key that reads it",any:["repository does no\
t contain ref","could not read Username","couldn't find remote ref","Permission denied (publickey",/failed to (?:fetch remote|checkout remote|read downloaded context)/,
"error fetching default branch","failed to update submodules","git stderr:","failed to open subdir",...BAD_GIT_QUERY]}];var syntaxErrors=[{code:"dockerfile/syntax",any:[/parse error (?:on )?line \d/i,"unknown instruction:","unterminated her\
edoc","no build stage in current context",/Dockerfile(?: \(.{0,200}\))? cannot be empty/i,"file with no instructions","f\
ailed to parse Dockerfile","dockerfile line greater than max","dockerfile contains no stages","only one escape parser di\
rective","invalid escape token","Syntax error - can't find =",/\b[A-Z]{3,11} requires (?:at least|exactly|either) /,'fai\
led to process "',"unexpected end of statement","unsupported modifier (","When using JSON array syntax",/syntax error: (?:bad substitution|missing ')/,
"No image was generated","Please provide a source image with","failed to parse check options","no FROM statement found",
/[Uu]nknown flag: \w/,"duplicate flag specified","missing a value on flag","expecting boolean value for flag","names can\
 not be blank","must have two arguments","arguments to be in JSON form",/Bad input to [A-Z]{3}/,/(?:in|after) HEALTHCHECK/,
"Chaining ONBUILD","cannot accept a heredoc"]}];var instructionErrors=[{code:"dockerfile/invalid",hint:"create the user \
or group in an earlier step, or name it by number",any:[/unable to find (?:user|group) /,"no matching entries in passwd \
file","invalid user index","unable to convert uid/gid chown",/can't find [ug]id for /,"determining run uid: ","is not a \
uid and does not exist on the system"]},{code:"dockerfile/invalid",hint:"the image lacks this program or shell, or canno\
t execute it: install it, or use another base image or SHELL",any:[/container process.{0,60}exec: {0,9}\\{0,3}"/,/failed to execute command: starting command: (?!.{0,420}exec format error)/]},
{code:"dockerfile/invalid",hint:"end the destination with a slash",any:[/When using (?:COPY|ADD) with more than one source/]},
{code:"dockerfile/invalid",hint:"the source and the image disagree on whether this path is a folder: copy into another f\
older (WORKDIR), or add the path to .dockerignore",any:["cannot copy to non-directory","cannot replace to directory"]},{
code:"dockerfile/invalid",any:["cannot copy from stage","circular dependency detected",/base name \(.{0,200}\) should not be blank/,
"failed to parse stage name","invalid name for build stage","duplicate name ",/source can't be a (?:URL|git ref) for COPY/,
"invalid chmod parameter",/invalid (?:proto|signal): /i,"variable expansion is not supported for --from","refers to curr\
ent build stage","lint violation found",/Check complete, \d+ warnings? ha/,"max depth exceeded","checksum can't be speci\
fied","cannot normalize nothing",/^(?:ERROR: |error: |failed to (?:build|solve): |failed to (?:load|compute) cache key: ){1,4}digest mismatch sha/,
"invalid from flag value 0","cannot mount from stage","VOLUME specified can not be","checksum requires HTTP",/checksum mismatch "/,
"empty platform value","invalid mount target","invalid stage index","no port specified","invalid ranges specified","stag\
e name already used","invalid chown string","cannot determine filename for source",/unsupported (?:network|security) mode/,
"failed to process arguments for platform","docs.docker.com/go/dockerfile/rule/","expected checksum to match","does not \
match expected checksum","syntax error in pattern",/invalid (?:(?:start |end )?port|(?:container|host)Port|IP address)/,
"needs to be defined before","it needs to be an absolute path","mount options is too long",/chdir to cwd.{0,400}(?:not a directory|permission denied)/,
"Error parsing reference","isn't allowed as an ONBUILD trigger","Cannot mkdir: ",/(?:mkdir|lstat|open) \S{0,300}(?:merged|buildkit-mount\d+|rootfs)\/.{1,400}: not a directory/]},
{code:"dockerfile/invalid",during:["plan"],any:[/unexpected key '.{1,200}' (?:in|for mount type) '/,"secret mount should\
 not","ssh does not support source","inconsistent keep-git-dir configuration",...BAD_GIT_QUERY]},{code:"dockerfile/inval\
id",during:["copy"],any:[/: not a directory/,"digest mismatch",": file exists",": too many links",": is a directory",": \
file name too long"]},{code:"dockerfile/missing-file",hint:'Next.js writes that folder only with output: "standalone" in\
 its configuration',any:[/\/\.next\/standalone\/?": not found/]},{code:"dockerfile/missing-file",any:["file not found in\
 build context","no source files were specified","forbidden path outside the build context",/copier: stat: .{1,600}: no such file/,
"no items matching glob",/failed to get fileinfo for .{1,1200}: no such file/,/"\/[^"]{0,1000}"(?::| not found:)? not found/,
/(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,inOrder(/(?:stat|walk) \S{0,300}\//,
/merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,/\/.{1,600}: no such file/),/(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,
inOrder(/(?:solve|cache key|desc =|ERROR):? l?stat /,/(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/)]},
{code:"dockerfile/missing-file",hint:"check the URL that ADD downloads",any:[/invalid response status 4(?!29|08|16)\d\d(?! \w)/,
/ADD failed: failed to GET .{1,600} with status 4(?!29)/]},{code:"run/exec-format",any:[/(?:oci runtime |starting command: fork\/exec ).{0,400}exec format error/i]}];var connectionErrors=[{code:"engine/unavailable",transient:false,hint:"the client is too old for this daemon: upgrade bu\
ildx, Compose or whichever program calls Docker, and unset DOCKER_API_VERSION",any:[/client version \S{1,10} is too old/]},
{code:"engine/unavailable",transient:false,hint:"the daemon is too old for this client: upgrade Docker, or set DOCKER_AP\
I_VERSION to the version that the message names",any:[/client version \S{1,10} is too new/]},{code:"engine/unavailable",
transient:false,hint:"give this user access to the Docker socket, usually by adding it to the docker group",any:[/permission denied while trying to connect to the docker/i,
/dial unix \S{1,300}: connect: permission denied/]},{code:"engine/unavailable",hint:"start the Docker daemon, or point D\
OCKER_HOST or the Docker context at one that runs",any:["cannot connect to the Docker daemon","failed to connect to the \
docker API","error during connect","docker daemon is not running","Couldn't connect to Docker daemon",/dial unix \S{1,300}: /,
"error while fetching server API version","make sure the URL is valid, and Docker","Bad response from Docker engine",/Docker Desktop is (?:unable to start|manually paused)/,
/\bdocker: (?:command )?not found/]},{code:"engine/unavailable",hint:"the builder cannot start: read its container's log\
, or recreate it with docker buildx rm and create",any:["is restarting, wait until the container is running",/container \S{1,80} is not running/i,
"No such container: buildx_buildkit"]},{code:"engine/unavailable",transient:true,hint:"the builder lost its session with\
 the client: build again",any:["no active session","session healthcheck failed"]},{code:"engine/unavailable",any:[/error reading (?:from server|server preface)/,
"transport is closing","failed to dial gRPC","failed to list workers","graceful_stop","the client connection is closing",
"waiting for connection: ","no valid drivers found","for API route and version","timed out waiting for server handshake",
"failed to receive status","server did not provide an image ID","no such job ",/(?:read|write) unix \S{1,300}: /,"failed\
 to get session","no http response from session","connection error: desc","keepalive ping failed",/could not connect to \S{1,300}buildkitd\.sock/,
"failed to initialize builder","daemon is shutting down","replicas to be ready","no running buildkit pods","failed to co\
nnect to pod","failed to bootstrap","listing workers","could not access local files without session","terminated by RST_\
STREAM"]}];var internalErrors=[{code:"engine/internal",any:["frontend grpc server closed unexpectedly","failed to get ed\
ge","changes out of order","invalid incomplete links","buildkit scheduler error",/(?:accessing|evaluating) released result/,
"missing provenance for","missing lease requirement","no build info found","message larger than max","no local sources e\
nabled","database not open",/(?:code = |solve: )Internal\b/]},{code:"engine/internal",any:["OCI runtime ","runc run fail\
ed","failed to create shim","shim error: ","libcontainerd: ","runtime create failed","starting container process caused",
"failed to generate spec","cgroups: ","hcsshim::",/Cannot start container \w{12}/,/container \w{12,64} encountered an error/,
"failure in a Windows system call","re-exec error: ","containerd: container not started","failed to create task","CNI se\
tup error",/network \S{1,80} not found/,"failed to create endpoint","error decoding response: EOF","failed to set up con\
tainer networking",/solve(?: with frontend \S{1,60})?: (?:exit code: \d|runc did not terminate)/]},{code:"engine/interna\
l",any:[/error creating \w{1,10} mount/,"failed to register layer",/(?:from driver|Driver) (?:aufs|devicemapper|btrfs|zfs|overlay2?)\b/,
"Error mounting '/dev/mapper","devmapper: ",/failed to (?:prepare|mount|unmount|commit|extract layer|export (?:image|layer)|create (?:lease|temp dir))/,
"mount callback failed","error committing ",/failed to (?:compute|compute overlay|apply|write compressed|create) diff/,"\
failed to finalize ","failed to create rwlayer",/snapshot \S{1,200} already exists/,"Error processing tar file","ApplyLa\
yer ","failed to copy xattrs","mount already exists with name","failed to Lchown","failed to remove mount temp dir",inStore(
/: (?:invalid argument|file exists|directory not empty|bad message)/),inStore(/: (?:operation not (?:permitted|supported)|permission denied)/)]},
{code:"engine/internal",generic:true,hint:"install the program that the message names on the builder's host",any:["execu\
table file not found in"]},{code:"engine/internal",generic:true,any:["panic: ","cannot allocate memory","process did not\
 complete successfully: failed to"]}];var LAYER_PHASES=["run","copy","export","write","load","push",null];var externalCacheErrors=[{code:"cache/import-failed",
transient:true,during:["pull",...LAYER_PHASES],hint:"the Actions cache limits its requests: build again later, or raise \
the timeout in cache-from",any:[/(?:cache key|failed to copy): .{0,200}maximum timeout/,/^(?!.{0,200}error writing).{0,200}exceeds maximum timeout/]},
{code:"cache/export-failed",transient:true,hint:"the cache's server had a passing fault: build again, or add ignore-erro\
r=true to cache-to",any:[/failed to parse error response (?:5\d\d|429)/,"failed to reserve cache","exceeds maximum timeo\
ut",/error writing (?:layer|config|manifest) blob: .{0,2000}?\b(?:50[0234]|429) [A-Z]/]},{code:"cache/export-failed",any:[
/error writing (?:layer|config|manifest) blob/,"failed to check file presence in cache",/could not (?:un)?lock \S{1,400}index\.json/,
/failed to (?:reserve|commit|save) cache/i,"error committing cache",/failed to configure \w{1,10} cache exporter/,"error\
 writing manifest: ","maximum timeout reached","legacy service is shutting down","failed to parse error response",/^(?!.{0,200}cache key: ).{0,600}(?:_apis\/artifactcache\/|CacheService\/)/]},
{code:"cache/import-failed",any:[/failed to configure \w{1,10} cache importer/,inOrder(/cache key: .{0,200}/,/blob not found|invalid status response|operation error S3|BlobNotFound|artifactcache|CacheService/),
/(?:cache key|solve|^ERROR): (?:failed to copy: )?blob (?:sha256:\w{1,64}:? )?not found/,"failed to import cache",/could not read \S{1,400}index\.json/,
"error on cache query",/cache key: .{0,600}unexpected commit digest/,/failed to copy: .{0,600}(?:BlobNotFound|NoSuchKey)/,
/failed to copy: (?:invalid status response|operation error S3|GET \S{1,200}\/actions-cache\/)/]},{code:"cache/import-fa\
iled",cacheImport:"possible",any:["code = NotFound desc = content sha256:","cache key: failed to read expected number of\
 bytes"]},{code:"cache/import-failed",cacheImport:"known",during:LAYER_PHASES,any:["short read: expected",/content sha256:\w{1,64}: not found/,
"from remote: not found",/unexpected commit (?:digest|size)/,/cache key: .{0,200}invalid tar header/]}];var INVALID_VALUE=/(?:in|not )valid|(?:un|not )supported|not allowed|unknown|duplicate|missing|require[ds]|conflict|can(?:'|no)?t be|must |failed to parse/;
var broadErrors=[{code:"load/import-failed",any:["failed to copy to tar"]},{code:"dockerfile/invalid",during:["pull","co\
py"],hint:"correct the image's name, or the build argument that it uses",any:["invalid reference format"]},{code:"config\
/invalid",any:["invalid reference format","repository name must be lowercase"]},{code:"engine/unavailable",any:[/(?:code = |solve: |ERROR: )Unavailable\b/,
/(?:solve|DeadlineExceeded|^ERROR): context deadline exceeded$/]},{code:"engine/unavailable",during:["run","copy"],any:[
/^(?:unexpected )?EOF$/]},{code:"engine/unavailable",during:["export",null],generic:true,any:[/^(?:ERROR: )?(?:unexpected )?EOF$/]}];
var lastResorts=[{code:"dockerfile/missing-file",during:["copy"],generic:true,any:[/^(?:l?stat )?[^\s:]{1,400}: no such file or directory$/]},
{code:"dockerfile/invalid",any:["invalid from flag value"]},{code:"config/invalid",during:[null],generic:true,any:[inOrder(
/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|EOF)).{0,100}/,INVALID_VALUE)]},
{code:"dockerfile/invalid",during:["plan"],generic:true,any:[INVALID_VALUE]},{code:"cancelled",any:[/(?:solve|build|Canceled|desc =|^ERROR):? context canceled$/,
"Build cancelled","SIGTERM/SIGINTs, forcing shutdown"]},{code:"registry/not-found",hint:"check that the repository exist\
s in the registry and accepts this push",any:[/failed to push \S{1,400}: unknown: /]},{code:"registry/unavailable",any:[
/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/]}];var launcherErrors=[{code:"config/invalid",during:[null],hint:"set the variable that the message names, in the environme\
nt or in Compose's .env file",any:[/required variable "?\w{1,200}"? is missing a value/]},{code:"config/invalid",during:[
null],hint:"create the env file that the Compose file names, or mark it required: false",any:[/\benv file \S{1,400} not found/,
"Couldn't find env file",/Failed to load \S{0,400}\.env\S{0,40}: open /]},{code:"config/invalid",during:[null],hint:"run\
 the command in the folder of the Compose or Bake file, or name the file with -f",any:["no configuration file provided",
"Can't find a suitable configuration file","couldn't find a bake definition",/\bopen \S{0,400}(?:compose|bake)[\w.-]{0,60}\.(?:ya?ml|hcl|json): no such file/]},
{code:"config/invalid",during:[null],hint:"correct the Compose file; docker compose config checks it without building",any:[
"invalid interpolation format",/^(?:\S{1,30} ){0,3}?(?:parsing \S{1,400} )?yaml: (?:line \d|unmarshal errors|construct errors)/,
/\bvalidating \S{0,400}: (?:\(root\)|services|volumes|networks|secrets)/,/^\W{0,9}(?:ERROR: |error: )?services\.\S{1,200} must be a/,
/\bno such service: /,"has neither an image nor a build context",/(?:depends on|refers to) undefined (?:service|volume|network|secret)/,
"dependency cycle detected","empty compose file",/unexpected character .{1,20} in variable name/,"invalid project name",
"project name must not be empty",/declares unknown service .{1,200} as additional contexts/,"top-level object must be a \
mapping"]},{code:"config/invalid",during:[null],hint:"correct the Bake file or the --set; docker buildx bake --print che\
cks it without building",any:[/\.(?:hcl|json):\d+,\d+(?:-\d+)?(?:,\d+)?: [A-Z]/,"could not find any target matching",/^ERROR: unknown key: /,
"invalid override key","infinite loop from","cannot link to itself",'only "[a-zA-Z0-9_-]+" are allowed']},{code:"config/\
invalid",hint:"grant what Bake lists with allow (--allow), such as --allow=fs.read=PATH or --allow=fs.write=PATH",any:["\
additional privileges requested"]},{code:"config/unsupported",hint:"upgrade the buildx plugin, which Compose builds with",
any:[/compose build requires buildx \S{1,20} or later/]},{code:"config/unsupported",hint:"upgrade the action that the me\
ssage names",any:[/-action < v\d{1,3} is not compatible with buildx/]},{code:"config/invalid",hint:"name a target, or de\
fine a group named default; if Compose printed this, upgrade buildx",any:[/failed to find target default$/]},{code:"conf\
ig/invalid",transient:null,hint:"two services or targets export the same tag at once: give each its own, or keep build: \
on only one of them",any:[/\bimage "\S{1,400}": already exists/]},{code:"engine/internal",during:[null],hint:"Compose lo\
st its connection to Bake: build again, and upgrade Compose if that stays",any:[/\bread \|0: file already closed/]},{code:"\
engine/unavailable",hint:"start Podman's machine or its socket: podman machine start, or systemctl --user start podman.s\
ocket",any:["Cannot connect to Podman","unable to connect to Podman"]},{code:"engine/internal",transient:false,hint:"giv\
e this user a range in /etc/subuid and /etc/subgid that holds the image's ids, then run podman system migrate",any:["pot\
entially insufficient UIDs or GIDs",/\bnew[ug]idmap\b.{0,300}(?:not permitted|executable file not found|exit status)/]},
{code:"engine/internal",transient:false,hint:"Podman and Buildah need user namespaces, which this host or container forb\
ids: allow them, or run it privileged",any:["cannot clone: Operation not permitted","cannot re-exec process","unshare(CL\
ONE_NEWUSER)","user namespaces are not enabled"]},{code:"engine/internal",transient:false,hint:"install fuse-overlayfs a\
nd pass in /dev/fuse, or set STORAGE_DRIVER=vfs",any:[/'overlay' is not supported over \w/,"fuse: device not found"]},{code:"\
config/invalid",during:[null],hint:"check the build context's path, and name the Dockerfile with -f",any:["no Containerf\
ile or Dockerfile specified or found","cannot find Containerfile or Dockerfile","context must be a directory","no contex\
t directory and no Containerfile","the specified Containerfile or Dockerfile does not exist"]}];var REGISTRY_PHASES=["pull","push","export","boot","plan",null];var JUST_SENT="the registry does not find what it was ju\
st sent: build again; if that stays, push without attestations (provenance: false)";var registryAnswers=[{code:"registry\
/rate-limited",transient:true,hint:"the registry limits how fast requests may come: wait and build again, or push from f\
ewer jobs at once",any:["secondary rate limit",/(?:denied|\b403\b).{0,2000}?(?:rate limit|rate exceeded|too many requests|(?:been|being|was) throttled|requests per (?:minute|second))/i]},
{code:"registry/rate-limited",transient:true,any:["toomanyrequests","429 Too Many Requests","pull rate limit",/status(?: code)?:? 429/]},
{code:"registry/tls",any:[inOrder(/https:\/\/\S{1,300}\/v[12]\/.{0,600}/,/x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/)]},
{code:"registry/tls",generic:true,any:["x509: ","server gave HTTP response to HTTPS client",/tls: (?!use of closed|bad record MAC)/,
"HTTP request to an HTTPS server"]},{code:"registry/unavailable",transient:true,any:[/(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
/error parsing HTTP (?:5\d\d|408)/]},{code:"registry/unavailable",transient:true,hint:JUST_SENT,any:[/(?:failed to push \S{1,400}|\bmanifest blob unknown): .{0,600}(?:blob unknown|unknown blob)/]},
{code:"registry/unavailable",transient:true,during:["push"],hint:JUST_SENT,any:["blob unknown","unknown blob"]},{code:"r\
egistry/unavailable",hint:"the registry's token server failed: check the registry's status, then build again",any:[/fetch anonymous token: .{0,300}scope=repository%3Alibrary%2F\S{0,300} 401 /,
/fetch (?:oauth|anonymous) token: unexpected status.{0,600}?: 40[04] /]},{code:"registry/denied",hint:"the registry's st\
orage or quota is used up: delete old images, or have the limit raised",any:[inOrder(/(?:[Dd]enied: |DENIED|unknown: |\b(?:40[023]|412) ).{0,2000}?/,
/(?<![Dd]isk )[Qq]uota (?:exceeded|has been|limit|reached)|[Ss]torage (?:quota|limit)|exceed the configured upper limit|maximum (?:allowed )?number of (?:images|tags|repositories)/)]},
{code:"registry/denied",hint:"the registry does not accept attestations: push with provenance: false and sbom: false",any:[
"unknown manifest class",/(?:denied|invalid|unsupported|unknown)\b.{0,300}(?:vnd\.oci\.empty|vnd\.in-toto)/i]},{code:"re\
gistry/denied",hint:"repair or remove the credential helper that Docker's config.json names",any:["error getting credent\
ials","docker-credential-"]},{code:"registry/denied",hint:"the registry lets no push replace this tag: push under a new \
tag",any:[/(?:tag|repository) is immutable/i,"configured as immutable",/tag immutability|immutability settings/i]},{code:"\
registry/denied",hint:"a layer is too large for the registry or a proxy before it: split the layer, or have the upload l\
imit raised",any:[/\b413 (?:Request Entity|Payload|Content) Too Large/i,"error parsing HTTP 413",/status(?: code)?:? 413\b/]},
{code:"registry/denied",transient:null,hint:"the registry refused the stored login: if its status page shows no outage, \
log in again, or log out to pull a public image",any:[/failed to fetch oauth token: .{0,600}\b40[13]\b(?![./:-]\w)/]},{code:"\
registry/denied",hint:"the registry took the layers and refused the manifest: check the repository's limit on images, it\
s quota and its rules for tags, then this account's right to push",any:[/PUT request to \S{1,400}\/manifests\/\S{1,200} 403 Forbidden$/]},
{code:"registry/denied",hint:"no public image has this name: correct it, or log in if it is private; if you build it you\
rself, build it first or pass it as a named build context",any:["pull access denied"]},{code:"registry/denied",hint:"thi\
s login may not push there: on GitHub's registry, give the job packages: write, and give its repository write access in \
the package's settings",any:[/permission_denied: (?:write_package|create_package|installation not allowed)/,/installation not allowed to (?:Write|Create)/i]},
{code:"registry/denied",any:["push access denied","insufficient_scope","authorization failed","no basic auth credentials",
/(?:^|(?<!permission|access)[: ] ?)denied: /i,/unauthorized: /i,"authentication required","requested access to the resou\
rce is denied",/(?:status|request to ).{0,2000}?\b40[13]\b(?![./:-]\w)/,"error parsing HTTP 403"]},{code:"registry/not-f\
ound",hint:"the image is not published for this platform: choose a tag that is, or build for a platform that it has",any:[
"no matching manifest for","no match for platform in manifest","no image found in manifest list","no image found in imag\
e index"]},{code:"registry/not-found",hint:"create the repository in the registry before the first push, or correct its \
name",any:[/(?:failed to push |name unknown: The repository with name ).{0,600}(?:name unknown|does not exist in the registry)/]},
{code:"registry/not-found",any:["manifest unknown","name unknown",/manifest for \S{1,400} not found/,"error parsing HTTP\
 404","unknown blob","blob unknown to registry","not found in repository",/Error: image \S{1,300} not found/,"from remot\
e: not found",/(?:source metadata for|resolve reference|LLB definition:) .{1,800}: not found/,"does not match the specif\
ied platform",/(?:status|request to ).{0,2000}?404 Not Found/,/repository \S{1,300} not found/,/\b[\w-]{1,63}[.:][\w.-]{1,200}\/[\w./-]{1,200}[:@][\w.:@-]{1,200}: not found/]},
{code:"registry/denied",during:["pull","push"],any:[/(?<!permission )\b(?:denied|unauthorized|forbidden)$/i]},{code:"reg\
istry/denied",hint:"check the registry for an immutable tag, a quota, or a format that it lacks (provenance: false)",any:[
inOrder(/(?:status|request to ).{0,2000}?\b/,/400 Bad Request|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/),
"manifest invalid"]}];var registryNetworkErrors=[{code:"registry/unavailable",transient:true,hint:"the connection to the\
 registry broke: build again",any:[inOrder(/(?:failed to do request|httpReadSeeker|fetch (?:oauth|anonymous) token|(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v2\/).{0,2000}/,
/connection reset by peer|TLS handshake timeout|stream error: |http2: |broken pipe|closed network connection|: (?:unexpected )?EOF$/),
"blob upload unknown","blob upload invalid","cannot reuse body",/failed to push .{1,600}read\/write on closed pipe/]},{code:"\
registry/unavailable",any:["failed to do request",/failed to fetch (?:oauth|anonymous) token/,"httpReadSeeker",/(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,
"failed commit on ref","short read: expected","download failed after attempts",/(?:filesystem layer|image config|manifest) verification failed/,
"unable to decode token response","stopped after 10 redirects","error unmarshalling content","failed size validation","f\
ailed to read expected number of bytes",/(?:unknown|unexpected media) type text\/html/,/error (?:while )?pulling image/i]},
{code:"registry/unavailable",during:REGISTRY_PHASES,generic:true,any:[/(?:dial|read|write) (?:tcp|udp)/,"TLS handshake t\
imeout","Client.Timeout exceeded","connection reset by peer","stream error: ","http2: ",inOrder(/failed to (?:push|copy: |resolve source metadata|authorize).{0,1000}/,
/EOF|closed pipe|broken pipe|timeout|deadline exceeded|closed network connection/),/\b50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/i]},
{code:"registry/unavailable",during:["pull","push"],any:[/EOF$/,"deadline exceeded","i/o timeout"]},{code:"registry/unav\
ailable",during:["copy"],hint:"check the server that ADD downloads from, then build again",any:[/(?:Get|Head) "?https?:/,
"invalid response status"]},{code:"registry/not-found",during:["pull"],any:[/: not found$/]}];var NO_SPACE=/[Nn]o space left on device(?!: (?!unknown))/;var DAMAGED_BLOB=/unexpected digest sha256:\w{64} copied/;var UNREADABLE_CONFIG=[
/failed to read config content: .{0,60}unexpected EOF/,/failed to read config content: .{0,600}not found/,/failed to parse image config: unexpected end of JSON/,
/failed to resolve source metadata for \S{1,400}: unexpected EOF$/];var storageErrors=[{code:"engine/disk-full",during:[
null],generic:true,hint:"free space on the machine that runs the docker command, on the disk of the path that the messag\
e names",any:[inOrder(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|Service '))/,
/.{0,2000}(?:no space left on device|disk quota exceeded)/)]},{code:"engine/disk-full",prunable:true,any:[inStore(NO_SPACE),
inOrder(/\/var\/lib\/(?:docker|buildkit|containerd)\/(?!volumes\/).{1,2000}/,NO_SPACE),inOrder(/Error processing tar file.{1,2000}/,
NO_SPACE)]},{code:"engine/disk-full",any:[inOrder(/[Uu]ntar|ApplyLayer|processing tar file|register layer|from daemon|failed to copy/,
/.{1,2000}/,NO_SPACE),/thin pool has \d+ free/i,"There is not enough space on the disk. (0x70)"]},{code:"engine/disk-ful\
l",generic:true,any:[/(?:no space left on device|disk quota exceeded|not enough space on the disk)(?!: (?!unknown))/i]},
{code:"engine/internal",generic:true,hint:"check the disk under Docker's data root (dmesg), then restart Docker",any:["i\
nput/output error","read-only file system","structure needs cleaning","stale file handle"]},{code:"engine/internal",generic:true,
hint:"raise the limit on open files (LimitNOFILE, ulimit -n) of the daemon or builder, or run fewer builds at once",any:[
"too many open files"]},{code:"engine/internal",hint:"restart Docker, so that it reads its layers again: sudo systemctl \
restart docker",any:[/rename \S{1,400}\/layerdb\/tmp\/\S{1,400} \S{1,400}: file exists/]},{code:"engine/internal",prunable:true,
any:["failed to get state for index"]},{code:"engine/internal",any:["inconsistent graph state",/ref \S{1,200} locked/,/(?:mount|overlay2|remove).{0,400}device or resource busy/]},
{code:"engine/cache-corrupt",prunable:true,any:[inStore(/no such file or directory/),inStore(/too many levels of symbolic links/),
inStore(/blob not found/),/parent snapshot \S{1,200} does not exist/,"unlazy requires an applier","cache key: archive/ta\
r: invalid tar header"]},{code:"engine/cache-corrupt",any:[DAMAGED_BLOB,...UNREADABLE_CONFIG,"provided digest did not ma\
tch uploaded content",/failed to push \S{1,400}: short read: expected/]},{code:"engine/cache-corrupt",during:["pull"],any:[
/(?:^|: )hostname required$/]},{code:"engine/cache-corrupt",hint:"the legacy builder can lose a layer between two COPY s\
teps: build again, use BuildKit, or put RUN true between them",any:[/failed to export image: failed to create image: failed to get layer \S{1,80}: layer does not exist/]},
{code:"engine/cache-corrupt",any:[/snapshot (?:\S{0,200}:? )?(?:does not exist|not found)/,/content (?:digest \S{0,80}|sha256:\w{1,64}): not found/,
/lease \S{1,100} not found/,"layer does not exist",/failed to prepare .{0,400}does not exist: not found/,"invalid mutabl\
e ref",/failed to load cache: .{0,200}not found/,/(?:No such|unable to find) image:? "?sha256:/,"unknown parent image ID",
/failed to (?:prepare|mount) \S{1,300}.{0,2000}?no such file or directory/,/failed to prepare \S{1,80} as \S{1,80}: .{0,300}invalid argument/,
/readlink \S{1,300}overlay2\S{0,200}: invalid argument/,/failed to get (?:dead |deleted )?record /,"missing parent ","in\
valid not-modified ETag",/failed to (?:get|find) (?:layer|snapshot|parent).{0,300}not found/,"failed to get digest sha25\
6","file integrity checksum failed","missing descriptor handlers for lazy blobs","failed to get diff ID","failed to rest\
ore missing snapshot","no blobs for snapshot","unknown layer","could not verify layer data",/missing blob sha256/,"no bl\
ob set for cache record","failed to stat snapshot"]}];var signatures=[...policyErrors,...syntaxErrors,...launcherErrors,...optionErrors,...instructionErrors,...gitErrors,...connectionErrors,
...externalCacheErrors,...registryAnswers,...storageErrors,...registryNetworkErrors,...broadErrors,...internalErrors,...lastResorts];var BLAMES_ENGINE=["engine/cache-corrupt","engine/disk-full","engine/internal"];var IN_BUILDER=/\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//;
var RUNTIME=/OCI runtime |runc run failed|failed to create shim/i;function classify(error2,context){const{certain,phase=null,
instruction=""}=context;const words=ownWords(error2,instruction);const whole=error2.replace(/\s*\n\s*/g," ");const fromRuntime=RUNTIME.
test(words);for(const[rank,signature]of signatures.entries()){if(!applies(signature,context)||fromRuntime&&signature.code.
startsWith("registry/"))continue;const matched=wordsOf2(signature,BLAMES_ENGINE.includes(signature.code)?words:signature.
code.startsWith("registry/")?whole:error2);if(matched===null)continue;const code3=inPhase(signature.code,phase,error2);const inOtherPhase=signature.
transient?{transient:true,hint:"the fault is likely to pass: build again"}:{};const{hint,transient}=code3===signature.code?
signature:inOtherPhase;const inStore2=code3===signature.code&&phase!=="boot"||code3==="load/cache-corrupt";return{code:code3,
hint,transient,rank,matched,prunable:signature.prunable===true&&inStore2}}const code2=certain?inPhase("unknown",phase,error2):
"unknown";return code2==="unknown"?null:{code:code2,rank:signatures.length,matched:"",prunable:false}}function applies({
during,generic,cacheImport},context){const{certain,phase=null,importedCache=null}=context;if(during&&!during.includes(phase))
return false;if(cacheImport&&!(importedCache??cacheImport==="possible"))return false;return certain||!generic}function wordsOf2({
any},text4){const lower=text4.toLowerCase();const found=any.find(each=>typeof each==="string"?lower.includes(each.toLowerCase()):
each.test(text4));return typeof found==="string"?found:found?.exec(text4)?.[0]??null}function inPhase(code2,phase,error2){
if(code2==="config/unsupported"||code2==="engine/unavailable")return code2;const inBuilder2=IN_BUILDER.test(error2)||DAMAGED_BLOB.
test(error2);switch(phase){case"boot":return code2.startsWith("registry/")||code2==="engine/disk-full"?code2:"engine/una\
vailable";case"cache-import":return"cache/import-failed";case"cache-export":return inBuilder2&&code2.startsWith("engine/")?
code2:"cache/export-failed";case"write":return code2==="load/import-failed"?"engine/unavailable":code2;case"load":if(inBuilder2||
/^(?:config|cache)\//.test(code2)||error2.includes("httpReadSeeker"))return code2;if(code2==="engine/disk-full")return"l\
oad/disk-full";return code2==="engine/cache-corrupt"?"load/cache-corrupt":"load/import-failed";default:return code2}}var BUILT_IN="/dev/.buildkit_qemu_emulator";var FROM_QEMU=/^(?:qemu(?:-\w{1,20}(?:-static)?)?: |\S{0,100}QEMU internal SIG)/;
var CRASH=/uncaught target signal|QEMU internal SIG|Segmentation fault|Illegal instruction|\bSIG(?:SEGV|ILL)\b|execve: No such file|^Error while loading \//i;
var CRASH_CODES=[132,139];var FAMILIES=[/\/(?:amd64|x86_64|i?386)/i,/\/(?:arm|aarch64)/i];var HINT="the emulator may be \
at fault: install a current QEMU (docker/setup-qemu-action, or tonistiigi/binfmt), build on a runner with that CPU, or c\
ross-compile with FROM --platform=$BUILDPLATFORM";function showsQemu({command,step,output}){return command?.startsWith(BUILT_IN)===
true||[...output,...step?.output??[]].some(line2=>FROM_QEMU.test(line2))}function asEmulated(diagnosis,emulator){const{failure,
output}=diagnosis;if(failure.kind!=="run"||failure.reason==="exec-format")return diagnosis;const hasCrashed=CRASH_CODES.
includes(failure.runExitCode??0)||output.some(line2=>CRASH.test(line2));const emulated={...failure,message:`${failure.message}\
 under ${emulator}`};if(!hasCrashed||!diagnosis.lacksAdvice)return{...diagnosis,failure:emulated};return{...diagnosis,lacksAdvice:false,
failure:{...emulated,hint:HINT,transient:null}}}function needsEmulator(platform2,native){const familyOf=name=>FAMILIES.find(
family=>family.test(name))??name.split("/")[1];return platform2.includes("/")&&familyOf(native)!==familyOf(platform2)}var ERROR=/^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^\[?ERR_[A-Z_\d]{3,60}\b|^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/;
var COMPLAINT=/(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i;
var SUMMARY2=/\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b|^(?:\[ERROR\] )Command failed with exit code \d+: |^\W*(?:error:? )?(?:failed to (?:build|compile|install)(?: browsers| dependencies)?|build (?:error occurred|failed with (?:\d+ )?errors?))\W*$/i;
var ADVICE=/^\W{0,3}(?:please\b|(?:re-?)?run ["'`]|try (?:running|using|again|to)\b|if (?:you|this|the (?:problem|error|issue))\b|you (?:can|may|might|should|could)\b|make sure\b|(?:see|visit|check) (?:https?:|the |that |your )|for (?:more|further|details|help|troubleshooting)\b|to (?:fix|resolve|see|learn|debug|ignore|disable)\b|(?:learn|read) more\b|this (?:is (?:likely|probably|usually)|may|might|usually|can happen)\b|did you (?:mean|forget)\b|consider \w+ing\b)/i;
var DOWNLOAD_FAILED=/\b(?:fail(?:ed|ure)?|unable|could not|error) (?:to |while )?(?:download|fetch)|\bdownload(?:ing)?(?: of \S+)? fail/i;
var WARNING=/^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i;
var HARMLESS=/^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/;
var TEST_TITLE=/^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/;var TESTS_FAILED=/^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/;
var FRAME=/^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/;var PROGRESS=/^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/;
var AFTER_NETWORK_FAULT=/download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;var EXHAUSTION=[["run/exec-format",/exec format error|Invalid ELF image for this architecture|cannot execute binary file/i],
["run/disk-full",/no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
["run/out-of-memory",/out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|SIGKILL \(Forced quit\)|killed by signal 9\b|failed with exit code 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
["run/out-of-memory",/^Killed$|\d Killed {2}/]];var PASSING=[/\b(?:ESOCKETTIMEDOUT|ECONNRESET|ERR_SOCKET_TIMEOUT|ReadTimeoutError|UND_ERR_SOCKET|RemoteDisconnected)\b|socket hang up|connection reset|read timed out|TLS handshake timeout|stream error: stream ID|curl(?:: \(| error )(?:16|18|52|55|56|92)\b|(?:when receiving|sending) data (?:from|to) the peer|HTTP\/?2 (?:framing layer|stream \d+ was not closed)|RPC failed; (?:curl|result)|ConnectionClosed downloading|GnuTLS recv error|unexpected eof while reading|Remote host terminated the handshake|Connection broken: |due to network timeout|error decoding response body/i,
/\b50[0234]\W{0,3}(?:Internal Server Error|Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)|(?:returned (?:error:|code)|(?:status|response|HTTP)(?: code| error| status)?:?|, got|Unavailable -|Gateway -|\bGET \S{1,300} -) \(?(?:50[0234]|52[0-4]|429)\b|429\W{1,3}Too Many Requests|\b(?:E|ERR_PNPM_FETCH_)(?:50[0234]|429)\b|rate limit exceeded/i,
/Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely|Fail extracting tarball|end of response with \d+ bytes missing/i];
var UNREACHED=[/temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|')|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
/\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ConnectTimeoutError|UND_ERR_CONNECT_TIMEOUT)\b|trouble with your network connection/,
/(?:connection|connect|operation) timed out|network is unreachable|no route to host|i\/o timeout|curl(?:: \(| error )(?:6|7|28|35)\b|Failed to establish a new connection|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
/connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't|can't) connect to (?:\S{1,200}[.:]\w|(?:the )?server|remote host)/i,
/(?:ConnectionRefused|FailedToOpenSocket|Timeout) downloading|error sending request for url|Request failed after \d+ retries|Failed to (?:fetch|download) .{1,100} from Google Fonts|issue establishing a connection|Error when performing the request to|ERR_PNPM_META_FETCH_FAIL|Request to \S{1,300} timed out|Timeout awaiting '|Client network socket disconnected|Client\.Timeout exceeded/];
var OWN_SERVICE=/(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/;
var LASTING2=/\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)(?!.{0,300}rate limit)|alert protocol version|mirrorlist\.centos\b|invalid peer certificate|unable to get local issuer|self.signed certificate/i;
function exhaustionIn(text4){return EXHAUSTION.find(([,pattern])=>pattern.test(text4))?.[0]}function isOwnService(text4){
return OWN_SERVICE.test(text4)}function isNetworkFault(text4){const isFault=isPassing(text4)||UNREACHED.some(pattern=>pattern.
test(text4));return isFault&&!isOwnService(text4)&&!LASTING2.test(text4)}function isPassing(text4){return PASSING.some(pattern=>pattern.
test(text4))}function reasonOf(words,isTest){if(isTest)return(/assert|expect|want/i.test(words)?void 0:exhaustionIn(words))??
"run/exit";return exhaustionIn(words)??(isNetworkFault(words)?"run/network":"run/exit")}var buildTools=[{name:"make",errors:[/^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
/^(?<path>[^\s:]+):(?<line>\d+): \*\*\* /,/\bconfigure: error: (?!in [`'])/,/^ninja: (?:error|fatal): /],directory:/^(?:g?make(?:\[\d+\])?|ninja): (?:Entering|(?<leaves>Leaving)) directory [`'](?<directory>.+)'$/,
summaries:[/^g?make(?:\[\d+\])?: (?:\*\*\* \[|\[.*\(ignored\)$|Target \S+ not remade)/,/^\S+:\d+: recipe for target .* failed$/,
/^ninja: build stopped/,/^FAILED: \S/,/^configure: error: in /],epilogues:[/^g?make(?:\[\d+\])?: (?:Leaving directory|\*\*\* Waiting|\*\*\* Deleting)/,
/^See [`']config\.log' for more details/]},{name:"turbo",when:/run failed: command +exited|command finished with error: /,
margin:/^[\w@./-]{1,100}:[a-z][\w:-]{0,40}:(?: +|$)/,errors:[/^[×x] (?:[Mm]issing|Could not (?:resolve|find)|Found `pipeline`)/],
summaries:[/run failed: command +exited/,/command finished with error: /,/command \(.*\) .* exited \(\d+\)$/],epilogues:[
/^(?:Tasks|Cached|Time|Failed): +\S/]},{name:"next",when:/Next\.js \d|^> Build error occurred|next\/font`? ?:? error/,errors:[
/^Failed to fetch (?:font )?`.*` from Google Fonts/,/^You are using Node\.js .* For Next\.js/,/useSearchParams\(\) should be wrapped/,
/^> Couldn't find any `pages` or `app`/],summaries:[/^(?:\[?Error: )?(?:Failed to collect (?:page data|configuration) for|Turbopack build failed with|Export encountered (?:an error|errors))/,
/^Error occurred prerendering page/,/build worker exited with code: \d+ and signal: null/,/^`?@?next\/font`?:? error:$/]},
{name:"cmake",reports:"compiler",errors:[/^CMake Error: /],headings:[/^CMake Error (?:at (?<path>.+):(?<line>\d+)(?: \(\w+\))?|in .+):$/],
placeAfter:/^(?<path>\S+):(?<line>\d+) \(\w+\)$/,summaries:[/^-- Configuring incomplete/],epilogues:[/^See also ".*\.log"\.$/]},
{name:"maven",when:/BUILD FAILURE|\[Help \d\]|Failed to execute goal|COMPILATION ERROR/,margin:/^\[(?:ERROR|FATAL)\](?: +|$)/,
errors:[/^(?:Failed to execute goal|Plugin \S+ or one of its|Non-resolvable|Non-parseable|The goal you specified|No plugin found|Unknown lifecycle)/],
summaries:[/^Failed to execute goal .*(?:Compilation failure:?$|Command execution failed|Failed to run task|An Ant BuildException.*returned: )/,
/^\[INFO\] BUILD FAILURE/],epilogues:[/^(?:-> )?\[Help \d\]/,/^To see the full stack trace/,/^Re-run Maven using/,/^For more information about the errors/,
/^After correcting the problems/,/^mvn <\w+> -rf/,/^\[INFO\](?: -+| Total time.*| Finished at.*| Final Memory.*| .* \.{3,} .*)?$/,
/^(?:Please refer to|See) .*(?:test results|dump files)/]},{name:"gradle",headings:[/^\* What went wrong:$/],detail:/^.+(?:\n(?!\* ).+)*\n> /,
placeBefore:/^(?:Build|Settings) file '(?<path>[^']+)' line: (?<line>\d+)$/,summaries:[/^FAILURE: Build (?:failed|completed with)/,
/^BUILD FAILED(?: in \d|$)/,/^> Task \S+ FAILED$/,/^> (?:Compilation (?:failed|error)|Process '.*' finished with non-zero)/],
epilogues:[/^\* Try:$/,/^(?:> )?Run with --/,/^[>*] Get more help at/,/^\d+ actionable tasks?:/,/^Deprecated Gradle features were used/,
/^You can use '--warning-mode all'/]}];var NOTHING_TO_READ=/^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i;
var NOT_INSTALLED=/sh: .*: (?:command )?not found$/;var commands=[{name:"curl",reports:"download",errors:[/curl: \((?!23\))\d+\) /],
symptoms:[[NOTHING_TO_READ,/curl: \((?!23\))\d+\) /],[NOT_INSTALLED,/curl: \((?!23\))\d+\) /]],summaries:[/^(?:curl: )?\(23\) Fail/],
epilogues:[/^% Total +% Received/,/^Dload +Upload/,/^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],
epilogueBlocks:[[/^More details here: https?:\/\/curl/,/^how to fix it, please visit|the -k \(or --insecure\) option/]],
silent:{command:/\bcurl(?= )[^;&|]{0,300}? (?<flag>-[a-zA-RT-Z]*s[a-zA-RT-Z]*|--silent)\b[^;&|]{0,300}/,exitCodes:{6:"co\
uld not resolve host",7:"could not connect to the server",18:"a partial download",22:"the server answered with an HTTP e\
rror",28:"the operation timed out",56:"a network failure",60:"certificate verify failed"}}},{name:"wget",reports:"downlo\
ad",errors:[/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: /,/^wget: (?!note: )/,/^(?:Connecting to|Resolving) .*\.\.\. ?failed: /,/^ERROR: (?:cannot verify|no certificate subject|The certificate of|certificate common name)/,
/^Unable to establish SSL connection/],symptoms:[[NOTHING_TO_READ,/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: |^wget: (?!note: )|^ERROR: (?:cannot verify|The certificate of)|^Unable to establish SSL/]],
summaries:[/^Cannot write to .*\(Broken pipe\)/],epilogues:[/^To connect to \S+ insecurely/,/^Giving up\.$/],silent:{command:/\bwget(?= )[^;&|]{0,300}? (?<flag>-[a-zA-Z]*q[a-zA-Z]*|--quiet)\b[^;&|]{0,300}/,
exitCodes:{4:"a network failure",5:"certificate verify failed",8:"the server answered with an HTTP error"}}},{name:"tar",
errors:[/^(?:tar(?: \(child\))?|gzip|xz|bzip2): (?!Child returned|Error is not|Exiting with|Removing leading|Ignoring unknown|child process)/,
/^End-of-central-directory signature not found/],summaries:[/^tar(?: \(child\))?: (?:Child returned status|Error is not recoverable|Exiting with failure)/]},
{name:"git",errors:[/^fatal: (?!Could not read from remote|clone of|remote error:$|[Tt]he remote end hung up|early EOF|(?:fetch-pack: invalid )?index-pack)/,
/^error: (?:RPC failed|pathspec )/,/^Host key verification failed/,/Permission denied \(publickey/,/^ssh: /],summaries:[
/^fatal: (?:Could not read from remote|clone of)/,/^Failed to clone '/],epilogues:[/^Please make sure you have the correct access rights/,
/^and the repository exists\.$/]},{name:"shell",errors:[/^(?<path>[^\s:]+): (?:line )?(?<line>\d+): (?!warning)\S/,/^(?:\S*\/)?(?:ba|da|a|z)?sh: (?!warning|no job control|cannot set terminal)\S/,
/^(?:\/usr\/bin\/)?env: .*No such file/,/^\w+sum: WARNING: .* did NOT match/,/: error while loading shared libraries: |version [`']GLIBC\w*_[\d.]+' not found/,
/^(?:cp|mv|rm|ln|mkdir|rmdir|chmod|chown|touch|sed|cat|ls|cd|install|useradd|groupadd|adduser|addgroup|usermod): (?!warning)\S/],
reports:"exceptions",symptoms:[[/[Ss]yntax error|not found/,/\$'\\r'|: line \d+: .*: invalid option/]]}];var compilers=[{name:"javac",reports:"compiler",errors:[/^(?<path>\S+\.java):(?<line>\d+): error: /,/^(?<path>\S+\.java):\[(?<line>\d+),(?<column>\d+)\] /,
/^error: (?:release version \d+ not supported|invalid (?:source|target) release|(?:Source|Target) option)/],summaries:[/^COMPILATION ERROR/,
/^\d+ errors?$/]},{name:"gcc",reports:"compiler",errors:[/^(?<path>[^\s:]+):(?<line>\d+):(?:(?<column>\d+):)? (?:fatal error|[Ee]rror|internal compiler error): /,
/^[\w+.-]{0,40}(?:cc|\+\+|clang|cc1|cc1plus)(?:-[\d.]+)?: (?:fatal |internal compiler )?error(?::| trying) (?!linker command failed)/],
summaries:[/^compilation terminated\.$/,/^(?:\d+ warnings? and )?\d+ errors? generated\.$/,/^cc1\w*: (?:all|some) warnings being treated as errors/,
/^fatal error: too many errors emitted/],epilogues:[/^Please submit a full bug report/,/^with preprocessed source if appropriate/,
/^See <\S+> for instructions/]},{name:"ld",reports:"compiler",errors:[/: (?:undefined reference to|multiple definition of) [`'‘]/,
/\bld(?:\.\w+)?: (?:cannot find|error: |unrecognized option|final link failed)/],summaries:[/^collect2: (?:error: )?ld returned/,
/: error: linker command failed/]},{name:"go",reports:"compiler",errors:[/^(?<path>[^\s:]+(?<!_test)\.go):(?<line>\d+):(?:(?<column>\d+):)? (?!too many errors|warning)/,
/^(?:vet: )?(?<path>[^\s:]+\.go):(?<line>\d+):(?<column>\d+): (?!too many errors)/,/^go(?: get| build| install| mod \w+)?(?: \S+)?: (?!warning|error loading module|module \S+ is deprecated|to add|writing stat)(?:.*: \S|.*\b(?:cannot|not|no|missing|needed|requires go|inconsistent|unknown|invalid|outside)\b)/,
/^(?:can't load package: )?(?:package|imports|build) \S+(?::| is not in) (?!exit status)/,/^no required module provides package /,
/^(?:verifying )?[\w.-]+\/\S+@v\S+: \S/],epilogues:[/^go: (?:downloading|finding|extracting) \S+ \S+$/,/^\S+ \(download\)$/],
headings:[/^go: errors parsing go\.mod:$/],summaries:[/^package \S+: exit status \d+$/,/^go: error loading module requirements/,
/\.go:[\d:]+ too many errors$/,/^(?:\S+ )?exit status \d+$/]},{name:"rustc",reports:"compiler",errors:[/^error\[E\d+\]: /],
placeAfter:/^--> (?<path>\S+):(?<line>\d+):(?<column>\d+)$/,summaries:[/^error: aborting due to/],epilogues:[/^Some errors (?:have detailed explanations|occurred):/,
/^For more information about (?:this|an) error/]},{name:"tsc",reports:"compiler",errors:[/^(?:\S+ ){0,3}?(?<path>[^\s(]\S*)\((?<line>\d+),(?<column>\d+)\): error TS\d+/,
/^(?:\S+ ){0,3}?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+) - error (?:TS|NG)\d+/,/^(?:error )?TS\d{4,5}: /,/^Type error: /],
placeBefore:/^(?:ERROR in )?(?<path>[^\s:]+\.[cm]?[jt]sx?):(?<line>\d+):(?<column>\d+)$/,summaries:[/^Found \d+ errors?\b/,
/^Failed to compile\.$/]},{name:"dotnet",reports:"compiler",errors:[/^(?<path>[^\s(][^(]*)\((?<line>\d+),(?<column>\d+)[\d,]*\): error [A-Z]*\d*:/,
/(?:^| : )error [A-Z]{2,8}\d{3,5}: /],summaries:[/^Build FAILED\.$/,/^Failed to restore \S+ \(in /,/^The build failed\. Fix the build errors/],
epilogues:[/^\d+ (?:Warning|Error)\(s\)$/,/^Time Elapsed \d/]},{name:"esbuild",reports:"compiler",errors:[/^[✘X] \[ERROR\] /,
/^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+): ERROR: /,/^Module not found: /,/Rollup failed to resolve import/],headings:[
/^Module (?:build|parse) failed.*:$/],placeAfter:/^(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+):$/,summaries:[/^error during build:$/,
/(?:Build|Transform) failed (?:with \d+ errors?|in \d|because of webpack)/,/^webpack \S+ compiled with \d+ error/]},{name:"\
eslint",reports:"compiler",errors:[/^(?<line>\d+):(?<column>\d+) +(?:error|Error:) /],placeBefore:/^(?<path>\.?\/\S+\.\w+)$/,
summaries:[/^✖ \d+ problems? \(/],epilogues:[/potentially fixable with the `--fix` option/]}];var languagePackages=[{name:"npm",when:/\b(?:npm|gyp) (?:ERR!|error|notice|WARN|warn)|npm audit|^ERROR: npm v/,margin:/^(?:(?:npm|(?:node-pre-)?gyp) (?:ERR!|error)(?: +|$))+(?:stack )?/,
errors:[/^(?:The )?`npm ci`|^cipm can only/,/\bspawn \w+ ENOENT$/,/^(?:engine|notsup) (?:Not compatible|Unsupported platform)/,
/^notarget No (?:matching|compatible) version/,/^ERESOLVE /,/^[Mm]issing script: /,/^(?:\w+ )?request to \S+ failed, reason/,
/^40[134] +(?:40\d )?(?:Not [Ff]ound|Forbidden|Unauthorized|'\S+' is not in)/,/^(?:enoent |Error: )?E[A-Z]{4,12}: /,/^Error: (?:Could not find any Python|Can't find Python|not found: )/,
/^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)\b(?!.*scanned)/],refine:(texts,index)=>/^\d+ .*vulnerabilit/.test(texts[index]??
"")&&!texts.includes("# npm audit report")?null:index,directory:/^npm (?:ERR!|error) path (?<directory>\/\S+)$/,summaries:[
/^(?:code|errno) \S+$/,/^[Cc]ommand (?:failed|sh -c |git |\S+\/git )/,/^(?:enoent )?Error while executing:$/,/^error rolling back/,
/^\S+\/git (?:ls-remote|clone)/,/^exited with error code/,/^Exit status \d+$/,/^\S+@\S+ [\w:.-]+: `/,/^Failed at the \S+ .*script/,
/^Lifecycle script `/,/^Test failed\. +See above/,/^(?:build|configure|install|rebuild) error$/,/^Error: `\S+` failed with exit code/,
/^Error: Failed to execute '/,/^Failed to execute '/,/^Build failed(?: with error code: \d+)?$/,/^`(?:sh|\S+) "-c" /,/^engine Unsupported engine$/,
/^weird error/],epilogues:[/^npm (?:notice|info|verb|timing|http|sill)\b/,/^(?:node-pre-)?gyp (?:info|verb|http)\b/,/^(?:Linux|System|argv|command|cwd|path|dest|syscall|workspace|location|signal|\$npm_\w+) \S/,
/^(?:node|npm|node-gyp|node-pre-gyp) +(?:-v )?v?\d/,/^not ok\b/,/^A complete log of this run/,/^\/\S+(?:debug(?:-\d+)?\.log|-report\.txt)$/,
/^For a full report see/,/^Additional logging details/,/^Please include the following file/,/^This is probably not a problem with npm/,
/^If you need help, you may report/,/This is an error with npm itself/,/^<https?:\S+>$/,/^network (?:This is|In most cases|If you are|and is related|'proxy' config)|^network$/,
/^enoent(?: This is| and is|$)/,/^404(?: Note that| tarball| You should bug| It was specified|$)/,/^notarget (?:In most cases|a package version|This is most)|^notarget$/],
epilogueBlocks:[[/^(?:Make sure you have the latest version of node|This is most likely a problem with the)/,/^There is likely additional logging/],
[/^Clean install a project$/,/^Run "npm help ci"/]]},{name:"pnpm",when:/ERR_PNPM_|^\[?ELIFECYCLE\b/,margin:/^[\w@./-]+ (?:build|test|lint|prepare|(?:pre|post)?install): +/,
errors:[/^\[?ERR_PNPM_(?!RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL)\w+\]?\s/,/^\[?ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\]?\s+Command "/],
headings:[/^Error: ERR_PNPM_\w+$/],detail:/^.*\n╰─▶/,summaries:[/^\[?ELIFECYCLE\b/,/^\[?ERR_PNPM_RECURSIVE_(?:RUN_FIRST_FAIL|EXEC_FIRST_FAIL\]?\s+Command failed)/,
/^Exit status \d+$/]},{name:"bun",when:/^bun (?:install|add) v\d|^Bun v\d|^error: script "/,errors:[/^error: (?:lockfile had changes|\w+ downloading (?:tarball|package manifest)|GET \S+ - \d{3}|No version matching|Workspace (?:dependency|not found)|Fail extracting|Integrity check failed|Script not found|Could not resolve: )/],
summaries:[/^error: (?:\w+ )?script (?:from )?".*" exited with/,/^error: \S+ failed to resolve$/,/^Failed to install \d+ packages?/],
epilogues:[/^Bun v\d\S* \(/]},{name:"yarn",when:/^yarn \w+ v\d|^info Visit https:|YN\d{4}|^\$ yarn /,errors:[/^error (?!Command failed|Found incompatible|\S+: Command failed|TS\d| )\S/,
/^Usage Error: /,/YN00(?:01|09|16|18|28|35|41|82): /],summaries:[/^error (?:\S+: )?Command failed(?! with signal)/,/^error Found incompatible module/,
/^Exit code: \d+$/,/YN0000: .*Failed with errors/],epilogues:[/^info (?:Visit https|If you think this is a bug)/,/^\$ yarn \w+ \[/]},
{name:"pip",margin:/^\[pipenv\.exceptions\.\w+\]: */,errors:[/^(?:ERROR: )?(?:Could not find (?:a version that satisfies|any downloads)|Could not open requirements|Could not install packages|Cannot (?:un)?install|Invalid requirement|Double requirement|THESE PACKAGES DO NOT MATCH|Directory \S+ is not installable)/,
/^(?:ERROR: )?(?:Package )?\S+ requires (?:a different )?Python\b/,/^error: (?:externally-managed-environment|can't find Rust compiler|invalid command)/,
/^error in \S+ setup command: /,/^error: command '\S+' failed: No such file/,/^unable to execute '?[\w.+-]+'?: No such file/],
symptoms:[[/Could not find (?:a version|any downloads)/,/Retrying \(Retry\(total=0|^Could not fetch URL|^Cannot fetch index base URL/]],
summaries:[/^(?:ERROR: )?(?:No matching distribution found|No distributions at all|Command errored out|Command .{0,400}(?:failed with error code|setuptools, tokenize)|Failed building wheel|Failed to build|Could not build wheels|Failed cleaning build dir|ResolutionImpossible|Exception:$|ERROR: Failed to build)/,
/^error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed-wheel-build|command '\S+' failed with exit|Setup script exited with error: command)/,
/^× .*(?:did not run successfully|Encountered error while|Failed to build)/,/finished with status 'error'$/,/^(?:│ )?exit code: \d+$/,
/^(?:ERROR: )?Complete output /,/^╰─> (?:\[\d+ lines of output\]|See above)/],epilogues:[/^(?:WARNING: )?You are using pip version/,
/^You should consider upgrading via/,/^\[notice\] /,/^Using legacy '?setup\.py install/,/^\[end of output\]$/,/^-{40}$/,
/^Cleaning up\.\.\.$/,/^Storing (?:debug|complete) log/,/^note: This (?:error originates from a subprocess|is an issue with the package)/,
/^hint: See above for/,/^WARNING: Running pip as the 'root' user/,/(?:InsecurePlatform|SNIMissing)Warning/]},{name:"uv",
errors:[/^(?:error: )?The lockfile at `/,/^(?:cause:|Caused by:|[╰├]─▶) (?!.*(?:build backend returned an error|Call to `))\S/],
when:/uv\.lock|^(?:cause:|[╰├]─▶) |^error: (?:Failed to|Request failed)|^Using C?Python /,reports:"exceptions",summaries:[
/build backend returned an error|─▶ Call to `/]},{name:"poetry",errors:[/^pyproject\.toml changed significantly/,/The current project could not be installed/,
/version solving failed\.$/,/^(?:The currently activated|Current) Python version .* is not (?:supported|allowed)/,/^The (?:option "--[\w-]+" does not exist|Poetry configuration is invalid)/],
summaries:[/^(?:PoetryException|EnvCommandError|ChefBuildError)$/,/^The following error occurred when trying to handle/],
epilogues:[/^Note: This error originates from the build backend/,/^If you (?:do not want to install the current|want to use Poetry only|did intend to install)/]},
{name:"conda",when:/^(?:Conda\w+Error|PackagesNotFoundError|ResolvePackageNotFound|LibMambaUnsatisfiableError)\b|\blibmamba /,
errors:[/^(?:Conda\w*Error|PackagesNotFoundError|UnsatisfiableError): (?!Pip failed)/,/^(?:- nothing provides|[└├]─ .*does not exist) /,
/\blibmamba Download error/],summaries:[/^CondaEnvException: Pip failed/,/^critical +libmamba Could not solve/,/^Could not solve for environment specs/],
epilogues:[/^An HTTP error occurred when trying/,/^HTTP errors are often intermittent/]},{name:"cargo",when:/^(?:Compiling \S+ v\d|Updating (?:.* index|git repository)|error: (?:rustc \d|could not compile|failed to (?:get|load|parse|download|select|compile)))|Cargo\.(?:lock|toml)/,
reports:"exceptions",errors:[/^error: (?:rustc \S+ is not supported|package `.*` cannot be built|.*lock file .*--(?:locked|frozen)|failed to select a version|no matching package|linker `\S+` not found)/,
/^thread '.*' (?:\(\d+\) )?panicked at '/],headings:[/^Caused by:$/,/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/],
summaries:[/^[Cc]ould not compile `/,/^error: (?:[Cc]ould not compile|build failed|failed to compile|failed to run custom build command)/,
/^process didn't exit successfully/,/^build failed$/,/^No such file or directory \(os error 2\)$/],epilogues:[/^To learn more, run the command again/,
/^warning: build failed, waiting/,/^note: run with `RUST_BACKTRACE/]},{name:"gem",errors:[/^\S+ requires (?:Ruby|RubyGems|ruby|rubygems) version/,
/^You have to install development tools first/,/^ERROR: +Could not find a valid gem .*repository$/],headings:[/^ERROR: +(?:Error installing \S+|Could not find a valid gem .*here is why):$/,
/^ERROR: +While executing gem/],detail:/^The last version of.*\n.* requires /,summaries:[/Failed to build gem native extension/,
/^\*\*\* extconf\.rb failed/,/^(?:extconf|make|rake) failed(?:, exit code|No such)/],epilogues:[/^Gem files will remain installed/,
/^Results logged to/,/^(?:for )?inspection\.$/,/^To see why this extension failed/,/\/(?:mkmf\.log|gem_make\.out)$/],epilogueBlocks:[
[/^Could not create Makefile due to some reason/,/^--ruby=/]]},{name:"bundler",errors:[/^Your Ruby version is \S+ but your Gemfile/,
/^You are trying to install in deployment mode|but the lockfile can't be updated because|^Your bundle (?:only supports platforms|is locked to)/,
/^(?:Bundler could not find compatible versions|Could not find (?:gem '|compatible versions|\S+ in (?:any of the sources|locally installed))|Could not fetch specs from|You must use Bundler \d)/],
summaries:[/^An error occurred while installing \S+ \(/],epilogues:[/^Make sure that `gem install/,/^If there aren't any reports for this error/,
/^(?:cannot )?continue\.$/,/(?:^|succeeds )(?:before )?bundling\.$/,/^To (?:update to the latest version installed|install the missing version)/]},
{name:"composer",errors:[/^- .*(?:is missing from your system|does not satisfy that requirement|could not be found|conflicts? with|does not match|no matching package found)/,
/^Composer could not find a composer\.json/],headings:[/^In \S+ line \d+:$/,/^\[[\w\\]*(?:Exception|Error)\]$/],summaries:[
/^Script .* returned with error code/,/^Your (?:requirements could not be resolved|lock file does not contain a compatible)/],
epilogues:[/^(?:install|update|require|create-project) \[-/,/^You can also run `php --ini`/,/^Alternatively, you can run Composer with/,
/^To enable extensions, verify/,/^- \/\S+\.ini$/]}];var JAVASCRIPT_FRAME=/^at (?:[^(]* \()?(?:file:\/\/)?(?<path>[^\s:()]+):(?<line>\d+):(?<column>\d+)\)?$/;var JAVA_FRAME=/^at (?!(?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache|gradle)|junit|javax?|jdk|sun)\.)\S+\((?<path>\w+\.(?:java|kt)):(?<line>\d+)\)$/;
var runtimes=[{name:"python",reports:"exceptions",when:/^File ".*", line \d+/,errors:[/^(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|NotFound|Conflict|Interrupt)(?::|$)/,
/^(?:[a-z_]\w*\.)+(?:[A-Z]\w+|error|gaierror|timeout): /],placeBefore:/^File "(?<path>[^"<]+)", line (?<line>\d+)/,summaries:[
/CalledProcessError(?:: Command |$)/,/DistutilsError: (?:Setup script exited with \d|Command )/,/^Traceback \(most recent call last\):$/,
/^During handling of the above exception/,/^The above exception was the direct cause/]},{name:"ruby",reports:"exceptions",
when:/:\d+:in [`']|^rake aborted!$/,errors:[/^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': /],headings:[/^(?:rake|rails) aborted!$/],
placeAfter:/^(?:from )?(?<path>[^\s:]+):(?<line>\d+):in /,epilogues:[/^Tasks: TOP/,/^\(See full trace by running task/]},
{name:"php",reports:"exceptions",errors:[/^(?:PHP )?(?:Fatal|Parse) error: .* in (?<path>\S+?)(?::| on line )(?<line>\d+)$/,
/^Could not open input file: /]},{name:"node",reports:"exceptions",when:/^at .*(?::\d+\)?|\(<anonymous>\))$|^Node\.js v\d|^FATAL ERROR: /,
errors:[/^(?:Uncaught |\[)?(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: (?!Command failed|.*exit(?:ed with)? code:? \d+$)/,
/^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/,/^FATAL ERROR: /],detail:/^.*(?:fetch failed|when performing the request)(?:\n.*){0,30}?\n\[?cause\]?: (?!TypeError: fetch failed)/,
placeAfter:JAVASCRIPT_FRAME,placeBefore:/^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,summaries:[/^Error: Command failed/,
/^throw (?:er|err|e|error);/],epilogues:[/^Node\.js v\d+\.\d+\.\d+$/]}];var systemPackages=[{name:"apt",errors:[/^E: (?!Sub-process \S+dpkg returned)/,/(?:\.\.\. |\] | 0)E: /,/^Do you want to continue.*Abort\.$/,
/^dpkg(?:-deb)?: error(?::| processing archive) (?!.*:$)/],headings:[/^dpkg: error processing archive .*:$/,/^dpkg: dependency problems prevent configuration/],
summaries:[/^E: Sub-process \S+dpkg returned/,/^dpkg: error processing (?:package )?\S+ \(--\w+\):$/,/subprocess .*returned error exit status/,
/^Errors were encountered while processing:$/,/^dependency problems - leaving unconfigured/],symptoms:[[/^E: (?:Unable to locate package|Package \S+ has no installation candidate|Some index files|Couldn't find)/,
/^[WE]: Failed to fetch/],[/^E: The repository .* (?:is not|is no longer) signed/,/^W: (?:GPG error|OpenPGP signature verification failed)/],
[/^E: The repository .* Release file/,/^(?:50[234]|429) |^(?:Could not (?:connect|resolve)|Temporary failure|Connection failed|Certificate verification failed)/],
[/^E: (?:Unable to correct problems|Unmet dependencies|Broken packages)/,/^\S+ ?: (?:Pre)?(?:Depends|Conflicts|Breaks): /]]},
{name:"apk",errors:[/^ERROR: (?:https?:\S+|[\w.+-]+-r\d+): /,/^\S+ \((?:no such package|missing)\):$/,/^breaks: world\[/],
headings:[/^ERROR: (?:unable to select packages|unsatisfiable constraints):$/],summaries:[/^\d+ errors?; \d+ /,/^\d+ unavailable, \d+ stale;/],
symptoms:[[/\((?:no such package|missing)\):$/,/^(?:WARNING|ERROR): .*https?:\S+ (?!No such file)/]]},{name:"dnf",errors:[
/^Error: (?:Unable to find a match|Failed to download metadata|Error downloading packages|GPG check FAILED|Nothing to do|Package: )/,
/^(?:Error: )?Cannot (?:find a valid baseurl|retrieve (?:metalink|repository metadata))/,/^failure: repodata\S+ from /,/^- nothing provides /,
/^(?:Public key for \S+ is not installed|Operation aborted\.|Exiting on user [Cc]ommand)/],symptoms:[[/^(?:Error: (?:Failed to download|Error downloading)|(?:Error: )?Cannot (?:find a valid|retrieve)|failure: )/,
/^- (?:Curl error|Status code)|^\[MIRROR\] |^14: |\[Errno \d+\] (?:HTTP|curl|PYCURL|Timeout)/],[/^Error: Nothing to do/,
/^No package \S+ available|^Cannot open:? /]],epilogueBlocks:[[/^One of the configured repositories failed/,/skip_if_unavailable=true$/]],
epilogues:[/^\(try to add '--(?:skip-broken|allowerasing)/,/^You could try (?:using --skip-broken|running: rpm)/]}];var testRunners=[{name:"pytest",reports:"tests",when:/^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
errors:[/^E {3}/,/^(?:FAILED|ERROR) \S+\.py(?:::| - )/],detail:/^E +File ".*(?:\n.*){0,3}?\nE {3}\w+Error/,refine:(texts,index)=>texts[index-
1]?.startsWith("E   ")&&texts[index]?.startsWith("E")?null:index,placeAfter:/^(?<path>\S+\.py):(?<line>\d+): \w+$/,placeBefore:/^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,
summaries:[/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/,/^!+ (?:Interrupted|stopping after)/],epilogues:[/^=+ short test summary info =+$/]},
{name:"jest",reports:"tests",when:/^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,errors:[/^● (?!Console$|Deprecation|Validation Warning)/,
/^Jest: .* threshold .* not met/],detail:/^●.*\n\n?(?!expect\()./,placeAfter:JAVASCRIPT_FRAME,summaries:[/^Tests: +\d+ /],
epilogues:[/^(?:Test Suites|Snapshots|Time): +\d/,/^Ran all test suites/,/^-+(?:\|-+){5}$/,/^[^|]+(?:\|[^|]+){4}\|/]},{name:"\
vitest",reports:"tests",when:/^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,headings:[/^FAIL +(?<test>\S.* > .+)/,
/^FAIL +\S/,/^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],placeAfter:/^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,
summaries:[/^Tests +(?:\d+ |no tests)/],epilogues:[/^(?:Test Files|Start at|Duration) +\d/,/^⎯+\[\d+\/\d+\]⎯$/]},{name:"\
mocha",reports:"tests",when:/^\d+ failing$/,errors:[/^\d+\) /],refine:mochaMessage,placeAfter:JAVASCRIPT_FRAME},{name:"g\
o-test",reports:"tests",errors:[/^--- FAIL: /],refine:goTestMessage,placeAfter:/^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,
summaries:[/^FAIL\t/],epilogues:[/^FAIL$/]},{name:"cargo-test",reports:"tests",when:/^test result: FAILED|^test \S+ \.\.\. FAILED$/,
errors:[/^thread '.*' (?:\(\d+\) )?panicked at '/,/^note: test did not panic as expected/],headings:[/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/,
/^---- \S+ stdout ----$/],refine:(texts,index)=>texts.slice(index+1,index+30).find(text4=>/^(?:----|thread) /.test(text4))?.
startsWith("thread")&&!/^thread /.test(texts[index-1]??"")?null:index,summaries:[/^test result: FAILED/,/^error: (?:test|doctest|\d+ targets?) failed/]},
{name:"junit",reports:"tests",when:/<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,
headings:[/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/,/^\d+\) \S+\([\w.$]+\)$/,/^[^>\s].* > .* FAILED$/],placeAfter:JAVA_FRAME,
summaries:[/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/,/^FAILURES!!!$/,/^\d+ tests? completed, \d+ failed/,/There (?:are test failures|were failing tests)/]},
{name:"rspec",reports:"tests",when:/^\d+ examples?, \d+ failures?|^Failure\/Error:/,errors:[/^Failure\/Error: /],headings:[
/^Failure\/Error:$/],detail:/^.*\n\n?[A-Z][\w:]+:\n./,placeAfter:/^# (?<path>[^\s:]+):(?<line>\d+)/,summaries:[/^\d+ examples?, \d+ failures?/,
/^rspec \S+ # /],epilogues:[/^Finished in [\d.]+ /,/^Failed examples:$/,/^Randomized with seed/]},{name:"minitest",reports:"\
tests",when:/^\d+ (?:runs|tests), \d+ assertions, /,headings:[/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/,/^[\w:]+#test.*:$/],
placeAfter:/^(?<path>[^\s:]+):(?<line>\d+):in /,summaries:[/^\d+ (?:runs|tests), \d+ assertions, /]},{name:"phpunit",reports:"\
tests",when:/^There (?:was 1|were \d+) (?:failure|error)s?:$/,headings:[/^\d+\) [\w\\]+::\w+/],placeAfter:/^(?<path>\S+\.php):(?<line>\d+)$/,
summaries:[/^Tests: \d+, Assertions: /]}];function indexAfter(texts,index,lines,pattern){const offset=texts.slice(index+
1,index+1+lines).findIndex(text4=>pattern.test(text4));return offset===-1?null:index+1+offset}function mochaMessage(texts,index){
const name=indexAfter(texts,index-1,6,/:$/);const inReport=texts.findIndex(text4=>/^\d+ failing$/.test(text4))<index&&name!==
null;return inReport?indexAfter(texts,name,2,/./)??index:null}var GO_MESSAGE=/^[\w.-]+\.go:\d+:/;var GO_SEARCH_LINES=300;
function goTestMessage(texts,index){const name=texts[index]?.split(" ")[2];let message=index;for(let at=index+1;at<Math.
min(texts.length,index+GO_SEARCH_LINES);at++){const text4=texts[at]??"";if(text4.startsWith("panic: "))return at;if(message===
index&&text4.startsWith(`--- FAIL: ${name}/`))return null;if(GO_MESSAGE.test(text4))message=at;else if(/^(?:--- |=== |FAIL|ok\s)/.
test(text4)&&!text4.includes(` ${name}/`))break}for(let at=index-1,last=index;message===index&&at>=Math.max(0,index-GO_SEARCH_LINES);at--){
const text4=texts[at]??"";if(last===index&&GO_MESSAGE.test(text4))last=at;if(!text4.startsWith("=== "))continue;if(text4.
endsWith(` ${name}`))message=last;last=index}return texts[message]?.endsWith(":")?indexAfter(texts,message,6,/^Error:\s/)??
message:message}var tools=[...testRunners,...compilers,...systemPackages,...languagePackages,...buildTools,...runtimes,...commands];var RANK={none:0,complaint:1,error:2,known:3,exhaustion:4};var MATCHED_LENGTH=400;var DETAIL_LINES=40;var matches=(patterns,words)=>patterns?.
some(pattern=>pattern.test(words))??false;function readLines(output){const starts=output.map(({text:text4})=>text4.trim().
slice(0,MATCHED_LENGTH));const present=tools.filter(({when})=>!when||starts.some(start2=>when.test(start2)));const lines=output.
map((line2,index)=>{const start2=starts[index]??"";const words=present.reduce((rest,{margin})=>margin?rest.replace(margin,
""):rest,start2);const marked=/\b(?:ERR|error)/i.test(start2.slice(0,start2.length-words.length));return{...line2,index,
words,heading:index,rank:RANK.none,tool:null,...roleOf(words,marked,present)}});for(const line2 of lines){const isSource=line2.
role==="error"&&!line2.tool&&/^~*\^[~^]*$/.test(lines[line2.index+1]?.words??"");if(isSource)Object.assign(line2,{role:"\
frame",rank:RANK.none})}for(const tool of present)markEpilogueBlocks(lines,tool);followHeadings(lines,present);refineErrors(
lines);markAdvice(lines);for(const line2 of lines){if(line2.role!=="error"&&line2.role!=="summary")continue;if(line2.tool?.
reports==="tests"||TEST_TITLE.test(line2.words))continue;if(exhaustionIn(line2.text.trim()))Object.assign(line2,{role:"e\
rror",rank:RANK.exhaustion})}return{lines,present}}function roleOf(words,marked,present){if(words==="")return{role:"blan\
k"};for(const tool2 of present){if(matches(tool2.epilogues,words))return{role:"epilogue",tool:tool2};if(matches(tool2.summaries,
words))return{role:"summary",tool:tool2}}const tool=present.find(({errors})=>matches(errors,words));if(tool)return{role:"\
error",rank:RANK.known,tool};if(FRAME.test(words))return{role:"frame"};if(HARMLESS.test(words))return{role:PROGRESS.test(
words)?"progress":"other"};if(SUMMARY2.test(words)&&!isNetworkFault(words))return{role:"summary"};const isError=ERROR.test(
words);if(WARNING.test(words)&&!(isError&&!/retry|again|attempt|warning/i.test(words)))return{role:"warning"};if(isError)
return{role:"error",rank:RANK.error};if(COMPLAINT.test(words)||exhaustionIn(words)||isNetworkFault(words)){return{role:"\
error",rank:marked?RANK.error:RANK.complaint}}if(marked&&/[a-z]/i.test(words))return{role:"error",rank:RANK.complaint};return{
role:PROGRESS.test(words)?"progress":"other"}}var REACH_OF_ADVICE=12;function markAdvice(lines){let lastError=Number.NEGATIVE_INFINITY;
for(const line2 of lines.filter(({role})=>role==="error")){const isAdvice=line2.rank===RANK.complaint&&line2.number-lastError<=
REACH_OF_ADVICE&&ADVICE.test(line2.words);if(isAdvice)Object.assign(line2,{role:"warning",rank:RANK.none});else lastError=
line2.number}}var MAX_BLOCK_LINES=150;function markEpilogueBlocks(lines,tool){for(const[from,to]of tool.epilogueBlocks??
[]){let start2=-1;for(const{index,words}of lines){if(from.test(words))start2=index;if(start2===-1||index-start2>MAX_BLOCK_LINES||
!to.test(words))continue;for(const line2 of lines.slice(start2,index+1))Object.assign(line2,{role:"epilogue",rank:RANK.none,
tool});start2=-1}}}var BARE_HEADING=/^(?:\S+ ){0,2}\S+:$/;function followHeadings(lines,present){let open3=null;for(const line2 of lines){
if(line2.role==="blank")continue;const tool=present.find(({headings})=>matches(headings,line2.words));if(tool||!line2.tool&&
line2.role==="error"&&BARE_HEADING.test(line2.words)){open3=Object.assign(line2,{role:"summary",rank:RANK.none,tool:tool??
null});continue}const isException=line2.role==="error"&&line2.tool?.reports==="exceptions";const isKnown=line2.tool!==null&&
open3?.tool?.reports!=="tests"&&!(isException&&open3?.tool);if(open3&&line2.number-open3.number<=3&&!isKnown&&line2.role!==
"epilogue"){Object.assign(line2,{role:"error",rank:open3.tool?RANK.known:RANK.error,tool:open3.tool})}if(open3&&line2.tool===
open3.tool)line2.heading=open3.index;open3=null}}function refineErrors(lines){const texts=lines.map(({words})=>words);const refined=new Set;
for(const line2 of lines.filter(({role,tool})=>role==="error"&&(tool?.refine||tool?.detail))){const{tool,heading}=line2;
if(refined.has(line2))continue;const[detail]=tool?.detail?.exec(texts.slice(line2.index,line2.index+DETAIL_LINES).join("\
\n"))??[];const index=detail||!tool?.refine?line2.index+(detail?.match(/\n/g)?.length??0):tool.refine(texts,line2.index);
if(index===line2.index)continue;Object.assign(line2,{role:"other",rank:RANK.none,tool:null});const better=lines[index??-1];
if(better&&better.role!=="summary")refined.add(Object.assign(better,{role:"error",rank:RANK.known,tool,heading}))}}var REACH=[0,0,5,7,40];var REACH_WITH_SUMMARY=[0,0,10,30,60];var REACH_OF_COMPLAINT=8;var PROGRESS_THAT_FORGIVES=8;var REACH_IN_LIST={
compiler:300,tests:Number.POSITIVE_INFINITY,exceptions:-1,download:-1,other:2};var REACH_OF_SYMPTOM=30;var REACH_OF_NETWORK=5;
function choose(lines,present){const between=distancesIn(lines);const errors=lines.filter(({role})=>role==="error");const last=failedTest(
lines,errors)??surestNearEnd(lines,errors,between);if(!last){const cause=lastWithRole(lines,["other","progress","error"],
["warning","summary","frame"],["epilogue"]);return cause?{cause,further:[]}:null}const list=listEndingWith(last,lines,between);
const first=last.tool?.reports==="compiler"&&list.find(namesPlace)||(list[0]??last);const further=list.filter(line2=>line2!==
first);const root=first.tool?.reports==="tests"?null:rootOf(first,lines,present,between);return root?{cause:root,further:[
first,...further]}:{cause:first,further}}function namesPlace({tool,words}){return tool?.errors?.some(pattern=>pattern.exec(
words)?.groups?.path)??false}function distancesIn(lines){let count=0;const before=lines.map((line2,index)=>{count+=line2.
number-(lines[index-1]?.number??0)-1;const counted2=count;if(line2.role==="progress")count+=4;else if(line2.role==="othe\
r"&&line2.text.startsWith(line2.words)&&/[a-z]/i.test(line2.words))count+=1;return counted2});return(from,to)=>(to?before[to.
index]??0:count)-(before[from.index]??0)}function failedTest(lines,errors){const test2=errors.findLast(({tool})=>tool?.reports===
"tests");const end=lines.findLast(({tool,role})=>tool===test2?.tool&&role!=="error");if(!test2||!end||end.index<test2.index)
return test2;const beaten=errors.some(({index,rank,tool})=>index>end.index&&rank>=RANK.known&&!isRunner(tool));return beaten?
void 0:test2}function isRunner(tool){return tool?.margin!==void 0||tool?.reports==="exceptions"}function surestNearEnd(lines,errors,between){
const end=lines.findLast(({role})=>role==="summary");const forgiven=lines.filter(({role})=>role==="progress").at(-PROGRESS_THAT_FORGIVES)?.
index??0;let best;for(const error2 of errors.toReversed()){if(best&&error2.rank<=best.rank)continue;if(between(error2,best)>
reachOf(error2,best,end))continue;if(error2.index<forgiven&&error2.tool?.reports!=="compiler")continue;if(best&&error2.tool?.
reports==="download"&&isNetworkFault(error2.text))continue;if(isNetworkFault(error2.text)&&wasOvercome(error2,lines,best??
end,between))continue;best=error2}return best}function reachOf(error2,best,summary2){if(!best)return error2.rank===RANK.
complaint?REACH_OF_COMPLAINT:Number.POSITIVE_INFINITY;if(!summary2||summary2.index<error2.index)return REACH[error2.rank]??
0;if(error2.tool?.reports==="compiler"&&best.rank===RANK.complaint)return REACH_IN_LIST.compiler;return REACH_WITH_SUMMARY[error2.
rank]??0}function wasOvercome(error2,lines,next2,between){const until=next2&&next2.index>error2.index?next2:void 0;if(between(
error2,until)>REACH_OF_NETWORK)return true;return lines.slice(error2.index,until?.index).some(({role})=>role==="progress")}
function listEndingWith(last,lines,between){const reports=last.tool?.reports??"other";const reach=last.tool?REACH_IN_LIST[reports]:
0;const list=[last];if(last.rank===RANK.exhaustion)return list;let first=last;for(const line2 of lines.slice(0,last.index).
reverse()){if(between(line2,first)>reach)break;if(line2.role==="error"&&line2.tool===last.tool&&line2.rank===last.rank){
if(!last.tool&&!leadsTo(line2,first))break;list.push(line2);first=line2}else if(reports!=="tests"&&(line2.rank>=RANK.known||
line2.role==="progress"))break}return list.reverse()}function leadsTo(first,second){if(second.index-first.index>(first.rank===
RANK.complaint?1:3))return false;return!isNetworkFault(first.text)||isNetworkFault(second.text)||AFTER_NETWORK_FAULT.test(
second.words)}function rootOf(error2,lines,present,between){const causes=present.flatMap(({symptoms=[]})=>symptoms.filter(
([symptom])=>symptom.test(error2.words)));const lacksReason=DOWNLOAD_FAILED.test(error2.words)&&!/\b40\d\b/.test(error2.
words)&&!isNetworkFault(error2.words);let root=null;for(const line2 of causes.length>0||lacksReason?lines.slice(0,error2.
index).reverse():[]){const isReason=lacksReason&&line2.role==="error"&&isNetworkFault(line2.words);const explains=isReason||
causes.some(([,cause])=>cause.test(line2.words));if(between(line2,error2)>REACH_OF_SYMPTOM||root&&!explains&&line2.role!==
"blank")break;if(explains)root=line2;else if(line2.role==="progress"&&!(line2.words.startsWith("Fetched")&&/^E: The/.test(
error2.words)))break}return root}function lastWithRole(lines,...choices){for(const roles of choices){const line2=lines.findLast(
({role,words})=>roles.includes(role)&&/[\p{L}\p{N}]/u.test(words));if(line2)return line2}return void 0}var MAX_LINES=20;var LINES_BEFORE=3;var LINES_AFTER=9;var FURTHER_ERRORS=3;var LAST_LINES=3;var FRAMES_IN_A_ROW=2;function excerptOf({
cause,further},lines){const worthShowing=lines.filter(line2=>line2===cause||!(isFiller(line2)||isDeepFrame(line2,cause,lines)));
const at=worthShowing.indexOf(cause);const before=worthShowing.slice(0,at).reverse();const after=worthShowing.slice(at+1);
const complaints=worthShowing.filter(({role})=>role==="error"||role==="summary").reverse();const isTest=cause.tool?.reports===
"tests";const byNeed=[cause,...lines.slice(cause.heading,cause.heading+1),...adjoining(after,cause).slice(0,LINES_AFTER),
...adjoining(before,cause).slice(0,LINES_BEFORE),...further.slice(0,FURTHER_ERRORS),...cause.tool?complaints.filter(line2=>!isTest||
line2.role==="summary").slice(0,2):[...after.slice(-LAST_LINES),...complaints.slice(0,3)],...cause.tool&&worthShowing.length>
MAX_LINES?[]:worthShowing.toReversed()];const shown=[...new Set(byNeed)].slice(0,MAX_LINES).sort((a,b)=>a.index-b.index);
return[...shown,void 0].flatMap((line2,position)=>{const previous=shown[position-1];const skipped=previous?skipMark(lines.
slice(previous.index,line2?line2.index+1:void 0),!!line2):[];return line2?[...skipped,line2.text]:skipped})}function isFiller({
role}){return role==="blank"||role==="epilogue"}function isDeepFrame({role,index},cause,lines){if(role!=="frame"||index<
cause.index&&cause.index-index<=FRAMES_IN_A_ROW)return false;return index>=FRAMES_IN_A_ROW&&lines.slice(index-FRAMES_IN_A_ROW,
index).every(line2=>line2.role==="frame")}function adjoining(lines,cause){const end=lines.findIndex(({number:number3,words})=>Math.
abs(number3-cause.number)>40||/^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(words));return end===-1?lines:lines.slice(0,end)}
function skipMark(span,closed){const count=(span.at(-1)?.number??0)-(span[0]?.number??0)-(closed?1:0);const hidden=span.
slice(1,closed?-1:void 0);if(hidden.length===count&&hidden.every(isFiller))return[];return[`[${count} ${count===1?"line":
"lines"} skipped]`]}var APT_UPDATED=/\bapt(?:-get)? (?:-\S+ )*update|^(?:Get|Hit):\d+ \S+ \S+ InRelease/;var LANGUAGE_VERSION="the image's v\
ersion of the language is not one that this code or a dependency accepts: change the tag in FROM, or pin a release of th\
e dependency that fits it";var fixes=[[/ERR_PNPM_IGNORED_BUILDS/,"pnpm 11 fails on build scripts that nobody approved: l\
ist the packages under allowBuilds in pnpm-workspace.yaml and COPY that file before this step, or pin pnpm to the versio\
n that you use"],[/ABORTED_REMOVE_MODULES_DIR_NO_TTY/,"pnpm wants to replace node_modules and cannot ask: add node_modul\
es to .dockerignore, and set ENV CI=true before this step"],[/MINIMUM_RELEASE_AGE|NO_MATURE_MATCHING_VERSION|minimumReleaseAge cutoff/,
"a dependency is newer than pnpm's minimumReleaseAge allows: wait until it is old enough, or list it under minimumReleas\
eAgeExclude in pnpm-workspace.yaml"],[/global bin directory .{0,200}is not in PATH|ERR_PNPM_NO_GLOBAL_BIN_DIR/,"set PNPM\
_HOME with ENV, and put pnpm's global bin directory on the PATH: from pnpm 11 on it is $PNPM_HOME/bin"],[/ERR_PNPM_LOCKFILE_CONFIG_MISMATCH/,
"pnpm's settings differ from those in the lock file: COPY pnpm-workspace.yaml and .npmrc before this step, and use the p\
npm version that wrote the lock file"],[/ERR_PNPM_WORKSPACE_PKG_NOT_FOUND|Workspace (?:dependency .{1,200} )?not found/,
"COPY the package.json of every workspace package, and the file that lists them, before this step"],[/Cannot find matching keyid/,
"this Corepack has outdated signing keys: run npm install -g corepack@latest before it, or use a newer Node image"],[/\bcorepack: (?:command )?not found/,
"Node 25 and later do not include Corepack: install it, or the package manager itself, with npm install -g"],[/\b(?:pnpm|yarn|bun): (?:command )?not found/,
"install the package manager in this stage, such as with npm install -g; a stage has only what its own FROM has"],[/\bhusky: (?:command )?not found/,
'the prepare script runs husky, which a production install leaves out: write it as "husky || true", or install with --ig\
nore-scripts'],[/\b(?:tsc|vite|nest|ng|tsup|tsx|webpack|react-scripts|vue-cli-service|vue-tsc|rimraf|cross-env): (?:command )?not found/,
"the tool comes from node_modules: install with devDependencies before this step, which NODE_ENV=production and --omit=d\
ev leave out"],[/Cannot find (?:module '?(?:@rollup\/rollup-linux|\S{0,100}\.linux-\w+-(?:musl|gnu)\.node)|native binding)/,
"the native package for the image's platform is not installed: keep node_modules out of the context, install optional de\
pendencies, and make the lock file afresh if it lacks that package"],[/ERR_OSSL_EVP_UNSUPPORTED|digital envelope routines::unsupported/,
"this webpack is too old for Node 17 and later: upgrade it, or set NODE_OPTIONS=--openssl-legacy-provider"],[/is not a function|is not defined|SyntaxError|ERR_REQUIRE_ESM|ERR_UNKNOWN_BUILTIN_MODULE|No such built-in module|Cannot find module/,
LANGUAGE_VERSION,{seen:/requires (?:at least )?Node\.js (?:version |v)\d/}],[/(?:Cannot resolve|Missing required) environment variable|Environment variable not found: /,
"the build has only the variables that the Dockerfile sets: give this one a placeholder with ARG or ENV, or pass it with\
 RUN --mount=type=secret"],[/from Google Fonts/,"next/font downloads fonts during the build: let the builder reach Googl\
e Fonts, or keep the files in the project with next/font/local",{code:"run/network"}],[/Unable to locate package|has no installation candidate/,
"this Playwright does not know the base image's release: upgrade Playwright, or pin FROM to a release that it supports",
{seen:/not officially supported by Playwright/}],[/No module named '?pkg_resources/,"setuptools 82 dropped pkg_resources\
: upgrade the package that imports it, or require setuptools<82, which for a package's own build takes pip's --build-con\
straint"],[/No module named '?(?:distutils|imp)\b|has no attribute '(?:ImpImporter|SafeConfigParser)'/,"Python 3.12 remo\
ved what this package uses: upgrade the package, or use an older Python; for distutils, installing setuptools is enough"],
[/Readme (?:file|path) .{0,200}does not exist|(?:No such file|failed to open file).{0,200}README/,"the project's metadat\
a names its README: COPY that before this step, or install only the dependencies here (uv's --no-install-project, Poetry\
's --no-root)"],[/The (?:requested )?command "?export"? does not exist/,"Poetry 2 has no export command of its own: inst\
all poetry-plugin-export beside it"],[/The option "--no-dev" does not exist/,"Poetry 2 dropped --no-dev: use --only main"],
[/The current project could not be installed/,"Poetry also installs the project itself: add --no-root, or COPY the proje\
ct's files before this step"],[/invalid command 'bdist_wheel'/,"this setuptools cannot build wheels: run pip install --u\
pgrade setuptools wheel before this step"],[/CondaToSNonInteractiveError/,"Anaconda's channels need their terms accepted\
: run conda tos accept for each before this step, or use only conda-forge"],[/can't find Rust compiler|Cargo, the Rust package manager, is not installed/,
"a package has no wheel for this Python and platform, and is built from source: choose versions that have one, or instal\
l Rust before this step"],[/affected by security advisories/,"Composer refuses versions with a security advisory: requir\
e a mended version, or ignore that advisory in composer.json's audit settings"],[/Gradle build daemon disappeared/,"Grad\
le's daemon was killed, most often for lack of memory: give the builder more, or lower -Xmx in org.gradle.jvmargs",{transient:null}],
[/error obtaining VCS status/,"Go cannot read the repository's state here: build with -buildvcs=false"],[/mirrorlist\.centos\b|No URLs in mirrorlist|\b(?:wheezy|jessie|stretch|buster)\b.{0,200}(?:Release file|404 +Not Found)/,
"the base image's distribution has reached its end of life, and its packages have left the mirrors: move FROM to a suppo\
rted release"],[/\bapt-key: (?:command )?not found|Unable to locate package apt-key/,"Debian 13 has no apt-key: save the\
 key in /etc/apt/keyrings, and name it with signed-by in the source"],[/curl-minimal.{0,200}conflicts with curl/,"the im\
age has curl-minimal already: leave curl out, or add --allowerasing"],[/is not valid yet/,"the builder's clock is behind\
: set it, or restart the virtual machine that Docker runs in"],[/At least one invalid signature/,"apt says this when the\
 builder's disk is full, or when Docker is too old for the base image: check docker system df, then Docker's version",{transient:null}],
[/SHA1 is not considered secure/,"apt no longer accepts this repository's SHA-1 key: install its newer key, or stay on a\
n older base image until it has one"],[/Failed to fetch \S{1,300}\.deb +404/,"the mirror lists a package that it does no\
t have: build again later, and if that stays, check whether the base image's release has reached its end of life",{seen:APT_UPDATED,
transient:null}],[/Unable to locate package|has no installation candidate/,"the base image's release has no package of t\
his name: use that release's name for it, or pin FROM to a release that has it",{seen:APT_UPDATED}],[/\b(?:UID|GID) '?\d+'? (?:is not unique|already exists)|(?:gid|uid) '\d+' in use/,
"the base image already has a user or group with this number: use that one, or choose another number"],[/Release file\.|\/dists\/\S{1,200} +404|Status code: 404 for \S{1,300}repomd/,
"this package repository has nothing for the base image's release, which may have reached its end of life: move FROM to \
a supported release, or correct the repository"],[/Hash Sum mismatch|File has unexpected size|Mirror sync in progress/,"\
the mirror was in the middle of an update: build again, or add run/network to retry-on",{code:"run/network"}],[/Failed to fetch \S{1,300}\.deb +404/,
"the package lists are older than the mirror: run apt-get update in the same RUN as apt-get install"],[/NO_PUBKEY|Missing key \w{16}|EXPKEYSIG|KEYEXPIRED|is not signed|cannot be authenticated|-y was used without --|GPG check FAILED|UNTRUSTED signature/,
"the repository's signing key is missing or has expired: install its current key, or move to a newer base image"],[/Unable to locate package|has no installation candidate/,
"check the package's name for the base image's release, and run apt-get update in the same RUN"],[/\((?:no such package|missing)\):|Unable to find a match|No package \S{1,100} available/,
"check the package's name for the base image's release: packages are renamed and dropped between releases"],[/E: Version '.{1,200} was not found|breaks: world\[/,
"the repository no longer has the pinned version: update the pin, or remove it"],[/Do you want to continue.{0,20}Abort|Operation aborted\.|Exiting on user [Cc]ommand/,
"the command asked a question, and a build cannot answer: add -y"],[/can only install with an existing|ERR_PNPM_NO_LOCKFILE|Unable to find lockfile/,
"commit the lock file, and COPY it before this step"],[/can only install packages when|OUTDATED_LOCKFILE|lock\.yaml is not up to date|lockfile (?:at \S{1,100} )?needs to be updated|lockfile would have been modified|lock file .{0,300}--(?:locked|frozen)|changed significantly since poetry\.lock|missing go\.sum entry|updates to go\.mod needed|install in deployment mode|lockfile can't be updated|lock file is not up to date|lockfile had changes/,
"the lock file does not match the declared dependencies: update it with the same tool, and commit it"],[/externally-managed-environment/,
"this Python belongs to the distribution (PEP 668): install into a virtual environment (python3 -m venv), or use a pytho\
n base image"],[/engine "node" is incompatible|Not compatible with your version of node|UNSUPPORTED_ENGINE|is known not to run on Node|requires (?:a different )?(?:Python|[Rr]uby(?:[Gg]ems)? version|go >=|rustc|php\b)|Your Ruby version is|rustc \S{1,20} is not supported|feature `edition20\d\d` is required|release version \d+ not supported|invalid (?:source|target) release|UnsupportedClassVersion|NETSDK1045|Python version .{1,60} is not (?:supported|allowed)|CMake [\d.]{1,12} or higher is required|is not in (?:GOROOT|std)\b|supports only Elixir|requires (?:at least )?Node\.js|For Next\.js, Node\.js version|Unsupported class file major version|requires (?:at least )?JVM|lock file version `?4|is incompatible with the project's Python requirement|invalid go version '/,
LANGUAGE_VERSION],[/\b(?:gcc|g\+\+|cc|c\+\+|clang|make)(?:-\d+)?['"`]?(?: failed)?: (?:(?:[Cc]ommand )?not found|No such file|executable file not found)|No such file or directory: '(?:gcc|g\+\+|cc|c\+\+|make)'|not found: make|linker `\w+` not found|No CMAKE_\w+_COMPILER could be found|Could not find compiler|no acceptable C compiler|C compiler "\w+" not found|install development tools first/,
"the image has no compiler: install build-essential (Debian, Ubuntu) or build-base (Alpine) before this step"],[/Could not find any Python|Can't find Python/,
"node-gyp builds this package from source: install python3, make and g++ before this step"],[/\.h(?:pp)?'?:? (?:No such file|file not found)|cannot find -l|pg_config executable not found|not found in the pkg-config search path|Could NOT find \w|package configuration file provided by/,
"a header or library is missing: install its development package (NAME-dev or NAME-devel) before this step, or COPY it i\
f it is yours"],[/error while loading shared libraries|GLIBC\w{0,2}_[\d.]{1,12}' not found/,"the program needs a library\
 that this image lacks: install it, or build the program on the same base image"],[/ext-\w{1,40} .{0,80}missing from your system/,
"install the PHP extension before this step, such as with docker-php-ext-install"],[/\\r['’]|\^M|: line \d+: set: .{0,12}: invalid option/,
"the script has Windows line endings (CRLF): convert it to LF, and add *.sh text eol=lf to .gitattributes"],[/sh: (?:\d+: )?(?:source|\[\[|pushd|shopt): not found|Illegal option -o pipefail|Bad substitution|Syntax error: "\(" unexpected/,
'this is bash syntax, and the step runs in sh: rewrite it, or put SHELL ["/bin/bash", "-c"] before the step'],[/sh: (?:(?:line )?\d+: )?\S{0,200}\/\S{1,100}: (?:not found|cannot execute: required file)|bad interpreter/,
"check that the file is in the image; if it is, its #! line names a missing program or ends in CRLF"],[/sh: (?:(?:line )?\d+: )?\.{0,2}\/\S{1,200}: Permission denied/,
"make the file executable: git update-index --chmod=+x FILE, or COPY --chmod=755"],[/: (?:(?:line )?\d+|\S{0,20}sh): [\w.+-]{1,60}: not found|: [Cc]ommand not found|executable file not found|spawn \w+ ENOENT|Couldn't find the binary/,
"install the command in an earlier step of this stage, or check its spelling and PATH"],[/certificate (?:has expired|verify failed|problem|verification failed|signed by unknown)|CERT_HAS_EXPIRED|self.signed certificate|unable to get local issuer|PKIX path|invalid peer certificate|cannot verify \S{1,200} certificate|SSL CA cert/i,
"the server's certificate is not trusted: install or update ca-certificates, add your proxy's certificate, or check that\
 the address is still in use"],[/could not read Username|Permission denied \(publickey|Host key verification failed|\bE40[13]\b|npm (?:error|ERR!) 40[13] |401\W{1,3}Unauthorized|Authentication failed for/,
"check the address; if it is private, pass credentials with RUN --mount=type=secret or --mount=type=ssh"],[/not a git repository/,
"the step needs .git: take it out of .dockerignore, set BUILDKIT_CONTEXT_KEEP_GIT_DIR=1 for a Git context, or pass the v\
ersion as a build argument"],[/ERESOLVE|ResolutionImpossible|conflicting dependencies|could not find compatible versions/,
"two dependencies need different versions of a third: change one of their versions"],[/Could not find a version that satisfies|No (?:matching version found|version matching)|not found in the package registry|doesn't match any versions/,
"check the package's name and version, and that it has a release for the image's language version and platform"],[/[Mm]issing script: |Couldn't find a script named|Script not found/,
"check the script's name, and that the package.json in this step's directory is the one that defines it"],[/Could not open requirements file|ENOENT.{0,200}package\.json|go\.mod file not found|Could not locate Gemfile|could not find `Cargo\.toml`|failed to read `\S{1,300}Cargo\.toml`|no POM in this directory|no makefile found|could not find a composer\.json|MSB1003|MSB3202/,
"the project's file is not where this step looks: COPY it before the step, and check WORKDIR and .dockerignore"],[/returned error: (?:HTTP\S{0,4} )?404|ERROR 404/,
"nothing is at that address: check the version in it, since old releases are often moved or removed"],[/not in gzip format|invalid magic|does not look like a tar archive|End-of-central-directory/,
"the download is no archive, and may be an error page: check its address, and give curl -fL",{transient:null}],[/JavaScript heap out of memory/,
"raise Node's limit with NODE_OPTIONS=--max-old-space-size=MEGABYTES, and check that the builder has that much memory",{
code:"run/out-of-memory"}]];var MAX_PLACES=10;var SEARCH_LINES=40;var PLACE=/(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/;
var NO_FILE=/\.(?:com|org|net|io|dev|local|internal)$/;var DEPENDENCY=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;
function placesOf2(errors,lines,present){const places=new Map;for(const error2 of errors.slice(0,4*MAX_PLACES)){const{path:path6,
line:line2,column}=placeOf(error2,lines)??{};const key=`${path6}:${line2}:${column}`;if(!path6||!(Number(line2)>=1&&Number(
line2)<1e9)||places.has(key))continue;const directory=directoryAt(error2,lines,present);const message=error2.text.trim();
places.set(key,{path:path6,line:Number(line2),column:Number(column?.slice(0,9))||null,message,directory})}return[...places.
values()].slice(0,MAX_PLACES)}function placeOf(error2,lines){const{errors=[],headings=[],placeBefore,placeAfter}=error2.
tool??{};const heading=lines[error2.heading]?.words??"";const own=[...errors.map(p=>p.exec(error2.words)),...headings.map(
p=>p.exec(heading))].map(match=>match?.groups).find(groups=>groups?.line);if(own?.path&&/(?:^|\/)(?:ba|da|a|z)?sh$/.test(
own.path))return void 0;const general=error2.tool?.reports==="tests"||!error2.tool?PLACE.exec(error2.words)?.groups:void 0;
const candidates=[own,general?.path&&!NO_FILE.test(general.path)?general:void 0,...nearby(error2,lines.slice(error2.index+
1,error2.index+SEARCH_LINES),placeAfter),...nearby(error2,lines.slice(Math.max(0,error2.index-SEARCH_LINES),error2.index).
reverse(),placeBefore,own)].filter(groups=>groups?.path);return candidates.find(groups=>!DEPENDENCY.test(groups?.path??""))??
candidates[0]}function nearby(error2,lines,pattern,own){if(!pattern||own?.path)return[];const isOther=line2=>line2.tool===
error2.tool&&line2.role==="error";const end=own?-1:lines.findIndex(line2=>isOther(line2)||/^(?:Traceback|warning:)/.test(
line2.words));return lines.slice(0,end===-1?void 0:end).flatMap(({words})=>{const groups=pattern.exec(words)?.groups;return groups?
[{...groups,...own}]:[]})}function directoryAt(error2,lines,present){const entered=[];const patterns=present.flatMap(({directory})=>directory??
[]);for(const{text:text4}of lines.slice(0,error2.index)){const{directory,leaves}=patterns.map(pattern=>pattern.exec(text4)?.
groups).find(Boolean)??{};if(directory&&!leaves)entered.push(directory);else if(directory&&entered.includes(directory))entered.
splice(entered.lastIndexOf(directory),1)}return entered.at(-1)??null}var CONTINUATION_LINES=3;var PROGRESS_METER=/^[\d .:kMG-]{40,100}(?=curl: \(|E: )/;function findCause(run){const{lines,present}=readLines(
run.output);const choice=choose(lines,present);const excerpt=choice?excerptOf(choice,lines):[];const silent=choice?.cause.
rank?null:silentFailure(run);if(silent)return{...silent,...adviceFor(silent.line,silent.code,run),excerpt,places:[]};if(!choice)
return null;const{cause,further}=choice;const isTest=cause.tool?.reports==="tests"||lines.slice(cause.index).some(({words:words2})=>TESTS_FAILED.
test(words2));const words=isTest?cause.words:withContinuation(cause,lines);const isError=cause.rank>0||further.length>0;
const code2=isError&&!TEST_TITLE.test(cause.words)?reasonOf(words,isTest):"run/exit";const advice=isTest?{hint:null,transient:null}:
adviceFor(words,code2,run);const places=placesOf2([cause,...further],lines,present);const isInSource=code2==="run/exit"&&
cause.tool?.reports==="compiler"&&places.some(({path:path6})=>!/^\/usr\/(?!src\/)/.test(path6));const heading=lines[cause.
heading]?.words??"";const test2=cause.tool?.headings?.map(pattern=>pattern.exec(heading)?.groups?.test).find(Boolean);const line2=`${test2?
`${test2}: `:""}${cause.text.replace(PROGRESS_METER,"").trim()}`;return{line:line2,code:code2,...advice,...isInSource&&{
transient:false},excerpt,places}}function adviceFor(words,code2,run){const shows=seen=>seen.test(run.command??"")||run.output.
some(({text:text4})=>seen.test(text4));const[,hint=null,conditions]=fixes.find(([pattern,,{code:fitting="run/exit",seen}={}])=>{
return fitting===code2&&pattern.test(words)&&(!seen||shows(seen))})??[];if(conditions?.transient!==void 0)return{hint,transient:conditions.
transient};if(code2==="run/network")return{hint,transient:isPassing(words)||null};return{hint,transient:code2==="run/exe\
c-format"||hint&&code2==="run/exit"?false:null}}function withContinuation(cause,lines){const indentOf=({text:text5})=>text5.
search(/\S/);const below=lines.slice(cause.index+1,cause.index+1+CONTINUATION_LINES);const end=below.findIndex(line2=>indentOf(
line2)<=indentOf(cause)||line2.role==="frame"||HARMLESS.test(line2.words));const text4=cause.text.trim();const next2=below[0]?.
text.trim()??"";const goesOn=cause.heading<cause.index||reasonOf(next2,false)==="run/exit"&&!fixes.some(([pattern])=>pattern.
test(next2));const wrapped=text4.length>=60&&goesOn?[`${text4}${next2}`,`${text4} ${next2}`]:[];return[text4,...below.slice(
0,end===-1?void 0:end).map(line2=>line2.words),...wrapped].join("\n")}function silentFailure({command,exitCode}){for(const{
name,silent}of tools){const meaning=silent?.exitCodes[exitCode??0];const match=meaning?silent.command.exec(command??""):
null;if(!match)continue;const line2=`${name} ${match.groups?.flag} prints no errors; its exit code ${exitCode} means: ${meaning}`;
return{line:line2,code:isOwnService(match[0])?"run/exit":reasonOf(line2,false)}}return null}var MAX_ERROR_LINES=40;var RUNC_ERROR=/^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;
function startupError(output,exitCode){const lines=withoutWarnings(output);const[first]=lines;const alone=first!==void 0&&
lines.every(line2=>line2.replaceAll(" ","")===first.replaceAll(" ",""));return alone&&(exitCode??1)===1&&RUNC_ERROR.test(
first)?first:null}function buildahStartupError(output,exitCode){const lines=output.map(({text:text4})=>text4.trim());const start2=lines.
findIndex(line2=>/^error running container: .{0,400}creating container for \[/.test(line2));return exitCode===1&&start2>=
0&&start2<=1?lines.slice(0,MAX_ERROR_LINES).join(" "):null}function mayBeStartupError(output,exitCode){return exitCode===
1&&RUNC_ERROR.test(withoutWarnings(output)[0]??"")}function withoutWarnings(output){return output.map(({text:text4})=>text4).
filter(line2=>line2!==""&&!/^(?:time="[^"]{0,60}" )?level=warning /.test(line2))}var LOST_MOUNT=/error mounting .{0,600}\/(?:snapshots\/\d+\/fs|overlay2\/\w+\/diff)\b.{0,600}no such file/;var lostMount={
code:"engine/cache-corrupt",hint:"if the step has a cache mount, its folder may be gone: run docker buildx prune --filte\
r type=exec.cachemount on this builder"};var KILLED=137;var LAST_LINES2=20;function failedProcess({process:process2,step,
output}){const{command=null,cause="",ended}=process2??{};const runExitCode=ended?.exitCode??null;const lastLines=output.
slice(-LAST_LINES2).map(({text:text4})=>text4);const startup=(step?.legacy?buildahStartupError:startupError)(output,runExitCode);
if(startup){const match=classify(startup,{certain:true});const fault=LOST_MOUNT.test(startup)?lostMount:{code:"engine/in\
ternal"};const blame=match?.code.startsWith("dockerfile/")?match:fault;return{...blame,cause:startup,step,command,output:[],
forgeable:true}}if(step?.phase==="copy"&&command?.startsWith("copy ")){const isMissing=output.some(({text:text4})=>text4.
includes("no such file"));return{code:isMissing?"dockerfile/missing-file":"dockerfile/invalid",cause:output[0]?.text??cause,
step,output:lastLines}}const outOfMemory=ended?.outOfMemory===true;const killed=outOfMemory||runExitCode===KILLED;const found=findCause(
{output,command:command??step?.title??null,exitCode:runExitCode});const runCause=killed&&found?.code!=="run/out-of-memor\
y"?null:found;const code2=killed?"run/out-of-memory":runCause?.code??"run/exit";const message=runExitCode===null?`RUN ${outOfMemory?
"was killed for lack of memory":"failed with no exit code"}`:`RUN failed with exit code ${runExitCode}`;const forgeable=code2!==
"run/exit"&&!outOfMemory;const said={runCause,hint:runCause?.hint??void 0,output:runCause?.excerpt??lastLines};return{code:code2,
message,cause,step,command,runExitCode,forgeable,...said}}var DEBUG="open a shell in this step with: buildmedic debug";var hints={"run/exit":DEBUG,"run/out-of-memory":"give the b\
uilder more memory, or make this step use less, such as with fewer parallel jobs","run/exec-format":"the program is for \
another CPU or lacks a #! line: check the platform, and install QEMU to build for a foreign one","run/disk-full":"free s\
pace on the builder's disk (see docker system df), or make this step write less","run/network":"check the host that this\
 step contacts; if it fails only at times, add run/network to retry-on","run/stalled":"find out what this step waits for\
, such as input, a lock or a host; if it is only quiet, raise stall-timeout","dockerfile/syntax":"correct the Dockerfile\
; newer syntax needs BuildKit and a first line of # syntax=docker/dockerfile:1","dockerfile/missing-file":"check that th\
e path exists in the build context or source stage, and that .dockerignore does not exclude it","dockerfile/invalid":"co\
rrect the instruction, or the build argument that it uses","config/invalid":"correct the option or path that the message\
 names","config/unsupported":"drop the option, or use a builder that has it: docker buildx create --use --driver docker-\
container","config/policy":"use a source that the build policy allows, or ask the policy's owner to allow this one","reg\
istry/denied":"check the image's name, and log in (docker login) as an account that may pull or push it","registry/not-f\
ound":"check the image's name and tag, and that it is published for this platform","registry/rate-limited":"log in to th\
e registry or use a mirror to raise the limit, or wait and build again","registry/unavailable":"check the registry's sta\
tus and the builder's DNS and proxy settings, then build again","registry/tls":"make the builder trust the registry's ce\
rtificate, or list a plain-HTTP registry as insecure","engine/cache-corrupt":"run docker builder prune --all on this bui\
lder; if the error stays, remove the base image and the images built on it","engine/disk-full":"free space on the builde\
r's disk: docker system df shows what holds it","engine/unavailable":"check that the Docker daemon and the builder are r\
unning (docker buildx ls), then build again","engine/internal":"build again; if the error stays, read the daemon's log a\
nd restart or upgrade Docker","test/exit":"mend the image or the test; if it fails only at times, add test to retry-on",
"push/missing":"the registry, or a proxy before it, drops manifests; check its log and its storage","load/missing":"buil\
d again, and check that the builder loads into the daemon that docker info shows","load/stale":"give each job its own ta\
g, and build again","load/cache-corrupt":"remove the images that hold the damaged layer from the daemon, then build agai\
n","load/disk-full":"free space on the Docker daemon's disk: docker system df shows what holds it","load/import-failed":"\
build again; if the error stays, read the daemon's log for why it refused the image","load/unusable":"remove the image a\
nd build again; if the error stays, read the daemon's log","cache/import-failed":"build once without cache-from, so that\
 the damaged cache is replaced","cache/export-failed":"check the cache's address and credentials, or add ignore-error=tr\
ue to cache-to",timeout:"raise attempt-timeout, or find the step that hangs in the log","timeout/stalled":"check the net\
work, the registry or cache, and the builder; if the step is only slow, raise stall-timeout",unknown:"read the end of th\
e build's log; buildmedic does not know this error",cancelled:"start the build again when you want it"};var FROM_DAEMON=/closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i;var WRAPPERS=/^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/;
var CHECKSUM_OF_REF=/(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;function diagnose(transcript,exitCode){
for(const error2 of transcript.errors){const draft=error2.process?.ended?failedProcess(error2):lookUp(error2,transcript);
if(draft?.code==="cancelled")return complete({...draft,code:"engine/unavailable",hint:void 0},transcript);if(draft)return complete(
draft,transcript)}const message=`Docker exited with code ${exitCode} and printed no error`;return unrecognised(transcript,
message,"check whether something killed Docker, then build again")}function lookUp(error2,transcript){const{process:process2,
step,certain}=error2;if(process2?.cut)return null;const cause=process2?.cause??error2.text;const imported=transcript.steps.
some(({phase,status})=>phase==="cache-import"&&status!=="failed");const match=classify(cause,{certain,phase:phaseOf(cause,
step,transcript),instruction:step?.title||(transcript.frame?.source.join(" ")??""),importedCache:imported||(transcript.whole?
false:null)});if(!match)return null;const isAnswer=match.code.startsWith("registry/")&&(step?.phase==="push"||step?.phase===
"pull");const forgeable=error2.amidOutput||!isAnswer&&isUsersText(match.matched,cause,step);const message=`${step?.phase===
"boot"?"the builder did not start: ":""}${oneLineOf(cause)}`;return{...match,message,cause,step,forgeable,command:process2?.
command}}function phaseOf(cause,step,{steps,frame,whole,push}){if(!step&&/\bapply layer error for "/.test(cause))return"\
load";if(!step)return push?"push":whole&&frame?"plan":null;if(step.phase!=="write"||!(step.operation==="export-docker"||
step.operation==="export-oci"))return step.phase;const loaded=steps.some(({operation})=>operation==="import-image");return loaded||
!whole||FROM_DAEMON.test(cause)||STORE_PATH.test(cause)?"load":"write"}function isUsersText(matched,cause,step){const words=matched.
toLowerCase();if(words==="")return false;return!withoutQuotations(cause).toLowerCase().includes(words)||(step?.name??"").
toLowerCase().includes(words)}function unrecognised(transcript,message,hint){const error2=transcript.errors.find(({certain})=>certain);
if(error2)return complete({code:"unknown",cause:error2.text,step:error2.step},transcript);return complete({code:"unknown",
cause:"",step:transcript.failedStep,message,hint},transcript)}function complete(draft,transcript){const{code:code2,cause,
step,message=oneLineOf(cause),hint=hints[code2]}=draft;const{runExitCode=null,command=null,forgeable=false,runCause}=draft;
const frame=frameOf(draft,transcript.frame);const named=code2==="dockerfile/syntax"?/parse error (?:on )?line (\d{1,9})/i.
exec(cause)?.[1]:void 0;const line2=frame?.line??(named?Number(named):null);const place2={file:frame?.file||null,line:line2,
endLine:frame?.endLine??line2};const name=transcript.push?`pushing ${transcript.push} with docker`:step?.name||null;const{
transient}=runCause??draft;const details={cause:runCause?.line??null,runExitCode,step:name,...place2};const diagnosis={failure:createFailure(
code2,message,hint,transient===void 0?details:{...details,transient}),step,output:draft.output??(transcript.legacy?[]:step?.
output??[]),places:runCause?.places??[],source:frame?.source??[],cause,forgeable,prunable:draft.prunable===true&&!forgeable,
command,onbuild:step?.legacy?command!==null&&step.phase==="pull":step?.instruction?.onbuild===true,debugCommand:null,lacksAdvice:code2===
"run/exit"&&draft.hint===void 0};return showsQemu(diagnosis)?asEmulated(diagnosis,"QEMU emulation"):diagnosis}function frameOf({
step,command},frame){if(frame?.line!==1||step?.instruction?.onbuild)return frame;const isTrigger=step?.phase==="run"||step?.
phase==="copy"||command&&!/^\s*FROM\s/i.test(frame.source[0]??"");return isTrigger?null:frame}function oneLineOf(error2){
const line2=error2.replace(/\s+/g," ").trim();return line2.replace(WRAPPERS,"").replace(CHECKSUM_OF_REF,"")||line2}function errorIn(stream,text4,amidOutput,certain=true,own){const process2=certain?parseProcessError(text4):null;const target=/^(?:ERROR: )?target ([\w-]+): /.
exec(text4)?.[1]??null;const step=own??stepFor(stream,text4,process2,target);if(!process2?.ended)return{text:text4,certain,
amidOutput,process:process2,target,step,output:[]};return{text:process2.cause,certain,amidOutput,process:process2,target,
step,output:outputOf2(step,amidOutput)}}function stepErrors(stream,amidOutput){return stream.unfinished.flatMap(step=>isFatal(
step)&&step.error?errorIn(stream,step.error,amidOutput,true,step):[])}function isFatal({phase}){return phase!=="cache-im\
port"}function stepFor(stream,error2="",process2=null,target=null){const{unfinished,built}=stream;const command=process2?.
command??null;const ranIt=({instruction})=>runsCommand(instruction?.text??"",command??"")||instruction?.text.startsWith(
`RUN ${command} (`);if(stream.facts.legacy){const lastRun=process2?.ended?unfinished.findLast(({progress})=>progress!==null):
void 0;const last=unfinished.at(-1);if(command===null)return lastRun??(last&&!built&&last.status!=="done"?last:null);return unfinished.
findLast(step=>ranIt(step)||step.phase==="pull"&&step.progress!==null)??null}const failed2=unfinished.filter(({status})=>status===
"failed");const fit=step=>2*(step.error?.length??0)+Number(step.label.split(" ",1)[0]===target);const quoted=failed2.filter(
step=>step.error&&error2.includes(step.error)).sort((a,b)=>fit(b)-fit(a));const found=quoted.find(isFatal)??quoted[0];if(found)
return found;if(!process2)return failed2.find(isFatal)??null;const runs=failed2.filter(({phase,name})=>phase==="run"||!name).
sort((a,b)=>b.output.length-a.output.length);return runs.find(ranIt)??runs[0]??unfinished.findLast(step=>step.output.length>
0)??null}function outputOf2(step,amidOutput){const output=(step?.keptOutput??[]).filter(({text:text5})=>!/^(?: ---> Removed|Removing) intermediate container \w{12}$/.
test(text5));const end=amidOutput?output.findLastIndex(({text:text5})=>text5.includes("The command '")):-1;const last=output[end];
if(!last)return output;const text4=last.text.split("The command '",1)[0];return[...output.slice(0,end),...text4?[{...last,
text:text4}]:[]]}var NOISE=/^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/;
var TRAILER=/^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/;
var ERROR_START=/^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/;var UNESCAPED_COMMANDS=[["The command '",/' returned a non-zero code: -?\d+$/],
["executor failed running [",/\]: exit code: -?\d+$/],['building at STEP "',/building at STEP "/]];function finalError({
messages,ranCommand}){const lines=messages.map(line2=>visibleText(line2.replaceAll("\r"," ")));const last=lines.at(-1)??
"";const opening=UNESCAPED_COMMANDS.find(([,ending])=>ending.test(last))?.[0];if(opening){const text4=lines.slice(lines.
findLastIndex(line2=>line2.includes(opening))).join("\n");return text4.slice(Math.max(text4.indexOf(opening),0))}if(ranCommand)
return last;const own=lines.filter(line2=>!NOISE.test(line2));const start2=own.findIndex(line2=>ERROR_START.test(line2)||
FINAL_ERROR.test(line2));return upToTrailer(own.slice(Math.max(start2,0))).join("\n")}function checkReports(all){const lines=all.
filter(line2=>!line2.startsWith("Check complete, no warnings"));return["ERROR: ","Check complete","WARNING: "].flatMap(start2=>lines.
findLast(line2=>line2.startsWith(start2))??[])}function upToTrailer(lines){const end=lines.findIndex((line2,index)=>index>
0&&TRAILER.test(line2));return lines.slice(0,end===-1?void 0:end)}var RULE="--------------------";var TITLE=/^(\S.{0,300}):(\d{1,9})$/;var ROW=/^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;
var MAX_SOURCE_LINES2=200;function createFrameReader(){let frame=null;let previous="";let file="";let inside=false;let fresh=true;
function read(line2){const title=previous;previous=line2;if(line2===RULE){const[,name]=TITLE.exec(title)??[];inside=name!==
void 0||!inside;file=name??"";fresh=true;return true}const[,number3,mark2,text4=""]=ROW.exec(line2)??[];if(!number3||!inside&&
mark2!==">>>")return false;if(mark2!==">>>")return true;if(fresh||!frame)frame={file,line:Number(number3),endLine:0,source:[]};
fresh=false;frame.endLine=Number(number3);if(frame.source.length<MAX_SOURCE_LINES2)frame.source.push(text4.replace(/^\ufeff/,
"").trimEnd());return true}return{read,result:()=>frame}}var OWN_STEPS=[[/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/,"boot",null],
[/^load local bake definitions/,null,"load-bake-files"],[/^load build definition/,null,"load-definition"],[/^load (?:build context|\.dockerignore)/,
null,"load-context"],[/^load metadata for (?<image>\S+)?/,"pull","load-metadata"],[/^FROM (?<image>\S+$)?/,"pull","pull-\
image"],[/^(?:resolve image config|docker-image:)/,"pull",null],[/^importing cache manifest/,"cache-import",null],[/^exporting to GitHub/i,
"cache-export","cache-to-gha"],[/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i,"cach\
e-export",null],[/^importing to docker/,"load","import-image"],[/^(?:sending tarball|loading layer)/,"load",null],[/^exporting to docker image format/,
"write","export-docker"],[/^exporting to oci image format/,"write","export-oci"],[/^(?:exporting to client|copying files)/,
"write",null],[/^pushing (?<image>\S+) with docker$/,"push","push-image"],[/^[Pp]ushing /,"push",null],[/^exporting to image/,
"export","export-image"],[/^exporting /,"export",null]];var BUILDKIT=/^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s;
var LEGACY=/^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s;var BUILDAH=/^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s;
var KANIKO=/^(?:RUN|COPY|ADD|WORKDIR|USER) /;var MARKS=/^(ONBUILD )?(LINK )?/;var INSTRUCTION=/^(\w+) ?((?:--\S+ )*)(.*)$/s;
function parseStepName(name,targets=[]){const legacy=LEGACY.exec(name)??BUILDAH.exec(name)??KANIKO.exec(name);const{label="",
index,total,title=name}=(legacy??BUILDKIT.exec(name))?.groups??{};const words=label.split(" ").filter(Boolean);const target=targets.
length>1&&targets.includes(words[0]??"")&&words.shift()||null;const[platform2=null,cross]=words[0]?.includes("/")&&words.
shift()?.split("->")||[];const instruction=index||legacy?instructionIn(title,legacy!==null):null;const[pattern,phase=null,
operation=null]=!instruction&&OWN_STEPS.find(([row])=>row.test(title))||[];const base=instruction?.keyword==="FROM"?instruction.
args.split(" ",1)[0]:void 0;const lacksSystem=/^[^/]+(?:\/v\d.*)?$/.test(cross??"");return{name,label,title,legacy:legacy!==
null,target,stage:index&&words.at(-1)||null,platform:platform2,targetPlatform:lacksSystem?`${platform2?.split("/",1)[0]}\
/${cross}`:cross??null,index:index?Number(index):null,total:total?Number(total):null,phase:instruction?phaseOfKeyword(instruction.
keyword):phase,instruction,operation,image:base||(pattern?.exec(title)?.groups?.image??null)}}function instructionIn(title,legacy){
const[marks="",onbuild,link2]=legacy?[]:MARKS.exec(title)??[];const[text4="",keyword,flags2="",args=""]=INSTRUCTION.exec(
title.slice(marks.length))??[];if(!keyword)return null;return{keyword:keyword.toUpperCase(),text:text4,flags:flags2.match(
/\S+/g)??[],args,onbuild:!!onbuild,link:!!link2}}function phaseOfKeyword(keyword){return keyword==="RUN"?"run":keyword===
"FROM"?"pull":"copy"}var RUNNING=/^ ?---> Running in ([0-9a-f]{12})$/;var REMOVED=/Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/;var COMMITTED=/---> [0-9a-f]{12}$/;
var PROGRESS2=/^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/;var LEGACY_START=/^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/;
var BUILDAH_STEP=/^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /;var BUILDAH_COMMIT=/^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/;
var BUILDAH_IMAGE_ID=/^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/;var BUILDAH_CACHED=/^--> Using cache [0-9a-f]{64}$/;var BUILDAH_PROGRESS=/^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/;
var KANIKO_STEP=/^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/;var KANIKO_START=/^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/;
var KANIKO_SNAPSHOT=/^(?:Taking snapshot of |No files changed in this command)/;var KANIKO_BUILT=/^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function builderStartedBy(line2){return LEGACY_START.test(line2)?"docker":BUILDAH_STEP.test(line2)?"buildah":KANIKO_START.
test(line2)?"kaniko":null}function createLegacyReader(steps,hasGaps){const facts={built:false,ranCommand:false};let current=null;
let number3=0;let total=null;let container=null;let runner=null;let afterCommit=false;let afterHeader=false;function finishStep(built=false){
if(current?.status==="running"){current.status="done";steps.stopClock(current)}container=null;facts.built=built;return true}
function startStep(name,index=number3+1){finishStep();[number3,afterCommit]=[index,false];current=steps.start(`step ${number3}`,
name);return true}function startContainer(id=""){if(!current)return true;[runner,container]=[current,id];current.progress=
"running";current.output=steps.noOutput();return true}function docker2(line2){const committed=afterCommit;afterCommit=line2.
includes("---> ")&&COMMITTED.test(line2);const header=line2.startsWith("Step ")?parseStepName(line2):null;const isNext=header?.
index===number3+1&&header.total===total;if(header?.legacy&&(container?isNext&&committed:isNext||hasGaps||current===null)){
total=header.total;return startStep(line2,header.index??0)}if(line2.startsWith("Successfully built ")&&(!container||committed&&
number3===total))return finishStep(true);if(container){if(REMOVED.exec(line2)?.[1]===container)container=null;return container===
null}const id=RUNNING.exec(line2)?.[1];if(id)startContainer(id);if(id&&current)facts.ranCommand||=parseStepName(current.
name).phase!=="copy";if(current&&line2.startsWith("Status: Downloaded newer image for "))current.progress="downloaded";if(current&&
line2.endsWith("---> Using cache"))current.status="cached";return PROGRESS2.test(line2)||REMOVED.test(line2)}function buildah(line2){
const followsHeader=afterHeader;afterHeader=BUILDAH_STEP.test(line2);afterCommit||=BUILDAH_COMMIT.test(line2);if(BUILDAH_COMMIT.
test(line2))return true;if(afterCommit&&BUILDAH_IMAGE_ID.test(line2))return finishStep(true);if(current&&followsHeader&&
BUILDAH_CACHED.test(line2)){current.status="cached";steps.stopClock(current);return finishStep()}if(!BUILDAH_STEP.test(line2))
return container===null&&BUILDAH_PROGRESS.test(line2);startStep(line2);return parseStepName(line2).phase!=="run"||startContainer()}
function kaniko(line2){if(KANIKO_STEP.test(line2))return startStep(line2);if(line2.startsWith("Running: ["))return startContainer();
if(KANIKO_SNAPSHOT.test(line2))return container===null&&!!current?.name.startsWith("RUN ")||finishStep();return(KANIKO_START.
test(line2)||KANIKO_BUILT.test(line2))&&finishStep(KANIKO_BUILT.test(line2))}function read(builder,line2,printed){if(runner)
steps.print(runner,printed);return{docker:docker2,buildah,kaniko}[builder](line2)}function printInContainer(line2){if(runner&&
container!==null)steps.print(runner,line2)}return{read,printInContainer,facts,inContainer:()=>container!==null}}var TAIL_LINES=1e3;var TAIL_CHARACTERS=4e5;var LINES_BEFORE2=12;var LINES_AFTER2=28;var LONGEST_CONTEXT_LINE=1e3;var FIRST_PASSAGES=4;
var LAST_PASSAGES=6;var MARKS2=/(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function createStepOutput(wanted=[]){const passagesByMark=new Map;const recent=[];let characters=0;function forgetOlderHalf(){
const half=recent.length>>1;for(const[index,{number:at,text:text4}]of recent.slice(0,half+LINES_BEFORE2).entries()){const match=MARKS2.
exec(text4);const isWanted=wanted.some(each=>text4.toLowerCase().includes(each));const mark2=isWanted?0:match?.indexOf(match[0],
1);if(mark2===void 0)continue;const passages=passagesByMark.get(mark2)??[];if(at-(passages.at(-1)?.at??-LINES_BEFORE2)<LINES_BEFORE2)
continue;const around=recent.slice(Math.max(0,index-LINES_BEFORE2),index+LINES_AFTER2+1);passages.push({at,lines:around.
filter(line2=>line2.text.length<=LONGEST_CONTEXT_LINE||line2.number===at)});if(passages.length>FIRST_PASSAGES+LAST_PASSAGES)
passages.splice(FIRST_PASSAGES,1);passagesByMark.set(mark2,passages)}for(const{text:text4}of recent.splice(0,half))characters-=
text4.length}return{add(text4){recent.push({number:(recent.at(-1)?.number??0)+1,text:text4});characters+=text4.length;const full=recent.
length>=2*TAIL_LINES||characters>=2*TAIL_CHARACTERS;if(full&&recent.length>=2*(LINES_BEFORE2+LINES_AFTER2))forgetOlderHalf()},
lines(){const earlier=[...passagesByMark.values()].flat().flatMap(({lines})=>lines);return[...new Set([...earlier,...recent])].
sort((a,b)=>a.number-b.number)},isEmpty:()=>recent.length===0}}function numbered(texts,first=1){return texts.map((text4,index)=>({
number:first+index,text:text4}))}function hasSucceeded({status}){return status==="done"||status==="cached"}function exportsOf(steps){const all=steps.flatMap(
({exported})=>exported??[]);const configs=[...new Set(all.flatMap(each=>each.configs))];return{pushed:all.flatMap(({pushed})=>pushed),
exported:{configs,hasIndex:all.some(each=>each.hasIndex)}}}var OUTPUT_LINES=40;var MAX_STEPS=1e4;var MAX_STEP_TEXT=8e6;var MAX_STEPS_WITH_OUTPUT=32;function createSteps(now,wantedOutput){
const noOutput=()=>createStepOutput(wantedOutput);const records=new Map;const withOutput=new Set;let lastToPrint=null;let textSize=0;
function makeRoom(added){textSize+=added;if(records.size<MAX_STEPS&&textSize<MAX_STEP_TEXT)return;for(const id of[...records.
keys()].slice(0,Math.ceil(records.size/2)))records.delete(id);textSize=0;for(const{name,error:error2,progress}of records.
values())textSize+=`${name}${error2??""}${progress??""}`.length}function start2(id,name){makeRoom(name.length-(records.get(
id)?.name.length??0));records.delete(id);const step={id,name,status:"running",seconds:null,error:null,progress:null,output:noOutput(),
seenAt:now?.()??0,stamp:""};records.set(id,step);return step}return{start:start2,noOutput,at:(id,name="")=>records.get(id)??
start2(id,name),all:()=>[...records.values()],stopClock(step){if(now)step.seconds??=Number(Math.max(now()-step.seenAt,Number(
step.stamp)).toFixed(1))},isEmpty:()=>records.size===0,note(step,field,text4){makeRoom(text4.length-(step[field]?.length??
0));step[field]=text4},print(step,line2){step.output.add(line2);if(step===lastToPrint)return;lastToPrint=step;withOutput.
delete(step);withOutput.add(step);if(withOutput.size<=MAX_STEPS_WITH_OUTPUT)return;const oldest=[...withOutput].slice(0,
-1);const dropped=oldest.find(hasSucceeded)??oldest.find(({status})=>status!=="failed")??oldest[0];if(dropped&&withOutput.
delete(dropped))dropped.output=noOutput()}}}function toStep({seenAt,stamp,...record3},targets){const name=parseStepName(
record3.name,targets);const lines=record3.output.lines().slice(hasSucceeded(record3)&&!name.legacy?-OUTPUT_LINES:0);const visible=lines.
map(({number:number3,text:text4})=>({number:number3,text:visibleText(text4)}));const keptOutput=visible.slice(0,visible.
findLastIndex(({text:text4})=>text4!=="")+1);const output=keptOutput.slice(-OUTPUT_LINES).map(({text:text4})=>text4);const step={
...name,...record3,output,keptOutput};if(step.phase==="export"&&step.progress?.startsWith("pushing "))step.phase="push";
if(step.phase==="write"&&step.progress?.startsWith("exporting layers"))step.phase="export";return step}var BUILDKIT_START=/^(?:#\d+ |\[\+\] Building |=> )/;var MAX_UNFINISHED=50;function createStreamReader({targets,now,wantedOutput,
saved=false}){const steps=createSteps(now,wantedOutput);const buildKit=createBuildKitReader(steps,saved,targets);const legacy=createLegacyReader(
steps,saved);const frames=createFrameReader();const messages=createMessages();let builder=null;function readProgress(line2,printed=line2){
const isFirst=steps.isEmpty();if(isFirst)builder=BUILDKIT_START.test(line2)?null:builderStartedBy(line2)??builder;if(builder){
if(!legacy.read(builder,line2,printed))return false;if(!line2.includes(" intermediate container "))messages.supersede(true);
return true}if(line2===""||!(buildKit.read(line2)||frames.read(line2)))return false;messages.supersede(!isFirst||!line2.
startsWith("#"));return true}function takeFromStderr(line2){if(builder!=="buildah")return false;if(!line2.startsWith('Er\
ror: building at STEP "'))legacy.printInContainer(line2);return true}function result(){for(const step of steps.all())if(step.
status==="running")steps.stopClock(step);const all=steps.all().map(step=>toStep(step,targets));const unfinished=builder?
all.filter(step=>step.progress!==null||step===all.at(-1)):all.filter(step=>!hasSucceeded(step)).sort((a,b)=>+(a.status===
"failed")-+(b.status==="failed"));const named=all.filter(({name})=>name);return{facts:{...buildKit.facts,...exportsOf(all),
steps:named,legacy:builder!==null,frame:frames.result()},unfinished:unfinished.slice(-MAX_UNFINISHED),...messages.result(),
...legacy.facts}}return{readProgress,takeFromStderr,messages,legacy,isLegacy:()=>builder!==null,result}}var OPEN_COMMAND=/^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/;var CLOSED_COMMAND=/\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function createRecorder(options={}){const stdout=recordStream(options);const streams={stdout,stderr:recordStream(options,
stdout.takeFromStderr)};return{write:(stream,text4)=>streams[stream].write(text4),steps:()=>[...streams.stdout.steps().filter(
({legacy})=>legacy),...streams.stderr.steps()],finish:()=>transcriptOf(streams.stdout.finish(),streams.stderr.finish())}}
function recordStream({redact,...options},isTaken=_line=>false){const reader=createStreamReader(options);let quoting=false;
const splitter=createLineSplitter(line2=>{if(isTaken(line2)){if(line2.startsWith("Error: "))reader.messages.supersede(false);
return void reader.messages.add(visibleText(line2.replaceAll("\r"," ")))}if(quoting||!reader.readProgress(line2)){const message=reader.
isLegacy()?line2:visibleText(line2.replaceAll("\r"," "));reader.messages.add(message);quoting||=!reader.isLegacy()&&message.
startsWith("The command '")}if(!line2.includes("executor failed running [")||reader.isLegacy())return;quoting||=OPEN_COMMAND.
test(line2)&&!CLOSED_COMMAND.test(line2)},redact);return{write:splitter.write,takeFromStderr:reader.takeFromStderr,steps:()=>reader.
result().facts.steps,finish(){splitter.end();return reader.result()}}}function transcriptOf(out,err){const progress=out.
facts.legacy&&err.facts.builder===null&&err.facts.steps.length===0?out:err;const frame=err.facts.frame??out.facts.frame;
const final=finalError(err);const texts=final?[final]:checkReports(frame?[...err.earlier,...out.earlier,...out.messages]:
[]);const errors=[...texts.map(text4=>errorIn(progress,text4,err.ranCommand)),...stepErrors(progress,err.ranCommand)];return{
...progress.facts,frame,errors,failedStep:stepFor(progress),whole:true}}var buildxSince={allow:"0.3","cache-to":"0.2","metadata-file":"0.6","cgroup-parent":"0.7","shm-size":"0.7",ulimit:"0.7",
"build-context":"0.8","no-cache-filter":"0.8",attest:"0.10",provenance:"0.10",sbom:"0.10",annotation:"0.12",call:"0.15",
check:"0.15"};var alsoInDockerBuild=["cgroup-parent","shm-size","ulimit"];var needBuildKit=["secret","ssh","output"];function commandLine(request,docker2){
const{flags:flags2}=docker2.buildx?forBuildx(request):forDockerBuild(request,docker2);const options=flags2.map(({name,value})=>value===
void 0?`--${name}`:`--${name}=${value}`);return[...docker2.buildx??["docker"],"build",...options,"--",request.context]}function forBuildx(request){
return withFlags(withoutFlags(withLoadLast(request),"progress","quiet"),{name:"progress",value:"plain"})}function forDockerBuild(request,{
imitation}){const unmet=request.flags.filter(flag=>imitation?.buildFlags.includes(flag.name)?flag.optional:lacksWithoutBuildx(
flag,request));const required=unmet.find(flag=>!flag.optional);if(required){const hint=imitation?`docker is ${imitation.
name} on this machine: build without it, or with Docker and buildx`:asksForLegacyBuilder()?"unset DOCKER_BUILDKIT=0, or \
build without it":"install the Docker buildx plugin, or build without it";const what=required.name==="platform"?`${describe(
required)} with several platforms`:describe(required);const needed=needBuildKit.includes(required.name)?"BuildKit":neededBuildx(
required,"buildx");throw new Refusal("config/unsupported",`${what} needs ${needed}`,hint)}const supported={...request,flags:request.
flags.filter(flag=>!unmet.includes(flag))};const plain=withoutFlags(supported,"load","push","builder","progress","quiet");
return hasFlag(request,"rm")?plain:withFlags(plain,{name:"force-rm"})}function lacksWithoutBuildx({name,value},request){
if(name==="builder")return value!=="default";if(name==="platform")return platformsOf(request).length>1;if(needBuildKit.includes(
name))return asksForLegacyBuilder();return name in buildxSince&&!alsoInDockerBuild.includes(name)}function describe(flag){
return flag.input?`the input "${flag.input}"`:`--${flag.name}`}function neededBuildx(flag,otherwise="a buildx that knows\
 it"){const version=buildxSince[flag.name];return version?`buildx ${version} or later`:otherwise}var flagsByError=[[/cache export/i,["cache-to"]],[/cache import/i,["cache-from"]],[/attestation/i,["attest","provenance",
"sbom"]],[/multi-platform|multiple platforms/i,["platform"]],[/manifest lists/i,["load","output"]],[/exporter|multiple outputs|push and load|file output/i,
["output","load"]],[/entitlement/i,["allow"]],[/network mode/i,["network"]],[/annotation/i,["annotation"]],[/named contexts|build-context/i,
["build-context"]]];function unknownFlagIn({failure,cause}){return failure.kind==="config"?/unknown flag: --([\w-]+)/.exec(
cause)?.[1]??null:null}function nameTheInput(diagnosis,request){const{failure,cause}=diagnosis;const unknown2=request.flags.
find(flag2=>flag2.name===unknownFlagIn(diagnosis));if(unknown2){const message2=`${describe(unknown2)} needs ${neededBuildx(
unknown2)}`;const hint="upgrade buildx, or build without it";return{...diagnosis,failure:createFailure("config/unsupport\
ed",message2,hint)}}if(failure.reason!=="unsupported")return diagnosis;const names=flagsByError.find(([pattern])=>pattern.
test(cause))?.[1]??[];const flag=request.flags.find(candidate=>names.includes(candidate.name)&&!candidate.optional);if(!flag)
return diagnosis;const message=`this builder cannot honour ${describe(flag)}: ${failure.message}`;return{...diagnosis,failure:{
...failure,message}}}function runBuild(session,request,write,readStdout){return withoutStaleFiles(session,new Map([["",request]]),({builds,env})=>runGuarded(
session,{...builds.get("")??request,env:{...request.env,...env}},write,readStdout))}async function runGuarded(session,request,write,readStdout){
const folder=(0,import_node_fs19.mkdtempSync)((0,import_node_path20.join)(session.scratch,"build-"));const[iidfile,metadataFile]=[
(0,import_node_path20.join)(folder,"iid"),(0,import_node_path20.join)(folder,"metadata.json")];let complete3=withoutFlags(
withCredentialsInVariables(request),"iidfile","metadata-file");complete3=withFlags(complete3,{name:"metadata-file",value:metadataFile,
optional:true});if(!exportsNoImage(request)&&!onlyEvaluates(request)){complete3=withFlags(complete3,{name:"iidfile",value:iidfile})}
const env={BUILDX_METADATA_WARNINGS:"true",BUILDKIT_PROGRESS:"plain",...complete3.env};const run=()=>record(session,commandLine(
complete3,session.docker),{...request,env,readStdout},write);let recording=await run();for(let name=flagToDrop(recording,
complete3);name;name=flagToDrop(recording,complete3)){complete3=withoutFlags(complete3,name);recording=await run()}const[
imageId,metadata]=await Promise.all([readIfWritten(iidfile),readIfWritten(metadataFile)]);return{...recording,imageId,metadata}}
function flagToDrop({exitCode,transcript},request){if(!exitCode||transcript.steps.length>0)return null;const name=unknownFlagIn(
diagnose(transcript,exitCode));const flags2=request.flags.filter(flag=>flag.name===name);return flags2[0]&&flags2.every(
flag=>flag.optional)?flags2[0].name:null}async function record({signal,redact,watch,wantedOutput},argv,{targets,...options},write){
const recorder=createRecorder({now:()=>performance.now()/1e3,redact,targets,wantedOutput});const filters={stdout:redactChunks(
redact),stderr:redactChunks(redact)};const show=(stream,text4)=>text4?write?.(stream,text4):void 0;const take=(stream,text4)=>{
recorder.write(stream,text4);return write&&show(stream,filters[stream].push(text4))};if(signal.aborted)return{exitCode:null,
transcript:recorder.finish()};const cuts=hideCutSecrets(redact);const watching=write&&watch?.follow(recorder.steps);const exitCode=await runProcess(
argv,{...options,signal},(stream,text4)=>{const shown=take(stream,stream==="stderr"?cuts.push(text4):text4);return watching?
watching.read(stream,text4,shown):shown}).finally(()=>watching?.end());await take("stderr",cuts.flush());await show("std\
out",filters.stdout.flush());await show("stderr",filters.stderr.flush());return{exitCode,transcript:recorder.finish()}}async function readIfWritten(path6){
return(await(0,import_promises13.readFile)(path6,"utf8").catch(()=>"")).trim()||null}var import_node_fs20=__toESM(require_node_fs(),1);async function hasPolicy(session,request){return hasFlag(request,"policy")||await defaultPolicy(session,request)!==null}
async function defaultPolicy(session,request){const isDisabled=flagValues(request,"policy").some(value=>parseBoolean(attributesOf(
value).get("disabled")??""));if(isDisabled||!session.docker.buildx)return null;const origin=dockerfileOrigin(request);if(origin.
from==="git"){const exists2=await existsInGit(session,request,{...origin,path:`${origin.path}.rego`});return exists2?`${flagValue(
request,"file")??"Dockerfile"}.rego`:null}const isOnDisk=origin.from==="disk"&&!isRemote(request.context)&&(0,import_node_fs20.existsSync)(
`${origin.path}.rego`);return isOnDisk?`${origin.path}.rego`:null}var import_node_fs21=__toESM(require_node_fs(),1);var import_promises14=__toESM(require_promises2(),1);var import_node_path21=__toESM(require_node_path(),1);async function withDockerfile(session,request,text4,ignore=[]){const origin=dockerfileOrigin(request);const folder=await(0,import_promises14.mkdtemp)(
(0,import_node_path21.join)(session.scratch,"side-"));const path6=(0,import_node_path21.join)(folder,origin.from==="disk"?
(0,import_node_path21.basename)(origin.path):"Dockerfile");await(0,import_promises14.writeFile)(path6,text4);const policy=await defaultPolicy(
session,request);const bare2={...withoutFlags(request,"file"),stdinFile:null};if(origin.from==="git"&&!session.docker.buildx&&
!asksForLegacyBuilder()){await(0,import_promises14.writeFile)(`${path6}.dockerignore`,"# Nothing is ignored.\n");const checkout=await checkOut(
session,request,origin);const subfolder=/#[^:]*:(.*)/s.exec(request.context)?.[1]??"";return{...withFlags(bare2,{name:"f\
ile",value:path6}),context:(0,import_node_path21.join)(checkout,subfolder)}}if(origin.from==="git"||origin.from==="url"){
const value=policy&&formatAttributes({filename:policy});const named=value?[{name:"policy",value,optional:true}]:[];return{
...bare2,flags:[...named,...bare2.flags,{name:"file",value:"-"}],stdinFile:path6}}if(policy)await(0,import_promises14.copyFile)(
policy,`${path6}.rego`);if(origin.from==="disk")await(0,import_promises14.copyFile)(`${origin.path}.dockerignore`,`${path6}\
.dockerignore`).catch(()=>{});const context=request.context==="-"?await unpackStdin(session,request,folder):request.context;
if(ignore.length>0)await extendIgnoreFile(`${path6}.dockerignore`,context,ignore);return{...withFlags(bare2,{name:"file",
value:path6}),context}}async function extendIgnoreFile(file,context,paths){const rules=await(0,import_promises14.readFile)(
(0,import_node_fs21.existsSync)(file)?file:(0,import_node_path21.join)(context,".dockerignore"),"utf8").catch(()=>"");await(0,import_promises14.writeFile)(
file,[rules,...paths.map(path6=>`/${path6.replace(/[\\*?[\]]/g,"\\$&")}`),""].join("\n"))}async function unpackStdin({signal},{
stdinFile},folder){const context=(0,import_node_path21.join)(folder,"context");await(0,import_promises14.mkdir)(context);
if(stdinFile&&await isArchive(stdinFile))await systemTar(["-xpf",stdinFile,"-C",context],signal);return context}function onlyNodeOf(docker2){return docker2.onlyNode}var import_promises15=__toESM(require_promises2(),1);var import_node_path22=__toESM(require_node_path(),1);var fields=[["annotations","annotation","list"],["args","build-arg","map"],["attest","attest","list"],["cache-from","cac\
he-from","list"],["cache-to","cache-to","list"],["call","call","text"],["contexts","build-context","map"],["entitlements",
"allow","list"],["extra-hosts","add-host","map"],["labels","label","map"],["network","network","text"],["no-cache","no-c\
ache","switch"],["no-cache-filter","no-cache-filter","list"],["output","output","list"],["platforms","platform","list"],
["policy","policy","list"],["pull","pull","switch"],["resources","resource","map"],["secret","secret","list"],["shm-size",
"shm-size","text"],["ssh","ssh","list"],["tags","tag","list"],["target","target","text"],["ulimits","ulimit","list"]];var ESCAPED_FIELDS=[
"annotations","args","extra-hosts","labels"];function withoutEscapes(text4){return text4.replace(/([$%])\1\{/g,"$1{")}function flagsOf(target){
return fields.flatMap(([field,name])=>{const given=target[field];if(!given)return[];if(given===true)return[{name}];const values=valuesOf(
name,given).map(value=>ESCAPED_FIELDS.includes(field)?withoutEscapes(value):value);return values.map(value=>({name,value}))})}
function valuesOf(name,field){if(typeof field==="string")return[field];if(Array.isArray(field))return field.map(entry=>typeof entry===
"string"?entry:textOf2(name,entry));return Object.entries(field).flatMap(([key,value])=>value===null?[]:`${key}=${value}`)}
function textOf2(name,entry){if(name==="ssh")return entry.paths?`${entry.id}=${entry.paths}`:`${entry.id}`;if(name==="po\
licy")return policyText(entry);const{type,...others}=entry;return formatAttributes(textsOf({type,...others}))}function policyText({
Files,Reset,Disabled,Strict,LogLevel}){const files=(Files??[]).map(({Filename})=>({filename:Filename}));const settings={
reset:Reset||null,disabled:Disabled||null,strict:Strict,"log-level":LogLevel};return[...files,textsOf(settings)].map(formatAttributes).
filter(Boolean).join(",")}function textsOf(values){const given=Object.entries(values).filter(([,value])=>value!==null&&value!==
void 0);return Object.fromEntries(given.map(([key,value])=>[key,`${value}`]))}function fieldsOf(request){const given=fields.
filter(([,name])=>hasFlag(request,name));return Object.fromEntries(given.map(([field,name,shape])=>{const values=flagValues(
request,name);const byShape={text:values.at(-1),switch:true,list:values,map:Object.fromEntries(values.map(splitPair))};return[
field,byShape[shape]]}))}function formatDefinition(definition){const escaped=(_,value)=>typeof value==="string"?value.replace(
/[$%](?=\{)/g,"$&$&"):value;return JSON.stringify(definition,escaped)}function membersOf({group={},target},names){const reached=new Set(
names);const members=new Set;for(const name of reached){const inGroup=group[name]?.targets;if(!inGroup)members.add(name);
for(const member of inGroup??[])reached.has(member)?members.add(member):reached.add(member)}return[...members].filter(name=>Object.
hasOwn(target,name))}var KEPT_OPTIONS=["allow","builder","call","check","debug"];async function bakeFromFile({scratch},bake,requests){const defined=await Promise.
all(Array.from(requests,async([name,request])=>[name,await definitionOf(request)]));const file=(0,import_node_path22.join)(
await(0,import_promises15.mkdtemp)((0,import_node_path22.join)(scratch,"definition-")),"docker-bake.json");await(0,import_promises15.writeFile)(
file,formatDefinition({target:Object.fromEntries(defined)}),{mode:384});return{...bake,remotes:[],options:[{name:"file",
value:file},...bake.options.filter(({name})=>KEPT_OPTIONS.includes(name))],env:{...bake.env,BUILDX_BAKE_FILE_RELATIVE_PATHS:"\
0"},stdinFile:null}}async function definitionOf(request){const{context,stdinFile}=request;const file=flagValue(request,"\
file");const dockerfile=file&&!isRemote(context)&&!isRemote(file)?(0,import_node_path22.resolve)(file):file??void 0;const place2=stdinFile?
{"dockerfile-inline":await(0,import_promises15.readFile)(stdinFile,"utf8")}:{dockerfile};const whole=hasFlag(request,"lo\
ad")?withFlags(request,{name:"output",value:"type=docker"}):request;return{...fieldsOf(withLoadLast(whole)),context,...place2}}function newTarget(name,request,deliveries=[]){return{name,request,deliveries,status:"pending",imageId:null,metadata:null}}
function targetNamed(targets,name){const target=targets.find(each=>each.name===name);if(!target)throw new Error(`there i\
s no target ${name}`);return target}function withTargets(targets,newer){const byName2=new Map(newer.map(target=>[target.
name,target]));return targets.map(target=>byName2.get(target.name)??target)}function withRequests(targets,requestOf){const linkNamed=name=>edited.
find(({request})=>request.bake?.name===name)?.request;const edited=targets.map(target=>{const request=requestOf(target);
return{...target,request:request.bake?{...request,bake:{...request.bake,linkNamed}}:request}});return edited}function withDeliveries(target,chosen,change){
const deliveries=target.deliveries.map(each=>chosen.includes(each)?{...each,...change(each)}:each);return{...target,deliveries}}
function withLoads(target,change){return withDeliveries(target,deliveriesOf(target,"load"),()=>change)}function linksAmong(targets,users){
const names=new Set(users.flatMap(({links=[]})=>links));return targets.filter(({name})=>names.has(name))}function targetsToBuild(targets){
const failed2=targets.filter(({status})=>status==="failed");const open3=targets.filter(target=>["pending","built"].includes(
target.status)&&linksAmong(failed2,[target]).length===0);const asked=open3.filter(({isOnlyLinked})=>!isOnlyLinked);const needed=linksAmong(
open3,asked);return open3.filter(target=>!target.isOnlyLinked||needed.includes(target))}function deliveriesOf({deliveries},kind){
return deliveries.filter(delivery=>delivery.kind===kind)}function namesOf3(deliveries){return deliveries.flatMap(({name})=>name??
[])}function hasArrived({state}){return state==="unverified"||state==="verified"}function hasPast({kind,before,digest}){
return kind==="push"&&(before!==void 0||digest!==null)}function retriesPush({pushing,deliveries}){return pushing!==void 0||
deliveries.some(hasPast)}function ownPushesOf(target){return deliveriesOf(target,"push").filter(({movedTo})=>!movedTo)}function isOvertaken(target){
const pushes=deliveriesOf(target,"push");return pushes.length>0&&pushes.every(push=>push.movedTo&&!hasArrived(push))}function isPushed(target){
const pushes=ownPushesOf(target);const digests=new Set(pushes.flatMap(({digest})=>digest??[]));const isOneImage=digests.
size<=1||pushingOutputsOf(target.request).length>1;return pushes.every(hasArrived)&&isOneImage&&!isOvertaken(target)}function hasOtherOutputs(target){
return deliveriesOf(target,"load").length>0||exportsFiles(target.request)}function metadataField({metadata},key){return metadata?JSON.parse(metadata)?.[key]:void 0}function metadataText(run,key){
const value=metadataField(run,key);return typeof value==="string"?value:null}function digestsOf(run){const digests=[run.
imageId,metadataText(run,"containerimage.config.digest"),metadataText(run,"containerimage.digest")];return[...new Set(digests.
filter(digest=>digest!==null))]}function digestOf2(target){const built=metadataText(target,"containerimage.digest");const pushes=deliveriesOf(
target,"push");const own=ownPushesOf(target).filter(hasArrived);const digests=(own.length>0?own:pushes.filter(hasArrived)).
flatMap(({digest})=>digest??[]);if(digests[0])return built&&digests.includes(built)?built:digests[0];return pushes.length===
0||pushes.some(hasArrived)?built:null}function withPushedImage(target){const digest=digestOf2(target);const{transcript,configs=[]}=target.
pushing??{};if(!digest||!transcript||digest===metadataText(target,"containerimage.digest"))return target;const config=!transcript.
exported.hasIndex&&configs.length===1?configs[0]:void 0;const inContainerd=!!transcript.builder&&featuresOf(transcript.builder).
buildsInDaemon&&transcript.pushed.length>0;const imageId=target.imageId??(inContainerd?digest:config??digest);const pushes=deliveriesOf(
target,"push");const metadata={"containerimage.config.digest":config,...JSON.parse(target.metadata??"{}"),"containerimag\
e.descriptor":pushes.find(({descriptor})=>descriptor?.digest===digest)?.descriptor,"containerimage.digest":digest,"image\
.name":namesOf3(pushes).join(",")};return{...target,imageId,metadata:JSON.stringify(metadata,null,2)}}var WARNINGS="buildx.build.warnings";function warningsIn(metadata){return metadata?.[WARNINGS]??[]}function resultFrom(fields2,warnings=[]){
if(!fields2)return{imageId:null,metadata:null};const id=fields2["containerimage.config.digest"]??fields2["containerimage\
.digest"];const metadata=JSON.stringify({...fields2,...warnings.length>0&&{[WARNINGS]:warnings}},null,2);return{imageId:typeof id===
"string"?id:null,metadata}}function fieldsFor(metadata,name){return metadata?.[name]??null}function hasFailedCheck(fields2){
return(fields2?.["result.statuscode"]??"0")!=="0"}function bakeMetadataOf(targets){const warnings=[];const entries=targets.
flatMap(({name,request,status,metadata})=>{if(!metadata||status!=="finished"&&!metadataField({metadata},"result.json"))return[];
const{[WARNINGS]:own=[],...fields2}=JSON.parse(metadata);warnings.push(...own);return[[request.bake?.name??name,fields2]]});
if(entries.length===0)return null;return JSON.stringify({...Object.fromEntries(entries),...warnings.length>0&&{[WARNINGS]:warnings}},
null,2)}var import_node_fs22=__toESM(require_node_fs(),1);var import_node_path24=__toESM(require_node_path(),1);var import_node_path23=__toESM(require_node_path(),1);function placeOverrides({remotes},printed,moved){const names=new Set;for(const[target,request]of moved){const before=placesOf(
printed.get(target)??request);for(const[name,place2]of placesOf(request))if(place2!==before.get(name))names.add(name)}const isRemote2=remotes.
length>0;if(isRemote2)names.delete(null);return[...moved].flatMap(([target,request])=>{const overrides=[...placesOf(request)].
filter(([name,place2])=>names.has(name)&&!/:\/\/[^/]*@/.test(place2)).map(([name,place2])=>{const key=name===null?"conte\
xt":`contexts.${name}`;return`${key}=${isRemote2&&(0,import_node_path23.isAbsolute)(place2)?"cwd://":""}${place2}`});if(names.
has(null)&&!request.stdinFile)overrides.push(`dockerfile=${dockerfileOnDisk(request)??flagValue(request,"file")??"Docker\
file"}`);return overrides.map(override=>({name:"set",value:`${target}.${override}`}))})}async function accessToScratch({
docker:docker2,signal,scratch},bake){const outputs=[...bake.builds?.values()??[]].flatMap(outputsOf);if(!outputs.some(output=>output.
get("dest")?.startsWith(scratch+import_node_path23.sep)))return[];if(optionValues(bake,"allow").includes("fs=*")||signal.
aborted)return[];return await asksForFileAccess(docker2,signal)?[{name:"allow",value:`fs.write=${scratch}`}]:[]}async function accessToCopies({
docker:docker2,signal},bake,copies){if(copies.size===0||optionValues(bake,"allow").includes("fs=*"))return[];if(signal.aborted||
!await asksForFileAccess(docker2,signal))return[];return[...copies].flatMap(([copy2,{target,folder}])=>[{name:"allow",value:`\
fs.read=${copy2}`},{name:"set",value:`${target}.contexts.original-${(0,import_node_path23.basename)(copy2)}=cwd://${folder}`}])}async function runBakeCommand(session,bake,names,write,readStdout){const path6=(0,import_node_path24.join)((0,import_node_fs22.mkdtempSync)(
(0,import_node_path24.join)(session.scratch,"bake-")),"metadata.json");const{builds=new Map,stdinFile}=bake;const recording=await withoutStaleFiles(
session,builds,async guarded=>{const places=placeOverrides(bake,builds,guarded.builds);const access2=[...await accessToCopies(
session,bake,guarded.copies),...await accessToScratch(session,bake)];const options=[...bake.options,...places,...access2,
{name:"metadata-file",value:path6}];const env={BUILDX_METADATA_WARNINGS:"true",...bake.env,...guarded.env};const argv=bakeCommandLine(
{...bake,options},session.docker);return record(session,argv,{env,stdinFile,readStdout,targets:names},write)});return{...recording,
metadata:JSON.parse(await readIfWritten(path6)??"null")}}function partOf(whole,target){const steps=whole.steps.filter(step=>step.target===target||step.target===null);return{...whole,
...exportsOf(steps),steps,errors:[],failedStep:null,frame:null}}async function runLinkedBuild(session,request,links,write,readStdout){const name=request.bake?.name??"";const options=["\
builder","allow"].flatMap(flag=>flagValues(request,flag).map(value=>({name:flag,value})));const env={...request.env,BUILDX_BAKE_ENTITLEMENTS_FS:"\
0"};const asked={remotes:[],targets:[name],options,env,stdinFile:null};const bake=await bakeFromFile(session,asked,new Map(
[...links,[name,request]]));const{exitCode,transcript,metadata}=await runBakeCommand(session,bake,[...links.keys(),name],
write,readStdout);const{errors,failedStep,frame}=transcript;return{exitCode,transcript:{...partOf(transcript,name),errors,
failedStep,frame},...resultFrom(fieldsFor(metadata,name))}}function parseNodes(text4){return text4.split(/^(?=Name:)/m).filter(block2=>block2.startsWith("Name:")).slice(1).map(block2=>{
const field=label=>new RegExp(`^${label}:[ \\t]*(.*)`,"m").exec(block2)?.[1]?.trim()??"";const platforms=field("Platform\
s").match(/[^,\s]+/g)??[];const status=field("Status");return{name:field("Name"),endpoint:field("Endpoint"),platforms:platforms.
filter(each=>each.endsWith("*")).map(each=>each.slice(0,-1)),reportedPlatforms:platforms.filter(each=>!each.endsWith("*")),
problem:field("Error")||(status&&status!=="running"?`it is ${status}`:null)}})}function has(platforms,wanted){return platforms.
some(platform2=>canonicalPlatform(platform2)===canonicalPlatform(wanted))}function nodeGiven(nodes,platform2){return nodes.
find(({platforms})=>has(platforms,platform2))}function nodeAble(nodes,platform2){const able=nodes.find(node=>node.problem||
has([...node.platforms,...node.reportedPlatforms],platform2));const given=nodeGiven(nodes,platform2)??able;return able?.
problem||given?.name!==able?.name?void 0:able}var outOfReach={cacheStore:null,containerNames:[],containers:async()=>[],disks:async()=>unmeasured,stateBytes:async()=>null};
function parseBuilder(text4){const[name="default",...nodes]=valuesOf2(text4,"Name");const[driver=DAEMON_DRIVER]=valuesOf2(
text4,"Driver");const{features,storageOf}=driverNamed(driver);return{name,driver,buildkitVersion:valuesOf2(text4,"BuildK\
it(?: version)?")[0]??null,loadsByDefault:features.buildsInDaemon||/^Driver Options:.*\bdefault-load="(1|t|true)"/im.test(
text4),nodes:parseNodes(text4),hasSeveralCaches:nodes.length>1||Number(/^Driver Options:.*\breplicas="(\d+)"/m.exec(text4)?.[1])>
1,...features,isShared:features.isShared||nodes.length>1,...outOfReach,...storageOf?.({name,nodes,endpoints:valuesOf2(text4,
"Endpoint"),text:text4})}}function valuesOf2(text4,label){return Array.from(text4.matchAll(new RegExp(`^${label}:[ \\t]*(\
\\S+)`,"gim")),match=>match[1]??"")}async function inspectionOf({docker:docker2,signal},name){const{buildx}=docker2;return buildx?
outputOf([...buildx,"inspect",...name?[`--builder=${name}`]:[]],{signal,env:onlyNodeOf(docker2)?.env}):""}async function inspectBuilder(docker2,name,signal){
const builder=parseBuilder(await inspectionOf({docker:docker2,signal},name));if(builder.name!==onlyNodeOf(docker2)?.builder)
return builder;return{...builder,isShared:true,disks:outOfReach.disks,stateBytes:outOfReach.stateBytes}}function daemonBuilder(name,cacheStore){
return{...parseBuilder(""),name,cacheStore}}async function builderPlatform(connection,name){if(!connection.docker.buildx)
return daemonPlatform(connection);const text4=await inspectionOf(connection,name);const platform2=/^Platforms:[ \t]*([\w/.]+)/m.
exec(text4)?.[1];if(!platform2)throw new Error(`the builder ${parseBuilder(text4).name} names no platform`);return platform2}
async function bootBuilder({docker:docker2,signal},{name,canStart:canStart2}){if(!docker2.buildx)return;const text4=await outputOf(
[...docker2.buildx,"inspect",...canStart2?["--bootstrap"]:[],`--builder=${name}`],{signal,env:onlyNodeOf(docker2)?.env,limitSeconds:LONG_CALL_SECONDS});
const node=parseNodes(text4).find(({problem:problem2})=>problem2);const problem=node?`node ${node.name}: ${node.problem}`:
/^Error:\s*(.*)/m.exec(text4)?.[1];if(problem)throw new Error(problem)}var import_node_crypto12=__toESM(require_node_crypto(),1);var import_node_fs24=__toESM(require_node_fs(),1);var import_node_path25=__toESM(require_node_path(),1);var import_node_fs23=__toESM(require_node_fs(),1);function daemonAddress({host}){const usual=process.platform==="win32"?"npipe:////./pipe/docker_engine":"unix:///var/run/\
docker.sock";return host??(process.env.DOCKER_HOST||usual)}async function daemonAbsence(connection){try{await callApi(connection,
api=>api.ping());return null}catch(error2){connection.signal.throwIfAborted();const address=await currentContext(connection.
docker).then(daemonAddress,()=>"");const socket=/^unix:\/\/(.+)/.exec(address)?.[1];if(socket&&!(0,import_node_fs23.existsSync)(
socket))return{isExpected:false,words:"this machine has none"};return{isExpected:true,words:`none answers: ${daemonMessage(
error2)}`}}}function buildxFolder(){return(0,import_node_path25.resolve)(process.env.BUILDX_CONFIG||(0,import_node_path25.join)(configFolder(),
"buildx"))}function readStored(path6,read){try{return read((0,import_node_fs24.readFileSync)((0,import_node_path25.join)(
buildxFolder(),path6),"utf8"))}catch{return null}}function instancePath(name){return(0,import_node_path25.join)("instanc\
es",encodeURIComponent(name.toLowerCase()))}function storedBuilder(name){return readStored(instancePath(name),text4=>{const{
Name,Driver,Nodes}=JSON.parse(text4);const{features,addressOf:addressOf4}=driverNamed(Driver);const nodes=Nodes.map(({Name:name2,
Endpoint:endpoint,Platforms,DriverOpts})=>({name:name2,endpoint,platforms:(Platforms??[]).map(({os:os6,architecture,variant})=>[
os6,architecture,...variant?[variant]:[]].join("/")),address:addressOf4?.(name2,DriverOpts??{})??endpoint.replace(/(?<=:\/\/)[^/]*@/,
"").replace(/[?#].*/s,""),isSticky:DriverOpts?.loadbalance!=="random"}));return{name:Name,nodes,...features,isShared:features.
isShared||nodes.length>1}})}async function findSharedBuilder(docker2,name){const named=docker2.buildx&&(name||process.env.
BUILDX_BUILDER||await selectedName(docker2));const builder=named?storedBuilder(named):null;return builder?.isShared?builder:
null}async function selectedName(docker2){const current=readStored("current",JSON.parse);if(current?.Name&&current.Global)
return current.Name;const defaultIn=file=>readStored((0,import_node_path25.join)("defaults",file),String);const defaults=readStored(
"current",()=>(0,import_node_fs24.readdirSync)((0,import_node_path25.join)(buildxFolder(),"defaults")).map(defaultIn))??
[];if(![current?.Name,...defaults].some(name=>name&&storedBuilder(name)?.isShared))return null;const context=await currentContext(
docker2).catch(()=>null);if(!context)return null;const key=context.name==="default"?daemonAddress(context):context.name;
if(current?.Name&&current.Key===key)return current.Name;return defaultIn((0,import_node_crypto12.createHash)("sha256").update(
key).digest("hex").slice(0,20))}function addressOf({nodes}){return[...new Set(nodes.map(({address})=>address))].sort().join(
", ")}function describeNode({name,address}){return`node ${name} at ${address}`}function onNode(session,builder,node){if(builder.
nodes.length===1)return session;const[real,path6]=[buildxFolder(),instancePath(builder.name)];const instance=JSON.parse(
(0,import_node_fs24.readFileSync)((0,import_node_path25.join)(real,path6),"utf8"));const Nodes=instance.Nodes.filter(({Name})=>Name===
node.name);const folder=(0,import_node_fs24.mkdtempSync)((0,import_node_path25.join)(session.scratch,"node-"));(0,import_node_fs24.mkdirSync)(
(0,import_node_path25.join)(folder,"instances"));(0,import_node_fs24.writeFileSync)((0,import_node_path25.join)(folder,path6),
JSON.stringify({...instance,Nodes}),{mode:384});if((0,import_node_fs24.existsSync)((0,import_node_path25.join)(real,".bu\
ildNodeID")))(0,import_node_fs24.copyFileSync)((0,import_node_path25.join)(real,".buildNodeID"),(0,import_node_path25.join)(
folder,".buildNodeID"));if((0,import_node_fs24.existsSync)((0,import_node_path25.join)(real,"policy")))(0,import_node_fs24.symlinkSync)(
(0,import_node_path25.join)(real,"policy"),(0,import_node_path25.join)(folder,"policy"),"junction");const onlyNode={builder:builder.
name,env:{BUILDX_CONFIG:folder,BUILDX_BUILDER:builder.name}};return{...session,docker:{...session.docker,onlyNode}}}async function nodesFor({docker:docker2,signal},{name,nodes},platforms,all){if(platforms.length===0)return[nodes[0]];if(nodes.
length===1)return platforms.map(()=>nodes[0]);if([...platforms,...all].every(platform2=>nodeGiven(nodes,platform2)))return platforms.
map(platform2=>nodeGiven(nodes,platform2));const inspected=(await inspectBuilder(docker2,name,signal).catch(()=>null))?.
nodes??[];return platforms.map(platform2=>nodes.find(node=>node.name===nodeAble(inspected,platform2)?.name))}function soleNode([
first,...others]){return others.every(other=>other===first)?first:void 0}async function silentNodes({docker:docker2,signal},{
name,nodes}){const inspected=(await inspectBuilder(docker2,name,signal)).nodes;return nodes.filter(node=>inspected.some(
each=>each.name===node.name&&each.problem))}function describeSilence({name},silent){return`the builder ${name} does not \
answer (${silent.map(describeNode).join(", ")})`}var BUILDER_VARIABLE="BUILDMEDIC_BUILDER";function parseBuilders(text4,env){const namesIn3=(list="")=>[...new Set(list.split(
/(?:[\s,]|\\n)+/).filter(Boolean))];const given=namesIn3(text4);return given.length>0||env.BUILDX_BUILDER||asksForLegacyBuilder()?
given:namesIn3(env[BUILDER_VARIABLE])}function builderAfter(builders,request){const index=builders.indexOf(flagValue(request,
"builder")??"");return index<0?void 0:builders[index+1]}function routedPlatformsOf(request){const given=platformsOf(request);
if(given.length>0||request.bake)return given;return environmentValue(request,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??
[]}function commandPlatformsOf(request){return request.commandPlatforms??routedPlatformsOf(request)}var UnknownPlace=class extends Refusal{};async function placeBeside(given,follows,side){const builder=await findSharedBuilder(
given.docker,flagValue(side,"builder"));if(!builder)return{session:given,needsBake:false};const unknown2=(what,hint)=>new UnknownPlace(
"config/unsupported",`it cannot be told which ${what} of the builder ${builder.name} has this build's cache`,hint);let session=given;
if(!onlyNodeOf(given.docker)){const[own,all]=[platformsOf(side),commandPlatformsOf(follows)];const nodes=await nodesFor(
given,builder,own.length>0?own:routedPlatformsOf(follows),all);const node=soleNode(nodes);const isSpreadAlike=own.length>
0&&(nodes.every(Boolean)||all.every(each=>own.includes(each)));if(node)session=onNode(given,builder,node);else if(!isSpreadAlike)
throw unknown2("node","build one platform at a time, and give each node its platforms with buildx create --platform")}if(!builder.
hasPods||!(await inspectBuilder(session.docker,builder.name,session.signal)).hasSeveralCaches)return{session,needsBake:false};
if(builder.nodes.every(({isSticky})=>isSticky)&&(follows.bake||side.context===follows.context))return{session,needsBake:follows.
bake!==void 0};throw unknown2("pod","use a builder with one replica")}var stepFlags=["builder","platform","build-arg","build-context","cache-from","secret","ssh","allow","policy","network","\
add-host","cgroup-parent","shm-size","ulimit","security-opt","isolation","resource","memory","memory-swap","cpu-shares",
"cpu-period","cpu-quota","cpuset-cpus","cpuset-mems","pull","file","target"];var LAYOUT_ARG=/^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/;
var noChecks={name:"build-arg",value:"BUILDKIT_DOCKERFILE_CHECK=skip=all"};var LONGEST_SECONDS=600;function withStepFlagsOnly(request,...also){
return{...request,flags:request.flags.filter(({name})=>stepFlags.includes(name)||also.includes(name))}}async function runSideBuild(session,build2,write){
const{dockerfile,builder,target,platforms,output={type:"cacheonly"},flags:flags2=[]}=build2;let request=await inheritedBy(
session,build2);if(dockerfile!==void 0){request=await withDockerfile(session,withoutFlags(request,"target"),dockerfile,build2.
ignore);if(session.docker.buildx)request=withFlags(request,noChecks)}request=withFlags(platforms?withoutFlags(request,"p\
latform"):request,...(platforms??[]).map(value=>({name:"platform",value})),...builder?[{name:"builder",value:builder}]:[],
...target?[{name:"target",value:target}]:[],...build2.noCache===true?[{name:"no-cache"}]:[],...outputFlags(output),...flags2);
const place2=build2.follows&&!build2.onAnyNode?await placeBeside(session,build2.follows,request):null;const onlyNode=onlyNodeOf(
(place2?.session??session).docker);request={...request,env:{...request.env,...onlyNode?.env,BUILDX_NO_DEFAULT_ATTESTATIONS:"\
true"}};const read="read"in output?output.read:void 0;const needsBake=place2?.needsBake||linksOf(request).length>0||request.
bake&&showsCredential(request);if(!needsBake)return runBuild(session,request,write,read);const name=request.bake?.name??
"";const links=[...linksBelow(request)].map(([key,link2])=>[key,{...link2,env:{...link2.env,...onlyNode?.env}}]);return withoutStaleFiles(
session,new Map(links).set(name,request),({builds,env})=>{const own={...builds.get(name)??request,env:{...request.env,...env}};
return runLinkedBuild(session,own,new Map([...builds].filter(([other])=>other!==name)),write,read)})}function linksBelow(request){
const names=new Set(linksOf(request));const links=new Map;for(const name of names){const link2=request.bake?.linkNamed(name);
if(!link2)continue;links.set(name,withStepFlagsOnly(withoutStaleImports(link2),"label"));for(const deeper of linksOf(link2))
names.add(deeper)}return links}function withoutStaleImports(request){return hasFlag(request,"no-cache")?withoutFlags(request,
"cache-from"):request}var SideBuildFailed=class extends Refusal{dockerSaid;constructor({failure,cause}){super(codeOf(failure),
failure.message,failure.hint,failure);this.dockerSaid=cause}};async function runSideBuildOrThrow(session,build2){const limited=withTimeLimit(
session,LONGEST_SECONDS);const{exitCode,transcript}=await runSideBuild(limited,build2);limited.signal.throwIfAborted();if(exitCode===
0)return transcript;throw new SideBuildFailed(diagnose(transcript,exitCode??1))}async function inheritedBy(session,build2){
const{follows}=build2;const ownContext=async()=>build2.context??await(0,import_promises16.mkdtemp)((0,import_node_path26.join)(
session.scratch,"empty-"));if(!follows)return{context:await ownContext(),flags:[],env:{BUILDX_GIT_INFO:"false"},stdinFile:null};
const mayHavePolicy=build2.dockerfile===void 0?session.docker.buildx!==null:await hasPolicy(session,follows);const request=withStepFlagsOnly(
withoutStaleImports(follows),...mayHavePolicy?["label"]:[],...build2.noCache==="as-asked"?["no-cache","no-cache-filter"]:
[]);if(!build2.standalone)return request;const flags2=request.flags.filter(flag=>!linkIn(flag)&&(flag.name!=="build-arg"||
!LAYOUT_ARG.test(`${flag.value}`)));const env={...request.env,DOCKER_DEFAULT_PLATFORM:"",SOURCE_DATE_EPOCH:""};const standalone=withoutFlags(
{...request,flags:flags2,env},"platform","cache-from","pull");return mayHavePolicy?standalone:withoutFlags({...standalone,
context:await ownContext()},"file")}function outputFlags(output){if(output.type==="load")return output.tag?[{name:"load"},
{name:"tag",value:output.tag}]:[{name:"load"}];if("read"in output)return[{name:"output",value:formatAttributes({type:output.
type,...output.attributes,dest:"-"})}];return[{name:"output",value:formatAttributes(output),optional:output.type==="cach\
eonly"}]}async function buildFiles(session,follows,build2){const dest=(0,import_node_path27.join)(await(0,import_promises17.mkdtemp)(
(0,import_node_path27.join)(session.scratch,"files-")),"result");const output={type:build2.type??"local",dest};const dockerfile=`${build2.
lines.join("\n")}
`;await runSideBuildOrThrow(session,{...build2,follows,standalone:true,dockerfile,output});return dest}function requestedPlatforms(request){const given=platformsOf(request);return given.length>0?given:(process.env.DOCKER_DEFAULT_PLATFORM??
"").split(",").filter(Boolean)}function rememberPlatforms(){const answers2=new Map;return async(session,request,text4)=>{
const requested2=requestedPlatforms(request);if(requested2.length===0&&!/(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)/.test(
text4))return[null];const answer=answers2.get(requested2.join())??askBuilder(session,request);answers2.set(requested2.join(),
answer);return answer}}async function askBuilder(session,request){const lines=["FROM scratch","ARG TARGETPLATFORM","ARG \
BUILDPLATFORM","WORKDIR /for/$TARGETPLATFORM/on/$BUILDPLATFORM/end"];const result=await buildFiles(session,request,{lines,
onAnyNode:true,platforms:requestedPlatforms(request)});const found=(await(0,import_promises18.readdir)(result,{recursive:true})).
sort().flatMap(path6=>{const[,target,build2]=/\bfor\/(.+)\/on\/(.+)\/end$/.exec(path6.replaceAll("\\","/"))??[];return target&&
build2?[{target,build:build2}]:[]});return found.sort((a,b)=>Number(b.target===b.build)-Number(a.target===a.build))}function prefixesFor(kind,prefix,{name,request},job,mount){const[dockerfile,...source]=sourceOf(request,job.workspace);const target=flagValue(
request,"target")?.toLowerCase();const platforms=requestedPlatforms(request).toSorted();const named=name==="default"?[]:
[name];const image=hash3(prefix,dockerfile,source,target,platforms,process.platform,process.arch,...named);const repositories=new Set(
tagsOf(request).map(tag=>tag.replace(/:[^:/]*$/,"")));const variant=hash3(Object.entries(buildArgsOf(request)).sort(),flagValues(
request,"build-context").sort());const label=prefix??`buildmedic-${dockerfile.replace(/[^a-z\d]+/gi,"-").slice(-60)}`.toLowerCase();
const ofImage=mount===void 0?`${label}-${kind}-${image}-`:`${label}-mount-${hash3(image,mount)}-`;const ofJob=`${ofImage}${hash3(
job.names,[...repositories].sort())}-`;return[`${ofJob}${variant}-`,ofJob,ofImage]}function newKey([closest],megabytes){
return`${closest}${(0,import_node_crypto13.randomBytes)(6).toString("hex")}-${Math.ceil(megabytes)}mb`}function megabytesIn(key){
return Number(/-(\d+)mb$/.exec(key)?.[1]??0)}function sourceOf(request,workspace2){const local=path6=>(0,import_node_path28.relative)(
workspace2,path6).replaceAll(import_node_path28.sep,"/");const withoutRefOrLogin=address=>address.replace(/[?#].*/s,"").
replace(/\/\/[^/]*@/,"//");const context=isRemote(request.context)?withoutRefOrLogin(request.context):local(request.context);
const origin=dockerfileOrigin(request);if(origin.from==="url")return["remote",withoutRefOrLogin(origin.url),flagValue(request,
"file")??"",context];return[origin.from==="disk"?local(origin.path):origin.path,context]}function hash3(...parts){return(0,import_node_crypto13.createHash)(
"sha256").update(JSON.stringify(parts)).digest("hex").slice(0,12)}function placeOf2({targets,isBake},workflow,env=process.env){const workspace2=workflow?.workspace??"/";const imageOf=({name,
request})=>shortHash(name,sourceOf(request,workspace2));const repositoriesOf=({request})=>[...new Set(tagsOf(request).map(
tag=>tag.replace(/:[^:/]*$/,"")))];const step=[env.GITHUB_WORKFLOW,env.GITHUB_JOB??env.CI_JOB_NAME,env.GITHUB_ACTION];const variantOf=target=>shortHash(
step,flagValue(target.request,"target"),repositoriesOf(target).sort());const project=isBake?(0,import_node_path29.relative)(
workspace2,"."):targets.map(imageOf);const repository=env.GITHUB_REPOSITORY||null;const commit=env.GITHUB_SHA||env.CI_COMMIT_SHA||
null;return{record:shortHash(repository,project,workflow?.names,process.platform,process.arch),job:shortHash(targets.map(
target=>[imageOf(target),variantOf(target)])),imageOf,variantOf,service:workflow?.service??null,commit,branch:env.GITHUB_REF||
null,baseBranch:env.GITHUB_BASE_REF?`refs/heads/${env.GITHUB_BASE_REF}`:null,publicValues:[env.GITHUB_REF,env.GITHUB_REF_NAME,
env.GITHUB_RUN_ID,env.GITHUB_RUN_NUMBER,repository],isOurRepository:remote2=>repository!==null&&/([^/:]+\/[^/]+?)(\.git)?\/*$/.
exec(remote2.toLowerCase())?.[1]===repository.toLowerCase()}}function shortHash(...parts){return(0,import_node_crypto14.hash)(
"sha256",JSON.stringify(parts)).slice(0,16)}var NO_INPUTS=["tag","label","annotation","attest","provenance","sbom","cache-from","cache-to","output","iidfile","metad\
ata-file","progress","secret","builder","build-arg"];async function findUnsettled({builds,contexts},signal){const again=await localContextsOf(
builds,signal);const unsettled=new Map;for(const before of contexts){const after=again.find(({target,name})=>target===before.
target&&name===before.name);if(unsettled.has(before.files)||!after?.files||after.ignore.join("\n")!==before.ignore.join(
"\n"))continue;unsettled.set(before.files,differing(entriesOf(before),entriesOf(after)))}return unsettled}function entriesOf({
files,others}){return[...files??[],...others]}function differing(before,after){const left=new Map(before.map(entry=>[entry.
path,entry]));const changed=after.filter(entry=>{const was=left.get(entry.path);const isSame2=was?.mode===entry.mode&&(typeOf(
entry)==="folder"||stampOf(was)===stampOf(entry));if(isSame2)left.delete(entry.path);return!isSame2});return[...changed,
...left.values()]}function dockerfileStamps(builds){const paths=Array.from(builds.values(),dockerfileOnDisk);return digestOf(
"",paths.flatMap(path6=>path6?listDockerfile(path6):[]))}function digestOfListed({builds,contexts},stamps,key,redact){const requests=[
...builds.values()];const isFixed=(owner,name,place2)=>/#[\da-f]{40}(:|$)|^(target|docker-image):/.test(place2)||contexts.
some(each=>each.target===owner&&each.name===name&&each.files);const areFixed=[...builds].every(([owner,request])=>[...placesOf(
request)].every(([name,place2])=>isFixed(owner,name,place2)));if(!areFixed||requests.some(({stdinFile})=>stdinFile))return null;
const listings=new Map(contexts.map(context=>[context.files,context]));return shortHash(key,stamps,requests.map(each=>redact(
JSON.stringify([each.context,each.flags.filter(({name})=>!NO_INPUTS.includes(name)),buildArgsOf(each)]))),Array.from(listings.
values(),context=>digestOf(context.ignore.join("\n"),entriesOf(context))))}var QUIET_MS=300;function followRun(session,{background,place:place2,jobKey,store,openRecords,track},isRepeat){let start2=null;
let digest;let reading;let checking;let[isSent,timer]=[false];const digestOf4=()=>digest??=start2&&digestOfListed(start2.
listed,start2.stamps,store().key,session.redact);async function check2(){await reading;if(!start2||dockerfileStamps(start2.
listed.builds)!==start2.stamps)return null;return findUnsettled(start2.listed,background.signal)}const unsettled=()=>checking??=
track(check2().catch(()=>null));function checkWhenQuiet(){clearTimeout(timer);if(isSent&&reading)timer=setTimeout(unsettled,
QUIET_MS).unref()}function read(){if(reading||!start2)return reading??Promise.resolve(null);const{listed:listed3}=start2;
const work=async()=>{openRecords();return readInputs(background,place2,markerWith(store().key,jobKey),listed3)};reading=
track(work().catch(()=>null));checkWhenQuiet();return reading}const printed=followInputs({onOutput:()=>void read(),onTransfer(isOver){
[isSent,checking]=[isOver,void 0];checkWhenQuiet()}});const listening={...session,onListed(builds,contexts){if(start2||builds.
size===0)return;start2={listed:{builds,contexts},stamps:dockerfileStamps(builds),time:Date.now()};setImmediate(()=>isRepeat||
digestOf4()&&digestOf4()===store().last()?.digest||read())},log:{...session.log,relay:(produce,...rest)=>session.log.relay(
write=>produce((stream,text4)=>{if(stream==="stderr")printed.write(text4);return write(stream,text4)}),...rest)}};return{
session:listening,printed,start:()=>start2,digest:digestOf4,read,unsettled,stop:()=>clearTimeout(timer)}}var import_node_crypto15=__toESM(require_node_crypto(),1);var KEY={kind:"record-key",name:""};function openLocalStore({record:record3,job}){const stored=readState(KEY);const key=typeof stored===
"string"?stored:(0,import_node_crypto15.randomUUID)();if(key!==stored)writeState(KEY,key);const machine2=shortHash(key);
const recordKey={kind:`record-${RECORD_VERSION}`,name:record3};const lastKey={kind:"last-inputs",name:`${record3} ${job}`};
function read(){const builds=unpackRecord(readState(recordKey));const foreign=withoutKeys(builds.filter(build2=>build2.machine!==
machine2));return newestFirst([...builds.filter(build2=>build2.machine===machine2),...foreign])}return{key,machine:machine2,
read,update(change){writeState(recordKey,packRecord(worthKeeping(newestFirst(change(read())))));if(readState(KEY)===key)
writeState(KEY,key)},last:()=>readState(lastKey),setLast:last=>void writeState(lastKey,last)}}var import_node_os8=__toESM(require_node_os(),1);var ASK_SECONDS=3;function imageLookUp(session,{builder},tags){const known2=new Map;const repositoryOf=name=>splitReference(
fullReference(name)).repository;const ask=async name=>{if(!featuresOf(builder).buildsInDaemon||tags.some(tag=>isSameImage(
tag,name)))return null;const image=await inspectImage(withTimeLimit(session,ASK_SECONDS),name).catch(()=>null);const[pulled,
...more]=image?.repoDigests.filter(each=>repositoryOf(each)===repositoryOf(name))??[];return image&&{id:image.id,digest:pulled&&
more.length===0?splitReference(pulled).digest:null}};return name=>known2.get(name)??known2.set(name,ask(name)).get(name)??
ask(name)}async function builderVersion(session,{builder}){const inDaemon=!builder||featuresOf(builder).buildsInDaemon;const limited=withTimeLimit(
session,ASK_SECONDS);const asking=inDaemon?daemonInfo(limited).then(({ServerVersion})=>ServerVersion??null):inspectBuilder(
session.docker,builder.name,limited.signal).then(({buildkitVersion})=>buildkitVersion);const version=await asking.catch(
()=>null);return version?[[inDaemon?"Docker":"BuildKit",version]]:[]}var import_node_crypto16=__toESM(require_node_crypto(),1);async function observeTarget(name,shown,facts,digests){const planned=facts.inputs.plans.get(name)??[];const matches3=matchSteps(
planned,shown);const matched=new Set(Array.from(matches3.values(),step=>step.name));const[stages,steps]=[[],[]];const lastOf=new Map;
const digestOf4=list=>digests.get(list)??digests.set(list,(0,import_node_crypto16.hash)("sha256",list.join("\0"))).get(list);
for(const plan2 of planned){const own=[];const stage={id:plan2.id,parent:plan2.parent?.id??null,steps:own};const request=facts.
requestOf(plan2.owner);let previous=lastOf.get(plan2.parent);for(const[index,step]of plan2.steps.entries()){const printed=matches3.
get(step)??null;const recorded2=await recordStep(plan2,step,printed,facts);if(index===0)recorded2.isPartial||=shown.some(
other=>!matched.has(other.name)&&(other.stage??plan2.label)===plan2.label);const needs=[previous,...step.sources.map(source=>lastOf.
get(source))].filter(each=>each!==void 0);const{text:text4,inputs,files,images,isPartial:isPartial2}=recorded2;const unseen=isPartial2&&
index>0?[request.context,request.flags]:[];const parts=[needs.map(({key:key2})=>key2),plan2.runsOn,index>0&&[text4,inputs],
images,unseen];const key=(0,import_node_crypto16.hash)("sha256",JSON.stringify([parts,files.map(([,list])=>digestOf4(list))]));
previous={stage,index,recorded:recorded2,planned:step,request,stageLabel:plan2.label,key,needs,printed};own.push(recorded2);
steps.push(previous);lastOf.set(plan2,previous)}stages.push(stage)}return{stages,steps}}async function recordStep(stage,step,printed,facts){
const files=[];let isPartial2=step.isPartial;for(const[name,selections]of step.reads){const context=await facts.inputs.contextOf(
stage.owner,name);const unsettled=context?.local?facts.unsettled.get(context.local.files):[];const isKnown=context&&unsettled&&
(!printed||readsAsPlanned(step,printed));const found=isKnown?await context.filesFor(selections,unsettled):null;if(found)
files.push([name??"",found.list]);isPartial2||=!found?.isWhole}const images=await Promise.all(step.images.map(async name=>({
name:facts.inputs.markOfImage(name),...await imageNamed(name,facts)})));const isRun=step.instruction.keyword==="RUN"&&printed!==
null&&printed.status!=="cached";return{keyword:step.instruction.keyword,line:step.instruction.firstLine,...facts.inputs.
marksOf(stage,step),files,images,sources:step.sources.map(({id})=>id),isPartial:isPartial2,ranIn:null,result:null,packages:isRun?
byName(facts.packagesOf(printed)):[],builder:isRun?facts.builder:[]}}async function imageNamed(name,{steps,lookUp:lookUp2}){
const printed=steps.flatMap(({phase,image})=>phase==="pull"&&image&&isSameImage(image,name)?image:[]);const digests=[name,
...printed].flatMap(each=>splitReference(each).digest??[]);const[digest,...others]=new Set(digests.filter(each=>/^sha256:[\da-f]{64}$/.
test(each)));if(digest)return{digest:others.length===0?digest:null,id:null};return await lookUp2(name)??{digest:null,id:null}}
function byName(packages){const versions=new Map;for(const{registry,name,version}of packages){const key=`${registry} ${name}`;
versions.set(key,(versions.get(key)??new Set).add(version))}return[...versions.keys()].sort().map(key=>[key,[...versions.
get(key)??[]].sort()])}async function observeRun({background,place:place2,store},job,run){const{followed,targets,transcript}=run;if(transcript.
legacy)return[];const ranCommand=transcript.steps.some(step=>step.phase==="run"&&hasRun(step));const[inputs,unsettled,version]=await Promise.
all([followed.read(),followed.unsettled(),ranCommand?builderVersion(background,transcript):[]]);const start2=followed.start();
if(!start2||!inputs||!unsettled)return[];const{builds}=start2.listed;const contextOf2=async(owner,name)=>{const context=await inputs.
contextOf(owner,name);const names=line2=>line2.startsWith(context?.commit??"");return!context?.isFloating||transcript.steps.
some(({instruction,output})=>!instruction&&output.some(names))?context:null};const shown=instructionSteps(transcript.steps);
const digests=new Map;const lookUp2=imageLookUp(background,transcript,targets.flatMap(({request})=>tagsOf(request)));const hasNoSecret=({
name,version:version2})=>[name,version2,`${name}@${version2}`].every(text4=>background.redact(text4)===text4);const observed=[];
for(const[name,request]of builds){const target=targets.find(each=>each.request.bake?.name===request.bake?.name);if(!target||
onlyEvaluates(request)||!inputs.plans.get(name)?.length)continue;const main=await contextOf2(name,null);if(!main&&dockerfileOrigin(
request).from==="git")continue;const facts={inputs:{...inputs,contextOf:contextOf2},unsettled,steps:transcript.steps,packagesOf:({
id})=>followed.printed.packages.get(id)?.filter(hasNoSecret)??[],builder:[...version,...followed.printed.frontends],requestOf:owner=>builds.
get(owner)??request,lookUp:lookUp2};const own=shown.filter(step=>(step.target??target.name)===target.name);const{stages,
steps}=await observeTarget(name,own,facts,digests);const{machine:machine2}=store();const commit=main?.commit??place2.commit;
const build2={job,run:run.number,time:start2.time,commit:commit&&/^[\da-f]+$/.test(commit)?commit:null,branch:place2.branch,
image:place2.imageOf(target),variant:place2.variantOf(target),machine:machine2,builder:shortHash(machine2,(0,import_node_os8.hostname)(),
transcript.builder?.name),stages};observed.push({build:build2,steps,isBuilt:run.builds.get(target.name)?.exitCode===0})}
return observed}var OWN_FAILURES=["run/exit","run/network","run/out-of-memory"];var DAMAGE=["cache-corrupt","disk-full","internal"];function ownFailures(failures){
return metDamage(failures)?[]:failures.filter(each=>each.owner==="app"&&OWN_FAILURES.includes(codeOf(each)))}function metDamage(failures){
return failures.some(({reason})=>DAMAGE.includes(reason??""))}var import_node_crypto18=__toESM(require_node_crypto(),1);var import_promises22=__toESM(require_promises2(),1);var import_node_path32=__toESM(require_node_path(),1);var WRITE=2;function accessOf({ACTIONS_RUNTIME_TOKEN="",ACTIONS_CACHE_MODE=""}){const permissions=permissionsIn(ACTIONS_RUNTIME_TOKEN);
const modeForbids=["none","read"].includes(ACTIONS_CACHE_MODE.trim().toLowerCase());return{mayWrite:!modeForbids&&(permissions?.
some(permission=>permission&WRITE)??true),suitsBuildKit:permissions!==null}}function permissionsIn(token){try{const{ac,exp,
nbf}=JSON.parse(Buffer.from(token.split(".")[1]??"","base64url").toString());const branches=JSON.parse(ac);return typeof exp===
"number"&&typeof nbf==="number"?branches.map(({Permission})=>Permission):null}catch{return null}}var import_promises20=__toESM(require_promises2(),1);var import_node_path31=__toESM(require_node_path(),1);var import_promises21=__toESM(require_promises(),1);var Node=class{value;next;constructor(value){this.value=value}};var Queue=class{#head;#tail;#size;constructor(){this.clear()}enqueue(value){
const node=new Node(value);if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){
const current=this.#head;if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.
value}peek(){if(!this.#head){return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;this.#size=0}get size(){
return this.#size}*[Symbol.iterator](){let current=this.#head;while(current){yield current.value;current=current.next}}*drain(){
while(this.#head){yield this.dequeue()}}};function pLimit(concurrency){let rejectOnClear=false;if(typeof concurrency==="object"){({concurrency,rejectOnClear=false}=
concurrency)}validateConcurrency(concurrency);if(typeof rejectOnClear!=="boolean"){throw new TypeError("Expected `reject\
OnClear` to be a boolean")}const queue=new Queue;let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.
size>0){activeCount++;queue.dequeue().run()}};const next2=()=>{activeCount--;resumeNext()};const run=async(function_,resolve11,arguments_)=>{
const result=(async()=>function_(...arguments_))();resolve11(result);try{await result}catch{}next2()};const enqueue=(function_,resolve11,reject,arguments_)=>{
const queueItem={reject};new Promise(internalResolve=>{queueItem.run=internalResolve;queue.enqueue(queueItem)}).then(run.
bind(void 0,function_,resolve11,arguments_));if(activeCount<concurrency){resumeNext()}};const generator=(function_,...arguments_)=>new Promise(
(resolve11,reject)=>{enqueue(function_,resolve11,reject,arguments_)});Object.defineProperties(generator,{activeCount:{get:()=>activeCount},
pendingCount:{get:()=>queue.size},clearQueue:{value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.
abort().reason;while(queue.size>0){queue.dequeue().reject(abortError)}}},concurrency:{get:()=>concurrency,set(newConcurrency){
validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{while(activeCount<concurrency&&queue.
size>0){resumeNext()}})}},map:{async value(iterable,function_){const promises3=[];try{Array.from(iterable,(value,index)=>{
const promise=generator(function_,value,index);promises3.push(promise);return promise})}catch(error2){for(const promise of promises3){
promise.catch(()=>{})}throw error2}return Promise.all(promises3)}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&
concurrency>0)){throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}var import_node_crypto17=__toESM(require_node_crypto(),1);var import_node_fs25=__toESM(require_node_fs(),1);var import_promises19=__toESM(require_promises2(),1);
var import_node_path30=__toESM(require_node_path(),1);var v2=__toESM(require_valibot(),1);var ENTRY_FOLDER="buildmedic-c\
ache";var INDEX="entry.json";var VERSIONS=[1,2];var DamagedEntry=class extends Error{};var emptyEntry={items:[],blobs:{}};
function sizeOf({blobs}){return Object.values(blobs).reduce((sum,size)=>sum+size,0)}function blobFolder(folder){return(0,import_node_path30.join)(
folder,"blobs","sha256")}function blobPath(folder,digest){const hex=/^sha256:([0-9a-f]{64})$/.exec(digest)?.[1];if(!hex)
throw new DamagedEntry("it names a blob by something other than a SHA-256 digest");return(0,import_node_path30.join)(blobFolder(
folder),hex)}async function digestOf3(path6,signal){const hash7=(0,import_node_crypto17.createHash)("sha256");for await(const chunk of(0,import_node_fs25.createReadStream)(
path6,{signal,highWaterMark:1<<20}))hash7.update(chunk);return`sha256:${hash7.digest("hex")}`}async function writeEntry(folder,kind,entry,store){
await(0,import_promises19.mkdir)(blobFolder(folder),{recursive:true});for(const digest of Object.keys(entry.blobs))await(0,import_promises19.link)(
blobPath(store,digest),blobPath(folder,digest));await(0,import_promises19.writeFile)((0,import_node_path30.join)(folder,
INDEX),JSON.stringify({version:entry.scopes?2:1,kind,...entry}))}async function readEntry(folder,kind,signal){const files=await filesIn(
folder);if(!files.delete((0,import_node_path30.join)(folder,INDEX)))throw new DamagedEntry(`it has no ${INDEX}`);const entry=parseIndex(
await(0,import_promises19.readFile)((0,import_node_path30.join)(folder,INDEX),"utf8"),kind);for(const[digest,size]of Object.
entries(entry.blobs)){const path6=blobPath(folder,digest);const blob=`blob ${digest.slice(0,19)}`;if(!files.delete(path6))
throw new DamagedEntry(`${blob} is missing`);if((await(0,import_promises19.lstat)(path6)).size<size)throw new DamagedEntry(
`${blob} is truncated`);if(await digestOf3(path6,signal)!==digest)throw new DamagedEntry(`${blob} was altered`)}if(files.
size>0)throw new DamagedEntry(`it holds a file that its ${INDEX} does not list`);return entry}async function filesIn(folder){
if(!(await(0,import_promises19.lstat)(folder).catch(()=>null))?.isDirectory())throw new DamagedEntry(`it has no folder ${ENTRY_FOLDER}`);
const found=await(0,import_promises19.readdir)(folder,{recursive:true,withFileTypes:true});if(found.some(each=>!each.isFile()&&
!each.isDirectory()))throw new DamagedEntry("it holds a link or a special file");return new Set(found.filter(each=>each.
isFile()).map(({parentPath,name})=>(0,import_node_path30.join)(parentPath,name)))}function parseIndex(text4,kind){const malformed=new DamagedEntry(
`its ${INDEX} is malformed`);const json4=v2.safeParse(v2.pipe(v2.string(),v2.parseJson(),v2.looseObject({version:v2.number()})),
text4);if(!json4.success)throw malformed;const{version}=json4.output;if(!VERSIONS.includes(version))throw new DamagedEntry(
`it has format ${version}, and this release reads ${VERSIONS.join(" and ")}`);const integer=v2.pipe(v2.number(),v2.safeInteger());
const scope=v2.pipe(v2.string(),v2.regex(/^[\w-]{1,100}$/));const fields2=v2.object({items:v2.array(v2.object({name:v2.string(),
digest:v2.string()})),blobs:v2.record(v2.string(),integer),ghaFailures:v2.fallback(v2.optional(v2.object({count:integer,
last:v2.string()})),void 0)});const withScopes=v2.object({...fields2.entries,scopes:v2.array(v2.object({name:v2.string(),
scope}))});const{success,output:entry}=v2.safeParse(version===1?fields2:withScopes,json4.output);if(!success||json4.output.
kind!==kind)throw malformed;if(!entry.items.every(({digest})=>Object.hasOwn(entry.blobs,digest)))throw malformed;return entry}var RateLimited=class extends Error{};var PATIENCE_SECONDS={read:20,write:120};function pauseSeconds(retryAfter,waitedSeconds,now){
const asked=/^\d+$/.test(retryAfter)?Number(retryAfter):Math.ceil((Date.parse(retryAfter)-now)/1e3);return Math.max(1,Number.
isNaN(asked)?waitedSeconds:asked)}function tellsOfRateLimit(dockerSaid){return/maximum timeout|(?:response|status(?: code)?):? 429\b|\b429 Too Many Requests/i.
test(dockerSaid)}var import_node_child_process4=__toESM(require_node_child_process(),1);var import_node_events6=__toESM(require_node_events(),1);function startWorker(program){const child2=(0,import_node_child_process4.fork)(program,{execArgv:[],env:{...process.env,
RUNNER_DEBUG:void 0},stdio:["ignore","ignore","ignore","ipc"],detached:hasProcessGroups});const ended=(0,import_node_events6.once)(
child2,"exit").then(([code2])=>{throw new Error(`the cache client ended with code ${code2}`)});ended.catch(()=>{});child2.
unref();child2.channel?.unref();async function ask(call,signal){try{child2.send(call,()=>{});const[reply]=await untilAborted(
signal,()=>Promise.race([(0,import_node_events6.once)(child2,"message"),ended]));return reply}catch(error2){child2.ref();
signalGroup(child2,"SIGKILL");await ended.catch(()=>{});throw error2}}return{ask,hasEnded:()=>!child2.connected}}var ServiceUnavailable=class extends Error{};var REQUEST_SECONDS=20;var SLOWEST_MEGABYTES_PER_SECOND=2;var LONGEST_TRANSFER_SECONDS=600;
var WORKERS=8;var BROKEN_ARCHIVE=/unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i;
var NO_ARCHIVE=/Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;function createClient({
program,timeoutSeconds}){const queue=pLimit(WORKERS);let idle=[];let outage=null;const patience={read:timeoutSeconds??PATIENCE_SECONDS.
read,write:timeoutSeconds??PATIENCE_SECONDS.write};async function ask(session,{megabytes=0,key,...call}){if(outage)throw outage;
await(0,import_promises20.mkdir)((0,import_node_path31.dirname)(call.folder),{recursive:true});const temporary=await(0,import_promises20.mkdtemp)(
(0,import_node_path31.join)(session.scratch,"archive-"));const bySize=Math.ceil(REQUEST_SECONDS+megabytes/SLOWEST_MEGABYTES_PER_SECOND);
const{signal}=withTimeLimit(session,timeoutSeconds??Math.min(bySize,LONGEST_TRANSFER_SECONDS));try{signal.throwIfAborted();
idle=idle.filter(worker2=>!worker2.hasEnded());const worker=idle.pop()??startWorker(program);const reply=await worker.ask(
{...call,key:typeof key==="string"?key:key(),temporary},signal);idle.push(worker);return reply}catch(error2){if(!signal.
aborted)throw error2;outage??=new ServiceUnavailable(messageOf(error2));throw outage}finally{await(0,import_promises20.rm)(
temporary,{recursive:true,force:true})}}async function askPatiently(session,call){const kind=call.operation==="upload"?"\
write":"read";for(let waited=0;;){const reply=await ask(session,call);if(reply.retryAfter===void 0||reply.key&&troubleIn(
reply)===void 0)return reply;const seconds=pauseSeconds(reply.retryAfter,waited,Date.now());if(waited+seconds>patience[kind]){
if(waited>0)patience[kind]=0;throw new RateLimited(`the Actions cache's rate limit lasts ${waited+seconds} s or more`)}await(0,import_promises21.setTimeout)(
seconds*1e3,void 0,{signal:session.signal});waited+=seconds}}async function answer(session,call){try{return resultIn(await askPatiently(
session,call))}catch(error2){if(call.operation!=="find"||error2 instanceof RateLimited)throw error2;outage??=new ServiceUnavailable(
messageOf(error2));throw outage}}return{call:(session,call)=>queue(()=>answer(session,call)),outage:()=>outage,async hangs(session){
const folder=(0,import_node_path31.join)(session.scratch,ENTRY_FOLDER);const result=await ask(session,{operation:"find",
folder,key:"buildmedic-"}).catch(error2=>error2);return result instanceof ServiceUnavailable}}}function withoutQueries(message){
return message.replace(/\?[^\s"]+/g,"")}function troubleIn({error:error2,log}){return/^(?:::(?:warning|error)::|Failed to save: )(.*)/m.
exec(log)?.[1]??error2?.split(/[\r\n]/)[0]}function resultIn(reply){const{key,error:error2,log}=reply;const trouble=troubleIn(
reply);if(trouble===void 0)return key||null;if(/cache (read|write) denied/.test(trouble))return null;const message=withoutQueries(
trouble.replace(/^Failed to \w+: /,"")).replace(/%0[AD]/g," ");const said=`${log}
${error2??""}`;throw BROKEN_ARCHIVE.test(said)&&!NO_ARCHIVE.test(said)?new DamagedEntry(message):new Error(message)}var FOLDER="buildmedic-inputs";var FILE="record.json";var LARGEST_BYTES=64*2**20;function openSharedStore(session,service,{
record:record3,job,baseBranch}){const client=createClient(service);const ofProject=`buildmedic-inputs-${RECORD_VERSION}-${record3}\
-`;const ofJob=`${ofProject}${job}-`;const newFolder=async()=>(0,import_node_path32.join)(await(0,import_promises22.mkdtemp)(
(0,import_node_path32.join)(session.scratch,"record-")),FOLDER);return{async download(){const folder=await newFolder();const find2=key2=>client.
call(session,{operation:"find",folder,key:key2});const key=await find2(ofJob)??await find2(ofProject);if(!key)return[];try{
await client.call(session,{operation:"download",folder,key});const path6=(0,import_node_path32.join)(folder,FILE);const stats=await(0,import_promises22.lstat)(
path6);if(!stats.isFile()||stats.size>LARGEST_BYTES)return[];return withoutKeys(unpackRecord(JSON.parse(await(0,import_promises22.readFile)(
path6,"utf8"))))}catch(error2){if(error2 instanceof RateLimited||error2 instanceof ServiceUnavailable)throw error2;return[]}},
async upload(stored,added){if(!accessOf(process.env).mayWrite)return;const bare2=withoutKeys(added);const latest=bare2.flatMap(
build2=>candidatesFor(build2,baseBranch,stored).slice(0,1));const contents=contentsOf([...bare2,...latest]);if(bare2.every(
(_,index)=>contents.includes(contents[index]??"",bare2.length)))return;const text4=JSON.stringify(packRecord(worthKeeping(
newestFirst([...bare2,...stored]))));const folder=await newFolder();await(0,import_promises22.mkdir)(folder);await(0,import_promises22.writeFile)(
(0,import_node_path32.join)(folder,FILE),text4.length>LARGEST_BYTES?JSON.stringify(packRecord(bare2)):text4);const key=()=>`${ofJob}${(0,import_node_crypto18.randomBytes)(
6).toString("hex")}`;await client.call(session,{operation:"upload",folder,key})}}}var READ_SECONDS={cached:1,other:15};var SERVICE_SECONDS=3;var LONGEST_SERVICE_SECONDS=20;function watchJob(session,job,workflow){
const stop=new AbortController;const background={...session,signal:AbortSignal.any([session.signal,stop.signal])};const[
tracked,runs]=[[],[]];const place2=placeOf2(job,workflow);const{service}=place2;const serviceSeconds=Math.min(service?.timeoutSeconds??
SERVICE_SECONDS,LONGEST_SERVICE_SECONDS);const shared=service&&openSharedStore(background,service,place2);let store;let records;
let save=async()=>{};function openRecords(){const download2=records?.download??following.track(shared?.download().catch(
troubleOf)??Promise.resolve([]));records??={download:download2,local:following.store().read()};return records}const following={
background,place:place2,jobKey:(0,import_node_crypto19.randomUUID)(),store:()=>store??=openLocalStore(place2),openRecords,
track(work){tracked.push(work.catch(()=>{}));return work}};const run=async(inner,targets,requests)=>{const followed=followRun(
inner,following,runs.length>0);const ended=await job.run(followed.session,targets,requests).finally(followed.stop);const{
transcript,builds}=ended;if(transcript)runs.push({followed,targets,builds,transcript,number:runs.length});return ended};
function tell(verb,trouble){const what=`record of inputs was not ${verb} the Actions cache`;if(trouble)session.log.warn(
`the ${what}: ${trouble.message}`);else session.log.info(`The ${what}, which took too long.`)}async function explain2(failures){
const[first]=runs;if(!first)return null;const busy=runs.filter(({transcript})=>transcript.steps.some(hasRun));const digest=first.
followed.digest();const now=digest?{digest,images:imagesIn(first.transcript)}:null;const isAsRecorded=now&&JSON.stringify(
now)===JSON.stringify(following.store().last());if(busy.length===0&&(isAsRecorded||failures.length>0||!first.followed.start()))
return null;const id=(0,import_node_crypto19.randomUUID)();const wanted=busy.length>0?busy:[first];const observing=following.
track(Promise.all(wanted.map(each=>observeRun(following,id,each))));const isListed=wanted.some(({followed})=>followed.start());
const{local,download:download2}=isListed?openRecords():{local:[],download:Promise.resolve([])};const waiting=within(busy.
length>0?serviceSeconds:0,download2);const observed=await within(busy.length>0?READ_SECONDS.other:READ_SECONDS.cached,observing);
const answer=await waiting??await within(0,download2);const stored=Array.isArray(answer)?answer:null;if(!Array.isArray(answer)&&
(answer||busy.length>0))tell("read from",answer);const own=ownFailures(failures);const trusted=builds=>metDamage(failures)?
builds.map(withoutFailures):builds;const observedRuns=wanted.map(({transcript,targets},index)=>({transcript,targets:observed?.[index]??
[],failed:transcript.steps.filter(({status,name})=>status==="failed"&&own.some(({step})=>step===session.redact(name))),all:targets}));
const history=trusted(newestFirst([...local,...stored??[]]));const explanation=explainJob(observedRuns,history,{baseBranch:place2.
baseBranch,redact:session.redact,now:Date.now()});const added=observedRuns.flatMap(({targets})=>targets.map(({build:build2})=>build2));
save=async()=>{if(added.length===0)return;const uploading=stored&&shared&&following.track(shared.upload(trusted(stored),
added));following.store().update(builds=>[...added,...trusted(builds)]);following.store().setLast(failures.length===0?now:
null);const saving=uploading?.then(()=>"saved",troubleOf);const result=saving?await within(serviceSeconds,saving):"saved";
if(result!=="saved")tell("saved in",result)};return explanation}return{job:{...job,run},explain:explain2,async close(){try{
if(!session.signal.aborted)await save()}finally{stop.abort();await within(SERVICE_SECONDS,Promise.all(tracked))}}}}function troubleOf(error2){
return{message:messageOf(error2)}}function imagesIn({steps}){return shortHash([...new Set(steps.flatMap(({phase,image})=>phase===
"pull"&&image||[]))].sort())}function withoutFailures(build2){return mapSteps(build2,step=>step.result==="failed"?{...step,
result:null}:step)}function within(seconds,work){let timer;const late=new Promise(resolve11=>{timer=setTimeout(resolve11,
seconds*1e3,null)});return Promise.race([work,late]).finally(()=>clearTimeout(timer))}function remedy(action,details={}){return{action,ok:true,removed:[],freedBytes:0,durationMs:0,...details}}function describeRemedy({
action,ok:ok2,removed,freedBytes}){if(!ok2)return`${action} failed`;const records=`${removed.length} cache record${removed.
length===1?"":"s"}, ${formatBytes(freedBytes)}`;const words={"prune-targeted":`pruned ${records}`,"prune-all":`pruned th\
e whole build cache (${records})`,"remove-images":`removed the damaged image${removed.length===1?"":"s"} ${listSome(removed)}`,
"restore-names":"gave back the names that an earlier repair had removed","restart-builder":"restarted the builder","rese\
t-builder":`reset the builder (removed ${listSome(removed)})`,"start-builder":"started the builder","remove-litter":`rem\
oved ${listSome(removed)}`,"next-builder":"went on to the next builder","no-cache":"turned the cache off for this build",
"skip-cache-import":"left out the external cache","skip-cache-export":"left out the cache export",wait:"waited"};return words[action]}
function warnOfFailedRemedy(session,what,error2){const wasCancelled=session.signal.aborted&&!(session.signal.reason instanceof
TimeLimit);if(!wasCancelled)session.log.warn(`${what} did not finish: ${messageOf(error2)}`)}function changedSomething({
removed}){return removed.length>0}var nothingToDo={verdict:"nothing-to-do",remedies:[]};function builderOf({docker:docker2,signal},{transcript,request}){return inspectBuilder(
docker2,transcript?.builder?.name??flagValue(request,"builder"),signal)}var NOT_FOR_DAEMON=["attest","cache-from","cache-to"];function onBuilder(request,value){const dropped=storedBuilder(value)?
[]:NOT_FOR_DAEMON;const flags2=request.flags.filter(({name,optional:optional2})=>!(optional2&&dropped.includes(name)));return{
...request,flags:flags2.map(flag=>flag.name==="builder"?{...flag,value}:flag)}}function switchWarning({message},next2){return`\
going on with the builder ${next2}, after engine/unavailable. Cause: ${message}`}async function nextBuilder(session,failed2,{
builders,test:test2}){const next2=builderAfter(builders,failed2.request);const loads=[failed2,...failed2.siblings].some(
({request})=>asksToLoad({...request,flags:request.flags.filter(({optional:optional2})=>!optional2)}));if(!next2||(loads||
test2)&&await daemonAbsence(session))return nothingToDo;return{verdict:"build-again",remedies:[remedy("next-builder")],edit:request=>onBuilder(
request,next2),warning:switchWarning(failed2.diagnosis.failure,next2)}}var import_node_os10=__toESM(require_node_os(),1);var import_promises25=__toESM(require_promises(),1);var import_consumers2=__toESM(require_consumers(),1);var import_node_http2=__toESM(require_node_http(),1);var import_node_https=__toESM(require_node_https(),1);var import_node_stream3=__toESM(require_node_stream(),1);
var import_http_proxy_agent=__toESM(require_http_proxy_agent(),1);var import_https_proxy_agent=__toESM(require_https_proxy_agent(),1);var import_node_fs26=__toESM(require_node_fs(),1);var import_node_os9=__toESM(require_node_os(),1);var import_node_path33=__toESM(require_node_path(),1);
var import_node_tls=__toESM(require_node_tls(),1);function certificatesFor(registryHost,insecure){const files=new Map(foldersOf(
registryHost).flatMap(filesIn2));const own=[...files].flatMap(([path6,text4])=>path6.endsWith(".crt")?text4:[]);const[client]=[
...files].flatMap(([path6,cert])=>{const key=path6.endsWith(".cert")&&files.get(path6.replace(/cert$/,"key"));return key?
{key,cert}:[]});if(insecure)return{...client};const{getCACertificates}=import_node_tls.default;const known2=getCACertificates?
["default","system"].flatMap(getCACertificates):import_node_tls.default.rootCertificates;return{...(getCACertificates||own.
length>0)&&{ca:[...known2,...own]},...client}}function foldersOf(host){const{XDG_CONFIG_HOME,ProgramData="C:/ProgramData"}=process.
env;const[system,name]=process.platform==="win32"?[ProgramData,host.replaceAll(":","")]:["/etc",host];const rootless=XDG_CONFIG_HOME||
(0,import_node_path33.join)((0,import_node_os9.homedir)(),".config");const parents=[(0,import_node_path33.join)((0,import_node_os9.homedir)(),
".docker"),(0,import_node_path33.join)(rootless,"docker"),(0,import_node_path33.join)(system,"docker")];return parents.map(
parent=>(0,import_node_path33.join)(parent,"certs.d",name))}function filesIn2(folder){const paths=unlessRefused(()=>(0,import_node_fs26.readdirSync)(
folder)).map(name=>(0,import_node_path33.join)(folder,name));return paths.flatMap(path6=>unlessRefused(()=>[[path6,(0,import_node_fs26.readFileSync)(
path6,"utf8")]]))}function unlessRefused(read){try{return read()}catch{return[]}}var import_node_net2=__toESM(require_node_net(),1);var import_node_url=__toESM(require_node_url(),1);function proxyFor(url,env){const read=name=>env[name]||env[name.toLowerCase()]||"";const isSecure=url.protocol==="https:";
const[host,port]=[withoutBrackets(url.hostname),url.port||(isSecure?"443":"80")];const exceptions=read("NO_PROXY").toLowerCase().
split(",");if(isLoopback(url.host)||exceptions.some(entry=>covers(entry.trim(),host,port)))return null;const given=read(
isSecure?"HTTPS_PROXY":"HTTP_PROXY");const address=given.includes("://")?given:`http://${given}`;return URL.canParse(address)?
new URL(address):null}function covers(entry,host,port){if(entry==="*")return true;const[,network,bits]=/^(.+)\/(\d+)$/.exec(
entry)??[];if(network)return isInRange(host,network,Number(bits));const[,name=entry,onlyPort=port]=/^(\[.*\]|[^:]*):(\d+)$/.
exec(entry)??[];if(onlyPort!==port)return false;if((0,import_node_net2.isIP)(host))return isInRange(host,withoutBrackets(
name));const domain=(0,import_node_url.domainToASCII)(name.replace(/^\*\./,"."));return domain!==""&&(domain.startsWith(
".")?host.endsWith(domain):`.${host}`.endsWith(`.${domain}`))}function isInRange(host,network,bits){const[family,allBits]=(0,import_node_net2.isIP)(
network)===6?["ipv6",128]:["ipv4",32];if(!(0,import_node_net2.isIP)(host)||(0,import_node_net2.isIP)(host)!==(0,import_node_net2.isIP)(
network)||(bits??0)>allBits)return false;const range=new import_node_net2.BlockList;range.addSubnet(network,bits??allBits,
family);return range.check(host,family)}function withoutBrackets(host){return host.replace(/^\[(.*)\]$/,"$1")}var MOST_REDIRECTS=10;async function send(url,request,redirects=0){const{method,headers,body,registryHost,insecure,signal}=request;
const isSecure=url.protocol==="https:";const proxy=proxyFor(url,process.env);const usesTls=isSecure||proxy?.protocol==="\
https:";const connection={signal,...usesTls&&certificatesFor(registryHost,insecure)};const options={...connection,method,
headers:{"user-agent":"buildmedic",...headers},agent:proxy?agentFor(proxy,isSecure,connection):void 0,rejectUnauthorized:!insecure};
const response=await new Promise((resolve11,reject)=>{const outgoing=(isSecure?import_node_https.request:import_node_http2.request)(
url,options,resolve11);outgoing.on("proxyConnect",({statusCode:statusCode2,statusText})=>{if(statusCode2===200)return;outgoing.
destroy();reject(new Error(`the proxy ${proxy?.host} answered ${statusCode2} ${statusText} for ${url.host}`))});outgoing.
on("error",reject);if(body instanceof import_node_stream3.Readable)(0,import_node_stream3.pipeline)(body,outgoing,error2=>error2&&
reject(error2));else outgoing.end(body)});const{statusCode=0}=response;if(statusCode<300||statusCode>399||!response.headers.
location||redirects>=MOST_REDIRECTS||!canResend(body)){return response}response.destroy();const next2=new URL(response.headers.
location,url);const{authorization:_,...harmless}=headers;const kept=next2.origin===url.origin?request:{...request,headers:body?
{}:harmless,body:void 0};return send(next2,kept,redirects+1)}function canResend(body){return!(body instanceof import_node_stream3.Readable)}
function agentFor(proxy,tunnels,options){if(!/^https?:$/.test(proxy.protocol))throw new Error(`the proxy ${proxy.host} i\
s not an HTTP or HTTPS proxy`);return tunnels?new import_https_proxy_agent.HttpsProxyAgent(proxy,options):new import_http_proxy_agent.HttpProxyAgent(
proxy,options)}var UnexpectedStatus=class extends Error{status;constructor(what,{statusCode=0,statusMessage},reason=""){super(`${what} ${statusCode}\
 ${statusMessage}${reason&&`: ${reason}`}`);this.status=statusCode}};var LONGEST_REFUSAL=8192;function openAccess(address,actions,signal){
const{host,path:path6,insecure}=address;let scheme="https";let authorization2;return async function ask(method,resource,headers,body){
const used={scheme,authorization:authorization2};const base=new URL(`${used.scheme}://${host}/v2/${path6}/`);const url=new URL(
resource,base);const all=authorization2&&url.origin===base.origin?{...headers,authorization:await authorization2}:headers;
const response=await send(url,{method,headers:all,body,registryHost:host,insecure,signal}).catch(error2=>{if(!insecure||
used.scheme==="http"||signal.aborted||!canResend(body))throw error2;scheme="http"});if(!response)return ask(method,resource,
headers,body);const{statusCode=0}=response;const reason=statusCode>=400&&(method==="PUT"||method==="POST")?await reasonIn(
response):"";if(method!=="GET")response.resume();if(statusCode>=200&&statusCode<=299)return response;if(method==="GET")response.
destroy();if(statusCode===404)return null;if(statusCode!==401||used.authorization||!canResend(body))throw new UnexpectedStatus(
`${host} answered`,response,reason);authorization2??=answerChallenge(response.headers["www-authenticate"]??"",address,actions,
signal);return ask(method,resource,headers,body)}}async function reasonIn(response){try{let body="";for await(const text4 of response.
setEncoding("utf8")){body+=text4;if(body.length>LONGEST_REFUSAL)return""}const[{code:code2,message}]=JSON.parse(body).errors;
return[code2?.toLowerCase().replaceAll("_"," "),message].filter(Boolean).join(": ")}catch{return""}}async function answerChallenge(challenge,address,actions,signal){
const{host,path:path6,insecure,credentials}=address;const{username,password,identitytoken,registrytoken}=credentials;const basic=`\
Basic ${Buffer.from(`${username??""}:${password??""}`).toString("base64")}`;const field=name=>new RegExp(`\\b${name}="([\
^"]*)"`,"i").exec(challenge)?.[1]??"";if(!/^bearer /i.test(challenge))return basic;if(registrytoken)return`Bearer ${registrytoken}`;
const url=new URL(field("realm"));if(url.protocol!=="https:"&&!insecure)throw new Error(`${host} asks for credentials ov\
er plain HTTP`);const query=new URLSearchParams({service:field("service"),scope:`repository:${path6}:${actions}`});const refresh={
grant_type:"refresh_token",client_id:"buildmedic",refresh_token:identitytoken??""};const form={"content-type":"applicati\
on/x-www-form-urlencoded"};if(!identitytoken)for(const[name,value]of query)url.searchParams.set(name,value);const how=identitytoken?
{method:"POST",headers:form,body:`${query}&${new URLSearchParams(refresh)}`}:{method:"GET",headers:username?{authorization:basic}:
{}};const response=await send(url,{...how,registryHost:host,insecure,signal});if(response.statusCode!==200){throw new UnexpectedStatus(
`${host} refused a token:`,response.destroy())}const{token,access_token}=await(0,import_consumers2.json)(response);return`\
Bearer ${token??access_token}`}var import_promises23=__toESM(require_promises4(),1);var import_node_net3=__toESM(require_node_net(),1);function hostOf(registry){return registry==="docker.io"?"registry-1.docker.io":registry}async function isInsecure(host,{
IndexConfigs,InsecureRegistryCIDRs}){if(isLoopback(host)||IndexConfigs?.[host]?.Secure===false)return true;const familyOf=address=>(0,import_node_net3.isIPv6)(
address)?"ipv6":"ipv4";const subnets=new import_node_net3.BlockList;for(const[address="",bits]of(InsecureRegistryCIDRs??
[]).map(subnet=>subnet.split("/"))){subnets.addSubnet(address,Number(bits),familyOf(address))}const found=await(0,import_promises23.lookup)(
host.replace(/:\d+$|[[\]]/g,"")).catch(()=>null);return found!==null&&subnets.check(found.address,familyOf(found.address))}var import_promises24=__toESM(require_promises2(),1);var import_node_path34=__toESM(require_node_path(),1);var DOCKER_HUB="https://index.docker.io/v1/";function credentialsFor(registry,signal){return loginInFile((0,import_node_path34.join)(
configFolder(),"config.json"),serverOf(registry),signal)}function isLogin({username,identitytoken,registrytoken}){return Boolean(
username||identitytoken||registrytoken)}async function loginInFile(file,server,signal){const text4=await(0,import_promises24.readFile)(
file,"utf8").catch(()=>"");const config=JSON.parse(text4.trim()||"{}");const helper=config.credHelpers?.[server]??config.
credsStore;return helper?askHelper(helper,server,signal):loginIn(config,server)}function credentialsInEnvironment(registry){
try{const login=loginIn(JSON.parse(process.env.DOCKER_AUTH_CONFIG??"{}"),serverOf(registry));return login.username?login:
null}catch{return null}}async function credentialsForBuild(registry,signal,imitation){for(const file of imitation?.loginFiles()??
[]){const login=await loginInFile(file,registry,signal);if(isLogin(login))return login}for(const name of registry===hostOf(
"docker.io")?["docker.io",registry]:[registry]){const login=credentialsInEnvironment(name)??await credentialsFor(name,signal);
if(isLogin(login))return login}return{}}async function credentialsForPull(registry,signal){const login=credentialsInEnvironment(
registry);if(login){const version=await outputOfLocal(["docker","--version"]);const[,major,minor]=/^Docker version (\d+)\.(\d+)/.
exec(version)??[];if(Number(major)>28||Number(major)===28&&Number(minor)>=3)return login}return credentialsFor(registry,
signal)}function serverOf(registry){return registry==="docker.io"?DOCKER_HUB:registry}function loginIn({auths},server){const hostIn=address=>address.
replace(/^https?:\/\/|\/.*/g,"");const{auth,...stored}=auths?.[server]??Object.entries(auths??{}).find(([key])=>hostIn(key)===
server)?.[1]??{};const[,username,password]=/^([^:]*):(.*)$/s.exec(Buffer.from(auth??"","base64").toString())??[];return username?
{...stored,username,password}:stored}async function askHelper(helper,server,signal){const{exitCode,stdout}=await capture(
[`docker-credential-${helper}`,"get"],{signal,input:server});if(exitCode!==0)return{};const{Username,Secret}=JSON.parse(
stdout);return Username==="<token>"?{identitytoken:Secret}:{username:Username,password:Secret}}var import_node_crypto20=__toESM(require_node_crypto(),1);var import_consumers3=__toESM(require_consumers(),1);var MANIFEST_TYPES=["application/vnd.oci.image.index.v1+json","application/vnd.oci.image.manifest.v1+json","application/\
vnd.docker.distribution.manifest.list.v2+json","application/vnd.docker.distribution.manifest.v2+json"].join(", ");function openRepository(address,signal){
return repositoryOver(openAccess(address,"pull",signal))}function repositoryOver(ask){return{async manifest(reference){const response=await ask(
"GET",`manifests/${reference}`,{accept:MANIFEST_TYPES});return response&&await(0,import_consumers3.json)(response)},async resolve(reference){
const head=await ask("HEAD",`manifests/${reference}`,{accept:MANIFEST_TYPES});if(!head)return null;const{"content-type":type,
"docker-content-digest":digest,"content-length":size}=head.headers;const mediaType=type?.split(";")[0];if(typeof digest===
"string")return{mediaType,digest,size:Number(size)||void 0};const response=await ask("GET",`manifests/${reference}`,{accept:MANIFEST_TYPES});
if(!response)return null;const bytes=await(0,import_consumers3.buffer)(response);if(!bytes.includes("schemaVersion"))throw new Error(
"the host does not answer as a registry does");return{mediaType,digest:`sha256:${(0,import_node_crypto20.createHash)("sh\
a256").update(bytes).digest("hex")}`,size:bytes.length}},hasBlob:async digest=>(await ask("GET",`blobs/${digest}`,{range:"\
bytes=0-0"}))?.destroy()!==void 0,async createdAt(config){const response=await ask("GET",`blobs/${config}`,{});return Date.
parse((response&&(await(0,import_consumers3.json)(response)).created)??"")}}}function platformOf({platform:platform2}){return[
platform2?.os,platform2?.architecture,platform2?.variant].filter(Boolean).join("/")}function isIndex({mediaType=""}){return/\.(index|list)\./.
test(mediaType)}var SILENCE_SECONDS=5;var LONGEST_SECONDS2=30;var DAEMON_SECONDS=2;var REQUESTS_AT_ONCE=16;async function visitRegistries(connection,insecure,work){
connection.signal.throwIfAborted();const end=new AbortController;const visit={...connection,signal:AbortSignal.any([connection.
signal,end.signal])};const registryNamed=onceEach(registry=>onceEach(openRegistry(visit,registry,insecure)));return work(
name=>registryNamed(splitName(name).registry)(splitName(name).path)).finally(()=>end.abort())}function openRegistry(connection,registry,allowsInsecure2){
const host=hostOf(registry);const opening=credentialsForBuild(registry,connection.signal,connection.docker.imitation).then(
async credentials=>{const{signal,enqueue}=createTimedQueue(host,connection.signal);const insecure=allowsInsecure2||await enqueue(
()=>daemonTakesForInsecure({...connection,signal},host));return path6=>{const ask=openAccess({host,path:path6,credentials,
insecure},"pull",signal);return(...request)=>enqueue(()=>ask(...request))}});return path6=>{const access2=opening.then(open3=>open3(
path6));access2.catch(()=>{});return repositoryOver(async(...request)=>(await access2)(...request))}}async function addressOf2(connection,registry,allowsInsecure2){
const host=hostOf(registry);const[credentials,insecure]=await Promise.all([credentialsForBuild(registry,connection.signal,
connection.docker.imitation),allowsInsecure2||daemonTakesForInsecure(connection,host)]);return{host,credentials,insecure}}
async function daemonTakesForInsecure(connection,host){if(isLoopback(host))return true;const info=await daemonInfo(withTimeLimit(
connection,DAEMON_SECONDS)).catch(()=>null);return isInsecure(host,info?.RegistryConfig??{})}function createTimedQueue(host,outer){
const silent=new AbortController;const{signal}=withTimeLimit({signal:AbortSignal.any([outer,silent.signal])},LONGEST_SECONDS2,
host);const queue=pLimit(REQUESTS_AT_ONCE);let running=0;let silence;async function send2(request){clearTimeout(silence);
silence=abortAfter(silent,SILENCE_SECONDS,host);running++;return untilAborted(signal,request).finally(()=>--running===0&&
clearTimeout(silence))}return{signal,enqueue:request=>queue(send2,request)}}function onceEach(work){const results=new Map;
return key=>{const result=results.get(key)??work(key);results.set(key,result);return result}}var NO_TRACE={is:"unknown",why:"it shows nothing of the push, so it hides the repository from this login, or the builder\
 reaches another registry at that address"};var CONFIGS_ASKED=4;function askerFor(repository,pushing){const{digests=[],configs=[]}=pushing??
{};const resolve11=onceEach(digest=>repository.resolve(digest));const manifest=onceEach(digest=>repository.manifest(digest));
const hasBlob=onceEach(digest=>repository.hasBlob(digest));async function lacking(top){if(!isIndex(top)){const what=top.
platform?.os==="unknown"?"an attestation":platformOf(top)||"an image";return await resolve11(top.digest)?void 0:`the man\
ifest of ${what}, ${top.digest}`}const entries=(await manifest(top.digest))?.manifests;return entries?(await Promise.all(
entries.map(lacking))).find(Boolean):`the index ${top.digest}`}async function isLastPush(found,{digest,before,state}){if(found.
digest===digest)return true;if(digest)return found.digest!==before&&digests.indexOf(found.digest)>digests.indexOf(digest);
if(digests.includes(found.digest))return true;if(!pushing||pushing.transcript.exported.hasIndex||isIndex(found))return false;
if(state==="pending"&&found.digest===before)return false;return configs.includes((await manifest(found.digest))?.config?.
digest??"")}const wasBuiltSinceStart=onceEach(async digest=>{const{manifests:[first]=[],config}=await manifest(digest)??
{};if(first)return wasBuiltSinceStart(first.digest);return config!==void 0&&await repository.createdAt(config.digest)>performance.
timeOrigin});return async push=>{const{name,digest,before,byDigest,state}=push;if(byDigest&&!digest)return{is:"missing",
why:"it was not pushed"};const found=await resolve11(byDigest&&digest?digest:splitReference(name??"").tag);if(found&&await isLastPush(
found,push)){const lacks=await lacking(found);return lacks?{is:"missing",why:`it lacks ${lacks}`}:{is:"live",image:found}}
const theirs=found&&found.digest!==before&&!digests.includes(found.digest)?found.digest:null;if(state==="pending"){const isNew=theirs&&
(before!==void 0||await wasBuiltSinceStart(theirs));return isNew?{is:"moved",digest:theirs}:{is:"missing",why:"it was no\
t pushed"}}const top=digest?await resolve11(digest):null;if(!top&&!(await Promise.all(configs.slice(0,CONFIGS_ASKED).map(
hasBlob))).includes(true))return NO_TRACE;const image=top&&!await lacking(top)?top:void 0;if(theirs&&(before!==void 0||top))
return{is:"moved",digest:theirs,image};if(found)return{is:"missing",why:`the tag still names ${found.digest}, not ${digest??
"ours"}`,image};return{is:"missing",why:digest&&!top?`it has no manifest ${digest}`:"it has no such tag",image}}}function unanswered(error2){
const status=error2 instanceof UnexpectedStatus?error2.status:0;const wasReset=error2 instanceof Error&&"code"in error2&&
error2.code==="ECONNRESET";const passing=status===429?"rate-limited":status>=500||wasReset?"unavailable":void 0;const why=messageOf(
error2 instanceof AggregateError?error2.errors[0]:error2);return{is:"unknown",why:error2 instanceof SyntaxError?"its ans\
wer, or Docker's login, is not JSON":why,passing}}var realClock={now:()=>performance.now(),sleep:(ms,signal)=>(0,import_promises25.setTimeout)(ms,void 0,{signal})};var CATCH_UP_MS=6e4;
var SECOND_LOOK_MS=5e3;var PAUSES_MS=[250,750,1500,2500,4e3,5e3,6e3,8e3,1e4,1e4,12e3];var DAEMON_SECONDS2=2;async function lookUpPushes(session,target,clock=realClock){
const answers2=new Map;const startedAt=clock.now();let open3=ownPushesOf(target);for(const pause of[0,...PAUSES_MS]){if(pause>
0)await clock.sleep(pause,session.signal);for(const[push,answer]of await askOnce(session,target,open3)){if(answer.is!=="\
unknown"||(answers2.get(push)??answer).is==="unknown")answers2.set(push,answer)}session.signal.throwIfAborted();const waited=clock.
now()-startedAt;open3=open3.filter(push=>waited<patienceMs(push,answers2.get(push)));if(open3.length===0)break}const known2=new Map;
const deliveries=target.deliveries.map(delivery=>{const answer=answers2.get(delivery);if(!answer)return delivery;const push={
...delivery,...learned(delivery,answer)};known2.set(push,answer);return push});return{target:{...target,deliveries},answers:known2}}
function askOnce(session,target,pushes){const askerOf=onceEach(repository=>askerFor(repository,target.pushing));let isLocal;
return visitRegistries(session,allowsInsecure(target.request),repositoryOf=>Promise.all(pushes.map(async push=>{const name=push.
name??"";const answer=await askerOf(repositoryOf(name))(push).catch(unanswered);const isBadNews=answer===NO_TRACE||answer.
is==="missing"||answer.is==="moved";if(!isBadNews||!target.pushing||!isLoopback(splitName(name).registry))return[push,answer];
isLocal??=pushesFromThisMachine(session,target);return[push,await isLocal?answer:MAYBE_A_STRANGER]})))}var MAYBE_A_STRANGER={
is:"unknown",why:"the builder may mean another machine by that address"};function patienceMs(push,answer){if(!hasArrived(
push)||!answer||answer.is==="live")return 0;if(answer.is==="unknown"&&answer!==NO_TRACE)return answer.passing?SECOND_LOOK_MS:
0;return answer.is==="moved"&&answer.image&&push.before!==void 0?SECOND_LOOK_MS:CATCH_UP_MS}function learned({state},answer){
switch(answer.is){case"live":return{state:"verified",digest:answer.image.digest,descriptor:answer.image,before:null};case"\
moved":return{state:answer.image?"unverified":"pending",movedTo:answer.digest};case"missing":return{state:state==="pendi\
ng"?state:"failed"};case"unknown":return{}}}async function pushesFromThisMachine(session,{pushing}){if(!featuresOf(pushing?.
transcript.builder).needsDaemon)return false;const info=await daemonInfo(withTimeLimit(session,DAEMON_SECONDS2)).catch(()=>null);
return info?.Name===(0,import_node_os10.hostname)()}var import_consumers4=__toESM(require_consumers(),1);var NoSuchRepository=class extends Error{};async function putBlob(ask,{digest,size},open3){const exists2=await ask("HEAD",
`blobs/${digest}`,{}).catch(error2=>error2 instanceof UnexpectedStatus&&error2.status===401?null:Promise.reject(error2));
if(exists2)return;const begun=await ask("POST","blobs/uploads/",{});if(!begun)throw new NoSuchRepository("the registry h\
as no such repository");const{location}=begun.headers;if(!location)throw new Error("the registry named no place for the \
upload");const upload=`${location}${location.includes("?")?"&":"?"}digest=${encodeURIComponent(digest)}`;const headers={
"content-type":"application/octet-stream","content-length":String(size)};if(!await ask("PUT",upload,headers,await open3()))
throw new Error("the registry lost an upload that had begun")}async function copyImage(connection,from,digest,to,insecure){const open3=async(name,actions)=>{const{registry,path:path6}=splitName(
name);const ask=openAccess({...await addressOf2(connection,registry,insecure),path:path6},actions,connection.signal);const demand=async(...request)=>{
const response=await ask(...request);if(!response)throw new Error(`${registry} answered 404 Not Found`);return response};
return{ask,demand}};const[source,destination]=await Promise.all([open3(from,"pull"),open3(to,"pull,push")]);const found=await source.
demand("GET",`manifests/${digest}`,{accept:MANIFEST_TYPES});const bytes=await(0,import_consumers4.buffer)(found);const{config,
layers=[]}=JSON.parse(bytes.toString());if(!config)throw new Error(`${digest} is not the manifest of an image`);for(const blob of[
config,...layers.filter(({urls})=>!urls?.length)])await putBlob(destination.ask,blob,()=>source.demand("GET",`blobs/${blob.
digest}`,{}));const type={"content-type":found.headers["content-type"]??""};await destination.demand("PUT",`manifests/${splitReference(
to).tag}`,type,bytes)}function tryOn(target,work){return work(target).catch(thrown=>({target,trouble:errorOf(thrown)}))}function errorOf(thrown){
return thrown instanceof Error?thrown:new Error(String(thrown))}var import_node_crypto21=__toESM(require_node_crypto(),1);var import_node_path35=__toESM(require_node_path(),1);function plannedDeliveries(request){if(onlyEvaluates(request))return[];return[...asksToLoad(request)?loadsOf(request):[],
...asksToPush(request)?pushesOf(request):[]]}function loadsOf(request){const tags=loadedTagsOf(request);return(tags.length>
0?tags:[null]).map(name=>({kind:"load",name,state:"pending",digest:null}))}function pushesOf(request){const outputs=pushingOutputsOf(
request);const untagged=outputs.filter(output=>parseBoolean(output.get("push-by-digest")??""));return tagsOf(request,outputs).
map(name=>{const byDigest=untagged.some(output=>tagsOf(request,[output]).includes(name));return{kind:"push",name,state:"\
pending",digest:null,byDigest}})}async function recordPushes(session,given,request,build2){const{transcript,exitCode}=build2;const unchanged={target:given,
trouble:exitCode===0?void 0:build2};if(!asksToPush(request)||onlyEvaluates(request)||exitCode!==0&&!session.docker.buildx)
return unchanged;if(exitCode===0&&session.docker.buildx)refuseIgnoredPush(request,transcript);const names=namesOf3(plannedDeliveries(
request).filter(({kind})=>kind==="push"));const pushesOf2=target2=>deliveriesOf(target2,"push").filter(({name})=>names.includes(
name??""));const{target,trouble}=await(session.docker.buildx?readPushes(session,given,pushesOf2(given),build2):session.log.
relay(write=>pushOneByOne(session,given,pushesOf2(given),write)));const pushSteps=transcript.steps.filter(({phase})=>phase===
"push");if(trouble&&!trouble.transcript.push&&pushSteps.length===0&&transcript.pushed.length===0)return{target,trouble};
const sent=[...transcript.pushed,...pushSteps.flatMap(({exported})=>exported??[])];const digests=[...digestsIn(sent),...digestsIn(
pushesOf2(target)).reverse()];const{configs}=transcript.exported;const pushing={...target.pushing,transcript,result:{imageId:target.
imageId,metadata:target.metadata},configs:configs.length===0&&target.imageId?[target.imageId]:configs,digests:[...new Set(
[...target.pushing?.digests??[],...digests])],isInDoubt:!trouble&&exitCode!==0};return{target:{...target,pushing},trouble}}
function digestsIn(pushes){return[...new Set(pushes.flatMap(({digest})=>digest??[]))]}function refuseIgnoredPush(request,transcript){
const types=pushingOutputsOf(request).map(output=>output.get("type"));const mayHavePushed=hasFlag(request,"push")||types.
some(type=>type==="image"||type==="registry");if(mayHavePushed||pushesIn(transcript).size>0)return;const message=`nothin\
g was pushed: this builder ignores push=true in an output of type=${types[0]}`;throw new Refusal("config/unsupported",message,
"add an output of type=registry")}async function readPushes(session,given,pushes,build2){const{exitCode,transcript}=build2;
const printed=pushesIn(transcript);const printedFor=({name})=>printed.get(fullReference(name??""));const reported=metadataText(
given,"containerimage.digest");const byDaemon=pushes.filter(push=>printedFor(push)===null);const repoDigests=byDaemon.length>
0?await repoDigestsOf(session,transcript):null;const target=withDeliveries(given,pushes,push=>{const digest=printedFor(push);
if(digest)return sentAs(digest);if(digest===null)return sentAs(repoDigests?digestAmong(repoDigests,push,reported):reported);
return exitCode===0?sentAs(push.byDigest&&onlyDigestFor(push,transcript)||reported):{}});if(exitCode===0)return{target};
const onlyAsked=exitCode===1&&byDaemon.length>0&&byDaemon.length===pushes.length;if(!onlyAsked||session.signal.aborted||
diagnose(transcript,1).failure.kind!=="registry")return{target,trouble:build2};return{target:{...target,imageId:transcript.
exported.configs[0]??null}}}function sentAs(digest){return{state:"unverified",digest}}async function pushOneByOne(session,given,pushes,write){
let target=given;for(const push of pushes){const name=push.name??"";const digestFile=(0,import_node_path35.join)(session.
scratch,`digest-${(0,import_node_crypto21.randomUUID)()}`);const args=session.docker.imitation?.pushArguments(target.imageId??
name,name,digestFile)??["--",name];let lastOutput="";const{exitCode,transcript}=await record(session,["docker","push",...args],
{},(stream,text4)=>{lastOutput=(lastOutput+text4).slice(-1024);return write(stream,text4)});if(exitCode!==0)return{target,
trouble:{exitCode,transcript:{...transcript,push:name}}};const digest=await readIfWritten(digestFile)??/digest: (sha256:[0-9a-f]{64})/.
exec(lastOutput)?.[1];target=withDeliveries(target,[push],()=>sentAs(digest??null))}return{target}}async function repoDigestsOf(session,{
exported}){const[id]=exported.configs;return id?(await inspectImage(session,id).catch(()=>null))?.repoDigests??null:null}
function digestAmong(repoDigests,push,reported){const digests=repoDigests.filter(known2=>isSameRepository(known2,push)).
map(known2=>splitReference(known2).digest);if(digests.includes(reported))return reported;return digests.length===1?digests[0]??
null:null}function onlyDigestFor(push,{pushed}){const untagged=pushed.filter(({name})=>!hasTag(name)&&isSameRepository(name,
push));const digests=new Set(untagged.map(({digest})=>digest));return digests.size===1?[...digests][0]:void 0}function isSameRepository(reference,{
name}){return fullReference(splitReference(reference).repository)===fullReference(splitReference(name??"").repository)}function pushesIn(transcript){
const byDaemon=transcript.steps.filter(({operation,status})=>operation==="push-image"&&status==="done");return new Map([
...byDaemon.map(({image})=>[fullReference(image??""),null]),...acceptedManifests(transcript).filter(({name})=>hasTag(name)).
map(({name,digest})=>[fullReference(name),digest])])}function acceptedManifests({steps,pushed}){const last=pushed.at(-1);
const exporters=steps.filter(({operation})=>operation==="export-image");if(!last||exporters.length>0&&exporters.every(({
status})=>status==="done"))return pushed;const blamed=steps.map(({error:error2})=>/^failed to push (\S+): /.exec(error2??
"")?.[1]).find(Boolean);return pushed.filter(each=>blamed?fullReference(each.name)!==fullReference(blamed):each!==last)}var BUSY_HINT="build again when the registry has recovered";var COPY_SECONDS=600;async function copy(session,target,step){
const{repository,image,to}=step;const tags=to.length===1?to[0]?.name:`${to.length} tags`;session.log.info(`Copying ${repository}\
@${image.digest} to ${tags}`);if(session.docker.buildx){const argv=copyCommand(session.docker.buildx,target.request,step);
const command=await session.log.relay(write=>record(session,argv,{},write));if(command.exitCode===0)return{target:withDeliveries(
target,to,()=>sentAs(image.digest))};const{reason}=diagnose(command.transcript,command.exitCode??1).failure;if(reason===
"rate-limited"||reason==="unavailable"||session.signal.aborted)return{target,trouble:command}}return isIndex(image)?{target}:
copyWithoutBuildx(session,target,step)}function copyCommand(buildx,request,{repository,image,to}){const builder=flagValue(
request,"builder");const options=[...builder?[`--builder=${builder}`]:[],...isIndex(image)?[]:["--prefer-index=false"],...namesOf3(
to).map(name=>`--tag=${name}`)];return[...buildx,"imagetools","create","--progress=plain",...options,"--",`${repository}\
@${image.digest}`]}async function copyWithoutBuildx(session,given,{repository,image,to}){const end=new AbortController;const limited=withTimeLimit(
{...session,signal:AbortSignal.any([session.signal,end.signal])},COPY_SECONDS);let target=given;try{for(const push of to){
await copyImage(limited,repository,image.digest,push.name??"",allowsInsecure(target.request));target=withDeliveries(target,
[push],()=>sentAs(image.digest))}}catch(error2){if(session.signal.aborted)return{target,trouble:errorOf(error2)};const{why,
passing}=unanswered(error2);const message=`could not copy ${repository}@${image.digest}: ${why}`;if(passing)return{target,
trouble:new Refusal(`registry/${passing}`,message,BUSY_HINT)};session.log.info(message)}finally{end.abort()}return{target}}function nextStep(target,answers2){const{pushing,request}=target;const pushes=ownPushesOf(target);if(pushes.length===0||
pushing&&!pushing.metDamage&&isPushed(target))return{is:"done"};for(const[push,answer]of answers2){if(answer.is==="unkno\
wn"&&!push.byDigest&&(pushing||hasPast(push)))return{is:"hold",push,why:answer.why,passing:answer.passing}}if(!pushing||
pushing.metDamage||pushingOutputsOf(request).length>1)return{is:"build"};const skipsCache=hasFlag(request,"no-cache")||hasFlag(
request,"no-cache-filter");if(skipsCache&&target.status==="pending"&&hasOtherOutputs(target))return{is:"build"};const newest=pushing.
digests.findLast(digest=>[...answers2.keys()].some(push=>push.digest===digest));const[source,served]=[...answers2].find(
([,{image:image2}])=>image2&&image2.digest===(newest??image2.digest))??[];const image=served?.image;if(!source||!image||
pushes.some(({byDigest})=>byDigest))return{is:"build"};const to=pushes.filter(push=>answers2.get(push)?.is!=="live"||push.
digest!==image.digest);return{is:"copy",repository:splitReference(source.name??"").repository,image,to}}async function resumePush(session,given,request){const{pushing}=given;if(!retriesPush(given))return{target:given,request};
if(pushing&&isPushed(given))return finish(given,pushing,request);const{target:seen,answers:answers2}=await lookUpPushes(
session,given);const step=nextStep({...seen,request},answers2);if(isOvertaken(seen))return{target:seen,trouble:overtaken(
deliveriesOf(seen,"push"))};if(step.is==="hold")return{target:seen,trouble:held(step)};const copied=step.is==="copy"?await copy(
session,seen,step):{target:seen};if(copied.trouble)return copied;if(pushing&&step.is!=="build"&&isPushed(copied.target))
return finish(copied.target,pushing,request);const target=!pushing||pushing.metDamage?disowned(copied.target):copied.target;
return{target,request:withOnlyPushesOf(request,namesOf3(ownPushesOf(target)))}}function disowned(target){return withDeliveries(
{...target,pushing:void 0},ownPushesOf(target),({state,digest,before})=>({state:"pending",digest:null,before:state==="ve\
rified"?digest:before}))}async function alignDigests(session,given){if(isPushed(given))return{target:given};const{target,
answers:answers2}=await lookUpPushes(session,given);const step=nextStep({...target,status:"built"},answers2);if(step.is===
"hold"&&step.passing)return{target,trouble:held(step)};return step.is==="copy"?copy(session,target,step):{target}}function describeMoves(moved){
return`another job has moved ${listSome(moved.map(({name,movedTo})=>`${name} to ${movedTo}`))}`}function overtaken(moved){
const message=`this build's image is not in the registry: ${describeMoves(moved)}, and it was not taken back`;return new Refusal(
"push/missing",message,"if this image should have the tag, run the job again")}function held({push,why,passing}){const message=`\
cannot finish the push, because the registry does not show whether another job has moved ${push.name}: ${why}`;const hint=passing?
BUSY_HINT:"run the job again; for retries, this machine must be able to pull that tag";return new Refusal(`registry/${passing??
"unavailable"}`,message,hint)}function finish(given,pushing,wanted){const target=digestOf2(given)===pushing.digests.at(-1)?
{...given,...pushing.result}:given;const request=withOnlyPushesOf(wanted,[]);const exportsCache=flagValues(request,"cach\
e-to").some(value=>attributesOf(value).get("type")!=="inline");if(!exportsCache&&!hasOtherOutputs(target))return{target:{
...target,status:"built"}};const cacheOnly=withFlags(request,{name:"output",value:"type=cacheonly"});return{target,request:namesNoOutput(
request)?cacheOnly:request}}async function verifyPush(session,built,ask){if(!built.pushing)return{target:built};const found=ask||built.pushing.isInDoubt?
await lookUpPushes(session,built):null;const target=found?.target??built;const diagnosis=(found&&judgeAnswers(session,found.
answers))??judgeDigests(session,target);if(diagnosis)return{target,trouble:{diagnosis}};return{target:session.docker.buildx?
withPushedImage(target):target}}function judgeAnswers(session,answers2){const answered=is=>[...answers2].filter(([,answer])=>answer.
is===is);const describe2=group=>{const[first,answer]=group[0]??[];const why=answer&&"why"in answer?answer.why:"";return{
names:listSome(namesOf3(group.map(([push])=>push))),why:group.length>1?`for ${first?.name}, ${why}`:why}};const[missing2,
unknown2]=[answered("missing"),answered("unknown")];if(missing2.length>0){const{names,why}=describe2(missing2);return diagnosisOf(
createFailure("push/missing",`the push succeeded, but the registry does not serve ${names}: ${why}`,hints["push/missing"]))}
const doubtful=answered("moved").flatMap(([push])=>push.before===void 0?push:[]);if(doubtful.length>0){const message=`th\
e push succeeded, but either the registry dropped it or ${describeMoves(doubtful)}`;return diagnosisOf(createFailure("pu\
sh/missing",message,"if this image should have the tag, run the job again"))}if(unknown2.length>0){const{names,why}=describe2(
unknown2);session.log.warn(`the push of ${names} was not verified, because the registry would not say: ${why}`)}return null}
function judgeDigests({log},target){const moved=deliveriesOf(target,"push").filter(({movedTo})=>movedTo);if(isOvertaken(
target))return diagnosisOf(overtaken(moved).failure);if(!isPushed(target)){const message="the daemon compressed the imag\
e differently for each registry, and it could not be copied";const hint="push with a container builder or the containerd\
 image store, which give every registry one digest";return diagnosisOf(createFailure("config/unsupported",message,hint))}
if(moved.length>0)log.warn(`${describeMoves(moved)}, and it was not taken back. This build's digest is ${digestOf2(target)}\
.`);return null}async function withLiveTags(session,failed2,diagnosis,ask){const mayAsk=ask&&failed2.pushing&&!session.signal.
aborted;const target=(mayAsk?await lookUpPushes(session,failed2).catch(()=>null):null)?.target??failed2;const pushes=ownPushesOf(
target);const arrived=pushes.filter(hasArrived);const named=group=>listSome(namesOf3(group).map(session.redact));const live=[
...new Set(arrived.map(({digest})=>digest))].map(digest=>{const group=arrived.filter(push=>push.digest===digest);const isProven=group.
every(({state})=>state==="verified");return`${isProven?"live":"live, as Docker reported,"}${digest?` at ${digest}`:""}: ${named(
group)}`});const absent=pushes.filter(push=>!hasArrived(push));const moved=deliveriesOf(target,"push").filter(({movedTo})=>movedTo);
const parts=[...live.length>0?live:["no tag has this build's image"],...live.length>0&&absent.length>0?[`not live: ${named(
absent)}`]:[],...moved.length>0?[`moved by another job: ${named(moved)}`]:[]];const isSplit=arrived.length===pushes.length&&
!isPushed(target);const strays=isSplit?arrived.filter(({digest})=>digest!==digestOf2(target)):[];const failure={...diagnosis.
failure,message:[diagnosis.failure.message,...parts].join("; ")};return{...withDeliveries(target,strays,()=>({state:"unv\
erified"})),diagnosis:{...diagnosis,failure}}}var import_promises39=__toESM(require_promises(),1);var import_promises34=__toESM(require_promises(),1);var damagedDatabase=/invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;
async function scanDatabase(connection,builder){for(const container of await builder.containers(connection)){const log=await crashLog(
connection,container);if(/running server on|API listen on|no space left/.test(log))continue;if(damagedDatabase.test(log.
replace(/^.*resetting to empty.*$/gm,"")))return{kind:"builder-database",container}}return null}function sharedBuilderOf({docker:docker2},{transcript,request}){return findSharedBuilder(docker2,transcript?.builder?.name??
flagValue(request,"builder"))}async function nodeOfFailure(session,builder,failed2){const{request,siblings,diagnosis}=failed2;
const nodesOf=build2=>nodesFor(session,builder,routedPlatformsOf(build2.request),commandPlatformsOf(build2.request));const[
platforms,nodes]=[routedPlatformsOf(request),await nodesOf(failed2)];const others=diagnosis.step?[]:(await Promise.all(siblings.
map(nodesOf))).flat();const node=soleNode([...nodes,...others])??nodes[await indexOfFailedPlatform(session,failed2,platforms)];
return node?{node,platforms:platforms.filter((_,index)=>nodes[index]===node)}:null}async function indexOfFailedPlatform(session,failed2,platforms){
const{step,failure}=failed2.diagnosis;if(!step?.platform||failure.reason==="unavailable"||failed2.damagedLayers.length>0)
return-1;if(!step.targetPlatform){const source=await readDockerfile(session,failed2.request).catch(()=>null);if(!source||
parseDockerfile(source).stages.some(({from})=>from.flags.length>0))return-1}return platforms.map(canonicalPlatform).indexOf(
canonicalPlatform(step.targetPlatform??step.platform))}async function onFailedNode(session,failed2){const builder=failed2.
diagnosis.failure.kind==="load"?null:await sharedBuilderOf(session,failed2);const found=builder&&builder.nodes.length>1&&
await nodeOfFailure(session,builder,failed2);if(!builder||!found)return[session,failed2];const flags2=found.platforms.map(
value=>({name:"platform",value}));const request=withFlags(withoutFlags(failed2.request,"platform"),...flags2);return[onNode(
session,builder,found.node),{...failed2,request,siblings:[]}]}var import_node_crypto29=__toESM(require_node_crypto(),1);async function engineOf(connection,builder){const store=await findStore(connection)??builder.cacheStore;return{builder:builder.
buildsInDaemon?{...builder,cacheStore:store}:builder,store}}async function daemonEngine(connection,store){const name=connection.
docker.buildx?(await currentContext(connection.docker)).name:"default";return{builder:daemonBuilder(name,store),store}}var import_node_crypto22=__toESM(require_node_crypto(),1);var import_promises26=__toESM(require_promises(),1);var import_node_events7=__toESM(require_node_events(),1);var import_node_net4=__toESM(require_node_net(),1);var ADDRESSES={
linux:"\0buildmedic-repair",win32:"\\\\.\\pipe\\buildmedic-repair"};async function tryMachineLock(){const address=ADDRESSES[process.
platform];if(!address)return()=>{};const server=(0,import_node_net4.createServer)(socket=>socket.destroy()).unref();try{
await(0,import_node_events7.once)(server.listen(address),"listening");return()=>server.close()}catch(error2){if(error2 instanceof
Error&&"code"in error2&&error2.code==="EADDRINUSE")return null;throw error2}}var EXPIRES="buildmedic.repair.expires";var JOB="buildmedic.repair.job";var TICKET="buildmedic.repair.ticket";var TAGS="\
buildmedic.repair.tags";var HEARTBEAT_MS=2e3;var SILENCE_MS=1e4;function placesIn(volumes,now){const jobOf=({name,labels})=>labels[JOB]??
name;return Array.from(new Set(volumes.map(jobOf)),job=>{const own=volumes.filter(volume=>jobOf(volume)===job);const label=name=>own.
find(({labels})=>labels[name])?.labels[name];return{job,ticket:Number(label(TICKET))||null,tags:label(TAGS)?.split(",")??
[],volumes:own.map(({name})=>name).sort(),hasExpired:own.every(({labels})=>Number(labels[EXPIRES])<now)}})}function nextTicket(places){
return 1+Math.max(0,...places.map(({ticket})=>ticket??0))}function isAhead(other,job,ticket){return other.ticket===null||
other.ticket<ticket||other.ticket===ticket&&other.job<job}function watchHeartbeats(){const firstSeen=new Map;return({volumes,
hasExpired},now)=>{const since=firstSeen.get(volumes.join())??now;firstSeen.set(volumes.join(),since);return hasExpired||
now-since>=SILENCE_MS}}var NoLock=class extends Error{};var LIFETIME_MS=20*6e4;var LONGEST_WAIT_MS=30*6e4;var POLL_MS2=250;async function withRepairLock(session,replacedTags,work){
const queue=joinQueue(session);let unlockMachine=null;try{const ticket=await queue.drawTicket(replacedTags);const lock={
metOthers:false,async replacedTags(){const others=await queue.others();lock.metOthers||=others.length>0;return others.flatMap(
({tags})=>tags)},confirm:queue.confirm};for(const deadline=performance.now()+LONGEST_WAIT_MS;;){const isFirst=!(await queue.
others()).some(other=>isAhead(other,queue.job,ticket));unlockMachine=isFirst?await tryMachineLock():null;if(unlockMachine)
return await work(lock);if(performance.now()>deadline)throw new NoLock("another job's repair has not ended");if(!lock.metOthers)
session.log.info("Another job is repairing this engine; waiting for it.");lock.metOthers=true;await(0,import_promises26.setTimeout)(
POLL_MS2,void 0,{signal:session.signal})}}finally{unlockMachine?.();await queue.leave()}}function joinQueue(session){const job=(0,import_node_crypto22.randomUUID)();
const cleaning=withTimeToCleanUp(session);const isDead=watchHeartbeats();const left=new AbortController;let standing="no\
-daemon";let beating;const nameOf3=part=>`buildmedic-repair-${job}-${part}`;const show=(part,more={})=>{const labels={[EXPIRES]:String(
Date.now()+LIFETIME_MS),[JOB]:job,...more};return createVolume(cleaning,{name:nameOf3(part),labels})};async function beat(){
for(let count=1;await(0,import_promises26.setTimeout)(HEARTBEAT_MS,true,{signal:left.signal}).catch(()=>false);count++){
await show(count).catch(()=>{});if(count>1)await removeVolume(cleaning,nameOf3(count-1)).catch(()=>{})}}async function others(){
if(standing==="no-daemon")return[];const all=(await readQueue(session)).filter(place2=>place2.job!==job);const dead=all.
filter(place2=>isDead(place2,performance.now()));for(const place2 of dead)await removePlace(session,place2).catch(()=>{});
return all.filter(place2=>!dead.includes(place2))}async function drawTicket(tags){try{await show("tags",{[TAGS]:tags.join(
",")});standing="queued";beating=beat();const ticket=nextTicket(await others());await show("ticket",{[TICKET]:String(ticket)});
return ticket}catch(error2){session.signal.throwIfAborted();const isUnreachable=standing==="no-daemon"&&statusOf(error2)===
null&&!(error2 instanceof NoAnswer);if(isUnreachable)return Infinity;if(!/no space left|quota exceeded/.test(daemonMessage(
error2)))throw new NoLock(`the daemon refuses the repair lock: ${daemonMessage(error2)}`);standing="no-room";await leave();
return Infinity}}async function confirm2(){if(standing==="no-daemon"&&await readQueue(session).catch(()=>null))throw new NoLock(
"the daemon did not answer when this job asked for the repair lock");if(standing!=="queued")return;const isThere=(await readQueue(
session)).some(place2=>place2.job===job&&place2.ticket!==null);if(!isThere)throw new NoLock("this job has lost the repai\
r lock")}async function leave(){left.abort();if(!beating)return;await beating;const own=(await readQueue(cleaning).catch(
()=>[])).find(place2=>place2.job===job);if(own)await removePlace(cleaning,own).catch(()=>{})}return{job,drawTicket,others,
confirm:confirm2,leave}}async function readQueue(connection){return placesIn(await listVolumes(connection,EXPIRES),Date.
now())}async function removePlace(connection,{volumes}){for(const name of volumes)await removeVolume(connection,name)}function byId(list){return new Map(list.map(record3=>[record3.id,record3]))}var MARK="WORKDIR /.buildmedic-";function isMark({
description}){return description.includes(`] ${MARK}`)}function isBaseLayer({type,description}){return type==="regular"&&
/^(pulled from |from local|$)/.test(description)}function pulledFor({description}){return description.startsWith("pulled\
 from ")?description.slice("pulled from ".length):null}function pulledTops(list,image){const pulled=list.filter(record3=>isSameImage(
pulledFor(record3)??"",image));return pulled.map(({id})=>id).filter(id=>!pulled.some(({parents})=>parents.includes(id)))}
function localTops(list){const layers=list.filter(record3=>isBaseLayer(record3)&&pulledFor(record3)===null);const hasOnlyLayersAbove=({
id})=>{const children=list.filter(({parents})=>parents.includes(id));return children.length>0&&children.every(isBaseLayer)};
return layers.filter(record3=>!hasOnlyLayersAbove(record3))}function unpreparedIn(error2){return/failed to prepare ([0-9a-z]{25}) as /.
exec(error2)?.[1]??null}function layerLister(list){const records=byId(list);return id=>{const layers=[];for(const pending=[
id];pending.length>0;){const record3=records.get(pending.pop()??"");if(record3&&record3.parents.length<=1)layers.push(record3);
pending.push(...record3?.parents??[])}return layers.reverse()}}function withDescendants(list,ids){const children=new Map(
[...ids,...list.map(({id})=>id)].map(id=>[id,[]]));const childrenOf=parent=>children.get(parent)??children.get(ids.find(
id=>parent.startsWith(id))??"");for(const{id,parents}of list)for(const parent of parents)childrenOf(parent)?.push(id);const found=new Set(
ids.toReversed());for(const id of found){for(const child2 of children.get(id)??[]){found.delete(child2);found.add(child2)}}
return[...found].reverse()}function releasedRecords(before,after){const wasShared=new Set(before.flatMap(({id,shared})=>shared?
id:[]));return after.flatMap(({id,shared})=>!shared&&wasShared.has(id)?id:[])}var RUNNING_BUILD_SECONDS=60;var RELEASE_SECONDS=3;function pruneCommand({name}){return join16(["docker","buildx","prune","--builder",name,"--all"])}function resetCommand({
name,volume}){return`${join16(["docker","rm","--force",name])} && ${join16(["docker","volume","rm",volume])}`}function faultsOf({images,bases}){const left=new Set([...images,...bases]);const faults=[];for(const first of left){const group=new Set(
[first]);for(const one of group){left.delete(one);for(const other of left)if(mayShareDamage(one,other))group.add(other)}
faults.push({images:images.filter(image=>group.has(image)),bases:bases.filter(base=>group.has(base))})}return faults}function mayShareDamage({
suspectLayers:a},{suspectLayers:b}){return a.length===0||b.length===0||a.some(layer=>b.includes(layer))}function basesOnlyInCache({
bases,images}){return bases.filter(({name})=>!images.some(image=>isNamed(image,name)))}function pullableIn(fault){const sources=fault.
images.flatMap(({source,isNameOnly})=>source&&!isNameOnly?source.reference:[]);return[...new Set([...basesOnlyInCache(fault).
map(({name})=>name),...sources])]}var OTHER_JOBS_SECONDS=6;function chooseImages(damaged,level){const removable=[];const staying=[];const keptParents=new Set;
for(const image of childrenFirst(damaged)){const isReplaceable=image.names.length===0||image.source!==null;const mayGo=image.
containers.length===0&&(level==="all"||level==="replaceable"&&isReplaceable);if(keptParents.has(image.id)||!mayGo)keptParents.
add(image.parentId);if(!keptParents.has(image.id))(mayGo?removable:staying).push(image)}if(staying.length===0)return{removable,
held:null};const[images,containers]=[staying.flatMap(namesOf2),damaged.flatMap(image=>image.containers)];const[what,rmi]=[
`image ${listSome(images)}`,join16(["docker","rmi",...images])];if(containers.length>0){const rm7=join16(["docker","rm",
"--force",...containers]);return{removable,held:{actions:[],obstacle:heldBy(`${what} and container ${listSome(containers)}`,
`${rm7} && ${rmi}`)}}}const obstacle={...heldBy(what,rmi),liftedBy:{name:"remove-damaged-images",value:"all"}};return{removable,
held:{actions:[],obstacle,waitSeconds:level==="replaceable"?OTHER_JOBS_SECONDS:0}}}function heldBy(what,how){return{message:`\
the damaged layer is still held by ${what}`,hint:`free it with: ${how}`}}function childrenFirst(images){const byId2=new Map(
images.map(image=>[image.id,image]));const depths=new Map;const depthOf=image=>image?depths.get(image)??depths.set(image,
1+depthOf(byId2.get(image.parentId))).get(image)??0:0;return images.toSorted((a,b)=>depthOf(b)-depthOf(a))}function groupsToPrune(all,{images,bases},released){const list=all.filter(record3=>!isMark(record3));if(images.some(({isUnreadable})=>isUnreadable)&&
bases.every(({topRecords})=>topRecords.length===0))return[[],localTops(list).map(({id})=>id)];const layersOf2=layerLister(
list);const tops=bases.flatMap(({topRecords})=>topRecords);const ofBases=tops.flatMap(id=>layersOf2(id).map(record3=>record3.
id));const held2=[...tops,...ofBases,...released,...bases.flatMap(({otherRecords})=>otherRecords)];const depths=new Map(
Array.from(new Set(held2),id=>[id,layersOf2(id).length]));const depthOf=id=>depths.get(id)??0;const ranges=[...images,...bases];
const sound=Math.min(...ranges.map(({soundLayers})=>soundLayers));const lostAt=Math.max(0,...bases.flatMap(({isTopLost,topRecords})=>isTopLost?
topRecords.map(depthOf):[]));const within2=Math.min(lostAt||Infinity,Math.max(...ranges.map(({damagedWithin})=>damagedWithin)));
let left=[...depths.keys()].filter(id=>depthOf(id)>(tops.includes(id)?0:sound)).sort((a,b)=>depthOf(b)-depthOf(a));const groups=[];
const gone=new Set;let group=left.filter(id=>tops.includes(id)||depthOf(id)>=within2);while(left.length>0){for(const id of withDescendants(
list,group))gone.add(id);for(const id of lostAt&&groups.length===0?[]:left){if(gone.has(id)||list.some(other=>other.parents.
includes(id)&&!gone.has(other.id)))continue;gone.add(id);group.push(id)}groups.push(group);left=left.filter(id=>!gone.has(
id));group=left.filter(id=>depthOf(id)===depthOf(left[0]??""))}return groups}function firstPrune(list,ids){return{ids:withDescendants(
list,ids),marks:list.filter(isMark).map(({id})=>id)}}function nextPrune(list,lostRecords,ids){const listed3=ids.filter(id=>list.
some(record3=>record3.id===id));return{ids:withDescendants(list,[...listed3,...lostRecords]),marks:[]}}function othersRestOnPulledImages(list,toPrune){
const below=toPrune.flatMap(layerLister(list)).map(({id})=>id);const own=new Set([...withDescendants(list,toPrune),...below]);
const pulled=list.filter(record3=>isBaseLayer(record3)&&pulledFor(record3)===null).map(({id})=>id);const onPulled=new Set(
withDescendants(list,pulled));return list.some(record3=>onPulled.has(record3.id)&&!own.has(record3.id)&&!isBaseLayer(record3)&&
!isMark(record3))}var pruneLevels=["all","auto","targeted","never"];var removalLevels=["all","replaceable","none"];function mayTouchAll({prune:prune2},{
isShared}){return prune2==="all"||prune2==="auto"&&!isShared}function expendableTags({removeDamagedImages},replacedTags){
return removeDamagedImages==="none"?[]:replacedTags}function planForBases(damage,limits){const{builder,clues,records,lostRecords,damagedRecords,bases,builderContainers:containers}=damage;
const{removable,held:held2}=chooseImages(damage.images,limits.removeDamagedImages);if(held2)return held2;const repairedBases=namesToRepair(
damage);if(!records||repairedBases.some(name=>clues.repairedBases.includes(name)))return{actions:[],obstacle:heldOutOfSight(
damage)};const unreadable=removable.find(({isUnreadable})=>isUnreadable);if(unreadable&&localTops(records).length>1)return{
actions:[],obstacle:unreadableBase(unreadable,damage)};const faults=faultsOf({images:removable,bases});const actions=faults.
map(fault=>({kind:"free-layer",damage,fault}));const ids=[...lostRecords,...damagedRecords];const leftovers=removable.filter(
({isNameOnly})=>isNameOnly);if(ids.length>0&&leftovers.length===0)actions.unshift({kind:"prune-records",damage,ids});const lostBases2=repairedBases.
filter(name=>leftovers.some(image=>isNamed(image,name)));const nextClues=lostBases2.length>0&&!clues.everyImage?{...clues,
lostBases:lostBases2}:void 0;const freeing={actions,repairedBases,nextClues};const first=faults.flatMap(fault=>groupsToPrune(
records,fault,[])[0]??[]);const toPrune=new Set(withDescendants(records,first));if(!records.some(({id,inUse})=>inUse&&toPrune.
has(id)))return freeing;if(mayTouchAll(limits,builder)&&containers.length>0&&!containers.some(({isBusy})=>isBusy))return{
...freeing,actions:[{kind:"restart-builder",builder,containers},...actions],waitSeconds:RELEASE_SECONDS};const restart=containers.
map(({name})=>`docker restart ${name}`).join(" && ")||"sudo systemctl restart docker";const message="the damaged layer i\
s still in use by another build";const hint=`build again when that one has ended. If no build is running, free the layer\
 with: ${restart}`;return{actions:[],obstacle:{message,hint,isPassing:true},waitSeconds:RUNNING_BUILD_SECONDS}}function namesToRepair({
bases,loadedFromBuilder,images,clues}){return[...bases.map(({name})=>name),...loadedFromBuilder&&images.length>0?clues.replacedTags:
[]]}function unreadableBase(image,{builder}){const message=`the daemon cannot read ${namesOf2(image)[0]}, and nothing sh\
ows which cache record holds its configuration`;return{message,hint:`free it with: ${join16(["docker","rmi",...namesOf2(
image)])}; ${pruneCommand(builder)}`}}function heldOutOfSight({builder,clues,records,loadedFromBuilder,builderContainers}){
const prune2=pruneCommand(builder);if(!records)return heldBy("a build cache that cannot be listed",prune2);if(loadedFromBuilder)
return heldBy("the daemon's own build cache",prune2);if(builder.cacheStore?.leaksLeases&&clues.legacy){const lease="a le\
ase that the legacy builder's failed step left in containerd";return heldBy(lease,"ctr --namespace moby leases list, the\
n leases delete")}const resets=builderContainers.map(resetCommand);return heldBy("the builder, although its cache record\
s were pruned",resets.join(" && ")||prune2)}var noClues={cause:"",prunable:false,build:null,damagedLayers:[],since:Infinity,bases:[],lostBases:[],repairedBases:[],platforms:[],
results:[],replacedTags:[],legacy:false,noCache:false,loadFailed:false};function failedToUnpack({cause}){return cause.includes(
"extraction snapshot")}function planForSteps(damage,limits){const{builder,clues,records,lostRecords,damagedRecords,images}=damage;const{removable,
held:held2}=chooseImages(images,limits.removeDamagedImages);if(held2&&(failedToUnpack(clues)||clues.noCache))return held2;
const removal=removable.length>0?[{kind:"remove-images",images:removable}]:[];const bypass={actions:removal,bypassCache:true};
if(clues.legacy)return held2||clues.prunable&&images.length===0?bypass:{actions:removal};if(images.some(({isUnreadable})=>isUnreadable))
return bypass;if(!records||damage.hasUnknownRecord)return bypass;const ids=[...damagedRecords,...lostRecords];if(ids.length===
0)return{actions:removal};if(clues.build&&builder.cacheStore?.pruneForgetsSteps&&othersRestOnPulledImages(records,ids))return bypass;
const toPrune=new Set(withDescendants(records,ids));if(records.some(({id,inUse})=>inUse&&toPrune.has(id)))return{...bypass,
waitSeconds:RELEASE_SECONDS};return{actions:[...removal,{kind:"prune-records",damage,ids}]}}function plan({builder,store},damage,limits){const isPlaced=damage.kind==="builder-database"||damage.kind==="layers"&&damage.
loadedFromBuilder;const deleting=chosen=>store?.allowsDeleting===false||builder.hasSeveralCaches&&!isPlaced?{actions:[],
bypassCache:chosen.bypassCache,obstacle:chosen.obstacle}:chosen;const pruning=action=>deleting({actions:limits.prune==="\
never"?[]:[action]});switch(damage.kind){case"layers":return deleting(planForLayers(damage,limits));case"builder-databas\
e":return deleting(planReset(builder,damage.container,limits));case"build-cache":{if(damage.extent==="all"&&!mayTouchAll(
limits,builder))return{actions:[]};return pruning({kind:damage.extent==="all"?"prune-all":"prune-old",builder,records:damage.
records})}case"failed-download":return pruning({kind:"collect-garbage",builder});case"hung-download":{const{containers}=damage;
const mayRestart=mayTouchAll(limits,builder)&&containers.length>0;return deleting({actions:mayRestart?[{kind:"restart-bu\
ilder",builder,containers}]:[]})}case"chore":return{actions:[damage]}}}function planWithoutScan({prunable,loadFailed,damagedLayers},{
prune:prune2},builder){if(builder.hasSeveralCaches&&!loadFailed)return{actions:[],bypassCache:prunable||damagedLayers.length>
0};return prune2==="never"?{actions:[],bypassCache:prunable}:null}function planForLayers(damage,limits){const{needsRestart,
bases,loadedFromBuilder,clues}=damage;if(needsRestart)return{actions:[],obstacle:restartDaemon};const found=planWithoutScan(
clues,limits,damage.builder)??(bases.length>0||loadedFromBuilder?planForBases(damage,limits):planForSteps(damage,limits));
const mayHaveSpread=clues.damagedLayers.length>0&&!loadedFromBuilder&&!found.obstacle;return mayHaveSpread?{...found,bypassCache:true}:
found}var restartDaemon={message:"the daemon's own folders are gone, so it cannot store any layer until it restarts",hint:"\
restart Docker, as with: sudo systemctl restart docker. The next build then repairs the rest"};function planReset(builder,container,limits){
const isAllowed=mayTouchAll(limits,builder);if(isAllowed&&!container.isBusy)return{actions:[{kind:"reset-builder",containers:[
container]}]};const where=limits.prune==="auto"?" of a builder that others may share":"";const hint=isAllowed?`another b\
uild is running on it; when that has ended, reset the builder with: ${resetCommand(container)}`:`"prune: ${limits.prune}\
" forbids a reset${where}; do it with: ${resetCommand(container)}`;return{actions:[],obstacle:{message:"the builder's da\
tabase is damaged",hint}}}var import_promises33=__toESM(require_promises(),1);async function listRecords(connection,builder,filters={}){const filter=Object.entries(filters).map(([field,value])=>`--f\
ilter=${field}=${value}`);const{docker:docker2,signal}=connection;if(docker2.buildx&&(!featuresOf(builder).buildsInDaemon||
!docker2.hasCli||filter.length>0)){const command=[...docker2.buildx,"du","--verbose",`--builder=${builder.name}`,...filter];
return parseDiskUsage(await outputOf(command,{signal,env:onlyNodeOf(docker2)?.env,limitSeconds:LONG_CALL_SECONDS}),Date.
now())}const{BuildCache}=await diskUsage(connection,"build-cache");return BuildCache.map(record3=>({id:record3.ID,parents:record3.
Parents??record3[" Parents"]??(record3.Parent?[record3.Parent]:[]),type:record3.Type,description:record3.Description,size:record3.
Size,inUse:record3.InUse,shared:record3.Shared,createdAt:Date.parse(record3.CreatedAt),lastUsedAt:Date.parse(record3.LastUsedAt??
record3.CreatedAt)}))}function sizeOf2(records){return records.reduce((total,{size})=>total+size,0)}function parseDiskUsage(text4,now){
return text4.split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m).filter(block2=>block2.startsWith("ID:")).map(block2=>{const[
,head=block2,description="",tail=""]=/^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.exec(block2)??[];const field=name=>new RegExp(
`^${name}:[ \\t]*(.*)`,"m").exec(head+tail)?.[1]??"";const parents=/^Parents?:(.*?)^Created at:/ms.exec(head)?.[1]?.match(
/\w[\w:]*/g)??[];return{id:field("ID"),parents,type:field("Type"),description,size:parseSize(field("Size")),inUse:field(
"Reclaimable")!=="true",shared:field("Shared")==="true",createdAt:Date.parse(field("Created at").replace(/ \w+$/,"")),lastUsedAt:now-
parseAge(field("Last used"))}})}function parseSize(text4){const[,amount="0",unit=""]=/([\d.]+)\s*([kMGT]?)B/.exec(text4)??
[];return Math.round(Number(amount)*1e3**(unit?"kMGT".indexOf(unit)+1:0))}var secondsPer={second:1,minute:60,hour:3600,day:86400,
week:604800};function parseAge(text4){if(text4.startsWith("Less than"))return 0;const[,amount="1",unit=""]=/(\d+)? ?(second|minute|hour|day|week)/.
exec(text4)??[];return Number(amount)*(secondsPer[unit]??365*86400)*1e3}var IDS_PER_PRUNE=2e3;async function pruneRecords(connection,builder,ids){
const total={removed:[],freedBytes:0};for(let start2=0;start2<ids.length;start2+=IDS_PER_PRUNE){const filter=`id=^(${ids.
slice(start2,start2+IDS_PER_PRUNE).join("|")})`;const{removed,freedBytes}=await prune(connection,builder,[`--filter=${filter}`]);
total.removed.push(...removed);total.freedBytes+=freedBytes}return total}async function collectGarbage(connection,builder){
await pruneRecords(connection,builder,["no-such-record"])}function pruneUnused(connection,builder,time){return prune(connection,
builder,time?[`--filter=until=${time}`]:[])}async function prune({docker:docker2,signal},builder,filters){const command=docker2.
buildx?[...docker2.buildx,"prune",`--builder=${builder.name}`]:["docker","builder","prune"];const text4=await outputOf([
...command,"--all","--force",...filters],{signal,env:onlyNodeOf(docker2)?.env,limitSeconds:LONG_CALL_SECONDS});return{removed:text4.
match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm)??[],freedBytes:parseSize(/^Total.*/m.exec(text4)?.[0]??"")}}var import_promises27=__toESM(require_promises(),1);var PRUNE_TRIES=5;var PAUSE_MS=500;async function pruneCache(session,action){const{kind,builder,records}=action;for(let tries=1;;tries++){
try{const pruned=await pruneUnused(session,builder,kind==="prune-old"?"24h":null);if(tries===1)return pruned;const left=new Set(
(await listRecords(session,builder).catch(()=>records)).map(({id})=>id));const unlisted=records.filter(({id})=>!left.has(
id)&&!pruned.removed.includes(id));return{removed:[...unlisted.map(({id})=>id),...pruned.removed],freedBytes:sizeOf2(unlisted)+
pruned.freedBytes}}catch(error2){if(tries===PRUNE_TRIES||!messageOf(error2).includes("no space left"))throw error2;await(0,import_promises27.setTimeout)(
PAUSE_MS,void 0,{signal:session.signal})}}}var import_node_crypto23=__toESM(require_node_crypto(),1);var NAMES="buildmedic.removed.names";var SOURCE="buildmedic.removed.source";var PLATFORM="buildmedic.removed.platform";async function noteNames(connection,names,source){
const labels={[NAMES]:names.join(","),[SOURCE]:source.reference,[PLATFORM]:source.platform??""};const volume=`buildmedic\
-names-${(0,import_node_crypto23.randomUUID)()}`;await createVolume(connection,{name:volume,labels});return{volume,names,
source}}async function listRemovedNames(connection){return(await listVolumes(connection,NAMES)).map(({name,labels})=>({volume:name,
names:labels[NAMES]?.split(",")??[],source:{reference:labels[SOURCE]??"",platform:labels[PLATFORM]||null}}))}async function removeImages(session,images,done,toRestore){for(const image of images){if(await hasNewName(session,image))
continue;if(image.source&&!image.isNameOnly){toRestore.push(await noteNames(session,image.names,image.source));session.log.
info(`Replacing the damaged image ${listSome(image.names)}.`)}for(const name of[...image.tags,...image.repoDigests]){if(!await isStillNamed(
session,image,name))continue;await removeImage(session,name).catch(error2=>image.isNameOnly||Promise.reject(error2));if(image.
tags.includes(name)&&!done.removed.includes(name))done.removed.push(name)}if(!image.isNameOnly)await removeImage(session,
image.id);if(image.tags.length===0)done.removed.push(...namesOf2(image))}}async function hasNewName(session,{id,tags}){const now=(await listImages(
session)).find(image=>image.id===id);return now?.tags.some(tag=>!tags.includes(tag))??false}async function isStillNamed(session,image,name){
const named=await inspectImage(session,name).catch(daemonMessageOrThrow);return typeof named==="string"||(named?named.id===
image.id:image.isUnreadable)}var PULL_SECONDS=900;function restoreInTurn(session){return withRepairLock(session,[],async()=>{const removed=await listRemovedNames(
session);for(const{names}of removed)session.log.info(`Giving back ${listSome(names)}, which an earlier repair removed.`);
return restoreAll(session,removed)})}async function restoreAll(session,all){return(await pLimit(1).map(all,removed=>restoreNames(
session,removed))).every(Boolean)}async function restoreNames(session,removed){const{names,source,volume}=removed;const limited=withTimeLimit(
session,PULL_SECONDS);const isFree=name=>inspectImage(limited,name).then(image=>image===null,async error2=>(await listImages(
limited)).some(image=>isNamed(image,name))?false:Promise.reject(error2));try{let isPulled=false;for(const name of names){
if(!isPulled&&await isFree(name)){await pullImage(limited,source.reference,source.platform);isPulled=true}if(!await isFree(
name))continue;if(isDigest(name))await pullImage(limited,name,source.platform);else await tagImage(limited,source.reference,
name)}await removeVolume(limited,volume);return true}catch(error2){const why=session.signal.aborted?"the job was stopped":
messageOf(error2);const how=`The next run tries again. Restore it with: ${commandsToRestore(removed)}`;session.log.warn(
`${listSome(names)} was not restored: ${why}. ${how}`);return false}}function isDigest(name){return name.includes("@")}function commandsToRestore({
names,volume,source:{reference,platform:platform2}}){const naming=name=>isDigest(name)?pullCommand(name,platform2):["doc\
ker","tag",reference,name];const commands3=[pullCommand(reference,platform2),...names.filter(name=>name!==reference).map(
naming),["docker","volume","rm",volume]];return commands3.map(command=>join16([...command])).join(" && ")}async function apply(session,limited,lock,direct){const remedies=[];const removed=[];const act=async action=>{if(action.
kind==="restart-builder"&&await isBusyNow(limited,action.containers).catch(()=>true))return[];if(action.kind==="collect-\
garbage")return collectGarbage(limited,action.builder).then(()=>[]);const name=action.kind==="chore"?action.action:action.
kind==="prune-ids"||action.kind==="prune-old"?"prune-targeted":action.kind;const earlier=action.kind==="prune-ids"&&remedies.
at(-1)?.action===name?remedies.pop():void 0;const done={...earlier??remedy(name),ok:false};remedies.push(done);await lock.
confirm();const began=performance.now();const carriedOut=carryOut(limited,action,done,removed).finally(()=>{done.durationMs+=
Math.round(performance.now()-began)});done.ok=await carriedOut!==false;return done.removed};try{await direct(act)}catch(error2){
const last=remedies.at(-1);if(last?.action==="prune-targeted")last.ok=false;if(remedies.every(({ok:ok2})=>ok2))remedies.
push(remedy("prune-targeted",{ok:false}));warnOfFailedRemedy(session,"the repair",error2)}if(!await restoreAll(session,removed))
remedies.push(remedy("restore-names",{ok:false}));return remedies}async function carryOut(session,action,done,removed){switch(action.
kind){case"remove-images":return removeImages(session,action.images,done,removed);case"prune-ids":{const pruned=await pruneRecords(
session,action.builder,[...action.marks,...action.ids]);done.removed.push(...pruned.removed.filter(id=>!action.marks.includes(
id)));done.freedBytes+=pruned.freedBytes;break}case"chore":return action.run(done);case"prune-old":case"prune-all":return Object.
assign(done,await pruneCache(session,action));case"restart-builder":for(const container of action.containers)await restartContainer(
session,container);return bootBuilder(session,action.builder);case"reset-builder":if(await isBusyNow(session,action.containers))
throw new Error("another build has started on the builder");for(const container of action.containers){await removeBuilderState(
session,container);done.removed.push(container.name,container.volume)}}return true}async function isBusyNow(session,containers){
const now=await Promise.all(containers.map(({name})=>inspectContainer(session,name)));return now.some(container=>container?.
isBusy)}var import_promises30=__toESM(require_promises(),1);var import_promises29=__toESM(require_promises(),1);var DAMAGED_LAYER=[/\/(?:overlay2?|fuse-overlayfs|snapshots|layerdb|vfs\/dir|btrfs\/subvolumes|blobs\/sha256)\/.{0,4000}?: no such file or directory/,
/readlink \S{1,300}\/overlay2(?:\/\S{0,200})?: invalid argument/,/overlay mount to \S{1,400}: too many levels of symbolic links/,
/parent snapshot \S{1,200} does not exist/,/(?:^|: )layer does not exist$/,...UNREADABLE_CONFIG];var OTHER_CAUSE=/permission denied|not permitted|resource busy|input\/output error|read-only file system|too many open files|cannot allocate memory|no such image|no match for platform|does not (?:match|provide) the specified platform|failed to resolve source metadata(?! for \S+: unexpected EOF$)|pull access denied|(?:merged|rootfs)\/\S/i;
var CONNECTION_LOST=/\b(?:ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT)\b|socket hang up/;function classifyLoadError(message){
const code2=classify(message,{certain:true})?.code;if(code2==="engine/unavailable"||CONNECTION_LOST.test(message))return"\
engine/unavailable";if(/no space left on device|disk quota exceeded/i.test(message))return"load/disk-full";const isDamaged=!OTHER_CAUSE.
test(message)&&DAMAGED_LAYER.some(pattern=>pattern.test(message));return isDamaged?"load/cache-corrupt":"load/unusable"}var import_promises28=__toESM(require_promises2(),1);var import_node_path36=__toESM(require_node_path(),1);async function inReusedContext({
scratch},build2,mayBeFromContext){const fresh=await(0,import_promises28.mkdtemp)((0,import_node_path36.join)(scratch,"pr\
obe-"));const reused=(0,import_node_path36.join)(await(0,import_promises28.mkdtemp)((0,import_node_path36.join)(scratch,
"probe-")),"buildmedic-probe");await(0,import_promises28.mkdir)(reused);const result=await build2(reused);return mayBeFromContext(
result)?build2(fresh):result}var couldNotRun=[/authorization denied|Forbidden|unrecognized.* 403/,/unknown flag: --builder|not a docker command|unknown command/,
/pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/];var mountingOf=image=>`\
FROM ${image}
USER 0:0
RUN ["/buildmedic-no-such-program"]
`;var flags=[{name:"build-arg",value:`BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}`},{name:"network",value:"\
none"}];var AFTER_MOUNTING=/runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;async function probeByBuilding(session,builder,image,platforms){
const buildx=session.docker.buildx??["docker","buildx"];const limited=withTimeLimit({...session,docker:{...session.docker,
buildx}},LONG_CALL_SECONDS);const runs=await onEachPlatform(limited,platforms,place2=>runSideBuild(limited,{...place2,builder,
dockerfile:mountingOf(image),flags}));const results=runs.map(resultOf);return results.find(({status})=>status==="fails")??
results.find(({status})=>status==="unknown")??{status:"mounts"}}function resultOf({transcript,exitCode}){const{failure,cause}=diagnose(
transcript,exitCode??1);const result={status:"fails",message:failure.message};if(showsDamage(result)||failure.reason==="\
disk-full")return result;if(AFTER_MOUNTING.test(cause)||failure.runExitCode!==null)return{status:"mounts"};const isAboutProbe=failure.
kind==="dockerfile"||couldNotRun.some(pattern=>pattern.test(cause));return isAboutProbe?{...result,status:"unknown"}:result}
async function failsToExport(session,builder,images,platforms){const exportsOf2=image=>onEachPlatform(session,platforms,
async place2=>{const mounted=new AbortController;const read=async archive=>{for await(const _ of archive)mounted.abort()};
const untilMounted={...session,signal:AbortSignal.any([session.signal,mounted.signal])};const build2={...place2,builder,
dockerfile:`FROM ${image}
`,flags};const run=await runSideBuild(untilMounted,{...build2,output:{type:"tar",read}});return{...run,hasMounted:mounted.
signal.aborted}});const runs=(await Promise.all(images.map(exportsOf2))).flat();return runs.some(run=>!run.hasMounted&&showsDamage(
resultOf(run)))}async function onEachPlatform(session,all,build2){const failedOnContext=({transcript})=>/^load-(definition|context)$/.
test(transcript.failedStep?.operation??"");const builds=(all.length>0?all.map(platform2=>[platform2]):[[]]).map(platforms=>inReusedContext(
session,context=>build2({context,platforms}),failedOnContext));return Promise.all(builds).finally(()=>session.signal.throwIfAborted())}
function showsDamage(result){return result.status==="fails"&&classifyLoadError(result.message)==="load/cache-corrupt"}async function probeOnContainerd(session,image,platforms){const error2=await legacyBuildError(session,image);if(/\/snapshots\/.*no such file or directory/s.
test(error2))return{status:"fails",message:error2};if(error2.includes("no source files were specified")&&platforms.length<=
1)return{status:"mounts"};const wanted=platforms.length>1?platforms:[image.platform];const{name:builder}=await currentContext(
session.docker);const probe=name2=>probeByBuilding(session,builder,name2,wanted);const name=image.tags[0]??image.repoDigests[0];
return name?probe(name):withTemporaryTag(session,image.id,probe)}async function legacyBuildError(connection,{id,platform:platform2}){
const file=await createTar([{name:"Dockerfile",data:`FROM scratch
COPY --from=${id} /no-such-fil[e] /
`}]);return errorOnUpload(connection,"/build",{version:"1",platform:platform2},file,LONG_CALL_SECONDS).catch(error2=>statusOf(
error2)!==null||error2 instanceof SyntaxError?"":Promise.reject(error2))}var PING_EVERY_MS=1e4;async function probeImage(session,image,platforms=[]){try{const{leaksLeases,mountsOnCreate}=await storeToRead(
session,image);if(!leaksLeases){await whileDaemonAnswers(session,watched=>withProbeContainer(watched,image,async name=>mountsOnCreate||
mountContainer(watched,name)));return{status:"mounts"}}const unreadable=image.platform===""&&await whyUnreadable(session,
image.id);if(unreadable)return{status:"fails",message:unreadable};return await whileDaemonAnswers(session,watched=>probeOnContainerd(
watched,image,platforms))}catch(error2){if(statusOf(error2)===null)throw error2;return{status:isRefusal(error2)?"unknown":
"fails",message:daemonMessage(error2)}}}function whyUnreadable(session,name){return callApi(session,api=>api.getImage(name).
history()).then(()=>null,daemonMessageOrThrow)}function isRefusal(error2){return[401,403].includes(statusOf(error2)??0)}
async function whileDaemonAnswers(session,probe){const[done,frozen]=[new AbortController,new AbortController];const keepPinging=async()=>{
for await(const _ of(0,import_promises29.setInterval)(PING_EVERY_MS,null,{signal:done.signal})){await callApi(session,api=>api.
ping()).catch(error2=>error2 instanceof NoAnswer&&frozen.abort(error2))}};keepPinging().catch(()=>{});const signal=AbortSignal.
any([session.signal,frozen.signal]);return probe({...session,signal}).finally(()=>done.abort())}async function isStillDamaged(session,builder,bases,platforms){if(!builder.cacheStore?.sharesLayers)return failsToExport(
session,builder.name,bases,platforms);return withBasesPulled(session,bases,platforms,await listImages(session),async(images,pullErrors)=>{
const results=pullErrors.map(message=>({status:"fails",message}));for(const image of images.filter(each=>bases.some(base=>isNamed(
each,base))))results.push(await probeImage(session,{...image,platform:"",driver:null}));return results.some(showsDamage)})}var MOST_LOST_RECORDS=40;var LONGEST_SEARCH_MS=45e3;var ID_CHARACTERS="0123456789abcdefghijklmnopqrstuvwxyz";var TELLING_LENGTH=6;
async function readRecords(session,builder,known2=[]){const lostRecords=[...known2];const deadline=Date.now()+LONGEST_SEARCH_MS;
for(;;){try{return{records:await listRecords(session,builder,lostRecords.length>0?{id:`^${idsBut(lostRecords)}`}:{}),lostRecords}}catch(error2){
session.signal.throwIfAborted();const named=lostRecordsIn(error2);const isTooMuch=lostRecords.length>=MOST_LOST_RECORDS||
Date.now()>deadline;if(named.length===0||!session.docker.buildx||isTooMuch)return{records:null,lostRecords};const unknown2=named.
filter(id=>!lostRecords.includes(id));const found=unknown2.length>0?unknown2:await searchByHalves(session,builder,lostRecords);
if(found.length===0)return{records:null,lostRecords};lostRecords.push(...found)}}}async function currentRecords(session,{
builder,lostRecords}){return(await readRecords(session,builder,lostRecords)).records??[]}async function watchReleases(session,damage,images){
const[before,listed3]=images.length>0?[await currentRecords(session,damage),await listImages(session)]:[];return async()=>{
const records=await currentRecords(session,damage);if(!before)return{records,released:[]};const left=new Set([...await listImages(
session),...images].map(({id})=>id));return{records,released:listed3?.every(({id})=>left.has(id))?releasedRecords(before,
records):[]}}}function matchesLost(session,builder,filters){return listRecords(session,builder,filters).then(()=>false,error2=>lostRecordsIn(
error2).length>0)}async function parentOfLost(session,builder,id,among){for(const parent of among)if(await matchesLost(session,
builder,{id,parents:parent.id}))return parent.id;return void 0}function lostRecordsIn(error2){const[,id,message=""]=/failed to get usage for (\w+): (.*)/.
exec(messageOf(error2))??[];return id&&showsDamage({status:"fails",message})?[id,...overlayFoldersIn(message)]:[]}async function searchByHalves(session,builder,known2){
const fails=(start3,next3)=>matchesLost(session,builder,{id:`^${idsBut(known2,start3,next3)}`});let start2="";let next2="";
for(let length=0;length<TELLING_LENGTH;length++){start2+=next2;next2=ID_CHARACTERS;while(next2.length>1){const half=next2.
slice(0,next2.length/2);next2=await fails(start2,half)?half:next2.slice(half.length)}}return await fails(start2,next2)?[
start2+next2]:[]}function idsBut(except,start2="",next2=ID_CHARACTERS){const isTaken=character=>except.some(id=>id.startsWith(
start2+character));const free2=[...next2].filter(character=>!isTaken(character));const deeper=[...next2].filter(character=>isTaken(
character)&&!except.includes(start2+character));const rest=deeper.map(character=>character+idsBut(except,start2+character).
slice(start2.length+1));return`${start2}(${[`[${free2.join("")}-]`,...rest].join("|")})`}var IN_USE_TRIES=20;var IDLE_TRIES=3;var PAUSE_MS2=500;async function followPlan(session,{actions},act){for(const action of actions){
if(action.kind==="free-layer")await freeLayer(session,action.damage,action.fault,act);else if(action.kind==="prune-recor\
ds")await pruneOnceFree(session,action.damage,action.ids,act);else await act(action)}}async function freeLayer(session,damage,fault,act){
const scanHolders=await watchReleases(session,damage,fault.images);if(fault.images.length>0)await act({kind:"remove-imag\
es",images:fault.images});const{records,released}=await scanHolders();const isAnyStillDamaged=()=>isStillDamaged(session,
damage.builder,pullableIn(fault),damage.clues.platforms);for(const[index,ids]of groupsToPrune(records,fault,released).entries()){
if(index>0&&!await isAnyStillDamaged())return;await pruneOnceFree(session,damage,ids,act)}}async function pruneOnceFree(session,damage,ids,act){
if(ids.length===0)return;const{builder}=damage;let prune2=firstPrune(await currentRecords(session,damage),ids);for(let tries=1;;tries++){
const removed=await act({kind:"prune-ids",builder,...prune2});if(prune2.ids.every(id=>prune2.marks.includes(id)||removed.
some(each=>each.startsWith(id))))return;const{records,lostRecords}=await readRecords(session,builder);if(!records)throw new Error(
"the cache cannot be listed, so the damaged records may have stayed");prune2=nextPrune(records,lostRecords,prune2.ids);if(prune2.
ids.length===0)return;const isInUse=records.some(({id,inUse})=>inUse&&prune2.ids.includes(id));if(tries>=(isInUse?IN_USE_TRIES:
IDLE_TRIES)){const why=isInUse?"a build uses them":"pruneFilters in Docker's config.json may forbid their removal";throw new Error(
`${counted(prune2.ids.length,"damaged cache record")} stayed; ${why}`)}await(0,import_promises30.setTimeout)(PAUSE_MS2,void 0,
{signal:session.signal})}}var import_node_crypto24=__toESM(require_node_crypto(),1);var PartlyRead=class extends Error{};function whyUnread(id,error2,message=messageOf(error2)){return{id,message,...error2 instanceof
PartlyRead&&{isPartly:true}}}function uncheckedImage(image,why,error2){return whyUnread(image.id,error2,`${namesOf2(image)[0]}\
: ${why}`)}function together(a,b){return a==="not-needed"||a===b?b:b==="not-needed"?a:"partly"}function verdictOn({damage,
unread}){if(damage.length>0||unread.length===0)return{verdict:"checked",lasts:damage.length===0};const isPartly=unread.every(
each=>each.isPartly);return{verdict:isPartly?"partly":"skipped",lasts:isPartly}}function nothingChecked(){return{damage:[],
unchecked:[],unrecorded:[],isInDoubt:false,contents:"not-needed"}}function damagedLayer(found){return{cause:null,file:null,
layers:[],index:null,soundLayers:found.index??0,blob:null,...found}}function chainIdsOf(layers){const ids=[];for(const layer of layers){
const below=ids.at(-1);ids.push(below?`sha256:${(0,import_node_crypto24.createHash)("sha256").update(`${below} ${layer}`).
digest("hex")}`:layer)}return ids}var LOST_IMAGE="layer does not exist";async function lostBases(session,steps){const lost=[];for(const base of new Set(steps.
flatMap(({phase,image})=>phase==="pull"&&image?.replace(/@.*/,"")||[]))){if(await inspectImage(session,base).catch(daemonMessageOrThrow)!==
LOST_IMAGE)continue;const layer=damagedLayer({problem:"the daemon has lost it",cause:LOST_IMAGE,copy:"layer"});lost.push(
{...layer,base,inBase:true,step:null,steps:[]})}return lost}var anywhere={soundLayers:0,damagedWithin:Infinity,suspectLayers:[]};function only(items){return new Set(items).size===1?items[0]??null:null}var MAX_TRIGGERS=50;function locate(diagnosis,transcript,source){const lines=source.text.replace(/^\ufeff/,"").split(/\r?\n/);
const{failure,step,command}=diagnosis;const at=(line2,endLine,onbuild)=>({...diagnosis,failure:{...failure,line:line2,endLine},
source:lines.slice(line2-1,endLine),onbuild});const shown=diagnosis.source[0]?.trim().slice(0,200);const written=failure.
line===null?void 0:lines[failure.line-1];if(failure.line!==null&&written?.trim().startsWith(shown??"")){return at(failure.
line,failure.endLine??failure.line,command!==null&&/^\s*FROM\s/i.test(written))}const found=failedInstruction(parseDockerfile(
source),transcript,diagnosis);if(!found)return{...diagnosis,failure:{...failure,line:null,endLine:null},source:[]};const isTrigger=command!==
null||step?.legacy===false&&step.phase!=="pull";return at(found.firstLine,found.lastLine,found.keyword==="FROM"&&isTrigger)}
function failedInstruction(dockerfile,{steps,legacy},{step,command}){if(step?.instruction&&!step.legacy)return instructionOf(
dockerfile,steps,step,command);const{instructions,stages}=dockerfile;const image=step?.operation==="load-metadata"&&step.
image;if(image)return only(stages.filter(({base})=>sameImage(base,image)))?.from??null;const afterTarget=legacy&&stages[(targetStage(
dockerfile)?.index??Infinity)+1];const reached=afterTarget?instructions.slice(0,instructions.indexOf(afterTarget.from)):
instructions;const upToStep=step?.legacy?steps.slice(0,steps.indexOf(step)+1):[];for(const header of upToStep.slice(command===
null?-1:0).reverse()){const instruction=reached[(header.index??0)-1];if(instruction?.keyword==="FROM"&&header!==step)continue;
if(instruction&&fits(instruction,header,command))return instruction}return command===null?null:only(reached.filter(each=>each.
keyword==="RUN"&&canRun(each,command)))}function instructionOf({stages},steps,step,command=null){const stage=only(stages.
filter(each=>!step.stage||step.stage===labelOf(each)));if(!stage)return null;if(step.phase==="pull"||step.instruction?.onbuild)
return stage.from;const own=stage.instructions.filter(makesLayer);const first=stage.base!=="scratch"&&!stage.parent?2:1;
const offsetOf=({index})=>Number(index)-first;const earlier=steps.filter(other=>other.label===step.label&&other.index!==
null&&offsetOf(other)<offsetOf(step));for(let triggers=0;triggers<=Math.min(offsetOf(step),MAX_TRIGGERS);triggers++){const candidate=own[offsetOf(
step)-triggers];const agrees=other=>offsetOf(other)<triggers||fits(own[offsetOf(other)-triggers],other);if(candidate&&fits(
candidate,step,command)&&earlier.every(agrees))return candidate}const alike=own.filter(instruction=>fits(instruction,step));
if(alike.length>0)return only(alike.filter(instruction=>fits(instruction,step,command)));const nothingOwnRan=!earlier.some(
other=>fits(own[0],other));return nothingOwnRan&&Number(step.total)>=own.length+first-1?stage.from:null}function fits(instruction,{
title},command=null){if(!instruction||!isPrintedAs(instruction,title))return false;return command===null||instruction.keyword===
"FROM"||canRun(instruction,command)}function sameImage(written,printed){const short2=name=>name.replace(/^docker\.io\//,
"").replace(/^library\//,"").replace(/:latest$/,"");return short2(written)===short2(printed)}function checkpointsOf(dockerfile,{steps,legacy},failed2,contexts,lacksSource=false){const instructionBehind=step=>(legacy?
dockerfile.instructions[Number(step.index)-1]:instructionOf(dockerfile,steps,step))??null;const stepOf=new Map(steps.filter(
({instruction})=>instruction).map(step=>[instructionBehind(step),step]));const last=failed2&&instructionBehind(failed2);
const stage=failed2?dockerfile.stages.find(({from,instructions})=>last&&[from,...instructions].includes(last)):targetStage(
dockerfile);if(!stage)throw new Error("the build's steps were not found in the Dockerfile");const layersOf2=each=>[...each.
parent?layersOf2(each.parent):[],...each.instructions.filter(makesLayer).map(instruction=>({stage:each,instruction,step:stepOf.
get(instruction)??null}))];const isReached=({instruction})=>!last||instruction.firstLine<=last.firstLine;const reached=layersOf2(
stage).filter(isReached);const finished=reached.findLastIndex(({step})=>step&&step!==failed2&&hasSucceeded(step))+1;const own=failed2?
reached.slice(0,lacksSource?0:finished):reached;const checkpoints=lacksSource?[]:[{dockerfile,root:rootOf2(stage),layers:own,
isSource:false}];const visited=new Set;const readers=[...own,...reached.filter(({instruction})=>instruction===last)];for(const{
stage:reader,instruction,step}of readers){if(step?.status==="cached")continue;for(const name of sourcesAt({dockerfile,stage:reader,
next:instruction})){const source=(contexts.has(name)?null:stageNamed(dockerfile,name))??name;if(visited.has(source)||source===
"scratch"||contexts.get(name)===false)continue;visited.add(source);if(typeof source==="string")checkpoints.push(imageCheckpoint(
dockerfile,source));else{const layers=layersOf2(source);if(layers.some(layer=>layer.step&&!hasSucceeded(layer.step)))continue;
checkpoints.push({dockerfile,root:rootOf2(source),layers,isSource:true});readers.push(...layers)}}}return checkpoints}function rootOf2(stage){
return stage.parent?rootOf2(stage.parent):stage}function imageCheckpoint(original,image){const text4=[...original.lines,
`FROM ${image}`].join("\n");const dockerfile=parseDockerfile({...original,text:text4},original.platforms);return{dockerfile,
root:dockerfile.stages.at(-1),layers:[],isSource:true}}function lowerPart(checkpoint,count){return{...checkpoint,layers:checkpoint.
layers.slice(0,count)}}function reusedPart(checkpoint){return lowerPart(checkpoint,checkpoint.layers.findLastIndex(mayBeReused)+
1)}function mayBeReused({instruction,step}){return step?.status!=="done"||wasDownloaded(step)||instruction.flags.some(({
name})=>name==="link")}function wasDownloaded({progress}){return/^(extracting|sha256:|downloaded)/.test(progress??"")}function madeLayer(step){
const isLinked=step.instruction?.link||step.instruction?.flags.some(flag=>flag.startsWith("--link"));return step.status===
"done"&&(step.phase==="run"||step.phase==="copy")&&!isLinked&&!wasDownloaded(step)}function isEmpty({root,layers}){return root.
base==="scratch"&&layers.length===0}function positionOf({dockerfile,root,layers}){const{stage,instruction}=layers.at(-1)??
{stage:root,instruction:root.from};return{dockerfile,stage,next:stage.instructions[stage.instructions.indexOf(instruction)+
1]??null}}async function checkpointsOfBuild(session,{request,transcript,failed:failed2,lacksSource}){const{legacy}=transcript;const source=await readDockerfile(
session,request);const builder=transcript.builder?.name??flagValue(request,"builder");const own=PLATFORM_ARG.test(source.
text)?await builderPlatform(session,builder):null;return platformsToCheck(request,failed2).map(platforms=>{const dockerfile=parseDockerfile(
source,own===null?null:{target:platforms[0]??own,build:own});const steps=stepsOn(platforms[0],transcript.steps);const checkpoints=checkpointsOf(
dockerfile,{steps,legacy},failed2,namedContexts(request),lacksSource);return{build:{session,request,platforms,legacy,builder:transcript.
builder},checkpoints}})}var PLATFORM_ARG=/(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)/;function platformsToCheck(request,failed2){
const asked=platformsOf(request);const all=asked.length>0?asked:environmentValue(request,"DOCKER_DEFAULT_PLATFORM")?.match(
/[^,]+/g)??[];if(all.length===0)return[[]];const chosen=failed2?[all.find(platform2=>isOn(failed2,platform2))??all[0]??""]:
all;return chosen.map(platform2=>[platform2])}function isOn({platform:platform2,targetPlatform},asked){const printed=targetPlatform??
platform2;return printed!==null&&canonicalPlatform(printed)===canonicalPlatform(asked)}function stepsOn(platform2,steps){
return steps.toSorted((a,b)=>Number(isOn(a,platform2??""))-Number(isOn(b,platform2??"")))}function namedContexts(request){
const pairs=flagValues(request,"build-context").map(splitPair);return new Map(pairs.map(([name,value=""])=>[name,/^(docker-image|oci-layout):/.
test(value)]))}var import_node_crypto25=__toESM(require_node_crypto(),1);function linesOf({lines},first,last){return lines.slice(first-1,last)}function cutAt({dockerfile,stage,next:next2},steps=[],stages=[]){
const{firstLine,lastLine}=stage.from;const target=labelOf(stage);const from=linesOf(dockerfile,firstLine,lastLine).join(
"\n");const following=dockerfile.stages[stage.index+1];const lines=[...linesOf(dockerfile,1,firstLine-1),...stages,stage.
name?from:`${from.trimEnd()} AS ${target}`,...linesOf(dockerfile,lastLine+1,next2?next2.firstLine-1:lastLineOf(stage)),...steps,
...following?linesOf(dockerfile,following.from.firstLine):[]];return{text:`${lines.join("\n")}
`,target}}function withCopiesOf(dockerfile,parts){const copies=parts.flatMap(part=>{const isShadowed=!part.parent&&dockerfile.
stages.some(({name})=>name===part.base.toLowerCase());const base=isShadowed?`${part.base}:latest`:part.from.opens?.base;
const platform2=flagsNamed(part.from,"platform").map(value=>`--platform=${value} `);const body=linesOf(dockerfile,part.from.
lastLine+1,lastLineOf(part));return[`FROM ${platform2.join("")}${base} AS buildmedic-${part.index}`,...body]});const gather=[
"FROM scratch",...parts.map(({index})=>`COPY --from=buildmedic-${index} /no-such-fil[e] /`)];return[...dockerfile.lines,
...copies,...parts.length>1?gather:[],""].join("\n")}function lastLineOf({from,instructions}){return(instructions.at(-1)??
from).lastLine}async function mark({session,request,platforms},checkpoint,list){async function build2(){const step2=MARK+(0,import_node_crypto25.randomUUID)();
const{text:text4,target}=cutAt(positionOf(checkpoint),["USER 0:0",step2]);const run=await runSideBuild(session,{follows:request,
dockerfile:text4,target,platforms});session.signal.throwIfAborted();return{...run,step:step2}}const{exitCode,transcript,
step}=await build2();const error2=exitCode===0?null:diagnose(transcript,exitCode??1);const isDamaged=error2!==null&&!error2.
forgeable&&showsDamage({status:"fails",message:error2.cause});const named=isDamaged?unpreparedIn(error2.cause):null;async function id(){
if(named)return named;const records=await list();const own=records.find(({description})=>description.endsWith(step));if(own||
error2)return own?.parents[0]??null;const known2=new Set(records.map(record3=>record3.id));if((await build2()).exitCode!==
0)return null;const added=(await list()).filter(record3=>record3.type==="regular"&&!known2.has(record3.id));return added.
length===1?added[0]?.parents[0]??null:null}return{isDamaged,isTopLost:isDamaged&&error2.cause.includes("failed to prepar\
e"),id}}async function findRecords(session,damage){const{clues,records,lostRecords,bases,images}=damage;if(!records)return damage;
const stages=async()=>stagesOf(session,damage);if(bases.length>0){const all=await stages();const found2=[];for(const base of bases)
found2.push({...base,...await topOfBase(session,base,all,damage)});return{...damage,bases:found2}}const ids=namedIn(clues.
cause,clues.prunable?records:records.filter(({type})=>type==="exec.cachemount"));if(clues.damagedLayers.length>0)return{
...damage,damagedRecords:await withDamagedFiles(session,await stages(),damage)};if(ids.length>0||lostRecords.length>0&&images.
length===0)return{...damage,damagedRecords:ids};const found=[];for(const stage of await stages()){const lowest=await lowestUnmountable(
stage);if(lowest)found.push(ownRecords(await lowest.id(),await currentRecords(session,damage)))}return{...damage,damagedRecords:found.
flat(),hasUnknownRecord:found.some(({length})=>length===0)}}function namedIn(cause,records){const mounts=records.filter(
({id,type})=>type!=="regular"&&cause.includes(id));return[...ownRecords(unpreparedIn(cause),records),...mounts.map(({id})=>id)]}
async function stagesOf(session,damage){const{clues,loadedFromBuilder}=damage;if(!clues.build||clues.legacy||loadedFromBuilder)
return[];const found=await checkpointsOfBuild(session,clues.build).catch(()=>[]);return found.flatMap(({build:build2,checkpoints})=>checkpoints.
map(checkpoint=>({...checkpoint,markAt:count=>mark(build2,lowerPart(checkpoint,count),()=>currentRecords(session,damage))})))}
async function topOfBase(session,{name},stages,damage){const pulled=pulledTops(damage.records??[],name);const stage=stages.
find(({root})=>isSameImage(root.base,name));if(!stage||damage.images.some(({isNameOnly})=>isNameOnly))return{topRecords:pulled};
const isLost=damage.clues.lostBases.includes(name);if(damage.lostRecords.length>0&&!isLost)return{topRecords:pulled};const onBase=isLost?
null:await stage.markAt(0);let top=await onBase?.id();const step=!top&&stage.layers.length>0&&await(await stage.markAt(1)).
id();if(step){const records=await currentRecords(session,damage);const bases=records.filter(record3=>isBaseLayer(record3)&&
!record3.shared);top=layerLister(records)(step).findLast(isBaseLayer)?.id??await parentOfLost(session,damage.builder,step,
bases)}return{topRecords:top?[top]:pulled,isTopLost:onBase?.isTopLost??false}}async function lowestUnmountable(stage){let[
sound,damaged]=[-1,stage.layers.length];let lowest=damaged>0?await stage.markAt(damaged):null;if(!lowest?.isDamaged)return null;
while(damaged-sound>1){const count=Math.ceil((sound+damaged)/2);const found=await stage.markAt(count);if(found.isDamaged)
[damaged,lowest]=[count,found];else sound=count}return lowest}async function withDamagedFiles(session,stages,damage){const{
clues}=damage;const ids=[];for(const layer of clues.damagedLayers.filter(({copy:copy2})=>copy2!=="container")){const id=await recordOf(
session,layer,stages,damage);const records=await currentRecords(session,damage);if(records.some(record3=>record3.id===id&&
record3.createdAt<clues.since))ids.push(...ownRecords(id,records))}return ids}async function recordOf(session,layer,stages,damage){
const maker="step"in layer?layer.step:null;const place2=placeOf3(layer,stages);if(!place2||!maker&&layer.index===null)return null;
const id=await(await place2.stage.markAt(place2.count)).id();if(maker||!id)return id;const layers=layerLister(await currentRecords(
session,damage))(id);const added=layer.layers.length-layers.length;return added===0||added===1&&place2.count===0?layers[layer.
index??-1]?.id??null:null}function placeOf3(layer,stages){if(!("step"in layer))return stages[0]&&{stage:stages[0],count:stages[0].
layers.length};const wanted=layer.step??layer.steps.at(-1);const places=stages.map(stage=>({stage,count:stage.layers.findIndex(
({step})=>step===wanted)+1}));return places.find(({stage,count})=>wanted?count>0:stage.root.base===layer.base)}function ownRecords(id,records){
const record3=records.find(each=>each.id===id);return record3&&!isBaseLayer(record3)?[record3.id,...record3.parents.slice(
1)]:[]}var import_node_crypto26=__toESM(require_node_crypto(),1);var import_node_stream4=__toESM(require_node_stream(),1);var PROBE_LABEL="buildmedic.probe";var ERROR_BYTES=4096;async function readSavedImages(connection,ids,read){return readStream(
connection,await openStream(connection,"/images/get",{names:ids}),async archive=>{let tail=Buffer.alloc(0);async function*keepingTail(){
for await(const chunk of archive){tail=Buffer.concat([tail,chunk.subarray(-ERROR_BYTES)]).subarray(-ERROR_BYTES);yield chunk}}
return read(keepingTail()).catch(error2=>{const message=/\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(tail.
toString())?.[1];throw message?new Error(JSON.parse(message)):error2})})}async function readContainerFiles(connection,container,path6,read){
const at=`/containers/${container}`;if(path6==="/")return readStream(connection,await openStream(connection,`${at}/expor\
t`),read);const stream=await openStream(connection,`${at}/archive`,{path:path6}).catch(error2=>{if(statusOf(error2)===404&&
daemonMessage(error2).startsWith("Could not find the file"))return null;throw error2});return stream?readStream(connection,
stream,read):read(null)}function openStream(connection,path6,options={}){return callEndpoint(connection,{path:path6,options,
isStream:true},LONG_CALL_SECONDS)}async function readStream({signal},stream,read){stream.on("error",()=>{});return read(
(0,import_node_stream4.addAbortSignal)(signal,stream)).finally(()=>stream.destroy())}async function withProbeLabel(connection,use){
const value=`${Date.now()}-${(0,import_node_crypto26.randomUUID)()}`;try{return await use(value)}finally{const cleaning=withTimeToCleanUp(
connection);const images=await listImages(cleaning,`${PROBE_LABEL}=${value}`).catch(()=>[]);for(const{id}of images)await removeImage(
cleaning,id).catch(()=>{})}}function withLowerLayers(connection,{layers,platform:platform2},count,use){return withProbeLabel(
connection,async value=>{const[os6,architecture]=platform2.split("/");const rootfs={type:"layers",diff_ids:layers.slice(
0,count)};const config=JSON.stringify({os:os6,architecture,rootfs,config:{Labels:{[PROBE_LABEL]:value}}});const manifest=JSON.
stringify([{Config:"config.json",Layers:rootfs.diff_ids.map(()=>"absent.tar")}]);const archive=await createTar([{name:"c\
onfig.json",data:config},{name:"manifest.json",data:manifest}]);await errorOnUpload(withTimeToCleanUp(connection),"/imag\
es/load",{},archive);const lower=await inspectImage(connection,`sha256:${(0,import_node_crypto26.createHash)("sha256").update(
config).digest("hex")}`);if(!lower)throw new Error("the daemon does not have the image that was loaded for the check");return use(
lower)})}async function isUnpacked(connection,{id}){const{Manifests}=await callEndpoint(connection,{path:`/images/${id}/\
json`,options:{manifests:true}});return Manifests?.some(({ImageData})=>ImageData?.Size.Unpacked)??true}var import_node_crypto27=__toESM(require_node_crypto(),1);var import_node_fs27=__toESM(require_node_fs(),1);var import_promises31=__toESM(require_promises2(),1);
var import_node_path38=__toESM(require_node_path(),1);var import_node_readline=__toESM(require_node_readline(),1);var import_node_stream5=__toESM(require_node_stream(),1);
var import_consumers5=__toESM(require_consumers(),1);var import_promises32=__toESM(require_promises3(),1);var import_node_zlib2=__toESM(require_node_zlib(),1);
var import_fzstd=__toESM(require_fzstd(),1);var import_node_path37=__toESM(require_node_path(),1);var import_node_zlib=__toESM(require_node_zlib(),1);async function*fileEntries(archive,folder=""){const pathOf2=name=>import_node_path37.posix.join("/",folder,name).replace(
/^\/|\/$/g,"");for await(const{header,pax,bytes}of tarEntries(archive)){let checksum=0;for await(const chunk of bytes)checksum=
(0,import_node_zlib.crc32)(chunk,checksum);const{name,type,size,linkname}=header;const path6=pathOf2(pax["GNU.sparse.nam\
e"]??name);if(Object.keys(pax).some(key=>key.startsWith("GNU.sparse.")))yield{path:path6,kind:"special"};else if(type===
"file")yield{path:path6,kind:"file",size,checksum};else if(type==="symlink")yield{path:path6,kind:"symlink",target:linkname};else if(type===
"link")yield{path:path6,kind:"hardlink",target:pathOf2(linkname)};else yield{path:path6,kind:type==="directory"?"folder":
"special"}}}var[GZIP,ZSTD,JSON_OBJECT]=[31,40,123];var MAX_DOCUMENT_BYTES=4*2**20;var ZSTD_PIECE_BYTES=512;function noBlobs(folder){
return{layers:new Map,documents:new Map,altered:new Set,last:null,folder}}async function withBlobs({scratch},use){const blobs=noBlobs(
await(0,import_promises31.mkdtemp)((0,import_node_path38.join)(scratch,"blobs-")));return use(blobs).finally(()=>(0,import_promises31.rm)(
blobs.folder,{recursive:true,force:true}))}async function readLayer(bytes,expected,folder){const{digest,content}=await readBlob(
bytes,Number.POSITIVE_INFINITY,(0,import_node_path38.join)(folder,(0,import_node_crypto27.randomUUID)()));return digest===
expected&&content&&content!=="document"&&!("error"in content)?content:null}async function readBlobs(archive,blobs){for await(const{
header,bytes}of tarEntries(archive)){const hex=/^blobs\/sha256\/([0-9a-f]{64})$/.exec(header.name)?.[1];const named=hex?
`sha256:${hex}`:null;blobs.last=named??blobs.last;const file=(0,import_node_path38.join)(blobs.folder,(0,import_node_crypto27.randomUUID)());
const{digest,size,content}=await readBlob(bytes,header.size,file);if(size!==header.size)throw new Error(`the archive end\
s within ${header.name}`);if(named===digest)blobs.last=null;if(named&&named!==digest)blobs.altered.add(named);else if(content===
"document")blobs.documents.set(header.name==="index.json"?header.name:digest,file);else if(content)blobs.layers.set(digest,
"error"in content?content.error:content)}}async function readBlob(bytes,expectedSize,file){const hash7=(0,import_node_crypto27.createHash)(
"sha256");let size=0;const chunks=(async function*(){for await(const chunk of bytes){hash7.update(chunk);size+=chunk.length;
yield chunk}})();const first=await chunks.next();async function*whole(){for(let next2=first;!next2.done;next2=await chunks.
next())yield next2.value}let content=null;const format=first.done?null:first.value[0];if(format===JSON_OBJECT&&expectedSize<=
MAX_DOCUMENT_BYTES){await(0,import_promises31.writeFile)(file,await(0,import_consumers5.buffer)(whole()));content="docum\
ent"}else if(format!==null){const tar=format===GZIP?gunzip(whole()):format===ZSTD?unzstd(whole()):whole();content=await listLayer(
tar,file).catch(error2=>({error:messageOf(error2)}))}while(!(await chunks.next()).done);return{digest:`sha256:${hash7.digest(
"hex")}`,size,content}}function gunzip(bytes){return(0,import_node_stream5.pipeline)(bytes,(0,import_node_zlib2.createGunzip)(
{chunkSize:2**18}),()=>{})}async function*unzstd(bytes){const blocks=[];const decoder=new import_fzstd.Decompress(block2=>blocks.
push(block2));for await(const chunk of bytes){for(let start2=0;start2<chunk.length;start2+=ZSTD_PIECE_BYTES){decoder.push(
chunk.subarray(start2,start2+ZSTD_PIECE_BYTES));if(blocks.length>0)yield*blocks.splice(0)}}decoder.push(new Uint8Array,true);
yield*blocks}async function listLayer(tar,file){const whiteouts=[];let hasData=false;await(0,import_promises32.pipeline)(
async function*(){for await(const entry of fileEntries(tar)){hasData||=entry.kind==="file"&&entry.size>0;if(import_node_path38.posix.
basename(entry.path).startsWith(".wh."))whiteouts.push(entry.path);else yield`${JSON.stringify(entry).replace(/[\u2028\u2029]/g,
escapeSeparator)}
`}},(0,import_node_fs27.createWriteStream)(file));async function*entries(){for await(const line2 of(0,import_node_readline.createInterface)(
(0,import_node_fs27.createReadStream)(file)))yield JSON.parse(line2)}return{whiteouts,hasData,entries}}function escapeSeparator(separator){
return`\\u${separator.charCodeAt(0).toString(16)}`}async function imagesUnder(blobs,digest){const read=async(key="")=>{const file=blobs.
documents.get(key);return file?JSON.parse(await(0,import_promises31.readFile)(file,"utf8")):{}};const{manifests=[],config,
layers}=await read(digest);if(!config)return(await Promise.all(manifests.map(child2=>imagesUnder(blobs,child2.digest)))).
flat();const{os:os6="unknown",rootfs}=await read(config.digest);if(os6==="unknown")return[];return[{os:os6,layers:rootfs?.
diff_ids??[],blobs:(layers??[]).map(layer=>layer.digest)}]}function listingsOf2({layers},digests){return digests.map(digest=>{
const listing=layers.get(digest)??"the engine does not have its blob";if(typeof listing==="string")throw new Error(`laye\
r ${digest.slice(0,19)} cannot be read: ${listing}`);return listing})}var import_node_path41=__toESM(require_node_path(),1);var import_node_path40=__toESM(require_node_path(),1);var import_node_path39=__toESM(require_node_path(),1);var WHITEOUT=".wh.";var OPAQUE=".wh..wh..opq";var ONLY_IN_BLOB=new Set(
["stargz.index.json",".prefetch.landmark",".no.prefetch.landmark"]);function recorded(kind,layer,size=0,content=0){return{
kind,layer,size,content,children:kind==="folder"?new Map:null,seen:false}}async function stackLayers(listings,onHidden=()=>{}){
const root=recorded("folder",0);const put=(folder,path6,file)=>{const name=import_node_path39.posix.basename(path6);const old=folder.
children?.get(name);if(old)onHidden(path6,old);folder.children?.set(name,file)};const folderOf=(path6,layer)=>{let folder=root;
const names=path6.split("/");for(const[depth,name]of names.slice(0,-1).entries()){const child2=folder.children?.get(name);
if(child2?.kind==="special")return null;if(child2?.kind==="folder"){folder=child2;continue}const above=names.slice(0,depth+
1).join("/");const made=recorded(child2?.kind==="symlink"?"special":"folder",layer);put(folder,above,made);if(child2?.kind!==
"symlink")folder=made;else{const target=import_node_path39.posix.resolve("/",above,"..",`${child2.content}`).slice(1);if(!target)
return null;folderOf(`${target}/`,layer);add({path:target,kind:"special"},layer);return null}}return folder};const add=(entry,layer)=>{
const isUnpacked2=entry.path&&!ONLY_IN_BLOB.has(entry.path)&&!`/${entry.path}`.includes(`/${WHITEOUT}`);const folder=isUnpacked2&&
folderOf(entry.path,layer);if(!folder)return;const old=folder.children?.get(import_node_path39.posix.basename(entry.path));
if(entry.kind==="folder"&&(old?.kind==="folder"||old?.kind==="special"))return;put(folder,entry.path,recordOf2(root,entry,
layer))};for(const[layer,{whiteouts,entries}]of listings.entries()){for(const whiteout of whiteouts){const folder=folderOf(
whiteout,layer);const{dir,base}=import_node_path39.posix.parse(whiteout);const names=base===OPAQUE?[...folder?.children?.
keys()??[]]:[base.slice(WHITEOUT.length)];const kind=whiteout===OPAQUE?"special":"deleted";for(const name of names){if(folder?.
children?.has(name))put(folder,import_node_path39.posix.join(dir,name),recorded(kind,layer))}}const deleted=new Set(whiteouts.
map(whiteout=>whiteout.replace(/(?<=^|\/)\.wh\.(?=[^/]*$)/,"")));for await(const entry of entries())add(deleted.has(entry.
path)?{...entry,kind:"special"}:entry,layer)}return root}function recordOf2(root,entry,layer){if(entry.path.includes("\uFFFD"))
return recorded("special",layer);if(entry.kind==="file")return recorded("file",layer,entry.size,entry.checksum);if(entry.
kind==="symlink")return recorded("symlink",layer,0,entry.target);if(entry.kind!=="hardlink")return recorded(entry.kind,layer);
const target=find(root,entry.target);const isKnown=target?.kind==="file"||target?.kind==="symlink";return isKnown?recorded(
target.kind,layer,target.size,target.content):recorded("special",layer)}function find(root,path6){let file=root;for(const name of path6?
path6.split("/"):[]){if(!file||file.kind==="deleted"||file.kind==="special")break;file=file.children?.get(name)}return file??
null}function*walk(path6,file,enters=()=>true){yield[path6,file];if(!file.children||!enters(path6,file))return;for(const[
name,child2]of file.children)yield*walk(path6?`${path6}/${name}`:name,child2,enters)}async function compareFiles2(root,actual,{start:start2="",ignored}={}){const changed=new Map;const undeleted=new Map;const note=(list,{
layer},path6,found)=>{if(found&&!list.has(layer)&&!ignored?.test(path6))list.set(layer,{layer,file:`/${path6}`,kind:found[0],
problem:`/${path6} ${found[1]}`})};let hasWhiteoutNames=false;for await(const entry of actual){hasWhiteoutNames||=import_node_path40.posix.
basename(entry.path).startsWith(".wh.");const file=find(root,entry.path);if(!file)continue;file.seen=true;if(file.kind!==
"deleted")note(changed,file,entry.path,problemWith(file,entry));else if(entry.kind==="symlink"||entry.kind==="file"&&entry.
size>0)note(undeleted,file,entry.path,["back","was deleted, and is back"])}const top=find(root,start2);for(const kinds of[
["file","symlink"],["folder"]]){for(const[path6,file]of top?walk(start2,top):[]){if(path6!==""&&kinds.includes(file.kind)&&
!file.seen)note(changed,file,path6,["missing","is missing"])}}const all=new Map([...hasWhiteoutNames?[]:undeleted,...changed]);
return[...all.values()].sort((a,b)=>a.layer-b.layer)}function problemWith(file,entry){if(file.kind==="special"||entry.kind===
"special"||entry.kind==="hardlink")return null;if(file.kind!==entry.kind)return["changed",`is a ${entry.kind}, and a ${file.
kind} was recorded`];if(entry.kind==="symlink")return entry.target===file.content?null:["rewritten","points to another f\
ile than was recorded"];if(entry.kind!=="file")return null;if(entry.size!==file.size)return["changed",`has ${entry.size}\
 bytes, and ${file.size} were recorded`];return entry.checksum===file.content?null:["rewritten","does not match its reco\
rded checksum"]}var DAEMON_FILES=/^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s;var MAX_PATHS=30;
async function compareContainerFiles(connection,image,root,isWanted){const paths=pathsCovering(root,isWanted);if(paths.length===
0)return[];return withProbeContainer(connection,image,async container=>{const differences=[];for(const start2 of paths){
const found=await readContainerFiles(connection,container,`/${start2}`,archive=>{const actual=archive?fileEntries(archive,
import_node_path41.posix.dirname(start2)):[];return compareFiles2(root,actual,{start:start2,ignored:DAEMON_FILES})});const twin=import_node_path41.posix.
join("/",start2,"..",`.wh.${import_node_path41.posix.basename(start2)}`);const isBack=found.some(({kind})=>kind==="back");
if(isBack&&await readContainerFiles(connection,container,twin,async archive=>archive!==null))continue;differences.push(...found.
filter(({layer})=>!differences.some(known2=>known2.layer===layer)))}return differences.sort((a,b)=>a.layer-b.layer)})}function pathsCovering(root,isWanted){
const wanted=(path6,file)=>path6!==""&&file.kind!=="special"&&!DAEMON_FILES.test(path6)&&isWanted(path6,file);let paths=[];
for(const[path6,file]of walk("",root,(path7,folder)=>!wanted(path7,folder))){if(wanted(path6,file))paths.push(path6)}let depth=paths.
reduce((deepest,path6)=>Math.max(deepest,path6.split("/").length),0);while(paths.length>MAX_PATHS){depth--;paths=[...new Set(
paths.map(path6=>path6.split("/",depth).join("/")))]}return paths}var UNMOUNTABLE="a layer cannot be mounted, because part of it is missing";var CHANGED_FILE=/file integrity checksum failed for "(?:\.?\/)?(.*)"/s;
var MISSING_FILE=/\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s;var BAD_CHECKSUM_LIST=/^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character)|tar-split\.json\.gz: no such file/;
var ODD_LAYER=/^could not verify layer data|["/]\.wh\./;var CHANGED_BLOB=/unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF/;
var MISSING_BLOB=/blob sha256:\w+ expected at .*: (?:blob )?not found/;function damageOrThrow(error2,image){const message=daemonMessage(
error2);const damage=statusOf(error2)===500&&damageInMessage(message,image,"layer");if(damage)return damage;throw ODD_LAYER.
test(message)?new PartlyRead("Docker cannot export a layer with a sparse file or a .wh. name"):error2}function damageInMessage(message,image,copy2){
if(ODD_LAYER.test(message))return null;const{layers,folders}=image;const lower=[...new Set(folders)];const top=folders.find(
(folder,index)=>folders.lastIndexOf(folder)!==index);const bottomUp=[...lower.filter(folder=>folder!==top).reverse(),top];
const place2=bottomUp.length===layers.length?bottomUp.indexOf(overlayFoldersIn(message)[0]??""):-1;const found={cause:message,
copy:copy2,layers,index:place2<0?null:place2};const[changed,missing2]=[CHANGED_FILE.exec(message)?.[1],MISSING_FILE.exec(
message)?.[1]];if(changed)return damagedLayer({...found,file:`/${changed}`,problem:`/${changed} does not match its recor\
ded checksum`});if(missing2)return damagedLayer({...found,file:`/${missing2}`,problem:`/${missing2} is missing`});if(copy2===
"layer"&&BAD_CHECKSUM_LIST.test(message))return damagedLayer({...found,problem:`the checksums of a layer cannot be read:\
 ${message}`});if(classifyLoadError(message)!=="load/cache-corrupt")return null;return damagedLayer({...found,problem:UNMOUNTABLE,
isUnmountable:true})}function damagedBlob({altered,last},message,image){const[measured]=altered;const gone=MISSING_BLOB.
test(message??"");if(message===null?!measured:!gone&&!CHANGED_BLOB.test(message))return null;const named=(gone?/sha256[:/]([0-9a-f]{64})/:
/blobs\/sha256\/([0-9a-f]{64})/).exec(message??"")?.[1];const blob=named?`sha256:${named}`:measured??last;const index=image?.
blobs.indexOf(blob??"")??-1;return damagedLayer({problem:`${blob?`blob ${blob.slice(0,19)}`:"a blob"} ${gone?"is missing":
"does not match its digest"}`,cause:message,copy:"blob",blob,layers:image?.layers??[],index:index<0?null:index})}var BATCH_SIZE=50;async function checkOnContainerd(session,{pending,settle}){const stillHidden=new Map;async function afterSave(image,blobs){
const{layers}=image;const manifest=await manifestOf(image,blobs);if(!manifest)throw new Error("the daemon does not have \
its manifest");const altered=damagedBlob(blobs,null,manifest);if(altered&&altered.index!==null)return[altered];const listings=listingsOf2(
blobs,manifest.blobs);if(manifest.os!=="linux")throw new Error(`the layers of a ${manifest.os} image cannot be compared`);
if(!await isUnpacked(session,image))return[];const probe=await probeImage(session,image);if(probe.status!=="mounts"){const damage=probe.
status==="fails"&&damageInMessage(probe.message,image,"container");if(!damage)throw new Error(probe.message);return[damage]}
const chainIds=chainIdsOf(layers);const hidden=layers.map(()=>new Set);const root=await stackLayers(listings,(top,replaced)=>{
for(const[path6,{layer}]of walk(top,replaced))hidden[layer]?.add(path6)});const before=chainIds.map(id=>stillHidden.get(
id));const differences=await compareContainerFiles(session,image,root,(path6,{layer})=>before[layer]?.has(path6)??true);
for(const[index,id]of chainIds.entries())stillHidden.set(id,new Set([...hidden[index]??[]].filter(path6=>before[index]?.
has(path6)??true)));return differences.map(({layer,file,problem})=>damagedLayer({file,problem,copy:"container",layers,index:layer}))}
async function afterFailedSave(image,blobs,error2){const damage=damagedBlob(blobs,daemonMessage(error2),await manifestOf(
image,blobs));if(!damage)throw error2;return[{...damage,layers:image.layers}]}async function checkBatch(all){const batch=all.
filter(image=>pending.has(image));const[first]=batch;if(!first)return;await withBlobs(session,async blobs=>{try{const ids=batch.
map(({id})=>id);await readSavedImages(session,ids,archive=>readBlobs(archive,blobs));for(const image of batch)await settle(
image,()=>afterSave(image,blobs))}catch(error2){session.signal.throwIfAborted();if(batch.length===1)return settle(first,
()=>afterFailedSave(first,blobs,error2));await checkBatch(batch.slice(0,batch.length/2));await checkBatch(batch.slice(batch.
length/2))}})}const images=[...pending].sort((a,b)=>a.layers.join()<b.layers.join()?-1:1);while(images.length>0)await checkBatch(
images.splice(0,BATCH_SIZE))}async function manifestOf({id,layers},blobs){return(await imagesUnder(blobs,id)).find(manifest=>manifest.
layers.join()===layers.join())}var import_consumers6=__toESM(require_consumers(),1);async function addressesToPull(connection,reference){const{registry,path:path6}=splitName(reference);const config=(await daemonInfo(
connection)).RegistryConfig??{};const addressAt=async({host,protocol},credentials={})=>{return{host,path:path6,credentials,
insecure:protocol==="http:"||await isInsecure(host,config)}};const mirrors=registry==="docker.io"?config.Mirrors??[]:[];
const login=await credentialsForPull(registry,connection.signal);return Promise.all([...mirrors.map(url=>addressAt(new URL(
url))),addressAt({host:hostOf(registry)},login)])}async function provePullable(connection,reference,image){const{tag,digest}=splitReference(
reference);const addresses=await addressesToPull(connection,reference);await callApi(connection,api=>api.getImage(reference).
distribution({authconfig:addresses.at(-1)?.credentials}));let problem;for(const address of addresses){try{return{reference,
platform:await proveWhole(openRepository(address,connection.signal),digest??tag,image)}}catch(error2){problem=error2}}throw problem}
async function proveWhole(repository,digest,image){const top=await repository.manifest(digest);const found=top?.manifests?
await findIn(repository,top.manifests,image):{manifest:top,platform:""};const{config,layers=[]}=found?.manifest??{};if(!config)
throw new Error("the registry does not have its manifest");for(const blob of[config,...layers.filter(({urls})=>!urls?.length)]){
if(!await repository.hasBlob(blob.digest))throw new Error(`the registry has lost its blob ${blob.digest}`)}return found?.
platform||image.platform||null}async function findIn(repository,entries,image){const wanted=canonicalPlatform(image.platform);
const candidates=[];for(const entry of entries){const platform2=platformOf(entry);if(wanted&&!`${canonicalPlatform(platform2)}\
/`.startsWith(`${wanted}/`))continue;const candidate={manifest:await repository.manifest(entry.digest),platform:platform2};
if(candidate.manifest?.config?.digest===image.id)return candidate;candidates.push(candidate)}return candidates.find(({platform:platform2})=>wanted&&
canonicalPlatform(platform2)===wanted)}async function freshTopLayer(connection,image,bases,folder){for(const reference of new Set([...await pulledWith(connection,
image),...bases])){const{tag,digest}=splitReference(reference);for(const address of await addressesToPull(connection,reference)){
const listing=await download(address,digest??tag,image,folder,connection.signal).catch(()=>null);connection.signal.throwIfAborted();
if(listing)return listing}}return null}async function pulledWith(connection,{layers}){const holders=[];for(const{id,repoDigests}of await listImages(
connection)){const other=repoDigests.length>0&&await inspectImage(connection,id).catch(()=>null);if(other&&layers.every(
(layer,index)=>layer===other.layers[index]))holders.push(other)}return holders.sort((a,b)=>a.layers.length-b.layers.length).
flatMap(({repoDigests})=>repoDigests)}async function download(address,version,image,folder,signal){const[repository,ask]=[
openRepository(address,signal),openAccess(address,"pull",signal)];const index=image.layers.length-1;const architecture=`${image.
platform.split("/",2).join("/")}/`;async function downloadUnder({manifests=[],config,layers}){for(const{digest:digest2}of manifests.
filter(entry=>`${platformOf(entry)}/`.startsWith(architecture))){const listing=await downloadUnder(await repository.manifest(
digest2)??{});if(listing)return listing}const digest=layers?.[index]?.digest;const answer=config&&digest&&await ask("GET",
`blobs/${config.digest}`,{});if(!answer)return null;const{rootfs}=await(0,import_consumers6.json)(answer);const blob=rootfs?.
diff_ids?.[index]===image.layers[index]&&await ask("GET",`blobs/${digest}`,{});return blob?readLayer(blob,digest,folder):
null}return downloadUnder(await repository.manifest(version)??{})}async function confirmFile(session,image,damage,bases){const{file,index}=damage;if(file===null)return damage;const unconfirmed=why=>new PartlyRead(
`Docker cannot export ${file}, ${why}`);if(index===null)throw new Error(`Docker cannot export ${file}, and its layer was\
 not found`);const confirm2=async lower=>{if(isWrittenByDocker(await historyOf(session,image),lower.size))return damage;
return withBlobs(session,async({folder})=>{await withProbeContainer(session,lower,async()=>{});const fresh=await freshTopLayer(
session,lower,bases,folder);if(!fresh)throw unconfirmed("and no registry gave a fresh copy of its layer to show whether \
it is damaged");const root=await stackLayers([fresh]);if((await compareContainerFiles(session,lower,root,path6=>`/${path6}`===
file)).length>0)return damage;throw unconfirmed("but a fresh copy of its layer shows no damage in that file")})};return withLowerLayers(
session,image,index+1,confirm2).catch(error2=>{damageOrThrow(error2,image);return damage})}function historyOf(connection,{
id}){return callApi(connection,api=>api.getImage(id).history())}function isWrittenByDocker(history,size){let below=0;for(const{
CreatedBy,Comment,Size}of history.toReversed()){below+=Size;if(Size>0&&below===size)return Comment.startsWith("buildkit.")||
/ -c /.test(CreatedBy)}return false}function lostLayers({layers,folders}){const mounted=new Set(folders).size;const lost=layers.length-mounted;if(mounted===
0||lost<=0)return null;const problem=`layer ${lost+1} of ${layers.length} has lost its list of the layers below it`;return damagedLayer(
{problem,copy:"layer",layers,index:lost})}var DF_SECONDS=20;var POWERLESS=["--network=none","--read-only","--cap-drop=ALL","--security-opt=no-new-privileges","--u\
ser=65534"];async function freeBytesInContainer(connection,image){const name=probeName();const run=["docker","run",`--na\
me=${name}`,"--pull=never",...POWERLESS,image,"df","-Pk","/"];const limited={signal:connection.signal,limitSeconds:DF_SECONDS};
const text4=await outputOf(run,limited).finally(()=>discard(connection,name));const kibibytes=/(\d+)\s+\d+%/.exec(text4)?.[1];
if(!kibibytes)throw new Error(`df printed no free space: ${text4}`);return Number(kibibytes)*1024}function builderOf2({session,request}){return inspectBuilder(session.docker,flagValue(request,"builder"),session.signal)}
var ON_BARE_BASE="WORKDIR /.buildmedic-probe";var CutBuildFailed=class extends Error{diagnosis;constructor(diagnosis){super(
diagnosis.failure.message);this.diagnosis=diagnosis}};async function buildUpTo({session,request,platforms},checkpoint,{steps,
output}={}){const{text:text4,target}=cutAt(positionOf(checkpoint),steps);const follows={...request,env:{...request.env,BUILDX_METADATA_PROVENANCE:output?
"disabled":"max"}};const flags2=session.docker.buildx?[{name:"build-arg",value:"BUILDKIT_MULTI_PLATFORM=false"}]:[];const run=await runSideBuild(
session,{follows,dockerfile:text4,target,platforms,output,flags:flags2});session.signal.throwIfAborted();if(run.exitCode!==
0)throw new CutBuildFailed(diagnose(run.transcript,run.exitCode??1));return run}async function exportUpTo(build2,checkpoint,type,readArchive){
const asked=type==="oci"?outputsOf(build2.request).flatMap(output=>[...output]):[];const attributes=Object.fromEntries(asked.
filter(([name])=>name.startsWith("compression")));let reading=Promise.resolve();const read=async archive=>{reading=readArchive(
archive);await reading.catch(()=>{})};await buildUpTo(build2,checkpoint,{output:{type,attributes,read}});await reading}function withImageOf(build2,checkpoint,use,steps=[]){
const load=async added=>{const run=await buildUpTo(build2,checkpoint,{steps:added,output:{type:"load",tag:null}});const image=run.
imageId&&await inspectImage(build2.session,run.imageId);if(!image)throw new Error("the daemon does not have the image th\
at was built for the check");return use(image,run)};if(build2.legacy)return load(steps);const above=checkpoint.layers.length===
0?[ON_BARE_BASE]:[];return withProbeLabel(build2.session,value=>load([...above,...steps,`LABEL ${PROBE_LABEL}=${value}`]))}var SHARE_OF_FREE=1/3;var HEADER_BYTES=1e8;var MOST_UNMEASURED_BYTES=5e7;var UNPACKED_PER_BLOB_BYTE=3;function requireRoom(bytes,freeBytes){
if(bytes<=(freeBytes===null?MOST_UNMEASURED_BYTES:(freeBytes-HEADER_BYTES)*SHARE_OF_FREE))return;const free2=freeBytes===
null?"its free space is unknown":`only ${formatBytes(freeBytes)} are free`;throw new Error(`reading the layers would tak\
e ${formatBytes(bytes)} of the engine's disk, and ${free2}`)}async function requireRoomToSave(connection,image){const{dataRoot}=await measureDaemonDisks(
connection);const fromInside=()=>withLowerLayers(connection,image,image.layers.length,({id})=>freeBytesInContainer(connection,
id));requireRoom(image.size,dataRoot?.freeBytes??await fromInside().catch(()=>null))}async function requireRoomForBlobs(build2){
const builder=await builderOf2(build2);const steps=(await listRecords(build2.session,builder)).filter(({type})=>type==="\
regular");const{layers}=await builder.disks(build2.session);requireRoom(sizeOf2(steps)/UNPACKED_PER_BLOB_BYTE,layers?.freeBytes??
null)}async function requireRoomToRecord(build2,bytes){if(bytes<=MOST_UNMEASURED_BYTES)return;const{layers}=await(await builderOf2(
build2)).disks(build2.session);requireRoom(bytes/UNPACKED_PER_BLOB_BYTE,layers?.freeBytes??Infinity)}var SMALL_IMAGE_BYTES=1e8;var EMPTY_LAYER="sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef";function savableLayers(layers){
const repeat=layers.findIndex((layer,index)=>layers.indexOf(layer)<index);return repeat<0?layers.length:repeat}async function checkOnOverlay(session,{
pending,settle},{hasTime,bases}){const sound=new Set;const unconfirmed=new Map;async function check2(image){const{layers}=image;
const count=savableLayers(layers);if(count===layers.length)return save(image);const damage=await withLowerLayers(session,
image,count,save).catch(error2=>[damageOrThrow(error2,image)]);if(damage.length>0)return damage.map(layer=>({...layer,layers}));
if(layers.slice(count).every(layer=>layer===EMPTY_LAYER))return[];const twins=`layers ${layers.indexOf(layers[count]??"")+
1} and ${count+1} of ${layers.length}`;throw new PartlyRead(`${twins} are the same, and Docker cannot read past the seco\
nd without holding it for good`)}async function save(image){const chainIds=chainIdsOf(image.layers);if(chainIds.every(id=>sound.
has(id)))return[];for(const id of chainIds)if(unconfirmed.has(id))throw unconfirmed.get(id);await requireRoomToSave(session,
image);let damage;try{const found=await saveAndCompare(image,index=>!sound.has(chainIds[index]??""));if(found.length===0)
for(const id of chainIds)sound.add(id);return found}catch(error2){damage=damageOrThrow(error2,image)}session.onMismatch?.();
const placed2=damage.index===null?await findLayer(session,image,damage):damage;return confirmFile(session,image,placed2,
bases).then(confirmed=>[confirmed],error2=>{unconfirmed.set(chainIds[placed2.index??-1],error2);throw error2})}function saveAndCompare(image,isNew){
const{id,layers,size,platform:platform2}=image;const reads=(hasTime||size<=SMALL_IMAGE_BYTES)&&platform2.startsWith("lin\
ux/");return withBlobs(session,async blobs=>{await readSavedImages(session,[id],async archive=>reads&&readBlobs(archive,
blobs));const listings=reads?listingsOf2(blobs,layers):[];const unread=listings.map(({hasData},index)=>!hasData&&isNew(index));
if(!unread.includes(true))return[];const root=await stackLayers(listings);const differences=await compareContainerFiles(
session,image,root,(_,{layer})=>unread[layer]??false);return differences.filter(({layer})=>unread[layer]).map(({layer,file,
problem})=>damagedLayer({file,problem,copy:"layer",layers,index:layer}))})}for(const image of pending){const lost=lostLayers(
image);if(lost)await settle(image,()=>[lost])}for(const image of[...pending].sort((a,b)=>b.layers.length-a.layers.length))
await settle(image,()=>check2(image))}async function findLayer(session,image,damage){const{length}=image.layers;let[sound,
damaged]=[0,length+1];try{while(damaged-sound>1){const count=Math.floor((sound+damaged)/2);const failed2=await withLowerLayers(
session,image,count,({id})=>readSavedImages(session,[id],async()=>null)).catch(error2=>damageOrThrow(error2,image));if(failed2)
damaged=count;else sound=count}}catch(error2){if(damaged>length)throw error2;return{...damage,soundLayers:sound}}if(damaged>
length)throw new Error(`Docker's export failed once, and not again: ${damage.cause}`);return{...damage,index:sound,soundLayers:sound}}async function checkImages(session,images,onProgress=()=>{},hasTime=true,bases=[]){const result={damage:[],unread:[]};const pending=new Set(
images.filter(({layers})=>layers.length>0));const total=pending.size;const unread=new Set;const finish2=image=>pending.delete(
image)&&onProgress(total-pending.size,total);const report=(image,damage)=>{result.damage.push(...damage.map(layer=>({...layer,
imageId:image.id})));finish2(image);for(const other of[...pending,...unread]){const shared=damage.filter(layer=>holds(other,
layer));result.damage.push(...shared.map(layer=>({...layer,layers:other.layers,imageId:other.id})));if(shared.length===0)
continue;unread.delete(other);finish2(other)}};const settle=async(image,check2)=>{try{if(pending.has(image))report(image,
await check2())}catch(error2){session.signal.throwIfAborted();result.unread.push(uncheckedImage(image,daemonMessage(error2),
error2));unread.add(image);finish2(image)}};try{if((await storeToCompare(session)).keepsBlobs)await checkOnContainerd(session,
{pending,settle});else await checkOnOverlay(session,{pending,settle},{hasTime,bases})}catch(error2){result.unread.push({
id:null,message:messageOf(session.signal.aborted?session.signal.reason:error2)})}return result}function holds({layers},damage){
if(damage.index===null||damage.copy==="blob")return false;return chainIdsOf(layers)[damage.index]===chainIdsOf(damage.layers)[damage.
index]}async function findImagesWithDamagedFiles(session,known2,images,usedIds){if(known2.length===0)return[];const sharing=damage2=>images.
filter(image=>damage2.some(layer=>mayHold(image,layer)));const first=new Set([...images.filter(({id})=>usedIds.includes(
id)),...sharing(known2)]);const{damage}=await checkImages(session,[...first]);const more=await checkImages(session,sharing(
damage).filter(image=>!first.has(image)));session.signal.throwIfAborted();return[...damage,...more.damage]}function mayHold({
layers},damage){const below=damage.layers.slice(0,(damage.index??damage.soundLayers)+1);return below.length>0&&below.every(
(layer,index)=>layer===layers[index])}var PROBES_AT_ONCE=4;async function findDamagedImages(session,images,{usedIds,failedUnpackIds,cause,damagedFiles}){const fileOf=({
id})=>damagedFiles.find(({imageId})=>imageId===id);const verdicts=new Map;const healthOf=async image=>{const verdict=verdicts.
get(image)??await examine(session,image,fileOf(image));verdicts.set(image,verdict);return verdict.health};const used=images.
filter(({id})=>usedIds.includes(id));await pLimit(PROBES_AT_ONCE).map(used,healthOf);const damagedUsed=used.filter(image=>verdicts.
get(image)?.health==="damaged");const foldersInUse=new Set(damagedUsed.flatMap(image=>image.folders));const missingFolders=new Set(
[...overlayFoldersIn(cause),...images.flatMap(({missingFolder})=>missingFolder&&foldersInUse.has(missingFolder)?missingFolder:
[])]);const holdsMissingFolder=image=>image.folders.some(folder=>missingFolders.has(folder));const damaged=new Set(damagedUsed);
for(const image of images.filter(each=>holdsMissingFolder(each)||fileOf(each))){if(await healthOf(image)==="damaged")damaged.
add(image)}const soundLayers=new Map;const failedUnpacks=images.filter(({id})=>failedUnpackIds.includes(id));const others=images.
filter(image=>!failedUnpacks.includes(image));for(const image of new Set([...damagedUsed,...failedUnpacks])){if(fileOf(image))
continue;const{sound,sharing}=await compareWithOthers(image,others,healthOf);soundLayers.set(image,sound);if(!holdsMissingFolder(
image))for(const relative10 of sharing)damaged.add(relative10)}const found=Array.from(damaged,image=>{const problem=verdicts.
get(image)?.problem??"";const isUnreadable=isAboutConfig(problem);const file=fileOf(image);const sound=file?rangeOf(file).
soundLayers:soundLayers.get(image)??0;const below=[...damaged].filter(other=>sharedLayers(other,image)===other.layers.length);
const counts=below.map(other=>other.layers.length||Infinity);const damagedWithin=Math.min(file?rangeOf(file).damagedWithin:
Infinity,...counts);const range={soundLayers:sound,damagedWithin,suspectLayers:image.layers.slice(sound)};return{...image,
problem,isInContents:!!file&&!file.isUnmountable,isUnreadable,isNameOnly:false,...range}});const unchecked=[...verdicts].
filter(([,{health,problem}])=>health==="unknown"&&!/no such image/i.test(problem)).map(([image,{problem}])=>uncheckedImage(
image,problem));return{damaged:found,unchecked}}async function compareWithOthers(damagedImage,images,healthOf){const relatives=images.
map(image=>({image,shared:sharedLayers(damagedImage,image)})).sort((a,b)=>b.shared-a.shared);const damaged=[];let soundLayers=0;
for(const{image,shared}of relatives){if(shared<=soundLayers)break;const health=await healthOf(image);if(health==="health\
y")soundLayers=shared;if(health==="damaged")damaged.push({image,shared})}return{sound:soundLayers,sharing:damaged.filter(
({shared})=>shared>soundLayers).map(({image})=>image)}}function rangeOf({index,soundLayers,layers}){const sound=index??soundLayers;
const damagedWithin=index===null?layers.length||Infinity:index+1;return{soundLayers:sound,damagedWithin,suspectLayers:layers.
slice(sound)}}function sharedLayers(a,b){const firstDifference=a.layers.findIndex((layer,index)=>layer!==b.layers[index]);
return firstDifference<0?a.layers.length:firstDifference}async function inspectAll(session,listed3){const images=[];for(const image of listed3){
const found=await inspectImage(session,image.id).catch(daemonMessageOrThrow);const error2=typeof found==="string"?found:
found?null:await whyUnreadable(session,image.id);const[missingFolder=null]=overlayFoldersIn(error2??"");const unknown2={
layers:[],folders:missingFolder?[missingFolder]:[],platform:"",driver:null};images.push({...found&&typeof found!=="strin\
g"?found:unknown2,...image,error:error2,missingFolder})}return images}async function findLeftoverNames(session,bases){const found=[];
for(const base of bases){const{repository,tag,digest}=splitReference(base);const tags=[fullReference(`${repository}:${tag}`),
...digest?[fullReference(base)]:[]];const answers2=await Promise.all(tags.map(name=>inspectImage(session,name).catch(daemonMessageOrThrow)));
const left=tags.filter((_,index)=>answers2[index]===LOST_IMAGE);const image={id:base,tags:left,repoDigests:[fullReference(
base)],size:0,parentId:"",labels:{},platform:""};const state={problem:LOST_IMAGE,isInContents:false,isUnreadable:false,isNameOnly:true,
...anywhere};if(left.length>0)found.push({...image,...state})}return found}function isAboutConfig(error2){return UNREADABLE_CONFIG.
some(pattern=>pattern.test(error2))}async function examine(session,image,file){const verdict=(health,problem="")=>({health,
problem});const layer=file??lostLayers(image);if(layer)return verdict("damaged",layer.problem);if(image.error&&isAboutConfig(
image.error))return verdict("damaged",image.error);const result=await probeImage(session,image);if(result.status==="moun\
ts")return verdict("healthy");return verdict(showsDamage(result)?"damaged":"unknown",result.message)}var REGISTRY_SECONDS=20;async function withRemovalFacts(session,found,replacedTags){const all=found.length>0?await listContainers(
session):[];const replaced=new Set(replacedTags.map(fullReference));const images=[];for(const image of found){const containers=all.
filter(({imageId})=>imageId===image.id).map(({name})=>name);const names=image.tags.filter(tag=>!replaced.has(fullReference(
tag)));const source=names.length>0&&containers.length===0?await sourceOf2(session,image):null;images.push({...image,containers,
names,source})}return images}async function sourceOf2(session,image){const isUnknown=image.platform===""&&(image.isNameOnly||
(await storeToRead(session)).keepsBlobs);const wanted={id:image.id,platform:isUnknown?await daemonPlatform(session):image.
platform};const byId2=image.isUnreadable?image.tags.map(tag=>`${splitReference(tag).repository}@${image.id}`):null;for(const reference of new Set(
byId2??image.repoDigests)){try{return await provePullable(withTimeLimit(session,REGISTRY_SECONDS),reference,wanted)}catch(error2){
session.log.info(`The damaged image cannot be pulled again from ${reference}: ${messageOf(error2)}`)}}return null}async function scan(session,engine,clues){const loadedFromBuilder=!engine.builder.buildsInDaemon&&clues.loadFailed;const{
builder}=loadedFromBuilder?await daemonEngine(session,engine.store):engine;const list=await readRecords(session,builder);
const nothing={bases:[],images:[],imageIds:[],builderContainers:[],unchecked:[]};const damage={kind:"layers",builder,loadedFromBuilder,
clues,damagedRecords:[],hasUnknownRecord:false,needsRestart:await builder.cacheStore?.needsRestart(session)??null,...list,
...nothing};if(damage.needsRestart)return damage;const basesAreSuspect=namedIn(clues.cause,list.records??[]).length===0;
const cached=clues.everyImage?(list.records??[]).flatMap(record3=>pulledFor(record3)??[]):[];const suspects=basesAreSuspect?
[...new Set([...cached,...clues.bases])]:[];const found=await(builder.buildsInDaemon?scanDaemon:scanBuilder)(session,damage,
suspects);const again=damage.records&&suspects.length>0?await readRecords(session,builder,list.lostRecords):list;return findRecords(
session,{...damage,...again,...found})}function damagedBase(name,found){return{...anywhere,isInContents:false,...found,name,
isTopLost:false,topRecords:[],otherRecords:[]}}async function scanBuilder(session,{builder,clues},suspects){const[bases,
unchecked]=[[],[]];for(const name of suspects){const layers=await clues.reader?.base(builder.name,name)??clues.damagedLayers;
const layer=layers.find(each=>"base"in each&&each.inBase&&isSameImage(each.base??"",name));if(layer){bases.push(damagedBase(
name,{problem:layer.problem,isInContents:!layer.isUnmountable,...rangeOf(layer)}));continue}const result=await probeByBuilding(
session,builder.name,name,clues.platforms);if(result.status==="mounts")continue;if(showsDamage(result))bases.push(damagedBase(
name,{problem:result.message}));else unchecked.push({id:name,message:`${name}: ${result.message}`})}return{bases,unchecked,
builderContainers:await builder.containers(session).catch(()=>[])}}async function scanDaemon(session,damage,suspects){const{
loadedFromBuilder,clues,records}=damage;if(clues.lostBases.length>0)return{bases:clues.lostBases.map(name=>damagedBase(name,
{problem:LOST_IMAGE}))};const listAgain=async()=>records?currentRecords(session,damage):[];const listed3=await listImages(
session);const imageIds=listed3.map(({id})=>id);const unlisted=loadedFromBuilder?[]:suspects.filter(base=>!listed3.some(
image=>isNamed(image,base)));const leftovers=await findLeftoverNames(session,unlisted);const absent=unlisted.filter(base=>!leftovers.
some(image=>isNamed(image,base)));const probe=async all=>{const{damaged:damaged2,unchecked:unchecked2}=await damagedAmong(
session,all,clues);for(const base of absent.filter(name=>!all.some(image=>isNamed(image,name))))unchecked2.push({id:base,
message:`${base}: only the build cache holds it, and it could not be pulled for a probe`});const pulled=all.filter(({id})=>!imageIds.
includes(id));const areAllDamaged=pulled.length>0&&pulled.every(({id})=>damaged2.some(each=>each.id===id));return{damaged:[
...leftovers,...damaged2],unchecked:unchecked2,whilePulled:areAllDamaged?await listAgain():[]}};const{damaged,unchecked,
whilePulled}=await withBasesPulled(session,absent,clues.platforms,listed3,probe);const released=whilePulled.length>0?releasedRecords(
whilePulled,await listAgain()):[];const others=damaged.filter(image=>!suspects.some(name=>isNamed(image,name)));const names=clues.
everyImage?[...suspects,...others.map(({id,tags})=>tags[0]??id)]:clues.bases;const bases=names.flatMap(name=>damaged.filter(
image=>isNamed(image,name)).map(image=>({...damagedBase(name,image),otherRecords:absent.includes(name)?released:[]})));const local=damaged.
filter(({id,isNameOnly})=>isNameOnly||imageIds.includes(id));return{bases,images:await withRemovalFacts(session,local,clues.
replacedTags),imageIds,unchecked}}async function damagedAmong(session,listed3,clues){const images=await inspectAll(session,
listed3);const idsOf=names=>images.filter(image=>names.some(name=>isNamed(image,name))).map(({id})=>id);const usedIds=clues.
everyImage?images.map(({id})=>id):idsOf([...clues.bases,...clues.results]);return findDamagedImages(session,images,{usedIds,
failedUnpackIds:failedToUnpack(clues)?idsOf(clues.results):[],cause:clues.cause,damagedFiles:clues.everyImage?await clues.
reader?.images(images)??[]:await findImagesWithDamagedFiles(session,clues.damagedLayers,images,usedIds)})}var FIRST_PAUSE_MS=1e3;async function repair(session,engine,scope,limits){const foreseen=scope.kind==="build"&&planWithoutScan(
scope.clues,limits,engine.builder);if(foreseen)return{plan:foreseen,remedies:[],metOthers:false};async function planFor2(lock,scope2){
if(scope2.kind==="check"){const damage=await scope2.check(lock.metOthers);return damage?plan(engine,damage,limits):{actions:[]}}
return planAfterWaiting(session,async()=>{const theirs=(await lock.replacedTags()).filter(tag=>!scope2.clues.bases.some(
base=>isSameImage(base,tag)));const replacedTags=[...scope2.clues.replacedTags,...theirs];const limited=withTimeLimit(session,
limits.remedySeconds);return plan(engine,await scan(limited,engine,{...scope2.clues,replacedTags}),limits)})}async function round(lock,scope2){
const chosen=await planFor2(lock,scope2);const limited=withTimeLimit(session,limits.remedySeconds);const remedies=await apply(
session,limited,lock,act=>followPlan(limited,chosen,act));if(chosen.nextClues&&remedies.every(({ok:ok2})=>ok2))remedies.
push(...(await round(lock,{kind:"build",clues:chosen.nextClues})).remedies);return{plan:chosen,remedies,metOthers:lock.metOthers}}
const tags=expendableTags(limits,scope.kind==="build"?scope.clues.replacedTags:[]);return withRepairLock(session,tags,lock=>round(
lock,scope))}async function planAfterWaiting(session,planNow){const startedAt=Date.now();for(let pause=FIRST_PAUSE_MS;;pause*=
2){const chosen=await planNow();const left=startedAt+(chosen.waitSeconds??0)*1e3-Date.now();if(left<=0)return chosen;await(0,import_promises33.setTimeout)(
Math.min(pause,left),void 0,{signal:session.signal})}}var import_node_crypto28=__toESM(require_node_crypto(),1);function withNoCache(request){return withFlags(withoutFlags(request,"no-cache","no-cache-filter"),{name:"no-cache",optional:true})}
function withOwnCacheMounts(request,id=(0,import_node_crypto28.randomUUID)()){const value=`BUILDKIT_CACHE_MOUNT_NS=build\
medic-${id}`;return withFlags(request,{name:"build-arg",value,optional:true})}async function cluesFrom(session,failed2,builder){const{diagnosis,request,transcript}=failed2;const builds=[failed2,...failed2.
siblings];const bases=[...new Set((await Promise.all(builds.map(build2=>basesOf(session,build2)))).flat())];const loads=each=>asksToLoad(
each)||builder.buildsInDaemon&&(namesNoOutput(each)||asksToPush(each));const loadedTags=builds.flatMap(build2=>loads(build2.
request)?loadedTagsOf(build2.request):[]);return{cause:diagnosis.cause,build:transcript&&{request,transcript,failed:diagnosis.
step?.instruction?diagnosis.step:null},damagedLayers:failed2.damagedLayers,prunable:diagnosis.prunable,since:failed2.attemptStartedAt,
bases,lostBases:[],repairedBases:[],platforms:platformsOf(request),results:builds.flatMap(build2=>[...loadedTagsOf(build2.
request),...build2.imageId?[build2.imageId]:[]]),replacedTags:loadedTags.filter(tag=>!bases.some(base=>isSameImage(base,
tag))),legacy:transcript?.legacy??false,noCache:hasFlag(request,"no-cache"),loadFailed:diagnosis.failure.kind==="load"}}
async function basesOf(session,{request,transcript}){const steps=transcript?.steps??[];const hasStarted=steps.some(({instruction,
operation})=>instruction||operation==="pull-image");const named=steps.flatMap(({operation,image,phase})=>image&&phase===
"pull"&&operation==="load-metadata"!==hasStarted?image:[]);if(!transcript?.legacy&&(hasStarted||named.length>0))return named;
const source=await readDockerfile(session,request).catch(()=>null);return source?externalImages(parseDockerfile(source)):
[]}var noProgress={tried:new Map,repairedBases:[],hasScannedInVain:false};function nextTreatment(failed2,attempts,progress,policy){
if(attempts>=policy.maxAttempts||failed2.failure.kind==="cancelled")return null;const keys=keysOf(failed2);const earlierTreatments=Math.
max(...keys.map(key=>progress.tried.get(key)??0));const treatment=treatmentsFor(failed2,policy)[earlierTreatments];const counted2=keys.
map(key=>[key,earlierTreatments+1]);const tried=new Map([...progress.tried,...counted2]);return treatment?{treatment,earlierTreatments,
progress:{...progress,tried}}:null}function afterRepair(progress,bases,foundNothing){const repairedBases=[...new Set([...progress.
repairedBases,...bases])];return{...progress,repairedBases,hasScannedInVain:progress.hasScannedInVain||foundNothing}}function mayBuildAgainUnrepaired(attempts,progress,{
maxAttempts}){return!progress.hasScannedInVain&&(attempts===1||attempts+1<maxAttempts)}function keysOf(failed2){const{failure,
forgeable,prunable,running=[]}=failed2;const code2=codeOf(failure);if(forgeable)return["forgeable"];if(code2==="timeout"&&
running.length>0)return running.map(({name})=>`${code2} in ${name}`);if(isInCacheExport(failed2))return[`${code2} of the\
 cache`];return[prunable&&failure.reason!=="disk-full"?`${code2} prunable`:code2]}function treatmentsFor(failed2,policy){
const{failure,forgeable,prunable,running=[]}=failed2;const{retryOn}=policy;const isNamed3=[failure.kind,failure.reason??
"",codeOf(failure)].some(name=>retryOn.has(name));const isPassing2=failure.kind==="run"&&printedAny(failed2,policy.retryOnOutput);
if(!isNamed3&&!retryOn.has("auto"))return isPassing2?everyTime("back-off",policy):[];if(forgeable&&failure.owner==="plat\
form")return[failure.reason==="cache-corrupt"?"repair":"retry"];if(codeOf(failure)==="timeout"&&running.length>0)return[
"retry"];if(failure.reason==="stalled"&&isInCacheExport(failed2))return["skip-cache-export","skip-cache-export"];if(failure.
reason==="denied"&&failure.transient!==false&&!isNamed3)return["back-off"];const usual=usualTreatments(failure,prunable,
policy);const wantsMore=usual===null?isNamed3:failure.kind==="run"&&retryOn.has("run");return[...usual??[],...wantsMore||
isPassing2?everyTime("back-off",policy):[]]}function printedAny({step},texts){return texts.some(wanted=>step?.keptOutput.
some(({text:text4})=>text4.toLowerCase().includes(wanted)))}function usualTreatments(failure,prunable,policy){if(failure.
reason==="cache-corrupt")return["repair","repair","no-cache"];if(failure.reason==="disk-full")return["free-old","free-al\
l"];if(failure.kind==="load"||failure.kind==="push"||failure.kind==="timeout")return everyTime("retry",policy);switch(codeOf(
failure)){case"engine/unavailable":return everyTime("await-engine",policy);case"engine/internal":return prunable?["retry",
"no-cache"]:["retry"];case"registry/unavailable":case"registry/rate-limited":return everyTime("back-off",policy);case"ca\
che/import-failed":return["skip-cache-import"];case"cache/export-failed":return["retry","skip-cache-export"];default:return null}}
function everyTime(treatment,{maxAttempts}){return Array(maxAttempts).fill(treatment)}var RATE_LIMIT_FACTOR=8;var LONGEST_BACK_OFF_SECONDS=300;
var JITTER=.25;function backOffSeconds(failure,earlierTreatments,policy,random){const first=policy.retryDelaySeconds*(failure.
reason==="rate-limited"?RATE_LIMIT_FACTOR:1);return Math.max(first,Math.min(first*2**earlierTreatments,LONGEST_BACK_OFF_SECONDS))*
(1+JITTER*random)}async function repairForBuild(session,failed2,policy,progress){const limited=()=>withTimeLimit(session,policy.remedySeconds);
const builder=await builderOf(limited(),failed2);const clues={...await cluesFrom(limited(),failed2,builder),repairedBases:progress.
repairedBases};try{const repaired=await repair(session,await engineOf(limited(),builder),{kind:"build",clues},policy);return nextAfter(
repaired,failed2,policy,progress)}catch(error2){if(!(error2 instanceof NoLock))throw error2;session.log.warn(`nothing is\
 deleted, because ${error2.message}`);return orWithoutCache({verdict:"give-up",remedies:[]},failed2)}}function nextAfter(repaired,failed2,policy,progress){
const{plan:plan2,remedies,metOthers}=repaired;const bases=plan2.repairedBases??[];const waited={verdict:"build-again",remedies:[
remedy("wait")],repeat:!failed2.diagnosis.forgeable};if(plan2.obstacle?.isPassing&&failed2.attempts+1<policy.maxAttempts)
return waited;const treated={...outcomeOf(repaired),repeat:metOthers,repairedBases:metOthers?[]:bases};const isPruneInVain=bases.
length===0&&remedies.some(({ok:ok2,action})=>!ok2&&action==="prune-targeted");if(treated.verdict==="give-up"&&!isPruneInVain)
return treated;if(plan2.bypassCache||isPruneInVain)return orWithoutCache(treated,failed2);if(treated.verdict==="build-ag\
ain")return treated;if(metOthers)return waited;if(mayBuildAgainUnrepaired(failed2.attempts,progress,policy))return{...waited,
remedies:[],foundNothing:true};return orWithoutCache({...treated,verdict:"give-up"},failed2)}async function repairFound(session,builder,damage,policy){
const engine=await engineOf(withTimeLimit(session,policy.remedySeconds),builder);const foreseen=plan(engine,damage,policy);
if(foreseen.actions.length===0)return outcomeOf({plan:foreseen,remedies:[],metOthers:false});const check2=async metOthers=>metOthers?
null:damage;const repaired=await repair(session,engine,{kind:"check",check:check2},policy);return repaired.metOthers?{verdict:"\
build-again",remedies:[remedy("wait")],repeat:true}:outcomeOf(repaired)}function outcomeOf({remedies,plan:{obstacle}}){if(obstacle){
const orSet=obstacle.liftedBy?`, or set "${obstacle.liftedBy.name}: ${obstacle.liftedBy.value}"`:"";return{verdict:"give\
-up",remedies,obstacle:{...obstacle,hint:obstacle.hint+orSet}}}if(remedies.some(({ok:ok2})=>!ok2))return{verdict:"give-u\
p",remedies};const effective=remedies.filter(done=>changedSomething(done)||done.action==="restart-builder");return{verdict:effective.
length>0?"build-again":"nothing-to-do",remedies:effective}}function orWithoutCache(treated,failed2){const bypassed=withoutCache(
failed2);return bypassed.edit?{...treated,...bypassed,remedies:[...treated.remedies,...bypassed.remedies]}:treated}function withoutCache({
request,transcript}){if(hasFlag(request,"no-cache"))return nothingToDo;const id=(0,import_node_crypto29.randomUUID)();const edit=each=>withNoCache(
transcript?.legacy?each:withOwnCacheMounts(each,id));return{verdict:"build-again",remedies:[remedy("no-cache")],edit}}var WENT_AWAY_SECONDS=60;var NEVER_SEEN_SECONDS=10;var POLL_MS3=500;var needsAPerson=/permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
async function awaitEngine(session,failed2,policy){if(needsAPerson.test(failed2.diagnosis.cause))return{verdict:"give-up",
remedies:[]};const wasThere=failed2.attempts>1||failed2.transcript?.steps.some(({phase})=>phase!=="boot");const seconds=wasThere?
WENT_AWAY_SECONDS:NEVER_SEEN_SECONDS;const shared=failed2.transcript&&await sharedBuilderOf(session,failed2);const subject=shared?
`The builder ${shared.name}`:"The engine";session.log.info(`${subject} does not answer; waiting for up to ${seconds} s.`);
const waiting=withTimeLimit(session,seconds);let problem="";while(!waiting.signal.aborted){try{const builder=await builderOf(
waiting,failed2);if(builder.needsDaemon||asksToLoad(failed2.request)||policy.test)await callApi(waiting,api=>api.ping());
const damage=await scanDatabase(waiting,builder);if(damage)return await repairFound(session,builder,damage,policy);await bootBuilder(
waiting,builder);return{verdict:"build-again",remedies:[remedy("wait")]}}catch(error2){if(!waiting.signal.aborted)problem=
messageOf(error2).replace(/^.*ERROR: /,"");await(0,import_promises34.setTimeout)(POLL_MS3,void 0,{signal:waiting.signal}).
catch(()=>{})}}session.log.info(`${subject} did not come back${problem?`: ${problem}`:"."}`);return{verdict:"give-up",remedies:[
remedy("wait",{ok:false})]}}var PLENTY={Bytes:1e9,Inodes:1e5};var OLD_MS=24*3600*1e3;function needOfDisk(disk,most=PLENTY,fullest=disk){const unit=isShortOfInodes(
fullest)?"Inodes":"Bytes";return{disk,unit,free:Math.min(Math.round(disk[`total${unit}`]*(1-NEARLY_FULL)),most[unit])}}function needOfBuild(disk,{
watch,ownBytes,stepBytes}){const{unit,free:free2}=needOfDisk(disk,PLENTY,lowestOf(disk,watch?.lowest??disk));const[kept,
known2]=unit==="Bytes"?[ownBytes,stepBytes]:[0,0];const freeNow=disk[`free${unit}`];const had=Math.max(freeNow,(watch?.first[`\
free${unit}`]??0)-kept);return{disk,unit,free:Math.max(free2,freeNow+had,known2)}}function isMetBy({disk,unit,free:free2},pruned){
const share=Math.min(sizeOf2(pruned)/(disk.totalBytes-disk.freeBytes),1);const gain=unit==="Bytes"?sizeOf2(pruned):share*
(disk.totalInodes-disk.freeInodes);return gain>0&&disk[`free${unit}`]+gain>=free2}function takesRoom(record3,{cacheStore}){
return!record3.shared||cacheStore?.sharesLayers===false&&!isBaseLayer(record3)}function wonBy(extent,{records,builder,comesBack},now){
const isSpared=({inUse,lastUsedAt})=>inUse||extent==="targeted"&&now-lastUsedAt<=OLD_MS;const all=byId(records);const held2=new Set(
records.filter(record3=>isSpared(record3)||comesBack?.(record3)).map(({id})=>id));for(const id of held2)for(const parent of all.
get(id)?.parents??[])held2.add(parent);return records.filter(record3=>!held2.has(record3.id)&&takesRoom(record3,builder))}
function extentToPrune(disk,cache,limits,now){if(!isNearlyFull(disk))return null;const need=needOfDisk(disk,isFull(disk)?
PLENTY:{Bytes:Infinity,Inodes:Infinity});const extents=isFull(disk)&&mayTouchAll(limits,cache.builder)?["targeted","all"]:
["targeted"];return extents.find(extent=>isMetBy(need,wonBy(extent,cache,now)))??null}var BYTES_HINT="remove what is not needed (docker system df -v lists it)";async function describeDisk(session,failed2,{fullDisk}){
const{failure,prunable}=failed2.diagnosis;if(!fullDisk&&!prunable&&failure.kind!=="load")return void 0;const builder=await builderOf(
session,failed2);const inDaemon=failure.kind==="load"||builder.buildsInDaemon;const{layers}=await(inDaemon?measureDaemonDisks(
session):builder.disks(session));const disk=inDaemon&&fullDisk?await measureFolder(fullDisk.place):layers;const room=disk&&
describeRoom(disk);const free2=disk?`${room?.free} for ${disk.place}`:"the free space cannot be measured from this machi\
ne";const hint=failure.kind==="run"?failure.hint:`${room?.hint??BYTES_HINT}, or use a larger disk`;if(disk&&(isShortOfInodes(
disk)||layers&&disk.device!==layers.device))return{message:free2,hint};const usage=async()=>{const owner=inDaemon?(await daemonEngine(
session,await storeToRead(session))).builder:builder;const records=(await listRecords(session,owner)).filter(record3=>takesRoom(
record3,owner));return{...inDaemon&&await daemonUsage(session),"build cache":sizeOf2(records)}};const holders=describeHolders(
disk,await usage().catch(()=>({})));return{message:holders?`${free2}; in use: ${holders}`:free2,hint}}function describeRoom(disk){
const{freeBytes,totalBytes,freeInodes,totalInodes}=disk;return isShortOfInodes(disk)?{free:`${freeInodes} of ${totalInodes}\
 inodes are free`,hint:"remove files that are not needed (du --inodes counts them)"}:{free:`${formatBytes(freeBytes)} of\
 ${formatBytes(totalBytes)} is free`,hint:BYTES_HINT}}function describeHolders(disk,usage){const holders=Object.entries(
usage);const counted2=holders.reduce((total,[,bytes])=>total+bytes,0);if(disk)holders.push(["other files",disk.totalBytes-
disk.freeBytes-counted2]);return holders.filter(([,bytes])=>bytes>0).sort(([,a],[,b])=>b-a).map(([name,bytes])=>`${name}\
 ${formatBytes(bytes)}`).join(", ")}var import_promises36=__toESM(require_promises(),1);var noDiskFault={fullDisk:null,filledByOthers:false,prune:false};var CROWDED=.75;var HALF_FULL=.5;var WORTHWHILE_BYTES=1e6;
var WORTHWHILE_INODES=50;function judgeDisk(diagnosis,measurement){if(diagnosis.failure.kind==="run")return judgeRun(diagnosis.
failure.reason==="disk-full",measurement);const{cacheDisk,written}=measurement;const namesStore=diagnosis.prunable||diagnosis.
failure.kind==="load";const tests=namesStore?[isExhausted,isNearlyFull,disk=>usedShare(disk)>HALF_FULL]:[isExhausted];const fullDisk=tests.
flatMap(test2=>written.filter(disk=>test2(atItsFullest(disk,measurement))))[0]??null;return{fullDisk,filledByOthers:false,
prune:cacheDisk!==null&&fullDisk?.device===cacheDisk.device}}function judgeRun(saysFull,measurement){const{cacheDisk,own}=measurement;
if(!cacheDisk||!runRanOut(saysFull,measurement))return noDiskFault;const shareWithout=bytes=>usedShare({...cacheDisk,freeBytes:cacheDisk.
freeBytes+bytes});const first=watchOf(cacheDisk,measurement)?.first;const othersShare=own?shareWithout(own.recordBytes+own.
leftoverBytes):first?usedShare(first):0;const staysFull=own!==null&&shareWithout(own.leftoverBytes)>NEARLY_FULL;const prune2=othersShare>
CROWDED||saysFull&&staysFull;return{fullDisk:cacheDisk,filledByOthers:othersShare>NEARLY_FULL,prune:prune2}}function runRanOut(saysFull,measurement){
const{cacheDisk}=measurement;if(!cacheDisk)return false;const lowest=atItsFullest(cacheDisk,measurement);if(isExhausted(
lowest))return true;if(!saysFull||!isNearlyFull(lowest))return false;const first=watchOf(cacheDisk,measurement)?.first;if(!first)
return isShortOfInodes(lowest)||lowest.freeBytes<PLENTY.Bytes;const free2=isShortOfInodes(lowest)?"freeInodes":"freeByte\
s";return lowest[free2]<first[free2]/2&&lowest[free2]<PLENTY.Bytes}function watchOf({device},{watched}){return watched.find(
({first})=>first.device===device)}function atItsFullest(disk,measurement){return lowestOf(disk,watchOf(disk,measurement)?.
lowest??disk)}function blameTheDisk(diagnosis){const{message,step,file,line:line2,endLine}=diagnosis.failure;const failure=createFailure(
"engine/disk-full",`the builder's disk ran out of room, and was over ${NEARLY_FULL*100}% full without this build: ${message}`,
hints["engine/disk-full"],{step,file,line:line2,endLine});return{...diagnosis,failure,forgeable:false}}function ownRecords2(records,builder,startedAt){
return records.filter(record3=>record3.createdAt>=startedAt&&!record3.inUse&&takesRoom(record3,builder))}function mayBeUnsized(record3){
return record3.size===0&&record3.type==="regular"&&!isBaseLayer(record3)}function madeRoom(before,after,freedBytes){if(after&&
isShortOfInodes(before))return after.freeInodes-before.freeInodes>=WORTHWHILE_INODES;return freedBytes>=WORTHWHILE_BYTES}var import_node_fs29=__toESM(require_node_fs(),1);var import_node_path43=__toESM(require_node_path(),1);function neededSteps(dockerfile,contexts){const needed=[];const lastSteps=new Map;function lastStepOf(stage){if(!stage||
contexts.has(stage.name??""))return[];if(lastSteps.has(stage))return lastSteps.get(stage)??[];lastSteps.set(stage,[]);let last=lastStepOf(
stage.parent);const pulls=!stage.parent&&stage.base!=="scratch"&&!contexts.has(stage.base);const numbered2=stage.instructions.
filter(makesLayer);for(const[offset,instruction]of[...pulls?[stage.from]:[],...numbered2].entries()){const sources=instruction===
stage.from?[]:sourcesAt({dockerfile,stage,next:instruction});const inputs=[...last,...sources.flatMap(name=>lastStepOf(stageNamed(
dockerfile,name)))];last=[{stage,instruction,index:offset+1,inputs}];needed.push(...last)}lastSteps.set(stage,last);return last}
lastStepOf(targetStage(dockerfile));return needed}function hasTextOf({stage,instruction},step){if(!step.instruction)return false;
if(instruction!==stage.from)return isPrintedAs(instruction,step.title);return step.phase==="pull"&&isSameImage(stage.base,
step.image??"")}function neededAs(needed,step){const alike=needed.filter(each=>(!step.stage||step.stage===labelOf(each.stage))&&
hasTextOf(each,step));return alike.find(({index})=>index===step.index)??alike[0]}var import_node_fs28=__toESM(require_node_fs(),1);var import_promises35=__toESM(require_promises2(),1);var import_node_path42=__toESM(require_node_path(),1);async function openContexts(session,request,legacy){const contexts=new Map;contexts.set(null,await openOwn(session,request,
legacy).catch(()=>null));for(const[name,folder=""]of flagValues(request,"build-context").map(splitPair)){contexts.set(name,
isFolder(folder)?withIgnoreFile(openFolder(folder),folder):null)}return contexts}async function openOwn(session,request,legacy){
const{context}=request;if(isRemote(context))return openGit(session,request,legacy);if(context==="-")return null;const origin=dockerfileOrigin(
request);return withIgnoreFile(openFolder(context),context,origin.from==="disk"&&!legacy?origin.path:void 0)}function openFolder(folder){
const root=(0,import_node_fs28.realpathSync)(folder);const kindOf=entry=>entry.isFile()?"file":entry.isDirectory()?"fold\
er":entry.isSymbolicLink()?"link":"other";return{entriesOf(path6){try{return new Map((0,import_node_fs28.readdirSync)((0,import_node_path42.join)(
root,path6),{withFileTypes:true}).map(each=>[each.name,kindOf(each)]))}catch{return new Map}},read:path6=>(0,import_promises35.readFile)(
(0,import_node_path42.join)(root,path6),"utf8"),locationOf:path6=>(0,import_node_path42.join)(root,path6),ignoreFile:null}}
function withIgnoreFile(context,folder,dockerfile){const file=readIgnoreFile(folder,dockerfile);return{...context,ignoreFile:file&&
{name:(0,import_node_path42.relative)(".",file.path),lines:file.lines}}}async function openGit(session,request,legacy){const origin=dockerfileOrigin(
withoutFlags(request,"file"));if(origin.from!=="git")return null;const root=await checkOut(session,request,origin);const{
entriesOf:entriesOf2,read}=openFolder(root);const inRepository2=path6=>import_node_path42.posix.resolve("/",import_node_path42.posix.
dirname(origin.path),`.${path6}`);const isSubmodule=path6=>(0,import_node_fs28.existsSync)((0,import_node_path42.join)(root,
inRepository2(path6),".git"));const context={entriesOf(path6){const entries=[...entriesOf2(inRepository2(path6))];return new Map(
entries.map(([name2,kind])=>[name2,kind==="folder"&&isSubmodule(`${path6}/${name2}`)?"other":kind]))},read:path6=>read(inRepository2(
path6)),locationOf:path6=>inRepository2(path6).slice(1),ignoreFile:null};if(!legacy||context.entriesOf("/").get(".docker\
ignore")!=="file")return context;const name=context.locationOf("/.dockerignore");return{...context,ignoreFile:{name,lines:ignoreLines(
await context.read("/.dockerignore"))}}}function workspace(){return process.env.GITHUB_WORKSPACE||"."}async function stepBytesOf(session,{request,diagnosis:{step,failure},transcript},builder,own){const bytesOf=type=>sizeOf2(
own.filter(record3=>record3.type===type));const exportedCopies=builder.cacheStore?.sharesLayers?0:1;if(failure.kind==="l\
oad"||step?.phase==="export")return exportedCopies*bytesOf("regular");const isSending=step?.operation==="load-context";if(!isSending&&
step?.phase!=="copy"||isRemote(request.context))return 0;const dockerfile=parseDockerfile(await readDockerfile(session,request));
const contexts=await openContexts(session,request,transcript?.legacy??false);const sent=new Map;let copied=0;for(const{stage,
instruction:next2}of neededSteps(dockerfile,new Set([...contexts.keys()].flatMap(name=>name??[])))){if(!isSending&&next2.
firstLine!==failure.line)continue;for(const{from,sources}of copiesAt({dockerfile,stage,next:next2})){const context=contexts.
get(from);for(const path6 of context?sources.flatMap(source=>filesOf(context,source)):[]){const size=sent.get(path6)??(0,import_node_fs29.lstatSync)(
path6,{throwIfNoEntry:false})?.size??0;sent.set(path6,size);if(next2.keyword!=="RUN")copied+=size}}}const unsent=isSending?
[...sent.values()].reduce((total,size)=>total+size,0)-bytesOf("source.local"):0;return unsent+copied*(1+exportedCopies)}
function filesOf(context,source){const matchers=segmentsOf(rooted(source)).map(segment=>nameMatcher(segment));const rules=context.
ignoreFile?.lines??[];const isExcluded=excluder(rules);const hasExceptions=rules.some(line2=>line2.trim().startsWith("!"));
const below=(folder,depth)=>[...context.entriesOf(folder)].flatMap(([name,kind])=>{const path6=import_node_path43.posix.
join(folder,name);if(matchers[depth]?.(name)===false)return[];if(kind==="folder")return hasExceptions||!isExcluded(path6)?
below(path6,depth+1):[];return depth+1>=matchers.length&&!isExcluded(path6)?[context.locationOf(path6)]:[]});return isInline(
source)?[]:below("/",0)}var PAUSE_MS3=500;var MOST_PAUSES=6;async function freeSpace(unlimited,failed2,{prune:prune2,fullDisk},policy,extent){if(!prune2||
!fullDisk)return nothingToDo;const session=withTimeLimit(unlimited,policy.remedySeconds);const builder=await builderOf(session,
failed2);const measure=async()=>builder.buildsInDaemon?measureFolder(fullDisk.place):(await builder.disks(session)).layers;
const records=await listRecords(session,builder).catch(()=>[]);const won=wonBy(extent,{records,builder,comesBack:record3=>isOfBuild(
record3,failed2)},Date.now());const before=won.length>0?await measure():null;if(!before)return nothingToDo;const own=ownRecords2(
records,builder,failed2.startedAt);const need=needOfBuild(before,{watch:watchOf(before,{watched:failed2.watchedDisks}),ownBytes:sizeOf2(
own),stepBytes:await stepBytesOf(session,failed2,builder,own).catch(()=>0)});if(!isMetBy(need,won))return nothingToDo;const cured=await repairFound(
unlimited,builder,{kind:"build-cache",records,extent},policy);const[pruned]=cured.remedies;if(!pruned||cured.verdict!=="\
build-again")return cured;let after=await measure();for(let pauses2=0;after&&isExhausted(after)&&pauses2<MOST_PAUSES;pauses2++){
await(0,import_promises36.setTimeout)(PAUSE_MS3);after=await measure()}const freedBytes=Math.max(pruned.freedBytes,after?
after.freeBytes-before.freeBytes:0);return{verdict:madeRoom(before,after,freedBytes)?"build-again":"nothing-to-do",remedies:[
{...pruned,freedBytes}]}}function isOfBuild({type,createdAt,lastUsedAt},{startedAt,transcript}){const hasReused=transcript?.
steps.some(({status,phase})=>status==="cached"&&phase!=="pull")??false;return createdAt>=startedAt||hasReused&&type==="r\
egular"&&lastUsedAt>=startedAt}var import_promises37=__toESM(require_promises(),1);var SETTLE_MS=1e3;var SETTLE_TRIES=10;async function measureDisk(session,failed2){if(!mayBeTheDisk(failed2))return null;
const{diagnosis,watchedDisks:watched}=failed2;const{kind,reason}=diagnosis.failure;const builder=await builderOf(session,
failed2);const error2=diagnosis.prunable?diagnosis.cause:"";const loadsIntoOtherStore=kind==="load"&&!builder.buildsInDaemon;
const builders=await builder.disks(session,error2);const store=loadsIntoOtherStore?await measureDaemonDisks(session,error2):
builders;const written=[store.layers,store.dataRoot].flatMap(disk=>disk??[]);const measurement={cacheDisk:builders.layers,
written,watched,own:null};if(kind!=="run"||!builders.layers||!runRanOut(reason==="disk-full",measurement))return measurement;
const cacheDisk=builder.buildsInDaemon?await onceSettled(session,builders.layers):builders.layers;const first=watchOf(cacheDisk,
measurement)?.first;const wasFullBefore=failed2.attempts===1&&first!==void 0&&isNearlyFull(first)&&!isExhausted(first);const own=wasFullBefore?
null:await measureOwn(session,failed2,builder,cacheDisk).catch(()=>null);return{...measurement,cacheDisk,own}}function mayBeTheDisk({
diagnosis:{failure},transcript,watchedDisks}){if(failure.reason==="disk-full")return true;if(failure.kind!=="run")return false;
const{buildsInDaemon,needsDaemon}=featuresOf(transcript?.builder);if(!buildsInDaemon)return needsDaemon;return watchedDisks.
length===0||watchedDisks.some(({lowest})=>isExhausted(lowest))}async function onceSettled(session,disk,triesLeft=SETTLE_TRIES){
await(0,import_promises37.setTimeout)(SETTLE_MS,void 0,{signal:session.signal});const later=await measureFolder(disk.place)??
disk;const isGrowing=later.freeBytes>disk.freeBytes||later.freeInodes>disk.freeInodes;return isGrowing&&triesLeft>1?onceSettled(
session,later,triesLeft-1):later}async function measureOwn(session,failed2,builder,disk){if(isShortOfInodes(disk)||failed2.
transcript?.legacy)return null;const records=await listRecords(session,builder);const own=ownRecords2(records,builder,failed2.
startedAt);if(isExhausted(disk)&&own.some(mayBeUnsized))return null;if(builder.buildsInDaemon)return{recordBytes:sizeOf2(
own),leftoverBytes:0};const stateBytes=await builder.stateBytes(session);if(stateBytes===null)return null;return{recordBytes:sizeOf2(
own),leftoverBytes:Math.max(0,stateBytes-sizeOf2(records))}}var import_promises38=__toESM(require_promises(),1);var DISCONNECT_MS=1e3;function suspectsIn(failed2,cache){const suspects=[failed2,...failed2.siblings].flatMap(build2=>cache?.
suspects(build2,failed2.diagnosis)??[]);const edit=request=>({...request,flags:request.flags.filter(flag=>!suspects.includes(
flag))});return{names:[...new Set(suspects.map(({name})=>name))],edit}}async function withdrawCache(session,failed2,policy,cache){
const{failure}=failed2.diagnosis;const builds=[failed2,...failed2.siblings];const{names,edit}=suspectsIn(failed2,cache);
const wasTheirs=failure.reason==="export-failed"&&builds.some(({request})=>hasFlag(edit(request),"cache-to"));if(wasTheirs||
names.length===0)return{...nothingToDo,edit};const remedies=names.map(name=>remedy(name==="cache-from"?"skip-cache-impor\
t":"skip-cache-export"));const isStopped=failure.kind==="timeout";const steps=builds.flatMap(({transcript})=>transcript?.
steps??[]);const hangs=isStopped&&steps.some(step=>isDownloading(step)&&!hasSucceeded(step));if(names.includes("cache-fr\
om")&&(!isStopped||hangs)){await endDownloads(session,failed2,hangs,policy).then(done2=>remedies.push(...done2),error2=>warnOfFailedRemedy(
session,"ending the cache's downloads",error2))}const done=remedies.map(describeRemedy).join("; ");const warning2=`the b\
uild failed with ${codeOf(failure)}; ${done}; building again. Cause: ${withCause(failure)}`;return{verdict:"build-again",
remedies,edit,warning:warning2}}async function endDownloads(session,failed2,hangs,policy){const limited=()=>withTimeLimit(
session,policy.remedySeconds);const engine=await engineOf(limited(),await builderOf(limited(),failed2));if(hangs)await(0,import_promises38.setTimeout)(
DISCONNECT_MS,void 0,{signal:session.signal});const check2=async()=>hangs?{kind:"hung-download",containers:await engine.
builder.containers(limited())}:{kind:"failed-download"};return(await repair(session,engine,{kind:"check",check:check2},policy)).
remedies}function endCacheExports(failed2,cache){const{edit}=suspectsIn(failed2,cache);return{verdict:"build-again",remedies:[
remedy("skip-cache-export")],edit:request=>withoutFlags(edit(request),"cache-to"),warning:`the image was pushed, but its\
 cache was not exported: ${failed2.diagnosis.failure.message}`}}var MEASURE_SECONDS=30;var DESCRIBE_SECONDS=15;async function examineDisk(session,failed2){const measurement=await measureDisk(
withTimeLimit(session,MEASURE_SECONDS),failed2).catch(()=>null);const disk=measurement?judgeDisk(failed2.diagnosis,measurement):
noDiskFault;return{disk,diagnosis:disk.filledByOthers?blameTheDisk(failed2.diagnosis):failed2.diagnosis}}async function treat(session,failed2,choice,policy){
const began=performance.now();const treated=await give(session,failed2,choice,policy);if(treated.verdict==="build-again"&&
!session.signal.aborted){session.log.warn(treated.warning??retryWarning(failed2,[...failed2.remedies,...treated.remedies],
treated,policy));await(0,import_promises39.setTimeout)((treated.pauseSeconds??0)*1e3,void 0,{signal:session.signal}).catch(
()=>{})}const remedies=sharingTime(treated.remedies,Math.round(performance.now()-began));return{...treated,remedies,verdict:session.
signal.aborted?"give-up":treated.verdict}}function sharingTime(remedies,totalMs){const restMs=remedies.reduce((rest,{durationMs})=>rest-
durationMs,totalMs);const taker=remedies.findLast(({action})=>action==="wait")??remedies[0];return remedies.map(each=>each===
taker?{...each,durationMs:each.durationMs+restMs}:each)}async function explainGivingUp(session,failed2,met){const{diagnosis,
disk,remedies}=failed2;const{failure}=diagnosis;const obstacle=failure.reason==="disk-full"?await describeDisk(withTimeLimit(
session,DESCRIBE_SECONDS),failed2,disk).catch(()=>void 0):met;if(remedies.some(changedSomething)&&!session.signal.aborted)
session.log.warn(`not building again, after this: ${remedies.map(describeRemedy).join("; ")}`);if(!obstacle)return diagnosis;
return{...diagnosis,failure:{...failure,message:`${failure.message}; ${obstacle.message}`,hint:obstacle.hint}}}async function give(session,failed2,{
treatment,earlierTreatments,progress},policy){try{switch(treatment){case"retry":return{verdict:"build-again",remedies:[]};case"\
back-off":{const pauseSeconds2=backOffSeconds(failed2.diagnosis.failure,earlierTreatments,policy,Math.random());return{verdict:"\
build-again",remedies:[remedy("wait")],pauseSeconds:pauseSeconds2}}case"await-engine":return await awaitEngine(...await onFailedNode(
session,failed2),policy);case"next-builder":return await nextBuilder(session,failed2,policy);case"repair":return await repairForBuild(
...await onFailedNode(session,failed2),policy,progress);case"no-cache":return withoutCache(failed2);case"free-old":return await freeSpace(
session,failed2,failed2.disk,policy,"targeted");case"free-all":return await freeSpace(session,failed2,failed2.disk,policy,
"all");case"skip-cache-import":return without(failed2.request,"cache-from",treatment);case"skip-cache-export":return without(
failed2.request,"cache-to",treatment);case"withdraw-cache":{const[onNode2]=policy.cache?await onFailedNode(session,failed2):
[session];return await withdrawCache(onNode2,failed2,policy,policy.cache)}case"end-cache-exports":return endCacheExports(
failed2,policy.cache)}}catch(error2){warnOfFailedRemedy(session,"looking for what to prune",error2);const action=treatment.
endsWith("-all")?"prune-all":"prune-targeted";return{verdict:"give-up",remedies:[remedy(action,{ok:false})]}}}function without(request,name,action){
if(!hasFlag(request,name))return nothingToDo;return{verdict:"build-again",remedies:[remedy(action)],edit:each=>withoutFlags(
each,name)}}function retryWarning({diagnosis:{failure},attempts},remedies,{pauseSeconds:pauseSeconds2},policy){const done=pauseSeconds2===
void 0?remedies:remedies.slice(0,-1);const steps=[...done.map(describeRemedy),...done.some(changedSomething)?[]:["remove\
d nothing"],pauseSeconds2===void 0?"building again":`building again in ${pauseSeconds2.toFixed(1)} s`];return`attempt ${attempts}\
 of ${policy.maxAttempts} failed with ${codeOf(failure)}; ${steps.join("; ")}. Cause: ${withCause(failure)}`}var HELD_BACK_SECONDS=11;var MAX_SEEN=2e3;var KEPT_OF_LINE=300;var END=/^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/;var ELAPSED=/ \d+\.\ds$/;
var CLIP_NOTICE2=/^\S+ \[output clipped, log limit /;function createActivity(startedAt){const running=new Map;let anyMovedAt=startedAt;
let line2={start:"",length:0};function readLine(now,isWhole){const[prefix,id]=NUMBERED.exec(line2.start)??[];if(!prefix||
!id||id==="0"){if(line2.length>0)anyMovedAt=now;return}const text4=line2.start.slice(prefix.length);const isOutput=STAMP.
test(text4);if(!isOutput&&(!isWhole||text4==="..."))return;if(END.test(text4)){running.delete(id);anyMovedAt=now;return}
const step=running.get(id)??{movedAt:now,lastOutput:"",seen:new Set,isClipped:false};running.set(id,step);if(isOutput?isNewOutput(
step,text4,line2.length):isNewProgress(step,text4))step.movedAt=anyMovedAt=now}function write(stream,text4,now){if(stream===
"stdout")anyMovedAt=now;const pieces=stream==="stdout"?[]:text4.split("\n");for(const[index,piece]of pieces.entries()){const isWhole=index<
pieces.length-1;line2.start+=piece.slice(0,KEPT_OF_LINE-line2.start.length);line2.length+=piece.length;readLine(now,isWhole);
if(isWhole)line2={start:"",length:0}}}function silences(steps,now){const unfinished=steps.filter(step=>(step.legacy?step===
steps.at(-1):true)&&step.status==="running");const movedAt=({id,legacy})=>(legacy?void 0:running.get(id)?.movedAt)??anyMovedAt;
const builderMovedAt=Math.max(...unfinished.filter(step=>!isExecuting(step)).map(movedAt));const found=unfinished.filter(
step=>!isOvertaken2(step,steps)).map(step=>{const since=!isExecuting(step)?builderMovedAt:mayWaitForLock(step)?anyMovedAt:
movedAt(step);const heldBack=Math.min(HELD_BACK_SECONDS,anyMovedAt-since);return{step,seconds:now-since-heldBack,isClipped:running.
get(step.id)?.isClipped??false}});if(found.length===0)return[{step:null,seconds:now-anyMovedAt,isClipped:false}];const exportsCache=({
step})=>Number(step?.phase==="cache-export");return found.reverse().sort((a,b)=>b.seconds-a.seconds||exportsCache(b)-exportsCache(
a))}return{write,silences,oldestMove:()=>[...running.values()].reduce((oldest,{movedAt})=>Math.min(oldest,movedAt),anyMovedAt),
reset(now){anyMovedAt=now;for(const step of running.values())step.movedAt=now}}}function isExecuting({legacy,phase,progress}){
return legacy?progress!==null&&phase!=="copy":phase==="run"&&progress===null}function isNewOutput(step,text4,length){const before=step.
lastOutput;step.lastOutput=`${length} ${text4}`;step.isClipped||=CLIP_NOTICE2.test(text4);return step.lastOutput!==before}
function isNewProgress({seen},text4){if(seen.size>=MAX_SEEN)seen.clear();return seen.size<seen.add(text4.replace(ELAPSED,
"")).size}function mayWaitForLock({instruction,output}){return output.length===0&&instruction?.flags.some(flag=>/sharing=locked/i.
test(flag))===true}function isOvertaken2({legacy,phase,label,index},steps){const ranAfter=other=>other.label===label&&other.
status!=="cached"&&isExecuting(other);return!legacy&&phase==="pull"&&index!==null&&steps.some(ranAfter)}var NOTICE_SECONDS=300;var LONGEST_TICK_SECONDS=5;var TICKS_PER_LIMIT=10;var LONGEST_NAME3=200;var systemClock={now:()=>performance.
now()/1e3,every(seconds,tick){const timer=setInterval(tick,seconds*1e3).unref();return()=>clearInterval(timer)}};function watchSilence({
log,signal,redact},stallSeconds,clock=systemClock,watchdog=null){const stall2=new AbortController;const firstSeconds=Math.
min(stallSeconds??Infinity,NOTICE_SECONDS);const soonestSeconds=Math.min(firstSeconds,watchdog?.afterSeconds??Infinity);
let stopped=null;function noticeOf({step,seconds,isClipped}){const name=step?redact(step.name).slice(0,LONGEST_NAME3):"t\
he build";const time=`${Math.round(seconds)} s`;if(isClipped)return`${name} has shown nothing for ${time}; BuildKit clip\
ped its log, so it may be working`;const what=step&&isExecuting(step)?"has printed nothing":"has made no progress";return`${name}\
 ${what} for ${time}${stallSeconds===null?"; set stall-timeout to stop such a step":""}`}function follow(stepsSoFar){const activity=createActivity(
clock.now());const noticed=new Set;let writesPending=0;const silences=()=>activity.silences(stepsSoFar(),clock.now());const noteStop=()=>{
stopped??={silences:silences(),isStalled:false}};function tick(){if(stopped)return;if(writesPending>0)activity.reset(clock.
now());if(clock.now()-activity.oldestMove()<soonestSeconds)return;const all=silences();const stuck=all.find(silence=>watchdog?.
isStuck(silence));const stalled=stuck??all.find(({seconds,isClipped})=>!isClipped&&seconds>=(stallSeconds??Infinity));if(stalled){
stopped={silences:[stalled],isStalled:true,...stuck&&{waitedForCache:true}};stall2.abort(new Error(`no progress for ${stuck?
Math.round(stuck.seconds):stallSeconds} s`));return}for(const silence of all){const isLong=silence.seconds>=(silence.isClipped?
firstSeconds:NOTICE_SECONDS);if(!isLong||noticed.has(silence.step?.id))continue;noticed.add(silence.step?.id);log.notice?.(
noticeOf(silence))}}const stopTicking=clock.every(Math.min(soonestSeconds/TICKS_PER_LIMIT,LONGEST_TICK_SECONDS),tick);signal.
addEventListener("abort",noteStop);return{async read(stream,text4,shown){activity.write(stream,text4,clock.now());writesPending++;
await shown;writesPending--},end(){stopTicking();signal.removeEventListener("abort",noteStop)}}}return{signal:stall2.signal,
follow,stopped:()=>stopped}}async function listCacheAges(connection,name){const{docker:docker2,signal}=connection;if(!docker2.buildx){const images=await callApi(
connection,api=>api.listImages({all:true}));const steps=images.flatMap(({ParentId,Created})=>ParentId?{type:"regular",createdAt:Created*
1e3,size:0}:[]);return[...steps,...await listRecords(connection,daemonBuilder("default",null))]}const shared=await findSharedBuilder(
docker2,name);if(shared?.hasPods&&(await inspectBuilder(docker2,shared.name,signal)).hasSeveralCaches)throw new Error("b\
uildx would list another pod's cache than the one that builds");try{const command=[...docker2.buildx,"du","--verbose",...name?
[`--builder=${name}`]:[]];return parseDiskUsage(await outputOf([...command],{signal,limitSeconds:LONG_CALL_SECONDS}),Date.
now())}catch(error2){const container=/No such container: (buildx_buildkit_\S+)/.exec(`${error2}`)?.[1];if(!container||await unlessMissing(
callApi(connection,api=>api.getVolume(`${container}_state`).inspect())))throw error2;return[]}}var import_node_crypto30=__toESM(require_node_crypto(),1);var KEY2={kind:"layers",name:""};var DAY_MS=24*36e5;var MOST_FACTS=4e3;function openMemory(lasts){const read=()=>lasts?readState(
KEY2):null;const first=read();let facts=new Map(first?.facts);const firstUsedAt=first?.firstUsedAt??Date.now();const write=()=>lasts&&
writeState(KEY2,{firstUsedAt,facts:[...facts].slice(-MOST_FACTS)});const hashOf2=key=>(0,import_node_crypto30.createHash)(
"sha256").update(key).digest("base64url").slice(0,22);return{recall(key,bootedAt){const[at=0,fact=null]=facts.get(hashOf2(
key))??[];return at>Math.max(bootedAt,Date.now()-DAY_MS)&&at<=Date.now()?fact:null},remember(learned2){facts=new Map(read()?.
facts??facts);for(const[key,fact]of learned2){facts.delete(hashOf2(key));facts.set(hashOf2(key),[Date.now(),fact])}write()},
forget(){facts.clear();write()},wasUsedBefore:time=>firstUsedAt<time}}var contentCheckTimes=["auto","on-failure","always","never"];var LEAST_ALLOWANCE_SECONDS=2;function allowanceFor(buildSeconds){
return Math.max(LEAST_ALLOWANCE_SECONDS,buildSeconds/10)}function givesFiles(request){return asksToLoad(request)||namesNoOutput(
request)||exportsFiles(request)}function reachesResult(request,{isSource,layers},hasUnrecorded){const hasRun2=layers.some(
({step})=>step?.status==="done");return isSource||hasRun2||givesFiles(request)||hasUnrecorded&&!staysInCache(request)}var UNREADABLE_LAYER=/(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/;
var UNPACKING_FAILED=/(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function damageCouldCause({docker:docker2},{failure,step,cause,prunable}){if((failure.kind==="engine"||failure.kind==="u\
nknown")&&UNPACKING_FAILED.test(cause))return true;if(failure.kind==="test")return true;if(failure.reason==="missing-fil\
e"&&!step?.instruction?.flags.some(flag=>flag.includes("from=")))return false;if(step?.instruction)return failure.kind===
"run"||failure.kind==="dockerfile";const isPushByDaemon=step?step.operation==="push-image":!docker2.buildx||failure.step!==
null;if(isPushByDaemon&&UNREADABLE_LAYER.test(cause))return true;const isExport=["export","write","load","push"].includes(
step?.phase??"");return isExport&&failure.reason==="cache-corrupt"&&!prunable}function openChecks(when,isThorough,attemptSeconds){const began=performance.now();const elapsed=()=>(performance.now()-began)/
1e3;const memory=openMemory(when==="auto");let quick;let cache=null;return{when,isThorough,deadline:()=>when==="auto"&&attemptSeconds!==
null?(attemptSeconds-elapsed())/2:null,memory,quickReader(){quick??={memory,allowance:{seconds:allowanceFor(elapsed())}};
return quick},async listCache(session,request){cache??=await listCacheAges(session,flagValue(request,"builder")).catch(()=>null);
return cache},found:new Map,withOldLayers:new Set,doubted:new Set,contents:new Map,loadedContents:new Map}}function patientReader({
memory}){return{memory,allowance:{seconds:Infinity}}}function contentsOf2({when,contents,loadedContents},target){const own=contents.
get(target)??(when==="auto"||when==="always"?"not-needed":"skipped");return together(own,loadedContents.get(target)??"no\
t-needed")}var import_node_path44=__toESM(require_node_path(),1);var import_promises40=__toESM(require_promises(),1);var NEARLY_FULL_INTERVAL_MS=25;var ROOMY_INTERVAL_MS=100;var SHORTEST_WATCH_MS=50;function watchDisks(connection){const watched=new Map;
let since=Infinity;let stopped=false;async function watch(){const{layers,dataRoot}=await measureDaemonDisks(connection);
const volumes=dataRoot&&await measureFolder((0,import_node_path44.join)(dataRoot.place,"volumes"));let disks=[volumes,dataRoot,
layers];since=performance.now();while(!stopped){for(const disk of disks.flatMap(each=>each??[])){const{first=disk,lowest=disk}=watched.
get(disk.device)??{};watched.set(disk.device,{first,lowest:lowestOf(disk,lowest)})}if(watched.size===0)return;const isTight=disks.
some(disk=>disk&&isNearlyFull(disk));await(0,import_promises40.setTimeout)(isTight?NEARLY_FULL_INTERVAL_MS:ROOMY_INTERVAL_MS,
void 0,{ref:false});disks=await Promise.all(Array.from(watched.values(),({first})=>measureFolder(first.place)))}}if(connection.
docker.hasCli)watch().catch(()=>{});return()=>{stopped=true;return performance.now()-since>=SHORTEST_WATCH_MS?[...watched.
values()]:[]}}function askTags(session,target){const tags=deliveriesOf(target,"push").filter(({state,byDigest,before})=>state==="pendi\
ng"&&!byDigest&&before===void 0);const pasts=new Map;const asking=visitRegistries(session,allowsInsecure(target.request),
repositoryOf=>Promise.allSettled(namesOf3(tags).map(async name=>{const found=await repositoryOf(name).resolve(splitReference(
name).tag);if(!session.signal.aborted)pasts.set(name,found?.digest??null)})));const noted=later=>{const seen=deliveriesOf(
later,"push").filter(({name})=>pasts.has(name));return withDeliveries(later,seen,({name})=>({before:pasts.get(name)}))};
return{done:asking.catch(()=>{}),noted}}async function noteTags(session,target){const{done,noted}=askTags(session,target);
await done;return noted(target)}function awaitsFirstPush(target){return deliveriesOf(target,"push").length>0&&!retriesPush(
target)}function watchTags(session,targets){const end=new AbortController;const beside={...session,signal:AbortSignal.any(
[session.signal,end.signal])};const watches=new Map(targets.filter(awaitsFirstPush).map(target=>[target.name,askTags(beside,
target)]));return{stop:()=>end.abort(),noted:target=>watches.get(target.name)?.noted(target)??target}}var STOPPED=/context canceled|code = Canceled|no active session/;function failedByItself(diagnosis,first){const{failure,
cause}=diagnosis;const hasEnded=each=>["cancelled","engine/unavailable"].includes(codeOf(each.failure));if(hasEnded(first)||
hasEnded(diagnosis)||isInCacheExport(diagnosis))return false;return failure.kind!=="unknown"&&failure.runExitCode!==KILLED&&
!STOPPED.test(cause)}var import_node_path45=__toESM(require_node_path(),1);function onPlatform(request,platform2){if(!platform2)return request;const whole={...request,commandPlatforms:commandPlatformsOf(
request)};return withFlags(withoutFlags(whole,"platform"),{name:"platform",value:platform2})}function platformNamedBy(request,step){
return requested(request,step?.targetPlatform??step?.platform??"")}function nearestPlatform(request){return requested(request,
`linux/${process.arch}`)??platformsOf(request)[0]}function requested(request,name){return platformsOf(request).find(platform2=>canonicalPlatform(
platform2)===canonicalPlatform(name))}var import_node_fs30=__toESM(require_node_fs(),1);function composeCommandLine({projectOptions},...command){return["docker","compose",...projectOptions.map(formatOption),...command]}
function buildArguments({buildOptions,services},...more){return["build",...buildOptions.map(formatOption),...more,"--",...services]}var LOG_LINE=/^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;async function askCompose({signal},request,command){const argv=composeCommandLine(
request,"--progress=quiet",...command);const options={signal,stdinFile:request.stdinFile,limitSeconds:LONG_CALL_SECONDS};
const{exitCode,stdout,stderr}=await capture(argv,options);const{warnings,error:error2}=readMessages(stderr);if(exitCode===
0)return{stdout,warnings};throw refusalOf(error2,exitCode)}function readMessages(stderr){const lines=stderr.split(/\r?\n/).
map(line2=>{const[,level,quoted,bare2]=LOG_LINE.exec(line2)??[];return{level,text:quoted?.replace(/\\(["\\])/g,"$1")??bare2??
line2}});const textsOf2=levels=>lines.filter(({level=""})=>levels.test(level)).map(({text:text4})=>text4);return{warnings:[
...new Set(textsOf2(/^warning$/))],error:textsOf2(/^(|error|fatal)$/).join(" ").replace(/\s+/g," ").trim()}}function refusalOf(error2,exitCode){
if(error2===""){const message=`docker compose ended with ${exitCode===null?"a signal":`code ${exitCode}`} and printed no\
 error`;return new Refusal("unknown",message,"check whether something killed it, then build again")}const flag=/^unknown flag: (--[\w-]+)/.
exec(error2)?.[1];if(flag)return new Refusal("config/unsupported",`this Compose has no option ${flag}`,"correct it, or u\
pgrade Compose");return new Refusal("config/invalid",error2,hintFor(error2))}function hintFor(error2){if(error2.startsWith(
"no configuration file provided"))return"run it in the project's folder, or name the file with -f";if(error2.startsWith(
"no such service"))return"`docker compose config --services` lists the services";return"correct the Compose file or its \
variables; `docker compose config` checks them without building"}var OF_BAKE=["BUILDX_BAKE_FILE","BUILDX_BAKE_FILE_SEPARATOR","BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP"];var OF_COMPOSE=["COM\
POSE_FILE","COMPOSE_PATH_SEPARATOR","COMPOSE_PROFILES","COMPOSE_ENV_FILES","COMPOSE_DISABLE_ENV_FILE"];var OF_MACHINE=/^(HOME|PATH|PWD|TMPDIR|SSH_AUTH_SOCK|GITHUB_WORKSPACE|DOCKER_(HOST|CONFIG|CONTEXT)|(XDG|RUNNER)_\w+)$/;
var SHELL_NAME=/^[a-z_]\w*$/i;var ASK_SECONDS2=20;var answers=new WeakMap;function variablesOfBuild(request){return valuesOf3(
request,["SOURCE_DATE_EPOCH",...hasFlag(request,"platform")?[]:["DOCKER_DEFAULT_PLATFORM"]])}async function variablesOfDefinition(session,request,bake){
const requests=withLinks(request);const answer=answers.get(bake)??listVariables(withTimeLimit(session,ASK_SECONDS2),bake);
answers.set(bake,answer);const listed3=await answer.then(json4=>bake.compose?readByCompose(json4,request,requests):readByBake(
json4,request,bake)).catch(()=>[]);const args=requests.flatMap(each=>Object.entries(buildArgsOf(each)));const inherited2=args.
flatMap(([name,value])=>environmentValue(request,name)===value?name:[]);const all=[...listed3,...valuesOf3(request,[...inherited2,
...bake.compose?OF_COMPOSE:OF_BAKE])];return all.filter(({name})=>SHELL_NAME.test(name)&&!OF_MACHINE.test(name))}async function listVariables(session,bake){
const{compose,options,env,stdinFile}=bake;if(compose){const projectOptions=compose.options.filter(({name})=>name!=="buil\
d-arg"&&name!=="ssh");const project={projectOptions,buildOptions:[],services:[],stdinFile};return(await askCompose(session,
project,["config","--variables","--format=json"])).stdout}const list={name:"list",value:"type=variables,format=json"};const argv=bakeCommandLine(
{...bake,options:[...options,list]},session.docker,"quiet");return(await capture(argv,{signal:session.signal,env,stdinFile})).
stdout}function readByBake(json4,request,bake){const declared=JSON.parse(json4)??[];const given=optionValues(bake,"var").
map(pair=>splitPair(pair)[0]);const names=declared.flatMap(({name})=>given.includes(name)?[]:name);return valuesOf3(request,
names)}function readByCompose(json4,request,requests){const used=JSON.parse(json4);const texts=requests.flatMap(stepTextsOf);
return Object.values(used).flatMap(({Name,PresenceValue,Required})=>valuesOf3({...request,env:{}},[Name]).flatMap(variable=>{
if(texts.some(text4=>text4.includes(variable.value)))return variable;return Required||PresenceValue?{...variable,isPrivate:true}:
[]}))}function stepTextsOf(request){const inline=request.bake?.isInline&&request.stdinFile?[(0,import_node_fs30.readFileSync)(
request.stdinFile,"utf8")]:[];return[request.context,...inline,...withStepFlagsOnly(request).flags.flatMap(({value})=>value??
[])]}function valuesOf3(request,names){return names.flatMap(name=>{const value=environmentValue(request,name);return value===
void 0?[]:{name,value}})}function withLinks(request){const found=new Set([request]);for(const each of found)for(const name of linksOf(
each))found.add(request.bake?.linkNamed(name)??request);return[...found]}var PASTABLE=/^[ -~\u00a0-\uffff]{0,200}$/;var NOT_ABOUT_STEPS=/^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;
async function debugCommandFor(session,request,step,at){const{bake}=request;if(!bake||!needsDefinition(bake,request))return debugCommandLine(
request,step,at);const variables=await variablesOfDefinition(session,request,bake.of);const hidden=optionValues(bake.of,
"var").flatMap(pair=>{const[name,value=""]=splitPair(pair);return canShow(name,value,createRedactor(secretsOf(request)))?
[]:{name,value}});const judged=[...variables,...hidden].map(each=>session.redact(each.value)===each.value?each:{...each,
isPrivate:true});return debugCommandLine(request,step,at,judged)}function debugCommandLine(request,step=null,at,variables=[]){
const redact=createRedactor(secretsOf(request));const{bake}=request;const platform2=platformNamedBy(request,step);const args=bake&&
needsDefinition(bake,request)?bakeArguments(bake,platform2,request,redact):buildArguments2(onPlatform(request,platform2),
redact);const assignments=new Map([...variablesOfBuild(request),...variables].toReversed().map(each=>[each.name,assignment(
each,redact)]));const words=join16(["buildmedic","debug",...at?[`--at=${at}`]:[],...args]);const command=[...[...assignments.
values()].sort(),words].join(" ");return bake?.of.folder?`${join16(["cd",bake.of.folder])} && ${command}`:command}function assignment({
name,value,isPrivate},redact){return`${name}=${isPrivate||!canShow(name,value,redact)?`"$${name}"`:quote(value)}`}function canShow(name,value,redact){
return value===""||!hasCredential(name,value)&&redact(value)===value&&PASTABLE.test(value)}function needsDefinition({isInline:isInline2,
of:{compose,env}},request){const isFromProject=secret=>Object.hasOwn(env,attributesOf(secret).get("env")??"");return isInline2||
linksOf(request).length>0||!!compose&&flagValues(request,"secret").some(isFromProject)}function buildArguments2(request,redact){
const options=withStepFlagsOnly(request).flags.filter(isPortable).map(({name,value})=>formatOption({name,value:value&&shareable(
name,value,request,redact)}));const context=shareableLocation(request.context);return[...options,.../^-./.test(context)?
["--"]:[],context]}function bakeArguments({of:bake,name},platform2,request,redact){const chosen=platform2?[`--platform=${platform2}`]:
[];if(bake.compose){const shared=bake.compose.options.map(({name:option,value})=>{const mayBePrivate=value&&(option==="b\
uild-arg"||option==="file");return formatOption({name:option,value:mayBePrivate?shareable(option,value,request,redact):value})});
return[`--compose=${bake.compose.services[name]??name}`,...chosen,...shared]}const isPublic=pair=>{const[key,text4=""]=splitPair(
pair);return canShow(key,text4,redact)};const options=bake.options.flatMap(({name:option,value=""})=>{if(option==="file")
return value.includes(process.env.RUNNER_TEMP||"\0")?[]:[{name:option,value:shareableLocation(value)}];if(option==="var")
return isPublic(value)?[{name:option,value}]:[];if(option!=="set")return option==="allow"?[{name:option,value}]:[];if(NOT_ABOUT_STEPS.
test(value))return[];if(/^[^.]*\.secrets?\b/.test(value)||isPublic(value))return[{name:option,value}];return/^[^.]*\.args\./.
test(value)?[{name:option,value:splitPair(value)[0]}]:[]});return[`--bake=${name}`,...chosen,...options.map(formatOption),
...bake.remotes.map(shareableLocation)]}function isPortable({name,input,optional:optional2}){if(input==="github-token")return true;
return!optional2&&name!=="cache-from"&&!(name==="builder"&&input)}function shareable(name,value,request,redact){if(name===
"secret")return shareableSecret(value,request);if(name==="file")return shareableLocation(value);const[key,text4=name==="\
build-arg"?environmentValue(request,key):void 0]=splitPair(value);if(text4===void 0)return value;if(name==="build-contex\
t")return`${key}=${shareableLocation(text4)}`;if(name!=="build-arg")return value;return canShow(key,text4,redact)?`${key}\
=${text4}`:key}function shareableSecret(value,{env}){const secret=attributesOf(value);if(!Object.hasOwn(env,secret.get("\
env")??""))return value;const variable=(secret.get("id")??"").replace(/^(GIT_AUTH_\w+)\..*/,"$1").replace(/\W|^(?=\d)/g,
"_").toUpperCase();return formatAttributes(secret.set("env",variable))}function shareableLocation(location){if((0,import_node_path45.isAbsolute)(
location)){const inside=(0,import_node_path45.relative)(".",location).replaceAll(import_node_path45.sep,"/");return inside.
startsWith("..")?location:inside||"."}if(!/^\w+:\/\//.test(location))return location;return location.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/,"$1@").replace(/([?&])([^=&#]*)=[^&#]*/g,(pair,mark2,key)=>suggestsCredential(
key)?`${mark2}${key}=`:pair)}var import_node_fs31=__toESM(require_node_fs(),1);var import_node_path50=__toESM(require_node_path(),1);var import_node_path46=__toESM(require_node_path(),1);var import_node_crypto31=__toESM(require_node_crypto(),1);var LABEL="buildmedic.debug";var TAG_LABEL="buildmedic.debug.t\
ag";function newDebugId(){return`${Date.now()}-${(0,import_node_crypto31.randomBytes)(6).toString("hex")}`}function startOf(id){
return Number(/^(\d+)-[0-9a-f]{12}$/.exec(id)?.[1])}function labelInstruction(id,tag){return`LABEL ${LABEL}="${id}" ${TAG_LABEL}\
="${tag??""}"`}function containerName(id){return`buildmedic-debug-${id}`}var helperRoles=["files","mounts","writer","tri\
al"];function helperName(id,role){return`${containerName(id)}-${role}`}function containerNames(id){return[containerName(
id),...helperRoles.map(role=>helperName(id,role))]}var NAMES_SHOWN2=12;var LIST_NEAREST_FOLDER=`folder=$2
while [ -n "$folder" ] && [ ! -d "$folder" ]; do folder=\${folder%/*}; done
count=0 names=
for path in "$folder"/* "$folder"/.[!.]*; do
  [ -e "$path" ] || [ -L "$path" ] || continue
  count=$((count + 1))
  [ $count -le ${NAMES_SHOWN2} ] || continue
  names="$names, \${path##*/}"
  [ ! -d "$path" ] || names=$names/
done
[ $count -le ${NAMES_SHOWN2} ] || names="$names and $((count - ${NAMES_SHOWN2})) more"
[ $count -gt 0 ] || names=nothing
printf '%s %s has %s\\n' "$1" "\${folder:-/}" "\${names#, }"
exit 1`;async function listStage(session,request,end,source){const id=newDebugId();const argv=["/bin/sh","-c",LIST_NEAREST_FOLDER,
"--",id,import_node_path46.posix.resolve("/",source)];const{text:text4,target}=cutAt(end,["USER 0:0",`RUN ${JSON.stringify(
argv)}`]);const{transcript}=await runSideBuild(session,{follows:request,dockerfile:text4,target});const mark2=session.redact(
`${id} `);const line2=transcript.steps.flatMap(({output})=>output).find(each=>each.startsWith(mark2));return line2?plainLine(
line2.slice(mark2.length)):null}var import_node_path47=__toESM(require_node_path(),1);var OUTSIDE_HINT="build from a folder that holds it, or add its folder as a named build context and copy it with --from";
function explainMissingSource(position,contexts,error2){const all=copiesAt(position).flatMap(copy2=>copy2.sources.flatMap(
source=>isInline(source)?[]:{copy:copy2,source,depth:depthNamed(source,error2)}));const deepest=Math.max(...all.map(({depth})=>depth));
const suspects=deepest>0?all.filter(({depth})=>depth===deepest):/no source files/.test(error2)?all:[];const explained=suspects.
map(({copy:copy2,source})=>whyMissing(position,contexts,copy2,source));return explained.find(Boolean)??null}function depthNamed(source,error2){
if(error2.includes(`context: ${source} (`))return Infinity;const segments=segmentsOf(rooted(source));const isNamed3=path6=>[
`/${path6}"`,`/${path6}:`,` ${path6}:`,` ${path6}/:`].some(s=>error2.includes(s));return segments.findLastIndex((_,index)=>isNamed3(
segments.slice(0,index+1).join("/")))+1}function whyMissing(position,contexts,{from},source){const name=`"${source}"`;if(from!==
null&&!contexts.get(from)){const stage=contexts.has(from)?null:stageNamed(position.dockerfile,from);return{message:`${name}\
 is not in ${stage?"the stage ":""}${from}`,...stage&&{inStage:{stage,source}},hint:source.startsWith("/")?`check where ${from}\
 has the file`:`the path starts at the root of ${from}, not at its WORKDIR: check where it has the file`}}const where=from===
null?"the build context":`the build context ${from}`;if(/^\.\.(?:\/|$)/.test(import_node_path47.posix.normalize(source))){
return{message:`${name} is outside ${where}`,hint:OUTSIDE_HINT}}const context=contexts.get(from);if(!context)return null;
const path6=rooted(source);const found=matchesOf(context,path6,false);if(found.length>0)return whyLeftOut(context,found,
name,where);const[otherCase]=matchesOf(context,path6,true);if(otherCase){return{message:`${name} is not in ${where}, but\
 "${otherCase.path.slice(1)}" is: the letter case differs`,hint:"use the same letter case in both, because Linux tells t\
hem apart; git mv renames a file in Git"}}return{message:WILDCARD.test(source)?`nothing in ${where} matches ${name}`:`${name}\
 does not exist in ${where}`,hint:"check the path, which starts at the context's root; a file that is generated must be \
made before the build",...from===null&&{absent:source}}}function whyLeftOut({ignoreFile},found,name,where){const[first]=found;
if(!first)return null;if(ignoreFile&&found.map(({path:path6})=>path6).every(excluder(ignoreFile.lines))){const number3=ignoreFile.
lines.findLastIndex(line2=>excluder([line2])(first.path))+1;const rule=ignoreFile.lines[number3-1]?.trim();return{message:`${name}\
 is excluded by ${ignoreFile.name}:${number3} (${rule})`,hint:`remove that line, or add a line below it that keeps the p\
ath: !${first.path.slice(1)}`}}if(!found.every(({kind})=>kind==="link"))return null;return{message:`${name} leads outsid\
e ${where}: "${first.path.slice(1)}" is a symbolic link to something that the context lacks`,hint:"Docker sends the link\
, and not what it points to: put the files themselves into the context"}}function matchesOf(context,pattern,ignorecase){
let matches3=[{path:"/",kind:"folder"}];for(const segment of segmentsOf(pattern)){const fits2=nameMatcher(segment,ignorecase);
matches3=matches3.flatMap(match=>{if(match.kind!=="folder")return match.kind==="file"?[]:[match];const entries=[...context.
entriesOf(match.path)].filter(([name])=>fits2(name));return entries.map(([name,kind])=>({path:import_node_path47.posix.join(
match.path,name),kind}))})}return matches3}var import_node_path49=__toESM(require_node_path(),1);var import_node_path48=__toESM(require_node_path(),1);var MAX_FOLDERS=5e4;var NO_SOURCES=new Set([".git","node_modules"]);var UNPACKED=/\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/;
var WRITES=/(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;
function filesSeenAt(position,contexts,names){const{dockerfile}=position;const allCopies=dockerfile.stages.flatMap(stage=>stage.
instructions.flatMap(next2=>copiesAt({dockerfile,stage,next:next2})));const wanted=new Set([...names,...allCopies.flatMap(
({sources})=>sources.map(s=>import_node_path48.posix.basename(s)))]);const known2=new Map;function filesOf2(origin){let files2=known2.
get(origin);if(files2)return files2;known2.set(origin,new Map);files2="entriesOf"in origin?listFiles2(origin,wanted):filesBefore(
{dockerfile,stage:origin,next:null});known2.set(origin,files2);return files2}function originOf({from}){return from===null||
contexts.has(from)?contexts.get(from)??null:stageNamed(dockerfile,from)}function filesBefore({stage,next:next2}){const files2=new Map(
stage.parent?filesOf2(stage.parent):[]);for(const instruction of stage.instructions){if(instruction===next2)break;const at={
dockerfile,stage,next:instruction};if(instruction.keyword==="RUN")forgetRewritten(files2,instruction);else for(const copy2 of copiesAt(
at))copyInto(files2,copy2,at)}return files2}function copyInto(files2,copy2,at){const origin=originOf(copy2);const{destination}=copy2;
for(const source of copy2.sources){const name=import_node_path48.posix.basename(source.replace(/^<<-?/,""));const isUnpacked2=at.
next.keyword==="ADD"&&UNPACKED.test(source);const isGenerated=origin&&!("entriesOf"in origin)&&!isBelow(workdirAt(at),destination);
if(!origin||isUnpacked2||isGenerated)forgetBelow(files2,destination);for(const path6 of[destination,import_node_path48.posix.
join(destination,name)])files2.delete(path6);if(origin&&!isInline(source))place(files2,filesOf2(origin),source,copy2)}}const files=filesBefore(
position);for(const mount of copiesAt(position).toSorted((a,b)=>a.destination.length-b.destination.length)){forgetBelow(
files,mount.destination);const origin=originOf(mount);for(const source of mount.sources)if(origin)place(files,filesOf2(origin),
source,mount)}forgetRewritten(files,position.next);return files}function listFiles2(context,wanted){const rules=context.
ignoreFile?.lines??[];const isExcluded=excluder(rules);const hasExceptions=rules.some(line2=>line2.trim().startsWith("!"));
const files=new Map;const folders=["/"];for(const folder of folders){if(folders.length>MAX_FOLDERS)return new Map;for(const[
name,kind]of context.entriesOf(folder)){if(kind==="folder"?NO_SOURCES.has(name):kind!=="file"||!wanted.has(name))continue;
const path6=import_node_path48.posix.join(folder,name);if(kind==="folder"&&(hasExceptions||!isExcluded(path6)))folders.push(
path6);if(kind==="file"&&!isExcluded(path6))files.set(path6,{context,path:path6})}}return files}function place(files,from,source,{
destination,keepsParents,excluded}){const matchers=segmentsOf(rooted(source)).map(segment=>nameMatcher(segment));const isExcluded=excluder(
excluded);const pivot=source.includes("/./")?segmentsOf(rooted(source.slice(0,source.indexOf("/./")))).length:0;for(const[
path6,file]of from){const segments=segmentsOf(path6);if(segments.length<matchers.length||!matchers.every((fits2,index)=>fits2(
segments[index]??"")))continue;const below=segments.slice(keepsParents?pivot:matchers.length).join("/");if(isExcluded(below||
import_node_path48.posix.basename(path6)))continue;files.set(import_node_path48.posix.join(destination,below),file);if(!below)
files.set(import_node_path48.posix.join(destination,import_node_path48.posix.basename(path6)),file)}}function forgetBelow(files,folder){
for(const path6 of files.keys())if(isBelow(path6,folder))files.delete(path6)}function forgetRewritten(files,run){const command=partsOf(
run).body.startsWith("<<")?run.written:run.text;const targets=Array.from(command.matchAll(WRITES),([,one,several])=>one??
several??"");const names=new Set(targets.flatMap(text4=>text4.split(/[\s;"']/)).map(word=>import_node_path48.posix.basename(
word)));if(names.size>0){for(const path6 of files.keys())if(names.has(import_node_path48.posix.basename(path6)))files.delete(
path6)}}var MAX_SOURCES=5;var CD=/(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g;var FOLDER_OPTION=/\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g;
var VISITS_PACKAGES=/\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/;var FETCHES_SOURCE=/\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/;
var NAME_ONLY=/^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;async function sourceLinesOf(places,position,contexts){const names=places.
flatMap(pathsOf).map(path6=>import_node_path49.posix.basename(path6));const files=filesSeenAt(position,contexts,names);const whereabouts=whereaboutsOf(
position);const sources=new Map;for(const place2 of places){const{line:line2,column,message}=place2;const found=pathsOf(
place2).map(path6=>fileAt({...place2,path:path6},files,whereabouts)).find(Boolean);if(!found||sources.size===MAX_SOURCES)
continue;const file=found.context.locationOf(found.path);const key=`${file}:${line2}`;if(!sources.has(key)&&line2<=await lineCountOf(
found))sources.set(key,{file,line:line2,column,message})}return[...sources.values()]}function pathsOf({path:path6,message}){
const start2=message.indexOf(` ${path6}`);return start2>0?[`${message.slice(0,start2)} ${path6}`,path6]:[path6]}function fileAt({
path:path6,directory},files,whereabouts){if(import_node_path49.posix.isAbsolute(path6))return files.get(import_node_path49.posix.
normalize(path6))??null;const folders=whereabouts.folders.map(folder=>import_node_path49.posix.resolve(folder,directory??
"."));const direct=folders.flatMap(folder=>files.get(import_node_path49.posix.resolve(folder,path6))??[]);const isSettled=directory!==
null||!whereabouts.wentDeeper;if(direct.length>0&&isSettled&&!NAME_ONLY.test(path6))return only(direct);const ending=`/${import_node_path49.posix.
normalize(path6)}`;const deeper=[...files].filter(([each])=>each.endsWith(ending)&&folders.some(folder=>isBelow(each.slice(
0,-ending.length),folder)));return only([...direct,...deeper.map(([,file])=>file)])}function whereaboutsOf(position){const workdir=workdirAt(
position);const command=position.next.written.replace(/\\\r?\n/g," ").replace(/["']/g,"");const scope=scopeAt(position);
const folders=new Set;let wentDeeper=VISITS_PACKAGES.test(command);let current=workdir;const goTo=written=>{const hasUnknown=[
...written.matchAll(/\$\{?(\w*)/g)].some(([,name=""])=>!scope.has(name));const isKnown=!hasUnknown&&!/[`*~]|^-$/.test(written);
wentDeeper||=!isKnown;const folder=isKnown?import_node_path49.posix.resolve(current,expandVariables(written,scope)):current;
if(isKnown||!FETCHES_SOURCE.test(command))folders.add(folder);return folder};const changes=[...command.matchAll(CD)];for(const[
,folder=""]of changes)current=goTo(folder);const beforeFirst=command.slice(0,changes[0]?.index);if(!changes[0]||/[;&|\n]/.
test(beforeFirst)&&!FETCHES_SOURCE.test(beforeFirst))folders.add(workdir);for(const[,folder=""]of command.matchAll(FOLDER_OPTION))
goTo(folder);return{folders:[...folders],wentDeeper}}async function lineCountOf({context,path:path6}){const text4=await context.
read(path6).catch(()=>"");return text4===""?0:text4.replace(/\n$/,"").split("\n").length}var LOOK_SECONDS=20;async function diagnoseContext(session,request,diagnosis,legacy){const{failure,places}=diagnosis;const limited=withTimeLimit(
session,LOOK_SECONDS);const dockerfile=parseDockerfile(await readDockerfile(limited,request));const[position]=dockerfile.
stages.flatMap(stage2=>stage2.instructions.flatMap(next2=>next2.firstLine===failure.line?{dockerfile,stage:stage2,next:next2}:
[]));if(!position)return diagnosis;const contexts=await openContexts(limited,request,legacy);const amended=found=>({...diagnosis,
failure:{...failure,...found}});if(codeOf(failure)!=="dockerfile/missing-file"){return amended({sources:await sourceLinesOf(
places,position,contexts)})}const missing2=explainMissingSource(position,contexts,diagnosis.cause);if(!missing2)return diagnosis;
if(!missing2.inStage){const{message:message2,hint}={...missing2,...foundElsewhere(missing2,request)};return amended({message:message2,
hint})}const{stage,source}=missing2.inStage;const failed2=onPlatform(request,platformNamedBy(request,diagnosis.step)??nearestPlatform(
request));const listing=legacy?null:await listStage(limited,failed2,{dockerfile,stage,next:null},source).catch(()=>null);
const debugCommand=await debugCommandFor(session,request,diagnosis.step,`stage:${stage.name??stage.index}`);const advice=failure.
hint===hints["dockerfile/missing-file"]?missing2.hint:failure.hint;const message=listing?`${missing2.message}, where ${listing}`:
missing2.message;return{...amended({message,hint:`${advice}; open a shell in that stage with: ${debugCommand}`}),debugCommand}}
function foundElsewhere({absent,message},request){if(!absent)return{};if(isRemote(request.context)){const origin2=dockerfileOrigin(
withoutFlags(request,"file"));const isOnDisk=origin2.from==="git"&&(0,import_node_fs31.existsSync)((0,import_node_path50.join)(
workspace(),(0,import_node_path50.dirname)(origin2.path),absent));const hint="a Git context holds only what is committed\
: check the path, or use the workspace with context: .";return{message:isOnDisk?`${message}: it is in the workspace, but\
 not in the commit`:message,hint}}const origin=dockerfileOrigin(request);const starts=origin.from==="disk"?[".",(0,import_node_path50.dirname)(
origin.path)]:["."];const onMachine=/^\/[^/]+\/[^/]/.test(absent)?[absent]:[];const path6=[...starts.map(start2=>(0,import_node_path50.join)(
start2,absent)),...onMachine].find(import_node_fs31.existsSync);if(!path6)return{};const fromContext=(0,import_node_path50.relative)(
(0,import_node_path50.resolve)(request.context),path6).replaceAll(import_node_path50.sep,"/");if(fromContext.split("/")[0]!==
".."&&!(0,import_node_path50.isAbsolute)(fromContext)){return{hint:`paths start at the context's root, so this one would\
 be: ${fromContext}`}}return{message:`"${path6}" is outside the build context, which is ${request.context}`,hint:OUTSIDE_HINT}}var OWN_PLATFORM=/^\s*FROM\s+--platform/im;async function withEmulation(session,request,diagnosis,{builder}){const{failure,
step}=diagnosis;const[requested2,another]=platformsOf(request);const platform2=step?.platform??(another?null:requested2);
if(failure.kind!=="run"||!platform2||showsQemu(diagnosis))return diagnosis;const name=builder?.name??flagValue(request,"\
builder");if(!needsEmulator(platform2,await builderPlatform(session,name)))return diagnosis;if((await inspectBuilder(session.
docker,name,session.signal)).isShared)return diagnosis;if(!step?.platform&&OWN_PLATFORM.test((await readDockerfile(session,
request)).text))return diagnosis;return asEmulated(diagnosis,`emulation of ${platform2}`)}var DOCKERFILE_FRONTEND=/(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;async function dockerfileToDebug(session,request){
const system=platformsOf(request)[0]??(await daemonInfo(session).catch(()=>null))?.OSType??"linux";if(/^windows/i.test(system)){
throw cannotDebug("Windows containers have no POSIX shell to wrap a step in","build up to the step with --target")}const source=await readDockerfile(
session,request).catch(error2=>{throw cannotDebug(`the Dockerfile could not be read: ${messageOf(error2)}`,"debug a loca\
l copy of the context")});return checkFrontend(parseDockerfile(source))}function checkFrontend(dockerfile){if(!dockerfile.
frontend||DOCKERFILE_FRONTEND.test(dockerfile.frontend))return dockerfile;throw cannotDebug(`it uses the frontend ${dockerfile.
frontend}, and only docker/dockerfile is known to accept the rewritten file`,"use that frontend's own debugger, or docke\
r buildx debug")}function positionBeforeLine(dockerfile,line2){const stage=dockerfile.stages.findLast(({from})=>from.firstLine<=
line2);const lineCount=dockerfile.lines.length-(dockerfile.lines.at(-1)===""?1:0);if(line2>lineCount){throw new Refusal(
"config/invalid",`the Dockerfile has only ${lineCount} lines`,"use --at result for its end")}if(!stage||line2<=stage.from.
lastLine){throw new Refusal("config/invalid",`there is no filesystem before line ${line2}`,"name a line after a FROM")}return{
dockerfile,stage,next:stage.instructions.find(({lastLine})=>lastLine>=line2)??null}}function positionOfResult(dockerfile){
const stage=targetStage(dockerfile);if(stage)return{dockerfile,stage,next:null};const problem=dockerfile.target===null?"\
no FROM":`no stage named ${JSON.stringify(dockerfile.target)}`;throw new Refusal("config/invalid",`the Dockerfile has ${problem}`,
"check --file and --target")}function positionAfterStage(dockerfile,name){const stage=stageNamed(dockerfile,name);if(stage)
return{dockerfile,stage,next:null};const names=listSome(dockerfile.stages.map(each=>each.name??`${each.index}`));throw new Refusal(
"config/invalid",`the Dockerfile has no stage ${JSON.stringify(name)}`,`name one of: ${names}`)}function positionOfFailure(dockerfile,{
failure,onbuild}){if(onbuild){throw cannotDebug("the failed step is an ONBUILD trigger of the base image, so it is not i\
n the Dockerfile","copy the trigger into a Dockerfile whose base image lacks it")}if(failure.line===null){throw cannotDebug(
"the failed step could not be found in the Dockerfile","name its line with --at LINE")}return positionBeforeLine(dockerfile,
failure.line)}function cannotDebug(reason,hint){return new Refusal("config/unsupported",`this build cannot be debugged: ${reason}`,
hint)}var import_node_net5=__toESM(require_node_net(),1);var import_node_os11=__toESM(require_node_os(),1);function ownBoot(){return Date.now()-(0,import_node_os11.uptime)()*1e3}async function daemonMachine(connection){const{Name:hostName,
DockerRootDir:dataRoot}=await daemonInfo(connection);const name=`${hostName} ${dataRoot}`;if(hostName===(0,import_node_os11.hostname)())
return{name,bootedAt:ownBoot(),isElsewhere:false};const network=await callApi(connection,api=>api.getNetwork("bridge").inspect()).
catch(()=>null);return{name,bootedAt:Date.parse(network?.Created??"")||0,isElsewhere:true}}async function builderMachine(connection,builder){
const daemon=featuresOf(builder).needsDaemon?await daemonMachine(connection).catch(()=>null):null;return{bootedAt:0,isElsewhere:true,
...daemon,name:`${daemon?.name??""} ${builder.name}`}}var import_promises41=__toESM(require_promises2(),1);var import_node_os12=__toESM(require_node_os(),1);async function readNetworkTables(){
const read=name=>(0,import_promises41.readFile)(`/proc/net/${name}`,"utf8");return Promise.all([read("dev"),read("fib_tr\
ie"),read("route")]).then(texts=>parseNetworkTables(...texts),()=>null)}function parseNetworkTables(dev,trie,route){const firsts=(text4,pattern)=>Array.
from(text4.matchAll(pattern),match=>match[1]??"");const rows=route.split("\n").map(line2=>line2.trim().split(/\s+/));return{
interfaces:firsts(dev,/^\s*(\S+):/gm),addresses:firsts(trie,/-- ([\d.]+)\n\s+\/32 host LOCAL/g),links:rows.flatMap(([name="",
destination="",gateway,,,,,mask=""])=>{const bits=Number.parseInt(mask,16).toString(2).replaceAll("0","").length;return gateway===
"00000000"&&bits>0?{name,address:addressOf3(destination),bits}:[]})}}function addressOf3(hex){const bytes=[...Buffer.from(
hex,"hex")];return((0,import_node_os12.endianness)()==="LE"?bytes.reverse():bytes).join(".")}async function downBridges(connection,builders){const tables=await tablesOfDaemon(connection);if(!tables)return[];const used=[
"bridge"];const containers=await Promise.all(builders.map(builder=>builder.containers(connection)));for(const{name}of containers.
flat()){const{NetworkSettings}=await callApi(connection,api=>api.getContainer(name).inspect());used.push(...Object.keys(
NetworkSettings.Networks))}const bridges=(await listBridges(connection)).filter(({network})=>used.includes(network));return bridges.
flatMap(bridge=>faultOfBridge(bridge,tables)??[])}async function downGateway(connection,builder,gateway){if(!await runsOnDaemon(
connection,builder))return null;const tables=await tablesOfDaemon(connection);return tables&&faultOfGateway(gateway,await listBridges(
connection),tables)}function faultOfGateway(gateway,bridges,tables){const bridge=bridges.find(({subnets})=>subnets.some(
subnet=>holds2(subnet,gateway)));if(bridge)return faultOfBridge(bridge,tables);const isLinked=tables.links.some(({address,
bits})=>holds2(`${address}/${bits}`,gateway));if(isLinked||!tables.addresses.includes(gateway))return null;const hint=`b\
ring it up with: sudo ip link set NAME up; its name is shown by: ip address show to ${gateway}`;return{subject:`the brid\
ge at ${gateway}`,problem:"is down",hint}}function faultOfBridge({name,subnets},{interfaces,links}){if(subnets.length===
0||!interfaces.includes(name)||links.some(link2=>link2.name===name))return null;const hint=`bring it up with: sudo ip li\
nk set ${name} up; if that does not help, restart Docker`;return{subject:`the bridge ${name}`,problem:"is down, or has l\
ost its address",hint}}function holds2(subnet,address){const[first="",bits]=subnet.split("/");const list=new import_node_net5.BlockList;
list.addSubnet(first,Number(bits));return list.check(address)}async function runsOnDaemon(connection,builder){if(builder.
buildsInDaemon)return builder.name===(await daemonEngine(connection,null)).builder.name;return!builder.isShared&&(await builder.
containers(connection)).length>0}async function tablesOfDaemon(connection){const{SecurityOptions}=await daemonInfo(connection);
const isApart=SecurityOptions?.includes("name=rootless")||(await daemonMachine(connection)).isElsewhere;return isApart?null:
readNetworkTables()}async function listBridges(connection){const networks=await callApi(connection,api=>api.listNetworks());
return networks.filter(({Driver})=>Driver==="bridge").flatMap(network=>bridgeOf(network)??[])}function bridgeOf({Id,Name,
Options,IPAM}){if(Options?.["com.docker.network.bridge.inhibit_ipv4"]==="true")return null;return{name:Options?.["com.do\
cker.network.bridge.name"]??`br-${Id.slice(0,12)}`,network:Name,subnets:(IPAM?.Config??[]).flatMap(({Subnet=""})=>(0,import_node_net5.isIPv4)(
Subnet.split("/")[0]??"")?Subnet:[])}}var SCRIPT=["n=0 g=none","[ -r /proc/net/route ] || exit 1",'while read -r i d v _; do case "$i" in Iface|lo) ;; *) n=1;\
 [ "$d" != 00000000 ] || g=$v;; esac; done </proc/net/route','[ ! -r /proc/net/ipv6_route ] || while read -r l; do case \
"$l" in *" lo") ;; *) n=1;; esac; done </proc/net/ipv6_route','echo "routes $n $g"',"exit 1"].join("; ");async function probeRoutes(session,follows,failed2,platform2){
const modes=failed2.next?flagsNamed(failed2.next,"network").map(mode=>`--network=${mode} `):[];const{text:text4,target}=cutAt(
beforeOwnSteps(failed2),[`RUN ${modes.join("")}${JSON.stringify(["/bin/sh","-c",SCRIPT])}`]);const platforms=platform2?[
platform2]:void 0;const{exitCode,transcript}=await runSideBuild(session,{follows,dockerfile:text4,target,platforms});const{
command,step}=diagnose(transcript,exitCode??1);if(!command?.includes("/proc/net/ipv6_route"))return null;const answer=step?.
keptOutput.map(({text:text5})=>/^routes ([01]) (none|[\dA-F]{8})$/.exec(text5)).find(Boolean);if(!answer)return null;const[
,any,gateway="none"]=answer;return{hasAny:any==="1",gateway:gateway==="none"?null:addressOf3(gateway)}}function beforeOwnSteps(failed2){
const rootOf3=stage2=>stage2.parent?rootOf3(stage2.parent):stage2;const stage=rootOf3(failed2.stage);return stage.base===
"scratch"?failed2:{...failed2,stage,next:stage.instructions[0]??null}}var PROBE_SECONDS=30;var RUNNERS_MODES=["","default","bridge","host"];var NO_ROUTE={seen:"a step on this builder has no \
route at all",hint:`give builds a network: check "bridge" in the daemon's settings, the network of the builder, and ip r\
oute`};async function withBrokenNetwork(session,request,diagnosis,transcript){const{failure}=diagnosis;if(codeOf(failure)!==
"run/network")return diagnosis;const fault=await findFault(withTimeLimit(session,PROBE_SECONDS),request,diagnosis,transcript);
if(!fault)return diagnosis;const message=`${failure.message}, and the runner's network is broken: ${fault.seen}`;const hint=`\
the runner's owner should ${fault.hint}`;return{...diagnosis,forgeable:false,failure:{...failure,owner:"platform",message,
hint,transient:null}}}async function findFault(session,request,diagnosis,transcript){const position=positionOfFailure(await dockerfileToDebug(
session,request),diagnosis);const modes=[flagValue(request,"network")??"",...position.next?flagsNamed(position.next,"net\
work"):[]];if(!modes.every(mode=>RUNNERS_MODES.includes(mode.toLowerCase())))return null;const{step}=diagnosis;const routes=await probeRoutes(
session,request,position,step?.targetPlatform??step?.platform??null);if(routes&&!routes.hasAny)return NO_ROUTE;if(!routes?.
gateway)return null;const name=transcript.builder?.name??flagValue(request,"builder");const down=await downGateway(session,
await inspectBuilder(session.docker,name,session.signal),routes.gateway);return down&&{seen:`${down.subject} ${down.problem}`,
hint:down.hint}}async function diagnoseBuild(session,request,failed2){const fromLog2=diagnose(failed2.transcript,failed2.exitCode??KILLED);
const located=await withLocation(session,request,nameTheInput(fromLog2,request),failed2);const placed2=await withContext(
session,request,located,failed2).catch(()=>located);const emulated=await withEmulation(session,request,placed2,failed2.transcript).
catch(()=>placed2);const diagnosis=await withBrokenNetwork(session,request,emulated,failed2.transcript).catch(()=>emulated);
const{failure}=diagnosis;if(failure.kind!=="run"||failure.owner==="platform")return diagnosis;const debugCommand=await debugCommandFor(
session,request,diagnosis.step);const howToDebug=`open a shell in this step with: ${debugCommand}`;const hint=diagnosis.
lacksAdvice?howToDebug:`${failure.hint}; ${howToDebug}`;return{...diagnosis,debugCommand,failure:{...failure,hint}}}async function withLocation(session,request,diagnosis,failed2){
const{kind,line:line2}=diagnosis.failure;const onDisk=dockerfileOrigin(request).from==="disk";if(!onDisk&&(line2!==null||
kind!=="run"&&kind!=="dockerfile"))return diagnosis;const source=await readDockerfile(session,request).catch(()=>null);return source?
locate(diagnosis,failed2.transcript,source):diagnosis}async function withContext(session,request,diagnosis,{transcript}){
const{failure,places}=diagnosis;if(failure.line===null||places.length===0&&failure.reason!=="missing-file")return diagnosis;
return diagnoseContext(session,request,diagnosis,transcript.legacy)}var FETCH_SECONDS2=10;var FETCH_SECONDS_AFTER_CANCEL=1;var PING_SECONDS=10;async function diagnoseStop(session,request,settings,{
stopped,transcript}){const seen=(stopped?.silences??[]).flatMap(({step:step2})=>step2??[]);const[step=null]=seen;const running=seen.
filter(isExecuting);const stalled=stopped?.isStalled&&!session.signal.aborted;const failure=stalled?stopped.waitedForCache?
inStep(createFailure("timeout/stalled","the Actions cache stopped answering",hints["timeout/stalled"]),step):await stall(
session,step,settings.stallTimeoutSeconds):inStep(session.signal.aborted?cancellation():timeout(settings.attemptTimeoutSeconds),
step);const output=step?(transcript?.steps.find(({id})=>id===step.id)??step).output:[];const found={...diagnosisOf({...failure,
step:step?.name??null}),step,running,output};if(!transcript||!(step?.instruction||step?.operation==="load-metadata"))return found;
const reading=session.signal.aborted?withTimeLimit({...session,signal:new AbortController().signal},FETCH_SECONDS_AFTER_CANCEL):
withTimeLimit(session,FETCH_SECONDS2);const source=await readDockerfile(reading,request).catch(()=>null);const steps=transcript.
steps.map(other=>other.id===step.id?step:other);return withDebugCommand(session,source?locate(found,{...transcript,steps},
source):found,request)}function timeout(seconds){const hint="raise attempt-timeout, or find out what the step is waiting\
 for";return createFailure("timeout",`the attempt was stopped after ${seconds} s`,hint)}function inStep(failure,step){return step?
{...failure,message:`${failure.message}, in ${step.name}`}:failure}async function stall(session,step,seconds){const noProgress2=`\
the build made no progress for ${seconds} s`;if(!step||!isExecuting(step)){return inStep(createFailure("timeout/stalled",
noProgress2,hints["timeout/stalled"]),step)}const trouble=await callApi(session,api=>api.ping(),PING_SECONDS).catch(error2=>error2);
const failure=trouble instanceof NoAnswer?createFailure("timeout/stalled",`${trouble.message}, and ${noProgress2}`,hints["\
engine/unavailable"]):createFailure("run/stalled",`RUN printed nothing for ${seconds} s and was stopped`,hints["run/stal\
led"]);return inStep(failure,step)}async function withDebugCommand(session,diagnosis,request){const{failure,step,onbuild}=diagnosis;
if(failure.kind!=="run"||failure.line===null||onbuild)return diagnosis;const debugCommand=await debugCommandFor(session,
request,step,failure.line);const hint=`${failure.hint}; open a shell before this step with: ${debugCommand}`;return{...diagnosis,
debugCommand,failure:{...failure,hint}}}function dueIn({plan:plan2,targets}){return targets.filter(({name})=>plan2.due.includes(name))}function isUnbuilt({status,
isOnlyLinked}){return status==="pending"&&!isOnlyLinked}function failedAttemptOf(soFar,failure,remedies=[]){const{target,
diagnosis,damagedLayers=[],disk=noDiskFault}=failure;const{plan:plan2,targets,transcript,watchedDisks}=soFar;const buildOf=({
name,request,imageId,transcript:own})=>({name,request,imageId,transcript:transcript&&(own??transcript)});return{...buildOf(
targetNamed(targets,target)),siblings:targetsToBuild(targets).flatMap(other=>other.name===target?[]:buildOf(other)),diagnosis,
damagedLayers,disk,remedies,watchedDisks,attempts:plan2.number,startedAt:plan2.jobStartedAt,attemptStartedAt:soFar.startedAt}}async function withUpdates(scope,before,updates){const newer=updates.map(({target})=>target);let soFar={...before,targets:withTargets(
before.targets,newer)};for(const{target,trouble}of updates)if(trouble)soFar=await withTrouble(scope,soFar,{target:target.
name,trouble});return soFar}async function withTrouble(scope,soFar,blamed){const{trouble,sharedWith}=blamed;const isStop=scope.
watched.signal.aborted&&!("diagnosis"in trouble);const name=trouble instanceof Error&&!(trouble instanceof Refusal)?null:
blamed.target;if((isStop||name===null)&&soFar.failures.length>0)return soFar;const adding=failure=>({...soFar,failures:[
...soFar.failures,failure]});if(isStop)return adding(await whyStopped(scope,soFar));const{request,name:target}=name===null?
anyUnfinished(soFar):targetNamed(soFar.targets,name);const whose={target,isOfNoTarget:name===null,sharedWith};if("diagno\
sis"in trouble)return adding({...whose,...trouble});if(trouble instanceof Error)return adding({...whose,diagnosis:diagnosisOf(
failureOf(trouble))});return adding({...whose,diagnosis:await diagnoseBuild(scope.session,request,trouble)})}async function withFailedRun(scope,before,{
failed:failed2,builds}){const soFar=failed2?await withTrouble(scope,before,failed2):before;const[first]=soFar.failures;if(!failed2||
!first||scope.watched.signal.aborted)return soFar;const others=soFar.targets.filter(({name,status})=>name!==first.target&&
status==="pending"&&builds.has(name));const stepOf=({transcript})=>transcript?.errors[0]?.step;const beside=[];for(const target of others){
const{request,transcript,name}=target;const step=stepOf(target);if(!transcript?.errors.length||step&&step.target!==name)
continue;const diagnosis=await diagnoseBuild(scope.session,request,{transcript,exitCode:1});const sharedWith=others.flatMap(
other=>other!==target&&step&&stepOf(other)===step?other.name:[]);if(failedByItself(diagnosis,first.diagnosis))beside.push(
{target:name,diagnosis,sharedWith})}return{...soFar,failures:[...soFar.failures,...beside]}}async function whyStopped({session,
settings,watched},soFar){const stopped=watched.watch.stopped();const id=stopped?.silences.find(({step})=>step)?.step?.id;
const name=soFar.transcript?.steps.find(step=>step.id===id)?.target;const culprit=soFar.targets.find(each=>each.name===name);
const{request,name:target}=culprit??anyUnfinished(soFar);const seen={stopped,transcript:culprit?.transcript??soFar.transcript};
return{target,isOfNoTarget:!culprit,diagnosis:await diagnoseStop(session,request,settings,seen)}}function anyUnfinished(soFar){
const due=dueIn(soFar);const found=due.find(isUnbuilt)??due.find(({status})=>status!=="finished");return found??targetNamed(
due,soFar.plan.due[0]??"")}async function build(scope,before,uncached=[]){if(before.plan.delivers==="with-build"||before.failures.length>0)return before;
const requests=dueIn(before).map(({name,request})=>{const steps=withoutExports(uncached.includes(name)?withNoCache(request):
request);return[name,{...steps,env:{...steps.env,BUILDX_METADATA_PROVENANCE:"max"}}]});const running=runJob(scope,before,
new Map(requests));const tags=watchTags(scope.limited,scope.settings.verifyPush?dueIn(before):[]);const{run,soFar:ran}=await running;
tags.stop();const soFar={withTagsNoted:tags.noted,...ran};const built=run.targets.map(target=>run.builds.has(target.name)?
{...target,metadata:null}:target);const provenances=new Map(run.targets.map(({name,metadata})=>[name,metadata]));return withFailedRun(
scope,{...soFar,targets:withTargets(soFar.targets,built),provenances},run)}async function runJob({job,watched,limited},before,requests){
const isFirst=before.plan.number===1&&!before.transcript;const session={...watched,justListed:isFirst?before.foresight?.
listings:void 0};const running=job.run(session,before.targets,requests);const stopWatching=watchDisks(limited);const run=await running.
catch(thrown=>({targets:[],transcript:null,builds:new Map,failed:{target:null,trouble:errorOf(thrown)}}));const soFar={...before,
targets:withTargets(before.targets,run.targets),transcript:run.transcript??before.transcript,watchedDisks:stopWatching()};
return{run,soFar}}function fromCache(request){const imported=hasFlag(request,"no-cache")?withoutFlags(request,"cache-fro\
m"):request;return withoutFlags(imported,"no-cache","no-cache-filter")}function withEarlierSteps(soFar,built){if(!built.
transcript)return soFar;const targets=soFar.targets.map(target=>{const earlier=targetNamed(built.targets,target.name).transcript;
const isDue=built.plan.due.includes(target.name);return isDue&&earlier&&target.transcript?{...target,transcript:joined2(
earlier,target.transcript)}:target});return{...soFar,targets,transcript:joined2(built.transcript,soFar.transcript??built.
transcript)}}function joined2(first,second){if(first===second)return first;const keyOf3=({name,instruction,target,index,
platform:platform2,title})=>instruction&&target?`${platform2} ${index} ${title}`:name;const known2=new Set(first.steps.map(
keyOf3));const added=second.steps.filter(step=>step.status==="failed"||!known2.has(keyOf3(step)));const ranLate=new Map(
second.steps.filter(madeLayer).map(step=>[keyOf3(step),step]));const earlier=first.steps.map(step=>step.status==="cached"&&
ranLate.get(keyOf3(step))||step);return{...second,steps:[...earlier,...added]}}function hasCacheFrom(time,cache,hasImported){return cache.some(({type,createdAt})=>!(createdAt>=time)&&(!hasImported||type!==
"regular"))}async function usesOlderLayers({session,request},builder,{steps,legacy},since,listCache){if(since===Infinity)
return true;const bases=steps.filter(({phase,operation})=>phase==="pull"&&operation!=="load-metadata");if(legacy)return steps.
some(({status})=>status==="cached")||!bases.every(wasDownloaded);for(const{image}of featuresOf(builder).buildsInDaemon?bases:
[]){const names=image?new Set([image,image.replace(/@.*/,"")]):[];for(const name of names)if(await inspectImage(session,
name).catch(()=>true))return true}const cache=await listCache();const hasImported=hasFlag(request,"cache-from")&&steps.some(
step=>step.phase!=="pull"&&wasDownloaded(step));return!cache||hasCacheFrom(since,cache,hasImported)}async function predatesBoot(build2,builder,cache,bootedAt,wasUsed){
const hasOldCache=hasCacheFrom(bootedAt,cache,!wasUsed&&hasFlag(build2.request,"cache-from"));if(featuresOf(builder).buildsInDaemon)
return hasOldCache||wasUsed;return hasOldCache&&(await(await builderOf2(build2)).containers(build2.session)).length>0}async function recordsOf(build2,checkpoint){
if(build2.legacy)return null;let list=[];const relist=async()=>{list=await listRecords(build2.session,build2.builder??await builderOf2(
build2));return list};const top=await(await mark(build2,checkpoint,relist)).id().catch(()=>null);const records=top?layerLister(
list)(top):[];return records.length>0?records:null}function mayBeOlder(record3,time){return!(record3.createdAt>=time)||isBaseLayer(
record3)&&pulledFor(record3)===null}var ASK_SECONDS3=10;var VARIABLES=["DOCKER_HOST","DOCKER_CONTEXT","DOCKER_BUILDKIT","BUILDX_BUILDER","DOCKER_DEFAULT_PLA\
TFORM","SOURCE_DATE_EPOCH"];async function foresee(session,checks,targets){if(await cannotBeRead(session)){for(const{name}of targets)
checks.contents.set(name,"skipped");return{inputs:new Map,expects:"new-builder",builders:[]}}const listings=new Map;const inputs=await inputsOf2(
session,targets,listings).catch(()=>new Map);const repeats=await Promise.all(targets.map(each=>repeatOf(session,checks,each,
inputs.get(each.name))));if(repeats.every(repeat=>repeat!==null)){for(const{name,contents}of repeats)checks.contents.set(
name,contents);return{inputs,listings,expects:"cached",builders:repeats.map(({builder})=>builder)}}const isNew=targets[0]&&
await isNewBuilder(withTimeLimit(session,ASK_SECONDS3),checks,targets[0].request);return{inputs,listings,expects:isNew?"\
new-builder":"reuse",builders:[]}}async function cannotBeRead(session){if(session.docker.buildx)return false;const store=await storeToRead(
withTimeLimit(session,ASK_SECONDS3)).catch(()=>null);return store?.isComparable===false}async function isNewBuilder(session,checks,request){
const cache=await checks.listCache(session,request);if(!cache||hasCacheFrom(performance.timeOrigin,cache.filter(({type})=>type===
"regular"),false))return false;if(!checks.memory.wasUsedBefore(ownBoot()))return true;const builder=await inspectBuilder(
session.docker,flagValue(request,"builder"),session.signal).catch(()=>null);return builder?.buildsInDaemon===false}async function repeatOf(session,{
memory},{name,request},inputs){let earlier=inputs?memory.recall(inputs,ownBoot()):null;if(inputs&&earlier?.isElsewhere)earlier=
memory.recall(inputs,(await machineOf(session,earlier.builder)).bootedAt);const contents=givesFiles(request)?earlier?.contents:
earlier?.isExported&&"not-needed";return contents?{name,contents,builder:earlier?.builder?.name}:null}function machineOf(session,builder){
return builderMachine(session,builder??{name:"default",driver:DAEMON_DRIVER})}async function rememberBuilds(session,{memory},builder,builds){
const{isElsewhere}=await machineOf(session,builder);memory.remember(builds.map(([inputs,build2])=>[inputs,{builder,isElsewhere,
...build2}]))}async function unchangedAmong(session,targets,foresight){const now=await inputsOf2(session,targets).catch(
()=>null);return targets.filter(({name})=>now?.has(name)&&now.get(name)===foresight.inputs.get(name))}async function inputsOf2(session,targets,listings){
const contexts=await localContextsOf(new Map(targets.map(({name,request})=>[name,request])),session.signal,listings);const own=new Map;
for(const{name,request}of targets){const local=contexts.filter(({target})=>target===name);const isKnown=([context,place2])=>local.
find(each=>each.name===context)?.files??/^(docker-image|target):|\b[\da-f]{40}\b/.test(place2);if(hasFlag(request,"no-ca\
che")||hasFlag(request,"no-cache-filter")||![...placesOf(request)].every(isKnown))continue;const dockerfile=dockerfileOrigin(
request).from==="git"?null:(await readDockerfile(session,request)).text;const flags2=withoutFlags(withStepFlagsOnly(request),
"secret","ssh","cache-from","file").flags;const files=local.map(each=>digestOf(each.folder,each.files??[]));const variables=VARIABLES.
map(variable=>environmentValue(request,variable));own.set(name,digestOf(JSON.stringify([request.context,dockerfile,flags2,
buildArgsOf(request),variables,files]),[]))}return new Map(targets.flatMap(({name,links=[]})=>{const all=[name,...links].
map(each=>own.get(each));return all.includes(void 0)?[]:[[name,`build ${all.join()}`]]}))}function projectOf2({name,request}){return JSON.stringify([process.cwd(),request.context.replace(/#.*/,""),name,flagValue(
request,"target")])}function canRunTwice({memory},target){const isUncached=target.request.flags.some(({name,optional:optional2})=>name===
"no-cache"&&!optional2||name==="no-cache-filter");return!isUncached&&!memory.recall(`reran ${projectOf2(target)}`,ownBoot())}
function rememberRerun({memory},targets){memory.remember(targets.map(target=>[`reran ${projectOf2(target)}`,{}]))}var import_node_crypto32=__toESM(require_node_crypto(),1);function keyOf(target){const namespace=flagValues(target.request,"build-arg").filter(arg=>/^BUILDKIT_CACHE_MOUNT_NS(?!=buildmedic-)/.
test(arg));return JSON.stringify(["mounts",projectOf2(target),namespace])}async function mountsToSwapIn(session,targets){
const owner=(0,import_node_crypto32.createHash)("sha256").update(targets.map(keyOf).join()).digest("hex").slice(0,12);const isSwapped=({
request})=>flagValues(request,"build-arg").some(arg=>arg.includes(owner));const list=async({request})=>listRecords(session,
await builderOf2({session,request}));const records=targets[0]&&!targets.some(isSwapped)?await list(targets[0]).catch(()=>[]):
[];const[earlier]=records.filter(({type})=>type==="exec.cachemount").toSorted((a,b)=>b.createdAt-a.createdAt).flatMap(({
description})=>new RegExp(`${owner}-[\\da-f-]{36}`).exec(description)?.[0]??[]);return{id:earlier??`${owner}-${(0,import_node_crypto32.randomUUID)()}`,
areNew:!earlier}}function rememberSwap({memory},targets,id){memory.remember(targets.map(target=>[keyOf(target),{id}]))}function withSwappedMounts({
memory},target){const swapped=memory.recall(keyOf(target),0);return swapped?withOwnCacheMounts(target.request,swapped.id):
target.request}function recordedLayersIn(metadata){const provenance=JSON.parse(metadata??"{}")["buildx.build.provenance"];const{source,
layers={}}=provenance?.metadata?.["https://mobyproject.org/buildkit@v1#metadata"]??{};if(!source?.locations)return null;
const operations=Object.entries(source.locations).map(([id,{locations=[]}])=>({lines:locations.map(({ranges})=>ranges[0]?.
start.line),stack:layers[`${id}:0`]?.[0]??[]}));return({firstLine})=>operations.filter(({lines})=>lines.includes(firstLine)).
map(({stack})=>stack)}async function comparablePart(build2,reused,known2,inDaemon){const{layers,root}=reused;const asks=async()=>build2.legacy||
!build2.session.docker.buildx?null:recordedLayersIn((await buildUpTo(build2,reused)).metadata);const recorded2=known2?.(
layers.at(-1)?.instruction??root.from).length?known2:await asks();if(!recorded2)return{checkpoint:reused,recorded:recorded2,
unrecorded:[],layersAbove:0};const isRecorded=layers.map(({instruction})=>recorded2(instruction).some(({length})=>length>
0));if(inDaemon&&layers.length>0&&!isRecorded.includes(true)&&baseHasNoLayers(build2,reused,recorded2))throw new Error(`\
the daemon lists no layers for ${root.base}`);const makesLayer2=({instruction})=>recorded2(instruction).length>0;const lacking=layers.
filter((layer,index)=>!isRecorded[index]&&makesLayer2(layer));const end=layers.findIndex(layer=>lacking.includes(layer)&&
layer.step?.status!=="done");const count=isRecorded.slice(0,end<0?void 0:end).lastIndexOf(true)+1;const layersAbove=layers.
slice(count).filter(makesLayer2).length;return{checkpoint:lowerPart(reused,count),recorded:recorded2,unrecorded:cachedSteps(
lacking),layersAbove}}function cachedSteps(layers){return layers.flatMap(({step})=>step?.status==="cached"?step:[])}function baseHasNoLayers({
request},{root},recorded2){if(root.base==="scratch"||hasFlag(request,"build-context"))return false;const operations=recorded2(
root.from);return operations.length>0&&operations.every(({length})=>length===0)}function layersOf({checkpoint,recorded:recorded2},count=checkpoint.
layers.length){const instruction=checkpoint.layers[count-1]?.instruction??checkpoint.root.from;return recorded2?.(instruction).
toSorted((a,b)=>b.length-a.length)[0]??[]}function isSame({checkpoint:a},{checkpoint:b}){const from=({root})=>JSON.stringify(
[root.base,root.from.flags]);return from(a)===from(b)&&a.layers.at(-1)?.instruction===b.layers.at(-1)?.instruction}async function placeDamage(build2,part,damage,inDaemon){const baseLayers=await countBaseLayers(build2,part,inDaemon).catch(
()=>null);return damage.map(layer=>placed(layer,part,baseLayers))}function damageIn(error2,checkpoint,inDaemon){if(!(error2 instanceof
CutBuildFailed))return null;const{failure,prunable,cause}=error2.diagnosis;if(codeOf(failure)!=="engine/cache-corrupt"||
!prunable)return null;const layer=damagedLayer({problem:UNMOUNTABLE,isUnmountable:true,cause,copy:inDaemon?"layer":"snap\
shot"});return placed(layer,{checkpoint,recorded:null,unrecorded:[],layersAbove:0},null)}async function countBaseLayers(build2,{
checkpoint,recorded:recorded2},inDaemon){if(checkpoint.root.base==="scratch")return 0;if(checkpoint.layers.length===0)return Number.
POSITIVE_INFINITY;const counts=(recorded2?.(checkpoint.root.from)??[]).flatMap(({length})=>length||[]);if(counts.length>
0)return Math.min(...counts);if(!inDaemon)return null;return withImageOf(build2,lowerPart(checkpoint,0),async({layers})=>layers.
length-(build2.legacy?0:1))}function placed(layer,part,baseLayers){const{index,soundLayers}=layer;const{root,layers}=part.
checkpoint;let inBase=layers.length===0||null;if(baseLayers!==null&&soundLayers>=baseLayers)inBase=false;else if(baseLayers!==
null&&index!==null)inBase=true;const maker=index===null||inBase?null:layers.find((_,at)=>layersOf(part,at+1).length>index);
return{...layer,base:root.base==="scratch"?null:root.base,inBase,step:maker?.step??null,steps:layers.flatMap(({step})=>step??
[])}}var import_node_crypto33=__toESM(require_node_crypto(),1);var markOf=withDaemonsCopy=>`${MARK}read-${withDaemonsCopy?"all-":""}`;async function markRead({build:build2,checkpoint},withDaemonsCopy){
if(build2.legacy||!build2.session.docker.buildx)return;await buildUpTo(build2,checkpoint,{steps:["USER 0:0",markOf(withDaemonsCopy)+
(0,import_node_crypto33.randomUUID)()]})}async function wereRead(build2,layers,bootedAt,withDaemonsCopy){const records=await listRecords(
build2.session,build2.builder??await builderOf2(build2));const since=Math.max(bootedAt,Date.now()-DAY_MS);const marks=records.
filter(({description,createdAt})=>description.includes(`] ${markOf(withDaemonsCopy)}`)&&createdAt>since);const layersBelow=layerLister(
records);const read=new Set(marks.flatMap(({id})=>layersBelow(id)).map(({id})=>id));return layers.every(({id})=>read.has(
id))}var BYTES_PER_SECOND={saved:25e6,compared:1e7,recorded:25e6};function readsEverything(){return{memory:openMemory(false),
allowance:{seconds:Infinity}}}function takeTime({allowance},seconds){if(seconds>allowance.seconds)return false;allowance.
seconds-=seconds;return true}function factsOf({memory},{machine:machine2,ids}){return ids.map(id=>memory.recall(`${machine2.
name} ${id}`,machine2.bootedAt))}function remember({memory},{machine:machine2},facts){if(facts.length>0)memory.remember(
facts.map(([id,fact])=>[`${machine2.name} ${id}`,fact]))}function recalled(reader,stack){const facts=factsOf(reader,stack);
const top=facts.at(-1);const verdict=top?.verdict??facts.find(fact=>fact?.verdict&&fact.verdict!=="checked")?.verdict;const isTooLarge=!top?.
isOld&&(top?.bytes??0)/stack.bytesPerSecond>reader.allowance.seconds;return verdict??(isTooLarge?"skipped":null)}async function admit(reader,stack,bytes){
const known2=recalled(reader,stack);if(known2)return known2;const facts=factsOf(reader,stack);const sound=facts.findLastIndex(
fact=>fact?.verdict==="checked")+1;const isOld2=facts.at(-1)?.isOld??await stack.isOldAbove(sound);const seconds=bytes/stack.
bytesPerSecond;const note=(count,fact)=>remember(reader,stack,stack.ids.slice(count).map(id=>[id,fact]));if(isOld2||takeTime(
reader,seconds))return{isOld:isOld2,bytes,seconds,settle:verdict=>note(verdict==="checked"?sound:-1,{verdict,isOld:isOld2,
bytes})};note(-1,{isOld:isOld2,bytes});return"skipped"}function describeStack(reader,stack){const facts=factsOf(reader,stack);
const oldLayers=facts.findLastIndex(fact=>fact?.isOld)+1;return{layers:facts.length,oldLayers,bytes:facts.at(-1)?.bytes??
0}}var MARK2="WORKDIR /.buildmedic-recorded";async function markRecorded(build2,checkpoint){const{transcript}=build2.session.
docker.buildx?await buildUpTo(build2,checkpoint,{steps:[MARK2]}):await withImageOf(build2,checkpoint,async(_,run)=>run,[
MARK2]);return transcript.steps.some(({title,status})=>title===MARK2&&status==="cached")}async function recordStage(reader,stage){
const{build:build2,checkpoint,inDaemon}=stage;const needsSize=!inDaemon||reader.allowance.seconds<Infinity;const bytes=needsSize?
await sizeOfStage(reader,stage):0;if(!takeTime(reader,bytes/BYTES_PER_SECOND.recorded))return;if(inDaemon)await withImageOf(
build2,checkpoint,async()=>{});else{await requireRoomToRecord(build2,bytes);await makeBlobs(build2,checkpoint)}if(!checkpoint.
isSource)return;const asks=async()=>build2.session.docker.buildx&&recordedLayersIn((await buildUpTo(build2,checkpoint)).
metadata);if(!(stage.hasProvenance??await asks()))await markRecorded(build2,checkpoint)}async function sizeOfStage({memory},{
build:build2,checkpoint,count}){const{dockerfile,root,layers}=checkpoint;const texts=layers.map(({instruction})=>dockerfile.
lines.slice(instruction.firstLine-1,instruction.lastLine));const key=JSON.stringify(["stage",build2.request.context,root.
base,texts,count]);const known2=memory.recall(key,0);if(known2)return known2.bytes;const bytes=sizeOf2((await recordsOf(
build2,checkpoint))?.slice(-count)??[]);memory.remember([[key,{bytes}]]);return bytes}async function makeBlobs(build2,checkpoint){
const made=new AbortController;const session={...build2.session,signal:AbortSignal.any([build2.session.signal,made.signal])};
await exportUpTo({...build2,session},checkpoint,"oci",async archive=>{for await(const _ of archive)made.abort()}).catch(
error2=>{if(!made.signal.aborted)throw error2})}async function checkSnapshot(build2,checkpoint,digests){const found=await compareWithBlobs(build2,checkpoint,digests);if(!("\
differences"in found))return[found];const{layers,differences}=found;const[first]=differences;if(!first)return[];build2.session.
onMismatch?.();for(const difference of differences){const confirmed=await confirm(build2,checkpoint,layers.length,difference);
if(!confirmed)continue;const{file,problem,layer}=confirmed;return[damagedLayer({file,problem,copy:"snapshot",layers,index:layer})]}
throw new PartlyRead(`a step changed ${first.file}, but BuildKit left that out of its layer, so an image lacks the chang\
e`)}async function confirm(build2,checkpoint,layerCount,difference){const above=layerCount-1-difference.layer;if(above===
0||difference.kind==="missing")return difference;if(checkpoint.layers.length===0)return difference.kind==="changed"||await wasPulled(
build2,checkpoint.root.base)?difference:null;const lower=lowerPart(checkpoint,Math.max(0,checkpoint.layers.length-above));
const found=await compareWithBlobs(build2,lower,[]);if(!("differences"in found))throw new Error(found.problem);const again=found.
differences.find(({layer})=>layer===difference.layer);return again?confirm(build2,lower,found.layers.length,again):null}
async function wasPulled(build2,base){const records=await listRecords(build2.session,await builderOf2(build2));return records.
flatMap(record3=>pulledFor(record3)??[]).some(name=>isSameImage(name,base))}function compareWithBlobs(build2,checkpoint,digests){
return withBlobs(build2.session,async blobs=>{try{await exportUpTo(build2,checkpoint,"oci",archive=>readBlobs(archive,blobs))}catch(error2){
const damage=damagedBlob(blobs,messageOf(error2),{blobs:digests,layers:[]});if(!damage)throw error2;return damage}const[
manifest]=await imagesUnder(blobs,"index.json");const altered=damagedBlob(blobs,null,manifest);if(altered)return altered;
if(manifest?.os!=="linux")throw new Error("only the layers of Linux images can be compared");const root=await stackLayers(
listingsOf2(blobs,manifest.blobs));let differences=[];const read=async archive=>{differences=await compareFiles2(root,fileEntries(
archive))};await exportUpTo(build2,checkpoint,"tar",read);return{layers:manifest.layers,differences}})}async function checkCheckpoints(build2,checkpoints,options,result){const{session}=build2;const{inDaemon,reader,isStrict=false,
bases}=options;const note=contents=>{result.contents=together(result.contents,contents)};const tryOn2=(checkpoint,work)=>work().
catch(error2=>{session.signal.throwIfAborted();const damage=damageIn(error2,checkpoint,inDaemon);if(damage)result.damage.
push(damage);else result.unchecked.push(messageOf(error2));note(damage?"checked":"skipped")});const parts=[];for(const checkpoint of checkpoints){
await tryOn2(checkpoint,async()=>{const part=await examine2(build2,checkpoint,options,result);if(part&&part.unrecorded.length>
0)note("skipped");if(part&&!isEmpty(part.checkpoint))parts.push(part)})}const wanted=parts.filter((part,index)=>{const verdict=recalled(
reader,part.stack);if(verdict)note(verdict);return!verdict&&!parts.slice(0,index).some(other=>isSame(other,part))});const readings=new Map;
const begin=async(part,stack,bytes)=>{const reading=await admit(reader,stack,bytes);if(typeof reading==="string")return note(
reading);readings.set(part,reading);session.onReading?.(reading)};const end=async(part,found)=>{if(found.damage.length===
0)session.signal.throwIfAborted();const{verdict,lasts}=verdictOn(found);const reading=readings.get(part);if(lasts)reading?.
settle(verdict);if(lasts&&reading?.isOld)options.onOldRead?.({build:build2,checkpoint:part.checkpoint,seconds:reading.seconds});
readings.delete(part);note(verdict);result.unchecked.push(...found.unread.map(({message})=>message));if(found.damage.length>
0)result.damage.push(...await placeDamage(build2,part,found.damage,inDaemon))};async function readSnapshots(){for(const part of wanted)
await tryOn2(part.checkpoint,async()=>begin(part,part.stack,await part.bytes()));for(const part of[...readings.keys()]){
await tryOn2(part.checkpoint,async()=>{if(!part.recorded&&part.checkpoint.layers.length>0)await requireRoomForBlobs(build2);
const digests=layersOf(part).map(({digest})=>digest);const found=await checkSnapshot(build2,part.checkpoint,digests).then(
damage=>({damage,unread:[]}),error2=>{if(damageIn(error2,part.checkpoint,inDaemon))throw error2;return{damage:[],unread:[
whyUnread(null,error2)]}});await end(part,found)})}}async function readImages(images,[next2,...rest]){if(next2){let isLoaded=false;
const goOn=async image=>{const ids=next2.stack.ids.length>0?next2.stack.ids:chainIdsOf(image.layers);await begin(next2,{
...next2.stack,ids},image.size);isLoaded=true;return readImages(readings.has(next2)?new Map(images).set(next2,image):images,
rest)};await tryOn2(next2.checkpoint,()=>withImageOf(build2,next2.checkpoint,goOn));if(!isLoaded)await readImages(images,
rest);return}if(images.size===0)return;const named=[...images].map(([{checkpoint},image])=>({...image,tags:[nameOf2(checkpoint)]}));
const{damage,unread}=await checkImages(session,named,void 0,isStrict,bases);const isDamaged=([,{id}])=>Number(damage.some(
({imageId})=>imageId===id));for(const[part,{id}]of[...images].sort((a,b)=>isDamaged(b)-isDamaged(a))){const own2=damage.
flatMap(({imageId,...layer})=>imageId===id?[layer]:[]);await end(part,{damage:own2,unread:unread.filter(each=>(each.id??
id)===id)})}}try{await(inDaemon?readImages(new Map,wanted):readSnapshots())}finally{if(session.signal.reason instanceof TimeLimit)
for(const reading of readings.values())reading.settle("skipped")}const own=inDaemon?void 0:parts.find(({checkpoint})=>!checkpoint.
isSource)?.stack;if(own)result.reused=describeStack(reader,own)}async function examine2(build2,whole,{inDaemon,reader,machine:machine2,
predatesBoot:predatesBoot2,cacheBytes,isStrict,readsNew,needsDaemonsCopy=false,matters=()=>true,recorded:recorded2=null},result){
const reused=readsNew?whole:reusedPart(whole);if(isEmpty(reused)||!matters(whole,true))return null;const part=await comparablePart(
build2,reused,recorded2,inDaemon);if(!matters(whole,part.unrecorded.length>0))return null;let asked;const records=()=>{asked??=
recordsOf(build2,reused);return asked};const isInDoubt=async count=>isStrict||await predatesBoot2()&&((await records())?.
slice(-count).some(each=>each.createdAt<machine2.bootedAt)??true);let{unrecorded}=part;if(part.recorded)result.isInDoubt||=
unrecorded.length>0&&await isInDoubt(part.layersAbove);else if(!build2.legacy&&whole.isSource&&whole.layers.at(-1)?.step?.
status==="cached"){if(await isInDoubt(reused.layers.length)&&!await markRecorded(build2,whole))unrecorded=cachedSteps(reused.
layers);result.isInDoubt||=unrecorded.length>0}result.unrecorded.push(...unrecorded);const blobs=layersOf(part);const comparable=async()=>(await records())?.
slice(0,-part.layersAbove||void 0);const own=blobs.length===0&&!inDaemon&&!isEmpty(part.checkpoint)?await comparable()??
[]:null;const ids=own?.map(({id})=>id)??chainIdsOf(blobs.map(({digest})=>digest));const stack={machine:machine2,ids,bytesPerSecond:inDaemon?
BYTES_PER_SECOND.saved:BYTES_PER_SECOND.compared,async isOldAbove(count){if(!await predatesBoot2())return false;const unread=(await comparable())?.
slice(count>0&&ids.length>0?count-ids.length:0);const old=unread?.filter(record3=>mayBeOlder(record3,machine2.bootedAt));
return!old||old.length>0&&!await wereRead(build2,old,machine2.bootedAt,needsDaemonsCopy)}};async function bytes(){const fits2=size=>size/
stack.bytesPerSecond<=reader.allowance.seconds;const guess=own?sizeOf2(own):sizeOf2(blobs)*UNPACKED_PER_BLOB_BYTE;return fits2(
guess)&&!fits2(await cacheBytes?.()??0)?sizeOf2(await comparable()??[])||guess:guess}return{...part,unrecorded,stack,bytes}}
function nameOf2({root,layers}){const stage=layers.at(-1)?.stage;return stage?labelOf(stage):root.base}async function checkBuild(session,given,onStart=()=>{}){const{request,transcript,since,listCache,reader,isStrict}=given;
const result={...nothingChecked(),toRecord:[],toMark:[]};try{const builder=transcript.builder??await builderOf2({session,
request});const compare2=await usesOlderLayers({session,request},builder,transcript,since,listCache);if(!compare2&&!isStrict)
return result;if(transcript.legacy)await storeToCompare(session);if(compare2)onStart();const{legacy}=transcript;const inDaemon=legacy||
!session.docker.buildx||featuresOf(builder).buildsInDaemon&&(await storeToRead(session)).sharesLayers;if(inDaemon&&compare2)
result.damage.push(...await lostBases(session,transcript.steps));if(result.damage.length>0)return{...result,contents:"ch\
ecked"};const found=await(inDaemon?daemonMachine(session):builderMachine(session,builder));const pod=featuresOf(builder).
hasPods?` ${process.cwd()} ${request.bake?"":request.context}`:"";const machine2={...found,name:found.name+pod};const{bootedAt}=machine2;
let predates=given.mindsBoot?void 0:Promise.resolve(false);const askAge=async()=>predatesBoot({session,request},builder,
await listCache()??[],bootedAt,reader.memory.wasUsedBefore(bootedAt));const bases=transcript.steps.flatMap(({phase,image})=>phase===
"pull"&&image?.includes("@")&&image||[]);const platforms=await checkpointsOfBuild(session,given);const recorded2=platforms.
length===1?recordedLayersIn(given.metadata):null;const cacheBytes=async()=>sizeOf2((await listCache())?.filter(({type})=>type===
"regular")??[]);const options={...given,inDaemon,machine:machine2,bases,recorded:recorded2,cacheBytes,onOldRead:stage=>result.
toMark.push(stage),predatesBoot:()=>predates??=askAge()};for(const{build:build2,checkpoints}of platforms){if(compare2)await checkCheckpoints(
build2,checkpoints,options,result);if(result.damage.length>0)break;for(const checkpoint of legacy?[]:checkpoints){const{
layers}=checkpoint;const first=layers.findIndex(({step,instruction})=>recorded2?recorded2(instruction).length>0&&recorded2(
instruction).every(({length})=>length===0):step&&(step.status==="done"||result.unrecorded.includes(step)));const hasProvenance=recorded2?
true:null;if(first>=0)result.toRecord.push({build:build2,checkpoint,count:layers.length-first,inDaemon,hasProvenance})}}}catch(error2){
result.unchecked.push(messageOf(session.signal.aborted?session.signal.reason:error2));result.contents=together(result.contents,
"skipped")}return result.damage.length>0||result.isInDoubt?{...result,toRecord:[]}:result}var DROPPED="the daemon dropped the image; check its log, its free disk space and any proxy on its socket";async function verifyLoad(session,target){
const loads=deliveriesOf(target,"load");const found=loads.length>0?await checkLoads(session,target,namesOf3(loads)):{};if(!("\
diagnosis"in found))return{target:withLoads(target,found)};const isUnseen=codeOf(found.diagnosis.failure)==="engine/unav\
ailable";return{target:isUnseen?target:withLoads(target,{state:"failed"}),trouble:found}}async function checkLoads(session,target,tags){
const digests=digestsOf(target);const name=tags[0]??digests[0]??"the image";const unverified=(why,learned2={})=>{session.
log.warn(`${name} was not verified: ${why}`);return learned2};try{const found=await findImage(session,tags,digests);if("\
diagnosis"in found)return found;const lost=lostLayers(found);if(lost)return damagedLoad(name,[{...lost,imageId:found.id}]);
const probe=await probeImage(session,found,platformsOf(target.request));if(probe.status==="fails")return explain(`${name}\
 was loaded, but its layers do not mount`,probe.message);if(digests.length===0)return unverified("the build reported no \
digest to compare it with");const image={digest:found.id,size:found.size};if(probe.status==="mounts")return{...image,state:"\
verified"};const why=`it is the image just built, but the check that its layers mount could not run: ${probe.message}`;return unverified(
why,image)}catch(error2){session.signal.throwIfAborted();const cause=daemonMessage(error2);if(isRefusal(error2))return unverified(
`the daemon refuses to show it: ${cause}`);if(statusOf(error2)!==null)return explain(`the daemon cannot show ${name}`,cause);
return failed("engine/unavailable",`the daemon cannot be reached to verify ${name}: ${cause}`)}}async function findImage(session,tags,digests){
let image=null;for(const tag of tags){if(image?.tags.some(known2=>fullReference(known2)===fullReference(tag)))continue;image=
await inspectImage(session,tag);if(!image)return missing(session,tag);if(digests.length>0&&!digests.includes(image.id))return stale(
tag,image,await findBuilt(session,digests))}image??=await findBuilt(session,digests);return image??failed("load/missing",
"the build succeeded, but the daemon does not have its image",DROPPED)}async function missing(session,tag){const unreadable=explain(
`the daemon cannot show ${tag}`,await whyUnreadable(session,tag)??"");if(unreadable.diagnosis.failure.reason==="cache-co\
rrupt")return unreadable;return failed("load/missing",`the build succeeded, but the daemon has no image ${tag}`,DROPPED)}
async function findBuilt(session,digests){for(const digest of digests){const image=await inspectImage(session,digest);if(image)
return image}return null}function stale(tag,tagged,built){const message=`${tag} points at ${tagged.id.slice(0,19)}, not \
at the image just built`;if(!built)return failed("load/stale",message,DROPPED);const hint=`another job on this daemon to\
ok the tag; give each job its own tag, or use the id ${built.id}`;return{...failed("load/stale",message,hint),tagWasTaken:true}}
function damagedLoad(name,damagedLayers){const message=`${name} was loaded, but is damaged: ${damagedLayers[0]?.problem}`;
const hint="remove the images and build cache that hold the layer; `buildmedic doctor --deep --fix` does that";const diagnosis=diagnosisOf(
createFailure("load/cache-corrupt",message,hint),damagedLayers[0]?.cause??message);return{diagnosis,damagedLayers}}function explain(what,cause){
return failed(classifyLoadError(cause),`${what}: ${cause}`)}function failed(code2,message,hint=hints[code2]){return{diagnosis:diagnosisOf(
createFailure(code2,message,hint))}}var CHECK_SECONDS=30;var CONFIRM_SECONDS=120;var SILENT_SECONDS=5;var PROGRESS_SECONDS=10;async function whileWaiting(session,{
deadline},{doing,isUnlimited,onWait,onOldLayers},work){const began=Date.now();const limit=new AbortController;const limits=isUnlimited?
[]:[CHECK_SECONDS,CHECK_SECONDS+CONFIRM_SECONDS].map(each=>abortAfter(limit,each));const total={bytes:0,seconds:0};let progress;
const size=()=>total.bytes>0?`, ${formatBytes(total.bytes)}`:"";const announce=()=>{if(progress)return;onWait?.();session.
log.info(`${doing}${size()}`,"progress");const tell=()=>session.log.info(`${doing}${size()}: ${Math.round((Date.now()-began)/
1e3)} s so far`,"progress");progress=setInterval(tell,PROGRESS_SECONDS*1e3).unref()};const silence=setTimeout(announce,SILENT_SECONDS*
1e3).unref();const seconds=deadline();const{signal}=seconds===null?session:withTimeLimit(session,Math.max(0,seconds));const limited={
...session,signal:AbortSignal.any([signal,limit.signal]),onReading(reading){total.bytes+=reading.bytes;total.seconds+=reading.
seconds;if(reading.isOld){limits.forEach(clearTimeout);onOldLayers?.()}if(total.seconds>LEAST_ALLOWANCE_SECONDS)announce()},
onMismatch:()=>clearTimeout(limits[0])};return work(limited,announce).finally(()=>[silence,progress,...limits].forEach(clearTimeout))}var HINT2="the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the laye\
r";async function checkContents(session,checks,{name,request,transcript:own},transcript,{failed:failed2,onWait,isSuspect=false,
isTested,metadata=null}){const{when,memory}=checks;const blamesEngine=failed2!==void 0&&!["run","dockerfile","test"].includes(
failed2.failure.kind);if(blamesEngine)memory.forget();const isQuick=!failed2&&!isSuspect&&!checks.isThorough;const wait={
doing:"Checking whether the reused layers are intact",isUnlimited:when==="always",onWait,onOldLayers:()=>checks.withOldLayers.
add(name)};const check2=await whileWaiting(session,checks,wait,async(limited,announce)=>{const build2={request,transcript:own??
transcript,failed:failed2?.step?.instruction?failed2.step:null,lacksSource:failed2?.failure.reason==="missing-file",metadata,
since:blamesEngine||isSuspect?Infinity:performance.timeOrigin,listCache:()=>checks.listCache(limited,request),reader:isQuick?
checks.quickReader():patientReader(checks),mindsBoot:when==="auto",isStrict:when==="always",readsNew:isSuspect,needsDaemonsCopy:!failed2&&
givesFiles(request),matters:isQuick&&!isTested?(...about)=>reachesResult(request,...about):void 0};const found=await checkBuild(
limited,build2,when==="auto"?void 0:announce);if(found.damage.length===0&&!session.signal.aborted)warnOfUnread(limited,checks,
"some layers",found.unchecked);return found});if(check2.isInDoubt)checks.doubted.add(name);checks.found.set(name,check2);
checks.contents.set(name,check2.contents);return check2}function warnOfUnread({log,signal},{when},what,reasons){if(when===
"auto"||reasons.length===0)return;if(signal.aborted)log.warn(`gave up checking ${what} after ${CHECK_SECONDS} s; "verify\
-contents: always" has no time limit`);else log.warn(`${what} could not be checked: ${[...new Set(reasons)].join("; ")}`)}
function describeUnrecorded({unrecorded}){const more=unrecorded.length>1?` and ${unrecorded.length-1} more`:"";return`Th\
e engine has no checksums for a reused step that was never exported: ${unrecorded[0]?.name}${more}`}async function markReadLayers(session,checks,{
name,request,status}){const stages=checks.found.get(name)?.toMark.filter(({seconds})=>seconds>LEAST_ALLOWANCE_SECONDS)??
[];const limited=withTimeLimit(session,CHECK_SECONDS);for(const stage of stages){const build2={...stage.build,session:limited};
await markRead({...stage,build:build2},status==="finished"&&givesFiles(request)).catch(()=>{})}}async function recordChecksums(session,checks,target){
const isDelivered=target.status==="finished";const mindsBoot=checks.doubted.has(target.name)||isDelivered&&checks.withOldLayers.
has(target.name);const isUnlimited=checks.when==="always"||mindsBoot;if(!isUnlimited&&(checks.when!=="auto"||!isDelivered))
return;const isExported=isDelivered&&target.deliveries.length>0;const stages=checks.found.get(target.name)?.toRecord.filter(
({checkpoint})=>checkpoint.isSource||!isExported);const reader=isUnlimited?patientReader(checks):checks.quickReader();await whileWaiting(
session,checks,{doing:"Recording checksums for later checks",isUnlimited},async limited=>{const reasons=[];for(const stage of stages??
[]){const build2={...stage.build,session:limited};await recordStage(reader,{...stage,build:build2}).catch(error2=>reasons.
push(messageOf(error2)))}if(checks.when==="always"&&reasons.length>0&&!session.signal.aborted)session.log.warn(`some che\
cksums could not be recorded: ${reasons[0]}`)})}function blameTheEngine(damage,failed2){const[first]=damage;if(!first)return null;
const owner=first.inBase?`a layer of ${first.base}`:first.step?`the layer of ${first.step.name}`:"a reused layer";const found=`${owner}\
 is damaged: ${first.problem}`;const message=failed2?`${found}. The build failed with: ${failed2.failure.message}`:found;
const code2="engine/cache-corrupt";const failure=createFailure(code2,message,HINT2,{step:failed2?.failure.step??null});const evidence={
step:failed2?.step??null,output:failed2?.output??[],prunable:true};return{...diagnosisOf(failure,first.cause??found),...evidence}}
async function verifyLoadedContents(session,checks,target,occasion={}){const{when,isThorough}=checks;const loads=deliveriesOf(
target,"load");const readsAll=isThorough||occasion.isSuspect||when==="on-failure"&&occasion.failed!==void 0;const reused=checks.
found.get(target.name)?.reused;if(loads.length===0||when==="never"||!(readsAll||reused?.layers))return{target};const name=namesOf3(
loads)[0]??"the image";const read=async limited=>{const image=await loadedImage(limited,[...digestsOf(target),...namesOf3(
loads)]);const stack={machine:await daemonMachine(limited),ids:chainIdsOf(image.layers).slice(0,readsAll?void 0:reused?.
layers),bytesPerSecond:BYTES_PER_SECOND[(await storeToRead(limited,image)).keepsBlobs?"compared":"saved"],isOldAbove:async count=>count<
(reused?.oldLayers??0)};const reading=await admit(readsAll||occasion.failed?patientReader(checks):checks.quickReader(),stack,
Math.max(image.size,reused?.bytes??0));if(typeof reading==="string")return reading;limited.onReading?.(reading);const found=await checkImages(
limited,[image],void 0,when!=="auto",await basesOf2(session,target));const{verdict,lasts}=verdictOn(found);if(lasts||found.
damage.length===0&&limited.signal.reason instanceof TimeLimit)reading.settle(verdict);return found};const wait={doing:`C\
hecking the daemon's copy of ${name}`,isUnlimited:when==="always",onWait:occasion.onWait};return whileWaiting(session,checks,
wait,async limited=>{const found=await read(limited).catch(error2=>({damage:[],unread:[whyUnread(null,error2)]}));const verdict=typeof found===
"string"?found:verdictOn(found).verdict;checks.loadedContents.set(target.name,verdict);if(typeof found!=="string"&&found.
damage.length>0){return{target:withLoads(target,{state:"failed"}),trouble:damagedLoad(name,found.damage)}}session.signal.
throwIfAborted();const reasons=typeof found==="string"?[]:found.unread.map(({message})=>message);warnOfUnread(limited,checks,
`the files of ${name}`,reasons);return{target:readsAll&&verdict!=="checked"?withLoads(target,{state:"unverified"}):target}})}
async function basesOf2(session,{request}){const source=await readDockerfile(session,request).catch(()=>null);const stages=source?
parseDockerfile(source).stages:[];return stages.flatMap(({base,parent})=>parent||base==="scratch"?[]:base)}async function loadedImage(session,names){
for(const name of names){const image=await inspectImage(session,name);if(image)return image}throw new Error("the daemon \
does not have it")}function redactDiagnosis(diagnosis,redact){const{message,cause,hint,step,file,sources}=diagnosis.failure;const failure={
...diagnosis.failure,message:oneLine(redact(message)),cause:cause&&oneLine(redact(cause)),sources:sources.map(source=>({
...source,file:redact(source.file),message:oneLine(redact(source.message))})),hint:redact(hint),step:step&&redact(step),
file:file&&redact(file)};return{...diagnosis,failure,output:diagnosis.output.map(redact),places:diagnosis.places.map(place2=>({
...place2,path:redact(place2.path),message:oneLine(redact(place2.message)),directory:place2.directory&&redact(place2.directory)})),
source:diagnosis.source.map(redact),cause:redact(diagnosis.cause),debugCommand:diagnosis.debugCommand&&redact(diagnosis.
debugCommand),command:diagnosis.command&&redact(diagnosis.command)}}var KEPT_AT_EACH_END=500;function oneLine(message){const line2=message.
replace(/[\r\n]+/g," ");if(line2.length<=2*KEPT_AT_EACH_END)return line2;return`${line2.slice(0,KEPT_AT_EACH_END)} \u2026 ${line2.
slice(-KEPT_AT_EACH_END)}`}async function forUser({redact},{isBake,targets},{target,isOfNoTarget,diagnosis},{withFile}){const placed2=redactDiagnosis(
await withFile(diagnosis,targetNamed(targets,target).request),redact);return isBake&&!isOfNoTarget?{...placed2,failure:{
...placed2.failure,target}}:placed2}async function showEarly({session,job,settings},{targets},failed2){const shown=await forUser(
session,{...job,targets},failed2,settings);let isShown=false;return()=>{if(!isShown)session.log.notice?.(renderDiagnosis(
shown),shown.failure);isShown=true}}async function lookAhead({limited,checks},soFar){const{plan:plan2}=soFar;const due=dueIn(soFar);if(checks.when!=="auto"||
plan2.checksLayers||soFar.failures.length>0)return soFar;if(due.every(({request,pushing})=>onlyEvaluates(request)||pushing))
return soFar;const targets=plan2.number>1?soFar.targets:withRequests(soFar.targets,target=>withSwappedMounts(checks,target));
const foresight=await foresee(limited,checks,dueIn({...soFar,targets}));const waits=foresight.expects==="reuse"&&plan2.delivers===
"with-build"&&due.every(each=>canRunTwice(checks,each));return{...soFar,targets,foresight,plan:waits?{...plan2,delivers:"\
after-build"}:plan2}}async function check(scope,built,uncached=[]){const{limited,checks,settings}=scope;const{plan:plan2,
transcript,foresight}=built;const[failed2,...beside]=built.failures;const isWanted=plan2.checksLayers||foresight&&foresight.
expects!=="new-builder";if(!isWanted||!transcript||failed2&&!mayBeDamage(scope,failed2))return built;const doubted=[];const onWait=failed2&&
await showEarly(scope,built,failed2);for(const target of failed2?[targetNamed(built.targets,failed2.target)]:dueIn(built)){
if(!failed2&&checks.found.get(target.name)?.isInDoubt===false)continue;const metadata=built.provenances.get(target.name);
const occasion={failed:failed2?.diagnosis,onWait,metadata,isTested:settings.test!==null};const found=await checkContents(
limited,checks,target,transcript,occasion);const diagnosis=blameTheEngine(found.damage,failed2?.diagnosis??null);if(diagnosis)
return{...built,failures:[{target:target.name,diagnosis,damagedLayers:found.damage},...beside]};if(!failed2)limited.signal.
throwIfAborted();if(!found.isInDoubt)continue;if(!uncached.includes(target.name))doubted.push(target);else if(checks.when===
"always")limited.log.warn(`${describeUnrecorded(found)}. It was not checked.`)}if(doubted.length===0)return{...built,failures:failed2?
[{...failed2,damagedLayers:[]},...beside]:[]};onWait?.();return replaceDoubted(scope,built,doubted,uncached)}async function replaceDoubted(scope,built,doubted,uncached){
const{limited,checks}=scope;const steps=built.transcript?.steps??[];const mounts=steps.some(hasCacheMount)?await mountsToSwapIn(
limited,doubted):null;const again=mounts?.areNew===false?"on the cache mounts of an earlier such build":"without the cac\
he";const reasons=doubted.flatMap(({name})=>checks.found.get(name)??[]).map(describeUnrecorded);for(const reason of reasons)
limited.log.info(`${reason}. Building again ${again}.`);const targets=withRequests(built.targets,target=>mounts&&doubted.
includes(target)?withOwnCacheMounts(target.request,mounts.id):target.request);const names=mounts?.areNew===false?uncached:
[...uncached,...doubted.map(({name})=>name)];const rebuilt=await build(scope,{...built,targets,failures:[]},names);const[
failed2]=rebuilt.failures;if(failed2&&checks.when==="auto"&&noLongerBuilds(failed2,steps)){const step=failed2.diagnosis.
step?.name;limited.log.warn(`${step} fails without the cache, so its cached result is used, and was not checked.`);return built}
if(mounts)rememberSwap(checks,doubted,mounts.id);return check(scope,rebuilt,names)}function noLongerBuilds({diagnosis:{failure,
step}},earlier){const wasCached2=earlier.some(({name,status})=>name===step?.name&&status==="cached");return wasCached2&&
failure.owner==="app"&&failure.transient!==true}function hasCacheMount({instruction}){return instruction?.flags.some(flag=>/^--mount=.*type=cache/.
test(flag))??false}function mayBeDamage({limited},{diagnosis,damagedLayers}){return!damagedLayers&&!limited.signal.aborted&&
damageCouldCause(limited,diagnosis)}async function checkBeforeBlaming(scope,soFar){const{limited,checks}=scope;const{targets,
transcript}=soFar;if(checks.when==="never"||!transcript)return soFar;const failures=[];for(const failed2 of soFar.failures){
const target=targetNamed(targets,failed2.target);const occasion=async()=>({failed:failed2.diagnosis,onWait:await showEarly(
scope,soFar,failed2)});const found=mayBeDamage(scope,failed2)&&await checkContents(limited,checks,target,transcript,await occasion());
const diagnosis=found&&blameTheEngine(found.damage,failed2.diagnosis)||failed2.diagnosis;failures.push(found?{...failed2,
diagnosis,damagedLayers:found.damage}:failed2)}return{...soFar,failures}}async function stillCached({limited,settings},soFar){
const due=dueIn(soFar);const writesFiles=({request})=>exportsFiles(request)||flagValues(request,"cache-to").some(value=>value.
includes("dest="));const mayDiffer=settings.test||due.some(writesFiles);return mayDiffer&&soFar.foresight?unchangedAmong(
limited,due,soFar.foresight):due}async function checkUnforeseen(scope,soFar){const{limited,checks}=scope;const{transcript,
foresight}=soFar;if(!transcript||!foresight||foresight.expects==="new-builder"||wasForeseen(soFar))return soFar;const cached=await stillCached(
scope,soFar);for(const target of dueIn(soFar).filter(({status})=>status==="built")){if(!cached.includes(target)){checks.
contents.set(target.name,"skipped");continue}const{damage}=await checkContents(limited,checks,target,transcript,{});const diagnosis=blameTheEngine(
damage,null);if(!diagnosis)continue;const failure={target:target.name,diagnosis,damagedLayers:damage};return{...withUndone(
soFar,[target]),failures:[failure,...soFar.failures]}}return soFar}function wasForeseen({plan:plan2,foresight,transcript,
ranToDeliver}){if(ranToDeliver.length>0)return false;if(plan2.delivers!=="with-build")return true;return foresight?.expects===
"cached"&&foresight.builders.every(name=>name===transcript?.builder?.name)}async function checkDelivered({limited,checks},soFar){
const[first,...beside]=soFar.failures;if(soFar.failures.some(isDamage))checks.memory.forget();if(checks.when==="never"||
!first||!isDamage(first))return soFar;const isInDaemon=first.diagnosis.failure.kind==="load";const damagedLayers=[...first.
damagedLayers??[]];const spoiled=[];for(const target of soFar.targets.filter(({status})=>status==="built"||status==="fin\
ished")){const transcript=target.transcript??soFar.transcript;if(target.name===first.target||!transcript||limited.signal.
aborted)continue;const damage=isInDaemon?(await verifyLoadedContents(limited,checks,target,{isSuspect:true})).trouble?.damagedLayers??
[]:(await checkContents(limited,checks,target,transcript,{isSuspect:true})).damage;if(damage.length>0)spoiled.push(target);
damagedLayers.push(...damage)}return spoiled.length===0?soFar:{...withUndone(soFar,spoiled),failures:[{...first,damagedLayers},
...beside]}}function isDamage({diagnosis}){return diagnosis.failure.reason==="cache-corrupt"}function withUndone(soFar,targets){
const undone=targets.map(target=>withDeliveries({...target,status:"pending",pushing:void 0},target.deliveries,()=>({state:"\
failed"})));return{...soFar,targets:withTargets(soFar.targets,undone)}}async function prepareLaterChecks(scope,soFar){const{
limited,checks}=scope;const{plan:plan2,foresight,transcript,failures}=soFar;if(!transcript||failures.some(isDamage))return soFar;
const hasRerun=plan2.delivers==="after-build"&&soFar.ranToDeliver.some(({phase})=>phase==="run");if(hasRerun)rememberRerun(
checks,dueIn(soFar));for(const target of checks.found.size>0?await stillCached(scope,soFar):[]){if(!limited.signal.aborted)
await markReadLayers(limited,checks,target);if(!limited.signal.aborted)await recordChecksums(limited,checks,target)}const isRepeat=plan2.
delivers==="with-build"&&wasForeseen(soFar);const builds=dueIn(soFar).flatMap(target=>{const inputs=foresight?.inputs.get(
target.name);const hasNewLayers=(target.transcript??transcript).steps.some(madeLayer);if(!inputs||target.status!=="finis\
hed"||isRepeat)return[];const isSettled=givesFiles(target.request)&&!hasNewLayers&&checks.found.get(target.name)?.unchecked.
length===0;const contents=isSettled?contentsOf2(checks,target.name):void 0;return[[inputs,{isExported:target.deliveries.
length>0||target.isOnlyLinked===true,contents}]]});if(builds.length>0&&!limited.signal.aborted)await rememberBuilds(limited,
checks,transcript.builder,builds);return soFar}function withDefaultLoad(request){const isTurnedOff=parseBoolean(environmentValue(request,"BUILDX_NO_DEFAULT_LOAD")??"")===
true;const applies2=hasFlag(request,"tag")&&namesNoOutput(request)&&!onlyEvaluates(request)&&!isTurnedOff;return applies2?
withFlags(request,{name:"load",optional:true}):request}async function obstacleToDefaultLoad(session,request,build2){const obstacle=await findObstacle(
session,request,build2);if(!obstacle)return null;for(const tag of tagsOf(request)){if(!await inspectImage(session,tag).catch(
()=>null))continue;const message=`the image cannot be loaded, and ${tag} still names an older image: ${obstacle}`;const hint="\
use --push to publish it, --output to write it to a file, or --output type=cacheonly to only build it";throw new Refusal(
"config/unsupported",message,hint)}return obstacle}async function findObstacle(session,request,{exitCode,transcript}){if(!exitCode||
!request.flags.some(({name,optional:optional2})=>name==="load"&&optional2))return null;const{failure,cause}=diagnose(transcript,
exitCode);if(failure.reason==="unsupported"){if(cause.includes("multi-node builds"))return"buildx cannot load what sever\
al nodes built";return cause.includes("manifest lists")?"only the containerd image store holds an image with several pla\
tforms or with attestations":null}if(!["load/import-failed","engine/unavailable"].includes(codeOf(failure)))return null;
const builder=transcript.builder??await inspectBuilder(session.docker,flagValue(request,"builder"),session.signal).catch(
()=>null);if(!builder||featuresOf(builder).needsDaemon)return null;const answer=await callApi(session,api=>api.ping()).catch(
()=>null);return answer===null&&!session.signal.aborted?"no Docker daemon answers on this machine":null}function withImage({
docker:docker2},target,request,build2){const{exitCode,transcript,imageId,metadata}=build2;const isLeftToBuilder=exitCode===
0&&[request,target.request].every(namesNoOutput)&&!onlyEvaluates(request);const isLoaded=!docker2.buildx||transcript.steps.
some(({operation})=>operation?.startsWith("export-"));const deliveries=!isLeftToBuilder?target.deliveries:isLoaded?loadsOf(
request):[];return{target:{...target,imageId,metadata,deliveries},wentNowhere:isLeftToBuilder&&!isLoaded}}function notLoadedWarning(obstacle){
return obstacle?`the image was not loaded, so its tags are unchanged on this machine: ${obstacle}. Use --push to publish\
 it, or --output to write it to a file.`:'the image was not loaded: this builder keeps the result in its cache unless an\
 output is named. Set "load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.'}var import_promises43=__toESM(require_promises2(),1);var import_promises42=__toESM(require_promises2(),1);var import_node_path51=__toESM(require_node_path(),1);function blobPath2({digest}){return`blobs/${digest.replace(":","/")}`}async function readLayout(folder){const read=async descriptor=>{
const bytes=await(0,import_promises42.readFile)((0,import_node_path51.join)(folder,blobPath2(descriptor)));const{config,
layers,manifests=[]}=JSON.parse(bytes.toString());const blobs=config?[config,...layers??[]]:[];return{descriptor,bytes,blobs,
children:await Promise.all(manifests.map(read))}};const{manifests:[top]=[]}=JSON.parse(await(0,import_promises42.readFile)(
(0,import_node_path51.join)(folder,"index.json"),"utf8"));if(!top)throw new Error("the builder exported no image");return read(
top)}function manifestsIn(image){return[...image.children.flatMap(manifestsIn),image]}function blobsIn(image){const all=manifestsIn(
image).flatMap(({blobs})=>blobs.filter(({urls})=>!urls?.length));return[...new Map(all.map(blob=>[blob.digest,blob])).values()]}
async function loadLayout(connection,folder,image,name){const[Config,...Layers]=image.blobs.map(blobPath2);const entry={
...image.descriptor,annotations:{"io.containerd.image.name":name}};const listings={"oci-layout":{imageLayoutVersion:"1.0\
.0"},"index.json":{schemaVersion:2,manifests:[entry]},...Config&&{"manifest.json":[{Config,Layers,RepoTags:[name]}]}};const paths=[
...manifestsIn(image).map(({descriptor})=>descriptor),...blobsIn(image)].map(blobPath2);const texts=Object.entries(listings).
map(([file,value])=>({name:file,data:JSON.stringify(value)}));const archive=streamTar(texts,folder,[...new Set(paths)],connection.
signal).on("error",()=>{});const error2=await errorOnUpload(connection,"/images/load",{quiet:true},archive,LONG_CALL_SECONDS);
if(error2)throw new Error(error2)}var import_node_fs32=__toESM(require_node_fs(),1);var import_node_path52=__toESM(require_node_path(),1);var import_node_stream6=__toESM(require_node_stream(),1);var UPLOADS_AT_ONCE=4;var SILENCE_SECONDS2=600;async function uploadLayout(connection,folder,image,name,{insecure,stallSeconds}){
const{registry,path:path6}=splitName(name);const address={...await addressOf2(connection,registry,insecure),path:path6};
async function withAccess(work){const silent=new AbortController;const silence=abortAfter(silent,stallSeconds??SILENCE_SECONDS2,
address.host);const signal=AbortSignal.any([connection.signal,silent.signal]);await work(openAccess(address,"pull,push",
signal),()=>silence.refresh()).catch(error2=>Promise.reject(signal.aborted?signal.reason:error2)).finally(()=>clearTimeout(
silence))}async function*bytesOf(blob,moved){for await(const chunk of(0,import_node_fs32.createReadStream)((0,import_node_path52.join)(
folder,blobPath2(blob)))){moved();yield chunk}}const putLayoutBlob=blob=>withAccess((ask,moved)=>putBlob(ask,blob,()=>import_node_stream6.Readable.
from(bytesOf(blob,moved),{objectMode:false})));const putManifest=({descriptor:{digest,mediaType=""},bytes},reference=digest)=>withAccess(
async ask=>{const put=await ask("PUT",`manifests/${reference}`,{"content-type":mediaType},bytes).catch(async error2=>{if(!(error2 instanceof
UnexpectedStatus)||error2.status===429||error2.status>=500)throw error2;const found=await repositoryOver(ask).resolve(reference).
catch(()=>null);if(found?.digest!==digest)throw error2;return found});if(!put)throw new Error("the registry does not fin\
d what it was just sent")});const limit=pLimit(UPLOADS_AT_ONCE);await limit.map(blobsIn(image),putLayoutBlob).finally(()=>limit.
clearQueue());for(const manifest of manifestsIn(image))await putManifest(manifest);return tag=>putManifest(image,tag)}var MOST_PUSHES=3;async function release(session,given,request,staged,{id,imageId,metadata,transcript},stallSeconds){const{
layout,files}=staged;const loads=deliveriesOf(given,"load");const built={...given,metadata,imageId:loads.length>0||!layout?
id:imageId};const names=namesOf3(plannedDeliveries(request).filter(({kind})=>kind==="push"));const pushed=layout?await pushLayout(
session,built,names,layout,transcript,stallSeconds):await pushFromDaemon(session,built,names,id,transcript);if(pushed.trouble)
return pushed;return tryOn(pushed.target,async target=>{const tags=layout||asksToPush(given.request)?namesOf3(loads):tagsOf(
given.request);for(const tag of tags)await nameImage(session,id,tag);for(const[dest,written]of files)await(0,import_promises43.rename)(
written,dest);return{target:{...target,staged:{...staged,files:new Map}}}})}async function nameImage(session,id,tag){await tagImage(
session,id,tag).catch(error2=>{session.signal.throwIfAborted();const message=`the tested image cannot be named ${tag}: ${daemonMessage(
error2)}`;if(statusOf(error2)===null)throw new Refusal("engine/unavailable",message,hints["engine/unavailable"]);throw statusOf(
error2)===404?new Refusal("load/missing",message,"find out what removes images from this daemon"):new Refusal("config/in\
valid",message,"correct the tag")})}async function pushFromDaemon(session,given,names,id,transcript){const withoutBuildx={
...session,docker:{...session.docker,buildx:null}};async function pushTag(before,name,pushesLeft){await nameImage(session,
id,name);const only2=withOnlyPushesOf(given.request,[name]);const sent=await recordPushes(withoutBuildx,before,only2,{exitCode:0,
transcript});const pushOf=target2=>deliveriesOf(target2,"push").filter(push=>push.name===name);const digest=pushOf(sent.
target)[0]?.digest;if(sent.trouble||digest===id||(await inspectImage(session,name))?.id===id)return sent;if((await inspectImage(
session,id))?.repoDigests.some(known2=>known2.endsWith(`@${digest}`)))return sent;const target=withDeliveries(before,pushOf(
before),()=>({state:"pending",digest:null,before:digest??void 0}));const message=`another job on this daemon took ${name}\
 as it was pushed, so the registry got an untested image`;if(pushesLeft===0)return{target,trouble:new Refusal("load/stal\
e",message,"give each job its own tag, or use a container builder")};session.log.warn(`${message}. Pushing the tested on\
e over it.`);return tryOn(target,each=>pushTag(each,name,pushesLeft-1))}let last={target:given};for(const name of names){
last=await tryOn(last.target,target=>pushTag(target,name,MOST_PUSHES-1));if(last.trouble)break}return last}async function pushLayout(session,given,names,layout,transcript,stallSeconds){
if(names.length===0)return{target:given};const image=await readLayout(layout);const{digest}=image.descriptor;const configs=manifestsIn(
image).flatMap(({blobs:[config]})=>config?.digest??[]);const digests=[...(given.pushing?.digests??[]).filter(known2=>known2!==
digest),digest];const result={imageId:given.imageId,metadata:given.metadata};const pushing={...given.pushing,transcript,
result,configs,digests};const end=new AbortController;const uploading={...session,signal:AbortSignal.any([session.signal,
end.signal])};const options={insecure:allowsInsecure(given.request),stallSeconds};const taggers=new Map;let[target,current]=[
given,""];try{for(const repository of new Set(names.map(name=>splitReference(name).repository))){current=repository;session.
log.info(`Pushing the tested image to ${repository}`);taggers.set(repository,await uploadLayout(uploading,layout,image,repository,
options))}target={...target,pushing};for(const name of names){current=name;const{repository,tag}=splitReference(name);const isIt=push=>push.
name===name;const pushes=deliveriesOf(target,"push").filter(isIt);if(!pushes.every(({byDigest})=>byDigest))await taggers.
get(repository)?.(tag);target=withDeliveries(target,pushes,()=>sentAs(digest));session.log.info(`Pushed ${name}@${digest}`)}
return{target}}catch(error2){return{target,trouble:session.signal.aborted?errorOf(error2):refusalOfPush(current,error2)}}finally{
end.abort()}}function refusalOfPush(name,error2){const{why}=unanswered(error2);const message=`failed to push ${name}: ${why}`;
if(error2 instanceof NoSuchRepository)return new Refusal("registry/not-found",message,"create the repository in the regi\
stry, or correct its name");if(error2 instanceof UnexpectedStatus){const match=classify(`failed to push ${name}: unexpec\
ted status: ${why}`,{certain:true,phase:"push"});if(match?.code.startsWith("registry/"))return new Refusal(match.code,message,
match.hint??hints[match.code],match.transient?{transient:true}:{})}else if(/certificate|\bSSL\b/i.test(why))return new Refusal(
"registry/tls",message,"make this machine trust the registry's certificate, or list it as insecure");const hint="check t\
he registry's status and this machine's DNS and proxy settings, then build again";return new Refusal("registry/unavailab\
le",message,hint)}var IMAGE_TYPES=["image","registry","docker","oci"];var PLACE2="type name dest tar push push-by-digest name-canonical re\
gistry.insecure store unpack".split(" ");function hasImage({request,isOnlyLinked}){if(isOnlyLinked||onlyEvaluates(request))
return false;const asksForImage=hasFlag(request,"load")||hasFlag(request,"push")||outputsOf(request).some(isImage);return asksForImage||
namesNoOutput(request)}function isImage(output){return IMAGE_TYPES.includes(output.get("type")??"")}function destFilesOf(request){
return outputsOf(request).flatMap(output=>output.get("type")!=="local"&&parseBoolean(output.get("tar")??"")!==false?output.
get("dest")??[]:[])}function refuseUnstageable(request,buildsInDaemon){const refuse=(what,hint)=>new Refusal("config/uns\
upported",`test cannot be used ${what}`,hint);const pushing=pushingOutputsOf(request);if(new Set(pushing.map(output=>formatAttributes(
new Map([...formOf(output)].sort())))).size>1)throw refuse("with outputs that push the image in different forms","give t\
hem the same options");if(outputsOf(request).some(output=>output.has("context")))throw refuse("with a load into another \
Docker context","make that context the current one");if(buildsInDaemon&&pushing.some(output=>parseBoolean(output.get("pu\
sh-by-digest")??"")))throw refuse("with push-by-digest on the daemon's own builder","use a container builder");if(asksToPush(
request)&&tagsOf(request,pushing).length===0)throw new Refusal("config/invalid","a push needs a tag","add a tag")}function formOf(output=new Map){
return new Map([...output].filter(([key])=>!PLACE2.includes(key)))}function stagingRequest(request,{name,layout,files},hasBuildx){
const bare2=withoutFlags(request,"tag","load","push","output");if(!hasBuildx)return withFlags(bare2,{name:"tag",value:name});
const outputs=outputsOf(request);const[main]=[...pushingOutputsOf(request),...outputs.filter(output=>isImage(output)&&!output.
has("dest"))];const names=tagsOf(request,main?[main]:[]).join(",");const place2=layout?{type:"oci",dest:layout,tar:"fals\
e",...names&&{name:names},...asksToPush(request)&&{"attestation-inline":"true"}}:{type:"image",name};const written=outputs.
filter(output=>output.has("dest")).map(output=>{const[dest="",tags]=[output.get("dest"),tagsOf(request,[output]).join(",")];
output.set("dest",files.get(dest)??dest).delete("push");return isImage(output)&&tags?output.set("name",tags):output});const all=[
...written,new Map([...Object.entries(place2),...formOf(main)])];return withFlags(bare2,...all.map(output=>({name:"outpu\
t",value:formatAttributes(output)})))}var import_node_crypto34=__toESM(require_node_crypto(),1);var import_node_fs33=__toESM(require_node_fs(),1);var import_promises44=__toESM(require_promises2(),1);
var import_node_path53=__toESM(require_node_path(),1);var import_consumers7=__toESM(require_consumers(),1);var EVENTS_KEPT=256;async function eventsSince(connection,since){const{SystemTime}=await callApi(connection,api=>api.info());
const until=Date.parse(SystemTime)/1e3;const period={since:until-(Date.now()-since)/1e3-1,until};const lines=await callApi(
connection,async api=>(0,import_consumers7.text)(await api.getEvents(period)));return lines.split("\n").flatMap(line2=>line2?
JSON.parse(line2):[])}function showsTagging(events2,name){return events2.some(({Action,Actor})=>Action==="tag"&&Actor?.Attributes?.
name===name)}function platformsAskedFor(request){const given=platformsOf(request);const usual=environmentValue(request,"DOCKER_DEFAUL\
T_PLATFORM")??"";return given.length>0?given:usual.split(",").filter(Boolean)}function platformToTest(built,daemons){const own=canonicalPlatform(
daemons);const spelled=platform2=>{const name=canonicalPlatform(platform2);if(["local",own.split("/")[0]].includes(name))
return own;return name.includes("/")?name:canonicalPlatform(`${own.split("/")[0]}/${name}`)};const fitting=built.find(platform2=>spelled(
platform2)===own)??built.toSorted().find(platform2=>spelled(platform2).startsWith(`${own}/`));if(fitting)return fitting;
const message=`test cannot run: the image is for ${built.join(", ")}, and this machine runs ${own}`;throw new Refusal("c\
onfig/unsupported",message,`add ${own} to the platforms, or use a runner that fits the image`)}function newStaged({scratch},{request},buildsInDaemon){const id=(0,import_node_crypto34.randomUUID)();const files=destFilesOf(
request).filter(dest=>(0,import_node_fs33.lstatSync)(dest,{throwIfNoEntry:false})?.isFile()??true);return{name:`localhos\
t/buildmedic-staged:${id}`,alias:`localhost/buildmedic-test:${id}`,layout:buildsInDaemon?null:(0,import_node_path53.join)(
scratch,`image-${id}`),files:new Map(files.map(dest=>[dest,`${dest}.${id}`]))}}async function planLoad(session,target,{layout,
name}){if(!layout)return null;const whole=await readLayout(layout);const platforms=whole.children.map(({descriptor})=>platformOf(
descriptor));const runnable=platforms.filter(platform2=>!platform2.startsWith("unknown/"));const chosen=runnable.length>
0?platformToTest(runnable,await daemonPlatform(session)):"";const own=whole.children[platforms.indexOf(chosen)]??whole;const{
keepsBlobs}=await storeToRead(session);const image=keepsBlobs&&deliveriesOf(target,"load").length>0?whole:own;const id=(keepsBlobs?
image.descriptor:image.blobs[0])?.digest??"";return{addedAt:await inspectImage(session,id)?void 0:Date.now(),load:()=>loadLayout(
session,layout,image,name).catch(error2=>{session.signal.throwIfAborted();const named=classifyLoadError(daemonMessage(error2));
const code2=named==="load/unusable"?"load/import-failed":named;const message=`the daemon could not load the image to tes\
t: ${daemonMessage(error2)}`;throw new Refusal(code2,message,"check the daemon's log and its free disk space")})}}async function discard2(session,staged,target){
await removeNames(withTimeToCleanUp(session),staged,target).catch(error2=>session.log.warn(`could not remove the tempora\
ry names of ${staged.alias}: ${messageOf(error2)}`));for(const path6 of[...staged.files.values(),...staged.layout?[staged.
layout]:[]])await(0,import_promises44.rm)(path6,{recursive:true,force:true}).catch(()=>{})}async function removeNames(connection,{
name,alias,addedAt},target){const aliased=await inspectImage(connection,alias);if(aliased?.tags.includes(name))await removeImage(
connection,alias);else if(aliased)await untagKeepingImage(connection,aliased.id,alias);const image=await inspectImage(connection,
name);if(!image)return;const mayGo=addedAt&&!deliveriesOf(target,"load").some(hasArrived);if(mayGo&&await isOnlyOurs(connection,
image.id,alias,addedAt).catch(()=>false)){const isRemoved=await removeImage(connection,name).then(()=>true,()=>false);if(isRemoved)
return}await untagKeepingImage(connection,image.id,name)}async function isOnlyOurs(connection,id,alias,addedAt){const events2=(await eventsSince(
connection,addedAt)).filter(({Actor})=>Actor?.ID===id);return showsTagging(events2,alias)&&events2.filter(({Action})=>Action===
"load"||Action==="create").length<=1}var DISCARDS_AT_ONCE=4;function unlessTested(stage){return async(scope,soFar)=>{const{plan:plan2}=soFar;const passed=dueIn(
soFar).flatMap(({staged})=>staged?.passed?.transcript??[]);if(!passed[0])return stage(scope,soFar);const others=dueIn(soFar).
filter(({staged})=>!staged?.passed);const after=others.every(({isOnlyLinked})=>isOnlyLinked)?soFar:await stage(scope,{...soFar,
plan:{...plan2,due:others.map(({name})=>name)}});const steps=new Set([...passed.flatMap(({steps:steps2})=>steps2),...after.
transcript?.steps??[]]);return{...after,plan:plan2,transcript:{...after.transcript??passed[0],steps:[...steps]}}}}async function releaseStaged({
watched,settings},resumed){const{request,target:given}=resumed;const{staged}=given;if(!settings.test||!hasImage(given)||
!request)return resumed;if(!staged?.passed)throw new Error(`the image of ${given.name} was not tested`);const ready=settings.
verifyPush&&!retriesPush(given)?await noteTags(watched,given):given;if(namesNoOutput(request)&&given.deliveries.length===
0&&tagsOf(request).length>0)watched.log.warn(notLoadedWarning(null));const sent=await release(watched,ready,request,staged,
staged.passed,settings.stallTimeoutSeconds);const{target,trouble}=sent.trouble?sent:await alignDigests(watched,sent.target);
return trouble?{target,trouble}:{target:withLoads({...target,status:"built"},{state:"unverified"})}}async function discardStaged({
session},soFar){const mayRetry=!session.signal.aborted&&!soFar.failures.some(mayHaveHarmedImages);const spent=soFar.targets.
filter(({staged,status})=>staged&&!(mayRetry&&staged.passed&&(status==="pending"||status==="built")));return{...soFar,targets:withTargets(
soFar.targets,await discardAll(session,spent))}}function mayHaveHarmedImages({diagnosis:{failure}}){return["engine","loa\
d","unknown"].includes(failure.kind)||failure.reason==="disk-full"}function discardAll(session,targets){return pLimit(DISCARDS_AT_ONCE).
map(targets,async target=>{if(target.staged)await discard2(session,target.staged,target);return{...target,staged:void 0}})}async function deliver(scope,built){const{delivers}=built.plan;const due=dueIn(built);if(built.failures.length>0)return{
...built,targets:built.targets.map(built.withTagsNoted??(each=>each))};if(delivers==="never")return withStatus(built,due,
"withheld");const resumed=[];for(const target of due){const request=delivers==="with-build"?target.request:fromCache(target.
request);const update=await tryOn(target,async each=>releaseStaged(scope,await resumePush(scope.watched,each,request)));
resumed.push(update);if(update.trouble instanceof Error)return withUpdates(scope,built,resumed)}const soFar=await exportAll(
scope,built,resumed);const users=dueIn(soFar).filter(({status,isOnlyLinked})=>status==="built"&&!isOnlyLinked);const links=linksAmong(
dueIn(soFar),users).filter(({isOnlyLinked})=>isOnlyLinked);return withEarlierSteps(withStatus(soFar,links,"built"),built)}
var NOTE_SECONDS=3;async function noteTagsForRetry({session,settings},soFar){if(!settings.verifyPush||!soFar.failures.some(
({diagnosis})=>diagnosis.failure.owner==="platform"))return soFar;const limited=withTimeLimit(session,NOTE_SECONDS);const noting=dueIn(
soFar).filter(awaitsFirstPush).map(target=>noteTags(limited,target));return{...soFar,targets:withTargets(soFar.targets,await Promise.
all(noting))}}function withStatus(soFar,some,status){const changed=some.map(target=>({...target,status}));return{...soFar,
targets:withTargets(soFar.targets,changed)}}async function exportAll(scope,built,resumed){const{watched,limited,settings}=scope;
const requests=new Map(resumed.flatMap(({target,request})=>request?[[target.name,request]]:[]));if(!resumed.some(({target,
request})=>request&&!target.isOnlyLinked)){const transcript=built.transcript??resumed.find(({target})=>target.pushing)?.
target.pushing?.transcript??null;return withUpdates(scope,{...built,transcript},resumed)}const ready=resumed.map(({target})=>target);
const running=runJob(scope,{...built,targets:withTargets(built.targets,ready)},requests);const tags=watchTags(limited,settings.
verifyPush?dueIn(built):[]);const{run,soFar:exported}=await running;const ran={...exported,ranToDeliver:run.transcript?.
steps.filter(madeLayer)??[]};const recorded2=[];for(const[name,request]of requests){const[target,build2]=[targetNamed(ran.
targets,name),run.builds.get(name)];if(build2&&!target.isOnlyLinked)recorded2.push({...await tryOn(target,each=>recordPushes(
watched,each,request,build2)),request})}tags.stop();const updates=resumed.filter(({trouble})=>trouble);for(const{trouble,
request,...sent}of recorded2){const target=tags.noted(sent.target);if(!trouble)updates.push(await tryOn(target,each=>complete2(
watched,each,request)));else{const noted=target.pushing?await noteTags(watched,target):target;updates.push({target:noted,
trouble:trouble===run.builds.get(target.name)?void 0:trouble})}}const delivered=updates.map(({target})=>target);const soFar={
...ran,targets:withTargets(ran.targets,delivered)};const isCleared=recorded2.some(({target,trouble})=>target.name===run.
failed?.target&&!trouble);const judged=isCleared?soFar:await withFailedRun(scope,soFar,run);return unlessOnlyCacheFailed(
scope,judged,requests)??withUpdates(scope,judged,updates)}async function complete2(session,built,request){const builtTags=loadedTagsOf(
request);for(const tag of namesOf3(deliveriesOf(built,"load")).filter(name=>!builtTags.includes(name))){await tagImage(session,
builtTags[0]??"",tag).catch(()=>{})}const{target,trouble}=await alignDigests(session,built);return trouble?{target,trouble}:
{target:withLoads({...target,status:"built"},{state:"unverified"})}}function unlessOnlyCacheFailed({limited},soFar,requests){
const[failed2]=soFar.failures;const request=failed2&&requests.get(failed2.target);if(!request||limited.signal.aborted)return null;
const target=targetNamed(soFar.targets,failed2.target);if(!target.pushing||!isPushed(target)||hasOtherOutputs(target))return null;
if(asksToPush(request)&&!isInCacheExport(failed2.diagnosis))return null;return{...withStatus(soFar,[target],"built"),failures:[],
failedCacheExport:failed2}}var SILENT_BUILDER_HINT="check that BuildKit runs there, and that this runner can reach it";var ASK_SECONDS4=5;async function refuseUnloadable({
limited},soFar){const request=dueIn(soFar).map(({request:request2})=>({...request2,flags:request2.flags.filter(({optional:optional2})=>!optional2)})).
find(asksToLoad);const builder=request&&await sharedBuilderOf(limited,{request,transcript:null});const absence=builder&&
!builder.needsDaemon&&await daemonAbsence(limited);if(!absence)return soFar;throw new Refusal(absence.isExpected?"engine\
/unavailable":"config/unsupported",`loading an image from the builder ${builder.name} needs a Docker daemon, and ${absence.
words}`,"push the image or write it to a file, or start a Docker daemon on this machine")}async function sharedBuilderIn(session,soFar){
const[{transcript},[target]]=[soFar,dueIn(soFar)];const builder=transcript&&target&&await sharedBuilderOf(session,{transcript,
request:target.request});return builder?addressOf(builder):null}async function namingBuilder(unlimited,failed2){const{diagnosis,
transcript,request}=failed2;const{failure}=diagnosis;const changed=changes=>({...diagnosis,failure:{...failure,...changes}});
const name=flagValue(request,"builder")??"";if(diagnosis.cause.includes(`no builder "${name}" found`)&&parseBuilders("",
process.env).includes(name))return changed({owner:"platform",hint:`create it with docker buildx create, or take it out o\
f ${BUILDER_VARIABLE}`});const isOfBuilder=failure.owner==="platform"&&["engine","timeout","run","unknown"].includes(failure.
kind);const session=withTimeLimit(unlimited,ASK_SECONDS4);const builder=isOfBuilder&&transcript&&await sharedBuilderOf(session,
failed2);if(!builder)return diagnosis;const silent=failure.reason==="unavailable"?await silentNodes(session,builder).catch(
()=>[]):[];if(silent.length>0)return changed({message:`${describeSilence(builder,silent)}: ${failure.message}`,hint:SILENT_BUILDER_HINT});
const node=(await nodeOfFailure(session,builder,failed2))?.node;const nodes=node?describeNode(node):builder.nodes.map(describeNode).
join(" or ");return changed({message:`${failure.message} (on the builder ${builder.name}, ${nodes})`})}var import_node_child_process5=__toESM(require_node_child_process(),1);var import_node_events8=__toESM(require_node_events(),1);
var import_promises45=__toESM(require_promises2(),1);var import_node_os13=__toESM(require_node_os(),1);var import_node_path54=__toESM(require_node_path(),1);
var import_promises46=__toESM(require_promises(),1);var LAST_LINES3=20;function recordTest(target,redact){const output=createStepOutput();const name=target?`[${target}] tes\
t`:"test";return{name,newLines:()=>createLineSplitter(line2=>output.add(visibleText(line2)),redact),step(status,seconds){
const keptOutput=output.lines();const last=keptOutput.slice(-LAST_LINES3).map(({text:text4})=>text4);const unnumbered={...parseStepName(
"test"),name,id:name,progress:null,error:null};return{...unnumbered,target,status,seconds,output:last,keptOutput}}}}var GRACE_MS2=1e3;async function runTest(session,{commands:commands3,image,target,hidden}){const{redact,signal}=session;
const script=(0,import_node_path54.join)(await(0,import_promises45.mkdtemp)((0,import_node_path54.join)(session.scratch,
"test-")),"test.sh");await(0,import_promises45.writeFile)(script,`${commands3}
`);const inherited2=Object.entries(process.env).filter(([name])=>!hidden?.test(name));const env={...Object.fromEntries(inherited2),
IMAGE:image,...target&&{TARGET:target}};const recorder=recordTest(target,redact);const began=performance.now();const run=write=>runScript(
script,env,signal,async(name,stream)=>{const[lines,shown]=[recorder.newLines(),redactChunks(redact)];try{for await(const text4 of stream.
setEncoding("utf8")){lines.write(text4);await write(name,shown.push(text4))}}finally{lines.end();await write(name,shown.
flush())}});const exitCode=await session.log.relay(run,void 0,{name:recorder.name,hasPassed:code2=>code2===0});const status=signal.
aborted?"cancelled":exitCode===0?"done":"failed";const step=recorder.step(status,(performance.now()-began)/1e3);if(signal.
aborted)await removeContainersOf(withTimeToCleanUp(session),image).catch(()=>{});return{exitCode,step}}async function runScript(script,env,signal,read){
const shell=await which("bash")||"sh";signal.throwIfAborted();const child2=(0,import_node_child_process5.spawn)(shell,["\
-e",script],{env,stdio:["ignore","pipe","pipe"],detached:hasProcessGroups});const exited=(0,import_node_events8.once)(child2,
"exit");const reading=Promise.allSettled([read("stdout",child2.stdout),read("stderr",child2.stderr)]);const withinGrace=work=>Promise.
race([work,(0,import_promises46.setTimeout)(GRACE_MS2,null,{ref:false})]);await untilAborted(signal,()=>exited).catch(()=>{
signalGroup(child2,"SIGINT");return withinGrace(exited)});signalGroup(child2,"SIGKILL");await exited;await withinGrace(reading);
while(!signal.aborted&&child2.stdout.readableLength+child2.stderr.readableLength>0)await withinGrace(reading);child2.stdout.
destroy();child2.stderr.destroy();await withinGrace(reading);return child2.exitCode??128+import_node_os13.constants.signals[child2.
signalCode??"SIGKILL"]}async function removeContainersOf(connection,image){const all=await callApi(connection,api=>api.listContainers(
{all:true}));await Promise.all(all.filter(({Image})=>Image===image).map(({Id})=>removeContainer(connection,Id,true)))}function diagnoseTest({
exitCode,step},commands3){const found=findCause({output:step.keptOutput,command:commands3,exitCode});const details={cause:found?.
line??null,step:step.name,testExitCode:exitCode};const failure=createFailure("test/exit",`the test failed with exit code\
 ${exitCode}`,hints["test/exit"],details);return{...diagnosisOf(failure),step,output:found?.excerpt??step.output}}var HINT3="read the daemon's log for why it stopped";async function nameForTest(connection,id,alias){const taggedAt=Date.
now();await tagImage(connection,id,alias);const events2=()=>eventsSince(connection,taggedAt).catch(()=>null);const isRemembered=showsTagging(
await events2()??[],alias);return async hasFailed2=>{const image=await inspectImage(connection,alias).catch(error2=>{connection.
signal.throwIfAborted();if(statusOf(error2)!==null)return hasFailed2?null:Promise.reject(error2);throw new Refusal("engi\
ne/unavailable",`the daemon stopped answering during the test: ${daemonMessage(error2)}`,HINT3)});const later=hasFailed2&&
isRemembered?await events2():null;if(later&&later.length<EVENTS_KEPT&&!showsTagging(later,alias))throw new Refusal("engi\
ne/unavailable","the daemon restarted during the test, which then failed",HINT3);return image}}async function refuseUntestable(scope,soFar){const{job,limited,settings}=scope;if(!settings.test)return soFar;if(!job.targets.
some(hasImage)){const message="there is no image to test";if(!job.isBake)throw new Refusal("config/invalid",message,"add\
 an output that is an image, or remove test");if(soFar.plan.number===1)limited.log.warn(`${message}, so the test does no\
t run`)}const tested=dueIn(soFar).filter(hasImage);if(!tested[0])return soFar;const name=flagValue(tested[0].request,"bu\
ilder");const own=await daemonPlatform(limited).catch(async error2=>{const builder=await inspectBuilder(limited.docker,name,
limited.signal).catch(()=>null);const absence=await daemonAbsence(limited);const isLasting=builder?.needsDaemon===false&&
absence?.isExpected===false;const message=`test needs a Docker daemon, and ${isLasting?absence.words:`none answers: ${messageOf(
error2)}`}`;const code2=isLasting?"config/unsupported":"engine/unavailable";throw new Refusal(code2,message,"start a Doc\
ker daemon on this machine, or remove test")});const refusals=tested.map(each=>tryOn(each,async target=>{const platforms=platformsAskedFor(
target.request);if(platforms.length>0)platformToTest(platforms,own);refuseUnstageable(target.request,false);return{target}}));
return withUpdates(scope,soFar,await Promise.all(refusals))}async function test(scope,built){const{limited,settings}=scope;
const tested=dueIn(built).filter(hasImage);if(!settings.test||built.failures.length>0||!tested[0])return built;const name=flagValue(
tested[0].request,"builder");const{buildsInDaemon,loadsByDefault}=await inspectBuilder(limited.docker,name,limited.signal);
for(const{request}of tested)refuseUnstageable(request,buildsInDaemon);const placed2=tested.map(target=>({...target,deliveries:loadsByDefault&&
namesNoOutput(target.request)?loadsOf(target.request):target.deliveries,staged:newStaged(limited,target,buildsInDaemon)}));
const requestOf=({request,staged})=>staged?stagingRequest(fromCache(request),staged,limited.docker.buildx!==null):withoutExports(
fromCache(request));let soFar=withChanged(built,...placed2);const failed2=(target,thrown)=>withTrouble(scope,soFar,{target,
trouble:errorOf(thrown)});const requests=new Map(dueIn(soFar).map(target=>[target.name,requestOf(target)]));const{run,soFar:ran}=await runJob(
scope,soFar,requests);soFar=withChanged(ran,...dueIn(ran).map(target=>({...target,metadata:null})));soFar=withEarlierSteps(
await withFailedRun(scope,soFar,run).catch(thrown=>failed2(null,thrown)),built);if(soFar.failures.length>0)return{...soFar,
failures:soFar.failures.map(each=>unlessInLayout(each,placed2))};for(const{name:name2,staged:unloaded}of placed2){try{const loading=await planLoad(
limited,targetNamed(soFar.targets,name2),unloaded);const target={...targetNamed(soFar.targets,name2),staged:{...unloaded,
addedAt:loading?.addedAt}};soFar=withChanged(soFar,target);await loading?.load();soFar=await testOne(scope,soFar,target,
settings.test,targetNamed(ran.targets,name2).metadata)}catch(thrown){soFar=await failed2(name2,thrown)}const last=soFar.
failures.at(-1)?.diagnosis.failure;if(last&&!(settings.keepGoing&&last.kind==="test"))break}return soFar}function unlessInLayout(failed2,placed2){
const{failure,cause}=failed2.diagnosis;if(failure.kind!=="config"||!placed2.some(({staged})=>staged?.layout&&cause.includes(
staged.layout)))return failed2;const hint="make room in the runner's temporary folder, where the image waits for its tes\
t";const blamed={...failure,owner:"platform",transient:null,hint};return{...failed2,diagnosis:{...failed2.diagnosis,failure:blamed}}}
function withChanged(soFar,...newer){return{...soFar,targets:withTargets(soFar.targets,newer)}}async function testOne(scope,before,target,commands3,metadata){
const{job,limited,settings}=scope;const{name,request,staged,imageId}=target;const image=await inspectImage(limited,staged.
name);if(!image||!before.transcript)throw new Refusal("load/missing","the daemon does not have the image to test","check\
 the daemon's log");const platform2=platformToTest([image.platform],await daemonPlatform(limited));const afterTest=await nameForTest(
limited,image.id,staged.alias);const only2=platformsAskedFor(request).length>1?` on ${platform2}, this machine's platfor\
m, and on no other`:"";limited.log.info(`Testing ${job.isBake?name:"the image"}${only2}`);const subject={image:staged.alias,
target:job.isBake?name:null};const run=await runTest(limited,{commands:commands3,...subject,hidden:settings.hiddenFromTest});
const withTest=log=>({...log,steps:[...log.steps,run.step]});const soFar={...before,transcript:withTest(before.transcript)};
if(limited.signal.aborted)return withStop(scope,soFar,name,run.step);const named=await afterTest(run.exitCode!==0).catch(
errorOf);if(named instanceof Error)return withTrouble(scope,soFar,{target:name,trouble:named});if(run.exitCode!==0){const diagnosis=diagnoseTest(
run,commands3);const trouble=await damageIn2(scope,soFar,target,image.id,diagnosis)??{diagnosis};return withTrouble(scope,
soFar,{target:name,trouble})}if((named??image).id!==image.id){const message="the test gave the name $IMAGE to another im\
age, so what was built may not have been tested";const trouble=new Refusal("config/invalid",message,"give the test's own\
 images other names");return withTrouble(scope,soFar,{target:name,trouble})}const transcript=withTest(target.transcript??
before.transcript);const passed={id:image.id,imageId,metadata:metadata&&withOwnNames(metadata,request),transcript};return withChanged(
soFar,{...target,staged:{...staged,passed}})}function withOwnNames(metadata,request){return JSON.stringify({...JSON.parse(
metadata),"image.name":tagsOf(request).join(",")||void 0},null,2)}async function withStop(scope,soFar,target,step){const{
failures}=await withTrouble(scope,soFar,{target,trouble:errorOf(scope.limited.signal.reason)});const added=failures.slice(
soFar.failures.length).map(({diagnosis})=>{const failure={...diagnosis.failure,message:`${diagnosis.failure.message}, in\
 the test`,step:step.name};return{target,diagnosis:{...diagnosis,failure,step,running:[step],output:step.output}}});return{
...soFar,failures:[...soFar.failures,...added]}}async function damageIn2(scope,soFar,target,id,failed2){const{limited,settings,
checks}=scope;const asLoad={...target,request:withoutFlags(target.request,"platform"),imageId:id,deliveries:[{kind:"load",
name:null,state:"unverified",digest:null}]};const{trouble}=await tryOn(asLoad,async each=>{const mounted=settings.verifyLoad?
await verifyLoad(limited,each):{target:each};if(mounted.trouble||settings.verifyContents==="never")return mounted;const onWait=await showEarly(
scope,soFar,{target:target.name,diagnosis:failed2});return verifyLoadedContents(limited,checks,each,{failed:failed2,onWait})});
if(!trouble||!("diagnosis"in trouble))return null;return["load/cache-corrupt","load/disk-full","engine/unavailable"].includes(
codeOf(trouble.diagnosis.failure))?trouble:null}async function leaveSharedTagsToHolders(session,built){const byTag=new Map;for(const target of built)for(const tag of namesOf3(
deliveriesOf(target,"load")).map(fullReference))byTag.set(tag,(byTag.get(tag)??new Set).add(target));const losers=new Map;
for(const[tag,targets]of byTag){const image=targets.size>1?await inspectImage(session,tag).catch(()=>null):null;const isHolder=target=>image!==
null&&digestsOf(target).includes(image.id);const holder=[...targets].find(isHolder);const others=[...targets].filter(target=>!isHolder(
target));if(!holder||others.length===0)continue;losers.set(tag,others);const names=others.map(({name})=>name).join(", ");
session.log.warn(`${tag} is a tag of several targets. It names the image of ${holder.name}, and not that of ${names}`)}return built.
map(target=>({...target,deliveries:target.deliveries.filter(({kind,name})=>kind!=="load"||!name||!losers.get(fullReference(
name))?.includes(target))}))}var AT_ONCE=8;var LOADS_AT_ONCE=4;async function verify(scope,soFar){const{session,settings,checks}=scope;const due=dueIn(
soFar);const limited=due.some(isUnbuilt)?scope.late:scope.limited;if(soFar.failures.length>0&&limited.signal.aborted)return soFar;
const oneAtATime=pLimit(1);async function verifyLoads(target){const loaded=settings.verifyLoad?await verifyLoad(limited,
target):{target};return loaded.trouble?loaded:oneAtATime(()=>verifyLoadedContents(limited,checks,loaded.target))}async function verifyAll(built2){
const loaded=await tryOn(built2,verifyLoads);const pushed=await tryOn(loaded.target,target=>verifyPush(session,target,settings.
verifyPush));const trouble=pushed.trouble??loaded.trouble;return trouble?{target:pushed.target,trouble}:{target:{...pushed.
target,status:"finished"}}}const built=due.filter(({status})=>status==="built");const loads=settings.verifyLoad&&built.some(
target=>deliveriesOf(target,"load").length>0);const limit=pLimit(loads?LOADS_AT_ONCE:AT_ONCE);return withUpdates(scope,soFar,
await limit.map(await leaveSharedTagsToHolders(limited,built),verifyAll))}var line=[refuseUnloadable,unlessTested(refuseUntestable),unlessTested(lookAhead),unlessTested(build),unlessTested(check),
unlessTested(test),deliver,checkBeforeBlaming,noteTagsForRetry,checkUnforeseen,verify,checkDelivered,discardStaged,prepareLaterChecks];
var LATE_SECONDS=60;async function runAttempt(session,job,plan2,settings){const began=performance.now();const nothing={failures:[],
failedCacheExport:null,transcript:null,watchedDisks:[],provenances:new Map};let soFar={plan:plan2,startedAt:Date.now(),targets:plan2.
targets,ranToDeliver:[],...nothing};const limit=settings.attemptTimeoutSeconds;const limitedTo=extra=>limit===null?session:
withTimeLimit(session,limit+extra);const limited=limitedTo(0);const watchdog=settings.cache?.watchdog(session,dueIn(soFar));
const watch=watchSilence(limited,settings.stallTimeoutSeconds,void 0,watchdog);const signal=AbortSignal.any([limited.signal,
watch.signal]);const watched={...limited,watch,signal,wantedOutput:settings.retryOnOutput};const checks=openChecks(settings.
verifyContents,plan2.checksLayers,limit);const scope={job,settings,checks,session,limited,watched,late:limitedTo(LATE_SECONDS)};
for(const stage of line){const before=soFar;soFar=await stage(scope,before).catch(thrown=>withTrouble(scope,before,{target:null,
trouble:errorOf(thrown)}))}const durationMs=Math.round(performance.now()-began);const failures=[];for(const failure of soFar.
failures.slice(0,session.signal.aborted?1:void 0)){const wasCancelled=session.signal.aborted&&failure.diagnosis.failure.
kind!=="cancelled";const reported=wasCancelled?{...failure,diagnosis:diagnosisOf(cancellation())}:failure;const examined={
...reported,...await examineDisk(session,failedAttemptOf(soFar,reported))};const judged={...examined,diagnosis:await namingBuilder(
session,failedAttemptOf(soFar,examined))};failures.push({...judged,shown:await forUser(session,{...job,targets:soFar.targets},
judged,settings)})}const contents=plan2.due.map(name=>contentsOf2(checks,name)).reduce(together,"not-needed");return{...soFar,
failures,durationMs,contents,sharedBuilder:await sharedBuilderIn(session,soFar)}}var noExplanation={cacheMisses:[],flakySteps:[]};var import_node_os14=__toESM(require_node_os(),1);var unknownTools={docker:null,buildx:null,buildkit:null,builder:null,driver:null,store:null};var WORTH_ASKING_MS=5e3;var ASK_SECONDS5=2;
async function buildkitOf(session,builder){if(!builder||!(reportLogPath()||performance.now()>WORTH_ASKING_MS))return null;
const found=await inspectBuilder(session.docker,builder,withTimeLimit(session,ASK_SECONDS5).signal);return found.buildkitVersion?.
replace(/^v/,"")??null}function reportLogPath(){return process.env.BUILDMEDIC_REPORT_LOG?.trim()}function identifyTools(session){
const{docker:docker2}=session;const stop=new AbortController;let buildx=null;setImmediate(async()=>{buildx=await buildxVersion(
docker2,stop.signal).catch(()=>null)});return async transcript=>{stop.abort();const info=docker2.hasCli?(await docker2.apiClient().
catch(()=>null))?.knownInfo():null;const driver=docker2.buildx?transcript?.builder?.driver??null:DAEMON_DRIVER;const store=info?
storeShownBy({info}).name??info.Driver??null:null;const builder=transcript?.builder?.name??null;const buildkit=await buildkitOf(
session,builder).catch(()=>null);return{docker:info?.ServerVersion??null,buildx,buildkit,builder,driver,store}}}function contextOf(tools2,env=process.
env){return{startedAt:new Date(performance.timeOrigin).toISOString(),repository:env.GITHUB_REPOSITORY||env.CI_PROJECT_PATH||
null,commit:env.GITHUB_SHA||env.CI_COMMIT_SHA||null,ref:env.GITHUB_REF||env.CI_COMMIT_REF_NAME||null,workflow:env.GITHUB_WORKFLOW||
env.CI_PIPELINE_NAME||null,job:env.GITHUB_JOB||env.CI_JOB_NAME||null,runId:env.GITHUB_RUN_ID||env.CI_PIPELINE_ID||null,runAttempt:env.
GITHUB_RUN_ATTEMPT||null,runner:env.RUNNER_NAME||env.CI_RUNNER_DESCRIPTION||(0,import_node_os14.hostname)(),...tools2}}function outcomeOf2(failure){return{diagnosis:failure&&diagnosisOf(failure),attempts:[],targets:[],isBake:false,failedTarget:null,
transcript:null,tools:unknownTools,durationMs:0,contents:"not-needed",...noExplanation}}function redactTargetNames(outcome,redact){
const shown=({failure,...rest})=>({...rest,failure:{...failure,target:failure.target&&redact(failure.target)}});const targets=outcome.
targets.map(target=>({...target,diagnosis:target.diagnosis&&shown(target.diagnosis)}));return{...outcome,diagnosis:outcome.
diagnosis&&shown(outcome.diagnosis),targets}}function allVerified({targets},kind){const states=targets.flatMap(target=>deliveriesOf(
target,kind)).map(({state})=>state);if(states.includes("failed"))return false;return states.length>0&&states.every(state=>state===
"verified")?true:null}function stepsOf({transcript,diagnosis}){const[steps,blamed]=[transcript?.steps??[],diagnosis?.step];
const leftOver=diagnosis||steps.some(hasFailed)?"cancelled":"done";return steps.map(step=>{if(blamed&&step.id===blamed.id&&
step.name===blamed.name)return{...step,status:"failed"};return step.status==="running"?{...step,status:leftOver}:step})}
function hasFailed({status,phase}){return status==="failed"&&phase!=="cache-import"}function countAttempts(attempts){return attempts.
filter(({keptGoing})=>!keptGoing).length}function recoveredFrom({attempts,targets}){const first=attempts[0]?.failure;if(!first)
return null;const last=targets.find(({name})=>name===first.target)?.diagnosis?.failure??attempts.at(-1)?.failure;if(!last)
return codeOf(first);const cutShort=["cancelled","timeout","timeout/stalled","unknown","engine/unavailable"].includes(codeOf(
last));const sameFault=first.reason===last.reason&&(last.reason==="cache-corrupt"||last.reason==="disk-full");return cutShort||
sameFault||codeOf(first)===codeOf(last)?null:codeOf(first)}function resultOf2({status,deliveries,stepsFinished}){if(status===
"finished"||status==="withheld"||status==="pending"&&stepsFinished)return"built";return status==="failed"||deliveries.some(
({state})=>state==="failed")?"failed":"interrupted"}function firstState({targets,isBake=false},startedAt){const untried={counted:0,progress:noProgress,treated:null,hasMetDamage:false};
return{...outcomeOf2(null),targets,isBake,phase:"build",startedAt,...untried}}function afterAttempt(state,result){const{
plan:plan2,durationMs,transcript,failedCacheExport,sharedBuilder}=result;const[failed2]=result.failures;const tainted=failed2?.
diagnosis.failure.reason==="cache-corrupt"?targetsToBuild(result.targets):[];return{...state,phase:failed2||failedCacheExport?
"recover":"build",targets:result.targets.map(target=>target.pushing&&tainted.includes(target)?{...target,pushing:{...target.
pushing,metDamage:true}}:target),attempts:[...state.attempts,{durationMs,failure:failed2?.shown.failure??null,remedies:[],
keptGoing:false,sharedBuilder}],transcript:transcript?withEarlierTargets(transcript,state.transcript,plan2.due):state.transcript,
contents:state.targets.every(({name})=>plan2.due.includes(name))?result.contents:together(state.contents,result.contents),
counted:plan2.number,treated:null,hasMetDamage:state.hasMetDamage||(failed2?.damagedLayers??[]).length>0}}function withEarlierTargets(latest,earlier,rebuilt){
const kept=earlier?.steps.filter(({target})=>target!==null&&!rebuilt.includes(target))??[];return kept.length===0?latest:
{...latest,steps:[...kept,...latest.steps]}}function afterTreatment(state,{failed:failed2,choice},treated){const unfinished=targetsToBuild(
state.targets);const rebuilt=[targetNamed(state.targets,failed2.name),...unfinished,...linksAmong(state.targets,unfinished)];
const{edit=request=>request,repairedBases=[],foundNothing=false}=treated;const edited={...state,targets:withRequests(state.
targets,target=>rebuilt.includes(target)?edit(target.request):target.request),attempts:withLast(state.attempts,({remedies})=>({
remedies:[...remedies,...treated.remedies]})),treated:{...choice,...treated}};if(treated.verdict!=="build-again")return edited;
if(choice.treatment==="next-builder")return{...edited,phase:"build",counted:state.counted-1,progress:noProgress};return{
...edited,phase:"build",counted:state.counted-Number(choice.treatment==="withdraw-cache"),progress:afterRepair(treated.repeat?
state.progress:choice.progress,repairedBases,foundNothing)}}function afterGivingUp(state,first,beside,policy){const{failure}=first.
shown;const getsItsOwnRetries=({diagnosis})=>policy.keepGoing&&nextTreatment(diagnosis,0,noProgress,policy)!==null;const others=beside.
filter(other=>!getsItsOwnRetries(other)).reduce(withFailed,state.targets);const isCancelled=failure.kind==="cancelled";const isOfTarget=!state.
isBake||failure.target!==null&&!isCancelled;const isNew=targetNamed(others,first.target).status!=="failed";const goesOn=policy.
keepGoing&&isOfTarget&&isNew&&codeOf(failure)!=="engine/unavailable";const targets=isOfTarget?withFailed(others,first):others;
const keptGoing=goesOn&&targetsToBuild(targets).length>0;return{...state,phase:goesOn?"build":"end",targets,attempts:isCancelled?
state.attempts:withLast(state.attempts,()=>({failure,keptGoing})),...!state.diagnosis&&{diagnosis:first.shown,failedTarget:targetNamed(
others,first.target)},...failure.owner==="app"&&{counted:0,progress:noProgress}}}function withFailed(targets,{target:name,
sharedWith=[],shown}){const naming=target=>({...shown,failure:{...shown.failure,target}});return targets.map(target=>{if(target.
name===name)return{...target,status:"failed",diagnosis:shown};const failsToo=shown.failure.owner==="app"&&target.status===
"pending"&&sharedWith.includes(target.name);return failsToo?{...target,status:"failed",diagnosis:naming(target.name)}:target})}
function withLast(attempts,change){return attempts.map((attempt,index)=>index===attempts.length-1?{...attempt,...change(
attempt)}:attempt)}async function giveUp(session,state,{result,failed:failed2},policy){const explained=async each=>{const[remedies,obstacle]=each===
failed2?[state.attempts.at(-1)?.remedies,state.treated?.obstacle]:[];const diagnosis=await explainGivingUp(session,failedAttemptOf(
result,each,remedies),obstacle);if(diagnosis===each.diagnosis)return each;return{...each,shown:await forUser(session,state,
{...each,diagnosis},policy)}};const found=await explained(failed2);const isCancelled=session.signal.aborted&&found.shown.
failure.kind!=="cancelled";const first=isCancelled?{...found,shown:diagnosisOf(cancellation())}:found;const beside=[];for(const other of session.
signal.aborted?[]:result.failures.slice(1))beside.push(await explained(other));const after=afterGivingUp(state,first,beside,
policy);const[{target},message]=[first.shown.failure,withCause(first.shown.failure)];const left=after.phase==="build"?targetsToBuild(
after.targets).length:0;if(left>0)session.log.info(`Going on with ${left} more, after ${target} failed: ${message}`);if(state.
diagnosis&&!after.targets.some(({diagnosis})=>diagnosis===first.shown))session.log.warn(`the remaining targets were not \
built: ${message}`);return after}function next(state,result,policy){if(state.phase==="end")return{is:"done"};if(state.phase==="recover"&&result){const[failed2]=result.
failures;const treating=(failure,choice)=>{const attempt=failedAttemptOf({...result,targets:state.targets},failure,state.
attempts.at(-1)?.remedies);return{is:"treat",failed:attempt,choice}};if(failed2){const choice=treatmentFor(state,failed2,
policy);return choice?treating(failed2,choice):{is:"give-up",result,failed:failed2}}if(result.failedCacheExport&&!state.
treated)return treating(result.failedCacheExport,free(state,"end-cache-exports"))}const due=targetsToBuild(state.targets);
return due.length>0?{is:"build",plan:planFor(state,due,policy)}:{is:"done"}}function treatmentFor(state,failed2,policy){
const{diagnosis}=failed2;if(failed2.tagWasTaken||diagnosis.failure.kind==="cancelled"||state.treated?.verdict==="give-up")
return null;const target=targetNamed(state.targets,failed2.target);const stopped=failed2.isOfNoTarget||target.status==="\
finished"?targetsToBuild(state.targets):[target];const canHelp=stopped.some(each=>canBeRedone(each,diagnosis));if(!state.
treated&&(canHelp||diagnosis.step?.operation==="cache-to-gha"))return free(state,"withdraw-cache");const isDown=codeOf(diagnosis.
failure)==="engine/unavailable"&&!diagnosis.forgeable;const isFirstChoice=state.treated?.treatment==="withdraw-cache";if(canHelp&&
isDown&&isFirstChoice&&builderAfter(policy.builders,target.request))return free(state,"next-builder");return canHelp?nextTreatment(
diagnosis,state.counted,(state.treated??state).progress,policy):null}function free({progress},treatment){return{treatment,
earlierTreatments:0,progress}}function canBeRedone(target,diagnosis){if(isOvertaken(target))return false;if(!target.pushing||
!isPushed(target)||isInCacheExport(diagnosis))return true;return deliveriesOf(target,"push").some(({byDigest})=>byDigest)}
function planFor(state,due,policy){const{verifyContents,allOrNothing,test:test2}=policy;const exports=!due.every(({request})=>onlyEvaluates(
request));const checksLayers=verifyContents==="always"||verifyContents!=="never"&&state.hasMetDamage;const buildsFirst=exports&&
(checksLayers||allOrNothing||Boolean(test2)||due.some(looksAtTagsLate));return{targets:withTargets(state.targets,due.map(
unbuilt)),due:due.map(({name})=>name),delivers:!buildsFirst?"with-build":allOrNothing&&state.diagnosis?"never":"after-bu\
ild",checksLayers,number:state.counted+1,jobStartedAt:state.startedAt}}function looksAtTagsLate(target){return target.pushing?
target.pushing.metDamage===true:retriesPush(target)}function unbuilt(target){return withLoads({...target,status:"pending",
imageId:null,metadata:null},{state:"pending",digest:null})}async function runAttempts(session,job,policy){let state=firstState(job,Date.now());let result=null;for(;;){const decision=next(
state,result,policy);switch(decision.is){case"build":result=await runAttempt(session,job,decision.plan,policy);state=afterAttempt(
state,result);break;case"treat":state=afterTreatment(state,decision,await treat(session,decision.failed,decision.choice,
policy));break;case"give-up":state=await giveUp(session,state,decision,policy);break;case"done":return{...state,targets:await discardAll(
session,state.targets)}}}}var HARMLESS2=/\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;function unreachableCaches({
targets,transcript,diagnosis}){const asked=targets.flatMap(({request})=>request.flags.filter(({name,optional:optional2})=>name===
"cache-from"&&!optional2).map(({value=""})=>({request,cache:attributesOf(value)})));if(asked.length===0||!transcript)return[];
const errors=transcript.steps.filter(({id,phase,status})=>phase==="cache-import"&&status==="failed"&&id!==diagnosis?.step?.
id).flatMap(({name,error:error2})=>error2&&!HARMLESS2.test(error2)?`${name}: ${error2}`:[]);const lacksToken=asked.some(
({request,cache})=>cache.get("type")==="gha"&&!cache.has("token")&&!environmentValue(request,"ACTIONS_RUNTIME_TOKEN"));if(lacksToken)
errors.push("type=gha needs ACTIONS_RUNTIME_TOKEN, which the runner gives only to actions");return[...new Set(errors)].map(
error2=>`a cache-from could not be reached, so the build went without it: ${error2}`)}async function withChanges(session,outcome,watch){const failures=[...outcome.attempts,outcome.diagnosis,...outcome.targets.
map(({diagnosis:diagnosis2})=>diagnosis2)];const explaining=session.signal.aborted?null:watch?.explain(failures.flatMap(
each=>each?.failure??[]));const explanation=await explaining?.catch(error2=>session.log.warn(`what changed is not known:\
 ${messageOf(error2)}`))??fromLog(session,outcome);const{cacheMisses,flakySteps}=explanation;if(!outcome.diagnosis){for(const line2 of describeMisses(
cacheMisses))session.log.info(line2,"result");for(const name of flakySteps)session.log.info(describeFlaky(session.redact(
name)))}const diagnosis=outcome.diagnosis&&sinceLastPass(outcome.diagnosis,explanation);const targets=outcome.targets.map(
target=>({...target,diagnosis:target.diagnosis&&sinceLastPass(target.diagnosis,explanation)}));const attempts=outcome.attempts.
map(attempt=>diagnosis&&attempt.failure===outcome.diagnosis?.failure?{...attempt,failure:diagnosis.failure}:attempt);return{
...outcome,diagnosis,targets,attempts,cacheMisses,flakySteps}}async function saveRecord({log},watch){await watch?.close().
catch(error2=>log.warn(`the record of inputs was not saved: ${messageOf(error2)}`))}function fromLog({redact},outcome){const{
transcript,targets}=outcome;const run=transcript&&{transcript:{...transcript,steps:stepsOf(outcome)},all:targets,targets:[],
failed:[]};return explainJob(run?[run]:[],[],{baseBranch:null,redact,now:Date.now()})}function sinceLastPass(diagnosis,explanation){
const{failure,step}=diagnosis;const isOfStep=failure.kind==="dockerfile"||failure.kind==="run"&&failure.owner==="app";const since=step&&
isOfStep&&explanation.sinceLastPass(step);if(!since)return diagnosis;const hint=since.help?`${since.help}; ${failure.hint}`:
failure.hint;const transient=since.isFlaky?failure.transient||null:failure.transient;return{...diagnosis,sinceLastPass:since.
text,failure:{...failure,changes:since.changes,hint,transient}}}async function firstThatAnswers(session,builders,first){const attempts=[];let name=first;for(const next2 of builders.includes(
first)?builders.slice(builders.indexOf(first)+1):[]){const began=performance.now();const builder=await findSharedBuilder(
session.docker,name);if(!builder||builder.canStart)break;const silent=await silentNodes(session,builder).catch(()=>[]);if(silent.
length<builder.nodes.length)break;const failure=createFailure("engine/unavailable",session.redact(describeSilence(builder,
silent)),SILENT_BUILDER_HINT);const durationMs=Math.round(performance.now()-began);const remedies=[remedy("next-builder")];
attempts.push({durationMs,failure,remedies,keptGoing:false,sharedBuilder:addressOf(builder)});session.log.warn(switchWarning(
failure,next2));name=next2}return{name,attempts}}var ASK_SECONDS6=5;async function withNamesGivenBack(session,targets,build2){const found=new AbortController;let asking=!session.
docker.hasCli&&Promise.resolve();const ask=()=>{asking||=listRemovedNames(withTimeLimit(session,ASK_SECONDS6)).then(removed=>removed.
length>0&&found.abort(),()=>{});return asking};const canStartOver=session.docker.buildx!==null&&!targets.some(({request})=>asksToPush(
request)||exportsFiles(request));const early=canStartOver&&build2({...session,signal:AbortSignal.any([session.signal,found.
signal])},ask);await Promise.allSettled([early]).then(ask);if(!found.signal.aborted)return early||build2(session,ask);await restoreInTurn(
session).catch(error2=>{if(!session.signal.aborted)session.log.warn(`an earlier repair's image names were not restored: ${messageOf(
error2)}`)});return build2(session,ask)}async function runPipeline(session,job,settings,options){const first=job.targets[0]&&flagValue(job.targets[0].request,"b\
uilder");const{name,attempts}=await firstThatAnswers(session,settings.builders,first??"");const targets=attempts.length>
0?withRequests(job.targets,({request})=>onBuilder(request,name)):job.targets;const outcome=await runWithCache(session,{...job,
targets},settings,options);return{...outcome,attempts:[...attempts,...outcome.attempts]}}async function runWithCache(session,job,settings,options){
const{cache}=options;const restoring=job.targets.map(async target=>[target,await cache?.restore(session,target)]);const requests=new Map(
await Promise.all(restoring));const targets=withRequests(job.targets,target=>requests.get(target)??target.request);const watch=settings.
explainChanges?watchJob(session,job,options.workflow):null;const watched=watch?.job??job;let toolsOf;const ended=await withNamesGivenBack(
session,targets,(stoppable,whenDockerStarts)=>{const run=(...given)=>{toolsOf??=identifyTools(session);whenDockerStarts();
return watched.run(...given)};return runAttempts(stoppable,{...watched,targets,run},{...settings,...options})});const built={
...ended,tools:await toolsOf?.(ended.transcript)??ended.tools};for(const warning2 of unreachableCaches(built))session.log.
warn(warning2);const outcome=await withChanges(session,await namingLiveTags(session,built,settings),watch);const saving=session.
signal.aborted?[]:outcome.targets.map(target=>cache?.save(session,target,outcome));await Promise.all([...saving,saveRecord(
session,watch)]);return outcome}async function namingLiveTags(session,outcome,{verifyPush:verifyPush2}){const targets=[];
for(const target of outcome.targets){const{diagnosis,pushing,imageId,transcript=outcome.transcript}=target;const mayBeLive=deliveriesOf(
target,"push").length>0&&(pushing||imageId||transcript?.exported.configs[0]);targets.push(diagnosis&&mayBeLive?await withLiveTags(
session,target,diagnosis,verifyPush2):target)}const first=targets[outcome.targets.findIndex(({diagnosis})=>diagnosis===outcome.
diagnosis)];return{...outcome,targets,diagnosis:first?.diagnosis??outcome.diagnosis}}var import_node_crypto35=__toESM(require_node_crypto(),1);var NO_SUCH_COMMIT=/reference is not a tree|unable to read tree|nonexistent object|could not get object info/;var FETCH_FLAGS=[
"builder","platform","secret"];function withPullRequestCommit(job,wanted){if(!wanted)return job;const run=async(session,targets,requests)=>{
const first=await job.run(session,targets,requests);const request=requests.get(first.failed?.target??"")??[...requests.values()][0];
const hasFinishedOne=[...first.builds.values()].some(({exitCode})=>exitCode===0);if(!request||hasFinishedOne||!missesCommit(
first,wanted))return first;session.log.info(`This builder finds ${wanted.commit} only through ${wanted.ref}. Fetching th\
at, and building again.`);const fetched=await fetchRef(session,request,wanted);const{kind}=diagnose(fetched.transcript,fetched.
exitCode??1).failure;if(kind==="registry"||kind==="engine")return{...first,failed:{target:null,trouble:fetched}};const second=await job.
run(session,targets,requests);if(!second.failed||!missesCommit(second,wanted))return second;return{...second,failed:{...second.
failed,trouble:outOfReach2(wanted)}}};return{...job,run}}function missesCommit({transcript},{commit}){const failed2=transcript?.
steps.filter(({status,phase})=>status==="failed"&&phase!=="run")??[];const texts=failed2.map(({name,output})=>[name,...output].
join("\n"));return texts.some(text4=>text4.includes(commit)&&NO_SUCH_COMMIT.test(text4))}function fetchRef(session,{flags:flags2,
env},{remote:remote2,ref}){const kept=flags2.filter(({name})=>FETCH_FLAGS.includes(name));const follows={context:`${remote2}\
#${ref}`,flags:kept,env,stdinFile:null};return runSideBuild(session,{follows,flags:[{name:"file",value:`buildmedic-${(0,import_node_crypto35.randomUUID)()}`}]})}
function outOfReach2({commit,ref}){return new Refusal("config/unsupported",`this builder cannot fetch the run's commit ${commit}\
: BuildKit before 0.17 needs ${ref} for that, which no longer names it`,"use the pull request's newest run; to build thi\
s commit, upgrade to Docker 27.4 or build from a checkout")}var import_node_util5=__toESM(require_node_util(),1);function rerunScript(id,shell,{commands:commands3,collect,keep,step}){return[step==="skipped"?":":'(exec "$@") >/dev/nul\
l 2>&1',"set -- $?",`echo ${id} step $1`,...step?[]:[`[ $1 != 0 ] || exit ${keep==="always"?0:1}`],`${shell} -c ${quote(
commands3??":")} 2>&1`,"set -- $?","echo",`echo ${id} commands $1`,...collect?[`(${collect.script}) >/dev/null 2>&1`]:[],
`exit ${keep==="never"?1:0}`].join("\n")}function createRerunReader(id,redact,onLine,rerun){const result={stepCode:null,
commandsCode:null};const[opening,closing]=[redact(`${id} step `),redact(`${id} commands `)];let ready=[];let step=null;let heldBlank=false;
function read(line2){const[prefix="",number3=""]=step===""?[]:/^(#\d+ )\d+\.\d*(?: |$)/.exec(line2)??[];const text4=line2.
slice(prefix.length);if(result.stepCode===null&&text4.startsWith(opening)){result.stepCode=text4.slice(opening.length).trim();
step=result.stepCode==="0"&&!rerun?.step?null:number3}else if(step&&!prefix&&line2.startsWith(step)&&/^#\d+ (DONE|ERROR|CANCELED)/.
test(line2))step=null;else if(number3===step)readCommands(text4)}function readCommands(text4){if(text4.startsWith(closing)){
result.commandsCode=text4.slice(closing.length).trim();step=null;return}if(heldBlank)ready.push("");heldBlank=text4==="";
if(!heldBlank)ready.push(text4)}const splitter=()=>createLineSplitter(line2=>read(redact((0,import_node_util5.stripVTControlCharacters)(
line2))),redact);const splitters={stdout:splitter(),stderr:splitter()};const write=async(stream,text4)=>{splitters[stream].
write(text4);const lines=ready;ready=[];for(const line2 of lines)await onLine(line2)};return{write,result}}function describeRerun(stepCode,firstCode){
if(stepCode==="0")return"The command passed this time.";const before=firstCode===null||String(firstCode)===stepCode?"":`\
 (${firstCode} the first time)`;return`The command failed again, with exit code ${stepCode}${before}.`}var ROOT="/.buildmedic";var STAGE="buildmedic-tools";var TOOLS_PATH=`${ROOT}/bin`;var NOT_STATIC="buildmedic: dynamicall\
y linked";var LINK_PROGRAMS=[`if head -c 2048 /bin/sh | grep -q '/ld-.*\\.so'; then echo '${NOT_STATIC}'; exit 1; fi`,`m\
kdir -p ${TOOLS_PATH}`,"for program in /sbin/* /usr/sbin/* /usr/bin/* /usr/local/bin/* /bin/*; do",`[ ! -f "$program" ] \
|| ln -sf "${ROOT}/tools$(readlink -f "$program")" ${TOOLS_PATH}/"\${program##*/}"`,"done"].join("\n");function shellPath(tools2){
return tools2?`${TOOLS_PATH}/sh`:"/bin/sh"}function toolsStage(image,label){return[`FROM ${image} AS ${STAGE}`,label,"US\
ER 0",`RUN ${JSON.stringify(["/bin/sh","-c",LINK_PROGRAMS])}`,label]}function copyTools(image){return[`COPY --from=${image}\
 / ${ROOT}/tools/`,`COPY --from=${STAGE} ${TOOLS_PATH}/ ${TOOLS_PATH}/`]}var DEFAULT_SHELL=["/bin/sh","-c"];function rewrite(build2,legacy){const{position,tools:tools2,rerun}=build2;const label=labelInstruction(
build2.id,build2.tag);const args=build2.keepArgs?argsAt(position,legacy):[];const steps=[label,...tools2?copyTools(tools2):
[],...rerun?wrappedStep(build2,rerun):[],...args.length>0?[`ENV ${args.map(name=>`${name}="$${name}"`).join(" ")}`]:[],label];
return cutAt(position,steps,tools2?toolsStage(tools2,label):[])}function wrappedStep({id,position,tools:tools2},rerun){const run=position.
next;const wrapper=[shellPath(tools2),"-c",rerunScript(id,shellPath(tools2),rerun),"--"];if(run?.keyword!=="RUN"&&rerun.
step==="skipped")return[`RUN ${JSON.stringify(wrapper)}`];if(run?.keyword!=="RUN")throw cannotDebug("the failed step is \
not a RUN of this Dockerfile","use --at LINE");const{flags:flags2,argv}=partsOf(run);const mount=rerun.collect?` --mount\
=${rerun.collect.mount}`:"";if(argv)return[`RUN${mount} ${flags2}${JSON.stringify([...wrapper,...argv])}`];const shell=shellOf(
position,run,rerun.failedCommand);const written=linesOf(position.dockerfile,run.firstLine,run.lastLine).join("\n");return[
`SHELL ${JSON.stringify([...wrapper,...shell])}`,written.replace(/^\s*RUN/i,keyword=>mount?`${keyword}${mount} `:keyword),
`SHELL ${JSON.stringify(shell)}`]}function shellOf(position,run,command){const instructions=instructionsBefore(position).
flat();const declared=instructions.findLast(({keyword})=>keyword==="SHELL");if(declared)return partsOf(declared).argv??DEFAULT_SHELL;
if(command===null||command.startsWith("/bin/sh -c "))return DEFAULT_SHELL;const{body}=partsOf(run);const script=/^<<\S+$/.
test(body)?run.written.replace(/^[\s\S]*?<<.*\r?\n/,""):body;const opening=script.startsWith("#!")?["/dev/pipes/"]:(script.
trim().split("\n")[0]??"").trim().split(/\s+/);const words=command.split(/\s+/);const start2=words.findIndex((_,at)=>at>
0&&opening.slice(0,4).every((word,offset)=>words[at+offset]?.startsWith(word)));if(start2>0)return words.slice(0,start2);
throw cannotDebug("the base image sets a SHELL that could not be made out","repeat that SHELL in the Dockerfile")}function sideBuildOf(build2){const{text:text4,target}=rewrite(build2,asksForLegacyBuilder());const output=build2.rerun?.
keep==="never"?void 0:{type:"load",tag:build2.tag};return{follows:build2.request,dockerfile:text4,target,output}}async function onFailedPlatform(session,build2,diagnosis){
return{...build2,request:onPlatform(build2.request,await failedPlatform(session,build2,diagnosis))}}async function failedPlatform(session,build2,{
failure,step,command}){const named=platformNamedBy(build2.request,step);const likeliest=named??nearestPlatform(build2.request);
const isPinned=build2.position.dockerfile.stages.some(({from})=>from.flags.length>0);const isKnown=named!==void 0&&(!isPinned||
Boolean(step?.targetPlatform));const platforms=platformsOf(build2.request);if(isKnown||platforms.length<2||failure.kind!==
"run")return likeliest;const rerun={failedCommand:command,commands:null,keep:"never"};for(const platform2 of new Set([likeliest,
...platforms])){const request=onPlatform(build2.request,platform2);const{stepCode}=await runDebugBuild(session,{...build2,
request,rerun,tag:null});if(stepCode!==null&&stepCode!=="0")return platform2}return likeliest}async function runDebugBuild(session,build2,onLine=async()=>{}){
const{write,result}=createRerunReader(build2.id,session.redact,onLine,build2.rerun);const run=await runSideBuild(session,
sideBuildOf(build2),write);return{...run,...result,request:build2.request}}function toolingProblem({transcript},{tools:tools2,
rerun}){const output=transcript.steps.flatMap(step=>hasSucceeded(step)?[]:step.output);if(output.includes(NOT_STATIC))return staticToolsNeeded(
`the shell of ${tools2} is dynamically linked`);const lacksShell=/"\/bin\/sh": (stat \/bin\/sh: )?no such file/.test([...output,
...transcript.errors.map(({text:text4})=>text4)].join());if(!lacksShell)return null;if(tools2)return staticToolsNeeded(`${tools2}\
 has no /bin/sh`);return rerun?noShell():null}function noShell(){return cannotDebug("the stage has no /bin/sh","bring on\
e with buildmedic debug --tools busybox:musl")}function noImage(){return new Refusal("load/missing","the debug build lef\
t no image","check the daemon's free space")}function staticToolsNeeded(problem){return new Refusal("config/invalid",problem,
"give --tools an image of static programs, such as busybox:musl")}function failureOfDebugBuild(run,build2){if(run.exitCode===
0)return noImage();const{failure}=diagnose(run.transcript,run.exitCode??1);const message=`the debug build failed${failure.
step?` in ${failure.step.slice(0,200)}`:""}: ${failure.message}`;return toolingProblem(run,build2)??new Refusal(codeOf(failure),
message,failure.hint)}var import_promises49=__toESM(require_promises2(),1);var import_node_path59=__toESM(require_node_path(),1);var import_node_child_process7=__toESM(require_node_child_process(),1);var import_node_events10=__toESM(require_node_events(),1);
var import_node_fs34=__toESM(require_node_fs(),1);var import_consumers8=__toESM(require_consumers(),1);var import_promises47=__toESM(require_promises3(),1);var import_node_child_process6=__toESM(require_node_child_process(),1);var import_node_events9=__toESM(require_node_events(),1);
var import_node_os15=__toESM(require_node_os(),1);var GRACE_MS3=1e3;async function runAttached(connection,container,{terminal,forward}){const{signal}=connection;signal.throwIfAborted();
const output=forward?"pipe":"inherit";const child2=(0,import_node_child_process6.spawn)("docker",runArguments(container,
terminal===null?["-i"]:["-it"]),{stdio:[terminal??"inherit",output,output]});const remove=()=>discard(connection,container.
name);const stop=()=>remove().then(()=>setTimeout(()=>child2.kill("SIGKILL"),GRACE_MS3).unref());signal.addEventListener(
"abort",stop);try{await Promise.all([(0,import_node_events9.once)(child2,"close"),child2.stdout&&forward?.(child2.stdout,
process.stdout),child2.stderr&&forward?.(child2.stderr,process.stderr)]);return child2.exitCode??128+import_node_os15.constants.
signals[child2.signalCode??"SIGKILL"]}finally{signal.removeEventListener("abort",stop);await remove()}}async function canStart({
signal},container){const{exitCode}=await capture(["docker",...runArguments(container,[])],{signal,limitSeconds:LONG_CALL_SECONDS});
return exitCode===0}function runArguments({name,image,options,argv:[program,...args]},mode){const fixed=["--rm","--pull=\
never","--no-healthcheck",`--name=${name}`,`--entrypoint=${program}`];return["run",...mode,...fixed,...options,image,...args]}var NOT_PLAIN=254279680;async function withWaitingContainer(connection,{name,image,shell,script,options},work){const argv=[
shell,"-c",`${script}
echo; read -r _`];const container={name,image,argv,options:["--network=none","--log-driver=none",...options]};const child2=(0,import_node_child_process7.spawn)(
"docker",runArguments(container,["-i"]),{detached:hasProcessGroups});const ended=Promise.all([(0,import_consumers8.text)(
child2.stderr),(0,import_node_events10.once)(child2,"close")]).then(([complaint])=>{throw new Error(complaint.trim()||"i\
ts container ended")});try{const{signal}=withTimeLimit(connection,LONG_CALL_SECONDS,"docker run");await Promise.race([ended,
(0,import_node_events10.once)(child2.stdout,"data",{signal})]);return await work()}finally{await discard(connection,name);
child2.kill("SIGKILL")}}async function volumesOf(connection,container){const{Mounts}=await callApi(connection,api=>api.getContainer(
container).inspect());return Mounts.map(({Name="",Destination,Source})=>({name:Name,target:Destination,folder:Source}))}
async function uploadArchive(connection,container,path6,archive){await callApi(connection,api=>api.getContainer(container).
putArchive(archive,{path:path6}),LONG_CALL_SECONDS)}async function downloadArchive(connection,container,path6,file){await callApi(
connection,async api=>(0,import_promises47.pipeline)(await api.getContainer(container).getArchive({path:path6}),(0,import_node_fs34.createWriteStream)(
file)),LONG_CALL_SECONDS)}async function isFileOrFolder(connection,container,path6){const answer=await callApi(connection,
api=>api.getContainer(container).infoArchive({path:path6}));const stat6=Buffer.from(String(answer.resume().headers["x-do\
cker-container-path-stat"]),"base64");const{mode}=JSON.parse(stat6.toString());return(mode&NOT_PLAIN)===0}var import_node_crypto36=__toESM(require_node_crypto(),1);var import_node_path55=__toESM(require_node_path(),1);var IN="/.buildmedic-in";var OUT="/.buildmedic-out";async function exportMount(session,build2,mount,{name,empty=false}){
const copy2=[`mkdir ${OUT}`,`cp -a ${IN} ${OUT}/${name}`];const{text:text4,target}=withRootStep(build2,mount,empty?[`: ${build2.
id}`,...copy2,`rm -rf ${IN}/*`]:copy2);const dest=(0,import_node_path55.join)(session.scratch,`${(0,import_node_crypto36.randomUUID)()}\
.tar`);const isNested=flagValues(build2.request,"build-arg").some(arg=>arg.startsWith("BUILDKIT_MULTI_PLATFORM"));const flags2=isNested?
[{name:"build-arg",value:"BUILDKIT_MULTI_PLATFORM=0"}]:[];const dockerfile=`${text4}FROM scratch
COPY --from=${target} ${OUT}/ /
`;await runOrThrow(session,build2,{dockerfile,output:{type:"tar",dest},flags:flags2});return dest}async function openMount(session,build2,mount){
const{text:text4,target}=withRootStep(build2,mount,[`: ${build2.id}`,`chmod 777 ${IN}`]);await runOrThrow(session,build2,
{dockerfile:text4,target})}function withRootStep({id,position,tools:tools2},mount,commands3){const script=[`PATH="${TOOLS_PATH}\
:$PATH:/usr/bin:/bin"`,...commands3].join("; ");const step=`RUN --mount="${mount},target=${IN}" ${JSON.stringify([shellPath(
tools2),"-ec",script])}`;const stages=tools2?toolsStage(tools2,labelInstruction(id,null)):[];return cutAt(position,[...tools2?
copyTools(tools2):[],"USER 0:0",step],stages)}async function runOrThrow(session,build2,side){const run=await runSideBuild(
session,{follows:build2.request,...side});session.signal.throwIfAborted();if(run.exitCode!==0)throw failureOfDebugBuild(
run,build2)}var import_node_path56=__toESM(require_node_path(),1);var LIMITS2={files:1e4,fileBytes:1e8,totalBytes:5e8};var COLLECTED="/.buildmedic-files";var INDEX2="index";function collectScript({
included,excluded},folder=COLLECTED,limits=LIMITS2){const searches=included.map((pattern,index)=>{const loose=`./${pattern.
glob.replaceAll("**/","*")}`;return`search ${index} ${baseWord(pattern)} ${globWord(loose)} ${pattern.depth??-1}`});return String.
raw`out=${quote(folder)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${limits.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${INDEX2}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${INDEX2}"
  [ "$1" != many ] || exit
}
copy() {
  count=$((count + 1))
  [ $count -le ${limits.files} ] || note many "$1"
  case $secrets in *":$real${"${1#.}"}:"*) note secret "$1"; return;; esac
  if [ -L "$1" ]; then note link "$1"
  elif [ -d "$1" ] || [ ! -r "$1" ]; then note unreadable "$1"
  elif [ ! -f "$1" ]; then note special "$1"
  elif size=$(wc -c <"$1") && [ $size -gt ${limits.fileBytes} -o $size -gt $left ]; then note large "$1"
  elif [ -n "$size" ] && cat <"$1" >"$out/$count"; then left=$((left - size)); note $count "$1"
  else note unreadable "$1"; fi
}
excluded() {
  name=${"${1##*/}"} parent=${"${1%/*}"}/
${excluded.flatMap(exclusionTest).join("\n")}
  return 1
}
visit() {
  for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
    [ -e "$entry" ] || [ -L "$entry" ] || continue
    case $real${"${entry#.}"}/ in /proc/*|/sys/*|/dev/*|"$out"/*) continue;; esac
    if excluded "$start${"${entry#.}"}"; then continue; fi
    case $entry in $glob|$glob/*) wanted=true;; *) wanted=false;; esac
    if [ -d "$entry" ] && [ ! -L "$entry" ] && [ -r "$entry" ]; then
      if $wanted || [ $2 != 0 ]; then visit "$entry" $(($2 - 1)); fi
    elif $wanted; then copy "$entry"; fi
  done
}
search() {
  cd "$2" || return 0
  pattern=$1 glob=$3 start=${"${PWD%/}"} real=$(pwd -P)
  real=${"${real%/}"}
  visit . $4
}
${searches.join("\n")}`}function baseWord({from,base}){return base.startsWith("/")?quote(base):`"$${from}"${quote(base===
"."?"/":`/${base}`)}`}function globWord(glob){return quote(glob.replaceAll("[^","[!"))}function exclusionTest(pattern){const[
,atAnyDepth,name,onlyFolders]=/^(\*\*\/)?([^/]+)(\/\*\*)?$/.exec(pattern.glob)??[];if(!name)return[];const parent=`${baseWord(
pattern)}${atAnyDepth?"*":""}`;return[`  skip=${globWord(name)}; case $parent in ${parent}) case $name in $skip) ${onlyFolders?
'[ -d "$1" ] && ':""}return 0;; esac;; esac`]}function parseIndex2(text4){const[workdir="/",home="/",...fields2]=text4.split(
"\0");const found=Array.from({length:Math.floor(fields2.length/3)},(_,row)=>{const[state="",path6="",pattern]=fields2.slice(
3*row,3*row+3);return{state,path:path6,pattern:Number(pattern)}});return{folders:{workdir:import_node_path56.posix.resolve(
"/",workdir),home},found}}var import_node_path57=__toESM(require_node_path(),1);var import_minimatch=__toESM(require_minimatch(),1);var MOST_ALTERNATIVES=100;
var OPTIONS={dot:true,nobrace:true,noext:true,nocomment:true,nonegate:true,platform:"linux"};function parsePatterns(lines){
const patterns=lines.flatMap(text4=>(0,import_minimatch.braceExpand)(text4.replace(/^!/,"")).map(one=>patternOf(text4,one)));
if(patterns.length>MOST_ALTERNATIVES)throw new Error(`there are over ${MOST_ALTERNATIVES} patterns`);const isExcluding=({
text:text4})=>text4.startsWith("!");return{included:patterns.filter(each=>!isExcluding(each)),excluded:patterns.filter(isExcluding)}}
function patternOf(text4,alternative){const spelled=alternative.replace(/^~(?=\/|$)/,".");const path6=import_node_path57.posix.
normalize(import_node_path57.posix.normalize(spelled).replace(/(^|\/)\.{0,2}\/?$/,end=>`${end}/**`));const{set,globParts}=new import_minimatch.Minimatch(
path6.replace(/\/$/,""),OPTIONS);const[parts=[],sources=[]]=[set[0],globParts[0]];const start2=parts.findIndex((part,index)=>typeof part!==
"string"||index===parts.length-1);return{text:text4,from:spelled===alternative?"workdir":"home",base:start2===0?".":`${parts.
slice(0,start2).join("/")}/`,glob:sources.slice(start2).join("/"),depth:parts.includes(import_minimatch.GLOBSTAR)?null:parts.
length-start2-1}}function matches2({from,base,glob},folders,path6){const below=import_node_path57.posix.relative(import_node_path57.posix.
resolve("/",folders[from],base),path6);return(0,import_minimatch.minimatch)(below,glob,OPTIONS)||(0,import_minimatch.minimatch)(
below,`${glob}/**`,OPTIONS)}var import_node_fs35=__toESM(require_node_fs(),1);var import_promises48=__toESM(require_promises2(),1);var import_node_path58=__toESM(require_node_path(),1);
var import_consumers9=__toESM(require_consumers(),1);var import_node_buffer=__toESM(require_node_buffer(),1);var{replace}="";var ca=/[&<>'"]/g;var esca={"&":"&amp;","<":"&lt;",">":"&gt;","'":"&#39;",'"':"&quot;"};var pe=m=>esca[m];var escape=es=>replace.
call(es,ca,pe);var import_node_zlib3=__toESM(require_node_zlib(),1);var GZIP2=Buffer.from("1f8b08","hex");var ZIP_ENTRY=Buffer.from("50\
4b0304","hex");var[STORED,DEFLATED]=[0,8];var OTHER_FORMATS=/^(28b52ffd|fd377a585a00|425a683.3141|377abcaf271c|04224d18|526172211a07)/;
var MOST_BYTES2=500*1024*1024;var BYTES_PER_PART=4096;var Unsearchable=class extends Error{};function*unpackedParts(file,left={
bytes:MOST_BYTES2}){if(OTHER_FORMATS.test(file.toString("hex",0,6)))throw new Unsearchable;const starts=[...offsetsOf(GZIP2,
file).map(at=>[import_node_zlib3.gunzipSync,at]),...offsetsOf(ZIP_ENTRY,file).flatMap(at=>deflatedDataOf(file,at).map(data=>[
import_node_zlib3.inflateRawSync,data]))];for(const[unpack2,at]of starts){left.bytes-=BYTES_PER_PART;if(left.bytes<=0)throw new Unsearchable;
let part;try{part=unpack2(file.subarray(at),{maxOutputLength:left.bytes,finishFlush:import_node_zlib3.constants.Z_SYNC_FLUSH})}catch(error2){
if(error2 instanceof RangeError||at===0)throw new Unsearchable;continue}left.bytes-=part.length;yield part;yield*unpackedParts(
part,left)}}function deflatedDataOf(file,at){if(at+30>file.length)return[];const method=file.readUInt16LE(at+8);if(at===
0&&method!==STORED&&method!==DEFLATED)throw new Unsearchable;return method===DEFLATED?[at+30+file.readUInt16LE(at+26)+file.
readUInt16LE(at+28)]:[]}function offsetsOf(mark2,file){const offsets=[];for(let at=file.indexOf(mark2);at!==-1;at=file.indexOf(
mark2,at+1))offsets.push(at);return offsets}function createFileRedactor(redact,secrets){const texts=redact.needles.flatMap(reportSpellingsOf);const redactText=forBytes(
redactorOf(texts,redact.base64Forms));const binaries=[...secrets,...texts.flatMap(text4=>[Buffer.from(text4),Buffer.from(
text4,"utf16le")])];const holds3=(bytes,hidden)=>hidden.some(each=>each.length>0&&bytes.includes(each));return file=>{if(texts.
length===0)return file;try{for(const part of unpackedParts(file))if(holds3(part,binaries))return"binary"}catch(error2){if(error2 instanceof
Unsearchable)return"unsearchable";throw error2}const shown=file.includes(0)?file:Buffer.from(redactText(file.toString("l\
atin1")),"latin1");return holds3(shown,shown===file?binaries:secrets.filter(secret=>!(0,import_node_buffer.isUtf8)(secret)))?
"binary":shown}}function reportSpellingsOf(text4){const escaped=escape(text4);const apostrophes=["&#39;","&#039;","&#x27\
;","&apos;","'"].map(form=>escaped.replaceAll("&#39;",form));const quotes=apostrophes.flatMap(each=>["&quot;","&#34;",'"'].
map(form=>each.replaceAll("&quot;",form)));return[...new Set([text4,...quotes,...quotes.map(each=>each.replaceAll("&gt;",
">"))])]}var LIST_SYNTAX=/^(- |["'])|[, ](?![^{]*})|\$/;var ONE_A_LINE="Write one pattern on each line, without commas, quotes, d\
ashes or variables.";async function unpackFiles(archive,folder,options){const{patterns,redact,secrets,signal,limits=LIMITS2}=options;
const{folders,found}=await readIndex(archive,options);const{files,unmatched}=selectFiles2(found.slice(0,limits.files),folders,
patterns);const byCopy=new Map(files.map(file=>[file.state,file]));const hideSecrets=createFileRedactor(redact,secrets);
let bytes=0;async function write(name,size,read){if(size>Math.min(limits.fileBytes,limits.totalBytes-bytes))return"large";
const shown=hideSecrets(await read());if(typeof shown==="string")return shown;const path6=(0,import_node_path58.join)(folder,
portable(redact(name)));try{await(0,import_promises48.mkdir)((0,import_node_path58.dirname)(path6),{recursive:true});await(0,import_promises48.writeFile)(
path6,shown,{flag:"wx",mode:420})}catch{return"unwritable"}bytes+=size;return"copied"}for await(const{name,size,read}of plainFilesIn(
archive,signal)){const file=/^\d+$/.test(name)&&byCopy.get(name);if(file&&file.state===name)file.state=await write(file.
name,size,read)}const isCut=found.length>limits.files;const notes=Object.entries(reasonsFor(limits)).flatMap(([reason,words])=>{
const names=files.filter(({state})=>(/^\d+$/.test(state)?"unreadable":state)===reason);const shown=names.map(({name})=>visibleText(
redact(name)));return shown.length>0?[`debug-files left out ${words}: ${listSome(shown)}.`]:[]});if(isCut)notes.unshift(
`debug-files stopped after ${limits.files} files. Use narrower patterns.`);else if(unmatched.length>0){const from=visibleText(
redact(folders.workdir));const advice=unmatched.some(text4=>LIST_SYNTAX.test(text4))?` ${ONE_A_LINE}`:"";notes.unshift(`\
debug-files found nothing for ${unmatched.join(", ")} (from ${from}).${advice}`)}return{count:files.filter(({state})=>state===
"copied").length,bytes,notes}}function portable(name){return name.replace(/["*:<>?\\|\r\n]/g,char=>`%${Buffer.from(char).
toString("hex").toUpperCase()}`)}function reasonsFor({fileBytes,totalBytes}){return{large:`files beyond the limits of ${formatBytes(
fileBytes)} each and ${formatBytes(totalBytes)} in all`,secret:"secret mounts",binary:"binary files that hold a secret",
unsearchable:"compressed files that cannot be searched for secrets",link:"symbolic links",special:"devices, pipes and so\
ckets",unreadable:"what the step could not read",unwritable:"files that could not be written here"}}function selectFiles2(found,folders,{
included,excluded}){const{workdir}=folders;const files=new Map;const unmatched=new Set(included.map(({text:text4})=>text4));
for(const{state,path:spelled,pattern:index}of found){const[path6,pattern]=[import_node_path58.posix.resolve("/",spelled),
included[index]];if(!pattern||!matches2(pattern,folders,path6))continue;if(excluded.some(other=>matches2(other,folders,path6)))
continue;unmatched.delete(pattern.text);const name=import_node_path58.posix.relative(path6.startsWith(`${workdir}/`)?workdir:
"/",path6);if(!files.has(path6))files.set(path6,{name,state})}return{files:[...files.values()],unmatched:[...unmatched]}}
async function readIndex(archive,{signal,limits=LIMITS2}){for await(const{name,size,read}of plainFilesIn(archive,signal)){
if(name===INDEX2&&size<=Math.max(limits.fileBytes,LIMITS2.fileBytes))return parseIndex2(`${await read()}`)}throw new Error(
"the step left no list of its files")}async function*plainFilesIn(archive,signal){for await(const{header,bytes}of tarEntries(
(0,import_node_fs35.createReadStream)(archive,{signal}))){if(header.type==="file")yield{name:import_node_path58.posix.basename(
header.name),size:header.size,read:()=>(0,import_consumers9.buffer)(bytes)}}}function collectionMount(id){return`type=cache,id=buildmedic-files-${id},mode=0777,target=${COLLECTED}`}async function prepareCollection(session,build2,files,legacy){
const patterns=parsePatterns(files);if(legacy)return{patterns};const mount=collectionMount(build2.id);await openMount(session,
build2,mount);return{patterns,inStep:{script:collectScript(patterns),mount}}}async function copyFiles(session,build2,patterns,image){
const archive=image?await collectFromImage(session,build2.id,image,patterns):await exportMount(session,build2,collectionMount(
build2.id),{name:"files",empty:true});const folder=await(0,import_promises49.mkdtemp)((0,import_node_path59.join)((0,import_node_path59.dirname)(
session.scratch),"buildmedic-files-"));const discard3=()=>(0,import_promises49.rm)(folder,{recursive:true,force:true});const options={
...session,patterns,secrets:[...secretsById(build2.request).values()]};const{count,bytes,notes}=await unpackFiles(archive,
folder,options).catch(async error2=>{await discard3();throw error2});if(count===0){await discard3();return{folder:null,notes}}
const copied=`debug-files copied ${counted(count,"file")} (${formatBytes(bytes)}) to ${folder}`;return{folder,notes:[copied,
...notes]}}async function collectFromImage(session,id,image,patterns){const archive=(0,import_node_path59.join)(session.
scratch,`files-${id}.tar`);const script=`mkdir ${COLLECTED}; (${collectScript(patterns)}) >/dev/null 2>&1`;const container={
name:helperName(id,"files"),image,shell:"/bin/sh",script,options:["--user=0:0"]};await withWaitingContainer(session,container,
()=>downloadArchive(session,container.name,COLLECTED,archive));return archive}var import_promises50=__toESM(require_promises(),1);var DAY_MS2=24*3600*1e3;function cleanAll(connection){return clean(connection,()=>true,{tagged:true})}async function cleanOwn(connection,id){
const uncancellable=withTimeToCleanUp(connection);for(let tries=0;tries<4;tries++){const cleanup=await clean(uncancellable,
other=>other===id,{tagged:false}).catch(()=>null);if(!cleanup?.kept.length)return;await(0,import_promises50.setTimeout)(
300)}}function cleanOld(connection){return clean(connection,isOld,{tagged:false}).catch(()=>({removed:[],kept:[]}))}async function findOld(connection){
return(await clean(connection,isOld,{tagged:false,dryRun:true})).removed}function isOld(id){return Date.now()-startOf(id)>
DAY_MS2}async function debugImages(connection,images){const ours=[];for(const image of images){const id=idOf(image);if(startOf(
id)>0&&(await lastInstructionOf(connection,image.id)).includes(id))ours.push(image)}return ours}async function clean(connection,isDue,{
tagged,dryRun}){const cleanup={removed:[],kept:[]};const attempt=async(what,remove)=>{try{if(!dryRun)await remove();cleanup.
removed.push(what)}catch(error2){connection.signal.throwIfAborted();cleanup.kept.push(`${what}: ${daemonMessage(error2)}`)}};
const labelled=(await listImages(connection,LABEL)).filter(image=>isDue(idOf(image)));const images=(await debugImages(connection,
labelled)).filter(({tags})=>tagged||tags.length===0);const containers=(await listContainers(connection,LABEL)).filter(container=>isDue(
idOf(container)));const disposable=images.filter(image=>image.tags.every(tag=>isOurTag(image,tag)));for(const container of containers){
const isOurs2=containerNames(idOf(container)).includes(container.name);if(!isOurs2&&!(tagged&&disposable.some(({id})=>id===
container.imageId)))continue;if(container.isRunning)cleanup.kept.push(`container ${container.name}: it is running`);else
await attempt(`container ${container.name}`,()=>removeContainer(connection,container.id,false))}const isStep=({id,tags})=>tags.
length===0&&labelled.some(({parentId})=>parentId===id);for(const image of images.filter(each=>!isStep(each))){const name=image.
tags.length===0?image.id:image.tags.find(tag=>isOurTag(image,tag));const what=`image ${(name??image.id).replace(/^sha256:(.{12}).*/,
"$1")}`;if(!name)cleanup.kept.push(`${what}: it was tagged ${image.tags.join(", ")}`);else if(containers.some(({imageId,
isRunning})=>isRunning&&imageId===image.id)){cleanup.kept.push(`${what}: a running container uses it`)}else await attempt(
what,()=>removeWithSteps(connection,name,image,labelled))}return cleanup}async function removeWithSteps(connection,name,image,labelled){
await removeImage(connection,name);const parent=labelled.find(({id})=>id===image.parentId);if(!parent||idOf(parent)!==idOf(
image)||parent.tags.length>0)return;await removeWithSteps(connection,parent.id,parent,labelled).catch(()=>{})}function idOf({
labels}){return labels[LABEL]??""}function isOurTag({labels},tag){const given=labels[TAG_LABEL];return given!==void 0&&given!==
""&&fullReference(given)===fullReference(tag)}async function missingForImages(session,request){const builder=await findSharedBuilder(session.docker,flagValue(request,
"builder"));const absence=builder&&!builder.needsDaemon&&await daemonAbsence(session);return absence?`a Docker daemon, a\
nd ${absence.words}`:null}async function runInBuilder(session,at,command,firstCode){const{run,build:build2}=await runCommand(
session,at,command,at.rerun?"any-end":"skipped");if(run.stepCode===null)throw failureOfDebugBuild(run,build2);if(at.rerun)
session.log.info(describeRerun(run.stepCode,firstCode));return exitCodeOf2(run)}async function runInBuilderIfFailed(session,at,command,firstCode){
const{run}=await runCommand(session,at,command);if(run.stepCode===null||run.stepCode==="0")return null;session.log.info(
describeRerun(run.stepCode,firstCode));return exitCodeOf2(run)}async function runCommand(session,at,command,step){const rerun={
failedCommand:at.rerun?.failedCommand??null,commands:at.tools?`export PATH="$PATH:${TOOLS_PATH}"; ${command}`:command,keep:"\
never",step};const build2={...at,rerun};const run=await session.log.relay(write=>runDebugBuild(session,build2,line2=>write(
"stdout",`${line2}
`)));session.signal.throwIfAborted();return{run,build:build2}}function exitCodeOf2(run){if(run.commandsCode===null){const hint="\
have it print less: BuildKit cuts a step's output short, by default at 2 MiB";throw new Refusal("config/unsupported","th\
e builder did not show how the command ended",hint)}return/^\d+$/.test(run.commandsCode)?Number(run.commandsCode):1}var KEPT_LINES=200;var CLEAN_UP_SECONDS=30;async function debugFailedStep(session,request,diagnosis,options){const id=newDebugId();
const limited=withTimeLimit(session,options.seconds);const result={image:null,folder:null,hasPassed:false,notes:[],output:[]};
const troubles=[];try{await rerunStep(limited,request,diagnosis,{...options,id},result,troubles)}catch(error2){if(session.
signal.aborted)result.notes.push("The debug build was cancelled.");else if(limited.signal.aborted)troubles.push(`The deb\
ug build was stopped after ${options.seconds} s.`);else troubles.push(sentence(error2))}for(const note of result.notes)session.
log.info(note);for(const trouble of troubles)session.log.warn(trouble);await cleanOwn(withTimeLimit(session,CLEAN_UP_SECONDS),
id);await cleanOld(withTimeLimit(session,CLEAN_UP_SECONDS));return{...result,notes:[...result.notes,...troubles].map(session.
redact)}}async function rerunStep(session,request,diagnosis,{id,commands:commands3,tag:wanted,files,legacy},result,troubles){
const position=positionOfFailure(await dockerfileToDebug(session,request),diagnosis);const missing2=wanted&&await missingForImages(
session,request);const tag=wanted&&!missing2&&await canTakeTag(session,wanted)?wanted:null;if(missing2)troubles.push(`No\
 debug image was made: debug-image needs ${missing2}.`);else if(tag!==wanted)result.notes.push(`No debug image was made:\
 ${wanted} already names an image that is not one.`);const giveUpFiles=error2=>{session.signal.throwIfAborted();troubles.
push(`debug-files could not be copied: ${messageOf(error2)}`);return null};if(!tag&&!commands3&&files.length===0)return;
session.log.info("Running the failed step again, to debug it.");const rerun={failedCommand:diagnosis.command,commands:commands3,
keep:"never"};const plain={id,request,position,rerun,keepArgs:true,tools:null,tag};const located=await onFailedPlatform(
session,plain,diagnosis);const collection=files.length>0?await prepareCollection(session,located,files,legacy).catch(giveUpFiles):
null;if(!tag&&!commands3&&!collection)return;const keep=tag||collection&&legacy?"if-failed":"never";const build2={...located,
rerun:{...rerun,collect:collection?.inStep,keep}};const title=commands3?"debug-commands, in the failed step":void 0;const run=await session.
log.relay(write=>{const show=line2=>{pushBounded(result.output,session.redact(visibleText(line2)),KEPT_LINES);return write(
"stdout",`${line2}
`)};return runDebugBuild(session,build2,show)},title);const{stepCode,commandsCode}=run;result.hasPassed=stepCode==="0";if(stepCode!==
null)result.notes.push(describeRerun(stepCode,diagnosis.failure.runExitCode));session.signal.throwIfAborted();if(stepCode===
null)throw failureOfDebugBuild(run,build2);if(stepCode==="0")return void result.notes.push("That left no failed step to \
debug.");if(commandsCode!==null&&commandsCode!=="0")result.notes.push(`debug-commands exited with ${commandsCode}.`);const loaded=tag&&
run.exitCode===0?await listImages(session,`${LABEL}=${id}`):[];if(loaded.some(({tags})=>tags.length>0)){result.image=tag;
result.notes.push(`The failed step is loaded as ${tag}. It holds whatever the step wrote, so treat it as sensitive.`)}if(collection){
if(legacy&&!run.imageId)throw failureOfDebugBuild(run,build2);const copied=await copyFiles(session,build2,collection.patterns,
legacy?run.imageId:null).catch(giveUpFiles);result.folder=copied?.folder??null;result.notes.push(...copied?.notes??[])}if(tag&&
!result.image)throw failureOfDebugBuild(run,build2)}async function canTakeTag(session,tag){const holder=await inspectImage(
session,tag);if(!holder)return true;const labelled=(await listImages(session,LABEL)).filter(({id})=>id===holder.id);return(await debugImages(
session,labelled)).length>0}function sentence(error2){const text4=error2 instanceof Refusal?`${error2.message}; ${error2.
failure.hint}`:`debugging failed: ${messageOf(error2)}`;return`${text4.charAt(0).toUpperCase()}${text4.slice(1)}.`}var import_node_crypto37=__toESM(require_node_crypto(),1);var import_node_fs36=__toESM(require_node_fs(),1);var import_node_path60=__toESM(require_node_path(),1);function rememberFailure(request,{failure,step,command,onbuild}){const{kind,line:line2,runExitCode}=failure;const platforms=platformsOf(
request);const failedOn=platforms.length>1?platformNamedBy(request,step):platforms[0]??null;const dockerfile=hashOfDockerfile(
request);if(kind!=="run"||line2===null||runExitCode===null||onbuild||failedOn===void 0||!dockerfile)forgetFailure(request);else
writeState(keyOf2(request),{dockerfile,line:line2,platform:failedOn,command,runExitCode})}function forgetFailure(request){
takeState(keyOf2(request))}function recallFailure(request){const last=readState(keyOf2(request));if(!last||hasFlag(request,
"no-cache")||hasFlag(request,"no-cache-filter"))return null;const{dockerfile,line:line2,platform:platform2,command,runExitCode}=last;
const platforms=platformsOf(request);const hasPlatform=platform2===null?platforms.length===0:platforms.includes(platform2);
if(!hasPlatform||dockerfile!==hashOfDockerfile(request))return null;const failure=createFailure("run/exit",`RUN failed w\
ith exit code ${runExitCode}`,"",{line:line2,runExitCode});return{request:onPlatform(request,platform2??void 0),diagnosis:{
...diagnosisOf(failure),command}}}function keyOf2(request){const name=JSON.stringify([dockerfileOnDisk(request),(0,import_node_path60.resolve)(
request.context),flagValue(request,"target"),Object.entries(buildArgsOf(request)).sort(),flagValues(request,"build-conte\
xt").sort(),environmentValue(request,"DOCKER_DEFAULT_PLATFORM")]);return{kind:"last-failure",name}}function hashOfDockerfile(request){
try{const path6=dockerfileOnDisk(request)??"";const text4=(0,import_node_fs36.readFileSync)(path6);return(0,import_node_fs36.statSync)(
path6).ctimeMs<performance.timeOrigin?(0,import_node_crypto37.hash)("sha256",text4):null}catch{return null}}var SPARE_SECONDS=600;async function debugFailedRun(session,outcome,options,limit){const{diagnosis,failedTarget,attempts,
transcript}=outcome;const isWanted=options.commands||options.tag||options.files.length>0;if(!isWanted||diagnosis?.failure.
kind!=="run"||!failedTarget||session.signal.aborted)return null;if(diagnosis.failure.reason==="stalled"){session.log.info(
"The step was not run again for debugging, because it would stall again.");return null}const seconds=limit??2*Math.ceil(
Math.max(...attempts.map(({durationMs})=>durationMs))/1e3)+SPARE_SECONDS;const legacy=transcript?.legacy??false;return debugFailedStep(
session,failedTarget.request,diagnosis,{...options,seconds,legacy})}function withPassedRerun(outcome){const{diagnosis,attempts,
targets,flakySteps}=outcome;if(!diagnosis?.step)return outcome;const{failure,step}=diagnosis;const all=[...attempts.flatMap(
attempt=>attempt.failure??[]),failure];if(!ownFailures(all).includes(failure))return outcome;const hint=`it passed when \
it was run again, so it is flaky; ${failure.hint}`;const flaky={...diagnosis,failure:{...failure,hint,transient:failure.
transient||null}};const isIt=other=>other?.target===failure.target&&other.step===failure.step;return{...outcome,diagnosis:flaky,
targets:targets.map(target=>isIt(target.diagnosis?.failure)?{...target,diagnosis:flaky}:target),attempts:attempts.map(attempt=>attempt.
failure===failure?{...attempt,failure:flaky.failure}:attempt),flakySteps:[...new Set([...flakySteps,step.name])]}}function rememberFailures({
targets}){for(const{request,diagnosis,status}of targets){if(diagnosis)rememberFailure(request,diagnosis);else if(status===
"finished")forgetFailure(request)}}var settingNames=["retry-on","retry-on-output","max-attempts","retry-delay","attempt-timeout","stall-timeout","prune","r\
emove-damaged-images","verify-load","verify-contents","verify-push","explain-changes"];function variableOf(name){return`\
BUILDMEDIC_${name.toUpperCase().replaceAll("-","_")}`}var MOST_ATTEMPTS=20;var LONGEST_DELAY_SECONDS=3600;var LONGEST_TIMEOUT_SECONDS=5*
24*3600;var LONGEST_REMEDY_SECONDS=120;var SHORTEST_REMEDY_SECONDS=10;function parseSettings(read,env={}){function given(name,parse4){
const texts={[name]:read(name),[variableOf(name)]:env[variableOf(name)]??""};return Object.entries(texts).flatMap(([source,
text4])=>text4.trim()?[parse4(source,text4.trim())]:[])}const choices=(name,all)=>given(name,(source,text4)=>parseChoice(
source,text4,all));const strictest=(name,levels)=>levels.findLast(level=>choices(name,levels).includes(level));const isOn2=name=>choices(
name,["true","false"])[0]!=="false";const[retryOn=new Set(["auto"])]=given("retry-on",parseRetryOn);const[retryOnOutput=[]]=given(
"retry-on-output",parseTexts);const forbidsRetries=retryOn.size===0&&read("retry-on").trim()!==""&&read("retry-on-output").
trim()==="";const[attemptTimeoutSeconds=null]=given("attempt-timeout",parseTimeout);return{retryOn,retryOnOutput:forbidsRetries?
[]:retryOnOutput,builders:parseBuilders(read("builder"),env),maxAttempts:given("max-attempts",numberFrom(1,MOST_ATTEMPTS,
"a whole number"))[0]??4,retryDelaySeconds:given("retry-delay",numberFrom(0,LONGEST_DELAY_SECONDS))[0]??2,attemptTimeoutSeconds,
stallTimeoutSeconds:given("stall-timeout",parseTimeout)[0]??null,remedySeconds:Math.max(SHORTEST_REMEDY_SECONDS,Math.min(
attemptTimeoutSeconds??Infinity,LONGEST_REMEDY_SECONDS)),prune:strictest("prune",pruneLevels)??"auto",removeDamagedImages:strictest(
"remove-damaged-images",removalLevels)??"replaceable",test:read("test").replaceAll("\r\n","\n").trim()||null,verifyPush:isOn2(
"verify-push"),explainChanges:isOn2("explain-changes"),verifyLoad:isOn2("verify-load"),verifyContents:choices("verify-co\
ntents",contentCheckTimes)[0]??contentCheckTimes[0]}}function parseChoice(name,text4,choices){const wanted=text4.trim().
toLowerCase()||choices[0];const choice=choices.find(candidate=>candidate===wanted);if(!choice)throw invalid(name,text4,`\
use one of: ${choices.join(", ")}`);return choice}function parseTimeout(name,text4){return/^none$/i.test(text4)?null:numberFrom(
.1,LONGEST_TIMEOUT_SECONDS)(name,text4)}function numberFrom(least,most,whole){return(name,text4)=>{const value=(whole?/^\d+$/:
/^\d*\.?\d+$/).test(text4)?Number(text4):Number.NaN;if(value>=least&&value<=most)return value;throw invalid(name,text4,`\
use ${whole??"a number of seconds"} from ${least} to ${most}`)}}function parseTexts(name,text4){const lines=text4.split(
isVariable(name)?/[\r\n]|\\n/:/[\r\n]/);return/^none$/i.test(text4)?[]:lines.map(line2=>line2.trim().toLowerCase()).filter(
Boolean)}function parseRetryOn(input,text4){const names=new Set(text4.toLowerCase().split(/[\s,]+/).filter(Boolean));if(names.
size===0)return new Set(["auto"]);if(names.has("none")){if(names.size>1)throw invalid(input,text4,'"none" stands alone; \
remove it or the other names');return new Set}const known2=Object.entries(reasonsByKind).flatMap(([kind,reasons])=>[kind,
...reasons.flatMap(reason=>[reason,`${kind}/${reason}`])]);const unknown2=[...names].find(name=>name!=="auto"&&!known2.includes(
name));if(unknown2){const kinds=Object.keys(reasonsByKind).join(", ");throw invalid(input,unknown2,`use none, or a list \
of auto, kinds (${kinds}), reasons and kind/reason pairs`)}return names}function isVariable(name){return name.startsWith(
variableOf(""))}function invalid(name,text4,hint){const owner=isVariable(name)?"platform":"app";return new Refusal("conf\
ig/invalid",`${name} cannot be ${JSON.stringify(text4.trim())}`,hint,{owner})}var import_node_fs37=__toESM(require_node_fs(),1);var import_node_path61=__toESM(require_node_path(),1);var array3=[];var characterCodeCache=[];function leven(first,second,options){if(first===second){return 0}const maxDistance=options?.
maxDistance;const swap=first;if(first.length>second.length){first=second;second=swap}let firstLength=first.length;let secondLength=second.
length;while(firstLength>0&&first.charCodeAt(~-firstLength)===second.charCodeAt(~-secondLength)){firstLength--;secondLength--}
let start2=0;while(start2<firstLength&&first.charCodeAt(start2)===second.charCodeAt(start2)){start2++}firstLength-=start2;
secondLength-=start2;if(maxDistance!==void 0&&secondLength-firstLength>maxDistance){return maxDistance}if(firstLength===
0){return maxDistance!==void 0&&secondLength>maxDistance?maxDistance:secondLength}let bCharacterCode;let result;let temporary;
let temporary2;let index=0;let index2=0;while(index<firstLength){characterCodeCache[index]=first.charCodeAt(start2+index);
array3[index]=++index}while(index2<secondLength){bCharacterCode=second.charCodeAt(start2+index2);temporary=index2++;result=
index2;for(index=0;index<firstLength;index++){temporary2=bCharacterCode===characterCodeCache[index]?temporary:temporary+
1;temporary=array3[index];result=array3[index]=temporary>result?temporary2>result?result+1:temporary2:temporary2>temporary?
temporary+1:temporary2}if(maxDistance!==void 0){let rowMinimum=result;for(index=0;index<firstLength;index++){if(array3[index]<
rowMinimum){rowMinimum=array3[index]}}if(rowMinimum>maxDistance){return maxDistance}}}array3.length=firstLength;characterCodeCache.
length=firstLength;return maxDistance!==void 0&&result>maxDistance?maxDistance:result}function closestMatch(target,candidates,options){
if(!Array.isArray(candidates)||candidates.length===0){return void 0}const userMax=options?.maxDistance;const targetLength=target.
length;for(const candidate of candidates){if(candidate===target){return candidate}}if(userMax===0){return void 0}let best;
let bestDist=Number.POSITIVE_INFINITY;const seen=new Set;for(const candidate of candidates){if(seen.has(candidate)){continue}
seen.add(candidate);const lengthDiff=Math.abs(candidate.length-targetLength);if(lengthDiff>=bestDist){continue}if(userMax!==
void 0&&lengthDiff>userMax){continue}const cap=Number.isFinite(bestDist)?userMax===void 0?bestDist:Math.min(bestDist,userMax):
userMax;const distance=cap===void 0?leven(target,candidate):leven(target,candidate,{maxDistance:cap});if(userMax!==void 0&&
distance>userMax){continue}let actualD=distance;if(cap!==void 0&&distance===cap&&cap===userMax){actualD=leven(target,candidate)}
if(actualD<bestDist){bestDist=actualD;best=candidate;if(bestDist===0){break}}}if(userMax!==void 0&&bestDist>userMax){return void 0}
return best}var known=[...settingNames,"builder","cache-timeout","report-log","state-dir"].map(variableOf);var OUR_OWN=/^BUILDMEDIC_SECRET_\d+$/;
function unknownVariables(env){return Object.keys(env).filter(name=>isVariable(name.toUpperCase())&&!known.includes(name)&&
!OUR_OWN.test(name)).map(name=>{const meant=closestMatch(name.toUpperCase(),known,{maxDistance:2});return`the variable ${name}\
 has no effect${meant?`; did you mean ${meant}?`:""}`})}function catchStopSignals(){const stop=new AbortController;for(const name of["SIGINT","SIGTERM","SIGHUP"])process.on(name,
()=>stop.abort(new Error(`stopped by ${name}`)));return stop.signal}function createScratch(parent){const scratch=(0,import_node_fs37.mkdtempSync)(
(0,import_node_path61.join)(parent,"buildmedic-"));process.on("exit",()=>(0,import_node_fs37.rmSync)(scratch,{recursive:true,
force:true,maxRetries:2}));return scratch}async function withSession({log,redact,signal,scratch},work){const docker2=await findDocker(
signal);if(!docker2){throw new Refusal("engine/unavailable","there is no docker on the PATH","install Docker 20.10 or la\
ter, or use a runner that has it")}const redactedLog={info:(message,role)=>log.info(redact(message),role),warn:message=>log.
warn(redact(message)),notice:(message,place2)=>log.notice?.(redact(message),place2),relay:log.relay};for(const warning2 of unknownVariables(
process.env))redactedLog.warn(warning2);try{return await work({docker:docker2,log:redactedLog,redact,signal,scratch})}finally{
await docker2.close()}}function newRunState(log,signal){const redact=createRedactor([process.env.ACTIONS_RUNTIME_TOKEN??""]);return{log,signal,
redact,outcome:null,debug:null,cacheNotes:[]}}function parseRunInputs(read){return{settings:parseSettings(read,process.env),
debug:parseDebugInputs(read),keepGoing:parseOnOff("keep-going",read),allOrNothing:parseOnOff("all-or-nothing",read)}}function parseOnOff(name,read){
return parseChoice(name,read(name),["false","true"])==="true"}function buildAndDebug(state,inputs,build2){return withSession(
{...state,scratch:inputs.scratch},async session=>{const outcome=timed(await build2(session));state.outcome=outcome;state.
cacheNotes=inputs.cache?.notes().map(state.redact)??[];rememberFailures(outcome);state.debug=await debugFailedRun(session,
outcome,inputs.debug,inputs.settings.attemptTimeoutSeconds);if(state.debug?.hasPassed)state.outcome=withPassedRerun(outcome);
return state.outcome})}function withFailure(outcome,found,redact){const failure={...found,message:redact(found.message),
hint:redact(found.hint)};return timed({...outcome??outcomeOf2(null),diagnosis:diagnosisOf(failure)})}function timed(outcome){
return{...outcome,durationMs:Math.round(performance.now())}}var import_node_fs38=__toESM(require_node_fs(),1);var LARGEST_DOCKERFILE_BYTES=16*2**20;function checkRequest(request){const{context}=request;if(context!=="-"&&!isRemote(
context)&&!isFolder(context)){throw new Refusal("config/invalid",`the build context ${JSON.stringify(context)} is not a \
folder in ${process.cwd()}`,"check out the repository first, or correct the context")}const origin=dockerfileOrigin(request);
if(origin.from==="disk")checkDockerfile(origin.path,request.bake!==void 0);const pushes=request.bake?asksToPush(request)&&
!onlyEvaluates(request):hasFlag(request,"push")&&!hasFlag(request,"output");if(pushes&&tagsOf(request).length===0){throw new Refusal(
"config/invalid","a push needs a tag","add a tag that names the registry and the repository")}}function checkDockerfile(path6,isOfBake){
const name=JSON.stringify(path6);const stats=stat4(path6);if(!stats||stats.isDirectory()){const setting=isOfBake?'"docke\
rfile" to its path from the context':'"file" to its path from the working directory, not from the context';const hint=`c\
heck out the repository first, or set ${setting}`;throw new Refusal("config/invalid",`there is no Dockerfile at ${name}`,
hint)}if(stats.size>LARGEST_DOCKERFILE_BYTES){throw new Refusal("config/invalid",`${name} is over 16 MiB, too large for \
a Dockerfile`,'check that "file" names the Dockerfile')}if(stats.isFile()&&hasOnlyCarriageReturns(path6)){const message=`\
the lines of ${name} end in a carriage return alone, which Docker does not take for a line end`;throw new Refusal("docke\
rfile/syntax",message,"save it with LF or CRLF line endings")}}function hasOnlyCarriageReturns(path6){try{const text4=(0,import_node_fs38.readFileSync)(
path6,"latin1").trim();return text4.includes("\r")&&!text4.includes("\n")}catch{return false}}var os2=__toESM(require_os(),1);function toCommandValue(input){if(input===null||input===void 0){return""}else if(typeof input==="string"||input instanceof
String){return input}return JSON.stringify(input)}function toCommandProperties(annotationProperties){if(!Object.keys(annotationProperties).
length){return{}}return{title:annotationProperties.title,file:annotationProperties.file,line:annotationProperties.startLine,
endLine:annotationProperties.endLine,col:annotationProperties.startColumn,endColumn:annotationProperties.endColumn}}function issueCommand(command,properties,message){const cmd=new Command(command,properties,message);process.stdout.write(
cmd.toString()+os2.EOL)}function issue(name,message=""){issueCommand(name,{},message)}var CMD_STRING="::";var Command=class{constructor(command,properties,message){
if(!command){command="missing.command"}this.command=command;this.properties=properties;this.message=message}toString(){let cmdStr=CMD_STRING+
this.command;if(this.properties&&Object.keys(this.properties).length>0){cmdStr+=" ";let first=true;for(const key in this.
properties){if(this.properties.hasOwnProperty(key)){const val=this.properties[key];if(val){if(first){first=false}else{cmdStr+=
","}cmdStr+=`${key}=${escapeProperty(val)}`}}}}cmdStr+=`${CMD_STRING}${escapeData(this.message)}`;return cmdStr}};function escapeData(s){
return toCommandValue(s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function escapeProperty(s){return toCommandValue(
s).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var crypto=__toESM(require_crypto(),1);var fs2=__toESM(require_fs(),1);var os3=__toESM(require_os(),1);function issueFileCommand(command,message){const filePath=process.env[`GITHUB_${command}`];if(!filePath){throw new Error(
`Unable to find environment variable for file command ${command}`)}if(!fs2.existsSync(filePath)){throw new Error(`Missin\
g file at path: ${filePath}`)}fs2.appendFileSync(filePath,`${toCommandValue(message)}${os3.EOL}`,{encoding:"utf8"})}function prepareKeyValueMessage(key,value){
const delimiter3=`ghadelimiter_${crypto.randomUUID()}`;const convertedValue=toCommandValue(value);if(key.includes(delimiter3)){
throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter3}"`)}if(convertedValue.includes(delimiter3)){
throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter3}"`)}return`${key}<<${delimiter3}${os3.EOL}${convertedValue}${os3.EOL}${delimiter3}`}var os5=__toESM(require_os(),1);var path5=__toESM(require_path(),1);var import_os=__toESM(require_os(),1);var import_fs=__toESM(require_fs(),1);var __awaiter5=function(thisArg,_arguments,P,generator){
function adopt(value){return value instanceof P?value:new P(function(resolve11){resolve11(value)})}return new(P||(P=Promise))(
function(resolve11,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve11(result.value):adopt(
result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var{access,appendFile,
writeFile:writeFile8}=import_fs.promises;var SUMMARY_ENV_VAR="GITHUB_STEP_SUMMARY";var Summary=class{constructor(){this._buffer=""}filePath(){return __awaiter5(this,void 0,void 0,function*(){if(this._filePath){
return this._filePath}const pathFromEnv=process.env[SUMMARY_ENV_VAR];if(!pathFromEnv){throw new Error(`Unable to find en\
vironment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`)}try{yield access(
pathFromEnv,import_fs.constants.R_OK|import_fs.constants.W_OK)}catch(_a){throw new Error(`Unable to access summary file:\
 '${pathFromEnv}'. Check if the file has correct read/write permissions.`)}this._filePath=pathFromEnv;return this._filePath})}wrap(tag,content,attrs={}){
const htmlAttrs=Object.entries(attrs).map(([key,value])=>` ${key}="${value}"`).join("");if(!content){return`<${tag}${htmlAttrs}\
>`}return`<${tag}${htmlAttrs}>${content}</${tag}>`}write(options){return __awaiter5(this,void 0,void 0,function*(){const overwrite=!!(options===
null||options===void 0?void 0:options.overwrite);const filePath=yield this.filePath();const writeFunc=overwrite?writeFile8:
appendFile;yield writeFunc(filePath,this._buffer,{encoding:"utf8"});return this.emptyBuffer()})}clear(){return __awaiter5(
this,void 0,void 0,function*(){return this.emptyBuffer().write({overwrite:true})})}stringify(){return this._buffer}isEmptyBuffer(){
return this._buffer.length===0}emptyBuffer(){this._buffer="";return this}addRaw(text4,addEOL=false){this._buffer+=text4;
return addEOL?this.addEOL():this}addEOL(){return this.addRaw(import_os.EOL)}addCodeBlock(code2,lang){const attrs=Object.
assign({},lang&&{lang});const element2=this.wrap("pre",this.wrap("code",code2),attrs);return this.addRaw(element2).addEOL()}addList(items,ordered=false){
const tag=ordered?"ol":"ul";const listItems=items.map(item=>this.wrap("li",item)).join("");const element2=this.wrap(tag,
listItems);return this.addRaw(element2).addEOL()}addTable(rows){const tableBody=rows.map(row=>{const cells=row.map(cell=>{
if(typeof cell==="string"){return this.wrap("td",cell)}const{header,data,colspan,rowspan}=cell;const tag=header?"th":"td";
const attrs=Object.assign(Object.assign({},colspan&&{colspan}),rowspan&&{rowspan});return this.wrap(tag,data,attrs)}).join(
"");return this.wrap("tr",cells)}).join("");const element2=this.wrap("table",tableBody);return this.addRaw(element2).addEOL()}addDetails(label,content){
const element2=this.wrap("details",this.wrap("summary",label)+content);return this.addRaw(element2).addEOL()}addImage(src,alt,options){
const{width,height}=options||{};const attrs=Object.assign(Object.assign({},width&&{width}),height&&{height});const element2=this.
wrap("img",null,Object.assign({src,alt},attrs));return this.addRaw(element2).addEOL()}addHeading(text4,level){const tag=`\
h${level}`;const allowedTag=["h1","h2","h3","h4","h5","h6"].includes(tag)?tag:"h1";const element2=this.wrap(allowedTag,text4);
return this.addRaw(element2).addEOL()}addSeparator(){const element2=this.wrap("hr",null);return this.addRaw(element2).addEOL()}addBreak(){
const element2=this.wrap("br",null);return this.addRaw(element2).addEOL()}addQuote(text4,cite){const attrs=Object.assign(
{},cite&&{cite});const element2=this.wrap("blockquote",text4,attrs);return this.addRaw(element2).addEOL()}addLink(text4,href){
const element2=this.wrap("a",text4,{href});return this.addRaw(element2).addEOL()}};var _summary=new Summary;var path4=__toESM(require_path(),1);var import_os2=__toESM(require_os(),1);var platform=import_os2.default.platform();var arch=import_os2.default.arch();var ExitCode;(function(ExitCode2){ExitCode2[ExitCode2["Success"]=0]="Success";ExitCode2[ExitCode2["Failure"]=1]="Failure"})(
ExitCode||(ExitCode={}));function setSecret(secret){issueCommand("add-mask",{},secret)}function getInput(name,options){const val=process.env[`INPUT_${name.replace(/ /g,"_").toUpperCase()}`]||"";if(options&&options.
required&&!val){throw new Error(`Input required and not supplied: ${name}`)}if(options&&options.trimWhitespace===false){
return val}return val.trim()}function setOutput(name,value){const filePath=process.env["GITHUB_OUTPUT"]||"";if(filePath){return issueFileCommand("OUT\
PUT",prepareKeyValueMessage(name,value))}process.stdout.write(os5.EOL);issueCommand("set-output",{name},toCommandValue(value))}function error(message,properties={}){issueCommand("error",toCommandProperties(properties),message instanceof Error?message.
toString():message)}function warning(message,properties={}){issueCommand("warning",toCommandProperties(properties),message instanceof
Error?message.toString():message)}function notice(message,properties={}){issueCommand("notice",toCommandProperties(properties),
message instanceof Error?message.toString():message)}function startGroup(name){issue("group",name)}function endGroup(){issue("endgroup")}var import_node_fs39=__toESM(require_node_fs(),1);function readWorkflowRun(env=process.env){const serverUrl=(env.GITHUB_SERVER_URL||"https://github.com").replace(/\/+$/,"");
const repository=env.GITHUB_REPOSITORY??"";const event=readEvent(env.GITHUB_EVENT_PATH);const ref=env.GITHUB_REF??"";const wantsHead=parseSwitch(
env.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF)===true||ref.endsWith("/head");const pullRef=ref.startsWith("refs/pull/")&&(wantsHead?
ref.replace(/\/merge$/,"/head"):ref);const commit=pullRef&&wantsHead?event.pull_request?.head?.sha??pullRef:env.GITHUB_SHA||
ref;const remote2=`${serverUrl}/${repository}.git`;return{serverUrl,repository,headRepository:event.pull_request?.head?.
repo?.full_name??null,isPrivate:event.repository?.private!==false,workspace:env.GITHUB_WORKSPACE||process.cwd(),url:`${serverUrl}\
/${repository}/actions/runs/${env.GITHUB_RUN_ID}/attempts/${env.GITHUB_RUN_ATTEMPT||1}`,defaultContext:`${remote2}#${commit}`,
pullRequest:pullRef?{remote:remote2,commit,ref:pullRef}:null}}function expandDefaultContext(text4,{defaultContext}){return text4.
replace(/\{\{\{?\s*defaultContext\s*\}\}\}?/gi,()=>defaultContext)}function parseSwitch(text4=""){return parseBoolean(text4.
trim())}function readEvent(path6=""){try{return JSON.parse((0,import_node_fs39.readFileSync)(path6,"utf8"))??{}}catch{return{}}}var import_node_fs40=__toESM(require_node_fs(),1);var import_node_path62=__toESM(require_node_path(),1);var GIT_LIMIT={signal:new AbortController().signal,limitSeconds:2};function withRepositoryFile(run){return async(diagnosis,request)=>{
const failure={...diagnosis.failure,sources:await inRepository(diagnosis.failure.sources,request,run)};if(failure.line===
null)return{...diagnosis,failure:{...failure,file:null}};const{file,location}=await findDockerfile(request,run);const message=file?
failure.message:`${failure.message}, at line ${failure.line} of ${location}`;return{...diagnosis,failure:{...failure,file,
message}}}}async function inRepository(sources,request,run){const pathOf2=async({file})=>{if(!(0,import_node_path62.isAbsolute)(
file))return(await findDockerfile(withoutFlags(request,"file"),run)).file&&file;const path6=await pathInCheckout(file,run);
return path6&&!await isUncommitted(file,path6)?path6:null};const paths=await Promise.all(sources.map(pathOf2));return sources.
flatMap((source,index)=>paths[index]?{...source,file:paths[index]}:[])}async function isUncommitted(file,path6){const git=[
"git",`--git-dir=${file.slice(0,-path6.length)}.git`,"--literal-pathspecs"];return await outputOf([...git,"ls-tree","--f\
ull-tree","HEAD","--",path6],GIT_LIMIT).catch(()=>null)===""}async function findDockerfile(request,run){const origin=dockerfileOrigin(
request);switch(origin.from){case"disk":return{file:await pathInCheckout(origin.path,run),location:origin.path};case"git":{
const isOurs2=isOnOurServer(origin.remote,run)&&namesOurRepository(origin.remote,run);const location=`${origin.path} in ${withoutCredentials(
origin.remote)}#${origin.ref}`;return{file:isOurs2?origin.path:null,location}}case"url":return{file:null,location:`the D\
ockerfile from ${withoutCredentials(origin.url)}`};case"stdin":return{file:null,location:request.bake?"the target's inli\
ne Dockerfile":"the Dockerfile from standard input"}}}async function pathInCheckout(path6,run){const[file,workspace2]=[realPath(
path6),realPath(run.workspace)];const root=checkoutAround((0,import_node_path62.dirname)(file),workspace2);if(!root)return null;
const remotes=await remotesOf(root);const isOurs2=remotes.length>0?remotes.some(remote2=>namesOurRepository(remote2,run)):
root===workspace2;const inside=(0,import_node_path62.relative)(root,file);return isOurs2&&!(0,import_node_path62.isAbsolute)(
inside)?inside.replaceAll(import_node_path62.sep,"/"):null}function checkoutAround(folder,workspace2){if(folder===workspace2||
(0,import_node_fs40.existsSync)((0,import_node_path62.join)(folder,".git")))return folder;return(0,import_node_path62.dirname)(
folder)===folder?null:checkoutAround((0,import_node_path62.dirname)(folder),workspace2)}async function remotesOf(root){const gitFolder=(0,import_node_path62.join)(
root,".git");if(!(0,import_node_fs40.existsSync)(gitFolder))return[];const lines=await outputOf(["git",`--git-dir=${gitFolder}`,
"config","--get-regexp","^remote\\..*\\.url$"],GIT_LIMIT).catch(()=>"");return lines.split("\n").filter(Boolean)}function namesOurRepository(remote2,{
repository,headRepository}){const nameIn=text4=>/([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(text4?.toLowerCase()??"")?.[1];return nameIn(
remote2)!==void 0&&[repository,headRepository].map(nameIn).includes(nameIn(remote2))}function isOnOurServer(remote2,{serverUrl}){
return hostOf2(remote2)===hostOf2(serverUrl)}function hostOf2(remote2){return/^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(remote2.
toLowerCase())?.[1]}function withoutCredentials(url){return url.replace(/^(https?:\/\/)[^/]*@/,"$1").replace(/\?.*/s,"")}
function realPath(path6){return(0,import_node_fs40.existsSync)(path6)?(0,import_node_fs40.realpathSync)(path6):(0,import_node_path62.resolve)(
path6)}var BASE64_FIELDS=["data","short","detail","def","containerimage.buildinfo"];var BUILD_ARG=/^build-arg:(.+)/;var DIGEST=/^(?:sha256:)?([\da-f]{64})$/;
function redactMetadata(metadata,redact){const redactBytes=forBytes(redact);function shownText(text4,field){const[,arg]=BUILD_ARG.
exec(field)??[];if(arg&&hasCredential(arg,text4))return"***";const[,hex]=DIGEST.exec(text4)??[];if(hex&&!redact.needles.
some(needle=>needle.includes(hex)))return text4;const bytes=BASE64_FIELDS.includes(field)?Buffer.from(text4,"base64"):null;
if(bytes?.toString("base64")!==text4)return redact(text4);return redact(Buffer.from(redactBytes(bytes.toString("latin1")),
"latin1").toString("base64"))}function shown(value,field){if(typeof value==="string")return shownText(value,field);if(Array.
isArray(value))return value.map(item=>shown(item,field));if(value===null||typeof value!=="object")return value;return Object.
fromEntries(Object.entries(value).map(([key,inner])=>[redact(key),shown(inner,key)]))}return shown(metadata,"")}function redactMetadataFile(text4,redact){
const fields2=Object.entries(JSON.parse(text4)).map(([name,value])=>[name,name==="image.name"?value:Object.values(redactMetadata(
{[name]:value},redact))[0]]);return JSON.stringify(Object.fromEntries(fields2),null,2)}var import_node_fs42=__toESM(require_node_fs(),1);var import_node_fs41=__toESM(require_node_fs(),1);var LARGEST_BYTES2=4e5;var LONGEST_STEP_NAME=300;var SHORTEST_ARGUMENT=8;var TEXT_FIELDS=new Set(["message","cause","hin\
t","step","file","name","target","removed","repository","workflow","job","runner","flakySteps","from","to","ref","builde\
r"]);function reportOf(outcome,redact){const{diagnosis,attempts,targets,tools:tools2}=outcome;const buildArgs=targets.flatMap(
({request})=>Object.entries(buildArgsOf(request)));const unexpand=namingArguments(buildArgs);const stepName=name=>shorten(
unexpand(redact(name)),LONGEST_STEP_NAME);const whole={version:1,durationMs:outcome.durationMs,failure:diagnosis?.failure??
null,attempts,context:contextOf(tools2),steps:stepsOf(outcome).map(({name,target,status,seconds})=>{const durationMs=status===
"cached"?0:seconds&&Math.round(seconds*1e3);return{name:stepName(name),target,status,durationMs}}),deliveries:targets.flatMap(
target=>target.deliveries.map(({kind,name,digest,state})=>({kind,name,digest,target:outcome.isBake?target.name:null,state}))),
contents:outcome.contents,flaky:outcome.flakySteps.length>0,flakySteps:outcome.flakySteps.map(stepName),cacheMisses:outcome.
cacheMisses.map(({step,target,reason,changes,durationMs})=>({step:stepName(step),target,reason,changes,durationMs})),...outcome.
isBake&&{targets:targets.map(target=>({name:target.name,status:resultOf2(target),failure:target.diagnosis?.failure??null}))}};
let report=mapTexts(whole,redact);for(let most=4096;most>=1&&Buffer.byteLength(JSON.stringify(report))>LARGEST_BYTES2;most/=
2){report=cutDown(report,most)}return report}function namingArguments(buildArgs){const long=buildArgs.flatMap(([name,value])=>[
value,...value.split(/[\r\n]/)].map(part=>({name,part}))).filter(({part})=>part.trim().length>=SHORTEST_ARGUMENT).sort((a,b)=>b.
part.length-a.part.length);return text4=>long.reduce((result,{name,part})=>result.replaceAll(part,()=>`$${name}`),text4)}
function cutDown(report,most){const keep=(items,rank)=>{const kept=new Set(items.toSorted((a,b)=>rank(b)-rank(a)).slice(
0,most));return items.filter(item=>kept.has(item))};const shorter={...report,attempts:report.attempts.map(attempt=>({...attempt,
remedies:attempt.remedies.map(remedy2=>({...remedy2,removed:remedy2.removed.slice(0,most)}))})),steps:keep(report.steps,
({status,durationMs})=>status==="failed"?Number.MAX_SAFE_INTEGER:durationMs??0),deliveries:keep(report.deliveries,({state})=>Number(
state!=="verified")),flakySteps:report.flakySteps.slice(0,most),cacheMisses:report.cacheMisses.slice(0,most),truncated:true};
const fewerChanges=JSON.stringify(shorter,(key,value)=>key==="changes"&&value?value.slice(0,most):value);return mapTexts(
JSON.parse(fewerChanges),text4=>shorten(text4,32*Math.min(most,128)))}function mapTexts(report,change){const changed=value=>typeof value===
"string"?change(value):Array.isArray(value)?value.map(changed):value;return JSON.parse(JSON.stringify(report,(key,value)=>TEXT_FIELDS.
has(key)?changed(value):value))}function shorten(text4,length){return text4.length>length?`${text4.slice(0,length-1).replace(
/[\ud800-\udbff]$/,"")}\u2026`:text4}var{O_APPEND,O_CREAT,O_NONBLOCK,O_WRONLY}=import_node_fs41.constants;function logReport(outcome,redact,warn,command){const path6=reportLogPath();
if(!path6)return;try{const line2=Buffer.from(`${JSON.stringify({...reportOf(outcome,redact),command})}
`);const file=(0,import_node_fs41.openSync)(path6,O_WRONLY|O_APPEND|O_CREAT|O_NONBLOCK);try{if((0,import_node_fs41.writeSync)(
file,line2)<line2.length)throw new Error("only a part of the line was written")}finally{(0,import_node_fs41.closeSync)(file)}}catch(error2){
warn(redact(`could not add the report to BUILDMEDIC_REPORT_LOG: ${messageOf(error2)}`))}}async function annotateBuildChecks(targets,{run,redact},annotator){const seen=new Set;for(const target of targets){const warnings=checkWarningsOf(
target);if(warnings.length===0)continue;const{file,location}=await findDockerfile(target.request,run);for(const{title,message,
url,line:line2}of warnings){const key=`${location}:${line2} ${message}`;if(seen.has(key))continue;seen.add(key);const where=file?
"":`, ${line2?`at line ${line2} of`:"in"} ${location}`;annotator.add("warning",{message:redact(`${message}${where}${url?
`
See ${url}`:""}`),title:redact(title),...file&&{file:redact(file),startLine:line2}})}}}function checkWarningsOf(target){
const decode=(base64="")=>Buffer.from(base64,"base64").toString();const fromBuild=metadataField(target,"buildx.build.war\
nings")??[];const fromCheck=metadataField(target,"result.json")?.warnings??[];const warnings=[...fromBuild.filter(({short:short2,
sourceInfo})=>short2&&sourceInfo).map(({short:short2,detail,url,range})=>({title:(detail??[]).map(part=>decode(part)).join(
" "),message:decode(short2).replace(/ \(line \d+\)$/,""),url,line:range?.[0]?.start?.line})),...fromCheck.map(({ruleName,
description="",detail,url,location})=>({title:description,message:`${ruleName}: ${detail??description}`,url,line:location?.
ranges?.[0]?.start?.line}))];return warnings.sort((a,b)=>(a.line??0)-(b.line??0))}var import_node_util6=__toESM(require_node_util(),1);function alikeFailures(diagnoses){const groups=new Map;for(const diagnosis of diagnoses){const{failure,source,output}=diagnosis;
const{message,cause,file,line:line2}=failure;const key=JSON.stringify([codeOf(failure),message,cause??output,file,line2,
source]);const group=groups.get(key);if(group)group.push(diagnosis);else groups.set(key,[diagnosis])}return Array.from(groups.
values(),([first,...others])=>({first,others,targets:[...new Set([first,...others].flatMap(({failure})=>failure.target??
[]))]}))}async function annotateFailures({diagnosis:first,targets},log){if(!first)return;const later=targets.flatMap(({diagnosis})=>diagnosis??
[]);const diagnoses=[first,...later.filter(({failure})=>failure.target!==first.failure.target)];for(const{first:diagnosis,
others,targets:names}of alikeFailures(diagnoses)){const{file,line:line2,endLine,hint}=diagnosis.failure;const help=helpInFull(
diagnosis);if(help)log.print(help);for(const{failure}of others)if(failure.hint!==hint)log.print(`help, for target ${failure.
target}: ${failure.hint}`);log.add("error",{message:renderDiagnosis(diagnosis,names),...names.length>0&&{target:names,title:`\
Target${names.length>1?"s":""} ${listSome(names)} failed`},...file&&line2&&{file,startLine:line2,endLine:endLine??line2}})}
for(const[source,{file,line:line2,target}]of distinctSources(diagnoses.map(({failure})=>failure))){const title=`${target?
`Target ${target}`:"Docker build"} failed${file&&line2?` at ${file}:${line2}`:""}`;const place2={file:source.file,startLine:source.
line,startColumn:source.column??void 0};log.add("error",{message:source.message,title,target,...place2})}}function distinctSources(failures){
const all=failures.flatMap(failure=>failure.sources.map(source=>[source,failure]));return all.filter(([source],index)=>all.
findIndex(([other])=>(0,import_node_util6.isDeepStrictEqual)(source,other))===index)}var MOST_CHARACTERS=499e3;var DISPENSABLE=["buildx.build.warnings","buildx.build.provenance","result.txt","result.json",
"containerimage.descriptor"];function setOutputs(outcome,{debug,redact,isBake},warn){const failure=outcome.diagnosis?.failure;
const outputs={"failure-kind":failure?.kind??"none","failure-reason":failure?.reason,"failure-owner":failure?.owner,"fai\
lure-message":failure?.message,"failure-cause":failure?.cause,"failure-file":failure?.file,"failure-line":failure?.line,
"run-exit-code":failure?.runExitCode,attempts:countAttempts(outcome.attempts),"recovered-from":recoveredFrom(outcome),flaky:outcome.
flakySteps.length>0||null,"load-verified":allVerified(outcome,"load"),"push-verified":allVerified(outcome,"push"),"debug\
-image":debug?.image,"debug-files":debug?.folder,report:JSON.stringify(reportOf(outcome,redact))};const room=MOST_CHARACTERS-
Object.values(outputs).join().length;const own=isBake?bakeOutputs(outcome,redact,room,warn):buildOutputs(outcome,redact);
for(const[name,value]of Object.entries({...outputs,...own}))setOutput(name,String(value??""))}function buildOutputs({targets:[
target]},redact){const metadata=target?.metadata&&redactMetadata(JSON.parse(target.metadata),redact);return{imageid:target?.
imageId,digest:target&&digestOf2(target),metadata:metadata?JSON.stringify(metadata,null,2):null}}function bakeOutputs({diagnosis,
targets},redact,room,warn){const metadata=bakeMetadataOf(targets);return{"failure-target":diagnosis?.failure.target,metadata:metadata&&
fitted(redactMetadata(JSON.parse(metadata),redact),room,warn)}}function fitted(metadata,room,warn){let text4=JSON.stringify(
metadata,null,2);if(text4.length>room)text4=JSON.stringify(metadata);const dropped=[];for(const name of DISPENSABLE){if(text4.
length<=room||!text4.includes(`"${name}":`))continue;dropped.push(name);text4=JSON.stringify(metadata,(key,value)=>dropped.
includes(key)?void 0:value)}if(dropped.length>0)warn(`the output "metadata" lacks ${dropped.join(" and ")}: a job's outp\
uts may have only 1 MB`);return text4}var LONGEST_TEXT=1500;var LONGEST_LINE=300;var MOST_LINES=100;function text3(plain,limit=LONGEST_TEXT){const shown=plain.
length>limit?`${plain.slice(0,limit).replace(/[\ud800-\udbff]$/,"")}\u2026`:plain;return escape(shown.replace(/[^\t -~\u00a0-\uffff]/g,
" ")).replaceAll("&#39;","&apos;")}function code(plain){return element("code",text3(plain,LONGEST_LINE))}function block(lines){
if(lines.length===0)return"";const shown=lines.length>MOST_LINES?["\u2026",...lines.slice(-MOST_LINES)]:lines;return element(
"pre",element("code",shown.map(line2=>text3(line2,LONGEST_LINE)).join("&#10;")))}function element(name,...html){return`<${name}\
>${html.join("")}</${name}>`}function table(headings,rows){const head=element("tr",...headings.map(heading=>`<th align="\
left">${heading}</th>`));return element("table",head,...rows.map(cells=>element("tr",...cells.map(cell=>element("td",cell)))))}
function formatSeconds(seconds){return formatDuration(seconds).replaceAll(" ","&nbsp;")}var TAGS_SHOWN=10;var TAGS_IN_ROW=3;var REASON_LENGTH=300;var ROW_BYTES=50;var icons={failed:"\u274C",interrupted:"\u23F9\uFE0F",
built:"\u2705"};function imagesPart({isBake,targets},redact,room){if(!targets[0])return"";if(isBake)return targetsPart(targets,
redact,room);const lines=describeDeliveries(targets[0],redact,TAGS_SHOWN);return lines.length>0?element("p",lines.join("\
<br>")):""}function targetsPart(targets,redact,room){let left=room;const rows=Object.keys(icons).flatMap(result=>targets.
filter(target=>resultOf2(target)===result)).map(target=>[code(redact(target.name)),resultCell(target),timeCell(target),imageCell(
target,redact)]).filter(cells=>{left-=Buffer.byteLength(cells.join())+ROW_BYTES;return left>=0});const unlisted=targets.
length-rows.length;const note=unlisted>0?element("p",`The summary has no room for ${counted(unlisted,"more target")}.`):
"";return table(["Target","Result","Time","Image"],rows)+note}function resultCell(target){const result=resultOf2(target);
const verdict=`${icons[result]}&nbsp;${result}`;const failure=target.diagnosis?.failure;if(!failure)return verdict;const place2=failure.
file?` at ${code(`${failure.file}:${failure.line}`)}`:"";return`${verdict}: ${code(codeOf(failure))}${place2}<br>${text3(
failure.cause??failure.message,REASON_LENGTH)}`}function timeCell({name,transcript}){const times=(transcript?.steps??[]).
flatMap(({target,seconds})=>target===name?seconds??0:[]);return times.length>0?formatSeconds(times.reduce((sum,seconds)=>sum+
seconds)):""}function imageCell(target,redact){const lines=describeDeliveries(target,redact,TAGS_IN_ROW);const[load]=deliveriesOf(
target,"load");if(load&&!load.digest){const name=load.name?` as ${code(redact(load.name))}`:"";lines.unshift(`${load.state===
"unverified"?"Loaded, but did not verify, the image":"Not loaded"}${name}`)}if(lines.length>0||target.status!=="finished"||
onlyEvaluates(target.request))return lines.join("<br>");if(target.isOnlyLinked)return"Only used by other targets";return exportsFiles(
target.request)?"Exported to files":"Not loaded or pushed"}function describeDeliveries(target,redact,tagsShown){const list=deliveries=>{
const tags=namesOf3(deliveries);const shown=tags.slice(0,tagsShown).map(tag=>code(redact(tag)));const more=tags.length>tagsShown?
` and ${tags.length-tagsShown} more`:"";return tags.length>0?` as ${shown.join(", ")}${more}`:""};const loads=deliveriesOf(
target,"load");const lines=[];if(loads[0]?.digest){const id=loads[0].digest.replace("sha256:","").slice(0,12);const what=loads[0].
state==="verified"?"Loaded and verified":"Loaded, but could not verify,";lines.push(`${what} image ${code(id)} (${formatBytes(
loads[0].size??0)})${list(loads)}`)}const pushes=deliveriesOf(target,"push").map(push=>({push,what:describePush(push)}));
for(const each of[...new Set(pushes.map(({what})=>what))].slice(0,tagsShown)){lines.push(`${each}${list(pushes.flatMap(({
push,what})=>what===each?push:[]))}`)}return lines}function describePush({state,digest,movedTo}){const image=digest?code(
digest):"the image";if(movedTo&&state==="pending")return"Another job's image was left in place";if(movedTo)return`Anothe\
r job has since replaced ${image}, which was pushed`;if(state==="verified")return`Pushed and verified ${image}`;if(state===
"unverified")return`Pushed, but did not verify, ${image}`;return state==="failed"?`The registry does not serve ${image}`:
"Not pushed"}var SLOWEST_SHOWN=5;var MISSES_SHOWN=100;var NOTES_SHOWN=15;var OUTPUT_LINES2=30;var SOURCE_LINES=20;var CELL_LENGTH=500;
var COMMAND_LENGTH=16e3;var LARGEST_BYTES3=1e6;var teams={app:"the application team",platform:"the platform team"};var leftToDo={
"no-cache":"The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.","s\
kip-cache-import":"The build left out a broken external cache: the platform team should check it, or builds stay slow.",
"skip-cache-export":"The cache was not exported: the platform team should check where it goes, or builds get slower."};var AFTER_FAILED_REMEDY="\
A repair failed on the way: the platform team should check the runner.";function renderSummary(outcome,{redact,debug,cacheNotes}){
const verdict=outcome.diagnosis?failureParts(outcome.diagnosis):successParts(outcome,redact);const details=[flakyPart(outcome.
flakySteps,redact),timelinePart(outcome.attempts,redact),...debug?[element("h4","Inside the failed step"),notesPart(debug.
notes),block(debug.output)]:[],cacheNotes.length>0?notesPart(cacheNotes,"Actions cache"):"",notesPart(unreachableCaches(
outcome).map(redact),"External cache"),stepsPart(stepsOf(outcome),redact),missesPart(outcome.cacheMisses,redact)];const images=imagesPart(
outcome,redact,LARGEST_BYTES3-Buffer.byteLength([...verdict,...details].join()));return`${[...verdict,images,...details].
filter(Boolean).join("\n")}

`}function successParts(outcome,redact){const{targets,attempts}=outcome;const[tag]=targets.flatMap(({deliveries,request})=>[
...namesOf3(deliveries),...tagsOf(request)]);const evaluated=targets.every(({request})=>onlyEvaluates(request));const single2=evaluated?
"Evaluated the Dockerfile":`Built${tag?` ${code(redact(tag))}`:""}`;const what=outcome.isBake?`${evaluated?"Evaluated":"\
Built"} ${counted(targets.length,"target")}`:single2;const time=formatSeconds(attempts.reduce((sum,attempt)=>sum+attempt.
durationMs,0)/1e3);const healed=recoveredFrom(outcome);const toDo=attempts.flatMap(({remedies})=>remedies).flatMap(({action,
ok:ok2})=>ok2?leftToDo[action]??[]:AFTER_FAILED_REMEDY);const hasStrayTag=targets.some(target=>!isPushed(target)||target.
deliveries.some(({movedTo})=>movedTo));const isAllWell=toDo.length===0&&!hasStrayTag&&unreachableCaches(outcome).length===
0;const sentences=[...healed?[`Recovered from ${code(healed)} on attempt ${attempts.length}.`]:[],...healed&&isAllWell?[
"Nobody needs to act."]:new Set(toDo)];return[element("h3",`\u2705 ${what} in ${time}`),sentences.length>0?element("p",sentences.
join(" ")):""]}function failureParts({failure,source,output,onbuild,debugCommand,sinceLastPass:sinceLastPass2}){const{owner,
line:line2,file,step,target}=failure;const rerun=rerunNote(failure);const what=target?`Target ${code(target)}`:"Build";const lastLine=(line2??
1)+source.length-1;const numbered2=source.slice(0,SOURCE_LINES).map((row,index)=>`${String((line2??1)+index).padStart(String(
lastLine).length)} | ${row}`);if(source.length>SOURCE_LINES)numbered2.push("\u2026");if(step&&(onbuild||source.length===
0))numbered2.push(onbuild?`trigger: ${step}`:step);return[element("h3",owner?`\u274C ${what} failed: ${teams[owner]} sho\
uld act`:"\u23F9\uFE0F Build cancelled"),failure.cause?element("p",element("b",code(failure.cause))):"",element("p",`${element(
"b",text3(failure.message))} (${code(codeOf(failure))})`,file?` at ${code(`${file}:${line2}`)}`:""),block(numbered2),failure.
sources.length>0?element("p",`Source: ${failure.sources.map(each=>code(formatSourceLine(each))).join(", ")}`):"",output.
length>0?element("p",failure.cause?"From its output:":"Its output ended with:"):"",block(failure.cause?output:output.slice(
-OUTPUT_LINES2)),sinceLastPass2?element("p",`S${text3(sinceLastPass2.slice(1))}`):"",rerun?element("p",`${element("b","N\
ote:")} ${rerun}`):"",element("p",`${element("b","Help:")} ${hintPart(failure.hint,debugCommand)}`)]}function hintPart(hint,command){
if(!command||!hint.endsWith(command))return text3(hint);return text3(hint.slice(0,-command.length))+element("code",text3(
command,COMMAND_LENGTH))}function timelinePart(attempts,redact){if(countAttempts(attempts)<2&&!attempts.some(({remedies})=>remedies.
length>0))return"";const rows=attempts.map(({durationMs,failure,remedies,keptGoing},index)=>[String(countAttempts(attempts.
slice(0,index))+1),formatSeconds(durationMs/1e3),failure?`${code(codeOf(failure))}<br>${text3(withCause(failure),CELL_LENGTH)}`:
"succeeded",text3(redact(remedies.map(describeRemedy).join("; ")),CELL_LENGTH)||(keptGoing?"went on with the other targe\
ts":index<attempts.length-1?"retried":"")]);return table(["Attempt","Time","Result","Remedy"],rows)}function notesPart(notes,title){
const lines=notes.slice(0,NOTES_SHOWN).map(note=>text3(note));if(notes.length>NOTES_SHOWN)lines.push(`\u2026 and ${notes.
length-NOTES_SHOWN} more in the log`);return lines.length>0?element("p",title?`${element("b",title)}<br>`:"",lines.join(
"<br>")):""}function stepsPart(steps,redact){const instructions=steps.filter(({instruction})=>instruction&&instruction.keyword!==
"FROM");const cached=instructions.filter(wasCached).length;if(instructions.length===0)return"";const headline=`${cached}\
 of ${counted(instructions.length,"step")} cached`;const bySeconds=steps.toSorted((a,b)=>(b.seconds??0)-(a.seconds??0));
const failed2=bySeconds.filter(hasFailed).slice(0,SLOWEST_SHOWN);const slowest=bySeconds.filter((step,rank)=>failed2.includes(
step)||step.seconds&&rank<SLOWEST_SHOWN);if(!slowest[0])return element("p",headline);const rows=slowest.map(step=>[formatSeconds(
step.seconds??0),`${code(redact(step.name))}${hasFailed(step)?" (failed)":""}`]);const title=`${headline}; the slowest t\
ook ${formatSeconds(slowest[0].seconds??0)}`;return element("details",element("summary",title),table(["Time","Step"],rows))}
function missesPart(misses,redact){if(misses.length===0)return"";const rows=misses.slice(0,MISSES_SHOWN).map(({step,steps,
durationMs,cause})=>[code(redact(step)),String(steps),formatSeconds(durationMs/1e3),text3(cause,CELL_LENGTH)]);const shown=misses.
length>MISSES_SHOWN?`; these ${MISSES_SHOWN} took longest`:"";const title=`The cache missed in ${counted(misses.length,"\
stage")}${shown}`;const headings=["First step not cached","Steps from there","Their time","Why"];return notesPart(describeMisses(
misses))+element("details",element("summary",title),table(headings,rows))}function flakyPart(steps,redact){const names=steps.
slice(0,NOTES_SHOWN).map(step=>code(redact(step)));return names.length>0?element("p",element("b","Flaky:"),` ${names.join(
", ")} both failed and passed on the same inputs.`):""}async function publish(built,state,log){const{redact}=state;const warn=message=>log.add("warning",{message:redact(message)});
let outcome=redactTargetNames(built,redact);try{setOutputs(outcome,state,warn)}catch(trouble){if(!outcome.diagnosis)outcome=
withFailure(outcome,failureOf(trouble),redact)}await annotateFailures(outcome,log);logReport(outcome,redact,warn);await writeOptional(
"DOCKER_BUILD_SUMMARY","the job summary",warn,()=>writeSummary(outcome,state));await writeOptional("DOCKER_BUILD_CHECKS_\
ANNOTATIONS","the build checks' annotations",warn,()=>annotateBuildChecks(outcome.targets,state,log));log.finish();return outcome.
diagnosis?.failure??null}function writeSummary(outcome,state){const path6=process.env.GITHUB_STEP_SUMMARY;if(path6)(0,import_node_fs42.appendFileSync)(
path6,renderSummary(outcome,state))}async function writeOptional(variable,what,warn,write){if(parseSwitch(process.env[variable])===
false)return;try{await write()}catch(trouble){warn(`could not write ${what}: ${messageOf(trouble)}`)}}var import_node_crypto38=__toESM(require_node_crypto(),1);var import_node_events11=__toESM(require_node_events(),1);function pacedWriter(stream,signal){let gone=false;stream.on("\
error",()=>{gone=true});return async text4=>{if(!gone&&!stream.write(text4))await(0,import_node_events11.once)(stream,"d\
rain",{signal}).catch(()=>{})}}var commands2={error,warning,notice};var KEPT_PER_LEVEL=10;function createAnnotator(print){const added={error:[],warning:[],
notice:[]};const send2=(level,{message,target:_,...properties})=>commands2[level](message,properties);return{add(level,annotation){
if(added[level].push(annotation)<KEPT_PER_LEVEL)return send2(level,annotation);const{file,startLine,message}=annotation;
print(`${level}: ${file?`${file}:${startLine??1}: `:""}${message}`)},finish(){for(const level of["notice","warning","err\
or"]){const[first,...others]=added[level].slice(KEPT_PER_LEVEL-1);if(first)send2(level,others.length===0?first:leftOut(level,
[first,...others]))}}}}function leftOut(level,annotations){const targets=[...new Set(annotations.flatMap(({target})=>target??
[]))];const about=targets.length>0?` They are about ${listSome(targets)}.`:"";const reason=`a step can show only ${KEPT_PER_LEVEL}`;
return{message:`${annotations.length} more ${level}s are only in the log, because ${reason}.${about}`}}var looksLikeCommand=/##\[|::/;function createRunnerLog(signal){const write=pacedWriter(process.stdout,signal);let isClosed=false;
let guard=null;const stopCommands=()=>{guard=(0,import_node_crypto38.randomUUID)();void write(`::stop-commands::${guard}\

`)};const resumeCommands=()=>{if(guard)void write(`
::${guard}::
`);guard=null};const print=text4=>{if(guard||!looksLikeCommand.test(text4))return void write(`${text4}
`);stopCommands();void write(text4);resumeCommands()};const annotator=createAnnotator(print);const annotate=(level,message,place2)=>{
if(isClosed)return;const wasGuarded=guard!==null;resumeCommands();const{file,line:line2,endLine}=place2??{};annotator.add(
level,{message,...file&&line2&&{file,startLine:line2,endLine:endLine??line2}});if(wasGuarded)stopCommands()};return{info(message){
if(!isClosed)print(message)},warn:message=>annotate("warning",message),notice:(message,place2)=>annotate("notice",message,
place2),async relay(produce,groupTitle){if(groupTitle&&!isClosed)startGroup(groupTitle);if(!isClosed)stopCommands();try{
return await produce(async(_stream,text4)=>isClosed?void 0:write(text4))}finally{resumeCommands();if(groupTitle&&!isClosed)
endGroup()}},close(){resumeCommands();isClosed=true;return{...annotator,print}}}}export{__require,__commonJS,__toESM,formatSourceLine,createFailure,codeOf,exitCodeOf,Refusal,fullReference,isSameImage,hasTag,
CsvError,parse,splitPair,attributesOf,formatAttributes,parseBoolean,valuedFlags,switchFlags,hasFlag,flagValues,flagValue,
withFlags,withoutFlags,environmentValue,buildArgsOf,linkIn,linksOf,outputsOf,tagsOf,withLoadLast,onlyEvaluates,namesNoOutput,
staysInCache,exportsFiles,exportsToStdout,withoutExports,isImageReference,checkDebugTag,require_node_fs,require_promises2 as require_promises,
require_node_path,require_node_crypto,require_node_os,require_promises as require_promises2,require_node_events,require_node_util,
CALL_SECONDS,withTimeLimit,runProcess,capture,asksForLegacyBuilder,buildxVersion,isRemote,dockerfileOrigin,isFolder,messageOf,
hasCredential,split,quote,createRedactor,forBytes,redactChunks,classify,mayBeStartupError,failedProcess,diagnose,lookUp,
unrecognised,complete,parseProcessError,errorIn,stepErrors,isFatal,stepFor,outputOf2 as outputOf,CONTROLS,createLineSplitter,
pushBounded,visibleText,FINAL_ERROR,EARLY_ERROR,NOISE,ERROR_START,upToTrailer,NUMBERED,STAMP,createBuildKitReader,createFrameReader,
parseStepName,builderStartedBy,createLegacyReader,numbered,hasSucceeded,createSteps,createStreamReader,commandLine,secretsOf,
secretsInOptions,secretsById,withBakeCredentialsInVariables,runBuild,record,checkRequest,callApi,daemonMessage,isNearlyFull,
isFull,inspectImage,listImages,namesOf2 as namesOf,imageSettings,removeImage,untagKeepingImage,storeToRead,findStore,listContainers,
removeContainer,withProbeContainer,featuresOf,inspectBuilder,daemonBuilder,bootBuilder,plannedDeliveries,withDefaultLoad,
obstacleToDefaultLoad,withImage,notLoadedWarning,newTarget,targetNamed,withRequests,linksAmong,deliveriesOf,namesOf3 as namesOf2,
hasArrived,hasRun,isDownloading,wasCached,flagsNamed,partsOf,listSome,formatBytes,counted,formatDuration,plainLine,expandVariables,
scopeAt,parseDockerfile,targetStage,labelOf,stagesNeededBy,require_valibot,require_consumers,require_promises3,tarEntries,
createTar,readDockerfile,hasPolicy,withoutEscapes,flagsOf,membersOf,bakeFromFile,digestOf2 as digestOf,warningsIn,resultFrom,
fieldsFor,hasFailedCheck,bakeMetadataOf,optionValues,withBuilder,bakeCommandLine,asksForFileAccess,runBakeCommand,partOf,
daemonAbsence,storedBuilder,findSharedBuilder,addressOf,describeNode,onNode,parseBuilders,UnknownPlace,runSideBuild,SideBuildFailed,
runSideBuildOrThrow,buildFiles,rememberPlatforms,prefixesFor,newKey,megabytesIn,accessOf,pLimit,ENTRY_FOLDER,DamagedEntry,
emptyEntry,sizeOf,blobFolder,blobPath,digestOf3 as digestOf2,writeEntry,readEntry,PATIENCE_SECONDS,tellsOfRateLimit,ServiceUnavailable,
createClient,withoutQueries,describeRemedy,changedSomething,diagnosisOf,errorOf,renderDiagnosis,rerunNote,helpInFull,scanDatabase,
daemonEngine,readQueue,removePlace,isBaseLayer,pulledFor,pulledTops,pruneCommand,faultsOf,basesOnlyInCache,noClues,plan,
listRecords,sizeOf2,listRemovedNames,restoreAll,commandsToRestore,inReusedContext,showsDamage,uncheckedImage,nothingChecked,
only,instructionOf,checkpointsOf,withCopiesOf,PROBE_LABEL,require_node_readline,UNMOUNTABLE,checkImages,scan,repair,extentToPrune,
describeRoom,neededSteps,hasTextOf,neededAs,failureOf,cancellation,failedByItself,onPlatform,nearestPlatform,composeCommandLine,
buildArguments,askCompose,LABEL,newDebugId,containerName,helperName,dockerfileToDebug,positionBeforeLine,positionOfResult,
positionAfterStage,positionOfFailure,downBridges,diagnoseBuild,readsEverything,checkCheckpoints,redactDiagnosis,outcomeOf2 as outcomeOf,
redactTargetNames,resultOf2 as resultOf,runAttempts,firstThatAnswers,runPipeline,withPullRequestCommit,describeRerun,TOOLS_PATH,
shellPath,sideBuildOf,onFailedPlatform,runDebugBuild,toolingProblem,noShell,noImage,failureOfDebugBuild,runAttached,canStart,
withWaitingContainer,volumesOf,uploadArchive,isFileOrFolder,exportMount,cleanAll,cleanOwn,cleanOld,findOld,missingForImages,
runInBuilder,runInBuilderIfFailed,rememberFailure,forgetFailure,recallFailure,settingNames,parseSettings,leven,catchStopSignals,
createScratch,withSession,newRunState,parseRunInputs,parseOnOff,buildAndDebug,withFailure,timed,setSecret,getInput,readWorkflowRun,
expandDefaultContext,parseSwitch,withRepositoryFile,isOnOurServer,reportOf,logReport,alikeFailures,redactMetadataFile,publish,
pacedWriter,createRunnerLog};
/*! Bundled license information:

@balena/dockerignore/ignore.js:
  (**
   * @license
   * Copyright 2020 Balena Ltd.
   *
   * Licensed under the Apache License, Version 2.0 (the "License");
   * you may not use this file except in compliance with the License.
   * You may obtain a copy of the License at
   *
   *    http://www.apache.org/licenses/LICENSE-2.0
   *
   * Unless required by applicable law or agreed to in writing, software
   * distributed under the License is distributed on an "AS IS" BASIS,
   * WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
   * See the License for the specific language governing permissions and
   * limitations under the License.
   *
   * ------------------------------------------------------------------------
   *
   * Copyright 2018 Zeit, Inc.
   * Licensed under the MIT License. See file LICENSE.md for a full copy.
   *
   * ------------------------------------------------------------------------
   *)
*/
