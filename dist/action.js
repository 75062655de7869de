"use strict";
const failUnfinished = () => (process.exitCode ??= 13);
process.on("beforeExit", failUnfinished);
(async () => {
var bB=Object.create;var Pb=Object.defineProperty;var wB=Object.getOwnPropertyDescriptor;var SB=Object.getOwnPropertyNames;var xB=Object.getPrototypeOf,kB=Object.prototype.hasOwnProperty;var X=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){
if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var H=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var RB=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of SB(t))!kB.call(e,o)&&o!==n&&Pb(e,o,{get:()=>t[o],
enumerable:!(r=wB(t,o))||r.enumerable});return e};var S=(e,t,n)=>(n=e!=null?bB(xB(e)):{},RB(t||!e||!e.__esModule?Pb(n,"default",{value:e,enumerable:!0}):n,e));var q=H((kY,Xb)=>{var AB,Am=()=>AB??=X("node:fs"),Yb=(e,t)=>Am()[t],$B=(e,t)=>new(Am())(...t),BB=(e,t,n)=>Am().default(...n),
NB=()=>new Proxy({},{get:Yb});Xb.exports=new Proxy(function(){},{get:Yb,construct:$B,apply:BB,getPrototypeOf:NB})});var ce=H((RY,Zb)=>{var FB,$m=()=>FB??=X("node:fs/promises"),Qb=(e,t)=>$m()[t],MB=(e,t)=>new($m())(...t),UB=(e,t,n)=>$m().
default(...n),jB=()=>new Proxy({},{get:Qb});Zb.exports=new Proxy(function(){},{get:Qb,construct:MB,apply:UB,getPrototypeOf:jB})});var _=H((OY,tw)=>{var qB,Bm=()=>qB??=X("node:path"),ew=(e,t)=>Bm()[t],WB=(e,t)=>new(Bm())(...t),GB=(e,t,n)=>Bm().default(
...n),HB=()=>new Proxy({},{get:ew});tw.exports=new Proxy(function(){},{get:ew,construct:WB,apply:GB,getPrototypeOf:HB})});var Y=H((vY,rw)=>{var VB,Nm=()=>VB??=X("node:crypto"),nw=(e,t)=>Nm()[t],KB=(e,t)=>new(Nm())(...t),zB=(e,t,n)=>Nm().default(
...n),JB=()=>new Proxy({},{get:nw});rw.exports=new Proxy(function(){},{get:nw,construct:KB,apply:zB,getPrototypeOf:JB})});var pt=H((EY,iw)=>{var YB,Fm=()=>YB??=X("node:os"),ow=(e,t)=>Fm()[t],XB=(e,t)=>new(Fm())(...t),QB=(e,t,n)=>Fm().default(
...n),ZB=()=>new Proxy({},{get:ow});iw.exports=new Proxy(function(){},{get:ow,construct:XB,apply:QB,getPrototypeOf:ZB})});var je=H((CY,aw)=>{var eN,Mm=()=>eN??=X("node:timers/promises"),sw=(e,t)=>Mm()[t],tN=(e,t)=>new(Mm())(...t),nN=(e,t,n)=>Mm().
default(...n),rN=()=>new Proxy({},{get:sw});aw.exports=new Proxy(function(){},{get:sw,construct:tN,apply:nN,getPrototypeOf:rN})});var uw=H((TY,cw)=>{var oN,Um=()=>oN??=X("assert"),lw=(e,t)=>Um()[t],iN=(e,t)=>new(Um())(...t),sN=(e,t,n)=>Um().default(...n),
aN=()=>new Proxy({},{get:lw});cw.exports=new Proxy(function(){},{get:lw,construct:iN,apply:sN,getPrototypeOf:aN})});var xr=H((_Y,fw)=>{var lN,jm=()=>lN??=X("path"),dw=(e,t)=>jm()[t],cN=(e,t)=>new(jm())(...t),uN=(e,t,n)=>jm().default(...n),
dN=()=>new Proxy({},{get:dw});fw.exports=new Proxy(function(){},{get:dw,construct:cN,apply:uN,getPrototypeOf:dN})});var ra=H((IY,pw)=>{var fN,qm=()=>fN??=X("fs"),mw=(e,t)=>qm()[t],mN=(e,t)=>new(qm())(...t),pN=(e,t,n)=>qm().default(...n),
gN=()=>new Proxy({},{get:mw});pw.exports=new Proxy(function(){},{get:mw,construct:mN,apply:pN,getPrototypeOf:gN})});var Or=H((BY,xw)=>{var TN,Hm=()=>TN??=X("node:child_process"),Sw=(e,t)=>Hm()[t],_N=(e,t)=>new(Hm())(...t),IN=(e,t,n)=>Hm().
default(...n),PN=()=>new Proxy({},{get:Sw});xw.exports=new Proxy(function(){},{get:Sw,construct:_N,apply:IN,getPrototypeOf:PN})});var Nt=H((NY,Rw)=>{var DN,Vm=()=>DN??=X("node:events"),kw=(e,t)=>Vm()[t],LN=(e,t)=>new(Vm())(...t),AN=(e,t,n)=>Vm().default(
...n),$N=()=>new Proxy({},{get:kw});Rw.exports=new Proxy(function(){},{get:kw,construct:LN,apply:AN,getPrototypeOf:$N})});var zm=H((FY,vw)=>{var BN,Km=()=>BN??=X("node:http"),Ow=(e,t)=>Km()[t],NN=(e,t)=>new(Km())(...t),FN=(e,t,n)=>Km().default(
...n),MN=()=>new Proxy({},{get:Ow});vw.exports=new Proxy(function(){},{get:Ow,construct:NN,apply:FN,getPrototypeOf:MN})});var Po=H((MY,Cw)=>{var UN,Jm=()=>UN??=X("node:stream"),Ew=(e,t)=>Jm()[t],jN=(e,t)=>new(Jm())(...t),qN=(e,t,n)=>Jm().default(
...n),WN=()=>new Proxy({},{get:Ew});Cw.exports=new Proxy(function(){},{get:Ew,construct:jN,apply:qN,getPrototypeOf:WN})});var Do=H((UY,_w)=>{var GN,Ym=()=>GN??=X("node:util"),Tw=(e,t)=>Ym()[t],HN=(e,t)=>new(Ym())(...t),VN=(e,t,n)=>Ym().default(
...n),KN=()=>new Proxy({},{get:Tw});_w.exports=new Proxy(function(){},{get:Tw,construct:HN,apply:VN,getPrototypeOf:KN})});var Dw=H((jY,Pw)=>{var zN,Xm=()=>zN??=X("./dockerode.cjs").dockerode(),Iw=(e,t)=>Xm()[t],JN=(e,t)=>new(Xm())(...t),YN=(e,t,n)=>Xm().
default(...n),XN=()=>new Proxy({},{get:Iw});Pw.exports=new Proxy(function(){},{get:Iw,construct:JN,apply:YN,getPrototypeOf:XN})});var xi=H((GY,Gw)=>{var nF,Zm=()=>nF??=X("node:net"),Ww=(e,t)=>Zm()[t],rF=(e,t)=>new(Zm())(...t),oF=(e,t,n)=>Zm().default(
...n),iF=()=>new Proxy({},{get:Ww});Gw.exports=new Proxy(function(){},{get:Ww,construct:rF,apply:oF,getPrototypeOf:iF})});var Kw=H((HY,Vw)=>{var sF,ep=()=>sF??=X("string_decoder"),Hw=(e,t)=>ep()[t],aF=(e,t)=>new(ep())(...t),lF=(e,t,n)=>ep().default(
...n),cF=()=>new Proxy({},{get:Hw});Vw.exports=new Proxy(function(){},{get:Hw,construct:aF,apply:lF,getPrototypeOf:cF})});var vr=H((VY,Jw)=>{var uF,tp=()=>uF??=X("os"),zw=(e,t)=>tp()[t],dF=(e,t)=>new(tp())(...t),fF=(e,t,n)=>tp().default(...n),
mF=()=>new Proxy({},{get:zw});Jw.exports=new Proxy(function(){},{get:zw,construct:dF,apply:fF,getPrototypeOf:mF})});var Qw=H((KY,Xw)=>{var pF,np=()=>pF??=X("events"),Yw=(e,t)=>np()[t],gF=(e,t)=>new(np())(...t),hF=(e,t,n)=>np().default(...n),
yF=()=>new Proxy({},{get:Yw});Xw.exports=new Proxy(function(){},{get:Yw,construct:gF,apply:hF,getPrototypeOf:yF})});var tS=H((zY,eS)=>{var bF,rp=()=>bF??=X("child_process"),Zw=(e,t)=>rp()[t],wF=(e,t)=>new(rp())(...t),SF=(e,t,n)=>rp().default(
...n),xF=()=>new Proxy({},{get:Zw});eS.exports=new Proxy(function(){},{get:Zw,construct:wF,apply:SF,getPrototypeOf:xF})});var oS=H((JY,rS)=>{var kF,op=()=>kF??=X("timers"),nS=(e,t)=>op()[t],RF=(e,t)=>new(op())(...t),OF=(e,t,n)=>op().default(...n),
vF=()=>new Proxy({},{get:nS});rS.exports=new Proxy(function(){},{get:nS,construct:RF,apply:OF,getPrototypeOf:vF})});var _S=H((d8,TS)=>{"use strict";var Pt=xr(),mp=e=>new pp(e);mp.default=mp;TS.exports=mp;function ES(e){return Array.isArray(
e)?e:[e]}var $F=/(?<=.)\/$/,BF=/(?<=.)\\$/,NF=Pt.sep==="\\"?BF:$F,CS=typeof Symbol<"u"?Symbol.for("dockerignore"):"docke\
rignore";function fp(e){return Pt.normalize(e).replace(NF,"")}function FF(e){return Pt.sep==="/"?e:e.replace(/\\/g,"/")}
function MF(e){return Pt.sep==="/"?e:e.replace(/\//g,Pt.sep)}var pp=class{constructor({ignorecase:t=!0}={}){this._rules=
[],this._ignorecase=t,this[CS]=!0,this._initCache()}_initCache(){this._cache={}}add(t){return this._added=!1,typeof t=="\
string"&&(t=t.split(/\r?\n/g)),ES(t).forEach(this._addPattern,this),this._added&&this._initCache(),this}addPattern(t){return this.
add(t)}_addPattern(t){if(t&&t[CS]){this._rules=this._rules.concat(t._rules),this._added=!0;return}if(this._checkPattern(
t)){let n=this._createRule(t.trim());n!==null&&(this._added=!0,this._rules.push(n))}}_checkPattern(t){return t&&typeof t==
"string"&&t.indexOf("#")!==0&&t.trim()!==""}filter(t){return ES(t).filter(n=>this._filter(n))}createFilter(){return t=>this.
_filter(t)}ignores(t){return!this._filter(t)}_createRule(t){let n=t,r=!1;if(t[0]==="!"&&(r=!0,t=t.substring(1).trim()),t.
length>0&&(t=fp(t),t=FF(t),t.length>1&&t[0]==="/"&&(t=t.slice(1))),r&&(t="!"+t),t=t.trim(),t==="")return null;if(t=fp(t),
t[0]==="!"){if(t.length===1)return null;r=!0,t=t.substring(1)}else r=!1;return{origin:n,pattern:t,dirs:t.split(Pt.sep),negative:r}}_filter(t){
return t?t in this._cache?this._cache[t]:this._cache[t]=this._test(t):!1}_test(t){t=MF(t);let n=fp(Pt.dirname(t)),r=n.split(
Pt.sep),o=!1;return this._rules.forEach(i=>{let s=this._match(t,i);if(!s&&n!==".")if(i.dirs.includes("**"))for(let a=i.dirs.
filter(l=>l!=="**").length;a<=r.length;a++)s=s||this._match(r.slice(0,a).join(Pt.sep),i);else i.dirs.length<=r.length&&(s=
this._match(r.slice(0,i.dirs.length).join(Pt.sep),i));s&&(o=!i.negative)}),!o}_match(t,n){return this._compile(n).regexp.
test(t)}_compile(t){if(t.regexp)return t;let n="^",r=Pt.sep==="\\"?"\\\\":Pt.sep;for(let o=0;o<t.pattern.length;o++){let i=t.
pattern[o];if(i==="*")t.pattern[o+1]==="*"?(o++,t.pattern[o+1]===Pt.sep&&o++,t.pattern[o+1]===void 0?n+=".*":n+=`(.*${r}\
)?`):n+=`[^${r}]*`;else if(i==="?")n+=`[^${r}]`;else if(i==="."||i==="$")n+=`\\${i}`;else if(i==="\\"){if(Pt.sep==="\\"){
n+=r;continue}t.pattern[o+1]!==void 0?(n+="\\"+t.pattern[o+1],o++):n+="\\"}else n+=i}return n+="$",t.regexp=new RegExp(n,
this._ignorecase?"i":""),t}}});var vp=H((o9,Rx)=>{var pM,Op=()=>pM??=X("crypto"),kx=(e,t)=>Op()[t],gM=(e,t)=>new(Op())(...t),hM=(e,t,n)=>Op().default(...n),
yM=()=>new Proxy({},{get:kx});Rx.exports=new Proxy(function(){},{get:kx,construct:gM,apply:hM,getPrototypeOf:yM})});var Ox=H((i9,bM)=>{bM.exports={name:"dotenv",version:"16.6.1",description:"Loads environment variables from .env file",main:"\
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
fs:!1}}});var _x=H((s9,Qn)=>{var Ep=ra(),Cc=xr(),wM=vr(),SM=vp(),xM=Ox(),Cp=xM.version,kM=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
function RM(e){let t={},n=e.toString();n=n.replace(/\r\n?/mg,`
`);let r;for(;(r=kM.exec(n))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let s=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$\
2"),s==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),t[o]=i}return t}function OM(e){e=e||{};let t=Tx(e);e.path=t;let n=Xe.configDotenv(e);if(!n.
parsed){let s=new Error(`MISSING_DATA: Cannot parse ${t} for an unknown reason`);throw s.code="MISSING_DATA",s}let r=Cx(
e).split(","),o=r.length,i;for(let s=0;s<o;s++)try{let a=r[s].trim(),l=EM(n,a);i=Xe.decrypt(l.ciphertext,l.key);break}catch(a){
if(s+1>=o)throw a}return Xe.parse(i)}function vM(e){console.log(`[dotenv@${Cp}][WARN] ${e}`)}function da(e){console.log(
`[dotenv@${Cp}][DEBUG] ${e}`)}function Ex(e){console.log(`[dotenv@${Cp}] ${e}`)}function Cx(e){return e&&e.DOTENV_KEY&&e.
DOTENV_KEY.length>0?e.DOTENV_KEY:process.env.DOTENV_KEY&&process.env.DOTENV_KEY.length>0?process.env.DOTENV_KEY:""}function EM(e,t){
let n;try{n=new URL(t)}catch(a){if(a.code==="ERR_INVALID_URL"){let l=new Error("INVALID_DOTENV_KEY: Wrong format. Must b\
e in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");throw l.code="INVAL\
ID_DOTENV_KEY",l}throw a}let r=n.password;if(!r){let a=new Error("INVALID_DOTENV_KEY: Missing key part");throw a.code="I\
NVALID_DOTENV_KEY",a}let o=n.searchParams.get("environment");if(!o){let a=new Error("INVALID_DOTENV_KEY: Missing environ\
ment part");throw a.code="INVALID_DOTENV_KEY",a}let i=`DOTENV_VAULT_${o.toUpperCase()}`,s=e.parsed[i];if(!s){let a=new Error(
`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${i} in your .env.vault file.`);throw a.code="NOT_FOUND_DOTENV_\
ENVIRONMENT",a}return{ciphertext:s,key:r}}function Tx(e){let t=null;if(e&&e.path&&e.path.length>0)if(Array.isArray(e.path))
for(let n of e.path)Ep.existsSync(n)&&(t=n.endsWith(".vault")?n:`${n}.vault`);else t=e.path.endsWith(".vault")?e.path:`${e.
path}.vault`;else t=Cc.resolve(process.cwd(),".env.vault");return Ep.existsSync(t)?t:null}function vx(e){return e[0]==="\
~"?Cc.join(wM.homedir(),e.slice(1)):e}function CM(e){let t=!!(e&&e.debug),n=e&&"quiet"in e?e.quiet:!0;(t||!n)&&Ex("Loadi\
ng env from encrypted .env.vault");let r=Xe._parseVault(e),o=process.env;return e&&e.processEnv!=null&&(o=e.processEnv),
Xe.populate(o,r,e),{parsed:r}}function TM(e){let t=Cc.resolve(process.cwd(),".env"),n="utf8",r=!!(e&&e.debug),o=e&&"quie\
t"in e?e.quiet:!0;e&&e.encoding?n=e.encoding:r&&da("No encoding is specified. UTF-8 is used by default");let i=[t];if(e&&
e.path)if(!Array.isArray(e.path))i=[vx(e.path)];else{i=[];for(let c of e.path)i.push(vx(c))}let s,a={};for(let c of i)try{
let u=Xe.parse(Ep.readFileSync(c,{encoding:n}));Xe.populate(a,u,e)}catch(u){r&&da(`Failed to load ${c} ${u.message}`),s=
u}let l=process.env;if(e&&e.processEnv!=null&&(l=e.processEnv),Xe.populate(l,a,e),r||!o){let c=Object.keys(a).length,u=[];
for(let d of i)try{let f=Cc.relative(process.cwd(),d);u.push(f)}catch(f){r&&da(`Failed to load ${d} ${f.message}`),s=f}Ex(
`injecting env (${c}) from ${u.join(",")}`)}return s?{parsed:a,error:s}:{parsed:a}}function _M(e){if(Cx(e).length===0)return Xe.
configDotenv(e);let t=Tx(e);return t?Xe._configVault(e):(vM(`You set DOTENV_KEY but you are missing a .env.vault file at\
 ${t}. Did you forget to build it?`),Xe.configDotenv(e))}function IM(e,t){let n=Buffer.from(t.slice(-64),"hex"),r=Buffer.
from(e,"base64"),o=r.subarray(0,12),i=r.subarray(-16);r=r.subarray(12,-16);try{let s=SM.createDecipheriv("aes-256-gcm",n,
o);return s.setAuthTag(i),`${s.update(r)}${s.final()}`}catch(s){let a=s instanceof RangeError,l=s.message==="Invalid key\
 length",c=s.message==="Unsupported state or unable to authenticate data";if(a||l){let u=new Error("INVALID_DOTENV_KEY: \
It must be 64 characters long (or more)");throw u.code="INVALID_DOTENV_KEY",u}else if(c){let u=new Error("DECRYPTION_FAI\
LED: Please check your DOTENV_KEY");throw u.code="DECRYPTION_FAILED",u}else throw s}}function PM(e,t,n={}){let r=!!(n&&n.
debug),o=!!(n&&n.override);if(typeof t!="object"){let i=new Error("OBJECT_REQUIRED: Please check the processEnv argument\
 being passed to populate");throw i.code="OBJECT_REQUIRED",i}for(let i of Object.keys(t))Object.prototype.hasOwnProperty.
call(e,i)?(o===!0&&(e[i]=t[i]),r&&da(o===!0?`"${i}" is already defined and WAS overwritten`:`"${i}" is already defined a\
nd was NOT overwritten`)):e[i]=t[i]}var Xe={configDotenv:TM,_configVault:CM,_parseVault:OM,config:_M,decrypt:IM,parse:RM,
populate:PM};Qn.exports.configDotenv=Xe.configDotenv;Qn.exports._configVault=Xe._configVault;Qn.exports._parseVault=Xe._parseVault;
Qn.exports.config=Xe.config;Qn.exports.decrypt=Xe.decrypt;Qn.exports.parse=Xe.parse;Qn.exports.populate=Xe.populate;Qn.exports=
Xe});var Ax=H((a9,Lx)=>{var{hasOwnProperty:Tp}=Object.prototype,_p=(e,t={})=>{typeof t=="string"&&(t={section:t}),t.align=t.align===
!0,t.newline=t.newline===!0,t.sort=t.sort===!0,t.whitespace=t.whitespace===!0||t.align===!0,t.platform=t.platform||typeof process<
"u"&&process.platform,t.bracketedArray=t.bracketedArray!==!1;let n=t.platform==="win32"?`\r
`:`
`,r=t.whitespace?" = ":"=",o=[],i=t.sort?Object.keys(e).sort():Object.keys(e),s=0;t.align&&(s=Zn(i.filter(c=>e[c]===null||
Array.isArray(e[c])||typeof e[c]!="object").map(c=>Array.isArray(e[c])?`${c}[]`:c).concat([""]).reduce((c,u)=>Zn(c).length>=
Zn(u).length?c:u)).length);let a="",l=t.bracketedArray?"[]":"";for(let c of i){let u=e[c];if(u&&Array.isArray(u))for(let d of u)
a+=Zn(`${c}${l}`).padEnd(s," ")+r+Zn(d)+n;else u&&typeof u=="object"?o.push(c):a+=Zn(c).padEnd(s," ")+r+Zn(u)+n}t.section&&
a.length&&(a="["+Zn(t.section)+"]"+(t.newline?n+n:n)+a);for(let c of o){let u=Px(c,".").join("\\."),d=(t.section?t.section+
".":"")+u,f=_p(e[c],{...t,section:d});a.length&&f.length&&(a+=n),a+=f}return a};function Px(e,t){var n=0,r=0,o=0,i=[];do
if(o=e.indexOf(t,n),o!==-1){if(n=o+t.length,o>0&&e[o-1]==="\\")continue;i.push(e.slice(r,o)),r=o+t.length}while(o!==-1);
return i.push(e.slice(r)),i}var Ix=(e,t={})=>{t.bracketedArray=t.bracketedArray!==!1;let n=Object.create(null),r=n,o=null,
i=/^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i,s=e.split(/[\r\n]+/g),a={};for(let c of s){if(!c||c.match(/^\s*[;#]/)||c.match(
/^\s*$/))continue;let u=c.match(i);if(!u)continue;if(u[1]!==void 0){if(o=Tc(u[1]),o==="__proto__"){r=Object.create(null);
continue}r=n[o]=n[o]||Object.create(null);continue}let d=Tc(u[2]),f;t.bracketedArray?f=d.length>2&&d.slice(-2)==="[]":(a[d]=
(a?.[d]||0)+1,f=a[d]>1);let m=f&&d.endsWith("[]")?d.slice(0,-2):d;if(m==="__proto__")continue;let p=u[3]?Tc(u[4]):!0,g=p===
"true"||p==="false"||p==="null"?JSON.parse(p):p;f&&(Tp.call(r,m)?Array.isArray(r[m])||(r[m]=[r[m]]):r[m]=[]),Array.isArray(
r[m])?r[m].push(g):r[m]=g}let l=[];for(let c of Object.keys(n)){if(!Tp.call(n,c)||typeof n[c]!="object"||Array.isArray(n[c]))
continue;let u=Px(c,".");r=n;let d=u.pop(),f=d.replace(/\\\./g,".");for(let m of u)m!=="__proto__"&&((!Tp.call(r,m)||typeof r[m]!=
"object")&&(r[m]=Object.create(null)),r=r[m]);r===n&&f===d||(r[f]=n[c],l.push(c))}for(let c of l)delete n[c];return n},Dx=e=>e.
startsWith('"')&&e.endsWith('"')||e.startsWith("'")&&e.endsWith("'"),Zn=e=>typeof e!="string"||e.match(/[=\r\n]/)||e.match(
/^\[/)||e.length>1&&Dx(e)||e!==e.trim()?JSON.stringify(e):e.split(";").join("\\;").split("#").join("\\#"),Tc=e=>{if(e=(e||
"").trim(),Dx(e)){e.charAt(0)==="'"&&(e=e.slice(1,-1));try{e=JSON.parse(e)}catch{}}else{let t=!1,n="";for(let r=0,o=e.length;r<
o;r++){let i=e.charAt(r);if(t)"\\;#".indexOf(i)!==-1?n+=i:n+="\\"+i,t=!1;else{if(";#".indexOf(i)!==-1)break;i==="\\"?t=!0:
n+=i}}return t&&(n+="\\"),n.trim()}return e};Lx.exports={parse:Ix,decode:Ix,stringify:_p,encode:_p,safe:Zn,unsafe:Tc}});var nR=H((dQ,tR)=>{var RU,Vp=()=>RU??=X("./toml.cjs")["smol-toml"](),eR=(e,t)=>Vp()[t],OU=(e,t)=>new(Vp())(...t),vU=(e,t,n)=>Vp().
default(...n),EU=()=>new Proxy({},{get:eR});tR.exports=new Proxy(function(){},{get:eR,construct:OU,apply:vU,getPrototypeOf:EU})});var BR=H((S7,$R)=>{var DU,Zp=()=>DU??=X("node:string_decoder"),AR=(e,t)=>Zp()[t],LU=(e,t)=>new(Zp())(...t),AU=(e,t,n)=>Zp().
default(...n),$U=()=>new Proxy({},{get:AR});$R.exports=new Proxy(function(){},{get:AR,construct:LU,apply:AU,getPrototypeOf:$U})});var LO=H((gee,DO)=>{var aq,fg=()=>aq??=X("./dockerfile.cjs")["dockerfile-ast"](),PO=(e,t)=>fg()[t],lq=(e,t)=>new(fg())(...t),
cq=(e,t,n)=>fg().default(...n),uq=()=>new Proxy({},{get:PO});DO.exports=new Proxy(function(){},{get:PO,construct:lq,apply:cq,
getPrototypeOf:uq})});var _g=H((Gte,Ov)=>{var eW,Tg=()=>eW??=X("./valibot.cjs").valibot(),Rv=(e,t)=>Tg()[t],tW=(e,t)=>new(Tg())(...t),nW=(e,t,n)=>Tg().
default(...n),rW=()=>new Proxy({},{get:Rv});Ov.exports=new Proxy(function(){},{get:Rv,construct:tW,apply:nW,getPrototypeOf:rW})});var Wn=H((dne,$v)=>{var wW,Pg=()=>wW??=X("node:stream/consumers"),Av=(e,t)=>Pg()[t],SW=(e,t)=>new(Pg())(...t),xW=(e,t,n)=>Pg().
default(...n),kW=()=>new Proxy({},{get:Av});$v.exports=new Proxy(function(){},{get:Av,construct:SW,apply:xW,getPrototypeOf:kW})});var Fv=H((fne,Nv)=>{var RW,Dg=()=>RW??=X("node:stream/promises"),Bv=(e,t)=>Dg()[t],OW=(e,t)=>new(Dg())(...t),vW=(e,t,n)=>Dg().
default(...n),EW=()=>new Proxy({},{get:Bv});Nv.exports=new Proxy(function(){},{get:Bv,construct:OW,apply:vW,getPrototypeOf:EW})});var jv=H((mne,Uv)=>{var CW,Lg=()=>CW??=X("./tar.cjs")["tar-stream"](),Mv=(e,t)=>Lg()[t],TW=(e,t)=>new(Lg())(...t),_W=(e,t,n)=>Lg().
default(...n),IW=()=>new Proxy({},{get:Mv});Uv.exports=new Proxy(function(){},{get:Mv,construct:TW,apply:_W,getPrototypeOf:IW})});var U0=H((Ioe,M0)=>{var c2,Yg=()=>c2??=X("node:https"),F0=(e,t)=>Yg()[t],u2=(e,t)=>new(Yg())(...t),d2=(e,t,n)=>Yg().default(
...n),f2=()=>new Proxy({},{get:F0});M0.exports=new Proxy(function(){},{get:F0,construct:u2,apply:d2,getPrototypeOf:f2})});var W0=H((Poe,q0)=>{var m2,Xg=()=>m2??=X("./packages.cjs")["http-proxy-agent"](),j0=(e,t)=>Xg()[t],p2=(e,t)=>new(Xg())(...t),
g2=(e,t,n)=>Xg().default(...n),h2=()=>new Proxy({},{get:j0});q0.exports=new Proxy(function(){},{get:j0,construct:p2,apply:g2,
getPrototypeOf:h2})});var V0=H((Doe,H0)=>{var y2,Qg=()=>y2??=X("./packages.cjs")["https-proxy-agent"](),G0=(e,t)=>Qg()[t],b2=(e,t)=>new(Qg())(
...t),w2=(e,t,n)=>Qg().default(...n),S2=()=>new Proxy({},{get:G0});H0.exports=new Proxy(function(){},{get:G0,construct:b2,
apply:w2,getPrototypeOf:S2})});var J0=H((Loe,z0)=>{var x2,Zg=()=>x2??=X("node:tls"),K0=(e,t)=>Zg()[t],k2=(e,t)=>new(Zg())(...t),R2=(e,t,n)=>Zg().default(
...n),O2=()=>new Proxy({},{get:K0});z0.exports=new Proxy(function(){},{get:K0,construct:k2,apply:R2,getPrototypeOf:O2})});var eE=H(($oe,Z0)=>{var C2,nh=()=>C2??=X("node:url"),Q0=(e,t)=>nh()[t],T2=(e,t)=>new(nh())(...t),_2=(e,t,n)=>nh().default(
...n),I2=()=>new Proxy({},{get:Q0});Z0.exports=new Proxy(function(){},{get:Q0,construct:T2,apply:_2,getPrototypeOf:I2})});var fE=H((Woe,dE)=>{var N2,rh=()=>N2??=X("node:dns/promises"),uE=(e,t)=>rh()[t],F2=(e,t)=>new(rh())(...t),M2=(e,t,n)=>rh().
default(...n),U2=()=>new Proxy({},{get:uE});dE.exports=new Proxy(function(){},{get:uE,construct:F2,apply:M2,getPrototypeOf:U2})});var Jd=H((Cde,PT)=>{var HH,Wh=()=>HH??=X("node:zlib"),IT=(e,t)=>Wh()[t],VH=(e,t)=>new(Wh())(...t),KH=(e,t,n)=>Wh().default(
...n),zH=()=>new Proxy({},{get:IT});PT.exports=new Proxy(function(){},{get:IT,construct:VH,apply:KH,getPrototypeOf:zH})});var AT=H((Tde,LT)=>{var JH,Gh=()=>JH??=X("./packages.cjs").fzstd(),DT=(e,t)=>Gh()[t],YH=(e,t)=>new(Gh())(...t),XH=(e,t,n)=>Gh().
default(...n),QH=()=>new Proxy({},{get:DT});LT.exports=new Proxy(function(){},{get:DT,construct:YH,apply:XH,getPrototypeOf:QH})});var uL=H((ACe,cL)=>{var U6,Vy=()=>U6??=X("./packages.cjs").minimatch(),lL=(e,t)=>Vy()[t],j6=(e,t)=>new(Vy())(...t),q6=(e,t,n)=>Vy().
default(...n),W6=()=>new Proxy({},{get:lL});cL.exports=new Proxy(function(){},{get:lL,construct:j6,apply:q6,getPrototypeOf:W6})});var gL=H((BCe,pL)=>{var H6,Jy=()=>H6??=X("node:buffer"),mL=(e,t)=>Jy()[t],V6=(e,t)=>new(Jy())(...t),K6=(e,t,n)=>Jy().default(
...n),z6=()=>new Proxy({},{get:mL});pL.exports=new Proxy(function(){},{get:mL,construct:V6,apply:K6,getPrototypeOf:z6})});var Im={run:["exit","out-of-memory","exec-format","disk-full","network","stalled"],test:["exit"],dockerfile:["syntax","m\
issing-file","invalid"],config:["invalid","unsupported","policy"],registry:["denied","not-found","rate-limited","unavail\
able","tls"],engine:["cache-corrupt","disk-full","unavailable","internal"],load:["missing","stale","cache-corrupt","disk\
-full","import-failed","unusable"],push:["missing"],cache:["import-failed","export-failed"],timeout:["stalled"],unknown:[],
cancelled:[]};function Xl({file:e,line:t,column:n}){return`${e}:${t}${n?`:${n}`:""}`}function ie(e,t,n,r={}){let[o,i=null]=e.
split("/"),s={runExitCode:null,step:null,file:null,line:null,endLine:null,target:null};return{kind:o,reason:i,owner:vB(o,
i),message:t,cause:null,sources:[],hint:n,transient:OB(e,o),...s,changes:null,...r}}var Db=["dockerfile","config","run/e\
xec-format","registry/denied","registry/not-found","registry/tls"];function OB(e,t){return e==="registry/rate-limited"?!0:
Db.includes(e)||Db.includes(t)?!1:null}function vB(e,t){return e==="cancelled"?null:e==="registry"?t==="denied"||t==="no\
t-found"?"app":"platform":["run","test","dockerfile","config"].includes(e)?"app":"platform"}function N({kind:e,reason:t}){
return t?`${e}/${t}`:e}var Lb=125,Ab=130;function $b(e){if(!e)return 0;if(e.kind==="cancelled")return Ab;if(e.owner==="p\
latform")return Lb;let t=e.runExitCode??e.testExitCode??1,n=t===Lb||t===Ab;return t>=1&&t<=255&&!n?t:1}var v=class extends Error{failure;constructor(t,n,r,o={}){
super(n),this.failure=ie(t,n,r,o)}};function Q(e){let{tag:t,digest:n}=me(e),{registry:r,path:o}=cn(e);return`${r}/${o}${n?`@${n}`:`:${t}`}`}function me(e){let[
t="",n=null]=e.split("@"),r=t.lastIndexOf(":");return r<=t.lastIndexOf("/")?{repository:t,tag:"latest",digest:n}:{repository:t.
slice(0,r),tag:t.slice(r+1),digest:n}}function cn(e){let{repository:t}=me(e),[n="",...r]=t.split("/"),o=r.length>0&&(/[.:A-Z]/.
test(n)||n==="localhost"),i=o&&n!=="index.docker.io"?n:"docker.io",s=o?r.join("/"):t;return{registry:i,path:i==="docker.\
io"&&!s.includes("/")?`library/${s}`:s}}function wr(e){return/^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(e)}function nt(e,t){
let n=e.includes("@")&&t.includes("@"),r=o=>Q(n?o:o.replace(/@.*/,""));return r(e)===r(t)}function Zs(e){return/:[^/]+$/.
test(e)}var Z=class e extends Error{constructor(t,n,r,...o){Array.isArray(n)&&(n=n.join(" ").trim()),super(n),Error.captureStackTrace!==
void 0&&Error.captureStackTrace(this,e),this.code=t;for(let i of o)for(let s in i){let a=i[s];this[s]=Buffer.isBuffer(a)?
a.toString(r.encoding):a==null?a:JSON.parse(JSON.stringify(a))}}};var ea=function(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)};var Ql=function(e){let t=[];for(let n=0,r=e.length;n<r;n++){let o=e[n];if(o==null||o===!1)t[n]={disabled:!0};else if(typeof o==
"string"||typeof o=="number")t[n]={name:`${o}`};else if(ea(o)){if(typeof o.name!="string")throw new Z("CSV_OPTION_COLUMN\
S_MISSING_NAME",["Option columns missing name:",`property "name" is required at position ${n}`,"when column is an object\
 literal"]);t[n]=o}else throw new Z("CSV_INVALID_COLUMN_DEFINITION",["Invalid column definition:","expect a string or a \
literal object,",`got ${JSON.stringify(o)} at position ${n}`])}return t};var Pm=class{constructor(t=100){this.size=t,this.length=0,this.buf=Buffer.allocUnsafe(t)}prepend(t){if(Buffer.isBuffer(t)){
let n=this.length+t.length;if(n>=this.size&&(this.resize(),n>=this.size))throw Error("INVALID_BUFFER_STATE");let r=this.
buf;this.buf=Buffer.allocUnsafe(this.size),t.copy(this.buf,0),r.copy(this.buf,t.length),this.length+=t.length}else{let n=this.
length++;n===this.size&&this.resize();let r=this.clone();this.buf[0]=t,r.copy(this.buf,1,0,n)}}append(t){let n=this.length++;
n===this.size&&this.resize(),this.buf[n]=t}clone(){return Buffer.from(this.buf.slice(0,this.length))}resize(){let t=this.
length;this.size=this.size*2;let n=Buffer.allocUnsafe(this.size);this.buf.copy(n,0,0,t),this.buf=n}toString(t){return t?
this.buf.toString(t,0,this.length):Uint8Array.prototype.slice.call(this.buf.slice(0,this.length))}toJSON(){return this.toString(
"utf8")}reset(){this.length=0}},Dm=Pm;var Bb=function(e){let t=[32,9,10,13,12,11,160,5760,8192,8193,8194,8195,8196,8197,8198,8199,8200,8201,8202,8232,8233,8239,
8287,12288,65279].reduce((r,o)=>{let i=Buffer.from(String.fromCharCode(o),e.encoding);return o!==63&&i.length===1&&i[0]===
63||r.push(i),r},[]),n=new Uint8Array(256);for(let r of t)n[r[0]]=1;return{bomSkipped:!1,bufBytesStart:0,castField:e.cast_function,
commenting:!1,delimiterBufPrevious:void 0,delimiterDiscovered:!1,error:void 0,enabled:e.from_line===1,escaping:!1,escapeIsQuote:Buffer.
isBuffer(e.escape)&&Buffer.isBuffer(e.quote)&&Buffer.compare(e.escape,e.quote)===0,expectedRecordLength:Array.isArray(e.
columns)?e.columns.length:void 0,field:new Dm(20),firstLineToHeaders:e.cast_first_line_to_header,needMoreDataSize:Math.max(
e.comment!==null?e.comment.length:0,...e.delimiter?e.delimiter.map(r=>r.length):[],e.delimiter_auto?1:0,e.quote!==null?e.
quote.length:0,...t.map(r=>r.length)),previousBuf:void 0,quoting:!1,stop:!1,rawBuffer:new Dm(100),record:[],recordHasError:!1,
record_length:0,recordDelimiterMaxLength:e.record_delimiter.length===0?0:Math.max(...e.record_delimiter.map(r=>r.length)),
trimChars:[Buffer.from(" ",e.encoding)[0],Buffer.from("	",e.encoding)[0]],wasQuoting:!1,wasRowDelimiter:!1,timchars:t,timcharFirstBytes:n}};var Nb=function(e){return e.replace(/([A-Z])/g,function(t,n){return"_"+n.toLowerCase()})};var bi=function(e){let t={};for(let r in e)t[Nb(r)]=e[r];if(t.encoding===void 0||t.encoding===!0)t.encoding="utf8";else if(t.
encoding===null||t.encoding===!1)t.encoding=null;else if(typeof t.encoding!="string"&&t.encoding!==null)throw new Z("CSV\
_INVALID_OPTION_ENCODING",["Invalid option encoding:","encoding must be a string or null to return a buffer,",`got ${JSON.
stringify(t.encoding)}`],t);if(t.bom===void 0||t.bom===null||t.bom===!1)t.bom=!1;else if(t.bom!==!0)throw new Z("CSV_INV\
ALID_OPTION_BOM",["Invalid option bom:","bom must be true,",`got ${JSON.stringify(t.bom)}`],t);if(t.cast_function=null,t.
cast===void 0||t.cast===null||t.cast===!1||t.cast==="")t.cast=void 0;else if(typeof t.cast=="function")t.cast_function=t.
cast,t.cast=!0;else if(t.cast!==!0)throw new Z("CSV_INVALID_OPTION_CAST",["Invalid option cast:","cast must be true or a\
 function,",`got ${JSON.stringify(t.cast)}`],t);if(t.cast_date===void 0||t.cast_date===null||t.cast_date===!1||t.cast_date===
"")t.cast_date=!1;else if(t.cast_date===!0)t.cast_date=function(r){let o=Date.parse(r);return isNaN(o)?r:new Date(o)};else if(typeof t.
cast_date!="function")throw new Z("CSV_INVALID_OPTION_CAST_DATE",["Invalid option cast_date:","cast_date must be true or\
 a function,",`got ${JSON.stringify(t.cast_date)}`],t);if(t.cast_first_line_to_header=void 0,t.columns===!0)t.cast_first_line_to_header=
void 0;else if(typeof t.columns=="function")t.cast_first_line_to_header=t.columns,t.columns=!0;else if(Array.isArray(t.columns))
t.columns=Ql(t.columns);else if(t.columns===void 0||t.columns===null||t.columns===!1)t.columns=!1;else throw new Z("CSV_\
INVALID_OPTION_COLUMNS",["Invalid option columns:","expect an array, a function or true,",`got ${JSON.stringify(t.columns)}`],
t);if(t.group_columns_by_name===void 0||t.group_columns_by_name===null||t.group_columns_by_name===!1)t.group_columns_by_name=
!1;else{if(t.group_columns_by_name!==!0)throw new Z("CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_co\
lumns_by_name:","expect an boolean,",`got ${JSON.stringify(t.group_columns_by_name)}`],t);if(t.columns===!1)throw new Z(
"CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_columns_by_name:","the `columns` mode must be activate\
d."],t)}if(t.comment===void 0||t.comment===null||t.comment===!1||t.comment==="")t.comment=null;else if(typeof t.comment==
"string"&&(t.comment=Buffer.from(t.comment,t.encoding)),!Buffer.isBuffer(t.comment))throw new Z("CSV_INVALID_OPTION_COMM\
ENT",["Invalid option comment:","comment must be a buffer or a string,",`got ${JSON.stringify(t.comment)}`],t);if(t.comment_no_infix===
void 0||t.comment_no_infix===null||t.comment_no_infix===!1)t.comment_no_infix=!1;else if(t.comment_no_infix!==!0)throw new Z(
"CSV_INVALID_OPTION_COMMENT",["Invalid option comment_no_infix:","value must be a boolean,",`got ${JSON.stringify(t.comment_no_infix)}`],
t);if(t.delimiter_auto===void 0||t.delimiter_auto===null||t.delimiter_auto===!1)t.delimiter_auto=!1;else if(t.delimiter_auto===
!0)t.delimiter_auto={};else if(!ea(t.delimiter_auto))throw new Z("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option de\
limiter_auto:","delimiter_auto must be a boolean or a configuration object,",`got ${JSON.stringify(t.delimiter_auto)}`],
t);if(t.delimiter_auto){if(t.delimiter_auto.preferred===void 0)t.delimiter_auto.preferred={44:1.8,9:1.8,59:1.6,32:1.6,58:1.5,
46:1.4,47:1.4};else if(!ea(t.delimiter_auto.preferred))throw new Z("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option \
delimiter_auto:","preferred must be an object,",`got ${JSON.stringify(t.delimiter_auto.preferred)}`],t);if(t.delimiter_auto.
score===void 0)t.delimiter_auto.score=(r,o)=>(r.total-r.std)*(o.preferred[r.char_code]||1);else if(typeof t.delimiter_auto.
score!="function")throw new Z("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","score must be a fun\
ction,",`got ${JSON.stringify(t.delimiter_auto.score)}`],t);if(t.delimiter_auto.size===void 0)t.delimiter_auto.size=2048;else if(typeof t.
delimiter_auto.size!="number")throw new Z("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","size mu\
st be a number,",`got ${JSON.stringify(t.delimiter_auto.size)}`],t)}let n=JSON.stringify(t.delimiter);if(t.delimiter_auto!==
!1&&(t.delimiter=[]),Array.isArray(t.delimiter)||((t.delimiter===void 0||t.delimiter===null||t.delimiter===!1)&&(t.delimiter=
Buffer.from(",",t.encoding)),t.delimiter=[t.delimiter]),t.delimiter=t.delimiter.map(function(r){if(typeof r=="string"&&(r=
Buffer.from(r,t.encoding)),!Buffer.isBuffer(r)||r.length===0)throw new Z("CSV_INVALID_OPTION_DELIMITER",["Invalid option\
 delimiter:","delimiter must be a non empty string or buffer or array of string|buffer,",`got ${n}`],t);return r}),t.escape===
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
0&&(t.ignore_last_delimiters=!1);else if(typeof t.ignore_last_delimiters!="boolean")throw new Z("CSV_INVALID_OPTION_IGNO\
RE_LAST_DELIMITERS",["Invalid option `ignore_last_delimiters`:","the value must be a boolean value or an integer,",`got ${JSON.
stringify(t.ignore_last_delimiters)}`],t);if(t.ignore_last_delimiters===!0&&t.columns===!1)throw new Z("CSV_IGNORE_LAST_\
DELIMITERS_REQUIRES_COLUMNS",["The option `ignore_last_delimiters`","requires the activation of the `columns` option"],t);
if(t.info===void 0||t.info===null||t.info===!1)t.info=!1;else if(t.info!==!0)throw new Error(`Invalid Option: info must \
be true, got ${JSON.stringify(t.info)}`);if(t.max_record_size===void 0||t.max_record_size===null||t.max_record_size===!1)
t.max_record_size=0;else if(!(Number.isInteger(t.max_record_size)&&t.max_record_size>=0))if(typeof t.max_record_size=="s\
tring"&&/\d+/.test(t.max_record_size))t.max_record_size=parseInt(t.max_record_size);else throw new Error(`Invalid Option\
: max_record_size must be a positive integer, got ${JSON.stringify(t.max_record_size)}`);if(t.objname===void 0||t.objname===
null||t.objname===!1)t.objname=void 0;else if(Buffer.isBuffer(t.objname)){if(t.objname.length===0)throw new Error("Inval\
id Option: objname must be a non empty buffer");t.encoding===null||(t.objname=t.objname.toString(t.encoding))}else if(typeof t.
objname=="string"){if(t.objname.length===0)throw new Error("Invalid Option: objname must be a non empty string")}else if(typeof t.
objname!="number")throw new Error(`Invalid Option: objname must be a string or a buffer, got ${t.objname}`);if(t.objname!==
void 0){if(typeof t.objname=="number"){if(t.columns!==!1)throw Error("Invalid Option: objname index cannot be combined w\
ith columns or be defined as a field")}else if(t.columns===!1)throw Error("Invalid Option: objname field must be combine\
d with columns or be defined as an index")}if(t.on_record===void 0||t.on_record===null)t.on_record=void 0;else if(typeof t.
on_record!="function")throw new Z("CSV_INVALID_OPTION_ON_RECORD",["Invalid option `on_record`:","expect a function,",`go\
t ${JSON.stringify(t.on_record)}`],t);if(t.on_skip!==void 0&&t.on_skip!==null&&typeof t.on_skip!="function")throw new Error(
`Invalid Option: on_skip must be a function, got ${JSON.stringify(t.on_skip)}`);if(t.quote===null||t.quote===!1||t.quote===
"")t.quote=null;else if(t.quote===void 0||t.quote===!0?t.quote=Buffer.from('"',t.encoding):typeof t.quote=="string"&&(t.
quote=Buffer.from(t.quote,t.encoding)),!Buffer.isBuffer(t.quote))throw new Error(`Invalid Option: quote must be a buffer\
 or a string, got ${JSON.stringify(t.quote)}`);if(t.raw===void 0||t.raw===null||t.raw===!1)t.raw=!1;else if(t.raw!==!0)throw new Error(
`Invalid Option: raw must be true, got ${JSON.stringify(t.raw)}`);if(t.record_delimiter===void 0)t.record_delimiter=[];else if(typeof t.
record_delimiter=="string"||Buffer.isBuffer(t.record_delimiter)){if(t.record_delimiter.length===0)throw new Z("CSV_INVAL\
ID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a non empty string or buffer,",`got ${JSON.
stringify(t.record_delimiter)}`],t);t.record_delimiter=[t.record_delimiter]}else if(!Array.isArray(t.record_delimiter))throw new Z(
"CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a string, a buffer or array o\
f string|buffer,",`got ${JSON.stringify(t.record_delimiter)}`],t);if(t.record_delimiter=t.record_delimiter.map(function(r,o){
if(typeof r!="string"&&!Buffer.isBuffer(r))throw new Z("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_de\
limiter`:","value must be a string, a buffer or array of string|buffer",`at index ${o},`,`got ${JSON.stringify(r)}`],t);
if(r.length===0)throw new Z("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a\
 non empty string or buffer",`at index ${o},`,`got ${JSON.stringify(r)}`],t);return typeof r=="string"&&(r=Buffer.from(r,
t.encoding)),r}),typeof t.relax_column_count!="boolean")if(t.relax_column_count===void 0||t.relax_column_count===null)t.
relax_column_count=!1;else throw new Error(`Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(t.
relax_column_count)}`);if(typeof t.relax_column_count_less!="boolean")if(t.relax_column_count_less===void 0||t.relax_column_count_less===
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
id Option: to_line must be an integer, got ${JSON.stringify(e.to_line)}`);return t};var Fb=function(e,t){t||({delimiter_auto:t}=bi({delimiter_auto:!0})),typeof e=="string"&&(e=Buffer.from(e)),Buffer.isBuffer(
e)&&(e=(o=>{let i=[],s=Zl({delimiter:[]}),a=u=>i.push(u),l=()=>{},c=s.parse(o,!0,a,l);if(c!==void 0)throw c;return i})(e));
let n=Array(127).fill().map(()=>({lines:[]}));e.map(([o],i)=>{for(let s=0,a=o.length;s<a;s++){let l=o.charCodeAt(s);n[l].
lines[i]===void 0&&(n[l].lines[i]=0),n[l].lines[i]++}}),n.map((o,i)=>{o.char_code=i,o.std=EB(o.lines),o.total=o.lines.reduce(
(s,a)=>s+a,0),o.preferred=!!t.preferred[i],o.score=t.score(o,t)});let r=n.reduce((o,i)=>o.score>i.score?o:i,{});return String.
fromCharCode(r.char_code)},EB=function(e){let t=e.length;if(t===0)return 0;let n=e.reduce((r,o)=>r+o)/t;return Math.sqrt(
e.map(r=>Math.pow(r-n,2)).reduce((r,o)=>r+o)/t)};var Mb=function(e){return e.every(t=>t==null||t.toString&&t.toString().trim()==="")},CB=13,TB=10,wi={utf8:Buffer.from([239,
187,191]),utf16le:Buffer.from([255,254])},Zl=function(e={}){let t={bytes:0,bytes_records:0,comment_lines:0,empty_lines:0,
invalid_field_length:0,lines:1,records:0},n=bi(e);return{info:t,original_options:e,options:n,state:Bb(n),__needMoreData:function(r,o,i){
if(i)return!1;let{encoding:s,escape:a,quote:l}=this.options,{quoting:c,needMoreDataSize:u,recordDelimiterMaxLength:d}=this.
state,f=o-r-1,m=Math.max(u,d===0?Buffer.from(`\r
`,s).length:d,c?(a===null?0:a.length)+l.length:0,c?l.length+d:0);return f<m},parse:function(r,o,i,s){let{bom:a,comment_no_infix:l,
delimiter_auto:c,encoding:u,from_line:d,ltrim:f,max_record_size:m,raw:p,relax_quotes:g,rtrim:h,skip_empty_lines:y,to:b,to_line:w}=this.
options,{comment:x,escape:k,quote:R,record_delimiter:O}=this.options,{bomSkipped:C,delimiterDiscovered:E,delimiterBufPrevious:$,
rawBuffer:A,escapeIsQuote:F}=this.state;if(!E&&c){let K;if($===void 0?K=r:$!==void 0&&r===void 0?K=$:K=Buffer.concat([$,
r]),r=void 0,o||K.length>c.size)this.options.delimiter=[Buffer.from(Fb(K,this.options.delimiter_auto))],this.state.previousBuf=
K,this.state.delimiterBufPrevious=void 0,this.state.delimiterDiscovered=!0;else{this.state.delimiterBufPrevious=K;return}}
let{previousBuf:J}=this.state,G;if(J===void 0)if(r===void 0){s();return}else G=r;else J!==void 0&&r===void 0?G=J:G=Buffer.
concat([J,r]);if(C===!1)if(a===!1)this.state.bomSkipped=!0;else if(G.length<3){if(o===!1){this.state.previousBuf=G;return}}else{
for(let K in wi)if(wi[K].compare(G,0,wi[K].length)===0){let oe=wi[K].length;this.state.bufBytesStart+=oe,G=G.slice(oe);let tt=bi(
{...this.original_options,encoding:K});for(let le in tt)this.options[le]=tt[le];({comment:x,escape:k,quote:R}=this.options);
break}this.state.bomSkipped=!0}let Ne=G.length,D;for(D=0;D<Ne&&!this.__needMoreData(D,Ne,o);D++){if(this.state.wasRowDelimiter===
!0&&(this.info.lines++,this.state.wasRowDelimiter=!1),w!==-1&&this.info.lines>w){this.state.stop=!0,s();return}this.state.
quoting===!1&&O.length===0&&this.__autoDiscoverRecordDelimiter(G,D)&&(O=this.options.record_delimiter);let K=G[D];if(p===
!0&&A.append(K),(K===CB||K===TB)&&this.state.wasRowDelimiter===!1&&(this.state.wasRowDelimiter=!0),this.state.escaping===
!0)this.state.escaping=!1;else{if(k!==null&&this.state.quoting===!0&&this.__isEscape(G,D,K)&&D+k.length<Ne)if(F){if(this.
__isQuote(G,D+k.length)){this.state.escaping=!0,D+=k.length-1;continue}}else{this.state.escaping=!0,D+=k.length-1;continue}
if(this.state.commenting===!1&&this.__isQuote(G,D))if(this.state.quoting===!0){let le=G[D+R.length],We=h&&this.__isCharTrimable(
G,D+R.length),mt=x!==null&&this.__compareBytes(x,G,D+R.length,le),fe=this.__isDelimiter(G,D+R.length,le),Ye=O.length===0?
this.__autoDiscoverRecordDelimiter(G,D+R.length):this.__isRecordDelimiter(le,G,D+R.length);if(k!==null&&this.__isEscape(
G,D,K)&&this.__isQuote(G,D+k.length))D+=k.length-1;else if(!le||fe||Ye||mt||We){this.state.quoting=!1,this.state.wasQuoting=
!0,D+=R.length-1;continue}else if(g===!1){let En=this.__error(new Z("CSV_INVALID_CLOSING_QUOTE",["Invalid Closing Quote:",
`got "${String.fromCharCode(le)}"`,`at line ${this.info.lines}`,"instead of delimiter, record delimiter, trimable charac\
ter","(if activated) or comment"],this.options,this.__infoField()));if(En!==void 0)return En}else this.state.quoting=!1,
this.state.wasQuoting=!0,this.state.field.prepend(R),D+=R.length-1}else if(this.state.field.length!==0){if(g===!1){let le=this.
__infoField(),We=Object.keys(wi).map(fe=>wi[fe].equals(this.state.field.toString())?fe:!1).filter(Boolean)[0],mt=this.__error(
new Z("INVALID_OPENING_QUOTE",["Invalid Opening Quote:",`a quote is found on field ${JSON.stringify(le.column)} at line ${le.
lines}, value is ${JSON.stringify(this.state.field.toString(u))}`,We?`(${We} bom)`:void 0],this.options,le,{field:this.state.
field}));if(mt!==void 0)return mt}}else{this.state.quoting=!0,D+=R.length-1;continue}if(this.state.quoting===!1){let le=this.
__isRecordDelimiter(K,G,D);if(le!==0){if(this.state.commenting&&this.state.wasQuoting===!1&&this.state.record.length===0&&
this.state.field.length===0)this.info.comment_lines++;else{if(this.state.enabled===!1&&this.info.lines+(this.state.wasRowDelimiter===
!0?1:0)>=d){this.state.enabled=!0,this.__resetField(),this.__resetRecord(),D+=le-1;continue}if(y===!0&&this.state.wasQuoting===
!1&&this.state.record.length===0&&this.state.field.length===0){this.info.empty_lines++,D+=le-1;continue}this.info.bytes=
this.state.bufBytesStart+D;let fe=this.__onField();if(fe!==void 0)return fe;this.info.bytes=this.state.bufBytesStart+D+le;
let Ye=this.__onRecord(i);if(Ye!==void 0)return Ye;if(b!==-1&&this.info.records>=b){this.state.stop=!0,s();return}}this.
state.commenting=!1,D+=le-1;continue}if(this.state.commenting)continue;if(x!==null&&(l===!1||this.state.record.length===
0&&this.state.field.length===0)&&this.__compareBytes(x,G,D,K)!==0){this.state.commenting=!0;continue}let We=this.__isDelimiter(
G,D,K);if(We!==0){this.info.bytes=this.state.bufBytesStart+D;let mt=this.__onField();if(mt!==void 0)return mt;D+=We-1;continue}}}
if(this.state.commenting===!1&&m!==0&&this.state.record_length+this.state.field.length>m)return this.__error(new Z("CSV_\
MAX_RECORD_SIZE",["Max Record Size:","record exceed the maximum number of tolerated bytes",`of ${m}`,`at line ${this.info.
lines}`],this.options,this.__infoField()));let oe=f===!1||this.state.quoting===!0||this.state.field.length!==0||!this.__isCharTrimable(
G,D),tt=h===!1||this.state.wasQuoting===!1;if(oe===!0&&tt===!0)this.state.field.append(K);else{if(h===!0&&!this.__isCharTrimable(
G,D))return this.__error(new Z("CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",["Invalid Closing Quote:","found non trimable\
 byte after quote",`at line ${this.info.lines}`],this.options,this.__infoField()));oe===!1&&(D+=this.__isCharTrimable(G,
D)-1);continue}}if(o===!0)if(this.state.quoting===!0){let K=this.__error(new Z("CSV_QUOTE_NOT_CLOSED",["Quote Not Closed\
:",`the parsing is finished with an opening quote at line ${this.info.lines}`],this.options,this.__infoField()));if(K!==
void 0)return K}else if(this.state.wasQuoting===!0||this.state.record.length!==0||this.state.field.length!==0){this.info.
bytes=this.state.bufBytesStart+D;let K=this.__onField();if(K!==void 0)return K;let oe=this.__onRecord(i);if(oe!==void 0)
return oe}else this.state.wasRowDelimiter===!0?this.info.empty_lines++:this.state.commenting===!0&&this.info.comment_lines++;else
this.state.bufBytesStart+=D,this.state.previousBuf=G.slice(D);this.state.wasRowDelimiter===!0&&(this.info.lines++,this.state.
wasRowDelimiter=!1)},__onRecord:function(r){let{columns:o,group_columns_by_name:i,encoding:s,info:a,from:l,relax_column_count:c,
relax_column_count_less:u,relax_column_count_more:d,raw:f,skip_records_with_empty_values:m}=this.options,{enabled:p,record:g}=this.
state;if(p===!1)return this.__resetRecord();let h=g.length;if(o===!0){if(m===!0&&Mb(g)){this.__resetRecord();return}return this.
__firstLineToColumns(g)}if(o===!1&&this.info.records===0&&(this.state.expectedRecordLength=h),h!==this.state.expectedRecordLength){
let y=o===!1?new Z("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",["Invalid Record Length:",`expect ${this.state.expectedRecordLength}\
,`,`got ${h} on line ${this.info.lines}`],this.options,this.__infoField(),{record:g}):new Z("CSV_RECORD_INCONSISTENT_COL\
UMNS",["Invalid Record Length:",`columns length is ${o.length},`,`got ${h} on line ${this.info.lines}`],this.options,this.
__infoField(),{record:g});if(c===!0||u===!0&&h<this.state.expectedRecordLength||d===!0&&h>this.state.expectedRecordLength)
this.info.invalid_field_length++,this.state.error=y;else{let b=this.__error(y);if(b)return b}}if(m===!0&&Mb(g)){this.__resetRecord();
return}if(this.state.recordHasError===!0){this.__resetRecord(),this.state.recordHasError=!1;return}if(this.info.records++,
l===1||this.info.records>=l){let{objname:y}=this.options;if(o!==!1){let b={};for(let w=0,x=g.length;w<x;w++)o[w]===void 0||
o[w].disabled||(i===!0&&Object.hasOwn(b,o[w].name)?Array.isArray(b[o[w].name])?b[o[w].name]=b[o[w].name].concat(g[w]):b[o[w].
name]=[b[o[w].name],g[w]]:Object.defineProperty(b,o[w].name,{value:g[w],enumerable:!0,writable:!0,configurable:!0}));if(f===
!0||a===!0){let w=Object.assign({record:b},f===!0?{raw:this.state.rawBuffer.toString(s)}:{},a===!0?{info:this.__infoRecord()}:
{}),x=this.__push(y===void 0?w:[b[y],w],r);if(x)return x}else{let w=this.__push(y===void 0?b:[b[y],b],r);if(w)return w}}else if(f===
!0||a===!0){let b=Object.assign({record:g},f===!0?{raw:this.state.rawBuffer.toString(s)}:{},a===!0?{info:this.__infoRecord()}:
{}),w=this.__push(y===void 0?b:[g[y],b],r);if(w)return w}else{let b=this.__push(y===void 0?g:[g[y],g],r);if(b)return b}}
this.__resetRecord()},__firstLineToColumns:function(r){let{firstLineToHeaders:o}=this.state;try{let i=o===void 0?r:o.call(
null,r);if(!Array.isArray(i))return this.__error(new Z("CSV_INVALID_COLUMN_MAPPING",["Invalid Column Mapping:","expect a\
n array from column function,",`got ${JSON.stringify(i)}`],this.options,this.__infoField(),{headers:i}));let s=Ql(i);this.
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
!0?r.length>this.state.record.length?r[this.state.record.length].name:null:this.state.record.length,quoting:this.state.wasQuoting}}}};var ec=function(e,t={}){typeof e=="string"&&(e=Buffer.from(e));let n=t&&t.objname?Object.create(null):[],r=Zl(t),o=a=>{r.
options.objname===void 0?n.push(a):n[a[0]]=a[1]},i=()=>{},s=r.parse(e,!0,o,i);if(s!==void 0)throw s;return n};function ke(e){let t=e.indexOf("=");return t<0?[e]:[e.slice(0,t),e.slice(t+1)]}function te(e){let[t=[]]=ec(e,{relaxQuotes:!0,
relaxColumnCount:!0,skipRecordsWithError:!0});return new Map(t.map(ke).map(([n,r=""])=>[n.trim().toLowerCase(),r]))}function Pe(e){
return Array.from(e instanceof Map?e:Object.entries(e),([t,n])=>`${t}=${n}`).map(t=>/[",\n]/.test(t)?`"${t.replaceAll('"',
'""')}"`:t).join(",")}function rt(e){return/^(1|t|true)$/i.test(e)?!0:/^(0|f|false)$/i.test(e)?!1:null}function P(e,t){return e.flags.some(n=>n.name===t)}function M(e,t){return e.flags.flatMap(n=>n.name===t&&n.value!==void 0?
[n.value]:[])}function B(e,t){return M(e,t).at(-1)||null}function ne(e,...t){return{...e,flags:[...e.flags,...t]}}function j(e,...t){
return{...e,flags:e.flags.filter(n=>!t.includes(n.name))}}function Re(e,t){return e.env[t]??process.env[t]}function be(e){
let t=M(e,"build-arg").flatMap(n=>{let[r,o=Re(e,r)]=ke(n);return o===void 0?[]:[[r,o]]});return Object.fromEntries(t)}function De(e){
return M(e,"platform").flatMap(t=>t.split(",").filter(Boolean))}function ta({name:e,value:t=""}){return e==="build-conte\
xt"?/^[^=]*=target:(.+)/.exec(t)?.[1]:void 0}function Sr(e){return e.bake?e.flags.flatMap(t=>ta(t)??[]):[]}function Ub(e){
let t=new Map,n=new Set(Sr(e));for(let r of n){let o=e.bake?.linkNamed(r);if(o){t.set(r,o);for(let i of Sr(o))n.add(i)}}
return t}function Ge(e){return M(e,"output").map(t=>{let n=te(t);return n.has("type")?n:new Map([["type",t==="-"?"tar":"local"]]).
set("dest",t)})}function pe(e,t=Ge(e)){let n=M(e,"tag");return[...new Set(n.length>0?n:t.flatMap(Lm))]}function _o(e){return pe(
e,Ge(e).filter(ic))}function Vt(e){return Ge(e).filter(t=>tc(t)||P(e,"push")&&t.get("type")==="image")}function Cn(e){return Vt(
e).some(t=>rt(t.get("registry.insecure")??""))}function nc(e){let t=e.flags.filter(({name:n,value:r=""})=>n==="output"&&
ic(te(r)));return{...e,flags:[...e.flags.filter(n=>!t.includes(n)),...t]}}function Tn(e){return P(e,"load")||Ge(e).some(
ic)}function rc(e){return Tn({...e,flags:e.flags.filter(({optional:t})=>!t)})}function ot(e){return P(e,"push")||Ge(e).some(
tc)}function we(e){let t=[...M(e,"call"),...M(e,"print")];return P(e,"check")||t.some(n=>n!=="build")}function it(e){return!P(
e,"load")&&!P(e,"push")&&!P(e,"output")}function jb(e){let t=Ge(e).map(n=>n.get("type"));return t.length>0&&t.every(n=>n===
"cacheonly")&&!Tn(e)&&!ot(e)}function _n(e){return Ge(e).some(t=>t.has("dest"))}function qb(e){return Ge(e).some(t=>["lo\
cal","tar","cacheonly"].includes(t.get("type")??""))}function oc(e){return ne(j(e,...["tag","load","push","output","cache-to","annotation","attest","provenance","sbom"]),{name:"\
output",value:"type=cacheonly",optional:!0})}function na(e,t){let n=t.length===0,r=e.flags.flatMap(o=>{if(o.name==="push")
return n?[]:[o];if(o.name==="tag")return n||t.includes(o.value??"")?[o]:[];let i=o.name==="output"?te(o.value??""):null;
if(!i||ic(i))return[o];if(n)return tc(i)?[]:[o];let s=Lm(i).filter(l=>t.includes(l));return s.length>0?[{...o,value:Pe(i.
set("name",s.join(",")))}]:Lm(i).length>0&&!P(e,"tag")&&(tc(i)||P(e,"push"))&&!i.has("dest")?[]:[o]});return{...e,flags:r}}
function Lm(e){return e.get("name")?.split(",").filter(Boolean)??[]}function ic(e){return e.get("type")==="docker"&&!e.has(
"dest")&&!e.has("context")}function tc(e){return e.get("type")==="registry"||rt(e.get("push")??"")===!0}var Wb=4*1024;function Gb(e){let n=e.split(/[\r\n]/).map(r=>r.trim()).filter(r=>r!==""&&!r.startsWith("#"));if(Buffer.byteLength(
n.join(`
`))>Wb)throw new v("config/invalid",`debug-files is longer than ${Wb} bytes`,"name folders or globs");if(n.includes("!"))
throw new v("config/invalid",'debug-files has a "!" with no pattern',"say what to leave out, as in !*.tmp");if(n.length>
0&&n.every(r=>r.startsWith("!")))throw new v("config/invalid","debug-files only says what to leave out","add what to cop\
y, such as reports");return n}var _B=/(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/,Hb=/[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/,IB=new RegExp(`^${_B.
source}${Hb.source}(?:/${Hb.source})*(?::\\w[\\w.-]{0,127})?$`),PB=255;function Vb(e){return e.length<=PB&&IB.test(e)&&!/^[0-9a-f]{64}$/.
test(e)}var Kb=8*1024;function zb(e){return{commands:DB(e("debug-commands")),tag:LB(e("debug-image")),files:Gb(e("debug-files"))}}
function DB(e){let t=e.replaceAll(`\r
`,`
`);if(Buffer.byteLength(t)<=Kb)return t||null;let n="put them in a script that the Dockerfile copies, and run that";throw new v(
"config/invalid",`debug-commands is longer than ${Kb} bytes`,n)}function LB(e){if(e==="")return null;if(!Vb(e)){let t="g\
ive one tag with a lower-case name, such as app:debug";throw new v("config/invalid",`debug-image cannot be ${JSON.stringify(
e)}`,t)}return e}function Jb({tag:e},t){if(e&&pe(t).some(n=>Q(n)===Q(e))){let n=`debug-image is ${e}, which is also a ta\
g of the build`;throw new v("config/invalid",n,"give it a tag of its own, so that a failed step is never shipped")}}var kO=S(q(),1),RO=S(ce(),1),pu=S(_(),1);var dx=S(Y(),1),Ec=S(q(),1),la=S(_(),1);var kS=S(q(),1),RS=S(pt(),1),dp=S(_(),1),OS=S(je(),1);var vN=S(uw(),1),In=S(xr(),1);var ac=S(ra(),1),kr=S(xr(),1),hw=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||
(n=Promise))(function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}
function c(u){u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},{chmod:hN,copyFile:yN,lstat:bN,mkdir:wN,
open:PY,readdir:yw,rename:SN,rm:xN,rmdir:DY,stat:sc,symlink:kN,unlink:RN}=ac.promises,Io=process.platform==="win32";var LY=ac.constants.O_RDONLY;function Wm(e){return hw(this,void 0,void 0,function*(){try{yield sc(e)}catch(t){if(t.code===
"ENOENT")return!1;throw t}return!0})}function lc(e){if(e=ON(e),!e)throw new Error('isRooted() parameter "p" cannot be empty');return Io?e.startsWith("\\")||/^[A-Z]:/i.
test(e):e.startsWith("/")}function Gm(e,t){return hw(this,void 0,void 0,function*(){let n;try{n=yield sc(e)}catch(o){o.code!==
"ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${o}`)}if(n&&n.isFile()){
if(Io){let o=kr.extname(e).toUpperCase();if(t.some(i=>i.toUpperCase()===o))return e}else if(gw(n))return e}let r=e;for(let o of t){
e=r+o,n=void 0;try{n=yield sc(e)}catch(i){i.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if ex\
ecutable file exists '${e}': ${i}`)}if(n&&n.isFile()){if(Io){try{let i=kr.dirname(e),s=kr.basename(e).toUpperCase();for(let a of yield yw(
i))if(s===a.toUpperCase()){e=kr.join(i,a);break}}catch(i){console.log(`Unexpected error attempting to determine the actu\
al case of the file '${e}': ${i}`)}return e}else if(gw(n))return e}}return""})}function ON(e){return e=e||"",Io?(e=e.replace(
/\//g,"\\"),e.replace(/\\\\+/g,"\\")):e.replace(/\/\/+/g,"/")}function gw(e){return(e.mode&1)>0||(e.mode&8)>0&&process.getgid!==
void 0&&e.gid===process.getgid()||(e.mode&64)>0&&process.getuid!==void 0&&e.uid===process.getuid()}var ww=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(function(i,s){
function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){u.done?i(u.value):
o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})};function Rr(e,t){return ww(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");if(t){let r=yield Rr(
e,!1);if(!r)throw Io?new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the\
 file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid exten\
sion for an executable file.`):new Error(`Unable to locate executable file: ${e}. Please verify either the file path exi\
sts or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to \
verify the file is executable.`);return r}let n=yield EN(e);return n&&n.length>0?n[0]:""})}function EN(e){return ww(this,
void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");let t=[];if(Io&&process.env.PATHEXT)for(let o of process.
env.PATHEXT.split(In.delimiter))o&&t.push(o);if(lc(e)){let o=yield Gm(e,t);return o?[o]:[]}if(e.includes(In.sep))return[];
let n=[];if(process.env.PATH)for(let o of process.env.PATH.split(In.delimiter))o&&n.push(o);let r=[];for(let o of n){let i=yield Gm(
In.join(o,e),t);i&&r.push(i)}return r})}var Aw=S(Or(),1),$w=S(Nt(),1),Bw=S(zm(),1),Nw=S(Po(),1),Fw=S(Do(),1),Qm=S(Dw(),1);function Mw(e,t){process.noDeprecation=
!0;let n={keepAlive:!0,servername:"",maxSockets:1},r=Object.assign(new Bw.Agent(n),{[Fw.inspect.custom]:()=>"agent"});r.
createConnection=(c,u)=>{if(!t)return Lw();t.connect().catch(()=>null).then(f=>u?.(null,f??Lw()))},setImmediate(()=>Object.
assign(r,{maxSockets:1/0}));let o=e?ZN(r):new Qm.default,i,s=async()=>(i??=await o.info(),i),a=QN(o);return{api:o,info:s,
knownInfo:()=>i??null,close:()=>{a(),r.destroy(),t?.stop()}}}function QN({modem:e}){let t=new AbortController;(0,$w.setMaxListeners)(
0,t.signal);let n=e.dial.bind(e);return e.dial=(r,o)=>n({...r,abortSignal:r.abortSignal??t.signal},o),()=>t.abort()}function ZN(e){
let{DOCKER_HOST:t}=process.env;delete process.env.DOCKER_HOST;let n={host:"docker",port:80,agent:e},r=new Qm.default(n);
return t!==void 0&&(process.env.DOCKER_HOST=t),r}function Lw(){let e=(0,Aw.spawn)("docker",["system","dial-stdio"],{detached:process.
platform!=="win32"}),t="",n=new Nw.Duplex({allowHalfOpen:!1,read:()=>e.stdout.resume(),write:(o,i,s)=>e.stdin.write(o,()=>s()),
destroy:(o,i)=>{e.kill("SIGKILL"),e.unref();for(let s of e.stdio)s?.destroy();i(o)}});e.stdout.on("data",o=>n.push(o)||e.
stdout.pause()),e.stderr.on("data",o=>{t+=o}),e.stdin.on("error",()=>{}),e.on("error",o=>n.destroy(o)),e.on("close",()=>{
if(t)return void n.destroy(new Error(t.trim()));n.push(null),n.read(0)});let r=()=>n;return Object.assign(n,{setKeepAlive:r,
setNoDelay:r,setTimeout:r,ref:r,unref:r})}var Si=S(ce(),1),Uw=S(pt(),1),Lo=S(_(),1),eF={name:"Podman",buildFlags:["secret","ssh","output","build-context","annotat\
ion","cache-from","cache-to"],pushArguments:(e,t,n)=>[`--digestfile=${n}`,"--",e,`docker://${t}`],untagCommand:(e,t)=>["\
docker","untag","--",e,t],loginFiles(){let{REGISTRY_AUTH_FILE:e,DOCKER_CONFIG:t,XDG_RUNTIME_DIR:n,XDG_CONFIG_HOME:r}=process.
env;if(e)return[e];if(t)return[(0,Lo.join)(t,"config.json")];let o=process.getuid?.()??0,s=[...n?[n]:o===0?[]:[`/run/use\
r/${o}`],r||(0,Lo.join)((0,Uw.homedir)(),".config")].map(a=>(0,Lo.join)(a,"containers"));return[...n?[]:[`/run/container\
s/${o}`],...s].map(a=>(0,Lo.join)(a,"auth.json"))}};function jw(e){return/^buildah |^Error: unrecognized command `/m.test(
e)?eF:void 0}var tF=65536;async function qw(e){try{let t=await(0,Si.realpath)(e);return(0,Lo.basename)(t).startsWith("po\
dman")?!0:(await(0,Si.stat)(t)).size<=tF&&(await(0,Si.readFile)(t,"utf8")).includes("podman")}catch{return!1}}var hS=S(Or(),1),yS=S(Nt(),1),fc=S(q(),1),bS=S(xi(),1),wS=S(pt(),1),up=S(_(),1),SS=S(je(),1);var fS=S(Or(),1),mS=S(Nt(),1),dc=S(q(),1);var ap=S(Kw(),1);var oa=S(vr(),1),sp=S(Qw(),1),sS=S(tS(),1),aS=S(xr(),1);var lS=S(oS(),1),iS=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(
function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){
u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},cc=process.platform==="win32",uc=class extends sp.EventEmitter{constructor(t,n,r){
if(super(),!t)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=t,this.args=n||[],this.options=
r||{}}_debug(t){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(t)}_getCommandString(t,n){
let r=this._getSpawnFileName(),o=this._getSpawnArgs(t),i=n?"":"[command]";if(cc)if(this._isCmdFile()){i+=r;for(let s of o)
i+=` ${s}`}else if(t.windowsVerbatimArguments){i+=`"${r}"`;for(let s of o)i+=` ${s}`}else{i+=this._windowsQuoteCmdArg(r);
for(let s of o)i+=` ${this._windowsQuoteCmdArg(s)}`}else{i+=r;for(let s of o)i+=` ${s}`}return i}_processLineBuffer(t,n,r){
try{let o=n+t.toString(),i=o.indexOf(oa.EOL);for(;i>-1;){let s=o.substring(0,i);r(s),o=o.substring(i+oa.EOL.length),i=o.
indexOf(oa.EOL)}return o}catch(o){return this._debug(`error processing line. Failed with error ${o}`),""}}_getSpawnFileName(){
return cc&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(t){if(cc&&this._isCmdFile()){let n=`\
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
t.windowsVerbatimArguments||this._isCmdFile(),t.windowsVerbatimArguments&&(r.argv0=`"${n}"`),r}exec(){return iS(this,void 0,
void 0,function*(){return!lc(this.toolPath)&&(this.toolPath.includes("/")||cc&&this.toolPath.includes("\\"))&&(this.toolPath=
aS.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield Rr(this.toolPath,!0),new Promise(
(t,n)=>iS(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(let c of this.
args)this._debug(`   ${c}`);let r=this._cloneExecOptions(this.options);!r.silent&&r.outStream&&r.outStream.write(this._getCommandString(
r)+oa.EOL);let o=new ip(r,this.toolPath);if(o.on("debug",c=>{this._debug(c)}),this.options.cwd&&!(yield Wm(this.options.
cwd)))return n(new Error(`The cwd: ${this.options.cwd} does not exist!`));let i=this._getSpawnFileName(),s=sS.spawn(i,this.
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
function cS(e){let t=[],n=!1,r=!1,o="";function i(s){r&&s!=='"'&&(o+="\\"),o+=s,r=!1}for(let s=0;s<e.length;s++){let a=e.
charAt(s);if(a==='"'){r?i(a):n=!n;continue}if(a==="\\"&&r){i(a);continue}if(a==="\\"&&n){r=!0;continue}if(a===" "&&!n){o.
length>0&&(t.push(o),o="");continue}i(a)}return o.length>0&&t.push(o.trim()),t}var ip=class e extends sp.EventEmitter{constructor(t,n){
if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,
this.delay=1e4,this.done=!1,this.timeout=null,!n)throw new Error("toolPath must not be empty");this.options=t,this.toolPath=
n,t.delay&&(this.delay=t.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.
timeout=(0,lS.setTimeout)(e.HandleTimeout,this.delay,this)))}_debug(t){this.emit("debug",t)}_setResult(){let t;this.processExited&&
(this.processError?t=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may i\
ndicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?
t=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.
failOnStdErr&&(t=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR s\
tream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",t,this.processExitCode)}static HandleTimeout(t){
if(!t.done){if(!t.processClosed&&t.processExited){let n=`The STDIO streams did not close within ${t.delay/1e3} seconds o\
f the exit event from process '${t.toolPath}'. This may indicate a child process inherited the STDIO streams and has not\
 yet exited.`;t._debug(n)}t._setResult()}}};var uS=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(function(i,s){
function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){u.done?i(u.value):
o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})};function CF(e,t,n){return uS(this,void 0,void 0,function*(){let r=cS(
e);if(r.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let o=r[0];return t=r.slice(1).concat(
t||[]),new uc(o,t,n).exec()})}function lp(e,t,n){return uS(this,void 0,void 0,function*(){var r,o;let i="",s="",a=new ap.StringDecoder(
"utf8"),l=new ap.StringDecoder("utf8"),c=(r=n?.listeners)===null||r===void 0?void 0:r.stdout,u=(o=n?.listeners)===null||
o===void 0?void 0:o.stderr,d=g=>{s+=l.write(g),u&&u(g)},f=g=>{i+=a.write(g),c&&c(g)},m=Object.assign(Object.assign({},n?.
listeners),{stdout:f,stderr:d}),p=yield CF(e,t,Object.assign(Object.assign({},n),{listeners:m}));return i+=a.end(),s+=l.
end(),{exitCode:p,stdout:i,stderr:s}})}var dS=S(Nt(),1),Ao=120,se=1800,Er=class extends Error{},un=class extends Er{};function T(e,t,n){let r=new AbortController;
return $o(r,t,n),{...e,signal:AbortSignal.any([e.signal,r.signal])}}function $o(e,t,n){let r=()=>n?new un(`${n} did not \
answer within ${t} s`):new Er(`no result after ${t} s`);return setTimeout(()=>e.abort(r()),t*1e3).unref()}async function Pn(e,t){
e.throwIfAborted(),(0,dS.setMaxListeners)(0,e);let n=()=>{},r=new Promise((i,s)=>{n=()=>s(e.reason)});e.addEventListener(
"abort",n);let o=setInterval(()=>{},se*1e3);try{return await Promise.race([r,t()])}finally{e.removeEventListener("abort",
n),clearInterval(o)}}var _F=2e3,Ln=process.platform!=="win32";async function cp([e,...t],{signal:n,env:r,stdinFile:o,input:i,readStdout:s},a){
n.throwIfAborted();let l=o?(0,dc.openSync)(o,"r"):i?"pipe":"ignore",c=(0,fS.spawn)(e,t,{env:{...process.env,...r},stdio:[
l,"pipe","pipe"],detached:Ln});typeof l=="number"&&(0,dc.closeSync)(l),c.stdin?.on("error",()=>{}).end(i);let u,d=()=>{Dn(
c,"SIGINT"),u=setTimeout(()=>Dn(c,"SIGKILL"),_F)},f=async(m,p)=>{for await(let g of p?.setEncoding("utf8")??[])await a(m,
g)};n.addEventListener("abort",d);try{let m=s&&c.stdout?s(c.stdout):f("stdout",c.stdout);return await Promise.all([(0,mS.once)(
c,"close"),m,f("stderr",c.stderr)]),c.exitCode}catch(m){throw Dn(c,"SIGKILL"),m}finally{n.removeEventListener("abort",d),
clearTimeout(u)}}async function St(e,t){let n=T(t,t.limitSeconds??Ao,gS(e)),r={stdout:"",stderr:""},o=await cp(e,n,(i,s)=>{
r[i]+=s});return n.signal.throwIfAborted(),{exitCode:o,...r}}async function He(e,t){return pS(e,await St(e,t))}async function Cr(e,t={}){
let[n,...r]=e,o={...process.env,...t};return pS(e,await lp(n,r,{env:o,silent:!0,ignoreReturnCode:!0}))}function pS(e,{exitCode:t,
stdout:n,stderr:r}){if(t!==0)throw new Error(r.trim()||`${gS(e)} ended with code ${t}`);return n}function gS(e){return e.
slice(0,3).join(" ")}function Dn(e,t){try{Ln&&e.pid?process.kill(-e.pid,t):e.kill(t)}catch{}}var IF=60,PF=20;function xS(){let e,t=!1;return{async connect(){if(t)return null;(!e||e.hasEnded())&&(e=DF());let n=await e.
connect();return t||=n===null,n},stop(){t=!0,e?.stop()}}}function DF(){let e=(0,fc.mkdtempSync)((0,up.join)((0,wS.tmpdir)(),
"buildmedic-api-")),t=(0,up.join)(e,"socket"),n=["system","service",`--time=${IF}`,`unix://${t}`],r=(0,hS.spawn)("docker",
n,{stdio:"ignore",detached:Ln}),o=!1,i=()=>{o=!0,(0,fc.rmSync)(e,{recursive:!0,force:!0})};return r.on("error",i).on("ex\
it",i).unref(),{hasEnded:()=>o,async connect(){for(;!o;){let s=(0,bS.connect)(t),a=await(0,yS.once)(s,"connect").then(()=>null,
l=>l.code??"");if(a===null)return s;if(a!=="ENOENT"&&a!=="ECONNREFUSED")break;await(0,SS.setTimeout)(PF)}return null},stop(){
let s=!o;i(),s&&Dn(r,"SIGTERM")}}}async function vS(e){let t=await Rr("docker"),n=!!t;if(!n&&!await Rr("buildx"))return null;let{buildx:r,imitation:o}=n?await LF(
t,e):{buildx:["buildx"]},i;return{buildx:r,hasCli:n,imitation:o,apiClient:async()=>(i||await(0,OS.setImmediate)(),i??=Mw(
n,o&&xS()),i),close:async()=>i?.close()}}function It(){return rt(process.env.DOCKER_BUILDKIT??"")===!1}function Tr(){return process.
env.DOCKER_CONFIG||(0,dp.join)((0,RS.homedir)(),".docker")}async function _r({hasCli:e}){if(!e)return{name:"default"};let[
{Name:t,Endpoints:n}]=JSON.parse(await Cr(["docker","context","inspect"]));return{name:t,host:n.docker?.Host}}async function LF(e,t){
let n=It()?null:["docker","buildx"];if((!n||mc())&&!await qw(e))return{buildx:n};let{exitCode:r,stdout:o,stderr:i}=await St(
["docker","buildx","version"],{signal:t}),s=jw(o+i);return{buildx:r===0&&!s?n:null,imitation:s}}function mc(){let e=["/u\
sr/local/lib","/usr/local/libexec","/usr/lib","/usr/libexec"].map(t=>`${t}/docker`);return[Tr(),...e].map(t=>(0,dp.join)(
t,"cli-plugins","docker-buildx")).find(t=>(0,kS.existsSync)(t))}async function pc({buildx:e,hasCli:t},n){if(!e)return null;
let r=t&&mc(),{stdout:o}=await St(r?[r,"version"]:[...e,"version"],{signal:n});return/^\S+ v?(\d\S*)/.exec(o)?.[1]??null}var NS=S(q(),1),Ri=S(_(),1);var ia=S(q(),1),Bo=S(_(),1);function Le(e){return/^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(e)||/^github\.com\//.test(e)&&!(0,ia.existsSync)(e)}
function ae(e){let{context:t}=e,n=B(e,"file");if(n==="-"||t==="-")return{from:"stdin",path:n??"Dockerfile"};if(n&&Le(n))
return{from:"url",url:n};if(!Le(t))return{from:"disk",path:n??AF(t)};if(n&&(0,Bo.isAbsolute)(n)&&(0,ia.existsSync)(n))return{
from:"disk",path:n};let[,r="",o="",i="",s=""]=/^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.exec(t)??[];if(/^https?:/.test(
r)&&!r.endsWith(".git"))return{from:"url",url:t};let a=new URLSearchParams(o),l=(...c)=>c.map(u=>a.get(u)).find(Boolean);
return{from:"git",remote:r.startsWith("github.com/")?`https://${r}`:r,ref:i||l("checksum","commit","ref","tag","branch")||
"HEAD",path:Bo.posix.join(".",s||l("subdir")||"",n??"Dockerfile")}}function AF(e){let[t,n]=[(0,Bo.join)(e,"Dockerfile"),
(0,Bo.join)(e,"dockerfile")];return!(0,ia.existsSync)(t)&&(0,ia.existsSync)(n)?n:t}var gc=S(q(),1),hc=S(_(),1);var IS=S(_S(),1),sa=/[*?[]/;function gt(e,t=!1){let n=o=>o.replace(/\[[^\]]*\]|\\.|([+(){}|])/g,(i,s)=>s?`[${s}]`:i),r=IS.default.
default({ignorecase:t}).add(e.map(n));return o=>o!=="/"&&r.ignores(o.replace(/^\//,""))}function Ir(e,t=!1){return sa.test(
e)?gt([`/${e}`],t):n=>t?n.toLowerCase()===e.toLowerCase():n===e}function yc(e,t){let r=[...t?[`${t}.dockerignore`]:[],(0,hc.join)(e,".dockerignore")].find(o=>(0,gc.existsSync)(o));return r?
{path:r,lines:gp((0,gc.readFileSync)(r,"utf8"))}:null}function gp(e){return e.replace(/^\ufeff/,"").split(`
`)}function PS(e){if(e.length===0)return()=>!1;let t=gt(e),n=e.map(r=>r.trim()).filter(r=>r.startsWith("!")).map(r=>hc.posix.
normalize(`/${r.slice(1).trim()}`).slice(1));return r=>t(r)&&!n.some(o=>UF(o,r))}function UF(e,t){let[n=""]=e.split(/[*?[\\]/),
r=i=>i.split(/[/\\]/).filter(Boolean).length;return(e.includes("**")||r(e)>r(t))&&(n.startsWith(`${t}/`)||`${t}/`.startsWith(
n))}var DS=S(Y(),1),bc=S(q(),1),LS=S(je(),1);var jF=10,qF=2e3;async function AS(e,t,n){let r=PS(t),o=[],i=[],s=[""],a=ki(n);for(let l of s)for(let c of WF(`${e}/${l}`)){
await a();let u=l+c,d=GF(`${e}/${u}`);!d||d.isDirectory()&&r(u)||((d.isFile()?o:i).push(hp(e,u,d)),d.isDirectory()&&s.push(
`${u}/`))}return{files:o,others:i}}function ki(e){let t=performance.now(),n=async()=>{await(0,LS.setImmediate)(null,{signal:e}),
t=performance.now()};return()=>performance.now()-t>jF?n():void 0}function hp(e,t,{size:n,mode:r,mtimeMs:o,ino:i,ctimeMs:s}){
let a=s%1e3===0&&Math.abs(Date.now()-s)<qF;return{folder:e,path:t,size:n,mode:r,mtimeMs:o,ino:i,ctimeMs:a?Math.random():
s}}function xt({ino:e,ctimeMs:t}){return`${e}:${t}`}function Kt(e,t){let n=new Float64Array(t.length*5);t.forEach(({size:o,
mode:i,mtimeMs:s,ino:a,ctimeMs:l},c)=>{n.set([o,i,s,a,l],c*5)});let r=t.map(({path:o})=>o).join("\0");return(0,DS.createHash)(
"sha256").update(`${e}\0${r}\0\0`).update(n).digest("hex")}function WF(e){try{return(0,bc.readdirSync)(e)}catch(t){if($S(
t))return[];throw t}}function GF(e){try{return(0,bc.lstatSync)(e)}catch(t){if($S(t)&&!e.includes("\uFFFD"))return null;throw t}}
function $S(e){return e instanceof Error&&"code"in e&&["ENOENT","ENOTDIR","EACCES"].includes(`${e.code}`)}var BS=S(q(),1);function No(e){try{return(0,BS.statSync)(e)}catch{return null}}function Pr(e){return No(e)?.isDirectory()??
!1}async function Oi(e,t,n=new Map){let r=[],o=async(i,s)=>{let a=yc(i,s)?.lines??[],l=[i,...a].join("\0"),c=n.get(l)??await AS(
i,a,t);return n.set(l,c),{...c,ignore:a}};for(let[i,s]of e)for(let[a,l]of Ft(s)){if(l==="-"||!Pr(l))continue;let c=NS.realpathSync.
native(l),u=await o(c,a===null?zt(s):void 0).catch(()=>null);r.push({target:i,name:a,folder:c,files:null,others:[],ignore:[],
...u})}return r}function Ft(e){let t=M(e,"build-context").map(ke);return new Map([[null,e.context],...t.map(([n,r=""])=>[
n,r])])}function zt(e){let t=ae(e);return t.from==="disk"?(0,Ri.resolve)(t.path):void 0}function wc(e){return[e,`${e}.do\
ckerignore`].flatMap(t=>{let n=No(t);return n?.isFile()?hp((0,Ri.dirname)(t),(0,Ri.basename)(t),n):[]})}var fn=S(q(),1),dn=S(_(),1);var FS=".buildNodeID",MS=["refs","activity","policy"];function US({buildx:e},t,n,r){let o=Re(t,"BUILDX_CONFIG")||(0,dn.join)(
Tr(),"buildx"),i=(0,dn.resolve)(e?o:Tr()),s=!!process.env.SUDO_USER;try{if(e&&!s)for(let c of MS)(0,fn.mkdirSync)((0,dn.join)(
i,c),{recursive:!0,mode:448})}catch{}let a=HF(i);if(!a)return{};let l=[FS,...s?MS:[]];(0,fn.mkdirSync)(n),(0,fn.writeFileSync)(
(0,dn.join)(n,FS),r);for(let c of a.filter(u=>!l.includes(u)))process.platform==="win32"&&!Pr((0,dn.join)(i,c))?(0,fn.copyFileSync)(
(0,dn.join)(i,c),(0,dn.join)(n,c)):(0,fn.symlinkSync)((0,dn.join)(i,c),(0,dn.join)(n,c),"junction");return{[e?"BUILDX_CO\
NFIG":"DOCKER_CONFIG"]:n}}function HF(e){try{return(0,fn.readdirSync)(e)}catch(t){return t instanceof Error&&"code"in t&&
t.code==="ENOENT"?[]:null}}var nx=S(Y(),1),rx=S(q(),1),ox=S(pt(),1);var Sc=S(Y(),1),ut=S(q(),1),qS=S(pt(),1),Xn=S(_(),1),jS="v1",VF=256*2**20,KF=500,zF=/^[a-z\d-]+-[\da-f]{64}(\.[\da-f-]{36})?$/;
function vi(){let{BUILDMEDIC_STATE_DIR:e,XDG_STATE_HOME:t="",LOCALAPPDATA:n}=process.env;return e?(0,Xn.resolve)(e,jS):(0,Xn.join)(
(0,Xn.isAbsolute)(t)?t:n||(0,Xn.join)((0,qS.homedir)(),".local","state"),"buildmedic",jS)}function WS(){return Ei(()=>`${GS()}\
 ${(0,ut.statSync)(vi()).ino}`)}function Mt(e){return Ei(()=>HS(xc(e)))}function aa(e){return Ei(()=>VS(e,t=>((0,ut.renameSync)(
xc(e),t),HS(t))))}function kt(e,t){let n=Ei(()=>{GS();let r=JSON.stringify(t);return VS(e,o=>((0,ut.writeFileSync)(o,`${yp(
r)}
${r}`,{mode:384}),(0,ut.renameSync)(o,xc(e)),!0))});return Ei(JF),n??!1}function GS(){return(0,ut.mkdirSync)(vi(),{recursive:!0,
mode:448}),vi()}function HS(e){let[t,n=""]=(0,ut.readFileSync)(e,"utf8").split(`
`);return t===yp(n)?JSON.parse(n):null}function JF(){let t=(0,ut.readdirSync)(vi()).flatMap(r=>zF.test(r)?(0,Xn.join)(vi(),
r):[]).flatMap(r=>Ei(()=>Object.assign((0,ut.statSync)(r),{path:r}))??[]),n=0;for(let[r,{path:o,size:i}]of t.sort((s,a)=>a.
mtimeMs-s.mtimeMs).entries())n+=i,(n>VF||r>=KF)&&(0,ut.rmSync)(o,{force:!0})}function VS(e,t){let n=`${xc(e)}.${(0,Sc.randomUUID)()}`;
try{return t(n)}finally{(0,ut.rmSync)(n,{force:!0})}}function xc({kind:e,name:t}){return(0,Xn.join)(vi(),`${e}-${yp(t)}`)}
function yp(e){return(0,Sc.createHash)("sha256").update(e).digest("hex")}function Ei(e){try{return e()}catch{return null}}var KS=S(Y(),1),Ci=S(q(),1);var YF=2**20;function zS(e){return(0,KS.createHash)("sha1").update(`blob ${e}\0`)}function kc(e){return zS(Buffer.byteLength(
e)).update(e).digest("hex")}function Rc(e){return/(^|\/)(\.env\.[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|git-credentials))$/i.
test(e)}async function Oc(e,t){let n=ki(t);for(let r of e){if(r.hash)continue;await n();let o=zS(r.size),i=`${r.folder}/${r.
path}`;try{if(r.size<=YF)o.update((0,Ci.readFileSync)(i));else for await(let s of(0,Ci.createReadStream)(i,{signal:t}))o.
update(s);xt((0,Ci.lstatSync)(i))===xt(r)&&(r.hash=o.digest("hex"))}catch{t.throwIfAborted()}}}var JS=1e4;function XS(e,t){let n=new Map(e?.folders),[r,o]=[[],[]];for(let{name:s,files:a}of ex(t)){let l=Kt(s,a),c=n.get(
l);c?r.push([l,c]):o.push([l,tx(s,a)]),n.delete(l)}let i=[...n.values()].flatMap(s=>JSON.parse(s)).concat(e?.gone??[]);return{
index:e,closed:r,opened:o,known:new Map(i.map(s=>[s[0],s]))}}function QS({opened:e,known:t}){let n=[];for(let[,r]of e)for(let[
o,i]of r){let[,s,a]=t.get(o)??[o,[xt(i[0])],null],l=i.filter(c=>s.includes(xt(c)));if(a)for(let c of l)c.hash=a;l.length<
i.length&&n.push(...i)}return n}function ZS({index:e,closed:t,opened:n,known:r},o){let[i,s]=[[...t],new Map(r)],a=e?.forgottenUpTo??
Number.NEGATIVE_INFINITY,l=!1;for(let[f,m]of n){let p=[];for(let[g,h]of m){let[[{hash:y=null,mtimeMs:b}],w]=[h,r.get(g)],
x=h.map(xt),k=w!==void 0&&YS(h,w);if(!k&&!YS(h,[g,x.slice(0,1),y]))return null;l||=w?!k:b<=a,s.delete(g),p.push([g,x,k&&
w[2]||vc(h[0])])}i.push([f,JSON.stringify(p)])}if(!e||l)return{nodeId:o,folders:i,gone:[],forgottenUpTo:null};let c=([f])=>Number.
parseFloat(f),u=[...s.values()].sort((f,m)=>c(m)-c(f)),d=u[JS];return{nodeId:e.nodeId,folders:i,gone:u.slice(0,JS),forgottenUpTo:d?
Math.max(a,c(d)):e.forgottenUpTo}}function bp(e,t,n){let r=new Map(e.folders);for(let{name:o,files:i}of ex(t)){let s=i.some(
n)?Kt(o,i):"",a=r.get(s);if(!a)continue;let[l,c]=[tx(o,i),JSON.parse(a)];for(let u of c)for(let d of l.get(u[0])??[])u[2]??=
vc(d),u[2]&&(d.hash=u[2]);r.set(s,JSON.stringify(c))}return{...e,folders:[...r]}}function vc({hash:e,path:t}){return e&&
!Rc(t)?e:null}function YS(e,[,t,n]){return e.every(r=>t.includes(xt(r))||r.hash===n)}function ex(e){let t=new Map;for(let{
name:n,files:r}of e)for(let o of r){let i=`${n}\0${o.path.slice(0,o.path.lastIndexOf("/")+1)}`;t.get(i)?.files.push(o)||
t.set(i,{name:n,files:[o]})}return t.values()}function tx(e,t){let n=new Map;for(let r of t){let o=`${r.mtimeMs} ${r.size}\
 ${r.mode} ${e} ${r.path}`;n.get(o)?.push(r)||n.set(o,[r])}return n}function ix(e,t){let n=`${XF()} ${e}`,r={kind:"last-files",name:n},o={kind:"file-index",name:n};async function i(a){let l=Kt(
[n,...t.map(p=>Kt(p.name,p.files))].join(),[]),c=Mt(r);if(c?.digest===l)return c.nodeId;let u=XS(aa(o),t);await Oc(QS(u),
a);let d=ZS(u,(0,nx.randomUUID)()),f=kt(o,d??u.index),m=d&&(f?d.nodeId:l);return kt(r,{digest:l,nodeId:m}),m}async function s(a){
let l=Mt(o);l&&bp(l,t,({hash:u})=>!u);let c=t.flatMap(({files:u})=>u.filter(({hash:d})=>!d));try{return await a()}finally{
let u=new Set(c.filter(vc)),d=u.size>0&&aa(o);d&&kt(o,bp(d,t,f=>u.has(f)))}}return{nodeId:i,withHashes:s}}function XF(){
let e="/proc/sys/kernel/random/boot_id";return[(0,ox.hostname)(),No(e)&&(0,rx.readFileSync)(e,"utf8"),WS()].join(" ")}var wp=S(Y(),1),Ti=S(q(),1),sx=S(ce(),1),Sp=S(_(),1);function L(e){return(e instanceof Error?e.message:String(e)).trim().replace(/\s+/g," ")}function ax(e,t){let n=ux(e,t);return(0,Ti.symlinkSync)(e.folder,n,"junction"),n}async function lx({signal:e,log:t},n,r){
let o=ux(n,r);try{if(!n.files)throw new Error("its files cannot be listed");process.platform==="win32"?await(0,sx.cp)(n.
folder,o,{recursive:!0,verbatimSymlinks:!0}):await He(["cp","-a",`${n.folder}/.`,o],{signal:e,limitSeconds:se});for(let i of n.
files){let s=(0,wp.createHash)("sha256").update(xt(i)).digest().readUInt32BE()/8589934592,a=Math.floor(i.mtimeMs/1e3)+s;
(0,Ti.utimesSync)((0,Sp.join)(o,i.path),a,a)}return o}catch(i){return e.aborted||t.notice?.(`the context ${n.name} may h\
ave stale files: ${L(i)}`),await xp(o),null}}async function xp(e){await Cr(["chmod","-R","u+rwX",e]).catch(()=>{}),(0,Ti.rmSync)(
e,{recursive:!0,force:!0})}function cx(e,t,n){if(t===null){let o=zt(e);return{...o?ne(j(e,"file"),{name:"file",value:o}):
e,context:n}}let r=e.flags.map(o=>o.name==="build-context"&&o.value?.startsWith(`${t}=`)?{...o,value:`${t}=${n}`}:o);return{
...e,flags:r}}function ux({target:e,name:t},n){return(0,Sp.join)(n,`context-${(0,wp.createHash)("sha256").update(`${e} ${t}`).
digest("hex").slice(0,16)}`)}async function _i(e,t,n){let[r]=t.values(),o=new Map,{buildx:i,imitation:s}=e.docker;if(!r||s||!i&&It())return n({builds:t,
copies:o,env:{}});let a=await Oi(t,e.signal,e.justListed);if(e.justListed?.clear(),fx(e,t,a,!1)?.every(({files:m})=>m.length===
0))return e.onListed?.({builds:t,contexts:a,withHashes:m=>m()}),n({builds:t,copies:o,env:{}});let l=a.filter(({target:m,
folder:p})=>!a.some(g=>g.target===m&&g.name===null)&&!kp(e,p)),{nodeId:c,isApart:u,withHashes:d}=await QF(e,t,a,l.length>
0),f=(0,Ec.mkdtempSync)((0,la.join)(e.scratch,"contexts-"));try{let m=new Map(t);for(let g of u?a:l){let[h]=[...o].find(
([,{files:w}])=>w===g.files)??[],y=l.includes(g)&&(h??await lx(e,g,f));y&&o.set(y,g);let b=y||ax(g,f);m.set(g.target,cx(
m.get(g.target)??r,g.name,b))}let p=US(e.docker,r,(0,la.join)(f,"config"),c??(0,dx.randomUUID)());return e.onListed?.({builds:t,
contexts:a,withHashes:d}),await n({builds:m,copies:o,env:p})}finally{l.length>0&&await xp(f)}}async function QF(e,t,n,r){
let o=async s=>{let a=fx(e,t,n,s),{nodeId:l,withHashes:c}=ix(`${ZF(e,t,n)} ${s}`,a??[]);return{nodeId:a&&await l(e.signal).
catch(()=>null),isApart:s,withHashes:c}};if(t.size===1)return o(!1);let i=r?null:await o(!1);return i?.nodeId?i:o(!0)}function fx(e,t,n,r){
let o=[];for(let{target:i,name:s,files:a}of n){if(!a)return null;let l={name:`${r?i:""}:${s??""}`,files:a};o.some(c=>c.name===
l.name&&c.files===a)||o.push(l)}for(let[i,s]of t){let a=zt(s);a&&!kp(e,a)&&o.push({name:i,files:wc(a)})}return o}function ZF(e,t,[
n]){let r=[...t.values()][0]?.bake?.of;return!n||kp(e,n.folder)?"":r?JSON.stringify([process.cwd(),r.targets]):n.folder}
function kp({scratch:e},t=""){return[e,Ec.realpathSync.native(e)].some(n=>t.startsWith(n+la.sep))}var[eM,mx]=[60,76],ca=4,tM=8,nM=/([\w+/-]{4,})=*/g;function px(e){let t=Buffer.from(e);return t.length<6?[]:[0,1,2].flatMap(
n=>{let r=Buffer.concat([Buffer.alloc(n),t]),[o,i]=[Math.ceil(n*4/3),Math.floor(r.length*4/3)];return[r.toString("base64").
slice(o,i),r.toString("base64url").slice(o,i)]})}function Rp(e){if(e.length===0)return()=>[];let[t,n]=[new Map,new Map],
r=(o,i,s)=>o.get(i)?.push(s)??o.set(i,[s]);for(let o of e)for(let i=ca;i<=Math.min(o.length,mx);i++){let[s,a]=[o.slice(0,
i),o.slice(-i)];r(t,s.slice(-ca),s),r(n,a.slice(0,ca),a)}return o=>{let i=[];for(let{0:s,1:a="",index:l}of o.matchAll(nM)){
let[c,u]=[a.length>=eM,l+a.length];for(let d of n.get(a.slice(0,ca))??[]){let f=s.length%4===0&&/^[\r\n]?$/.test(o.charAt(
l+s.length));(d.length>=tM||c||f)&&a.startsWith(d)&&i.push([l,l+d.length])}if(c){for(let d of t.get(a.slice(-ca))??[])a.
endsWith(d)&&i.push([u-d.length,u]);a.length<=mx&&e.some(d=>d.includes(a))&&i.push([l,u])}}return i}}var gx=/(secrets?|token|passw(or)?d|passphrase|credentials?|(api|access|private)_?key)(\d*_|\d*$)|(^|_)(pass|pat|creds|authorization)(_|$)|._pwd(_|$)|(^|_)pin$/,
rM=/(^|_)(keys?|auth|sig|signature|tokens|pwd)(_|$)/,oM=/_(file|path|dir|name|user|host|domain|region|endpoint|type|mode|version|tag|image|ref|commit|ttl|length|(key|client)_id)$|(^|_)(gpg|pgp|apt|pub|public|publishable|cache)_keys?$/,
iM=/^(true|false|null|none|enabled|disabled)$/i,sM=/^(|[01]|yes|no|on|off|default|latest|unset|undefined|secret|password|example|placeholder)$/i,
aM=/^v?\d+(\.\d+){1,3}(-[a-z]+[\d.]*)?$|^[~.]?(\/[a-z_.][a-z\d_.-]*)+\/?$/,hx=/^(?!\w+:\/\/)(?=.*(?:[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z])).{8,}$/s,
lM=/\b(gh[pousr]_|github_pat_|glpat-|dckr_pat_|pypi-Ag|[sr]k_live_|xox[a-z]-|npm_(?=[a-zA-Z\d]{30})|A[KS]IA(?=[A-Z\d]{16})|eyJ[\w-]+\.eyJ)[\w.-]+/g,
cM=/-----BEGIN [A-Z ]*PRIVATE KEY/,uM=/(?<![\w.-])([\w.-]+)=([^\s&,;"'#]+)/g,yx=/(https?:\/\/|:\/\/(?=[^/\s@]{0,200}:))([^/\s@"'<>?#]{1,2000})@(?<!\$\{?\w+\}?@)(?!sha256:)/g;function Ii(e,t){let n=Array.from(t.matchAll(uM),([,o="",i=""])=>[o,i]);return[...[[e,t.trim()],...n].filter(([o,i])=>dM(
o,i)).map(([,o])=>o.replace(/^(bearer|basic|token) +/i,"")),...cM.test(t)?[t]:[],...t.match(lM)??[],...Array.from(t.matchAll(
yx)).flatMap(([,,o=""])=>fM(o))]}function Dr(e,t){return Ii(e,t).length>0}function Lr(e){let t=wx(e);return(gx.test(t)||
rM.test(t))&&!oM.test(t)}function ua(e){return iM.test(e)}function bx(e){return e.includes("://")?e.replace(yx,"$1***@"):
e}function dM(e,t){if(!Lr(e)||ua(t)||sM.test(t)||aM.test(t))return!1;let n=wx(e);return n.split("_").includes(t)?!1:gx.test(
n)||hx.test(t)}function fM(e){let t=e.split(":"),[n="",r]=t;return r===void 0?n.length>=16?[n]:[]:[e,...t.filter(o=>hx.test(
o)&&(o!==n||o.length>=16))]}function wx(e){return e.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g,"_").toLowerCase()}var mM={"\x07":"\\a","\b":"\\b","	":"\\t","\n":"\\n","\v":"\\v","\f":"\\f","\r":"\\r","\x1B":"\\E","\\":"\\\\","'":"\\'"};
function xx(e){let t=e.replace(/^'+(?=[^'])|(?<=[^'])'+$/g,"");return[e,JSON.stringify(e).slice(1,-1),t.replace(/'+/g,`'\
"$&"'`),t.replaceAll("'","'\\''"),e.replace(/./gu,"\\$&"),e.replace(/[\p{Cc}\\']/gu,Sx),e.replace(/[^ -~]|[\\']/gu,Sx)]}
function Sx(e){let t=n=>`\\${n.toString(8).padStart(3,"0")}`;return mM[e]??Array.from(Buffer.from(e),t).join("")}var Pp=S(_x(),1),Bx=S(Ax(),1);var Ip=class{constructor(t){this.i=0,this.string=t,this.whitespace=` 	\r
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
function $x(e){return Array.from(new Ip(e))}function An(e){return e===""?"''":/[^\w@%\-+=:,./]/.test(e)?("'"+e.replace(/('+)/g,
`'"$1"'`)+"'").replace(/^''|''$/g,""):e}function Dt(e){if(!Array.isArray(e))throw new TypeError("args should be an array");
return e.map(An).join(" ")}var DM=/^(?:export\s+)?([^\s=]+)\s*=(.+)$/s,LM=/^([a-z]{1,7}|[\d.]{1,7})$/i,AM=4;function Nx(e){return[...Object.entries(
(0,Pp.parse)(e)),...e.split(/[\r\n]+/).flatMap($M)].filter(([n,r])=>!NM(n,r.trim())).map(([,n])=>n)}function $M(e){let[,
t,n]=DM.exec(e.trim())??[];return!t||!n?[]:[n,...Object.values((0,Pp.parse)(e)),String((0,Bx.unsafe)(n)),...BM(n)].map(o=>[
t,o])}function BM(e){try{let[t="",n="#"]=$x(e);return n.startsWith("#")?[t,t.replace(/\\([$`])/g,"$1")]:[]}catch{return[]}}
function NM(e,t){let n=t.replace(/^(["'])(.*)\1$/,"$2");return n.length<AM||ua(n)?!0:LM.test(n)&&!Lr(e)}var FM=4,MM=64*1024,UM=4096;function Mx(e){let t=_c([],[]);return t.add(e),t}function Fx(e){let t=e.split(/[\r\n]/).map(
n=>n.trim());return[e.trim(),...t.filter(n=>n.length>=FM)]}function _c(e,t){let n=s=>[...new Set(s)].filter(Boolean).sort(
(a,l)=>l.length-a.length),r=Rp(t),i=Object.assign(s=>bx(Lp(s,[...Dp(s,i.needles),...r(s)])),{needles:n(e),base64Forms:t,
add(s){let a=[...new Set([...s,...s.flatMap(Nx)])],l=a.flatMap(c=>c.length>UM?c.trim():Fx(c));i.base64Forms=n([...i.base64Forms,
...l.flatMap(px)]),i.needles=n([...i.needles,...a.flatMap(Fx).flatMap(xx),...i.base64Forms]),r=Rp(i.base64Forms)}});return i}
function Ic({needles:e,base64Forms:t}){return _c(e.map(n=>Buffer.from(n).toString("latin1")),t)}function Dp(e,t){let n=[];
for(let r of t)for(let o=e.indexOf(r);o!==-1;o=e.indexOf(r,o+r.length))n.push([o,o+r.length]);return n}function Lp(e,t){
let[n,r]=["",0];for(let[o,i]of t.toSorted(([s],[a])=>s-a))o>=r&&(n+=`${e.slice(r,o)}***`),r=Math.max(r,i);return n+e.slice(
r)}function fa(e){let t=e.needles[0]?.length??0,n="";return{push(r){if(t===0)return e(r);let o=r.lastIndexOf(`
`)+1,i="";if(o>0&&([i,n]=[e(n+r.slice(0,o)),""]),n+=r.slice(o),n.length>MM+t){let s=e(n);[i,n]=[i+s.slice(0,-t),s.slice(
-t)]}return i},flush:()=>e(n)}}var Ar=4,jM=8,qM=4*1024*1024,$p=/^(?:#\d+ )?\d+\.\d+ /,WM=/^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /,GM=/^#\d+ \.\.\.$/,
HM=/^ > .*:$/s,VM="------";function jx({needles:e}){if(e.length===0)return{push:u=>u,flush:()=>""};let t=JM(e),n=!1,r=!1,
o="",i=null;function s(u,d){let[f,m]=KM(u),p=t.allIn(m).filter(g=>d(g,m));return p.length>0?f+Lp(m,[...p,...Dp(m,e)]):u}
function a(u){if(i===null)return"";let d=u?s(i,qx):i;return i=null,`${d}
`}function l(u){let d=WM.test(u),f=a(d||GM.test(u));return n||=d,d?`${f}${u}
`:$p.test(u)?n?`${f}${s(u,Ap)}
`:t.endsInStart(u)?(i=u,f):`${f}${u}
`:`${f}${c(u)}
`}function c(u){let d=r&&u!==VM;return r=d||HM.test(u),d?s(u,Ap):u}return{push(u){let d=u.split(`
`);d[0]=o+d[0],o=d.pop()??"";let f=d.map(l).join("");return o.length>qM&&(f+=a(!1)+o,o=""),f},flush:()=>a(!1)+($p.test(o)?
s(o,Ap):o)}}function KM(e){let t=$p.exec(e)?.[0]??"";return[t,e.slice(t.length)]}var zM=([e],t)=>e<=3&&/^\uFFFD*$/.test(
t.slice(0,e)),qx=([,e],t)=>t.length-e<=3&&/^\uFFFD*$/.test(t.slice(e));function Ap(e,t){return e[1]-e[0]>=jM||zM(e,t)||qx(
e,t)}function JM(e){let t=e.filter(s=>s.length>Ar),n=Ux(t,s=>s.slice(0,Ar)),r=Ux(t,s=>s.slice(-Ar));function o(s){let a=[];
for(let l=0;l+Ar<=s.length;l++){let c=s.slice(l,l+Ar);for(let d of n.get(c)??[]){let f=Ar;for(;f<d.length&&s[l+f]===d[f];)
f++;a.push([l,l+f])}let u=l+Ar;for(let d of r.get(c)??[]){let f=Ar;for(;f<d.length&&s[u-f-1]===d.at(-f-1);)f++;a.push([u-
f,u])}}return a}function i(s){for(let[a,l]of n){let c=Math.max(0,s.length-(l[0]?.length??0)-3);for(let u=s.indexOf(a,c);u!==
-1;u=s.indexOf(a,u+1)){let d=s.slice(u).replace(/\uFFFD{1,3}$/,"");if(l.some(f=>f!==d&&f.startsWith(d)))return!0}}return!1}
return{allIn:o,endsInStart:i}}function Ux(e,t){let n=new Map;for(let r of e)n.set(t(r),[...n.get(t(r))??[],r]);return n}var Pc=new RegExp([/\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,/\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
/\/(?:runc-\w{1,20}|containerd-\w{1,20}|io\.containerd\.[\w.]{1,40}|buildkit)\/(?:snapshots|content|blobs|ingest)\//].map(
({source:e})=>e).join("|")),YM=/\b(?:https?|ssh|git):\/\/[^\s"]*/g,XM=/(\/(?:merged|rootfs|(?:buildkit|containerd)-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+))\/.*?(?=: |$)/g,
QM=/(connection error: desc = )?(?<!\\)"(?:[^"\\]|\\.)*"/gs;function Bp(e){return e.replace(QM,(t,n)=>n||!t.includes(" ")?
t:'""')}function Wx(e,t){let[,n=""]=/\b(?:COPY|ADD|WORKDIR|USER|RUN|FROM) (.+)/is.exec(t)??[],r=n.split(/[\s=,"]+/).map(
i=>i.replace(/^\.?\/|\/$/g,"")),o=[n,...r].filter(i=>/\S[/ ]\S/.test(i)).reduce((i,s)=>i.replaceAll(s,"_"),e).replace(/(desc = |level=fatal msg=)"(.*)"$/,
(i,s,a)=>s+a.replaceAll('\\"','"'));return Bp(o).replace(YM,"_").replace(XM,"$1/_")}var Oe=(...e)=>new RegExp(e.map(({source:t})=>`(?:${t})`).join("")),$r=e=>Oe(Pc,/.{0,4200}?/,e);var Np=[/unexpected query "/,/query "\S{1,60}" has (?:no value|multiple values)/,/\b(?:ref|subdir) conflicts: "/,"branch\
 conflicts with tag",/invalid (?:keep-git-dir|submodules|fetch-by-commit|mtime) value: "/],Gx=[{code:"config/policy",any:[
/source "\S{1,2000}" (?:not allowed|denied) by policy/]},{code:"config/invalid",hint:"correct the build policy; docker b\
uildx policy eval tries it without building",any:["failed to evaluate policy",/\brego_\w{1,20}_error: /,/policy file \S{1,400} not found/,
/failed to (?:read policy file|parse source policy)/]}],Hx=[{code:"config/unsupported",hint:"build with BuildKit: instal\
l the buildx plugin and leave DOCKER_BUILDKIT unset",any:["requires BuildKit","buildx component is missing or broken",/'buildx' is not a docker command/i,
"unknown command: docker buildx","buildkit not supported by daemon"]},{code:"config/unsupported",hint:"a Git context wit\
h a subfolder needs BuildKit 0.9 or later: upgrade Docker, or build from a checkout",any:[/subdir not supported yet$/]},
{code:"config/invalid",hint:"check the Dockerfile's path and its letter case; it is relative to the working directory",any:[
Oe(/failed to read dockerfile: (?!stat \/|failed to prepare |.{0,400}\/(?:overlay2|snapshots)\/\w{1,64}(?:\/fs|\/diff)?: )/,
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
any:[Oe(/^(?:ERROR: |error: )?(?:failed to build: )?/,/(?:invalid (?:value|field)|unexpected key|parse error on line|unsupported (?:secret )?type) /)]}],
Vx=[{code:"engine/internal",generic:!0,hint:"install git where the daemon or builder runs, or check the repository out a\
nd build from that folder",any:['exec: "git": executable file not found']},{code:"registry/unavailable",hint:"check the \
Git server, and the builder's DNS and proxy settings, then build again",any:[/fatal: unable to access .{1,600}(?:not resolve|Failed to connect|timed out|reset by peer|error: 5\d\d)/]},
{code:"config/invalid",hint:"check the Git URL and ref, and the token or SSH key that reads it",any:["repository does no\
t contain ref","could not read Username","couldn't find remote ref","Permission denied (publickey",/failed to (?:fetch remote|checkout remote|read downloaded context)/,
"error fetching default branch","failed to update submodules","git stderr:","failed to open subdir",...Np]}];var Kx=[{code:"dockerfile/syntax",hint:"check the word's spelling; if the line belongs to the instruction above it, end \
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
"cannot accept a heredoc"]}],zx=[{code:"dockerfile/invalid",hint:"create the user or group in an earlier step, or name i\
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
 not","ssh does not support source","inconsistent keep-git-dir configuration",...Np]},{code:"dockerfile/invalid",during:[
"copy"],any:[/: not a directory/,"digest mismatch",": file exists",": too many links",": is a directory",": file name to\
o long"]},{code:"dockerfile/missing-file",hint:'Next.js writes that folder only with output: "standalone" in its configu\
ration',any:[/\/\.next\/standalone\/?": not found/]},{code:"dockerfile/missing-file",any:["file not found in build conte\
xt","no source files were specified","forbidden path outside the build context",/copier: stat: .{1,600}: no such file/,"\
no items matching glob",/failed to get fileinfo for .{1,1200}: no such file/,/"\/[^"]{0,1000}"(?::| not found:)? not found/,
/(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,Oe(/(?:stat|walk) \S{0,300}\//,
/merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,/\/.{1,600}: no such file/),/(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,
Oe(/(?:solve|cache key|desc =|ERROR):? l?stat /,/(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/)]},
{code:"dockerfile/missing-file",hint:"check the URL that ADD downloads",any:[/invalid response status 4(?!29|08|16)\d\d(?! \w)/,
/ADD failed: failed to GET .{1,600} with status 4(?!29)/]},{code:"run/exec-format",any:[/(?:oci runtime |starting command: fork\/exec ).{0,400}exec format error/i]}];var Jx=[{code:"engine/unavailable",transient:!1,hint:"the client is too old for this daemon: upgrade buildx, Compose or \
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
STREAM"]}],Yx=[{code:"engine/internal",transient:!0,hint:"this Docker can fail when two outputs or jobs give an image a \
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
yer ","failed to copy xattrs","mount already exists with name","failed to Lchown","failed to remove mount temp dir",$r(/: (?:invalid argument|file exists|directory not empty|bad message)/),
$r(/: (?:operation not (?:permitted|supported)|permission denied)/)]},{code:"engine/internal",generic:!0,hint:"install t\
he program that the message names on the builder's host",any:["executable file not found in"]},{code:"engine/internal",generic:!0,
any:["panic: ","cannot allocate memory","process did not complete successfully: failed to"]}];var Xx=["run","copy","export","write","load","push",null],Qx=/^(?!.{0,200}failed to push ).{0,2000}/,Zx=[{code:"cache/im\
port-failed",transient:!0,during:["pull",...Xx],hint:"the Actions cache limits its requests: build again later, or raise\
 the timeout in cache-from",any:[/(?:cache key|failed to copy): .{0,200}maximum timeout/,/^(?!.{0,200}error writing).{0,200}exceeds maximum timeout/]},
{code:"cache/export-failed",transient:!0,hint:"the cache's server had a passing fault: build again, or add ignore-error=\
true to cache-to",any:[Oe(Qx,/failed to parse error response (?:5\d\d|429)/),"exceeds maximum timeout",/error writing (?:layer|config|manifest) blob: .{0,2000}?\b(?:50[0234]|429) [A-Z]/]},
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
 writing manifest: ","maximum timeout reached",Oe(Qx,/failed to parse error response/),/^(?!.{0,200}cache key: ).{0,600}(?:_apis\/artifactcache\/|CacheService\/)/]},
{code:"cache/import-failed",any:[/failed to configure \w{1,10} cache importer/,Oe(/cache key: .{0,200}/,/blob not found|invalid status response|operation error S3|BlobNotFound|artifactcache|CacheService/),
/(?:cache key|solve|^ERROR): (?:failed to copy: )?blob (?:sha256:\w{1,64}:? )?not found/,"failed to import cache",/could not read \S{1,400}index\.json/,
"error on cache query",/cache key: .{0,600}unexpected commit digest/,/failed to copy: .{0,600}(?:BlobNotFound|NoSuchKey)/,
/failed to copy: (?:invalid status response|operation error S3|GET \S{1,200}\/actions-cache\/)/]},{code:"cache/import-fa\
iled",cacheImport:"possible",any:["code = NotFound desc = content sha256:","cache key: failed to read expected number of\
 bytes"]},{code:"cache/import-failed",cacheImport:"known",during:Xx,any:["short read: expected",/content sha256:\w{1,64}: not found/,
"from remote: not found",/unexpected commit (?:digest|size)/,/cache key: .{0,200}invalid tar header/]}];var ek=/(?:in|not )valid|(?:un|not )supported|not allowed|unknown|duplicate|missing|require[ds]|conflict|can(?:'|no)?t be|must |failed to parse/,
tk=[{code:"load/import-failed",any:["failed to copy to tar"]},{code:"dockerfile/invalid",during:["pull","copy"],hint:"co\
rrect the image's name, or the build argument that it uses",any:["invalid reference format"]},{code:"config/invalid",any:[
"invalid reference format","repository name must be lowercase"]},{code:"engine/unavailable",any:[/(?:code = |solve: |ERROR: )Unavailable\b/,
/(?:solve|DeadlineExceeded|^ERROR): context deadline exceeded$/]},{code:"engine/unavailable",during:["run","copy"],any:[
/^(?:unexpected )?EOF$/]},{code:"engine/unavailable",during:["export",null],generic:!0,any:[/^(?:ERROR: )?(?:unexpected )?EOF$/]}],
nk=[{code:"dockerfile/missing-file",during:["copy"],generic:!0,any:[/^(?:l?stat )?[^\s:]{1,400}: no such file or directory$/]},
{code:"dockerfile/invalid",any:["invalid from flag value"]},{code:"config/invalid",during:[null],hint:"check which files\
 Bake reads, and that they define this target",any:["cannot parse bake definitions"]},{code:"config/invalid",during:[null],
generic:!0,any:[Oe(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|EOF)).{0,100}/,
ek)]},{code:"dockerfile/invalid",during:["plan"],generic:!0,any:[ek]},{code:"cancelled",any:[/(?:solve|build|Canceled|desc =|^ERROR):? context canceled$/,
"Build cancelled","SIGTERM/SIGINTs, forcing shutdown"]},{code:"registry/not-found",hint:"check that the repository exist\
s in the registry and accepts this push",any:[/failed to push \S{1,400}: unknown: (?!.{0,600}unexpected status)/]},{code:"\
registry/unavailable",any:[/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/]}];var rk=[{code:"config/invalid",during:[null],hint:"set the variable that the message names, in the environment or in Com\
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
 directory and no Containerfile","the specified Containerfile or Dockerfile does not exist"]}];var ZM=["pull","push","export","boot","plan",null],ok="the registry does not find what it was just sent: build again; if\
 that stays, push without attestations (provenance: false)",e1=/https:\/\/(?:mcr\.microsoft\.com|mcr\w{0,20}\.azurecr\.io|registry\.k8s\.io)\//,
ik=[{code:"registry/rate-limited",transient:!0,hint:"the registry limits how fast requests may come: wait and build agai\
n, or push from fewer jobs at once",any:["secondary rate limit",/(?:denied|\b403\b).{0,2000}?(?:rate limit|rate exceeded|too many requests|(?:been|being|was) throttled|requests per (?:minute|second))/i]},
{code:"registry/rate-limited",transient:!0,any:["toomanyrequests","429 Too Many Requests","pull rate limit",/status(?: code)?:? 429/]},
{code:"registry/tls",transient:null,hint:"the certificate is for another name: check the registry's address, and whether\
 DNS or a proxy leads to the wrong server",any:[/https:\/\/\S{1,300}.{0,600}x509: certificate is valid for .{1,2000}, not /]},
{code:"registry/tls",hint:"check the builder's clock; if it is right, have the registry's certificate renewed",any:[/https:\/\/\S{1,300}.{0,600}x509: certificate has expired or is not yet valid/]},
{code:"registry/tls",any:[Oe(/https:\/\/\S{1,300}\/v[12]\/.{0,600}/,/x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/)]},
{code:"registry/tls",generic:!0,any:["x509: ","server gave HTTP response to HTTPS client",/tls: (?!use of closed|bad record MAC)/,
"HTTP request to an HTTPS server"]},{code:"registry/unavailable",transient:!0,hint:"the registry, or a proxy before it, \
is in trouble: check its status, then build again",any:[/(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
/(?:error parsing HTTP|failed to parse error response) (?:5\d\d|408)/]},{code:"registry/unavailable",transient:!0,hint:ok,
any:[/(?:failed to push \S{1,400}|\bmanifest blob unknown): .{0,600}(?:blob unknown|unknown blob)/]},{code:"registry/una\
vailable",transient:!0,during:["push"],hint:ok,any:["blob unknown","unknown blob"]},{code:"registry/unavailable",hint:"t\
he registry's token server failed: check the registry's status, then build again",any:[/fetch anonymous token: .{0,300}scope=repository%3Alibrary%2F\S{0,300} 401 /,
/fetch (?:oauth|anonymous) token: unexpected status.{0,600}?: 40[04] /]},{code:"registry/unavailable",hint:"this registr\
y needs no login, so it or a proxy is turning requests away: build again, or pull through a mirror",any:[Oe(e1,/\S{1,600} 40[13] /)]},
{code:"registry/denied",hint:"the tag names no account or registry, so it means an official image on Docker Hub: tag it \
ACCOUNT/NAME",any:[/scope=repository%3Alibrary%2F\S{1,300}push\S{0,300} 401 /]},{code:"registry/denied",hint:"the access\
 token may not do this: log in with one that may write to this repository",any:["access token has insufficient scopes"]},
{code:"registry/denied",hint:"the job's token belongs to another account than the image: name the image after the reposi\
tory's owner, or log in with a personal token",any:["The requested installation does not exist"]},{code:"registry/denied",
hint:"the registry's storage or quota is used up: delete old images, or have the limit raised",any:[Oe(/(?:[Dd]enied: |DENIED|unknown: |\b(?:40[023]|412) ).{0,2000}?/,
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
alse)",any:[Oe(/(?:status|request to ).{0,2000}?\b/,/400 Bad [Rr]equest|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/),
"manifest invalid"]}],sk=[{code:"registry/unavailable",hint:"the builder cannot reach its proxy: check that address, in \
which 127.0.0.1 means the builder's own container or machine",any:[/\/v2\/.{0,600}proxyconnect tcp: /]},{code:"registry/\
unavailable",transient:!0,hint:"the connection to the registry broke: build again",any:[Oe(/(?:failed to do request|httpReadSeeker|fetch (?:oauth|anonymous) token|(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v2\/).{0,2000}/,
/connection reset by peer|TLS handshake timeout|stream error: |http2: |broken pipe|closed network connection|: (?:unexpected )?EOF$/),
/happened during read: .{0,600}(?:unexpected EOF|connection reset|stream error)/,"blob upload unknown","blob upload inva\
lid","cannot reuse body",/failed to push .{1,600}read\/write on closed pipe/]},{code:"registry/unavailable",any:["failed\
 to do request",/failed to fetch (?:oauth|anonymous) token/,"httpReadSeeker",/(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,
"failed commit on ref","short read: expected","download failed after attempts",/(?:filesystem layer|image config|manifest) verification failed/,
"unable to decode token response","stopped after 10 redirects","error unmarshalling content","failed size validation","f\
ailed to read expected number of bytes",/(?:unknown|unexpected media) type text\/html/,/error (?:while )?pulling image/i]},
{code:"registry/unavailable",during:ZM,generic:!0,any:[/(?:dial|read|write) (?:tcp|udp)/,"TLS handshake timeout","Client\
.Timeout exceeded","connection reset by peer","stream error: ","http2: ",Oe(/failed to (?:push|copy: |resolve source metadata|authorize).{0,1000}/,
/EOF|closed pipe|broken pipe|timeout|deadline exceeded|closed network connection/),/\b50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/i]},
{code:"registry/unavailable",during:["pull","push"],any:[/EOF$/,"deadline exceeded","i/o timeout"]},{code:"registry/unav\
ailable",during:["copy"],hint:"check the server that ADD downloads from, then build again",any:[/(?:Get|Head) "?https?:/,
"invalid response status"]},{code:"registry/not-found",during:["pull"],any:[/: not found$/]}];var Dc=/[Nn]o space left on device(?!: (?!unknown))/,Fp=/unexpected digest sha256:\w{64} copied/,ma=[/failed to read config content: .{0,60}unexpected EOF/,
/failed to read config content: .{0,600}not found/,/failed to parse image config: unexpected end of JSON/,/failed to resolve source metadata for \S{1,400}: unexpected EOF$/],
ak=[{code:"engine/disk-full",during:[null],generic:!0,hint:"free space on the machine that runs the docker command, on t\
he disk of the path that the message names",any:[Oe(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|Service '))/,
/.{0,2000}(?:no space left on device|disk quota exceeded)/)]},{code:"engine/disk-full",prunable:!0,any:[$r(Dc),Oe(/\/var\/lib\/(?:docker|buildkit|containerd)\/(?!volumes\/).{1,2000}/,
Dc),Oe(/Error processing tar file.{1,2000}/,Dc)]},{code:"engine/disk-full",any:[Oe(/[Uu]ntar|ApplyLayer|processing tar file|register layer|from daemon|failed to copy/,
/.{1,2000}/,Dc),/thin pool has \d+ free/i,"There is not enough space on the disk. (0x70)"]},{code:"engine/disk-full",generic:!0,
any:[/(?:no space left on device|disk quota exceeded|not enough space on the disk)(?!: (?!unknown))/i]},{code:"engine/in\
ternal",generic:!0,hint:"check the disk under Docker's data root (dmesg), then restart Docker",any:["input/output error",
"read-only file system","structure needs cleaning","stale file handle"]},{code:"engine/internal",generic:!0,hint:"raise \
the limit on open files (LimitNOFILE, ulimit -n) of the daemon or builder, or run fewer builds at once",any:["too many o\
pen files"]},{code:"engine/internal",hint:"restart Docker, so that it reads its layers again: sudo systemctl restart doc\
ker",any:[/rename \S{1,400}\/layerdb\/tmp\/\S{1,400} \S{1,400}: file exists/]},{code:"engine/internal",prunable:!0,any:[
"failed to get state for index"]},{code:"engine/internal",any:["inconsistent graph state",/ref \S{1,200} locked/,/(?:mount|overlay2|remove).{0,400}device or resource busy/]},
{code:"engine/cache-corrupt",prunable:!0,any:[$r(/no such file or directory/),$r(/too many levels of symbolic links/),$r(
/blob not found/),/parent snapshot \S{1,200} does not exist/,"unlazy requires an applier","cache key: archive/tar: inval\
id tar header"]},{code:"engine/cache-corrupt",any:[Fp,...ma,"provided digest did not match uploaded content",/failed to push \S{1,400}: short read: expected/]},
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
ob set for cache record","failed to stat snapshot"]}];var Mp=[...Gx,...Kx,...rk,...Hx,...zx,...Vx,...Jx,...Zx,...ik,...ak,...sk,...tk,...Yx,...nk];var t1=["engine/cache-corrupt","engine/disk-full","engine/internal"],n1=/\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//,
r1=/OCI runtime |runc run failed|failed to create shim/i;function Br(e,t){let{certain:n,phase:r=null,instruction:o=""}=t,
i=Wx(e,o),s=e.replace(/\s*\n\s*/g," "),a=r1.test(i);for(let[c,u]of Mp.entries()){if(!o1(u,t)||a&&u.code.startsWith("regi\
stry/"))continue;let d=i1(u,t1.includes(u.code)?i:u.code.startsWith("registry/")?s:e);if(d===null)continue;let f=lk(u.code,
r,e),m=u.transient?{transient:!0,hint:"the fault is likely to pass: build again"}:{},{hint:p,transient:g}=f===u.code?u:m,
h=f===u.code&&r!=="boot"||f==="load/cache-corrupt";return{code:f,hint:p,transient:g,rank:c,matched:d,prunable:u.prunable===
!0&&h}}let l=n?lk("unknown",r,e):"unknown";return l==="unknown"?null:{code:l,rank:Mp.length,matched:"",prunable:!1}}function o1({
during:e,generic:t,cacheImport:n},r){let{certain:o,phase:i=null,importedCache:s=null}=r;return e&&!e.includes(i)||n&&!(s??
n==="possible")?!1:o||!t}function i1({any:e},t){let n=t.toLowerCase(),r=e.find(o=>typeof o=="string"?n.includes(o.toLowerCase()):
o.test(t));return typeof r=="string"?r:r?.exec(t)?.[0]??null}function lk(e,t,n){if(e==="config/unsupported"||e==="engine\
/unavailable")return e;let r=n1.test(n)||Fp.test(n);switch(t){case"boot":return e.startsWith("registry/")||e==="engine/d\
isk-full"?e:"engine/unavailable";case"cache-import":return"cache/import-failed";case"cache-export":return r&&e.startsWith(
"engine/")?e:"cache/export-failed";case"write":return e==="load/import-failed"?"engine/unavailable":e;case"load":return r||
/^(?:config|cache)\//.test(e)||n.includes("httpReadSeeker")?e:e==="engine/disk-full"?"load/disk-full":e==="engine/cache-\
corrupt"?"load/cache-corrupt":"load/import-failed";default:return e}}var s1="/dev/.buildkit_qemu_emulator",a1=/^(?:qemu(?:-\w{1,20}(?:-static)?)?: |\S{0,100}QEMU internal SIG)/,l1=/uncaught target signal|QEMU internal SIG|Segmentation fault|Illegal instruction|\bSIG(?:SEGV|ILL)\b|execve: No such file|^Error while loading \//i,
c1=[132,139],u1=[/\/(?:amd64|x86_64|i?386)/i,/\/(?:arm|aarch64)/i],d1="the emulator may be at fault: install a current Q\
EMU (docker/setup-qemu-action, or tonistiigi/binfmt), build on a runner with that CPU, or cross-compile with FROM --plat\
form=$BUILDPLATFORM";function Lc({command:e,step:t,output:n}){return e?.startsWith(s1)===!0||[...n,...t?.output??[]].some(
r=>a1.test(r))}function Ac(e,t){let{failure:n,output:r}=e;if(n.kind!=="run"||n.reason==="exec-format")return e;let o=c1.
includes(n.runExitCode??0)||r.some(s=>l1.test(s)),i={...n,message:`${n.message} under ${t}`};return!o||!e.lacksAdvice?{...e,
failure:i}:{...e,lacksAdvice:!1,failure:{...i,hint:d1,transient:null}}}function ck(e,t){let n=r=>u1.find(o=>o.test(r))??
r.split("/")[1];return e.includes("/")&&n(t)!==n(e)}var uk=/^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^\[?ERR_[A-Z_\d]{3,60}\b|^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/,
dk=/(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i,
fk=/\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b|^(?:\[ERROR\] )Command failed with exit code \d+: |^\W*(?:error:? )?(?:failed to (?:build|compile|install)(?: browsers| dependencies)?|build (?:error occurred|failed with (?:\d+ )?errors?))\W*$/i,
mk=/^\W{0,3}(?:please\b|(?:re-?)?run ["'`]|try (?:running|using|again|to)\b|if (?:you|this|the (?:problem|error|issue))\b|you (?:can|may|might|should|could)\b|make sure\b|(?:see|visit|check) (?:https?:|the |that |your )|for (?:more|further|details|help|troubleshooting)\b|to (?:fix|resolve|see|learn|debug|ignore|disable)\b|(?:learn|read) more\b|this (?:is (?:likely|probably|usually)|may|might|usually|can happen)\b|did you (?:mean|forget)\b|consider \w+ing\b)/i,
pk=/\b(?:fail(?:ed|ure)?|unable|could not|error) (?:to |while )?(?:download|fetch)|\bdownload(?:ing)?(?: of \S+)? fail/i,
gk=/^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i,
$c=/^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/,
Bc=/^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/,hk=/^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/,
yk=/^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/,Up=/^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/,
bk=/download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;var f1=[["run/exec-format",/exec format error|Invalid ELF image for this architecture|cannot execute binary file|(?:qemu-[\w-]{1,20}: Could not open|failed to open elf at) '?(?:\/usr)?\/lib\w{0,2}\/ld[-.]/i],
["run/disk-full",/no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
["run/out-of-memory",/out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|SIGKILL \(Forced quit\)|killed by signal 9\b|(?:failed with exit code|non-zero exit value) 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
["run/out-of-memory",/^Killed$|\d Killed {2}/]],m1=[/\b(?:ESOCKETTIMEDOUT|ECONNRESET|ERR_SOCKET_TIMEOUT|ReadTimeoutError|UND_ERR_SOCKET|RemoteDisconnected)\b|socket hang up|^network aborted$|connection reset|read timed out|TLS handshake timeout|stream error: stream ID|curl(?:: \(| error )(?:16|18|52|55|56|92)\b|(?:when receiving|sending) data (?:from|to) the peer|HTTP\/?2 (?:framing layer|stream \d+ was not closed)|RPC failed; (?:curl|result)|ConnectionClosed downloading|GnuTLS recv error|unexpected eof while reading|Remote host terminated the handshake|Connection broken: |due to network timeout|error decoding response body/i,
/\b50[0234]\W{0,3}(?:Internal Server Error|Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Proxy Error|Backend \w)|https?:\/\/\S{1,300}: 5(?:0[0234]|2[0-4]) |(?:returned (?:error:|code)|(?:status|response|HTTP)(?: code| error| status)?:?|, got|Unavailable -|Gateway -|\bGET \S{1,300} -) \(?(?:50[0234]|52[0-4]|429)\b|429\W{1,3}Too Many Requests|\b(?:E|ERR_PNPM_FETCH_)(?:50[0234]|429)\b|rate limit exceeded/i,
/Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely|Fail extracting tarball|end of response with \d+ bytes missing/i],
p1=[/temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|'[\w.:-]{1,253}'(?! (?:in|from) ))|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
/\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ConnectTimeoutError|UND_ERR_CONNECT_TIMEOUT)\b|trouble with your network connection/,
/(?:connection|connect|operation) timed out|network is unreachable|no route to host|i\/o timeout|curl(?:: \(| error )(?:6|7|28|35)\b|Failed to establish a new connection|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
/connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't|can't) connect to (?:\S{1,200}[.:]\w|(?:the )?server|remote host)/i,
/(?:ConnectionRefused|FailedToOpenSocket|Timeout) downloading|error sending request for url|Request failed after \d+ retries|Failed to (?:fetch|download) .{1,100} from Google Fonts|issue establishing a connection|Error when performing the request to|ERR_PNPM_META_FETCH_FAIL|Request to \S{1,300} timed out|Timeout awaiting '|Client network socket disconnected|Client\.Timeout exceeded/],
g1=/(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/,
h1=/\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)(?!.{0,300}rate limit)|alert protocol version|mirrorlist\.centos\b|invalid peer certificate|unable to get local issuer|self.signed certificate/i;
function pa(e){return f1.find(([,t])=>t.test(e))?.[0]}function jp(e){return g1.test(e)}function mn(e){return(qp(e)||p1.some(
n=>n.test(e)))&&!jp(e)&&!h1.test(e)}function qp(e){return m1.some(t=>t.test(e))}function Nc(e,t){return t?(/assert|expect|want/i.
test(e)?void 0:pa(e))??"run/exit":pa(e)??(mn(e)?"run/network":"run/exit")}var wk=[{name:"make",errors:[/^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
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
/^You can use '--warning-mode all'/]}];var Sk=/^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i,
y1=/sh: .*: (?:command )?not found$/,xk=[{name:"curl",reports:"download",errors:[/curl: \((?!23\))\d+\) /],symptoms:[[Sk,
/curl: \((?!23\))\d+\) /],[y1,/curl: \((?!23\))\d+\) /]],summaries:[/^(?:curl: )?\(23\) Fail/],epilogues:[/^% Total +% Received/,
/^Dload +Upload/,/^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],epilogueBlocks:[[/^More details here: https?:\/\/curl/,
/^how to fix it, please visit|the -k \(or --insecure\) option/]],silent:{command:/\bcurl(?= )[^;&|]{0,300}? (?<flag>-[a-zA-RT-Z]*s[a-zA-RT-Z]*|--silent)\b[^;&|]{0,300}/,
exitCodes:{6:"could not resolve host",7:"could not connect to the server",18:"a partial download",22:"the server answere\
d with an HTTP error",28:"the operation timed out",56:"a network failure",60:"certificate verify failed"}}},{name:"wget",
reports:"download",errors:[/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: /,/^wget: (?!note: )/,/^(?:Connecting to|Resolving) .*\.\.\. ?failed: /,
/^ERROR: (?:cannot verify|no certificate subject|The certificate of|certificate common name)/,/^Unable to establish SSL connection/],
symptoms:[[Sk,/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: |^wget: (?!note: )|^ERROR: (?:cannot verify|The certificate of)|^Unable to establish SSL/]],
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
reports:"exceptions",summaries:[/^\S+: line \d+: `.*'$/],symptoms:[[/[Ss]yntax error|not found/,/\$'\\r'|: line \d+: .*: invalid option/]]}];var kk=[{name:"javac",reports:"compiler",errors:[/^(?<path>\S+\.java):(?<line>\d+): error: /,/^(?<path>\S+\.java):\[(?<line>\d+),(?<column>\d+)\] /,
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
summaries:[/^✖ \d+ problems? \(/],epilogues:[/potentially fixable with the `--fix` option/]}];var Rk=[{name:"npm",when:/\b(?:npm|gyp) (?:ERR!|error|notice|WARN|warn)|npm audit|^ERROR: npm v/,margin:/^(?:(?:npm|(?:node-pre-)?gyp) (?:ERR!|error)(?: +|$))+(?:stack )?/,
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
/^To enable extensions, verify/,/^- \/\S+\.ini$/]}];var Fc=/^at (?:[^(]* \()?(?:file:\/\/)?(?<path>[^\s:()]+):(?<line>\d+):(?<column>\d+)\)?$/,Ok=/^at (?!(?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache|gradle)|junit|javax?|jdk|sun)\.)\S+\((?<path>\w+\.(?:java|kt)):(?<line>\d+)\)$/,
vk=[{name:"python",reports:"exceptions",when:/^File ".*", line \d+/,errors:[/^(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|NotFound|Conflict|Interrupt)(?::|$)/,
/^(?:[a-z_]\w*\.)+(?:[A-Z]\w+|error|gaierror|timeout): /],placeBefore:/^File "(?<path>[^"<]+)", line (?<line>\d+)/,summaries:[
/CalledProcessError(?:: Command |$)/,/DistutilsError: (?:Setup script exited with \d|Command )/,/^Traceback \(most recent call last\):$/,
/^During handling of the above exception/,/^The above exception was the direct cause/]},{name:"ruby",reports:"exceptions",
when:/:\d+:in [`']|^rake aborted!$/,errors:[/^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': /],headings:[/^(?:rake|rails) aborted!$/],
placeAfter:/^(?:from )?(?<path>[^\s:]+):(?<line>\d+):in /,epilogues:[/^Tasks: TOP/,/^\(See full trace by running task/]},
{name:"elixir",reports:"exceptions",when:/^\*\* \(\S+\) /,errors:[/^\*\* \((?!EXIT\))\S+\) /]},{name:"php",reports:"exce\
ptions",errors:[/^(?:PHP )?(?:Fatal|Parse) error: .* in (?<path>\S+?)(?::| on line )(?<line>\d+)$/,/^Could not open input file: /]},
{name:"node",reports:"exceptions",when:/^at .*(?::\d+\)?|\(<anonymous>\))$|^Node\.js v\d|^FATAL ERROR: /,errors:[/^(?:Uncaught |\[)?(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: (?!Command failed|.*exit(?:ed with)? code:? \d+$)/,
/^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/,/^FATAL ERROR: /],detail:/^.*(?:fetch failed|when performing the request)(?:\n.*){0,30}?\n\[?cause\]?: (?!TypeError: fetch failed)/,
placeAfter:Fc,placeBefore:/^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,summaries:[/^Error: Command failed/,
/^throw (?:er|err|e|error);/],epilogues:[/^Node\.js v\d+\.\d+\.\d+$/]}];var Ek=[{name:"apt",errors:[/^E: (?!Sub-process \S+dpkg returned)/,/(?:\.\.\. |\] | 0)E: /,/^Do you want to continue.*Abort\.$/,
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
epilogues:[/^\(try to add '--(?:skip-broken|allowerasing)/,/^You could try (?:using --skip-broken|running: rpm)/]}];var _k=[{name:"pytest",reports:"tests",when:/^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
errors:[/^E {3}/,/^(?:FAILED|ERROR) \S+\.py(?:::| - )/],detail:/^E +File ".*(?:\n.*){0,3}?\nE {3}\w+Error/,refine:(e,t)=>e[t-
1]?.startsWith("E   ")&&e[t]?.startsWith("E")?null:t,placeAfter:/^(?<path>\S+\.py):(?<line>\d+): \w+$/,placeBefore:/^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,
summaries:[/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/,/^!+ (?:Interrupted|stopping after)/],epilogues:[/^=+ short test summary info =+$/]},
{name:"jest",reports:"tests",when:/^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,errors:[/^● (?!Console$|Deprecation|Validation Warning)/,
/^Jest: .* threshold .* not met/],detail:/^●.*\n\n?(?!expect\()./,placeAfter:Fc,summaries:[/^Tests: +\d+ /],epilogues:[
/^(?:Test Suites|Snapshots|Time): +\d/,/^Ran all test suites/,/^-+(?:\|-+){5}$/,/^[^|]+(?:\|[^|]+){4}\|/]},{name:"vitest",
reports:"tests",when:/^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,headings:[/^FAIL +(?<test>\S.* > .+)/,/^FAIL +\S/,
/^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],placeAfter:/^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,
summaries:[/^Tests +(?:\d+ |no tests)/],epilogues:[/^(?:Test Files|Start at|Duration) +\d/,/^⎯+\[\d+\/\d+\]⎯$/]},{name:"\
mocha",reports:"tests",when:/^\d+ failing$/,errors:[/^\d+\) /],refine:b1,placeAfter:Fc},{name:"go-test",reports:"tests",
errors:[/^--- FAIL: /],refine:w1,placeAfter:/^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,summaries:[
/^FAIL\t/],epilogues:[/^FAIL$/]},{name:"cargo-test",reports:"tests",when:/^test result: FAILED|^test \S+ \.\.\. FAILED$/,
errors:[/^thread '.*' (?:\(\d+\) )?panicked at '/,/^note: test did not panic as expected/],headings:[/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/,
/^---- \S+ stdout ----$/],refine:(e,t)=>e.slice(t+1,t+30).find(n=>/^(?:----|thread) /.test(n))?.startsWith("thread")&&!/^thread /.
test(e[t-1]??"")?null:t,summaries:[/^test result: FAILED/,/^error: (?:test|doctest|\d+ targets?) failed/]},{name:"junit",
reports:"tests",when:/<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,headings:[
/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/,/^\d+\) \S+\([\w.$]+\)$/,/^[^>\s].* > .* FAILED$/],placeAfter:Ok,summaries:[/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/,
/^FAILURES!!!$/,/^\d+ tests? completed, \d+ failed/,/There (?:are test failures|were failing tests)/]},{name:"rspec",reports:"\
tests",when:/^\d+ examples?, \d+ failures?|^Failure\/Error:/,errors:[/^Failure\/Error: /],headings:[/^Failure\/Error:$/],
detail:/^.*\n\n?[A-Z][\w:]+:\n./,placeAfter:/^# (?<path>[^\s:]+):(?<line>\d+)/,summaries:[/^\d+ examples?, \d+ failures?/,
/^rspec \S+ # /],epilogues:[/^Finished in [\d.]+ /,/^Failed examples:$/,/^Randomized with seed/]},{name:"minitest",reports:"\
tests",when:/^\d+ (?:runs|tests), \d+ assertions, /,headings:[/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/,/^[\w:]+#test.*:$/],
placeAfter:/^(?<path>[^\s:]+):(?<line>\d+):in /,summaries:[/^\d+ (?:runs|tests), \d+ assertions, /]},{name:"phpunit",reports:"\
tests",when:/^There (?:was 1|were \d+) (?:failure|error)s?:$/,headings:[/^\d+\) [\w\\]+::\w+/],placeAfter:/^(?<path>\S+\.php):(?<line>\d+)$/,
summaries:[/^Tests: \d+, Assertions: /]}];function Wp(e,t,n,r){let o=e.slice(t+1,t+1+n).findIndex(i=>r.test(i));return o===
-1?null:t+1+o}function b1(e,t){let n=Wp(e,t-1,6,/:$/);return e.findIndex(o=>/^\d+ failing$/.test(o))<t&&n!==null?Wp(e,n,
2,/./)??t:null}var Ck=/^[\w.-]+\.go:\d+:/,Tk=300;function w1(e,t){let n=e[t]?.split(" ")[2],r=t;for(let o=t+1;o<Math.min(
e.length,t+Tk);o++){let i=e[o]??"";if(i.startsWith("panic: "))return o;if(r===t&&i.startsWith(`--- FAIL: ${n}/`))return null;
if(Ck.test(i))r=o;else if(/^(?:--- |=== |FAIL|ok\s)/.test(i)&&!i.includes(` ${n}/`))break}for(let o=t-1,i=t;r===t&&o>=Math.
max(0,t-Tk);o--){let s=e[o]??"";i===t&&Ck.test(s)&&(i=o),s.startsWith("=== ")&&(s.endsWith(` ${n}`)&&(r=i),i=t)}return e[r]?.
endsWith(":")?Wp(e,r,6,/^Error:\s/)??r:r}var Mc=[..._k,...kk,...Ek,...Rk,...wk,...vk,...xk];var Ae={none:0,complaint:1,error:2,known:3,exhaustion:4},S1=400,x1=40,ga=({text:e})=>e.search(/\S/),Uc=(e,t)=>e?.some(n=>n.
test(t))??!1;function Ik(e){let t=e.map(({text:o})=>o.trim().slice(0,S1)),n=Mc.filter(({when:o})=>!o||t.some(i=>o.test(i))),
r=e.map((o,i)=>{let s=t[i]??"",a=n.reduce((c,{margin:u})=>u?c.replace(u,""):c,s),l=/\b(?:ERR|error)/i.test(s.slice(0,s.length-
a.length));return{...o,index:i,words:a,heading:i,rank:Ae.none,tool:null,...k1(a,l,n)}});for(let o of r)o.role==="error"&&
!o.tool&&/^~*\^[~^]*$/.test(r[o.index+1]?.words??"")&&Object.assign(o,{role:"frame",rank:Ae.none});for(let o of n)E1(r,o);
_1(r,n),I1(r),O1(r);for(let o of r)o.role!=="error"&&o.role!=="summary"||o.tool?.reports==="tests"||Bc.test(o.words)||pa(
o.text.trim())&&Object.assign(o,{role:"error",rank:Ae.exhaustion});return{lines:r,present:n}}function k1(e,t,n){if(e==="")
return{role:"blank"};for(let i of n){if(Uc(i.epilogues,e))return{role:"epilogue",tool:i};if(Uc(i.summaries,e))return{role:"\
summary",tool:i}}let r=n.find(({errors:i})=>Uc(i,e));if(r)return{role:"error",rank:Ae.known,tool:r};if(yk.test(e))return{
role:"frame"};if($c.test(e))return{role:Up.test(e)?"progress":"other"};if(fk.test(e)&&!mn(e))return{role:"summary"};let o=uk.
test(e);return gk.test(e)&&!(o&&!/retry|again|attempt|warning/i.test(e))?{role:"warning"}:o?{role:"error",rank:Ae.error}:
dk.test(e)||pa(e)||mn(e)?{role:"error",rank:t?Ae.error:Ae.complaint}:t&&/[a-z]/i.test(e)?{role:"error",rank:Ae.complaint}:
{role:Up.test(e)?"progress":"other"}}var R1=12;function O1(e){let t=Number.NEGATIVE_INFINITY;for(let n of e.filter(({role:r})=>r===
"error"))n.rank===Ae.complaint&&n.number-t<=R1&&mk.test(n.words)?Object.assign(n,{role:"warning",rank:Ae.none}):t=n.number}
var v1=150;function E1(e,t){for(let[n,r]of t.epilogueBlocks??[]){let o=-1;for(let{index:i,words:s}of e)if(n.test(s)&&(o=
i),!(o===-1||i-o>v1||!r.test(s))){for(let a of e.slice(o,i+1))Object.assign(a,{role:"epilogue",rank:Ae.none,tool:t});o=-1}}}
var C1=/^(?:\S+ ){0,2}\S+:$/;function T1(e,t){if(e.tool||e.role!=="error")return!1;let n=t?.role==="error"&&ga(t)>ga(e);
return C1.test(e.words)||n&&e.words.endsWith(":")}function _1(e,t){let n=null;for(let r of e){if(r.role==="blank")continue;
let o=t.find(({headings:l})=>Uc(l,r.words));if(o||T1(r,e[r.index+1])){n=Object.assign(r,{role:"summary",rank:Ae.none,tool:o??
null});continue}let i=r.role==="error"&&r.tool?.reports==="exceptions",a=(r.tool!==null||r.role==="summary")&&n?.tool?.reports!==
"tests"&&!(i&&n?.tool);n&&r.number-n.number<=3&&!a&&r.role!=="epilogue"&&Object.assign(r,{role:"error",rank:n.tool?Ae.known:
Ae.error,tool:n.tool}),n&&r.tool===n.tool&&(r.heading=n.index),n=null}}function I1(e){let t=e.map(({words:r})=>r),n=new Set;
for(let r of e.filter(({role:o,tool:i})=>o==="error"&&(i?.refine||i?.detail))){let{tool:o,heading:i}=r;if(n.has(r))continue;
let[s]=o?.detail?.exec(t.slice(r.index,r.index+x1).join(`
`))??[],a=s||!o?.refine?r.index+(s?.match(/\n/g)?.length??0):o.refine(t,r.index);if(a===r.index)continue;Object.assign(r,
{role:"other",rank:Ae.none,tool:null});let l=e[a??-1];l&&l.role!=="summary"&&n.add(Object.assign(l,{role:"error",rank:Ae.
known,tool:o,heading:i}))}}var P1=[0,0,5,7,40],D1=[0,0,10,30,60],L1=8,A1=8,Pk={compiler:300,tests:Number.POSITIVE_INFINITY,exceptions:-1,download:-1,
other:2},$1=30,B1=5;function Dk(e,t){let n=F1(e),r=e.filter(({role:c})=>c==="error"),o=M1(e,r)??j1(e,r,n);if(!o){let c=K1(
e,["other","progress","error"],["warning","summary","frame"],["epilogue"]);return c?{cause:c,further:[]}:null}let i=G1(o,
e,n),s=o.tool?.reports==="compiler"&&i.find(N1)||(i[0]??o),a=i.filter(c=>c!==s),l=s.tool?.reports==="tests"?null:V1(s,e,
t,n);return l?{cause:l,further:[s,...a]}:{cause:s,further:a}}function N1({tool:e,words:t}){return e?.errors?.some(n=>n.exec(
t)?.groups?.path)??!1}function F1(e){let t=0,n=e.map((r,o)=>{t+=r.number-(e[o-1]?.number??0)-1;let i=t;return r.role==="\
progress"?t+=4:r.role==="other"&&r.text.startsWith(r.words)&&/[a-z]/i.test(r.words)&&(t+=1),i});return(r,o)=>(o?n[o.index]??
0:t)-(n[r.index]??0)}function M1(e,t){let n=t.findLast(({tool:i})=>i?.reports==="tests"),r=e.findLast(({tool:i,role:s})=>i===
n?.tool&&s!=="error");return!n||!r||r.index<n.index?n:t.some(({index:i,rank:s,tool:a})=>i>r.index&&s>=Ae.known&&!U1(a))?
void 0:n}function U1(e){return e?.margin!==void 0||e?.reports==="exceptions"}function j1(e,t,n){let r=e.findLast(({role:s})=>s===
"summary"),o=e.filter(({role:s})=>s==="progress").at(-A1)?.index??0,i;for(let s of t.toReversed())i&&s.rank<=i.rank||n(s,
i)>q1(s,i,r)||s.index<o&&s.tool?.reports!=="compiler"||i&&s.tool?.reports==="download"&&mn(s.text)||mn(s.text)&&W1(s,e,i??
r,n)||(i=s);return i}function q1(e,t,n){return t?!n||n.index<e.index?P1[e.rank]??0:e.tool?.reports==="compiler"&&t.rank===
Ae.complaint?Pk.compiler:D1[e.rank]??0:e.rank===Ae.complaint?L1:Number.POSITIVE_INFINITY}function W1(e,t,n,r){let o=n&&n.
index>e.index?n:void 0;return r(e,o)>B1?!0:t.slice(e.index,o?.index).some(({role:i})=>i==="progress")}function G1(e,t,n){
let r=e.tool?.reports??"other",o=e.tool?Pk[r]:0,i=[e];if(e.rank===Ae.exhaustion)return i;let s=e;for(let a of t.slice(0,
e.index).reverse()){if(n(a,s)>o)break;if(a.role==="error"&&a.tool===e.tool&&a.rank===e.rank){if(!e.tool&&!H1(a,s))break;
i.push(a),s=a}else if(r!=="tests"&&(a.rank>=Ae.known||a.role==="progress"))break}return i.reverse()}function H1(e,t){return t.
index-e.index>(e.rank===Ae.complaint?1:3)?!1:!mn(e.text)||mn(t.text)||bk.test(t.words)}function V1(e,t,n,r){let o=n.flatMap(
({symptoms:a=[]})=>a.filter(([l])=>l.test(e.words))),i=pk.test(e.words)&&!/\b40\d\b/.test(e.words)&&!mn(e.words),s=null;
for(let a of o.length>0||i?t.slice(0,e.index).reverse():[]){let c=i&&a.role==="error"&&mn(a.words)||o.some(([,u])=>u.test(
a.words));if(r(a,e)>$1||s&&!c&&a.role!=="blank")break;if(c)s=a;else if(a.role==="progress"&&!(a.words.startsWith("Fetche\
d")&&/^E: The/.test(e.words)))break}return s}function K1(e,...t){for(let n of t){let r=e.findLast(({role:o,words:i})=>n.
includes(o)&&/[\p{L}\p{N}]/u.test(i));if(r)return r}}function Ak({cause:e,further:t},n){let r=n.filter(d=>d===e||!($k(d)||z1(d,e,n))),o=r.indexOf(e),i=r.slice(0,o).reverse(),
s=r.slice(o+1),a=r.filter(({role:d})=>d==="error"||d==="summary").reverse(),l=e.tool?.reports==="tests",c=[e,...n.slice(
e.heading,e.heading+1),...Lk(s,e).slice(0,9),...Lk(i,e).slice(0,3),...t.slice(0,3),...e.tool?a.filter(d=>!l||d.role==="s\
ummary").slice(0,2):[...s.slice(-3),...a.slice(0,3)],...e.tool&&r.length>20?[]:r.toReversed()],u=[...new Set(c)].slice(0,
20).sort((d,f)=>d.index-f.index);return[...u,void 0].flatMap((d,f)=>{let m=u[f-1],p=m?J1(n.slice(m.index,d?d.index+1:void 0),
!!d):[];return d?[...p,d.text]:p})}function $k({role:e}){return e==="blank"||e==="epilogue"}function z1({role:e,index:t},n,r){
return e!=="frame"||t<n.index&&n.index-t<=2?!1:t>=2&&r.slice(t-2,t).every(o=>o.role==="frame")}function Lk(e,t){let n=e.
findIndex(({number:r,words:o})=>Math.abs(r-t.number)>40||/^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(o));return n===-1?
e:e.slice(0,n)}function J1(e,t){let n=(e.at(-1)?.number??0)-(e[0]?.number??0)-(t?1:0),r=e.slice(1,t?-1:void 0);return r.
length===n&&r.every($k)?[]:[`[${n} ${n===1?"line":"lines"} skipped]`]}var Bk=/\bapt(?:-get)? (?:-\S+ )*update|^(?:Get|Hit):\d+ \S+ \S+ InRelease/,Nk="the image's version of the language is n\
ot one that this code or a dependency accepts: change the tag in FROM, or pin a release of the dependency that fits it",
Gp=[[/ERR_PNPM_IGNORED_BUILDS/,"pnpm 11 fails on build scripts that nobody approved: list the packages under allowBuilds\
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
Nk,{seen:/requires (?:at least )?Node\.js (?:version |v)\d/}],[/Cannot find (?:module '?(?:@rollup\/rollup-linux|\S{0,100}\.linux-\w+-(?:musl|gnu)\.node)|native binding)/,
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
t have: build again later, and if that stays, check whether the base image's release has reached its end of life",{seen:Bk,
transient:null}],[/Unable to locate package|has no installation candidate/,"the base image's release has no package of t\
his name for this CPU: use that release's name for it, or a release or platform that has it",{seen:Bk}],[/\b(?:UID|GID) '?\d+'? (?:is not unique|already exists)|(?:gid|uid) '\d+' in use/,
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
Nk],[/\b(?:gcc|g\+\+|cc|c\+\+|clang|make)(?:-\d+)?['"`]?(?: failed)?: (?:(?:[Cc]ommand )?not found|No such file|executable file not found)|No such file or directory: '(?:gcc|g\+\+|cc|c\+\+|make)'|not found: make|linker `\w+` not found|No CMAKE_\w+_COMPILER could be found|Could not find compiler|no acceptable C compiler|C compiler "\w+" not found|install development tools first/,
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
pace-size=MEGABYTES, and check that the builder has that much memory",{code:"run/out-of-memory"}]];var Y1=/(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/,
X1=/\.(?:com|org|net|io|dev|local|internal)$/,Q1=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;
function Mk(e,t,n){let r=new Map;for(let o of e.slice(0,40)){let{path:i,line:s,column:a}=Z1(o,t)??{},l=`${i}:${s}:${a}`;
if(!i||!(Number(s)>=1&&Number(s)<1e9)||r.has(l))continue;let c=eU(o,t,n),u=o.text.trim();r.set(l,{path:i,line:Number(s),
column:Number(a?.slice(0,9))||null,message:u,directory:c})}return[...r.values()].slice(0,10)}function Z1(e,t){let{errors:n=[],
headings:r=[],placeBefore:o,placeAfter:i}=e.tool??{},s=t[e.heading]?.words??"",a=[...n.map(u=>u.exec(e.words)),...r.map(
u=>u.exec(s))].map(u=>u?.groups).find(u=>u?.line);if(a?.path&&/(?:^|\/)(?:ba|da|a|z)?sh$/.test(a.path))return;let l=e.tool?.
reports==="tests"||!e.tool?Y1.exec(e.words)?.groups:void 0,c=[a,l?.path&&!X1.test(l.path)?l:void 0,...Fk(e,t.slice(e.index+
1,e.index+40),i),...Fk(e,t.slice(Math.max(0,e.index-40),e.index).reverse(),o,a)].filter(u=>u?.path);return c.find(u=>!Q1.
test(u?.path??""))??c[0]}function Fk(e,t,n,r){if(!n||r?.path)return[];let o=s=>s.tool===e.tool&&s.role==="error",i=r?-1:
t.findIndex(s=>o(s)||/^(?:Traceback|warning:)/.test(s.words));return t.slice(0,i===-1?void 0:i).flatMap(({words:s})=>{let a=n.
exec(s)?.groups;return a?[{...a,...r}]:[]})}function eU(e,t,n){let r=[],o=n.flatMap(({directory:i})=>i??[]);for(let{text:i}of t.
slice(0,e.index)){let{directory:s,leaves:a}=o.map(l=>l.exec(i)?.groups).find(Boolean)??{};s&&!a?r.push(s):s&&r.includes(
s)&&r.splice(r.lastIndexOf(s),1)}return r.at(-1)??null}var tU=3,nU=/^[\d .:kMG-]{40,100}(?=curl: \(|E: )/;function jc(e){let{lines:t,present:n}=Ik(e.output),r=Dk(t,n),o=r?Ak(r,
t):[],i=r?.cause.rank?null:oU(e);if(i)return{...i,...Uk(i.line,i.code,e),excerpt:o,places:[]};if(!r)return null;let{cause:s,
further:a}=r,l=s.tool?.reports==="tests"||t.slice(s.index).some(({words:b})=>hk.test(b)),c=l?s.words:rU(s,t),d=(s.rank>0||
a.length>0)&&!Bc.test(s.words)?Nc(c,l):"run/exit",f=l?{hint:null,transient:null}:Uk(c,d,e),m=Mk([s,...a],t,n),p=d==="run\
/exit"&&s.tool?.reports==="compiler"&&m.some(({path:b})=>!/^\/usr\/(?!src\/)/.test(b)),g=t[s.heading]?.words??"",h=s.tool?.
headings?.map(b=>b.exec(g)?.groups?.test).find(Boolean);return{line:`${h?`${h}: `:""}${s.text.replace(nU,"").trim()}`,code:d,
...f,...p&&{transient:!1},excerpt:o,places:m}}function Uk(e,t,n){let r=s=>s.test(n.command??"")||n.output.some(({text:a})=>s.
test(a)),[,o=null,i]=Gp.find(([s,,{code:a="run/exit",seen:l}={}])=>a===t&&s.test(e)&&(!l||r(l)))??[];return i?.transient!==
void 0?{hint:o,transient:i.transient}:t==="run/network"?{hint:o,transient:qp(e)||null}:{hint:o,transient:t==="run/exec-f\
ormat"||o&&t==="run/exit"?!1:null}}function rU(e,t){let n=t.slice(e.index+1,e.index+1+tU),r=n.findIndex(l=>ga(l)<=ga(e)||
l.role==="frame"||$c.test(l.words)),o=e.text.trim(),i=n[0]?.text.trim()??"",s=e.heading<e.index||Nc(i,!1)==="run/exit"&&
!Gp.some(([l])=>l.test(i)),a=o.length>=60&&s?[`${o}${i}`,`${o} ${i}`]:[];return[o,...n.slice(0,r===-1?void 0:r).map(l=>l.
words),...a].join(`
`)}function oU({command:e,exitCode:t}){for(let{name:n,silent:r}of Mc){let o=r?.exitCodes[t??0],i=o?r.command.exec(e??""):
null;if(!i)continue;let s=`${n} ${i.groups?.flag} prints no errors; its exit code ${t} means: ${o}`;return{line:s,code:jp(
i[0])?"run/exit":Nc(s,!1)}}return null}var iU=/^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;
function jk(e,t){let n=sU(e),[r]=n;return r!==void 0&&n.every(i=>i.replaceAll(" ","")===r.replaceAll(" ",""))&&(t??1)===
1&&iU.test(r)?r:null}function qk(e,t){let n=e.map(({text:o})=>o.trim()),r=n.findIndex(o=>/^error running container: .{0,400}creating container for \[/.
test(o));return t===1&&r>=0&&r<=1?n.slice(0,40).join(" "):null}function sU(e){return e.map(({text:t})=>t).filter(t=>t!==""&&!/^(?:time="[^"]{0,60}" )?level=warning /.test(t))}var aU=/error mounting .{0,600}\/(?:snapshots\/\d+\/fs|overlay2\/\w+\/diff)\b.{0,600}no such file/,lU={code:"engine/cach\
e-corrupt",hint:"if the step has a cache mount, its folder may be gone: run docker buildx prune --filter type=exec.cache\
mount on this builder"},ha=137,cU=20;function Wk({process:e,step:t,output:n}){let{command:r=null,cause:o="",ended:i}=e??
{},s=i?.exitCode??null,a=n.slice(-cU).map(({text:y})=>y),l=(t?.legacy?qk:jk)(n,s);if(l){let y=Br(l,{certain:!0}),b=aU.test(
l)?lU:{code:"engine/internal"};return{...y?.code.startsWith("dockerfile/")?y:b,cause:l,step:t,command:r,output:[],forgeable:!0}}
if(t?.phase==="copy"&&r?.startsWith("copy "))return{code:n.some(({text:b})=>b.includes("no such file"))?"dockerfile/miss\
ing-file":"dockerfile/invalid",cause:n[0]?.text??o,step:t,output:a};let c=i?.outOfMemory===!0,u=c||s===ha,d=jc({output:n,
command:r??t?.title??null,exitCode:s}),f=u&&d?.code!=="run/out-of-memory"?null:d,m=u?"run/out-of-memory":f?.code??"run/e\
xit",p=s===null?`RUN ${c?"was killed for lack of memory":"failed with no exit code"}`:`RUN failed with exit code ${s}`,g=m!==
"run/exit"&&!c,h={runCause:f,hint:f?.hint??void 0,output:f?.excerpt??a};return{code:m,message:p,cause:o,step:t,command:r,
runExitCode:s,forgeable:g,...h}}var uU="open a shell in this step with: buildmedic debug",Qe={"run/exit":uU,"run/out-of-memory":"give the builder more m\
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
read the end of the build's log; buildmedic does not know this error",cancelled:"start the build again when you want it"};var dU=/closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i,fU=/^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|(?:error )?committing container for step \{.{0,4000}?\}|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/,
mU=/(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;function Fe(e,t){for(let r of e.errors){
let o=r.process?.ended?Wk(r):pU(r,e);if(o?.code==="cancelled")return qc({...o,code:"engine/unavailable",hint:void 0},e);
if(o)return qc(o,e)}let n=`Docker exited with code ${t} and printed no error`;return yU(e,n,"check whether something kil\
led Docker, then build again")}function pU(e,t){let{process:n,step:r,certain:o}=e;if(n?.cut)return null;let i=n?.cause??
e.text,s=t.steps.some(({phase:d,status:f})=>d==="cache-import"&&f!=="failed"),a=Br(i,{certain:o,phase:gU(i,r,t),instruction:r?.
title||(t.frame?.source.join(" ")??""),importedCache:s||(t.whole?!1:null)});if(!a)return null;let l=a.code.startsWith("r\
egistry/")&&(r?.phase==="push"||r?.phase==="pull"),c=e.amidOutput||!l&&hU(a.matched,i,r),u=`${r?.phase==="boot"?"the bui\
lder did not start: ":""}${Gk(i)}`;return{...a,message:u,cause:i,step:r,forgeable:c,command:n?.command}}function gU(e,t,{
steps:n,frame:r,whole:o,push:i}){return!t&&/\bapply layer error for "/.test(e)?"load":t?t.phase!=="write"||!(t.operation===
"export-docker"||t.operation==="export-oci")?t.phase:n.some(({operation:a})=>a==="import-image")||!o||dU.test(e)||Pc.test(
e)?"load":"write":i?"push":o&&r?"plan":null}function hU(e,t,n){let r=e.toLowerCase();return r===""?!1:!Bp(t).toLowerCase().
includes(r)||(n?.name??"").toLowerCase().includes(r)}function yU(e,t,n){let r=e.errors.find(({certain:o})=>o);return qc(
r?{code:"unknown",cause:r.text,step:r.step}:{code:"unknown",cause:"",step:e.failedStep,message:t,hint:n},e)}function qc(e,t){
let{code:n,cause:r,step:o,message:i=Gk(r),hint:s=Qe[n]}=e,{runExitCode:a=null,command:l=null,forgeable:c=!1,runCause:u}=e,
d=bU(e,t.frame),f=n==="dockerfile/syntax"?/parse error (?:on )?line (\d{1,9})/i.exec(r)?.[1]:void 0,m=d?.line??(f?Number(
f):null),p={file:d?.file||null,line:m,endLine:d?.endLine??m},g=t.push?`pushing ${t.push} with docker`:o?.name||null,{transient:h}=u??
e,y={cause:u?.line??null,runExitCode:a,step:g,...p},b={failure:ie(n,i,s,h===void 0?y:{...y,transient:h}),step:o,output:e.
output??(t.legacy?[]:o?.output??[]),places:u?.places??[],source:d?.source??[],cause:r,forgeable:c,prunable:e.prunable===
!0&&!c,command:l,onbuild:o?.legacy?l!==null&&o.phase==="pull":o?.instruction?.onbuild===!0,debugCommand:null,lacksAdvice:(n===
"run/exit"||n==="dockerfile/missing-file")&&e.hint===void 0};return Lc(b)?Ac(b,"QEMU emulation"):b}function bU({step:e,command:t},n){
return n?.line!==1||e?.instruction?.onbuild?n:e?.phase==="run"||e?.phase==="copy"||t&&!/^\s*FROM\s/i.test(n.source[0]??"")?
null:n}function Gk(e){let t=e.replace(/\s+/g," ").trim();return t.replace(fU,"").replace(mU,"")||t}var Pi={layers:null,dataRoot:null},Nr=.9,wU=1e6,SU=10;var Hk=({freeBytes:e,totalBytes:t})=>1-e/t,Vk=({freeInodes:e,totalInodes:t})=>t>0?1-e/t:0;function ya(e){return Math.max(
Hk(e),Vk(e))}function Di(e){return ya(e)>Nr}function er(e){return Vk(e)>Math.max(Nr,Hk(e))}function $n({freeBytes:e,freeInodes:t,
totalInodes:n}){return e<wU||n>0&&t<SU}function Li(e,t){return{...e,freeBytes:Math.min(e.freeBytes,t.freeBytes),freeInodes:Math.min(e.freeInodes,t.freeInodes)}}var Kk=S(Nt(),1),zk=S(Do(),1);async function U(e,t,n=Ao){let{api:r}=await e.docker.apiClient();return Pn(T(e,n,"the Docker daemon").signal,()=>t(r))}function Ai(e,t,n=Ao){
let r=t.file?"POST":"GET",o={...t,method:r,path:`${t.path}?`,statusCodes:{200:!0}},i=t.isStream?e.signal:void 0;return U(
e,({modem:a})=>(0,zk.promisify)(a.dial.bind(a))({...o,abortSignal:i}),n)}async function Fr(e,t,n,r,o){let i=await Ai(e,{
path:t,options:n,file:r},o);return(Buffer.isBuffer(i)?JSON.parse(String(i).trim().split(`
`).at(-1)||"{}"):i).errorDetail?.message??""}function Ze(e){return U(e,async()=>(await e.docker.apiClient()).info())}var xU=2e3;
function st({docker:e,signal:t}){let n=new AbortController,r=()=>setTimeout(()=>n.abort(t.reason),xU).unref();return(0,Kk.setMaxListeners)(
0,t),t.aborted?r():t.addEventListener("abort",r),{docker:e,signal:n.signal}}function Ve(e){return e instanceof Error&&"s\
tatusCode"in e&&typeof e.statusCode=="number"?e.statusCode:null}function ge(e){return(e instanceof Error?e.message:String(
e)).replace(/^\(HTTP code \d+\) [^-]*- /,"").trim()}function tr(e){if(Ve(e)===null)throw e;return ge(e)}async function Jt(e){
try{return await e}catch(t){if(Ve(t)===404)return null;throw t}}async function W(e,t){let n=await Jt(U(e,o=>o.getImage(t).inspect()));if(!n)return null;let r=n.GraphDriver?.Name??null;
return{id:n.Id,tags:Wc(n.RepoTags),repoDigests:Wc(n.RepoDigests),size:n.Size,platform:[n.Os,n.Architecture,n.Variant].filter(
Boolean).join("/"),layers:n.RootFS.Layers??[],folders:r==="overlay2"?Mr(Object.values(n.GraphDriver.Data??{}).join(":")):
[],driver:r,taggedAt:Math.max(0,Date.parse(n.Metadata?.LastTagTime??""))||void 0}}function Mr(e){return Array.from(e.matchAll(
/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g),t=>t[1]??"")}async function $e(e,...t){return(await U(e,r=>r.listImages(
{all:!0,filters:{label:t}}))).map(r=>({id:r.Id,tags:Wc(r.RepoTags),repoDigests:Wc(r.RepoDigests),size:r.Size,parentId:r.
ParentId,labels:r.Labels??{}}))}function dt({id:e,tags:t,repoDigests:n},r){let o=l=>[...t,...n].some(c=>Q(c)===Q(l));if(e===
r||o(r))return!0;let i=r.replace(/@.*/,""),s=l=>me(Q(l)).repository,a=n.some(l=>s(l)===s(r));return Zs(i)&&!a&&o(i)}function nr({
id:e,tags:t}){return t.length>0?t:[e.replace("sha256:","").slice(0,12)]}async function Jk(e,t){return(await Jt(U(e,r=>r.
getImage(t).history())))?.[0]?.CreatedBy??""}function Wc(e){return(e??[]).filter(t=>!/^(<none>|moby-dangling@)/.test(t))}
async function Bn(e,t,n){let{repository:r,tag:o}=me(n);await U(e,i=>i.getImage(t).tag({repo:r,tag:o}))}async function Nn(e){
let{Os:t,Arch:n}=await U(e,r=>r.version());return`${t}/${n}`}function Gc(e,t){return["docker","pull",...t?[`--platform=${t}`]:
[],e]}async function ba(e,t,n){await He(Gc(t,n),{signal:e.signal,limitSeconds:se})}async function Lt(e,t){await Jt(U(e,n=>n.getImage(t).remove({noprune:!0}),se))}var kU=Buffer.alloc(1024);async function Hp(e,t){
let{repository:n,tag:r}=me(t),o=await Fr(e,"/images/create",{fromSrc:"-",repo:n,tag:r},kU);if(o)throw new Error(o)}async function wa(e,t,n){
let r=e.docker.imitation?.untagCommand(t,n);if(r)return void await He(r,e);await Hp(e,n);let o=await W(e,n);o&&o.id!==t&&
await Lt(e,n)}function $i({docker:e,signal:t},n,r,o){let i=e.buildx&&n?[`--builder=${n}`]:[],s=e.buildx??["docker","builder"];return He(
[...s,...r,...i],{signal:t,env:e.onlyNode?.env,limitSeconds:o})}var Fi=S(ce(),1),fR=S(pt(),1);var Yk=S(Y(),1);async function Hc(e,t,[n],r,o){let i=[...new Set(t.filter(c=>c.includes("@")).map(Q))];if(i.length===0)return o(r,[]);let s=[];
for(let c of i)await ba(e,c,n??null).catch(u=>s.push(ge(u)));let a=st(e),l=await $e(a);try{return await o(l,s)}finally{let c=(await $e(
a).catch(()=>l)).filter(({id:u,tags:d})=>!r.some(f=>f.id===u)&&d.every(f=>f.includes("@")));for(let u of i.filter(d=>c.some(
f=>dt(f,d))))await Lt(a,u).catch(()=>{})}}async function Xk(e,t,n){let r=st(e),o=Zk();await Bn(r,t,o);try{return await n(
o)}finally{await wa(r,t,o).catch(()=>{})}}async function Qk(e){let t=st(e),n=Zk(),r=await Hp(t,n).then(()=>null,ge);return r===
null&&await Lt(t,n).catch(()=>{}),r}function Zk(){return`localhost/buildmedic-probe:${(0,Yk.randomUUID)()}`}var Bi={name:null,isShownBy:({info:e})=>e!==void 0,sharesLayers:!0,keepsBlobs:!1,leaksLeases:!1,pruneForgetsSteps:!1,mountsOnCreate:!0,
isComparable:!0,allowsDeleting:!0,layersFolder:async({DockerRootDir:e})=>e,async needsRestart(e){let t=await Qk(e);return t&&
/\/overlay2\b.*no such file or directory/.test(t)?t:null}};var Sa=S(ce(),1),Ni=S(_(),1),rR=S(Do(),1),oR=S(nR(),1),Vc={config:"/etc/containerd/config.toml",address:"/run/containerd\
/containerd.sock",root:"/var/lib/containerd"};async function iR({Containerd:e,DockerRootDir:t}){if(e?.Address?.endsWith(
"/docker/containerd/containerd.sock"))return(0,Ni.join)(t,"containerd/daemon");let n=(await(0,Sa.readdir)("/proc").catch(
()=>[])).filter(l=>/^\d+$/.test(l)),r=(await Promise.all(n.map(l=>CU(l).catch(()=>null)))).flatMap(l=>l??[]),i=(r.length>
0?r:[await aR([],"/")]).filter(({address:l})=>l===(e?.Address??l)),[s=null,...a]=new Set(i.map(({root:l})=>l));return a.
length===0?s:null}function sR(e){return/(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.
exec(e)?.[1]??null}async function CU(e){let[t="",...n]=(await(0,Sa.readFile)(`/proc/${e}/cmdline`,"utf8")).split("\0");return(0,Ni.basename)(
t)==="containerd"?aR(n,`/proc/${e}/cwd`):null}async function aR(e,t){let{values:n}=(0,rR.parseArgs)({args:e,strict:!1,options:{
config:{type:"string",short:"c"},address:{type:"string",short:"a"},root:{type:"string"}}}),r=Kp(n.config)??Vc.config,o=(0,oR.parse)(
await(0,Sa.readFile)((0,Ni.isAbsolute)(r)?r:`${t}/${r}`,"utf8").catch(i=>{if(i.code==="ENOENT"&&r===Vc.config)return"";throw i}));
return{address:Kp(n.address,o.grpc?.address)??Vc.address,root:Kp(n.root,o.root)??Vc.root}}function Kp(...e){return e.find(
t=>typeof t=="string"&&t!=="")}var lR={name:"containerd",isShownBy:({info:e,inspection:t=""})=>e?(e.DriverStatus??[]).some(([,n])=>n?.startsWith("io.co\
ntainerd.snapshotter")):t.includes("org.mobyproject.buildkit.worker.containerd."),sharesLayers:!1,keepsBlobs:!0,leaksLeases:!0,
pruneForgetsSteps:!0,mountsOnCreate:!0,isComparable:!0,allowsDeleting:!0,layersFolder:async(e,t)=>sR(t)??iR(e).catch(()=>null),
needsRestart:async()=>null};var cR={...Bi,name:"Podman",isShownBy:({info:e,versions:t=""})=>e?.BuildahVersion!==void 0||/^podman version|^\s*(\w+:\s+)?Podman Engine/im.
test(t),mountsOnCreate:!1,isComparable:!1,allowsDeleting:!1,needsRestart:async()=>null};var uR=[cR,lR,Bi];function Fo(e){return uR.find(t=>t.isShownBy(e))??Bi}async function Rt(e,t){return t?.driver==="overla\
y2"?Bi:Fo({info:await Ze(e)})}async function Kc(e){let t=await Rt(e);if(!t.isComparable)throw new Error(`the content che\
ck cannot read the ${t.name} image store`);return t}async function dR(e){let{docker:t,signal:n}=e,[r,...o]=await Promise.
all([Ze(e).catch(()=>{}),...(t.hasCli?["--version","version"]:[]).map(s=>St(["docker",s],{signal:n}))]);n.throwIfAborted();
let i=o.map(({stdout:s})=>s).join(`
`);return uR.find(s=>s.isShownBy({info:r,versions:i}))??null}async function zc(e,t){let n={verbose:"1",...t&&{type:t}},r=await Ai(e,{path:"/system/df",options:n},se);return{LayersSize:r.
LayersSize??r.ImageUsage?.TotalSize??0,Images:r.Images??r.ImageUsage?.Items??[],Containers:r.Containers??r.ContainerUsage?.
Items??[],Volumes:r.Volumes??r.VolumeUsage?.Items??[],BuildCache:r.BuildCache??r.BuildCacheUsage?.Items??[]}}async function Fn(e,t=""){let n=await Ze(e).catch(()=>null);if(n?.Name!==(0,fR.hostname)())return Pi;let r=await rr(n.DockerRootDir),
o=r&&await Fo({info:n}).layersFolder(n,t);return{layers:o?await rr(o):null,dataRoot:r}}async function rr(e){let t=async r=>{
let[{dev:o},{bsize:i,blocks:s,bavail:a,files:l,ffree:c}]=await Promise.all([(0,Fi.stat)(r),(0,Fi.statfs)(r)]),u={totalBytes:s*
i,freeBytes:a*i};return{place:e,device:o,...u,totalInodes:l,freeInodes:c}},n=await t(e).catch(async r=>r.code==="EACCES"?
t(await TU(e)):null).catch(()=>null);return n&&n.totalBytes>0?n:null}async function TU(e){return(await(0,Fi.readFile)("/\
proc/self/mounts","utf8")).split(`
`).map(n=>(n.split(" ")[1]??"/").replaceAll("\\040"," ")).filter(n=>`${e}/`.startsWith(`${n}/`)).reduce((n,r)=>r.length>
n.length?r:n,"/")}async function mR(e){let t=await zc(e),n=r=>r.reduce((o,i)=>o+Math.max(i,0),0);return{images:Math.min(
t.LayersSize,n(t.Images.map(r=>r.Size))),containers:n(t.Containers.map(r=>r.SizeRw??0)),volumes:n(t.Volumes.map(r=>r.UsageData?.
Size??0))}}var pR={features:{buildsInDaemon:!0,needsDaemon:!0,isShared:!1,canStart:!1},storageOf:({text:e})=>({cacheStore:Fo({inspection:e}),
disks:Fn})};var gR=S(Y(),1);async function Jc(e,...t){return(await U(e,r=>r.listContainers({all:!0,filters:{label:t}}))).map(({Id:r,Names:o,ImageID:i,
Labels:s,State:a,Created:l})=>({id:r,name:o[0]?.replace(/^\//,"")??r,imageId:i,labels:s,isRunning:!["created","exited","\
dead"].includes(a),createdAt:l*1e3}))}async function Ur(e,t,n){await Jt(U(e,r=>r.getContainer(t).remove({v:!0,force:n})))}
function xa(e,t){return Ur(st(e),t,!0).catch(()=>{})}async function hR(e,t){await U(e,async n=>{let r=n.getContainer(t);
await r.infoArchive({path:"/"}).catch(async o=>{throw await r.getArchive({path:`/${t}`}),o})})}function zp(){return`buil\
dmedic-probe-${(0,gR.randomUUID)()}`}async function Mi(e,{id:t,driver:n},r,{name:o,binds:i}={name:zp()}){let s=st(e),a={
name:o,Image:t,Entrypoint:["/never-started"],NetworkDisabled:!0},l={NetworkMode:"none",Binds:i};return await U(s,u=>u.createContainer(
{...a,HostConfig:l}),n==="vfs"?se:Ao),r(o).finally(()=>Ur(s,o,!0).catch(()=>{}))}async function Yc(e,{name:t,labels:n}){await U(e,r=>r.createVolume({Name:t,Labels:n}))}async function Xc(e,t){let{Volumes:n}=await U(
e,r=>r.listVolumes({filters:{label:[t]}}));return(n??[]).map(({Name:r,Labels:o})=>({name:r,labels:o??{}}))}async function Mo(e,t){
await Jt(U(e,n=>n.getVolume(t).remove(),se))}async function Qc(e,t){let n=await Jt(U(e,c=>c.getContainer(t).inspect())),r=n?.Mounts.find(c=>c.Name===`${t}_state`)?.Name;
if(!n||!r)return null;let{Running:o,Restarting:i,ExitCode:s,StartedAt:a}=n.State,l=(!o||i)&&[1,2].includes(s);return{name:t,
volume:r,isBusy:!l&&!!n.ExecIDs?.length,crashedAfter:l?a:null}}var yR=500;async function bR(e,{name:t,crashedAfter:n}){if(n===
null)return"";let{stdout:r,stderr:o}=await St(["docker","logs",`--since=${n}`,`--tail=${yR}`,t],e),i=r+o;return i.split(
`
`).length<yR?i:""}async function wR(e,{name:t}){await U(e,n=>n.getContainer(t).restart())}async function SR(e,{name:t,volume:n}){
await Ur(e,t,!0),await Mo(e,n)}var _U="/var/lib/buildkit",kR={features:{buildsInDaemon:!1,needsDaemon:!0,isShared:!1,canStart:!0},storageOf({name:e,nodes:t}){
let n=t.map(r=>`buildx_buildkit_${r.name}`);return{containerNames:n,async containers(r){if(!r.docker.hasCli)return[];let o=[
...Object.values(await _r(r.docker)),process.env.DOCKER_HOST],i=n.filter((a,l)=>o.includes(t[l]?.endpoint??""));return(await Promise.
all(i.map(a=>Qc(r,a)))).filter(a=>a!==null)},async disks(r){let i=await xR(r,n,'stat -c %d "$0" && stat -fc "%S %b %a %c\
 %d" "$0"').catch(()=>[]),[s=0,a=0,l=0,c=0,u=0,d=0]=i;if(!(l>0))return Pi;let f={totalBytes:l*a,freeBytes:c*a};return{layers:{
place:`the builder ${e}`,device:s,...f,totalInodes:u,freeInodes:d},dataRoot:null}},async stateBytes(r){let[o]=await xR(r,
n,'du -skx "$0" | cut -f1');return o?o*1024:null}}}};async function xR(e,[t,...n],r){return!t||n.length>0?[]:(await He([
"docker","exec",t,"sh","-c",r,_U],e)).trim().split(/\s+/).map(Number)}var RR={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!0,hasPods:!0},addressOf:({name:e,options:{namespace:t}})=>`\
kubernetes:${t?`${t}/`:""}${e.replaceAll("_","-")}`};var OR={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!1}};var vR={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!0}};var IU=new Map([["docker",pR],["docker-container",kR],["remote",OR],["kubernetes",RR]]),Uo="docker";function ka(e){return IU.
get(e)??vR}function _e(e){return ka(e?.driver??Uo).features}function Me(e){return e.trim().toLowerCase().replace(/\/(x64|x86_64)\b/,"/amd64").replace(/\/aarch64\b/,"/arm64").replace(
/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/,"")}var PU=({endpoint:e})=>e.replace(/(?<=:\/\/)[^/]*@/,"").replace(/[?#].*/s,"");function Jp(e,t=PU){return e.split(/^(?=Name:)/m).
filter(n=>n.startsWith("Name:")).slice(1).map(n=>{let r=c=>new RegExp(`^${c}:[ \\t]*(.*)`,"m").exec(n)?.[1]?.trim()??"",
o=r("Platforms").match(/[^,\s]+/g)??[],i=r("Status"),s=r("Driver Options").matchAll(/([^\s=]+)="((?:[^"\\]|\\.)*)"/g),a=Object.
fromEntries(Array.from(s,([,c,u])=>[c,u])),l={name:r("Name"),endpoint:r("Endpoint"),options:a};return{...l,address:t(l),
platforms:o.filter(c=>c.endsWith("*")).map(c=>c.slice(0,-1)),reportedPlatforms:o.filter(c=>!c.endsWith("*")),problem:r("\
Error")||(i&&i!=="running"?`it is ${i}`:null)}})}function ER(e,t){return e.some(n=>Me(n)===Me(t))}function Zc(e,t){return e.
find(({platforms:n})=>ER(n,t))}function CR(e,t){let n=e.find(o=>o.problem||ER([...o.platforms,...o.reportedPlatforms],t)),
r=Zc(e,t)??n;return n?.problem||r?.name!==n?.name?void 0:n}var pn=S(q(),1),Ut=S(_(),1);function TR(){return(0,Ut.resolve)(process.env.BUILDX_CONFIG||(0,Ut.join)(Tr(),"buildx"))}function eu(e,t=TR()){return(0,Ut.join)(
t,"instances",encodeURIComponent(e.toLowerCase()))}function _R(e){return JSON.parse(pn.default.readFileSync(eu(e),"utf8"))}
function Yp(e){return pn.default.existsSync(eu(e))}function IR(e){try{return(e?[e]:pn.default.readdirSync(eu(""))).map(_R).
some(({Driver:n,Nodes:r})=>ka(n).features.isShared||r.length>1)}catch{return Yp(e??"")}}function tu(e,t,n){if(t.nodes.length===
1)return e;let r=_R(t.name),o=r.Nodes.filter(({Name:u})=>u===n.name),[i,s]=[TR(),pn.default.mkdtempSync((0,Ut.join)(e.scratch,
"node-"))];pn.default.mkdirSync((0,Ut.join)(s,"instances")),pn.default.writeFileSync(eu(t.name,s),JSON.stringify({...r,Nodes:o}),
{mode:384});let[a,l]=[".buildNodeID","policy"];pn.default.existsSync((0,Ut.join)(i,a))&&pn.default.copyFileSync((0,Ut.join)(
i,a),(0,Ut.join)(s,a)),pn.default.existsSync((0,Ut.join)(i,l))&&pn.default.symlinkSync((0,Ut.join)(i,l),(0,Ut.join)(s,l),
"junction");let c={builder:t.name,env:{BUILDX_CONFIG:s,BUILDX_BUILDER:t.name}};return{...e,docker:{...e.docker,onlyNode:c}}}var Xp={cacheStore:null,containerNames:[],containers:async()=>[],disks:async()=>Pi,stateBytes:async()=>null};function PR(e){
let t=c=>new RegExp(`^${c}:[ \\t]*(\\S+)`,"im").exec(e)?.[1],[n,r]=[t("Name")??"default",t("Driver")??Uo],{features:o,storageOf:i,
addressOf:s}=ka(r),a=Jp(e,s),l=[...new Map(a.map(c=>[c.name,c])).values()];return{name:n,driver:r,buildkitVersion:t("Bui\
ldKit(?: version)?")??null,loadsByDefault:o.buildsInDaemon||l.some(({options:c})=>rt(c["default-load"]??"")),nodes:l,hasSeveralCaches:a.
length>1||l.some(({options:c})=>Number(c.replicas)>1),...o,isShared:o.isShared||l.length>1,...Xp,...i?.({name:n,nodes:l,
text:e})}}var Qp=new WeakMap,DR=new WeakSet;async function Ie(e,t,n){let r=Qp.get(e)??new Map,o=r.get(t),i=o&&await Promise.
race([o,Pn(n,()=>o)]).catch(()=>null);if(i)return i;let s=jo(e,t,n);Qp.set(e,r.set(t,s));let a=await s,l=a.nodes.some(({
problem:c})=>c);return a.isShared||!l?r.set(a.name,s):r.delete(t),a.isShared&&l&&DR.add(e),a}function LR(e){DR.delete(e)&&
Qp.delete(e)}async function jo(e,t,n){let r=PR(e.buildx?await $i({docker:e,signal:n},t,["inspect"]):"");return r.name!==
e.onlyNode?.builder?r:{...r,isShared:!0,disks:Xp.disks,stateBytes:Xp.stateBytes}}async function Mn({docker:e,signal:t},n){
let r=IR(n)?await Ie(e,n,t).catch(()=>null):null;return r?.isShared?r:null}function nu(e,t){return{...PR(""),name:e,cacheStore:t}}
async function ru(e,t){if(!e.docker.buildx)return Nn(e);let n=await Ie(e.docker,t,e.signal),[r]=n.nodes.flatMap(o=>[...o.
platforms,...o.reportedPlatforms]);if(!r)throw new Error(`the builder ${n.name} names no platform`);return r}async function ou(e,{
name:t,canStart:n}){if(!e.docker.buildx)return;let r=await $i(e,t,["inspect",...n?["--bootstrap"]:[]],se),o=Jp(r).find(({
problem:s})=>s),i=o?`node ${o.name}: ${o.problem}`:/^Error:\s*(.*)/m.exec(r)?.[1];if(i)throw new Error(i)}var qR=S(BR(),1);var eg=S(Do(),1),BU=/[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g,iu=4096,NR=128*1024,NU=4096,su=" [...] ";function or(e,t=n=>n){
let n="";function r(i,s){let a=t(i);return a.length<=iu+su.length+s?a:a.slice(0,iu)+su+a.slice(-s)}function o(i){e(FR(i.
length>2*iu?r(i,iu):i))}return{write(i){let s=0;for(let a=i.indexOf(`
`);a!==-1;a=i.indexOf(`
`,s))o(n+i.slice(s,a)),n="",s=a+1;n+=i.slice(s),n.length>8*NR&&(n=FR(r(n,NR)))},end(){n&&o(n),n=""}}}function MR(e,t){let n=or(
e,o=>t((0,eg.stripVTControlCharacters)(o))),r="";return{write(o){n.write(o);let i=o.lastIndexOf(`
`)+1;r=(i>0?"":r)+o.slice(i),r=r.slice(r.trimEnd().lastIndexOf("\r")+1).slice(0,NU)},unfinished:()=>r,end:n.end}}function FR(e){
return` ${e}`.slice(1)}function gn(e,t,n){e.push(t)>=2*n&&e.splice(0,n)}function ht(e){let t=(0,eg.stripVTControlCharacters)(
e).trimEnd();return t.slice(t.lastIndexOf("\r")+1).replace(BU,n=>n==="\uFFFD"?n:"")}var UR=/^\{(?:\}$|\s*"(?:vertexes|statuses|logs|warnings)": ?\[)/,jR=["B","kB","MB","GB","TB"];function WR(e){let t=new Map,
n=new Map,r="",o=!1,i=[];function s(u,d){if(d.length===0)return"";let f=n.size===0?`#0 building
`:"";return n.has(u)||n.set(u,n.size+1),f+d.map(m=>`#${n.get(u)} ${m}
`).join("")}function a({vertexes:u=[],statuses:d=[],logs:f=[]}){let m=new Set,p=g=>{let h=t.get(g);return h&&m.add(h),h};
for(let g of u){let h=g.progressGroup?.id??g.digest,y=t.get(h)??FU(e);t.set(h,y).set(g.digest,y),p(h)?.addVertex(g)}for(let g of d)
g.started&&p(g.vertex)?.addTransfer(g);for(let{vertex:g,data:h,timestamp:y}of f)p(g)?.addOutput(h??"",y);return[...m].map(
g=>s(g,g.takeLines())).join("")}function l(){return[...n.keys()].map(u=>s(u,u.takeLastLine())).join("")}function c(u){let d=i.
length===1?UR.test(`{${u}`):i.length>1&&u!=="}";if(i.push(u),d||u==="{"&&i.length===1)return"";let f=i.splice(0).join(`
`);if(!UR.test(f))return`${l()}${f}
`;try{return a(JSON.parse(f))}catch{return""}}return{push(u){let d=u.split(`
`),f=d.pop()??"",m="";for(let p of d)m+=o?`${p}
`:c(r+p),[r,o]=["",!1];return!o&&(i.length>0||r+f===""||(r||f).startsWith("{"))?(r+=f,m):(m+=o?"":l(),o=!0,m+f)},flush:()=>o?
"":l(),hasEvents:()=>n.size>0}}function FU(e){let t=new Map,n=new Map,r=new qR.StringDecoder,o=[],i=p=>o.push(`${l.toFixed(
3)} ${p}`),s=MR(i,e),[a,l,c,u]=["",0,0,0],d=!1,f=null;function m(){if(n.size===0||[...n.values()].includes(void 0))return null;
let p=[...t.values()].find(g=>g.error)?.error;return p?p.endsWith("context canceled")?"CANCELED":`ERROR: ${p}`:d?null:[...t.
values()].every(({cached:g})=>g)?"CACHED":`DONE ${jU(n).toFixed(1)}s`}return{addVertex(p){!p.started&&t.get(p.digest)?.started||
(t.set(p.digest,p),a=p.progressGroup?.name??p.name??"",p.started&&n.set(p.started,p.completed),p.completed&&(d=!1))},addTransfer(p){
d=!p.completed,o.push(MU(p))},addOutput(p,g){let[h=g]=n.keys();l=Math.max(0,GR(h,g)),c+=p.length,s.write(r.write(Buffer.
from(p,"base64"))),s.unfinished()&&o.push(`...${c} ${e.needles.length===0?s.unfinished():""}`)},takeLines(){let p=({started:y,
error:b,progressGroup:w})=>b||y&&!w?.weak;if(o.length===0&&![...t.values()].some(p))return[];let g=m();if(o.length===0&&
f?.name===a&&f.end===g)return[];let h=f?.end===null?[]:[a];return f={name:a,end:g},[...h,...o.splice(0),...g?[g]:[],...g?.
includes(`
`)?["..."]:[]]},takeLastLine(){return f?.end?s.end():s.unfinished()&&c>u&&i(s.unfinished()),u=c,o.length>0?[...o.splice(
0),"..."]:[]}}}function MU({id:e,current:t,total:n,started:r,completed:o,timestamp:i}){let s=(n?[t,n]:t?[t]:[]).map(UU).
join(" / "),a=GR(r??i,o??i);return[e,s,a>.01&&`${a.toFixed(1)}s`,o&&"done"].filter(Boolean).join(" ")}function UU(e){let t=jR.
findLastIndex((n,r)=>r===0||e>=1e3**r);return`${(e/1e3**t).toFixed(t===0?0:2)}${jR[t]}`}function jU(e){let t=[...e].map(
([o,i=o])=>[Date.parse(o),Date.parse(i)]),[n,r]=[0,-1/0];for(let[o,i]of t.sort(([s],[a])=>s-a))n+=Math.max(0,i-Math.max(
o,r)),r=Math.max(r,i);return n/1e3}function GR(e,t){return(Date.parse(t)-Date.parse(e))/1e3}var qU=[/(?<!(?:container|failed to) )process "(?:(?<quoted>.*)" did not complete successfully:(?<end>.*))?/s,/executor failed running \[(?:(?<command>.*)\]: (?<end>.*))?/s,
/The command '(?:(?<command>.*)' returned a non-zero code: (?<end>.*))?/s,/The command \[(?:(?<command>.*)\] returned a non-zero code: (?<end>.*))?/s,
/build error: running '(?<command>.*)' failed with (?<end>exit code \d+)/s,/building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
/failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/],WU=/^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/,
GU=/^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/,HU=/(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
function KR(e){let[t]=qU.map(l=>l.exec(e)).filter(l=>l!==null).sort((l,c)=>l.index-c.index);if(!t){let[,l,c]=HU.exec(e)??
[],u=l??c;return u?{command:null,cause:e,ended:HR(u)}:null}let n=e.slice(0,t.index),{quoted:r,command:o=null,end:i}=t.groups??
{};if(i===void 0)return{command:null,cause:n,ended:null,cut:!0};let s=i.trim(),a=`${n}process did not complete successfu\
lly: ${/^-?\d/.test(s)?"exit code: ":""}${s}`;return{command:r===void 0?o:VU(r),cause:a,ended:HR(s)}}function HR(e){let t=WU.
exec(e)?.[1];return t?{exitCode:Number(t),outOfMemory:!1}:e.startsWith("cannot allocate memory")?{exitCode:null,outOfMemory:!0}:
GU.test(e)?{exitCode:null,outOfMemory:!1}:null}function VU(e){let t={n:`
`,t:"	",r:"\r"};return e.replace(/\\(["\\ntr])/g,(n,r)=>t[r]??r)}function au(e,t){let[,n]=/^RUN\s+(?:--\S+\s+)*(.+)$/is.
exec(e)??[];return n?VR(t).endsWith(VR(n).slice(-1e3)):!1}function VR(e){return e.replace(/\\[ntr]|[\s"\\,[\]]/g,"")}function ng(e,t,n,r=!0,o){let i=r?KR(t):null,s=/^(?:ERROR: )?target ([\w-]+): /.exec(t)?.[1]??null,a=o??rg(e,t,i,s);return i?.
ended?{text:i.cause,certain:r,amidOutput:n,process:i,target:s,step:a,output:KU(a,n)}:{text:t,certain:r,amidOutput:n,process:i,
target:s,step:a,output:[]}}function zR(e,t){return e.unfinished.flatMap(n=>tg(n)&&n.error?ng(e,n.error,t,!0,n):[])}function tg({
phase:e}){return e!=="cache-import"}function rg(e,t="",n=null,r=null){let{unfinished:o,built:i}=e,s=n?.command??null,a=({
instruction:m})=>au(m?.text??"",s??"")||m?.text.startsWith(`RUN ${s} (`);if(e.facts.legacy){let m=n?.ended?o.findLast(({
progress:g})=>g!==null):void 0,p=o.at(-1);return s===null?m??(p&&!i&&p.status!=="done"?p:null):o.findLast(g=>a(g)||g.phase===
"pull"&&g.progress!==null)??null}let l=o.filter(({status:m})=>m==="failed"),c=m=>2*(m.error?.length??0)+ +(m.label.split(
" ",1)[0]===r),u=l.filter(m=>m.error&&t.includes(m.error)).sort((m,p)=>c(p)-c(m)),d=u.find(tg)??u[0];if(d)return d;if(!n)
return l.find(tg)??null;let f=l.filter(({phase:m,name:p})=>m==="run"||!p).sort((m,p)=>p.output.length-m.output.length);return f.
find(a)??f[0]??o.findLast(m=>m.output.length>0)??null}function KU(e,t){let n=(e?.keptOutput??[]).filter(({text:s})=>!/^(?: ---> Removed|Removing) intermediate container \w{12}$/.
test(s)),r=t?n.findLastIndex(({text:s})=>s.includes("The command '")):-1,o=n[r];if(!o)return n;let i=o.text.split("The c\
ommand '",1)[0];return[...n.slice(0,r),...i?[{...o,text:i}]:[]]}var Ra=/failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |committing container for step \{|build error: running '|failed to execute bake: |^error (?:building image|pushing image|checking push permissions)\b/,
zU=/^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/,
JR=60,Ui=30,YR=150;function XR(){let e=[],t=[],n=Ui,r=[];return{add(o){if(o==="")return!1;let i=Ra.test(o);if(i){for(let s of t.
splice(0).slice(-JR))gn(e,s,YR);n=Ui}return n-- >0?gn(e,o,YR):(gn(t,o,JR),zU.test(o)&&gn(r,o,Ui)),i},supersede(o){if(n=Ui,
e.length!==0){if(o)for(let i of e.slice(-Ui))gn(r,i,Ui);e=[],t=[]}},result:()=>({messages:[...e,...t],earlier:r})}}var JU=/^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/,
YU=/^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/,
XU=/^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/,QU=[["The command '",/' returned a non-zero code: -?\d+$/],["execu\
tor failed running [",/\]: exit code: -?\d+$/],['building at STEP "',/building at STEP "/]];function QR({messages:e,ranCommand:t}){
let n=e.map(a=>ht(a.replaceAll("\r"," "))),r=n.at(-1)??"",o=QU.find(([,a])=>a.test(r))?.[0];if(o){let a=n.slice(n.findLastIndex(
l=>l.includes(o))).join(`
`);return a.slice(Math.max(a.indexOf(o),0))}if(t)return r;let i=n.filter(a=>!JU.test(a)),s=i.findIndex(a=>XU.test(a)||Ra.
test(a));return ZU(i.slice(Math.max(s,0))).join(`
`)}function ZR(e){let t=e.filter(n=>!n.startsWith("Check complete, no warnings"));return["ERROR: ","Check complete","WAR\
NING: "].flatMap(n=>t.findLast(r=>r.startsWith(n))??[])}function ZU(e){let t=e.findIndex((n,r)=>r>0&&YU.test(n));return e.
slice(0,t===-1?void 0:t)}var Oa=/^#(\d{1,9})(?: |$)/,ji=/^\d{1,9}\.\d{0,3}(?: |$)/,ej=/^building with "([^"]+)" instance using (\S+) driver/,tj=/^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/,
nj=/^exporting manifest (?:list )?(\w+:[0-9a-f]+)/,rj=/^(?:exporting config|writing image) (\w+:[0-9a-f]+)/,oj=/^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s,
ij=/^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/,sj=/^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/,
aj=2e3,lj=100,cj=25e3;function eO(e,t,n=[]){let r={builder:null},o=0,i=!1,s=null,a=new Map,l=null,c=null;function u(w,x){
if(s=null,w==="0"){let[,R,O]=ej.exec(x)??[];R&&O&&(r.builder??={name:R,driver:O});return}let k=e.at(w);l=k,x==="CACHED"?
k.status="cached":x==="CANCELED"?(k.status="cancelled",e.stopClock(k)):/^DONE(?: [\d.]+s)?$/.test(x)?(k.status="done",k.
seconds=Number.parseFloat(x.slice(5))||0):x.startsWith("ERROR: ")?(e.note(k,"error",x.slice(7)),p(k)):!x.startsWith("...")&&
!x.startsWith("WARN: ")&&d(k,x)}function d(w,x){let k=w.name===""||x===w.name||n.length>1&&x.startsWith("[");k&&w.name!==
""&&w.status!=="failed"&&(w.status="running"),e.note(w,k?"name":"progress",x),f(w,x)}function f(w,x){let[k,R]=[nj.exec(x)?.[1],
rj.exec(x)?.[1]],[,O,C=w.exported?.digest]=tj.exec(x)??[];if(!k&&!R&&!(O&&C))return;w.exported??={digest:null,configs:[],
hasIndex:!1,pushed:[]};let{exported:E}=w;E.digest=k??E.digest,E.hasIndex||=x.startsWith("exporting manifest list "),!(o++>=
cj)&&(R&&!E.configs.includes(R)&&gn(E.configs,R,lj),O&&C&&gn(E.pushed,{name:O,digest:C},aj))}function m(w,x,k=""){if(s?.
repeats)return;let R=s?.step??(w==="0"?l:null)??e.at(w);R.stamp=k,e.print(R,x)}function p(w){w.status="failed",e.stopClock(
w),c=w,a.size>100&&a.clear(),a.set(w.name,w)}function g(w){let x=c&&!/^\[|^(?:ex|im)porting (?:to|cache)/.test(c.name)?c:
null,k=w.includes("importing cache manifest"),R=c?.name.startsWith(w)?c:x,O=a.get(w)??(k?null:R)??e.at(w,w);e.note(O,"na\
me",w),p(O),k||(c=null),s={step:O,repeats:!O.output.isEmpty()}}function h(w,x){let k=x.replace(/ \d{1,9}\.\ds$/,"").trimEnd();
w==="ERROR"?p(e.at(k,k)):w!=="=>"&&(e.at(k,k).status=w==="CACHED"?"cached":w?"cancelled":"done")}function y(w){return s!==
null&&/^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(s.step.name)&&!sj.test(w)&&!Ra.test(w)}function b(w){let x=i;
i=w==="------";let k=Oa.exec(w);if(k){let E=w.slice(k[0].length),$=ji.exec(E);return $?m(k[1]??"",E.slice($[0].length),$[0]):
u(k[1]??"",E),!0}if(i)return s=null,!0;let R=oj.exec(w)?.[1],O=(s||t)&&ji.exec(w),C=t&&ij.exec(w);if(R&&(x||t&&/^\[|^(?:ex|im)porting /.
test(R)))g(R);else if(O)m("0",w.slice(O[0].length));else if(C)h(C[1],C[2]??"");else if(t&&y(w))m("0",w);else return!1;return!0}
return{read:b,facts:r}}var uj="--------------------",dj=/^(\S.{0,300}):(\d{1,9})$/,fj=/^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;function tO(){let e=null,t="",n="",r=!1,o=!0;function i(s){let a=t;if(t=s,s===uj){let[,d]=dj.exec(a)??[];return r=d!==void 0||
!r,n=d??"",o=!0,!0}let[,l,c,u=""]=fj.exec(s)??[];return!l||!r&&c!==">>>"?!1:(c!==">>>"||((o||!e)&&(e={file:n,line:Number(
l),endLine:0,source:[]}),o=!1,e.endLine=Number(l),e.source.length<200&&e.source.push(u.replace(/^\ufeff/,"").trimEnd())),
!0)}return{read:i,result:()=>e}}var mj=[[/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/,"boot",null],[/^load local bake definitions/,
null,"load-bake-files"],[/^load build definition/,null,"load-definition"],[/^load (?:build context|\.dockerignore)/,null,
"load-context"],[/^load metadata for (?<image>\S+)?/,"pull","load-metadata"],[/^FROM (?<image>\S+$)?/,"pull","pull-image"],
[/^(?:resolve image config|docker-image:)/,"pull",null],[/^importing cache manifest/,"cache-import",null],[/^exporting to GitHub/i,
"cache-export","cache-to-gha"],[/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i,"cach\
e-export",null],[/^importing to docker/,"load","import-image"],[/^(?:sending tarball|loading layer)/,"load",null],[/^exporting to docker image format/,
"write","export-docker"],[/^exporting to oci image format/,"write","export-oci"],[/^(?:exporting to client|copying files)/,
"write",null],[/^pushing (?<image>\S+) with docker$/,"push","push-image"],[/^[Pp]ushing /,"push",null],[/^exporting to image/,
"export","export-image"],[/^exporting /,"export",null]],pj=/^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s,
gj=/^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s,hj=/^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s,
yj=/^(?:RUN|COPY|ADD|WORKDIR|USER) /,bj=/^(ONBUILD )?(LINK )?/,wj=/^(\w+) ?((?:--\S+ )*)(.*)$/s;function jr(e,t=[]){let n=gj.
exec(e)??hj.exec(e)??yj.exec(e),{label:r="",index:o,total:i,title:s=e}=(n??pj.exec(e))?.groups??{},a=r.split(" ").filter(
Boolean),l=t.length>1&&t.includes(a[0]??"")&&a.shift()||null,[c=null,u]=a[0]?.includes("/")&&a.shift()?.split("->")||[],
d=o||n?Sj(s,n!==null):null,[f,m=null,p=null]=!d&&mj.find(([y])=>y.test(s))||[],g=d?.keyword==="FROM"?d.args.split(" ",1)[0]:
void 0,h=/^[^/]+(?:\/v\d.*)?$/.test(u??"");return{name:e,label:r,title:s,legacy:n!==null,target:l,stage:o&&a.at(-1)||null,
platform:c,targetPlatform:h?`${c?.split("/",1)[0]}/${u}`:u??null,index:o?Number(o):null,total:i?Number(i):null,phase:d?xj(
d.keyword):m,instruction:d,operation:p,image:g||(f?.exec(s)?.groups?.image??null)}}function Sj(e,t){let[n="",r,o]=t?[]:bj.
exec(e)??[],[i="",s,a="",l=""]=wj.exec(e.slice(n.length))??[];return s?{keyword:s.toUpperCase(),text:i,flags:a.match(/\S+/g)??
[],args:l,onbuild:!!r,link:!!o}:null}function xj(e){return e==="RUN"?"run":e==="FROM"?"pull":"copy"}var kj=/^ ?---> Running in ([0-9a-f]{12})$/,nO=/Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/,Rj=/---> [0-9a-f]{12}$/,
Oj=/^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/,vj=/^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/,
og=/^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /,rO=/^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/,
Ej=/^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/,Cj=/^--> Using cache [0-9a-f]{64}$/,Tj=/^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/,
_j=/^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/,iO=/^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/,
Ij=/^(?:Taking snapshot of |No files changed in this command)/,oO=/^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function sO(e){return vj.test(e)?"docker":og.test(e)?"buildah":iO.test(e)?"kaniko":null}function aO(e,t){let n={built:!1,
ranCommand:!1},r=null,o=0,i=null,s=null,a=null,l=!1,c=!1;function u(b=!1){return r?.status==="running"&&(r.status="done",
e.stopClock(r)),s=null,n.built=b,!0}function d(b,w=o+1){return u(),[o,l]=[w,!1],r=e.start(`step ${o}`,b),!0}function f(b=""){
return r&&([a,s]=[r,b],r.progress="running",r.output=e.noOutput()),!0}function m(b){let w=l;l=b.includes("---> ")&&Rj.test(
b);let x=b.startsWith("Step ")?jr(b):null,k=x?.index===o+1&&x.total===i;if(x?.legacy&&(s?k&&w:k||t||r===null))return i=x.
total,d(b,x.index??0);if(b.startsWith("Successfully built ")&&(!s||w&&o===i))return u(!0);if(s)return nO.exec(b)?.[1]===
s&&(s=null),s===null;let R=kj.exec(b)?.[1];return R&&f(R),R&&r&&(n.ranCommand||=jr(r.name).phase!=="copy"),r&&b.startsWith(
"Status: Downloaded newer image for ")&&(r.progress="downloaded"),r&&b.endsWith("---> Using cache")&&(r.status="cached"),
Oj.test(b)||nO.test(b)}function p(b){let w=c;return c=og.test(b),l||=rO.test(b),rO.test(b)?!0:l&&Ej.test(b)?u(!0):r&&w&&
Cj.test(b)?(r.status="cached",e.stopClock(r),u()):og.test(b)?(d(b),jr(b).phase!=="run"||f()):s===null&&Tj.test(b)}function g(b){
return _j.test(b)?d(b):b.startsWith("Running: [")?f():Ij.test(b)?s===null&&!!r?.name.startsWith("RUN ")||u():(iO.test(b)||
oO.test(b))&&u(oO.test(b))}function h(b,w,x){return a&&e.print(a,x),{docker:m,buildah:p,kaniko:g}[b](w)}function y(b){a&&
s!==null&&e.print(a,b)}return{read:h,printInContainer:y,facts:n,inContainer:()=>s!==null}}var Pj=/(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function lu(e=[]){let t=new Map,n=[],r=0;function o(){let i=n.length>>1;for(let[s,{number:a,text:l}]of n.slice(0,i+12).entries()){
let c=Pj.exec(l),d=e.some(p=>l.toLowerCase().includes(p))?0:c?.indexOf(c[0],1);if(d===void 0)continue;let f=t.get(d)??[];
if(a-(f.at(-1)?.at??-12)<12)continue;let m=n.slice(Math.max(0,s-12),s+28+1);f.push({at:a,lines:m.filter(p=>p.text.length<=
1e3||p.number===a)}),f.length>10&&f.splice(4,1),t.set(d,f)}for(let{text:s}of n.splice(0,i))r-=s.length}return{add(i){n.push(
{number:(n.at(-1)?.number??0)+1,text:i}),r+=i.length,(n.length>=2*1e3||r>=2*4e5)&&n.length>=80&&o()},lines(){let i=[...t.
values()].flat().flatMap(({lines:s})=>s);return[...new Set([...i,...n])].sort((s,a)=>s.number-a.number)},isEmpty:()=>n.length===
0}}function yt({status:e}){return e==="done"||e==="cached"}function cu(e){let t=e.flatMap(({exported:r})=>r??[]),n=[...new Set(
t.flatMap(r=>r.configs))];return{pushed:t.flatMap(({pushed:r})=>r),exported:{configs:n,hasIndex:t.some(r=>r.hasIndex)}}}var lO=40,Dj=1e4,Lj=8e6,Aj=32;function cO(e,t){let n=()=>lu(t),r=new Map,o=new Set,i=null,s=0;function a(c){if(s+=c,!(r.
size<Dj&&s<Lj)){for(let u of[...r.keys()].slice(0,Math.ceil(r.size/2)))r.delete(u);s=0;for(let{name:u,error:d,progress:f}of r.
values())s+=`${u}${d??""}${f??""}`.length}}function l(c,u){a(u.length-(r.get(c)?.name.length??0)),r.delete(c);let d={id:c,
name:u,status:"running",seconds:null,error:null,progress:null,output:n(),seenAt:e?.()??0,stamp:""};return r.set(c,d),d}return{
start:l,noOutput:n,at:(c,u="")=>r.get(c)??l(c,u),all:()=>[...r.values()],stopClock(c){e&&(c.seconds??=Number(Math.max(e()-
c.seenAt,Number(c.stamp)).toFixed(1)))},isEmpty:()=>r.size===0,note(c,u,d){a(d.length-(c[u]?.length??0)),c[u]=d},print(c,u){
if(c.output.add(u),c===i||(i=c,o.delete(c),o.add(c),o.size<=Aj))return;let d=[...o].slice(0,-1),f=d.find(yt)??d.find(({status:m})=>m!==
"failed")??d[0];f&&o.delete(f)&&(f.output=n())}}}function uO({seenAt:e,stamp:t,...n},r){let o=jr(n.name,r),s=n.output.lines().
slice(yt(n)&&!o.legacy?-lO:0).map(({number:u,text:d})=>({number:u,text:ht(d)})),a=s.slice(0,s.findLastIndex(({text:u})=>u!==
"")+1),l=a.slice(-lO).map(({text:u})=>u),c={...o,...n,output:l,keptOutput:a};return c.phase==="export"&&c.progress?.startsWith(
"pushing ")&&(c.phase="push"),c.phase==="write"&&c.progress?.startsWith("exporting layers")&&(c.phase="export"),c}var $j=/^(?:#\d+ |\[\+\] Building |=> )/,Bj=50;function dO({targets:e,now:t,wantedOutput:n,saved:r=!1}){let o=cO(t,n),i=eO(
o,r,e),s=aO(o,r),a=tO(),l=XR(),c=null;function u(m,p=m){let g=o.isEmpty();return g&&(c=$j.test(m)?null:sO(m)??c),c?s.read(
c,m,p)?(m.includes(" intermediate container ")||l.supersede(!0),!0):!1:m===""||!(i.read(m)||a.read(m))?!1:(l.supersede(!g||
!m.startsWith("#")),!0)}function d(m){return c!=="buildah"?!1:(m.startsWith('Error: building at STEP "')||s.printInContainer(
m),!0)}function f(){for(let h of o.all())h.status==="running"&&o.stopClock(h);let m=o.all().map(h=>uO(h,e)),p=c?m.filter(
h=>h.progress!==null||h===m.at(-1)):m.filter(h=>!yt(h)).sort((h,y)=>+(h.status==="failed")-+(y.status==="failed")),g=m.filter(
({name:h})=>h);return{facts:{...i.facts,...cu(m),steps:g,legacy:c!==null,frame:a.result()},unfinished:p.slice(-Bj),...l.
result(),...s.facts}}return{readProgress:u,takeFromStderr:d,messages:l,legacy:s,isLegacy:()=>c!==null,result:f}}var Nj=/^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/,Fj=/\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function mO(e={}){let t=fO(e),n={stdout:t,stderr:fO(e,t.takeFromStderr)};return{write:(r,o)=>n[r].write(o),steps:()=>[...n.
stdout.steps().filter(({legacy:r})=>r),...n.stderr.steps()],finish:()=>Mj(n.stdout.finish(),n.stderr.finish())}}function fO({
redact:e,...t},n=r=>!1){let r=dO(t),o=!1,i=or(s=>{if(n(s))return s.startsWith("Error: ")&&r.messages.supersede(!1),void r.
messages.add(ht(s.replaceAll("\r"," ")));if(o||!r.readProgress(s)){let a=r.isLegacy()?s:ht(s.replaceAll("\r"," "));r.messages.
add(a),o||=!r.isLegacy()&&a.startsWith("The command '")}!s.includes("executor failed running [")||r.isLegacy()||(o||=Nj.
test(s)&&!Fj.test(s))},e);return{write:i.write,takeFromStderr:r.takeFromStderr,steps:()=>r.result().facts.steps,finish(){
return i.end(),r.result()}}}function Mj(e,t){let n=e.facts.legacy&&t.facts.builder===null&&t.facts.steps.length===0?e:t,
r=t.facts.frame??e.facts.frame,o=QR(t),s=[...(o?[o]:ZR(r?[...t.earlier,...e.earlier,...e.messages]:[])).map(a=>ng(n,a,t.
ranCommand)),...zR(n,t.ranCommand)];return{...n.facts,frame:r,errors:s,failedStep:rg(n),whole:!0}}var pO={allow:"0.3","cache-to":"0.2","metadata-file":"0.6","cgroup-parent":"0.7","shm-size":"0.7",ulimit:"0.7","build-co\
ntext":"0.8","no-cache-filter":"0.8",attest:"0.10",provenance:"0.10",sbom:"0.10",annotation:"0.12",call:"0.15",check:"0.\
15"},Uj=["cgroup-parent","shm-size","ulimit"],gO=["secret","ssh","output"];function uu(e,t){let{flags:n}=t.buildx?jj(e):
qj(e,t),r=n.map(({name:o,value:i})=>i===void 0?`--${o}`:`--${o}=${i}`);return[...t.buildx??["docker"],"build",...r,"--",
e.context]}function jj(e){return ne(j(nc(e),"progress","quiet"),{name:"progress",value:"plain"})}function qj(e,{imitation:t}){
let n=e.flags.filter(s=>t?.buildFlags.includes(s.name)?s.optional:Wj(s,e)),r=n.find(s=>!s.optional);if(r){let s=t?`docke\
r is ${t.name} on this machine: build without it, or with Docker and buildx`:It()?"unset DOCKER_BUILDKIT=0, or build wit\
hout it":"install the Docker buildx plugin, or build without it",a=r.name==="platform"?`${va(r)} with several platforms`:
va(r),l=gO.includes(r.name)?"BuildKit":ig(r,"buildx");throw new v("config/unsupported",`${a} needs ${l}`,s)}let o={...e,
flags:e.flags.filter(s=>!n.includes(s))},i=j(o,"load","push","builder","progress","quiet");return P(e,"rm")?i:ne(i,{name:"\
force-rm"})}function Wj({name:e,value:t},n){return e==="builder"?t!=="default":e==="platform"?De(n).length>1:gO.includes(
e)?It():e in pO&&!Uj.includes(e)}function va(e){return e.input?`the input "${e.input}"`:`--${e.name}`}function ig(e,t="a\
 buildx that knows it"){let n=pO[e.name];return n?`buildx ${n} or later`:t}var du=S(q(),1);var Gj=500*1024,Hj=6,Vj=["build-context","cache-from","cache-to","file","output"];function fu(e){let t=pe(e).join(" "),n=sg(
e).filter(r=>Kj(r)&&!t.includes(r));return[...yO(e).map(([,r])=>r.toString()),...n]}function sg(e){let t=[e.context,...Vj.
flatMap(n=>M(e,n))];return[...Object.entries(be(e)).flatMap(([n,r])=>Ii(n,r)),...t.flatMap(n=>Ii("",n))]}function Kj(e){return e.length>=Hj}function mu(e){return new Map(yO(e))}function yO(e){return M(e,"secret").flatMap(t=>{
let n=te(t),r=zj(e,n);return r===void 0?[]:[[n.get("id")??"",Buffer.from(r)]]})}function zj(e,t){let n=t.get("id")??"",r=t.
get("src")??t.get("source"),o=t.get("env")??(t.get("type")==="env"?r??n:void 0);return o?Re(e,o):r?hO(r):Re(e,n)??hO(n)}
function hO(e){try{let t=(0,du.statSync)(e);return t.isFile()&&t.size<=Gj?(0,du.readFileSync)(e):void 0}catch{return}}var Jj=/^(DOCKER|BUILDX|BUILDKIT|ACTIONS|AWS|AZURE|GOOGLE|CLOUDSDK|OTEL)_|_proxy$/i,bO="ACTIONS_RUNTIME_TOKEN";function ag(e){
return Xj(Yj(e))}function wO(e){let{flags:t}=ag(e),n=t.filter(({name:r,value:o=""})=>r!=="build-arg"||o.includes("="));return sg(
{...e,flags:n}).length>0}function Yj(e){let t=M(e,"secret").flatMap(a=>[...te(a).values()]),n=(a,l)=>Re(e,a)===l||Qj(a)&&
!t.includes(a),r=fu(e).flatMap(a=>a.trim()||[]),o=(a,l)=>Dr(a,l)||r.includes(l.trim()),i=new Map(Object.entries(be(e)).filter(
([a,l])=>o(a,l)&&n(a,l))),s=e.flags.map(a=>{let[l]=ke(a.value??"");return a.name==="build-arg"&&i.has(l)?{...a,value:l}:
a});return{...e,flags:s,env:{...e.env,...Object.fromEntries(i)}}}function Xj(e){let t=({name:s,value:a=""})=>s.startsWith(
"cache-")&&te(a).get("type")==="gha",n=({value:s=""})=>te(s).get("token")??Re(e,bO),[r,...o]=new Set(e.flags.filter(t).map(
n));if(!r||o.length>0)return e;let i=e.flags.map(s=>{let a=t(s)?te(s.value??""):null;return a?.delete("token")?{...s,value:Pe(
a)}:s});return{...e,flags:i,env:{...e.env,[bO]:r}}}function Qj(e){return/^\w+$/.test(e)&&!Jj.test(e)&&process.env[e]===void 0}var Zj=[[/cache export/i,["cache-to"]],[/cache import/i,["cache-from"]],[/attestation/i,["attest","provenance","sbom"]],
[/multi-platform|multiple platforms/i,["platform"]],[/manifest lists/i,["load","output"]],[/exporter|multiple outputs|push and load|file output/i,
["output","load"]],[/entitlement/i,["allow"]],[/network mode/i,["network"]],[/annotation/i,["annotation"]],[/named contexts|build-context/i,
["build-context"]]];function lg({failure:e,cause:t}){return e.kind==="config"?/unknown flag: --([\w-]+)/.exec(t)?.[1]??null:
null}function SO(e,t){let{failure:n,cause:r}=e,o=t.flags.find(l=>l.name===lg(e));if(o){let l=`${va(o)} needs ${ig(o)}`;return{
...e,failure:ie("config/unsupported",l,"upgrade buildx, or build without it")}}if(n.reason!=="unsupported")return e;let i=Zj.
find(([l])=>l.test(r))?.[1]??[],s=t.flags.find(l=>i.includes(l.name)&&!l.optional);if(!s)return e;let a=`this builder ca\
nnot honour ${va(s)}: ${n.message}`;return{...e,failure:{...n,message:a}}}function hu(e,t,n,r){return _i(e,new Map([["",t]]),({builds:o,env:i})=>eq(e,{...o.get("")??t,env:{...t.env,...i}},n,r))}
async function eq(e,t,n,r){let o=(0,kO.mkdtempSync)((0,pu.join)(e.scratch,"build-")),[i,s]=[(0,pu.join)(o,"iid"),(0,pu.join)(
o,"metadata.json")],a=j(ag(t),"iidfile","metadata-file");a=ne(a,{name:"metadata-file",value:s,optional:!0}),!qb(t)&&!we(
t)&&(a=ne(a,{name:"iidfile",value:i}));let l={BUILDX_METADATA_WARNINGS:"true",BUILDKIT_PROGRESS:"plain",...a.env},c={...t,
env:l,readStdout:r},u=B(t,"builder"),d=()=>cg(e,uu(a,e.docker),u,c,n),f=await d();for(let g=xO(f,a);g;g=xO(f,a))a=j(a,g),
f=await d();let[m,p]=await Promise.all([qi(i),qi(s)]);return{...f,imageId:m,metadata:p}}function xO({exitCode:e,transcript:t},n){
if(!e||t.steps.length>0)return null;let r=lg(Fe(t,e)),o=n.flags.filter(i=>i.name===r);return o[0]&&o.every(i=>i.optional)?
o[0].name:null}async function cg(e,t,n,r,o){let{docker:i,log:s,watch:a,redact:l,signal:c}=e;if(!s.isLive||!a||!o||!i.buildx)
return gu(e,t,r,o);let[u,...d]=t,f=[u,...d.with(d.indexOf("--progress=plain"),"--progress=auto")],m={...r.env,BUILDKIT_PROGRESS:"\
rawjson"},p=WR(l),g=new AbortController,h=jo(i,n,AbortSignal.any([c,g.signal])).then(({name:y,driver:b})=>({name:y,driver:b}),
()=>({name:n??"",driver:"unknown"}));try{let{exitCode:y,transcript:b}=await gu(e,f,{...r,env:m,translate:p},o);return{exitCode:y,
transcript:p.hasEvents()?{...b,builder:await h}:b}}finally{g.abort()}}async function gu({signal:e,redact:t,watch:n,wantedOutput:r},o,{
targets:i,translate:s,...a},l){let c=mO({now:()=>performance.now()/1e3,redact:t,targets:i,wantedOutput:r}),u={stdout:fa(
t),stderr:fa(t)},d=(h,y)=>y?l?.(h,y):void 0,f=(h,y)=>(c.write(h,y),l&&d(h,u[h].push(y)));if(e.aborted)return{exitCode:null,
transcript:c.finish()};let m=jx(t),p=l&&n?.follow(c.steps),g=await cp(o,{...a,signal:e},(h,y)=>{let b=s&&h==="stderr"?s.
push(y):y,w=f(h,h==="stderr"?m.push(b):b);return p?p.read(h,b,w):w}).finally(()=>p?.end());return await f("stderr",m.push(
s?.flush()??"")+m.flush()),await d("stdout",u.stdout.flush()),await d("stderr",u.stderr.flush()),{exitCode:g,transcript:c.
finish()}}async function qi(e){return(await(0,RO.readFile)(e,"utf8").catch(()=>"")).trim()||null}var OO=S(q(),1);var tq=16*2**20;function vO(e){let{context:t}=e;if(t!=="-"&&!Le(t)&&!Pr(t))throw new v("config/invalid",`the build conte\
xt ${JSON.stringify(t)} is not a folder in ${process.cwd()}`,"check out the repository first, or correct the context");let n=ae(
e);if(n.from==="disk"&&nq(n.path,e.bake!==void 0),(e.bake?ot(e)&&!we(e):P(e,"push")&&!P(e,"output"))&&pe(e).length===0)throw new v(
"config/invalid","a push needs a tag","add a tag that names the registry and the repository")}function nq(e,t){let n=JSON.
stringify(e),r=No(e);if(!r||r.isDirectory()){let i=`check out the repository first, or set ${t?'"dockerfile" to its path\
 from the context':'"file" to its path from the working directory, not from the context'}`;throw new v("config/invalid",
`there is no Dockerfile at ${n}`,i)}if(r.size>tq)throw new v("config/invalid",`${n} is over 16 MiB, too large for a Dock\
erfile`,'check that "file" names the Dockerfile');if(r.isFile()&&rq(e)){let o=`the lines of ${n} end in a carriage retur\
n alone, which Docker does not take for a line end`;throw new v("dockerfile/syntax",o,"save it with LF or CRLF line endi\
ngs")}}function rq(e){try{let t=(0,OO.readFileSync)(e,"latin1").trim();return t.includes("\r")&&!t.includes(`
`)}catch{return!1}}function EO(e,t,n=[]){return{name:e,request:t,deliveries:n,status:"pending",imageId:null,metadata:null}}function Se(e,t){
let n=e.find(r=>r.name===t);if(!n)throw new Error(`there is no target ${t}`);return n}function Wr(e,t){let n=new Map(t.map(
r=>[r.name,r]));return e.map(r=>n.get(r.name)??r)}function Yt(e,t){let n=o=>r.find(({request:i})=>i.bake?.name===o)?.request,
r=e.map(o=>{let i=t(o);return{...o,request:i.bake?{...i,bake:{...i.bake,linkNamed:n}}:i}});return r}function at(e,t,n){let r=e.
deliveries.map(o=>t.includes(o)?{...o,...n(o)}:o);return{...e,deliveries:r}}function ir(e,t){return at(e,V(e,"load"),()=>t)}
function yu(e){return ir({...e,status:"built"},{state:"unverified"})}function qr(e,t){let n=new Set(t.flatMap(({links:r=[]})=>r));
return e.filter(({name:r})=>n.has(r))}function hn(e){let t=e.filter(({status:i})=>i==="failed"),n=e.filter(i=>["pending",
"built"].includes(i.status)&&qr(t,[i]).length===0),r=n.filter(({isOnlyLinked:i})=>!i),o=qr(n,r);return n.filter(i=>!i.isOnlyLinked||
o.includes(i))}function V({deliveries:e},t){return e.filter(n=>n.kind===t)}function Wi(e,t){return V(e,"push").filter(({
name:n})=>t.includes(n??""))}function he(e){return e.flatMap(({name:t})=>t??[])}function jt({state:e}){return e==="unver\
ified"||e==="verified"}function ug({kind:e,before:t,digest:n}){return e==="push"&&(t!==void 0||n!==null)}function Gi({pushing:e,
deliveries:t}){return e!==void 0||t.some(ug)}function Xt(e){return V(e,"push").filter(({movedTo:t})=>!t)}function qo(e){
let t=V(e,"push");return t.length>0&&t.every(n=>n.movedTo&&!jt(n))}function Ot(e){let t=Xt(e),r=new Set(t.flatMap(({digest:o})=>o??
[])).size<=1||Vt(e.request).length>1;return t.every(jt)&&r&&!qo(e)}function Hi(e){return V(e,"load").length>0||_n(e.request)}function dg(e){return we(e)?[]:[...Tn(e)?Ea(e):[],...ot(e)?oq(e):[]]}function bu(e){return he(dg(e).filter(({kind:t})=>t===
"push"))}function Ea(e){let t=_o(e);return(t.length>0?t:[null]).map(n=>({kind:"load",name:n,state:"pending",digest:null}))}
function oq(e){let t=Vt(e),n=t.filter(r=>rt(r.get("push-by-digest")??""));return pe(e,t).map(r=>{let o=n.some(i=>pe(e,[i]).
includes(r));return{kind:"push",name:r,state:"pending",digest:null,byDigest:o}})}async function CO(e,t,n){let r=await iq(e,t,n);if(!r)return null;for(let o of pe(t)){if(!await W(e,o).catch(()=>null))continue;
let i=`the image cannot be loaded, and ${o} still names an older image: ${r}`,s="use --push to publish it, --output to w\
rite it to a file, or --output type=cacheonly to only build it";throw new v("config/unsupported",i,s)}return r}async function iq(e,t,{
exitCode:n,transcript:r}){if(!n||!t.flags.some(({name:l,optional:c})=>l==="load"&&c))return null;let{failure:o,cause:i}=Fe(
r,n);if(o.reason==="unsupported")return i.includes("multi-node builds")?"buildx cannot load what several nodes built":i.
includes("manifest lists")?"only the containerd image store holds an image with several platforms or with attestations":
null;if(!["load/import-failed","engine/unavailable"].includes(N(o)))return null;let s=r.builder??await Ie(e.docker,B(t,"\
builder"),e.signal).catch(()=>null);return!s||_e(s).needsDaemon?null:await U(e,l=>l.ping()).catch(()=>null)===null&&!e.signal.
aborted?"no Docker daemon answers on this machine":null}function TO({docker:e},t,n,r){let{exitCode:o,transcript:i,imageId:s,
metadata:a}=r,l=o===0&&[n,t.request].every(it)&&!we(n),c=!e.buildx||i.steps.some(({operation:d})=>d?.startsWith("export-")),
u=l?c?Ea(n):[]:t.deliveries;return{target:{...t,imageId:s,metadata:a,deliveries:u},wentNowhere:l&&!c}}function wu(e){return e?
`the image was not loaded, so its tags are unchanged on this machine: ${e}. Use --push to publish it, or --output to wri\
te it to a file.`:'the image was not loaded: this builder keeps the result in its cache unless an output is named. Set "\
load: true" (--load) to use it on this machine, or "push: true" (--push) to publish it.'}var Ca="default";function _O({docker:e},t){return vO(t),uu(j(t,"metadata-file"),e),{targets:[EO(Ca,t,dg(t))],run:sq}}async function sq(e,t,n){
let r=Se(t,Ca);return IO(e,r,n.get(Ca)??r.request,null)}async function IO(e,t,n,r){let o=await e.log.relay(c=>hu(e,n,c)),
i=await CO(e,n,o);if(i){let c={...t,request:j(t.request,"load"),deliveries:[]};return IO(e,c,j(n,"load"),i)}let{target:s,
wentNowhere:a}=TO(e,t,n,o);a&&e.log.warn(wu(r));let l=o.exitCode===0?null:{target:Ca,trouble:o};return{targets:[s],transcript:o.
transcript,builds:new Map([[Ca,o]]),failed:l}}var $0=S(Y(),1);function Ke(e){return e.instruction!==null&&e.instruction.keyword!=="FROM"&&!_a(e)}function Ta({progress:e}){return/^sha256:\w+ \S+ \/ /.
test(e??"")}function _a(e){let t=Ta(e)||e.progress?.startsWith("extracting sha256:")===!0;return e.status==="cached"||t&&
!e.legacy&&e.output.length===0}function ue(e,t=n=>n){let n=new Map;return r=>{let o=t(r),i=n.get(o)??{result:e(r)};return n.set(o,i),i.result}}var Qt=S(LO(),1),dq=new Set(["RUN","COPY","ADD","WORKDIR"]),fq=/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g,mq=/^\s*\S+\s+((?:--(?:"[^"]*"|'[^']*'|[^\s"'])+\s+)*)(.*)$/s;
function Gr({keyword:e}){return dq.has(e)}function AO(e){let t=Qt.DockerfileParser.parse(e.replace(/\r(?!\n)/g," ")),n=t.
getInstructions().map(o=>({keyword:o.getKeyword(),firstLine:o.getRange().start.line+1,lastLine:o.getRange().end.line+1,written:o.
getTextContent(),text:pq(o.getTextContent(),t.getEscapeCharacter()),flags:(o instanceof Qt.ModifiableInstruction?o.getFlags():
[]).map(i=>({name:i.getName(),value:i.getValue()?.replace(/["']/g,"")??""})),variables:o instanceof Qt.Arg||o instanceof
Qt.Env?gq(o):[],opens:o instanceof Qt.From?{base:o.getArguments()[0]?.getValue()??"",name:o.getBuildStage()}:null})),r=t.
getDirectives().find(o=>o.getName().toLowerCase()==="syntax");return{instructions:n,syntax:r?.getValue()}}function ve({flags:e},t){
return e.flatMap(n=>n.name===t?[n.value]:[])}function At({text:e}){let[,t="",n=""]=mq.exec(e)??[];try{let r=JSON.parse(n);
return{flags:t,body:n,argv:Array.isArray(r)?r.map(String):null}}catch{return{flags:t,body:n,argv:null}}}function pq(e,t){
let[n="",...r]=e.split(/\r?\n/),o="";for(let i of[n,...r.filter(s=>!/^\s*(?:#|$)/.test(s))]){let s=i.trimEnd();if(!s.endsWith(
t))return o+s;o+=s.slice(0,-1)}return o}function gq(e){let t=e.getArgumentsContent()?.replace(/[\\`][ \t]*\r?\n/g,"")??"",
n=e instanceof Qt.Arg?t.match(fq)??[]:[];return(n.length>1?n.flatMap(o=>Qt.DockerfileParser.parse(`ARG ${o}`).getInitialARGs()):
[e]).flatMap(o=>o.getProperties()).map(o=>({name:o.getName(),value:o.getValue(),isLiteral:o.getUnescapedValue()?.startsWith(
"'")??!1}))}var Pa="other",pg={variables:new Map,settings:new Map},hq=["network","add-host","shm-size","ulimit","cgroup-parent"],yq=/^(memory|cpu|resource)/,
bq=/^(BUILDKIT_(SANDBOX_HOSTNAME|CACHE_MOUNT_NS|SYNTAX)|SOURCE_DATE_EPOCH)$/,wq=/^(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)$/;
function $O({instructions:e,global:t,buildArgs:n}){let r=[...t].filter(([s])=>wq.test(s)),o=new Map(r.map(([s,a])=>[s,{isArg:!0,
inputs:Ia(`ARG ${s}`,a,"build")}]));return e.slice(0,e.findIndex(({opens:s})=>s)).reduce((s,a)=>gg(s,a,n,s),{...pg,variables:o})}
function BO({variables:e,settings:t},n){return{variables:new Map([...e].filter(([,{isArg:r}])=>n||!r)),settings:t}}function gg(e,t,n,r){
let{keyword:o}=t,i=new Map(e.variables),s=(a,l,c)=>Su([Ia(a,l,"dockerfile"),...mg(l,c)]);if(o==="USER"||o==="SHELL"){let a=s(
o,At(t).body,i);return{variables:i,settings:new Map(e.settings).set(o,a)}}for(let{name:a,value:l,isLiteral:c}of t.variables){
let[u,d]=[o==="ARG",`${o} ${a}`],f=u&&Object.hasOwn(n,a)?n[a]:void 0,m=c?new Map:u?i:e.variables,p=l===null?r.variables.
get(a)?.inputs:s(d,l,m),g=f===void 0?p:Ia(d,f,"argument");g&&(i.delete(a),i.set(a,{isArg:u,inputs:g}))}return{...e,variables:i}}
function hg({instruction:e,text:t},{variables:n,settings:r},o){let{keyword:i}=e,s=f=>r.get(f)??new Map,a={...o,flags:o.flags.
filter(({optional:f})=>!f)},l=Object.entries(be(a)).filter(([f])=>bq.test(f)),c=(...f)=>f.flat().length>0?Ia(Pa,JSON.stringify(
f),"build"):new Map;if(i==="WORKDIR")return Su([...mg(t,n),s("USER"),c(l)]);if(i!=="RUN")return Su(mg(/<<-?["']/.test(t)?
e.text:t,n));let u=hq.filter(f=>!e.flags.some(m=>m.name===f)).flatMap(f=>{let m=a.flags.flatMap(g=>g.name===f&&g.value!==
"default"?g.value??[]:[]),p=f==="add-host"?m.map(g=>g.split(/[=:]/,1)[0]).sort():m;return p.length>0?Ia(`--${f}`,p.join(),
"build"):[]}),d=a.flags.filter(({name:f})=>yq.test(f)).map(({name:f,value:m})=>[f,m]);return Su([...Array.from(n.values(),
({inputs:f})=>f),s("USER"),At(e).argv?new Map:s("SHELL"),...u,c([...n.keys()],l,d)])}function mg(e,t){return Array.from(
e.matchAll(/(?<!\\)\$\{?(\w+)/g),([,r=""])=>r).flatMap(r=>t.get(r)?.inputs??[])}function Ia(e,t,n){return new Map([[e,{value:t,
origin:n}]])}function Su(e){let t=new Map;for(let[n,r]of e.flatMap(o=>[...o])){let o=t.get(n)??r,i=[...new Set([o.value,
r.value].flatMap(s=>s.split("\0")))].join("\0");t.set(n,{value:i,origin:o.origin==="argument"?"argument":r.origin})}return t}var NO=S(Y(),1),Da="s",Sq=251,yg="~",Hr="?";function FO(e,t=e){let n=(r,o)=>(0,NO.hash)("sha256",`${r}\0${o}`).slice(0,16);
return(r,o,i)=>{if(o==="guessable")return[".",n(i===void 0?t:e,r),n(e,`${i}`)].join(yg);let s=o==="size"&&i!==void 0?`${Da}${i%
Sq}`:"";return`${o==="full"?n("buildmedic",r):s}.${n(e,r)}`}}function Vi(e){return e.slice(0,e.indexOf(".")+1)||e}function Zt(e,t){
if(e===Hr||t===Hr)return null;let[[n="",r],[o="",i]]=[e.split("."),t.split(".")];if(r&&r===i)return!0;if(r&&i){let[s,a]=[
r,i].map(l=>l.split(yg)[2]);return(s??a)===void 0||s&&a&&s!==a?!1:null}return!n||!o||n.startsWith(Da)!==o.startsWith(Da)||
n===o&&n.startsWith(Da)?null:n===o}function Vr(e){let[t="",n=""]=e.split(".");return(t&&!t.startsWith(Da)?t:n.replace(yg,
"")||t).slice(0,7)}function MO(e){let t=new Map;for(let[n,r]of e){let o=n.lastIndexOf("/"),[i,s]=[n.slice(0,Math.max(o,0)),`${n.slice(o+1)||
"."}/${r}`];t.get(i)?.push(s)||t.set(i,[s])}return Array.from(t,([n,r])=>`${n}//${r.sort().join("/")}`).sort()}function UO(e){
let[t="",n=""]=e.split("//");return[t,n.split("/")]}function xq(e){let t=new Map;for(let[n,r]of e.map(UO))for(let o=0;o<
r.length;o+=2)t.set(`${n&&`${n}/`}${r[o]==="."?"":r[o]}`,r[o+1]??Hr);return t}function jO(e){let[t,n]=UO(e);return`${t}/\
/${n.map((r,o)=>o%2===1?Vi(r):r).join("/")}`}function Un({kind:e,name:t}){return e==="file"&&/(^|[/:])\.git(\/|$)/.test(
t)}var kq=/\/(\?|(s\d+)?\.)(\/|$)/;function qO(e,t){let[n,r]=[new Set(e),new Set(t)],o=(d,f)=>xq(d.filter(m=>!f.has(m)||
kq.test(m))),[i,s]=[o(e,r),o(t,n)],a=[],l=[];for(let d of new Set([...s.keys(),...i.keys()])){let[f,m]=[i.get(d),s.get(d)],
p=f&&m?Zt(f,m):(f??m)===Hr?null:!1;p===null||!p&&f&&m&&d.endsWith("/")?l.push(d):p||a.push({kind:"file",name:d,from:f?Vr(
f):null,to:m?Vr(m):null})}let c=new Set([...a.map(({name:d})=>d),...l].map(d=>d.replace(/[^/]+\/?$/,""))),u=({name:d,from:f,
to:m})=>d.split("/").length+(f===null||m===null?1e3:0);return a.sort((d,f)=>Number(Un(d))-Number(Un(f))||u(d)-u(f)),{changes:a.
filter(({name:d,from:f,to:m})=>f!==null&&m!==null||!c.has(d)),unsure:l}}function WO(e,t){let n=(u,d)=>{let[f,m]=[e[u],t[d]];return!f||!m||f.keyword!==m.keyword?0:f.text===m.text||Zt(f.text,m.text)!==
!1?e.length+1:1},r=0;for(;n(r,r)>1;)r++;let o=t.length-r+1,i=new Float64Array(Math.max(0,(e.length-r+1)*o)),s=(u,d)=>i[(u-
r)*o+d-r]??0;for(let u=e.length-1;u>=r;u--)for(let d=t.length-1;d>=r;d--)i[(u-r)*o+d-r]=Math.max(n(u,d)+s(u+1,d+1),s(u+1,
d),s(u,d+1));let a=t.map((u,d)=>d<r?d:null);for(let[u,d]=[r,r];u<e.length&&d<t.length;)n(u,d)>0&&s(u,d)===n(u,d)+s(u+1,d+
1)?a[d++]=u++:s(u,d)===s(u+1,d)?u++:d++;let l=e.length!==t.length||a.includes(null),c=(u,d)=>u!==null&&Zt(e[u]?.text??"",
t[d]?.text??"")===null;return l&&a.some(c)?null:a}var Ki=La("file");function GO(e,t,n){let r=({stages:f},m)=>f.find(p=>p.id===m),o=ue(f=>[]),i=ue(f=>ue(m=>qO(f,m))),s=ue(
f=>{let m=r(e,f.id)?.steps??[],p=WO(m,f.steps);return p?{before:m,pairs:p}:{before:[],pairs:[]}});function a({stage:f,index:m}){
let{before:p,pairs:g}=s(f);return p[g[m]??-1]??null}function l({stage:f,index:m},p="key"){let{before:g,pairs:h}=s(f);if(g.
length===0)return Ki;let[y,b]=[f.steps[m],a({stage:f,index:m})];if(y&&!b)return jn([{kind:"instruction",name:n.get(y)?.name??
"",from:null,to:Vr(y.text)}]);let w=h.slice(0,m).findLast(k=>k!==null)??-1,x=g.slice(w+1,h[m]??g.length).map(({keyword:k,
line:R,text:O})=>({kind:"instruction",name:`${k} of line ${R}`,from:Vr(O),to:null}));return Kr([jn(x),...y&&b?c(b,y,p):[]])}
function c(f,m,p){let{name:g="",images:h=[],usesSecrets:y,expandsPaths:b,wasCached:w}=n.get(m)??{},x=y&&f.ranIn!==m.ranIn?
[La("arg")]:[],k=p==="all"?[Eq(f,m),Cq(f,m),...x]:[];if(e.job===t.job&&f.result==="passed"&&w&&Rq(f,m))return k;let R=f.
isPartial||m.isPartial?Ki:jn([]),[[O],[C]]=[f.images,m.images];if(m.keyword==="FROM"&&O&&C&&VO(O,C))return[R,...k];let E=HO(
"instruction",g,f.text,m.text),$=!sr(E),A=Oq(f,m,$&&m.keyword!=="RUN"),F=$||b===!0&&!sr(A),J=vq(f,m,h);return[E,A,...u(f,
m,F),J,R,...k]}function u(f,m,p){let g=new Map(f.files);return m.files.map(([h,y])=>{let b=g.get(h);if(!b)return Ki;let w=i(
b)(y),x=O=>h?`${h}:${O}`:O,k=w.changes.filter(({from:O,to:C})=>!p||O!==null&&C!==null),R=[...w.unsure.map(x),...k.length<
w.changes.length?[""]:[]];return{changes:k.map(O=>({...O,name:x(O.name)})),unsure:R.map(O=>({kind:"file",name:O}))}})}function d({
stage:f,index:m},p,g){let h=o(`${p} ${g} ${f.id}`),y=r(e,f.id),b=(w,x)=>{let k=x&&r(t,w);return k?d({stage:k,index:k.steps.
length},p,g):Ki};for(;h.length<=m;){let w={stage:f,index:h.length},x=()=>f.parent?b(f.parent,y?.parent===f.parent):y?.parent?
Ki:jn([]),R=(g&&f.steps[w.index]?.sources||[]).map(O=>b(O,y?.steps.some(C=>C.sources.includes(O))));h.push(Kr([h.at(-1)??
x(),...R,l(w,p)]))}return h[m]??Ki}return{old:e,counterpart:a,at:l,upTo:d,hasStage:({id:f})=>r(e,f)!==void 0}}function sr({
changes:e,unsure:t}){return e.length===0&&t.length===0}function Kr(e){let[t,...n]=e.filter(o=>!sr(o));if(n.length===0)return t??
jn([]);let r=o=>[...new Map(o.map(i=>[`${i.kind} ${i.name}`,i])).values()];return{changes:r(e.flatMap(({changes:o})=>o)),
unsure:r(e.flatMap(({unsure:o})=>o))}}function jn(e){return{changes:e,unsure:[]}}function La(e,t=""){return{changes:[],unsure:[
{kind:e,name:t}]}}function Rq(...e){return e.some(t=>t.isPartial||t.images.some(({digest:n,id:r})=>!n&&!r))}function HO(e,t,n,r){
let o=n!==void 0&&r!==void 0&&Zt(n,r);return o!==!1?{changes:[],unsure:o?[]:[{kind:e,name:t}]}:jn([{kind:e,name:t,from:n===
void 0?null:Vr(n),to:r===void 0?null:Vr(r)}])}function Oq(e,t,n){let[r,o]=[new Map(e.inputs),new Map(t.inputs)],s=[...new Set(
[...o.keys(),...r.keys()])].filter(d=>d!==Pa).filter(d=>!n||r.has(d)&&o.has(d)),a=Kr(s.map(d=>{let[,f]=/^ARG (.*)/.exec(
d)??[];return HO(f?"arg":"instruction",f??d,r.get(d),o.get(d))})),[l,c]=[r.get(Pa),o.get(Pa)];return a.changes.length===
0&&(l||c)&&!(l&&c&&Zt(l,c))?Kr([a,La("instruction")]):a}function VO(e,t){return e.id&&t.id?e.id===t.id:e.digest&&t.digest?
e.digest===t.digest:null}function vq(e,t,n){let r=t.images.map((o,i)=>{let[s,a=""]=[e.images[i],n[i]],l=s&&Zt(s.name,o.name)?
VO(s,o):null;if(!s||l!==!1)return{changes:[],unsure:l?[]:[{kind:"base",name:a}]};let c=s.digest&&o.digest?"digest":"id";
return jn([{kind:"base",name:a,from:s[c],to:o[c]}])});return Kr(r)}function Eq(e,t){let n=new Map(e.packages),r=t.packages.
flatMap(([o,i])=>{let s=n.get(o)??[],a=s.filter(c=>!i.includes(c)).join(", "),l=i.filter(c=>!s.includes(c)).join(", ");return a&&
l?[{kind:"package",name:o.slice(o.indexOf(" ")+1),from:a,to:l}]:[]});return jn(r)}function Cq(e,t){let[n,r]=[new Map(e.builder),
new Map(t.builder)];if(n.size===0||r.size===0)return jn([]);let o=[...new Set([...r.keys(),...n.keys()])].map(i=>{let[s,
a]=[n.get(i),r.get(i)];return s&&a?jn(s===a?[]:[{kind:"builder",name:i,from:s,to:a}]):i.includes("/")?La("instruction","\
# syntax"):La("builder","the builder")});return Kr(o)}var Ji=S(_(),1);var bg=S(_(),1);var Tq=[/^\d{0,2}$/,/^v?\d{1,4}(\.\d{1,4}){1,3}(-[a-z]+[\d.]*)?(-\d+-g[\da-f]{7,})?$/,/^1[7-9]\d{8}(\d{3})?$/,/^20\d\d-\d\d-\d\d([T ][\d:.+Z-]+)?$/,
/^sha256:[\da-f]{64}$/,/^(prod(uction)?|dev(elopment)?|staging|test|release|debug|latest|stable|main|master|yes|no|on|off)$/i],
_q=/(sha|commit|rev|ref|digest|sum|version).*=[\da-f]{32,}$/i,Iq=/^(\w+_)?(version|commit|revision|(git|commit|short)_(sha|hash|ref|tag)|sha_short|vcs_ref|image_tag|build_(date|time|timestamp|number|id))=[\w.:+/ -]+$/i,
Pq=23,Dq=/^\.|^id_|config|settings|dockerfile|\.(env|pem|key|p12|pfx|jks|ini|conf|cfg|cnf|properties|tfvars|ya?ml)$/i,Lq=/(^|\/)\.git\/(index$|HEAD$|shallow$|packed-refs$|refs\/|objects\/)/,
Aq=7;function xu(e,t){return e.length>=Aq&&t?.startsWith(e)===!0}function KO(e,t,n,r){if(ua(t))return"full";let o=[_q,Iq].
some(s=>s.test(`${e}=${t}`)),i=r||o||Tq.some(s=>s.test(t));return Aa(e,t,n,i)}function Aa(e,t,n,r){let o=[...Ii(e,t),...n.
needles.filter(i=>t.includes(i))];return o.some(i=>i.length<=Pq&&!/^["']?\$[{(A-Z]/.test(i))?"guessable":r&&o.length===0&&
!Lr(e)&&n(t)===t?"full":"none"}function zO(e,t){if(t||Lq.test(e))return"full";if(Rc(e))return"guessable";let n=bg.posix.
basename(e);return Dq.test(n)||Lr(bg.posix.parse(n).name)?"none":"size"}function ye(e,t=5){let n=e.length-t;return e.slice(0,t).join(", ")+(n>0?` and ${n} more`:"")}function Ee(e){let t=["B","\
kB","MB","GB","TB"],n=Math.min(t.length-1,Math.floor(Math.log10(Math.max(e,1))/3));return`${Number((e/1e3**n).toPrecision(
3))} ${t[n]}`}function vt(e,t){return`${e} ${t}${e===1?"":"s"}`}function ku(e){let t=Math.round(e);if(t<60)return`${e.toFixed(
1)} s`;let n=Math.floor(t/60);return n<60?`${n} min ${t%60} s`:`${Math.floor(n/60)} h ${n%60} min`}function JO(e){return e.
replace(new RegExp("\\p{Cc}+","gu")," ").replaceAll("##[","## [")}var zi=3,$q=100,YO=5,Bq=[["day",864e5],["hour",36e5],["minute",6e4]];function qt(e,t=$q){let n=[...e.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
"?")],r=Math.floor(t/2);return(n.length>t?[...n.slice(0,r),"\u2026",...n.slice(1-r)]:n).join("")}function ar(e){let t=e.
slice(0,zi).map(r=>qt(r)),n=e.length>zi?`${e.length-zi} more`:t.pop();return t.length>0?`${t.join(", ")} and ${n}`:n??""}
function Ou(e,t){let n=i=>e.filter(s=>s.kind===i),r=n("instruction").map(i=>i.name===t?{...i,name:"the instruction"}:i),
o=({name:i,from:s,to:a})=>`${qt(i)} ${Ru(s)} became ${Ru(a)}`;return[...XO(n("file").filter(i=>!Un(i))),...XO(e.filter(Un)),
...Sg(n("arg"),i=>`the build argument${i.length>1?"s":""} ${ar(i)}`),...Sg(r,ar),...wg(n("base"),"image",({name:i,from:s,
to:a})=>`${qt(i)} moved from ${Ru(s)} to ${Ru(a)}`),...wg(n("package"),"package",o),...wg(n("builder"),"version",o)].join(
"; ")}function Sg(e,t){return["changed","added","removed"].flatMap(n=>{let r=e.filter(o=>QO(o)===n).map(({name:o})=>o);return r.
length>0?`${t(r)} ${ZO(n,r.length)}`:[]})}function XO(e){if(e.length<=zi)return Sg(e,ar);let[t="",...n]=e.map(({name:l})=>l),
o=t.split("/").slice(0,-1).map((l,c,u)=>u.slice(0,c+1).join("/")).findLast(l=>n.every(c=>c.startsWith(`${l}/`))),[i="",...s]=new Set(
e.map(QO)),a=o?` in ${qt(o)}`:"";return[`${qt(t)} and ${n.length} more files${a} ${s.length>0?"changed":ZO(i,2)}`]}function wg(e,t,n){
let r=e.length-zi;return[...e.slice(0,zi).map(n),...r>0?[`${vt(r,`more ${t}`)} changed`]:[]]}function QO({from:e,to:t}){
return e===null?"added":t===null?"removed":"changed"}function ZO(e,t){return e==="changed"?e:`${t>1?"were":"was"} ${e}`}
function Ru(e){return qt(e?.replace(/^sha256:(\w{7}).*/,"$1")??"")}function xg(e){let t=e.flatMap(({name:n})=>n||[]);return`\
some inputs cannot be compared${t.length>0?`, such as ${ar(t)}`:""}`}function ev({commit:e,time:t},n,{now:r,isFlaky:o,hasRunAgain:i,
subject:s,isGiven:a}){let l=[...n.changes,...n.unsure].some(Un),c=n.changes.filter(p=>!Un(p)),u=n.unsure.filter(p=>!Un(p)),
d=({kind:p,name:g,from:h,to:y})=>p==="file"||p==="instruction"||p==="arg"&&(h===null||y===null||!a(g)),f=c.length+u.length===
0,m=[[...c,...u].some(d)?"":`none of your files changed${l?" outside .git":""}`,Ou(c,s),u.length>0?xg(u):"",f?"nor did a\
n argument or a base image":"",f&&i&&!o?"the steps above it ran again, and may have downloaded something else":"",o?"it \
has both passed and failed on these inputs, so it is flaky":""];return`since it last passed (${e?`${e.slice(0,7)}, `:""}${Nq(
r-t)}): ${m.filter(Boolean).join("; ")}`}function Nq(e){let[t,n]=Bq.find(([,r])=>e>=r)??[];return t&&n?`${vt(Math.floor(
e/n),t)} ago`:"under a minute ago"}function vu(e){let t=new Map;for(let o of e.filter(({isNotable:i})=>i)){let i=`${o.place}\
 ${o.cause}`,{steps:s=0,durationMs:a=0}=t.get(i)??{};t.set(i,{...o,steps:s+o.steps,durationMs:a+o.durationMs})}let n=[...t.
values()].slice(0,YO).flatMap(({place:o,cause:i,help:s,steps:a,durationMs:l})=>[`the cache missed at ${o} (${ku(l/1e3)} \
in ${vt(a,"step")}): ${i}`,...s?[`help: ${s}`]:[]]),r=t.size-YO;return r>0?[...n,`the cache missed at ${vt(r,"more step")}\
, which the report lists`]:n}function tv(e){return`${qt(e)} is flaky: it has both failed and passed on the same inputs`}var Fq=/^(.*?\/)??(\.git|node_modules|dist|coverage|__pycache__|\.pytest_cache|\.venv|\.next|\.turbo|\.gradle)(?=\/)/,Mq=10;
function nv(e,t){return Uq(e.step,t)??jq(e,t)}function Uq({request:e,planned:t},{changes:n,unsure:r}){let o=t.reads.get(
null)?.flatMap(u=>u.sources)??[];if(Le(e.context)||o.length===0||t.reads.size>1)return null;let i=[...M(e,"output"),...M(
e,"cache-to")].map(u=>u.includes("=")?te(u).get("dest"):u).flatMap(u=>u?(0,Ji.relative)(e.context,u).replaceAll(Ji.sep,"\
/"):[]),s=({kind:u,name:d})=>u==="file"?i.find(f=>`${d}/`.startsWith(`${f}/`))??Fq.exec(d)?.[0]:void 0,a=[...n,...r].map(
s),l=[...new Set(a.slice(0,n.length))].filter(u=>u!==void 0),c=u=>o.some(d=>d.split("/").includes(Ji.posix.basename(u)));
return!a.every(u=>u&&l.includes(u))||l.length>2||l.some(c)?null:`no other file changed. If the build does not read ${ar(
l)}, add ${l.length>1?"them":"it"} to .dockerignore`}function jq({step:e,seconds:t,build:n,comparisons:r},{changes:o,unsure:i}){
let{instruction:s,inputs:a}=e.planned,l=({kind:f,name:m})=>{if(f!=="arg"||s.written.includes(m))return!1;let[p,g]=r.map(
b=>new Map(b.counterpart(e)?.inputs).get(`ARG ${m}`)),h=new Map(e.recorded.inputs).get(`ARG ${m}`);return p&&g&&h&&Zt(p,
g)===!1&&Zt(h,g)===!1||xu(a.get(`ARG ${m}`)?.value??"",n.commit)},c=i.length===0&&o.every(l);if(s.keyword!=="RUN"||t<Mq||
!c)return null;let[u,d]=[ar(o.map(({name:f})=>f)),o.length>1?"them":"it"];return`every build has another ${u}. If this R\
UN does not read ${d}, declare ${d} below the slow steps`}function rv({changes:e},{stages:t}){let[n,...r]=e.filter(i=>![
"package","builder"].includes(i.kind)&&!Un(i)),o=t.flatMap(({steps:i})=>i.flatMap(({images:s})=>s.map(({digest:a})=>a)));
return n?.kind!=="base"||r.length>0||!o.includes(n.from)?null:`to test that, pin the base to ${n.name}@${n.from}`}var kg={changes:[],help:null,isNotable:!1};function Rg(e,t){let n=e?M(e,"no-cache-filter").flatMap(r=>r.toLowerCase().split(
",")):[];return e&&(P(e,"no-cache")||n.includes(t??""))?{...kg,reason:"no-cache",cause:"the build was told not to use th\
e cache"}:{...kg,reason:"no-record",cause:"there is no record of an earlier build of this step"}}function ov(e){let{step:t,
comparisons:n,transcript:r}=e,o=Rg(t.request,t.stageLabel),i=n.find(y=>y.hasStage(t.stage)&&(y.counterpart(t)??{result:"\
passed"}).result==="passed");if(o.reason==="no-cache"||!i)return o;let s=P(t.request,"cache-from"),a=r.steps.some(({status:y,
phase:b})=>y==="cached"&&(b==="run"||b==="copy")),c=i.old.builder!==e.build.builder&&!_e(r.builder).isShared&&(s||!a),u=c&&
!s,d=Wq(t,i),{changes:f}=d;if(f.length>0){let y=c&&!a&&iv(r),b=u?"has no cache-from":y&&"the import of a cache-from fail\
ed",w=Ou(f,t.name)+(b?`; the builder is also new, and ${b}`:"");return{reason:"changed",changes:f,cause:w,help:b?null:nv(
e,d),isNotable:!u}}let m=i.upTo(t,"key",!0);if(!sr(m))return{...o,cause:xg(m.unsure)};let p=i.upTo(t,"all",!1).changes.filter(
({kind:y})=>y==="builder"),h=`its inputs are the same, but the cache was not available: ${[c?"the builder is new":"the b\
uilder does not have it",Ou(p),qq(e)].filter(Boolean).join(", and ")}`;return{...kg,reason:"unavailable",cause:h,isNotable:!u}}
function qq({step:e,transcript:t}){let n=new Set(M(e.request,"cache-from").map(r=>te(r).get("type")??"registry"));return n.
size===0?"there is no cache-from":iv(t)?"the import of a cache-from failed":`the ${ar([...n])} cache-from did not supply\
 it`}function iv({steps:e}){return e.some(({phase:t,status:n})=>t==="cache-import"&&n==="failed")}function Wq(e,t){let n=Kr(
[t.at(e),...e.needs.flatMap(a=>sv(a,e,t))]);if(n.changes.length>0)return n;let r=({kind:a})=>a!=="base",o=t.upTo(e,"key",
!1),{changes:i,unsure:s}=o.changes.some(r)||e.recorded.sources.length===0?o:t.upTo(e,"key",!0);return{changes:i.filter(r),
unsure:s}}function sv(e,t,n){let{stage:r,index:o,planned:i,needs:s}=e,a=r!==t.stage&&t.index===0?[n.at({stage:r,index:r.
steps.length})]:[];if(o>0&&i.number!==null)return a;let l=o===0&&r.parent!==null?[]:[n.at(e)];return[...a,...l,...s.flatMap(
c=>sv(c,e,n))]}var av=/<<-?["']?\w/,Gq=/\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;function $a({text:e},t){let[n=""]=t.split(su,1),r=n!==
t||t.endsWith("..."),o=Eu(r?n.replace(/\.{3}$/,""):n),[i="",...s]=e.split(Gq).map(Eu);if(!o.startsWith(i))return r&&i.startsWith(
o);let a=s.pop(),l=i.length;for(let c of s){let u=o.indexOf(c,l);if(u===-1)return r;l=u+c.length}return r||av.test(e)?!0:
a===void 0?l===o.length:o.slice(l).endsWith(a)}function Og({keyword:e,text:t,written:n},r){if(au(t,r))return!0;if(e!=="R\
UN"||!av.test(t))return!1;if(r.includes("/dev/pipes/"))return!0;let o=n.trimEnd().split(`
`).slice(1,-1).findLast(i=>i.trim());return Eu(r).includes(Eu(o??"").slice(-1e3))}function Eu(e){return e.replace(/[\s"'\\`]+/g,
"").toLowerCase()}var Tu=S(_(),1);var Hq=/\\\$|\$(?:(\w+)|\{(\w+)(:?[-+?]|##?|%%?|\/\/?)?)/g;function bt(e,t,n=0){let r="",o=0;for(let i of e.matchAll(Hq)){if(i.index<o)continue;let[s,a,l,c=""]=i;if(r+=e.slice(o,i.
index),o=i.index+s.length,l===void 0)r+=a===void 0?"$":t.get(a)??"";else{let u=Vq(e,o),d=n<20?bt(e.slice(o,u),t,n+1):"";
r+=Kq(t.get(l),c,d),o=u+1}if(r.length>65536)return r.slice(0,65536)}return r+e.slice(o)}function Vq(e,t){let n=1;for(let r=t;r<
e.length;r++)if(e[r]==="{")n++;else if(e[r]==="}"&&--n===0)return r;return e.length}function Kq(e,t,n){let r=t.startsWith(
":")?!!e:e!==void 0,o=e??"";if(t.endsWith("-"))return r?o:n;if(t.endsWith("+"))return r?n:"";if(o.length>400)return o;if(t.
startsWith("/")){let[a="",...l]=n.split("/");return a?o.replace(new RegExp(lv(a),t==="//"?"g":""),()=>l.join("/")):o}if(!/^[#%]/.
test(t))return o;let i=new RegExp(`^${lv(n)}$`),s=Array.from({length:o.length+1},(a,l)=>l);return t.length===2&&s.reverse(),
t.startsWith("#")?o.slice(s.find(a=>i.test(o.slice(0,a)))??0):o.slice(0,o.length-(s.find(a=>i.test(o.slice(o.length-a)))??
0))}function lv(e){let t=0;return e.replace(/[^\w]/g,n=>n==="?"?".":n==="*"&&t++<2?".*":`\\${n}`)}function uv(e,t,n){let r=new Map(n&&[...cv("TARGET",n.target),...cv("BUILD",n.build)]),o=e.find(({opens:s})=>s)?.firstLine??
1/0,i=e.filter(({keyword:s,firstLine:a})=>s==="ARG"&&a<o);return Cu([i],r,{buildArgs:t,global:r})}function Cu(e,t,{buildArgs:n,
global:r}){let o=new Map(t);for(let i of e){let s=new Set;for(let{keyword:a,variables:l}of i){let c=a==="ENV"&&l.length>
1?new Map(o):o;for(let{name:u,value:d,isLiteral:f}of l){let m=d===null?void 0:f?d:bt(d,c),p=Object.hasOwn(n,u)?n[u]:void 0,
g=a==="ENV"?m:p??m??r.get(u);if(a==="ENV")s.add(u);else if(s.has(u))continue;g!==void 0&&o.set(u,g)}}}return o}function cv(e,t){
let[n="",r="",o=""]=t.split("/");return Object.entries({PLATFORM:t,OS:n,ARCH:r,VARIANT:o}).map(([i,s])=>[e+i,s])}var zq=/^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;function zr(e,t=new Map){return Cu(Ba(e),t,e.
dockerfile)}function dv(e,t){let n=Ba(e).slice(t?-1:0),r=Cu(n,new Map,e.dockerfile),o=n.flat().flatMap(({keyword:s,variables:a})=>s===
"ARG"?a:[]),i=s=>r.has(s)||!t&&zq.test(s);return[...new Set(o.map(({name:s})=>s))].filter(s=>i(s)&&/^[a-z_]\w*$/i.test(s))}
function Ba({dockerfile:e,stage:t,next:n}){let r=t.instructions.slice(0,n?t.instructions.indexOf(n):void 0);return[...t.
parent?Ba({dockerfile:e,stage:t.parent,next:null}):[],r]}function Wo(e){let{dockerfile:t,stage:n,next:r}=e,o=n.instructions.slice(0,r?n.instructions.indexOf(r):void 0),i=n.parent?
Wo({dockerfile:t,stage:n.parent,next:null}):"/",s=o.filter(({keyword:a})=>a==="WORKDIR");return Tu.posix.resolve(i,...s.
map(a=>vg({...e,next:a},At(a).body)))}function qn(e){let{next:t}=e;if(t.keyword==="RUN")return ve(t,"mount").flatMap(s=>Jq(
e,s));if(t.keyword!=="COPY"&&t.keyword!=="ADD")return[];let{body:n,argv:r}=At(t),o=s=>vg(e,s),i=(r??n.trim().split(/\s+/)).
map(o);return[{from:ve(t,"from").map(o)[0]||null,sources:i.slice(0,-1),destination:Tu.posix.resolve(Wo(e),i.at(-1)??""),
keepsParents:ve(t,"parents").some(s=>s.toLowerCase()!=="false"),excluded:ve(t,"exclude").map(o)}]}function Jq(e,t){let n=te(
t),r=(...s)=>vg(e,s.map(a=>n.get(a)).find(Boolean)??""),o=r("target","dst","destination");if(!o)return[];let i=/^(?:bind)?$/i.
test(r("type"));return[{from:r("from")||null,sources:i?[r("source","src")||"/"]:[],destination:Tu.posix.resolve(Wo(e),o),
keepsParents:!1,excluded:[]}]}function vg(e,t){return(t.includes("$")?bt(t,zr(e)):t).trim().replace(/(["'])(.*?)\1/g,"$2")}
function lr(e){return/^(?:<<|\w+:\/\/|git@)/.test(e)}function xe(e,t=null){let{target:n,buildArgs:r}=e,o=e.text.replace(/^\ufeff/,""),{instructions:i,syntax:s}=AO(o),a=uv(i,
r,t),l=[];for(let u of i)if(u.opens){let d=u.opens.name?.toLowerCase()??null,f=bt(u.opens.base,a).replace(/["']/g,""),m=l.
findLast(p=>p.name===f.toLowerCase())??null;l.push({index:l.length,name:d,from:u,base:f,parent:m,instructions:[]})}else l.
at(-1)?.instructions.push(u);let c=(r.BUILDKIT_SYNTAX||s)?.trim()||null;return{lines:o.split(`
`),instructions:i,stages:l,global:a,platforms:t,frontend:c,target:n,buildArgs:r}}function yn({stages:e,target:t}){return e.
findLast(({name:n})=>t===null||n===t.toLowerCase())}function cr({name:e,index:t}){return e??`stage-${t}`}function _u(e,t){let n=o=>{let i=mv(e,o);return e.stages.filter(s=>s===o.parent||i.some(a=>Eg(s,a)))},r=new Set(n(t));for(let o of r)
for(let i of n(o))r.add(i);return r}function fv(e){let{stages:t}=e,n=o=>!/^\d+$/.test(o)&&!t.some(i=>Eg(i,o)),r=t.flatMap(
o=>[o.parent?"":o.base,...mv(e,o).filter(n)]);return[...new Set(r)].filter(o=>o!==""&&o!=="scratch")}function mv(e,t){return t.
instructions.flatMap(n=>Na({dockerfile:e,stage:t,next:n}))}function Na(e){let t=ve(e.next,"mount").flatMap(n=>te(n).get(
"from")??[]);return[...ve(e.next,"from"),...t].map(n=>n.includes("$")?bt(n,zr(e)):n)}function bn({stages:e},t){return e.
findLast(n=>Eg(n,t))??null}function Eg({name:e,index:t},n){return n.toLowerCase()===e||n===`${t}`}var hv=/<<-?(["']?)\w/;function yv(e,t,n){let{builds:r,dockerfiles:o,buildPlatform:i}=n,s=[],a=new Map,l=(m,p)=>(a.has(m)||
a.set(m,null).set(m,p()),a.get(m)??null);function c(m,p){let[g,h]=[r.get(m),o.get(m)];return!g||h===void 0?null:l(`${m} ${p}`,
()=>{let y={text:h,target:B(g,"target"),buildArgs:be(g)},b=xe(y,{target:p,build:i}),w=yn(b);return w&&!Cg(g,w.name??"")?
d({owner:m,request:g,dockerfile:b,platform:p},w):null})}function u(m,p,g,h,y){let b=Cg(m.request,h?.name??g),[w,x=`docke\
r-image://${g}`]=b??[],[,k,R=""]=/^(target:|docker-image:\/\/)(.*)/.exec(x)??[];if(k==="target:"||h&&!b){let O=h&&!b?d(m,
h):c(R,m.platform);return p.isPartial||=!O,O}return k?p.images.push(...R==="scratch"?[]:[R]):w&&y?gv(p,w,y):p.isPartial=
!0,null}function d(m,p){let{owner:g,request:h,dockerfile:y,platform:b}=m,{length:w}=y.stages,x=p.name??(p.index===w-1?"(\
last)":`(${p.index+1} of ${w})`),[k]=ve(p.from,"platform").map(C=>bt(C,y.global)),O=[...new Set([b,k?Yi(k):b]),...g===e?
[]:[g],x].join(" ");return l(`stage ${O}`,()=>{let C=$O(y),E=pv(p.from,[...ve(p.from,"platform"),p.from.opens?.base].join(
" "));E.inputs=hg(E,C,h);let $=u(m,E,p.base,p.parent),A=$?BO($.environment,$.owner===g):pg,F=[E];for(let D of p.instructions)
Gr(D)?F.push(f(m,p,D,A)):A=gg(A,D,y.buildArgs,C);let J=E.images.length>0&&!Cg(h,p.base),G=F.filter(D=>D===E?J:D.text!=="\
WORKDIR /");for(let[D,K]of G.entries())K.number=D+1;let Ne=$?.runsOn??(k||b);return s.push({id:O,label:cr(p),owner:g,request:h,
runsOn:Ne,platform:b,parent:$,steps:F,environment:A}),s.at(-1)??null})}function f(m,p,g,h){let{dockerfile:y,request:b}=m,
w=pv(g,Yq(g));w.inputs=hg(w,h,b);let x=qn({dockerfile:y,stage:p,next:g}),k=ve(g,"mount").filter(R=>!/\btype=(cache|secret|ssh|tmpfs)\b/i.
test(R));w.isPartial=k.length>x.filter(({sources:R})=>R.length>0).length;for(let R of x){let{keepsParents:O,excluded:C}=R,
E={keepsParents:O,excluded:C,sources:R.sources.filter(F=>!lr(F))},$=R.sources.some(F=>lr(F)&&!hv.test(F));w.isPartial||=
$&&ve(g,"checksum").length===0;let A=R.from&&u(m,w,R.from,bn(y,R.from),E);A&&w.sources.push(A),R.from||gv(w,null,E)}return w}
for(let m of t.length>0?t:[i])c(e,Yi(m));return s}function Cg(e,t){return[...Ft(e)].findLast(([n])=>n&&Q(n)===Q(t))}function pv(e,t){
let n={inputs:new Map,reads:new Map,images:[],sources:[]},r=ve(e,"mount").join(),o=/\btype=(secret|ssh)\b/i.test(r),i=(e.
keyword==="RUN"?r:e.text).includes("$");return{instruction:e,number:null,text:t,...n,isPartial:!1,usesSecrets:o,expandsPaths:i}}
function gv({reads:e},t,n){n.sources.length>0&&e.set(t,[...e.get(t)??[],n])}function Yq(e){let{keyword:t,text:n,written:r}=e,
{flags:o,body:i,argv:s}=At(e),a=s?JSON.stringify(s):t==="RUN"?i:i.replace(/\s+/g," "),l=hv.test(n)?r.replace(/^(?:.*[\\`][ \t]*\r?\n)*.*\r?\n?/,
""):"";return`${t} ${o.replace(/\s+/g," ")}${a}${l&&`
${l}`}`}function Yi(e){return Me(e.includes("/")?e:`linux/${e.trim()}`).replace(/\/arm$/,"/arm/v7")}var Xq=/(^|["\s])(\w+:\/\/|git@)/;function Iu(e){let t=n=>n.instruction?.keyword==="ADD"&&Xq.test(n.instruction.args)&&!n.
legacy&&n.status!=="failed"&&(e.find(({name:r})=>r===n.name)===n||e.findLast(({name:r})=>r===n.name)!==n);return e.filter(
n=>n.instruction&&n.instruction.keyword!=="FROM"&&!t(n))}function bv(e,t){let n=new Map,r=e.toReversed(),o=t.filter(({instruction:i})=>!i?.
onbuild);for(let i of[...o.filter(Ke),...o.filter(s=>!Ke(s))]){let s=r.filter(f=>(!i.stage||i.stage===f.label)&&Qq(f,i)).
sort((f,m)=>+(m.platform===m.runsOn)-+(f.platform===f.runsOn)),a=f=>!n.has(f)&&$a(f.instruction,i.title),l=t.filter(({label:f,
instruction:m})=>m?.onbuild&&f===i.label).length,c=s.flatMap(f=>f.steps),u=c.find(f=>f.number===(i.index??0)-l&&a(f)),d=u?
[u]:c.filter(a);d[0]&&d.length===1&&n.set(d[0],i)}return n}function Qq({runsOn:e,platform:t},n){return n.targetPlatform&&
Yi(n.targetPlatform)!==t?!1:!n.platform||Yi(n.platform)===Yi(e)}function wv({instruction:e,reads:t,expandsPaths:n},r){if(!n)
return!0;let o=(c="")=>c.split(/[\s,="'[\]]+/).filter(Boolean),i=o(r.instruction?.text),s=[...t.values()].flat().flatMap(
({sources:c,excluded:u})=>[...c,...u]),a=ve(e,"mount").join(),l=c=>c==="/"&&a!==""&&!/\b(src|source)=/.test(a);return s.
every(c=>l(c)||c!==""&&o(c).every(u=>i.includes(u)))}function Pu(e){let t=new Map;for(let n of e){let r=t.get(n.key)?.printed;n.printed&&!(r&&Ke(r))&&t.set(n.key,n)}return t}
function Sv(e,t){let n=new Set(e.flatMap(({isBuilt:r,steps:o})=>r?o:[]));for(let r of e.flatMap(({steps:o})=>o)){let{printed:o,
needs:i}=r;if(!(!o||!Ke(o)||o.instruction?.flags.some(s=>/^--link\b/i.test(s)))){if(o.status==="done")n.add(r);else if(t.
includes(o))for(let s of i)n.add(s)}}for(let{needs:r}of n)for(let o of r)n.add(o);return new Set(Array.from(n,({key:r})=>r))}
function xv(e,t){let n=t.flatMap(a=>{let l=a.counterpart(e);return l?.result==="passed"&&a.at(e).changes.length===0?{comparison:a,
was:l}:[]}),r=n.find(({comparison:a})=>sr(a.upTo(e,"key",!0))),i=(r?[r]:n.filter(({comparison:a})=>a.upTo(e,"key",!1).changes.
length===0)).map(({was:{packages:a,builder:l,ranIn:c}})=>({packages:a,builder:l,ranIn:c}));return new Set(i.map(({packages:a,
builder:l})=>JSON.stringify([a,l]))).size===1?i[0]??null:null}function kv(e,t=[]){let n=new Map(t.flatMap(f=>f.printed?[[f.printed,f]]:[])),r=Pu(t),[o,i,s]=[new Map,new Map,new Map],
a=e.flatMap(f=>{let m=new Map,p=h=>h.legacy?`${Zq(f,h)}`:h.label,g=Iu(f).filter(h=>Ke(h)&&(h.status!=="cancelled"||h.phase===
"run"));for(let h of g.sort((y,b)=>(y.index??0)-(b.index??0))){let y=m.get(p(h));y&&!(n.has(h)&&n.has(y))&&s.set(h,y),m.
set(p(h),h),i.has(h.name)||i.set(h.name,h)}return g});function l({key:f,needs:[m]}){let p=r.get(f)?.printed;return p?Ke(
p)?p:void 0:m&&l(m)}let c=f=>r.get(n.get(f)?.key??"")?.printed??i.get(f.name)??f;function u(f){let m=o.get(f);if(m)return m;
o.set(f,f);let p=[c(f),...n.get(f)?.needs.map(l)??[],s.get(f)].find(g=>g&&g!==f);return o.set(f,p?u(p):f),o.get(f)??f}let d=new Map;
for(let f of a){let m=u(f),{steps:p=0,seconds:g=0}=d.get(m)??{};d.set(m,{step:m,steps:p+ +(c(f)===f),seconds:g+(f.seconds??
0)})}return[...d.values()].sort((f,m)=>m.seconds-f.seconds)}function Zq(e,t){return e.findLast(({instruction:n,index:r})=>n?.
keyword==="FROM"&&(r??0)<(t.index??0))?.index??0}var vv=S(Y(),1),I=S(_g(),1);var Xi=1,Ig=600,oW=1e3,iW=2**29;function sW(e){let[t,n,r]=[I.string(),I.string(),I.pipe(I.number(),I.finite())],o=l=>I.array(
I.tuple([t,l])),i=I.nullable(I.pipe(t,I.regex(/^sha256:[\da-f]{64}$/))),s=I.pipe(r,I.check(l=>l in e),I.transform(l=>e[l]??
[])),a=I.object({keyword:I.pipe(t,I.regex(/^[A-Z]{1,10}$/)),line:r,text:n,inputs:o(n),files:o(s),images:I.array(I.object(
{name:n,digest:i,id:i})),sources:I.array(t),isPartial:I.boolean(),ranIn:I.nullable(t),result:I.nullable(I.picklist(["pas\
sed","failed"])),packages:o(I.array(t)),builder:o(t)});return I.object({job:t,run:r,time:r,commit:I.nullable(I.pipe(t,I.hexadecimal())),
branch:I.nullable(t),image:t,variant:t,machine:t,builder:t,stages:I.array(I.object({id:t,parent:I.nullable(t),steps:I.pipe(
I.array(a),I.maxLength(oW))}))})}function Qi(e){let[t,n]=[[],[]],r=ue(a=>t.push(a)-1),o=ue(a=>n.push(a)-1,String),i=ue(a=>o(
a.map(r))),s=e.map(a=>Au(a,l=>({...l,files:l.files.map(([c,u])=>[c,i(u)])})));return{version:Xi,builds:s,lists:n,folders:t}}
function Du(e){let t=I.object({version:I.literal(Xi),builds:I.pipe(I.array(I.unknown()),I.maxLength(Ig)),lists:I.array(I.array(
I.number())),folders:I.array(I.string())});if(!I.is(t,e))return[];let n=e.lists.map(a=>a.map(l=>e.folders[l]??"")),r=n.flat().
reduce((a,l)=>a+l.length,0);if(e.lists.some(a=>new Set(a).size<a.length)||r>iW||n.some(a=>a.includes("")))return[];let{success:i,
output:s}=I.safeParse(I.array(sW(n)),e.builds,{abortEarly:!0});return i?s:[]}function Fa(e){let t=ue(jO),n=ue(r=>r.map(t));
return e.map(r=>Au(r,o=>({...o,text:Vi(o.text),inputs:o.inputs.map(([i,s])=>[i,Vi(s)]),images:o.images.map(i=>({...i,name:Vi(
i.name)})),files:o.files.map(([i,s])=>[i,n(s)])})))}function Lu(e){let t=(n,r)=>n==="ranIn"?void 0:r;return Qi(e).builds.
map(({stages:n})=>(0,vv.hash)("sha256",JSON.stringify(n,t)))}function Au(e,t){return{...e,stages:e.stages.map(n=>({...n,
steps:n.steps.map(t)}))}}var aW=3,lW=4,cW=10,uW=8;function Jr(e){return[...new Map(e.toReversed().map(n=>[`${n.job} ${n.run} ${n.image}`,n])).values()].
sort((n,r)=>r.time-n.time||r.run-n.run)}function $u({image:e,variant:t,branch:n},r,o){let i=a=>(a.variant===t?0:3)+(a.branch===
n?0:a.branch===r?1:2),s=a=>a.branch!==n&&Ev(a.branch);return o.filter(a=>a.image===e&&!s(a)).sort((a,l)=>i(a)-i(l))}function Bu(e){
let t=Lu(e),n=new Map;for(let[i,s]of e.entries()){let[a,l=""]=[`${s.image} ${s.variant} ${s.branch}`,t[i]],c=n.get(a)??new Map;
c.has(l)||n.set(a,c.set(l,s))}let r=new Map,o=[...n.values()].flatMap(i=>{let s=[...i.values()],a=`${s[0]?.image} ${Ev(s[0]?.
branch)}`,l=r.get(a)??0;return r.set(a,l+1),l<uW?dW(s):[]});return Jr(o).slice(0,Ig)}function Ev(e){return/^refs\/(pull|heads\/gh-readonly-queue)\//.
test(e??"")}function dW(e){let t=new Map,n=0;return e.flatMap((i,s)=>{let a=!1;for(let{id:u,steps:d}of i.stages){let f=d.
length-1-d.findLastIndex(({result:m})=>m==="passed");a||=f<(t.get(u)??d.length),t.set(u,Math.min(f,t.get(u)??f))}let l=i.
stages.some(({steps:u})=>u.some(({result:d})=>d==="failed"));return a||s<aW||l&&++n<=lW?[{build:i,isLastPass:a}]:[]}).toSorted(
(i,s)=>Number(s.isLastPass)-Number(i.isLastPass)).slice(0,cW).map(({build:i})=>i)}var fW=100,Cv=["instruction","arg","base","builder","file","package"];function Nu(e,t,{baseBranch:n,redact:r,now:o}){let i=new Map,
s=[];for(let m of e){let p=Pu(m.targets.flatMap(({steps:h})=>h)),g=Sv(m.targets,m.failed);for(let{build:h,steps:y}of m.targets){
let b=new Map(y.map(({recorded:k,planned:R,name:O,key:C})=>{let E=p.get(C)?.printed;return[k,{...R,name:O,images:R.images.
map(r),wasCached:!E||_a(E)}]})),x=$u(h,n,[...s,...t]).map(k=>GO(k,h,b));for(let k of y){let R=p.get(k.key),O=R?.printed&&
m.failed.includes(R.printed);if(k.recorded.result=O?"failed":g.has(k.key)?"passed":null,k.printed&&i.set(k.printed,{run:m,
build:h,step:k,comparisons:x}),k.recorded.keyword!=="RUN")continue;let C=R?.printed&&Ke(R.printed)?R.recorded:null,{packages:E=[],
builder:$=[],ranIn:A=null}=C??xv(k,x)??{};Object.assign(k.recorded,{packages:E,builder:$,ranIn:A??h.job})}}s.unshift(...m.
targets.map(({build:h})=>h))}let a=m=>m&&qt(r(m)),l=m=>m.toSorted((p,g)=>Cv.indexOf(p.kind)-Cv.indexOf(g.kind)).slice(0,
fW).map(({kind:p,name:g,from:h,to:y})=>({kind:p,name:r(g),from:a(h),to:a(y)})),c=e.map(({transcript:m})=>m.steps),u=e.flatMap(
({targets:m})=>m.flatMap(({steps:p})=>p)),d=kv(c,u).map(({step:m,steps:p,seconds:g})=>{let h={step:m.name,target:m.target,
steps:p,durationMs:Math.round(g*1e3)},y=i.get(m);if(!y){let{all:E=[]}=e.find(({transcript:A})=>A.steps.includes(m))??{},
$=E.find(({name:A})=>A===(m.target??A))?.request;return{...h,place:qt(r(m.name)),...Rg($,m.stage)}}let{run:b,build:w,step:x}=y,
{changes:k,cause:R,help:O,...C}=ov({step:x,seconds:g,build:w,comparisons:y.comparisons.filter(({old:E})=>E.job!==w.job),
transcript:b.transcript});return{...h,...C,place:`${x.file}:${x.recorded.line}, ${x.name}`,changes:l(k),cause:r(R),help:O&&
r(O)}}),f=[...i].filter(([m,p])=>Ke(m)&&Tv(p));return{cacheMisses:d,flakySteps:[...new Set(f.map(([{name:m}])=>m))],sinceLastPass({
id:m,name:p}){let[,g]=[...i].findLast(([x])=>x.id===m&&x.name===p)??[],h=g?.comparisons.find(x=>x.counterpart(g.step)?.result===
"passed");if(!g||!h)return null;let y=h.upTo(g.step,"all",!0),b=Iv(g.step).flatMap(({planned:x})=>[...x.inputs]),w={now:o,
isFlaky:Tv(g),hasRunAgain:_v(g.step,h),subject:g.step.name,isGiven:x=>b.every(([k,{origin:R}])=>k!==`ARG ${x}`||R!=="doc\
kerfile")};return{changes:l(y.changes),text:r(ev(h.old,y,w)),help:rv(y,h.old),isFlaky:w.isFlaky}}}}function Tv({step:e,comparisons:t}){
let{keyword:n,result:r}=e.recorded;if(n!=="RUN"||r===null)return!1;let o=s=>t.filter(a=>a.counterpart(e)?.result===s&&sr(
a.upTo(e,"all",!0)));if(r==="passed")return o("failed").length>0;let i=s=>o("failed").some(({old:a})=>a.time<s.old.time);
return o("passed").some(s=>!_v(e,s)||i(s))}function _v(e,{counterpart:t}){return Iv(e).some(n=>n!==e&&n.recorded.ranIn!==
t(n)?.ranIn)}function Iv(e){let t=new Set([e]);for(let{needs:n}of t)for(let r of n)t.add(r);return[...t]}var mW=String.raw`(?<name>@?\w[\w.+/~-]{0,99}?)`,pW=String.raw`v?(?<version>\d[\w.+:~!-]{0,59})`,gW=[["apt",String.raw`(?:Unpacking|Setting up) NAME(?::\w+)? \(VERSION\)`],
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
|upgraded) NAME (?:\\S+ => )?VERSION$"],["go",String.raw`go: downloading (?<name>go)VERSION \(`]],Pv=e=>e.replace("NAME",
()=>mW).replace("VERSION",()=>pW);function Dv(){let e=gW.map(([t,n,r])=>({registry:t,line:new RegExp(`^${Pv(n)}`),each:r&&
new RegExp(Pv(r),"g")}));return t=>{let n=t.trim();for(let{registry:r,line:o,each:i}of e){let s=o.exec(n);if(s)return Array.
from(i?n.matchAll(i):[s],({groups:{name:a="",version:l=""}={}})=>({registry:r,name:r==="pypi"?a.toLowerCase().replace(/[_.]+/g,
"-"):a.replace(/^Yarn$/,"yarn"),version:l}))}return[]}}var hW=/^transferring .*?( done)?$/,yW=/^docker-image:\/\/(\S+)@(sha256:[\da-f]{64})$/,bW=5e4;function Lv(e){let t=new Map,
n=new Map,r=new Set,o,i=0;function s(l,c){e.onOutput(),o??=Dv();let u=i<bW?o(ht(c)):[];u.length!==0&&(i+=u.length,t.get(
l)?.push(...u)||t.set(l,u))}let{write:a}=or(l=>{let[c,u]=Oa.exec(l)??[];if(!c||!u)return;let d=l.slice(c.length),f=ji.exec(
d);if(f)return s(u,d.slice(f[0].length));if(u==="0")return t.clear();let[,m,p]=yW.exec(d)??[];m&&p&&n.set(m,p);let g=hW.
exec(d);g&&(g[1]?r.delete(u):r.add(u),e.onTransfer(r.size===0))});return{write:a,packages:t,frontends:n}}var zu=S(_(),1);var Fg=S(ce(),1);var qv=S(q(),1),Fu=S(ce(),1),Ag=S(_(),1),Wv=S(Po(),1),Gv=S(Wn(),1),$g=S(Fv(),1),Ma=S(jv(),1);var PW=32768;async function*Yr(e){let t=(0,Ma.extract)({allowUnknownFormat:!0}),n=(0,$g.pipeline)(e,t);n.catch(()=>{});for await(let r of t)
yield{header:r.header,pax:{...r.header.pax},bytes:r},r.resume();await n}function Mu(e){let t=(0,Ma.pack)();for(let{data:n,
mode:r=420,...o}of e)t.entry({...o,mode:r|PW},n);return t.finalize(),(0,Gv.buffer)(t)}function Hv(e,t,n,r){let o=(0,Ma.pack)();
async function i(){for(let{data:s,...a}of e)o.entry(a,s);for(let s of n){let a=o.entry({name:s,size:(await(0,Fu.stat)((0,Ag.join)(
t,s))).size});await(0,$g.pipeline)((0,qv.createReadStream)((0,Ag.join)(t,s)),a,{signal:r})}o.finalize()}return i().catch(
s=>o.destroy(s)),Wv.Readable.from(o,{objectMode:!1})}async function Uu(e){let t=await(0,Fu.open)(e),{buffer:n,bytesRead:r}=await t.
read({buffer:Buffer.alloc(512)}).finally(()=>t.close());return n.subarray(0,r).includes(0)}function ju(e,t){return He(["\
tar",...e],{signal:t,limitSeconds:se})}var Vv=S(Y(),1),Ua=S(q(),1),qu=S(ce(),1),Wu=S(_(),1);var DW=30,ja="refs/buildmedic/fetched",Gu={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0};async function Kv(e,t,n){
return(await Ng(e,t,n))("cat-file","blob",`${ja}:${n.path}`)}async function zv(e,t,n){return await(await Ng(e,t,n))("--l\
iteral-pathspecs","ls-tree",ja,"--",n.path)!==""}async function Jv(e,t,n){let r=await Ng(e,t,n),[o,i]=await Promise.all(
[r("rev-parse",`${ja}^{commit}`),r("ls-tree","-rz",ja)]);return{commit:o.trim(),entries:Bg(i)}}function Bg(e){return Array.
from(e.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g),([,t="",n="",r=""])=>({path:r,mode:Number.parseInt(t,8),hash:n}))}async function Ng(e,t,n){
let r=(0,Vv.createHash)("sha256").update(`${n.remote} ${n.ref}`).digest("hex"),o=(0,Wu.join)(e.scratch,`git-${r}`),i=T(e,
DW);if(!(0,Ua.existsSync)(o)){let{folder:s,git:a}=await Yv(i,t,n);await a("fetch","--quiet","--depth=1","--filter=blob:n\
one","--","origin",`${n.ref}:${ja}`),(0,Ua.existsSync)(o)||(0,Ua.renameSync)(s,o)}return Xv(o,i,t,n)}async function Hu(e,t,n){
let{folder:r,git:o}=await Yv(e,t,n);return await o("fetch","--quiet","--depth=1","--","origin",n.ref),await o("checkout",
"--quiet","FETCH_HEAD"),await o("submodule","--quiet","update","--init","--recursive","--depth=1"),await(0,qu.rm)((0,Wu.join)(
r,".git"),{recursive:!0}),r}async function Yv(e,t,n){let r=await(0,qu.mkdtemp)((0,Wu.join)(e.scratch,"git-"));return await Cr(
["git","-C",r,"init","--quiet"],Gu),{folder:r,git:Xv(r,e,t,n)}}var LW=[["core.autocrlf","false"],["core.eol","lf"]];function Xv(e,{
signal:t},n,{remote:r}){let o=[["remote.origin.url",r],...LW,...AW(n,r)],i=Object.fromEntries([...Object.entries(Gu),["G\
IT_TERMINAL_PROMPT","0"],["GIT_CONFIG_COUNT",String(o.length)],...o.flatMap(([s,a],l)=>[[`GIT_CONFIG_KEY_${l}`,s],[`GIT_\
CONFIG_VALUE_${l}`,a]])]);return(...s)=>He(["git","-C",e,...s],{signal:t,env:i,limitSeconds:se})}function AW(e,t){if(!/^https?:/.
test(t))return[];let n=mu(e),r=[`.${new URL(t).host}`,""].flatMap(a=>[`GIT_AUTH_HEADER${a}`,`GIT_AUTH_TOKEN${a}`]).find(
a=>n.has(a)),o=n.get(r??"")?.toString();if(!o)return[];let i=r?.startsWith("GIT_AUTH_HEADER")?o.trim():`basic ${Buffer.from(
`x-access-token:${o}`).toString("base64")}`;return[[`http.${/^https:\/\/(?:www\.)?github\.com\//.exec(t)?.[0]??t}.extraH\
eader`,`Authorization: ${i}`]]}async function de(e,t){return{text:await $W(e,t),target:B(t,"target"),buildArgs:be(t)}}function $W(e,t){let n=ae(t);switch(n.
from){case"disk":return(0,Fg.readFile)(n.path,"utf8");case"git":return Kv(e,t,n);case"stdin":return BW(e,t.stdinFile??"",
n.path);case"url":throw new Error("only the builder downloads a Dockerfile or context given by URL")}}async function BW({
signal:e},t,n){if(!await Uu(t))return(0,Fg.readFile)(t,"utf8");let r=o=>ju(["-xOf",t,"--",o],e);return r(n).catch(()=>r(
`./${n}`))}var Mg="BUILDMEDIC_BUILDER";function Zi(e,t){let n=(o="")=>[...new Set(o.split(/(?:[\s,]|\\n)+/).filter(Boolean))],r=n(e);
return r.length>0||t.BUILDX_BUILDER||It()?r:n(t[Mg])}function Vu(e,t){let n=e.indexOf(B(t,"builder")??"");return n<0?void 0:
e[n+1]}function ft(e){let t=De(e);return t.length>0||e.bake?t:Re(e,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[]}function es(e){
return e.commandPlatforms??ft(e)}var Ku=S(q(),1),ur=S(_(),1);var Qv=S(_(),1);function wn(e){return Qv.posix.resolve("/",e)}function en(e){return e.split("/").filter(Boolean)}function qa(e,t){
return t==="/"||e===t||e.startsWith(`${t}/`)}var NW={8:"file",4:"folder",10:"link",14:"submodule"};function Xr({mode:e}){return NW[e>>12]??"special"}function Ug(e,t){
let n=t.flatMap(i=>i.sources.map(s=>FW(s,i))),r=!0;return{selected:e.filter(i=>{let s=n.map(a=>a(i));return r&&=!s.includes(
null),s.includes(!0)}),isWhole:r}}function FW(e,{keepsParents:t,excluded:n}){let r=wn(e),o=en(r),i=o.map(d=>Ir(d)),s=n.length>
0?gt(n):()=>!1;if(o.length===0)return d=>!s(d.path);let a=e.includes("/./")?wn(e.split("/./",1)[0]??""):"",l=t?en(a).length:
o.length,c=t&&r.includes("**")?gt([r]):null,u=sa.test(o[0]??"")?"":o[0]??"";return d=>{if(!d.path.startsWith(u))return!1;
let f=d.path.split("/"),m=f.slice(l).join("/");if(c)return c(d.path)&&!s(m||"/");if(!f.every((g,h)=>i[h]?.(g)??!0))return!1;
let p=Xr(d);return f.length<o.length?p==="link"||p==="submodule"?null:!1:m?!s(m):p==="link"||s(f.at(-1)??"")?null:!0}}var MW=57344;function Zv(e,t,n,{builds:r,contexts:o}){let{signal:i,redact:s}=e,a=ue(async m=>{let p=(0,ur.join)(m,".git");
if(!(0,Ku.existsSync)(p))return(0,ur.dirname)(m)===m?{commit:null,hashes:new Set}:a((0,ur.dirname)(m));let g=(...x)=>He(
["git",`--git-dir=${p}`,...x],{signal:i,env:Gu}).catch(()=>""),h=(await g("rev-parse","--verify","HEAD")).trim()||null,y=t.
service&&t.isOurRepository((await g("config","remote.origin.url")).trim()),b=x=>x?g("ls-tree","-rz","--full-tree","--",x):
"",w=y?Bg(await b(t.commit)||await b("FETCH_HEAD")):[];return{commit:h,hashes:new Set(w.map(({hash:x})=>x))}});async function l(m){
if(!m.files)return null;let{commit:p,hashes:g}=await a(m.folder),h=m.ignore.length>0?gt(m.ignore):()=>!1,[y,b]=[[],ki(i)];
for(let k of[...m.files,...m.others])await b(),h(k.path)||y.push(k);let w=u(y,k=>g.has(k));return{local:m,commit:p,isFloating:!1,
filesFor:(k,R=[])=>w({selections:k,unsettled:R.filter(({path:O})=>!h(O))})}}async function c({request:m,address:p,keepsGit:g}){
let h=ae({...m,context:p,flags:[]});if(h.from!=="git")return null;let{commit:y,entries:b}=await Jv(e,m,h),w=ur.posix.dirname(
h.path)==="."?"":`${ur.posix.dirname(h.path)}/`,x=b.flatMap(C=>C.path.startsWith(w)?{...C,path:C.path.slice(w.length)}:[]);
if(x.length===0)return null;g&&!w&&x.push({path:".git",mode:MW,hash:y});let k=t.isOurRepository(h.remote),R=u(x,()=>k),O=C=>R(
{selections:C,unsettled:[]});return{local:null,commit:y,isFloating:h.ref!==y,filesFor:O}}function u(m,p){let g=ue(b=>{let{
path:w,mode:x,hash:k}=b;if(["folder","special"].includes(Xr(b)))return n(`${x}`,"full");if(!k)return Hr;let R=zO(w,p(k));
return"size"in b?n(R==="guessable"?xt(b):`${x} ${k}`,R,b.size):n(`${x} ${k}`,R)}),h=b=>Xr(b)==="folder"?`${b.path}/`:b.path;
async function y({selections:b,unsettled:w}){let[{selected:x,isWhole:k},R]=[Ug(m,b),ki(i)];await UW(x.filter($=>"size"in
$),i);let O=new Map;for(let $ of x)await R(),O.set(h($),g($));for(let $ of Ug(w,b).selected)O.set(h($),Hr);let C=[...O.keys()].
join(`
`),E=s(C)===C?O:Array.from(O,([$,A])=>[s($),A]);return{list:MO(E),isWhole:k}}return ue(y,({selections:b,unsettled:w})=>JSON.
stringify([b,w.length]))}let d=ue(m=>(m.local?l(m.local):c(m)).catch(()=>null),({local:m,keepsGit:p,address:g})=>m?.files??
`${p} ${g}`);async function f(m,p){let g=r.get(m);if(!g)return null;let h=Ft(g).get(p)??"",y=/[?&]keep-git-dir(=(1|true))?(&|#|$)/.
test(h)||p===null&&rt(be(g).BUILDKIT_CONTEXT_KEEP_GIT_DIR??"")===!0,b=o.find(w=>w.target===m&&w.name===p);return d({request:g,
address:h,keepsGit:y,local:b})}return{contextOf:f,checkoutAround:a}}function UW(e,t){for(let r of e.filter(o=>Xr(o)==="l\
ink"))try{r.hash??=kc((0,Ku.readlinkSync)((0,ur.join)(r.folder,r.path)))}catch{}let n=e.filter(r=>Xr(r)==="file");return Oc(
n,t)}var jW={x64:"amd64",ia32:"386",ppc64:"ppc64le",arm:"arm/v7"};async function e0(e,t,n,r){let{redact:o}=e,{builds:i}=r,s=(h,y,b)=>n(
h,t.service||y==="guessable"?y:"none",b),{contextOf:a,checkoutAround:l}=Zv(e,t,s,r),c=ue(async h=>(await de(e,h).catch(()=>null))?.
text??"",h=>JSON.stringify([ae(h),h.stdinFile])),[u,d]=[new Map,new Set];for(let[h,y]of i){let[b,w]=[ae(y),await c(y)];u.
set(h,w),b.from==="git"&&t.isOurRepository(b.remote)&&d.add(h),b.from==="disk"&&(await l((0,zu.dirname)((0,zu.resolve)(b.
path)))).hashes.has(kc(w))&&d.add(h)}let f={builds:i,dockerfiles:u,buildPlatform:`linux/${jW[process.arch]??process.arch}`},
m=new Map(Array.from(i,([h,y])=>[h,yv(h,ft(y),f)]));for(let{owner:h,steps:y}of[...m.values()].flat()){await a(h,null);for(let[
b,w]of y.flatMap(({reads:x})=>[...x]))await(await a(h,b))?.filesFor(w)}function p(h,{value:y,origin:b}){let w=t.publicValues.
includes(y)||xu(y,t.commit);return b==="argument"?KO(h,y,o,w):b==="build"||d.size===i.size?"full":Aa(h,y,o,!1)}let g=ue(
([h,y])=>[h,s(y.value,p(h,y))],JSON.stringify);return{builds:i,plans:m,contextOf:a,markOfImage:h=>s(h,Aa("",h,o,!0)),marksOf:(h,{
text:y,inputs:b})=>({text:s(y,d.has(h)?"full":Aa("",y,o,!1)),inputs:Array.from(b,g)})}}var o0=S(Y(),1),i0=S(_(),1);var Yu=S(Y(),1),Xu=S(_(),1);function t0(e,t,{name:n,request:r},o,i){let[s,...a]=jg(r,o.workspace),l=B(r,"target")?.toLowerCase(),c=ft({...r,bake:void 0}).
toSorted(),u=n==="default"?[]:[n],d=Ju(t,s,a,l,c,process.platform,process.arch,...u),f=new Set(pe(r).map(y=>y.replace(/:[^:/]*$/,
""))),m=Ju(Object.entries(be(r)).sort(),M(r,"build-context").sort()),p=t??`buildmedic-${s.replace(/[^a-z\d]+/gi,"-").slice(
-60)}`.toLowerCase(),g=i===void 0?`${p}-${e}-${d}-`:`${p}-mount-${Ju(d,i)}-`,h=`${g}${Ju(o.names,[...f].sort())}-`;return[
`${h}${m}-`,h,g]}function n0([e],t){return`${e}${(0,Yu.randomBytes)(6).toString("hex")}-${Math.ceil(t)}mb`}function r0(e){
return Number(/-(\d+)mb$/.exec(e)?.[1]??0)}function jg(e,t){let n=s=>(0,Xu.relative)(t,s).replaceAll(Xu.sep,"/"),r=s=>s.
replace(/[?#].*/s,"").replace(/\/\/[^/]*@/,"//"),o=Le(e.context)?r(e.context):n(e.context),i=ae(e);return i.from==="url"?
["remote",r(i.url),B(e,"file")??"",o]:[i.from==="disk"?n(i.path):i.path,o]}function Ju(...e){return(0,Yu.createHash)("sh\
a256").update(JSON.stringify(e)).digest("hex").slice(0,12)}function s0({targets:e,isBake:t},n,r=process.env){let o=n?.workspace??"/",i=({name:f,request:m})=>tn(f,jg(m,o)),s=({request:f})=>[
...new Set(pe(f).map(m=>m.replace(/:[^:/]*$/,"")))],a=[r.GITHUB_WORKFLOW,r.GITHUB_JOB??r.CI_JOB_NAME,r.GITHUB_ACTION],l=f=>tn(
a,B(f.request,"target"),s(f).sort()),c=t?(0,i0.relative)(o,"."):e.map(i),u=r.GITHUB_REPOSITORY||null,d=r.GITHUB_SHA||r.CI_COMMIT_SHA||
null;return{record:tn(u,c,n?.names,process.platform,process.arch),job:tn(e.map(f=>[i(f),l(f)])),imageOf:i,variantOf:l,service:n?.
service??null,commit:d,branch:r.GITHUB_REF||null,baseBranch:r.GITHUB_BASE_REF?`refs/heads/${r.GITHUB_BASE_REF}`:null,publicValues:[
r.GITHUB_REF,r.GITHUB_REF_NAME,r.GITHUB_RUN_ID,r.GITHUB_RUN_NUMBER,u],isOurRepository:f=>u!==null&&/([^/:]+\/[^/]+?)(\.git)?\/*$/.
exec(f.toLowerCase())?.[1]===u.toLowerCase()}}function tn(...e){return(0,o0.hash)("sha256",JSON.stringify(e)).slice(0,16)}var qW=["tag","label","annotation","attest","provenance","sbom","cache-from","cache-to","output","iidfile","metadata-fil\
e","progress","secret","builder","build-arg"];async function a0({builds:e,contexts:t},n){let r=await Oi(e,n),o=new Map;for(let i of t){
let s=r.find(({target:a,name:l})=>a===i.target&&l===i.name);o.has(i.files)||!s?.files||s.ignore.join(`
`)!==i.ignore.join(`
`)||o.set(i.files,WW(qg(i),qg(s)))}return o}function qg({files:e,others:t}){return[...e??[],...t]}function WW(e,t){let n=new Map(
e.map(o=>[o.path,o]));return[...t.filter(o=>{let i=n.get(o.path),s=i?.mode===o.mode&&(Xr(o)==="folder"||xt(i)===xt(o));return s&&
n.delete(o.path),!s}),...n.values()]}function Wg(e){let t=Array.from(e.values(),zt);return Kt("",t.flatMap(n=>n?wc(n):[]))}
function l0({builds:e,contexts:t},n,r,o){let i=[...e.values()],s=(c,u,d)=>/#[\da-f]{40}(:|$)|^(target|docker-image):/.test(
d)||t.some(f=>f.target===c&&f.name===u&&f.files);if(![...e].every(([c,u])=>[...Ft(u)].every(([d,f])=>s(c,d,f)))||i.some(
({stdinFile:c})=>c))return null;let l=new Map(t.map(c=>[c.files,c]));return tn(r,n,i.map(c=>o(JSON.stringify([c.context,
c.flags.filter(({name:u})=>!qW.includes(u)),be(c)]))),Array.from(l.values(),c=>Kt(c.ignore.join(`
`),qg(c))))}var GW=300;function c0(e,{background:t,place:n,store:r,openRecords:o},i){let s,a,l,c,[u,d]=[!1],f=()=>a??=s&&l0(s,s.stamps,
r.key,e.redact);async function m(){return await l,!s||Wg(s.builds)!==s.stamps?null:a0(s,t.signal)}let p=()=>c??=m().catch(
()=>null);function g(){clearTimeout(d),u&&l&&(d=setTimeout(p,GW).unref())}function h(){let x=s;l||!x||(o(),l=x.withHashes(
()=>e0(t,n,r.mark,x)).catch(()=>null),g())}let y=Lv({onOutput:h,onTransfer(x){[u,c]=[x,void 0],g()}}),b=(x,...k)=>e.log.
relay(R=>x((O,C)=>(O==="stderr"&&y.write(C),R(O,C))),...k);return{session:{...e,log:{...e.log,relay:b},onListed(x){s||x.
builds.size===0||(s={...x,stamps:Wg(x.builds),time:Date.now()},setImmediate(()=>i||f()&&f()===r.last()?.digest||h()))}},
printed:y,isListed:()=>s!==void 0,digest:f,async inputs(){h();let[x,k]=await Promise.all([l,p()]);return s&&x&&k?{...x,unsettled:k,
time:s.time}:null},stop:()=>clearTimeout(d),reading:()=>l}}var Gg=S(Y(),1);var Qu={kind:"record-key",name:""};function u0({record:e,job:t}){let n=Mt(Qu),r=typeof n=="string"?n:(0,Gg.randomUUID)();
r!==n&&kt(Qu,r);let o=tn(r),i={kind:`record-${Xi}`,name:e},s={kind:"last-inputs",name:`${e} ${t}`};function a(){let l=Du(
Mt(i)),c=Fa(l.filter(u=>u.machine!==o));return Jr([...l.filter(u=>u.machine===o),...c])}return{key:r,machine:o,mark:FO(r,
(0,Gg.randomUUID)()),read:a,update(l){kt(i,Qi(Bu(Jr(l(a()))))),Mt(Qu)===r&&kt(Qu,r)},last:()=>Mt(s),setLast:l=>{kt(s,l)}}}var Hg=S(Y(),1),p0=S(pt(),1),g0=S(_(),1);var d0=3;async function f0(e,{builder:t,steps:n},r,o){let i=n.flatMap(({phase:m,image:p})=>m==="pull"&&p&&nt(p,o)?p:[]),
s=new Set([o,...i].flatMap(m=>/@(sha256:[\da-f]{64})$/.exec(m)?.[1]??[])),l=s.size===0&&_e(t).buildsInDaemon&&!r.some(m=>nt(
m,o))?await W(T(e,d0),o).catch(()=>null):null,c=m=>me(Q(m)).repository,u=l?.repoDigests.filter(m=>c(m)===c(o))??[],[d=null,
...f]=[...s,...u.map(m=>me(m).digest)];return{digest:f.length===0?d:null,id:l?.id??null}}async function m0(e,{builder:t,
steps:n}){if(!n.some(a=>a.phase==="run"&&Ke(a)))return[];let r=!t||_e(t).buildsInDaemon,o=T(e,d0),s=await(r?Ze(o).then(({
ServerVersion:a})=>a??null):Ie(e.docker,t.name,o.signal).then(({buildkitVersion:a})=>a)).catch(()=>null);return s?[[r?"D\
ocker":"BuildKit",s]]:[]}async function h0({background:e,place:t,store:n,job:r},o){let{followed:i,targets:s,transcript:a}=o,{redact:l}=e;if(a.legacy)
return[];let[c,u]=await Promise.all([i.inputs(),m0(e,a)]);if(!c)return[];let{builds:d,plans:f,marksOf:m,markOfImage:p,unsettled:g,
time:h,contextOf:y}=c,b=s.flatMap(({request:A})=>pe(A)),w=ue(A=>f0(e,a,b,A)),x=ue(A=>(0,Hg.hash)("sha256",A.join("\0"))),
k=({name:A,version:F})=>[A,F,`${A}@${F}`].every(J=>l(J)===J);async function R(A,F){let J=await y(A,F),G=D=>D.startsWith(
J?.commit??""),Ne=()=>a.steps.some(({instruction:D,output:K})=>!D&&K.some(G));return!J?.isFloating||Ne()?J:null}async function O({
owner:A},F,J){let G=[],Ne=F.isPartial;for(let[oe,tt]of F.reads){let le=await R(A,oe),We=le?.local?g.get(le.local.files):
[],fe=le&&We&&(!J||wv(F,J))?await le.filesFor(tt,We):null;fe&&G.push([oe??"",fe.list]),Ne||=!fe?.isWhole}let D=F.images.
map(async oe=>({name:p(oe),...await w(oe)})),K=F.instruction.keyword==="RUN"&&J!==null&&J.status!=="cached";return{keyword:F.
instruction.keyword,line:F.instruction.firstLine,...m(A,F),files:G,images:await Promise.all(D),sources:F.sources.map(({id:oe})=>oe),
isPartial:Ne,ranIn:null,result:null,packages:K?VW(i.printed.packages.get(J.id)?.filter(k)??[]):[],builder:K?[...u,...i.printed.
frontends]:[]}}async function C(A,F){let J=bv(A,F),G=new Set(Array.from(J.values(),oe=>oe.name)),[Ne,D]=[[],[]],K=new Map;
for(let oe of A){let{request:tt,label:le}=oe,We={id:oe.id,parent:oe.parent?.id??null,steps:[]},mt=qt(l(HW(tt))),fe=F.some(
Ye=>!G.has(Ye.name)&&(Ye.stage??le)===le);for(let[Ye,En]of oe.steps.entries()){let Jl=J.get(En)??null,yi=await O(oe,En,Jl);
yi.isPartial||=Ye===0&&fe;let Yl=[Ye===0?oe.parent:oe,...En.sources].flatMap(Qs=>K.get(Qs)??[]),{text:cB,inputs:uB,files:dB,
images:fB,isPartial:mB}=yi,pB=mB&&Ye>0?[tt.context,tt.flags]:[],gB=[Yl.map(({key:Qs})=>Qs),oe.runsOn,Ye>0&&[cB,uB],fB,pB],
hB=(0,Hg.hash)("sha256",JSON.stringify([gB,dB.map(([,Qs])=>x(Qs))])),yB=qt(l(En.instruction.text.replace(/\s+/g," ").trim())),
Ib={stage:We,index:Ye,recorded:yi,planned:En,name:yB,file:mt,request:tt,stageLabel:le,key:hB,needs:Yl,printed:Jl};We.steps.
push(yi),D.push(Ib),K.set(oe,Ib)}Ne.push(We)}return{stages:Ne,steps:D}}let E=Iu(a.steps),$=[];for(let[A,F]of d){let[J,G]=[
s.find(We=>We.request.bake?.name===F.bake?.name),f.get(A)];if(!J||we(F)||!G?.length)continue;let Ne=await R(A,null);if(!Ne&&
ae(F).from==="git")continue;let D=E.filter(We=>(We.target??J.name)===J.name),{stages:K,steps:oe}=await C(G,D),tt=Ne?.commit??
t.commit,le={job:r,run:o.number,time:h,commit:tt&&/^[\da-f]+$/.test(tt)?tt:null,branch:t.branch,image:t.imageOf(J),variant:t.
variantOf(J),machine:n.machine,builder:tn(n.machine,(0,p0.hostname)(),a.builder?.name),stages:K};$.push({build:le,steps:oe,
isBuilt:o.builds.get(J.name)?.exitCode===0})}return $}function HW(e){let t=ae(e);return t.from==="disk"?(0,g0.relative)(
".",t.path):t.from==="git"?t.path:"Dockerfile"}function VW(e){let t=new Map;for(let{registry:n,name:r,version:o}of e){let i=`${n}\
 ${r}`;t.set(i,(t.get(i)??new Set).add(o))}return[...t.keys()].sort().map(n=>[n,[...t.get(n)??[]].sort()])}var KW=["run/exit","run/network","run/out-of-memory"],zW=["cache-corrupt","disk-full","internal"];function Zu(e){return Vg(
e)?[]:e.filter(t=>t.owner==="app"&&KW.includes(N(t)))}function Vg(e){return e.some(({reason:t})=>zW.includes(t??""))}var I0=S(Y(),1),Hn=S(ce(),1),Ha=S(_(),1);function ed({ACTIONS_RUNTIME_TOKEN:e="",ACTIONS_CACHE_MODE:t=""}){let n=JW(e);return{mayWrite:!["none","read"].includes(
t.trim().toLowerCase())&&(n?.some(o=>o&2)??!0),suitsBuildKit:n!==null}}function JW(e){try{let{ac:t,exp:n,nbf:r}=JSON.parse(
Buffer.from(e.split(".")[1]??"","base64url").toString()),o=JSON.parse(t);return typeof n=="number"&&typeof r=="number"?o.
map(({Permission:i})=>i):null}catch{return null}}var is=S(ce(),1),Ga=S(_(),1),E0=S(je(),1);var Kg=class{value;next;constructor(t){this.value=t}},Wa=class{#e;#t;#n;constructor(){this.clear()}enqueue(t){let n=new Kg(
t);this.#e?(this.#t.next=n,this.#t=n):(this.#e=n,this.#t=n),this.#n++}dequeue(){let t=this.#e;if(t)return this.#e=this.#e.
next,this.#n--,this.#e||(this.#t=void 0),t.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,
this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let t=this.#e;for(;t;)yield t.value,t=t.next}*drain(){for(;this.#e;)
yield this.dequeue()}};function ze(e){let t=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:t=!1}=e),y0(e),typeof t!="boolean")throw new TypeError(
"Expected `rejectOnClear` to be a boolean");let n=new Wa,r=0,o=()=>{r<e&&n.size>0&&(r++,n.dequeue().run())},i=()=>{r--,o()},
s=async(c,u,d)=>{let f=(async()=>c(...d))();u(f);try{await f}catch{}i()},a=(c,u,d,f)=>{let m={reject:d};new Promise(p=>{
m.run=p,n.enqueue(m)}).then(s.bind(void 0,c,u,f)),r<e&&o()},l=(c,...u)=>new Promise((d,f)=>{a(c,d,f,u)});return Object.defineProperties(
l,{activeCount:{get:()=>r},pendingCount:{get:()=>n.size},clearQueue:{value(){if(!t){n.clear();return}let c=AbortSignal.abort().
reason;for(;n.size>0;)n.dequeue().reject(c)}},concurrency:{get:()=>e,set(c){y0(c),e=c,queueMicrotask(()=>{for(;r<e&&n.size>
0;)o()})}},map:{async value(c,u){let d=[];try{Array.from(c,(f,m)=>{let p=l(u,f,m);return d.push(p),p})}catch(f){for(let m of d)
m.catch(()=>{});throw f}return Promise.all(d)}}}),l}function y0(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency\
` to be a number from 1 and up")}var w0=S(Y(),1),S0=S(q(),1),Wt=S(ce(),1),Go=S(_(),1),z=S(_g(),1),ns="buildmedic-cache",ts="entry.json",b0=[1,2],qe=class extends Error{},
rs={items:[],blobs:{}};function Qr({blobs:e}){return Object.values(e).reduce((t,n)=>t+n,0)}function Ho(e){return(0,Go.join)(
e,"blobs","sha256")}function Gn(e,t){let n=/^sha256:([0-9a-f]{64})$/.exec(t)?.[1];if(!n)throw new qe("it names a blob by\
 something other than a SHA-256 digest");return(0,Go.join)(Ho(e),n)}async function zg(e,t){let n=(0,w0.createHash)("sha2\
56");for await(let r of(0,S0.createReadStream)(e,{signal:t,highWaterMark:1<<20}))n.update(r);return`sha256:${n.digest("h\
ex")}`}async function x0(e,t,n,r){await(0,Wt.mkdir)(Ho(e),{recursive:!0});for(let o of Object.keys(n.blobs))await(0,Wt.link)(
Gn(r,o),Gn(e,o));await(0,Wt.writeFile)((0,Go.join)(e,ts),JSON.stringify({version:n.scopes?2:1,kind:t,...n}))}async function k0(e,t,n){
let r=await YW(e);if(!r.delete((0,Go.join)(e,ts)))throw new qe(`it has no ${ts}`);let o=XW(await(0,Wt.readFile)((0,Go.join)(
e,ts),"utf8"),t);for(let[i,s]of Object.entries(o.blobs)){let a=Gn(e,i),l=`blob ${i.slice(0,19)}`;if(!r.delete(a))throw new qe(
`${l} is missing`);if((await(0,Wt.lstat)(a)).size<s)throw new qe(`${l} is truncated`);if(await zg(a,n)!==i)throw new qe(
`${l} was altered`)}if(r.size>0)throw new qe(`it holds a file that its ${ts} does not list`);return o}async function YW(e){
if(!(await(0,Wt.lstat)(e).catch(()=>null))?.isDirectory())throw new qe(`it has no folder ${ns}`);let t=await(0,Wt.readdir)(
e,{recursive:!0,withFileTypes:!0});if(t.some(n=>!n.isFile()&&!n.isDirectory()))throw new qe("it holds a link or a specia\
l file");return new Set(t.filter(n=>n.isFile()).map(({parentPath:n,name:r})=>(0,Go.join)(n,r)))}function XW(e,t){let n=new qe(
`its ${ts} is malformed`),r=z.safeParse(z.pipe(z.string(),z.parseJson(),z.looseObject({version:z.number()})),e);if(!r.success)
throw n;let{version:o}=r.output;if(!b0.includes(o))throw new qe(`it has format ${o}, and this release reads ${b0.join(" \
and ")}`);let i=z.pipe(z.number(),z.safeInteger()),s=z.pipe(z.string(),z.regex(/^[\w-]{1,100}$/)),a=z.object({items:z.array(
z.object({name:z.string(),digest:z.string()})),blobs:z.record(z.string(),i),ghaFailures:z.fallback(z.optional(z.object({
count:i,last:z.string()})),void 0)}),l=z.object({...a.entries,scopes:z.array(z.object({name:z.string(),scope:s}))}),{success:c,
output:u}=z.safeParse(o===1?a:l,r.output);if(!c||r.output.kind!==t||!u.items.every(({digest:d})=>Object.hasOwn(u.blobs,d)))
throw n;return u}var Vo=class extends Error{},os={read:20,write:120};function R0(e,t,n){let r=/^\d+$/.test(e)?Number(e):Math.ceil((Date.parse(
e)-n)/1e3);return Math.max(1,Number.isNaN(r)?t:r)}function td(e){return/maximum timeout|(?:response|status(?: code)?):? 429\b|\b429 Too Many Requests/i.
test(e)}var O0=S(Or(),1),Jg=S(Nt(),1);function v0(e){let t=(0,O0.fork)(e,{execArgv:[],env:{...process.env,RUNNER_DEBUG:void 0},stdio:["ignore","ignore","ignor\
e","ipc"],detached:Ln}),n=(0,Jg.once)(t,"exit").then(([o])=>{throw new Error(`the cache client ended with code ${o}`)});
n.catch(()=>{}),t.unref(),t.channel?.unref();async function r(o,i){try{t.send(o,()=>{});let[s]=await Pn(i,()=>Promise.race(
[(0,Jg.once)(t,"message"),n]));return s}catch(s){throw t.ref(),Dn(t,"SIGKILL"),await n.catch(()=>{}),s}}return{ask:r,hasEnded:()=>!t.
connected}}var Sn=class extends Error{},QW=20,ZW=2,e2=600,t2=8,n2=/unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i,
r2=/Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;function nd({program:e,timeoutSeconds:t,
idle:n=[]}){let r=ze(t2),o=null,i={read:t??os.read,write:t??os.write};async function s(c,{megabytes:u=0,key:d,...f}){if(o)
throw o;await(0,is.mkdir)((0,Ga.dirname)(f.folder),{recursive:!0});let m=await(0,is.mkdtemp)((0,Ga.join)(c.scratch,"arch\
ive-")),p=Math.ceil(QW+u/ZW),{signal:g}=T(c,t??Math.min(p,e2));try{for(g.throwIfAborted();n.at(-1)?.hasEnded();)n.pop();
let h=n.pop()??v0(e),y=await h.ask({...f,key:typeof d=="string"?d:d(),temporary:m},g);return n.push(h),y}catch(h){throw g.
aborted?(o??=new Sn(L(h)),o):h}finally{await(0,is.rm)(m,{recursive:!0,force:!0})}}async function a(c,u){let d=u.operation===
"upload"?"write":"read";for(let f=0;;){let m=await s(c,u);if(m.retryAfter===void 0||m.key&&C0(m)===void 0)return m;let p=R0(
m.retryAfter,f,Date.now());if(f+p>i[d])throw f>0&&(i[d]=0),new Vo(`the Actions cache's rate limit lasts ${f+p} s or more`);
await(0,E0.setTimeout)(p*1e3,void 0,{signal:c.signal}),f+=p}}async function l(c,u){try{return o2(await a(c,u))}catch(d){
throw u.operation!=="find"||d instanceof Vo?d:(o??=new Sn(L(d)),o)}}return{call:(c,u)=>r(()=>l(c,u)),outage:()=>o,async hangs(c){
let u=(0,Ga.join)(c.scratch,ns);return await s(c,{operation:"find",folder:u,key:"buildmedic-"}).catch(f=>f)instanceof Sn}}}
function rd(e){return e.replace(/\?[^\s"]+/g,"")}function C0({error:e,log:t}){return/^(?:::(?:warning|error)::|Failed to save: )(.*)/m.
exec(t)?.[1]??e?.split(/[\r\n]/)[0]}function o2(e){let{key:t,error:n,log:r}=e,o=C0(e);if(o===void 0)return t||null;if(/cache (read|write) denied/.
test(o))return null;let i=rd(o.replace(/^Failed to \w+: /,"")).replace(/%0[AD]/g," "),s=`${r}
${n??""}`;throw n2.test(s)&&!r2.test(s)?new qe(i):new Error(i)}var i2="buildmedic-inputs",T0="record.json",_0=64*2**20;function P0(e,t,{record:n,job:r,baseBranch:o}){let i=nd(t),s=`bu\
ildmedic-inputs-${Xi}-${n}-`,a=`${s}${r}-`,l=async()=>(0,Ha.join)(await(0,Hn.mkdtemp)((0,Ha.join)(e.scratch,"record-")),
i2);return{async download(){let c=await l(),u=f=>i.call(e,{operation:"find",folder:c,key:f}),d=await u(a)??await u(s);if(!d)
return[];try{await i.call(e,{operation:"download",folder:c,key:d});let f=(0,Ha.join)(c,T0),m=await(0,Hn.lstat)(f);return!m.
isFile()||m.size>_0?[]:Fa(Du(JSON.parse(await(0,Hn.readFile)(f,"utf8"))))}catch(f){if(f instanceof Vo||f instanceof Sn)throw f;
return[]}},async upload(c,u){if(!ed(process.env).mayWrite)return;let d=Fa(u),f=d.flatMap(y=>$u(y,o,c).slice(0,1)),m=Lu([
...d,...f]);if(d.every((y,b)=>m.includes(m[b]??"",d.length)))return;let p=JSON.stringify(Qi(Bu(Jr([...d,...c])))),g=await l();
await(0,Hn.mkdir)(g),await(0,Hn.writeFile)((0,Ha.join)(g,T0),p.length>_0?JSON.stringify(Qi(d)):p);let h=()=>`${a}${(0,I0.randomBytes)(
6).toString("hex")}`;await i.call(e,{operation:"upload",folder:g,key:h})}}}var D0={cached:1,other:15},L0=3,s2=20;function B0(e,t,n){let r=new AbortController,o={...e,signal:AbortSignal.any([e.signal,
r.signal])},i=[],s=s0(t,n),{service:a}=s,l=Math.min(a?.timeoutSeconds??L0,s2),c=a&&P0(o,a,s),u=u0(s),d,f,m=async()=>{},p=()=>d??=
{download:c?.download().catch(A0)??Promise.resolve([]),local:u.read()},g={background:o,place:s,store:u,job:(0,$0.randomUUID)(),
openRecords:p},h=async(w,x,k)=>{let R=c0(w,g,i.length>0),O=await t.run(R.session,x,k).finally(R.stop),{transcript:C,builds:E}=O;
return C&&i.push({followed:R,targets:x,builds:E,transcript:C,number:i.length}),O};function y(w,x){let k=`record of input\
s was not ${w} the Actions cache`;x?e.log.warn(`the ${k}: ${x.message}`):e.log.info(`The ${k}, which took too long.`)}async function b(w){
let[x]=i;if(!x||!i.some(({followed:fe})=>fe.isListed()))return null;let k=i.filter(({transcript:fe})=>fe.steps.some(Ke)),
R=x.followed.digest(),O=R?{digest:R,images:a2(x.transcript)}:null,C=O&&JSON.stringify(O)===JSON.stringify(u.last());if(k.
length===0&&(C||w.length>0))return null;let E=k.length>0?k:[x],{local:$,download:A}=p(),F=Promise.all(E.map(fe=>h0(g,fe))),
J=Va(k.length>0?l:0,A),G=await Va(k.length>0?D0.other:D0.cached,F),Ne=await J??await Va(0,A),D=Array.isArray(Ne)?Ne:null;
!Array.isArray(Ne)&&(Ne||k.length>0)&&y("read from",Ne);let K=Zu(w),oe=fe=>Vg(w)?fe.map(l2):fe,tt=E.map(({transcript:fe,
targets:Ye},En)=>({transcript:fe,targets:G?.[En]??[],failed:fe.steps.filter(({status:Jl,name:yi})=>Jl==="failed"&&K.some(
({step:Yl})=>Yl===e.redact(yi))),all:Ye})),le=oe(Jr([...$,...D??[]])),We=Nu(tt,le,{baseBranch:s.baseBranch,redact:e.redact,
now:Date.now()}),mt=tt.flatMap(({targets:fe})=>fe.map(({build:Ye})=>Ye));return m=async()=>{if(mt.length===0)return;f=D?
c?.upload(oe(D),mt).then(()=>"saved",A0):void 0,u.update(Ye=>[...mt,...oe(Ye)]),u.setLast(w.length===0?O:null);let fe=f?
await Va(l,f):"saved";fe!=="saved"&&y("saved in",fe)},We}return{job:{...t,run:h},explain:b,async close(){try{e.signal.aborted||
await m()}finally{r.abort();let w=i.map(({followed:x})=>x.reading());await Va(L0,Promise.all([d?.download,f,...w]))}}}}function A0(e){
return{message:L(e)}}function a2({steps:e}){return tn([...new Set(e.flatMap(({phase:t,image:n})=>t==="pull"&&n||[]))].sort())}
function l2(e){return Au(e,t=>t.result==="failed"?{...t,result:null}:t)}function Va(e,t){let n,r=new Promise(o=>{n=setTimeout(
o,e*1e3,null)});return Promise.race([t,r]).finally(()=>clearTimeout(n))}function dr({failure:e,step:t}){return e.reason==="export-failed"||e.reason==="stalled"&&t?.phase==="cache-export"}function Ce(e,t=e.
message){let n=e.kind==="load"&&(e.reason==="cache-corrupt"||e.reason==="disk-full");return{failure:e,cause:t,forgeable:!1,
prunable:n,...{step:null,output:[],places:[],source:[],command:null,onbuild:!1,debugCommand:null}}}function as({metadata:e},t){return e?JSON.parse(e)?.[t]:void 0}function ss(e,t){let n=as(e,t);return typeof n=="string"?
n:null}function ls(e){let t=[e.imageId,ss(e,"containerimage.config.digest"),ss(e,"containerimage.digest")];return[...new Set(
t.filter(n=>n!==null))]}function Zr(e){let t=ss(e,"containerimage.digest"),n=V(e,"push"),r=Xt(e).filter(jt),o=(r.length>
0?r:n.filter(jt)).flatMap(({digest:i})=>i??[]);return o[0]?t&&o.includes(t)?t:o[0]:n.length===0||n.some(jt)?t:null}function N0(e){
let t=Zr(e),{transcript:n,configs:r=[]}=e.pushing??{};if(!t||!n||t===ss(e,"containerimage.digest"))return e;let o=!n.exported.
hasIndex&&r.length===1?r[0]:void 0,i=!!n.builder&&_e(n.builder).buildsInDaemon&&n.pushed.length>0,s=e.imageId??(i?t:o??t),
a=V(e,"push"),l={"containerimage.config.digest":o,...JSON.parse(e.metadata??"{}"),"containerimage.descriptor":a.find(({descriptor:c})=>c?.
digest===t)?.descriptor,"containerimage.digest":t,"image.name":he(a).join(",")};return{...e,imageId:s,metadata:JSON.stringify(
l,null,2)}}var CE=S(pt(),1),TE=S(je(),1);var cE=S(Wn(),1);var iE=S(zm(),1),sE=S(U0(),1),Ka=S(Po(),1),aE=S(W0(),1),lE=S(V0(),1);var od=S(q(),1),eh=S(pt(),1),Ko=S(_(),1),th=S(J0(),1);function X0(e,t){let n=new Map(v2(e).flatMap(E2)),r=[...n].flatMap(
([a,l])=>a.endsWith(".crt")?l:[]),[o]=[...n].flatMap(([a,l])=>{let c=a.endsWith(".cert")&&n.get(a.replace(/cert$/,"key"));
return c?{key:c,cert:l}:[]});if(t)return{...o};let{getCACertificates:i}=th.default,s=i?["default","system"].flatMap(i):th.default.
rootCertificates;return{...(i||r.length>0)&&{ca:[...s,...r]},...o}}function v2(e){let{XDG_CONFIG_HOME:t,ProgramData:n="C\
:/ProgramData"}=process.env,[r,o]=process.platform==="win32"?[n,e.replaceAll(":","")]:["/etc",e],i=t||(0,Ko.join)((0,eh.homedir)(),
".config");return[(0,Ko.join)((0,eh.homedir)(),".docker"),(0,Ko.join)(i,"docker"),(0,Ko.join)(r,"docker")].map(a=>(0,Ko.join)(
a,"certs.d",o))}function E2(e){return Y0(()=>(0,od.readdirSync)(e)).map(n=>(0,Ko.join)(e,n)).flatMap(n=>Y0(()=>[[n,(0,od.readFileSync)(
n,"utf8")]]))}function Y0(e){try{return e()}catch{return[]}}var eo=S(xi(),1),nE=S(eE(),1);function rE(e,t){let n=c=>t[c]||t[c.toLowerCase()]||"",r=e.protocol==="https:",[o,i]=[oE(e.hostname),e.port||(r?"443":"8\
0")],s=n("NO_PROXY").toLowerCase().split(",");if(wr(e.host)||s.some(c=>P2(c.trim(),o,i)))return null;let a=n(r?"HTTPS_PR\
OXY":"HTTP_PROXY"),l=a.includes("://")?a:`http://${a}`;return URL.canParse(l)?new URL(l):null}function P2(e,t,n){if(e===
"*")return!0;let[,r,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(r)return tE(t,r,Number(o));let[,i=e,s=n]=/^(\[.*\]|[^:]*):(\d+)$/.
exec(e)??[];if(s!==n)return!1;if((0,eo.isIP)(t))return tE(t,oE(i));let a=(0,nE.domainToASCII)(i.replace(/^\*\./,"."));return a!==
""&&(a.startsWith(".")?t.endsWith(a):`.${t}`.endsWith(`.${a}`))}function tE(e,t,n){let[r,o]=(0,eo.isIP)(t)===6?["ipv6",128]:
["ipv4",32];if(!(0,eo.isIP)(e)||(0,eo.isIP)(e)!==(0,eo.isIP)(t)||(n??0)>o)return!1;let i=new eo.BlockList;return i.addSubnet(
t,n??o,r),i.check(e,r)}function oE(e){return e.replace(/^\[(.*)\]$/,"$1")}var D2=10;async function id(e,t,n=0){let{method:r,headers:o,body:i,registryHost:s,insecure:a,signal:l}=t,c=e.protocol===
"https:",u=rE(e,process.env),d=c||u?.protocol==="https:",f={signal:l,...d&&X0(s,a)},m={...f,method:r,headers:{"user-agen\
t":"buildmedic",...o},agent:u?L2(u,c,f):void 0,rejectUnauthorized:!a},p=await new Promise((x,k)=>{let R=(c?sE.request:iE.request)(
e,m,x);R.on("proxyConnect",({statusCode:O,statusText:C})=>{O!==200&&(R.destroy(),k(new Error(`the proxy ${u?.host} answe\
red ${O} ${C} for ${e.host}`)))}),R.on("error",k),i instanceof Ka.Readable?(0,Ka.pipeline)(i,R,O=>O&&k(O)):R.end(i)}),{statusCode:g=0}=p;
if(g<300||g>399||!p.headers.location||n>=D2||!sd(i))return p;p.destroy();let h=new URL(p.headers.location,e),{authorization:y,
...b}=o,w=h.origin===e.origin?t:{...t,headers:i?{}:b,body:void 0};return id(h,w,n+1)}function sd(e){return!(e instanceof
Ka.Readable)}function L2(e,t,n){if(!/^https?:$/.test(e.protocol))throw new Error(`the proxy ${e.host} is not an HTTP or \
HTTPS proxy`);return t?new lE.HttpsProxyAgent(e,n):new aE.HttpProxyAgent(e,n)}var xn=class extends Error{status;constructor(t,{statusCode:n=0,statusMessage:r},o=""){super(`${t} ${n} ${r}${o&&`: ${o}`}`),
this.status=n}},A2=8192;function fr(e,t,n){let{host:r,path:o,insecure:i}=e,s="https",a;return async function l(c,u,d,f){
let m={scheme:s,authorization:a},p=new URL(`${m.scheme}://${r}/v2/${o}/`),g=new URL(u,p),h=a&&g.origin===p.origin?{...d,
authorization:await a}:d,y=await id(g,{method:c,headers:h,body:f,registryHost:r,insecure:i,signal:n}).catch(x=>{if(!i||m.
scheme==="http"||n.aborted||!sd(f))throw x;s="http"});if(!y)return l(c,u,d,f);let{statusCode:b=0}=y,w=b>=400&&(c==="PUT"||
c==="POST")?await $2(y):"";if(c!=="GET"&&y.resume(),b>=200&&b<=299)return y;if(c==="GET"&&y.destroy(),b===404)return null;
if(b!==401||m.authorization||!sd(f))throw new xn(`${r} answered`,y,w);return a??=B2(y.headers["www-authenticate"]??"",e,
t,n),l(c,u,d,f)}}async function $2(e){try{let t="";for await(let o of e.setEncoding("utf8"))if(t+=o,t.length>A2)return"";
let[{code:n,message:r}]=JSON.parse(t).errors;return[n?.toLowerCase().replaceAll("_"," "),r].filter(Boolean).join(": ")}catch{
return""}}async function B2(e,t,n,r){let{host:o,path:i,insecure:s,credentials:a}=t,{username:l,password:c,identitytoken:u,
registrytoken:d}=a,f=`Basic ${Buffer.from(`${l??""}:${c??""}`).toString("base64")}`,m=R=>new RegExp(`\\b${R}="([^"]*)"`,
"i").exec(e)?.[1]??"";if(!/^bearer /i.test(e))return f;if(d)return`Bearer ${d}`;let p=new URL(m("realm"));if(p.protocol!==
"https:"&&!s)throw new Error(`${o} asks for credentials over plain HTTP`);let g=new URLSearchParams({service:m("service"),
scope:`repository:${i}:${n}`}),h={grant_type:"refresh_token",client_id:"buildmedic",refresh_token:u??""},y={"content-typ\
e":"application/x-www-form-urlencoded"};if(!u)for(let[R,O]of g)p.searchParams.set(R,O);let b=u?{method:"POST",headers:y,
body:`${g}&${new URLSearchParams(h)}`}:{method:"GET",headers:l?{authorization:f}:{}},w=await id(p,{...b,registryHost:o,insecure:s,
signal:r});if(w.statusCode!==200)throw new xn(`${o} refused a token:`,w.destroy());let{token:x,access_token:k}=await(0,cE.json)(
w);return`Bearer ${x??k}`}var mE=S(fE(),1),ad=S(xi(),1);function zo(e){return e==="docker.io"?"registry-1.docker.io":e}async function ld(e,{IndexConfigs:t,InsecureRegistryCIDRs:n}){
if(wr(e)||t?.[e]?.Secure===!1)return!0;let r=s=>(0,ad.isIPv6)(s)?"ipv6":"ipv4",o=new ad.BlockList;for(let[s="",a]of(n??[]).
map(l=>l.split("/")))o.addSubnet(s,Number(a),r(s));let i=await(0,mE.lookup)(e.replace(/:\d+$|[[\]]/g,"")).catch(()=>null);
return i!==null&&o.check(i.address,r(i.address))}var gE=S(ce(),1),hE=S(_(),1);var j2="https://index.docker.io/v1/";function yE(e,t){return bE((0,hE.join)(Tr(),"config.json"),xE(e),t)}function pE({username:e,
identitytoken:t,registrytoken:n}){return!!(e||t||n)}async function bE(e,t,n){let r=await(0,gE.readFile)(e,"utf8").catch(
()=>""),o=JSON.parse(r.trim()||"{}"),i=o.credHelpers?.[t]??o.credsStore;return i?q2(i,t,n):kE(o,t)}function wE(e){try{let t=kE(
JSON.parse(process.env.DOCKER_AUTH_CONFIG??"{}"),xE(e));return t.username?t:null}catch{return null}}async function oh(e,t,n){
for(let r of n?.loginFiles()??[]){let o=await bE(r,e,t);if(pE(o))return o}for(let r of e===zo("docker.io")?["docker.io",
e]:[e]){let o=wE(r)??await yE(r,t);if(pE(o))return o}return{}}async function SE(e,t){let n=wE(e);if(n){let r=await Cr(["\
docker","--version"]),[,o,i]=/^Docker version (\d+)\.(\d+)/.exec(r)??[];if(Number(o)>28||Number(o)===28&&Number(i)>=3)return n}
return yE(e,t)}function xE(e){return e==="docker.io"?j2:e}function kE({auths:e},t){let n=a=>a.replace(/^https?:\/\/|\/.*/g,
""),{auth:r,...o}=e?.[t]??Object.entries(e??{}).find(([a])=>n(a)===t)?.[1]??{},[,i,s]=/^([^:]*):(.*)$/s.exec(Buffer.from(
r??"","base64").toString())??[];return i?{...o,username:i,password:s}:o}async function q2(e,t,n){let{exitCode:r,stdout:o}=await St(
[`docker-credential-${e}`,"get"],{signal:n,input:t});if(r!==0)return{};let{Username:i,Secret:s}=JSON.parse(o);return i===
"<token>"?{identitytoken:s}:{username:i,password:s}}var RE=S(Y(),1),Ja=S(Wn(),1);var za=["application/vnd.oci.image.index.v1+json","application/vnd.oci.image.manifest.v1+json","application/vnd.docker.d\
istribution.manifest.list.v2+json","application/vnd.docker.distribution.manifest.v2+json"].join(", ");function cd(e,t){return Ya(
fr(e,"pull",t))}function Ya(e){return{async manifest(t){let n=await e("GET",`manifests/${t}`,{accept:za});return n&&await(0,Ja.json)(
n)},async resolve(t){let n=await e("HEAD",`manifests/${t}`,{accept:za});if(!n)return null;let{"content-type":r,"docker-c\
ontent-digest":o,"content-length":i}=n.headers,s=r?.split(";")[0];if(typeof o=="string")return{mediaType:s,digest:o,size:Number(
i)||void 0};let a=await e("GET",`manifests/${t}`,{accept:za});if(!a)return null;let l=await(0,Ja.buffer)(a);if(!l.includes(
"schemaVersion"))throw new Error("the host does not answer as a registry does");return{mediaType:s,digest:`sha256:${(0,RE.createHash)(
"sha256").update(l).digest("hex")}`,size:l.length}},hasBlob:async t=>(await e("GET",`blobs/${t}`,{range:"bytes=0-0"}))?.
destroy()!==void 0,async createdAt(t){let n=await e("GET",`blobs/${t}`,{});return Date.parse((n&&(await(0,Ja.json)(n)).created)??
"")}}}function to({platform:e}){return[e?.os,e?.architecture,e?.variant].filter(Boolean).join("/")}function ih({mediaType:e=""}){
return/\.(index|list)\./.test(e)}var W2=5,G2=30,H2=2,V2=16;async function cs(e,t,n){e.signal.throwIfAborted();let r=new AbortController,o={...e,signal:AbortSignal.
any([e.signal,r.signal])},i=ue(s=>ue(K2(o,s,t)));return n(s=>i(cn(s).registry)(cn(s).path)).finally(()=>r.abort())}function K2(e,t,n){
let r=zo(t),o=oh(t,e.signal,e.docker.imitation).then(async i=>{let{signal:s,enqueue:a}=z2(r,e.signal),l=n||await a(()=>OE(
{...e,signal:s},r));return c=>{let u=fr({host:r,path:c,credentials:i,insecure:l},"pull",s);return(...d)=>a(()=>u(...d))}});
return i=>{let s=o.then(a=>a(i));return s.catch(()=>{}),Ya(async(...a)=>(await s)(...a))}}async function sh(e,t,n){let r=zo(
t),[o,i]=await Promise.all([oh(t,e.signal,e.docker.imitation),n||OE(e,r)]);return{host:r,credentials:o,insecure:i}}async function OE(e,t){
if(wr(t))return!0;let n=await Ze(T(e,H2)).catch(()=>null);return ld(t,n?.RegistryConfig??{})}function z2(e,t){let n=new AbortController,
{signal:r}=T({signal:AbortSignal.any([t,n.signal])},G2,e),o=ze(V2),i=0,s;async function a(l){return clearTimeout(s),s=$o(
n,W2,e),i++,Pn(r,l).finally(()=>--i===0&&clearTimeout(s))}return{signal:r,enqueue:l=>o(a,l)}}var ud={is:"unknown",why:"it shows nothing of the push, so it hides the repository from this login, or the builder reach\
es another registry at that address"},J2=4;function vE(e,t){let{digests:n=[],configs:r=[]}=t??{},o=ue(u=>e.resolve(u)),i=ue(
u=>e.manifest(u)),s=ue(u=>e.hasBlob(u));async function a(u){if(!ih(u)){let f=u.platform?.os==="unknown"?"an attestation":
to(u)||"an image";return await o(u.digest)?void 0:`the manifest of ${f}, ${u.digest}`}let d=(await i(u.digest))?.manifests;
return d?(await Promise.all(d.map(a))).find(Boolean):`the index ${u.digest}`}async function l(u,{digest:d,before:f,state:m}){
return u.digest===d?!0:d?u.digest!==f&&n.indexOf(u.digest)>n.indexOf(d):n.includes(u.digest)?!0:!t||t.transcript.exported.
hasIndex||ih(u)||m==="pending"&&u.digest===f?!1:r.includes((await i(u.digest))?.config?.digest??"")}let c=ue(async u=>{let{
manifests:[d]=[],config:f}=await i(u)??{};return d?c(d.digest):f!==void 0&&await e.createdAt(f.digest)>performance.timeOrigin});
return async u=>{let{name:d,digest:f,before:m,byDigest:p,state:g}=u;if(p&&!f)return{is:"missing",why:"it was not pushed"};
let h=await o(p&&f?f:me(d??"").tag);if(h&&await l(h,u)){let x=await a(h);return x?{is:"missing",why:`it lacks ${x}`}:{is:"\
live",image:h}}let y=h&&h.digest!==m&&!n.includes(h.digest)?h.digest:null;if(g==="pending")return y&&(m!==void 0||await c(
y))?{is:"moved",digest:y}:{is:"missing",why:"it was not pushed"};let b=f?await o(f):null;if(!b&&!(await Promise.all(r.slice(
0,J2).map(s))).includes(!0))return ud;let w=b&&!await a(b)?b:void 0;return y&&(m!==void 0||b)?{is:"moved",digest:y,image:w}:
h?{is:"missing",why:`the tag still names ${h.digest}, not ${f??"ours"}`,image:w}:{is:"missing",why:f&&!b?`it has no mani\
fest ${f}`:"it has no such tag",image:w}}}function dd(e){let t=e instanceof xn?e.status:0,n=e instanceof Error&&"code"in
e&&e.code==="ECONNRESET",r=t===429?"rate-limited":t>=500||n?"unavailable":void 0,o=L(e instanceof AggregateError?e.errors[0]:
e);return{is:"unknown",why:e instanceof SyntaxError?"its answer, or Docker's login, is not JSON":o,passing:r}}var Y2={now:()=>performance.now(),sleep:(e,t)=>(0,TE.setTimeout)(e,void 0,{signal:t})},X2=6e4,EE=5e3,Q2=[250,750,1500,2500,
4e3,5e3,6e3,8e3,1e4,1e4,12e3],Z2=2;async function us(e,t,n=Y2){let r=new Map,o=n.now(),i=Xt(t);for(let l of[0,...Q2]){l>
0&&await n.sleep(l,e.signal);for(let[u,d]of await eG(e,t,i))(d.is!=="unknown"||(r.get(u)??d).is==="unknown")&&r.set(u,d);
e.signal.throwIfAborted();let c=n.now()-o;if(i=i.filter(u=>c<nG(u,r.get(u))),i.length===0)break}let s=new Map,a=t.deliveries.
map(l=>{let c=r.get(l);if(!c)return l;let u={...l,...rG(l,c)};return s.set(u,c),u});return{target:{...t,deliveries:a},answers:s}}
function eG(e,t,n){let r=ue(i=>vE(i,t.pushing)),o;return cs(e,Cn(t.request),i=>Promise.all(n.map(async s=>{let a=s.name??
"",l=await r(i(a))(s).catch(dd);return!(l===ud||l.is==="missing"||l.is==="moved")||!t.pushing||!wr(cn(a).registry)?[s,l]:
(o??=oG(e,t),[s,await o?l:tG])})))}var tG={is:"unknown",why:"the builder may mean another machine by that address"};function nG(e,t){
return!jt(e)||!t||t.is==="live"?0:t.is==="unknown"&&t!==ud?t.passing?EE:0:t.is==="moved"&&t.image&&e.before!==void 0?EE:
X2}function rG({state:e},t){switch(t.is){case"live":return{state:"verified",digest:t.image.digest,descriptor:t.image,before:null};case"\
moved":return{state:t.image?"unverified":"pending",movedTo:t.digest};case"missing":return{state:e==="pending"?e:"failed"};case"\
unknown":return{}}}async function oG(e,{pushing:t}){return _e(t?.transcript.builder).needsDaemon?(await Ze(T(e,Z2)).catch(
()=>null))?.Name===(0,CE.hostname)():!1}var IE=S(Po(),1),PE=S(Wn(),1);var ah=S(ce(),1),lh=S(_(),1);function Xa({digest:e}){return`blobs/${e.replace(":","/")}`}async function fd(e,t){let n=await t(e),{config:r,layers:o,manifests:i=[]}=JSON.
parse(n.toString()),s=await Promise.all(i.map(a=>fd(a,t)));return{descriptor:e,bytes:n,blobs:r?[r,...o??[]]:[],children:s}}
async function md(e){let{manifests:[t]=[]}=JSON.parse(await(0,ah.readFile)((0,lh.join)(e,"index.json"),"utf8"));if(!t)throw new Error(
"the builder exported no image");return fd(t,n=>(0,ah.readFile)((0,lh.join)(e,Xa(n))))}function Jo(e){return[...e.children.
flatMap(Jo),e]}function ch(e){let t=Jo(e).flatMap(({blobs:n})=>n.filter(({urls:r})=>!r?.length));return[...new Map(t.map(
n=>[n.digest,n])).values()]}async function _E(e,t,n,r){let[o,...i]=n.blobs.map(Xa),s={...n.descriptor,annotations:{"io.c\
ontainerd.image.name":r}},a={"oci-layout":{imageLayoutVersion:"1.0.0"},"index.json":{schemaVersion:2,manifests:[s]},...o&&
{"manifest.json":[{Config:o,Layers:i,RepoTags:[r]}]}},l=[...Jo(n).map(({descriptor:f})=>f),...ch(n)].map(Xa),c=Object.entries(
a).map(([f,m])=>({name:f,data:JSON.stringify(m)})),u=Hv(c,t,[...new Set(l)],e.signal).on("error",()=>{}),d=await Fr(e,"/\
images/load",{quiet:!0},u,se);if(d)throw new Error(d)}var iG=4,sG=600,aG=60,ds=class extends Error{};async function DE(e,t,n,r){let{registry:o,path:i}=cn(t),s={...await sh(e,
o,r),path:i};async function a(u,d){let f=await fr(s,"pull",d)("GET",u,{accept:za});if(!f)throw new ds(`${t} has no ${u}`);
return f}let{signal:l}=T(e,aG,s.host);return{...await fd(n,async({digest:u})=>(0,PE.buffer)(await a(`manifests/${u}`,l))),
openBlob:({digest:u},d)=>a(`blobs/${u}`,d)}}async function LE(e,t,n,{insecure:r,stallSeconds:o}){let{registry:i,path:s}=cn(
n),a={...await sh(e,i,r),path:s};async function l(f){let m=new AbortController,p=$o(m,o??sG,a.host),g=AbortSignal.any([e.
signal,m.signal]);await f(fr(a,"pull,push",g),g,()=>p.refresh()).catch(h=>Promise.reject(g.aborted?g.reason:h)).finally(
()=>clearTimeout(p))}let c=f=>l(async(m,p,g)=>{let h=await lG(m,f);if(!h)return;async function*y(x){for await(let k of x)
g(),yield k}let b=IE.Readable.from(y(await t.openBlob(f,p)),{objectMode:!1}),w={"content-type":"application/octet-stream",
"content-length":String(f.size)};if(!await m("PUT",h,w,b))throw new Error("the registry lost an upload that had begun")}),
u=({descriptor:{digest:f,mediaType:m=""},bytes:p},g=f)=>l(async h=>{if(!await h("PUT",`manifests/${g}`,{"content-type":m},
p).catch(async b=>{if(!(b instanceof xn)||b.status===429||b.status>=500)throw b;let w=await Ya(h).resolve(g).catch(()=>null);
if(w?.digest!==f)throw b;return w}))throw new Error("the registry does not find what it was just sent")}),d=ze(iG);await d.
map(ch(t),c).finally(()=>d.clearQueue());for(let f of Jo(t))await u(f);return f=>u(t,f)}async function lG(e,{digest:t}){
if(await e("HEAD",`blobs/${t}`,{}).catch(i=>i instanceof xn&&i.status===401?null:Promise.reject(i)))return null;let r=await e(
"POST","blobs/uploads/",{});if(!r)throw new ds("the registry has no such repository");let{location:o}=r.headers;if(!o)throw new Error(
"the registry named no place for the upload");return`${o}${o.includes("?")?"&":"?"}digest=${encodeURIComponent(t)}`}function uh(e,t){let{pushing:n,request:r}=e,o=Xt(e);if(o.length===0||n&&!n.metDamage&&Ot(e))return{is:"done"};for(let[d,
f]of t)if(f.is==="unknown"&&!d.byDigest&&(n||ug(d)))return{is:"hold",push:d,why:f.why,passing:f.passing};if(!n||n.metDamage||
Vt(r).length>1)return{is:"build"};if((P(r,"no-cache")||P(r,"no-cache-filter"))&&e.status==="pending"&&Hi(e))return{is:"b\
uild"};let s=n.digests.findLast(d=>[...t.keys()].some(f=>f.digest===d)),[a,l]=[...t].find(([,{image:d}])=>d&&d.digest===
(s??d.digest))??[],c=l?.image;if(!a||!c||o.some(({byDigest:d})=>d))return{is:"build"};let u=o.filter(d=>t.get(d)?.is!=="\
live"||d.digest!==c.digest);return{is:"copy",repository:me(a.name??"").repository,image:c,to:u}}function Et(e,t){return t(e).catch(n=>({target:e,trouble:nn(n)}))}function nn(e){return e instanceof Error?e:new Error(String(
e))}var $E=S(Y(),1),BE=S(_(),1);async function pd(e,t,n,r){let{transcript:o,exitCode:i}=r,s={target:t,trouble:i===0?void 0:r};if(!ot(n)||we(n)||i!==0&&!e.
docker.buildx)return s;i===0&&e.docker.buildx&&cG(n,o);let a=g=>Wi(g,bu(n)),{target:l,trouble:c}=await(e.docker.buildx?uG(
e,t,a(t),r):e.log.relay(g=>dG(e,t,a(t),g))),u=o.steps.filter(({phase:g})=>g==="push");if(c&&!c.transcript.push&&u.length===
0&&o.pushed.length===0)return{target:l,trouble:c};let d=[...o.pushed,...u.flatMap(({exported:g})=>g??[])],f=[...AE(d),...AE(
a(l)).reverse()],{configs:m}=o.exported,p={...l.pushing,transcript:o,result:{imageId:l.imageId,metadata:l.metadata},configs:m.
length===0&&l.imageId?[l.imageId]:m,digests:[...new Set([...l.pushing?.digests??[],...f])],isInDoubt:!c&&i!==0};return{target:{
...l,pushing:p},trouble:c}}function AE(e){return[...new Set(e.flatMap(({digest:t})=>t??[]))]}function cG(e,t){let n=Vt(e).
map(i=>i.get("type"));if(P(e,"push")||n.some(i=>i==="image"||i==="registry")||FE(t).size>0)return;let o=`nothing was pus\
hed: this builder ignores push=true in an output of type=${n[0]}`;throw new v("config/unsupported",o,"add an output of t\
ype=registry")}async function uG(e,t,n,r){let{exitCode:o,transcript:i}=r,s=FE(i),a=({name:m})=>s.get(Q(m??"")),l=ss(t,"c\
ontainerimage.digest"),c=n.filter(m=>a(m)===null),u=c.length>0?await fG(e,i):null,d=at(t,n,m=>{let p=a(m);return p?fs(p):
p===null?fs(u?mG(u,m,l):l):o===0?fs(m.byDigest&&pG(m,i)||l):{}});return o===0?{target:d}:!(o===1&&c.length>0&&c.length===
n.length)||e.signal.aborted||Fe(i,1).failure.kind!=="registry"?{target:d,trouble:r}:{target:{...d,imageId:i.exported.configs[0]??
null}}}function fs(e){return{state:"unverified",digest:e}}async function dG(e,t,n,r){let o=t;for(let i of n){let s=i.name??
"",a=(0,BE.join)(e.scratch,`digest-${(0,$E.randomUUID)()}`),l=e.docker.imitation?.pushArguments(o.imageId??s,s,a)??["--",
s],c="",{exitCode:u,transcript:d}=await gu(e,["docker","push",...l],{},(m,p)=>(c=(c+p).slice(-1024),r(m,p)));if(u!==0)return{
target:o,trouble:{exitCode:u,transcript:{...d,push:s}}};let f=await qi(a)??/digest: (sha256:[0-9a-f]{64})/.exec(c)?.[1];
o=at(o,[i],()=>fs(f??null))}return{target:o}}async function fG(e,{exported:t}){let[n]=t.configs;return n?(await W(e,n).catch(
()=>null))?.repoDigests??null:null}function mG(e,t,n){let r=e.filter(o=>NE(o,t)).map(o=>me(o).digest);return r.includes(
n)?n:r.length===1?r[0]??null:null}function pG(e,{pushed:t}){let n=t.filter(({name:o})=>!Zs(o)&&NE(o,e)),r=new Set(n.map(
({digest:o})=>o));return r.size===1?[...r][0]:void 0}function NE(e,{name:t}){return Q(me(e).repository)===Q(me(t??"").repository)}
function FE(e){let t=e.steps.filter(({operation:n,status:r})=>n==="push-image"&&r==="done");return new Map([...t.map(({image:n})=>[
Q(n??""),null]),...gG(e).filter(({name:n})=>Zs(n)).map(({name:n,digest:r})=>[Q(n),r])])}function gG({steps:e,pushed:t}){
let n=t.at(-1),r=e.filter(({operation:i})=>i==="export-image");if(!n||r.length>0&&r.every(({status:i})=>i==="done"))return t;
let o=e.map(({error:i})=>/^failed to push (\S+): /.exec(i??"")?.[1]).find(Boolean);return t.filter(i=>o?Q(i.name)!==Q(o):
i!==n)}async function gd(e,t,n,r){let o=new AbortController,i={...e,signal:AbortSignal.any([e.signal,o.signal])},s={insecure:Cn(
t.request),stallSeconds:e.watch?.stallSeconds},a=new Map,[l,c]=[t,n[0]?.name??""];try{let u=await r();for(let d of new Set(
he(n).map(f=>me(f).repository)))c=d,a.set(d,await LE(i,u,d,s));for(let d of n){c=d.name??"";let{repository:f,tag:m}=me(c);
d.byDigest||await a.get(f)?.(m),l=at(l,[d],()=>fs(u.descriptor.digest)),e.log.info(`Pushed ${c}@${u.descriptor.digest}`)}
return{target:l}}catch(u){return{target:l,trouble:e.signal.aborted?nn(u):hG(c,u)}}finally{o.abort()}}function hG(e,t){let{
why:n}=dd(t),r=`failed to push ${e}: ${n}`;if(t instanceof ds)return new v("registry/not-found",r,"create the repository\
 in the registry, or correct its name");if(t instanceof xn){let i=Br(`failed to push ${e}: unexpected status: ${n}`,{certain:!0,
phase:"push"});if(i?.code.startsWith("registry/"))return new v(i.code,r,i.hint??Qe[i.code],i.transient?{transient:!0}:{})}else if(/certificate|\bSSL\b/i.
test(n))return new v("registry/tls",r,"make this machine trust the registry's certificate, or list it as insecure");let o="\
check the registry's status and this machine's DNS and proxy settings, then build again";return new v("registry/unavaila\
ble",r,o)}async function UE(e,t,n){let{pushing:r}=t;if(!Gi(t))return{target:t,request:n};if(r&&Ot(t))return ME(t,r,n);let{target:o,
answers:i}=await us(e,t),s=uh({...o,request:n},i);if(qo(o))return{target:o,trouble:dh(V(o,"push"))};if(s.is==="hold")return{
target:o,trouble:WE(s)};let a=s.is==="copy"?await qE(e,o,s):{target:o};if(a.trouble)return a;if(r&&s.is!=="build"&&Ot(a.
target))return ME(a.target,r,n);let l=!r||r.metDamage?yG(a.target):a.target;return{target:l,request:na(n,he(Xt(l)))}}function yG(e){
return at({...e,pushing:void 0},Xt(e),({state:t,digest:n,before:r})=>({state:"pending",digest:null,before:t==="verified"?
n:r}))}async function jE(e,t){if(Ot(t))return{target:t};let{target:n,answers:r}=await us(e,t),o=uh({...n,status:"built"},
r);return o.is==="hold"&&o.passing?{target:n,trouble:WE(o)}:o.is==="copy"?qE(e,n,o):{target:n}}async function qE(e,t,{repository:n,
image:r,to:o}){e.log.info(`Copying ${n}@${r.digest} to ${ye(he(o))}`);let i=Cn(t.request),s=await gd(e,t,o,()=>DE(e,n,r,
i)),a=s.trouble instanceof v?s.trouble.failure:null;return!a||a.reason==="rate-limited"||a.reason==="unavailable"?s:(e.log.
info(a.message),{target:s.target})}function hd(e){return`another job has moved ${ye(e.map(({name:t,movedTo:n})=>`${t} to\
 ${n}`))}`}function dh(e){let t=`this build's image is not in the registry: ${hd(e)}, and it was not taken back`;return new v(
"push/missing",t,"if this image should have the tag, run the job again")}function WE({push:e,why:t,passing:n}){let r=`ca\
nnot finish the push, because the registry does not show whether another job has moved ${e.name}: ${t}`,o=n?"build again\
 when the registry has recovered":"run the job again; for retries, this machine must be able to pull that tag";return new v(
`registry/${n??"unavailable"}`,r,o)}function ME(e,t,n){let r=Zr(e)===t.digests.at(-1)?{...e,...t.result}:e,o=na(n,[]);if(!M(
o,"cache-to").some(a=>te(a).get("type")!=="inline")&&!Hi(r))return{target:{...r,status:"built"}};let s=ne(o,{name:"outpu\
t",value:"type=cacheonly"});return{target:r,request:it(o)?s:o}}async function GE(e,t){let n=V(t,"push").find(({state:s})=>s==="verified"),{name:r,digest:o}=n??{};if(!n||!r||!o||V(t,"l\
oad").length>0)return t;let i=await cs(e,Cn(t.request),s=>bG(s(r),o)).catch(()=>{});return at(t,[n],()=>({size:i}))}async function bG(e,t){
let n=await e.manifest(t),r=n?.manifests?.[0];return(r?await e.manifest(r.digest):n)?.layers?.reduce((i,{size:s=0})=>i+s,
0)}async function HE(e,t,n){if(!t.pushing)return{target:t};let r=n||t.pushing.isInDoubt?await us(e,t):null,o=r?.target??t,i=(r&&
wG(e,r.answers))??SG(e,o);if(i)return{target:o,trouble:{diagnosis:i}};let s=e.log.isLive?await GE(e,o):o;return{target:e.
docker.buildx?N0(s):s}}function wG(e,t){let n=a=>[...t].filter(([,l])=>l.is===a),r=a=>{let[l,c]=a[0]??[],u=c&&"why"in c?
c.why:"";return{names:ye(he(a.map(([d])=>d))),why:a.length>1?`for ${l?.name}, ${u}`:u}},[o,i]=[n("missing"),n("unknown")];
if(o.length>0){let{names:a,why:l}=r(o);return Ce(ie("push/missing",`the push succeeded, but the registry does not serve ${a}\
: ${l}`,Qe["push/missing"]))}let s=n("moved").flatMap(([a])=>a.before===void 0?a:[]);if(s.length>0){let a=`the push succ\
eeded, but either the registry dropped it or ${hd(s)}`;return Ce(ie("push/missing",a,"if this image should have the tag,\
 run the job again"))}if(i.length>0){let{names:a,why:l}=r(i);e.log.warn(`the push of ${a} was not verified, because the \
registry would not say: ${l}`)}return null}function SG({log:e},t){let n=V(t,"push").filter(({movedTo:r})=>r);return qo(t)?
Ce(dh(n).failure):Ot(t)?(n.length>0&&e.warn(`${hd(n)}, and it was not taken back. This build's digest is ${Zr(t)}.`),null):
Ce(ie("config/unsupported","the daemon compressed the image differently for each registry, and it could not be copied","\
push with a container builder or the containerd image store, which give every registry one digest"))}async function VE(e,t,n,r){
let i=(r&&t.pushing&&!e.signal.aborted?await us(e,t).catch(()=>null):null)?.target??t,s=Xt(i),a=s.filter(jt),l=h=>ye(he(
h).map(e.redact)),c=[...new Set(a.map(({digest:h})=>h))].map(h=>{let y=a.filter(w=>w.digest===h);return`${y.every(({state:w})=>w===
"verified")?"live":"live, as Docker reported,"}${h?` at ${h}`:""}: ${l(y)}`}),u=s.filter(h=>!jt(h)),d=V(i,"push").filter(
({movedTo:h})=>h),f=[...c.length>0?c:["no tag has this build's image"],...c.length>0&&u.length>0?[`not live: ${l(u)}`]:[],
...d.length>0?[`moved by another job: ${l(d)}`]:[]],p=a.length===s.length&&!Ot(i)?a.filter(({digest:h})=>h!==Zr(i)):[],g={
...n.failure,message:[n.failure.message,...f].join("; ")};return{...at(i,p,()=>({state:"unverified"})),diagnosis:{...n,failure:g}}}var z_=S(je(),1);var xG=3900,KE=900,YE=900,fh=200,yd=400,zE=40,JE=6,kG=20;function bd(e,t){let{failure:n,source:r,output:o,onbuild:i,sinceLastPass:s}=e,
a=t??(n.target?[n.target]:[]),l=n.cause?`cause: ${mr(n.cause,yd)}
`:"",c=a.length>0?`target${a.length>1?"s":""} ${mr(ye(a),fh)}: `:"",u=`${l}${c}${mr(n.message,KE)} (${N(n)})`,d=`help: ${mr(
n.hint,YE)}`,f=ph(n),m=s&&mr(s,KE);if(n.line===null&&o.length===0)return[u,m,f,d].filter(Boolean).join("; ");let p=[u];n.
line!==null&&p.push(`  --> ${mr(n.file??"Dockerfile",fh)}:${n.line}`);let g=r.length>JE?[...r.slice(0,JE-1),"..."]:[...r];
n.step&&(i||r.length===0)&&g.push(i?`trigger: ${n.step}`:n.step),p.push(...g.map(x=>`  ${mr(x,fh)}`.trimEnd()));let h=n.
sources.map(Xl).join(", "),y=[h&&`source: ${mr(h,yd)}`,m,f&&`note: ${f}`,d].filter(Boolean),b=xG-[...p,...y].join(`
`).length,w=n.cause?RG(o,b):mh(o.slice(-kG),b);return[...p,...w,...y].join(`
`)}function no({message:e,cause:t}){return t?`${e}: ${t}`:e}function ph({transient:e,kind:t,step:n,line:r}){return e===null||
t==="config"&&n===null&&r===null?null:e?"a re-run is likely to pass":"a re-run will not help"}function RG(e,t){let n=yd;
for(;n>zE&&mh(e,t,n).length<e.length;)n-=zE;return mh(e,t,n)}function mh(e,t,n=yd){let r=t,o=[];for(let i of e.toReversed()){
let s=`  | ${mr(i,n)}`.trimEnd();if(r-=s.length+1,r<0)break;o.unshift(s)}return o}function XE({failure:{hint:e}}){return e.
length>YE?`help, in full: ${e}`:null}function mr(e,t){let n=e.replace(/[^\t -~\u00a0-\uffff]/g," ");if(n.length<=t)return n;
let r=Math.floor((t-5)/2);return`${n.slice(0,r).replace(/[\ud800-\udbff]$/,"")} ... ${n.slice(-r).replace(/^[\udc00-\udfff]/,
"")}`}function Ue(e,t={}){return{action:e,ok:!0,removed:[],freedBytes:0,durationMs:0,...t}}function Yo({action:e,ok:t,removed:n,
freedBytes:r}){if(!t)return`${e} failed`;let o=`${n.length} cache record${n.length===1?"":"s"}, ${Ee(r)}`;return{"prune-\
targeted":`pruned ${o}`,"prune-all":`pruned the whole build cache (${o})`,"remove-images":`removed the damaged image${n.
length===1?"":"s"} ${ye(n)}`,"restore-names":"gave back the names that an earlier repair had removed","restart-builder":"\
restarted the builder","reset-builder":`reset the builder (removed ${ye(n)})`,"start-builder":"started the builder","rem\
ove-litter":`removed ${ye(n)}`,"next-builder":"went on to the next builder","no-cache":"turned the cache off for this bu\
ild","skip-cache-import":"left out the external cache","skip-cache-export":"left out the cache export",wait:"waited"}[e]}
function ms(e,t,n){e.signal.aborted&&!(e.signal.reason instanceof Er)||e.log.warn(`${t} did not finish: ${L(n)}`)}function Qa({
removed:e}){return e.length>0}var S_=S(je(),1);var OG=/invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;
async function QE(e,t){for(let n of await t.containers(e)){let r=await bR(e,n);if(!/running server on|API listen on|no space left/.
test(r)&&OG.test(r.replace(/^.*resetting to empty.*$/gm,"")))return{kind:"builder-database",container:n}}return null}function wd({nodes:e},t,n){if(t.length===0)return[e[0]];if(e.length===1)return t.map(()=>e[0]);let r=[...t,...n].every(o=>Zc(
e,o));return t.map(o=>(r?Zc:CR)(e,o))}function Sd([e,...t]){return t.every(n=>n===e)?e:void 0}async function ZE({docker:e,
signal:t},{name:n}){return(await jo(e,n,t)).nodes.filter(({problem:r})=>r)}function xd({name:e},t){return`the builder ${e}\
 does not answer (${t.map(kd).join(", ")})`}function kd({name:e,address:t}){return`node ${e} at ${t}`}function Rd({nodes:e}){
return[...new Set(e.map(({address:t})=>t))].sort().join(", ")}function ro(e,{transcript:t,request:n}){return Mn(e,t?.builder?.name??B(n,"builder"))}async function gh(e,t,n){let{request:r,
siblings:o,diagnosis:i}=n,s=d=>wd(t,ft(d.request),es(d.request)),[a,l]=[ft(r),s(n)],c=i.step?[]:o.flatMap(s),u=Sd([...l,
...c])??l[await vG(e,n,a)];return u?{node:u,platforms:a.filter((d,f)=>l[f]===u)}:null}async function vG(e,t,n){let{step:r,
failure:o}=t.diagnosis;if(!r?.platform||o.reason==="unavailable"||t.damagedLayers.length>0)return-1;if(!r.targetPlatform){
let i=await de(e,t.request).catch(()=>null);if(!i||xe(i).stages.some(({from:s})=>s.flags.length>0))return-1}return n.map(
Me).indexOf(Me(r.targetPlatform??r.platform))}async function Od(e,t){let n=t.diagnosis.failure.kind==="load"?null:await ro(
e,t),r=n&&n.nodes.length>1&&await gh(e,n,t);if(!n||!r)return[e,t];let o=r.platforms.map(s=>({name:"platform",value:s})),
i=ne(j(t.request,"platform"),...o);return[tu(e,n,r.node),{...t,request:i,siblings:[]}]}var b_=S(Y(),1);async function Za(e,t){let n=await dR(e)??t.cacheStore;return{builder:t.buildsInDaemon?{...t,cacheStore:n}:t,store:n}}async function ps(e,t){
let n=e.docker.buildx?(await _r(e.docker)).name:"default";return{builder:nu(n,t),store:t}}var lC=S(Y(),1),wh=S(je(),1);var eC=S(Nt(),1),tC=S(xi(),1),EG={linux:"\0buildmedic-repair",win32:"\\\\.\\pipe\\buildmedic-repair"};async function nC(){
let e=EG[process.platform];if(!e)return()=>{};let t=(0,tC.createServer)(n=>n.destroy()).unref();try{return await(0,eC.once)(
t.listen(e),"listening"),()=>t.close()}catch(n){if(n instanceof Error&&"code"in n&&n.code==="EADDRINUSE")return null;throw n}}var vd="buildmedic.repair.expires",hh="buildmedic.repair.job",yh="buildmedic.repair.ticket",bh="buildmedic.repair.tags";function rC(e,t){let n=({name:r,labels:o})=>o[hh]??r;return Array.from(new Set(e.map(n)),r=>{let o=e.filter(s=>n(s)===r),
i=s=>o.find(({labels:a})=>a[s])?.labels[s];return{job:r,ticket:Number(i(yh))||null,tags:i(bh)?.split(",")??[],volumes:o.
map(({name:s})=>s).sort(),hasExpired:o.every(({labels:s})=>Number(s[vd])<t)}})}function oC(e){return 1+Math.max(0,...e.map(
({ticket:t})=>t??0))}function iC(e,t,n){return e.ticket===null||e.ticket<n||e.ticket===n&&e.job<t}function sC(){let e=new Map;
return({volumes:t,hasExpired:n},r)=>{let o=e.get(t.join())??r;return e.set(t.join(),o),n||r-o>=1e4}}var oo=class extends Error{},TG=20*6e4,_G=30*6e4,IG=250;async function Cd(e,t,n){let r=PG(e),o=null;try{let i=await r.drawTicket(
t),s={metOthers:!1,async replacedTags(){let a=await r.others();return s.metOthers||=a.length>0,a.flatMap(({tags:l})=>l)},
confirm:r.confirm};for(let a=performance.now()+_G;;){if(o=!(await r.others()).some(c=>iC(c,r.job,i))?await nC():null,o)return await n(
s);if(performance.now()>a)throw new oo("another job's repair has not ended");s.metOthers||e.log.info("Another job is rep\
airing this engine; waiting for it."),s.metOthers=!0,await(0,wh.setTimeout)(IG,void 0,{signal:e.signal})}}finally{o?.(),
await r.leave()}}function PG(e){let t=(0,lC.randomUUID)(),n=st(e),r=sC(),o=new AbortController,i="no-daemon",s,a=p=>`bui\
ldmedic-repair-${t}-${p}`,l=(p,g={})=>{let h={[vd]:String(Date.now()+TG),[hh]:t,...g};return Yc(n,{name:a(p),labels:h})};
async function c(){for(let p=1;await(0,wh.setTimeout)(2e3,!0,{signal:o.signal}).catch(()=>!1);p++)await l(p).catch(()=>{}),
p>1&&await Mo(n,a(p-1)).catch(()=>{})}async function u(){if(i==="no-daemon")return[];let p=(await Ed(e)).filter(h=>h.job!==
t),g=p.filter(h=>r(h,performance.now()));for(let h of g)await aC(e,h).catch(()=>{});return p.filter(h=>!g.includes(h))}async function d(p){
try{await l("tags",{[bh]:p.join(",")}),i="queued",s=c();let g=oC(await u());return await l("ticket",{[yh]:String(g)}),g}catch(g){
if(e.signal.throwIfAborted(),i==="no-daemon"&&Ve(g)===null&&!(g instanceof un))return 1/0;if(!/no space left|quota exceeded/.
test(ge(g)))throw new oo(`the daemon refuses the repair lock: ${ge(g)}`);return i="no-room",await m(),1/0}}async function f(){
if(i==="no-daemon"&&await Ed(e).catch(()=>null))throw new oo("the daemon did not answer when this job asked for the repa\
ir lock");if(i!=="queued")return;if(!(await Ed(e)).some(g=>g.job===t&&g.ticket!==null))throw new oo("this job has lost t\
he repair lock")}async function m(){if(o.abort(),!s)return;await s;let p=(await Ed(n).catch(()=>[])).find(g=>g.job===t);
p&&await aC(n,p).catch(()=>{})}return{job:t,drawTicket:d,others:u,confirm:f,leave:m}}async function Ed(e){return rC(await Xc(
e,vd),Date.now())}async function aC(e,{volumes:t}){for(let n of t)await Mo(e,n)}function Sh(e){return new Map(e.map(t=>[t.id,t]))}var xh="WORKDIR /.buildmedic-";function gs({description:e}){return e.includes(
`] ${xh}`)}function Ct({type:e,description:t}){return e==="regular"&&/^(pulled from |from local|$)/.test(t)}function Vn({
description:e}){return e.startsWith("pulled from ")?e.slice(12):null}function cC(e,t){let n=e.filter(r=>nt(Vn(r)??"",t));
return n.map(({id:r})=>r).filter(r=>!n.some(({parents:o})=>o.includes(r)))}function Td(e){let t=e.filter(r=>Ct(r)&&Vn(r)===
null),n=({id:r})=>{let o=e.filter(({parents:i})=>i.includes(r));return o.length>0&&o.every(Ct)};return t.filter(r=>!n(r))}
function _d(e){return/failed to prepare ([0-9a-z]{25}) as /.exec(e)?.[1]??null}function io(e){let t=Sh(e);return n=>{let r=[];
for(let o=[n];o.length>0;){let i=t.get(o.pop()??"");i&&i.parents.length<=1&&r.push(i),o.push(...i?.parents??[])}return r.
reverse()}}function Kn(e,t){let n=new Map([...t,...e.map(({id:i})=>i)].map(i=>[i,[]])),r=i=>n.get(i)??n.get(t.find(s=>i.
startsWith(s))??"");for(let{id:i,parents:s}of e)for(let a of s)r(a)?.push(i);let o=new Set(t.toReversed());for(let i of o)
for(let s of n.get(i)??[])o.delete(s),o.add(s);return[...o].reverse()}function Id(e,t){let n=new Set(e.flatMap(({id:r,shared:o})=>o?
r:[]));return t.flatMap(({id:r,shared:o})=>!o&&n.has(r)?r:[])}function kh({name:e}){return Dt(["docker","buildx","prune","--builder",e,"--all"])}function el({name:e,volume:t}){return`${Dt(
["docker","rm","--force",e])} && ${Dt(["docker","volume","rm",t])}`}function uC({images:e,bases:t}){let n=new Set([...e,...t]),r=[];for(let o of n){let i=new Set([o]);for(let s of i){n.delete(
s);for(let a of n)DG(s,a)&&i.add(a)}r.push({images:e.filter(s=>i.has(s)),bases:t.filter(s=>i.has(s))})}return r}function DG({
suspectLayers:e},{suspectLayers:t}){return e.length===0||t.length===0||e.some(n=>t.includes(n))}function LG({bases:e,images:t}){
return e.filter(({name:n})=>!t.some(r=>dt(r,n)))}function dC(e){let t=e.images.flatMap(({source:n,isNameOnly:r})=>n&&!r?
n.reference:[]);return[...new Set([...LG(e).map(({name:n})=>n),...t])]}var AG=6;function Pd(e,t){let n=[],r=[],o=new Set;for(let u of $G(e)){let d=u.names.length===0||u.source!==null,f=u.containers.
length===0&&(t==="all"||t==="replaceable"&&d);(o.has(u.id)||!f)&&o.add(u.parentId),o.has(u.id)||(f?n:r).push(u)}if(r.length===
0)return{removable:n,held:null};let[i,s]=[r.flatMap(nr),e.flatMap(u=>u.containers)],[a,l]=[`image ${ye(i)}`,Dt(["docker",
"rmi",...i])];if(s.length>0){let u=Dt(["docker","rm","--force",...s]);return{removable:n,held:{actions:[],obstacle:Xo(`${a}\
 and container ${ye(s)}`,`${u} && ${l}`)}}}let c={...Xo(a,l),liftedBy:{name:"remove-damaged-images",value:"all"}};return{
removable:n,held:{actions:[],obstacle:c,waitSeconds:t==="replaceable"?AG:0}}}function Xo(e,t){return{message:`the damage\
d layer is still held by ${e}`,hint:`free it with: ${t}`}}function $G(e){let t=new Map(e.map(o=>[o.id,o])),n=new Map,r=o=>o?
n.get(o)??n.set(o,1+r(t.get(o.parentId))).get(o)??0:0;return e.toSorted((o,i)=>r(i)-r(o))}function Dd(e,{images:t,bases:n},r){let o=e.filter(w=>!gs(w));if(t.some(({isUnreadable:w})=>w)&&n.every(({topRecords:w})=>w.
length===0))return[[],Td(o).map(({id:w})=>w)];let i=io(o),s=n.flatMap(({topRecords:w})=>w),a=s.flatMap(w=>i(w).map(x=>x.
id)),l=[...s,...a,...r,...n.flatMap(({otherRecords:w})=>w)],c=new Map(Array.from(new Set(l),w=>[w,i(w).length])),u=w=>c.
get(w)??0,d=[...t,...n],f=Math.min(...d.map(({soundLayers:w})=>w)),m=Math.max(0,...n.flatMap(({isTopLost:w,topRecords:x})=>w?
x.map(u):[])),p=Math.min(m||1/0,Math.max(...d.map(({damagedWithin:w})=>w))),g=[...c.keys()].filter(w=>u(w)>(s.includes(w)?
0:f)).sort((w,x)=>u(x)-u(w)),h=[],y=new Set,b=g.filter(w=>s.includes(w)||u(w)>=p);for(;g.length>0;){for(let w of Kn(o,b))
y.add(w);for(let w of m&&h.length===0?[]:g)y.has(w)||o.some(x=>x.parents.includes(w)&&!y.has(x.id))||(y.add(w),b.push(w));
h.push(b),g=g.filter(w=>!y.has(w)),b=g.filter(w=>u(w)===u(g[0]??""))}return h}function fC(e,t){return{ids:Kn(e,t),marks:e.
filter(gs).map(({id:n})=>n)}}function mC(e,t,n){let r=n.filter(o=>e.some(i=>i.id===o));return{ids:Kn(e,[...r,...t]),marks:[]}}
function pC(e,t){let n=t.flatMap(io(e)).map(({id:s})=>s),r=new Set([...Kn(e,t),...n]),o=e.filter(s=>Ct(s)&&Vn(s)===null).
map(({id:s})=>s),i=new Set(Kn(e,o));return e.some(s=>i.has(s.id)&&!r.has(s.id)&&!Ct(s)&&!gs(s))}var gC=["all","auto","targeted","never"],hC=["all","replaceable","none"];function Qo({prune:e},{isShared:t}){return e===
"all"||e==="auto"&&!t}function yC({removeDamagedImages:e},t){return e==="none"?[]:t}function bC(e,t){let{builder:n,clues:r,records:o,lostRecords:i,damagedRecords:s,bases:a,builderContainers:l}=e,{removable:c,
held:u}=Pd(e.images,t.removeDamagedImages);if(u)return u;let d=NG(e);if(!o||d.some(E=>r.repairedBases.includes(E)))return{
actions:[],obstacle:MG(e)};let f=c.find(({isUnreadable:E})=>E);if(f&&Td(o).length>1)return{actions:[],obstacle:FG(f,e)};
let m=uC({images:c,bases:a}),p=m.map(E=>({kind:"free-layer",damage:e,fault:E})),g=[...i,...s],h=c.filter(({isNameOnly:E})=>E);
g.length>0&&h.length===0&&p.unshift({kind:"prune-records",damage:e,ids:g});let y=d.filter(E=>h.some($=>dt($,E))),b=y.length>
0&&!r.everyImage?{...r,lostBases:y}:void 0,w={actions:p,repairedBases:d,nextClues:b},x=m.flatMap(E=>Dd(o,E,[])[0]??[]),k=new Set(
Kn(o,x));if(!o.some(({id:E,inUse:$})=>$&&k.has(E)))return w;if(Qo(t,n)&&l.length>0&&!l.some(({isBusy:E})=>E))return{...w,
actions:[{kind:"restart-builder",builder:n,containers:l},...p],waitSeconds:3};let R=l.map(({name:E})=>`docker restart ${E}`).
join(" && ")||"sudo systemctl restart docker",O="the damaged layer is still in use by another build",C=`build again when\
 that one has ended. If no build is running, free the layer with: ${R}`;return{actions:[],obstacle:{message:O,hint:C,isPassing:!0},
waitSeconds:60}}function NG({bases:e,loadedFromBuilder:t,images:n,clues:r}){return[...e.map(({name:o})=>o),...t&&n.length>
0?r.replacedTags:[]]}function FG(e,{builder:t}){return{message:`the daemon cannot read ${nr(e)[0]}, and nothing shows wh\
ich cache record holds its configuration`,hint:`free it with: ${Dt(["docker","rmi",...nr(e)])}; ${kh(t)}`}}function MG({
builder:e,clues:t,records:n,loadedFromBuilder:r,builderContainers:o}){let i=kh(e);if(!n)return Xo("a build cache that ca\
nnot be listed",i);if(r)return Xo("the daemon's own build cache",i);if(e.cacheStore?.leaksLeases&&t.legacy)return Xo("a \
lease that the legacy builder's failed step left in containerd","ctr --namespace moby leases list, then leases delete");
let s=o.map(el);return Xo("the builder, although its cache records were pruned",s.join(" && ")||i)}function Ld({cause:e}){return e.includes("extraction snapshot")}function wC(e,t){let{builder:n,clues:r,records:o,lostRecords:i,damagedRecords:s,images:a}=e,{removable:l,held:c}=Pd(a,t.
removeDamagedImages);if(c&&(Ld(r)||r.noCache))return c;let u=l.length>0?[{kind:"remove-images",images:l}]:[],d={actions:u,
bypassCache:!0};if(r.legacy)return c||r.prunable&&a.length===0?d:{actions:u};if(a.some(({isUnreadable:p})=>p)||!o||e.hasUnknownRecord)
return d;let f=[...s,...i];if(f.length===0)return{actions:u};if(r.build&&n.cacheStore?.pruneForgetsSteps&&pC(o,f))return d;
let m=new Set(Kn(o,f));return o.some(({id:p,inUse:g})=>g&&m.has(p))?{...d,waitSeconds:3}:{actions:[...u,{kind:"prune-rec\
ords",damage:e,ids:f}]}}function tl({builder:e,store:t},n,r){if(n.kind==="chore")return{actions:[n]};let o=UG(r,e,n),i=n.kind==="builder-databas\
e"||n.kind==="layers"&&n.loadedFromBuilder;return t?.allowsDeleting!==!1&&(i||!e.hasSeveralCaches)?o:{actions:[],bypassCache:o.
bypassCache,obstacle:o.obstacle}}function UG(e,t,n){let r=o=>({actions:e.prune==="never"?[]:[o]});switch(n.kind){case"la\
yers":return jG(n,e);case"builder-database":return WG(t,n.container,e);case"build-cache":return n.extent==="all"&&!Qo(e,
t)?{actions:[]}:r({kind:n.extent==="all"?"prune-all":"prune-old",builder:t,records:n.records});case"failed-download":return r(
{kind:"collect-garbage",builder:t});case"hung-download":{let{containers:o}=n;return{actions:Qo(e,t)&&o.length>0?[{kind:"\
restart-builder",builder:t,containers:o}]:[]}}}}function Oh({prunable:e,loadFailed:t,damagedLayers:n},{prune:r},o){return o.
hasSeveralCaches&&!t?{actions:[],bypassCache:e||n.length>0}:r==="never"?{actions:[],bypassCache:e}:null}function jG(e,t){
let{needsRestart:n,bases:r,loadedFromBuilder:o,clues:i}=e;if(n)return{actions:[],obstacle:qG};let s=Oh(i,t,e.builder)??(r.
length>0||o?bC(e,t):wC(e,t));return i.damagedLayers.length>0&&!o&&!s.obstacle?{...s,bypassCache:!0}:s}var qG={message:"t\
he daemon's own folders are gone, so it cannot store any layer until it restarts",hint:"restart Docker, as with: sudo sy\
stemctl restart docker. The next build then repairs the rest"};function WG(e,t,n){let r=Qo(n,e);if(r&&!t.isBusy)return{actions:[
{kind:"reset-builder",containers:[t]}]};let o=n.prune==="auto"?" of a builder that others may share":"",i=r?`another bui\
ld is running on it; when that has ended, reset the builder with: ${el(t)}`:`"prune: ${n.prune}" forbids a reset${o}; do\
 it with: ${el(t)}`;return{actions:[],obstacle:{message:"the builder's database is damaged",hint:i}}}var p_=S(je(),1);async function et(e,t,n={}){let r=Object.entries(n).map(([s,a])=>`--filter=${s}=${a}`),{docker:o}=e;if(o.buildx&&(!_e(t).
buildsInDaemon||!o.hasCli||r.length>0))return vh(e,t.name,r);let{BuildCache:i}=await zc(e,"build-cache");return i.map(s=>({
id:s.ID,parents:s.Parents??s[" Parents"]??(s.Parent?[s.Parent]:[]),type:s.Type,description:s.Description,size:s.Size,inUse:s.
InUse,shared:s.Shared,createdAt:Date.parse(s.CreatedAt),lastUsedAt:Date.parse(s.LastUsedAt??s.CreatedAt)}))}function Te(e){
return e.reduce((t,{size:n})=>t+n,0)}async function vh(e,t,n=[]){return GG(await $i(e,t,["du","--verbose",...n],se),Date.
now())}function GG(e,t){return e.split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m).filter(n=>n.startsWith("ID:")).map(n=>{
let[,r=n,o="",i=""]=/^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.exec(n)??[],s=l=>new RegExp(`^${l}:[ \\t]*(.*)`,
"m").exec(r+i)?.[1]??"",a=/^Parents?:(.*?)^Created at:/ms.exec(r)?.[1]?.match(/\w[\w:]*/g)??[];return{id:s("ID"),parents:a,
type:s("Type"),description:o,size:xC(s("Size")),inUse:s("Reclaimable")!=="true",shared:s("Shared")==="true",createdAt:Date.
parse(s("Created at").replace(/ \w+$/,"")),lastUsedAt:t-VG(s("Last used"))}})}function xC(e){let[,t="0",n=""]=/([\d.]+)\s*([kMGT]?)B/.
exec(e)??[];return Math.round(Number(t)*1e3**(n?"kMGT".indexOf(n)+1:0))}var HG={second:1,minute:60,hour:3600,day:86400,week:604800};
function VG(e){if(e.startsWith("Less than"))return 0;let[,t="1",n=""]=/(\d+)? ?(second|minute|hour|day|week)/.exec(e)??[];
return Number(t)*(HG[n]??365*86400)*1e3}var SC=2e3;async function Eh(e,t,n){let r={removed:[],freedBytes:0};for(let o=0;o<
n.length;o+=SC){let i=`id=^(${n.slice(o,o+SC).join("|")})`,{removed:s,freedBytes:a}=await OC(e,t,[`--filter=${i}`]);r.removed.
push(...s),r.freedBytes+=a}return r}async function kC(e,t){await Eh(e,t,["no-such-record"])}function RC(e,t,n){return OC(
e,t,n?[`--filter=until=${n}`]:[])}async function OC(e,t,n){let r=await $i(e,t.name,["prune","--all","--force",...n],se);
return{removed:r.match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm)??[],freedBytes:xC(/^Total.*/m.exec(r)?.[0]??"")}}var vC=S(je(),1);var KG=5,zG=500;async function EC(e,t){let{kind:n,builder:r,records:o}=t;for(let i=1;;i++)try{let s=await RC(e,r,n==="pr\
une-old"?"24h":null);if(i===1)return s;let a=new Set((await et(e,r).catch(()=>o)).map(({id:c})=>c)),l=o.filter(({id:c})=>!a.
has(c)&&!s.removed.includes(c));return{removed:[...l.map(({id:c})=>c),...s.removed],freedBytes:Te(l)+s.freedBytes}}catch(s){
if(i===KG||!L(s).includes("no space left"))throw s;await(0,vC.setTimeout)(zG,void 0,{signal:e.signal})}}var CC=S(Y(),1);var Ch="buildmedic.removed.names",TC="buildmedic.removed.source",_C="buildmedic.removed.platform";async function IC(e,t,n){
let r={[Ch]:t.join(","),[TC]:n.reference,[_C]:n.platform??""},o=`buildmedic-names-${(0,CC.randomUUID)()}`;return await Yc(
e,{name:o,labels:r}),{volume:o,names:t,source:n}}async function Ad(e){return(await Xc(e,Ch)).map(({name:t,labels:n})=>({
volume:t,names:n[Ch]?.split(",")??[],source:{reference:n[TC]??"",platform:n[_C]||null}}))}async function PC(e,t,n,r){for(let o of t)if(!await JG(e,o)){o.source&&!o.isNameOnly&&(r.push(await IC(e,o.names,o.source)),
e.log.info(`Replacing the damaged image ${ye(o.names)}.`));for(let i of[...o.tags,...o.repoDigests])await YG(e,o,i)&&(await Lt(
e,i).catch(s=>o.isNameOnly||Promise.reject(s)),o.tags.includes(i)&&!n.removed.includes(i)&&n.removed.push(i));o.isNameOnly||
await Lt(e,o.id),o.tags.length===0&&n.removed.push(...nr(o))}}async function JG(e,{id:t,tags:n}){return(await $e(e)).find(
o=>o.id===t)?.tags.some(o=>!n.includes(o))??!1}async function YG(e,t,n){let r=await W(e,n).catch(tr);return typeof r=="s\
tring"||(r?r.id===t.id:t.isUnreadable)}var XG=900;function DC(e){return Cd(e,[],async()=>{let t=await Ad(e);for(let{names:n}of t)e.log.info(`Giving back ${ye(n)}\
, which an earlier repair removed.`);return Th(e,t)})}async function Th(e,t){return(await ze(1).map(t,n=>QG(e,n))).every(
Boolean)}async function QG(e,t){let{names:n,source:r,volume:o}=t,i=T(e,XG),s=a=>W(i,a).then(l=>l===null,async l=>(await $e(
i)).some(c=>dt(c,a))?!1:Promise.reject(l));try{let a=!1;for(let l of n)!a&&await s(l)&&(await ba(i,r.reference,r.platform),
a=!0),await s(l)&&(LC(l)?await ba(i,l,r.platform):await Bn(i,r.reference,l));return await Mo(i,o),!0}catch(a){let l=e.signal.
aborted?"the job was stopped":L(a),c=`The next run tries again. Restore it with: ${ZG(t)}`;return e.log.warn(`${ye(n)} w\
as not restored: ${l}. ${c}`),!1}}function LC(e){return e.includes("@")}function ZG({names:e,volume:t,source:{reference:n,
platform:r}}){let o=s=>LC(s)?Gc(s,r):["docker","tag",n,s];return[Gc(n,r),...e.filter(s=>s!==n).map(o),["docker","volume",
"rm",t]].map(s=>Dt([...s])).join(" && ")}async function AC(e,t,n,r){let o=[],i=[],s=async a=>{if(a.kind==="restart-builder"&&await $C(t,a.containers).catch(()=>!0))
return[];if(a.kind==="collect-garbage")return kC(t,a.builder).then(()=>[]);let l=a.kind==="chore"?a.action:a.kind==="pru\
ne-ids"||a.kind==="prune-old"?"prune-targeted":a.kind,u={...(a.kind==="prune-ids"&&o.at(-1)?.action===l?o.pop():void 0)??
Ue(l),ok:!1};o.push(u),await n.confirm();let d=performance.now(),f=eH(t,a,u,i).finally(()=>{u.durationMs+=Math.round(performance.
now()-d)});return u.ok=await f!==!1,u.removed};try{await r(s)}catch(a){let l=o.at(-1);l?.action==="prune-targeted"&&(l.ok=
!1),o.every(({ok:c})=>c)&&o.push(Ue("prune-targeted",{ok:!1})),ms(e,"the repair",a)}return await Th(e,i)||o.push(Ue("res\
tore-names",{ok:!1})),o}async function eH(e,t,n,r){switch(t.kind){case"remove-images":return PC(e,t.images,n,r);case"pru\
ne-ids":{let o=await Eh(e,t.builder,[...t.marks,...t.ids]);return n.removed.push(...o.removed.filter(i=>!t.marks.includes(
i))),n.freedBytes+=o.freedBytes,!0}case"chore":return t.run(n);case"prune-old":case"prune-all":return Object.assign(n,await EC(
e,t));case"restart-builder":for(let o of t.containers)await wR(e,o);return ou(e,t.builder);case"reset-builder":if(await $C(
e,t.containers))throw new Error("another build has started on the builder");for(let o of t.containers)await SR(e,o),n.removed.
push(o.name,o.volume);return!0}}async function $C(e,t){return(await Promise.all(t.map(({name:r})=>Qc(e,r)))).some(r=>r?.
isBusy)}var hT=S(je(),1);var cT=S(je(),1);var tH=[/\/(?:overlay2?|fuse-overlayfs|snapshots|layerdb|vfs\/dir|btrfs\/subvolumes|blobs\/sha256)\/.{0,4000}?: no such file or directory/,
/readlink \S{1,300}\/overlay2(?:\/\S{0,200})?: invalid argument/,/overlay mount to \S{1,400}: too many levels of symbolic links/,
/parent snapshot \S{1,200} does not exist/,/(?:^|: )layer does not exist$/,...ma],nH=/permission denied|not permitted|resource busy|input\/output error|read-only file system|too many open files|cannot allocate memory|no such image|no match for platform|does not (?:match|provide) the specified platform|failed to resolve source metadata(?! for \S+: unexpected EOF$)|pull access denied|(?:merged|rootfs)\/\S/i,
rH=/\b(?:ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT)\b|socket hang up/;function so(e){return Br(e,{certain:!0})?.code===
"engine/unavailable"||rH.test(e)?"engine/unavailable":/no space left on device|disk quota exceeded/i.test(e)?"load/disk-\
full":!nH.test(e)&&tH.some(r=>r.test(e))?"load/cache-corrupt":"load/unusable"}var eT=S(ce(),1),tT=S(_(),1);var BC=S(q(),1);async function $d(e,t){return P(t,"policy")||await _h(e,t)!==null}async function _h(e,t){if(M(t,"policy").some(i=>rt(te(
i).get("disabled")??""))||!e.docker.buildx)return null;let r=ae(t);return r.from==="git"?await zv(e,t,{...r,path:`${r.path}\
.rego`})?`${B(t,"file")??"Dockerfile"}.rego`:null:r.from==="disk"&&!Le(t.context)&&(0,BC.existsSync)(`${r.path}.rego`)?`${r.
path}.rego`:null}var NC=S(q(),1),Gt=S(ce(),1),ao=S(_(),1);async function FC(e,t,n,r=[]){let o=ae(t),i=await(0,Gt.mkdtemp)((0,ao.join)(e.scratch,"side-")),s=(0,ao.join)(i,o.from===
"disk"?(0,ao.basename)(o.path):"Dockerfile");await(0,Gt.writeFile)(s,n);let a=await _h(e,t),l={...j(t,"file"),stdinFile:null};
if(o.from==="git"&&!e.docker.buildx&&!It()){await(0,Gt.writeFile)(`${s}.dockerignore`,`# Nothing is ignored.
`);let u=await Hu(e,t,o),d=/#[^:]*:(.*)/s.exec(t.context)?.[1]??"";return{...ne(l,{name:"file",value:s}),context:(0,ao.join)(
u,d)}}if(o.from==="git"||o.from==="url"){let u=a&&Pe({filename:a});return{...l,flags:[...u?[{name:"policy",value:u,optional:!0}]:
[],...l.flags,{name:"file",value:"-"}],stdinFile:s}}a&&await(0,Gt.copyFile)(a,`${s}.rego`),o.from==="disk"&&await(0,Gt.copyFile)(
`${o.path}.dockerignore`,`${s}.dockerignore`).catch(()=>{});let c=t.context==="-"?await iH(e,t,i):t.context;return r.length>
0&&await oH(`${s}.dockerignore`,c,r),{...ne(l,{name:"file",value:s}),context:c}}async function oH(e,t,n){let r=await(0,Gt.readFile)(
(0,NC.existsSync)(e)?e:(0,ao.join)(t,".dockerignore"),"utf8").catch(()=>"");await(0,Gt.writeFile)(e,[r,...n.map(o=>`/${o.
replace(/[\\*?[\]]/g,"\\$&")}`),""].join(`
`))}async function iH({signal:e},{stdinFile:t},n){let r=(0,ao.join)(n,"context");return await(0,Gt.mkdir)(r),t&&await Uu(
t)&&await ju(["-xpf",t,"-C",r],e),r}var MC=S(Y(),1);function Bd(e){return ne(j(e,"no-cache","no-cache-filter"),{name:"no-cache",optional:!0})}function Nd({flags:e}){return e.
some(({name:t,optional:n})=>t==="no-cache"&&!n||t==="no-cache-filter")}function hs(e,t=(0,MC.randomUUID)()){let n=`BUILD\
KIT_CACHE_MOUNT_NS=buildmedic-${t}`;return ne(e,{name:"build-arg",value:n,optional:!0})}function nl(e){return P(e,"no-ca\
che")?j(e,"cache-from"):e}var ys=S(ce(),1),rl=S(_(),1);var sH=[["annotations","annotation","list"],["args","build-arg","map"],["attest","attest","list"],["cache-from","cache-f\
rom","list"],["cache-to","cache-to","list"],["call","call","text"],["contexts","build-context","map"],["entitlements","a\
llow","list"],["extra-hosts","add-host","map"],["labels","label","map"],["network","network","text"],["no-cache","no-cac\
he","switch"],["no-cache-filter","no-cache-filter","list"],["output","output","list"],["platforms","platform","list"],["\
policy","policy","list"],["pull","pull","switch"],["resources","resource","map"],["secret","secret","list"],["shm-size",
"shm-size","text"],["ssh","ssh","list"],["tags","tag","list"],["target","target","text"],["ulimits","ulimit","list"]];function UC(e){let t=sH.filter(([,n])=>P(e,n));return Object.fromEntries(t.map(([n,r,o])=>{let i=M(e,r),s={text:i.at(-1),
switch:!0,list:i,map:Object.fromEntries(i.map(ke))};return[n,s[o]]}))}function jC(e){return JSON.stringify(e,(n,r)=>typeof r==
"string"?r.replace(/[$%](?=\{)/g,"$&$&"):r)}var aH=["allow","builder","call","check","debug"];async function qC({scratch:e},t,n){let r=await Promise.all(Array.from(
n,async([i,s])=>[i,await lH(s)])),o=(0,rl.join)(await(0,ys.mkdtemp)((0,rl.join)(e,"definition-")),"docker-bake.json");return await(0,ys.writeFile)(
o,jC({target:Object.fromEntries(r)}),{mode:384}),{...t,remotes:[],options:[{name:"file",value:o},...t.options.filter(({name:i})=>aH.
includes(i))],env:{...t.env,BUILDX_BAKE_FILE_RELATIVE_PATHS:"0"},stdinFile:null}}async function lH(e){let{context:t,stdinFile:n}=e,
r=B(e,"file"),o=r&&!Le(t)&&!Le(r)?(0,rl.resolve)(r):r??void 0,i=n?{"dockerfile-inline":await(0,ys.readFile)(n,"utf8")}:{
dockerfile:o},s=P(e,"load")?ne(e,{name:"output",value:"type=docker"}):e;return{...UC(nc(s)),context:t,...i}}var Ih="buildx.build.warnings";function WC(e,t=[]){if(!e)return{imageId:null,metadata:null};let n=e["containerimage.config.digest"]??e["containerimage.\
digest"],r=JSON.stringify({...e,...t.length>0&&{[Ih]:t}},null,2);return{imageId:typeof n=="string"?n:null,metadata:r}}function GC(e,t){
return e?.[t]??null}function HC(e){let t=[],n=e.flatMap(({name:r,request:o,status:i,metadata:s})=>{if(!s||i!=="finished"&&!as({metadata:s},"\
result.json"))return[];let{[Ih]:a=[],...l}=JSON.parse(s);return t.push(...a),[[o.bake?.name??r,l]]});return n.length===0?
null:JSON.stringify({...Object.fromEntries(n),...t.length>0&&{[Ih]:t}},null,2)}var JC=S(q(),1),Dh=S(_(),1);var bs=S(_(),1);function pr({options:e},t){return e.flatMap(n=>n.name===t&&n.value!==void 0?[n.value]:[])}function Zo({name:e,value:t}){return t===void 0?`--${e}`:`--${e}=${t}`}function cH({buildx:e},t){if(e)return e;let n=It()?
"unset DOCKER_BUILDKIT=0":"install the Docker buildx plugin";throw new v("config/unsupported",`${t} needs buildx`,n)}function Fd({
remotes:e,targets:t,options:n},r,o="plain"){return[...cH(r,"Bake"),"bake",...n.map(Zo),`--progress=${o}`,"--",...e,...t]}
async function Ph(e,t){return!/^0\.([1-9]|1[0-7])\./.test(await pc(e,t)??"")}function VC({remotes:e},t,n){let r=new Set;for(let[i,s]of n){let a=Ft(t.get(i)??s);for(let[l,c]of Ft(s))c!==a.get(l)&&r.
add(l)}let o=e.length>0;return o&&r.delete(null),[...n].flatMap(([i,s])=>{let a=[...Ft(s)].filter(([l,c])=>r.has(l)&&!/:\/\/[^/]*@/.
test(c)).map(([l,c])=>`${l===null?"context":`contexts.${l}`}=${o&&(0,bs.isAbsolute)(c)?"cwd://":""}${c}`);return r.has(null)&&
!s.stdinFile&&a.push(`dockerfile=${zt(s)??B(s,"file")??"Dockerfile"}`),a.map(l=>({name:"set",value:`${i}.${l}`}))})}async function KC({
docker:e,signal:t,scratch:n},r){return[...r.builds?.values()??[]].flatMap(Ge).some(i=>i.get("dest")?.startsWith(n+bs.sep))?
pr(r,"allow").includes("fs=*")||t.aborted?[]:await Ph(e,t)?[{name:"allow",value:`fs.write=${n}`}]:[]:[]}async function zC({
docker:e,signal:t},n,r){return r.size===0||pr(n,"allow").includes("fs=*")?[]:t.aborted||!await Ph(e,t)?[]:[...r].flatMap(
([o,{target:i,folder:s}])=>[{name:"allow",value:`fs.read=${o}`},{name:"set",value:`${i}.contexts.original-${(0,bs.basename)(
o)}=cwd://${s}`}])}async function YC(e,t,n,r,o){let i=(0,Dh.join)((0,JC.mkdtempSync)((0,Dh.join)(e.scratch,"bake-")),"metadata.json"),{builds:s=new Map,
stdinFile:a}=t;return{...await _i(e,s,async c=>{let u=VC(t,s,c.builds),d=[...await zC(e,t,c.copies),...await KC(e,t)],f=[
...t.options,...u,...d,{name:"metadata-file",value:i}],m={BUILDX_METADATA_WARNINGS:"true",...t.env,...c.env},p=Fd({...t,
options:f},e.docker),g=pr(t,"builder").at(-1)??null;return cg(e,p,g,{env:m,stdinFile:a,readStdout:o,targets:n},r)}),metadata:JSON.
parse(await qi(i)??"null")}}function XC(e,t){let n=e.steps.filter(r=>r.target===t||r.target===null);return{...e,...cu(n),steps:n,errors:[],failedStep:null,
frame:null}}async function QC(e,t,n,r,o){let i=t.bake?.name??"",s=["builder","allow"].flatMap(h=>M(t,h).map(y=>({name:h,value:y}))),
a={...t.env,BUILDX_BAKE_ENTITLEMENTS_FS:"0"},c=await qC(e,{remotes:[],targets:[i],options:s,env:a,stdinFile:null},new Map(
[...n,[i,t]])),{exitCode:u,transcript:d,metadata:f}=await YC(e,c,[...n.keys(),i],r,o),{errors:m,failedStep:p,frame:g}=d;
return{exitCode:u,transcript:{...XC(d,i),errors:m,failedStep:p,frame:g},...WC(GC(f,i))}}var ol=class extends v{};async function ZC(e,t,n){let r=await Mn(e,B(n,"builder"));if(!r)return{session:e,needsBake:!1};
let o=(s,a)=>new ol("config/unsupported",`it cannot be told which ${s} of the builder ${r.name} has this build's cache`,
a),i=e;if(!e.docker.onlyNode){let[s,a]=[De(n),es(t)],l=wd(r,s.length>0?s:ft(t),a),c=Sd(l),u=s.length>0&&(l.every(Boolean)||
a.every(d=>s.includes(d)));if(c)i=tu(e,r,c);else if(!u)throw o("node","build one platform at a time, and give each node \
its platforms with buildx create --platform")}if(!r.hasPods||!(await Ie(i.docker,r.name,i.signal)).hasSeveralCaches)return{
session:i,needsBake:!1};if(r.nodes.every(({options:s})=>s.loadbalance!=="random")&&(t.bake||n.context===t.context))return{
session:i,needsBake:t.bake!==void 0};throw o("pod","use a builder with one replica")}var uH=["builder","platform","build-arg","build-context","cache-from","secret","ssh","allow","policy","network","add-hos\
t","cgroup-parent","shm-size","ulimit","security-opt","isolation","resource","memory","memory-swap","cpu-shares","cpu-pe\
riod","cpu-quota","cpuset-cpus","cpuset-mems","pull","file","target"],dH=/^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/,
fH={name:"build-arg",value:"BUILDKIT_DOCKERFILE_CHECK=skip=all"},mH=600;function lo(e,...t){return{...e,flags:e.flags.filter(
({name:n})=>uH.includes(n)||t.includes(n))}}async function lt(e,t,n){let{dockerfile:r,builder:o,target:i,platforms:s,output:a={
type:"cacheonly"},flags:l=[]}=t,c=await pH(e,t);r!==void 0&&(c=await FC(e,j(c,"target"),r,t.ignore),e.docker.buildx&&(c=
ne(c,fH))),c=ne(s?j(c,"platform"):c,...(s??[]).map(h=>({name:"platform",value:h})),...o?[{name:"builder",value:o}]:[],...i?
[{name:"target",value:i}]:[],...t.noCache===!0?[{name:"no-cache"}]:[],...gH(a),...l);let u=t.follows&&!t.onAnyNode?await ZC(
e,t.follows,c):null,{onlyNode:d}=(u?.session??e).docker;c={...c,env:{...c.env,...d?.env,BUILDX_NO_DEFAULT_ATTESTATIONS:"\
true"}};let f="read"in a?a.read:void 0;if(!(u?.needsBake||Sr(c).length>0||c.bake&&wO(c)))return hu(e,c,n,f);let p=c.bake?.
name??"",g=[...Ub(c)].map(([h,y])=>[h,{...lo(nl(y),"label"),env:{...y.env,...d?.env}}]);return _i(e,new Map(g).set(p,c),
({builds:h,env:y})=>{let b={...h.get(p)??c,env:{...c.env,...y}};return QC(e,b,new Map([...h].filter(([w])=>w!==p)),n,f)})}
var il=class extends v{dockerSaid;constructor({failure:t,cause:n}){super(N(t),t.message,t.hint,t),this.dockerSaid=n}};async function ws(e,t){
let n=T(e,mH),{exitCode:r,transcript:o}=await lt(n,t);if(n.signal.throwIfAborted(),r===0)return o;throw new il(Fe(o,r??1))}
async function pH(e,t){let{follows:n}=t,r=async()=>t.context??await(0,eT.mkdtemp)((0,tT.join)(e.scratch,"empty-"));if(!n)
return{context:await r(),flags:[],env:{BUILDX_GIT_INFO:"false"},stdinFile:null};let o=t.dockerfile===void 0?e.docker.buildx!==
null:await $d(e,n),i=lo(nl(n),...o?["label"]:[],...t.noCache==="as-asked"?["no-cache","no-cache-filter"]:[]);if(!t.standalone)
return i;let s=i.flags.filter(c=>!ta(c)&&(c.name!=="build-arg"||!dH.test(`${c.value}`))),a={...i.env,DOCKER_DEFAULT_PLATFORM:"",
SOURCE_DATE_EPOCH:""},l=j({...i,flags:s,env:a},"platform","cache-from","pull");return o?l:j({...l,context:await r()},"fi\
le")}function gH(e){return e.type==="load"?e.tag?[{name:"load"},{name:"tag",value:e.tag}]:[{name:"load"}]:"read"in e?[{name:"\
output",value:Pe({type:e.type,...e.attributes,dest:"-"})}]:[{name:"output",value:Pe(e),optional:e.type==="cacheonly"}]}var sl=S(ce(),1),Md=S(_(),1);async function nT({scratch:e},t,n){let r=await(0,sl.mkdtemp)((0,Md.join)(e,"probe-")),o=(0,Md.join)(
await(0,sl.mkdtemp)((0,Md.join)(e,"probe-")),"buildmedic-probe");await(0,sl.mkdir)(o);let i=await t(o);return n(i)?t(r):
i}var hH=[/authorization denied|Forbidden|unrecognized.* 403/,/unknown flag: --builder|not a docker command|unknown command/,
/pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/],yH=e=>`FROM ${e}
USER 0:0
RUN ["/buildmedic-no-such-program"]
`,rT=[{name:"build-arg",value:`BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}`},{name:"network",value:"none"}],
bH=/runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;async function Ud(e,t,n,r){let o=e.docker.
buildx??["docker","buildx"],i=T({...e,docker:{...e.docker,buildx:o}},se),a=(await sT(i,r,l=>lt(i,{...l,builder:t,dockerfile:yH(
n),flags:rT}))).map(oT);return a.find(({status:l})=>l==="fails")??a.find(({status:l})=>l==="unknown")??{status:"mounts"}}
function oT({transcript:e,exitCode:t}){let{failure:n,cause:r}=Fe(e,t??1),o={status:"fails",message:n.message};return rn(
o)||n.reason==="disk-full"?o:bH.test(r)||n.runExitCode!==null?{status:"mounts"}:n.kind==="dockerfile"||hH.some(s=>s.test(
r))?{...o,status:"unknown"}:o}async function iT(e,t,n,r){let o=s=>sT(e,r,async a=>{let l=new AbortController,c=async m=>{
for await(let p of m)l.abort()},u={...e,signal:AbortSignal.any([e.signal,l.signal])},d={...a,builder:t,dockerfile:`FROM ${s}\

`,flags:rT};return{...await lt(u,{...d,output:{type:"tar",read:c}}),hasMounted:l.signal.aborted}});return(await Promise.
all(n.map(o))).flat().some(s=>!s.hasMounted&&rn(oT(s)))}async function sT(e,t,n){let r=({transcript:i})=>/^load-(definition|context)$/.
test(i.failedStep?.operation??""),o=(t.length>0?t.map(i=>[i]):[[]]).map(i=>nT(e,s=>n({context:s,platforms:i}),r));return Promise.
all(o).finally(()=>e.signal.throwIfAborted())}function rn(e){return e.status==="fails"&&so(e.message)==="load/cache-corr\
upt"}async function aT(e,t,n){let r=await wH(e,t);if(/\/snapshots\/.*no such file or directory/s.test(r))return{status:"fails",
message:r};if(r.includes("no source files were specified")&&n.length<=1)return{status:"mounts"};let o=n.length>1?n:[t.platform],
{name:i}=await _r(e.docker),s=l=>Ud(e,i,l,o),a=t.tags[0]??t.repoDigests[0];return a?s(a):Xk(e,t.id,s)}async function wH(e,{
id:t,platform:n}){let r=await Mu([{name:"Dockerfile",data:`FROM scratch
COPY --from=${t} /no-such-fil[e] /
`}]);return Fr(e,"/build",{version:"1",platform:n},r,se).catch(o=>Ve(o)!==null||o instanceof SyntaxError?"":Promise.reject(
o))}var SH=1e4;async function co(e,t,n=[]){try{let{leaksLeases:r,mountsOnCreate:o}=await Rt(e,t);if(!r)return await lT(e,s=>Mi(
s,t,async a=>o||hR(s,a))),{status:"mounts"};let i=t.platform===""&&await al(e,t.id);return i?{status:"fails",message:i}:
await lT(e,s=>aT(s,t,n))}catch(r){if(Ve(r)===null)throw r;return{status:Lh(r)?"unknown":"fails",message:ge(r)}}}function al(e,t){
return U(e,n=>n.getImage(t).history()).then(()=>null,tr)}function Lh(e){return[401,403].includes(Ve(e)??0)}async function lT(e,t){
let[n,r]=[new AbortController,new AbortController];(async()=>{for await(let s of(0,cT.setInterval)(SH,null,{signal:n.signal}))
await U(e,a=>a.ping()).catch(a=>a instanceof un&&r.abort(a))})().catch(()=>{});let i=AbortSignal.any([e.signal,r.signal]);
return t({...e,signal:i}).finally(()=>n.abort())}async function uT(e,t,n,r){return t.cacheStore?.sharesLayers?Hc(e,n,r,await $e(e),async(o,i)=>{let s=i.map(a=>({status:"\
fails",message:a}));for(let a of o.filter(l=>n.some(c=>dt(l,c))))s.push(await co(e,{...a,platform:"",driver:null}));return s.
some(rn)}):iT(e,t.name,n,r)}var xH=40,kH=45e3,fT="0123456789abcdefghijklmnopqrstuvwxyz",RH=6;async function Ss(e,t,n=[]){let r=[...n],o=Date.now()+kH;
for(;;)try{return{records:await et(e,t,r.length>0?{id:`^${$h(r)}`}:{}),lostRecords:r}}catch(i){e.signal.throwIfAborted();
let s=gT(i),a=r.length>=xH||Date.now()>o;if(s.length===0||!e.docker.buildx||a)return{records:null,lostRecords:r};let l=s.
filter(u=>!r.includes(u)),c=l.length>0?l:await OH(e,t,r);if(c.length===0)return{records:null,lostRecords:r};r.push(...c)}}
async function on(e,{builder:t,lostRecords:n}){return(await Ss(e,t,n)).records??[]}async function mT(e,t,n){let[r,o]=n.length>
0?[await on(e,t),await $e(e)]:[];return async()=>{let i=await on(e,t);if(!r)return{records:i,released:[]};let s=new Set(
[...await $e(e),...n].map(({id:a})=>a));return{records:i,released:o?.every(({id:a})=>s.has(a))?Id(r,i):[]}}}function Ah(e,t,n){
return et(e,t,n).then(()=>!1,r=>gT(r).length>0)}async function pT(e,t,n,r){for(let o of r)if(await Ah(e,t,{id:n,parents:o.
id}))return o.id}function gT(e){let[,t,n=""]=/failed to get usage for (\w+): (.*)/.exec(L(e))??[];return t&&rn({status:"\
fails",message:n})?[t,...Mr(n)]:[]}var dT=new WeakMap;async function OH(e,t,n){let r=dT.get(e.docker)??[];for(let i of r.
filter(s=>!n.includes(s)))if(await Ah(e,t,{id:`^${i}`}))return[i];let o=await vH(e,t,n);return dT.set(e.docker,[...r,...o]),
o}async function vH(e,t,n){let r=(s,a)=>Ah(e,t,{id:`^${$h(n,s,a)}`}),o="",i="";for(let s=0;s<RH;s++)for(o+=i,i=fT;i.length>
1;){let a=i.slice(0,i.length/2);i=await r(o,a)?a:i.slice(a.length)}return await r(o,i)?[o+i]:[]}function $h(e,t="",n=fT){
let r=a=>e.some(l=>l.startsWith(t+a)),o=[...n].filter(a=>!r(a)),s=[...n].filter(a=>r(a)&&!e.includes(t+a)).map(a=>a+$h(e,
t+a).slice(t.length+1));return`${t}(${[`[${o.join("")}-]`,...s].join("|")})`}var EH=20,CH=3,TH=500;async function yT(e,{actions:t},n){for(let r of t)r.kind==="free-layer"?await _H(e,r.damage,r.fault,
n):r.kind==="prune-records"?await bT(e,r.damage,r.ids,n):await n(r)}async function _H(e,t,n,r){let o=await mT(e,t,n.images);
n.images.length>0&&await r({kind:"remove-images",images:n.images});let{records:i,released:s}=await o(),a=()=>uT(e,t.builder,
dC(n),t.clues.platforms);for(let[l,c]of Dd(i,n,s).entries()){if(l>0&&!await a())return;await bT(e,t,c,r)}}async function bT(e,t,n,r){
if(n.length===0)return;let{builder:o}=t,i=fC(await on(e,t),n);for(let s=1;;s++){let a=await r({kind:"prune-ids",builder:o,
...i});if(i.ids.every(d=>i.marks.includes(d)||a.some(f=>f.startsWith(d))))return;let{records:l,lostRecords:c}=await Ss(e,
o);if(!l)throw new Error("the cache cannot be listed, so the damaged records may have stayed");if(i=mC(l,c,i.ids),i.ids.
length===0)return;let u=l.some(({id:d,inUse:f})=>f&&i.ids.includes(d));if(s>=(u?EH:CH)){let d=u?"a build uses them":"pru\
neFilters in Docker's config.json may forbid their removal";throw new Error(`${vt(i.ids.length,"damaged cache record")} \
stayed; ${d}`)}await(0,hT.setTimeout)(TH,void 0,{signal:e.signal})}}var wT=S(Y(),1);var kn=class extends Error{};function ei(e,t,n=L(t)){return{id:e,message:n,...t instanceof kn&&{isPartly:!0}}}function jd(e,t,n){
return ei(e.id,n,`${nr(e)[0]}: ${t}`)}function zn(e,t){return e==="not-needed"||e===t?t:t==="not-needed"?e:"partly"}function ct(e){
return{cause:null,file:null,layers:[],index:null,blob:null,...e}}function Ht(e){let t=[];for(let n of e){let r=t.at(-1);
t.push(r?`sha256:${(0,wT.createHash)("sha256").update(`${r} ${n}`).digest("hex")}`:n)}return t}var ti="layer does not exist";async function ST(e,t){let n=[];for(let r of new Set(t.flatMap(({phase:o,image:i})=>o==="p\
ull"&&i?.replace(/@.*/,"")||[]))){if(await W(e,r).catch(tr)!==ti)continue;let o=ct({problem:"the daemon has lost it",cause:ti,
copy:"layer"});n.push({...o,base:r,inBase:!0,step:null,steps:[]})}return n}var qd={soundLayers:0,damagedWithin:1/0,suspectLayers:[]};function uo(e){return new Set(e).size===1?e[0]??null:null}var IH=50;function Wd(e,t,n){let r=n.text.replace(/^\ufeff/,"").split(/\r?\n/),{failure:o,step:i,command:s}=e,a=(f,m,p)=>({
...e,failure:{...o,line:f,endLine:m},source:r.slice(f-1,m),onbuild:p}),l=e.source[0]?.trim().slice(0,200),c=o.line===null?
void 0:r[o.line-1];if(o.line!==null&&c?.trim().startsWith(l??""))return a(o.line,o.endLine??o.line,s!==null&&/^\s*FROM\s/i.
test(c));let u=PH(xe(n),t,e);if(!u)return{...e,failure:{...o,line:null,endLine:null},source:[]};let d=s!==null||i?.legacy===
!1&&i.phase!=="pull";return a(u.firstLine,u.lastLine,u.keyword==="FROM"&&d)}function PH(e,{steps:t,legacy:n},{step:r,command:o}){
if(r?.instruction&&!r.legacy)return ll(e,t,r,o);let{instructions:i,stages:s}=e,a=r?.operation==="load-metadata"&&r.image;
if(a)return uo(s.filter(({base:d})=>DH(d,a)))?.from??null;let l=n&&s[(yn(e)?.index??1/0)+1],c=l?i.slice(0,i.indexOf(l.from)):
i,u=r?.legacy?t.slice(0,t.indexOf(r)+1):[];for(let d of u.slice(o===null?-1:0).reverse()){let f=c[(d.index??0)-1];if(!(f?.
keyword==="FROM"&&d!==r)&&f&&xs(f,d,o))return f}return o===null?null:uo(c.filter(d=>d.keyword==="RUN"&&Og(d,o)))}function ll({
stages:e},t,n,r=null){let o=uo(e.filter(d=>!n.stage||n.stage===cr(d)));if(!o)return null;if(n.phase==="pull"||n.instruction?.
onbuild)return o.from;let i=o.instructions.filter(Gr),s=o.base!=="scratch"&&!o.parent?2:1,a=({index:d})=>Number(d)-s,l=t.
filter(d=>d.label===n.label&&d.index!==null&&a(d)<a(n));for(let d=0;d<=Math.min(a(n),IH);d++){let f=i[a(n)-d],m=p=>a(p)<
d||xs(i[a(p)-d],p);if(f&&xs(f,n,r)&&l.every(m))return f}let c=i.filter(d=>xs(d,n));return c.length>0?uo(c.filter(d=>xs(d,
n,r))):!l.some(d=>xs(i[0],d))&&Number(n.total)>=i.length+s-1?o.from:null}function xs(e,{title:t},n=null){return!e||!$a(e,
t)?!1:n===null||e.keyword==="FROM"||Og(e,n)}function DH(e,t){let n=r=>r.replace(/^docker\.io\//,"").replace(/^library\//,
"").replace(/:latest$/,"");return n(e)===n(t)}function xT(e,{steps:t,legacy:n},r,o,i=!1){let s=b=>(n?e.instructions[Number(b.index)-1]:ll(e,t,b))??null,a=new Map(t.filter(
({instruction:b})=>b).map(b=>[s(b),b])),l=r&&s(r),c=r?e.stages.find(({from:b,instructions:w})=>l&&[b,...w].includes(l)):
yn(e);if(!c)throw new Error("the build's steps were not found in the Dockerfile");let u=b=>[...b.parent?u(b.parent):[],...b.
instructions.filter(Gr).map(w=>({stage:b,instruction:w,step:a.get(w)??null}))],d=({instruction:b})=>!l||b.firstLine<=l.firstLine,
f=u(c).filter(d),m=f.findLastIndex(({step:b})=>b&&b!==r&&yt(b))+1,p=r?f.slice(0,i?0:m):f,g=i?[]:[{dockerfile:e,root:Bh(c),
layers:p,isSource:!1}],h=new Set,y=[...p,...f.filter(({instruction:b})=>b===l)];for(let{stage:b,instruction:w,step:x}of y)
if(x?.status!=="cached")for(let k of Na({dockerfile:e,stage:b,next:w})){let R=(o.has(k)?null:bn(e,k))??k;if(!(h.has(R)||
R==="scratch"||o.get(k)===!1))if(h.add(R),typeof R=="string")g.push(LH(e,R));else{let O=u(R);if(O.some(C=>C.step&&!yt(C.
step)))continue;g.push({dockerfile:e,root:Bh(R),layers:O,isSource:!0}),y.push(...O)}}return g}function Bh(e){return e.parent?
Bh(e.parent):e}function LH(e,t){let n=[...e.lines,`FROM ${t}`].join(`
`),r=xe({...e,text:n},e.platforms);return{dockerfile:r,root:r.stages.at(-1),layers:[],isSource:!0}}function gr(e,t){return{
...e,layers:e.layers.slice(0,t)}}function kT(e){return gr(e,e.layers.findLastIndex(AH)+1)}function AH({instruction:e,step:t}){
return t?.status!=="done"||cl(t)||e.flags.some(({name:n})=>n==="link")}function cl({progress:e}){return/^(extracting|sha256:|downloaded)/.
test(e??"")}function ks(e){let t=e.instruction?.link||e.instruction?.flags.some(n=>n.startsWith("--link"));return e.status===
"done"&&(e.phase==="run"||e.phase==="copy")&&!t&&!cl(e)}function ul({root:e,layers:t}){return e.base==="scratch"&&t.length===
0}function Gd({dockerfile:e,root:t,layers:n}){let{stage:r,instruction:o}=n.at(-1)??{stage:t,instruction:t.from};return{dockerfile:e,
stage:r,next:r.instructions[r.instructions.indexOf(o)+1]??null}}async function Hd(e,{request:t,transcript:n,failed:r,lacksSource:o}){let{legacy:i}=n,s=await de(e,t),a=n.builder?.name??
B(t,"builder"),l=$H.test(s.text)?await ru(e,a):null;return BH(t,r).map(c=>{let u=xe(s,l===null?null:{target:c[0]??l,build:l}),
d=NH(c[0],n.steps),f=xT(u,{steps:d,legacy:i},r,FH(t),o);return{build:{session:e,request:t,platforms:c,legacy:i,builder:n.
builder},checkpoints:f}})}var $H=/(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)/;function BH(e,t){let n=De(e),r=n.length>
0?n:Re(e,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[];return r.length===0?[[]]:(t?[r.find(i=>Nh(t,i))??r[0]??""]:r).map(
i=>[i])}function Nh({platform:e,targetPlatform:t},n){let r=t??e;return r!==null&&Me(r)===Me(n)}function NH(e,t){return t.
toSorted((n,r)=>Number(Nh(n,e??""))-Number(Nh(r,e??"")))}function FH(e){let t=M(e,"build-context").map(ke);return new Map(
t.map(([n,r=""])=>[n,/^(docker-image|oci-layout):/.test(r)]))}var vT=S(Y(),1);function ni({lines:e},t,n){return e.slice(t-1,n)}function sn({dockerfile:e,stage:t,next:n},r=[],o=[]){let{firstLine:i,lastLine:s}=t.
from,a=cr(t),l=ni(e,i,s).join(`
`),c=e.stages[t.index+1];return{text:`${[...ni(e,1,i-1),...o,t.name?l:`${l.trimEnd()} AS ${a}`,...ni(e,s+1,n?n.firstLine-
1:OT(t)),...r,...c?ni(e,c.from.firstLine):[]].join(`
`)}
`,target:a}}function RT(e,t){let n=t.flatMap(o=>{let s=!o.parent&&e.stages.some(({name:c})=>c===o.base.toLowerCase())?`${o.
base}:latest`:o.from.opens?.base,a=ve(o.from,"platform").map(c=>`--platform=${c} `),l=ni(e,o.from.lastLine+1,OT(o));return[
`FROM ${a.join("")}${s} AS buildmedic-${o.index}`,...l]}),r=["FROM scratch",...t.map(({index:o})=>`COPY --from=buildmedi\
c-${o} /no-such-fil[e] /`)];return[...e.lines,...n,...t.length>1?r:[],""].join(`
`)}function OT({from:e,instructions:t}){return(t.at(-1)??e).lastLine}async function Vd({session:e,request:t,platforms:n},r,o){async function i(){let m=xh+(0,vT.randomUUID)(),{text:p,target:g}=sn(
Gd(r),["USER 0:0",m]),h=await lt(e,{follows:t,dockerfile:p,target:g,platforms:n});return e.signal.throwIfAborted(),{...h,
step:m}}let{exitCode:s,transcript:a,step:l}=await i(),c=s===0?null:Fe(a,s??1),u=c!==null&&!c.forgeable&&rn({status:"fail\
s",message:c.cause}),d=u?_d(c.cause):null;async function f(){if(d)return d;let m=await o(),p=m.find(({description:y})=>y.
endsWith(l));if(p||c)return p?.parents[0]??null;let g=new Set(m.map(y=>y.id));if((await i()).exitCode!==0)return null;let h=(await o()).
filter(y=>y.type==="regular"&&!g.has(y.id));return h.length===1?h[0]?.parents[0]??null:null}return{isDamaged:u,isTopLost:u&&
c.cause.includes("failed to prepare"),id:f}}async function ET(e,t){let{clues:n,records:r,lostRecords:o,bases:i,images:s}=t;if(!r)return t;let a=async()=>MH(e,t);if(i.
length>0){let u=await a(),d=[];for(let f of i)d.push({...f,...await UH(e,f,u,t)});return{...t,bases:d}}let l=Fh(n.cause,
n.prunable?r:r.filter(({type:u})=>u==="exec.cachemount"));if(n.damagedLayers.length>0)return{...t,damagedRecords:await qH(
e,await a(),t)};if(l.length>0||o.length>0&&s.length===0)return{...t,damagedRecords:l};let c=[];for(let u of await a()){let d=await jH(
u);d&&c.push(Mh(await d.id(),await on(e,t)))}return{...t,damagedRecords:c.flat(),hasUnknownRecord:c.some(({length:u})=>u===
0)}}function Fh(e,t){let n=t.filter(({id:r,type:o})=>o!=="regular"&&e.includes(r));return[...Mh(_d(e),t),...n.map(({id:r})=>r)]}
async function MH(e,t){let{clues:n,loadedFromBuilder:r}=t;return!n.build||n.legacy||r?[]:(await Hd(e,n.build).catch(()=>[])).
flatMap(({build:i,checkpoints:s})=>s.map(a=>({...a,markAt:l=>Vd(i,gr(a,l),()=>on(e,t))})))}async function UH(e,{name:t},n,r){
let o=cC(r.records??[],t),i=n.find(({root:d})=>nt(d.base,t));if(!i||r.images.some(({isNameOnly:d})=>d))return{topRecords:o};
let s=r.clues.lostBases.includes(t);if(r.lostRecords.length>0&&!s)return{topRecords:o};let a=s?null:await i.markAt(0),l=await a?.
id(),c=a?.isDamaged&&!a.isTopLost,u=!l&&!c&&i.layers.length>0&&await(await i.markAt(1)).id();if(u){let d=await on(e,r),f=d.
filter(m=>Ct(m)&&!m.shared);l=io(d)(u).findLast(Ct)?.id??await pT(e,r.builder,u,f)}return{topRecords:l?[l]:o,isTopLost:a?.
isTopLost??!1}}async function jH(e){let[t,n]=[-1,e.layers.length],r=n>0?await e.markAt(n):null;if(!r?.isDamaged)return null;
for(;n-t>1;){let o=Math.ceil((t+n)/2),i=await e.markAt(o);i.isDamaged?[n,r]=[o,i]:t=o}return r}async function qH(e,t,n){
let{clues:r}=n,o=[];for(let i of r.damagedLayers.filter(({copy:s})=>s!=="container")){let s=await WH(e,i,t,n),a=await on(
e,n);a.some(l=>l.id===s&&l.createdAt<r.since)&&o.push(...Mh(s,a))}return o}async function WH(e,t,n,r){let o="step"in t?t.
step:null,i=GH(t,n);if(!i||!o&&t.index===null)return null;let s=await(await i.stage.markAt(i.count)).id();if(o||!s)return s;
let a=io(await on(e,r))(s),l=t.layers.length-a.length;return l===0||l===1&&i.count===0?a[t.index??-1]?.id??null:null}function GH(e,t){
if(!("step"in e))return t[0]&&{stage:t[0],count:t[0].layers.length};let n=e.step??e.steps.at(-1);return t.map(o=>({stage:o,
count:o.layers.findIndex(({step:i})=>i===n)+1})).find(({stage:o,count:i})=>n?i>0:o.root.base===e.base)}function Mh(e,t){
let n=t.find(r=>r.id===e);return n&&!Ct(n)?[n.id,...n.parents.slice(1)]:[]}var Kd=S(Y(),1),TT=S(Po(),1);var zd="buildmedic.probe",CT=4096;async function dl(e,t,n){return jh(e,await Uh(e,"/images/get",{names:t}),async r=>{let o=Buffer.
alloc(0);async function*i(){for await(let s of r)o=Buffer.concat([o,s.subarray(-CT)]).subarray(-CT),yield s}return n(i()).
catch(s=>{let a=/\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(o.toString())?.[1];throw a?new Error(JSON.
parse(a)):s})})}async function fl(e,t,n,r){let o=`/containers/${t}`;if(n==="/")return jh(e,await Uh(e,`${o}/export`),r);
let i=await Uh(e,`${o}/archive`,{path:n}).catch(s=>{if(Ve(s)===404&&ge(s).startsWith("Could not find the file"))return null;
throw s});return i?jh(e,i,r):r(null)}function Uh(e,t,n={}){return Ai(e,{path:t,options:n,isStream:!0},se)}async function jh({
signal:e},t,n){return t.on("error",()=>{}),n((0,TT.addAbortSignal)(e,t)).finally(()=>t.destroy())}async function qh(e,t){
let n=`${Date.now()}-${(0,Kd.randomUUID)()}`;try{return await t(n)}finally{let r=st(e),o=await $e(r,`${zd}=${n}`).catch(
()=>[]);for(let{id:i}of o)await Lt(r,i).catch(()=>{})}}function ri(e,{layers:t,platform:n},r,o){return qh(e,async i=>{let[
s,a]=n.split("/"),l={type:"layers",diff_ids:t.slice(0,r)},c=JSON.stringify({os:s,architecture:a,rootfs:l,config:{Labels:{
[zd]:i}}}),u=JSON.stringify([{Config:"config.json",Layers:l.diff_ids.map(()=>"absent.tar")}]),d=await Mu([{name:"config.\
json",data:c},{name:"manifest.json",data:u}]);await Fr(st(e),"/images/load",{},d);let f=await W(e,`sha256:${(0,Kd.createHash)(
"sha256").update(c).digest("hex")}`);if(!f)throw new Error("the daemon does not have the image that was loaded for the c\
heck");return o(f)})}async function _T(e,{id:t}){let{Manifests:n}=await Ai(e,{path:`/images/${t}/json`,options:{manifests:!0}});
return n?.some(({ImageData:r})=>r?.Size.Unpacked)??!0}var FT=S(Y(),1),MT=S(Po(),1),UT=S(Wn(),1),jT=S(Jd(),1),qT=S(AT(),1);var $T=S(_(),1),BT=S(Jd(),1);async function*Rs(e,t=""){let n=r=>$T.posix.join("/",t,r).replace(/^\/|\/$/g,"");for await(let{header:r,pax:o,bytes:i}of Yr(
e)){let s=0;for await(let f of i)s=(0,BT.crc32)(f,s);let{name:a,type:l,size:c,linkname:u}=r,d=n(o["GNU.sparse.name"]??a);
Object.keys(o).some(f=>f.startsWith("GNU.sparse."))?yield{path:d,kind:"special"}:l==="file"?yield{path:d,kind:"file",size:c,
checksum:s}:l==="symlink"?yield{path:d,kind:"symlink",target:u}:l==="link"?yield{path:d,kind:"hardlink",target:n(u)}:yield{
path:d,kind:l==="directory"?"folder":"special"}}}var[ZH,eV,tV]=[31,40,123],nV=4*2**20,NT=512;function Os(){return{layers:new Map,documents:new Map,altered:new Set,last:null}}
async function WT(e,t){let{digest:n,layer:r}=await GT(e,Number.POSITIVE_INFINITY);return n===t&&typeof r=="object"?r:null}
async function vs(e,t){for await(let{header:n,bytes:r}of Yr(e)){let o=/^blobs\/sha256\/([0-9a-f]{64})$/.exec(n.name)?.[1],
i=o?`sha256:${o}`:null;t.last=i??t.last;let{digest:s,size:a,document:l,layer:c}=await GT(r,n.size);if(a!==n.size)throw new Error(
`the archive ends within ${n.name}`);i===s&&(t.last=null),i&&i!==s?t.altered.add(i):l?t.documents.set(n.name==="index.js\
on"?n.name:s,l):c&&t.layers.set(s,c)}}async function GT(e,t){let n=(0,FT.createHash)("sha256"),r=0,o=(async function*(){
for await(let u of e)n.update(u),r+=u.length,yield u})(),i=await o.next();async function*s(){for(let u=i;!u.done;u=await o.
next())yield u.value}let a,l,c=i.done?null:i.value[0];if(c===tV&&t<=nV)a=await(0,UT.text)(s());else if(c!==null){let u=c===
ZH?rV(s()):c===eV?oV(s()):s();l=await iV(u).catch(L)}for(;!(await o.next()).done;);return{digest:`sha256:${n.digest("hex")}`,
size:r,document:a,layer:l}}function rV(e){return(0,MT.pipeline)(e,(0,jT.createGunzip)({chunkSize:2**18}),()=>{})}async function*oV(e){
let t=[],n=new qT.Decompress(r=>t.push(r));for await(let r of e)for(let o=0;o<r.length;o+=NT)n.push(r.subarray(o,o+NT)),
t.length>0&&(yield*t.splice(0));n.push(new Uint8Array,!0),yield*t}async function iV(e){let t=[];for await(let n of Rs(e))
t.push(n);return t}function ml(e,t){let n=l=>JSON.parse(e.documents.get(l)??"{}"),{manifests:r=[],config:o,layers:i}=n(t);
if(!o)return r.flatMap(l=>ml(e,l.digest));let{os:s="unknown",rootfs:a}=n(o.digest);return s==="unknown"?[]:[{os:s,layers:a?.
diff_ids??[],blobs:(i??[]).map(l=>l.digest)}]}function Es({layers:e},t){return t.map(n=>{let r=e.get(n)??"the engine doe\
s not have its blob";if(typeof r=="string")throw new Error(`layer ${n.slice(0,19)} cannot be read: ${r}`);return r})}var Qd=S(_(),1);var VT=S(_(),1);var oi=S(_(),1),Hh=".wh.",HT=".wh..wh..opq",sV=new Set(["stargz.index.json",".prefetch.landmark",".no.prefetch.landmark"]);
function hr(e,t,n=0,r=0){return{kind:e,layer:t,size:n,content:r,children:e==="folder"?new Map:null,seen:!1}}function fo(e,t=()=>{}){
let n=hr("folder",0),r=(s,a,l)=>{let c=oi.posix.basename(a),u=s.children?.get(c);u&&t(a,u),s.children?.set(c,l)},o=(s,a)=>{
let l=n,c=s.split("/");for(let[u,d]of c.slice(0,-1).entries()){let f=l.children?.get(d);if(f?.kind==="special")return null;
if(f?.kind==="folder"){l=f;continue}let m=c.slice(0,u+1).join("/"),p=hr(f?.kind==="symlink"?"special":"folder",a);if(r(l,
m,p),f?.kind!=="symlink")l=p;else{let g=oi.posix.resolve("/",m,"..",`${f.content}`).slice(1);return g&&(o(`${g}/`,a),i({
path:g,kind:"special"},a)),null}}return l},i=(s,a)=>{let c=s.path&&!sV.has(s.path)&&!`/${s.path}`.includes(`/${Hh}`)&&o(
s.path,a);if(!c)return;let u=c.children?.get(oi.posix.basename(s.path));s.kind==="folder"&&(u?.kind==="folder"||u?.kind===
"special")||r(c,s.path,aV(n,s,a))};for(let[s,a]of e.entries()){let l=a.flatMap(({path:u})=>oi.posix.basename(u).startsWith(
Hh)?u:[]);for(let u of l){let d=o(u,s),{dir:f,base:m}=oi.posix.parse(u),p=m===HT?[...d?.children?.keys()??[]]:[m.slice(Hh.
length)],g=u===HT?"special":"deleted";for(let h of p)d?.children?.has(h)&&r(d,oi.posix.join(f,h),hr(g,s))}let c=new Set(
l.map(u=>u.replace(/(?<=^|\/)\.wh\.(?=[^/]*$)/,"")));for(let u of a)i(c.has(u.path)?{...u,kind:"special"}:u,s)}return n}
function aV(e,t,n){if(t.path.includes("\uFFFD"))return hr("special",n);if(t.kind==="file")return hr("file",n,t.size,t.checksum);
if(t.kind==="symlink")return hr("symlink",n,0,t.target);if(t.kind!=="hardlink")return hr(t.kind,n);let r=Yd(e,t.target);
return r?.kind==="file"||r?.kind==="symlink"?hr(r.kind,n,r.size,r.content):hr("special",n)}function Yd(e,t){let n=e;for(let r of t?
t.split("/"):[]){if(!n||n.kind==="deleted"||n.kind==="special")break;n=n.children?.get(r)}return n??null}function*ii(e,t,n=()=>!0){
if(yield[e,t],!(!t.children||!n(e,t)))for(let[r,o]of t.children)yield*ii(e?`${e}/${r}`:r,o,n)}async function Xd(e,t,{start:n="",ignored:r}={}){let o=new Map,i=new Map,s=(u,{layer:d},f,m)=>{m&&!u.has(d)&&!r?.test(f)&&
u.set(d,{layer:d,file:`/${f}`,kind:m[0],problem:`/${f} ${m[1]}`})},a=!1;for await(let u of t){a||=VT.posix.basename(u.path).
startsWith(".wh.");let d=Yd(e,u.path);d&&(d.seen=!0,d.kind!=="deleted"?s(o,d,u.path,lV(d,u)):(u.kind==="symlink"||u.kind===
"file"&&u.size>0)&&s(i,d,u.path,["back","was deleted, and is back"]))}let l=Yd(e,n);for(let u of[["file","symlink"],["fo\
lder"]])for(let[d,f]of l?ii(n,l):[])d!==""&&u.includes(f.kind)&&!f.seen&&s(o,f,d,["missing","is missing"]);return[...new Map(
[...a?[]:i,...o]).values()].sort((u,d)=>u.layer-d.layer)}function lV(e,t){return e.kind==="special"||t.kind==="special"||
t.kind==="hardlink"?null:e.kind!==t.kind?["changed",`is a ${t.kind}, and a ${e.kind} was recorded`]:t.kind==="symlink"?t.
target===e.content?null:["rewritten","points to another file than was recorded"]:t.kind!=="file"?null:t.size!==e.size?["\
changed",`has ${t.size} bytes, and ${e.size} were recorded`]:t.checksum===e.content?null:["rewritten","does not match it\
s recorded checksum"]}var KT=/^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s,cV=30;async function Cs(e,t,n,r){
let o=uV(n,r);return o.length===0?[]:Mi(e,t,async i=>{let s=[];for(let a of o){let l=await fl(e,i,`/${a}`,d=>{let f=d?Rs(
d,Qd.posix.dirname(a)):[];return Xd(n,f,{start:a,ignored:KT})}),c=Qd.posix.join("/",a,"..",`.wh.${Qd.posix.basename(a)}`);
l.some(({kind:d})=>d==="back")&&await fl(e,i,c,async d=>d!==null)||s.push(...l.filter(({layer:d})=>!s.some(f=>f.layer===
d)))}return s.sort((a,l)=>a.layer-l.layer)})}function uV(e,t){let n=(i,s)=>i!==""&&s.kind!=="special"&&!KT.test(i)&&t(i,
s),r=[];for(let[i,s]of ii("",e,(a,l)=>!n(a,l)))n(i,s)&&r.push(i);let o=r.reduce((i,s)=>Math.max(i,s.split("/").length),0);
for(;r.length>cV;)o--,r=[...new Set(r.map(i=>i.split("/",o).join("/")))];return r}var Vh="a layer cannot be mounted, because part of it is missing",dV=/file integrity checksum failed for "(?:\.?\/)?(.*)"/s,
fV=/\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s,mV=/^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character)|tar-split\.json\.gz: no such file/,
zT=/^could not verify layer data|["/]\.wh\./,pV=/unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF/,
gV=/blob sha256:\w+ expected at .*: (?:blob )?not found/;function Ts(e,t){let n=ge(e),r=Ve(e)===500&&Kh(n,t,"layer");if(r)
return r;throw zT.test(n)?new kn("Docker cannot export a layer with a sparse file or a .wh. name"):e}function Kh(e,t,n){
if(zT.test(e))return null;let{layers:r,folders:o}=t,i=[...new Set(o)],s=o.find((f,m)=>o.lastIndexOf(f)!==m),a=[...i.filter(
f=>f!==s).reverse(),s],l=a.length===r.length?a.indexOf(Mr(e)[0]??""):-1,c={cause:e,copy:n,layers:r,index:l<0?null:l},[u,
d]=[dV.exec(e)?.[1],fV.exec(e)?.[1]];return u?ct({...c,file:`/${u}`,problem:`/${u} does not match its recorded checksum`}):
d?ct({...c,file:`/${d}`,problem:`/${d} is missing`}):n==="layer"&&mV.test(e)?ct({...c,problem:`the checksums of a layer \
cannot be read: ${e}`}):so(e)!=="load/cache-corrupt"?null:ct({...c,problem:Vh,isUnmountable:!0})}function _s({altered:e,
last:t},n,r){let[o]=e,i=gV.test(n??"");if(n===null?!o:!i&&!pV.test(n))return null;let s=(i?/sha256[:/]([0-9a-f]{64})/:/blobs\/sha256\/([0-9a-f]{64})/).
exec(n??"")?.[1],a=s?`sha256:${s}`:o??t,l=r?.blobs.indexOf(a??"")??-1;return ct({problem:`${a?`blob ${a.slice(0,19)}`:"a\
 blob"} ${i?"is missing":"does not match its digest"}`,cause:n,copy:"blob",blob:a,layers:r?.layers??[],index:l<0?null:l})}var hV=20;async function YT(e,{pending:t,settle:n}){let r=new Map;async function o(l,c){let{layers:u}=l,d=JT(l,c);if(!d)
throw new Error("the daemon does not have its manifest");let f=_s(c,null,d);if(f&&f.index!==null)return[f];let m=Es(c,d.
blobs);if(d.os!=="linux")throw new Error(`the layers of a ${d.os} image cannot be compared`);if(!await _T(e,l))return[];
let p=await co(e,l);if(p.status!=="mounts"){let x=p.status==="fails"&&Kh(p.message,l,"container");if(!x)throw new Error(
p.message);return[x]}let g=Ht(u),h=u.map(()=>new Set),y=fo(m,(x,k)=>{for(let[R,{layer:O}]of ii(x,k))h[O]?.add(R)}),b=g.map(
x=>r.get(x)),w=await Cs(e,l,y,(x,{layer:k})=>b[k]?.has(x)??!0);for(let[x,k]of g.entries())r.set(k,new Set([...h[x]??[]].
filter(R=>b[x]?.has(R)??!0)));return w.map(({layer:x,file:k,problem:R})=>ct({file:k,problem:R,copy:"container",layers:u,
index:x}))}function i(l,c,u){let d=_s(c,ge(u),JT(l,c));if(!d)throw u;return[{...d,layers:l.layers}]}async function s(l){
let c=l.filter(f=>t.has(f)),[u]=c;if(!u)return;let d=Os();try{let f=c.map(({id:m})=>m);await dl(e,f,m=>vs(m,d));for(let m of c)
await n(m,()=>o(m,d))}catch(f){if(e.signal.throwIfAborted(),c.length===1)return n(u,()=>i(u,d,f));for(let m of c)await s(
[m])}}let a=[...t].sort((l,c)=>l.layers.join()<c.layers.join()?-1:1);for(;a.length>0;)await s(a.splice(0,hV))}function JT({
id:e,layers:t},n){return ml(n,e).find(r=>r.layers.join()===t.join())}var QT=S(Wn(),1);async function zh(e,t){let{registry:n,path:r}=cn(t),o=(await Ze(e)).RegistryConfig??{},i=async({host:l,protocol:c},u={})=>({
host:l,path:r,credentials:u,insecure:c==="http:"||await ld(l,o)}),s=n==="docker.io"?o.Mirrors??[]:[],a=await SE(n,e.signal);
return Promise.all([...s.map(l=>i(new URL(l))),i({host:zo(n)},a)])}async function XT(e,t,n){let{tag:r,digest:o}=me(t),i=await zh(
e,t);await U(e,a=>a.getImage(t).distribution({authconfig:i.at(-1)?.credentials}));let s;for(let a of i)try{return{reference:t,
platform:await yV(cd(a,e.signal),o??r,n)}}catch(l){s=l}throw s}async function yV(e,t,n){let r=await e.manifest(t),o=r?.manifests?
await bV(e,r.manifests,n):{manifest:r,platform:""},{config:i,layers:s=[]}=o?.manifest??{};if(!i)throw new Error("the reg\
istry does not have its manifest");for(let a of[i,...s.filter(({urls:l})=>!l?.length)])if(!await e.hasBlob(a.digest))throw new Error(
`the registry has lost its blob ${a.digest}`);return o?.platform||n.platform||null}async function bV(e,t,n){let r=Me(n.platform),
o=[];for(let i of t){let s=to(i);if(r&&!`${Me(s)}/`.startsWith(`${r}/`))continue;let a={manifest:await e.manifest(i.digest),
platform:s};if(a.manifest?.config?.digest===n.id)return a;o.push(a)}return o.find(({platform:i})=>r&&Me(i)===r)}async function ZT(e,t,n){for(let r of new Set([...await wV(e,t),...n])){let{tag:o,digest:i}=me(r);for(let s of await zh(
e,r)){let a=await SV(s,i??o,t,e.signal).catch(()=>null);if(e.signal.throwIfAborted(),a)return a}}return null}async function wV(e,{
layers:t}){let n=[];for(let{id:r,repoDigests:o}of await $e(e)){let i=o.length>0&&await W(e,r).catch(()=>null);i&&t.every(
(s,a)=>s===i.layers[a])&&n.push(i)}return n.sort((r,o)=>r.layers.length-o.layers.length).flatMap(({repoDigests:r})=>r)}async function SV(e,t,n,r){
let[o,i]=[cd(e,r),fr(e,"pull",r)],s=n.layers.length-1,a=`${n.platform.split("/",2).join("/")}/`;async function l({manifests:c=[],
config:u,layers:d}){for(let{digest:h}of c.filter(y=>`${to(y)}/`.startsWith(a))){let y=await l(await o.manifest(h)??{});if(y)
return y}let f=d?.[s]?.digest,m=u&&f&&await i("GET",`blobs/${u.digest}`,{});if(!m)return null;let{rootfs:p}=await(0,QT.json)(
m),g=p?.diff_ids?.[s]===n.layers[s]&&await i("GET",`blobs/${f}`,{});return g?WT(g,f):null}return l(await o.manifest(t)??
{})}async function e_(e,t,n){let{file:r,index:o}=n;if(r===null)return n;let i=a=>new kn(`Docker cannot export ${r}, ${a}`),s=async a=>{
if(kV(await xV(e,t),a.size))return n;await Mi(e,a,async()=>{});let l=await ZT(e,a,e.bases??[]);if(!l)throw i("and no reg\
istry gave a fresh copy of its layer to show whether it is damaged");if((await Cs(e,a,fo([l]),u=>`/${u}`===r)).length>0)
return n;throw i("but a fresh copy of its layer shows no damage in that file")};return ri(e,t,o+1,s).catch(a=>(Ts(a,t),n))}
function xV(e,{id:t}){return U(e,n=>n.getImage(t).history())}function kV(e,t){let n=0;for(let{CreatedBy:r,Comment:o,Size:i}of e.
toReversed())if(n+=i,i>0&&n===t)return o.startsWith("buildkit.")||/ -c /.test(r);return!1}function Is({layers:e,folders:t}){let n=new Set(t).size,r=e.length-n;if(n===0||r<=0)return null;let o=`layer ${r+1} of ${e.
length} has lost its list of the layers below it`;return ct({problem:o,copy:"layer",layers:e,index:r})}var RV=20,OV=["--network=none","--read-only","--cap-drop=ALL","--security-opt=no-new-privileges","--user=65534"];async function t_(e,t){
let n=zp(),r=["docker","run",`--name=${n}`,"--pull=never",...OV,t,"df","-Pk","/"],o={signal:e.signal,limitSeconds:RV},i=await He(
r,o).finally(()=>xa(e,n)),s=/(\d+)\s+\d+%/.exec(i)?.[1];if(!s)throw new Error(`df printed no free space: ${i}`);return Number(
s)*1024}function Rn({session:e,request:t}){return Ie(e.docker,B(t,"builder"),e.signal)}var vV="WORKDIR /.buildmedic-probe",pl=class extends Error{diagnosis;constructor(t){
super(t.failure.message),this.diagnosis=t}};async function Zd({session:e,request:t,platforms:n},r,{steps:o,output:i}={}){
let{text:s,target:a}=sn(Gd(r),o),l={...t,env:{...t.env,BUILDX_METADATA_PROVENANCE:i?"disabled":"max"}},c=e.docker.buildx?
[{name:"build-arg",value:"BUILDKIT_MULTI_PLATFORM=false"}]:[],u=await lt(e,{follows:l,dockerfile:s,target:a,platforms:n,
output:i,flags:c});if(e.signal.throwIfAborted(),u.exitCode!==0)throw new pl(Fe(u.transcript,u.exitCode??1));return u}async function gl(e,t,n,r){
let o=n==="oci"?Ge(e.request).flatMap(l=>[...l]):[],i=Object.fromEntries(o.filter(([l])=>l.startsWith("compression"))),s=Promise.
resolve();await Zd(e,t,{output:{type:n,attributes:i,read:async l=>{s=r(l),await s.catch(()=>{})}}}),await s}function Ps(e,t,n){
let r=async i=>{let s=await Zd(e,t,{steps:i,output:{type:"load",tag:null}}),a=s.imageId&&await W(e.session,s.imageId);if(!a)
throw new Error("the daemon does not have the image that was built for the check");return n(a)};if(e.legacy)return r([]);
let o=t.layers.length===0?[vV]:[];return qh(e.session,i=>r([...o,`LABEL ${zd}=${i}`]))}var EV=1/3,CV=1e8,n_=5e7,Jh=3;function r_(e,t){if(e<=(t===null?n_:(t-CV)*EV))return;let n=t===null?"its free space is un\
known":`only ${Ee(t)} are free`;throw new Error(`reading the layers would take ${Ee(e)} of the engine's disk, and ${n}`)}
async function o_(e,t){let{dataRoot:n}=await Fn(e),r=()=>ri(e,t,t.layers.length,({id:o})=>t_(e,o));r_(t.size,n?.freeBytes??
await r().catch(()=>null))}async function ef(e,t){if(t<=n_)return;let{layers:n}=await(await Rn(e)).disks(e.session);r_(t/
Jh,n?.freeBytes??1/0)}var TV=1e8,_V="sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef";function IV(e){let t=e.findIndex(
(n,r)=>e.indexOf(n)<r);return t<0?e.length:t}async function i_(e,{pending:t,settle:n}){let r=new Set;async function o(a){
let{layers:l}=a,c=IV(l);if(c===l.length)return i(a);let u=await ri(e,a,c,i).catch(f=>[Ts(f,a)]);if(u.length>0)return u.map(
f=>({...f,layers:l}));if(l.slice(c).every(f=>f===_V))return[];let d=`layers ${l.indexOf(l[c]??"")+1} and ${c+1} of ${l.length}`;
throw new kn(`${d} are the same, and Docker cannot read past the second without holding it for good`)}async function i(a){
let l=Ht(a.layers);if(l.every(c=>r.has(c)))return[];await o_(e,a);try{let c=await s(a,u=>!r.has(l[u]??""));if(c.length===
0)for(let u of l)r.add(u);return c}catch(c){let u=Ts(c,a);e.onMismatch?.();let d=u.index??await PV(e,a,u);return[await e_(
e,a,{...u,index:d})]}}async function s(a,l){let{id:c,layers:u,size:d,platform:f}=a,m=(!e.isInHaste||d<=TV)&&f.startsWith(
"linux/"),p=Os();await dl(e,[c],async w=>m&&vs(w,p));let g=m?Es(p,u):[],h=g.map((w,x)=>l(x)&&!w.some(k=>k.kind==="file"&&
k.size>0));if(!h.includes(!0))return[];let y=fo(g);return(await Cs(e,a,y,(w,{layer:x})=>h[x]??!1)).filter(({layer:w})=>h[w]).
map(({layer:w,file:x,problem:k})=>ct({file:x,problem:k,copy:"layer",layers:u,index:w}))}for(let a of t){let l=Is(a);l&&await n(
a,()=>[l])}for(let a of[...t].sort((l,c)=>c.layers.length-l.layers.length))await n(a,()=>o(a))}async function PV(e,t,n){
let{length:r}=t.layers,[o,i]=[0,r+1];for(;i-o>1;){let s=Math.floor((o+i)/2);await ri(e,t,s,({id:l})=>dl(e,[l],async()=>null)).
catch(l=>Ts(l,t))?i=s:o=s}if(i>r)throw new Error(`Docker's export failed once, and not again: ${n.cause}`);return o}async function si(e,t,n=()=>{}){let r={damage:[],unread:[]},o=new Set(t.filter(({layers:u})=>u.length>0)),i=o.size,s=new Set,
a=u=>o.delete(u)&&n(i-o.size,i),l=(u,d)=>{r.damage.push(...d.map(f=>({...f,imageId:u.id}))),a(u);for(let f of[...o,...s]){
let m=d.filter(p=>DV(f,p));r.damage.push(...m.map(p=>({...p,layers:f.layers,imageId:f.id}))),m.length!==0&&(s.delete(f),
a(f))}},c=async(u,d)=>{try{o.has(u)&&l(u,await d())}catch(f){e.signal.throwIfAborted(),r.unread.push(jd(u,ge(f),f)),s.add(
u),a(u)}};try{await((await Kc(e)).keepsBlobs?YT:i_)(e,{pending:o,settle:c})}catch(u){r.unread.push({id:null,message:L(e.
signal.aborted?e.signal.reason:u)})}return r}function DV({layers:e},t){return t.index===null||t.copy==="blob"?!1:Ht(e)[t.
index]===Ht(t.layers)[t.index]}async function s_(e,t,n,r){if(t.length===0)return[];let o=l=>n.filter(c=>l.some(u=>LV(c,u))),i=new Set([...n.filter(({id:l})=>r.
includes(l)),...o(t)]),{damage:s}=await si(e,[...i]),a=await si(e,o(s).filter(l=>!i.has(l)));return e.signal.throwIfAborted(),
[...s,...a.damage]}function LV({layers:e},t){let n=t.layers.slice(0,(t.index??0)+1);return n.length>0&&n.every((r,o)=>r===
e[o])}var AV=4;async function a_(e,t,{usedIds:n,failedUnpackIds:r,cause:o,damagedFiles:i}){let s=({id:x})=>i.find(({imageId:k})=>k===
x),a=new Map,l=async x=>{let k=a.get(x)??await BV(e,x,s(x));return a.set(x,k),k.health},c=t.filter(({id:x})=>n.includes(
x));await ze(AV).map(c,l);let u=c.filter(x=>a.get(x)?.health==="damaged"),d=new Set(u.flatMap(x=>x.folders)),f=new Set([
...Mr(o),...t.flatMap(({missingFolder:x})=>x&&d.has(x)?x:[])]),m=x=>x.folders.some(k=>f.has(k)),p=new Set(u);for(let x of t.
filter(k=>m(k)||s(k)))await l(x)==="damaged"&&p.add(x);let g=new Map,h=t.filter(({id:x})=>r.includes(x)),y=t.filter(x=>!h.
includes(x));for(let x of new Set([...u,...h])){if(s(x))continue;let{sound:k,sharing:R}=await $V(x,y,l);if(g.set(x,k),!m(
x))for(let O of R)p.add(O)}let b=Array.from(p,x=>{let k=a.get(x)?.problem??"",R=d_(k),O=s(x),C=O?tf(O).soundLayers:g.get(
x)??0,$=[...p].filter(J=>l_(J,x)===J.layers.length).map(J=>J.layers.length||1/0),A=Math.min(O?tf(O).damagedWithin:1/0,...$),
F={soundLayers:C,damagedWithin:A,suspectLayers:x.layers.slice(C)};return{...x,problem:k,isInContents:!!O&&!O.isUnmountable,
isUnreadable:R,isNameOnly:!1,...F}}),w=[...a].filter(([,{health:x,problem:k}])=>x==="unknown"&&!/no such image/i.test(k)).
map(([x,{problem:k}])=>jd(x,k));return{damaged:b,unchecked:w}}async function $V(e,t,n){let r=t.map(s=>({image:s,shared:l_(
e,s)})).sort((s,a)=>a.shared-s.shared),o=[],i=0;for(let{image:s,shared:a}of r){if(a<=i)break;let l=await n(s);l==="healt\
hy"&&(i=a),l==="damaged"&&o.push({image:s,shared:a})}return{sound:i,sharing:o.filter(({shared:s})=>s>i).map(({image:s})=>s)}}
function tf({index:e,layers:t}){let n=e??0,r=e===null?t.length||1/0:e+1;return{soundLayers:n,damagedWithin:r,suspectLayers:t.
slice(n)}}function l_(e,t){let n=e.layers.findIndex((r,o)=>r!==t.layers[o]);return n<0?e.layers.length:n}async function c_(e,t){
let n=[];for(let r of t){let o=await W(e,r.id).catch(tr),i=typeof o=="string"?o:o?null:await al(e,r.id),[s=null]=Mr(i??""),
a={layers:[],folders:s?[s]:[],platform:"",driver:null};n.push({...o&&typeof o!="string"?o:a,...r,error:i,missingFolder:s})}
return n}async function u_(e,t){let n=[];for(let r of t){let{repository:o,tag:i,digest:s}=me(r),a=[Q(`${o}:${i}`),...s?[
Q(r)]:[]],l=await Promise.all(a.map(f=>W(e,f).catch(tr))),c=a.filter((f,m)=>l[m]===ti),u={id:r,tags:c,repoDigests:[Q(r)],
size:0,parentId:"",labels:{},platform:""},d={problem:ti,isInContents:!1,isUnreadable:!1,isNameOnly:!0,...qd};c.length>0&&
n.push({...u,...d})}return n}function d_(e){return ma.some(t=>t.test(e))}async function BV(e,t,n){let r=(s,a="")=>({health:s,
problem:a}),o=n??Is(t);if(o)return r("damaged",o.problem);if(t.error&&d_(t.error))return r("damaged",t.error);let i=await co(
e,t);return i.status==="mounts"?r("healthy"):r(rn(i)?"damaged":"unknown",i.message)}var NV=20;async function f_(e,t,n){let r=t.length>0?await Jc(e):[],o=new Set(n.map(Q)),i=[];for(let s of t){let a=r.filter(
({imageId:u})=>u===s.id).map(({name:u})=>u),l=s.tags.filter(u=>!o.has(Q(u))),c=l.length>0&&a.length===0?await FV(e,s):null;
i.push({...s,containers:a,names:l,source:c})}return i}async function FV(e,t){let n=t.platform===""&&(t.isNameOnly||(await Rt(
e)).keepsBlobs),r={id:t.id,platform:n?await Nn(e):t.platform},o=t.isUnreadable?t.tags.map(i=>`${me(i).repository}@${t.id}`):
null;for(let i of new Set(o??t.repoDigests))try{return await XT(T(e,NV),i,r)}catch(s){e.log.info(`The damaged image cann\
ot be pulled again from ${i}: ${L(s)}`)}return null}async function m_(e,t,n){let r=!t.builder.buildsInDaemon&&n.loadFailed,{builder:o}=r?await ps(e,t.store):t,i=await Ss(e,
o),s={bases:[],images:[],imageIds:[],builderContainers:[],unchecked:[]},a={kind:"layers",builder:o,loadedFromBuilder:r,clues:n,
damagedRecords:[],hasUnknownRecord:!1,needsRestart:await o.cacheStore?.needsRestart(e)??null,...i,...s};if(a.needsRestart)
return a;let l=Fh(n.cause,i.records??[]).length===0,c=n.everyImage?(i.records??[]).flatMap(m=>Vn(m)??[]):[],u=l?[...new Set(
[...c,...n.bases])]:[],d=await(o.buildsInDaemon?UV:MV)(e,a,u),f=a.records&&u.length>0?await Ss(e,o,i.lostRecords):i;return ET(
e,{...a,...f,...d})}function nf(e,t){return{...qd,isInContents:!1,...t,name:e,isTopLost:!1,topRecords:[],otherRecords:[]}}
async function MV(e,{builder:t,clues:n},r){let[o,i]=[[],[]];for(let s of r){let l=(await n.reader?.base(t.name,s)??n.damagedLayers).
find(u=>"base"in u&&u.inBase&&nt(u.base??"",s));if(l){o.push(nf(s,{problem:l.problem,isInContents:!l.isUnmountable,...tf(
l)}));continue}let c=await Ud(e,t.name,s,n.platforms);c.status!=="mounts"&&(rn(c)?o.push(nf(s,{problem:c.message})):i.push(
{id:s,message:`${s}: ${c.message}`}))}return{bases:o,unchecked:i,builderContainers:await t.containers(e).catch(()=>[])}}
async function UV(e,t,n){let{loadedFromBuilder:r,clues:o,records:i}=t;if(o.lostBases.length>0)return{bases:o.lostBases.map(
k=>nf(k,{problem:ti}))};let s=async()=>i?on(e,t):[],a=await $e(e),l=a.map(({id:k})=>k),c=r?[]:n.filter(k=>!a.some(R=>dt(
R,k))),u=await u_(e,c),d=c.filter(k=>!u.some(R=>dt(R,k))),f=async k=>{let{damaged:R,unchecked:O}=await jV(e,k,o);for(let $ of d.
filter(A=>!k.some(F=>dt(F,A))))O.push({id:$,message:`${$}: only the build cache holds it, and it could not be pulled for\
 a probe`});let C=k.filter(({id:$})=>!l.includes($)),E=C.length>0&&C.every(({id:$})=>R.some(A=>A.id===$));return{damaged:[
...u,...R],unchecked:O,whilePulled:E?await s():[]}},{damaged:m,unchecked:p,whilePulled:g}=await Hc(e,d,o.platforms,a,f),
h=g.length>0?Id(g,await s()):[],y=m.filter(k=>!n.some(R=>dt(k,R))),w=(o.everyImage?[...n,...y.map(({id:k,tags:R})=>R[0]??
k)]:o.bases).flatMap(k=>m.filter(R=>dt(R,k)).map(R=>({...nf(k,R),otherRecords:d.includes(k)?h:[]}))),x=m.filter(({id:k,isNameOnly:R})=>R||
l.includes(k));return{bases:w,images:await f_(e,x,o.replacedTags),imageIds:l,unchecked:p}}async function jV(e,t,n){let r=await c_(
e,t),o=s=>r.filter(a=>s.some(l=>dt(a,l))).map(({id:a})=>a),i=n.everyImage?r.map(({id:s})=>s):o([...n.bases,...n.results]);
return a_(e,r,{usedIds:i,failedUnpackIds:Ld(n)?o(n.results):[],cause:n.cause,damagedFiles:n.everyImage?await n.reader?.images(
r)??[]:await s_(e,n.damagedLayers,r,i)})}var qV=1e3;async function hl(e,t,n,r){let o=n.kind==="build"&&Oh(n.clues,r,t.builder);if(o)return{plan:o,remedies:[],metOthers:!1};
async function i(l,c){if(c.kind==="check"){let u=await c.check(l.metOthers);return u?tl(t,u,r):{actions:[]}}return WV(e,
async()=>{let u=(await l.replacedTags()).filter(m=>!c.clues.bases.some(p=>nt(p,m))),d=[...c.clues.replacedTags,...u],f=T(
e,r.remedySeconds);return tl(t,await m_(f,t,{...c.clues,replacedTags:d}),r)})}async function s(l,c){let u=await i(l,c),d=T(
e,r.remedySeconds),f=await AC(e,d,l,m=>yT(d,u,m));return u.nextClues&&f.every(({ok:m})=>m)&&f.push(...(await s(l,{kind:"\
build",clues:u.nextClues})).remedies),{plan:u,remedies:f,metOthers:l.metOthers}}let a=yC(r,n.kind==="build"?n.clues.replacedTags:
[]);return Cd(e,a,l=>s(l,n))}async function WV(e,t){let n=Date.now();for(let r=qV;;r*=2){let o=await t(),i=n+(o.waitSeconds??
0)*1e3-Date.now();if(i<=0)return o;await(0,p_.setTimeout)(Math.min(r,i),void 0,{signal:e.signal})}}async function g_(e,t,n){let{diagnosis:r,request:o,transcript:i}=t,s=[t,...t.siblings],a=[...new Set((await Promise.all(
s.map(u=>GV(e,u)))).flat())],l=u=>Tn(u)||n.buildsInDaemon&&(it(u)||ot(u)),c=s.flatMap(u=>l(u.request)?_o(u.request):[]);
return{cause:r.cause,build:i&&{request:o,transcript:i,failed:r.step?.instruction?r.step:null},damagedLayers:t.damagedLayers,
prunable:r.prunable,since:t.attemptStartedAt,bases:a,lostBases:[],repairedBases:[],platforms:De(o),results:s.flatMap(u=>[
..._o(u.request),...u.imageId?[u.imageId]:[]]),replacedTags:c.filter(u=>!a.some(d=>nt(d,u))),legacy:i?.legacy??!1,noCache:P(
o,"no-cache"),loadFailed:r.failure.kind==="load"}}async function GV(e,{request:t,transcript:n}){let r=n?.steps??[],o=r.some(
({instruction:a,operation:l})=>a||l==="pull-image"),i=r.flatMap(({operation:a,image:l,phase:c})=>l&&c==="pull"&&a==="loa\
d-metadata"!==o?l:[]);if(!n?.legacy&&(o||i.length>0))return i;let s=await de(e,t).catch(()=>null);return s?fv(xe(s)):[]}var bl={tried:new Map,repairedBases:[]};function rf(e,t,n,r){if(t>=r.maxAttempts||e.failure.kind==="cancelled")return null;
let o=HV(e),i=Math.max(...o.map(c=>n.tried.get(c)??0)),s=VV(e,r)[i],a=o.map(c=>[c,i+1]),l=new Map([...n.tried,...a]);return s?
{treatment:s,earlierTreatments:i,progress:{...n,tried:l}}:null}function h_(e,t,{maxAttempts:n}){return t===0&&(e===1||e+
1<n)}function HV(e){let{failure:t,forgeable:n,prunable:r,running:o=[]}=e,i=N(t);return n?["forgeable"]:i==="timeout"&&o.
length>0?o.map(({name:s})=>`${i} in ${s}`):dr(e)?[`${i} of the cache`]:[r&&t.reason!=="disk-full"?`${i} prunable`:i]}function VV(e,t){
let{failure:n,forgeable:r,prunable:o,running:i=[]}=e,{retryOn:s}=t,a=[n.kind,n.reason??"",N(n)].some(d=>s.has(d)),l=n.kind===
"run"&&KV(e,t.retryOnOutput);if(!a&&!s.has("auto"))return l?yl("back-off",t):[];if(r&&n.owner==="platform")return[n.reason===
"cache-corrupt"?"repair":"retry"];if(N(n)==="timeout"&&i.length>0)return["retry"];if(n.reason==="stalled"&&dr(e))return[
"skip-cache-export","skip-cache-export"];if(n.reason==="denied"&&n.transient!==!1&&!a)return["back-off"];let c=zV(n,o,t),
u=c===null?a:n.kind==="run"&&s.has("run");return[...c??[],...u||l?yl("back-off",t):[]]}function KV({step:e},t){return t.
some(n=>e?.keptOutput.some(({text:r})=>r.toLowerCase().includes(n)))}function zV(e,t,n){if(e.reason==="cache-corrupt")return[
"repair","repair","no-cache"];if(e.reason==="disk-full")return["free-old","free-all"];if(e.kind==="load"||e.kind==="push"||
e.kind==="timeout")return yl("retry",n);switch(N(e)){case"engine/unavailable":return yl("await-engine",n);case"config/in\
valid":return e.transient?["retry"]:null;case"engine/internal":return t?["retry","no-cache"]:["retry"];case"registry/una\
vailable":case"registry/rate-limited":return yl("back-off",n);case"cache/import-failed":return["skip-cache-import"];case"\
cache/export-failed":return["retry","skip-cache-export"];default:return null}}function yl(e,{maxAttempts:t}){return Array(
t).fill(e)}var JV=8,YV=300,XV=.25;function y_(e,t,n,r){let o=n.retryDelaySeconds*(e.reason==="rate-limited"?JV:1);return Math.
max(o,Math.min(o*2**t,YV))*(1+XV*r)}var an={verdict:"nothing-to-do",remedies:[]};function ln({docker:e,signal:t},{transcript:n,request:r}){return jo(e,n?.builder?.
name??B(r,"builder"),t)}async function w_(e,t,n,{progress:r,earlierTreatments:o}){let i=()=>T(e,n.remedySeconds),s=await ln(i(),t),a={...await g_(
i(),t,s),repairedBases:r.repairedBases};try{let l=await hl(e,await Za(i(),s),{kind:"build",clues:a},n);return QV(l,t,n,o)}catch(l){
if(!(l instanceof oo))throw l;return e.log.warn(`nothing is deleted, because ${l.message}`),Xh({verdict:"give-up",remedies:[]},
t)}}function QV(e,t,n,r){let{plan:o,remedies:i,metOthers:s}=e,a=o.repairedBases??[],l={verdict:"build-again",remedies:[Ue(
"wait")],repeat:!t.diagnosis.forgeable};if(o.obstacle?.isPassing&&t.attempts+1<n.maxAttempts)return l;let c={...Yh(e),repeat:s,
repairedBases:s?[]:a},u=a.length===0&&i.some(({ok:d,action:f})=>!d&&f==="prune-targeted");return c.verdict==="give-up"&&
!u?c:o.bypassCache||u?Xh(c,t):c.verdict==="build-again"?c:s?l:h_(t.attempts,r,n)?{verdict:"build-again",remedies:[]}:Xh(
{...c,verdict:"give-up"},t)}async function of(e,t,n,r){let o=await Za(T(e,r.remedySeconds),t),i=tl(o,n,r);if(i.actions.length===
0)return Yh({plan:i,remedies:[],metOthers:!1});let a=await hl(e,o,{kind:"check",check:async l=>l?null:n},r);return a.metOthers?
{verdict:"build-again",remedies:[Ue("wait")],repeat:!0}:Yh(a)}function Yh({remedies:e,plan:{obstacle:t}}){if(t){let r=t.
liftedBy?`, or set "${t.liftedBy.name}: ${t.liftedBy.value}"`:"";return{verdict:"give-up",remedies:e,obstacle:{...t,hint:t.
hint+r}}}if(e.some(({ok:r})=>!r))return{verdict:"give-up",remedies:e};let n=e.filter(r=>Qa(r)||r.action==="restart-build\
er");return{verdict:n.length>0?"build-again":"nothing-to-do",remedies:n}}function Xh(e,t){let n=Qh(t);return n.edit?{...e,
...n,remedies:[...e.remedies,...n.remedies]}:e}function Qh({request:e,transcript:t}){if(P(e,"no-cache"))return an;let n=(0,b_.randomUUID)(),
r=o=>Bd(t?.legacy?o:hs(o,n));return{verdict:"build-again",remedies:[Ue("no-cache")],edit:r}}var ZV=60,eK=10,tK=500,nK=/permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
async function x_(e,t,n){if(nK.test(t.diagnosis.cause))return{verdict:"give-up",remedies:[]};let o=t.attempts>1||t.transcript?.
steps.some(({phase:c})=>c!=="boot")?ZV:eK,i=t.transcript&&await ro(e,t),s=i?`The builder ${i.name}`:"The engine";e.log.info(
`${s} does not answer; waiting for up to ${o} s.`);let a=T(e,o),l="";for(;!a.signal.aborted;)try{let c=await ln(a,t);(c.
needsDaemon||Tn(t.request)||n.test)&&await U(a,d=>d.ping());let u=await QE(a,c);return u?await of(e,c,u,n):(await ou(a,c),
{verdict:"build-again",remedies:[Ue("wait")]})}catch(c){a.signal.aborted||(l=L(c).replace(/^.*ERROR: /,"")),await(0,S_.setTimeout)(
tK,void 0,{signal:a.signal}).catch(()=>{})}return e.log.info(`${s} did not come back${l?`: ${l}`:"."}`),{verdict:"give-u\
p",remedies:[Ue("wait",{ok:!1})]}}var wl={Bytes:1e9,Inodes:1e5},rK=24*3600*1e3;function oK(e,t=wl,n=e){let r=er(n)?"Inodes":"Bytes";return{disk:e,unit:r,free:Math.
min(Math.round(e[`total${r}`]*(1-Nr)),t[r])}}function k_(e,{watch:t,ownBytes:n,stepBytes:r}){let{unit:o,free:i}=oK(e,wl,
Li(e,t?.lowest??e)),[s,a]=o==="Bytes"?[n,r]:[0,0],l=e[`free${o}`],c=Math.max(l,(t?.first[`free${o}`]??0)-s);return{disk:e,
unit:o,free:Math.max(i,l+c,a)}}function R_({disk:e,unit:t,free:n},r){let o=Math.min(Te(r)/(e.totalBytes-e.freeBytes),1),
i=t==="Bytes"?Te(r):o*(e.totalInodes-e.freeInodes);return i>0&&e[`free${t}`]+i>=n}function Sl(e,{cacheStore:t}){return!e.
shared||t?.sharesLayers===!1&&!Ct(e)}function O_(e,{records:t,builder:n,comesBack:r},o){let i=({inUse:l,lastUsedAt:c})=>l||
e==="targeted"&&o-c<=rK,s=Sh(t),a=new Set(t.filter(l=>i(l)||r?.(l)).map(({id:l})=>l));for(let l of a)for(let c of s.get(
l)?.parents??[])a.add(c);return t.filter(l=>!a.has(l.id)&&Sl(l,n))}var v_="remove what is not needed (docker system df -v lists it)";async function E_(e,t,{fullDisk:n}){let{failure:r,prunable:o}=t.
diagnosis;if(!n&&!o&&r.kind!=="load")return;let i=await ln(e,t),s=r.kind==="load"||i.buildsInDaemon,{layers:a}=await(s?Fn(
e):i.disks(e)),l=s&&n?await rr(n.place):a,c=l&&iK(l),u=l?`${c?.free} for ${l.place}`:"the free space cannot be measured \
from this machine",d=r.kind==="run"?r.hint:`${c?.hint??v_}, or use a larger disk`;if(l&&(er(l)||a&&l.device!==a.device))
return{message:u,hint:d};let m=sK(l,await(async()=>{let p=s?(await ps(e,await Rt(e))).builder:i,g=(await et(e,p)).filter(
h=>Sl(h,p));return{...s&&await mR(e),"build cache":Te(g)}})().catch(()=>({})));return{message:m?`${u}; in use: ${m}`:u,hint:d}}
function iK(e){let{freeBytes:t,totalBytes:n,freeInodes:r,totalInodes:o}=e;return er(e)?{free:`${r} of ${o} inodes are fr\
ee`,hint:"remove files that are not needed (du --inodes counts them)"}:{free:`${Ee(t)} of ${Ee(n)} is free`,hint:v_}}function sK(e,t){
let n=Object.entries(t),r=n.reduce((o,[,i])=>o+i,0);return e&&n.push(["other files",e.totalBytes-e.freeBytes-r]),n.filter(
([,o])=>o>0).sort(([,o],[,i])=>i-o).map(([o,i])=>`${o} ${Ee(i)}`).join(", ")}var U_=S(je(),1);var xl={fullDisk:null,filledByOthers:!1,prune:!1},aK=.75,lK=.5,cK=1e5;function C_(e,t){if(e.failure.kind==="run")return uK(
e.failure.reason==="disk-full",t);let{cacheDisk:n,written:r}=t,s=(e.prunable||e.failure.kind==="load"?[$n,Di,a=>ya(a)>lK]:
[$n]).flatMap(a=>r.filter(l=>a(T_(l,t))))[0]??null;return{fullDisk:s,filledByOthers:!1,prune:n!==null&&s?.device===n.device}}
function uK(e,t){let{cacheDisk:n,own:r}=t;if(!n||!Zh(e,t))return xl;let o=c=>ya({...n,freeBytes:n.freeBytes+c}),i=kl(n,t)?.
first,s=r?o(r.recordBytes+r.leftoverBytes):i?ya(i):0,a=r!==null&&o(r.leftoverBytes)>Nr,l=s>aK||e&&a;return{fullDisk:n,filledByOthers:s>
Nr,prune:l}}function Zh(e,t){let{cacheDisk:n}=t;if(!n)return!1;let r=T_(n,t);if($n(r))return!0;if(!e||!Di(r))return!1;let o=kl(
n,t)?.first;if(!o)return er(r)||r.freeBytes<wl.Bytes;let i=er(r)?"freeInodes":"freeBytes";return r[i]<o[i]/2&&r[i]<wl.Bytes}
function kl({device:e},{watched:t}){return t.find(({first:n})=>n.device===e)}function T_(e,t){return Li(e,kl(e,t)?.lowest??
e)}function __(e){let{message:t,step:n,file:r,line:o,endLine:i}=e.failure,s=ie("engine/disk-full",`the builder's disk ra\
n out of room, and was over ${Nr*100}% full without this build: ${t}`,Qe["engine/disk-full"],{step:n,file:r,line:o,endLine:i});
return{...e,failure:s,forgeable:!1}}function sf(e,t,n){return e.filter(o=>o.createdAt>=n&&!gs(o)).filter(o=>!o.inUse&&Sl(
o,t))}function I_(e,t,{buildsInDaemon:n}){if(er(t))return n&&e.every(({type:o})=>o==="source.local")&&Te(e)<cK;let r=o=>o.
size===0&&o.type==="regular"&&!Ct(o);return!($n(t)&&e.some(r))}var P_=S(je(),1);var dK=1e3,fK=10;async function D_(e,t){if(!mK(t))return null;let{diagnosis:n,watchedDisks:r}=t,{kind:o,reason:i}=n.failure,
s=await ln(e,t),a=n.prunable?n.cause:"",l=o==="load"&&!s.buildsInDaemon,c=await s.disks(e,a),u=l?await Fn(e,a):c,d=[u.layers,
u.dataRoot].flatMap(p=>p??[]),f={cacheDisk:c.layers,written:d,watched:r,own:null};if(o!=="run"||!c.layers||!Zh(i==="disk\
-full",f))return f;let m=p=>gK(e,t,s,p).catch(()=>null);return{...f,...await pK(e,s,c.layers,m)}}function mK({diagnosis:{
failure:e},transcript:t,watchedDisks:n}){if(e.reason==="disk-full")return!0;if(e.kind!=="run")return!1;let{buildsInDaemon:r,
needsDaemon:o}=_e(t?.builder);return r?n.length===0||n.some(({lowest:i})=>$n(i)):o}async function ey(e,t,n){return t.buildsInDaemon?
rr(n.place):(await t.disks(e)).layers}async function pK(e,t,n,r){for(let[o,i]=[n,1];;i++){t.buildsInDaemon&&await(0,P_.setTimeout)(
dK,void 0,{signal:e.signal});let s=await r(o),a=await ey(e,t,o)??o,l=a.freeBytes>o.freeBytes||a.freeInodes>o.freeInodes,
c=t.buildsInDaemon&&$n(a);if(!(l||c)||i===fK)return{cacheDisk:a,own:s};o=a}}async function gK(e,t,n,r){if(t.transcript?.
legacy)return null;let o=await et(e,n),i=sf(o,n,t.startedAt);if(!I_(i,r,n))return null;if(n.buildsInDaemon)return{recordBytes:Te(
i),leftoverBytes:0};let s=await n.stateBytes(e);return s===null?null:{recordBytes:Te(i),leftoverBytes:Math.max(0,s-Te(o))}}var N_=S(q(),1),F_=S(_(),1);function L_(e,t){let n=[],r=new Map;function o(i){if(!i||t.has(i.name??""))return[];if(r.has(i))return r.get(i)??[];r.set(
i,[]);let s=o(i.parent),a=!i.parent&&i.base!=="scratch"&&!t.has(i.base),l=i.instructions.filter(Gr);for(let[c,u]of[...a?
[i.from]:[],...l].entries()){let d=u===i.from?[]:Na({dockerfile:e,stage:i,next:u}),f=[...s,...d.flatMap(m=>o(bn(e,m)))];
s=[{stage:i,instruction:u,index:c+1,inputs:f}],n.push(...s)}return r.set(i,s),s}return o(yn(e)),n}var Ds=S(q(),1),A_=S(ce(),1),Jn=S(_(),1);async function af(e,t,n){let r=new Map;r.set(null,await hK(e,t,n).catch(()=>null));for(let[o,i=""]of M(t,"build-context").
map(ke))r.set(o,Pr(i)?$_(ty(i),i):null);return r}async function hK(e,t,n){let{context:r}=t;if(Le(r))return yK(e,t,n);if(r===
"-")return null;let o=ae(t);return $_(ty(r),r,o.from==="disk"&&!n?o.path:void 0)}function ty(e){let t=(0,Ds.realpathSync)(
e),n=r=>r.isFile()?"file":r.isDirectory()?"folder":r.isSymbolicLink()?"link":"other";return{entriesOf(r){try{return new Map(
(0,Ds.readdirSync)((0,Jn.join)(t,r),{withFileTypes:!0}).map(o=>[o.name,n(o)]))}catch{return new Map}},read:r=>(0,A_.readFile)(
(0,Jn.join)(t,r),"utf8"),locationOf:r=>(0,Jn.join)(t,r),ignoreFile:null}}function $_(e,t,n){let r=yc(t,n);return{...e,ignoreFile:r&&
{name:(0,Jn.relative)(".",r.path),lines:r.lines}}}async function yK(e,t,n){let r=ae(j(t,"file"));if(r.from!=="git")return null;
let o=await Hu(e,t,r),{entriesOf:i,read:s}=ty(o),a=d=>Jn.posix.resolve("/",Jn.posix.dirname(r.path),`.${d}`),l=d=>(0,Ds.existsSync)(
(0,Jn.join)(o,a(d),".git")),c={entriesOf(d){let f=[...i(a(d))];return new Map(f.map(([m,p])=>[m,p==="folder"&&l(`${d}/${m}`)?
"other":p]))},read:d=>s(a(d)),locationOf:d=>a(d).slice(1),ignoreFile:null};if(!n||c.entriesOf("/").get(".dockerignore")!==
"file")return c;let u=c.locationOf("/.dockerignore");return{...c,ignoreFile:{name:u,lines:gp(await c.read("/.dockerignor\
e"))}}}function B_(){return process.env.GITHUB_WORKSPACE||"."}async function M_(e,{request:t,diagnosis:{step:n,failure:r},transcript:o},i,s){let a=g=>Te(s.filter(h=>h.type===g)),l=i.
cacheStore?.sharesLayers?0:1;if(r.kind==="load"||n?.phase==="export")return l*a("regular");let c=n?.operation==="load-co\
ntext";if(!c&&n?.phase!=="copy"||Le(t.context))return 0;let u=xe(await de(e,t)),d=await af(e,t,o?.legacy??!1),f=new Map,
m=0;for(let{stage:g,instruction:h}of L_(u,new Set([...d.keys()].flatMap(y=>y??[]))))if(!(!c&&h.firstLine!==r.line))for(let{
from:y,sources:b}of qn({dockerfile:u,stage:g,next:h})){let w=d.get(y);for(let x of w?b.flatMap(k=>bK(w,k)):[]){let k=f.get(
x)??(0,N_.lstatSync)(x,{throwIfNoEntry:!1})?.size??0;f.set(x,k),h.keyword!=="RUN"&&(m+=k)}}return(c?[...f.values()].reduce(
(g,h)=>g+h,0)-a("source.local"):0)+m*(1+l)}function bK(e,t){let n=en(wn(t)).map(a=>Ir(a)),r=e.ignoreFile?.lines??[],o=gt(
r),i=r.some(a=>a.trim().startsWith("!")),s=(a,l)=>[...e.entriesOf(a)].flatMap(([c,u])=>{let d=F_.posix.join(a,c);return n[l]?.(
c)===!1?[]:u==="folder"?i||!o(d)?s(d,l+1):[]:l+1>=n.length&&!o(d)?[e.locationOf(d)]:[]});return lr(t)?[]:s("/",0)}var wK=500,SK=6;async function ny(e,t,{prune:n,fullDisk:r},o,i){if(!n||!r)return an;let s=T(e,o.remedySeconds),a=await ln(
s,t),l=()=>ey(s,a,r),c=await et(s,a).catch(()=>[]),u=O_(i,{records:c,builder:a,comesBack:g=>xK(g,t)},Date.now()),d=u.length>
0?await l():null;if(!d)return an;let f=sf(c,a,t.startedAt),m=k_(d,{watch:kl(d,{watched:t.watchedDisks}),ownBytes:Te(f),stepBytes:await M_(
s,t,a,f).catch(()=>0)});if(!R_(m,u))return an;let p=await of(e,a,{kind:"build-cache",records:c,extent:i},o);for(let g=0;p.
verdict==="build-again"&&g<SK;g++){let h=await l();if(!h||!$n(h))break;await(0,U_.setTimeout)(wK)}return p}function xK({
type:e,createdAt:t,lastUsedAt:n},{startedAt:r,transcript:o}){let i=o?.steps.some(({status:s,phase:a})=>s==="cached"&&a!==
"pull")??!1;return t>=r||i&&e==="regular"&&n>=r}var j_=S(q(),1);function kK({host:e}){let t=process.platform==="win32"?"npipe:////./pipe/docker_engine":"unix:///var/run/docker.sock";return e??
(process.env.DOCKER_HOST||t)}async function Ls(e){try{return await U(e,t=>t.ping()),null}catch(t){e.signal.throwIfAborted();
let n=await _r(e.docker).then(kK,()=>""),r=/^unix:\/\/(.+)/.exec(n)?.[1];return r&&!(0,j_.existsSync)(r)?{isExpected:!1,
words:"this machine has none"}:{isExpected:!0,words:`none answers: ${ge(t)}`}}}var RK=["attest","cache-from","cache-to"];function ry(e,t){let n=Yp(t)?[]:RK,r=e.flags.filter(({name:o,optional:i})=>!(i&&
n.includes(o)));return{...e,flags:r.map(o=>o.name==="builder"?{...o,value:t}:o)}}function oy({message:e},t){return`going\
 on with the builder ${t}, after engine/unavailable. Cause: ${e}`}async function q_(e,t,{builders:n,test:r}){let o=Vu(n,
t.request),i=[t,...t.siblings].some(({request:s})=>rc(s));return!o||(i||r)&&await Ls(e)?an:{verdict:"build-again",remedies:[
Ue("next-builder")],edit:s=>ry(s,o),warning:oy(t.diagnosis.failure,o)}}var W_=S(je(),1);var OK=50,vK=200;function G_(e,t){let n=[e,...e.siblings].flatMap(o=>t?.suspects(o,e.diagnosis)??[]),r=o=>({...o,flags:o.
flags.filter(i=>!n.includes(i))});return{names:[...new Set(n.map(({name:o})=>o))],edit:r}}async function H_(e,t,n,r){let{
failure:o}=t.diagnosis,i=[t,...t.siblings],{names:s,edit:a}=G_(t,r);if(o.reason==="export-failed"&&i.some(({request:g})=>P(
a(g),"cache-to"))||s.length===0)return{...an,edit:a};let c=s.map(g=>Ue(g==="cache-from"?"skip-cache-import":"skip-cache-\
export")),u=o.kind==="timeout",d=i.flatMap(({transcript:g})=>g?.steps??[]),f=u&&d.some(g=>Ta(g)&&!yt(g));s.includes("cac\
he-from")&&(!u||f)&&await EK(e,t,f,n).then(g=>c.push(...g),g=>ms(e,"ending the cache's downloads",g));let m=c.map(Yo).join(
"; "),p=`the build failed with ${N(o)}; ${m}; building again. Cause: ${no(o)}`;return{verdict:"build-again",remedies:c,edit:a,
warning:p}}async function EK(e,t,n,r){let o=()=>T(e,r.remedySeconds),i=await Za(o(),await ln(o(),t)),s=async()=>(await i.
builder.containers(o())).some(l=>l.isBusy);for(let l=0;n&&l<OK&&await s();l++)await(0,W_.setTimeout)(vK,void 0,{signal:e.
signal});return(await hl(e,i,{kind:"check",check:async()=>n?{kind:"hung-download",containers:await i.builder.containers(
o())}:{kind:"failed-download"}},r)).remedies}function V_(e,t){let{edit:n}=G_(e,t);return{verdict:"build-again",remedies:[
Ue("skip-cache-export")],edit:r=>j(n(r),"cache-to"),warning:`the image was pushed, but its cache was not exported: ${e.diagnosis.
failure.message}`}}var CK=30,TK=15;async function J_(e,t){let n=await D_(T(e,CK),t).catch(()=>null),r=n?C_(t.diagnosis,n):xl;return{disk:r,
diagnosis:r.filledByOthers?__(t.diagnosis):t.diagnosis}}async function Y_(e,t,n,r){let o=performance.now(),i=await IK(e,
t,n,r);i.verdict==="build-again"&&!e.signal.aborted&&(e.log.warn(i.warning??PK(t,[...t.remedies,...i.remedies],i,r)),await(0,z_.setTimeout)(
(i.pauseSeconds??0)*1e3,void 0,{signal:e.signal}).catch(()=>{}));let s=_K(i.remedies,Math.round(performance.now()-o));return{
...i,remedies:s,verdict:e.signal.aborted?"give-up":i.verdict}}function _K(e,t){let n=e.reduce((o,{durationMs:i})=>o-i,t),
r=e.findLast(({action:o})=>o==="wait")??e[0];return e.map(o=>o===r?{...o,durationMs:o.durationMs+n}:o)}async function X_(e,t,n){
let{diagnosis:r,disk:o,remedies:i}=t,{failure:s}=r,a=s.reason==="disk-full"?await E_(T(e,TK),t,o).catch(()=>{}):n;return i.
some(Qa)&&!e.signal.aborted&&e.log.warn(`not building again, after this: ${i.map(Yo).join("; ")}`),a?{...r,failure:{...s,
message:`${s.message}; ${a.message}`,hint:a.hint}}:r}async function IK(e,t,n,r){let{treatment:o,earlierTreatments:i}=n;try{
switch(o){case"retry":return{verdict:"build-again",remedies:[]};case"back-off":{let s=y_(t.diagnosis.failure,i,r,Math.random());
return{verdict:"build-again",remedies:[Ue("wait")],pauseSeconds:s}}case"await-engine":return await x_(...await Od(e,t),r);case"\
next-builder":return await q_(e,t,r);case"repair":return await w_(...await Od(e,t),r,n);case"no-cache":return Qh(t);case"\
free-old":return await ny(e,t,t.disk,r,"targeted");case"free-all":return await ny(e,t,t.disk,r,"all");case"skip-cache-im\
port":return K_(t.request,"cache-from",o);case"skip-cache-export":return K_(t.request,"cache-to",o);case"withdraw-cache":{
let[s]=r.cache?await Od(e,t):[e];return await H_(s,t,r,r.cache)}case"end-cache-exports":return V_(t,r.cache)}}catch(s){ms(
e,"looking for what to prune",s);let a=o.endsWith("-all")?"prune-all":"prune-targeted";return{verdict:"give-up",remedies:[
Ue(a,{ok:!1})]}}}function K_(e,t,n){return P(e,t)?{verdict:"build-again",remedies:[Ue(n)],edit:r=>j(r,t)}:an}function PK({
diagnosis:{failure:e},attempts:t},n,{pauseSeconds:r},o){let i=r===void 0?n:n.slice(0,-1),s=[...i.map(Yo),...i.some(Qa)?[]:
["removed nothing"],r===void 0?"building again":`building again in ${r.toFixed(1)} s`];return`attempt ${t} of ${o.maxAttempts}\
 failed with ${N(e)}; ${s.join("; ")}. Cause: ${no(e)}`}var DK=11,LK=2e3,AK=300,$K=/^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/,BK=/ \d+\.\ds$/,NK=/^\S+ \[output clipped, log limit /;
function Q_(e){let t=new Map,n=e,r={start:"",length:0};function o(a,l){let[c,u]=Oa.exec(r.start)??[];if(!c||!u||u==="0"){
r.length>0&&(n=a);return}let d=r.start.slice(c.length),f=ji.test(d);if(!f&&(!l||d==="..."))return;if($K.test(d)){t.delete(
u),n=a;return}let m=t.get(u)??{movedAt:a,lastOutput:"",seen:new Set,isClipped:!1};t.set(u,m),(f?FK(m,d,r.length):MK(m,d))&&
(m.movedAt=n=a)}function i(a,l,c){a==="stdout"&&(n=c);let u=a==="stdout"?[]:l.split(`
`);for(let[d,f]of u.entries()){let m=d<u.length-1;r.start+=f.slice(0,AK-r.start.length),r.length+=f.length,o(c,m),m&&(r=
{start:"",length:0})}}function s(a,l){let c=a.filter(p=>(p.legacy?p===a.at(-1):!0)&&p.status==="running"),u=({id:p,legacy:g})=>(g?
void 0:t.get(p)?.movedAt)??n,d=Math.max(...c.filter(p=>!mo(p)).map(u)),f=c.filter(p=>!jK(p,a)).map(p=>{let g=mo(p)?UK(p)?
n:u(p):d,h=Math.min(DK,n-g);return{step:p,seconds:l-g-h,isClipped:t.get(p.id)?.isClipped??!1}});if(f.length===0)return[{
step:null,seconds:l-n,isClipped:!1}];let m=({step:p})=>+(p?.phase==="cache-export");return f.reverse().sort((p,g)=>g.seconds-
p.seconds||m(g)-m(p))}return{write:i,silences:s,oldestMove:()=>[...t.values()].reduce((a,{movedAt:l})=>Math.min(a,l),n),
reset(a){n=a;for(let l of t.values())l.movedAt=a}}}function mo({legacy:e,phase:t,progress:n}){return e?n!==null&&t!=="co\
py":t==="run"&&n===null}function FK(e,t,n){let r=e.lastOutput;return e.lastOutput=`${n} ${t}`,e.isClipped||=NK.test(t),e.
lastOutput!==r}function MK({seen:e},t){return e.size>=LK&&e.clear(),e.size<e.add(t.replace(BK,"")).size}function UK({instruction:e,
output:t}){return t.length===0&&e?.flags.some(n=>/sharing=locked/i.test(n))===!0}function jK({legacy:e,phase:t,label:n,index:r},o){
let i=s=>s.label===n&&s.status!=="cached"&&mo(s);return!e&&t==="pull"&&r!==null&&o.some(i)}var Z_=300,qK=5,WK=10,GK=200,HK={now:()=>performance.now()/1e3,every(e,t){let n=setInterval(t,e*1e3).unref();return()=>clearInterval(
n)}};function eI({log:e,signal:t,redact:n},r,o=HK,i=null){let s=new AbortController,a=Math.min(r??1/0,Z_),l=Math.min(a,i?.
afterSeconds??1/0),c=null;function u({step:f,seconds:m,isClipped:p}){let g=f?n(f.name).slice(0,GK):"the build",h=`${Math.
round(m)} s`;if(p)return`${g} has shown nothing for ${h}; BuildKit clipped its log, so it may be working`;let y=f&&mo(f)?
"has printed nothing":"has made no progress";return`${g} ${y} for ${h}${r===null?"; set stall-timeout to stop such a ste\
p":""}`}function d(f){let m=Q_(o.now()),p=new Set,g=0,h=()=>m.silences(f(),o.now()),y=()=>{c??={silences:h(),isStalled:!1}};
function b(){if(c||(g>0&&m.reset(o.now()),o.now()-m.oldestMove()<l))return;let x=h(),k=x.find(O=>i?.isStuck(O)),R=k??x.find(
({seconds:O,isClipped:C})=>!C&&O>=(r??1/0));if(R){c={silences:[R],isStalled:!0,...k&&{waitedForCache:!0}},s.abort(new Error(
`no progress for ${k?Math.round(k.seconds):r} s`));return}for(let O of x)!(O.seconds>=(O.isClipped?a:Z_))||p.has(O.step?.
id)||(p.add(O.step?.id),e.notice?.(u(O)))}let w=o.every(Math.min(l/WK,qK),b);return t.addEventListener("abort",y),{async read(x,k,R){
m.write(x,k,o.now()),g++,await R,g--},end(){w(),t.removeEventListener("abort",y)}}}return{signal:s.signal,stallSeconds:r,
follow:d,stopped:()=>c}}function tI(e,t,n){let r=new Map,o=c=>V(c,"push").filter(({byDigest:u,before:d})=>!u&&d===void 0);async function i(c,u){
let d=o(u).filter(({name:f,state:m})=>m==="pending"&&!r.has(f));await cs(c,Cn(u.request),f=>Promise.allSettled(he(d).map(
async m=>{let p=await f(m).resolve(me(m).tag);c.signal.aborted||r.set(m,p?.digest??null)}))).catch(()=>{})}let s=new AbortController,
a={...e,signal:AbortSignal.any([e.signal,s.signal])},l=c=>n&&!Gi(c);for(let c of t.filter(l))i(a,c);return{async noted(c,u){
s.abort();let d=Se(t,c.name);return(c.pushing&&c.pushing!==d.pushing||u&&l(d))&&await i(e,c),at(c,o(c),({name:m})=>({before:r.
get(m)}))}}}async function nI(e,t){if(!e.docker.buildx)return[...(await U(e,i=>i.listImages({all:!0}))).flatMap(({ParentId:i,Created:s})=>i?
{type:"regular",createdAt:s*1e3,size:0}:[]),...await et(e,nu("default",null))];let n=await Mn(e,t);if(n?.hasPods&&n.hasSeveralCaches)
throw new Error("buildx would list another pod's cache than the one that builds");try{return await vh(e,t)}catch(r){let o=/No such container: (buildx_buildkit_\S+)/.
exec(`${r}`)?.[1];if(!o||await Jt(U(e,i=>i.getVolume(`${o}_state`).inspect())))throw r;return[]}}var oI=S(Y(),1);var rI={kind:"layers",name:""},VK=24*36e5,KK=4e3;function iI(e){let t=()=>e?Mt(rI):null,n=t(),r=new Map(n?.facts),o=n?.firstUsedAt??
Date.now(),i=()=>e&&kt(rI,{firstUsedAt:o,facts:[...r].slice(-KK)}),s=a=>(0,oI.createHash)("sha256").update(a).digest("ba\
se64url").slice(0,22);return{recall(a,l){let[c=0,u=null]=r.get(s(a))??[];return c>Math.max(l,Date.now()-VK)&&c<=Date.now()?
u:null},remember(a){r=new Map(t()?.facts??r);for(let[l,c]of a)r.delete(s(l)),r.set(s(l),[Date.now(),c]);i()},forget(){r.
clear(),i()},wasUsedBefore:a=>o<a}}var iy=["auto","on-failure","always","never"],sy=2;function sI(e){return Math.max(sy,e/10)}function Rl(e){return Tn(e)||
it(e)||_n(e)}function aI(e,{isSource:t,layers:n},r){let o=n.some(({step:i})=>i?.status==="done");return t||o||Rl(e)||r&&
!jb(e)}var zK=/(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/,JK=/(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function lI({docker:e},{failure:t,step:n,cause:r,prunable:o}){return(t.kind==="engine"||t.kind==="unknown")&&JK.test(r)||
t.kind==="test"?!0:t.reason==="missing-file"&&!n?.instruction?.flags.some(a=>a.includes("from="))?!1:n?.instruction?t.kind===
"run"||t.kind==="dockerfile":(n?n.operation==="push-image":!e.buildx||t.step!==null)&&zK.test(r)?!0:["export","write","l\
oad","push"].includes(n?.phase??"")&&t.reason==="cache-corrupt"&&!o}function cI(e,t,n){let r=performance.now(),o=()=>(performance.now()-r)/1e3,i=iI(e==="auto"),s,a=null;return{when:e,isThorough:t,
deadline:()=>e==="auto"&&n!==null?(n-o())/2:null,memory:i,quickReader(){return s??={memory:i,allowance:{seconds:sI(o())}},
s},async listCache(l,c){return a??=await nI(l,B(c,"builder")).catch(()=>null),a},found:new Map,contents:new Map,loadedContents:new Map}}
function Ol({memory:e}){return{memory:e,allowance:{seconds:1/0}}}function lf({when:e,contents:t,loadedContents:n},r){let o=t.
get(r)??(e==="auto"||e==="always"?"not-needed":"skipped");return zn(o,n.get(r)??"not-needed")}function ai(e){if(e instanceof v)return e.failure;let t=L(e);if(e instanceof un)return ie("engine/unavailable",t,"check \
the Docker daemon's log, and restart it if it is frozen");let n=e instanceof Error&&"code"in e?e.code:null;return n==="E\
2BIG"?ie("config/invalid","the build's arguments and secrets are more than the system can pass to a program","pass large\
 values as files, in the context or as secret files"):n==="ERR_INVALID_ARG_VALUE"&&t.includes("null bytes")?ie("config/i\
nvalid","an input contains a NUL character","remove it; no program can be given one"):n==="ENOSPC"?ie("engine/disk-full",
`the temporary folder's disk is full: ${t}`,"free space on this machine"):ie("unknown",`buildmedic could not go on: ${t}`,
"if this is no fault of the machine, report it with this log")}function po(){return ie("cancelled","the build was cancel\
led","start it again when it is wanted")}var uI=S(_(),1),dI=S(je(),1);var YK=25,XK=100,QK=50;function fI(e){let t=new Map,n=1/0,r=!1;async function o(){let{layers:i,dataRoot:s}=await Fn(e),l=[
s&&await rr((0,uI.join)(s.place,"volumes")),s,i];for(n=performance.now();!r;){for(let u of l.flatMap(d=>d??[])){let{first:d=u,
lowest:f=u}=t.get(u.device)??{};t.set(u.device,{first:d,lowest:Li(u,f)})}if(t.size===0)return;let c=l.some(u=>u&&Di(u));
await(0,dI.setTimeout)(c?YK:XK,void 0,{ref:!1}),l=await Promise.all(Array.from(t.values(),({first:u})=>rr(u.place)))}}return e.
docker.hasCli&&o().catch(()=>{}),()=>(r=!0,performance.now()-n>=QK?[...t.values()]:[])}var ZK=/context canceled|code = Canceled|no active session/;function mI(e,t){let{failure:n,cause:r}=e,o=i=>["cancelled",
"engine/unavailable"].includes(N(i.failure));return o(t)||o(e)||dr(e)?!1:n.kind!=="unknown"&&n.runExitCode!==ha&&!ZK.test(
r)}var As=S(_(),1);function go(e,t){if(!t)return e;let n={...e,commandPlatforms:es(e)};return ne(j(n,"platform"),{name:"platform",value:t})}
function ho(e,t){return pI(e,t?.targetPlatform??t?.platform??"")}function cf(e){return pI(e,`linux/${process.arch}`)??De(
e)[0]}function pI(e,t){return De(e).find(n=>Me(n)===Me(t))}var bI=S(q(),1);function gI({projectOptions:e},...t){return["docker","compose",...e.map(Zo),...t]}var ez=/^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;async function hI({signal:e},t,n){let r=gI(t,"--progress=quiet",
...n),o={signal:e,stdinFile:t.stdinFile,limitSeconds:se},{exitCode:i,stdout:s,stderr:a}=await St(r,o),{warnings:l,error:c}=tz(
a);if(i===0)return{stdout:s,warnings:l};throw nz(c,i)}function tz(e){let t=e.split(/\r?\n/).map(r=>{let[,o,i,s]=ez.exec(
r)??[];return{level:o,text:i?.replace(/\\(["\\])/g,"$1")??s??r}}),n=r=>t.filter(({level:o=""})=>r.test(o)).map(({text:o})=>o);
return{warnings:[...new Set(n(/^warning$/))],error:n(/^(|error|fatal)$/).join(" ").replace(/\s+/g," ").trim()}}function nz(e,t){
if(e===""){let r=`docker compose ended with ${t===null?"a signal":`code ${t}`} and printed no error`;return new v("unkno\
wn",r,"check whether something killed it, then build again")}let n=/^unknown flag: (--[\w-]+)/.exec(e)?.[1];return n?new v(
"config/unsupported",`this Compose has no option ${n}`,"correct it, or upgrade Compose"):new v("config/invalid",e,rz(e))}
function rz(e){return e.startsWith("no configuration file provided")?"run it in the project's folder, or name the file w\
ith -f":e.startsWith("no such service")?"`docker compose config --services` lists the services":"correct the Compose fil\
e or its variables; `docker compose config` checks them without building"}var oz=["BUILDX_BAKE_FILE","BUILDX_BAKE_FILE_SEPARATOR","BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP"],iz=["COMPOSE_FILE","COMPO\
SE_PATH_SEPARATOR","COMPOSE_PROFILES","COMPOSE_ENV_FILES","COMPOSE_DISABLE_ENV_FILE"],sz=/^(HOME|PATH|PWD|TMPDIR|SSH_AUTH_SOCK|GITHUB_WORKSPACE|DOCKER_(HOST|CONFIG|CONTEXT)|(XDG|RUNNER)_\w+)$/,
az=/^[a-z_]\w*$/i,lz=20,yI=new WeakMap;function wI(e){return xI(e,["SOURCE_DATE_EPOCH",...P(e,"platform")?[]:["DOCKER_DE\
FAULT_PLATFORM"]])}async function SI(e,t,n){let r=mz(t),o=yI.get(n)??cz(T(e,lz),n);yI.set(n,o);let i=await o.then(l=>n.compose?
dz(l,r):uz(l,n)).catch(()=>[]),a=r.flatMap(l=>Object.entries(be(l))).flatMap(([l,c])=>Re(t,l)===c?l:[]);return xI(t,[...i,
...a,...n.compose?iz:oz])}async function cz(e,t){let{compose:n,options:r,env:o,stdinFile:i}=t;if(n){let c={projectOptions:n.
options.filter(({name:u})=>u!=="build-arg"&&u!=="ssh"),buildOptions:[],services:[],stdinFile:i};return(await hI(e,c,["co\
nfig","--variables","--format=json"])).stdout}let s={name:"list",value:"type=variables,format=json"},a=Fd({...t,options:[
...r,s]},e.docker,"quiet");return(await St(a,{signal:e.signal,env:o,stdinFile:i})).stdout}function uz(e,t){let n=JSON.parse(
e)??[],r=pr(t,"var").map(o=>ke(o)[0]);return n.flatMap(({name:o})=>r.includes(o)?[]:o)}function dz(e,t){let n=t.flatMap(
fz);return Object.keys(JSON.parse(e)).filter(r=>n.some(o=>o.includes(process.env[r]??"\0")))}function fz(e){let t=e.bake?.
isInline&&e.stdinFile?[(0,bI.readFileSync)(e.stdinFile,"utf8")]:[];return[e.context,...t,...lo(e).flags.flatMap(({value:n})=>n??
[])]}function xI(e,t){let n=t.map(r=>[r,Re(e,r)]);return Object.fromEntries(n.flatMap(([r,o])=>o!==void 0&&az.test(r)&&!sz.
test(r)?[[r,o]]:[]))}function mz(e){let t=new Set([e]);for(let n of t)for(let r of Sr(n))t.add(e.bake?.linkNamed(r)??e);
return[...t]}var pz=/^[ -~\u00a0-\uffff]{0,200}$/,gz=/^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;
async function $s(e,t,n,r){let{redact:o}=e,i=ho(t,n),s=t.bake&&hz(t.bake,t)?t.bake:null,a=s?bz(s,i,t,o):yz(go(t,i),o),l=s?
pr(s.of,"var").map(ke):[],c={...Object.fromEntries(l.filter(([m,p=""])=>!uf(m,p,o))),...s&&await SI(e,t,s.of),...wI(t)},
d=[...Object.entries(c).map(([m,p=""])=>`${m}=${uf(m,p,o)?An(p):`"$${m}"`}`).sort(),Dt(["buildmedic","debug",...r?[`--at\
=${r}`]:[],...a])].join(" "),f=t.bake?.of.folder;return f?`${Dt(["cd",f])} && ${d}`:d}function uf(e,t,n){return t===""||
!Dr(e,t)&&n(t)===t&&pz.test(t)}function hz({isInline:e,of:{compose:t,env:n}},r){let o=i=>Object.hasOwn(n,te(i).get("env")??
"");return e||Sr(r).length>0||!!t&&M(r,"secret").some(o)}function yz(e,t){let n=lo(e).flags.filter(wz).map(({name:o,value:i})=>Zo(
{name:o,value:i&&kI(o,i,e,t)})),r=vl(e.context);return[...n,.../^-./.test(r)?["--"]:[],r]}function bz({of:e,name:t},n,r,o){
let i=n?[`--platform=${n}`]:[];if(e.compose){let l=e.compose.options.map(({name:c,value:u})=>Zo({name:c,value:u&&(c==="b\
uild-arg"||c==="file")?kI(c,u,r,o):u}));return[`--compose=${e.compose.services[t]??t}`,...i,...l]}let s=l=>{let[c,u=""]=ke(
l);return uf(c,u,o)},a=e.options.flatMap(({name:l,value:c=""})=>l==="file"?c.includes(process.env.RUNNER_TEMP||"\0")?[]:
[{name:l,value:vl(c)}]:l==="var"?s(c)?[{name:l,value:c}]:[]:l!=="set"?l==="allow"?[{name:l,value:c}]:[]:gz.test(c)?[]:/^[^.]*\.secrets?\b/.
test(c)||s(c)?[{name:l,value:c}]:/^[^.]*\.args\./.test(c)?[{name:l,value:ke(c)[0]}]:[]);return[`--bake=${t}`,...i,...a.map(
Zo),...e.remotes.map(vl)]}function wz({name:e,input:t,optional:n}){return t==="github-token"?!0:!n&&e!=="cache-from"&&!(e===
"builder"&&t)}function kI(e,t,n,r){if(e==="secret")return Sz(t,n);if(e==="file")return vl(t);let[o,i=e==="build-arg"?Re(
n,o):void 0]=ke(t);return i===void 0?t:e==="build-context"?`${o}=${vl(i)}`:e!=="build-arg"?t:uf(o,i,r)?`${o}=${i}`:o}function Sz(e,{
env:t}){let n=te(e);if(!Object.hasOwn(t,n.get("env")??""))return e;let r=(n.get("id")??"").replace(/^(GIT_AUTH_\w+)\..*/,
"$1").replace(/\W|^(?=\d)/g,"_").toUpperCase();return Pe(n.set("env",r))}function vl(e){if((0,As.isAbsolute)(e)){let t=(0,As.relative)(
".",e).replaceAll(As.sep,"/");return t.startsWith("..")?e:t||"."}return/^\w+:\/\//.test(e)?e.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/,"$1@").replace(/([?&])([^=&#]*)=[^&#]*/g,(t,n,r)=>Lr(r)?`${n}${r}=`:t):e}var my=S(q(),1),$t=S(_(),1);var EI=S(_(),1);var RI=S(Y(),1),yo="buildmedic.debug",ay="buildmedic.debug.tag";function df(){return`${Date.now()}-${(0,RI.randomBytes)(
6).toString("hex")}`}function ly(e){return Number(/^(\d+)-[0-9a-f]{12}$/.exec(e)?.[1])}function ff(e,t){return`LABEL ${yo}\
="${e}" ${ay}="${t??""}"`}function OI(e){return`buildmedic-debug-${e}`}var xz=["files","mounts","writer","trial"];function cy(e,t){
return`${OI(e)}-${t}`}function vI(e){return[OI(e),...xz.map(t=>cy(e,t))]}var uy=12,kz=`folder=$2
while [ -n "$folder" ] && [ ! -d "$folder" ]; do folder=\${folder%/*}; done
count=0 names=
for path in "$folder"/* "$folder"/.[!.]*; do
  [ -e "$path" ] || [ -L "$path" ] || continue
  count=$((count + 1))
  [ $count -le ${uy} ] || continue
  names="$names, \${path##*/}"
  [ ! -d "$path" ] || names=$names/
done
[ $count -le ${uy} ] || names="$names and $((count - ${uy})) more"
[ $count -gt 0 ] || names=nothing
printf '%s %s has %s\\n' "$1" "\${folder:-/}" "\${names#, }"
exit 1`;async function CI(e,t,n,r){let o=df(),i=["/bin/sh","-c",kz,"--",o,EI.posix.resolve("/",r)],{text:s,target:a}=sn(
n,["USER 0:0",`RUN ${JSON.stringify(i)}`]),{transcript:l}=await lt(e,{follows:t,dockerfile:s,target:a}),c=e.redact(`${o}\
 `),u=l.steps.flatMap(({output:d})=>d).find(d=>d.startsWith(c));return u?JO(u.slice(c.length)):null}var dy=S(_(),1);var fy="build from a folder that holds it, or add its folder as a named build context and copy it with --from";function _I(e,t,n){
let r=qn(e).flatMap(a=>a.sources.flatMap(l=>lr(l)?[]:{copy:a,source:l,depth:Rz(l,n)})),o=Math.max(...r.map(({depth:a})=>a));
return(o>0?r.filter(({depth:a})=>a===o):/no source files/.test(n)?r:[]).map(({copy:a,source:l})=>Oz(e,t,a,l)).find(Boolean)??
null}function Rz(e,t){if(t.includes(`context: ${e} (`))return 1/0;let n=en(wn(e)),r=o=>[`/${o}"`,`/${o}:`,` ${o}:`,` ${o}\
/:`].some(i=>t.includes(i));return n.findLastIndex((o,i)=>r(n.slice(0,i+1).join("/")))+1}function Oz(e,t,{from:n},r){let o=`\
"${r}"`;if(n!==null&&!t.get(n)){let u=t.has(n)?null:bn(e.dockerfile,n);return{message:`${o} is not in ${u?"the stage ":""}${n}`,
...u&&{inStage:{stage:u,source:r}},hint:r.startsWith("/")?`check where ${n} has the file`:`the path starts at the root o\
f ${n}, not at its WORKDIR: check where it has the file`}}let i=n===null?"the build context":`the build context ${n}`;if(/^\.\.(?:\/|$)/.
test(dy.posix.normalize(r)))return{message:`${o} is outside ${i}`,hint:fy};let s=t.get(n);if(!s)return null;let a=wn(r),
l=TI(s,a,!1);if(l.length>0)return vz(s,l,o,i);let[c]=TI(s,a,!0);return c?{message:`${o} is not in ${i}, but "${c.path.slice(
1)}" is: the letter case differs`,hint:"use the same letter case in both, because Linux tells them apart; git mv renames\
 a file in Git"}:{message:sa.test(r)?`nothing in ${i} matches ${o}`:`${o} does not exist in ${i}`,hint:"check the path, \
which starts at the context's root; a file that is generated must be made before the build",...n===null&&{absent:r}}}function vz({
ignoreFile:e},t,n,r){let[o]=t;if(!o)return null;if(e&&t.map(({path:i})=>i).every(gt(e.lines))){let i=e.lines.findLastIndex(
a=>gt([a])(o.path))+1,s=e.lines[i-1]?.trim();return{message:`${n} is excluded by ${e.name}:${i} (${s})`,hint:`remove tha\
t line, or add a line below it that keeps the path: !${o.path.slice(1)}`}}return t.every(({kind:i})=>i==="link")?{message:`${n}\
 leads outside ${r}: "${o.path.slice(1)}" is a symbolic link to something that the context lacks`,hint:"Docker sends the\
 link, and not what it points to: put the files themselves into the context"}:null}function TI(e,t,n){let r=[{path:"/",kind:"\
folder"}];for(let o of en(t)){let i=Ir(o,n);r=r.flatMap(s=>s.kind!=="folder"?s.kind==="file"?[]:[s]:[...e.entriesOf(s.path)].
filter(([l])=>i(l)).map(([l,c])=>({path:dy.posix.join(s.path,l),kind:c})))}return r}var bo=S(_(),1);var On=S(_(),1);var Ez=5e4,Cz=new Set([".git","node_modules"]),Tz=/\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/,_z=/(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;
function LI(e,t,n){let{dockerfile:r}=e,o=r.stages.flatMap(f=>f.instructions.flatMap(m=>qn({dockerfile:r,stage:f,next:m}))),
i=new Set([...n,...o.flatMap(({sources:f})=>f.map(m=>On.posix.basename(m)))]),s=new Map;function a(f){let m=s.get(f);return m||
(s.set(f,new Map),m="entriesOf"in f?Iz(f,i):c({dockerfile:r,stage:f,next:null}),s.set(f,m),m)}function l({from:f}){return f===
null||t.has(f)?t.get(f)??null:bn(r,f)}function c({stage:f,next:m}){let p=new Map(f.parent?a(f.parent):[]);for(let g of f.
instructions){if(g===m)break;let h={dockerfile:r,stage:f,next:g};if(g.keyword==="RUN")DI(p,g);else for(let y of qn(h))u(
p,y,h)}return p}function u(f,m,p){let g=l(m),{destination:h}=m;for(let y of m.sources){let b=On.posix.basename(y.replace(
/^<<-?/,"")),w=p.next.keyword==="ADD"&&Tz.test(y),x=g&&!("entriesOf"in g)&&!qa(Wo(p),h);(!g||w||x)&&PI(f,h);for(let k of[
h,On.posix.join(h,b)])f.delete(k);g&&!lr(y)&&II(f,a(g),y,m)}}let d=c(e);for(let f of qn(e).toSorted((m,p)=>m.destination.
length-p.destination.length)){PI(d,f.destination);let m=l(f);for(let p of f.sources)m&&II(d,a(m),p,f)}return DI(d,e.next),
d}function Iz(e,t){let n=e.ignoreFile?.lines??[],r=gt(n),o=n.some(a=>a.trim().startsWith("!")),i=new Map,s=["/"];for(let a of s){
if(s.length>Ez)return new Map;for(let[l,c]of e.entriesOf(a)){if(c==="folder"?Cz.has(l):c!=="file"||!t.has(l))continue;let u=On.posix.
join(a,l);c==="folder"&&(o||!r(u))&&s.push(u),c==="file"&&!r(u)&&i.set(u,{context:e,path:u})}}return i}function II(e,t,n,{
destination:r,keepsParents:o,excluded:i}){let s=en(wn(n)).map(c=>Ir(c)),a=gt(i),l=n.includes("/./")?en(wn(n.slice(0,n.indexOf(
"/./")))).length:0;for(let[c,u]of t){let d=en(c);if(d.length<s.length||!s.every((m,p)=>m(d[p]??"")))continue;let f=d.slice(
o?l:s.length).join("/");a(f||On.posix.basename(c))||(e.set(On.posix.join(r,f),u),f||e.set(On.posix.join(r,On.posix.basename(
c)),u))}}function PI(e,t){for(let n of e.keys())qa(n,t)&&e.delete(n)}function DI(e,t){let n=At(t).body.startsWith("<<")?
t.written:t.text,r=Array.from(n.matchAll(_z),([,i,s])=>i??s??""),o=new Set(r.flatMap(i=>i.split(/[\s;"']/)).map(i=>On.posix.
basename(i)));if(o.size>0)for(let i of e.keys())o.has(On.posix.basename(i))&&e.delete(i)}var Pz=5,Dz=/(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g,Lz=/\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g,
Az=/\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/,AI=/\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/,
$z=/^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;async function BI(e,t,n){let r=e.flatMap($I).map(a=>bo.posix.basename(
a)),o=LI(t,n,r),i=Nz(t),s=new Map;for(let a of e){let{line:l,column:c,message:u}=a,d=$I(a).map(p=>Bz({...a,path:p},o,i)).
find(Boolean);if(!d||s.size===Pz)continue;let f=d.context.locationOf(d.path),m=`${f}:${l}`;!s.has(m)&&l<=await Fz(d)&&s.
set(m,{file:f,line:l,column:c,message:u})}return[...s.values()]}function $I({path:e,message:t}){let n=t.indexOf(` ${e}`);
return n>0?[`${t.slice(0,n)} ${e}`,e]:[e]}function Bz({path:e,directory:t},n,r){if(bo.posix.isAbsolute(e))return n.get(bo.posix.
normalize(e))??null;let o=r.folders.map(c=>bo.posix.resolve(c,t??".")),i=o.flatMap(c=>n.get(bo.posix.resolve(c,e))??[]),
s=t!==null||!r.wentDeeper;if(i.length>0&&s&&!$z.test(e))return uo(i);let a=`/${bo.posix.normalize(e)}`,l=[...n].filter(([
c])=>c.endsWith(a)&&o.some(u=>qa(c.slice(0,-a.length),u)));return uo([...i,...l.map(([,c])=>c)])}function Nz(e){let t=Wo(
e),n=e.next.written.replace(/\\\r?\n/g," ").replace(/["']/g,""),r=zr(e),o=new Set,i=Az.test(n),s=t,a=u=>{let f=![...u.matchAll(
/\$\{?(\w*)/g)].some(([,p=""])=>!r.has(p))&&!/[`*~]|^-$/.test(u);i||=!f;let m=f?bo.posix.resolve(s,bt(u,r)):s;return(f||
!AI.test(n))&&o.add(m),m},l=[...n.matchAll(Dz)];for(let[,u=""]of l)s=a(u);let c=n.slice(0,l[0]?.index);(!l[0]||/[;&|\n]/.
test(c)&&!AI.test(c))&&o.add(t);for(let[,u=""]of n.matchAll(Lz))a(u);return{folders:[...o],wentDeeper:i}}async function Fz({
context:e,path:t}){let n=await e.read(t).catch(()=>"");return n===""?0:n.replace(/\n$/,"").split(`
`).length}var Mz=20;async function NI(e,t,n,r){let{failure:o,places:i}=n,s=T(e,Mz),a=xe(await de(s,t)),[l]=a.stages.flatMap(w=>w.instructions.
flatMap(x=>x.firstLine===o.line?{dockerfile:a,stage:w,next:x}:[]));if(!l)return n;let c=await af(s,t,r),u=w=>({...n,failure:{
...o,...w}});if(N(o)!=="dockerfile/missing-file")return u({sources:await BI(i,l,c)});let d=_I(l,c,n.cause);if(!d)return n;
if(!d.inStage){let{message:w,hint:x}={...d,...Uz(d,t)};return u({message:w,hint:x})}let{stage:f,source:m}=d.inStage,p=go(
t,ho(t,n.step)??cf(t)),g=r?null:await CI(s,p,{dockerfile:a,stage:f,next:null},m).catch(()=>null),h=await $s(e,t,n.step,`\
stage:${f.name??f.index}`),y=n.lacksAdvice?d.hint:o.hint,b=g?`${d.message}, where ${g}`:d.message;return{...u({message:b,
hint:`${y}; open a shell in that stage with: ${h}`}),debugCommand:h}}function Uz({absent:e,message:t},n){if(!e)return{};
if(Le(n.context)){let l=ae(j(n,"file"));return{message:l.from==="git"&&(0,my.existsSync)((0,$t.join)(B_(),(0,$t.dirname)(
l.path),e))?`${t}: it is in the workspace, but not in the commit`:t,hint:"a Git context holds only what is committed: ch\
eck the path, or use the workspace with context: ."}}let r=ae(n),o=r.from==="disk"?[".",(0,$t.dirname)(r.path)]:["."],i=/^\/[^/]+\/[^/]/.
test(e)?[e]:[],s=[...o.map(l=>(0,$t.join)(l,e)),...i].find(my.existsSync);if(!s)return{};let a=(0,$t.relative)((0,$t.resolve)(
n.context),s).replaceAll($t.sep,"/");return a.split("/")[0]!==".."&&!(0,$t.isAbsolute)(a)?{hint:`paths start at the cont\
ext's root, so this one would be: ${a}`}:{message:`"${s}" is outside the build context, which is ${n.context}`,hint:fy}}var jz=/^\s*FROM\s+--platform/im;async function FI(e,t,n,{builder:r}){let{failure:o,step:i}=n,[s,a]=De(t),l=i?.platform??
(a?null:s);if(o.kind!=="run"||!l||Lc(n))return n;let c=r?.name??B(t,"builder");return!ck(l,await ru(e,c))||(await Ie(e.docker,
c,e.signal)).isShared||!i?.platform&&jz.test((await de(e,t)).text)?n:Ac(n,`emulation of ${l}`)}var qz=/(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;async function mf(e,t){let n=De(t)[0]??(await Ze(
e).catch(()=>null))?.OSType??"linux";if(/^windows/i.test(n))throw Yn("Windows containers have no POSIX shell to wrap a s\
tep in","build up to the step with --target");let r=await de(e,t).catch(o=>{throw Yn(`the Dockerfile could not be read: ${L(
o)}`,"debug a local copy of the context")});return Wz(xe(r))}function Wz(e){if(!e.frontend||qz.test(e.frontend))return e;
throw Yn(`it uses the frontend ${e.frontend}, and only docker/dockerfile is known to accept the rewritten file`,"use tha\
t frontend's own debugger, or docker buildx debug")}function Gz(e,t){let n=e.stages.findLast(({from:o})=>o.firstLine<=t),
r=e.lines.length-(e.lines.at(-1)===""?1:0);if(t>r)throw new v("config/invalid",`the Dockerfile has only ${r} lines`,"use\
 --at result for its end");if(!n||t<=n.from.lastLine)throw new v("config/invalid",`there is no filesystem before line ${t}`,
"name a line after a FROM");return{dockerfile:e,stage:n,next:n.instructions.find(({lastLine:o})=>o>=t)??null}}function pf(e,{failure:t,onbuild:n}){if(n)throw Yn("the failed step is an ONBUILD trigger of the base image, so it is no\
t in the Dockerfile","copy the trigger into a Dockerfile whose base image lacks it");if(t.line===null)throw Yn("the fail\
ed step could not be found in the Dockerfile","name its line with --at LINE");return Gz(e,t.line)}function Yn(e,t){return new v(
"config/unsupported",`this build cannot be debugged: ${e}`,t)}var yf=S(xi(),1);var gf=S(pt(),1);function Bs(){return Date.now()-(0,gf.uptime)()*1e3}async function li(e){let{Name:t,DockerRootDir:n}=await Ze(e),r=`${t}\
 ${n}`;if(t===(0,gf.hostname)())return{name:r,bootedAt:Bs(),isElsewhere:!1};let o=await U(e,i=>i.getNetwork("bridge").inspect()).
catch(()=>null);return{name:r,bootedAt:Date.parse(o?.Created??"")||0,isElsewhere:!0}}async function hf(e,t){let n=_e(t).
needsDaemon?await li(e).catch(()=>null):null;return{bootedAt:0,isElsewhere:!0,...n,name:`${n?.name??""} ${t.name}`}}var MI=S(ce(),1),UI=S(pt(),1);async function jI(){let e=t=>(0,MI.readFile)(`/proc/net/${t}`,"utf8");return Promise.all([
e("dev"),e("fib_trie"),e("route")]).then(t=>Hz(...t),()=>null)}function Hz(e,t,n){let r=(i,s)=>Array.from(i.matchAll(s),
a=>a[1]??""),o=n.split(`
`).map(i=>i.trim().split(/\s+/));return{interfaces:r(e,/^\s*(\S+):/gm),addresses:r(t,/-- ([\d.]+)\n\s+\/32 host LOCAL/g),
links:o.flatMap(([i="",s="",a,,,,,l=""])=>{let c=Number.parseInt(l,16).toString(2).replaceAll("0","").length;return a===
"00000000"&&c>0?{name:i,address:py(s),bits:c}:[]})}}function py(e){let t=[...Buffer.from(e,"hex")];return((0,UI.endianness)()===
"LE"?t.reverse():t).join(".")}async function WI(e,t,n){if(!await zz(e,t))return null;let r=await Jz(e);return r&&Vz(n,await Yz(e),r)}function Vz(e,t,n){
let r=t.find(({subnets:s})=>s.some(a=>qI(a,e)));if(r)return Kz(r,n);if(n.links.some(({address:s,bits:a})=>qI(`${s}/${a}`,
e))||!n.addresses.includes(e))return null;let i=`bring it up with: sudo ip link set NAME up; its name is shown by: ip ad\
dress show to ${e}`;return{subject:`the bridge at ${e}`,problem:"is down",hint:i}}function Kz({name:e,subnets:t},{interfaces:n,
links:r}){if(t.length===0||!n.includes(e)||r.some(i=>i.name===e))return null;let o=`bring it up with: sudo ip link set ${e}\
 up; if that does not help, restart Docker`;return{subject:`the bridge ${e}`,problem:"is down, or has lost its address",
hint:o}}function qI(e,t){let[n="",r]=e.split("/"),o=new yf.BlockList;return o.addSubnet(n,Number(r)),o.check(t)}async function zz(e,t){
return t.buildsInDaemon?t.name===(await ps(e,null)).builder.name:!t.isShared&&(await t.containers(e)).length>0}async function Jz(e){
let{SecurityOptions:t}=await Ze(e);return t?.includes("name=rootless")||(await li(e)).isElsewhere?null:jI()}async function Yz(e){
return(await U(e,n=>n.listNetworks())).filter(({Driver:n})=>n==="bridge").flatMap(n=>Xz(n)??[])}function Xz({Id:e,Name:t,
Options:n,IPAM:r}){return n?.["com.docker.network.bridge.inhibit_ipv4"]==="true"?null:{name:n?.["com.docker.network.brid\
ge.name"]??`br-${e.slice(0,12)}`,network:t,subnets:(r?.Config??[]).flatMap(({Subnet:o=""})=>(0,yf.isIPv4)(o.split("/")[0]??
"")?o:[])}}var Qz=["n=0 g=none","[ -r /proc/net/route ] || exit 1",'while read -r i d v _; do case "$i" in Iface|lo) ;; *) n=1; [ "\
$d" != 00000000 ] || g=$v;; esac; done </proc/net/route','[ ! -r /proc/net/ipv6_route ] || while read -r l; do case "$l"\
 in *" lo") ;; *) n=1;; esac; done </proc/net/ipv6_route','echo "routes $n $g"',"exit 1"].join("; ");async function GI(e,t,n,r){
let o=n.next?ve(n.next,"network").map(g=>`--network=${g} `):[],{text:i,target:s}=sn(Zz(n),[`RUN ${o.join("")}${JSON.stringify(
["/bin/sh","-c",Qz])}`]),a=r?[r]:void 0,{exitCode:l,transcript:c}=await lt(e,{follows:t,dockerfile:i,target:s,platforms:a}),
{command:u,step:d}=Fe(c,l??1);if(!u?.includes("/proc/net/ipv6_route"))return null;let f=d?.keptOutput.map(({text:g})=>/^routes ([01]) (none|[\dA-F]{8})$/.
exec(g)).find(Boolean);if(!f)return null;let[,m,p="none"]=f;return{hasAny:m==="1",gateway:p==="none"?null:py(p)}}function Zz(e){
let t=r=>r.parent?t(r.parent):r,n=t(e.stage);return n.base==="scratch"?e:{...e,stage:n,next:n.instructions[0]??null}}var e4=30,t4=["","default","bridge","host"],n4={seen:"a step on this builder has no route at all",hint:`give builds a ne\
twork: check "bridge" in the daemon's settings, the network of the builder, and ip route`};async function HI(e,t,n,r){let{
failure:o}=n;if(N(o)!=="run/network")return n;let i=await r4(T(e,e4),t,n,r);if(!i)return n;let s=`${o.message}, and the \
runner's network is broken: ${i.seen}`,a=`the runner's owner should ${i.hint}`;return{...n,forgeable:!1,failure:{...o,owner:"\
platform",message:s,hint:a,transient:null}}}async function r4(e,t,n,r){let o=pf(await mf(e,t),n);if(![B(t,"network")??"",
...o.next?ve(o.next,"network"):[]].every(u=>t4.includes(u.toLowerCase())))return null;let{step:s}=n,a=await GI(e,t,o,s?.
targetPlatform??s?.platform??null);if(a&&!a.hasAny)return n4;if(!a?.gateway)return null;let l=r.builder?.name??B(t,"buil\
der"),c=await WI(e,await Ie(e.docker,l,e.signal),a.gateway);return c&&{seen:`${c.subject} ${c.problem}`,hint:c.hint}}async function gy(e,t,n){let r=Fe(n.transcript,n.exitCode??ha),o=await o4(e,t,SO(r,t),n),i=await i4(e,t,o,n).catch(()=>o),
s=await FI(e,t,i,n.transcript).catch(()=>i),a=await HI(e,t,s,n.transcript).catch(()=>s),{failure:l}=a;if(l.kind!=="run"||
l.owner==="platform")return a;let c=await $s(e,t,a.step),u=`open a shell in this step with: ${c}`,d=a.lacksAdvice?u:`${l.
hint}; ${u}`;return{...a,debugCommand:c,failure:{...l,hint:d}}}async function o4(e,t,n,r){let{kind:o,line:i}=n.failure;if(!(ae(
t).from==="disk")&&(i!==null||o!=="run"&&o!=="dockerfile"))return n;let a=await de(e,t).catch(()=>null);return a?Wd(n,r.
transcript,a):n}async function i4(e,t,n,{transcript:r}){let{failure:o,places:i}=n;return o.line===null||i.length===0&&o.
reason!=="missing-file"?n:NI(e,t,n,r.legacy)}var s4=10,a4=1,l4=10;async function VI(e,t,n,{stopped:r,transcript:o}){let i=(r?.silences??[]).flatMap(({step:g})=>g??[]),
[s=null]=i,a=i.filter(mo),c=r?.isStalled&&!e.signal.aborted?r.waitedForCache?bf(ie("timeout/stalled","the Actions cache \
stopped answering",Qe["timeout/stalled"]),s):await u4(e,s,n.stallTimeoutSeconds):bf(e.signal.aborted?po():c4(n.attemptTimeoutSeconds),
s),u=s?(o?.steps.find(({id:g})=>g===s.id)??s).output:[],d={...Ce({...c,step:s?.name??null}),step:s,running:a,output:u};if(!o||
!(s?.instruction||s?.operation==="load-metadata"))return d;let f=e.signal.aborted?T({...e,signal:new AbortController().signal},
a4):T(e,s4),m=await de(f,t).catch(()=>null),p=o.steps.map(g=>g.id===s.id?s:g);return d4(e,m?Wd(d,{...o,steps:p},m):d,t)}
function c4(e){return ie("timeout",`the attempt was stopped after ${e} s`,"raise attempt-timeout, or find out what the s\
tep is waiting for")}function bf(e,t){return t?{...e,message:`${e.message}, in ${t.name}`}:e}async function u4(e,t,n){let r=`\
the build made no progress for ${n} s`;if(!t||!mo(t))return bf(ie("timeout/stalled",r,Qe["timeout/stalled"]),t);let o=await U(
e,s=>s.ping(),l4).catch(s=>s),i=o instanceof un?ie("timeout/stalled",`${o.message}, and ${r}`,Qe["engine/unavailable"]):
ie("run/stalled",`RUN printed nothing for ${n} s and was stopped`,Qe["run/stalled"]);return bf(i,t)}async function d4(e,t,n){
let{failure:r,step:o,onbuild:i}=t;if(r.kind!=="run"||r.line===null||i)return t;let s=await $s(e,n,o,r.line),a=`${r.hint}\
; open a shell before this step with: ${s}`;return{...t,debugCommand:s,failure:{...r,hint:a}}}function re({plan:e,targets:t}){return t.filter(({name:n})=>e.due.includes(n))}function Tt(e,t){return{...e,targets:Wr(e.
targets,t)}}function wf({status:e,isOnlyLinked:t}){return e==="pending"&&!t}function ci(e,t,n=[]){let{target:r,diagnosis:o,
damagedLayers:i=[],disk:s=xl}=t,{plan:a,targets:l,transcript:c,watchedDisks:u}=e,d=({name:f,request:m,imageId:p,transcript:g})=>({
name:f,request:m,imageId:p,transcript:c&&(g??c)});return{...d(Se(l,r)),siblings:hn(l).flatMap(f=>f.name===r?[]:d(f)),diagnosis:o,
damagedLayers:i,disk:s,remedies:n,watchedDisks:u,attempts:a.number,startedAt:a.jobStartedAt,attemptStartedAt:e.startedAt}}async function yr(e,t,n){let r=n.map(({target:i})=>i),o=Tt(t,r);for(let{target:i,trouble:s}of n)s&&(o=await vn(e,o,{target:i.
name,trouble:s}));return o}async function vn(e,t,n){let{trouble:r,sharedWith:o}=n,i=e.watched.signal.aborted&&!("diagnos\
is"in r),s=r instanceof Error&&!(r instanceof v)?null:n.target;if((i||s===null)&&t.failures.length>0)return t;let a=d=>({
...t,failures:[...t.failures,d]});if(i)return a(await f4(e,t));let{request:l,name:c}=s===null?KI(t):Se(t.targets,s),u={target:c,
isOfNoTarget:s===null,sharedWith:o};return"diagnosis"in r?a({...u,...r}):r instanceof Error?a({...u,diagnosis:Ce(ai(r))}):
a({...u,diagnosis:await gy(e.session,l,r)})}async function Sf(e,t,{failed:n,builds:r}){let o=n?await vn(e,t,n):t,[i]=o.failures;
if(!n||!i||e.watched.signal.aborted)return o;let s=o.targets.filter(({name:c,status:u})=>c!==i.target&&u==="pending"&&r.
has(c)),a=({transcript:c})=>c?.errors[0]?.step,l=[];for(let c of s){let{request:u,transcript:d,name:f}=c,m=a(c);if(!d?.errors.
length||m&&m.target!==f)continue;let p=await gy(e.session,u,{transcript:d,exitCode:1}),g=s.flatMap(h=>h!==c&&m&&a(h)===m?
h.name:[]);mI(p,i.diagnosis)&&l.push({target:f,diagnosis:p,sharedWith:g})}return{...o,failures:[...o.failures,...l]}}async function f4({
session:e,settings:t,watched:n},r){let o=n.watch.stopped(),i=o?.silences.find(({step:d})=>d)?.step?.id,s=r.transcript?.steps.
find(d=>d.id===i)?.target,a=r.targets.find(d=>d.name===s),{request:l,name:c}=a??KI(r),u={stopped:o,transcript:a?.transcript??
r.transcript};return{target:c,isOfNoTarget:!a,diagnosis:await VI(e,l,t,u)}}function KI(e){let t=re(e);return t.find(wf)??
t.find(({status:r})=>r!=="finished")??Se(t,e.plan.due[0]??"")}async function xf(e,t,n=[]){if(t.plan.delivers==="with-build"||t.failures.length>0)return t;let r=re(t).map(({name:o,request:i})=>{
let s=oc(n.includes(o)?Bd(i):i);return[o,{...s,env:{...s.env,BUILDX_METADATA_PROVENANCE:"max"}}]});return hy(e,t,new Map(
r))}async function hy(e,t,n){let{run:r,soFar:o}=await yy(e,t,n),i=r.targets.map(a=>r.builds.has(a.name)?{...a,metadata:null}:
a),s=new Map(r.targets.map(({name:a,metadata:l})=>[a,l]));return Sf(e,{...Tt(o,i),provenances:s},r)}async function yy({job:e,
watched:t,limited:n},r,o){let i=r.plan.number===1&&!r.transcript,s={...t,justListed:i?r.foresight?.listings:void 0},a=e.
run(s,r.targets,o),l=fI(n),c=await a.catch(d=>({targets:[],transcript:null,builds:new Map,failed:{target:null,trouble:nn(
d)}}));c.transcript?.steps.some(({phase:d})=>d!=="boot")&&LR(n.docker);let u={...r,targets:Wr(r.targets,c.targets),transcript:c.
transcript??r.transcript,watchedDisks:l()};return{run:c,soFar:u}}function El(e){return j(nl(e),"no-cache","no-cache-filt\
er")}function kf(e,t){if(!t.transcript)return e;let n=e.targets.map(r=>{let o=Se(t.targets,r.name).transcript;return t.plan.
due.includes(r.name)&&o&&r.transcript?{...r,transcript:zI(o,r.transcript)}:r});return{...e,targets:n,transcript:zI(t.transcript,
e.transcript??t.transcript)}}function zI(e,t){if(e===t)return e;let n=({name:a,instruction:l,target:c,index:u,platform:d,
title:f})=>l&&c?`${d} ${u} ${f}`:a,r=new Set(e.steps.map(n)),o=t.steps.filter(a=>a.status==="failed"||!r.has(n(a))),i=new Map(
t.steps.filter(ks).map(a=>[n(a),a])),s=e.steps.map(a=>a.status==="cached"&&i.get(n(a))||a);return{...t,steps:[...s,...o]}}function Rf(e){let t=JSON.parse(e??"{}")["buildx.build.provenance"],{source:n,layers:r={}}=t?.metadata?.["https://mobypr\
oject.org/buildkit@v1#metadata"]??{};if(!n?.locations)return null;let o=Object.entries(n.locations).map(([i,{locations:s=[]}])=>({
lines:s.map(({ranges:a})=>a[0]?.start.line),stack:r[`${i}:0`]?.[0]??[]}));return({firstLine:i})=>o.filter(({lines:s})=>s.
includes(i)).map(({stack:s})=>s)}async function JI(e,t,n,r){let{layers:o,root:i}=t,s=async()=>e.legacy||!e.session.docker.buildx?null:Rf((await Zd(e,t)).
metadata),a=n?.(o.at(-1)?.instruction??i.from).length?n:await s();if(!a)return{checkpoint:t,recorded:a,unrecorded:[],layersAbove:0};
let l=o.map(({instruction:p})=>a(p).some(({length:g})=>g>0));if(r&&o.length>0&&!l.includes(!0)&&m4(e,t,a))throw new Error(
`the daemon lists no layers for ${i.base}`);let c=({instruction:p})=>a(p).length>0,u=o.filter((p,g)=>!l[g]&&c(p)),d=o.findIndex(
p=>u.includes(p)&&p.step?.status!=="done"),f=l.slice(0,d<0?void 0:d).lastIndexOf(!0)+1,m=o.slice(f).filter(c).length;return{
checkpoint:gr(t,f),recorded:a,unrecorded:by(u),layersAbove:m}}function by(e){return e.flatMap(({step:t})=>t?.status==="c\
ached"?t:[])}function m4({request:e},{root:t},n){if(t.base==="scratch"||P(e,"build-context"))return!1;let r=n(t.from);return r.
length>0&&r.every(({length:o})=>o===0)}function Ns({checkpoint:e,recorded:t},n=e.layers.length){let r=e.layers[n-1]?.instruction??
e.root.from;return t?.(r).toSorted((o,i)=>i.length-o.length)[0]??[]}function Of(e,t,n){return t.some(({type:r,createdAt:o})=>!(o>=e)&&(!n||r!=="regular"))}async function YI({session:e,request:t},n,{
steps:r,legacy:o},i){let s=r.filter(({phase:c,operation:u})=>c==="pull"&&u!=="load-metadata");if(o)return r.some(({status:c})=>c===
"cached")||!s.every(cl);for(let{image:c}of _e(n).buildsInDaemon?s:[]){let u=c?new Set([c,c.replace(/@.*/,"")]):[];for(let d of u)
if(await W(e,d).catch(()=>!0))return!0}let a=await i(),l=P(t,"cache-from")&&r.some(c=>c.phase!=="pull"&&cl(c));return!a||
Of(performance.timeOrigin,a,l)}async function XI(e,t,n,r,o){let i=Of(r,n,!o&&P(e.request,"cache-from"));return _e(t).buildsInDaemon?
i||o:i&&(await(await Rn(e)).containers(e.session)).length>0}async function vf(e,t){if(e.legacy)return null;let n=[],o=await(await Vd(
e,t,async()=>(n=await et(e.session,e.builder??await Rn(e)),n))).id().catch(()=>null),i=o?io(n)(o):[];return i.length>0?i:
null}function QI(e,t){return!(e.createdAt>=t)||Ct(e)&&Vn(e)===null}var ui={saved:25e6,compared:1e7,recorded:25e6};function wy({allowance:e},t){return t>e.seconds?!1:(e.seconds-=t,!0)}function Ef({
memory:e},{machine:t,ids:n}){return n.map(r=>e.recall(`${t.name} ${r}`,t.bootedAt))}function eP(e,t){return Ef(e,t).findLastIndex(
n=>n?.verdict==="checked")+1}function ZI({memory:e},{machine:t,ids:n},r,o){n.length>0&&e.remember(n.slice(r).map(i=>[`${t.
name} ${i}`,o]))}function Cf(e,t){let n=Ef(e,t),r=n.at(-1),o=r?.verdict??n.find(s=>s?.verdict&&s.verdict!=="checked")?.verdict,
i=!r?.isOld&&(r?.bytes??0)/t.bytesPerSecond>e.allowance.seconds;return o??(i?"skipped":null)}async function Sy(e,t){return Ef(
e,t).at(-1)?.isOld??t.isOldAbove(eP(e,t))}function Cl(e){return e.damage.length>0||e.unread.length===0?{...e,contents:"c\
hecked"}:{...e,contents:e.unread.every(({isPartly:t})=>t)?"partly":"skipped"}}async function Tl(e,t,n,r,o){let i=Cf(t,n);
if(i)return{damage:[],unread:[],contents:i};let s=await Sy(t,n),a=r/n.bytesPerSecond;if(!s&&!wy(t,a))return ZI(t,n,-1,{isOld:s,
bytes:r}),{damage:[],unread:[],contents:"skipped"};e.onReading?.({isOld:s,bytes:r,seconds:a});let l=Cl(await o()),c=l.contents;
return l.damage.length===0&&(c!=="skipped"||e.signal.reason instanceof Er)&&ZI(t,n,c==="checked"?eP(t,n):-1,{verdict:c,isOld:s,
bytes:r}),l}function tP(e,t){let n=Ef(e,t),r=n.findLastIndex(o=>o?.isOld)+1;return{layers:n.length,oldLayers:r,bytes:n.at(
-1)?.bytes??0}}async function nP(e,t,n,{inDaemon:r,machine:o,...i}){let s=await JI(e,t,n,r),a,l=()=>(a??=vf(e,t),a),c=async()=>(await l())?.
slice(0,-s.layersAbove||void 0);async function u(){return await i.predatesBoot()?(await l())?.slice(s.recorded?-s.layersAbove:
-t.layers.length)?.some(({createdAt:b})=>b<o.bootedAt)??!0:!1}let d=Ns(s),f=d.length===0&&!r&&!ul(s.checkpoint)?await c()??
[]:null,m=f?.map(({id:y})=>y)??Ht(d.map(({digest:y})=>y)),p=r?ui.saved:ui.compared;async function g(y){return await i.predatesBoot()?
(await c())?.slice(y>0&&m.length>0?y-m.length:0)?.some(w=>QI(w,o.bootedAt))??!0:!1}async function h(y){let b=x=>x/p<=y,w=f?
Te(f):Te(d)*Jh;return b(w)&&!b(await i.bytes())&&Te(await c()??[])||w}return{...s,stack:{machine:o,ids:m,bytesPerSecond:p,
isOldAbove:g},isUnrecordedOld:u,bytes:h}}async function xy(e,t,n,r){if(n.length===0)return[];let o=await p4(e,t,r).catch(()=>null);return n.map(i=>rP(i,t,o))}function Tf(e,t,n){
let r=e instanceof pl?e.diagnosis:null;if(!r?.prunable||N(r.failure)!=="engine/cache-corrupt")return{damage:[],unread:[ei(
null,e)]};let o=ct({problem:Vh,isUnmountable:!0,cause:r.cause,copy:n?"layer":"snapshot"});return{damage:[rP(o,{checkpoint:t,
recorded:null},null)],unread:[]}}async function p4(e,{checkpoint:t,recorded:n},r){if(t.root.base==="scratch")return 0;if(t.
layers.length===0)return Number.POSITIVE_INFINITY;let o=(n?.(t.root.from)??[]).flatMap(({length:i})=>i||[]);return o.length>
0?Math.min(...o):r?Ps(e,gr(t,0),async({layers:i})=>i.length-(e.legacy?0:1)):null}function rP(e,t,n){let{index:r}=e,{root:o,
layers:i}=t.checkpoint,s=i.length===0||null;n!==null&&(r??0)>=n?s=!1:n!==null&&r!==null&&(s=!0);let a=r===null||s?null:i.
find((l,c)=>Ns(t,c+1).length>r);return{...e,base:o.base==="scratch"?null:o.base,inBase:s,step:a?.step??null,steps:i.flatMap(
({step:l})=>l??[])}}async function oP(e,t,n){let r=await sP(e,t,n);if(!("differences"in r))return[r];let{layers:o,differences:i}=r,[s]=i;if(!s)
return[];e.session.onMismatch?.();for(let a of i){let l=await iP(e,t,o.length,a);if(!l)continue;let{file:c,problem:u,layer:d}=l;
return[ct({file:c,problem:u,copy:"snapshot",layers:o,index:d})]}throw new kn(`a step changed ${s.file}, but BuildKit lef\
t that out of its layer, so an image lacks the change`)}async function iP(e,t,n,r){let o=n-1-r.layer;if(o===0||r.kind===
"missing")return r;if(t.layers.length===0)return r.kind==="changed"||await g4(e,t.root.base)?r:null;let i=gr(t,Math.max(
0,t.layers.length-o)),s=await sP(e,i,[]);if(!("differences"in s))throw new Error(s.problem);let a=s.differences.find(({layer:l})=>l===
r.layer);return a?iP(e,i,s.layers.length,a):null}async function g4(e,t){return(await et(e.session,await Rn(e))).flatMap(
r=>Vn(r)??[]).some(r=>nt(r,t))}async function sP(e,t,n){let r=Os();try{await gl(e,t,"oci",c=>vs(c,r))}catch(c){let u=_s(
r,L(c),{blobs:n,layers:[]});if(!u)throw c;return u}let[o]=ml(r,"index.json"),i=_s(r,null,o);if(i)return i;if(o?.os!=="li\
nux")throw new Error("only the layers of Linux images can be compared");let s=fo(Es(r,o.blobs)),a=[];return await gl(e,t,
"tar",async c=>{a=await Xd(s,Rs(c))}),{layers:o.layers,differences:a}}function aP(e,t,n){let{checkpoint:r,stack:o}=t,i=r.layers.at(-1)?.stage,s=[i?cr(i):r.root.base];return Ps(e,r,a=>{let l=o.
ids.length>0?o.ids:Ht(a.layers);return Tl(e.session,n,{...o,ids:l},a.size,async()=>{let{damage:c,unread:u}=await si(e.session,
[{...a,tags:s}]),d=c.map(({imageId:f,...m})=>m);return{damage:await xy(e,t,d,!0),unread:u}})})}async function lP(e,t,n){
let r=await t.bytes(n.allowance.seconds);return!t.recorded&&t.checkpoint.layers.length>0&&await ef(e,r),Tl(e.session,n,t.
stack,r,()=>h4(e,t))}function h4(e,t){let n=Ns(t).map(({digest:r})=>r);return oP(e,t.checkpoint,n).then(async r=>({damage:await xy(
e,t,r,!1),unread:[]}),r=>Tf(r,t.checkpoint,!1))}async function cP(e,t,{reader:n,isStrict:r,readsNew:o,matters:i,store:s,recorded:a},l){let{signal:c}=e.session,u=({damage:g=[],
unread:h=[],contents:y="not-needed"})=>{l.damage.push(...g),l.unread.push(...h),l.contents=zn(l.contents,y)},d=(g,h)=>(c.
throwIfAborted(),h().catch(y=>u(Cl(Tf(y,g,s.inDaemon))))),f=[];for(let g of t){let h=o?g:kT(g);ul(h)||!i(g,!0)||await d(
g,async()=>{let y=await nP(e,h,a,s);if(!i(g,y.unrecorded.length>0))return;let b=!y.recorded&&!e.legacy&&g.isSource&&g.layers.
at(-1)?.step?.status==="cached",w=(b||y.unrecorded.length>0)&&(r||await y.isUnrecordedOld()),x=b&&w?by(h.layers):y.unrecorded;
l.isInDoubt||=w,l.unrecorded.push(...x),x.length>0&&u({contents:"skipped"});let k=y.stack.ids.length>0&&!Cf(n,y.stack);ul(
y.checkpoint)||f.push({...y,isOld:k&&await Sy(n,y.stack)})})}l.hasOldLayers||=l.isInDoubt||f.some(({isOld:g})=>g);let m=({
checkpoint:g})=>g.layers.length;for(let g of f.toSorted((h,y)=>Number(y.isOld)-Number(h.isOld)||m(y)-m(h))){if(l.damage.
some(({inBase:b,base:w})=>b&&w===g.checkpoint.root.base))continue;let h=Cf(n,g.stack),y=s.inDaemon?aP:lP;await d(g.checkpoint,
async()=>u(h?{contents:h}:await y(e,g,n)))}let p=s.inDaemon?void 0:f.find(({checkpoint:g})=>!g.isSource);p&&(l.reused=tP(
n,p.stack))}function uP(e,t,n,r,o){let i=({step:s,instruction:a})=>n?n(a).length>0&&n(a).every(({length:l})=>l===0):s&&(s.status==="\
done"||r.includes(s));return(e.legacy?[]:t).flatMap(s=>{let a=s.layers.findIndex(i);return a<0?[]:{build:e,checkpoint:s,
count:s.layers.length-a,inDaemon:o}})}async function dP(e,t){let{build:n,checkpoint:r,inDaemon:o}=t,s=!o||e.allowance.seconds<
1/0?await y4(e,t):0;if(wy(e,s/ui.recorded)){if(o)return Ps(n,r,async()=>{});await ef(n,s),await b4(n,r)}}async function y4({
memory:e},{build:t,checkpoint:n,count:r}){let{dockerfile:o,root:i,layers:s}=n,a=s.map(({instruction:d})=>o.lines.slice(d.
firstLine-1,d.lastLine)),l=JSON.stringify(["stage",t.request.context,i.base,a,r]),c=e.recall(l,0);if(c)return c.bytes;let u=Te(
(await vf(t,n))?.slice(-r)??[]);return e.remember([[l,{bytes:u}]]),u}async function b4(e,t){let n=new AbortController,r={
...e.session,signal:AbortSignal.any([e.session.signal,n.signal])};await gl({...e,session:r},t,"oci",async o=>{for await(let i of o)
n.abort()}).catch(o=>{if(!n.signal.aborted)throw o})}async function fP(e,t){let{request:n,transcript:r,listCache:o}=t,i=r.steps.flatMap(({phase:c,image:u})=>c==="pull"&&u?.includes(
"@")?u:[]),s={...e,bases:i},a={damage:[],unread:[],unrecorded:[],isInDoubt:!1,contents:"not-needed"},l=[];try{let c=r.builder??
await Rn({session:s,request:n}),u=t.readsNew||await YI({session:s,request:n},c,r,o);if(!u&&!t.isStrict)return{...a,toRecord:l};
let d=await w4(s,t,c),f=d.inDaemon&&u?await ST(s,r.steps):[];if(f.length>0)return{...a,damage:f,contents:"checked",toRecord:l};
let m=await Hd(s,t),p=m.length===1?Rf(t.metadata):null;for(let{build:g,checkpoints:h}of m){if(u&&await cP(g,h,{...t,store:d,
recorded:p},a),a.damage.length>0)break;let y=h.filter(b=>t.matters(b,!0));l.push(...uP(g,y,p,a.unrecorded,d.inDaemon))}}catch(c){
a.unread.push(ei(null,s.signal.aborted?s.signal.reason:c)),a.contents=zn(a.contents,"skipped")}return{...a,toRecord:a.damage.
length>0||a.isInDoubt?[]:l}}async function w4(e,{request:t,transcript:{legacy:n},reader:r,mindsBoot:o,listCache:i},s){n&&
await Kc(e);let{buildsInDaemon:a,hasPods:l}=_e(s),c=n||!e.docker.buildx||a&&(await Rt(e)).sharesLayers,u=await(c?li(e):hf(
e,s)),d=l?` ${process.cwd()} ${t.bake?"":t.context}`:"",{bootedAt:f}=u,m=async()=>await i()??[],p=async()=>XI({session:e,
request:t},s,await m(),f,r.memory.wasUsedBefore(f)),g=o?void 0:Promise.resolve(!1);return{inDaemon:c,machine:{...u,name:u.
name+d},predatesBoot:()=>g??=p(),bytes:async()=>Te((await m()).filter(({type:h})=>h==="regular"))}}var ky=30,S4=120,x4=5,k4=10;async function _l(e,{deadline:t,when:n},{doing:r,isUnlimited:o=n==="always",onWait:i},s){let a=Date.
now(),l=new AbortController,c=o?[]:[ky,ky+S4].map(b=>$o(l,b)),u={bytes:0,seconds:0},d,f=()=>u.bytes>0?`, ${Ee(u.bytes)}`:
"",m=()=>{if(d)return;i?.(),e.log.info(`${r}${f()}`,"progress"),d=setInterval(()=>e.log.info(`${r}${f()}: ${Math.round((Date.
now()-a)/1e3)} s so far`,"progress"),k4*1e3).unref()},p=setTimeout(m,x4*1e3).unref(),g=t(),{signal:h}=g===null?e:T(e,Math.
max(0,g)),y={...e,signal:AbortSignal.any([h,l.signal]),isInHaste:n!=="always",onReading(b){u.bytes+=b.bytes,u.seconds+=b.
seconds,b.isOld&&c.forEach(clearTimeout),u.seconds>sy&&m()},onMismatch:()=>clearTimeout(c[0])};return s(y).finally(()=>[
p,d,...c].forEach(clearTimeout))}function _f({log:e,signal:t},{when:n},r,{damage:o,unread:i}){n==="auto"||o.length>0||i.
length===0||(t.aborted?e.warn(`gave up checking ${r} after ${ky} s; "verify-contents: always" has no time limit`):e.warn(
`${r} could not be checked: ${[...new Set(i.map(({message:s})=>s))].join("; ")}`))}var R4="the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the layer";
async function Fs(e,t,{name:n,request:r,transcript:o},i,{failed:s,onWait:a,isSuspect:l=!1,isTested:c,metadata:u=null}){let d=s!==
void 0&&!["run","dockerfile","test"].includes(s.failure.kind);d&&t.memory.forget();let f=!s&&!l&&!t.isThorough,p=await _l(
e,t,{doing:"Checking whether the reused layers are intact",onWait:a},async g=>{let h=await fP(g,{request:r,transcript:o??
i,failed:s?.step?.instruction?s.step:null,lacksSource:s?.failure.reason==="missing-file",metadata:u,listCache:()=>t.listCache(
g,r),reader:f?t.quickReader():Ol(t),mindsBoot:t.when==="auto",isStrict:t.when==="always",readsNew:d||l,matters:(...y)=>!f||
c||aI(r,...y)});return e.signal.aborted||_f(g,t,"some layers",h),h});return t.found.set(n,{...p,hasOldLayers:p.hasOldLayers||
t.found.get(n)?.hasOldLayers}),t.contents.set(n,p.contents),p}function If({unrecorded:e}){let t=e.length>1?` and ${e.length-
1} more`:"";return`The engine has no checksums for a reused step that was never exported: ${e[0]?.name}${t}`}async function Pf(e,t,{
name:n,request:r,deliveries:o},{builder:i},{failed:s,onWait:a}={}){let{when:l}=t;if(l!=="always"&&(l!=="auto"||s))return;
let c=it(r)&&(!i||_e(i).buildsInDaemon),u=!s&&(o.length>0||c),{toRecord:d=[],hasOldLayers:f=!1}=t.found.get(n)??{},m=d.filter(
({checkpoint:y})=>y.isSource||!u),p=l==="always"||f,g=p?Ol(t):t.quickReader();await _l(e,t,{doing:"Recording checksums f\
or later checks",isUnlimited:p,onWait:a},async y=>{let b=[];for(let w of m){let x={...w.build,session:y};await dP(g,{...w,
build:x}).catch(k=>b.push(L(k)))}l==="always"&&b.length>0&&!e.signal.aborted&&e.log.warn(`some checksums could not be re\
corded: ${b[0]}`)})}function Il(e,t){let[n]=e;if(!n)return null;let o=`${n.inBase?`a layer of ${n.base}`:n.step?`the lay\
er of ${n.step.name}`:"a reused layer"} is damaged: ${n.problem}`,i=t?`${o}. The build failed with: ${t.failure.message}`:
o,s=ie("engine/cache-corrupt",i,R4,{step:t?.failure.step??null}),a={step:t?.step??null,output:t?.output??[],prunable:!0};
return{...Ce(s,n.cause??o),...a}}function mP(e,t){let{message:n,cause:r,hint:o,step:i,file:s,sources:a}=e.failure,l={...e.failure,message:Df(t(n)),cause:r&&
Df(t(r)),sources:a.map(c=>({...c,file:t(c.file),message:Df(t(c.message))})),hint:t(o),step:i&&t(i),file:s&&t(s)};return{
...e,failure:l,output:e.output.map(t),places:e.places.map(c=>({...c,path:t(c.path),message:Df(t(c.message)),directory:c.
directory&&t(c.directory)})),source:e.source.map(t),cause:t(e.cause),debugCommand:e.debugCommand&&t(e.debugCommand),command:e.
command&&t(e.command)}}var Ry=500;function Df(e){let t=e.replace(/[\r\n]+/g," ");return t.length<=2*Ry?t:`${t.slice(0,Ry)}\
 \u2026 ${t.slice(-Ry)}`}async function Pl({redact:e},{isBake:t,targets:n},{target:r,isOfNoTarget:o,diagnosis:i},{withFile:s}){let a=mP(await s(i,
Se(n,r).request),e);return t&&!o?{...a,failure:{...a.failure,target:r}}:a}async function Dl({session:e,job:t,settings:n},{
targets:r},o){let i=await Pl(e,{...t,targets:r},o,n),{showEarly:s=()=>e.log.notice?.(bd(i),i.failure)}=n,a=!1;return()=>{
a||s(i),a=!0}}var Af=S(Y(),1);function Lf({name:e,request:t}){return JSON.stringify([process.cwd(),t.context.replace(/#.*/,""),e,B(t,"target")])}function pP({
memory:e},t){return!Nd(t.request)&&!e.recall(`reran ${Lf(t)}`,Bs())}function gP({memory:e},t){e.remember(t.map(n=>[`rera\
n ${Lf(n)}`,{}]))}function Oy(e){let t=M(e.request,"build-arg").filter(n=>/^BUILDKIT_CACHE_MOUNT_NS(?!=buildmedic-)/.test(n));return JSON.
stringify(["mounts",Lf(e),t])}async function hP(e,t){let n=(0,Af.createHash)("sha256").update(t.map(Oy).join()).digest("\
hex").slice(0,12),r=({request:a})=>M(a,"build-arg").some(l=>l.includes(n)),o=async({request:a})=>et(e,await Rn({session:e,
request:a})),i=t[0]&&!t.some(r)?await o(t[0]).catch(()=>[]):[],[s]=i.filter(({type:a})=>a==="exec.cachemount").toSorted(
(a,l)=>l.createdAt-a.createdAt).flatMap(({description:a})=>new RegExp(`${n}-[\\da-f-]{36}`).exec(a)?.[0]??[]);return{id:s??
`${n}-${(0,Af.randomUUID)()}`,areNew:!s}}function yP({memory:e},t,n){e.remember(t.map(r=>[Oy(r),{id:n}]))}function bP({memory:e},t){
let n=e.recall(Oy(t),0);return n?hs(t.request,n.id):t.request}async function wP(e,t,n,r){let{limited:o,checks:i}=e,s=t.transcript?.steps??[],a=s.some(v4)?await hP(o,n):null,l=a?.areNew===
!1?"on the cache mounts of an earlier such build":"without the cache",c=n.flatMap(({name:p})=>i.found.get(p)??[]).map(If);
for(let p of c)o.log.info(`${p}. Building again ${l}.`);let u=Yt(t.targets,p=>a&&n.includes(p)?hs(p.request,a.id):p.request),
d=a?.areNew===!1?r:[...r,...n.map(({name:p})=>p)],f=await xf(e,{...t,targets:u,failures:[]},d),[m]=f.failures;if(m&&i.when===
"auto"&&O4(m,s)){let p=m.diagnosis.step?.name;return o.log.warn(`${p} fails without the cache, so its cached result is u\
sed, and was not checked.`),null}return a&&yP(i,n,a.id),{rebuilt:f,uncached:d}}function O4({diagnosis:{failure:e,step:t}},n){
return n.some(({name:o,status:i})=>o===t?.name&&i==="cached")&&e.owner==="app"&&e.transient!==!0}function v4({instruction:e}){
return e?.flags.some(t=>/^--mount=.*type=cache/.test(t))??!1}async function vy(e,t,n=[]){let{limited:r,checks:o,settings:i}=e,{plan:s,transcript:a,foresight:l}=t,[c,...u]=t.failures;
if(!(s.checksLayers||l&&l.expects!=="new-builder")||!a||c&&!xP(e,c))return t;let f=[],m=c&&await Dl(e,t,c),p={failed:c?.
diagnosis,onWait:m,isTested:i.test!==null},g=c?[Se(t.targets,c.target)]:re(t);for(let h of g){if(!c&&o.found.get(h.name)?.
isInDoubt===!1)continue;let y=t.provenances.get(h.name),b=await Fs(r,o,h,a,{...p,metadata:y}),w=Il(b.damage,c?.diagnosis??
null);if(w)return{...t,failures:[{target:h.name,diagnosis:w,damagedLayers:b.damage},...u]};c||r.signal.throwIfAborted(),
b.isInDoubt&&(n.includes(h.name)?o.when==="always"&&r.log.warn(`${If(b)}. It was not checked.`):f.push(h))}if(f.length>0){
m?.();let h=await wP(e,t,f,n);return h?vy(e,h.rebuilt,h.uncached):t}for(let h of g)await Pf(r,o,h,a,p);return{...t,failures:c?
[{...c,damagedLayers:[]},...u]:[]}}async function SP(e,t){let{limited:n,checks:r}=e,{targets:o,transcript:i}=t;if(r.when===
"never"||!i)return t;let s=[];for(let a of t.failures){let l=Se(o,a.target),c=async()=>({failed:a.diagnosis,onWait:await Dl(
e,t,a)}),u=xP(e,a)&&await Fs(n,r,l,i,await c()),d=u&&Il(u.damage,a.diagnosis)||a.diagnosis;s.push(u?{...a,diagnosis:d,damagedLayers:u.
damage}:a)}return{...t,failures:s}}function xP({limited:e},{diagnosis:t,damagedLayers:n}){return!n&&!e.signal.aborted&&lI(
e,t)}function Ll({diagnosis:e}){return e.failure.reason==="cache-corrupt"}var kP=10,E4=["DOCKER_HOST","DOCKER_CONTEXT","DOCKER_BUILDKIT","BUILDX_BUILDER","DOCKER_DEFAULT_PLATFORM","SOURCE_DATE_E\
POCH"];async function RP(e,t,n){if(await C4(e)){for(let{name:a}of n)t.contents.set(a,"skipped");return{inputs:new Map,expects:"\
new-builder",builders:[]}}let r=new Map,o=await CP(e,n,r).catch(()=>new Map),i=await Promise.all(n.map(a=>_4(e,t,a,o.get(
a.name))));if(i.every(a=>a!==null)){for(let{name:a,contents:l}of i)t.contents.set(a,l);return{inputs:o,listings:r,expects:"\
cached",builders:i.map(({builder:a})=>a)}}let s=n[0]&&await T4(T(e,kP),t,n[0].request);return{inputs:o,listings:r,expects:s?
"new-builder":"reuse",builders:[]}}async function C4(e){return e.docker.buildx?!1:(await Rt(T(e,kP)).catch(()=>null))?.isComparable===
!1}async function T4(e,t,n){let r=await t.listCache(e,n);return!r||Of(performance.timeOrigin,r.filter(({type:i})=>i==="r\
egular"),!1)?!1:t.memory.wasUsedBefore(Bs())?(await Ie(e.docker,B(n,"builder"),e.signal).catch(()=>null))?.buildsInDaemon===
!1:!0}async function _4(e,{memory:t},{name:n,request:r},o){let i=o?t.recall(o,Bs()):null;o&&i?.isElsewhere&&(i=t.recall(
o,(await OP(e,i.builder)).bootedAt));let s=Rl(r)?i?.contents:i?.isExported&&"not-needed";return s?{name:n,contents:s,builder:i?.
builder?.name}:null}function OP(e,t){return hf(e,t??{name:"default",driver:Uo})}async function vP(e,{memory:t},n,r){let{
isElsewhere:o}=await OP(e,n);t.remember(r.map(([i,s])=>[i,{builder:n,isElsewhere:o,...s}]))}async function EP(e,t,n){let r=await CP(
e,t).catch(()=>null);return t.filter(({name:o})=>r?.has(o)&&r.get(o)===n.inputs.get(o))}async function CP(e,t,n){let r=await Oi(
new Map(t.map(({name:i,request:s})=>[i,s])),e.signal,n),o=new Map;for(let{name:i,request:s}of t){let a=r.filter(({target:m})=>m===
i),l=([m,p])=>a.find(g=>g.name===m)?.files??/^(docker-image|target):|\b[\da-f]{40}\b/.test(p);if(P(s,"no-cache")||P(s,"n\
o-cache-filter")||![...Ft(s)].every(l))continue;let c=ae(s).from==="git"?null:(await de(e,s)).text,u=j(lo(s),"secret","s\
sh","cache-from","file").flags,d=a.map(m=>Kt(m.folder,m.files??[])),f=E4.map(m=>Re(s,m));o.set(i,Kt(JSON.stringify([s.context,
c,u,be(s),f,d]),[]))}return new Map(t.flatMap(({name:i,links:s=[]})=>{let a=[i,...s].map(l=>o.get(l));return a.includes(
void 0)?[]:[[i,`build ${a.join()}`]]}))}var Cy="the daemon dropped the image; check its log, its free disk space and any proxy on its socket";async function $f(e,t){
let n=V(t,"load"),r=n.length>0?await I4(e,t,he(n)):{};return"diagnosis"in r?{target:N(r.diagnosis.failure)==="engine/una\
vailable"?t:ir(t,{state:"failed"}),trouble:r}:{target:ir(t,r)}}async function I4(e,t,n){let r=ls(t),o=n[0]??r[0]??"the i\
mage",i=(s,a={})=>(e.log.warn(`${o} was not verified: ${s}`),a);try{let s=await P4(e,n,r);if("diagnosis"in s)return s;let a=Is(
s);if(a)return Ty(o,[{...a,imageId:s.id}]);let l=await co(e,s,De(t.request));if(l.status==="fails")return Ey(`${o} was l\
oaded, but its layers do not mount`,l.message);if(r.length===0)return i("the build reported no digest to compare it with");
let c={digest:s.id,size:s.size};if(l.status==="mounts")return{...c,state:"verified"};let u=`it is the image just built, \
but the check that its layers mount could not run: ${l.message}`;return i(u,c)}catch(s){e.signal.throwIfAborted();let a=ge(
s);return Lh(s)?i(`the daemon refuses to show it: ${a}`):Ve(s)!==null?Ey(`the daemon cannot show ${o}`,a):Ms("engine/una\
vailable",`the daemon cannot be reached to verify ${o}: ${a}`)}}async function P4(e,t,n){let r=null;for(let o of t)if(!r?.
tags.some(i=>Q(i)===Q(o))){if(r=await W(e,o),!r)return D4(e,o);if(n.length>0&&!n.includes(r.id))return L4(o,r,await TP(e,
n))}return r??=await TP(e,n),r??Ms("load/missing","the build succeeded, but the daemon does not have its image",Cy)}async function D4(e,t){
let n=Ey(`the daemon cannot show ${t}`,await al(e,t)??"");return n.diagnosis.failure.reason==="cache-corrupt"?n:Ms("load\
/missing",`the build succeeded, but the daemon has no image ${t}`,Cy)}async function TP(e,t){for(let n of t){let r=await W(
e,n);if(r)return r}return null}function L4(e,t,n){let r=`${e} points at ${t.id.slice(0,19)}, not at the image just built`;
if(!n)return Ms("load/stale",r,Cy);let o=`another job on this daemon took the tag; give each job its own tag, or use the\
 id ${n.id}`;return{...Ms("load/stale",r,o),tagWasTaken:!0}}function Ty(e,t){let n=`${e} was loaded, but is damaged: ${t[0]?.
problem}`;return{diagnosis:Ce(ie("load/cache-corrupt",n,"remove the images and build cache that hold the layer; `buildme\
dic doctor --deep --fix` does that"),t[0]?.cause??n),damagedLayers:t}}function Ey(e,t){return Ms(so(t),`${e}: ${t}`)}function Ms(e,t,n=Qe[e]){
return{diagnosis:Ce(ie(e,t,n))}}async function Us(e,t,n,{failed:r,onWait:o,isSuspect:i}={}){let{when:s,isThorough:a}=t,l=V(n,"load"),c=a||i||s==="on-fai\
lure"&&r!==void 0,u=t.found.get(n.name)?.reused;if(l.length===0||s==="never"||!(c||u?.layers))return{target:n};async function d(m){
let p=await $4(m,[...ls(n),...he(l)]),g={machine:await li(m),ids:Ht(p.layers).slice(0,c?void 0:u?.layers),bytesPerSecond:ui[(await Rt(
m,p)).keepsBlobs?"compared":"saved"],isOldAbove:async b=>b<(u?.oldLayers??0)},h=c||r?Ol(t):t.quickReader(),y=Math.max(p.
size,u?.bytes??0);return Tl(m,h,g,y,async()=>si({...m,bases:await A4(e,n)},[p]))}let f=he(l)[0]??"the image";return _l(e,
t,{doing:`Checking the daemon's copy of ${f}`,onWait:o},async m=>{let p=await d(m).catch(g=>Cl({damage:[],unread:[ei(null,
g)]}));return t.loadedContents.set(n.name,p.contents),p.damage.length>0?{target:ir(n,{state:"failed"}),trouble:Ty(f,p.damage)}:
(e.signal.throwIfAborted(),_f(m,t,`the files of ${f}`,p),{target:c&&p.contents!=="checked"?ir(n,{state:"unverified"}):n})})}
async function A4(e,{request:t}){let n=await de(e,t).catch(()=>null);return(n?xe(n).stages:[]).flatMap(({base:o,parent:i})=>i||
o==="scratch"?[]:o)}async function $4(e,t){for(let n of t){let r=await W(e,n);if(r)return r}throw new Error("the daemon \
does not have it")}async function _P({limited:e,checks:t},n){let{plan:r}=n,o=re(n);if(t.when!=="auto"||r.checksLayers||n.failures.length>0||
o.every(({request:l,pushing:c})=>we(l)||c))return n;let i=r.number>1?n.targets:Yt(n.targets,l=>bP(t,l)),s=await RP(e,t,re(
{...n,targets:i})),a=s.expects==="reuse"&&r.delivers==="with-build"&&o.every(l=>pP(t,l));return{...n,targets:i,foresight:s,
plan:a?{...r,delivers:"after-build"}:r}}function _y({plan:e,foresight:t,transcript:n,ranToDeliver:r}){return r.length>0?
!1:e.delivers!=="with-build"?!0:t?.expects==="cached"&&t.builders.every(o=>o===n?.builder?.name)}async function IP(e,t){
let{limited:n,checks:r}=e,{plan:o,foresight:i,transcript:s,failures:a}=t;if(!s||a.some(Ll))return t;o.delivers==="after-\
build"&&t.ranToDeliver.some(({phase:d})=>d==="run")&&gP(r,re(t));let c=o.delivers==="with-build"&&_y(t),u=re(t).flatMap(
d=>{let f=i?.inputs.get(d.name),m=(d.transcript??s).steps.some(ks);if(!f||d.status!=="finished"||c)return[];let g=Rl(d.request)&&
!m&&r.found.get(d.name)?.unread.length===0?lf(r,d.name):void 0;return[[f,{isExported:d.deliveries.length>0||d.isOnlyLinked===
!0,contents:g}]]});return u.length>0&&!n.signal.aborted&&await vP(n,r,s.builder,u),t}async function PP(e,t){let{limited:n,checks:r}=e,{transcript:o,foresight:i}=t;if(!o||!i||i.expects==="new-builder"||_y(t))
return t;let s=re(t).filter(({status:c})=>c==="built"),a=await B4(e,t);for(let{name:c}of s.filter(u=>!a.includes(u)))r.contents.
set(c,"skipped");let l=s.filter(c=>a.includes(c));for(let c of l){let{damage:u}=await Fs(n,r,c,o,{}),d=Il(u,null);if(!d)
continue;let f={target:c.name,diagnosis:d,damagedLayers:u};return{...LP(t,[c]),failures:[f,...t.failures]}}for(let c of l)
await Pf(n,r,c,o);return t}async function B4({limited:e,settings:t},n){let r=re(n),o=({request:s})=>_n(s)||M(s,"cache-to").
some(a=>a.includes("dest="));return(t.test||r.some(o))&&n.foresight?EP(e,r,n.foresight):r}async function DP({limited:e,checks:t},n){
let[r,...o]=n.failures;if(n.failures.some(Ll)&&t.memory.forget(),t.when==="never"||!r||!Ll(r))return n;let i=r.diagnosis.
failure.kind==="load",s=[...r.damagedLayers??[]],a=[];for(let l of n.targets.filter(({status:c})=>c==="built"||c==="fini\
shed")){let c=l.transcript??n.transcript;if(l.name===r.target||!c||e.signal.aborted)continue;let u=i?(await Us(e,t,l,{isSuspect:!0})).
trouble?.damagedLayers??[]:(await Fs(e,t,l,c,{isSuspect:!0})).damage;u.length>0&&a.push(l),s.push(...u)}return a.length===
0?n:{...LP(n,a),failures:[{...r,damagedLayers:s},...o]}}function LP(e,t){let n=t.map(r=>at({...r,status:"pending",pushing:void 0},
r.deliveries,()=>({state:"failed"})));return{...e,targets:Wr(e.targets,n)}}var AP=S(q(),1),$P=S(_(),1);var N4=3;async function BP(e,t,n,r,{id:o,imageId:i,metadata:s,transcript:a}){let l=V(t,"load"),c={...t,metadata:s,imageId:l.
length>0||!r?o:i},u=bu(n),d=r?await M4(e,c,u,r,a):await F4(e,c,u,o,a);return d.trouble?d:Et(d.target,async f=>{let m=r||
ot(t.request)?he(l):pe(t.request);for(let p of m)await NP(e,o,p);return{target:yu(f)}})}async function NP(e,t,n){await Bn(
e,t,n).catch(r=>{e.signal.throwIfAborted();let o=`the tested image cannot be named ${n}: ${ge(r)}`;throw Ve(r)===null?new v(
"engine/unavailable",o,Qe["engine/unavailable"]):Ve(r)===404?new v("load/missing",o,"find out what removes images from t\
his daemon"):new v("config/invalid",o,"correct the tag")})}async function F4(e,t,n,r,o){let i={...e,docker:{...e.docker,
buildx:null}};async function s(l,c,u){await NP(e,r,c);let d=na(t.request,[c]),f=await pd(i,l,d,{exitCode:0,transcript:o}),
m=Wi(f.target,[c])[0]?.digest;if(f.trouble||m===r||(await W(e,c))?.id===r||(await W(e,r))?.repoDigests.some(h=>h.endsWith(
`@${m}`)))return f;let p=at(l,Wi(l,[c]),()=>({state:"pending",digest:null,before:m??void 0})),g=`another job on this dae\
mon took ${c} as it was pushed, so the registry got an untested image`;return u===0?{target:p,trouble:new v("load/stale",
g,"give each job its own tag, or use a container builder")}:(e.log.warn(`${g}. Pushing the tested one over it.`),Et(p,h=>s(
h,c,u-1)))}let a={target:t};for(let l of n)if(a=await Et(a.target,c=>s(c,l,N4-1)),a.trouble)break;return a}async function M4(e,t,n,r,o){
if(n.length===0)return{target:t};let i=await md(r),{digest:s}=i.descriptor,a=Jo(i).flatMap(({blobs:[d]})=>d?.digest??[]),
l=[...(t.pushing?.digests??[]).filter(d=>d!==s),s],c={imageId:t.imageId,metadata:t.metadata},u={...t,pushing:{...t.pushing,
transcript:o,result:c,configs:a,digests:l}};return e.log.info("Pushing the tested image"),gd(e,u,Wi(u,n),async()=>({...i,
openBlob:d=>(0,AP.createReadStream)((0,$P.join)(r,Xa(d)))}))}var U4=["image","registry","docker","oci"],j4="type name dest tar push push-by-digest name-canonical registry.insecure s\
tore unpack".split(" ");function di({request:e,isOnlyLinked:t}){return t||we(e)?!1:P(e,"load")||P(e,"push")||Ge(e).some(
Iy)||it(e)}function Iy(e){return U4.includes(e.get("type")??"")}function Bf(e,t){let n=(o,i)=>new v("config/unsupported",
`test cannot be used ${o}`,i),r=Vt(e);if(new Set(r.map(o=>Pe(new Map([...FP(o)].sort())))).size>1)throw n("with outputs \
that push the image in different forms","give them the same options");if(Ge(e).some(o=>o.has("context")))throw n("with a\
 load into another Docker context","make that context the current one");if(t&&r.some(o=>rt(o.get("push-by-digest")??"")))
throw n("with push-by-digest on the daemon's own builder","use a container builder");if(ot(e)&&pe(e,r).length===0)throw new v(
"config/invalid","a push needs a tag","add a tag")}function FP(e=new Map){return new Map([...e].filter(([t])=>!j4.includes(
t)))}function MP(e,{name:t,layout:n},r){let o=j(e,"tag","load","push","output");if(!r)return ne(o,{name:"tag",value:t});
let i=Ge(e),[s]=[...Vt(e),...i.filter(d=>Iy(d)&&!d.has("dest"))],a=pe(e,s?[s]:[]).join(","),l=n?{type:"oci",dest:n,tar:"\
false",...a&&{name:a},...ot(e)&&{"attestation-inline":"true"}}:{type:"image",name:t},u=[...i.filter(d=>d.has("dest")).map(
d=>{let f=pe(e,[d]).join(",");return d.delete("push"),Iy(d)&&f?d.set("name",f):d}),new Map([...Object.entries(l),...FP(s)])];
return ne(o,...u.map(d=>({name:"output",value:Pe(d)})))}var qP=S(Y(),1),WP=S(ce(),1),GP=S(_(),1);var UP=S(Wn(),1);var jP=256;async function Nf(e,t){let{SystemTime:n}=await U(e,s=>s.info()),r=Date.parse(n)/1e3,o={since:r-(Date.now()-t)/
1e3-1,until:r};return(await U(e,async s=>(0,UP.text)(await s.getEvents(o)))).split(`
`).flatMap(s=>s?JSON.parse(s):[])}function Al(e,t){return e.some(({Action:n,Actor:r})=>n==="tag"&&r?.Attributes?.name===
t)}function js(e,t){let n=Me(t),r=s=>{let a=Me(s);return["local",n.split("/")[0]].includes(a)?n:a.includes("/")?a:Me(`${n.split(
"/")[0]}/${a}`)},o=e.find(s=>r(s)===n)??e.toSorted().find(s=>r(s).startsWith(`${n}/`));if(o)return o;let i=`test cannot \
run: the image is for ${e.join(", ")}, and this machine runs ${n}`;throw new v("config/unsupported",i,`add ${n} to the p\
latforms, or use a runner that fits the image`)}function HP({scratch:e},t){let n=(0,qP.randomUUID)();return{name:`localhost/buildmedic-staged:${n}`,alias:`localhost/bui\
ldmedic-test:${n}`,layout:t?null:(0,GP.join)(e,`image-${n}`)}}async function VP(e,t,n){let{layout:r,name:o}=n;if(!r)return n;
let i=await md(r),s=i.children.map(({descriptor:p})=>to(p)),a=s.filter(p=>!p.startsWith("unknown/")),l=a.length>0?js(a,await Nn(
e)):"",c=i.children[s.indexOf(l)]??i,{keepsBlobs:u}=await Rt(e),d=u&&V(t,"load").length>0?i:c,f=(u?d.descriptor:d.blobs[0])?.
digest??"",m=await W(e,f)?void 0:Date.now();return await _E(e,r,d,o).catch(p=>{e.signal.throwIfAborted();let g=so(ge(p)),
h=g==="load/unusable"?"load/import-failed":g,y=`the daemon could not load the image to test: ${ge(p)}`;throw new v(h,y,"\
check the daemon's log and its free disk space")}),{...n,addedAt:m}}async function KP(e,t,n){await q4(st(e),t,n).catch(r=>e.
log.warn(`could not remove the temporary names of ${t.alias}: ${L(r)}`)),t.layout&&await(0,WP.rm)(t.layout,{recursive:!0,
force:!0}).catch(()=>{})}async function q4(e,{name:t,alias:n,addedAt:r},o){let i=await W(e,n);i?.tags.includes(t)?await Lt(
e,n):i&&await wa(e,i.id,n);let s=await W(e,t);!s||r&&!V(o,"load").some(jt)&&await W4(e,s.id,n,r).catch(()=>!1)&&await Lt(
e,t).then(()=>!0,()=>!1)||await wa(e,s.id,t)}async function W4(e,t,n,r){let o=(await Nf(e,r)).filter(({Actor:i})=>i?.ID===
t);return Al(o,n)&&o.filter(({Action:i})=>i==="load"||i==="create").length<=1}var G4=4;function Ff(e){return async(t,n)=>{let{plan:r}=n,o=re(n).flatMap(({staged:l})=>l?.passed?.transcript??[]);if(!o[0])
return e(t,n);let i=re(n).filter(({staged:l})=>!l?.passed),s=i.every(({isOnlyLinked:l})=>l)?n:await e(t,{...n,plan:{...r,
due:i.map(({name:l})=>l)}}),a=new Set([...o.flatMap(({steps:l})=>l),...s.transcript?.steps??[]]);return{...s,plan:r,transcript:{
...s.transcript??o[0],steps:[...a]}}}}async function zP({watched:e,settings:t},n){let{request:r,target:o}=n,{staged:i}=o;
if(!t.test||!di(o)||!r)return n;if(!i?.passed)throw new Error(`the image of ${o.name} was not tested`);return it(r)&&o.deliveries.
length===0&&pe(r).length>0&&e.log.warn(wu(null)),BP(e,o,r,i.layout,i.passed)}async function JP({session:e},t){let n=!e.signal.
aborted&&!t.failures.some(H4),r=t.targets.filter(({staged:o,status:i})=>o&&!(n&&o.passed&&(i==="pending"||i==="built")));
return Tt(t,await Py(e,r))}function H4({diagnosis:{failure:e}}){return["engine","load","unknown"].includes(e.kind)||e.reason===
"disk-full"}function Py(e,t){return ze(G4).map(t,async n=>(n.staged&&await KP(e,n.staged,n),{...n,staged:void 0}))}async function YP(e,t){let{delivers:n}=t.plan,r=re(t);if(t.failures.length>0)return t;if(n==="never")return Dy(t,r,"with\
held");let o=[];for(let l of r){let c=n==="with-build"?l.request:El(l.request),u=await Et(l,async d=>zP(e,await UE(e.watched,
d,c)));if(o.push(u),u.trouble instanceof Error)return yr(e,t,o)}let i=await V4(e,t,o),s=re(i).filter(({status:l,isOnlyLinked:c})=>l===
"built"&&!c),a=qr(re(i),s).filter(({isOnlyLinked:l})=>l);return kf(Dy(i,a,"built"),t)}async function XP(e,t){let n=t.failures.
some(({diagnosis:i})=>i.failure.owner==="platform"),r=await Promise.all(re(t).map(i=>e.tags.noted(i,n))),o=[];for(let i of r.
filter(({status:s})=>s==="built")){let{target:s,trouble:a}=await Et(i,l=>jE(e.watched,l));o.push({target:a?{...s,status:"\
pending"}:s,trouble:a})}return yr(e,Tt(t,r),o)}function Dy(e,t,n){return Tt(e,t.map(r=>({...r,status:n})))}async function V4(e,t,n){
let{watched:r}=e,o=new Map(n.flatMap(({target:m,request:p})=>p?[[m.name,p]]:[]));if(!n.some(({target:m,request:p})=>p&&!m.
isOnlyLinked)){let m=t.transcript??n.find(({target:p})=>p.pushing)?.target.pushing?.transcript??null;return yr(e,{...t,transcript:m},
n)}let i=n.map(({target:m})=>m),{run:s,soFar:a}=await yy(e,Tt(t,i),o),l=n.filter(({trouble:m})=>m);for(let[m,p]of o){let[
g,h]=[Se(a.targets,m),s.builds.get(m)];if(!h||g.isOnlyLinked)continue;let{target:y,trouble:b}=await Et(g,w=>pd(r,w,p,h));
b?l.push({target:y,trouble:b===h?void 0:b}):l.push({target:await K4(r,y,p)})}let c=l.map(({target:m})=>m),u={...Tt(a,c),
ranToDeliver:s.transcript?.steps.filter(ks)??[]},f=c.some(({name:m,status:p})=>m===s.failed?.target&&p==="built")?u:await Sf(
e,u,s);return z4(e,f,o)??yr(e,f,l)}async function K4(e,t,n){let r=_o(n);for(let o of he(V(t,"load")).filter(i=>!r.includes(
i)))await Bn(e,r[0]??"",o).catch(()=>{});return yu(t)}function z4({limited:e},t,n){let[r]=t.failures,o=r&&n.get(r.target);
if(!o||e.signal.aborted)return null;let i=Se(t.targets,r.target);return!i.pushing||!Ot(i)||Hi(i)||ot(o)&&!dr(r.diagnosis)?
null:{...Dy(t,[i],"built"),failures:[],failedCacheExport:r}}async function QP(e,t){let{job:n,limited:r,settings:o}=e;if(o.test&&!n.targets.some(di)){let d="there is no image to tes\
t";if(!n.isBake)throw new v("config/invalid",d,"add an output that is an image, or remove test");t.plan.number===1&&r.log.
warn(`${d}, so the test does not run`)}let i=o.test?re(t).filter(di):[],s=(i[0]??re(t).find(({request:d})=>rc(d)))?.request,
a=s&&await ro(r,{request:s,transcript:null}),l=a&&!a.needsDaemon&&await Ls(r);if(l){let[d,f]=i[0]?["test","remove test"]:
[`loading an image from the builder ${a.name}`,"push the image or write it to a file"],m=l.isExpected?"engine/unavailabl\
e":"config/unsupported",p=`${f}, or start a Docker daemon on this machine`;throw new v(m,`${d} needs a Docker daemon, an\
d ${l.words}`,p)}let c=i[0]&&await Nn(r).catch(()=>null),u=i.map(d=>Et(d,async f=>{let m=ft(f.request);return c&&m.length>
0&&js(m,c),Bf(f.request,!1),{target:f}}));return yr(e,t,await Promise.all(u))}var Ly="check that BuildKit runs there, and that this runner can reach it",J4=5;async function ZP(e,t){let[{transcript:n},
[r]]=[t,re(t)],o=n&&r&&await ro(e,{transcript:n,request:r.request});return o?Rd(o):null}async function eD(e,t){let{diagnosis:n,
transcript:r,request:o}=t,{failure:i}=n,s=p=>({...n,failure:{...i,...p}}),a=B(o,"builder")??"";if(n.cause.includes(`no b\
uilder "${a}" found`)&&Zi("",process.env).includes(a))return s({owner:"platform",hint:`create it with docker buildx crea\
te, or take it out of ${Mg}`});let c=i.owner==="platform"&&["engine","timeout","run","unknown"].includes(i.kind)&&r&&await ro(
e,t);if(!c)return n;let u=T(e,J4),d=i.reason==="unavailable"?await ZE(u,c).catch(()=>[]):[];if(d.length>0)return s({message:`${xd(
c,d)}: ${i.message}`,hint:Ly});let f=(await gh(u,c,t))?.node,m=f?kd(f):c.nodes.map(kd).join(" or ");return s({message:`${i.
message} (on the builder ${c.name}, ${m})`})}var nD=S(Or(),1),rD=S(Nt(),1),Mf=S(ce(),1),oD=S(pt(),1),Ay=S(_(),1),iD=S(je(),1);var Y4=20;function tD(e,t){let n=lu(),r=e?`[${e}] test`:"test";return{name:r,newLines:()=>or(o=>n.add(ht(o)),t),step(o,i){
let s=n.lines(),a=s.slice(-Y4).map(({text:c})=>c);return{...{...jr("test"),name:r,id:r,progress:null,error:null},target:e,
status:o,seconds:i,output:a,keptOutput:s}}}}var X4=1e3;async function sD(e,{commands:t,image:n,target:r,hidden:o}){let{redact:i,signal:s}=e,a=(0,Ay.join)(await(0,Mf.mkdtemp)(
(0,Ay.join)(e.scratch,"test-")),"test.sh");await(0,Mf.writeFile)(a,`${t}
`);let l=Object.entries(process.env).filter(([h])=>!o?.test(h)),c={...Object.fromEntries(l),IMAGE:n,...r&&{TARGET:r}},u=tD(
r,i),d=performance.now(),f=h=>Q4(a,c,s,async(y,b)=>{let[w,x]=[u.newLines(),fa(i)];try{for await(let k of b.setEncoding("\
utf8"))w.write(k),await h(y,x.push(k))}finally{w.end(),await h(y,x.flush())}}),m=await e.log.relay(f,void 0,{name:u.name,
hasPassed:h=>h===0}),p=s.aborted?"cancelled":m===0?"done":"failed",g=u.step(p,(performance.now()-d)/1e3);return s.aborted&&
await Z4(st(e),n).catch(()=>{}),{exitCode:m,step:g}}async function Q4(e,t,n,r){let o=await Rr("bash")||"sh";n.throwIfAborted();
let i=(0,nD.spawn)(o,["-e",e],{env:t,stdio:["ignore","pipe","pipe"],detached:Ln}),s=(0,rD.once)(i,"exit"),a=Promise.allSettled(
[r("stdout",i.stdout),r("stderr",i.stderr)]),l=c=>Promise.race([c,(0,iD.setTimeout)(X4,null,{ref:!1})]);for(await Pn(n,()=>s).
catch(()=>(Dn(i,"SIGINT"),l(s))),Dn(i,"SIGKILL"),await s,await l(a);!n.aborted&&i.stdout.readableLength+i.stderr.readableLength>
0;)await l(a);return i.stdout.destroy(),i.stderr.destroy(),await l(a),i.exitCode??128+oD.constants.signals[i.signalCode??
"SIGKILL"]}async function Z4(e,t){let n=await U(e,r=>r.listContainers({all:!0}));await Promise.all(n.filter(({Image:r})=>r===
t).map(({Id:r})=>Ur(e,r,!0)))}function aD({exitCode:e,step:t},n){let r=jc({output:t.keptOutput,command:n,exitCode:e}),o={
cause:r?.line??null,step:t.name,testExitCode:e},i=ie("test/exit",`the test failed with exit code ${e}`,Qe["test/exit"],o);
return{...Ce(i),step:t,output:r?.excerpt??t.output}}var lD="read the daemon's log for why it stopped";async function cD(e,t,n){let r=Date.now();await Bn(e,t,n);let o=()=>Nf(
e,r).catch(()=>null),i=Al(await o()??[],n);return async s=>{let a=await W(e,n).catch(c=>{if(e.signal.throwIfAborted(),Ve(
c)!==null)return s?null:Promise.reject(c);throw new v("engine/unavailable",`the daemon stopped answering during the test\
: ${ge(c)}`,lD)}),l=s&&i?await o():null;if(l&&l.length<jP&&!Al(l,n))throw new v("engine/unavailable","the daemon restart\
ed during the test, which then failed",lD);return a}}async function uD(e,t){let{limited:n,settings:r}=e,o=re(t).filter(di);if(!r.test||t.failures.length>0||!o[0])return t;let i=B(
o[0].request,"builder"),{buildsInDaemon:s,loadsByDefault:a}=await Ie(n.docker,i,n.signal);for(let{request:p}of o)Bf(p,s);
let l=o.map(p=>({...p,deliveries:a&&it(p.request)?Ea(p.request):p.deliveries,staged:HP(n,s)})),c=({request:p,staged:g})=>g?
MP(El(p),g,n.docker.buildx!==null):oc(El(p)),u=Tt(t,l),d=new Map(re(u).map(p=>[p.name,c(p)])),f=await hy(e,u,d).catch(p=>vn(
e,u,{target:null,trouble:nn(p)})),m=kf(f,t);if(m.failures.length>0)return{...m,failures:m.failures.map(p=>e6(p,l))};for(let{
name:p,staged:g}of l){try{let y=Se(m.targets,p),b={...y,staged:await VP(n,y,g)};m=Tt(m,[b]),m=await t6(e,m,b,r.test)}catch(y){
m=await vn(e,m,{target:p,trouble:nn(y)})}let h=m.failures.at(-1)?.diagnosis.failure;if(h&&!(r.keepGoing&&h.kind==="test"))
break}return m}function e6(e,t){let{failure:n,cause:r}=e.diagnosis;if(n.kind!=="config"||!t.some(({staged:s})=>s?.layout&&
r.includes(s.layout)))return e;let i={...n,owner:"platform",transient:null,hint:"make room in the runner's temporary fol\
der, where the image waits for its test"};return{...e,diagnosis:{...e.diagnosis,failure:i}}}async function t6(e,t,n,r){let{
job:o,limited:i,settings:s}=e,{name:a,request:l,staged:c,imageId:u}=n,d=await W(i,c.name);if(!d||!t.transcript)throw new v(
"load/missing","the daemon does not have the image to test","check the daemon's log");let f=js([d.platform],await Nn(i)),
m=await cD(i,d.id,c.alias),p=ft(l).length>1?` on ${f}, this machine's platform, and on no other`:"";i.log.info(`Testing ${o.
isBake?a:"the image"}${p}`);let g={image:c.alias,target:o.isBake?a:null},h=await sD(i,{commands:r,...g,hidden:s.hiddenFromTest}),
y=O=>({...O,steps:[...O.steps,h.step]}),b={...t,transcript:y(t.transcript)};if(i.signal.aborted)return r6(e,b,a,h.step);
let w=await m(h.exitCode!==0).catch(nn);if(w instanceof Error)return vn(e,b,{target:a,trouble:w});if(h.exitCode!==0){let O=aD(
h,r),C=await o6(e,b,n,d.id,O)??{diagnosis:O};return vn(e,b,{target:a,trouble:C})}if((w??d).id!==d.id){let O="the test ga\
ve the name $IMAGE to another image, so what was built may not have been tested",C=new v("config/invalid",O,"give the te\
st's own images other names");return vn(e,b,{target:a,trouble:C})}let x=y(n.transcript??t.transcript),k=t.provenances.get(
a)??null,R={id:d.id,imageId:u,metadata:k&&n6(k,l),transcript:x};return Tt(b,[{...n,staged:{...c,passed:R}}])}function n6(e,t){
return JSON.stringify({...JSON.parse(e),"image.name":pe(t).join(",")||void 0},null,2)}async function r6(e,t,n,r){let{failures:o}=await vn(
e,t,{target:n,trouble:nn(e.limited.signal.reason)}),i=o.slice(t.failures.length).map(({diagnosis:s})=>{let a={...s.failure,
message:`${s.failure.message}, in the test`,step:r.name};return{target:n,diagnosis:{...s,failure:a,step:r,running:[r],output:r.
output}}});return{...t,failures:[...t.failures,...i]}}async function o6(e,t,n,r,o){let{limited:i,settings:s,checks:a}=e,
l={...n,request:j(n.request,"platform"),imageId:r,deliveries:[{kind:"load",name:null,state:"unverified",digest:null}]},{
trouble:c}=await Et(l,async u=>{let d=s.verifyLoad?await $f(i,u):{target:u};if(d.trouble||s.verifyContents==="never")return d;
let f=await Dl(e,t,{target:n.name,diagnosis:o});return Us(i,a,u,{failed:o,onWait:f})});return!c||!("diagnosis"in c)?null:
["load/cache-corrupt","load/disk-full","engine/unavailable"].includes(N(c.diagnosis.failure))?c:null}async function dD(e,t){let n=new Map;for(let o of t)for(let i of he(V(o,"load")).map(Q))n.set(i,(n.get(i)??new Set).add(
o));let r=new Map;for(let[o,i]of n){let s=i.size>1?await W(e,o).catch(()=>null):null,a=d=>s!==null&&ls(d).includes(s.id),
l=[...i].find(a),c=[...i].filter(d=>!a(d));if(!l||c.length===0)continue;r.set(o,c);let u=c.map(({name:d})=>d).join(", ");
e.log.warn(`${o} is a tag of several targets. It names the image of ${l.name}, and not that of ${u}`)}return t.map(o=>({
...o,deliveries:o.deliveries.filter(({kind:i,name:s})=>i!=="load"||!s||!r.get(Q(s))?.includes(o))}))}var i6=8,s6=4;async function fD(e,t){let{session:n,settings:r,checks:o}=e,i=re(t),s=i.some(wf)?e.late:e.limited;if(t.failures.
length>0&&s.signal.aborted)return t;let a=ze(1);async function l(m){let p=r.verifyLoad?await $f(s,m):{target:m};return p.
trouble?p:a(()=>Us(s,o,p.target))}async function c(m){let p=await Et(m,l),g=await Et(p.target,y=>HE(n,y,r.verifyPush)),h=g.
trouble??p.trouble;return h?{target:g.target,trouble:h}:{target:{...g.target,status:"finished"}}}let u=i.filter(({status:m})=>m===
"built"),d=r.verifyLoad&&u.some(m=>V(m,"load").length>0),f=ze(d?s6:i6);return yr(e,t,await f.map(await dD(s,u),c))}var a6={build:Ff($y(QP,_P,xf)),check:Ff(vy),test:Ff(uD),deliver:YP,verify:$y(SP,XP,PP,fD,DP)};function $y(...e){return async(t,n)=>{
let r=n;for(let o of e){let i=r;r=await o(t,i).catch(s=>vn(t,i,{target:null,trouble:nn(s)}))}return r}}var l6=60;async function mD(e,t,n,r){
let o=performance.now(),i={failures:[],failedCacheExport:null,transcript:null,watchedDisks:[],provenances:new Map},s={plan:n,
startedAt:Date.now(),targets:n.targets,ranToDeliver:[],...i},a=r.attemptTimeoutSeconds,l=k=>a===null?e:T(e,a+k),c=l(0),u=r.
cache?.watchdog(e,re(s)),d=eI(c,r.stallTimeoutSeconds,void 0,u),f=AbortSignal.any([c.signal,d.signal]),m={...c,watch:d,signal:f,
wantedOutput:r.retryOnOutput},p=cI(r.verifyContents,n.checksLayers,a),g=tI(e,re(s),r.verifyPush),h={job:t,settings:r,checks:p,
tags:g,session:e,limited:c,watched:m,late:l(l6)},y=await $y(...Object.values(a6),JP,IP)(h,s),b=Math.round(performance.now()-
o),w=[];for(let k of y.failures.slice(0,e.signal.aborted?1:void 0)){let O=e.signal.aborted&&k.diagnosis.failure.kind!=="\
cancelled"?{...k,diagnosis:Ce(po())}:k,C={...O,...await J_(e,ci(y,O))},E={...C,diagnosis:await eD(e,ci(y,C))};w.push({...E,
shown:await Pl(e,{...t,targets:y.targets},E,r)})}let x=n.due.map(k=>lf(p,k)).reduce(zn,"not-needed");return{...y,failures:w,
durationMs:b,contents:x,sharedBuilder:await ZP(e,y)}}var pD={cacheMisses:[],flakySteps:[]};var gD=S(ce(),1),hD=S(pt(),1),yD=S(je(),1);var bD={docker:null,buildx:null,buildkit:null,builder:null,driver:null,store:null},c6=5e3,wD=5;async function u6(e,t){return!t||
!(By()||performance.now()>c6)?null:(await Ie(e.docker,t,T(e,wD).signal)).buildkitVersion?.replace(/^v/,"")??null}function By(){
return process.env.BUILDMEDIC_REPORT_LOG?.trim()}async function d6(e){let{docker:t}=e,n=t.buildx&&t.hasCli&&mc(),r=n&&await(0,gD.stat)(
n),o=r&&{kind:"buildx",name:`${n} ${r.ino} ${r.ctimeMs}`},i=o&&Mt(o);if(i)return i;let s=await pc(t,T(e,wD).signal);return o&&
s&&kt(o,s),s}function SD(e){let{docker:t}=e,n=(0,yD.setImmediate)().then(()=>d6(e).catch(()=>null));return async r=>{let o=t.
hasCli?(await t.apiClient().catch(()=>null))?.knownInfo():null,i=t.buildx?r?.builder?.driver??null:Uo,s=o?Fo({info:o}).name??
o.Driver??null:null,a=r?.builder?.name??null,l=await u6(e,a).catch(()=>null);return{docker:o?.ServerVersion??null,buildx:await n,
buildkit:l,builder:a,driver:i,store:s}}}function xD(e,t=process.env){return{startedAt:new Date(performance.timeOrigin).toISOString(),
repository:t.GITHUB_REPOSITORY||t.CI_PROJECT_PATH||null,commit:t.GITHUB_SHA||t.CI_COMMIT_SHA||null,ref:t.GITHUB_REF||t.CI_COMMIT_REF_NAME||
null,workflow:t.GITHUB_WORKFLOW||t.CI_PIPELINE_NAME||null,job:t.GITHUB_JOB||t.CI_JOB_NAME||null,runId:t.GITHUB_RUN_ID||t.
CI_PIPELINE_ID||null,runAttempt:t.GITHUB_RUN_ATTEMPT||null,runner:t.RUNNER_NAME||t.CI_RUNNER_DESCRIPTION||(0,hD.hostname)(),
...e}}function Uf(e){return{diagnosis:e&&Ce(e),attempts:[],targets:[],isBake:!1,transcript:null,tools:bD,durationMs:0,contents:"\
not-needed",...pD}}function $l(e,t){let n=e.diagnosis&&t(e.diagnosis),r=e.targets.map(i=>({...i,diagnosis:i.diagnosis&&t(
i.diagnosis)})),o=e.attempts.map(i=>n&&i.failure===e.diagnosis?.failure?{...i,failure:n.failure}:i);return{...e,diagnosis:n,
targets:r,attempts:o}}function kD(e,t){return $l(e,({failure:n,...r})=>({...r,failure:{...n,target:n.target&&t(n.target)}}))}
function Ny({targets:e},t){let n=e.flatMap(r=>V(r,t)).map(({state:r})=>r);return n.includes("failed")?!1:n.length>0&&n.every(
r=>r==="verified")?!0:null}function qs({transcript:e,diagnosis:t}){let[n,r]=[e?.steps??[],t?.step],o=t||n.some(jf)?"canc\
elled":"done";return n.map(i=>r&&i.id===r.id&&i.name===r.name?{...i,status:"failed"}:i.status==="running"?{...i,status:o}:
i)}function jf({status:e,phase:t}){return e==="failed"&&t!=="cache-import"}function Bl(e){return e.filter(({keptGoing:t})=>!t).
length}function qf({attempts:e,targets:t}){let n=e[0]?.failure;if(!n)return null;let r=t.find(({name:s})=>s===n.target)?.
diagnosis?.failure??e.at(-1)?.failure;if(!r)return N(n);let o=["cancelled","timeout","timeout/stalled","unknown","engine\
/unavailable"].includes(N(r)),i=n.reason===r.reason&&(r.reason==="cache-corrupt"||r.reason==="disk-full");return o||i||N(
n)===N(r)?null:N(n)}function Nl({status:e,deliveries:t,stepsFinished:n}){return e==="finished"||e==="withheld"||e==="pen\
ding"&&n?"built":e==="failed"||t.some(({state:r})=>r==="failed")?"failed":"interrupted"}function OD({targets:e,isBake:t=!1},n){let r={counted:0,progress:bl,treated:null,hasMetDamage:!1};return{...Uf(null),targets:e,
isBake:t,phase:"build",startedAt:n,...r}}function vD(e,t){let{plan:n,durationMs:r,transcript:o,failedCacheExport:i,sharedBuilder:s}=t,
[a]=t.failures,l=a?.diagnosis.failure.reason==="cache-corrupt"?hn(t.targets):[];return{...e,phase:a||i?"recover":"build",
targets:t.targets.map(c=>c.pushing&&l.includes(c)?{...c,pushing:{...c.pushing,metDamage:!0}}:c),attempts:[...e.attempts,
{durationMs:r,failure:a?.shown.failure??null,remedies:[],keptGoing:!1,sharedBuilder:s}],transcript:o?f6(o,e.transcript,n.
due):e.transcript,contents:e.targets.every(({name:c})=>n.due.includes(c))?t.contents:zn(e.contents,t.contents),counted:n.
number,treated:null,hasMetDamage:e.hasMetDamage||(a?.damagedLayers??[]).length>0}}function f6(e,t,n){let r=t?.steps.filter(
({target:o})=>o!==null&&!n.includes(o))??[];return r.length===0?e:{...e,steps:[...r,...e.steps]}}function ED(e,{failed:t,
choice:n},r){let o=hn(e.targets),i=[Se(e.targets,t.name),...o,...qr(e.targets,o)],{edit:s=c=>c,repairedBases:a=[]}=r,l={
...e,targets:Yt(e.targets,c=>i.includes(c)?s(c.request):c.request),attempts:TD(e.attempts,({remedies:c})=>({remedies:[...c,
...r.remedies]})),treated:{...n,...r}};return r.verdict!=="build-again"?l:n.treatment==="next-builder"?{...l,phase:"buil\
d",counted:e.counted-1,progress:bl}:{...l,phase:"build",counted:e.counted-+(n.treatment==="withdraw-cache"),progress:{tried:(r.
repeat?e:n).progress.tried,repairedBases:[...e.progress.repairedBases,...a]}}}function CD(e,t,n,r){let{failure:o}=t.shown,
i=({diagnosis:m})=>r.keepGoing&&rf(m,0,bl,r)!==null,s=n.filter(m=>!i(m)).reduce(RD,e.targets),a=o.kind==="cancelled",l=!e.
isBake||o.target!==null&&!a,c=Se(s,t.target).status!=="failed",u=r.keepGoing&&l&&c&&N(o)!=="engine/unavailable",d=l?RD(s,
t):s,f=u&&hn(d).length>0;return{...e,phase:u?"build":"end",targets:d,attempts:a?e.attempts:TD(e.attempts,()=>({failure:o,
keptGoing:f})),diagnosis:e.diagnosis??t.shown,...o.owner==="app"&&{counted:0,progress:bl}}}function RD(e,{target:t,sharedWith:n=[],
shown:r}){let o=i=>({...r,failure:{...r.failure,target:i}});return e.map(i=>i.name===t?{...i,status:"failed",diagnosis:r}:
r.failure.owner==="app"&&i.status==="pending"&&n.includes(i.name)?{...i,status:"failed",diagnosis:o(i.name)}:i)}function TD(e,t){
return e.map((n,r)=>r===e.length-1?{...n,...t(n)}:n)}async function _D(e,t,{result:n,failed:r},o){let i=async p=>{let[g,h]=p===r?[t.attempts.at(-1)?.remedies,t.treated?.obstacle]:
[],y=await X_(e,ci(n,p,g),h);return y===p.diagnosis?p:{...p,shown:await Pl(e,t,{...p,diagnosis:y},o)}},s=await i(r),l=e.
signal.aborted&&s.shown.failure.kind!=="cancelled"?{...s,shown:Ce(po())}:s,c=[];for(let p of e.signal.aborted?[]:n.failures.
slice(1))c.push(await i(p));let u=CD(t,l,c,o),[{target:d},f]=[l.shown.failure,no(l.shown.failure)],m=u.phase==="build"?hn(
u.targets).length:0;return m>0&&e.log.info(`Going on with ${m} more, after ${d} failed: ${f}`),t.diagnosis&&!u.targets.some(
({diagnosis:p})=>p===l.shown)&&e.log.warn(`the remaining targets were not built: ${f}`),u}function ID(e,t,n){if(e.phase==="end")return{is:"done"};if(e.phase==="recover"&&t){let[o]=t.failures,i=(s,a)=>({is:"trea\
t",failed:ci({...t,targets:e.targets},s,e.attempts.at(-1)?.remedies),choice:a});if(o){let s=m6(e,o,n);return s?i(o,s):{is:"\
give-up",result:t,failed:o}}if(t.failedCacheExport&&!e.treated)return i(t.failedCacheExport,Fy(e,"end-cache-exports"))}let r=hn(
e.targets);return r.length>0?{is:"build",plan:g6(e,r,n)}:{is:"done"}}function m6(e,t,n){let{diagnosis:r}=t;if(t.tagWasTaken||
r.failure.kind==="cancelled"||e.treated?.verdict==="give-up")return null;let o=Se(e.targets,t.target),s=(t.isOfNoTarget||
o.status==="finished"?hn(e.targets):[o]).some(c=>p6(c,r));if(!e.treated&&(s||r.step?.operation==="cache-to-gha"))return Fy(
e,"withdraw-cache");let a=N(r.failure)==="engine/unavailable"&&!r.forgeable,l=e.treated?.treatment==="withdraw-cache";return s&&
a&&l&&Vu(n.builders,o.request)?Fy(e,"next-builder"):s?rf(r,e.counted,(e.treated??e).progress,n):null}function Fy({progress:e},t){
return{treatment:t,earlierTreatments:0,progress:e}}function p6(e,t){return qo(e)?!1:!e.pushing||!Ot(e)||dr(t)?!0:V(e,"pu\
sh").some(({byDigest:n})=>n)}function g6(e,t,n){let{verifyContents:r,allOrNothing:o,test:i}=n,s=!t.every(({request:u})=>we(
u)),a=r==="always"||r!=="never"&&e.hasMetDamage,l=t.some(h6)&&!t.some(y6),c=s&&(a||o||!!i||l);return{targets:Wr(e.targets,
t.map(b6)),due:t.map(({name:u})=>u),delivers:c?o&&e.diagnosis?"never":"after-build":"with-build",checksLayers:a,number:e.
counted+1,jobStartedAt:e.startedAt}}function h6(e){return e.pushing?e.pushing.metDamage===!0:Gi(e)}function y6({request:e}){
return Nd(e)&&(P(e,"secret")||P(e,"ssh"))}function b6(e){return ir({...e,status:"pending",imageId:null,metadata:null},{state:"\
pending",digest:null})}async function PD(e,t,n){let r=OD(t,Date.now()),o=null;for(;;){let i=ID(r,o,n);switch(i.is){case"build":o=await mD(e,t,i.
plan,n),r=vD(r,o);break;case"treat":r=ED(r,i,await Y_(e,i.failed,i.choice,n));break;case"give-up":r=await _D(e,r,i,n);break;case"\
done":return{...r,targets:await Py(e,r.targets)}}}}var w6=/\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;function Fl({targets:e,
transcript:t,diagnosis:n}){let r=e.flatMap(({request:s})=>s.flags.filter(({name:a,optional:l})=>a==="cache-from"&&!l).map(
({value:a=""})=>({request:s,cache:te(a)})));if(r.length===0||!t)return[];let o=t.steps.filter(({id:s,phase:a,status:l})=>a===
"cache-import"&&l==="failed"&&s!==n?.step?.id).flatMap(({name:s,error:a})=>a&&!w6.test(a)?`${s}: ${a}`:[]);return r.some(
({request:s,cache:a})=>a.get("type")==="gha"&&!a.has("token")&&!Re(s,"ACTIONS_RUNTIME_TOKEN"))&&o.push("type=gha needs A\
CTIONS_RUNTIME_TOKEN, which the runner gives only to actions"),[...new Set(o)].map(s=>`a cache-from could not be reached\
, so the build went without it: ${s}`)}async function DD(e,t,n){let r=[...t.attempts,t.diagnosis,...t.targets.map(({diagnosis:l})=>l)],i=await(e.signal.aborted?
null:n?.explain(r.flatMap(l=>l?.failure??[])))?.catch(l=>e.log.warn(`what changed is not known: ${L(l)}`))??S6(e,t),{cacheMisses:s,
flakySteps:a}=i;if(!t.diagnosis){for(let l of vu(s))e.log.info(l,"result");for(let l of a)e.log.info(tv(e.redact(l)))}return{
...$l(t,l=>x6(l,i)),cacheMisses:s,flakySteps:a}}async function LD({log:e},t){await t?.close().catch(n=>e.warn(`the recor\
d of inputs was not saved: ${L(n)}`))}function S6({redact:e},t){let{transcript:n,targets:r}=t,o=n&&{transcript:{...n,steps:qs(
t)},all:r,targets:[],failed:[]};return Nu(o?[o]:[],[],{baseBranch:null,redact:e,now:Date.now()})}function x6(e,t){let{failure:n,
step:r}=e,o=n.kind==="dockerfile"||n.kind==="run"&&n.owner==="app",i=r&&o&&t.sinceLastPass(r);if(!i)return e;let s=i.help?
`${i.help}; ${n.hint}`:n.hint,a=i.isFlaky?n.transient||null:n.transient;return{...e,sinceLastPass:i.text,failure:{...n,changes:i.
changes,hint:s,transient:a}}}async function AD(e,t,n){let r=[],{targets:o}=t,i=(o[0]&&B(o[0].request,"builder"))??"";for(let s of n.includes(i)?n.slice(
n.indexOf(i)+1):[]){let a=performance.now(),l=await Mn(e,i);if(!l||l.canStart)break;let c=l.nodes.filter(({problem:m})=>m);
if(c.length<l.nodes.length)break;let u=ie("engine/unavailable",e.redact(xd(l,c)),Ly),d=Math.round(performance.now()-a),f=[
Ue("next-builder")];r.push({durationMs:d,failure:u,remedies:f,keptGoing:!1,sharedBuilder:Rd(l)}),e.log.warn(oy(u,s)),o=Yt(
o,({request:m})=>ry(m,s)),i=s}return{job:{...t,targets:o},passedOver:r}}var k6=5;async function $D(e,t,n){let r=new AbortController,o=!e.docker.hasCli&&Promise.resolve(),i=()=>(o||=Ad(T(e,k6)).
then(l=>l.length>0&&r.abort(),()=>{}),o),a=e.docker.buildx!==null&&!t.some(({request:l})=>ot(l)||_n(l))&&n({...e,signal:AbortSignal.
any([e.signal,r.signal])},i);return await Promise.allSettled([a]).then(i),r.signal.aborted?(await DC(e).catch(l=>{e.signal.
aborted||e.log.warn(`an earlier repair's image names were not restored: ${L(l)}`)}),n(e,i)):a||n(e,i)}var ND=S(Y(),1);var R6=/reference is not a tree|unable to read tree|nonexistent object|could not get object info/,O6=["builder","platfor\
m","secret"];function FD(e,t){return t?{...e,run:async(r,o,i)=>{let s=await e.run(r,o,i),a=i.get(s.failed?.target??"")??
[...i.values()][0],l=[...s.builds.values()].some(({exitCode:f})=>f===0);if(!a||l||!BD(s,t))return s;r.log.info(`This bui\
lder finds ${t.commit} only through ${t.ref}. Fetching that, and building again.`);let c=await v6(r,a,t),{kind:u}=Fe(c.transcript,
c.exitCode??1).failure;if(u==="registry"||u==="engine")return{...s,failed:{target:null,trouble:c}};let d=await e.run(r,o,
i);return!d.failed||!BD(d,t)?d:{...d,failed:{...d.failed,trouble:E6(t)}}}}:e}function BD({transcript:e},{commit:t}){return(e?.
steps.filter(({status:o,phase:i})=>o==="failed"&&i!=="run")??[]).map(({name:o,output:i})=>[o,...i].join(`
`)).some(o=>o.includes(t)&&R6.test(o))}function v6(e,{flags:t,env:n},{remote:r,ref:o}){let i=t.filter(({name:a})=>O6.includes(
a)),s={context:`${r}#${o}`,flags:i,env:n,stdinFile:null};return lt(e,{follows:s,flags:[{name:"file",value:`buildmedic-${(0,ND.randomUUID)()}`}]})}
function E6({commit:e,ref:t}){return new v("config/unsupported",`this builder cannot fetch the run's commit ${e}: BuildK\
it before 0.17 needs ${t} for that, which no longer names it`,"use the pull request's newest run; to build this commit, \
upgrade to Docker 27.4 or build from a checkout")}async function MD(e,t,n){let{cache:r,builders:o,pullRequest:i}=n,{job:s,passedOver:a}=await AD(e,FD(t,i),o),l=s.targets.
map(async b=>[b,await r?.restore(e,b)]),c=new Map(await Promise.all(l)),u=Yt(s.targets,b=>c.get(b)??b.request),d=n.explainChanges?
B0(e,s,n.workflow):null,f=d?.job??s,m,p=await $D(e,u,(b,w)=>PD(b,{...f,targets:u,run:(...k)=>(m??=SD(e),w(),f.run(...k))},
n)),g={...p,tools:await m?.(p.transcript)??p.tools};for(let b of Fl(g))e.log.warn(b);let h=await DD(e,await C6(e,g,n.verifyPush),
d),y=e.signal.aborted?[]:h.targets.map(b=>r?.save(e,b,h));return await Promise.all([...y,LD(e,d)]),{...h,attempts:[...a,
...h.attempts]}}async function C6(e,t,n){let r=[];for(let i of t.targets){let{diagnosis:s,pushing:a,imageId:l,transcript:c=t.
transcript}=i,u=V(i,"push").length>0&&(a||l||c?.exported.configs[0]);r.push(s&&u?await VE(e,i,s,n):i)}let o=r[t.targets.
findIndex(({diagnosis:i})=>i===t.diagnosis)];return{...t,targets:r,diagnosis:o?.diagnosis??t.diagnosis}}var UD=S(Do(),1);function jD(e,t,{commands:n,collect:r,keep:o,step:i}){return[i==="skipped"?":":'(exec "$@") >/dev/null 2>&1',"set -- $?",
`echo ${e} step $1`,...i==="must-fail"?["[ $1 != 0 ] || exit 1"]:[],`${t} -c ${An(n??":")} 2>&1`,"set -- $?","echo",`ech\
o ${e} commands $1`,...r?[`(${r.script}) >/dev/null 2>&1`]:[],`exit ${o?0:1}`].join(`
`)}function qD(e,t,n,r){let o={stepCode:null,commandsCode:null},[i,s]=[t(`${e} step `),t(`${e} commands `)],a=[],l=null,
c=!1;function u(g){let[h="",y=""]=l===""?[]:/^(#\d+ )\d+\.\d*(?: |$)/.exec(g)??[],b=g.slice(h.length);o.stepCode===null&&
b.startsWith(i)?(o.stepCode=b.slice(i.length).trim(),l=o.stepCode==="0"&&r?.step==="must-fail"?null:y):l&&!h&&g.startsWith(
l)&&/^#\d+ (DONE|ERROR|CANCELED)/.test(g)?l=null:y===l&&d(b)}function d(g){if(g.startsWith(s)){o.commandsCode=g.slice(s.
length).trim(),l=null;return}c&&a.push(""),c=g==="",c||a.push(g)}let f=()=>or(g=>u(t((0,UD.stripVTControlCharacters)(g))),
t),m={stdout:f(),stderr:f()};return{write:async(g,h)=>{m[g].write(h);let y=a;a=[];for(let b of y)await n(b)},result:o}}function My(e,t){
if(e==="0")return"The command passed this time.";let n=t===null||String(t)===e?"":` (${t} the first time)`;return`The co\
mmand failed again, with exit code ${e}${n}.`}var Uy="/.buildmedic",WD="buildmedic-tools",wo=`${Uy}/bin`,jy="buildmedic: dynamically linked",T6=[`if head -c 2048 /bin\
/sh | grep -q '/ld-.*\\.so'; then echo '${jy}'; exit 1; fi`,`mkdir -p ${wo}`,"for program in /sbin/* /usr/sbin/* /usr/bi\
n/* /usr/local/bin/* /bin/*; do",`[ ! -f "$program" ] || ln -sf "${Uy}/tools$(readlink -f "$program")" ${wo}/"\${program#\
#*/}"`,"done"].join(`
`);function Ml(e){return e?`${wo}/sh`:"/bin/sh"}function Wf(e,t){return[`FROM ${e} AS ${WD}`,t,"USER 0",`RUN ${JSON.stringify(
["/bin/sh","-c",T6])}`,t]}function Gf(e){return[`COPY --from=${e} / ${Uy}/tools/`,`COPY --from=${WD} ${wo}/ ${wo}/`]}var GD=["/bin/sh","-c"];function HD(e,t){let{position:n,tools:r,rerun:o}=e,i=ff(e.id,e.tag),s=e.keepArgs?dv(n,t):[],a=[i,
...r?Gf(r):[],...o?_6(e,o):[],...s.length>0?[`ENV ${s.map(l=>`${l}="$${l}"`).join(" ")}`]:[],i];return sn(n,a,r?Wf(r,i):
[])}function _6({id:e,position:t,tools:n},r){let o=t.next,i=[Ml(n),"-c",jD(e,Ml(n),r),"--"];if(o?.keyword!=="RUN"&&r.step===
"skipped")return[`RUN ${JSON.stringify(i)}`];if(o?.keyword!=="RUN")throw Yn("the failed step is not a RUN of this Docker\
file","use --at LINE");let{flags:s,argv:a}=At(o),l=r.collect?` --mount=${r.collect.mount}`:"";if(a)return[`RUN${l} ${s}${JSON.
stringify([...i,...a])}`];let c=I6(t,o,r.failedCommand),u=ni(t.dockerfile,o.firstLine,o.lastLine).join(`
`);return[`SHELL ${JSON.stringify([...i,...c])}`,u.replace(/^\s*RUN/i,d=>l?`${d}${l} `:d),`SHELL ${JSON.stringify(c)}`]}
function I6(e,t,n){let o=Ba(e).flat().findLast(({keyword:u})=>u==="SHELL");if(o)return At(o).argv??GD;if(n===null||n.startsWith(
"/bin/sh -c "))return GD;let{body:i}=At(t),s=/^<<\S+$/.test(i)?t.written.replace(/^[\s\S]*?<<.*\r?\n/,""):i,a=s.startsWith(
"#!")?["/dev/pipes/"]:(s.trim().split(`
`)[0]??"").trim().split(/\s+/),l=n.split(/\s+/),c=l.findIndex((u,d)=>d>0&&a.slice(0,4).every((f,m)=>l[d+m]?.startsWith(f)));
if(c>0)return l.slice(0,c);throw Yn("the base image sets a SHELL that could not be made out","repeat that SHELL in the D\
ockerfile")}function P6(e){let{text:t,target:n}=HD(e,It()),r=e.rerun?.keep===!1?void 0:{type:"load",tag:e.tag};return{follows:e.request,
dockerfile:t,target:n,output:r}}async function KD(e,t,n){return{...t,request:go(t.request,await D6(e,t,n))}}async function D6(e,t,{
failure:n,step:r,command:o}){let i=ho(t.request,r),s=i??cf(t.request),a=t.position.dockerfile.stages.some(({from:d})=>d.
flags.length>0),l=i!==void 0&&(!a||!!r?.targetPlatform),c=De(t.request);if(l||c.length<2||n.kind!=="run")return s;let u={
failedCommand:o,commands:null,step:"must-fail",keep:!1};for(let d of new Set([s,...c])){let f=go(t.request,d),{stepCode:m}=await Hf(
e,{...t,request:f,rerun:u,tag:null});if(m!==null&&m!=="0")return d}return s}async function Hf(e,t,n=async()=>{}){let{write:r,
result:o}=qD(t.id,e.redact,n,t.rerun);return{...await lt(e,P6(t),r),...o}}function L6({transcript:e},{tools:t,rerun:n}){
let r=e.steps.flatMap(i=>yt(i)?[]:i.output);return r.includes(jy)?VD(`the shell of ${t} is dynamically linked`):/"\/bin\/sh": (stat \/bin\/sh: )?no such file/.
test([...r,...e.errors.map(({text:i})=>i)].join())?t?VD(`${t} has no /bin/sh`):n?A6():null:null}function A6(){return Yn(
"the stage has no /bin/sh","bring one with buildmedic debug --tools busybox:musl")}function $6(){return new v("load/miss\
ing","the debug build left no image","check the daemon's free space")}function VD(e){return new v("config/invalid",e,"gi\
ve --tools an image of static programs, such as busybox:musl")}var qy=class extends v{};function fi(e,t){if(e.exitCode===
0)return $6();let{failure:n}=Fe(e.transcript,e.exitCode??1),r=`the debug build failed${n.step?` in ${n.step.slice(0,200)}`:
""}: ${n.message}`;return L6(e,t)??new qy(N(n),r,n.hint)}var Gs=S(ce(),1),Wl=S(_(),1);var JD=S(Or(),1),Wy=S(Nt(),1),YD=S(Wn(),1);var B6=S(Or(),1),N6=S(Nt(),1),F6=S(pt(),1);function zD({name:e,image:t,options:n,argv:[r,...o]},i){let s=["--rm","--pull=never","--no-healthcheck",`--name=${e}`,`-\
-entrypoint=${r}`];return["run",...i,...s,...n,t,...o]}async function XD(e,{name:t,image:n,shell:r,script:o,options:i},s){let a=[r,"-c",`${o}
echo; read -r _`],l={name:t,image:n,argv:a,options:["--network=none","--log-driver=none",...i]},c=(0,JD.spawn)("docker",
zD(l,["-i"]),{detached:Ln}),u=Promise.all([(0,YD.text)(c.stderr),(0,Wy.once)(c,"close")]).then(([d])=>{throw new Error(d.
trim()||"its container ended")});try{let{signal:d}=T(e,se,"docker run");return await Promise.race([u,(0,Wy.once)(c.stdout,
"data",{signal:d})]),await s()}finally{await xa(e,t),c.kill("SIGKILL")}}var QD=S(Y(),1),ZD=S(_(),1);var Vf="/.buildmedic-in",Gy="/.buildmedic-out";async function eL(e,t,n,{name:r,empty:o=!1}){let i=[`mkdir ${Gy}`,`cp -a ${Vf}\
 ${Gy}/${r}`],{text:s,target:a}=nL(t,n,o?[`: ${t.id}`,...i,`rm -rf ${Vf}/*`]:i),l=(0,ZD.join)(e.scratch,`${(0,QD.randomUUID)()}\
.tar`),u=M(t.request,"build-arg").some(f=>f.startsWith("BUILDKIT_MULTI_PLATFORM"))?[{name:"build-arg",value:"BUILDKIT_MU\
LTI_PLATFORM=0"}]:[],d=`${s}FROM scratch
COPY --from=${a} ${Gy}/ /
`;return await rL(e,t,{dockerfile:d,output:{type:"tar",dest:l},flags:u}),l}async function tL(e,t,n){let{text:r,target:o}=nL(
t,n,[`: ${t.id}`,`chmod 777 ${Vf}`]);await rL(e,t,{dockerfile:r,target:o})}function nL({id:e,position:t,tools:n},r,o){let i=[
`PATH="${wo}:$PATH:/usr/bin:/bin"`,...o].join("; "),s=`RUN --mount="${r},target=${Vf}" ${JSON.stringify([Ml(n),"-ec",i])}`,
a=n?Wf(n,ff(e,null)):[];return sn(t,[...n?Gf(n):[],"USER 0:0",s],a)}async function rL(e,t,n){let r=await lt(e,{follows:t.
request,...n});if(e.signal.throwIfAborted(),r.exitCode!==0)throw fi(r,t)}var oL=S(_(),1);var Ul={files:1e4,fileBytes:1e8,totalBytes:5e8},jl="/.buildmedic-files",Kf="index";function Hy({included:e,excluded:t},n=jl,r=Ul){
let o=e.map((i,s)=>{let a=`./${i.glob.replaceAll("**/","*")}`;return`search ${s} ${iL(i)} ${sL(a)} ${i.depth??-1}`});return String.
raw`out=${An(n)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${r.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${Kf}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${Kf}"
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
${t.flatMap(M6).join(`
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
`)}`}function iL({from:e,base:t}){return t.startsWith("/")?An(t):`"$${e}"${An(t==="."?"/":`/${t}`)}`}function sL(e){return An(
e.replaceAll("[^","[!"))}function M6(e){let[,t,n,r]=/^(\*\*\/)?([^/]+)(\/\*\*)?$/.exec(e.glob)??[];if(!n)return[];let o=`${iL(
e)}${t?"*":""}`;return[`  skip=${sL(n)}; case $parent in ${o}) case $name in $skip) ${r?'[ -d "$1" ] && ':""}return 0;; \
esac;; esac`]}function aL(e){let[t="/",n="/",...r]=e.split("\0"),o=Array.from({length:Math.floor(r.length/3)},(i,s)=>{let[
a="",l="",c]=r.slice(3*s,3*s+3);return{state:a,path:l,pattern:Number(c)}});return{folders:{workdir:oL.posix.resolve("/",
t),home:n},found:o}}var ql=S(_(),1),br=S(uL(),1),dL=100,Ky={dot:!0,nobrace:!0,noext:!0,nocomment:!0,nonegate:!0,platform:"linux"};function fL(e){
let t=e.flatMap(r=>(0,br.braceExpand)(r.replace(/^!/,"")).map(o=>G6(r,o)));if(t.length>dL)throw new Error(`there are ove\
r ${dL} patterns`);let n=({text:r})=>r.startsWith("!");return{included:t.filter(r=>!n(r)),excluded:t.filter(n)}}function G6(e,t){
let n=t.replace(/^~(?=\/|$)/,"."),r=ql.posix.normalize(ql.posix.normalize(n).replace(/(^|\/)\.{0,2}\/?$/,c=>`${c}/**`)),
{set:o,globParts:i}=new br.Minimatch(r.replace(/\/$/,""),Ky),[s=[],a=[]]=[o[0],i[0]],l=s.findIndex((c,u)=>typeof c!="str\
ing"||u===s.length-1);return{text:e,from:n===t?"workdir":"home",base:l===0?".":`${s.slice(0,l).join("/")}/`,glob:a.slice(
l).join("/"),depth:s.includes(br.GLOBSTAR)?null:s.length-l-1}}function zy({from:e,base:t,glob:n},r,o){let i=ql.posix.relative(
ql.posix.resolve("/",r[e],t),o);return(0,br.minimatch)(i,n,Ky)||(0,br.minimatch)(i,`${n}/**`,Ky)}var SL=S(q(),1),Jf=S(ce(),1),xo=S(_(),1),xL=S(Wn(),1);var bL=S(gL(),1);var{replace:J6}="";var Y6=/[&<>'"]/g,X6={"&":"&amp;","<":"&lt;",">":"&gt;","'":"&#39;",'"':"&quot;"},Q6=e=>X6[e],zf=e=>J6.call(e,Y6,Q6);var Ws=S(Jd(),1),Z6=Buffer.from("1f8b08","hex"),eJ=Buffer.from("504b0304","hex"),[tJ,hL]=[0,8],nJ=/^(28b52ffd|fd377a585a00|425a683.3141|377abcaf271c|04224d18|526172211a07)/,
rJ=500*1024*1024,oJ=4096,So=class extends Error{};function*Yy(e,t={bytes:rJ}){if(nJ.test(e.toString("hex",0,6)))throw new So;
let n=[...yL(Z6,e).map(r=>[Ws.gunzipSync,r]),...yL(eJ,e).flatMap(r=>iJ(e,r).map(o=>[Ws.inflateRawSync,o]))];for(let[r,o]of n){
if(t.bytes-=oJ,t.bytes<=0)throw new So;let i;try{i=r(e.subarray(o),{maxOutputLength:t.bytes,finishFlush:Ws.constants.Z_SYNC_FLUSH})}catch(s){
if(s instanceof RangeError||o===0)throw new So;continue}t.bytes-=i.length,yield i,yield*Yy(i,t)}}function iJ(e,t){if(t+30>
e.length)return[];let n=e.readUInt16LE(t+8);if(t===0&&n!==tJ&&n!==hL)throw new So;return n===hL?[t+30+e.readUInt16LE(t+26)+
e.readUInt16LE(t+28)]:[]}function yL(e,t){let n=[];for(let r=t.indexOf(e);r!==-1;r=t.indexOf(e,r+1))n.push(r);return n}function wL(e,t){let n=e.needles.flatMap(sJ),r=Ic(_c(n,e.base64Forms)),o=[...t,...n.flatMap(s=>[Buffer.from(s),Buffer.from(
s,"utf16le")])],i=(s,a)=>a.some(l=>l.length>0&&s.includes(l));return s=>{if(n.length===0)return s;try{for(let l of Yy(s))
if(i(l,o))return"binary"}catch(l){if(l instanceof So)return"unsearchable";throw l}let a=s.includes(0)?s:Buffer.from(r(s.
toString("latin1")),"latin1");return i(a,a===s?o:t.filter(l=>!(0,bL.isUtf8)(l)))?"binary":a}}function sJ(e){let t=zf(e),
r=["&#39;","&#039;","&#x27;","&apos;","'"].map(o=>t.replaceAll("&#39;",o)).flatMap(o=>["&quot;","&#34;",'"'].map(i=>o.replaceAll(
"&quot;",i)));return[...new Set([e,...r,...r.map(o=>o.replaceAll("&gt;",">"))])]}var aJ=/^(- |["'])|[, ](?![^{]*})|\$/,lJ="Write one pattern on each line, without commas, quotes, dashes or variables.";
async function kL(e,t,n){let{patterns:r,redact:o,secrets:i,signal:s,limits:a=Ul}=n,{folders:l,found:c}=await fJ(e,n),{files:u,
unmatched:d}=dJ(c.slice(0,a.files),l,r),f=new Map(u.map(b=>[b.state,b])),m=wL(o,i),p=0;async function g(b,w,x){if(w>Math.
min(a.fileBytes,a.totalBytes-p))return"large";let k=m(await x());if(typeof k=="string")return k;let R=(0,xo.join)(t,cJ(o(
b)));try{await(0,Jf.mkdir)((0,xo.dirname)(R),{recursive:!0}),await(0,Jf.writeFile)(R,k,{flag:"wx",mode:420})}catch{return"\
unwritable"}return p+=w,"copied"}for await(let{name:b,size:w,read:x}of RL(e,s)){let k=/^\d+$/.test(b)&&f.get(b);k&&k.state===
b&&(k.state=await g(k.name,w,x))}let h=c.length>a.files,y=Object.entries(uJ(a)).flatMap(([b,w])=>{let k=u.filter(({state:R})=>(/^\d+$/.
test(R)?"unreadable":R)===b).map(({name:R})=>ht(o(R)));return k.length>0?[`debug-files left out ${w}: ${ye(k)}.`]:[]});if(h)
y.unshift(`debug-files stopped after ${a.files} files. Use narrower patterns.`);else if(d.length>0){let b=ht(o(l.workdir)),
w=d.some(x=>aJ.test(x))?` ${lJ}`:"";y.unshift(`debug-files found nothing for ${d.join(", ")} (from ${b}).${w}`)}return{count:u.
filter(({state:b})=>b==="copied").length,bytes:p,notes:y}}function cJ(e){return e.replace(/["*:<>?\\|\r\n]/g,t=>`%${Buffer.
from(t).toString("hex").toUpperCase()}`)}function uJ({fileBytes:e,totalBytes:t}){return{large:`files beyond the limits o\
f ${Ee(e)} each and ${Ee(t)} in all`,secret:"secret mounts",binary:"binary files that hold a secret",unsearchable:"compr\
essed files that cannot be searched for secrets",link:"symbolic links",special:"devices, pipes and sockets",unreadable:"\
what the step could not read",unwritable:"files that could not be written here"}}function dJ(e,t,{included:n,excluded:r}){
let{workdir:o}=t,i=new Map,s=new Set(n.map(({text:a})=>a));for(let{state:a,path:l,pattern:c}of e){let[u,d]=[xo.posix.resolve(
"/",l),n[c]];if(!d||!zy(d,t,u)||r.some(m=>zy(m,t,u)))continue;s.delete(d.text);let f=xo.posix.relative(u.startsWith(`${o}\
/`)?o:"/",u);i.has(u)||i.set(u,{name:f,state:a})}return{files:[...i.values()],unmatched:[...s]}}async function fJ(e,{signal:t,
limits:n=Ul}){for await(let{name:r,size:o,read:i}of RL(e,t))if(r===Kf&&o<=Math.max(n.fileBytes,Ul.fileBytes))return aL(`${await i()}`);
throw new Error("the step left no list of its files")}async function*RL(e,t){for await(let{header:n,bytes:r}of Yr((0,SL.createReadStream)(
e,{signal:t})))n.type==="file"&&(yield{name:xo.posix.basename(n.name),size:n.size,read:()=>(0,xL.buffer)(r)})}function OL(e){return`type=cache,id=buildmedic-files-${e},mode=0777,target=${jl}`}async function vL(e,t,n,r){let o=fL(n);
if(r)return{patterns:o};let i=OL(t.id);return await tL(e,t,i),{patterns:o,inStep:{script:Hy(o),mount:i}}}async function EL(e,t,n,r){
let o=r?await mJ(e,t.id,r,n):await eL(e,t,OL(t.id),{name:"files",empty:!0}),i=await(0,Gs.mkdtemp)((0,Wl.join)((0,Wl.dirname)(
e.scratch),"buildmedic-files-")),s=()=>(0,Gs.rm)(i,{recursive:!0,force:!0}),a={...e,patterns:n,secrets:[...mu(t.request).
values()]},{count:l,bytes:c,notes:u}=await kL(o,i,a).catch(async f=>{throw await s(),f});if(l===0)return await s(),{folder:null,
notes:u};let d=`debug-files copied ${vt(l,"file")} (${Ee(c)}) to ${i}`;return{folder:i,notes:[d,...u]}}async function mJ(e,t,n,r){
let o=(0,Wl.join)(e.scratch,`files-${t}.tar`),i=`mkdir ${jl}; (${Hy(r)}) >/dev/null 2>&1`,s={name:cy(t,"files"),image:n,
shell:"/bin/sh",script:i,options:["--user=0:0"]};return await XD(e,s,()=>fl(e,s.name,jl,a=>(0,Gs.writeFile)(o,a??""))),o}var TL=S(je(),1);var pJ=24*3600*1e3;async function _L(e,t){let n=st(e);for(let r=0;r<4;r++){if(!(await PL(n,i=>i===t,{tagged:!1}).catch(()=>null))?.kept.length)
return;await(0,TL.setTimeout)(300)}}function IL(e){return PL(e,gJ,{tagged:!1}).catch(()=>({removed:[],kept:[]}))}function gJ(e){return Date.now()-ly(e)>pJ}async function Xy(e,t){let n=[];for(let r of t){let o=Hs(r);ly(o)>0&&(await Jk(
e,r.id)).includes(o)&&n.push(r)}return n}async function PL(e,t,{tagged:n,dryRun:r}){let o={removed:[],kept:[]},i=async(d,f)=>{
try{r||await f(),o.removed.push(d)}catch(m){e.signal.throwIfAborted(),o.kept.push(`${d}: ${ge(m)}`)}},s=(await $e(e,yo)).
filter(d=>t(Hs(d))),a=(await Xy(e,s)).filter(({tags:d})=>n||d.length===0),l=(await Jc(e,yo)).filter(d=>t(Hs(d))),c=a.filter(
d=>d.tags.every(f=>CL(d,f)));for(let d of l)!vI(Hs(d)).includes(d.name)&&!(n&&c.some(({id:m})=>m===d.imageId))||(d.isRunning?
o.kept.push(`container ${d.name}: it is running`):await i(`container ${d.name}`,()=>Ur(e,d.id,!1)));let u=({id:d,tags:f})=>f.
length===0&&s.some(({parentId:m})=>m===d);for(let d of a.filter(f=>!u(f))){let f=d.tags.length===0?d.id:d.tags.find(p=>CL(
d,p)),m=`image ${(f??d.id).replace(/^sha256:(.{12}).*/,"$1")}`;f?l.some(({imageId:p,isRunning:g})=>g&&p===d.id)?o.kept.push(
`${m}: a running container uses it`):await i(m,()=>DL(e,f,d,s)):o.kept.push(`${m}: it was tagged ${d.tags.join(", ")}`)}
return o}async function DL(e,t,n,r){await Lt(e,t);let o=r.find(({id:i})=>i===n.parentId);!o||Hs(o)!==Hs(n)||o.tags.length>
0||await DL(e,o.id,o,r).catch(()=>{})}function Hs({labels:e}){return e[yo]??""}function CL({labels:e},t){let n=e[ay];return n!==
void 0&&n!==""&&Q(n)===Q(t)}async function LL(e,t){let n=await Mn(e,B(t,"builder")),r=n&&!n.needsDaemon&&await Ls(e);return r?`a Docker daemon, and ${r.
words}`:null}var hJ=200,AL=30;async function $L(e,t,n,r){let o=df(),i=T(e,r.seconds),s={image:null,folder:null,hasPassed:!1,notes:[],
output:[]},a=[];try{await yJ(i,t,n,{...r,id:o},s,a)}catch(l){e.signal.aborted?s.notes.push("The debug build was cancelle\
d."):i.signal.aborted?a.push(`The debug build was stopped after ${r.seconds} s.`):a.push(wJ(l))}for(let l of s.notes)e.log.
info(l);for(let l of a)e.log.warn(l);return await _L(T(e,AL),o),await IL(T(e,AL)),{...s,notes:[...s.notes,...a].map(e.redact)}}
async function yJ(e,t,n,{id:r,commands:o,tag:i,files:s,legacy:a},l,c){let u=pf(await mf(e,t),n),d=i&&await LL(e,t),f=i&&
!d&&await bJ(e,i)?i:null;d?c.push(`No debug image was made: debug-image needs ${d}.`):f!==i&&l.notes.push(`No debug imag\
e was made: ${i} already names an image that is not one.`);let m=E=>(e.signal.throwIfAborted(),c.push(`debug-files could\
 not be copied: ${L(E)}`),null);if(!f&&!o&&s.length===0)return;e.log.info("Running the failed step again, to debug it.");
let p={failedCommand:n.command,commands:o,step:"must-fail",keep:!1},h=await KD(e,{id:r,request:t,position:u,rerun:p,keepArgs:!0,
tools:null,tag:f},n),y=s.length>0?await vL(e,h,s,a).catch(m):null;if(!f&&!o&&!y)return;let b=!!(f||y&&a),w={...h,rerun:{
...p,collect:y?.inStep,keep:b}},x=o?"debug-commands, in the failed step":void 0,k=await e.log.relay(E=>Hf(e,w,A=>(gn(l.output,
e.redact(ht(A)),hJ),E("stdout",`${A}
`))),x),{stepCode:R,commandsCode:O}=k;if(l.hasPassed=R==="0",R!==null&&l.notes.push(My(R,n.failure.runExitCode)),e.signal.
throwIfAborted(),R===null)throw fi(k,w);if(R==="0")return void l.notes.push("That left no failed step to debug.");if(O!==
null&&O!=="0"&&l.notes.push(`debug-commands exited with ${O}.`),(f&&k.exitCode===0?await $e(e,`${yo}=${r}`):[]).some(({tags:E})=>E.
length>0)&&(l.image=f,l.notes.push(`The failed step is loaded as ${f}. It holds whatever the step wrote, so treat it as \
sensitive.`)),y){if(a&&!k.imageId)throw fi(k,w);let E=await EL(e,w,y.patterns,a?k.imageId:null).catch(m);l.folder=E?.folder??
null,l.notes.push(...E?.notes??[])}if(f&&!l.image)throw fi(k,w)}async function bJ(e,t){let n=await W(e,t);if(!n)return!0;
let r=(await $e(e,yo)).filter(({id:o})=>o===n.id);return(await Xy(e,r)).length>0}function wJ(e){let t=e instanceof v?`${e.
message}; ${e.failure.hint}`:`debugging failed: ${L(e)}`;return`${t.charAt(0).toUpperCase()}${t.slice(1)}.`}var BL=S(Y(),1),Yf=S(q(),1),NL=S(_(),1);function FL(e,{failure:t,step:n,command:r,onbuild:o}){let{kind:i,line:s,runExitCode:a}=t,l=De(e),c=l.length>1?ho(e,n):l[0]??
null,u=SJ(e);i!=="run"||s===null||a===null||o||c===void 0||!u?Qy(e):kt(ML(e),{dockerfile:u,line:s,platform:c,command:r,runExitCode:a})}
function Qy(e){aa(ML(e))}function ML(e){return{kind:"last-failure",name:JSON.stringify([zt(e),(0,NL.resolve)(e.context),B(e,"target"),Object.entries(
be(e)).sort(),M(e,"build-context").sort(),Re(e,"DOCKER_DEFAULT_PLATFORM")])}}function SJ(e){try{let t=zt(e)??"",n=(0,Yf.readFileSync)(
t);return(0,Yf.statSync)(t).ctimeMs<performance.timeOrigin?(0,BL.hash)("sha256",n):null}catch{return null}}var xJ=600;async function UL(e,t,n,r){let{diagnosis:o,targets:i,attempts:s,transcript:a}=t,l=i.find(f=>f.diagnosis?.failure.
target===o?.failure.target);if(!(n.commands||n.tag||n.files.length>0)||o?.failure.kind!=="run"||!l||e.signal.aborted)return null;
if(o.failure.reason==="stalled")return e.log.info("The step was not run again for debugging, because it would stall agai\
n."),null;let u=r??2*Math.ceil(Math.max(...s.map(({durationMs:f})=>f))/1e3)+xJ,d=a?.legacy??!1;return $L(e,l.request,o,{
...n,seconds:u,legacy:d})}function jL(e){let{diagnosis:t,attempts:n,flakySteps:r}=e;if(!t?.step)return e;let{failure:o,step:i}=t,
s=[...n.flatMap(u=>u.failure??[]),o];if(!Zu(s).includes(o))return e;let a=`it passed when it was run again, so it is fla\
ky; ${o.hint}`,l={...t,failure:{...o,hint:a,transient:o.transient||null}},c=({failure:u})=>u.target===o.target&&u.step===
o.step;return{...$l(e,u=>c(u)?l:u),flakySteps:[...new Set([...r,i.name])]}}function qL({targets:e}){for(let{request:t,diagnosis:n,
status:r}of e)n?FL(t,n):r==="finished"&&Qy(t)}var GL=["retry-on","retry-on-output","max-attempts","retry-delay","attempt-timeout","stall-timeout","prune","remove-dama\
ged-images","verify-load","verify-contents","verify-push","explain-changes"];function Gl(e){return`BUILDMEDIC_${e.toUpperCase().
replaceAll("-","_")}`}var kJ=20,RJ=3600,OJ=120*3600,vJ=120,EJ=10;function HL(e,t={}){function n(u,d){let f={[u]:e(u),[Gl(
u)]:t[Gl(u)]??""};return Object.entries(f).flatMap(([m,p])=>p.trim()?[d(m,p.trim())]:[])}let r=(u,d)=>n(u,(f,m)=>eb(f,m,
d)),o=(u,d)=>d.findLast(f=>r(u,d).includes(f)),i=u=>r(u,["true","false"])[0]!=="false",[s=new Set(["auto"])]=n("retry-on",
TJ),[a=[]]=n("retry-on-output",CJ),l=s.size===0&&e("retry-on").trim()!==""&&e("retry-on-output").trim()==="",[c=null]=n(
"attempt-timeout",WL);return{retryOn:s,retryOnOutput:l?[]:a,builders:Zi(e("builder"),t),maxAttempts:n("max-attempts",Zy(
1,kJ,"a whole number"))[0]??4,retryDelaySeconds:n("retry-delay",Zy(0,RJ))[0]??2,attemptTimeoutSeconds:c,stallTimeoutSeconds:n(
"stall-timeout",WL)[0]??null,remedySeconds:Math.max(EJ,Math.min(c??1/0,vJ)),prune:o("prune",gC)??"auto",removeDamagedImages:o(
"remove-damaged-images",hC)??"replaceable",test:e("test").replaceAll(`\r
`,`
`).trim()||null,verifyPush:i("verify-push"),explainChanges:i("explain-changes"),verifyLoad:i("verify-load"),verifyContents:r(
"verify-contents",iy)[0]??iy[0]}}function eb(e,t,n){let r=t.trim().toLowerCase()||n[0],o=n.find(i=>i===r);if(!o)throw Xf(
e,t,`use one of: ${n.join(", ")}`);return o}function WL(e,t){return/^none$/i.test(t)?null:Zy(.1,OJ)(e,t)}function Zy(e,t,n){
return(r,o)=>{let i=(n?/^\d+$/:/^\d*\.?\d+$/).test(o)?Number(o):Number.NaN;if(i>=e&&i<=t)return i;throw Xf(r,o,`use ${n??
"a number of seconds"} from ${e} to ${t}`)}}function CJ(e,t){let n=t.split(Qf(e)?/[\r\n]|\\n/:/[\r\n]/);return/^none$/i.
test(t)?[]:n.map(r=>r.trim().toLowerCase()).filter(Boolean)}function TJ(e,t){let n=new Set(t.toLowerCase().split(/[\s,]+/).
filter(Boolean));if(n.size===0)return new Set(["auto"]);if(n.has("none")){if(n.size>1)throw Xf(e,t,'"none" stands alone;\
 remove it or the other names');return new Set}let r=Object.entries(Im).flatMap(([i,s])=>[i,...s.flatMap(a=>[a,`${i}/${a}`])]),
o=[...n].find(i=>i!=="auto"&&!r.includes(i));if(o){let i=Object.keys(Im).join(", ");throw Xf(e,o,`use none, or a list of\
 auto, kinds (${i}), reasons and kind/reason pairs`)}return n}function Qf(e){return e.startsWith(Gl(""))}function Xf(e,t,n){
let r=Qf(e)?"platform":"app";return new v("config/invalid",`${e} cannot be ${JSON.stringify(t.trim())}`,n,{owner:r})}var em=S(q(),1),JL=S(_(),1);var Vs=[],tb=[];function Zf(e,t,n){if(e===t)return 0;let r=n?.maxDistance,o=e;e.length>t.length&&(e=t,t=o);let i=e.length,
s=t.length;for(;i>0&&e.charCodeAt(~-i)===t.charCodeAt(~-s);)i--,s--;let a=0;for(;a<i&&e.charCodeAt(a)===t.charCodeAt(a);)
a++;if(i-=a,s-=a,r!==void 0&&s-i>r)return r;if(i===0)return r!==void 0&&s>r?r:s;let l,c,u,d,f=0,m=0;for(;f<i;)tb[f]=e.charCodeAt(
a+f),Vs[f]=++f;for(;m<s;){for(l=t.charCodeAt(a+m),u=m++,c=m,f=0;f<i;f++)d=l===tb[f]?u:u+1,u=Vs[f],c=Vs[f]=u>c?d>c?c+1:d:
d>u?u+1:d;if(r!==void 0){let p=c;for(f=0;f<i;f++)Vs[f]<p&&(p=Vs[f]);if(p>r)return r}}return Vs.length=i,tb.length=i,r!==
void 0&&c>r?r:c}function VL(e,t,n){if(!Array.isArray(t)||t.length===0)return;let r=n?.maxDistance,o=e.length;for(let l of t)
if(l===e)return l;if(r===0)return;let i,s=Number.POSITIVE_INFINITY,a=new Set;for(let l of t){if(a.has(l))continue;a.add(
l);let c=Math.abs(l.length-o);if(c>=s||r!==void 0&&c>r)continue;let u=Number.isFinite(s)?r===void 0?s:Math.min(s,r):r,d=u===
void 0?Zf(e,l):Zf(e,l,{maxDistance:u});if(r!==void 0&&d>r)continue;let f=d;if(u!==void 0&&d===u&&u===r&&(f=Zf(e,l)),f<s&&
(s=f,i=l,s===0))break}if(!(r!==void 0&&s>r))return i}var KL=[...GL,"builder","cache-timeout","report-log","state-dir"].map(Gl),_J=/^BUILDMEDIC_SECRET_\d+$/;function zL(e){return Object.
keys(e).filter(t=>Qf(t.toUpperCase())&&!KL.includes(t)&&!_J.test(t)).map(t=>{let n=VL(t.toUpperCase(),KL,{maxDistance:2});
return`the variable ${t} has no effect${n?`; did you mean ${n}?`:""}`})}function YL(){let e=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>e.abort(new Error(`st\
opped by ${t}`)));return e.signal}function XL(e){let t=(0,em.mkdtempSync)((0,JL.join)(e,"buildmedic-"));return process.on(
"exit",()=>(0,em.rmSync)(t,{recursive:!0,force:!0,maxRetries:2})),t}async function QL({log:e,redact:t,signal:n,scratch:r},o){
let i=await vS(n);if(!i)throw new v("engine/unavailable","there is no docker on the PATH","install Docker 20.10 or later\
, or use a runner that has it");let s={isLive:e.isLive,info:(a,l)=>e.info(t(a),l),warn:a=>e.warn(t(a)),notice:(a,l)=>e.notice?.(
t(a),l),relay:e.relay};for(let a of zL(process.env))s.warn(a);try{return await o({docker:i,log:s,redact:t,signal:n,scratch:r})}finally{
await i.close()}}function ZL(e,t){let n=Mx([process.env.ACTIONS_RUNTIME_TOKEN??""]);return{log:e,signal:t,redact:n,outcome:null,debug:null,
cacheNotes:[]}}function eA(e){return{...HL(e,process.env),debug:zb(e),keepGoing:tm("keep-going",e),allOrNothing:tm("all-\
or-nothing",e)}}function tm(e,t){return eb(e,t(e),["false","true"])==="true"}function tA(e,t,n){return QL({...e,scratch:t.
scratch},async r=>{let o=nA(await n(r));return e.outcome=o,e.cacheNotes=t.cache?.notes().map(e.redact)??[],qL(o),e.debug=
await UL(r,o,t.debug,t.attemptTimeoutSeconds),e.debug?.hasPassed&&(e.outcome=jL(o)),e.outcome})}function nm(e,t,n){let r={
...t,message:n(t.message),hint:n(t.hint)};return nA({...e??Uf(null),diagnosis:Ce(r)})}function nA(e){return{...e,durationMs:Math.
round(performance.now())}}var oA=S(vr(),1);function ko(e){return e==null?"":typeof e=="string"||e instanceof String?e:JSON.stringify(e)}function rm(e){return Object.
keys(e).length?{title:e.title,file:e.file,line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}:{}}function mi(e,t,n){let r=new nb(e,t,n);process.stdout.write(r.toString()+oA.EOL)}function rb(e,t=""){mi(e,{},t)}var rA="\
::",nb=class{constructor(t,n,r){t||(t="missing.command"),this.command=t,this.properties=n,this.message=r}toString(){let t=rA+
this.command;if(this.properties&&Object.keys(this.properties).length>0){t+=" ";let n=!0;for(let r in this.properties)if(this.
properties.hasOwnProperty(r)){let o=this.properties[r];o&&(n?n=!1:t+=",",t+=`${r}=${PJ(o)}`)}}return t+=`${rA}${IJ(this.
message)}`,t}};function IJ(e){return ko(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function PJ(e){
return ko(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var iA=S(vp(),1),im=S(ra(),1),om=S(vr(),1);function sA(e,t){let n=process.env[`GITHUB_${e}`];if(!n)throw new Error(`Unable to find environment variable for file co\
mmand ${e}`);if(!im.existsSync(n))throw new Error(`Missing file at path: ${n}`);im.appendFileSync(n,`${ko(t)}${om.EOL}`,
{encoding:"utf8"})}function aA(e,t){let n=`ghadelimiter_${iA.randomUUID()}`,r=ko(t);if(e.includes(n))throw new Error(`Un\
expected input: name should not contain the delimiter "${n}"`);if(r.includes(n))throw new Error(`Unexpected input: value\
 should not contain the delimiter "${n}"`);return`${e}<<${n}${om.EOL}${r}${om.EOL}${n}`}var dA=S(vr(),1),NJ=S(xr(),1);var cA=S(vr(),1),Hl=S(ra(),1),ob=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||
(n=Promise))(function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}
function c(u){u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},{access:DJ,appendFile:LJ,writeFile:AJ}=Hl.promises,
lA="GITHUB_STEP_SUMMARY";var ib=class{constructor(){this._buffer=""}filePath(){return ob(this,void 0,void 0,function*(){if(this._filePath)return this.
_filePath;let t=process.env[lA];if(!t)throw new Error(`Unable to find environment variable for $${lA}. Check if your run\
time environment supports job summaries.`);try{yield DJ(t,Hl.constants.R_OK|Hl.constants.W_OK)}catch{throw new Error(`Un\
able to access summary file: '${t}'. Check if the file has correct read/write permissions.`)}return this._filePath=t,this.
_filePath})}wrap(t,n,r={}){let o=Object.entries(r).map(([i,s])=>` ${i}="${s}"`).join("");return n?`<${t}${o}>${n}</${t}>`:
`<${t}${o}>`}write(t){return ob(this,void 0,void 0,function*(){let n=!!t?.overwrite,r=yield this.filePath();return yield(n?
AJ:LJ)(r,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return ob(this,void 0,void 0,function*(){return this.
emptyBuffer().write({overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){
return this._buffer="",this}addRaw(t,n=!1){return this._buffer+=t,n?this.addEOL():this}addEOL(){return this.addRaw(cA.EOL)}addCodeBlock(t,n){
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
wrap("a",t,{href:n});return this.addRaw(r).addEOL()}},y_e=new ib;var $J=S(xr(),1);var sb=S(vr(),1);var S_e=sb.default.platform(),x_e=sb.default.arch();var uA;(function(e){e[e.Success=0]="Success",e[e.Failure=1]="Failure"})(uA||(uA={}));function fA(e){mi("add-mask",{},e)}function Be(e,t){let n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n)throw new Error(
`Input required and not supplied: ${e}`);return t&&t.trimWhitespace===!1?n:n.trim()}function mA(e,t){if(process.env.GITHUB_OUTPUT||"")return sA("OUTPUT",aA(e,t));process.stdout.write(dA.EOL),mi("set-outpu\
t",{name:e},ko(t))}function pA(e,t={}){mi("error",rm(t),e instanceof Error?e.toString():e)}function gA(e,t={}){mi("warning",rm(t),e instanceof
Error?e.toString():e)}function hA(e,t={}){mi("notice",rm(t),e instanceof Error?e.toString():e)}function yA(e){rb("group",e)}function bA(){rb("endgroup")}var wA=S(q(),1);function SA(e=process.env){let t=(e.GITHUB_SERVER_URL||"https://github.com").replace(/\/+$/,""),n=e.GITHUB_REPOSITORY??"",
r=FJ(e.GITHUB_EVENT_PATH),o=e.GITHUB_REF??"",i=Ro(e.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF)===!0||o.endsWith("/head"),s=o.
startsWith("refs/pull/")&&(i?o.replace(/\/merge$/,"/head"):o),a=s&&i?r.pull_request?.head?.sha??s:e.GITHUB_SHA||o,l=`${t}\
/${n}.git`;return{serverUrl:t,repository:n,headRepository:r.pull_request?.head?.repo?.full_name??null,isPrivate:r.repository?.
private!==!1,workspace:e.GITHUB_WORKSPACE||process.cwd(),url:`${t}/${n}/actions/runs/${e.GITHUB_RUN_ID}/attempts/${e.GITHUB_RUN_ATTEMPT||
1}`,defaultContext:`${l}#${a}`,pullRequest:s?{remote:l,commit:a,ref:s}:null}}function xA(e,{defaultContext:t}){return e.
replace(/\{\{\{?\s*defaultContext\s*\}\}\}?/gi,()=>t)}function Ro(e=""){return rt(e.trim())}function FJ(e=""){try{return JSON.
parse((0,wA.readFileSync)(e,"utf8"))??{}}catch{return{}}}var k$=S(pt(),1),Rm=S(_(),1);var kA=S(Y(),1);var Oo=class extends Error{isRateLimit;constructor(t,n=t){super(t),this.isRateLimit=td(n)}},MJ=`${os.read}s`,UJ=`${os.write}\
s`,jJ=2,qJ=192*3600*1e3;function sm(){return`buildmedic-${(0,kA.randomBytes)(12).toString("hex")}`}function RA(e){return{
name:"cache-from",value:Pe({type:"gha",scope:e,timeout:MJ}),optional:!0}}function am(e){return{name:"cache-to",value:Pe(
{type:"gha",scope:e,mode:"max","ignore-error":"true",timeout:UJ}),optional:!0}}function OA({value:e=""}){return te(e).get(
"type")==="gha"}function ab(e){let t=e.filter(({operation:r})=>r==="cache-to-gha");if(t.length===0)throw new Oo("the bui\
lder does not support it");let n=t.find(({status:r})=>r!=="done");if(n)throw new Oo(n.error??"the export did not finish")}
function lb(e,t){return{count:(e?.ghaFailures?.count??0)+1,last:new Date(t).toISOString()}}function lm(e,t){return!!e&&e.
count>=jJ&&t-Date.parse(e.last)<qJ}var pi="not saved: this workflow may not write to the cache",cm="not restored, as no-cache is set",um="unchanged, nothin\
g uploaded",dm="nothing to save";function Ks(e){return{note:e,flags:[]}}function fm(e){return`not saved after ${N(e)}`}function mm({
kind:e,reason:t}){return["run","test","dockerfile","config","registry","cache"].includes(e)&&t!=="disk-full"}var vA=S(q(),1),cb=S(ce(),1),pm=S(_(),1);function EA(e,t,n,r){let o=(0,vA.mkdtempSync)((0,pm.join)(e.scratch,`${n}-`)),i=(0,pm.join)(o,"restored",ns),s={folder:i,
entry:null,dropped:!1,unread:null,async find(){for(let a of r){let l=await t.call(e,{operation:"find",folder:i,key:a});if(l)
return l}return null},async restore(a,l){if(a!==null)try{let c={operation:"download",folder:i,key:a,megabytes:r0(a)};if(!await t.
call(e,c))return;let u=await k0(i,n,e.signal);await l(u),s.entry=u}catch(c){if(c instanceof Sn||e.signal.aborted)throw c;
if(c instanceof qe)return s.drop(L(c));e.log.warn(`the ${n} were not restored: ${L(c)}`),s.unread={reason:L(c)},await(0,cb.rm)(
i,{recursive:!0,force:!0})}},async drop(a){e.log.warn(`the cached ${n} were dropped: ${a}`),Object.assign(s,{entry:null,
dropped:!0}),await(0,cb.rm)(i,{recursive:!0,force:!0})},async upload(a){let l=(0,pm.join)(o,"new",ns);await x0(l,n,a,i);
let c=Qr(a)/1e6,u=()=>n0(r,c);return await t.call(e,{operation:"upload",folder:l,key:u,megabytes:c})!==null}};return s}function Vl({
entry:e,dropped:t,unread:n}){return e?e.scopes?"hit":`hit, ${Ee(Qr(e))} restored`:n?`not restored: ${n.reason}`:t?"miss,\
 a damaged entry was dropped":"miss"}var Kl=S(ce(),1),ub=S(_(),1);function CA(e,t){let n=WJ(t).map(s=>ll(e,t,s)),r=e.stages.flatMap(s=>{let a=s.instructions.findLastIndex(l=>n.includes(l));
return a<0?[]:[{...s,instructions:s.instructions.slice(0,a+1)}]}),o=new Set(r.flatMap(s=>[..._u(e,s)].map(({index:a})=>a))),
i=r.filter(({index:s})=>!o.has(s));return i.length>0?RT(e,i):null}function TA(e,t,n){return e.filter(({platform:r,targetPlatform:o})=>o?
o===t:r===null||r===t||!n.includes(r))}function WJ(e){let t=({instruction:r})=>r?.flags.some(o=>/^--link\b/i.test(o)),n=e.
filter(r=>r.instruction&&!r.legacy&&yt(r)&&!t(r));return[...new Map(n.sort((r,o)=>(r.index??0)-(o.index??0)).map(r=>[r.label,
r])).values()]}var gi="complete",gm="partial";function hm({steps:e,wasRetried:t}){return t||e.some(n=>Ke(n)&&yt(n))}async function ym(e,t){
return(await(t.failure?HJ(e,t):GJ(e,t))).map(r=>({...r,follows:t.request,ignore:t.ignore}))}async function GJ({session:e},{
request:t}){if(ae(t).from!=="disk")return[{}];let{text:n,target:r}=await de(e,t);return[{dockerfile:n,target:r}]}async function HJ({
session:e,askPlatforms:t},n){let r=VJ(n);if(!r.some(({instruction:a})=>a))return[];let o=await de(e,n.request),i=await t(
e,n.request,o.text),s=i.flatMap(a=>a?.target??[]);return i.flatMap(a=>{let l=s.length>1?a?.target:void 0,c=CA(xe(o,a),l?
TA(r,l,s):r);return c?{dockerfile:c,platforms:l?[l]:void 0}:[]})}function VJ({steps:e,failure:t}){return t?.kind!=="dock\
erfile"?e:e.map(n=>n.status==="cached"?{...n,status:"cancelled"}:n)}var KJ="application/vnd.buildkit.cacheconfig.v0";async function _A(e,{items:t,blobs:n}){let r=await PA(e,t).catch(i=>{throw new qe(
L(i))}),o=Object.keys(r).find(i=>!Object.hasOwn(n,i));if(o)throw new qe(`blob ${o.slice(0,19)} is missing`)}function IA({
folder:e,entry:t}){return(t?.items??[]).map(({digest:n})=>({name:"cache-from",value:Pe({type:"local",src:e,digest:n}),optional:!0}))}
async function db(e,{folder:t,entry:n},r){let o=n?.items??[],i=o.filter(({name:c})=>c===gi);if(!hm(r)&&(r.failure?o:i).length>
0)return null;let s=new Set;for(let c of await ym(e,r)){await(0,Kl.rm)((0,ub.join)(t,"index.json"),{force:!0});let u=Pe(
{type:"local",dest:t,mode:"max"});await ws(e.session,{...c,flags:[{name:"cache-to",value:u}]});let{manifests:d}=JSON.parse(
await(0,Kl.readFile)((0,ub.join)(t,"index.json"),"utf8")),f=d?.at(-1)?.digest;if(!f)throw new Error("the builder exporte\
d no cache");s.add(f)}if(s.size===0)return null;let a=[...s].map(c=>({name:r.failure?gm:gi,digest:c})),l=r.failure?[...i,
...a]:a;return{items:l,blobs:await PA(t,l)}}async function PA(e,t){let n={};for(let{digest:r}of t){let o=await(0,Kl.readFile)(
Gn(e,r)),{manifests:i,layers:s,config:a}=JSON.parse(o.toString()),l=[i??[],s??[],a??[]].flat();if(!l.some(({mediaType:c})=>c===
KJ))throw new Error("its manifest is not that of a build cache");n[r]=o.length;for(let c of l)n[c.digest]=c.size??0}return n}function DA({failure:e,step:t,cause:n},r){return N(e)==="cache/import-failed"||e.kind==="unknown"?td(n)?"rate-limit":"im\
port":N(e)==="cache/export-failed"?"export":e.kind!=="timeout"||!t?null:t.phase==="cache-export"?"export":r||fb(t)?"serv\
ice":null}function fb(e){return e.phase==="cache-import"||e.phase!=="pull"&&Ta(e)}var LA=S(q(),1),AA=S(ce(),1),_t=S(_(),1);async function $A(e){let t=(Le(e.context)?[]:Ge(e)).flatMap(o=>o.get("dest")??[]).map(o=>(0,_t.relative)(e.context,BA((0,_t.resolve)(
o)))).filter(o=>o.split(_t.sep)[0]!==".."&&!(0,_t.isAbsolute)(o)),n=async()=>{let o=t.map(async i=>(await(0,AA.readdir)(
(0,_t.join)(e.context,i)).catch(()=>[])).map(a=>(0,_t.join)(i,a).replaceAll(_t.sep,"/")));return(await Promise.all(o)).flat()},
r=new Set(await n());return async()=>(await n()).filter(o=>!r.has(o))}function BA(e){return(0,LA.existsSync)(e)||(0,_t.dirname)(
e)===e?e:BA((0,_t.dirname)(e))}async function NA(e,t){let{context:n,store:r,found:o,imports:i,scope:s,blamed:a}=e,{failure:l}=t;if(a.has("import")?await r.
drop("the build failed to import its cache"):JJ(e,t),!n.access.mayWrite)return pi;let c=o?.scopes&&(a.has("import")||a.has(
"service")),u=o?.scopes||o?.items.length?void 0:o?.ghaFailures,d=c?lb(o,Date.now()):u,f=async b=>{let w=b??(r.dropped?rs:
null);return w?await r.upload({...w,ghaFailures:d})?w.scopes?"new layers saved":`${Ee(Qr(w))} saved`:pi:r.entry?um:dm};if(l&&
(r.unread||!mm(l)))return r.dropped&&await f(null),fm(l);let m=t.request.flags.filter(b=>r.entry||!i.includes(b)),p={...t,
request:{...t.request,flags:m}},g=l&&r.entry?.items.length;if(!s||g||lm(d,Date.now()))return d??=o?.ghaFailures,f(await db(
n,r,p));let h=await zJ(e,s,p).catch(b=>{if(b instanceof Oo)return b;throw b});if(!(h instanceof Oo))return f(h);h.isRateLimit||
(d=lb(o,Date.now()));let y=await f(await db(n,r,p)??r.entry);return y===pi?y:`${y} as an archive, because BuildKit's typ\
e=gha failed: ${rd(h.message)}`}async function zJ({context:e,store:t,exports:n,blamed:r},o,i){let{request:s,steps:a,failure:l}=i,
c=t.entry?.scopes??[],u=c.filter(({name:m})=>m===gi);if(!hm(i)&&c.length>0&&(l||u.length===c.length))return null;let d=r.
get("service")??r.get("export");if(d&&(d.failure.kind==="timeout"||!P(e.request,"cache-to")))throw new Oo(d.failure.message,
d.cause);if(!l&&n.every(m=>s.flags.includes(m)))return ab(a),{...rs,scopes:[{name:gi,scope:o}]};let f=[];for(let m of await ym(
e,i)){let p=sm();ab((await ws(e.session,{...m,flags:[am(p)]})).steps),f.push({name:l?gm:gi,scope:p})}return f.length>0?{
...rs,scopes:[...l?u:[],...f]}:null}function JJ({context:e,imports:t},{steps:n}){if(t.length===0||P(e.request,"cache-fro\
m"))return;let r=n.find(({phase:o,status:i})=>o==="cache-import"&&i==="failed")?.error;r&&!r.includes("context canceled")&&
e.session.log.warn(`the builder could not read the cached layers: ${rd(r)}`)}var YJ={import:["cache-from"],"rate-limit":["cache-from"],export:["cache-to"],service:["cache-from","cache-to"]};async function FA(e){
let{session:t,request:n,access:r}=e,o=e.openStore(),i=o.find();if(i.catch(()=>{}),(await e.builder()).cacheStore?.sharesLayers){
let y=t.docker.buildx?"Add docker/setup-buildx-action before this step, or turn on Docker's containerd image store":"Bui\
ld with buildx: add docker/setup-buildx-action before this step, and do not set DOCKER_BUILDKIT=0";return t.log.warn(`th\
is builder cannot export layers, so "cache: layers" does nothing. ${y}.`),Ks("skipped, this builder cannot export layers")}
let a=await i,l=!P(n,"no-cache");l&&await o.restore(a,y=>_A(o.folder,y));let c=l?Vl(o):cm,u=o.entry,d=r.suitsBuildKit?u?.
scopes??[]:[],f=[...IA(o),...d.map(({scope:y})=>RA(y))],m=r.suitsBuildKit&&!lm(u?.ghaFailures,Date.now())?sm():null,p=m&&
r.mayWrite?[am(m)]:[],g=await $A(n),h=new Map;return{note:u&&f.length===0?"miss":c,flags:[...f,...p],suspects(y){let b=DA(
y,e.isServiceDown());return!b||b==="import"&&f.length===0?[]:(h.set(b,y),YJ[b])},save:async y=>NA({context:e,store:o,found:u,
imports:f,exports:p,scope:m,blamed:h},{...y,ignore:await g()})}}var XJ=30,QJ=600;function MA({timeoutSeconds:e,isImported:t,isExported:n,hangs:r}){let o=e??XJ,i=new Map,s=null;function a(l){
return i.has(l)||(i.set(l,!1),s??=r().finally(()=>{s=null}),s.then(c=>i.set(l,c))),i.get(l)===!0}return{afterSeconds:o,isStuck({
step:l,seconds:c}){return!l||c<o?!1:l.operation==="cache-to-gha"?n&&(c>=(e??QJ)||a(l.id)):!t||l.phase==="cache-export"?!1:
fb(l)||l.output.length===0&&a(l.id)}}}function UA(){let e=new Set,t=ze(1);return(n,r)=>t(async()=>{let o=await r(),i=be(n).BUILDKIT_CACHE_MOUNT_NS??"",s=o.usable.
filter(a=>!e.has(`${i}/${a}`));for(let a of s)e.add(`${i}/${a}`);return{...o,own:s}})}var Eo=S(ce(),1);var jA=S(ce(),1),mb=S(_(),1);async function vo(e,t,n){let r=(0,mb.join)(await(0,jA.mkdtemp)((0,mb.join)(e.scratch,"files-")),"result"),o={type:n.type??
"local",dest:r},i=`${n.lines.join(`
`)}
`;return await ws(e,{...n,follows:t,standalone:!0,dockerfile:i,output:o}),r}var qA=S(Y(),1),WA=S(_(),1);var wm="/buildmedic-mount",bm="/buildmedic-in",zs="/buildmedic-out",GA=["FROM scratch",`COPY --from=buildmedic ${zs} /`];
function HA(e,t){let n=t.map((r,o)=>`${JA(o)} || mkdir ${zs}/${o}`);return{lines:pb(e,t.map(yb),["command -v cp",...n])}}
function VA(e,t,n,r){let o=n.map(({name:d})=>d),i=n.map(({digest:d})=>(0,WA.basename)(Gn(t,d))),s=o.map((d,f)=>{let m=`${wm}\
-${f}`,p=`rm -rf ${m}/* ${m}/.[!.]* ${m}/..?*; exit 1`;return`${JA(f)} || cp -a ${bm}/${f}/data/. ${m}/ || { ${p}; }`}),
a=pb(e,[...o.map(yb),`from=buildmedic-in,target=${bm}`],s);if(!r)return{lines:["FROM scratch AS buildmedic-in",...i.map(
(f,m)=>`ADD ${f} /${m}/`),...a],context:Ho(t)};let l=i.map((d,f)=>`mkdir /${f}; tar --numeric-owner -xpf ${bm}/${d} -C /${f}`),
c=hb([`from=buildmedic-archives,target=${bm}`],l),u=[{name:"build-context",value:`buildmedic-archives=${Ho(t)}`}];return{
lines:[...gb(e,"buildmedic-in"),c,...a],flags:u}}function KA(e,t){return{lines:pb(e,[yb(t,0)],[`cp -a ${wm}-0 ${zs}/data`]),
type:"tar"}}function zA(e){let t=hb([],[`mkdir ${zs}`,`cat /proc/self/environ > ${zs}/environment`]);return{lines:[...gb(
e),"ARG BUILDMEDIC_HOME=$HOME",t,...GA]}}function pb(e,t,n){return[...gb(e),hb(t,[`: ${(0,qA.randomUUID)()}`,`mkdir ${zs}`,
...n]),...GA]}function gb({image:e,platform:t},n="buildmedic"){return[`FROM ${t?`--platform=${t} `:""}${e} AS ${n}`,"USE\
R 0:0"]}function hb(e,t){let n=["/bin/sh","-ec",t.join("; ")];return["RUN",...e.map(r=>`--mount=${r}`),JSON.stringify(n)].
join(" ")}function yb(e,t){return`type=cache,${e},target=${wm}-${t}`}function JA(e){return`held=$(ls -A ${wm}-${e}); [ -\
n "$held" ]`}var QA=S(ce(),1),ZA=S(_(),1);var YA=S(_(),1);function Sm(e,t){let n=yn(e),r=n&&_u(e,n).add(n),o=e.stages.filter(s=>r?.has(s));return{mounts:o.flatMap(s=>{let a=bb(e,
s);return s.instructions.flatMap(l=>ve(l,"mount").flatMap(c=>{let u=ZJ(te(c),zr({dockerfile:e,stage:s,next:l},t(a)));return u?
[{...u,base:a}]:[]}))}),bases:o.map(s=>bb(e,s))}}function bb(e,{parent:t,from:n,base:r}){if(t)return bb(e,t);let o=bt(ve(
n,"platform")[0]??"",e.global);return{image:r,platform:o||(e.platforms?.target??"")}}function ZJ(e,t){let n=u=>bt(e.get(
u)??"",t);if(n("type").toLowerCase()!=="cache")return null;let r=n("target")||n("dst")||n("destination"),o=n("id")||YA.posix.
normalize(r).replace(/(?<=.)\/$/,""),[i,s,a]=[n("uid"),n("gid"),n("mode")],l=`,uid=${Number(i)},gid=${Number(s)},mode=0${Number(
a||755)}`,c=`id=${o}${i||s||a?l:""}`;return n("from")?{identity:c,obstacle:"it starts from another stage or image"}:{identity:c,
obstacle:/[\s"'\\,$]/.test(o)?"its id has a space, quote, comma, backslash or $":null}}function wb(e,{image:t}){let n=ta({name:"build-context",value:XA(e,t)});return n===void 0?void 0:e.bake?.linkNamed(n)}async function Sb(e,t,n){
let r=n.map(async o=>{let i=wb(t,o);if(!i)return[o];let s=xe(await de(e,i),null);return(await Sb(e,i,Sm(s,()=>new Map).bases)).
flatMap(({image:l,platform:c})=>{let u=XA(i,l),d=u===void 0?l:/=docker-image:\/\/(.+)/.exec(u)?.[1];return d?{image:d,platform:c||
o.platform}:[]})});return(await Promise.all(r)).flat()}function XA(e,t){return M(e,"build-context").findLast(n=>nt(ke(n)[0],
t))}async function e$({session:e,request:t,askPlatforms:n}){let r=await de(e,t),{text:o}=r;if(!o.includes("--mount"))return{
usable:[],blocked:[],bases:[]};let s=(await n(e,t,o)).map(y=>xe(r,y)),a=y=>{let b=s.map(w=>Sm(w,y));return{mounts:b.flatMap(
({mounts:w})=>w),bases:b.flatMap(({bases:w})=>w)}},l=new Map(Array.from(o.matchAll(/\$\{?(\w+)/g),([,y=""])=>[y,"1"])),c=a(
()=>l).mounts,u=a(()=>new Map).mounts,d=y=>u[y]?.identity!==c[y]?.identity,f=new Map,m=new Map;for(let y of xb(u.filter(
(b,w)=>d(w)).map(b=>b.base)))await e3(e,t,y).then(b=>f.set(zl(y),b),b=>m.set(zl(y),`the variables of ${y.image} could no\
t be read: ${L(b)}`)),e.signal.throwIfAborted();let{mounts:p,bases:g}=a(y=>f.get(zl(y))??new Map),h=p.map((y,b)=>({...y,
obstacle:d(b)&&m.get(zl(y.base))||y.obstacle}));return{usable:[...new Set(h.flatMap(({identity:y,obstacle:b})=>b?[]:y))],
blocked:h.flatMap(({identity:y,obstacle:b})=>b?{identity:y,obstacle:b}:[]),bases:xb(await Sb(e,t,xb([...h.map(({base:y})=>y),
...g])))}}async function e3(e,t,n){if(wb(t,n))throw new Error("it is another target, which has not been built yet");let r=await(0,QA.readFile)(
(0,ZA.join)(await vo(e,t,zA(n)),"environment"),"utf8"),o=new Map(Array.from(r.matchAll(/([^=\0]+)=([^\0]*)/g),([,i="",s=""])=>[
i,s]));return o.set("HOME",o.get("BUILDMEDIC_HOME")??"")}function xb(e){return[...new Map(e.map(t=>[zl(t),t])).values()].
filter(({image:t})=>t!=="scratch")}function zl({image:e,platform:t}){return`${e} ${t}`}var t$=S(Y(),1),n$=S(q(),1);async function kb(e,t){let n=(0,t$.createHash)("sha256"),r=0;for await(let{header:o,bytes:i}of Yr((0,n$.createReadStream)(
e,{signal:t,highWaterMark:1<<20}))){r++,n.update(JSON.stringify(o,(s,a)=>/^[acm]time$|^byteOffset$/.test(s)?void 0:a));for await(let s of i)
n.update(s)}return{fingerprint:n.digest("hex"),headers:r}}var t3="it already held data, which may be another project's, and pull requests from forks can read what is saved",n3=127;
async function r$(e){let{session:t,request:n}=e,{usable:r,blocked:o,own:i,bases:s}=await e.claimMounts(n,()=>e$(e));if(r.
length+o.length===0)return Ks("this build has no cache mount");let a=(h,y)=>t.log.warn(`the cache mount ${h} is neither \
restored nor saved: ${y}`);for(let{identity:h,obstacle:y}of o)a(h,y);if(i.length===0)return Ks(r.length>0?"shared with a\
n earlier target":"skipped");let l=async h=>{let y=e.openStore(h);return{identity:h,store:y,key:await y.find()}},c=await Promise.
all(i.map(l)),{base:u,empty:d}=await o3(t,n,i,s);for(let h of i)d.includes(h)||a(h,t3);let f=c.filter(({identity:h})=>d.
includes(h));if(f.length===0)return Ks("skipped, every mount already held data");let m=(h,y,b)=>h.restore(y,w=>i3(e,u,h.
folder,w,b)),p=h=>a3(e,u,f,h);if(P(n,"no-cache"))return{note:cm,flags:[],save:p};if(c.some(({key:h})=>h!==null))return await Promise.
all(f.map(({store:h,key:y,identity:b})=>m(h,y,[b]))),{note:r3(f),flags:[],save:p};let g=e.openStore();await m(g,await g.
find(),d);for(let{store:h}of f)Object.assign(h,{dropped:g.dropped,unread:g.unread});return{note:Vl(g),flags:[],save:p}}function r3(e){
let t=e.flatMap(({store:{entry:o}})=>o?.items.length?o:[]),n=e.find(({store:o})=>o.dropped||o.unread);if(t.length===0)return n?
Vl(n.store):"miss";let r=t.reduce((o,i)=>o+Qr(i),0);return`hit, ${Ee(r)} restored${o$(t.length,e.length)}`}function o$(e,t){
return e<t?` for ${e} of ${t} mounts`:""}async function o3(e,t,n,r){let o=[];for(let i of r)try{let s=await(0,Eo.readdir)(
await vo(e,t,HA(i,n)));return{base:i,empty:n.filter((a,l)=>s.includes(`${l}`))}}catch(s){if(e.signal.throwIfAborted(),s instanceof
ol)throw s;o.push(`${i.image}: ${L(s)}`)}throw new Error(`no base image of the build could run /bin/sh and cp (${o[0]??"\
there is only scratch"})`)}async function i3({session:e,request:t},n,r,o,i){let s=o.items.filter(({name:l})=>i.includes(
l));if(s.length===0)return;let a=VA(n,r,s,await $d(e,t));await vo(e,t,a).catch(l=>{throw s3(l)?new qe(L(l)):l})}function s3(e){
return!(e instanceof il)||e.failure.runExitCode===n3?!1:N(e.failure)==="run/exit"||e.dockerSaid.includes("archive/tar:")}
async function a3(e,t,n,{failure:r,stepsOfJob:o,wasRetried:i}){if(!e.access.mayWrite)return pi;if(r&&!mm(r))return fm(r);
let s=i||o.some(l=>l.phase==="run"&&Ke(l)),a=[];for(let l of n){let{store:c}=l;if(r&&c.unread||c.entry&&!s)continue;let u=await l3(
e,t,l)??(c.dropped?rs:null);if(u){if(!await c.upload(u))return pi;a.push(Qr(u))}}return a.length===0?n.some(({store:l})=>l.
entry)?um:dm:`${Ee(a.reduce((l,c)=>l+c))} saved${o$(a.length,n.length)}`}async function l3({session:e,request:t},n,{identity:r,
store:{folder:o,entry:i}}){let{signal:s}=e,a=await vo(e,t,KA(n,r)),{fingerprint:l,headers:c}=await kb(a,s);if(c<=1)return null;
let u=i?.items.find(({name:m})=>m===r);if(u&&(await kb(Gn(o,u.digest),s)).fingerprint===l)return null;let d=await zg(a,s),
{size:f}=await(0,Eo.stat)(a);return await(0,Eo.mkdir)(Ho(o),{recursive:!0}),await(0,Eo.rename)(a,Gn(o,d)),{items:[{name:r,
digest:d}],blobs:{[d]:f}}}function i$(e,t){let n=e.some(({target:r})=>r!=="default");return t.flatMap(r=>{let o=e.filter(s=>s.kind===r);if(!n)return o.
length>0?`${r}: ${o.map(Rb).join("; ")}`:[];let i=new Map;for(let s of new Set(o.map(a=>a.target))){let a=o.flatMap(l=>l.
target===s?l.text:[]).join("; ");i.set(a,[...i.get(a)??[],s])}return[...i].map(([s,a])=>`${r} of ${ye(a.sort())}: ${s}`)})}
function Rb({text:e,seconds:t}){return`${e} (${t.toFixed(1)} s)`}var s$=S(ce(),1);function a$(){let e=new Map;return async(t,n,r)=>{let o=ft(n);if(o.length===0&&!/(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)/.
test(r))return[null];let i=e.get(o.join())??c3(t,n);return e.set(o.join(),i),i}}async function c3(e,t){let r=await vo(e,
t,{lines:["FROM scratch","ARG TARGETPLATFORM","ARG BUILDPLATFORM","WORKDIR /for/$TARGETPLATFORM/on/$BUILDPLATFORM/end"],
onAnyNode:!0,platforms:ft(t)});return(await(0,s$.readdir)(r,{recursive:!0})).sort().flatMap(i=>{let[,s,a]=/\bfor\/(.+)\/on\/(.+)\/end$/.
exec(i.replaceAll("\\","/"))??[];return s&&a?[{target:s,build:a}]:[]}).sort((i,s)=>+(s.target===s.build)-+(i.target===i.
build))}var u3={layers:FA,mounts:r$},d3=8,f3=30;function l$({kinds:e,prefix:t},n,r){let o=nd(n),i=ed(process.env),s=ze(d3),a=a$(),
l=UA(),c,u=new Map,d=[],f=new Set;function m(x){let k=R=>{!x.signal.aborted&&!f.has(R)&&x.log.warn(R),f.add(R)};return{...x,
log:{...x.log,warn:k}}}function p(x,k){return c??=Ie(x.docker,B(k,"builder"),T(x,f3).signal),c}function g(x,{name:k},R,O,C){
return s(async()=>{let E=performance.now(),$=await C().catch(F=>{let J=F instanceof Sn?"the Actions cache is unavailable":
`the ${R} were not ${O}`;return m(x).log.warn(`${J}: ${L(F)}`),`not ${O}: ${L(F)}`}),A={target:k,kind:R,text:x.redact($),
seconds:(performance.now()-E)/1e3};d.push(A),x.log.info(`Cache of ${R}${k==="default"?"":` of ${k}`}: ${Rb(A)}`)})}async function h(x,k,R){
let{request:O}=k,C={session:m(x),request:O,access:i,isServiceDown:()=>o.outage()!==null,openStore:E=>EA(C.session,o,R,t0(
R,t,k,r,E)),builder:()=>p(x,O),askPlatforms:a,claimMounts:l};await g(x,k,R,"restored",async()=>{let E=await u3[R](C);return u.
get(k.name)?.set(R,E),E.note})}let y=({name:x})=>[...u.get(x)??[]],b=x=>y(x).flatMap(([,{flags:k}])=>k),w=x=>b(x).filter(
k=>x.request.flags.includes(k));return{async restore(x,k){return we(k.request)?k.request:(u.set(k.name,new Map),await Promise.
all(e.map(R=>h(x,k,R))),ne(k.request,...b(k)))},watchdog(x,k){let R=k.flatMap($=>w($).filter(OA)).map(({name:$})=>$),[O,
C]=[R.includes("cache-from"),R.includes("cache-to")],E={...n,isImported:O,isExported:C,hangs:()=>o.hangs(x)};return R.length>
0?MA(E):null},suspects(x,k){let R=y(x).flatMap(([,O])=>O.suspects?.(k)??[]);return w(x).filter(({name:O})=>R.includes(O))},
async save(x,k,R){let O=k.transcript??R.transcript;if(!O)return;let C={request:k.request,steps:O.steps,stepsOfJob:(R.transcript??
O).steps,failure:k.status==="finished"?null:(k.diagnosis??R.diagnosis)?.failure??null,wasRetried:R.attempts.length>1},E=async A=>{
let F=o.outage();if(F)throw F;return A(C)},$=y(k).map(([A,{save:F}])=>F&&g(x,k,A,"saved",()=>E(F)));await Promise.all($)},
notes:()=>i$(d,e)}}var c$=["layers","mounts"],u$=400,d$=86400;function f$(e,t){return{kinds:m3(e),prefix:p3(t.trim())}}function m3(e){let t=new Set(
e.toLowerCase().match(/[^\s,]+/g));if(t.size===1&&t.has("none"))return[];let n=[...t].find(r=>!c$.some(o=>o===r));if(n){
let r='use "layers", "mounts", both, or "none" alone';throw new v("config/invalid",`cache cannot be ${JSON.stringify(n)}`,
r)}return c$.filter(r=>t.has(r))}function p3(e){if(/[,\p{Cc}]/u.test(e)){let t="remove it; the Actions cache takes neith\
er in a key";throw new v("config/invalid","cache-key contains a comma or a line break",t)}if(e.length>u$){let t=`shorten\
 it to ${u$} characters`;throw new v("config/invalid",`cache-key is ${e.length} characters long`,t)}return e||null}function m$(e){
if(e.trim()==="")return null;let t=Number(e);if(t>0&&t<=d$)return t;let n=`use a number of seconds up to ${d$}, or unset\
 it`;throw new v("config/invalid",`BUILDMEDIC_CACHE_TIMEOUT cannot be ${JSON.stringify(e)}`,n,{owner:"platform"})}var Js=S(q(),1),wt=S(_(),1);var y$={signal:new AbortController().signal,limitSeconds:2};function b$(e){return async(t,n)=>{let r={...t.failure,sources:await g3(
t.failure.sources,n,e)};if(r.line===null)return{...t,failure:{...r,file:null}};let{file:o,location:i}=await xm(n,e),s=o?
r.message:`${r.message}, at line ${r.line} of ${i}`;return{...t,failure:{...r,file:o,message:s}}}}async function g3(e,t,n){
let r=async({file:i})=>{if(!(0,wt.isAbsolute)(i))return(await xm(j(t,"file"),n)).file&&i;let s=await w$(i,n);return s&&!await h3(
i,s)?s:null},o=await Promise.all(e.map(r));return e.flatMap((i,s)=>o[s]?{...i,file:o[s]}:[])}async function h3(e,t){let n=[
"git",`--git-dir=${e.slice(0,-t.length)}.git`,"--literal-pathspecs"];return await He([...n,"ls-tree","--full-tree","HEAD",
"--",t],y$).catch(()=>null)===""}async function xm(e,t){let n=ae(e);switch(n.from){case"disk":return{file:await w$(n.path,
t),location:n.path};case"git":{let r=b3(n.remote,t)&&x$(n.remote,t),o=`${n.path} in ${g$(n.remote)}#${n.ref}`;return{file:r?
n.path:null,location:o}}case"url":return{file:null,location:`the Dockerfile from ${g$(n.url)}`};case"stdin":return{file:null,
location:e.bake?"the target's inline Dockerfile":"the Dockerfile from standard input"}}}async function w$(e,t){let[n,r]=[
h$(e),h$(t.workspace)],o=S$((0,wt.dirname)(n),r);if(!o)return null;let i=await y3(o),s=i.length>0?i.some(l=>x$(l,t)):o===
r,a=(0,wt.relative)(o,n);return s&&!(0,wt.isAbsolute)(a)?a.replaceAll(wt.sep,"/"):null}function S$(e,t){return e===t||(0,Js.existsSync)(
(0,wt.join)(e,".git"))?e:(0,wt.dirname)(e)===e?null:S$((0,wt.dirname)(e),t)}async function y3(e){let t=(0,wt.join)(e,".g\
it");return(0,Js.existsSync)(t)?(await He(["git",`--git-dir=${t}`,"config","--get-regexp","^remote\\..*\\.url$"],y$).catch(
()=>"")).split(`
`).filter(Boolean):[]}function x$(e,{repository:t,headRepository:n}){let r=o=>/([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(o?.toLowerCase()??
"")?.[1];return r(e)!==void 0&&[t,n].map(r).includes(r(e))}function b3(e,{serverUrl:t}){return p$(e)===p$(t)}function p$(e){
return/^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(e.toLowerCase())?.[1]}function g$(e){return e.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/\?.*/s,"")}function h$(e){return(0,Js.existsSync)(e)?(0,Js.realpathSync)(e):(0,wt.resolve)(e)}var Ob={delimiter:"\0"},w3={commas:{trim:!0},csv:{trim:!0},lines:{...Ob,trim:!0},quoted:{...Ob,trim:!0,quote:!1},exact:Ob};
function km(e,t,n){let r=S3(e,t,n);return n==="exact"?r.filter(i=>i.trim()):(n==="commas"?r.flatMap(i=>i.split(/[,\n]/)):
r).map(i=>i.trim().replaceAll(`\r
`,`
`)).filter(Boolean)}function S3(e,t,n){let r={bom:!0,relaxQuotes:!0,relaxColumnCount:!0,skipEmptyLines:!0};try{return ec(
t,{...r,recordDelimiter:[`\r
`,`
`],...w3[n]}).flat()}catch(o){if(!(o instanceof Z))throw o;let i=o.code==="CSV_QUOTE_NOT_CLOSED"?"a quote that is never \
closed":"text after a closing quote",s='wrap the whole item in double quotes, and write a quote inside it as ""';throw new v(
"config/invalid",`the input "${e}" has ${i}`,s)}}var x3=/^(?:INPUT_|ACTIONS_(?:RUNTIME_|CACHE_|RESULTS_))/i;function R$(e){let t={program:(0,Rm.join)((0,Rm.dirname)(process.
argv[1]??""),"cache-client.js"),idle:[]};return{...eA(Be),cache:/^(none)?$/i.test(Be("cache"))?void 0:k3(e,t),workflow:R3(
e,t),pullRequest:e.pullRequest,withFile:b$(e),hiddenFromTest:x3,scratch:XL(process.env.RUNNER_TEMP||(0,k$.tmpdir)())}}function k3({
workspace:e},t){let{GITHUB_WORKFLOW:n="",GITHUB_JOB:r="",BUILDMEDIC_CACHE_TIMEOUT:o=""}=process.env;return l$(f$(Be("cac\
he"),Be("cache-key")),{...t,timeoutSeconds:m$(o)},{workspace:e,names:[n,r,Be("cache-matrix")]})}function R3({workspace:e},t){
let{ACTIONS_RUNTIME_TOKEN:n,ACTIONS_RESULTS_URL:r,ACTIONS_CACHE_URL:o,BUILDMEDIC_CACHE_TIMEOUT:i}=process.env,s=n&&(r||o),
a=Number(i)>0?Number(i):null,l=s?{...t,timeoutSeconds:a}:null;return{workspace:e,names:[Be("cache-matrix"),Be("cache-key")],
service:l}}function O$(){return Zi(Be("builder"),process.env).slice(0,1)}function Ys(e,t){return km(e,Be(e),t)}function v$(e){
return tm(e,Be)}var O3=30;function E$(e){let[t,n,r]=[Be("provenance"),Be("sbom"),Ys("attests","lines")],o=[];t&&o.push(Om("provenance",Ro(
t)?"type=provenance":`type=provenance,${t}`,e)),n&&o.push(Om("sbom",`type=sbom,${n}`,e));let i=o.map(s=>s.input);return[
...o,...r.filter(s=>!i.includes(vb(s))).map(s=>Om("attests",s,e))]}function Om(e,t,n){let r=t.split(",").flatMap(s=>{let a=Ro(
s);return a===null?s.trim()||[]:`disabled=${!a}`}),o=te(r.join(",")),i=Ro(o.get("disabled"))===!0;return vb(t)==="proven\
ance"&&!i&&!o.has("builder-id")&&r.push(`builder-id=${n.url}`),{name:"attest",value:r.join(","),input:e,optional:i}}function vb(e){
return te(e).get("type")?.trim()}async function C$(e,t,n){let r=t.filter(({request:o})=>!C3(o));return!r[0]||t.some(({request:o})=>T3(
o))||!e.docker.buildx||!await v3(e,r[0].request)?t:Yt(t,o=>{if(!r.includes(o))return o.request;let i=[o,...qr(t,[o])].map(
({request:s})=>s);return ne(o.request,E3(e,i,n))})}async function v3(e,t){let{signal:n}=T(e,O3),r=await Ie(e.docker,B(t,
"builder"),n).catch(()=>null);return!!r&&!r.buildsInDaemon&&!/^v?0\.([1-9]|10)\./.test(r.buildkitVersion??"")}function E3({
redact:e},t,n){let o=t.flatMap(s=>Object.entries(be(s))).some(([s,a])=>Dr(s,a)||e(a)!==a),i=n.isPrivate?"mode=min,inline\
-only=true":o?"mode=min":"mode=max";return{...Om("provenance",`type=provenance,${i}`,n),optional:!0}}function C3(e){return Ro(
process.env.BUILDX_NO_DEFAULT_ATTESTATIONS)===!0||M(e,"attest").some(t=>vb(t)==="provenance")}function T3(e){return P(e,
"load")||Ge(e).some(t=>t.get("type")==="docker")}var T$=S(q(),1);function _$(e){let t=(s,a,l,c=u=>!0)=>{let d=km(s,Be(s,{trimWhitespace:!1}),a).map(I3).map(p=>p&&c(p[1])?p:null),f=d.flatMap(
(p,g)=>p?[]:g+1),m=`${f.length===1?"entry":"entries"} ${f.join(", ")}`;return f.length>0&&e.log.warn(`skipped ${m} of th\
e input "${s}": ${l}`),d.filter(p=>p!==null)},n=t("secrets","exact","each must be id=value, wrapped in double quotes if \
it spans lines. Secrets are empty in pull requests from forks."),r=Be("github-token");_3(e,[...n.map(([,s])=>s),r]);let o=t(
"secret-envs","commas","each must be id=VARIABLE."),i=t("secret-files","lines","each must be id=path, and the file must \
exist.",T$.existsSync);return{values:n,variables:o,files:i,githubToken:r}}function _3({redact:e},t){for(let n of t)n.trim()&&
fA(n);e.add(t)}function I3(e){let[t,n=""]=ke(e);return/^[^",\n]+$/.test(t.trim())&&!/^=?$/.test(n)?[t.trim(),n]:null}function I$(e,t){
let n={},r=a=>{let l=`BUILDMEDIC_SECRET_${Object.keys(n).length}`;return n[l]=a,l},o=[...e.variables.map(([a,l])=>vm("se\
cret-envs",a,"env",l.trim())),...e.values.map(([a,l])=>vm("secrets",a,"env",r(l))),...e.files.map(([a,l])=>vm("secret-fi\
les",a,"src",l))],i=`GIT_AUTH_TOKEN.${t}`,s=e.values.some(([a])=>a==="GIT_AUTH_TOKEN")||[...e.values,...e.variables,...e.
files].some(([a])=>a===i);return t&&e.githubToken&&!s&&o.push({...vm("github-token",i,"env",r(e.githubToken)),optional:!0}),
{flags:o,env:n}}function vm(e,t,n,r){return{name:"secret",value:Pe({id:t,[n]:r}),input:e}}var P3=["load","no-cache","pull","push"],D3=["cgroup-parent","file","shm-size","target"],L3=[["add-hosts","add-host","co\
mmas"],["allow","allow","commas"],["annotations","annotation","lines"],["build-args","build-arg","lines"],["cache-from",
"cache-from","lines"],["cache-to","cache-to","lines"],["labels","label","lines"],["no-cache-filters","no-cache-filter","\
commas"],["outputs","output","quoted"],["ssh","ssh","commas"],["tags","tag","commas"],["ulimit","ulimit","lines"]];function D$(e,t){
for(let c of["context","file"])if(Be(c)==="-")throw new v("config/invalid",`${c} cannot be "-": an action has no standar\
d input`,"give a path");let n=c=>xA(c,e),r=n(Be("context"))||e.defaultContext,o=Ys("build-contexts","lines").map(n),i=Le(
r)?r.startsWith(e.defaultContext):o.some(c=>c.includes(`=${e.defaultContext}`)),{flags:s,env:a}=I$(t,i?new URL(e.serverUrl).
host:null),l=[...P3.filter(v$).map(c=>({name:c,input:c})),...hi("builder","builder",O$()),...D3.flatMap(c=>hi(c,c,[Be(c)])),
...L3.flatMap(([c,u,d])=>hi(c,u,Ys(c,d))),...hi("build-contexts","build-context",o),...hi("platforms","platform",[Ys("pl\
atforms","commas").join(",")]),...hi("network","network",[Be("network").replace(/^(default|host|none)$/i,P$)]),...hi("ca\
ll","call",[P$(Be("call"))]).filter(({value:c})=>c!=="build"),...E$(e),...s];return{context:r,flags:l,env:a,stdinFile:null}}
function hi(e,t,n){return n.filter(Boolean).map(r=>({name:t,value:r,input:e}))}function P$(e){return e.toLowerCase()}var Y$=S(q(),1);var Co=S(q(),1);var A3=4e5,$3=300,B3=8,N3=new Set(["message","cause","hint","step","file","name","target","removed","repository","workfl\
ow","job","runner","flakySteps","from","to","ref","builder"]);function Em(e,t){let{diagnosis:n,attempts:r,targets:o,tools:i}=e,
s=o.flatMap(({request:d})=>Object.entries(be(d))),a=F3(s),l=d=>A$(a(t(d)),$3),c={version:1,durationMs:e.durationMs,failure:n?.
failure??null,attempts:r,context:xD(i),steps:qs(e).map(({name:d,target:f,status:m,seconds:p})=>{let g=m==="cached"?0:p&&
Math.round(p*1e3);return{name:l(d),target:f,status:m,durationMs:g}}),deliveries:o.flatMap(d=>d.deliveries.map(({kind:f,name:m,
digest:p,state:g})=>({kind:f,name:m,digest:p,target:e.isBake?d.name:null,state:g}))),contents:e.contents,flaky:e.flakySteps.
length>0,flakySteps:e.flakySteps.map(l),cacheMisses:e.cacheMisses.map(({step:d,target:f,reason:m,changes:p,durationMs:g})=>({
step:l(d),target:f,reason:m,changes:p,durationMs:g})),...e.isBake&&{targets:o.map(d=>({name:d.name,status:Nl(d),failure:d.
diagnosis?.failure??null}))}},u=L$(c,t);for(let d=4096;d>=1&&Buffer.byteLength(JSON.stringify(u))>A3;d/=2)u=M3(u,d);return u}
function F3(e){let t=e.flatMap(([n,r])=>[r,...r.split(/[\r\n]/)].map(o=>({name:n,part:o}))).filter(({part:n})=>n.trim().
length>=B3).sort((n,r)=>r.part.length-n.part.length);return n=>t.reduce((r,{name:o,part:i})=>r.replaceAll(i,()=>`$${o}`),
n)}function M3(e,t){let n=(i,s)=>{let a=new Set(i.toSorted((l,c)=>s(c)-s(l)).slice(0,t));return i.filter(l=>a.has(l))},r={
...e,attempts:e.attempts.map(i=>({...i,remedies:i.remedies.map(s=>({...s,removed:s.removed.slice(0,t)}))})),steps:n(e.steps,
({status:i,durationMs:s})=>i==="failed"?Number.MAX_SAFE_INTEGER:s??0),deliveries:n(e.deliveries,({state:i})=>+(i!=="veri\
fied")),flakySteps:e.flakySteps.slice(0,t),cacheMisses:e.cacheMisses.slice(0,t),truncated:!0},o=JSON.stringify(r,(i,s)=>i===
"changes"&&s?s.slice(0,t):s);return L$(JSON.parse(o),i=>A$(i,32*Math.min(t,128)))}function L$(e,t){let n=r=>typeof r=="s\
tring"?t(r):Array.isArray(r)?r.map(n):r;return JSON.parse(JSON.stringify(e,(r,o)=>N3.has(r)?n(o):o))}function A$(e,t){return e.
length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e}var{O_APPEND:U3,O_CREAT:j3,O_NONBLOCK:q3,O_WRONLY:W3}=Co.constants;function $$(e,t,n,r){let o=By();if(o)try{let i=Buffer.
from(`${JSON.stringify({...Em(e,t),command:r})}
`),s=(0,Co.openSync)(o,W3|U3|j3|q3);try{if((0,Co.writeSync)(s,i)<i.length)throw new Error("only a part of the line was w\
ritten")}finally{(0,Co.closeSync)(s)}}catch(i){n(t(`could not add the report to BUILDMEDIC_REPORT_LOG: ${L(i)}`))}}async function B$(e,{run:t,redact:n},r){let o=new Set;for(let i of e){let s=G3(i);if(s.length===0)continue;let{file:a,location:l}=await xm(
i.request,t);for(let{title:c,message:u,url:d,line:f}of s){let m=`${l}:${f} ${u}`;if(o.has(m))continue;o.add(m);let p=a?"":
`, ${f?`at line ${f} of`:"in"} ${l}`;r.add("warning",{message:n(`${u}${p}${d?`
See ${d}`:""}`),title:n(c),...a&&{file:n(a),startLine:f}})}}}function G3(e){let t=(i="")=>Buffer.from(i,"base64").toString(),
n=as(e,"buildx.build.warnings")??[],r=as(e,"result.json")?.warnings??[];return[...n.filter(({short:i,sourceInfo:s})=>i&&
s).map(({short:i,detail:s,url:a,range:l})=>({title:(s??[]).map(c=>t(c)).join(" "),message:t(i).replace(/ \(line \d+\)$/,
""),url:a,line:l?.[0]?.start?.line})),...r.map(({ruleName:i,description:s="",detail:a,url:l,location:c})=>({title:s,message:`${i}\
: ${a??s}`,url:l,line:c?.ranges?.[0]?.start?.line}))].sort((i,s)=>(i.line??0)-(s.line??0))}var F$=S(Do(),1);function N$(e){let t=new Map;for(let n of e){let{failure:r,source:o,output:i}=n,{message:s,cause:a,file:l,line:c}=r,u=JSON.
stringify([N(r),s,a??i,l,c,o]),d=t.get(u);d?d.push(n):t.set(u,[n])}return Array.from(t.values(),([n,...r])=>({first:n,others:r,
targets:[...new Set([n,...r].flatMap(({failure:o})=>o.target??[]))]}))}async function M$({diagnosis:e,targets:t},n){if(!e)return;let r=t.flatMap(({diagnosis:i})=>i??[]),o=[e,...r.filter(({failure:i})=>i.
target!==e.failure.target)];for(let{first:i,others:s,targets:a}of N$(o)){let{file:l,line:c,endLine:u,hint:d}=i.failure,f=XE(
i);f&&n.print(f);for(let{failure:m}of s)m.hint!==d&&n.print(`help, for target ${m.target}: ${m.hint}`);n.add("error",{message:bd(
i,a),...a.length>0&&{target:a,title:`Target${a.length>1?"s":""} ${ye(a)} failed`},...l&&c&&{file:l,startLine:c,endLine:u??
c}})}for(let[i,{file:s,line:a,target:l}]of H3(o.map(({failure:c})=>c))){let c=`${l?`Target ${l}`:"Docker build"} failed${s&&
a?` at ${s}:${a}`:""}`,u={file:i.file,startLine:i.line,startColumn:i.column??void 0};n.add("error",{message:i.message,title:c,
target:l,...u})}}function H3(e){let t=e.flatMap(n=>n.sources.map(r=>[r,n]));return t.filter(([n],r)=>t.findIndex(([o])=>(0,F$.isDeepStrictEqual)(
n,o))===r)}var V3=["data","short","detail","def","containerimage.buildinfo"],K3=/^build-arg:(.+)/,z3=/^(?:sha256:)?([\da-f]{64})$/;
function Eb(e,t){let n=Ic(t);function r(i,s){let[,a]=K3.exec(s)??[];if(a&&Dr(a,i))return"***";let[,l]=z3.exec(i)??[];if(l&&
!t.needles.some(u=>u.includes(l)))return i;let c=V3.includes(s)?Buffer.from(i,"base64"):null;return c?.toString("base64")!==
i?t(i):t(Buffer.from(n(c.toString("latin1")),"latin1").toString("base64"))}function o(i,s){return typeof i=="string"?r(i,
s):Array.isArray(i)?i.map(a=>o(a,s)):i===null||typeof i!="object"?i:Object.fromEntries(Object.entries(i).map(([a,l])=>[t(
a),o(l,a)]))}return o(e,"")}var J3=499e3,Y3=["buildx.build.warnings","buildx.build.provenance","result.txt","result.json","containerimage.descriptor"];
function U$(e,{debug:t,redact:n,isBake:r},o){let i=e.diagnosis?.failure,s={"failure-kind":i?.kind??"none","failure-reaso\
n":i?.reason,"failure-owner":i?.owner,"failure-message":i?.message,"failure-cause":i?.cause,"failure-file":i?.file,"fail\
ure-line":i?.line,"run-exit-code":i?.runExitCode,attempts:Bl(e.attempts),"recovered-from":qf(e),flaky:e.flakySteps.length>
0||null,"load-verified":Ny(e,"load"),"push-verified":Ny(e,"push"),"debug-image":t?.image,"debug-files":t?.folder,report:JSON.
stringify(Em(e,n))},a=J3-Object.values(s).join().length,l=r?Q3(e,n,a,o):X3(e,n);for(let[c,u]of Object.entries({...s,...l}))
mA(c,String(u??""))}function X3({targets:[e]},t){let n=e?.metadata&&Eb(JSON.parse(e.metadata),t);return{imageid:e?.imageId,
digest:e&&Zr(e),metadata:n?JSON.stringify(n,null,2):null}}function Q3({diagnosis:e,targets:t},n,r,o){let i=HC(t);return{
"failure-target":e?.failure.target,metadata:i&&Z3(Eb(JSON.parse(i),n),r,o)}}function Z3(e,t,n){let r=JSON.stringify(e,null,
2);r.length>t&&(r=JSON.stringify(e));let o=[];for(let i of Y3)r.length<=t||!r.includes(`"${i}":`)||(o.push(i),r=JSON.stringify(
e,(s,a)=>o.includes(s)?void 0:a));return o.length>0&&n(`the output "metadata" lacks ${o.join(" and ")}: a job's outputs \
may have only 1 MB`),r}var e5=1500,q$=300,j$=100;function Bt(e,t=e5){let n=e.length>t?`${e.slice(0,t).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;
return zf(n.replace(/[^\t -~\u00a0-\uffff]/g," ")).replaceAll("&#39;","&apos;")}function Je(e){return ee("code",Bt(e,q$))}
function Cm(e){if(e.length===0)return"";let t=e.length>j$?["\u2026",...e.slice(-j$)]:e;return ee("pre",ee("code",t.map(n=>Bt(
n,q$)).join("&#10;")))}function ee(e,...t){return`<${e}>${t.join("")}</${e}>`}function Xs(e,t){let n=ee("tr",...e.map(r=>`\
<th align="left">${r}</th>`));return ee("table",n,...t.map(r=>ee("tr",...r.map(o=>ee("td",o)))))}function To(e){return ku(
e).replaceAll(" ","&nbsp;")}var t5=10,n5=3,r5=300,o5=50,W$={failed:"\u274C",interrupted:"\u23F9\uFE0F",built:"\u2705"};function G$({isBake:e,targets:t},n,r){
if(!t[0])return"";if(e)return i5(t,n,r);let o=H$(t[0],n,t5);return o.length>0?ee("p",o.join("<br>")):""}function i5(e,t,n){
let r=n,o=Object.keys(W$).flatMap(a=>e.filter(l=>Nl(l)===a)).map(a=>[Je(t(a.name)),s5(a),a5(a),l5(a,t)]).filter(a=>(r-=Buffer.
byteLength(a.join())+o5,r>=0)),i=e.length-o.length,s=i>0?ee("p",`The summary has no room for ${vt(i,"more target")}.`):"";
return Xs(["Target","Result","Time","Image"],o)+s}function s5(e){let t=Nl(e),n=`${W$[t]}&nbsp;${t}`,r=e.diagnosis?.failure;
if(!r)return n;let o=r.file?` at ${Je(`${r.file}:${r.line}`)}`:"";return`${n}: ${Je(N(r))}${o}<br>${Bt(r.cause??r.message,
r5)}`}function a5({name:e,transcript:t}){let n=(t?.steps??[]).flatMap(({target:r,seconds:o})=>r===e?o??0:[]);return n.length>
0?To(n.reduce((r,o)=>r+o)):""}function l5(e,t){let n=H$(e,t,n5),[r]=V(e,"load");if(r&&!r.digest){let o=r.name?` as ${Je(
t(r.name))}`:"";n.unshift(`${r.state==="unverified"?"Loaded, but did not verify, the image":"Not loaded"}${o}`)}return n.
length>0||e.status!=="finished"||we(e.request)?n.join("<br>"):e.isOnlyLinked?"Only used by other targets":_n(e.request)?
"Exported to files":"Not loaded or pushed"}function H$(e,t,n){let r=a=>{let l=he(a),c=l.slice(0,n).map(d=>Je(t(d))),u=l.
length>n?` and ${l.length-n} more`:"";return l.length>0?` as ${c.join(", ")}${u}`:""},o=V(e,"load"),i=[];if(o[0]?.digest){
let a=o[0].digest.replace("sha256:","").slice(0,12),l=o[0].state==="verified"?"Loaded and verified":"Loaded, but could n\
ot verify,";i.push(`${l} image ${Je(a)} (${Ee(o[0].size??0)})${r(o)}`)}let s=V(e,"push").map(a=>({push:a,what:c5(a)}));for(let a of[
...new Set(s.map(({what:l})=>l))].slice(0,n))i.push(`${a}${r(s.flatMap(({push:l,what:c})=>c===a?l:[]))}`);return i}function c5({
state:e,digest:t,movedTo:n}){let r=t?Je(t):"the image";return n&&e==="pending"?"Another job's image was left in place":n?
`Another job has since replaced ${r}, which was pushed`:e==="verified"?`Pushed and verified ${r}`:e==="unverified"?`Push\
ed, but did not verify, ${r}`:e==="failed"?`The registry does not serve ${r}`:"Not pushed"}var V$=5,Cb=100,Tm=15,u5=30,K$=20,Tb=500,d5=16e3,f5=1e6,m5={app:"the application team",platform:"the platform team"},p5={
"no-cache":"The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.","s\
kip-cache-import":"The build left out a broken external cache: the platform team should check it, or builds stay slow.",
"skip-cache-export":"The cache was not exported: the platform team should check where it goes, or builds get slower."},g5="\
A repair failed on the way: the platform team should check the runner.";function z$(e,{redact:t,debug:n,cacheNotes:r}){let o=e.
diagnosis?y5(e.diagnosis):h5(e,t),i=[k5(e.flakySteps,t),w5(e.attempts,t),...n?[ee("h4","Inside the failed step"),_m(n.notes),
Cm(n.output)]:[],r.length>0?_m(r,"Actions cache"):"",_m(Fl(e).map(t),"External cache"),S5(qs(e),t),x5(e.cacheMisses,t)],
s=G$(e,t,f5-Buffer.byteLength([...o,...i].join()));return`${[...o,s,...i].filter(Boolean).join(`
`)}

`}function h5(e,t){let{targets:n,attempts:r}=e,[o]=n.flatMap(({deliveries:p,request:g})=>[...he(p),...pe(g)]),i=n.every(
({request:p})=>we(p)),s=i?"Evaluated the Dockerfile":`Built${o?` ${Je(t(o))}`:""}`,a=e.isBake?`${i?"Evaluated":"Built"} ${vt(
n.length,"target")}`:s,l=To(r.reduce((p,g)=>p+g.durationMs,0)/1e3),c=qf(e),u=r.flatMap(({remedies:p})=>p).flatMap(({action:p,
ok:g})=>g?p5[p]??[]:g5),d=n.some(p=>!Ot(p)||p.deliveries.some(({movedTo:g})=>g)),f=u.length===0&&!d&&Fl(e).length===0,m=[
...c?[`Recovered from ${Je(c)} on attempt ${r.length}.`]:[],...c&&f?["Nobody needs to act."]:new Set(u)];return[ee("h3",
`\u2705 ${a} in ${l}`),m.length>0?ee("p",m.join(" ")):""]}function y5({failure:e,source:t,output:n,onbuild:r,debugCommand:o,
sinceLastPass:i}){let{owner:s,line:a,file:l,step:c,target:u}=e,d=ph(e),f=u?`Target ${Je(u)}`:"Build",m=(a??1)+t.length-1,
p=t.slice(0,K$).map((g,h)=>`${String((a??1)+h).padStart(String(m).length)} | ${g}`);return t.length>K$&&p.push("\u2026"),
c&&(r||t.length===0)&&p.push(r?`trigger: ${c}`:c),[ee("h3",s?`\u274C ${f} failed: ${m5[s]} should act`:"\u23F9\uFE0F Build cancell\
ed"),e.cause?ee("p",ee("b",Je(e.cause))):"",ee("p",`${ee("b",Bt(e.message))} (${Je(N(e))})`,l?` at ${Je(`${l}:${a}`)}`:""),
Cm(p),e.sources.length>0?ee("p",`Source: ${e.sources.map(g=>Je(Xl(g))).join(", ")}`):"",n.length>0?ee("p",e.cause?"From \
its output:":"Its output ended with:"):"",Cm(e.cause?n:n.slice(-u5)),i?ee("p",`S${Bt(i.slice(1))}`):"",d?ee("p",`${ee("b",
"Note:")} ${d}`):"",ee("p",`${ee("b","Help:")} ${b5(e.hint,o)}`)]}function b5(e,t){return!t||!e.endsWith(t)?Bt(e):Bt(e.slice(
0,-t.length))+ee("code",Bt(t,d5))}function w5(e,t){if(Bl(e)<2&&!e.some(({remedies:r})=>r.length>0))return"";let n=e.map(
({durationMs:r,failure:o,remedies:i,keptGoing:s},a)=>[String(Bl(e.slice(0,a))+1),To(r/1e3),o?`${Je(N(o))}<br>${Bt(no(o),
Tb)}`:"succeeded",Bt(t(i.map(Yo).join("; ")),Tb)||(s?"went on with the other targets":a<e.length-1?"retried":"")]);return Xs(
["Attempt","Time","Result","Remedy"],n)}function _m(e,t){let n=e.slice(0,Tm).map(r=>Bt(r));return e.length>Tm&&n.push(`\u2026\
 and ${e.length-Tm} more in the log`),n.length>0?ee("p",t?`${ee("b",t)}<br>`:"",n.join("<br>")):""}function S5(e,t){let n=e.
filter(({instruction:u})=>u&&u.keyword!=="FROM"),r=n.filter(_a).length;if(n.length===0)return"";let o=`${r} of ${vt(n.length,
"step")} cached`,i=e.toSorted((u,d)=>(d.seconds??0)-(u.seconds??0)),s=i.filter(jf).slice(0,V$),a=i.filter((u,d)=>s.includes(
u)||u.seconds&&d<V$);if(!a[0])return ee("p",o);let l=a.map(u=>[To(u.seconds??0),`${Je(t(u.name))}${jf(u)?" (failed)":""}`]),
c=`${o}; the slowest took ${To(a[0].seconds??0)}`;return ee("details",ee("summary",c),Xs(["Time","Step"],l))}function x5(e,t){
if(e.length===0)return"";let n=e.slice(0,Cb).map(({step:s,steps:a,durationMs:l,cause:c})=>[Je(t(s)),String(a),To(l/1e3),
Bt(c,Tb)]),r=e.length>Cb?`; these ${Cb} took longest`:"",o=`The cache missed in ${vt(e.length,"stage")}${r}`,i=["First s\
tep not cached","Steps from there","Their time","Why"];return _m(vu(e))+ee("details",ee("summary",o),Xs(i,n))}function k5(e,t){
let n=e.slice(0,Tm).map(r=>Je(t(r)));return n.length>0?ee("p",ee("b","Flaky:"),` ${n.join(", ")} both failed and passed \
on the same inputs.`):""}async function X$(e,t,n){let{redact:r}=t,o=s=>n.add("warning",{message:r(s)}),i=kD(e,r);try{U$(i,t,o)}catch(s){i.diagnosis||
(i=nm(i,ai(s),r))}return await M$(i,n),$$(i,r,o),await J$("DOCKER_BUILD_SUMMARY","the job summary",o,()=>R5(i,t)),await J$(
"DOCKER_BUILD_CHECKS_ANNOTATIONS","the build checks' annotations",o,()=>B$(i.targets,t,n)),n.finish(),i.diagnosis?.failure??
null}function R5(e,t){let n=process.env.GITHUB_STEP_SUMMARY;n&&(0,Y$.appendFileSync)(n,z$(e,t))}async function J$(e,t,n,r){
if(Ro(process.env[e])!==!1)try{await r()}catch(o){n(`could not write ${t}: ${L(o)}`)}}var tB=S(Y(),1);var Q$=S(Nt(),1);function Z$(e,t){let n=!1;return e.on("error",()=>{n=!0}),async r=>{!n&&!e.write(r)&&await(0,Q$.once)(e,
"drain",{signal:t}).catch(()=>{})}}var O5={error:pA,warning:gA,notice:hA},_b=10;function eB(e){let t={error:[],warning:[],notice:[]},n=(r,{message:o,target:i,
...s})=>O5[r](o,s);return{add(r,o){if(t[r].push(o)<_b)return n(r,o);let{file:i,startLine:s,message:a}=o;e(`${r}: ${i?`${i}\
:${s??1}: `:""}${a}`)},finish(){for(let r of["notice","warning","error"]){let[o,...i]=t[r].slice(_b-1);o&&n(r,i.length===
0?o:v5(r,[o,...i]))}}}}function v5(e,t){let n=[...new Set(t.flatMap(({target:i})=>i??[]))],r=n.length>0?` They are about\
 ${ye(n)}.`:"",o=`a step can show only ${_b}`;return{message:`${t.length} more ${e}s are only in the log, because ${o}.${r}`}}var E5=/##\[|::/;function nB(e){let t=Z$(process.stdout,e),n=!1,r=null,o=()=>{r=(0,tB.randomUUID)(),t(`::stop-commands::${r}\

`)},i=()=>{r&&t(`
::${r}::
`),r=null},s=c=>{if(r||!E5.test(c))return void t(`${c}
`);o(),t(c),i()},a=eB(s),l=(c,u,d)=>{if(n)return;let f=r!==null;i();let{file:m,line:p,endLine:g}=d??{};a.add(c,{message:u,
...m&&p&&{file:m,startLine:p,endLine:g??p}}),f&&o()};return{info(c){n||s(c)},warn:c=>l("warning",c),notice:(c,u)=>l("not\
ice",c,u),async relay(c,u){u&&!n&&yA(u),n||o();try{return await c(async(d,f)=>n?void 0:t(f))}finally{i(),u&&!n&&bA()}},close(){
return i(),n=!0,{...a,print:s}}}}var rB=S(Nt(),1),oB=S(je(),1);var C5=3500,T5=4300;function iB(){let e=new AbortController,{message:t,hint:n}=po();return YL().addEventListener("abort",
()=>e.abort(new v("cancelled",t,n))),process.on("uncaughtException",r=>e.abort(r)),process.exitCode=1,e.signal.addEventListener(
"abort",()=>setTimeout(()=>process.exit(),T5)),e.signal}async function sB(e){e.aborted||await(0,rB.once)(e,"abort"),await(0,oB.setTimeout)(
C5)}function aB(e){process.exitCode=e,process.stdout.write("",()=>process.exit())}async function lB({isBake:e},t){let n=iB(),r=nB(n),o={...ZL(r,n),run:SA(),isBake:e},s=await Promise.race([t(o),sB(n)]).catch(
m=>m),a=r.close(),{outcome:l,redact:c}=o,d=n.aborted&&ai(n.reason).kind!=="cancelled"&&l?.diagnosis?.failure.kind==="can\
celled",f=l&&!d?l:nm(l,ai(n.aborted?n.reason:s),c);aB($b(await X$(f,o,a)))}await lB({isBake:!1},async e=>{let t=_$(e),n=D$(e.run,t);e.redact.add(fu(n));let r=R$(e.run);Jb(r.debug,n),await tA(e,r,
async o=>{let i=_O(o,n),a=it(n)||we(n)?i.targets:await C$(o,i.targets,e.run);return MD(o,{...i,targets:a},r)})});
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
