#!/usr/bin/env node
"use strict";
const failUnfinished = () => (process.exitCode ??= 13);
process.on("beforeExit", failUnfinished);
(async () => {
var VM=Object.create;var QS=Object.defineProperty;var KM=Object.getOwnPropertyDescriptor;var zM=Object.getOwnPropertyNames;var JM=Object.getPrototypeOf,YM=Object.prototype.hasOwnProperty;var Y=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){
if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var H=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var XM=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of zM(t))!YM.call(e,o)&&o!==n&&QS(e,o,{get:()=>t[o],
enumerable:!(r=KM(t,o))||r.enumerable});return e};var x=(e,t,n)=>(n=e!=null?VM(JM(e)):{},XM(t||!e||!e.__esModule?QS(n,"default",{value:e,enumerable:!0}):n,e));var vl=H((b7,fx)=>{var p1,Ig=()=>p1??=Y("fs"),dx=(e,t)=>Ig()[t],g1=(e,t)=>new(Ig())(...t),h1=(e,t,n)=>Ig().default(...n),
y1=()=>new Proxy({},{get:dx});fx.exports=new Proxy(function(){},{get:dx,construct:g1,apply:h1,getPrototypeOf:y1})});var Zr=H((w7,px)=>{var b1,_g=()=>b1??=Y("path"),mx=(e,t)=>_g()[t],w1=(e,t)=>new(_g())(...t),S1=(e,t,n)=>_g().default(...n),
x1=()=>new Proxy({},{get:mx});px.exports=new Proxy(function(){},{get:mx,construct:w1,apply:S1,getPrototypeOf:x1})});var eo=H((S7,hx)=>{var k1,Pg=()=>k1??=Y("os"),gx=(e,t)=>Pg()[t],R1=(e,t)=>new(Pg())(...t),O1=(e,t,n)=>Pg().default(...n),
v1=()=>new Proxy({},{get:gx});hx.exports=new Proxy(function(){},{get:gx,construct:R1,apply:O1,getPrototypeOf:v1})});var $g=H((x7,bx)=>{var E1,Lg=()=>E1??=Y("crypto"),yx=(e,t)=>Lg()[t],T1=(e,t)=>new(Lg())(...t),C1=(e,t,n)=>Lg().default(...n),
I1=()=>new Proxy({},{get:yx});bx.exports=new Proxy(function(){},{get:yx,construct:T1,apply:C1,getPrototypeOf:I1})});var wx=H((k7,_1)=>{_1.exports={name:"dotenv",version:"16.6.1",description:"Loads environment variables from .env file",main:"\
lib/main.js",types:"lib/main.d.ts",exports:{".":{types:"./lib/main.d.ts",require:"./lib/main.js",default:"./lib/main.js"},
"./config":"./config.js","./config.js":"./config.js","./lib/env-options":"./lib/env-options.js","./lib/env-options.js":"\
./lib/env-options.js","./lib/cli-options":"./lib/cli-options.js","./lib/cli-options.js":"./lib/cli-options.js","./packag\
e.json":"./package.json"},scripts:{"dts-check":"tsc --project tests/types/tsconfig.json",lint:"standard",pretest:"npm ru\
n lint && npm run dts-check",test:"tap run --allow-empty-coverage --disable-coverage --timeout=60000","test:coverage":"t\
ap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov",prerelease:"npm test",release:"\
standard-version"},repository:{type:"git",url:"git://github.com/motdotla/dotenv.git"},homepage:"https://github.com/motdo\
tla/dotenv#readme",funding:"https://dotenvx.com",keywords:["dotenv","env",".env","environment","variables","config","set\
tings"],readmeFilename:"README.md",license:"BSD-2-Clause",devDependencies:{"@types/node":"^18.11.3",decache:"^4.6.2",sinon:"\
^14.0.1",standard:"^17.0.0","standard-version":"^9.5.0",tap:"^19.2.0",typescript:"^4.8.4"},engines:{node:">=12"},browser:{
fs:!1}}});var Ox=H((R7,Or)=>{var Dg=vl(),Cu=Zr(),P1=eo(),L1=$g(),$1=wx(),Ag=$1.version,D1=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
function A1(e){let t={},n=e.toString();n=n.replace(/\r\n?/mg,`
`);let r;for(;(r=D1.exec(n))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let s=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$\
2"),s==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),t[o]=i}return t}function B1(e){e=e||{};let t=Rx(e);e.path=t;let n=et.configDotenv(e);if(!n.
parsed){let s=new Error(`MISSING_DATA: Cannot parse ${t} for an unknown reason`);throw s.code="MISSING_DATA",s}let r=kx(
e).split(","),o=r.length,i;for(let s=0;s<o;s++)try{let a=r[s].trim(),l=F1(n,a);i=et.decrypt(l.ciphertext,l.key);break}catch(a){
if(s+1>=o)throw a}return et.parse(i)}function N1(e){console.log(`[dotenv@${Ag}][WARN] ${e}`)}function El(e){console.log(
`[dotenv@${Ag}][DEBUG] ${e}`)}function xx(e){console.log(`[dotenv@${Ag}] ${e}`)}function kx(e){return e&&e.DOTENV_KEY&&e.
DOTENV_KEY.length>0?e.DOTENV_KEY:process.env.DOTENV_KEY&&process.env.DOTENV_KEY.length>0?process.env.DOTENV_KEY:""}function F1(e,t){
let n;try{n=new URL(t)}catch(a){if(a.code==="ERR_INVALID_URL"){let l=new Error("INVALID_DOTENV_KEY: Wrong format. Must b\
e in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");throw l.code="INVAL\
ID_DOTENV_KEY",l}throw a}let r=n.password;if(!r){let a=new Error("INVALID_DOTENV_KEY: Missing key part");throw a.code="I\
NVALID_DOTENV_KEY",a}let o=n.searchParams.get("environment");if(!o){let a=new Error("INVALID_DOTENV_KEY: Missing environ\
ment part");throw a.code="INVALID_DOTENV_KEY",a}let i=`DOTENV_VAULT_${o.toUpperCase()}`,s=e.parsed[i];if(!s){let a=new Error(
`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${i} in your .env.vault file.`);throw a.code="NOT_FOUND_DOTENV_\
ENVIRONMENT",a}return{ciphertext:s,key:r}}function Rx(e){let t=null;if(e&&e.path&&e.path.length>0)if(Array.isArray(e.path))
for(let n of e.path)Dg.existsSync(n)&&(t=n.endsWith(".vault")?n:`${n}.vault`);else t=e.path.endsWith(".vault")?e.path:`${e.
path}.vault`;else t=Cu.resolve(process.cwd(),".env.vault");return Dg.existsSync(t)?t:null}function Sx(e){return e[0]==="\
~"?Cu.join(P1.homedir(),e.slice(1)):e}function M1(e){let t=!!(e&&e.debug),n=e&&"quiet"in e?e.quiet:!0;(t||!n)&&xx("Loadi\
ng env from encrypted .env.vault");let r=et._parseVault(e),o=process.env;return e&&e.processEnv!=null&&(o=e.processEnv),
et.populate(o,r,e),{parsed:r}}function U1(e){let t=Cu.resolve(process.cwd(),".env"),n="utf8",r=!!(e&&e.debug),o=e&&"quie\
t"in e?e.quiet:!0;e&&e.encoding?n=e.encoding:r&&El("No encoding is specified. UTF-8 is used by default");let i=[t];if(e&&
e.path)if(!Array.isArray(e.path))i=[Sx(e.path)];else{i=[];for(let c of e.path)i.push(Sx(c))}let s,a={};for(let c of i)try{
let u=et.parse(Dg.readFileSync(c,{encoding:n}));et.populate(a,u,e)}catch(u){r&&El(`Failed to load ${c} ${u.message}`),s=
u}let l=process.env;if(e&&e.processEnv!=null&&(l=e.processEnv),et.populate(l,a,e),r||!o){let c=Object.keys(a).length,u=[];
for(let d of i)try{let f=Cu.relative(process.cwd(),d);u.push(f)}catch(f){r&&El(`Failed to load ${d} ${f.message}`),s=f}xx(
`injecting env (${c}) from ${u.join(",")}`)}return s?{parsed:a,error:s}:{parsed:a}}function j1(e){if(kx(e).length===0)return et.
configDotenv(e);let t=Rx(e);return t?et._configVault(e):(N1(`You set DOTENV_KEY but you are missing a .env.vault file at\
 ${t}. Did you forget to build it?`),et.configDotenv(e))}function q1(e,t){let n=Buffer.from(t.slice(-64),"hex"),r=Buffer.
from(e,"base64"),o=r.subarray(0,12),i=r.subarray(-16);r=r.subarray(12,-16);try{let s=L1.createDecipheriv("aes-256-gcm",n,
o);return s.setAuthTag(i),`${s.update(r)}${s.final()}`}catch(s){let a=s instanceof RangeError,l=s.message==="Invalid key\
 length",c=s.message==="Unsupported state or unable to authenticate data";if(a||l){let u=new Error("INVALID_DOTENV_KEY: \
It must be 64 characters long (or more)");throw u.code="INVALID_DOTENV_KEY",u}else if(c){let u=new Error("DECRYPTION_FAI\
LED: Please check your DOTENV_KEY");throw u.code="DECRYPTION_FAILED",u}else throw s}}function W1(e,t,n={}){let r=!!(n&&n.
debug),o=!!(n&&n.override);if(typeof t!="object"){let i=new Error("OBJECT_REQUIRED: Please check the processEnv argument\
 being passed to populate");throw i.code="OBJECT_REQUIRED",i}for(let i of Object.keys(t))Object.prototype.hasOwnProperty.
call(e,i)?(o===!0&&(e[i]=t[i]),r&&El(o===!0?`"${i}" is already defined and WAS overwritten`:`"${i}" is already defined a\
nd was NOT overwritten`)):e[i]=t[i]}var et={configDotenv:U1,_configVault:M1,_parseVault:B1,config:j1,decrypt:q1,parse:A1,
populate:W1};Or.exports.configDotenv=et.configDotenv;Or.exports._configVault=et._configVault;Or.exports._parseVault=et._parseVault;
Or.exports.config=et.config;Or.exports.decrypt=et.decrypt;Or.exports.parse=et.parse;Or.exports.populate=et.populate;Or.exports=
et});var Ix=H((O7,Cx)=>{var{hasOwnProperty:Bg}=Object.prototype,Ng=(e,t={})=>{typeof t=="string"&&(t={section:t}),t.align=t.align===
!0,t.newline=t.newline===!0,t.sort=t.sort===!0,t.whitespace=t.whitespace===!0||t.align===!0,t.platform=t.platform||typeof process<
"u"&&process.platform,t.bracketedArray=t.bracketedArray!==!1;let n=t.platform==="win32"?`\r
`:`
`,r=t.whitespace?" = ":"=",o=[],i=t.sort?Object.keys(e).sort():Object.keys(e),s=0;t.align&&(s=vr(i.filter(c=>e[c]===null||
Array.isArray(e[c])||typeof e[c]!="object").map(c=>Array.isArray(e[c])?`${c}[]`:c).concat([""]).reduce((c,u)=>vr(c).length>=
vr(u).length?c:u)).length);let a="",l=t.bracketedArray?"[]":"";for(let c of i){let u=e[c];if(u&&Array.isArray(u))for(let d of u)
a+=vr(`${c}${l}`).padEnd(s," ")+r+vr(d)+n;else u&&typeof u=="object"?o.push(c):a+=vr(c).padEnd(s," ")+r+vr(u)+n}t.section&&
a.length&&(a="["+vr(t.section)+"]"+(t.newline?n+n:n)+a);for(let c of o){let u=Ex(c,".").join("\\."),d=(t.section?t.section+
".":"")+u,f=Ng(e[c],{...t,section:d});a.length&&f.length&&(a+=n),a+=f}return a};function Ex(e,t){var n=0,r=0,o=0,i=[];do
if(o=e.indexOf(t,n),o!==-1){if(n=o+t.length,o>0&&e[o-1]==="\\")continue;i.push(e.slice(r,o)),r=o+t.length}while(o!==-1);
return i.push(e.slice(r)),i}var vx=(e,t={})=>{t.bracketedArray=t.bracketedArray!==!1;let n=Object.create(null),r=n,o=null,
i=/^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i,s=e.split(/[\r\n]+/g),a={};for(let c of s){if(!c||c.match(/^\s*[;#]/)||c.match(
/^\s*$/))continue;let u=c.match(i);if(!u)continue;if(u[1]!==void 0){if(o=Iu(u[1]),o==="__proto__"){r=Object.create(null);
continue}r=n[o]=n[o]||Object.create(null);continue}let d=Iu(u[2]),f;t.bracketedArray?f=d.length>2&&d.slice(-2)==="[]":(a[d]=
(a?.[d]||0)+1,f=a[d]>1);let m=f&&d.endsWith("[]")?d.slice(0,-2):d;if(m==="__proto__")continue;let p=u[3]?Iu(u[4]):!0,g=p===
"true"||p==="false"||p==="null"?JSON.parse(p):p;f&&(Bg.call(r,m)?Array.isArray(r[m])||(r[m]=[r[m]]):r[m]=[]),Array.isArray(
r[m])?r[m].push(g):r[m]=g}let l=[];for(let c of Object.keys(n)){if(!Bg.call(n,c)||typeof n[c]!="object"||Array.isArray(n[c]))
continue;let u=Ex(c,".");r=n;let d=u.pop(),f=d.replace(/\\\./g,".");for(let m of u)m!=="__proto__"&&((!Bg.call(r,m)||typeof r[m]!=
"object")&&(r[m]=Object.create(null)),r=r[m]);r===n&&f===d||(r[f]=n[c],l.push(c))}for(let c of l)delete n[c];return n},Tx=e=>e.
startsWith('"')&&e.endsWith('"')||e.startsWith("'")&&e.endsWith("'"),vr=e=>typeof e!="string"||e.match(/[=\r\n]/)||e.match(
/^\[/)||e.length>1&&Tx(e)||e!==e.trim()?JSON.stringify(e):e.split(";").join("\\;").split("#").join("\\#"),Iu=e=>{if(e=(e||
"").trim(),Tx(e)){e.charAt(0)==="'"&&(e=e.slice(1,-1));try{e=JSON.parse(e)}catch{}}else{let t=!1,n="";for(let r=0,o=e.length;r<
o;r++){let i=e.charAt(r);if(t)"\\;#".indexOf(i)!==-1?n+=i:n+="\\"+i,t=!1;else{if(";#".indexOf(i)!==-1)break;i==="\\"?t=!0:
n+=i}}return t&&(n+="\\"),n.trim()}return e};Cx.exports={parse:vx,decode:vx,stringify:Ng,encode:Ng,safe:vr,unsafe:Iu}});var on=H((U7,Fx)=>{var nU,Gg=()=>nU??=Y("node:events"),Nx=(e,t)=>Gg()[t],rU=(e,t)=>new(Gg())(...t),oU=(e,t,n)=>Gg().default(
...n),iU=()=>new Proxy({},{get:Nx});Fx.exports=new Proxy(function(){},{get:Nx,construct:rU,apply:oU,getPrototypeOf:iU})});var In=H((V7,jx)=>{var sU,Hg=()=>sU??=Y("node:util"),Ux=(e,t)=>Hg()[t],aU=(e,t)=>new(Hg())(...t),lU=(e,t,n)=>Hg().default(
...n),cU=()=>new Proxy({},{get:Ux});jx.exports=new Proxy(function(){},{get:Ux,construct:aU,apply:lU,getPrototypeOf:cU})});var j=H((rZ,Gx)=>{var mU,zg=()=>mU??=Y("node:fs"),Wx=(e,t)=>zg()[t],pU=(e,t)=>new(zg())(...t),gU=(e,t,n)=>zg().default(...n),
hU=()=>new Proxy({},{get:Wx});Gx.exports=new Proxy(function(){},{get:Wx,construct:pU,apply:gU,getPrototypeOf:hU})});var Ce=H((oZ,Vx)=>{var yU,Jg=()=>yU??=Y("node:fs/promises"),Hx=(e,t)=>Jg()[t],bU=(e,t)=>new(Jg())(...t),wU=(e,t,n)=>Jg().
default(...n),SU=()=>new Proxy({},{get:Hx});Vx.exports=new Proxy(function(){},{get:Hx,construct:bU,apply:wU,getPrototypeOf:SU})});var at=H((iZ,zx)=>{var xU,Yg=()=>xU??=Y("node:os"),Kx=(e,t)=>Yg()[t],kU=(e,t)=>new(Yg())(...t),RU=(e,t,n)=>Yg().default(
...n),OU=()=>new Proxy({},{get:Kx});zx.exports=new Proxy(function(){},{get:Kx,construct:kU,apply:RU,getPrototypeOf:OU})});var so=H((lZ,Qx)=>{var EU,Xg=()=>EU??=Y("node:child_process"),Xx=(e,t)=>Xg()[t],TU=(e,t)=>new(Xg())(...t),CU=(e,t,n)=>Xg().
default(...n),IU=()=>new Proxy({},{get:Xx});Qx.exports=new Proxy(function(){},{get:Xx,construct:TU,apply:CU,getPrototypeOf:IU})});var tk=H((cZ,ek)=>{var _U,Qg=()=>_U??=Y("string_decoder"),Zx=(e,t)=>Qg()[t],PU=(e,t)=>new(Qg())(...t),LU=(e,t,n)=>Qg().default(
...n),$U=()=>new Proxy({},{get:Zx});ek.exports=new Proxy(function(){},{get:Zx,construct:PU,apply:LU,getPrototypeOf:$U})});var ok=H((uZ,rk)=>{var DU,Zg=()=>DU??=Y("events"),nk=(e,t)=>Zg()[t],AU=(e,t)=>new(Zg())(...t),BU=(e,t,n)=>Zg().default(...n),
NU=()=>new Proxy({},{get:nk});rk.exports=new Proxy(function(){},{get:nk,construct:AU,apply:BU,getPrototypeOf:NU})});var ak=H((dZ,sk)=>{var FU,eh=()=>FU??=Y("child_process"),ik=(e,t)=>eh()[t],MU=(e,t)=>new(eh())(...t),UU=(e,t,n)=>eh().default(
...n),jU=()=>new Proxy({},{get:ik});sk.exports=new Proxy(function(){},{get:ik,construct:MU,apply:UU,getPrototypeOf:jU})});var uk=H((fZ,ck)=>{var qU,th=()=>qU??=Y("assert"),lk=(e,t)=>th()[t],WU=(e,t)=>new(th())(...t),GU=(e,t,n)=>th().default(...n),
HU=()=>new Proxy({},{get:lk});ck.exports=new Proxy(function(){},{get:lk,construct:WU,apply:GU,getPrototypeOf:HU})});var bk=H((bZ,yk)=>{var oj,oh=()=>oj??=Y("timers"),hk=(e,t)=>oh()[t],ij=(e,t)=>new(oh())(...t),sj=(e,t,n)=>oh().default(...n),
aj=()=>new Proxy({},{get:hk});yk.exports=new Proxy(function(){},{get:hk,construct:ij,apply:sj,getPrototypeOf:aj})});var te=H((kZ,_k)=>{var fj,ch=()=>fj??=Y("node:crypto"),Ik=(e,t)=>ch()[t],mj=(e,t)=>new(ch())(...t),pj=(e,t,n)=>ch().default(
...n),gj=()=>new Proxy({},{get:Ik});_k.exports=new Proxy(function(){},{get:Ik,construct:mj,apply:pj,getPrototypeOf:gj})});var _=H((AZ,Fk)=>{var yj,dh=()=>yj??=Y("node:path"),Nk=(e,t)=>dh()[t],bj=(e,t)=>new(dh())(...t),wj=(e,t,n)=>dh().default(
...n),Sj=()=>new Proxy({},{get:Nk});Fk.exports=new Proxy(function(){},{get:Nk,construct:bj,apply:wj,getPrototypeOf:Sj})});var jk=H((BZ,Uk)=>{var xj,fh=()=>xj??=Y("./toml.cjs")["smol-toml"](),Mk=(e,t)=>fh()[t],kj=(e,t)=>new(fh())(...t),Rj=(e,t,n)=>fh().
default(...n),Oj=()=>new Proxy({},{get:Mk});Uk.exports=new Proxy(function(){},{get:Mk,construct:kj,apply:Rj,getPrototypeOf:Oj})});var ze=H((see,nR)=>{var Ij,gh=()=>Ij??=Y("node:timers/promises"),tR=(e,t)=>gh()[t],_j=(e,t)=>new(gh())(...t),Pj=(e,t,n)=>gh().
default(...n),Lj=()=>new Proxy({},{get:tR});nR.exports=new Proxy(function(){},{get:tR,construct:_j,apply:Pj,getPrototypeOf:Lj})});var yh=H((aee,oR)=>{var $j,hh=()=>$j??=Y("node:http"),rR=(e,t)=>hh()[t],Dj=(e,t)=>new(hh())(...t),Aj=(e,t,n)=>hh().default(
...n),Bj=()=>new Proxy({},{get:rR});oR.exports=new Proxy(function(){},{get:rR,construct:Dj,apply:Aj,getPrototypeOf:Bj})});var hi=H((lee,sR)=>{var Nj,bh=()=>Nj??=Y("node:stream"),iR=(e,t)=>bh()[t],Fj=(e,t)=>new(bh())(...t),Mj=(e,t,n)=>bh().default(
...n),Uj=()=>new Proxy({},{get:iR});sR.exports=new Proxy(function(){},{get:iR,construct:Fj,apply:Mj,getPrototypeOf:Uj})});var cR=H((cee,lR)=>{var jj,wh=()=>jj??=Y("./dockerode.cjs").dockerode(),aR=(e,t)=>wh()[t],qj=(e,t)=>new(wh())(...t),Wj=(e,t,n)=>wh().
default(...n),Gj=()=>new Proxy({},{get:aR});lR.exports=new Proxy(function(){},{get:aR,construct:qj,apply:Wj,getPrototypeOf:Gj})});var ys=H((fee,xR)=>{var Jj,xh=()=>Jj??=Y("node:net"),SR=(e,t)=>xh()[t],Yj=(e,t)=>new(xh())(...t),Xj=(e,t,n)=>xh().default(
...n),Qj=()=>new Proxy({},{get:SR});xR.exports=new Proxy(function(){},{get:SR,construct:Yj,apply:Xj,getPrototypeOf:Qj})});var hv=H((Pre,gv)=>{"use strict";var Bt=Zr(),Kh=e=>new zh(e);Kh.default=Kh;gv.exports=Kh;function mv(e){return Array.isArray(
e)?e:[e]}var M2=/(?<=.)\/$/,U2=/(?<=.)\\$/,j2=Bt.sep==="\\"?U2:M2,pv=typeof Symbol<"u"?Symbol.for("dockerignore"):"docke\
rignore";function Vh(e){return Bt.normalize(e).replace(j2,"")}function q2(e){return Bt.sep==="/"?e:e.replace(/\\/g,"/")}
function W2(e){return Bt.sep==="/"?e:e.replace(/\//g,Bt.sep)}var zh=class{constructor({ignorecase:t=!0}={}){this._rules=
[],this._ignorecase=t,this[pv]=!0,this._initCache()}_initCache(){this._cache={}}add(t){return this._added=!1,typeof t=="\
string"&&(t=t.split(/\r?\n/g)),mv(t).forEach(this._addPattern,this),this._added&&this._initCache(),this}addPattern(t){return this.
add(t)}_addPattern(t){if(t&&t[pv]){this._rules=this._rules.concat(t._rules),this._added=!0;return}if(this._checkPattern(
t)){let n=this._createRule(t.trim());n!==null&&(this._added=!0,this._rules.push(n))}}_checkPattern(t){return t&&typeof t==
"string"&&t.indexOf("#")!==0&&t.trim()!==""}filter(t){return mv(t).filter(n=>this._filter(n))}createFilter(){return t=>this.
_filter(t)}ignores(t){return!this._filter(t)}_createRule(t){let n=t,r=!1;if(t[0]==="!"&&(r=!0,t=t.substring(1).trim()),t.
length>0&&(t=Vh(t),t=q2(t),t.length>1&&t[0]==="/"&&(t=t.slice(1))),r&&(t="!"+t),t=t.trim(),t==="")return null;if(t=Vh(t),
t[0]==="!"){if(t.length===1)return null;r=!0,t=t.substring(1)}else r=!1;return{origin:n,pattern:t,dirs:t.split(Bt.sep),negative:r}}_filter(t){
return t?t in this._cache?this._cache[t]:this._cache[t]=this._test(t):!1}_test(t){t=W2(t);let n=Vh(Bt.dirname(t)),r=n.split(
Bt.sep),o=!1;return this._rules.forEach(i=>{let s=this._match(t,i);if(!s&&n!==".")if(i.dirs.includes("**"))for(let a=i.dirs.
filter(l=>l!=="**").length;a<=r.length;a++)s=s||this._match(r.slice(0,a).join(Bt.sep),i);else i.dirs.length<=r.length&&(s=
this._match(r.slice(0,i.dirs.length).join(Bt.sep),i));s&&(o=!i.negative)}),!o}_match(t,n){return this._compile(n).regexp.
test(t)}_compile(t){if(t.regexp)return t;let n="^",r=Bt.sep==="\\"?"\\\\":Bt.sep;for(let o=0;o<t.pattern.length;o++){let i=t.
pattern[o];if(i==="*")t.pattern[o+1]==="*"?(o++,t.pattern[o+1]===Bt.sep&&o++,t.pattern[o+1]===void 0?n+=".*":n+=`(.*${r}\
)?`):n+=`[^${r}]*`;else if(i==="?")n+=`[^${r}]`;else if(i==="."||i==="$")n+=`\\${i}`;else if(i==="\\"){if(Bt.sep==="\\"){
n+=r;continue}t.pattern[o+1]!==void 0?(n+="\\"+t.pattern[o+1],o++):n+="\\"}else n+=i}return n+="$",t.regexp=new RegExp(n,
this._ignorecase?"i":""),t}}});var m0=H((Moe,f0)=>{var pW,cy=()=>pW??=Y("node:string_decoder"),d0=(e,t)=>cy()[t],gW=(e,t)=>new(cy())(...t),hW=(e,t,n)=>cy().
default(...n),yW=()=>new Proxy({},{get:d0});f0.exports=new Proxy(function(){},{get:d0,construct:gW,apply:hW,getPrototypeOf:yW})});var Fn=H((cse,eE)=>{var LG,xy=()=>LG??=Y("node:stream/consumers"),Z0=(e,t)=>xy()[t],$G=(e,t)=>new(xy())(...t),DG=(e,t,n)=>xy().
default(...n),AG=()=>new Proxy({},{get:Z0});eE.exports=new Proxy(function(){},{get:Z0,construct:$G,apply:DG,getPrototypeOf:AG})});var ec=H((use,nE)=>{var BG,ky=()=>BG??=Y("node:stream/promises"),tE=(e,t)=>ky()[t],NG=(e,t)=>new(ky())(...t),FG=(e,t,n)=>ky().
default(...n),MG=()=>new Proxy({},{get:tE});nE.exports=new Proxy(function(){},{get:tE,construct:NG,apply:FG,getPrototypeOf:MG})});var iE=H((dse,oE)=>{var UG,Ry=()=>UG??=Y("./tar.cjs")["tar-stream"](),rE=(e,t)=>Ry()[t],jG=(e,t)=>new(Ry())(...t),qG=(e,t,n)=>Ry().
default(...n),WG=()=>new Proxy({},{get:rE});oE.exports=new Proxy(function(){},{get:rE,construct:jG,apply:qG,getPrototypeOf:WG})});var PE=H((Dae,_E)=>{var cH,Py=()=>cH??=Y("./dockerfile.cjs")["dockerfile-ast"](),IE=(e,t)=>Py()[t],uH=(e,t)=>new(Py())(...t),
dH=(e,t,n)=>Py().default(...n),fH=()=>new Proxy({},{get:IE});_E.exports=new Proxy(function(){},{get:IE,construct:uH,apply:dH,
getPrototypeOf:fH})});var wT=H((nce,bT)=>{var PH,Ky=()=>PH??=Y("./packages.cjs").minimatch(),yT=(e,t)=>Ky()[t],LH=(e,t)=>new(Ky())(...t),$H=(e,t,n)=>Ky().
default(...n),DH=()=>new Proxy({},{get:yT});bT.exports=new Proxy(function(){},{get:yT,construct:LH,apply:$H,getPrototypeOf:DH})});var OT=H((oce,RT)=>{var BH,Yy=()=>BH??=Y("node:buffer"),kT=(e,t)=>Yy()[t],NH=(e,t)=>new(Yy())(...t),FH=(e,t,n)=>Yy().default(
...n),MH=()=>new Proxy({},{get:kT});RT.exports=new Proxy(function(){},{get:kT,construct:NH,apply:FH,getPrototypeOf:MH})});var Df=H((sce,ET)=>{var GH,Xy=()=>GH??=Y("node:zlib"),vT=(e,t)=>Xy()[t],HH=(e,t)=>new(Xy())(...t),VH=(e,t,n)=>Xy().default(
...n),KH=()=>new Proxy({},{get:vT});ET.exports=new Proxy(function(){},{get:vT,construct:HH,apply:VH,getPrototypeOf:KH})});var GI=H((ghe,WI)=>{var uz,Bb=()=>uz??=Y("./packages.cjs").fzstd(),qI=(e,t)=>Bb()[t],dz=(e,t)=>new(Bb())(...t),fz=(e,t,n)=>Bb().
default(...n),mz=()=>new Proxy({},{get:qI});WI.exports=new Proxy(function(){},{get:qI,construct:dz,apply:fz,getPrototypeOf:mz})});var c_=H((Hhe,l_)=>{var Lz,Mb=()=>Lz??=Y("node:https"),a_=(e,t)=>Mb()[t],$z=(e,t)=>new(Mb())(...t),Dz=(e,t,n)=>Mb().default(
...n),Az=()=>new Proxy({},{get:a_});l_.exports=new Proxy(function(){},{get:a_,construct:$z,apply:Dz,getPrototypeOf:Az})});var f_=H((Vhe,d_)=>{var Bz,Ub=()=>Bz??=Y("./packages.cjs")["http-proxy-agent"](),u_=(e,t)=>Ub()[t],Nz=(e,t)=>new(Ub())(...t),
Fz=(e,t,n)=>Ub().default(...n),Mz=()=>new Proxy({},{get:u_});d_.exports=new Proxy(function(){},{get:u_,construct:Nz,apply:Fz,
getPrototypeOf:Mz})});var g_=H((Khe,p_)=>{var Uz,jb=()=>Uz??=Y("./packages.cjs")["https-proxy-agent"](),m_=(e,t)=>jb()[t],jz=(e,t)=>new(jb())(
...t),qz=(e,t,n)=>jb().default(...n),Wz=()=>new Proxy({},{get:m_});p_.exports=new Proxy(function(){},{get:m_,construct:jz,
apply:qz,getPrototypeOf:Wz})});var b_=H((zhe,y_)=>{var Gz,qb=()=>Gz??=Y("node:tls"),h_=(e,t)=>qb()[t],Hz=(e,t)=>new(qb())(...t),Vz=(e,t,n)=>qb().default(
...n),Kz=()=>new Proxy({},{get:h_});y_.exports=new Proxy(function(){},{get:h_,construct:Hz,apply:Vz,getPrototypeOf:Kz})});var R_=H((Yhe,k_)=>{var Yz,Hb=()=>Yz??=Y("node:url"),x_=(e,t)=>Hb()[t],Xz=(e,t)=>new(Hb())(...t),Qz=(e,t,n)=>Hb().default(
...n),Zz=()=>new Proxy({},{get:x_});k_.exports=new Proxy(function(){},{get:x_,construct:Xz,apply:Qz,getPrototypeOf:Zz})});var A_=H((oye,D_)=>{var s4,Vb=()=>s4??=Y("node:dns/promises"),$_=(e,t)=>Vb()[t],a4=(e,t)=>new(Vb())(...t),l4=(e,t,n)=>Vb().
default(...n),c4=()=>new Proxy({},{get:$_});D_.exports=new Proxy(function(){},{get:$_,construct:a4,apply:l4,getPrototypeOf:c4})});var Fp=H((k$e,fA)=>{var cY,nS=()=>cY??=Y("./valibot.cjs").valibot(),dA=(e,t)=>nS()[t],uY=(e,t)=>new(nS())(...t),dY=(e,t,n)=>nS().
default(...n),fY=()=>new Proxy({},{get:dA});fA.exports=new Proxy(function(){},{get:dA,construct:uY,apply:dY,getPrototypeOf:fY})});var hN=H((GFe,gN)=>{var T9,OS=()=>T9??=Y("./terminal.cjs")["cli-truncate"](),pN=(e,t)=>OS()[t],C9=(e,t)=>new(OS())(...t),
I9=(e,t,n)=>OS().default(...n),_9=()=>new Proxy({},{get:pN});gN.exports=new Proxy(function(){},{get:pN,construct:C9,apply:I9,
getPrototypeOf:_9})});var wN=H((HFe,bN)=>{var P9,vS=()=>P9??=Y("./terminal.cjs")["log-update"](),yN=(e,t)=>vS()[t],L9=(e,t)=>new(vS())(...t),$9=(e,t,n)=>vS().
default(...n),D9=()=>new Proxy({},{get:yN});bN.exports=new Proxy(function(){},{get:yN,construct:L9,apply:$9,getPrototypeOf:D9})});var hM=H((PWe,gM)=>{var MQ,jS=()=>MQ??=Y("./packages.cjs")["encoding-sniffer"](),pM=(e,t)=>jS()[t],UQ=(e,t)=>new(jS())(...t),
jQ=(e,t,n)=>jS().default(...n),qQ=()=>new Proxy({},{get:pM});gM.exports=new Proxy(function(){},{get:pM,construct:UQ,apply:jQ,
getPrototypeOf:qQ})});var vM=H((qWe,OM)=>{var t7,GS=()=>t7??=Y("node:readline"),RM=(e,t)=>GS()[t],n7=(e,t)=>new(GS())(...t),r7=(e,t,n)=>GS().default(
...n),o7=()=>new Proxy({},{get:RM});OM.exports=new Proxy(function(){},{get:RM,construct:n7,apply:r7,getPrototypeOf:o7})});var Tg={run:["exit","out-of-memory","exec-format","disk-full","network","stalled"],test:["exit"],dockerfile:["syntax","m\
issing-file","invalid"],config:["invalid","unsupported","policy"],registry:["denied","not-found","rate-limited","unavail\
able","tls"],engine:["cache-corrupt","disk-full","unavailable","internal"],load:["missing","stale","cache-corrupt","disk\
-full","import-failed","unusable"],push:["missing"],cache:["import-failed","export-failed"],timeout:["stalled"],unknown:[],
cancelled:[]};function es({file:e,line:t,column:n}){return`${e}:${t}${n?`:${n}`:""}`}function Z(e,t,n,r={}){let[o,i=null]=e.
split("/"),s={runExitCode:null,step:null,file:null,line:null,endLine:null,target:null};return{kind:o,reason:i,owner:ZM(o,
i),message:t,cause:null,sources:[],hint:n,transient:QM(e,o),...s,changes:null,...r}}var ZS=["dockerfile","config","run/e\
xec-format","registry/denied","registry/not-found","registry/tls"];function QM(e,t){return e==="registry/rate-limited"?!0:
ZS.includes(e)||ZS.includes(t)?!1:null}function ZM(e,t){return e==="cancelled"?null:e==="registry"?t==="denied"||t==="no\
t-found"?"app":"platform":["run","test","dockerfile","config"].includes(e)?"app":"platform"}function N({kind:e,reason:t}){
return t?`${e}/${t}`:e}var ex=125,tx=130;function Jn(e){if(!e)return 0;if(e.kind==="cancelled")return tx;if(e.owner==="p\
latform")return ex;let t=e.runExitCode??e.testExitCode??1,n=t===ex||t===tx;return t>=1&&t<=255&&!n?t:1}var T=class extends Error{failure;constructor(t,n,r,o={}){
super(n),this.failure=Z(t,n,r,o)}};var[e1,nx]=[60,76],Rl=4,t1=8,n1=/([\w+/-]{4,})=*/g;function rx(e){let t=Buffer.from(e);return t.length<6?[]:[0,1,2].flatMap(
n=>{let r=Buffer.concat([Buffer.alloc(n),t]),[o,i]=[Math.ceil(n*4/3),Math.floor(r.length*4/3)];return[r.toString("base64").
slice(o,i),r.toString("base64url").slice(o,i)]})}function Cg(e){if(e.length===0)return()=>[];let[t,n]=[new Map,new Map],
r=(o,i,s)=>o.get(i)?.push(s)??o.set(i,[s]);for(let o of e)for(let i=Rl;i<=Math.min(o.length,nx);i++){let[s,a]=[o.slice(0,
i),o.slice(-i)];r(t,s.slice(-Rl),s),r(n,a.slice(0,Rl),a)}return o=>{let i=[];for(let{0:s,1:a="",index:l}of o.matchAll(n1)){
let[c,u]=[a.length>=e1,l+a.length];for(let d of n.get(a.slice(0,Rl))??[]){let f=s.length%4===0&&/^[\r\n]?$/.test(o.charAt(
l+s.length));(d.length>=t1||c||f)&&a.startsWith(d)&&i.push([l,l+d.length])}if(c){for(let d of t.get(a.slice(-Rl))??[])a.
endsWith(d)&&i.push([u-d.length,u]);a.length<=nx&&e.some(d=>d.includes(a))&&i.push([l,u])}}return i}}var ox=/(secrets?|token|passw(or)?d|passphrase|credentials?|(api|access|private)_?key)(\d*_|\d*$)|(^|_)(pass|pat|creds|authorization)(_|$)|._pwd(_|$)|(^|_)pin$/,
r1=/(^|_)(keys?|auth|sig|signature|tokens|pwd)(_|$)/,o1=/_(file|path|dir|name|user|host|domain|region|endpoint|type|mode|version|tag|image|ref|commit|ttl|length|(key|client)_id)$|(^|_)(gpg|pgp|apt|pub|public|publishable|cache)_keys?$/,
i1=/^(true|false|null|none|enabled|disabled)$/i,s1=/^(|[01]|yes|no|on|off|default|latest|unset|undefined|secret|password|example|placeholder)$/i,
a1=/^v?\d+(\.\d+){1,3}(-[a-z]+[\d.]*)?$|^[~.]?(\/[a-z_.][a-z\d_.-]*)+\/?$/,ix=/^(?!\w+:\/\/)(?=.*(?:[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z])).{8,}$/s,
l1=/\b(gh[pousr]_|github_pat_|glpat-|dckr_pat_|pypi-Ag|[sr]k_live_|xox[a-z]-|npm_(?=[a-zA-Z\d]{30})|A[KS]IA(?=[A-Z\d]{16})|eyJ[\w-]+\.eyJ)[\w.-]+/g,
c1=/-----BEGIN [A-Z ]*PRIVATE KEY/,u1=/(?<![\w.-])([\w.-]+)=([^\s&,;"'#]+)/g,sx=/(https?:\/\/|:\/\/(?=[^/\s@]{0,200}:))([^/\s@"'<>?#]{1,2000})@(?<!\$\{?\w+\}?@)(?!sha256:)/g;function ci(e,t){let n=Array.from(t.matchAll(u1),([,o="",i=""])=>[o,i]);return[...[[e,t.trim()],...n].filter(([o,i])=>d1(
o,i)).map(([,o])=>o.replace(/^(bearer|basic|token) +/i,"")),...c1.test(t)?[t]:[],...t.match(l1)??[],...Array.from(t.matchAll(
sx)).flatMap(([,,o=""])=>f1(o))]}function ts(e,t){return ci(e,t).length>0}function Qr(e){let t=lx(e);return(ox.test(t)||
r1.test(t))&&!o1.test(t)}function Ol(e){return i1.test(e)}function ax(e){return e.includes("://")?e.replace(sx,"$1***@"):
e}function d1(e,t){if(!Qr(e)||Ol(t)||s1.test(t)||a1.test(t))return!1;let n=lx(e);return n.split("_").includes(t)?!1:ox.test(
n)||ix.test(t)}function f1(e){let t=e.split(":"),[n="",r]=t;return r===void 0?n.length>=16?[n]:[]:[e,...t.filter(o=>ix.test(
o)&&(o!==n||o.length>=16))]}function lx(e){return e.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g,"_").toLowerCase()}var m1={"\x07":"\\a","\b":"\\b","	":"\\t","\n":"\\n","\v":"\\v","\f":"\\f","\r":"\\r","\x1B":"\\E","\\":"\\\\","'":"\\'"};
function ux(e){let t=e.replace(/^'+(?=[^'])|(?<=[^'])'+$/g,"");return[e,JSON.stringify(e).slice(1,-1),t.replace(/'+/g,`'\
"$&"'`),t.replaceAll("'","'\\''"),e.replace(/./gu,"\\$&"),e.replace(/[\p{Cc}\\']/gu,cx),e.replace(/[^ -~]|[\\']/gu,cx)]}
function cx(e){let t=n=>`\\${n.toString(8).padStart(3,"0")}`;return m1[e]??Array.from(Buffer.from(e),t).join("")}var Mg=x(Ox(),1),_x=x(Ix(),1);var Fg=class{constructor(t){this.i=0,this.string=t,this.whitespace=` 	\r
`,this.quotes=`'"`,this.escapes="\\",this.escapedQuotes='"',this.ansiCQuotes=!0,this.localeQuotes=!0,this.debug=!1}readChar(){
return this.string.charAt(this.i++)}processEscapes(t,n,r){if(!r&&!this.escapedQuotes.includes(n))return t;let o="["+this.
escapes.replace(/(.)/g,"\\$1")+"]";if(!r&&this.escapedQuotes.includes(n)){let i=new RegExp(o+"("+o+"|\\"+n+")","g");return t.
replace(i,"$1")}if(r){let i={"([\\\\'\"?])":a=>a,a:()=>"\x07",b:()=>"\b","e|E":()=>"\x1B",f:()=>"\f",n:()=>`
`,r:()=>"\r",t:()=>"	",v:()=>"\v","([0-7]{1,3})":a=>String.fromCharCode(parseInt(a,8)),"x([0-9a-fA-F]{1,2})":a=>String.fromCharCode(
parseInt(a,16)),"u([0-9a-fA-F]{1,4})":a=>String.fromCharCode(parseInt(a,16)),"U([0-9a-fA-F]{1,8})":a=>String.fromCharCode(
parseInt(a,16)),"c(.)":a=>a==="?"?"\x7F":a==="@"?"\0":String.fromCharCode(a.charCodeAt(0)&31)},s=new RegExp(o+"("+Object.
keys(i).join("|")+")","g");return t.replace(s,function(a,l){for(let c in i){let u=new RegExp("^"+c+"$").exec(l);if(u!==null)
return i[c].apply(null,u.slice(1))}})}}*[Symbol.iterator](){let t=!1,n=!1,r=!1,o=-2,i;for(this.debug&&console.log("full \
input:",">"+this.string+"<");;){let s=this.i,a=this.readChar();if(this.debug&&console.log("position:",s,"input:",">"+a+"\
<","accumulated:",i,"inQuote:",t,"inDollarQuote:",n,"lastDollar:",o,"escaped:",r),a===""){if(t)throw new Error("Got EOF \
while in a quoted string");if(r)throw new Error("Got EOF while in an escape sequence");i!==void 0&&(yield i);return}if(r){
a===`
`||(t?i=(i||"")+r+a:i=(i||"")+a),r=!1;continue}if(this.escapes.includes(a)&&(!t||n!==!1||this.escapedQuotes.includes(t))){
r=a;continue}if(t!==!1){if(a===t){i=this.processEscapes(i,t,n==="'"),t=!1,n=!1;continue}i=(i||"")+a;continue}if(this.quotes.
includes(a)){t=a,o===s-1&&(a==="'"&&!this.ansiCQuotes||a==='"'&&!this.localeQuotes||(n=a)),i=i||"",n!==!1&&(i=i.slice(0,
-1));continue}if(t===!1&&a==="$"&&(o=s),this.whitespace.includes(a)){i!==void 0&&(yield i),i=void 0;continue}i=(i||"")+a}}};
function _u(e){return Array.from(new Fg(e))}function nn(e){return e===""?"''":/[^\w@%\-+=:,./]/.test(e)?("'"+e.replace(/('+)/g,
`'"$1"'`)+"'").replace(/^''|''$/g,""):e}function $t(e){if(!Array.isArray(e))throw new TypeError("args should be an array");
return e.map(nn).join(" ")}var G1=/^(?:export\s+)?([^\s=]+)\s*=(.+)$/s,H1=/^([a-z]{1,7}|[\d.]{1,7})$/i,V1=4;function Px(e){return[...Object.entries(
(0,Mg.parse)(e)),...e.split(/[\r\n]+/).flatMap(K1)].filter(([n,r])=>!J1(n,r.trim())).map(([,n])=>n)}function K1(e){let[,
t,n]=G1.exec(e.trim())??[];return!t||!n?[]:[n,...Object.values((0,Mg.parse)(e)),String((0,_x.unsafe)(n)),...z1(n)].map(o=>[
t,o])}function z1(e){try{let[t="",n="#"]=_u(e);return n.startsWith("#")?[t,t.replace(/\\([$`])/g,"$1")]:[]}catch{return[]}}
function J1(e,t){let n=t.replace(/^(["'])(.*)\1$/,"$2");return n.length<V1||Ol(n)?!0:H1.test(n)&&!Qr(e)}var Y1=4,X1=64*1024,Q1=4096;function Tn(e){let t=Pu([],[]);return t.add(e),t}function Lx(e){let t=e.split(/[\r\n]/).map(
n=>n.trim());return[e.trim(),...t.filter(n=>n.length>=Y1)]}function Pu(e,t){let n=s=>[...new Set(s)].filter(Boolean).sort(
(a,l)=>l.length-a.length),r=Cg(t),i=Object.assign(s=>ax(jg(s,[...Ug(s,i.needles),...r(s)])),{needles:n(e),base64Forms:t,
add(s){let a=[...new Set([...s,...s.flatMap(Px)])],l=a.flatMap(c=>c.length>Q1?c.trim():Lx(c));i.base64Forms=n([...i.base64Forms,
...l.flatMap(rx)]),i.needles=n([...i.needles,...a.flatMap(Lx).flatMap(ux),...i.base64Forms]),r=Cg(i.base64Forms)}});return i}
function ns({needles:e,base64Forms:t}){return Pu(e.map(n=>Buffer.from(n).toString("latin1")),t)}function Ug(e,t){let n=[];
for(let r of t)for(let o=e.indexOf(r);o!==-1;o=e.indexOf(r,o+r.length))n.push([o,o+r.length]);return n}function jg(e,t){
let[n,r]=["",0];for(let[o,i]of t.toSorted(([s],[a])=>s-a))o>=r&&(n+=`${e.slice(r,o)}***`),r=Math.max(r,i);return n+e.slice(
r)}function ui(e){let t=e.needles[0]?.length??0,n="";return{push(r){if(t===0)return e(r);let o=r.lastIndexOf(`
`)+1,i="";if(o>0&&([i,n]=[e(n+r.slice(0,o)),""]),n+=r.slice(o),n.length>X1+t){let s=e(n);[i,n]=[i+s.slice(0,-t),s.slice(
-t)]}return i},flush:()=>e(n)}}function Er({failure:e,step:t}){return e.reason==="export-failed"||e.reason==="stalled"&&t?.phase==="cache-export"}function ye(e,t=e.
message){let n=e.kind==="load"&&(e.reason==="cache-corrupt"||e.reason==="disk-full");return{failure:e,cause:t,forgeable:!1,
prunable:n,...{step:null,output:[],places:[],source:[],command:null,onbuild:!1,debugCommand:null}}}function V(e,t=5){let n=e.length-t;return e.slice(0,t).join(", ")+(n>0?` and ${n} more`:"")}function Pe(e){let t=["B","k\
B","MB","GB","TB"],n=Math.min(t.length-1,Math.floor(Math.log10(Math.max(e,1))/3));return`${Number((e/1e3**n).toPrecision(
3))} ${t[n]}`}function pe(e,t){return`${e} ${t}${e===1?"":"s"}`}function Tr(e){let t=Math.round(e);if(t<60)return`${e.toFixed(
1)} s`;let n=Math.floor(t/60);return n<60?`${n} min ${t%60} s`:`${Math.floor(n/60)} h ${n%60} min`}function Cr(e){return e.
replace(new RegExp("\\p{Cc}+","gu")," ").replaceAll("##[","## [")}var Z1=3900,$x=900,Bx=900,qg=200,Lu=400,Dx=40,Ax=6,eU=20;function rn(e,t){let{failure:n,source:r,output:o,onbuild:i,sinceLastPass:s}=e,
a=t??(n.target?[n.target]:[]),l=n.cause?`cause: ${Ir(n.cause,Lu)}
`:"",c=a.length>0?`target${a.length>1?"s":""} ${Ir(V(a),qg)}: `:"",u=`${l}${c}${Ir(n.message,$x)} (${N(n)})`,d=`help: ${Ir(
n.hint,Bx)}`,f=Tl(n),m=s&&Ir(s,$x);if(n.line===null&&o.length===0)return[u,m,f,d].filter(Boolean).join("; ");let p=[u];n.
line!==null&&p.push(`  --> ${Ir(n.file??"Dockerfile",qg)}:${n.line}`);let g=r.length>Ax?[...r.slice(0,Ax-1),"..."]:[...r];
n.step&&(i||r.length===0)&&g.push(i?`trigger: ${n.step}`:n.step),p.push(...g.map(k=>`  ${Ir(k,qg)}`.trimEnd()));let h=n.
sources.map(es).join(", "),b=[h&&`source: ${Ir(h,Lu)}`,m,f&&`note: ${f}`,d].filter(Boolean),y=Z1-[...p,...b].join(`
`).length,w=n.cause?tU(o,y):Wg(o.slice(-eU),y);return[...p,...w,...b].join(`
`)}function to({message:e,cause:t}){return t?`${e}: ${t}`:e}function Tl({transient:e,kind:t,step:n,line:r}){return e===null||
t==="config"&&n===null&&r===null?null:e?"a re-run is likely to pass":"a re-run will not help"}function tU(e,t){let n=Lu;
for(;n>Dx&&Wg(e,t,n).length<e.length;)n-=Dx;return Wg(e,t,n)}function Wg(e,t,n=Lu){let r=t,o=[];for(let i of e.toReversed()){
let s=`  | ${Ir(i,n)}`.trimEnd();if(r-=s.length+1,r<0)break;o.unshift(s)}return o}function $u({failure:{hint:e}}){return e.
length>Bx?`help, in full: ${e}`:null}function Ir(e,t){let n=e.replace(/[^\t -~\u00a0-\uffff]/g," ");if(n.length<=t)return n;
let r=Math.floor((t-5)/2);return`${n.slice(0,r).replace(/[\ud800-\udbff]$/,"")} ... ${n.slice(-r).replace(/^[\udc00-\udfff]/,
"")}`}function L(e){return(e instanceof Error?e.message:String(e)).trim().replace(/\s+/g," ")}var Mx=x(on(),1),_r=120,oe=1800,no=class extends Error{},Cn=class extends no{};function C(e,t,n){let r=new AbortController;
return di(r,t,n),{...e,signal:AbortSignal.any([e.signal,r.signal])}}function di(e,t,n){let r=()=>n?new Cn(`${n} did not \
answer within ${t} s`):new no(`no result after ${t} s`);return setTimeout(()=>e.abort(r()),t*1e3).unref()}async function Yn(e,t){
e.throwIfAborted(),(0,Mx.setMaxListeners)(0,e);let n=()=>{},r=new Promise((i,s)=>{n=()=>s(e.reason)});e.addEventListener(
"abort",n);let o=setInterval(()=>{},oe*1e3);try{return await Promise.race([r,t()])}finally{e.removeEventListener("abort",
n),clearInterval(o)}}function sn(e){if(e instanceof T)return e.failure;let t=L(e);if(e instanceof Cn)return Z("engine/unavailable",t,"check t\
he Docker daemon's log, and restart it if it is frozen");let n=e instanceof Error&&"code"in e?e.code:null;return n==="E2\
BIG"?Z("config/invalid","the build's arguments and secrets are more than the system can pass to a program","pass large v\
alues as files, in the context or as secret files"):n==="ERR_INVALID_ARG_VALUE"&&t.includes("null bytes")?Z("config/inva\
lid","an input contains a NUL character","remove it; no program can be given one"):n==="ENOSPC"?Z("engine/disk-full",`th\
e temporary folder's disk is full: ${t}`,"free space on this machine"):Z("unknown",`buildmedic could not go on: ${t}`,"i\
f this is no fault of the machine, report it with this log")}function an(){return Z("cancelled","the build was cancelled",
"start it again when it is wanted")}var Du=x(In(),1);function Be(e){return/^(1|t|true)$/i.test(e)?!0:/^(0|f|false)$/i.test(e)?!1:null}var rs=[],Vg=[];function os(e,t,n){if(e===t)return 0;let r=n?.maxDistance,o=e;e.length>t.length&&(e=t,t=o);let i=e.length,
s=t.length;for(;i>0&&e.charCodeAt(~-i)===t.charCodeAt(~-s);)i--,s--;let a=0;for(;a<i&&e.charCodeAt(a)===t.charCodeAt(a);)
a++;if(i-=a,s-=a,r!==void 0&&s-i>r)return r;if(i===0)return r!==void 0&&s>r?r:s;let l,c,u,d,f=0,m=0;for(;f<i;)Vg[f]=e.charCodeAt(
a+f),rs[f]=++f;for(;m<s;){for(l=t.charCodeAt(a+m),u=m++,c=m,f=0;f<i;f++)d=l===Vg[f]?u:u+1,u=rs[f],c=rs[f]=u>c?d>c?c+1:d:
d>u?u+1:d;if(r!==void 0){let p=c;for(f=0;f<i;f++)rs[f]<p&&(p=rs[f]);if(p>r)return r}}return rs.length=i,Vg.length=i,r!==
void 0&&c>r?r:c}function qx(e,t,n){if(!Array.isArray(t)||t.length===0)return;let r=n?.maxDistance,o=e.length;for(let l of t)
if(l===e)return l;if(r===0)return;let i,s=Number.POSITIVE_INFINITY,a=new Set;for(let l of t){if(a.has(l))continue;a.add(
l);let c=Math.abs(l.length-o);if(c>=s||r!==void 0&&c>r)continue;let u=Number.isFinite(s)?r===void 0?s:Math.min(s,r):r,d=u===
void 0?os(e,l):os(e,l,{maxDistance:u});if(r!==void 0&&d>r)continue;let f=d;if(u!==void 0&&d===u&&u===r&&(f=os(e,l)),f<s&&
(s=f,i=l,s===0))break}if(!(r!==void 0&&s>r))return i}var uU=new Map([["cache","use --cache-from and --cache-to"],["cache-key","use --cache-from and --cache-to"],["cache-matr\
ix","use --cache-from and --cache-to"],["context","give the context as an argument; to choose a Docker context, set DOCK\
ER_CONTEXT"],["debug-commands","use buildmedic debug --command CMD"],["debug-image","use buildmedic debug, which opens a\
 shell in the failed step"],["github-token","use --secret id=GIT_AUTH_TOKEN,env=VARIABLE"],["secret-envs","use --secret \
id=ID,env=VARIABLE"],["secret-files","use --secret id=ID,src=FILE"]]);function Kg(e,t){let n=uU.get(e.toLowerCase());if(n)
throw new T("config/invalid",`--${e} exists only in the action, as an input`,n);let r=i=>os(e.toLowerCase(),i),[o]=t.filter(
i=>r(i)<=dU(i)).sort((i,s)=>r(i)-r(s));if(o)throw new T("config/invalid",`there is no option --${e}`,`did you mean --${o}\
?`)}function dU(e){return e.length<8?1:2}function is(e){return e.slice(0,e.includes("--")?e.indexOf("--"):void 0)}var fU=["debug-files","retry-on-output","test"];
function ss(e,t,n){let r=f=>m=>{let p=n.shortNames[m];return[m,p?{type:f,short:p}:{type:f}]},o=[...n.valued,...t.valued],
i=Object.fromEntries([...o.map(r("string")),...[...n.switches,...t.switches].map(r("boolean"))]),{tokens:s,positionals:a}=(0,Du.parseArgs)(
{args:e,options:i,strict:!1,tokens:!0}),l=Object.keys(i),c=new Map,u=[],d=!0;for(let f of s){if(d&&=f.kind==="option",f.
kind!=="option")continue;let{name:m,rawName:p}=f,g=f.inlineValue&&!p.startsWith("--")?f.value.replace(/^=/,""):f.value;if(g===
void 0&&o.includes(m))throw ce(`${p} needs a value`);if(m.length===1)throw ce(`${n.name} has no option ${p}`);let h=n.instead?.
get(m);if(h&&!l.includes(m))throw ce(`${n.name} has no option ${p}`,h);l.includes(m)||Kg(m,l),fU.includes(m)&&c.has(m)?c.
set(m,`${c.get(m)}
${g}`):t.valued.includes(m)||t.switches.includes(m)?c.set(m,g??"true"):u.push({name:m,value:g,rawName:p,isLeading:d})}return{
own:c,options:u,positionals:a}}function as(e,t){let n=Object.keys(t.options??{});for(let r of(0,Du.parseArgs)({args:t.args,
options:t.options,strict:!1,tokens:!0}).tokens)r.kind==="option"&&!n.includes(r.name)&&Kg(r.name,n);try{return(0,Du.parseArgs)(
t)}catch(r){throw ce(L(r).split(". ",1).join(""),`see buildmedic ${e} --help`)}}function Cl({rawName:e,value:t}){let n=Be(
t??"true");if(n===null)throw ce(`${e} is true or false, not ${JSON.stringify(t)}`);return n}function ro(e,t){return e.findLast(
n=>n.name===t)}function oo(e,t){let n=ro(e,t);return n!==void 0&&Cl(n)}function ls(e){return e.some(({name:t,value:n})=>t===
"file"&&n==="-")}function ce(e,t="add --help to see the command's options"){return new T("config/invalid",e,t)}var $N=x(j(),1);var gs=x(Ce(),1),Qk=x(at(),1);var Jx=x(on(),1),Yx=x(In(),1);async function F(e,t,n=_r){let{api:r}=await e.docker.apiClient();return Yn(C(e,n,"the Docker daemon").signal,()=>t(r))}function cs(e,t,n=_r){
let r=t.file?"POST":"GET",o={...t,method:r,path:`${t.path}?`,statusCodes:{200:!0}},i=t.isStream?e.signal:void 0;return F(
e,({modem:a})=>(0,Yx.promisify)(a.dial.bind(a))({...o,abortSignal:i}),n)}async function io(e,t,n,r,o){let i=await cs(e,{
path:t,options:n,file:r},o);return(Buffer.isBuffer(i)?JSON.parse(String(i).trim().split(`
`).at(-1)||"{}"):i).errorDetail?.message??""}function tt(e){return F(e,async()=>(await e.docker.apiClient()).info())}var vU=2e3;
function lt({docker:e,signal:t}){let n=new AbortController,r=()=>setTimeout(()=>n.abort(t.reason),vU).unref();return(0,Jx.setMaxListeners)(
0,t),t.aborted?r():t.addEventListener("abort",r),{docker:e,signal:n.signal}}function Ye(e){return e instanceof Error&&"s\
tatusCode"in e&&typeof e.statusCode=="number"?e.statusCode:null}function ue(e){return(e instanceof Error?e.message:String(
e)).replace(/^\(HTTP code \d+\) [^-]*- /,"").trim()}function Pr(e){if(Ye(e)===null)throw e;return ue(e)}async function ln(e){
try{return await e}catch(t){if(Ye(t)===404)return null;throw t}}var vk=x(so(),1),Ek=x(on(),1),Uu=x(j(),1);var ah=x(tk(),1);var Il=x(eo(),1),sh=x(ok(),1),Sk=x(ak(),1),xk=x(Zr(),1);var tj=x(uk(),1),Xn=x(Zr(),1);var Bu=x(vl(),1),ao=x(Zr(),1),fk=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||
(n=Promise))(function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}
function c(u){u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},{chmod:VU,copyFile:KU,lstat:zU,mkdir:JU,
open:mZ,readdir:mk,rename:YU,rm:XU,rmdir:pZ,stat:Au,symlink:QU,unlink:ZU}=Bu.promises,fi=process.platform==="win32";var gZ=Bu.constants.O_RDONLY;function nh(e){return fk(this,void 0,void 0,function*(){try{yield Au(e)}catch(t){if(t.code===
"ENOENT")return!1;throw t}return!0})}function Nu(e){if(e=ej(e),!e)throw new Error('isRooted() parameter "p" cannot be empty');return fi?e.startsWith("\\")||/^[A-Z]:/i.
test(e):e.startsWith("/")}function rh(e,t){return fk(this,void 0,void 0,function*(){let n;try{n=yield Au(e)}catch(o){o.code!==
"ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${o}`)}if(n&&n.isFile()){
if(fi){let o=ao.extname(e).toUpperCase();if(t.some(i=>i.toUpperCase()===o))return e}else if(dk(n))return e}let r=e;for(let o of t){
e=r+o,n=void 0;try{n=yield Au(e)}catch(i){i.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if ex\
ecutable file exists '${e}': ${i}`)}if(n&&n.isFile()){if(fi){try{let i=ao.dirname(e),s=ao.basename(e).toUpperCase();for(let a of yield mk(
i))if(s===a.toUpperCase()){e=ao.join(i,a);break}}catch(i){console.log(`Unexpected error attempting to determine the actu\
al case of the file '${e}': ${i}`)}return e}else if(dk(n))return e}}return""})}function ej(e){return e=e||"",fi?(e=e.replace(
/\//g,"\\"),e.replace(/\\\\+/g,"\\")):e.replace(/\/\/+/g,"/")}function dk(e){return(e.mode&1)>0||(e.mode&8)>0&&process.getgid!==
void 0&&e.gid===process.getgid()||(e.mode&64)>0&&process.getuid!==void 0&&e.uid===process.getuid()}var gk=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(function(i,s){
function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){u.done?i(u.value):
o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})};function lo(e,t){return gk(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");if(t){let r=yield lo(
e,!1);if(!r)throw fi?new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the\
 file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid exten\
sion for an executable file.`):new Error(`Unable to locate executable file: ${e}. Please verify either the file path exi\
sts or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to \
verify the file is executable.`);return r}let n=yield nj(e);return n&&n.length>0?n[0]:""})}function nj(e){return gk(this,
void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");let t=[];if(fi&&process.env.PATHEXT)for(let o of process.
env.PATHEXT.split(Xn.delimiter))o&&t.push(o);if(Nu(e)){let o=yield rh(e,t);return o?[o]:[]}if(e.includes(Xn.sep))return[];
let n=[];if(process.env.PATH)for(let o of process.env.PATH.split(Xn.delimiter))o&&n.push(o);let r=[];for(let o of n){let i=yield rh(
Xn.join(o,e),t);i&&r.push(i)}return r})}var kk=x(bk(),1),wk=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(
function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){
u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},Fu=process.platform==="win32",Mu=class extends sh.EventEmitter{constructor(t,n,r){
if(super(),!t)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=t,this.args=n||[],this.options=
r||{}}_debug(t){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(t)}_getCommandString(t,n){
let r=this._getSpawnFileName(),o=this._getSpawnArgs(t),i=n?"":"[command]";if(Fu)if(this._isCmdFile()){i+=r;for(let s of o)
i+=` ${s}`}else if(t.windowsVerbatimArguments){i+=`"${r}"`;for(let s of o)i+=` ${s}`}else{i+=this._windowsQuoteCmdArg(r);
for(let s of o)i+=` ${this._windowsQuoteCmdArg(s)}`}else{i+=r;for(let s of o)i+=` ${s}`}return i}_processLineBuffer(t,n,r){
try{let o=n+t.toString(),i=o.indexOf(Il.EOL);for(;i>-1;){let s=o.substring(0,i);r(s),o=o.substring(i+Il.EOL.length),i=o.
indexOf(Il.EOL)}return o}catch(o){return this._debug(`error processing line. Failed with error ${o}`),""}}_getSpawnFileName(){
return Fu&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(t){if(Fu&&this._isCmdFile()){let n=`\
/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(let r of this.args)n+=" ",n+=t.windowsVerbatimArguments?r:this.
_windowsQuoteCmdArg(r);return n+='"',[n]}return this.args}_endsWith(t,n){return t.endsWith(n)}_isCmdFile(){let t=this.toolPath.
toUpperCase();return this._endsWith(t,".CMD")||this._endsWith(t,".BAT")}_windowsQuoteCmdArg(t){if(!this._isCmdFile())return this.
_uvQuoteCmdArg(t);if(!t)return'""';let n=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",
">",'"'],r=!1;for(let s of t)if(n.some(a=>a===s)){r=!0;break}if(!r)return t;let o='"',i=!0;for(let s=t.length;s>0;s--)o+=
t[s-1],i&&t[s-1]==="\\"?o+="\\":t[s-1]==='"'?(i=!0,o+='"'):i=!1;return o+='"',o.split("").reverse().join("")}_uvQuoteCmdArg(t){
if(!t)return'""';if(!t.includes(" ")&&!t.includes("	")&&!t.includes('"'))return t;if(!t.includes('"')&&!t.includes("\\"))
return`"${t}"`;let n='"',r=!0;for(let o=t.length;o>0;o--)n+=t[o-1],r&&t[o-1]==="\\"?n+="\\":t[o-1]==='"'?(r=!0,n+="\\"):
r=!1;return n+='"',n.split("").reverse().join("")}_cloneExecOptions(t){t=t||{};let n={cwd:t.cwd||process.cwd(),env:t.env||
process.env,silent:t.silent||!1,windowsVerbatimArguments:t.windowsVerbatimArguments||!1,failOnStdErr:t.failOnStdErr||!1,
ignoreReturnCode:t.ignoreReturnCode||!1,delay:t.delay||1e4};return n.outStream=t.outStream||process.stdout,n.errStream=t.
errStream||process.stderr,n}_getSpawnOptions(t,n){t=t||{};let r={};return r.cwd=t.cwd,r.env=t.env,r.windowsVerbatimArguments=
t.windowsVerbatimArguments||this._isCmdFile(),t.windowsVerbatimArguments&&(r.argv0=`"${n}"`),r}exec(){return wk(this,void 0,
void 0,function*(){return!Nu(this.toolPath)&&(this.toolPath.includes("/")||Fu&&this.toolPath.includes("\\"))&&(this.toolPath=
xk.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield lo(this.toolPath,!0),new Promise(
(t,n)=>wk(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(let c of this.
args)this._debug(`   ${c}`);let r=this._cloneExecOptions(this.options);!r.silent&&r.outStream&&r.outStream.write(this._getCommandString(
r)+Il.EOL);let o=new ih(r,this.toolPath);if(o.on("debug",c=>{this._debug(c)}),this.options.cwd&&!(yield nh(this.options.
cwd)))return n(new Error(`The cwd: ${this.options.cwd} does not exist!`));let i=this._getSpawnFileName(),s=Sk.spawn(i,this.
_getSpawnArgs(r),this._getSpawnOptions(this.options,i)),a="";s.stdout&&s.stdout.on("data",c=>{this.options.listeners&&this.
options.listeners.stdout&&this.options.listeners.stdout(c),!r.silent&&r.outStream&&r.outStream.write(c),a=this._processLineBuffer(
c,a,u=>{this.options.listeners&&this.options.listeners.stdline&&this.options.listeners.stdline(u)})});let l="";if(s.stderr&&
s.stderr.on("data",c=>{o.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&this.options.listeners.
stderr(c),!r.silent&&r.errStream&&r.outStream&&(r.failOnStdErr?r.errStream:r.outStream).write(c),l=this._processLineBuffer(
c,l,u=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(u)})}),s.on("error",c=>{o.
processError=c.message,o.processExited=!0,o.processClosed=!0,o.CheckComplete()}),s.on("exit",c=>{o.processExitCode=c,o.processExited=
!0,this._debug(`Exit code ${c} received from tool '${this.toolPath}'`),o.CheckComplete()}),s.on("close",c=>{o.processExitCode=
c,o.processExited=!0,o.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.toolPath}'`),o.CheckComplete()}),
o.on("done",(c,u)=>{a.length>0&&this.emit("stdline",a),l.length>0&&this.emit("errline",l),s.removeAllListeners(),c?n(c):
t(u)}),this.options.input){if(!s.stdin)throw new Error("child process missing stdin");s.stdin.end(this.options.input)}}))})}};
function Rk(e){let t=[],n=!1,r=!1,o="";function i(s){r&&s!=='"'&&(o+="\\"),o+=s,r=!1}for(let s=0;s<e.length;s++){let a=e.
charAt(s);if(a==='"'){r?i(a):n=!n;continue}if(a==="\\"&&r){i(a);continue}if(a==="\\"&&n){r=!0;continue}if(a===" "&&!n){o.
length>0&&(t.push(o),o="");continue}i(a)}return o.length>0&&t.push(o.trim()),t}var ih=class e extends sh.EventEmitter{constructor(t,n){
if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,
this.delay=1e4,this.done=!1,this.timeout=null,!n)throw new Error("toolPath must not be empty");this.options=t,this.toolPath=
n,t.delay&&(this.delay=t.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.
timeout=(0,kk.setTimeout)(e.HandleTimeout,this.delay,this)))}_debug(t){this.emit("debug",t)}_setResult(){let t;this.processExited&&
(this.processError?t=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may i\
ndicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?
t=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.
failOnStdErr&&(t=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR s\
tream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",t,this.processExitCode)}static HandleTimeout(t){
if(!t.done){if(!t.processClosed&&t.processExited){let n=`The STDIO streams did not close within ${t.delay/1e3} seconds o\
f the exit event from process '${t.toolPath}'. This may indicate a child process inherited the STDIO streams and has not\
 yet exited.`;t._debug(n)}t._setResult()}}};var Ok=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(function(i,s){
function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){u.done?i(u.value):
o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})};function cj(e,t,n){return Ok(this,void 0,void 0,function*(){let r=Rk(
e);if(r.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let o=r[0];return t=r.slice(1).concat(
t||[]),new Mu(o,t,n).exec()})}function lh(e,t,n){return Ok(this,void 0,void 0,function*(){var r,o;let i="",s="",a=new ah.StringDecoder(
"utf8"),l=new ah.StringDecoder("utf8"),c=(r=n?.listeners)===null||r===void 0?void 0:r.stdout,u=(o=n?.listeners)===null||
o===void 0?void 0:o.stderr,d=g=>{s+=l.write(g),u&&u(g)},f=g=>{i+=a.write(g),c&&c(g)},m=Object.assign(Object.assign({},n?.
listeners),{stdout:f,stderr:d}),p=yield cj(e,t,Object.assign(Object.assign({},n),{listeners:m}));return i+=a.end(),s+=l.
end(),{exitCode:p,stdout:i,stderr:s}})}var dj=2e3,Zn=process.platform!=="win32";async function _l([e,...t],{signal:n,env:r,stdinFile:o,input:i,readStdout:s},a){
n.throwIfAborted();let l=o?(0,Uu.openSync)(o,"r"):i?"pipe":"ignore",c=(0,vk.spawn)(e,t,{env:{...process.env,...r},stdio:[
l,"pipe","pipe"],detached:Zn});typeof l=="number"&&(0,Uu.closeSync)(l),c.stdin?.on("error",()=>{}).end(i);let u,d=()=>{Qn(
c,"SIGINT"),u=setTimeout(()=>Qn(c,"SIGKILL"),dj)},f=async(m,p)=>{for await(let g of p?.setEncoding("utf8")??[])await a(m,
g)};n.addEventListener("abort",d);try{let m=s&&c.stdout?s(c.stdout):f("stdout",c.stdout);return await Promise.all([(0,Ek.once)(
c,"close"),m,f("stderr",c.stderr)]),c.exitCode}catch(m){throw Qn(c,"SIGKILL"),m}finally{n.removeEventListener("abort",d),
clearTimeout(u)}}async function ct(e,t){let n=C(t,t.limitSeconds??_r,Ck(e)),r={stdout:"",stderr:""},o=await _l(e,n,(i,s)=>{
r[i]+=s});return n.signal.throwIfAborted(),{exitCode:o,...r}}async function Xe(e,t){return Tk(e,await ct(e,t))}async function co(e,t={}){
let[n,...r]=e,o={...process.env,...t};return Tk(e,await lh(n,r,{env:o,silent:!0,ignoreReturnCode:!0}))}function Tk(e,{exitCode:t,
stdout:n,stderr:r}){if(t!==0)throw new Error(r.trim()||`${Ck(e)} ended with code ${t}`);return n}function Ck(e){return e.
slice(0,3).join(" ")}function Qn(e,t){try{Zn&&e.pid?process.kill(-e.pid,t):e.kill(t)}catch{}}var $k=x(te(),1);function X(e){let{tag:t,digest:n}=be(e),{registry:r,path:o}=_n(e);return`${r}/${o}${n?`@${n}`:`:${t}`}`}function be(e){let[
t="",n=null]=e.split("@"),r=t.lastIndexOf(":");return r<=t.lastIndexOf("/")?{repository:t,tag:"latest",digest:n}:{repository:t.
slice(0,r),tag:t.slice(r+1),digest:n}}function _n(e){let{repository:t}=be(e),[n="",...r]=t.split("/"),o=r.length>0&&(/[.:A-Z]/.
test(n)||n==="localhost"),i=o&&n!=="index.docker.io"?n:"docker.io",s=o?r.join("/"):t;return{registry:i,path:i==="docker.\
io"&&!s.includes("/")?`library/${s}`:s}}function uo(e){return/^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(e)}function pt(e,t){
let n=e.includes("@")&&t.includes("@"),r=o=>X(n?o:o.replace(/@.*/,""));return r(e)===r(t)}function mi(e){return/:[^/]+$/.
test(e)}async function J(e,t){let n=await ln(F(e,o=>o.getImage(t).inspect()));if(!n)return null;let r=n.GraphDriver?.Name??null;
return{id:n.Id,tags:ju(n.RepoTags),repoDigests:ju(n.RepoDigests),size:n.Size,platform:[n.Os,n.Architecture,n.Variant].filter(
Boolean).join("/"),layers:n.RootFS.Layers??[],folders:r==="overlay2"?fo(Object.values(n.GraphDriver.Data??{}).join(":")):
[],driver:r,taggedAt:Math.max(0,Date.parse(n.Metadata?.LastTagTime??""))||void 0}}function fo(e){return Array.from(e.matchAll(
/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g),t=>t[1]??"")}async function Ee(e,...t){return(await F(e,r=>r.listImages(
{all:!0,filters:{label:t}}))).map(r=>({id:r.Id,tags:ju(r.RepoTags),repoDigests:ju(r.RepoDigests),size:r.Size,parentId:r.
ParentId,labels:r.Labels??{}}))}function gt({id:e,tags:t,repoDigests:n},r){let o=l=>[...t,...n].some(c=>X(c)===X(l));if(e===
r||o(r))return!0;let i=r.replace(/@.*/,""),s=l=>be(X(l)).repository,a=n.some(l=>s(l)===s(r));return mi(i)&&!a&&o(i)}function vt({
id:e,tags:t}){return t.length>0?t:[e.replace("sha256:","").slice(0,12)]}async function Pk(e,t){return(await ln(F(e,r=>r.
getImage(t).history())))?.[0]?.CreatedBy??""}function ju(e){return(e??[]).filter(t=>!/^(<none>|moby-dangling@)/.test(t))}
async function er(e,t,n){let{repository:r,tag:o}=be(n);await F(e,i=>i.getImage(t).tag({repo:r,tag:o}))}async function tr(e){
let{Os:t,Arch:n}=await F(e,r=>r.version());return`${t}/${n}`}function qu(e,t){return["docker","pull",...t?[`--platform=${t}`]:
[],e]}async function Pl(e,t,n){await Xe(qu(t,n),{signal:e.signal,limitSeconds:oe})}async function Lk(e,t){let{Config:n}=await F(
e,r=>r.getImage(t).inspect());return{variables:n.Env??[],workdir:n.WorkingDir||"/"}}async function St(e,t){await ln(F(e,
n=>n.getImage(t).remove({noprune:!0}),oe))}var hj=Buffer.alloc(1024);async function uh(e,t){let{repository:n,tag:r}=be(t),
o=await io(e,"/images/create",{fromSrc:"-",repo:n,tag:r},hj);if(o)throw new Error(o)}async function pi(e,t,n){let r=e.docker.
imitation?.untagCommand(t,n);if(r)return void await Xe(r,e);await uh(e,n);let o=await J(e,n);o&&o.id!==t&&await St(e,n)}async function Wu(e,t,[n],r,o){let i=[...new Set(t.filter(c=>c.includes("@")).map(X))];if(i.length===0)return o(r,[]);let s=[];
for(let c of i)await Pl(e,c,n??null).catch(u=>s.push(ue(u)));let a=lt(e),l=await Ee(a);try{return await o(l,s)}finally{let c=(await Ee(
a).catch(()=>l)).filter(({id:u,tags:d})=>!r.some(f=>f.id===u)&&d.every(f=>f.includes("@")));for(let u of i.filter(d=>c.some(
f=>gt(f,d))))await St(a,u).catch(()=>{})}}async function Dk(e,t,n){let r=lt(e),o=Bk();await er(r,t,o);try{return await n(
o)}finally{await pi(r,t,o).catch(()=>{})}}async function Ak(e){let t=lt(e),n=Bk(),r=await uh(t,n).then(()=>null,ue);return r===
null&&await St(t,n).catch(()=>{}),r}function Bk(){return`localhost/buildmedic-probe:${(0,$k.randomUUID)()}`}var us={name:null,isShownBy:({info:e})=>e!==void 0,sharesLayers:!0,keepsBlobs:!1,leaksLeases:!1,pruneForgetsSteps:!1,mountsOnCreate:!0,
isComparable:!0,allowsDeleting:!0,layersFolder:async({DockerRootDir:e})=>e,async needsRestart(e){let t=await Ak(e);return t&&
/\/overlay2\b.*no such file or directory/.test(t)?t:null}};var Ll=x(Ce(),1),ds=x(_(),1),qk=x(In(),1),Wk=x(jk(),1),Gu={config:"/etc/containerd/config.toml",address:"/run/containerd\
/containerd.sock",root:"/var/lib/containerd"};async function Gk({Containerd:e,DockerRootDir:t}){if(e?.Address?.endsWith(
"/docker/containerd/containerd.sock"))return(0,ds.join)(t,"containerd/daemon");let n=(await(0,Ll.readdir)("/proc").catch(
()=>[])).filter(l=>/^\d+$/.test(l)),r=(await Promise.all(n.map(l=>vj(l).catch(()=>null)))).flatMap(l=>l??[]),i=(r.length>
0?r:[await Vk([],"/")]).filter(({address:l})=>l===(e?.Address??l)),[s=null,...a]=new Set(i.map(({root:l})=>l));return a.
length===0?s:null}function Hk(e){return/(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.
exec(e)?.[1]??null}async function vj(e){let[t="",...n]=(await(0,Ll.readFile)(`/proc/${e}/cmdline`,"utf8")).split("\0");return(0,ds.basename)(
t)==="containerd"?Vk(n,`/proc/${e}/cwd`):null}async function Vk(e,t){let{values:n}=(0,qk.parseArgs)({args:e,strict:!1,options:{
config:{type:"string",short:"c"},address:{type:"string",short:"a"},root:{type:"string"}}}),r=mh(n.config)??Gu.config,o=(0,Wk.parse)(
await(0,Ll.readFile)((0,ds.isAbsolute)(r)?r:`${t}/${r}`,"utf8").catch(i=>{if(i.code==="ENOENT"&&r===Gu.config)return"";throw i}));
return{address:mh(n.address,o.grpc?.address)??Gu.address,root:mh(n.root,o.root)??Gu.root}}function mh(...e){return e.find(
t=>typeof t=="string"&&t!=="")}var Kk={name:"containerd",isShownBy:({info:e,inspection:t=""})=>e?(e.DriverStatus??[]).some(([,n])=>n?.startsWith("io.co\
ntainerd.snapshotter")):t.includes("org.mobyproject.buildkit.worker.containerd."),sharesLayers:!1,keepsBlobs:!0,leaksLeases:!0,
pruneForgetsSteps:!0,mountsOnCreate:!0,isComparable:!0,allowsDeleting:!0,layersFolder:async(e,t)=>Hk(t)??Gk(e).catch(()=>null),
needsRestart:async()=>null};var zk={...us,name:"Podman",isShownBy:({info:e,versions:t=""})=>e?.BuildahVersion!==void 0||/^podman version|^\s*(\w+:\s+)?Podman Engine/im.
test(t),mountsOnCreate:!1,isComparable:!1,allowsDeleting:!1,needsRestart:async()=>null};var Jk=[zk,Kk,us];function gi(e){return Jk.find(t=>t.isShownBy(e))??us}async function ht(e,t){return t?.driver==="overla\
y2"?us:gi({info:await tt(e)})}async function Hu(e){let t=await ht(e);if(!t.isComparable)throw new Error(`the content che\
ck cannot read the ${t.name} image store`);return t}async function Vu(e){let{docker:t,signal:n}=e,[r,...o]=await Promise.
all([tt(e).catch(()=>{}),...(t.hasCli?["--version","version"]:[]).map(s=>ct(["docker",s],{signal:n}))]);n.throwIfAborted();
let i=o.map(({stdout:s})=>s).join(`
`);return Jk.find(s=>s.isShownBy({info:r,versions:i}))??null}var fs={layers:null,dataRoot:null},mo=.9,Ej=1e6,Tj=10,ph={share:.99,bytes:1e8,inodes:1e3},Yk=({freeBytes:e,totalBytes:t})=>1-
e/t,Xk=({freeInodes:e,totalInodes:t})=>t>0?1-e/t:0;function ms(e){return Math.max(Yk(e),Xk(e))}function nr(e){return ms(
e)>mo}function rr(e){return Xk(e)>Math.max(mo,Yk(e))}function Pn({freeBytes:e,freeInodes:t,totalInodes:n}){return e<Ej||
n>0&&t<Tj}function $l(e){let t=rr(e)?e.freeInodes<ph.inodes:e.freeBytes<ph.bytes;return Pn(e)||ms(e)>ph.share&&t}function ps(e,t){
return{...e,freeBytes:Math.min(e.freeBytes,t.freeBytes),freeInodes:Math.min(e.freeInodes,t.freeInodes)}}async function Ku(e,t){let n={verbose:"1",...t&&{type:t}},r=await cs(e,{path:"/system/df",options:n},oe);return{LayersSize:r.
LayersSize??r.ImageUsage?.TotalSize??0,Images:r.Images??r.ImageUsage?.Items??[],Containers:r.Containers??r.ContainerUsage?.
Items??[],Volumes:r.Volumes??r.VolumeUsage?.Items??[],BuildCache:r.BuildCache??r.BuildCacheUsage?.Items??[]}}async function or(e,t=""){let n=await tt(e).catch(()=>null);if(n?.Name!==(0,Qk.hostname)())return fs;let r=await Lr(n.DockerRootDir),
o=r&&await gi({info:n}).layersFolder(n,t);return{layers:o?await Lr(o):null,dataRoot:r}}async function Lr(e){let t=async r=>{
let[{dev:o},{bsize:i,blocks:s,bavail:a,files:l,ffree:c}]=await Promise.all([(0,gs.stat)(r),(0,gs.statfs)(r)]),u={totalBytes:s*
i,freeBytes:a*i};return{place:e,device:o,...u,totalInodes:l,freeInodes:c}},n=await t(e).catch(async r=>r.code==="EACCES"?
t(await Cj(e)):null).catch(()=>null);return n&&n.totalBytes>0?n:null}async function Cj(e){return(await(0,gs.readFile)("/\
proc/self/mounts","utf8")).split(`
`).map(n=>(n.split(" ")[1]??"/").replaceAll("\\040"," ")).filter(n=>`${e}/`.startsWith(`${n}/`)).reduce((n,r)=>r.length>
n.length?r:n,"/")}async function Zk(e){let t=await Ku(e),n=r=>r.reduce((o,i)=>o+Math.max(i,0),0);return{images:Math.min(
t.LayersSize,n(t.Images.map(r=>r.Size))),containers:n(t.Containers.map(r=>r.SizeRw??0)),volumes:n(t.Volumes.map(r=>r.UsageData?.
Size??0))}}var eR={features:{buildsInDaemon:!0,needsDaemon:!0,isShared:!1,canStart:!1},storageOf:({text:e})=>({cacheStore:gi({inspection:e}),
disks:or})};var CR=x(j(),1),IR=x(at(),1),Rh=x(_(),1),_R=x(ze(),1);var dR=x(so(),1),fR=x(on(),1),mR=x(yh(),1),pR=x(hi(),1),gR=x(In(),1),Sh=x(cR(),1);function hR(e,t){process.noDeprecation=
!0;let n={keepAlive:!0,servername:"",maxSockets:1},r=Object.assign(new mR.Agent(n),{[gR.inspect.custom]:()=>"agent"});r.
createConnection=(c,u)=>{if(!t)return uR();t.connect().catch(()=>null).then(f=>u?.(null,f??uR()))},setImmediate(()=>Object.
assign(r,{maxSockets:1/0}));let o=e?Vj(r):new Sh.default,i,s=async()=>(i??=await o.info(),i),a=Hj(o);return{api:o,info:s,
knownInfo:()=>i??null,close:()=>{a(),r.destroy(),t?.stop()}}}function Hj({modem:e}){let t=new AbortController;(0,fR.setMaxListeners)(
0,t.signal);let n=e.dial.bind(e);return e.dial=(r,o)=>n({...r,abortSignal:r.abortSignal??t.signal},o),()=>t.abort()}function Vj(e){
let{DOCKER_HOST:t}=process.env;delete process.env.DOCKER_HOST;let n={host:"docker",port:80,agent:e},r=new Sh.default(n);
return t!==void 0&&(process.env.DOCKER_HOST=t),r}function uR(){let e=(0,dR.spawn)("docker",["system","dial-stdio"],{detached:process.
platform!=="win32"}),t="",n=new pR.Duplex({allowHalfOpen:!1,read:()=>e.stdout.resume(),write:(o,i,s)=>e.stdin.write(o,()=>s()),
destroy:(o,i)=>{e.kill("SIGKILL"),e.unref();for(let s of e.stdio)s?.destroy();i(o)}});e.stdout.on("data",o=>n.push(o)||e.
stdout.pause()),e.stderr.on("data",o=>{t+=o}),e.stdin.on("error",()=>{}),e.on("error",o=>n.destroy(o)),e.on("close",()=>{
if(t)return void n.destroy(new Error(t.trim()));n.push(null),n.read(0)});let r=()=>n;return Object.assign(n,{setKeepAlive:r,
setNoDelay:r,setTimeout:r,ref:r,unref:r})}var hs=x(Ce(),1),yR=x(at(),1),yi=x(_(),1),Kj={name:"Podman",buildFlags:["secret","ssh","output","build-context","annotat\
ion","cache-from","cache-to"],pushArguments:(e,t,n)=>[`--digestfile=${n}`,"--",e,`docker://${t}`],untagCommand:(e,t)=>["\
docker","untag","--",e,t],loginFiles(){let{REGISTRY_AUTH_FILE:e,DOCKER_CONFIG:t,XDG_RUNTIME_DIR:n,XDG_CONFIG_HOME:r}=process.
env;if(e)return[e];if(t)return[(0,yi.join)(t,"config.json")];let o=process.getuid?.()??0,s=[...n?[n]:o===0?[]:[`/run/use\
r/${o}`],r||(0,yi.join)((0,yR.homedir)(),".config")].map(a=>(0,yi.join)(a,"containers"));return[...n?[]:[`/run/container\
s/${o}`],...s].map(a=>(0,yi.join)(a,"auth.json"))}};function bR(e){return/^buildah |^Error: unrecognized command `/m.test(
e)?Kj:void 0}var zj=65536;async function wR(e){try{let t=await(0,hs.realpath)(e);return(0,yi.basename)(t).startsWith("po\
dman")?!0:(await(0,hs.stat)(t)).size<=zj&&(await(0,hs.readFile)(t,"utf8")).includes("podman")}catch{return!1}}var kR=x(so(),1),RR=x(on(),1),zu=x(j(),1),OR=x(ys(),1),vR=x(at(),1),kh=x(_(),1),ER=x(ze(),1);var Zj=60,eq=20;function TR(){let e,t=!1;return{async connect(){if(t)return null;(!e||e.hasEnded())&&(e=tq());let n=await e.
connect();return t||=n===null,n},stop(){t=!0,e?.stop()}}}function tq(){let e=(0,zu.mkdtempSync)((0,kh.join)((0,vR.tmpdir)(),
"buildmedic-api-")),t=(0,kh.join)(e,"socket"),n=["system","service",`--time=${Zj}`,`unix://${t}`],r=(0,kR.spawn)("docker",
n,{stdio:"ignore",detached:Zn}),o=!1,i=()=>{o=!0,(0,zu.rmSync)(e,{recursive:!0,force:!0})};return r.on("error",i).on("ex\
it",i).unref(),{hasEnded:()=>o,async connect(){for(;!o;){let s=(0,OR.connect)(t),a=await(0,RR.once)(s,"connect").then(()=>null,
l=>l.code??"");if(a===null)return s;if(a!=="ENOENT"&&a!=="ECONNREFUSED")break;await(0,ER.setTimeout)(eq)}return null},stop(){
let s=!o;i(),s&&Qn(r,"SIGTERM")}}}async function PR(e){let t=await lo("docker"),n=!!t;if(!n&&!await lo("buildx"))return null;let{buildx:r,imitation:o}=n?await nq(
t,e):{buildx:["buildx"]},i;return{buildx:r,hasCli:n,imitation:o,apiClient:async()=>(i||await(0,_R.setImmediate)(),i??=hR(
n,o&&TR()),i),close:async()=>i?.close()}}function Dt(){return Be(process.env.DOCKER_BUILDKIT??"")===!1}function po(){return process.
env.DOCKER_CONFIG||(0,Rh.join)((0,IR.homedir)(),".docker")}async function go({hasCli:e}){if(!e)return{name:"default"};let[
{Name:t,Endpoints:n}]=JSON.parse(await co(["docker","context","inspect"]));return{name:t,host:n.docker?.Host}}async function nq(e,t){
let n=Dt()?null:["docker","buildx"];if((!n||Ju())&&!await wR(e))return{buildx:n};let{exitCode:r,stdout:o,stderr:i}=await ct(
["docker","buildx","version"],{signal:t}),s=bR(o+i);return{buildx:r===0&&!s?n:null,imitation:s}}function Ju(){let e=["/u\
sr/local/lib","/usr/local/libexec","/usr/lib","/usr/libexec"].map(t=>`${t}/docker`);return[po(),...e].map(t=>(0,Rh.join)(
t,"cli-plugins","docker-buildx")).find(t=>(0,CR.existsSync)(t))}async function bs({buildx:e,hasCli:t},n){if(!e)return null;
let r=t&&Ju(),{stdout:o}=await ct(r?[r,"version"]:[...e,"version"],{signal:n});return/^\S+ v?(\d\S*)/.exec(o)?.[1]??null}var LR=x(te(),1);async function ho(e,...t){return(await F(e,r=>r.listContainers({all:!0,filters:{label:t}}))).map(({Id:r,Names:o,ImageID:i,
Labels:s,State:a,Created:l})=>({id:r,name:o[0]?.replace(/^\//,"")??r,imageId:i,labels:s,isRunning:!["created","exited","\
dead"].includes(a),createdAt:l*1e3}))}async function ir(e,t,n){await ln(F(e,r=>r.getContainer(t).remove({v:!0,force:n})))}
function ws(e,t){return ir(lt(e),t,!0).catch(()=>{})}async function $R(e,t){await F(e,async n=>{let r=n.getContainer(t);
await r.infoArchive({path:"/"}).catch(async o=>{throw await r.getArchive({path:`/${t}`}),o})})}function Oh(){return`buil\
dmedic-probe-${(0,LR.randomUUID)()}`}async function yo(e,{id:t,driver:n},r,{name:o,binds:i}={name:Oh()}){let s=lt(e),a={
name:o,Image:t,Entrypoint:["/never-started"],NetworkDisabled:!0},l={NetworkMode:"none",Binds:i};return await F(s,u=>u.createContainer(
{...a,HostConfig:l}),n==="vfs"?oe:_r),r(o).finally(()=>ir(s,o,!0).catch(()=>{}))}async function Yu(e,{name:t,labels:n}){await F(e,r=>r.createVolume({Name:t,Labels:n}))}async function Xu(e,t){let{Volumes:n}=await F(
e,r=>r.listVolumes({filters:{label:[t]}}));return(n??[]).map(({Name:r,Labels:o})=>({name:r,labels:o??{}}))}async function bi(e,t){
await ln(F(e,n=>n.getVolume(t).remove(),oe))}async function Qu(e,t){let n=await ln(F(e,c=>c.getContainer(t).inspect())),r=n?.Mounts.find(c=>c.Name===`${t}_state`)?.Name;
if(!n||!r)return null;let{Running:o,Restarting:i,ExitCode:s,StartedAt:a}=n.State,l=(!o||i)&&[1,2].includes(s);return{name:t,
volume:r,isBusy:!l&&!!n.ExecIDs?.length,crashedAfter:l?a:null}}var DR=500;async function AR(e,{name:t,crashedAfter:n}){if(n===
null)return"";let{stdout:r,stderr:o}=await ct(["docker","logs",`--since=${n}`,`--tail=${DR}`,t],e),i=r+o;return i.split(
`
`).length<DR?i:""}async function BR(e,{name:t}){await F(e,n=>n.getContainer(t).restart())}async function NR(e,{name:t,volume:n}){
await ir(e,t,!0),await bi(e,n)}var rq="/var/lib/buildkit",MR={features:{buildsInDaemon:!1,needsDaemon:!0,isShared:!1,canStart:!0},storageOf({name:e,nodes:t}){
let n=t.map(r=>`buildx_buildkit_${r.name}`);return{containerNames:n,async containers(r){if(!r.docker.hasCli)return[];let o=[
...Object.values(await go(r.docker)),process.env.DOCKER_HOST],i=n.filter((a,l)=>o.includes(t[l]?.endpoint??""));return(await Promise.
all(i.map(a=>Qu(r,a)))).filter(a=>a!==null)},async disks(r){let i=await FR(r,n,'stat -c %d "$0" && stat -fc "%S %b %a %c\
 %d" "$0"').catch(()=>[]),[s=0,a=0,l=0,c=0,u=0,d=0]=i;if(!(l>0))return fs;let f={totalBytes:l*a,freeBytes:c*a};return{layers:{
place:`the builder ${e}`,device:s,...f,totalInodes:u,freeInodes:d},dataRoot:null}},async stateBytes(r){let[o]=await FR(r,
n,'du -skx "$0" | cut -f1');return o?o*1024:null}}}};async function FR(e,[t,...n],r){return!t||n.length>0?[]:(await Xe([
"docker","exec",t,"sh","-c",r,rq],e)).trim().split(/\s+/).map(Number)}var UR={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!0,hasPods:!0},addressOf:({name:e,options:{namespace:t}})=>`\
kubernetes:${t?`${t}/`:""}${e.replaceAll("_","-")}`};var jR={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!1}};var qR={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!0}};var oq=new Map([["docker",eR],["docker-container",MR],["remote",jR],["kubernetes",UR]]),wi="docker";function Dl(e){return oq.
get(e)??qR}function xe(e){return Dl(e?.driver??wi).features}var ne=class e extends Error{constructor(t,n,r,...o){Array.isArray(n)&&(n=n.join(" ").trim()),super(n),Error.captureStackTrace!==
void 0&&Error.captureStackTrace(this,e),this.code=t;for(let i of o)for(let s in i){let a=i[s];this[s]=Buffer.isBuffer(a)?
a.toString(r.encoding):a==null?a:JSON.parse(JSON.stringify(a))}}};var Al=function(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)};var Zu=function(e){let t=[];for(let n=0,r=e.length;n<r;n++){let o=e[n];if(o==null||o===!1)t[n]={disabled:!0};else if(typeof o==
"string"||typeof o=="number")t[n]={name:`${o}`};else if(Al(o)){if(typeof o.name!="string")throw new ne("CSV_OPTION_COLUM\
NS_MISSING_NAME",["Option columns missing name:",`property "name" is required at position ${n}`,"when column is an objec\
t literal"]);t[n]=o}else throw new ne("CSV_INVALID_COLUMN_DEFINITION",["Invalid column definition:","expect a string or \
a literal object,",`got ${JSON.stringify(o)} at position ${n}`])}return t};var vh=class{constructor(t=100){this.size=t,this.length=0,this.buf=Buffer.allocUnsafe(t)}prepend(t){if(Buffer.isBuffer(t)){
let n=this.length+t.length;if(n>=this.size&&(this.resize(),n>=this.size))throw Error("INVALID_BUFFER_STATE");let r=this.
buf;this.buf=Buffer.allocUnsafe(this.size),t.copy(this.buf,0),r.copy(this.buf,t.length),this.length+=t.length}else{let n=this.
length++;n===this.size&&this.resize();let r=this.clone();this.buf[0]=t,r.copy(this.buf,1,0,n)}}append(t){let n=this.length++;
n===this.size&&this.resize(),this.buf[n]=t}clone(){return Buffer.from(this.buf.slice(0,this.length))}resize(){let t=this.
length;this.size=this.size*2;let n=Buffer.allocUnsafe(this.size);this.buf.copy(n,0,0,t),this.buf=n}toString(t){return t?
this.buf.toString(t,0,this.length):Uint8Array.prototype.slice.call(this.buf.slice(0,this.length))}toJSON(){return this.toString(
"utf8")}reset(){this.length=0}},Eh=vh;var WR=function(e){let t=[32,9,10,13,12,11,160,5760,8192,8193,8194,8195,8196,8197,8198,8199,8200,8201,8202,8232,8233,8239,
8287,12288,65279].reduce((r,o)=>{let i=Buffer.from(String.fromCharCode(o),e.encoding);return o!==63&&i.length===1&&i[0]===
63||r.push(i),r},[]),n=new Uint8Array(256);for(let r of t)n[r[0]]=1;return{bomSkipped:!1,bufBytesStart:0,castField:e.cast_function,
commenting:!1,delimiterBufPrevious:void 0,delimiterDiscovered:!1,error:void 0,enabled:e.from_line===1,escaping:!1,escapeIsQuote:Buffer.
isBuffer(e.escape)&&Buffer.isBuffer(e.quote)&&Buffer.compare(e.escape,e.quote)===0,expectedRecordLength:Array.isArray(e.
columns)?e.columns.length:void 0,field:new Eh(20),firstLineToHeaders:e.cast_first_line_to_header,needMoreDataSize:Math.max(
e.comment!==null?e.comment.length:0,...e.delimiter?e.delimiter.map(r=>r.length):[],e.delimiter_auto?1:0,e.quote!==null?e.
quote.length:0,...t.map(r=>r.length)),previousBuf:void 0,quoting:!1,stop:!1,rawBuffer:new Eh(100),record:[],recordHasError:!1,
record_length:0,recordDelimiterMaxLength:e.record_delimiter.length===0?0:Math.max(...e.record_delimiter.map(r=>r.length)),
trimChars:[Buffer.from(" ",e.encoding)[0],Buffer.from("	",e.encoding)[0]],wasQuoting:!1,wasRowDelimiter:!1,timchars:t,timcharFirstBytes:n}};var GR=function(e){return e.replace(/([A-Z])/g,function(t,n){return"_"+n.toLowerCase()})};var Ss=function(e){let t={};for(let r in e)t[GR(r)]=e[r];if(t.encoding===void 0||t.encoding===!0)t.encoding="utf8";else if(t.
encoding===null||t.encoding===!1)t.encoding=null;else if(typeof t.encoding!="string"&&t.encoding!==null)throw new ne("CS\
V_INVALID_OPTION_ENCODING",["Invalid option encoding:","encoding must be a string or null to return a buffer,",`got ${JSON.
stringify(t.encoding)}`],t);if(t.bom===void 0||t.bom===null||t.bom===!1)t.bom=!1;else if(t.bom!==!0)throw new ne("CSV_IN\
VALID_OPTION_BOM",["Invalid option bom:","bom must be true,",`got ${JSON.stringify(t.bom)}`],t);if(t.cast_function=null,
t.cast===void 0||t.cast===null||t.cast===!1||t.cast==="")t.cast=void 0;else if(typeof t.cast=="function")t.cast_function=
t.cast,t.cast=!0;else if(t.cast!==!0)throw new ne("CSV_INVALID_OPTION_CAST",["Invalid option cast:","cast must be true o\
r a function,",`got ${JSON.stringify(t.cast)}`],t);if(t.cast_date===void 0||t.cast_date===null||t.cast_date===!1||t.cast_date===
"")t.cast_date=!1;else if(t.cast_date===!0)t.cast_date=function(r){let o=Date.parse(r);return isNaN(o)?r:new Date(o)};else if(typeof t.
cast_date!="function")throw new ne("CSV_INVALID_OPTION_CAST_DATE",["Invalid option cast_date:","cast_date must be true o\
r a function,",`got ${JSON.stringify(t.cast_date)}`],t);if(t.cast_first_line_to_header=void 0,t.columns===!0)t.cast_first_line_to_header=
void 0;else if(typeof t.columns=="function")t.cast_first_line_to_header=t.columns,t.columns=!0;else if(Array.isArray(t.columns))
t.columns=Zu(t.columns);else if(t.columns===void 0||t.columns===null||t.columns===!1)t.columns=!1;else throw new ne("CSV\
_INVALID_OPTION_COLUMNS",["Invalid option columns:","expect an array, a function or true,",`got ${JSON.stringify(t.columns)}`],
t);if(t.group_columns_by_name===void 0||t.group_columns_by_name===null||t.group_columns_by_name===!1)t.group_columns_by_name=
!1;else{if(t.group_columns_by_name!==!0)throw new ne("CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_c\
olumns_by_name:","expect an boolean,",`got ${JSON.stringify(t.group_columns_by_name)}`],t);if(t.columns===!1)throw new ne(
"CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_columns_by_name:","the `columns` mode must be activate\
d."],t)}if(t.comment===void 0||t.comment===null||t.comment===!1||t.comment==="")t.comment=null;else if(typeof t.comment==
"string"&&(t.comment=Buffer.from(t.comment,t.encoding)),!Buffer.isBuffer(t.comment))throw new ne("CSV_INVALID_OPTION_COM\
MENT",["Invalid option comment:","comment must be a buffer or a string,",`got ${JSON.stringify(t.comment)}`],t);if(t.comment_no_infix===
void 0||t.comment_no_infix===null||t.comment_no_infix===!1)t.comment_no_infix=!1;else if(t.comment_no_infix!==!0)throw new ne(
"CSV_INVALID_OPTION_COMMENT",["Invalid option comment_no_infix:","value must be a boolean,",`got ${JSON.stringify(t.comment_no_infix)}`],
t);if(t.delimiter_auto===void 0||t.delimiter_auto===null||t.delimiter_auto===!1)t.delimiter_auto=!1;else if(t.delimiter_auto===
!0)t.delimiter_auto={};else if(!Al(t.delimiter_auto))throw new ne("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option d\
elimiter_auto:","delimiter_auto must be a boolean or a configuration object,",`got ${JSON.stringify(t.delimiter_auto)}`],
t);if(t.delimiter_auto){if(t.delimiter_auto.preferred===void 0)t.delimiter_auto.preferred={44:1.8,9:1.8,59:1.6,32:1.6,58:1.5,
46:1.4,47:1.4};else if(!Al(t.delimiter_auto.preferred))throw new ne("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option\
 delimiter_auto:","preferred must be an object,",`got ${JSON.stringify(t.delimiter_auto.preferred)}`],t);if(t.delimiter_auto.
score===void 0)t.delimiter_auto.score=(r,o)=>(r.total-r.std)*(o.preferred[r.char_code]||1);else if(typeof t.delimiter_auto.
score!="function")throw new ne("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","score must be a fu\
nction,",`got ${JSON.stringify(t.delimiter_auto.score)}`],t);if(t.delimiter_auto.size===void 0)t.delimiter_auto.size=2048;else if(typeof t.
delimiter_auto.size!="number")throw new ne("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","size m\
ust be a number,",`got ${JSON.stringify(t.delimiter_auto.size)}`],t)}let n=JSON.stringify(t.delimiter);if(t.delimiter_auto!==
!1&&(t.delimiter=[]),Array.isArray(t.delimiter)||((t.delimiter===void 0||t.delimiter===null||t.delimiter===!1)&&(t.delimiter=
Buffer.from(",",t.encoding)),t.delimiter=[t.delimiter]),t.delimiter=t.delimiter.map(function(r){if(typeof r=="string"&&(r=
Buffer.from(r,t.encoding)),!Buffer.isBuffer(r)||r.length===0)throw new ne("CSV_INVALID_OPTION_DELIMITER",["Invalid optio\
n delimiter:","delimiter must be a non empty string or buffer or array of string|buffer,",`got ${n}`],t);return r}),t.escape===
void 0||t.escape===!0?t.escape=Buffer.from('"',t.encoding):typeof t.escape=="string"?t.escape=Buffer.from(t.escape,t.encoding):
(t.escape===null||t.escape===!1)&&(t.escape=null),t.escape!==null&&!Buffer.isBuffer(t.escape))throw new Error(`Invalid O\
ption: escape must be a buffer, a string or a boolean, got ${JSON.stringify(t.escape)}`);if(t.from===void 0||t.from===null)
t.from=1;else if(typeof t.from=="string"&&/\d+/.test(t.from)&&(t.from=parseInt(t.from)),Number.isInteger(t.from)){if(t.from<
0)throw new Error(`Invalid Option: from must be a positive integer, got ${JSON.stringify(e.from)}`)}else throw new Error(
`Invalid Option: from must be an integer, got ${JSON.stringify(t.from)}`);if(t.from_line===void 0||t.from_line===null)t.
from_line=1;else if(typeof t.from_line=="string"&&/\d+/.test(t.from_line)&&(t.from_line=parseInt(t.from_line)),Number.isInteger(
t.from_line)){if(t.from_line<=0)throw new Error(`Invalid Option: from_line must be a positive integer greater than 0, go\
t ${JSON.stringify(e.from_line)}`)}else throw new Error(`Invalid Option: from_line must be an integer, got ${JSON.stringify(
e.from_line)}`);if(t.ignore_last_delimiters===void 0||t.ignore_last_delimiters===null)t.ignore_last_delimiters=!1;else if(typeof t.
ignore_last_delimiters=="number")t.ignore_last_delimiters=Math.floor(t.ignore_last_delimiters),t.ignore_last_delimiters===
0&&(t.ignore_last_delimiters=!1);else if(typeof t.ignore_last_delimiters!="boolean")throw new ne("CSV_INVALID_OPTION_IGN\
ORE_LAST_DELIMITERS",["Invalid option `ignore_last_delimiters`:","the value must be a boolean value or an integer,",`got\
 ${JSON.stringify(t.ignore_last_delimiters)}`],t);if(t.ignore_last_delimiters===!0&&t.columns===!1)throw new ne("CSV_IGN\
ORE_LAST_DELIMITERS_REQUIRES_COLUMNS",["The option `ignore_last_delimiters`","requires the activation of the `columns` o\
ption"],t);if(t.info===void 0||t.info===null||t.info===!1)t.info=!1;else if(t.info!==!0)throw new Error(`Invalid Option:\
 info must be true, got ${JSON.stringify(t.info)}`);if(t.max_record_size===void 0||t.max_record_size===null||t.max_record_size===
!1)t.max_record_size=0;else if(!(Number.isInteger(t.max_record_size)&&t.max_record_size>=0))if(typeof t.max_record_size==
"string"&&/\d+/.test(t.max_record_size))t.max_record_size=parseInt(t.max_record_size);else throw new Error(`Invalid Opti\
on: max_record_size must be a positive integer, got ${JSON.stringify(t.max_record_size)}`);if(t.objname===void 0||t.objname===
null||t.objname===!1)t.objname=void 0;else if(Buffer.isBuffer(t.objname)){if(t.objname.length===0)throw new Error("Inval\
id Option: objname must be a non empty buffer");t.encoding===null||(t.objname=t.objname.toString(t.encoding))}else if(typeof t.
objname=="string"){if(t.objname.length===0)throw new Error("Invalid Option: objname must be a non empty string")}else if(typeof t.
objname!="number")throw new Error(`Invalid Option: objname must be a string or a buffer, got ${t.objname}`);if(t.objname!==
void 0){if(typeof t.objname=="number"){if(t.columns!==!1)throw Error("Invalid Option: objname index cannot be combined w\
ith columns or be defined as a field")}else if(t.columns===!1)throw Error("Invalid Option: objname field must be combine\
d with columns or be defined as an index")}if(t.on_record===void 0||t.on_record===null)t.on_record=void 0;else if(typeof t.
on_record!="function")throw new ne("CSV_INVALID_OPTION_ON_RECORD",["Invalid option `on_record`:","expect a function,",`g\
ot ${JSON.stringify(t.on_record)}`],t);if(t.on_skip!==void 0&&t.on_skip!==null&&typeof t.on_skip!="function")throw new Error(
`Invalid Option: on_skip must be a function, got ${JSON.stringify(t.on_skip)}`);if(t.quote===null||t.quote===!1||t.quote===
"")t.quote=null;else if(t.quote===void 0||t.quote===!0?t.quote=Buffer.from('"',t.encoding):typeof t.quote=="string"&&(t.
quote=Buffer.from(t.quote,t.encoding)),!Buffer.isBuffer(t.quote))throw new Error(`Invalid Option: quote must be a buffer\
 or a string, got ${JSON.stringify(t.quote)}`);if(t.raw===void 0||t.raw===null||t.raw===!1)t.raw=!1;else if(t.raw!==!0)throw new Error(
`Invalid Option: raw must be true, got ${JSON.stringify(t.raw)}`);if(t.record_delimiter===void 0)t.record_delimiter=[];else if(typeof t.
record_delimiter=="string"||Buffer.isBuffer(t.record_delimiter)){if(t.record_delimiter.length===0)throw new ne("CSV_INVA\
LID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a non empty string or buffer,",`got ${JSON.
stringify(t.record_delimiter)}`],t);t.record_delimiter=[t.record_delimiter]}else if(!Array.isArray(t.record_delimiter))throw new ne(
"CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a string, a buffer or array o\
f string|buffer,",`got ${JSON.stringify(t.record_delimiter)}`],t);if(t.record_delimiter=t.record_delimiter.map(function(r,o){
if(typeof r!="string"&&!Buffer.isBuffer(r))throw new ne("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_d\
elimiter`:","value must be a string, a buffer or array of string|buffer",`at index ${o},`,`got ${JSON.stringify(r)}`],t);
if(r.length===0)throw new ne("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be \
a non empty string or buffer",`at index ${o},`,`got ${JSON.stringify(r)}`],t);return typeof r=="string"&&(r=Buffer.from(
r,t.encoding)),r}),typeof t.relax_column_count!="boolean")if(t.relax_column_count===void 0||t.relax_column_count===null)
t.relax_column_count=!1;else throw new Error(`Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(
t.relax_column_count)}`);if(typeof t.relax_column_count_less!="boolean")if(t.relax_column_count_less===void 0||t.relax_column_count_less===
null)t.relax_column_count_less=!1;else throw new Error(`Invalid Option: relax_column_count_less must be a boolean, got ${JSON.
stringify(t.relax_column_count_less)}`);if(typeof t.relax_column_count_more!="boolean")if(t.relax_column_count_more===void 0||
t.relax_column_count_more===null)t.relax_column_count_more=!1;else throw new Error(`Invalid Option: relax_column_count_m\
ore must be a boolean, got ${JSON.stringify(t.relax_column_count_more)}`);if(typeof t.relax_quotes!="boolean")if(t.relax_quotes===
void 0||t.relax_quotes===null)t.relax_quotes=!1;else throw new Error(`Invalid Option: relax_quotes must be a boolean, go\
t ${JSON.stringify(t.relax_quotes)}`);if(typeof t.skip_empty_lines!="boolean")if(t.skip_empty_lines===void 0||t.skip_empty_lines===
null)t.skip_empty_lines=!1;else throw new Error(`Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(
t.skip_empty_lines)}`);if(typeof t.skip_records_with_empty_values!="boolean")if(t.skip_records_with_empty_values===void 0||
t.skip_records_with_empty_values===null)t.skip_records_with_empty_values=!1;else throw new Error(`Invalid Option: skip_r\
ecords_with_empty_values must be a boolean, got ${JSON.stringify(t.skip_records_with_empty_values)}`);if(typeof t.skip_records_with_error!=
"boolean")if(t.skip_records_with_error===void 0||t.skip_records_with_error===null)t.skip_records_with_error=!1;else throw new Error(
`Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(t.skip_records_with_error)}`);if(t.rtrim===
void 0||t.rtrim===null||t.rtrim===!1)t.rtrim=!1;else if(t.rtrim!==!0)throw new Error(`Invalid Option: rtrim must be a bo\
olean, got ${JSON.stringify(t.rtrim)}`);if(t.ltrim===void 0||t.ltrim===null||t.ltrim===!1)t.ltrim=!1;else if(t.ltrim!==!0)
throw new Error(`Invalid Option: ltrim must be a boolean, got ${JSON.stringify(t.ltrim)}`);if(t.trim===void 0||t.trim===
null||t.trim===!1)t.trim=!1;else if(t.trim!==!0)throw new Error(`Invalid Option: trim must be a boolean, got ${JSON.stringify(
t.trim)}`);if(t.trim===!0&&e.ltrim!==!1?t.ltrim=!0:t.ltrim!==!0&&(t.ltrim=!1),t.trim===!0&&e.rtrim!==!1?t.rtrim=!0:t.rtrim!==
!0&&(t.rtrim=!1),t.to===void 0||t.to===null)t.to=-1;else if(t.to!==-1)if(typeof t.to=="string"&&/\d+/.test(t.to)&&(t.to=
parseInt(t.to)),Number.isInteger(t.to)){if(t.to<=0)throw new Error(`Invalid Option: to must be a positive integer greate\
r than 0, got ${JSON.stringify(e.to)}`)}else throw new Error(`Invalid Option: to must be an integer, got ${JSON.stringify(
e.to)}`);if(t.to_line===void 0||t.to_line===null)t.to_line=-1;else if(t.to_line!==-1)if(typeof t.to_line=="string"&&/\d+/.
test(t.to_line)&&(t.to_line=parseInt(t.to_line)),Number.isInteger(t.to_line)){if(t.to_line<=0)throw new Error(`Invalid O\
ption: to_line must be a positive integer greater than 0, got ${JSON.stringify(e.to_line)}`)}else throw new Error(`Inval\
id Option: to_line must be an integer, got ${JSON.stringify(e.to_line)}`);return t};var HR=function(e,t){t||({delimiter_auto:t}=Ss({delimiter_auto:!0})),typeof e=="string"&&(e=Buffer.from(e)),Buffer.isBuffer(
e)&&(e=(o=>{let i=[],s=ed({delimiter:[]}),a=u=>i.push(u),l=()=>{},c=s.parse(o,!0,a,l);if(c!==void 0)throw c;return i})(e));
let n=Array(127).fill().map(()=>({lines:[]}));e.map(([o],i)=>{for(let s=0,a=o.length;s<a;s++){let l=o.charCodeAt(s);n[l].
lines[i]===void 0&&(n[l].lines[i]=0),n[l].lines[i]++}}),n.map((o,i)=>{o.char_code=i,o.std=iq(o.lines),o.total=o.lines.reduce(
(s,a)=>s+a,0),o.preferred=!!t.preferred[i],o.score=t.score(o,t)});let r=n.reduce((o,i)=>o.score>i.score?o:i,{});return String.
fromCharCode(r.char_code)},iq=function(e){let t=e.length;if(t===0)return 0;let n=e.reduce((r,o)=>r+o)/t;return Math.sqrt(
e.map(r=>Math.pow(r-n,2)).reduce((r,o)=>r+o)/t)};var VR=function(e){return e.every(t=>t==null||t.toString&&t.toString().trim()==="")},sq=13,aq=10,xs={utf8:Buffer.from([239,
187,191]),utf16le:Buffer.from([255,254])},ed=function(e={}){let t={bytes:0,bytes_records:0,comment_lines:0,empty_lines:0,
invalid_field_length:0,lines:1,records:0},n=Ss(e);return{info:t,original_options:e,options:n,state:WR(n),__needMoreData:function(r,o,i){
if(i)return!1;let{encoding:s,escape:a,quote:l}=this.options,{quoting:c,needMoreDataSize:u,recordDelimiterMaxLength:d}=this.
state,f=o-r-1,m=Math.max(u,d===0?Buffer.from(`\r
`,s).length:d,c?(a===null?0:a.length)+l.length:0,c?l.length+d:0);return f<m},parse:function(r,o,i,s){let{bom:a,comment_no_infix:l,
delimiter_auto:c,encoding:u,from_line:d,ltrim:f,max_record_size:m,raw:p,relax_quotes:g,rtrim:h,skip_empty_lines:b,to:y,to_line:w}=this.
options,{comment:k,escape:S,quote:R,record_delimiter:O}=this.options,{bomSkipped:v,delimiterDiscovered:E,delimiterBufPrevious:P,
rawBuffer:B,escapeIsQuote:q}=this.state;if(!E&&c){let z;if(P===void 0?z=r:P!==void 0&&r===void 0?z=P:z=Buffer.concat([P,
r]),r=void 0,o||z.length>c.size)this.options.delimiter=[Buffer.from(HR(z,this.options.delimiter_auto))],this.state.previousBuf=
z,this.state.delimiterBufPrevious=void 0,this.state.delimiterDiscovered=!0;else{this.state.delimiterBufPrevious=z;return}}
let{previousBuf:Q}=this.state,K;if(Q===void 0)if(r===void 0){s();return}else K=r;else Q!==void 0&&r===void 0?K=Q:K=Buffer.
concat([Q,r]);if(v===!1)if(a===!1)this.state.bomSkipped=!0;else if(K.length<3){if(o===!1){this.state.previousBuf=K;return}}else{
for(let z in xs)if(xs[z].compare(K,0,xs[z].length)===0){let re=xs[z].length;this.state.bufBytesStart+=re,K=K.slice(re);let Ke=Ss(
{...this.original_options,encoding:z});for(let le in Ke)this.options[le]=Ke[le];({comment:k,escape:S,quote:R}=this.options);
break}this.state.bomSkipped=!0}let _e=K.length,A;for(A=0;A<_e&&!this.__needMoreData(A,_e,o);A++){if(this.state.wasRowDelimiter===
!0&&(this.info.lines++,this.state.wasRowDelimiter=!1),w!==-1&&this.info.lines>w){this.state.stop=!0,s();return}this.state.
quoting===!1&&O.length===0&&this.__autoDiscoverRecordDelimiter(K,A)&&(O=this.options.record_delimiter);let z=K[A];if(p===
!0&&B.append(z),(z===sq||z===aq)&&this.state.wasRowDelimiter===!1&&(this.state.wasRowDelimiter=!0),this.state.escaping===
!0)this.state.escaping=!1;else{if(S!==null&&this.state.quoting===!0&&this.__isEscape(K,A,z)&&A+S.length<_e)if(q){if(this.
__isQuote(K,A+S.length)){this.state.escaping=!0,A+=S.length-1;continue}}else{this.state.escaping=!0,A+=S.length-1;continue}
if(this.state.commenting===!1&&this.__isQuote(K,A))if(this.state.quoting===!0){let le=K[A+R.length],We=h&&this.__isCharTrimable(
K,A+R.length),st=k!==null&&this.__compareBytes(k,K,A+R.length,le),he=this.__isDelimiter(K,A+R.length,le),Ze=O.length===0?
this.__autoDiscoverRecordDelimiter(K,A+R.length):this.__isRecordDelimiter(le,K,A+R.length);if(S!==null&&this.__isEscape(
K,A,z)&&this.__isQuote(K,A+S.length))A+=S.length-1;else if(!le||he||Ze||st||We){this.state.quoting=!1,this.state.wasQuoting=
!0,A+=R.length-1;continue}else if(g===!1){let zn=this.__error(new ne("CSV_INVALID_CLOSING_QUOTE",["Invalid Closing Quote\
:",`got "${String.fromCharCode(le)}"`,`at line ${this.info.lines}`,"instead of delimiter, record delimiter, trimable cha\
racter","(if activated) or comment"],this.options,this.__infoField()));if(zn!==void 0)return zn}else this.state.quoting=
!1,this.state.wasQuoting=!0,this.state.field.prepend(R),A+=R.length-1}else if(this.state.field.length!==0){if(g===!1){let le=this.
__infoField(),We=Object.keys(xs).map(he=>xs[he].equals(this.state.field.toString())?he:!1).filter(Boolean)[0],st=this.__error(
new ne("INVALID_OPENING_QUOTE",["Invalid Opening Quote:",`a quote is found on field ${JSON.stringify(le.column)} at line\
 ${le.lines}, value is ${JSON.stringify(this.state.field.toString(u))}`,We?`(${We} bom)`:void 0],this.options,le,{field:this.
state.field}));if(st!==void 0)return st}}else{this.state.quoting=!0,A+=R.length-1;continue}if(this.state.quoting===!1){let le=this.
__isRecordDelimiter(z,K,A);if(le!==0){if(this.state.commenting&&this.state.wasQuoting===!1&&this.state.record.length===0&&
this.state.field.length===0)this.info.comment_lines++;else{if(this.state.enabled===!1&&this.info.lines+(this.state.wasRowDelimiter===
!0?1:0)>=d){this.state.enabled=!0,this.__resetField(),this.__resetRecord(),A+=le-1;continue}if(b===!0&&this.state.wasQuoting===
!1&&this.state.record.length===0&&this.state.field.length===0){this.info.empty_lines++,A+=le-1;continue}this.info.bytes=
this.state.bufBytesStart+A;let he=this.__onField();if(he!==void 0)return he;this.info.bytes=this.state.bufBytesStart+A+le;
let Ze=this.__onRecord(i);if(Ze!==void 0)return Ze;if(y!==-1&&this.info.records>=y){this.state.stop=!0,s();return}}this.
state.commenting=!1,A+=le-1;continue}if(this.state.commenting)continue;if(k!==null&&(l===!1||this.state.record.length===
0&&this.state.field.length===0)&&this.__compareBytes(k,K,A,z)!==0){this.state.commenting=!0;continue}let We=this.__isDelimiter(
K,A,z);if(We!==0){this.info.bytes=this.state.bufBytesStart+A;let st=this.__onField();if(st!==void 0)return st;A+=We-1;continue}}}
if(this.state.commenting===!1&&m!==0&&this.state.record_length+this.state.field.length>m)return this.__error(new ne("CSV\
_MAX_RECORD_SIZE",["Max Record Size:","record exceed the maximum number of tolerated bytes",`of ${m}`,`at line ${this.info.
lines}`],this.options,this.__infoField()));let re=f===!1||this.state.quoting===!0||this.state.field.length!==0||!this.__isCharTrimable(
K,A),Ke=h===!1||this.state.wasQuoting===!1;if(re===!0&&Ke===!0)this.state.field.append(z);else{if(h===!0&&!this.__isCharTrimable(
K,A))return this.__error(new ne("CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",["Invalid Closing Quote:","found non trimabl\
e byte after quote",`at line ${this.info.lines}`],this.options,this.__infoField()));re===!1&&(A+=this.__isCharTrimable(K,
A)-1);continue}}if(o===!0)if(this.state.quoting===!0){let z=this.__error(new ne("CSV_QUOTE_NOT_CLOSED",["Quote Not Close\
d:",`the parsing is finished with an opening quote at line ${this.info.lines}`],this.options,this.__infoField()));if(z!==
void 0)return z}else if(this.state.wasQuoting===!0||this.state.record.length!==0||this.state.field.length!==0){this.info.
bytes=this.state.bufBytesStart+A;let z=this.__onField();if(z!==void 0)return z;let re=this.__onRecord(i);if(re!==void 0)
return re}else this.state.wasRowDelimiter===!0?this.info.empty_lines++:this.state.commenting===!0&&this.info.comment_lines++;else
this.state.bufBytesStart+=A,this.state.previousBuf=K.slice(A);this.state.wasRowDelimiter===!0&&(this.info.lines++,this.state.
wasRowDelimiter=!1)},__onRecord:function(r){let{columns:o,group_columns_by_name:i,encoding:s,info:a,from:l,relax_column_count:c,
relax_column_count_less:u,relax_column_count_more:d,raw:f,skip_records_with_empty_values:m}=this.options,{enabled:p,record:g}=this.
state;if(p===!1)return this.__resetRecord();let h=g.length;if(o===!0){if(m===!0&&VR(g)){this.__resetRecord();return}return this.
__firstLineToColumns(g)}if(o===!1&&this.info.records===0&&(this.state.expectedRecordLength=h),h!==this.state.expectedRecordLength){
let b=o===!1?new ne("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",["Invalid Record Length:",`expect ${this.state.expectedRecordLength}\
,`,`got ${h} on line ${this.info.lines}`],this.options,this.__infoField(),{record:g}):new ne("CSV_RECORD_INCONSISTENT_CO\
LUMNS",["Invalid Record Length:",`columns length is ${o.length},`,`got ${h} on line ${this.info.lines}`],this.options,this.
__infoField(),{record:g});if(c===!0||u===!0&&h<this.state.expectedRecordLength||d===!0&&h>this.state.expectedRecordLength)
this.info.invalid_field_length++,this.state.error=b;else{let y=this.__error(b);if(y)return y}}if(m===!0&&VR(g)){this.__resetRecord();
return}if(this.state.recordHasError===!0){this.__resetRecord(),this.state.recordHasError=!1;return}if(this.info.records++,
l===1||this.info.records>=l){let{objname:b}=this.options;if(o!==!1){let y={};for(let w=0,k=g.length;w<k;w++)o[w]===void 0||
o[w].disabled||(i===!0&&Object.hasOwn(y,o[w].name)?Array.isArray(y[o[w].name])?y[o[w].name]=y[o[w].name].concat(g[w]):y[o[w].
name]=[y[o[w].name],g[w]]:Object.defineProperty(y,o[w].name,{value:g[w],enumerable:!0,writable:!0,configurable:!0}));if(f===
!0||a===!0){let w=Object.assign({record:y},f===!0?{raw:this.state.rawBuffer.toString(s)}:{},a===!0?{info:this.__infoRecord()}:
{}),k=this.__push(b===void 0?w:[y[b],w],r);if(k)return k}else{let w=this.__push(b===void 0?y:[y[b],y],r);if(w)return w}}else if(f===
!0||a===!0){let y=Object.assign({record:g},f===!0?{raw:this.state.rawBuffer.toString(s)}:{},a===!0?{info:this.__infoRecord()}:
{}),w=this.__push(b===void 0?y:[g[b],y],r);if(w)return w}else{let y=this.__push(b===void 0?g:[g[b],g],r);if(y)return y}}
this.__resetRecord()},__firstLineToColumns:function(r){let{firstLineToHeaders:o}=this.state;try{let i=o===void 0?r:o.call(
null,r);if(!Array.isArray(i))return this.__error(new ne("CSV_INVALID_COLUMN_MAPPING",["Invalid Column Mapping:","expect \
an array from column function,",`got ${JSON.stringify(i)}`],this.options,this.__infoField(),{headers:i}));let s=Zu(i);this.
state.expectedRecordLength=s.length,this.options.columns=s,this.__resetRecord();return}catch(i){return i}},__resetRecord:function(){
this.options.raw===!0&&this.state.rawBuffer.reset(),this.state.error=void 0,this.state.record=[],this.state.record_length=
0},__onField:function(){let{cast:r,encoding:o,rtrim:i,max_record_size:s}=this.options,{enabled:a,wasQuoting:l}=this.state;
if(a===!1)return this.__resetField();let c=this.state.field.toString(o);if(i===!0&&l===!1&&(c=c.trimRight()),r===!0){let[
u,d]=this.__cast(c);if(u!==void 0)return u;c=d}this.state.record.push(c),s!==0&&typeof c=="string"&&(this.state.record_length+=
c.length),this.__resetField()},__resetField:function(){this.state.field.reset(),this.state.wasQuoting=!1},__push:function(r,o){
let{on_record:i}=this.options;if(i!==void 0){let s=this.__infoRecord();try{r=i.call(null,r,s)}catch(a){return a}if(r==null)
return}this.info.bytes_records+=this.info.bytes,o(r)},__cast:function(r){let{columns:o,relax_column_count:i}=this.options;
if(Array.isArray(o)===!0&&i&&this.options.columns.length<=this.state.record.length)return[void 0,void 0];if(this.state.castField!==
null)try{let a=this.__infoField();return[void 0,this.state.castField.call(null,r,a)]}catch(a){return[a]}if(this.__isFloat(
r))return[void 0,parseFloat(r)];if(this.options.cast_date!==!1){let a=this.__infoField();return[void 0,this.options.cast_date.
call(null,r,a)]}return[void 0,r]},__compareBytes:function(r,o,i,s){if(r[0]!==s)return 0;let a=r.length;for(let l=1;l<a;l++)
if(r[l]!==o[i+l])return 0;return a},__isCharTrimable:function(r,o){let{timchars:i,timcharFirstBytes:s}=this.state,a=r[o];
if(a===void 0||s[a]===0)return 0;e:for(let l=0;l<i.length;l++){let c=i[l];for(let u=0;u<c.length;u++)if(c[u]!==r[o+u])continue e;
return c.length}return 0},__isDelimiter:function(r,o,i){let{delimiter:s,ignore_last_delimiters:a}=this.options;if(a===!0&&
this.state.record.length===this.options.columns.length-1)return 0;if(a!==!1&&typeof a=="number"&&this.state.record.length===
a-1)return 0;e:for(let l=0;l<s.length;l++){let c=s[l];if(c[0]===i){for(let u=1;u<c.length;u++)if(c[u]!==r[o+u])continue e;
return c.length}}return 0},__isEscape:function(r,o,i){let{escape:s}=this.options;if(s===null)return!1;let a=s.length;if(s[0]===
i){for(let l=0;l<a;l++)if(s[l]!==r[o+l])return!1;return!0}return!1},__isFloat:function(r){return r-parseFloat(r)+1>=0},__isQuote:function(r,o){
let{quote:i}=this.options;if(i===null)return!1;let s=i.length;for(let a=0;a<s;a++)if(i[a]!==r[o+a])return!1;return!0},__isRecordDelimiter:function(r,o,i){
let{record_delimiter:s}=this.options,a=s.length;e:for(let l=0;l<a;l++){let c=s[l],u=c.length;if(c[0]===r){for(let d=1;d<
u;d++)if(c[d]!==o[i+d])continue e;return c.length}}return 0},__autoDiscoverRecordDelimiter:function(r,o){let{encoding:i}=this.
options,s=[Buffer.from(`\r
`,i),Buffer.from(`
`,i),Buffer.from("\r",i)];e:for(let a=0;a<s.length;a++){let l=s[a].length;for(let c=0;c<l;c++)if(s[a][c]!==r[o+c])continue e;
return this.options.record_delimiter.push(s[a]),this.state.recordDelimiterMaxLength=s[a].length,s[a].length}return 0},__error:function(r){
let{encoding:o,raw:i,skip_records_with_error:s}=this.options,a=typeof r=="string"?new Error(r):r;if(s){if(this.state.recordHasError=
!0,this.options.on_skip!==void 0)try{this.options.on_skip(a,i?this.state.rawBuffer.toString(o):void 0)}catch(l){return l}
return}else return a},__infoDataSet:function(){return{...this.info,columns:this.options.columns}},__infoRecord:function(){
let{columns:r,raw:o,encoding:i}=this.options;return{...this.__infoDataSet(),bytes_records:this.info.bytes,error:this.state.
error,header:r===!0,index:this.state.record.length,raw:o?this.state.rawBuffer.toString(i):void 0}},__infoField:function(){
let{columns:r}=this.options,o=Array.isArray(r),i=this.info.bytes_records;return{...this.__infoRecord(),bytes_records:i,column:o===
!0?r.length>this.state.record.length?r[this.state.record.length].name:null:this.state.record.length,quoting:this.state.wasQuoting}}}};var KR=function(e,t={}){typeof e=="string"&&(e=Buffer.from(e));let n=t&&t.objname?Object.create(null):[],r=ed(t),o=a=>{r.
options.objname===void 0?n.push(a):n[a[0]]=a[1]},i=()=>{},s=r.parse(e,!0,o,i);if(s!==void 0)throw s;return n};function we(e){let t=e.indexOf("=");return t<0?[e]:[e.slice(0,t),e.slice(t+1)]}function ee(e){let[t=[]]=KR(e,{relaxQuotes:!0,
relaxColumnCount:!0,skipRecordsWithError:!0});return new Map(t.map(we).map(([n,r=""])=>[n.trim().toLowerCase(),r]))}function Ne(e){
return Array.from(e instanceof Map?e:Object.entries(e),([t,n])=>`${t}=${n}`).map(t=>/[",\n]/.test(t)?`"${t.replaceAll('"',
'""')}"`:t).join(",")}var zR=["add-host","allow","annotation","attest","build-arg","build-context","builder","cache-from","cache-to","call","c\
group-parent","cpu-period","cpu-quota","cpu-shares","cpuset-cpus","cpuset-mems","file","iidfile","isolation","label","me\
mory","memory-swap","metadata-file","network","no-cache-filter","output","platform","policy","print","progress","provena\
nce","resource","sbom","secret","security-opt","shm-size","ssh","tag","target","ulimit"],JR=["check","compress","debug",
"disable-content-trust","force-rm","load","no-cache","pull","push","quiet","rm","squash"];function $(e,t){return e.flags.
some(n=>n.name===t)}function M(e,t){return e.flags.flatMap(n=>n.name===t&&n.value!==void 0?[n.value]:[])}function I(e,t){
return M(e,t).at(-1)||null}function ie(e,...t){return{...e,flags:[...e.flags,...t]}}function W(e,...t){return{...e,flags:e.
flags.filter(n=>!t.includes(n.name))}}function ke(e,t){return e.env[t]??process.env[t]}function Le(e){let t=M(e,"build-a\
rg").flatMap(n=>{let[r,o=ke(e,r)]=we(n);return o===void 0?[]:[[r,o]]});return Object.fromEntries(t)}function De(e){return M(
e,"platform").flatMap(t=>t.split(",").filter(Boolean))}function Th({name:e,value:t=""}){return e==="build-context"?/^[^=]*=target:(.+)/.
exec(t)?.[1]:void 0}function sr(e){return e.bake?e.flags.flatMap(t=>Th(t)??[]):[]}function td(e){let t=new Map,n=new Set(
sr(e));for(let r of n){let o=e.bake?.linkNamed(r);if(o){t.set(r,o);for(let i of sr(o))n.add(i)}}return t}function nt(e){return M(e,"output").map(t=>{let n=ee(t);return n.has("type")?n:new Map([["type",t==="-"?"tar":"local"]]).
set("dest",t)})}function fe(e,t=nt(e)){let n=M(e,"tag");return[...new Set(n.length>0?n:t.flatMap(Ch))]}function Si(e){return fe(
e,nt(e).filter(id))}function cn(e){return nt(e).filter(t=>nd(t)||$(e,"push")&&t.get("type")==="image")}function ar(e){return cn(
e).some(t=>Be(t.get("registry.insecure")??""))}function xi(e){let t=e.flags.filter(({name:n,value:r=""})=>n==="output"&&
id(ee(r)));return{...e,flags:[...e.flags.filter(n=>!t.includes(n)),...t]}}function lr(e){return $(e,"load")||nt(e).some(
id)}function rd(e){return lr({...e,flags:e.flags.filter(({optional:t})=>!t)})}function ut(e){return $(e,"push")||nt(e).some(
nd)}function Se(e){let t=[...M(e,"call"),...M(e,"print")];return $(e,"check")||t.some(n=>n!=="build")}function yt(e){return!$(
e,"load")&&!$(e,"push")&&!$(e,"output")}function od(e){let t=nt(e).map(n=>n.get("type"));return t.length>0&&t.every(n=>n===
"cacheonly")&&!lr(e)&&!ut(e)}function un(e){return nt(e).some(t=>t.has("dest"))}function YR(e){return nt(e).some(t=>["lo\
cal","tar","cacheonly"].includes(t.get("type")??""))}function XR(e){return nt(e).some(t=>(t.get("dest")??(["tar","oci"].
includes(t.get("type")??"")?"-":""))==="-")}function ks(e){return ie(W(e,...["tag","load","push","output","cache-to","an\
notation","attest","provenance","sbom"]),{name:"output",value:"type=cacheonly",optional:!0})}function Bl(e,t){let n=t.length===
0,r=e.flags.flatMap(o=>{if(o.name==="push")return n?[]:[o];if(o.name==="tag")return n||t.includes(o.value??"")?[o]:[];let i=o.
name==="output"?ee(o.value??""):null;if(!i||id(i))return[o];if(n)return nd(i)?[]:[o];let s=Ch(i).filter(l=>t.includes(l));
return s.length>0?[{...o,value:Ne(i.set("name",s.join(",")))}]:Ch(i).length>0&&!$(e,"tag")&&(nd(i)||$(e,"push"))&&!i.has(
"dest")?[]:[o]});return{...e,flags:r}}function Ch(e){return e.get("name")?.split(",").filter(Boolean)??[]}function id(e){
return e.get("type")==="docker"&&!e.has("dest")&&!e.has("context")}function nd(e){return e.get("type")==="registry"||Be(
e.get("push")??"")===!0}function Rs(e,t,n=[]){return{name:e,request:t,deliveries:n,status:"pending",imageId:null,metadata:null}}function Ie(e,t){
let n=e.find(r=>r.name===t);if(!n)throw new Error(`there is no target ${t}`);return n}function wo(e,t){let n=new Map(t.map(
r=>[r.name,r]));return e.map(r=>n.get(r.name)??r)}function cr(e,t){let n=o=>r.find(({request:i})=>i.bake?.name===o)?.request,
r=e.map(o=>{let i=t(o);return{...o,request:i.bake?{...i,bake:{...i.bake,linkNamed:n}}:i}});return r}function dt(e,t,n){let r=e.
deliveries.map(o=>t.includes(o)?{...o,...n(o)}:o);return{...e,deliveries:r}}function $r(e,t){return dt(e,G(e,"load"),()=>t)}
function sd(e){return $r({...e,status:"built"},{state:"unverified"})}function bo(e,t){let n=new Set(t.flatMap(({links:r=[]})=>r));
return e.filter(({name:r})=>n.has(r))}function Ln(e){let t=e.filter(({status:i})=>i==="failed"),n=e.filter(i=>["pending",
"built"].includes(i.status)&&bo(t,[i]).length===0),r=n.filter(({isOnlyLinked:i})=>!i),o=bo(n,r);return n.filter(i=>!i.isOnlyLinked||
o.includes(i))}function G({deliveries:e},t){return e.filter(n=>n.kind===t)}function Os(e,t){return G(e,"push").filter(({
name:n})=>t.includes(n??""))}function ge(e){return e.flatMap(({name:t})=>t??[])}function rt({state:e}){return e==="unver\
ified"||e==="verified"}function Ih({kind:e,before:t,digest:n}){return e==="push"&&(t!==void 0||n!==null)}function vs({pushing:e,
deliveries:t}){return e!==void 0||t.some(Ih)}function dn(e){return G(e,"push").filter(({movedTo:t})=>!t)}function ki(e){
let t=G(e,"push");return t.length>0&&t.every(n=>n.movedTo&&!rt(n))}function Et(e){let t=dn(e),r=new Set(t.flatMap(({digest:o})=>o??
[])).size<=1||cn(e.request).length>1;return t.every(rt)&&r&&!ki(e)}function Es(e){return G(e,"load").length>0||un(e.request)}function Cs({metadata:e},t){return e?JSON.parse(e)?.[t]:void 0}function Ts(e,t){let n=Cs(e,t);return typeof n=="string"?
n:null}function Is(e){let t=[e.imageId,Ts(e,"containerimage.config.digest"),Ts(e,"containerimage.digest")];return[...new Set(
t.filter(n=>n!==null))]}function fn(e){let t=Ts(e,"containerimage.digest"),n=G(e,"push"),r=dn(e).filter(rt),o=(r.length>
0?r:n.filter(rt)).flatMap(({digest:i})=>i??[]);return o[0]?t&&o.includes(t)?t:o[0]:n.length===0||n.some(rt)?t:null}function QR(e){
let t=fn(e),{transcript:n,configs:r=[]}=e.pushing??{};if(!t||!n||t===Ts(e,"containerimage.digest"))return e;let o=!n.exported.
hasIndex&&r.length===1?r[0]:void 0,i=!!n.builder&&xe(n.builder).buildsInDaemon&&n.pushed.length>0,s=e.imageId??(i?t:o??t),
a=G(e,"push"),l={"containerimage.config.digest":o,...JSON.parse(e.metadata??"{}"),"containerimage.descriptor":a.find(({descriptor:c})=>c?.
digest===t)?.descriptor,"containerimage.digest":t,"image.name":ge(a).join(",")};return{...e,imageId:s,metadata:JSON.stringify(
l,null,2)}}var ad="buildx.build.warnings";function ZR(e){return e?.[ad]??[]}function ld(e,t=[]){if(!e)return{imageId:null,metadata:null};
let n=e["containerimage.config.digest"]??e["containerimage.digest"],r=JSON.stringify({...e,...t.length>0&&{[ad]:t}},null,
2);return{imageId:typeof n=="string"?n:null,metadata:r}}function Nl(e,t){return e?.[t]??null}function eO(e){return(e?.["\
result.statuscode"]??"0")!=="0"}function cd(e){let t=[],n=e.flatMap(({name:r,request:o,status:i,metadata:s})=>{if(!s||i!==
"finished"&&!Cs({metadata:s},"result.json"))return[];let{[ad]:a=[],...l}=JSON.parse(s);return t.push(...a),[[o.bake?.name??
r,l]]});return n.length===0?null:JSON.stringify({...Object.fromEntries(n),...t.length>0&&{[ad]:t}},null,2)}function At({options:e},t){return e.flatMap(n=>n.name===t&&n.value!==void 0?[n.value]:[])}function _s(e,t){return t?{...e,
options:e.options.map(n=>n.name==="builder"?{...n,value:t}:n)}:e}function So({name:e,value:t}){return t===void 0?`--${e}`:
`--${e}=${t}`}function _h({buildx:e},t){if(e)return e;let n=Dt()?"unset DOCKER_BUILDKIT=0":"install the Docker buildx pl\
ugin";throw new T("config/unsupported",`${t} needs buildx`,n)}function Dr({remotes:e,targets:t,options:n},r,o="plain"){return[
..._h(r,"Bake"),"bake",...n.map(So),`--progress=${o}`,"--",...e,...t]}async function Ph(e,t){return!/^0\.([1-9]|1[0-7])\./.
test(await bs(e,t)??"")}var lq=["data","short","detail","def","containerimage.buildinfo"],cq=/^build-arg:(.+)/,uq=/^(?:sha256:)?([\da-f]{64})$/;
function ud(e,t){let n=ns(t);function r(i,s){let[,a]=cq.exec(s)??[];if(a&&ts(a,i))return"***";let[,l]=uq.exec(i)??[];if(l&&
!t.needles.some(u=>u.includes(l)))return i;let c=lq.includes(s)?Buffer.from(i,"base64"):null;return c?.toString("base64")!==
i?t(i):t(Buffer.from(n(c.toString("latin1")),"latin1").toString("base64"))}function o(i,s){return typeof i=="string"?r(i,
s):Array.isArray(i)?i.map(a=>o(a,s)):i===null||typeof i!="object"?i:Object.fromEntries(Object.entries(i).map(([a,l])=>[t(
a),o(l,a)]))}return o(e,"")}function dd(e,t){let n=Object.entries(JSON.parse(e)).map(([r,o])=>[r,r==="image.name"?o:Object.
values(ud({[r]:o},t))[0]]);return JSON.stringify(Object.fromEntries(n),null,2)}var tO=4*1024;function nO(e){let n=e.split(/[\r\n]/).map(r=>r.trim()).filter(r=>r!==""&&!r.startsWith("#"));if(Buffer.byteLength(
n.join(`
`))>tO)throw new T("config/invalid",`debug-files is longer than ${tO} bytes`,"name folders or globs");if(n.includes("!"))
throw new T("config/invalid",'debug-files has a "!" with no pattern',"say what to leave out, as in !*.tmp");if(n.length>
0&&n.every(r=>r.startsWith("!")))throw new T("config/invalid","debug-files only says what to leave out","add what to cop\
y, such as reports");return n}var dq=/(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/,rO=/[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/,fq=new RegExp(`^${dq.
source}${rO.source}(?:/${rO.source})*(?::\\w[\\w.-]{0,127})?$`),mq=255;function Lh(e){return e.length<=mq&&fq.test(e)&&!/^[0-9a-f]{64}$/.
test(e)}function oO(e){return Lh(e.replace(/@sha\d+:[0-9a-f]+$/,""))}var iO=8*1024;function sO(e){return{commands:pq(e("debug-commands")),tag:gq(e("debug-image")),files:nO(e("debug-files"))}}
function pq(e){let t=e.replaceAll(`\r
`,`
`);if(Buffer.byteLength(t)<=iO)return t||null;let n="put them in a script that the Dockerfile copies, and run that";throw new T(
"config/invalid",`debug-commands is longer than ${iO} bytes`,n)}function gq(e){if(e==="")return null;if(!Lh(e)){let t="g\
ive one tag with a lower-case name, such as app:debug";throw new T("config/invalid",`debug-image cannot be ${JSON.stringify(
e)}`,t)}return e}var hq=["run/exit","run/network","run/out-of-memory"],yq=["cache-corrupt","disk-full","internal"];function fd(e){return $h(
e)?[]:e.filter(t=>t.owner==="app"&&hq.includes(N(t)))}function $h(e){return e.some(({reason:t})=>yq.includes(t??""))}var Dh=x(In(),1),gd=/[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g,md=4096,aO=128*1024,bq=4096,pd=" [...] ";function Ht(e,t=n=>n){
let n="";function r(i,s){let a=t(i);return a.length<=md+pd.length+s?a:a.slice(0,md)+pd+a.slice(-s)}function o(i){e(lO(i.
length>2*md?r(i,md):i))}return{write(i){let s=0;for(let a=i.indexOf(`
`);a!==-1;a=i.indexOf(`
`,s))o(n+i.slice(s,a)),n="",s=a+1;n+=i.slice(s),n.length>8*aO&&(n=lO(r(n,aO)))},end(){n&&o(n),n=""}}}function Ri(e,t){let n=Ht(
e,o=>t((0,Dh.stripVTControlCharacters)(o))),r="";return{write(o){n.write(o);let i=o.lastIndexOf(`
`)+1;r=(i>0?"":r)+o.slice(i),r=r.slice(r.trimEnd().lastIndexOf("\r")+1).slice(0,bq)},unfinished:()=>r,end:n.end}}function lO(e){
return` ${e}`.slice(1)}function Tt(e,t,n){e.push(t)>=2*n&&e.splice(0,n)}function Re(e){let t=(0,Dh.stripVTControlCharacters)(
e).trimEnd();return t.slice(t.lastIndexOf("\r")+1).replace(gd,n=>n==="\uFFFD"?n:"")}var hd=new RegExp([/\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,/\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
/\/(?:runc-\w{1,20}|containerd-\w{1,20}|io\.containerd\.[\w.]{1,40}|buildkit)\/(?:snapshots|content|blobs|ingest)\//].map(
({source:e})=>e).join("|")),wq=/\b(?:https?|ssh|git):\/\/[^\s"]*/g,Sq=/(\/(?:merged|rootfs|(?:buildkit|containerd)-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+))\/.*?(?=: |$)/g,
xq=/(connection error: desc = )?(?<!\\)"(?:[^"\\]|\\.)*"/gs;function Ah(e){return e.replace(xq,(t,n)=>n||!t.includes(" ")?
t:'""')}function cO(e,t){let[,n=""]=/\b(?:COPY|ADD|WORKDIR|USER|RUN|FROM) (.+)/is.exec(t)??[],r=n.split(/[\s=,"]+/).map(
i=>i.replace(/^\.?\/|\/$/g,"")),o=[n,...r].filter(i=>/\S[/ ]\S/.test(i)).reduce((i,s)=>i.replaceAll(s,"_"),e).replace(/(desc = |level=fatal msg=)"(.*)"$/,
(i,s,a)=>s+a.replaceAll('\\"','"'));return Ah(o).replace(wq,"_").replace(Sq,"$1/_")}var $e=(...e)=>new RegExp(e.map(({source:t})=>`(?:${t})`).join("")),xo=e=>$e(hd,/.{0,4200}?/,e);var Bh=[/unexpected query "/,/query "\S{1,60}" has (?:no value|multiple values)/,/\b(?:ref|subdir) conflicts: "/,"branch\
 conflicts with tag",/invalid (?:keep-git-dir|submodules|fetch-by-commit|mtime) value: "/],uO=[{code:"config/policy",any:[
/source "\S{1,2000}" (?:not allowed|denied) by policy/]},{code:"config/invalid",hint:"correct the build policy; docker b\
uildx policy eval tries it without building",any:["failed to evaluate policy",/\brego_\w{1,20}_error: /,/policy file \S{1,400} not found/,
/failed to (?:read policy file|parse source policy)/]}],dO=[{code:"config/unsupported",hint:"build with BuildKit: instal\
l the buildx plugin and leave DOCKER_BUILDKIT unset",any:["requires BuildKit","buildx component is missing or broken",/'buildx' is not a docker command/i,
"unknown command: docker buildx","buildkit not supported by daemon"]},{code:"config/unsupported",hint:"a Git context wit\
h a subfolder needs BuildKit 0.9 or later: upgrade Docker, or build from a checkout",any:[/subdir not supported yet$/]},
{code:"config/invalid",hint:"check the Dockerfile's path and its letter case; it is relative to the working directory",any:[
$e(/failed to read dockerfile: (?!stat \/|failed to prepare |.{0,400}\/(?:overlay2|snapshots)\/\w{1,64}(?:\/fs|\/diff)?: )/,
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
d"]},{code:"config/invalid",during:[null],hint:"write the image's name in lower case; docker/metadata-action does that f\
or a name made from github.repository",any:[/invalid (?:tag|argument) .{1,800}repository name .{0,400}must be lowercase/]},
{code:"config/invalid",hint:"give a tag; if an earlier step makes the tags, check that it made one for this event",any:[
"tag is needed when pushing"]},{code:"config/invalid",hint:"correct the target's name (docker buildx bake --list=targets\
); with Compose, also build each service that additional_contexts names",any:["failed to find target "]},{code:"config/i\
nvalid",any:[/unknown (?:shorthand )?flag: ['-]/,"flag needs an argument",/invalid argument .{1,600} for "-/,/invalid tag "/,
/build['"] requires (?:exactly )?1 argument/,/no builder .{1,200} found/,/context "[^"]{1,200}"(?: does not exist|: context not found)/,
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
"must be a key=value pair","unsupported context source",/failed to find (?:driver|instance) /,"environment variable expe\
cts boolean",/invalid (?:host|name(?! for)|endpoint address:|driver option) \S/,"build tag cannot contain a digest","cou\
ld not parse oci-layout","invalid compose project",/additional propert(?:y|ies) .{1,200} not allowed/i,/The Compose file .{1,400} is invalid/,
"Unsupported config option for","were not consumed, failing build",/\.docker\/(?:buildx|contexts|config\.json)\S{0,200}: permission denied/,
"duplicate cache exports",/sbom (?:generator|scanner) cannot be empty/,"failed to parse sbom scanner",/oci-layout reference "\S{1,400}" has no /,
"because targets build with different drivers","invalid boolean value for multi-platform","returning multiple target pla\
tforms is not allowed","no policy FS in build context",/invalid (?:remote )?policy filename/]},{code:"config/invalid",hint:"\
with push-by-digest, name only the repository and give no tag",any:["can't push tagged ref"]},{code:"config/invalid",hint:"\
correct the output's options",any:[/exporter option "\S{1,60}" conflicts with "/,/non-(?:bool|integer) value (?:\S{0,100} )?(?:specified )?for [\w.-]/,
"unsupported compression type","when split option is disabled","unrecognized annotation type"]},{code:"config/invalid",generic:!0,
any:[$e(/^(?:ERROR: |error: )?(?:failed to build: )?/,/(?:invalid (?:value|field)|unexpected key|parse error on line|unsupported (?:secret )?type) /)]}],
fO=[{code:"engine/internal",generic:!0,hint:"install git where the daemon or builder runs, or check the repository out a\
nd build from that folder",any:['exec: "git": executable file not found']},{code:"registry/unavailable",hint:"check the \
Git server, and the builder's DNS and proxy settings, then build again",any:[/fatal: unable to access .{1,600}(?:not resolve|Failed to connect|timed out|reset by peer|error: 5\d\d)/]},
{code:"config/invalid",hint:"check the Git URL and ref, and the token or SSH key that reads it",any:["repository does no\
t contain ref","could not read Username","couldn't find remote ref","Permission denied (publickey",/failed to (?:fetch remote|checkout remote|read downloaded context)/,
"error fetching default branch","failed to update submodules","git stderr:","failed to open subdir",...Bh]}];var mO=[{code:"dockerfile/syntax",hint:"check the word's spelling; if the line belongs to the instruction above it, end \
the line before with a backslash, or use a heredoc (<<EOF), which needs BuildKit and may need a first line of # syntax=d\
ocker/dockerfile:1",any:["unknown instruction:"]},{code:"dockerfile/syntax",hint:"check the flag's spelling; a newer fla\
g needs BuildKit and a first line of # syntax=docker/dockerfile:1",any:[/[Uu]nknown flag: \w/]},{code:"dockerfile/syntax",
any:[/parse error (?:on )?line \d/i,"unterminated heredoc","no build stage in current context",/Dockerfile(?: \(.{0,200}\))? cannot be empty/i,
"file with no instructions","failed to parse Dockerfile","dockerfile line greater than max","dockerfile contains no stag\
es","only one escape parser directive","invalid escape token","Syntax error - can't find =",/\b[A-Z]{3,11} requires (?:at least|exactly|either) /,
'failed to process "',"unexpected end of statement","unsupported modifier (","When using JSON array syntax",/syntax error: (?:bad substitution|missing ')/,
"No image was generated","Please provide a source image with","failed to parse check options","no FROM statement found",
"duplicate flag specified","missing a value on flag","expecting boolean value for flag","names can not be blank","must h\
ave two arguments","arguments to be in JSON form",/Bad input to [A-Z]{3}/,/(?:in|after) HEALTHCHECK/,"Chaining ONBUILD",
"cannot accept a heredoc"]}],pO=[{code:"dockerfile/invalid",hint:"create the user or group in an earlier step, or name i\
t by number",any:[/unable to find (?:user|group) /,"no matching entries in passwd file","invalid user index","unable to \
convert uid/gid chown",/can't find [ug]id for /,"determining run uid: ","is not a uid and does not exist on the system"]},
{code:"dockerfile/invalid",hint:"the image lacks this program or shell, or cannot execute it: install it, or use another\
 base image or SHELL",any:[/container process.{0,60}exec: {0,9}\\{0,3}"/,/failed to execute command: starting command: (?!.{0,420}exec format error)/]},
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
 not","ssh does not support source","inconsistent keep-git-dir configuration",...Bh]},{code:"dockerfile/invalid",during:[
"copy"],any:[/: not a directory/,"digest mismatch",": file exists",": too many links",": is a directory",": file name to\
o long"]},{code:"dockerfile/missing-file",hint:'Next.js writes that folder only with output: "standalone" in its configu\
ration',any:[/\/\.next\/standalone\/?": not found/]},{code:"dockerfile/missing-file",any:["file not found in build conte\
xt","no source files were specified","forbidden path outside the build context",/copier: stat: .{1,600}: no such file/,"\
no items matching glob",/failed to get fileinfo for .{1,1200}: no such file/,/"\/[^"]{0,1000}"(?::| not found:)? not found/,
/(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,$e(/(?:stat|walk) \S{0,300}\//,
/merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,/\/.{1,600}: no such file/),/(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,
$e(/(?:solve|cache key|desc =|ERROR):? l?stat /,/(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/)]},
{code:"dockerfile/missing-file",hint:"check the URL that ADD downloads",any:[/invalid response status 4(?!29|08|16)\d\d(?! \w)/,
/ADD failed: failed to GET .{1,600} with status 4(?!29)/]},{code:"run/exec-format",any:[/(?:oci runtime |starting command: fork\/exec ).{0,400}exec format error/i]}];var gO=[{code:"engine/unavailable",transient:!1,hint:"the client is too old for this daemon: upgrade buildx, Compose or \
whichever program calls Docker, and unset DOCKER_API_VERSION",any:[/client version \S{1,10} is too old/]},{code:"engine/\
unavailable",transient:!1,hint:"the daemon is too old for this client: upgrade Docker, or set DOCKER_API_VERSION to the \
version that the message names",any:[/client version \S{1,10} is too new/]},{code:"engine/unavailable",transient:!1,hint:"\
give this user access to the Docker socket, usually by adding it to the docker group",any:[/permission denied while trying to connect to the docker/i,
/dial unix \S{1,300}: connect: permission denied/]},{code:"engine/unavailable",hint:"start buildkitd, and wait until it \
listens on that socket",any:[/dial unix \S{0,300}buildkitd\.sock: connect: (?:no such file|connection refused)/]},{code:"\
engine/unavailable",hint:"start the Docker daemon, or point DOCKER_HOST or the Docker context at one that runs",any:["ca\
nnot connect to the Docker daemon","failed to connect to the docker API","error during connect","docker daemon is not ru\
nning","Couldn't connect to Docker daemon",/dial unix \S{1,300}: /,"error while fetching server API version","make sure \
the URL is valid, and Docker","Bad response from Docker engine",/Docker Desktop is (?:unable to start|manually paused)/,
/\bdocker: (?:command )?not found/]},{code:"engine/unavailable",hint:"the builder cannot start: read its container's log\
, or recreate it with docker buildx rm and create",any:["is restarting, wait until the container is running",/container \S{1,80} is not running/i,
"No such container: buildx_buildkit"]},{code:"engine/unavailable",transient:!0,hint:"the builder lost its session with t\
he client: build again",any:["no active session","session healthcheck failed"]},{code:"engine/unavailable",any:[/error reading (?:from server|server preface)/,
"transport is closing","failed to dial gRPC","failed to list workers","graceful_stop","the client connection is closing",
"waiting for connection: ","no valid drivers found","for API route and version","timed out waiting for server handshake",
"failed to receive status","server did not provide an image ID","no such job ",/(?:read|write) unix \S{1,300}: /,"failed\
 to get session","no http response from session","connection error: desc","keepalive ping failed",/could not connect to \S{1,300}buildkitd\.sock/,
"failed to initialize builder","daemon is shutting down","replicas to be ready","no running buildkit pods","failed to co\
nnect to pod","failed to bootstrap","listing workers","could not access local files without session","terminated by RST_\
STREAM"]}],hO=[{code:"engine/internal",transient:!0,hint:"this Docker can fail when two outputs or jobs give an image a \
new name at once: build again, or upgrade Docker",any:[/\bimage "\S{1,400}": already exists/]},{code:"engine/internal",any:[
"frontend grpc server closed unexpectedly","failed to get edge","changes out of order","invalid incomplete links","build\
kit scheduler error",/(?:accessing|evaluating) released result/,"missing provenance for","missing lease requirement","no\
 build info found","message larger than max","no local sources enabled","database not open",/(?:code = |solve: )Internal\b/]},
{code:"engine/internal",any:["OCI runtime ","runc run failed","failed to create shim","shim error: ","libcontainerd: ","\
runtime create failed","starting container process caused","failed to generate spec","cgroups: ","hcsshim::",/Cannot start container \w{12}/,
/container \w{12,64} encountered an error/,"failure in a Windows system call","re-exec error: ","containerd: container n\
ot started","failed to create task","CNI setup error",/network \S{1,80} not found/,"failed to create endpoint","error de\
coding response: EOF","failed to set up container networking",/solve(?: with frontend \S{1,60})?: (?:exit code: \d|runc did not terminate)/]},
{code:"engine/internal",any:[/error creating \w{1,10} mount/,"failed to register layer",/(?:from driver|Driver) (?:aufs|devicemapper|btrfs|zfs|overlay2?)\b/,
"Error mounting '/dev/mapper","devmapper: ",/failed to (?:prepare|mount|unmount|commit|extract layer|export (?:image|layer)|create (?:lease|temp dir))/,
"mount callback failed","error committing ",/failed to (?:compute|compute overlay|apply|write compressed|create) diff/,"\
failed to finalize ","failed to create rwlayer",/snapshot \S{1,200} already exists/,"Error processing tar file","ApplyLa\
yer ","failed to copy xattrs","mount already exists with name","failed to Lchown","failed to remove mount temp dir",xo(/: (?:invalid argument|file exists|directory not empty|bad message)/),
xo(/: (?:operation not (?:permitted|supported)|permission denied)/)]},{code:"engine/internal",generic:!0,hint:"install t\
he program that the message names on the builder's host",any:["executable file not found in"]},{code:"engine/internal",generic:!0,
any:["panic: ","cannot allocate memory","process did not complete successfully: failed to"]}];var yO=["run","copy","export","write","load","push",null],bO=/^(?!.{0,200}failed to push ).{0,2000}/,wO=[{code:"cache/im\
port-failed",transient:!0,during:["pull",...yO],hint:"the Actions cache limits its requests: build again later, or raise\
 the timeout in cache-from",any:[/(?:cache key|failed to copy): .{0,200}maximum timeout/,/^(?!.{0,200}error writing).{0,200}exceeds maximum timeout/]},
{code:"cache/export-failed",transient:!0,hint:"the cache's server had a passing fault: build again, or add ignore-error=\
true to cache-to",any:[$e(bO,/failed to parse error response (?:5\d\d|429)/),"exceeds maximum timeout",/error writing (?:layer|config|manifest) blob: .{0,2000}?\b(?:50[0234]|429) [A-Z]/]},
{code:"cache/export-failed",transient:!1,hint:"this buildx or BuildKit calls the Actions cache's old service, which is s\
hut down: use buildx 0.21 and BuildKit 0.20 or later, and pass on ACTIONS_RESULTS_URL and ACTIONS_CACHE_SERVICE_V2",any:[
"legacy service is shutting down",/error response 400: .{0,20}Our services aren't available/]},{code:"cache/export-faile\
d",transient:!1,hint:"log in as an account that may write to the cache's address, or add ignore-error=true to cache-to",
any:[/error writing (?:layer|config|manifest) blob: .{0,2000}?(?:\b40[13] [A-Z]|denied|unauthorized|insufficient_scope)/]},
{code:"cache/export-failed",hint:"free space on the disk that the cache is written to, or save less with mode=min",any:[
/error writing (?:layer|config|manifest) blob: .{0,2000}no space left on device/]},{code:"cache/export-failed",hint:"two\
 builds write to one cache folder at once: give each its own dest",any:[/could not lock \S{1,400}index\.json/]},{code:"c\
ache/export-failed",any:[/error writing (?:layer|config|manifest) blob/,"failed to check file presence in cache",/could not unlock \S{1,400}index\.json/,
/failed to (?:reserve|commit|save) cache/i,"error committing cache",/failed to configure \w{1,10} cache exporter/,"error\
 writing manifest: ","maximum timeout reached",$e(bO,/failed to parse error response/),/^(?!.{0,200}cache key: ).{0,600}(?:_apis\/artifactcache\/|CacheService\/)/]},
{code:"cache/import-failed",any:[/failed to configure \w{1,10} cache importer/,$e(/cache key: .{0,200}/,/blob not found|invalid status response|operation error S3|BlobNotFound|artifactcache|CacheService/),
/(?:cache key|solve|^ERROR): (?:failed to copy: )?blob (?:sha256:\w{1,64}:? )?not found/,"failed to import cache",/could not read \S{1,400}index\.json/,
"error on cache query",/cache key: .{0,600}unexpected commit digest/,/failed to copy: .{0,600}(?:BlobNotFound|NoSuchKey)/,
/failed to copy: (?:invalid status response|operation error S3|GET \S{1,200}\/actions-cache\/)/]},{code:"cache/import-fa\
iled",cacheImport:"possible",any:["code = NotFound desc = content sha256:","cache key: failed to read expected number of\
 bytes"]},{code:"cache/import-failed",cacheImport:"known",during:yO,any:["short read: expected",/content sha256:\w{1,64}: not found/,
"from remote: not found",/unexpected commit (?:digest|size)/,/cache key: .{0,200}invalid tar header/]}];var SO=/(?:in|not )valid|(?:un|not )supported|not allowed|unknown|duplicate|missing|require[ds]|conflict|can(?:'|no)?t be|must |failed to parse/,
xO=[{code:"load/import-failed",any:["failed to copy to tar"]},{code:"dockerfile/invalid",during:["pull","copy"],hint:"co\
rrect the image's name, or the build argument that it uses",any:["invalid reference format"]},{code:"config/invalid",any:[
"invalid reference format","repository name must be lowercase"]},{code:"engine/unavailable",any:[/(?:code = |solve: |ERROR: )Unavailable\b/,
/(?:solve|DeadlineExceeded|^ERROR): context deadline exceeded$/]},{code:"engine/unavailable",during:["run","copy"],any:[
/^(?:unexpected )?EOF$/]},{code:"engine/unavailable",during:["export",null],generic:!0,any:[/^(?:ERROR: )?(?:unexpected )?EOF$/]}],
kO=[{code:"dockerfile/missing-file",during:["copy"],generic:!0,any:[/^(?:l?stat )?[^\s:]{1,400}: no such file or directory$/]},
{code:"dockerfile/invalid",any:["invalid from flag value"]},{code:"config/invalid",during:[null],hint:"check which files\
 Bake reads, and that they define this target",any:["cannot parse bake definitions"]},{code:"config/invalid",during:[null],
generic:!0,any:[$e(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|EOF)).{0,100}/,
SO)]},{code:"dockerfile/invalid",during:["plan"],generic:!0,any:[SO]},{code:"cancelled",any:[/(?:solve|build|Canceled|desc =|^ERROR):? context canceled$/,
"Build cancelled","SIGTERM/SIGINTs, forcing shutdown"]},{code:"registry/not-found",hint:"check that the repository exist\
s in the registry and accepts this push",any:[/failed to push \S{1,400}: unknown: (?!.{0,600}unexpected status)/]},{code:"\
registry/unavailable",any:[/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/]}];var RO=[{code:"config/invalid",during:[null],hint:"set the variable that the message names, in the environment or in Com\
pose's .env file",any:[/required variable "?\w{1,200}"? is missing a value/]},{code:"config/invalid",during:[null],hint:"\
create the env file that the Compose file names, or mark it required: false",any:[/\benv file \S{1,400} not found/,"Coul\
dn't find env file",/Failed to load \S{0,400}\.env\S{0,40}: open /]},{code:"config/invalid",during:[null],hint:"correct \
the .env file, or the service's env_file: each line is NAME=value, and no shell reads it",any:[/unexpected character .{1,20} in variable name/]},
{code:"config/invalid",during:[null],hint:"run the command in the folder of the Compose or Bake file, or name the file w\
ith -f",any:["no configuration file provided","Can't find a suitable configuration file","couldn't find a bake definitio\
n",/\bopen \S{0,400}(?:compose|bake)[\w.-]{0,60}\.(?:ya?ml|hcl|json): no such file/]},{code:"config/invalid",during:[null],
hint:"correct the Compose file; docker compose config checks it without building",any:["invalid interpolation format",/^(?:\S{1,30} ){0,3}?(?:parsing \S{1,400} )?yaml: (?:line \d|unmarshal errors|construct errors)/,
/\bvalidating \S{0,400}: (?:\(root\)|services|volumes|networks|secrets)/,/^\W{0,9}(?:ERROR: |error: )?services\.\S{1,200} must be a/,
/\bno such service: /,"has neither an image nor a build context",/(?:depends on|refers to) undefined (?:service|volume|network|secret)/,
"dependency cycle detected","empty compose file","invalid project name","project name must not be empty",/declares unknown service .{1,200} as additional contexts/,
"top-level object must be a mapping"]},{code:"config/invalid",during:[null],hint:"correct the Bake file or the --set; do\
cker buildx bake --print checks it without building",any:[/\.(?:hcl|json):\d+,\d+(?:-\d+)?(?:,\d+)?: [A-Z]/,"could not f\
ind any target matching",/^ERROR: unknown key: /,"invalid override key","infinite loop from","cannot link to itself",'on\
ly "[a-zA-Z0-9_-]+" are allowed']},{code:"config/invalid",hint:"grant what Bake lists with allow (--allow), such as --al\
low=fs.read=PATH or --allow=fs.write=PATH",any:["additional privileges requested"]},{code:"config/unsupported",hint:"upg\
rade the buildx plugin, which Compose builds with",any:[/compose build requires buildx \S{1,20} or later/]},{code:"confi\
g/unsupported",hint:"upgrade buildx, which is too old for this Compose file",any:["unsupported Compose file version"]},{
code:"config/unsupported",hint:"upgrade the action that the message names",any:[/-action < v\d{1,3} is not compatible with buildx/]},
{code:"config/invalid",hint:"name a target, or define a group named default; if Compose printed this, upgrade buildx",any:[
/failed to find target default$/]},{code:"config/invalid",transient:!0,hint:"two services, targets or outputs export the\
 same tag at once: give each its own, or keep build: on only one of them",any:[/\btarget \S{1,200}: .{0,100}image "\S{1,400}": already exists/]},
{code:"engine/internal",during:[null],hint:"Compose lost its connection to Bake: build again, and upgrade Compose if tha\
t stays",any:[/\bread \|0: file already closed/]},{code:"engine/internal",during:[null],hint:"a program crashed: its sta\
ck trace says which, so try another version of that one",any:[/^(?:ERROR: )?panic: runtime error: /],generic:!0},{code:"\
dockerfile/invalid",hint:"this version of Podman or Buildah lacks that option of COPY or ADD: upgrade it, or do without \
the option",any:[/": (?:COPY|ADD) --[a-z-]{1,30} is not supported$/,/": Error parsing chmod \S{1,100}$/]},{code:"dockerf\
ile/invalid",hint:"Podman and Buildah set this argument themselves: declare it without a value",any:[/": attempted to redefine "[A-Z]{1,30}"/]},
{code:"dockerfile/invalid",hint:"correct the name after --from, or the build argument that it uses",any:["no stage or im\
age found with that name"]},{code:"engine/unavailable",hint:"start Podman's machine or its socket: podman machine start,\
 or systemctl --user start podman.socket",any:["Cannot connect to Podman","unable to connect to Podman"]},{code:"engine/\
internal",transient:!1,hint:"give this user a range in /etc/subuid and /etc/subgid that holds the image's ids, then run \
podman system migrate",any:["potentially insufficient UIDs or GIDs",/\bnew[ug]idmap\b.{0,300}(?:not permitted|executable file not found|exit status)/]},
{code:"engine/internal",transient:!1,hint:"Podman and Buildah need user namespaces, which this host or container forbids\
: allow them, or run it privileged",any:["cannot clone: Operation not permitted","cannot re-exec process","unshare(CLONE\
_NEWUSER)","user namespaces are not enabled"]},{code:"engine/internal",transient:!1,hint:"install fuse-overlayfs and pas\
s in /dev/fuse, or set STORAGE_DRIVER=vfs",any:[/'overlay' is not supported over \w/,"fuse: device not found"]},{code:"c\
onfig/invalid",during:[null],hint:"check the build context's path, and name the Dockerfile with -f",any:["no Containerfi\
le or Dockerfile specified or found","cannot find Containerfile or Dockerfile","context must be a directory","no context\
 directory and no Containerfile","the specified Containerfile or Dockerfile does not exist"]}];var kq=["pull","push","export","boot","plan",null],OO="the registry does not find what it was just sent: build again; if\
 that stays, push without attestations (provenance: false)",Rq=/https:\/\/(?:mcr\.microsoft\.com|mcr\w{0,20}\.azurecr\.io|registry\.k8s\.io)\//,
vO=[{code:"registry/rate-limited",transient:!0,hint:"the registry limits how fast requests may come: wait and build agai\
n, or push from fewer jobs at once",any:["secondary rate limit",/(?:denied|\b403\b).{0,2000}?(?:rate limit|rate exceeded|too many requests|(?:been|being|was) throttled|requests per (?:minute|second))/i]},
{code:"registry/rate-limited",transient:!0,any:["toomanyrequests","429 Too Many Requests","pull rate limit",/status(?: code)?:? 429/]},
{code:"registry/tls",transient:null,hint:"the certificate is for another name: check the registry's address, and whether\
 DNS or a proxy leads to the wrong server",any:[/https:\/\/\S{1,300}.{0,600}x509: certificate is valid for .{1,2000}, not /]},
{code:"registry/tls",hint:"check the builder's clock; if it is right, have the registry's certificate renewed",any:[/https:\/\/\S{1,300}.{0,600}x509: certificate has expired or is not yet valid/]},
{code:"registry/tls",any:[$e(/https:\/\/\S{1,300}\/v[12]\/.{0,600}/,/x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/)]},
{code:"registry/tls",generic:!0,any:["x509: ","server gave HTTP response to HTTPS client",/tls: (?!use of closed|bad record MAC)/,
"HTTP request to an HTTPS server"]},{code:"registry/unavailable",transient:!0,hint:"the registry, or a proxy before it, \
is in trouble: check its status, then build again",any:[/(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
/(?:error parsing HTTP|failed to parse error response) (?:5\d\d|408)/]},{code:"registry/unavailable",transient:!0,hint:OO,
any:[/(?:failed to push \S{1,400}|\bmanifest blob unknown): .{0,600}(?:blob unknown|unknown blob)/]},{code:"registry/una\
vailable",transient:!0,during:["push"],hint:OO,any:["blob unknown","unknown blob"]},{code:"registry/unavailable",hint:"t\
he registry's token server failed: check the registry's status, then build again",any:[/fetch anonymous token: .{0,300}scope=repository%3Alibrary%2F\S{0,300} 401 /,
/fetch (?:oauth|anonymous) token: unexpected status.{0,600}?: 40[04] /]},{code:"registry/unavailable",hint:"this registr\
y needs no login, so it or a proxy is turning requests away: build again, or pull through a mirror",any:[$e(Rq,/\S{1,600} 40[13] /)]},
{code:"registry/denied",hint:"the tag names no account or registry, so it means an official image on Docker Hub: tag it \
ACCOUNT/NAME",any:[/scope=repository%3Alibrary%2F\S{1,300}push\S{0,300} 401 /]},{code:"registry/denied",hint:"the access\
 token may not do this: log in with one that may write to this repository",any:["access token has insufficient scopes"]},
{code:"registry/denied",hint:"the job's token belongs to another account than the image: name the image after the reposi\
tory's owner, or log in with a personal token",any:["The requested installation does not exist"]},{code:"registry/denied",
hint:"the registry's storage or quota is used up: delete old images, or have the limit raised",any:[$e(/(?:[Dd]enied: |DENIED|unknown: |\b(?:40[023]|412) ).{0,2000}?/,
/(?<![Dd]isk )[Qq]uota (?:exceeded|has been|limit|reached)|[Ss]torage (?:quota|limit)|exceed the configured upper limit|maximum (?:allowed )?number of (?:images|tags|repositories)/)]},
{code:"registry/denied",hint:"the registry does not accept attestations: push with provenance: false and sbom: false",any:[
"unknown manifest class",/(?:denied|invalid|unsupported|unknown)\b.{0,300}(?:vnd\.oci\.empty|vnd\.in-toto)/i]},{code:"re\
gistry/denied",hint:"repair or remove the credential helper that Docker's config.json names",any:["error getting credent\
ials","docker-credential-"]},{code:"registry/denied",hint:"the registry lets no push replace this tag: push under a new \
tag",any:[/(?:tag|repository) is immutable/i,"configured as immutable",/tag immutability|immutability settings/i]},{code:"\
registry/denied",hint:"a layer is too large for the registry or a proxy before it: split the layer, or have the upload l\
imit raised",any:[/\b413 (?:Request Entity|Payload|Content) Too Large/i,"error parsing HTTP 413",/status(?: code)?:? 413\b/]},
{code:"registry/denied",transient:null,hint:"the registry refused the stored login: if its status page shows no outage, \
log in again, or log out to pull a public image",any:[/failed to fetch oauth token: (?:.{0,600}\b40[13]\b(?![./:-]\w)|denied: denied)/]},
{code:"registry/denied",hint:"the registry took the layers and refused the manifest: check the repository's limit on ima\
ges, its quota and its rules for tags, then this account's right to push",any:[/PUT request to \S{1,400}\/manifests\/\S{1,200} 403 Forbidden$/]},
{code:"registry/denied",hint:"no stage, local image or official image has this name: correct it, or build that image fir\
st and pass it as a named build context",any:[/(?:metadata for|manifest \S{1,128} in) docker\.io\/library\/.{1,600}(?:pull access denied|requested access to the resource is denied)/]},
{code:"registry/denied",hint:"no public image has this name: correct it, or log in if it is private; if you build it you\
rself, build it first or pass it as a named build context",any:["pull access denied"]},{code:"registry/denied",hint:"thi\
s login may not push there: on GitHub's registry, give the job packages: write, and give its repository write access in \
the package's settings",any:[/failed to push \S{1,400}: denied: permission_denied: read_package/,/permission_denied: (?:write_package|create_package|installation not allowed)/,
/installation not allowed to (?:Write|Create)/i]},{code:"registry/denied",any:["push access denied","insufficient_scope",
"authorization failed","no basic auth credentials",/(?:^|(?<!permission|access)[: ] ?)denied: /i,/unauthorized: /i,"auth\
entication required","requested access to the resource is denied",/(?:status|request to ).{0,2000}?\b40[13]\b(?![./:-]\w)/,
"error parsing HTTP 403"]},{code:"registry/not-found",hint:"the image is not published for this platform: choose a tag t\
hat is, or build for a platform that it has",any:["no matching manifest for","no match for platform in manifest","no ima\
ge found in manifest list","no image found in image index"]},{code:"registry/not-found",hint:"create the repository in t\
he registry before the first push, or correct its name",any:[/(?:failed to push |name unknown: The repository with name ).{0,600}(?:name unknown|does not exist in the registry)/]},
{code:"registry/not-found",hint:"the java and openjdk images are withdrawn: use another build of Java, such as eclipse-t\
emurin",any:[/\blibrary\/(?:java|openjdk):\S{1,128}: not found/]},{code:"registry/not-found",hint:"Bitnami has moved its\
 versioned images to docker.io/bitnamilegacy, where they get no updates",any:[/\bdocker\.io\/bitnami\/\S{1,200}: not found/]},
{code:"registry/not-found",any:["manifest unknown","name unknown",/manifest for \S{1,400} not found/,"error parsing HTTP\
 404","unknown blob","blob unknown to registry","not found in repository",/Error: image \S{1,300} not found/,"from remot\
e: not found",/(?:source metadata for|resolve reference|LLB definition:) .{1,800}: not found/,"does not match the specif\
ied platform",/(?:status|request to ).{0,2000}?404 Not Found/,/repository \S{1,300} not found/,/\b[\w-]{1,63}[.:][\w.-]{1,200}\/[\w./-]{1,200}[:@][\w.:@-]{1,200}: not found/]},
{code:"registry/denied",during:["pull","push"],any:[/(?<!permission )\b(?:denied|unauthorized|forbidden)$/i]},{code:"reg\
istry/unavailable",during:["pull"],hint:"the registry or a proxy refused a plain download: build again, or pull through \
a mirror",any:[/(?:status|request to ).{0,2000}?\b400 Bad Request/i]},{code:"registry/not-found",hint:"the registry does\
 not accept this image's name: most need the form REGISTRY/OWNER/NAME",any:[/HEAD request to \S{1,200}\/v2\/[^/\s]{1,200}\/blobs\/\S{1,200} 400 Bad Request/i]},
{code:"registry/unavailable",hint:"the registry broke off a layer's upload without saying why: build again; if that stay\
s, look for a limit on size or time in the registry or a proxy",any:[/request to \S{1,400}\/blobs\/uploads\/\S{1,2000} 400 Bad Request$/i]},
{code:"registry/denied",hint:"check the registry for an immutable tag, a quota, or a format that it lacks (provenance: f\
alse)",any:[$e(/(?:status|request to ).{0,2000}?\b/,/400 Bad [Rr]equest|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/),
"manifest invalid"]}],EO=[{code:"registry/unavailable",hint:"the builder cannot reach its proxy: check that address, in \
which 127.0.0.1 means the builder's own container or machine",any:[/\/v2\/.{0,600}proxyconnect tcp: /]},{code:"registry/\
unavailable",transient:!0,hint:"the connection to the registry broke: build again",any:[$e(/(?:failed to do request|httpReadSeeker|fetch (?:oauth|anonymous) token|(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v2\/).{0,2000}/,
/connection reset by peer|TLS handshake timeout|stream error: |http2: |broken pipe|closed network connection|: (?:unexpected )?EOF$/),
/happened during read: .{0,600}(?:unexpected EOF|connection reset|stream error)/,"blob upload unknown","blob upload inva\
lid","cannot reuse body",/failed to push .{1,600}read\/write on closed pipe/]},{code:"registry/unavailable",any:["failed\
 to do request",/failed to fetch (?:oauth|anonymous) token/,"httpReadSeeker",/(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,
"failed commit on ref","short read: expected","download failed after attempts",/(?:filesystem layer|image config|manifest) verification failed/,
"unable to decode token response","stopped after 10 redirects","error unmarshalling content","failed size validation","f\
ailed to read expected number of bytes",/(?:unknown|unexpected media) type text\/html/,/error (?:while )?pulling image/i]},
{code:"registry/unavailable",during:kq,generic:!0,any:[/(?:dial|read|write) (?:tcp|udp)/,"TLS handshake timeout","Client\
.Timeout exceeded","connection reset by peer","stream error: ","http2: ",$e(/failed to (?:push|copy: |resolve source metadata|authorize).{0,1000}/,
/EOF|closed pipe|broken pipe|timeout|deadline exceeded|closed network connection/),/\b50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/i]},
{code:"registry/unavailable",during:["pull","push"],any:[/EOF$/,"deadline exceeded","i/o timeout"]},{code:"registry/unav\
ailable",during:["copy"],hint:"check the server that ADD downloads from, then build again",any:[/(?:Get|Head) "?https?:/,
"invalid response status"]},{code:"registry/not-found",during:["pull"],any:[/: not found$/]}];var yd=/[Nn]o space left on device(?!: (?!unknown))/,Nh=/unexpected digest sha256:\w{64} copied/,Fl=[/failed to read config content: .{0,60}unexpected EOF/,
/failed to read config content: .{0,600}not found/,/failed to parse image config: unexpected end of JSON/,/failed to resolve source metadata for \S{1,400}: unexpected EOF$/],
TO=[{code:"engine/disk-full",during:[null],generic:!0,hint:"free space on the machine that runs the docker command, on t\
he disk of the path that the message names",any:[$e(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|Service '))/,
/.{0,2000}(?:no space left on device|disk quota exceeded)/)]},{code:"engine/disk-full",prunable:!0,any:[xo(yd),$e(/\/var\/lib\/(?:docker|buildkit|containerd)\/(?!volumes\/).{1,2000}/,
yd),$e(/Error processing tar file.{1,2000}/,yd)]},{code:"engine/disk-full",any:[$e(/[Uu]ntar|ApplyLayer|processing tar file|register layer|from daemon|failed to copy/,
/.{1,2000}/,yd),/thin pool has \d+ free/i,"There is not enough space on the disk. (0x70)"]},{code:"engine/disk-full",generic:!0,
any:[/(?:no space left on device|disk quota exceeded|not enough space on the disk)(?!: (?!unknown))/i]},{code:"engine/in\
ternal",generic:!0,hint:"check the disk under Docker's data root (dmesg), then restart Docker",any:["input/output error",
"read-only file system","structure needs cleaning","stale file handle"]},{code:"engine/internal",generic:!0,hint:"raise \
the limit on open files (LimitNOFILE, ulimit -n) of the daemon or builder, or run fewer builds at once",any:["too many o\
pen files"]},{code:"engine/internal",hint:"restart Docker, so that it reads its layers again: sudo systemctl restart doc\
ker",any:[/rename \S{1,400}\/layerdb\/tmp\/\S{1,400} \S{1,400}: file exists/]},{code:"engine/internal",prunable:!0,any:[
"failed to get state for index"]},{code:"engine/internal",any:["inconsistent graph state",/ref \S{1,200} locked/,/(?:mount|overlay2|remove).{0,400}device or resource busy/]},
{code:"engine/cache-corrupt",prunable:!0,any:[xo(/no such file or directory/),xo(/too many levels of symbolic links/),xo(
/blob not found/),/parent snapshot \S{1,200} does not exist/,"unlazy requires an applier","cache key: archive/tar: inval\
id tar header"]},{code:"engine/cache-corrupt",any:[Nh,...Fl,"provided digest did not match uploaded content",/failed to push \S{1,400}: short read: expected/]},
{code:"engine/cache-corrupt",during:["pull"],any:[/(?:^|: )hostname required$/]},{code:"engine/cache-corrupt",hint:"the \
legacy builder can lose a layer between two COPY steps: build again, use BuildKit, or put RUN true between them",any:[/failed to export image: failed to create image: failed to get layer \S{1,80}: layer does not exist/]},
{code:"engine/cache-corrupt",hint:"build again, with no prune running beside it; if the error stays, run buildmedic doct\
or, which tells damage from a fault of this Docker version",any:[/snapshot (?:\S{0,200}:? )?(?:does not exist|not found)/,
/content (?:digest \S{0,80}|sha256:\w{1,64}): not found/,/lease \S{1,100} not found/,"layer does not exist",/failed to prepare .{0,400}does not exist: not found/,
"invalid mutable ref",/failed to load cache: .{0,200}not found/,/(?:No such|unable to find) image:? "?sha256:/,"unknown \
parent image ID",/failed to (?:prepare|mount) \S{1,300}.{0,2000}?no such file or directory/,/failed to prepare \S{1,80} as \S{1,80}: .{0,300}invalid argument/,
/readlink \S{1,300}overlay2\S{0,200}: invalid argument/,/failed to get (?:dead |deleted )?record /,"missing parent ","in\
valid not-modified ETag",/failed to (?:get|find) (?:layer|snapshot|parent).{0,300}not found/,"failed to get digest sha25\
6","file integrity checksum failed","missing descriptor handlers for lazy blobs","failed to get diff ID","failed to rest\
ore missing snapshot","no blobs for snapshot","unknown layer","could not verify layer data",/missing blob sha256/,"no bl\
ob set for cache record","failed to stat snapshot"]}];var Fh=[...uO,...mO,...RO,...dO,...pO,...fO,...gO,...wO,...vO,...TO,...EO,...xO,...hO,...kO];var Oq=["engine/cache-corrupt","engine/disk-full","engine/internal"],vq=/\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//,
Eq=/OCI runtime |runc run failed|failed to create shim/i;function $n(e,t){let{certain:n,phase:r=null,instruction:o=""}=t,
i=cO(e,o),s=e.replace(/\s*\n\s*/g," "),a=Eq.test(i);for(let[c,u]of Fh.entries()){if(!Tq(u,t)||a&&u.code.startsWith("regi\
stry/"))continue;let d=Cq(u,Oq.includes(u.code)?i:u.code.startsWith("registry/")?s:e);if(d===null)continue;let f=CO(u.code,
r,e),m=u.transient?{transient:!0,hint:"the fault is likely to pass: build again"}:{},{hint:p,transient:g}=f===u.code?u:m,
h=f===u.code&&r!=="boot"||f==="load/cache-corrupt";return{code:f,hint:p,transient:g,rank:c,matched:d,prunable:u.prunable===
!0&&h}}let l=n?CO("unknown",r,e):"unknown";return l==="unknown"?null:{code:l,rank:Fh.length,matched:"",prunable:!1}}function Tq({
during:e,generic:t,cacheImport:n},r){let{certain:o,phase:i=null,importedCache:s=null}=r;return e&&!e.includes(i)||n&&!(s??
n==="possible")?!1:o||!t}function Cq({any:e},t){let n=t.toLowerCase(),r=e.find(o=>typeof o=="string"?n.includes(o.toLowerCase()):
o.test(t));return typeof r=="string"?r:r?.exec(t)?.[0]??null}function CO(e,t,n){if(e==="config/unsupported"||e==="engine\
/unavailable")return e;let r=vq.test(n)||Nh.test(n);switch(t){case"boot":return e.startsWith("registry/")||e==="engine/d\
isk-full"?e:"engine/unavailable";case"cache-import":return"cache/import-failed";case"cache-export":return r&&e.startsWith(
"engine/")?e:"cache/export-failed";case"write":return e==="load/import-failed"?"engine/unavailable":e;case"load":return r||
/^(?:config|cache)\//.test(e)||n.includes("httpReadSeeker")?e:e==="engine/disk-full"?"load/disk-full":e==="engine/cache-\
corrupt"?"load/cache-corrupt":"load/import-failed";default:return e}}var Iq="/dev/.buildkit_qemu_emulator",_q=/^(?:qemu(?:-\w{1,20}(?:-static)?)?: |\S{0,100}QEMU internal SIG)/,Pq=/uncaught target signal|QEMU internal SIG|Segmentation fault|Illegal instruction|\bSIG(?:SEGV|ILL)\b|execve: No such file|^Error while loading \//i,
Lq=[132,139],$q=[/\/(?:amd64|x86_64|i?386)/i,/\/(?:arm|aarch64)/i],Dq="the emulator may be at fault: install a current Q\
EMU (docker/setup-qemu-action, or tonistiigi/binfmt), build on a runner with that CPU, or cross-compile with FROM --plat\
form=$BUILDPLATFORM";function bd({command:e,step:t,output:n}){return e?.startsWith(Iq)===!0||[...n,...t?.output??[]].some(
r=>_q.test(r))}function wd(e,t){let{failure:n,output:r}=e;if(n.kind!=="run"||n.reason==="exec-format")return e;let o=Lq.
includes(n.runExitCode??0)||r.some(s=>Pq.test(s)),i={...n,message:`${n.message} under ${t}`};return!o||!e.lacksAdvice?{...e,
failure:i}:{...e,lacksAdvice:!1,failure:{...i,hint:Dq,transient:null}}}function IO(e,t){let n=r=>$q.find(o=>o.test(r))??
r.split("/")[1];return e.includes("/")&&n(t)!==n(e)}var _O=/^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^\[?ERR_[A-Z_\d]{3,60}\b|^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/,
PO=/(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i,
LO=/\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b|^(?:\[ERROR\] )Command failed with exit code \d+: |^\W*(?:error:? )?(?:failed to (?:build|compile|install)(?: browsers| dependencies)?|build (?:error occurred|failed with (?:\d+ )?errors?))\W*$/i,
$O=/^\W{0,3}(?:please\b|(?:re-?)?run ["'`]|try (?:running|using|again|to)\b|if (?:you|this|the (?:problem|error|issue))\b|you (?:can|may|might|should|could)\b|make sure\b|(?:see|visit|check) (?:https?:|the |that |your )|for (?:more|further|details|help|troubleshooting)\b|to (?:fix|resolve|see|learn|debug|ignore|disable)\b|(?:learn|read) more\b|this (?:is (?:likely|probably|usually)|may|might|usually|can happen)\b|did you (?:mean|forget)\b|consider \w+ing\b)/i,
DO=/\b(?:fail(?:ed|ure)?|unable|could not|error) (?:to |while )?(?:download|fetch)|\bdownload(?:ing)?(?: of \S+)? fail/i,
AO=/^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i,
Sd=/^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/,
xd=/^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/,BO=/^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/,
NO=/^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/,Mh=/^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/,
FO=/download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;var Aq=[["run/exec-format",/exec format error|Invalid ELF image for this architecture|cannot execute binary file|(?:qemu-[\w-]{1,20}: Could not open|failed to open elf at) '?(?:\/usr)?\/lib\w{0,2}\/ld[-.]/i],
["run/disk-full",/no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
["run/out-of-memory",/out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|SIGKILL \(Forced quit\)|killed by signal 9\b|(?:failed with exit code|non-zero exit value) 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
["run/out-of-memory",/^Killed$|\d Killed {2}/]],Bq=[/\b(?:ESOCKETTIMEDOUT|ECONNRESET|ERR_SOCKET_TIMEOUT|ReadTimeoutError|UND_ERR_SOCKET|RemoteDisconnected)\b|socket hang up|^network aborted$|connection reset|read timed out|TLS handshake timeout|stream error: stream ID|curl(?:: \(| error )(?:16|18|52|55|56|92)\b|(?:when receiving|sending) data (?:from|to) the peer|HTTP\/?2 (?:framing layer|stream \d+ was not closed)|RPC failed; (?:curl|result)|ConnectionClosed downloading|GnuTLS recv error|unexpected eof while reading|Remote host terminated the handshake|Connection broken: |due to network timeout|error decoding response body/i,
/\b50[0234]\W{0,3}(?:Internal Server Error|Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Proxy Error|Backend \w)|https?:\/\/\S{1,300}: 5(?:0[0234]|2[0-4]) |(?:returned (?:error:|code)|(?:status|response|HTTP)(?: code| error| status)?:?|, got|Unavailable -|Gateway -|\bGET \S{1,300} -) \(?(?:50[0234]|52[0-4]|429)\b|429\W{1,3}Too Many Requests|\b(?:E|ERR_PNPM_FETCH_)(?:50[0234]|429)\b|rate limit exceeded/i,
/Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely|Fail extracting tarball|end of response with \d+ bytes missing/i],
Nq=[/temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|'[\w.:-]{1,253}'(?! (?:in|from) ))|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
/\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ConnectTimeoutError|UND_ERR_CONNECT_TIMEOUT)\b|trouble with your network connection/,
/(?:connection|connect|operation) timed out|network is unreachable|no route to host|i\/o timeout|curl(?:: \(| error )(?:6|7|28|35)\b|Failed to establish a new connection|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
/connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't|can't) connect to (?:\S{1,200}[.:]\w|(?:the )?server|remote host)/i,
/(?:ConnectionRefused|FailedToOpenSocket|Timeout) downloading|error sending request for url|Request failed after \d+ retries|Failed to (?:fetch|download) .{1,100} from Google Fonts|issue establishing a connection|Error when performing the request to|ERR_PNPM_META_FETCH_FAIL|Request to \S{1,300} timed out|Timeout awaiting '|Client network socket disconnected|Client\.Timeout exceeded/],
Fq=/(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/,
Mq=/\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)(?!.{0,300}rate limit)|alert protocol version|mirrorlist\.centos\b|invalid peer certificate|unable to get local issuer|self.signed certificate/i;
function Ml(e){return Aq.find(([,t])=>t.test(e))?.[0]}function Uh(e){return Fq.test(e)}function Dn(e){return(jh(e)||Nq.some(
n=>n.test(e)))&&!Uh(e)&&!Mq.test(e)}function jh(e){return Bq.some(t=>t.test(e))}function kd(e,t){return t?(/assert|expect|want/i.
test(e)?void 0:Ml(e))??"run/exit":Ml(e)??(Dn(e)?"run/network":"run/exit")}var MO=[{name:"make",errors:[/^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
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
{name:"prisma",when:/^Error: Prisma schema validation/,errors:[/^error: /],summaries:[/^Error: Prisma schema validation/,
/^Error code: P\d+$/,/^Validation Error Count: /],epilogues:[/^Prisma CLI Version/,/^\[Context: /]},{name:"cmake",reports:"\
compiler",errors:[/^CMake Error: /],headings:[/^CMake Error (?:at (?<path>.+):(?<line>\d+)(?: \(\w+\))?|in .+):$/],placeAfter:/^(?<path>\S+):(?<line>\d+) \(\w+\)$/,
summaries:[/^-- Configuring incomplete/],epilogues:[/^See also ".*\.log"\.$/]},{name:"maven",when:/BUILD FAILURE|\[Help \d\]|Failed to execute goal|COMPILATION ERROR/,
margin:/^\[(?:ERROR|FATAL)\](?: +|$)/,errors:[/^(?:Failed to execute goal|Plugin \S+ or one of its|Non-resolvable|Non-parseable|The goal you specified|No plugin found|Unknown lifecycle)/],
summaries:[/^Failed to execute goal .*(?:Compilation failure:?$|Command execution failed|Failed to run task|An Ant BuildException.*returned: )/,
/^\[INFO\] BUILD FAILURE/],epilogues:[/^(?:-> )?\[Help \d\]/,/^To see the full stack trace/,/^Re-run Maven using/,/^For more information about the errors/,
/^After correcting the problems/,/^mvn <\w+> -rf/,/^\[INFO\](?: -+| Total time.*| Finished at.*| Final Memory.*| .* \.{3,} .*)?$/,
/^(?:Please refer to|See) .*(?:test results|dump files)/]},{name:"gradle",headings:[/^\* What went wrong:$/],detail:/^.+(?:\n(?!\* ).+)*\n> /,
placeBefore:/^(?:Build|Settings) file '(?<path>[^']+)' line: (?<line>\d+)$/,summaries:[/^FAILURE: Build (?:failed|completed with)/,
/^BUILD FAILED(?: in \d|$)/,/^> Task \S+ FAILED$/,/^> (?:Compilation (?:failed|error)|Process '.*' finished with non-zero)/],
epilogues:[/^\* Try:$/,/^(?:> )?Run with --/,/^[>*] Get more help at/,/^\d+ actionable tasks?:/,/^Deprecated Gradle features were used/,
/^You can use '--warning-mode all'/]}];var UO=/^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i,
Uq=/sh: .*: (?:command )?not found$/,jO=[{name:"curl",reports:"download",errors:[/curl: \((?!23\))\d+\) /],symptoms:[[UO,
/curl: \((?!23\))\d+\) /],[Uq,/curl: \((?!23\))\d+\) /]],summaries:[/^(?:curl: )?\(23\) Fail/],epilogues:[/^% Total +% Received/,
/^Dload +Upload/,/^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],epilogueBlocks:[[/^More details here: https?:\/\/curl/,
/^how to fix it, please visit|the -k \(or --insecure\) option/]],silent:{command:/\bcurl(?= )[^;&|]{0,300}? (?<flag>-[a-zA-RT-Z]*s[a-zA-RT-Z]*|--silent)\b[^;&|]{0,300}/,
exitCodes:{6:"could not resolve host",7:"could not connect to the server",18:"a partial download",22:"the server answere\
d with an HTTP error",28:"the operation timed out",56:"a network failure",60:"certificate verify failed"}}},{name:"wget",
reports:"download",errors:[/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: /,/^wget: (?!note: )/,/^(?:Connecting to|Resolving) .*\.\.\. ?failed: /,
/^ERROR: (?:cannot verify|no certificate subject|The certificate of|certificate common name)/,/^Unable to establish SSL connection/],
symptoms:[[UO,/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: |^wget: (?!note: )|^ERROR: (?:cannot verify|The certificate of)|^Unable to establish SSL/]],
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
reports:"exceptions",summaries:[/^\S+: line \d+: `.*'$/],symptoms:[[/[Ss]yntax error|not found/,/\$'\\r'|: line \d+: .*: invalid option/]]}];var qO=[{name:"javac",reports:"compiler",errors:[/^(?<path>\S+\.java):(?<line>\d+): error: /,/^(?<path>\S+\.java):\[(?<line>\d+),(?<column>\d+)\] /,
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
summaries:[/^✖ \d+ problems? \(/],epilogues:[/potentially fixable with the `--fix` option/]}];var WO=[{name:"npm",when:/\b(?:npm|gyp) (?:ERR!|error|notice|WARN|warn)|npm audit|^ERROR: npm v/,margin:/^(?:(?:npm|(?:node-pre-)?gyp) (?:ERR!|error)(?: +|$))+(?:stack )?/,
errors:[/^(?:The )?`npm ci`|^cipm can only/,/\bspawn \w+ ENOENT$/,/^(?:engine|notsup) (?:Not compatible|Unsupported platform)/,
/^notarget No (?:matching|compatible) version/,/^ERESOLVE /,/^[Mm]issing script: /,/^(?:\w+ )?request to \S+ failed, reason/,
/^40[134] +(?:40\d )?(?:Not [Ff]ound|Forbidden|Unauthorized|'\S+' is not in)/,/^(?:enoent |Error: )?E[A-Z]{4,12}: /,/^Error: (?:Could not find any Python|Can't find Python|not found: )/,
/^\d+ (?:\w+ severity )?vulnerabilit(?:y|ies)\b(?!.*scanned)/],refine:(e,t)=>/^\d+ .*vulnerabilit/.test(e[t]??"")&&!e.includes(
"# npm audit report")?null:t,directory:/^npm (?:ERR!|error) path (?<directory>\/\S+)$/,summaries:[/^(?:code|errno) \S+$/,
/^[Cc]ommand (?:failed|sh -c |git |\S+\/git )/,/^(?:enoent )?Error while executing:$/,/^error rolling back/,/^\S+\/git (?:ls-remote|clone)/,
/^exited with error code/,/^Exit status \d+$/,/^\S+@\S+ [\w:.-]+: `/,/^Failed at the \S+ .*script/,/^Lifecycle script `/,
/^Test failed\. +See above/,/^(?:build|configure|install|rebuild) error$/,/^Error: `\S+` failed with exit code/,/^Error: Failed to execute '/,
/^Failed to execute '/,/^Build failed(?: with error code: \d+)?$/,/^`(?:sh|\S+) "-c" /,/^engine Unsupported engine$/,/^weird error/],
epilogues:[/^npm (?:notice|info|verb|timing|http|sill)\b/,/^(?:node-pre-)?gyp (?:info|verb|http)\b/,/^(?:Linux|System|argv|command|cwd|path|dest|syscall|workspace|location|signal|\$npm_\w+) \S/,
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
errors:[/^(?:error: )?The lockfile at `/,/^(?:cause:|Caused by:|[╰├]─▶) (?!.*(?:build backend returned an error|Call to `|TOML parse error))\S/],
when:/uv\.lock|^(?:cause:|[╰├]─▶) |^error: (?:Failed to|Request failed)|^Using C?Python /,reports:"exceptions",summaries:[
/build backend returned an error|─▶ Call to `|^Caused by: TOML parse error/]},{name:"poetry",errors:[/^pyproject\.toml changed significantly/,
/The current project could not be installed/,/version solving failed\.$/,/^(?:The currently activated|Current) Python version .* is not (?:supported|allowed)/,
/^The (?:option "--[\w-]+" does not exist|Poetry configuration is invalid)/],summaries:[/^(?:PoetryException|EnvCommandError|ChefBuildError)$/,
/^The following error occurred when trying to handle/],epilogues:[/^Note: This error originates from the build backend/,
/^If you (?:do not want to install the current|want to use Poetry only|did intend to install)/]},{name:"conda",when:/^(?:Conda\w+Error|PackagesNotFoundError|ResolvePackageNotFound|LibMambaUnsatisfiableError)\b|\blibmamba /,
errors:[/^(?:Conda\w*Error|PackagesNotFoundError|UnsatisfiableError): (?!Pip failed)/,/^(?:- nothing provides|[└├]─ .*does not exist) /,
/\blibmamba Download error/],summaries:[/^CondaEnvException: Pip failed/,/^critical +libmamba Could not solve/,/^Could not solve for environment specs/],
epilogues:[/^An HTTP error occurred when trying/,/^HTTP errors are often intermittent/]},{name:"cargo",when:/^(?:Compiling \S+ v\d|Updating (?:.* index|git repository)|error: (?:rustc \d|could not compile|failed to (?:get|load|parse|download|select|compile)))|Cargo\.(?:lock|toml)/,
reports:"exceptions",errors:[/^error: (?:rustc \S+ is not supported|package `.*` cannot be built|.*lock file .*--(?:locked|frozen)|failed to select a version|no matching package|linker `\S+` not found)/,
/^thread '.*' (?:\(\d+\) )?panicked at '/,/^The system library `\S+` required by crate/],headings:[/^Caused by:$/,/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/],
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
/^To enable extensions, verify/,/^- \/\S+\.ini$/]}];var Rd=/^at (?:[^(]* \()?(?:file:\/\/)?(?<path>[^\s:()]+):(?<line>\d+):(?<column>\d+)\)?$/,GO=/^at (?!(?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache|gradle)|junit|javax?|jdk|sun)\.)\S+\((?<path>\w+\.(?:java|kt)):(?<line>\d+)\)$/,
HO=[{name:"python",reports:"exceptions",when:/^File ".*", line \d+/,errors:[/^(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|NotFound|Conflict|Interrupt)(?::|$)/,
/^(?:[a-z_]\w*\.)+(?:[A-Z]\w+|error|gaierror|timeout): /],placeBefore:/^File "(?<path>[^"<]+)", line (?<line>\d+)/,summaries:[
/CalledProcessError(?:: Command |$)/,/DistutilsError: (?:Setup script exited with \d|Command )/,/^Traceback \(most recent call last\):$/,
/^During handling of the above exception/,/^The above exception was the direct cause/]},{name:"ruby",reports:"exceptions",
when:/:\d+:in [`']|^rake aborted!$/,errors:[/^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': /],headings:[/^(?:rake|rails) aborted!$/],
placeAfter:/^(?:from )?(?<path>[^\s:]+):(?<line>\d+):in /,epilogues:[/^Tasks: TOP/,/^\(See full trace by running task/]},
{name:"elixir",reports:"exceptions",when:/^\*\* \(\S+\) /,errors:[/^\*\* \((?!EXIT\))\S+\) /]},{name:"php",reports:"exce\
ptions",errors:[/^(?:PHP )?(?:Fatal|Parse) error: .* in (?<path>\S+?)(?::| on line )(?<line>\d+)$/,/^Could not open input file: /]},
{name:"node",reports:"exceptions",when:/^at .*(?::\d+\)?|\(<anonymous>\))$|^Node\.js v\d|^FATAL ERROR: /,errors:[/^(?:Uncaught |\[)?(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: (?!Command failed|.*exit(?:ed with)? code:? \d+$)/,
/^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/,/^FATAL ERROR: /],detail:/^.*(?:fetch failed|when performing the request)(?:\n.*){0,30}?\n\[?cause\]?: (?!TypeError: fetch failed)/,
placeAfter:Rd,placeBefore:/^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,summaries:[/^Error: Command failed/,
/^throw (?:er|err|e|error);/],epilogues:[/^Node\.js v\d+\.\d+\.\d+$/]}];var VO=[{name:"apt",errors:[/^E: (?!Sub-process \S+dpkg returned)/,/(?:\.\.\. |\] | 0)E: /,/^Do you want to continue.*Abort\.$/,
/^dpkg(?:-deb)?: error(?::| processing archive) (?!.*:$)/],headings:[/^dpkg: error processing archive .*:$/,/^dpkg: dependency problems prevent configuration/],
summaries:[/^E: Sub-process \S+dpkg returned/,/^dpkg: error processing (?:package )?\S+ \(--\w+\):$/,/subprocess .*returned error exit status/,
/^Errors were encountered while processing:$/,/^dependency problems - leaving unconfigured/],symptoms:[[/^E: (?:Unable to locate package|Package \S+ has no installation candidate|Some index files|Couldn't find)/,
/^[WE]: Failed to fetch/],[/^E: The repository .* (?:is not|is no longer) signed/,/^W: (?:GPG error|OpenPGP signature verification failed)/],
[/^E: The repository .* Release file/,/^(?:50[234]|429) |^(?:Could not (?:connect|resolve)|Temporary failure|Connection failed|Certificate verification failed)/],
[/^E: (?:Unable to correct problems|Unmet dependencies|Broken packages)/,/^\S+ ?: (?:Pre)?(?:Depends|Conflicts|Breaks): /]]},
{name:"apk",errors:[/^ERROR: (?:https?:\S+|[\w.+-]+-r\d+): /,/^\S+ \((?:no such package|missing)\):$/,/^breaks: world\[/],
headings:[/^ERROR: (?:unable to select packages|unsatisfiable constraints):$/],detail:/^\S+-r\d+:(?:\n(?:conflicts|satisfies): .*)*\nbreaks: /,
summaries:[/^\d+ errors?; \d+ /,/^\d+ unavailable, \d+ stale;/],symptoms:[[/\((?:no such package|missing)\):$/,/^(?:WARNING|ERROR): .*https?:\S+ (?!No such file)/]]},
{name:"dnf",errors:[/^Error: (?:Unable to find a match|Failed to download metadata|Error downloading packages|GPG check FAILED|Nothing to do|Package: )/,
/^(?:Error: )?Cannot (?:find a valid baseurl|retrieve (?:metalink|repository metadata))/,/^failure: repodata\S+ from /,/^- nothing provides /,
/^(?:Public key for \S+ is not installed|Operation aborted\.|Exiting on user [Cc]ommand)/],symptoms:[[/^(?:Error: (?:Failed to download|Error downloading)|(?:Error: )?Cannot (?:find a valid|retrieve)|failure: )/,
/^- (?:Curl error|Status code)|^\[MIRROR\] |^14: |\[Errno \d+\] (?:HTTP|curl|PYCURL|Timeout)/],[/^Error: Nothing to do/,
/^No package \S+ available|^Cannot open:? /]],epilogueBlocks:[[/^One of the configured repositories failed/,/skip_if_unavailable=true$/]],
epilogues:[/^\(try to add '--(?:skip-broken|allowerasing)/,/^You could try (?:using --skip-broken|running: rpm)/]}];var JO=[{name:"pytest",reports:"tests",when:/^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
errors:[/^E {3}/,/^(?:FAILED|ERROR) \S+\.py(?:::| - )/],detail:/^E +File ".*(?:\n.*){0,3}?\nE {3}\w+Error/,refine:(e,t)=>e[t-
1]?.startsWith("E   ")&&e[t]?.startsWith("E")?null:t,placeAfter:/^(?<path>\S+\.py):(?<line>\d+): \w+$/,placeBefore:/^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,
summaries:[/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/,/^!+ (?:Interrupted|stopping after)/],epilogues:[/^=+ short test summary info =+$/]},
{name:"jest",reports:"tests",when:/^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,errors:[/^● (?!Console$|Deprecation|Validation Warning)/,
/^Jest: .* threshold .* not met/],detail:/^●.*\n\n?(?!expect\()./,placeAfter:Rd,summaries:[/^Tests: +\d+ /],epilogues:[
/^(?:Test Suites|Snapshots|Time): +\d/,/^Ran all test suites/,/^-+(?:\|-+){5}$/,/^[^|]+(?:\|[^|]+){4}\|/]},{name:"vitest",
reports:"tests",when:/^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,headings:[/^FAIL +(?<test>\S.* > .+)/,/^FAIL +\S/,
/^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],placeAfter:/^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,
summaries:[/^Tests +(?:\d+ |no tests)/],epilogues:[/^(?:Test Files|Start at|Duration) +\d/,/^⎯+\[\d+\/\d+\]⎯$/]},{name:"\
mocha",reports:"tests",when:/^\d+ failing$/,errors:[/^\d+\) /],refine:jq,placeAfter:Rd},{name:"go-test",reports:"tests",
errors:[/^--- FAIL: /],refine:qq,placeAfter:/^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,summaries:[
/^FAIL\t/],epilogues:[/^FAIL$/]},{name:"cargo-test",reports:"tests",when:/^test result: FAILED|^test \S+ \.\.\. FAILED$/,
errors:[/^thread '.*' (?:\(\d+\) )?panicked at '/,/^note: test did not panic as expected/],headings:[/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/,
/^---- \S+ stdout ----$/],refine:(e,t)=>e.slice(t+1,t+30).find(n=>/^(?:----|thread) /.test(n))?.startsWith("thread")&&!/^thread /.
test(e[t-1]??"")?null:t,summaries:[/^test result: FAILED/,/^error: (?:test|doctest|\d+ targets?) failed/]},{name:"junit",
reports:"tests",when:/<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,headings:[
/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/,/^\d+\) \S+\([\w.$]+\)$/,/^[^>\s].* > .* FAILED$/],placeAfter:GO,summaries:[/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/,
/^FAILURES!!!$/,/^\d+ tests? completed, \d+ failed/,/There (?:are test failures|were failing tests)/]},{name:"rspec",reports:"\
tests",when:/^\d+ examples?, \d+ failures?|^Failure\/Error:/,errors:[/^Failure\/Error: /],headings:[/^Failure\/Error:$/],
detail:/^.*\n\n?[A-Z][\w:]+:\n./,placeAfter:/^# (?<path>[^\s:]+):(?<line>\d+)/,summaries:[/^\d+ examples?, \d+ failures?/,
/^rspec \S+ # /],epilogues:[/^Finished in [\d.]+ /,/^Failed examples:$/,/^Randomized with seed/]},{name:"minitest",reports:"\
tests",when:/^\d+ (?:runs|tests), \d+ assertions, /,headings:[/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/,/^[\w:]+#test.*:$/],
placeAfter:/^(?<path>[^\s:]+):(?<line>\d+):in /,summaries:[/^\d+ (?:runs|tests), \d+ assertions, /]},{name:"phpunit",reports:"\
tests",when:/^There (?:was 1|were \d+) (?:failure|error)s?:$/,headings:[/^\d+\) [\w\\]+::\w+/],placeAfter:/^(?<path>\S+\.php):(?<line>\d+)$/,
summaries:[/^Tests: \d+, Assertions: /]}];function qh(e,t,n,r){let o=e.slice(t+1,t+1+n).findIndex(i=>r.test(i));return o===
-1?null:t+1+o}function jq(e,t){let n=qh(e,t-1,6,/:$/);return e.findIndex(o=>/^\d+ failing$/.test(o))<t&&n!==null?qh(e,n,
2,/./)??t:null}var KO=/^[\w.-]+\.go:\d+:/,zO=300;function qq(e,t){let n=e[t]?.split(" ")[2],r=t;for(let o=t+1;o<Math.min(
e.length,t+zO);o++){let i=e[o]??"";if(i.startsWith("panic: "))return o;if(r===t&&i.startsWith(`--- FAIL: ${n}/`))return null;
if(KO.test(i))r=o;else if(/^(?:--- |=== |FAIL|ok\s)/.test(i)&&!i.includes(` ${n}/`))break}for(let o=t-1,i=t;r===t&&o>=Math.
max(0,t-zO);o--){let s=e[o]??"";i===t&&KO.test(s)&&(i=o),s.startsWith("=== ")&&(s.endsWith(` ${n}`)&&(r=i),i=t)}return e[r]?.
endsWith(":")?qh(e,r,6,/^Error:\s/)??r:r}var Od=[...JO,...qO,...VO,...WO,...MO,...HO,...jO];var Fe={none:0,complaint:1,error:2,known:3,exhaustion:4},Wq=400,Gq=40,Ul=({text:e})=>e.search(/\S/),vd=(e,t)=>e?.some(n=>n.
test(t))??!1;function YO(e){let t=e.map(({text:o})=>o.trim().slice(0,Wq)),n=Od.filter(({when:o})=>!o||t.some(i=>o.test(i))),
r=e.map((o,i)=>{let s=t[i]??"",a=n.reduce((c,{margin:u})=>u?c.replace(u,""):c,s),l=/\b(?:ERR|error)/i.test(s.slice(0,s.length-
a.length));return{...o,index:i,words:a,heading:i,rank:Fe.none,tool:null,...Hq(a,l,n)}});for(let o of r)o.role==="error"&&
!o.tool&&/^~*\^[~^]*$/.test(r[o.index+1]?.words??"")&&Object.assign(o,{role:"frame",rank:Fe.none});for(let o of n)Jq(r,o);
Qq(r,n),Zq(r),Kq(r);for(let o of r)o.role!=="error"&&o.role!=="summary"||o.tool?.reports==="tests"||xd.test(o.words)||Ml(
o.text.trim())&&Object.assign(o,{role:"error",rank:Fe.exhaustion});return{lines:r,present:n}}function Hq(e,t,n){if(e==="")
return{role:"blank"};for(let i of n){if(vd(i.epilogues,e))return{role:"epilogue",tool:i};if(vd(i.summaries,e))return{role:"\
summary",tool:i}}let r=n.find(({errors:i})=>vd(i,e));if(r)return{role:"error",rank:Fe.known,tool:r};if(NO.test(e))return{
role:"frame"};if(Sd.test(e))return{role:Mh.test(e)?"progress":"other"};if(LO.test(e)&&!Dn(e))return{role:"summary"};let o=_O.
test(e);return AO.test(e)&&!(o&&!/retry|again|attempt|warning/i.test(e))?{role:"warning"}:o?{role:"error",rank:Fe.error}:
PO.test(e)||Ml(e)||Dn(e)?{role:"error",rank:t?Fe.error:Fe.complaint}:t&&/[a-z]/i.test(e)?{role:"error",rank:Fe.complaint}:
{role:Mh.test(e)?"progress":"other"}}var Vq=12;function Kq(e){let t=Number.NEGATIVE_INFINITY;for(let n of e.filter(({role:r})=>r===
"error"))n.rank===Fe.complaint&&n.number-t<=Vq&&$O.test(n.words)?Object.assign(n,{role:"warning",rank:Fe.none}):t=n.number}
var zq=150;function Jq(e,t){for(let[n,r]of t.epilogueBlocks??[]){let o=-1;for(let{index:i,words:s}of e)if(n.test(s)&&(o=
i),!(o===-1||i-o>zq||!r.test(s))){for(let a of e.slice(o,i+1))Object.assign(a,{role:"epilogue",rank:Fe.none,tool:t});o=-1}}}
var Yq=/^(?:\S+ ){0,2}\S+:$/;function Xq(e,t){if(e.tool||e.role!=="error")return!1;let n=t?.role==="error"&&Ul(t)>Ul(e);
return Yq.test(e.words)||n&&e.words.endsWith(":")}function Qq(e,t){let n=null;for(let r of e){if(r.role==="blank")continue;
let o=t.find(({headings:l})=>vd(l,r.words));if(o||Xq(r,e[r.index+1])){n=Object.assign(r,{role:"summary",rank:Fe.none,tool:o??
null});continue}let i=r.role==="error"&&r.tool?.reports==="exceptions",a=(r.tool!==null||r.role==="summary")&&n?.tool?.reports!==
"tests"&&!(i&&n?.tool);n&&r.number-n.number<=3&&!a&&r.role!=="epilogue"&&Object.assign(r,{role:"error",rank:n.tool?Fe.known:
Fe.error,tool:n.tool}),n&&r.tool===n.tool&&(r.heading=n.index),n=null}}function Zq(e){let t=e.map(({words:r})=>r),n=new Set;
for(let r of e.filter(({role:o,tool:i})=>o==="error"&&(i?.refine||i?.detail))){let{tool:o,heading:i}=r;if(n.has(r))continue;
let[s]=o?.detail?.exec(t.slice(r.index,r.index+Gq).join(`
`))??[],a=s||!o?.refine?r.index+(s?.match(/\n/g)?.length??0):o.refine(t,r.index);if(a===r.index)continue;Object.assign(r,
{role:"other",rank:Fe.none,tool:null});let l=e[a??-1];l&&l.role!=="summary"&&n.add(Object.assign(l,{role:"error",rank:Fe.
known,tool:o,heading:i}))}}var e2=[0,0,5,7,40],t2=[0,0,10,30,60],n2=8,r2=8,XO={compiler:300,tests:Number.POSITIVE_INFINITY,exceptions:-1,download:-1,
other:2},o2=30,i2=5;function QO(e,t){let n=a2(e),r=e.filter(({role:c})=>c==="error"),o=l2(e,r)??u2(e,r,n);if(!o){let c=h2(
e,["other","progress","error"],["warning","summary","frame"],["epilogue"]);return c?{cause:c,further:[]}:null}let i=m2(o,
e,n),s=o.tool?.reports==="compiler"&&i.find(s2)||(i[0]??o),a=i.filter(c=>c!==s),l=s.tool?.reports==="tests"?null:g2(s,e,
t,n);return l?{cause:l,further:[s,...a]}:{cause:s,further:a}}function s2({tool:e,words:t}){return e?.errors?.some(n=>n.exec(
t)?.groups?.path)??!1}function a2(e){let t=0,n=e.map((r,o)=>{t+=r.number-(e[o-1]?.number??0)-1;let i=t;return r.role==="\
progress"?t+=4:r.role==="other"&&r.text.startsWith(r.words)&&/[a-z]/i.test(r.words)&&(t+=1),i});return(r,o)=>(o?n[o.index]??
0:t)-(n[r.index]??0)}function l2(e,t){let n=t.findLast(({tool:i})=>i?.reports==="tests"),r=e.findLast(({tool:i,role:s})=>i===
n?.tool&&s!=="error");return!n||!r||r.index<n.index?n:t.some(({index:i,rank:s,tool:a})=>i>r.index&&s>=Fe.known&&!c2(a))?
void 0:n}function c2(e){return e?.margin!==void 0||e?.reports==="exceptions"}function u2(e,t,n){let r=e.findLast(({role:s})=>s===
"summary"),o=e.filter(({role:s})=>s==="progress").at(-r2)?.index??0,i;for(let s of t.toReversed())i&&s.rank<=i.rank||n(s,
i)>d2(s,i,r)||s.index<o&&s.tool?.reports!=="compiler"||i&&s.tool?.reports==="download"&&Dn(s.text)||Dn(s.text)&&f2(s,e,i??
r,n)||(i=s);return i}function d2(e,t,n){return t?!n||n.index<e.index?e2[e.rank]??0:e.tool?.reports==="compiler"&&t.rank===
Fe.complaint?XO.compiler:t2[e.rank]??0:e.rank===Fe.complaint?n2:Number.POSITIVE_INFINITY}function f2(e,t,n,r){let o=n&&n.
index>e.index?n:void 0;return r(e,o)>i2?!0:t.slice(e.index,o?.index).some(({role:i})=>i==="progress")}function m2(e,t,n){
let r=e.tool?.reports??"other",o=e.tool?XO[r]:0,i=[e];if(e.rank===Fe.exhaustion)return i;let s=e;for(let a of t.slice(0,
e.index).reverse()){if(n(a,s)>o)break;if(a.role==="error"&&a.tool===e.tool&&a.rank===e.rank){if(!e.tool&&!p2(a,s))break;
i.push(a),s=a}else if(r!=="tests"&&(a.rank>=Fe.known||a.role==="progress"))break}return i.reverse()}function p2(e,t){return t.
index-e.index>(e.rank===Fe.complaint?1:3)?!1:!Dn(e.text)||Dn(t.text)||FO.test(t.words)}function g2(e,t,n,r){let o=n.flatMap(
({symptoms:a=[]})=>a.filter(([l])=>l.test(e.words))),i=DO.test(e.words)&&!/\b40\d\b/.test(e.words)&&!Dn(e.words),s=null;
for(let a of o.length>0||i?t.slice(0,e.index).reverse():[]){let c=i&&a.role==="error"&&Dn(a.words)||o.some(([,u])=>u.test(
a.words));if(r(a,e)>o2||s&&!c&&a.role!=="blank")break;if(c)s=a;else if(a.role==="progress"&&!(a.words.startsWith("Fetche\
d")&&/^E: The/.test(e.words)))break}return s}function h2(e,...t){for(let n of t){let r=e.findLast(({role:o,words:i})=>n.
includes(o)&&/[\p{L}\p{N}]/u.test(i));if(r)return r}}function ev({cause:e,further:t},n){let r=n.filter(d=>d===e||!(tv(d)||y2(d,e,n))),o=r.indexOf(e),i=r.slice(0,o).reverse(),
s=r.slice(o+1),a=r.filter(({role:d})=>d==="error"||d==="summary").reverse(),l=e.tool?.reports==="tests",c=[e,...n.slice(
e.heading,e.heading+1),...ZO(s,e).slice(0,9),...ZO(i,e).slice(0,3),...t.slice(0,3),...e.tool?a.filter(d=>!l||d.role==="s\
ummary").slice(0,2):[...s.slice(-3),...a.slice(0,3)],...e.tool&&r.length>20?[]:r.toReversed()],u=[...new Set(c)].slice(0,
20).sort((d,f)=>d.index-f.index);return[...u,void 0].flatMap((d,f)=>{let m=u[f-1],p=m?b2(n.slice(m.index,d?d.index+1:void 0),
!!d):[];return d?[...p,d.text]:p})}function tv({role:e}){return e==="blank"||e==="epilogue"}function y2({role:e,index:t},n,r){
return e!=="frame"||t<n.index&&n.index-t<=2?!1:t>=2&&r.slice(t-2,t).every(o=>o.role==="frame")}function ZO(e,t){let n=e.
findIndex(({number:r,words:o})=>Math.abs(r-t.number)>40||/^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(o));return n===-1?
e:e.slice(0,n)}function b2(e,t){let n=(e.at(-1)?.number??0)-(e[0]?.number??0)-(t?1:0),r=e.slice(1,t?-1:void 0);return r.
length===n&&r.every(tv)?[]:[`[${n} ${n===1?"line":"lines"} skipped]`]}var nv=/\bapt(?:-get)? (?:-\S+ )*update|^(?:Get|Hit):\d+ \S+ \S+ InRelease/,rv="the image's version of the language is n\
ot one that this code or a dependency accepts: change the tag in FROM, or pin a release of the dependency that fits it",
Wh=[[/ERR_PNPM_IGNORED_BUILDS/,"pnpm 11 fails on build scripts that nobody approved: list the packages under allowBuilds\
 in pnpm-workspace.yaml and COPY that file before this step, or pin pnpm to the version that you use"],[/ABORTED_REMOVE_MODULES_DIR_NO_TTY/,
"pnpm wants to replace node_modules and cannot ask: add node_modules to .dockerignore, and set ENV CI=true before this s\
tep"],[/MINIMUM_RELEASE_AGE|NO_MATURE_MATCHING_VERSION|minimumReleaseAge cutoff/,"a dependency is newer than pnpm's mini\
mumReleaseAge allows: wait until it is old enough, or list it under minimumReleaseAgeExclude in pnpm-workspace.yaml"],[/global bin directory .{0,200}is not in PATH|ERR_PNPM_NO_GLOBAL_BIN_DIR/,
"set PNPM_HOME with ENV, and put pnpm's global bin directory on the PATH: from pnpm 11 on it is $PNPM_HOME/bin"],[/ERR_PNPM_LOCKFILE_CONFIG_MISMATCH/,
"pnpm's settings differ from those in the lock file: COPY pnpm-workspace.yaml and .npmrc before this step, and use the p\
npm version that wrote the lock file"],[/ERR_PNPM_WORKSPACE_PKG_NOT_FOUND|Workspace (?:dependency .{1,200} )?not found/,
"COPY the package.json of every workspace package, and the file that lists them, before this step"],[/Cannot find matching keyid/,
"this Corepack has outdated signing keys: run npm install -g corepack@latest before it, or use a newer Node image"],[/\bcorepack: (?:command )?not found/,
"Node 25 and later do not include Corepack: install it, or the package manager itself, with npm install -g"],[/engine "(?:yarn|pnpm)" is incompatible|defines "packageManager"/,
"the project asks for another version of its package manager than the image has: run corepack enable before this step"],
[/\b(?:pnpm|yarn|bun): (?:command )?not found/,"install the package manager in this stage, such as with npm install -g; \
a stage has only what its own FROM has"],[/\bhusky: (?:command )?not found/,'the prepare script runs husky, which a prod\
uction install leaves out: write it as "husky || true", or install with --ignore-scripts'],[/\b(?:tsc|vite|next|nuxt|astro|turbo|nest|ng|tsup|tsx|webpack|react-scripts|vue-cli-service|vue-tsc|rimraf|cross-env): (?:command )?not found/,
"the tool comes from node_modules: install or COPY that before this step, with the devDependencies that NODE_ENV=product\
ion and --omit=dev leave out"],[/is not a function|is not defined|SyntaxError|ERR_REQUIRE_ESM|ERR_UNKNOWN_BUILTIN_MODULE|No such built-in module|Cannot find (?:module|native binding)/,
rv,{seen:/requires (?:at least )?Node\.js (?:version |v)\d/}],[/Cannot find (?:module '?(?:@rollup\/rollup-linux|\S{0,100}\.linux-\w+-(?:musl|gnu)\.node)|native binding)/,
"the native package for the image's platform is not installed: keep node_modules out of the context, install optional de\
pendencies, and make the lock file afresh if it lacks that package"],[/ERR_OSSL_EVP_UNSUPPORTED|digital envelope routines::unsupported/,
"this webpack is too old for Node 17 and later: upgrade it, or set NODE_OPTIONS=--openssl-legacy-provider"],[/(?:Cannot resolve|Missing required) environment variable|Environment variable not found: /,
"the build has only the variables that the Dockerfile sets: give this one a placeholder with ARG or ENV, or pass it with\
 RUN --mount=type=secret"],[/["']@prisma\/client["']{1,2} has no exported member|@prisma\/client did not initialize|Cannot find module '\.prisma\/client/,
"Prisma's client is generated: COPY the schema, and run prisma generate before this step"],[/datasource property `\w+` is no longer supported/,
"this schema is for Prisma 6 or earlier: pin the Prisma CLI, which npx otherwise fetches anew, or move the URL to prisma\
.config.ts"],[/ESOCKETTIMEDOUT/,"Yarn gives a download 30 s, which a slow or emulated builder can exceed: build again, o\
r raise --network-timeout",{code:"run/network",seen:/\byarn\b/}],[/Tracker "idealTree" already exists/,"npm cannot insta\
ll in the root folder: set WORKDIR before this step"],[/from Google Fonts/,"next/font downloads fonts during the build: \
let the builder reach Google Fonts, or keep the files in the project with next/font/local",{code:"run/network"}],[/Unable to locate package|has no installation candidate/,
"this Playwright does not know the base image's release: upgrade Playwright, or pin FROM to a release that it supports",
{seen:/not officially supported by Playwright/}],[/No module named '?pkg_resources/,"setuptools 82 dropped pkg_resources\
: upgrade the package that imports it, or require setuptools<82, which for a package's own build takes pip's --build-con\
straint"],[/No module named '?(?:distutils|imp)\b|has no attribute '(?:ImpImporter|SafeConfigParser)'/,"Python 3.12 remo\
ved what this package uses: upgrade the package, or use an older Python; for distutils, installing setuptools is enough"],
[/Readme (?:file|path) .{0,200}does not exist|(?:No such file|failed to open file).{0,200}README/,"the project's metadat\
a names its README: COPY that before this step, or install only the dependencies here (uv's --no-install-project, Poetry\
's --no-root)"],[/The (?:requested )?command "?export"? does not exist/,"Poetry 2 has no export command of its own: inst\
all poetry-plugin-export beside it"],[/The option "--no-dev" does not exist/,"Poetry 2 dropped --no-dev: use --only main"],
[/The current project could not be installed|does not contain any element/,"Poetry also installs the project itself: add\
 --no-root, or COPY the project's files before this step"],[/invalid command 'bdist_wheel'/,"this setuptools cannot buil\
d wheels: run pip install --upgrade setuptools wheel before this step"],[/Required uv version .{1,100} does not match/,"\
the project asks for another uv than the image has: install a version in its required-version range"],[/CondaToSNonInteractiveError/,
"Anaconda's channels need their terms accepted: run conda tos accept for each before this step, or use only conda-forge"],
[/can't find Rust compiler|Cargo, the Rust package manager, is not installed/,"a package has no wheel for this Python an\
d platform, and is built from source: choose versions that have one, or install Rust before this step"],[/affected by security advisories/,
"Composer refuses versions with a security advisory: require a mended version, or ignore that advisory in composer.json'\
s audit settings"],[/Gradle build daemon disappeared/,"Gradle's daemon was killed, most often for lack of memory: give t\
he builder more, or lower -Xmx in org.gradle.jvmargs",{transient:null}],[/NETSDK1064|Unable to find fallback package folder/,
"the restored packages are not where obj/ says: add **/obj and **/bin to .dockerignore, and give this step the same cach\
e mount as dotnet restore"],[/error NU190[1-4]: /,"NuGet's audit found a vulnerable package, and warnings count as error\
s: upgrade it, or list that code in WarningsNotAsErrors"],[/SDK for global\.json version/,"global.json asks for another \
SDK than the image has: change the tag in FROM, or set rollForward in global.json"],[/Unknown lifecycle phase "\/root\/\.m2"/,
"the maven image sets MAVEN_CONFIG, which mvnw takes for arguments: unset it in this step, or run mvn"],[/Unable to find libclang/,
"bindgen needs libclang: install libclang-dev (Debian, Ubuntu) or clang-dev (Alpine) before this step"],[/\b(?:ext\/standard|Zend|main)\/\S{1,100}\.h: No such file/,
"this release of the extension is not for this PHP: use a newer one, or an older PHP"],[/error obtaining VCS status/,"Go\
 cannot read the repository's state here: build with -buildvcs=false"],[/mirrorlist\.centos\b|No URLs in mirrorlist|\b(?:wheezy|jessie|stretch|buster)\b.{0,200}(?:Release file|404 +Not Found)/,
"the base image's distribution has reached its end of life, and its packages have left the mirrors: move FROM to a suppo\
rted release"],[/\bapt-key: (?:command )?not found|Unable to locate package apt-key/,"Debian 13 has no apt-key: save the\
 key in /etc/apt/keyrings, and name it with signed-by in the source"],[/curl-minimal.{0,200}conflicts with curl/,"the im\
age has curl-minimal already: leave curl out, or add --allowerasing"],[/is not valid yet/,"the builder's clock is behind\
: set it, or restart the virtual machine that Docker runs in"],[/At least one invalid signature/,"apt says this when the\
 builder's disk is full, or when Docker is too old for the base image: check docker system df, then Docker's version",{transient:null}],
[/SHA1 is not considered secure/,"apt no longer accepts this repository's SHA-1 key: install its newer key, or stay on a\
n older base image until it has one"],[/Failed to fetch \S{1,300}\.deb +404/,"the mirror lists a package that it does no\
t have: build again later, and if that stays, check whether the base image's release has reached its end of life",{seen:nv,
transient:null}],[/Unable to locate package|has no installation candidate/,"the base image's release has no package of t\
his name for this CPU: use that release's name for it, or a release or platform that has it",{seen:nv}],[/\b(?:UID|GID) '?\d+'? (?:is not unique|already exists)|(?:gid|uid) '\d+' in use/,
"the base image already has a user or group with this number: use that one, or choose another number"],[/Release file\.|\/dists\/\S{1,200} +404|Status code: 404 for \S{1,300}repomd/,
"this package repository has nothing for the base image's release, which may have reached its end of life: move FROM to \
a supported release, or correct the repository"],[/Hash Sum mismatch|File has unexpected size|Mirror sync in progress/,"\
the mirror was in the middle of an update: build again, or add run/network to retry-on",{code:"run/network"}],[/Failed to fetch \S{1,300}\.deb +404/,
"the package lists are older than the mirror: run apt-get update in the same RUN as apt-get install"],[/NO_PUBKEY|Missing key \w{16}|EXPKEYSIG|KEYEXPIRED|is not signed|cannot be authenticated|-y was used without --|GPG check FAILED|UNTRUSTED signature/,
"the repository's signing key is missing or has expired: install its current key, or move to a newer base image"],[/Unable to locate package|has no installation candidate/,
"check the package's name for the base image's release, and run apt-get update in the same RUN"],[/\((?:no such package|missing)\):|Unable to find a match|No package \S{1,100} available/,
"the image's repositories have no package of this name: check its name for this release, and whether it needs another re\
pository"],[/E: Version '.{1,200} was not found|breaks: world\[/,"the repository no longer has the pinned version: updat\
e the pin, or remove it"],[/Do you want to continue.{0,20}Abort|Operation aborted\.|Exiting on user [Cc]ommand/,"the com\
mand asked a question, and a build cannot answer: add -y"],[/can only install with an existing|ERR_PNPM_NO_LOCKFILE|Unable to find lockfile/,
"commit the lock file, keep it out of .dockerignore, and COPY it before this step"],[/can only install packages when|OUTDATED_LOCKFILE|lock\.yaml is not up to date|lockfile (?:at \S{1,100} )?needs to be updated|lockfile would have been modified|lock file .{0,300}--(?:locked|frozen)|changed significantly since poetry\.lock|missing go\.sum entry|updates to go\.mod needed|install in deployment mode|lockfile can't be updated|lock file is not up to date|lockfile had changes/,
"the lock file does not match the dependencies that this step sees: update it with the same tool, and in a workspace COP\
Y every package's manifest"],[/externally-managed-environment/,"this Python belongs to the distribution (PEP 668): insta\
ll into a virtual environment (python3 -m venv), or use a python base image"],[/engine "node" is incompatible|Not compatible with your version of node|UNSUPPORTED_ENGINE|is known not to run on Node|requires (?:a different )?(?:Python|[Rr]uby(?:[Gg]ems)? version|go >=|rustc|php\b)|Your Ruby version is|rustc \S{1,20} is not supported|feature `edition20\d\d` is required|release version \d+ not supported|invalid (?:source|target) release|UnsupportedClassVersion|NETSDK1045|Python version .{1,60} is not (?:supported|allowed)|CMake [\d.]{1,12} or higher is required|is not in (?:GOROOT|std)\b|supports only Elixir|requires (?:at least )?Node\.js|For Next\.js, Node\.js version|Unsupported class file major version|requires (?:at least )?JVM|lock file version `?4|is incompatible with the project's Python requirement|invalid go version '/,
rv],[/\b(?:gcc|g\+\+|cc|c\+\+|clang|make)(?:-\d+)?['"`]?(?: failed)?: (?:(?:[Cc]ommand )?not found|No such file|executable file not found)|No such file or directory: '(?:gcc|g\+\+|cc|c\+\+|make)'|not found: make|linker `\w+` not found|No CMAKE_\w+_COMPILER could be found|Could not find compiler|no acceptable C compiler|C compiler "\w+" not found|install development tools first/,
"the image has no compiler: install build-essential (Debian, Ubuntu) or build-base (Alpine) before this step"],[/Could not find any Python|Can't find Python/,
"node-gyp builds this package from source: install python3, make and g++ before this step"],[/\.h(?:pp)?'?:? (?:No such file|(?:file )?not found)|cannot find -l|pg_config executable not found|not found in the pkg-config search path|The system library `\S{1,100}` required|Could NOT find \w|package configuration file provided by/,
"a header or library is missing: install its development package (NAME-dev or NAME-devel) before this step, or COPY it i\
f it is yours"],[/error while loading shared libraries|GLIBC\w{0,2}_[\d.]{1,12}' not found/,"the program needs a library\
 that this image lacks: install it, or build the program on the same base image"],[/ext-\w{1,40} .{0,80}missing from your system/,
"install the PHP extension before this step, such as with docker-php-ext-install"],[/\\r['’]|\^M|: line \d+: set: .{0,12}: invalid option/,
"the script has Windows line endings (CRLF): convert it to LF, and add *.sh text eol=lf to .gitattributes"],[/sh: (?:\d+: )?(?:source|\[\[|pushd|shopt): not found|Illegal option -o pipefail|Bad substitution|Syntax error: "\(" unexpected/,
'this is bash syntax, and the step runs in sh: rewrite it, or put SHELL ["/bin/bash", "-c"] before the step'],[/sh: (?:(?:line )?\d+: )?\S{0,200}\/\S{1,100}: (?:not found|cannot execute: required file)|bad interpreter/,
"check that the file is in the image; if it is, its #! line names a missing program or ends in CRLF"],[/sh: (?:(?:line )?\d+: )?\.{0,2}\/\S{1,200}: Permission denied/,
"make the file executable: git update-index --chmod=+x FILE, or COPY --chmod=755"],[/sh: (?:\d+: )?[\w.+-]{1,60}: not found/,
"a dependency's install script calls this command: install it if it is a system tool; if not, try another version of tha\
t dependency or of the package manager",{seen:/node_modules\/\S{1,200} (?:pre|post)?install[$:]|^npm (?:error|ERR!) path \S{0,300}\/node_modules\//}],
[/: (?:(?:line )?\d+|\S{0,20}sh): [\w.+-]{1,60}: not found|: [Cc]ommand not found|executable file not found|spawn \w+ ENOENT|Couldn't find the binary/,
"install the command in an earlier step of this stage, or check its spelling and PATH"],[/certificate (?:has expired|verify failed|problem|verification failed|signed by unknown)|CERT_HAS_EXPIRED|self.signed certificate|unable to get local issuer|PKIX path|invalid peer certificate|cannot verify \S{1,200} certificate|SSL CA cert/i,
"the server's certificate is not trusted: install or update ca-certificates, add your proxy's certificate, or check that\
 the address is still in use"],[/could not read Username|Permission denied \(publickey|Host key verification failed|\bE40[13]\b|npm (?:error|ERR!) 40[13] |401\W{1,3}Unauthorized|Authentication failed for/,
"check the address; if it is private, pass credentials with RUN --mount=type=secret or --mount=type=ssh"],[/not a git repository/,
"the step needs .git: take it out of .dockerignore, set BUILDKIT_CONTEXT_KEEP_GIT_DIR=1 for a Git context, or pass the v\
ersion as a build argument"],[/ERESOLVE|ResolutionImpossible|conflicting dependencies|could not find compatible versions/,
"two dependencies need different versions of a third: change one of their versions"],[/Could not find a version that satisfies|No (?:matching version found|version matching)|not found in the package registry|doesn't match any versions/,
"check the package's name and version, and that it has a release for the image's language version and platform"],[/[Mm]issing script: |Couldn't find a script named|Script not found/,
"check the script's name, and that the package.json in this step's directory is the one that defines it"],[/Distribution not found at: file:|^The path `\S{1,300}` does not exist\.$/,
"a dependency is a local folder that this step does not have: COPY it before the step"],[/Could not open requirements file|ENOENT.{0,200}package\.json|go\.mod file not found|Could not locate Gemfile|could not find `Cargo\.toml`|failed to read `\S{1,300}Cargo\.toml`|no POM in this directory|no makefile found|could not find a composer\.json|MSB1003|MSB3202/,
"the project's file is not where this step looks: COPY it before the step, and check WORKDIR and .dockerignore"],[/returned error: (?:HTTP\S{0,4} )?404|ERROR 404/,
"nothing is at that address: check the version in it, since old releases are often moved or removed"],[/not in gzip format|invalid magic|does not look like a tar archive|End-of-central-directory/,
"the download is no archive, and may be an error page: check its address, and give curl -fL",{transient:null}],[/Could not open '|failed to open elf/,
"the program is for another CPU than the image, which lacks its loader: get the program for $TARGETARCH, or build for it\
s platform",{code:"run/exec-format"}],[/JavaScript heap out of memory/,"raise Node's limit with NODE_OPTIONS=--max-old-s\
pace-size=MEGABYTES, and check that the builder has that much memory",{code:"run/out-of-memory"}]];var w2=/(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/,
S2=/\.(?:com|org|net|io|dev|local|internal)$/,x2=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;
function iv(e,t,n){let r=new Map;for(let o of e.slice(0,40)){let{path:i,line:s,column:a}=k2(o,t)??{},l=`${i}:${s}:${a}`;
if(!i||!(Number(s)>=1&&Number(s)<1e9)||r.has(l))continue;let c=R2(o,t,n),u=o.text.trim();r.set(l,{path:i,line:Number(s),
column:Number(a?.slice(0,9))||null,message:u,directory:c})}return[...r.values()].slice(0,10)}function k2(e,t){let{errors:n=[],
headings:r=[],placeBefore:o,placeAfter:i}=e.tool??{},s=t[e.heading]?.words??"",a=[...n.map(u=>u.exec(e.words)),...r.map(
u=>u.exec(s))].map(u=>u?.groups).find(u=>u?.line);if(a?.path&&/(?:^|\/)(?:ba|da|a|z)?sh$/.test(a.path))return;let l=e.tool?.
reports==="tests"||!e.tool?w2.exec(e.words)?.groups:void 0,c=[a,l?.path&&!S2.test(l.path)?l:void 0,...ov(e,t.slice(e.index+
1,e.index+40),i),...ov(e,t.slice(Math.max(0,e.index-40),e.index).reverse(),o,a)].filter(u=>u?.path);return c.find(u=>!x2.
test(u?.path??""))??c[0]}function ov(e,t,n,r){if(!n||r?.path)return[];let o=s=>s.tool===e.tool&&s.role==="error",i=r?-1:
t.findIndex(s=>o(s)||/^(?:Traceback|warning:)/.test(s.words));return t.slice(0,i===-1?void 0:i).flatMap(({words:s})=>{let a=n.
exec(s)?.groups;return a?[{...a,...r}]:[]})}function R2(e,t,n){let r=[],o=n.flatMap(({directory:i})=>i??[]);for(let{text:i}of t.
slice(0,e.index)){let{directory:s,leaves:a}=o.map(l=>l.exec(i)?.groups).find(Boolean)??{};s&&!a?r.push(s):s&&r.includes(
s)&&r.splice(r.lastIndexOf(s),1)}return r.at(-1)??null}var O2=3,v2=/^[\d .:kMG-]{40,100}(?=curl: \(|E: )/;function Ed(e){let{lines:t,present:n}=YO(e.output),r=QO(t,n),o=r?ev(r,
t):[],i=r?.cause.rank?null:T2(e);if(i)return{...i,...sv(i.line,i.code,e),excerpt:o,places:[]};if(!r)return null;let{cause:s,
further:a}=r,l=s.tool?.reports==="tests"||t.slice(s.index).some(({words:y})=>BO.test(y)),c=l?s.words:E2(s,t),d=(s.rank>0||
a.length>0)&&!xd.test(s.words)?kd(c,l):"run/exit",f=l?{hint:null,transient:null}:sv(c,d,e),m=iv([s,...a],t,n),p=d==="run\
/exit"&&s.tool?.reports==="compiler"&&m.some(({path:y})=>!/^\/usr\/(?!src\/)/.test(y)),g=t[s.heading]?.words??"",h=s.tool?.
headings?.map(y=>y.exec(g)?.groups?.test).find(Boolean);return{line:`${h?`${h}: `:""}${s.text.replace(v2,"").trim()}`,code:d,
...f,...p&&{transient:!1},excerpt:o,places:m}}function sv(e,t,n){let r=s=>s.test(n.command??"")||n.output.some(({text:a})=>s.
test(a)),[,o=null,i]=Wh.find(([s,,{code:a="run/exit",seen:l}={}])=>a===t&&s.test(e)&&(!l||r(l)))??[];return i?.transient!==
void 0?{hint:o,transient:i.transient}:t==="run/network"?{hint:o,transient:jh(e)||null}:{hint:o,transient:t==="run/exec-f\
ormat"||o&&t==="run/exit"?!1:null}}function E2(e,t){let n=t.slice(e.index+1,e.index+1+O2),r=n.findIndex(l=>Ul(l)<=Ul(e)||
l.role==="frame"||Sd.test(l.words)),o=e.text.trim(),i=n[0]?.text.trim()??"",s=e.heading<e.index||kd(i,!1)==="run/exit"&&
!Wh.some(([l])=>l.test(i)),a=o.length>=60&&s?[`${o}${i}`,`${o} ${i}`]:[];return[o,...n.slice(0,r===-1?void 0:r).map(l=>l.
words),...a].join(`
`)}function T2({command:e,exitCode:t}){for(let{name:n,silent:r}of Od){let o=r?.exitCodes[t??0],i=o?r.command.exec(e??""):
null;if(!i)continue;let s=`${n} ${i.groups?.flag} prints no errors; its exit code ${t} means: ${o}`;return{line:s,code:Uh(
i[0])?"run/exit":kd(s,!1)}}return null}var av=/^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;
function lv(e,t){let n=dv(e),[r]=n;return r!==void 0&&n.every(i=>i.replaceAll(" ","")===r.replaceAll(" ",""))&&(t??1)===
1&&av.test(r)?r:null}function cv(e,t){let n=e.map(({text:o})=>o.trim()),r=n.findIndex(o=>/^error running container: .{0,400}creating container for \[/.
test(o));return t===1&&r>=0&&r<=1?n.slice(0,40).join(" "):null}function uv(e,t){return t===1&&av.test(dv(e)[0]??"")}function dv(e){
return e.map(({text:t})=>t).filter(t=>t!==""&&!/^(?:time="[^"]{0,60}" )?level=warning /.test(t))}var C2=/error mounting .{0,600}\/(?:snapshots\/\d+\/fs|overlay2\/\w+\/diff)\b.{0,600}no such file/,I2={code:"engine/cach\
e-corrupt",hint:"if the step has a cache mount, its folder may be gone: run docker buildx prune --filter type=exec.cache\
mount on this builder"},jl=137,_2=20;function ql({process:e,step:t,output:n}){let{command:r=null,cause:o="",ended:i}=e??
{},s=i?.exitCode??null,a=n.slice(-_2).map(({text:b})=>b),l=(t?.legacy?cv:lv)(n,s);if(l){let b=$n(l,{certain:!0}),y=C2.test(
l)?I2:{code:"engine/internal"};return{...b?.code.startsWith("dockerfile/")?b:y,cause:l,step:t,command:r,output:[],forgeable:!0}}
if(t?.phase==="copy"&&r?.startsWith("copy "))return{code:n.some(({text:y})=>y.includes("no such file"))?"dockerfile/miss\
ing-file":"dockerfile/invalid",cause:n[0]?.text??o,step:t,output:a};let c=i?.outOfMemory===!0,u=c||s===jl,d=Ed({output:n,
command:r??t?.title??null,exitCode:s}),f=u&&d?.code!=="run/out-of-memory"?null:d,m=u?"run/out-of-memory":f?.code??"run/e\
xit",p=s===null?`RUN ${c?"was killed for lack of memory":"failed with no exit code"}`:`RUN failed with exit code ${s}`,g=m!==
"run/exit"&&!c,h={runCause:f,hint:f?.hint??void 0,output:f?.excerpt??a};return{code:m,message:p,cause:o,step:t,command:r,
runExitCode:s,forgeable:g,...h}}var P2="open a shell in this step with: buildmedic debug",ot={"run/exit":P2,"run/out-of-memory":"give the builder more m\
emory, or make this step use less, such as with fewer parallel jobs","run/exec-format":"the program is for another CPU o\
r lacks a #! line: check the platform, and install QEMU to build for a foreign one","run/disk-full":"free space on the b\
uilder's disk (see docker system df), or make this step write less","run/network":"check the host that this step contact\
s; if it fails only at times, add run/network to retry-on","run/stalled":"find out what this step waits for, such as inp\
ut, a lock or a host; if it is only quiet, raise stall-timeout","dockerfile/syntax":"correct the Dockerfile where the me\
ssage says","dockerfile/missing-file":"check that the path exists in the build context or source stage, and that .docker\
ignore does not exclude it","dockerfile/invalid":"correct the instruction, or the build argument that it uses","config/i\
nvalid":"correct the option or path that the message names","config/unsupported":"drop the option, or use a builder that\
 has it: docker buildx create --use --driver docker-container","config/policy":"use a source that the build policy allow\
s, or ask the policy's owner to allow this one","registry/denied":"check the image's name, and log in (docker login) as \
an account that may pull or push it","registry/not-found":"check the image's name and tag; if you built it yourself, pus\
h it first, since a container builder cannot see the daemon's images","registry/rate-limited":"log in to the registry or\
 use a mirror to raise the limit, or wait and build again","registry/unavailable":"check the registry's status and the b\
uilder's DNS and proxy settings, then build again","registry/tls":"make the builder trust the registry's certificate, or\
 list a plain-HTTP registry as insecure","engine/cache-corrupt":"run docker builder prune --all on this builder; if the \
error stays, remove the base image and the images built on it","engine/disk-full":"free space on the builder's disk: doc\
ker system df shows what holds it","engine/unavailable":"check that the Docker daemon and the builder are running (docke\
r buildx ls), then build again","engine/internal":"the fault is in the engine: if it comes again, read the engine's log,\
 then restart it or try another version","test/exit":"mend the image or the test; if it fails only at times, add test to\
 retry-on","push/missing":"the registry, or a proxy before it, drops manifests; check its log and its storage","load/mis\
sing":"build again, and check that the builder loads into the daemon that docker info shows","load/stale":"give each job\
 its own tag, and build again","load/cache-corrupt":"remove the images that hold the damaged layer from the daemon, then\
 build again","load/disk-full":"free space on the Docker daemon's disk: docker system df shows what holds it","load/impo\
rt-failed":"build again; if the error stays, read the daemon's log for why it refused the image","load/unusable":"remove\
 the image and build again; if the error stays, read the daemon's log","cache/import-failed":"build once without cache-f\
rom, so that the damaged cache is replaced","cache/export-failed":"to let the build pass when its cache cannot be saved,\
 add ignore-error=true to cache-to",timeout:"raise attempt-timeout, or find the step that hangs in the log","timeout/sta\
lled":"check the network, the registry or cache, and the builder; if the step is only slow, raise stall-timeout",unknown:"\
read the end of the build's log; buildmedic does not know this error",cancelled:"start the build again when you want it"};var L2=/closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i,$2=/^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|(?:error )?committing container for step \{.{0,4000}?\}|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/,
D2=/(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;function Me(e,t){for(let r of e.errors){
let o=r.process?.ended?ql(r):Gh(r,e);if(o?.code==="cancelled")return ko({...o,code:"engine/unavailable",hint:void 0},e);
if(o)return ko(o,e)}let n=`Docker exited with code ${t} and printed no error`;return Hh(e,n,"check whether something kil\
led Docker, then build again")}function Gh(e,t){let{process:n,step:r,certain:o}=e;if(n?.cut)return null;let i=n?.cause??
e.text,s=t.steps.some(({phase:d,status:f})=>d==="cache-import"&&f!=="failed"),a=$n(i,{certain:o,phase:A2(i,r,t),instruction:r?.
title||(t.frame?.source.join(" ")??""),importedCache:s||(t.whole?!1:null)});if(!a)return null;let l=a.code.startsWith("r\
egistry/")&&(r?.phase==="push"||r?.phase==="pull"),c=e.amidOutput||!l&&B2(a.matched,i,r),u=`${r?.phase==="boot"?"the bui\
lder did not start: ":""}${fv(i)}`;return{...a,message:u,cause:i,step:r,forgeable:c,command:n?.command}}function A2(e,t,{
steps:n,frame:r,whole:o,push:i}){return!t&&/\bapply layer error for "/.test(e)?"load":t?t.phase!=="write"||!(t.operation===
"export-docker"||t.operation==="export-oci")?t.phase:n.some(({operation:a})=>a==="import-image")||!o||L2.test(e)||hd.test(
e)?"load":"write":i?"push":o&&r?"plan":null}function B2(e,t,n){let r=e.toLowerCase();return r===""?!1:!Ah(t).toLowerCase().
includes(r)||(n?.name??"").toLowerCase().includes(r)}function Hh(e,t,n){let r=e.errors.find(({certain:o})=>o);return ko(
r?{code:"unknown",cause:r.text,step:r.step}:{code:"unknown",cause:"",step:e.failedStep,message:t,hint:n},e)}function ko(e,t){
let{code:n,cause:r,step:o,message:i=fv(r),hint:s=ot[n]}=e,{runExitCode:a=null,command:l=null,forgeable:c=!1,runCause:u}=e,
d=N2(e,t.frame),f=n==="dockerfile/syntax"?/parse error (?:on )?line (\d{1,9})/i.exec(r)?.[1]:void 0,m=d?.line??(f?Number(
f):null),p={file:d?.file||null,line:m,endLine:d?.endLine??m},g=t.push?`pushing ${t.push} with docker`:o?.name||null,{transient:h}=u??
e,b={cause:u?.line??null,runExitCode:a,step:g,...p},y={failure:Z(n,i,s,h===void 0?b:{...b,transient:h}),step:o,output:e.
output??(t.legacy?[]:o?.output??[]),places:u?.places??[],source:d?.source??[],cause:r,forgeable:c,prunable:e.prunable===
!0&&!c,command:l,onbuild:o?.legacy?l!==null&&o.phase==="pull":o?.instruction?.onbuild===!0,debugCommand:null,lacksAdvice:(n===
"run/exit"||n==="dockerfile/missing-file")&&e.hint===void 0};return bd(y)?wd(y,"QEMU emulation"):y}function N2({step:e,command:t},n){
return n?.line!==1||e?.instruction?.onbuild?n:e?.phase==="run"||e?.phase==="copy"||t&&!/^\s*FROM\s/i.test(n.source[0]??"")?
null:n}function fv(e){let t=e.replace(/\s+/g," ").trim();return t.replace($2,"").replace(D2,"")||t}function Je({status:e}){return e==="done"||e==="cached"}function Td(e){let t=e.flatMap(({exported:r})=>r??[]),n=[...new Set(
t.flatMap(r=>r.configs))];return{pushed:t.flatMap(({pushed:r})=>r),exported:{configs:n,hasIndex:t.some(r=>r.hasIndex)}}}var vE=x(Ce(),1),EE=x(_(),1);var W0=x(j(),1),G0=x(Ce(),1),nf=x(_(),1);var Qv=x(te(),1),Md=x(j(),1),Vl=x(_(),1);var Ov=x(j(),1),Ls=x(_(),1);var Wl=x(j(),1),Oi=x(_(),1);function Oe(e){return/^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(e)||/^github\.com\//.test(e)&&!(0,Wl.existsSync)(e)}
function de(e){let{context:t}=e,n=I(e,"file");if(n==="-"||t==="-")return{from:"stdin",path:n??"Dockerfile"};if(n&&Oe(n))
return{from:"url",url:n};if(!Oe(t))return{from:"disk",path:n??F2(t)};if(n&&(0,Oi.isAbsolute)(n)&&(0,Wl.existsSync)(n))return{
from:"disk",path:n};let[,r="",o="",i="",s=""]=/^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.exec(t)??[];if(/^https?:/.test(
r)&&!r.endsWith(".git"))return{from:"url",url:t};let a=new URLSearchParams(o),l=(...c)=>c.map(u=>a.get(u)).find(Boolean);
return{from:"git",remote:r.startsWith("github.com/")?`https://${r}`:r,ref:i||l("checksum","commit","ref","tag","branch")||
"HEAD",path:Oi.posix.join(".",s||l("subdir")||"",n??"Dockerfile")}}function F2(e){let[t,n]=[(0,Oi.join)(e,"Dockerfile"),
(0,Oi.join)(e,"dockerfile")];return!(0,Wl.existsSync)(t)&&(0,Wl.existsSync)(n)?n:t}var Cd=x(j(),1),Id=x(_(),1);var yv=x(hv(),1),Gl=/[*?[]/;function xt(e,t=!1){let n=o=>o.replace(/\[[^\]]*\]|\\.|([+(){}|])/g,(i,s)=>s?`[${s}]`:i),r=yv.default.
default({ignorecase:t}).add(e.map(n));return o=>o!=="/"&&r.ignores(o.replace(/^\//,""))}function Ro(e,t=!1){return Gl.test(
e)?xt([`/${e}`],t):n=>t?n.toLowerCase()===e.toLowerCase():n===e}function _d(e,t){let r=[...t?[`${t}.dockerignore`]:[],(0,Id.join)(e,".dockerignore")].find(o=>(0,Cd.existsSync)(o));return r?
{path:r,lines:Jh((0,Cd.readFileSync)(r,"utf8"))}:null}function Jh(e){return e.replace(/^\ufeff/,"").split(`
`)}function bv(e){if(e.length===0)return()=>!1;let t=xt(e),n=e.map(r=>r.trim()).filter(r=>r.startsWith("!")).map(r=>Id.posix.
normalize(`/${r.slice(1).trim()}`).slice(1));return r=>t(r)&&!n.some(o=>G2(o,r))}function G2(e,t){let[n=""]=e.split(/[*?[\\]/),
r=i=>i.split(/[/\\]/).filter(Boolean).length;return(e.includes("**")||r(e)>r(t))&&(n.startsWith(`${t}/`)||`${t}/`.startsWith(
n))}var wv=x(te(),1),Pd=x(j(),1),Sv=x(ze(),1);var H2=10,V2=2e3;async function xv(e,t,n){let r=bv(t),o=[],i=[],s=[""],a=Ps(n);for(let l of s)for(let c of K2(`${e}/${l}`)){
await a();let u=l+c,d=z2(`${e}/${u}`);!d||d.isDirectory()&&r(u)||((d.isFile()?o:i).push(Yh(e,u,d)),d.isDirectory()&&s.push(
`${u}/`))}return{files:o,others:i}}function Ps(e){let t=performance.now(),n=async()=>{await(0,Sv.setImmediate)(null,{signal:e}),
t=performance.now()};return()=>performance.now()-t>H2?n():void 0}function Yh(e,t,{size:n,mode:r,mtimeMs:o,ino:i,ctimeMs:s}){
let a=s%1e3===0&&Math.abs(Date.now()-s)<V2;return{folder:e,path:t,size:n,mode:r,mtimeMs:o,ino:i,ctimeMs:a?Math.random():
s}}function Ct({ino:e,ctimeMs:t}){return`${e}:${t}`}function mn(e,t){let n=new Float64Array(t.length*5);t.forEach(({size:o,
mode:i,mtimeMs:s,ino:a,ctimeMs:l},c)=>{n.set([o,i,s,a,l],c*5)});let r=t.map(({path:o})=>o).join("\0");return(0,wv.createHash)(
"sha256").update(`${e}\0${r}\0\0`).update(n).digest("hex")}function K2(e){try{return(0,Pd.readdirSync)(e)}catch(t){if(kv(
t))return[];throw t}}function z2(e){try{return(0,Pd.lstatSync)(e)}catch(t){if(kv(t)&&!e.includes("\uFFFD"))return null;throw t}}
function kv(e){return e instanceof Error&&"code"in e&&["ENOENT","ENOTDIR","EACCES"].includes(`${e.code}`)}var Rv=x(j(),1);function vi(e){try{return(0,Rv.statSync)(e)}catch{return null}}function Oo(e){return vi(e)?.isDirectory()??
!1}async function $s(e,t,n=new Map){let r=[],o=async(i,s)=>{let a=_d(i,s)?.lines??[],l=[i,...a].join("\0"),c=n.get(l)??await xv(
i,a,t);return n.set(l,c),{...c,ignore:a}};for(let[i,s]of e)for(let[a,l]of Vt(s)){if(l==="-"||!Oo(l))continue;let c=Ov.realpathSync.
native(l),u=await o(c,a===null?pn(s):void 0).catch(()=>null);r.push({target:i,name:a,folder:c,files:null,others:[],ignore:[],
...u})}return r}function Vt(e){let t=M(e,"build-context").map(we);return new Map([[null,e.context],...t.map(([n,r=""])=>[
n,r])])}function pn(e){let t=de(e);return t.from==="disk"?(0,Ls.resolve)(t.path):void 0}function Ld(e){return[e,`${e}.do\
ckerignore`].flatMap(t=>{let n=vi(t);return n?.isFile()?Yh((0,Ls.dirname)(t),(0,Ls.basename)(t),n):[]})}var Bn=x(j(),1),An=x(_(),1);var vv=".buildNodeID",Ev=["refs","activity","policy"];function Tv({buildx:e},t,n,r){let o=ke(t,"BUILDX_CONFIG")||(0,An.join)(
po(),"buildx"),i=(0,An.resolve)(e?o:po()),s=!!process.env.SUDO_USER;try{if(e&&!s)for(let c of Ev)(0,Bn.mkdirSync)((0,An.join)(
i,c),{recursive:!0,mode:448})}catch{}let a=J2(i);if(!a)return{};let l=[vv,...s?Ev:[]];(0,Bn.mkdirSync)(n),(0,Bn.writeFileSync)(
(0,An.join)(n,vv),r);for(let c of a.filter(u=>!l.includes(u)))process.platform==="win32"&&!Oo((0,An.join)(i,c))?(0,Bn.copyFileSync)(
(0,An.join)(i,c),(0,An.join)(n,c)):(0,Bn.symlinkSync)((0,An.join)(i,c),(0,An.join)(n,c),"junction");return{[e?"BUILDX_CO\
NFIG":"DOCKER_CONFIG"]:n}}function J2(e){try{return(0,Bn.readdirSync)(e)}catch(t){return t instanceof Error&&"code"in t&&
t.code==="ENOENT"?[]:null}}var Wv=x(te(),1),Gv=x(j(),1),Hv=x(at(),1);var $d=x(te(),1),bt=x(j(),1),Iv=x(at(),1),Ar=x(_(),1),Cv="v1",Y2=256*2**20,X2=500,Q2=/^[a-z\d-]+-[\da-f]{64}(\.[\da-f-]{36})?$/;
function Ds(){let{BUILDMEDIC_STATE_DIR:e,XDG_STATE_HOME:t="",LOCALAPPDATA:n}=process.env;return e?(0,Ar.resolve)(e,Cv):(0,Ar.join)(
(0,Ar.isAbsolute)(t)?t:n||(0,Ar.join)((0,Iv.homedir)(),".local","state"),"buildmedic",Cv)}function _v(){return As(()=>`${Pv()}\
 ${(0,bt.statSync)(Ds()).ino}`)}function Nt(e){return As(()=>Lv(Dd(e)))}function Hl(e){return As(()=>$v(e,t=>((0,bt.renameSync)(
Dd(e),t),Lv(t))))}function It(e,t){let n=As(()=>{Pv();let r=JSON.stringify(t);return $v(e,o=>((0,bt.writeFileSync)(o,`${Xh(
r)}
${r}`,{mode:384}),(0,bt.renameSync)(o,Dd(e)),!0))});return As(Z2),n??!1}function Pv(){return(0,bt.mkdirSync)(Ds(),{recursive:!0,
mode:448}),Ds()}function Lv(e){let[t,n=""]=(0,bt.readFileSync)(e,"utf8").split(`
`);return t===Xh(n)?JSON.parse(n):null}function Z2(){let t=(0,bt.readdirSync)(Ds()).flatMap(r=>Q2.test(r)?(0,Ar.join)(Ds(),
r):[]).flatMap(r=>As(()=>Object.assign((0,bt.statSync)(r),{path:r}))??[]),n=0;for(let[r,{path:o,size:i}]of t.sort((s,a)=>a.
mtimeMs-s.mtimeMs).entries())n+=i,(n>Y2||r>=X2)&&(0,bt.rmSync)(o,{force:!0})}function $v(e,t){let n=`${Dd(e)}.${(0,$d.randomUUID)()}`;
try{return t(n)}finally{(0,bt.rmSync)(n,{force:!0})}}function Dd({kind:e,name:t}){return(0,Ar.join)(Ds(),`${e}-${Xh(t)}`)}
function Xh(e){return(0,$d.createHash)("sha256").update(e).digest("hex")}function As(e){try{return e()}catch{return null}}var Dv=x(te(),1),Bs=x(j(),1);var eW=2**20;function Av(e){return(0,Dv.createHash)("sha1").update(`blob ${e}\0`)}function Ad(e){return Av(Buffer.byteLength(
e)).update(e).digest("hex")}function Bd(e){return/(^|\/)(\.env\.[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|git-credentials))$/i.
test(e)}async function Nd(e,t){let n=Ps(t);for(let r of e){if(r.hash)continue;await n();let o=Av(r.size),i=`${r.folder}/${r.
path}`;try{if(r.size<=eW)o.update((0,Bs.readFileSync)(i));else for await(let s of(0,Bs.createReadStream)(i,{signal:t}))o.
update(s);Ct((0,Bs.lstatSync)(i))===Ct(r)&&(r.hash=o.digest("hex"))}catch{t.throwIfAborted()}}}var Bv=1e4;function Fv(e,t){let n=new Map(e?.folders),[r,o]=[[],[]];for(let{name:s,files:a}of jv(t)){let l=mn(s,a),c=n.get(
l);c?r.push([l,c]):o.push([l,qv(s,a)]),n.delete(l)}let i=[...n.values()].flatMap(s=>JSON.parse(s)).concat(e?.gone??[]);return{
index:e,closed:r,opened:o,known:new Map(i.map(s=>[s[0],s]))}}function Mv({opened:e,known:t}){let n=[];for(let[,r]of e)for(let[
o,i]of r){let[,s,a]=t.get(o)??[o,[Ct(i[0])],null],l=i.filter(c=>s.includes(Ct(c)));if(a)for(let c of l)c.hash=a;l.length<
i.length&&n.push(...i)}return n}function Uv({index:e,closed:t,opened:n,known:r},o){let[i,s]=[[...t],new Map(r)],a=e?.forgottenUpTo??
Number.NEGATIVE_INFINITY,l=!1;for(let[f,m]of n){let p=[];for(let[g,h]of m){let[[{hash:b=null,mtimeMs:y}],w]=[h,r.get(g)],
k=h.map(Ct),S=w!==void 0&&Nv(h,w);if(!S&&!Nv(h,[g,k.slice(0,1),b]))return null;l||=w?!S:y<=a,s.delete(g),p.push([g,k,S&&
w[2]||Fd(h[0])])}i.push([f,JSON.stringify(p)])}if(!e||l)return{nodeId:o,folders:i,gone:[],forgottenUpTo:null};let c=([f])=>Number.
parseFloat(f),u=[...s.values()].sort((f,m)=>c(m)-c(f)),d=u[Bv];return{nodeId:e.nodeId,folders:i,gone:u.slice(0,Bv),forgottenUpTo:d?
Math.max(a,c(d)):e.forgottenUpTo}}function Qh(e,t,n){let r=new Map(e.folders);for(let{name:o,files:i}of jv(t)){let s=i.some(
n)?mn(o,i):"",a=r.get(s);if(!a)continue;let[l,c]=[qv(o,i),JSON.parse(a)];for(let u of c)for(let d of l.get(u[0])??[])u[2]??=
Fd(d),u[2]&&(d.hash=u[2]);r.set(s,JSON.stringify(c))}return{...e,folders:[...r]}}function Fd({hash:e,path:t}){return e&&
!Bd(t)?e:null}function Nv(e,[,t,n]){return e.every(r=>t.includes(Ct(r))||r.hash===n)}function jv(e){let t=new Map;for(let{
name:n,files:r}of e)for(let o of r){let i=`${n}\0${o.path.slice(0,o.path.lastIndexOf("/")+1)}`;t.get(i)?.files.push(o)||
t.set(i,{name:n,files:[o]})}return t.values()}function qv(e,t){let n=new Map;for(let r of t){let o=`${r.mtimeMs} ${r.size}\
 ${r.mode} ${e} ${r.path}`;n.get(o)?.push(r)||n.set(o,[r])}return n}function Vv(e,t){let n=`${tW()} ${e}`,r={kind:"last-files",name:n},o={kind:"file-index",name:n};async function i(a){let l=mn(
[n,...t.map(p=>mn(p.name,p.files))].join(),[]),c=Nt(r);if(c?.digest===l)return c.nodeId;let u=Fv(Hl(o),t);await Nd(Mv(u),
a);let d=Uv(u,(0,Wv.randomUUID)()),f=It(o,d??u.index),m=d&&(f?d.nodeId:l);return It(r,{digest:l,nodeId:m}),m}async function s(a){
let l=Nt(o);l&&Qh(l,t,({hash:u})=>!u);let c=t.flatMap(({files:u})=>u.filter(({hash:d})=>!d));try{return await a()}finally{
let u=new Set(c.filter(Fd)),d=u.size>0&&Hl(o);d&&It(o,Qh(d,t,f=>u.has(f)))}}return{nodeId:i,withHashes:s}}function tW(){
let e="/proc/sys/kernel/random/boot_id";return[(0,Hv.hostname)(),vi(e)&&(0,Gv.readFileSync)(e,"utf8"),_v()].join(" ")}var Zh=x(te(),1),Ns=x(j(),1),Kv=x(Ce(),1),ey=x(_(),1);function zv(e,t){let n=Xv(e,t);return(0,Ns.symlinkSync)(e.folder,n,"junction"),n}async function Jv({signal:e,log:t},n,r){
let o=Xv(n,r);try{if(!n.files)throw new Error("its files cannot be listed");process.platform==="win32"?await(0,Kv.cp)(n.
folder,o,{recursive:!0,verbatimSymlinks:!0}):await Xe(["cp","-a",`${n.folder}/.`,o],{signal:e,limitSeconds:oe});for(let i of n.
files){let s=(0,Zh.createHash)("sha256").update(Ct(i)).digest().readUInt32BE()/8589934592,a=Math.floor(i.mtimeMs/1e3)+s;
(0,Ns.utimesSync)((0,ey.join)(o,i.path),a,a)}return o}catch(i){return e.aborted||t.notice?.(`the context ${n.name} may h\
ave stale files: ${L(i)}`),await ty(o),null}}async function ty(e){await co(["chmod","-R","u+rwX",e]).catch(()=>{}),(0,Ns.rmSync)(
e,{recursive:!0,force:!0})}function Yv(e,t,n){if(t===null){let o=pn(e);return{...o?ie(W(e,"file"),{name:"file",value:o}):
e,context:n}}let r=e.flags.map(o=>o.name==="build-context"&&o.value?.startsWith(`${t}=`)?{...o,value:`${t}=${n}`}:o);return{
...e,flags:r}}function Xv({target:e,name:t},n){return(0,ey.join)(n,`context-${(0,Zh.createHash)("sha256").update(`${e} ${t}`).
digest("hex").slice(0,16)}`)}async function Fs(e,t,n){let[r]=t.values(),o=new Map,{buildx:i,imitation:s}=e.docker;if(!r||s||!i&&Dt())return n({builds:t,
copies:o,env:{}});let a=await $s(t,e.signal,e.justListed);if(e.justListed?.clear(),Zv(e,t,a,!1)?.every(({files:m})=>m.length===
0))return e.onListed?.({builds:t,contexts:a,withHashes:m=>m()}),n({builds:t,copies:o,env:{}});let l=a.filter(({target:m,
folder:p})=>!a.some(g=>g.target===m&&g.name===null)&&!ny(e,p)),{nodeId:c,isApart:u,withHashes:d}=await nW(e,t,a,l.length>
0),f=(0,Md.mkdtempSync)((0,Vl.join)(e.scratch,"contexts-"));try{let m=new Map(t);for(let g of u?a:l){let[h]=[...o].find(
([,{files:w}])=>w===g.files)??[],b=l.includes(g)&&(h??await Jv(e,g,f));b&&o.set(b,g);let y=b||zv(g,f);m.set(g.target,Yv(
m.get(g.target)??r,g.name,y))}let p=Tv(e.docker,r,(0,Vl.join)(f,"config"),c??(0,Qv.randomUUID)());return e.onListed?.({builds:t,
contexts:a,withHashes:d}),await n({builds:m,copies:o,env:p})}finally{l.length>0&&await ty(f)}}async function nW(e,t,n,r){
let o=async s=>{let a=Zv(e,t,n,s),{nodeId:l,withHashes:c}=Vv(`${rW(e,t,n)} ${s}`,a??[]);return{nodeId:a&&await l(e.signal).
catch(()=>null),isApart:s,withHashes:c}};if(t.size===1)return o(!1);let i=r?null:await o(!1);return i?.nodeId?i:o(!0)}function Zv(e,t,n,r){
let o=[];for(let{target:i,name:s,files:a}of n){if(!a)return null;let l={name:`${r?i:""}:${s??""}`,files:a};o.some(c=>c.name===
l.name&&c.files===a)||o.push(l)}for(let[i,s]of t){let a=pn(s);a&&!ny(e,a)&&o.push({name:i,files:Ld(a)})}return o}function rW(e,t,[
n]){let r=[...t.values()][0]?.bake?.of;return!n||ny(e,n.folder)?"":r?JSON.stringify([process.cwd(),r.targets]):n.folder}
function ny({scratch:e},t=""){return[e,Md.realpathSync.native(e)].some(n=>t.startsWith(n+Vl.sep))}var vo=4,oW=8,iW=4*1024*1024,oy=/^(?:#\d+ )?\d+\.\d+ /,sW=/^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /,aW=/^#\d+ \.\.\.$/,
lW=/^ > .*:$/s,cW="------";function t0({needles:e}){if(e.length===0)return{push:u=>u,flush:()=>""};let t=fW(e),n=!1,r=!1,
o="",i=null;function s(u,d){let[f,m]=uW(u),p=t.allIn(m).filter(g=>d(g,m));return p.length>0?f+jg(m,[...p,...Ug(m,e)]):u}
function a(u){if(i===null)return"";let d=u?s(i,n0):i;return i=null,`${d}
`}function l(u){let d=sW.test(u),f=a(d||aW.test(u));return n||=d,d?`${f}${u}
`:oy.test(u)?n?`${f}${s(u,ry)}
`:t.endsInStart(u)?(i=u,f):`${f}${u}
`:`${f}${c(u)}
`}function c(u){let d=r&&u!==cW;return r=d||lW.test(u),d?s(u,ry):u}return{push(u){let d=u.split(`
`);d[0]=o+d[0],o=d.pop()??"";let f=d.map(l).join("");return o.length>iW&&(f+=a(!1)+o,o=""),f},flush:()=>a(!1)+(oy.test(o)?
s(o,ry):o)}}function uW(e){let t=oy.exec(e)?.[0]??"";return[t,e.slice(t.length)]}var dW=([e],t)=>e<=3&&/^\uFFFD*$/.test(
t.slice(0,e)),n0=([,e],t)=>t.length-e<=3&&/^\uFFFD*$/.test(t.slice(e));function ry(e,t){return e[1]-e[0]>=oW||dW(e,t)||n0(
e,t)}function fW(e){let t=e.filter(s=>s.length>vo),n=e0(t,s=>s.slice(0,vo)),r=e0(t,s=>s.slice(-vo));function o(s){let a=[];
for(let l=0;l+vo<=s.length;l++){let c=s.slice(l,l+vo);for(let d of n.get(c)??[]){let f=vo;for(;f<d.length&&s[l+f]===d[f];)
f++;a.push([l,l+f])}let u=l+vo;for(let d of r.get(c)??[]){let f=vo;for(;f<d.length&&s[u-f-1]===d.at(-f-1);)f++;a.push([u-
f,u])}}return a}function i(s){for(let[a,l]of n){let c=Math.max(0,s.length-(l[0]?.length??0)-3);for(let u=s.indexOf(a,c);u!==
-1;u=s.indexOf(a,u+1)){let d=s.slice(u).replace(/\uFFFD{1,3}$/,"");if(l.some(f=>f!==d&&f.startsWith(d)))return!0}}return!1}
return{allIn:o,endsInStart:i}}function e0(e,t){let n=new Map;for(let r of e)n.set(t(r),[...n.get(t(r))??[],r]);return n}function Ms({docker:e,signal:t},n,r,o){let i=e.buildx&&n?[`--builder=${n}`]:[],s=e.buildx??["docker","builder"];return Xe(
[...s,...r,...i],{signal:t,env:e.onlyNode?.env,limitSeconds:o})}function Ge(e){return e.trim().toLowerCase().replace(/\/(x64|x86_64)\b/,"/amd64").replace(/\/aarch64\b/,"/arm64").replace(
/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/,"")}var mW=({endpoint:e})=>e.replace(/(?<=:\/\/)[^/]*@/,"").replace(/[?#].*/s,"");function iy(e,t=mW){return e.split(/^(?=Name:)/m).
filter(n=>n.startsWith("Name:")).slice(1).map(n=>{let r=c=>new RegExp(`^${c}:[ \\t]*(.*)`,"m").exec(n)?.[1]?.trim()??"",
o=r("Platforms").match(/[^,\s]+/g)??[],i=r("Status"),s=r("Driver Options").matchAll(/([^\s=]+)="((?:[^"\\]|\\.)*)"/g),a=Object.
fromEntries(Array.from(s,([,c,u])=>[c,u])),l={name:r("Name"),endpoint:r("Endpoint"),options:a};return{...l,address:t(l),
platforms:o.filter(c=>c.endsWith("*")).map(c=>c.slice(0,-1)),reportedPlatforms:o.filter(c=>!c.endsWith("*")),problem:r("\
Error")||(i&&i!=="running"?`it is ${i}`:null)}})}function r0(e,t){return e.some(n=>Ge(n)===Ge(t))}function Ud(e,t){return e.
find(({platforms:n})=>r0(n,t))}function o0(e,t){let n=e.find(o=>o.problem||r0([...o.platforms,...o.reportedPlatforms],t)),
r=Ud(e,t)??n;return n?.problem||r?.name!==n?.name?void 0:n}var Nn=x(j(),1),Kt=x(_(),1);function i0(){return(0,Kt.resolve)(process.env.BUILDX_CONFIG||(0,Kt.join)(po(),"buildx"))}function jd(e,t=i0()){return(0,Kt.join)(
t,"instances",encodeURIComponent(e.toLowerCase()))}function s0(e){return JSON.parse(Nn.default.readFileSync(jd(e),"utf8"))}
function sy(e){return Nn.default.existsSync(jd(e))}function a0(e){try{return(e?[e]:Nn.default.readdirSync(jd(""))).map(s0).
some(({Driver:n,Nodes:r})=>Dl(n).features.isShared||r.length>1)}catch{return sy(e??"")}}function Us(e,t,n){if(t.nodes.length===
1)return e;let r=s0(t.name),o=r.Nodes.filter(({Name:u})=>u===n.name),[i,s]=[i0(),Nn.default.mkdtempSync((0,Kt.join)(e.scratch,
"node-"))];Nn.default.mkdirSync((0,Kt.join)(s,"instances")),Nn.default.writeFileSync(jd(t.name,s),JSON.stringify({...r,Nodes:o}),
{mode:384});let[a,l]=[".buildNodeID","policy"];Nn.default.existsSync((0,Kt.join)(i,a))&&Nn.default.copyFileSync((0,Kt.join)(
i,a),(0,Kt.join)(s,a)),Nn.default.existsSync((0,Kt.join)(i,l))&&Nn.default.symlinkSync((0,Kt.join)(i,l),(0,Kt.join)(s,l),
"junction");let c={builder:t.name,env:{BUILDX_CONFIG:s,BUILDX_BUILDER:t.name}};return{...e,docker:{...e.docker,onlyNode:c}}}var ay={cacheStore:null,containerNames:[],containers:async()=>[],disks:async()=>fs,stateBytes:async()=>null};function l0(e){
let t=c=>new RegExp(`^${c}:[ \\t]*(\\S+)`,"im").exec(e)?.[1],[n,r]=[t("Name")??"default",t("Driver")??wi],{features:o,storageOf:i,
addressOf:s}=Dl(r),a=iy(e,s),l=[...new Map(a.map(c=>[c.name,c])).values()];return{name:n,driver:r,buildkitVersion:t("Bui\
ldKit(?: version)?")??null,loadsByDefault:o.buildsInDaemon||l.some(({options:c})=>Be(c["default-load"]??"")),nodes:l,hasSeveralCaches:a.
length>1||l.some(({options:c})=>Number(c.replicas)>1),...o,isShared:o.isShared||l.length>1,...ay,...i?.({name:n,nodes:l,
text:e})}}var ly=new WeakMap,c0=new WeakSet;async function He(e,t,n){let r=ly.get(e)??new Map,o=r.get(t),i=o&&await Promise.
race([o,Yn(n,()=>o)]).catch(()=>null);if(i)return i;let s=Br(e,t,n);ly.set(e,r.set(t,s));let a=await s,l=a.nodes.some(({
problem:c})=>c);return a.isShared||!l?r.set(a.name,s):r.delete(t),a.isShared&&l&&c0.add(e),a}function u0(e){c0.delete(e)&&
ly.delete(e)}async function Br(e,t,n){let r=l0(e.buildx?await Ms({docker:e,signal:n},t,["inspect"]):"");return r.name!==
e.onlyNode?.builder?r:{...r,isShared:!0,disks:ay.disks,stateBytes:ay.stateBytes}}async function Ft({docker:e,signal:t},n){
let r=a0(n)?await He(e,n,t).catch(()=>null):null;return r?.isShared?r:null}function js(e,t){return{...l0(""),name:e,cacheStore:t}}
async function qd(e,t){if(!e.docker.buildx)return tr(e);let n=await He(e.docker,t,e.signal),[r]=n.nodes.flatMap(o=>[...o.
platforms,...o.reportedPlatforms]);if(!r)throw new Error(`the builder ${n.name} names no platform`);return r}async function qs(e,{
name:t,canStart:n}){if(!e.docker.buildx)return;let r=await Ms(e,t,["inspect",...n?["--bootstrap"]:[]],oe),o=iy(r).find(({
problem:s})=>s),i=o?`node ${o.name}: ${o.problem}`:/^Error:\s*(.*)/m.exec(r)?.[1];if(i)throw new Error(i)}var h0=x(m0(),1);var p0=/^\{(?:\}$|\s*"(?:vertexes|statuses|logs|warnings)": ?\[)/,g0=["B","kB","MB","GB","TB"];function y0(e){let t=new Map,
n=new Map,r="",o=!1,i=[];function s(u,d){if(d.length===0)return"";let f=n.size===0?`#0 building
`:"";return n.has(u)||n.set(u,n.size+1),f+d.map(m=>`#${n.get(u)} ${m}
`).join("")}function a({vertexes:u=[],statuses:d=[],logs:f=[]}){let m=new Set,p=g=>{let h=t.get(g);return h&&m.add(h),h};
for(let g of u){let h=g.progressGroup?.id??g.digest,b=t.get(h)??bW(e);t.set(h,b).set(g.digest,b),p(h)?.addVertex(g)}for(let g of d)
g.started&&p(g.vertex)?.addTransfer(g);for(let{vertex:g,data:h,timestamp:b}of f)p(g)?.addOutput(h??"",b);return[...m].map(
g=>s(g,g.takeLines())).join("")}function l(){return[...n.keys()].map(u=>s(u,u.takeLastLine())).join("")}function c(u){let d=i.
length===1?p0.test(`{${u}`):i.length>1&&u!=="}";if(i.push(u),d||u==="{"&&i.length===1)return"";let f=i.splice(0).join(`
`);if(!p0.test(f))return`${l()}${f}
`;try{return a(JSON.parse(f))}catch{return""}}return{push(u){let d=u.split(`
`),f=d.pop()??"",m="";for(let p of d)m+=o?`${p}
`:c(r+p),[r,o]=["",!1];return!o&&(i.length>0||r+f===""||(r||f).startsWith("{"))?(r+=f,m):(m+=o?"":l(),o=!0,m+f)},flush:()=>o?
"":l(),hasEvents:()=>n.size>0}}function bW(e){let t=new Map,n=new Map,r=new h0.StringDecoder,o=[],i=p=>o.push(`${l.toFixed(
3)} ${p}`),s=Ri(i,e),[a,l,c,u]=["",0,0,0],d=!1,f=null;function m(){if(n.size===0||[...n.values()].includes(void 0))return null;
let p=[...t.values()].find(g=>g.error)?.error;return p?p.endsWith("context canceled")?"CANCELED":`ERROR: ${p}`:d?null:[...t.
values()].every(({cached:g})=>g)?"CACHED":`DONE ${xW(n).toFixed(1)}s`}return{addVertex(p){!p.started&&t.get(p.digest)?.started||
(t.set(p.digest,p),a=p.progressGroup?.name??p.name??"",p.started&&n.set(p.started,p.completed),p.completed&&(d=!1))},addTransfer(p){
d=!p.completed,o.push(wW(p))},addOutput(p,g){let[h=g]=n.keys();l=Math.max(0,b0(h,g)),c+=p.length,s.write(r.write(Buffer.
from(p,"base64"))),s.unfinished()&&o.push(`...${c} ${e.needles.length===0?s.unfinished():""}`)},takeLines(){let p=({started:b,
error:y,progressGroup:w})=>y||b&&!w?.weak;if(o.length===0&&![...t.values()].some(p))return[];let g=m();if(o.length===0&&
f?.name===a&&f.end===g)return[];let h=f?.end===null?[]:[a];return f={name:a,end:g},[...h,...o.splice(0),...g?[g]:[],...g?.
includes(`
`)?["..."]:[]]},takeLastLine(){return f?.end?s.end():s.unfinished()&&c>u&&i(s.unfinished()),u=c,o.length>0?[...o.splice(
0),"..."]:[]}}}function wW({id:e,current:t,total:n,started:r,completed:o,timestamp:i}){let s=(n?[t,n]:t?[t]:[]).map(SW).
join(" / "),a=b0(r??i,o??i);return[e,s,a>.01&&`${a.toFixed(1)}s`,o&&"done"].filter(Boolean).join(" ")}function SW(e){let t=g0.
findLastIndex((n,r)=>r===0||e>=1e3**r);return`${(e/1e3**t).toFixed(t===0?0:2)}${g0[t]}`}function xW(e){let t=[...e].map(
([o,i=o])=>[Date.parse(o),Date.parse(i)]),[n,r]=[0,-1/0];for(let[o,i]of t.sort(([s],[a])=>s-a))n+=Math.max(0,i-Math.max(
o,r)),r=Math.max(r,i);return n/1e3}function b0(e,t){return(Date.parse(t)-Date.parse(e))/1e3}var kW=[/(?<!(?:container|failed to) )process "(?:(?<quoted>.*)" did not complete successfully:(?<end>.*))?/s,/executor failed running \[(?:(?<command>.*)\]: (?<end>.*))?/s,
/The command '(?:(?<command>.*)' returned a non-zero code: (?<end>.*))?/s,/The command \[(?:(?<command>.*)\] returned a non-zero code: (?<end>.*))?/s,
/build error: running '(?<command>.*)' failed with (?<end>exit code \d+)/s,/building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
/failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/],RW=/^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/,
OW=/^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/,vW=/(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
function Wd(e){let[t]=kW.map(l=>l.exec(e)).filter(l=>l!==null).sort((l,c)=>l.index-c.index);if(!t){let[,l,c]=vW.exec(e)??
[],u=l??c;return u?{command:null,cause:e,ended:w0(u)}:null}let n=e.slice(0,t.index),{quoted:r,command:o=null,end:i}=t.groups??
{};if(i===void 0)return{command:null,cause:n,ended:null,cut:!0};let s=i.trim(),a=`${n}process did not complete successfu\
lly: ${/^-?\d/.test(s)?"exit code: ":""}${s}`;return{command:r===void 0?o:EW(r),cause:a,ended:w0(s)}}function w0(e){let t=RW.
exec(e)?.[1];return t?{exitCode:Number(t),outOfMemory:!1}:e.startsWith("cannot allocate memory")?{exitCode:null,outOfMemory:!0}:
OW.test(e)?{exitCode:null,outOfMemory:!1}:null}function EW(e){let t={n:`
`,t:"	",r:"\r"};return e.replace(/\\(["\\ntr])/g,(n,r)=>t[r]??r)}function Gd(e,t){let[,n]=/^RUN\s+(?:--\S+\s+)*(.+)$/is.
exec(e)??[];return n?S0(t).endsWith(S0(n).slice(-1e3)):!1}function S0(e){return e.replace(/\\[ntr]|[\s"\\,[\]]/g,"")}function Ws(e,t,n,r=!0,o){let i=r?Wd(t):null,s=/^(?:ERROR: )?target ([\w-]+): /.exec(t)?.[1]??null,a=o??zl(e,t,i,s);return i?.
ended?{text:i.cause,certain:r,amidOutput:n,process:i,target:s,step:a,output:uy(a,n)}:{text:t,certain:r,amidOutput:n,process:i,
target:s,step:a,output:[]}}function Hd(e,t){return e.unfinished.flatMap(n=>Kl(n)&&n.error?Ws(e,n.error,t,!0,n):[])}function Kl({
phase:e}){return e!=="cache-import"}function zl(e,t="",n=null,r=null){let{unfinished:o,built:i}=e,s=n?.command??null,a=({
instruction:m})=>Gd(m?.text??"",s??"")||m?.text.startsWith(`RUN ${s} (`);if(e.facts.legacy){let m=n?.ended?o.findLast(({
progress:g})=>g!==null):void 0,p=o.at(-1);return s===null?m??(p&&!i&&p.status!=="done"?p:null):o.findLast(g=>a(g)||g.phase===
"pull"&&g.progress!==null)??null}let l=o.filter(({status:m})=>m==="failed"),c=m=>2*(m.error?.length??0)+ +(m.label.split(
" ",1)[0]===r),u=l.filter(m=>m.error&&t.includes(m.error)).sort((m,p)=>c(p)-c(m)),d=u.find(Kl)??u[0];if(d)return d;if(!n)
return l.find(Kl)??null;let f=l.filter(({phase:m,name:p})=>m==="run"||!p).sort((m,p)=>p.output.length-m.output.length);return f.
find(a)??f[0]??o.findLast(m=>m.output.length>0)??null}function uy(e,t){let n=(e?.keptOutput??[]).filter(({text:s})=>!/^(?: ---> Removed|Removing) intermediate container \w{12}$/.
test(s)),r=t?n.findLastIndex(({text:s})=>s.includes("The command '")):-1,o=n[r];if(!o)return n;let i=o.text.split("The c\
ommand '",1)[0];return[...n.slice(0,r),...i?[{...o,text:i}]:[]]}var Mt=/failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |committing container for step \{|build error: running '|failed to execute bake: |^error (?:building image|pushing image|checking push permissions)\b/,
dy=/^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/,
x0=60,Gs=30,k0=150;function R0(){let e=[],t=[],n=Gs,r=[];return{add(o){if(o==="")return!1;let i=Mt.test(o);if(i){for(let s of t.
splice(0).slice(-x0))Tt(e,s,k0);n=Gs}return n-- >0?Tt(e,o,k0):(Tt(t,o,x0),dy.test(o)&&Tt(r,o,Gs)),i},supersede(o){if(n=Gs,
e.length!==0){if(o)for(let i of e.slice(-Gs))Tt(r,i,Gs);e=[],t=[]}},result:()=>({messages:[...e,...t],earlier:r})}}var Hs=/^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/,
TW=/^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/,
Jl=/^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/,CW=[["The command '",/' returned a non-zero code: -?\d+$/],["execu\
tor failed running [",/\]: exit code: -?\d+$/],['building at STEP "',/building at STEP "/]];function O0({messages:e,ranCommand:t}){
let n=e.map(a=>Re(a.replaceAll("\r"," "))),r=n.at(-1)??"",o=CW.find(([,a])=>a.test(r))?.[0];if(o){let a=n.slice(n.findLastIndex(
l=>l.includes(o))).join(`
`);return a.slice(Math.max(a.indexOf(o),0))}if(t)return r;let i=n.filter(a=>!Hs.test(a)),s=i.findIndex(a=>Jl.test(a)||Mt.
test(a));return Vd(i.slice(Math.max(s,0))).join(`
`)}function v0(e){let t=e.filter(n=>!n.startsWith("Check complete, no warnings"));return["ERROR: ","Check complete","WAR\
NING: "].flatMap(n=>t.findLast(r=>r.startsWith(n))??[])}function Vd(e){let t=e.findIndex((n,r)=>r>0&&TW.test(n));return e.
slice(0,t===-1?void 0:t)}var Ei=/^#(\d{1,9})(?: |$)/,Vs=/^\d{1,9}\.\d{0,3}(?: |$)/,IW=/^building with "([^"]+)" instance using (\S+) driver/,_W=/^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/,
PW=/^exporting manifest (?:list )?(\w+:[0-9a-f]+)/,LW=/^(?:exporting config|writing image) (\w+:[0-9a-f]+)/,$W=/^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s,
DW=/^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/,AW=/^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/,
BW=2e3,NW=100,FW=25e3;function Kd(e,t,n=[]){let r={builder:null},o=0,i=!1,s=null,a=new Map,l=null,c=null;function u(w,k){
if(s=null,w==="0"){let[,R,O]=IW.exec(k)??[];R&&O&&(r.builder??={name:R,driver:O});return}let S=e.at(w);l=S,k==="CACHED"?
S.status="cached":k==="CANCELED"?(S.status="cancelled",e.stopClock(S)):/^DONE(?: [\d.]+s)?$/.test(k)?(S.status="done",S.
seconds=Number.parseFloat(k.slice(5))||0):k.startsWith("ERROR: ")?(e.note(S,"error",k.slice(7)),p(S)):!k.startsWith("...")&&
!k.startsWith("WARN: ")&&d(S,k)}function d(w,k){let S=w.name===""||k===w.name||n.length>1&&k.startsWith("[");S&&w.name!==
""&&w.status!=="failed"&&(w.status="running"),e.note(w,S?"name":"progress",k),f(w,k)}function f(w,k){let[S,R]=[PW.exec(k)?.[1],
LW.exec(k)?.[1]],[,O,v=w.exported?.digest]=_W.exec(k)??[];if(!S&&!R&&!(O&&v))return;w.exported??={digest:null,configs:[],
hasIndex:!1,pushed:[]};let{exported:E}=w;E.digest=S??E.digest,E.hasIndex||=k.startsWith("exporting manifest list "),!(o++>=
FW)&&(R&&!E.configs.includes(R)&&Tt(E.configs,R,NW),O&&v&&Tt(E.pushed,{name:O,digest:v},BW))}function m(w,k,S=""){if(s?.
repeats)return;let R=s?.step??(w==="0"?l:null)??e.at(w);R.stamp=S,e.print(R,k)}function p(w){w.status="failed",e.stopClock(
w),c=w,a.size>100&&a.clear(),a.set(w.name,w)}function g(w){let k=c&&!/^\[|^(?:ex|im)porting (?:to|cache)/.test(c.name)?c:
null,S=w.includes("importing cache manifest"),R=c?.name.startsWith(w)?c:k,O=a.get(w)??(S?null:R)??e.at(w,w);e.note(O,"na\
me",w),p(O),S||(c=null),s={step:O,repeats:!O.output.isEmpty()}}function h(w,k){let S=k.replace(/ \d{1,9}\.\ds$/,"").trimEnd();
w==="ERROR"?p(e.at(S,S)):w!=="=>"&&(e.at(S,S).status=w==="CACHED"?"cached":w?"cancelled":"done")}function b(w){return s!==
null&&/^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(s.step.name)&&!AW.test(w)&&!Mt.test(w)}function y(w){let k=i;
i=w==="------";let S=Ei.exec(w);if(S){let E=w.slice(S[0].length),P=Vs.exec(E);return P?m(S[1]??"",E.slice(P[0].length),P[0]):
u(S[1]??"",E),!0}if(i)return s=null,!0;let R=$W.exec(w)?.[1],O=(s||t)&&Vs.exec(w),v=t&&DW.exec(w);if(R&&(k||t&&/^\[|^(?:ex|im)porting /.
test(R)))g(R);else if(O)m("0",w.slice(O[0].length));else if(v)h(v[1],v[2]??"");else if(t&&b(w))m("0",w);else return!1;return!0}
return{read:y,facts:r}}var MW="--------------------",UW=/^(\S.{0,300}):(\d{1,9})$/,jW=/^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;function zd(){let e=null,t="",n="",r=!1,o=!0;function i(s){let a=t;if(t=s,s===MW){let[,d]=UW.exec(a)??[];return r=d!==void 0||
!r,n=d??"",o=!0,!0}let[,l,c,u=""]=jW.exec(s)??[];return!l||!r&&c!==">>>"?!1:(c!==">>>"||((o||!e)&&(e={file:n,line:Number(
l),endLine:0,source:[]}),o=!1,e.endLine=Number(l),e.source.length<200&&e.source.push(u.replace(/^\ufeff/,"").trimEnd())),
!0)}return{read:i,result:()=>e}}var qW=[[/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/,"boot",null],[/^load local bake definitions/,
null,"load-bake-files"],[/^load build definition/,null,"load-definition"],[/^load (?:build context|\.dockerignore)/,null,
"load-context"],[/^load metadata for (?<image>\S+)?/,"pull","load-metadata"],[/^FROM (?<image>\S+$)?/,"pull","pull-image"],
[/^(?:resolve image config|docker-image:)/,"pull",null],[/^importing cache manifest/,"cache-import",null],[/^exporting to GitHub/i,
"cache-export","cache-to-gha"],[/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i,"cach\
e-export",null],[/^importing to docker/,"load","import-image"],[/^(?:sending tarball|loading layer)/,"load",null],[/^exporting to docker image format/,
"write","export-docker"],[/^exporting to oci image format/,"write","export-oci"],[/^(?:exporting to client|copying files)/,
"write",null],[/^pushing (?<image>\S+) with docker$/,"push","push-image"],[/^[Pp]ushing /,"push",null],[/^exporting to image/,
"export","export-image"],[/^exporting /,"export",null]],WW=/^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s,
GW=/^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s,HW=/^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s,
VW=/^(?:RUN|COPY|ADD|WORKDIR|USER) /,KW=/^(ONBUILD )?(LINK )?/,zW=/^(\w+) ?((?:--\S+ )*)(.*)$/s;function ur(e,t=[]){let n=GW.
exec(e)??HW.exec(e)??VW.exec(e),{label:r="",index:o,total:i,title:s=e}=(n??WW.exec(e))?.groups??{},a=r.split(" ").filter(
Boolean),l=t.length>1&&t.includes(a[0]??"")&&a.shift()||null,[c=null,u]=a[0]?.includes("/")&&a.shift()?.split("->")||[],
d=o||n?JW(s,n!==null):null,[f,m=null,p=null]=!d&&qW.find(([b])=>b.test(s))||[],g=d?.keyword==="FROM"?d.args.split(" ",1)[0]:
void 0,h=/^[^/]+(?:\/v\d.*)?$/.test(u??"");return{name:e,label:r,title:s,legacy:n!==null,target:l,stage:o&&a.at(-1)||null,
platform:c,targetPlatform:h?`${c?.split("/",1)[0]}/${u}`:u??null,index:o?Number(o):null,total:i?Number(i):null,phase:d?YW(
d.keyword):m,instruction:d,operation:p,image:g||(f?.exec(s)?.groups?.image??null)}}function JW(e,t){let[n="",r,o]=t?[]:KW.
exec(e)??[],[i="",s,a="",l=""]=zW.exec(e.slice(n.length))??[];return s?{keyword:s.toUpperCase(),text:i,flags:a.match(/\S+/g)??
[],args:l,onbuild:!!r,link:!!o}:null}function YW(e){return e==="RUN"?"run":e==="FROM"?"pull":"copy"}var XW=/^ ?---> Running in ([0-9a-f]{12})$/,E0=/Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/,QW=/---> [0-9a-f]{12}$/,
ZW=/^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/,eG=/^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/,
fy=/^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /,T0=/^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/,
tG=/^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/,nG=/^--> Using cache [0-9a-f]{64}$/,rG=/^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/,
oG=/^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/,I0=/^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/,
iG=/^(?:Taking snapshot of |No files changed in this command)/,C0=/^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function Jd(e){return eG.test(e)?"docker":fy.test(e)?"buildah":I0.test(e)?"kaniko":null}function Yd(e,t){let n={built:!1,
ranCommand:!1},r=null,o=0,i=null,s=null,a=null,l=!1,c=!1;function u(y=!1){return r?.status==="running"&&(r.status="done",
e.stopClock(r)),s=null,n.built=y,!0}function d(y,w=o+1){return u(),[o,l]=[w,!1],r=e.start(`step ${o}`,y),!0}function f(y=""){
return r&&([a,s]=[r,y],r.progress="running",r.output=e.noOutput()),!0}function m(y){let w=l;l=y.includes("---> ")&&QW.test(
y);let k=y.startsWith("Step ")?ur(y):null,S=k?.index===o+1&&k.total===i;if(k?.legacy&&(s?S&&w:S||t||r===null))return i=k.
total,d(y,k.index??0);if(y.startsWith("Successfully built ")&&(!s||w&&o===i))return u(!0);if(s)return E0.exec(y)?.[1]===
s&&(s=null),s===null;let R=XW.exec(y)?.[1];return R&&f(R),R&&r&&(n.ranCommand||=ur(r.name).phase!=="copy"),r&&y.startsWith(
"Status: Downloaded newer image for ")&&(r.progress="downloaded"),r&&y.endsWith("---> Using cache")&&(r.status="cached"),
ZW.test(y)||E0.test(y)}function p(y){let w=c;return c=fy.test(y),l||=T0.test(y),T0.test(y)?!0:l&&tG.test(y)?u(!0):r&&w&&
nG.test(y)?(r.status="cached",e.stopClock(r),u()):fy.test(y)?(d(y),ur(y).phase!=="run"||f()):s===null&&rG.test(y)}function g(y){
return oG.test(y)?d(y):y.startsWith("Running: [")?f():iG.test(y)?s===null&&!!r?.name.startsWith("RUN ")||u():(I0.test(y)||
C0.test(y))&&u(C0.test(y))}function h(y,w,k){return a&&e.print(a,k),{docker:m,buildah:p,kaniko:g}[y](w)}function b(y){a&&
s!==null&&e.print(a,y)}return{read:h,printInContainer:b,facts:n,inContainer:()=>s!==null}}var sG=/(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function Xd(e=[]){let t=new Map,n=[],r=0;function o(){let i=n.length>>1;for(let[s,{number:a,text:l}]of n.slice(0,i+12).entries()){
let c=sG.exec(l),d=e.some(p=>l.toLowerCase().includes(p))?0:c?.indexOf(c[0],1);if(d===void 0)continue;let f=t.get(d)??[];
if(a-(f.at(-1)?.at??-12)<12)continue;let m=n.slice(Math.max(0,s-12),s+28+1);f.push({at:a,lines:m.filter(p=>p.text.length<=
1e3||p.number===a)}),f.length>10&&f.splice(4,1),t.set(d,f)}for(let{text:s}of n.splice(0,i))r-=s.length}return{add(i){n.push(
{number:(n.at(-1)?.number??0)+1,text:i}),r+=i.length,(n.length>=2*1e3||r>=2*4e5)&&n.length>=80&&o()},lines(){let i=[...t.
values()].flat().flatMap(({lines:s})=>s);return[...new Set([...i,...n])].sort((s,a)=>s.number-a.number)},isEmpty:()=>n.length===
0}}function Yl(e,t=1){return e.map((n,r)=>({number:t+r,text:n}))}var _0=40,aG=1e4,lG=8e6,cG=32;function Qd(e,t){let n=()=>Xd(t),r=new Map,o=new Set,i=null,s=0;function a(c){if(s+=c,!(r.
size<aG&&s<lG)){for(let u of[...r.keys()].slice(0,Math.ceil(r.size/2)))r.delete(u);s=0;for(let{name:u,error:d,progress:f}of r.
values())s+=`${u}${d??""}${f??""}`.length}}function l(c,u){a(u.length-(r.get(c)?.name.length??0)),r.delete(c);let d={id:c,
name:u,status:"running",seconds:null,error:null,progress:null,output:n(),seenAt:e?.()??0,stamp:""};return r.set(c,d),d}return{
start:l,noOutput:n,at:(c,u="")=>r.get(c)??l(c,u),all:()=>[...r.values()],stopClock(c){e&&(c.seconds??=Number(Math.max(e()-
c.seenAt,Number(c.stamp)).toFixed(1)))},isEmpty:()=>r.size===0,note(c,u,d){a(d.length-(c[u]?.length??0)),c[u]=d},print(c,u){
if(c.output.add(u),c===i||(i=c,o.delete(c),o.add(c),o.size<=cG))return;let d=[...o].slice(0,-1),f=d.find(Je)??d.find(({status:m})=>m!==
"failed")??d[0];f&&o.delete(f)&&(f.output=n())}}}function P0({seenAt:e,stamp:t,...n},r){let o=ur(n.name,r),s=n.output.lines().
slice(Je(n)&&!o.legacy?-_0:0).map(({number:u,text:d})=>({number:u,text:Re(d)})),a=s.slice(0,s.findLastIndex(({text:u})=>u!==
"")+1),l=a.slice(-_0).map(({text:u})=>u),c={...o,...n,output:l,keptOutput:a};return c.phase==="export"&&c.progress?.startsWith(
"pushing ")&&(c.phase="push"),c.phase==="write"&&c.progress?.startsWith("exporting layers")&&(c.phase="export"),c}var uG=/^(?:#\d+ |\[\+\] Building |=> )/,dG=50;function Zd({targets:e,now:t,wantedOutput:n,saved:r=!1}){let o=Qd(t,n),i=Kd(
o,r,e),s=Yd(o,r),a=zd(),l=R0(),c=null;function u(m,p=m){let g=o.isEmpty();return g&&(c=uG.test(m)?null:Jd(m)??c),c?s.read(
c,m,p)?(m.includes(" intermediate container ")||l.supersede(!0),!0):!1:m===""||!(i.read(m)||a.read(m))?!1:(l.supersede(!g||
!m.startsWith("#")),!0)}function d(m){return c!=="buildah"?!1:(m.startsWith('Error: building at STEP "')||s.printInContainer(
m),!0)}function f(){for(let h of o.all())h.status==="running"&&o.stopClock(h);let m=o.all().map(h=>P0(h,e)),p=c?m.filter(
h=>h.progress!==null||h===m.at(-1)):m.filter(h=>!Je(h)).sort((h,b)=>+(h.status==="failed")-+(b.status==="failed")),g=m.filter(
({name:h})=>h);return{facts:{...i.facts,...Td(m),steps:g,legacy:c!==null,frame:a.result()},unfinished:p.slice(-dG),...l.
result(),...s.facts}}return{readProgress:u,takeFromStderr:d,messages:l,legacy:s,isLegacy:()=>c!==null,result:f}}var fG=/^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/,mG=/\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function $0(e={}){let t=L0(e),n={stdout:t,stderr:L0(e,t.takeFromStderr)};return{write:(r,o)=>n[r].write(o),steps:()=>[...n.
stdout.steps().filter(({legacy:r})=>r),...n.stderr.steps()],finish:()=>pG(n.stdout.finish(),n.stderr.finish())}}function L0({
redact:e,...t},n=r=>!1){let r=Zd(t),o=!1,i=Ht(s=>{if(n(s))return s.startsWith("Error: ")&&r.messages.supersede(!1),void r.
messages.add(Re(s.replaceAll("\r"," ")));if(o||!r.readProgress(s)){let a=r.isLegacy()?s:Re(s.replaceAll("\r"," "));r.messages.
add(a),o||=!r.isLegacy()&&a.startsWith("The command '")}!s.includes("executor failed running [")||r.isLegacy()||(o||=fG.
test(s)&&!mG.test(s))},e);return{write:i.write,takeFromStderr:r.takeFromStderr,steps:()=>r.result().facts.steps,finish(){
return i.end(),r.result()}}}function pG(e,t){let n=e.facts.legacy&&t.facts.builder===null&&t.facts.steps.length===0?e:t,
r=t.facts.frame??e.facts.frame,o=O0(t),s=[...(o?[o]:v0(r?[...t.earlier,...e.earlier,...e.messages]:[])).map(a=>Ws(n,a,t.
ranCommand)),...Hd(n,t.ranCommand)];return{...n.facts,frame:r,errors:s,failedStep:zl(n),whole:!0}}var D0={allow:"0.3","cache-to":"0.2","metadata-file":"0.6","cgroup-parent":"0.7","shm-size":"0.7",ulimit:"0.7","build-co\
ntext":"0.8","no-cache-filter":"0.8",attest:"0.10",provenance:"0.10",sbom:"0.10",annotation:"0.12",call:"0.15",check:"0.\
15"},gG=["cgroup-parent","shm-size","ulimit"],A0=["secret","ssh","output"];function ef(e,t){let{flags:n}=t.buildx?hG(e):
yG(e,t),r=n.map(({name:o,value:i})=>i===void 0?`--${o}`:`--${o}=${i}`);return[...t.buildx??["docker"],"build",...r,"--",
e.context]}function hG(e){return ie(W(xi(e),"progress","quiet"),{name:"progress",value:"plain"})}function yG(e,{imitation:t}){
let n=e.flags.filter(s=>t?.buildFlags.includes(s.name)?s.optional:bG(s,e)),r=n.find(s=>!s.optional);if(r){let s=t?`docke\
r is ${t.name} on this machine: build without it, or with Docker and buildx`:Dt()?"unset DOCKER_BUILDKIT=0, or build wit\
hout it":"install the Docker buildx plugin, or build without it",a=r.name==="platform"?`${Xl(r)} with several platforms`:
Xl(r),l=A0.includes(r.name)?"BuildKit":my(r,"buildx");throw new T("config/unsupported",`${a} needs ${l}`,s)}let o={...e,
flags:e.flags.filter(s=>!n.includes(s))},i=W(o,"load","push","builder","progress","quiet");return $(e,"rm")?i:ie(i,{name:"\
force-rm"})}function bG({name:e,value:t},n){return e==="builder"?t!=="default":e==="platform"?De(n).length>1:A0.includes(
e)?Dt():e in D0&&!gG.includes(e)}function Xl(e){return e.input?`the input "${e.input}"`:`--${e.name}`}function my(e,t="a\
 buildx that knows it"){let n=D0[e.name];return n?`buildx ${n} or later`:t}var tf=x(j(),1);var wG=500*1024,SG=6,xG=["build-context","cache-from","cache-to","file","output"];function Eo(e){let t=fe(e).join(" "),n=py(
e).filter(r=>N0(r)&&!t.includes(r));return[...F0(e).map(([,r])=>r.toString()),...n]}function py(e){let t=[e.context,...xG.
flatMap(n=>M(e,n))];return[...Object.entries(Le(e)).flatMap(([n,r])=>ci(n,r)),...t.flatMap(n=>ci("",n))]}function Ti(e){
return e.filter(({name:t,value:n=""})=>t==="set"?!/^[^.]*\.(secrets?|ssh)\b/.test(n):t==="var"||t==="build-arg").flatMap(
({value:t=""})=>{let[n,r=""]=we(t);return ci(n.replace(/^[^.]*\./,""),r)}).filter(N0)}function N0(e){return e.length>=SG}
function Ks(e){return new Map(F0(e))}function F0(e){return M(e,"secret").flatMap(t=>{let n=ee(t),r=kG(e,n);return r===void 0?
[]:[[n.get("id")??"",Buffer.from(r)]]})}function kG(e,t){let n=t.get("id")??"",r=t.get("src")??t.get("source"),o=t.get("\
env")??(t.get("type")==="env"?r??n:void 0);return o?ke(e,o):r?B0(r):ke(e,n)??B0(n)}function B0(e){try{let t=(0,tf.statSync)(
e);return t.isFile()&&t.size<=wG?(0,tf.readFileSync)(e):void 0}catch{return}}var RG=/^(DOCKER|BUILDX|BUILDKIT|ACTIONS|AWS|AZURE|GOOGLE|CLOUDSDK|OTEL)_|_proxy$/i,M0="ACTIONS_RUNTIME_TOKEN";function gy(e){
return vG(OG(e))}function U0(e){let{flags:t}=gy(e),n=t.filter(({name:r,value:o=""})=>r!=="build-arg"||o.includes("="));return py(
{...e,flags:n}).length>0}function OG(e){let t=M(e,"secret").flatMap(a=>[...ee(a).values()]),n=(a,l)=>ke(e,a)===l||EG(a)&&
!t.includes(a),r=Eo(e).flatMap(a=>a.trim()||[]),o=(a,l)=>ts(a,l)||r.includes(l.trim()),i=new Map(Object.entries(Le(e)).filter(
([a,l])=>o(a,l)&&n(a,l))),s=e.flags.map(a=>{let[l]=we(a.value??"");return a.name==="build-arg"&&i.has(l)?{...a,value:l}:
a});return{...e,flags:s,env:{...e.env,...Object.fromEntries(i)}}}function vG(e){let t=({name:s,value:a=""})=>s.startsWith(
"cache-")&&ee(a).get("type")==="gha",n=({value:s=""})=>ee(s).get("token")??ke(e,M0),[r,...o]=new Set(e.flags.filter(t).map(
n));if(!r||o.length>0)return e;let i=e.flags.map(s=>{let a=t(s)?ee(s.value??""):null;return a?.delete("token")?{...s,value:Ne(
a)}:s});return{...e,flags:i,env:{...e.env,[M0]:r}}}function EG(e){return/^\w+$/.test(e)&&!RG.test(e)&&process.env[e]===void 0}var TG=[[/cache export/i,["cache-to"]],[/cache import/i,["cache-from"]],[/attestation/i,["attest","provenance","sbom"]],
[/multi-platform|multiple platforms/i,["platform"]],[/manifest lists/i,["load","output"]],[/exporter|multiple outputs|push and load|file output/i,
["output","load"]],[/entitlement/i,["allow"]],[/network mode/i,["network"]],[/annotation/i,["annotation"]],[/named contexts|build-context/i,
["build-context"]]];function hy({failure:e,cause:t}){return e.kind==="config"?/unknown flag: --([\w-]+)/.exec(t)?.[1]??null:
null}function j0(e,t){let{failure:n,cause:r}=e,o=t.flags.find(l=>l.name===hy(e));if(o){let l=`${Xl(o)} needs ${my(o)}`;return{
...e,failure:Z("config/unsupported",l,"upgrade buildx, or build without it")}}if(n.reason!=="unsupported")return e;let i=TG.
find(([l])=>l.test(r))?.[1]??[],s=t.flags.find(l=>i.includes(l.name)&&!l.optional);if(!s)return e;let a=`this builder ca\
nnot honour ${Xl(s)}: ${n.message}`;return{...e,failure:{...n,message:a}}}function rf(e,t,n,r){return Fs(e,new Map([["",t]]),({builds:o,env:i})=>CG(e,{...o.get("")??t,env:{...t.env,...i}},n,r))}
async function CG(e,t,n,r){let o=(0,W0.mkdtempSync)((0,nf.join)(e.scratch,"build-")),[i,s]=[(0,nf.join)(o,"iid"),(0,nf.join)(
o,"metadata.json")],a=W(gy(t),"iidfile","metadata-file");a=ie(a,{name:"metadata-file",value:s,optional:!0}),!YR(t)&&!Se(
t)&&(a=ie(a,{name:"iidfile",value:i}));let l={BUILDX_METADATA_WARNINGS:"true",BUILDKIT_PROGRESS:"plain",...a.env},c={...t,
env:l,readStdout:r},u=I(t,"builder"),d=()=>yy(e,ef(a,e.docker),u,c,n),f=await d();for(let g=q0(f,a);g;g=q0(f,a))a=W(a,g),
f=await d();let[m,p]=await Promise.all([Js(i),Js(s)]);return{...f,imageId:m,metadata:p}}function q0({exitCode:e,transcript:t},n){
if(!e||t.steps.length>0)return null;let r=hy(Me(t,e)),o=n.flags.filter(i=>i.name===r);return o[0]&&o.every(i=>i.optional)?
o[0].name:null}async function yy(e,t,n,r,o){let{docker:i,log:s,watch:a,redact:l,signal:c}=e;if(!s.isLive||!a||!o||!i.buildx)
return zs(e,t,r,o);let[u,...d]=t,f=[u,...d.with(d.indexOf("--progress=plain"),"--progress=auto")],m={...r.env,BUILDKIT_PROGRESS:"\
rawjson"},p=y0(l),g=new AbortController,h=Br(i,n,AbortSignal.any([c,g.signal])).then(({name:b,driver:y})=>({name:b,driver:y}),
()=>({name:n??"",driver:"unknown"}));try{let{exitCode:b,transcript:y}=await zs(e,f,{...r,env:m,translate:p},o);return{exitCode:b,
transcript:p.hasEvents()?{...y,builder:await h}:y}}finally{g.abort()}}async function zs({signal:e,redact:t,watch:n,wantedOutput:r},o,{
targets:i,translate:s,...a},l){let c=$0({now:()=>performance.now()/1e3,redact:t,targets:i,wantedOutput:r}),u={stdout:ui(
t),stderr:ui(t)},d=(h,b)=>b?l?.(h,b):void 0,f=(h,b)=>(c.write(h,b),l&&d(h,u[h].push(b)));if(e.aborted)return{exitCode:null,
transcript:c.finish()};let m=t0(t),p=l&&n?.follow(c.steps),g=await _l(o,{...a,signal:e},(h,b)=>{let y=s&&h==="stderr"?s.
push(b):b,w=f(h,h==="stderr"?m.push(y):y);return p?p.read(h,y,w):w}).finally(()=>p?.end());return await f("stderr",m.push(
s?.flush()??"")+m.flush()),await d("stdout",u.stdout.flush()),await d("stderr",u.stderr.flush()),{exitCode:g,transcript:c.
finish()}}async function Js(e){return(await(0,G0.readFile)(e,"utf8").catch(()=>"")).trim()||null}var X0=x(j(),1);var H0=x(te(),1),Ql=x(j(),1),of=x(Ce(),1),sf=x(_(),1);var IG=30,Zl="refs/buildmedic/fetched",af={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0};async function V0(e,t,n){
return(await wy(e,t,n))("cat-file","blob",`${Zl}:${n.path}`)}async function K0(e,t,n){return await(await wy(e,t,n))("--l\
iteral-pathspecs","ls-tree",Zl,"--",n.path)!==""}async function z0(e,t,n){let r=await wy(e,t,n),[o,i]=await Promise.all(
[r("rev-parse",`${Zl}^{commit}`),r("ls-tree","-rz",Zl)]);return{commit:o.trim(),entries:by(i)}}function by(e){return Array.
from(e.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g),([,t="",n="",r=""])=>({path:r,mode:Number.parseInt(t,8),hash:n}))}async function wy(e,t,n){
let r=(0,H0.createHash)("sha256").update(`${n.remote} ${n.ref}`).digest("hex"),o=(0,sf.join)(e.scratch,`git-${r}`),i=C(e,
IG);if(!(0,Ql.existsSync)(o)){let{folder:s,git:a}=await J0(i,t,n);await a("fetch","--quiet","--depth=1","--filter=blob:n\
one","--","origin",`${n.ref}:${Zl}`),(0,Ql.existsSync)(o)||(0,Ql.renameSync)(s,o)}return Y0(o,i,t,n)}async function lf(e,t,n){
let{folder:r,git:o}=await J0(e,t,n);return await o("fetch","--quiet","--depth=1","--","origin",n.ref),await o("checkout",
"--quiet","FETCH_HEAD"),await o("submodule","--quiet","update","--init","--recursive","--depth=1"),await(0,of.rm)((0,sf.join)(
r,".git"),{recursive:!0}),r}async function J0(e,t,n){let r=await(0,of.mkdtemp)((0,sf.join)(e.scratch,"git-"));return await co(
["git","-C",r,"init","--quiet"],af),{folder:r,git:Y0(r,e,t,n)}}var _G=[["core.autocrlf","false"],["core.eol","lf"]];function Y0(e,{
signal:t},n,{remote:r}){let o=[["remote.origin.url",r],..._G,...PG(n,r)],i=Object.fromEntries([...Object.entries(af),["G\
IT_TERMINAL_PROMPT","0"],["GIT_CONFIG_COUNT",String(o.length)],...o.flatMap(([s,a],l)=>[[`GIT_CONFIG_KEY_${l}`,s],[`GIT_\
CONFIG_VALUE_${l}`,a]])]);return(...s)=>Xe(["git","-C",e,...s],{signal:t,env:i,limitSeconds:oe})}function PG(e,t){if(!/^https?:/.
test(t))return[];let n=Ks(e),r=[`.${new URL(t).host}`,""].flatMap(a=>[`GIT_AUTH_HEADER${a}`,`GIT_AUTH_TOKEN${a}`]).find(
a=>n.has(a)),o=n.get(r??"")?.toString();if(!o)return[];let i=r?.startsWith("GIT_AUTH_HEADER")?o.trim():`basic ${Buffer.from(
`x-access-token:${o}`).toString("base64")}`;return[[`http.${/^https:\/\/(?:www\.)?github\.com\//.exec(t)?.[0]??t}.extraH\
eader`,`Authorization: ${i}`]]}async function Q0(e,t){return $(t,"policy")||await Sy(e,t)!==null}async function Sy(e,t){if(M(t,"policy").some(i=>Be(ee(
i).get("disabled")??""))||!e.docker.buildx)return null;let r=de(t);return r.from==="git"?await K0(e,t,{...r,path:`${r.path}\
.rego`})?`${I(t,"file")??"Dockerfile"}.rego`:null:r.from==="disk"&&!Oe(t.context)&&(0,X0.existsSync)(`${r.path}.rego`)?`${r.
path}.rego`:null}var uE=x(j(),1),zt=x(Ce(),1),To=x(_(),1);var sE=x(j(),1),cf=x(Ce(),1),Oy=x(_(),1),aE=x(hi(),1),lE=x(Fn(),1),vy=x(ec(),1),tc=x(iE(),1);var GG=32768;async function*Ys(e){let t=(0,tc.extract)({allowUnknownFormat:!0}),n=(0,vy.pipeline)(e,t);n.catch(()=>{});for await(let r of t)
yield{header:r.header,pax:{...r.header.pax},bytes:r},r.resume();await n}function Xs(e){let t=(0,tc.pack)();for(let{data:n,
mode:r=420,...o}of e)t.entry({...o,mode:r|GG},n);return t.finalize(),(0,lE.buffer)(t)}function cE(e,t,n,r){let o=(0,tc.pack)();
async function i(){for(let{data:s,...a}of e)o.entry(a,s);for(let s of n){let a=o.entry({name:s,size:(await(0,cf.stat)((0,Oy.join)(
t,s))).size});await(0,vy.pipeline)((0,sE.createReadStream)((0,Oy.join)(t,s)),a,{signal:r})}o.finalize()}return i().catch(
s=>o.destroy(s)),aE.Readable.from(o,{objectMode:!1})}async function uf(e){let t=await(0,cf.open)(e),{buffer:n,bytesRead:r}=await t.
read({buffer:Buffer.alloc(512)}).finally(()=>t.close());return n.subarray(0,r).includes(0)}function df(e,t){return Xe(["\
tar",...e],{signal:t,limitSeconds:oe})}async function dE(e,t,n,r=[]){let o=de(t),i=await(0,zt.mkdtemp)((0,To.join)(e.scratch,"side-")),s=(0,To.join)(i,o.from===
"disk"?(0,To.basename)(o.path):"Dockerfile");await(0,zt.writeFile)(s,n);let a=await Sy(e,t),l={...W(t,"file"),stdinFile:null};
if(o.from==="git"&&!e.docker.buildx&&!Dt()){await(0,zt.writeFile)(`${s}.dockerignore`,`# Nothing is ignored.
`);let u=await lf(e,t,o),d=/#[^:]*:(.*)/s.exec(t.context)?.[1]??"";return{...ie(l,{name:"file",value:s}),context:(0,To.join)(
u,d)}}if(o.from==="git"||o.from==="url"){let u=a&&Ne({filename:a});return{...l,flags:[...u?[{name:"policy",value:u,optional:!0}]:
[],...l.flags,{name:"file",value:"-"}],stdinFile:s}}a&&await(0,zt.copyFile)(a,`${s}.rego`),o.from==="disk"&&await(0,zt.copyFile)(
`${o.path}.dockerignore`,`${s}.dockerignore`).catch(()=>{});let c=t.context==="-"?await VG(e,t,i):t.context;return r.length>
0&&await HG(`${s}.dockerignore`,c,r),{...ie(l,{name:"file",value:s}),context:c}}async function HG(e,t,n){let r=await(0,zt.readFile)(
(0,uE.existsSync)(e)?e:(0,To.join)(t,".dockerignore"),"utf8").catch(()=>"");await(0,zt.writeFile)(e,[r,...n.map(o=>`/${o.
replace(/[\\*?[\]]/g,"\\$&")}`),""].join(`
`))}async function VG({signal:e},{stdinFile:t},n){let r=(0,To.join)(n,"context");return await(0,zt.mkdir)(r),t&&await uf(
t)&&await df(["-xpf",t,"-C",r],e),r}var fE=x(te(),1);function ff(e){return ie(W(e,"no-cache","no-cache-filter"),{name:"no-cache",optional:!0})}function mf({flags:e}){return e.
some(({name:t,optional:n})=>t==="no-cache"&&!n||t==="no-cache-filter")}function Qs(e,t=(0,fE.randomUUID)()){let n=`BUILD\
KIT_CACHE_MOUNT_NS=buildmedic-${t}`;return ie(e,{name:"build-arg",value:n,optional:!0})}function nc(e){return $(e,"no-ca\
che")?W(e,"cache-from"):e}var Zs=x(Ce(),1),rc=x(_(),1);var mE=[["annotations","annotation","list"],["args","build-arg","map"],["attest","attest","list"],["cache-from","cache-f\
rom","list"],["cache-to","cache-to","list"],["call","call","text"],["contexts","build-context","map"],["entitlements","a\
llow","list"],["extra-hosts","add-host","map"],["labels","label","map"],["network","network","text"],["no-cache","no-cac\
he","switch"],["no-cache-filter","no-cache-filter","list"],["output","output","list"],["platforms","platform","list"],["\
policy","policy","list"],["pull","pull","switch"],["resources","resource","map"],["secret","secret","list"],["shm-size",
"shm-size","text"],["ssh","ssh","list"],["tags","tag","list"],["target","target","text"],["ulimits","ulimit","list"]],KG=[
"annotations","args","extra-hosts","labels"];function Ey(e){return e.replace(/([$%])\1\{/g,"$1{")}function pE(e){return mE.
flatMap(([t,n])=>{let r=e[t];return r?r===!0?[{name:n}]:zG(n,r).map(i=>KG.includes(t)?Ey(i):i).map(i=>({name:n,value:i})):
[]})}function zG(e,t){return typeof t=="string"?[t]:Array.isArray(t)?t.map(n=>typeof n=="string"?n:JG(e,n)):Object.entries(
t).flatMap(([n,r])=>r===null?[]:`${n}=${r}`)}function JG(e,t){if(e==="ssh")return t.paths?`${t.id}=${t.paths}`:`${t.id}`;
if(e==="policy")return YG(t);let{type:n,...r}=t;return Ne(gE({type:n,...r}))}function YG({Files:e,Reset:t,Disabled:n,Strict:r,
LogLevel:o}){let i=(e??[]).map(({Filename:a})=>({filename:a})),s={reset:t||null,disabled:n||null,strict:r,"log-level":o};
return[...i,gE(s)].map(Ne).filter(Boolean).join(",")}function gE(e){let t=Object.entries(e).filter(([,n])=>n!=null);return Object.
fromEntries(t.map(([n,r])=>[n,`${r}`]))}function hE(e){let t=mE.filter(([,n])=>$(e,n));return Object.fromEntries(t.map(([
n,r,o])=>{let i=M(e,r),s={text:i.at(-1),switch:!0,list:i,map:Object.fromEntries(i.map(we))};return[n,s[o]]}))}function yE(e){
return JSON.stringify(e,(n,r)=>typeof r=="string"?r.replace(/[$%](?=\{)/g,"$&$&"):r)}function pf({group:e={},target:t},n){
let r=new Set(n),o=new Set;for(let i of r){let s=e[i]?.targets;s||o.add(i);for(let a of s??[])r.has(a)?o.add(a):r.add(a)}
return[...o].filter(i=>Object.hasOwn(t,i))}var XG=["allow","builder","call","check","debug"];async function gf({scratch:e},t,n){let r=await Promise.all(Array.from(
n,async([i,s])=>[i,await QG(s)])),o=(0,rc.join)(await(0,Zs.mkdtemp)((0,rc.join)(e,"definition-")),"docker-bake.json");return await(0,Zs.writeFile)(
o,yE({target:Object.fromEntries(r)}),{mode:384}),{...t,remotes:[],options:[{name:"file",value:o},...t.options.filter(({name:i})=>XG.
includes(i))],env:{...t.env,BUILDX_BAKE_FILE_RELATIVE_PATHS:"0"},stdinFile:null}}async function QG(e){let{context:t,stdinFile:n}=e,
r=I(e,"file"),o=r&&!Oe(t)&&!Oe(r)?(0,rc.resolve)(r):r??void 0,i=n?{"dockerfile-inline":await(0,Zs.readFile)(n,"utf8")}:{
dockerfile:o},s=$(e,"load")?ie(e,{name:"output",value:"type=docker"}):e;return{...hE(xi(s)),context:t,...i}}var xE=x(j(),1),Ty=x(_(),1);var ea=x(_(),1);function bE({remotes:e},t,n){let r=new Set;for(let[i,s]of n){let a=Vt(t.get(i)??s);for(let[l,c]of Vt(s))c!==a.get(l)&&r.
add(l)}let o=e.length>0;return o&&r.delete(null),[...n].flatMap(([i,s])=>{let a=[...Vt(s)].filter(([l,c])=>r.has(l)&&!/:\/\/[^/]*@/.
test(c)).map(([l,c])=>`${l===null?"context":`contexts.${l}`}=${o&&(0,ea.isAbsolute)(c)?"cwd://":""}${c}`);return r.has(null)&&
!s.stdinFile&&a.push(`dockerfile=${pn(s)??I(s,"file")??"Dockerfile"}`),a.map(l=>({name:"set",value:`${i}.${l}`}))})}async function wE({
docker:e,signal:t,scratch:n},r){return[...r.builds?.values()??[]].flatMap(nt).some(i=>i.get("dest")?.startsWith(n+ea.sep))?
At(r,"allow").includes("fs=*")||t.aborted?[]:await Ph(e,t)?[{name:"allow",value:`fs.write=${n}`}]:[]:[]}async function SE({
docker:e,signal:t},n,r){return r.size===0||At(n,"allow").includes("fs=*")?[]:t.aborted||!await Ph(e,t)?[]:[...r].flatMap(
([o,{target:i,folder:s}])=>[{name:"allow",value:`fs.read=${o}`},{name:"set",value:`${i}.contexts.original-${(0,ea.basename)(
o)}=cwd://${s}`}])}async function hf(e,t,n,r,o){let i=(0,Ty.join)((0,xE.mkdtempSync)((0,Ty.join)(e.scratch,"bake-")),"metadata.json"),{builds:s=new Map,
stdinFile:a}=t;return{...await Fs(e,s,async c=>{let u=bE(t,s,c.builds),d=[...await SE(e,t,c.copies),...await wE(e,t)],f=[
...t.options,...u,...d,{name:"metadata-file",value:i}],m={BUILDX_METADATA_WARNINGS:"true",...t.env,...c.env},p=Dr({...t,
options:f},e.docker),g=At(t,"builder").at(-1)??null;return yy(e,p,g,{env:m,stdinFile:a,readStdout:o,targets:n},r)}),metadata:JSON.
parse(await Js(i)??"null")}}function yf(e,t){let n=e.steps.filter(r=>r.target===t||r.target===null);return{...e,...Td(n),steps:n,errors:[],failedStep:null,
frame:null}}async function kE(e,t,n,r,o){let i=t.bake?.name??"",s=["builder","allow"].flatMap(h=>M(t,h).map(b=>({name:h,value:b}))),
a={...t.env,BUILDX_BAKE_ENTITLEMENTS_FS:"0"},c=await gf(e,{remotes:[],targets:[i],options:s,env:a,stdinFile:null},new Map(
[...n,[i,t]])),{exitCode:u,transcript:d,metadata:f}=await hf(e,c,[...n.keys(),i],r,o),{errors:m,failedStep:p,frame:g}=d;
return{exitCode:u,transcript:{...yf(d,i),errors:m,failedStep:p,frame:g},...ld(Nl(f,i))}}function bf({nodes:e},t,n){if(t.length===0)return[e[0]];if(e.length===1)return t.map(()=>e[0]);let r=[...t,...n].every(o=>Ud(
e,o));return t.map(o=>(r?Ud:o0)(e,o))}function wf([e,...t]){return t.every(n=>n===e)?e:void 0}async function RE({docker:e,
signal:t},{name:n}){return(await Br(e,n,t)).nodes.filter(({problem:r})=>r)}function Sf({name:e},t){return`the builder ${e}\
 does not answer (${t.map(ta).join(", ")})`}function ta({name:e,address:t}){return`node ${e} at ${t}`}function na({nodes:e}){
return[...new Set(e.map(({address:t})=>t))].sort().join(", ")}var Cy="BUILDMEDIC_BUILDER";function ra(e,t){let n=(o="")=>[...new Set(o.split(/(?:[\s,]|\\n)+/).filter(Boolean))],r=n(e);
return r.length>0||t.BUILDX_BUILDER||Dt()?r:n(t[Cy])}function xf(e,t){let n=e.indexOf(I(t,"builder")??"");return n<0?void 0:
e[n+1]}function Jt(e){let t=De(e);return t.length>0||e.bake?t:ke(e,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[]}function oa(e){
return e.commandPlatforms??Jt(e)}var Iy=class extends T{};async function OE(e,t,n){let r=await Ft(e,I(n,"builder"));if(!r)return{session:e,needsBake:!1};
let o=(s,a)=>new Iy("config/unsupported",`it cannot be told which ${s} of the builder ${r.name} has this build's cache`,
a),i=e;if(!e.docker.onlyNode){let[s,a]=[De(n),oa(t)],l=bf(r,s.length>0?s:Jt(t),a),c=wf(l),u=s.length>0&&(l.every(Boolean)||
a.every(d=>s.includes(d)));if(c)i=Us(e,r,c);else if(!u)throw o("node","build one platform at a time, and give each node \
its platforms with buildx create --platform")}if(!r.hasPods||!(await He(i.docker,r.name,i.signal)).hasSeveralCaches)return{
session:i,needsBake:!1};if(r.nodes.every(({options:s})=>s.loadbalance!=="random")&&(t.bake||n.context===t.context))return{
session:i,needsBake:t.bake!==void 0};throw o("pod","use a builder with one replica")}var ZG=["builder","platform","build-arg","build-context","cache-from","secret","ssh","allow","policy","network","add-hos\
t","cgroup-parent","shm-size","ulimit","security-opt","isolation","resource","memory","memory-swap","cpu-shares","cpu-pe\
riod","cpu-quota","cpuset-cpus","cpuset-mems","pull","file","target"],eH=/^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/,
tH={name:"build-arg",value:"BUILDKIT_DOCKERFILE_CHECK=skip=all"};function Co(e,...t){return{...e,flags:e.flags.filter(({name:n})=>ZG.includes(n)||t.includes(n))}}async function it(e,t,n){
let{dockerfile:r,builder:o,target:i,platforms:s,output:a={type:"cacheonly"},flags:l=[]}=t,c=await nH(e,t);r!==void 0&&(c=
await dE(e,W(c,"target"),r,t.ignore),e.docker.buildx&&(c=ie(c,tH))),c=ie(s?W(c,"platform"):c,...(s??[]).map(h=>({name:"p\
latform",value:h})),...o?[{name:"builder",value:o}]:[],...i?[{name:"target",value:i}]:[],...t.noCache===!0?[{name:"no-ca\
che"}]:[],...rH(a),...l);let u=t.follows&&!t.onAnyNode?await OE(e,t.follows,c):null,{onlyNode:d}=(u?.session??e).docker;
c={...c,env:{...c.env,...d?.env,BUILDX_NO_DEFAULT_ATTESTATIONS:"true"}};let f="read"in a?a.read:void 0;if(!(u?.needsBake||
sr(c).length>0||c.bake&&U0(c)))return rf(e,c,n,f);let p=c.bake?.name??"",g=[...td(c)].map(([h,b])=>[h,{...Co(nc(b),"labe\
l"),env:{...b.env,...d?.env}}]);return Fs(e,new Map(g).set(p,c),({builds:h,env:b})=>{let y={...h.get(p)??c,env:{...c.env,
...b}};return kE(e,y,new Map([...h].filter(([w])=>w!==p)),n,f)})}async function nH(e,t){let{follows:n}=t,r=async()=>t.context??await(0,vE.mkdtemp)((0,EE.join)(e.scratch,"empty-"));if(!n)
return{context:await r(),flags:[],env:{BUILDX_GIT_INFO:"false"},stdinFile:null};let o=t.dockerfile===void 0?e.docker.buildx!==
null:await Q0(e,n),i=Co(nc(n),...o?["label"]:[],...t.noCache==="as-asked"?["no-cache","no-cache-filter"]:[]);if(!t.standalone)
return i;let s=i.flags.filter(c=>!Th(c)&&(c.name!=="build-arg"||!eH.test(`${c.value}`))),a={...i.env,DOCKER_DEFAULT_PLATFORM:"",
SOURCE_DATE_EPOCH:""},l=W({...i,flags:s,env:a},"platform","cache-from","pull");return o?l:W({...l,context:await r()},"fi\
le")}function rH(e){return e.type==="load"?e.tag?[{name:"load"},{name:"tag",value:e.tag}]:[{name:"load"}]:"read"in e?[{name:"\
output",value:Ne({type:e.type,...e.attributes,dest:"-"})}]:[{name:"output",value:Ne(e),optional:e.type==="cacheonly"}]}function Yt(e,t){if(!t)return e;let n={...e,commandPlatforms:oa(e)};return ie(W(n,"platform"),{name:"platform",value:t})}
function Io(e,t){return TE(e,t?.targetPlatform??t?.platform??"")}function ia(e){return TE(e,`linux/${process.arch}`)??De(
e)[0]}function TE(e,t){return De(e).find(n=>Ge(n)===Ge(t))}var _y=x(Ce(),1);async function ve(e,t){return{text:await oH(e,t),target:I(t,"target"),buildArgs:Le(t)}}function oH(e,t){let n=de(t);switch(n.
from){case"disk":return(0,_y.readFile)(n.path,"utf8");case"git":return V0(e,t,n);case"stdin":return iH(e,t.stdinFile??"",
n.path);case"url":throw new Error("only the builder downloads a Dockerfile or context given by URL")}}async function iH({
signal:e},t,n){if(!await uf(t))return(0,_y.readFile)(t,"utf8");let r=o=>df(["-xOf",t,"--",o],e);return r(n).catch(()=>r(
`./${n}`))}var sH=/\\\$|\$(?:(\w+)|\{(\w+)(:?[-+?]|##?|%%?|\/\/?)?)/g;function _t(e,t,n=0){let r="",o=0;for(let i of e.matchAll(sH)){if(i.index<o)continue;let[s,a,l,c=""]=i;if(r+=e.slice(o,i.
index),o=i.index+s.length,l===void 0)r+=a===void 0?"$":t.get(a)??"";else{let u=aH(e,o),d=n<20?_t(e.slice(o,u),t,n+1):"";
r+=lH(t.get(l),c,d),o=u+1}if(r.length>65536)return r.slice(0,65536)}return r+e.slice(o)}function aH(e,t){let n=1;for(let r=t;r<
e.length;r++)if(e[r]==="{")n++;else if(e[r]==="}"&&--n===0)return r;return e.length}function lH(e,t,n){let r=t.startsWith(
":")?!!e:e!==void 0,o=e??"";if(t.endsWith("-"))return r?o:n;if(t.endsWith("+"))return r?n:"";if(o.length>400)return o;if(t.
startsWith("/")){let[a="",...l]=n.split("/");return a?o.replace(new RegExp(CE(a),t==="//"?"g":""),()=>l.join("/")):o}if(!/^[#%]/.
test(t))return o;let i=new RegExp(`^${CE(n)}$`),s=Array.from({length:o.length+1},(a,l)=>l);return t.length===2&&s.reverse(),
t.startsWith("#")?o.slice(s.find(a=>i.test(o.slice(0,a)))??0):o.slice(0,o.length-(s.find(a=>i.test(o.slice(o.length-a)))??
0))}function CE(e){let t=0;return e.replace(/[^\w]/g,n=>n==="?"?".":n==="*"&&t++<2?".*":`\\${n}`)}var gn=x(PE(),1),mH=new Set(["RUN","COPY","ADD","WORKDIR"]),pH=/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g,gH=/^\s*\S+\s+((?:--(?:"[^"]*"|'[^']*'|[^\s"'])+\s+)*)(.*)$/s;
function _o({keyword:e}){return mH.has(e)}function LE(e){let t=gn.DockerfileParser.parse(e.replace(/\r(?!\n)/g," ")),n=t.
getInstructions().map(o=>({keyword:o.getKeyword(),firstLine:o.getRange().start.line+1,lastLine:o.getRange().end.line+1,written:o.
getTextContent(),text:hH(o.getTextContent(),t.getEscapeCharacter()),flags:(o instanceof gn.ModifiableInstruction?o.getFlags():
[]).map(i=>({name:i.getName(),value:i.getValue()?.replace(/["']/g,"")??""})),variables:o instanceof gn.Arg||o instanceof
gn.Env?yH(o):[],opens:o instanceof gn.From?{base:o.getArguments()[0]?.getValue()??"",name:o.getBuildStage()}:null})),r=t.
getDirectives().find(o=>o.getName().toLowerCase()==="syntax");return{instructions:n,syntax:r?.getValue()}}function Ue({flags:e},t){
return e.flatMap(n=>n.name===t?[n.value]:[])}function kt({text:e}){let[,t="",n=""]=gH.exec(e)??[];try{let r=JSON.parse(n);
return{flags:t,body:n,argv:Array.isArray(r)?r.map(String):null}}catch{return{flags:t,body:n,argv:null}}}function hH(e,t){
let[n="",...r]=e.split(/\r?\n/),o="";for(let i of[n,...r.filter(s=>!/^\s*(?:#|$)/.test(s))]){let s=i.trimEnd();if(!s.endsWith(
t))return o+s;o+=s.slice(0,-1)}return o}function yH(e){let t=e.getArgumentsContent()?.replace(/[\\`][ \t]*\r?\n/g,"")??"",
n=e instanceof gn.Arg?t.match(pH)??[]:[];return(n.length>1?n.flatMap(o=>gn.DockerfileParser.parse(`ARG ${o}`).getInitialARGs()):
[e]).flatMap(o=>o.getProperties()).map(o=>({name:o.getName(),value:o.getValue(),isLiteral:o.getUnescapedValue()?.startsWith(
"'")??!1}))}function DE(e,t,n){let r=new Map(n&&[...$E("TARGET",n.target),...$E("BUILD",n.build)]),o=e.find(({opens:s})=>s)?.firstLine??
1/0,i=e.filter(({keyword:s,firstLine:a})=>s==="ARG"&&a<o);return kf([i],r,{buildArgs:t,global:r})}function kf(e,t,{buildArgs:n,
global:r}){let o=new Map(t);for(let i of e){let s=new Set;for(let{keyword:a,variables:l}of i){let c=a==="ENV"&&l.length>
1?new Map(o):o;for(let{name:u,value:d,isLiteral:f}of l){let m=d===null?void 0:f?d:_t(d,c),p=Object.hasOwn(n,u)?n[u]:void 0,
g=a==="ENV"?m:p??m??r.get(u);if(a==="ENV")s.add(u);else if(s.has(u))continue;g!==void 0&&o.set(u,g)}}}return o}function $E(e,t){
let[n="",r="",o=""]=t.split("/");return Object.entries({PLATFORM:t,OS:n,ARCH:r,VARIANT:o}).map(([i,s])=>[e+i,s])}function Ae(e,t=null){let{target:n,buildArgs:r}=e,o=e.text.replace(/^\ufeff/,""),{instructions:i,syntax:s}=LE(o),a=DE(i,
r,t),l=[];for(let u of i)if(u.opens){let d=u.opens.name?.toLowerCase()??null,f=_t(u.opens.base,a).replace(/["']/g,""),m=l.
findLast(p=>p.name===f.toLowerCase())??null;l.push({index:l.length,name:d,from:u,base:f,parent:m,instructions:[]})}else l.
at(-1)?.instructions.push(u);let c=(r.BUILDKIT_SYNTAX||s)?.trim()||null;return{lines:o.split(`
`),instructions:i,stages:l,global:a,platforms:t,frontend:c,target:n,buildArgs:r}}function dr({stages:e,target:t}){return e.
findLast(({name:n})=>t===null||n===t.toLowerCase())}function hn({name:e,index:t}){return e??`stage-${t}`}var bH=/^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;function sa(e,t=new Map){return kf(oc(e),t,e.
dockerfile)}function AE(e,t){let n=oc(e).slice(t?-1:0),r=kf(n,new Map,e.dockerfile),o=n.flat().flatMap(({keyword:s,variables:a})=>s===
"ARG"?a:[]),i=s=>r.has(s)||!t&&bH.test(s);return[...new Set(o.map(({name:s})=>s))].filter(s=>i(s)&&/^[a-z_]\w*$/i.test(s))}
function oc({dockerfile:e,stage:t,next:n}){let r=t.instructions.slice(0,n?t.instructions.indexOf(n):void 0);return[...t.
parent?oc({dockerfile:e,stage:t.parent,next:null}):[],r]}function BE(e){let{stages:t}=e,n=o=>!/^\d+$/.test(o)&&!t.some(i=>NE(i,o)),r=t.flatMap(o=>[o.parent?"":o.base,...wH(e,o).
filter(n)]);return[...new Set(r)].filter(o=>o!==""&&o!=="scratch")}function wH(e,t){return t.instructions.flatMap(n=>ic(
{dockerfile:e,stage:t,next:n}))}function ic(e){let t=Ue(e.next,"mount").flatMap(n=>ee(n).get("from")??[]);return[...Ue(e.
next,"from"),...t].map(n=>n.includes("$")?_t(n,sa(e)):n)}function yn({stages:e},t){return e.findLast(n=>NE(n,t))??null}function NE({
name:e,index:t},n){return n.toLowerCase()===e||n===`${t}`}var SH=/(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;async function Ci(e,t){let n=De(t)[0]??(await tt(
e).catch(()=>null))?.OSType??"linux";if(/^windows/i.test(n))throw fr("Windows containers have no POSIX shell to wrap a s\
tep in","build up to the step with --target");let r=await ve(e,t).catch(o=>{throw fr(`the Dockerfile could not be read: ${L(
o)}`,"debug a local copy of the context")});return xH(Ae(r))}function xH(e){if(!e.frontend||SH.test(e.frontend))return e;
throw fr(`it uses the frontend ${e.frontend}, and only docker/dockerfile is known to accept the rewritten file`,"use tha\
t frontend's own debugger, or docker buildx debug")}function Ly(e,t){let n=e.stages.findLast(({from:o})=>o.firstLine<=t),
r=e.lines.length-(e.lines.at(-1)===""?1:0);if(t>r)throw new T("config/invalid",`the Dockerfile has only ${r} lines`,"use\
 --at result for its end");if(!n||t<=n.from.lastLine)throw new T("config/invalid",`there is no filesystem before line ${t}`,
"name a line after a FROM");return{dockerfile:e,stage:n,next:n.instructions.find(({lastLine:o})=>o>=t)??null}}function FE(e){
let t=dr(e);if(t)return{dockerfile:e,stage:t,next:null};let n=e.target===null?"no FROM":`no stage named ${JSON.stringify(
e.target)}`;throw new T("config/invalid",`the Dockerfile has ${n}`,"check --file and --target")}function ME(e,t){let n=yn(
e,t);if(n)return{dockerfile:e,stage:n,next:null};let r=V(e.stages.map(o=>o.name??`${o.index}`));throw new T("config/inva\
lid",`the Dockerfile has no stage ${JSON.stringify(t)}`,`name one of: ${r}`)}function aa(e,{failure:t,onbuild:n}){if(n)throw fr(
"the failed step is an ONBUILD trigger of the base image, so it is not in the Dockerfile","copy the trigger into a Docke\
rfile whose base image lacks it");if(t.line===null)throw fr("the failed step could not be found in the Dockerfile","name\
 its line with --at LINE");return Ly(e,t.line)}function fr(e,t){return new T("config/unsupported",`this build cannot be \
debugged: ${e}`,t)}var UE=x(In(),1);function jE(e,t,{commands:n,collect:r,keep:o,step:i}){return[i==="skipped"?":":'(exec "$@") >/dev/null 2>&1',"set -- $?",
`echo ${e} step $1`,...i==="must-fail"?["[ $1 != 0 ] || exit 1"]:[],`${t} -c ${nn(n??":")} 2>&1`,"set -- $?","echo",`ech\
o ${e} commands $1`,...r?[`(${r.script}) >/dev/null 2>&1`]:[],`exit ${o?0:1}`].join(`
`)}function qE(e,t,n,r){let o={stepCode:null,commandsCode:null},[i,s]=[t(`${e} step `),t(`${e} commands `)],a=[],l=null,
c=!1;function u(g){let[h="",b=""]=l===""?[]:/^(#\d+ )\d+\.\d*(?: |$)/.exec(g)??[],y=g.slice(h.length);o.stepCode===null&&
y.startsWith(i)?(o.stepCode=y.slice(i.length).trim(),l=o.stepCode==="0"&&r?.step==="must-fail"?null:b):l&&!h&&g.startsWith(
l)&&/^#\d+ (DONE|ERROR|CANCELED)/.test(g)?l=null:b===l&&d(y)}function d(g){if(g.startsWith(s)){o.commandsCode=g.slice(s.
length).trim(),l=null;return}c&&a.push(""),c=g==="",c||a.push(g)}let f=()=>Ht(g=>u(t((0,UE.stripVTControlCharacters)(g))),
t),m={stdout:f(),stderr:f()};return{write:async(g,h)=>{m[g].write(h);let b=a;a=[];for(let y of b)await n(y)},result:o}}function la(e,t){
if(e==="0")return"The command passed this time.";let n=t===null||String(t)===e?"":` (${t} the first time)`;return`The co\
mmand failed again, with exit code ${e}${n}.`}function ca({lines:e},t,n){return e.slice(t-1,n)}function bn({dockerfile:e,stage:t,next:n},r=[],o=[]){let{firstLine:i,lastLine:s}=t.
from,a=hn(t),l=ca(e,i,s).join(`
`),c=e.stages[t.index+1];return{text:`${[...ca(e,1,i-1),...o,t.name?l:`${l.trimEnd()} AS ${a}`,...ca(e,s+1,n?n.firstLine-
1:kH(t)),...r,...c?ca(e,c.from.firstLine):[]].join(`
`)}
`,target:a}}function kH({from:e,instructions:t}){return(t.at(-1)??e).lastLine}var WE=x(te(),1),Mn="buildmedic.debug",$y="buildmedic.debug.tag";function ua(){return`${Date.now()}-${(0,WE.randomBytes)(
6).toString("hex")}`}function Dy(e){return Number(/^(\d+)-[0-9a-f]{12}$/.exec(e)?.[1])}function Rf(e,t){return`LABEL ${Mn}\
="${e}" ${$y}="${t??""}"`}function Of(e){return`buildmedic-debug-${e}`}var RH=["files","mounts","writer","trial"];function Ii(e,t){
return`${Of(e)}-${t}`}function GE(e){return[Of(e),...RH.map(t=>Ii(e,t))]}var Ay="/.buildmedic",HE="buildmedic-tools",Xt=`${Ay}/bin`,By="buildmedic: dynamically linked",OH=[`if head -c 2048 /bin\
/sh | grep -q '/ld-.*\\.so'; then echo '${By}'; exit 1; fi`,`mkdir -p ${Xt}`,"for program in /sbin/* /usr/sbin/* /usr/bi\
n/* /usr/local/bin/* /bin/*; do",`[ ! -f "$program" ] || ln -sf "${Ay}/tools$(readlink -f "$program")" ${Xt}/"\${program#\
#*/}"`,"done"].join(`
`);function Nr(e){return e?`${Xt}/sh`:"/bin/sh"}function vf(e,t){return[`FROM ${e} AS ${HE}`,t,"USER 0",`RUN ${JSON.stringify(
["/bin/sh","-c",OH])}`,t]}function Ef(e){return[`COPY --from=${e} / ${Ay}/tools/`,`COPY --from=${HE} ${Xt}/ ${Xt}/`]}var VE=["/bin/sh","-c"];function KE(e,t){let{position:n,tools:r,rerun:o}=e,i=Rf(e.id,e.tag),s=e.keepArgs?AE(n,t):[],a=[i,
...r?Ef(r):[],...o?vH(e,o):[],...s.length>0?[`ENV ${s.map(l=>`${l}="$${l}"`).join(" ")}`]:[],i];return bn(n,a,r?vf(r,i):
[])}function vH({id:e,position:t,tools:n},r){let o=t.next,i=[Nr(n),"-c",jE(e,Nr(n),r),"--"];if(o?.keyword!=="RUN"&&r.step===
"skipped")return[`RUN ${JSON.stringify(i)}`];if(o?.keyword!=="RUN")throw fr("the failed step is not a RUN of this Docker\
file","use --at LINE");let{flags:s,argv:a}=kt(o),l=r.collect?` --mount=${r.collect.mount}`:"";if(a)return[`RUN${l} ${s}${JSON.
stringify([...i,...a])}`];let c=EH(t,o,r.failedCommand),u=ca(t.dockerfile,o.firstLine,o.lastLine).join(`
`);return[`SHELL ${JSON.stringify([...i,...c])}`,u.replace(/^\s*RUN/i,d=>l?`${d}${l} `:d),`SHELL ${JSON.stringify(c)}`]}
function EH(e,t,n){let o=oc(e).flat().findLast(({keyword:u})=>u==="SHELL");if(o)return kt(o).argv??VE;if(n===null||n.startsWith(
"/bin/sh -c "))return VE;let{body:i}=kt(t),s=/^<<\S+$/.test(i)?t.written.replace(/^[\s\S]*?<<.*\r?\n/,""):i,a=s.startsWith(
"#!")?["/dev/pipes/"]:(s.trim().split(`
`)[0]??"").trim().split(/\s+/),l=n.split(/\s+/),c=l.findIndex((u,d)=>d>0&&a.slice(0,4).every((f,m)=>l[d+m]?.startsWith(f)));
if(c>0)return l.slice(0,c);throw fr("the base image sets a SHELL that could not be made out","repeat that SHELL in the D\
ockerfile")}function Ny(e){let{text:t,target:n}=KE(e,Dt()),r=e.rerun?.keep===!1?void 0:{type:"load",tag:e.tag};return{follows:e.request,
dockerfile:t,target:n,output:r}}async function Tf(e,t,n){return{...t,request:Yt(t.request,await TH(e,t,n))}}async function TH(e,t,{
failure:n,step:r,command:o}){let i=Io(t.request,r),s=i??ia(t.request),a=t.position.dockerfile.stages.some(({from:d})=>d.
flags.length>0),l=i!==void 0&&(!a||!!r?.targetPlatform),c=De(t.request);if(l||c.length<2||n.kind!=="run")return s;let u={
failedCommand:o,commands:null,step:"must-fail",keep:!1};for(let d of new Set([s,...c])){let f=Yt(t.request,d),{stepCode:m}=await _i(
e,{...t,request:f,rerun:u,tag:null});if(m!==null&&m!=="0")return d}return s}async function _i(e,t,n=async()=>{}){let{write:r,
result:o}=qE(t.id,e.redact,n,t.rerun);return{...await it(e,Ny(t),r),...o}}function Fy({transcript:e},{tools:t,rerun:n}){
let r=e.steps.flatMap(i=>Je(i)?[]:i.output);return r.includes(By)?zE(`the shell of ${t} is dynamically linked`):/"\/bin\/sh": (stat \/bin\/sh: )?no such file/.
test([...r,...e.errors.map(({text:i})=>i)].join())?t?zE(`${t} has no /bin/sh`):n?My():null:null}function My(){return fr(
"the stage has no /bin/sh","bring one with buildmedic debug --tools busybox:musl")}function Uy(){return new T("load/miss\
ing","the debug build left no image","check the daemon's free space")}function zE(e){return new T("config/invalid",e,"gi\
ve --tools an image of static programs, such as busybox:musl")}var sc=class extends T{};function mr(e,t){if(e.exitCode===
0)return Uy();let{failure:n}=Me(e.transcript,e.exitCode??1),r=`the debug build failed${n.step?` in ${n.step.slice(0,200)}`:
""}: ${n.message}`;return Fy(e,t)??new sc(N(n),r,n.hint)}var ma=x(Ce(),1),mc=x(_(),1);var Cf=x(te(),1),YE=x(hi(),1);var da="buildmedic.probe",JE=4096;async function ac(e,t,n){return qy(e,await jy(e,"/images/get",{names:t}),async r=>{let o=Buffer.
alloc(0);async function*i(){for await(let s of r)o=Buffer.concat([o,s.subarray(-JE)]).subarray(-JE),yield s}return n(i()).
catch(s=>{let a=/\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(o.toString())?.[1];throw a?new Error(JSON.
parse(a)):s})})}async function lc(e,t,n,r){let o=`/containers/${t}`;if(n==="/")return qy(e,await jy(e,`${o}/export`),r);
let i=await jy(e,`${o}/archive`,{path:n}).catch(s=>{if(Ye(s)===404&&ue(s).startsWith("Could not find the file"))return null;
throw s});return i?qy(e,i,r):r(null)}function jy(e,t,n={}){return cs(e,{path:t,options:n,isStream:!0},oe)}async function qy({
signal:e},t,n){return t.on("error",()=>{}),n((0,YE.addAbortSignal)(e,t)).finally(()=>t.destroy())}async function Wy(e,t){
let n=`${Date.now()}-${(0,Cf.randomUUID)()}`;try{return await t(n)}finally{let r=lt(e),o=await Ee(r,`${da}=${n}`).catch(
()=>[]);for(let{id:i}of o)await St(r,i).catch(()=>{})}}function Pi(e,{layers:t,platform:n},r,o){return Wy(e,async i=>{let[
s,a]=n.split("/"),l={type:"layers",diff_ids:t.slice(0,r)},c=JSON.stringify({os:s,architecture:a,rootfs:l,config:{Labels:{
[da]:i}}}),u=JSON.stringify([{Config:"config.json",Layers:l.diff_ids.map(()=>"absent.tar")}]),d=await Xs([{name:"config.\
json",data:c},{name:"manifest.json",data:u}]);await io(lt(e),"/images/load",{},d);let f=await J(e,`sha256:${(0,Cf.createHash)(
"sha256").update(c).digest("hex")}`);if(!f)throw new Error("the daemon does not have the image that was loaded for the c\
heck");return o(f)})}async function XE(e,{id:t}){let{Manifests:n}=await cs(e,{path:`/images/${t}/json`,options:{manifests:!0}});
return n?.some(({ImageData:r})=>r?.Size.Unpacked)??!0}var rT=x(so(),1),Gy=x(on(),1),oT=x(Fn(),1);var QE=x(so(),1),ZE=x(on(),1),eT=x(at(),1);var CH=1e3;async function tT(e,t,{terminal:n,forward:r}){let{signal:o}=e;o.throwIfAborted();let i=r?"pipe":"inherit",s=(0,QE.spawn)(
"docker",If(t,n===null?["-i"]:["-it"]),{stdio:[n??"inherit",i,i]}),a=()=>ws(e,t.name),l=()=>a().then(()=>setTimeout(()=>s.
kill("SIGKILL"),CH).unref());o.addEventListener("abort",l);try{return await Promise.all([(0,ZE.once)(s,"close"),s.stdout&&
r?.(s.stdout,process.stdout),s.stderr&&r?.(s.stderr,process.stderr)]),s.exitCode??128+eT.constants.signals[s.signalCode??
"SIGKILL"]}finally{o.removeEventListener("abort",l),await a()}}async function nT({signal:e},t){let{exitCode:n}=await ct(
["docker",...If(t,[])],{signal:e,limitSeconds:oe});return n===0}function If({name:e,image:t,options:n,argv:[r,...o]},i){
let s=["--rm","--pull=never","--no-healthcheck",`--name=${e}`,`--entrypoint=${r}`];return["run",...i,...s,...n,t,...o]}var IH=254279680;async function cc(e,{name:t,image:n,shell:r,script:o,options:i},s){let a=[r,"-c",`${o}
echo; read -r _`],l={name:t,image:n,argv:a,options:["--network=none","--log-driver=none",...i]},c=(0,rT.spawn)("docker",
If(l,["-i"]),{detached:Zn}),u=Promise.all([(0,oT.text)(c.stderr),(0,Gy.once)(c,"close")]).then(([d])=>{throw new Error(d.
trim()||"its container ended")});try{let{signal:d}=C(e,oe,"docker run");return await Promise.race([u,(0,Gy.once)(c.stdout,
"data",{signal:d})]),await s()}finally{await ws(e,t),c.kill("SIGKILL")}}async function iT(e,t){let{Mounts:n}=await F(e,r=>r.
getContainer(t).inspect());return n.map(({Name:r="",Destination:o,Source:i})=>({name:r,target:o,folder:i}))}async function sT(e,t,n,r){
await F(e,o=>o.getContainer(t).putArchive(r,{path:n}),oe)}async function aT(e,t,n){let r=await F(e,s=>s.getContainer(t).
infoArchive({path:n})),o=Buffer.from(String(r.resume().headers["x-docker-container-path-stat"]),"base64"),{mode:i}=JSON.
parse(o.toString());return(i&IH)===0}var lT=x(te(),1),cT=x(_(),1);var _f="/.buildmedic-in",Hy="/.buildmedic-out";async function Pf(e,t,n,{name:r,empty:o=!1}){let i=[`mkdir ${Hy}`,`cp -a ${_f}\
 ${Hy}/${r}`],{text:s,target:a}=dT(t,n,o?[`: ${t.id}`,...i,`rm -rf ${_f}/*`]:i),l=(0,cT.join)(e.scratch,`${(0,lT.randomUUID)()}\
.tar`),u=M(t.request,"build-arg").some(f=>f.startsWith("BUILDKIT_MULTI_PLATFORM"))?[{name:"build-arg",value:"BUILDKIT_MU\
LTI_PLATFORM=0"}]:[],d=`${s}FROM scratch
COPY --from=${a} ${Hy}/ /
`;return await fT(e,t,{dockerfile:d,output:{type:"tar",dest:l},flags:u}),l}async function uT(e,t,n){let{text:r,target:o}=dT(
t,n,[`: ${t.id}`,`chmod 777 ${_f}`]);await fT(e,t,{dockerfile:r,target:o})}function dT({id:e,position:t,tools:n},r,o){let i=[
`PATH="${Xt}:$PATH:/usr/bin:/bin"`,...o].join("; "),s=`RUN --mount="${r},target=${_f}" ${JSON.stringify([Nr(n),"-ec",i])}`,
a=n?vf(n,Rf(e,null)):[];return bn(t,[...n?Ef(n):[],"USER 0:0",s],a)}async function fT(e,t,n){let r=await it(e,{follows:t.
request,...n});if(e.signal.throwIfAborted(),r.exitCode!==0)throw mr(r,t)}var mT=x(_(),1);var uc={files:1e4,fileBytes:1e8,totalBytes:5e8},dc="/.buildmedic-files",Lf="index";function Vy({included:e,excluded:t},n=dc,r=uc){
let o=e.map((i,s)=>{let a=`./${i.glob.replaceAll("**/","*")}`;return`search ${s} ${pT(i)} ${gT(a)} ${i.depth??-1}`});return String.
raw`out=${nn(n)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${r.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${Lf}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${Lf}"
  [ "$1" != many ] || exit
}
copy() {
  count=$((count + 1))
  [ $count -le ${r.files} ] || note many "$1"
  case $secrets in *":$real${"${1#.}"}:"*) note secret "$1"; return;; esac
  if [ -L "$1" ]; then note link "$1"
  elif [ -d "$1" ] || [ ! -r "$1" ]; then note unreadable "$1"
  elif [ ! -f "$1" ]; then note special "$1"
  elif size=$(wc -c <"$1") && [ $size -gt ${r.fileBytes} -o $size -gt $left ]; then note large "$1"
  elif [ -n "$size" ] && cat <"$1" >"$out/$count"; then left=$((left - size)); note $count "$1"
  else note unreadable "$1"; fi
}
excluded() {
  name=${"${1##*/}"} parent=${"${1%/*}"}/
${t.flatMap(_H).join(`
`)}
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
${o.join(`
`)}`}function pT({from:e,base:t}){return t.startsWith("/")?nn(t):`"$${e}"${nn(t==="."?"/":`/${t}`)}`}function gT(e){return nn(
e.replaceAll("[^","[!"))}function _H(e){let[,t,n,r]=/^(\*\*\/)?([^/]+)(\/\*\*)?$/.exec(e.glob)??[];if(!n)return[];let o=`${pT(
e)}${t?"*":""}`;return[`  skip=${gT(n)}; case $parent in ${o}) case $name in $skip) ${r?'[ -d "$1" ] && ':""}return 0;; \
esac;; esac`]}function hT(e){let[t="/",n="/",...r]=e.split("\0"),o=Array.from({length:Math.floor(r.length/3)},(i,s)=>{let[
a="",l="",c]=r.slice(3*s,3*s+3);return{state:a,path:l,pattern:Number(c)}});return{folders:{workdir:mT.posix.resolve("/",
t),home:n},found:o}}var fc=x(_(),1),Fr=x(wT(),1),ST=100,zy={dot:!0,nobrace:!0,noext:!0,nocomment:!0,nonegate:!0,platform:"linux"};function xT(e){
let t=e.flatMap(r=>(0,Fr.braceExpand)(r.replace(/^!/,"")).map(o=>AH(r,o)));if(t.length>ST)throw new Error(`there are ove\
r ${ST} patterns`);let n=({text:r})=>r.startsWith("!");return{included:t.filter(r=>!n(r)),excluded:t.filter(n)}}function AH(e,t){
let n=t.replace(/^~(?=\/|$)/,"."),r=fc.posix.normalize(fc.posix.normalize(n).replace(/(^|\/)\.{0,2}\/?$/,c=>`${c}/**`)),
{set:o,globParts:i}=new Fr.Minimatch(r.replace(/\/$/,""),zy),[s=[],a=[]]=[o[0],i[0]],l=s.findIndex((c,u)=>typeof c!="str\
ing"||u===s.length-1);return{text:e,from:n===t?"workdir":"home",base:l===0?".":`${s.slice(0,l).join("/")}/`,glob:a.slice(
l).join("/"),depth:s.includes(Fr.GLOBSTAR)?null:s.length-l-1}}function Jy({from:e,base:t,glob:n},r,o){let i=fc.posix.relative(
fc.posix.resolve("/",r[e],t),o);return(0,Fr.minimatch)(i,n,zy)||(0,Fr.minimatch)(i,`${n}/**`,zy)}var PT=x(j(),1),Af=x(Ce(),1),Lo=x(_(),1),LT=x(Fn(),1);var IT=x(OT(),1);var{replace:UH}="";var jH=/[&<>'"]/g,qH={"&":"&amp;","<":"&lt;",">":"&gt;","'":"&#39;",'"':"&quot;"},WH=e=>qH[e],$f=e=>UH.call(e,jH,WH);var fa=x(Df(),1),zH=Buffer.from("1f8b08","hex"),JH=Buffer.from("504b0304","hex"),[YH,TT]=[0,8],XH=/^(28b52ffd|fd377a585a00|425a683.3141|377abcaf271c|04224d18|526172211a07)/,
QH=500*1024*1024,ZH=4096,Po=class extends Error{};function*Qy(e,t={bytes:QH}){if(XH.test(e.toString("hex",0,6)))throw new Po;
let n=[...CT(zH,e).map(r=>[fa.gunzipSync,r]),...CT(JH,e).flatMap(r=>eV(e,r).map(o=>[fa.inflateRawSync,o]))];for(let[r,o]of n){
if(t.bytes-=ZH,t.bytes<=0)throw new Po;let i;try{i=r(e.subarray(o),{maxOutputLength:t.bytes,finishFlush:fa.constants.Z_SYNC_FLUSH})}catch(s){
if(s instanceof RangeError||o===0)throw new Po;continue}t.bytes-=i.length,yield i,yield*Qy(i,t)}}function eV(e,t){if(t+30>
e.length)return[];let n=e.readUInt16LE(t+8);if(t===0&&n!==YH&&n!==TT)throw new Po;return n===TT?[t+30+e.readUInt16LE(t+26)+
e.readUInt16LE(t+28)]:[]}function CT(e,t){let n=[];for(let r=t.indexOf(e);r!==-1;r=t.indexOf(e,r+1))n.push(r);return n}function _T(e,t){let n=e.needles.flatMap(tV),r=ns(Pu(n,e.base64Forms)),o=[...t,...n.flatMap(s=>[Buffer.from(s),Buffer.from(
s,"utf16le")])],i=(s,a)=>a.some(l=>l.length>0&&s.includes(l));return s=>{if(n.length===0)return s;try{for(let l of Qy(s))
if(i(l,o))return"binary"}catch(l){if(l instanceof Po)return"unsearchable";throw l}let a=s.includes(0)?s:Buffer.from(r(s.
toString("latin1")),"latin1");return i(a,a===s?o:t.filter(l=>!(0,IT.isUtf8)(l)))?"binary":a}}function tV(e){let t=$f(e),
r=["&#39;","&#039;","&#x27;","&apos;","'"].map(o=>t.replaceAll("&#39;",o)).flatMap(o=>["&quot;","&#34;",'"'].map(i=>o.replaceAll(
"&quot;",i)));return[...new Set([e,...r,...r.map(o=>o.replaceAll("&gt;",">"))])]}var nV=/^(- |["'])|[, ](?![^{]*})|\$/,rV="Write one pattern on each line, without commas, quotes, dashes or variables.";
async function $T(e,t,n){let{patterns:r,redact:o,secrets:i,signal:s,limits:a=uc}=n,{folders:l,found:c}=await aV(e,n),{files:u,
unmatched:d}=sV(c.slice(0,a.files),l,r),f=new Map(u.map(y=>[y.state,y])),m=_T(o,i),p=0;async function g(y,w,k){if(w>Math.
min(a.fileBytes,a.totalBytes-p))return"large";let S=m(await k());if(typeof S=="string")return S;let R=(0,Lo.join)(t,oV(o(
y)));try{await(0,Af.mkdir)((0,Lo.dirname)(R),{recursive:!0}),await(0,Af.writeFile)(R,S,{flag:"wx",mode:420})}catch{return"\
unwritable"}return p+=w,"copied"}for await(let{name:y,size:w,read:k}of DT(e,s)){let S=/^\d+$/.test(y)&&f.get(y);S&&S.state===
y&&(S.state=await g(S.name,w,k))}let h=c.length>a.files,b=Object.entries(iV(a)).flatMap(([y,w])=>{let S=u.filter(({state:R})=>(/^\d+$/.
test(R)?"unreadable":R)===y).map(({name:R})=>Re(o(R)));return S.length>0?[`debug-files left out ${w}: ${V(S)}.`]:[]});if(h)
b.unshift(`debug-files stopped after ${a.files} files. Use narrower patterns.`);else if(d.length>0){let y=Re(o(l.workdir)),
w=d.some(k=>nV.test(k))?` ${rV}`:"";b.unshift(`debug-files found nothing for ${d.join(", ")} (from ${y}).${w}`)}return{count:u.
filter(({state:y})=>y==="copied").length,bytes:p,notes:b}}function oV(e){return e.replace(/["*:<>?\\|\r\n]/g,t=>`%${Buffer.
from(t).toString("hex").toUpperCase()}`)}function iV({fileBytes:e,totalBytes:t}){return{large:`files beyond the limits o\
f ${Pe(e)} each and ${Pe(t)} in all`,secret:"secret mounts",binary:"binary files that hold a secret",unsearchable:"compr\
essed files that cannot be searched for secrets",link:"symbolic links",special:"devices, pipes and sockets",unreadable:"\
what the step could not read",unwritable:"files that could not be written here"}}function sV(e,t,{included:n,excluded:r}){
let{workdir:o}=t,i=new Map,s=new Set(n.map(({text:a})=>a));for(let{state:a,path:l,pattern:c}of e){let[u,d]=[Lo.posix.resolve(
"/",l),n[c]];if(!d||!Jy(d,t,u)||r.some(m=>Jy(m,t,u)))continue;s.delete(d.text);let f=Lo.posix.relative(u.startsWith(`${o}\
/`)?o:"/",u);i.has(u)||i.set(u,{name:f,state:a})}return{files:[...i.values()],unmatched:[...s]}}async function aV(e,{signal:t,
limits:n=uc}){for await(let{name:r,size:o,read:i}of DT(e,t))if(r===Lf&&o<=Math.max(n.fileBytes,uc.fileBytes))return hT(`${await i()}`);
throw new Error("the step left no list of its files")}async function*DT(e,t){for await(let{header:n,bytes:r}of Ys((0,PT.createReadStream)(
e,{signal:t})))n.type==="file"&&(yield{name:Lo.posix.basename(n.name),size:n.size,read:()=>(0,LT.buffer)(r)})}function AT(e){return`type=cache,id=buildmedic-files-${e},mode=0777,target=${dc}`}async function BT(e,t,n,r){let o=xT(n);
if(r)return{patterns:o};let i=AT(t.id);return await uT(e,t,i),{patterns:o,inStep:{script:Vy(o),mount:i}}}async function NT(e,t,n,r){
let o=r?await lV(e,t.id,r,n):await Pf(e,t,AT(t.id),{name:"files",empty:!0}),i=await(0,ma.mkdtemp)((0,mc.join)((0,mc.dirname)(
e.scratch),"buildmedic-files-")),s=()=>(0,ma.rm)(i,{recursive:!0,force:!0}),a={...e,patterns:n,secrets:[...Ks(t.request).
values()]},{count:l,bytes:c,notes:u}=await $T(o,i,a).catch(async f=>{throw await s(),f});if(l===0)return await s(),{folder:null,
notes:u};let d=`debug-files copied ${pe(l,"file")} (${Pe(c)}) to ${i}`;return{folder:i,notes:[d,...u]}}async function lV(e,t,n,r){
let o=(0,mc.join)(e.scratch,`files-${t}.tar`),i=`mkdir ${dc}; (${Vy(r)}) >/dev/null 2>&1`,s={name:Ii(t,"files"),image:n,
shell:"/bin/sh",script:i,options:["--user=0:0"]};return await cc(e,s,()=>lc(e,s.name,dc,a=>(0,ma.writeFile)(o,a??""))),o}var MT=x(ze(),1);var cV=24*3600*1e3;function UT(e){return Nf(e,()=>!0,{tagged:!0})}async function Bf(e,t){let n=lt(e);for(let r=0;r<4;r++){
if(!(await Nf(n,i=>i===t,{tagged:!1}).catch(()=>null))?.kept.length)return;await(0,MT.setTimeout)(300)}}function ga(e){return Nf(
e,qT,{tagged:!1}).catch(()=>({removed:[],kept:[]}))}async function jT(e){return(await Nf(e,qT,{tagged:!1,dryRun:!0})).removed}
function qT(e){return Date.now()-Dy(e)>cV}async function Zy(e,t){let n=[];for(let r of t){let o=pa(r);Dy(o)>0&&(await Pk(
e,r.id)).includes(o)&&n.push(r)}return n}async function Nf(e,t,{tagged:n,dryRun:r}){let o={removed:[],kept:[]},i=async(d,f)=>{
try{r||await f(),o.removed.push(d)}catch(m){e.signal.throwIfAborted(),o.kept.push(`${d}: ${ue(m)}`)}},s=(await Ee(e,Mn)).
filter(d=>t(pa(d))),a=(await Zy(e,s)).filter(({tags:d})=>n||d.length===0),l=(await ho(e,Mn)).filter(d=>t(pa(d))),c=a.filter(
d=>d.tags.every(f=>FT(d,f)));for(let d of l)!GE(pa(d)).includes(d.name)&&!(n&&c.some(({id:m})=>m===d.imageId))||(d.isRunning?
o.kept.push(`container ${d.name}: it is running`):await i(`container ${d.name}`,()=>ir(e,d.id,!1)));let u=({id:d,tags:f})=>f.
length===0&&s.some(({parentId:m})=>m===d);for(let d of a.filter(f=>!u(f))){let f=d.tags.length===0?d.id:d.tags.find(p=>FT(
d,p)),m=`image ${(f??d.id).replace(/^sha256:(.{12}).*/,"$1")}`;f?l.some(({imageId:p,isRunning:g})=>g&&p===d.id)?o.kept.push(
`${m}: a running container uses it`):await i(m,()=>WT(e,f,d,s)):o.kept.push(`${m}: it was tagged ${d.tags.join(", ")}`)}
return o}async function WT(e,t,n,r){await St(e,t);let o=r.find(({id:i})=>i===n.parentId);!o||pa(o)!==pa(n)||o.tags.length>
0||await WT(e,o.id,o,r).catch(()=>{})}function pa({labels:e}){return e[Mn]??""}function FT({labels:e},t){let n=e[$y];return n!==
void 0&&n!==""&&X(n)===X(t)}var GT=x(j(),1);function uV({host:e}){let t=process.platform==="win32"?"npipe:////./pipe/docker_engine":"unix:///var/run/docker.sock";return e??
(process.env.DOCKER_HOST||t)}async function $o(e){try{return await F(e,t=>t.ping()),null}catch(t){e.signal.throwIfAborted();
let n=await go(e.docker).then(uV,()=>""),r=/^unix:\/\/(.+)/.exec(n)?.[1];return r&&!(0,GT.existsSync)(r)?{isExpected:!1,
words:"this machine has none"}:{isExpected:!0,words:`none answers: ${ue(t)}`}}}async function Ff(e,t){let n=await Ft(e,I(t,"builder")),r=n&&!n.needsDaemon&&await $o(e);return r?`a Docker daemon, and ${r.
words}`:null}async function eb(e,t,n,r){let o=t.tools?`export PATH="$PATH:${Xt}"; ${n}`:n,i={failedCommand:null,step:"sk\
ipped",...t.rerun,commands:o,keep:!1},s={...t,rerun:i},a=await e.log.relay(l=>_i(e,s,c=>l("stdout",`${c}
`)));if(e.signal.throwIfAborted(),a.stepCode===null||a.stepCode==="0"&&i.step==="must-fail")throw mr(a,s);if(t.rerun&&e.
log.info(la(a.stepCode,r)),a.commandsCode===null){let l="have it print less: BuildKit cuts a step's output short, by def\
ault at 2 MiB";throw new T("config/unsupported","the builder did not show how the command ended",l)}return/^\d+$/.test(a.
commandsCode)?Number(a.commandsCode):1}var dV=200,HT=30;async function VT(e,t,n,r){let o=ua(),i=C(e,r.seconds),s={image:null,folder:null,hasPassed:!1,notes:[],
output:[]},a=[];try{await fV(i,t,n,{...r,id:o},s,a)}catch(l){e.signal.aborted?s.notes.push("The debug build was cancelle\
d."):i.signal.aborted?a.push(`The debug build was stopped after ${r.seconds} s.`):a.push(pV(l))}for(let l of s.notes)e.log.
info(l);for(let l of a)e.log.warn(l);return await Bf(C(e,HT),o),await ga(C(e,HT)),{...s,notes:[...s.notes,...a].map(e.redact)}}
async function fV(e,t,n,{id:r,commands:o,tag:i,files:s,legacy:a},l,c){let u=aa(await Ci(e,t),n),d=i&&await Ff(e,t),f=i&&
!d&&await mV(e,i)?i:null;d?c.push(`No debug image was made: debug-image needs ${d}.`):f!==i&&l.notes.push(`No debug imag\
e was made: ${i} already names an image that is not one.`);let m=E=>(e.signal.throwIfAborted(),c.push(`debug-files could\
 not be copied: ${L(E)}`),null);if(!f&&!o&&s.length===0)return;e.log.info("Running the failed step again, to debug it.");
let p={failedCommand:n.command,commands:o,step:"must-fail",keep:!1},h=await Tf(e,{id:r,request:t,position:u,rerun:p,keepArgs:!0,
tools:null,tag:f},n),b=s.length>0?await BT(e,h,s,a).catch(m):null;if(!f&&!o&&!b)return;let y=!!(f||b&&a),w={...h,rerun:{
...p,collect:b?.inStep,keep:y}},k=o?"debug-commands, in the failed step":void 0,S=await e.log.relay(E=>_i(e,w,B=>(Tt(l.output,
e.redact(Re(B)),dV),E("stdout",`${B}
`))),k),{stepCode:R,commandsCode:O}=S;if(l.hasPassed=R==="0",R!==null&&l.notes.push(la(R,n.failure.runExitCode)),e.signal.
throwIfAborted(),R===null)throw mr(S,w);if(R==="0")return void l.notes.push("That left no failed step to debug.");if(O!==
null&&O!=="0"&&l.notes.push(`debug-commands exited with ${O}.`),(f&&S.exitCode===0?await Ee(e,`${Mn}=${r}`):[]).some(({tags:E})=>E.
length>0)&&(l.image=f,l.notes.push(`The failed step is loaded as ${f}. It holds whatever the step wrote, so treat it as \
sensitive.`)),b){if(a&&!S.imageId)throw mr(S,w);let E=await NT(e,w,b.patterns,a?S.imageId:null).catch(m);l.folder=E?.folder??
null,l.notes.push(...E?.notes??[])}if(f&&!l.image)throw mr(S,w)}async function mV(e,t){let n=await J(e,t);if(!n)return!0;
let r=(await Ee(e,Mn)).filter(({id:o})=>o===n.id);return(await Zy(e,r)).length>0}function pV(e){let t=e instanceof T?`${e.
message}; ${e.failure.hint}`:`debugging failed: ${L(e)}`;return`${t.charAt(0).toUpperCase()}${t.slice(1)}.`}var KT=x(te(),1),Mf=x(j(),1),zT=x(_(),1);function Uf(e,{failure:t,step:n,command:r,onbuild:o}){let{kind:i,line:s,runExitCode:a}=t,l=De(e),c=l.length>1?Io(e,n):l[0]??
null,u=YT(e);i!=="run"||s===null||a===null||o||c===void 0||!u?pc(e):It(tb(e),{dockerfile:u,line:s,platform:c,command:r,runExitCode:a})}
function pc(e){Hl(tb(e))}function JT(e){let t=Nt(tb(e));if(!t||$(e,"no-cache")||$(e,"no-cache-filter"))return null;let{dockerfile:n,
line:r,platform:o,command:i,runExitCode:s}=t,a=De(e);if(!(o===null?a.length===0:a.includes(o))||n!==YT(e))return null;let c=Z(
"run/exit",`RUN failed with exit code ${s}`,"",{line:r,runExitCode:s});return{request:Yt(e,o??void 0),diagnosis:{...ye(c),
command:i}}}function tb(e){return{kind:"last-failure",name:JSON.stringify([pn(e),(0,zT.resolve)(e.context),I(e,"target"),
Object.entries(Le(e)).sort(),M(e,"build-context").sort(),ke(e,"DOCKER_DEFAULT_PLATFORM")])}}function YT(e){try{let t=pn(
e)??"",n=(0,Mf.readFileSync)(t);return(0,Mf.statSync)(t).ctimeMs<performance.timeOrigin?(0,KT.hash)("sha256",n):null}catch{
return null}}var XT={cacheMisses:[],flakySteps:[]};var QT=x(Ce(),1),ZT=x(at(),1),eC=x(ze(),1);var tC={docker:null,buildx:null,buildkit:null,builder:null,driver:null,store:null},gV=5e3,nC=5;async function hV(e,t){return!t||
!(nb()||performance.now()>gV)?null:(await He(e.docker,t,C(e,nC).signal)).buildkitVersion?.replace(/^v/,"")??null}function nb(){
return process.env.BUILDMEDIC_REPORT_LOG?.trim()}async function yV(e){let{docker:t}=e,n=t.buildx&&t.hasCli&&Ju(),r=n&&await(0,QT.stat)(
n),o=r&&{kind:"buildx",name:`${n} ${r.ino} ${r.ctimeMs}`},i=o&&Nt(o);if(i)return i;let s=await bs(t,C(e,nC).signal);return o&&
s&&It(o,s),s}function rC(e){let{docker:t}=e,n=(0,eC.setImmediate)().then(()=>yV(e).catch(()=>null));return async r=>{let o=t.
hasCli?(await t.apiClient().catch(()=>null))?.knownInfo():null,i=t.buildx?r?.builder?.driver??null:wi,s=o?gi({info:o}).name??
o.Driver??null:null,a=r?.builder?.name??null,l=await hV(e,a).catch(()=>null);return{docker:o?.ServerVersion??null,buildx:await n,
buildkit:l,builder:a,driver:i,store:s}}}function oC(e,t=process.env){return{startedAt:new Date(performance.timeOrigin).toISOString(),
repository:t.GITHUB_REPOSITORY||t.CI_PROJECT_PATH||null,commit:t.GITHUB_SHA||t.CI_COMMIT_SHA||null,ref:t.GITHUB_REF||t.CI_COMMIT_REF_NAME||
null,workflow:t.GITHUB_WORKFLOW||t.CI_PIPELINE_NAME||null,job:t.GITHUB_JOB||t.CI_JOB_NAME||null,runId:t.GITHUB_RUN_ID||t.
CI_PIPELINE_ID||null,runAttempt:t.GITHUB_RUN_ATTEMPT||null,runner:t.RUNNER_NAME||t.CI_RUNNER_DESCRIPTION||(0,ZT.hostname)(),
...e}}function Do(e){return{diagnosis:e&&ye(e),attempts:[],targets:[],isBake:!1,transcript:null,tools:tC,durationMs:0,contents:"\
not-needed",...XT}}function gc(e,t){let n=e.diagnosis&&t(e.diagnosis),r=e.targets.map(i=>({...i,diagnosis:i.diagnosis&&t(
i.diagnosis)})),o=e.attempts.map(i=>n&&i.failure===e.diagnosis?.failure?{...i,failure:n.failure}:i);return{...e,diagnosis:n,
targets:r,attempts:o}}function ha(e,t){return gc(e,({failure:n,...r})=>({...r,failure:{...n,target:n.target&&t(n.target)}}))}
function rb({targets:e},t){let n=e.flatMap(r=>G(r,t)).map(({state:r})=>r);return n.includes("failed")?!1:n.length>0&&n.every(
r=>r==="verified")?!0:null}function ya({transcript:e,diagnosis:t}){let[n,r]=[e?.steps??[],t?.step],o=t||n.some(jf)?"canc\
elled":"done";return n.map(i=>r&&i.id===r.id&&i.name===r.name?{...i,status:"failed"}:i.status==="running"?{...i,status:o}:
i)}function jf({status:e,phase:t}){return e==="failed"&&t!=="cache-import"}function hc(e){return e.filter(({keptGoing:t})=>!t).
length}function qf({attempts:e,targets:t}){let n=e[0]?.failure;if(!n)return null;let r=t.find(({name:s})=>s===n.target)?.
diagnosis?.failure??e.at(-1)?.failure;if(!r)return N(n);let o=["cancelled","timeout","timeout/stalled","unknown","engine\
/unavailable"].includes(N(r)),i=n.reason===r.reason&&(r.reason==="cache-corrupt"||r.reason==="disk-full");return o||i||N(
n)===N(r)?null:N(n)}function Mr({status:e,deliveries:t,stepsFinished:n}){return e==="finished"||e==="withheld"||e==="pen\
ding"&&n?"built":e==="failed"||t.some(({state:r})=>r==="failed")?"failed":"interrupted"}var bV=600;async function iC(e,t,n,r){let{diagnosis:o,targets:i,attempts:s,transcript:a}=t,l=i.find(f=>f.diagnosis?.failure.
target===o?.failure.target);if(!(n.commands||n.tag||n.files.length>0)||o?.failure.kind!=="run"||!l||e.signal.aborted)return null;
if(o.failure.reason==="stalled")return e.log.info("The step was not run again for debugging, because it would stall agai\
n."),null;let u=r??2*Math.ceil(Math.max(...s.map(({durationMs:f})=>f))/1e3)+bV,d=a?.legacy??!1;return VT(e,l.request,o,{
...n,seconds:u,legacy:d})}function sC(e){let{diagnosis:t,attempts:n,flakySteps:r}=e;if(!t?.step)return e;let{failure:o,step:i}=t,
s=[...n.flatMap(u=>u.failure??[]),o];if(!fd(s).includes(o))return e;let a=`it passed when it was run again, so it is fla\
ky; ${o.hint}`,l={...t,failure:{...o,hint:a,transient:o.transient||null}},c=({failure:u})=>u.target===o.target&&u.step===
o.step;return{...gc(e,u=>c(u)?l:u),flakySteps:[...new Set([...r,i.name])]}}function aC({targets:e}){for(let{request:t,diagnosis:n,
status:r}of e)n?Uf(t,n):r==="finished"&&pc(t)}var lC=["all","auto","targeted","never"],cC=["all","replaceable","none"];function Ao({prune:e},{isShared:t}){return e===
"all"||e==="auto"&&!t}function uC({removeDamagedImages:e},t){return e==="none"?[]:t}var ob=["auto","on-failure","always","never"],ib=2;function dC(e){return Math.max(ib,e/10)}function yc(e){return lr(e)||
yt(e)||un(e)}function fC(e,{isSource:t,layers:n},r){let o=n.some(({step:i})=>i?.status==="done");return t||o||yc(e)||r&&
!od(e)}var wV=/(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/,SV=/(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function mC({docker:e},{failure:t,step:n,cause:r,prunable:o}){return(t.kind==="engine"||t.kind==="unknown")&&SV.test(r)||
t.kind==="test"?!0:t.reason==="missing-file"&&!n?.instruction?.flags.some(a=>a.includes("from="))?!1:n?.instruction?t.kind===
"run"||t.kind==="dockerfile":(n?n.operation==="push-image":!e.buildx||t.step!==null)&&wV.test(r)?!0:["export","write","l\
oad","push"].includes(n?.phase??"")&&t.reason==="cache-corrupt"&&!o}var Gf=["retry-on","retry-on-output","max-attempts","retry-delay","attempt-timeout","stall-timeout","prune","remove-dama\
ged-images","verify-load","verify-contents","verify-push","explain-changes"];function bc(e){return`BUILDMEDIC_${e.toUpperCase().
replaceAll("-","_")}`}var xV=20,kV=3600,RV=120*3600,OV=120,vV=10;function Bo(e,t={}){function n(u,d){let f={[u]:e(u),[bc(
u)]:t[bc(u)]??""};return Object.entries(f).flatMap(([m,p])=>p.trim()?[d(m,p.trim())]:[])}let r=(u,d)=>n(u,(f,m)=>ab(f,m,
d)),o=(u,d)=>d.findLast(f=>r(u,d).includes(f)),i=u=>r(u,["true","false"])[0]!=="false",[s=new Set(["auto"])]=n("retry-on",
TV),[a=[]]=n("retry-on-output",EV),l=s.size===0&&e("retry-on").trim()!==""&&e("retry-on-output").trim()==="",[c=null]=n(
"attempt-timeout",pC);return{retryOn:s,retryOnOutput:l?[]:a,builders:ra(e("builder"),t),maxAttempts:n("max-attempts",sb(
1,xV,"a whole number"))[0]??4,retryDelaySeconds:n("retry-delay",sb(0,kV))[0]??2,attemptTimeoutSeconds:c,stallTimeoutSeconds:n(
"stall-timeout",pC)[0]??null,remedySeconds:Math.max(vV,Math.min(c??1/0,OV)),prune:o("prune",lC)??"auto",removeDamagedImages:o(
"remove-damaged-images",cC)??"replaceable",test:e("test").replaceAll(`\r
`,`
`).trim()||null,verifyPush:i("verify-push"),explainChanges:i("explain-changes"),verifyLoad:i("verify-load"),verifyContents:r(
"verify-contents",ob)[0]??ob[0]}}function ab(e,t,n){let r=t.trim().toLowerCase()||n[0],o=n.find(i=>i===r);if(!o)throw Wf(
e,t,`use one of: ${n.join(", ")}`);return o}function pC(e,t){return/^none$/i.test(t)?null:sb(.1,RV)(e,t)}function sb(e,t,n){
return(r,o)=>{let i=(n?/^\d+$/:/^\d*\.?\d+$/).test(o)?Number(o):Number.NaN;if(i>=e&&i<=t)return i;throw Wf(r,o,`use ${n??
"a number of seconds"} from ${e} to ${t}`)}}function EV(e,t){let n=t.split(Hf(e)?/[\r\n]|\\n/:/[\r\n]/);return/^none$/i.
test(t)?[]:n.map(r=>r.trim().toLowerCase()).filter(Boolean)}function TV(e,t){let n=new Set(t.toLowerCase().split(/[\s,]+/).
filter(Boolean));if(n.size===0)return new Set(["auto"]);if(n.has("none")){if(n.size>1)throw Wf(e,t,'"none" stands alone;\
 remove it or the other names');return new Set}let r=Object.entries(Tg).flatMap(([i,s])=>[i,...s.flatMap(a=>[a,`${i}/${a}`])]),
o=[...n].find(i=>i!=="auto"&&!r.includes(i));if(o){let i=Object.keys(Tg).join(", ");throw Wf(e,o,`use none, or a list of\
 auto, kinds (${i}), reasons and kind/reason pairs`)}return n}function Hf(e){return e.startsWith(bc(""))}function Wf(e,t,n){
let r=Hf(e)?"platform":"app";return new T("config/invalid",`${e} cannot be ${JSON.stringify(t.trim())}`,n,{owner:r})}var Vf=x(j(),1),yC=x(_(),1);var gC=[...Gf,"builder","cache-timeout","report-log","state-dir"].map(bc),CV=/^BUILDMEDIC_SECRET_\d+$/;function hC(e){return Object.
keys(e).filter(t=>Hf(t.toUpperCase())&&!gC.includes(t)&&!CV.test(t)).map(t=>{let n=qx(t.toUpperCase(),gC,{maxDistance:2});
return`the variable ${t} has no effect${n?`; did you mean ${n}?`:""}`})}function ba(){let e=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>e.abort(new Error(`st\
opped by ${t}`)));return e.signal}function wa(e){let t=(0,Vf.mkdtempSync)((0,yC.join)(e,"buildmedic-"));return process.on(
"exit",()=>(0,Vf.rmSync)(t,{recursive:!0,force:!0,maxRetries:2})),t}async function Ur({log:e,redact:t,signal:n,scratch:r},o){
let i=await PR(n);if(!i)throw new T("engine/unavailable","there is no docker on the PATH","install Docker 20.10 or later\
, or use a runner that has it");let s={isLive:e.isLive,info:(a,l)=>e.info(t(a),l),warn:a=>e.warn(t(a)),notice:(a,l)=>e.notice?.(
t(a),l),relay:e.relay};for(let a of hC(process.env))s.warn(a);try{return await o({docker:i,log:s,redact:t,signal:n,scratch:r})}finally{
await i.close()}}function wC(e,t){let n=Tn([process.env.ACTIONS_RUNTIME_TOKEN??""]);return{log:e,signal:t,redact:n,outcome:null,debug:null,
cacheNotes:[]}}function SC(e){return{...Bo(e,process.env),debug:sO(e),keepGoing:bC("keep-going",e),allOrNothing:bC("all-\
or-nothing",e)}}function bC(e,t){return ab(e,t(e),["false","true"])==="true"}function Sa(e,t,n){return Ur({...e,scratch:t.
scratch},async r=>{let o=zf(await n(r));return e.outcome=o,e.cacheNotes=t.cache?.notes().map(e.redact)??[],aC(o),e.debug=
await iC(r,o,t.debug,t.attemptTimeoutSeconds),e.debug?.hasPassed&&(e.outcome=sC(o)),e.outcome})}function Kf(e,t,n){let r={
...t,message:n(t.message),hint:n(t.hint)};return zf({...e??Do(null),diagnosis:ye(r)})}function zf(e){return{...e,durationMs:Math.
round(performance.now())}}var No=x(j(),1),Jf=x(_(),1),xC=x(ec(),1);async function xa(e,t){let n=(0,Jf.join)(e,"stdin");return await(0,xC.pipeline)(
process.stdin,(0,No.createWriteStream)(n),{signal:t}),n}function lb(e){let[t,n]=/^\/(?:dev|proc\/self)\/(?:stdin|fd\/(\d+))$/.
exec(e)??[];return t?Number(n??0):null}function Yf(e,t){let n=lb(e);if(n===null)return e;(0,No.mkdirSync)((0,Jf.join)(t,
"fd"),{recursive:!0});let r=(0,Jf.join)(t,"fd",String(n));return(0,No.writeFileSync)(r,(0,No.readFileSync)(n)),r}var IV={name:"docker buildx bake",valued:["allow","builder","call","file","list","metadata-file","policy","progress","pr\
ovenance","sbom","set","var"],switches:["check","debug","list-targets","list-variables","load","no-cache","print","pull",
"push"],shortNames:{debug:"D",file:"f"},instead:new Map([["build-arg","use --set '*.args.NAME=VALUE'"],["cache","use --s\
et with cache-from and cache-to"],["github-token","set the variable BUILDX_BAKE_GIT_AUTH_TOKEN"],["platform","use --set \
'*.platform=PLATFORM'"],["quiet","use --progress quiet"],["source","give a URL as the first argument, or run the command\
 in that folder"],["tag","use --set TARGET.tags=NAME"],["target","name targets as arguments"],["targets","name targets a\
s arguments"],["workdir","run the command in that folder"]])},_V=["print","list","list-targets","list-variables","progre\
ss","metadata-file"];function Xf(e,t){return ss(e,t,IV)}async function Qf({options:e,positionals:t},n,r){let[o="",i=""]=t,
s=t.slice(0,Oe(o)?Oe(i)?2:1:0);return{remotes:s,targets:t.slice(s.length),options:e.filter(({name:a})=>!_V.includes(a)).
map(({name:a,value:l})=>({name:a,value:a==="file"&&l?Yf(l,n):l})),env:{},stdinFile:ls(e)?await xa(n,r):null}}function wc(e,t=[]){let n=[...Gf,"test","report","debug-files",...t],r=i=>/^(true|false)$/i.test(e[e.indexOf(`--${i}`)+1]??
""),o=["verify-load","verify-push","explain-changes",...t].filter(i=>!r(i));return{valued:n.filter(i=>!o.includes(i)),switches:[
...o,"github"]}}function Zf(e){return wc(e,["keep-going","all-or-nothing"])}var wl=x(j(),1),PN=x(at(),1),LN=x(_(),1);var kC=x(j(),1);var PV=16*2**20;function ka(e){let{context:t}=e;if(t!=="-"&&!Oe(t)&&!Oo(t))throw new T("config/invalid",`the build conte\
xt ${JSON.stringify(t)} is not a folder in ${process.cwd()}`,"check out the repository first, or correct the context");let n=de(
e);if(n.from==="disk"&&LV(n.path,e.bake!==void 0),(e.bake?ut(e)&&!Se(e):$(e,"push")&&!$(e,"output"))&&fe(e).length===0)throw new T(
"config/invalid","a push needs a tag","add a tag that names the registry and the repository")}function LV(e,t){let n=JSON.
stringify(e),r=vi(e);if(!r||r.isDirectory()){let i=`check out the repository first, or set ${t?'"dockerfile" to its path\
 from the context':'"file" to its path from the working directory, not from the context'}`;throw new T("config/invalid",
`there is no Dockerfile at ${n}`,i)}if(r.size>PV)throw new T("config/invalid",`${n} is over 16 MiB, too large for a Dock\
erfile`,'check that "file" names the Dockerfile');if(r.isFile()&&$V(e)){let o=`the lines of ${n} end in a carriage retur\
n alone, which Docker does not take for a line end`;throw new T("dockerfile/syntax",o,"save it with LF or CRLF line endi\
ngs")}}function $V(e){try{let t=(0,kC.readFileSync)(e,"latin1").trim();return t.includes("\r")&&!t.includes(`
`)}catch{return!1}}function Fo(e){return Se(e)?[]:[...lr(e)?Sc(e):[],...ut(e)?DV(e):[]]}function em(e){return ge(Fo(e).filter(({kind:t})=>t===
"push"))}function Sc(e){let t=Si(e);return(t.length>0?t:[null]).map(n=>({kind:"load",name:n,state:"pending",digest:null}))}
function DV(e){let t=cn(e),n=t.filter(r=>Be(r.get("push-by-digest")??""));return fe(e,t).map(r=>{let o=n.some(i=>fe(e,[i]).
includes(r));return{kind:"push",name:r,state:"pending",digest:null,byDigest:o}})}function RC(e){let t=Be(ke(e,"BUILDX_NO_DEFAULT_LOAD")??"")===!0;return $(e,"tag")&&yt(e)&&!Se(e)&&!t?ie(e,{name:"load",
optional:!0}):e}async function OC(e,t,n){let r=await AV(e,t,n);if(!r)return null;for(let o of fe(t)){if(!await J(e,o).catch(
()=>null))continue;let i=`the image cannot be loaded, and ${o} still names an older image: ${r}`,s="use --push to publis\
h it, --output to write it to a file, or --output type=cacheonly to only build it";throw new T("config/unsupported",i,s)}
return r}async function AV(e,t,{exitCode:n,transcript:r}){if(!n||!t.flags.some(({name:l,optional:c})=>l==="load"&&c))return null;
let{failure:o,cause:i}=Me(r,n);if(o.reason==="unsupported")return i.includes("multi-node builds")?"buildx cannot load wh\
at several nodes built":i.includes("manifest lists")?"only the containerd image store holds an image with several platfo\
rms or with attestations":null;if(!["load/import-failed","engine/unavailable"].includes(N(o)))return null;let s=r.builder??
await He(e.docker,I(t,"builder"),e.signal).catch(()=>null);return!s||xe(s).needsDaemon?null:await F(e,l=>l.ping()).catch(
()=>null)===null&&!e.signal.aborted?"no Docker daemon answers on this machine":null}function tm({docker:e},t,n,r){let{exitCode:o,
transcript:i,imageId:s,metadata:a}=r,l=o===0&&[n,t.request].every(yt)&&!Se(n),c=!e.buildx||i.steps.some(({operation:d})=>d?.
startsWith("export-")),u=l?c?Sc(n):[]:t.deliveries;return{target:{...t,imageId:s,metadata:a,deliveries:u},wentNowhere:l&&
!c}}function Ra(e){return e?`the image was not loaded, so its tags are unchanged on this machine: ${e}. Use --push to pu\
blish it, or --output to write it to a file.`:'the image was not loaded: this builder keeps the result in its cache unle\
ss an output is named. Set "load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.'}function Pt(e,t){return t(e).catch(n=>({target:e,trouble:Ut(n)}))}function Ut(e){return e instanceof Error?e:new Error(String(
e))}var vC=/<<-?["']?\w/,BV=/\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;function Oa({text:e},t){let[n=""]=t.split(pd,1),r=n!==
t||t.endsWith("..."),o=nm(r?n.replace(/\.{3}$/,""):n),[i="",...s]=e.split(BV).map(nm);if(!o.startsWith(i))return r&&i.startsWith(
o);let a=s.pop(),l=i.length;for(let c of s){let u=o.indexOf(c,l);if(u===-1)return r;l=u+c.length}return r||vC.test(e)?!0:
a===void 0?l===o.length:o.slice(l).endsWith(a)}function cb({keyword:e,text:t,written:n},r){if(Gd(t,r))return!0;if(e!=="R\
UN"||!vC.test(t))return!1;if(r.includes("/dev/pipes/"))return!0;let o=n.trimEnd().split(`
`).slice(1,-1).findLast(i=>i.trim());return nm(r).includes(nm(o??"").slice(-1e3))}function nm(e){return e.replace(/[\s"'\\`]+/g,
"").toLowerCase()}function rm(e,t){let n=[],r=new Map;function o(i){if(!i||t.has(i.name??""))return[];if(r.has(i))return r.get(i)??[];r.set(
i,[]);let s=o(i.parent),a=!i.parent&&i.base!=="scratch"&&!t.has(i.base),l=i.instructions.filter(_o);for(let[c,u]of[...a?
[i.from]:[],...l].entries()){let d=u===i.from?[]:ic({dockerfile:e,stage:i,next:u}),f=[...s,...d.flatMap(m=>o(yn(e,m)))];
s=[{stage:i,instruction:u,index:c+1,inputs:f}],n.push(...s)}return r.set(i,s),s}return o(dr(e)),n}function ub({stage:e,instruction:t},n){
return n.instruction?t!==e.from?Oa(t,n.title):n.phase==="pull"&&pt(e.base,n.image??""):!1}function Li(e,t){let n=e.filter(
r=>(!t.stage||t.stage===hn(r.stage))&&ub(r,t));return n.find(({index:r})=>r===t.index)??n[0]}var NV="panic: send on closed channel",FV=["file","build-arg","build-context","platform","network","add-host","secret","\
ssh","allow","shm-size","ulimit"];function TC(e,t){let{steps:n,frame:r}=e,o=p=>p&&(n.find(({id:g})=>g===p.id)??p),i=e.errors.
filter(({text:p})=>!p.includes(NV)),s=(i.length>0?i:e.errors).map(p=>({...p,step:o(p.step)})),a=o(e.failedStep),l=s[0]?s[0].
step:a,c=p=>t.find(g=>g.name===p),u=new Set(n.flatMap(({target:p})=>p??[])),d=c(l?.target)??c(s[0]?.target)??t.find(p=>r&&
EC(p,r))??c(n.find(({status:p,target:g,phase:h})=>p==="failed"&&g&&h!=="cache-import")?.target)??(t.length===1&&u.size>0?
t[0]:void 0),f=s.some(p=>p.step!==l&&p.step?.error===l?.error),m=r&&d&&(d.text===null||EC(d,r)&&!f);return{target:d?.target??
null,sharedWith:d&&l?CC(d,l,t):[],errors:{errors:s,failedStep:a,frame:m?r:null},beside:MV(s,t.filter(p=>p!==d))}}function MV(e,t){
let n=new Map;for(let r of t){let o=e.filter(({step:a})=>a?.target===r.name),i=o[0]?.step;if(!i)continue;let s={errors:o,
failedStep:i,frame:null};for(let a of CC(r,i,t))n.has(a)||n.set(a,s);n.set(r.target,s)}return n}function EC({text:e},{line:t,
source:n}){let r=e?.replace(/^\ufeff/,"").split(`
`)??[];return n.every((o,i)=>r[t-1+i]?.trim().startsWith(o.trim().slice(0,200)))}function CC(e,t,n){let r=Li(e.needed,t)?.
instruction.firstLine,o=({text:i,target:{request:s}})=>JSON.stringify([i,s.context,s.flags.filter(({name:a})=>FV.includes(
a))]);return n.filter(i=>i!==e&&o(i)===o(e)).filter(({needed:i})=>i.some(({instruction:s})=>s.firstLine===r)).map(({target:i})=>i)}function IC(e,t){let n=new Map(t.map(r=>[r.name,r]));return e.map(r=>{let o=n.get(r.target??"");if(!o||o.links.length===
0||!r.instruction)return r;let i=[o.name,...o.links].flatMap(a=>{let l=Li(n.get(a)?.needed??[],r);return l?[{name:a,isExact:l.
index===r.index}]:[]}),s=i.find(({isExact:a})=>a)??i[0];return!s||s.name===o.name?r:{...r,target:s.name,label:`${s.name}\
 ${r.label}`}})}function _C(e){let t=new Map,n=r=>{let{instruction:o,stage:i}=r,s=o===i.from?`FROM ${i.base}`:o.text,a=t.
get(s)??e.filter(l=>ub(r,l));return t.set(s,a),a};return(r,o)=>UV(r,e,n,o)}function UV({name:e,needed:t},n,r,o){let i=new Map;
for(let a of n.filter(({target:l})=>l===e)){let l=Li(t,a);l&&i.set(l,[...i.get(l)??[],a])}let s=new Set(o?t:i.keys());for(let{
inputs:a}of s)for(let l of a)s.add(l);return t.flatMap(a=>{if(i.has(a)||!s.has(a)&&a.instruction!==a.stage.from)return[];
let l=hn(a.stage),c=[...i].flatMap(([m,p])=>m.stage===a.stage?p:[]),u=r(a).filter(m=>m.target!==e&&(m.phase==="pull"||Je(
m))),d=m=>2*+(m.index===a.index)+ +(m.status==="cached"),f=new Map(u.toSorted((m,p)=>d(m)-d(p)).map(m=>[m.platform,m]));
return Array.from(f,([m,p])=>{let g=c.find(h=>h.platform===m)?.label??`${e} ${m??""} ${l}`;return{...p,target:e,stage:l,
index:a.index,label:g}})})}var jV=60;async function PC(e,t,n,r){let o=C(e,jV);for(let{name:c,request:u}of t.filter(d=>!r.has(d.name))){let d=await ve(
o,u).catch(()=>null);(d||!e.signal.aborted)&&r.set(c,d)}let i=t.map(c=>qV(c,r.get(c.name))),s={...n,steps:IC(n.steps,i)},
a=_C(s.steps),l=new Map(i.toReversed().map(({text:c,target:u})=>[Buffer.from(c??"").toString("base64"),u]));return l.delete(
""),{transcript:s,blameAmong:c=>TC(s,i.filter(({target:u})=>c.includes(u))),warningsOf:(c,u)=>u.flatMap(d=>{let f=l.get(
d.sourceInfo?.data??"");return f?f===c?d:[]:c===t[0]?{...d,sourceInfo:void 0}:[]}),hasFinishedSteps(c,{steps:u}){let d=i.
find(m=>m.target===c)?.needed??[],f=u.filter(({instruction:m})=>m);return d.length>0&&f.every(Je)&&f.some(m=>Li(d,m)===d.
at(-1))},withSharedSteps(c,u,d){let f=i.find(m=>m.target===c);return{...u,steps:[...f?a(f,d):[],...u.steps]}}}}function qV(e,t){
let n=new Set(M(e.request,"build-context").map(r=>we(r)[0]));return{target:e,name:e.name,text:t?.text??null,needed:t?rm(
Ae(t),n):[],links:e.links??[]}}var WV=[{key:"output",flag:"output",shorthands:["load","push"]},{key:"tags",flag:"tag",always:!0},{key:"cache-from",flag:"\
cache-from"},{key:"cache-to",flag:"cache-to"},{key:"no-cache",flag:"no-cache",shorthands:["no-cache"]}];function LC(e,t){
let n=e,r=[];for(let{key:o,flag:i,shorthands:s=[],always:a}of WV){let l=({printed:c,wanted:u})=>a&&$(u,i)||db(c,i).join(
`
`)!==db(xi(u),i).join(`
`);if(t.some(l)){for(let{name:c,wanted:u}of t)r.push(...db(xi(u),i).map(d=>`${c}.${o}=${d}`));n=n.filter(({name:c,value:u=""})=>c===
"set"?![o,...s].includes(GV(u)):!s.includes(c))}}for(let{name:o,printed:i,wanted:s}of t){let a=l=>M(s,l).filter(c=>!M(i,
l).includes(c));r.push(...a("attest").map(l=>`${o}.attest=${l}`)),r.push(...a("build-arg").map(l=>`${o}.args.${l}`)),$(i,
"no-cache-filter")&&!$(s,"no-cache-filter")&&r.push(`${o}.no-cache-filter=`)}return[...n,...r.map(o=>({name:"set",value:o}))]}
function db(e,t){if(t==="no-cache")return[`${$(e,t)}`];let n=t==="output"&&$(e,"load")?["type=docker"]:[],r=[...M(e,t),...n];
return r.length>0?r:[""]}function GV(e){return we(e)[0].replace(/\+$/,"").split(".")[1]??""}function pr({name:e,request:t}){return t.bake?.name??e}async function $C(e,{request:t,definition:n,printed:r},o,i){let s=o.
filter(({name:S,isOnlyLinked:R})=>!R&&i.has(S)),a=s.length===o.filter(({isOnlyLinked:S})=>!S).length,l=s.map(pr),c=pf(n,
l.filter(S=>S!=="default")),u=o.filter(S=>c.includes(pr(S))),d=[...s,...u,...bo(o,[...s,...u])],f=new Map(d.map(S=>[S,i.
get(S.name)??ks(S.request)])),m=Array.from(f,([S,R])=>({name:pr(S),printed:r.get(S.name)??R,wanted:R})),p=m[0]?I(m[0].wanted,
"builder"):null,g=LC(_s(t,p).options,m),h=new Map(m.map(({name:S,wanted:R})=>[S,R])),b=Object.assign({},t.env,...m.map(({
wanted:S})=>S.env)),y={...t,targets:a?t.targets:l,options:g,builds:h,env:b},w=Ti(t.options),k=Ti(g).some(S=>!w.includes(
S));return{members:f,request:k?await gf(e,{...y,targets:l},h):y}}function DC(e){let{warnings:t,buildError:n}=e?.["result.json"]??{},r=new Set(t?.map(({ruleName:s})=>s)),o=n?.message??`l\
int violation found for rules: ${[...r].join(", ")}`,i=(n??t?.[0])?.location?.ranges?.[0]?.start?.line;return{errors:[{text:o,
certain:!0,amidOutput:!1,process:null,target:null,step:null,output:[]}],failedStep:null,frame:i?{file:"",line:i,endLine:i,
source:[]}:null}}function AC(e,t,n){let{steps:r}=t,o=r.filter(({operation:p,phase:g})=>p?.startsWith("export-")||g==="write"),i=p=>!Je(p)&&
p.target!==null&&p.phase!=="cache-import";if(o.length===0||r.some(i))return null;let s=nt(e),a=M(e,"cache-to").filter(p=>ee(
p).get("type")!=="inline"),l=o.find(({operation:p})=>p==="export-docker"),c=t.builder&&xe(t.builder).buildsInDaemon?s.filter(
p=>p.has("dest")).length:s.length;if(!(o.length>=c&&r.filter(({phase:p})=>p==="cache-export").length>=a.length&&HV(e,t)&&
(!l||VV(n))))return null;let d=(l??o.findLast(({exported:p})=>p))?.exported;if(!d)return Fo(e).length===0?{}:null;let f=d.
hasIndex?void 0:d.configs[0],m=d.digest??f;return{...f&&{"containerimage.config.digest":f},...m&&{"containerimage.digest":m},
...fe(e).length>0&&{"image.name":fe(e).map(X).join(",")}}}function HV(e,{steps:t,pushed:n}){let r=t.flatMap(({operation:l,
image:c})=>l==="push-image"&&c||[]),o=n.map(({name:l})=>l),i=Fo(e).filter(({kind:l})=>l==="push"),s=new Set([...r,...o.filter(
mi)].map(X)),a=new Set(o.map(X));return i.every(({name:l,byDigest:c})=>(c?a:s).has(X(l??"")))}function VV({steps:e}){return e.
filter(({operation:t})=>t==="import-image").every(Je)}var KV=3;function BC(e,t,n){let r={...e,needsSteps:n,dockerfiles:new Map};return{targets:t,isBake:!0,run:async(o,i,s)=>zV(
s)??JV(o,r,i,s)}}function zV(e){for(let[t,n]of e)try{ka(n)}catch(r){return{targets:[],transcript:null,builds:new Map,failed:{
target:t,trouble:Ut(r)}}}return null}async function JV(e,t,n,r){let{request:o,members:i}=await $C(e,t,n,r),s=[...i.keys()],
a=await e.log.relay(v=>hf(e,o,s.map(pr),v)),{exitCode:l,metadata:c}=a,u=YV(a.transcript,s),d=ZR(c);t.needsSteps||=l!==0||
[...r.values()].every(od);let f=t.needsSteps||d.length>0?await PC(e,s,u,t.dockerfiles):null,m=f?.transcript??u,p=s.filter(
v=>eO(Nl(c,pr(v)))),g=p.toSorted((v,E)=>pr(v)<pr(E)?-1:1).slice(-1),h=l===0?null:f?.blameAmong(g.length>0?g:s),b=h?.target,
y=new Map,[w,k]=[[],[]];for(let[v,E]of i){let{name:P,isOnlyLinked:B}=v,q=yf(m,P),Q=Nl(c,pr(v)),K=l!==0&&!c&&v!==b?AC(E,q,
m):null,_e=l===0||K!==null||p.length>0&&!p.includes(v),A=v===b?h?.errors:h?.beside.get(v),z={...f?.withSharedSteps(v,q,_e)??
q,...p.length>1&&p.includes(v)?DC(Q):A};if(!r.has(P)){v===b&&w.push({...v,transcript:z});continue}let re=ld(Q??K,f?.warningsOf(
v,d)),Ke={exitCode:_e?0:l,transcript:z,...re},{target:le,wentNowhere:We}=tm(e,v,E,Ke),st=B&&f?.hasFinishedSteps(v,q);y.set(
P,Ke),w.push({...le,transcript:z,stepsFinished:st}),We&&fe(E).length>0&&k.push(P)}if(k.length>0&&e.log.warn(`${V(k,KV)}:\
 ${Ra(null)}`),!h)return{targets:w,transcript:m,builds:y,failed:null};let S=w.find(({name:v})=>v===b?.name)?.transcript??
{...m,...h.errors},R=h.sharedWith.map(({name:v})=>v),O={target:b?.name??null,trouble:{exitCode:l,transcript:S},sharedWith:R};
return{targets:w,transcript:m,builds:y,failed:O}}function YV(e,t){let n=new Map(t.map(s=>[pr(s),s.name])),r=t.length===1?
t[0]?.name:void 0,o=s=>{let a=s.phase==="boot"||s.operation==="load-bake-files"||s.operation==="import-image";return{...s,
target:n.get(s.target??"")??(!a&&r||null)}},i=e.errors.map(s=>({...s,target:n.get(s.target??"")??null}));return{...e,steps:e.
steps.map(o),errors:i}}var UC=x(Fn(),1);var im=x(j(),1),gr=x(_(),1);var xc="cwd://",om="BUILDX_BAKE_GIT_AUTH_TOKEN";function NC(e,t,n){let r=pf(t,["default"]),o=c=>e.compose?.services[c]??
c,i=new Map,s=c=>i.get(c),a=Object.values(t.target).flatMap(({platforms:c})=>`${c??""}`.match(/[^,]+/g)??[]);for(let[c,u]of Object.
entries(t.target)){let d={of:e,name:c,isInline:!!u["dockerfile-inline"],linkNamed:s};i.set(c,{...XV(e,u,(0,gr.join)(n,`i\
nline-${c}`)),commandPlatforms:a,bake:d})}let l=new Set([...i.values()].flatMap(sr));return Array.from(i,([c,u])=>{let d=l.
has(c)&&!r.includes(c),f=d?ie(W(u,"output"),{name:"output",value:"type=cacheonly"}):u,m=[...td(f).keys()].map(o);return{
...Rs(o(c),f,Fo(f)),links:m,isOnlyLinked:d}})}function XV(e,t,n){let[r]=e.remotes,{dockerfile:o="Dockerfile","dockerfile\
-inline":i}=t,s=QV(t,r);i&&(0,im.writeFileSync)(n,Ey(i));let a=i?"-":ZV(s,o),l=[...At(e,"builder").map(c=>({name:"builde\
r",value:c,input:"builder"})),...a?[{name:"file",value:a}]:[],...pE(t).map(c=>c.name==="build-context"?eK(c,r):c),...fb(
e,s)];return{context:s,flags:l,env:e.env,stdinFile:i?n:null}}function QV(e,t){let{context:n=".",dockerfile:r="","dockerf\
ile-inline":o}=e;return!t||Oe(n)||n==="."||(o||r.startsWith(xc)||(0,gr.isAbsolute)(r)||Oe(r))&&(0,im.existsSync)(n)?n:FC(
t,n)}function ZV(e,t){return t==="Dockerfile"?null:t.startsWith(xc)?(0,gr.resolve)(t.slice(xc.length)):Oe(e)||Oe(t)||(0,gr.isAbsolute)(
t)?t:(0,gr.join)(e,t)}function eK(e,t){let[n,r=""]=we(e.value??"");if(r.startsWith(xc))return{...e,value:`${n}=${r.slice(
xc.length)||"."}`};let o=!Oe(r)&&!/^(target|docker-image|oci-layout):/.test(r);return t&&o?{...e,value:`${n}=${FC(t,r)}`}:
e}function FC(e,t){let[,n,r="",o=""]=/^([^#]*)(?:#([^:]*):?(.*))?$/s.exec(e)??[],i=gr.posix.join(o,t);return i==="."?e:`${n}\
#${r}:${i}`}function fb({remotes:[e],env:t},n){let r=(s="")=>/^https?:\/\/(?:[^/@]*@)?([^/]+)/.exec(s)?.[1],o=r(e);return!o||
o!==r(n)||!(t[om]??process.env[om])?[]:[{name:"secret",value:Ne({id:`GIT_AUTH_TOKEN.${o}`,env:om}),input:"github-token",
optional:!0}]}function MC({env:e}){return[om,"BUILDX_BAKE_GIT_AUTH_HEADER"].flatMap(t=>e[t]??process.env[t]??[])}function jC({docker:e},t){let n={...t,options:[...t.options,{name:"print"}]};Dr(n,e);let r=At(t,"builder").map(l=>({name:"\
builder",value:l})),o=t.remotes[0]??".",i={context:o,flags:[...r,...fb(t,o)],env:t.env,stdinFile:null},s=Rs("definition",
i);async function a(l,[c=s]){let u=Dr(_s(n,I(c.request,"builder")),e),d="",f=async y=>{d=await(0,UC.text)(y)},m=await l.
log.relay(y=>zs(l,u,{env:t.env,stdinFile:t.stdinFile,readStdout:f},t.remotes.length>0?y:void 0)),{exitCode:p,transcript:g}=m,
h=p&&!l.signal.aborted?tK(t,m):null;if(h){let{frame:y}=g;return{targets:y?[{...c,request:rK(t,i,y.file)}]:[],transcript:null,
builds:new Map,failed:{target:c.name,trouble:h}}}let b=p===0?null:{target:c.name,trouble:m};return{targets:[{...c,metadata:d}],
transcript:g,builds:new Map([[c.name,m]]),failed:b}}return{targets:[s],run:a}}function tK(e,{exitCode:t,transcript:n}){let{
failure:r,cause:o}=Me(n,t??1),{frame:i,steps:s}=n,a=s.some(({status:f,operation:m})=>f==="failed"&&m!=="load-bake-files");
if(e.remotes.length>0&&!i&&(a||r.kind==="engine")||o==="")return null;let c=/unknown flag: (--[\w-]+)/.exec(o)?.[1],u="u\
pgrade buildx, or build without it";if(c)return new T("config/unsupported",`this buildx's bake has no option ${c}`,u);let d=i&&
!e.compose?{line:i.line,endLine:i.endLine}:{};return new T("config/invalid",r.message,nK(e,o),d)}function nK({remotes:e},t){
return t.includes("failed to find target")?"name a target or a group that the definition has":t.includes("couldn't find \
a bake definition")?e.length>0?"commit a docker-bake.hcl there, or name the Bake file; a local one needs the prefix cwd:\
//":`${process.cwd()} has no docker-bake.hcl: check out the repository first, or name the Bake file`:"correct the defini\
tion; `docker buildx bake --print` checks it without building"}function rK(e,t,n){let r=At(e,"file").includes(`cwd://${n}`);
return ie(r?{...t,context:"."}:t,{name:"file",value:n})}var qP=x(ze(),1);function Ve(e,t={}){return{action:e,ok:!0,removed:[],freedBytes:0,durationMs:0,...t}}function jr({action:e,ok:t,removed:n,
freedBytes:r}){if(!t)return`${e} failed`;let o=`${n.length} cache record${n.length===1?"":"s"}, ${Pe(r)}`;return{"prune-\
targeted":`pruned ${o}`,"prune-all":`pruned the whole build cache (${o})`,"remove-images":`removed the damaged image${n.
length===1?"":"s"} ${V(n)}`,"restore-names":"gave back the names that an earlier repair had removed","restart-builder":"\
restarted the builder","reset-builder":`reset the builder (removed ${V(n)})`,"start-builder":"started the builder","remo\
ve-litter":`removed ${V(n)}`,"next-builder":"went on to the next builder","no-cache":"turned the cache off for this buil\
d","skip-cache-import":"left out the external cache","skip-cache-export":"left out the cache export",wait:"waited"}[e]}function va(e,t,n){
e.signal.aborted&&!(e.signal.reason instanceof no)||e.log.warn(`${t} did not finish: ${L(n)}`)}function $i({removed:e}){
return e.length>0}var gP=x(ze(),1);var oK=/invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;
async function sm(e,t){for(let n of await t.containers(e)){let r=await AR(e,n);if(!/running server on|API listen on|no space left/.
test(r)&&oK.test(r.replace(/^.*resetting to empty.*$/gm,"")))return{kind:"builder-database",container:n}}return null}function Mo(e,{transcript:t,request:n}){return Ft(e,t?.builder?.name??I(n,"builder"))}async function mb(e,t,n){let{request:r,
siblings:o,diagnosis:i}=n,s=d=>bf(t,Jt(d.request),oa(d.request)),[a,l]=[Jt(r),s(n)],c=i.step?[]:o.flatMap(s),u=wf([...l,
...c])??l[await iK(e,n,a)];return u?{node:u,platforms:a.filter((d,f)=>l[f]===u)}:null}async function iK(e,t,n){let{step:r,
failure:o}=t.diagnosis;if(!r?.platform||o.reason==="unavailable"||t.damagedLayers.length>0)return-1;if(!r.targetPlatform){
let i=await ve(e,t.request).catch(()=>null);if(!i||Ae(i).stages.some(({from:s})=>s.flags.length>0))return-1}return n.map(
Ge).indexOf(Ge(r.targetPlatform??r.platform))}async function am(e,t){let n=t.diagnosis.failure.kind==="load"?null:await Mo(
e,t),r=n&&n.nodes.length>1&&await mb(e,n,t);if(!n||!r)return[e,t];let o=r.platforms.map(s=>({name:"platform",value:s})),
i=ie(W(t.request,"platform"),...o);return[Us(e,n,r.node),{...t,request:i,siblings:[]}]}var mP=x(te(),1);async function kc(e,t){let n=await Vu(e)??t.cacheStore;return{builder:t.buildsInDaemon?{...t,cacheStore:n}:t,store:n}}async function Uo(e,t){
let n=e.docker.buildx?(await go(e.docker)).name:"default";return{builder:js(n,t),store:t}}var JC=x(te(),1),yb=x(ze(),1);var qC=x(on(),1),WC=x(ys(),1),sK={linux:"\0buildmedic-repair",win32:"\\\\.\\pipe\\buildmedic-repair"};async function GC(){
let e=sK[process.platform];if(!e)return()=>{};let t=(0,WC.createServer)(n=>n.destroy()).unref();try{return await(0,qC.once)(
t.listen(e),"listening"),()=>t.close()}catch(n){if(n instanceof Error&&"code"in n&&n.code==="EADDRINUSE")return null;throw n}}var lm="buildmedic.repair.expires",pb="buildmedic.repair.job",gb="buildmedic.repair.ticket",hb="buildmedic.repair.tags";function HC(e,t){let n=({name:r,labels:o})=>o[pb]??r;return Array.from(new Set(e.map(n)),r=>{let o=e.filter(s=>n(s)===r),
i=s=>o.find(({labels:a})=>a[s])?.labels[s];return{job:r,ticket:Number(i(gb))||null,tags:i(hb)?.split(",")??[],volumes:o.
map(({name:s})=>s).sort(),hasExpired:o.every(({labels:s})=>Number(s[lm])<t)}})}function VC(e){return 1+Math.max(0,...e.map(
({ticket:t})=>t??0))}function KC(e,t,n){return e.ticket===null||e.ticket<n||e.ticket===n&&e.job<t}function zC(){let e=new Map;
return({volumes:t,hasExpired:n},r)=>{let o=e.get(t.join())??r;return e.set(t.join(),o),n||r-o>=1e4}}var jo=class extends Error{},lK=20*6e4,cK=30*6e4,uK=250;async function um(e,t,n){let r=dK(e),o=null;try{let i=await r.drawTicket(
t),s={metOthers:!1,async replacedTags(){let a=await r.others();return s.metOthers||=a.length>0,a.flatMap(({tags:l})=>l)},
confirm:r.confirm};for(let a=performance.now()+cK;;){if(o=!(await r.others()).some(c=>KC(c,r.job,i))?await GC():null,o)return await n(
s);if(performance.now()>a)throw new jo("another job's repair has not ended");s.metOthers||e.log.info("Another job is rep\
airing this engine; waiting for it."),s.metOthers=!0,await(0,yb.setTimeout)(uK,void 0,{signal:e.signal})}}finally{o?.(),
await r.leave()}}function dK(e){let t=(0,JC.randomUUID)(),n=lt(e),r=zC(),o=new AbortController,i="no-daemon",s,a=p=>`bui\
ldmedic-repair-${t}-${p}`,l=(p,g={})=>{let h={[lm]:String(Date.now()+lK),[pb]:t,...g};return Yu(n,{name:a(p),labels:h})};
async function c(){for(let p=1;await(0,yb.setTimeout)(2e3,!0,{signal:o.signal}).catch(()=>!1);p++)await l(p).catch(()=>{}),
p>1&&await bi(n,a(p-1)).catch(()=>{})}async function u(){if(i==="no-daemon")return[];let p=(await Ea(e)).filter(h=>h.job!==
t),g=p.filter(h=>r(h,performance.now()));for(let h of g)await cm(e,h).catch(()=>{});return p.filter(h=>!g.includes(h))}async function d(p){
try{await l("tags",{[hb]:p.join(",")}),i="queued",s=c();let g=VC(await u());return await l("ticket",{[gb]:String(g)}),g}catch(g){
if(e.signal.throwIfAborted(),i==="no-daemon"&&Ye(g)===null&&!(g instanceof Cn))return 1/0;if(!/no space left|quota exceeded/.
test(ue(g)))throw new jo(`the daemon refuses the repair lock: ${ue(g)}`);return i="no-room",await m(),1/0}}async function f(){
if(i==="no-daemon"&&await Ea(e).catch(()=>null))throw new jo("the daemon did not answer when this job asked for the repa\
ir lock");if(i!=="queued")return;if(!(await Ea(e)).some(g=>g.job===t&&g.ticket!==null))throw new jo("this job has lost t\
he repair lock")}async function m(){if(o.abort(),!s)return;await s;let p=(await Ea(n).catch(()=>[])).find(g=>g.job===t);
p&&await cm(n,p).catch(()=>{})}return{job:t,drawTicket:d,others:u,confirm:f,leave:m}}async function Ea(e){return HC(await Xu(
e,lm),Date.now())}async function cm(e,{volumes:t}){for(let n of t)await bi(e,n)}function bb(e){return new Map(e.map(t=>[t.id,t]))}var wb="WORKDIR /.buildmedic-";function Ta({description:e}){return e.includes(
`] ${wb}`)}function wt({type:e,description:t}){return e==="regular"&&/^(pulled from |from local|$)/.test(t)}function wn({
description:e}){return e.startsWith("pulled from ")?e.slice(12):null}function dm(e,t){let n=e.filter(r=>pt(wn(r)??"",t));
return n.map(({id:r})=>r).filter(r=>!n.some(({parents:o})=>o.includes(r)))}function fm(e){let t=e.filter(r=>wt(r)&&wn(r)===
null),n=({id:r})=>{let o=e.filter(({parents:i})=>i.includes(r));return o.length>0&&o.every(wt)};return t.filter(r=>!n(r))}
function mm(e){return/failed to prepare ([0-9a-z]{25}) as /.exec(e)?.[1]??null}function qo(e){let t=bb(e);return n=>{let r=[];
for(let o=[n];o.length>0;){let i=t.get(o.pop()??"");i&&i.parents.length<=1&&r.push(i),o.push(...i?.parents??[])}return r.
reverse()}}function hr(e,t){let n=new Map([...t,...e.map(({id:i})=>i)].map(i=>[i,[]])),r=i=>n.get(i)??n.get(t.find(s=>i.
startsWith(s))??"");for(let{id:i,parents:s}of e)for(let a of s)r(a)?.push(i);let o=new Set(t.toReversed());for(let i of o)
for(let s of n.get(i)??[])o.delete(s),o.add(s);return[...o].reverse()}function pm(e,t){let n=new Set(e.flatMap(({id:r,shared:o})=>o?
r:[]));return t.flatMap(({id:r,shared:o})=>!o&&n.has(r)?r:[])}function Rc({name:e}){return $t(["docker","buildx","prune","--builder",e,"--all"])}function Oc({name:e,volume:t}){return`${$t(
["docker","rm","--force",e])} && ${$t(["docker","volume","rm",t])}`}function gm({images:e,bases:t}){let n=new Set([...e,...t]),r=[];for(let o of n){let i=new Set([o]);for(let s of i){n.delete(
s);for(let a of n)fK(s,a)&&i.add(a)}r.push({images:e.filter(s=>i.has(s)),bases:t.filter(s=>i.has(s))})}return r}function fK({
suspectLayers:e},{suspectLayers:t}){return e.length===0||t.length===0||e.some(n=>t.includes(n))}function hm({bases:e,images:t}){
return e.filter(({name:n})=>!t.some(r=>gt(r,n)))}function YC(e){let t=e.images.flatMap(({source:n,isNameOnly:r})=>n&&!r?
n.reference:[]);return[...new Set([...hm(e).map(({name:n})=>n),...t])]}var mK=6;function ym(e,t){let n=[],r=[],o=new Set;for(let u of pK(e)){let d=u.names.length===0||u.source!==null,f=u.containers.
length===0&&(t==="all"||t==="replaceable"&&d);(o.has(u.id)||!f)&&o.add(u.parentId),o.has(u.id)||(f?n:r).push(u)}if(r.length===
0)return{removable:n,held:null};let[i,s]=[r.flatMap(vt),e.flatMap(u=>u.containers)],[a,l]=[`image ${V(i)}`,$t(["docker",
"rmi",...i])];if(s.length>0){let u=$t(["docker","rm","--force",...s]);return{removable:n,held:{actions:[],obstacle:Di(`${a}\
 and container ${V(s)}`,`${u} && ${l}`)}}}let c={...Di(a,l),liftedBy:{name:"remove-damaged-images",value:"all"}};return{
removable:n,held:{actions:[],obstacle:c,waitSeconds:t==="replaceable"?mK:0}}}function Di(e,t){return{message:`the damage\
d layer is still held by ${e}`,hint:`free it with: ${t}`}}function pK(e){let t=new Map(e.map(o=>[o.id,o])),n=new Map,r=o=>o?
n.get(o)??n.set(o,1+r(t.get(o.parentId))).get(o)??0:0;return e.toSorted((o,i)=>r(i)-r(o))}function bm(e,{images:t,bases:n},r){let o=e.filter(w=>!Ta(w));if(t.some(({isUnreadable:w})=>w)&&n.every(({topRecords:w})=>w.
length===0))return[[],fm(o).map(({id:w})=>w)];let i=qo(o),s=n.flatMap(({topRecords:w})=>w),a=s.flatMap(w=>i(w).map(k=>k.
id)),l=[...s,...a,...r,...n.flatMap(({otherRecords:w})=>w)],c=new Map(Array.from(new Set(l),w=>[w,i(w).length])),u=w=>c.
get(w)??0,d=[...t,...n],f=Math.min(...d.map(({soundLayers:w})=>w)),m=Math.max(0,...n.flatMap(({isTopLost:w,topRecords:k})=>w?
k.map(u):[])),p=Math.min(m||1/0,Math.max(...d.map(({damagedWithin:w})=>w))),g=[...c.keys()].filter(w=>u(w)>(s.includes(w)?
0:f)).sort((w,k)=>u(k)-u(w)),h=[],b=new Set,y=g.filter(w=>s.includes(w)||u(w)>=p);for(;g.length>0;){for(let w of hr(o,y))
b.add(w);for(let w of m&&h.length===0?[]:g)b.has(w)||o.some(k=>k.parents.includes(w)&&!b.has(k.id))||(b.add(w),y.push(w));
h.push(y),g=g.filter(w=>!b.has(w)),y=g.filter(w=>u(w)===u(g[0]??""))}return h}function XC(e,t){return{ids:hr(e,t),marks:e.
filter(Ta).map(({id:n})=>n)}}function QC(e,t,n){let r=n.filter(o=>e.some(i=>i.id===o));return{ids:hr(e,[...r,...t]),marks:[]}}
function ZC(e,t){let n=t.flatMap(qo(e)).map(({id:s})=>s),r=new Set([...hr(e,t),...n]),o=e.filter(s=>wt(s)&&wn(s)===null).
map(({id:s})=>s),i=new Set(hr(e,o));return e.some(s=>i.has(s.id)&&!r.has(s.id)&&!wt(s)&&!Ta(s))}function eI(e,t){let{builder:n,clues:r,records:o,lostRecords:i,damagedRecords:s,bases:a,builderContainers:l}=e,{removable:c,
held:u}=ym(e.images,t.removeDamagedImages);if(u)return u;let d=hK(e);if(!o||d.some(E=>r.repairedBases.includes(E)))return{
actions:[],obstacle:bK(e)};let f=c.find(({isUnreadable:E})=>E);if(f&&fm(o).length>1)return{actions:[],obstacle:yK(f,e)};
let m=gm({images:c,bases:a}),p=m.map(E=>({kind:"free-layer",damage:e,fault:E})),g=[...i,...s],h=c.filter(({isNameOnly:E})=>E);
g.length>0&&h.length===0&&p.unshift({kind:"prune-records",damage:e,ids:g});let b=d.filter(E=>h.some(P=>gt(P,E))),y=b.length>
0&&!r.everyImage?{...r,lostBases:b}:void 0,w={actions:p,repairedBases:d,nextClues:y},k=m.flatMap(E=>bm(o,E,[])[0]??[]),S=new Set(
hr(o,k));if(!o.some(({id:E,inUse:P})=>P&&S.has(E)))return w;if(Ao(t,n)&&l.length>0&&!l.some(({isBusy:E})=>E))return{...w,
actions:[{kind:"restart-builder",builder:n,containers:l},...p],waitSeconds:3};let R=l.map(({name:E})=>`docker restart ${E}`).
join(" && ")||"sudo systemctl restart docker",O="the damaged layer is still in use by another build",v=`build again when\
 that one has ended. If no build is running, free the layer with: ${R}`;return{actions:[],obstacle:{message:O,hint:v,isPassing:!0},
waitSeconds:60}}function hK({bases:e,loadedFromBuilder:t,images:n,clues:r}){return[...e.map(({name:o})=>o),...t&&n.length>
0?r.replacedTags:[]]}function yK(e,{builder:t}){return{message:`the daemon cannot read ${vt(e)[0]}, and nothing shows wh\
ich cache record holds its configuration`,hint:`free it with: ${$t(["docker","rmi",...vt(e)])}; ${Rc(t)}`}}function bK({
builder:e,clues:t,records:n,loadedFromBuilder:r,builderContainers:o}){let i=Rc(e);if(!n)return Di("a build cache that ca\
nnot be listed",i);if(r)return Di("the daemon's own build cache",i);if(e.cacheStore?.leaksLeases&&t.legacy)return Di("a \
lease that the legacy builder's failed step left in containerd","ctr --namespace moby leases list, then leases delete");
let s=o.map(Oc);return Di("the builder, although its cache records were pruned",s.join(" && ")||i)}var tI={cause:"",prunable:!1,build:null,damagedLayers:[],since:1/0,bases:[],lostBases:[],repairedBases:[],platforms:[],results:[],
replacedTags:[],legacy:!1,noCache:!1,loadFailed:!1};function wm({cause:e}){return e.includes("extraction snapshot")}function nI(e,t){let{builder:n,clues:r,records:o,lostRecords:i,damagedRecords:s,images:a}=e,{removable:l,held:c}=ym(a,t.
removeDamagedImages);if(c&&(wm(r)||r.noCache))return c;let u=l.length>0?[{kind:"remove-images",images:l}]:[],d={actions:u,
bypassCache:!0};if(r.legacy)return c||r.prunable&&a.length===0?d:{actions:u};if(a.some(({isUnreadable:p})=>p)||!o||e.hasUnknownRecord)
return d;let f=[...s,...i];if(f.length===0)return{actions:u};if(r.build&&n.cacheStore?.pruneForgetsSteps&&ZC(o,f))return d;
let m=new Set(hr(o,f));return o.some(({id:p,inUse:g})=>g&&m.has(p))?{...d,waitSeconds:3}:{actions:[...u,{kind:"prune-rec\
ords",damage:e,ids:f}]}}function Qt({builder:e,store:t},n,r){if(n.kind==="chore")return{actions:[n]};let o=wK(r,e,n),i=n.kind==="builder-databas\
e"||n.kind==="layers"&&n.loadedFromBuilder;return t?.allowsDeleting!==!1&&(i||!e.hasSeveralCaches)?o:{actions:[],bypassCache:o.
bypassCache,obstacle:o.obstacle}}function wK(e,t,n){let r=o=>({actions:e.prune==="never"?[]:[o]});switch(n.kind){case"la\
yers":return SK(n,e);case"builder-database":return kK(t,n.container,e);case"build-cache":return n.extent==="all"&&!Ao(e,
t)?{actions:[]}:r({kind:n.extent==="all"?"prune-all":"prune-old",builder:t,records:n.records});case"failed-download":return r(
{kind:"collect-garbage",builder:t});case"hung-download":{let{containers:o}=n;return{actions:Ao(e,t)&&o.length>0?[{kind:"\
restart-builder",builder:t,containers:o}]:[]}}}}function xb({prunable:e,loadFailed:t,damagedLayers:n},{prune:r},o){return o.
hasSeveralCaches&&!t?{actions:[],bypassCache:e||n.length>0}:r==="never"?{actions:[],bypassCache:e}:null}function SK(e,t){
let{needsRestart:n,bases:r,loadedFromBuilder:o,clues:i}=e;if(n)return{actions:[],obstacle:xK};let s=xb(i,t,e.builder)??(r.
length>0||o?eI(e,t):nI(e,t));return i.damagedLayers.length>0&&!o&&!s.obstacle?{...s,bypassCache:!0}:s}var xK={message:"t\
he daemon's own folders are gone, so it cannot store any layer until it restarts",hint:"restart Docker, as with: sudo sy\
stemctl restart docker. The next build then repairs the rest"};function kK(e,t,n){let r=Ao(n,e);if(r&&!t.isBusy)return{actions:[
{kind:"reset-builder",containers:[t]}]};let o=n.prune==="auto"?" of a builder that others may share":"",i=r?`another bui\
ld is running on it; when that has ended, reset the builder with: ${Oc(t)}`:`"prune: ${n.prune}" forbids a reset${o}; do\
 it with: ${Oc(t)}`;return{actions:[],obstacle:{message:"the builder's database is damaged",hint:i}}}var cP=x(ze(),1);async function je(e,t,n={}){let r=Object.entries(n).map(([s,a])=>`--filter=${s}=${a}`),{docker:o}=e;if(o.buildx&&(!xe(t).
buildsInDaemon||!o.hasCli||r.length>0))return kb(e,t.name,r);let{BuildCache:i}=await Ku(e,"build-cache");return i.map(s=>({
id:s.ID,parents:s.Parents??s[" Parents"]??(s.Parent?[s.Parent]:[]),type:s.Type,description:s.Description,size:s.Size,inUse:s.
InUse,shared:s.Shared,createdAt:Date.parse(s.CreatedAt),lastUsedAt:Date.parse(s.LastUsedAt??s.CreatedAt)}))}function Te(e){
return e.reduce((t,{size:n})=>t+n,0)}async function kb(e,t,n=[]){return RK(await Ms(e,t,["du","--verbose",...n],oe),Date.
now())}function RK(e,t){return e.split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m).filter(n=>n.startsWith("ID:")).map(n=>{
let[,r=n,o="",i=""]=/^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.exec(n)??[],s=l=>new RegExp(`^${l}:[ \\t]*(.*)`,
"m").exec(r+i)?.[1]??"",a=/^Parents?:(.*?)^Created at:/ms.exec(r)?.[1]?.match(/\w[\w:]*/g)??[];return{id:s("ID"),parents:a,
type:s("Type"),description:o,size:oI(s("Size")),inUse:s("Reclaimable")!=="true",shared:s("Shared")==="true",createdAt:Date.
parse(s("Created at").replace(/ \w+$/,"")),lastUsedAt:t-vK(s("Last used"))}})}function oI(e){let[,t="0",n=""]=/([\d.]+)\s*([kMGT]?)B/.
exec(e)??[];return Math.round(Number(t)*1e3**(n?"kMGT".indexOf(n)+1:0))}var OK={second:1,minute:60,hour:3600,day:86400,week:604800};
function vK(e){if(e.startsWith("Less than"))return 0;let[,t="1",n=""]=/(\d+)? ?(second|minute|hour|day|week)/.exec(e)??[];
return Number(t)*(OK[n]??365*86400)*1e3}var rI=2e3;async function Rb(e,t,n){let r={removed:[],freedBytes:0};for(let o=0;o<
n.length;o+=rI){let i=`id=^(${n.slice(o,o+rI).join("|")})`,{removed:s,freedBytes:a}=await aI(e,t,[`--filter=${i}`]);r.removed.
push(...s),r.freedBytes+=a}return r}async function iI(e,t){await Rb(e,t,["no-such-record"])}function sI(e,t,n){return aI(
e,t,n?[`--filter=until=${n}`]:[])}async function aI(e,t,n){let r=await Ms(e,t.name,["prune","--all","--force",...n],oe);
return{removed:r.match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm)??[],freedBytes:oI(/^Total.*/m.exec(r)?.[0]??"")}}var lI=x(ze(),1);var EK=5,TK=500;async function cI(e,t){let{kind:n,builder:r,records:o}=t;for(let i=1;;i++)try{let s=await sI(e,r,n==="pr\
une-old"?"24h":null);if(i===1)return s;let a=new Set((await je(e,r).catch(()=>o)).map(({id:c})=>c)),l=o.filter(({id:c})=>!a.
has(c)&&!s.removed.includes(c));return{removed:[...l.map(({id:c})=>c),...s.removed],freedBytes:Te(l)+s.freedBytes}}catch(s){
if(i===EK||!L(s).includes("no space left"))throw s;await(0,lI.setTimeout)(TK,void 0,{signal:e.signal})}}var uI=x(te(),1);var Ob="buildmedic.removed.names",dI="buildmedic.removed.source",fI="buildmedic.removed.platform";async function mI(e,t,n){
let r={[Ob]:t.join(","),[dI]:n.reference,[fI]:n.platform??""},o=`buildmedic-names-${(0,uI.randomUUID)()}`;return await Yu(
e,{name:o,labels:r}),{volume:o,names:t,source:n}}async function Ca(e){return(await Xu(e,Ob)).map(({name:t,labels:n})=>({
volume:t,names:n[Ob]?.split(",")??[],source:{reference:n[dI]??"",platform:n[fI]||null}}))}async function pI(e,t,n,r){for(let o of t)if(!await CK(e,o)){o.source&&!o.isNameOnly&&(r.push(await mI(e,o.names,o.source)),
e.log.info(`Replacing the damaged image ${V(o.names)}.`));for(let i of[...o.tags,...o.repoDigests])await IK(e,o,i)&&(await St(
e,i).catch(s=>o.isNameOnly||Promise.reject(s)),o.tags.includes(i)&&!n.removed.includes(i)&&n.removed.push(i));o.isNameOnly||
await St(e,o.id),o.tags.length===0&&n.removed.push(...vt(o))}}async function CK(e,{id:t,tags:n}){return(await Ee(e)).find(
o=>o.id===t)?.tags.some(o=>!n.includes(o))??!1}async function IK(e,t,n){let r=await J(e,n).catch(Pr);return typeof r=="s\
tring"||(r?r.id===t.id:t.isUnreadable)}var vb=class{value;next;constructor(t){this.value=t}},vc=class{#e;#t;#n;constructor(){this.clear()}enqueue(t){let n=new vb(
t);this.#e?(this.#t.next=n,this.#t=n):(this.#e=n,this.#t=n),this.#n++}dequeue(){let t=this.#e;if(t)return this.#e=this.#e.
next,this.#n--,this.#e||(this.#t=void 0),t.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,
this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let t=this.#e;for(;t;)yield t.value,t=t.next}*drain(){for(;this.#e;)
yield this.dequeue()}};function Rt(e){let t=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:t=!1}=e),gI(e),typeof t!="boolean")throw new TypeError(
"Expected `rejectOnClear` to be a boolean");let n=new vc,r=0,o=()=>{r<e&&n.size>0&&(r++,n.dequeue().run())},i=()=>{r--,o()},
s=async(c,u,d)=>{let f=(async()=>c(...d))();u(f);try{await f}catch{}i()},a=(c,u,d,f)=>{let m={reject:d};new Promise(p=>{
m.run=p,n.enqueue(m)}).then(s.bind(void 0,c,u,f)),r<e&&o()},l=(c,...u)=>new Promise((d,f)=>{a(c,d,f,u)});return Object.defineProperties(
l,{activeCount:{get:()=>r},pendingCount:{get:()=>n.size},clearQueue:{value(){if(!t){n.clear();return}let c=AbortSignal.abort().
reason;for(;n.size>0;)n.dequeue().reject(c)}},concurrency:{get:()=>e,set(c){gI(c),e=c,queueMicrotask(()=>{for(;r<e&&n.size>
0;)o()})}},map:{async value(c,u){let d=[];try{Array.from(c,(f,m)=>{let p=l(u,f,m);return d.push(p),p})}catch(f){for(let m of d)
m.catch(()=>{});throw f}return Promise.all(d)}}}),l}function gI(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency\
` to be a number from 1 and up")}var _K=900;function hI(e){return um(e,[],async()=>{let t=await Ca(e);for(let{names:n}of t)e.log.info(`Giving back ${V(n)}\
, which an earlier repair removed.`);return Ec(e,t)})}async function Ec(e,t){return(await Rt(1).map(t,n=>PK(e,n))).every(
Boolean)}async function PK(e,t){let{names:n,source:r,volume:o}=t,i=C(e,_K),s=a=>J(i,a).then(l=>l===null,async l=>(await Ee(
i)).some(c=>gt(c,a))?!1:Promise.reject(l));try{let a=!1;for(let l of n)!a&&await s(l)&&(await Pl(i,r.reference,r.platform),
a=!0),await s(l)&&(yI(l)?await Pl(i,l,r.platform):await er(i,r.reference,l));return await bi(i,o),!0}catch(a){let l=e.signal.
aborted?"the job was stopped":L(a),c=`The next run tries again. Restore it with: ${Eb(t)}`;return e.log.warn(`${V(n)} wa\
s not restored: ${l}. ${c}`),!1}}function yI(e){return e.includes("@")}function Eb({names:e,volume:t,source:{reference:n,
platform:r}}){let o=s=>yI(s)?qu(s,r):["docker","tag",n,s];return[qu(n,r),...e.filter(s=>s!==n).map(o),["docker","volume",
"rm",t]].map(s=>$t([...s])).join(" && ")}async function bI(e,t,n,r){let o=[],i=[],s=async a=>{if(a.kind==="restart-builder"&&await wI(t,a.containers).catch(()=>!0))
return[];if(a.kind==="collect-garbage")return iI(t,a.builder).then(()=>[]);let l=a.kind==="chore"?a.action:a.kind==="pru\
ne-ids"||a.kind==="prune-old"?"prune-targeted":a.kind,u={...(a.kind==="prune-ids"&&o.at(-1)?.action===l?o.pop():void 0)??
Ve(l),ok:!1};o.push(u),await n.confirm();let d=performance.now(),f=LK(t,a,u,i).finally(()=>{u.durationMs+=Math.round(performance.
now()-d)});return u.ok=await f!==!1,u.removed};try{await r(s)}catch(a){let l=o.at(-1);l?.action==="prune-targeted"&&(l.ok=
!1),o.every(({ok:c})=>c)&&o.push(Ve("prune-targeted",{ok:!1})),va(e,"the repair",a)}return await Ec(e,i)||o.push(Ve("res\
tore-names",{ok:!1})),o}async function LK(e,t,n,r){switch(t.kind){case"remove-images":return pI(e,t.images,n,r);case"pru\
ne-ids":{let o=await Rb(e,t.builder,[...t.marks,...t.ids]);return n.removed.push(...o.removed.filter(i=>!t.marks.includes(
i))),n.freedBytes+=o.freedBytes,!0}case"chore":return t.run(n);case"prune-old":case"prune-all":return Object.assign(n,await cI(
e,t));case"restart-builder":for(let o of t.containers)await BR(e,o);return qs(e,t.builder);case"reset-builder":if(await wI(
e,t.containers))throw new Error("another build has started on the builder");for(let o of t.containers)await NR(e,o),n.removed.
push(o.name,o.volume);return!0}}async function wI(e,t){return(await Promise.all(t.map(({name:r})=>Qu(e,r)))).some(r=>r?.
isBusy)}var $I=x(ze(),1);var EI=x(ze(),1);var $K=[/\/(?:overlay2?|fuse-overlayfs|snapshots|layerdb|vfs\/dir|btrfs\/subvolumes|blobs\/sha256)\/.{0,4000}?: no such file or directory/,
/readlink \S{1,300}\/overlay2(?:\/\S{0,200})?: invalid argument/,/overlay mount to \S{1,400}: too many levels of symbolic links/,
/parent snapshot \S{1,200} does not exist/,/(?:^|: )layer does not exist$/,...Fl],DK=/permission denied|not permitted|resource busy|input\/output error|read-only file system|too many open files|cannot allocate memory|no such image|no match for platform|does not (?:match|provide) the specified platform|failed to resolve source metadata(?! for \S+: unexpected EOF$)|pull access denied|(?:merged|rootfs)\/\S/i,
AK=/\b(?:ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT)\b|socket hang up/;function Wo(e){return $n(e,{certain:!0})?.code===
"engine/unavailable"||AK.test(e)?"engine/unavailable":/no space left on device|disk quota exceeded/i.test(e)?"load/disk-\
full":!DK.test(e)&&$K.some(r=>r.test(e))?"load/cache-corrupt":"load/unusable"}var Tc=x(Ce(),1),Sm=x(_(),1);async function xm({scratch:e},t,n){let r=await(0,Tc.mkdtemp)((0,Sm.join)(e,"probe-")),o=(0,Sm.join)(
await(0,Tc.mkdtemp)((0,Sm.join)(e,"probe-")),"buildmedic-probe");await(0,Tc.mkdir)(o);let i=await t(o);return n(i)?t(r):
i}var BK=[/authorization denied|Forbidden|unrecognized.* 403/,/unknown flag: --builder|not a docker command|unknown command/,
/pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/],NK=e=>`FROM ${e}
USER 0:0
RUN ["/buildmedic-no-such-program"]
`,SI=[{name:"build-arg",value:`BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}`},{name:"network",value:"none"}],
FK=/runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;async function km(e,t,n,r){let o=e.docker.
buildx??["docker","buildx"],i=C({...e,docker:{...e.docker,buildx:o}},oe),a=(await RI(i,r,l=>it(i,{...l,builder:t,dockerfile:NK(
n),flags:SI}))).map(xI);return a.find(({status:l})=>l==="fails")??a.find(({status:l})=>l==="unknown")??{status:"mounts"}}
function xI({transcript:e,exitCode:t}){let{failure:n,cause:r}=Me(e,t??1),o={status:"fails",message:n.message};return jt(
o)||n.reason==="disk-full"?o:FK.test(r)||n.runExitCode!==null?{status:"mounts"}:n.kind==="dockerfile"||BK.some(s=>s.test(
r))?{...o,status:"unknown"}:o}async function kI(e,t,n,r){let o=s=>RI(e,r,async a=>{let l=new AbortController,c=async m=>{
for await(let p of m)l.abort()},u={...e,signal:AbortSignal.any([e.signal,l.signal])},d={...a,builder:t,dockerfile:`FROM ${s}\

`,flags:SI};return{...await it(u,{...d,output:{type:"tar",read:c}}),hasMounted:l.signal.aborted}});return(await Promise.
all(n.map(o))).flat().some(s=>!s.hasMounted&&jt(xI(s)))}async function RI(e,t,n){let r=({transcript:i})=>/^load-(definition|context)$/.
test(i.failedStep?.operation??""),o=(t.length>0?t.map(i=>[i]):[[]]).map(i=>xm(e,s=>n({context:s,platforms:i}),r));return Promise.
all(o).finally(()=>e.signal.throwIfAborted())}function jt(e){return e.status==="fails"&&Wo(e.message)==="load/cache-corr\
upt"}async function OI(e,t,n){let r=await MK(e,t);if(/\/snapshots\/.*no such file or directory/s.test(r))return{status:"fails",
message:r};if(r.includes("no source files were specified")&&n.length<=1)return{status:"mounts"};let o=n.length>1?n:[t.platform],
{name:i}=await go(e.docker),s=l=>km(e,i,l,o),a=t.tags[0]??t.repoDigests[0];return a?s(a):Dk(e,t.id,s)}async function MK(e,{
id:t,platform:n}){let r=await Xs([{name:"Dockerfile",data:`FROM scratch
COPY --from=${t} /no-such-fil[e] /
`}]);return io(e,"/build",{version:"1",platform:n},r,oe).catch(o=>Ye(o)!==null||o instanceof SyntaxError?"":Promise.reject(
o))}var UK=1e4;async function Go(e,t,n=[]){try{let{leaksLeases:r,mountsOnCreate:o}=await ht(e,t);if(!r)return await vI(e,s=>yo(
s,t,async a=>o||$R(s,a))),{status:"mounts"};let i=t.platform===""&&await Cc(e,t.id);return i?{status:"fails",message:i}:
await vI(e,s=>OI(s,t,n))}catch(r){if(Ye(r)===null)throw r;return{status:Tb(r)?"unknown":"fails",message:ue(r)}}}function Cc(e,t){
return F(e,n=>n.getImage(t).history()).then(()=>null,Pr)}function Tb(e){return[401,403].includes(Ye(e)??0)}async function vI(e,t){
let[n,r]=[new AbortController,new AbortController];(async()=>{for await(let s of(0,EI.setInterval)(UK,null,{signal:n.signal}))
await F(e,a=>a.ping()).catch(a=>a instanceof Cn&&r.abort(a))})().catch(()=>{});let i=AbortSignal.any([e.signal,r.signal]);
return t({...e,signal:i}).finally(()=>n.abort())}async function TI(e,t,n,r){return t.cacheStore?.sharesLayers?Wu(e,n,r,await Ee(e),async(o,i)=>{let s=i.map(a=>({status:"\
fails",message:a}));for(let a of o.filter(l=>n.some(c=>gt(l,c))))s.push(await Go(e,{...a,platform:"",driver:null}));return s.
some(jt)}):kI(e,t.name,n,r)}var jK=40,qK=45e3,II="0123456789abcdefghijklmnopqrstuvwxyz",WK=6;async function Ia(e,t,n=[]){let r=[...n],o=Date.now()+qK;
for(;;)try{return{records:await je(e,t,r.length>0?{id:`^${Ib(r)}`}:{}),lostRecords:r}}catch(i){e.signal.throwIfAborted();
let s=LI(i),a=r.length>=jK||Date.now()>o;if(s.length===0||!e.docker.buildx||a)return{records:null,lostRecords:r};let l=s.
filter(u=>!r.includes(u)),c=l.length>0?l:await GK(e,t,r);if(c.length===0)return{records:null,lostRecords:r};r.push(...c)}}
async function Sn(e,{builder:t,lostRecords:n}){return(await Ia(e,t,n)).records??[]}async function _I(e,t,n){let[r,o]=n.length>
0?[await Sn(e,t),await Ee(e)]:[];return async()=>{let i=await Sn(e,t);if(!r)return{records:i,released:[]};let s=new Set(
[...await Ee(e),...n].map(({id:a})=>a));return{records:i,released:o?.every(({id:a})=>s.has(a))?pm(r,i):[]}}}function Cb(e,t,n){
return je(e,t,n).then(()=>!1,r=>LI(r).length>0)}async function PI(e,t,n,r){for(let o of r)if(await Cb(e,t,{id:n,parents:o.
id}))return o.id}function LI(e){let[,t,n=""]=/failed to get usage for (\w+): (.*)/.exec(L(e))??[];return t&&jt({status:"\
fails",message:n})?[t,...fo(n)]:[]}var CI=new WeakMap;async function GK(e,t,n){let r=CI.get(e.docker)??[];for(let i of r.
filter(s=>!n.includes(s)))if(await Cb(e,t,{id:`^${i}`}))return[i];let o=await HK(e,t,n);return CI.set(e.docker,[...r,...o]),
o}async function HK(e,t,n){let r=(s,a)=>Cb(e,t,{id:`^${Ib(n,s,a)}`}),o="",i="";for(let s=0;s<WK;s++)for(o+=i,i=II;i.length>
1;){let a=i.slice(0,i.length/2);i=await r(o,a)?a:i.slice(a.length)}return await r(o,i)?[o+i]:[]}function Ib(e,t="",n=II){
let r=a=>e.some(l=>l.startsWith(t+a)),o=[...n].filter(a=>!r(a)),s=[...n].filter(a=>r(a)&&!e.includes(t+a)).map(a=>a+Ib(e,
t+a).slice(t.length+1));return`${t}(${[`[${o.join("")}-]`,...s].join("|")})`}var VK=20,KK=3,zK=500;async function DI(e,{actions:t},n){for(let r of t)r.kind==="free-layer"?await JK(e,r.damage,r.fault,
n):r.kind==="prune-records"?await AI(e,r.damage,r.ids,n):await n(r)}async function JK(e,t,n,r){let o=await _I(e,t,n.images);
n.images.length>0&&await r({kind:"remove-images",images:n.images});let{records:i,released:s}=await o(),a=()=>TI(e,t.builder,
YC(n),t.clues.platforms);for(let[l,c]of bm(i,n,s).entries()){if(l>0&&!await a())return;await AI(e,t,c,r)}}async function AI(e,t,n,r){
if(n.length===0)return;let{builder:o}=t,i=XC(await Sn(e,t),n);for(let s=1;;s++){let a=await r({kind:"prune-ids",builder:o,
...i});if(i.ids.every(d=>i.marks.includes(d)||a.some(f=>f.startsWith(d))))return;let{records:l,lostRecords:c}=await Ia(e,
o);if(!l)throw new Error("the cache cannot be listed, so the damaged records may have stayed");if(i=QC(l,c,i.ids),i.ids.
length===0)return;let u=l.some(({id:d,inUse:f})=>f&&i.ids.includes(d));if(s>=(u?VK:KK)){let d=u?"a build uses them":"pru\
neFilters in Docker's config.json may forbid their removal";throw new Error(`${pe(i.ids.length,"damaged cache record")} \
stayed; ${d}`)}await(0,$I.setTimeout)(zK,void 0,{signal:e.signal})}}var BI=x(te(),1);var Un=class extends Error{};function Ai(e,t,n=L(t)){return{id:e,message:n,...t instanceof Un&&{isPartly:!0}}}function _a(e,t,n){
return Ai(e.id,n,`${vt(e)[0]}: ${t}`)}function yr(e,t){return e==="not-needed"||e===t?t:t==="not-needed"?e:"partly"}function ft(e){
return{cause:null,file:null,layers:[],index:null,blob:null,...e}}function Zt(e){let t=[];for(let n of e){let r=t.at(-1);
t.push(r?`sha256:${(0,BI.createHash)("sha256").update(`${r} ${n}`).digest("hex")}`:n)}return t}var Bi="layer does not exist";async function NI(e,t){let n=[];for(let r of new Set(t.flatMap(({phase:o,image:i})=>o==="p\
ull"&&i?.replace(/@.*/,"")||[]))){if(await J(e,r).catch(Pr)!==Bi)continue;let o=ft({problem:"the daemon has lost it",cause:Bi,
copy:"layer"});n.push({...o,base:r,inBase:!0,step:null,steps:[]})}return n}var Rm={soundLayers:0,damagedWithin:1/0,suspectLayers:[]};function jn(e){return new Set(e).size===1?e[0]??null:null}var YK=50;function Om(e,t,n){let r=n.text.replace(/^\ufeff/,"").split(/\r?\n/),{failure:o,step:i,command:s}=e,a=(f,m,p)=>({
...e,failure:{...o,line:f,endLine:m},source:r.slice(f-1,m),onbuild:p}),l=e.source[0]?.trim().slice(0,200),c=o.line===null?
void 0:r[o.line-1];if(o.line!==null&&c?.trim().startsWith(l??""))return a(o.line,o.endLine??o.line,s!==null&&/^\s*FROM\s/i.
test(c));let u=XK(Ae(n),t,e);if(!u)return{...e,failure:{...o,line:null,endLine:null},source:[]};let d=s!==null||i?.legacy===
!1&&i.phase!=="pull";return a(u.firstLine,u.lastLine,u.keyword==="FROM"&&d)}function XK(e,{steps:t,legacy:n},{step:r,command:o}){
if(r?.instruction&&!r.legacy)return _b(e,t,r,o);let{instructions:i,stages:s}=e,a=r?.operation==="load-metadata"&&r.image;
if(a)return jn(s.filter(({base:d})=>QK(d,a)))?.from??null;let l=n&&s[(dr(e)?.index??1/0)+1],c=l?i.slice(0,i.indexOf(l.from)):
i,u=r?.legacy?t.slice(0,t.indexOf(r)+1):[];for(let d of u.slice(o===null?-1:0).reverse()){let f=c[(d.index??0)-1];if(!(f?.
keyword==="FROM"&&d!==r)&&f&&Pa(f,d,o))return f}return o===null?null:jn(c.filter(d=>d.keyword==="RUN"&&cb(d,o)))}function _b({
stages:e},t,n,r=null){let o=jn(e.filter(d=>!n.stage||n.stage===hn(d)));if(!o)return null;if(n.phase==="pull"||n.instruction?.
onbuild)return o.from;let i=o.instructions.filter(_o),s=o.base!=="scratch"&&!o.parent?2:1,a=({index:d})=>Number(d)-s,l=t.
filter(d=>d.label===n.label&&d.index!==null&&a(d)<a(n));for(let d=0;d<=Math.min(a(n),YK);d++){let f=i[a(n)-d],m=p=>a(p)<
d||Pa(i[a(p)-d],p);if(f&&Pa(f,n,r)&&l.every(m))return f}let c=i.filter(d=>Pa(d,n));return c.length>0?jn(c.filter(d=>Pa(d,
n,r))):!l.some(d=>Pa(i[0],d))&&Number(n.total)>=i.length+s-1?o.from:null}function Pa(e,{title:t},n=null){return!e||!Oa(e,
t)?!1:n===null||e.keyword==="FROM"||cb(e,n)}function QK(e,t){let n=r=>r.replace(/^docker\.io\//,"").replace(/^library\//,
"").replace(/:latest$/,"");return n(e)===n(t)}function FI(e,{steps:t,legacy:n},r,o,i=!1){let s=y=>(n?e.instructions[Number(y.index)-1]:_b(e,t,y))??null,a=new Map(t.filter(
({instruction:y})=>y).map(y=>[s(y),y])),l=r&&s(r),c=r?e.stages.find(({from:y,instructions:w})=>l&&[y,...w].includes(l)):
dr(e);if(!c)throw new Error("the build's steps were not found in the Dockerfile");let u=y=>[...y.parent?u(y.parent):[],...y.
instructions.filter(_o).map(w=>({stage:y,instruction:w,step:a.get(w)??null}))],d=({instruction:y})=>!l||y.firstLine<=l.firstLine,
f=u(c).filter(d),m=f.findLastIndex(({step:y})=>y&&y!==r&&Je(y))+1,p=r?f.slice(0,i?0:m):f,g=i?[]:[{dockerfile:e,root:Pb(c),
layers:p,isSource:!1}],h=new Set,b=[...p,...f.filter(({instruction:y})=>y===l)];for(let{stage:y,instruction:w,step:k}of b)
if(k?.status!=="cached")for(let S of ic({dockerfile:e,stage:y,next:w})){let R=(o.has(S)?null:yn(e,S))??S;if(!(h.has(R)||
R==="scratch"||o.get(S)===!1))if(h.add(R),typeof R=="string")g.push(Lb(e,R));else{let O=u(R);if(O.some(v=>v.step&&!Je(v.
step)))continue;g.push({dockerfile:e,root:Pb(R),layers:O,isSource:!0}),b.push(...O)}}return g}function Pb(e){return e.parent?
Pb(e.parent):e}function Lb(e,t){let n=[...e.lines,`FROM ${t}`].join(`
`),r=Ae({...e,text:n},e.platforms);return{dockerfile:r,root:r.stages.at(-1),layers:[],isSource:!0}}function qr(e,t){return{
...e,layers:e.layers.slice(0,t)}}function MI(e){return qr(e,e.layers.findLastIndex(ZK)+1)}function ZK({instruction:e,step:t}){
return t?.status!=="done"||Ic(t)||e.flags.some(({name:n})=>n==="link")}function Ic({progress:e}){return/^(extracting|sha256:|downloaded)/.
test(e??"")}function La(e){let t=e.instruction?.link||e.instruction?.flags.some(n=>n.startsWith("--link"));return e.status===
"done"&&(e.phase==="run"||e.phase==="copy")&&!t&&!Ic(e)}function _c({root:e,layers:t}){return e.base==="scratch"&&t.length===
0}function vm({dockerfile:e,root:t,layers:n}){let{stage:r,instruction:o}=n.at(-1)??{stage:t,instruction:t.from};return{dockerfile:e,
stage:r,next:r.instructions[r.instructions.indexOf(o)+1]??null}}async function Em(e,{request:t,transcript:n,failed:r,lacksSource:o}){let{legacy:i}=n,s=await ve(e,t),a=n.builder?.name??
I(t,"builder"),l=ez.test(s.text)?await qd(e,a):null;return tz(t,r).map(c=>{let u=Ae(s,l===null?null:{target:c[0]??l,build:l}),
d=nz(c[0],n.steps),f=FI(u,{steps:d,legacy:i},r,rz(t),o);return{build:{session:e,request:t,platforms:c,legacy:i,builder:n.
builder},checkpoints:f}})}var ez=/(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)/;function tz(e,t){let n=De(e),r=n.length>
0?n:ke(e,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[];return r.length===0?[[]]:(t?[r.find(i=>$b(t,i))??r[0]??""]:r).map(
i=>[i])}function $b({platform:e,targetPlatform:t},n){let r=t??e;return r!==null&&Ge(r)===Ge(n)}function nz(e,t){return t.
toSorted((n,r)=>Number($b(n,e??""))-Number($b(r,e??"")))}function rz(e){let t=M(e,"build-context").map(we);return new Map(
t.map(([n,r=""])=>[n,/^(docker-image|oci-layout):/.test(r)]))}var UI=x(te(),1);async function Tm({session:e,request:t,platforms:n},r,o){async function i(){let m=wb+(0,UI.randomUUID)(),{text:p,target:g}=bn(
vm(r),["USER 0:0",m]),h=await it(e,{follows:t,dockerfile:p,target:g,platforms:n});return e.signal.throwIfAborted(),{...h,
step:m}}let{exitCode:s,transcript:a,step:l}=await i(),c=s===0?null:Me(a,s??1),u=c!==null&&!c.forgeable&&jt({status:"fail\
s",message:c.cause}),d=u?mm(c.cause):null;async function f(){if(d)return d;let m=await o(),p=m.find(({description:b})=>b.
endsWith(l));if(p||c)return p?.parents[0]??null;let g=new Set(m.map(b=>b.id));if((await i()).exitCode!==0)return null;let h=(await o()).
filter(b=>b.type==="regular"&&!g.has(b.id));return h.length===1?h[0]?.parents[0]??null:null}return{isDamaged:u,isTopLost:u&&
c.cause.includes("failed to prepare"),id:f}}async function jI(e,t){let{clues:n,records:r,lostRecords:o,bases:i,images:s}=t;if(!r)return t;let a=async()=>oz(e,t);if(i.
length>0){let u=await a(),d=[];for(let f of i)d.push({...f,...await iz(e,f,u,t)});return{...t,bases:d}}let l=Db(n.cause,
n.prunable?r:r.filter(({type:u})=>u==="exec.cachemount"));if(n.damagedLayers.length>0)return{...t,damagedRecords:await az(
e,await a(),t)};if(l.length>0||o.length>0&&s.length===0)return{...t,damagedRecords:l};let c=[];for(let u of await a()){let d=await sz(
u);d&&c.push(Ab(await d.id(),await Sn(e,t)))}return{...t,damagedRecords:c.flat(),hasUnknownRecord:c.some(({length:u})=>u===
0)}}function Db(e,t){let n=t.filter(({id:r,type:o})=>o!=="regular"&&e.includes(r));return[...Ab(mm(e),t),...n.map(({id:r})=>r)]}
async function oz(e,t){let{clues:n,loadedFromBuilder:r}=t;return!n.build||n.legacy||r?[]:(await Em(e,n.build).catch(()=>[])).
flatMap(({build:i,checkpoints:s})=>s.map(a=>({...a,markAt:l=>Tm(i,qr(a,l),()=>Sn(e,t))})))}async function iz(e,{name:t},n,r){
let o=dm(r.records??[],t),i=n.find(({root:d})=>pt(d.base,t));if(!i||r.images.some(({isNameOnly:d})=>d))return{topRecords:o};
let s=r.clues.lostBases.includes(t);if(r.lostRecords.length>0&&!s)return{topRecords:o};let a=s?null:await i.markAt(0),l=await a?.
id(),c=a?.isDamaged&&!a.isTopLost,u=!l&&!c&&i.layers.length>0&&await(await i.markAt(1)).id();if(u){let d=await Sn(e,r),f=d.
filter(m=>wt(m)&&!m.shared);l=qo(d)(u).findLast(wt)?.id??await PI(e,r.builder,u,f)}return{topRecords:l?[l]:o,isTopLost:a?.
isTopLost??!1}}async function sz(e){let[t,n]=[-1,e.layers.length],r=n>0?await e.markAt(n):null;if(!r?.isDamaged)return null;
for(;n-t>1;){let o=Math.ceil((t+n)/2),i=await e.markAt(o);i.isDamaged?[n,r]=[o,i]:t=o}return r}async function az(e,t,n){
let{clues:r}=n,o=[];for(let i of r.damagedLayers.filter(({copy:s})=>s!=="container")){let s=await lz(e,i,t,n),a=await Sn(
e,n);a.some(l=>l.id===s&&l.createdAt<r.since)&&o.push(...Ab(s,a))}return o}async function lz(e,t,n,r){let o="step"in t?t.
step:null,i=cz(t,n);if(!i||!o&&t.index===null)return null;let s=await(await i.stage.markAt(i.count)).id();if(o||!s)return s;
let a=qo(await Sn(e,r))(s),l=t.layers.length-a.length;return l===0||l===1&&i.count===0?a[t.index??-1]?.id??null:null}function cz(e,t){
if(!("step"in e))return t[0]&&{stage:t[0],count:t[0].layers.length};let n=e.step??e.steps.at(-1);return t.map(o=>({stage:o,
count:o.layers.findIndex(({step:i})=>i===n)+1})).find(({stage:o,count:i})=>n?i>0:o.root.base===e.base)}function Ab(e,t){
let n=t.find(r=>r.id===e);return n&&!wt(n)?[n.id,...n.parents.slice(1)]:[]}var zI=x(te(),1),JI=x(hi(),1),YI=x(Fn(),1),XI=x(Df(),1),QI=x(GI(),1);var HI=x(_(),1),VI=x(Df(),1);async function*$a(e,t=""){let n=r=>HI.posix.join("/",t,r).replace(/^\/|\/$/g,"");for await(let{header:r,pax:o,bytes:i}of Ys(
e)){let s=0;for await(let f of i)s=(0,VI.crc32)(f,s);let{name:a,type:l,size:c,linkname:u}=r,d=n(o["GNU.sparse.name"]??a);
Object.keys(o).some(f=>f.startsWith("GNU.sparse."))?yield{path:d,kind:"special"}:l==="file"?yield{path:d,kind:"file",size:c,
checksum:s}:l==="symlink"?yield{path:d,kind:"symlink",target:u}:l==="link"?yield{path:d,kind:"hardlink",target:n(u)}:yield{
path:d,kind:l==="directory"?"folder":"special"}}}var[pz,gz,hz]=[31,40,123],yz=4*2**20,KI=512;function Da(){return{layers:new Map,documents:new Map,altered:new Set,last:null}}
async function ZI(e,t){let{digest:n,layer:r}=await e_(e,Number.POSITIVE_INFINITY);return n===t&&typeof r=="object"?r:null}
async function Aa(e,t){for await(let{header:n,bytes:r}of Ys(e)){let o=/^blobs\/sha256\/([0-9a-f]{64})$/.exec(n.name)?.[1],
i=o?`sha256:${o}`:null;t.last=i??t.last;let{digest:s,size:a,document:l,layer:c}=await e_(r,n.size);if(a!==n.size)throw new Error(
`the archive ends within ${n.name}`);i===s&&(t.last=null),i&&i!==s?t.altered.add(i):l?t.documents.set(n.name==="index.js\
on"?n.name:s,l):c&&t.layers.set(s,c)}}async function e_(e,t){let n=(0,zI.createHash)("sha256"),r=0,o=(async function*(){
for await(let u of e)n.update(u),r+=u.length,yield u})(),i=await o.next();async function*s(){for(let u=i;!u.done;u=await o.
next())yield u.value}let a,l,c=i.done?null:i.value[0];if(c===hz&&t<=yz)a=await(0,YI.text)(s());else if(c!==null){let u=c===
pz?bz(s()):c===gz?wz(s()):s();l=await Sz(u).catch(L)}for(;!(await o.next()).done;);return{digest:`sha256:${n.digest("hex")}`,
size:r,document:a,layer:l}}function bz(e){return(0,JI.pipeline)(e,(0,XI.createGunzip)({chunkSize:2**18}),()=>{})}async function*wz(e){
let t=[],n=new QI.Decompress(r=>t.push(r));for await(let r of e)for(let o=0;o<r.length;o+=KI)n.push(r.subarray(o,o+KI)),
t.length>0&&(yield*t.splice(0));n.push(new Uint8Array,!0),yield*t}async function Sz(e){let t=[];for await(let n of $a(e))
t.push(n);return t}function Pc(e,t){let n=l=>JSON.parse(e.documents.get(l)??"{}"),{manifests:r=[],config:o,layers:i}=n(t);
if(!o)return r.flatMap(l=>Pc(e,l.digest));let{os:s="unknown",rootfs:a}=n(o.digest);return s==="unknown"?[]:[{os:s,layers:a?.
diff_ids??[],blobs:(i??[]).map(l=>l.digest)}]}function Ba({layers:e},t){return t.map(n=>{let r=e.get(n)??"the engine doe\
s not have its blob";if(typeof r=="string")throw new Error(`layer ${n.slice(0,19)} cannot be read: ${r}`);return r})}var _m=x(_(),1);var n_=x(_(),1);var Ni=x(_(),1),Nb=".wh.",t_=".wh..wh..opq",xz=new Set(["stargz.index.json",".prefetch.landmark",".no.prefetch.landmark"]);
function Wr(e,t,n=0,r=0){return{kind:e,layer:t,size:n,content:r,children:e==="folder"?new Map:null,seen:!1}}function Ho(e,t=()=>{}){
let n=Wr("folder",0),r=(s,a,l)=>{let c=Ni.posix.basename(a),u=s.children?.get(c);u&&t(a,u),s.children?.set(c,l)},o=(s,a)=>{
let l=n,c=s.split("/");for(let[u,d]of c.slice(0,-1).entries()){let f=l.children?.get(d);if(f?.kind==="special")return null;
if(f?.kind==="folder"){l=f;continue}let m=c.slice(0,u+1).join("/"),p=Wr(f?.kind==="symlink"?"special":"folder",a);if(r(l,
m,p),f?.kind!=="symlink")l=p;else{let g=Ni.posix.resolve("/",m,"..",`${f.content}`).slice(1);return g&&(o(`${g}/`,a),i({
path:g,kind:"special"},a)),null}}return l},i=(s,a)=>{let c=s.path&&!xz.has(s.path)&&!`/${s.path}`.includes(`/${Nb}`)&&o(
s.path,a);if(!c)return;let u=c.children?.get(Ni.posix.basename(s.path));s.kind==="folder"&&(u?.kind==="folder"||u?.kind===
"special")||r(c,s.path,kz(n,s,a))};for(let[s,a]of e.entries()){let l=a.flatMap(({path:u})=>Ni.posix.basename(u).startsWith(
Nb)?u:[]);for(let u of l){let d=o(u,s),{dir:f,base:m}=Ni.posix.parse(u),p=m===t_?[...d?.children?.keys()??[]]:[m.slice(Nb.
length)],g=u===t_?"special":"deleted";for(let h of p)d?.children?.has(h)&&r(d,Ni.posix.join(f,h),Wr(g,s))}let c=new Set(
l.map(u=>u.replace(/(?<=^|\/)\.wh\.(?=[^/]*$)/,"")));for(let u of a)i(c.has(u.path)?{...u,kind:"special"}:u,s)}return n}
function kz(e,t,n){if(t.path.includes("\uFFFD"))return Wr("special",n);if(t.kind==="file")return Wr("file",n,t.size,t.checksum);
if(t.kind==="symlink")return Wr("symlink",n,0,t.target);if(t.kind!=="hardlink")return Wr(t.kind,n);let r=Cm(e,t.target);
return r?.kind==="file"||r?.kind==="symlink"?Wr(r.kind,n,r.size,r.content):Wr("special",n)}function Cm(e,t){let n=e;for(let r of t?
t.split("/"):[]){if(!n||n.kind==="deleted"||n.kind==="special")break;n=n.children?.get(r)}return n??null}function*Fi(e,t,n=()=>!0){
if(yield[e,t],!(!t.children||!n(e,t)))for(let[r,o]of t.children)yield*Fi(e?`${e}/${r}`:r,o,n)}async function Im(e,t,{start:n="",ignored:r}={}){let o=new Map,i=new Map,s=(u,{layer:d},f,m)=>{m&&!u.has(d)&&!r?.test(f)&&
u.set(d,{layer:d,file:`/${f}`,kind:m[0],problem:`/${f} ${m[1]}`})},a=!1;for await(let u of t){a||=n_.posix.basename(u.path).
startsWith(".wh.");let d=Cm(e,u.path);d&&(d.seen=!0,d.kind!=="deleted"?s(o,d,u.path,Rz(d,u)):(u.kind==="symlink"||u.kind===
"file"&&u.size>0)&&s(i,d,u.path,["back","was deleted, and is back"]))}let l=Cm(e,n);for(let u of[["file","symlink"],["fo\
lder"]])for(let[d,f]of l?Fi(n,l):[])d!==""&&u.includes(f.kind)&&!f.seen&&s(o,f,d,["missing","is missing"]);return[...new Map(
[...a?[]:i,...o]).values()].sort((u,d)=>u.layer-d.layer)}function Rz(e,t){return e.kind==="special"||t.kind==="special"||
t.kind==="hardlink"?null:e.kind!==t.kind?["changed",`is a ${t.kind}, and a ${e.kind} was recorded`]:t.kind==="symlink"?t.
target===e.content?null:["rewritten","points to another file than was recorded"]:t.kind!=="file"?null:t.size!==e.size?["\
changed",`has ${t.size} bytes, and ${e.size} were recorded`]:t.checksum===e.content?null:["rewritten","does not match it\
s recorded checksum"]}var r_=/^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s,Oz=30;async function Na(e,t,n,r){
let o=vz(n,r);return o.length===0?[]:yo(e,t,async i=>{let s=[];for(let a of o){let l=await lc(e,i,`/${a}`,d=>{let f=d?$a(
d,_m.posix.dirname(a)):[];return Im(n,f,{start:a,ignored:r_})}),c=_m.posix.join("/",a,"..",`.wh.${_m.posix.basename(a)}`);
l.some(({kind:d})=>d==="back")&&await lc(e,i,c,async d=>d!==null)||s.push(...l.filter(({layer:d})=>!s.some(f=>f.layer===
d)))}return s.sort((a,l)=>a.layer-l.layer)})}function vz(e,t){let n=(i,s)=>i!==""&&s.kind!=="special"&&!r_.test(i)&&t(i,
s),r=[];for(let[i,s]of Fi("",e,(a,l)=>!n(a,l)))n(i,s)&&r.push(i);let o=r.reduce((i,s)=>Math.max(i,s.split("/").length),0);
for(;r.length>Oz;)o--,r=[...new Set(r.map(i=>i.split("/",o).join("/")))];return r}var Lc="a layer cannot be mounted, because part of it is missing",Ez=/file integrity checksum failed for "(?:\.?\/)?(.*)"/s,
Tz=/\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s,Cz=/^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character)|tar-split\.json\.gz: no such file/,
o_=/^could not verify layer data|["/]\.wh\./,Iz=/unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF/,
_z=/blob sha256:\w+ expected at .*: (?:blob )?not found/;function Fa(e,t){let n=ue(e),r=Ye(e)===500&&Fb(n,t,"layer");if(r)
return r;throw o_.test(n)?new Un("Docker cannot export a layer with a sparse file or a .wh. name"):e}function Fb(e,t,n){
if(o_.test(e))return null;let{layers:r,folders:o}=t,i=[...new Set(o)],s=o.find((f,m)=>o.lastIndexOf(f)!==m),a=[...i.filter(
f=>f!==s).reverse(),s],l=a.length===r.length?a.indexOf(fo(e)[0]??""):-1,c={cause:e,copy:n,layers:r,index:l<0?null:l},[u,
d]=[Ez.exec(e)?.[1],Tz.exec(e)?.[1]];return u?ft({...c,file:`/${u}`,problem:`/${u} does not match its recorded checksum`}):
d?ft({...c,file:`/${d}`,problem:`/${d} is missing`}):n==="layer"&&Cz.test(e)?ft({...c,problem:`the checksums of a layer \
cannot be read: ${e}`}):Wo(e)!=="load/cache-corrupt"?null:ft({...c,problem:Lc,isUnmountable:!0})}function Ma({altered:e,
last:t},n,r){let[o]=e,i=_z.test(n??"");if(n===null?!o:!i&&!Iz.test(n))return null;let s=(i?/sha256[:/]([0-9a-f]{64})/:/blobs\/sha256\/([0-9a-f]{64})/).
exec(n??"")?.[1],a=s?`sha256:${s}`:o??t,l=r?.blobs.indexOf(a??"")??-1;return ft({problem:`${a?`blob ${a.slice(0,19)}`:"a\
 blob"} ${i?"is missing":"does not match its digest"}`,cause:n,copy:"blob",blob:a,layers:r?.layers??[],index:l<0?null:l})}var Pz=20;async function s_(e,{pending:t,settle:n}){let r=new Map;async function o(l,c){let{layers:u}=l,d=i_(l,c);if(!d)
throw new Error("the daemon does not have its manifest");let f=Ma(c,null,d);if(f&&f.index!==null)return[f];let m=Ba(c,d.
blobs);if(d.os!=="linux")throw new Error(`the layers of a ${d.os} image cannot be compared`);if(!await XE(e,l))return[];
let p=await Go(e,l);if(p.status!=="mounts"){let k=p.status==="fails"&&Fb(p.message,l,"container");if(!k)throw new Error(
p.message);return[k]}let g=Zt(u),h=u.map(()=>new Set),b=Ho(m,(k,S)=>{for(let[R,{layer:O}]of Fi(k,S))h[O]?.add(R)}),y=g.map(
k=>r.get(k)),w=await Na(e,l,b,(k,{layer:S})=>y[S]?.has(k)??!0);for(let[k,S]of g.entries())r.set(S,new Set([...h[k]??[]].
filter(R=>y[k]?.has(R)??!0)));return w.map(({layer:k,file:S,problem:R})=>ft({file:S,problem:R,copy:"container",layers:u,
index:k}))}function i(l,c,u){let d=Ma(c,ue(u),i_(l,c));if(!d)throw u;return[{...d,layers:l.layers}]}async function s(l){
let c=l.filter(f=>t.has(f)),[u]=c;if(!u)return;let d=Da();try{let f=c.map(({id:m})=>m);await ac(e,f,m=>Aa(m,d));for(let m of c)
await n(m,()=>o(m,d))}catch(f){if(e.signal.throwIfAborted(),c.length===1)return n(u,()=>i(u,d,f));for(let m of c)await s(
[m])}}let a=[...t].sort((l,c)=>l.layers.join()<c.layers.join()?-1:1);for(;a.length>0;)await s(a.splice(0,Pz))}function i_({
id:e,layers:t},n){return Pc(n,e).find(r=>r.layers.join()===t.join())}var z_=x(Fn(),1);var L_=x(Fn(),1);var C_=x(yh(),1),I_=x(c_(),1),$c=x(hi(),1),__=x(f_(),1),P_=x(g_(),1);var Pm=x(j(),1),Wb=x(at(),1),Mi=x(_(),1),Gb=x(b_(),1);function S_(e,t){let n=new Map(zz(e).flatMap(Jz)),r=[...n].flatMap(
([a,l])=>a.endsWith(".crt")?l:[]),[o]=[...n].flatMap(([a,l])=>{let c=a.endsWith(".cert")&&n.get(a.replace(/cert$/,"key"));
return c?{key:c,cert:l}:[]});if(t)return{...o};let{getCACertificates:i}=Gb.default,s=i?["default","system"].flatMap(i):Gb.default.
rootCertificates;return{...(i||r.length>0)&&{ca:[...s,...r]},...o}}function zz(e){let{XDG_CONFIG_HOME:t,ProgramData:n="C\
:/ProgramData"}=process.env,[r,o]=process.platform==="win32"?[n,e.replaceAll(":","")]:["/etc",e],i=t||(0,Mi.join)((0,Wb.homedir)(),
".config");return[(0,Mi.join)((0,Wb.homedir)(),".docker"),(0,Mi.join)(i,"docker"),(0,Mi.join)(r,"docker")].map(a=>(0,Mi.join)(
a,"certs.d",o))}function Jz(e){return w_(()=>(0,Pm.readdirSync)(e)).map(n=>(0,Mi.join)(e,n)).flatMap(n=>w_(()=>[[n,(0,Pm.readFileSync)(
n,"utf8")]]))}function w_(e){try{return e()}catch{return[]}}var Vo=x(ys(),1),v_=x(R_(),1);function E_(e,t){let n=c=>t[c]||t[c.toLowerCase()]||"",r=e.protocol==="https:",[o,i]=[T_(e.hostname),e.port||(r?"443":"8\
0")],s=n("NO_PROXY").toLowerCase().split(",");if(uo(e.host)||s.some(c=>e4(c.trim(),o,i)))return null;let a=n(r?"HTTPS_PR\
OXY":"HTTP_PROXY"),l=a.includes("://")?a:`http://${a}`;return URL.canParse(l)?new URL(l):null}function e4(e,t,n){if(e===
"*")return!0;let[,r,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(r)return O_(t,r,Number(o));let[,i=e,s=n]=/^(\[.*\]|[^:]*):(\d+)$/.
exec(e)??[];if(s!==n)return!1;if((0,Vo.isIP)(t))return O_(t,T_(i));let a=(0,v_.domainToASCII)(i.replace(/^\*\./,"."));return a!==
""&&(a.startsWith(".")?t.endsWith(a):`.${t}`.endsWith(`.${a}`))}function O_(e,t,n){let[r,o]=(0,Vo.isIP)(t)===6?["ipv6",128]:
["ipv4",32];if(!(0,Vo.isIP)(e)||(0,Vo.isIP)(e)!==(0,Vo.isIP)(t)||(n??0)>o)return!1;let i=new Vo.BlockList;return i.addSubnet(
t,n??o,r),i.check(e,r)}function T_(e){return e.replace(/^\[(.*)\]$/,"$1")}var t4=10;async function Lm(e,t,n=0){let{method:r,headers:o,body:i,registryHost:s,insecure:a,signal:l}=t,c=e.protocol===
"https:",u=E_(e,process.env),d=c||u?.protocol==="https:",f={signal:l,...d&&S_(s,a)},m={...f,method:r,headers:{"user-agen\
t":"buildmedic",...o},agent:u?n4(u,c,f):void 0,rejectUnauthorized:!a},p=await new Promise((k,S)=>{let R=(c?I_.request:C_.request)(
e,m,k);R.on("proxyConnect",({statusCode:O,statusText:v})=>{O!==200&&(R.destroy(),S(new Error(`the proxy ${u?.host} answe\
red ${O} ${v} for ${e.host}`)))}),R.on("error",S),i instanceof $c.Readable?(0,$c.pipeline)(i,R,O=>O&&S(O)):R.end(i)}),{statusCode:g=0}=p;
if(g<300||g>399||!p.headers.location||n>=t4||!$m(i))return p;p.destroy();let h=new URL(p.headers.location,e),{authorization:b,
...y}=o,w=h.origin===e.origin?t:{...t,headers:i?{}:y,body:void 0};return Lm(h,w,n+1)}function $m(e){return!(e instanceof
$c.Readable)}function n4(e,t,n){if(!/^https?:$/.test(e.protocol))throw new Error(`the proxy ${e.host} is not an HTTP or \
HTTPS proxy`);return t?new P_.HttpsProxyAgent(e,n):new __.HttpProxyAgent(e,n)}var qn=class extends Error{status;constructor(t,{statusCode:n=0,statusMessage:r},o=""){super(`${t} ${n} ${r}${o&&`: ${o}`}`),
this.status=n}},r4=8192;function Gr(e,t,n){let{host:r,path:o,insecure:i}=e,s="https",a;return async function l(c,u,d,f){
let m={scheme:s,authorization:a},p=new URL(`${m.scheme}://${r}/v2/${o}/`),g=new URL(u,p),h=a&&g.origin===p.origin?{...d,
authorization:await a}:d,b=await Lm(g,{method:c,headers:h,body:f,registryHost:r,insecure:i,signal:n}).catch(k=>{if(!i||m.
scheme==="http"||n.aborted||!$m(f))throw k;s="http"});if(!b)return l(c,u,d,f);let{statusCode:y=0}=b,w=y>=400&&(c==="PUT"||
c==="POST")?await o4(b):"";if(c!=="GET"&&b.resume(),y>=200&&y<=299)return b;if(c==="GET"&&b.destroy(),y===404)return null;
if(y!==401||m.authorization||!$m(f))throw new qn(`${r} answered`,b,w);return a??=i4(b.headers["www-authenticate"]??"",e,
t,n),l(c,u,d,f)}}async function o4(e){try{let t="";for await(let o of e.setEncoding("utf8"))if(t+=o,t.length>r4)return"";
let[{code:n,message:r}]=JSON.parse(t).errors;return[n?.toLowerCase().replaceAll("_"," "),r].filter(Boolean).join(": ")}catch{
return""}}async function i4(e,t,n,r){let{host:o,path:i,insecure:s,credentials:a}=t,{username:l,password:c,identitytoken:u,
registrytoken:d}=a,f=`Basic ${Buffer.from(`${l??""}:${c??""}`).toString("base64")}`,m=R=>new RegExp(`\\b${R}="([^"]*)"`,
"i").exec(e)?.[1]??"";if(!/^bearer /i.test(e))return f;if(d)return`Bearer ${d}`;let p=new URL(m("realm"));if(p.protocol!==
"https:"&&!s)throw new Error(`${o} asks for credentials over plain HTTP`);let g=new URLSearchParams({service:m("service"),
scope:`repository:${i}:${n}`}),h={grant_type:"refresh_token",client_id:"buildmedic",refresh_token:u??""},b={"content-typ\
e":"application/x-www-form-urlencoded"};if(!u)for(let[R,O]of g)p.searchParams.set(R,O);let y=u?{method:"POST",headers:b,
body:`${g}&${new URLSearchParams(h)}`}:{method:"GET",headers:l?{authorization:f}:{}},w=await Lm(p,{...y,registryHost:o,insecure:s,
signal:r});if(w.statusCode!==200)throw new qn(`${o} refused a token:`,w.destroy());let{token:k,access_token:S}=await(0,L_.json)(
w);return`Bearer ${k??S}`}var B_=x(A_(),1),Dm=x(ys(),1);function Ui(e){return e==="docker.io"?"registry-1.docker.io":e}async function Am(e,{IndexConfigs:t,InsecureRegistryCIDRs:n}){
if(uo(e)||t?.[e]?.Secure===!1)return!0;let r=s=>(0,Dm.isIPv6)(s)?"ipv6":"ipv4",o=new Dm.BlockList;for(let[s="",a]of(n??[]).
map(l=>l.split("/")))o.addSubnet(s,Number(a),r(s));let i=await(0,B_.lookup)(e.replace(/:\d+$|[[\]]/g,"")).catch(()=>null);
return i!==null&&o.check(i.address,r(i.address))}var F_=x(Ce(),1),M_=x(_(),1);var u4="https://index.docker.io/v1/";function U_(e,t){return j_((0,M_.join)(po(),"config.json"),G_(e),t)}function N_({username:e,
identitytoken:t,registrytoken:n}){return!!(e||t||n)}async function j_(e,t,n){let r=await(0,F_.readFile)(e,"utf8").catch(
()=>""),o=JSON.parse(r.trim()||"{}"),i=o.credHelpers?.[t]??o.credsStore;return i?d4(i,t,n):H_(o,t)}function q_(e){try{let t=H_(
JSON.parse(process.env.DOCKER_AUTH_CONFIG??"{}"),G_(e));return t.username?t:null}catch{return null}}async function Kb(e,t,n){
for(let r of n?.loginFiles()??[]){let o=await j_(r,e,t);if(N_(o))return o}for(let r of e===Ui("docker.io")?["docker.io",
e]:[e]){let o=q_(r)??await U_(r,t);if(N_(o))return o}return{}}async function W_(e,t){let n=q_(e);if(n){let r=await co(["\
docker","--version"]),[,o,i]=/^Docker version (\d+)\.(\d+)/.exec(r)??[];if(Number(o)>28||Number(o)===28&&Number(i)>=3)return n}
return U_(e,t)}function G_(e){return e==="docker.io"?u4:e}function H_({auths:e},t){let n=a=>a.replace(/^https?:\/\/|\/.*/g,
""),{auth:r,...o}=e?.[t]??Object.entries(e??{}).find(([a])=>n(a)===t)?.[1]??{},[,i,s]=/^([^:]*):(.*)$/s.exec(Buffer.from(
r??"","base64").toString())??[];return i?{...o,username:i,password:s}:o}async function d4(e,t,n){let{exitCode:r,stdout:o}=await ct(
[`docker-credential-${e}`,"get"],{signal:n,input:t});if(r!==0)return{};let{Username:i,Secret:s}=JSON.parse(o);return i===
"<token>"?{identitytoken:s}:{username:i,password:s}}var V_=x(te(),1),Ac=x(Fn(),1);var Dc=["application/vnd.oci.image.index.v1+json","application/vnd.oci.image.manifest.v1+json","application/vnd.docker.d\
istribution.manifest.list.v2+json","application/vnd.docker.distribution.manifest.v2+json"].join(", ");function Bm(e,t){return Bc(
Gr(e,"pull",t))}function Bc(e){return{async manifest(t){let n=await e("GET",`manifests/${t}`,{accept:Dc});return n&&await(0,Ac.json)(
n)},async resolve(t){let n=await e("HEAD",`manifests/${t}`,{accept:Dc});if(!n)return null;let{"content-type":r,"docker-c\
ontent-digest":o,"content-length":i}=n.headers,s=r?.split(";")[0];if(typeof o=="string")return{mediaType:s,digest:o,size:Number(
i)||void 0};let a=await e("GET",`manifests/${t}`,{accept:Dc});if(!a)return null;let l=await(0,Ac.buffer)(a);if(!l.includes(
"schemaVersion"))throw new Error("the host does not answer as a registry does");return{mediaType:s,digest:`sha256:${(0,V_.createHash)(
"sha256").update(l).digest("hex")}`,size:l.length}},hasBlob:async t=>(await e("GET",`blobs/${t}`,{range:"bytes=0-0"}))?.
destroy()!==void 0,async createdAt(t){let n=await e("GET",`blobs/${t}`,{});return Date.parse((n&&(await(0,Ac.json)(n)).created)??
"")}}}function Ko({platform:e}){return[e?.os,e?.architecture,e?.variant].filter(Boolean).join("/")}function zb({mediaType:e=""}){
return/\.(index|list)\./.test(e)}async function Jb(e,t){let{registry:n,path:r}=_n(t),o=(await tt(e)).RegistryConfig??{},i=async({host:l,protocol:c},u={})=>({
host:l,path:r,credentials:u,insecure:c==="http:"||await Am(l,o)}),s=n==="docker.io"?o.Mirrors??[]:[],a=await W_(n,e.signal);
return Promise.all([...s.map(l=>i(new URL(l))),i({host:Ui(n)},a)])}async function K_(e,t,n){let{tag:r,digest:o}=be(t),i=await Jb(
e,t);await F(e,a=>a.getImage(t).distribution({authconfig:i.at(-1)?.credentials}));let s;for(let a of i)try{return{reference:t,
platform:await f4(Bm(a,e.signal),o??r,n)}}catch(l){s=l}throw s}async function f4(e,t,n){let r=await e.manifest(t),o=r?.manifests?
await m4(e,r.manifests,n):{manifest:r,platform:""},{config:i,layers:s=[]}=o?.manifest??{};if(!i)throw new Error("the reg\
istry does not have its manifest");for(let a of[i,...s.filter(({urls:l})=>!l?.length)])if(!await e.hasBlob(a.digest))throw new Error(
`the registry has lost its blob ${a.digest}`);return o?.platform||n.platform||null}async function m4(e,t,n){let r=Ge(n.platform),
o=[];for(let i of t){let s=Ko(i);if(r&&!`${Ge(s)}/`.startsWith(`${r}/`))continue;let a={manifest:await e.manifest(i.digest),
platform:s};if(a.manifest?.config?.digest===n.id)return a;o.push(a)}return o.find(({platform:i})=>r&&Ge(i)===r)}async function J_(e,t,n){for(let r of new Set([...await p4(e,t),...n])){let{tag:o,digest:i}=be(r);for(let s of await Jb(
e,r)){let a=await g4(s,i??o,t,e.signal).catch(()=>null);if(e.signal.throwIfAborted(),a)return a}}return null}async function p4(e,{
layers:t}){let n=[];for(let{id:r,repoDigests:o}of await Ee(e)){let i=o.length>0&&await J(e,r).catch(()=>null);i&&t.every(
(s,a)=>s===i.layers[a])&&n.push(i)}return n.sort((r,o)=>r.layers.length-o.layers.length).flatMap(({repoDigests:r})=>r)}async function g4(e,t,n,r){
let[o,i]=[Bm(e,r),Gr(e,"pull",r)],s=n.layers.length-1,a=`${n.platform.split("/",2).join("/")}/`;async function l({manifests:c=[],
config:u,layers:d}){for(let{digest:h}of c.filter(b=>`${Ko(b)}/`.startsWith(a))){let b=await l(await o.manifest(h)??{});if(b)
return b}let f=d?.[s]?.digest,m=u&&f&&await i("GET",`blobs/${u.digest}`,{});if(!m)return null;let{rootfs:p}=await(0,z_.json)(
m),g=p?.diff_ids?.[s]===n.layers[s]&&await i("GET",`blobs/${f}`,{});return g?ZI(g,f):null}return l(await o.manifest(t)??
{})}async function Y_(e,t,n){let{file:r,index:o}=n;if(r===null)return n;let i=a=>new Un(`Docker cannot export ${r}, ${a}`),s=async a=>{
if(y4(await h4(e,t),a.size))return n;await yo(e,a,async()=>{});let l=await J_(e,a,e.bases??[]);if(!l)throw i("and no reg\
istry gave a fresh copy of its layer to show whether it is damaged");if((await Na(e,a,Ho([l]),u=>`/${u}`===r)).length>0)
return n;throw i("but a fresh copy of its layer shows no damage in that file")};return Pi(e,t,o+1,s).catch(a=>(Fa(a,t),n))}
function h4(e,{id:t}){return F(e,n=>n.getImage(t).history())}function y4(e,t){let n=0;for(let{CreatedBy:r,Comment:o,Size:i}of e.
toReversed())if(n+=i,i>0&&n===t)return o.startsWith("buildkit.")||/ -c /.test(r);return!1}function Ua({layers:e,folders:t}){let n=new Set(t).size,r=e.length-n;if(n===0||r<=0)return null;let o=`layer ${r+1} of ${e.
length} has lost its list of the layers below it`;return ft({problem:o,copy:"layer",layers:e,index:r})}var b4=20,w4=["--network=none","--read-only","--cap-drop=ALL","--security-opt=no-new-privileges","--user=65534"];async function X_(e,t){
let n=Oh(),r=["docker","run",`--name=${n}`,"--pull=never",...w4,t,"df","-Pk","/"],o={signal:e.signal,limitSeconds:b4},i=await Xe(
r,o).finally(()=>ws(e,n)),s=/(\d+)\s+\d+%/.exec(i)?.[1];if(!s)throw new Error(`df printed no free space: ${i}`);return Number(
s)*1024}function Wn({session:e,request:t}){return He(e.docker,I(t,"builder"),e.signal)}var S4="WORKDIR /.buildmedic-probe",Nc=class extends Error{diagnosis;constructor(t){
super(t.failure.message),this.diagnosis=t}};async function Nm({session:e,request:t,platforms:n},r,{steps:o,output:i}={}){
let{text:s,target:a}=bn(vm(r),o),l={...t,env:{...t.env,BUILDX_METADATA_PROVENANCE:i?"disabled":"max"}},c=e.docker.buildx?
[{name:"build-arg",value:"BUILDKIT_MULTI_PLATFORM=false"}]:[],u=await it(e,{follows:l,dockerfile:s,target:a,platforms:n,
output:i,flags:c});if(e.signal.throwIfAborted(),u.exitCode!==0)throw new Nc(Me(u.transcript,u.exitCode??1));return u}async function Fc(e,t,n,r){
let o=n==="oci"?nt(e.request).flatMap(l=>[...l]):[],i=Object.fromEntries(o.filter(([l])=>l.startsWith("compression"))),s=Promise.
resolve();await Nm(e,t,{output:{type:n,attributes:i,read:async l=>{s=r(l),await s.catch(()=>{})}}}),await s}function ja(e,t,n){
let r=async i=>{let s=await Nm(e,t,{steps:i,output:{type:"load",tag:null}}),a=s.imageId&&await J(e.session,s.imageId);if(!a)
throw new Error("the daemon does not have the image that was built for the check");return n(a)};if(e.legacy)return r([]);
let o=t.layers.length===0?[S4]:[];return Wy(e.session,i=>r([...o,`LABEL ${da}=${i}`]))}var x4=1/3,k4=1e8,Q_=5e7,Yb=3;function Z_(e,t){if(e<=(t===null?Q_:(t-k4)*x4))return;let n=t===null?"its free space is un\
known":`only ${Pe(t)} are free`;throw new Error(`reading the layers would take ${Pe(e)} of the engine's disk, and ${n}`)}
async function eP(e,t){let{dataRoot:n}=await or(e),r=()=>Pi(e,t,t.layers.length,({id:o})=>X_(e,o));Z_(t.size,n?.freeBytes??
await r().catch(()=>null))}async function Fm(e,t){if(t<=Q_)return;let{layers:n}=await(await Wn(e)).disks(e.session);Z_(t/
Yb,n?.freeBytes??1/0)}var R4=1e8,O4="sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef";function v4(e){let t=e.findIndex(
(n,r)=>e.indexOf(n)<r);return t<0?e.length:t}async function tP(e,{pending:t,settle:n}){let r=new Set;async function o(a){
let{layers:l}=a,c=v4(l);if(c===l.length)return i(a);let u=await Pi(e,a,c,i).catch(f=>[Fa(f,a)]);if(u.length>0)return u.map(
f=>({...f,layers:l}));if(l.slice(c).every(f=>f===O4))return[];let d=`layers ${l.indexOf(l[c]??"")+1} and ${c+1} of ${l.length}`;
throw new Un(`${d} are the same, and Docker cannot read past the second without holding it for good`)}async function i(a){
let l=Zt(a.layers);if(l.every(c=>r.has(c)))return[];await eP(e,a);try{let c=await s(a,u=>!r.has(l[u]??""));if(c.length===
0)for(let u of l)r.add(u);return c}catch(c){let u=Fa(c,a);e.onMismatch?.();let d=u.index??await E4(e,a,u);return[await Y_(
e,a,{...u,index:d})]}}async function s(a,l){let{id:c,layers:u,size:d,platform:f}=a,m=(!e.isInHaste||d<=R4)&&f.startsWith(
"linux/"),p=Da();await ac(e,[c],async w=>m&&Aa(w,p));let g=m?Ba(p,u):[],h=g.map((w,k)=>l(k)&&!w.some(S=>S.kind==="file"&&
S.size>0));if(!h.includes(!0))return[];let b=Ho(g);return(await Na(e,a,b,(w,{layer:k})=>h[k]??!1)).filter(({layer:w})=>h[w]).
map(({layer:w,file:k,problem:S})=>ft({file:k,problem:S,copy:"layer",layers:u,index:w}))}for(let a of t){let l=Ua(a);l&&await n(
a,()=>[l])}for(let a of[...t].sort((l,c)=>c.layers.length-l.layers.length))await n(a,()=>o(a))}async function E4(e,t,n){
let{length:r}=t.layers,[o,i]=[0,r+1];for(;i-o>1;){let s=Math.floor((o+i)/2);await Pi(e,t,s,({id:l})=>ac(e,[l],async()=>null)).
catch(l=>Fa(l,t))?i=s:o=s}if(i>r)throw new Error(`Docker's export failed once, and not again: ${n.cause}`);return o}async function Hr(e,t,n=()=>{}){let r={damage:[],unread:[]},o=new Set(t.filter(({layers:u})=>u.length>0)),i=o.size,s=new Set,
a=u=>o.delete(u)&&n(i-o.size,i),l=(u,d)=>{r.damage.push(...d.map(f=>({...f,imageId:u.id}))),a(u);for(let f of[...o,...s]){
let m=d.filter(p=>T4(f,p));r.damage.push(...m.map(p=>({...p,layers:f.layers,imageId:f.id}))),m.length!==0&&(s.delete(f),
a(f))}},c=async(u,d)=>{try{o.has(u)&&l(u,await d())}catch(f){e.signal.throwIfAborted(),r.unread.push(_a(u,ue(f),f)),s.add(
u),a(u)}};try{await((await Hu(e)).keepsBlobs?s_:tP)(e,{pending:o,settle:c})}catch(u){r.unread.push({id:null,message:L(e.
signal.aborted?e.signal.reason:u)})}return r}function T4({layers:e},t){return t.index===null||t.copy==="blob"?!1:Zt(e)[t.
index]===Zt(t.layers)[t.index]}async function nP(e,t,n,r){if(t.length===0)return[];let o=l=>n.filter(c=>l.some(u=>C4(c,u))),i=new Set([...n.filter(({id:l})=>r.
includes(l)),...o(t)]),{damage:s}=await Hr(e,[...i]),a=await Hr(e,o(s).filter(l=>!i.has(l)));return e.signal.throwIfAborted(),
[...s,...a.damage]}function C4({layers:e},t){let n=t.layers.slice(0,(t.index??0)+1);return n.length>0&&n.every((r,o)=>r===
e[o])}var I4=4;async function rP(e,t,{usedIds:n,failedUnpackIds:r,cause:o,damagedFiles:i}){let s=({id:k})=>i.find(({imageId:S})=>S===
k),a=new Map,l=async k=>{let S=a.get(k)??await P4(e,k,s(k));return a.set(k,S),S.health},c=t.filter(({id:k})=>n.includes(
k));await Rt(I4).map(c,l);let u=c.filter(k=>a.get(k)?.health==="damaged"),d=new Set(u.flatMap(k=>k.folders)),f=new Set([
...fo(o),...t.flatMap(({missingFolder:k})=>k&&d.has(k)?k:[])]),m=k=>k.folders.some(S=>f.has(S)),p=new Set(u);for(let k of t.
filter(S=>m(S)||s(S)))await l(k)==="damaged"&&p.add(k);let g=new Map,h=t.filter(({id:k})=>r.includes(k)),b=t.filter(k=>!h.
includes(k));for(let k of new Set([...u,...h])){if(s(k))continue;let{sound:S,sharing:R}=await _4(k,b,l);if(g.set(k,S),!m(
k))for(let O of R)p.add(O)}let y=Array.from(p,k=>{let S=a.get(k)?.problem??"",R=aP(S),O=s(k),v=O?Mm(O).soundLayers:g.get(
k)??0,P=[...p].filter(Q=>oP(Q,k)===Q.layers.length).map(Q=>Q.layers.length||1/0),B=Math.min(O?Mm(O).damagedWithin:1/0,...P),
q={soundLayers:v,damagedWithin:B,suspectLayers:k.layers.slice(v)};return{...k,problem:S,isInContents:!!O&&!O.isUnmountable,
isUnreadable:R,isNameOnly:!1,...q}}),w=[...a].filter(([,{health:k,problem:S}])=>k==="unknown"&&!/no such image/i.test(S)).
map(([k,{problem:S}])=>_a(k,S));return{damaged:y,unchecked:w}}async function _4(e,t,n){let r=t.map(s=>({image:s,shared:oP(
e,s)})).sort((s,a)=>a.shared-s.shared),o=[],i=0;for(let{image:s,shared:a}of r){if(a<=i)break;let l=await n(s);l==="healt\
hy"&&(i=a),l==="damaged"&&o.push({image:s,shared:a})}return{sound:i,sharing:o.filter(({shared:s})=>s>i).map(({image:s})=>s)}}
function Mm({index:e,layers:t}){let n=e??0,r=e===null?t.length||1/0:e+1;return{soundLayers:n,damagedWithin:r,suspectLayers:t.
slice(n)}}function oP(e,t){let n=e.layers.findIndex((r,o)=>r!==t.layers[o]);return n<0?e.layers.length:n}async function iP(e,t){
let n=[];for(let r of t){let o=await J(e,r.id).catch(Pr),i=typeof o=="string"?o:o?null:await Cc(e,r.id),[s=null]=fo(i??""),
a={layers:[],folders:s?[s]:[],platform:"",driver:null};n.push({...o&&typeof o!="string"?o:a,...r,error:i,missingFolder:s})}
return n}async function sP(e,t){let n=[];for(let r of t){let{repository:o,tag:i,digest:s}=be(r),a=[X(`${o}:${i}`),...s?[
X(r)]:[]],l=await Promise.all(a.map(f=>J(e,f).catch(Pr))),c=a.filter((f,m)=>l[m]===Bi),u={id:r,tags:c,repoDigests:[X(r)],
size:0,parentId:"",labels:{},platform:""},d={problem:Bi,isInContents:!1,isUnreadable:!1,isNameOnly:!0,...Rm};c.length>0&&
n.push({...u,...d})}return n}function aP(e){return Fl.some(t=>t.test(e))}async function P4(e,t,n){let r=(s,a="")=>({health:s,
problem:a}),o=n??Ua(t);if(o)return r("damaged",o.problem);if(t.error&&aP(t.error))return r("damaged",t.error);let i=await Go(
e,t);return i.status==="mounts"?r("healthy"):r(jt(i)?"damaged":"unknown",i.message)}var L4=20;async function lP(e,t,n){let r=t.length>0?await ho(e):[],o=new Set(n.map(X)),i=[];for(let s of t){let a=r.filter(
({imageId:u})=>u===s.id).map(({name:u})=>u),l=s.tags.filter(u=>!o.has(X(u))),c=l.length>0&&a.length===0?await $4(e,s):null;
i.push({...s,containers:a,names:l,source:c})}return i}async function $4(e,t){let n=t.platform===""&&(t.isNameOnly||(await ht(
e)).keepsBlobs),r={id:t.id,platform:n?await tr(e):t.platform},o=t.isUnreadable?t.tags.map(i=>`${be(i).repository}@${t.id}`):
null;for(let i of new Set(o??t.repoDigests))try{return await K_(C(e,L4),i,r)}catch(s){e.log.info(`The damaged image cann\
ot be pulled again from ${i}: ${L(s)}`)}return null}async function jm(e,t,n){let r=!t.builder.buildsInDaemon&&n.loadFailed,{builder:o}=r?await Uo(e,t.store):t,i=await Ia(e,
o),s={bases:[],images:[],imageIds:[],builderContainers:[],unchecked:[]},a={kind:"layers",builder:o,loadedFromBuilder:r,clues:n,
damagedRecords:[],hasUnknownRecord:!1,needsRestart:await o.cacheStore?.needsRestart(e)??null,...i,...s};if(a.needsRestart)
return a;let l=Db(n.cause,i.records??[]).length===0,c=n.everyImage?(i.records??[]).flatMap(m=>wn(m)??[]):[],u=l?[...new Set(
[...c,...n.bases])]:[],d=await(o.buildsInDaemon?A4:D4)(e,a,u),f=a.records&&u.length>0?await Ia(e,o,i.lostRecords):i;return jI(
e,{...a,...f,...d})}function Um(e,t){return{...Rm,isInContents:!1,...t,name:e,isTopLost:!1,topRecords:[],otherRecords:[]}}
async function D4(e,{builder:t,clues:n},r){let[o,i]=[[],[]];for(let s of r){let l=(await n.reader?.base(t.name,s)??n.damagedLayers).
find(u=>"base"in u&&u.inBase&&pt(u.base??"",s));if(l){o.push(Um(s,{problem:l.problem,isInContents:!l.isUnmountable,...Mm(
l)}));continue}let c=await km(e,t.name,s,n.platforms);c.status!=="mounts"&&(jt(c)?o.push(Um(s,{problem:c.message})):i.push(
{id:s,message:`${s}: ${c.message}`}))}return{bases:o,unchecked:i,builderContainers:await t.containers(e).catch(()=>[])}}
async function A4(e,t,n){let{loadedFromBuilder:r,clues:o,records:i}=t;if(o.lostBases.length>0)return{bases:o.lostBases.map(
S=>Um(S,{problem:Bi}))};let s=async()=>i?Sn(e,t):[],a=await Ee(e),l=a.map(({id:S})=>S),c=r?[]:n.filter(S=>!a.some(R=>gt(
R,S))),u=await sP(e,c),d=c.filter(S=>!u.some(R=>gt(R,S))),f=async S=>{let{damaged:R,unchecked:O}=await B4(e,S,o);for(let P of d.
filter(B=>!S.some(q=>gt(q,B))))O.push({id:P,message:`${P}: only the build cache holds it, and it could not be pulled for\
 a probe`});let v=S.filter(({id:P})=>!l.includes(P)),E=v.length>0&&v.every(({id:P})=>R.some(B=>B.id===P));return{damaged:[
...u,...R],unchecked:O,whilePulled:E?await s():[]}},{damaged:m,unchecked:p,whilePulled:g}=await Wu(e,d,o.platforms,a,f),
h=g.length>0?pm(g,await s()):[],b=m.filter(S=>!n.some(R=>gt(S,R))),w=(o.everyImage?[...n,...b.map(({id:S,tags:R})=>R[0]??
S)]:o.bases).flatMap(S=>m.filter(R=>gt(R,S)).map(R=>({...Um(S,R),otherRecords:d.includes(S)?h:[]}))),k=m.filter(({id:S,isNameOnly:R})=>R||
l.includes(S));return{bases:w,images:await lP(e,k,o.replacedTags),imageIds:l,unchecked:p}}async function B4(e,t,n){let r=await iP(
e,t),o=s=>r.filter(a=>s.some(l=>gt(a,l))).map(({id:a})=>a),i=n.everyImage?r.map(({id:s})=>s):o([...n.bases,...n.results]);
return rP(e,r,{usedIds:i,failedUnpackIds:wm(n)?o(n.results):[],cause:n.cause,damagedFiles:n.everyImage?await n.reader?.images(
r)??[]:await nP(e,n.damagedLayers,r,i)})}var N4=1e3;async function ji(e,t,n,r){let o=n.kind==="build"&&xb(n.clues,r,t.builder);if(o)return{plan:o,remedies:[],metOthers:!1};
async function i(l,c){if(c.kind==="check"){let u=await c.check(l.metOthers);return u?Qt(t,u,r):{actions:[]}}return F4(e,
async()=>{let u=(await l.replacedTags()).filter(m=>!c.clues.bases.some(p=>pt(p,m))),d=[...c.clues.replacedTags,...u],f=C(
e,r.remedySeconds);return Qt(t,await jm(f,t,{...c.clues,replacedTags:d}),r)})}async function s(l,c){let u=await i(l,c),d=C(
e,r.remedySeconds),f=await bI(e,d,l,m=>DI(d,u,m));return u.nextClues&&f.every(({ok:m})=>m)&&f.push(...(await s(l,{kind:"\
build",clues:u.nextClues})).remedies),{plan:u,remedies:f,metOthers:l.metOthers}}let a=uC(r,n.kind==="build"?n.clues.replacedTags:
[]);return um(e,a,l=>s(l,n))}async function F4(e,t){let n=Date.now();for(let r=N4;;r*=2){let o=await t(),i=n+(o.waitSeconds??
0)*1e3-Date.now();if(i<=0)return o;await(0,cP.setTimeout)(Math.min(r,i),void 0,{signal:e.signal})}}async function uP(e,t,n){let{diagnosis:r,request:o,transcript:i}=t,s=[t,...t.siblings],a=[...new Set((await Promise.all(
s.map(u=>M4(e,u)))).flat())],l=u=>lr(u)||n.buildsInDaemon&&(yt(u)||ut(u)),c=s.flatMap(u=>l(u.request)?Si(u.request):[]);
return{cause:r.cause,build:i&&{request:o,transcript:i,failed:r.step?.instruction?r.step:null},damagedLayers:t.damagedLayers,
prunable:r.prunable,since:t.attemptStartedAt,bases:a,lostBases:[],repairedBases:[],platforms:De(o),results:s.flatMap(u=>[
...Si(u.request),...u.imageId?[u.imageId]:[]]),replacedTags:c.filter(u=>!a.some(d=>pt(d,u))),legacy:i?.legacy??!1,noCache:$(
o,"no-cache"),loadFailed:r.failure.kind==="load"}}async function M4(e,{request:t,transcript:n}){let r=n?.steps??[],o=r.some(
({instruction:a,operation:l})=>a||l==="pull-image"),i=r.flatMap(({operation:a,image:l,phase:c})=>l&&c==="pull"&&a==="loa\
d-metadata"!==o?l:[]);if(!n?.legacy&&(o||i.length>0))return i;let s=await ve(e,t).catch(()=>null);return s?BE(Ae(s)):[]}var Uc={tried:new Map,repairedBases:[]};function qm(e,t,n,r){if(t>=r.maxAttempts||e.failure.kind==="cancelled")return null;
let o=U4(e),i=Math.max(...o.map(c=>n.tried.get(c)??0)),s=j4(e,r)[i],a=o.map(c=>[c,i+1]),l=new Map([...n.tried,...a]);return s?
{treatment:s,earlierTreatments:i,progress:{...n,tried:l}}:null}function dP(e,t,{maxAttempts:n}){return t===0&&(e===1||e+
1<n)}function U4(e){let{failure:t,forgeable:n,prunable:r,running:o=[]}=e,i=N(t);return n?["forgeable"]:i==="timeout"&&o.
length>0?o.map(({name:s})=>`${i} in ${s}`):Er(e)?[`${i} of the cache`]:[r&&t.reason!=="disk-full"?`${i} prunable`:i]}function j4(e,t){
let{failure:n,forgeable:r,prunable:o,running:i=[]}=e,{retryOn:s}=t,a=[n.kind,n.reason??"",N(n)].some(d=>s.has(d)),l=n.kind===
"run"&&q4(e,t.retryOnOutput);if(!a&&!s.has("auto"))return l?Mc("back-off",t):[];if(r&&n.owner==="platform")return[n.reason===
"cache-corrupt"?"repair":"retry"];if(N(n)==="timeout"&&i.length>0)return["retry"];if(n.reason==="stalled"&&Er(e))return[
"skip-cache-export","skip-cache-export"];if(n.reason==="denied"&&n.transient!==!1&&!a)return["back-off"];let c=W4(n,o,t),
u=c===null?a:n.kind==="run"&&s.has("run");return[...c??[],...u||l?Mc("back-off",t):[]]}function q4({step:e},t){return t.
some(n=>e?.keptOutput.some(({text:r})=>r.toLowerCase().includes(n)))}function W4(e,t,n){if(e.reason==="cache-corrupt")return[
"repair","repair","no-cache"];if(e.reason==="disk-full")return["free-old","free-all"];if(e.kind==="load"||e.kind==="push"||
e.kind==="timeout")return Mc("retry",n);switch(N(e)){case"engine/unavailable":return Mc("await-engine",n);case"config/in\
valid":return e.transient?["retry"]:null;case"engine/internal":return t?["retry","no-cache"]:["retry"];case"registry/una\
vailable":case"registry/rate-limited":return Mc("back-off",n);case"cache/import-failed":return["skip-cache-import"];case"\
cache/export-failed":return["retry","skip-cache-export"];default:return null}}function Mc(e,{maxAttempts:t}){return Array(
t).fill(e)}var G4=8,H4=300,V4=.25;function fP(e,t,n,r){let o=n.retryDelaySeconds*(e.reason==="rate-limited"?G4:1);return Math.
max(o,Math.min(o*2**t,H4))*(1+V4*r)}var xn={verdict:"nothing-to-do",remedies:[]};function kn({docker:e,signal:t},{transcript:n,request:r}){return Br(e,n?.builder?.
name??I(r,"builder"),t)}async function pP(e,t,n,{progress:r,earlierTreatments:o}){let i=()=>C(e,n.remedySeconds),s=await kn(i(),t),a={...await uP(
i(),t,s),repairedBases:r.repairedBases};try{let l=await ji(e,await kc(i(),s),{kind:"build",clues:a},n);return K4(l,t,n,o)}catch(l){
if(!(l instanceof jo))throw l;return e.log.warn(`nothing is deleted, because ${l.message}`),Qb({verdict:"give-up",remedies:[]},
t)}}function K4(e,t,n,r){let{plan:o,remedies:i,metOthers:s}=e,a=o.repairedBases??[],l={verdict:"build-again",remedies:[Ve(
"wait")],repeat:!t.diagnosis.forgeable};if(o.obstacle?.isPassing&&t.attempts+1<n.maxAttempts)return l;let c={...Xb(e),repeat:s,
repairedBases:s?[]:a},u=a.length===0&&i.some(({ok:d,action:f})=>!d&&f==="prune-targeted");return c.verdict==="give-up"&&
!u?c:o.bypassCache||u?Qb(c,t):c.verdict==="build-again"?c:s?l:dP(t.attempts,r,n)?{verdict:"build-again",remedies:[]}:Qb(
{...c,verdict:"give-up"},t)}async function Wm(e,t,n,r){let o=await kc(C(e,r.remedySeconds),t),i=Qt(o,n,r);if(i.actions.length===
0)return Xb({plan:i,remedies:[],metOthers:!1});let a=await ji(e,o,{kind:"check",check:async l=>l?null:n},r);return a.metOthers?
{verdict:"build-again",remedies:[Ve("wait")],repeat:!0}:Xb(a)}function Xb({remedies:e,plan:{obstacle:t}}){if(t){let r=t.
liftedBy?`, or set "${t.liftedBy.name}: ${t.liftedBy.value}"`:"";return{verdict:"give-up",remedies:e,obstacle:{...t,hint:t.
hint+r}}}if(e.some(({ok:r})=>!r))return{verdict:"give-up",remedies:e};let n=e.filter(r=>$i(r)||r.action==="restart-build\
er");return{verdict:n.length>0?"build-again":"nothing-to-do",remedies:n}}function Qb(e,t){let n=Zb(t);return n.edit?{...e,
...n,remedies:[...e.remedies,...n.remedies]}:e}function Zb({request:e,transcript:t}){if($(e,"no-cache"))return xn;let n=(0,mP.randomUUID)(),
r=o=>ff(t?.legacy?o:Qs(o,n));return{verdict:"build-again",remedies:[Ve("no-cache")],edit:r}}var z4=60,J4=10,Y4=500,X4=/permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
async function hP(e,t,n){if(X4.test(t.diagnosis.cause))return{verdict:"give-up",remedies:[]};let o=t.attempts>1||t.transcript?.
steps.some(({phase:c})=>c!=="boot")?z4:J4,i=t.transcript&&await Mo(e,t),s=i?`The builder ${i.name}`:"The engine";e.log.info(
`${s} does not answer; waiting for up to ${o} s.`);let a=C(e,o),l="";for(;!a.signal.aborted;)try{let c=await kn(a,t);(c.
needsDaemon||lr(t.request)||n.test)&&await F(a,d=>d.ping());let u=await sm(a,c);return u?await Wm(e,c,u,n):(await qs(a,c),
{verdict:"build-again",remedies:[Ve("wait")]})}catch(c){a.signal.aborted||(l=L(c).replace(/^.*ERROR: /,"")),await(0,gP.setTimeout)(
Y4,void 0,{signal:a.signal}).catch(()=>{})}return e.log.info(`${s} did not come back${l?`: ${l}`:"."}`),{verdict:"give-u\
p",remedies:[Ve("wait",{ok:!1})]}}var qa={Bytes:1e9,Inodes:1e5},Q4=24*3600*1e3;function yP(e,t=qa,n=e){let r=rr(n)?"Inodes":"Bytes";return{disk:e,unit:r,free:Math.
min(Math.round(e[`total${r}`]*(1-mo)),t[r])}}function bP(e,{watch:t,ownBytes:n,stepBytes:r}){let{unit:o,free:i}=yP(e,qa,
ps(e,t?.lowest??e)),[s,a]=o==="Bytes"?[n,r]:[0,0],l=e[`free${o}`],c=Math.max(l,(t?.first[`free${o}`]??0)-s);return{disk:e,
unit:o,free:Math.max(i,l+c,a)}}function ew({disk:e,unit:t,free:n},r){let o=Math.min(Te(r)/(e.totalBytes-e.freeBytes),1),
i=t==="Bytes"?Te(r):o*(e.totalInodes-e.freeInodes);return i>0&&e[`free${t}`]+i>=n}function jc(e,{cacheStore:t}){return!e.
shared||t?.sharesLayers===!1&&!wt(e)}function tw(e,{records:t,builder:n,comesBack:r},o){let i=({inUse:l,lastUsedAt:c})=>l||
e==="targeted"&&o-c<=Q4,s=bb(t),a=new Set(t.filter(l=>i(l)||r?.(l)).map(({id:l})=>l));for(let l of a)for(let c of s.get(
l)?.parents??[])a.add(c);return t.filter(l=>!a.has(l.id)&&jc(l,n))}function wP(e,t,n,r){if(!nr(e))return null;let o=yP(e,
$l(e)?qa:{Bytes:1/0,Inodes:1/0});return($l(e)&&Ao(n,t.builder)?["targeted","all"]:["targeted"]).find(s=>ew(o,tw(s,t,r)))??
null}var SP="remove what is not needed (docker system df -v lists it)";async function xP(e,t,{fullDisk:n}){let{failure:r,prunable:o}=t.
diagnosis;if(!n&&!o&&r.kind!=="load")return;let i=await kn(e,t),s=r.kind==="load"||i.buildsInDaemon,{layers:a}=await(s?or(
e):i.disks(e)),l=s&&n?await Lr(n.place):a,c=l&&nw(l),u=l?`${c?.free} for ${l.place}`:"the free space cannot be measured \
from this machine",d=r.kind==="run"?r.hint:`${c?.hint??SP}, or use a larger disk`;if(l&&(rr(l)||a&&l.device!==a.device))
return{message:u,hint:d};let m=Z4(l,await(async()=>{let p=s?(await Uo(e,await ht(e))).builder:i,g=(await je(e,p)).filter(
h=>jc(h,p));return{...s&&await Zk(e),"build cache":Te(g)}})().catch(()=>({})));return{message:m?`${u}; in use: ${m}`:u,hint:d}}
function nw(e){let{freeBytes:t,totalBytes:n,freeInodes:r,totalInodes:o}=e;return rr(e)?{free:`${r} of ${o} inodes are fr\
ee`,hint:"remove files that are not needed (du --inodes counts them)"}:{free:`${Pe(t)} of ${Pe(n)} is free`,hint:SP}}function Z4(e,t){
let n=Object.entries(t),r=n.reduce((o,[,i])=>o+i,0);return e&&n.push(["other files",e.totalBytes-e.freeBytes-r]),n.filter(
([,o])=>o>0).sort(([,o],[,i])=>i-o).map(([o,i])=>`${o} ${Pe(i)}`).join(", ")}var AP=x(ze(),1);var qc={fullDisk:null,filledByOthers:!1,prune:!1},e6=.75,t6=.5,n6=1e5;function kP(e,t){if(e.failure.kind==="run")return r6(
e.failure.reason==="disk-full",t);let{cacheDisk:n,written:r}=t,s=(e.prunable||e.failure.kind==="load"?[Pn,nr,a=>ms(a)>t6]:
[Pn]).flatMap(a=>r.filter(l=>a(RP(l,t))))[0]??null;return{fullDisk:s,filledByOthers:!1,prune:n!==null&&s?.device===n.device}}
function r6(e,t){let{cacheDisk:n,own:r}=t;if(!n||!rw(e,t))return qc;let o=c=>ms({...n,freeBytes:n.freeBytes+c}),i=Wc(n,t)?.
first,s=r?o(r.recordBytes+r.leftoverBytes):i?ms(i):0,a=r!==null&&o(r.leftoverBytes)>mo,l=s>e6||e&&a;return{fullDisk:n,filledByOthers:s>
mo,prune:l}}function rw(e,t){let{cacheDisk:n}=t;if(!n)return!1;let r=RP(n,t);if(Pn(r))return!0;if(!e||!nr(r))return!1;let o=Wc(
n,t)?.first;if(!o)return rr(r)||r.freeBytes<qa.Bytes;let i=rr(r)?"freeInodes":"freeBytes";return r[i]<o[i]/2&&r[i]<qa.Bytes}
function Wc({device:e},{watched:t}){return t.find(({first:n})=>n.device===e)}function RP(e,t){return ps(e,Wc(e,t)?.lowest??
e)}function OP(e){let{message:t,step:n,file:r,line:o,endLine:i}=e.failure,s=Z("engine/disk-full",`the builder's disk ran\
 out of room, and was over ${mo*100}% full without this build: ${t}`,ot["engine/disk-full"],{step:n,file:r,line:o,endLine:i});
return{...e,failure:s,forgeable:!1}}function Gm(e,t,n){return e.filter(o=>o.createdAt>=n&&!Ta(o)).filter(o=>!o.inUse&&jc(
o,t))}function vP(e,t,{buildsInDaemon:n}){if(rr(t))return n&&e.every(({type:o})=>o==="source.local")&&Te(e)<n6;let r=o=>o.
size===0&&o.type==="regular"&&!wt(o);return!(Pn(t)&&e.some(r))}var EP=x(ze(),1);var o6=1e3,i6=10;async function TP(e,t){if(!s6(t))return null;let{diagnosis:n,watchedDisks:r}=t,{kind:o,reason:i}=n.failure,
s=await kn(e,t),a=n.prunable?n.cause:"",l=o==="load"&&!s.buildsInDaemon,c=await s.disks(e,a),u=l?await or(e,a):c,d=[u.layers,
u.dataRoot].flatMap(p=>p??[]),f={cacheDisk:c.layers,written:d,watched:r,own:null};if(o!=="run"||!c.layers||!rw(i==="disk\
-full",f))return f;let m=p=>l6(e,t,s,p).catch(()=>null);return{...f,...await a6(e,s,c.layers,m)}}function s6({diagnosis:{
failure:e},transcript:t,watchedDisks:n}){if(e.reason==="disk-full")return!0;if(e.kind!=="run")return!1;let{buildsInDaemon:r,
needsDaemon:o}=xe(t?.builder);return r?n.length===0||n.some(({lowest:i})=>Pn(i)):o}async function ow(e,t,n){return t.buildsInDaemon?
Lr(n.place):(await t.disks(e)).layers}async function a6(e,t,n,r){for(let[o,i]=[n,1];;i++){t.buildsInDaemon&&await(0,EP.setTimeout)(
o6,void 0,{signal:e.signal});let s=await r(o),a=await ow(e,t,o)??o,l=a.freeBytes>o.freeBytes||a.freeInodes>o.freeInodes,
c=t.buildsInDaemon&&Pn(a);if(!(l||c)||i===i6)return{cacheDisk:a,own:s};o=a}}async function l6(e,t,n,r){if(t.transcript?.
legacy)return null;let o=await je(e,n),i=Gm(o,n,t.startedAt);if(!vP(i,r,n))return null;if(n.buildsInDaemon)return{recordBytes:Te(
i),leftoverBytes:0};let s=await n.stateBytes(e);return s===null?null:{recordBytes:Te(i),leftoverBytes:Math.max(0,s-Te(o))}}var LP=x(j(),1),$P=x(_(),1);var Wa=x(j(),1),CP=x(Ce(),1),br=x(_(),1);async function Hm(e,t,n){let r=new Map;r.set(null,await c6(e,t,n).catch(()=>null));for(let[o,i=""]of M(t,"build-context").
map(we))r.set(o,Oo(i)?IP(iw(i),i):null);return r}async function c6(e,t,n){let{context:r}=t;if(Oe(r))return u6(e,t,n);if(r===
"-")return null;let o=de(t);return IP(iw(r),r,o.from==="disk"&&!n?o.path:void 0)}function iw(e){let t=(0,Wa.realpathSync)(
e),n=r=>r.isFile()?"file":r.isDirectory()?"folder":r.isSymbolicLink()?"link":"other";return{entriesOf(r){try{return new Map(
(0,Wa.readdirSync)((0,br.join)(t,r),{withFileTypes:!0}).map(o=>[o.name,n(o)]))}catch{return new Map}},read:r=>(0,CP.readFile)(
(0,br.join)(t,r),"utf8"),locationOf:r=>(0,br.join)(t,r),ignoreFile:null}}function IP(e,t,n){let r=_d(t,n);return{...e,ignoreFile:r&&
{name:(0,br.relative)(".",r.path),lines:r.lines}}}async function u6(e,t,n){let r=de(W(t,"file"));if(r.from!=="git")return null;
let o=await lf(e,t,r),{entriesOf:i,read:s}=iw(o),a=d=>br.posix.resolve("/",br.posix.dirname(r.path),`.${d}`),l=d=>(0,Wa.existsSync)(
(0,br.join)(o,a(d),".git")),c={entriesOf(d){let f=[...i(a(d))];return new Map(f.map(([m,p])=>[m,p==="folder"&&l(`${d}/${m}`)?
"other":p]))},read:d=>s(a(d)),locationOf:d=>a(d).slice(1),ignoreFile:null};if(!n||c.entriesOf("/").get(".dockerignore")!==
"file")return c;let u=c.locationOf("/.dockerignore");return{...c,ignoreFile:{name:u,lines:Jh(await c.read("/.dockerignor\
e"))}}}function _P(){return process.env.GITHUB_WORKSPACE||"."}var PP=x(_(),1);function Gn(e){return PP.posix.resolve("/",e)}function Rn(e){return e.split("/").filter(Boolean)}function Gc(e,t){
return t==="/"||e===t||e.startsWith(`${t}/`)}var Vm=x(_(),1);function qi(e){let{dockerfile:t,stage:n,next:r}=e,o=n.instructions.slice(0,r?n.instructions.indexOf(r):void 0),i=n.parent?
qi({dockerfile:t,stage:n.parent,next:null}):"/",s=o.filter(({keyword:a})=>a==="WORKDIR");return Vm.posix.resolve(i,...s.
map(a=>sw({...e,next:a},kt(a).body)))}function wr(e){let{next:t}=e;if(t.keyword==="RUN")return Ue(t,"mount").flatMap(s=>d6(
e,s));if(t.keyword!=="COPY"&&t.keyword!=="ADD")return[];let{body:n,argv:r}=kt(t),o=s=>sw(e,s),i=(r??n.trim().split(/\s+/)).
map(o);return[{from:Ue(t,"from").map(o)[0]||null,sources:i.slice(0,-1),destination:Vm.posix.resolve(qi(e),i.at(-1)??""),
keepsParents:Ue(t,"parents").some(s=>s.toLowerCase()!=="false"),excluded:Ue(t,"exclude").map(o)}]}function d6(e,t){let n=ee(
t),r=(...s)=>sw(e,s.map(a=>n.get(a)).find(Boolean)??""),o=r("target","dst","destination");if(!o)return[];let i=/^(?:bind)?$/i.
test(r("type"));return[{from:r("from")||null,sources:i?[r("source","src")||"/"]:[],destination:Vm.posix.resolve(qi(e),o),
keepsParents:!1,excluded:[]}]}function sw(e,t){return(t.includes("$")?_t(t,sa(e)):t).trim().replace(/(["'])(.*?)\1/g,"$2")}
function Vr(e){return/^(?:<<|\w+:\/\/|git@)/.test(e)}async function DP(e,{request:t,diagnosis:{step:n,failure:r},transcript:o},i,s){let a=g=>Te(s.filter(h=>h.type===g)),l=i.
cacheStore?.sharesLayers?0:1;if(r.kind==="load"||n?.phase==="export")return l*a("regular");let c=n?.operation==="load-co\
ntext";if(!c&&n?.phase!=="copy"||Oe(t.context))return 0;let u=Ae(await ve(e,t)),d=await Hm(e,t,o?.legacy??!1),f=new Map,
m=0;for(let{stage:g,instruction:h}of rm(u,new Set([...d.keys()].flatMap(b=>b??[]))))if(!(!c&&h.firstLine!==r.line))for(let{
from:b,sources:y}of wr({dockerfile:u,stage:g,next:h})){let w=d.get(b);for(let k of w?y.flatMap(S=>f6(w,S)):[]){let S=f.get(
k)??(0,LP.lstatSync)(k,{throwIfNoEntry:!1})?.size??0;f.set(k,S),h.keyword!=="RUN"&&(m+=S)}}return(c?[...f.values()].reduce(
(g,h)=>g+h,0)-a("source.local"):0)+m*(1+l)}function f6(e,t){let n=Rn(Gn(t)).map(a=>Ro(a)),r=e.ignoreFile?.lines??[],o=xt(
r),i=r.some(a=>a.trim().startsWith("!")),s=(a,l)=>[...e.entriesOf(a)].flatMap(([c,u])=>{let d=$P.posix.join(a,c);return n[l]?.(
c)===!1?[]:u==="folder"?i||!o(d)?s(d,l+1):[]:l+1>=n.length&&!o(d)?[e.locationOf(d)]:[]});return Vr(t)?[]:s("/",0)}var m6=500,p6=6;async function aw(e,t,{prune:n,fullDisk:r},o,i){if(!n||!r)return xn;let s=C(e,o.remedySeconds),a=await kn(
s,t),l=()=>ow(s,a,r),c=await je(s,a).catch(()=>[]),u=tw(i,{records:c,builder:a,comesBack:g=>g6(g,t)},Date.now()),d=u.length>
0?await l():null;if(!d)return xn;let f=Gm(c,a,t.startedAt),m=bP(d,{watch:Wc(d,{watched:t.watchedDisks}),ownBytes:Te(f),stepBytes:await DP(
s,t,a,f).catch(()=>0)});if(!ew(m,u))return xn;let p=await Wm(e,a,{kind:"build-cache",records:c,extent:i},o);for(let g=0;p.
verdict==="build-again"&&g<p6;g++){let h=await l();if(!h||!Pn(h))break;await(0,AP.setTimeout)(m6)}return p}function g6({
type:e,createdAt:t,lastUsedAt:n},{startedAt:r,transcript:o}){let i=o?.steps.some(({status:s,phase:a})=>s==="cached"&&a!==
"pull")??!1;return t>=r||i&&e==="regular"&&n>=r}var h6=["attest","cache-from","cache-to"];function lw(e,t){let n=sy(t)?[]:h6,r=e.flags.filter(({name:o,optional:i})=>!(i&&
n.includes(o)));return{...e,flags:r.map(o=>o.name==="builder"?{...o,value:t}:o)}}function cw({message:e},t){return`going\
 on with the builder ${t}, after engine/unavailable. Cause: ${e}`}async function BP(e,t,{builders:n,test:r}){let o=xf(n,
t.request),i=[t,...t.siblings].some(({request:s})=>rd(s));return!o||(i||r)&&await $o(e)?xn:{verdict:"build-again",remedies:[
Ve("next-builder")],edit:s=>lw(s,o),warning:cw(t.diagnosis.failure,o)}}var NP=x(ze(),1);function mt(e){return e.instruction!==null&&e.instruction.keyword!=="FROM"&&!Wi(e)}function uw({progress:e}){return/^sha256:\w+ \S+ \/ /.
test(e??"")}function Wi(e){let t=uw(e)||e.progress?.startsWith("extracting sha256:")===!0;return e.status==="cached"||t&&
!e.legacy&&e.output.length===0}var y6=50,b6=200;function FP(e,t){let n=[e,...e.siblings].flatMap(o=>t?.suspects(o,e.diagnosis)??[]),r=o=>({...o,flags:o.
flags.filter(i=>!n.includes(i))});return{names:[...new Set(n.map(({name:o})=>o))],edit:r}}async function MP(e,t,n,r){let{
failure:o}=t.diagnosis,i=[t,...t.siblings],{names:s,edit:a}=FP(t,r);if(o.reason==="export-failed"&&i.some(({request:g})=>$(
a(g),"cache-to"))||s.length===0)return{...xn,edit:a};let c=s.map(g=>Ve(g==="cache-from"?"skip-cache-import":"skip-cache-\
export")),u=o.kind==="timeout",d=i.flatMap(({transcript:g})=>g?.steps??[]),f=u&&d.some(g=>uw(g)&&!Je(g));s.includes("cac\
he-from")&&(!u||f)&&await w6(e,t,f,n).then(g=>c.push(...g),g=>va(e,"ending the cache's downloads",g));let m=c.map(jr).join(
"; "),p=`the build failed with ${N(o)}; ${m}; building again. Cause: ${to(o)}`;return{verdict:"build-again",remedies:c,edit:a,
warning:p}}async function w6(e,t,n,r){let o=()=>C(e,r.remedySeconds),i=await kc(o(),await kn(o(),t)),s=async()=>(await i.
builder.containers(o())).some(l=>l.isBusy);for(let l=0;n&&l<y6&&await s();l++)await(0,NP.setTimeout)(b6,void 0,{signal:e.
signal});return(await ji(e,i,{kind:"check",check:async()=>n?{kind:"hung-download",containers:await i.builder.containers(
o())}:{kind:"failed-download"}},r)).remedies}function UP(e,t){let{edit:n}=FP(e,t);return{verdict:"build-again",remedies:[
Ve("skip-cache-export")],edit:r=>W(n(r),"cache-to"),warning:`the image was pushed, but its cache was not exported: ${e.diagnosis.
failure.message}`}}var S6=30,x6=15;async function WP(e,t){let n=await TP(C(e,S6),t).catch(()=>null),r=n?kP(t.diagnosis,n):qc;return{disk:r,
diagnosis:r.filledByOthers?OP(t.diagnosis):t.diagnosis}}async function GP(e,t,n,r){let o=performance.now(),i=await R6(e,
t,n,r);i.verdict==="build-again"&&!e.signal.aborted&&(e.log.warn(i.warning??O6(t,[...t.remedies,...i.remedies],i,r)),await(0,qP.setTimeout)(
(i.pauseSeconds??0)*1e3,void 0,{signal:e.signal}).catch(()=>{}));let s=k6(i.remedies,Math.round(performance.now()-o));return{
...i,remedies:s,verdict:e.signal.aborted?"give-up":i.verdict}}function k6(e,t){let n=e.reduce((o,{durationMs:i})=>o-i,t),
r=e.findLast(({action:o})=>o==="wait")??e[0];return e.map(o=>o===r?{...o,durationMs:o.durationMs+n}:o)}async function HP(e,t,n){
let{diagnosis:r,disk:o,remedies:i}=t,{failure:s}=r,a=s.reason==="disk-full"?await xP(C(e,x6),t,o).catch(()=>{}):n;return i.
some($i)&&!e.signal.aborted&&e.log.warn(`not building again, after this: ${i.map(jr).join("; ")}`),a?{...r,failure:{...s,
message:`${s.message}; ${a.message}`,hint:a.hint}}:r}async function R6(e,t,n,r){let{treatment:o,earlierTreatments:i}=n;try{
switch(o){case"retry":return{verdict:"build-again",remedies:[]};case"back-off":{let s=fP(t.diagnosis.failure,i,r,Math.random());
return{verdict:"build-again",remedies:[Ve("wait")],pauseSeconds:s}}case"await-engine":return await hP(...await am(e,t),r);case"\
next-builder":return await BP(e,t,r);case"repair":return await pP(...await am(e,t),r,n);case"no-cache":return Zb(t);case"\
free-old":return await aw(e,t,t.disk,r,"targeted");case"free-all":return await aw(e,t,t.disk,r,"all");case"skip-cache-im\
port":return jP(t.request,"cache-from",o);case"skip-cache-export":return jP(t.request,"cache-to",o);case"withdraw-cache":{
let[s]=r.cache?await am(e,t):[e];return await MP(s,t,r,r.cache)}case"end-cache-exports":return UP(t,r.cache)}}catch(s){va(
e,"looking for what to prune",s);let a=o.endsWith("-all")?"prune-all":"prune-targeted";return{verdict:"give-up",remedies:[
Ve(a,{ok:!1})]}}}function jP(e,t,n){return $(e,t)?{verdict:"build-again",remedies:[Ve(n)],edit:r=>W(r,t)}:xn}function O6({
diagnosis:{failure:e},attempts:t},n,{pauseSeconds:r},o){let i=r===void 0?n:n.slice(0,-1),s=[...i.map(jr),...i.some($i)?[]:
["removed nothing"],r===void 0?"building again":`building again in ${r.toFixed(1)} s`];return`attempt ${t} of ${o.maxAttempts}\
 failed with ${N(e)}; ${s.join("; ")}. Cause: ${to(e)}`}var v6=11,E6=2e3,T6=300,C6=/^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/,I6=/ \d+\.\ds$/,_6=/^\S+ \[output clipped, log limit /;
function VP(e){let t=new Map,n=e,r={start:"",length:0};function o(a,l){let[c,u]=Ei.exec(r.start)??[];if(!c||!u||u==="0"){
r.length>0&&(n=a);return}let d=r.start.slice(c.length),f=Vs.test(d);if(!f&&(!l||d==="..."))return;if(C6.test(d)){t.delete(
u),n=a;return}let m=t.get(u)??{movedAt:a,lastOutput:"",seen:new Set,isClipped:!1};t.set(u,m),(f?P6(m,d,r.length):L6(m,d))&&
(m.movedAt=n=a)}function i(a,l,c){a==="stdout"&&(n=c);let u=a==="stdout"?[]:l.split(`
`);for(let[d,f]of u.entries()){let m=d<u.length-1;r.start+=f.slice(0,T6-r.start.length),r.length+=f.length,o(c,m),m&&(r=
{start:"",length:0})}}function s(a,l){let c=a.filter(p=>(p.legacy?p===a.at(-1):!0)&&p.status==="running"),u=({id:p,legacy:g})=>(g?
void 0:t.get(p)?.movedAt)??n,d=Math.max(...c.filter(p=>!zo(p)).map(u)),f=c.filter(p=>!D6(p,a)).map(p=>{let g=zo(p)?$6(p)?
n:u(p):d,h=Math.min(v6,n-g);return{step:p,seconds:l-g-h,isClipped:t.get(p.id)?.isClipped??!1}});if(f.length===0)return[{
step:null,seconds:l-n,isClipped:!1}];let m=({step:p})=>+(p?.phase==="cache-export");return f.reverse().sort((p,g)=>g.seconds-
p.seconds||m(g)-m(p))}return{write:i,silences:s,oldestMove:()=>[...t.values()].reduce((a,{movedAt:l})=>Math.min(a,l),n),
reset(a){n=a;for(let l of t.values())l.movedAt=a}}}function zo({legacy:e,phase:t,progress:n}){return e?n!==null&&t!=="co\
py":t==="run"&&n===null}function P6(e,t,n){let r=e.lastOutput;return e.lastOutput=`${n} ${t}`,e.isClipped||=_6.test(t),e.
lastOutput!==r}function L6({seen:e},t){return e.size>=E6&&e.clear(),e.size<e.add(t.replace(I6,"")).size}function $6({instruction:e,
output:t}){return t.length===0&&e?.flags.some(n=>/sharing=locked/i.test(n))===!0}function D6({legacy:e,phase:t,label:n,index:r},o){
let i=s=>s.label===n&&s.status!=="cached"&&zo(s);return!e&&t==="pull"&&r!==null&&o.some(i)}var KP=300,A6=5,B6=10,N6=200,F6={now:()=>performance.now()/1e3,every(e,t){let n=setInterval(t,e*1e3).unref();return()=>clearInterval(
n)}};function zP({log:e,signal:t,redact:n},r,o=F6,i=null){let s=new AbortController,a=Math.min(r??1/0,KP),l=Math.min(a,i?.
afterSeconds??1/0),c=null;function u({step:f,seconds:m,isClipped:p}){let g=f?n(f.name).slice(0,N6):"the build",h=`${Math.
round(m)} s`;if(p)return`${g} has shown nothing for ${h}; BuildKit clipped its log, so it may be working`;let b=f&&zo(f)?
"has printed nothing":"has made no progress";return`${g} ${b} for ${h}${r===null?"; set stall-timeout to stop such a ste\
p":""}`}function d(f){let m=VP(o.now()),p=new Set,g=0,h=()=>m.silences(f(),o.now()),b=()=>{c??={silences:h(),isStalled:!1}};
function y(){if(c||(g>0&&m.reset(o.now()),o.now()-m.oldestMove()<l))return;let k=h(),S=k.find(O=>i?.isStuck(O)),R=S??k.find(
({seconds:O,isClipped:v})=>!v&&O>=(r??1/0));if(R){c={silences:[R],isStalled:!0,...S&&{waitedForCache:!0}},s.abort(new Error(
`no progress for ${S?Math.round(S.seconds):r} s`));return}for(let O of k)!(O.seconds>=(O.isClipped?a:KP))||p.has(O.step?.
id)||(p.add(O.step?.id),e.notice?.(u(O)))}let w=o.every(Math.min(l/B6,A6),y);return t.addEventListener("abort",b),{async read(k,S,R){
m.write(k,S,o.now()),g++,await R,g--},end(){w(),t.removeEventListener("abort",b)}}}return{signal:s.signal,stallSeconds:r,
follow:d,stopped:()=>c}}function me(e,t=n=>n){let n=new Map;return r=>{let o=t(r),i=n.get(o)??{result:e(r)};return n.set(o,i),i.result}}var M6=5,U6=30,j6=2,q6=16;async function Ga(e,t,n){e.signal.throwIfAborted();let r=new AbortController,o={...e,signal:AbortSignal.
any([e.signal,r.signal])},i=me(s=>me(W6(o,s,t)));return n(s=>i(_n(s).registry)(_n(s).path)).finally(()=>r.abort())}function W6(e,t,n){
let r=Ui(t),o=Kb(t,e.signal,e.docker.imitation).then(async i=>{let{signal:s,enqueue:a}=G6(r,e.signal),l=n||await a(()=>JP(
{...e,signal:s},r));return c=>{let u=Gr({host:r,path:c,credentials:i,insecure:l},"pull",s);return(...d)=>a(()=>u(...d))}});
return i=>{let s=o.then(a=>a(i));return s.catch(()=>{}),Bc(async(...a)=>(await s)(...a))}}async function dw(e,t,n){let r=Ui(
t),[o,i]=await Promise.all([Kb(t,e.signal,e.docker.imitation),n||JP(e,r)]);return{host:r,credentials:o,insecure:i}}async function JP(e,t){
if(uo(t))return!0;let n=await tt(C(e,j6)).catch(()=>null);return Am(t,n?.RegistryConfig??{})}function G6(e,t){let n=new AbortController,
{signal:r}=C({signal:AbortSignal.any([t,n.signal])},U6,e),o=Rt(q6),i=0,s;async function a(l){return clearTimeout(s),s=di(
n,M6,e),i++,Yn(r,l).finally(()=>--i===0&&clearTimeout(s))}return{signal:r,enqueue:l=>o(a,l)}}function YP(e,t,n){let r=new Map,o=c=>G(c,"push").filter(({byDigest:u,before:d})=>!u&&d===void 0);async function i(c,u){
let d=o(u).filter(({name:f,state:m})=>m==="pending"&&!r.has(f));await Ga(c,ar(u.request),f=>Promise.allSettled(ge(d).map(
async m=>{let p=await f(m).resolve(be(m).tag);c.signal.aborted||r.set(m,p?.digest??null)}))).catch(()=>{})}let s=new AbortController,
a={...e,signal:AbortSignal.any([e.signal,s.signal])},l=c=>n&&!vs(c);for(let c of t.filter(l))i(a,c);return{async noted(c,u){
s.abort();let d=Ie(t,c.name);return(c.pushing&&c.pushing!==d.pushing||u&&l(d))&&await i(e,c),dt(c,o(c),({name:m})=>({before:r.
get(m)}))}}}async function XP(e,t){if(!e.docker.buildx)return[...(await F(e,i=>i.listImages({all:!0}))).flatMap(({ParentId:i,Created:s})=>i?
{type:"regular",createdAt:s*1e3,size:0}:[]),...await je(e,js("default",null))];let n=await Ft(e,t);if(n?.hasPods&&n.hasSeveralCaches)
throw new Error("buildx would list another pod's cache than the one that builds");try{return await kb(e,t)}catch(r){let o=/No such container: (buildx_buildkit_\S+)/.
exec(`${r}`)?.[1];if(!o||await ln(F(e,i=>i.getVolume(`${o}_state`).inspect())))throw r;return[]}}var ZP=x(te(),1);var QP={kind:"layers",name:""},H6=24*36e5,V6=4e3;function eL(e){let t=()=>e?Nt(QP):null,n=t(),r=new Map(n?.facts),o=n?.firstUsedAt??
Date.now(),i=()=>e&&It(QP,{firstUsedAt:o,facts:[...r].slice(-V6)}),s=a=>(0,ZP.createHash)("sha256").update(a).digest("ba\
se64url").slice(0,22);return{recall(a,l){let[c=0,u=null]=r.get(s(a))??[];return c>Math.max(l,Date.now()-H6)&&c<=Date.now()?
u:null},remember(a){r=new Map(t()?.facts??r);for(let[l,c]of a)r.delete(s(l)),r.set(s(l),[Date.now(),c]);i()},forget(){r.
clear(),i()},wasUsedBefore:a=>o<a}}function tL(e,t,n){let r=performance.now(),o=()=>(performance.now()-r)/1e3,i=eL(e==="auto"),s,a=null;return{when:e,isThorough:t,
deadline:()=>e==="auto"&&n!==null?(n-o())/2:null,memory:i,quickReader(){return s??={memory:i,allowance:{seconds:dC(o())}},
s},async listCache(l,c){return a??=await XP(l,I(c,"builder")).catch(()=>null),a},found:new Map,contents:new Map,loadedContents:new Map}}
function Hc({memory:e}){return{memory:e,allowance:{seconds:1/0}}}function Km({when:e,contents:t,loadedContents:n},r){let o=t.
get(r)??(e==="auto"||e==="always"?"not-needed":"skipped");return yr(o,n.get(r)??"not-needed")}var nL=x(_(),1),rL=x(ze(),1);var K6=25,z6=100,J6=50;function oL(e){let t=new Map,n=1/0,r=!1;async function o(){let{layers:i,dataRoot:s}=await or(e),l=[
s&&await Lr((0,nL.join)(s.place,"volumes")),s,i];for(n=performance.now();!r;){for(let u of l.flatMap(d=>d??[])){let{first:d=u,
lowest:f=u}=t.get(u.device)??{};t.set(u.device,{first:d,lowest:ps(u,f)})}if(t.size===0)return;let c=l.some(u=>u&&nr(u));
await(0,rL.setTimeout)(c?K6:z6,void 0,{ref:!1}),l=await Promise.all(Array.from(t.values(),({first:u})=>Lr(u.place)))}}return e.
docker.hasCli&&o().catch(()=>{}),()=>(r=!0,performance.now()-n>=J6?[...t.values()]:[])}var Y6=/context canceled|code = Canceled|no active session/;function zm(e,t){let{failure:n,cause:r}=e,o=i=>["cancelled",
"engine/unavailable"].includes(N(i.failure));return o(t)||o(e)||Er(e)?!1:n.kind!=="unknown"&&n.runExitCode!==jl&&!Y6.test(
r)}var Va=x(_(),1);var sL=x(j(),1);function Jm({projectOptions:e},...t){return["docker","compose",...e.map(So),...t]}function Vc({buildOptions:e,services:t},...n){
return["build",...e.map(So),...n,"--",...t]}var X6=/^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;async function Ha({signal:e},t,n){let r=Jm(t,"--progress=quiet",
...n),o={signal:e,stdinFile:t.stdinFile,limitSeconds:oe},{exitCode:i,stdout:s,stderr:a}=await ct(r,o),{warnings:l,error:c}=Q6(
a);if(i===0)return{stdout:s,warnings:l};throw Z6(c,i)}function Q6(e){let t=e.split(/\r?\n/).map(r=>{let[,o,i,s]=X6.exec(
r)??[];return{level:o,text:i?.replace(/\\(["\\])/g,"$1")??s??r}}),n=r=>t.filter(({level:o=""})=>r.test(o)).map(({text:o})=>o);
return{warnings:[...new Set(n(/^warning$/))],error:n(/^(|error|fatal)$/).join(" ").replace(/\s+/g," ").trim()}}function Z6(e,t){
if(e===""){let r=`docker compose ended with ${t===null?"a signal":`code ${t}`} and printed no error`;return new T("unkno\
wn",r,"check whether something killed it, then build again")}let n=/^unknown flag: (--[\w-]+)/.exec(e)?.[1];return n?new T(
"config/unsupported",`this Compose has no option ${n}`,"correct it, or upgrade Compose"):new T("config/invalid",e,eJ(e))}
function eJ(e){return e.startsWith("no configuration file provided")?"run it in the project's folder, or name the file w\
ith -f":e.startsWith("no such service")?"`docker compose config --services` lists the services":"correct the Compose fil\
e or its variables; `docker compose config` checks them without building"}var tJ=["BUILDX_BAKE_FILE","BUILDX_BAKE_FILE_SEPARATOR","BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP"],nJ=["COMPOSE_FILE","COMPO\
SE_PATH_SEPARATOR","COMPOSE_PROFILES","COMPOSE_ENV_FILES","COMPOSE_DISABLE_ENV_FILE"],rJ=/^(HOME|PATH|PWD|TMPDIR|SSH_AUTH_SOCK|GITHUB_WORKSPACE|DOCKER_(HOST|CONFIG|CONTEXT)|(XDG|RUNNER)_\w+)$/,
oJ=/^[a-z_]\w*$/i,iJ=20,iL=new WeakMap;function aL(e){return cL(e,["SOURCE_DATE_EPOCH",...$(e,"platform")?[]:["DOCKER_DE\
FAULT_PLATFORM"]])}async function lL(e,t,n){let r=uJ(t),o=iL.get(n)??sJ(C(e,iJ),n);iL.set(n,o);let i=await o.then(l=>n.compose?
lJ(l,r):aJ(l,n)).catch(()=>[]),a=r.flatMap(l=>Object.entries(Le(l))).flatMap(([l,c])=>ke(t,l)===c?l:[]);return cL(t,[...i,
...a,...n.compose?nJ:tJ])}async function sJ(e,t){let{compose:n,options:r,env:o,stdinFile:i}=t;if(n){let c={projectOptions:n.
options.filter(({name:u})=>u!=="build-arg"&&u!=="ssh"),buildOptions:[],services:[],stdinFile:i};return(await Ha(e,c,["co\
nfig","--variables","--format=json"])).stdout}let s={name:"list",value:"type=variables,format=json"},a=Dr({...t,options:[
...r,s]},e.docker,"quiet");return(await ct(a,{signal:e.signal,env:o,stdinFile:i})).stdout}function aJ(e,t){let n=JSON.parse(
e)??[],r=At(t,"var").map(o=>we(o)[0]);return n.flatMap(({name:o})=>r.includes(o)?[]:o)}function lJ(e,t){let n=t.flatMap(
cJ);return Object.keys(JSON.parse(e)).filter(r=>n.some(o=>o.includes(process.env[r]??"\0")))}function cJ(e){let t=e.bake?.
isInline&&e.stdinFile?[(0,sL.readFileSync)(e.stdinFile,"utf8")]:[];return[e.context,...t,...Co(e).flags.flatMap(({value:n})=>n??
[])]}function cL(e,t){let n=t.map(r=>[r,ke(e,r)]);return Object.fromEntries(n.flatMap(([r,o])=>o!==void 0&&oJ.test(r)&&!rJ.
test(r)?[[r,o]]:[]))}function uJ(e){let t=new Set([e]);for(let n of t)for(let r of sr(n))t.add(e.bake?.linkNamed(r)??e);
return[...t]}var dJ=/^[ -~\u00a0-\uffff]{0,200}$/,fJ=/^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;
async function Ka(e,t,n,r){let{redact:o}=e,i=Io(t,n),s=t.bake&&mJ(t.bake,t)?t.bake:null,a=s?gJ(s,i,t,o):pJ(Yt(t,i),o),l=s?
At(s.of,"var").map(we):[],c={...Object.fromEntries(l.filter(([m,p=""])=>!Ym(m,p,o))),...s&&await lL(e,t,s.of),...aL(t)},
d=[...Object.entries(c).map(([m,p=""])=>`${m}=${Ym(m,p,o)?nn(p):`"$${m}"`}`).sort(),$t(["buildmedic","debug",...r?[`--at\
=${r}`]:[],...a])].join(" "),f=t.bake?.of.folder;return f?`${$t(["cd",f])} && ${d}`:d}function Ym(e,t,n){return t===""||
!ts(e,t)&&n(t)===t&&dJ.test(t)}function mJ({isInline:e,of:{compose:t,env:n}},r){let o=i=>Object.hasOwn(n,ee(i).get("env")??
"");return e||sr(r).length>0||!!t&&M(r,"secret").some(o)}function pJ(e,t){let n=Co(e).flags.filter(hJ).map(({name:o,value:i})=>So(
{name:o,value:i&&uL(o,i,e,t)})),r=Kc(e.context);return[...n,.../^-./.test(r)?["--"]:[],r]}function gJ({of:e,name:t},n,r,o){
let i=n?[`--platform=${n}`]:[];if(e.compose){let l=e.compose.options.map(({name:c,value:u})=>So({name:c,value:u&&(c==="b\
uild-arg"||c==="file")?uL(c,u,r,o):u}));return[`--compose=${e.compose.services[t]??t}`,...i,...l]}let s=l=>{let[c,u=""]=we(
l);return Ym(c,u,o)},a=e.options.flatMap(({name:l,value:c=""})=>l==="file"?c.includes(process.env.RUNNER_TEMP||"\0")?[]:
[{name:l,value:Kc(c)}]:l==="var"?s(c)?[{name:l,value:c}]:[]:l!=="set"?l==="allow"?[{name:l,value:c}]:[]:fJ.test(c)?[]:/^[^.]*\.secrets?\b/.
test(c)||s(c)?[{name:l,value:c}]:/^[^.]*\.args\./.test(c)?[{name:l,value:we(c)[0]}]:[]);return[`--bake=${t}`,...i,...a.map(
So),...e.remotes.map(Kc)]}function hJ({name:e,input:t,optional:n}){return t==="github-token"?!0:!n&&e!=="cache-from"&&!(e===
"builder"&&t)}function uL(e,t,n,r){if(e==="secret")return yJ(t,n);if(e==="file")return Kc(t);let[o,i=e==="build-arg"?ke(
n,o):void 0]=we(t);return i===void 0?t:e==="build-context"?`${o}=${Kc(i)}`:e!=="build-arg"?t:Ym(o,i,r)?`${o}=${i}`:o}function yJ(e,{
env:t}){let n=ee(e);if(!Object.hasOwn(t,n.get("env")??""))return e;let r=(n.get("id")??"").replace(/^(GIT_AUTH_\w+)\..*/,
"$1").replace(/\W|^(?=\d)/g,"_").toUpperCase();return Ne(n.set("env",r))}function Kc(e){if((0,Va.isAbsolute)(e)){let t=(0,Va.relative)(
".",e).replaceAll(Va.sep,"/");return t.startsWith("..")?e:t||"."}return/^\w+:\/\//.test(e)?e.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/,"$1@").replace(/([?&])([^=&#]*)=[^&#]*/g,(t,n,r)=>Qr(r)?`${n}${r}=`:t):e}var gw=x(j(),1),qt=x(_(),1);var dL=x(_(),1);var fw=12,bJ=`folder=$2
while [ -n "$folder" ] && [ ! -d "$folder" ]; do folder=\${folder%/*}; done
count=0 names=
for path in "$folder"/* "$folder"/.[!.]*; do
  [ -e "$path" ] || [ -L "$path" ] || continue
  count=$((count + 1))
  [ $count -le ${fw} ] || continue
  names="$names, \${path##*/}"
  [ ! -d "$path" ] || names=$names/
done
[ $count -le ${fw} ] || names="$names and $((count - ${fw})) more"
[ $count -gt 0 ] || names=nothing
printf '%s %s has %s\\n' "$1" "\${folder:-/}" "\${names#, }"
exit 1`;async function fL(e,t,n,r){let o=ua(),i=["/bin/sh","-c",bJ,"--",o,dL.posix.resolve("/",r)],{text:s,target:a}=bn(
n,["USER 0:0",`RUN ${JSON.stringify(i)}`]),{transcript:l}=await it(e,{follows:t,dockerfile:s,target:a}),c=e.redact(`${o}\
 `),u=l.steps.flatMap(({output:d})=>d).find(d=>d.startsWith(c));return u?Cr(u.slice(c.length)):null}var mw=x(_(),1);var pw="build from a folder that holds it, or add its folder as a named build context and copy it with --from";function pL(e,t,n){
let r=wr(e).flatMap(a=>a.sources.flatMap(l=>Vr(l)?[]:{copy:a,source:l,depth:wJ(l,n)})),o=Math.max(...r.map(({depth:a})=>a));
return(o>0?r.filter(({depth:a})=>a===o):/no source files/.test(n)?r:[]).map(({copy:a,source:l})=>SJ(e,t,a,l)).find(Boolean)??
null}function wJ(e,t){if(t.includes(`context: ${e} (`))return 1/0;let n=Rn(Gn(e)),r=o=>[`/${o}"`,`/${o}:`,` ${o}:`,` ${o}\
/:`].some(i=>t.includes(i));return n.findLastIndex((o,i)=>r(n.slice(0,i+1).join("/")))+1}function SJ(e,t,{from:n},r){let o=`\
"${r}"`;if(n!==null&&!t.get(n)){let u=t.has(n)?null:yn(e.dockerfile,n);return{message:`${o} is not in ${u?"the stage ":""}${n}`,
...u&&{inStage:{stage:u,source:r}},hint:r.startsWith("/")?`check where ${n} has the file`:`the path starts at the root o\
f ${n}, not at its WORKDIR: check where it has the file`}}let i=n===null?"the build context":`the build context ${n}`;if(/^\.\.(?:\/|$)/.
test(mw.posix.normalize(r)))return{message:`${o} is outside ${i}`,hint:pw};let s=t.get(n);if(!s)return null;let a=Gn(r),
l=mL(s,a,!1);if(l.length>0)return xJ(s,l,o,i);let[c]=mL(s,a,!0);return c?{message:`${o} is not in ${i}, but "${c.path.slice(
1)}" is: the letter case differs`,hint:"use the same letter case in both, because Linux tells them apart; git mv renames\
 a file in Git"}:{message:Gl.test(r)?`nothing in ${i} matches ${o}`:`${o} does not exist in ${i}`,hint:"check the path, \
which starts at the context's root; a file that is generated must be made before the build",...n===null&&{absent:r}}}function xJ({
ignoreFile:e},t,n,r){let[o]=t;if(!o)return null;if(e&&t.map(({path:i})=>i).every(xt(e.lines))){let i=e.lines.findLastIndex(
a=>xt([a])(o.path))+1,s=e.lines[i-1]?.trim();return{message:`${n} is excluded by ${e.name}:${i} (${s})`,hint:`remove tha\
t line, or add a line below it that keeps the path: !${o.path.slice(1)}`}}return t.every(({kind:i})=>i==="link")?{message:`${n}\
 leads outside ${r}: "${o.path.slice(1)}" is a symbolic link to something that the context lacks`,hint:"Docker sends the\
 link, and not what it points to: put the files themselves into the context"}:null}function mL(e,t,n){let r=[{path:"/",kind:"\
folder"}];for(let o of Rn(t)){let i=Ro(o,n);r=r.flatMap(s=>s.kind!=="folder"?s.kind==="file"?[]:[s]:[...e.entriesOf(s.path)].
filter(([l])=>i(l)).map(([l,c])=>({path:mw.posix.join(s.path,l),kind:c})))}return r}var Jo=x(_(),1);var Hn=x(_(),1);var kJ=5e4,RJ=new Set([".git","node_modules"]),OJ=/\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/,vJ=/(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;
function bL(e,t,n){let{dockerfile:r}=e,o=r.stages.flatMap(f=>f.instructions.flatMap(m=>wr({dockerfile:r,stage:f,next:m}))),
i=new Set([...n,...o.flatMap(({sources:f})=>f.map(m=>Hn.posix.basename(m)))]),s=new Map;function a(f){let m=s.get(f);return m||
(s.set(f,new Map),m="entriesOf"in f?EJ(f,i):c({dockerfile:r,stage:f,next:null}),s.set(f,m),m)}function l({from:f}){return f===
null||t.has(f)?t.get(f)??null:yn(r,f)}function c({stage:f,next:m}){let p=new Map(f.parent?a(f.parent):[]);for(let g of f.
instructions){if(g===m)break;let h={dockerfile:r,stage:f,next:g};if(g.keyword==="RUN")yL(p,g);else for(let b of wr(h))u(
p,b,h)}return p}function u(f,m,p){let g=l(m),{destination:h}=m;for(let b of m.sources){let y=Hn.posix.basename(b.replace(
/^<<-?/,"")),w=p.next.keyword==="ADD"&&OJ.test(b),k=g&&!("entriesOf"in g)&&!Gc(qi(p),h);(!g||w||k)&&hL(f,h);for(let S of[
h,Hn.posix.join(h,y)])f.delete(S);g&&!Vr(b)&&gL(f,a(g),b,m)}}let d=c(e);for(let f of wr(e).toSorted((m,p)=>m.destination.
length-p.destination.length)){hL(d,f.destination);let m=l(f);for(let p of f.sources)m&&gL(d,a(m),p,f)}return yL(d,e.next),
d}function EJ(e,t){let n=e.ignoreFile?.lines??[],r=xt(n),o=n.some(a=>a.trim().startsWith("!")),i=new Map,s=["/"];for(let a of s){
if(s.length>kJ)return new Map;for(let[l,c]of e.entriesOf(a)){if(c==="folder"?RJ.has(l):c!=="file"||!t.has(l))continue;let u=Hn.posix.
join(a,l);c==="folder"&&(o||!r(u))&&s.push(u),c==="file"&&!r(u)&&i.set(u,{context:e,path:u})}}return i}function gL(e,t,n,{
destination:r,keepsParents:o,excluded:i}){let s=Rn(Gn(n)).map(c=>Ro(c)),a=xt(i),l=n.includes("/./")?Rn(Gn(n.slice(0,n.indexOf(
"/./")))).length:0;for(let[c,u]of t){let d=Rn(c);if(d.length<s.length||!s.every((m,p)=>m(d[p]??"")))continue;let f=d.slice(
o?l:s.length).join("/");a(f||Hn.posix.basename(c))||(e.set(Hn.posix.join(r,f),u),f||e.set(Hn.posix.join(r,Hn.posix.basename(
c)),u))}}function hL(e,t){for(let n of e.keys())Gc(n,t)&&e.delete(n)}function yL(e,t){let n=kt(t).body.startsWith("<<")?
t.written:t.text,r=Array.from(n.matchAll(vJ),([,i,s])=>i??s??""),o=new Set(r.flatMap(i=>i.split(/[\s;"']/)).map(i=>Hn.posix.
basename(i)));if(o.size>0)for(let i of e.keys())o.has(Hn.posix.basename(i))&&e.delete(i)}var TJ=5,CJ=/(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g,IJ=/\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g,
_J=/\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/,wL=/\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/,
PJ=/^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;async function xL(e,t,n){let r=e.flatMap(SL).map(a=>Jo.posix.basename(
a)),o=bL(t,n,r),i=$J(t),s=new Map;for(let a of e){let{line:l,column:c,message:u}=a,d=SL(a).map(p=>LJ({...a,path:p},o,i)).
find(Boolean);if(!d||s.size===TJ)continue;let f=d.context.locationOf(d.path),m=`${f}:${l}`;!s.has(m)&&l<=await DJ(d)&&s.
set(m,{file:f,line:l,column:c,message:u})}return[...s.values()]}function SL({path:e,message:t}){let n=t.indexOf(` ${e}`);
return n>0?[`${t.slice(0,n)} ${e}`,e]:[e]}function LJ({path:e,directory:t},n,r){if(Jo.posix.isAbsolute(e))return n.get(Jo.posix.
normalize(e))??null;let o=r.folders.map(c=>Jo.posix.resolve(c,t??".")),i=o.flatMap(c=>n.get(Jo.posix.resolve(c,e))??[]),
s=t!==null||!r.wentDeeper;if(i.length>0&&s&&!PJ.test(e))return jn(i);let a=`/${Jo.posix.normalize(e)}`,l=[...n].filter(([
c])=>c.endsWith(a)&&o.some(u=>Gc(c.slice(0,-a.length),u)));return jn([...i,...l.map(([,c])=>c)])}function $J(e){let t=qi(
e),n=e.next.written.replace(/\\\r?\n/g," ").replace(/["']/g,""),r=sa(e),o=new Set,i=_J.test(n),s=t,a=u=>{let f=![...u.matchAll(
/\$\{?(\w*)/g)].some(([,p=""])=>!r.has(p))&&!/[`*~]|^-$/.test(u);i||=!f;let m=f?Jo.posix.resolve(s,_t(u,r)):s;return(f||
!wL.test(n))&&o.add(m),m},l=[...n.matchAll(CJ)];for(let[,u=""]of l)s=a(u);let c=n.slice(0,l[0]?.index);(!l[0]||/[;&|\n]/.
test(c)&&!wL.test(c))&&o.add(t);for(let[,u=""]of n.matchAll(IJ))a(u);return{folders:[...o],wentDeeper:i}}async function DJ({
context:e,path:t}){let n=await e.read(t).catch(()=>"");return n===""?0:n.replace(/\n$/,"").split(`
`).length}var AJ=20;async function kL(e,t,n,r){let{failure:o,places:i}=n,s=C(e,AJ),a=Ae(await ve(s,t)),[l]=a.stages.flatMap(w=>w.instructions.
flatMap(k=>k.firstLine===o.line?{dockerfile:a,stage:w,next:k}:[]));if(!l)return n;let c=await Hm(s,t,r),u=w=>({...n,failure:{
...o,...w}});if(N(o)!=="dockerfile/missing-file")return u({sources:await xL(i,l,c)});let d=pL(l,c,n.cause);if(!d)return n;
if(!d.inStage){let{message:w,hint:k}={...d,...BJ(d,t)};return u({message:w,hint:k})}let{stage:f,source:m}=d.inStage,p=Yt(
t,Io(t,n.step)??ia(t)),g=r?null:await fL(s,p,{dockerfile:a,stage:f,next:null},m).catch(()=>null),h=await Ka(e,t,n.step,`\
stage:${f.name??f.index}`),b=n.lacksAdvice?d.hint:o.hint,y=g?`${d.message}, where ${g}`:d.message;return{...u({message:y,
hint:`${b}; open a shell in that stage with: ${h}`}),debugCommand:h}}function BJ({absent:e,message:t},n){if(!e)return{};
if(Oe(n.context)){let l=de(W(n,"file"));return{message:l.from==="git"&&(0,gw.existsSync)((0,qt.join)(_P(),(0,qt.dirname)(
l.path),e))?`${t}: it is in the workspace, but not in the commit`:t,hint:"a Git context holds only what is committed: ch\
eck the path, or use the workspace with context: ."}}let r=de(n),o=r.from==="disk"?[".",(0,qt.dirname)(r.path)]:["."],i=/^\/[^/]+\/[^/]/.
test(e)?[e]:[],s=[...o.map(l=>(0,qt.join)(l,e)),...i].find(gw.existsSync);if(!s)return{};let a=(0,qt.relative)((0,qt.resolve)(
n.context),s).replaceAll(qt.sep,"/");return a.split("/")[0]!==".."&&!(0,qt.isAbsolute)(a)?{hint:`paths start at the cont\
ext's root, so this one would be: ${a}`}:{message:`"${s}" is outside the build context, which is ${n.context}`,hint:pw}}var NJ=/^\s*FROM\s+--platform/im;async function RL(e,t,n,{builder:r}){let{failure:o,step:i}=n,[s,a]=De(t),l=i?.platform??
(a?null:s);if(o.kind!=="run"||!l||bd(n))return n;let c=r?.name??I(t,"builder");return!IO(l,await qd(e,c))||(await He(e.docker,
c,e.signal)).isShared||!i?.platform&&NJ.test((await ve(e,t)).text)?n:wd(n,`emulation of ${l}`)}var Zm=x(ys(),1);var Xm=x(at(),1);function za(){return Date.now()-(0,Xm.uptime)()*1e3}async function Gi(e){let{Name:t,DockerRootDir:n}=await tt(e),r=`${t}\
 ${n}`;if(t===(0,Xm.hostname)())return{name:r,bootedAt:za(),isElsewhere:!1};let o=await F(e,i=>i.getNetwork("bridge").inspect()).
catch(()=>null);return{name:r,bootedAt:Date.parse(o?.Created??"")||0,isElsewhere:!0}}async function Qm(e,t){let n=xe(t).
needsDaemon?await Gi(e).catch(()=>null):null;return{bootedAt:0,isElsewhere:!0,...n,name:`${n?.name??""} ${t.name}`}}var OL=x(Ce(),1),vL=x(at(),1);async function EL(){let e=t=>(0,OL.readFile)(`/proc/net/${t}`,"utf8");return Promise.all([
e("dev"),e("fib_trie"),e("route")]).then(t=>FJ(...t),()=>null)}function FJ(e,t,n){let r=(i,s)=>Array.from(i.matchAll(s),
a=>a[1]??""),o=n.split(`
`).map(i=>i.trim().split(/\s+/));return{interfaces:r(e,/^\s*(\S+):/gm),addresses:r(t,/-- ([\d.]+)\n\s+\/32 host LOCAL/g),
links:o.flatMap(([i="",s="",a,,,,,l=""])=>{let c=Number.parseInt(l,16).toString(2).replaceAll("0","").length;return a===
"00000000"&&c>0?{name:i,address:hw(s),bits:c}:[]})}}function hw(e){let t=[...Buffer.from(e,"hex")];return((0,vL.endianness)()===
"LE"?t.reverse():t).join(".")}async function CL(e,t){let n=await PL(e);if(!n)return[];let r=["bridge"],o=await Promise.all(t.map(s=>s.containers(e)));
for(let{name:s}of o.flat()){let{NetworkSettings:a}=await F(e,l=>l.getContainer(s).inspect());r.push(...Object.keys(a.Networks))}
return(await LL(e)).filter(({network:s})=>r.includes(s)).flatMap(s=>_L(s,n)??[])}async function IL(e,t,n){if(!await UJ(e,
t))return null;let r=await PL(e);return r&&MJ(n,await LL(e),r)}function MJ(e,t,n){let r=t.find(({subnets:s})=>s.some(a=>TL(
a,e)));if(r)return _L(r,n);if(n.links.some(({address:s,bits:a})=>TL(`${s}/${a}`,e))||!n.addresses.includes(e))return null;
let i=`bring it up with: sudo ip link set NAME up; its name is shown by: ip address show to ${e}`;return{subject:`the br\
idge at ${e}`,problem:"is down",hint:i}}function _L({name:e,subnets:t},{interfaces:n,links:r}){if(t.length===0||!n.includes(
e)||r.some(i=>i.name===e))return null;let o=`bring it up with: sudo ip link set ${e} up; if that does not help, restart \
Docker`;return{subject:`the bridge ${e}`,problem:"is down, or has lost its address",hint:o}}function TL(e,t){let[n="",r]=e.
split("/"),o=new Zm.BlockList;return o.addSubnet(n,Number(r)),o.check(t)}async function UJ(e,t){return t.buildsInDaemon?
t.name===(await Uo(e,null)).builder.name:!t.isShared&&(await t.containers(e)).length>0}async function PL(e){let{SecurityOptions:t}=await tt(
e);return t?.includes("name=rootless")||(await Gi(e)).isElsewhere?null:EL()}async function LL(e){return(await F(e,n=>n.listNetworks())).
filter(({Driver:n})=>n==="bridge").flatMap(n=>jJ(n)??[])}function jJ({Id:e,Name:t,Options:n,IPAM:r}){return n?.["com.doc\
ker.network.bridge.inhibit_ipv4"]==="true"?null:{name:n?.["com.docker.network.bridge.name"]??`br-${e.slice(0,12)}`,network:t,
subnets:(r?.Config??[]).flatMap(({Subnet:o=""})=>(0,Zm.isIPv4)(o.split("/")[0]??"")?o:[])}}var qJ=["n=0 g=none","[ -r /proc/net/route ] || exit 1",'while read -r i d v _; do case "$i" in Iface|lo) ;; *) n=1; [ "\
$d" != 00000000 ] || g=$v;; esac; done </proc/net/route','[ ! -r /proc/net/ipv6_route ] || while read -r l; do case "$l"\
 in *" lo") ;; *) n=1;; esac; done </proc/net/ipv6_route','echo "routes $n $g"',"exit 1"].join("; ");async function $L(e,t,n,r){
let o=n.next?Ue(n.next,"network").map(g=>`--network=${g} `):[],{text:i,target:s}=bn(WJ(n),[`RUN ${o.join("")}${JSON.stringify(
["/bin/sh","-c",qJ])}`]),a=r?[r]:void 0,{exitCode:l,transcript:c}=await it(e,{follows:t,dockerfile:i,target:s,platforms:a}),
{command:u,step:d}=Me(c,l??1);if(!u?.includes("/proc/net/ipv6_route"))return null;let f=d?.keptOutput.map(({text:g})=>/^routes ([01]) (none|[\dA-F]{8})$/.
exec(g)).find(Boolean);if(!f)return null;let[,m,p="none"]=f;return{hasAny:m==="1",gateway:p==="none"?null:hw(p)}}function WJ(e){
let t=r=>r.parent?t(r.parent):r,n=t(e.stage);return n.base==="scratch"?e:{...e,stage:n,next:n.instructions[0]??null}}var GJ=30,HJ=["","default","bridge","host"],VJ={seen:"a step on this builder has no route at all",hint:`give builds a ne\
twork: check "bridge" in the daemon's settings, the network of the builder, and ip route`};async function DL(e,t,n,r){let{
failure:o}=n;if(N(o)!=="run/network")return n;let i=await KJ(C(e,GJ),t,n,r);if(!i)return n;let s=`${o.message}, and the \
runner's network is broken: ${i.seen}`,a=`the runner's owner should ${i.hint}`;return{...n,forgeable:!1,failure:{...o,owner:"\
platform",message:s,hint:a,transient:null}}}async function KJ(e,t,n,r){let o=aa(await Ci(e,t),n);if(![I(t,"network")??"",
...o.next?Ue(o.next,"network"):[]].every(u=>HJ.includes(u.toLowerCase())))return null;let{step:s}=n,a=await $L(e,t,o,s?.
targetPlatform??s?.platform??null);if(a&&!a.hasAny)return VJ;if(!a?.gateway)return null;let l=r.builder?.name??I(t,"buil\
der"),c=await IL(e,await He(e.docker,l,e.signal),a.gateway);return c&&{seen:`${c.subject} ${c.problem}`,hint:c.hint}}async function zc(e,t,n){let r=Me(n.transcript,n.exitCode??jl),o=await zJ(e,t,j0(r,t),n),i=await JJ(e,t,o,n).catch(()=>o),
s=await RL(e,t,i,n.transcript).catch(()=>i),a=await DL(e,t,s,n.transcript).catch(()=>s),{failure:l}=a;if(l.kind!=="run"||
l.owner==="platform")return a;let c=await Ka(e,t,a.step),u=`open a shell in this step with: ${c}`,d=a.lacksAdvice?u:`${l.
hint}; ${u}`;return{...a,debugCommand:c,failure:{...l,hint:d}}}async function zJ(e,t,n,r){let{kind:o,line:i}=n.failure;if(!(de(
t).from==="disk")&&(i!==null||o!=="run"&&o!=="dockerfile"))return n;let a=await ve(e,t).catch(()=>null);return a?Om(n,r.
transcript,a):n}async function JJ(e,t,n,{transcript:r}){let{failure:o,places:i}=n;return o.line===null||i.length===0&&o.
reason!=="missing-file"?n:kL(e,t,n,r.legacy)}var YJ=10,XJ=1,QJ=10;async function AL(e,t,n,{stopped:r,transcript:o}){let i=(r?.silences??[]).flatMap(({step:g})=>g??[]),
[s=null]=i,a=i.filter(zo),c=r?.isStalled&&!e.signal.aborted?r.waitedForCache?ep(Z("timeout/stalled","the Actions cache s\
topped answering",ot["timeout/stalled"]),s):await e3(e,s,n.stallTimeoutSeconds):ep(e.signal.aborted?an():ZJ(n.attemptTimeoutSeconds),
s),u=s?(o?.steps.find(({id:g})=>g===s.id)??s).output:[],d={...ye({...c,step:s?.name??null}),step:s,running:a,output:u};if(!o||
!(s?.instruction||s?.operation==="load-metadata"))return d;let f=e.signal.aborted?C({...e,signal:new AbortController().signal},
XJ):C(e,YJ),m=await ve(f,t).catch(()=>null),p=o.steps.map(g=>g.id===s.id?s:g);return t3(e,m?Om(d,{...o,steps:p},m):d,t)}
function ZJ(e){return Z("timeout",`the attempt was stopped after ${e} s`,"raise attempt-timeout, or find out what the st\
ep is waiting for")}function ep(e,t){return t?{...e,message:`${e.message}, in ${t.name}`}:e}async function e3(e,t,n){let r=`\
the build made no progress for ${n} s`;if(!t||!zo(t))return ep(Z("timeout/stalled",r,ot["timeout/stalled"]),t);let o=await F(
e,s=>s.ping(),QJ).catch(s=>s),i=o instanceof Cn?Z("timeout/stalled",`${o.message}, and ${r}`,ot["engine/unavailable"]):Z(
"run/stalled",`RUN printed nothing for ${n} s and was stopped`,ot["run/stalled"]);return ep(i,t)}async function t3(e,t,n){
let{failure:r,step:o,onbuild:i}=t;if(r.kind!=="run"||r.line===null||i)return t;let s=await Ka(e,n,o,r.line),a=`${r.hint}\
; open a shell before this step with: ${s}`;return{...t,debugCommand:s,failure:{...r,hint:a}}}function ae({plan:e,targets:t}){return t.filter(({name:n})=>e.due.includes(n))}function Lt(e,t){return{...e,targets:wo(e.
targets,t)}}function tp({status:e,isOnlyLinked:t}){return e==="pending"&&!t}function Hi(e,t,n=[]){let{target:r,diagnosis:o,
damagedLayers:i=[],disk:s=qc}=t,{plan:a,targets:l,transcript:c,watchedDisks:u}=e,d=({name:f,request:m,imageId:p,transcript:g})=>({
name:f,request:m,imageId:p,transcript:c&&(g??c)});return{...d(Ie(l,r)),siblings:Ln(l).flatMap(f=>f.name===r?[]:d(f)),diagnosis:o,
damagedLayers:i,disk:s,remedies:n,watchedDisks:u,attempts:a.number,startedAt:a.jobStartedAt,attemptStartedAt:e.startedAt}}async function Kr(e,t,n){let r=n.map(({target:i})=>i),o=Lt(t,r);for(let{target:i,trouble:s}of n)s&&(o=await Vn(e,o,{target:i.
name,trouble:s}));return o}async function Vn(e,t,n){let{trouble:r,sharedWith:o}=n,i=e.watched.signal.aborted&&!("diagnos\
is"in r),s=r instanceof Error&&!(r instanceof T)?null:n.target;if((i||s===null)&&t.failures.length>0)return t;let a=d=>({
...t,failures:[...t.failures,d]});if(i)return a(await n3(e,t));let{request:l,name:c}=s===null?BL(t):Ie(t.targets,s),u={target:c,
isOfNoTarget:s===null,sharedWith:o};return"diagnosis"in r?a({...u,...r}):r instanceof Error?a({...u,diagnosis:ye(sn(r))}):
a({...u,diagnosis:await zc(e.session,l,r)})}async function np(e,t,{failed:n,builds:r}){let o=n?await Vn(e,t,n):t,[i]=o.failures;
if(!n||!i||e.watched.signal.aborted)return o;let s=o.targets.filter(({name:c,status:u})=>c!==i.target&&u==="pending"&&r.
has(c)),a=({transcript:c})=>c?.errors[0]?.step,l=[];for(let c of s){let{request:u,transcript:d,name:f}=c,m=a(c);if(!d?.errors.
length||m&&m.target!==f)continue;let p=await zc(e.session,u,{transcript:d,exitCode:1}),g=s.flatMap(h=>h!==c&&m&&a(h)===m?
h.name:[]);zm(p,i.diagnosis)&&l.push({target:f,diagnosis:p,sharedWith:g})}return{...o,failures:[...o.failures,...l]}}async function n3({
session:e,settings:t,watched:n},r){let o=n.watch.stopped(),i=o?.silences.find(({step:d})=>d)?.step?.id,s=r.transcript?.steps.
find(d=>d.id===i)?.target,a=r.targets.find(d=>d.name===s),{request:l,name:c}=a??BL(r),u={stopped:o,transcript:a?.transcript??
r.transcript};return{target:c,isOfNoTarget:!a,diagnosis:await AL(e,l,t,u)}}function BL(e){let t=ae(e);return t.find(tp)??
t.find(({status:r})=>r!=="finished")??Ie(t,e.plan.due[0]??"")}async function rp(e,t,n=[]){if(t.plan.delivers==="with-build"||t.failures.length>0)return t;let r=ae(t).map(({name:o,request:i})=>{
let s=ks(n.includes(o)?ff(i):i);return[o,{...s,env:{...s.env,BUILDX_METADATA_PROVENANCE:"max"}}]});return yw(e,t,new Map(
r))}async function yw(e,t,n){let{run:r,soFar:o}=await bw(e,t,n),i=r.targets.map(a=>r.builds.has(a.name)?{...a,metadata:null}:
a),s=new Map(r.targets.map(({name:a,metadata:l})=>[a,l]));return np(e,{...Lt(o,i),provenances:s},r)}async function bw({job:e,
watched:t,limited:n},r,o){let i=r.plan.number===1&&!r.transcript,s={...t,justListed:i?r.foresight?.listings:void 0},a=e.
run(s,r.targets,o),l=oL(n),c=await a.catch(d=>({targets:[],transcript:null,builds:new Map,failed:{target:null,trouble:Ut(
d)}}));c.transcript?.steps.some(({phase:d})=>d!=="boot")&&u0(n.docker);let u={...r,targets:wo(r.targets,c.targets),transcript:c.
transcript??r.transcript,watchedDisks:l()};return{run:c,soFar:u}}function Jc(e){return W(nc(e),"no-cache","no-cache-filt\
er")}function op(e,t){if(!t.transcript)return e;let n=e.targets.map(r=>{let o=Ie(t.targets,r.name).transcript;return t.plan.
due.includes(r.name)&&o&&r.transcript?{...r,transcript:NL(o,r.transcript)}:r});return{...e,targets:n,transcript:NL(t.transcript,
e.transcript??t.transcript)}}function NL(e,t){if(e===t)return e;let n=({name:a,instruction:l,target:c,index:u,platform:d,
title:f})=>l&&c?`${d} ${u} ${f}`:a,r=new Set(e.steps.map(n)),o=t.steps.filter(a=>a.status==="failed"||!r.has(n(a))),i=new Map(
t.steps.filter(La).map(a=>[n(a),a])),s=e.steps.map(a=>a.status==="cached"&&i.get(n(a))||a);return{...t,steps:[...s,...o]}}function ip(e){let t=JSON.parse(e??"{}")["buildx.build.provenance"],{source:n,layers:r={}}=t?.metadata?.["https://mobypr\
oject.org/buildkit@v1#metadata"]??{};if(!n?.locations)return null;let o=Object.entries(n.locations).map(([i,{locations:s=[]}])=>({
lines:s.map(({ranges:a})=>a[0]?.start.line),stack:r[`${i}:0`]?.[0]??[]}));return({firstLine:i})=>o.filter(({lines:s})=>s.
includes(i)).map(({stack:s})=>s)}async function sp(e,t,n,r){let{layers:o,root:i}=t,s=async()=>e.legacy||!e.session.docker.buildx?null:ip((await Nm(e,t)).
metadata),a=n?.(o.at(-1)?.instruction??i.from).length?n:await s();if(!a)return{checkpoint:t,recorded:a,unrecorded:[],layersAbove:0};
let l=o.map(({instruction:p})=>a(p).some(({length:g})=>g>0));if(r&&o.length>0&&!l.includes(!0)&&r3(e,t,a))throw new Error(
`the daemon lists no layers for ${i.base}`);let c=({instruction:p})=>a(p).length>0,u=o.filter((p,g)=>!l[g]&&c(p)),d=o.findIndex(
p=>u.includes(p)&&p.step?.status!=="done"),f=l.slice(0,d<0?void 0:d).lastIndexOf(!0)+1,m=o.slice(f).filter(c).length;return{
checkpoint:qr(t,f),recorded:a,unrecorded:ww(u),layersAbove:m}}function ww(e){return e.flatMap(({step:t})=>t?.status==="c\
ached"?t:[])}function r3({request:e},{root:t},n){if(t.base==="scratch"||$(e,"build-context"))return!1;let r=n(t.from);return r.
length>0&&r.every(({length:o})=>o===0)}function Ja({checkpoint:e,recorded:t},n=e.layers.length){let r=e.layers[n-1]?.instruction??
e.root.from;return t?.(r).toSorted((o,i)=>i.length-o.length)[0]??[]}function ap(e,t,n){return t.some(({type:r,createdAt:o})=>!(o>=e)&&(!n||r!=="regular"))}async function FL({session:e,request:t},n,{
steps:r,legacy:o},i){let s=r.filter(({phase:c,operation:u})=>c==="pull"&&u!=="load-metadata");if(o)return r.some(({status:c})=>c===
"cached")||!s.every(Ic);for(let{image:c}of xe(n).buildsInDaemon?s:[]){let u=c?new Set([c,c.replace(/@.*/,"")]):[];for(let d of u)
if(await J(e,d).catch(()=>!0))return!0}let a=await i(),l=$(t,"cache-from")&&r.some(c=>c.phase!=="pull"&&Ic(c));return!a||
ap(performance.timeOrigin,a,l)}async function ML(e,t,n,r,o){let i=ap(r,n,!o&&$(e.request,"cache-from"));return xe(t).buildsInDaemon?
i||o:i&&(await(await Wn(e)).containers(e.session)).length>0}async function lp(e,t){if(e.legacy)return null;let n=[],o=await(await Tm(
e,t,async()=>(n=await je(e.session,e.builder??await Wn(e)),n))).id().catch(()=>null),i=o?qo(n)(o):[];return i.length>0?i:
null}function UL(e,t){return!(e.createdAt>=t)||wt(e)&&wn(e)===null}var Vi={saved:25e6,compared:1e7,recorded:25e6};function Sw({allowance:e},t){return t>e.seconds?!1:(e.seconds-=t,!0)}function cp({
memory:e},{machine:t,ids:n}){return n.map(r=>e.recall(`${t.name} ${r}`,t.bootedAt))}function qL(e,t){return cp(e,t).findLastIndex(
n=>n?.verdict==="checked")+1}function jL({memory:e},{machine:t,ids:n},r,o){n.length>0&&e.remember(n.slice(r).map(i=>[`${t.
name} ${i}`,o]))}function up(e,t){let n=cp(e,t),r=n.at(-1),o=r?.verdict??n.find(s=>s?.verdict&&s.verdict!=="checked")?.verdict,
i=!r?.isOld&&(r?.bytes??0)/t.bytesPerSecond>e.allowance.seconds;return o??(i?"skipped":null)}async function xw(e,t){return cp(
e,t).at(-1)?.isOld??t.isOldAbove(qL(e,t))}function Yc(e){return e.damage.length>0||e.unread.length===0?{...e,contents:"c\
hecked"}:{...e,contents:e.unread.every(({isPartly:t})=>t)?"partly":"skipped"}}async function Xc(e,t,n,r,o){let i=up(t,n);
if(i)return{damage:[],unread:[],contents:i};let s=await xw(t,n),a=r/n.bytesPerSecond;if(!s&&!Sw(t,a))return jL(t,n,-1,{isOld:s,
bytes:r}),{damage:[],unread:[],contents:"skipped"};e.onReading?.({isOld:s,bytes:r,seconds:a});let l=Yc(await o()),c=l.contents;
return l.damage.length===0&&(c!=="skipped"||e.signal.reason instanceof no)&&jL(t,n,c==="checked"?qL(t,n):-1,{verdict:c,isOld:s,
bytes:r}),l}function WL(e,t){let n=cp(e,t),r=n.findLastIndex(o=>o?.isOld)+1;return{layers:n.length,oldLayers:r,bytes:n.at(
-1)?.bytes??0}}async function GL(e,t,n,{inDaemon:r,machine:o,...i}){let s=await sp(e,t,n,r),a,l=()=>(a??=lp(e,t),a),c=async()=>(await l())?.
slice(0,-s.layersAbove||void 0);async function u(){return await i.predatesBoot()?(await l())?.slice(s.recorded?-s.layersAbove:
-t.layers.length)?.some(({createdAt:y})=>y<o.bootedAt)??!0:!1}let d=Ja(s),f=d.length===0&&!r&&!_c(s.checkpoint)?await c()??
[]:null,m=f?.map(({id:b})=>b)??Zt(d.map(({digest:b})=>b)),p=r?Vi.saved:Vi.compared;async function g(b){return await i.predatesBoot()?
(await c())?.slice(b>0&&m.length>0?b-m.length:0)?.some(w=>UL(w,o.bootedAt))??!0:!1}async function h(b){let y=k=>k/p<=b,w=f?
Te(f):Te(d)*Yb;return y(w)&&!y(await i.bytes())&&Te(await c()??[])||w}return{...s,stack:{machine:o,ids:m,bytesPerSecond:p,
isOldAbove:g},isUnrecordedOld:u,bytes:h}}async function kw(e,t,n,r){if(n.length===0)return[];let o=await o3(e,t,r).catch(()=>null);return n.map(i=>HL(i,t,o))}function Ya(e,t,n){
let r=e instanceof Nc?e.diagnosis:null;if(!r?.prunable||N(r.failure)!=="engine/cache-corrupt")return{damage:[],unread:[Ai(
null,e)]};let o=ft({problem:Lc,isUnmountable:!0,cause:r.cause,copy:n?"layer":"snapshot"});return{damage:[HL(o,{checkpoint:t,
recorded:null},null)],unread:[]}}async function o3(e,{checkpoint:t,recorded:n},r){if(t.root.base==="scratch")return 0;if(t.
layers.length===0)return Number.POSITIVE_INFINITY;let o=(n?.(t.root.from)??[]).flatMap(({length:i})=>i||[]);return o.length>
0?Math.min(...o):r?ja(e,qr(t,0),async({layers:i})=>i.length-(e.legacy?0:1)):null}function HL(e,t,n){let{index:r}=e,{root:o,
layers:i}=t.checkpoint,s=i.length===0||null;n!==null&&(r??0)>=n?s=!1:n!==null&&r!==null&&(s=!0);let a=r===null||s?null:i.
find((l,c)=>Ja(t,c+1).length>r);return{...e,base:o.base==="scratch"?null:o.base,inBase:s,step:a?.step??null,steps:i.flatMap(
({step:l})=>l??[])}}async function VL(e,t,n){let r=await zL(e,t,n);if(!("differences"in r))return[r];let{layers:o,differences:i}=r,[s]=i;if(!s)
return[];e.session.onMismatch?.();for(let a of i){let l=await KL(e,t,o.length,a);if(!l)continue;let{file:c,problem:u,layer:d}=l;
return[ft({file:c,problem:u,copy:"snapshot",layers:o,index:d})]}throw new Un(`a step changed ${s.file}, but BuildKit lef\
t that out of its layer, so an image lacks the change`)}async function KL(e,t,n,r){let o=n-1-r.layer;if(o===0||r.kind===
"missing")return r;if(t.layers.length===0)return r.kind==="changed"||await i3(e,t.root.base)?r:null;let i=qr(t,Math.max(
0,t.layers.length-o)),s=await zL(e,i,[]);if(!("differences"in s))throw new Error(s.problem);let a=s.differences.find(({layer:l})=>l===
r.layer);return a?KL(e,i,s.layers.length,a):null}async function i3(e,t){return(await je(e.session,await Wn(e))).flatMap(
r=>wn(r)??[]).some(r=>pt(r,t))}async function zL(e,t,n){let r=Da();try{await Fc(e,t,"oci",c=>Aa(c,r))}catch(c){let u=Ma(
r,L(c),{blobs:n,layers:[]});if(!u)throw c;return u}let[o]=Pc(r,"index.json"),i=Ma(r,null,o);if(i)return i;if(o?.os!=="li\
nux")throw new Error("only the layers of Linux images can be compared");let s=Ho(Ba(r,o.blobs)),a=[];return await Fc(e,t,
"tar",async c=>{a=await Im(s,$a(c))}),{layers:o.layers,differences:a}}function JL(e,t,n){let{checkpoint:r,stack:o}=t,i=r.layers.at(-1)?.stage,s=[i?hn(i):r.root.base];return ja(e,r,a=>{let l=o.
ids.length>0?o.ids:Zt(a.layers);return Xc(e.session,n,{...o,ids:l},a.size,async()=>{let{damage:c,unread:u}=await Hr(e.session,
[{...a,tags:s}]),d=c.map(({imageId:f,...m})=>m);return{damage:await kw(e,t,d,!0),unread:u}})})}async function YL(e,t,n){
let r=await t.bytes(n.allowance.seconds);return!t.recorded&&t.checkpoint.layers.length>0&&await Fm(e,r),Xc(e.session,n,t.
stack,r,()=>Rw(e,t))}function Rw(e,t){let n=Ja(t).map(({digest:r})=>r);return VL(e,t.checkpoint,n).then(async r=>({damage:await kw(
e,t,r,!1),unread:[]}),r=>Ya(r,t.checkpoint,!1))}async function XL(e,t,{reader:n,isStrict:r,readsNew:o,matters:i,store:s,recorded:a},l){let{signal:c}=e.session,u=({damage:g=[],
unread:h=[],contents:b="not-needed"})=>{l.damage.push(...g),l.unread.push(...h),l.contents=yr(l.contents,b)},d=(g,h)=>(c.
throwIfAborted(),h().catch(b=>u(Yc(Ya(b,g,s.inDaemon))))),f=[];for(let g of t){let h=o?g:MI(g);_c(h)||!i(g,!0)||await d(
g,async()=>{let b=await GL(e,h,a,s);if(!i(g,b.unrecorded.length>0))return;let y=!b.recorded&&!e.legacy&&g.isSource&&g.layers.
at(-1)?.step?.status==="cached",w=(y||b.unrecorded.length>0)&&(r||await b.isUnrecordedOld()),k=y&&w?ww(h.layers):b.unrecorded;
l.isInDoubt||=w,l.unrecorded.push(...k),k.length>0&&u({contents:"skipped"});let S=b.stack.ids.length>0&&!up(n,b.stack);_c(
b.checkpoint)||f.push({...b,isOld:S&&await xw(n,b.stack)})})}l.hasOldLayers||=l.isInDoubt||f.some(({isOld:g})=>g);let m=({
checkpoint:g})=>g.layers.length;for(let g of f.toSorted((h,b)=>Number(b.isOld)-Number(h.isOld)||m(b)-m(h))){if(l.damage.
some(({inBase:y,base:w})=>y&&w===g.checkpoint.root.base))continue;let h=up(n,g.stack),b=s.inDaemon?JL:YL;await d(g.checkpoint,
async()=>u(h?{contents:h}:await b(e,g,n)))}let p=s.inDaemon?void 0:f.find(({checkpoint:g})=>!g.isSource);p&&(l.reused=WL(
n,p.stack))}function QL(e,t,n,r,o){let i=({step:s,instruction:a})=>n?n(a).length>0&&n(a).every(({length:l})=>l===0):s&&(s.status==="\
done"||r.includes(s));return(e.legacy?[]:t).flatMap(s=>{let a=s.layers.findIndex(i);return a<0?[]:{build:e,checkpoint:s,
count:s.layers.length-a,inDaemon:o}})}async function ZL(e,t){let{build:n,checkpoint:r,inDaemon:o}=t,s=!o||e.allowance.seconds<
1/0?await s3(e,t):0;if(Sw(e,s/Vi.recorded)){if(o)return ja(n,r,async()=>{});await Fm(n,s),await a3(n,r)}}async function s3({
memory:e},{build:t,checkpoint:n,count:r}){let{dockerfile:o,root:i,layers:s}=n,a=s.map(({instruction:d})=>o.lines.slice(d.
firstLine-1,d.lastLine)),l=JSON.stringify(["stage",t.request.context,i.base,a,r]),c=e.recall(l,0);if(c)return c.bytes;let u=Te(
(await lp(t,n))?.slice(-r)??[]);return e.remember([[l,{bytes:u}]]),u}async function a3(e,t){let n=new AbortController,r={
...e.session,signal:AbortSignal.any([e.session.signal,n.signal])};await Fc({...e,session:r},t,"oci",async o=>{for await(let i of o)
n.abort()}).catch(o=>{if(!n.signal.aborted)throw o})}async function e$(e,t){let{request:n,transcript:r,listCache:o}=t,i=r.steps.flatMap(({phase:c,image:u})=>c==="pull"&&u?.includes(
"@")?u:[]),s={...e,bases:i},a={damage:[],unread:[],unrecorded:[],isInDoubt:!1,contents:"not-needed"},l=[];try{let c=r.builder??
await Wn({session:s,request:n}),u=t.readsNew||await FL({session:s,request:n},c,r,o);if(!u&&!t.isStrict)return{...a,toRecord:l};
let d=await l3(s,t,c),f=d.inDaemon&&u?await NI(s,r.steps):[];if(f.length>0)return{...a,damage:f,contents:"checked",toRecord:l};
let m=await Em(s,t),p=m.length===1?ip(t.metadata):null;for(let{build:g,checkpoints:h}of m){if(u&&await XL(g,h,{...t,store:d,
recorded:p},a),a.damage.length>0)break;let b=h.filter(y=>t.matters(y,!0));l.push(...QL(g,b,p,a.unrecorded,d.inDaemon))}}catch(c){
a.unread.push(Ai(null,s.signal.aborted?s.signal.reason:c)),a.contents=yr(a.contents,"skipped")}return{...a,toRecord:a.damage.
length>0||a.isInDoubt?[]:l}}async function l3(e,{request:t,transcript:{legacy:n},reader:r,mindsBoot:o,listCache:i},s){n&&
await Hu(e);let{buildsInDaemon:a,hasPods:l}=xe(s),c=n||!e.docker.buildx||a&&(await ht(e)).sharesLayers,u=await(c?Gi(e):Qm(
e,s)),d=l?` ${process.cwd()} ${t.bake?"":t.context}`:"",{bootedAt:f}=u,m=async()=>await i()??[],p=async()=>ML({session:e,
request:t},s,await m(),f,r.memory.wasUsedBefore(f)),g=o?void 0:Promise.resolve(!1);return{inDaemon:c,machine:{...u,name:u.
name+d},predatesBoot:()=>g??=p(),bytes:async()=>Te((await m()).filter(({type:h})=>h==="regular"))}}var Ow=30,c3=120,u3=5,d3=10;async function Qc(e,{deadline:t,when:n},{doing:r,isUnlimited:o=n==="always",onWait:i},s){let a=Date.
now(),l=new AbortController,c=o?[]:[Ow,Ow+c3].map(y=>di(l,y)),u={bytes:0,seconds:0},d,f=()=>u.bytes>0?`, ${Pe(u.bytes)}`:
"",m=()=>{if(d)return;i?.(),e.log.info(`${r}${f()}`,"progress"),d=setInterval(()=>e.log.info(`${r}${f()}: ${Math.round((Date.
now()-a)/1e3)} s so far`,"progress"),d3*1e3).unref()},p=setTimeout(m,u3*1e3).unref(),g=t(),{signal:h}=g===null?e:C(e,Math.
max(0,g)),b={...e,signal:AbortSignal.any([h,l.signal]),isInHaste:n!=="always",onReading(y){u.bytes+=y.bytes,u.seconds+=y.
seconds,y.isOld&&c.forEach(clearTimeout),u.seconds>ib&&m()},onMismatch:()=>clearTimeout(c[0])};return s(b).finally(()=>[
p,d,...c].forEach(clearTimeout))}function dp({log:e,signal:t},{when:n},r,{damage:o,unread:i}){n==="auto"||o.length>0||i.
length===0||(t.aborted?e.warn(`gave up checking ${r} after ${Ow} s; "verify-contents: always" has no time limit`):e.warn(
`${r} could not be checked: ${[...new Set(i.map(({message:s})=>s))].join("; ")}`))}var f3="the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the layer";
async function Xa(e,t,{name:n,request:r,transcript:o},i,{failed:s,onWait:a,isSuspect:l=!1,isTested:c,metadata:u=null}){let d=s!==
void 0&&!["run","dockerfile","test"].includes(s.failure.kind);d&&t.memory.forget();let f=!s&&!l&&!t.isThorough,p=await Qc(
e,t,{doing:"Checking whether the reused layers are intact",onWait:a},async g=>{let h=await e$(g,{request:r,transcript:o??
i,failed:s?.step?.instruction?s.step:null,lacksSource:s?.failure.reason==="missing-file",metadata:u,listCache:()=>t.listCache(
g,r),reader:f?t.quickReader():Hc(t),mindsBoot:t.when==="auto",isStrict:t.when==="always",readsNew:d||l,matters:(...b)=>!f||
c||fC(r,...b)});return e.signal.aborted||dp(g,t,"some layers",h),h});return t.found.set(n,{...p,hasOldLayers:p.hasOldLayers||
t.found.get(n)?.hasOldLayers}),t.contents.set(n,p.contents),p}function fp({unrecorded:e}){let t=e.length>1?` and ${e.length-
1} more`:"";return`The engine has no checksums for a reused step that was never exported: ${e[0]?.name}${t}`}async function mp(e,t,{
name:n,request:r,deliveries:o},{builder:i},{failed:s,onWait:a}={}){let{when:l}=t;if(l!=="always"&&(l!=="auto"||s))return;
let c=yt(r)&&(!i||xe(i).buildsInDaemon),u=!s&&(o.length>0||c),{toRecord:d=[],hasOldLayers:f=!1}=t.found.get(n)??{},m=d.filter(
({checkpoint:b})=>b.isSource||!u),p=l==="always"||f,g=p?Hc(t):t.quickReader();await Qc(e,t,{doing:"Recording checksums f\
or later checks",isUnlimited:p,onWait:a},async b=>{let y=[];for(let w of m){let k={...w.build,session:b};await ZL(g,{...w,
build:k}).catch(S=>y.push(L(S)))}l==="always"&&y.length>0&&!e.signal.aborted&&e.log.warn(`some checksums could not be re\
corded: ${y[0]}`)})}function Zc(e,t){let[n]=e;if(!n)return null;let o=`${n.inBase?`a layer of ${n.base}`:n.step?`the lay\
er of ${n.step.name}`:"a reused layer"} is damaged: ${n.problem}`,i=t?`${o}. The build failed with: ${t.failure.message}`:
o,s=Z("engine/cache-corrupt",i,f3,{step:t?.failure.step??null}),a={step:t?.step??null,output:t?.output??[],prunable:!0};
return{...ye(s,n.cause??o),...a}}function gp(e,t){let{message:n,cause:r,hint:o,step:i,file:s,sources:a}=e.failure,l={...e.failure,message:pp(t(n)),cause:r&&
pp(t(r)),sources:a.map(c=>({...c,file:t(c.file),message:pp(t(c.message))})),hint:t(o),step:i&&t(i),file:s&&t(s)};return{
...e,failure:l,output:e.output.map(t),places:e.places.map(c=>({...c,path:t(c.path),message:pp(t(c.message)),directory:c.
directory&&t(c.directory)})),source:e.source.map(t),cause:t(e.cause),debugCommand:e.debugCommand&&t(e.debugCommand),command:e.
command&&t(e.command)}}var vw=500;function pp(e){let t=e.replace(/[\r\n]+/g," ");return t.length<=2*vw?t:`${t.slice(0,vw)}\
 \u2026 ${t.slice(-vw)}`}async function eu({redact:e},{isBake:t,targets:n},{target:r,isOfNoTarget:o,diagnosis:i},{withFile:s}){let a=gp(await s(i,
Ie(n,r).request),e);return t&&!o?{...a,failure:{...a.failure,target:r}}:a}async function tu({session:e,job:t,settings:n},{
targets:r},o){let i=await eu(e,{...t,targets:r},o,n),{showEarly:s=()=>e.log.notice?.(rn(i),i.failure)}=n,a=!1;return()=>{
a||s(i),a=!0}}var yp=x(te(),1);function hp({name:e,request:t}){return JSON.stringify([process.cwd(),t.context.replace(/#.*/,""),e,I(t,"target")])}function t$({
memory:e},t){return!mf(t.request)&&!e.recall(`reran ${hp(t)}`,za())}function n$({memory:e},t){e.remember(t.map(n=>[`rera\
n ${hp(n)}`,{}]))}function Ew(e){let t=M(e.request,"build-arg").filter(n=>/^BUILDKIT_CACHE_MOUNT_NS(?!=buildmedic-)/.test(n));return JSON.
stringify(["mounts",hp(e),t])}async function r$(e,t){let n=(0,yp.createHash)("sha256").update(t.map(Ew).join()).digest("\
hex").slice(0,12),r=({request:a})=>M(a,"build-arg").some(l=>l.includes(n)),o=async({request:a})=>je(e,await Wn({session:e,
request:a})),i=t[0]&&!t.some(r)?await o(t[0]).catch(()=>[]):[],[s]=i.filter(({type:a})=>a==="exec.cachemount").toSorted(
(a,l)=>l.createdAt-a.createdAt).flatMap(({description:a})=>new RegExp(`${n}-[\\da-f-]{36}`).exec(a)?.[0]??[]);return{id:s??
`${n}-${(0,yp.randomUUID)()}`,areNew:!s}}function o$({memory:e},t,n){e.remember(t.map(r=>[Ew(r),{id:n}]))}function i$({memory:e},t){
let n=e.recall(Ew(t),0);return n?Qs(t.request,n.id):t.request}async function s$(e,t,n,r){let{limited:o,checks:i}=e,s=t.transcript?.steps??[],a=s.some(p3)?await r$(o,n):null,l=a?.areNew===
!1?"on the cache mounts of an earlier such build":"without the cache",c=n.flatMap(({name:p})=>i.found.get(p)??[]).map(fp);
for(let p of c)o.log.info(`${p}. Building again ${l}.`);let u=cr(t.targets,p=>a&&n.includes(p)?Qs(p.request,a.id):p.request),
d=a?.areNew===!1?r:[...r,...n.map(({name:p})=>p)],f=await rp(e,{...t,targets:u,failures:[]},d),[m]=f.failures;if(m&&i.when===
"auto"&&m3(m,s)){let p=m.diagnosis.step?.name;return o.log.warn(`${p} fails without the cache, so its cached result is u\
sed, and was not checked.`),null}return a&&o$(i,n,a.id),{rebuilt:f,uncached:d}}function m3({diagnosis:{failure:e,step:t}},n){
return n.some(({name:o,status:i})=>o===t?.name&&i==="cached")&&e.owner==="app"&&e.transient!==!0}function p3({instruction:e}){
return e?.flags.some(t=>/^--mount=.*type=cache/.test(t))??!1}async function Tw(e,t,n=[]){let{limited:r,checks:o,settings:i}=e,{plan:s,transcript:a,foresight:l}=t,[c,...u]=t.failures;
if(!(s.checksLayers||l&&l.expects!=="new-builder")||!a||c&&!l$(e,c))return t;let f=[],m=c&&await tu(e,t,c),p={failed:c?.
diagnosis,onWait:m,isTested:i.test!==null},g=c?[Ie(t.targets,c.target)]:ae(t);for(let h of g){if(!c&&o.found.get(h.name)?.
isInDoubt===!1)continue;let b=t.provenances.get(h.name),y=await Xa(r,o,h,a,{...p,metadata:b}),w=Zc(y.damage,c?.diagnosis??
null);if(w)return{...t,failures:[{target:h.name,diagnosis:w,damagedLayers:y.damage},...u]};c||r.signal.throwIfAborted(),
y.isInDoubt&&(n.includes(h.name)?o.when==="always"&&r.log.warn(`${fp(y)}. It was not checked.`):f.push(h))}if(f.length>0){
m?.();let h=await s$(e,t,f,n);return h?Tw(e,h.rebuilt,h.uncached):t}for(let h of g)await mp(r,o,h,a,p);return{...t,failures:c?
[{...c,damagedLayers:[]},...u]:[]}}async function a$(e,t){let{limited:n,checks:r}=e,{targets:o,transcript:i}=t;if(r.when===
"never"||!i)return t;let s=[];for(let a of t.failures){let l=Ie(o,a.target),c=async()=>({failed:a.diagnosis,onWait:await tu(
e,t,a)}),u=l$(e,a)&&await Xa(n,r,l,i,await c()),d=u&&Zc(u.damage,a.diagnosis)||a.diagnosis;s.push(u?{...a,diagnosis:d,damagedLayers:u.
damage}:a)}return{...t,failures:s}}function l$({limited:e},{diagnosis:t,damagedLayers:n}){return!n&&!e.signal.aborted&&mC(
e,t)}function nu({diagnosis:e}){return e.failure.reason==="cache-corrupt"}var c$=10,g3=["DOCKER_HOST","DOCKER_CONTEXT","DOCKER_BUILDKIT","BUILDX_BUILDER","DOCKER_DEFAULT_PLATFORM","SOURCE_DATE_E\
POCH"];async function u$(e,t,n){if(await h3(e)){for(let{name:a}of n)t.contents.set(a,"skipped");return{inputs:new Map,expects:"\
new-builder",builders:[]}}let r=new Map,o=await p$(e,n,r).catch(()=>new Map),i=await Promise.all(n.map(a=>b3(e,t,a,o.get(
a.name))));if(i.every(a=>a!==null)){for(let{name:a,contents:l}of i)t.contents.set(a,l);return{inputs:o,listings:r,expects:"\
cached",builders:i.map(({builder:a})=>a)}}let s=n[0]&&await y3(C(e,c$),t,n[0].request);return{inputs:o,listings:r,expects:s?
"new-builder":"reuse",builders:[]}}async function h3(e){return e.docker.buildx?!1:(await ht(C(e,c$)).catch(()=>null))?.isComparable===
!1}async function y3(e,t,n){let r=await t.listCache(e,n);return!r||ap(performance.timeOrigin,r.filter(({type:i})=>i==="r\
egular"),!1)?!1:t.memory.wasUsedBefore(za())?(await He(e.docker,I(n,"builder"),e.signal).catch(()=>null))?.buildsInDaemon===
!1:!0}async function b3(e,{memory:t},{name:n,request:r},o){let i=o?t.recall(o,za()):null;o&&i?.isElsewhere&&(i=t.recall(
o,(await d$(e,i.builder)).bootedAt));let s=yc(r)?i?.contents:i?.isExported&&"not-needed";return s?{name:n,contents:s,builder:i?.
builder?.name}:null}function d$(e,t){return Qm(e,t??{name:"default",driver:wi})}async function f$(e,{memory:t},n,r){let{
isElsewhere:o}=await d$(e,n);t.remember(r.map(([i,s])=>[i,{builder:n,isElsewhere:o,...s}]))}async function m$(e,t,n){let r=await p$(
e,t).catch(()=>null);return t.filter(({name:o})=>r?.has(o)&&r.get(o)===n.inputs.get(o))}async function p$(e,t,n){let r=await $s(
new Map(t.map(({name:i,request:s})=>[i,s])),e.signal,n),o=new Map;for(let{name:i,request:s}of t){let a=r.filter(({target:m})=>m===
i),l=([m,p])=>a.find(g=>g.name===m)?.files??/^(docker-image|target):|\b[\da-f]{40}\b/.test(p);if($(s,"no-cache")||$(s,"n\
o-cache-filter")||![...Vt(s)].every(l))continue;let c=de(s).from==="git"?null:(await ve(e,s)).text,u=W(Co(s),"secret","s\
sh","cache-from","file").flags,d=a.map(m=>mn(m.folder,m.files??[])),f=g3.map(m=>ke(s,m));o.set(i,mn(JSON.stringify([s.context,
c,u,Le(s),f,d]),[]))}return new Map(t.flatMap(({name:i,links:s=[]})=>{let a=[i,...s].map(l=>o.get(l));return a.includes(
void 0)?[]:[[i,`build ${a.join()}`]]}))}var Iw="the daemon dropped the image; check its log, its free disk space and any proxy on its socket";async function bp(e,t){
let n=G(t,"load"),r=n.length>0?await w3(e,t,ge(n)):{};return"diagnosis"in r?{target:N(r.diagnosis.failure)==="engine/una\
vailable"?t:$r(t,{state:"failed"}),trouble:r}:{target:$r(t,r)}}async function w3(e,t,n){let r=Is(t),o=n[0]??r[0]??"the i\
mage",i=(s,a={})=>(e.log.warn(`${o} was not verified: ${s}`),a);try{let s=await S3(e,n,r);if("diagnosis"in s)return s;let a=Ua(
s);if(a)return _w(o,[{...a,imageId:s.id}]);let l=await Go(e,s,De(t.request));if(l.status==="fails")return Cw(`${o} was l\
oaded, but its layers do not mount`,l.message);if(r.length===0)return i("the build reported no digest to compare it with");
let c={digest:s.id,size:s.size};if(l.status==="mounts")return{...c,state:"verified"};let u=`it is the image just built, \
but the check that its layers mount could not run: ${l.message}`;return i(u,c)}catch(s){e.signal.throwIfAborted();let a=ue(
s);return Tb(s)?i(`the daemon refuses to show it: ${a}`):Ye(s)!==null?Cw(`the daemon cannot show ${o}`,a):Qa("engine/una\
vailable",`the daemon cannot be reached to verify ${o}: ${a}`)}}async function S3(e,t,n){let r=null;for(let o of t)if(!r?.
tags.some(i=>X(i)===X(o))){if(r=await J(e,o),!r)return x3(e,o);if(n.length>0&&!n.includes(r.id))return k3(o,r,await g$(e,
n))}return r??=await g$(e,n),r??Qa("load/missing","the build succeeded, but the daemon does not have its image",Iw)}async function x3(e,t){
let n=Cw(`the daemon cannot show ${t}`,await Cc(e,t)??"");return n.diagnosis.failure.reason==="cache-corrupt"?n:Qa("load\
/missing",`the build succeeded, but the daemon has no image ${t}`,Iw)}async function g$(e,t){for(let n of t){let r=await J(
e,n);if(r)return r}return null}function k3(e,t,n){let r=`${e} points at ${t.id.slice(0,19)}, not at the image just built`;
if(!n)return Qa("load/stale",r,Iw);let o=`another job on this daemon took the tag; give each job its own tag, or use the\
 id ${n.id}`;return{...Qa("load/stale",r,o),tagWasTaken:!0}}function _w(e,t){let n=`${e} was loaded, but is damaged: ${t[0]?.
problem}`;return{diagnosis:ye(Z("load/cache-corrupt",n,"remove the images and build cache that hold the layer; `buildmed\
ic doctor --deep --fix` does that"),t[0]?.cause??n),damagedLayers:t}}function Cw(e,t){return Qa(Wo(t),`${e}: ${t}`)}function Qa(e,t,n=ot[e]){
return{diagnosis:ye(Z(e,t,n))}}async function Za(e,t,n,{failed:r,onWait:o,isSuspect:i}={}){let{when:s,isThorough:a}=t,l=G(n,"load"),c=a||i||s==="on-fai\
lure"&&r!==void 0,u=t.found.get(n.name)?.reused;if(l.length===0||s==="never"||!(c||u?.layers))return{target:n};async function d(m){
let p=await O3(m,[...Is(n),...ge(l)]),g={machine:await Gi(m),ids:Zt(p.layers).slice(0,c?void 0:u?.layers),bytesPerSecond:Vi[(await ht(
m,p)).keepsBlobs?"compared":"saved"],isOldAbove:async y=>y<(u?.oldLayers??0)},h=c||r?Hc(t):t.quickReader(),b=Math.max(p.
size,u?.bytes??0);return Xc(m,h,g,b,async()=>Hr({...m,bases:await R3(e,n)},[p]))}let f=ge(l)[0]??"the image";return Qc(e,
t,{doing:`Checking the daemon's copy of ${f}`,onWait:o},async m=>{let p=await d(m).catch(g=>Yc({damage:[],unread:[Ai(null,
g)]}));return t.loadedContents.set(n.name,p.contents),p.damage.length>0?{target:$r(n,{state:"failed"}),trouble:_w(f,p.damage)}:
(e.signal.throwIfAborted(),dp(m,t,`the files of ${f}`,p),{target:c&&p.contents!=="checked"?$r(n,{state:"unverified"}):n})})}
async function R3(e,{request:t}){let n=await ve(e,t).catch(()=>null);return(n?Ae(n).stages:[]).flatMap(({base:o,parent:i})=>i||
o==="scratch"?[]:o)}async function O3(e,t){for(let n of t){let r=await J(e,n);if(r)return r}throw new Error("the daemon \
does not have it")}async function h$({limited:e,checks:t},n){let{plan:r}=n,o=ae(n);if(t.when!=="auto"||r.checksLayers||n.failures.length>0||
o.every(({request:l,pushing:c})=>Se(l)||c))return n;let i=r.number>1?n.targets:cr(n.targets,l=>i$(t,l)),s=await u$(e,t,ae(
{...n,targets:i})),a=s.expects==="reuse"&&r.delivers==="with-build"&&o.every(l=>t$(t,l));return{...n,targets:i,foresight:s,
plan:a?{...r,delivers:"after-build"}:r}}function Pw({plan:e,foresight:t,transcript:n,ranToDeliver:r}){return r.length>0?
!1:e.delivers!=="with-build"?!0:t?.expects==="cached"&&t.builders.every(o=>o===n?.builder?.name)}async function y$(e,t){
let{limited:n,checks:r}=e,{plan:o,foresight:i,transcript:s,failures:a}=t;if(!s||a.some(nu))return t;o.delivers==="after-\
build"&&t.ranToDeliver.some(({phase:d})=>d==="run")&&n$(r,ae(t));let c=o.delivers==="with-build"&&Pw(t),u=ae(t).flatMap(
d=>{let f=i?.inputs.get(d.name),m=(d.transcript??s).steps.some(La);if(!f||d.status!=="finished"||c)return[];let g=yc(d.request)&&
!m&&r.found.get(d.name)?.unread.length===0?Km(r,d.name):void 0;return[[f,{isExported:d.deliveries.length>0||d.isOnlyLinked===
!0,contents:g}]]});return u.length>0&&!n.signal.aborted&&await f$(n,r,s.builder,u),t}async function b$(e,t){let{limited:n,checks:r}=e,{transcript:o,foresight:i}=t;if(!o||!i||i.expects==="new-builder"||Pw(t))
return t;let s=ae(t).filter(({status:c})=>c==="built"),a=await v3(e,t);for(let{name:c}of s.filter(u=>!a.includes(u)))r.contents.
set(c,"skipped");let l=s.filter(c=>a.includes(c));for(let c of l){let{damage:u}=await Xa(n,r,c,o,{}),d=Zc(u,null);if(!d)
continue;let f={target:c.name,diagnosis:d,damagedLayers:u};return{...S$(t,[c]),failures:[f,...t.failures]}}for(let c of l)
await mp(n,r,c,o);return t}async function v3({limited:e,settings:t},n){let r=ae(n),o=({request:s})=>un(s)||M(s,"cache-to").
some(a=>a.includes("dest="));return(t.test||r.some(o))&&n.foresight?m$(e,r,n.foresight):r}async function w$({limited:e,checks:t},n){
let[r,...o]=n.failures;if(n.failures.some(nu)&&t.memory.forget(),t.when==="never"||!r||!nu(r))return n;let i=r.diagnosis.
failure.kind==="load",s=[...r.damagedLayers??[]],a=[];for(let l of n.targets.filter(({status:c})=>c==="built"||c==="fini\
shed")){let c=l.transcript??n.transcript;if(l.name===r.target||!c||e.signal.aborted)continue;let u=i?(await Za(e,t,l,{isSuspect:!0})).
trouble?.damagedLayers??[]:(await Xa(e,t,l,c,{isSuspect:!0})).damage;u.length>0&&a.push(l),s.push(...u)}return a.length===
0?n:{...S$(n,a),failures:[{...r,damagedLayers:s},...o]}}function S$(e,t){let n=t.map(r=>dt({...r,status:"pending",pushing:void 0},
r.deliveries,()=>({state:"failed"})));return{...e,targets:wo(e.targets,n)}}var k$=x(hi(),1),R$=x(Fn(),1);var Lw=x(Ce(),1),$w=x(_(),1);function ru({digest:e}){return`blobs/${e.replace(":","/")}`}async function wp(e,t){let n=await t(e),{config:r,layers:o,manifests:i=[]}=JSON.
parse(n.toString()),s=await Promise.all(i.map(a=>wp(a,t)));return{descriptor:e,bytes:n,blobs:r?[r,...o??[]]:[],children:s}}
async function Sp(e){let{manifests:[t]=[]}=JSON.parse(await(0,Lw.readFile)((0,$w.join)(e,"index.json"),"utf8"));if(!t)throw new Error(
"the builder exported no image");return wp(t,n=>(0,Lw.readFile)((0,$w.join)(e,ru(n))))}function Ki(e){return[...e.children.
flatMap(Ki),e]}function Dw(e){let t=Ki(e).flatMap(({blobs:n})=>n.filter(({urls:r})=>!r?.length));return[...new Map(t.map(
n=>[n.digest,n])).values()]}async function x$(e,t,n,r){let[o,...i]=n.blobs.map(ru),s={...n.descriptor,annotations:{"io.c\
ontainerd.image.name":r}},a={"oci-layout":{imageLayoutVersion:"1.0.0"},"index.json":{schemaVersion:2,manifests:[s]},...o&&
{"manifest.json":[{Config:o,Layers:i,RepoTags:[r]}]}},l=[...Ki(n).map(({descriptor:f})=>f),...Dw(n)].map(ru),c=Object.entries(
a).map(([f,m])=>({name:f,data:JSON.stringify(m)})),u=cE(c,t,[...new Set(l)],e.signal).on("error",()=>{}),d=await io(e,"/\
images/load",{quiet:!0},u,oe);if(d)throw new Error(d)}var E3=4,T3=600,C3=60,el=class extends Error{};async function O$(e,t,n,r){let{registry:o,path:i}=_n(t),s={...await dw(e,
o,r),path:i};async function a(u,d){let f=await Gr(s,"pull",d)("GET",u,{accept:Dc});if(!f)throw new el(`${t} has no ${u}`);
return f}let{signal:l}=C(e,C3,s.host);return{...await wp(n,async({digest:u})=>(0,R$.buffer)(await a(`manifests/${u}`,l))),
openBlob:({digest:u},d)=>a(`blobs/${u}`,d)}}async function v$(e,t,n,{insecure:r,stallSeconds:o}){let{registry:i,path:s}=_n(
n),a={...await dw(e,i,r),path:s};async function l(f){let m=new AbortController,p=di(m,o??T3,a.host),g=AbortSignal.any([e.
signal,m.signal]);await f(Gr(a,"pull,push",g),g,()=>p.refresh()).catch(h=>Promise.reject(g.aborted?g.reason:h)).finally(
()=>clearTimeout(p))}let c=f=>l(async(m,p,g)=>{let h=await I3(m,f);if(!h)return;async function*b(k){for await(let S of k)
g(),yield S}let y=k$.Readable.from(b(await t.openBlob(f,p)),{objectMode:!1}),w={"content-type":"application/octet-stream",
"content-length":String(f.size)};if(!await m("PUT",h,w,y))throw new Error("the registry lost an upload that had begun")}),
u=({descriptor:{digest:f,mediaType:m=""},bytes:p},g=f)=>l(async h=>{if(!await h("PUT",`manifests/${g}`,{"content-type":m},
p).catch(async y=>{if(!(y instanceof qn)||y.status===429||y.status>=500)throw y;let w=await Bc(h).resolve(g).catch(()=>null);
if(w?.digest!==f)throw y;return w}))throw new Error("the registry does not find what it was just sent")}),d=Rt(E3);await d.
map(Dw(t),c).finally(()=>d.clearQueue());for(let f of Ki(t))await u(f);return f=>u(t,f)}async function I3(e,{digest:t}){
if(await e("HEAD",`blobs/${t}`,{}).catch(i=>i instanceof qn&&i.status===401?null:Promise.reject(i)))return null;let r=await e(
"POST","blobs/uploads/",{});if(!r)throw new el("the registry has no such repository");let{location:o}=r.headers;if(!o)throw new Error(
"the registry named no place for the upload");return`${o}${o.includes("?")?"&":"?"}digest=${encodeURIComponent(t)}`}var C$=x(at(),1),I$=x(ze(),1);var xp={is:"unknown",why:"it shows nothing of the push, so it hides the repository from this login, or the builder reach\
es another registry at that address"},_3=4;function E$(e,t){let{digests:n=[],configs:r=[]}=t??{},o=me(u=>e.resolve(u)),i=me(
u=>e.manifest(u)),s=me(u=>e.hasBlob(u));async function a(u){if(!zb(u)){let f=u.platform?.os==="unknown"?"an attestation":
Ko(u)||"an image";return await o(u.digest)?void 0:`the manifest of ${f}, ${u.digest}`}let d=(await i(u.digest))?.manifests;
return d?(await Promise.all(d.map(a))).find(Boolean):`the index ${u.digest}`}async function l(u,{digest:d,before:f,state:m}){
return u.digest===d?!0:d?u.digest!==f&&n.indexOf(u.digest)>n.indexOf(d):n.includes(u.digest)?!0:!t||t.transcript.exported.
hasIndex||zb(u)||m==="pending"&&u.digest===f?!1:r.includes((await i(u.digest))?.config?.digest??"")}let c=me(async u=>{let{
manifests:[d]=[],config:f}=await i(u)??{};return d?c(d.digest):f!==void 0&&await e.createdAt(f.digest)>performance.timeOrigin});
return async u=>{let{name:d,digest:f,before:m,byDigest:p,state:g}=u;if(p&&!f)return{is:"missing",why:"it was not pushed"};
let h=await o(p&&f?f:be(d??"").tag);if(h&&await l(h,u)){let k=await a(h);return k?{is:"missing",why:`it lacks ${k}`}:{is:"\
live",image:h}}let b=h&&h.digest!==m&&!n.includes(h.digest)?h.digest:null;if(g==="pending")return b&&(m!==void 0||await c(
b))?{is:"moved",digest:b}:{is:"missing",why:"it was not pushed"};let y=f?await o(f):null;if(!y&&!(await Promise.all(r.slice(
0,_3).map(s))).includes(!0))return xp;let w=y&&!await a(y)?y:void 0;return b&&(m!==void 0||y)?{is:"moved",digest:b,image:w}:
h?{is:"missing",why:`the tag still names ${h.digest}, not ${f??"ours"}`,image:w}:{is:"missing",why:f&&!y?`it has no mani\
fest ${f}`:"it has no such tag",image:w}}}function kp(e){let t=e instanceof qn?e.status:0,n=e instanceof Error&&"code"in
e&&e.code==="ECONNRESET",r=t===429?"rate-limited":t>=500||n?"unavailable":void 0,o=L(e instanceof AggregateError?e.errors[0]:
e);return{is:"unknown",why:e instanceof SyntaxError?"its answer, or Docker's login, is not JSON":o,passing:r}}var P3={now:()=>performance.now(),sleep:(e,t)=>(0,I$.setTimeout)(e,void 0,{signal:t})},L3=6e4,T$=5e3,$3=[250,750,1500,2500,
4e3,5e3,6e3,8e3,1e4,1e4,12e3],D3=2;async function tl(e,t,n=P3){let r=new Map,o=n.now(),i=dn(t);for(let l of[0,...$3]){l>
0&&await n.sleep(l,e.signal);for(let[u,d]of await A3(e,t,i))(d.is!=="unknown"||(r.get(u)??d).is==="unknown")&&r.set(u,d);
e.signal.throwIfAborted();let c=n.now()-o;if(i=i.filter(u=>c<N3(u,r.get(u))),i.length===0)break}let s=new Map,a=t.deliveries.
map(l=>{let c=r.get(l);if(!c)return l;let u={...l,...F3(l,c)};return s.set(u,c),u});return{target:{...t,deliveries:a},answers:s}}
function A3(e,t,n){let r=me(i=>E$(i,t.pushing)),o;return Ga(e,ar(t.request),i=>Promise.all(n.map(async s=>{let a=s.name??
"",l=await r(i(a))(s).catch(kp);return!(l===xp||l.is==="missing"||l.is==="moved")||!t.pushing||!uo(_n(a).registry)?[s,l]:
(o??=M3(e,t),[s,await o?l:B3])})))}var B3={is:"unknown",why:"the builder may mean another machine by that address"};function N3(e,t){
return!rt(e)||!t||t.is==="live"?0:t.is==="unknown"&&t!==xp?t.passing?T$:0:t.is==="moved"&&t.image&&e.before!==void 0?T$:
L3}function F3({state:e},t){switch(t.is){case"live":return{state:"verified",digest:t.image.digest,descriptor:t.image,before:null};case"\
moved":return{state:t.image?"unverified":"pending",movedTo:t.digest};case"missing":return{state:e==="pending"?e:"failed"};case"\
unknown":return{}}}async function M3(e,{pushing:t}){return xe(t?.transcript.builder).needsDaemon?(await tt(C(e,D3)).catch(
()=>null))?.Name===(0,C$.hostname)():!1}function Aw(e,t){let{pushing:n,request:r}=e,o=dn(e);if(o.length===0||n&&!n.metDamage&&Et(e))return{is:"done"};for(let[d,
f]of t)if(f.is==="unknown"&&!d.byDigest&&(n||Ih(d)))return{is:"hold",push:d,why:f.why,passing:f.passing};if(!n||n.metDamage||
cn(r).length>1)return{is:"build"};if(($(r,"no-cache")||$(r,"no-cache-filter"))&&e.status==="pending"&&Es(e))return{is:"b\
uild"};let s=n.digests.findLast(d=>[...t.keys()].some(f=>f.digest===d)),[a,l]=[...t].find(([,{image:d}])=>d&&d.digest===
(s??d.digest))??[],c=l?.image;if(!a||!c||o.some(({byDigest:d})=>d))return{is:"build"};let u=o.filter(d=>t.get(d)?.is!=="\
live"||d.digest!==c.digest);return{is:"copy",repository:be(a.name??"").repository,image:c,to:u}}var P$=x(te(),1),L$=x(_(),1);async function Rp(e,t,n,r){let{transcript:o,exitCode:i}=r,s={target:t,trouble:i===0?void 0:r};if(!ut(n)||Se(n)||i!==0&&!e.
docker.buildx)return s;i===0&&e.docker.buildx&&U3(n,o);let a=g=>Os(g,em(n)),{target:l,trouble:c}=await(e.docker.buildx?j3(
e,t,a(t),r):e.log.relay(g=>q3(e,t,a(t),g))),u=o.steps.filter(({phase:g})=>g==="push");if(c&&!c.transcript.push&&u.length===
0&&o.pushed.length===0)return{target:l,trouble:c};let d=[...o.pushed,...u.flatMap(({exported:g})=>g??[])],f=[..._$(d),..._$(
a(l)).reverse()],{configs:m}=o.exported,p={...l.pushing,transcript:o,result:{imageId:l.imageId,metadata:l.metadata},configs:m.
length===0&&l.imageId?[l.imageId]:m,digests:[...new Set([...l.pushing?.digests??[],...f])],isInDoubt:!c&&i!==0};return{target:{
...l,pushing:p},trouble:c}}function _$(e){return[...new Set(e.flatMap(({digest:t})=>t??[]))]}function U3(e,t){let n=cn(e).
map(i=>i.get("type"));if($(e,"push")||n.some(i=>i==="image"||i==="registry")||D$(t).size>0)return;let o=`nothing was pus\
hed: this builder ignores push=true in an output of type=${n[0]}`;throw new T("config/unsupported",o,"add an output of t\
ype=registry")}async function j3(e,t,n,r){let{exitCode:o,transcript:i}=r,s=D$(i),a=({name:m})=>s.get(X(m??"")),l=Ts(t,"c\
ontainerimage.digest"),c=n.filter(m=>a(m)===null),u=c.length>0?await W3(e,i):null,d=dt(t,n,m=>{let p=a(m);return p?nl(p):
p===null?nl(u?G3(u,m,l):l):o===0?nl(m.byDigest&&H3(m,i)||l):{}});return o===0?{target:d}:!(o===1&&c.length>0&&c.length===
n.length)||e.signal.aborted||Me(i,1).failure.kind!=="registry"?{target:d,trouble:r}:{target:{...d,imageId:i.exported.configs[0]??
null}}}function nl(e){return{state:"unverified",digest:e}}async function q3(e,t,n,r){let o=t;for(let i of n){let s=i.name??
"",a=(0,L$.join)(e.scratch,`digest-${(0,P$.randomUUID)()}`),l=e.docker.imitation?.pushArguments(o.imageId??s,s,a)??["--",
s],c="",{exitCode:u,transcript:d}=await zs(e,["docker","push",...l],{},(m,p)=>(c=(c+p).slice(-1024),r(m,p)));if(u!==0)return{
target:o,trouble:{exitCode:u,transcript:{...d,push:s}}};let f=await Js(a)??/digest: (sha256:[0-9a-f]{64})/.exec(c)?.[1];
o=dt(o,[i],()=>nl(f??null))}return{target:o}}async function W3(e,{exported:t}){let[n]=t.configs;return n?(await J(e,n).catch(
()=>null))?.repoDigests??null:null}function G3(e,t,n){let r=e.filter(o=>$$(o,t)).map(o=>be(o).digest);return r.includes(
n)?n:r.length===1?r[0]??null:null}function H3(e,{pushed:t}){let n=t.filter(({name:o})=>!mi(o)&&$$(o,e)),r=new Set(n.map(
({digest:o})=>o));return r.size===1?[...r][0]:void 0}function $$(e,{name:t}){return X(be(e).repository)===X(be(t??"").repository)}
function D$(e){let t=e.steps.filter(({operation:n,status:r})=>n==="push-image"&&r==="done");return new Map([...t.map(({image:n})=>[
X(n??""),null]),...V3(e).filter(({name:n})=>mi(n)).map(({name:n,digest:r})=>[X(n),r])])}function V3({steps:e,pushed:t}){
let n=t.at(-1),r=e.filter(({operation:i})=>i==="export-image");if(!n||r.length>0&&r.every(({status:i})=>i==="done"))return t;
let o=e.map(({error:i})=>/^failed to push (\S+): /.exec(i??"")?.[1]).find(Boolean);return t.filter(i=>o?X(i.name)!==X(o):
i!==n)}async function Op(e,t,n,r){let o=new AbortController,i={...e,signal:AbortSignal.any([e.signal,o.signal])},s={insecure:ar(
t.request),stallSeconds:e.watch?.stallSeconds},a=new Map,[l,c]=[t,n[0]?.name??""];try{let u=await r();for(let d of new Set(
ge(n).map(f=>be(f).repository)))c=d,a.set(d,await v$(i,u,d,s));for(let d of n){c=d.name??"";let{repository:f,tag:m}=be(c);
d.byDigest||await a.get(f)?.(m),l=dt(l,[d],()=>nl(u.descriptor.digest)),e.log.info(`Pushed ${c}@${u.descriptor.digest}`)}
return{target:l}}catch(u){return{target:l,trouble:e.signal.aborted?Ut(u):K3(c,u)}}finally{o.abort()}}function K3(e,t){let{
why:n}=kp(t),r=`failed to push ${e}: ${n}`;if(t instanceof el)return new T("registry/not-found",r,"create the repository\
 in the registry, or correct its name");if(t instanceof qn){let i=$n(`failed to push ${e}: unexpected status: ${n}`,{certain:!0,
phase:"push"});if(i?.code.startsWith("registry/"))return new T(i.code,r,i.hint??ot[i.code],i.transient?{transient:!0}:{})}else if(/certificate|\bSSL\b/i.
test(n))return new T("registry/tls",r,"make this machine trust the registry's certificate, or list it as insecure");let o="\
check the registry's status and this machine's DNS and proxy settings, then build again";return new T("registry/unavaila\
ble",r,o)}async function B$(e,t,n){let{pushing:r}=t;if(!vs(t))return{target:t,request:n};if(r&&Et(t))return A$(t,r,n);let{target:o,
answers:i}=await tl(e,t),s=Aw({...o,request:n},i);if(ki(o))return{target:o,trouble:Bw(G(o,"push"))};if(s.is==="hold")return{
target:o,trouble:M$(s)};let a=s.is==="copy"?await F$(e,o,s):{target:o};if(a.trouble)return a;if(r&&s.is!=="build"&&Et(a.
target))return A$(a.target,r,n);let l=!r||r.metDamage?z3(a.target):a.target;return{target:l,request:Bl(n,ge(dn(l)))}}function z3(e){
return dt({...e,pushing:void 0},dn(e),({state:t,digest:n,before:r})=>({state:"pending",digest:null,before:t==="verified"?
n:r}))}async function N$(e,t){if(Et(t))return{target:t};let{target:n,answers:r}=await tl(e,t),o=Aw({...n,status:"built"},
r);return o.is==="hold"&&o.passing?{target:n,trouble:M$(o)}:o.is==="copy"?F$(e,n,o):{target:n}}async function F$(e,t,{repository:n,
image:r,to:o}){e.log.info(`Copying ${n}@${r.digest} to ${V(ge(o))}`);let i=ar(t.request),s=await Op(e,t,o,()=>O$(e,n,r,i)),
a=s.trouble instanceof T?s.trouble.failure:null;return!a||a.reason==="rate-limited"||a.reason==="unavailable"?s:(e.log.info(
a.message),{target:s.target})}function vp(e){return`another job has moved ${V(e.map(({name:t,movedTo:n})=>`${t} to ${n}`))}`}
function Bw(e){let t=`this build's image is not in the registry: ${vp(e)}, and it was not taken back`;return new T("push\
/missing",t,"if this image should have the tag, run the job again")}function M$({push:e,why:t,passing:n}){let r=`cannot \
finish the push, because the registry does not show whether another job has moved ${e.name}: ${t}`,o=n?"build again when\
 the registry has recovered":"run the job again; for retries, this machine must be able to pull that tag";return new T(`\
registry/${n??"unavailable"}`,r,o)}function A$(e,t,n){let r=fn(e)===t.digests.at(-1)?{...e,...t.result}:e,o=Bl(n,[]);if(!M(
o,"cache-to").some(a=>ee(a).get("type")!=="inline")&&!Es(r))return{target:{...r,status:"built"}};let s=ie(o,{name:"outpu\
t",value:"type=cacheonly"});return{target:r,request:yt(o)?s:o}}var U$=x(j(),1),j$=x(_(),1);var J3=3;async function q$(e,t,n,r,{id:o,imageId:i,metadata:s,transcript:a}){let l=G(t,"load"),c={...t,metadata:s,imageId:l.
length>0||!r?o:i},u=em(n),d=r?await X3(e,c,u,r,a):await Y3(e,c,u,o,a);return d.trouble?d:Pt(d.target,async f=>{let m=r||
ut(t.request)?ge(l):fe(t.request);for(let p of m)await W$(e,o,p);return{target:sd(f)}})}async function W$(e,t,n){await er(
e,t,n).catch(r=>{e.signal.throwIfAborted();let o=`the tested image cannot be named ${n}: ${ue(r)}`;throw Ye(r)===null?new T(
"engine/unavailable",o,ot["engine/unavailable"]):Ye(r)===404?new T("load/missing",o,"find out what removes images from t\
his daemon"):new T("config/invalid",o,"correct the tag")})}async function Y3(e,t,n,r,o){let i={...e,docker:{...e.docker,
buildx:null}};async function s(l,c,u){await W$(e,r,c);let d=Bl(t.request,[c]),f=await Rp(i,l,d,{exitCode:0,transcript:o}),
m=Os(f.target,[c])[0]?.digest;if(f.trouble||m===r||(await J(e,c))?.id===r||(await J(e,r))?.repoDigests.some(h=>h.endsWith(
`@${m}`)))return f;let p=dt(l,Os(l,[c]),()=>({state:"pending",digest:null,before:m??void 0})),g=`another job on this dae\
mon took ${c} as it was pushed, so the registry got an untested image`;return u===0?{target:p,trouble:new T("load/stale",
g,"give each job its own tag, or use a container builder")}:(e.log.warn(`${g}. Pushing the tested one over it.`),Pt(p,h=>s(
h,c,u-1)))}let a={target:t};for(let l of n)if(a=await Pt(a.target,c=>s(c,l,J3-1)),a.trouble)break;return a}async function X3(e,t,n,r,o){
if(n.length===0)return{target:t};let i=await Sp(r),{digest:s}=i.descriptor,a=Ki(i).flatMap(({blobs:[d]})=>d?.digest??[]),
l=[...(t.pushing?.digests??[]).filter(d=>d!==s),s],c={imageId:t.imageId,metadata:t.metadata},u={...t,pushing:{...t.pushing,
transcript:o,result:c,configs:a,digests:l}};return e.log.info("Pushing the tested image"),Op(e,u,Os(u,n),async()=>({...i,
openBlob:d=>(0,U$.createReadStream)((0,j$.join)(r,ru(d)))}))}var Q3=["image","registry","docker","oci"],Z3="type name dest tar push push-by-digest name-canonical registry.insecure s\
tore unpack".split(" ");function zi({request:e,isOnlyLinked:t}){return t||Se(e)?!1:$(e,"load")||$(e,"push")||nt(e).some(
Nw)||yt(e)}function Nw(e){return Q3.includes(e.get("type")??"")}function Ep(e,t){let n=(o,i)=>new T("config/unsupported",
`test cannot be used ${o}`,i),r=cn(e);if(new Set(r.map(o=>Ne(new Map([...G$(o)].sort())))).size>1)throw n("with outputs \
that push the image in different forms","give them the same options");if(nt(e).some(o=>o.has("context")))throw n("with a\
 load into another Docker context","make that context the current one");if(t&&r.some(o=>Be(o.get("push-by-digest")??"")))
throw n("with push-by-digest on the daemon's own builder","use a container builder");if(ut(e)&&fe(e,r).length===0)throw new T(
"config/invalid","a push needs a tag","add a tag")}function G$(e=new Map){return new Map([...e].filter(([t])=>!Z3.includes(
t)))}function H$(e,{name:t,layout:n},r){let o=W(e,"tag","load","push","output");if(!r)return ie(o,{name:"tag",value:t});
let i=nt(e),[s]=[...cn(e),...i.filter(d=>Nw(d)&&!d.has("dest"))],a=fe(e,s?[s]:[]).join(","),l=n?{type:"oci",dest:n,tar:"\
false",...a&&{name:a},...ut(e)&&{"attestation-inline":"true"}}:{type:"image",name:t},u=[...i.filter(d=>d.has("dest")).map(
d=>{let f=fe(e,[d]).join(",");return d.delete("push"),Nw(d)&&f?d.set("name",f):d}),new Map([...Object.entries(l),...G$(s)])];
return ie(o,...u.map(d=>({name:"output",value:Ne(d)})))}var z$=x(te(),1),J$=x(Ce(),1),Y$=x(_(),1);var V$=x(Fn(),1);var K$=256;async function Tp(e,t){let{SystemTime:n}=await F(e,s=>s.info()),r=Date.parse(n)/1e3,o={since:r-(Date.now()-t)/
1e3-1,until:r};return(await F(e,async s=>(0,V$.text)(await s.getEvents(o)))).split(`
`).flatMap(s=>s?JSON.parse(s):[])}function ou(e,t){return e.some(({Action:n,Actor:r})=>n==="tag"&&r?.Attributes?.name===
t)}function rl(e,t){let n=Ge(t),r=s=>{let a=Ge(s);return["local",n.split("/")[0]].includes(a)?n:a.includes("/")?a:Ge(`${n.split(
"/")[0]}/${a}`)},o=e.find(s=>r(s)===n)??e.toSorted().find(s=>r(s).startsWith(`${n}/`));if(o)return o;let i=`test cannot \
run: the image is for ${e.join(", ")}, and this machine runs ${n}`;throw new T("config/unsupported",i,`add ${n} to the p\
latforms, or use a runner that fits the image`)}function X$({scratch:e},t){let n=(0,z$.randomUUID)();return{name:`localhost/buildmedic-staged:${n}`,alias:`localhost/bui\
ldmedic-test:${n}`,layout:t?null:(0,Y$.join)(e,`image-${n}`)}}async function Q$(e,t,n){let{layout:r,name:o}=n;if(!r)return n;
let i=await Sp(r),s=i.children.map(({descriptor:p})=>Ko(p)),a=s.filter(p=>!p.startsWith("unknown/")),l=a.length>0?rl(a,await tr(
e)):"",c=i.children[s.indexOf(l)]??i,{keepsBlobs:u}=await ht(e),d=u&&G(t,"load").length>0?i:c,f=(u?d.descriptor:d.blobs[0])?.
digest??"",m=await J(e,f)?void 0:Date.now();return await x$(e,r,d,o).catch(p=>{e.signal.throwIfAborted();let g=Wo(ue(p)),
h=g==="load/unusable"?"load/import-failed":g,b=`the daemon could not load the image to test: ${ue(p)}`;throw new T(h,b,"\
check the daemon's log and its free disk space")}),{...n,addedAt:m}}async function Z$(e,t,n){await e5(lt(e),t,n).catch(r=>e.
log.warn(`could not remove the temporary names of ${t.alias}: ${L(r)}`)),t.layout&&await(0,J$.rm)(t.layout,{recursive:!0,
force:!0}).catch(()=>{})}async function e5(e,{name:t,alias:n,addedAt:r},o){let i=await J(e,n);i?.tags.includes(t)?await St(
e,n):i&&await pi(e,i.id,n);let s=await J(e,t);!s||r&&!G(o,"load").some(rt)&&await t5(e,s.id,n,r).catch(()=>!1)&&await St(
e,t).then(()=>!0,()=>!1)||await pi(e,s.id,t)}async function t5(e,t,n,r){let o=(await Tp(e,r)).filter(({Actor:i})=>i?.ID===
t);return ou(o,n)&&o.filter(({Action:i})=>i==="load"||i==="create").length<=1}var n5=4;function Cp(e){return async(t,n)=>{let{plan:r}=n,o=ae(n).flatMap(({staged:l})=>l?.passed?.transcript??[]);if(!o[0])
return e(t,n);let i=ae(n).filter(({staged:l})=>!l?.passed),s=i.every(({isOnlyLinked:l})=>l)?n:await e(t,{...n,plan:{...r,
due:i.map(({name:l})=>l)}}),a=new Set([...o.flatMap(({steps:l})=>l),...s.transcript?.steps??[]]);return{...s,plan:r,transcript:{
...s.transcript??o[0],steps:[...a]}}}}async function eD({watched:e,settings:t},n){let{request:r,target:o}=n,{staged:i}=o;
if(!t.test||!zi(o)||!r)return n;if(!i?.passed)throw new Error(`the image of ${o.name} was not tested`);return yt(r)&&o.deliveries.
length===0&&fe(r).length>0&&e.log.warn(Ra(null)),q$(e,o,r,i.layout,i.passed)}async function tD({session:e},t){let n=!e.signal.
aborted&&!t.failures.some(r5),r=t.targets.filter(({staged:o,status:i})=>o&&!(n&&o.passed&&(i==="pending"||i==="built")));
return Lt(t,await Fw(e,r))}function r5({diagnosis:{failure:e}}){return["engine","load","unknown"].includes(e.kind)||e.reason===
"disk-full"}function Fw(e,t){return Rt(n5).map(t,async n=>(n.staged&&await Z$(e,n.staged,n),{...n,staged:void 0}))}async function nD(e,t){let{delivers:n}=t.plan,r=ae(t);if(t.failures.length>0)return t;if(n==="never")return Mw(t,r,"with\
held");let o=[];for(let l of r){let c=n==="with-build"?l.request:Jc(l.request),u=await Pt(l,async d=>eD(e,await B$(e.watched,
d,c)));if(o.push(u),u.trouble instanceof Error)return Kr(e,t,o)}let i=await o5(e,t,o),s=ae(i).filter(({status:l,isOnlyLinked:c})=>l===
"built"&&!c),a=bo(ae(i),s).filter(({isOnlyLinked:l})=>l);return op(Mw(i,a,"built"),t)}async function rD(e,t){let n=t.failures.
some(({diagnosis:i})=>i.failure.owner==="platform"),r=await Promise.all(ae(t).map(i=>e.tags.noted(i,n))),o=[];for(let i of r.
filter(({status:s})=>s==="built")){let{target:s,trouble:a}=await Pt(i,l=>N$(e.watched,l));o.push({target:a?{...s,status:"\
pending"}:s,trouble:a})}return Kr(e,Lt(t,r),o)}function Mw(e,t,n){return Lt(e,t.map(r=>({...r,status:n})))}async function o5(e,t,n){
let{watched:r}=e,o=new Map(n.flatMap(({target:m,request:p})=>p?[[m.name,p]]:[]));if(!n.some(({target:m,request:p})=>p&&!m.
isOnlyLinked)){let m=t.transcript??n.find(({target:p})=>p.pushing)?.target.pushing?.transcript??null;return Kr(e,{...t,transcript:m},
n)}let i=n.map(({target:m})=>m),{run:s,soFar:a}=await bw(e,Lt(t,i),o),l=n.filter(({trouble:m})=>m);for(let[m,p]of o){let[
g,h]=[Ie(a.targets,m),s.builds.get(m)];if(!h||g.isOnlyLinked)continue;let{target:b,trouble:y}=await Pt(g,w=>Rp(r,w,p,h));
y?l.push({target:b,trouble:y===h?void 0:y}):l.push({target:await i5(r,b,p)})}let c=l.map(({target:m})=>m),u={...Lt(a,c),
ranToDeliver:s.transcript?.steps.filter(La)??[]},f=c.some(({name:m,status:p})=>m===s.failed?.target&&p==="built")?u:await np(
e,u,s);return s5(e,f,o)??Kr(e,f,l)}async function i5(e,t,n){let r=Si(n);for(let o of ge(G(t,"load")).filter(i=>!r.includes(
i)))await er(e,r[0]??"",o).catch(()=>{});return sd(t)}function s5({limited:e},t,n){let[r]=t.failures,o=r&&n.get(r.target);
if(!o||e.signal.aborted)return null;let i=Ie(t.targets,r.target);return!i.pushing||!Et(i)||Es(i)||ut(o)&&!Er(r.diagnosis)?
null:{...Mw(t,[i],"built"),failures:[],failedCacheExport:r}}async function oD(e,t){let{job:n,limited:r,settings:o}=e;if(o.test&&!n.targets.some(zi)){let d="there is no image to tes\
t";if(!n.isBake)throw new T("config/invalid",d,"add an output that is an image, or remove test");t.plan.number===1&&r.log.
warn(`${d}, so the test does not run`)}let i=o.test?ae(t).filter(zi):[],s=(i[0]??ae(t).find(({request:d})=>rd(d)))?.request,
a=s&&await Mo(r,{request:s,transcript:null}),l=a&&!a.needsDaemon&&await $o(r);if(l){let[d,f]=i[0]?["test","remove test"]:
[`loading an image from the builder ${a.name}`,"push the image or write it to a file"],m=l.isExpected?"engine/unavailabl\
e":"config/unsupported",p=`${f}, or start a Docker daemon on this machine`;throw new T(m,`${d} needs a Docker daemon, an\
d ${l.words}`,p)}let c=i[0]&&await tr(r).catch(()=>null),u=i.map(d=>Pt(d,async f=>{let m=Jt(f.request);return c&&m.length>
0&&rl(m,c),Ep(f.request,!1),{target:f}}));return Kr(e,t,await Promise.all(u))}var Uw="check that BuildKit runs there, and that this runner can reach it",a5=5;async function iD(e,t){let[{transcript:n},
[r]]=[t,ae(t)],o=n&&r&&await Mo(e,{transcript:n,request:r.request});return o?na(o):null}async function sD(e,t){let{diagnosis:n,
transcript:r,request:o}=t,{failure:i}=n,s=p=>({...n,failure:{...i,...p}}),a=I(o,"builder")??"";if(n.cause.includes(`no b\
uilder "${a}" found`)&&ra("",process.env).includes(a))return s({owner:"platform",hint:`create it with docker buildx crea\
te, or take it out of ${Cy}`});let c=i.owner==="platform"&&["engine","timeout","run","unknown"].includes(i.kind)&&r&&await Mo(
e,t);if(!c)return n;let u=C(e,a5),d=i.reason==="unavailable"?await RE(u,c).catch(()=>[]):[];if(d.length>0)return s({message:`${Sf(
c,d)}: ${i.message}`,hint:Uw});let f=(await mb(u,c,t))?.node,m=f?ta(f):c.nodes.map(ta).join(" or ");return s({message:`${i.
message} (on the builder ${c.name}, ${m})`})}var lD=x(so(),1),cD=x(on(),1),Ip=x(Ce(),1),uD=x(at(),1),jw=x(_(),1),dD=x(ze(),1);var l5=20;function aD(e,t){let n=Xd(),r=e?`[${e}] test`:"test";return{name:r,newLines:()=>Ht(o=>n.add(Re(o)),t),step(o,i){
let s=n.lines(),a=s.slice(-l5).map(({text:c})=>c);return{...{...ur("test"),name:r,id:r,progress:null,error:null},target:e,
status:o,seconds:i,output:a,keptOutput:s}}}}var c5=1e3;async function fD(e,{commands:t,image:n,target:r,hidden:o}){let{redact:i,signal:s}=e,a=(0,jw.join)(await(0,Ip.mkdtemp)(
(0,jw.join)(e.scratch,"test-")),"test.sh");await(0,Ip.writeFile)(a,`${t}
`);let l=Object.entries(process.env).filter(([h])=>!o?.test(h)),c={...Object.fromEntries(l),IMAGE:n,...r&&{TARGET:r}},u=aD(
r,i),d=performance.now(),f=h=>u5(a,c,s,async(b,y)=>{let[w,k]=[u.newLines(),ui(i)];try{for await(let S of y.setEncoding("\
utf8"))w.write(S),await h(b,k.push(S))}finally{w.end(),await h(b,k.flush())}}),m=await e.log.relay(f,void 0,{name:u.name,
hasPassed:h=>h===0}),p=s.aborted?"cancelled":m===0?"done":"failed",g=u.step(p,(performance.now()-d)/1e3);return s.aborted&&
await d5(lt(e),n).catch(()=>{}),{exitCode:m,step:g}}async function u5(e,t,n,r){let o=await lo("bash")||"sh";n.throwIfAborted();
let i=(0,lD.spawn)(o,["-e",e],{env:t,stdio:["ignore","pipe","pipe"],detached:Zn}),s=(0,cD.once)(i,"exit"),a=Promise.allSettled(
[r("stdout",i.stdout),r("stderr",i.stderr)]),l=c=>Promise.race([c,(0,dD.setTimeout)(c5,null,{ref:!1})]);for(await Yn(n,()=>s).
catch(()=>(Qn(i,"SIGINT"),l(s))),Qn(i,"SIGKILL"),await s,await l(a);!n.aborted&&i.stdout.readableLength+i.stderr.readableLength>
0;)await l(a);return i.stdout.destroy(),i.stderr.destroy(),await l(a),i.exitCode??128+uD.constants.signals[i.signalCode??
"SIGKILL"]}async function d5(e,t){let n=await F(e,r=>r.listContainers({all:!0}));await Promise.all(n.filter(({Image:r})=>r===
t).map(({Id:r})=>ir(e,r,!0)))}function mD({exitCode:e,step:t},n){let r=Ed({output:t.keptOutput,command:n,exitCode:e}),o={
cause:r?.line??null,step:t.name,testExitCode:e},i=Z("test/exit",`the test failed with exit code ${e}`,ot["test/exit"],o);
return{...ye(i),step:t,output:r?.excerpt??t.output}}var pD="read the daemon's log for why it stopped";async function gD(e,t,n){let r=Date.now();await er(e,t,n);let o=()=>Tp(
e,r).catch(()=>null),i=ou(await o()??[],n);return async s=>{let a=await J(e,n).catch(c=>{if(e.signal.throwIfAborted(),Ye(
c)!==null)return s?null:Promise.reject(c);throw new T("engine/unavailable",`the daemon stopped answering during the test\
: ${ue(c)}`,pD)}),l=s&&i?await o():null;if(l&&l.length<K$&&!ou(l,n))throw new T("engine/unavailable","the daemon restart\
ed during the test, which then failed",pD);return a}}async function hD(e,t){let{limited:n,settings:r}=e,o=ae(t).filter(zi);if(!r.test||t.failures.length>0||!o[0])return t;let i=I(
o[0].request,"builder"),{buildsInDaemon:s,loadsByDefault:a}=await He(n.docker,i,n.signal);for(let{request:p}of o)Ep(p,s);
let l=o.map(p=>({...p,deliveries:a&&yt(p.request)?Sc(p.request):p.deliveries,staged:X$(n,s)})),c=({request:p,staged:g})=>g?
H$(Jc(p),g,n.docker.buildx!==null):ks(Jc(p)),u=Lt(t,l),d=new Map(ae(u).map(p=>[p.name,c(p)])),f=await yw(e,u,d).catch(p=>Vn(
e,u,{target:null,trouble:Ut(p)})),m=op(f,t);if(m.failures.length>0)return{...m,failures:m.failures.map(p=>f5(p,l))};for(let{
name:p,staged:g}of l){try{let b=Ie(m.targets,p),y={...b,staged:await Q$(n,b,g)};m=Lt(m,[y]),m=await m5(e,m,y,r.test)}catch(b){
m=await Vn(e,m,{target:p,trouble:Ut(b)})}let h=m.failures.at(-1)?.diagnosis.failure;if(h&&!(r.keepGoing&&h.kind==="test"))
break}return m}function f5(e,t){let{failure:n,cause:r}=e.diagnosis;if(n.kind!=="config"||!t.some(({staged:s})=>s?.layout&&
r.includes(s.layout)))return e;let i={...n,owner:"platform",transient:null,hint:"make room in the runner's temporary fol\
der, where the image waits for its test"};return{...e,diagnosis:{...e.diagnosis,failure:i}}}async function m5(e,t,n,r){let{
job:o,limited:i,settings:s}=e,{name:a,request:l,staged:c,imageId:u}=n,d=await J(i,c.name);if(!d||!t.transcript)throw new T(
"load/missing","the daemon does not have the image to test","check the daemon's log");let f=rl([d.platform],await tr(i)),
m=await gD(i,d.id,c.alias),p=Jt(l).length>1?` on ${f}, this machine's platform, and on no other`:"";i.log.info(`Testing ${o.
isBake?a:"the image"}${p}`);let g={image:c.alias,target:o.isBake?a:null},h=await fD(i,{commands:r,...g,hidden:s.hiddenFromTest}),
b=O=>({...O,steps:[...O.steps,h.step]}),y={...t,transcript:b(t.transcript)};if(i.signal.aborted)return g5(e,y,a,h.step);
let w=await m(h.exitCode!==0).catch(Ut);if(w instanceof Error)return Vn(e,y,{target:a,trouble:w});if(h.exitCode!==0){let O=mD(
h,r),v=await h5(e,y,n,d.id,O)??{diagnosis:O};return Vn(e,y,{target:a,trouble:v})}if((w??d).id!==d.id){let O="the test ga\
ve the name $IMAGE to another image, so what was built may not have been tested",v=new T("config/invalid",O,"give the te\
st's own images other names");return Vn(e,y,{target:a,trouble:v})}let k=b(n.transcript??t.transcript),S=t.provenances.get(
a)??null,R={id:d.id,imageId:u,metadata:S&&p5(S,l),transcript:k};return Lt(y,[{...n,staged:{...c,passed:R}}])}function p5(e,t){
return JSON.stringify({...JSON.parse(e),"image.name":fe(t).join(",")||void 0},null,2)}async function g5(e,t,n,r){let{failures:o}=await Vn(
e,t,{target:n,trouble:Ut(e.limited.signal.reason)}),i=o.slice(t.failures.length).map(({diagnosis:s})=>{let a={...s.failure,
message:`${s.failure.message}, in the test`,step:r.name};return{target:n,diagnosis:{...s,failure:a,step:r,running:[r],output:r.
output}}});return{...t,failures:[...t.failures,...i]}}async function h5(e,t,n,r,o){let{limited:i,settings:s,checks:a}=e,
l={...n,request:W(n.request,"platform"),imageId:r,deliveries:[{kind:"load",name:null,state:"unverified",digest:null}]},{
trouble:c}=await Pt(l,async u=>{let d=s.verifyLoad?await bp(i,u):{target:u};if(d.trouble||s.verifyContents==="never")return d;
let f=await tu(e,t,{target:n.name,diagnosis:o});return Za(i,a,u,{failed:o,onWait:f})});return!c||!("diagnosis"in c)?null:
["load/cache-corrupt","load/disk-full","engine/unavailable"].includes(N(c.diagnosis.failure))?c:null}async function yD(e,t){let n=G(t,"push").find(({state:s})=>s==="verified"),{name:r,digest:o}=n??{};if(!n||!r||!o||G(t,"l\
oad").length>0)return t;let i=await Ga(e,ar(t.request),s=>y5(s(r),o)).catch(()=>{});return dt(t,[n],()=>({size:i}))}async function y5(e,t){
let n=await e.manifest(t),r=n?.manifests?.[0];return(r?await e.manifest(r.digest):n)?.layers?.reduce((i,{size:s=0})=>i+s,
0)}async function bD(e,t,n){if(!t.pushing)return{target:t};let r=n||t.pushing.isInDoubt?await tl(e,t):null,o=r?.target??t,i=(r&&
b5(e,r.answers))??w5(e,o);if(i)return{target:o,trouble:{diagnosis:i}};let s=e.log.isLive?await yD(e,o):o;return{target:e.
docker.buildx?QR(s):s}}function b5(e,t){let n=a=>[...t].filter(([,l])=>l.is===a),r=a=>{let[l,c]=a[0]??[],u=c&&"why"in c?
c.why:"";return{names:V(ge(a.map(([d])=>d))),why:a.length>1?`for ${l?.name}, ${u}`:u}},[o,i]=[n("missing"),n("unknown")];
if(o.length>0){let{names:a,why:l}=r(o);return ye(Z("push/missing",`the push succeeded, but the registry does not serve ${a}\
: ${l}`,ot["push/missing"]))}let s=n("moved").flatMap(([a])=>a.before===void 0?a:[]);if(s.length>0){let a=`the push succ\
eeded, but either the registry dropped it or ${vp(s)}`;return ye(Z("push/missing",a,"if this image should have the tag, \
run the job again"))}if(i.length>0){let{names:a,why:l}=r(i);e.log.warn(`the push of ${a} was not verified, because the r\
egistry would not say: ${l}`)}return null}function w5({log:e},t){let n=G(t,"push").filter(({movedTo:r})=>r);return ki(t)?
ye(Bw(n).failure):Et(t)?(n.length>0&&e.warn(`${vp(n)}, and it was not taken back. This build's digest is ${fn(t)}.`),null):
ye(Z("config/unsupported","the daemon compressed the image differently for each registry, and it could not be copied","p\
ush with a container builder or the containerd image store, which give every registry one digest"))}async function wD(e,t,n,r){
let i=(r&&t.pushing&&!e.signal.aborted?await tl(e,t).catch(()=>null):null)?.target??t,s=dn(i),a=s.filter(rt),l=h=>V(ge(h).
map(e.redact)),c=[...new Set(a.map(({digest:h})=>h))].map(h=>{let b=a.filter(w=>w.digest===h);return`${b.every(({state:w})=>w===
"verified")?"live":"live, as Docker reported,"}${h?` at ${h}`:""}: ${l(b)}`}),u=s.filter(h=>!rt(h)),d=G(i,"push").filter(
({movedTo:h})=>h),f=[...c.length>0?c:["no tag has this build's image"],...c.length>0&&u.length>0?[`not live: ${l(u)}`]:[],
...d.length>0?[`moved by another job: ${l(d)}`]:[]],p=a.length===s.length&&!Et(i)?a.filter(({digest:h})=>h!==fn(i)):[],g={
...n.failure,message:[n.failure.message,...f].join("; ")};return{...dt(i,p,()=>({state:"unverified"})),diagnosis:{...n,failure:g}}}async function SD(e,t){let n=new Map;for(let o of t)for(let i of ge(G(o,"load")).map(X))n.set(i,(n.get(i)??new Set).add(
o));let r=new Map;for(let[o,i]of n){let s=i.size>1?await J(e,o).catch(()=>null):null,a=d=>s!==null&&Is(d).includes(s.id),
l=[...i].find(a),c=[...i].filter(d=>!a(d));if(!l||c.length===0)continue;r.set(o,c);let u=c.map(({name:d})=>d).join(", ");
e.log.warn(`${o} is a tag of several targets. It names the image of ${l.name}, and not that of ${u}`)}return t.map(o=>({
...o,deliveries:o.deliveries.filter(({kind:i,name:s})=>i!=="load"||!s||!r.get(X(s))?.includes(o))}))}var S5=8,x5=4;async function xD(e,t){let{session:n,settings:r,checks:o}=e,i=ae(t),s=i.some(tp)?e.late:e.limited;if(t.failures.
length>0&&s.signal.aborted)return t;let a=Rt(1);async function l(m){let p=r.verifyLoad?await bp(s,m):{target:m};return p.
trouble?p:a(()=>Za(s,o,p.target))}async function c(m){let p=await Pt(m,l),g=await Pt(p.target,b=>bD(n,b,r.verifyPush)),h=g.
trouble??p.trouble;return h?{target:g.target,trouble:h}:{target:{...g.target,status:"finished"}}}let u=i.filter(({status:m})=>m===
"built"),d=r.verifyLoad&&u.some(m=>G(m,"load").length>0),f=Rt(d?x5:S5);return Kr(e,t,await f.map(await SD(s,u),c))}var k5={build:Cp(qw(oD,h$,rp)),check:Cp(Tw),test:Cp(hD),deliver:nD,verify:qw(a$,rD,b$,xD,w$)};function qw(...e){return async(t,n)=>{
let r=n;for(let o of e){let i=r;r=await o(t,i).catch(s=>Vn(t,i,{target:null,trouble:Ut(s)}))}return r}}var R5=60;async function kD(e,t,n,r){
let o=performance.now(),i={failures:[],failedCacheExport:null,transcript:null,watchedDisks:[],provenances:new Map},s={plan:n,
startedAt:Date.now(),targets:n.targets,ranToDeliver:[],...i},a=r.attemptTimeoutSeconds,l=S=>a===null?e:C(e,a+S),c=l(0),u=r.
cache?.watchdog(e,ae(s)),d=zP(c,r.stallTimeoutSeconds,void 0,u),f=AbortSignal.any([c.signal,d.signal]),m={...c,watch:d,signal:f,
wantedOutput:r.retryOnOutput},p=tL(r.verifyContents,n.checksLayers,a),g=YP(e,ae(s),r.verifyPush),h={job:t,settings:r,checks:p,
tags:g,session:e,limited:c,watched:m,late:l(R5)},b=await qw(...Object.values(k5),tD,y$)(h,s),y=Math.round(performance.now()-
o),w=[];for(let S of b.failures.slice(0,e.signal.aborted?1:void 0)){let O=e.signal.aborted&&S.diagnosis.failure.kind!=="\
cancelled"?{...S,diagnosis:ye(an())}:S,v={...O,...await WP(e,Hi(b,O))},E={...v,diagnosis:await sD(e,Hi(b,v))};w.push({...E,
shown:await eu(e,{...t,targets:b.targets},E,r)})}let k=n.due.map(S=>Km(p,S)).reduce(yr,"not-needed");return{...b,failures:w,
durationMs:y,contents:k,sharedBuilder:await iD(e,b)}}function OD({targets:e,isBake:t=!1},n){let r={counted:0,progress:Uc,treated:null,hasMetDamage:!1};return{...Do(null),targets:e,
isBake:t,phase:"build",startedAt:n,...r}}function vD(e,t){let{plan:n,durationMs:r,transcript:o,failedCacheExport:i,sharedBuilder:s}=t,
[a]=t.failures,l=a?.diagnosis.failure.reason==="cache-corrupt"?Ln(t.targets):[];return{...e,phase:a||i?"recover":"build",
targets:t.targets.map(c=>c.pushing&&l.includes(c)?{...c,pushing:{...c.pushing,metDamage:!0}}:c),attempts:[...e.attempts,
{durationMs:r,failure:a?.shown.failure??null,remedies:[],keptGoing:!1,sharedBuilder:s}],transcript:o?O5(o,e.transcript,n.
due):e.transcript,contents:e.targets.every(({name:c})=>n.due.includes(c))?t.contents:yr(e.contents,t.contents),counted:n.
number,treated:null,hasMetDamage:e.hasMetDamage||(a?.damagedLayers??[]).length>0}}function O5(e,t,n){let r=t?.steps.filter(
({target:o})=>o!==null&&!n.includes(o))??[];return r.length===0?e:{...e,steps:[...r,...e.steps]}}function ED(e,{failed:t,
choice:n},r){let o=Ln(e.targets),i=[Ie(e.targets,t.name),...o,...bo(e.targets,o)],{edit:s=c=>c,repairedBases:a=[]}=r,l={
...e,targets:cr(e.targets,c=>i.includes(c)?s(c.request):c.request),attempts:CD(e.attempts,({remedies:c})=>({remedies:[...c,
...r.remedies]})),treated:{...n,...r}};return r.verdict!=="build-again"?l:n.treatment==="next-builder"?{...l,phase:"buil\
d",counted:e.counted-1,progress:Uc}:{...l,phase:"build",counted:e.counted-+(n.treatment==="withdraw-cache"),progress:{tried:(r.
repeat?e:n).progress.tried,repairedBases:[...e.progress.repairedBases,...a]}}}function TD(e,t,n,r){let{failure:o}=t.shown,
i=({diagnosis:m})=>r.keepGoing&&qm(m,0,Uc,r)!==null,s=n.filter(m=>!i(m)).reduce(RD,e.targets),a=o.kind==="cancelled",l=!e.
isBake||o.target!==null&&!a,c=Ie(s,t.target).status!=="failed",u=r.keepGoing&&l&&c&&N(o)!=="engine/unavailable",d=l?RD(s,
t):s,f=u&&Ln(d).length>0;return{...e,phase:u?"build":"end",targets:d,attempts:a?e.attempts:CD(e.attempts,()=>({failure:o,
keptGoing:f})),diagnosis:e.diagnosis??t.shown,...o.owner==="app"&&{counted:0,progress:Uc}}}function RD(e,{target:t,sharedWith:n=[],
shown:r}){let o=i=>({...r,failure:{...r.failure,target:i}});return e.map(i=>i.name===t?{...i,status:"failed",diagnosis:r}:
r.failure.owner==="app"&&i.status==="pending"&&n.includes(i.name)?{...i,status:"failed",diagnosis:o(i.name)}:i)}function CD(e,t){
return e.map((n,r)=>r===e.length-1?{...n,...t(n)}:n)}async function ID(e,t,{result:n,failed:r},o){let i=async p=>{let[g,h]=p===r?[t.attempts.at(-1)?.remedies,t.treated?.obstacle]:
[],b=await HP(e,Hi(n,p,g),h);return b===p.diagnosis?p:{...p,shown:await eu(e,t,{...p,diagnosis:b},o)}},s=await i(r),l=e.
signal.aborted&&s.shown.failure.kind!=="cancelled"?{...s,shown:ye(an())}:s,c=[];for(let p of e.signal.aborted?[]:n.failures.
slice(1))c.push(await i(p));let u=TD(t,l,c,o),[{target:d},f]=[l.shown.failure,to(l.shown.failure)],m=u.phase==="build"?Ln(
u.targets).length:0;return m>0&&e.log.info(`Going on with ${m} more, after ${d} failed: ${f}`),t.diagnosis&&!u.targets.some(
({diagnosis:p})=>p===l.shown)&&e.log.warn(`the remaining targets were not built: ${f}`),u}function _D(e,t,n){if(e.phase==="end")return{is:"done"};if(e.phase==="recover"&&t){let[o]=t.failures,i=(s,a)=>({is:"trea\
t",failed:Hi({...t,targets:e.targets},s,e.attempts.at(-1)?.remedies),choice:a});if(o){let s=v5(e,o,n);return s?i(o,s):{is:"\
give-up",result:t,failed:o}}if(t.failedCacheExport&&!e.treated)return i(t.failedCacheExport,Ww(e,"end-cache-exports"))}let r=Ln(
e.targets);return r.length>0?{is:"build",plan:T5(e,r,n)}:{is:"done"}}function v5(e,t,n){let{diagnosis:r}=t;if(t.tagWasTaken||
r.failure.kind==="cancelled"||e.treated?.verdict==="give-up")return null;let o=Ie(e.targets,t.target),s=(t.isOfNoTarget||
o.status==="finished"?Ln(e.targets):[o]).some(c=>E5(c,r));if(!e.treated&&(s||r.step?.operation==="cache-to-gha"))return Ww(
e,"withdraw-cache");let a=N(r.failure)==="engine/unavailable"&&!r.forgeable,l=e.treated?.treatment==="withdraw-cache";return s&&
a&&l&&xf(n.builders,o.request)?Ww(e,"next-builder"):s?qm(r,e.counted,(e.treated??e).progress,n):null}function Ww({progress:e},t){
return{treatment:t,earlierTreatments:0,progress:e}}function E5(e,t){return ki(e)?!1:!e.pushing||!Et(e)||Er(t)?!0:G(e,"pu\
sh").some(({byDigest:n})=>n)}function T5(e,t,n){let{verifyContents:r,allOrNothing:o,test:i}=n,s=!t.every(({request:u})=>Se(
u)),a=r==="always"||r!=="never"&&e.hasMetDamage,l=t.some(C5)&&!t.some(I5),c=s&&(a||o||!!i||l);return{targets:wo(e.targets,
t.map(_5)),due:t.map(({name:u})=>u),delivers:c?o&&e.diagnosis?"never":"after-build":"with-build",checksLayers:a,number:e.
counted+1,jobStartedAt:e.startedAt}}function C5(e){return e.pushing?e.pushing.metDamage===!0:vs(e)}function I5({request:e}){
return mf(e)&&($(e,"secret")||$(e,"ssh"))}function _5(e){return $r({...e,status:"pending",imageId:null,metadata:null},{state:"\
pending",digest:null})}async function _p(e,t,n){let r=OD(t,Date.now()),o=null;for(;;){let i=_D(r,o,n);switch(i.is){case"build":o=await kD(e,t,i.
plan,n),r=vD(r,o);break;case"treat":r=ED(r,i,await GP(e,i.failed,i.choice,n));break;case"give-up":r=await ID(e,r,i,n);break;case"\
done":return{...r,targets:await Fw(e,r.targets)}}}}var eB=x(te(),1);var su="other",Hw={variables:new Map,settings:new Map},P5=["network","add-host","shm-size","ulimit","cgroup-parent"],L5=/^(memory|cpu|resource)/,
$5=/^(BUILDKIT_(SANDBOX_HOSTNAME|CACHE_MOUNT_NS|SYNTAX)|SOURCE_DATE_EPOCH)$/,D5=/^(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)$/;
function PD({instructions:e,global:t,buildArgs:n}){let r=[...t].filter(([s])=>D5.test(s)),o=new Map(r.map(([s,a])=>[s,{isArg:!0,
inputs:iu(`ARG ${s}`,a,"build")}]));return e.slice(0,e.findIndex(({opens:s})=>s)).reduce((s,a)=>Vw(s,a,n,s),{...Hw,variables:o})}
function LD({variables:e,settings:t},n){return{variables:new Map([...e].filter(([,{isArg:r}])=>n||!r)),settings:t}}function Vw(e,t,n,r){
let{keyword:o}=t,i=new Map(e.variables),s=(a,l,c)=>Pp([iu(a,l,"dockerfile"),...Gw(l,c)]);if(o==="USER"||o==="SHELL"){let a=s(
o,kt(t).body,i);return{variables:i,settings:new Map(e.settings).set(o,a)}}for(let{name:a,value:l,isLiteral:c}of t.variables){
let[u,d]=[o==="ARG",`${o} ${a}`],f=u&&Object.hasOwn(n,a)?n[a]:void 0,m=c?new Map:u?i:e.variables,p=l===null?r.variables.
get(a)?.inputs:s(d,l,m),g=f===void 0?p:iu(d,f,"argument");g&&(i.delete(a),i.set(a,{isArg:u,inputs:g}))}return{...e,variables:i}}
function Kw({instruction:e,text:t},{variables:n,settings:r},o){let{keyword:i}=e,s=f=>r.get(f)??new Map,a={...o,flags:o.flags.
filter(({optional:f})=>!f)},l=Object.entries(Le(a)).filter(([f])=>$5.test(f)),c=(...f)=>f.flat().length>0?iu(su,JSON.stringify(
f),"build"):new Map;if(i==="WORKDIR")return Pp([...Gw(t,n),s("USER"),c(l)]);if(i!=="RUN")return Pp(Gw(/<<-?["']/.test(t)?
e.text:t,n));let u=P5.filter(f=>!e.flags.some(m=>m.name===f)).flatMap(f=>{let m=a.flags.flatMap(g=>g.name===f&&g.value!==
"default"?g.value??[]:[]),p=f==="add-host"?m.map(g=>g.split(/[=:]/,1)[0]).sort():m;return p.length>0?iu(`--${f}`,p.join(),
"build"):[]}),d=a.flags.filter(({name:f})=>L5.test(f)).map(({name:f,value:m})=>[f,m]);return Pp([...Array.from(n.values(),
({inputs:f})=>f),s("USER"),kt(e).argv?new Map:s("SHELL"),...u,c([...n.keys()],l,d)])}function Gw(e,t){return Array.from(
e.matchAll(/(?<!\\)\$\{?(\w+)/g),([,r=""])=>r).flatMap(r=>t.get(r)?.inputs??[])}function iu(e,t,n){return new Map([[e,{value:t,
origin:n}]])}function Pp(e){let t=new Map;for(let[n,r]of e.flatMap(o=>[...o])){let o=t.get(n)??r,i=[...new Set([o.value,
r.value].flatMap(s=>s.split("\0")))].join("\0");t.set(n,{value:i,origin:o.origin==="argument"?"argument":r.origin})}return t}var $D=x(te(),1),au="s",A5=251,zw="~",Yo="?";function DD(e,t=e){let n=(r,o)=>(0,$D.hash)("sha256",`${r}\0${o}`).slice(0,
16);return(r,o,i)=>{if(o==="guessable")return[".",n(i===void 0?t:e,r),n(e,`${i}`)].join(zw);let s=o==="size"&&i!==void 0?
`${au}${i%A5}`:"";return`${o==="full"?n("buildmedic",r):s}.${n(e,r)}`}}function ol(e){return e.slice(0,e.indexOf(".")+1)||
e}function On(e,t){if(e===Yo||t===Yo)return null;let[[n="",r],[o="",i]]=[e.split("."),t.split(".")];if(r&&r===i)return!0;
if(r&&i){let[s,a]=[r,i].map(l=>l.split(zw)[2]);return(s??a)===void 0||s&&a&&s!==a?!1:null}return!n||!o||n.startsWith(au)!==
o.startsWith(au)||n===o&&n.startsWith(au)?null:n===o}function Xo(e){let[t="",n=""]=e.split(".");return(t&&!t.startsWith(
au)?t:n.replace(zw,"")||t).slice(0,7)}function AD(e){let t=new Map;for(let[n,r]of e){let o=n.lastIndexOf("/"),[i,s]=[n.slice(0,Math.max(o,0)),`${n.slice(o+1)||
"."}/${r}`];t.get(i)?.push(s)||t.set(i,[s])}return Array.from(t,([n,r])=>`${n}//${r.sort().join("/")}`).sort()}function BD(e){
let[t="",n=""]=e.split("//");return[t,n.split("/")]}function B5(e){let t=new Map;for(let[n,r]of e.map(BD))for(let o=0;o<
r.length;o+=2)t.set(`${n&&`${n}/`}${r[o]==="."?"":r[o]}`,r[o+1]??Yo);return t}function ND(e){let[t,n]=BD(e);return`${t}/\
/${n.map((r,o)=>o%2===1?ol(r):r).join("/")}`}function Sr({kind:e,name:t}){return e==="file"&&/(^|[/:])\.git(\/|$)/.test(
t)}var N5=/\/(\?|(s\d+)?\.)(\/|$)/;function FD(e,t){let[n,r]=[new Set(e),new Set(t)],o=(d,f)=>B5(d.filter(m=>!f.has(m)||
N5.test(m))),[i,s]=[o(e,r),o(t,n)],a=[],l=[];for(let d of new Set([...s.keys(),...i.keys()])){let[f,m]=[i.get(d),s.get(d)],
p=f&&m?On(f,m):(f??m)===Yo?null:!1;p===null||!p&&f&&m&&d.endsWith("/")?l.push(d):p||a.push({kind:"file",name:d,from:f?Xo(
f):null,to:m?Xo(m):null})}let c=new Set([...a.map(({name:d})=>d),...l].map(d=>d.replace(/[^/]+\/?$/,""))),u=({name:d,from:f,
to:m})=>d.split("/").length+(f===null||m===null?1e3:0);return a.sort((d,f)=>Number(Sr(d))-Number(Sr(f))||u(d)-u(f)),{changes:a.
filter(({name:d,from:f,to:m})=>f!==null&&m!==null||!c.has(d)),unsure:l}}function MD(e,t){let n=(u,d)=>{let[f,m]=[e[u],t[d]];return!f||!m||f.keyword!==m.keyword?0:f.text===m.text||On(f.text,m.text)!==
!1?e.length+1:1},r=0;for(;n(r,r)>1;)r++;let o=t.length-r+1,i=new Float64Array(Math.max(0,(e.length-r+1)*o)),s=(u,d)=>i[(u-
r)*o+d-r]??0;for(let u=e.length-1;u>=r;u--)for(let d=t.length-1;d>=r;d--)i[(u-r)*o+d-r]=Math.max(n(u,d)+s(u+1,d+1),s(u+1,
d),s(u,d+1));let a=t.map((u,d)=>d<r?d:null);for(let[u,d]=[r,r];u<e.length&&d<t.length;)n(u,d)>0&&s(u,d)===n(u,d)+s(u+1,d+
1)?a[d++]=u++:s(u,d)===s(u+1,d)?u++:d++;let l=e.length!==t.length||a.includes(null),c=(u,d)=>u!==null&&On(e[u]?.text??"",
t[d]?.text??"")===null;return l&&a.some(c)?null:a}var il=lu("file");function UD(e,t,n){let r=({stages:f},m)=>f.find(p=>p.id===m),o=me(f=>[]),i=me(f=>me(m=>FD(f,m))),s=me(
f=>{let m=r(e,f.id)?.steps??[],p=MD(m,f.steps);return p?{before:m,pairs:p}:{before:[],pairs:[]}});function a({stage:f,index:m}){
let{before:p,pairs:g}=s(f);return p[g[m]??-1]??null}function l({stage:f,index:m},p="key"){let{before:g,pairs:h}=s(f);if(g.
length===0)return il;let[b,y]=[f.steps[m],a({stage:f,index:m})];if(b&&!y)return xr([{kind:"instruction",name:n.get(b)?.name??
"",from:null,to:Xo(b.text)}]);let w=h.slice(0,m).findLast(S=>S!==null)??-1,k=g.slice(w+1,h[m]??g.length).map(({keyword:S,
line:R,text:O})=>({kind:"instruction",name:`${S} of line ${R}`,from:Xo(O),to:null}));return Qo([xr(k),...b&&y?c(y,b,p):[]])}
function c(f,m,p){let{name:g="",images:h=[],usesSecrets:b,expandsPaths:y,wasCached:w}=n.get(m)??{},k=b&&f.ranIn!==m.ranIn?
[lu("arg")]:[],S=p==="all"?[j5(f,m),q5(f,m),...k]:[];if(e.job===t.job&&f.result==="passed"&&w&&F5(f,m))return S;let R=f.
isPartial||m.isPartial?il:xr([]),[[O],[v]]=[f.images,m.images];if(m.keyword==="FROM"&&O&&v&&qD(O,v))return[R,...S];let E=jD(
"instruction",g,f.text,m.text),P=!zr(E),B=M5(f,m,P&&m.keyword!=="RUN"),q=P||y===!0&&!zr(B),Q=U5(f,m,h);return[E,B,...u(f,
m,q),Q,R,...S]}function u(f,m,p){let g=new Map(f.files);return m.files.map(([h,b])=>{let y=g.get(h);if(!y)return il;let w=i(
y)(b),k=O=>h?`${h}:${O}`:O,S=w.changes.filter(({from:O,to:v})=>!p||O!==null&&v!==null),R=[...w.unsure.map(k),...S.length<
w.changes.length?[""]:[]];return{changes:S.map(O=>({...O,name:k(O.name)})),unsure:R.map(O=>({kind:"file",name:O}))}})}function d({
stage:f,index:m},p,g){let h=o(`${p} ${g} ${f.id}`),b=r(e,f.id),y=(w,k)=>{let S=k&&r(t,w);return S?d({stage:S,index:S.steps.
length},p,g):il};for(;h.length<=m;){let w={stage:f,index:h.length},k=()=>f.parent?y(f.parent,b?.parent===f.parent):b?.parent?
il:xr([]),R=(g&&f.steps[w.index]?.sources||[]).map(O=>y(O,b?.steps.some(v=>v.sources.includes(O))));h.push(Qo([h.at(-1)??
k(),...R,l(w,p)]))}return h[m]??il}return{old:e,counterpart:a,at:l,upTo:d,hasStage:({id:f})=>r(e,f)!==void 0}}function zr({
changes:e,unsure:t}){return e.length===0&&t.length===0}function Qo(e){let[t,...n]=e.filter(o=>!zr(o));if(n.length===0)return t??
xr([]);let r=o=>[...new Map(o.map(i=>[`${i.kind} ${i.name}`,i])).values()];return{changes:r(e.flatMap(({changes:o})=>o)),
unsure:r(e.flatMap(({unsure:o})=>o))}}function xr(e){return{changes:e,unsure:[]}}function lu(e,t=""){return{changes:[],unsure:[
{kind:e,name:t}]}}function F5(...e){return e.some(t=>t.isPartial||t.images.some(({digest:n,id:r})=>!n&&!r))}function jD(e,t,n,r){
let o=n!==void 0&&r!==void 0&&On(n,r);return o!==!1?{changes:[],unsure:o?[]:[{kind:e,name:t}]}:xr([{kind:e,name:t,from:n===
void 0?null:Xo(n),to:r===void 0?null:Xo(r)}])}function M5(e,t,n){let[r,o]=[new Map(e.inputs),new Map(t.inputs)],s=[...new Set(
[...o.keys(),...r.keys()])].filter(d=>d!==su).filter(d=>!n||r.has(d)&&o.has(d)),a=Qo(s.map(d=>{let[,f]=/^ARG (.*)/.exec(
d)??[];return jD(f?"arg":"instruction",f??d,r.get(d),o.get(d))})),[l,c]=[r.get(su),o.get(su)];return a.changes.length===
0&&(l||c)&&!(l&&c&&On(l,c))?Qo([a,lu("instruction")]):a}function qD(e,t){return e.id&&t.id?e.id===t.id:e.digest&&t.digest?
e.digest===t.digest:null}function U5(e,t,n){let r=t.images.map((o,i)=>{let[s,a=""]=[e.images[i],n[i]],l=s&&On(s.name,o.name)?
qD(s,o):null;if(!s||l!==!1)return{changes:[],unsure:l?[]:[{kind:"base",name:a}]};let c=s.digest&&o.digest?"digest":"id";
return xr([{kind:"base",name:a,from:s[c],to:o[c]}])});return Qo(r)}function j5(e,t){let n=new Map(e.packages),r=t.packages.
flatMap(([o,i])=>{let s=n.get(o)??[],a=s.filter(c=>!i.includes(c)).join(", "),l=i.filter(c=>!s.includes(c)).join(", ");return a&&
l?[{kind:"package",name:o.slice(o.indexOf(" ")+1),from:a,to:l}]:[]});return xr(r)}function q5(e,t){let[n,r]=[new Map(e.builder),
new Map(t.builder)];if(n.size===0||r.size===0)return xr([]);let o=[...new Set([...r.keys(),...n.keys()])].map(i=>{let[s,
a]=[n.get(i),r.get(i)];return s&&a?xr(s===a?[]:[{kind:"builder",name:i,from:s,to:a}]):i.includes("/")?lu("instruction","\
# syntax"):lu("builder","the builder")});return Qo(o)}var al=x(_(),1);var Jw=x(_(),1);var W5=[/^\d{0,2}$/,/^v?\d{1,4}(\.\d{1,4}){1,3}(-[a-z]+[\d.]*)?(-\d+-g[\da-f]{7,})?$/,/^1[7-9]\d{8}(\d{3})?$/,/^20\d\d-\d\d-\d\d([T ][\d:.+Z-]+)?$/,
/^sha256:[\da-f]{64}$/,/^(prod(uction)?|dev(elopment)?|staging|test|release|debug|latest|stable|main|master|yes|no|on|off)$/i],
G5=/(sha|commit|rev|ref|digest|sum|version).*=[\da-f]{32,}$/i,H5=/^(\w+_)?(version|commit|revision|(git|commit|short)_(sha|hash|ref|tag)|sha_short|vcs_ref|image_tag|build_(date|time|timestamp|number|id))=[\w.:+/ -]+$/i,
V5=23,K5=/^\.|^id_|config|settings|dockerfile|\.(env|pem|key|p12|pfx|jks|ini|conf|cfg|cnf|properties|tfvars|ya?ml)$/i,z5=/(^|\/)\.git\/(index$|HEAD$|shallow$|packed-refs$|refs\/|objects\/)/,
J5=7;function Lp(e,t){return e.length>=J5&&t?.startsWith(e)===!0}function WD(e,t,n,r){if(Ol(t))return"full";let o=[G5,H5].
some(s=>s.test(`${e}=${t}`)),i=r||o||W5.some(s=>s.test(t));return cu(e,t,n,i)}function cu(e,t,n,r){let o=[...ci(e,t),...n.
needles.filter(i=>t.includes(i))];return o.some(i=>i.length<=V5&&!/^["']?\$[{(A-Z]/.test(i))?"guessable":r&&o.length===0&&
!Qr(e)&&n(t)===t?"full":"none"}function GD(e,t){if(t||z5.test(e))return"full";if(Bd(e))return"guessable";let n=Jw.posix.
basename(e);return K5.test(n)||Qr(Jw.posix.parse(n).name)?"none":"size"}var sl=3,Y5=100,HD=5,X5=[["day",864e5],["hour",36e5],["minute",6e4]];function en(e,t=Y5){let n=[...e.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
"?")],r=Math.floor(t/2);return(n.length>t?[...n.slice(0,r),"\u2026",...n.slice(1-r)]:n).join("")}function Jr(e){let t=e.
slice(0,sl).map(r=>en(r)),n=e.length>sl?`${e.length-sl} more`:t.pop();return t.length>0?`${t.join(", ")} and ${n}`:n??""}
function Dp(e,t){let n=i=>e.filter(s=>s.kind===i),r=n("instruction").map(i=>i.name===t?{...i,name:"the instruction"}:i),
o=({name:i,from:s,to:a})=>`${en(i)} ${$p(s)} became ${$p(a)}`;return[...VD(n("file").filter(i=>!Sr(i))),...VD(e.filter(Sr)),
...Xw(n("arg"),i=>`the build argument${i.length>1?"s":""} ${Jr(i)}`),...Xw(r,Jr),...Yw(n("base"),"image",({name:i,from:s,
to:a})=>`${en(i)} moved from ${$p(s)} to ${$p(a)}`),...Yw(n("package"),"package",o),...Yw(n("builder"),"version",o)].join(
"; ")}function Xw(e,t){return["changed","added","removed"].flatMap(n=>{let r=e.filter(o=>KD(o)===n).map(({name:o})=>o);return r.
length>0?`${t(r)} ${zD(n,r.length)}`:[]})}function VD(e){if(e.length<=sl)return Xw(e,Jr);let[t="",...n]=e.map(({name:l})=>l),
o=t.split("/").slice(0,-1).map((l,c,u)=>u.slice(0,c+1).join("/")).findLast(l=>n.every(c=>c.startsWith(`${l}/`))),[i="",...s]=new Set(
e.map(KD)),a=o?` in ${en(o)}`:"";return[`${en(t)} and ${n.length} more files${a} ${s.length>0?"changed":zD(i,2)}`]}function Yw(e,t,n){
let r=e.length-sl;return[...e.slice(0,sl).map(n),...r>0?[`${pe(r,`more ${t}`)} changed`]:[]]}function KD({from:e,to:t}){
return e===null?"added":t===null?"removed":"changed"}function zD(e,t){return e==="changed"?e:`${t>1?"were":"was"} ${e}`}
function $p(e){return en(e?.replace(/^sha256:(\w{7}).*/,"$1")??"")}function Qw(e){let t=e.flatMap(({name:n})=>n||[]);return`\
some inputs cannot be compared${t.length>0?`, such as ${Jr(t)}`:""}`}function JD({commit:e,time:t},n,{now:r,isFlaky:o,hasRunAgain:i,
subject:s,isGiven:a}){let l=[...n.changes,...n.unsure].some(Sr),c=n.changes.filter(p=>!Sr(p)),u=n.unsure.filter(p=>!Sr(p)),
d=({kind:p,name:g,from:h,to:b})=>p==="file"||p==="instruction"||p==="arg"&&(h===null||b===null||!a(g)),f=c.length+u.length===
0,m=[[...c,...u].some(d)?"":`none of your files changed${l?" outside .git":""}`,Dp(c,s),u.length>0?Qw(u):"",f?"nor did a\
n argument or a base image":"",f&&i&&!o?"the steps above it ran again, and may have downloaded something else":"",o?"it \
has both passed and failed on these inputs, so it is flaky":""];return`since it last passed (${e?`${e.slice(0,7)}, `:""}${Q5(
r-t)}): ${m.filter(Boolean).join("; ")}`}function Q5(e){let[t,n]=X5.find(([,r])=>e>=r)??[];return t&&n?`${pe(Math.floor(
e/n),t)} ago`:"under a minute ago"}function Ap(e){let t=new Map;for(let o of e.filter(({isNotable:i})=>i)){let i=`${o.place}\
 ${o.cause}`,{steps:s=0,durationMs:a=0}=t.get(i)??{};t.set(i,{...o,steps:s+o.steps,durationMs:a+o.durationMs})}let n=[...t.
values()].slice(0,HD).flatMap(({place:o,cause:i,help:s,steps:a,durationMs:l})=>[`the cache missed at ${o} (${Tr(l/1e3)} \
in ${pe(a,"step")}): ${i}`,...s?[`help: ${s}`]:[]]),r=t.size-HD;return r>0?[...n,`the cache missed at ${pe(r,"more step")}\
, which the report lists`]:n}function YD(e){return`${en(e)} is flaky: it has both failed and passed on the same inputs`}var Z5=/^(.*?\/)??(\.git|node_modules|dist|coverage|__pycache__|\.pytest_cache|\.venv|\.next|\.turbo|\.gradle)(?=\/)/,eY=10;
function XD(e,t){return tY(e.step,t)??nY(e,t)}function tY({request:e,planned:t},{changes:n,unsure:r}){let o=t.reads.get(
null)?.flatMap(u=>u.sources)??[];if(Oe(e.context)||o.length===0||t.reads.size>1)return null;let i=[...M(e,"output"),...M(
e,"cache-to")].map(u=>u.includes("=")?ee(u).get("dest"):u).flatMap(u=>u?(0,al.relative)(e.context,u).replaceAll(al.sep,"\
/"):[]),s=({kind:u,name:d})=>u==="file"?i.find(f=>`${d}/`.startsWith(`${f}/`))??Z5.exec(d)?.[0]:void 0,a=[...n,...r].map(
s),l=[...new Set(a.slice(0,n.length))].filter(u=>u!==void 0),c=u=>o.some(d=>d.split("/").includes(al.posix.basename(u)));
return!a.every(u=>u&&l.includes(u))||l.length>2||l.some(c)?null:`no other file changed. If the build does not read ${Jr(
l)}, add ${l.length>1?"them":"it"} to .dockerignore`}function nY({step:e,seconds:t,build:n,comparisons:r},{changes:o,unsure:i}){
let{instruction:s,inputs:a}=e.planned,l=({kind:f,name:m})=>{if(f!=="arg"||s.written.includes(m))return!1;let[p,g]=r.map(
y=>new Map(y.counterpart(e)?.inputs).get(`ARG ${m}`)),h=new Map(e.recorded.inputs).get(`ARG ${m}`);return p&&g&&h&&On(p,
g)===!1&&On(h,g)===!1||Lp(a.get(`ARG ${m}`)?.value??"",n.commit)},c=i.length===0&&o.every(l);if(s.keyword!=="RUN"||t<eY||
!c)return null;let[u,d]=[Jr(o.map(({name:f})=>f)),o.length>1?"them":"it"];return`every build has another ${u}. If this R\
UN does not read ${d}, declare ${d} below the slow steps`}function QD({changes:e},{stages:t}){let[n,...r]=e.filter(i=>![
"package","builder"].includes(i.kind)&&!Sr(i)),o=t.flatMap(({steps:i})=>i.flatMap(({images:s})=>s.map(({digest:a})=>a)));
return n?.kind!=="base"||r.length>0||!o.includes(n.from)?null:`to test that, pin the base to ${n.name}@${n.from}`}var Zw={changes:[],help:null,isNotable:!1};function eS(e,t){let n=e?M(e,"no-cache-filter").flatMap(r=>r.toLowerCase().split(
",")):[];return e&&($(e,"no-cache")||n.includes(t??""))?{...Zw,reason:"no-cache",cause:"the build was told not to use th\
e cache"}:{...Zw,reason:"no-record",cause:"there is no record of an earlier build of this step"}}function ZD(e){let{step:t,
comparisons:n,transcript:r}=e,o=eS(t.request,t.stageLabel),i=n.find(b=>b.hasStage(t.stage)&&(b.counterpart(t)??{result:"\
passed"}).result==="passed");if(o.reason==="no-cache"||!i)return o;let s=$(t.request,"cache-from"),a=r.steps.some(({status:b,
phase:y})=>b==="cached"&&(y==="run"||y==="copy")),c=i.old.builder!==e.build.builder&&!xe(r.builder).isShared&&(s||!a),u=c&&
!s,d=oY(t,i),{changes:f}=d;if(f.length>0){let b=c&&!a&&eA(r),y=u?"has no cache-from":b&&"the import of a cache-from fail\
ed",w=Dp(f,t.name)+(y?`; the builder is also new, and ${y}`:"");return{reason:"changed",changes:f,cause:w,help:y?null:XD(
e,d),isNotable:!u}}let m=i.upTo(t,"key",!0);if(!zr(m))return{...o,cause:Qw(m.unsure)};let p=i.upTo(t,"all",!1).changes.filter(
({kind:b})=>b==="builder"),h=`its inputs are the same, but the cache was not available: ${[c?"the builder is new":"the b\
uilder does not have it",Dp(p),rY(e)].filter(Boolean).join(", and ")}`;return{...Zw,reason:"unavailable",cause:h,isNotable:!u}}
function rY({step:e,transcript:t}){let n=new Set(M(e.request,"cache-from").map(r=>ee(r).get("type")??"registry"));return n.
size===0?"there is no cache-from":eA(t)?"the import of a cache-from failed":`the ${Jr([...n])} cache-from did not supply\
 it`}function eA({steps:e}){return e.some(({phase:t,status:n})=>t==="cache-import"&&n==="failed")}function oY(e,t){let n=Qo(
[t.at(e),...e.needs.flatMap(a=>tA(a,e,t))]);if(n.changes.length>0)return n;let r=({kind:a})=>a!=="base",o=t.upTo(e,"key",
!1),{changes:i,unsure:s}=o.changes.some(r)||e.recorded.sources.length===0?o:t.upTo(e,"key",!0);return{changes:i.filter(r),
unsure:s}}function tA(e,t,n){let{stage:r,index:o,planned:i,needs:s}=e,a=r!==t.stage&&t.index===0?[n.at({stage:r,index:r.
steps.length})]:[];if(o>0&&i.number!==null)return a;let l=o===0&&r.parent!==null?[]:[n.at(e)];return[...a,...l,...s.flatMap(
c=>tA(c,e,n))]}var oA=/<<-?(["']?)\w/;function iA(e,t,n){let{builds:r,dockerfiles:o,buildPlatform:i}=n,s=[],a=new Map,l=(m,p)=>(a.has(m)||
a.set(m,null).set(m,p()),a.get(m)??null);function c(m,p){let[g,h]=[r.get(m),o.get(m)];return!g||h===void 0?null:l(`${m} ${p}`,
()=>{let b={text:h,target:I(g,"target"),buildArgs:Le(g)},y=Ae(b,{target:p,build:i}),w=dr(y);return w&&!tS(g,w.name??"")?
d({owner:m,request:g,dockerfile:y,platform:p},w):null})}function u(m,p,g,h,b){let y=tS(m.request,h?.name??g),[w,k=`docke\
r-image://${g}`]=y??[],[,S,R=""]=/^(target:|docker-image:\/\/)(.*)/.exec(k)??[];if(S==="target:"||h&&!y){let O=h&&!y?d(m,
h):c(R,m.platform);return p.isPartial||=!O,O}return S?p.images.push(...R==="scratch"?[]:[R]):w&&b?rA(p,w,b):p.isPartial=
!0,null}function d(m,p){let{owner:g,request:h,dockerfile:b,platform:y}=m,{length:w}=b.stages,k=p.name??(p.index===w-1?"(\
last)":`(${p.index+1} of ${w})`),[S]=Ue(p.from,"platform").map(v=>_t(v,b.global)),O=[...new Set([y,S?ll(S):y]),...g===e?
[]:[g],k].join(" ");return l(`stage ${O}`,()=>{let v=PD(b),E=nA(p.from,[...Ue(p.from,"platform"),p.from.opens?.base].join(
" "));E.inputs=Kw(E,v,h);let P=u(m,E,p.base,p.parent),B=P?LD(P.environment,P.owner===g):Hw,q=[E];for(let A of p.instructions)
_o(A)?q.push(f(m,p,A,B)):B=Vw(B,A,b.buildArgs,v);let Q=E.images.length>0&&!tS(h,p.base),K=q.filter(A=>A===E?Q:A.text!=="\
WORKDIR /");for(let[A,z]of K.entries())z.number=A+1;let _e=P?.runsOn??(S||y);return s.push({id:O,label:hn(p),owner:g,request:h,
runsOn:_e,platform:y,parent:P,steps:q,environment:B}),s.at(-1)??null})}function f(m,p,g,h){let{dockerfile:b,request:y}=m,
w=nA(g,iY(g));w.inputs=Kw(w,h,y);let k=wr({dockerfile:b,stage:p,next:g}),S=Ue(g,"mount").filter(R=>!/\btype=(cache|secret|ssh|tmpfs)\b/i.
test(R));w.isPartial=S.length>k.filter(({sources:R})=>R.length>0).length;for(let R of k){let{keepsParents:O,excluded:v}=R,
E={keepsParents:O,excluded:v,sources:R.sources.filter(q=>!Vr(q))},P=R.sources.some(q=>Vr(q)&&!oA.test(q));w.isPartial||=
P&&Ue(g,"checksum").length===0;let B=R.from&&u(m,w,R.from,yn(b,R.from),E);B&&w.sources.push(B),R.from||rA(w,null,E)}return w}
for(let m of t.length>0?t:[i])c(e,ll(m));return s}function tS(e,t){return[...Vt(e)].findLast(([n])=>n&&X(n)===X(t))}function nA(e,t){
let n={inputs:new Map,reads:new Map,images:[],sources:[]},r=Ue(e,"mount").join(),o=/\btype=(secret|ssh)\b/i.test(r),i=(e.
keyword==="RUN"?r:e.text).includes("$");return{instruction:e,number:null,text:t,...n,isPartial:!1,usesSecrets:o,expandsPaths:i}}
function rA({reads:e},t,n){n.sources.length>0&&e.set(t,[...e.get(t)??[],n])}function iY(e){let{keyword:t,text:n,written:r}=e,
{flags:o,body:i,argv:s}=kt(e),a=s?JSON.stringify(s):t==="RUN"?i:i.replace(/\s+/g," "),l=oA.test(n)?r.replace(/^(?:.*[\\`][ \t]*\r?\n)*.*\r?\n?/,
""):"";return`${t} ${o.replace(/\s+/g," ")}${a}${l&&`
${l}`}`}function ll(e){return Ge(e.includes("/")?e:`linux/${e.trim()}`).replace(/\/arm$/,"/arm/v7")}var sY=/(^|["\s])(\w+:\/\/|git@)/;function Bp(e){let t=n=>n.instruction?.keyword==="ADD"&&sY.test(n.instruction.args)&&!n.
legacy&&n.status!=="failed"&&(e.find(({name:r})=>r===n.name)===n||e.findLast(({name:r})=>r===n.name)!==n);return e.filter(
n=>n.instruction&&n.instruction.keyword!=="FROM"&&!t(n))}function sA(e,t){let n=new Map,r=e.toReversed(),o=t.filter(({instruction:i})=>!i?.
onbuild);for(let i of[...o.filter(mt),...o.filter(s=>!mt(s))]){let s=r.filter(f=>(!i.stage||i.stage===f.label)&&aY(f,i)).
sort((f,m)=>+(m.platform===m.runsOn)-+(f.platform===f.runsOn)),a=f=>!n.has(f)&&Oa(f.instruction,i.title),l=t.filter(({label:f,
instruction:m})=>m?.onbuild&&f===i.label).length,c=s.flatMap(f=>f.steps),u=c.find(f=>f.number===(i.index??0)-l&&a(f)),d=u?
[u]:c.filter(a);d[0]&&d.length===1&&n.set(d[0],i)}return n}function aY({runsOn:e,platform:t},n){return n.targetPlatform&&
ll(n.targetPlatform)!==t?!1:!n.platform||ll(n.platform)===ll(e)}function aA({instruction:e,reads:t,expandsPaths:n},r){if(!n)
return!0;let o=(c="")=>c.split(/[\s,="'[\]]+/).filter(Boolean),i=o(r.instruction?.text),s=[...t.values()].flat().flatMap(
({sources:c,excluded:u})=>[...c,...u]),a=Ue(e,"mount").join(),l=c=>c==="/"&&a!==""&&!/\b(src|source)=/.test(a);return s.
every(c=>l(c)||c!==""&&o(c).every(u=>i.includes(u)))}function Np(e){let t=new Map;for(let n of e){let r=t.get(n.key)?.printed;n.printed&&!(r&&mt(r))&&t.set(n.key,n)}return t}
function lA(e,t){let n=new Set(e.flatMap(({isBuilt:r,steps:o})=>r?o:[]));for(let r of e.flatMap(({steps:o})=>o)){let{printed:o,
needs:i}=r;if(!(!o||!mt(o)||o.instruction?.flags.some(s=>/^--link\b/i.test(s)))){if(o.status==="done")n.add(r);else if(t.
includes(o))for(let s of i)n.add(s)}}for(let{needs:r}of n)for(let o of r)n.add(o);return new Set(Array.from(n,({key:r})=>r))}
function cA(e,t){let n=t.flatMap(a=>{let l=a.counterpart(e);return l?.result==="passed"&&a.at(e).changes.length===0?{comparison:a,
was:l}:[]}),r=n.find(({comparison:a})=>zr(a.upTo(e,"key",!0))),i=(r?[r]:n.filter(({comparison:a})=>a.upTo(e,"key",!1).changes.
length===0)).map(({was:{packages:a,builder:l,ranIn:c}})=>({packages:a,builder:l,ranIn:c}));return new Set(i.map(({packages:a,
builder:l})=>JSON.stringify([a,l]))).size===1?i[0]??null:null}function uA(e,t=[]){let n=new Map(t.flatMap(f=>f.printed?[[f.printed,f]]:[])),r=Np(t),[o,i,s]=[new Map,new Map,new Map],
a=e.flatMap(f=>{let m=new Map,p=h=>h.legacy?`${lY(f,h)}`:h.label,g=Bp(f).filter(h=>mt(h)&&(h.status!=="cancelled"||h.phase===
"run"));for(let h of g.sort((b,y)=>(b.index??0)-(y.index??0))){let b=m.get(p(h));b&&!(n.has(h)&&n.has(b))&&s.set(h,b),m.
set(p(h),h),i.has(h.name)||i.set(h.name,h)}return g});function l({key:f,needs:[m]}){let p=r.get(f)?.printed;return p?mt(
p)?p:void 0:m&&l(m)}let c=f=>r.get(n.get(f)?.key??"")?.printed??i.get(f.name)??f;function u(f){let m=o.get(f);if(m)return m;
o.set(f,f);let p=[c(f),...n.get(f)?.needs.map(l)??[],s.get(f)].find(g=>g&&g!==f);return o.set(f,p?u(p):f),o.get(f)??f}let d=new Map;
for(let f of a){let m=u(f),{steps:p=0,seconds:g=0}=d.get(m)??{};d.set(m,{step:m,steps:p+ +(c(f)===f),seconds:g+(f.seconds??
0)})}return[...d.values()].sort((f,m)=>m.seconds-f.seconds)}function lY(e,t){return e.findLast(({instruction:n,index:r})=>n?.
keyword==="FROM"&&(r??0)<(t.index??0))?.index??0}var mA=x(te(),1),D=x(Fp(),1);var cl=1,rS=600,mY=1e3,pY=2**29;function gY(e){let[t,n,r]=[D.string(),D.string(),D.pipe(D.number(),D.finite())],o=l=>D.array(
D.tuple([t,l])),i=D.nullable(D.pipe(t,D.regex(/^sha256:[\da-f]{64}$/))),s=D.pipe(r,D.check(l=>l in e),D.transform(l=>e[l]??
[])),a=D.object({keyword:D.pipe(t,D.regex(/^[A-Z]{1,10}$/)),line:r,text:n,inputs:o(n),files:o(s),images:D.array(D.object(
{name:n,digest:i,id:i})),sources:D.array(t),isPartial:D.boolean(),ranIn:D.nullable(t),result:D.nullable(D.picklist(["pas\
sed","failed"])),packages:o(D.array(t)),builder:o(t)});return D.object({job:t,run:r,time:r,commit:D.nullable(D.pipe(t,D.hexadecimal())),
branch:D.nullable(t),image:t,variant:t,machine:t,builder:t,stages:D.array(D.object({id:t,parent:D.nullable(t),steps:D.pipe(
D.array(a),D.maxLength(mY))}))})}function ul(e){let[t,n]=[[],[]],r=me(a=>t.push(a)-1),o=me(a=>n.push(a)-1,String),i=me(a=>o(
a.map(r))),s=e.map(a=>jp(a,l=>({...l,files:l.files.map(([c,u])=>[c,i(u)])})));return{version:cl,builds:s,lists:n,folders:t}}
function Mp(e){let t=D.object({version:D.literal(cl),builds:D.pipe(D.array(D.unknown()),D.maxLength(rS)),lists:D.array(D.array(
D.number())),folders:D.array(D.string())});if(!D.is(t,e))return[];let n=e.lists.map(a=>a.map(l=>e.folders[l]??"")),r=n.flat().
reduce((a,l)=>a+l.length,0);if(e.lists.some(a=>new Set(a).size<a.length)||r>pY||n.some(a=>a.includes("")))return[];let{success:i,
output:s}=D.safeParse(D.array(gY(n)),e.builds,{abortEarly:!0});return i?s:[]}function uu(e){let t=me(ND),n=me(r=>r.map(t));
return e.map(r=>jp(r,o=>({...o,text:ol(o.text),inputs:o.inputs.map(([i,s])=>[i,ol(s)]),images:o.images.map(i=>({...i,name:ol(
i.name)})),files:o.files.map(([i,s])=>[i,n(s)])})))}function Up(e){let t=(n,r)=>n==="ranIn"?void 0:r;return ul(e).builds.
map(({stages:n})=>(0,mA.hash)("sha256",JSON.stringify(n,t)))}function jp(e,t){return{...e,stages:e.stages.map(n=>({...n,
steps:n.steps.map(t)}))}}var hY=3,yY=4,bY=10,wY=8;function Zo(e){return[...new Map(e.toReversed().map(n=>[`${n.job} ${n.run} ${n.image}`,n])).values()].
sort((n,r)=>r.time-n.time||r.run-n.run)}function qp({image:e,variant:t,branch:n},r,o){let i=a=>(a.variant===t?0:3)+(a.branch===
n?0:a.branch===r?1:2),s=a=>a.branch!==n&&pA(a.branch);return o.filter(a=>a.image===e&&!s(a)).sort((a,l)=>i(a)-i(l))}function Wp(e){
let t=Up(e),n=new Map;for(let[i,s]of e.entries()){let[a,l=""]=[`${s.image} ${s.variant} ${s.branch}`,t[i]],c=n.get(a)??new Map;
c.has(l)||n.set(a,c.set(l,s))}let r=new Map,o=[...n.values()].flatMap(i=>{let s=[...i.values()],a=`${s[0]?.image} ${pA(s[0]?.
branch)}`,l=r.get(a)??0;return r.set(a,l+1),l<wY?SY(s):[]});return Zo(o).slice(0,rS)}function pA(e){return/^refs\/(pull|heads\/gh-readonly-queue)\//.
test(e??"")}function SY(e){let t=new Map,n=0;return e.flatMap((i,s)=>{let a=!1;for(let{id:u,steps:d}of i.stages){let f=d.
length-1-d.findLastIndex(({result:m})=>m==="passed");a||=f<(t.get(u)??d.length),t.set(u,Math.min(f,t.get(u)??f))}let l=i.
stages.some(({steps:u})=>u.some(({result:d})=>d==="failed"));return a||s<hY||l&&++n<=yY?[{build:i,isLastPass:a}]:[]}).toSorted(
(i,s)=>Number(s.isLastPass)-Number(i.isLastPass)).slice(0,bY).map(({build:i})=>i)}var xY=100,gA=["instruction","arg","base","builder","file","package"];function Gp(e,t,{baseBranch:n,redact:r,now:o}){let i=new Map,
s=[];for(let m of e){let p=Np(m.targets.flatMap(({steps:h})=>h)),g=lA(m.targets,m.failed);for(let{build:h,steps:b}of m.targets){
let y=new Map(b.map(({recorded:S,planned:R,name:O,key:v})=>{let E=p.get(v)?.printed;return[S,{...R,name:O,images:R.images.
map(r),wasCached:!E||Wi(E)}]})),k=qp(h,n,[...s,...t]).map(S=>UD(S,h,y));for(let S of b){let R=p.get(S.key),O=R?.printed&&
m.failed.includes(R.printed);if(S.recorded.result=O?"failed":g.has(S.key)?"passed":null,S.printed&&i.set(S.printed,{run:m,
build:h,step:S,comparisons:k}),S.recorded.keyword!=="RUN")continue;let v=R?.printed&&mt(R.printed)?R.recorded:null,{packages:E=[],
builder:P=[],ranIn:B=null}=v??cA(S,k)??{};Object.assign(S.recorded,{packages:E,builder:P,ranIn:B??h.job})}}s.unshift(...m.
targets.map(({build:h})=>h))}let a=m=>m&&en(r(m)),l=m=>m.toSorted((p,g)=>gA.indexOf(p.kind)-gA.indexOf(g.kind)).slice(0,
xY).map(({kind:p,name:g,from:h,to:b})=>({kind:p,name:r(g),from:a(h),to:a(b)})),c=e.map(({transcript:m})=>m.steps),u=e.flatMap(
({targets:m})=>m.flatMap(({steps:p})=>p)),d=uA(c,u).map(({step:m,steps:p,seconds:g})=>{let h={step:m.name,target:m.target,
steps:p,durationMs:Math.round(g*1e3)},b=i.get(m);if(!b){let{all:E=[]}=e.find(({transcript:B})=>B.steps.includes(m))??{},
P=E.find(({name:B})=>B===(m.target??B))?.request;return{...h,place:en(r(m.name)),...eS(P,m.stage)}}let{run:y,build:w,step:k}=b,
{changes:S,cause:R,help:O,...v}=ZD({step:k,seconds:g,build:w,comparisons:b.comparisons.filter(({old:E})=>E.job!==w.job),
transcript:y.transcript});return{...h,...v,place:`${k.file}:${k.recorded.line}, ${k.name}`,changes:l(S),cause:r(R),help:O&&
r(O)}}),f=[...i].filter(([m,p])=>mt(m)&&hA(p));return{cacheMisses:d,flakySteps:[...new Set(f.map(([{name:m}])=>m))],sinceLastPass({
id:m,name:p}){let[,g]=[...i].findLast(([k])=>k.id===m&&k.name===p)??[],h=g?.comparisons.find(k=>k.counterpart(g.step)?.result===
"passed");if(!g||!h)return null;let b=h.upTo(g.step,"all",!0),y=bA(g.step).flatMap(({planned:k})=>[...k.inputs]),w={now:o,
isFlaky:hA(g),hasRunAgain:yA(g.step,h),subject:g.step.name,isGiven:k=>y.every(([S,{origin:R}])=>S!==`ARG ${k}`||R!=="doc\
kerfile")};return{changes:l(b.changes),text:r(JD(h.old,b,w)),help:QD(b,h.old),isFlaky:w.isFlaky}}}}function hA({step:e,comparisons:t}){
let{keyword:n,result:r}=e.recorded;if(n!=="RUN"||r===null)return!1;let o=s=>t.filter(a=>a.counterpart(e)?.result===s&&zr(
a.upTo(e,"all",!0)));if(r==="passed")return o("failed").length>0;let i=s=>o("failed").some(({old:a})=>a.time<s.old.time);
return o("passed").some(s=>!yA(e,s)||i(s))}function yA(e,{counterpart:t}){return bA(e).some(n=>n!==e&&n.recorded.ranIn!==
t(n)?.ranIn)}function bA(e){let t=new Set([e]);for(let{needs:n}of t)for(let r of n)t.add(r);return[...t]}var kY=String.raw`(?<name>@?\w[\w.+/~-]{0,99}?)`,RY=String.raw`v?(?<version>\d[\w.+:~!-]{0,59})`,OY=[["apt",String.raw`(?:Unpacking|Setting up) NAME(?::\w+)? \(VERSION\)`],
["apt",String.raw`NAME is already the newest version \(VERSION\)`],["apk",String.raw`\( *\d+/\d+\) (?:Installing|Upgrading|Downgrading) NAME \((?:\S+ -> )?VERSION\)`],
["pypi","Successfully installed ",String.raw` NAME-(?<version>\d[\w.+!]{0,59})(?= |$)`],["pypi",String.raw`(?:Downloading|Using cached) (?:\S*/)?NAME-(?<version>\d[\w.+!]{0,59})(?:(?:-[\w.]+){3,4}\.whl(?:\.metadata)?|\.tar\.gz|\.zip) \(`],
["pypi",String.raw`Requirement already satisfied: NAME(?:[<>=!~[]\S*)? in .* \(VERSION\)$`],["pypi","[+~] NAME==VERSION(\
?: |$)"],["pypi","Using (?<name>CPython|Python) VERSION(?: |$)"],["npm",String.raw`(?:\+|npm (?:warn|WARN) deprecated) NAME@VERSION(?<!:)(?::|$)`],
["npm",String.raw`(?:add|change) NAME (?:\S+ => )?(?=\d+\.\d+\.\d)VERSION$`],["npm",String.raw`(?:npm http (?:fetch GET \d+|cache) |! Corepack is about to download )\S*?https?://\S+?/(?<name>(?:@[\w.-]{1,50}/)?[\w.-]{1,100})/-/[\w.-]+?-(?<version>\d+\.\d+\.\d[\w.+-]{0,50})\.tgz`],
["npm",String.raw`npm notice New \w+ version of (?<name>npm) available! VERSION -> `],["npm","npm (?:verbose|verb|info u\
sing) (?<name>npm|node)(?:@| +)VERSION$"],["npm","Preparing (?<name>pnpm|yarn|npm)@VERSION for immediate activation"],["\
npm",String.raw`\+ NAME (?=\d+\.\d+\.\d)VERSION(?: \(| deprecated$|$)`],["npm",String.raw`Done in [\d.a-z ]+ using (?<name>pnpm) VERSION$`],
["npm","(?<name>yarn) (?:install|add|run|global) VERSION$"],["npm","[\u251C\u2514]\u2500 NAME@VERSION$"],["npm","\u27A4 YN000\
0: \xB7 (?<name>Yarn) VERSION$"],["npm","\u27A4 YN00(?:07|09|13|85): ","(?<! -(?: .*)?) NAME@npm:VERSION(?=[, ]|$)"],["c\
argo","(?:Downloaded|Compiling|Checking|Installing|Adding) NAME (?=v)VERSION(?: \\(|$)"],["go","go: (?:downloading|added\
|upgraded) NAME (?:\\S+ => )?VERSION$"],["go",String.raw`go: downloading (?<name>go)VERSION \(`]],wA=e=>e.replace("NAME",
()=>kY).replace("VERSION",()=>RY);function SA(){let e=OY.map(([t,n,r])=>({registry:t,line:new RegExp(`^${wA(n)}`),each:r&&
new RegExp(wA(r),"g")}));return t=>{let n=t.trim();for(let{registry:r,line:o,each:i}of e){let s=o.exec(n);if(s)return Array.
from(i?n.matchAll(i):[s],({groups:{name:a="",version:l=""}={}})=>({registry:r,name:r==="pypi"?a.toLowerCase().replace(/[_.]+/g,
"-"):a.replace(/^Yarn$/,"yarn"),version:l}))}return[]}}var vY=/^transferring .*?( done)?$/,EY=/^docker-image:\/\/(\S+)@(sha256:[\da-f]{64})$/,TY=5e4;function xA(e){let t=new Map,
n=new Map,r=new Set,o,i=0;function s(l,c){e.onOutput(),o??=SA();let u=i<TY?o(Re(c)):[];u.length!==0&&(i+=u.length,t.get(
l)?.push(...u)||t.set(l,u))}let{write:a}=Ht(l=>{let[c,u]=Ei.exec(l)??[];if(!c||!u)return;let d=l.slice(c.length),f=Vs.exec(
d);if(f)return s(u,d.slice(f[0].length));if(u==="0")return t.clear();let[,m,p]=EY.exec(d)??[];m&&p&&n.set(m,p);let g=vY.
exec(d);g&&(g[1]?r.delete(u):r.add(u),e.onTransfer(r.size===0))});return{write:a,packages:t,frontends:n}}var Vp=x(_(),1);var Hp=x(j(),1),Yr=x(_(),1);var CY={8:"file",4:"folder",10:"link",14:"submodule"};function ei({mode:e}){return CY[e>>12]??"special"}function oS(e,t){
let n=t.flatMap(i=>i.sources.map(s=>IY(s,i))),r=!0;return{selected:e.filter(i=>{let s=n.map(a=>a(i));return r&&=!s.includes(
null),s.includes(!0)}),isWhole:r}}function IY(e,{keepsParents:t,excluded:n}){let r=Gn(e),o=Rn(r),i=o.map(d=>Ro(d)),s=n.length>
0?xt(n):()=>!1;if(o.length===0)return d=>!s(d.path);let a=e.includes("/./")?Gn(e.split("/./",1)[0]??""):"",l=t?Rn(a).length:
o.length,c=t&&r.includes("**")?xt([r]):null,u=Gl.test(o[0]??"")?"":o[0]??"";return d=>{if(!d.path.startsWith(u))return!1;
let f=d.path.split("/"),m=f.slice(l).join("/");if(c)return c(d.path)&&!s(m||"/");if(!f.every((g,h)=>i[h]?.(g)??!0))return!1;
let p=ei(d);return f.length<o.length?p==="link"||p==="submodule"?null:!1:m?!s(m):p==="link"||s(f.at(-1)??"")?null:!0}}var _Y=57344;function kA(e,t,n,{builds:r,contexts:o}){let{signal:i,redact:s}=e,a=me(async m=>{let p=(0,Yr.join)(m,".git");
if(!(0,Hp.existsSync)(p))return(0,Yr.dirname)(m)===m?{commit:null,hashes:new Set}:a((0,Yr.dirname)(m));let g=(...k)=>Xe(
["git",`--git-dir=${p}`,...k],{signal:i,env:af}).catch(()=>""),h=(await g("rev-parse","--verify","HEAD")).trim()||null,b=t.
service&&t.isOurRepository((await g("config","remote.origin.url")).trim()),y=k=>k?g("ls-tree","-rz","--full-tree","--",k):
"",w=b?by(await y(t.commit)||await y("FETCH_HEAD")):[];return{commit:h,hashes:new Set(w.map(({hash:k})=>k))}});async function l(m){
if(!m.files)return null;let{commit:p,hashes:g}=await a(m.folder),h=m.ignore.length>0?xt(m.ignore):()=>!1,[b,y]=[[],Ps(i)];
for(let S of[...m.files,...m.others])await y(),h(S.path)||b.push(S);let w=u(b,S=>g.has(S));return{local:m,commit:p,isFloating:!1,
filesFor:(S,R=[])=>w({selections:S,unsettled:R.filter(({path:O})=>!h(O))})}}async function c({request:m,address:p,keepsGit:g}){
let h=de({...m,context:p,flags:[]});if(h.from!=="git")return null;let{commit:b,entries:y}=await z0(e,m,h),w=Yr.posix.dirname(
h.path)==="."?"":`${Yr.posix.dirname(h.path)}/`,k=y.flatMap(v=>v.path.startsWith(w)?{...v,path:v.path.slice(w.length)}:[]);
if(k.length===0)return null;g&&!w&&k.push({path:".git",mode:_Y,hash:b});let S=t.isOurRepository(h.remote),R=u(k,()=>S),O=v=>R(
{selections:v,unsettled:[]});return{local:null,commit:b,isFloating:h.ref!==b,filesFor:O}}function u(m,p){let g=me(y=>{let{
path:w,mode:k,hash:S}=y;if(["folder","special"].includes(ei(y)))return n(`${k}`,"full");if(!S)return Yo;let R=GD(w,p(S));
return"size"in y?n(R==="guessable"?Ct(y):`${k} ${S}`,R,y.size):n(`${k} ${S}`,R)}),h=y=>ei(y)==="folder"?`${y.path}/`:y.path;
async function b({selections:y,unsettled:w}){let[{selected:k,isWhole:S},R]=[oS(m,y),Ps(i)];await PY(k.filter(P=>"size"in
P),i);let O=new Map;for(let P of k)await R(),O.set(h(P),g(P));for(let P of oS(w,y).selected)O.set(h(P),Yo);let v=[...O.keys()].
join(`
`),E=s(v)===v?O:Array.from(O,([P,B])=>[s(P),B]);return{list:AD(E),isWhole:S}}return me(b,({selections:y,unsettled:w})=>JSON.
stringify([y,w.length]))}let d=me(m=>(m.local?l(m.local):c(m)).catch(()=>null),({local:m,keepsGit:p,address:g})=>m?.files??
`${p} ${g}`);async function f(m,p){let g=r.get(m);if(!g)return null;let h=Vt(g).get(p)??"",b=/[?&]keep-git-dir(=(1|true))?(&|#|$)/.
test(h)||p===null&&Be(Le(g).BUILDKIT_CONTEXT_KEEP_GIT_DIR??"")===!0,y=o.find(w=>w.target===m&&w.name===p);return d({request:g,
address:h,keepsGit:b,local:y})}return{contextOf:f,checkoutAround:a}}function PY(e,t){for(let r of e.filter(o=>ei(o)==="l\
ink"))try{r.hash??=Ad((0,Hp.readlinkSync)((0,Yr.join)(r.folder,r.path)))}catch{}let n=e.filter(r=>ei(r)==="file");return Nd(
n,t)}var LY={x64:"amd64",ia32:"386",ppc64:"ppc64le",arm:"arm/v7"};async function RA(e,t,n,r){let{redact:o}=e,{builds:i}=r,s=(h,b,y)=>n(
h,t.service||b==="guessable"?b:"none",y),{contextOf:a,checkoutAround:l}=kA(e,t,s,r),c=me(async h=>(await ve(e,h).catch(()=>null))?.
text??"",h=>JSON.stringify([de(h),h.stdinFile])),[u,d]=[new Map,new Set];for(let[h,b]of i){let[y,w]=[de(b),await c(b)];u.
set(h,w),y.from==="git"&&t.isOurRepository(y.remote)&&d.add(h),y.from==="disk"&&(await l((0,Vp.dirname)((0,Vp.resolve)(y.
path)))).hashes.has(Ad(w))&&d.add(h)}let f={builds:i,dockerfiles:u,buildPlatform:`linux/${LY[process.arch]??process.arch}`},
m=new Map(Array.from(i,([h,b])=>[h,iA(h,Jt(b),f)]));for(let{owner:h,steps:b}of[...m.values()].flat()){await a(h,null);for(let[
y,w]of b.flatMap(({reads:k})=>[...k]))await(await a(h,y))?.filesFor(w)}function p(h,{value:b,origin:y}){let w=t.publicValues.
includes(b)||Lp(b,t.commit);return y==="argument"?WD(h,b,o,w):y==="build"||d.size===i.size?"full":cu(h,b,o,!1)}let g=me(
([h,b])=>[h,s(b.value,p(h,b))],JSON.stringify);return{builds:i,plans:m,contextOf:a,markOfImage:h=>s(h,cu("",h,o,!0)),marksOf:(h,{
text:b,inputs:y})=>({text:s(b,d.has(h)?"full":cu("",b,o,!1)),inputs:Array.from(y,g)})}}var EA=x(te(),1),TA=x(_(),1);var OA=x(te(),1),Kp=x(_(),1);function vA(e,t){let n=s=>(0,Kp.relative)(t,s).replaceAll(Kp.sep,"/"),r=s=>s.replace(/[?#].*/s,"").replace(/\/\/[^/]*@/,
"//"),o=Oe(e.context)?r(e.context):n(e.context),i=de(e);return i.from==="url"?["remote",r(i.url),I(e,"file")??"",o]:[i.from===
"disk"?n(i.path):i.path,o]}function CA({targets:e,isBake:t},n,r=process.env){let o=n?.workspace??"/",i=({name:f,request:m})=>vn(f,vA(m,o)),s=({request:f})=>[
...new Set(fe(f).map(m=>m.replace(/:[^:/]*$/,"")))],a=[r.GITHUB_WORKFLOW,r.GITHUB_JOB??r.CI_JOB_NAME,r.GITHUB_ACTION],l=f=>vn(
a,I(f.request,"target"),s(f).sort()),c=t?(0,TA.relative)(o,"."):e.map(i),u=r.GITHUB_REPOSITORY||null,d=r.GITHUB_SHA||r.CI_COMMIT_SHA||
null;return{record:vn(u,c,n?.names,process.platform,process.arch),job:vn(e.map(f=>[i(f),l(f)])),imageOf:i,variantOf:l,service:n?.
service??null,commit:d,branch:r.GITHUB_REF||null,baseBranch:r.GITHUB_BASE_REF?`refs/heads/${r.GITHUB_BASE_REF}`:null,publicValues:[
r.GITHUB_REF,r.GITHUB_REF_NAME,r.GITHUB_RUN_ID,r.GITHUB_RUN_NUMBER,u],isOurRepository:f=>u!==null&&/([^/:]+\/[^/]+?)(\.git)?\/*$/.
exec(f.toLowerCase())?.[1]===u.toLowerCase()}}function vn(...e){return(0,EA.hash)("sha256",JSON.stringify(e)).slice(0,16)}var $Y=["tag","label","annotation","attest","provenance","sbom","cache-from","cache-to","output","iidfile","metadata-fil\
e","progress","secret","builder","build-arg"];async function IA({builds:e,contexts:t},n){let r=await $s(e,n),o=new Map;for(let i of t){
let s=r.find(({target:a,name:l})=>a===i.target&&l===i.name);o.has(i.files)||!s?.files||s.ignore.join(`
`)!==i.ignore.join(`
`)||o.set(i.files,DY(iS(i),iS(s)))}return o}function iS({files:e,others:t}){return[...e??[],...t]}function DY(e,t){let n=new Map(
e.map(o=>[o.path,o]));return[...t.filter(o=>{let i=n.get(o.path),s=i?.mode===o.mode&&(ei(o)==="folder"||Ct(i)===Ct(o));return s&&
n.delete(o.path),!s}),...n.values()]}function sS(e){let t=Array.from(e.values(),pn);return mn("",t.flatMap(n=>n?Ld(n):[]))}
function _A({builds:e,contexts:t},n,r,o){let i=[...e.values()],s=(c,u,d)=>/#[\da-f]{40}(:|$)|^(target|docker-image):/.test(
d)||t.some(f=>f.target===c&&f.name===u&&f.files);if(![...e].every(([c,u])=>[...Vt(u)].every(([d,f])=>s(c,d,f)))||i.some(
({stdinFile:c})=>c))return null;let l=new Map(t.map(c=>[c.files,c]));return vn(r,n,i.map(c=>o(JSON.stringify([c.context,
c.flags.filter(({name:u})=>!$Y.includes(u)),Le(c)]))),Array.from(l.values(),c=>mn(c.ignore.join(`
`),iS(c))))}var AY=300;function PA(e,{background:t,place:n,store:r,openRecords:o},i){let s,a,l,c,[u,d]=[!1],f=()=>a??=s&&_A(s,s.stamps,
r.key,e.redact);async function m(){return await l,!s||sS(s.builds)!==s.stamps?null:IA(s,t.signal)}let p=()=>c??=m().catch(
()=>null);function g(){clearTimeout(d),u&&l&&(d=setTimeout(p,AY).unref())}function h(){let k=s;l||!k||(o(),l=k.withHashes(
()=>RA(t,n,r.mark,k)).catch(()=>null),g())}let b=xA({onOutput:h,onTransfer(k){[u,c]=[k,void 0],g()}}),y=(k,...S)=>e.log.
relay(R=>k((O,v)=>(O==="stderr"&&b.write(v),R(O,v))),...S);return{session:{...e,log:{...e.log,relay:y},onListed(k){s||k.
builds.size===0||(s={...k,stamps:sS(k.builds),time:Date.now()},setImmediate(()=>i||f()&&f()===r.last()?.digest||h()))}},
printed:b,isListed:()=>s!==void 0,digest:f,async inputs(){h();let[k,S]=await Promise.all([l,p()]);return s&&k&&S?{...k,unsettled:S,
time:s.time}:null},stop:()=>clearTimeout(d),reading:()=>l}}var aS=x(te(),1);var zp={kind:"record-key",name:""};function LA({record:e,job:t}){let n=Nt(zp),r=typeof n=="string"?n:(0,aS.randomUUID)();
r!==n&&It(zp,r);let o=vn(r),i={kind:`record-${cl}`,name:e},s={kind:"last-inputs",name:`${e} ${t}`};function a(){let l=Mp(
Nt(i)),c=uu(l.filter(u=>u.machine!==o));return Zo([...l.filter(u=>u.machine===o),...c])}return{key:r,machine:o,mark:DD(r,
(0,aS.randomUUID)()),read:a,update(l){It(i,ul(Wp(Zo(l(a()))))),Nt(zp)===r&&It(zp,r)},last:()=>Nt(s),setLast:l=>{It(s,l)}}}var lS=x(te(),1),BA=x(at(),1),NA=x(_(),1);var $A=3;async function DA(e,{builder:t,steps:n},r,o){let i=n.flatMap(({phase:m,image:p})=>m==="pull"&&p&&pt(p,o)?p:[]),
s=new Set([o,...i].flatMap(m=>/@(sha256:[\da-f]{64})$/.exec(m)?.[1]??[])),l=s.size===0&&xe(t).buildsInDaemon&&!r.some(m=>pt(
m,o))?await J(C(e,$A),o).catch(()=>null):null,c=m=>be(X(m)).repository,u=l?.repoDigests.filter(m=>c(m)===c(o))??[],[d=null,
...f]=[...s,...u.map(m=>be(m).digest)];return{digest:f.length===0?d:null,id:l?.id??null}}async function AA(e,{builder:t,
steps:n}){if(!n.some(a=>a.phase==="run"&&mt(a)))return[];let r=!t||xe(t).buildsInDaemon,o=C(e,$A),s=await(r?tt(o).then(({
ServerVersion:a})=>a??null):He(e.docker,t.name,o.signal).then(({buildkitVersion:a})=>a)).catch(()=>null);return s?[[r?"D\
ocker":"BuildKit",s]]:[]}async function FA({background:e,place:t,store:n,job:r},o){let{followed:i,targets:s,transcript:a}=o,{redact:l}=e;if(a.legacy)
return[];let[c,u]=await Promise.all([i.inputs(),AA(e,a)]);if(!c)return[];let{builds:d,plans:f,marksOf:m,markOfImage:p,unsettled:g,
time:h,contextOf:b}=c,y=s.flatMap(({request:B})=>fe(B)),w=me(B=>DA(e,a,y,B)),k=me(B=>(0,lS.hash)("sha256",B.join("\0"))),
S=({name:B,version:q})=>[B,q,`${B}@${q}`].every(Q=>l(Q)===Q);async function R(B,q){let Q=await b(B,q),K=A=>A.startsWith(
Q?.commit??""),_e=()=>a.steps.some(({instruction:A,output:z})=>!A&&z.some(K));return!Q?.isFloating||_e()?Q:null}async function O({
owner:B},q,Q){let K=[],_e=q.isPartial;for(let[re,Ke]of q.reads){let le=await R(B,re),We=le?.local?g.get(le.local.files):
[],he=le&&We&&(!Q||aA(q,Q))?await le.filesFor(Ke,We):null;he&&K.push([re??"",he.list]),_e||=!he?.isWhole}let A=q.images.
map(async re=>({name:p(re),...await w(re)})),z=q.instruction.keyword==="RUN"&&Q!==null&&Q.status!=="cached";return{keyword:q.
instruction.keyword,line:q.instruction.firstLine,...m(B,q),files:K,images:await Promise.all(A),sources:q.sources.map(({id:re})=>re),
isPartial:_e,ranIn:null,result:null,packages:z?NY(i.printed.packages.get(Q.id)?.filter(S)??[]):[],builder:z?[...u,...i.printed.
frontends]:[]}}async function v(B,q){let Q=sA(B,q),K=new Set(Array.from(Q.values(),re=>re.name)),[_e,A]=[[],[]],z=new Map;
for(let re of B){let{request:Ke,label:le}=re,We={id:re.id,parent:re.parent?.id??null,steps:[]},st=en(l(BY(Ke))),he=q.some(
Ze=>!K.has(Ze.name)&&(Ze.stage??le)===le);for(let[Ze,zn]of re.steps.entries()){let Eu=Q.get(zn)??null,Zi=await O(re,zn,Eu);
Zi.isPartial||=Ze===0&&he;let Tu=[Ze===0?re.parent:re,...zn.sources].flatMap(kl=>z.get(kl)??[]),{text:NM,inputs:FM,files:MM,
images:UM,isPartial:jM}=Zi,qM=jM&&Ze>0?[Ke.context,Ke.flags]:[],WM=[Tu.map(({key:kl})=>kl),re.runsOn,Ze>0&&[NM,FM],UM,qM],
GM=(0,lS.hash)("sha256",JSON.stringify([WM,MM.map(([,kl])=>k(kl))])),HM=en(l(zn.instruction.text.replace(/\s+/g," ").trim())),
XS={stage:We,index:Ze,recorded:Zi,planned:zn,name:HM,file:st,request:Ke,stageLabel:le,key:GM,needs:Tu,printed:Eu};We.steps.
push(Zi),A.push(XS),z.set(re,XS)}_e.push(We)}return{stages:_e,steps:A}}let E=Bp(a.steps),P=[];for(let[B,q]of d){let[Q,K]=[
s.find(We=>We.request.bake?.name===q.bake?.name),f.get(B)];if(!Q||Se(q)||!K?.length)continue;let _e=await R(B,null);if(!_e&&
de(q).from==="git")continue;let A=E.filter(We=>(We.target??Q.name)===Q.name),{stages:z,steps:re}=await v(K,A),Ke=_e?.commit??
t.commit,le={job:r,run:o.number,time:h,commit:Ke&&/^[\da-f]+$/.test(Ke)?Ke:null,branch:t.branch,image:t.imageOf(Q),variant:t.
variantOf(Q),machine:n.machine,builder:vn(n.machine,(0,BA.hostname)(),a.builder?.name),stages:z};P.push({build:le,steps:re,
isBuilt:o.builds.get(Q.name)?.exitCode===0})}return P}function BY(e){let t=de(e);return t.from==="disk"?(0,NA.relative)(
".",t.path):t.from==="git"?t.path:"Dockerfile"}function NY(e){let t=new Map;for(let{registry:n,name:r,version:o}of e){let i=`${n}\
 ${r}`;t.set(i,(t.get(i)??new Set).add(o))}return[...t.keys()].sort().map(n=>[n,[...t.get(n)??[]].sort()])}var JA=x(te(),1),kr=x(Ce(),1),fu=x(_(),1);function MA({ACTIONS_RUNTIME_TOKEN:e="",ACTIONS_CACHE_MODE:t=""}){let n=FY(e);return{mayWrite:!["none","read"].includes(
t.trim().toLowerCase())&&(n?.some(o=>o&2)??!0),suitsBuildKit:n!==null}}function FY(e){try{let{ac:t,exp:n,nbf:r}=JSON.parse(
Buffer.from(e.split(".")[1]??"","base64url").toString()),o=JSON.parse(t);return typeof n=="number"&&typeof r=="number"?o.
map(({Permission:i})=>i):null}catch{return null}}var fl=x(Ce(),1),du=x(_(),1),GA=x(ze(),1);var MY=x(te(),1),UY=x(j(),1),dl=x(Ce(),1),jY=x(_(),1),tn=x(Fp(),1),UA="buildmedic-cache";var Jp=class extends Error{};var Ji=class extends Error{},cS={read:20,write:120};function jA(e,t,n){let r=/^\d+$/.test(e)?Number(e):Math.ceil((Date.parse(
e)-n)/1e3);return Math.max(1,Number.isNaN(r)?t:r)}var qA=x(so(),1),uS=x(on(),1);function WA(e){let t=(0,qA.fork)(e,{execArgv:[],env:{...process.env,RUNNER_DEBUG:void 0},stdio:["ignore","ignore","ignor\
e","ipc"],detached:Zn}),n=(0,uS.once)(t,"exit").then(([o])=>{throw new Error(`the cache client ended with code ${o}`)});
n.catch(()=>{}),t.unref(),t.channel?.unref();async function r(o,i){try{t.send(o,()=>{});let[s]=await Yn(i,()=>Promise.race(
[(0,uS.once)(t,"message"),n]));return s}catch(s){throw t.ref(),Qn(t,"SIGKILL"),await n.catch(()=>{}),s}}return{ask:r,hasEnded:()=>!t.
connected}}var Yi=class extends Error{},qY=20,WY=2,GY=600,HY=8,VY=/unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i,
KY=/Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;function HA({program:e,timeoutSeconds:t,
idle:n=[]}){let r=Rt(HY),o=null,i={read:t??cS.read,write:t??cS.write};async function s(c,{megabytes:u=0,key:d,...f}){if(o)
throw o;await(0,fl.mkdir)((0,du.dirname)(f.folder),{recursive:!0});let m=await(0,fl.mkdtemp)((0,du.join)(c.scratch,"arch\
ive-")),p=Math.ceil(qY+u/WY),{signal:g}=C(c,t??Math.min(p,GY));try{for(g.throwIfAborted();n.at(-1)?.hasEnded();)n.pop();
let h=n.pop()??WA(e),b=await h.ask({...f,key:typeof d=="string"?d:d(),temporary:m},g);return n.push(h),b}catch(h){throw g.
aborted?(o??=new Yi(L(h)),o):h}finally{await(0,fl.rm)(m,{recursive:!0,force:!0})}}async function a(c,u){let d=u.operation===
"upload"?"write":"read";for(let f=0;;){let m=await s(c,u);if(m.retryAfter===void 0||m.key&&VA(m)===void 0)return m;let p=jA(
m.retryAfter,f,Date.now());if(f+p>i[d])throw f>0&&(i[d]=0),new Ji(`the Actions cache's rate limit lasts ${f+p} s or more`);
await(0,GA.setTimeout)(p*1e3,void 0,{signal:c.signal}),f+=p}}async function l(c,u){try{return JY(await a(c,u))}catch(d){
throw u.operation!=="find"||d instanceof Ji?d:(o??=new Yi(L(d)),o)}}return{call:(c,u)=>r(()=>l(c,u)),outage:()=>o,async hangs(c){
let u=(0,du.join)(c.scratch,UA);return await s(c,{operation:"find",folder:u,key:"buildmedic-"}).catch(f=>f)instanceof Yi}}}
function zY(e){return e.replace(/\?[^\s"]+/g,"")}function VA({error:e,log:t}){return/^(?:::(?:warning|error)::|Failed to save: )(.*)/m.
exec(t)?.[1]??e?.split(/[\r\n]/)[0]}function JY(e){let{key:t,error:n,log:r}=e,o=VA(e);if(o===void 0)return t||null;if(/cache (read|write) denied/.
test(o))return null;let i=zY(o.replace(/^Failed to \w+: /,"")).replace(/%0[AD]/g," "),s=`${r}
${n??""}`;throw VY.test(s)&&!KY.test(s)?new Jp(i):new Error(i)}var YY="buildmedic-inputs",KA="record.json",zA=64*2**20;function YA(e,t,{record:n,job:r,baseBranch:o}){let i=HA(t),s=`bu\
ildmedic-inputs-${cl}-${n}-`,a=`${s}${r}-`,l=async()=>(0,fu.join)(await(0,kr.mkdtemp)((0,fu.join)(e.scratch,"record-")),
YY);return{async download(){let c=await l(),u=f=>i.call(e,{operation:"find",folder:c,key:f}),d=await u(a)??await u(s);if(!d)
return[];try{await i.call(e,{operation:"download",folder:c,key:d});let f=(0,fu.join)(c,KA),m=await(0,kr.lstat)(f);return!m.
isFile()||m.size>zA?[]:uu(Mp(JSON.parse(await(0,kr.readFile)(f,"utf8"))))}catch(f){if(f instanceof Ji||f instanceof Yi)throw f;
return[]}},async upload(c,u){if(!MA(process.env).mayWrite)return;let d=uu(u),f=d.flatMap(b=>qp(b,o,c).slice(0,1)),m=Up([
...d,...f]);if(d.every((b,y)=>m.includes(m[y]??"",d.length)))return;let p=JSON.stringify(ul(Wp(Zo([...d,...c])))),g=await l();
await(0,kr.mkdir)(g),await(0,kr.writeFile)((0,fu.join)(g,KA),p.length>zA?JSON.stringify(ul(d)):p);let h=()=>`${a}${(0,JA.randomBytes)(
6).toString("hex")}`;await i.call(e,{operation:"upload",folder:g,key:h})}}}var XA={cached:1,other:15},QA=3,XY=20;function tB(e,t,n){let r=new AbortController,o={...e,signal:AbortSignal.any([e.signal,
r.signal])},i=[],s=CA(t,n),{service:a}=s,l=Math.min(a?.timeoutSeconds??QA,XY),c=a&&YA(o,a,s),u=LA(s),d,f,m=async()=>{},p=()=>d??=
{download:c?.download().catch(ZA)??Promise.resolve([]),local:u.read()},g={background:o,place:s,store:u,job:(0,eB.randomUUID)(),
openRecords:p},h=async(w,k,S)=>{let R=PA(w,g,i.length>0),O=await t.run(R.session,k,S).finally(R.stop),{transcript:v,builds:E}=O;
return v&&i.push({followed:R,targets:k,builds:E,transcript:v,number:i.length}),O};function b(w,k){let S=`record of input\
s was not ${w} the Actions cache`;k?e.log.warn(`the ${S}: ${k.message}`):e.log.info(`The ${S}, which took too long.`)}async function y(w){
let[k]=i;if(!k||!i.some(({followed:he})=>he.isListed()))return null;let S=i.filter(({transcript:he})=>he.steps.some(mt)),
R=k.followed.digest(),O=R?{digest:R,images:QY(k.transcript)}:null,v=O&&JSON.stringify(O)===JSON.stringify(u.last());if(S.
length===0&&(v||w.length>0))return null;let E=S.length>0?S:[k],{local:P,download:B}=p(),q=Promise.all(E.map(he=>FA(g,he))),
Q=mu(S.length>0?l:0,B),K=await mu(S.length>0?XA.other:XA.cached,q),_e=await Q??await mu(0,B),A=Array.isArray(_e)?_e:null;
!Array.isArray(_e)&&(_e||S.length>0)&&b("read from",_e);let z=fd(w),re=he=>$h(w)?he.map(ZY):he,Ke=E.map(({transcript:he,
targets:Ze},zn)=>({transcript:he,targets:K?.[zn]??[],failed:he.steps.filter(({status:Eu,name:Zi})=>Eu==="failed"&&z.some(
({step:Tu})=>Tu===e.redact(Zi))),all:Ze})),le=re(Zo([...P,...A??[]])),We=Gp(Ke,le,{baseBranch:s.baseBranch,redact:e.redact,
now:Date.now()}),st=Ke.flatMap(({targets:he})=>he.map(({build:Ze})=>Ze));return m=async()=>{if(st.length===0)return;f=A?
c?.upload(re(A),st).then(()=>"saved",ZA):void 0,u.update(Ze=>[...st,...re(Ze)]),u.setLast(w.length===0?O:null);let he=f?
await mu(l,f):"saved";he!=="saved"&&b("saved in",he)},We}return{job:{...t,run:h},explain:y,async close(){try{e.signal.aborted||
await m()}finally{r.abort();let w=i.map(({followed:k})=>k.reading());await mu(QA,Promise.all([d?.download,f,...w]))}}}}function ZA(e){
return{message:L(e)}}function QY({steps:e}){return vn([...new Set(e.flatMap(({phase:t,image:n})=>t==="pull"&&n||[]))].sort())}
function ZY(e){return jp(e,t=>t.result==="failed"?{...t,result:null}:t)}function mu(e,t){let n,r=new Promise(o=>{n=setTimeout(
o,e*1e3,null)});return Promise.race([t,r]).finally(()=>clearTimeout(n))}var e8=/\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;function pu({targets:e,
transcript:t,diagnosis:n}){let r=e.flatMap(({request:s})=>s.flags.filter(({name:a,optional:l})=>a==="cache-from"&&!l).map(
({value:a=""})=>({request:s,cache:ee(a)})));if(r.length===0||!t)return[];let o=t.steps.filter(({id:s,phase:a,status:l})=>a===
"cache-import"&&l==="failed"&&s!==n?.step?.id).flatMap(({name:s,error:a})=>a&&!e8.test(a)?`${s}: ${a}`:[]);return r.some(
({request:s,cache:a})=>a.get("type")==="gha"&&!a.has("token")&&!ke(s,"ACTIONS_RUNTIME_TOKEN"))&&o.push("type=gha needs A\
CTIONS_RUNTIME_TOKEN, which the runner gives only to actions"),[...new Set(o)].map(s=>`a cache-from could not be reached\
, so the build went without it: ${s}`)}async function nB(e,t,n){let r=[...t.attempts,t.diagnosis,...t.targets.map(({diagnosis:l})=>l)],i=await(e.signal.aborted?
null:n?.explain(r.flatMap(l=>l?.failure??[])))?.catch(l=>e.log.warn(`what changed is not known: ${L(l)}`))??t8(e,t),{cacheMisses:s,
flakySteps:a}=i;if(!t.diagnosis){for(let l of Ap(s))e.log.info(l,"result");for(let l of a)e.log.info(YD(e.redact(l)))}return{
...gc(t,l=>n8(l,i)),cacheMisses:s,flakySteps:a}}async function rB({log:e},t){await t?.close().catch(n=>e.warn(`the recor\
d of inputs was not saved: ${L(n)}`))}function t8({redact:e},t){let{transcript:n,targets:r}=t,o=n&&{transcript:{...n,steps:ya(
t)},all:r,targets:[],failed:[]};return Gp(o?[o]:[],[],{baseBranch:null,redact:e,now:Date.now()})}function n8(e,t){let{failure:n,
step:r}=e,o=n.kind==="dockerfile"||n.kind==="run"&&n.owner==="app",i=r&&o&&t.sinceLastPass(r);if(!i)return e;let s=i.help?
`${i.help}; ${n.hint}`:n.hint,a=i.isFlaky?n.transient||null:n.transient;return{...e,sinceLastPass:i.text,failure:{...n,changes:i.
changes,hint:s,transient:a}}}async function oB(e,t,n){let r=[],{targets:o}=t,i=(o[0]&&I(o[0].request,"builder"))??"";for(let s of n.includes(i)?n.slice(
n.indexOf(i)+1):[]){let a=performance.now(),l=await Ft(e,i);if(!l||l.canStart)break;let c=l.nodes.filter(({problem:m})=>m);
if(c.length<l.nodes.length)break;let u=Z("engine/unavailable",e.redact(Sf(l,c)),Uw),d=Math.round(performance.now()-a),f=[
Ve("next-builder")];r.push({durationMs:d,failure:u,remedies:f,keptGoing:!1,sharedBuilder:na(l)}),e.log.warn(cw(u,s)),o=cr(
o,({request:m})=>lw(m,s)),i=s}return{job:{...t,targets:o},passedOver:r}}var r8=5;async function iB(e,t,n){let r=new AbortController,o=!e.docker.hasCli&&Promise.resolve(),i=()=>(o||=Ca(C(e,r8)).
then(l=>l.length>0&&r.abort(),()=>{}),o),a=e.docker.buildx!==null&&!t.some(({request:l})=>ut(l)||un(l))&&n({...e,signal:AbortSignal.
any([e.signal,r.signal])},i);return await Promise.allSettled([a]).then(i),r.signal.aborted?(await hI(e).catch(l=>{e.signal.
aborted||e.log.warn(`an earlier repair's image names were not restored: ${L(l)}`)}),n(e,i)):a||n(e,i)}var aB=x(te(),1);var o8=/reference is not a tree|unable to read tree|nonexistent object|could not get object info/,i8=["builder","platfor\
m","secret"];function Yp(e,t){return t?{...e,run:async(r,o,i)=>{let s=await e.run(r,o,i),a=i.get(s.failed?.target??"")??
[...i.values()][0],l=[...s.builds.values()].some(({exitCode:f})=>f===0);if(!a||l||!sB(s,t))return s;r.log.info(`This bui\
lder finds ${t.commit} only through ${t.ref}. Fetching that, and building again.`);let c=await s8(r,a,t),{kind:u}=Me(c.transcript,
c.exitCode??1).failure;if(u==="registry"||u==="engine")return{...s,failed:{target:null,trouble:c}};let d=await e.run(r,o,
i);return!d.failed||!sB(d,t)?d:{...d,failed:{...d.failed,trouble:a8(t)}}}}:e}function sB({transcript:e},{commit:t}){return(e?.
steps.filter(({status:o,phase:i})=>o==="failed"&&i!=="run")??[]).map(({name:o,output:i})=>[o,...i].join(`
`)).some(o=>o.includes(t)&&o8.test(o))}function s8(e,{flags:t,env:n},{remote:r,ref:o}){let i=t.filter(({name:a})=>i8.includes(
a)),s={context:`${r}#${o}`,flags:i,env:n,stdinFile:null};return it(e,{follows:s,flags:[{name:"file",value:`buildmedic-${(0,aB.randomUUID)()}`}]})}
function a8({commit:e,ref:t}){return new T("config/unsupported",`this builder cannot fetch the run's commit ${e}: BuildK\
it before 0.17 needs ${t} for that, which no longer names it`,"use the pull request's newest run; to build this commit, \
upgrade to Docker 27.4 or build from a checkout")}async function Xp(e,t,n){let{cache:r,builders:o,pullRequest:i}=n,{job:s,passedOver:a}=await oB(e,Yp(t,i),o),l=s.targets.
map(async y=>[y,await r?.restore(e,y)]),c=new Map(await Promise.all(l)),u=cr(s.targets,y=>c.get(y)??y.request),d=n.explainChanges?
tB(e,s,n.workflow):null,f=d?.job??s,m,p=await iB(e,u,(y,w)=>_p(y,{...f,targets:u,run:(...S)=>(m??=rC(e),w(),f.run(...S))},
n)),g={...p,tools:await m?.(p.transcript)??p.tools};for(let y of pu(g))e.log.warn(y);let h=await nB(e,await l8(e,g,n.verifyPush),
d),b=e.signal.aborted?[]:h.targets.map(y=>r?.save(e,y,h));return await Promise.all([...b,rB(e,d)]),{...h,attempts:[...a,
...h.attempts]}}async function l8(e,t,n){let r=[];for(let i of t.targets){let{diagnosis:s,pushing:a,imageId:l,transcript:c=t.
transcript}=i,u=G(i,"push").length>0&&(a||l||c?.exported.configs[0]);r.push(s&&u?await wD(e,i,s,n):i)}let o=r[t.targets.
findIndex(({diagnosis:i})=>i===t.diagnosis)];return{...t,targets:r,diagnosis:o?.diagnosis??t.diagnosis}}async function lB(e,t,n,r){let o=await dS(e,t,n);if("diagnosis"in o)return o;let{definition:i,targets:s,attempts:a}=o,l=new Map(
s.map(d=>[d.name,d.request])),c=BC({request:t,definition:i,printed:l},await r(s),n.cache!==void 0),u=await Xp(e,c,n);return{
...u,attempts:[...a,...u.attempts]}}async function dS(e,t,n){e.redact.add(MC(t));let r=Yp(jC(e,t),n.pullRequest),i=await _p(
e,r,{...n,...{verifyContents:"never",test:null,cache:void 0,allOrNothing:!1}});if(i.diagnosis)return{...i,isBake:!0,targets:[]};
let[s]=i.targets,a=JSON.parse(s?.metadata??""),l=NC(_s(t,s?I(s.request,"builder"):null),a,e.scratch);return e.redact.add(
l.flatMap(c=>Eo(c.request))),{definition:a,targets:l,attempts:i.attempts.slice(0,-1)}}var c8=4e5,u8=300,d8=8,f8=new Set(["message","cause","hint","step","file","name","target","removed","repository","workfl\
ow","job","runner","flakySteps","from","to","ref","builder"]);function ml(e,t){let{diagnosis:n,attempts:r,targets:o,tools:i}=e,
s=o.flatMap(({request:d})=>Object.entries(Le(d))),a=m8(s),l=d=>uB(a(t(d)),u8),c={version:1,durationMs:e.durationMs,failure:n?.
failure??null,attempts:r,context:oC(i),steps:ya(e).map(({name:d,target:f,status:m,seconds:p})=>{let g=m==="cached"?0:p&&
Math.round(p*1e3);return{name:l(d),target:f,status:m,durationMs:g}}),deliveries:o.flatMap(d=>d.deliveries.map(({kind:f,name:m,
digest:p,state:g})=>({kind:f,name:m,digest:p,target:e.isBake?d.name:null,state:g}))),contents:e.contents,flaky:e.flakySteps.
length>0,flakySteps:e.flakySteps.map(l),cacheMisses:e.cacheMisses.map(({step:d,target:f,reason:m,changes:p,durationMs:g})=>({
step:l(d),target:f,reason:m,changes:p,durationMs:g})),...e.isBake&&{targets:o.map(d=>({name:d.name,status:Mr(d),failure:d.
diagnosis?.failure??null}))}},u=cB(c,t);for(let d=4096;d>=1&&Buffer.byteLength(JSON.stringify(u))>c8;d/=2)u=p8(u,d);return u}
function m8(e){let t=e.flatMap(([n,r])=>[r,...r.split(/[\r\n]/)].map(o=>({name:n,part:o}))).filter(({part:n})=>n.trim().
length>=d8).sort((n,r)=>r.part.length-n.part.length);return n=>t.reduce((r,{name:o,part:i})=>r.replaceAll(i,()=>`$${o}`),
n)}function p8(e,t){let n=(i,s)=>{let a=new Set(i.toSorted((l,c)=>s(c)-s(l)).slice(0,t));return i.filter(l=>a.has(l))},r={
...e,attempts:e.attempts.map(i=>({...i,remedies:i.remedies.map(s=>({...s,removed:s.removed.slice(0,t)}))})),steps:n(e.steps,
({status:i,durationMs:s})=>i==="failed"?Number.MAX_SAFE_INTEGER:s??0),deliveries:n(e.deliveries,({state:i})=>+(i!=="veri\
fied")),flakySteps:e.flakySteps.slice(0,t),cacheMisses:e.cacheMisses.slice(0,t),truncated:!0},o=JSON.stringify(r,(i,s)=>i===
"changes"&&s?s.slice(0,t):s);return cB(JSON.parse(o),i=>uB(i,32*Math.min(t,128)))}function cB(e,t){let n=r=>typeof r=="s\
tring"?t(r):Array.isArray(r)?r.map(n):r;return JSON.parse(JSON.stringify(e,(r,o)=>f8.has(r)?n(o):o))}function uB(e,t){return e.
length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e}function Qp({own:e,options:t,positionals:n}){let r=ro(t,"builder")?.value??"",[o]=ra(r,process.env),i=o?[{name:"builder",
value:o,rawName:"--builder",isLeading:!1}]:[],s=t.filter(({name:a})=>a!=="builder");return{own:new Map([...e,["builder",
r]]),options:[...i,...s],positionals:n}}function Zp(){return{progress:process.env.COMPOSE_PROGRESS,ansi:process.env.COMPOSE_ANSI}}function eg({options:e},t){let{
isTTY:n}=process.stderr,o=[ro(e,"progress")?.value,t.progress,n&&process.env.BUILDKIT_PROGRESS].find(s=>s&&s!=="auto")??
"auto";if(oo(e,"quiet")||o==="quiet"||o==="none")return"quiet";if(!n||o!=="auto")return n&&o==="tty"?"live":"plain";let i=oo(
e,"no-ansi")||(ro(e,"ansi")?.value??t.ansi)==="never";return process.env.TERM==="dumb"||i||oo(e,"debug")?"plain":"live"}var JB=x(j(),1);var ti=x(j(),1);var{O_APPEND:g8,O_CREAT:h8,O_NONBLOCK:y8,O_WRONLY:b8}=ti.constants;function ni(e,t,n,r){let o=nb();if(o)try{let i=Buffer.
from(`${JSON.stringify({...ml(e,t),command:r})}
`),s=(0,ti.openSync)(o,b8|g8|h8|y8);try{if((0,ti.writeSync)(s,i)<i.length)throw new Error("only a part of the line was w\
ritten")}finally{(0,ti.closeSync)(s)}}catch(i){n(t(`could not add the report to BUILDMEDIC_REPORT_LOG: ${L(i)}`))}}var pl=x(j(),1),Ot=x(_(),1);var pB={signal:new AbortController().signal,limitSeconds:2};function gB(e){return async(t,n)=>{let r={...t.failure,sources:await w8(
t.failure.sources,n,e)};if(r.line===null)return{...t,failure:{...r,file:null}};let{file:o,location:i}=await tg(n,e),s=o?
r.message:`${r.message}, at line ${r.line} of ${i}`;return{...t,failure:{...r,file:o,message:s}}}}async function w8(e,t,n){
let r=async({file:i})=>{if(!(0,Ot.isAbsolute)(i))return(await tg(W(t,"file"),n)).file&&i;let s=await hB(i,n);return s&&!await S8(
i,s)?s:null},o=await Promise.all(e.map(r));return e.flatMap((i,s)=>o[s]?{...i,file:o[s]}:[])}async function S8(e,t){let n=[
"git",`--git-dir=${e.slice(0,-t.length)}.git`,"--literal-pathspecs"];return await Xe([...n,"ls-tree","--full-tree","HEAD",
"--",t],pB).catch(()=>null)===""}async function tg(e,t){let n=de(e);switch(n.from){case"disk":return{file:await hB(n.path,
t),location:n.path};case"git":{let r=k8(n.remote,t)&&bB(n.remote,t),o=`${n.path} in ${fB(n.remote)}#${n.ref}`;return{file:r?
n.path:null,location:o}}case"url":return{file:null,location:`the Dockerfile from ${fB(n.url)}`};case"stdin":return{file:null,
location:e.bake?"the target's inline Dockerfile":"the Dockerfile from standard input"}}}async function hB(e,t){let[n,r]=[
mB(e),mB(t.workspace)],o=yB((0,Ot.dirname)(n),r);if(!o)return null;let i=await x8(o),s=i.length>0?i.some(l=>bB(l,t)):o===
r,a=(0,Ot.relative)(o,n);return s&&!(0,Ot.isAbsolute)(a)?a.replaceAll(Ot.sep,"/"):null}function yB(e,t){return e===t||(0,pl.existsSync)(
(0,Ot.join)(e,".git"))?e:(0,Ot.dirname)(e)===e?null:yB((0,Ot.dirname)(e),t)}async function x8(e){let t=(0,Ot.join)(e,".g\
it");return(0,pl.existsSync)(t)?(await Xe(["git",`--git-dir=${t}`,"config","--get-regexp","^remote\\..*\\.url$"],pB).catch(
()=>"")).split(`
`).filter(Boolean):[]}function bB(e,{repository:t,headRepository:n}){let r=o=>/([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(o?.toLowerCase()??
"")?.[1];return r(e)!==void 0&&[t,n].map(r).includes(r(e))}function k8(e,{serverUrl:t}){return dB(e)===dB(t)}function dB(e){
return/^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(e.toLowerCase())?.[1]}function fB(e){return e.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/\?.*/s,"")}function mB(e){return(0,pl.existsSync)(e)?(0,pl.realpathSync)(e):(0,Ot.resolve)(e)}async function wB(e,{run:t,redact:n},r){let o=new Set;for(let i of e){let s=R8(i);if(s.length===0)continue;let{file:a,location:l}=await tg(
i.request,t);for(let{title:c,message:u,url:d,line:f}of s){let m=`${l}:${f} ${u}`;if(o.has(m))continue;o.add(m);let p=a?"":
`, ${f?`at line ${f} of`:"in"} ${l}`;r.add("warning",{message:n(`${u}${p}${d?`
See ${d}`:""}`),title:n(c),...a&&{file:n(a),startLine:f}})}}}function R8(e){let t=(i="")=>Buffer.from(i,"base64").toString(),
n=Cs(e,"buildx.build.warnings")??[],r=Cs(e,"result.json")?.warnings??[];return[...n.filter(({short:i,sourceInfo:s})=>i&&
s).map(({short:i,detail:s,url:a,range:l})=>({title:(s??[]).map(c=>t(c)).join(" "),message:t(i).replace(/ \(line \d+\)$/,
""),url:a,line:l?.[0]?.start?.line})),...r.map(({ruleName:i,description:s="",detail:a,url:l,location:c})=>({title:s,message:`${i}\
: ${a??s}`,url:l,line:c?.ranges?.[0]?.start?.line}))].sort((i,s)=>(i.line??0)-(s.line??0))}var SB=x(In(),1);function ng(e){let t=new Map;for(let n of e){let{failure:r,source:o,output:i}=n,{message:s,cause:a,file:l,line:c}=r,u=JSON.
stringify([N(r),s,a??i,l,c,o]),d=t.get(u);d?d.push(n):t.set(u,[n])}return Array.from(t.values(),([n,...r])=>({first:n,others:r,
targets:[...new Set([n,...r].flatMap(({failure:o})=>o.target??[]))]}))}async function xB({diagnosis:e,targets:t},n){if(!e)return;let r=t.flatMap(({diagnosis:i})=>i??[]),o=[e,...r.filter(({failure:i})=>i.
target!==e.failure.target)];for(let{first:i,others:s,targets:a}of ng(o)){let{file:l,line:c,endLine:u,hint:d}=i.failure,f=$u(
i);f&&n.print(f);for(let{failure:m}of s)m.hint!==d&&n.print(`help, for target ${m.target}: ${m.hint}`);n.add("error",{message:rn(
i,a),...a.length>0&&{target:a,title:`Target${a.length>1?"s":""} ${V(a)} failed`},...l&&c&&{file:l,startLine:c,endLine:u??
c}})}for(let[i,{file:s,line:a,target:l}]of O8(o.map(({failure:c})=>c))){let c=`${l?`Target ${l}`:"Docker build"} failed${s&&
a?` at ${s}:${a}`:""}`,u={file:i.file,startLine:i.line,startColumn:i.column??void 0};n.add("error",{message:i.message,title:c,
target:l,...u})}}function O8(e){let t=e.flatMap(n=>n.sources.map(r=>[r,n]));return t.filter(([n],r)=>t.findIndex(([o])=>(0,SB.isDeepStrictEqual)(
n,o))===r)}var RB=x(eo(),1);function ri(e){return e==null?"":typeof e=="string"||e instanceof String?e:JSON.stringify(e)}function rg(e){return Object.
keys(e).length?{title:e.title,file:e.file,line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}:{}}function gl(e,t,n){let r=new fS(e,t,n);process.stdout.write(r.toString()+RB.EOL)}function mS(e,t=""){gl(e,{},t)}var kB="\
::",fS=class{constructor(t,n,r){t||(t="missing.command"),this.command=t,this.properties=n,this.message=r}toString(){let t=kB+
this.command;if(this.properties&&Object.keys(this.properties).length>0){t+=" ";let n=!0;for(let r in this.properties)if(this.
properties.hasOwnProperty(r)){let o=this.properties[r];o&&(n?n=!1:t+=",",t+=`${r}=${E8(o)}`)}}return t+=`${kB}${v8(this.
message)}`,t}};function v8(e){return ri(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function E8(e){
return ri(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var OB=x($g(),1),ig=x(vl(),1),og=x(eo(),1);function vB(e,t){let n=process.env[`GITHUB_${e}`];if(!n)throw new Error(`Unable to find environment variable for file co\
mmand ${e}`);if(!ig.existsSync(n))throw new Error(`Missing file at path: ${n}`);ig.appendFileSync(n,`${ri(t)}${og.EOL}`,
{encoding:"utf8"})}function EB(e,t){let n=`ghadelimiter_${OB.randomUUID()}`,r=ri(t);if(e.includes(n))throw new Error(`Un\
expected input: name should not contain the delimiter "${n}"`);if(r.includes(n))throw new Error(`Unexpected input: value\
 should not contain the delimiter "${n}"`);return`${e}<<${n}${og.EOL}${r}${og.EOL}${n}`}var _B=x(eo(),1),L8=x(Zr(),1);var CB=x(eo(),1),gu=x(vl(),1),pS=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||
(n=Promise))(function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}
function c(u){u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},{access:T8,appendFile:C8,writeFile:I8}=gu.promises,
TB="GITHUB_STEP_SUMMARY";var gS=class{constructor(){this._buffer=""}filePath(){return pS(this,void 0,void 0,function*(){if(this._filePath)return this.
_filePath;let t=process.env[TB];if(!t)throw new Error(`Unable to find environment variable for $${TB}. Check if your run\
time environment supports job summaries.`);try{yield T8(t,gu.constants.R_OK|gu.constants.W_OK)}catch{throw new Error(`Un\
able to access summary file: '${t}'. Check if the file has correct read/write permissions.`)}return this._filePath=t,this.
_filePath})}wrap(t,n,r={}){let o=Object.entries(r).map(([i,s])=>` ${i}="${s}"`).join("");return n?`<${t}${o}>${n}</${t}>`:
`<${t}${o}>`}write(t){return pS(this,void 0,void 0,function*(){let n=!!t?.overwrite,r=yield this.filePath();return yield(n?
I8:C8)(r,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return pS(this,void 0,void 0,function*(){return this.
emptyBuffer().write({overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){
return this._buffer="",this}addRaw(t,n=!1){return this._buffer+=t,n?this.addEOL():this}addEOL(){return this.addRaw(CB.EOL)}addCodeBlock(t,n){
let r=Object.assign({},n&&{lang:n}),o=this.wrap("pre",this.wrap("code",t),r);return this.addRaw(o).addEOL()}addList(t,n=!1){
let r=n?"ol":"ul",o=t.map(s=>this.wrap("li",s)).join(""),i=this.wrap(r,o);return this.addRaw(i).addEOL()}addTable(t){let n=t.
map(o=>{let i=o.map(s=>{if(typeof s=="string")return this.wrap("td",s);let{header:a,data:l,colspan:c,rowspan:u}=s,d=a?"t\
h":"td",f=Object.assign(Object.assign({},c&&{colspan:c}),u&&{rowspan:u});return this.wrap(d,l,f)}).join("");return this.
wrap("tr",i)}).join(""),r=this.wrap("table",n);return this.addRaw(r).addEOL()}addDetails(t,n){let r=this.wrap("details",
this.wrap("summary",t)+n);return this.addRaw(r).addEOL()}addImage(t,n,r){let{width:o,height:i}=r||{},s=Object.assign(Object.
assign({},o&&{width:o}),i&&{height:i}),a=this.wrap("img",null,Object.assign({src:t,alt:n},s));return this.addRaw(a).addEOL()}addHeading(t,n){
let r=`h${n}`,o=["h1","h2","h3","h4","h5","h6"].includes(r)?r:"h1",i=this.wrap(o,t);return this.addRaw(i).addEOL()}addSeparator(){
let t=this.wrap("hr",null);return this.addRaw(t).addEOL()}addBreak(){let t=this.wrap("br",null);return this.addRaw(t).addEOL()}addQuote(t,n){
let r=Object.assign({},n&&{cite:n}),o=this.wrap("blockquote",t,r);return this.addRaw(o).addEOL()}addLink(t,n){let r=this.
wrap("a",t,{href:n});return this.addRaw(r).addEOL()}},iNe=new gS;var _8=x(Zr(),1);var hS=x(eo(),1);var lNe=hS.default.platform(),cNe=hS.default.arch();var IB;(function(e){e[e.Success=0]="Success",e[e.Failure=1]="Failure"})(IB||(IB={}));function PB(e,t){if(process.env.GITHUB_OUTPUT||"")return vB("OUTPUT",EB(e,t));process.stdout.write(_B.EOL),gl("set-outpu\
t",{name:e},ri(t))}function LB(e,t={}){gl("error",rg(t),e instanceof Error?e.toString():e)}function $B(e,t={}){gl("warning",rg(t),e instanceof
Error?e.toString():e)}function DB(e,t={}){gl("notice",rg(t),e instanceof Error?e.toString():e)}function AB(e){mS("group",e)}function BB(){mS("endgroup")}var $8=499e3,D8=["buildx.build.warnings","buildx.build.provenance","result.txt","result.json","containerimage.descriptor"];
function NB(e,{debug:t,redact:n,isBake:r},o){let i=e.diagnosis?.failure,s={"failure-kind":i?.kind??"none","failure-reaso\
n":i?.reason,"failure-owner":i?.owner,"failure-message":i?.message,"failure-cause":i?.cause,"failure-file":i?.file,"fail\
ure-line":i?.line,"run-exit-code":i?.runExitCode,attempts:hc(e.attempts),"recovered-from":qf(e),flaky:e.flakySteps.length>
0||null,"load-verified":rb(e,"load"),"push-verified":rb(e,"push"),"debug-image":t?.image,"debug-files":t?.folder,report:JSON.
stringify(ml(e,n))},a=$8-Object.values(s).join().length,l=r?B8(e,n,a,o):A8(e,n);for(let[c,u]of Object.entries({...s,...l}))
PB(c,String(u??""))}function A8({targets:[e]},t){let n=e?.metadata&&ud(JSON.parse(e.metadata),t);return{imageid:e?.imageId,
digest:e&&fn(e),metadata:n?JSON.stringify(n,null,2):null}}function B8({diagnosis:e,targets:t},n,r,o){let i=cd(t);return{
"failure-target":e?.failure.target,metadata:i&&N8(ud(JSON.parse(i),n),r,o)}}function N8(e,t,n){let r=JSON.stringify(e,null,
2);r.length>t&&(r=JSON.stringify(e));let o=[];for(let i of D8)r.length<=t||!r.includes(`"${i}":`)||(o.push(i),r=JSON.stringify(
e,(s,a)=>o.includes(s)?void 0:a));return o.length>0&&n(`the output "metadata" lacks ${o.join(" and ")}: a job's outputs \
may have only 1 MB`),r}var F8=1500,MB=300,FB=100;function Wt(e,t=F8){let n=e.length>t?`${e.slice(0,t).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;
return $f(n.replace(/[^\t -~\u00a0-\uffff]/g," ")).replaceAll("&#39;","&apos;")}function Qe(e){return se("code",Wt(e,MB))}
function sg(e){if(e.length===0)return"";let t=e.length>FB?["\u2026",...e.slice(-FB)]:e;return se("pre",se("code",t.map(n=>Wt(
n,MB)).join("&#10;")))}function se(e,...t){return`<${e}>${t.join("")}</${e}>`}function hl(e,t){let n=se("tr",...e.map(r=>`\
<th align="left">${r}</th>`));return se("table",n,...t.map(r=>se("tr",...r.map(o=>se("td",o)))))}function oi(e){return Tr(
e).replaceAll(" ","&nbsp;")}var M8=10,U8=3,j8=300,q8=50,UB={failed:"\u274C",interrupted:"\u23F9\uFE0F",built:"\u2705"};function jB({isBake:e,targets:t},n,r){
if(!t[0])return"";if(e)return W8(t,n,r);let o=qB(t[0],n,M8);return o.length>0?se("p",o.join("<br>")):""}function W8(e,t,n){
let r=n,o=Object.keys(UB).flatMap(a=>e.filter(l=>Mr(l)===a)).map(a=>[Qe(t(a.name)),G8(a),H8(a),V8(a,t)]).filter(a=>(r-=Buffer.
byteLength(a.join())+q8,r>=0)),i=e.length-o.length,s=i>0?se("p",`The summary has no room for ${pe(i,"more target")}.`):"";
return hl(["Target","Result","Time","Image"],o)+s}function G8(e){let t=Mr(e),n=`${UB[t]}&nbsp;${t}`,r=e.diagnosis?.failure;
if(!r)return n;let o=r.file?` at ${Qe(`${r.file}:${r.line}`)}`:"";return`${n}: ${Qe(N(r))}${o}<br>${Wt(r.cause??r.message,
j8)}`}function H8({name:e,transcript:t}){let n=(t?.steps??[]).flatMap(({target:r,seconds:o})=>r===e?o??0:[]);return n.length>
0?oi(n.reduce((r,o)=>r+o)):""}function V8(e,t){let n=qB(e,t,U8),[r]=G(e,"load");if(r&&!r.digest){let o=r.name?` as ${Qe(
t(r.name))}`:"";n.unshift(`${r.state==="unverified"?"Loaded, but did not verify, the image":"Not loaded"}${o}`)}return n.
length>0||e.status!=="finished"||Se(e.request)?n.join("<br>"):e.isOnlyLinked?"Only used by other targets":un(e.request)?
"Exported to files":"Not loaded or pushed"}function qB(e,t,n){let r=a=>{let l=ge(a),c=l.slice(0,n).map(d=>Qe(t(d))),u=l.
length>n?` and ${l.length-n} more`:"";return l.length>0?` as ${c.join(", ")}${u}`:""},o=G(e,"load"),i=[];if(o[0]?.digest){
let a=o[0].digest.replace("sha256:","").slice(0,12),l=o[0].state==="verified"?"Loaded and verified":"Loaded, but could n\
ot verify,";i.push(`${l} image ${Qe(a)} (${Pe(o[0].size??0)})${r(o)}`)}let s=G(e,"push").map(a=>({push:a,what:K8(a)}));for(let a of[
...new Set(s.map(({what:l})=>l))].slice(0,n))i.push(`${a}${r(s.flatMap(({push:l,what:c})=>c===a?l:[]))}`);return i}function K8({
state:e,digest:t,movedTo:n}){let r=t?Qe(t):"the image";return n&&e==="pending"?"Another job's image was left in place":n?
`Another job has since replaced ${r}, which was pushed`:e==="verified"?`Pushed and verified ${r}`:e==="unverified"?`Push\
ed, but did not verify, ${r}`:e==="failed"?`The registry does not serve ${r}`:"Not pushed"}var WB=5,yS=100,ag=15,z8=30,GB=20,bS=500,J8=16e3,Y8=1e6,X8={app:"the application team",platform:"the platform team"},Q8={
"no-cache":"The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.","s\
kip-cache-import":"The build left out a broken external cache: the platform team should check it, or builds stay slow.",
"skip-cache-export":"The cache was not exported: the platform team should check where it goes, or builds get slower."},Z8="\
A repair failed on the way: the platform team should check the runner.";function HB(e,{redact:t,debug:n,cacheNotes:r}){let o=e.
diagnosis?t9(e.diagnosis):e9(e,t),i=[s9(e.flakySteps,t),r9(e.attempts,t),...n?[se("h4","Inside the failed step"),lg(n.notes),
sg(n.output)]:[],r.length>0?lg(r,"Actions cache"):"",lg(pu(e).map(t),"External cache"),o9(ya(e),t),i9(e.cacheMisses,t)],
s=jB(e,t,Y8-Buffer.byteLength([...o,...i].join()));return`${[...o,s,...i].filter(Boolean).join(`
`)}

`}function e9(e,t){let{targets:n,attempts:r}=e,[o]=n.flatMap(({deliveries:p,request:g})=>[...ge(p),...fe(g)]),i=n.every(
({request:p})=>Se(p)),s=i?"Evaluated the Dockerfile":`Built${o?` ${Qe(t(o))}`:""}`,a=e.isBake?`${i?"Evaluated":"Built"} ${pe(
n.length,"target")}`:s,l=oi(r.reduce((p,g)=>p+g.durationMs,0)/1e3),c=qf(e),u=r.flatMap(({remedies:p})=>p).flatMap(({action:p,
ok:g})=>g?Q8[p]??[]:Z8),d=n.some(p=>!Et(p)||p.deliveries.some(({movedTo:g})=>g)),f=u.length===0&&!d&&pu(e).length===0,m=[
...c?[`Recovered from ${Qe(c)} on attempt ${r.length}.`]:[],...c&&f?["Nobody needs to act."]:new Set(u)];return[se("h3",
`\u2705 ${a} in ${l}`),m.length>0?se("p",m.join(" ")):""]}function t9({failure:e,source:t,output:n,onbuild:r,debugCommand:o,
sinceLastPass:i}){let{owner:s,line:a,file:l,step:c,target:u}=e,d=Tl(e),f=u?`Target ${Qe(u)}`:"Build",m=(a??1)+t.length-1,
p=t.slice(0,GB).map((g,h)=>`${String((a??1)+h).padStart(String(m).length)} | ${g}`);return t.length>GB&&p.push("\u2026"),
c&&(r||t.length===0)&&p.push(r?`trigger: ${c}`:c),[se("h3",s?`\u274C ${f} failed: ${X8[s]} should act`:"\u23F9\uFE0F Build cancell\
ed"),e.cause?se("p",se("b",Qe(e.cause))):"",se("p",`${se("b",Wt(e.message))} (${Qe(N(e))})`,l?` at ${Qe(`${l}:${a}`)}`:""),
sg(p),e.sources.length>0?se("p",`Source: ${e.sources.map(g=>Qe(es(g))).join(", ")}`):"",n.length>0?se("p",e.cause?"From \
its output:":"Its output ended with:"):"",sg(e.cause?n:n.slice(-z8)),i?se("p",`S${Wt(i.slice(1))}`):"",d?se("p",`${se("b",
"Note:")} ${d}`):"",se("p",`${se("b","Help:")} ${n9(e.hint,o)}`)]}function n9(e,t){return!t||!e.endsWith(t)?Wt(e):Wt(e.slice(
0,-t.length))+se("code",Wt(t,J8))}function r9(e,t){if(hc(e)<2&&!e.some(({remedies:r})=>r.length>0))return"";let n=e.map(
({durationMs:r,failure:o,remedies:i,keptGoing:s},a)=>[String(hc(e.slice(0,a))+1),oi(r/1e3),o?`${Qe(N(o))}<br>${Wt(to(o),
bS)}`:"succeeded",Wt(t(i.map(jr).join("; ")),bS)||(s?"went on with the other targets":a<e.length-1?"retried":"")]);return hl(
["Attempt","Time","Result","Remedy"],n)}function lg(e,t){let n=e.slice(0,ag).map(r=>Wt(r));return e.length>ag&&n.push(`\u2026\
 and ${e.length-ag} more in the log`),n.length>0?se("p",t?`${se("b",t)}<br>`:"",n.join("<br>")):""}function o9(e,t){let n=e.
filter(({instruction:u})=>u&&u.keyword!=="FROM"),r=n.filter(Wi).length;if(n.length===0)return"";let o=`${r} of ${pe(n.length,
"step")} cached`,i=e.toSorted((u,d)=>(d.seconds??0)-(u.seconds??0)),s=i.filter(jf).slice(0,WB),a=i.filter((u,d)=>s.includes(
u)||u.seconds&&d<WB);if(!a[0])return se("p",o);let l=a.map(u=>[oi(u.seconds??0),`${Qe(t(u.name))}${jf(u)?" (failed)":""}`]),
c=`${o}; the slowest took ${oi(a[0].seconds??0)}`;return se("details",se("summary",c),hl(["Time","Step"],l))}function i9(e,t){
if(e.length===0)return"";let n=e.slice(0,yS).map(({step:s,steps:a,durationMs:l,cause:c})=>[Qe(t(s)),String(a),oi(l/1e3),
Wt(c,bS)]),r=e.length>yS?`; these ${yS} took longest`:"",o=`The cache missed in ${pe(e.length,"stage")}${r}`,i=["First s\
tep not cached","Steps from there","Their time","Why"];return lg(Ap(e))+se("details",se("summary",o),hl(i,n))}function s9(e,t){
let n=e.slice(0,ag).map(r=>Qe(t(r)));return n.length>0?se("p",se("b","Flaky:"),` ${n.join(", ")} both failed and passed \
on the same inputs.`):""}var VB=x(j(),1);function KB(e=process.env){let t=(e.GITHUB_SERVER_URL||"https://github.com").replace(/\/+$/,""),n=e.GITHUB_REPOSITORY??"",
r=a9(e.GITHUB_EVENT_PATH),o=e.GITHUB_REF??"",i=wS(e.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF)===!0||o.endsWith("/head"),s=o.
startsWith("refs/pull/")&&(i?o.replace(/\/merge$/,"/head"):o),a=s&&i?r.pull_request?.head?.sha??s:e.GITHUB_SHA||o,l=`${t}\
/${n}.git`;return{serverUrl:t,repository:n,headRepository:r.pull_request?.head?.repo?.full_name??null,isPrivate:r.repository?.
private!==!1,workspace:e.GITHUB_WORKSPACE||process.cwd(),url:`${t}/${n}/actions/runs/${e.GITHUB_RUN_ID}/attempts/${e.GITHUB_RUN_ATTEMPT||
1}`,defaultContext:`${l}#${a}`,pullRequest:s?{remote:l,commit:a,ref:s}:null}}function wS(e=""){return Be(e.trim())}function a9(e=""){try{return JSON.parse((0,VB.readFileSync)(e,"utf8"))??{}}catch{return{}}}async function YB(e,t,n){let{redact:r}=t,o=s=>n.add("warning",{message:r(s)}),i=ha(e,r);try{NB(i,t,o)}catch(s){i.diagnosis||
(i=Kf(i,sn(s),r))}return await xB(i,n),ni(i,r,o),await zB("DOCKER_BUILD_SUMMARY","the job summary",o,()=>l9(i,t)),await zB(
"DOCKER_BUILD_CHECKS_ANNOTATIONS","the build checks' annotations",o,()=>wB(i.targets,t,n)),n.finish(),i.diagnosis?.failure??
null}function l9(e,t){let n=process.env.GITHUB_STEP_SUMMARY;n&&(0,JB.appendFileSync)(n,HB(e,t))}async function zB(e,t,n,r){
if(wS(process.env[e])!==!1)try{await r()}catch(o){n(`could not write ${t}: ${L(o)}`)}}var ZB=x(te(),1);var XB=x(on(),1);function ii(e,t){let n=!1;return e.on("error",()=>{n=!0}),async r=>{!n&&!e.write(r)&&await(0,XB.once)(e,
"drain",{signal:t}).catch(()=>{})}}var c9={error:LB,warning:$B,notice:DB},SS=10;function QB(e){let t={error:[],warning:[],notice:[]},n=(r,{message:o,target:i,
...s})=>c9[r](o,s);return{add(r,o){if(t[r].push(o)<SS)return n(r,o);let{file:i,startLine:s,message:a}=o;e(`${r}: ${i?`${i}\
:${s??1}: `:""}${a}`)},finish(){for(let r of["notice","warning","error"]){let[o,...i]=t[r].slice(SS-1);o&&n(r,i.length===
0?o:u9(r,[o,...i]))}}}}function u9(e,t){let n=[...new Set(t.flatMap(({target:i})=>i??[]))],r=n.length>0?` They are about\
 ${V(n)}.`:"",o=`a step can show only ${SS}`;return{message:`${t.length} more ${e}s are only in the log, because ${o}.${r}`}}var d9=/##\[|::/;function eN(e){let t=ii(process.stdout,e),n=!1,r=null,o=()=>{r=(0,ZB.randomUUID)(),t(`::stop-commands::${r}\

`)},i=()=>{r&&t(`
::${r}::
`),r=null},s=c=>{if(r||!d9.test(c))return void t(`${c}
`);o(),t(c),i()},a=QB(s),l=(c,u,d)=>{if(n)return;let f=r!==null;i();let{file:m,line:p,endLine:g}=d??{};a.add(c,{message:u,
...m&&p&&{file:m,startLine:p,endLine:g??p}}),f&&o()};return{info(c){n||s(c)},warn:c=>l("warning",c),notice:(c,u)=>l("not\
ice",c,u),async relay(c,u){u&&!n&&AB(u),n||o();try{return await c(async(d,f)=>n?void 0:t(f))}finally{i(),u&&!n&&BB()}},close(){
return i(),n=!0,{...a,print:s}}}}var cg=6,nN=20,tN=400;function hu(e,t){return ng(e).flatMap(({first:n,targets:r})=>["",...f9(n,r,t)])}function f9(e,t,{text:n,
paint:r}){let{failure:o,source:i,onbuild:s,sinceLastPass:a}=e,{line:l,cause:c,step:u}=o,d=l===null?1:String(l+Math.min(i.
length,cg)).length,f=(v,E)=>r(["bold","blue"],`${v.padStart(d+1)} ${E}`),m=v=>v.length>tN?`${[...v].slice(0,tN).join("")}\
\u2026`:v,p=t.length>0?`target${t.length>1?"s":""} ${V(t)}: `:"",g=r(["bold","red"],`error[${N(o)}]`)+r("bold",`: ${n(p+
o.message)}`);if(o.kind==="cancelled")return[g];let h=l===null?[]:[`${" ".repeat(d+1)}${r(["bold","blue"],"-->")} ${n(o.
file??"Dockerfile")}:${l}`],b=i.slice(0,cg).map((v,E)=>E===cg-1&&i.length>cg?f("","\u2026"):`${f(l===null?"":String(l+E),
"|")} ${m(n(v))}`),y=e.output.slice(c?0:-nN).map(n),w=v=>v.trim()!==""&&!!c&&(v.includes(c)||c.endsWith(`: ${v.trim()}`)),
k=y.findLastIndex(w),S=y.map((v,E)=>E===k?`${" ".repeat(d+2)}${r(["bold","red"],`> ${m(v)}`)}`:`${f("","|")} ${m(v)}`),R=k!==
-1&&c?.split(": ").every(v=>y.some(E=>E.includes(v))),O=[["trigger",s&&u],["cause",!R&&c],["source",o.sources.map(es).join(
", ")],["note",a],["note",Tl(o)],["note",m9(e)&&"--progress=plain shows all of the step's output"],["help",o.hint]];return[
g,...h,...b,...b.length>0&&S.length>0?[f("","|")]:[],...S,...O.flatMap(([v,E])=>E?`${f("","=")} ${r("bold",v)}: ${n(E)}`:
[])].map(v=>v.trimEnd())}function m9({step:e,output:t}){let n=e?.keptOutput.filter(({text:r})=>r.trim()!=="")??[];return t.
length>0&&n.length>Math.min(t.length,nN)}var oN=x(In(),1);var yl=6,p9=/^#(\d+) \.\.\.\d+ (.*)/s,g9=/^\S.{0,300}:\d+$/,h9=/^\s*(?:\d+ warnings? found|WARNING: |View build details: )/,
y9=/^(?: ---> )?\[Warning\] /,b9=/^The push refers to repository \[(.+)\]$/,w9=/: digest: \w+:[0-9a-f]+ size: /,rN=/:? (?:[\d.]+\w{1,3}\b.*|done)$/;
function iN({now:e,redact:t},n){let r=Qd(e),o=new WeakMap;function i(S){let R=o.get(S)??{step:xS(S.name),lines:[],unfinished:""};
return o.set(S,R),R.step.name===""&&(R.step=xS(S.name)),R}function s(S,R){let O=i(S);O.unfinished="",R.trim()&&Tt(O.lines,
R,yl)}function a(S,R,O){if(r.note(S,R,O),R!=="progress"||(S.status==="done"&&(S.status="running"),O.startsWith("[")))return;
let{lines:v}=i(S),E=v.findLastIndex(P=>P.replace(rN,"")===O.replace(rN,""));E===-1?Tt(v,O,yl):v[E]=O}let l=Kd({...r,print:s,
note:a},!1),c=Yd({...r,print(){}},!1),u=zd(),d=null,f=null,[m,p]=[!1,!1];function g(S){d??=Jd(S);let R=!d&&b9.exec(S)?.[1];
if(R)f=r.start(`push ${r.all().length}`,`pushing ${R}`);else if(f?.status==="running")h(f,S);else if(!d)n("stdout",S);else if(y9.
test(S)&&!c.inContainer())n("stderr",S);else if(!c.read(d,S,S)){let O=r.all().at(-1);O&&s(O,S)}}function h(S,R){s(S,R),w9.
test(R)&&(S.status="done",r.stopClock(S))}function b(S){let[R]=Ei.exec(S)??[],[,O,v=""]=p9.exec(S)??[];if(O&&(i(r.at(O)).
unfinished=v),R&&(m=S.startsWith("ERROR: ",R.length)),l.read(S)||u.read(S))return;let E=(0,oN.stripVTControlCharacters)(
S);h9.test(E)?m=!1:(f||dy.test(E)||Mt.test(E))&&(m=p=!0),!m&&E.trim()&&!g9.test(E)&&n("stderr",S)}let y={stdout:Ri(g,t),
stderr:Ri(b,t)},w=()=>r.all().filter(({id:S,name:R})=>R!==""&&S!==R);function k(S){let{step:R,lines:O,unfinished:v}=i(S);
return R.status=S.status,R.seconds=S.status==="running"?e()-S.seenAt:S.seconds??0,R.tail=aN(O,d?y.stdout.unfinished():v),
R}return{write:(S,R)=>y[S].write(R),steps:()=>w().map(k),end(){y.stdout.end(),y.stderr.end();for(let S of r.all().filter(
({status:R})=>R==="running"))S.status=(d||f)&&p?"failed":"cancelled",r.stopClock(S)}}}function sN({now:e,redact:t},n){let r=e(),
o={...xS(n),phase:"run"},i=[],s=l=>{l.trim()&&Tt(i,l,yl)},a={stdout:Ri(s,t),stderr:Ri(s,t)};return{write:(l,c)=>a[l].write(
c),steps(){return o.seconds=e()-r,o.tail=aN(i,a.stdout.unfinished()||a.stderr.unfinished()),[o]},end(l){o.status=l===void 0?
"cancelled":l?"done":"failed"}}}function xS(e){return{...ur(e),status:"running",seconds:0,tail:[]}}function aN(e,t){let n=t.
replace(/:\/\/\S*$/,"");return[...e,...n.trim()?[n]:[]].slice(-yl)}var lN="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F",kS=6,S9=" ".repeat(kS+3),x9={running:["\u25B8","cy\
an"],done:["\u2713","green"],cached:["\u2713","blue"],failed:["\u2717","red"],cancelled:["-","yellow"]};function RS(e,t){
let{status:n,seconds:r,phase:o}=e,i=n==="failed"&&o==="cache-import",[s,a]=x9[i?"cancelled":n],l=n==="cached"?n:uN(r),c=yu(
t.text(e.name)),u=i?"not imported: ":n==="cancelled"?"cancelled: ":"",d=n==="cached"?t.paint("dim",c):a==="red"?t.paint(
"red",c):c;return`${t.paint(a,`${s} ${l.padStart(kS)}`)} ${t.paint(a,u)}${d}`}function cN({steps:e,waiting:t,doing:n,seconds:r},o,i){
let s=lN.charAt(Math.floor(r*10)%lN.length),a=e.filter(({status:h})=>h==="running"),l=(e.length<o?e:a).slice(0,o-1),c=a.
filter(h=>!l.includes(h)).length,u=`${i.text(n)}${c>0?`, ${c} more running`:""}`,d=i.paint("bold",`${s} ${uN(r).padStart(
kS)} ${u}`),f=o-1-l.length,m=a.filter(({tail:h})=>h.length>0).length,p=Math.min(yl,Math.floor(f/Math.max(1,m))),g=l.flatMap(
h=>[RS(h,i),...(h.status==="running"&&p>0?h.tail.slice(-p):[]).map(b=>`${S9}${i.paint("dim",`\u2502 ${yu(i.text(b))}`)}`)]);
return[...t.slice(0,o-1-g.length),...g,d]}function uN(e){if(e<100)return`${e.toFixed(1)}s`;let[t,n]=e<6e3?[e,"ms"]:[e/60,
"hm"];return`${Math.floor(t/60)}${n[0]}${String(Math.floor(t%60)).padStart(2,"0")}${n[1]}`}function yu(e){return e.replace(
/(sha256:[0-9a-f]{12})[0-9a-f]{52}/g,"$1")}var k9=3,R9={built:["\u2713","green"],failed:["\u2717","red"],interrupted:["-","yellow"]};function dN(e,{text:t,paint:n},r){
if(e.diagnosis&&!e.isBake)return[];let o=e.targets.filter(({request:a})=>!Se(a)),i=new Set(e.diagnosis?[]:e.cacheMisses.
flatMap(a=>a.isNotable&&a.help||[])),s=o.flatMap(a=>{let l=Mr(a),[c,u]=R9[l],d=a.diagnosis?.failure,f=l==="built"?v9(a,e):
[d?`${l}: ${N(d)}`:l,...fN(a)],m=n(["bold",u],`${c} ${yu(t(O9(a,e)))}`),p=n("dim"," \xB7 "),g=`${m}  ${f.filter(Boolean).
map(t).join(p)}`,h=l==="built"?t(E9(a,e)):"";return h?r(g+p+h)?g+p+h:[g,`  ${h}`]:g});return s.length>0?["",...[...i].map(
a=>`${n("bold","help")}: ${t(a)}`),...s]:[]}function O9(e,{isBake:t}){let n=e.deliveries.filter(rt),r=V([...new Set(ge(n))],
k9)||n[0]&&(n[0].digest??e.imageId);return t?r?`${e.name} (${r})`:e.name:r||"built"}function v9(e,t){if(e.isOnlyLinked)return[
"only used by other targets"];if(e.status==="withheld")return["not pushed or loaded, because of --all-or-nothing"];let{size:n,
kind:r}=e.deliveries.find(u=>u.size!==void 0)??{},o=n===void 0?"":`${Pe(n)}${r==="push"?" compressed":""}`,i=[...fN(e),...un(
e.request)?["exported to files"]:[]],a=[...((e.transcript??t.transcript)?.steps??[]).some(({title:u,status:d})=>u==="tes\
t"&&d==="done")?["tested"]:[],...i.length>0?i:["not loaded or pushed"],...t.contents==="checked"?["reused layers checked"]:
[]],l=Tr(t.durationMs/1e3),c=G(e,"push").some(rt)?yu(fn(e)??""):"";return[o,c,l,a.join(", ")]}function fN(e){return["loa\
d","push"].flatMap(t=>{let n=G(e,t).filter(rt);if(n.length===0)return[];let r=n.every(({state:o})=>o==="verified");return`${t===
"load"?"loaded":"pushed"} ${r?"and":"but not"} verified`})}function E9(e,{attempts:t,cacheMisses:n,transcript:r}){let o=n.
filter(a=>a.target===null||a.target===e.name),i=o.find(({isNotable:a})=>a)??o[0];if(i){let a=new Set(o.map(({place:l})=>l)).
size-1;return`cache missed at ${i.place}: ${i.cause}${a>0?` (and at ${pe(a,"more step")})`:""}`}let s=t.length===1?r?.steps??
[]:[];return s.some(Wi)&&!s.some(mt)?"all cached":""}function mN(){let e=new Set,t=new WeakMap,n=({status:i,seconds:s})=>i==="failed"?i:`${i} ${Math.floor(s)}`,r=i=>i.status===
"running"||t.get(i)!==n(i);function o(i){let{status:s,seconds:a,index:l,phase:c}=i;return s==="failed"&&c==="cache-impor\
t"?!e.has(ug(i)):s==="failed"||s!=="cached"&&a>=1?!0:c==="run"||c==="copy"?s!=="cached"||!e.has(ug(i)):(l!==null||(c==="\
export"||c==="write"||c==="push"||c==="cache-export"))&&!e.has(ug(i))}return function(s,a){let l=s.filter(r),c=l.findLastIndex(
({status:f,phase:m})=>f!=="running"&&(m==="run"||m==="copy")),u=l.filter(({status:f},m)=>f!=="running"&&(a||m<=c)),d=u.filter(
o);for(let f of u)t.set(f,n(f));for(let f of d)e.add(ug(f));return{ended:d,open:l.filter(f=>r(f)&&(f.status==="running"||
o(f)))}}}function ug({name:e,platform:t,index:n,title:r}){return n===null?e:`${t} ${n} ${r}`}var SN=x(hN(),1),xN=x(wN(),1),[A9,B9]=["\x1B[?2026h","\x1B[?2026l"],N9=8,F9=100;function kN(e,t){let n="",r={get columns(){
return e.columns||80},get rows(){return e.rows||24},write(l){n+=l}},o=(0,xN.createLogUpdate)(r,{showCursor:!0}),i={lines:[],
columns:r.columns};function s(){i.columns===r.columns||i.lines.length===0||(o.done(),o(i.lines.join(`
`)),n="",o.clear())}function a(l){let c=l.slice(0,r.columns*N9+F9);return(0,SN.default)(c===l?l:`${c}\u2026`,Math.max(1,
r.columns-1))}return{fit:a,height:()=>Math.max(1,r.rows-1),draw(l,c){s(),(l.length>0||c.length!==i.lines.length)&&o.clear(),
n+=l.map(u=>`${u}
`).join(""),i={lines:c.map(a),columns:r.columns},c.length>0&&o(i.lines.join(`
`)),n&&t(A9+n+B9),n=""},leaveFrame(){o.done(),i={...i,lines:[]}}}}var M9=100,ES=()=>performance.now()/1e3;function RN(e,t,n){let[r,o]=[ii(process.stdout,n),ii(process.stderr,n)],i=mN(),s=new Set,
a,l,c=null,[u,d,f]=[[],[],"Building"],m=!1;function p(){if(a)return a;let S=kN(process.stderr,o);return l=setInterval(h,
M9).unref(),process.stderr.on("resize",h),process.on("SIGCONT",S.leaveFrame),a=S,S}function g(S=!1){let{ended:R,open:O}=i(
c?.steps()??[],S);return u.push(...R.map(v=>p().fit(RS(v,e)))),O}function h(){let S={steps:g(),waiting:d,doing:n.aborted?
"Stopping":f,seconds:ES()};p().draw(u.splice(0),m?[]:cN(S,p().height(),e))}function b(S){g(),u=[...u,...S],h()}let y=(S,R="")=>{
let[O,...v]=t(S).split(`
`).map(e.text);return[`${R}${O}`,...v]};function w(S,R){(S==="stdout"?!process.stdout.isTTY:s.has(R))||(S==="stderr"&&s.
add(R),g(),u.push(S==="stderr"?e.paint("yellow",e.text(R)):e.text(R)))}async function k(S,R,O){let v=O?sN({now:ES,redact:t},
O.name):iN({now:ES,redact:t},w);[c,f]=[v,O?"Testing":"Building"],d=[],h();let E;try{let P=await S(async(B,q)=>{v.write(B,
q),B==="stdout"&&!process.stdout.isTTY&&await r(q)});return n.aborted||(E=O?.hasPassed(P)),P}finally{v.end(E),g(!0),[c,f]=
[null,"Working"],h()}}return{isLive:!0,info(S,R){R==="progress"&&(f=S),b(R?[]:y(S))},warn:S=>b(y(S,`${e.paint(["bold","y\
ellow"],"warning")}: `)),notice:S=>b(y(S,`${e.paint(["bold","cyan"],"notice")}: `)),hold(S){d=S,h()},relay:k,waiting:()=>d,
fits:S=>p().fit(S)===S,close(S){m=!0,b(S),clearInterval(l)}}}var dg=x(In(),1);var U9=/(?!\u200d)[\p{Cf}\p{Zl}\p{Zp}]/gu;function bu(e){let t=!process.env.NO_COLOR&&process.env.TERM!=="dumb";return{text:n=>e(
Re(e(n)).replace(U9,"")).replaceAll("	","    "),paint:(n,r)=>t&&r?(0,dg.styleText)(n,r,{validateStream:!1}):r}}function ON(e){
return(0,dg.stripVTControlCharacters)(e).replace(new RegExp("(?![\\t\\r\\n])\\p{Cc}","gu"),"")}function vN({redact:e,signal:t}){let n=bu(e),r=RN(n,e,t);function o(i,s){let a=i.diagnosis?.failure??null;return r.close(
[...a?.kind==="cancelled"?r.waiting():[],...TN(i,s),...dN(i,n,r.fits)]),a}return{log:r,finish:o,showEarly:i=>r.hold(hu([
i],n))}}function EN(e,t){let n=TN(e,t).join(`
`).trimStart();return n&&process.stderr.write(`${n}
`),e.diagnosis?.failure??null}function TN(e,{log:t,redact:n,debug:r}){ni(e,n,t.warn);let o=bu(n),{diagnosis:i,targets:s}=ha(
e,n),a=i?[i,...s.flatMap(l=>l.diagnosis??[])]:[];return[...hu(a,o),...r?.folder?[`debug-files: ${o.text(r.folder)}`]:[]]}var j9=11;function CN(e){let t=e.filter(({request:r})=>!Se(r)),n=Math.max(0,...t.map(({name:r})=>r.length));return t.map(
r=>[r.name.padEnd(n),Mr(r).padEnd(j9),q9(r)].join("  ").trimEnd())}function q9(e){if(e.isOnlyLinked&&!e.diagnosis)return"\
only used by other targets";if(e.status==="withheld")return"not pushed or loaded, because of --all-or-nothing";let t=["l\
oad","push"].flatMap(n=>{let r=G(e,n).filter(rt);if(r.length===0)return[];let o=V(r.map(({name:s})=>s??"an image without\
 a tag")),i=r.some(({state:s})=>s==="unverified")?" (not verified)":"";return`${n==="load"?"loaded":"pushed"} ${o}${i}`});
return[...e.diagnosis?[N(e.diagnosis.failure)]:[],...t].join("; ")}var wu=x(_(),1);function si(e){let t={stdout:ii(process.stdout,e),stderr:ii(process.stderr,e)};return{info:n=>{t.stderr(`${n}
`)},warn:n=>{t.stderr(`warning: ${n}
`)},notice:n=>{t.stderr(`
notice: ${n}
`)},relay:n=>n((r,o)=>t[r](o))}}function IN(e,t){return{...e,relay:n=>e.relay(r=>n((o,i)=>r(o,process[o].isTTY?t(ON(i)):
i)))}}function Su({warn:e,notice:t}){return{info(){},warn:e,notice:t,relay:n=>n(async()=>{})}}function fg(e){return{...Su(
e),relay:t=>e.relay(n=>t(async(r,o)=>r==="stdout"?n(r,o):void 0))}}function TS(e){let t=de(e);return t.from==="disk"?(0,wu.relative)(
".",t.path):t.from==="git"?t.path:null}function bl(e,t){let n=e.failure.line===null?null:TS(t),r=e.failure.sources.map(o=>(0,wu.isAbsolute)(
o.file)?{...o,file:(0,wu.relative)(".",o.file)}:o);return{...e,failure:{...e.failure,file:n,sources:r}}}function _N(e,t){let n=is(e).findLast(a=>/^--github(=|$)/.test(a)),r=n!==void 0&&Cl({rawName:"--github",value:n.split("=")[1]});
if(r&&process.env.GITHUB_OUTPUT){let[a,l]=[KB(),eN(t)];return{log:l,withFile:gB(a),finish:(c,u)=>YB(c,{...u,run:a,isBake:c.
isBake},l.close())}}let o=si(t);r&&o.warn("--github does nothing here, because GITHUB_OUTPUT is not set");let i={log:o,withFile:bl,
finish:W9};if(!process.stderr.isTTY)return i;let s={...i,finish:EN,showEarly(){}};return{...s,atTerminal:(a,l)=>a==="liv\
e"?{...i,...vN(l)}:{...a==="quiet"?s:i,log:IN(o,l.redact)}}}function W9(e,{log:t,redact:n,debug:r}){ni(e,n,t.warn);let{diagnosis:o,
targets:i}=ha(e,n);if(o){let a=[o,...i.flatMap(l=>l.diagnosis??[])];process.stderr.write([...new Set(a.map(G9))].join(`
`))}r?.folder&&process.stderr.write(`debug-files: ${r.folder}
`);let s=e.isBake?CN(e.targets):[];return s.length>0&&t.info(n(`
${s.join(`
`)}`)),o?.failure??null}function G9(e){let t=$u(e);return`error: ${rn(e)}
${t?`${t}
`:""}`}var H9=4500;async function Sl(e,t,n,r={}){let o=ba();o.addEventListener("abort",()=>setTimeout(()=>process.exit(Jn(an())),
H9).unref());let i=_N(e,o),s=wC(i.log,o),a=null,l;try{let u=Qp(t()),d=eg(u,r);i=i.atTerminal?.(d,s)??i,s.log=i.log,a=xl(
"--report",u.own.get("report"));let f=SC(h=>u.own.get(h)??""),{withFile:m,showEarly:p}=i,g=wa((0,PN.tmpdir)());l=await n(
u,s,{...f,withFile:m,showEarly:p,scratch:g},d==="quiet")}catch(u){l=Kf(null,o.aborted?an():sn(u),s.redact)}if(typeof l==
"number")return l;let c=await i.finish(l,s);return a&&(0,wl.writeFileSync)(a,`${JSON.stringify(ml(l,s.redact),null,2)}
`),Jn(c)}function mg({redact:e,signal:t},{scratch:n},r,o){return Ur({log:si(t),redact:e,signal:t,scratch:n},async i=>{let s=await o(
i),a=await i.log.relay(l=>_l(s,{signal:t,stdinFile:r},l));return t.aborted?Jn(an()):a??1})}function pg(e,t,n){return lB(
e,t,n,r=>{for(let o of r)CS(o.request);return r})}function xl(e,t){try{return t&&(0,wl.accessSync)((0,LN.dirname)(t),wl.constants.
W_OK),t||null}catch(n){throw ce(`${e} cannot be written: ${L(n)}`,"name a file in a folder that exists")}}function CS(e){
if(!XR(e))return;let t="an output cannot go to standard output, where a retry would write it twice";throw new T("config/\
unsupported",t,"give it a file with dest=FILE")}function DN(e){return Sl(e,()=>Xf(e,Zf(e)),V9)}async function V9(e,t,n,r){let{options:o}=e;t.redact.add(Ti(o));let i=await Qf(
e,n.scratch,t.signal),s=o.filter(({name:c})=>c.startsWith("list")||c==="print"&&oo(o,c));if(s.length>0){let c={...i,options:[
...i.options,...s]};return mg(t,n,i.stdinFile,({docker:u})=>Dr(c,u,r?"quiet":"plain"))}let a=xl("--metadata-file",ro(o,"\
metadata-file")?.value);r&&(t.log=fg(t.log));let l=await Sa(t,n,c=>pg(c,i,n));if(a&&l.targets.length>0){let c=d=>d&&dd(d,
t.redact),u=l.targets.map(d=>({...d,metadata:c(d.metadata)}));(0,$N.writeFileSync)(a,cd(u)??"{}")}return l}var ku=x(j(),1);var xu="default";function AN({docker:e},t){return ka(t),ef(W(t,"metadata-file"),e),{targets:[Rs(xu,t,Fo(t))],run:K9}}async function K9(e,t,n){
let r=Ie(t,xu);return BN(e,r,n.get(xu)??r.request,null)}async function BN(e,t,n,r){let o=await e.log.relay(c=>rf(e,n,c)),
i=await OC(e,n,o);if(i){let c={...t,request:W(t.request,"load"),deliveries:[]};return BN(e,c,W(n,"load"),i)}let{target:s,
wentNowhere:a}=tm(e,t,n,o);a&&e.log.warn(Ra(r));let l=o.exitCode===0?null:{target:xu,trouble:o};return{targets:[s],transcript:o.
transcript,builds:new Map([[xu,o]]),failed:l}}var NN=x(j(),1);var IS=JR,z9={name:"docker build",valued:zR,switches:IS,shortNames:{"cpu-shares":"c",debug:"D",file:"f",memory:"m",output:"\
o",quiet:"q",tag:"t"}};function gg(e,t){return ss(e,t,z9)}function J9({options:e}){let t=[];for(let n of e){let r=n.name;
!IS.includes(r)||r==="rm"?t.push({name:r,value:n.value}):Cl(n)?t.push({name:r}):t=t.filter(o=>o.name!==r)}return t}async function hg(e,t,n){
let{positionals:r}=e,o=J9(e),[i,s]=r;if(i===void 0)throw ce("the build context is missing",'add its folder or URL, such \
as "."');if(s!==void 0){let c=o.find(({name:d,value:f})=>f===void 0&&!IS.includes(d)),u=c?`if --${c.name} takes a value,\
 write --${c.name}=VALUE`:"quote a value that has spaces";throw ce(`a build has one context, but got ${r.map(d=>JSON.stringify(
d)).join(", ")}`,u)}let a={},l={context:i,flags:o.map(c=>Y9(c,a)),env:a,stdinFile:null};if(i!=="-"&&I(l,"file")!=="-")return l;
if(i===I(l,"file"))throw ce("standard input cannot be both the context and the Dockerfile");return{...l,stdinFile:await xa(
t,n)}}function Y9(e,t){if(e.name!=="secret")return e;let n=ee(e.value??""),r=lb(n.get("src")??n.get("source")??"");if(r===
null)return e;let o=`BUILDMEDIC_SECRET_${Object.keys(t).length}`;return t[o]=(0,NN.readFileSync)(r,"utf8"),{...e,value:Ne(
{id:n.get("id")??"",env:o})}}function FN(e){return Sl(e,()=>gg(e,wc(e)),X9)}async function X9(e,t,n,r){let o=RC(await hg(e,n.scratch,t.signal));t.redact.
add(Eo(o)),CS(o);let i=xl("--iidfile",I(o,"iidfile")),s=xl("--metadata-file",I(o,"metadata-file"));i&&(0,ku.rmSync)(i,{force:!0}),
r&&!Se(o)&&(t.log=Su(t.log));let a=await Sa(t,n,d=>Xp(d,AN(d,o),n)),[l]=a.targets;if(a.diagnosis||!l)return a;let{imageId:c}=l,
u=l.metadata&&dd(l.metadata,t.redact);return i&&c&&(0,ku.writeFileSync)(i,c),s&&(0,ku.writeFileSync)(s,u??JSON.stringify(
{"containerimage.digest":fn(l)??void 0})),c&&($(o,"quiet")||I(o,"progress")==="quiet")&&process.stdout.write(`${c}
`),a}var UN=[2,37],MN=`Docker Compose ${UN.join(".")} or later`;async function yg({docker:e,signal:t}){let n=e.hasCli?await ct(
["docker","compose","version","--short"],{signal:t}):null;if(n?.exitCode!==0){let o=`install the plugin of ${MN}; a stan\
dalone docker-compose is not used`;throw new T("config/unsupported","there is no docker compose on this machine",o)}let r=n.
stdout.trim();if(_S(r,UN)){let o=`Docker Compose ${r} is too old to say what it would build`;throw new T("config/unsuppo\
rted",o,`upgrade to ${MN}`)}_h(e,"building a Compose project")}function _S(e,[t,n]){let[,r=Number.NaN,o=Number.NaN]=/^v?(?!0\.0\.0)(\d+)\.(\d+)/.
exec(e)?.map(Number)??[];return r<t||r===t&&o<n}var jN=x(j(),1),qN=x(_(),1);var Q9="No services to build",Z9="com.docker.compose.service",eX=["builder","sbom","provenance"],tX=["build-arg","ssh"];
async function bg(e,t){await yg(e);let{stdout:n,warnings:r}=await Ha(e,t,Vc(t,"--print"));for(let u of r)u!==Q9&&e.log.warn(
u);if(n.trim()==="")return null;let o=(0,qN.join)(e.scratch,"compose.json");(0,jN.writeFileSync)(o,JSON.stringify(JSON.parse(
n),nX));let i=WN(n),[s,a,l]=await Promise.all([rX(e,t,i),oX(e,t,i),sX(e,i)]),c=u=>t.buildOptions.filter(({name:d,value:f})=>u.
includes(d)&&f);return{remotes:[],targets:[],options:[{name:"file",value:o},...l,...c(eX)],env:s,stdinFile:null,compose:{
options:[...t.projectOptions,...c(tX)],services:a}}}function nX(e,t){return e==="output"&&Array.isArray(t)&&t[0]==="type\
=docker,load=true,push=true"?["type=registry","type=docker"]:t}function WN(e){return JSON.parse(e).target}async function rX(e,t,n){
let r=Object.values(n).flatMap(({secret:u=[]})=>u.flatMap(d=>ee(d).get("env")??[])),o=[...new Set(r)].filter(u=>process.
env[u]===void 0);if(o.length===0)return{};let i="BUILDMEDIC_ESCAPE",s=[...o,`${i}=\${`].map(u=>`--build-arg=${u}`),{stdout:a}=await Ha(
e,t,Vc(t,"--print",...s)),{args:l={}}=Object.values(WN(a))[0]??{},c=u=>(l[u]??"").split(l[i]??"${").join("${");return Object.
fromEntries(o.map(u=>[u,c(u)]))}async function oX(e,t,n){let r=Object.entries(n).map(([a,{labels:l}])=>[a,l?.[Z9]]),i=r.
some(([a,l])=>!l&&a.includes("_"))?await iX(e,t):[],s=a=>i.includes(a)?a:i.find(l=>l.replaceAll(".","_")===a);return Object.
fromEntries(r.map(([a,l])=>[a,l??s(a)??a]))}function iX(e,t){return Ha(e,t,["--profile=*","config","--services"]).then(({
stdout:n})=>n.split(/\r?\n/),()=>[])}async function sX({docker:e,signal:t},n){let r=await bs(e,t)??"";if(_S(r,[0,17]))return[];
let o=Object.values(n).flatMap(({entitlements:i=[],network:s,ssh:a})=>[...i,...s==="host"?["network.host"]:[],...a?["ssh"]:
[]]);return[...new Set(["fs=*",...o])].map(i=>({name:"allow",value:i}))}var GN={valued:["env-file","file","insecure-registry","profile","project-directory","project-name","workdir"],switches:[
"all-resources","compatibility"]},HN={valued:["build-arg","builder","memory","provenance","sbom","ssh"],switches:["check",
"compress","force-rm","no-cache","no-rm","pull","push","with-dependencies"]},VN={valued:["ansi","progress"],switches:["d\
ry-run","no-ansi","print","quiet","verbose"]},aX=new Map([["cache","set build.cache_from and build.cache_to in the Compo\
se file"],["load","leave it out: Compose loads every image that it does not push"],["platform","set build.platforms in t\
he Compose file, or the variable DOCKER_DEFAULT_PLATFORM"],["secret","set build.secrets in the Compose file"],["tag","se\
t image or build.tags in the Compose file"]]);function wg(e,t){let n=[GN,HN,VN],r=/^-?\d+$/.test(e[e.indexOf("--parallel")+
1]??"")?"valued":"switches",o=s=>[...n.flatMap(a=>a[s]),...s===r?["parallel"]:[]],i={name:"docker compose build",valued:o(
"valued"),switches:o("switches"),shortNames:{file:"f",memory:"m","project-name":"p",quiet:"q"},instead:aX};return ss(e,t,
i)}async function Sg({options:e},t,n,r){let o=e.filter(a=>!PS(VN,a)&&a.name!=="parallel"),i=a=>PS(GN,a)||a.isLeading&&!PS(
HN,a),s=({name:a,value:l})=>({name:a,value:l&&(a==="file"||a==="env-file")?Yf(l,n):l});return{projectOptions:o.filter(i).
map(s),buildOptions:o.filter(a=>!i(a)).map(s),services:t,stdinFile:ls(e)?await xa(n,r):null}}function PS({valued:e,switches:t},{
name:n}){return e.includes(n)||t.includes(n)}function KN(e){return Sl(e,()=>wg(e,Zf(e)),lX,Zp())}async function lX(e,t,n,r){let{options:o,positionals:i}=e,[s,...a]=i;
if(s===void 0)throw ce("the word build is missing","run: buildmedic compose build");if(s!=="build")throw ce(`buildmedic \
compose has no command ${JSON.stringify(s)}`,"run buildmedic compose build, and use docker compose for everything else");
t.redact.add(Ti(o));let l=await Sg(e,a,n.scratch,t.signal),c=["print","dry-run"].filter(u=>oo(o,u)).map(u=>`--${u}`);if(c.
length>0){let u=Jm(l,...Vc(l,...c));return mg(t,n,l.stdinFile,d=>yg(d).then(()=>u))}return r&&(t.log=fg(t.log)),Sa(t,n,async u=>{
let d=await bg(u,l);return d?pg(u,d,n):(u.log.warn("there is nothing to build: no selected service has a build section"),
{...Do(null),isBake:!0})})}var uF=x(j(),1),dF=x(at(),1);function zN(e,{present:t,absent:n},r){let{position:o,tools:i,diagnosis:s,stepCode:a}=e,{next:l}=o,c=l&&Re(l.text.trim());
return[cX(e,r),c&&`  ${s?"failed":"next"}: ${c}`,a?`  ${la(a,s?.failure.runExitCode??null)}`:null,s&&!a?`  ${s.failure.message}`:
null,t.length>0&&`  mounts: ${Re(t.join(", "))}`,n.length>0&&`  absent mounts: ${Re(n.join(", "))}`,i&&`  tools: ${i}, i\
n ${Xt} at the end of PATH`].filter(Boolean).join(`
`)}function cX({position:e,request:t,rerun:n,stepCode:r},o){let{stage:i,next:s}=e,a=I(t,"platform"),l=`stage ${i.name??i.
index}${a?`, ${a}`:""}`;return s?`You are ${n?r==="0"?"after":"at the error in":"before"} ${o}:${s.firstLine} (${l}).`:`\
You are in the result of ${o} (${l}).`}async function JN(e,t,n){let{id:r,at:o,tools:i}=n;if(o==="error"||o==="before")return uX(e,t,n);let s=Yt(t,ia(t)),a=await Ci(
e,s),l=o==="result"?FE(a):typeof o=="number"?Ly(a,o):ME(a,o.stage),c={id:r,request:s,position:l,rerun:null,keepArgs:o!==
"result",tools:i,tag:null},{inBuilder:u}=n,d=await YN(e,{...Ny(c),...u&&{output:void 0}},n);if(d.exitCode===0&&u)return eb(
e,c,u,null);if(d.exitCode===0)return{...c,image:await XN(e,r,d),diagnosis:null,stepCode:null};let f=Fy(d,c);if(f)throw f;
return n.diagnose(d)}async function uX(e,t,n){let{id:r,at:o,tools:i,inBuilder:s}=n,a=await Ci(e,t);async function l(y,w,k){
let S=k==="skipped"?null:{failedCommand:w.command,commands:null,step:k,keep:!0},R=aa(a,w),O={id:r,request:y,position:R,rerun:S,
keepArgs:!0,tools:i,tag:null},v=await LS(e,n,P=>Tf(P,O,w));if(s)return eb(e,v,s,w.failure.runExitCode);let E=await LS(e,
n,P=>_i(P,v));if(E.exitCode!==0)throw mr(E,v);return{...v,image:await XN(e,r,E),diagnosis:w,stepCode:E.stepCode}}let c=o===
"error"?JT(t):null;if(c){e.log.info(`This build last failed on line ${c.diagnosis.failure.line}. Running that step again\
.`);try{return await l(c.request,c.diagnosis,"must-fail")}catch(y){if(pc(t),!(y instanceof sc))throw y;e.log.info(`It di\
d not end in the same way. Building, to find the step that fails now.
`)}}let u=e.docker.buildx?[]:[{name:"label",value:`${Mn}=${r}`}],d=await YN(e,{follows:t,flags:u},n);if(d.exitCode===0){
let y="look into it with --at result or --at LINE. If it fails elsewhere, add --pull --no-cache";throw new T("config/inv\
alid","the build succeeded, so it has no failing step",y)}let f=await n.diagnose(d),{kind:m,reason:p,line:g}=f.failure,h=a.
stages.some(({instructions:y})=>y.some(w=>w.firstLine===g));if(m!=="run"&&!(m==="dockerfile"&&p!=="syntax"&&h))return f;
let b=o==="error"&&m==="run";return Uf(t,{...f,command:f.command&&e.redact(f.command)}),e.log.info(b?`
Running the failed step again, to keep its files.`:`
Building the steps before it.`),l(t,f,b?"may-pass":"skipped")}function YN(e,t,n){let r={...t,noCache:"as-asked"};return LS(
e,n,o=>e.log.relay(i=>it(o,r,(s,a)=>i("stderr",a))))}function LS(e,{seconds:t},n){let r=t===null?e:C(e,t);return n(r).finally(
()=>{if(e.signal.throwIfAborted(),!r.signal.aborted)return;let o="raise --attempt-timeout, or open a shell before the st\
ep that hangs with --at LINE";throw new T("timeout",`the build was stopped after ${t} s`,o)})}async function XN(e,t,{imageId:n}){
let r=await Ee(e,`${Mn}=${t}`),o=r.find(i=>i.id===n)??r[0];if(o)return o.id;throw Uy()}var QN=x(ec(),1);var dX=["add-host","shm-size","ulimit"],fX=/^(https?|ftp|no|all)_proxy$/i,mX=127;async function ZN(e,t,n,r){let{id:o,image:i,
request:s,position:a,tools:l,keepArgs:c}=t,u=a.next?Ue(a.next,"network")[0]:void 0,d=Nr(l),f=l?`export PATH="$PATH:${Xt}\
"; `:"",m=n.scripts.map(w=>`. ${w}; `).join(""),p="command"in r?'exec "$0" -c "$1"':'command -v bash >/dev/null && exec \
bash; exec "$0"',g=Object.entries(Le(s)).filter(([w])=>c&&fX.test(w)),h={name:Of(o),image:i,options:[...pX(s,u),...n.options,
...g.map(w=>`--env=${w.join("=")}`)],argv:[d,"-c",m+f+p,d,..."command"in r?[r.command]:[]]},b="command"in r&&e.redact.needles.
length>0,y=await tT(e,h,{terminal:"terminal"in r?r.terminal:null,forward:b?(w,k)=>gX(w,k,e.redact):void 0});if(e.signal.
throwIfAborted(),y===mX&&!await nT(e,{...h,argv:[d,"-c",":"]}))throw My();return y}function pX(e,t="default"){let n=t===
"default"?I(e,"network"):t;return[...e.flags.filter(({name:o})=>dX.includes(o)).map(({name:o,value:i})=>`--${o}=${i}`),...n?
[`--network=${n}`]:[]]}async function gX(e,t,n){let r=ui(ns(n));async function*o(i){for await(let s of i)yield Buffer.from(
r.push(s.toString("latin1")),"latin1");yield Buffer.from(r.flush(),"latin1")}await(0,QN.pipeline)(e,o,t,{end:!1}).catch(
()=>{})}var Ru=x(_(),1);function eF(e,t,n){let r=[...ee(e)].map(([f,m])=>[f,_t(m,t)]),o=(...f)=>r.findLast(([m])=>f.includes(m)),i=(...f)=>o(...f)?.[1]??
"",[s,a]=[i("type").toLowerCase()||"bind",i("target","dst","destination")];if(s==="secret"){let f=i("source","src")||i("\
id")||Ru.posix.basename(a),m=i("env")||null,p=a||!m?Ru.posix.resolve("/",a||`/run/secrets/${Ru.posix.basename(f)}`):null,
g=[p,m&&`$${m}`].filter(Boolean).join(" and "),[h,b,y]=[Number(i("uid")),Number(i("gid")),Number.parseInt(i("mode")||"40\
0",8)];return{type:s,label:`secret ${f} as ${g}`,id:f,target:p,variable:m,uid:h,gid:b,mode:y}}if(s!=="bind")return{type:"\
other",label:`${s} ${a||i("id")}`.trim()};let l=Ru.posix.resolve("/",n,a),[c,u]=o("rw","readwrite","ro","readonly")??["r\
o",""],d=(c==="rw"||c==="readwrite")===Be(u||"true");return{type:s,label:`bind ${l}${d?" (a writable copy)":""}`,options:e,
target:l,writable:d}}var $S="/.buildmedic-binds",DS="/.buildmedic-secrets",oF="/dev/.buildmedic-env-",tF=2097151,nF="--mount=type=volume,volu\
me-driver=local,volume-nocopy",hX=["--user=65534:65534","--cap-drop=ALL","--security-opt=no-new-privileges","--workdir=/",
`${nF},target=${$S}`,`${nF},target=${DS},volume-opt=type=tmpfs,volume-opt=device=tmpfs,volume-opt=o=mode=0700`];async function iF(e,t,n){
let r=new Map,o=[],i=(g,h)=>{e.signal.throwIfAborted(),e.log.warn(`the shell lacks ${g}: ${L(h)}`)},s=await yX(e,t).catch(
g=>i("the step's mounts",g))??[];for(let[g,h]of s.entries()){let b=await bX(e,t,h,`${g}`).catch(y=>i(h.label,y));b?r.set(
h,b):o.push(h.label)}let a=[...r.keys()].map(({label:g})=>g),l=()=>n({present:[],absent:[...a,...o],options:[],scripts:[]});
if(r.size===0)return l();let c=[...new Map([...r.values()].flat().map(g=>[g.target,g])).values()],u=c.map(({target:g})=>g).
filter(g=>g.startsWith(oF)),[d,f]=[Ii(t.id,"mounts"),Nr(t.tools)],m={name:d,image:t.image,shell:f,script:"",options:hX},
p=!1;return cc(e,m,async()=>{let g=await wX(e,t,d,c),h={...m,name:Ii(t.id,"trial"),options:g};return await cc(e,h,async()=>{}),
p=!0,n({present:a,absent:o,options:g,scripts:u})}).catch(g=>{if(p)throw g;return i("the step's mounts",g),l()})}async function yX(e,{
position:t,image:n}){let o=(t.next?.keyword==="RUN"?_u(kt(t.next).flags):[]).flatMap(l=>/^--mount=(.*)/s.exec(l)?.[1]??[]);
if(o.length===0)return[];let{variables:i,workdir:s}=await Lk(e,n),a=new Map(i.map(we).map(([l,c=""])=>[l,c]));return o.map(
l=>eF(l,a,s))}async function bX(e,t,n,r){if(n.type==="other")return null;if(n.type==="bind"){e.log.info(`Copying ${Re(n.
target)} for the shell.`);let m=await Pf(e,t,n.options,{name:r});return[{volume:$S,name:r,archive:m,target:n.target,writable:n.
writable}]}let{id:o,target:i,variable:s,uid:a,gid:l,mode:c}=n,u=Ks(t.request).get(o);if(!u)throw new Error(`the build ha\
s no --secret id=${o}`);if(Math.max(a,l)>tF)throw new Error(`its uid or gid is over ${tF}`);if(s&&!/^[a-z_]\w*$/i.test(s))
throw new Error("a shell cannot set a variable of that name");let d=i?[await rF(i,{name:r,data:u,uid:a,gid:l,mode:c})]:[];
if(!s)return d;let f=Buffer.from(`export ${s}=${nn(u.toString("latin1"))}
`,"latin1");return[...d,await rF(oF+r,{name:`${r}.sh`,data:f,mode:292})]}async function rF(e,t){return{volume:DS,name:t.
name,archive:await Xs([t]),target:e,writable:!1}}async function wX(e,{id:t,image:n},r,o){let i=(await iT(e,r)).filter(({
target:c})=>c===$S||c===DS),s=Ii(t,"writer"),a=i.map(({name:c,target:u})=>`${c}:${u}:nocopy`);return await yo(e,{id:n,driver:null},
async()=>{for(let{volume:c,archive:u}of o)await sT(e,s,c,u);for(let{volume:c,name:u,target:d}of o)if(!await aT(e,s,`${c}\
/${u}`))throw new Error(`the copy of ${d} is neither a file nor a folder`)},{name:s,binds:a}),o.map(({volume:c,name:u,target:d,
writable:f})=>{let m=`${i.find(p=>p.target===c)?.folder}/${u}`;return`--mount=${Ne({type:"bind",source:m,target:d,readonly:`${!f}`})}`})}var SX={bake:Xf,compose:wg};function lF(e,t){let n=is(e).map(i=>i.split("=",1)[0]),[r,o]=["bake","compose"].filter(i=>n.
includes(`--${i}`));if(o)throw ce("--bake and --compose cannot be combined","keep the one that your build uses");return r?
SX[r](e,{...t,valued:[...t.valued,r,"platform"]}):gg(e,t)}async function cF(e,t){let{scratch:n,signal:r}=e;if(t.own.has(
"bake")){let i=await Qf(t,n,r),s=sF(t,"bake",i.targets);return aF(e,{...i,targets:[s]},s,t)}if(t.own.has("compose")){let i=sF(
t,"compose",t.positionals),s=await bg(e,await Sg(t,[i],n,r));if(!s)throw ce(`the service ${i} has no build section`,"nam\
e a service that is built");return aF(e,s,i,t)}let o=await hg(t,n,r);return ka(o),e.redact.add(Eo(o)),o}function sF({own:e},t,n){
let[r,o]=[e.get(t)?.trim(),t==="bake"?"target":"service"];if(!r)throw ce(`--${t} needs the name of a ${o}`);if(n.length>
0)throw ce(`debug opens one ${o}, but also got ${V(n)}`,`name only one, with --${t}`);return r}async function aF(e,t,n,{
own:r}){let o=Bo(l=>l==="retry-on"?"none":""),i=await dS(e,t,{...o,withFile:bl});if("diagnosis"in i&&i.diagnosis)return i.
diagnosis;let s=i.targets.filter(({isOnlyLinked:l})=>!l),a=s.find(l=>l.name===n)??(s.length===1?s[0]:void 0);if(!a){let l=`\
name one of them: ${V(s.map(c=>c.name))}`;throw ce(`${n} stands for ${s.length} targets`,l)}return Yt(a.request,r.get("p\
latform"))}async function fF(e){let t=ba(),n=wc(e),r=lF(e,{valued:["at","tools","command",...n.valued],switches:["clean",...n.switches]}),
o=wa((0,dF.tmpdir)());if(r.own.has("clean")){if(e.join()!=="--clean")throw ce("--clean stands alone","run: buildmedic de\
bug --clean");let m=si(t);return Ur({log:m,redact:Tn([]),signal:t,scratch:o},kX)}let[i,s]=[RX(r.own.get("at")??"error"),
OX(r.own.get("tools"))],a=Bo(m=>r.own.get(m)??"").attemptTimeoutSeconds,l={at:i,tools:s,seconds:a,mode:vX(r)},u=eg(r,r.own.
has("compose")?Zp():{})==="quiet"?Su(si(t)):si(t),d=Tn([]);for(let m of[...n.valued,...n.switches])r.own.has(m)&&m!=="at\
tempt-timeout"&&u.warn(`--${m} is ignored: it is for buildmedic build`);let f=await Ur({log:u,redact:d,signal:t,scratch:o},
async m=>{let p=await cF(m,Qp(r));return"failure"in p?p:xX(m,EX(m,p),l)}).catch(m=>ye(t.aborted?an():sn(m)));return typeof f==
"number"?f:(process.stderr.write(`error: ${rn(gp(f,d))}
`),Jn(f.failure))}async function xX(e,t,n){let r=await Ff(e,t)??(e.docker.hasCli?null:"docker run"),o=r&&"command"in n.mode?
n.mode.command:void 0;if(r&&!o)throw new T("config/unsupported",`a shell needs ${r}`,"run one command on the builder wit\
h --command CMD");let i=ua();await ga(e);try{let a=await JN(e,t,{...n,id:i,diagnose:async l=>bl(await zc(e,t,l),t),inBuilder:o});
return typeof a=="number"||"failure"in a?a:await iF(e,a,l=>(e.log.info(zN(a,l,TS(t)??"Dockerfile")),ZN(e,a,l,n.mode)))}finally{
await Bf(e,i)}}async function kX(e){let{removed:t,kept:n}=await UT(e).catch(o=>{let i=`debug containers and images could\
 not be listed: ${L(o)}`;throw new T("engine/unavailable",i,"check that docker info works")}),r=[...t.map(o=>`removed ${o}`),
...n.map(o=>`kept ${o}`)];return process.stdout.write(`${r.join(`
`)||"There are no debug containers or images."}
`),0}function RX(e){let t=e.trim().toLowerCase();if(t==="error"||t==="before"||t==="result")return t;if(/^[1-9]\d*$/.test(
t))return Number(t);if(/^stage:./.test(t))return{stage:t.slice(6)};throw ce(`--at cannot be ${JSON.stringify(e)}`,"use e\
rror, before, result, stage:NAME or a line number")}function OX(e){if(e===void 0||oO(e.trim()))return e?.trim()??null;throw ce(
`--tools cannot be ${JSON.stringify(e)}`,"name an image, such as busybox:musl")}function vX({own:e,options:t,positionals:n}){
let r=e.get("command");if(r?.trim()==="")throw ce("--command is empty","give it a shell command, or leave it out");if(r!==
void 0)return{command:r};if(process.stdin.isTTY)return{terminal:0};let o=ce("a shell needs a terminal on standard input",
"run one command with --command CMD");if(!n.includes("-")&&!ls(t))throw o;try{return{terminal:(0,uF.openSync)("/dev/tty",
"r+")}}catch{throw o}}function EX({log:e},t){let n=t.flags.filter(r=>{let[o,i]=TX(r);return!o||ke(t,o)!==void 0?!0:(e.warn(
`${o} is not set, so the build has no ${i}`),!1)});return{...t,flags:n}}function TX({name:e,value:t=""}){if(e==="build-a\
rg"&&!t.includes("="))return[t,"build argument of that name"];let n=ee(e==="secret"?t:"");return[n.get("env"),`secret ${n.
get("id")}`]}var KF=x(at(),1);var yF=x(ze(),1);function En(e,t,n){return{check:e,severity:"ok",subject:t,message:n,hint:""}}function ai(e,t,n,r,o){return{check:e,severity:"\
warning",subject:t,message:n,hint:r,fix:o}}function qe(e,t,n,r,o){return{check:e,severity:"damage",subject:t,message:n,hint:r,
fix:o}}function Gt(e,t,n,r){return{...ai(e,t,`not checked: ${L(n)}`,r??"run buildmedic doctor again; if this stays, read\
 the daemon's log"),isUnchecked:!0}}function Rr(e){return e.some(({severity:t})=>t==="damage")}function AS(e){return Rr(
e)?!1:e.some(({isUnchecked:t})=>t)?null:!0}function Kn(e,t,n){let{actions:r}=Qt(e,t,n);return r.length>0?{engine:e,damage:t,actions:r}:void 0}function pF({engine:e,
actions:t}){let n=`the builder ${e.builder.name}`,r={"free-layer":"prune the cache records that rest on the damaged laye\
rs","prune-records":`prune the damaged cache records of ${n}, and those that rest on them`,"prune-old":`prune the cache \
that ${n} has not used for a day`,"prune-all":`prune the whole cache of ${n}`,"reset-builder":`reset ${n}, by removing i\
ts container and its volume`,"collect-garbage":`delete the unused files of ${n}`,"restart-builder":`restart ${n}`};return t.
flatMap(i=>i.kind==="chore"?i.what:i.kind==="remove-images"?mF(i.images):[..."fault"in i?mF(i.fault.images):[],r[i.kind]]).
join(", then ")}function mF(e){let t=e.flatMap(({names:r,source:o})=>o?r:[]),n=e.filter(({source:r})=>!r).flatMap(vt);return[
...n.length>0?[`remove ${V(n)}`]:[],...t.length>0?[`pull ${V(t)} again`]:[]]}var Xr="the Docker daemon",CX=5;async function bF(e,t){let r=(await Promise.all(t.map(o=>Ft(e,o)))).every(o=>o?.needsDaemon===
!1)&&await $o(e);return r?r.isExpected?Gt("daemon",Xr,r.words,"start or restart Docker, if jobs here load or test images"):
En("daemon",Xr,"there is none, and builds that load no image need none"):null}async function wF(e){try{let{Version:t}=await F(
e,r=>r.version()),{name:n}=await ht(e);return[En("daemon",`Docker ${t}`,`answers${n?`, with the ${n} image store`:""}`)]}catch(t){
return e.signal.throwIfAborted(),[qe("daemon",Xr,`does not answer, so nothing else was checked: ${ue(t)}`,"start or rest\
art Docker, and check that docker info works for this user")]}}async function SF(e,t,n,r,o){let{docker:i,signal:s}=e;if(!i.
buildx&&n!==null&&n!=="default")return qe("builder",n,"cannot be reached without buildx","install the buildx plugin, and\
 do not set DOCKER_BUILDKIT=0");let a=await Br(i,n,s).catch(L);if(typeof a=="string")return qe("builder",n??"the selecte\
d builder",a,"docker buildx ls lists the builders");if(a.buildsInDaemon)return a.name===t.builder.name?gF(a):Gt("builder",
a.name,"it is another daemon's",`set DOCKER_CONTEXT=${a.name}`);let l={...t,builder:a},c=await BS(e,l,r,1);if(c)return c;
if(!o.at(-1)?.remedies.some(({action:p,ok:g})=>p==="start-builder"&&!g)&&await IX(e,a)){let p=Gt("builder",a.name,"it is\
 not running",NS(a)),h=Kn(l,{kind:"chore",action:"start-builder",what:"start it and check it",run:async()=>await hF(e,a)===
null},r);return{...p,fix:h}}let d=await hF(e,a);if(!d)return gF(a);let f=a.containerNames.length>0&&await BS(e,l,r,CX);if(f)
return f;let m=a.isShared?` (${a.nodes.map(ta).join(", ")})`:"";return qe("builder",a.name,`does not answer: ${d}${m}`,NS(
a))}async function BS(e,t,n,r){let{builder:o}=t,i=await sm(e,o);if(!i&&r===1)return null;if(!i)return(0,yF.setTimeout)(1e3,
null,{signal:e.signal}).then(()=>BS(e,t,n,r-1));let s=Qt(t,i,n).obstacle?.hint??NS(o);return qe("builder",o.name,"cannot\
 start, because its database is damaged",s,Kn(t,i,n))}function gF(e){return{...En("builder",e.name,`answers, with the ${e.
driver} driver`),builder:e}}function hF(e,t){return qs(C(e,_r),t).then(()=>null,n=>L(n).replace(/^.*ERROR: /,"")||"build\
x gave no reason")}async function IX(e,t){return t.buildkitVersion!==null||!t.canStart?!1:t.needsDaemon?!(await ho(e)).filter(
({isRunning:r})=>r).some(({name:r})=>t.containerNames.includes(r)):t.nodes.some(({problem:r})=>r)}function NS(e){let[t]=e.
containerNames;return t?`read its log: docker logs ${t}`:`see: docker buildx inspect ${e.name}`}async function kF(e,t,n){let{builder:r}=t,{layers:o,dataRoot:i}=await r.disks(e),s=i&&i.device!==o?.device?[xF(i)]:[];if(!o)
return[Gt("disk",`the builder ${r.name}`,"the disk that holds its layers cannot be measured from here","run df and df -i\
 on its machine"),...s];let a=nr(o)?await je(e,r).catch(()=>[]):[],l=wP(o,{records:a,builder:r},n,Date.now()),c=l?Kn(t,{
kind:"build-cache",records:a,extent:l},n):void 0;return[{...xF(o),fix:c},...s]}function xF(e){let{place:t,freeBytes:n,totalBytes:r,
freeInodes:o,totalInodes:i}=e,s=`${Pe(n)} of ${Pe(r)}`,a=`${Math.floor(100*o/i)}% of the inodes`;if(!nr(e))return En("di\
sk",t,`${s} ${i>0?`and ${a} are`:"is"} free`);let{free:l,hint:c}=nw(e);return $l(e)?qe("disk",t,`full: ${l}`,c):ai("disk",
t,`nearly full: ${l}`,c)}var OF=3600*1e3,_X=120*OF,xg="[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",PX=new RegExp(`^buildmedic-probe-${xg}$`),RF=new RegExp(
`^localhost/buildmedic-probe:${xg}$`),LX=new RegExp(`^localhost/buildmedic-(?:staged|test):${xg}$`),$X=new RegExp(`^(\\d+\
)-${xg}$`);async function vF(e,t,n){let r=[...await AX(e),...await BX(e)],[o,i]=[r.filter(({isOld:u})=>u),r.filter(({isOld:u})=>!u)],
s=await jT(e),l=Kn(t,{kind:"chore",action:"remove-litter",what:"remove that",run:u=>DX(e,o,u)},n),c=[...[...o.map(({what:u})=>u),
...s].map(u=>ai("litter",u,"left by a run that was killed","remove it with docker rm, rmi or volume rm",l)),...i.map(({what:u})=>ai(
"litter",u,"a running job may still use it","--fix removes that once it is an hour old"))];return c.length>0?c:[En("litt\
er","buildmedic","has left nothing behind")]}async function DX(e,t,{removed:n}){let r=[];for(let{what:o,remove:i}of t)await i().
then(()=>n.push(o),s=>r.push(`${o}: ${ue(s)}`));return n.push(...(await ga(e)).removed),r.length>0&&!e.signal.aborted&&e.
log.warn(`kept ${V(r)}`),r.length===0}async function AX(e){let t=[],n=(r,o,i)=>t.push({what:r,isOld:Date.now()-o>OF,remove:i});
for(let{id:r,name:o,isRunning:i,createdAt:s}of await ho(e))PX.test(o)&&!i&&n(`container ${o}`,s,()=>ir(e,r,!1));for(let r of await Ee(
e)){for(let i of r.tags.filter(s=>RF.test(s)||LX.test(s))){let s=(await J(e,i).catch(()=>null))?.taggedAt??Number.NaN;(RF.
test(i)||Date.now()-s>_X)&&n(`tag ${i}`,s,()=>pi(e,r.id,i))}let o=$X.exec(r.labels[da]??"")?.[1];o&&r.tags.length===0&&n(
`image ${vt(r).join()}`,Number(o),()=>St(e,r.id))}return t}async function BX(e){return(await Ea(e)).filter(({hasExpired:t})=>t).
map(t=>({what:`volume ${V(t.volumes)}`,isOld:!0,remove:()=>cm(e,t)}))}async function EF(e,t){return(await CL(e,t)).map(({subject:r,problem:o,hint:i})=>qe("network",r,`${o}, so a RUN on it re\
aches no host`,i))}async function TF(e,t){if(t.nodes.length<2)return[{session:e,builder:t,suffix:""}];let n=t.nodes.map(async r=>{let o=Us(
e,t,r);return{session:o,builder:await He(o.docker,t.name,o.signal),suffix:` (node ${r.name})`}});return Promise.all(n)}function CF(e){
return Gt("cache",e,"it has several pods, and buildx cannot be told which of them to ask","delete a pod whose builds kee\
p failing; Kubernetes starts a new one")}var IF=x(Ce(),1),_F=x(_(),1);function PF(e,t,n){return xm(e,async o=>{await(0,IF.writeFile)((0,_F.join)(o,"Dockerfile"),`FROM ${n}
`);let s={context:o,flags:[{name:"builder",value:t}],env:{BUILDX_GIT_INFO:"false"},stdinFile:null},a=Lb(Ae(await ve(e,s)),
n),l={session:e,request:s,platforms:[],legacy:!1},c=await sp(l,a,null,!1).then(u=>Rw(l,u),u=>Ya(u,a,!1));return e.signal.
throwIfAborted(),c},({damage:o})=>o.some(({file:i,blob:s})=>!i&&!s))}function LF(e,t,n){let r=[];return{unread:r,async images(o){for(let l of o)l.error&&!/no such image/i.test(l.error)&&r.push(
_a(l,l.error));let i=o.filter(({id:l,error:c})=>!t.has(l)&&!c),s=(l,c)=>n(`Reading layers: ${l} of ${c} images`);s(0,i.length);
let a=await Hr(e,i,s);r.push(...a.unread);for(let l of i)!a.damage.some(({imageId:u})=>u===l.id)&&!a.unread.some(({id:u})=>u===
null||u===l.id)&&t.add(l.id);return a.damage},async base(o,i){if(t.has(i))return[];n(`Reading layers: ${i} on the builde\
r ${o}`);let s=await PF(e,o,i);return r.push(...s.unread.map(({message:a})=>({id:i,message:`${i}: ${a}`}))),s.damage.length+
s.unread.length===0&&t.add(i),s.damage}}}var NX=/read-only file system|input\/output error|structure needs cleaning/;function $F(e,t,n){let{images:r,records:o,lostRecords:i,
unchecked:s,imageIds:a}=e,l=`the builder ${e.builder.name}`;if(e.needsRestart){let d=`its own folders are gone, so no im\
age was checked: ${e.needsRestart}`;return[qe("daemon",Xr,d,"run: sudo systemctl restart docker, and then buildmedic doc\
tor --fix")]}let c=[];if(e.builder.buildsInDaemon&&r.length+s.length===0){let d=["nothing to mount","it mounts"][a.length]??
"all mount";c.push(En("images",pe(a.length,"image"),d))}o&&hm(e).length+i.length===0&&c.push(En("cache",l,`lists ${pe(o.
length,"record")}, ${Pe(Te(o))}`));let u=AF("images",l,[...s,...FX(e)]);return[...c,...n,...u,...t?MX(e,t,n):[]]}function FX({
records:e}){return[...new Set(e?.flatMap(t=>wn(t)??[]))].filter(t=>dm(e??[],t).length>1).map(t=>({id:t,message:`${t}: th\
e cache also holds it for another platform, which only a build can reach`}))}function DF(e,t,n){let r=`the builder ${t.builder.
name}`,[o,i]=[jX(e,t,n),Kn(e,t,n)],s=(l,{problem:c,isInContents:u},d="")=>qe(u?"contents":"images",l,d+UX(c),o,i);return[
...t.images.map(l=>s(vt(l).join(", "),l)),...hm(t).map(l=>s(l.name,l,`in the cache of ${r}, `)),...t.lostRecords.length>
0?[qe("cache",r,"its cache cannot be listed, because a record's files are gone",o,i)]:[]]}function MX(e,t,n){let{records:r,
images:o}=e,i=`the builder ${e.builder.name}`,s=t.filter(({id:d})=>!o.some(f=>f.id===d)),a=AF("contents",i,s);if(a.length+
n.length===0){let d=e.builder.buildsInDaemon?"images":"base images";a.push(En("contents",i,`the files of its ${d} match \
their checksums`))}let c=(r??[]).filter(d=>d.type==="regular"&&!wt(d)).filter(({shared:d})=>!d||!e.builder.cacheStore?.sharesLayers);
if(c.length===0)return a;let u=`only a build can read its copies of ${pe(c.length,"cached step")}`;return[...a,ai("conte\
nts",i,u,"build with verify-contents: always to check those too")]}function AF(e,t,n){return n.map(({message:r})=>NX.test(
r)?qe(e,t,r,"check the disk under Docker's data root (dmesg), then restart Docker"):Gt(e,t,r))}function UX(e){return/\/(overlay2|snapshots)\/.*no such file or directory/s.
test(e)?Lc:e}function jX(e,t,n){if(n.prune==="never")return"--prune never, or BUILDMEDIC_PRUNE, forbids a repair";if(e.store?.
allowsDeleting===!1)return"--fix deletes nothing on this engine; remove what is named here";let{obstacle:r}=Qt(e,t,n);if(!r)
return`remove what is named here, then run: ${Rc(t.builder)}`;let o=r.liftedBy?`, or add --${r.liftedBy.name} ${r.liftedBy.
value}`:"";return`--fix leaves this alone, because ${r.message}; ${r.hint}${o}`}function BF(e,t,n,r){let{builder:o}=t,i=new Set,s=new Set;return async a=>{let l=o.buildsInDaemon?await qX(e,t,n):[],c=r?
LF(e,s,r):void 0,u=await jm(e,t,{...tI,everyImage:!0,bases:[...i],reader:c,repairedBases:a.flatMap(m=>m.plan.repairedBases??
[])});for(let{name:m}of u.bases)(!o.buildsInDaemon||m.includes("@"))&&i.add(m);let d=u.records||u.needsRestart?[]:[await GX(
e,o)],f=WX(t,u,n).flatMap(m=>DF(t,m,n));return[...l,...d,...$F(u,c?.unread,f)]}}async function qX(e,t,n){let r=await Ca(
e),i=Kn(t,{kind:"chore",action:"restore-names",what:"give it back",run:()=>Ec(e,r)},n),s="a repair began to replace it, \
and has not given the name back";return r.map(a=>qe("images",a.names.join(", "),s,`run: ${Eb(a)}`,i))}function WX(e,t,n){
let r=gm(t).map(l=>({...t,...l,lostRecords:[]})),o=r.filter(l=>Qt(e,l,n).obstacle),i=r.filter(l=>!o.includes(l)),[s,a]=[
i.flatMap(l=>l.images),i.flatMap(l=>l.bases)];return[{...t,images:s,bases:a},...o]}async function GX(e,t){let n=`the bui\
lder ${t.name}`,r=await je(e,t).then(()=>"the first try to list it failed",L);if(!jt({status:"fails",message:r}))return Gt(
"cache",n,r);let o=e.docker.buildx?`docker buildx prune --builder ${t.name}`:"docker builder prune";return qe("cache",n,
`its cache cannot be listed: ${r}`,`run: ${o} --all`)}var HX=4;async function NF(e,t,n,r,o){let i=[],s=t.find(({fix:u})=>u);if(!s?.fix)return{findings:t,remedies:i};let a=[],
l=t,c=async()=>{l=await n(a);let u=VX(l,a);return u?(o.findings(l.flatMap(d=>d.fix===u?{...d,hint:""}:[])),u.damage):null};
try{for(;;){let u=await ji(e,s.fix.engine,{kind:"check",check:c},r);if(u.plan.actions.length===0)break;a.push(u);for(let d of u.
remedies.filter(KX))i.push(d),o.remedy(d)}}catch(u){e.signal.throwIfAborted(),l=[...t,qe(s.check,s.subject,`it was not r\
epaired: ${L(u)}`,FF)]}return{findings:zX(t,l,i),remedies:i}}var FF="run buildmedic doctor --fix again; if this stays, r\
ead the daemon's log";function VX(e,t){if(t.length===HX)return;let n=({actions:i})=>i.map(({kind:s})=>s).join(),r=t.map(
({plan:i})=>n(i)),o=r.slice(Math.max(r.lastIndexOf("reset-builder"),0));return e.find(({fix:i})=>i&&!o.includes(n(i)))?.
fix}function KX(e){return!e.ok||$i(e)||["start-builder","restore-names"].includes(e.action)}function zX(e,t,n){if(Rr(t))
return t;let r=e.filter(({fix:l})=>l),o=n.some(({action:l})=>!n.findLast(c=>c.action===l)?.ok),i=({isUnchecked:l,check:c,
message:u})=>l&&!e.some(d=>d.check===c&&d.message===u),s=Rr(r)&&t.some(i);if(!o&&!s)return t;let a=o?"its repair failed":
"no check has shown that it is repaired";return[...t,...r.map(({check:l,subject:c,message:u})=>qe(l,c,`${u}; ${a}`,FF))]}async function MF(e,t,n){let{limits:r,fix:o}=t,i={findings:[],rounds:[]},s=async(m,p,g,{within:h=e,of:b}={})=>{let y=async E=>{
let P=await g(E).catch(B=>[Gt(m,p,B)]);return e.signal.throwIfAborted(),P},w=performance.now(),k=await y([]),S=Math.round(
performance.now()-w),{findings:R,remedies:O}=o?await NF(h,k,y,r,n):{findings:k.map(JX),remedies:[]},v=b===void 0?null:await Ft(
e,b);return i.rounds.push({found:k,durationMs:S,remedies:O,sharedBuilder:v&&na(v)}),n.findings(R),i.findings.push(...R),
R},a=t.builders.length>0?t.builders:[null],l=await bF(e,a);if(Rr(await s("daemon",Xr,async()=>l?[l]:wF(e))))return i;let c=l?
null:await Vu(e),u=await Uo(e,c).catch(()=>({builder:js("default",c),store:c}));l||await s("litter","buildmedic",()=>vF(
e,u,r));let d=l?[]:[{session:e,builder:u.builder,suffix:""}];for(let m of a){let p=async h=>[await SF(e,u,m,r,h)],[g]=await s(
"builder",m??"the selected builder",p,{of:m});g?.builder&&!g.builder.buildsInDaemon&&d.push(...await TF(e,g.builder))}let f=d.
map(({builder:m})=>m);l||await s("network","the daemon's bridges",()=>EF(e,f));for(let{session:m,builder:p,suffix:g}of d){
let[h,b]=[{...u,builder:p},`the builder ${p.name}`],y=(w,k)=>{let S=async R=>(await k(R)).map(O=>({...O,subject:O.subject+
g}));return s(w,b+g,S,{within:m,of:p.name})};await y("disk",()=>kF(m,h,r)),p.hasSeveralCaches?await y("cache",async()=>[
CF(b)]):await y("images",BF(m,h,r,t.deep?n.progress:null))}return i}function JX(e){return e.fix?{...e,hint:`--fix would ${pF(
e.fix)}`}:e}var[YX,XX]=[9,10];function FS(e,t,n){return`${e.padEnd(YX)}${t.padEnd(XX)}${Cr(n)}
`}function UF(e){return e.map(({severity:n,check:r,subject:o,message:i,hint:s},a)=>{let l=s&&s!==e[a+1]?.hint?FS("","",`\
help: ${s}`):"";return FS(n,r,`${o}: ${i}`)+l}).join("")}function jF(e){return FS("fix","",jr(e))}function qF({findings:e,
rounds:t},n){let r=a=>e.filter(({severity:l})=>l===a).length,o=r("warning")>0?`, with ${pe(r("warning"),"warning")}`:"",
i=t.some(({remedies:a})=>a.length>0);return Rr(e)?`The engine is ${i?"still ":""}damaged: ${pe(r("damage"),"fault")}${o}\
.
`:AS(e)?n&&!o?`The engine is sound${i?" now":""}.
`:`No damage ${i?"is left":"was found"}${o}.${n?"":" Only --deep reads the layers' files."}
`:`No damage was found, but not everything could be checked${o}.
`}function WF({findings:e,rounds:t}){let n=t.flatMap(o=>o.remedies),r=e.filter(({severity:o})=>o!=="ok").map(({check:o,severity:i,
subject:s,message:a,hint:l})=>({check:o,severity:i,subject:s,message:a,hint:l}));return`${JSON.stringify({version:1,healthy:AS(
e),findings:r,remedies:n},null,2)}
`}var QX={daemon:"engine/unavailable",builder:"engine/unavailable",network:"run/network",disk:"engine/disk-full"};function GF(e){
let t=e.find(({severity:r})=>r==="damage");if(!t)return null;let n=QX[t.check]??"engine/cache-corrupt";return Z(n,`${t.subject}\
: ${t.message}`,t.hint,{owner:"platform"})}function HF({findings:e,rounds:t},n){let r=t.map(({found:i,...s})=>({failure:GF(
i),keptGoing:!1,...s})).filter(({failure:i,remedies:s})=>i||s.length>0),o=zf({...Do(GF(e)),attempts:r});(o.diagnosis||r.
length>0)&&ni(o,Tn([]),n,"doctor")}var ZX={deep:{type:"boolean",default:!1},fix:{type:"boolean",default:!1},json:{type:"boolean",default:!1},builder:{type:"\
string"},prune:{type:"string"},"remove-damaged-images":{type:"string"}},eQ=Jn(Z("engine/cache-corrupt","","")),tQ="\r\x1B[K";
async function zF(e){let{json:t,...n}=nQ(e),r=ba();for(let c of[process.stdout,process.stderr])c.on("error",()=>{});let o=(c,u)=>{
n.deep&&VF(""),c.write(u)},i={findings:c=>o(process.stdout,t?"":UF(c)),remedy:c=>o(process.stdout,t?"":jF(c)),progress:VF},
s=new Set,a={info:c=>{s.has(c)||o(process.stderr,`${c}
`),s.add(c)},warn:c=>o(process.stderr,`warning: ${c}
`),relay:c=>c(async()=>{})},l=await Ur({log:a,redact:Tn([]),signal:r,scratch:wa((0,KF.tmpdir)())},c=>MF(c,n,i)).catch(c=>{
if(o(process.stdout,""),r.aborted)throw new T("cancelled","the check was cancelled","run it again when it is wanted");let{
message:u,hint:d}=sn(c),f=[qe("daemon",Xr,u,d)];return i.findings(f),{findings:f,rounds:[]}});return n.fix&&HF(l,a.warn),
o(process.stdout,t?WF(l):qF(l,n.deep)),Rr(l.findings)?eQ:0}function VF(e){let{isTTY:t,columns:n}=process.stderr;t&&process.
env.TERM!=="dumb"&&process.stderr.write(tQ+e.slice(0,(n||80)-1))}function nQ(e){let{deep:t,fix:n,json:r,...o}=as("doctor",
{args:e,options:ZX}).values,i=new Map(Object.entries(o)),s=Bo(a=>i.get(a)??"",process.env);return{deep:t,fix:n,json:r,builders:s.
builders,limits:s}}var JF=/^ *(?:#\d+ |\d+\.\d+ |> \[|container_linux\.go:|runc run failed: )/,rQ=/^ *(?:#\d+(?: |$)|\d+\.\d+(?: |$)|> |=> |-{6}|\S+:\d+$|ERROR|[Ee]rror:|WARN|failed to solve|executor failed running \[|buildx |\d+ warnings? found)/,
oQ=/^ *(?:#\d+ (?:ERROR:|\d+\.\d+)|\d+\.\d+|container_linux\.go:\d+:|runc run failed:) |^ *(?:#\d+|>) \[[^\]]{0,200}\] RUN .*[^:]$/,
YF=60,XF=400,iQ=8192,sQ=/^[2-4]\d{9}$/;function Ou(e,t,n){return n<=XF&&e.length+1+(t.trimStart().split(" ",1)[0]??"").length>=
n-2}function QF(e){let t="",n="",r=0,o=0,i=0;function s(){t!==""&&e(t),t=""}function a(l,c){let u=n.length+(c===0?r:0);l.
length>o&&(i=0),o=Math.max(o,l.length),l.length===o&&i++;let d=Math.max(o,u)>=YF&&t.length<iQ,f=Ou(n,l,o)||oQ.test(t)&&n.
length<=XF&&Ou(n.padStart(u),l,YF)&&!Mt.test(l),m=aQ(t,l,u>=o&&(i>1||JF.test(t)));m!==null?t=m:d&&JF.test(t)&&!rQ.test(l)&&
f?t+=u<o?` ${l.trimStart()}`:l:(s(),t=l),n=l,r=c}return{read:a,end:s,width:()=>o}}function aQ(e,t,n){let r=/^\d+$|^\d{1,2}(?= ?(?:Error|ERROR|make)\b)/.
exec(t)?.[0],o=r&&/code: (-?\d+)$/.exec(e)?.[1];return o?Number(o)>255||sQ.test(o+r)?e+r:Number(o+r)>255?null:!n&&(r==="\
1"||r===o)?e.slice(0,-o.length-1):e+r:null}var ZF=40,lQ=250,cQ=2e3;function MS(e,t){let n=(o,i)=>o.length>=ZF&&Ou(o,i,t);return[kg(e,(o,i)=>o.length>=t-1&&n(o,i),t),
kg(e,n,t),kg(e,n,1/0)]}function eM(e,t){let n=(s,a)=>s.length<=lQ&&Ou(s,a,ZF+3),o=[1/0,Math.max(...e.slice(0,3).map(({length:s})=>s)),
0].map(s=>kg(e,n,s)),i=[e,...MS(e,t).reverse(),...o];return[...new Set(i.map(([s=""])=>s.replace(/ (?= )| (?=: )(?<=\w{20} +)/g,
"").trim()))]}function kg(e,t,n){let r=[];for(let[o,i]of e.entries()){let s=e[o-1]??"",a=t(s,i)&&(r.at(-1)?.length??0)<cQ?
r.pop():null;r.push(a?a+(s.length<n?" ":"")+i:i)}return r}var uQ=/(?:^\W*|ERROR: |failed with: )target ([\w.-]+): /,dQ=/\bService '([^']{1,200})' failed to build/,fQ=/^\W*Service ([\w.-]+) +Building\b/;
function tM(e,t){let n=o=>e.rest.flatMap(i=>o.exec(i)?.[1]??[]);return n(dQ).at(-1)??(e.legacy?null:n(uQ).at(-1))??US(e,
t)??jn(n(fQ))}function US({steps:e,frame:t,legacy:n,whole:r},o){if(n)return null;let i=new Set([...e,...o?[o]:[]].filter(
mQ).map(Rg));if(o)return i.has(Rg(o))?Rg(o):null;if(!t||!r)return null;let s=({index:l,operation:c,title:u})=>l!==null||
c==="load-definition"&&!u.endsWith(` ${t.file.replace(/^.*[/\\]/,"")}`),a=new Set(e.filter(s).map(Rg));return jn([...i].
filter(l=>!a.has(l)))}function mQ({label:e,index:t,phase:n}){let[r="",...o]=e.split(" ");return r===""||r.includes("/")?
!1:t!==null?o.length>0:o.at(-1)==="internal"||o.length===0&&/^(?:export|write|push|cache-export)$/.test(n??"")}function Rg({
label:e}){return e.split(" ",1).join("")}var pQ=/(?:returned a non-zero|(?:did not complete successfully|\]): exit) code:?$/;function gQ(e){let t=hQ(e);return t&&
{...t,failure:{...t.failure,target:tM(e,t.step)}}}function nM(e){let t=gQ(e);if(!t?.failure.target)return t?[t]:[];let n=new Map(
[[t.failure.target,t]]);for(let r of e.errors.filter(({step:o,certain:i})=>i&&o?.error&&o!==t.step)){let o=US(e,r.step),
i=o&&!n.has(o)?oM([r],e):null,s=i&&ko(i,{...e,frame:null});o&&s&&zm(s,t)&&n.set(o,{...s,failure:{...s.failure,target:o}})}
return[...n.values()]}function rM({log:e,hasFailed:t},[n]){return e.steps.length>0||!n?!0:e.errors.some(({certain:r})=>r)||
t&&n.failure.kind!=="unknown"}function hQ(e){let t=o=>o.startsWith("ERROR: ")&&$n(o,{certain:!1});if(e.wroteResult&&!e.rest.
some(o=>t(o.trim())))return null;for(let o of e.readings){let i=oM(o,e);if(i)return ko(i,e)}let n=yQ(e)??bQ(e);if(n)return ko(
n,e);let r=e.steps.length>0?"the log ends before the build does":"found no Docker build in this text";return Hh(e,r,"sav\
e the whole log with: docker build --progress=plain . > build.log 2>&1")}function oM(e,t){let n=e.find(({process:o})=>o?.
ended);return n?iM(n,t):e.flatMap(o=>{let i=Gh(o,t);return i&&(o.certain||!o.amidOutput||/^(?:engine|dockerfile|run)\//.
test(i.code))?i:[]}).sort((o,i)=>o.rank-i.rank)[0]??null}function iM({process:e,step:t,output:n},{width:r}){let i=e?.ended&&
!t?.legacy&&uv(n,e.ended.exitCode)?{...e,ended:{exitCode:null,outOfMemory:!1}}:e,s=ql({process:i,step:t,output:n});if(s.
code!=="run/exit")return s;let a=n.map(({text:u})=>u);return MS(a,r).filter(({length:u})=>u<n.length).map(u=>ql({process:i,
step:t,output:Yl(u)})).find(({code:u})=>u!=="run/exit")??s}function yQ(e){let{errors:t,failedStep:n,legacy:r}=e,o=t.find(
({certain:l})=>l),i=o?o.step:n,s=o?o.process?.cut:i?.phase==="run"&&!r,a=i?.keptOutput??[];return!(s&&a.length>0)&&!pQ.test(
o?.text??"")?null:iM({process:null,step:i,output:a},e)}function bQ({steps:e,errors:t}){let n=e.at(-1);if(n?.status!=="fa\
iled"||t.some(({certain:o})=>o))return null;let r=$n(n.error??"",{certain:!0,phase:n.phase});return r&&{...r,cause:n.error||
`${n.name} failed`,step:n}}var sM=/\b(?:(?:docker(?: buildx)?|podman|buildah|nerdctl) (?:build|bake|bud)|(?:docker|podman)[ -]compose\b.{0,300}? (?:build|--build))(?: |$)|^\[\+\] Building |^WARN\[\d+\] |^Emulate Docker CLI using podman/,
wQ=/^\s*(?:(?:denied|unknown|unauthorized|toomanyrequests|unsupported|(?:name|blob|manifest|tag) [a-z ]{1,30}): |["{}\]<])/i,
SQ=/^Error: \d+ errors occurred:$/,xQ=/^(.*\S)Error: building at STEP "/,kQ=/\b(?:error|fail|cannot|can't|unable|invalid|unknown|unsupported|missing|must|require|not?\b)/i,
RQ=3,OQ=30;function aM(e,t,n){let{legacy:r}=e.facts,o=r&&!t||e.unfinished.some(({status:u})=>u==="failed"),i=(u,d)=>u.flatMap(
(f,m)=>{if(Hs.test(f))return[];let p=Mt.test(f),g=!t&&/^\W*(?:ERROR: )?Error response from daemon: /.test(f),h=d&&(g||Jl.
test(f)&&sM.test(u[m-1]??"")),b=p||h||d&&o&&(m===0||Jl.test(f)),y=Vd(u.slice(m,m+OQ)),w=y.findIndex((R,O)=>O>0&&Jl.test(
R)),k=y.slice(0,w===-1?void 0:w);return[{readings:[...p?EQ(k,e):[],...eM(k,n)].map(R=>{let O=Ws(e,R,t,b);return d&&O.process&&
(r||!O.step?.output.length)?{...O,output:TQ(CQ(u,m,O.step),f,r)}:O}),certain:b,final:p}]}),s=i(e.messages,!0),a=i(e.earlier,
!1),l=s.filter(({final:u})=>!u),c=[...s.filter(({final:u})=>u).reverse(),...t?l.reverse():l,...a.filter(({final:u})=>u).
reverse(),...r?[]:a.filter(({final:u})=>!u).reverse()];return[...c.filter(({certain:u})=>u).map(({readings:u})=>u),...Hd(
e,t).map(u=>[u]),...c.filter(({certain:u})=>!u).map(({readings:u})=>u),...vQ(e)]}function vQ(e){let{facts:t,messages:n}=e,
r=n.findLastIndex(a=>sM.test(a));if(!(r>=0||t.steps.length>0)||t.steps.some(({operation:a})=>a!=="load-bake-files"))return[];
let i=Vd(n.slice(r+1).filter(a=>!Hs.test(a))),s=i.join(" ");return i.length<=RQ&&kQ.test(s)?[[Ws(e,`ERROR: ${s}`,!1)]]:[]}
function EQ([e="",...t],{earlier:n}){let r=t.findIndex(s=>Mt.test(s)||!(wQ.test(s)||n.includes(s))),o=t.slice(0,r===-1?void 0:
r);return/\b[45]\d\d\b|\b(?:denied|unknown|unauthorized):/.test(e)&&!Wd(e)&&o.length>0?[[e,...o].map(s=>s.trim()).join("\
 ")]:[]}function TQ(e,t,n){let r=e.findLastIndex(({text:c})=>SQ.test(c)),o=Yl(xQ.exec(t)?.slice(1)??[],(e.at(-1)?.number??
0)+1),i=r===-1?e.concat(o):e.slice(0,r),s=i.findIndex(({text:c})=>/returned a non-zero code|did not complete successfully/.
test(c)),a=t.includes("The command '")?-1:i.findLastIndex(({text:c})=>c.includes("The command '")),l=s===-1||n?a:s;return i.
slice(0,l===-1?void 0:l)}function CQ(e,t,n){let r=n?.legacy?uy(n,!1):[],o=r.findLastIndex(({text:i})=>i===e[t]);return o===
-1?Yl(e.slice(0,t)):r.slice(0,o)}var IQ=/#\d{1,4} (?:building with "|\[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] )|Step \d{1,4}(?:\/\d{1,4})? : [A-Z]{3}|Sending build context to |\[\+\] Building |=> (?:ERROR |CACHED )?\[|> \[[^\]]{0,100}(?:internal|\d\/\d{1,3})\] /,
_Q=/^ *(?:#\d+ |\d+\.\d+ |--->|=> )/;function lM(){let e=null,t=!1;return n=>{if(!t){let r=_Q.test(n)?0:n.search(IQ);t=r>=0&&r<=120,t&&(e=PQ(n.slice(0,r).trim()))}
return e?n.replace(e,""):n}}function PQ(e){if(e==="")return null;let t=e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");return new RegExp(
`^ *${t.replace(/\d+/g,"\\d+").replace(/\s+/g,"\\s+")}(?:\\s|$|(?=#))`)}var cM=x(In(),1);var LQ=/^(?:([^\t]{1,200})\t[^\t]{1,200}\t(?=\d{4}-)|\[([a-z][^\]/]{0,100}\/[^\]]{1,200})\] +\|)/i;function uM(e){let[,t,
n]=LQ.exec(e)??[],r=t??n;return r?Re(r).trim():null}var $Q=new RegExp(`^${[/(?:[^\t]{1,200}\t){2}(?=\d{4}-)/,/ {0,8}\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE]\+?)?(?:[ \t]|$)/,
/\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?\]?(?:[ \t]|$)/,/Step #\d+(?: - "[^"]{0,100}")?: /,/(?:\[(?:INFO|ERROR|WARN(?:ING)?|DEBUG)\]|remote:) /,
/(?:\[[^\]]{1,100}\] +|[a-zA-Z][\w.-]{0,80} +)\| /,/##\[(?:error|group|debug)\]|::error::/,/(?:INFO|FATA)\[\d{4}(?:-[\dT:Z+-]{10,30})?\] /].
map(e=>`(?:${e.source})?`).join("")}`),DQ=/(?<!\S)\*\*(\w[^*]{0,300}[^*\s/])\*\*(?![*/])/g;function Og(e){return e.replace(
/[\r\u0085\u2028\u2029]/g,`
`).replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g," ").replace(/[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g,
"")}function dM(e){let n=e.search(gd)===-1?e:(0,cM.stripVTControlCharacters)(e).replace(gd,"");return n.slice($Q.exec(n)?.[0].
length).replace(DQ,"$1").trimEnd()}var AQ=/^(?:#0 building with "|#1 \[[^\]]{0,200}internal\] (?:load|boot)|\[\+\] Building .*\(0\/\d|Sending build context|Step 1\/\d+ : |(?:\[[^\]]{1,60}\] ){0,2}STEP 1[/:]|Resolved base name |Retrieving image manifest )/,
BQ=/^(?:#\d+|=>(?: =>)?) (?:exporting|naming) to /,NQ=/^ *(?:WARNING: |WARN\[\d+\] |time=.{0,60}msg=")No output specified /;
function fM(){let e=()=>Zd({saved:!0}),[t,n,r]=[e(),!1,!1],o=QF(l=>{let c=l.trimStart();n&&AQ.test(c)&&([t,n,r]=[e(),!1,
!1]),t.readProgress(c,l)?n=t.isLegacy()?t.legacy.facts.built:n||BQ.test(c):(n=t.messages.add(l)||n,r||=NQ.test(c))}),i=lM();
function s(l){let c=i(dM(l));c!==""&&o.read(c,Re(l).length-c.length)}let a=Ht(s);return{read:s,write:l=>a.write(Og(l)),finish(){
a.end(),o.end();let l=t.result(),c=aM(l,t.legacy.inContainer(),o.width()),u=l.messages.filter(d=>!Hs.test(d));return{...l.
facts,errors:c.flatMap(([d])=>d??[]),failedStep:zl(l),whole:l.facts.steps.some(({operation:d})=>d==="load-definition"),readings:c,
width:o.width(),rest:u,wroteResult:FQ(l,r)&&!u.some(d=>Mt.test(d))}}}}function FQ({facts:e,unfinished:t,messages:n,built:r},o){
if(/^sha256:[0-9a-f]{64}$/.test(n.join(`
`))&&t.length===0)return!0;if(e.legacy)return r;if(e.frame||t.some(l=>l.status==="failed"&&Kl(l)))return!1;let i=e.steps.
filter(({phase:l})=>/^(?:export|write|load|push|cache-export)$/.test(l??"")),s=e.steps.filter(({index:l,phase:c})=>l!==null&&
c!=="pull");return(i.length>0||o&&s.length>0)&&[...i,...s].every(Je)}var vg={all:64e6,least:1e5,most:8e6};function mM(e){let t=0,n=()=>({recorder:fM(),order:t++,size:0,hasFailed:!1}),r=new Map,
o=null,i=0;function s(l,{recorder:c,size:u,hasFailed:d}){r.delete(l),i-=u,e({job:l,log:c.finish(),hasFailed:d})}let a=Ht(
l=>{let c=uM(l)??o,u=r.get(c);u?.hasFailed&&l.includes("##[group]Run ")&&s(c,u);let d=r.get(c)??n();c!==o&&r.delete(c),r.
set(c,d),o=c,d.recorder.read(l),d.hasFailed||=l.includes("##[error]");let f=Math.min((d.size||vg.least)+l.length,vg.most);
if(i+=f-d.size,d.size=f,!(i<=vg.all))for(let m of r)i>vg.all&&s(...m)});return{write:l=>a.write(Og(l)),finish(){a.end(),
r.size===0&&r.set(null,n());for(let l of[...r].sort(([,c],[,u])=>c.order-u.order))s(...l)}}}var yM=x(j(),1),bM=x(ec(),1),wM=x(hM(),1);async function Eg(e,t,n){try{let r=new wM.DecodeStream({transportLayerEncodingLabel:"utf-8"});await Promise.all([(0,bM.pipeline)(
e==="-"?process.stdin:(0,yM.createReadStream)(e),r),n(r)])}catch(r){let o=`cannot read ${e==="-"?"standard input":e}: ${L(
r)}`;throw new T("config/invalid",o,`give the path of ${t}, or - for standard input`)}}async function SM(e){let t={json:{type:"boolean"}},{values:n,positionals:r}=as("explain",{args:e,options:t,allowPositionals:!0});
if(r.length>1)throw ce(`explain reads one log, but got ${r.length}`);if(r.length===0&&process.stdin.isTTY)throw ce("expl\
ain got no log to read","name its file, or pipe it in");let o=await WQ(r[0]??"-");return n.json?console.log(JSON.stringify(
GQ(o),null,2)):console.log(o.map(({text:i})=>i).join(`

`)||"The build succeeded."),0}async function WQ(e){let t=new Map,n=[];await HQ(e,o=>{let{job:i,log:s,hasFailed:a}=o,l=nM(
s),c=i===null?"":`job ${i}:
`,u=l.map(d=>({job:i,failure:d.failure,text:c+rn(d)}));rM(o,l)?(t.delete(i),t.set(a?Symbol():i,u)):n.every(({failure:d})=>d.
kind==="unknown")&&(n=u)});let r=({failure:o})=>+(o.kind==="unknown"||o.kind==="cancelled");return t.size===0?n:[...t.values()].
flat().sort((o,i)=>r(o)-r(i))}function GQ(e){let[t,n]=e;if(!t||t.job===null&&!n)return t?.failure??null;let r=e.map(({job:o,
failure:i})=>({job:o,...i}));return{...r[0],failures:r}}async function HQ(e,t){let n=mM(t);await Eg(e,"a saved build log",
async r=>{for await(let o of r)n.write(o)}),n.finish()}var VQ=`buildmedic runs a Docker build and takes care of its failures.

Usage:
  buildmedic build     build an image, as docker build does
  buildmedic bake      build the targets of a Bake file, as docker buildx bake does
  buildmedic compose   build the services of a Compose project, as docker compose build does
  buildmedic explain   say why the build in a saved log failed
  buildmedic debug     open a shell in a build step
  buildmedic doctor    check a Docker engine for damage, and repair it
  buildmedic report    sum up the report logs of many runners
  buildmedic --version

Run buildmedic COMMAND --help for a command's options and examples.
`,xM=`  --test COMMANDS               run them on $IMAGE before any tag is pushed or loaded; may be repeated
  --retry-on LIST               auto (default), none, or kinds, reasons and kind/reason pairs
  --retry-on-output TEXT        retry a failed RUN that printed this text; may be repeated
  --max-attempts N              builds in all (4)
  --retry-delay SECONDS         before the first back-off; it doubles (2)
  --attempt-timeout SECONDS     stop an attempt after this long
  --stall-timeout SECONDS       stop an attempt when a step shows no output or progress for this long
  --prune LEVEL                 auto (default), all, targeted or never
  --remove-damaged-images WHICH replaceable (default), all or none
  --verify-load=false           skip the proof that a loaded image is usable
  --verify-contents WHEN        check the files in reused layers: auto (default), on-failure, always or never
  --verify-push=false           skip the proof that the registry serves what was pushed
  --explain-changes=false       keep no record of the inputs, and do not say what changed
  --debug-files GLOB            copy these files out of a failed RUN; may be repeated
  --report FILE                 write the failure, the attempts, the steps and the deliveries as JSON
  --github                      write the action's outputs, annotations and summary`,kM=e=>`  --keep-going              \
    after a ${e} fails, finish those that do not depend on it
  --all-or-nothing              push and load only once every ${e} has built
${xM}`,qS=`Exit codes: a failed RUN's or test's own code; 1 for other faults of the application;
125 for faults of the platform; 130 when cancelled.`,KQ=`buildmedic build builds an image, repairs the engine if it is a\
t fault, and proves that the image arrived.

Usage:
  buildmedic build [options] [docker build arguments]

It takes the arguments of docker build, such as -t, -f, --build-arg, --secret and --push.

Options:
${xM}

Examples:
  buildmedic build -t app .
  buildmedic build --push -t registry.example.com/app:1.2 .
  buildmedic build --retry-on auto,run/network --report report.json -t app .

${qS}
`,zQ=`buildmedic bake builds the targets of a Bake file, and takes care of each one's failures.

Usage:
  buildmedic bake [options] [bake arguments]

It takes the arguments of docker buildx bake, such as targets, a URL, -f, --set, --load and --push.
--metadata-file is also written after a failure, for the targets that finished.

Options:
${kM("target")}

Examples:
  buildmedic bake --load
  buildmedic bake --keep-going api web
  buildmedic bake --push --all-or-nothing --metadata-file metadata.json release

${qS} The first target to fail decides.
`,JQ=`buildmedic compose build builds the services of a Compose project, and takes care of each one's failures.

Usage:
  buildmedic compose [compose options] build [options] [build arguments] [SERVICE...]

It builds the same images as docker compose build, and needs Compose 2.37 or later and buildx.
Compose options are those of docker compose, such as -f, -p, --profile and --env-file.
Build arguments are those of docker compose build, such as --build-arg, --pull and --push.

Options:
${kM("service")}

Examples:
  buildmedic compose build && docker compose up --no-build
  buildmedic compose -f compose.ci.yaml --profile test build --keep-going
  buildmedic compose build --push --build-arg VERSION=1.2 api web

${qS} The first service to fail decides.
`,YQ=`buildmedic explain says why the build in a saved log failed.

Usage:
  buildmedic explain [--json] [FILE | -]

It reads logs of docker build, Bake and Compose, also with a CI system's timestamps and colours.
Without FILE it reads standard input. It needs no Docker.

Options:
  --json                        print the failure as JSON, or null for a build that succeeded

Examples:
  buildmedic explain build.log
  gh run view --log-failed | buildmedic explain
  docker compose build 2>&1 | buildmedic explain --json

Exit codes: 0 whenever the log could be read; 1 when it could not.
`,XQ=`buildmedic debug opens a shell in a build step, by default the one that fails.

Usage:
  buildmedic debug [options] [docker build arguments]
  buildmedic debug --bake TARGET [options] [bake arguments]
  buildmedic debug --compose SERVICE [options] [compose options] [build arguments]
  buildmedic debug --clean

The help line of a failed RUN has the whole command for that step.

Options:
  --at WHERE                    error (default), before, result, stage:NAME, or a line number
  --command CMD                 run one command without a terminal and return its exit code
  --tools IMAGE                 take a static shell from this image, for stages that have none
  --attempt-timeout SECONDS     stop a build after this long; the shell has no limit
  --platform PLATFORM           choose one of the build's platforms
  --clean                       remove debug containers and images that are not running

Examples:
  buildmedic debug .
  buildmedic debug --at 12 -f api/Dockerfile api
  buildmedic debug --command 'cat config.log' .
  buildmedic debug --bake api -f docker-bake.hcl
  buildmedic debug --compose web --env-file ci.env
`,QQ=`buildmedic doctor checks a Docker engine for damage, and can repair it.

Usage:
  buildmedic doctor [options]

It checks that the daemon and the builder answer, free space and inodes, that each image
mounts, that the build cache can be listed, and what killed runs of buildmedic left behind.
Without --fix it deletes nothing, and says what --fix would do.

Options:
  --deep                        also compare the layers' files with their recorded checksums
  --fix                         repair what it finds, and check again
  --json                        print the result as JSON
  --builder NAMES               check these builders instead of the selected one;
                                the default is BUILDMEDIC_BUILDER
  --prune LEVEL                 what --fix may prune: auto (default), all, targeted or never;
                                BUILDMEDIC_PRUNE caps it
  --remove-damaged-images WHICH what --fix may remove: replaceable (default), all or none

Examples:
  buildmedic doctor
  buildmedic doctor --deep --fix
  buildmedic doctor --json --builder ci

Exit codes: 0 when there is no damage, or none is left; 125 when there is;
1 for a wrong option; 130 when cancelled.
`,ZQ=`buildmedic report sums up the report logs of many runners.

Usage:
  buildmedic report [--json] [--since DAYS] FILE...

It lists the sick runners and builders, the failures, what healed, the time lost, flaky steps
and the cache misses that cost most. BUILDMEDIC_REPORT_LOG makes a runner write such a log.
A FILE of - is standard input. It needs no Docker.

Options:
  --json                        print the result as JSON, with longer lists
  --since DAYS                  count only the runs of the last DAYS days

Examples:
  buildmedic report --since 7 logs/*.jsonl
  zcat logs/*.gz | buildmedic report --json -

Exit codes: 0 whenever the logs could be read; 1 when one could not.
`,e7=new Map(Object.entries({build:KQ,bake:zQ,compose:JQ,explain:YQ,debug:XQ,doctor:QQ,report:ZQ}));function WS(e=""){return e7.
get(e)??VQ}var DM=x(vM(),1);var U=x(Fp(),1);function i7(){let e=U.nullish(U.string(),null),t=U.nullish(U.pipe(U.number(),U.finite()),0),n=a=>U.nullish(
U.array(a),[]),r=U.nullable(U.object({kind:U.string(),reason:e,owner:e,message:e,cause:e,step:e,target:e})),o=U.object({
action:U.string(),ok:U.boolean(),durationMs:t}),i=U.object({durationMs:t,failure:r,remedies:n(o),keptGoing:U.nullish(U.boolean(),
null),sharedBuilder:U.nullish(U.string())}),s=U.object({kind:U.string(),name:U.string()});return U.object({version:U.literal(
1),command:e,failure:r,attempts:U.array(i),context:U.nullish(U.object({startedAt:e,repository:e,runner:e,driver:e}),{}),
targets:n(U.object({name:U.string(),status:U.string(),failure:r})),flakySteps:n(U.string()),cacheMisses:n(U.object({step:e,
reason:U.string(),changes:n(s),durationMs:t}))})}var EM='{"version":';function TM(){let e=i7(),t=n=>{try{let r=JSON.parse(
n),{success:o,output:i}=U.safeParse(e,r,{abortEarly:!0});return o?i:U.is(U.object({version:U.pipe(U.number(),U.minValue(
2))}),r)?"a later release of buildmedic wrote it":"it is not a report"}catch{return"it is cut short, or is not JSON"}};return n=>n.
split(EM).map((r,o)=>o===0?r:EM+r).filter(r=>r.trim()!=="").map(t)}var CM=10;function Xi(e,t,n){if(t.length===0)return[];let r=t.slice(0,CM).map(l=>Object.values(n).map(c=>Cr(String(c(l)??
"-")))),o=[Object.keys(n),...r],i=l=>Math.max(...o.map(c=>c[l]?.length??0)),s=o.map(l=>`  ${l.map((c,u)=>c.padEnd(i(u))).
join("  ")}`),a=t.length>CM?["  --json lists more."]:[];return[[e,...s.map(l=>l.trimEnd()),...a].join(`
`)]}function IM(e){let t=({runs:o})=>o,n=o=>({FAULTS:i=>`${i.faults} in ${pe(i.runs,"run")}`,"NOT HEALED":i=>i.failed,[o]:i=>i.
name,"LAST FAULT":({lastFault:i})=>[i?.code,HS(i?.at)].filter(Boolean).join(" on ")});return`${[s7(e),...Xi("Sick runner\
s",e.runners,n("RUNNER")),...Xi("Sick shared builders",e.builders,n("BUILDER")),...Xi("Failures",e.failures,{RUNS:t,OWNER:o=>o.
owner,FAILURE:o=>o.code}),...Xi("Commonest causes",e.causes,{RUNS:t,REPOSITORY:o=>o.repository,CAUSE:o=>o.cause}),...Xi(
"Healed",e.healed,{RUNS:t,FAILURE:o=>o.code,BY:o=>o.remedies.join(", ")||"building again"}),...Xi("Flaky steps",e.flakySteps,
{RUNS:t,REPOSITORY:o=>o.repository,STEP:o=>o.step}),...Xi("Cache misses that cost most",e.cacheMisses,{TIME:o=>Tr(o.durationMs/
1e3),RUNS:t,REPOSITORY:o=>o.repository,CAUSE:o=>o.cause,STEP:o=>o.step}),...e.approximate?["Some lists had too many entr\
ies to count exactly. Their numbers may be too low."]:[]].join(`

`)}
`}function s7({builds:e,failedBuilds:t,doctorRuns:n,from:r,to:o,lost:i}){let s=r&&o?` from ${HS(r)} to ${HS(o)}`:"",a=n>
0?` doctor --fix acted ${pe(n,"time")}.`:"",[l,c,u]=[i.retriesMs,i.repairsMs,i.waitsMs].map(d=>Tr(d/1e3));return`${pe(e,
"build")}${s}, of which ${t} failed.${a}
Time lost: ${l} in attempts that were repeated, ${c} in repairs and ${u} in waits.`}function HS(e){return Cr(e?.slice(0,
10)??"")}var a7=["registry","push","cache","unknown"];function _M({owner:e,kind:t}){return e==="platform"&&!a7.includes(t)}function VS({
context:{driver:e}},{sharedBuilder:t}){return t!==void 0?t:e&&xe({driver:e}).isShared?`an unnamed ${e} builder`:null}function PM(e,t){
return t.failure?.kind==="load"?null:VS(e,t)}function KS({failure:e,targets:t}){let n=t.flatMap(r=>r.failure??[]);return e&&
(e.target===null||n.length===0)?[e,...n]:n}function LM({attempts:e,targets:t},n){let r=e.slice(e.indexOf(n)+1);if(n.keptGoing!==
null)return n.failure!==null&&!n.keptGoing&&r.length>0;let o=n.failure?.target,i=t.some(s=>s.name===o&&s.status==="faile\
d");return n.failure!==null&&r.some(({failure:s})=>!i||s?.target===o)}function zS(e,t){let n=KS(e).filter(({target:o})=>!o||
!t.target||o===t.target);return!e.targets.some(({name:o,status:i})=>o===t.target&&i==="interrupted")&&n.every(({owner:o})=>o===
"app"&&t.owner==="platform")}function li(e,t=4e3){let n=new Map,r=!1,o=()=>[...n].sort(([,i],[,s])=>e(s)-e(i));return{row(i){let s=JSON.stringify(Object.
values(i).filter(l=>typeof l!="number")),a=n.get(s);if(a)return a;for(let[l,c]of n.size<t?[]:o().slice(t/2))r||=e(c)>0,n.
delete(l);return n.set(s,i),i},top:i=>o().slice(0,i).flatMap(([,s])=>e(s)>0?s:[]),isApproximate:()=>r}}var Qi=100,l7=200,vu=e=>e.slice(0,l7);function $M(){let e=({runs:d})=>d,t=({faults:d,failed:f})=>d+f,n={runners:li(t),builders:li(
t),failures:li(e),causes:li(e),healed:li(e),flakySteps:li(e),cacheMisses:li(({durationMs:d})=>d)},r={builds:0,failedBuilds:0,
doctorRuns:0},o={from:null,to:null},i={retriesMs:0,repairsMs:0,waitsMs:0};function s(d,f,m,p){let g=d.row({name:vu(f),runs:0,
faults:0,failed:0,lastFault:null}),h=p.flatMap(w=>w&&_M(w)?w:[]),[b,y]=[h.at(-1),m.context.startedAt];g.runs++,b&&(g.faults++,
g.failed+=Number(h.some(w=>!zS(m,w))),(y??"")>=(g.lastFault?.at??"")&&(g.lastFault={code:N(b),at:y}))}function a(d){let{
attempts:f,context:m,failure:p}=d,g=h=>f.filter(b=>PM(d,b)===h).map(b=>b.failure);m.runner&&s(n.runners,m.runner,d,f[0]?
g(null):[p]);for(let h of new Set(f.flatMap(b=>VS(d,b)??[])))s(n.builders,h,d,g(h))}function l(d){let{repository:f}=d.context,
m=KS(d).flatMap(p=>{let[g,h]=[N(p),p.cause??p.message],b=n.failures.row({owner:p.owner,code:g,runs:0});return h&&p.owner?
[b,n.causes.row({repository:f,code:g,cause:vu(h),runs:0})]:b});for(let p of new Set(m))p.runs++}function c(d){let f=new Map;
for(let{failure:m,remedies:p}of d.attempts){if(!m||!zS(d,m))continue;let g=p.flatMap(({action:h,ok:b})=>b?h:[]);f.set(N(
m),[...f.get(N(m))??[],...g])}for(let[m,p]of f)n.healed.row({code:m,remedies:[...new Set(p)],runs:0}).runs++}function u(d){
let{repository:f}=d.context;r.builds++,r.failedBuilds+=+(d.failure!==null&&d.failure.kind!=="cancelled"),l(d);for(let m of d.
attempts){LM(d,m)&&(i.retriesMs+=m.durationMs);for(let{action:p,durationMs:g}of m.remedies)i[p==="wait"?"waitsMs":"repai\
rsMs"]+=g}for(let m of d.flakySteps)n.flakySteps.row({repository:f,step:vu(m),runs:0}).runs++;for(let{step:m,reason:p,changes:g,
durationMs:h}of d.cacheMisses){let b=vu(g.length>0?V([...new Set(g.map(c7))].sort(),2):p),y=n.cacheMisses.row({repository:f,
step:vu(m??""),cause:b,runs:0,durationMs:0});y.runs++,y.durationMs+=h}}return{add(d){let{startedAt:f}=d.context;f&&f<(o.
from??"~")&&(o.from=f),f&&f>(o.to??"")&&(o.to=f),a(d),c(d),d.command==="doctor"?r.doctorRuns++:u(d)},result:()=>({version:1,
...r,...o,lost:i,runners:n.runners.top(Qi),builders:n.builders.top(Qi),failures:n.failures.top(Qi),causes:n.causes.top(Qi),
healed:n.healed.top(Qi),flakySteps:n.flakySteps.top(Qi),cacheMisses:n.cacheMisses.top(Qi),approximate:Object.values(n).some(
d=>d.isApproximate())})}}function c7({kind:e,name:t}){return e==="file"?t.replace(/\/.*/s,"/"):e==="instruction"?"the in\
struction":`${e} ${t}`}var u7=24*3600*1e3,JS=5;async function AM(e){let{json:t,since:n,files:r}=d7(e),[o,i]=[$M(),TM()],s=u=>process.stderr.write(
`warning: ${Cr(u)}
`),[a,l]=[0,0];for(let u of new Set(r))await Eg(u,"a report log",async d=>{let f=0;for await(let m of(0,DM.createInterface)(
{input:d,crlfDelay:1/0})){f++;for(let p of i(m))typeof p=="string"?++a<=JS&&s(`skipped ${u}:${f}: ${p}`):n===null||Date.
parse(p.context.startedAt??"")>=n?o.add(p):p.context.startedAt||l++}});a>JS&&s(`skipped ${pe(a-JS,"more line")}`),l>0&&s(
`--since left out ${pe(l,"report")} without a date`);let c=o.result();return process.stdout.write(t?`${JSON.stringify({...c,
skipped:a},null,2)}
`:IM(c)),0}function d7(e){let t={json:{type:"boolean"},since:{type:"string"}},{values:n,positionals:r}=as("report",{args:e,
options:t,allowPositionals:!0}),o=n.since===void 0?null:Number(n.since);if(o!==null&&!(o>0))throw ce(`--since takes a nu\
mber of days, not "${n.since}"`);if(r.length===0)throw ce("report got no log to read","name its file, or - for standard \
input");return{json:n.json,since:o&&Date.now()-o*u7,files:r}}var BM=new Map([["build",FN],["bake",DN],["compose",KN],["explain",SM],["debug",fF],["doctor",zF],["report",AM]]);async function f7([
e="",...t]){if(/^(help|--help|-h)$/.test(e))return YS(WS(t[0]));if(is(t).some(o=>o==="--help"||o==="-h"))return YS(WS(e));
if(e==="--version"||e==="version")return YS(`1.1.0
`);let n=BM.get(e);if(n)return n(t);let r=e?`there is no command ${JSON.stringify(e)}`:"a command is missing";throw ce(r,
`use one of: ${[...BM.keys()].join(", ")}; see buildmedic --help`)}function YS(e){return process.stdout.write(e),0}process.
exitCode=await f7(process.argv.slice(2)).catch(e=>{let t=sn(e),n=ye(t),r=process.stderr.isTTY?hu([n],bu(Tn([]))).join(`
`):`error: ${rn(n)}`;return process.stderr.write(`${r.trimStart()}
`),Jn(t)});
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
process.off("beforeExit", failUnfinished);
})();
