const require = process.getBuiltinModule("module").createRequire(import.meta.url);
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf;var __hasOwnProp=Object.prototype.hasOwnProperty;var __require=(x=>typeof require!=="undefined"?require:typeof Proxy!=="undefined"?new Proxy(x,{get:(a,b)=>(typeof require!==
"undefined"?require:a)[b]}):x)(function(x){if(typeof require!=="undefined")return require.apply(this,arguments);throw Error(
'Dynamic require of "'+x+'" is not supported')});var __commonJS=(cb,mod)=>function __require2(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,
mod),mod.exports}catch(e){throw mod=0,e}};var __copyProps=(to,from,except,desc)=>{if(from&&typeof from==="object"||typeof from==="function"){for(let key of __getOwnPropNames(
from))if(!__hasOwnProp.call(to,key)&&key!==except)__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(
from,key))||desc.enumerable})}return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:true}):target,mod));var require_node_events=__commonJS({"lazy:node:events"(exports,module){var loaded;var load=()=>loaded??=__require("node:events");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_fs=__commonJS({"lazy:fs"(exports,module){var loaded;var load=()=>loaded??=__require("fs");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_path=__commonJS({"lazy:path"(exports,module){var loaded;var load=()=>loaded??=__require("path");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_os=__commonJS({"lazy:os"(exports,module){var loaded;var load=()=>loaded??=__require("os");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_crypto=__commonJS({"lazy:crypto"(exports,module){var loaded;var load=()=>loaded??=__require("crypto");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_package=__commonJS({"node_modules/dotenv/package.json"(exports,module){module.exports={name:"dotenv",version:"\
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
debug);const quiet=options&&"quiet"in options?options.quiet:true;if(debug||!quiet){_log("Loading env from encrypted .env\
.vault")}const parsed=DotenvModule._parseVault(options);let processEnv=process.env;if(options&&options.processEnv!=null){
processEnv=options.processEnv}DotenvModule.populate(processEnv,parsed,options);return{parsed}}function configDotenv(options){
const dotenvPath=path6.resolve(process.cwd(),".env");let encoding="utf8";const debug=Boolean(options&&options.debug);const quiet=options&&
"quiet"in options?options.quiet:true;if(options&&options.encoding){encoding=options.encoding}else{if(debug){_debug("No e\
ncoding is specified. UTF-8 is used by default")}}let optionPaths=[dotenvPath];if(options&&options.path){if(!Array.isArray(
options.path)){optionPaths=[_resolveHome(options.path)]}else{optionPaths=[];for(const filepath of options.path){optionPaths.
push(_resolveHome(filepath))}}}let lastError;const parsedAll={};for(const path7 of optionPaths){try{const parsed=DotenvModule.
parse(fs3.readFileSync(path7,{encoding}));DotenvModule.populate(parsedAll,parsed,options)}catch(e){if(debug){_debug(`Fai\
led to load ${path7} ${e.message}`)}lastError=e}}let processEnv=process.env;if(options&&options.processEnv!=null){processEnv=
options.processEnv}DotenvModule.populate(processEnv,parsedAll,options);if(debug||!quiet){const keysCount=Object.keys(parsedAll).
length;const shortPaths=[];for(const filePath of optionPaths){try{const relative6=path6.relative(process.cwd(),filePath);
shortPaths.push(relative6)}catch(e){if(debug){_debug(`Failed to load ${filePath} ${e.message}`)}lastError=e}}_log(`injec\
ting env (${keysCount}) from ${shortPaths.join(",")}`)}if(lastError){return{parsed:parsedAll,error:lastError}}else{return{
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
encode,safe,unsafe}}});var require_node_os=__commonJS({"lazy:node:os"(exports,module){var loaded;var load=()=>loaded??=__require("node:os");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_node_util=__commonJS({"lazy:node:util"(exports,module){var loaded;var load=()=>loaded??=__require("node:util");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_fs=__commonJS({"lazy:node:fs"(exports,module){var loaded;var load=()=>loaded??=__require("node:fs");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_promises=__commonJS({"lazy:node:fs/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:fs/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_child_process=__commonJS({"lazy:node:child_process"(exports,module){var loaded;var load=()=>loaded??=__require("node:child_process");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_string_decoder=__commonJS({"lazy:string_decoder"(exports,module){var loaded;var load=()=>loaded??=__require("string_decoder");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_events=__commonJS({"lazy:events"(exports,module){var loaded;var load=()=>loaded??=__require("events");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_child_process=__commonJS({"lazy:child_process"(exports,module){var loaded;var load=()=>loaded??=__require("child_process");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_assert=__commonJS({"lazy:assert"(exports,module){var loaded;var load=()=>loaded??=__require("assert");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_timers=__commonJS({"lazy:timers"(exports,module){var loaded;var load=()=>loaded??=__require("timers");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_node_crypto=__commonJS({"lazy:node:crypto"(exports,module){var loaded;var load=()=>loaded??=__require("node:crypto");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_stream=__commonJS({"lazy:node:stream"(exports,module){var loaded;var load=()=>loaded??=__require("node:stream");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_consumers=__commonJS({"lazy:node:stream/consumers"(exports,module){var loaded;var load=()=>loaded??=__require("node:stream/consumers");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_path=__commonJS({"lazy:node:path"(exports,module){var loaded;var load=()=>loaded??=__require("node:path");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_smol_toml=__commonJS({"lazy:smol-toml"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
smol-toml"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},
{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_http=__commonJS({"lazy:node:http"(exports,module){var loaded;var load=()=>loaded??=__require("node:http");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_dockerode=__commonJS({"lazy:dockerode"(exports,module){var loaded;var load=()=>loaded??=__require("./dockerode.cjs")["\
dockerode"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},
{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_promises2=__commonJS({"lazy:node:stream/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:stream/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_tar_stream=__commonJS({"lazy:tar-stream"(exports,module){var loaded;var load=()=>loaded??=__require("./tar.cjs")["\
tar-stream"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},
{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_ignore=__commonJS({"node_modules/@balena/dockerignore/ignore.js"(exports,module){"use strict";var path6=require_path();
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
regStr,this._ignorecase?"i":"");return rule}}}});var require_promises3=__commonJS({"lazy:node:timers/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:timers/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_dockerfile_ast=__commonJS({"lazy:dockerfile-ast"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
dockerfile-ast"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(
function(){},{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_promises4=__commonJS({"lazy:node:dns/promises"(exports,module){var loaded;var load=()=>loaded??=__require("node:dns/promises");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_net=__commonJS({"lazy:node:net"(exports,module){var loaded;var load=()=>loaded??=__require("node:net");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_https=__commonJS({"lazy:node:https"(exports,module){var loaded;var load=()=>loaded??=__require("node:https");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_tls=__commonJS({"lazy:node:tls"(exports,module){var loaded;var load=()=>loaded??=__require("node:tls");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_https_proxy_agent=__commonJS({"lazy:https-proxy-agent"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
https-proxy-agent"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(
function(){},{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_url=__commonJS({"lazy:url"(exports,module){var loaded;var load=()=>loaded??=__require("url");var get=(_,name)=>load()[name];
var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,getPrototypeOf:()=>new Proxy(
{},{get})})}});var require_proxy_from_env=__commonJS({"node_modules/proxy-from-env/index.js"(exports){"use strict";var parseUrl=require_url().
parse;var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};var stringEndsWith=String.prototype.endsWith||
function(s){return s.length<=this.length&&this.indexOf(s,this.length-s.length)!==-1};function getProxyForUrl2(url){var parsedUrl=typeof url===
"string"?parseUrl(url):url||{};var proto=parsedUrl.protocol;var hostname5=parsedUrl.host;var port=parsedUrl.port;if(typeof hostname5!==
"string"||!hostname5||typeof proto!=="string"){return""}proto=proto.split(":",1)[0];hostname5=hostname5.replace(/:\d*$/,
"");port=parseInt(port)||DEFAULT_PORTS[proto]||0;if(!shouldProxy(hostname5,port)){return""}var proxy=getEnv("npm_config_"+
proto+"_proxy")||getEnv(proto+"_proxy")||getEnv("npm_config_proxy")||getEnv("all_proxy");if(proxy&&proxy.indexOf("://")===
-1){proxy=proto+"://"+proxy}return proxy}function shouldProxy(hostname5,port){var NO_PROXY=(getEnv("npm_config_no_proxy")||
getEnv("no_proxy")).toLowerCase();if(!NO_PROXY){return true}if(NO_PROXY==="*"){return false}return NO_PROXY.split(/[,\s]/).
every(function(proxy){if(!proxy){return true}var parsedProxy=proxy.match(/^(.+):(\d+)$/);var parsedProxyHostname=parsedProxy?
parsedProxy[1]:proxy;var parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):0;if(parsedProxyPort&&parsedProxyPort!==port){
return true}if(!/^[.*]/.test(parsedProxyHostname)){return hostname5!==parsedProxyHostname}if(parsedProxyHostname.charAt(
0)==="*"){parsedProxyHostname=parsedProxyHostname.slice(1)}return!stringEndsWith.call(hostname5,parsedProxyHostname)})}function getEnv(key){
return process.env[key.toLowerCase()]||process.env[key.toUpperCase()]||""}exports.getProxyForUrl=getProxyForUrl2}});var require_node_readline=__commonJS({"lazy:node:readline"(exports,module){var loaded;var load=()=>loaded??=__require("node:readline");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_zlib=__commonJS({"lazy:node:zlib"(exports,module){var loaded;var load=()=>loaded??=__require("node:zlib");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var require_fzstd=__commonJS({"lazy:fzstd"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
fzstd"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},
{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_minimatch=__commonJS({"lazy:minimatch"(exports,module){var loaded;var load=()=>loaded??=__require("./packages.cjs")["\
minimatch"]();var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},
{get,construct,getPrototypeOf:()=>new Proxy({},{get})})}});var require_node_buffer=__commonJS({"lazy:node:buffer"(exports,module){var loaded;var load=()=>loaded??=__require("node:buffer");
var get=(_,name)=>load()[name];var construct=(_,args)=>new(load())(...args);module.exports=new Proxy(function(){},{get,construct,
getPrototypeOf:()=>new Proxy({},{get})})}});var reasonsByKind={run:["exit","out-of-memory","exec-format","disk-full","network","stalled"],dockerfile:["syntax","miss\
ing-file","invalid"],config:["invalid","unsupported","policy"],registry:["denied","not-found","rate-limited","unavailabl\
e","tls"],engine:["cache-corrupt","disk-full","unavailable","internal"],load:["missing","stale","cache-corrupt","disk-fu\
ll","import-failed","unusable"],push:["missing"],cache:["import-failed","export-failed"],timeout:["stalled"],unknown:[],
cancelled:[]};function formatSourceLine({file,line:line2,column}){return`${file}:${line2}${column?`:${column}`:""}`}function createFailure(code2,message,hint,details={}){
const[kind,reason=null]=code2.split("/");const unknowns={runExitCode:null,step:null,file:null,line:null,endLine:null,target:null};
return{kind,reason,owner:ownerOf(kind,reason),message,cause:null,sources:[],hint,...unknowns,...details}}function ownerOf(kind,reason){
if(kind==="cancelled")return null;if(kind==="registry")return reason==="denied"||reason==="not-found"?"app":"platform";return kind===
"run"||kind==="dockerfile"||kind==="config"?"app":"platform"}function codeOf(failure){return failure.reason?`${failure.kind}\
/${failure.reason}`:failure.kind}var PLATFORM_EXIT_CODE=125;var CANCELLED_EXIT_CODE=130;function exitCodeOf(failure){if(!failure)
return 0;if(failure.kind==="cancelled")return CANCELLED_EXIT_CODE;if(failure.owner==="platform")return PLATFORM_EXIT_CODE;
const code2=failure.runExitCode??1;const reserved=code2===PLATFORM_EXIT_CODE||code2===CANCELLED_EXIT_CODE;return code2>=
1&&code2<=255&&!reserved?code2:1}var Refusal=class extends Error{failure;constructor(code2,message,hint,details={}){super(
message);this.failure=createFailure(code2,message,hint,details)}};function isInCacheExport({failure,step}){return failure.reason==="export-failed"||failure.reason==="stalled"&&step?.phase===
"cache-export"}function diagnosisOf(failure,cause=failure.message){const prunable=failure.kind==="load"&&(failure.reason===
"cache-corrupt"||failure.reason==="disk-full");const noLog={step:null,output:[],places:[],source:[],command:null,onbuild:false,
debugCommand:null};return{failure,cause,forgeable:false,prunable,...noLog}}function messageOf(error2){return(error2 instanceof Error?error2.message:String(error2)).trim().replace(/\s+/g," ")}var import_node_events=__toESM(require_node_events(),1);var CALL_SECONDS=120;var LONG_CALL_SECONDS=1800;var TimeLimit=class extends Error{};
var NoAnswer=class extends TimeLimit{};function withTimeLimit(scope,seconds,asked){const limit=new AbortController;abortAfter(
limit,seconds,asked);return{...scope,signal:AbortSignal.any([scope.signal,limit.signal])}}function abortAfter(limit,seconds,asked){
const reason=()=>asked?new NoAnswer(`${asked} did not answer within ${seconds} s`):new TimeLimit(`no result after ${seconds}\
 s`);return setTimeout(()=>limit.abort(reason()),seconds*1e3).unref()}async function untilAborted(signal,work){signal.throwIfAborted();
(0,import_node_events.setMaxListeners)(0,signal);let stop=()=>{};const stopped=new Promise((_,reject)=>{stop=()=>reject(
signal.reason)});signal.addEventListener("abort",stop);const keepAlive=setInterval(()=>{},LONG_CALL_SECONDS*1e3);try{return await Promise.
race([stopped,work()])}finally{signal.removeEventListener("abort",stop);clearInterval(keepAlive)}}function failureOf(error2){if(error2 instanceof Refusal)return error2.failure;const message=messageOf(error2);if(error2 instanceof
NoAnswer){return createFailure("engine/unavailable",message,"check the Docker daemon's log, and restart it if it is froz\
en")}const code2=error2 instanceof Error&&"code"in error2?error2.code:null;if(code2==="E2BIG"){const problem="the build'\
s arguments and secrets are more than the system can pass to a program";return createFailure("config/invalid",problem,"p\
ass large values as files, in the context or as secret files")}if(code2==="ERR_INVALID_ARG_VALUE"&&message.includes("nul\
l bytes")){const hint2="remove it; no program can be given one";return createFailure("config/invalid","an input contains\
 a NUL character",hint2)}if(code2==="ENOSPC"){const hint2="free space on this machine";return createFailure("engine/disk\
-full",`the temporary folder's disk is full: ${message}`,hint2)}const hint="if this is no fault of the machine, report i\
t with this log";return createFailure("unknown",`buildmedic could not go on: ${message}`,hint)}function cancellation(){return createFailure(
"cancelled","the build was cancelled","start it again when it is wanted")}var MAX_TOTAL=3900;var MAX_MESSAGE=900;var MAX_HINT=900;var MAX_LINE=200;var MAX_OUTPUT_LINE=400;var MIN_OUTPUT_LINE=40;
var MAX_SOURCE_LINES=6;var MAX_OUTPUT_LINES=20;function renderDiagnosis({failure,source,output,onbuild}){const why=failure.
cause?`cause: ${cut(failure.cause,MAX_OUTPUT_LINE)}
`:"";const whose=failure.target?`target ${cut(failure.target,MAX_LINE)}: `:"";const title=`${why}${whose}${cut(failure.message,
MAX_MESSAGE)} (${codeOf(failure)})`;const help=`help: ${cut(failure.hint,MAX_HINT)}`;if(failure.line===null&&output.length===
0)return`${title}; ${help}`;const head=[title];if(failure.line!==null)head.push(`  --> ${cut(failure.file??"Dockerfile",
MAX_LINE)}:${failure.line}`);const shown=source.length>MAX_SOURCE_LINES?[...source.slice(0,MAX_SOURCE_LINES-1),"..."]:[...source];
if(failure.step&&(onbuild||source.length===0))shown.push(onbuild?`trigger: ${failure.step}`:failure.step);head.push(...shown.
map(line2=>`  ${cut(line2,MAX_LINE)}`.trimEnd()));const places=failure.sources.map(formatSourceLine).join(", ");const foot=places?
[`source: ${cut(places,MAX_OUTPUT_LINE)}`,help]:[help];const room=MAX_TOTAL-[...head,...foot].join("\n").length;const rows=failure.
cause?excerptRows(output,room):lastRows(output.slice(-MAX_OUTPUT_LINES),room);return[...head,...rows,...foot].join("\n")}
function excerptRows(excerpt,room){let width=MAX_OUTPUT_LINE;while(width>MIN_OUTPUT_LINE&&lastRows(excerpt,room,width).length<
excerpt.length)width-=MIN_OUTPUT_LINE;return lastRows(excerpt,room,width)}function lastRows(output,room,width=MAX_OUTPUT_LINE){
let left=room;const rows=[];for(const line2 of output.toReversed()){const row=`  | ${cut(line2,width)}`.trimEnd();left-=
row.length+1;if(left<0)break;rows.unshift(row)}return rows}function helpInFull({failure:{hint}}){return hint.length>MAX_HINT?
`help, in full: ${hint}`:null}function cut(text4,limit){const line2=text4.replace(/[^\t -~\u00a0-\uffff]/g," ");if(line2.
length<=limit)return line2;const half=Math.floor((limit-5)/2);return`${line2.slice(0,half).replace(/[\ud800-\udbff]$/,"")}\
 ... ${line2.slice(-half).replace(/^[\udc00-\udfff]/,"")}`}var SHORTEST_BYTES=6;var[NARROWEST_LINE,WIDEST_LINE]=[60,76];var SHORTEST_PART=4;var SHORTEST_PART_ANYWHERE=8;var RUN=/([\w+/-]{4,})=*/g;
function base64FormsOf(secret){const bytes=Buffer.from(secret);if(bytes.length<SHORTEST_BYTES)return[];return[0,1,2].flatMap(
before=>{const shifted=Buffer.concat([Buffer.alloc(before),bytes]);const[start,end]=[Math.ceil(before*4/3),Math.floor(shifted.
length*4/3)];return[shifted.toString("base64").slice(start,end),shifted.toString("base64url").slice(start,end)]})}function createWrappedFinder(forms){
if(forms.length===0)return()=>[];const[starts,ends2]=[new Map,new Map];const note=(parts,key,part)=>parts.get(key)?.push(
part)??parts.set(key,[part]);for(const form of forms){for(let length=SHORTEST_PART;length<=Math.min(form.length,WIDEST_LINE);length++){
const[start,end]=[form.slice(0,length),form.slice(-length)];note(starts,start.slice(-SHORTEST_PART),start);note(ends2,end.
slice(0,SHORTEST_PART),end)}}return text4=>{const found=[];for(const{0:padded,1:run="",index}of text4.matchAll(RUN)){const[
isFull2,after]=[run.length>=NARROWEST_LINE,index+run.length];for(const end of ends2.get(run.slice(0,SHORTEST_PART))??[]){
const isLast=padded.length%4===0&&/^[\r\n]?$/.test(text4.charAt(index+padded.length));const isSure=end.length>=SHORTEST_PART_ANYWHERE||
isFull2||isLast;if(isSure&&run.startsWith(end))found.push([index,index+end.length])}if(!isFull2)continue;for(const start of starts.
get(run.slice(-SHORTEST_PART))??[]){if(run.endsWith(start))found.push([after-start.length,after])}if(run.length<=WIDEST_LINE&&
forms.some(form=>form.includes(run)))found.push([index,after])}return found}}var CREDENTIAL_NAME=/(secrets?|token|passw(or)?d|passphrase|credentials?|(api|access|private)_?key)(\d*_|\d*$)|(^|_)(pass|pat|creds|authorization)(_|$)|._pwd(_|$)|(^|_)pin$/;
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
return name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g,"_").toLowerCase()}var BASH_ESCAPES={"\x07":"\\a","\b":"\\b","	":"\\t","\n":"\\n","\v":"\\v","\f":"\\f","\r":"\\r","\x1B":"\\E","\\":"\\\\",
"'":"\\'"};function spellingsOf(secret){const inner=secret.replace(/^'+(?=[^'])|(?<=[^'])'+$/g,"");return[secret,JSON.stringify(
secret).slice(1,-1),inner.replace(/'+/g,`'"$&"'`),inner.replaceAll("'","'\\''"),secret.replace(/./gu,"\\$&"),secret.replace(
/[\p{Cc}\\']/gu,bashEscape),secret.replace(/[^ -~]|[\\']/gu,bashEscape)]}function bashEscape(character){const octal=byte=>`\
\\${byte.toString(8).padStart(3,"0")}`;return BASH_ESCAPES[character]??Array.from(Buffer.from(character),octal).join("")}var import_dotenv=__toESM(require_main(),1);var import_ini=__toESM(require_ini(),1);var Shlexer=class{constructor(string){this.i=0;this.string=string;this.whitespace=" 	\r\n";this.quotes=`'"`;this.escapes=
"\\";this.escapedQuotes='"';this.ansiCQuotes=true;this.localeQuotes=true;this.debug=false}readChar(){return this.string.
charAt(this.i++)}processEscapes(string,quote2,isAnsiCQuote){if(!isAnsiCQuote&&!this.escapedQuotes.includes(quote2)){return string}
const anyEscape="["+this.escapes.replace(/(.)/g,"\\$1")+"]";if(!isAnsiCQuote&&this.escapedQuotes.includes(quote2)){const re=new RegExp(
anyEscape+"("+anyEscape+"|\\"+quote2+")","g");return string.replace(re,"$1")}if(isAnsiCQuote){const patterns={"([\\\\'\"?])":x=>x,
"a":()=>"\x07","b":()=>"\b","e|E":()=>"\x1B","f":()=>"\f","n":()=>"\n","r":()=>"\r","t":()=>"	","v":()=>"\v","([0-7]{1,3\
})":x=>String.fromCharCode(parseInt(x,8)),"x([0-9a-fA-F]{1,2})":x=>String.fromCharCode(parseInt(x,16)),"u([0-9a-fA-F]{1,\
4})":x=>String.fromCharCode(parseInt(x,16)),"U([0-9a-fA-F]{1,8})":x=>String.fromCharCode(parseInt(x,16)),"c(.)":x=>{if(x===
"?"){return"\x7F"}else if(x==="@"){return"\0"}else{return String.fromCharCode(x.charCodeAt(0)&31)}}};const re=new RegExp(
anyEscape+"("+Object.keys(patterns).join("|")+")","g");return string.replace(re,function(m,p1){for(const matched in patterns){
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
replace(/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,"")}function join(args){if(!Array.isArray(args)){throw new TypeError("\
args should be an array")}return args.map(quote).join(" ")}var ASSIGNMENT=/^(?:export\s+)?([^\s=]+)\s*=(.+)$/s;var SHORT_WORD_OR_NUMBER=/^([a-z]{1,7}|[\d.]{1,7})$/i;var SHORTEST_VALUE=4;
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
for(const[start,end]of ranges.toSorted(([a],[b])=>a-b)){if(start>=hiddenUpTo)shown+=`${text4.slice(hiddenUpTo,start)}***`;
hiddenUpTo=Math.max(hiddenUpTo,end)}return shown+text4.slice(hiddenUpTo)}function redactChunks(redact){const longest=redact.
needles[0]?.length??0;let held2="";return{push(text4){if(longest===0)return redact(text4);const lineEnd=text4.lastIndexOf(
"\n")+1;let ready="";if(lineEnd>0)[ready,held2]=[redact(held2+text4.slice(0,lineEnd)),""];held2+=text4.slice(lineEnd);if(held2.
length>LONGEST_HELD_LINE+longest){const clean2=redact(held2);[ready,held2]=[ready+clean2.slice(0,-longest),clean2.slice(
-longest)]}return ready},flush:()=>redact(held2)}}var BASE64_FIELDS=["data","short","detail","def","containerimage.buildinfo"];var BUILD_ARG=/^build-arg:(.+)/;var DIGEST=/^(?:sha256:)?([\da-f]{64})$/;
function redactMetadata(metadata,redact){const redactBytes=forBytes(redact);function shownText(text4,field){const[,arg]=BUILD_ARG.
exec(field)??[];if(arg&&hasCredential(arg,text4))return"***";const[,hex]=DIGEST.exec(text4)??[];if(hex&&!redact.needles.
some(needle=>needle.includes(hex)))return text4;const bytes=BASE64_FIELDS.includes(field)?Buffer.from(text4,"base64"):null;
if(bytes?.toString("base64")!==text4)return redact(text4);return redact(Buffer.from(redactBytes(bytes.toString("latin1")),
"latin1").toString("base64"))}function shown(value,field){if(typeof value==="string")return shownText(value,field);if(Array.
isArray(value))return value.map(item=>shown(item,field));if(value===null||typeof value!=="object")return value;return Object.
fromEntries(Object.entries(value).map(([key,inner])=>[redact(key),shown(inner,key)]))}return shown(metadata,"")}function redactMetadataFile(text4,redact){
const fields2=Object.entries(JSON.parse(text4)).map(([name,value])=>[name,name==="image.name"?value:Object.values(redactMetadata(
{[name]:value},redact))[0]]);return JSON.stringify(Object.fromEntries(fields2),null,2)}var CsvError=class _CsvError extends Error{constructor(code2,message,options,...contexts){if(Array.isArray(message))message=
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
max(...options.record_delimiter.map(v=>v.length)),trimChars:[Buffer.from(" ",options.encoding)[0],Buffer.from("	",options.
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
const parser=transform({delimiter:[]});const push=record2=>records2.push(record2);const close=()=>{};const error2=parser.
parse(data,true,push,close);if(error2!==void 0)throw error2;return records2})(records)}const info=Array(127).fill().map(
()=>({lines:[]}));records.map(([record2],line2)=>{for(let i=0,l=record2.length;i<l;i++){const code2=record2.charCodeAt(i);
if(info[code2].lines[line2]===void 0)info[code2].lines[line2]=0;info[code2].lines[line2]++}});info.map((info2,i)=>{info2.
char_code=i;info2.std=std(info2.lines);info2.total=info2.lines.reduce((acc,val)=>acc+val,0);info2.preferred=!!options.preferred[i];
info2.score=options.score(info2,options)});const result=info.reduce((acc,info2)=>acc.score>info2.score?acc:info2,{});return String.
fromCharCode(result.char_code)};var std=function(array){const n=array.length;if(n===0)return 0;const mean=array.reduce((a,b)=>a+
b)/n;return Math.sqrt(array.map(x=>Math.pow(x-mean,2)).reduce((a,b)=>a+b)/n)};var isRecordEmpty=function(record2){return record2.every(field=>field==null||field.toString&&field.toString().trim()==="")};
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
relax_column_count_more,raw,skip_records_with_empty_values}=this.options;const{enabled,record:record2}=this.state;if(enabled===
false){return this.__resetRecord()}const recordLength=record2.length;if(columns===true){if(skip_records_with_empty_values===
true&&isRecordEmpty(record2)){this.__resetRecord();return}return this.__firstLineToColumns(record2)}if(columns===false&&
this.info.records===0){this.state.expectedRecordLength=recordLength}if(recordLength!==this.state.expectedRecordLength){const err=columns===
false?new CsvError("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",["Invalid Record Length:",`expect ${this.state.expectedRecordLength}\
,`,`got ${recordLength} on line ${this.info.lines}`],this.options,this.__infoField(),{record:record2}):new CsvError("CSV\
_RECORD_INCONSISTENT_COLUMNS",["Invalid Record Length:",`columns length is ${columns.length},`,`got ${recordLength} on l\
ine ${this.info.lines}`],this.options,this.__infoField(),{record:record2});if(relax_column_count===true||relax_column_count_less===
true&&recordLength<this.state.expectedRecordLength||relax_column_count_more===true&&recordLength>this.state.expectedRecordLength){
this.info.invalid_field_length++;this.state.error=err}else{const finalErr=this.__error(err);if(finalErr)return finalErr}}
if(skip_records_with_empty_values===true&&isRecordEmpty(record2)){this.__resetRecord();return}if(this.state.recordHasError===
true){this.__resetRecord();this.state.recordHasError=false;return}this.info.records++;if(from===1||this.info.records>=from){
const{objname}=this.options;if(columns!==false){const obj={};for(let i=0,l=record2.length;i<l;i++){if(columns[i]===void 0||
columns[i].disabled)continue;if(group_columns_by_name===true&&Object.hasOwn(obj,columns[i].name)){if(Array.isArray(obj[columns[i].
name])){obj[columns[i].name]=obj[columns[i].name].concat(record2[i])}else{obj[columns[i].name]=[obj[columns[i].name],record2[i]]}}else{
Object.defineProperty(obj,columns[i].name,{value:record2[i],enumerable:true,writable:true,configurable:true})}}if(raw===
true||info2===true){const extRecord=Object.assign({record:obj},raw===true?{raw:this.state.rawBuffer.toString(encoding)}:
{},info2===true?{info:this.__infoRecord()}:{});const err=this.__push(objname===void 0?extRecord:[obj[objname],extRecord],
push);if(err){return err}}else{const err=this.__push(objname===void 0?obj:[obj[objname],obj],push);if(err){return err}}}else{
if(raw===true||info2===true){const extRecord=Object.assign({record:record2},raw===true?{raw:this.state.rawBuffer.toString(
encoding)}:{},info2===true?{info:this.__infoRecord()}:{});const err=this.__push(objname===void 0?extRecord:[record2[objname],
extRecord],push);if(err){return err}}else{const err=this.__push(objname===void 0?record2:[record2[objname],record2],push);
if(err){return err}}}}this.__resetRecord()},__firstLineToColumns:function(record2){const{firstLineToHeaders}=this.state;
try{const headers=firstLineToHeaders===void 0?record2:firstLineToHeaders.call(null,record2);if(!Array.isArray(headers)){
return this.__error(new CsvError("CSV_INVALID_COLUMN_MAPPING",["Invalid Column Mapping:","expect an array from column fu\
nction,",`got ${JSON.stringify(headers)}`],this.options,this.__infoField(),{headers}))}const normalizedHeaders=normalize_columns_array(
headers);this.state.expectedRecordLength=normalizedHeaders.length;this.options.columns=normalizedHeaders;this.__resetRecord();
return}catch(err){return err}},__resetRecord:function(){if(this.options.raw===true){this.state.rawBuffer.reset()}this.state.
error=void 0;this.state.record=[];this.state.record_length=0},__onField:function(){const{cast,encoding,rtrim,max_record_size}=this.
options;const{enabled,wasQuoting}=this.state;if(enabled===false){return this.__resetField()}let field=this.state.field.toString(
encoding);if(rtrim===true&&wasQuoting===false){field=field.trimRight()}if(cast===true){const[err,f]=this.__cast(field);if(err!==
void 0)return err;field=f}this.state.record.push(field);if(max_record_size!==0&&typeof field==="string"){this.state.record_length+=
field.length}this.__resetField()},__resetField:function(){this.state.field.reset();this.state.wasQuoting=false},__push:function(record2,push){
const{on_record}=this.options;if(on_record!==void 0){const info2=this.__infoRecord();try{record2=on_record.call(null,record2,
info2)}catch(err){return err}if(record2===void 0||record2===null){return}}this.info.bytes_records+=this.info.bytes;push(
record2)},__cast:function(field){const{columns,relax_column_count}=this.options;const isColumns=Array.isArray(columns);if(isColumns===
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
create(null):[];const parser=transform(opts);const push=record2=>{if(parser.options.objname===void 0)records.push(record2);else{
records[record2[0]]=record2[1]}};const close=()=>{};const error2=parser.parse(data,true,push,close);if(error2!==void 0)throw error2;
return records};function splitPair(pair){const at=pair.indexOf("=");return at<0?[pair]:[pair.slice(0,at),pair.slice(at+1)]}function attributesOf(value){
const[fields2=[]]=parse(value,{relaxQuotes:true,relaxColumnCount:true,skipRecordsWithError:true});return new Map(fields2.
map(splitPair).map(([key,text4=""])=>[key.trim().toLowerCase(),text4]))}function formatAttributes(attributes){return Array.
from(attributes instanceof Map?attributes:Object.entries(attributes),([key,value])=>`${key}=${value}`).map(field=>/[",\n]/.
test(field)?`"${field.replaceAll('"','""')}"`:field).join(",")}var valuedFlags=["add-host","allow","annotation","attest","build-arg","build-context","builder","cache-from","cache-to",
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
void 0}function linksOf(request){return request.bake?request.flags.flatMap(flag=>linkIn(flag)??[]):[]}function parseBoolean(text4){if(/^(1|t|true)$/i.test(text4))return true;return/^(0|f|false)$/i.test(text4)?false:null}function outputsOf(request){return flagValues(request,"output").map(value=>{const output=attributesOf(value);return output.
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
put")}function exportsFiles(request){return outputsOf(request).some(output=>output.has("dest"))}function exportsNoImage(request){
return outputsOf(request).some(output=>["local","tar","cacheonly"].includes(output.get("type")??""))}function exportsToStdout(request){
return outputsOf(request).some(output=>(output.get("dest")??(["tar","oci"].includes(output.get("type")??"")?"-":""))==="\
-")}function withoutExports(request){const exporting=["tag","load","push","output","cache-to","annotation","attest","pro\
venance","sbom"];return withFlags(withoutFlags(request,...exporting),{name:"output",value:"type=cacheonly",optional:true})}
function withOnlyPushesOf(request,names){const allDone=names.length===0;const flags2=request.flags.flatMap(flag=>{if(flag.
name==="push")return allDone?[]:[flag];if(flag.name==="tag")return allDone||names.includes(flag.value??"")?[flag]:[];const output=flag.
name==="output"?attributesOf(flag.value??""):null;if(!output||isLoad(output))return[flag];if(allDone)return isPush(output)?
[]:[flag];const pending=namesOf(output).filter(name=>names.includes(name));if(pending.length>0)return[{...flag,value:formatAttributes(
output.set("name",pending.join(",")))}];const pushesOthers=namesOf(output).length>0&&!hasFlag(request,"tag")&&(isPush(output)||
hasFlag(request,"push"));return pushesOthers&&!output.has("dest")?[]:[flag]});return{...request,flags:flags2}}function namesOf(output){
return output.get("name")?.split(",").filter(Boolean)??[]}function isLoad(output){return output.get("type")==="docker"&&
!output.has("dest")&&!output.has("context")}function isPush(output){return output.get("type")==="registry"||parseBoolean(
output.get("push")??"")===true}var import_promises2=__toESM(require_promises(),1);var import_node_os=__toESM(require_node_os(),1);var import_node_events2=__toESM(require_node_events(),1);var import_node_util=__toESM(require_node_util(),1);async function callApi(connection,request,limitSeconds=CALL_SECONDS){const{api}=await connection.docker.apiClient();return untilAborted(
withTimeLimit(connection,limitSeconds,"the Docker daemon").signal,()=>request(api))}function callEndpoint(connection,request,limitSeconds=CALL_SECONDS){
const send2=({modem})=>(0,import_node_util.promisify)(modem.dial.bind(modem))({...request,statusCodes:{200:true}});return callApi(
connection,send2,limitSeconds)}function daemonInfo(connection){return callApi(connection,async()=>(await connection.docker.
apiClient()).info())}var CLEAN_UP_MS=2e3;function withTimeToCleanUp({docker:docker2,signal}){const later=new AbortController;
const abortLater=()=>setTimeout(()=>later.abort(signal.reason),CLEAN_UP_MS).unref();(0,import_node_events2.setMaxListeners)(
0,signal);if(signal.aborted)abortLater();else signal.addEventListener("abort",abortLater);return{docker:docker2,signal:later.
signal}}function statusOf(error2){return error2 instanceof Error&&"statusCode"in error2&&typeof error2.statusCode==="num\
ber"?error2.statusCode:null}function daemonMessage(error2){return(error2 instanceof Error?error2.message:String(error2)).
replace(/^\(HTTP code \d+\) [^-]*- /,"").trim()}function daemonMessageOrThrow(error2){if(statusOf(error2)===null)throw error2;
return daemonMessage(error2)}async function unlessMissing(request){try{return await request}catch(error2){if(statusOf(error2)===
404)return null;throw error2}}var import_node_child_process=__toESM(require_node_child_process(),1);var import_node_events3=__toESM(require_node_events(),1);
var import_node_fs=__toESM(require_node_fs(),1);var import_string_decoder=__toESM(require_string_decoder(),1);var os=__toESM(require_os(),1);var events=__toESM(require_events(),1);var child=__toESM(require_child_process(),1);var path3=__toESM(require_path(),1);var import_assert=__toESM(require_assert(),1);var path2=__toESM(require_path(),1);var fs=__toESM(require_fs(),1);var path=__toESM(require_path(),1);var __awaiter=function(thisArg,_arguments,P,generator){
function adopt(value){return value instanceof P?value:new P(function(resolve8){resolve8(value)})}return new(P||(P=Promise))(
function(resolve8,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve8(result.value):adopt(result.
value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var{chmod,copyFile,lstat,
mkdir,open,readdir,rename,rm,rmdir,stat,symlink,unlink}=fs.promises;var IS_WINDOWS=process.platform==="win32";var READONLY=fs.constants.O_RDONLY;function exists(fsPath){return __awaiter(this,void 0,void 0,function*(){try{yield stat(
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
getuid!==void 0&&stats.uid===process.getuid()}var __awaiter2=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve8){
resolve8(value)})}return new(P||(P=Promise))(function(resolve8,reject){function fulfilled(value){try{step(generator.next(
value))}catch(e){reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){
result.done?resolve8(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,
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
path2.join(directory,tool),extensions);if(filePath){matches3.push(filePath)}}return matches3})}var import_timers=__toESM(require_timers(),1);var __awaiter3=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve8){resolve8(value)})}return new(P||(P=Promise))(function(resolve8,reject){
function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator["\
throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve8(result.value):adopt(result.value).then(fulfilled,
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
true);return new Promise((resolve8,reject)=>__awaiter3(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`);
this._debug("arguments:");for(const arg of this.args){this._debug(`   ${arg}`)}const optionsNonNull=this._cloneExecOptions(
this.options);if(!optionsNonNull.silent&&optionsNonNull.outStream){optionsNonNull.outStream.write(this._getCommandString(
optionsNonNull)+os.EOL)}const state=new ExecState(optionsNonNull,this.toolPath);state.on("debug",message=>{this._debug(message)});
if(this.options.cwd&&!(yield exists(this.options.cwd))){return reject(new Error(`The cwd: ${this.options.cwd} does not e\
xist!`))}const fileName=this._getSpawnFileName();const cp=child.spawn(fileName,this._getSpawnArgs(optionsNonNull),this._getSpawnOptions(
this.options,fileName));let stdbuffer="";if(cp.stdout){cp.stdout.on("data",data=>{if(this.options.listeners&&this.options.
listeners.stdout){this.options.listeners.stdout(data)}if(!optionsNonNull.silent&&optionsNonNull.outStream){optionsNonNull.
outStream.write(data)}stdbuffer=this._processLineBuffer(data,stdbuffer,line2=>{if(this.options.listeners&&this.options.listeners.
stdline){this.options.listeners.stdline(line2)}})})}let errbuffer="";if(cp.stderr){cp.stderr.on("data",data=>{state.processStderr=
true;if(this.options.listeners&&this.options.listeners.stderr){this.options.listeners.stderr(data)}if(!optionsNonNull.silent&&
optionsNonNull.errStream&&optionsNonNull.outStream){const s=optionsNonNull.failOnStdErr?optionsNonNull.errStream:optionsNonNull.
outStream;s.write(data)}errbuffer=this._processLineBuffer(data,errbuffer,line2=>{if(this.options.listeners&&this.options.
listeners.errline){this.options.listeners.errline(line2)}})})}cp.on("error",err=>{state.processError=err.message;state.processExited=
true;state.processClosed=true;state.CheckComplete()});cp.on("exit",code2=>{state.processExitCode=code2;state.processExited=
true;this._debug(`Exit code ${code2} received from tool '${this.toolPath}'`);state.CheckComplete()});cp.on("close",code2=>{
state.processExitCode=code2;state.processExited=true;state.processClosed=true;this._debug(`STDIO streams have closed for\
 tool '${this.toolPath}'`);state.CheckComplete()});state.on("done",(error2,exitCode)=>{if(stdbuffer.length>0){this.emit(
"stdline",stdbuffer)}if(errbuffer.length>0){this.emit("errline",errbuffer)}cp.removeAllListeners();if(error2){reject(error2)}else{
resolve8(exitCode)}});if(this.options.input){if(!cp.stdin){throw new Error("child process missing stdin")}cp.stdin.end(this.
options.input)}}))})}};function argStringToArray(argString){const args=[];let inQuotes=false;let escaped=false;let arg="";
function append(c){if(escaped&&c!=='"'){arg+="\\"}arg+=c;escaped=false}for(let i=0;i<argString.length;i++){const c=argString.
charAt(i);if(c==='"'){if(!escaped){inQuotes=!inQuotes}else{append(c)}continue}if(c==="\\"&&escaped){append(c);continue}if(c===
"\\"&&inQuotes){escaped=true;continue}if(c===" "&&!inQuotes){if(arg.length>0){args.push(arg);arg=""}continue}append(c)}if(arg.
length>0){args.push(arg.trim())}return args}var ExecState=class _ExecState extends events.EventEmitter{constructor(options,toolPath){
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
_debug(message)}state._setResult()}};var __awaiter4=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve8){
resolve8(value)})}return new(P||(P=Promise))(function(resolve8,reject){function fulfilled(value){try{step(generator.next(
value))}catch(e){reject(e)}}function rejected(value){try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){
result.done?resolve8(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,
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
end();return{exitCode,stdout,stderr}})}var GRACE_MS=2e3;var hasProcessGroups=process.platform!=="win32";async function runProcess([program,...args],{signal,env,
stdinFile,input,readStdout},onOutput){signal.throwIfAborted();const stdin=stdinFile?(0,import_node_fs.openSync)(stdinFile,
"r"):input?"pipe":"ignore";const child2=(0,import_node_child_process.spawn)(program,args,{env:{...process.env,...env},stdio:[
stdin,"pipe","pipe"],detached:hasProcessGroups});if(typeof stdin==="number")(0,import_node_fs.closeSync)(stdin);child2.stdin?.
on("error",()=>{}).end(input);let killer;const stop=()=>{signalGroup(child2,"SIGINT");killer=setTimeout(()=>signalGroup(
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
try{if(hasProcessGroups&&child2.pid)process.kill(-child2.pid,name);else child2.kill(name)}catch{}}var import_node_crypto=__toESM(require_node_crypto(),1);var import_node_stream=__toESM(require_node_stream(),1);var import_consumers=__toESM(require_consumers(),1);function fullReference(reference){const{tag,digest}=splitReference(reference);const{registry,path:path6}=splitName(reference);
return`${registry}/${path6}${digest?`@${digest}`:`:${tag}`}`}function splitReference(reference){const[name="",digest=null]=reference.
split("@");const colon=name.lastIndexOf(":");if(colon<=name.lastIndexOf("/"))return{repository:name,tag:"latest",digest};
return{repository:name.slice(0,colon),tag:name.slice(colon+1),digest}}function splitName(reference){const{repository}=splitReference(
reference);const[first="",...rest]=repository.split("/");const namesRegistry=rest.length>0&&(/[.:A-Z]/.test(first)||first===
"localhost");const registry=namesRegistry&&first!=="index.docker.io"?first:"docker.io";const path6=namesRegistry?rest.join(
"/"):repository;return{registry,path:registry==="docker.io"&&!path6.includes("/")?`library/${path6}`:path6}}function isLoopback(host){
return/^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host)}function isSameImage(a,b){const bothPinned=a.includes("@")&&
b.includes("@");const comparable=reference=>fullReference(bothPinned?reference:reference.replace(/@.*/,""));return comparable(
a)===comparable(b)}function hasTag(name){return/:[^/]+$/.test(name)}async function inspectImage(connection,name){const found=await unlessMissing(callApi(connection,api=>api.getImage(name).
inspect()));if(!found)return null;const driver=found.GraphDriver?.Name??null;return{id:found.Id,tags:realNames(found.RepoTags),
repoDigests:realNames(found.RepoDigests),size:found.Size,platform:[found.Os,found.Architecture,found.Variant].filter(Boolean).
join("/"),layers:found.RootFS.Layers??[],folders:driver==="overlay2"?overlayFoldersIn(Object.values(found.GraphDriver.Data??
{}).join(":")):[],driver}}function overlayFoldersIn(text4){return Array.from(text4.matchAll(/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g),
match=>match[1]??"")}async function listImages(connection,...label){const images=await callApi(connection,api=>api.listImages(
{all:true,filters:{label}}));return images.map(image=>({id:image.Id,tags:realNames(image.RepoTags),repoDigests:realNames(
image.RepoDigests),size:image.Size,parentId:image.ParentId,labels:image.Labels??{}}))}function isNamed({id,tags,repoDigests},reference){
const has=wanted=>[...tags,...repoDigests].some(name=>fullReference(name)===fullReference(wanted));if(id===reference||has(
reference))return true;const unpinned=reference.replace(/@.*/,"");const repositoryOf=name=>splitReference(fullReference(
name)).repository;const hasOtherDigest=repoDigests.some(name=>repositoryOf(name)===repositoryOf(reference));return hasTag(
unpinned)&&!hasOtherDigest&&has(unpinned)}function namesOf2({id,tags}){return tags.length>0?tags:[id.replace("sha256:","").
slice(0,12)]}async function lastInstructionOf(connection,id){const history=await unlessMissing(callApi(connection,api=>api.
getImage(id).history()));return history?.[0]?.CreatedBy??""}function realNames(names){return(names??[]).filter(name=>!/^(<none>|moby-dangling@)/.
test(name))}async function lastTaggedAt(connection,name){const found=await callApi(connection,api=>api.getImage(name).inspect());
const time=Date.parse(found.Metadata?.LastTagTime??"");return time>0?time:Number.NaN}async function tagImage(connection,image,name){
const{repository,tag}=splitReference(name);await callApi(connection,api=>api.getImage(image).tag({repo:repository,tag}))}
async function daemonPlatform(connection){const{Os,Arch}=await callApi(connection,api=>api.version());return`${Os}/${Arch}`}
function pullCommand(reference,platform2){return["docker","pull",...platform2?[`--platform=${platform2}`]:[],reference]}
async function pullImage(connection,reference,platform2){await outputOf(pullCommand(reference,platform2),{signal:connection.
signal,limitSeconds:LONG_CALL_SECONDS})}async function imageSettings(connection,id){const{Config}=await callApi(connection,
api=>api.getImage(id).inspect());return{variables:Config.Env??[],workdir:Config.WorkingDir||"/"}}async function removeImage(connection,name){
await unlessMissing(callApi(connection,api=>api.getImage(name).remove({noprune:true}),LONG_CALL_SECONDS))}var EMPTY_TAR=Buffer.
alloc(1024);async function importEmptyImage(connection,name){const{repository,tag}=splitReference(name);const progress=await callApi(
connection,async api=>(0,import_consumers.text)(await api.importImage(import_node_stream.Readable.from([EMPTY_TAR]),{repo:repository,
tag})));const error2=progress.trim().split("\n").map(line2=>JSON.parse(line2).errorDetail?.message).find(Boolean);if(error2)
throw new Error(error2)}async function untagKeepingImage(connection,id,name){await importEmptyImage(connection,name);const tagged=await inspectImage(
connection,name);if(tagged&&tagged.id!==id)await removeImage(connection,name)}async function withBasesPulled(connection,bases,[platform2],before,use){const references=[...new Set(bases.filter(base=>base.
includes("@")).map(fullReference))];if(references.length===0)return use(before);for(const reference of references)await pullImage(
connection,reference,platform2??null).catch(()=>{});const cleaning=withTimeToCleanUp(connection);const images=await listImages(
cleaning);try{return await use(images)}finally{const added=(await listImages(cleaning).catch(()=>images)).filter(({id,tags})=>!before.
some(image=>image.id===id)&&tags.every(tag=>tag.includes("@")));for(const reference of references.filter(each=>added.some(
image=>isNamed(image,each)))){await removeImage(cleaning,reference).catch(()=>{})}}}async function withTemporaryTag(connection,id,use){
const cleaning=withTimeToCleanUp(connection);const tag=temporaryTag();await tagImage(cleaning,id,tag);try{return await use(
tag)}finally{await untagKeepingImage(cleaning,id,tag).catch(()=>{})}}async function errorOnNewLayer(connection){const cleaning=withTimeToCleanUp(
connection);const tag=temporaryTag();const error2=await importEmptyImage(cleaning,tag).then(()=>null,daemonMessage);if(error2===
null)await removeImage(cleaning,tag).catch(()=>{});return error2}function temporaryTag(){return`localhost/buildmedic-pro\
be:${(0,import_node_crypto.randomUUID)()}`}var classic={name:null,isShownBy:({info})=>info!==void 0,sharesLayers:true,keepsStepsTwice:false,keepsBlobs:false,leaksLeases:false,
pruneForgetsSteps:false,allowsDeleting:true,layersFolder:async({dataRoot})=>dataRoot,async needsRestart(connection){const error2=await errorOnNewLayer(
connection);return error2&&/\/overlay2\b.*no such file or directory/.test(error2)?error2:null}};var import_promises=__toESM(require_promises(),1);var import_node_path=__toESM(require_node_path(),1);var import_node_util2=__toESM(require_node_util(),1);
var import_smol_toml=__toESM(require_smol_toml(),1);var DEFAULTS={config:"/etc/containerd/config.toml",address:"/run/con\
tainerd/containerd.sock",root:"/var/lib/containerd"};async function findContainerdRoot({containerdAddress,dataRoot}){if(containerdAddress?.
endsWith("/docker/containerd/containerd.sock"))return(0,import_node_path.join)(dataRoot,"containerd/daemon");const pids=(await(0,import_promises.readdir)(
"/proc").catch(()=>[])).filter(name=>/^\d+$/.test(name));const running=(await Promise.all(pids.map(pid=>containerdOf(pid).
catch(()=>null)))).flatMap(c=>c??[]);const candidates=running.length>0?running:[await settingsOf([],"/")];const matching=candidates.
filter(({address})=>containerdAddress===null||address===containerdAddress);const[root=null,...others]=new Set(matching.map(
({root:root2})=>root2));return others.length===0?root:null}function containerdRootIn(error2){return/(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.
exec(error2)?.[1]??null}async function containerdOf(pid){const[program="",...args]=(await(0,import_promises.readFile)(`/\
proc/${pid}/cmdline`,"utf8")).split("\0");return(0,import_node_path.basename)(program)==="containerd"?settingsOf(args,`/\
proc/${pid}/cwd`):null}async function settingsOf(args,workingFolder){const{values}=(0,import_node_util2.parseArgs)({args,
strict:false,options:{config:{type:"string",short:"c"},address:{type:"string",short:"a"},root:{type:"string"}}});const path6=firstText(
values.config)??DEFAULTS.config;const config=(0,import_smol_toml.parse)(await(0,import_promises.readFile)((0,import_node_path.isAbsolute)(
path6)?path6:`${workingFolder}/${path6}`,"utf8").catch(error2=>{if(error2.code==="ENOENT"&&path6===DEFAULTS.config)return"";
throw error2}));return{address:firstText(values.address,config.grpc?.address)??DEFAULTS.address,root:firstText(values.root,
config.root)??DEFAULTS.root}}function firstText(...values){return values.find(value=>typeof value==="string"&&value!=="")}var containerd={name:"containerd",isShownBy:({info,inspection=""})=>info?.driverStatus.some(value=>value.startsWith("io.\
containerd.snapshotter"))??inspection.includes("org.mobyproject.buildkit.worker.containerd."),sharesLayers:false,keepsStepsTwice:true,
keepsBlobs:true,leaksLeases:true,pruneForgetsSteps:true,allowsDeleting:true,layersFolder:async(info,error2)=>containerdRootIn(
error2)??findContainerdRoot(info).catch(()=>null),needsRestart:async()=>null};var podman={...classic,isShownBy:({versions=""})=>/^podman version|^\s*(\w+:\s+)?Podman Engine/im.test(versions),allowsDeleting:false};var stores=[podman,containerd,classic];function storeShownBy(signs){return stores.find(store=>store.isShownBy(signs))??classic}
async function storeToRead(connection,image){return image?.driver==="overlay2"?classic:storeShownBy({info:await daemonInfo(
connection)})}async function findStore(connection){const{docker:docker2,signal}=connection;const[info,...answers]=await Promise.
all([daemonInfo(connection).catch(()=>void 0),...(docker2.hasCli?["--version","version"]:[]).map(word=>capture(["docker",
word],{signal}))]);signal.throwIfAborted();const versions=answers.map(({stdout})=>stdout).join("\n");return stores.find(
store=>store.isShownBy({info,versions}))??null}var unmeasured={layers:null,dataRoot:null};var NEARLY_FULL=.9;var LAST_BYTES=1e6;var LAST_INODES=10;var FULL={share:.99,
bytes:1e8,inodes:1e3};var usedBytesShare=({freeBytes,totalBytes})=>1-freeBytes/totalBytes;var usedInodesShare=({freeInodes,
totalInodes})=>totalInodes>0?1-freeInodes/totalInodes:0;function usedShare(disk){return Math.max(usedBytesShare(disk),usedInodesShare(
disk))}function isNearlyFull(disk){return usedShare(disk)>NEARLY_FULL}function isShortOfInodes(disk){return usedInodesShare(
disk)>Math.max(NEARLY_FULL,usedBytesShare(disk))}function isExhausted({freeBytes,freeInodes,totalInodes}){return freeBytes<
LAST_BYTES||totalInodes>0&&freeInodes<LAST_INODES}function isFull(disk){const isLittle=isShortOfInodes(disk)?disk.freeInodes<
FULL.inodes:disk.freeBytes<FULL.bytes;return isExhausted(disk)||usedShare(disk)>FULL.share&&isLittle}function lowestOf(disk,other){
return{...disk,freeBytes:Math.min(disk.freeBytes,other.freeBytes),freeInodes:Math.min(disk.freeInodes,other.freeInodes)}}async function diskUsage(connection,type){const options={verbose:"1",...type&&{type}};const answer=await callEndpoint(connection,
{method:"GET",path:"/system/df?",options},LONG_CALL_SECONDS);return{LayersSize:answer.LayersSize??answer.ImageUsage?.TotalSize??
0,Images:answer.Images??answer.ImageUsage?.Items??[],Containers:answer.Containers??answer.ContainerUsage?.Items??[],Volumes:answer.
Volumes??answer.VolumeUsage?.Items??[],BuildCache:answer.BuildCache??answer.BuildCacheUsage?.Items??[]}}async function measureDaemonDisks(connection,error2=""){const info=await daemonInfo(connection).catch(()=>null);if(info?.
hostName!==(0,import_node_os.hostname)())return unmeasured;const dataRoot=await measureFolder(info.dataRoot);const folder=dataRoot&&
await storeShownBy({info}).layersFolder(info,error2);return{layers:folder?await measureFolder(folder):null,dataRoot}}async function measureFolder(folder){
const measure=async path6=>{const[{dev},{bsize,blocks,bavail,files,ffree}]=await Promise.all([(0,import_promises2.stat)(
path6),(0,import_promises2.statfs)(path6)]);const bytes={totalBytes:blocks*bsize,freeBytes:bavail*bsize};return{place:folder,
device:dev,...bytes,totalInodes:files,freeInodes:ffree}};const disk=await measure(folder).catch(async error2=>error2.code===
"EACCES"?measure(await mountPointOf(folder)):null).catch(()=>null);return disk&&disk.totalBytes>0?disk:null}async function mountPointOf(folder){
const mounts=(await(0,import_promises2.readFile)("/proc/self/mounts","utf8")).split("\n");return mounts.map(line2=>(line2.
split(" ")[1]??"/").replaceAll("\\040"," ")).filter(point=>`${folder}/`.startsWith(`${point}/`)).reduce((longest,point)=>point.
length>longest.length?point:longest,"/")}async function daemonUsage(connection){const usage=await diskUsage(connection);
const{keepsStepsTwice}=await storeToRead(connection);const takesRoom2=({Shared,Description})=>!Shared||keepsStepsTwice&&
!/^(pulled from |from local|$)/.test(Description??"");const sum=sizes=>sizes.reduce((total,size)=>total+Math.max(size,0),
0);return{images:Math.min(usage.LayersSize,sum(usage.Images.map(image=>image.Size))),containers:sum(usage.Containers.map(
container=>container.SizeRw??0)),volumes:sum(usage.Volumes.map(volume=>volume.UsageData?.Size??0)),"build cache":sum(usage.
BuildCache.map(record2=>takesRoom2(record2)?record2.Size:0))}}var docker={features:{buildsInDaemon:true,needsDaemon:true,isShared:false,canStart:false},storageOf:({text:text4})=>({cacheStore:storeShownBy(
{inspection:text4}),disks:measureDaemonDisks})};var import_node_crypto2=__toESM(require_node_crypto(),1);async function listContainers(connection,...label){const containers=await callApi(connection,api=>api.listContainers({all:true,
filters:{label}}));return containers.map(({Id,Names,ImageID,Labels,State,Created})=>({id:Id,name:Names[0]?.replace(/^\//,
"")??Id,imageId:ImageID,labels:Labels,isRunning:!["created","exited","dead"].includes(State),createdAt:Created*1e3}))}async function removeContainer(connection,name,force){
await unlessMissing(callApi(connection,api=>api.getContainer(name).remove({v:true,force})))}async function withProbeContainer(connection,{
id,driver},use){const cleaning=withTimeToCleanUp(connection);const name=`buildmedic-probe-${(0,import_node_crypto2.randomUUID)()}`;
const settings={name,Image:id,Entrypoint:["/never-started"],NetworkDisabled:true};const seconds=driver==="vfs"?LONG_CALL_SECONDS:
CALL_SECONDS;await callApi(cleaning,api=>api.createContainer({...settings,HostConfig:{NetworkMode:"none"}}),seconds);try{
return await use(name)}finally{await removeContainer(cleaning,name,true).catch(()=>{})}}async function createVolume(connection,{name,labels}){await callApi(connection,api=>api.createVolume({Name:name,Labels:labels}))}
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
containerNames:containerNames2,async containers(connection){const here=await endpointsHere(connection);const local=containerNames2.
filter((_,index)=>here.includes(endpoints[index]??""));const found=await Promise.all(local.map(each=>inspectContainer(connection,
each)));return found.filter(container=>container!==null)},async disks(connection){const script='stat -c %d "$0" && stat \
-fc "%S %b %a %c %d" "$0"';const numbers=await numbersFrom(connection,containerNames2,script).catch(()=>[]);const[device=0,
blockSize=0,blocks=0,freeBlocks=0,totalInodes=0,freeInodes=0]=numbers;if(!(blocks>0))return unmeasured;const bytes={totalBytes:blocks*
blockSize,freeBytes:freeBlocks*blockSize};return{layers:{place:`the builder ${name}`,device,...bytes,totalInodes,freeInodes},
dataRoot:null}},async stateBytes(connection){const[kibibytes]=await numbersFrom(connection,containerNames2,'du -skx "$0"\
 | cut -f1');return kibibytes?kibibytes*1024:null}}}};async function endpointsHere({docker:docker2,signal}){if(!docker2.
hasCli)return[];const format="--format={{.Name}} {{.Endpoints.docker.Host}}";const context=await outputOf(["docker","con\
text","inspect",format],{signal});return[...context.trim().split(" "),process.env.DOCKER_HOST]}async function numbersFrom(connection,[
container,...more],script){if(!container||more.length>0)return[];const text4=await outputOf(["docker","exec",container,"\
sh","-c",script,STATE_FOLDER],connection);return text4.trim().split(/\s+/).map(Number)}var kubernetes={features:{buildsInDaemon:false,needsDaemon:false,isShared:true,canStart:true}};var remote={features:{buildsInDaemon:false,needsDaemon:false,isShared:true,canStart:false}};var unknown={features:{buildsInDaemon:false,needsDaemon:false,isShared:true,canStart:true}};var drivers=new Map([["docker",docker],["docker-container",dockerContainer],["remote",remote],["kubernetes",kubernetes]]);
var DAEMON_DRIVER="docker";function driverNamed(name){return drivers.get(name)??unknown}function featuresOf(builder){return driverNamed(
builder?.driver??DAEMON_DRIVER).features}function newTarget(name,request,deliveries=[]){return{name,request,deliveries,status:"pending",imageId:null,metadata:null}}
function targetNamed(targets,name){const target=targets.find(each=>each.name===name);if(!target)throw new Error(`there i\
s no target ${name}`);return target}function withTargets(targets,newer){const byName=new Map(newer.map(target=>[target.name,
target]));return targets.map(target=>byName.get(target.name)??target)}function withRequests(targets,requestOf){const linkNamed=name=>edited.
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
filter(digest=>digest!==null))]}function digestOf(target){const built=metadataText(target,"containerimage.digest");const pushes=deliveriesOf(
target,"push");const own=ownPushesOf(target).filter(hasArrived);const digests=(own.length>0?own:pushes.filter(hasArrived)).
flatMap(({digest})=>digest??[]);if(digests[0])return built&&digests.includes(built)?built:digests[0];return pushes.length===
0||pushes.some(hasArrived)?built:null}function withPushedImage(target){const digest=digestOf(target);const{transcript,configs=[]}=target.
pushing??{};if(!digest||!transcript||digest===metadataText(target,"containerimage.digest"))return target;const config=!transcript.
exported.hasIndex&&configs.length===1?configs[0]:void 0;const inContainerd=!!transcript.builder&&featuresOf(transcript.builder).
buildsInDaemon&&transcript.pushed.length>0;const imageId=target.imageId??(inContainerd?digest:config??digest);const pushes=deliveriesOf(
target,"push");const metadata={"containerimage.config.digest":config,...JSON.parse(target.metadata??"{}"),"containerimag\
e.descriptor":pushes.find(({descriptor})=>descriptor?.digest===digest)?.descriptor,"containerimage.digest":digest,"image\
.name":namesOf3(pushes).join(",")};return{...target,imageId,metadata:JSON.stringify(metadata,null,2)}}var{replace}="";var ca=/[&<>'"]/g;var esca={"&":"&amp;","<":"&lt;",">":"&gt;","'":"&#39;",'"':"&quot;"};var pe=m=>esca[m];var escape=es=>replace.
call(es,ca,pe);var LONGEST_TEXT=1500;var LONGEST_LINE=300;var MOST_LINES=100;function text2(plain,limit=LONGEST_TEXT){const shown=plain.
length>limit?`${plain.slice(0,limit).replace(/[\ud800-\udbff]$/,"")}\u2026`:plain;return escape(shown.replace(/[^\t -~\u00a0-\uffff]/g,
" ")).replaceAll("&#39;","&apos;")}function code(plain){return element("code",text2(plain,LONGEST_LINE))}function block(lines){
if(lines.length===0)return"";const shown=lines.length>MOST_LINES?["\u2026",...lines.slice(-MOST_LINES)]:lines;return element(
"pre",element("code",shown.map(line2=>text2(line2,LONGEST_LINE)).join("&#10;")))}function element(name,...html){return`<${name}\
>${html.join("")}</${name}>`}function table(headings,rows){const head=element("tr",...headings.map(heading=>`<th align="\
left">${heading}</th>`));return element("table",head,...rows.map(cells=>element("tr",...cells.map(cell=>element("td",cell)))))}
function formatSeconds(seconds){const whole=Math.round(seconds);return whole<60?`${seconds.toFixed(1)}&nbsp;s`:`${Math.floor(
whole/60)}&nbsp;min&nbsp;${whole%60}&nbsp;s`}var NAMES_SHOWN=5;function listSome(names,most=NAMES_SHOWN){const more=names.length-most;return names.slice(0,most).join(
", ")+(more>0?` and ${more} more`:"")}function formatBytes(bytes){const units=["B","kB","MB","GB","TB"];const power=Math.
min(units.length-1,Math.floor(Math.log10(Math.max(bytes,1))/3));return`${Number((bytes/1e3**power).toPrecision(3))} ${units[power]}`}
function counted(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function describeDeliveries(target,redact,tagsShown){const list=deliveries=>{const tags=namesOf3(deliveries);const shown=tags.
slice(0,tagsShown).map(tag=>code(redact(tag)));const more=tags.length>tagsShown?` and ${tags.length-tagsShown} more`:"";
return tags.length>0?` as ${shown.join(", ")}${more}`:""};const loads=deliveriesOf(target,"load");const lines=[];if(loads[0]?.
digest){const id=loads[0].digest.replace("sha256:","").slice(0,12);const what=loads[0].state==="verified"?"Loaded and ve\
rified":"Loaded, but could not verify,";lines.push(`${what} image ${code(id)} (${formatBytes(loads[0].size??0)})${list(loads)}`)}
const pushes=deliveriesOf(target,"push").map(push=>({push,what:describePush(push)}));for(const each of[...new Set(pushes.
map(({what})=>what))].slice(0,tagsShown)){lines.push(`${each}${list(pushes.flatMap(({push,what})=>what===each?push:[]))}`)}
return lines}function describePush({state,digest,movedTo}){const image=digest?code(digest):"the image";if(movedTo&&state===
"pending")return"Another job's image was left in place";if(movedTo)return`Another job has since replaced ${image}, which\
 was pushed`;if(state==="verified")return`Pushed and verified ${image}`;if(state==="unverified")return`Pushed, but did n\
ot verify, ${image}`;return state==="failed"?`The registry does not serve ${image}`:"Not pushed"}var import_node_os3=__toESM(require_node_os(),1);var import_node_fs2=__toESM(require_node_fs(),1);var import_node_os2=__toESM(require_node_os(),1);var import_node_path2=__toESM(require_node_path(),1);var import_node_child_process2=__toESM(require_node_child_process(),1);var import_node_events4=__toESM(require_node_events(),1);
var import_node_http=__toESM(require_node_http(),1);var import_node_stream2=__toESM(require_node_stream(),1);var import_node_util3=__toESM(require_node_util(),1);
var import_dockerode=__toESM(require_dockerode(),1);function connectApi(hasCli){process.noDeprecation=true;let spare=hasCli?
dial().on("error",()=>{}):null;const settings={keepAlive:true,servername:""};const agent=Object.assign(new import_node_http.Agent(
settings),{[import_node_util3.inspect.custom]:()=>"agent"});agent.createConnection=()=>{const socket=spare?.writable?spare:
dial();spare=null;return socket};const api=hasCli?apiOver(agent):new import_dockerode.default;let known;const info=async()=>{
known??=daemonInfoOf(await api.info());return known};const endRequests=trackRequests(api);const close=()=>{endRequests();
spare?.destroy();agent.destroy()};return{api,info,knownInfo:()=>known??null,close}}function trackRequests({modem}){const closing=new AbortController;
(0,import_node_events4.setMaxListeners)(0,closing.signal);const send2=modem.dial.bind(modem);modem.dial=(request,done)=>send2(
{...request,abortSignal:request.abortSignal??closing.signal},done);return()=>closing.abort()}function apiOver(agent){const{
DOCKER_HOST}=process.env;delete process.env.DOCKER_HOST;const options={host:"docker",port:80,agent};const api=new import_dockerode.default(
options);if(DOCKER_HOST!==void 0)process.env.DOCKER_HOST=DOCKER_HOST;return api}function daemonInfoOf(info){return{version:info.
ServerVersion??null,storageDriver:info.Driver??null,registries:info.RegistryConfig??{},driverStatus:info.DriverStatus?.map(
([,value])=>value??"")??[],dataRoot:info.DockerRootDir,hostName:info.Name,system:info.OSType,containerdAddress:info.Containerd?.
Address??null}}function dial(){const child2=(0,import_node_child_process2.spawn)("docker",["system","dial-stdio"],{detached:process.
platform!=="win32"});let complaint="";const socket=new import_node_stream2.Duplex({allowHalfOpen:false,read:()=>child2.stdout.
resume(),write:(chunk,_encoding,done)=>child2.stdin.write(chunk,()=>done()),destroy:(error2,done)=>{child2.kill("SIGKILL");
child2.unref();for(const stream of child2.stdio)stream?.destroy();done(error2)}});child2.stdout.on("data",chunk=>socket.
push(chunk)||child2.stdout.pause());child2.stderr.on("data",chunk=>{complaint+=chunk});child2.stdin.on("error",()=>{});child2.
on("error",error2=>socket.destroy(error2));child2.on("close",()=>{if(complaint)return void socket.destroy(new Error(complaint.
trim()));socket.push(null);socket.read(0)});const noop=()=>socket;return Object.assign(socket,{setKeepAlive:noop,setNoDelay:noop,
setTimeout:noop,ref:noop,unref:noop})}async function findDocker(signal){const hasCli=Boolean(await which("docker"));if(!hasCli&&!await which("buildx"))return null;
let buildx=["buildx"];if(hasCli)buildx=!asksForLegacyBuilder()&&await hasBuildxPlugin(signal)?["docker","buildx"]:null;let client;
return{buildx,hasCli,apiClient:async()=>{client??=connectApi(hasCli);return client},close:async()=>client?.close()}}function asksForLegacyBuilder(){
return parseBoolean(process.env.DOCKER_BUILDKIT??"")===false}function configFolder(){return process.env.DOCKER_CONFIG||(0,import_node_path2.join)(
(0,import_node_os2.homedir)(),".docker")}async function hasBuildxPlugin(signal){if(findBuildxPlugin())return true;const{
exitCode}=await capture(["docker","buildx","version"],{signal});return exitCode===0}function findBuildxPlugin(){const systemFolders=[
"/usr/local/lib","/usr/local/libexec","/usr/lib","/usr/libexec"].map(at=>`${at}/docker`);return[configFolder(),...systemFolders].
map(folder=>(0,import_node_path2.join)(folder,"cli-plugins","docker-buildx")).find(path6=>(0,import_node_fs2.existsSync)(
path6))}async function buildxVersion({buildx,hasCli},signal){if(!buildx)return null;const plugin=hasCli&&findBuildxPlugin();
const{stdout}=await capture(plugin?[plugin,"version"]:[...buildx,"version"],{signal});return/^\S+ v?(\d\S*)/.exec(stdout)?.[1]??
null}var unknownTools={docker:null,buildx:null,driver:null,store:null};function identifyTools({docker:docker2}){const stop=new AbortController;
let buildx=null;setImmediate(async()=>{buildx=await buildxVersion(docker2,stop.signal).catch(()=>null)});return async transcript=>{
stop.abort();const info=docker2.hasCli?(await docker2.apiClient().catch(()=>null))?.knownInfo():null;const driver=docker2.
buildx?transcript?.builder?.driver??null:DAEMON_DRIVER;const store=info?storeShownBy({info}).name??info.storageDriver:null;
return{docker:info?.version??null,buildx,driver,store}}}function contextOf(tools2,env=process.env){return{startedAt:new Date(
performance.timeOrigin).toISOString(),repository:env.GITHUB_REPOSITORY||env.CI_PROJECT_PATH||null,workflow:env.GITHUB_WORKFLOW||
env.CI_PIPELINE_NAME||null,job:env.GITHUB_JOB||env.CI_JOB_NAME||null,runner:env.RUNNER_NAME||env.CI_RUNNER_DESCRIPTION||
(0,import_node_os3.hostname)(),...tools2}}function outcomeOf(failure){return{diagnosis:failure&&diagnosisOf(failure),attempts:[],targets:[],isBake:false,failedTarget:null,
transcript:null,tools:unknownTools}}function redactTargetNames(outcome,redact){const shown=({failure,...rest})=>({...rest,
failure:{...failure,target:failure.target&&redact(failure.target)}});const targets=outcome.targets.map(target=>({...target,
diagnosis:target.diagnosis&&shown(target.diagnosis)}));return{...outcome,diagnosis:outcome.diagnosis&&shown(outcome.diagnosis),
targets}}function allVerified({targets},kind){const states=targets.flatMap(target=>deliveriesOf(target,kind)).map(({state})=>state);
if(states.includes("failed"))return false;return states.length>0&&states.every(state=>state==="verified")?true:null}function stepsOf({
transcript,diagnosis}){const[steps,blamed]=[transcript?.steps??[],diagnosis?.step];const leftOver=diagnosis||steps.some(
hasFailed)?"cancelled":"done";return steps.map(step=>{if(blamed&&step.id===blamed.id&&step.name===blamed.name)return{...step,
status:"failed"};return step.status==="running"?{...step,status:leftOver}:step})}function hasFailed({status,phase}){return status===
"failed"&&phase!=="cache-import"}function recoveredFrom({attempts,targets}){const first=attempts[0]?.failure;if(!first)return null;
const last=targets.find(({name})=>name===first.target)?.diagnosis?.failure??attempts.at(-1)?.failure;if(!last)return codeOf(
first);const cutShort=["cancelled","timeout","timeout/stalled","unknown","engine/unavailable"].includes(codeOf(last));const sameFault=first.
reason===last.reason&&(last.reason==="cache-corrupt"||last.reason==="disk-full");return cutShort||sameFault||codeOf(first)===
codeOf(last)?null:codeOf(first)}function resultOf({status,deliveries,stepsFinished}){if(status==="finished"||status==="w\
ithheld"||status==="pending"&&stepsFinished)return"built";return status==="failed"||deliveries.some(({state})=>state==="\
failed")?"failed":"interrupted"}var os2=__toESM(require_os(),1);function toCommandValue(input){if(input===null||input===void 0){return""}else if(typeof input==="string"||input instanceof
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
function adopt(value){return value instanceof P?value:new P(function(resolve8){resolve8(value)})}return new(P||(P=Promise))(
function(resolve8,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator["throw"](value))}catch(e){reject(e)}}function step(result){result.done?resolve8(result.value):adopt(result.
value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})};var{access,appendFile,
writeFile}=import_fs.promises;var SUMMARY_ENV_VAR="GITHUB_STEP_SUMMARY";var Summary=class{constructor(){this._buffer=""}filePath(){return __awaiter5(this,void 0,void 0,function*(){if(this._filePath){
return this._filePath}const pathFromEnv=process.env[SUMMARY_ENV_VAR];if(!pathFromEnv){throw new Error(`Unable to find en\
vironment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`)}try{yield access(
pathFromEnv,import_fs.constants.R_OK|import_fs.constants.W_OK)}catch(_a){throw new Error(`Unable to access summary file:\
 '${pathFromEnv}'. Check if the file has correct read/write permissions.`)}this._filePath=pathFromEnv;return this._filePath})}wrap(tag,content,attrs={}){
const htmlAttrs=Object.entries(attrs).map(([key,value])=>` ${key}="${value}"`).join("");if(!content){return`<${tag}${htmlAttrs}\
>`}return`<${tag}${htmlAttrs}>${content}</${tag}>`}write(options){return __awaiter5(this,void 0,void 0,function*(){const overwrite=!!(options===
null||options===void 0?void 0:options.overwrite);const filePath=yield this.filePath();const writeFunc=overwrite?writeFile:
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
message instanceof Error?message.toString():message)}function startGroup(name){issue("group",name)}function endGroup(){issue("endgroup")}var import_node_fs3=__toESM(require_node_fs(),1);function readWorkflowRun(env=process.env){const serverUrl=(env.GITHUB_SERVER_URL||"https://github.com").replace(/\/+$/,"");
const repository=env.GITHUB_REPOSITORY??"";const event=readEvent(env.GITHUB_EVENT_PATH);const ref=env.GITHUB_REF??"";const wantsHead=parseSwitch(
env.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF)===true||ref.endsWith("/head");const commit=ref.startsWith("refs/pull/")&&wantsHead?
event.pull_request?.head?.sha??ref.replace(/\/merge$/,"/head"):env.GITHUB_SHA||ref;return{serverUrl,repository,headRepository:event.
pull_request?.head?.repo?.full_name??null,isPrivate:event.repository?.private!==false,workspace:env.GITHUB_WORKSPACE||process.
cwd(),url:`${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}/attempts/${env.GITHUB_RUN_ATTEMPT||1}`,defaultContext:`${serverUrl}\
/${repository}.git#${commit}`}}function expandDefaultContext(text4,{defaultContext}){return text4.replace(/\{\{\{?\s*defaultContext\s*\}\}\}?/gi,
()=>defaultContext)}function parseSwitch(text4=""){return parseBoolean(text4.trim())}function readEvent(path6=""){try{return JSON.
parse((0,import_node_fs3.readFileSync)(path6,"utf8"))??{}}catch{return{}}}var import_node_fs7=__toESM(require_node_fs(),1);var import_node_fs4=__toESM(require_node_fs(),1);var LARGEST_BYTES=4e5;var LONGEST_STEP_NAME=300;var SHORTEST_ARGUMENT=8;var TEXT_FIELDS=new Set(["message","cause","hint",
"step","file","name","target","removed","repository","workflow","job","runner"]);function reportOf(outcome,redact){const{
diagnosis,attempts,targets,tools:tools2}=outcome;const buildArgs=targets.flatMap(({request})=>Object.entries(buildArgsOf(
request)));const unexpand=namingArguments(buildArgs);const whole={version:1,failure:diagnosis?.failure??null,attempts,context:contextOf(
tools2),steps:stepsOf(outcome).map(({name,target,status,seconds})=>{const durationMs=status==="cached"?0:seconds&&Math.round(
seconds*1e3);return{name:shorten(unexpand(redact(name)),LONGEST_STEP_NAME),target,status,durationMs}}),deliveries:targets.
flatMap(target=>target.deliveries.map(({kind,name,digest,state})=>({kind,name,digest,target:outcome.isBake?target.name:null,
state}))),...outcome.isBake&&{targets:targets.map(target=>({name:target.name,status:resultOf(target),failure:target.diagnosis?.
failure??null}))}};let report=mapTexts(whole,redact);for(let most=4096;most>=1&&Buffer.byteLength(JSON.stringify(report))>
LARGEST_BYTES;most/=2){report=cutDown(report,most)}return report}function namingArguments(buildArgs){const long=buildArgs.
flatMap(([name,value])=>[value,...value.split(/[\r\n]/)].map(part=>({name,part}))).filter(({part})=>part.trim().length>=
SHORTEST_ARGUMENT).sort((a,b)=>b.part.length-a.part.length);return text4=>long.reduce((result,{name,part})=>result.replaceAll(
part,()=>`$${name}`),text4)}function cutDown(report,most){const keep=(items,rank)=>{const kept=new Set(items.toSorted((a,b)=>rank(
b)-rank(a)).slice(0,most));return items.filter(item=>kept.has(item))};const shorter={...report,attempts:report.attempts.
map(attempt=>({...attempt,remedies:attempt.remedies.map(remedy2=>({...remedy2,removed:remedy2.removed.slice(0,most)}))})),
steps:keep(report.steps,({status,durationMs})=>status==="failed"?Number.MAX_SAFE_INTEGER:durationMs??0),deliveries:keep(
report.deliveries,({state})=>Number(state!=="verified")),truncated:true};return mapTexts(shorter,text4=>shorten(text4,32*
Math.min(most,128)))}function mapTexts(report,change){const changed=value=>typeof value==="string"?change(value):Array.isArray(
value)?value.map(changed):value;return JSON.parse(JSON.stringify(report,(key,value)=>TEXT_FIELDS.has(key)?changed(value):
value))}function shorten(text4,length){return text4.length>length?`${text4.slice(0,length-1).replace(/[\ud800-\udbff]$/,
"")}\u2026`:text4}var{O_APPEND,O_CREAT,O_NONBLOCK,O_WRONLY}=import_node_fs4.constants;function logReport(outcome,redact,warn){const path6=process.
env.BUILDMEDIC_REPORT_LOG?.trim();if(!path6)return;try{const line2=Buffer.from(`${JSON.stringify(reportOf(outcome,redact))}\

`);const file=(0,import_node_fs4.openSync)(path6,O_WRONLY|O_APPEND|O_CREAT|O_NONBLOCK);try{if((0,import_node_fs4.writeSync)(
file,line2)<line2.length)throw new Error("only a part of the line was written")}finally{(0,import_node_fs4.closeSync)(file)}}catch(error2){
warn(redact(`could not add the report to BUILDMEDIC_REPORT_LOG: ${messageOf(error2)}`))}}var import_node_fs6=__toESM(require_node_fs(),1);var import_node_path4=__toESM(require_node_path(),1);var import_node_fs5=__toESM(require_node_fs(),1);var import_node_path3=__toESM(require_node_path(),1);function isRemote(context){return/^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(context)||/^github\.com\//.test(context)&&
!(0,import_node_fs5.existsSync)(context)}function dockerfileOrigin(request){const{context}=request;const file=flagValue(
request,"file");if(file==="-"||context==="-")return{from:"stdin",path:file??"Dockerfile"};if(file&&isRemote(file))return{
from:"url",url:file};if(!isRemote(context))return{from:"disk",path:file??defaultDockerfile(context)};if(file&&import_node_path3.posix.
isAbsolute(file)&&(0,import_node_fs5.existsSync)(file))return{from:"disk",path:file};const[,remote2="",query="",ref="",folder=""]=/^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.
exec(context)??[];if(/^https?:/.test(remote2)&&!remote2.endsWith(".git"))return{from:"url",url:context};const options=new URLSearchParams(
query);const option=(...names)=>names.map(name=>options.get(name)).find(Boolean);return{from:"git",remote:remote2.startsWith(
"github.com/")?`https://${remote2}`:remote2,ref:ref||option("checksum","commit","ref","tag","branch")||"HEAD",path:import_node_path3.posix.
join(".",folder||option("subdir")||"",file??"Dockerfile")}}function defaultDockerfile(context){const[usual,lowerCase]=[(0,import_node_path3.join)(
context,"Dockerfile"),(0,import_node_path3.join)(context,"dockerfile")];return!(0,import_node_fs5.existsSync)(usual)&&(0,import_node_fs5.existsSync)(
lowerCase)?lowerCase:usual}var GIT_LIMIT={signal:new AbortController().signal,limitSeconds:2};function withRepositoryFile(run){return async(diagnosis,request)=>{
const failure={...diagnosis.failure,sources:await inRepository(diagnosis.failure.sources,request,run)};if(failure.line===
null)return{...diagnosis,failure:{...failure,file:null}};const{file,location}=await findDockerfile(request,run);const message=file?
failure.message:`${failure.message}, at line ${failure.line} of ${location}`;return{...diagnosis,failure:{...failure,file,
message}}}}async function inRepository(sources,request,run){const pathOf2=async({file})=>{if(!(0,import_node_path4.isAbsolute)(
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
path6),realPath(run.workspace)];const root=checkoutAround((0,import_node_path4.dirname)(file),workspace2);if(!root)return null;
const remotes=await remotesOf(root);const isOurs2=remotes.length>0?remotes.some(remote2=>namesOurRepository(remote2,run)):
root===workspace2;const inside=(0,import_node_path4.relative)(root,file);return isOurs2&&!(0,import_node_path4.isAbsolute)(
inside)?inside.replaceAll(import_node_path4.sep,"/"):null}function checkoutAround(folder,workspace2){if(folder===workspace2||
(0,import_node_fs6.existsSync)((0,import_node_path4.join)(folder,".git")))return folder;return(0,import_node_path4.dirname)(
folder)===folder?null:checkoutAround((0,import_node_path4.dirname)(folder),workspace2)}async function remotesOf(root){const gitFolder=(0,import_node_path4.join)(
root,".git");if(!(0,import_node_fs6.existsSync)(gitFolder))return[];const lines=await outputOf(["git",`--git-dir=${gitFolder}`,
"config","--get-regexp","^remote\\..*\\.url$"],GIT_LIMIT).catch(()=>"");return lines.split("\n").filter(Boolean)}function namesOurRepository(remote2,{
repository,headRepository}){const nameIn=text4=>/([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(text4?.toLowerCase()??"")?.[1];return nameIn(
remote2)!==void 0&&[repository,headRepository].map(nameIn).includes(nameIn(remote2))}function isOnOurServer(remote2,{serverUrl}){
return hostOf(remote2)===hostOf(serverUrl)}function hostOf(remote2){return/^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(remote2.
toLowerCase())?.[1]}function withoutCredentials(url){return url.replace(/^(https?:\/\/)[^/]*@/,"$1").replace(/\?.*/s,"")}
function realPath(path6){return(0,import_node_fs6.existsSync)(path6)?(0,import_node_fs6.realpathSync)(path6):(0,import_node_path4.resolve)(
path6)}async function annotateBuildChecks(targets,{run,redact},annotator){const seen=new Set;for(const target of targets){const warnings=checkWarningsOf(
target);if(warnings.length===0)continue;const{file,location}=await findDockerfile(target.request,run);for(const{title,message,
url,line:line2}of warnings){const key=`${location}:${line2} ${message}`;if(seen.has(key))continue;seen.add(key);const where=file?
"":`, ${line2?`at line ${line2} of`:"in"} ${location}`;annotator.add("warning",{message:redact(`${message}${where}${url?
`
See ${url}`:""}`),title:redact(title),...file&&{file:redact(file),startLine:line2}})}}}function checkWarningsOf(target){
const decode=(base64="")=>Buffer.from(base64,"base64").toString();const fromBuild=metadataField(target,"buildx.build.war\
nings")??[];const fromCheck=metadataField(target,"result.json")?.warnings??[];const warnings=[...fromBuild.filter(({short,
sourceInfo})=>short&&sourceInfo).map(({short,detail,url,range})=>({title:(detail??[]).map(part=>decode(part)).join(" "),
message:decode(short).replace(/ \(line \d+\)$/,""),url,line:range?.[0]?.start?.line})),...fromCheck.map(({ruleName,description="",
detail,url,location})=>({title:description,message:`${ruleName}: ${detail??description}`,url,line:location?.ranges?.[0]?.
start?.line}))];return warnings.sort((a,b)=>(a.line??0)-(b.line??0))}var import_node_util4=__toESM(require_node_util(),1);async function annotateFailures({diagnosis:first,targets},log){if(!first)return;const later=targets.flatMap(({diagnosis})=>diagnosis??
[]);const diagnoses=[first,...later.filter(({failure})=>failure.target!==first.failure.target)];for(const diagnosis of diagnoses){
const{file,line:line2,endLine,target}=diagnosis.failure;const help=helpInFull(diagnosis);if(help)log.print(help);log.add(
"error",{message:renderDiagnosis(diagnosis),...target&&{target,title:`Target ${target} failed`},...file&&line2&&{file,startLine:line2,
endLine:endLine??line2}})}for(const[source,{file,line:line2,target}]of distinctSources(diagnoses.map(({failure})=>failure))){
const title=`${target?`Target ${target}`:"Docker build"} failed${file&&line2?` at ${file}:${line2}`:""}`;const place2={file:source.
file,startLine:source.line,startColumn:source.column??void 0};log.add("error",{message:source.message,title,target,...place2})}}
function distinctSources(failures){const all=failures.flatMap(failure=>failure.sources.map(source=>[source,failure]));return all.
filter(([source],index)=>all.findIndex(([other])=>(0,import_node_util4.isDeepStrictEqual)(source,other))===index)}var MOST_CHARACTERS=499e3;function setOutputs(outcome,{debug,redact,results},warn){const failure=outcome.diagnosis?.failure;
const outputs={"failure-kind":failure?.kind??"none","failure-reason":failure?.reason,"failure-owner":failure?.owner,"fai\
lure-message":failure?.message,"failure-cause":failure?.cause,"failure-file":failure?.file,"failure-line":failure?.line,
"run-exit-code":failure?.runExitCode,attempts:outcome.attempts.length,"recovered-from":recoveredFrom(outcome),"load-veri\
fied":allVerified(outcome,"load"),"push-verified":allVerified(outcome,"push"),"debug-image":debug?.image,"debug-files":debug?.
folder,report:JSON.stringify(reportOf(outcome,redact))};const own=results.outputs(outcome,redact,MOST_CHARACTERS-Object.
values(outputs).join().length,warn);for(const[name,value]of Object.entries({...outputs,...own}))setOutput(name,String(value??
""))}function missesIn(steps){const stages=new Map;let legacyStage=0;for(const step of steps.toSorted((a,b)=>(a.index??0)-(b.
index??0))){if(step.legacy&&step.instruction?.keyword==="FROM")legacyStage++;if(!hasRun(step))continue;const stage=step.
legacy?`${legacyStage}`:step.label;const miss=stages.get(stage)??{step,steps:0,seconds:0};stages.set(stage,{step:miss.step,
steps:miss.steps+1,seconds:miss.seconds+(step.seconds??0)})}return[...stages.values()].sort((a,b)=>b.seconds-a.seconds)}
function hasRun(step){return step.instruction!==null&&step.instruction.keyword!=="FROM"&&!wasCached(step)}function isDownloading({
progress}){return/^sha256:\w+ \S+ \/ /.test(progress??"")}function wasCached(step){const wasFetched=isDownloading(step)||
step.progress?.startsWith("extracting sha256:")===true;return step.status==="cached"||wasFetched&&!step.legacy&&step.output.
length===0}function remedy(action,details={}){return{action,ok:true,removed:[],freedBytes:0,...details}}function describeRemedy({action,
ok:ok2,removed,freedBytes}){if(!ok2)return`${action} failed`;const records=`${removed.length} cache record${removed.length===
1?"":"s"}, ${formatBytes(freedBytes)}`;const words={"prune-targeted":`pruned ${records}`,"prune-all":`pruned the whole b\
uild cache (${records})`,"remove-images":`removed the damaged image${removed.length===1?"":"s"} ${listSome(removed)}`,"r\
estore-names":"gave back the names that an earlier repair had removed","restart-builder":"restarted the builder","reset-\
builder":`reset the builder (removed ${listSome(removed)})`,"start-builder":"started the builder","remove-litter":`remov\
ed ${listSome(removed)}`,"no-cache":"turned the cache off for this build","skip-cache-import":"left out the external cac\
he","skip-cache-export":"left out the cache export",wait:"waited"};return words[action]}function warnOfFailedRemedy(session,what,error2){
const wasCancelled=session.signal.aborted&&!(session.signal.reason instanceof TimeLimit);if(!wasCancelled)session.log.warn(
`${what} did not finish: ${messageOf(error2)}`)}function changedSomething({removed}){return removed.length>0}var HARMLESS=/\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;function unreachableCaches({
targets,transcript,diagnosis}){const asked=targets.flatMap(({request})=>request.flags.filter(({name,optional})=>name==="\
cache-from"&&!optional).map(({value=""})=>({request,cache:attributesOf(value)})));if(asked.length===0||!transcript)return[];
const errors=transcript.steps.filter(({id,phase,status})=>phase==="cache-import"&&status==="failed"&&id!==diagnosis?.step?.
id).flatMap(({name,error:error2})=>error2&&!HARMLESS.test(error2)?`${name}: ${error2}`:[]);const lacksToken=asked.some(({
request,cache})=>cache.get("type")==="gha"&&!cache.has("token")&&!environmentValue(request,"ACTIONS_RUNTIME_TOKEN"));if(lacksToken)
errors.push("type=gha needs ACTIONS_RUNTIME_TOKEN, which the runner gives only to actions");return[...new Set(errors)].map(
error2=>`a cache-from could not be reached, so the build went without it: ${error2}`)}var SLOWEST_SHOWN=5;var MISSES_SHOWN=200;var NOTES_SHOWN=15;var OUTPUT_LINES=30;var SOURCE_LINES=20;var CELL_LENGTH=500;
var COMMAND_LENGTH=16e3;var LARGEST_BYTES2=1e6;var teams={app:"the application team",platform:"the platform team"};var leftToDo={
"no-cache":"The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.","s\
kip-cache-import":"The build left out a broken external cache: the platform team should check it, or builds stay slow.",
"skip-cache-export":"The cache was not exported: the platform team should check where it goes, or builds get slower."};var AFTER_FAILED_REMEDY="\
A repair failed on the way: the platform team should check the runner.";function renderSummary(outcome,{redact,debug,cacheNotes,
results}){const verdict=outcome.diagnosis?failureParts(outcome.diagnosis):successParts(outcome,redact);const details=[timelinePart(
outcome.attempts,redact),...debug?[element("h4","Inside the failed step"),notesPart(debug.notes),block(debug.output)]:[],
cacheNotes.length>0?notesPart(cacheNotes,"Actions cache"):"",notesPart(unreachableCaches(outcome).map(redact),"External \
cache"),stepsPart(stepsOf(outcome),redact),missesPart(stepsOf(outcome),redact)];const images=results.summary(outcome,redact,
LARGEST_BYTES2-Buffer.byteLength([...verdict,...details].join()));return`${[...verdict,images,...details].filter(Boolean).
join("\n")}

`}function successParts(outcome,redact){const{targets,attempts}=outcome;const[tag]=targets.flatMap(({deliveries,request})=>[
...namesOf3(deliveries),...tagsOf(request)]);const evaluated=targets.every(({request})=>onlyEvaluates(request));const single=evaluated?
"Evaluated the Dockerfile":`Built${tag?` ${code(redact(tag))}`:""}`;const what=outcome.isBake?`${evaluated?"Evaluated":"\
Built"} ${counted(targets.length,"target")}`:single;const time=formatSeconds(attempts.reduce((sum,attempt)=>sum+attempt.
durationMs,0)/1e3);const healed=recoveredFrom(outcome);const toDo=attempts.flatMap(({remedies})=>remedies).flatMap(({action,
ok:ok2})=>ok2?leftToDo[action]??[]:AFTER_FAILED_REMEDY);const hasStrayTag=targets.some(target=>!isPushed(target)||target.
deliveries.some(({movedTo})=>movedTo));const isAllWell=toDo.length===0&&!hasStrayTag&&unreachableCaches(outcome).length===
0;const sentences=[...healed?[`Recovered from ${code(healed)} on attempt ${attempts.length}.`]:[],...healed&&isAllWell?[
"Nobody needs to act."]:new Set(toDo)];return[element("h3",`\u2705 ${what} in ${time}`),sentences.length>0?element("p",sentences.
join(" ")):""]}function failureParts({failure,source,output,onbuild,debugCommand}){const{owner,line:line2,file,step,target}=failure;
const what=target?`Target ${code(target)}`:"Build";const lastLine=(line2??1)+source.length-1;const numbered2=source.slice(
0,SOURCE_LINES).map((row,index)=>`${String((line2??1)+index).padStart(String(lastLine).length)} | ${row}`);if(source.length>
SOURCE_LINES)numbered2.push("\u2026");if(step&&(onbuild||source.length===0))numbered2.push(onbuild?`trigger: ${step}`:step);
return[element("h3",owner?`\u274C ${what} failed: ${teams[owner]} should act`:"\u23F9\uFE0F Build cancelled"),failure.cause?
element("p",element("b",code(failure.cause))):"",element("p",`${element("b",text2(failure.message))} (${code(codeOf(failure))}\
)`,file?` at ${code(`${file}:${line2}`)}`:""),block(numbered2),failure.sources.length>0?element("p",`Source: ${failure.sources.
map(each=>code(formatSourceLine(each))).join(", ")}`):"",output.length>0?element("p",failure.cause?"From its output:":"I\
ts output ended with:"):"",block(failure.cause?output:output.slice(-OUTPUT_LINES)),element("p",`${element("b","Help:")} ${hintPart(
failure.hint,debugCommand)}`)]}function hintPart(hint,command){if(!command||!hint.endsWith(command))return text2(hint);return text2(
hint.slice(0,-command.length))+element("code",text2(command,COMMAND_LENGTH))}function timelinePart(attempts,redact){if(attempts.
length<2&&!attempts[0]?.remedies.length)return"";const rows=attempts.map(({durationMs,failure,remedies},index)=>[String(
index+1),formatSeconds(durationMs/1e3),failure?`${code(codeOf(failure))}<br>${text2(failure.message,CELL_LENGTH)}`:"succ\
eeded",text2(redact(remedies.map(describeRemedy).join("; ")),CELL_LENGTH)||(index<attempts.length-1?"retried":"")]);return table(
["Attempt","Time","Result","Remedy"],rows)}function notesPart(notes,title){const lines=notes.slice(0,NOTES_SHOWN).map(note=>text2(
note));if(notes.length>NOTES_SHOWN)lines.push(`\u2026 and ${notes.length-NOTES_SHOWN} more in the log`);return lines.length>
0?element("p",title?`${element("b",title)}<br>`:"",lines.join("<br>")):""}function stepsPart(steps,redact){const instructions=steps.
filter(({instruction})=>instruction&&instruction.keyword!=="FROM");const cached=instructions.filter(wasCached).length;if(instructions.
length===0)return"";const headline=`${cached} of ${counted(instructions.length,"step")} cached`;const bySeconds=steps.toSorted(
(a,b)=>(b.seconds??0)-(a.seconds??0));const failed2=bySeconds.filter(hasFailed).slice(0,SLOWEST_SHOWN);const slowest=bySeconds.
filter((step,rank)=>failed2.includes(step)||step.seconds&&rank<SLOWEST_SHOWN);if(!slowest[0])return element("p",headline);
const rows=slowest.map(step=>[formatSeconds(step.seconds??0),`${code(redact(step.name))}${hasFailed(step)?" (failed)":""}`]);
const title=`${headline}; the slowest took ${formatSeconds(slowest[0].seconds??0)}`;return element("details",element("su\
mmary",title),table(["Time","Step"],rows))}function missesPart(steps,redact){const misses=missesIn(steps);if(misses.length===
0)return"";const rows=misses.slice(0,MISSES_SHOWN).map(({step,steps:count,seconds})=>[code(redact(step.name)),String(count),
formatSeconds(seconds)]);const shown=misses.length>MISSES_SHOWN?`; these ${MISSES_SHOWN} took longest`:"";const title=`T\
he cache missed in ${counted(misses.length,"stage")}${shown}`;const headings=["First step not cached","Steps from there",
"Their time"];return element("details",element("summary",title),table(headings,rows))}async function publish(built,state,log){const{redact}=state;const warn=message=>log.add("warning",{message:redact(message)});
let outcome=redactTargetNames(built,redact);try{setOutputs(outcome,state,warn)}catch(trouble){if(!outcome.diagnosis)outcome=
withFailure(outcome,trouble,redact)}await annotateFailures(outcome,log);logReport(outcome,redact,warn);await writeOptional(
"DOCKER_BUILD_SUMMARY","the job summary",warn,()=>writeSummary(outcome,state));await writeOptional("DOCKER_BUILD_CHECKS_\
ANNOTATIONS","the build checks' annotations",warn,()=>annotateBuildChecks(outcome.targets,state,log));log.finish();return outcome.
diagnosis?.failure??null}function withFailure(outcome,thrown,redact){const found=failureOf(thrown);const failure={...found,
message:redact(found.message),hint:redact(found.hint)};return outcome?{...outcome,diagnosis:diagnosisOf(failure)}:outcomeOf(
failure)}function writeSummary(outcome,state){const path6=process.env.GITHUB_STEP_SUMMARY;if(path6)(0,import_node_fs7.appendFileSync)(
path6,renderSummary(outcome,state))}async function writeOptional(variable,what,warn,write){if(parseSwitch(process.env[variable])===
false)return;try{await write()}catch(trouble){warn(`could not write ${what}: ${messageOf(trouble)}`)}}var import_node_crypto3=__toESM(require_node_crypto(),1);var import_node_events5=__toESM(require_node_events(),1);function pacedWriter(stream,signal){let gone=false;stream.on("e\
rror",()=>{gone=true});return async text4=>{if(!gone&&!stream.write(text4))await(0,import_node_events5.once)(stream,"dra\
in",{signal}).catch(()=>{})}}var commands={error,warning,notice};var KEPT_PER_LEVEL=10;function createAnnotator(print){const added={error:[],warning:[],
notice:[]};const send2=(level,{message,target:_,...properties})=>commands[level](message,properties);return{add(level,annotation){
if(added[level].push(annotation)<KEPT_PER_LEVEL)return send2(level,annotation);const{file,startLine,message}=annotation;
print(`${level}: ${file?`${file}:${startLine??1}: `:""}${message}`)},finish(){for(const level of["notice","warning","err\
or"]){const[first,...others]=added[level].slice(KEPT_PER_LEVEL-1);if(first)send2(level,others.length===0?first:leftOut(level,
[first,...others]))}}}}function leftOut(level,annotations){const targets=[...new Set(annotations.flatMap(({target})=>target??
[]))];const about=targets.length>0?` They are about ${listSome(targets)}.`:"";const reason=`a step can show only ${KEPT_PER_LEVEL}`;
return{message:`${annotations.length} more ${level}s are only in the log, because ${reason}.${about}`}}var looksLikeCommand=/##\[|::/;function createRunnerLog(signal){const write=pacedWriter(process.stdout,signal);let isClosed=false;
let guard=null;const stopCommands=()=>{guard=(0,import_node_crypto3.randomUUID)();void write(`::stop-commands::${guard}
`)};const resumeCommands=()=>{if(guard)void write(`
::${guard}::
`);guard=null};const print=text4=>{if(guard||!looksLikeCommand.test(text4))return void write(`${text4}
`);stopCommands();void write(text4);resumeCommands()};const annotator=createAnnotator(print);const annotate=(level,message)=>{
if(isClosed)return;const wasGuarded=guard!==null;resumeCommands();annotator.add(level,{message});if(wasGuarded)stopCommands()};
return{info(message){if(!isClosed)print(message)},warn:message=>annotate("warning",message),notice:message=>annotate("no\
tice",message),async relay(produce,groupTitle){if(groupTitle&&!isClosed)startGroup(groupTitle);if(!isClosed)stopCommands();
try{return await produce(async(_stream,text4)=>isClosed?void 0:write(text4))}finally{resumeCommands();if(groupTitle&&!isClosed)
endGroup()}},close(){resumeCommands();isClosed=true;return{...annotator,print}}}}var import_node_fs8=__toESM(require_node_fs(),1);var import_node_path5=__toESM(require_node_path(),1);function catchStopSignals(){const stop=new AbortController;for(const name of["SIGINT","SIGTERM","SIGHUP"])process.on(name,
()=>stop.abort(new Error(`stopped by ${name}`)));return stop.signal}function createScratch(parent){const scratch=(0,import_node_fs8.mkdtempSync)(
(0,import_node_path5.join)(parent,"buildmedic-"));process.on("exit",()=>(0,import_node_fs8.rmSync)(scratch,{recursive:true,
force:true,maxRetries:2}));return scratch}async function withSession({log,redact,signal,scratch},work){const docker2=await findDocker(
signal);if(!docker2){throw new Refusal("engine/unavailable","there is no docker on the PATH","install Docker 20.10 or la\
ter, or use a runner that has it")}const redactedLog={info:message=>log.info(redact(message)),warn:message=>log.warn(redact(
message)),notice:message=>log.notice?.(redact(message)),relay:log.relay};try{return await work({docker:docker2,log:redactedLog,
redact,signal,scratch})}finally{await docker2.close()}}var import_node_fs9=__toESM(require_node_fs(),1);var LARGEST_SECRET_BYTES=500*1024;var SHORTEST_CREDENTIAL=6;var ADDRESS_FLAGS=["build-context","cache-from","cache-to","\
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
request,id)??readSecretFile(id)}function readSecretFile(path6){try{const stats=(0,import_node_fs9.statSync)(path6);return stats.
isFile()&&stats.size<=LARGEST_SECRET_BYTES?(0,import_node_fs9.readFileSync)(path6):void 0}catch{return void 0}}var DOCKERS_OWN=/^(DOCKER|BUILDX|BUILDKIT|ACTIONS|AWS|AZURE|GOOGLE|CLOUDSDK|OTEL)_|_proxy$/i;var GHA_TOKEN="ACTIONS_RUNT\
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
return/^\w+$/.test(name)&&!DOCKERS_OWN.test(name)&&process.env[name]===void 0}var DEBUG="open a shell in this step with: buildmedic debug";var hints={"run/exit":DEBUG,"run/out-of-memory":"give the b\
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
nd restart or upgrade Docker","push/missing":"the registry, or a proxy before it, drops manifests; check its log and its\
 storage","load/missing":"build again, and check that the builder loads into the daemon that docker info shows","load/st\
ale":"give each job its own tag, and build again","load/cache-corrupt":"remove the images that hold the damaged layer fr\
om the daemon, then build again","load/disk-full":"free space on the Docker daemon's disk: docker system df shows what h\
olds it","load/import-failed":"build again; if the error stays, read the daemon's log for why it refused the image","loa\
d/unusable":"remove the image and build again; if the error stays, read the daemon's log","cache/import-failed":"build o\
nce without cache-from, so that the damaged cache is replaced","cache/export-failed":"check the cache's address and cred\
entials, or add ignore-error=true to cache-to",timeout:"raise attempt-timeout, or find the step that hangs in the log","\
timeout/stalled":"check the network, the registry or cache, and the builder; if the step is only slow, raise stall-timeo\
ut",unknown:"read the end of the build's log; buildmedic does not know this error",cancelled:"start the build again when\
 you want it"};var STORE_PATH=new RegExp([/\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,/\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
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
"bigger than allowed max size"]},{code:"dockerfile/invalid",hint:"correct the wildcard in the source path",any:["invalid\
 includepatterns"]},{code:"config/invalid",hint:"correct the pattern in .dockerignore or --exclude: close each [, and pu\
t a path after each !",any:["illegal exclusion pattern","excludepatterns",/failed (?:to parse|parsing) \S{0,400}dockerignore/,
/(?:checking context|^(?:ERROR: |error: )?(?:failed to build: )?failed to solve):? '?syntax error in pattern/]},{code:"c\
onfig/invalid",hint:"check the build context's path, and that its files can be read",any:["unable to prepare context",/build path .{1,400} either does not exist/,
"non-printable ASCII",/(?:^|error )checking context/,/error from sender: (?!context |rpc error|EOF)/,/^(?:ERROR: )?(?:failed to build: )?resolve : /,
"failed to get build context","failed to evaluate path",/failed to read \.?dockerignore/,"failed to xattr","archive/tar:\
 unknown file mode","sockets not supported","no permission to read from","invalid file request",/Can't add file (?!.{0,600}closed pipe)/,
"must specify a directory to build"]},{code:"config/invalid",during:["write"],hint:"check that the output's dest can be \
written, and that its disk has room",any:["error from receiver: ",/failed to solve: (?:failed to send (?:last )?stat.{0,4100}: )?EOF$/,
/(?:copy to tar|desc =):? (?:write|open|mkdir|close) (?!unix |tcp )/]},{code:"config/invalid",hint:"check that the outpu\
t's dest can be written, and that its disk has room",any:[/copy to tar: .{0,60}write (?:\S{1,400}\.tar|\/dev\/stdout): (?<!docker-import-.{1,400})/,
"failed to open output file","solve: error from receiver: context canceled",/error from receiver: (?:error setting metadata|failed to (?:create|remove))/,
/error from receiver: (?:mkdir|open|lchown|chtimes|rename) (?!\/)/]},{code:"config/invalid",hint:"set target to the name\
 of a stage in the Dockerfile",any:[/target stage .{1,200} could not be found/,"failed to reach build target"]},{code:"c\
onfig/invalid",hint:"pass the secret or SSH agent that the step mounts, with secrets or ssh (--secret, --ssh)",any:[/\bsecret \S{1,200}:? not found/,
"no SSH key ","unset ssh forward key","invalid empty ssh agent socket","failed to convert agent config",/failed to stat (\S{1,400}): stat \1:/,
/secret \S{1,200} too big/]},{code:"config/invalid",hint:"grant the entitlement with allow (--allow), on a builder that \
permits it",any:[/(?:entitlement \S{1,60}|security\.insecure|network\.host) is not allowed/,"additional privileges reque\
sted"]},{code:"config/unsupported",hint:"the engine cannot read this image's format: upgrade Docker, or use another base\
 image",any:["mediaType in manifest should be",/unsupported (?:layer |manifest )?media ?type/i,"missing signature key","\
unsupported schema version","manifest version 2, schema 1"]},{code:"dockerfile/invalid",during:["pull","plan"],hint:"cor\
rect the platform; only BuildKit sets BUILDPLATFORM and TARGETPLATFORM",any:["failed to parse platform"]},{code:"config/\
unsupported",hint:"load one platform at a time without attestations, push instead, or turn on Docker's containerd image \
store",any:[/does not (?:currently )?support exporting manifest lists/]},{code:"config/unsupported",any:[/(?:not |un)supported (?:for|by|with) (?:the )?(?:\S{1,30} driver|current buildkitd)/i,
/currently (?:unsupported|not supported|not implemented)/i,"may not be set together","is only supported on a Docker daem\
on",/requires API version \d/,/client version \S{1,10} is too (?:new|old)/,/(?:requested experimental|unsupported) (?:frontend )?(?:feature|capability)/,
/exporter "?\w{1,20}"? could not be found/,/unknown cache (?:ex|im)porter/,"not supported by BuildKit","cannot export at\
testations","is not enabled on this build server","cannot be used on this platform","current frontend does not support",
"multi-node push can't","is only supported in Dockerfile frontend","Windows does not support","multiple outputs not supp\
orted","needs BuildKit 0.","no support for running processes with","requires containerd image store","no longer supporte\
d"]},{code:"config/invalid",any:[/unknown (?:shorthand )?flag: ['-]/,"flag needs an argument",/invalid argument .{1,600} for "-/,
/invalid tag "/,/build['"] requires (?:exactly )?1 argument/,"tag is needed when pushing",/no builder .{1,200} found/,/context "[^"]{1,200}"(?: does not exist|: context not found)/,
"docker --context=","unknown operating system or architecture","is an invalid component of","is an invalid OS component",
"cannot parse platform specifier","invalid key-value pair","dest is required for","refusing to write to console","type i\
s required for output",/local cache (?:ex|im)porter requires/,"registry cache exporter requires","can't push tagged ref",
"can't use stdin for both","ambiguous Dockerfile source","failed to parse platform","invalid progress mode","unsupported\
 annotation","invalid context value","cannot be used with local",/(?:writing|removing) image ID file(?!.{0,600}(?:no space left|quota exceeded))/,
/can(?:not|'t) (?:currently )?be used together/,"dest cannot be stdout","dest file is required","multiple outputs config\
ured to write",/destination (?:directory \S{1,400} is a file|file \S{1,400} is a directory)/,/invalid destination (?:directory|file)/,
"incompatible with image ID file",/invalid (?:annotation|context (?:name|specifier)|platform|print value|netmode|image-resolve-mode) /,
"invalid SOURCE_DATE_EPOCH","unknown annotation type","attestation type not specified","index annotations not supported",
"please specify build context",/failed to parse (?:csv secret|ulimit|shm size|additional hosts|target platform)/,/^(?:ERROR: |error: )?invalid output path/,
"must be a key=value pair","unsupported context source",/failed to find (?:target|driver|instance) /,"environment variab\
le expects boolean",/invalid (?:host|name(?! for)|endpoint address:|driver option) \S/,"build tag cannot contain a diges\
t","could not parse oci-layout","invalid compose project",/additional propert(?:y|ies) .{1,200} not allowed/i,/The Compose file .{1,400} is invalid/,
"Unsupported config option for","were not consumed, failing build",/\.docker\/(?:buildx|contexts|config\.json)\S{0,200}: permission denied/]},
{code:"config/invalid",hint:"correct the output's options",any:[/exporter option "\S{1,60}" conflicts with "/,/non-(?:bool|integer) value (?:\S{0,100} )?(?:specified )?for [\w.-]/,
"unsupported compression type","when split option is disabled","unrecognized annotation type"]},{code:"config/invalid",any:[
"duplicate cache exports",/sbom (?:generator|scanner) cannot be empty/,"failed to parse sbom scanner",/oci-layout reference "\S{1,400}" has no /,
"because targets build with different drivers","invalid boolean value for multi-platform","returning multiple target pla\
tforms is not allowed","no policy FS in build context",/invalid (?:remote )?policy filename/]},{code:"config/invalid",generic:true,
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
"No image was generated","Please provide a source image with","failed to parse check options"]},{code:"dockerfile/syntax",
any:[/[Uu]nknown flag: \w/,"duplicate flag specified","missing a value on flag","expecting boolean value for flag","name\
s can not be blank","must have two arguments","arguments to be in JSON form",/Bad input to [A-Z]{3}/,/(?:in|after) HEALTHCHECK/,
"Chaining ONBUILD","cannot accept a heredoc"]}];var instructionErrors=[{code:"dockerfile/invalid",hint:"create the user \
or group in an earlier step, or name it by number",any:[/unable to find (?:user|group) /,"no matching entries in passwd \
file","invalid user index","unable to convert uid/gid chown",/can't find [ug]id for /]},{code:"dockerfile/invalid",hint:"\
the image lacks this program or shell, or cannot execute it: install it, or use another base image or SHELL",any:[/container process.{0,60}exec: {0,9}\\{0,3}"/]},
{code:"dockerfile/invalid",any:["cannot copy to non-directory","cannot replace to directory","cannot copy from stage","c\
ircular dependency detected",/base name \(.{0,200}\) should not be blank/,"failed to parse stage name","invalid name for\
 build stage","duplicate name ",/When using (?:COPY|ADD) with more than one source/,/source can't be a (?:URL|git ref) for COPY/,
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
file name too long"]},{code:"dockerfile/missing-file",any:["file not found in build context","no source files were speci\
fied","forbidden path outside the build context",/"\/[^"]{0,1000}"(?::| not found:)? not found/,/(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,
inOrder(/(?:stat|walk) \S{0,300}\//,/merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,/\/.{1,600}: no such file/),
/(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,inOrder(/(?:solve|cache key|desc =|ERROR):? l?stat /,
/(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/)]},{code:"docke\
rfile/missing-file",hint:"check the URL that ADD downloads",any:[/invalid response status 4(?!29|08|16)\d\d(?! \w)/,/ADD failed: failed to GET .{1,600} with status 4(?!29)/]},
{code:"run/exec-format",any:[/oci runtime .{0,200}exec format error/i]}];var connectionErrors=[{code:"engine/unavailable",hint:"give this user access to the Docker socket, usually by adding it \
to the docker group",any:[/permission denied while trying to connect to the docker/i,/dial unix \S{1,300}: connect: permission denied/]},
{code:"engine/unavailable",hint:"start the Docker daemon, or point DOCKER_HOST or the Docker context at one that runs",any:[
"cannot connect to the Docker daemon","failed to connect to the docker API","error during connect","docker daemon is not\
 running","Couldn't connect to Docker daemon",/dial unix \S{1,300}: /,"error while fetching server API version","make su\
re the URL is valid, and Docker","Bad response from Docker engine",/Docker Desktop is (?:unable to start|manually paused)/,
/\bdocker: (?:command )?not found/]},{code:"engine/unavailable",hint:"the builder cannot start: read its container's log\
, or recreate it with docker buildx rm and create",any:["is restarting, wait until the container is running",/container \S{1,80} is not running/i,
"No such container: buildx_buildkit"]},{code:"engine/unavailable",any:[/error reading (?:from server|server preface)/,"t\
ransport is closing","failed to dial gRPC","no active session","failed to list workers","graceful_stop","the client conn\
ection is closing","waiting for connection: ","no valid drivers found","for API route and version","timed out waiting fo\
r server handshake","failed to receive status","server did not provide an image ID","no such job ",/(?:read|write) unix \S{1,300}: /,
"failed to get session","session healthcheck failed","no http response from session","connection error: desc","keepalive\
 ping failed",/could not connect to \S{1,300}buildkitd\.sock/,"failed to initialize builder","daemon is shutting down","\
replicas to be ready","no running buildkit pods","failed to connect to pod","failed to bootstrap","listing workers","cou\
ld not access local files without session","terminated by RST_STREAM"]}];var internalErrors=[{code:"engine/internal",any:[
"frontend grpc server closed unexpectedly","failed to get edge","changes out of order","invalid incomplete links","build\
kit scheduler error",/(?:accessing|evaluating) released result/,"missing provenance for","missing lease requirement","no\
 build info found","message larger than max","no local sources enabled","database not open",/(?:code = |solve: )Internal\b/]},
{code:"engine/internal",any:["OCI runtime ","runc run failed","failed to create shim","shim error: ","libcontainerd: ","\
runtime create failed","starting container process caused","failed to generate spec","cgroups: ","hcsshim::",/Cannot start container \w{12}/,
/container \w{12,64} encountered an error/,"failure in a Windows system call","re-exec error: ","containerd: container n\
ot started","failed to create task","CNI setup error",/network \S{1,80} not found/,"failed to create endpoint","failed t\
o set up container networking",/solve(?: with frontend \S{1,60})?: (?:exit code: \d|runc did not terminate)/]},{code:"en\
gine/internal",any:[/error creating \w{1,10} mount/,"failed to register layer",/(?:from driver|Driver) (?:aufs|devicemapper|btrfs|zfs|overlay2?)\b/,
"Error mounting '/dev/mapper","devmapper: ",/failed to (?:prepare|mount|unmount|commit|extract layer|export (?:image|layer)|create (?:lease|temp dir))/,
"mount callback failed","error committing ",/failed to (?:compute|compute overlay|apply|write compressed|create) diff/,"\
failed to finalize ","failed to create rwlayer",/snapshot \S{1,200} already exists/,"Error processing tar file","ApplyLa\
yer ","failed to copy xattrs","mount already exists with name","failed to Lchown","failed to remove mount temp dir",inStore(
/: (?:invalid argument|file exists|directory not empty|bad message)/),inStore(/: (?:operation not (?:permitted|supported)|permission denied)/)]},
{code:"engine/internal",generic:true,hint:"install the program that the message names on the builder's host",any:["execu\
table file not found in"]},{code:"engine/internal",generic:true,any:["panic: ","cannot allocate memory","process did not\
 complete successfully: failed to"]}];var LAYER_PHASES=["run","copy","export","write","load","push",null];var externalCacheErrors=[{code:"cache/export-failed",
any:[/error writing (?:layer|config|manifest) blob/,"failed to check file presence in cache",/could not (?:un)?lock \S{1,400}index\.json/,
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
/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/]}];var otherBuilderErrors=[{code:"dockerfile/syntax",any:["no FROM statement found"]},{code:"dockerfile/missing-file",any:[
/copier: stat: .{1,600}: no such file/,"no items matching glob",/failed to get fileinfo for .{1,1200}: no such file/]},{
code:"dockerfile/invalid",hint:"create the user or group in an earlier step, or name it by number",any:["determining run\
 uid: ","is not a uid and does not exist on the system"]},{code:"run/exec-format",any:[/starting command: fork\/exec \S{1,400}: exec format error/]},
{code:"dockerfile/invalid",hint:"the image lacks this program or shell: install it, or use another base image",any:["fai\
led to execute command: starting command: "]},{code:"config/invalid",hint:"name the image with its registry, such as doc\
ker.io/library/alpine",any:[/short-name (?:"\S{1,400}" did not resolve|resolution enforced)/]},{code:"config/invalid",hint:"\
set target to the name of a stage in the Dockerfile",any:[/target "\S{1,200}" was not found in the provided/,"is not a v\
alid target build stage"]},{code:"config/invalid",hint:"check the Dockerfile's path and its letter case",any:["please pr\
ovide a valid path to a Dockerfile"]}];var REGISTRY_PHASES=["pull","push","export","boot","plan",null];var registryAnswers=[{code:"registry/rate-limited",any:[
"toomanyrequests","429 Too Many Requests","pull rate limit",/status(?: code)?:? 429/]},{code:"registry/tls",any:[inOrder(
/https:\/\/\S{1,300}\/v[12]\/.{0,600}/,/x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/)]},{
code:"registry/tls",generic:true,any:["x509: ","server gave HTTP response to HTTPS client",/tls: (?!use of closed|bad record MAC)/,
"HTTP request to an HTTPS server"]},{code:"registry/unavailable",any:[/(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
/error parsing HTTP (?:5\d\d|408)/]},{code:"registry/denied",hint:"repair or remove the credential helper that Docker's \
config.json names",any:["error getting credentials","docker-credential-"]},{code:"registry/denied",hint:"the registry le\
ts no push replace this tag: push under a new tag",any:[/(?:tag|repository) is immutable/i,"configured as immutable",/tag immutability|immutability settings/i]},
{code:"registry/denied",hint:"a layer is too large for the registry or a proxy before it: split the layer, or have the u\
pload limit raised",any:[/\b413 (?:Request Entity|Payload|Content) Too Large/i,"error parsing HTTP 413",/status(?: code)?:? 413\b/]},
{code:"registry/denied",any:[/(?:pull|push) access denied/,"insufficient_scope","authorization failed","no basic auth cr\
edentials",/(?:^|(?<!permission|access)[: ] ?)denied: /i,/unauthorized: /i,"authentication required","requested access t\
o the resource is denied",/(?:status|request to ).{0,2000}?\b40[13]\b(?![./:-]\w)/,"error parsing HTTP 403"]},{code:"reg\
istry/not-found",any:["manifest unknown","name unknown","no matching manifest for","no match for platform in manifest",/manifest for \S{1,400} not found/,
"error parsing HTTP 404","unknown blob","blob unknown to registry","not found in repository",/Error: image \S{1,300} not found/,
"from remote: not found",/(?:source metadata for|resolve reference|LLB definition:) .{1,800}: not found/,"does not match\
 the specified platform",/(?:status|request to ).{0,2000}?404 Not Found/,/repository \S{1,300} not found/,/\b[\w-]{1,63}[.:][\w.-]{1,200}\/[\w./-]{1,200}[:@][\w.:@-]{1,200}: not found/]},
{code:"registry/denied",during:["pull","push"],any:[/(?<!permission )\b(?:denied|unauthorized|forbidden)$/i]},{code:"reg\
istry/denied",hint:"check the registry for an immutable tag, a quota, or a format that it lacks (provenance: false)",any:[
inOrder(/(?:status|request to ).{0,2000}?\b/,/400 Bad Request|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/),
"manifest invalid"]}];var registryNetworkErrors=[{code:"registry/unavailable",any:["failed to do request",/failed to fetch (?:oauth|anonymous) token/,
"httpReadSeeker",/(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,"blob upload unknown","blob upload invali\
d","failed commit on ref","short read: expected","cannot reuse body","download failed after attempts",/(?:filesystem layer|image config|manifest) verification failed/,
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
/(?:^|: )hostname required$/]},{code:"engine/cache-corrupt",any:[/snapshot (?:\S{0,200}:? )?(?:does not exist|not found)/,
/content (?:digest \S{0,80}|sha256:\w{1,64}): not found/,/lease \S{1,100} not found/,"layer does not exist",/failed to prepare .{0,400}does not exist: not found/,
"invalid mutable ref",/failed to load cache: .{0,200}not found/,/(?:No such|unable to find) image:? "?sha256:/,"unknown \
parent image ID",/failed to (?:prepare|mount) \S{1,300}.{0,2000}?no such file or directory/,/failed to prepare \S{1,80} as \S{1,80}: .{0,300}invalid argument/,
/readlink \S{1,300}overlay2\S{0,200}: invalid argument/,/failed to get (?:dead |deleted )?record /,"missing parent ","in\
valid not-modified ETag",/failed to (?:get|find) (?:layer|snapshot|parent).{0,300}not found/,"failed to get digest sha25\
6","file integrity checksum failed","missing descriptor handlers for lazy blobs","failed to get diff ID","failed to rest\
ore missing snapshot","no blobs for snapshot","unknown layer","could not verify layer data",/missing blob sha256/,"no bl\
ob set for cache record","failed to stat snapshot"]}];var signatures=[...otherBuilderErrors,...policyErrors,...syntaxErrors,...optionErrors,...instructionErrors,...gitErrors,
...connectionErrors,...externalCacheErrors,...registryAnswers,...storageErrors,...registryNetworkErrors,...broadErrors,...internalErrors,
...lastResorts];var BLAMES_ENGINE=["engine/cache-corrupt","engine/disk-full","engine/internal"];var IN_BUILDER=/\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//;
var RUNTIME=/OCI runtime |runc run failed|failed to create shim/i;function classify(error2,context){const{certain,phase=null,
instruction=""}=context;const words=ownWords(error2,instruction);const[whole,own]=[matcherOf(error2),matcherOf(words)];const fromRuntime=RUNTIME.
test(words);for(const[rank,signature]of signatures.entries()){if(!applies(signature,context)||fromRuntime&&signature.code.
startsWith("registry/"))continue;const matched=(BLAMES_ENGINE.includes(signature.code)?own:whole)(signature);if(matched===
null)continue;const code3=inPhase(signature.code,phase,error2);const hint=code3===signature.code&&signature.hint||hints[code3];
const inStore2=code3===signature.code&&phase!=="boot"||code3==="load/cache-corrupt";return{code:code3,hint,rank,matched,
prunable:signature.prunable===true&&inStore2}}const code2=certain?inPhase("unknown",phase,error2):"unknown";return code2===
"unknown"?null:{code:code2,hint:hints[code2],rank:signatures.length,matched:"",prunable:false}}function applies({during,
generic,cacheImport},context){const{certain,phase=null,importedCache=null}=context;if(during&&!during.includes(phase))return false;
if(cacheImport&&!(importedCache??cacheImport==="possible"))return false;return certain||!generic}function matcherOf(text4){
const lower=text4.toLowerCase();return({any})=>{for(const pattern of any){if(typeof pattern!=="string"){const match=pattern.
exec(text4);if(match)return match[0]}else if(lower.includes(pattern.toLowerCase()))return pattern}return null}}function inPhase(code2,phase,error2){
if(code2==="config/unsupported"||code2==="engine/unavailable")return code2;const inBuilder=IN_BUILDER.test(error2)||DAMAGED_BLOB.
test(error2);switch(phase){case"boot":return code2.startsWith("registry/")||code2==="engine/disk-full"?code2:"engine/una\
vailable";case"cache-import":return"cache/import-failed";case"cache-export":return inBuilder&&code2.startsWith("engine/")?
code2:"cache/export-failed";case"write":return code2==="load/import-failed"?"engine/unavailable":code2;case"load":if(inBuilder||
/^(?:config|cache)\//.test(code2)||error2.includes("httpReadSeeker"))return code2;if(code2==="engine/disk-full")return"l\
oad/disk-full";return code2==="engine/cache-corrupt"?"load/cache-corrupt":"load/import-failed";default:return code2}}var ERROR=/^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/;
var COMPLAINT=/(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i;
var SUMMARY=/\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b/i;
var WARNING=/^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i;
var HARMLESS2=/^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/;
var TEST_TITLE=/^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/;var TESTS_FAILED=/^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/;
var FRAME=/^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/;var PROGRESS=/^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/;
var AFTER_NETWORK_FAULT=/download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;var EXHAUSTION=[["run/exec-format",/exec format error|Invalid ELF image for this architecture|cannot execute binary file/i],
["run/disk-full",/no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
["run/out-of-memory",/out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|killed by signal 9\b|failed with exit code 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
["run/out-of-memory",/^Killed$|\d Killed {2}/]];var NETWORK=[/temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|')|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
/\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ESOCKETTIMEDOUT|ECONNRESET|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|ReadTimeoutError|ConnectTimeoutError)\b|socket hang up|trouble with your network connection/,
/connection (?:timed out|reset)|(?:read|connect|operation) timed out|network is unreachable|no route to host|TLS handshake timeout|i\/o timeout|stream error: stream ID|curl: \((?:6|7|18|28|35|52|56|92)\)|Failed to establish a new connection|RPC failed; (?:curl|result)|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
/connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't) connect to (?:\S{1,200}[.:]\w|(?:the )?server)/i,
/\b50[234]\W{0,3}(?:Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)|(?:returned error:|status code:?|status:|, got|HTTP error|Unavailable -|Gateway -) (?:50[0234]|429)\b|429\W{1,3}Too Many Requests/i,
/Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely/i];
var OWN_SERVICE=/(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/;
var LASTING=/\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)|alert protocol version|mirrorlist\.centos\b/i;function exhaustionIn(text4){
return EXHAUSTION.find(([,pattern])=>pattern.test(text4))?.[0]}function isOwnService(text4){return OWN_SERVICE.test(text4)}
function isNetworkFault(text4){return NETWORK.some(pattern=>pattern.test(text4))&&!isOwnService(text4)&&!LASTING.test(text4)}
function reasonOf(words,isTest){if(isTest)return(/assert|expect|want/i.test(words)?void 0:exhaustionIn(words))??"run/exi\
t";return exhaustionIn(words)??(isNetworkFault(words)?"run/network":"run/exit")}var buildTools=[{name:"make",errors:[/^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
/^(?<path>[^\s:]+):(?<line>\d+): \*\*\* /,/\bconfigure: error: (?!in [`'])/,/^ninja: (?:error|fatal): /],directory:/^(?:g?make(?:\[\d+\])?|ninja): (?:Entering|(?<leaves>Leaving)) directory [`'](?<directory>.+)'$/,
summaries:[/^g?make(?:\[\d+\])?: (?:\*\*\* \[|\[.*\(ignored\)$|Target \S+ not remade)/,/^\S+:\d+: recipe for target .* failed$/,
/^ninja: build stopped/,/^FAILED: \S/,/^configure: error: in /],epilogues:[/^g?make(?:\[\d+\])?: (?:Leaving directory|\*\*\* Waiting|\*\*\* Deleting)/,
/^See [`']config\.log' for more details/]},{name:"cmake",reports:"compiler",errors:[/^CMake Error: /],headings:[/^CMake Error (?:at (?<path>.+):(?<line>\d+)(?: \(\w+\))?|in .+):$/],
placeAfter:/^(?<path>\S+):(?<line>\d+) \(\w+\)$/,summaries:[/^-- Configuring incomplete/],epilogues:[/^See also ".*\.log"\.$/]},
{name:"maven",when:/BUILD FAILURE|\[Help \d\]|Failed to execute goal|COMPILATION ERROR/,margin:/^\[(?:ERROR|FATAL)\](?: +|$)/,
errors:[/^(?:Failed to execute goal|Plugin \S+ or one of its|Non-resolvable|Non-parseable|The goal you specified|No plugin found|Unknown lifecycle)/],
summaries:[/^Failed to execute goal .*(?:Compilation failure:?$|Command execution failed|Failed to run task|An Ant BuildException.*returned: )/,
/^\[INFO\] BUILD FAILURE/],epilogues:[/^(?:-> )?\[Help \d\]/,/^To see the full stack trace/,/^Re-run Maven using/,/^For more information about the errors/,
/^After correcting the problems/,/^mvn <\w+> -rf/,/^\[INFO\](?: -+| Total time.*| Finished at.*| Final Memory.*| .* \.{3,} .*)?$/,
/^(?:Please refer to|See) .*(?:test results|dump files)/]},{name:"gradle",headings:[/^\* What went wrong:$/],refine:innermostReason,
placeBefore:/^(?:Build|Settings) file '(?<path>[^']+)' line: (?<line>\d+)$/,summaries:[/^FAILURE: Build (?:failed|completed with)/,
/^BUILD FAILED(?: in \d|$)/,/^> Task \S+ FAILED$/,/^> (?:Compilation (?:failed|error)|Process '.*' finished with non-zero)/],
epilogues:[/^\* Try:$/,/^(?:> )?Run with --/,/^[>*] Get more help at/,/^\d+ actionable tasks?:/,/^Deprecated Gradle features were used/,
/^You can use '--warning-mode all'/]}];function innermostReason(texts,index){const block2=texts.slice(index,index+40);const end=block2.
findIndex(text4=>text4===""||text4.startsWith("* "));const innermost=block2.slice(0,end===-1?void 0:end).findLastIndex(text4=>text4.
startsWith("> "));return index+Math.max(0,innermost)}var NOTHING_TO_READ=/^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i;
var commands2=[{name:"curl",reports:"download",errors:[/curl: \((?!23\))\d+\) /],symptoms:[[NOTHING_TO_READ,/curl: \((?!23\))\d+\) /]],
summaries:[/^(?:curl: )?\(23\) Fail/],epilogues:[/^% Total +% Received/,/^Dload +Upload/,/^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],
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
/^(?:can't load package: )?(?:package|imports|build) \S+(?::| is not in) (?!exit status)/,/^(?:verifying )?[\w.-]+\/\S+@v\S+: \S/],
epilogues:[/^go: (?:downloading|finding|extracting) \S+ \S+$/,/^\S+ \(download\)$/],headings:[/^go: errors parsing go\.mod:$/],
summaries:[/^package \S+: exit status \d+$/,/^go: error loading module requirements/,/\.go:[\d:]+ too many errors$/,/^(?:\S+ )?exit status \d+$/]},
{name:"rustc",reports:"compiler",errors:[/^error\[E\d+\]: /],placeAfter:/^--> (?<path>\S+):(?<line>\d+):(?<column>\d+)$/,
summaries:[/^error: aborting due to/],epilogues:[/^Some errors (?:have detailed explanations|occurred):/,/^For more information about (?:this|an) error/]},
{name:"tsc",reports:"compiler",errors:[/^(?:\S+ ){0,3}?(?<path>[^\s(]\S*)\((?<line>\d+),(?<column>\d+)\): error TS\d+/,/^(?:\S+ ){0,3}?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+) - error (?:TS|NG)\d+/,
/^(?:error )?TS\d{4,5}: /,/^Type error: /],placeBefore:/^(?:ERROR in )?(?<path>[^\s:]+\.[cm]?[jt]sx?):(?<line>\d+):(?<column>\d+)$/,
summaries:[/^Found \d+ errors?\b/,/^Failed to compile\.$/]},{name:"dotnet",reports:"compiler",errors:[/^(?<path>[^\s(][^(]*)\((?<line>\d+),(?<column>\d+)[\d,]*\): error [A-Z]*\d*:/,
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
[/^Clean install a project$/,/^Run "npm help ci"/]]},{name:"pnpm",when:/ERR_PNPM_|^ELIFECYCLE\s/,margin:/^[\w@./-]+ (?:build|test|lint|prepare|(?:pre|post)?install): +/,
errors:[/^ERR_PNPM_(?!RECURSIVE_RUN_FIRST_FAIL)\w+\s/],headings:[/^Error: ERR_PNPM_\w+$/],refine:(texts,index)=>texts[index+
1]?.startsWith("\u2570\u2500\u25B6")?index+1:index,summaries:[/^ELIFECYCLE\s/,/^ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/]},{name:"\
yarn",when:/^yarn \w+ v\d|^info Visit https:|YN\d{4}|^\$ yarn /,errors:[/^error (?!Command failed|Found incompatible|\S+: Command failed|TS\d| )\S/,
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
{name:"cargo",when:/^(?:Compiling \S+ v\d|Updating (?:.* index|git repository)|error: (?:rustc \d|could not compile|failed to (?:get|load|parse|download|select|compile)))|Cargo\.(?:lock|toml)/,
reports:"exceptions",errors:[/^error: (?:rustc \S+ is not supported|package `.*` cannot be built|.*lock file .*--(?:locked|frozen)|failed to select a version|no matching package|linker `\S+` not found)/,
/^thread '.*' (?:\(\d+\) )?panicked at '/],headings:[/^Caused by:$/,/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/],
summaries:[/^[Cc]ould not compile `/,/^error: (?:[Cc]ould not compile|build failed|failed to compile|failed to run custom build command)/,
/^process didn't exit successfully/,/^build failed$/],epilogues:[/^To learn more, run the command again/,/^warning: build failed, waiting/,
/^note: run with `RUST_BACKTRACE/]},{name:"gem",errors:[/^\S+ requires (?:Ruby|RubyGems|ruby|rubygems) version/,/^You have to install development tools first/,
/^ERROR: +Could not find a valid gem .*repository$/],headings:[/^ERROR: +(?:Error installing \S+|Could not find a valid gem .*here is why):$/,
/^ERROR: +While executing gem/],refine:(texts,index)=>texts[index]?.startsWith("The last version of")&&texts[index+1]?.includes(
" requires ")?index+1:index,summaries:[/Failed to build gem native extension/,/^\*\*\* extconf\.rb failed/,/^(?:extconf|make|rake) failed(?:, exit code|No such)/],
epilogues:[/^Gem files will remain installed/,/^Results logged to/,/^(?:for )?inspection\.$/,/^To see why this extension failed/,
/\/(?:mkmf\.log|gem_make\.out)$/],epilogueBlocks:[[/^Could not create Makefile due to some reason/,/^--ruby=/]]},{name:"\
bundler",errors:[/^Your Ruby version is \S+ but your Gemfile/,/^You are trying to install in deployment mode|but the lockfile can't be updated because|^Your bundle (?:only supports platforms|is locked to)/,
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
/^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/,/^FATAL ERROR: /],placeAfter:JAVASCRIPT_FRAME,
placeBefore:/^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,summaries:[/^Error: Command failed/,/^throw (?:er|err|e|error);/],
epilogues:[/^Node\.js v\d+\.\d+\.\d+$/]}];var systemPackages=[{name:"apt",errors:[/^E: (?!Sub-process \S+dpkg returned)/,/(?:\.\.\. |\] | 0)E: /,/^Do you want to continue.*Abort\.$/,
/^dpkg(?:-deb)?: error(?::| processing archive) (?!.*:$)/],headings:[/^dpkg: error processing archive .*:$/,/^dpkg: dependency problems prevent configuration/],
summaries:[/^E: Sub-process \S+dpkg returned/,/^dpkg: error processing (?:package )?\S+ \(--\w+\):$/,/subprocess .*returned error exit status/,
/^Errors were encountered while processing:$/,/^dependency problems - leaving unconfigured/],symptoms:[[/^E: (?:Unable to locate package|Package \S+ has no installation candidate|Some index files|Couldn't find)/,
/^[WE]: Failed to fetch/],[/^E: The repository .* (?:is not|is no longer) signed/,/^W: GPG error/],[/^E: The repository .* Release file/,
/^(?:50[234]|429) |^(?:Could not (?:connect|resolve)|Temporary failure|Connection failed|Certificate verification failed)/],
[/^E: (?:Unable to correct problems|Unmet dependencies|Broken packages)/,/^\S+ ?: (?:Pre)?(?:Depends|Conflicts|Breaks): /]]},
{name:"apk",errors:[/^ERROR: (?:https?:\S+|[\w.+-]+-r\d+): /,/^\S+ \((?:no such package|missing)\):$/],headings:[/^ERROR: (?:unable to select packages|unsatisfiable constraints):$/],
summaries:[/^\d+ errors?; \d+ /,/^\d+ unavailable, \d+ stale;/],symptoms:[[/\((?:no such package|missing)\):$/,/^(?:WARNING|ERROR): .*https?:\S+ (?!No such file)/]]},
{name:"dnf",errors:[/^Error: (?:Unable to find a match|Failed to download metadata|Error downloading packages|GPG check FAILED|Nothing to do|Package: )/,
/^(?:Error: )?Cannot (?:find a valid baseurl|retrieve (?:metalink|repository metadata))/,/^failure: repodata\S+ from /,/^- nothing provides /,
/^(?:Public key for \S+ is not installed|Operation aborted\.|Exiting on user [Cc]ommand)/],symptoms:[[/^(?:Error: (?:Failed to download|Error downloading)|(?:Error: )?Cannot (?:find a valid|retrieve)|failure: )/,
/^- (?:Curl error|Status code)|^\[MIRROR\] |^14: |\[Errno \d+\] (?:HTTP|curl|PYCURL|Timeout)/],[/^Error: Nothing to do/,
/^No package \S+ available|^Cannot open:? /]],epilogueBlocks:[[/^One of the configured repositories failed/,/skip_if_unavailable=true$/]],
epilogues:[/^\(try to add '--(?:skip-broken|allowerasing)/,/^You could try (?:using --skip-broken|running: rpm)/]}];var testRunners=[{name:"pytest",reports:"tests",when:/^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
errors:[/^E {3}/,/^(?:FAILED|ERROR) \S+\.py(?:::| - )/],refine:pytestMessage,placeAfter:/^(?<path>\S+\.py):(?<line>\d+): \w+$/,
placeBefore:/^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,summaries:[/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/,
/^!+ (?:Interrupted|stopping after)/],epilogues:[/^=+ short test summary info =+$/]},{name:"jest",reports:"tests",when:/^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,
errors:[/^● (?!Console$|Deprecation|Validation Warning)/,/^Jest: .* threshold .* not met/],refine:jestMessage,placeAfter:JAVASCRIPT_FRAME,
summaries:[/^Tests: +\d+ /],epilogues:[/^(?:Test Suites|Snapshots|Time): +\d/,/^Ran all test suites/,/^-+(?:\|-+){5}$/,/^[^|]+(?:\|[^|]+){4}\|/]},
{name:"vitest",reports:"tests",when:/^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,headings:[/^FAIL +\S/,/^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],
placeAfter:/^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,summaries:[/^Tests +(?:\d+ |no tests)/],epilogues:[
/^(?:Test Files|Start at|Duration) +\d/,/^⎯+\[\d+\/\d+\]⎯$/]},{name:"mocha",reports:"tests",when:/^\d+ failing$/,errors:[
/^\d+\) /],refine:mochaMessage,placeAfter:JAVASCRIPT_FRAME},{name:"go-test",reports:"tests",errors:[/^--- FAIL: /],refine:goTestMessage,
placeAfter:/^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,summaries:[/^FAIL\t/],epilogues:[/^FAIL$/]},
{name:"cargo-test",reports:"tests",when:/^test result: FAILED|^test \S+ \.\.\. FAILED$/,errors:[/^thread '.*' (?:\(\d+\) )?panicked at '/,
/^note: test did not panic as expected/],headings:[/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/,
/^---- \S+ stdout ----$/],refine:(texts,index)=>texts.slice(index+1,index+30).find(text4=>/^(?:----|thread) /.test(text4))?.
startsWith("thread")&&!/^thread /.test(texts[index-1]??"")?null:index,summaries:[/^test result: FAILED/,/^error: (?:test|doctest|\d+ targets?) failed/]},
{name:"junit",reports:"tests",when:/<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,
headings:[/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/,/^\d+\) \S+\([\w.$]+\)$/,/^[^>\s].* > .* FAILED$/],placeAfter:JAVA_FRAME,
summaries:[/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/,/^FAILURES!!!$/,/^\d+ tests? completed, \d+ failed/,/There (?:are test failures|were failing tests)/]},
{name:"rspec",reports:"tests",when:/^\d+ examples?, \d+ failures?|^Failure\/Error:/,errors:[/^Failure\/Error: /],headings:[
/^Failure\/Error:$/],refine:rspecMessage,placeAfter:/^# (?<path>[^\s:]+):(?<line>\d+)/,summaries:[/^\d+ examples?, \d+ failures?/,
/^rspec \S+ # /],epilogues:[/^Finished in [\d.]+ /,/^Failed examples:$/,/^Randomized with seed/]},{name:"minitest",reports:"\
tests",when:/^\d+ (?:runs|tests), \d+ assertions, /,headings:[/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/,/^[\w:]+#test.*:$/],
placeAfter:/^(?<path>[^\s:]+):(?<line>\d+):in /,summaries:[/^\d+ (?:runs|tests), \d+ assertions, /]},{name:"phpunit",reports:"\
tests",when:/^There (?:was 1|were \d+) (?:failure|error)s?:$/,headings:[/^\d+\) [\w\\]+::\w+/],placeAfter:/^(?<path>\S+\.php):(?<line>\d+)$/,
summaries:[/^Tests: \d+, Assertions: /]}];function indexAfter(texts,index,lines,pattern){const offset=texts.slice(index+
1,index+1+lines).findIndex(text4=>pattern.test(text4));return offset===-1?null:index+1+offset}function pytestMessage(texts,index){
if(texts[index-1]?.startsWith("E   ")&&texts[index]?.startsWith("E"))return null;return/^E +File "/.test(texts[index]??"")?
indexAfter(texts,index,4,/^E {3}\w+Error/)??index:index}function jestMessage(texts,index){const next2=texts[index]?.startsWith(
"\u25CF")?indexAfter(texts,index,2,/./):null;return next2===null||texts[next2]?.startsWith("expect(")?index:next2}function mochaMessage(texts,index){
const name=indexAfter(texts,index-1,6,/:$/);const inReport=texts.findIndex(text4=>/^\d+ failing$/.test(text4))<index&&name!==
null;return inReport?indexAfter(texts,name,2,/./)??index:null}function rspecMessage(texts,index){const next2=indexAfter(
texts,index,2,/./);return next2!==null&&/^[A-Z][\w:]+:$/.test(texts[next2]??"")&&texts[next2+1]?next2+1:index}var GO_MESSAGE=/^[\w.-]+\.go:\d+:/;
var GO_SEARCH_LINES=300;function goTestMessage(texts,index){const name=texts[index]?.split(" ")[2];let message=index;for(let at=index+
1;at<Math.min(texts.length,index+GO_SEARCH_LINES);at++){const text4=texts[at]??"";if(text4.startsWith("panic: "))return at;
if(message===index&&text4.startsWith(`--- FAIL: ${name}/`))return null;if(GO_MESSAGE.test(text4))message=at;else if(/^(?:--- |=== |FAIL|ok\s)/.
test(text4)&&!text4.includes(` ${name}/`))break}for(let at=index-1,last=index;message===index&&at>=Math.max(0,index-GO_SEARCH_LINES);at--){
const text4=texts[at]??"";if(last===index&&GO_MESSAGE.test(text4))last=at;if(!text4.startsWith("=== "))continue;if(text4.
endsWith(` ${name}`))message=last;last=index}return texts[message]?.endsWith(":")?indexAfter(texts,message,6,/^Error:\s/)??
message:message}var tools=[...testRunners,...compilers,...systemPackages,...languagePackages,...buildTools,...runtimes,...commands2];var RANK={none:0,complaint:1,error:2,known:3,exhaustion:4};var MATCHED_LENGTH=400;var matches=(patterns,words)=>patterns?.
some(pattern=>pattern.test(words))??false;function readLines(output){const starts=output.map(({text:text4})=>text4.trim().
slice(0,MATCHED_LENGTH));const present=tools.filter(({when})=>!when||starts.some(start=>when.test(start)));const lines=output.
map((line2,index)=>{const start=starts[index]??"";const margin=present.find(tool=>tool.margin?.test(start))?.margin;const words=margin?
start.replace(margin,""):start;const marked=/\b(?:ERR|error)/i.test(start.slice(0,start.length-words.length));return{...line2,
index,words,heading:index,rank:RANK.none,tool:null,...roleOf(words,marked,present)}});for(const line2 of lines){const isSource=line2.
role==="error"&&!line2.tool&&/^~*\^[~^]*$/.test(lines[line2.index+1]?.words??"");if(isSource)Object.assign(line2,{role:"\
frame",rank:RANK.none})}for(const tool of present)markEpilogueBlocks(lines,tool);followHeadings(lines,present);refineErrors(
lines);for(const line2 of lines){if(line2.role!=="error"&&line2.role!=="summary")continue;if(line2.tool?.reports==="test\
s"||TEST_TITLE.test(line2.words))continue;if(exhaustionIn(line2.text.trim()))Object.assign(line2,{role:"error",rank:RANK.
exhaustion})}return{lines,present}}function roleOf(words,marked,present){if(words==="")return{role:"blank"};for(const tool2 of present){
if(matches(tool2.epilogues,words))return{role:"epilogue",tool:tool2};if(matches(tool2.summaries,words))return{role:"summ\
ary",tool:tool2}}const tool=present.find(({errors})=>matches(errors,words));if(tool)return{role:"error",rank:RANK.known,
tool};if(FRAME.test(words))return{role:"frame"};if(HARMLESS2.test(words))return{role:PROGRESS.test(words)?"progress":"ot\
her"};if(SUMMARY.test(words))return{role:"summary"};const isError=ERROR.test(words);if(WARNING.test(words)&&!(isError&&!/retry|again|attempt|warning/i.
test(words)))return{role:"warning"};if(isError)return{role:"error",rank:RANK.error};if(COMPLAINT.test(words)||exhaustionIn(
words)||isNetworkFault(words)){return{role:"error",rank:marked?RANK.error:RANK.complaint}}if(marked&&/[a-z]/i.test(words))
return{role:"error",rank:RANK.complaint};return{role:PROGRESS.test(words)?"progress":"other"}}var MAX_BLOCK_LINES=150;function markEpilogueBlocks(lines,tool){
for(const[from,to]of tool.epilogueBlocks??[]){let start=-1;for(const{index,words}of lines){if(from.test(words))start=index;
if(start===-1||index-start>MAX_BLOCK_LINES||!to.test(words))continue;for(const line2 of lines.slice(start,index+1))Object.
assign(line2,{role:"epilogue",rank:RANK.none,tool});start=-1}}}var BARE_HEADING=/^(?:\S+ ){0,2}\S+:$/;function followHeadings(lines,present){
let open3=null;for(const line2 of lines){if(line2.role==="blank")continue;const tool=present.find(({headings})=>matches(
headings,line2.words));if(tool||!line2.tool&&line2.role==="error"&&BARE_HEADING.test(line2.words)){open3=Object.assign(line2,
{role:"summary",rank:RANK.none,tool:tool??null});continue}const isException=line2.role==="error"&&line2.tool?.reports===
"exceptions";const isKnown=line2.tool!==null&&open3?.tool?.reports!=="tests"&&!(isException&&open3?.tool);if(open3&&line2.
number-open3.number<=3&&!isKnown&&line2.role!=="epilogue"){Object.assign(line2,{role:"error",rank:open3.tool?RANK.known:
RANK.error,tool:open3.tool})}if(open3&&line2.tool===open3.tool)line2.heading=open3.index;open3=null}}function refineErrors(lines){
const texts=lines.map(({words})=>words);for(const line2 of lines.filter(({role,tool})=>role==="error"&&tool?.refine)){const{
tool,heading}=line2;const index=tool?.refine?.(texts,line2.index);if(index===line2.index)continue;Object.assign(line2,{role:"\
other",rank:RANK.none,tool:null});const better=lines[index??-1];if(better&&better.role!=="summary")Object.assign(better,
{role:"error",rank:RANK.known,tool,heading})}}var REACH=[0,0,5,7,40];var REACH_WITH_SUMMARY=[0,0,10,30,60];var REACH_OF_COMPLAINT=8;var PROGRESS_THAT_FORGIVES=8;var REACH_IN_LIST={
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
index]??0:count)-(before[from.index]??0)}function failedTest(lines,errors){const test=errors.findLast(({tool})=>tool?.reports===
"tests");const end=lines.findLast(({tool,role})=>tool===test?.tool&&role!=="error");if(!test||!end||end.index<test.index)
return test;const beaten=errors.some(({index,rank,tool})=>index>end.index&&rank>=RANK.known&&!isRunner(tool));return beaten?
void 0:test}function isRunner(tool){return tool?.margin!==void 0||tool?.reports==="exceptions"}function surestNearEnd(lines,errors,between){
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
([symptom])=>symptom.test(error2.words)));let root=null;for(const line2 of causes.length>0?lines.slice(0,error2.index).reverse():
[]){const explains=causes.some(([,cause])=>cause.test(line2.words));if(between(line2,error2)>REACH_OF_SYMPTOM||root&&!explains&&
line2.role!=="blank")break;if(explains)root=line2;else if(line2.role==="progress"&&!(line2.words.startsWith("Fetched")&&
/^E: The/.test(error2.words)))break}return root}function lastWithRole(lines,...choices){for(const roles of choices){const line2=lines.
findLast(({role,words})=>roles.includes(role)&&/[\p{L}\p{N}]/u.test(words));if(line2)return line2}return void 0}var MAX_LINES=20;var LINES_BEFORE=3;var LINES_AFTER=9;var FURTHER_ERRORS=3;var LAST_LINES=3;var FRAMES_IN_A_ROW=2;function excerptOf({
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
index).every(line2=>line2.role==="frame")}function adjoining(lines,cause){const end=lines.findIndex(({number,words})=>Math.
abs(number-cause.number)>40||/^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(words));return end===-1?lines:lines.slice(0,end)}
function skipMark(span,closed){const count=(span.at(-1)?.number??0)-(span[0]?.number??0)-(closed?1:0);const hidden=span.
slice(1,closed?-1:void 0);if(hidden.length===count&&hidden.every(isFiller))return[];return[`[${count} ${count===1?"line":
"lines"} skipped]`]}var fixes=[[/mirrorlist\.centos\b|No URLs in mirrorlist|\b(?:wheezy|jessie|stretch|buster)\b.{0,200}(?:Release file|404 +Not Found)/,
"the base image's distribution has reached its end of life, and its packages have left the mirrors: move FROM to a suppo\
rted release"],[/Release file\.|\/dists\/\S{1,200} +404|Status code: 404 for \S{1,300}repomd/,"this package repository h\
as nothing for the base image's release, which may have reached its end of life: move FROM to a supported release, or co\
rrect the repository"],[/Hash Sum mismatch|File has unexpected size|Mirror sync in progress/,"the mirror was in the midd\
le of an update: build again, or add run/network to retry-on","run/network"],[/Failed to fetch \S{1,300}\.deb +404/,"the\
 package lists are older than the mirror: run apt-get update in the same RUN as apt-get install"],[/NO_PUBKEY|EXPKEYSIG|KEYEXPIRED|is not signed|cannot be authenticated|-y was used without --|GPG check FAILED|UNTRUSTED signature/,
"the repository's signing key is missing or has expired: install its current key, or move to a newer base image"],[/Unable to locate package|has no installation candidate/,
"check the package's name for the base image's release, and run apt-get update in the same RUN"],[/\((?:no such package|missing)\):|Unable to find a match|No package \S{1,100} available/,
"check the package's name for the base image's release: packages are renamed and dropped between releases"],[/E: Version '.{1,200} was not found|breaks: world\[/,
"the repository no longer has the pinned version: update the pin, or remove it"],[/Do you want to continue.{0,20}Abort|Operation aborted\.|Exiting on user [Cc]ommand/,
"the command asked a question, and a build cannot answer: add -y"],[/can only install with an existing|ERR_PNPM_NO_LOCKFILE|Unable to find lockfile/,
"commit the lock file, and COPY it before this step"],[/can only install packages when|OUTDATED_LOCKFILE|lock\.yaml is not up to date|lockfile (?:at \S{1,100} )?needs to be updated|lockfile would have been modified|lock file .{0,300}--(?:locked|frozen)|changed significantly since poetry\.lock|missing go\.sum entry|updates to go\.mod needed|install in deployment mode|lockfile can't be updated|lock file is not up to date/,
"the lock file does not match the declared dependencies: update it with the same tool, and commit it"],[/externally-managed-environment/,
"this Python belongs to the distribution (PEP 668): install into a virtual environment (python3 -m venv), or use a pytho\
n base image"],[/engine "node" is incompatible|Not compatible with your version of node|UNSUPPORTED_ENGINE|is known not to run on Node|requires (?:a different )?(?:Python|[Rr]uby(?:[Gg]ems)? version|go >=|rustc|php\b)|Your Ruby version is|rustc \S{1,20} is not supported|feature `edition20\d\d` is required|release version \d+ not supported|invalid (?:source|target) release|UnsupportedClassVersion|NETSDK1045|Python version .{1,60} is not (?:supported|allowed)|CMake [\d.]{1,12} or higher is required|is not in (?:GOROOT|std)\b|supports only Elixir/,
"the image's version of the language is not one that this code or a dependency accepts: change the tag in FROM, or pin a\
 release of the dependency that fits it"],[/\b(?:gcc|g\+\+|cc|c\+\+|clang|make)(?:-\d+)?['"`]?(?: failed)?: (?:(?:[Cc]ommand )?not found|No such file|executable file not found)|not found: make|linker `\w+` not found|No CMAKE_\w+_COMPILER could be found|Could not find compiler|no acceptable C compiler|C compiler "\w+" not found|install development tools first/,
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
"install the command in an earlier step of this stage, or check its spelling and PATH"],[/certificate (?:has expired|verify failed|problem|verification failed|signed by unknown)|CERT_HAS_EXPIRED|self.signed certificate|unable to get local issuer|PKIX path|cannot verify \S{1,200} certificate|SSL CA cert/i,
"the server's certificate is not trusted: install or update ca-certificates, add your proxy's certificate, or check that\
 the address is still in use"],[/could not read Username|Permission denied \(publickey|Host key verification failed|\bE40[13]\b|npm (?:error|ERR!) 40[13] |401\W{1,3}Unauthorized|Authentication failed for/,
"check the address; if it is private, pass credentials with RUN --mount=type=secret or --mount=type=ssh"],[/not a git repository/,
"the step needs .git: take it out of .dockerignore, set BUILDKIT_CONTEXT_KEEP_GIT_DIR=1 for a Git context, or pass the v\
ersion as a build argument"],[/ERESOLVE|ResolutionImpossible|conflicting dependencies|could not find compatible versions/,
"two dependencies need different versions of a third: change one of their versions"],[/Could not find a version that satisfies|No matching version found|not found in the package registry|doesn't match any versions/,
"check the package's name and version, and that it has a release for the image's language version and platform"],[/[Mm]issing script: |Couldn't find a script named/,
"check the script's name, and that the package.json in this step's directory is the one that defines it"],[/Could not open requirements file|ENOENT.{0,200}package\.json|go\.mod file not found|Could not locate Gemfile|could not find `Cargo\.toml`|no POM in this directory|no makefile found|could not find a composer\.json|MSB1003|MSB3202/,
"the project's file is not where this step looks: COPY it before the step, and check WORKDIR and .dockerignore"],[/returned error: (?:HTTP\S{0,4} )?404|ERROR 404/,
"nothing is at that address: check the version in it, since old releases are often moved or removed"],[/not in gzip format|invalid magic|does not look like a tar archive|End-of-central-directory/,
"the download is no archive, and may be an error page: check its address, and give curl -fL"],[/JavaScript heap out of memory/,
"raise Node's limit with NODE_OPTIONS=--max-old-space-size=MEGABYTES, and check that the builder has that much memory","\
run/out-of-memory"]];var MAX_PLACES=10;var SEARCH_LINES=40;var PLACE=/(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/;
var NO_FILE=/\.(?:com|org|net|io|dev|local|internal)$/;var DEPENDENCY=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;
function placesOf(errors,lines,present){const places=new Map;for(const error2 of errors.slice(0,4*MAX_PLACES)){const{path:path6,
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
rank?null:silentFailure(run);if(silent)return{...silent,hint:fixFor(silent.line,silent.code),excerpt,places:[]};if(!choice)
return null;const{cause,further}=choice;const isTest=cause.tool?.reports==="tests"||lines.slice(cause.index).some(({words:words2})=>TESTS_FAILED.
test(words2));const words=isTest?cause.words:withContinuation(cause,lines);const isError=cause.rank>0||further.length>0;
const code2=isError&&!TEST_TITLE.test(cause.words)?reasonOf(words,isTest):"run/exit";const hint=isTest?null:fixFor(words,
code2);return{line:cause.text.replace(PROGRESS_METER,"").trim(),code:code2,hint,excerpt,places:placesOf([cause,...further],
lines,present)}}function fixFor(words,code2){return fixes.find(([pattern,,fitting="run/exit"])=>fitting===code2&&pattern.
test(words))?.[1]??null}function withContinuation(cause,lines){const indentOf=({text:text5})=>text5.search(/\S/);const below=lines.
slice(cause.index+1,cause.index+1+CONTINUATION_LINES);const end=below.findIndex(line2=>indentOf(line2)<=indentOf(cause)||
line2.role==="frame"||HARMLESS2.test(line2.words));const text4=cause.text.trim();const next2=below[0]?.text.trim()??"";const goesOn=cause.
heading<cause.index||reasonOf(next2,false)==="run/exit"&&!fixFor(next2,"run/exit");const wrapped=text4.length>=60&&goesOn?
[`${text4}${next2}`,`${text4} ${next2}`]:[];return[text4,...below.slice(0,end===-1?void 0:end).map(line2=>line2.words),...wrapped].
join("\n")}function silentFailure({command,exitCode}){for(const{name,silent}of tools){const meaning=silent?.exitCodes[exitCode??
0];const match=meaning?silent.command.exec(command??""):null;if(!match)continue;const line2=`${name} ${match.groups?.flag}\
 prints no errors; its exit code ${exitCode} means: ${meaning}`;return{line:line2,code:isOwnService(match[0])?"run/exit":
reasonOf(line2,false)}}return null}var MAX_ERROR_LINES=40;var RUNC_ERROR=/^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;
function startupError(output,exitCode){const lines=withoutWarnings(output);const[first]=lines;const alone=first!==void 0&&
lines.every(line2=>line2.replaceAll(" ","")===first.replaceAll(" ",""));return alone&&(exitCode??1)===1&&RUNC_ERROR.test(
first)?first:null}function buildahStartupError(output,exitCode){const lines=output.map(({text:text4})=>text4.trim());const start=lines.
findIndex(line2=>/^error running container: .{0,400}creating container for \[/.test(line2));return exitCode===1&&start>=
0&&start<=1?lines.slice(0,MAX_ERROR_LINES).join(" "):null}function mayBeStartupError(output,exitCode){return exitCode===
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
message,cause,step,command,runExitCode,forgeable,...said}}var FROM_DAEMON=/closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i;var WRAPPERS=/^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/;
var CHECKSUM_OF_REF=/(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;function diagnose(transcript,exitCode){
for(const error2 of transcript.errors){const draft=error2.process?.ended?failedProcess(error2):lookUp(error2,transcript);
if(draft?.code==="cancelled")return complete({...draft,code:"engine/unavailable",hint:void 0},transcript);if(draft)return complete(
draft,transcript)}const message=`Docker exited with code ${exitCode} and printed no error`;return unrecognised(transcript,
message,"check whether something killed Docker, then build again")}function lookUp(error2,transcript){const{process:process2,
step,certain}=error2;if(process2?.cut)return null;const cause=process2?.cause??error2.text;const imported=transcript.steps.
some(({phase,status})=>phase==="cache-import"&&status!=="failed");const match=classify(cause,{certain,phase:phaseOf(cause,
step,transcript),instruction:step?.title||(transcript.frame?.source.join(" ")??""),importedCache:imported||(transcript.whole?
false:null)});if(!match)return null;const forgeable=error2.amidOutput||isUsersText(match.matched,cause,step);const message=`${step?.
phase==="boot"?"the builder did not start: ":""}${oneLineOf(cause)}`;return{...match,message,cause,step,forgeable,command:process2?.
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
endLine:frame?.endLine??line2};const name=transcript.push?`pushing ${transcript.push} with docker`:step?.name||null;return{
failure:createFailure(code2,message,hint,{cause:runCause?.line??null,runExitCode,step:name,...place2}),step,output:draft.
output??(transcript.legacy?[]:step?.output??[]),places:runCause?.places??[],source:frame?.source??[],cause,forgeable,prunable:draft.
prunable===true&&!forgeable,command,onbuild:step?.legacy?command!==null&&step.phase==="pull":step?.instruction?.onbuild===
true,debugCommand:null}}function frameOf({step,command},frame){if(frame?.line!==1||step?.instruction?.onbuild)return frame;
const isTrigger=step?.phase==="run"||step?.phase==="copy"||command&&!/^\s*FROM\s/i.test(frame.source[0]??"");return isTrigger?
null:frame}function oneLineOf(error2){const line2=error2.replace(/\s+/g," ").trim();return line2.replace(WRAPPERS,"").replace(
CHECKSUM_OF_REF,"")||line2}var outOfReach={cacheStore:null,containerNames:[],containers:async()=>[],disks:async()=>unmeasured,stateBytes:async()=>null};
function parseBuilder(text4){const[name="default",...nodes]=valuesOf(text4,"Name");const[driver=DAEMON_DRIVER]=valuesOf(
text4,"Driver");const{features,storageOf}=driverNamed(driver);return{name,driver,buildkitVersion:valuesOf(text4,"BuildKi\
t(?: version)?")[0]??null,...features,isShared:features.isShared||nodes.length>1,...outOfReach,...storageOf?.({name,nodes,
endpoints:valuesOf(text4,"Endpoint"),text:text4})}}function valuesOf(text4,label){return Array.from(text4.matchAll(new RegExp(
`^${label}:[ \\t]*(\\S+)`,"gim")),match=>match[1]??"")}async function inspectionOf({docker:{buildx},signal},name){return buildx?
outputOf([...buildx,"inspect",...name?[`--builder=${name}`]:[]],{signal}):""}async function inspectBuilder(docker2,name,signal){
return parseBuilder(await inspectionOf({docker:docker2,signal},name))}function daemonBuilder(name,cacheStore){return{...parseBuilder(
""),name,cacheStore}}async function daemonBuilderName({docker:docker2,signal}){if(!docker2.hasCli)return"default";return(await outputOf(
["docker","context","inspect","--format={{.Name}}"],{signal})).trim()}async function builderPlatform(connection,name){if(!connection.
docker.buildx)return daemonPlatform(connection);const text4=await inspectionOf(connection,name);const platform2=/^Platforms:[ \t]*([\w/.]+)/m.
exec(text4)?.[1];if(!platform2)throw new Error(`the builder ${parseBuilder(text4).name} names no platform`);return platform2}
async function bootBuilder({docker:docker2,signal},{name}){if(!docker2.buildx)return;const text4=await outputOf([...docker2.
buildx,"inspect","--bootstrap",`--builder=${name}`],{signal,limitSeconds:LONG_CALL_SECONDS});const problem=/^Error:\s*(.*)/m.
exec(text4)?.[1];if(problem)throw new Error(problem);const status=/^Status:[ \t]*(?!running)(\w+)/m.exec(text4)?.[1];if(status)
throw new Error(`the builder is ${status}`)}function plannedDeliveries(request){if(onlyEvaluates(request))return[];return[...asksToLoad(request)?loadsOf(request):[],
...asksToPush(request)?pushesOf(request):[]]}function loadsOf(request){const tags=loadedTagsOf(request);return(tags.length>
0?tags:[null]).map(name=>({kind:"load",name,state:"pending",digest:null}))}function pushesOf(request){const outputs=pushingOutputsOf(
request);const untagged=outputs.filter(output=>parseBoolean(output.get("push-by-digest")??""));return tagsOf(request,outputs).
map(name=>{const byDigest=untagged.some(output=>tagsOf(request,[output]).includes(name));return{kind:"push",name,state:"\
pending",digest:null,byDigest}})}function withDefaultLoad(request){const isTurnedOff=parseBoolean(environmentValue(request,"BUILDX_NO_DEFAULT_LOAD")??"")===
true;const applies2=hasFlag(request,"tag")&&namesNoOutput(request)&&!onlyEvaluates(request)&&!isTurnedOff;return applies2?
withFlags(request,{name:"load",optional:true}):request}async function obstacleToDefaultLoad(session,request,build2){const obstacle=await findObstacle(
session,request,build2);if(!obstacle)return null;for(const tag of tagsOf(request)){if(!await inspectImage(session,tag).catch(
()=>null))continue;const message=`the image cannot be loaded, and ${tag} still names an older image: ${obstacle}`;const hint="\
use --push to publish it, --output to write it to a file, or --output type=cacheonly to only build it";throw new Refusal(
"config/unsupported",message,hint)}return obstacle}async function findObstacle(session,request,{exitCode,transcript}){if(!exitCode||
!request.flags.some(({name,optional})=>name==="load"&&optional))return null;const{failure,cause}=diagnose(transcript,exitCode);
if(failure.reason==="unsupported"){if(cause.includes("multi-node builds"))return"buildx cannot load what several nodes b\
uilt";return cause.includes("manifest lists")?"only the containerd image store holds an image with several platforms or \
with attestations":null}if(!["load/import-failed","engine/unavailable"].includes(codeOf(failure)))return null;const builder=transcript.
builder??await inspectBuilder(session.docker,flagValue(request,"builder"),session.signal).catch(()=>null);if(!builder||featuresOf(
builder).needsDaemon)return null;const answer=await callApi(session,api=>api.ping()).catch(()=>null);return answer===null&&
!session.signal.aborted?"no Docker daemon answers on this machine":null}function withImage({docker:docker2},target,request,build2){
const{exitCode,transcript,imageId,metadata}=build2;const isLeftToBuilder=exitCode===0&&[request,target.request].every(namesNoOutput)&&
!onlyEvaluates(request);const isLoaded=!docker2.buildx||transcript.steps.some(({operation})=>operation?.startsWith("expo\
rt-"));const deliveries=!isLeftToBuilder?target.deliveries:isLoaded?loadsOf(request):[];return{target:{...target,imageId,
metadata,deliveries},wentNowhere:isLeftToBuilder&&!isLoaded}}function notLoadedWarning(obstacle){return obstacle?`the im\
age was not loaded, so its tags are unchanged on this machine: ${obstacle}. Use --push to publish it, or --output to wri\
te it to a file.`:'the image was not loaded: this builder keeps the result in its cache unless an output is named. Set "\
load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.'}var WARNINGS="buildx.build.warnings";function warningsIn(metadata){return metadata?.[WARNINGS]??[]}function resultFrom(fields2,warnings=[]){
if(!fields2)return{imageId:null,metadata:null};const id=fields2["containerimage.config.digest"]??fields2["containerimage\
.digest"];const metadata=JSON.stringify({...fields2,...warnings.length>0&&{[WARNINGS]:warnings}},null,2);return{imageId:typeof id===
"string"?id:null,metadata}}function fieldsFor(metadata,name){return metadata?.[name]??null}function hasFailedCheck(fields2){
return(fields2?.["result.statuscode"]??"0")!=="0"}function bakeMetadataOf(targets){const warnings=[];const entries=targets.
flatMap(({name,request,status,metadata})=>{if(!metadata||status!=="finished"&&!metadataField({metadata},"result.json"))return[];
const{[WARNINGS]:own=[],...fields2}=JSON.parse(metadata);warnings.push(...own);return[[request.bake?.name??name,fields2]]});
if(entries.length===0)return null;return JSON.stringify({...Object.fromEntries(entries),...warnings.length>0&&{[WARNINGS]:warnings}},
null,2)}function optionValues({options},name){return options.flatMap(option=>option.name===name&&option.value!==void 0?[option.value]:
[])}function formatOption({name,value}){return value===void 0?`--${name}`:`--${name}=${value}`}function bakeCommandLine({
remotes,targets,options},{buildx},progress="plain"){if(!buildx){const hint=asksForLegacyBuilder()?"unset DOCKER_BUILDKIT\
=0":"install the Docker buildx plugin";throw new Refusal("config/unsupported","Bake needs buildx",hint)}return[...buildx,
"bake",...options.map(formatOption),`--progress=${progress}`,"--",...remotes,...targets]}async function asksForFileAccess(docker2,signal){
return!/^0\.([1-9]|1[0-7])\./.test(await buildxVersion(docker2,signal)??"")}function redactDiagnosis(diagnosis,redact){const{message,cause,hint,step,file,sources}=diagnosis.failure;const failure={
...diagnosis.failure,message:oneLine(redact(message)),cause:cause&&oneLine(redact(cause)),sources:sources.map(source=>({
...source,file:redact(source.file),message:oneLine(redact(source.message))})),hint:redact(hint),step:step&&redact(step),
file:file&&redact(file)};return{...diagnosis,failure,output:diagnosis.output.map(redact),places:diagnosis.places.map(place2=>({
...place2,path:redact(place2.path),message:oneLine(redact(place2.message)),directory:place2.directory&&redact(place2.directory)})),
source:diagnosis.source.map(redact),cause:redact(diagnosis.cause),debugCommand:diagnosis.debugCommand&&redact(diagnosis.
debugCommand),command:diagnosis.command&&redact(diagnosis.command)}}var KEPT_AT_EACH_END=500;function oneLine(message){const line2=message.
replace(/[\r\n]+/g," ");if(line2.length<=2*KEPT_AT_EACH_END)return line2;return`${line2.slice(0,KEPT_AT_EACH_END)} \u2026 ${line2.
slice(-KEPT_AT_EACH_END)}`}var import_promises6=__toESM(require_promises(),1);var import_promises3=__toESM(require_promises(),1);var import_consumers2=__toESM(require_consumers(),1);var import_promises4=__toESM(require_promises2(),1);
var import_tar_stream=__toESM(require_tar_stream(),1);var PLAIN_FILE=32768;async function*tarEntries(archive){const reader=(0,import_tar_stream.extract)({allowUnknownFormat:true});
const feeding=(0,import_promises4.pipeline)(archive,reader);feeding.catch(()=>{});for await(const entry of reader){yield{
header:entry.header,pax:{...entry.header.pax},bytes:entry};entry.resume()}await feeding}function createTar(files){const tar=(0,import_tar_stream.pack)();
for(const{data,mode=420,...header}of files)tar.entry({...header,mode:mode|PLAIN_FILE},data);tar.finalize();return(0,import_consumers2.buffer)(
tar)}async function isArchive(path6){const file=await(0,import_promises3.open)(path6);const{buffer:block2,bytesRead}=await file.
read({buffer:Buffer.alloc(512)}).finally(()=>file.close());return block2.subarray(0,bytesRead).includes(0)}function systemTar(args,signal){
return outputOf(["tar",...args],{signal,limitSeconds:LONG_CALL_SECONDS})}var import_node_crypto4=__toESM(require_node_crypto(),1);var import_node_fs10=__toESM(require_node_fs(),1);var import_promises5=__toESM(require_promises(),1);
var import_node_path6=__toESM(require_node_path(),1);var FETCH_SECONDS=30;var FETCHED="refs/buildmedic/fetched";var NO_REPOSITORY={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0};
async function readFromGit(session,request,origin){const git=await fetchListing(session,request,origin);return git("cat-\
file","blob",`${FETCHED}:${origin.path}`)}async function existsInGit(session,request,origin){const git=await fetchListing(
session,request,origin);return await git("--literal-pathspecs","ls-tree",FETCHED,"--",origin.path)!==""}async function fetchListing(session,request,origin){
const name=(0,import_node_crypto4.createHash)("sha256").update(`${origin.remote} ${origin.ref}`).digest("hex");const kept=(0,import_node_path6.join)(
session.scratch,`git-${name}`);const limited=withTimeLimit(session,FETCH_SECONDS);if(!(0,import_node_fs10.existsSync)(kept)){
const{folder,git}=await newRepository(limited,request,origin);await git("fetch","--quiet","--depth=1","--filter=blob:non\
e","--","origin",`${origin.ref}:${FETCHED}`);if(!(0,import_node_fs10.existsSync)(kept))(0,import_node_fs10.renameSync)(folder,
kept)}return gitIn(kept,limited,request,origin)}async function checkOut(session,request,origin){const{folder,git}=await newRepository(
session,request,origin);await git("fetch","--quiet","--depth=1","--","origin",origin.ref);await git("checkout","--quiet",
"FETCH_HEAD");await git("submodule","--quiet","update","--init","--recursive","--depth=1");await(0,import_promises5.rm)(
(0,import_node_path6.join)(folder,".git"),{recursive:true});return folder}async function newRepository(session,request,origin){
const folder=await(0,import_promises5.mkdtemp)((0,import_node_path6.join)(session.scratch,"git-"));await outputOfLocal([
"git","-C",folder,"init","--quiet"],NO_REPOSITORY);return{folder,git:gitIn(folder,session,request,origin)}}function gitIn(folder,{
signal},request,{remote:remote2}){const settings=[["remote.origin.url",remote2],...authorization(request,remote2)];const env=Object.
fromEntries([...Object.entries(NO_REPOSITORY),["GIT_TERMINAL_PROMPT","0"],["GIT_CONFIG_COUNT",String(settings.length)],...settings.
flatMap(([key,value],index)=>[[`GIT_CONFIG_KEY_${index}`,key],[`GIT_CONFIG_VALUE_${index}`,value]])]);return(...args)=>outputOf(
["git","-C",folder,...args],{signal,env,limitSeconds:LONG_CALL_SECONDS})}function authorization(request,remote2){if(!/^https?:/.
test(remote2))return[];const secrets=secretsById(request);const id=[`.${new URL(remote2).host}`,""].flatMap(suffix=>[`GI\
T_AUTH_HEADER${suffix}`,`GIT_AUTH_TOKEN${suffix}`]).find(each=>secrets.has(each));const secret=secrets.get(id??"")?.toString();
if(!secret)return[];const value=id?.startsWith("GIT_AUTH_HEADER")?secret.trim():`basic ${Buffer.from(`x-access-token:${secret}`).
toString("base64")}`;const scope=/^https:\/\/(?:www\.)?github\.com\//.exec(remote2)?.[0]??remote2;return[[`http.${scope}\
.extraHeader`,`Authorization: ${value}`]]}async function readDockerfile(session,request){return{text:await readText(session,request),target:flagValue(request,"tar\
get"),buildArgs:buildArgsOf(request)}}function readText(session,request){const origin=dockerfileOrigin(request);switch(origin.
from){case"disk":return(0,import_promises6.readFile)(origin.path,"utf8");case"git":return readFromGit(session,request,origin);case"\
stdin":return readFromStdin(session,request.stdinFile??"",origin.path);case"url":throw new Error("only the builder downl\
oads a Dockerfile or context given by URL")}}async function readFromStdin({signal},stdinFile,path6){if(!await isArchive(
stdinFile))return(0,import_promises6.readFile)(stdinFile,"utf8");const extract2=member=>systemTar(["-xOf",stdinFile,"--",
member],signal);return extract2(path6).catch(()=>extract2(`./${path6}`))}var import_node_path19=__toESM(require_node_path(),1);var import_promises11=__toESM(require_promises(),1);var import_node_path18=__toESM(require_node_path(),1);var import_node_fs20=__toESM(require_node_fs(),1);var import_promises8=__toESM(require_promises(),1);var import_node_path13=__toESM(require_node_path(),1);var import_node_crypto9=__toESM(require_node_crypto(),1);var import_node_fs19=__toESM(require_node_fs(),1);var import_node_path12=__toESM(require_node_path(),1);var import_node_fs14=__toESM(require_node_fs(),1);var import_node_path8=__toESM(require_node_path(),1);var import_node_fs11=__toESM(require_node_fs(),1);var import_node_path7=__toESM(require_node_path(),1);var import_dockerignore=__toESM(require_ignore(),1);var WILDCARD=/[*?[]/;function excluder(lines,ignorecase=false){const literal=line2=>line2.
replace(/\[[^\]]*\]|\\.|([+(){}|])/g,(all,mark3)=>mark3?`[${mark3}]`:all);const rules=import_dockerignore.default.default(
{ignorecase}).add(lines.map(literal));return path6=>path6!=="/"&&rules.ignores(path6.replace(/^\//,""))}function nameMatcher(pattern,ignorecase=false){
if(WILDCARD.test(pattern))return excluder([`/${pattern}`],ignorecase);return name=>ignorecase?name.toLowerCase()===pattern.
toLowerCase():name===pattern}function readIgnoreFile(folder,dockerfile){const candidates=[...dockerfile?[`${dockerfile}.dockerignore`]:[],(0,import_node_path7.join)(
folder,".dockerignore")];const path6=candidates.find(each=>(0,import_node_fs11.existsSync)(each));return path6?{path:path6,
lines:ignoreLines((0,import_node_fs11.readFileSync)(path6,"utf8"))}:null}function ignoreLines(text4){return text4.replace(
/^\ufeff/,"").split("\n")}function folderExcluder(lines){if(lines.length===0)return()=>false;const isExcluded=excluder(lines);
const exceptions=lines.map(line2=>line2.trim()).filter(line2=>line2.startsWith("!")).map(line2=>import_node_path7.posix.
normalize(`/${line2.slice(1).trim()}`).slice(1));return folder=>isExcluded(folder)&&!exceptions.some(pattern=>mayMatchInside(
pattern,folder))}function mayMatchInside(pattern,folder){const[literal=""]=pattern.split(/[*?[\\]/);const depthOf=path6=>path6.
split(/[/\\]/).filter(Boolean).length;const isDeeper=pattern.includes("**")||depthOf(pattern)>depthOf(folder);return isDeeper&&
(literal.startsWith(`${folder}/`)||`${folder}/`.startsWith(literal))}var import_node_crypto5=__toESM(require_node_crypto(),1);var import_node_fs12=__toESM(require_node_fs(),1);var import_promises7=__toESM(require_promises3(),1);var FILES_BETWEEN_PAUSES=2e3;var LARGEST_READ_AT_ONCE=2**20;var COARSE_TICK_MS=2e3;async function listFiles(folder,ignore,signal){
const isExcluded=folderExcluder(ignore);const files=[];const prefixes=[""];let seen=0;for(const prefix of prefixes){for(const name of namesIn(
`${folder}/${prefix}`)){if(++seen%FILES_BETWEEN_PAUSES===0)await(0,import_promises7.setImmediate)(null,{signal});const path6=prefix+
name;const stats=statsOf(`${folder}/${path6}`);if(stats?.isFile())files.push(listed(folder,path6,stats));else if(stats?.
isDirectory()&&!isExcluded(path6))prefixes.push(`${path6}/`)}}return files}function listed(folder,path6,{size,mode,mtimeMs,
ino,ctimeMs}){const isUnsettled=ctimeMs%1e3===0&&Math.abs(Date.now()-ctimeMs)<COARSE_TICK_MS;return{folder,path:path6,size,
mode,mtimeMs,ino,ctimeMs:isUnsettled?Math.random():ctimeMs}}function stampOf({ino,ctimeMs}){return`${ino}:${ctimeMs}`}function mayBeBackdated({
mtimeMs,ctimeMs}){return mtimeMs!==ctimeMs}function digestOf2(name,files){const numbers=new Float64Array(files.length*5);
files.forEach(({size,mode,mtimeMs,ino,ctimeMs},at)=>{numbers.set([size,mode,mtimeMs,ino,ctimeMs],at*5)});const paths=files.
map(({path:path6})=>path6).join("\0");return(0,import_node_crypto5.createHash)("sha256").update(`${name}\0${paths}\0\0`).
update(numbers).digest("hex")}async function hashFiles(files,signal){const hashes=new Map;for(const file of files){await(0,import_promises7.setImmediate)(
null,{signal});const[path6,hash]=[`${file.folder}/${file.path}`,(0,import_node_crypto5.createHash)("sha256")];try{if(file.
size<=LARGEST_READ_AT_ONCE)hash.update((0,import_node_fs12.readFileSync)(path6));else for await(const bytes of(0,import_node_fs12.createReadStream)(
path6,{signal}))hash.update(bytes);hashes.set(file,hash.digest("base64url"))}catch{signal.throwIfAborted()}}return hashes}
function namesIn(folder){try{return(0,import_node_fs12.readdirSync)(folder)}catch(error2){if(isOutOfReach(error2))return[];
throw error2}}function statsOf(path6){try{return(0,import_node_fs12.lstatSync)(path6)}catch(error2){if(isOutOfReach(error2)&&
!path6.includes("\uFFFD"))return null;throw error2}}function isOutOfReach(error2){return error2 instanceof Error&&"code"in
error2&&["ENOENT","ENOTDIR","EACCES"].includes(`${error2.code}`)}var import_node_fs13=__toESM(require_node_fs(),1);function stat3(path6){try{return(0,import_node_fs13.statSync)(path6)}catch{
return null}}function isFolder(path6){return stat3(path6)?.isDirectory()??false}async function localContextsOf(builds,signal){const contexts=[];const listings=new Map;const filesOf2=async(folder,dockerfile)=>{
const ignore=readIgnoreFile(folder,dockerfile)?.lines??[];const key=[folder,...ignore].join("\0");const files=listings.get(
key)??await listFiles(folder,ignore,signal);listings.set(key,files);return files};for(const[target,request]of builds){for(const[
name,place2]of placesOf2(request)){if(place2==="-"||!isFolder(place2))continue;const folder=import_node_fs14.realpathSync.
native(place2);const files=await filesOf2(folder,name===null?dockerfileOnDisk(request):void 0).catch(()=>null);contexts.
push({target,name,folder,files})}}return contexts}function placesOf2(request){const named=flagValues(request,"build-cont\
ext").map(splitPair);return new Map([[null,request.context],...named.map(([name,place2=""])=>[name,place2])])}function dockerfileOnDisk(request){
const origin=dockerfileOrigin(request);return origin.from==="disk"?(0,import_node_path8.resolve)(origin.path):void 0}function listDockerfile(dockerfile){
return[dockerfile,`${dockerfile}.dockerignore`].flatMap(path6=>{const stats=stat3(path6);return stats?.isFile()?listed((0,import_node_path8.dirname)(
path6),(0,import_node_path8.basename)(path6),stats):[]})}var import_node_fs15=__toESM(require_node_fs(),1);var import_node_path9=__toESM(require_node_path(),1);var NODE_ID_FILE=".buildNodeID";var WRITTEN=["refs","activity","policy"];function standInConfig({buildx},request,folder,nodeId){
const buildxFolder=environmentValue(request,"BUILDX_CONFIG")||(0,import_node_path9.join)(configFolder(),"buildx");const real=(0,import_node_path9.resolve)(
buildx?buildxFolder:configFolder());const isSudo=Boolean(process.env.SUDO_USER);try{if(buildx&&!isSudo)for(const name of WRITTEN)
(0,import_node_fs15.mkdirSync)((0,import_node_path9.join)(real,name),{recursive:true,mode:448})}catch{}const names=namesIn2(
real);if(!names)return{};const unshared=[NODE_ID_FILE,...isSudo?WRITTEN:[]];(0,import_node_fs15.mkdirSync)(folder);(0,import_node_fs15.writeFileSync)(
(0,import_node_path9.join)(folder,NODE_ID_FILE),nodeId);for(const name of names.filter(each=>!unshared.includes(each))){
if(process.platform==="win32"&&!isFolder((0,import_node_path9.join)(real,name)))(0,import_node_fs15.copyFileSync)((0,import_node_path9.join)(
real,name),(0,import_node_path9.join)(folder,name));else(0,import_node_fs15.symlinkSync)((0,import_node_path9.join)(real,
name),(0,import_node_path9.join)(folder,name),"junction")}return{[buildx?"BUILDX_CONFIG":"DOCKER_CONFIG"]:folder}}function namesIn2(folder){
try{return(0,import_node_fs15.readdirSync)(folder)}catch(error2){return error2 instanceof Error&&"code"in error2&&error2.
code==="ENOENT"?[]:null}}var import_node_crypto7=__toESM(require_node_crypto(),1);var import_node_fs17=__toESM(require_node_fs(),1);var import_node_os5=__toESM(require_node_os(),1);var import_node_crypto6=__toESM(require_node_crypto(),1);var import_node_fs16=__toESM(require_node_fs(),1);var import_node_os4=__toESM(require_node_os(),1);
var import_node_path10=__toESM(require_node_path(),1);var FORMAT="v1";var MOST_BYTES=256*2**20;var MOST_ENTRIES=500;var OWN_FILE=/^[a-z\d-]+-[\da-f]{64}(\.[\da-f-]{36})?$/;
function stateFolder(){const{BUILDMEDIC_STATE_DIR:chosen,XDG_STATE_HOME:xdg="",LOCALAPPDATA:windows}=process.env;if(chosen)
return(0,import_node_path10.resolve)(chosen,FORMAT);return(0,import_node_path10.join)((0,import_node_path10.isAbsolute)(
xdg)?xdg:windows||(0,import_node_path10.join)((0,import_node_os4.homedir)(),".local","state"),"buildmedic",FORMAT)}function stateIdentity(){
return orNull(()=>`${createFolder()} ${(0,import_node_fs16.statSync)(stateFolder()).ino}`)}function readState(key){return orNull(
()=>parse3(pathOf(key)))}function takeState(key){return orNull(()=>withPrivateFile(key,file=>{(0,import_node_fs16.renameSync)(
pathOf(key),file);return parse3(file)}))}function writeState(key,value){const isWritten=orNull(()=>{createFolder();const json4=JSON.
stringify(value);return withPrivateFile(key,file=>{(0,import_node_fs16.writeFileSync)(file,`${sha256(json4)}
${json4}`,{mode:384});(0,import_node_fs16.renameSync)(file,pathOf(key));return true})});orNull(removeOldest);return isWritten??
false}function createFolder(){(0,import_node_fs16.mkdirSync)(stateFolder(),{recursive:true,mode:448});return stateFolder()}
function parse3(file){const[checksum,json4=""]=(0,import_node_fs16.readFileSync)(file,"utf8").split("\n");return checksum===
sha256(json4)?JSON.parse(json4):null}function removeOldest(){const paths=(0,import_node_fs16.readdirSync)(stateFolder()).
flatMap(name=>OWN_FILE.test(name)?(0,import_node_path10.join)(stateFolder(),name):[]);const files=paths.flatMap(path6=>orNull(
()=>Object.assign((0,import_node_fs16.statSync)(path6),{path:path6}))??[]);let bytes=0;for(const[position,{path:path6,size}]of files.
sort((a,b)=>b.mtimeMs-a.mtimeMs).entries()){bytes+=size;if(bytes>MOST_BYTES||position>=MOST_ENTRIES)(0,import_node_fs16.rmSync)(
path6,{force:true})}}function withPrivateFile(key,use){const file=`${pathOf(key)}.${(0,import_node_crypto6.randomUUID)()}`;
try{return use(file)}finally{(0,import_node_fs16.rmSync)(file,{force:true})}}function pathOf({kind,name}){return(0,import_node_path10.join)(
stateFolder(),`${kind}-${sha256(name)}`)}function sha256(text4){return(0,import_node_crypto6.createHash)("sha256").update(
text4).digest("hex")}function orNull(work){try{return work()}catch{return null}}var BYTES_READ_AHEAD=32*2**20;var BYTES_PER_FILE=16*2**10;var MOST_GONE=1e4;function compare(index,listings){const before=new Map(
index?.folders);const unchanged=[];const changed=new Map;for(const{name,files}of byFolder(listings)){const digest=digestOf2(
name,files);const entries2=before.get(digest);if(entries2)unchanged.push([digest,entries2]);else changed.set(digest,byLook(
name,files));before.delete(digest)}const entries=[...before.values()].flatMap(text4=>JSON.parse(text4)).concat(index?.gone??
[]);return{index,unchanged,changed,known:new Map(entries.map(entry=>[entry[0],entry]))}}function filesToHash({changed,known}){
const files=[];let allowance=BYTES_READ_AHEAD;for(const[look,group]of[...changed.values()].flatMap(groups=>[...groups])){
const[entry,[file]]=[known.get(look),group];if(entry&&isUntouched(group,entry))continue;if(entry||group.length>1)files.push(
...group);else if(mayBeBackdated(file)&&file.size<=allowance){allowance-=file.size+BYTES_PER_FILE;files.push(file)}}return files}
function nextIndex({index,unchanged,changed,known},hashes,newNodeId){const[folders,missing2]=[[...unchanged],new Map(known)];
const forgottenUpTo=index?.forgottenUpTo??Number.NEGATIVE_INFINITY;let mayBeStale=false;for(const[digest,groups]of changed){
const entries=[];for(const[look,group]of groups){const entry=known.get(look);missing2.delete(look);if(entry&&isUntouched(
group,entry)){entries.push(entry);continue}const hash=hashes.get(group[0])??null;if(group.length>1&&group.some(file=>hashes.
get(file)!==hash))return null;mayBeStale||=entry?hash===null||hash!==entry[2]:group[0].mtimeMs<=forgottenUpTo;entries.push(
[look,group.map(stampOf).join(" "),hash])}folders.push([digest,JSON.stringify(entries)])}if(!index||mayBeStale)return{nodeId:newNodeId,
folders,gone:[],forgottenUpTo:null};const gone=Array.from(missing2.values(),entry=>({entry,date:Number.parseFloat(entry[0])}));
const dropped=gone.sort((a,b)=>b.date-a.date)[MOST_GONE];return{nodeId:index.nodeId,folders,gone:gone.slice(0,MOST_GONE).
map(({entry})=>entry),forgottenUpTo:dropped?Math.max(forgottenUpTo,dropped.date):index.forgottenUpTo}}function byFolder(listings){
const folders=new Map;for(const{name,files}of listings){for(const file of files){const key=`${name}\0${file.path.slice(0,
file.path.lastIndexOf("/")+1)}`;const folder=folders.get(key);if(folder)folder.files.push(file);else folders.set(key,{name,
files:[file]})}}return folders.values()}function byLook(name,files){const groups=new Map;for(const file of files){const look=`${file.
mtimeMs} ${file.size} ${file.mode} ${name} ${file.path}`;const group=groups.get(look);if(!group)groups.set(look,[file]);else if(!group.
some(other=>stampOf(other)===stampOf(file)))group.push(file)}return groups}function isUntouched(group,[,stamps]){return group.
every(file=>stamps.split(" ").includes(stampOf(file)))}async function nodeIdFor(project,listings,signal){const name=`${machine()} ${project}`;const lastKey={kind:"last-files",
name};const indexKey={kind:"file-index",name};const digest=digestOf2([name,...listings.map(each=>digestOf2(each.name,each.
files))].join(),[]);const last=readState(lastKey);if(last?.digest===digest)return last.nodeId;const comparison=compare(takeState(
indexKey),listings);const next2=nextIndex(comparison,await hashFiles(filesToHash(comparison),signal),(0,import_node_crypto7.randomUUID)());
const isRemembered=writeState(indexKey,next2??comparison.index);const nodeId=next2&&(isRemembered?next2.nodeId:digest);writeState(
lastKey,{digest,nodeId});return nodeId}function machine(){const bootFile="/proc/sys/kernel/random/boot_id";return[(0,import_node_os5.hostname)(),
stat3(bootFile)&&(0,import_node_fs17.readFileSync)(bootFile,"utf8"),stateIdentity()].join(" ")}var import_node_crypto8=__toESM(require_node_crypto(),1);var import_node_fs18=__toESM(require_node_fs(),1);var import_node_path11=__toESM(require_node_path(),1);function linkTo(context,parent){const link=pathFor(context,parent);(0,import_node_fs18.symlinkSync)(context.folder,link,
"junction");return link}async function redatedCopyOf({signal,log},context,parent){const copy2=pathFor(context,parent);try{
if(!context.files)throw new Error("its files cannot be listed");await outputOf(["cp","-a",`${context.folder}/.`,copy2],{
signal,limitSeconds:LONG_CALL_SECONDS});for(const file of context.files){const fraction=(0,import_node_crypto8.createHash)(
"sha256").update(stampOf(file)).digest().readUInt32BE()/2**33;const seconds=Math.floor(file.mtimeMs/1e3)+fraction;(0,import_node_fs18.utimesSync)(
(0,import_node_path11.join)(copy2,file.path),seconds,seconds)}return copy2}catch(error2){if(!signal.aborted)log.notice?.(
`the context ${context.name} may have stale files: ${messageOf(error2)}`);await removeCopies(copy2);return null}}async function removeCopies(folder){
await outputOfLocal(["chmod","-R","u+rwX",folder]).catch(()=>{});(0,import_node_fs18.rmSync)(folder,{recursive:true,force:true})}
function withContextAt(request,name,path6){if(name===null){const value=dockerfileOnDisk(request);return{...value?withFlags(
withoutFlags(request,"file"),{name:"file",value}):request,context:path6}}const flags2=request.flags.map(flag=>flag.name===
"build-context"&&flag.value?.startsWith(`${name}=`)?{...flag,value:`${name}=${path6}`}:flag);return{...request,flags:flags2}}
function pathFor({target,name},parent){return(0,import_node_path11.join)(parent,`context-${(0,import_node_crypto8.createHash)(
"sha256").update(`${target} ${name}`).digest("hex").slice(0,16)}`)}async function withoutStaleFiles(session,builds,run){const[first]=builds.values();const copies=new Map;if(!first||!session.
docker.buildx&&asksForLegacyBuilder())return run({builds,copies,env:{}});const contexts=await localContextsOf(builds,session.
signal);if(listingsOf(session,builds,contexts,false)?.every(({files})=>files.length===0))return run({builds,copies,env:{}});
const nameless=contexts.filter(({target,folder:folder2})=>!contexts.some(main=>main.target===target&&main.name===null)&&
!isOurs(session,folder2));const{nodeId,isApart}=await chooseNodeId(session,builds,contexts,nameless.length>0);const folder=(0,import_node_fs19.mkdtempSync)(
(0,import_node_path12.join)(session.scratch,"contexts-"));try{const moved=new Map(builds);for(const context of isApart?contexts:
nameless){const[made]=[...copies].find(([,{files}])=>files===context.files)??[];const copy2=nameless.includes(context)&&
(made??await redatedCopyOf(session,context,folder));if(copy2)copies.set(copy2,context);const path6=copy2||linkTo(context,
folder);moved.set(context.target,withContextAt(moved.get(context.target)??first,context.name,path6))}const env=standInConfig(
session.docker,first,(0,import_node_path12.join)(folder,"config"),nodeId);return await run({builds:moved,copies,env})}finally{
if(nameless.length>0)await removeCopies(folder)}}async function chooseNodeId(session,builds,contexts,hasNameless){const idWhen=async isApart=>{
const listings=listingsOf(session,builds,contexts,isApart);const project=`${projectOf(session,builds,contexts)} ${isApart}`;
return listings&&nodeIdFor(project,listings,session.signal).catch(()=>null)};const isAlone=builds.size===1;const common=isAlone||
!hasNameless?await idWhen(false):null;if(common||isAlone)return{nodeId:common??(0,import_node_crypto9.randomUUID)(),isApart:false};
return{nodeId:await idWhen(true)??(0,import_node_crypto9.randomUUID)(),isApart:true}}function listingsOf(session,builds,contexts,isApart){
const listings=[];for(const{target,name,files}of contexts){if(!files)return null;const listing={name:`${isApart?target:""}\
:${name??""}`,files};if(!listings.some(other=>other.name===listing.name&&other.files===files))listings.push(listing)}for(const[
target,request]of builds){const path6=dockerfileOnDisk(request);if(path6&&!isOurs(session,path6))listings.push({name:target,
files:listDockerfile(path6)})}return listings}function projectOf(session,builds,[context]){const bake=[...builds.values()][0]?.
bake?.of;if(!context||isOurs(session,context.folder))return"";return bake?JSON.stringify([process.cwd(),bake.targets]):context.
folder}function isOurs({scratch},path6=""){return[scratch,import_node_fs19.realpathSync.native(scratch)].some(folder=>path6.
startsWith(folder+import_node_path12.sep))}var SHORTEST_PART2=4;var SHORTEST_PART_INSIDE_LINE=8;var LONGEST_HELD_LINE2=4*1024*1024;var OUTPUT_PREFIX=/^(?:#\d+ )?\d+\.\d+ /;
var CLIP_NOTICE=/^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /;var PAUSE=/^#\d+ \.\.\.$/;var RECAP_TITLE=/^ > .*:$/s;
var RECAP_END="------";function hideCutSecrets({needles}){if(needles.length===0)return{push:text4=>text4,flush:()=>""};const parts=createPartFinder(
needles);let hasClipped=false;let isInRecap=false;let unfinished="";let waiting=null;function hideParts(line2,isHidden){
const[prefix,text4]=splitPrefix(line2);const ranges=parts.allIn(text4).filter(part=>isHidden(part,text4));return ranges.
length>0?prefix+hideRanges(text4,[...ranges,...rangesOf(text4,needles)]):line2}function release(wasCut){if(waiting===null)
return"";const line2=wasCut?hideParts(waiting,endsText):waiting;waiting=null;return`${line2}
`}function read(line2){const isNotice=CLIP_NOTICE.test(line2);const before=release(isNotice||PAUSE.test(line2));hasClipped||=
isNotice;if(isNotice)return`${before}${line2}
`;if(!OUTPUT_PREFIX.test(line2))return`${before}${readUnprefixed(line2)}
`;if(hasClipped)return`${before}${hideParts(line2,mayBeCut)}
`;if(!parts.endsInStart(line2))return`${before}${line2}
`;waiting=line2;return before}function readUnprefixed(line2){const isPiece=isInRecap&&line2!==RECAP_END;isInRecap=isPiece||
RECAP_TITLE.test(line2);return isPiece?hideParts(line2,mayBeCut):line2}return{push(text4){const lines=text4.split("\n");
lines[0]=unfinished+lines[0];unfinished=lines.pop()??"";let ready=lines.map(read).join("");if(unfinished.length>LONGEST_HELD_LINE2){
ready+=release(false)+unfinished;unfinished=""}return ready},flush:()=>release(false)+(OUTPUT_PREFIX.test(unfinished)?hideParts(
unfinished,mayBeCut):unfinished)}}function splitPrefix(line2){const prefix=OUTPUT_PREFIX.exec(line2)?.[0]??"";return[prefix,
line2.slice(prefix.length)]}var startsText=([start],text4)=>start<=3&&/^\uFFFD*$/.test(text4.slice(0,start));var endsText=([
,end],text4)=>text4.length-end<=3&&/^\uFFFD*$/.test(text4.slice(end));function mayBeCut(part,text4){return part[1]-part[0]>=
SHORTEST_PART_INSIDE_LINE||startsText(part,text4)||endsText(part,text4)}function createPartFinder(needles){const long=needles.
filter(needle=>needle.length>SHORTEST_PART2);const byStart=groupBy(long,needle=>needle.slice(0,SHORTEST_PART2));const byEnd=groupBy(
long,needle=>needle.slice(-SHORTEST_PART2));function allIn(text4){const found=[];for(let at=0;at+SHORTEST_PART2<=text4.length;at++){
const key=text4.slice(at,at+SHORTEST_PART2);for(const needle of byStart.get(key)??[]){let length=SHORTEST_PART2;while(length<
needle.length&&text4[at+length]===needle[length])length++;found.push([at,at+length])}const end=at+SHORTEST_PART2;for(const needle of byEnd.
get(key)??[]){let length=SHORTEST_PART2;while(length<needle.length&&text4[end-length-1]===needle.at(-length-1))length++;
found.push([end-length,end])}}return found}function endsInStart(line2){for(const[key,group]of byStart){const from=Math.max(
0,line2.length-(group[0]?.length??0)-3);for(let at=line2.indexOf(key,from);at!==-1;at=line2.indexOf(key,at+1)){const end=line2.
slice(at).replace(/\uFFFD{1,3}$/,"");if(group.some(needle=>needle!==end&&needle.startsWith(end)))return true}}return false}
return{allIn,endsInStart}}function groupBy(needles,keyOf2){const groups=new Map;for(const needle of needles)groups.set(keyOf2(
needle),[...groups.get(keyOf2(needle))??[],needle]);return groups}var WORDINGS=[{open:'process "',close:'" did not complete successfully:',goQuoted:true},{open:"executor failed running [",
close:"]: ",goQuoted:false},{open:"The command '",close:"' returned a non-zero code: ",goQuoted:false},{open:"The comman\
d [",close:"] returned a non-zero code: ",goQuoted:false}];var EXIT_CODE=/^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/;
var NO_EXIT_CODE=/^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/;var ENDING=/(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
var OTHER_ENDINGS=[/building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
/failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/];function parseProcessError(error2){
const[first]=WORDINGS.map(wording=>({...wording,start:error2.indexOf(wording.open)})).filter(({start,goQuoted})=>start!==
-1&&(!goQuoted||opensCommand(error2,start))).sort((a,b)=>a.start-b.start);const other=OTHER_ENDINGS.map(ending=>ending.exec(
error2)).find(Boolean);if(other&&!(first&&first.start<other.index)){const{command=null,end:end2=""}=other.groups??{};return{
command,cause:`process did not complete successfully: ${end2}`,ended:endOf(end2)}}if(!first){const[,modern,legacy]=ENDING.
exec(error2)??[];const ending=modern??legacy;return ending?{command:null,cause:error2,ended:endOf(ending)}:null}const before=error2.
slice(0,first.start);const end=error2.lastIndexOf(first.close);if(end<first.start)return{command:null,cause:before,ended:null,
cut:true};const quoted=error2.slice(first.start+first.open.length,end);const after=error2.slice(end+first.close.length).
trim();const cause=`${before}process did not complete successfully: ${/^-?\d/.test(after)?"exit code: ":""}${after}`;return{
command:first.goQuoted?unquote(quoted):quoted,cause,ended:endOf(after)}}function opensCommand(error2,start){return!/(?:container|failed to) $/.
test(error2.slice(0,start))}function endOf(text4){const code2=EXIT_CODE.exec(text4)?.[1];if(code2)return{exitCode:Number(
code2),outOfMemory:false};if(text4.startsWith("cannot allocate memory"))return{exitCode:null,outOfMemory:true};return NO_EXIT_CODE.
test(text4)?{exitCode:null,outOfMemory:false}:null}function unquote(text4){const escapes={n:"\n",t:"	",r:"\r"};return text4.
replace(/\\(["\\ntr])/g,(_,letter)=>escapes[letter]??letter)}function runsCommand(instruction,command){const[,written]=/^RUN\s+(?:--\S+\s+)*(.+)$/is.
exec(instruction)??[];if(!written)return false;const tail=squeeze(execForm(written)??written).slice(-1e3);return squeeze(
command).endsWith(tail)}function squeeze(text4){return text4.replace(/\s+/g,"")}function execForm(text4){try{const parsed=JSON.
parse(text4);return Array.isArray(parsed)?parsed.join(" "):null}catch{return null}}function errorIn(stream,text4,amidOutput,certain=true,own){const process2=certain?parseProcessError(text4):null;const target=/^(?:ERROR: )?target ([\w-]+): /.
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
text:text4}]:[]]}var import_node_util5=__toESM(require_node_util(),1);var CONTROLS=/[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g;var KEPT_PER_END=4096;
var KEPT_WHILE_PENDING=128*1024;var CLIP_MARK=" [...] ";function createLineSplitter(onLine,redact=text4=>text4){let pending="";
function clip(line2,keptAtEnd){const safe=redact(line2);if(safe.length<=KEPT_PER_END+CLIP_MARK.length+keptAtEnd)return safe;
return safe.slice(0,KEPT_PER_END)+CLIP_MARK+safe.slice(-keptAtEnd)}function emit(line2){onLine(copyOf(line2.length>2*KEPT_PER_END?
clip(line2,KEPT_PER_END):line2))}return{write(text4){let start=0;for(let end=text4.indexOf("\n");end!==-1;end=text4.indexOf(
"\n",start)){emit(pending+text4.slice(start,end));pending="";start=end+1}pending+=text4.slice(start);if(pending.length>8*
KEPT_WHILE_PENDING)pending=copyOf(clip(pending,KEPT_WHILE_PENDING))},end(){if(pending)emit(pending);pending=""}}}function copyOf(text4){
return` ${text4}`.slice(1)}function pushBounded(items,item,limit){if(items.push(item)>=2*limit)items.splice(0,limit)}function visibleText(line2){
const text4=(0,import_node_util5.stripVTControlCharacters)(line2).trimEnd();return text4.slice(text4.lastIndexOf("\r")+1).
replace(CONTROLS,found=>found==="\uFFFD"?found:"")}var FINAL_ERROR=/failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |^error (?:building image|pushing image|checking push permissions)\b/;
var EARLY_ERROR=/^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/;
var BEFORE_ERROR=60;var AFTER_MARK=30;var KEPT=150;function createMessages(){let kept=[];let recent=[];let toKeep=AFTER_MARK;
const earlier=[];return{add(line2){if(line2==="")return false;const isFinal=FINAL_ERROR.test(line2);if(isFinal){for(const before of recent.
splice(0).slice(-BEFORE_ERROR))pushBounded(kept,before,KEPT);toKeep=AFTER_MARK}if(toKeep-- >0)pushBounded(kept,line2,KEPT);else{
pushBounded(recent,line2,BEFORE_ERROR);if(EARLY_ERROR.test(line2))pushBounded(earlier,line2,AFTER_MARK)}return isFinal},
supersede(remember){toKeep=AFTER_MARK;if(kept.length===0)return;if(remember)for(const line2 of kept.slice(-AFTER_MARK))pushBounded(
earlier,line2,AFTER_MARK);kept=[];recent=[]},result:()=>({messages:[...kept,...recent],earlier})}}var NOISE=/^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/;
var TRAILER=/^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/;
var ERROR_START=/^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/;var UNESCAPED_COMMANDS=[["The command '",/' returned a non-zero code: -?\d+$/],
["executor failed running [",/\]: exit code: -?\d+$/],['building at STEP "',/building at STEP "/]];function finalError({
messages,ranCommand}){const lines=messages.map(line2=>visibleText(line2.replaceAll("\r"," ")));const last=lines.at(-1)??
"";const opening=UNESCAPED_COMMANDS.find(([,ending])=>ending.test(last))?.[0];if(opening){const text4=lines.slice(lines.
findLastIndex(line2=>line2.includes(opening))).join("\n");return text4.slice(Math.max(text4.indexOf(opening),0))}if(ranCommand)
return last;const own=lines.filter(line2=>!NOISE.test(line2));const start=own.findIndex(line2=>ERROR_START.test(line2)||
FINAL_ERROR.test(line2));return upToTrailer(own.slice(Math.max(start,0))).join("\n")}function checkReports(all){const lines=all.
filter(line2=>!line2.startsWith("Check complete, no warnings"));return["ERROR: ","Check complete","WARNING: "].flatMap(start=>lines.
findLast(line2=>line2.startsWith(start))??[])}function upToTrailer(lines){const end=lines.findIndex((line2,index)=>index>
0&&TRAILER.test(line2));return lines.slice(0,end===-1?void 0:end)}var NUMBERED=/^#(\d{1,9})(?: |$)/;var STAMP=/^\d{1,9}\.\d{0,3}(?: |$)/;var BUILDER=/^building with "([^"]+)" instance using (\S+) driver/;
var PUSHED=/^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/;var EXPORTED=/^exporting manifest (?:list )?(\w+:[0-9a-f]+)/;
var CONFIG=/^(?:exporting config|writing image) (\w+:[0-9a-f]+)/;var SUMMARY2=/^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s;
var MAX_PUSHED=2e3;var MAX_CONFIGS=100;var MAX_EXPORT_LINES=25e3;function createBuildKitReader(steps,targets=[]){const exported={
configs:[],hasIndex:false};const facts={builder:null,pushed:[],exported};let exportLines=0;let afterRule=false;let summary2=null;
const byName=new Map;let lastNamed=null;let lastFailed=null;function readNumbered(id,text4){summary2=null;if(id==="0"){const[
,name,driver]=BUILDER.exec(text4)??[];if(name&&driver)facts.builder??={name,driver};return}const step=steps.at(id);lastNamed=
step;if(text4==="CACHED")step.status="cached";else if(text4==="CANCELED"){step.status="cancelled";steps.stopClock(step)}else if(/^DONE(?: [\d.]+s)?$/.
test(text4)){step.status="done";step.seconds=Number.parseFloat(text4.slice(5))||0}else if(text4.startsWith("ERROR: ")){steps.
note(step,"error",text4.slice(7));fail(step)}else if(text4!=="..."&&!text4.startsWith("WARN: "))readProgress(step,text4)}
function readProgress(step,text4){const isName=step.name===""||text4===step.name||targets.length>1&&text4.startsWith("[");
if(isName&&step.name!==""&&step.status!=="failed")step.status="running";steps.note(step,isName?"name":"progress",text4);
readExport(step,text4)}function readExport(step,text4){const[manifest,config]=[EXPORTED.exec(text4)?.[1],CONFIG.exec(text4)?.[1]];
const[,name,digest=step.exported?.digest]=PUSHED.exec(text4)??[];if(!manifest&&!config&&!(name&&digest))return;step.exported??=
{digest:null,configs:[],hasIndex:false,pushed:[]};step.exported.digest=manifest??step.exported.digest;const own=exportLines++<
MAX_EXPORT_LINES?[step.exported]:[];for(const each of[exported,...own]){if(config&&!each.configs.includes(config))pushBounded(
each.configs,config,MAX_CONFIGS);each.hasIndex||=text4.startsWith("exporting manifest list ")}for(const{pushed}of[facts,
...own])if(name&&digest)pushBounded(pushed,{name,digest},MAX_PUSHED)}function readOutput(id,text4,stamp=""){if(summary2?.
repeats)return;const step=summary2?.step??(id==="0"?lastNamed:null)??steps.at(id);step.stamp=stamp;steps.print(step,text4)}
function fail(step){step.status="failed";steps.stopClock(step);lastFailed=step;if(byName.size>100)byName.clear();byName.
set(step.name,step)}function readSummary(name){const headless=lastFailed&&!/^\[|^(?:ex|im)porting (?:to|cache)/.test(lastFailed.
name)?lastFailed:null;const isImport=name.includes("importing cache manifest");const begun=lastFailed?.name.startsWith(name)?
lastFailed:headless;const step=byName.get(name)??(isImport?null:begun)??steps.at(name,name);steps.note(step,"name",name);
fail(step);if(!isImport)lastFailed=null;summary2={step,repeats:!step.output.isEmpty()}}function setStatus(name,status){const step=steps.
at(name,name);step.status=status;if(status==="failed")fail(step)}function read(line2){const followsRule=afterRule;afterRule=
line2==="------";const numbered2=NUMBERED.exec(line2);if(numbered2){const text4=line2.slice(numbered2[0].length);const stamp2=STAMP.
exec(text4);if(stamp2)readOutput(numbered2[1]??"",text4.slice(stamp2[0].length),stamp2[0]);else readNumbered(numbered2[1]??
"",text4);return true}if(afterRule){summary2=null;return true}const name=followsRule&&SUMMARY2.exec(line2)?.[1];const stamp=summary2&&
STAMP.exec(line2);if(name)readSummary(name);else if(stamp)readOutput("0",line2.slice(stamp[0].length));return Boolean(name||
stamp)}return{read,readSummary,readOutput,setStatus,summarised:()=>summary2?.step.name,facts}}var RULE="--------------------";var TITLE=/^(\S.{0,300}):(\d{1,9})$/;var ROW=/^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;
var MAX_SOURCE_LINES2=200;function createFrameReader(){let frame=null;let previous="";let file="";let inside=false;let fresh=true;
function read(line2){const title=previous;previous=line2;if(line2===RULE){const[,name]=TITLE.exec(title)??[];inside=name!==
void 0||!inside;file=name??"";fresh=true;return true}const[,number,mark3,text4=""]=ROW.exec(line2)??[];if(!number||!inside&&
mark3!==">>>")return false;if(mark3!==">>>")return true;if(fresh||!frame)frame={file,line:Number(number),endLine:0,source:[]};
fresh=false;frame.endLine=Number(number);if(frame.source.length<MAX_SOURCE_LINES2)frame.source.push(text4.replace(/^\ufeff/,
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
const[marks="",onbuild,link]=legacy?[]:MARKS.exec(title)??[];const[text4="",keyword,flags2="",args=""]=INSTRUCTION.exec(
title.slice(marks.length))??[];if(!keyword)return null;return{keyword:keyword.toUpperCase(),text:text4,flags:flags2.match(
/\S+/g)??[],args,onbuild:!!onbuild,link:!!link}}function phaseOfKeyword(keyword){return keyword==="RUN"?"run":keyword===
"FROM"?"pull":"copy"}var TAIL_LINES=1e3;var TAIL_CHARACTERS=4e5;var LINES_BEFORE2=12;var LINES_AFTER2=28;var LONGEST_CONTEXT_LINE=1e3;var FIRST_PASSAGES=4;
var LAST_PASSAGES=6;var MARKS2=/(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function createStepOutput(){const passagesByMark=new Map;let recent=[];let firstNumber=1;let searched=0;let characters=0;
function keepPassages(end){const found=new Map;for(let index=searched;index<end;index++){const match=MARKS2.exec(recent[index]??
"");if(!match)continue;const mark3=match.indexOf(match[0],1);const indexes=found.get(mark3)??[];if(index-(indexes.at(-1)??
-LINES_BEFORE2)>=LINES_BEFORE2)indexes.push(index);found.set(mark3,indexes)}for(const[mark3,indexes]of found){const all=ends(
[...passagesByMark.get(mark3)??[],...indexes]);passagesByMark.set(mark3,all.map(entry=>typeof entry==="number"?passageAround(
entry):entry))}}function passageAround(index){const from=Math.max(0,index-LINES_BEFORE2);return numbered(recent.slice(from,
index+LINES_AFTER2+1),firstNumber+from).filter(({number,text:text4})=>text4.length<=LONGEST_CONTEXT_LINE||number===firstNumber+
index)}function forgetOlderHalf(){const half=recent.length>>1;keepPassages(half+LINES_BEFORE2);recent=recent.slice(half);
firstNumber+=half;searched=LINES_BEFORE2;characters=recent.reduce((sum,line2)=>sum+line2.length,0)}return{add(line2){recent.
push(line2);characters+=line2.length;const full=recent.length>=2*TAIL_LINES||characters>=2*TAIL_CHARACTERS;if(full&&recent.
length>=2*(LINES_BEFORE2+LINES_AFTER2))forgetOlderHalf()},lines(){const earlier=[...passagesByMark.values()].flat(2).filter(
({number})=>number<firstNumber);const once7=[...new Map(earlier.map(line2=>[line2.number,line2])).values()];return[...once7.
sort((a,b)=>a.number-b.number),...numbered(recent,firstNumber)]},isEmpty:()=>recent.length===0}}function numbered(texts,first=1){
return texts.map((text4,index)=>({number:first+index,text:text4}))}function ends(all){return[...all.slice(0,FIRST_PASSAGES),
...all.slice(FIRST_PASSAGES).slice(-LAST_PASSAGES)]}var RUNNING=/^ ?---> Running in ([0-9a-f]{12})$/;var REMOVED=/Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/;var COMMITTED=/---> [0-9a-f]{12}$/;
var PROGRESS2=/^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/;var LEGACY_START=/^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/;
function createLegacyReader(steps,hasGaps){const facts={built:false,ranCommand:false};let current=null;let number=0;let total=null;
let container=null;let runner=null;let afterCommit=false;function finishStep(){if(current?.status==="running"){current.status=
"done";steps.stopClock(current)}container=null}function readHeader(line2,committed){const header=line2.startsWith("Step ")?
parseStepName(line2):null;if(!header?.legacy)return false;const isNext=header.index===number+1&&header.total===total;if(container?
!(isNext&&committed):!(isNext||hasGaps||current===null))return false;finishStep();[number,total]=[header.index??0,header.
total];current=steps.start(`step ${number}`,line2);facts.built=false;return true}function readBetweenContainers(line2){container=
RUNNING.exec(line2)?.[1]??null;if(container&&current){runner=current;current.progress="running";current.output=createStepOutput();
facts.ranCommand||=parseStepName(current.name).phase!=="copy"}if(current&&line2.startsWith("Status: Downloaded newer ima\
ge for "))current.progress="downloaded";if(current&&line2.endsWith("---> Using cache"))current.status="cached";return PROGRESS2.
test(line2)||REMOVED.test(line2)}function read(line2,printed){const committed=afterCommit;afterCommit=line2.includes("--\
-> ")&&COMMITTED.test(line2);if(runner)steps.print(runner,printed);if(readHeader(line2,committed))return true;if(line2.startsWith(
"Successfully built ")&&(!container||committed&&number===total)){finishStep();facts.built=true;return true}if(!container)
return readBetweenContainers(line2);if(REMOVED.exec(line2)?.[1]!==container)return false;container=null;return true}return{
read,facts,inContainer:()=>container!==null}}var BUILDAH_STEP=/^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /;var BUILDAH_COMMIT=/^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/;
var BUILDAH_IMAGE_ID=/^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/;var BUILDAH_PROGRESS=/^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/;
var KANIKO_STEP=/^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/;var KANIKO_START=/^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/;
var KANIKO_SNAPSHOT=/^(?:Taking snapshot of |No files changed in this command)/;var KANIKO_RUNNING=/^Running: \[/;var KANIKO_BUILT=/^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function startsOtherBuilder(line2){return BUILDAH_STEP.test(line2)||KANIKO_START.test(line2)}function createOtherBuilderReader(steps){
const facts={built:false,ranCommand:false};let current=null;let runner=null;let count=0;let isBuildah=false;let committing=false;
function finishStep(){if(current)current.status="done";current=null}function startStep(name){finishStep();[facts.built,committing]=
[false,false];current=steps.start(`step ${++count}`,name);return current}function startRun(step){runner=step;if(step)step.
progress="running"}const inContainer=()=>current!==null&&current===runner;function readBuildah(line2){if(BUILDAH_COMMIT.
test(line2))committing=true;else if(BUILDAH_STEP.test(line2)){const step=startStep(line2);if(parseStepName(line2).phase===
"run")startRun(step)}else if(committing&&BUILDAH_IMAGE_ID.test(line2)){finishStep();facts.built=true}else return!inContainer()&&
BUILDAH_PROGRESS.test(line2);return true}function readKaniko(line2){if(KANIKO_STEP.test(line2))startStep(line2);else if(KANIKO_SNAPSHOT.
test(line2)){if(inContainer()||!current?.name.startsWith("RUN "))finishStep()}else if(KANIKO_RUNNING.test(line2))startRun(
current);else if(KANIKO_START.test(line2))finishStep();else if(KANIKO_BUILT.test(line2)){finishStep();facts.built=true}else
return false;return true}function read(line2,printed){if(runner)steps.print(runner,printed);if(count===0)isBuildah=BUILDAH_STEP.
test(line2);return isBuildah?readBuildah(line2):readKaniko(line2)}return{read,facts,inContainer}}function hasSucceeded({status}){return status==="done"||status==="cached"}var OUTPUT_LINES2=40;var MAX_STEPS=1e4;var MAX_STEP_TEXT=8e6;var MAX_STEPS_WITH_OUTPUT=32;function createSteps(now){const records=new Map;
const withOutput=new Set;let lastToPrint=null;let textSize=0;function makeRoom(added){textSize+=added;if(records.size<MAX_STEPS&&
textSize<MAX_STEP_TEXT)return;for(const id of[...records.keys()].slice(0,Math.ceil(records.size/2)))records.delete(id);textSize=
0;for(const{name,error:error2,progress}of records.values())textSize+=`${name}${error2??""}${progress??""}`.length}function start(id,name){
makeRoom(name.length-(records.get(id)?.name.length??0));records.delete(id);const step={id,name,status:"running",seconds:null,
error:null,progress:null,output:createStepOutput(),seenAt:now?.()??0,stamp:""};records.set(id,step);return step}return{start,
at:(id,name="")=>records.get(id)??start(id,name),all:()=>[...records.values()],stopClock(step){if(now)step.seconds??=Number(
Math.max(now()-step.seenAt,Number(step.stamp)).toFixed(1))},isEmpty:()=>records.size===0,note(step,field,text4){makeRoom(
text4.length-(step[field]?.length??0));step[field]=text4},print(step,line2){step.output.add(line2);if(step===lastToPrint)
return;lastToPrint=step;withOutput.delete(step);withOutput.add(step);if(withOutput.size<=MAX_STEPS_WITH_OUTPUT)return;const oldest=[
...withOutput].slice(0,-1);const dropped=oldest.find(hasSucceeded)??oldest.find(({status})=>status!=="failed")??oldest[0];
if(dropped&&withOutput.delete(dropped))dropped.output=createStepOutput()}}}function toStep({seenAt,stamp,...record2},targets){
const name=parseStepName(record2.name,targets);const lines=record2.output.lines().slice(hasSucceeded(record2)&&!name.legacy?
-OUTPUT_LINES2:0);const visible=lines.map(({number,text:text4})=>({number,text:visibleText(text4)}));const keptOutput=visible.
slice(0,visible.findLastIndex(({text:text4})=>text4!=="")+1);const output=keptOutput.slice(-OUTPUT_LINES2).map(({text:text4})=>text4);
const step={...name,...record2,output,keptOutput};if(step.phase==="export"&&step.progress?.startsWith("pushing "))step.phase=
"push";if(step.phase==="write"&&step.progress?.startsWith("exporting layers"))step.phase="export";return step}var BUILDKIT_START=/^(?:#\d+ |\[\+\] Building |=> )/;var MAX_UNFINISHED=50;function createStreamReader({targets,now,hasGaps=false,
readOther}){const steps=createSteps(now);const buildKit=createBuildKitReader(steps,targets);let legacy=createLegacyReader(
steps,hasGaps);const frames=createFrameReader();const messages=createMessages();let isLegacy=false;function readProgress(line2,printed=line2){
const isFirst=steps.isEmpty();if(isFirst)isLegacy=isLegacy?!BUILDKIT_START.test(line2):LEGACY_START.test(line2);if(isFirst&&
startsOtherBuilder(line2))[isLegacy,legacy]=[true,createOtherBuilderReader(steps)];if(isLegacy){if(!legacy.read(line2,printed))
return false;if(!line2.includes(" intermediate container "))messages.supersede(true);return true}if(line2===""||!(buildKit.
read(line2)||readOther?.(line2,buildKit)||frames.read(line2)))return false;messages.supersede(!isFirst||!line2.startsWith(
"#"));return true}function result(){for(const step of steps.all())if(step.status==="running")steps.stopClock(step);const all=steps.
all().map(step=>toStep(step,targets));const unfinished=isLegacy?all.filter(step=>step.progress!==null||step===all.at(-1)):
all.filter(step=>!hasSucceeded(step)).sort((a,b)=>+(a.status==="failed")-+(b.status==="failed"));return{facts:{...buildKit.
facts,steps:all.filter(({name})=>name),legacy:isLegacy,frame:frames.result()},unfinished:unfinished.slice(-MAX_UNFINISHED),
...messages.result(),...legacy.facts}}return{readProgress,messages,legacy:()=>legacy,isLegacy:()=>isLegacy,result}}var OPEN_COMMAND=/^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/;var CLOSED_COMMAND=/\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function createRecorder(options={}){const streams={stdout:recordStream(options),stderr:recordStream(options)};return{write:(stream,text4)=>streams[stream].
write(text4),steps:()=>[...streams.stdout.steps().filter(({legacy})=>legacy),...streams.stderr.steps()],finish:()=>transcriptOf(
streams.stdout.finish(),streams.stderr.finish())}}function recordStream({now,redact,targets}){const reader=createStreamReader(
{now,targets});let quoting=false;const splitter=createLineSplitter(line2=>{if(quoting||!reader.readProgress(line2)){const message=reader.
isLegacy()?line2:visibleText(line2.replaceAll("\r"," "));reader.messages.add(message);quoting||=!reader.isLegacy()&&message.
startsWith("The command '")}if(!line2.includes("executor failed running [")||reader.isLegacy())return;quoting||=OPEN_COMMAND.
test(line2)&&!CLOSED_COMMAND.test(line2)},redact);return{write:splitter.write,steps:()=>reader.result().facts.steps,finish(){
splitter.end();return reader.result()}}}function transcriptOf(out,err){const progress=out.facts.legacy&&err.facts.builder===
null&&err.facts.steps.length===0?out:err;const frame=err.facts.frame??out.facts.frame;const final=finalError(err);const texts=final?
[final]:checkReports(frame?[...err.earlier,...out.earlier,...out.messages]:[]);const errors=[...texts.map(text4=>errorIn(
progress,text4,err.ranCommand)),...stepErrors(progress,err.ranCommand)];return{...progress.facts,frame,errors,failedStep:stepFor(
progress),whole:true}}var buildxSince={allow:"0.3","cache-to":"0.2","metadata-file":"0.6","cgroup-parent":"0.7","shm-size":"0.7",ulimit:"0.7",
"build-context":"0.8","no-cache-filter":"0.8",attest:"0.10",provenance:"0.10",sbom:"0.10",annotation:"0.12",call:"0.15",
check:"0.15"};var alsoInDockerBuild=["cgroup-parent","shm-size","ulimit"];var needBuildKit=["secret","ssh","output"];function commandLine(request,docker2){
const{flags:flags2}=docker2.buildx?forBuildx(request):forDockerBuild(request);const options=flags2.map(({name,value})=>value===
void 0?`--${name}`:`--${name}=${value}`);return[...docker2.buildx??["docker"],"build",...options,"--",request.context]}function forBuildx(request){
return withFlags(withoutFlags(withLoadLast(request),"progress","quiet"),{name:"progress",value:"plain"})}function forDockerBuild(request){
const unmet=request.flags.filter(flag=>lacksWithoutBuildx(flag,request));const required=unmet.find(flag=>!flag.optional);
if(required){const hint=asksForLegacyBuilder()?"unset DOCKER_BUILDKIT=0, or build without it":"install the Docker buildx\
 plugin, or build without it";const what=required.name==="platform"?`${describe(required)} with several platforms`:describe(
required);const needed=needBuildKit.includes(required.name)?"BuildKit":neededBuildx(required,"buildx");throw new Refusal(
"config/unsupported",`${what} needs ${needed}`,hint)}const supported={...request,flags:request.flags.filter(flag=>!unmet.
includes(flag))};const plain=withoutFlags(supported,"load","push","builder","progress","quiet");return hasFlag(request,"\
rm")?plain:withFlags(plain,{name:"force-rm"})}function lacksWithoutBuildx({name,value},request){if(name==="builder")return value!==
"default";if(name==="platform")return platformsOf(request).length>1;if(needBuildKit.includes(name))return asksForLegacyBuilder();
return name in buildxSince&&!alsoInDockerBuild.includes(name)}function describe(flag){return flag.input?`the input "${flag.
input}"`:`--${flag.name}`}function neededBuildx(flag,otherwise="a buildx that knows it"){const version=buildxSince[flag.
name];return version?`buildx ${version} or later`:otherwise}var flagsByError=[[/cache export/i,["cache-to"]],[/cache import/i,["cache-from"]],[/attestation/i,["attest","provenance",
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
const folder=(0,import_node_fs20.mkdtempSync)((0,import_node_path13.join)(session.scratch,"build-"));const[iidfile,metadataFile]=[
(0,import_node_path13.join)(folder,"iid"),(0,import_node_path13.join)(folder,"metadata.json")];let complete3=withoutFlags(
withCredentialsInVariables(request),"iidfile","metadata-file");complete3=withFlags(complete3,{name:"metadata-file",value:metadataFile,
optional:true});if(!exportsNoImage(request)&&!onlyEvaluates(request)){complete3=withFlags(complete3,{name:"iidfile",value:iidfile})}
const env={BUILDX_METADATA_WARNINGS:"true",BUILDKIT_PROGRESS:"plain",...complete3.env};const run=()=>record(session,commandLine(
complete3,session.docker),{...request,env,readStdout},write);let recording=await run();for(let name=flagToDrop(recording,
complete3);name;name=flagToDrop(recording,complete3)){complete3=withoutFlags(complete3,name);recording=await run()}const[
imageId,metadata]=await Promise.all([readIfWritten(iidfile),readIfWritten(metadataFile)]);return{...recording,imageId,metadata}}
function flagToDrop({exitCode,transcript},request){if(!exitCode||transcript.steps.length>0)return null;const name=unknownFlagIn(
diagnose(transcript,exitCode));const flags2=request.flags.filter(flag=>flag.name===name);return flags2[0]&&flags2.every(
flag=>flag.optional)?flags2[0].name:null}async function record({signal,redact,watch},argv,{targets,...options},write){const recorder=createRecorder(
{now:()=>performance.now()/1e3,redact,targets});const filters={stdout:redactChunks(redact),stderr:redactChunks(redact)};
const show=(stream,text4)=>text4?write?.(stream,text4):void 0;const take=(stream,text4)=>{recorder.write(stream,text4);return write&&
show(stream,filters[stream].push(text4))};if(signal.aborted)return{exitCode:null,transcript:recorder.finish()};const cuts=hideCutSecrets(
redact);const watching=write&&watch?.follow(recorder.steps);const exitCode=await runProcess(argv,{...options,signal},(stream,text4)=>{
const shown=take(stream,stream==="stderr"?cuts.push(text4):text4);return watching?watching.read(stream,text4,shown):shown}).
finally(()=>watching?.end());await take("stderr",cuts.flush());await show("stdout",filters.stdout.flush());await show("s\
tderr",filters.stderr.flush());return{exitCode,transcript:recorder.finish()}}async function readIfWritten(path6){return(await(0,import_promises8.readFile)(
path6,"utf8").catch(()=>"")).trim()||null}var import_node_fs21=__toESM(require_node_fs(),1);async function hasPolicy(session,request){return hasFlag(request,"policy")||await defaultPolicy(session,request)!==null}
async function defaultPolicy(session,request){const isDisabled=flagValues(request,"policy").some(value=>parseBoolean(attributesOf(
value).get("disabled")??""));if(isDisabled||!session.docker.buildx)return null;const origin=dockerfileOrigin(request);if(origin.
from==="git"){const exists2=await existsInGit(session,request,{...origin,path:`${origin.path}.rego`});return exists2?`${flagValue(
request,"file")??"Dockerfile"}.rego`:null}const isOnDisk=origin.from==="disk"&&!isRemote(request.context)&&(0,import_node_fs21.existsSync)(
`${origin.path}.rego`);return isOnDisk?`${origin.path}.rego`:null}var import_node_fs22=__toESM(require_node_fs(),1);var import_promises9=__toESM(require_promises(),1);var import_node_path14=__toESM(require_node_path(),1);async function withDockerfile(session,request,text4,ignore=[]){const origin=dockerfileOrigin(request);const folder=await(0,import_promises9.mkdtemp)(
(0,import_node_path14.join)(session.scratch,"side-"));const path6=(0,import_node_path14.join)(folder,origin.from==="disk"?
(0,import_node_path14.basename)(origin.path):"Dockerfile");await(0,import_promises9.writeFile)(path6,text4);const policy=await defaultPolicy(
session,request);const bare2={...withoutFlags(request,"file"),stdinFile:null};if(origin.from==="git"&&!session.docker.buildx&&
!asksForLegacyBuilder()){await(0,import_promises9.writeFile)(`${path6}.dockerignore`,"# Nothing is ignored.\n");const checkout=await checkOut(
session,request,origin);const subfolder=/#[^:]*:(.*)/s.exec(request.context)?.[1]??"";return{...withFlags(bare2,{name:"f\
ile",value:path6}),context:(0,import_node_path14.join)(checkout,subfolder)}}if(origin.from==="git"||origin.from==="url"){
const value=policy&&formatAttributes({filename:policy});const named=value?[{name:"policy",value,optional:true}]:[];return{
...bare2,flags:[...named,...bare2.flags,{name:"file",value:"-"}],stdinFile:path6}}if(policy)await(0,import_promises9.copyFile)(
policy,`${path6}.rego`);if(origin.from==="disk")await(0,import_promises9.copyFile)(`${origin.path}.dockerignore`,`${path6}\
.dockerignore`).catch(()=>{});const context=request.context==="-"?await unpackStdin(session,request,folder):request.context;
if(ignore.length>0)await extendIgnoreFile(`${path6}.dockerignore`,context,ignore);return{...withFlags(bare2,{name:"file",
value:path6}),context}}async function extendIgnoreFile(file,context,paths){const rules=await(0,import_promises9.readFile)(
(0,import_node_fs22.existsSync)(file)?file:(0,import_node_path14.join)(context,".dockerignore"),"utf8").catch(()=>"");await(0,import_promises9.writeFile)(
file,[rules,...paths.map(path6=>`/${path6.replace(/[\\*?[\]]/g,"\\$&")}`),""].join("\n"))}async function unpackStdin({signal},{
stdinFile},folder){const context=(0,import_node_path14.join)(folder,"context");await(0,import_promises9.mkdir)(context);
if(stdinFile&&await isArchive(stdinFile))await systemTar(["-xpf",stdinFile,"-C",context],signal);return context}var import_promises10=__toESM(require_promises(),1);var import_node_path15=__toESM(require_node_path(),1);var fields=[["annotations","annotation","list"],["args","build-arg","map"],["attest","attest","list"],["cache-from","cac\
he-from","list"],["cache-to","cache-to","list"],["call","call","text"],["contexts","build-context","map"],["entitlements",
"allow","list"],["extra-hosts","add-host","map"],["labels","label","map"],["network","network","text"],["no-cache","no-c\
ache","switch"],["no-cache-filter","no-cache-filter","list"],["output","output","list"],["platforms","platform","list"],
["policy","policy","list"],["pull","pull","switch"],["resources","resource","map"],["secret","secret","list"],["shm-size",
"shm-size","text"],["ssh","ssh","list"],["tags","tag","list"],["target","target","text"],["ulimits","ulimit","list"]];var ESCAPED_FIELDS=[
"annotations","args","extra-hosts","labels"];function withoutEscapes(text4){return text4.replace(/([$%])\1\{/g,"$1{")}function flagsOf(target){
return fields.flatMap(([field,name])=>{const given=target[field];if(!given)return[];if(given===true)return[{name}];const values=valuesOf2(
name,given).map(value=>ESCAPED_FIELDS.includes(field)?withoutEscapes(value):value);return values.map(value=>({name,value}))})}
function valuesOf2(name,field){if(typeof field==="string")return[field];if(Array.isArray(field))return field.map(entry=>typeof entry===
"string"?entry:textOf(name,entry));return Object.entries(field).flatMap(([key,value])=>value===null?[]:`${key}=${value}`)}
function textOf(name,entry){if(name==="ssh")return entry.paths?`${entry.id}=${entry.paths}`:`${entry.id}`;if(name==="pol\
icy")return policyText(entry);const{type,...others}=entry;return formatAttributes(textsOf({type,...others}))}function policyText({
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
hasOwn(target,name))}var replaced=[{key:"output",flag:"output",shorthands:["load","push"]},{key:"tags",flag:"tag",always:true},{key:"cache-fr\
om",flag:"cache-from"},{key:"cache-to",flag:"cache-to"},{key:"no-cache",flag:"no-cache",shorthands:["no-cache"]}];function withOverrides(options,changes){
let kept=options;const overrides=[];for(const{key,flag,shorthands=[],always}of replaced){const needsOverride=({printed,wanted})=>always&&
hasFlag(wanted,flag)||valuesOf3(printed,flag).join("\n")!==valuesOf3(withLoadLast(wanted),flag).join("\n");if(!changes.some(
needsOverride))continue;for(const{name,wanted}of changes)overrides.push(...valuesOf3(withLoadLast(wanted),flag).map(value=>`${name}\
.${key}=${value}`));kept=kept.filter(({name,value=""})=>name==="set"?![key,...shorthands].includes(keyOf(value)):!shorthands.
includes(name))}for(const{name,printed,wanted}of changes){const added=flag=>flagValues(wanted,flag).filter(value=>!flagValues(
printed,flag).includes(value));overrides.push(...added("attest").map(value=>`${name}.attest=${value}`));overrides.push(...added(
"build-arg").map(pair=>`${name}.args.${pair}`));if(hasFlag(printed,"no-cache-filter")&&!hasFlag(wanted,"no-cache-filter"))
overrides.push(`${name}.no-cache-filter=`)}return[...kept,...overrides.map(value=>({name:"set",value}))]}function valuesOf3(request,flag){
if(flag==="no-cache")return[`${hasFlag(request,flag)}`];const shorthand=flag==="output"&&hasFlag(request,"load")?["type=\
docker"]:[];const values=[...flagValues(request,flag),...shorthand];return values.length>0?values:[""]}function keyOf(override){
return splitPair(override)[0].replace(/\+$/,"").split(".")[1]??""}function bakeNameOf({name,request}){return request.bake?.name??name}function commandFor({request,definition,printed},targets,requests){
const asked=targets.filter(({name,isOnlyLinked})=>!isOnlyLinked&&requests.has(name));const isAll=asked.length===targets.
filter(({isOnlyLinked})=>!isOnlyLinked).length;const names=asked.map(bakeNameOf);const inGroups=membersOf(definition,names.
filter(name=>name!=="default"));const alongside=targets.filter(target=>inGroups.includes(bakeNameOf(target)));const all=[
...asked,...alongside,...linksAmong(targets,[...asked,...alongside])];const members=new Map(all.map(target=>[target,requests.
get(target.name)??withoutExports(target.request)]));const changes=Array.from(members,([target,wanted])=>({name:bakeNameOf(
target),printed:printed.get(target.name)??wanted,wanted}));return{asked,members,request:{...request,targets:isAll?request.
targets:names,options:withOverrides(request.options,changes),builds:new Map(changes.map(({name,wanted})=>[name,wanted])),
env:Object.assign({},request.env,...changes.map(({wanted})=>wanted.env))}}}var KEPT_OPTIONS=["allow","builder","call","check","debug"];async function bakeFromFile({scratch},bake,requests){const defined=await Promise.
all(Array.from(requests,async([name,request])=>[name,await definitionOf(request)]));const file=(0,import_node_path15.join)(
await(0,import_promises10.mkdtemp)((0,import_node_path15.join)(scratch,"definition-")),"docker-bake.json");await(0,import_promises10.writeFile)(
file,formatDefinition({target:Object.fromEntries(defined)}),{mode:384});return{...bake,remotes:[],options:[{name:"file",
value:file},...bake.options.filter(({name})=>KEPT_OPTIONS.includes(name))],env:{...bake.env,BUILDX_BAKE_FILE_RELATIVE_PATHS:"\
0"},stdinFile:null}}async function withoutAddedCredentials(session,given,overridden,asked,members){const own=secretsInOptions(
given.options);if(secretsInOptions(overridden.options).every(credential=>own.includes(credential)))return overridden;const requests=new Map(
Array.from(members,([target,request])=>[bakeNameOf(target),request]));return bakeFromFile(session,{...overridden,targets:asked.
map(bakeNameOf)},requests)}async function definitionOf(request){const{context,stdinFile}=request;const file=flagValue(request,
"file");const dockerfile=file&&!isRemote(context)&&!isRemote(file)?(0,import_node_path15.resolve)(file):file??void 0;const place2=stdinFile?
{"dockerfile-inline":await(0,import_promises10.readFile)(stdinFile,"utf8")}:{dockerfile};const whole=hasFlag(request,"lo\
ad")?withFlags(request,{name:"output",value:"type=docker"}):request;return{...fieldsOf(withLoadLast(whole)),context,...place2}}var import_node_fs23=__toESM(require_node_fs(),1);var import_node_path17=__toESM(require_node_path(),1);var import_node_path16=__toESM(require_node_path(),1);function placeOverrides({remotes},printed,moved){const names=new Set;for(const[target,request]of moved){const before=placesOf2(
printed.get(target)??request);for(const[name,place2]of placesOf2(request))if(place2!==before.get(name))names.add(name)}const isRemote2=remotes.
length>0;if(isRemote2)names.delete(null);return[...moved].flatMap(([target,request])=>{const overrides=[...placesOf2(request)].
filter(([name,place2])=>names.has(name)&&!/:\/\/[^/]*@/.test(place2)).map(([name,place2])=>{const key=name===null?"conte\
xt":`contexts.${name}`;return`${key}=${isRemote2&&(0,import_node_path16.isAbsolute)(place2)?"cwd://":""}${place2}`});if(names.
has(null)&&!request.stdinFile)overrides.push(`dockerfile=${dockerfileOnDisk(request)??flagValue(request,"file")??"Docker\
file"}`);return overrides.map(override=>({name:"set",value:`${target}.${override}`}))})}async function accessToCopies({docker:docker2,
signal},bake,copies){if(copies.size===0||optionValues(bake,"allow").includes("fs=*"))return[];if(signal.aborted||!await asksForFileAccess(
docker2,signal))return[];return[...copies].flatMap(([copy2,{target,folder}])=>[{name:"allow",value:`fs.read=${copy2}`},{
name:"set",value:`${target}.contexts.original-${(0,import_node_path16.basename)(copy2)}=cwd://${folder}`}])}async function runBakeCommand(session,bake,names,write,readStdout){const path6=(0,import_node_path17.join)((0,import_node_fs23.mkdtempSync)(
(0,import_node_path17.join)(session.scratch,"bake-")),"metadata.json");const{builds=new Map,stdinFile}=bake;const recording=await withoutStaleFiles(
session,builds,async guarded=>{const places=placeOverrides(bake,builds,guarded.builds);const access2=await accessToCopies(
session,bake,guarded.copies);const options=[...bake.options,...places,...access2,{name:"metadata-file",value:path6}];const env={
BUILDX_METADATA_WARNINGS:"true",...bake.env,...guarded.env};const argv=bakeCommandLine({...bake,options},session.docker);
return record(session,argv,{env,stdinFile,readStdout,targets:names},write)});return{...recording,metadata:JSON.parse(await readIfWritten(
path6)??"null")}}function partOf(whole,target){const steps=whole.steps.filter(step=>step.target===target||step.target===null);const exported=steps.
flatMap(step=>step.exported??[]);return{...whole,steps,pushed:exported.flatMap(({pushed})=>pushed),exported:{configs:[...new Set(
exported.flatMap(({configs})=>configs))],hasIndex:exported.some(({hasIndex})=>hasIndex)},errors:[],failedStep:null,frame:null}}async function runLinkedBuild(session,request,links,write,readStdout){const name=request.bake?.name??"";const options=["\
builder","allow"].flatMap(flag=>flagValues(request,flag).map(value=>({name:flag,value})));const env={...request.env,BUILDX_BAKE_ENTITLEMENTS_FS:"\
0"};const asked={remotes:[],targets:[name],options,env,stdinFile:null};const bake=await bakeFromFile(session,asked,new Map(
[...links,[name,request]]));const{exitCode,transcript,metadata}=await runBakeCommand(session,bake,[...links.keys(),name],
write,readStdout);const{errors,failedStep,frame}=transcript;return{exitCode,transcript:{...partOf(transcript,name),errors,
failedStep,frame},...resultFrom(fieldsFor(metadata,name))}}var stepFlags=["builder","platform","build-arg","build-context","cache-from","secret","ssh","allow","policy","network","\
add-host","cgroup-parent","shm-size","ulimit","security-opt","isolation","resource","memory","memory-swap","cpu-shares",
"cpu-period","cpu-quota","cpuset-cpus","cpuset-mems","pull","file","target"];var LAYOUT_ARG=/^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/;
var noChecks={name:"build-arg",value:"BUILDKIT_DOCKERFILE_CHECK=skip=all"};var LONGEST_SECONDS=600;function withStepFlagsOnly(request,...also){
return{...request,flags:request.flags.filter(({name})=>stepFlags.includes(name)||also.includes(name))}}async function runSideBuild(session,build2,write){
const{dockerfile,builder,target,platforms,output={type:"cacheonly"},flags:flags2=[]}=build2;let request=await inheritedBy(
session,build2);if(dockerfile!==void 0){request=await withDockerfile(session,withoutFlags(request,"target"),dockerfile,build2.
ignore);if(session.docker.buildx)request=withFlags(request,noChecks)}request=withFlags(platforms?withoutFlags(request,"p\
latform"):request,...(platforms??[]).map(value=>({name:"platform",value})),...builder?[{name:"builder",value:builder}]:[],
...target?[{name:"target",value:target}]:[],...build2.noCache===true?[{name:"no-cache"}]:[],...outputFlags(output),...flags2);
request={...request,env:{...request.env,BUILDX_NO_DEFAULT_ATTESTATIONS:"true"}};const read="read"in output?output.read:void 0;
const needsBake=linksOf(request).length>0||request.bake&&showsCredential(request);if(!needsBake)return runBuild(session,
request,write,read);const name=request.bake?.name??"";return withoutStaleFiles(session,linksBelow(request).set(name,request),
({builds,env})=>{const own={...builds.get(name)??request,env:{...request.env,...env}};return runLinkedBuild(session,own,
new Map([...builds].filter(([other])=>other!==name)),write,read)})}function linksBelow(request){const names=new Set(linksOf(
request));const links=new Map;for(const name of names){const link=request.bake?.linkNamed(name);if(!link)continue;links.
set(name,withStepFlagsOnly(withoutStaleImports(link),"label"));for(const deeper of linksOf(link))names.add(deeper)}return links}
function withoutStaleImports(request){return hasFlag(request,"no-cache")?withoutFlags(request,"cache-from"):request}var SideBuildFailed=class extends Refusal{dockerSaid;constructor({
failure,cause}){super(codeOf(failure),failure.message,failure.hint,failure);this.dockerSaid=cause}};async function runSideBuildOrThrow(session,build2){
const limited=withTimeLimit(session,LONGEST_SECONDS);const{exitCode,transcript}=await runSideBuild(limited,build2);limited.
signal.throwIfAborted();if(exitCode===0)return transcript;throw new SideBuildFailed(diagnose(transcript,exitCode??1))}async function inheritedBy(session,build2){
const{follows}=build2;const ownContext=async()=>build2.context??await(0,import_promises11.mkdtemp)((0,import_node_path18.join)(
session.scratch,"empty-"));if(!follows)return{context:await ownContext(),flags:[],env:{BUILDX_GIT_INFO:"false"},stdinFile:null};
const mayHavePolicy=build2.dockerfile===void 0?session.docker.buildx!==null:await hasPolicy(session,follows);const request=withStepFlagsOnly(
withoutStaleImports(follows),...mayHavePolicy?["label"]:[],...build2.noCache==="as-asked"?["no-cache","no-cache-filter"]:
[]);if(!build2.standalone)return request;const flags2=request.flags.filter(flag=>!linkIn(flag)&&(flag.name!=="build-arg"||
!LAYOUT_ARG.test(`${flag.value}`)));const env={...request.env,DOCKER_DEFAULT_PLATFORM:"",SOURCE_DATE_EPOCH:""};const standalone=withoutFlags(
{...request,flags:flags2,env},"platform","cache-from","pull");return mayHavePolicy?standalone:withoutFlags({...standalone,
context:await ownContext()},"file")}function outputFlags(output){if(output.type==="load")return output.tag?[{name:"load"},
{name:"tag",value:output.tag}]:[{name:"load"}];if("read"in output)return[{name:"output",value:formatAttributes({type:output.
type,...output.attributes,dest:"-"})}];return[{name:"output",value:formatAttributes(output),optional:output.type==="cach\
eonly"}]}function canonicalPlatform(platform2){return platform2.trim().toLowerCase().replace(/\/(x64|x86_64)\b/,"/amd64").replace(
/\/aarch64\b/,"/arm64").replace(/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/,"")}function onPlatform(request,platform2){return platform2?withFlags(withoutFlags(request,"platform"),{name:"platform",value:platform2}):
request}function platformNamedBy(request,step){return requested(request,step?.targetPlatform??step?.platform??"")}function nearestPlatform(request){
return requested(request,`linux/${process.arch}`)??platformsOf(request)[0]}function requested(request,name){return platformsOf(
request).find(platform2=>canonicalPlatform(platform2)===canonicalPlatform(name))}var PASTABLE=/^[ -~\u00a0-\uffff]{0,200}$/;var NOT_ABOUT_STEPS=/^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;
function debugCommandLine(request,step=null,at){const redact=createRedactor(secretsOf(request));const{bake}=request;const platform2=platformNamedBy(
request,step);const args=bake&&needsDefinition(bake,request)?bakeArguments(bake,platform2,request,redact):buildArguments(
onPlatform(request,platform2),redact);const command=join(["buildmedic","debug",...at?[`--at=${at}`]:[],...args]);return bake?.
of.folder?`${join(["cd",bake.of.folder])} && ${command}`:command}function needsDefinition({isInline:isInline2,of:{compose,
env}},request){const isFromProject=secret=>Object.hasOwn(env,attributesOf(secret).get("env")??"");return isInline2||linksOf(
request).length>0||!!compose&&flagValues(request,"secret").some(isFromProject)}function buildArguments(request,redact){const options=withStepFlagsOnly(
request).flags.filter(isPortable).map(({name,value})=>formatOption({name,value:value&&shareable(name,value,request,redact)}));
const context=shareableLocation(request.context);return[...options,.../^-./.test(context)?["--"]:[],context]}function bakeArguments({
of:bake,name},platform2,request,redact){const chosen=platform2?[`--platform=${platform2}`]:[];if(bake.compose){const shared=bake.
compose.options.map(({name:option,value})=>{const mayBePrivate=value&&(option==="build-arg"||option==="file");return formatOption(
{name:option,value:mayBePrivate?shareable(option,value,request,redact):value})});return[`--compose=${bake.compose.services[name]??
name}`,...chosen,...shared]}const isPublic=pair=>shareable("build-arg",pair,request,redact)===pair;const options=bake.options.
flatMap(({name:option,value=""})=>{if(option==="file")return value.includes(process.env.RUNNER_TEMP||"\0")?[]:[{name:option,
value:shareableLocation(value)}];if(option==="var")return isPublic(value)?[{name:option,value}]:[];if(option!=="set")return option===
"allow"?[{name:option,value}]:[];if(NOT_ABOUT_STEPS.test(value))return[];if(/^[^.]*\.secrets?\b/.test(value)||isPublic(value))
return[{name:option,value}];return/^[^.]*\.args\./.test(value)?[{name:option,value:splitPair(value)[0]}]:[]});return[`--\
bake=${name}`,...chosen,...options.map(formatOption),...bake.remotes.map(shareableLocation)]}function isPortable({name,input,
optional}){if(input==="github-token")return true;return!optional&&name!=="cache-from"&&!(name==="builder"&&input)}function shareable(name,value,request,redact){
if(name==="secret")return shareableSecret(value,request);if(name==="file")return shareableLocation(value);const[key,text4]=splitPair(
value);if(text4===void 0)return value;if(name==="build-context")return`${key}=${shareableLocation(text4)}`;if(name!=="bu\
ild-arg")return value;const sensitive=hasCredential(key,text4)||redact(text4)!==text4;return text4!==""&&(sensitive||!PASTABLE.
test(text4))?key:value}function shareableSecret(value,{env}){const secret=attributesOf(value);if(!Object.hasOwn(env,secret.
get("env")??""))return value;const variable=(secret.get("id")??"").replace(/^(GIT_AUTH_\w+)\..*/,"$1").replace(/\W|^(?=\d)/g,
"_").toUpperCase();return formatAttributes(secret.set("env",variable))}function shareableLocation(location){if((0,import_node_path19.isAbsolute)(
location)){const inside=(0,import_node_path19.relative)(".",location);return inside.startsWith("..")?location:inside||"."}
if(!/^\w+:\/\//.test(location))return location;return location.replace(/^(https?:\/\/)[^/]*@/,"$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/,
"$1@").replace(/([?&])([^=&#]*)=[^&#]*/g,(pair,mark3,key)=>suggestsCredential(key)?`${mark3}${key}=`:pair)}var REFERENCE=/\\\$|\$(?:(\w+)|\{(\w+)(:?[-+?]|##?|%%?|\/\/?)?)/g;var MAX_LENGTH=65536;var MAX_DEPTH=20;var MAX_MATCHED_LENGTH=400;
function expandVariables(text4,scope,depth=0){let result="";let position=0;for(const match of text4.matchAll(REFERENCE)){
if(match.index<position)continue;const[whole,bare2,braced,modifier=""]=match;result+=text4.slice(position,match.index);position=
match.index+whole.length;if(braced===void 0)result+=bare2===void 0?"$":scope.get(bare2)??"";else{const end=closingBrace(
text4,position);const word=depth<MAX_DEPTH?expandVariables(text4.slice(position,end),scope,depth+1):"";result+=modify(scope.
get(braced),modifier,word);position=end+1}if(result.length>MAX_LENGTH)return result.slice(0,MAX_LENGTH)}return result+text4.
slice(position)}function closingBrace(text4,start){let depth=1;for(let index=start;index<text4.length;index++){if(text4[index]===
"{")depth++;else if(text4[index]==="}"&&--depth===0)return index}return text4.length}function modify(value,modifier,word){
const set=modifier.startsWith(":")?Boolean(value):value!==void 0;const text4=value??"";if(modifier.endsWith("-"))return set?
text4:word;if(modifier.endsWith("+"))return set?word:"";if(text4.length>MAX_MATCHED_LENGTH)return text4;if(modifier.startsWith(
"/")){const[pattern="",...replacement]=word.split("/");return pattern?text4.replace(new RegExp(globSource(pattern),modifier===
"//"?"g":""),()=>replacement.join("/")):text4}if(!/^[#%]/.test(modifier))return text4;const glob=new RegExp(`^${globSource(
word)}$`);const lengths=Array.from({length:text4.length+1},(_,length)=>length);if(modifier.length===2)lengths.reverse();
if(modifier.startsWith("#"))return text4.slice(lengths.find(length=>glob.test(text4.slice(0,length)))??0);return text4.slice(
0,text4.length-(lengths.find(length=>glob.test(text4.slice(text4.length-length)))??0))}function globSource(glob){let stars=0;
return glob.replace(/[^\w]/g,mark3=>mark3==="?"?".":mark3==="*"&&stars++<2?".*":`\\${mark3}`)}var import_dockerfile_ast=__toESM(require_dockerfile_ast(),1);var LAYER_KEYWORDS=new Set(["RUN","COPY","ADD","WORKDIR"]);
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
parse(`ARG ${word}`).getInitialARGs()):[parsed];return singles.flatMap(single=>single.getProperties()).map(property=>({name:property.
getName(),value:property.getValue(),isLiteral:property.getUnescapedValue()?.startsWith("'")??false}))}function globalScope(all,buildArgs,platforms){const automatic=new Map(platforms&&[...platformArgs("TARGET",platforms.target),
...platformArgs("BUILD",platforms.build)]);const firstFrom=all.find(({opens})=>opens)?.firstLine??Infinity;const args=all.
filter(({keyword,firstLine})=>keyword==="ARG"&&firstLine<firstFrom);return scopeAfter([args],automatic,{buildArgs,global:automatic})}
function scopeAfter(stages,start,{buildArgs,global}){const scope=new Map(start);for(const instructions of stages){const fromEnv=new Set;
for(const{keyword,variables}of instructions){const visible=keyword==="ENV"&&variables.length>1?new Map(scope):scope;for(const{
name,value:written,isLiteral}of variables){const own=written===null?void 0:isLiteral?written:expandVariables(written,visible);
const given=Object.hasOwn(buildArgs,name)?buildArgs[name]:void 0;const value=keyword==="ENV"?own:given??own??global.get(
name);if(keyword==="ENV")fromEnv.add(name);else if(fromEnv.has(name))continue;if(value!==void 0)scope.set(name,value)}}}
return scope}function platformArgs(side,platform2){const[OS="",ARCH="",VARIANT=""]=platform2.split("/");return Object.entries(
{PLATFORM:platform2,OS,ARCH,VARIANT}).map(([name,value])=>[side+name,value])}function parseDockerfile(source,platforms=null){const{target,buildArgs}=source;const text4=source.text.replace(/^\ufeff/,
"");const{instructions,syntax}=parseInstructions(text4);const global=globalScope(instructions,buildArgs,platforms);const stages=[];
for(const instruction of instructions){if(instruction.opens){const name=instruction.opens.name?.toLowerCase()??null;const base=expandVariables(
instruction.opens.base,global).replace(/["']/g,"");const parent=stages.findLast(stage=>stage.name===base.toLowerCase())??
null;stages.push({index:stages.length,name,from:instruction,base,parent,instructions:[]})}else stages.at(-1)?.instructions.
push(instruction)}const frontend=(buildArgs.BUILDKIT_SYNTAX||syntax)?.trim()||null;return{lines:text4.split("\n"),instructions,
stages,global,platforms,frontend,target,buildArgs}}function targetStage({stages,target}){return stages.findLast(({name})=>target===
null||name===target.toLowerCase())}function labelOf({name,index}){return name??`stage-${index}`}var HEREDOC=/<<-?["']?\w/;var VARIABLE=/\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;function isPrintedAs({text:text4},printed){
const[kept=""]=printed.split(CLIP_MARK,1);const cut2=kept!==printed||printed.endsWith("...");const name=bare(cut2?kept.replace(
/\.{3}$/,""):kept);const[first="",...pieces]=text4.split(VARIABLE).map(bare);if(!name.startsWith(first))return cut2&&first.
startsWith(name);const last=pieces.pop();let position=first.length;for(const piece of pieces){const found=name.indexOf(piece,
position);if(found===-1)return cut2;position=found+piece.length}if(cut2||HEREDOC.test(text4))return true;return last===void 0?
position===name.length:name.slice(position).endsWith(last)}function canRun({keyword,text:text4,written},command){if(runsCommand(
text4,command))return true;if(keyword!=="RUN"||!HEREDOC.test(text4))return false;if(command.includes("/dev/pipes/"))return true;
const lastOfBody=written.trimEnd().split("\n").slice(1,-1).findLast(line2=>line2.trim());return bare(command).includes(bare(
lastOfBody??"").slice(-1e3))}function bare(text4){return text4.replace(/[\s"'\\`]+/g,"").toLowerCase()}var MAX_TRIGGERS=50;function locate(diagnosis,transcript,source){const lines=source.text.replace(/^\ufeff/,"").split(/\r?\n/);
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
"FROM"||canRun(instruction,command)}function sameImage(written,printed){const short=name=>name.replace(/^docker\.io\//,"").
replace(/^library\//,"").replace(/:latest$/,"");return short(written)===short(printed)}function only(items){return items.
length===1?items[0]??null:null}var import_node_fs25=__toESM(require_node_fs(),1);var import_node_path26=__toESM(require_node_path(),1);var import_node_fs24=__toESM(require_node_fs(),1);var import_promises12=__toESM(require_promises(),1);var import_node_path20=__toESM(require_node_path(),1);var GIT_KINDS={"040":"folder","100":"file","120":"link"};async function openContexts(session,request,legacy){const contexts=new Map;
contexts.set(null,await openOwn(session,request,legacy).catch(()=>null));for(const[name,folder=""]of flagValues(request,
"build-context").map(splitPair)){contexts.set(name,isFolder(folder)?withIgnoreFile(openFolder(folder),folder):null)}return contexts}
async function openOwn(session,request,legacy){const{context}=request;if(isRemote(context))return openGit(session,request,
legacy);if(context==="-")return null;const origin=dockerfileOrigin(request);return withIgnoreFile(openFolder(context),context,
origin.from==="disk"&&!legacy?origin.path:void 0)}function openFolder(folder){const root=(0,import_node_fs24.realpathSync)(
folder);const kindOf=entry=>entry.isFile()?"file":entry.isDirectory()?"folder":entry.isSymbolicLink()?"link":"other";return{
entriesOf(path6){try{return new Map((0,import_node_fs24.readdirSync)((0,import_node_path20.join)(root,path6),{withFileTypes:true}).
map(each=>[each.name,kindOf(each)]))}catch{return new Map}},read:path6=>(0,import_promises12.readFile)((0,import_node_path20.join)(
root,path6),"utf8"),locationOf:path6=>(0,import_node_path20.join)(root,path6),ignoreFile:null}}function withIgnoreFile(context,folder,dockerfile){
const file=readIgnoreFile(folder,dockerfile);return{...context,ignoreFile:file&&{name:(0,import_node_path20.relative)(".",
file.path),lines:file.lines}}}async function openGit(session,request,legacy){const origin=dockerfileOrigin(withoutFlags(
request,"file"));if(origin.from!=="git")return null;const folder=import_node_path20.posix.dirname(origin.path);const repository=await openCommit(
session,origin.ref).catch(()=>null)??openCheckout(await checkOut(session,request,origin));const inRepository2=path6=>import_node_path20.posix.
resolve("/",folder,`.${path6}`);const context={entriesOf:path6=>repository.entriesOf(inRepository2(path6)),read:path6=>repository.
read(inRepository2(path6)),locationOf:path6=>inRepository2(path6).slice(1),ignoreFile:null};if(!legacy||context.entriesOf(
"/").get(".dockerignore")!=="file")return context;const name=context.locationOf("/.dockerignore");return{...context,ignoreFile:{
name,lines:ignoreLines(await context.read("/.dockerignore"))}}}async function openCommit({signal},commit){if(!/^[0-9a-f]{40,64}$/.
test(commit))throw new Error("a branch or tag may be elsewhere on the server");const gitFolder=(0,import_node_path20.join)(
workspace(),".git");const git=(...args)=>outputOf(["git",`--git-dir=${gitFolder}`,...args],{signal});const folders=new Map;
for(const row of(await git("ls-tree","-r","-t","-z","--full-tree",commit)).split("\0").filter(Boolean)){const{dir,base}=import_node_path20.posix.
parse(`/${row.slice(row.indexOf("	")+1)}`);folders.set(dir,(folders.get(dir)??new Map).set(base,GIT_KINDS[row.slice(0,3)]??
"other"))}return{entriesOf:folder=>folders.get(folder)??new Map,read:path6=>git("cat-file","blob",`${commit}:${path6.slice(
1)}`)}}function openCheckout(root){const{entriesOf,read}=openFolder(root);const isSubmodule=(folder,name)=>(0,import_node_fs24.existsSync)(
(0,import_node_path20.join)(root,folder,name,".git"));return{entriesOf:folder=>new Map([...entriesOf(folder)].map(([name,
kind])=>[name,kind==="folder"&&isSubmodule(folder,name)?"other":kind])),read}}function workspace(){return process.env.GITHUB_WORKSPACE||
"."}var import_node_path23=__toESM(require_node_path(),1);var import_node_path21=__toESM(require_node_path(),1);var AUTOMATIC_ARG=/^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;function scopeAt(position,imageScope=new Map){
return scopeAfter(instructionsBefore(position),imageScope,position.dockerfile)}function argsAt(position,legacy){const stages=instructionsBefore(
position).slice(legacy?-1:0);const scope=scopeAfter(stages,new Map,position.dockerfile);const declared=stages.flat().flatMap(
({keyword,variables})=>keyword==="ARG"?variables:[]);const hasValue=name=>scope.has(name)||!legacy&&AUTOMATIC_ARG.test(name);
return[...new Set(declared.map(({name})=>name))].filter(name=>hasValue(name)&&/^[a-z_]\w*$/i.test(name))}function instructionsBefore({
dockerfile,stage,next:next2}){const own=stage.instructions.slice(0,next2?stage.instructions.indexOf(next2):void 0);return[
...stage.parent?instructionsBefore({dockerfile,stage:stage.parent,next:null}):[],own]}function workdirAt(position){const{dockerfile,stage,next:next2}=position;const before=stage.instructions.slice(0,next2?stage.
instructions.indexOf(next2):void 0);const inherited=stage.parent?workdirAt({dockerfile,stage:stage.parent,next:null}):"/";
const changes=before.filter(({keyword})=>keyword==="WORKDIR");return import_node_path21.posix.resolve(inherited,...changes.
map(each=>wordAt({...position,next:each},partsOf(each).body)))}function copiesAt(position){const{next:next2}=position;if(next2.
keyword==="RUN")return flagsNamed(next2,"mount").flatMap(options=>mountAt(position,options));if(next2.keyword!=="COPY"&&
next2.keyword!=="ADD")return[];const{body,argv}=partsOf(next2);const expand=word=>wordAt(position,word);const words=(argv??
body.trim().split(/\s+/)).map(expand);return[{from:flagsNamed(next2,"from").map(expand)[0]||null,sources:words.slice(0,-1),
destination:import_node_path21.posix.resolve(workdirAt(position),words.at(-1)??""),keepsParents:flagsNamed(next2,"parent\
s").some(value=>value.toLowerCase()!=="false"),excluded:flagsNamed(next2,"exclude").map(expand)}]}function mountAt(position,options){
const attributes=attributesOf(options);const option=(...names)=>wordAt(position,names.map(name=>attributes.get(name)).find(
Boolean)??"");const target=option("target","dst","destination");if(!target)return[];const isBind=/^(?:bind)?$/i.test(option(
"type"));return[{from:option("from")||null,sources:isBind?[option("source","src")||"/"]:[],destination:import_node_path21.posix.
resolve(workdirAt(position),target),keepsParents:false,excluded:[]}]}function wordAt(position,word){const expanded=word.
includes("$")?expandVariables(word,scopeAt(position)):word;return expanded.trim().replace(/(["'])(.*?)\1/g,"$2")}function isInline(source){
return/^(?:<<|\w+:\/\/|git@)/.test(source)}function stagesNeededBy(dockerfile,start){const needsOf=stage=>{const sources=sourcesOf(dockerfile,stage);return dockerfile.
stages.filter(other=>other===stage.parent||sources.some(source=>isNamed2(other,source)))};const found=new Set(needsOf(start));
for(const stage of found)for(const needed of needsOf(stage))found.add(needed);return found}function externalImages(dockerfile){
const{stages}=dockerfile;const isImage=source=>!/^\d+$/.test(source)&&!stages.some(stage=>isNamed2(stage,source));const images=stages.
flatMap(stage=>[stage.parent?"":stage.base,...sourcesOf(dockerfile,stage).filter(isImage)]);return[...new Set(images)].filter(
image=>image!==""&&image!=="scratch")}function sourcesOf(dockerfile,stage){return stage.instructions.flatMap(next2=>sourcesAt(
{dockerfile,stage,next:next2}))}function sourcesAt(position){const mounted=flagsNamed(position.next,"mount").flatMap(mount=>attributesOf(
mount).get("from")??[]);return[...flagsNamed(position.next,"from"),...mounted].map(source=>source.includes("$")?expandVariables(
source,scopeAt(position)):source)}function stageNamed({stages},source){return stages.findLast(stage=>isNamed2(stage,source))??
null}function isNamed2({name,index},source){return source.toLowerCase()===name||source===`${index}`}var import_node_path22=__toESM(require_node_path(),1);function rooted(source){return import_node_path22.posix.resolve("/",
source)}function segmentsOf(path6){return path6.split("/").filter(Boolean)}function isBelow(path6,folder){return folder===
"/"||path6===folder||path6.startsWith(`${folder}/`)}var OUTSIDE_HINT="build from a folder that holds it, or add its folder as a named build context and copy it with --from";
function explainMissingSource(position,contexts,error2){const all=copiesAt(position).flatMap(copy2=>copy2.sources.flatMap(
source=>isInline(source)?[]:{copy:copy2,source,depth:depthNamed(source,error2)}));const deepest=Math.max(...all.map(({depth})=>depth));
const suspects=deepest>0?all.filter(({depth})=>depth===deepest):/no source files/.test(error2)?all:[];const explained=suspects.
map(({copy:copy2,source})=>whyMissing(position,contexts,copy2,source));return explained.find(Boolean)??null}function depthNamed(source,error2){
if(error2.includes(`context: ${source} (`))return Infinity;const segments=segmentsOf(rooted(source));const isNamed3=path6=>[
`/${path6}"`,`/${path6}:`,` ${path6}:`,` ${path6}/:`].some(s=>error2.includes(s));return segments.findLastIndex((_,index)=>isNamed3(
segments.slice(0,index+1).join("/")))+1}function whyMissing(position,contexts,{from},source){const name=`"${source}"`;if(from!==
null&&!contexts.get(from)){const isStage=!contexts.has(from)&&stageNamed(position.dockerfile,from)!==null;return{message:`${name}\
 is not in ${isStage?"the stage ":""}${from}`,hint:source.startsWith("/")?`check where ${from} has the file`:`the path s\
tarts at the root of ${from}, not at its WORKDIR: check where it has the file`}}const where=from===null?"the build conte\
xt":`the build context ${from}`;if(/^\.\.(?:\/|$)/.test(import_node_path23.posix.normalize(source))){return{message:`${name}\
 is outside ${where}`,hint:OUTSIDE_HINT}}const context=contexts.get(from);if(!context)return null;const path6=rooted(source);
const found=matchesOf(context,path6,false);if(found.length>0)return whyLeftOut(context,found,name,where);const[otherCase]=matchesOf(
context,path6,true);if(otherCase){return{message:`${name} is not in ${where}, but "${otherCase.path.slice(1)}" is: the l\
etter case differs`,hint:"use the same letter case in both, because Linux tells them apart; git mv renames a file in Git"}}
return{message:WILDCARD.test(source)?`nothing in ${where} matches ${name}`:`${name} does not exist in ${where}`,hint:"ch\
eck the path, which starts at the context's root; a file that is generated must be made before the build",...from===null&&
{absent:source}}}function whyLeftOut({ignoreFile},found,name,where){const[first]=found;if(!first)return null;if(ignoreFile&&
found.map(({path:path6})=>path6).every(excluder(ignoreFile.lines))){const number=ignoreFile.lines.findLastIndex(line2=>excluder(
[line2])(first.path))+1;const rule=ignoreFile.lines[number-1]?.trim();return{message:`${name} is excluded by ${ignoreFile.
name}:${number} (${rule})`,hint:`remove that line, or add a line below it that keeps the path: !${first.path.slice(1)}`}}
if(!found.every(({kind})=>kind==="link"))return null;return{message:`${name} leads outside ${where}: "${first.path.slice(
1)}" is a symbolic link to something that the context lacks`,hint:"Docker sends the link, and not what it points to: put\
 the files themselves into the context"}}function matchesOf(context,pattern,ignorecase){let matches3=[{path:"/",kind:"fo\
lder"}];for(const segment of segmentsOf(pattern)){const fits2=nameMatcher(segment,ignorecase);matches3=matches3.flatMap(
match=>{if(match.kind!=="folder")return match.kind==="file"?[]:[match];const entries=[...context.entriesOf(match.path)].
filter(([name])=>fits2(name));return entries.map(([name,kind])=>({path:import_node_path23.posix.join(match.path,name),kind}))})}
return matches3}var import_node_path25=__toESM(require_node_path(),1);var import_node_path24=__toESM(require_node_path(),1);var MAX_FOLDERS=5e4;var NO_SOURCES=new Set([".git","node_modules"]);var UNPACKED=/\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/;
var WRITES=/(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;
function filesSeenAt(position,contexts,names){const{dockerfile}=position;const allCopies=dockerfile.stages.flatMap(stage=>stage.
instructions.flatMap(next2=>copiesAt({dockerfile,stage,next:next2})));const wanted=new Set([...names,...allCopies.flatMap(
({sources})=>sources.map(s=>import_node_path24.posix.basename(s)))]);const known=new Map;function filesOf2(origin){let files2=known.
get(origin);if(files2)return files2;known.set(origin,new Map);files2="entriesOf"in origin?listFiles2(origin,wanted):filesBefore(
{dockerfile,stage:origin,next:null});known.set(origin,files2);return files2}function originOf({from}){return from===null||
contexts.has(from)?contexts.get(from)??null:stageNamed(dockerfile,from)}function filesBefore({stage,next:next2}){const files2=new Map(
stage.parent?filesOf2(stage.parent):[]);for(const instruction of stage.instructions){if(instruction===next2)break;const at={
dockerfile,stage,next:instruction};if(instruction.keyword==="RUN")forgetRewritten(files2,instruction);else for(const copy2 of copiesAt(
at))copyInto(files2,copy2,at)}return files2}function copyInto(files2,copy2,at){const origin=originOf(copy2);const{destination}=copy2;
for(const source of copy2.sources){const name=import_node_path24.posix.basename(source.replace(/^<<-?/,""));const isUnpacked2=at.
next.keyword==="ADD"&&UNPACKED.test(source);const isGenerated=origin&&!("entriesOf"in origin)&&!isBelow(workdirAt(at),destination);
if(!origin||isUnpacked2||isGenerated)forgetBelow(files2,destination);for(const path6 of[destination,import_node_path24.posix.
join(destination,name)])files2.delete(path6);if(origin&&!isInline(source))place(files2,filesOf2(origin),source,copy2)}}const files=filesBefore(
position);for(const mount of copiesAt(position).toSorted((a,b)=>a.destination.length-b.destination.length)){forgetBelow(
files,mount.destination);const origin=originOf(mount);for(const source of mount.sources)if(origin)place(files,filesOf2(origin),
source,mount)}forgetRewritten(files,position.next);return files}function listFiles2(context,wanted){const rules=context.
ignoreFile?.lines??[];const isExcluded=excluder(rules);const hasExceptions=rules.some(line2=>line2.trim().startsWith("!"));
const files=new Map;const folders=["/"];for(const folder of folders){if(folders.length>MAX_FOLDERS)return new Map;for(const[
name,kind]of context.entriesOf(folder)){if(kind==="folder"?NO_SOURCES.has(name):kind!=="file"||!wanted.has(name))continue;
const path6=import_node_path24.posix.join(folder,name);if(kind==="folder"&&(hasExceptions||!isExcluded(path6)))folders.push(
path6);if(kind==="file"&&!isExcluded(path6))files.set(path6,{context,path:path6})}}return files}function place(files,from,source,{
destination,keepsParents,excluded}){const matchers=segmentsOf(rooted(source)).map(segment=>nameMatcher(segment));const isExcluded=excluder(
excluded);const pivot=source.includes("/./")?segmentsOf(rooted(source.slice(0,source.indexOf("/./")))).length:0;for(const[
path6,file]of from){const segments=segmentsOf(path6);if(segments.length<matchers.length||!matchers.every((fits2,index)=>fits2(
segments[index]??"")))continue;const below=segments.slice(keepsParents?pivot:matchers.length).join("/");if(isExcluded(below||
import_node_path24.posix.basename(path6)))continue;files.set(import_node_path24.posix.join(destination,below),file);if(!below)
files.set(import_node_path24.posix.join(destination,import_node_path24.posix.basename(path6)),file)}}function forgetBelow(files,folder){
for(const path6 of files.keys())if(isBelow(path6,folder))files.delete(path6)}function forgetRewritten(files,run){const command=partsOf(
run).body.startsWith("<<")?run.written:run.text;const targets=Array.from(command.matchAll(WRITES),([,one,several])=>one??
several??"");const names=new Set(targets.flatMap(text4=>text4.split(/[\s;"']/)).map(word=>import_node_path24.posix.basename(
word)));if(names.size>0){for(const path6 of files.keys())if(names.has(import_node_path24.posix.basename(path6)))files.delete(
path6)}}var MAX_SOURCES=5;var CD=/(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g;var FOLDER_OPTION=/\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g;
var VISITS_PACKAGES=/\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/;var FETCHES_SOURCE=/\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/;
var NAME_ONLY=/^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;async function sourceLinesOf(places,position,contexts){const names=places.
flatMap(pathsOf).map(path6=>import_node_path25.posix.basename(path6));const files=filesSeenAt(position,contexts,names);const whereabouts=whereaboutsOf(
position);const sources=new Map;for(const place2 of places){const{line:line2,column,message}=place2;const found=pathsOf(
place2).map(path6=>fileAt({...place2,path:path6},files,whereabouts)).find(Boolean);if(!found||sources.size===MAX_SOURCES)
continue;const file=found.context.locationOf(found.path);const key=`${file}:${line2}`;if(!sources.has(key)&&line2<=await lineCountOf(
found))sources.set(key,{file,line:line2,column,message})}return[...sources.values()]}function pathsOf({path:path6,message}){
const start=message.indexOf(` ${path6}`);return start>0?[`${message.slice(0,start)} ${path6}`,path6]:[path6]}function fileAt({
path:path6,directory},files,whereabouts){if(import_node_path25.posix.isAbsolute(path6))return files.get(import_node_path25.posix.
normalize(path6))??null;const folders=whereabouts.folders.map(folder=>import_node_path25.posix.resolve(folder,directory??
"."));const direct=folders.flatMap(folder=>files.get(import_node_path25.posix.resolve(folder,path6))??[]);const isSettled=directory!==
null||!whereabouts.wentDeeper;if(direct.length>0&&isSettled&&!NAME_ONLY.test(path6))return only2(direct);const ending=`/${import_node_path25.posix.
normalize(path6)}`;const deeper=[...files].filter(([each])=>each.endsWith(ending)&&folders.some(folder=>isBelow(each.slice(
0,-ending.length),folder)));return only2([...direct,...deeper.map(([,file])=>file)])}function whereaboutsOf(position){const workdir=workdirAt(
position);const command=position.next.written.replace(/\\\r?\n/g," ").replace(/["']/g,"");const scope=scopeAt(position);
const folders=new Set;let wentDeeper=VISITS_PACKAGES.test(command);let current=workdir;const goTo=written=>{const hasUnknown=[
...written.matchAll(/\$\{?(\w*)/g)].some(([,name=""])=>!scope.has(name));const isKnown=!hasUnknown&&!/[`*~]|^-$/.test(written);
wentDeeper||=!isKnown;const folder=isKnown?import_node_path25.posix.resolve(current,expandVariables(written,scope)):current;
if(isKnown||!FETCHES_SOURCE.test(command))folders.add(folder);return folder};const changes=[...command.matchAll(CD)];for(const[
,folder=""]of changes)current=goTo(folder);const beforeFirst=command.slice(0,changes[0]?.index);if(!changes[0]||/[;&|\n]/.
test(beforeFirst)&&!FETCHES_SOURCE.test(beforeFirst))folders.add(workdir);for(const[,folder=""]of command.matchAll(FOLDER_OPTION))
goTo(folder);return{folders:[...folders],wentDeeper}}async function lineCountOf({context,path:path6}){const text4=await context.
read(path6).catch(()=>"");return text4===""?0:text4.replace(/\n$/,"").split("\n").length}function only2(files){return new Set(
files).size===1?files[0]??null:null}var LOOK_SECONDS=20;async function diagnoseContext(session,request,diagnosis,legacy){const{failure,places}=diagnosis;const limited=withTimeLimit(
session,LOOK_SECONDS);const dockerfile=parseDockerfile(await readDockerfile(limited,request));const[position]=dockerfile.
stages.flatMap(stage=>stage.instructions.flatMap(next2=>next2.firstLine===failure.line?{dockerfile,stage,next:next2}:[]));
if(!position)return diagnosis;const contexts=await openContexts(limited,request,legacy);const amended=found=>({...diagnosis,
failure:{...failure,...found}});if(codeOf(failure)!=="dockerfile/missing-file"){return amended({sources:await sourceLinesOf(
places,position,contexts)})}const missing2=explainMissingSource(position,contexts,diagnosis.cause);if(!missing2)return diagnosis;
const{message,hint}={...missing2,...foundElsewhere(missing2,request)};return amended({message,hint})}function foundElsewhere({
absent,message},request){if(!absent)return{};if(isRemote(request.context)){const origin2=dockerfileOrigin(withoutFlags(request,
"file"));const isOnDisk=origin2.from==="git"&&(0,import_node_fs25.existsSync)((0,import_node_path26.join)(workspace(),(0,import_node_path26.dirname)(
origin2.path),absent));const hint="a Git context holds only what is committed: check the path, or use the workspace with\
 context: .";return{message:isOnDisk?`${message}: it is in the workspace, but not in the commit`:message,hint}}const origin=dockerfileOrigin(
request);const starts=origin.from==="disk"?[".",(0,import_node_path26.dirname)(origin.path)]:["."];const onMachine=/^\/[^/]+\/[^/]/.
test(absent)?[absent]:[];const path6=[...starts.map(start=>(0,import_node_path26.join)(start,absent)),...onMachine].find(
import_node_fs25.existsSync);if(!path6)return{};const fromContext=(0,import_node_path26.relative)((0,import_node_path26.resolve)(
request.context),path6);if(!/^\.\.(?:[\\/]|$)/.test(fromContext)){return{hint:`paths start at the context's root, so thi\
s one would be: ${fromContext}`}}return{message:`"${path6}" is outside the build context, which is ${request.context}`,hint:OUTSIDE_HINT}}async function diagnoseBuild(session,request,failed2){const fromLog=diagnose(failed2.transcript,failed2.exitCode??KILLED);
const located=await withLocation(session,request,nameTheInput(fromLog,request),failed2);const diagnosis=await withContext(
session,request,located,failed2).catch(()=>located);const{failure}=diagnosis;if(failure.kind!=="run")return diagnosis;const debugCommand=debugCommandLine(
request,diagnosis.step);const howToDebug=`open a shell in this step with: ${debugCommand}`;const hint=failure.hint===hints["\
run/exit"]?howToDebug:`${failure.hint}; ${howToDebug}`;return{...diagnosis,debugCommand,failure:{...failure,hint}}}async function withLocation(session,request,diagnosis,failed2){
const{kind,line:line2}=diagnosis.failure;const onDisk=dockerfileOrigin(request).from==="disk";if(!onDisk&&(line2!==null||
kind!=="run"&&kind!=="dockerfile"))return diagnosis;const source=await readDockerfile(session,request).catch(()=>null);return source?
locate(diagnosis,failed2.transcript,source):diagnosis}async function withContext(session,request,diagnosis,{transcript}){
const{failure,places}=diagnosis;if(failure.line===null||places.length===0&&failure.reason!=="missing-file")return diagnosis;
return diagnoseContext(session,request,diagnosis,transcript.legacy)}var import_node_os6=__toESM(require_node_os(),1);var import_promises15=__toESM(require_promises3(),1);var Node=class{value;next;constructor(value){this.value=value}};var Queue=class{#head;#tail;#size;constructor(){this.clear()}enqueue(value){
const node=new Node(value);if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){
const current=this.#head;if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.
value}peek(){if(!this.#head){return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;this.#size=0}get size(){
return this.#size}*[Symbol.iterator](){let current=this.#head;while(current){yield current.value;current=current.next}}*drain(){
while(this.#head){yield this.dequeue()}}};function pLimit(concurrency){let rejectOnClear=false;if(typeof concurrency==="object"){({concurrency,rejectOnClear=false}=
concurrency)}validateConcurrency(concurrency);if(typeof rejectOnClear!=="boolean"){throw new TypeError("Expected `reject\
OnClear` to be a boolean")}const queue=new Queue;let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.
size>0){activeCount++;queue.dequeue().run()}};const next2=()=>{activeCount--;resumeNext()};const run=async(function_,resolve8,arguments_)=>{
const result=(async()=>function_(...arguments_))();resolve8(result);try{await result}catch{}next2()};const enqueue=(function_,resolve8,reject,arguments_)=>{
const queueItem={reject};new Promise(internalResolve=>{queueItem.run=internalResolve;queue.enqueue(queueItem)}).then(run.
bind(void 0,function_,resolve8,arguments_));if(activeCount<concurrency){resumeNext()}};const generator=(function_,...arguments_)=>new Promise(
(resolve8,reject)=>{enqueue(function_,resolve8,reject,arguments_)});Object.defineProperties(generator,{activeCount:{get:()=>activeCount},
pendingCount:{get:()=>queue.size},clearQueue:{value(){if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.
abort().reason;while(queue.size>0){queue.dequeue().reject(abortError)}}},concurrency:{get:()=>concurrency,set(newConcurrency){
validateConcurrency(newConcurrency);concurrency=newConcurrency;queueMicrotask(()=>{while(activeCount<concurrency&&queue.
size>0){resumeNext()}})}},map:{async value(iterable,function_){const promises3=[];try{Array.from(iterable,(value,index)=>{
const promise=generator(function_,value,index);promises3.push(promise);return promise})}catch(error2){for(const promise of promises3){
promise.catch(()=>{})}throw error2}return Promise.all(promises3)}}});return generator}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&
concurrency>0)){throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}var import_promises13=__toESM(require_promises4(),1);var import_node_net=__toESM(require_node_net(),1);function hostOf2(registry){return registry==="docker.io"?"registry-1.docker.io":registry}function mirrorsOf(registry,{Mirrors}){
const urls=registry==="docker.io"?(Mirrors??[]).map(mirror=>new URL(mirror)):[];return urls.map(({host,protocol})=>({host,
insecure:protocol==="http:",credentials:{}}))}async function isInsecure(host,{IndexConfigs,InsecureRegistryCIDRs}){if(isLoopback(
host)||IndexConfigs?.[host]?.Secure===false)return true;const familyOf=address=>(0,import_node_net.isIPv6)(address)?"ipv\
6":"ipv4";const subnets=new import_node_net.BlockList;for(const[address="",bits]of(InsecureRegistryCIDRs??[]).map(subnet=>subnet.
split("/"))){subnets.addSubnet(address,Number(bits),familyOf(address))}const found=await(0,import_promises13.lookup)(host.
replace(/:\d+$|[[\]]/g,"")).catch(()=>null);return found!==null&&subnets.check(found.address,familyOf(found.address))}var import_promises14=__toESM(require_promises(),1);var import_node_path27=__toESM(require_node_path(),1);var DOCKER_HUB="https://index.docker.io/v1/";async function credentialsFor(registry,signal){const server=serverOf(registry);
const text4=await(0,import_promises14.readFile)((0,import_node_path27.join)(configFolder(),"config.json"),"utf8").catch(
()=>"");const config=JSON.parse(text4.trim()||"{}");const helper=config.credHelpers?.[server]??config.credsStore;return helper?
askHelper(helper,server,signal):loginIn(config,server)}function credentialsInEnvironment(registry){try{const login=loginIn(
JSON.parse(process.env.DOCKER_AUTH_CONFIG??"{}"),serverOf(registry));return login.username?login:null}catch{return null}}
async function credentialsForPull(registry,signal){const login=credentialsInEnvironment(registry);if(login){const{stdout}=await capture(
["docker","--version"],{signal});const[,major,minor]=/^Docker version (\d+)\.(\d+)/.exec(stdout)??[];if(Number(major)>28||
Number(major)===28&&Number(minor)>=3)return login}return credentialsFor(registry,signal)}function serverOf(registry){return registry===
"docker.io"?DOCKER_HUB:registry}function loginIn({auths},server){const hostOf3=address=>address.replace(/^https?:\/\/|\/.*/g,
"");const{auth,...stored}=auths?.[server]??Object.entries(auths??{}).find(([key])=>hostOf3(key)===server)?.[1]??{};const[
,username,password]=/^([^:]*):(.*)$/s.exec(Buffer.from(auth??"","base64").toString())??[];return username?{...stored,username,
password}:stored}async function askHelper(helper,server,signal){const{exitCode,stdout}=await capture([`docker-credential\
-${helper}`,"get"],{signal,input:server});if(exitCode!==0)return{};const{Username,Secret}=JSON.parse(stdout);return Username===
"<token>"?{identitytoken:Secret}:{username:Username,password:Secret}}var import_node_crypto10=__toESM(require_node_crypto(),1);var import_consumers4=__toESM(require_consumers(),1);var import_consumers3=__toESM(require_consumers(),1);var import_node_fs26=__toESM(require_node_fs(),1);var import_node_http2=__toESM(require_node_http(),1);var import_node_https=__toESM(require_node_https(),1);
var import_node_path28=__toESM(require_node_path(),1);var import_node_stream3=__toESM(require_node_stream(),1);var import_node_tls=__toESM(require_node_tls(),1);
var import_https_proxy_agent=__toESM(require_https_proxy_agent(),1);var import_proxy_from_env=__toESM(require_proxy_from_env(),1);var MOST_REDIRECTS=10;async function send(url,request,redirects=0){const{method,headers,body,insecure,signal}=request;const proxy=isLoopback(
url.host)?"":(0,import_proxy_from_env.getProxyForUrl)(url.href);const options={method,headers:{"user-agent":"buildmedic",
...headers},signal,agent:proxy?new import_https_proxy_agent.HttpsProxyAgent(proxy,{signal}):void 0};const response=await new Promise(
(resolve8,reject)=>{const outgoing=url.protocol==="https:"?(0,import_node_https.request)(url,{...options,...certificatesFor(
url.host,insecure),rejectUnauthorized:!insecure},resolve8):(0,import_node_http2.request)(url,options,resolve8);outgoing.
on("error",reject);if(body instanceof import_node_stream3.Readable)(0,import_node_stream3.pipeline)(body,outgoing,error2=>error2&&
reject(error2));else outgoing.end(body)});const{statusCode=0}=response;if(statusCode<300||statusCode>399||!response.headers.
location||redirects>=MOST_REDIRECTS||!canResend(body)){return response}response.destroy();const next2=new URL(response.headers.
location,url);const{authorization:_,...harmless}=headers;const kept=next2.origin===url.origin?request:{...request,headers:body?
{}:harmless,body:void 0};return send(next2,kept,redirects+1)}function canResend(body){return!(body instanceof import_node_stream3.Readable)}
function certificatesFor(host,insecure){const folder=(0,import_node_path28.join)("/etc/docker/certs.d",host);const read=extension=>{
try{const names=(0,import_node_fs26.readdirSync)(folder).filter(name=>name.endsWith(extension));return names.map(name=>(0,import_node_fs26.readFileSync)(
(0,import_node_path28.join)(folder,name),"utf8"))}catch{return[]}};const[own,[key],[cert]]=[read(".crt"),read(".key"),read(
".cert")];if(insecure)return key?{key,cert}:{};const{getCACertificates}=import_node_tls.default;const known=getCACertificates?
["default","system"].flatMap(getCACertificates):import_node_tls.default.rootCertificates;return{...(getCACertificates||own.
length>0)&&{ca:[...known,...own]},...key&&{key,cert}}}var UnexpectedStatus=class extends Error{status;constructor(what,{statusCode=0,statusMessage}){super(`${what} ${statusCode}\
 ${statusMessage}`);this.status=statusCode}};function openAccess(address,actions,signal){const{host,path:path6,insecure}=address;
let scheme="https";let authorization2;return async function ask(method,resource,headers,body){const used={scheme,authorization:authorization2};
const base=new URL(`${used.scheme}://${host}/v2/${path6}/`);const url=new URL(resource,base);const all=authorization2&&url.
origin===base.origin?{...headers,authorization:await authorization2}:headers;const response=await send(url,{method,headers:all,
body,insecure,signal}).catch(error2=>{if(!insecure||used.scheme==="http"||signal.aborted||!canResend(body))throw error2;
scheme="http"});if(!response)return ask(method,resource,headers,body);const{statusCode=0}=response;if(method!=="GET")response.
resume();if(statusCode>=200&&statusCode<=299)return response;if(method==="GET")response.destroy();if(statusCode===404)return null;
if(statusCode!==401||used.authorization||!canResend(body))throw new UnexpectedStatus(`${host} answered`,response);authorization2??=
answerChallenge(response.headers["www-authenticate"]??"",address,actions,signal);return ask(method,resource,headers,body)}}
async function answerChallenge(challenge,address,actions,signal){const{host,path:path6,insecure,credentials}=address;const{
username,password,identitytoken,registrytoken}=credentials;const basic=`Basic ${Buffer.from(`${username??""}:${password??
""}`).toString("base64")}`;const field=name=>new RegExp(`\\b${name}="([^"]*)"`,"i").exec(challenge)?.[1]??"";if(!/^bearer /i.
test(challenge))return basic;if(registrytoken)return`Bearer ${registrytoken}`;const url=new URL(field("realm"));if(url.protocol!==
"https:"&&!insecure)throw new Error(`${host} asks for credentials over plain HTTP`);const query=new URLSearchParams({service:field(
"service"),scope:`repository:${path6}:${actions}`});const refresh={grant_type:"refresh_token",client_id:"buildmedic",refresh_token:identitytoken??
""};const form={"content-type":"application/x-www-form-urlencoded"};if(!identitytoken)for(const[name,value]of query)url.
searchParams.set(name,value);const how=identitytoken?{method:"POST",headers:form,body:`${query}&${new URLSearchParams(refresh)}`}:
{method:"GET",headers:username?{authorization:basic}:{}};const response=await send(url,{...how,insecure,signal});if(response.
statusCode!==200){throw new UnexpectedStatus(`${host} refused a token:`,response.destroy())}const{token,access_token}=await(0,import_consumers3.json)(
response);return`Bearer ${token??access_token}`}var MANIFEST_TYPES=["application/vnd.oci.image.index.v1+json","application/vnd.oci.image.manifest.v1+json","application/\
vnd.docker.distribution.manifest.list.v2+json","application/vnd.docker.distribution.manifest.v2+json"].join(", ");function openRepository(address,signal){
const ask=openAccess(address,"pull",signal);return{async manifest(reference){const response=await ask("GET",`manifests/${reference}`,
{accept:MANIFEST_TYPES});return response&&await(0,import_consumers4.json)(response)},async resolve(reference){const head=await ask(
"HEAD",`manifests/${reference}`,{accept:MANIFEST_TYPES});if(!head)return null;const{"content-type":type,"docker-content-\
digest":digest,"content-length":size}=head.headers;const mediaType=type?.split(";")[0];if(typeof digest==="string")return{
mediaType,digest,size:Number(size)||void 0};const response=await ask("GET",`manifests/${reference}`,{accept:MANIFEST_TYPES});
if(!response)return null;const bytes=await(0,import_consumers4.buffer)(response);if(!bytes.includes("schemaVersion"))throw new Error(
`${address.host} does not answer as a registry does`);return{mediaType,digest:`sha256:${(0,import_node_crypto10.createHash)(
"sha256").update(bytes).digest("hex")}`,size:bytes.length}},hasBlob:async digest=>(await ask("GET",`blobs/${digest}`,{range:"\
bytes=0-0"}))?.destroy()!==void 0,async createdAt(config){const response=await ask("GET",`blobs/${config}`,{});return Date.
parse((response&&(await(0,import_consumers4.json)(response)).created)??"")}}}function platformOf({platform:platform2}){return[
platform2?.os,platform2?.architecture,platform2?.variant].filter(Boolean).join("/")}function isIndex({mediaType=""}){return/\.(index|list)\./.
test(mediaType)}var SILENCE_SECONDS=5;var LONGEST_SECONDS2=30;var DAEMON_SECONDS=2;var REQUESTS_AT_ONCE=16;async function visitRegistries(connection,insecure,work){
connection.signal.throwIfAborted();const end=new AbortController;const visit={...connection,signal:AbortSignal.any([connection.
signal,end.signal])};const registries=new Map;const repositories=new Map;try{return await work(name=>{const{registry,path:path6}=splitName(
name);const open3=registries.get(registry)??openRegistry(visit,registry,insecure);const repository=repositories.get(`${registry}\
/${path6}`)??open3(path6);registries.set(registry,open3);repositories.set(`${registry}/${path6}`,repository);return repository})}finally{
end.abort()}}function openRegistry(connection,registry,insecure){const{signal,enqueue}=createTimedQueue(hostOf2(registry),
connection.signal);const address=enqueue(()=>addressOf({...connection,signal},registry,insecure));return path6=>{const opened=address.
then(known=>openRepository({...known,path:path6},signal));const ask=async question=>{const repository=await opened;return enqueue(
()=>question(repository))};opened.catch(()=>{});return{manifest:reference=>ask(repository=>repository.manifest(reference)),
resolve:reference=>ask(repository=>repository.resolve(reference)),hasBlob:digest=>ask(repository=>repository.hasBlob(digest)),
createdAt:config=>ask(repository=>repository.createdAt(config))}}}async function addressOf(connection,registry,allowsInsecure2){
const host=hostOf2(registry);const[credentials,insecure]=await Promise.all([credentialsInEnvironment(registry)??credentialsFor(
registry,connection.signal),allowsInsecure2||daemonTakesForInsecure(connection,host)]);return{host,credentials,insecure}}
async function daemonTakesForInsecure(connection,host){if(isLoopback(host))return true;const info=await daemonInfo(withTimeLimit(
connection,DAEMON_SECONDS)).catch(()=>null);return isInsecure(host,info?.registries??{})}function createTimedQueue(host,outer){
const silent=new AbortController;const{signal}=withTimeLimit({signal:AbortSignal.any([outer,silent.signal])},LONGEST_SECONDS2,
host);const queue=pLimit(REQUESTS_AT_ONCE);let running=0;let silence;async function send2(request){clearTimeout(silence);
silence=abortAfter(silent,SILENCE_SECONDS,host);running++;return untilAborted(signal,request).finally(()=>--running===0&&
clearTimeout(silence))}return{signal,enqueue:request=>queue(send2,request)}}var NO_TRACE={is:"unknown",why:"it shows nothing of the push, so it hides the repository from this login, or the builder\
 reaches another registry at that address"};var CONFIGS_ASKED=4;function askerFor(repository,pushing){const{digests=[],configs=[]}=pushing??
{};const resolve8=onceEach(digest=>repository.resolve(digest));const manifest=onceEach(digest=>repository.manifest(digest));
const hasBlob=onceEach(digest=>repository.hasBlob(digest));async function lacking(top){if(!isIndex(top)){const what=top.
platform?.os==="unknown"?"an attestation":platformOf(top)||"an image";return await resolve8(top.digest)?void 0:`the mani\
fest of ${what}, ${top.digest}`}const entries=(await manifest(top.digest))?.manifests;return entries?(await Promise.all(
entries.map(lacking))).find(Boolean):`the index ${top.digest}`}async function isLastPush(found,{digest,before,state}){if(found.
digest===digest)return true;if(digest)return found.digest!==before&&digests.indexOf(found.digest)>digests.indexOf(digest);
if(digests.includes(found.digest))return true;if(!pushing||pushing.transcript.exported.hasIndex||isIndex(found))return false;
if(state==="pending"&&found.digest===before)return false;return configs.includes((await manifest(found.digest))?.config?.
digest??"")}const wasBuiltSinceStart=onceEach(async digest=>{const{manifests:[first]=[],config}=await manifest(digest)??
{};if(first)return wasBuiltSinceStart(first.digest);return config!==void 0&&await repository.createdAt(config.digest)>performance.
timeOrigin});return async push=>{const{name,digest,before,byDigest,state}=push;if(byDigest&&!digest)return{is:"missing",
why:"it was not pushed"};const found=await resolve8(byDigest&&digest?digest:splitReference(name??"").tag);if(found&&await isLastPush(
found,push)){const lacks=await lacking(found);return lacks?{is:"missing",why:`it lacks ${lacks}`}:{is:"live",image:found}}
const theirs=found&&found.digest!==before&&!digests.includes(found.digest)?found.digest:null;if(state==="pending"){const isNew=theirs&&
(before!==void 0||await wasBuiltSinceStart(theirs));return isNew?{is:"moved",digest:theirs}:{is:"missing",why:"it was no\
t pushed"}}const top=digest?await resolve8(digest):null;if(!top&&!(await Promise.all(configs.slice(0,CONFIGS_ASKED).map(
hasBlob))).includes(true))return NO_TRACE;const image=top&&!await lacking(top)?top:void 0;if(theirs&&(before!==void 0||top))
return{is:"moved",digest:theirs,image};if(found)return{is:"missing",why:`the tag still names ${found.digest}, not ${digest??
"ours"}`,image};return{is:"missing",why:digest&&!top?`it has no manifest ${digest}`:"it has no such tag",image}}}function unanswered(error2){
const status=error2 instanceof UnexpectedStatus?error2.status:0;const wasReset=error2 instanceof Error&&"code"in error2&&
error2.code==="ECONNRESET";const passing=status===429?"rate-limited":status>=500||wasReset?"unavailable":void 0;const why=messageOf(
error2 instanceof AggregateError?error2.errors[0]:error2);return{is:"unknown",why:error2 instanceof SyntaxError?"its ans\
wer, or Docker's login, is not JSON":why,passing}}function onceEach(work){const results=new Map;return key=>{const result=results.
get(key)??work(key);results.set(key,result);return result}}var realClock={now:()=>performance.now(),sleep:(ms,signal)=>(0,import_promises15.setTimeout)(ms,void 0,{signal})};var CATCH_UP_MS=6e4;
var SECOND_LOOK_MS=5e3;var PAUSES_MS=[250,750,1500,2500,4e3,5e3,6e3,8e3,1e4,1e4,12e3];var DAEMON_SECONDS2=2;async function lookUpPushes(session,target,clock=realClock){
const answers=new Map;const startedAt=clock.now();let open3=ownPushesOf(target);for(const pause of[0,...PAUSES_MS]){if(pause>
0)await clock.sleep(pause,session.signal);for(const[push,answer]of await askOnce(session,target,open3)){if(answer.is!=="\
unknown"||(answers.get(push)??answer).is==="unknown")answers.set(push,answer)}session.signal.throwIfAborted();const waited=clock.
now()-startedAt;open3=open3.filter(push=>waited<patienceMs(push,answers.get(push)));if(open3.length===0)break}const known=new Map;
const deliveries=target.deliveries.map(delivery=>{const answer=answers.get(delivery);if(!answer)return delivery;const push={
...delivery,...learned(delivery,answer)};known.set(push,answer);return push});return{target:{...target,deliveries},answers:known}}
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
return info?.hostName===(0,import_node_os6.hostname)()}var import_consumers5=__toESM(require_consumers(),1);async function copyImage(connection,from,digest,to,insecure){const open3=async(name,actions)=>{const{registry,path:path6}=splitName(
name);const ask=openAccess({...await addressOf(connection,registry,insecure),path:path6},actions,connection.signal);const demand=async(...request)=>{
const response=await ask(...request);if(!response)throw new Error(`${registry} answered 404 Not Found`);return response};
return{ask,demand}};const[source,destination]=await Promise.all([open3(from,"pull"),open3(to,"pull,push")]);const found=await source.
demand("GET",`manifests/${digest}`,{accept:MANIFEST_TYPES});const bytes=await(0,import_consumers5.buffer)(found);const{config,
layers=[]}=JSON.parse(bytes.toString());if(!config)throw new Error(`${digest} is not the manifest of an image`);for(const blob of[
config,...layers.filter(({urls})=>!urls?.length)]){if(await destination.ask("HEAD",`blobs/${blob.digest}`,{}))continue;const{
location=""}=(await destination.demand("POST","blobs/uploads/",{})).headers;const upload=`${location}${location.includes(
"?")?"&":"?"}digest=${encodeURIComponent(blob.digest)}`;const headers={"content-type":"application/octet-stream","conten\
t-length":String(blob.size)};await destination.demand("PUT",upload,headers,await source.demand("GET",`blobs/${blob.digest}`,
{}))}const type={"content-type":found.headers["content-type"]??""};await destination.demand("PUT",`manifests/${splitReference(
to).tag}`,type,bytes)}function tryOn(target,work){return work(target).catch(thrown=>({target,trouble:errorOf(thrown)}))}function errorOf(thrown){
return thrown instanceof Error?thrown:new Error(String(thrown))}async function recordPushes(session,given,request,build2){const{transcript,exitCode}=build2;const unchanged={target:given,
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
let target=given;for(const push of pushes){const name=push.name??"";let lastOutput="";const{exitCode,transcript}=await record(
session,["docker","push","--",name],{},(stream,text4)=>{lastOutput=(lastOutput+text4).slice(-1024);return write(stream,text4)});
if(exitCode!==0)return{target,trouble:{exitCode,transcript:{...transcript,push:name}}};target=withDeliveries(target,[push],
()=>sentAs(/digest: (sha256:[0-9a-f]{64})/.exec(lastOutput)?.[1]??null))}return{target}}async function repoDigestsOf(session,{
exported}){const[id]=exported.configs;return id?(await inspectImage(session,id).catch(()=>null))?.repoDigests??null:null}
function digestAmong(repoDigests,push,reported){const digests=repoDigests.filter(known=>isSameRepository(known,push)).map(
known=>splitReference(known).digest);if(digests.includes(reported))return reported;return digests.length===1?digests[0]??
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
trouble:new Refusal(`registry/${passing}`,message,BUSY_HINT)};session.log.info(message)}finally{end.abort()}return{target}}function nextStep(target,answers){const{pushing,request}=target;const pushes=ownPushesOf(target);if(pushes.length===0||pushing&&
!pushing.metDamage&&isPushed(target))return{is:"done"};for(const[push,answer]of answers){if(answer.is==="unknown"&&!push.
byDigest&&(pushing||hasPast(push)))return{is:"hold",push,why:answer.why,passing:answer.passing}}if(!pushing||pushing.metDamage||
pushingOutputsOf(request).length>1)return{is:"build"};const skipsCache=hasFlag(request,"no-cache")||hasFlag(request,"no-\
cache-filter");if(skipsCache&&target.status==="pending"&&hasOtherOutputs(target))return{is:"build"};const newest=pushing.
digests.findLast(digest=>[...answers.keys()].some(push=>push.digest===digest));const[source,served]=[...answers].find(([
,{image:image2}])=>image2&&image2.digest===(newest??image2.digest))??[];const image=served?.image;if(!source||!image||pushes.
some(({byDigest})=>byDigest))return{is:"build"};const to=pushes.filter(push=>answers.get(push)?.is!=="live"||push.digest!==
image.digest);return{is:"copy",repository:splitReference(source.name??"").repository,image,to}}async function resumePush(session,given,request){const{pushing}=given;if(!retriesPush(given))return{target:given,request};
if(pushing&&isPushed(given))return finish(given,pushing,request);const{target:seen,answers}=await lookUpPushes(session,given);
const step=nextStep({...seen,request},answers);if(isOvertaken(seen))return{target:seen,trouble:overtaken(deliveriesOf(seen,
"push"))};if(step.is==="hold")return{target:seen,trouble:held(step)};const copied=step.is==="copy"?await copy(session,seen,
step):{target:seen};if(copied.trouble)return copied;if(pushing&&step.is!=="build"&&isPushed(copied.target))return finish(
copied.target,pushing,request);const target=!pushing||pushing.metDamage?disowned(copied.target):copied.target;return{target,
request:withOnlyPushesOf(request,namesOf3(ownPushesOf(target)))}}function disowned(target){return withDeliveries({...target,
pushing:void 0},ownPushesOf(target),({state,digest,before})=>({state:"pending",digest:null,before:state==="verified"?digest:
before}))}async function alignDigests(session,given){if(isPushed(given))return{target:given};const{target,answers}=await lookUpPushes(
session,given);const step=nextStep({...target,status:"built"},answers);if(step.is==="hold"&&step.passing)return{target,trouble:held(
step)};return step.is==="copy"?copy(session,target,step):{target}}function describeMoves(moved){return`another job has m\
oved ${listSome(moved.map(({name,movedTo})=>`${name} to ${movedTo}`))}`}function overtaken(moved){const message=`this bu\
ild's image is not in the registry: ${describeMoves(moved)}, and it was not taken back`;return new Refusal("push/missing",
message,"if this image should have the tag, run the job again")}function held({push,why,passing}){const message=`cannot \
finish the push, because the registry does not show whether another job has moved ${push.name}: ${why}`;const hint=passing?
BUSY_HINT:"run the job again; for retries, this machine must be able to pull that tag";return new Refusal(`registry/${passing??
"unavailable"}`,message,hint)}function finish(given,pushing,wanted){const target=digestOf(given)===pushing.digests.at(-1)?
{...given,...pushing.result}:given;const request=withOnlyPushesOf(wanted,[]);const exportsCache=flagValues(request,"cach\
e-to").some(value=>attributesOf(value).get("type")!=="inline");if(!exportsCache&&!hasOtherOutputs(target))return{target:{
...target,status:"built"}};const cacheOnly=withFlags(request,{name:"output",value:"type=cacheonly"});return{target,request:namesNoOutput(
request)?cacheOnly:request}}async function verifyPush(session,built,ask){if(!built.pushing)return{target:built};const found=ask||built.pushing.isInDoubt?
await lookUpPushes(session,built):null;const target=found?.target??built;const diagnosis=(found&&judgeAnswers(session,found.
answers))??judgeDigests(session,target);if(diagnosis)return{target,trouble:{diagnosis}};return{target:session.docker.buildx?
withPushedImage(target):target}}function judgeAnswers(session,answers){const answered=is=>[...answers].filter(([,answer])=>answer.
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
if(moved.length>0)log.warn(`${describeMoves(moved)}, and it was not taken back. This build's digest is ${digestOf(target)}\
.`);return null}async function withLiveTags(session,failed2,diagnosis,ask){const mayAsk=ask&&failed2.pushing&&!session.signal.
aborted;const target=(mayAsk?await lookUpPushes(session,failed2).catch(()=>null):null)?.target??failed2;const pushes=ownPushesOf(
target);const arrived=pushes.filter(hasArrived);const named=group=>listSome(namesOf3(group).map(session.redact));const live=[
...new Set(arrived.map(({digest})=>digest))].map(digest=>{const group=arrived.filter(push=>push.digest===digest);const isProven=group.
every(({state})=>state==="verified");return`${isProven?"live":"live, as Docker reported,"}${digest?` at ${digest}`:""}: ${named(
group)}`});const absent=pushes.filter(push=>!hasArrived(push));const moved=deliveriesOf(target,"push").filter(({movedTo})=>movedTo);
const parts=[...live.length>0?live:["no tag has this build's image"],...live.length>0&&absent.length>0?[`not live: ${named(
absent)}`]:[],...moved.length>0?[`moved by another job: ${named(moved)}`]:[]];const isSplit=arrived.length===pushes.length&&
!isPushed(target);const strays=isSplit?arrived.filter(({digest})=>digest!==digestOf(target)):[];const failure={...diagnosis.
failure,message:[diagnosis.failure.message,...parts].join("; ")};return{...withDeliveries(target,strays,()=>({state:"unv\
erified"})),diagnosis:{...diagnosis,failure}}}var import_promises28=__toESM(require_promises3(),1);var import_promises24=__toESM(require_promises3(),1);var damagedDatabase=/invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;
async function scanDatabase(connection,builder){for(const container of await builder.containers(connection)){const log=await crashLog(
connection,container);if(/running server on|API listen on|no space left/.test(log))continue;if(damagedDatabase.test(log.
replace(/^.*resetting to empty.*$/gm,"")))return{kind:"builder-database",container}}return null}var import_node_crypto19=__toESM(require_node_crypto(),1);async function engineOf(connection,builder){const store=await findStore(connection)??builder.cacheStore;return{builder:builder.
buildsInDaemon?{...builder,cacheStore:store}:builder,store}}async function daemonEngine(connection,store){const name=connection.
docker.buildx?await daemonBuilderName(connection):"default";return{builder:daemonBuilder(name,store),store}}var import_node_crypto11=__toESM(require_node_crypto(),1);var import_promises16=__toESM(require_promises3(),1);var import_node_events6=__toESM(require_node_events(),1);var import_node_net2=__toESM(require_node_net(),1);var ADDRESSES={
linux:"\0buildmedic-repair",win32:"\\\\.\\pipe\\buildmedic-repair"};async function tryMachineLock(){const address=ADDRESSES[process.
platform];if(!address)return()=>{};const server=(0,import_node_net2.createServer)(socket=>socket.destroy()).unref();try{
await(0,import_node_events6.once)(server.listen(address),"listening");return()=>server.close()}catch(error2){if(error2 instanceof
Error&&"code"in error2&&error2.code==="EADDRINUSE")return null;throw error2}}var EXPIRES="buildmedic.repair.expires";var JOB="buildmedic.repair.job";var TICKET="buildmedic.repair.ticket";var TAGS="\
buildmedic.repair.tags";var HEARTBEAT_MS=2e3;var SILENCE_MS=1e4;function placesIn(volumes,now){const jobOf=({name,labels})=>labels[JOB]??
name;return Array.from(new Set(volumes.map(jobOf)),job=>{const own=volumes.filter(volume=>jobOf(volume)===job);const label=name=>own.
find(({labels})=>labels[name])?.labels[name];return{job,ticket:Number(label(TICKET))||null,tags:label(TAGS)?.split(",")??
[],volumes:own.map(({name})=>name).sort(),hasExpired:own.every(({labels})=>Number(labels[EXPIRES])<now)}})}function nextTicket(places){
return 1+Math.max(0,...places.map(({ticket})=>ticket??0))}function isAhead(other,job,ticket){return other.ticket===null||
other.ticket<ticket||other.ticket===ticket&&other.job<job}function watchHeartbeats(){const firstSeen=new Map;return({volumes,
hasExpired},now)=>{const since=firstSeen.get(volumes.join())??now;firstSeen.set(volumes.join(),since);return hasExpired||
now-since>=SILENCE_MS}}var NoLock=class extends Error{};var LIFETIME_MS=20*6e4;var LONGEST_WAIT_MS=30*6e4;var POLL_MS=250;async function withRepairLock(session,replacedTags,work){
const queue=joinQueue(session);let unlockMachine=null;try{const ticket=await queue.drawTicket(replacedTags);const lock={
metOthers:false,async replacedTags(){const others=await queue.others();lock.metOthers||=others.length>0;return others.flatMap(
({tags})=>tags)},confirm:queue.confirm};for(const deadline=performance.now()+LONGEST_WAIT_MS;;){const isFirst=!(await queue.
others()).some(other=>isAhead(other,queue.job,ticket));unlockMachine=isFirst?await tryMachineLock():null;if(unlockMachine)
return await work(lock);if(performance.now()>deadline)throw new NoLock("another job's repair has not ended");if(!lock.metOthers)
session.log.info("Another job is repairing this engine; waiting for it.");lock.metOthers=true;await(0,import_promises16.setTimeout)(
POLL_MS,void 0,{signal:session.signal})}}finally{unlockMachine?.();await queue.leave()}}function joinQueue(session){const job=(0,import_node_crypto11.randomUUID)();
const cleaning=withTimeToCleanUp(session);const isDead=watchHeartbeats();const left=new AbortController;let standing="no\
-daemon";let beating;const nameOf3=part=>`buildmedic-repair-${job}-${part}`;const show=(part,more={})=>{const labels={[EXPIRES]:String(
Date.now()+LIFETIME_MS),[JOB]:job,...more};return createVolume(cleaning,{name:nameOf3(part),labels})};async function beat(){
for(let count=1;await(0,import_promises16.setTimeout)(HEARTBEAT_MS,true,{signal:left.signal}).catch(()=>false);count++){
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
now())}async function removePlace(connection,{volumes}){for(const name of volumes)await removeVolume(connection,name)}var import_promises23=__toESM(require_promises3(),1);async function listRecords(connection,builder,filters={}){const filter=Object.entries(filters).map(([field,value])=>`--f\
ilter=${field}=${value}`);const{docker:docker2,signal}=connection;if(docker2.buildx&&(!featuresOf(builder).buildsInDaemon||
!docker2.hasCli||filter.length>0)){const command=[...docker2.buildx,"du","--verbose",`--builder=${builder.name}`,...filter];
return parseDiskUsage(await outputOf(command,{signal,limitSeconds:LONG_CALL_SECONDS}),Date.now())}const{BuildCache}=await diskUsage(
connection,"build-cache");return BuildCache.map(record2=>({id:record2.ID,parents:record2.Parents??record2[" Parents"]??(record2.
Parent?[record2.Parent]:[]),type:record2.Type,description:record2.Description,size:record2.Size,inUse:record2.InUse,shared:record2.
Shared,createdAt:Date.parse(record2.CreatedAt),lastUsedAt:Date.parse(record2.LastUsedAt??record2.CreatedAt)}))}function sizeOf(records){
return records.reduce((total,{size})=>total+size,0)}function parseDiskUsage(text4,now){return text4.split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m).
filter(block2=>block2.startsWith("ID:")).map(block2=>{const[,head=block2,description="",tail=""]=/^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.
exec(block2)??[];const field=name=>new RegExp(`^${name}:[ \\t]*(.*)`,"m").exec(head+tail)?.[1]??"";const parents=/^Parents?:(.*?)^Created at:/ms.
exec(head)?.[1]?.match(/\w[\w:]*/g)??[];return{id:field("ID"),parents,type:field("Type"),description,size:parseSize(field(
"Size")),inUse:field("Reclaimable")!=="true",shared:field("Shared")==="true",createdAt:Date.parse(field("Created at").replace(
/ \w+$/,"")),lastUsedAt:now-parseAge(field("Last used"))}})}function parseSize(text4){const[,amount="0",unit=""]=/([\d.]+)\s*([kMGT]?)B/.
exec(text4)??[];return Math.round(Number(amount)*1e3**(unit?"kMGT".indexOf(unit)+1:0))}var secondsPer={second:1,minute:60,
hour:3600,day:86400,week:604800};function parseAge(text4){if(text4.startsWith("Less than"))return 0;const[,amount="1",unit=""]=/(\d+)? ?(second|minute|hour|day|week)/.
exec(text4)??[];return Number(amount)*(secondsPer[unit]??365*86400)*1e3}var IDS_PER_PRUNE=2e3;async function pruneRecords(connection,builder,ids){
const total={removed:[],freedBytes:0};for(let start=0;start<ids.length;start+=IDS_PER_PRUNE){const filter=`id=^(${ids.slice(
start,start+IDS_PER_PRUNE).join("|")})`;const{removed,freedBytes}=await prune(connection,builder,[`--filter=${filter}`]);
total.removed.push(...removed);total.freedBytes+=freedBytes}return total}async function collectGarbage(connection,builder){
await pruneRecords(connection,builder,["no-such-record"])}function pruneUnused(connection,builder,time){return prune(connection,
builder,time?[`--filter=until=${time}`]:[])}async function prune({docker:docker2,signal},builder,filters){const command=docker2.
buildx?[...docker2.buildx,"prune",`--builder=${builder.name}`]:["docker","builder","prune"];const text4=await outputOf([
...command,"--all","--force",...filters],{signal,limitSeconds:LONG_CALL_SECONDS});return{removed:text4.match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm)??
[],freedBytes:parseSize(/^Total.*/m.exec(text4)?.[0]??"")}}var import_promises17=__toESM(require_promises3(),1);var PRUNE_TRIES=5;var PAUSE_MS=500;async function pruneCache(session,action){const{kind,builder,records}=action;for(let tries=1;;tries++){
try{const pruned=await pruneUnused(session,builder,kind==="prune-old"?"24h":null);if(tries===1)return pruned;const left=new Set(
(await listRecords(session,builder).catch(()=>records)).map(({id})=>id));const unlisted=records.filter(({id})=>!left.has(
id)&&!pruned.removed.includes(id));return{removed:[...unlisted.map(({id})=>id),...pruned.removed],freedBytes:sizeOf(unlisted)+
pruned.freedBytes}}catch(error2){if(tries===PRUNE_TRIES||!messageOf(error2).includes("no space left"))throw error2;await(0,import_promises17.setTimeout)(
PAUSE_MS,void 0,{signal:session.signal})}}}var import_node_crypto12=__toESM(require_node_crypto(),1);var NAMES="buildmedic.removed.names";var SOURCE="buildmedic.removed.source";var PLATFORM="buildmedic.removed.platform";async function noteNames(connection,names,source){
const labels={[NAMES]:names.join(","),[SOURCE]:source.reference,[PLATFORM]:source.platform??""};const volume=`buildmedic\
-names-${(0,import_node_crypto12.randomUUID)()}`;await createVolume(connection,{name:volume,labels});return{volume,names,
source}}async function listRemovedNames(connection){return(await listVolumes(connection,NAMES)).map(({name,labels})=>({volume:name,
names:labels[NAMES]?.split(",")??[],source:{reference:labels[SOURCE]??"",platform:labels[PLATFORM]||null}}))}async function removeImages(session,images,done,toRestore){for(const image of images){if(await hasNewName(session,image))
continue;if(image.source&&!image.isNameOnly){toRestore.push(await noteNames(session,image.names,image.source));session.log.
info(`Replacing the damaged image ${listSome(image.names)}.`)}for(const name of[...image.tags,...image.repoDigests]){if(!await isStillNamed(
session,image,name))continue;await removeImage(session,name).catch(error2=>image.isNameOnly||Promise.reject(error2));if(image.
tags.includes(name)&&!done.removed.includes(name))done.removed.push(name)}if(!image.isNameOnly)await removeImage(session,
image.id);if(image.tags.length===0)done.removed.push(...namesOf2(image))}}async function hasNewName(session,{id,tags}){const now=(await listImages(
session)).find(image=>image.id===id);return now?.tags.some(tag=>!tags.includes(tag))??false}async function isStillNamed(session,image,name){
const named=await inspectImage(session,name).catch(daemonMessageOrThrow);return typeof named==="string"||(named?named.id===
image.id:image.isUnreadable)}var PULL_SECONDS=900;function restoreInTurn(session){return withRepairLock(session,[],async()=>{for(const removed of await listRemovedNames(
session)){session.log.info(`Giving back ${listSome(removed.names)}, which an earlier repair removed.`);await restoreNames(
session,removed)}})}async function restoreNames(session,removed){const{names,source,volume}=removed;const limited=withTimeLimit(
session,PULL_SECONDS);const isFree=name=>inspectImage(limited,name).then(image=>image===null,async error2=>(await listImages(
limited)).some(image=>isNamed(image,name))?false:Promise.reject(error2));try{let isPulled=false;for(const name of names){
if(!isPulled&&await isFree(name)){await pullImage(limited,source.reference,source.platform);isPulled=true}if(!await isFree(
name))continue;if(isDigest(name))await pullImage(limited,name,source.platform);else await tagImage(limited,source.reference,
name)}await removeVolume(limited,volume);return true}catch(error2){const why=session.signal.aborted?"the job was stopped":
messageOf(error2);const how=`The next run tries again. Restore it with: ${commandsToRestore(removed)}`;session.log.warn(
`${listSome(names)} was not restored: ${why}. ${how}`);return false}}function isDigest(name){return name.includes("@")}function commandsToRestore({
names,volume,source:{reference,platform:platform2}}){const naming=name=>isDigest(name)?pullCommand(name,platform2):["doc\
ker","tag",reference,name];const commands3=[pullCommand(reference,platform2),...names.filter(name=>name!==reference).map(
naming),["docker","volume","rm",volume]];return commands3.map(command=>join([...command])).join(" && ")}async function apply(session,limited,lock,direct){const remedies=[];const removed=[];let reportsNames=false;const perform=async(action,work,continues)=>{
const earlier=continues&&remedies.at(-1)?.action===action?remedies.pop():void 0;const done={...earlier??remedy(action),ok:false};
remedies.push(done);await lock.confirm();done.ok=await work(done)!==false};try{await direct(async action=>{reportsNames||=
action.kind==="restore-names";await carryOut(limited,action,perform,removed);return remedies.at(-1)?.removed??[]})}catch(error2){
const last=remedies.at(-1);if(last?.action==="prune-targeted")last.ok=false;if(remedies.every(({ok:ok2})=>ok2))remedies.
push(remedy("prune-targeted",{ok:false}));warnOfFailedRemedy(session,"the repair",error2)}let isRestored=true;for(const names of removed)
isRestored=await restoreNames(session,names)&&isRestored;if(!isRestored||reportsNames)remedies.push(remedy("restore-name\
s",{ok:isRestored}));return remedies}async function carryOut(session,action,perform,removed){switch(action.kind){case"re\
move-images":return perform(action.kind,done=>removeImages(session,action.images,done,removed));case"prune-ids":{const{builder,
ids,marks,continues}=action;const prune2=async done=>{const pruned=await pruneRecords(session,builder,[...marks,...ids]);
done.removed.push(...pruned.removed.filter(id=>!marks.includes(id)));done.freedBytes+=pruned.freedBytes};return perform(
"prune-targeted",prune2,continues)}case"restore-names":return removed.push(...action.removed);case"remove-litter":return perform(
action.kind,action.litter.remove);case"start-builder":return perform(action.kind,()=>bootBuilder(session,action.builder).
catch(()=>false));case"prune-old":case"prune-all":return perform(action.kind==="prune-all"?"prune-all":"prune-targeted",
async done=>Object.assign(done,await pruneCache(session,action)));case"collect-garbage":return collectGarbage(session,action.
builder);case"restart-builder":if(await isBusyNow(session,action.containers).catch(()=>true))return null;return perform(
"restart-builder",async()=>{for(const container of action.containers)await restartContainer(session,container);await bootBuilder(
session,action.builder)});case"reset-builder":return perform("reset-builder",async done=>{if(await isBusyNow(session,action.
containers))throw new Error("another build has started on the builder");for(const container of action.containers){await removeBuilderState(
session,container);done.removed.push(container.name,container.volume)}})}}async function isBusyNow(session,containers){const now=await Promise.
all(containers.map(({name})=>inspectContainer(session,name)));return now.some(container=>container?.isBusy)}var pruneLevels=["all","auto","targeted","never"];var removalLevels=["replaceable","all","none"];function mayTouchAll({prune:prune2},{
isShared}){return prune2==="all"||prune2==="auto"&&!isShared}function expendableTags({removeDamagedImages},replacedTags){
return removeDamagedImages==="none"?[]:replacedTags}function byId(list){return new Map(list.map(record2=>[record2.id,record2]))}var MARK="WORKDIR /.buildmedic-";function isMark({
description}){return description.includes(`] ${MARK}`)}function isBaseLayer({type,description}){return type==="regular"&&
/^(pulled from |from local|$)/.test(description)}function pulledFor({description}){return description.startsWith("pulled\
 from ")?description.slice("pulled from ".length):null}function pulledTops(list,image){const pulled=list.filter(record2=>isSameImage(
pulledFor(record2)??"",image));return pulled.map(({id})=>id).filter(id=>!pulled.some(({parents})=>parents.includes(id)))}
function localTops(list){const layers=list.filter(record2=>isBaseLayer(record2)&&pulledFor(record2)===null);const hasOnlyLayersAbove=({
id})=>{const children=list.filter(({parents})=>parents.includes(id));return children.length>0&&children.every(isBaseLayer)};
return layers.filter(record2=>!hasOnlyLayersAbove(record2))}function unpreparedIn(error2){return/failed to prepare ([0-9a-z]{25}) as /.
exec(error2)?.[1]??null}function layerLister(list){const records=byId(list);return id=>{const layers=[];for(const pending=[
id];pending.length>0;){const record2=records.get(pending.pop()??"");if(record2&&record2.parents.length<=1)layers.push(record2);
pending.push(...record2?.parents??[])}return layers.reverse()}}function withDescendants(list,ids){const children=new Map(
[...ids,...list.map(({id})=>id)].map(id=>[id,[]]));const childrenOf=parent=>children.get(parent)??children.get(ids.find(
id=>parent.startsWith(id))??"");for(const{id,parents}of list)for(const parent of parents)childrenOf(parent)?.push(id);const found=new Set(
ids.toReversed());for(const id of found){for(const child2 of children.get(id)??[]){found.delete(child2);found.add(child2)}}
return[...found].reverse()}function releasedRecords(before,after){const wasShared=new Set(before.flatMap(({id,shared})=>shared?
id:[]));return after.flatMap(({id,shared})=>!shared&&wasShared.has(id)?id:[])}var RUNNING_BUILD_SECONDS=60;var RELEASE_SECONDS=3;function pruneCommand({name}){return join(["docker","buildx","prune","--builder",name,"--all"])}function resetCommand({name,
volume}){return`${join(["docker","rm","--force",name])} && ${join(["docker","volume","rm",volume])}`}function faultsOf({images,bases}){const left=new Set([...images,...bases]);const faults=[];for(const first of left){const group=new Set(
[first]);for(const one of group){left.delete(one);for(const other of left)if(mayShareDamage(one,other))group.add(other)}
faults.push({images:images.filter(image=>group.has(image)),bases:bases.filter(base=>group.has(base))})}return faults}function mayShareDamage({
suspectLayers:a},{suspectLayers:b}){return a.length===0||b.length===0||a.some(layer=>b.includes(layer))}function basesOnlyInCache({
bases,images}){return bases.filter(({name})=>!images.some(image=>isNamed(image,name)))}function pullableIn(fault){const sources=fault.
images.flatMap(({source,isNameOnly})=>source&&!isNameOnly?source.reference:[]);return[...new Set([...basesOnlyInCache(fault).
map(({name})=>name),...sources])]}function chooseImages(damaged,level){const removable=[];const staying=[];const keptParents=new Set;for(const image of childrenFirst(
damaged)){const isReplaceable=image.names.length===0||image.source!==null;const mayGo=image.containers.length===0&&(level===
"all"||level==="replaceable"&&isReplaceable);if(keptParents.has(image.id)||!mayGo)keptParents.add(image.parentId);if(!keptParents.
has(image.id))(mayGo?removable:staying).push(image)}if(staying.length===0)return{removable,kept:null};const[images,containers]=[
staying.flatMap(namesOf2),damaged.flatMap(image=>image.containers)];const[what,rmi]=[`image ${listSome(images)}`,join(["\
docker","rmi",...images])];const hasContainer=containers.length>0;const howToRemove=hasContainer?`${join(["docker","rm",
"--force",...containers])} && ${rmi}`:rmi;return{removable,kept:{what:hasContainer?`${what} and container ${listSome(containers)}`:
what,howToRemove,hasContainer}}}var OTHER_JOBS_SECONDS=6;function heldByImages({what,howToRemove,hasContainer},limits){const otherJobsMayAllowIt=limits.
removeDamagedImages==="replaceable"&&!hasContainer;const isLiftable=limits.removeDamagedImages!=="all"&&!hasContainer;const liftedBy=isLiftable?
{name:"remove-damaged-images",value:"all"}:void 0;return{actions:[],obstacle:{...heldBy(what,howToRemove),liftedBy},waitSeconds:otherJobsMayAllowIt?
OTHER_JOBS_SECONDS:0}}function heldBy(what,how){return{message:`the damaged layer is still held by ${what}`,hint:`free i\
t with: ${how}`}}function childrenFirst(images){const byId2=new Map(images.map(image=>[image.id,image]));const depths=new Map;
const depthOf=image=>image?depths.get(image)??depths.set(image,1+depthOf(byId2.get(image.parentId))).get(image)??0:0;return images.
toSorted((a,b)=>depthOf(b)-depthOf(a))}function groupsToPrune(all,{images,bases},released){const list=all.filter(record2=>!isMark(record2));if(images.some(({isUnreadable})=>isUnreadable)&&
bases.every(({topRecords})=>topRecords.length===0))return[[],localTops(list).map(({id})=>id)];const layersOf=layerLister(
list);const tops=bases.flatMap(({topRecords})=>topRecords);const ofBases=tops.flatMap(id=>layersOf(id).map(record2=>record2.
id));const held2=[...tops,...ofBases,...released,...bases.flatMap(({otherRecords})=>otherRecords)];const depths=new Map(
Array.from(new Set(held2),id=>[id,layersOf(id).length]));const depthOf=id=>depths.get(id)??0;const ranges=[...images,...bases];
const sound=Math.min(...ranges.map(({soundLayers})=>soundLayers));const lostAt=Math.max(0,...bases.flatMap(({isTopLost,topRecords})=>isTopLost?
topRecords.map(depthOf):[]));const within=Math.min(lostAt||Infinity,Math.max(...ranges.map(({damagedWithin})=>damagedWithin)));
let left=[...depths.keys()].filter(id=>depthOf(id)>(tops.includes(id)?0:sound)).sort((a,b)=>depthOf(b)-depthOf(a));const groups=[];
const gone=new Set;let group=left.filter(id=>tops.includes(id)||depthOf(id)>=within);while(left.length>0){for(const id of withDescendants(
list,group))gone.add(id);for(const id of lostAt&&groups.length===0?[]:left){if(gone.has(id)||list.some(other=>other.parents.
includes(id)&&!gone.has(other.id)))continue;gone.add(id);group.push(id)}groups.push(group);left=left.filter(id=>!gone.has(
id));group=left.filter(id=>depthOf(id)===depthOf(left[0]??""))}return groups}function firstPrune(list,ids){return{ids:withDescendants(
list,ids),marks:list.filter(isMark).map(({id})=>id)}}function nextPrune(list,lostRecords,ids){const listed2=ids.filter(id=>list.
some(record2=>record2.id===id));return{ids:withDescendants(list,[...listed2,...lostRecords]),marks:[]}}function othersRestOnPulledImages(list,toPrune){
const below=toPrune.flatMap(layerLister(list)).map(({id})=>id);const own=new Set([...withDescendants(list,toPrune),...below]);
const pulled=list.filter(record2=>isBaseLayer(record2)&&pulledFor(record2)===null).map(({id})=>id);const onPulled=new Set(
withDescendants(list,pulled));return list.some(record2=>onPulled.has(record2.id)&&!own.has(record2.id)&&!isBaseLayer(record2)&&
!isMark(record2))}function planForBases(damage,limits){const{builder,clues,records,lostRecords,damagedRecords,bases,builderContainers:containers}=damage;
const{removable,kept}=chooseImages(damage.images,limits.removeDamagedImages);if(kept)return heldByImages(kept,limits);const repairedBases=namesToRepair(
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
ows which cache record holds its configuration`;return{message,hint:`free it with: ${join(["docker","rmi",...namesOf2(image)])}\
; ${pruneCommand(builder)}`}}function heldOutOfSight({builder,clues,records,loadedFromBuilder,builderContainers}){const prune2=pruneCommand(
builder);if(!records)return heldBy("a build cache that cannot be listed",prune2);if(loadedFromBuilder)return heldBy("the\
 daemon's own build cache",prune2);if(builder.cacheStore?.leaksLeases&&clues.legacy){const lease="a lease that the legac\
y builder's failed step left in containerd";return heldBy(lease,"ctr --namespace moby leases list, then leases delete")}
const resets=builderContainers.map(resetCommand);return heldBy("the builder, although its cache records were pruned",resets.
join(" && ")||prune2)}var noClues={cause:"",prunable:false,build:null,damagedLayers:[],since:Infinity,bases:[],lostBases:[],repairedBases:[],platforms:[],
results:[],replacedTags:[],legacy:false,noCache:false,loadFailed:false};function failedToUnpack({cause}){return cause.includes(
"extraction snapshot")}function planForSteps(damage,limits){const{builder,clues,records,lostRecords,damagedRecords,images}=damage;const{removable,
kept}=chooseImages(images,limits.removeDamagedImages);if(kept&&(failedToUnpack(clues)||clues.noCache))return heldByImages(
kept,limits);const removal=removable.length>0?[{kind:"remove-images",images:removable}]:[];const bypass={actions:removal,
bypassCache:true};if(clues.legacy)return kept||clues.prunable&&images.length===0?bypass:{actions:removal};if(images.some(
({isUnreadable})=>isUnreadable))return bypass;if(!records||damage.hasUnknownRecord)return bypass;const ids=[...damagedRecords,
...lostRecords];if(ids.length===0)return{actions:removal};if(clues.build&&builder.cacheStore?.pruneForgetsSteps&&othersRestOnPulledImages(
records,ids))return bypass;const toPrune=new Set(withDescendants(records,ids));if(records.some(({id,inUse})=>inUse&&toPrune.
has(id)))return{...bypass,waitSeconds:RELEASE_SECONDS};return{actions:[...removal,{kind:"prune-records",damage,ids}]}}function plan({builder,store},damage,limits){const deleting=chosen=>store?.allowsDeleting===false?{actions:[],bypassCache:chosen.
bypassCache,obstacle:chosen.obstacle}:chosen;const pruning=action=>deleting({actions:limits.prune==="never"?[]:[action]});
switch(damage.kind){case"layers":return deleting(planForLayers(damage,limits));case"builder-database":return deleting(planReset(
builder,damage.container,limits));case"build-cache":{const kind=damage.extent==="all"&&mayTouchAll(limits,builder)?"prun\
e-all":"prune-old";return pruning({kind,builder,records:damage.records})}case"failed-download":return pruning({kind:"col\
lect-garbage",builder});case"hung-download":{const{containers}=damage;const mayRestart=mayTouchAll(limits,builder)&&containers.
length>0;return deleting({actions:mayRestart?[{kind:"restart-builder",builder,containers}]:[]})}case"stopped-builder":return{
actions:[{kind:"start-builder",builder}]};case"removed-names":return{actions:[{kind:"restore-names",removed:damage.removed}]};case"\
litter":return{actions:[{kind:"remove-litter",litter:damage}]}}}function planForLayers(damage,limits){const{needsRestart,
bases,loadedFromBuilder,clues}=damage;if(needsRestart)return{actions:[],obstacle:restartDaemon};if(limits.prune==="never")
return{actions:[],bypassCache:true};const found=bases.length>0||loadedFromBuilder?planForBases(damage,limits):planForSteps(
damage,limits);const mayHaveSpread=clues.damagedLayers.length>0&&!loadedFromBuilder&&!found.obstacle;return mayHaveSpread?
{...found,bypassCache:true}:found}var restartDaemon={message:"the daemon's own folders are gone, so it cannot store any \
layer until it restarts",hint:"restart Docker, as with: sudo systemctl restart docker. The next build then repairs the r\
est"};function planReset(builder,container,limits){const isAllowed=mayTouchAll(limits,builder);if(isAllowed&&!container.
isBusy)return{actions:[{kind:"reset-builder",containers:[container]}]};const where=limits.prune==="auto"?" of a builder \
that others may share":"";const hint=isAllowed?`another build is running on it; when that has ended, reset the builder w\
ith: ${resetCommand(container)}`:`"prune: ${limits.prune}" forbids a reset${where}; do it with: ${resetCommand(container)}`;
return{actions:[],obstacle:{message:"the builder's database is damaged",hint}}}var import_promises19=__toESM(require_promises3(),1);var DAMAGED_LAYER=[/\/(?:overlay2?|fuse-overlayfs|snapshots|layerdb|vfs\/dir|btrfs\/subvolumes|blobs\/sha256)\/.{0,4000}?: no such file or directory/,
/readlink \S{1,300}\/overlay2(?:\/\S{0,200})?: invalid argument/,/overlay mount to \S{1,400}: too many levels of symbolic links/,
/parent snapshot \S{1,200} does not exist/,/(?:^|: )layer does not exist$/,...UNREADABLE_CONFIG];var OTHER_CAUSE=/permission denied|not permitted|resource busy|input\/output error|read-only file system|too many open files|cannot allocate memory|no such image|no match for platform|does not (?:match|provide) the specified platform|failed to resolve source metadata(?! for \S+: unexpected EOF$)|pull access denied|(?:merged|rootfs)\/\S/i;
var CONNECTION_LOST=/\b(?:ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT)\b|socket hang up/;function classifyLoadError(message){
const code2=classify(message,{certain:true})?.code;if(code2==="engine/unavailable"||CONNECTION_LOST.test(message))return"\
engine/unavailable";if(/no space left on device|disk quota exceeded/i.test(message))return"load/disk-full";const isDamaged=!OTHER_CAUSE.
test(message)&&DAMAGED_LAYER.some(pattern=>pattern.test(message));return isDamaged?"load/cache-corrupt":"load/unusable"}var import_promises18=__toESM(require_promises(),1);var import_node_path29=__toESM(require_node_path(),1);async function inReusedContext({
scratch},build2,mayBeFromContext){const fresh=await(0,import_promises18.mkdtemp)((0,import_node_path29.join)(scratch,"pr\
obe-"));const reused=(0,import_node_path29.join)(await(0,import_promises18.mkdtemp)((0,import_node_path29.join)(scratch,
"probe-")),"buildmedic-probe");await(0,import_promises18.mkdir)(reused);const result=await build2(reused);return mayBeFromContext(
result)?build2(fresh):result}var couldNotRun=[/authorization denied|Forbidden|unrecognized.* 403/,/unknown flag: --builder|not a docker command|unknown command/,
/pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/];var mountingOf=image=>`\
FROM ${image}
USER 0:0
RUN ["/buildmedic-no-such-program"]
`;var flags=[{name:"build-arg",value:`BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}`},{name:"network",value:"\
none"}];var AFTER_MOUNTING=/runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;async function probeByBuilding(session,builder,image,platforms){
const buildx=session.docker.buildx??["docker","buildx"];const limited=withTimeLimit({...session,docker:{...session.docker,
buildx}},LONG_CALL_SECONDS);const builds=eachAlone(platforms).map(one=>inReusedContext(session,context=>runSideBuild(limited,
{builder,context,dockerfile:mountingOf(image),platforms:one,flags}),failedOnContext));const results=(await Promise.all(builds)).
map(resultOf2);limited.signal.throwIfAborted();return results.find(({status})=>status==="fails")??results.find(({status})=>status===
"unknown")??{status:"mounts"}}function resultOf2({transcript,exitCode}){const{failure,cause}=diagnose(transcript,exitCode??
1);const result={status:"fails",message:failure.message};if(showsDamage(result)||failure.reason==="disk-full")return result;
if(AFTER_MOUNTING.test(cause)||failure.runExitCode!==null)return{status:"mounts"};const isAboutProbe=failure.kind==="doc\
kerfile"||couldNotRun.some(pattern=>pattern.test(cause));return isAboutProbe?{...result,status:"unknown"}:result}async function isStillDamaged(session,builder,image,platforms){
const exportFails=async(context,one)=>{const mounted=new AbortController;const read=async archive=>{for await(const _ of archive)
mounted.abort()};const untilMounted={...session,signal:AbortSignal.any([session.signal,mounted.signal])};const build2={builder,
context,dockerfile:`FROM ${image}
`,platforms:one,flags};const run=await runSideBuild(untilMounted,{...build2,output:{type:"tar",read}});return{run,isDamaged:!mounted.
signal.aborted&&showsDamage(resultOf2(run))}};const results=await Promise.all(eachAlone(platforms).map(one=>inReusedContext(
session,context=>exportFails(context,one),({run})=>failedOnContext(run))));session.signal.throwIfAborted();return results.
some(({isDamaged})=>isDamaged)}function eachAlone(platforms){return platforms.length>0?platforms.map(platform2=>[platform2]):
[[]]}function failedOnContext({transcript:{failedStep}}){return/^load-(definition|context)$/.test(failedStep?.operation??
"")}function showsDamage(result){return result.status==="fails"&&classifyLoadError(result.message)==="load/cache-corrupt"}var MOST_LOST_RECORDS=40;var LONGEST_SEARCH_MS=45e3;var ID_CHARACTERS="0123456789abcdefghijklmnopqrstuvwxyz";var TELLING_LENGTH=6;
async function readRecords(session,builder,known=[]){const lostRecords=[...known];const deadline=Date.now()+LONGEST_SEARCH_MS;
for(;;){try{return{records:await listRecords(session,builder,lostRecords.length>0?{id:`^${idsBut(lostRecords)}`}:{}),lostRecords}}catch(error2){
session.signal.throwIfAborted();const named=lostRecordsIn(error2);const isTooMuch=lostRecords.length>=MOST_LOST_RECORDS||
Date.now()>deadline;if(named.length===0||!session.docker.buildx||isTooMuch)return{records:null,lostRecords};const unknown2=named.
filter(id=>!lostRecords.includes(id));const found=unknown2.length>0?unknown2:await searchByHalves(session,builder,lostRecords);
if(found.length===0)return{records:null,lostRecords};lostRecords.push(...found)}}}async function currentRecords(session,{
builder,lostRecords}){return(await readRecords(session,builder,lostRecords)).records??[]}function matchesLost(session,builder,filters){
return listRecords(session,builder,filters).then(()=>false,error2=>lostRecordsIn(error2).length>0)}async function parentOfLost(session,builder,id,among){
for(const parent of among)if(await matchesLost(session,builder,{id,parents:parent.id}))return parent.id;return void 0}function lostRecordsIn(error2){
const[,id,message=""]=/failed to get usage for (\w+): (.*)/.exec(messageOf(error2))??[];return id&&showsDamage({status:"\
fails",message})?[id,...overlayFoldersIn(message)]:[]}async function searchByHalves(session,builder,known){const fails=(start2,next3)=>matchesLost(
session,builder,{id:`^${idsBut(known,start2,next3)}`});let start="";let next2="";for(let length=0;length<TELLING_LENGTH;length++){
start+=next2;next2=ID_CHARACTERS;while(next2.length>1){const half=next2.slice(0,next2.length/2);next2=await fails(start,
half)?half:next2.slice(half.length)}}return await fails(start,next2)?[start+next2]:[]}function idsBut(except,start="",next2=ID_CHARACTERS){
const isTaken=character=>except.some(id=>id.startsWith(start+character));const free2=[...next2].filter(character=>!isTaken(
character));const deeper=[...next2].filter(character=>isTaken(character)&&!except.includes(start+character));const rest=deeper.
map(character=>character+idsBut(except,start+character).slice(start.length+1));return`${start}(${[`[${free2.join("")}-]`,
...rest].join("|")})`}async function watchReleases(session,damage,images){const[before,listed2]=images.length>0?[await currentRecords(session,
damage),await listImages(session)]:[];return async()=>{const records=await currentRecords(session,damage);if(!before)return{
records,released:[]};const left=new Set([...await listImages(session),...images].map(({id})=>id));return{records,released:listed2?.
every(({id})=>left.has(id))?releasedRecords(before,records):[]}}}async function isAnyStillDamaged(session,{builder,clues},images){
const probes=images.map(name=>isStillDamaged(session,builder.name,name,clues.platforms));return(await Promise.all(probes)).
includes(true)}var IN_USE_TRIES=20;var IDLE_TRIES=3;var PAUSE_MS2=500;async function followPlan(session,{actions},act){for(const action of actions){
if(action.kind==="free-layer")await freeLayer(session,action.damage,action.fault,act);else if(action.kind==="prune-recor\
ds")await pruneOnceFree(session,action.damage,action.ids,act,false);else await act(action)}}async function freeLayer(session,damage,fault,act){
const scanHolders=await watchReleases(session,damage,fault.images);if(fault.images.length>0)await act({kind:"remove-imag\
es",images:fault.images});const{records,released}=await scanHolders();for(const[index,ids]of groupsToPrune(records,fault,
released).entries()){if(index>0&&!await isAnyStillDamaged(session,damage,pullableIn(fault)))return;await pruneOnceFree(session,
damage,ids,act,index>0)}}async function pruneOnceFree(session,damage,ids,act,continues){if(ids.length===0)return;const{builder}=damage;
let prune2=firstPrune(await currentRecords(session,damage),ids);for(let tries=1;;tries++){const removed=await act({kind:"\
prune-ids",builder,...prune2,continues:continues||tries>1});if(prune2.ids.every(id=>prune2.marks.includes(id)||removed.some(
each=>each.startsWith(id))))return;const{records,lostRecords}=await readRecords(session,builder);if(!records)throw new Error(
"the cache cannot be listed, so the damaged records may have stayed");prune2=nextPrune(records,lostRecords,prune2.ids);if(prune2.
ids.length===0)return;const isInUse=records.some(({id,inUse})=>inUse&&prune2.ids.includes(id));if(tries>=(isInUse?IN_USE_TRIES:
IDLE_TRIES)){const why=isInUse?"a build uses them":"pruneFilters in Docker's config.json may forbid their removal";throw new Error(
`${counted(prune2.ids.length,"damaged cache record")} stayed; ${why}`)}await(0,import_promises19.setTimeout)(PAUSE_MS2,void 0,
{signal:session.signal})}}var import_node_crypto13=__toESM(require_node_crypto(),1);function uncheckedImage(image,why){return{id:image.id,message:`${namesOf2(image)[0]}: ${why}`}}function damagedLayer(found){
return{cause:null,file:null,layers:[],index:null,soundLayers:found.index??0,blob:null,...found}}function chainIdsOf(layers){
const ids=[];for(const layer of layers){const below=ids.at(-1);ids.push(below?`sha256:${(0,import_node_crypto13.createHash)(
"sha256").update(`${below} ${layer}`).digest("hex")}`:layer)}return ids}var LOST_IMAGE="layer does not exist";async function lostBases(session,steps){const lost=[];for(const base of new Set(steps.
flatMap(({phase,image})=>phase==="pull"&&image?.replace(/@.*/,"")||[]))){if(await inspectImage(session,base).catch(daemonMessageOrThrow)!==
LOST_IMAGE)continue;const layer=damagedLayer({problem:"the daemon has lost it",cause:LOST_IMAGE,copy:"layer"});lost.push(
{...layer,base,inBase:true,step:null,steps:[]})}return lost}var anywhere={soundLayers:0,damagedWithin:Infinity,suspectLayers:[]};function checkpointsOf(dockerfile,{steps,legacy},failed2,contexts,lacksSource=false){const instructionBehind=step=>(legacy?
dockerfile.instructions[Number(step.index)-1]:instructionOf(dockerfile,steps,step))??null;const stepOf=new Map(steps.filter(
({instruction})=>instruction).map(step=>[instructionBehind(step),step]));const last=failed2&&instructionBehind(failed2);
const stage=failed2?dockerfile.stages.find(({from,instructions})=>last&&[from,...instructions].includes(last)):targetStage(
dockerfile);if(!stage)throw new Error("the build's steps were not found in the Dockerfile");const layersOf=each=>[...each.
parent?layersOf(each.parent):[],...each.instructions.filter(makesLayer).map(instruction=>({stage:each,instruction,step:stepOf.
get(instruction)??null}))];const isReached=({instruction})=>!last||instruction.firstLine<=last.firstLine;const reached=layersOf(
stage).filter(isReached);const finished=reached.findLastIndex(({step})=>step&&step!==failed2&&hasSucceeded(step))+1;const own=failed2?
reached.slice(0,lacksSource?0:finished):reached;const checkpoints=lacksSource?[]:[{dockerfile,root:rootOf2(stage),layers:own,
isSource:false}];const visited=new Set;const readers=[...own,...reached.filter(({instruction})=>instruction===last)];for(const{
stage:reader,instruction,step}of readers){if(step?.status==="cached")continue;for(const name of sourcesAt({dockerfile,stage:reader,
next:instruction})){const source=(contexts.has(name)?null:stageNamed(dockerfile,name))??name;if(visited.has(source)||source===
"scratch"||contexts.get(name)===false)continue;visited.add(source);if(typeof source==="string")checkpoints.push(imageCheckpoint(
dockerfile,source));else{const layers=layersOf(source);if(layers.some(layer=>layer.step&&!hasSucceeded(layer.step)))continue;
checkpoints.push({dockerfile,root:rootOf2(source),layers,isSource:true});readers.push(...layers)}}}return checkpoints}function rootOf2(stage){
return stage.parent?rootOf2(stage.parent):stage}function imageCheckpoint(original,image){const text4=[...original.lines,
`FROM ${image}`].join("\n");const dockerfile=parseDockerfile({...original,text:text4},original.platforms);return{dockerfile,
root:dockerfile.stages.at(-1),layers:[],isSource:true}}function lowerPart(checkpoint,count){return{...checkpoint,layers:checkpoint.
layers.slice(0,count)}}function reusedPart(checkpoint){return lowerPart(checkpoint,checkpoint.layers.findLastIndex(mayBeReused)+
1)}function mayBeReused({instruction,step}){return step?.status!=="done"||wasDownloaded(step)||instruction.flags.some(({
name})=>name==="link")}function wasDownloaded({progress}){return/^(extracting|sha256:|downloaded)/.test(progress??"")}function isEmpty({
root,layers}){return root.base==="scratch"&&layers.length===0}function positionOf({dockerfile,root,layers}){const{stage,
instruction}=layers.at(-1)??{stage:root,instruction:root.from};return{dockerfile,stage,next:stage.instructions[stage.instructions.
indexOf(instruction)+1]??null}}async function checkpointsOfBuild(session,{request,transcript,failed:failed2,lacksSource}){const{legacy}=transcript;const source=await readDockerfile(
session,request);const builder=transcript.builder?.name??flagValue(request,"builder");const own=PLATFORM_ARG.test(source.
text)?await builderPlatform(session,builder):null;return platformsToCheck(request,failed2).map(platforms=>{const dockerfile=parseDockerfile(
source,own===null?null:{target:platforms[0]??own,build:own});const steps=stepsOn(platforms[0],transcript.steps);const checkpoints=checkpointsOf(
dockerfile,{steps,legacy},failed2,namedContexts(request),lacksSource);return{build:{session,request,platforms,legacy},checkpoints}})}
var PLATFORM_ARG=/(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)/;function platformsToCheck(request,failed2){const asked=platformsOf(
request);const all=asked.length>0?asked:environmentValue(request,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[];if(all.
length===0)return[[]];const chosen=failed2?[all.find(platform2=>isOn(failed2,platform2))??all[0]??""]:all;return chosen.
map(platform2=>[platform2])}function isOn({platform:platform2,targetPlatform},asked){const printed=targetPlatform??platform2;
return printed!==null&&canonicalPlatform(printed)===canonicalPlatform(asked)}function stepsOn(platform2,steps){return steps.
toSorted((a,b)=>Number(isOn(a,platform2??""))-Number(isOn(b,platform2??"")))}function namedContexts(request){const pairs=flagValues(
request,"build-context").map(splitPair);return new Map(pairs.map(([name,value=""])=>[name,/^(docker-image|oci-layout):/.
test(value)]))}var import_node_crypto14=__toESM(require_node_crypto(),1);function linesOf({lines},first,last){return lines.slice(first-1,last)}function cutAt({dockerfile,stage,next:next2},steps=[],stages=[]){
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
from).lastLine}async function mark({session,request,platforms},checkpoint,list){async function build2(){const step2=MARK+(0,import_node_crypto14.randomUUID)();
const{text:text4,target}=cutAt(positionOf(checkpoint),["USER 0:0",step2]);const run=await runSideBuild(session,{follows:request,
dockerfile:text4,target,platforms});session.signal.throwIfAborted();return{...run,step:step2}}const{exitCode,transcript,
step}=await build2();const error2=exitCode===0?null:diagnose(transcript,exitCode??1);const isDamaged=error2!==null&&!error2.
forgeable&&showsDamage({status:"fails",message:error2.cause});const named=isDamaged?unpreparedIn(error2.cause):null;async function id(){
if(named)return named;const records=await list();const own=records.find(({description})=>description.endsWith(step));if(own||
error2)return own?.parents[0]??null;const known=new Set(records.map(record2=>record2.id));if((await build2()).exitCode!==
0)return null;const added=(await list()).filter(record2=>record2.type==="regular"&&!known.has(record2.id));return added.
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
id();if(step){const records=await currentRecords(session,damage);const bases=records.filter(record2=>isBaseLayer(record2)&&
!record2.shared);top=layerLister(records)(step).findLast(isBaseLayer)?.id??await parentOfLost(session,damage.builder,step,
bases)}return{topRecords:top?[top]:pulled,isTopLost:onBase?.isTopLost??false}}async function lowestUnmountable(stage){let[
sound,damaged]=[-1,stage.layers.length];let lowest=damaged>0?await stage.markAt(damaged):null;if(!lowest?.isDamaged)return null;
while(damaged-sound>1){const count=Math.ceil((sound+damaged)/2);const found=await stage.markAt(count);if(found.isDamaged)
[damaged,lowest]=[count,found];else sound=count}return lowest}async function withDamagedFiles(session,stages,damage){const{
clues}=damage;const ids=[];for(const layer of clues.damagedLayers.filter(({copy:copy2})=>copy2!=="container")){const id=await recordOf(
session,layer,stages,damage);const records=await currentRecords(session,damage);if(records.some(record2=>record2.id===id&&
record2.createdAt<clues.since))ids.push(...ownRecords(id,records))}return ids}async function recordOf(session,layer,stages,damage){
const maker="step"in layer?layer.step:null;const place2=placeOf2(layer,stages);if(!place2||!maker&&layer.index===null)return null;
const id=await(await place2.stage.markAt(place2.count)).id();if(maker||!id)return id;const layers=layerLister(await currentRecords(
session,damage))(id);const added=layer.layers.length-layers.length;return added===0||added===1&&place2.count===0?layers[layer.
index??-1]?.id??null:null}function placeOf2(layer,stages){if(!("step"in layer))return stages[0]&&{stage:stages[0],count:stages[0].
layers.length};const wanted=layer.step??layer.steps.at(-1);const places=stages.map(stage=>({stage,count:stage.layers.findIndex(
({step})=>step===wanted)+1}));return places.find(({stage,count})=>wanted?count>0:stage.root.base===layer.base)}function ownRecords(id,records){
const record2=records.find(each=>each.id===id);return record2&&!isBaseLayer(record2)?[record2.id,...record2.parents.slice(
1)]:[]}var import_node_crypto15=__toESM(require_node_crypto(),1);var import_node_events7=__toESM(require_node_events(),1);var import_node_stream4=__toESM(require_node_stream(),1);var PROBE_LABEL="buildmedic.probe";var ERROR_BYTES=4096;async function readSavedImages(connection,ids,read){return readStream(
connection,await openStream(connection,"/images/get",{names:ids}),async archive=>{let tail=Buffer.alloc(0);async function*keepingTail(){
for await(const chunk of archive){tail=Buffer.concat([tail,chunk.subarray(-ERROR_BYTES)]).subarray(-ERROR_BYTES);yield chunk}}
return read(keepingTail()).catch(error2=>{const message=/\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(tail.
toString())?.[1];throw message?new Error(JSON.parse(message)):error2})})}async function readContainerFiles(connection,container,path6,read){
const at=`/containers/${container}`;if(path6==="/")return readStream(connection,await openStream(connection,`${at}/expor\
t`),read);const stream=await openStream(connection,`${at}/archive`,{path:path6}).catch(error2=>{if(statusOf(error2)===404&&
daemonMessage(error2).startsWith("Could not find the file"))return null;throw error2});return stream?readStream(connection,
stream,read):read(null)}async function openStream(connection,path6,options={}){const dial2=({modem})=>new Promise((resolve8,reject)=>{
const request={method:"GET",path:`${path6}?`,options,isStream:true,statusCodes:{200:true}};modem.dial({...request,abortSignal:connection.
signal},(error2,stream)=>error2?reject(error2):resolve8(stream))});return callApi(connection,dial2,LONG_CALL_SECONDS)}async function readStream({
signal},stream,read){try{return await read((0,import_node_stream4.addAbortSignal)(signal,stream.on("error",()=>{})))}finally{
stream.destroy()}}async function withProbeLabel(connection,use){const value=`${Date.now()}-${(0,import_node_crypto15.randomUUID)()}`;
try{return await use(value)}finally{const cleaning=withTimeToCleanUp(connection);const images=await listImages(cleaning,
`${PROBE_LABEL}=${value}`).catch(()=>[]);for(const{id}of images)await removeImage(cleaning,id).catch(()=>{})}}function withLowerLayers(connection,{
layers,platform:platform2},count,use){return withProbeLabel(connection,async value=>{const[os6,architecture]=platform2.split(
"/");const rootfs={type:"layers",diff_ids:layers.slice(0,count)};const config=JSON.stringify({os:os6,architecture,rootfs,
config:{Labels:{[PROBE_LABEL]:value}}});const manifest=JSON.stringify([{Config:"config.json",Layers:rootfs.diff_ids.map(
()=>"absent.tar")}]);const archive=await createTar([{name:"config.json",data:config},{name:"manifest.json",data:manifest}]);
await callApi(withTimeToCleanUp(connection),async api=>{await(0,import_node_events7.once)((await api.loadImage(import_node_stream4.Readable.
from([archive]))).resume(),"end")});const lower=await inspectImage(connection,`sha256:${(0,import_node_crypto15.createHash)(
"sha256").update(config).digest("hex")}`);if(!lower)throw new Error("the daemon does not have the image that was loaded \
for the check");return use(lower)})}async function isUnpacked(connection,{id}){const request={method:"GET",path:`/images\
/${id}/json?`,options:{manifests:true}};const{Manifests}=await callEndpoint(connection,request);return Manifests?.some(({
ImageData})=>ImageData?.Size.Unpacked)??true}var import_promises20=__toESM(require_promises3(),1);async function probeOnContainerd(session,image,platforms){const error2=await legacyBuildError(session,image);if(/\/snapshots\/.*no such file or directory/s.
test(error2))return{status:"fails",message:error2};if(error2.includes("no source files were specified")&&platforms.length<=
1)return{status:"mounts"};const wanted=platforms.length>1?platforms:[image.platform];const name=image.tags[0]??image.repoDigests[0];
if(name)return probeInDaemon(session,name,wanted);return withTemporaryTag(session,image.id,tag=>probeInDaemon(session,tag,
wanted))}async function legacyBuildError(connection,{id,platform:platform2}){const file=await createTar([{name:"Dockerfi\
le",data:`FROM scratch
COPY --from=${id} /no-such-fil[e] /
`}]);const request={method:"POST",path:"/build?",options:{version:"1",platform:platform2},file};try{const progress=await callEndpoint(
connection,request,LONG_CALL_SECONDS);return JSON.parse(String(progress).trim().split("\n").at(-1)??"").errorDetail?.message??
""}catch(error2){if(statusOf(error2)===null&&!(error2 instanceof SyntaxError))throw error2;return""}}async function probeInDaemon(session,name,platforms){
const result=await probeByBuilding(session,"default",name,platforms);if(result.status!=="fails"||!result.message.includes(
"to switch to context"))return result;return probeByBuilding(session,await daemonBuilderName(session),name,platforms)}var PING_EVERY_MS=1e4;async function probeImage(session,image,platforms=[]){try{if(!(await storeToRead(session,image)).leaksLeases){
await whileDaemonAnswers(session,watched=>withProbeContainer(watched,image,async()=>{}));return{status:"mounts"}}const unreadable=image.
platform===""&&await whyUnreadable(session,image.id);if(unreadable)return{status:"fails",message:unreadable};return await whileDaemonAnswers(
session,watched=>probeOnContainerd(watched,image,platforms))}catch(error2){if(statusOf(error2)===null)throw error2;return{
status:isRefusal(error2)?"unknown":"fails",message:daemonMessage(error2)}}}function whyUnreadable(session,name){return callApi(
session,api=>api.getImage(name).history()).then(()=>null,daemonMessageOrThrow)}function isRefusal(error2){return[401,403].
includes(statusOf(error2)??0)}async function whileDaemonAnswers(session,probe){const[done,frozen]=[new AbortController,new AbortController];
const keepPinging=async()=>{for await(const _ of(0,import_promises20.setInterval)(PING_EVERY_MS,null,{signal:done.signal})){
await callApi(session,api=>api.ping()).catch(error2=>error2 instanceof NoAnswer&&frozen.abort(error2))}};keepPinging().catch(
()=>{});const signal=AbortSignal.any([session.signal,frozen.signal]);return probe({...session,signal}).finally(()=>done.
abort())}var import_node_crypto16=__toESM(require_node_crypto(),1);var import_node_fs27=__toESM(require_node_fs(),1);var import_promises21=__toESM(require_promises(),1);
var import_node_path31=__toESM(require_node_path(),1);var import_node_readline=__toESM(require_node_readline(),1);var import_node_stream5=__toESM(require_node_stream(),1);
var import_consumers6=__toESM(require_consumers(),1);var import_promises22=__toESM(require_promises2(),1);var import_node_zlib2=__toESM(require_node_zlib(),1);
var import_fzstd=__toESM(require_fzstd(),1);var import_node_path30=__toESM(require_node_path(),1);var import_node_zlib=__toESM(require_node_zlib(),1);async function*fileEntries(archive,folder=""){const pathOf2=name=>import_node_path30.posix.join("/",folder,name).replace(
/^\/|\/$/g,"");for await(const{header,pax,bytes}of tarEntries(archive)){let checksum=0;for await(const chunk of bytes)checksum=
(0,import_node_zlib.crc32)(chunk,checksum);const{name,type,size,linkname}=header;const path6=pathOf2(pax["GNU.sparse.nam\
e"]??name);if(Object.keys(pax).some(key=>key.startsWith("GNU.sparse.")))yield{path:path6,kind:"special"};else if(type===
"file")yield{path:path6,kind:"file",size,checksum};else if(type==="symlink")yield{path:path6,kind:"symlink",target:linkname};else if(type===
"link")yield{path:path6,kind:"hardlink",target:pathOf2(linkname)};else yield{path:path6,kind:type==="directory"?"folder":
"special"}}}var[GZIP,ZSTD,JSON_OBJECT]=[31,40,123];var MAX_DOCUMENT_BYTES=4*2**20;var ZSTD_PIECE_BYTES=512;function noBlobs(folder){
return{layers:new Map,documents:new Map,altered:new Set,last:null,folder}}async function withBlobs({scratch},use){const blobs=noBlobs(
await(0,import_promises21.mkdtemp)((0,import_node_path31.join)(scratch,"blobs-")));return use(blobs).finally(()=>(0,import_promises21.rm)(
blobs.folder,{recursive:true,force:true}))}async function readLayer(bytes,expected,folder){const{digest,content}=await readBlob(
bytes,Number.POSITIVE_INFINITY,(0,import_node_path31.join)(folder,(0,import_node_crypto16.randomUUID)()));return digest===
expected&&content&&content!=="document"&&!("error"in content)?content:null}async function readBlobs(archive,blobs){for await(const{
header,bytes}of tarEntries(archive)){const hex=/^blobs\/sha256\/([0-9a-f]{64})$/.exec(header.name)?.[1];const named=hex?
`sha256:${hex}`:null;blobs.last=named??blobs.last;const file=(0,import_node_path31.join)(blobs.folder,(0,import_node_crypto16.randomUUID)());
const{digest,size,content}=await readBlob(bytes,header.size,file);if(size!==header.size)throw new Error(`the archive end\
s within ${header.name}`);if(named===digest)blobs.last=null;if(named&&named!==digest)blobs.altered.add(named);else if(content===
"document")blobs.documents.set(header.name==="index.json"?header.name:digest,file);else if(content)blobs.layers.set(digest,
"error"in content?content.error:content)}}async function readBlob(bytes,expectedSize,file){const hash=(0,import_node_crypto16.createHash)(
"sha256");let size=0;const chunks=(async function*(){for await(const chunk of bytes){hash.update(chunk);size+=chunk.length;
yield chunk}})();const first=await chunks.next();async function*whole(){for(let next2=first;!next2.done;next2=await chunks.
next())yield next2.value}let content=null;const format=first.done?null:first.value[0];if(format===JSON_OBJECT&&expectedSize<=
MAX_DOCUMENT_BYTES){await(0,import_promises21.writeFile)(file,await(0,import_consumers6.buffer)(whole()));content="docum\
ent"}else if(format!==null){const tar=format===GZIP?gunzip(whole()):format===ZSTD?unzstd(whole()):whole();content=await listLayer(
tar,file).catch(error2=>({error:messageOf(error2)}))}while(!(await chunks.next()).done);return{digest:`sha256:${hash.digest(
"hex")}`,size,content}}function gunzip(bytes){return(0,import_node_stream5.pipeline)(bytes,(0,import_node_zlib2.createGunzip)(
{chunkSize:2**18}),()=>{})}async function*unzstd(bytes){const blocks=[];const decoder=new import_fzstd.Decompress(block2=>blocks.
push(block2));for await(const chunk of bytes){for(let start=0;start<chunk.length;start+=ZSTD_PIECE_BYTES){decoder.push(chunk.
subarray(start,start+ZSTD_PIECE_BYTES));if(blocks.length>0)yield*blocks.splice(0)}}decoder.push(new Uint8Array,true);yield*blocks}
async function listLayer(tar,file){const whiteouts=[];let hasData=false;await(0,import_promises22.pipeline)(async function*(){
for await(const entry of fileEntries(tar)){hasData||=entry.kind==="file"&&entry.size>0;if(import_node_path31.posix.basename(
entry.path).startsWith(".wh."))whiteouts.push(entry.path);else yield`${JSON.stringify(entry).replace(/[\u2028\u2029]/g,escapeSeparator)}\

`}},(0,import_node_fs27.createWriteStream)(file));async function*entries(){for await(const line2 of(0,import_node_readline.createInterface)(
(0,import_node_fs27.createReadStream)(file)))yield JSON.parse(line2)}return{whiteouts,hasData,entries}}function escapeSeparator(separator){
return`\\u${separator.charCodeAt(0).toString(16)}`}async function imagesUnder(blobs,digest){const read=async(key="")=>{const file=blobs.
documents.get(key);return file?JSON.parse(await(0,import_promises21.readFile)(file,"utf8")):{}};const{manifests=[],config,
layers}=await read(digest);if(!config)return(await Promise.all(manifests.map(child2=>imagesUnder(blobs,child2.digest)))).
flat();const{os:os6="unknown",rootfs}=await read(config.digest);if(os6==="unknown")return[];return[{os:os6,layers:rootfs?.
diff_ids??[],blobs:(layers??[]).map(layer=>layer.digest)}]}function listingsOf2({layers},digests){return digests.map(digest=>{
const listing=layers.get(digest)??"the engine does not have its blob";if(typeof listing==="string")throw new Error(`laye\
r ${digest.slice(0,19)} cannot be read: ${listing}`);return listing})}var import_node_path34=__toESM(require_node_path(),1);var import_node_path33=__toESM(require_node_path(),1);var import_node_path32=__toESM(require_node_path(),1);var WHITEOUT=".wh.";var OPAQUE=".wh..wh..opq";var ONLY_IN_BLOB=new Set(
["stargz.index.json",".prefetch.landmark",".no.prefetch.landmark"]);function recorded(kind,layer,size=0,content=0){return{
kind,layer,size,content,children:kind==="folder"?new Map:null,seen:false}}async function stackLayers(listings,onHidden=()=>{}){
const root=recorded("folder",0);const put=(folder,path6,file)=>{const name=import_node_path32.posix.basename(path6);const old=folder.
children?.get(name);if(old)onHidden(path6,old);folder.children?.set(name,file)};const folderOf=(path6,layer)=>{let folder=root;
const names=path6.split("/");for(const[depth,name]of names.slice(0,-1).entries()){const child2=folder.children?.get(name);
if(child2?.kind==="special")return null;if(child2?.kind==="folder"){folder=child2;continue}const above=names.slice(0,depth+
1).join("/");const made=recorded(child2?.kind==="symlink"?"special":"folder",layer);put(folder,above,made);if(child2?.kind!==
"symlink")folder=made;else{const target=import_node_path32.posix.resolve("/",above,"..",`${child2.content}`).slice(1);if(!target)
return null;folderOf(`${target}/`,layer);add({path:target,kind:"special"},layer);return null}}return folder};const add=(entry,layer)=>{
const isUnpacked2=entry.path&&!ONLY_IN_BLOB.has(entry.path)&&!`/${entry.path}`.includes(`/${WHITEOUT}`);const folder=isUnpacked2&&
folderOf(entry.path,layer);if(!folder)return;const old=folder.children?.get(import_node_path32.posix.basename(entry.path));
if(entry.kind==="folder"&&(old?.kind==="folder"||old?.kind==="special"))return;put(folder,entry.path,recordOf2(root,entry,
layer))};for(const[layer,{whiteouts,entries}]of listings.entries()){for(const whiteout of whiteouts){const folder=folderOf(
whiteout,layer);const{dir,base}=import_node_path32.posix.parse(whiteout);const names=base===OPAQUE?[...folder?.children?.
keys()??[]]:[base.slice(WHITEOUT.length)];const kind=whiteout===OPAQUE?"special":"deleted";for(const name of names){if(folder?.
children?.has(name))put(folder,import_node_path32.posix.join(dir,name),recorded(kind,layer))}}const deleted=new Set(whiteouts.
map(whiteout=>whiteout.replace(/(?<=^|\/)\.wh\.(?=[^/]*$)/,"")));for await(const entry of entries())add(deleted.has(entry.
path)?{...entry,kind:"special"}:entry,layer)}return root}function recordOf2(root,entry,layer){if(entry.path.includes("\uFFFD"))
return recorded("special",layer);if(entry.kind==="file")return recorded("file",layer,entry.size,entry.checksum);if(entry.
kind==="symlink")return recorded("symlink",layer,0,entry.target);if(entry.kind!=="hardlink")return recorded(entry.kind,layer);
const target=find(root,entry.target);const isKnown=target?.kind==="file"||target?.kind==="symlink";return isKnown?recorded(
target.kind,layer,target.size,target.content):recorded("special",layer)}function find(root,path6){let file=root;for(const name of path6?
path6.split("/"):[]){if(!file||file.kind==="deleted"||file.kind==="special")break;file=file.children?.get(name)}return file??
null}function*walk(path6,file,enters=()=>true){yield[path6,file];if(!file.children||!enters(path6,file))return;for(const[
name,child2]of file.children)yield*walk(path6?`${path6}/${name}`:name,child2,enters)}async function compareFiles(root,actual,{start="",ignored}={}){const changed=new Map;const undeleted=new Map;const note=(list,{
layer},path6,found)=>{if(found&&!list.has(layer)&&!ignored?.test(path6))list.set(layer,{layer,file:`/${path6}`,kind:found[0],
problem:`/${path6} ${found[1]}`})};let hasWhiteoutNames=false;for await(const entry of actual){hasWhiteoutNames||=import_node_path33.posix.
basename(entry.path).startsWith(".wh.");const file=find(root,entry.path);if(!file)continue;file.seen=true;if(file.kind!==
"deleted")note(changed,file,entry.path,problemWith(file,entry));else if(entry.kind==="symlink"||entry.kind==="file"&&entry.
size>0)note(undeleted,file,entry.path,["back","was deleted, and is back"])}const top=find(root,start);for(const kinds of[
["file","symlink"],["folder"]]){for(const[path6,file]of top?walk(start,top):[]){if(path6!==""&&kinds.includes(file.kind)&&
!file.seen)note(changed,file,path6,["missing","is missing"])}}const all=new Map([...hasWhiteoutNames?[]:undeleted,...changed]);
return[...all.values()].sort((a,b)=>a.layer-b.layer)}function problemWith(file,entry){if(file.kind==="special"||entry.kind===
"special"||entry.kind==="hardlink")return null;if(file.kind!==entry.kind)return["changed",`is a ${entry.kind}, and a ${file.
kind} was recorded`];if(entry.kind==="symlink")return entry.target===file.content?null:["rewritten","points to another f\
ile than was recorded"];if(entry.kind!=="file")return null;if(entry.size!==file.size)return["changed",`has ${entry.size}\
 bytes, and ${file.size} were recorded`];return entry.checksum===file.content?null:["rewritten","does not match its reco\
rded checksum"]}var DAEMON_FILES=/^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s;var MAX_PATHS=30;
async function compareContainerFiles(connection,image,root,isWanted){const paths=pathsCovering(root,isWanted);if(paths.length===
0)return[];return withProbeContainer(connection,image,async container=>{const differences=[];for(const start of paths){const found=await readContainerFiles(
connection,container,`/${start}`,archive=>{const actual=archive?fileEntries(archive,import_node_path34.posix.dirname(start)):
[];return compareFiles(root,actual,{start,ignored:DAEMON_FILES})});const twin=import_node_path34.posix.join("/",start,".\
.",`.wh.${import_node_path34.posix.basename(start)}`);const isBack=found.some(({kind})=>kind==="back");if(isBack&&await readContainerFiles(
connection,container,twin,async archive=>archive!==null))continue;differences.push(...found.filter(({layer})=>!differences.
some(known=>known.layer===layer)))}return differences.sort((a,b)=>a.layer-b.layer)})}function pathsCovering(root,isWanted){
const wanted=(path6,file)=>path6!==""&&file.kind!=="special"&&!DAEMON_FILES.test(path6)&&isWanted(path6,file);let paths=[];
for(const[path6,file]of walk("",root,(path7,folder)=>!wanted(path7,folder))){if(wanted(path6,file))paths.push(path6)}let depth=paths.
reduce((deepest,path6)=>Math.max(deepest,path6.split("/").length),0);while(paths.length>MAX_PATHS){depth--;paths=[...new Set(
paths.map(path6=>path6.split("/",depth).join("/")))]}return paths}var UNMOUNTABLE="a layer cannot be mounted, because part of it is missing";var CHANGED_FILE=/file integrity checksum failed for "(?:\.?\/)?(.*)"/s;
var MISSING_FILE=/\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s;var BAD_CHECKSUM_LIST=/^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character)|tar-split\.json\.gz: no such file/;
var ODD_LAYER=/^could not verify layer data|["/]\.wh\./;var CHANGED_BLOB=/unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF/;
var MISSING_BLOB=/blob sha256:\w+ expected at .*: (?:blob )?not found/;function damageOrThrow(error2,image){const message=daemonMessage(
error2);const damage=statusOf(error2)===500&&damageInMessage(message,image,"layer");if(damage)return damage;throw ODD_LAYER.
test(message)?new Error("Docker cannot export a layer with a sparse file or a .wh. name"):error2}function damageInMessage(message,image,copy2){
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
const chainIds=chainIdsOf(layers);const hidden=layers.map(()=>new Set);const root=await stackLayers(listings,(top,replaced2)=>{
for(const[path6,{layer}]of walk(top,replaced2))hidden[layer]?.add(path6)});const before=chainIds.map(id=>stillHidden.get(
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
layers.join()===layers.join())}var import_consumers7=__toESM(require_consumers(),1);async function freshTopLayer(connection,image,bases,folder){for(const reference of new Set([...await pulledWith(connection,
image),...bases])){const{tag,digest}=splitReference(reference);for(const address of await addressesOf(connection,reference)){
const listing=await download(address,digest??tag,image,folder,connection.signal).catch(()=>null);connection.signal.throwIfAborted();
if(listing)return listing}}return null}async function pulledWith(connection,{layers}){const holders=[];for(const{id,repoDigests}of await listImages(
connection)){const other=repoDigests.length>0&&await inspectImage(connection,id).catch(()=>null);if(other&&layers.every(
(layer,index)=>layer===other.layers[index]))holders.push(other)}return holders.sort((a,b)=>a.layers.length-b.layers.length).
flatMap(({repoDigests})=>repoDigests)}async function addressesOf(connection,reference){const{registry,path:path6}=splitName(
reference);const mirrors=mirrorsOf(registry,(await daemonInfo(connection)).registries);return[...mirrors,await addressOf(
connection,registry,false)].map(address=>({...address,path:path6}))}async function download(address,version,image,folder,signal){
const[repository,ask]=[openRepository(address,signal),openAccess(address,"pull",signal)];const index=image.layers.length-
1;const architecture=`${image.platform.split("/",2).join("/")}/`;async function downloadUnder({manifests=[],config,layers}){
for(const{digest:digest2}of manifests.filter(entry=>`${platformOf(entry)}/`.startsWith(architecture))){const listing=await downloadUnder(
await repository.manifest(digest2)??{});if(listing)return listing}const digest=layers?.[index]?.digest;const answer=config&&
digest&&await ask("GET",`blobs/${config.digest}`,{});if(!answer)return null;const{rootfs}=await(0,import_consumers7.json)(
answer);const blob=rootfs?.diff_ids?.[index]===image.layers[index]&&await ask("GET",`blobs/${digest}`,{});return blob?readLayer(
blob,digest,folder):null}return downloadUnder(await repository.manifest(version)??{})}async function confirmFile(session,image,damage,bases){const{file,index}=damage;if(file===null)return damage;const unconfirmed=why=>new Error(
`Docker cannot export ${file}, ${why}`);if(index===null)throw unconfirmed("and its layer was not found");const confirm2=async lower=>{
if(isWrittenByDocker(await historyOf(session,image),lower.size))return damage;return withBlobs(session,async({folder})=>{
await withProbeContainer(session,lower,async()=>{});const fresh=await freshTopLayer(session,lower,bases,folder);if(!fresh)
throw unconfirmed("and no registry gave a fresh copy of its layer to show whether it is damaged");const root=await stackLayers(
[fresh]);if((await compareContainerFiles(session,lower,root,path6=>`/${path6}`===file)).length>0)return damage;throw unconfirmed(
"but a fresh copy of its layer shows no damage in that file")})};return withLowerLayers(session,image,index+1,confirm2).
catch(error2=>{damageOrThrow(error2,image);return damage})}function historyOf(connection,{id}){return callApi(connection,
api=>api.getImage(id).history())}function isWrittenByDocker(history,size){let below=0;for(const{CreatedBy,Comment,Size}of history.
toReversed()){below+=Size;if(Size>0&&below===size)return Comment.startsWith("buildkit.")||/ -c /.test(CreatedBy)}return false}function lostLayers({layers,folders}){const mounted=new Set(folders).size;const lost=layers.length-mounted;if(mounted===
0||lost<=0)return null;const problem=`layer ${lost+1} of ${layers.length} has lost its list of the layers below it`;return damagedLayer(
{problem,copy:"layer",layers,index:lost})}var import_node_crypto17=__toESM(require_node_crypto(),1);var DF_SECONDS=20;var POWERLESS=["--network=none","--read-only","--cap-drop=ALL","--security-opt=no-new-privileges","--u\
ser=65534"];async function freeBytesInContainer(connection,image){const name=`buildmedic-probe-${(0,import_node_crypto17.randomUUID)()}`;
try{const text4=await outputOf(["docker","run",`--name=${name}`,"--pull=never",...POWERLESS,image,"df","-Pk","/"],{signal:connection.
signal,limitSeconds:DF_SECONDS});const kibibytes=/(\d+)\s+\d+%/.exec(text4)?.[1];if(!kibibytes)throw new Error(`df print\
ed no free space: ${text4}`);return Number(kibibytes)*1024}finally{await removeContainer(withTimeToCleanUp(connection),name,
true).catch(()=>{})}}function builderOf({session,request}){return inspectBuilder(session.docker,flagValue(request,"builder"),session.signal)}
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
0?[ON_BARE_BASE]:[];return withProbeLabel(build2.session,value=>load([...above,...steps,`LABEL ${PROBE_LABEL}=${value}`]))}var SHARE_OF_FREE=1/3;var HEADER_BYTES=1e8;var MOST_UNMEASURED_BYTES=5e7;var COMPRESSED_SHARE=1/3;function requireRoom(bytes,freeBytes){
if(bytes<=(freeBytes===null?MOST_UNMEASURED_BYTES:(freeBytes-HEADER_BYTES)*SHARE_OF_FREE))return;const free2=freeBytes===
null?"its free space is unknown":`only ${formatBytes(freeBytes)} are free`;throw new Error(`reading the layers would tak\
e ${formatBytes(bytes)} of the engine's disk, and ${free2}`)}async function requireRoomToSave(connection,image){const{dataRoot}=await measureDaemonDisks(
connection);const fromInside=()=>withLowerLayers(connection,image,image.layers.length,({id})=>freeBytesInContainer(connection,
id));requireRoom(image.size,dataRoot?.freeBytes??await fromInside().catch(()=>null))}async function requireRoomForBlobs(build2){
const builder=await builderOf(build2);const steps=(await listRecords(build2.session,builder)).filter(({type})=>type==="r\
egular");const{layers}=await builder.disks(build2.session);requireRoom(sizeOf(steps)*COMPRESSED_SHARE,layers?.freeBytes??
null)}var SMALL_IMAGE_BYTES=1e8;var EMPTY_LAYER="sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef";function savableLayers(layers){
const repeat=layers.findIndex((layer,index)=>layers.indexOf(layer)<index);return repeat<0?layers.length:repeat}async function checkOnOverlay(session,{
pending,settle},{hasTime,bases}){const sound=new Set;const unconfirmed=new Map;async function check2(image){const{layers}=image;
const count=savableLayers(layers);if(count===layers.length)return save(image);const damage=await withLowerLayers(session,
image,count,save).catch(error2=>[damageOrThrow(error2,image)]);if(damage.length>0)return damage.map(layer=>({...layer,layers}));
if(layers.slice(count).every(layer=>layer===EMPTY_LAYER))return[];const twins=`layers ${layers.indexOf(layers[count]??"")+
1} and ${count+1} of ${layers.length}`;throw new Error(`${twins} are the same, and Docker cannot read past the second wi\
thout holding it for good`)}async function save(image){const chainIds=chainIdsOf(image.layers);if(chainIds.every(id=>sound.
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
await check2())}catch(error2){session.signal.throwIfAborted();result.unread.push(uncheckedImage(image,daemonMessage(error2)));
unread.add(image);finish2(image)}};try{if((await storeToRead(session)).keepsBlobs)await checkOnContainerd(session,{pending,
settle});else await checkOnOverlay(session,{pending,settle},{hasTime,bases})}catch(error2){result.unread.push({id:null,message:messageOf(
session.signal.aborted?session.signal.reason:error2)})}return result}function holds({layers},damage){if(damage.index===null||
damage.copy==="blob")return false;return chainIdsOf(layers)[damage.index]===chainIdsOf(damage.layers)[damage.index]}async function findImagesWithDamagedFiles(session,known,images,usedIds){if(known.length===0)return[];const sharing=damage2=>images.
filter(image=>damage2.some(layer=>mayHold(image,layer)));const first=new Set([...images.filter(({id})=>usedIds.includes(
id)),...sharing(known)]);const{damage}=await checkImages(session,[...first]);const more=await checkImages(session,sharing(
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
filter(image=>!failedUnpacks.includes(image));for(const image of new Set([...damagedUsed,...failedUnpacks])){const file=fileOf(
image);const{sound,sharing}=file?{sound:file.index??file.soundLayers,sharing:[]}:await compareWithOthers(image,others,healthOf);
soundLayers.set(image,sound);if(!holdsMissingFolder(image))for(const relative6 of sharing)damaged.add(relative6)}const found=Array.
from(damaged,image=>{const problem=verdicts.get(image)?.problem??"";const isUnreadable=isAboutConfig(problem);const file=fileOf(
image);const sound=file?rangeOf(file).soundLayers:soundLayers.get(image)??0;const below=[...damaged].filter(other=>sharedLayers(
other,image)===other.layers.length);const counts=below.map(other=>other.layers.length||Infinity);const damagedWithin=Math.
min(file?rangeOf(file).damagedWithin:Infinity,...counts);const range={soundLayers:sound,damagedWithin,suspectLayers:image.
layers.slice(sound)};return{...image,problem,isInContents:!!file&&!file.isUnmountable,isUnreadable,isNameOnly:false,...range}});
const unchecked=[...verdicts].filter(([,{health,problem}])=>health==="unknown"&&!/no such image/i.test(problem)).map(([image,
{problem}])=>uncheckedImage(image,problem));return{damaged:found,unchecked}}async function compareWithOthers(damagedImage,images,healthOf){
const relatives=images.map(image=>({image,shared:sharedLayers(damagedImage,image)})).sort((a,b)=>b.shared-a.shared);const damaged=[];
let soundLayers=0;for(const{image,shared}of relatives){if(shared<=soundLayers)break;const health=await healthOf(image);if(health===
"healthy")soundLayers=shared;if(health==="damaged")damaged.push({image,shared})}return{sound:soundLayers,sharing:damaged.
filter(({shared})=>shared>soundLayers).map(({image})=>image)}}function rangeOf({index,soundLayers,layers}){const sound=index??
soundLayers;const damagedWithin=index===null?layers.length||Infinity:index+1;return{soundLayers:sound,damagedWithin,suspectLayers:layers.
slice(sound)}}function sharedLayers(a,b){const firstDifference=a.layers.findIndex((layer,index)=>layer!==b.layers[index]);
return firstDifference<0?a.layers.length:firstDifference}async function inspectAll(session,listed2){const images=[];for(const image of listed2){
const found=await inspectImage(session,image.id).catch(daemonMessageOrThrow);const error2=typeof found==="string"?found:
found?null:await whyUnreadable(session,image.id);const[missingFolder=null]=overlayFoldersIn(error2??"");const unknown2={
layers:[],folders:missingFolder?[missingFolder]:[],platform:"",driver:null};images.push({...found&&typeof found!=="strin\
g"?found:unknown2,...image,error:error2,missingFolder})}return images}async function findLeftoverNames(session,bases){const found=[];
for(const base of bases){const{repository,tag,digest}=splitReference(base);const tags=[fullReference(`${repository}:${tag}`),
...digest?[fullReference(base)]:[]];const answers=await Promise.all(tags.map(name=>inspectImage(session,name).catch(daemonMessageOrThrow)));
const left=tags.filter((_,index)=>answers[index]===LOST_IMAGE);const image={id:base,tags:left,repoDigests:[fullReference(
base)],size:0,parentId:"",labels:{},platform:""};const state={problem:LOST_IMAGE,isInContents:false,isUnreadable:false,isNameOnly:true,
...anywhere};if(left.length>0)found.push({...image,...state})}return found}function isAboutConfig(error2){return UNREADABLE_CONFIG.
some(pattern=>pattern.test(error2))}async function examine(session,image,file){const verdict=(health,problem="")=>({health,
problem});const layer=file??lostLayers(image);if(layer)return verdict("damaged",layer.problem);if(image.error&&isAboutConfig(
image.error))return verdict("damaged",image.error);const result=await probeImage(session,image);if(result.status==="moun\
ts")return verdict("healthy");return verdict(showsDamage(result)?"damaged":"unknown",result.message)}async function provePullable(connection,reference,image){const{signal}=connection;const{registry,path:path6}=splitName(reference);
const{tag,digest}=splitReference(reference);const credentials=await credentialsForPull(registry,signal);await callApi(connection,
api=>api.getImage(reference).distribution({authconfig:credentials}));const config=(await daemonInfo(connection)).registries;
const addresses=[...mirrorsOf(registry,config),{host:hostOf2(registry),insecure:false,credentials}];let problem;for(const address of addresses){
const insecure=address.insecure||await isInsecure(address.host,config);try{const repository=openRepository({...address,path:path6,
insecure},signal);return{reference,platform:await proveWhole(repository,digest??tag,image)}}catch(error2){problem=error2}}
throw problem}async function proveWhole(repository,digest,image){const top=await repository.manifest(digest);const found=top?.
manifests?await findIn(repository,top.manifests,image):{manifest:top,platform:""};const{config,layers=[]}=found?.manifest??
{};if(!config)throw new Error("the registry does not have its manifest");for(const blob of[config,...layers.filter(({urls})=>!urls?.
length)]){if(!await repository.hasBlob(blob.digest))throw new Error(`the registry has lost its blob ${blob.digest}`)}return found?.
platform||image.platform||null}async function findIn(repository,entries,image){const wanted=canonicalPlatform(image.platform);
const candidates=[];for(const entry of entries){const platform2=platformOf(entry);if(wanted&&!`${canonicalPlatform(platform2)}\
/`.startsWith(`${wanted}/`))continue;const candidate={manifest:await repository.manifest(entry.digest),platform:platform2};
if(candidate.manifest?.config?.digest===image.id)return candidate;candidates.push(candidate)}return candidates.find(({platform:platform2})=>wanted&&
canonicalPlatform(platform2)===wanted)}var REGISTRY_SECONDS=20;async function withRemovalFacts(session,found,replacedTags){const all=found.length>0?await listContainers(
session):[];const replaced2=new Set(replacedTags.map(fullReference));const images=[];for(const image of found){const containers=all.
filter(({imageId})=>imageId===image.id).map(({name})=>name);const names=image.tags.filter(tag=>!replaced2.has(fullReference(
tag)));const source=names.length>0&&containers.length===0?await sourceOf(session,image):null;images.push({...image,containers,
names,source})}return images}async function sourceOf(session,image){const isUnknown=image.platform===""&&(image.isNameOnly||
(await storeToRead(session)).keepsBlobs);const wanted={id:image.id,platform:isUnknown?await daemonPlatform(session):image.
platform};const byId2=image.isUnreadable?image.tags.map(tag=>`${splitReference(tag).repository}@${image.id}`):null;for(const reference of new Set(
byId2??image.repoDigests)){try{return await provePullable(withTimeLimit(session,REGISTRY_SECONDS),reference,wanted)}catch(error2){
session.log.info(`The damaged image cannot be pulled again from ${reference}: ${messageOf(error2)}`)}}return null}async function scan(session,engine,clues){const loadedFromBuilder=!engine.builder.buildsInDaemon&&clues.loadFailed;const{
builder}=loadedFromBuilder?await daemonEngine(session,engine.store):engine;const list=await readRecords(session,builder);
const nothing2={bases:[],images:[],imageIds:[],builderContainers:[],unchecked:[]};const damage={kind:"layers",builder,loadedFromBuilder,
clues,damagedRecords:[],hasUnknownRecord:false,needsRestart:await builder.cacheStore?.needsRestart(session)??null,...list,
...nothing2};if(damage.needsRestart)return damage;const basesAreSuspect=namedIn(clues.cause,list.records??[]).length===0;
const cached=clues.everyImage?(list.records??[]).flatMap(record2=>pulledFor(record2)??[]):[];const suspects=basesAreSuspect?
[...new Set([...cached,...clues.bases])]:[];const found=await(builder.buildsInDaemon?scanDaemon:scanBuilder)(session,damage,
suspects);const again=damage.records&&suspects.length>0?await readRecords(session,builder,list.lostRecords):list;return findRecords(
session,{...damage,...again,...found})}function damagedBase(name,found){return{...anywhere,isInContents:false,...found,name,
isTopLost:false,topRecords:[],otherRecords:[]}}async function scanBuilder(session,{builder,clues},suspects){const[bases,
unchecked]=[[],[]];for(const name of suspects){const layer=clues.damagedLayers.find(each=>"base"in each&&each.inBase&&isSameImage(
each.base??"",name));if(layer){bases.push(damagedBase(name,{problem:layer.problem,isInContents:!layer.isUnmountable,...rangeOf(
layer)}));continue}const result=await probeByBuilding(session,builder.name,name,clues.platforms);if(result.status==="mou\
nts")continue;if(showsDamage(result))bases.push(damagedBase(name,{problem:result.message}));else unchecked.push({id:name,
message:`${name}: ${result.message}`})}return{bases,unchecked,builderContainers:await builder.containers(session).catch(
()=>[])}}async function scanDaemon(session,damage,suspects){const{loadedFromBuilder,clues,records}=damage;if(clues.lostBases.
length>0)return{bases:clues.lostBases.map(name=>damagedBase(name,{problem:LOST_IMAGE}))};const listAgain=async()=>records?
currentRecords(session,damage):[];const listed2=await listImages(session);const imageIds=listed2.map(({id})=>id);const unlisted=loadedFromBuilder?
[]:suspects.filter(base=>!listed2.some(image=>isNamed(image,base)));const leftovers=await findLeftoverNames(session,unlisted);
const absent=unlisted.filter(base=>!leftovers.some(image=>isNamed(image,base)));const probe=async all=>{const{damaged:damaged2,
unchecked:unchecked2}=await damagedAmong(session,all,clues);for(const base of absent.filter(name=>!all.some(image=>isNamed(
image,name))))unchecked2.push({id:base,message:`${base}: only the build cache holds it, and it could not be pulled for a\
 probe`});const pulled=all.filter(({id})=>!imageIds.includes(id));const areAllDamaged=pulled.length>0&&pulled.every(({id})=>damaged2.
some(each=>each.id===id));return{damaged:[...leftovers,...damaged2],unchecked:unchecked2,whilePulled:areAllDamaged?await listAgain():
[]}};const{damaged,unchecked,whilePulled}=await withBasesPulled(session,absent,clues.platforms,listed2,probe);const released=whilePulled.
length>0?releasedRecords(whilePulled,await listAgain()):[];const others=damaged.filter(image=>!suspects.some(name=>isNamed(
image,name)));const names=clues.everyImage?[...suspects,...others.map(({id,tags})=>tags[0]??id)]:clues.bases;const bases=names.
flatMap(name=>damaged.filter(image=>isNamed(image,name)).map(image=>({...damagedBase(name,image),otherRecords:absent.includes(
name)?released:[]})));const local=damaged.filter(({id,isNameOnly})=>isNameOnly||imageIds.includes(id));return{bases,images:await withRemovalFacts(
session,local,clues.replacedTags),imageIds,unchecked}}async function damagedAmong(session,listed2,clues){const images=await inspectAll(
session,listed2);const idsOf=names=>images.filter(image=>names.some(name=>isNamed(image,name))).map(({id})=>id);const usedIds=clues.
everyImage?images.map(({id})=>id):idsOf([...clues.bases,...clues.results]);return findDamagedImages(session,images,{usedIds,
failedUnpackIds:failedToUnpack(clues)?idsOf(clues.results):[],cause:clues.cause,damagedFiles:clues.everyImage?clues.damagedLayers.
filter(layer=>"imageId"in layer):await findImagesWithDamagedFiles(session,clues.damagedLayers,images,usedIds)})}var FIRST_PAUSE_MS=1e3;var nothing={actions:[]};async function repair(session,engine,scope,limits){const foreseen=scope.
kind==="found"?plan(engine,scope.damage,limits):nothing;if(scope.kind==="found"&&foreseen.actions.length===0)return{plan:foreseen,
remedies:[],metOthers:false};async function planFor2(lock,scope2){if(scope2.kind==="found")return lock.metOthers&&!scope2.
outlastsRepairs?nothing:foreseen;if(scope2.kind==="check"){const damage=await scope2.check();return damage?plan(engine,damage,
limits):nothing}return planAfterWaiting(session,async()=>{const theirs=(await lock.replacedTags()).filter(tag=>!scope2.clues.
bases.some(base=>isSameImage(base,tag)));const replacedTags=[...scope2.clues.replacedTags,...theirs];const limited=withTimeLimit(
session,limits.remedySeconds);return plan(engine,await scan(limited,engine,{...scope2.clues,replacedTags}),limits)})}async function round(lock,scope2){
const chosen=await planFor2(lock,scope2);const limited=withTimeLimit(session,limits.remedySeconds);const remedies=await apply(
session,limited,lock,act=>followPlan(limited,chosen,act));if(chosen.nextClues&&remedies.every(({ok:ok2})=>ok2))remedies.
push(...(await round(lock,{kind:"build",clues:chosen.nextClues})).remedies);return{plan:chosen,remedies,metOthers:lock.metOthers}}
const tags=expendableTags(limits,scope.kind==="build"?scope.clues.replacedTags:[]);return withRepairLock(session,tags,lock=>round(
lock,scope))}async function planAfterWaiting(session,planNow){const startedAt=Date.now();for(let pause=FIRST_PAUSE_MS;;pause*=
2){const chosen=await planNow();const left=startedAt+(chosen.waitSeconds??0)*1e3-Date.now();if(left<=0)return chosen;await(0,import_promises23.setTimeout)(
Math.min(pause,left),void 0,{signal:session.signal})}}var import_node_crypto18=__toESM(require_node_crypto(),1);function withNoCache(request){return withFlags(withoutFlags(request,"no-cache","no-cache-filter"),{name:"no-cache",optional:true})}
function withOwnCacheMounts(request,id=(0,import_node_crypto18.randomUUID)()){const value=`BUILDKIT_CACHE_MOUNT_NS=build\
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
"",codeOf(failure)].some(name=>retryOn.has(name));if(!isNamed3&&!retryOn.has("auto"))return[];const mayScan=failure.reason===
"cache-corrupt"&&policy.prune!=="never";if(forgeable&&failure.owner==="platform")return[mayScan?"repair":"retry"];if(codeOf(
failure)==="timeout"&&running.length>0)return["retry"];if(failure.reason==="stalled"&&isInCacheExport(failed2))return["s\
kip-cache-export","skip-cache-export"];const usual=usualTreatments(failure,prunable,policy);const wantsMore=usual===null?
isNamed3:failure.kind==="run"&&retryOn.has("run");return[...usual??[],...wantsMore?everyTime("back-off",policy):[]]}function usualTreatments(failure,prunable,policy){
const{prune:prune2}=policy;if(failure.reason==="cache-corrupt"){if(prune2!=="never")return["repair","repair","no-cache"];
return prunable?["no-cache"]:["retry","no-cache"]}if(failure.reason==="disk-full")return prune2==="never"?[]:prune2==="t\
argeted"?["free-old"]:["free-old","free-all"];if(failure.kind==="load"||failure.kind==="push"||failure.kind==="timeout")
return everyTime("retry",policy);switch(codeOf(failure)){case"engine/unavailable":return everyTime("await-engine",policy);case"\
engine/internal":return prunable?["retry","no-cache"]:["retry"];case"registry/unavailable":case"registry/rate-limited":return everyTime(
"back-off",policy);case"cache/import-failed":return["skip-cache-import"];case"cache/export-failed":return["retry","skip-\
cache-export"];default:return null}}function everyTime(treatment,{maxAttempts}){return Array(maxAttempts).fill(treatment)}
var RATE_LIMIT_FACTOR=8;var LONGEST_BACK_OFF_SECONDS=300;var JITTER=.25;function backOffSeconds(failure,earlierTreatments,policy,random){
const first=policy.retryDelaySeconds*(failure.reason==="rate-limited"?RATE_LIMIT_FACTOR:1);return Math.max(first,Math.min(
first*2**earlierTreatments,LONGEST_BACK_OFF_SECONDS))*(1+JITTER*random)}var nothingToDo={verdict:"nothing-to-do",remedies:[]};function builderOf2({docker:docker2,signal},{transcript,request}){
return inspectBuilder(docker2,transcript?.builder?.name??flagValue(request,"builder"),signal)}async function repairForBuild(session,failed2,policy,progress){const limited=()=>withTimeLimit(session,policy.remedySeconds);
const builder=await builderOf2(limited(),failed2);const clues={...await cluesFrom(limited(),failed2,builder),repairedBases:progress.
repairedBases};try{const repaired=await repair(session,await engineOf(limited(),builder),{kind:"build",clues},policy);return nextAfter(
repaired,failed2,policy,progress)}catch(error2){if(!(error2 instanceof NoLock))throw error2;session.log.warn(`nothing is\
 deleted, because ${error2.message}`);return orWithoutCache({verdict:"give-up",remedies:[]},failed2)}}function nextAfter(repaired,failed2,policy,progress){
const{plan:plan2,remedies,metOthers}=repaired;const bases=plan2.repairedBases??[];const waited={verdict:"build-again",remedies:[
remedy("wait")],repeat:!failed2.diagnosis.forgeable};if(plan2.obstacle?.isPassing&&failed2.attempts+1<policy.maxAttempts)
return waited;const treated={...outcomeOf2(repaired),repeat:metOthers,repairedBases:metOthers?[]:bases};const isPruneInVain=bases.
length===0&&remedies.some(({ok:ok2,action})=>!ok2&&action==="prune-targeted");if(treated.verdict==="give-up"&&!isPruneInVain)
return treated;if(plan2.bypassCache||isPruneInVain)return orWithoutCache(treated,failed2);if(treated.verdict==="build-ag\
ain")return treated;if(metOthers)return waited;if(mayBuildAgainUnrepaired(failed2.attempts,progress,policy))return{...waited,
remedies:[],foundNothing:true};return orWithoutCache({...treated,verdict:"give-up"},failed2)}async function repairFound(session,builder,damage,policy){
const engine=await engineOf(withTimeLimit(session,policy.remedySeconds),builder);const repaired=await repair(session,engine,
{kind:"found",damage},policy);return repaired.metOthers?{verdict:"build-again",remedies:[remedy("wait")],repeat:true}:outcomeOf2(
repaired)}function outcomeOf2({remedies,plan:{obstacle}}){if(obstacle){const orSet=obstacle.liftedBy?`, or set "${obstacle.
liftedBy.name}: ${obstacle.liftedBy.value}"`:"";return{verdict:"give-up",remedies,obstacle:{...obstacle,hint:obstacle.hint+
orSet}}}if(remedies.some(({ok:ok2})=>!ok2))return{verdict:"give-up",remedies};const effective=remedies.filter(done=>changedSomething(
done)||done.action==="restart-builder");return{verdict:effective.length>0?"build-again":"nothing-to-do",remedies:effective}}
function orWithoutCache(treated,failed2){const bypassed=withoutCache(failed2);return bypassed.edit?{...treated,...bypassed,
remedies:[...treated.remedies,...bypassed.remedies]}:treated}function withoutCache({request,transcript}){if(hasFlag(request,
"no-cache"))return nothingToDo;const id=(0,import_node_crypto19.randomUUID)();const edit=each=>withNoCache(transcript?.legacy?
each:withOwnCacheMounts(each,id));return{verdict:"build-again",remedies:[remedy("no-cache")],edit}}var WENT_AWAY_SECONDS=60;var NEVER_SEEN_SECONDS=10;var POLL_MS2=500;var needsAPerson=/permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
async function awaitEngine(session,failed2,policy){if(needsAPerson.test(failed2.diagnosis.cause))return{verdict:"give-up",
remedies:[]};const wasThere=failed2.attempts>1||(failed2.transcript?.steps.length??0)>0;const seconds=wasThere?WENT_AWAY_SECONDS:
NEVER_SEEN_SECONDS;session.log.info(`The engine does not answer; waiting for up to ${seconds} s.`);const waiting=withTimeLimit(
session,seconds);let problem="";while(!waiting.signal.aborted){try{const builder=await builderOf2(waiting,failed2);if(builder.
needsDaemon||asksToLoad(failed2.request))await callApi(waiting,api=>api.ping());const damage=await scanDatabase(waiting,
builder);if(damage)return await repairFound(session,builder,damage,policy);await bootBuilder(waiting,builder);return{verdict:"\
build-again",remedies:[remedy("wait")]}}catch(error2){if(!waiting.signal.aborted)problem=messageOf(error2);await(0,import_promises24.setTimeout)(
POLL_MS2,void 0,{signal:waiting.signal}).catch(()=>{})}}session.log.info(`The engine did not come back${problem?`: ${problem}`:
"."}`);return{verdict:"give-up",remedies:[remedy("wait",{ok:false})]}}async function describeDisk(session,failed2,{fullDisk}){const{failure,prunable}=failed2.diagnosis;if(!fullDisk&&!prunable&&
failure.kind!=="load")return void 0;const builder=await builderOf2(session,failed2);const inDaemon=failure.kind==="load"||
builder.buildsInDaemon;const{layers}=await(inDaemon?measureDaemonDisks(session):builder.disks(session));const disk=inDaemon&&
fullDisk?await measureFolder(fullDisk.place):layers;const hintOr=hint=>failure.kind==="run"?failure.hint:hint;if(disk&&isShortOfInodes(
disk)){return{message:`${disk.freeInodes} of ${disk.totalInodes} inodes are free for ${disk.place}`,hint:hintOr("remove \
files that are not needed (`du --inodes` counts them), or use a disk with more inodes")}}const usage=async()=>inDaemon?daemonUsage(
session):{"build cache":sizeOf(await listRecords(session,builder))};const holdsLayers=!disk||!layers||disk.device===layers.
device;return{message:describeBytes(disk,holdsLayers?await usage().catch(()=>({})):null),hint:hintOr("remove what is not\
 needed (`docker system df -v` lists it), or use a larger disk")}}function describeBytes(disk,usage){const holders=Object.
entries(usage??{});const counted2=holders.reduce((total,[,bytes])=>total+bytes,0);if(disk&&usage)holders.push(["other fi\
les",disk.totalBytes-disk.freeBytes-counted2]);const listed2=holders.filter(([,bytes])=>bytes>0).sort(([,a],[,b])=>b-a).
map(([name,bytes])=>`${name} ${formatBytes(bytes)}`);const free2=disk?`${formatBytes(disk.freeBytes)} of ${formatBytes(disk.
totalBytes)} is free for ${disk.place}`:"the free space cannot be measured from this machine";return listed2.length>0?`${free2}\
; in use: ${listed2.join(", ")}`:free2}var import_promises25=__toESM(require_promises3(),1);var PLENTY={Bytes:1e9,Inodes:1e5};var OLD_MS=24*3600*1e3;function needOfDisk(disk,most=PLENTY,fullest=disk){const unit=isShortOfInodes(
fullest)?"Inodes":"Bytes";return{disk,unit,free:Math.min(Math.round(disk[`total${unit}`]*(1-NEARLY_FULL)),most[unit])}}function needOfBuild(disk,{
watch,ownBytes,stepBytes}){const{unit,free:free2}=needOfDisk(disk,PLENTY,lowestOf(disk,watch?.lowest??disk));const[kept,
known]=unit==="Bytes"?[ownBytes,stepBytes]:[0,0];const freeNow=disk[`free${unit}`];const had=Math.max(freeNow,(watch?.first[`\
free${unit}`]??0)-kept);return{disk,unit,free:Math.max(free2,freeNow+had,known)}}function isMetBy({disk,unit,free:free2},pruned){
const share=Math.min(sizeOf(pruned)/(disk.totalBytes-disk.freeBytes),1);const gain=unit==="Bytes"?sizeOf(pruned):share*(disk.
totalInodes-disk.freeInodes);return gain>0&&disk[`free${unit}`]+gain>=free2}function takesRoom(record2,{cacheStore}){return!record2.
shared||!!cacheStore?.keepsStepsTwice&&!isBaseLayer(record2)}function wonBy(extent,{records,builder,comesBack},now){const isSpared=({
inUse,lastUsedAt})=>inUse||extent==="targeted"&&now-lastUsedAt<=OLD_MS;const all=byId(records);const held2=new Set(records.
filter(record2=>isSpared(record2)||comesBack?.(record2)).map(({id})=>id));for(const id of held2)for(const parent of all.
get(id)?.parents??[])held2.add(parent);return records.filter(record2=>!held2.has(record2.id)&&takesRoom(record2,builder))}
function extentToPrune(disk,cache,limits,now){if(!isNearlyFull(disk))return null;const need=needOfDisk(disk,isFull(disk)?
PLENTY:{Bytes:Infinity,Inodes:Infinity});const extents=isFull(disk)&&mayTouchAll(limits,cache.builder)?["targeted","all"]:
["targeted"];return extents.find(extent=>isMetBy(need,wonBy(extent,cache,now)))??null}var noDiskFault={fullDisk:null,filledByOthers:false,prune:false};var CROWDED=.75;var HALF_FULL=.5;var WORTHWHILE_BYTES=1e6;
var WORTHWHILE_INODES=50;function judgeDisk(diagnosis,measurement){if(diagnosis.failure.kind==="run")return judgeRun(diagnosis.
failure.reason==="disk-full",measurement);const{cacheDisk,written}=measurement;const namesStore=diagnosis.prunable||diagnosis.
failure.kind==="load";const tests=namesStore?[isExhausted,isNearlyFull,disk=>usedShare(disk)>HALF_FULL]:[isExhausted];const fullDisk=tests.
flatMap(test=>written.filter(disk=>test(atItsFullest(disk,measurement))))[0]??null;return{fullDisk,filledByOthers:false,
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
return records.filter(record2=>record2.createdAt>=startedAt&&!record2.inUse&&takesRoom(record2,builder))}function mayBeUnsized(record2){
return record2.size===0&&record2.type==="regular"&&!isBaseLayer(record2)}function madeRoom(before,after,freedBytes){if(after&&
isShortOfInodes(before))return after.freeInodes-before.freeInodes>=WORTHWHILE_INODES;return freedBytes>=WORTHWHILE_BYTES}var import_node_fs28=__toESM(require_node_fs(),1);var import_node_path35=__toESM(require_node_path(),1);function neededSteps(dockerfile,contexts){const needed=[];const lastSteps=new Map;function lastStepOf(stage){if(!stage||
contexts.has(stage.name??""))return[];if(lastSteps.has(stage))return lastSteps.get(stage)??[];lastSteps.set(stage,[]);let last=lastStepOf(
stage.parent);const pulls=!stage.parent&&stage.base!=="scratch"&&!contexts.has(stage.base);const numbered2=stage.instructions.
filter(makesLayer);for(const[offset,instruction]of[...pulls?[stage.from]:[],...numbered2].entries()){const sources=instruction===
stage.from?[]:sourcesAt({dockerfile,stage,next:instruction});const inputs=[...last,...sources.flatMap(name=>lastStepOf(stageNamed(
dockerfile,name)))];last=[{stage,instruction,index:offset+1,inputs}];needed.push(...last)}lastSteps.set(stage,last);return last}
lastStepOf(targetStage(dockerfile));return needed}function hasTextOf({stage,instruction},step){if(!step.instruction)return false;
if(instruction!==stage.from)return isPrintedAs(instruction,step.title);return step.phase==="pull"&&isSameImage(stage.base,
step.image??"")}function neededAs(needed,step){const alike=needed.filter(each=>(!step.stage||step.stage===labelOf(each.stage))&&
hasTextOf(each,step));return alike.find(({index})=>index===step.index)??alike[0]}async function stepBytesOf(session,{request,diagnosis:{step,failure},transcript},builder,own){const bytesOf=type=>sizeOf(
own.filter(record2=>record2.type===type));const exportedCopies=builder.cacheStore?.sharesLayers?0:1;if(failure.kind==="l\
oad"||step?.phase==="export")return exportedCopies*bytesOf("regular");const isSending=step?.operation==="load-context";if(!isSending&&
step?.phase!=="copy"||isRemote(request.context))return 0;const dockerfile=parseDockerfile(await readDockerfile(session,request));
const contexts=await openContexts(session,request,transcript?.legacy??false);const sent=new Map;let copied=0;for(const{stage,
instruction:next2}of neededSteps(dockerfile,new Set([...contexts.keys()].flatMap(name=>name??[])))){if(!isSending&&next2.
firstLine!==failure.line)continue;for(const{from,sources}of copiesAt({dockerfile,stage,next:next2})){const context=contexts.
get(from);for(const path6 of context?sources.flatMap(source=>filesOf(context,source)):[]){const size=sent.get(path6)??(0,import_node_fs28.lstatSync)(
path6,{throwIfNoEntry:false})?.size??0;sent.set(path6,size);if(next2.keyword!=="RUN")copied+=size}}}const unsent=isSending?
[...sent.values()].reduce((total,size)=>total+size,0)-bytesOf("source.local"):0;return unsent+copied*(1+exportedCopies)}
function filesOf(context,source){const matchers=segmentsOf(rooted(source)).map(segment=>nameMatcher(segment));const rules=context.
ignoreFile?.lines??[];const isExcluded=excluder(rules);const hasExceptions=rules.some(line2=>line2.trim().startsWith("!"));
const below=(folder,depth)=>[...context.entriesOf(folder)].flatMap(([name,kind])=>{const path6=import_node_path35.posix.
join(folder,name);if(matchers[depth]?.(name)===false)return[];if(kind==="folder")return hasExceptions||!isExcluded(path6)?
below(path6,depth+1):[];return depth+1>=matchers.length&&!isExcluded(path6)?[context.locationOf(path6)]:[]});return isInline(
source)?[]:below("/",0)}var PAUSE_MS3=500;var MOST_PAUSES=6;async function freeSpace(unlimited,failed2,{prune:prune2,fullDisk},policy,extent){if(!prune2||
!fullDisk)return nothingToDo;const session=withTimeLimit(unlimited,policy.remedySeconds);const builder=await builderOf2(
session,failed2);const measure=async()=>builder.buildsInDaemon?measureFolder(fullDisk.place):(await builder.disks(session)).
layers;const records=await listRecords(session,builder).catch(()=>[]);const won=wonBy(extent,{records,builder,comesBack:record2=>isOfBuild(
record2,failed2)},Date.now());const before=won.length>0?await measure():null;if(!before)return nothingToDo;const own=ownRecords2(
records,builder,failed2.startedAt);const need=needOfBuild(before,{watch:watchOf(before,{watched:failed2.watchedDisks}),ownBytes:sizeOf(
own),stepBytes:await stepBytesOf(session,failed2,builder,own).catch(()=>0)});if(!isMetBy(need,won))return nothingToDo;const cured=await repairFound(
unlimited,builder,{kind:"build-cache",records,extent},policy);const[pruned]=cured.remedies;if(!pruned||cured.verdict!=="\
build-again")return cured;let after=await measure();for(let pauses=0;after&&isExhausted(after)&&pauses<MOST_PAUSES;pauses++){
await(0,import_promises25.setTimeout)(PAUSE_MS3);after=await measure()}const freedBytes=Math.max(pruned.freedBytes,after?
after.freeBytes-before.freeBytes:0);return{verdict:madeRoom(before,after,freedBytes)?"build-again":"nothing-to-do",remedies:[
{...pruned,freedBytes}]}}function isOfBuild({type,createdAt,lastUsedAt},{startedAt,transcript}){const hasReused=transcript?.
steps.some(({status,phase})=>status==="cached"&&phase!=="pull")??false;return createdAt>=startedAt||hasReused&&type==="r\
egular"&&lastUsedAt>=startedAt}var import_promises26=__toESM(require_promises3(),1);var SETTLE_MS=1e3;var SETTLE_TRIES=10;async function measureDisk(session,failed2){if(!mayBeTheDisk(failed2))return null;
const{diagnosis,watchedDisks:watched}=failed2;const{kind,reason}=diagnosis.failure;const builder=await builderOf2(session,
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
await(0,import_promises26.setTimeout)(SETTLE_MS,void 0,{signal:session.signal});const later=await measureFolder(disk.place)??
disk;const isGrowing=later.freeBytes>disk.freeBytes||later.freeInodes>disk.freeInodes;return isGrowing&&triesLeft>1?onceSettled(
session,later,triesLeft-1):later}async function measureOwn(session,failed2,builder,disk){if(isShortOfInodes(disk)||failed2.
transcript?.legacy)return null;const records=await listRecords(session,builder);const own=ownRecords2(records,builder,failed2.
startedAt);if(isExhausted(disk)&&own.some(mayBeUnsized))return null;if(builder.buildsInDaemon)return{recordBytes:sizeOf(
own),leftoverBytes:0};const stateBytes=await builder.stateBytes(session);if(stateBytes===null)return null;return{recordBytes:sizeOf(
own),leftoverBytes:Math.max(0,stateBytes-sizeOf(records))}}var import_promises27=__toESM(require_promises3(),1);var DISCONNECT_MS=1e3;async function endDownloads(session,builderName,trouble,policy){const limited=withTimeLimit(session,
policy.remedySeconds);try{const builder=await inspectBuilder(session.docker,builderName,limited.signal);const engine=await engineOf(
limited,builder);let damage={kind:"failed-download"};if(trouble==="hangs"){await(0,import_promises27.setTimeout)(DISCONNECT_MS,
void 0,{signal:limited.signal});damage={kind:"hung-download",containers:await builder.containers(limited)}}return(await repair(
session,engine,{kind:"found",damage,outlastsRepairs:true},policy)).remedies}catch(error2){warnOfFailedRemedy(session,"en\
ding the cache's downloads",error2);return[]}}function suspectsIn(failed2,cache){const suspects=[failed2,...failed2.siblings].flatMap(build2=>cache?.suspects(build2,failed2.
diagnosis)??[]);const edit=request=>({...request,flags:request.flags.filter(flag=>!suspects.includes(flag))});return{names:[
...new Set(suspects.map(({name})=>name))],edit}}async function withdrawCache(session,failed2,policy,cache){const{failure}=failed2.
diagnosis;const builds=[failed2,...failed2.siblings];const{names,edit}=suspectsIn(failed2,cache);const wasTheirs=failure.
reason==="export-failed"&&builds.some(({request})=>hasFlag(edit(request),"cache-to"));if(wasTheirs||names.length===0)return{
...nothingToDo,edit};const remedies=names.map(name=>remedy(name==="cache-from"?"skip-cache-import":"skip-cache-export"));
const isStopped=failure.kind==="timeout";const steps=builds.flatMap(({transcript})=>transcript?.steps??[]);if(names.includes(
"cache-from")&&(!isStopped||steps.some(step=>isDownloading(step)&&!hasSucceeded(step)))){const builder=failed2.transcript?.
builder?.name??null;remedies.push(...await endDownloads(session,builder,isStopped?"hangs":"failed",policy))}const done=remedies.
map(describeRemedy).join("; ");const warning2=`the build failed with ${codeOf(failure)}; ${done}; building again. Cause:\
 ${failure.message}`;return{verdict:"build-again",remedies,edit,warning:warning2}}function endCacheExports(failed2,cache){
const{edit}=suspectsIn(failed2,cache);return{verdict:"build-again",remedies:[remedy("skip-cache-export")],edit:request=>withoutFlags(
edit(request),"cache-to"),warning:`the image was pushed, but its cache was not exported: ${failed2.diagnosis.failure.message}`}}var MEASURE_SECONDS=30;var DESCRIBE_SECONDS=15;async function examineDisk(session,failed2){const measurement=await measureDisk(
withTimeLimit(session,MEASURE_SECONDS),failed2).catch(()=>null);const disk=measurement?judgeDisk(failed2.diagnosis,measurement):
noDiskFault;return{disk,diagnosis:disk.filledByOthers?blameTheDisk(failed2.diagnosis):failed2.diagnosis}}async function treat(session,failed2,choice,policy){
const treated=await give(session,failed2,choice,policy);if(treated.verdict==="build-again"&&!session.signal.aborted){session.
log.warn(treated.warning??retryWarning(failed2,[...failed2.remedies,...treated.remedies],treated,policy));await(0,import_promises28.setTimeout)(
(treated.pauseSeconds??0)*1e3,void 0,{signal:session.signal}).catch(()=>{})}return session.signal.aborted?{...treated,verdict:"\
give-up"}:treated}async function explainGivingUp(session,failed2,met){const{diagnosis,disk,remedies}=failed2;const{failure}=diagnosis;
const obstacle=failure.reason==="disk-full"?await describeDisk(withTimeLimit(session,DESCRIBE_SECONDS),failed2,disk).catch(
()=>void 0):met;if(remedies.some(changedSomething)&&!session.signal.aborted)session.log.warn(`not building again, after \
this: ${remedies.map(describeRemedy).join("; ")}`);if(!obstacle)return diagnosis;return{...diagnosis,failure:{...failure,
message:`${failure.message}; ${obstacle.message}`,hint:obstacle.hint}}}async function give(session,failed2,{treatment,earlierTreatments,
progress},policy){try{switch(treatment){case"retry":return{verdict:"build-again",remedies:[]};case"back-off":{const pauseSeconds=backOffSeconds(
failed2.diagnosis.failure,earlierTreatments,policy,Math.random());return{verdict:"build-again",remedies:[remedy("wait")],
pauseSeconds}}case"await-engine":return await awaitEngine(session,failed2,policy);case"repair":return await repairForBuild(
session,failed2,policy,progress);case"no-cache":return withoutCache(failed2);case"free-old":return await freeSpace(session,
failed2,failed2.disk,policy,"targeted");case"free-all":return await freeSpace(session,failed2,failed2.disk,policy,"all");case"\
skip-cache-import":return without(failed2.request,"cache-from",treatment);case"skip-cache-export":return without(failed2.
request,"cache-to",treatment);case"withdraw-cache":return await withdrawCache(session,failed2,policy,policy.cache);case"\
end-cache-exports":return endCacheExports(failed2,policy.cache)}}catch(error2){warnOfFailedRemedy(session,"looking for w\
hat to prune",error2);const action=treatment.endsWith("-all")?"prune-all":"prune-targeted";return{verdict:"give-up",remedies:[
remedy(action,{ok:false})]}}}function without(request,name,action){if(!hasFlag(request,name))return nothingToDo;return{verdict:"\
build-again",remedies:[remedy(action)],edit:each=>withoutFlags(each,name)}}function retryWarning({diagnosis:{failure},attempts},remedies,{
pauseSeconds},policy){const done=pauseSeconds===void 0?remedies:remedies.slice(0,-1);const steps=[...done.map(describeRemedy),
...done.some(changedSomething)?[]:["removed nothing"],pauseSeconds===void 0?"building again":`building again in ${pauseSeconds.
toFixed(1)} s`];return`attempt ${attempts} of ${policy.maxAttempts} failed with ${codeOf(failure)}; ${steps.join("; ")}.\
 Cause: ${failure.message}`}var HELD_BACK_SECONDS=11;var MAX_SEEN=2e3;var KEPT_OF_LINE=300;var END=/^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/;var ELAPSED=/ \d+\.\ds$/;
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
status!=="cached"&&isExecuting(other);return!legacy&&phase==="pull"&&index!==null&&steps.some(ranAfter)}var NOTICE_SECONDS=300;var LONGEST_TICK_SECONDS=5;var TICKS_PER_LIMIT=10;var LONGEST_NAME=200;var systemClock={now:()=>performance.
now()/1e3,every(seconds,tick){const timer=setInterval(tick,seconds*1e3).unref();return()=>clearInterval(timer)}};function watchSilence({
log,signal,redact},stallSeconds,clock=systemClock,watchdog=null){const stall2=new AbortController;const firstSeconds=Math.
min(stallSeconds??Infinity,NOTICE_SECONDS);const soonestSeconds=Math.min(firstSeconds,watchdog?.afterSeconds??Infinity);
let stopped=null;function noticeOf({step,seconds,isClipped}){const name=step?redact(step.name).slice(0,LONGEST_NAME):"th\
e build";const time=`${Math.round(seconds)} s`;if(isClipped)return`${name} has shown nothing for ${time}; BuildKit clipp\
ed its log, so it may be working`;const what=step&&isExecuting(step)?"has printed nothing":"has made no progress";return`${name}\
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
follow,stopped:()=>stopped}}var import_node_path36=__toESM(require_node_path(),1);var import_promises29=__toESM(require_promises3(),1);var NEARLY_FULL_INTERVAL_MS=25;var ROOMY_INTERVAL_MS=100;var SHORTEST_WATCH_MS=50;function watchDisks(connection){const watched=new Map;
let since=Infinity;let stopped=false;async function watch(){const{layers,dataRoot}=await measureDaemonDisks(connection);
const volumes=dataRoot&&await measureFolder((0,import_node_path36.join)(dataRoot.place,"volumes"));let disks=[volumes,dataRoot,
layers];since=performance.now();while(!stopped){for(const disk of disks.flatMap(each=>each??[])){const{first=disk,lowest=disk}=watched.
get(disk.device)??{};watched.set(disk.device,{first,lowest:lowestOf(disk,lowest)})}if(watched.size===0)return;const isTight=disks.
some(disk=>disk&&isNearlyFull(disk));await(0,import_promises29.setTimeout)(isTight?NEARLY_FULL_INTERVAL_MS:ROOMY_INTERVAL_MS,
void 0,{ref:false});disks=await Promise.all(Array.from(watched.values(),({first})=>measureFolder(first.place)))}}if(connection.
docker.hasCli)watch().catch(()=>{});return()=>{stopped=true;return performance.now()-since>=SHORTEST_WATCH_MS?[...watched.
values()]:[]}}var STOPPED=/context canceled|code = Canceled|no active session/;function failedByItself(diagnosis,first){const{failure,
cause}=diagnosis;const hasEnded=each=>["cancelled","engine/unavailable"].includes(codeOf(each.failure));if(hasEnded(first)||
hasEnded(diagnosis)||isInCacheExport(diagnosis))return false;return failure.kind!=="unknown"&&failure.runExitCode!==KILLED&&
!STOPPED.test(cause)}var FETCH_SECONDS2=10;var FETCH_SECONDS_AFTER_CANCEL=1;var PING_SECONDS=10;async function diagnoseStop(session,request,settings,{
stopped,transcript}){const seen=(stopped?.silences??[]).flatMap(({step:step2})=>step2??[]);const[step=null]=seen;const running=seen.
filter(isExecuting);const stalled=stopped?.isStalled&&!session.signal.aborted;const failure=stalled?stopped.waitedForCache?
inStep(createFailure("timeout/stalled","the Actions cache stopped answering",hints["timeout/stalled"]),step):await stall(
session,step,settings.stallTimeoutSeconds):inStep(session.signal.aborted?cancellation():timeout(settings.attemptTimeoutSeconds),
step);const output=step?(transcript?.steps.find(({id})=>id===step.id)??step).output:[];const found={...diagnosisOf({...failure,
step:step?.name??null}),step,running,output};if(!transcript||!(step?.instruction||step?.operation==="load-metadata"))return found;
const reading=session.signal.aborted?withTimeLimit({...session,signal:new AbortController().signal},FETCH_SECONDS_AFTER_CANCEL):
withTimeLimit(session,FETCH_SECONDS2);const source=await readDockerfile(reading,request).catch(()=>null);const steps=transcript.
steps.map(other=>other.id===step.id?step:other);return withDebugCommand(source?locate(found,{...transcript,steps},source):
found,request)}function timeout(seconds){const hint="raise attempt-timeout, or find out what the step is waiting for";return createFailure(
"timeout",`the attempt was stopped after ${seconds} s`,hint)}function inStep(failure,step){return step?{...failure,message:`${failure.
message}, in ${step.name}`}:failure}async function stall(session,step,seconds){const noProgress2=`the build made no prog\
ress for ${seconds} s`;if(!step||!isExecuting(step)){return inStep(createFailure("timeout/stalled",noProgress2,hints["ti\
meout/stalled"]),step)}const trouble=await callApi(session,api=>api.ping(),PING_SECONDS).catch(error2=>error2);const failure=trouble instanceof
NoAnswer?createFailure("timeout/stalled",`${trouble.message}, and ${noProgress2}`,hints["engine/unavailable"]):createFailure(
"run/stalled",`RUN printed nothing for ${seconds} s and was stopped`,hints["run/stalled"]);return inStep(failure,step)}function withDebugCommand(diagnosis,request){
const{failure,step,onbuild}=diagnosis;if(failure.kind!=="run"||failure.line===null||onbuild)return diagnosis;const debugCommand=debugCommandLine(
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
due,soFar.plan.due[0]??"")}async function build(scope,before,uncached=[]){if(before.plan.delivers==="with-build")return before;const requests=dueIn(
before).map(({name,request})=>[name,withoutExports(uncached.includes(name)?withNoCache(request):request)]);const{run,soFar}=await runJob(
scope,before,new Map(requests));const built=run.targets.map(target=>run.builds.has(target.name)?{...target,metadata:null}:
target);return withFailedRun(scope,{...soFar,targets:withTargets(soFar.targets,built)},run)}async function runJob({job,watched,
limited},before,requests){const running=job.run(watched,before.targets,requests);const stopWatching=watchDisks(limited);
const run=await running.catch(thrown=>({targets:[],transcript:null,builds:new Map,failed:{target:null,trouble:errorOf(thrown)}}));
const soFar={...before,targets:withTargets(before.targets,run.targets),transcript:run.transcript??before.transcript,watchedDisks:stopWatching()};
return{run,soFar}}function fromCache(request){const imported=hasFlag(request,"no-cache")?withoutFlags(request,"cache-fro\
m"):request;return withoutFlags(imported,"no-cache","no-cache-filter")}function withEarlierSteps(soFar,built){if(!built.
transcript)return soFar;const targets=soFar.targets.map(target=>{const earlier=targetNamed(built.targets,target.name).transcript;
const isDue=built.plan.due.includes(target.name);return isDue&&earlier&&target.transcript?{...target,transcript:joined(earlier,
target.transcript)}:target});return{...soFar,targets,transcript:joined(built.transcript,soFar.transcript??built.transcript)}}
function joined(first,second){if(first===second)return first;const keyOf2=({name,instruction,target,index,platform:platform2,
title})=>instruction&&target?`${platform2} ${index} ${title}`:name;const known=new Set(first.steps.map(keyOf2));const added=second.
steps.filter(step=>step.status==="failed"||!known.has(keyOf2(step)));return{...second,steps:[...first.steps,...added]}}var import_node_stream6=__toESM(require_node_stream(),1);var import_promises30=__toESM(require_promises2(),1);function recordedLayersIn(metadata){const provenance=JSON.parse(metadata??"{}")["buildx.build.provenance"];const{source,
layers={}}=provenance?.metadata?.["https://mobyproject.org/buildkit@v1#metadata"]??{};if(!source?.locations)return null;
const operations=Object.entries(source.locations).map(([id,{locations=[]}])=>({lines:locations.map(({ranges})=>ranges[0]?.
start.line),digests:layers[`${id}:0`]?.[0]?.map(({digest})=>digest)??[]}));return({firstLine})=>operations.filter(({lines})=>lines.
includes(firstLine)).map(({digests})=>digests)}async function checkSnapshot(build2,checkpoint,digests){const found=await compareWithBlobs(build2,checkpoint,digests);if(!("\
differences"in found))return[found];const{layers,differences}=found;const[first]=differences;if(!first)return[];build2.session.
onMismatch?.();for(const difference of differences){const confirmed=await confirm(build2,checkpoint,layers.length,difference);
if(!confirmed)continue;const{file,problem,layer}=confirmed;return[damagedLayer({file,problem,copy:"snapshot",layers,index:layer})]}
throw new Error(`a step changed ${first.file}, but BuildKit left that out of its layer, so an image lacks the change`)}async function confirm(build2,checkpoint,layerCount,difference){
const above=layerCount-1-difference.layer;if(above===0||difference.kind==="missing")return difference;if(checkpoint.layers.
length===0)return difference.kind==="changed"||await wasPulled(build2,checkpoint.root.base)?difference:null;const lower=lowerPart(
checkpoint,Math.max(0,checkpoint.layers.length-above));const found=await compareWithBlobs(build2,lower,[]);if(!("differe\
nces"in found))throw new Error(found.problem);const again=found.differences.find(({layer})=>layer===difference.layer);return again?
confirm(build2,lower,found.layers.length,again):null}async function wasPulled(build2,base){const records=await listRecords(
build2.session,await builderOf(build2));return records.flatMap(record2=>pulledFor(record2)??[]).some(name=>isSameImage(name,
base))}function compareWithBlobs(build2,checkpoint,digests){return withBlobs(build2.session,async blobs=>{try{await exportUpTo(
build2,checkpoint,"oci",archive=>readBlobs(archive,blobs))}catch(error2){const damage=damagedBlob(blobs,messageOf(error2),
{blobs:digests,layers:[]});if(!damage)throw error2;return damage}const[manifest]=await imagesUnder(blobs,"index.json");const altered=damagedBlob(
blobs,null,manifest);if(altered)return altered;if(manifest?.os!=="linux")throw new Error("only the layers of Linux image\
s can be compared");const root=await stackLayers(listingsOf2(blobs,manifest.blobs));let differences=[];const read=async archive=>{
differences=await compareFiles(root,fileEntries(archive))};await exportUpTo(build2,checkpoint,"tar",read);return{layers:manifest.
layers,differences}})}var MARK2="WORKDIR /.buildmedic-recorded";async function checkCheckpoints(build2,checkpoints,{inDaemon,compare:compare2,
record:record2,bases},result){const tryOn2=(checkpoint,work)=>work().catch(error2=>{build2.session.signal.throwIfAborted();
const damage=damageIn(error2,inDaemon);if(damage)result.damage.push(placed(damage,{checkpoint,recorded:null},null));else
result.unchecked.push(messageOf(error2))});const report=async(damage,part)=>{if(damage.length===0)return;const baseLayers=await countBaseLayers(
build2,part,inDaemon).catch(()=>null);result.damage.push(...damage.map(layer=>placed(layer,part,baseLayers)))};const parts=[];
for(const checkpoint of compare2?checkpoints:[]){await tryOn2(checkpoint,async()=>{const part=await comparablePart(build2,
checkpoint,{inDaemon,compare:compare2,record:record2},result.unrecorded);if(isEmpty(part.checkpoint)||parts.some(other=>isSame(
other.checkpoint,part.checkpoint)))return;parts.push(part);if(inDaemon)return;if(!part.recorded&&part.checkpoint.layers.
length>0)await requireRoomForBlobs(build2);await report(await checkSnapshot(build2,part.checkpoint,topLayersOf(part)),part)})}
const checkAsImages=async(images,[next2,...rest])=>{if(next2){let isLoaded=false;const goOn=image=>{isLoaded=true;return checkAsImages(
new Map(images).set(next2,image),rest)};await tryOn2(next2.checkpoint,()=>withImageOf(build2,next2.checkpoint,goOn));if(!isLoaded)
await checkAsImages(images,rest);return}const named=[...images].map(([{checkpoint},image])=>({...image,tags:[nameOf2(checkpoint)]}));
const{damage,unread}=await checkImages(build2.session,named,void 0,record2,bases);result.unchecked.push(...unread.map(({
message})=>message));for(const[part,{id,layers}]of images){const own=damage.flatMap(({imageId,...layer})=>imageId===id?[
layer]:[]);if(own.length+unread.length===0)result.soundChains.push(...chainIdsOf(layers).slice(-1));await report(own,part)}};
if(inDaemon&&parts.length>0)await checkAsImages(new Map,parts);if(!record2||build2.legacy||result.damage.length>0||result.
unrecorded.length>0)return;for(const checkpoint of checkpoints){if(checkpoint.layers.some(({step})=>step?.status==="done"))
await tryOn2(checkpoint,()=>recordLayers(build2,checkpoint,inDaemon))}}async function comparablePart(build2,whole,{inDaemon,
record:usesMarks},unrecorded){const reused=reusedPart(whole);const{layers}=reused;if(layers.length===0||build2.legacy)return{
checkpoint:reused,recorded:null};const recorded2=build2.session.docker.buildx&&recordedLayersIn((await buildUpTo(build2,
reused)).metadata);const cachedSteps=some=>some.flatMap(({step})=>step?.status==="cached"?step:[]);if(!recorded2){const isReusedSource=whole.
isSource&&whole.layers.at(-1)?.step?.status==="cached";if(usesMarks&&isReusedSource&&!await mark2(build2,whole))unrecorded.
push(...cachedSteps(layers));return{checkpoint:reused,recorded:null}}const isRecorded=layers.map(({instruction})=>recorded2(
instruction).some(({length})=>length>0));if(inDaemon&&!isRecorded.includes(true)&&baseHasNoLayers(build2,reused,recorded2))
throw new Error(`the daemon lists no layers for ${reused.root.base}`);const lacking=layers.filter(({instruction},index)=>!isRecorded[index]&&
recorded2(instruction).length>0);unrecorded.push(...cachedSteps(lacking));const end=layers.findIndex(layer=>lacking.includes(
layer)&&layer.step?.status!=="done");return{checkpoint:lowerPart(reused,isRecorded.slice(0,end<0?void 0:end).lastIndexOf(
true)+1),recorded:recorded2}}function baseHasNoLayers({request},{root},recorded2){if(root.base==="scratch"||hasFlag(request,
"build-context"))return false;const operations=recorded2(root.from);return operations.length>0&&operations.every(({length})=>length===
0)}async function mark2(build2,checkpoint){const{transcript}=build2.session.docker.buildx?await buildUpTo(build2,checkpoint,
{steps:[MARK2]}):await withImageOf(build2,checkpoint,async(_,run)=>run,[MARK2]);return transcript.steps.some(({title,status})=>title===
MARK2&&status==="cached")}async function recordLayers(build2,checkpoint,inDaemon){const discard2=new import_node_stream6.Writable(
{write:(_chunk,_encoding,done)=>done()});if(inDaemon)await withImageOf(build2,checkpoint,async()=>{});else await exportUpTo(
build2,checkpoint,"oci",archive=>(0,import_promises30.pipeline)(archive,discard2));if(!checkpoint.isSource)return;const hasProvenance=build2.
session.docker.buildx&&recordedLayersIn((await buildUpTo(build2,checkpoint)).metadata);if(!hasProvenance)await mark2(build2,
checkpoint)}function nameOf2({root,layers}){const stage=layers.at(-1)?.stage;return stage?labelOf(stage):root.base}function isSame(a,b){
const from=({root})=>JSON.stringify([root.base,root.from.flags]);return from(a)===from(b)&&a.layers.at(-1)?.instruction===
b.layers.at(-1)?.instruction}function damageIn(error2,inDaemon){if(!(error2 instanceof CutBuildFailed))return null;const{
failure,prunable,cause}=error2.diagnosis;if(codeOf(failure)!=="engine/cache-corrupt"||!prunable)return null;return damagedLayer(
{problem:UNMOUNTABLE,isUnmountable:true,cause,copy:inDaemon?"layer":"snapshot"})}function layersAt(recorded2,{instruction}){
return recorded2?.(instruction).toSorted((a,b)=>b.length-a.length)[0]??[]}function topLayersOf({checkpoint,recorded:recorded2}){
const top=checkpoint.layers.at(-1);return top?layersAt(recorded2,top):[]}async function countBaseLayers(build2,{checkpoint,
recorded:recorded2},inDaemon){if(checkpoint.root.base==="scratch")return 0;if(checkpoint.layers.length===0)return Number.
POSITIVE_INFINITY;const counts=(recorded2?.(checkpoint.root.from)??[]).flatMap(({length})=>length||[]);if(counts.length>
0)return Math.min(...counts);if(!inDaemon)return null;return withImageOf(build2,lowerPart(checkpoint,0),async({layers})=>layers.
length-(build2.legacy?0:1))}function placed(layer,{checkpoint,recorded:recorded2},baseLayers){const{index,soundLayers}=layer;
const{root,layers}=checkpoint;let inBase=layers.length===0||null;if(baseLayers!==null&&soundLayers>=baseLayers)inBase=false;else if(baseLayers!==
null&&index!==null)inBase=true;const maker=index===null||inBase?null:layers.find(each=>layersAt(recorded2,each).length>index);
return{...layer,base:root.base==="scratch"?null:root.base,inBase,step:maker?.step??null,steps:layers.flatMap(({step})=>step??
[])}}async function usesOlderLayers({session,request},builder,{steps,legacy},since){const bases=steps.filter(({phase,operation})=>phase===
"pull"&&operation!=="load-metadata");if(legacy)return steps.some(({status})=>status==="cached")||!bases.every(wasDownloaded);
for(const{image}of featuresOf(builder).buildsInDaemon?bases:[]){const names=image?new Set([image,image.replace(/@.*/,"")]):
[];for(const name of names)if(await inspectImage(session,name).catch(()=>true))return true}const records=await listRecords(
session,builder).catch(()=>null);const older=records?.filter(({createdAt})=>!(createdAt>=since));const hasImported=hasFlag(
request,"cache-from")&&steps.some(step=>step.phase!=="pull"&&wasDownloaded(step));return older?.some(({type})=>!hasImported||
type!=="regular")??true}async function checkBuild(session,build2,onStart=()=>{}){const{request,transcript,since,record:record2}=build2;const result={
damage:[],unchecked:[],unrecorded:[],soundChains:[]};try{const builder=transcript.builder??await builderOf({session,request});
const compare2=await usesOlderLayers({session,request},builder,transcript,since);if(!compare2&&!record2)return result;if(compare2)
onStart();const{legacy}=transcript;const inDaemon=legacy||!session.docker.buildx||featuresOf(builder).buildsInDaemon&&(await storeToRead(
session)).sharesLayers;if(inDaemon&&compare2)result.damage.push(...await lostBases(session,transcript.steps));if(result.
damage.length>0)return result;const bases=transcript.steps.flatMap(({phase,image})=>phase==="pull"&&image?.includes("@")&&
image||[]);for(const{build:checked,checkpoints}of await checkpointsOfBuild(session,build2)){await checkCheckpoints(checked,
checkpoints,{inDaemon,compare:compare2,record:record2,bases},result);if(result.damage.length>0)break}}catch(error2){result.
unchecked.push(messageOf(session.signal.aborted?session.signal.reason:error2))}return result}var CONFIRM_SECONDS=120;function withTimeToCheck(session,seconds){const limit=new AbortController;const first=abortAfter(
limit,seconds);abortAfter(limit,seconds+CONFIRM_SECONDS);return{...session,signal:AbortSignal.any([session.signal,limit.
signal]),onMismatch:()=>clearTimeout(first)}}var hints2={"load/missing":"the daemon dropped the image; check its log, its free disk space and any proxy on its socket",
"load/cache-corrupt":"a layer is missing from the daemon's storage; remove the images and build cache that hold it","loa\
d/disk-full":"free space on the daemon's disk; `docker system df` shows what holds it","engine/unavailable":"check that \
the Docker daemon is running and that this user may reach it"};async function verifyLoad(session,target){const loads=deliveriesOf(
target,"load");const found=loads.length>0?await checkLoads(session,target,namesOf3(loads)):{};if(!("diagnosis"in found))
return{target:withLoads(target,found)};const isUnseen=codeOf(found.diagnosis.failure)==="engine/unavailable";return{target:isUnseen?
target:withLoads(target,{state:"failed"}),trouble:found}}async function checkLoads(session,target,tags){const digests=digestsOf(
target);const name=tags[0]??digests[0]??"the image";const unverified=(why,learned2={})=>{session.log.warn(`${name} was n\
ot verified: ${why}`);return learned2};try{const found=await findImage(session,tags,digests);if("diagnosis"in found)return found;
const lost=lostLayers(found);if(lost)return damagedLoad(name,[{...lost,imageId:found.id}]);const probe=await probeImage(
session,found,platformsOf(target.request));if(probe.status==="fails")return explain(`${name} was loaded, but its layers \
do not mount`,probe.message);if(digests.length===0)return unverified("the build reported no digest to compare it with");
const image={digest:found.id,size:found.size};if(probe.status==="mounts")return{...image,state:"verified"};const why=`it\
 is the image just built, but the check that its layers mount could not run: ${probe.message}`;return unverified(why,image)}catch(error2){
session.signal.throwIfAborted();const cause=daemonMessage(error2);if(isRefusal(error2))return unverified(`the daemon ref\
uses to show it: ${cause}`);if(statusOf(error2)!==null)return explain(`the daemon cannot show ${name}`,cause);return failed(
"engine/unavailable",`the daemon cannot be reached to verify ${name}: ${cause}`)}}async function findImage(session,tags,digests){
let image=null;for(const tag of tags){if(image?.tags.some(known=>fullReference(known)===fullReference(tag)))continue;image=
await inspectImage(session,tag);if(!image)return missing(session,tag);if(digests.length>0&&!digests.includes(image.id))return stale(
tag,image,await findBuilt(session,digests))}image??=await findBuilt(session,digests);return image??failed("load/missing",
"the build succeeded, but the daemon does not have its image")}async function missing(session,tag){const unreadable=explain(
`the daemon cannot show ${tag}`,await whyUnreadable(session,tag)??"");if(unreadable.diagnosis.failure.reason==="cache-co\
rrupt")return unreadable;return failed("load/missing",`the build succeeded, but the daemon has no image ${tag}`)}async function findBuilt(session,digests){
for(const digest of digests){const image=await inspectImage(session,digest);if(image)return image}return null}function stale(tag,tagged,built){
const message=`${tag} points at ${tagged.id.slice(0,19)}, not at the image just built`;if(!built)return failed("load/sta\
le",message,hints2["load/missing"]);const hint=`another job on this daemon took the tag; give each job its own tag, or u\
se the id ${built.id}`;return{...failed("load/stale",message,hint),tagWasTaken:true}}function damagedLoad(name,damagedLayers){
const message=`${name} was loaded, but is damaged: ${damagedLayers[0]?.problem}`;const hint="remove the images and build\
 cache that hold the layer; `buildmedic doctor --deep --fix` does that";const diagnosis=diagnosisOf(createFailure("load/\
cache-corrupt",message,hint),damagedLayers[0]?.cause??message);return{diagnosis,damagedLayers}}function explain(what,cause){
return failed(classifyLoadError(cause),`${what}: ${cause}`)}function failed(code2,message,hint=hints2[code2]??"check the\
 daemon's log for the cause"){return{diagnosis:diagnosisOf(createFailure(code2,message,hint))}}var ON_FAILURE_SECONDS=30;var HINT="the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine re\
moves what holds the layer";async function checkContents(session,{request,transcript:own},transcript,failed2,when){const announce=()=>session.
log.info(failed2?`${failed2.failure.message}. Checking whether the reused layers are intact.`:"Checking whether the reus\
ed layers are intact.");const build2={request,transcript:own??transcript,failed:failed2?.step?.instruction?failed2.step:
null,lacksSource:failed2?.failure.reason==="missing-file"};const since=failed2&&failed2.failure.owner!=="app"?Infinity:performance.
timeOrigin;const limited=limitedFor(when,session);const check2=await checkBuild(limited,{...build2,since,record:when==="\
always"},announce);if(check2.damage.length>0||session.signal.aborted)return check2;if(limited.signal.aborted){session.log.
warn(`gave up checking the reused layers after ${ON_FAILURE_SECONDS} s; "verify-contents: always" has no time limit`)}else if(check2.
unchecked.length>0){session.log.warn(`some layers could not be checked: ${[...new Set(check2.unchecked)].join("; ")}`)}if(when===
"on-failure"&&check2.unrecorded.length>0)session.log.info(`${describeUnrecorded(check2)}. "verify-contents: always" reco\
rds the checksums of every stage.`);return check2}function limitedFor(when,session){return when==="always"?session:withTimeToCheck(
session,ON_FAILURE_SECONDS)}function describeUnrecorded({unrecorded}){const more=unrecorded.length>1?` and ${unrecorded.
length-1} more`:"";return`The engine has no checksums for a reused step that was never exported: ${unrecorded[0]?.name}${more}`}
function blameTheEngine(damage,failed2){const[first]=damage;if(!first)return null;const owner=first.inBase?`a layer of ${first.
base}`:first.step?`the layer of ${first.step.name}`:"a reused layer";const found=`${owner} is damaged: ${first.problem}`;
const message=failed2?`${found}. The build failed with: ${failed2.failure.message}`:found;const code2="engine/cache-corr\
upt";const failure=createFailure(code2,message,HINT,{step:failed2?.failure.step??null});const evidence={step:failed2?.step??
null,output:failed2?.output??[],prunable:true};return{...diagnosisOf(failure,first.cause??found),...evidence}}async function verifyLoadedContents(session,target,when,soundChains){
const loads=deliveriesOf(target,"load");if(loads.length===0)return{target};const name=namesOf3(loads)[0]??"the image";const{
damage,unread}=await loadedImage(session,[...digestsOf(target),...namesOf3(loads)]).then(async image=>{if(soundChains.includes(
chainIdsOf(image.layers).at(-1)??""))return{damage:[],unread:[]};return checkImages(limitedFor(when,session),[image],void 0,
true,await basesOf2(session,target))},error2=>({damage:[],unread:[{message:messageOf(error2)}]}));if(damage.length>0)return{
target:withLoads(target,{state:"failed"}),trouble:damagedLoad(name,damage)};session.signal.throwIfAborted();if(unread.length===
0)return{target};session.log.warn(`the files of ${name} could not be checked: ${unread.map(({message})=>message).join(";\
 ")}`);return{target:withLoads(target,{state:"unverified"})}}async function basesOf2(session,{request}){const source=await readDockerfile(
session,request).catch(()=>null);const stages=source?parseDockerfile(source).stages:[];return stages.flatMap(({base,parent})=>parent||
base==="scratch"?[]:base)}async function loadedImage(session,names){for(const name of names){const image=await inspectImage(
session,name);if(image)return image}throw new Error("the daemon does not have it")}var contentCheckTimes=["on-failure","always","never"];var UNREADABLE_LAYER=/(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/;
var UNPACKING_FAILED=/(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function damageCouldCause({docker:docker2},{failure,step,cause,prunable}){if((failure.kind==="engine"||failure.kind==="u\
nknown")&&UNPACKING_FAILED.test(cause))return true;if(failure.reason==="missing-file"&&!step?.instruction?.flags.some(flag=>flag.
includes("from=")))return false;if(step?.instruction)return failure.kind==="run"||failure.kind==="dockerfile";const isPushByDaemon=step?
step.operation==="push-image":!docker2.buildx;if(isPushByDaemon&&UNREADABLE_LAYER.test(cause))return true;const isExport=[
"export","write","load","push"].includes(step?.phase??"");return isExport&&failure.reason==="cache-corrupt"&&!prunable}async function check(scope,built,uncached=[]){const{limited,settings}=scope;const{plan:plan2,transcript}=built;const[failed2,
...beside]=built.failures;if(!plan2.checksLayers||!transcript||failed2&&!mayBeDamage(scope,failed2))return built;const soundChains=[
...built.soundChains];const doubted=[];for(const target of failed2?[targetNamed(built.targets,failed2.target)]:dueIn(built)){
const found=await checkContents(limited,target,transcript,failed2?.diagnosis??null,settings.verifyContents);const diagnosis=blameTheEngine(
found.damage,failed2?.diagnosis??null);if(diagnosis)return{...built,failures:[{target:target.name,diagnosis,damagedLayers:found.
damage},...beside]};if(!failed2)limited.signal.throwIfAborted();soundChains.push(...found.soundChains);if(found.unrecorded.
length===0||settings.verifyContents!=="always")continue;if(uncached.includes(target.name))limited.log.warn(`${describeUnrecorded(
found)}. It was not checked.`);else{limited.log.info(`${describeUnrecorded(found)}. Building again without the cache.`);
doubted.push(target)}}if(doubted.length===0)return{...built,soundChains,failures:failed2?[{...failed2,damagedLayers:[]},
...beside]:[]};const targets=withRequests(built.targets,target=>doubted.includes(target)&&transcript.steps.some(hasCacheMount)?
withOwnCacheMounts(target.request):target.request);const names=[...uncached,...doubted.map(({name})=>name)];return check(
scope,await build(scope,{...built,targets,soundChains,failures:[]},names),names)}function hasCacheMount({instruction}){return instruction?.
flags.some(flag=>/^--mount=.*type=cache/.test(flag))??false}function mayBeDamage({limited},{diagnosis,damagedLayers}){return!damagedLayers&&
!limited.signal.aborted&&damageCouldCause(limited,diagnosis)}async function checkBeforeBlaming(scope,soFar){const{limited,
settings}=scope;const{plan:plan2,targets,transcript}=soFar;const when=settings.verifyContents;if(when==="never"||!transcript)
return soFar;const failures=[];for(const failed2 of soFar.failures){const target=targetNamed(targets,failed2.target);const found=mayBeDamage(
scope,failed2)&&await checkContents(limited,target,transcript,failed2.diagnosis,when);const diagnosis=found&&blameTheEngine(
found.damage,failed2.diagnosis)||failed2.diagnosis;failures.push(found?{...failed2,diagnosis,damagedLayers:found.damage}:
failed2)}const[first,...beside]=failures;if(first?.diagnosis.failure.reason!=="cache-corrupt"||plan2.checksLayers)return{
...soFar,failures};const damagedLayers=[...first.damagedLayers??[]];const spoiled=[];for(const target of targets.filter(
({status})=>status==="built")){const{damage}=await checkContents(limited,target,transcript,null,when);const unbuilt2={...target,
status:"pending",pushing:void 0};if(damage.length>0)spoiled.push(withDeliveries(unbuilt2,target.deliveries,()=>({state:"\
failed"})));damagedLayers.push(...damage)}return{...soFar,targets:withTargets(targets,spoiled),failures:[{...first,damagedLayers},
...beside]}}function askTags(session,target){const tags=deliveriesOf(target,"push").filter(({state,byDigest,before})=>state==="pendi\
ng"&&!byDigest&&before===void 0);const pasts=new Map;const asking=visitRegistries(session,allowsInsecure(target.request),
repositoryOf=>Promise.allSettled(namesOf3(tags).map(async name=>{const found=await repositoryOf(name).resolve(splitReference(
name).tag);if(!session.signal.aborted)pasts.set(name,found?.digest??null)})));const noted=later=>{const seen=deliveriesOf(
later,"push").filter(({name})=>pasts.has(name));return withDeliveries(later,seen,({name})=>({before:pasts.get(name)}))};
return{done:asking.catch(()=>{}),noted}}async function noteTags(session,target){const{done,noted}=askTags(session,target);
await done;return noted(target)}function watchTags(session,targets){const end=new AbortController;const beside={...session,
signal:AbortSignal.any([session.signal,end.signal])};const firstPushes=targets.filter(target=>deliveriesOf(target,"push").
length>0&&!retriesPush(target));const watches=new Map(firstPushes.map(target=>[target.name,askTags(beside,target)]));return{
stop:()=>end.abort(),noted:target=>watches.get(target.name)?.noted(target)??target}}async function deliver(scope,built){const{delivers}=built.plan;const due=dueIn(built);if(built.failures.length>0)return built;
if(delivers==="never")return withStatus(built,due,"withheld");const resumed=[];for(const target of due){const request=delivers===
"with-build"?target.request:fromCache(target.request);const update=await tryOn(target,each=>resumePush(scope.watched,each,
request));resumed.push(update);if(update.trouble instanceof Error)return withUpdates(scope,built,resumed)}const soFar=await exportAll(
scope,built,resumed);const users=dueIn(soFar).filter(({status,isOnlyLinked})=>status==="built"&&!isOnlyLinked);const links=linksAmong(
dueIn(soFar),users).filter(({isOnlyLinked})=>isOnlyLinked);return withEarlierSteps(withStatus(soFar,links,"built"),built)}
function withStatus(soFar,some,status){const changed=some.map(target=>({...target,status}));return{...soFar,targets:withTargets(
soFar.targets,changed)}}async function exportAll(scope,built,resumed){const{watched,limited,settings}=scope;const requests=new Map(
resumed.flatMap(({target,request})=>request?[[target.name,request]]:[]));if(!resumed.some(({target,request})=>request&&!target.
isOnlyLinked)){const transcript=built.transcript??resumed.find(({target})=>target.pushing)?.target.pushing?.transcript??
null;return withUpdates(scope,{...built,transcript},resumed)}const ready=resumed.map(({target})=>target);const running=runJob(
scope,{...built,targets:withTargets(built.targets,ready)},requests);const tags=watchTags(limited,settings.verifyPush?dueIn(
built):[]);const{run,soFar:ran}=await running;const recorded2=[];for(const[name,request]of requests){const[target,build2]=[
targetNamed(ran.targets,name),run.builds.get(name)];if(build2&&!target.isOnlyLinked)recorded2.push({...await tryOn(target,
each=>recordPushes(watched,each,request,build2)),request})}tags.stop();const updates=resumed.filter(({trouble})=>trouble);
for(const{trouble,request,...sent}of recorded2){const target=tags.noted(sent.target);if(!trouble)updates.push(await tryOn(
target,each=>complete2(watched,each,request)));else{const noted=target.pushing?await noteTags(watched,target):target;updates.
push({target:noted,trouble:trouble===run.builds.get(target.name)?void 0:trouble})}}const delivered=updates.map(({target})=>target);
const soFar={...ran,targets:withTargets(ran.targets,delivered)};const isCleared=recorded2.some(({target,trouble})=>target.
name===run.failed?.target&&!trouble);const judged=isCleared?soFar:await withFailedRun(scope,soFar,run);return unlessOnlyCacheFailed(
scope,judged,requests)??withUpdates(scope,judged,updates)}async function complete2(session,built,request){const builtTags=loadedTagsOf(
request);for(const tag of namesOf3(deliveriesOf(built,"load")).filter(name=>!builtTags.includes(name))){await tagImage(session,
builtTags[0]??"",tag).catch(()=>{})}const{target,trouble}=await alignDigests(session,built);return trouble?{target,trouble}:
{target:withLoads({...target,status:"built"},{state:"unverified"})}}function unlessOnlyCacheFailed({limited},soFar,requests){
const[failed2]=soFar.failures;const request=failed2&&requests.get(failed2.target);if(!request||limited.signal.aborted)return null;
const target=targetNamed(soFar.targets,failed2.target);if(!target.pushing||!isPushed(target)||hasOtherOutputs(target))return null;
if(asksToPush(request)&&!isInCacheExport(failed2.diagnosis))return null;return{...withStatus(soFar,[target],"built"),failures:[],
failedCacheExport:failed2}}async function leaveSharedTagsToHolders(session,built){const byTag=new Map;for(const target of built)for(const tag of namesOf3(
deliveriesOf(target,"load")).map(fullReference))byTag.set(tag,(byTag.get(tag)??new Set).add(target));const losers=new Map;
for(const[tag,targets]of byTag){const image=targets.size>1?await inspectImage(session,tag).catch(()=>null):null;const isHolder=target=>image!==
null&&digestsOf(target).includes(image.id);const holder=[...targets].find(isHolder);const others=[...targets].filter(target=>!isHolder(
target));if(!holder||others.length===0)continue;losers.set(tag,others);const names=others.map(({name})=>name).join(", ");
session.log.warn(`${tag} is a tag of several targets. It names the image of ${holder.name}, and not that of ${names}`)}return built.
map(target=>({...target,deliveries:target.deliveries.filter(({kind,name})=>kind!=="load"||!name||!losers.get(fullReference(
name))?.includes(target))}))}var AT_ONCE=8;var LOADS_AT_ONCE=4;async function verify(scope,soFar){const{session,settings}=scope;const{plan:plan2,soundChains}=soFar;
const due=dueIn(soFar);const limited=due.some(isUnbuilt)?scope.late:scope.limited;if(soFar.failures.length>0&&limited.signal.
aborted)return soFar;async function verifyLoads(target){const loaded=settings.verifyLoad?await verifyLoad(limited,target):
{target};if(loaded.trouble||!plan2.checksLayers)return loaded;return verifyLoadedContents(limited,loaded.target,settings.
verifyContents,soundChains)}async function verifyAll(built2){const loaded=await tryOn(built2,verifyLoads);const pushed=await tryOn(
loaded.target,target=>verifyPush(session,target,settings.verifyPush));const trouble=pushed.trouble??loaded.trouble;return trouble?
{target:pushed.target,trouble}:{target:{...pushed.target,status:"finished"}}}const built=due.filter(({status})=>status===
"built");const loads=settings.verifyLoad&&built.some(target=>deliveriesOf(target,"load").length>0);const limit=pLimit(plan2.
checksLayers?1:loads?LOADS_AT_ONCE:AT_ONCE);return withUpdates(scope,soFar,await limit.map(await leaveSharedTagsToHolders(
limited,built),verifyAll))}var line=[build,check,deliver,checkBeforeBlaming,verify];var LATE_SECONDS=60;async function runAttempt(session,job,plan2,settings){
const began=performance.now();const nothing2={failures:[],failedCacheExport:null,transcript:null,watchedDisks:[],soundChains:[]};
let soFar={plan:plan2,startedAt:Date.now(),targets:plan2.targets,...nothing2};const limit=settings.attemptTimeoutSeconds;
const limitedTo=extra=>limit===null?session:withTimeLimit(session,limit+extra);const limited=limitedTo(0);const watchdog=settings.
cache?.watchdog(session,dueIn(soFar));const watch=watchSilence(limited,settings.stallTimeoutSeconds,void 0,watchdog);const watched={
...limited,watch,signal:AbortSignal.any([limited.signal,watch.signal])};const scope={job,settings,session,limited,watched,
late:limitedTo(LATE_SECONDS)};for(const stage of line){const before=soFar;soFar=await stage(scope,before).catch(thrown=>withTrouble(
scope,before,{target:null,trouble:errorOf(thrown)}))}const durationMs=Math.round(performance.now()-began);const failures=[];
for(const failure of soFar.failures.slice(0,session.signal.aborted?1:void 0)){const wasCancelled=session.signal.aborted&&
failure.diagnosis.failure.kind!=="cancelled";const reported=wasCancelled?{...failure,diagnosis:diagnosisOf(cancellation())}:
failure;const judged={...reported,...await examineDisk(session,failedAttemptOf(soFar,reported))};failures.push({...judged,
shown:await forUser(session,{...job,targets:soFar.targets},judged,settings)})}return{...soFar,failures,durationMs}}async function forUser({
redact},{isBake,targets},{target,isOfNoTarget,diagnosis},{withFile}){const placed2=redactDiagnosis(await withFile(diagnosis,
targetNamed(targets,target).request),redact);return isBake&&!isOfNoTarget?{...placed2,failure:{...placed2.failure,target}}:
placed2}function firstState({targets,isBake=false},startedAt){const untried={counted:0,progress:noProgress,treated:null,hasMetDamage:false};
return{...outcomeOf(null),targets,isBake,phase:"build",startedAt,...untried}}function afterAttempt(state,result){const{plan:plan2,
durationMs,transcript,failedCacheExport}=result;const[failed2]=result.failures;const tainted=failed2?.diagnosis.failure.
reason==="cache-corrupt"?targetsToBuild(result.targets):[];return{...state,phase:failed2||failedCacheExport?"recover":"b\
uild",targets:result.targets.map(target=>target.pushing&&tainted.includes(target)?{...target,pushing:{...target.pushing,
metDamage:true}}:target),attempts:[...state.attempts,{durationMs,failure:failed2?.shown.failure??null,remedies:[]}],transcript:transcript?
withEarlierTargets(transcript,state.transcript,plan2.due):state.transcript,counted:plan2.number,treated:null,hasMetDamage:state.
hasMetDamage||(failed2?.damagedLayers??[]).length>0}}function withEarlierTargets(latest,earlier,rebuilt){const kept=earlier?.
steps.filter(({target})=>target!==null&&!rebuilt.includes(target))??[];return kept.length===0?latest:{...latest,steps:[...kept,
...latest.steps]}}function afterTreatment(state,{failed:failed2,choice},treated){const unfinished=targetsToBuild(state.targets);
const rebuilt=[targetNamed(state.targets,failed2.name),...unfinished,...linksAmong(state.targets,unfinished)];const{edit=request=>request,
repairedBases=[],foundNothing=false}=treated;const edited={...state,targets:withRequests(state.targets,target=>rebuilt.includes(
target)?edit(target.request):target.request),attempts:withLast(state.attempts,({remedies})=>({remedies:[...remedies,...treated.
remedies]})),treated:{...choice,...treated}};if(treated.verdict!=="build-again")return edited;return{...edited,phase:"bu\
ild",counted:state.counted-Number(choice.treatment==="withdraw-cache"),progress:afterRepair(treated.repeat?state.progress:
choice.progress,repairedBases,foundNothing)}}function afterGivingUp(state,first,beside,policy){const{failure}=first.shown;
const getsItsOwnRetries=({diagnosis})=>policy.keepGoing&&nextTreatment(diagnosis,0,noProgress,policy)!==null;const others=beside.
filter(other=>!getsItsOwnRetries(other)).reduce(withFailed,state.targets);const isCancelled=failure.kind==="cancelled";const isOfTarget=!state.
isBake||failure.target!==null&&!isCancelled;const isNew=targetNamed(others,first.target).status!=="failed";const goesOn=policy.
keepGoing&&isOfTarget&&isNew&&codeOf(failure)!=="engine/unavailable";return{...state,phase:goesOn?"build":"end",targets:isOfTarget?
withFailed(others,first):others,attempts:isCancelled?state.attempts:withLast(state.attempts,()=>({failure})),...!state.diagnosis&&
{diagnosis:first.shown,failedTarget:targetNamed(others,first.target)},...failure.owner==="app"&&{counted:0,progress:noProgress}}}
function withFailed(targets,{target:name,sharedWith=[],shown}){const naming=target=>({...shown,failure:{...shown.failure,
target}});return targets.map(target=>{if(target.name===name)return{...target,status:"failed",diagnosis:shown};const failsToo=shown.
failure.owner==="app"&&target.status==="pending"&&sharedWith.includes(target.name);return failsToo?{...target,status:"fa\
iled",diagnosis:naming(target.name)}:target})}function withLast(attempts,change){return attempts.map((attempt,index)=>index===
attempts.length-1?{...attempt,...change(attempt)}:attempt)}async function giveUp(session,state,{result,failed:failed2},policy){const explained=async each=>{const[remedies,obstacle]=each===
failed2?[state.attempts.at(-1)?.remedies,state.treated?.obstacle]:[];const diagnosis=await explainGivingUp(session,failedAttemptOf(
result,each,remedies),obstacle);if(diagnosis===each.diagnosis)return each;return{...each,shown:await forUser(session,state,
{...each,diagnosis},policy)}};const found=await explained(failed2);const isCancelled=session.signal.aborted&&found.shown.
failure.kind!=="cancelled";const first=isCancelled?{...found,shown:diagnosisOf(cancellation())}:found;const beside=[];for(const other of session.
signal.aborted?[]:result.failures.slice(1))beside.push(await explained(other));const after=afterGivingUp(state,first,beside,
policy);const{target,message}=first.shown.failure;const left=after.phase==="build"?targetsToBuild(after.targets).length:
0;if(left>0)session.log.info(`Going on with ${left} more, after ${target} failed: ${message}`);if(state.diagnosis&&!after.
targets.some(({diagnosis})=>diagnosis===first.shown))session.log.warn(`the remaining targets were not built: ${message}`);
return after}function next(state,result,policy){if(state.phase==="end")return{is:"done"};if(state.phase==="recover"&&result){const[failed2]=result.
failures;const treating=(failure,choice)=>{const attempt=failedAttemptOf({...result,targets:state.targets},failure,state.
attempts.at(-1)?.remedies);return{is:"treat",failed:attempt,choice}};if(failed2){const choice=treatmentFor(state,failed2,
policy);return choice?treating(failed2,choice):{is:"give-up",result,failed:failed2}}if(result.failedCacheExport&&!state.
treated)return treating(result.failedCacheExport,free(state,"end-cache-exports"))}const due=targetsToBuild(state.targets);
return due.length>0?{is:"build",plan:planFor(state,due,policy)}:{is:"done"}}function treatmentFor(state,failed2,policy){
const{diagnosis}=failed2;if(failed2.tagWasTaken||diagnosis.failure.kind==="cancelled"||state.treated?.verdict==="give-up")
return null;const target=targetNamed(state.targets,failed2.target);const stopped=failed2.isOfNoTarget||target.status==="\
finished"?targetsToBuild(state.targets):[target];const canHelp=stopped.some(each=>canBeRedone(each,diagnosis));if(!state.
treated&&(canHelp||diagnosis.step?.operation==="cache-to-gha"))return free(state,"withdraw-cache");return canHelp?nextTreatment(
diagnosis,state.counted,(state.treated??state).progress,policy):null}function free({progress},treatment){return{treatment,
earlierTreatments:0,progress}}function canBeRedone(target,diagnosis){if(isOvertaken(target))return false;if(!target.pushing||
!isPushed(target)||isInCacheExport(diagnosis))return true;return deliveriesOf(target,"push").some(({byDigest})=>byDigest)}
function planFor(state,due,{verifyContents,allOrNothing}){const exports=!due.every(({request})=>onlyEvaluates(request));
const checksLayers=verifyContents==="always"||verifyContents==="on-failure"&&state.hasMetDamage;const buildsFirst=exports&&
(checksLayers||allOrNothing||due.some(looksAtTagsLate));return{targets:withTargets(state.targets,due.map(unbuilt)),due:due.
map(({name})=>name),delivers:!buildsFirst?"with-build":allOrNothing&&state.diagnosis?"never":"after-build",checksLayers,
number:state.counted+1,jobStartedAt:state.startedAt}}function looksAtTagsLate(target){return target.pushing?target.pushing.
metDamage===true:retriesPush(target)}function unbuilt(target){return withLoads({...target,status:"pending",imageId:null,
metadata:null},{state:"pending",digest:null})}async function runAttempts(session,job,policy){let state=firstState(job,Date.now());let result=null;for(;;){const decision=next(
state,result,policy);switch(decision.is){case"build":result=await runAttempt(session,job,decision.plan,policy);state=afterAttempt(
state,result);break;case"treat":state=afterTreatment(state,decision,await treat(session,decision.failed,decision.choice,
policy));break;case"give-up":state=await giveUp(session,state,decision,policy);break;case"done":return state}}}var ASK_SECONDS=5;async function giveBackNames(session){if(!session.docker.hasCli)return;const removed=await listRemovedNames(
withTimeLimit(session,ASK_SECONDS)).catch(()=>[]);if(removed.length===0)return;await restoreInTurn(session).catch(error2=>{
if(!session.signal.aborted)session.log.warn(`an earlier repair's image names were not restored: ${messageOf(error2)}`)})}async function runPipeline(session,job,settings,options){const{cache}=options;const restoring=job.targets.map(async target=>[
target,await cache?.restore(session,target)]);const[restored]=await Promise.all([Promise.all(restoring),giveBackNames(session)]);
const requests=new Map(restored);const targets=withRequests(job.targets,target=>requests.get(target)??target.request);const toolsOf=identifyTools(
session);const ended=await runAttempts(session,{...job,targets},{...settings,...options});const built={...ended,tools:await toolsOf(
ended.transcript)};for(const warning2 of unreachableCaches(built))session.log.warn(warning2);const outcome=await namingLiveTags(
session,built,settings);if(!session.signal.aborted)await Promise.all(outcome.targets.map(target=>cache?.save(session,target,
outcome)));return outcome}async function namingLiveTags(session,outcome,{verifyPush:verifyPush2}){const targets=[];for(const target of outcome.
targets){const{diagnosis,pushing,imageId,transcript=outcome.transcript}=target;const mayBeLive=deliveriesOf(target,"push").
length>0&&(pushing||imageId||transcript?.exported.configs[0]);targets.push(diagnosis&&mayBeLive?await withLiveTags(session,
target,diagnosis,verifyPush2):target)}const first=targets[outcome.targets.findIndex(({diagnosis})=>diagnosis===outcome.diagnosis)];
return{...outcome,targets,diagnosis:first?.diagnosis??outcome.diagnosis}}var import_node_crypto20=__toESM(require_node_crypto(),1);var LABEL="buildmedic.debug";var TAG_LABEL="buildmedic.debug.t\
ag";function newDebugId(){return`${Date.now()}-${(0,import_node_crypto20.randomBytes)(6).toString("hex")}`}function startOf(id){
return Number(/^(\d+)-[0-9a-f]{12}$/.exec(id)?.[1])}function labelInstruction(id,tag){return`LABEL ${LABEL}="${id}" ${TAG_LABEL}\
="${tag??""}"`}function containerName(id){return`buildmedic-debug-${id}`}var helperRoles=["files","mounts","writer","tri\
al"];function helperName(id,role){return`${containerName(id)}-${role}`}function containerNames(id){return[containerName(
id),...helperRoles.map(role=>helperName(id,role))]}var import_promises31=__toESM(require_promises3(),1);var DAY_MS=24*3600*1e3;function cleanAll(connection){return clean(connection,()=>true,{tagged:true})}async function cleanOwn(connection,id){
const uncancellable=withTimeToCleanUp(connection);for(let tries=0;tries<4;tries++){const cleanup=await clean(uncancellable,
other=>other===id,{tagged:false}).catch(()=>null);if(!cleanup?.kept.length)return;await(0,import_promises31.setTimeout)(
300)}}function cleanOld(connection){return clean(connection,isOld,{tagged:false}).catch(()=>({removed:[],kept:[]}))}async function findOld(connection){
return(await clean(connection,isOld,{tagged:false,dryRun:true})).removed}function isOld(id){return Date.now()-startOf(id)>
DAY_MS}async function debugImages(connection,images){const ours=[];for(const image of images){const id=idOf(image);if(startOf(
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
""&&fullReference(given)===fullReference(tag)}var HOST=/(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/;var COMPONENT=/[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/;var NAME=new RegExp(
`^${HOST.source}${COMPONENT.source}(?:/${COMPONENT.source})*(?::\\w[\\w.-]{0,127})?$`);var LONGEST_NAME2=255;function isTag(text4){
return text4.length<=LONGEST_NAME2&&NAME.test(text4)&&!/^[0-9a-f]{64}$/.test(text4)}function isImageReference(text4){return isTag(
text4.replace(/@sha\d+:[0-9a-f]+$/,""))}var settingNames=["retry-on","max-attempts","retry-delay","attempt-timeout","stall-timeout","prune","remove-damaged-imag\
es","verify-load","verify-contents","verify-push"];var MOST_ATTEMPTS=20;var LONGEST_DELAY_SECONDS=3600;var LONGEST_TIMEOUT_SECONDS=5*
24*3600;var LONGEST_REMEDY_SECONDS=120;var SHORTEST_REMEDY_SECONDS=10;function parseSettings(read,env={}){const usualCheck=parseChoice(
"BUILDMEDIC_VERIFY_CONTENTS",env.BUILDMEDIC_VERIFY_CONTENTS??"",contentCheckTimes);const levels={prune:read("prune"),BUILDMEDIC_PRUNE:env.
BUILDMEDIC_PRUNE??""};const strictness=Object.entries(levels).flatMap(([name,text4])=>text4.trim()?parseChoice(name,text4,
pruneLevels):[]);const attemptTimeoutSeconds=parseTimeout("attempt-timeout",read("attempt-timeout"));return{retryOn:parseRetryOn(
read("retry-on")),maxAttempts:parseNumber("max-attempts",read("max-attempts").trim()||"4",1,MOST_ATTEMPTS,"a whole numbe\
r"),retryDelaySeconds:parseNumber("retry-delay",read("retry-delay").trim()||"2",0,LONGEST_DELAY_SECONDS),attemptTimeoutSeconds,
stallTimeoutSeconds:parseTimeout("stall-timeout",read("stall-timeout")),remedySeconds:Math.max(SHORTEST_REMEDY_SECONDS,Math.
min(attemptTimeoutSeconds??Infinity,LONGEST_REMEDY_SECONDS)),prune:pruneLevels.findLast(level=>strictness.includes(level))??
"auto",removeDamagedImages:parseChoice("remove-damaged-images",read("remove-damaged-images"),removalLevels),verifyPush:parseChoice(
"verify-push",read("verify-push"),["true","false"])==="true",verifyLoad:parseChoice("verify-load",read("verify-load"),["\
true","false"])==="true",verifyContents:parseChoice("verify-contents",read("verify-contents").trim()||usualCheck,contentCheckTimes)}}
function parseChoice(name,text4,choices){const wanted=text4.trim().toLowerCase()||choices[0];const choice=choices.find(candidate=>candidate===
wanted);if(!choice)throw invalid(name,text4,`use one of: ${choices.join(", ")}`);return choice}function parseTimeout(name,text4){
return/^(none)?$/i.test(text4.trim())?null:parseNumber(name,text4.trim(),.1,LONGEST_TIMEOUT_SECONDS)}function parseNumber(name,text4,least,most,whole){
const value=(whole?/^\d+$/:/^\d*\.?\d+$/).test(text4)?Number(text4):Number.NaN;if(value>=least&&value<=most)return value;
throw invalid(name,text4,`use ${whole??"a number of seconds"} from ${least} to ${most}`)}function parseRetryOn(text4){const names=new Set(
text4.toLowerCase().split(/[\s,]+/).filter(Boolean));if(names.size===0)return new Set(["auto"]);if(names.has("none")){if(names.
size>1)throw invalid("retry-on",text4,'"none" stands alone; remove it or the other names');return new Set}const known=Object.
entries(reasonsByKind).flatMap(([kind,reasons])=>[kind,...reasons.flatMap(reason=>[reason,`${kind}/${reason}`])]);const unknown2=[
...names].find(name=>name!=="auto"&&!known.includes(name));if(unknown2){const kinds=Object.keys(reasonsByKind).join(", ");
throw invalid("retry-on",unknown2,`use none, or a list of auto, kinds (${kinds}), reasons and kind/reason pairs`)}return names}
function invalid(name,text4,hint){const owner=name.startsWith("BUILDMEDIC_")?"platform":"app";return new Refusal("config\
/invalid",`${name} cannot be ${JSON.stringify(text4.trim())}`,hint,{owner})}var import_node_fs29=__toESM(require_node_fs(),1);var LARGEST_DOCKERFILE_BYTES=16*2**20;function checkRequest(request){const{context}=request;if(context!=="-"&&!isRemote(
context)&&!isFolder(context)){throw new Refusal("config/invalid",`the build context ${JSON.stringify(context)} is not a \
folder in ${process.cwd()}`,"check out the repository first, or correct the context")}const origin=dockerfileOrigin(request);
if(origin.from==="disk")checkDockerfile(origin.path,request.bake!==void 0);const pushes=request.bake?asksToPush(request)&&
!onlyEvaluates(request):hasFlag(request,"push")&&!hasFlag(request,"output");if(pushes&&tagsOf(request).length===0){throw new Refusal(
"config/invalid","a push needs a tag","add a tag that names the registry and the repository")}}function checkDockerfile(path6,isOfBake){
const name=JSON.stringify(path6);const stats=stat3(path6);if(!stats||stats.isDirectory()){const setting=isOfBake?'"docke\
rfile" to its path from the context':'"file" to its path from the working directory, not from the context';const hint=`c\
heck out the repository first, or set ${setting}`;throw new Refusal("config/invalid",`there is no Dockerfile at ${name}`,
hint)}if(stats.size>LARGEST_DOCKERFILE_BYTES){throw new Refusal("config/invalid",`${name} is over 16 MiB, too large for \
a Dockerfile`,'check that "file" names the Dockerfile')}if(stats.isFile()&&hasOnlyCarriageReturns(path6)){const message=`\
the lines of ${name} end in a carriage return alone, which Docker does not take for a line end`;throw new Refusal("docke\
rfile/syntax",message,"save it with LF or CRLF line endings")}}function hasOnlyCarriageReturns(path6){try{const text4=(0,import_node_fs29.readFileSync)(
path6,"latin1").trim();return text4.includes("\r")&&!text4.includes("\n")}catch{return false}}var DOCKERFILE_FRONTEND=/(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;async function dockerfileToDebug(session,request){
const system=platformsOf(request)[0]??(await daemonInfo(session).catch(()=>null))?.system??"linux";if(/^windows/i.test(system)){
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
"check --file and --target")}function positionOfFailure(dockerfile,{failure,onbuild}){if(onbuild){throw cannotDebug("the\
 failed step is an ONBUILD trigger of the base image, so it is not in the Dockerfile","copy the trigger into a Dockerfil\
e whose base image lacks it")}if(failure.line===null){throw cannotDebug("the failed step could not be found in the Docke\
rfile","name its line with --at LINE")}return positionBeforeLine(dockerfile,failure.line)}function cannotDebug(reason,hint){
return new Refusal("config/unsupported",`this build cannot be debugged: ${reason}`,hint)}var import_node_util6=__toESM(require_node_util(),1);function rerunScript(id,shell,{commands:commands3,collect,keep}){return['(exec "$@") >/dev/null 2>&1',"set -- $?",`echo ${id}\
 step $1`,`[ $1 != 0 ] || exit ${keep==="always"?0:1}`,`${shell} -c ${quote(commands3??":")} 2>&1`,"set -- $?","echo",`e\
cho ${id} commands $1`,...collect?[`(${collect.script}) >/dev/null 2>&1`]:[],`exit ${keep==="never"?1:0}`].join("\n")}function createRerunReader(id,redact,onLine){
const result={stepCode:null,commandsCode:null};const[opening,closing]=[redact(`${id} step `),redact(`${id} commands `)];
let ready=[];let step=null;let heldBlank=false;function read(line2){const[prefix="",number=""]=step===""?[]:/^(#\d+ )\d+\.\d*(?: |$)/.
exec(line2)??[];const text4=line2.slice(prefix.length);if(result.stepCode===null&&text4.startsWith(opening)){result.stepCode=
text4.slice(opening.length).trim();step=result.stepCode==="0"?null:number}else if(step&&!prefix&&line2.startsWith(step)&&
/^#\d+ (DONE|ERROR|CANCELED)/.test(line2))step=null;else if(number===step)readCommands(text4)}function readCommands(text4){
if(text4.startsWith(closing)){result.commandsCode=text4.slice(closing.length).trim();step=null;return}if(heldBlank)ready.
push("");heldBlank=text4==="";if(!heldBlank)ready.push(text4)}const splitter=()=>createLineSplitter(line2=>read(redact((0,import_node_util6.stripVTControlCharacters)(
line2))),redact);const splitters={stdout:splitter(),stderr:splitter()};const write=async(stream,text4)=>{splitters[stream].
write(text4);const lines=ready;ready=[];for(const line2 of lines)await onLine(line2)};return{write,result}}function describeRerun(stepCode,firstCode){
if(stepCode==="0")return"The command passed this time, so it is flaky.";const before=firstCode===null||String(firstCode)===
stepCode?"":` (${firstCode} the first time)`;return`The command failed again, with exit code ${stepCode}${before}.`}var ROOT="/.buildmedic";var STAGE="buildmedic-tools";var TOOLS_PATH=`${ROOT}/bin`;var NOT_STATIC="buildmedic: dynamicall\
y linked";var LINK_PROGRAMS=[`if head -c 2048 /bin/sh | grep -q '/ld-.*\\.so'; then echo '${NOT_STATIC}'; exit 1; fi`,`m\
kdir -p ${TOOLS_PATH}`,"for program in /sbin/* /usr/sbin/* /usr/bin/* /usr/local/bin/* /bin/*; do",`[ ! -f "$program" ] \
|| ln -sf "${ROOT}/tools$(readlink -f "$program")" ${TOOLS_PATH}/"\${program##*/}"`,"done"].join("\n");function shellPath(tools2){
return tools2?`${TOOLS_PATH}/sh`:"/bin/sh"}function toolsStage(image,label){return[`FROM ${image} AS ${STAGE}`,label,"US\
ER 0",`RUN ${JSON.stringify(["/bin/sh","-c",LINK_PROGRAMS])}`,label]}function copyTools(image){return[`COPY --from=${image}\
 / ${ROOT}/tools/`,`COPY --from=${STAGE} ${TOOLS_PATH}/ ${TOOLS_PATH}/`]}var DEFAULT_SHELL=["/bin/sh","-c"];function rewrite(build2,legacy){const{position,tools:tools2,rerun}=build2;const label=labelInstruction(
build2.id,build2.tag);const args=build2.keepArgs?argsAt(position,legacy):[];const steps=[label,...tools2?copyTools(tools2):
[],...rerun?wrappedStep(build2,rerun):[],...args.length>0?[`ENV ${args.map(name=>`${name}="$${name}"`).join(" ")}`]:[],label];
return cutAt(position,steps,tools2?toolsStage(tools2,label):[])}function wrappedStep({id,position,tools:tools2},rerun){const run=position.
next;if(run?.keyword!=="RUN")throw cannotDebug("the failed step is not a RUN of this Dockerfile","use --at LINE");const wrapper=[
shellPath(tools2),"-c",rerunScript(id,shellPath(tools2),rerun),"--"];const{flags:flags2,argv}=partsOf(run);const mount=rerun.
collect?` --mount=${rerun.collect.mount}`:"";if(argv)return[`RUN${mount} ${flags2}${JSON.stringify([...wrapper,...argv])}`];
const shell=shellOf(position,run,rerun.failedCommand);const written=linesOf(position.dockerfile,run.firstLine,run.lastLine).
join("\n");return[`SHELL ${JSON.stringify([...wrapper,...shell])}`,written.replace(/^\s*RUN/i,keyword=>mount?`${keyword}${mount}\
 `:keyword),`SHELL ${JSON.stringify(shell)}`]}function shellOf(position,run,command){const instructions=instructionsBefore(
position).flat();const declared=instructions.findLast(({keyword})=>keyword==="SHELL");if(declared)return partsOf(declared).
argv??DEFAULT_SHELL;if(command===null||command.startsWith("/bin/sh -c "))return DEFAULT_SHELL;const{body}=partsOf(run);const script=/^<<\S+$/.
test(body)?run.written.replace(/^[\s\S]*?<<.*\r?\n/,""):body;const opening=script.startsWith("#!")?["/dev/pipes/"]:(script.
trim().split("\n")[0]??"").trim().split(/\s+/);const words=command.split(/\s+/);const start=words.findIndex((_,at)=>at>0&&
opening.slice(0,4).every((word,offset)=>words[at+offset]?.startsWith(word)));if(start>0)return words.slice(0,start);throw cannotDebug(
"the base image sets a SHELL that could not be made out","repeat that SHELL in the Dockerfile")}function sideBuildOf(build2){const{text:text4,target}=rewrite(build2,asksForLegacyBuilder());const output=build2.rerun?.
keep==="never"?void 0:{type:"load",tag:build2.tag};return{follows:build2.request,dockerfile:text4,target,output}}async function onFailedPlatform(session,build2,diagnosis){
return{...build2,request:onPlatform(build2.request,await failedPlatform(session,build2,diagnosis))}}async function failedPlatform(session,build2,{
failure,step,command}){const named=platformNamedBy(build2.request,step);const likeliest=named??nearestPlatform(build2.request);
const isPinned=build2.position.dockerfile.stages.some(({from})=>from.flags.length>0);const isKnown=named!==void 0&&(!isPinned||
Boolean(step?.targetPlatform));const platforms=platformsOf(build2.request);if(isKnown||platforms.length<2||failure.kind!==
"run")return likeliest;const rerun={failedCommand:command,commands:null,keep:"never"};for(const platform2 of new Set([likeliest,
...platforms])){const request=onPlatform(build2.request,platform2);const{stepCode}=await runDebugBuild(session,{...build2,
request,rerun,tag:null});if(stepCode!==null&&stepCode!=="0")return platform2}return likeliest}async function runDebugBuild(session,build2,onLine=async()=>{}){
const{write,result}=createRerunReader(build2.id,session.redact,onLine);const run=await runSideBuild(session,sideBuildOf(
build2),write);return{...run,...result,request:build2.request}}function toolingProblem({transcript},{tools:tools2,rerun}){
const output=transcript.steps.flatMap(step=>hasSucceeded(step)?[]:step.output);if(output.includes(NOT_STATIC))return staticToolsNeeded(
`the shell of ${tools2} is dynamically linked`);const lacksShell=/"\/bin\/sh": (stat \/bin\/sh: )?no such file/.test([...output,
...transcript.errors.map(({text:text4})=>text4)].join());if(!lacksShell)return null;if(tools2)return staticToolsNeeded(`${tools2}\
 has no /bin/sh`);return rerun?noShell():null}function noShell(){return cannotDebug("the stage has no /bin/sh","bring on\
e with buildmedic debug --tools busybox:musl")}function noImage(){return new Refusal("load/missing","the debug build lef\
t no image","check the daemon's free space")}function staticToolsNeeded(problem){return new Refusal("config/invalid",problem,
"give --tools an image of static programs, such as busybox:musl")}function failureOfDebugBuild(run,build2){if(run.exitCode===
0)return noImage();const{failure}=diagnose(run.transcript,run.exitCode??1);const message=`the debug build failed${failure.
step?` in ${failure.step.slice(0,200)}`:""}: ${failure.message}`;return toolingProblem(run,build2)??new Refusal(codeOf(failure),
message,failure.hint)}var import_node_child_process3=__toESM(require_node_child_process(),1);var import_node_events8=__toESM(require_node_events(),1);
var import_node_os7=__toESM(require_node_os(),1);var GRACE_MS2=1e3;async function runAttached(connection,container,{terminal,forward}){const{signal}=connection;signal.throwIfAborted();
const output=forward?"pipe":"inherit";const child2=(0,import_node_child_process3.spawn)("docker",runArguments(container,
terminal===null?["-i"]:["-it"]),{stdio:[terminal??"inherit",output,output]});const remove=()=>discard(connection,container.
name);const stop=()=>remove().then(()=>setTimeout(()=>child2.kill("SIGKILL"),GRACE_MS2).unref());signal.addEventListener(
"abort",stop);try{await Promise.all([(0,import_node_events8.once)(child2,"close"),child2.stdout&&forward?.(child2.stdout,
process.stdout),child2.stderr&&forward?.(child2.stderr,process.stderr)]);return child2.exitCode??128+import_node_os7.constants.
signals[child2.signalCode??"SIGKILL"]}finally{signal.removeEventListener("abort",stop);await remove()}}async function canStart({
signal},container){const{exitCode}=await capture(["docker",...runArguments(container,[])],{signal,limitSeconds:LONG_CALL_SECONDS});
return exitCode===0}function runArguments({name,image,options,argv:[program,...args]},mode){const fixed=["--rm","--pull=\
never","--no-healthcheck",`--name=${name}`,`--entrypoint=${program}`];return["run",...mode,...fixed,...options,image,...args]}
function discard(connection,name){return removeContainer(withTimeToCleanUp(connection),name,true).catch(()=>{})}var import_node_child_process4=__toESM(require_node_child_process(),1);var import_node_events9=__toESM(require_node_events(),1);
var import_node_fs30=__toESM(require_node_fs(),1);var import_consumers8=__toESM(require_consumers(),1);var import_promises32=__toESM(require_promises2(),1);var NOT_PLAIN=254279680;async function withWaitingContainer(connection,{name,image,shell,script,options},work){const argv=[
shell,"-c",`${script}
echo; read -r _`];const container={name,image,argv,options:["--network=none","--log-driver=none",...options]};const child2=(0,import_node_child_process4.spawn)(
"docker",runArguments(container,["-i"]),{detached:hasProcessGroups});const ended=Promise.all([(0,import_consumers8.text)(
child2.stderr),(0,import_node_events9.once)(child2,"close")]).then(([complaint])=>{throw new Error(complaint.trim()||"it\
s container ended")});try{const{signal}=withTimeLimit(connection,LONG_CALL_SECONDS,"docker run");await Promise.race([ended,
(0,import_node_events9.once)(child2.stdout,"data",{signal})]);return await work()}finally{await discard(connection,name);
child2.kill("SIGKILL")}}async function volumesOf(connection,container){const{Mounts}=await callApi(connection,api=>api.getContainer(
container).inspect());return Mounts.map(({Name="",Destination,Source})=>({name:Name,target:Destination,folder:Source}))}
async function withCreatedContainer(connection,{name,image,volumes},work){const HostConfig={Binds:volumes.map(volume=>`${volume.
name}:${volume.target}:nocopy`)};try{await callApi(connection,api=>api.createContainer({name,Image:image,Entrypoint:["no\
ne"],HostConfig}));return await work()}finally{await discard(connection,name)}}async function uploadArchive(connection,container,path6,archive){
await callApi(connection,api=>api.getContainer(container).putArchive(archive,{path:path6}),LONG_CALL_SECONDS)}async function downloadArchive(connection,container,path6,file){
await callApi(connection,async api=>(0,import_promises32.pipeline)(await api.getContainer(container).getArchive({path:path6}),
(0,import_node_fs30.createWriteStream)(file)),LONG_CALL_SECONDS)}async function isFileOrFolder(connection,container,path6){
const answer=await callApi(connection,api=>api.getContainer(container).infoArchive({path:path6}));const stat4=Buffer.from(
String(answer.resume().headers["x-docker-container-path-stat"]),"base64");const{mode}=JSON.parse(stat4.toString());return(mode&
NOT_PLAIN)===0}var import_node_crypto21=__toESM(require_node_crypto(),1);var import_node_path37=__toESM(require_node_path(),1);var IN="/.buildmedic-in";var OUT="/.buildmedic-out";async function exportMount(session,build2,mount,{name,empty=false}){
const copy2=[`mkdir ${OUT}`,`cp -a ${IN} ${OUT}/${name}`];const{text:text4,target}=withRootStep(build2,mount,empty?[`: ${build2.
id}`,...copy2,`rm -rf ${IN}/*`]:copy2);const dest=(0,import_node_path37.join)(session.scratch,`${(0,import_node_crypto21.randomUUID)()}\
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
run,build2)}var import_promises34=__toESM(require_promises(),1);var import_node_path41=__toESM(require_node_path(),1);var import_node_path38=__toESM(require_node_path(),1);var LIMITS={files:1e4,fileBytes:1e8,totalBytes:5e8};var COLLECTED="/.buildmedic-files";var INDEX="index";function collectScript({
included,excluded},folder=COLLECTED,limits=LIMITS){const searches=included.map((pattern,index)=>{const loose=`./${pattern.
glob.replaceAll("**/","*")}`;return`search ${index} ${baseWord(pattern)} ${globWord(loose)} ${pattern.depth??-1}`});return String.
raw`out=${quote(folder)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${limits.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${INDEX}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${INDEX}"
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
'[ -d "$1" ] && ':""}return 0;; esac;; esac`]}function parseIndex(text4){const[workdir="/",home="/",...fields2]=text4.split(
"\0");const found=Array.from({length:Math.floor(fields2.length/3)},(_,row)=>{const[state="",path6="",pattern]=fields2.slice(
3*row,3*row+3);return{state,path:path6,pattern:Number(pattern)}});return{folders:{workdir:import_node_path38.posix.resolve(
"/",workdir),home},found}}var import_node_path39=__toESM(require_node_path(),1);var import_minimatch=__toESM(require_minimatch(),1);var MOST_ALTERNATIVES=100;
var OPTIONS={dot:true,nobrace:true,noext:true,nocomment:true,nonegate:true,platform:"linux"};function parsePatterns(lines){
const patterns=lines.flatMap(text4=>(0,import_minimatch.braceExpand)(text4.replace(/^!/,"")).map(one=>patternOf(text4,one)));
if(patterns.length>MOST_ALTERNATIVES)throw new Error(`there are over ${MOST_ALTERNATIVES} patterns`);const isExcluding=({
text:text4})=>text4.startsWith("!");return{included:patterns.filter(each=>!isExcluding(each)),excluded:patterns.filter(isExcluding)}}
function patternOf(text4,alternative){const spelled=alternative.replace(/^~(?=\/|$)/,".");const path6=import_node_path39.posix.
normalize(import_node_path39.posix.normalize(spelled).replace(/(^|\/)\.{0,2}\/?$/,end=>`${end}/**`));const{set,globParts}=new import_minimatch.Minimatch(
path6.replace(/\/$/,""),OPTIONS);const[parts=[],sources=[]]=[set[0],globParts[0]];const start=parts.findIndex((part,index)=>typeof part!==
"string"||index===parts.length-1);return{text:text4,from:spelled===alternative?"workdir":"home",base:start===0?".":`${parts.
slice(0,start).join("/")}/`,glob:sources.slice(start).join("/"),depth:parts.includes(import_minimatch.GLOBSTAR)?null:parts.
length-start-1}}function matches2({from,base,glob},folders,path6){const below=import_node_path39.posix.relative(import_node_path39.posix.
resolve("/",folders[from],base),path6);return(0,import_minimatch.minimatch)(below,glob,OPTIONS)||(0,import_minimatch.minimatch)(
below,`${glob}/**`,OPTIONS)}var import_node_fs31=__toESM(require_node_fs(),1);var import_promises33=__toESM(require_promises(),1);var import_node_path40=__toESM(require_node_path(),1);
var import_consumers9=__toESM(require_consumers(),1);var import_node_buffer=__toESM(require_node_buffer(),1);var import_node_zlib3=__toESM(require_node_zlib(),1);var GZIP2=Buffer.from("1f8b08","hex");var ZIP_ENTRY=Buffer.from("50\
4b0304","hex");var[STORED,DEFLATED]=[0,8];var OTHER_FORMATS=/^(28b52ffd|fd377a585a00|425a683.3141|377abcaf271c|04224d18|526172211a07)/;
var MOST_BYTES2=500*1024*1024;var BYTES_PER_PART=4096;var Unsearchable=class extends Error{};function*unpackedParts(file,left={
bytes:MOST_BYTES2}){if(OTHER_FORMATS.test(file.toString("hex",0,6)))throw new Unsearchable;const starts=[...offsetsOf(GZIP2,
file).map(at=>[import_node_zlib3.gunzipSync,at]),...offsetsOf(ZIP_ENTRY,file).flatMap(at=>deflatedDataOf(file,at).map(data=>[
import_node_zlib3.inflateRawSync,data]))];for(const[unpack,at]of starts){left.bytes-=BYTES_PER_PART;if(left.bytes<=0)throw new Unsearchable;
let part;try{part=unpack(file.subarray(at),{maxOutputLength:left.bytes,finishFlush:import_node_zlib3.constants.Z_SYNC_FLUSH})}catch(error2){
if(error2 instanceof RangeError||at===0)throw new Unsearchable;continue}left.bytes-=part.length;yield part;yield*unpackedParts(
part,left)}}function deflatedDataOf(file,at){if(at+30>file.length)return[];const method=file.readUInt16LE(at+8);if(at===
0&&method!==STORED&&method!==DEFLATED)throw new Unsearchable;return method===DEFLATED?[at+30+file.readUInt16LE(at+26)+file.
readUInt16LE(at+28)]:[]}function offsetsOf(mark3,file){const offsets=[];for(let at=file.indexOf(mark3);at!==-1;at=file.indexOf(
mark3,at+1))offsets.push(at);return offsets}function createFileRedactor(redact,secrets){const texts=redact.needles.flatMap(reportSpellingsOf);const redactText=forBytes(
redactorOf(texts,redact.base64Forms));const binaries=[...secrets,...texts.flatMap(text4=>[Buffer.from(text4),Buffer.from(
text4,"utf16le")])];const holds2=(bytes,hidden)=>hidden.some(each=>each.length>0&&bytes.includes(each));return file=>{if(texts.
length===0)return file;try{for(const part of unpackedParts(file))if(holds2(part,binaries))return"binary"}catch(error2){if(error2 instanceof
Unsearchable)return"unsearchable";throw error2}const shown=file.includes(0)?file:Buffer.from(redactText(file.toString("l\
atin1")),"latin1");return holds2(shown,shown===file?binaries:secrets.filter(secret=>!(0,import_node_buffer.isUtf8)(secret)))?
"binary":shown}}function reportSpellingsOf(text4){const escaped=escape(text4);const apostrophes=["&#39;","&#039;","&#x27\
;","&apos;","'"].map(form=>escaped.replaceAll("&#39;",form));const quotes=apostrophes.flatMap(each=>["&quot;","&#34;",'"'].
map(form=>each.replaceAll("&quot;",form)));return[...new Set([text4,...quotes,...quotes.map(each=>each.replaceAll("&gt;",
">"))])]}var LIST_SYNTAX=/^(- |["'])|[, ](?![^{]*})|\$/;var ONE_A_LINE="Write one pattern on each line, without commas, quotes, d\
ashes or variables.";async function unpackFiles(archive,folder,options){const{patterns,redact,secrets,signal,limits=LIMITS}=options;
const{folders,found}=await readIndex(archive,options);const{files,unmatched}=selectFiles(found.slice(0,limits.files),folders,
patterns);const byCopy=new Map(files.map(file=>[file.state,file]));const hideSecrets=createFileRedactor(redact,secrets);
let bytes=0;async function write(name,size,read){if(size>Math.min(limits.fileBytes,limits.totalBytes-bytes))return"large";
const shown=hideSecrets(await read());if(typeof shown==="string")return shown;const path6=(0,import_node_path40.join)(folder,
portable(redact(name)));try{await(0,import_promises33.mkdir)((0,import_node_path40.dirname)(path6),{recursive:true});await(0,import_promises33.writeFile)(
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
ckets",unreadable:"what the step could not read",unwritable:"files that could not be written here"}}function selectFiles(found,folders,{
included,excluded}){const{workdir}=folders;const files=new Map;const unmatched=new Set(included.map(({text:text4})=>text4));
for(const{state,path:spelled,pattern:index}of found){const[path6,pattern]=[import_node_path40.posix.resolve("/",spelled),
included[index]];if(!pattern||!matches2(pattern,folders,path6))continue;if(excluded.some(other=>matches2(other,folders,path6)))
continue;unmatched.delete(pattern.text);const name=import_node_path40.posix.relative(path6.startsWith(`${workdir}/`)?workdir:
"/",path6);if(!files.has(path6))files.set(path6,{name,state})}return{files:[...files.values()],unmatched:[...unmatched]}}
async function readIndex(archive,{signal,limits=LIMITS}){for await(const{name,size,read}of plainFilesIn(archive,signal)){
if(name===INDEX&&size<=Math.max(limits.fileBytes,LIMITS.fileBytes))return parseIndex(`${await read()}`)}throw new Error(
"the step left no list of its files")}async function*plainFilesIn(archive,signal){for await(const{header,bytes}of tarEntries(
(0,import_node_fs31.createReadStream)(archive,{signal}))){if(header.type==="file")yield{name:import_node_path40.posix.basename(
header.name),size:header.size,read:()=>(0,import_consumers9.buffer)(bytes)}}}function collectionMount(id){return`type=cache,id=buildmedic-files-${id},mode=0777,target=${COLLECTED}`}async function prepareCollection(session,build2,files,legacy){
const patterns=parsePatterns(files);if(legacy)return{patterns};const mount=collectionMount(build2.id);await openMount(session,
build2,mount);return{patterns,inStep:{script:collectScript(patterns),mount}}}async function copyFiles(session,build2,patterns,image){
const archive=image?await collectFromImage(session,build2.id,image,patterns):await exportMount(session,build2,collectionMount(
build2.id),{name:"files",empty:true});const folder=await(0,import_promises34.mkdtemp)((0,import_node_path41.join)((0,import_node_path41.dirname)(
session.scratch),"buildmedic-files-"));const discard2=()=>(0,import_promises34.rm)(folder,{recursive:true,force:true});const options={
...session,patterns,secrets:[...secretsById(build2.request).values()]};const{count,bytes,notes}=await unpackFiles(archive,
folder,options).catch(async error2=>{await discard2();throw error2});if(count===0){await discard2();return{folder:null,notes}}
const copied=`debug-files copied ${counted(count,"file")} (${formatBytes(bytes)}) to ${folder}`;return{folder,notes:[copied,
...notes]}}async function collectFromImage(session,id,image,patterns){const archive=(0,import_node_path41.join)(session.
scratch,`files-${id}.tar`);const script=`mkdir ${COLLECTED}; (${collectScript(patterns)}) >/dev/null 2>&1`;const container={
name:helperName(id,"files"),image,shell:"/bin/sh",script,options:["--user=0:0"]};await withWaitingContainer(session,container,
()=>downloadArchive(session,container.name,COLLECTED,archive));return archive}var KEPT_LINES=200;var CLEAN_UP_SECONDS=30;async function debugFailedStep(session,request,diagnosis,options){const id=newDebugId();
const limited=withTimeLimit(session,options.seconds);const result={image:null,folder:null,notes:[],output:[]};const troubles=[];
try{await rerunStep(limited,request,diagnosis,{...options,id},result,troubles)}catch(error2){if(session.signal.aborted)result.
notes.push("The debug build was cancelled.");else if(limited.signal.aborted)troubles.push(`The debug build was stopped a\
fter ${options.seconds} s.`);else troubles.push(sentence(error2))}for(const note of result.notes)session.log.info(note);
for(const trouble of troubles)session.log.warn(trouble);await cleanOwn(withTimeLimit(session,CLEAN_UP_SECONDS),id);await cleanOld(
withTimeLimit(session,CLEAN_UP_SECONDS));return{...result,notes:[...result.notes,...troubles].map(session.redact)}}async function rerunStep(session,request,diagnosis,{
id,commands:commands3,tag:wanted,files,legacy},result,troubles){const position=positionOfFailure(await dockerfileToDebug(
session,request),diagnosis);const tag=wanted&&await canTakeTag(session,wanted)?wanted:null;if(tag!==wanted)result.notes.
push(`No debug image was made: ${wanted} already names an image that is not one.`);const giveUpFiles=error2=>{session.signal.
throwIfAborted();troubles.push(`debug-files could not be copied: ${messageOf(error2)}`);return null};if(!tag&&!commands3&&
files.length===0)return;session.log.info("Running the failed step again, to debug it.");const rerun={failedCommand:diagnosis.
command,commands:commands3,keep:"never"};const plain={id,request,position,rerun,keepArgs:true,tools:null,tag};const located=await onFailedPlatform(
session,plain,diagnosis);const collection=files.length>0?await prepareCollection(session,located,files,legacy).catch(giveUpFiles):
null;if(!tag&&!commands3&&!collection)return;const keep=tag||collection&&legacy?"if-failed":"never";const build2={...located,
rerun:{...rerun,collect:collection?.inStep,keep}};const title=commands3?"debug-commands, in the failed step":void 0;const run=await session.
log.relay(write=>{const show=line2=>{pushBounded(result.output,session.redact(visibleText(line2)),KEPT_LINES);return write(
"stdout",`${line2}
`)};return runDebugBuild(session,build2,show)},title);const{stepCode,commandsCode}=run;if(stepCode!==null)result.notes.push(
describeRerun(stepCode,diagnosis.failure.runExitCode));session.signal.throwIfAborted();if(stepCode===null)throw failureOfDebugBuild(
run,build2);if(stepCode==="0")return void result.notes.push("That left no failed step to debug.");if(commandsCode!==null&&
commandsCode!=="0")result.notes.push(`debug-commands exited with ${commandsCode}.`);const loaded=tag&&run.exitCode===0?await listImages(
session,`${LABEL}=${id}`):[];if(loaded.some(({tags})=>tags.length>0)){result.image=tag;result.notes.push(`The failed ste\
p is loaded as ${tag}. It holds whatever the step wrote, so treat it as sensitive.`)}if(collection){if(legacy&&!run.imageId)
throw failureOfDebugBuild(run,build2);const copied=await copyFiles(session,build2,collection.patterns,legacy?run.imageId:
null).catch(giveUpFiles);result.folder=copied?.folder??null;result.notes.push(...copied?.notes??[])}if(tag&&!result.image)
throw failureOfDebugBuild(run,build2)}async function canTakeTag(session,tag){const holder=await inspectImage(session,tag);
if(!holder)return true;const labelled=(await listImages(session,LABEL)).filter(({id})=>id===holder.id);return(await debugImages(
session,labelled)).length>0}function sentence(error2){const text4=error2 instanceof Refusal?`${error2.message}; ${error2.
failure.hint}`:`debugging failed: ${messageOf(error2)}`;return`${text4.charAt(0).toUpperCase()}${text4.slice(1)}.`}var SPARE_SECONDS=600;async function debugFailedRun(session,outcome,options,limit){const{diagnosis,failedTarget,attempts,
transcript}=outcome;const isWanted=options.commands||options.tag||options.files.length>0;if(!isWanted||diagnosis?.failure.
kind!=="run"||!failedTarget||session.signal.aborted)return null;if(diagnosis.failure.reason==="stalled"){session.log.info(
"The step was not run again for debugging, because it would stall again.");return null}const seconds=limit??2*Math.ceil(
Math.max(...attempts.map(({durationMs})=>durationMs))/1e3)+SPARE_SECONDS;const legacy=transcript?.legacy??false;return debugFailedStep(
session,failedTarget.request,diagnosis,{...options,seconds,legacy})}var LONGEST_BYTES=4*1024;function parseFileList(text4){const lines=text4.split(/[\r\n]/).map(line2=>line2.trim());const patterns=lines.
filter(line2=>line2!==""&&!line2.startsWith("#"));if(Buffer.byteLength(patterns.join("\n"))>LONGEST_BYTES){throw new Refusal(
"config/invalid",`debug-files is longer than ${LONGEST_BYTES} bytes`,"name folders or globs")}if(patterns.includes("!")){
throw new Refusal("config/invalid",'debug-files has a "!" with no pattern',"say what to leave out, as in !*.tmp")}if(patterns.
length>0&&patterns.every(pattern=>pattern.startsWith("!"))){throw new Refusal("config/invalid","debug-files only says wh\
at to leave out","add what to copy, such as reports")}return patterns}export{__require,__commonJS,__toESM,hasCredential,split,quote,createRedactor,forBytes,redactChunks,redactMetadata,redactMetadataFile,
require_promises,require_node_os,require_node_events,require_node_util,CALL_SECONDS,LONG_CALL_SECONDS,withTimeLimit,untilAborted,
callApi,daemonMessage,require_node_child_process,require_node_fs,hasProcessGroups,runProcess,capture,signalGroup,require_node_crypto,
require_consumers,fullReference,isSameImage,hasTag,inspectImage,listImages,isNamed,namesOf2 as namesOf,lastTaggedAt,imageSettings,
removeImage,untagKeepingImage,withBasesPulled,require_node_path,storeToRead,findStore,isNearlyFull,isShortOfInodes,isFull,
listContainers,removeContainer,featuresOf,CsvError,parse,splitPair,attributesOf,formatAttributes,parseBoolean,valuedFlags,
switchFlags,hasFlag,flagValues,flagValue,withFlags,withoutFlags,environmentValue,buildArgsOf,platformsOf,linkIn,linksOf,
outputsOf,tagsOf,onlyEvaluates,namesNoOutput,exportsFiles,exportsToStdout,newTarget,targetNamed,withRequests,linksAmong,
deliveriesOf,hasArrived,digestOf,text2 as text,code,element,table,formatSeconds,listSome,formatBytes,counted,describeDeliveries,
createFailure,codeOf,exitCodeOf,Refusal,messageOf,diagnosisOf,failureOf,cancellation,asksForLegacyBuilder,buildxVersion,
outcomeOf,redactTargetNames,resultOf,reportOf,logReport,isRemote,dockerfileOrigin,withRepositoryFile,isOnOurServer,renderDiagnosis,
helpInFull,setSecret,getInput,hasRun,isDownloading,describeRemedy,changedSomething,readWorkflowRun,expandDefaultContext,
parseSwitch,publish,withFailure,pacedWriter,createRunnerLog,require_promises3 as require_promises2,catchStopSignals,createScratch,
withSession,isFolder,classify,mayBeStartupError,failedProcess,diagnose,lookUp,unrecognised,complete,errorIn,stepErrors,isFatal,
stepFor,outputOf2 as outputOf,CONTROLS,createLineSplitter,visibleText,FINAL_ERROR,NOISE,ERROR_START,upToTrailer,STAMP,SUMMARY2 as SUMMARY,
numbered,hasSucceeded,createStreamReader,commandLine,secretsOf,secretsInOptions,secretsById,withBakeCredentialsInVariables,
runBuild,record,checkRequest,inspectBuilder,daemonBuilder,bootBuilder,plannedDeliveries,withDefaultLoad,obstacleToDefaultLoad,
withImage,notLoadedWarning,pLimit,errorOf,scanDatabase,daemonEngine,readQueue,removePlace,listRecords,sizeOf,listRemovedNames,
commandsToRestore,isBaseLayer,pulledFor,pulledTops,withDescendants,pruneCommand,faultsOf,basesOnlyInCache,noClues,plan,hasPolicy,
require_promises2 as require_promises3,tarEntries,createTar,withoutEscapes,flagsOf,membersOf,bakeNameOf,commandFor,withoutAddedCredentials,
warningsIn,resultFrom,fieldsFor,hasFailedCheck,bakeMetadataOf,optionValues,formatOption,bakeCommandLine,asksForFileAccess,
runBakeCommand,partOf,runSideBuild,SideBuildFailed,runSideBuildOrThrow,inReusedContext,showsDamage,uncheckedImage,readDockerfile,
expandVariables,flagsNamed,partsOf,parseDockerfile,targetStage,labelOf,instructionOf,scopeAt,stagesNeededBy,checkpointsOf,
withCopiesOf,PROBE_LABEL,UNMOUNTABLE,checkImages,scan,repair,extentToPrune,neededSteps,hasTextOf,neededAs,redactDiagnosis,
failedByItself,onPlatform,nearestPlatform,diagnoseBuild,checkCheckpoints,runAttempts,runPipeline,dockerfileToDebug,positionBeforeLine,
positionOfResult,positionOfFailure,describeRerun,LABEL,newDebugId,containerName,helperName,TOOLS_PATH,shellPath,sideBuildOf,
onFailedPlatform,runDebugBuild,toolingProblem,noShell,noImage,failureOfDebugBuild,runAttached,canStart,withWaitingContainer,
volumesOf,withCreatedContainer,uploadArchive,isFileOrFolder,exportMount,cleanAll,cleanOwn,cleanOld,findOld,debugFailedRun,
parseFileList,isTag,isImageReference,settingNames,parseSettings,parseChoice};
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
