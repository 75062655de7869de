"use strict";
const failUnfinished = () => (process.exitCode ??= 13);
process.on("beforeExit", failUnfinished);
(async () => {
var XB=Object.create;var Qb=Object.defineProperty;var QB=Object.getOwnPropertyDescriptor;var ZB=Object.getOwnPropertyNames;var eN=Object.getPrototypeOf,tN=Object.prototype.hasOwnProperty;var Q=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){
if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var K=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var nN=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of ZB(t))!tN.call(e,o)&&o!==n&&Qb(e,o,{get:()=>t[o],
enumerable:!(r=QB(t,o))||r.enumerable});return e};var S=(e,t,n)=>(n=e!=null?XB(eN(e)):{},nN(t||!e||!e.__esModule?Qb(n,"default",{value:e,enumerable:!0}):n,e));var W=K((DY,ow)=>{var iN,Jm=()=>iN??=Q("node:fs"),rw=(e,t)=>Jm()[t],sN=(e,t)=>new(Jm())(...t),aN=(e,t,n)=>Jm().default(...n),
lN=()=>new Proxy({},{get:rw});ow.exports=new Proxy(function(){},{get:rw,construct:sN,apply:aN,getPrototypeOf:lN})});var pt=K((LY,sw)=>{var cN,Ym=()=>cN??=Q("node:os"),iw=(e,t)=>Ym()[t],uN=(e,t)=>new(Ym())(...t),dN=(e,t,n)=>Ym().default(
...n),fN=()=>new Proxy({},{get:iw});sw.exports=new Proxy(function(){},{get:iw,construct:uN,apply:dN,getPrototypeOf:fN})});var _=K((AY,lw)=>{var mN,Xm=()=>mN??=Q("node:path"),aw=(e,t)=>Xm()[t],pN=(e,t)=>new(Xm())(...t),gN=(e,t,n)=>Xm().default(
...n),hN=()=>new Proxy({},{get:aw});lw.exports=new Proxy(function(){},{get:aw,construct:pN,apply:gN,getPrototypeOf:hN})});var Ge=K(($Y,uw)=>{var yN,Qm=()=>yN??=Q("node:timers/promises"),cw=(e,t)=>Qm()[t],bN=(e,t)=>new(Qm())(...t),wN=(e,t,n)=>Qm().
default(...n),SN=()=>new Proxy({},{get:cw});uw.exports=new Proxy(function(){},{get:cw,construct:bN,apply:wN,getPrototypeOf:SN})});var mw=K((BY,fw)=>{var xN,Zm=()=>xN??=Q("assert"),dw=(e,t)=>Zm()[t],kN=(e,t)=>new(Zm())(...t),ON=(e,t,n)=>Zm().default(...n),
RN=()=>new Proxy({},{get:dw});fw.exports=new Proxy(function(){},{get:dw,construct:kN,apply:ON,getPrototypeOf:RN})});var Er=K((NY,gw)=>{var vN,ep=()=>vN??=Q("path"),pw=(e,t)=>ep()[t],EN=(e,t)=>new(ep())(...t),CN=(e,t,n)=>ep().default(...n),
TN=()=>new Proxy({},{get:pw});gw.exports=new Proxy(function(){},{get:pw,construct:EN,apply:CN,getPrototypeOf:TN})});var ua=K((FY,yw)=>{var _N,tp=()=>_N??=Q("fs"),hw=(e,t)=>tp()[t],IN=(e,t)=>new(tp())(...t),PN=(e,t,n)=>tp().default(...n),
DN=()=>new Proxy({},{get:hw});yw.exports=new Proxy(function(){},{get:hw,construct:IN,apply:PN,getPrototypeOf:DN})});var _r=K((GY,Rw)=>{var HN,op=()=>HN??=Q("node:child_process"),Ow=(e,t)=>op()[t],VN=(e,t)=>new(op())(...t),KN=(e,t,n)=>op().
default(...n),zN=()=>new Proxy({},{get:Ow});Rw.exports=new Proxy(function(){},{get:Ow,construct:VN,apply:KN,getPrototypeOf:zN})});var Mt=K((HY,Ew)=>{var JN,ip=()=>JN??=Q("node:events"),vw=(e,t)=>ip()[t],YN=(e,t)=>new(ip())(...t),XN=(e,t,n)=>ip().default(
...n),QN=()=>new Proxy({},{get:vw});Ew.exports=new Proxy(function(){},{get:vw,construct:YN,apply:XN,getPrototypeOf:QN})});var ap=K((VY,Tw)=>{var ZN,sp=()=>ZN??=Q("node:http"),Cw=(e,t)=>sp()[t],eF=(e,t)=>new(sp())(...t),tF=(e,t,n)=>sp().default(
...n),nF=()=>new Proxy({},{get:Cw});Tw.exports=new Proxy(function(){},{get:Cw,construct:eF,apply:tF,getPrototypeOf:nF})});var Lo=K((KY,Iw)=>{var rF,lp=()=>rF??=Q("node:stream"),_w=(e,t)=>lp()[t],oF=(e,t)=>new(lp())(...t),iF=(e,t,n)=>lp().default(
...n),sF=()=>new Proxy({},{get:_w});Iw.exports=new Proxy(function(){},{get:_w,construct:oF,apply:iF,getPrototypeOf:sF})});var Ao=K((zY,Dw)=>{var aF,cp=()=>aF??=Q("node:util"),Pw=(e,t)=>cp()[t],lF=(e,t)=>new(cp())(...t),cF=(e,t,n)=>cp().default(
...n),uF=()=>new Proxy({},{get:Pw});Dw.exports=new Proxy(function(){},{get:Pw,construct:lF,apply:cF,getPrototypeOf:uF})});var $w=K((JY,Aw)=>{var dF,up=()=>dF??=Q("./dockerode.cjs").dockerode(),Lw=(e,t)=>up()[t],fF=(e,t)=>new(up())(...t),mF=(e,t,n)=>up().
default(...n),pF=()=>new Proxy({},{get:Lw});Aw.exports=new Proxy(function(){},{get:Lw,construct:fF,apply:mF,getPrototypeOf:pF})});var de=K((QY,Gw)=>{var yF,fp=()=>yF??=Q("node:fs/promises"),Ww=(e,t)=>fp()[t],bF=(e,t)=>new(fp())(...t),wF=(e,t,n)=>fp().
default(...n),SF=()=>new Proxy({},{get:Ww});Gw.exports=new Proxy(function(){},{get:Ww,construct:bF,apply:wF,getPrototypeOf:SF})});var Ci=K((e8,Jw)=>{var OF,mp=()=>OF??=Q("node:net"),zw=(e,t)=>mp()[t],RF=(e,t)=>new(mp())(...t),vF=(e,t,n)=>mp().default(
...n),EF=()=>new Proxy({},{get:zw});Jw.exports=new Proxy(function(){},{get:zw,construct:RF,apply:vF,getPrototypeOf:EF})});var Qw=K((t8,Xw)=>{var CF,pp=()=>CF??=Q("string_decoder"),Yw=(e,t)=>pp()[t],TF=(e,t)=>new(pp())(...t),_F=(e,t,n)=>pp().default(
...n),IF=()=>new Proxy({},{get:Yw});Xw.exports=new Proxy(function(){},{get:Yw,construct:TF,apply:_F,getPrototypeOf:IF})});var Ir=K((n8,eS)=>{var PF,gp=()=>PF??=Q("os"),Zw=(e,t)=>gp()[t],DF=(e,t)=>new(gp())(...t),LF=(e,t,n)=>gp().default(...n),
AF=()=>new Proxy({},{get:Zw});eS.exports=new Proxy(function(){},{get:Zw,construct:DF,apply:LF,getPrototypeOf:AF})});var rS=K((r8,nS)=>{var $F,hp=()=>$F??=Q("events"),tS=(e,t)=>hp()[t],BF=(e,t)=>new(hp())(...t),NF=(e,t,n)=>hp().default(...n),
FF=()=>new Proxy({},{get:tS});nS.exports=new Proxy(function(){},{get:tS,construct:BF,apply:NF,getPrototypeOf:FF})});var sS=K((o8,iS)=>{var MF,yp=()=>MF??=Q("child_process"),oS=(e,t)=>yp()[t],UF=(e,t)=>new(yp())(...t),jF=(e,t,n)=>yp().default(
...n),qF=()=>new Proxy({},{get:oS});iS.exports=new Proxy(function(){},{get:oS,construct:UF,apply:jF,getPrototypeOf:qF})});var cS=K((i8,lS)=>{var WF,bp=()=>WF??=Q("timers"),aS=(e,t)=>bp()[t],GF=(e,t)=>new(bp())(...t),HF=(e,t,n)=>bp().default(...n),
VF=()=>new Proxy({},{get:aS});lS.exports=new Proxy(function(){},{get:aS,construct:GF,apply:HF,getPrototypeOf:VF})});var X=K((lQ,tk)=>{var j1,Mp=()=>j1??=Q("node:crypto"),ek=(e,t)=>Mp()[t],q1=(e,t)=>new(Mp())(...t),W1=(e,t,n)=>Mp().default(
...n),G1=()=>new Proxy({},{get:ek});tk.exports=new Proxy(function(){},{get:ek,construct:q1,apply:W1,getPrototypeOf:G1})});var lk=K((gQ,ak)=>{var H1,Up=()=>H1??=Q("./toml.cjs")["smol-toml"](),sk=(e,t)=>Up()[t],V1=(e,t)=>new(Up())(...t),K1=(e,t,n)=>Up().
default(...n),z1=()=>new Proxy({},{get:sk});ak.exports=new Proxy(function(){},{get:sk,construct:V1,apply:K1,getPrototypeOf:z1})});var hn=K((H7,qk)=>{var tU,zp=()=>tU??=Q("node:stream/consumers"),jk=(e,t)=>zp()[t],nU=(e,t)=>new(zp())(...t),rU=(e,t,n)=>zp().
default(...n),oU=()=>new Proxy({},{get:jk});qk.exports=new Proxy(function(){},{get:jk,construct:nU,apply:rU,getPrototypeOf:oU})});var Hk=K((V7,Gk)=>{var iU,Jp=()=>iU??=Q("node:stream/promises"),Wk=(e,t)=>Jp()[t],sU=(e,t)=>new(Jp())(...t),aU=(e,t,n)=>Jp().
default(...n),lU=()=>new Proxy({},{get:Wk});Gk.exports=new Proxy(function(){},{get:Wk,construct:sU,apply:aU,getPrototypeOf:lU})});var zk=K((K7,Kk)=>{var cU,Yp=()=>cU??=Q("./tar.cjs")["tar-stream"](),Vk=(e,t)=>Yp()[t],uU=(e,t)=>new(Yp())(...t),dU=(e,t,n)=>Yp().
default(...n),fU=()=>new Proxy({},{get:Vk});Kk.exports=new Proxy(function(){},{get:Vk,construct:uU,apply:dU,getPrototypeOf:fU})});var hO=K((mZ,gO)=>{var BU,rg=()=>BU??=Q("./dockerfile.cjs")["dockerfile-ast"](),pO=(e,t)=>rg()[t],NU=(e,t)=>new(rg())(...t),
FU=(e,t,n)=>rg().default(...n),MU=()=>new Proxy({},{get:pO});gO.exports=new Proxy(function(){},{get:pO,construct:NU,apply:FU,
getPrototypeOf:MU})});var QO=K((Bee,XO)=>{"use strict";var $t=Er(),dg=e=>new fg(e);dg.default=dg;XO.exports=dg;function JO(e){return Array.isArray(
e)?e:[e]}var hj=/(?<=.)\/$/,yj=/(?<=.)\\$/,bj=$t.sep==="\\"?yj:hj,YO=typeof Symbol<"u"?Symbol.for("dockerignore"):"docke\
rignore";function ug(e){return $t.normalize(e).replace(bj,"")}function wj(e){return $t.sep==="/"?e:e.replace(/\\/g,"/")}
function Sj(e){return $t.sep==="/"?e:e.replace(/\//g,$t.sep)}var fg=class{constructor({ignorecase:t=!0}={}){this._rules=
[],this._ignorecase=t,this[YO]=!0,this._initCache()}_initCache(){this._cache={}}add(t){return this._added=!1,typeof t=="\
string"&&(t=t.split(/\r?\n/g)),JO(t).forEach(this._addPattern,this),this._added&&this._initCache(),this}addPattern(t){return this.
add(t)}_addPattern(t){if(t&&t[YO]){this._rules=this._rules.concat(t._rules),this._added=!0;return}if(this._checkPattern(
t)){let n=this._createRule(t.trim());n!==null&&(this._added=!0,this._rules.push(n))}}_checkPattern(t){return t&&typeof t==
"string"&&t.indexOf("#")!==0&&t.trim()!==""}filter(t){return JO(t).filter(n=>this._filter(n))}createFilter(){return t=>this.
_filter(t)}ignores(t){return!this._filter(t)}_createRule(t){let n=t,r=!1;if(t[0]==="!"&&(r=!0,t=t.substring(1).trim()),t.
length>0&&(t=ug(t),t=wj(t),t.length>1&&t[0]==="/"&&(t=t.slice(1))),r&&(t="!"+t),t=t.trim(),t==="")return null;if(t=ug(t),
t[0]==="!"){if(t.length===1)return null;r=!0,t=t.substring(1)}else r=!1;return{origin:n,pattern:t,dirs:t.split($t.sep),negative:r}}_filter(t){
return t?t in this._cache?this._cache[t]:this._cache[t]=this._test(t):!1}_test(t){t=Sj(t);let n=ug($t.dirname(t)),r=n.split(
$t.sep),o=!1;return this._rules.forEach(i=>{let s=this._match(t,i);if(!s&&n!==".")if(i.dirs.includes("**"))for(let a=i.dirs.
filter(l=>l!=="**").length;a<=r.length;a++)s=s||this._match(r.slice(0,a).join($t.sep),i);else i.dirs.length<=r.length&&(s=
this._match(r.slice(0,i.dirs.length).join($t.sep),i));s&&(o=!i.negative)}),!o}_match(t,n){return this._compile(n).regexp.
test(t)}_compile(t){if(t.regexp)return t;let n="^",r=$t.sep==="\\"?"\\\\":$t.sep;for(let o=0;o<t.pattern.length;o++){let i=t.
pattern[o];if(i==="*")t.pattern[o+1]==="*"?(o++,t.pattern[o+1]===$t.sep&&o++,t.pattern[o+1]===void 0?n+=".*":n+=`(.*${r}\
)?`):n+=`[^${r}]*`;else if(i==="?")n+=`[^${r}]`;else if(i==="."||i==="$")n+=`\\${i}`;else if(i==="\\"){if($t.sep==="\\"){
n+=r;continue}t.pattern[o+1]!==void 0?(n+="\\"+t.pattern[o+1],o++):n+="\\"}else n+=i}return n+="$",t.regexp=new RegExp(n,
this._ignorecase?"i":""),t}}});var Og=K((Cte,UR)=>{var Mj,kg=()=>Mj??=Q("crypto"),MR=(e,t)=>kg()[t],Uj=(e,t)=>new(kg())(...t),jj=(e,t,n)=>kg().default(
...n),qj=()=>new Proxy({},{get:MR});UR.exports=new Proxy(function(){},{get:MR,construct:Uj,apply:jj,getPrototypeOf:qj})});var jR=K((Tte,Wj)=>{Wj.exports={name:"dotenv",version:"16.6.1",description:"Loads environment variables from .env file",
main:"lib/main.js",types:"lib/main.d.ts",exports:{".":{types:"./lib/main.d.ts",require:"./lib/main.js",default:"./lib/ma\
in.js"},"./config":"./config.js","./config.js":"./config.js","./lib/env-options":"./lib/env-options.js","./lib/env-optio\
ns.js":"./lib/env-options.js","./lib/cli-options":"./lib/cli-options.js","./lib/cli-options.js":"./lib/cli-options.js","\
./package.json":"./package.json"},scripts:{"dts-check":"tsc --project tests/types/tsconfig.json",lint:"standard",pretest:"\
npm run lint && npm run dts-check",test:"tap run --allow-empty-coverage --disable-coverage --timeout=60000","test:covera\
ge":"tap run --show-full-coverage --timeout=60000 --coverage-report=text --coverage-report=lcov",prerelease:"npm test",release:"\
standard-version"},repository:{type:"git",url:"git://github.com/motdotla/dotenv.git"},homepage:"https://github.com/motdo\
tla/dotenv#readme",funding:"https://dotenvx.com",keywords:["dotenv","env",".env","environment","variables","config","set\
tings"],readmeFilename:"README.md",license:"BSD-2-Clause",devDependencies:{"@types/node":"^18.11.3",decache:"^4.6.2",sinon:"\
^14.0.1",standard:"^17.0.0","standard-version":"^9.5.0",tap:"^19.2.0",typescript:"^4.8.4"},engines:{node:">=12"},browser:{
fs:!1}}});var VR=K((_te,fr)=>{var Rg=ua(),qu=Er(),Gj=Ir(),Hj=Og(),Vj=jR(),vg=Vj.version,Kj=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg;
function zj(e){let t={},n=e.toString();n=n.replace(/\r\n?/mg,`
`);let r;for(;(r=Kj.exec(n))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let s=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$\
2"),s==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),t[o]=i}return t}function Jj(e){e=e||{};let t=HR(e);e.path=t;let n=nt.configDotenv(e);if(!n.
parsed){let s=new Error(`MISSING_DATA: Cannot parse ${t} for an unknown reason`);throw s.code="MISSING_DATA",s}let r=GR(
e).split(","),o=r.length,i;for(let s=0;s<o;s++)try{let a=r[s].trim(),l=Xj(n,a);i=nt.decrypt(l.ciphertext,l.key);break}catch(a){
if(s+1>=o)throw a}return nt.parse(i)}function Yj(e){console.log(`[dotenv@${vg}][WARN] ${e}`)}function ja(e){console.log(
`[dotenv@${vg}][DEBUG] ${e}`)}function WR(e){console.log(`[dotenv@${vg}] ${e}`)}function GR(e){return e&&e.DOTENV_KEY&&e.
DOTENV_KEY.length>0?e.DOTENV_KEY:process.env.DOTENV_KEY&&process.env.DOTENV_KEY.length>0?process.env.DOTENV_KEY:""}function Xj(e,t){
let n;try{n=new URL(t)}catch(a){if(a.code==="ERR_INVALID_URL"){let l=new Error("INVALID_DOTENV_KEY: Wrong format. Must b\
e in valid uri format like dotenv://:key_1234@dotenvx.com/vault/.env.vault?environment=development");throw l.code="INVAL\
ID_DOTENV_KEY",l}throw a}let r=n.password;if(!r){let a=new Error("INVALID_DOTENV_KEY: Missing key part");throw a.code="I\
NVALID_DOTENV_KEY",a}let o=n.searchParams.get("environment");if(!o){let a=new Error("INVALID_DOTENV_KEY: Missing environ\
ment part");throw a.code="INVALID_DOTENV_KEY",a}let i=`DOTENV_VAULT_${o.toUpperCase()}`,s=e.parsed[i];if(!s){let a=new Error(
`NOT_FOUND_DOTENV_ENVIRONMENT: Cannot locate environment ${i} in your .env.vault file.`);throw a.code="NOT_FOUND_DOTENV_\
ENVIRONMENT",a}return{ciphertext:s,key:r}}function HR(e){let t=null;if(e&&e.path&&e.path.length>0)if(Array.isArray(e.path))
for(let n of e.path)Rg.existsSync(n)&&(t=n.endsWith(".vault")?n:`${n}.vault`);else t=e.path.endsWith(".vault")?e.path:`${e.
path}.vault`;else t=qu.resolve(process.cwd(),".env.vault");return Rg.existsSync(t)?t:null}function qR(e){return e[0]==="\
~"?qu.join(Gj.homedir(),e.slice(1)):e}function Qj(e){let t=!!(e&&e.debug),n=e&&"quiet"in e?e.quiet:!0;(t||!n)&&WR("Loadi\
ng env from encrypted .env.vault");let r=nt._parseVault(e),o=process.env;return e&&e.processEnv!=null&&(o=e.processEnv),
nt.populate(o,r,e),{parsed:r}}function Zj(e){let t=qu.resolve(process.cwd(),".env"),n="utf8",r=!!(e&&e.debug),o=e&&"quie\
t"in e?e.quiet:!0;e&&e.encoding?n=e.encoding:r&&ja("No encoding is specified. UTF-8 is used by default");let i=[t];if(e&&
e.path)if(!Array.isArray(e.path))i=[qR(e.path)];else{i=[];for(let c of e.path)i.push(qR(c))}let s,a={};for(let c of i)try{
let u=nt.parse(Rg.readFileSync(c,{encoding:n}));nt.populate(a,u,e)}catch(u){r&&ja(`Failed to load ${c} ${u.message}`),s=
u}let l=process.env;if(e&&e.processEnv!=null&&(l=e.processEnv),nt.populate(l,a,e),r||!o){let c=Object.keys(a).length,u=[];
for(let d of i)try{let f=qu.relative(process.cwd(),d);u.push(f)}catch(f){r&&ja(`Failed to load ${d} ${f.message}`),s=f}WR(
`injecting env (${c}) from ${u.join(",")}`)}return s?{parsed:a,error:s}:{parsed:a}}function eq(e){if(GR(e).length===0)return nt.
configDotenv(e);let t=HR(e);return t?nt._configVault(e):(Yj(`You set DOTENV_KEY but you are missing a .env.vault file at\
 ${t}. Did you forget to build it?`),nt.configDotenv(e))}function tq(e,t){let n=Buffer.from(t.slice(-64),"hex"),r=Buffer.
from(e,"base64"),o=r.subarray(0,12),i=r.subarray(-16);r=r.subarray(12,-16);try{let s=Hj.createDecipheriv("aes-256-gcm",n,
o);return s.setAuthTag(i),`${s.update(r)}${s.final()}`}catch(s){let a=s instanceof RangeError,l=s.message==="Invalid key\
 length",c=s.message==="Unsupported state or unable to authenticate data";if(a||l){let u=new Error("INVALID_DOTENV_KEY: \
It must be 64 characters long (or more)");throw u.code="INVALID_DOTENV_KEY",u}else if(c){let u=new Error("DECRYPTION_FAI\
LED: Please check your DOTENV_KEY");throw u.code="DECRYPTION_FAILED",u}else throw s}}function nq(e,t,n={}){let r=!!(n&&n.
debug),o=!!(n&&n.override);if(typeof t!="object"){let i=new Error("OBJECT_REQUIRED: Please check the processEnv argument\
 being passed to populate");throw i.code="OBJECT_REQUIRED",i}for(let i of Object.keys(t))Object.prototype.hasOwnProperty.
call(e,i)?(o===!0&&(e[i]=t[i]),r&&ja(o===!0?`"${i}" is already defined and WAS overwritten`:`"${i}" is already defined a\
nd was NOT overwritten`)):e[i]=t[i]}var nt={configDotenv:Zj,_configVault:Qj,_parseVault:Jj,config:eq,decrypt:tq,parse:zj,
populate:nq};fr.exports.configDotenv=nt.configDotenv;fr.exports._configVault=nt._configVault;fr.exports._parseVault=nt._parseVault;
fr.exports.config=nt.config;fr.exports.decrypt=nt.decrypt;fr.exports.parse=nt.parse;fr.exports.populate=nt.populate;fr.exports=
nt});var XR=K((Ite,YR)=>{var{hasOwnProperty:Eg}=Object.prototype,Cg=(e,t={})=>{typeof t=="string"&&(t={section:t}),t.align=t.
align===!0,t.newline=t.newline===!0,t.sort=t.sort===!0,t.whitespace=t.whitespace===!0||t.align===!0,t.platform=t.platform||
typeof process<"u"&&process.platform,t.bracketedArray=t.bracketedArray!==!1;let n=t.platform==="win32"?`\r
`:`
`,r=t.whitespace?" = ":"=",o=[],i=t.sort?Object.keys(e).sort():Object.keys(e),s=0;t.align&&(s=mr(i.filter(c=>e[c]===null||
Array.isArray(e[c])||typeof e[c]!="object").map(c=>Array.isArray(e[c])?`${c}[]`:c).concat([""]).reduce((c,u)=>mr(c).length>=
mr(u).length?c:u)).length);let a="",l=t.bracketedArray?"[]":"";for(let c of i){let u=e[c];if(u&&Array.isArray(u))for(let d of u)
a+=mr(`${c}${l}`).padEnd(s," ")+r+mr(d)+n;else u&&typeof u=="object"?o.push(c):a+=mr(c).padEnd(s," ")+r+mr(u)+n}t.section&&
a.length&&(a="["+mr(t.section)+"]"+(t.newline?n+n:n)+a);for(let c of o){let u=zR(c,".").join("\\."),d=(t.section?t.section+
".":"")+u,f=Cg(e[c],{...t,section:d});a.length&&f.length&&(a+=n),a+=f}return a};function zR(e,t){var n=0,r=0,o=0,i=[];do
if(o=e.indexOf(t,n),o!==-1){if(n=o+t.length,o>0&&e[o-1]==="\\")continue;i.push(e.slice(r,o)),r=o+t.length}while(o!==-1);
return i.push(e.slice(r)),i}var KR=(e,t={})=>{t.bracketedArray=t.bracketedArray!==!1;let n=Object.create(null),r=n,o=null,
i=/^\[([^\]]*)\]\s*$|^([^=]+)(=(.*))?$/i,s=e.split(/[\r\n]+/g),a={};for(let c of s){if(!c||c.match(/^\s*[;#]/)||c.match(
/^\s*$/))continue;let u=c.match(i);if(!u)continue;if(u[1]!==void 0){if(o=Wu(u[1]),o==="__proto__"){r=Object.create(null);
continue}r=n[o]=n[o]||Object.create(null);continue}let d=Wu(u[2]),f;t.bracketedArray?f=d.length>2&&d.slice(-2)==="[]":(a[d]=
(a?.[d]||0)+1,f=a[d]>1);let m=f&&d.endsWith("[]")?d.slice(0,-2):d;if(m==="__proto__")continue;let p=u[3]?Wu(u[4]):!0,g=p===
"true"||p==="false"||p==="null"?JSON.parse(p):p;f&&(Eg.call(r,m)?Array.isArray(r[m])||(r[m]=[r[m]]):r[m]=[]),Array.isArray(
r[m])?r[m].push(g):r[m]=g}let l=[];for(let c of Object.keys(n)){if(!Eg.call(n,c)||typeof n[c]!="object"||Array.isArray(n[c]))
continue;let u=zR(c,".");r=n;let d=u.pop(),f=d.replace(/\\\./g,".");for(let m of u)m!=="__proto__"&&((!Eg.call(r,m)||typeof r[m]!=
"object")&&(r[m]=Object.create(null)),r=r[m]);r===n&&f===d||(r[f]=n[c],l.push(c))}for(let c of l)delete n[c];return n},JR=e=>e.
startsWith('"')&&e.endsWith('"')||e.startsWith("'")&&e.endsWith("'"),mr=e=>typeof e!="string"||e.match(/[=\r\n]/)||e.match(
/^\[/)||e.length>1&&JR(e)||e!==e.trim()?JSON.stringify(e):e.split(";").join("\\;").split("#").join("\\#"),Wu=e=>{if(e=(e||
"").trim(),JR(e)){e.charAt(0)==="'"&&(e=e.slice(1,-1));try{e=JSON.parse(e)}catch{}}else{let t=!1,n="";for(let r=0,o=e.length;r<
o;r++){let i=e.charAt(r);if(t)"\\;#".indexOf(i)!==-1?n+=i:n+="\\"+i,t=!1;else{if(";#".indexOf(i)!==-1)break;i==="\\"?t=!0:
n+=i}}return t&&(n+="\\"),n.trim()}return e};YR.exports={parse:KR,decode:KR,stringify:Cg,encode:Cg,safe:mr,unsafe:Wu}});var lv=K((qte,av)=>{var xq,Ag=()=>xq??=Q("node:string_decoder"),sv=(e,t)=>Ag()[t],kq=(e,t)=>new(Ag())(...t),Oq=(e,t,n)=>Ag().
default(...n),Rq=()=>new Proxy({},{get:sv});av.exports=new Proxy(function(){},{get:sv,construct:kq,apply:Oq,getPrototypeOf:Rq})});var _d=K((sle,_E)=>{var lG,xh=()=>lG??=Q("node:zlib"),TE=(e,t)=>xh()[t],cG=(e,t)=>new(xh())(...t),uG=(e,t,n)=>xh().default(
...n),dG=()=>new Proxy({},{get:TE});_E.exports=new Proxy(function(){},{get:TE,construct:cG,apply:uG,getPrototypeOf:dG})});var DE=K((ale,PE)=>{var fG,kh=()=>fG??=Q("./packages.cjs").fzstd(),IE=(e,t)=>kh()[t],mG=(e,t)=>new(kh())(...t),pG=(e,t,n)=>kh().
default(...n),gG=()=>new Proxy({},{get:IE});PE.exports=new Proxy(function(){},{get:IE,construct:mG,apply:pG,getPrototypeOf:gG})});var XE=K((Nle,YE)=>{var AG,Eh=()=>AG??=Q("node:https"),JE=(e,t)=>Eh()[t],$G=(e,t)=>new(Eh())(...t),BG=(e,t,n)=>Eh().default(
...n),NG=()=>new Proxy({},{get:JE});YE.exports=new Proxy(function(){},{get:JE,construct:$G,apply:BG,getPrototypeOf:NG})});var eC=K((Fle,ZE)=>{var FG,Ch=()=>FG??=Q("./packages.cjs")["http-proxy-agent"](),QE=(e,t)=>Ch()[t],MG=(e,t)=>new(Ch())(...t),
UG=(e,t,n)=>Ch().default(...n),jG=()=>new Proxy({},{get:QE});ZE.exports=new Proxy(function(){},{get:QE,construct:MG,apply:UG,
getPrototypeOf:jG})});var rC=K((Mle,nC)=>{var qG,Th=()=>qG??=Q("./packages.cjs")["https-proxy-agent"](),tC=(e,t)=>Th()[t],WG=(e,t)=>new(Th())(
...t),GG=(e,t,n)=>Th().default(...n),HG=()=>new Proxy({},{get:tC});nC.exports=new Proxy(function(){},{get:tC,construct:WG,
apply:GG,getPrototypeOf:HG})});var sC=K((Ule,iC)=>{var VG,_h=()=>VG??=Q("node:tls"),oC=(e,t)=>_h()[t],KG=(e,t)=>new(_h())(...t),zG=(e,t,n)=>_h().default(
...n),JG=()=>new Proxy({},{get:oC});iC.exports=new Proxy(function(){},{get:oC,construct:KG,apply:zG,getPrototypeOf:JG})});var dC=K((qle,uC)=>{var QG,Dh=()=>QG??=Q("node:url"),cC=(e,t)=>Dh()[t],ZG=(e,t)=>new(Dh())(...t),eH=(e,t,n)=>Dh().default(
...n),tH=()=>new Proxy({},{get:cC});uC.exports=new Proxy(function(){},{get:cC,construct:ZG,apply:eH,getPrototypeOf:tH})});var OC=K((Yle,kC)=>{var lH,Lh=()=>lH??=Q("node:dns/promises"),xC=(e,t)=>Lh()[t],cH=(e,t)=>new(Lh())(...t),uH=(e,t,n)=>Lh().
default(...n),dH=()=>new Proxy({},{get:xC});kC.exports=new Proxy(function(){},{get:xC,construct:cH,apply:uH,getPrototypeOf:dH})});var Ky=K((Z0e,wD)=>{var C6,Vy=()=>C6??=Q("./valibot.cjs").valibot(),bD=(e,t)=>Vy()[t],T6=(e,t)=>new(Vy())(...t),_6=(e,t,n)=>Vy().
default(...n),I6=()=>new Proxy({},{get:bD});wD.exports=new Proxy(function(){},{get:bD,construct:T6,apply:_6,getPrototypeOf:I6})});var GL=K((Y_e,WL)=>{var UJ,db=()=>UJ??=Q("./packages.cjs").minimatch(),qL=(e,t)=>db()[t],jJ=(e,t)=>new(db())(...t),qJ=(e,t,n)=>db().
default(...n),WJ=()=>new Proxy({},{get:qL});WL.exports=new Proxy(function(){},{get:qL,construct:jJ,apply:qJ,getPrototypeOf:WJ})});var JL=K((Q_e,zL)=>{var HJ,pb=()=>HJ??=Q("node:buffer"),KL=(e,t)=>pb()[t],VJ=(e,t)=>new(pb())(...t),KJ=(e,t,n)=>pb().default(
...n),zJ=()=>new Proxy({},{get:KL});zL.exports=new Proxy(function(){},{get:KL,construct:VJ,apply:KJ,getPrototypeOf:zJ})});var zm={run:["exit","out-of-memory","exec-format","disk-full","network","stalled"],test:["exit"],dockerfile:["syntax","m\
issing-file","invalid"],config:["invalid","unsupported","policy"],registry:["denied","not-found","rate-limited","unavail\
able","tls"],engine:["cache-corrupt","disk-full","unavailable","internal"],load:["missing","stale","cache-corrupt","disk\
-full","import-failed","unusable"],push:["missing"],cache:["import-failed","export-failed"],timeout:["stalled"],unknown:[],
cancelled:[]};function cc({file:e,line:t,column:n}){return`${e}:${t}${n?`:${n}`:""}`}function se(e,t,n,r={}){let[o,i=null]=e.
split("/"),s={runExitCode:null,step:null,file:null,line:null,endLine:null,target:null};return{kind:o,reason:i,owner:oN(o,
i),message:t,cause:null,sources:[],hint:n,transient:rN(e,o),...s,changes:null,...r}}var Zb=["dockerfile","config","run/e\
xec-format","registry/denied","registry/not-found","registry/tls"];function rN(e,t){return e==="registry/rate-limited"?!0:
Zb.includes(e)||Zb.includes(t)?!1:null}function oN(e,t){return e==="cancelled"?null:e==="registry"?t==="denied"||t==="no\
t-found"?"app":"platform":["run","test","dockerfile","config"].includes(e)?"app":"platform"}function M({kind:e,reason:t}){
return t?`${e}/${t}`:e}var ew=125,tw=130;function nw(e){if(!e)return 0;if(e.kind==="cancelled")return tw;if(e.owner==="p\
latform")return ew;let t=e.runExitCode??e.testExitCode??1,n=t===ew||t===tw;return t>=1&&t<=255&&!n?t:1}var E=class extends Error{failure;constructor(t,n,r,o={}){
super(n),this.failure=se(t,n,r,o)}};var CS=S(W(),1),TS=S(pt(),1),vp=S(_(),1),_S=S(Ge(),1);var qN=S(mw(),1),In=S(Er(),1);var dc=S(ua(),1),Cr=S(Er(),1),ww=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||
(n=Promise))(function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}
function c(u){u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},{chmod:LN,copyFile:AN,lstat:$N,mkdir:BN,
open:MY,readdir:Sw,rename:NN,rm:FN,rmdir:UY,stat:uc,symlink:MN,unlink:UN}=dc.promises,Do=process.platform==="win32";var jY=dc.constants.O_RDONLY;function np(e){return ww(this,void 0,void 0,function*(){try{yield uc(e)}catch(t){if(t.code===
"ENOENT")return!1;throw t}return!0})}function fc(e){if(e=jN(e),!e)throw new Error('isRooted() parameter "p" cannot be empty');return Do?e.startsWith("\\")||/^[A-Z]:/i.
test(e):e.startsWith("/")}function rp(e,t){return ww(this,void 0,void 0,function*(){let n;try{n=yield uc(e)}catch(o){o.code!==
"ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${e}': ${o}`)}if(n&&n.isFile()){
if(Do){let o=Cr.extname(e).toUpperCase();if(t.some(i=>i.toUpperCase()===o))return e}else if(bw(n))return e}let r=e;for(let o of t){
e=r+o,n=void 0;try{n=yield uc(e)}catch(i){i.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if ex\
ecutable file exists '${e}': ${i}`)}if(n&&n.isFile()){if(Do){try{let i=Cr.dirname(e),s=Cr.basename(e).toUpperCase();for(let a of yield Sw(
i))if(s===a.toUpperCase()){e=Cr.join(i,a);break}}catch(i){console.log(`Unexpected error attempting to determine the actu\
al case of the file '${e}': ${i}`)}return e}else if(bw(n))return e}}return""})}function jN(e){return e=e||"",Do?(e=e.replace(
/\//g,"\\"),e.replace(/\\\\+/g,"\\")):e.replace(/\/\/+/g,"/")}function bw(e){return(e.mode&1)>0||(e.mode&8)>0&&process.getgid!==
void 0&&e.gid===process.getgid()||(e.mode&64)>0&&process.getuid!==void 0&&e.uid===process.getuid()}var kw=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(function(i,s){
function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){u.done?i(u.value):
o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})};function Tr(e,t){return kw(this,void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");if(t){let r=yield Tr(
e,!1);if(!r)throw Do?new Error(`Unable to locate executable file: ${e}. Please verify either the file path exists or the\
 file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid exten\
sion for an executable file.`):new Error(`Unable to locate executable file: ${e}. Please verify either the file path exi\
sts or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to \
verify the file is executable.`);return r}let n=yield WN(e);return n&&n.length>0?n[0]:""})}function WN(e){return kw(this,
void 0,void 0,function*(){if(!e)throw new Error("parameter 'tool' is required");let t=[];if(Do&&process.env.PATHEXT)for(let o of process.
env.PATHEXT.split(In.delimiter))o&&t.push(o);if(fc(e)){let o=yield rp(e,t);return o?[o]:[]}if(e.includes(In.sep))return[];
let n=[];if(process.env.PATH)for(let o of process.env.PATH.split(In.delimiter))o&&n.push(o);let r=[];for(let o of n){let i=yield rp(
In.join(o,e),t);i&&r.push(i)}return r})}var Nw=S(_r(),1),Fw=S(Mt(),1),Mw=S(ap(),1),Uw=S(Lo(),1),jw=S(Ao(),1),dp=S($w(),1);function qw(e,t){process.noDeprecation=
!0;let n={keepAlive:!0,servername:"",maxSockets:1},r=Object.assign(new Mw.Agent(n),{[jw.inspect.custom]:()=>"agent"});r.
createConnection=(c,u)=>{if(!t)return Bw();t.connect().catch(()=>null).then(f=>u?.(null,f??Bw()))},setImmediate(()=>Object.
assign(r,{maxSockets:1/0}));let o=e?hF(r):new dp.default,i,s=async()=>(i??=await o.info(),i),a=gF(o);return{api:o,info:s,
knownInfo:()=>i??null,close:()=>{a(),r.destroy(),t?.stop()}}}function gF({modem:e}){let t=new AbortController;(0,Fw.setMaxListeners)(
0,t.signal);let n=e.dial.bind(e);return e.dial=(r,o)=>n({...r,abortSignal:r.abortSignal??t.signal},o),()=>t.abort()}function hF(e){
let{DOCKER_HOST:t}=process.env;delete process.env.DOCKER_HOST;let n={host:"docker",port:80,agent:e},r=new dp.default(n);
return t!==void 0&&(process.env.DOCKER_HOST=t),r}function Bw(){let e=(0,Nw.spawn)("docker",["system","dial-stdio"],{detached:process.
platform!=="win32"}),t="",n=new Uw.Duplex({allowHalfOpen:!1,read:()=>e.stdout.resume(),write:(o,i,s)=>e.stdin.write(o,()=>s()),
destroy:(o,i)=>{e.kill("SIGKILL"),e.unref();for(let s of e.stdio)s?.destroy();i(o)}});e.stdout.on("data",o=>n.push(o)||e.
stdout.pause()),e.stderr.on("data",o=>{t+=o}),e.stdin.on("error",()=>{}),e.on("error",o=>n.destroy(o)),e.on("close",()=>{
if(t)return void n.destroy(new Error(t.trim()));n.push(null),n.read(0)});let r=()=>n;return Object.assign(n,{setKeepAlive:r,
setNoDelay:r,setTimeout:r,ref:r,unref:r})}function it(e){return/^(1|t|true)$/i.test(e)?!0:/^(0|f|false)$/i.test(e)?!1:null}var Ei=S(de(),1),Hw=S(pt(),1),$o=S(_(),1),xF={name:"Podman",buildFlags:["secret","ssh","output","build-context","annotat\
ion","cache-from","cache-to"],pushArguments:(e,t,n)=>[`--digestfile=${n}`,"--",e,`docker://${t}`],untagCommand:(e,t)=>["\
docker","untag","--",e,t],loginFiles(){let{REGISTRY_AUTH_FILE:e,DOCKER_CONFIG:t,XDG_RUNTIME_DIR:n,XDG_CONFIG_HOME:r}=process.
env;if(e)return[e];if(t)return[(0,$o.join)(t,"config.json")];let o=process.getuid?.()??0,s=[...n?[n]:o===0?[]:[`/run/use\
r/${o}`],r||(0,$o.join)((0,Hw.homedir)(),".config")].map(a=>(0,$o.join)(a,"containers"));return[...n?[]:[`/run/container\
s/${o}`],...s].map(a=>(0,$o.join)(a,"auth.json"))}};function Vw(e){return/^buildah |^Error: unrecognized command `/m.test(
e)?xF:void 0}var kF=65536;async function Kw(e){try{let t=await(0,Ei.realpath)(e);return(0,$o.basename)(t).startsWith("po\
dman")?!0:(await(0,Ei.stat)(t)).size<=kF&&(await(0,Ei.readFile)(t,"utf8")).includes("podman")}catch{return!1}}var xS=S(_r(),1),kS=S(Mt(),1),hc=S(W(),1),OS=S(Ci(),1),RS=S(pt(),1),Rp=S(_(),1),vS=S(Ge(),1);var yS=S(_r(),1),bS=S(Mt(),1),gc=S(W(),1);var xp=S(Qw(),1);var da=S(Ir(),1),Sp=S(rS(),1),dS=S(sS(),1),fS=S(Er(),1);var mS=S(cS(),1),uS=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(
function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){
u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},mc=process.platform==="win32",pc=class extends Sp.EventEmitter{constructor(t,n,r){
if(super(),!t)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=t,this.args=n||[],this.options=
r||{}}_debug(t){this.options.listeners&&this.options.listeners.debug&&this.options.listeners.debug(t)}_getCommandString(t,n){
let r=this._getSpawnFileName(),o=this._getSpawnArgs(t),i=n?"":"[command]";if(mc)if(this._isCmdFile()){i+=r;for(let s of o)
i+=` ${s}`}else if(t.windowsVerbatimArguments){i+=`"${r}"`;for(let s of o)i+=` ${s}`}else{i+=this._windowsQuoteCmdArg(r);
for(let s of o)i+=` ${this._windowsQuoteCmdArg(s)}`}else{i+=r;for(let s of o)i+=` ${s}`}return i}_processLineBuffer(t,n,r){
try{let o=n+t.toString(),i=o.indexOf(da.EOL);for(;i>-1;){let s=o.substring(0,i);r(s),o=o.substring(i+da.EOL.length),i=o.
indexOf(da.EOL)}return o}catch(o){return this._debug(`error processing line. Failed with error ${o}`),""}}_getSpawnFileName(){
return mc&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(t){if(mc&&this._isCmdFile()){let n=`\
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
t.windowsVerbatimArguments||this._isCmdFile(),t.windowsVerbatimArguments&&(r.argv0=`"${n}"`),r}exec(){return uS(this,void 0,
void 0,function*(){return!fc(this.toolPath)&&(this.toolPath.includes("/")||mc&&this.toolPath.includes("\\"))&&(this.toolPath=
fS.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield Tr(this.toolPath,!0),new Promise(
(t,n)=>uS(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(let c of this.
args)this._debug(`   ${c}`);let r=this._cloneExecOptions(this.options);!r.silent&&r.outStream&&r.outStream.write(this._getCommandString(
r)+da.EOL);let o=new wp(r,this.toolPath);if(o.on("debug",c=>{this._debug(c)}),this.options.cwd&&!(yield np(this.options.
cwd)))return n(new Error(`The cwd: ${this.options.cwd} does not exist!`));let i=this._getSpawnFileName(),s=dS.spawn(i,this.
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
function pS(e){let t=[],n=!1,r=!1,o="";function i(s){r&&s!=='"'&&(o+="\\"),o+=s,r=!1}for(let s=0;s<e.length;s++){let a=e.
charAt(s);if(a==='"'){r?i(a):n=!n;continue}if(a==="\\"&&r){i(a);continue}if(a==="\\"&&n){r=!0;continue}if(a===" "&&!n){o.
length>0&&(t.push(o),o="");continue}i(a)}return o.length>0&&t.push(o.trim()),t}var wp=class e extends Sp.EventEmitter{constructor(t,n){
if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,
this.delay=1e4,this.done=!1,this.timeout=null,!n)throw new Error("toolPath must not be empty");this.options=t,this.toolPath=
n,t.delay&&(this.delay=t.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.
timeout=(0,mS.setTimeout)(e.HandleTimeout,this.delay,this)))}_debug(t){this.emit("debug",t)}_setResult(){let t;this.processExited&&
(this.processError?t=new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may i\
ndicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?
t=new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.
failOnStdErr&&(t=new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR s\
tream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",t,this.processExitCode)}static HandleTimeout(t){
if(!t.done){if(!t.processClosed&&t.processExited){let n=`The STDIO streams did not close within ${t.delay/1e3} seconds o\
f the exit event from process '${t.toolPath}'. This may indicate a child process inherited the STDIO streams and has not\
 yet exited.`;t._debug(n)}t._setResult()}}};var gS=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||(n=Promise))(function(i,s){
function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}function c(u){u.done?i(u.value):
o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})};function zF(e,t,n){return gS(this,void 0,void 0,function*(){let r=pS(
e);if(r.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");let o=r[0];return t=r.slice(1).concat(
t||[]),new pc(o,t,n).exec()})}function kp(e,t,n){return gS(this,void 0,void 0,function*(){var r,o;let i="",s="",a=new xp.StringDecoder(
"utf8"),l=new xp.StringDecoder("utf8"),c=(r=n?.listeners)===null||r===void 0?void 0:r.stdout,u=(o=n?.listeners)===null||
o===void 0?void 0:o.stderr,d=g=>{s+=l.write(g),u&&u(g)},f=g=>{i+=a.write(g),c&&c(g)},m=Object.assign(Object.assign({},n?.
listeners),{stdout:f,stderr:d}),p=yield zF(e,t,Object.assign(Object.assign({},n),{listeners:m}));return i+=a.end(),s+=l.
end(),{exitCode:p,stdout:i,stderr:s}})}var hS=S(Mt(),1),Bo=120,ae=1800,Pr=class extends Error{},dn=class extends Pr{};function T(e,t,n){let r=new AbortController;
return No(r,t,n),{...e,signal:AbortSignal.any([e.signal,r.signal])}}function No(e,t,n){let r=()=>n?new dn(`${n} did not \
answer within ${t} s`):new Pr(`no result after ${t} s`);return setTimeout(()=>e.abort(r()),t*1e3).unref()}async function Pn(e,t){
e.throwIfAborted(),(0,hS.setMaxListeners)(0,e);let n=()=>{},r=new Promise((i,s)=>{n=()=>s(e.reason)});e.addEventListener(
"abort",n);let o=setInterval(()=>{},ae*1e3);try{return await Promise.race([r,t()])}finally{e.removeEventListener("abort",
n),clearInterval(o)}}var YF=2e3,Ln=process.platform!=="win32";async function Op([e,...t],{signal:n,env:r,stdinFile:o,input:i,readStdout:s},a){
n.throwIfAborted();let l=o?(0,gc.openSync)(o,"r"):i?"pipe":"ignore",c=(0,yS.spawn)(e,t,{env:{...process.env,...r},stdio:[
l,"pipe","pipe"],detached:Ln});typeof l=="number"&&(0,gc.closeSync)(l),c.stdin?.on("error",()=>{}).end(i);let u,d=()=>{Dn(
c,"SIGINT"),u=setTimeout(()=>Dn(c,"SIGKILL"),YF)},f=async(m,p)=>{for await(let g of p?.setEncoding("utf8")??[])await a(m,
g)};n.addEventListener("abort",d);try{let m=s&&c.stdout?s(c.stdout):f("stdout",c.stdout);return await Promise.all([(0,bS.once)(
c,"close"),m,f("stderr",c.stderr)]),c.exitCode}catch(m){throw Dn(c,"SIGKILL"),m}finally{n.removeEventListener("abort",d),
clearTimeout(u)}}async function St(e,t){let n=T(t,t.limitSeconds??Bo,SS(e)),r={stdout:"",stderr:""},o=await Op(e,n,(i,s)=>{
r[i]+=s});return n.signal.throwIfAborted(),{exitCode:o,...r}}async function Ke(e,t){return wS(e,await St(e,t))}async function Dr(e,t={}){
let[n,...r]=e,o={...process.env,...t};return wS(e,await kp(n,r,{env:o,silent:!0,ignoreReturnCode:!0}))}function wS(e,{exitCode:t,
stdout:n,stderr:r}){if(t!==0)throw new Error(r.trim()||`${SS(e)} ended with code ${t}`);return n}function SS(e){return e.
slice(0,3).join(" ")}function Dn(e,t){try{Ln&&e.pid?process.kill(-e.pid,t):e.kill(t)}catch{}}var XF=60,QF=20;function ES(){let e,t=!1;return{async connect(){if(t)return null;(!e||e.hasEnded())&&(e=ZF());let n=await e.
connect();return t||=n===null,n},stop(){t=!0,e?.stop()}}}function ZF(){let e=(0,hc.mkdtempSync)((0,Rp.join)((0,RS.tmpdir)(),
"buildmedic-api-")),t=(0,Rp.join)(e,"socket"),n=["system","service",`--time=${XF}`,`unix://${t}`],r=(0,xS.spawn)("docker",
n,{stdio:"ignore",detached:Ln}),o=!1,i=()=>{o=!0,(0,hc.rmSync)(e,{recursive:!0,force:!0})};return r.on("error",i).on("ex\
it",i).unref(),{hasEnded:()=>o,async connect(){for(;!o;){let s=(0,OS.connect)(t),a=await(0,kS.once)(s,"connect").then(()=>null,
l=>l.code??"");if(a===null)return s;if(a!=="ENOENT"&&a!=="ECONNREFUSED")break;await(0,vS.setTimeout)(QF)}return null},stop(){
let s=!o;i(),s&&Dn(r,"SIGTERM")}}}async function IS(e){let t=await Tr("docker"),n=!!t;if(!n&&!await Tr("buildx"))return null;let{buildx:r,imitation:o}=n?await eM(
t,e):{buildx:["buildx"]},i;return{buildx:r,hasCli:n,imitation:o,apiClient:async()=>(i||await(0,_S.setImmediate)(),i??=qw(
n,o&&ES()),i),close:async()=>i?.close()}}function It(){return it(process.env.DOCKER_BUILDKIT??"")===!1}function Lr(){return process.
env.DOCKER_CONFIG||(0,vp.join)((0,TS.homedir)(),".docker")}async function Ar({hasCli:e}){if(!e)return{name:"default"};let[
{Name:t,Endpoints:n}]=JSON.parse(await Dr(["docker","context","inspect"]));return{name:t,host:n.docker?.Host}}async function eM(e,t){
let n=It()?null:["docker","buildx"];if((!n||yc())&&!await Kw(e))return{buildx:n};let{exitCode:r,stdout:o,stderr:i}=await St(
["docker","buildx","version"],{signal:t}),s=Vw(o+i);return{buildx:r===0&&!s?n:null,imitation:s}}function yc(){let e=["/u\
sr/local/lib","/usr/local/libexec","/usr/lib","/usr/libexec"].map(t=>`${t}/docker`);return[Lr(),...e].map(t=>(0,vp.join)(
t,"cli-plugins","docker-buildx")).find(t=>(0,CS.existsSync)(t))}async function bc({buildx:e,hasCli:t},n){if(!e)return null;
let r=t&&yc(),{stdout:o}=await St(r?[r,"version"]:[...e,"version"],{signal:n});return/^\S+ v?(\d\S*)/.exec(o)?.[1]??null}function Pt({options:e},t){return e.flatMap(n=>n.name===t&&n.value!==void 0?[n.value]:[])}function Ti(e,t){return t?{...e,
options:e.options.map(n=>n.name==="builder"?{...n,value:t}:n)}:e}function Fo({name:e,value:t}){return t===void 0?`--${e}`:
`--${e}=${t}`}function tM({buildx:e},t){if(e)return e;let n=It()?"unset DOCKER_BUILDKIT=0":"install the Docker buildx pl\
ugin";throw new E("config/unsupported",`${t} needs buildx`,n)}function Mo({remotes:e,targets:t,options:n},r,o="plain"){return[
...tM(r,"Bake"),"bake",...n.map(Fo),`--progress=${o}`,"--",...e,...t]}async function fa(e,t){return!/^0\.([1-9]|1[0-7])\./.
test(await bc(e,t)??"")}function G(e){let{tag:t,digest:n}=ye(e),{registry:r,path:o}=fn(e);return`${r}/${o}${n?`@${n}`:`:${t}`}`}function ye(e){let[
t="",n=null]=e.split("@"),r=t.lastIndexOf(":");return r<=t.lastIndexOf("/")?{repository:t,tag:"latest",digest:n}:{repository:t.
slice(0,r),tag:t.slice(r+1),digest:n}}function fn(e){let{repository:t}=ye(e),[n="",...r]=t.split("/"),o=r.length>0&&(/[.:A-Z]/.
test(n)||n==="localhost"),i=o&&n!=="index.docker.io"?n:"docker.io",s=o?r.join("/"):t;return{registry:i,path:i==="docker.\
io"&&!s.includes("/")?`library/${s}`:s}}function $r(e){return/^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(e)}function Ze(e,t){
let n=e.includes("@")&&t.includes("@"),r=o=>G(n?o:o.replace(/@.*/,""));return r(e)===r(t)}function Uo(e){return/:[^/]+$/.
test(e)}var Z=class e extends Error{constructor(t,n,r,...o){Array.isArray(n)&&(n=n.join(" ").trim()),super(n),Error.captureStackTrace!==
void 0&&Error.captureStackTrace(this,e),this.code=t;for(let i of o)for(let s in i){let a=i[s];this[s]=Buffer.isBuffer(a)?
a.toString(r.encoding):a==null?a:JSON.parse(JSON.stringify(a))}}};var ma=function(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)};var wc=function(e){let t=[];for(let n=0,r=e.length;n<r;n++){let o=e[n];if(o==null||o===!1)t[n]={disabled:!0};else if(typeof o==
"string"||typeof o=="number")t[n]={name:`${o}`};else if(ma(o)){if(typeof o.name!="string")throw new Z("CSV_OPTION_COLUMN\
S_MISSING_NAME",["Option columns missing name:",`property "name" is required at position ${n}`,"when column is an object\
 literal"]);t[n]=o}else throw new Z("CSV_INVALID_COLUMN_DEFINITION",["Invalid column definition:","expect a string or a \
literal object,",`got ${JSON.stringify(o)} at position ${n}`])}return t};var Ep=class{constructor(t=100){this.size=t,this.length=0,this.buf=Buffer.allocUnsafe(t)}prepend(t){if(Buffer.isBuffer(t)){
let n=this.length+t.length;if(n>=this.size&&(this.resize(),n>=this.size))throw Error("INVALID_BUFFER_STATE");let r=this.
buf;this.buf=Buffer.allocUnsafe(this.size),t.copy(this.buf,0),r.copy(this.buf,t.length),this.length+=t.length}else{let n=this.
length++;n===this.size&&this.resize();let r=this.clone();this.buf[0]=t,r.copy(this.buf,1,0,n)}}append(t){let n=this.length++;
n===this.size&&this.resize(),this.buf[n]=t}clone(){return Buffer.from(this.buf.slice(0,this.length))}resize(){let t=this.
length;this.size=this.size*2;let n=Buffer.allocUnsafe(this.size);this.buf.copy(n,0,0,t),this.buf=n}toString(t){return t?
this.buf.toString(t,0,this.length):Uint8Array.prototype.slice.call(this.buf.slice(0,this.length))}toJSON(){return this.toString(
"utf8")}reset(){this.length=0}},Cp=Ep;var PS=function(e){let t=[32,9,10,13,12,11,160,5760,8192,8193,8194,8195,8196,8197,8198,8199,8200,8201,8202,8232,8233,8239,
8287,12288,65279].reduce((r,o)=>{let i=Buffer.from(String.fromCharCode(o),e.encoding);return o!==63&&i.length===1&&i[0]===
63||r.push(i),r},[]),n=new Uint8Array(256);for(let r of t)n[r[0]]=1;return{bomSkipped:!1,bufBytesStart:0,castField:e.cast_function,
commenting:!1,delimiterBufPrevious:void 0,delimiterDiscovered:!1,error:void 0,enabled:e.from_line===1,escaping:!1,escapeIsQuote:Buffer.
isBuffer(e.escape)&&Buffer.isBuffer(e.quote)&&Buffer.compare(e.escape,e.quote)===0,expectedRecordLength:Array.isArray(e.
columns)?e.columns.length:void 0,field:new Cp(20),firstLineToHeaders:e.cast_first_line_to_header,needMoreDataSize:Math.max(
e.comment!==null?e.comment.length:0,...e.delimiter?e.delimiter.map(r=>r.length):[],e.delimiter_auto?1:0,e.quote!==null?e.
quote.length:0,...t.map(r=>r.length)),previousBuf:void 0,quoting:!1,stop:!1,rawBuffer:new Cp(100),record:[],recordHasError:!1,
record_length:0,recordDelimiterMaxLength:e.record_delimiter.length===0?0:Math.max(...e.record_delimiter.map(r=>r.length)),
trimChars:[Buffer.from(" ",e.encoding)[0],Buffer.from("	",e.encoding)[0]],wasQuoting:!1,wasRowDelimiter:!1,timchars:t,timcharFirstBytes:n}};var DS=function(e){return e.replace(/([A-Z])/g,function(t,n){return"_"+n.toLowerCase()})};var _i=function(e){let t={};for(let r in e)t[DS(r)]=e[r];if(t.encoding===void 0||t.encoding===!0)t.encoding="utf8";else if(t.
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
t.columns=wc(t.columns);else if(t.columns===void 0||t.columns===null||t.columns===!1)t.columns=!1;else throw new Z("CSV_\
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
!0)t.delimiter_auto={};else if(!ma(t.delimiter_auto))throw new Z("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option de\
limiter_auto:","delimiter_auto must be a boolean or a configuration object,",`got ${JSON.stringify(t.delimiter_auto)}`],
t);if(t.delimiter_auto){if(t.delimiter_auto.preferred===void 0)t.delimiter_auto.preferred={44:1.8,9:1.8,59:1.6,32:1.6,58:1.5,
46:1.4,47:1.4};else if(!ma(t.delimiter_auto.preferred))throw new Z("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option \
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
id Option: to_line must be an integer, got ${JSON.stringify(e.to_line)}`);return t};var LS=function(e,t){t||({delimiter_auto:t}=_i({delimiter_auto:!0})),typeof e=="string"&&(e=Buffer.from(e)),Buffer.isBuffer(
e)&&(e=(o=>{let i=[],s=Sc({delimiter:[]}),a=u=>i.push(u),l=()=>{},c=s.parse(o,!0,a,l);if(c!==void 0)throw c;return i})(e));
let n=Array(127).fill().map(()=>({lines:[]}));e.map(([o],i)=>{for(let s=0,a=o.length;s<a;s++){let l=o.charCodeAt(s);n[l].
lines[i]===void 0&&(n[l].lines[i]=0),n[l].lines[i]++}}),n.map((o,i)=>{o.char_code=i,o.std=nM(o.lines),o.total=o.lines.reduce(
(s,a)=>s+a,0),o.preferred=!!t.preferred[i],o.score=t.score(o,t)});let r=n.reduce((o,i)=>o.score>i.score?o:i,{});return String.
fromCharCode(r.char_code)},nM=function(e){let t=e.length;if(t===0)return 0;let n=e.reduce((r,o)=>r+o)/t;return Math.sqrt(
e.map(r=>Math.pow(r-n,2)).reduce((r,o)=>r+o)/t)};var AS=function(e){return e.every(t=>t==null||t.toString&&t.toString().trim()==="")},rM=13,oM=10,Ii={utf8:Buffer.from([239,
187,191]),utf16le:Buffer.from([255,254])},Sc=function(e={}){let t={bytes:0,bytes_records:0,comment_lines:0,empty_lines:0,
invalid_field_length:0,lines:1,records:0},n=_i(e);return{info:t,original_options:e,options:n,state:PS(n),__needMoreData:function(r,o,i){
if(i)return!1;let{encoding:s,escape:a,quote:l}=this.options,{quoting:c,needMoreDataSize:u,recordDelimiterMaxLength:d}=this.
state,f=o-r-1,m=Math.max(u,d===0?Buffer.from(`\r
`,s).length:d,c?(a===null?0:a.length)+l.length:0,c?l.length+d:0);return f<m},parse:function(r,o,i,s){let{bom:a,comment_no_infix:l,
delimiter_auto:c,encoding:u,from_line:d,ltrim:f,max_record_size:m,raw:p,relax_quotes:g,rtrim:h,skip_empty_lines:y,to:b,to_line:w}=this.
options,{comment:x,escape:k,quote:O,record_delimiter:R}=this.options,{bomSkipped:v,delimiterDiscovered:C,delimiterBufPrevious:L,
rawBuffer:B,escapeIsQuote:F}=this.state;if(!C&&c){let q;if(L===void 0?q=r:L!==void 0&&r===void 0?q=L:q=Buffer.concat([L,
r]),r=void 0,o||q.length>c.size)this.options.delimiter=[Buffer.from(LS(q,this.options.delimiter_auto))],this.state.previousBuf=
q,this.state.delimiterBufPrevious=void 0,this.state.delimiterDiscovered=!0;else{this.state.delimiterBufPrevious=q;return}}
let{previousBuf:V}=this.state,j;if(V===void 0)if(r===void 0){s();return}else j=r;else V!==void 0&&r===void 0?j=V:j=Buffer.
concat([V,r]);if(v===!1)if(a===!1)this.state.bomSkipped=!0;else if(j.length<3){if(o===!1){this.state.previousBuf=j;return}}else{
for(let q in Ii)if(Ii[q].compare(j,0,Ii[q].length)===0){let ne=Ii[q].length;this.state.bufBytesStart+=ne,j=j.slice(ne);let We=_i(
{...this.original_options,encoding:q});for(let ie in We)this.options[ie]=We[ie];({comment:x,escape:k,quote:O}=this.options);
break}this.state.bomSkipped=!0}let Oe=j.length,D;for(D=0;D<Oe&&!this.__needMoreData(D,Oe,o);D++){if(this.state.wasRowDelimiter===
!0&&(this.info.lines++,this.state.wasRowDelimiter=!1),w!==-1&&this.info.lines>w){this.state.stop=!0,s();return}this.state.
quoting===!1&&R.length===0&&this.__autoDiscoverRecordDelimiter(j,D)&&(R=this.options.record_delimiter);let q=j[D];if(p===
!0&&B.append(q),(q===rM||q===oM)&&this.state.wasRowDelimiter===!1&&(this.state.wasRowDelimiter=!0),this.state.escaping===
!0)this.state.escaping=!1;else{if(k!==null&&this.state.quoting===!0&&this.__isEscape(j,D,q)&&D+k.length<Oe)if(F){if(this.
__isQuote(j,D+k.length)){this.state.escaping=!0,D+=k.length-1;continue}}else{this.state.escaping=!0,D+=k.length-1;continue}
if(this.state.commenting===!1&&this.__isQuote(j,D))if(this.state.quoting===!0){let ie=j[D+O.length],Me=h&&this.__isCharTrimable(
j,D+O.length),ot=x!==null&&this.__compareBytes(x,j,D+O.length,ie),he=this.__isDelimiter(j,D+O.length,ie),Qe=R.length===0?
this.__autoDiscoverRecordDelimiter(j,D+O.length):this.__isRecordDelimiter(ie,j,D+O.length);if(k!==null&&this.__isEscape(
j,D,q)&&this.__isQuote(j,D+k.length))D+=k.length-1;else if(!ie||he||Qe||ot||Me){this.state.quoting=!1,this.state.wasQuoting=
!0,D+=O.length-1;continue}else if(g===!1){let _n=this.__error(new Z("CSV_INVALID_CLOSING_QUOTE",["Invalid Closing Quote:",
`got "${String.fromCharCode(ie)}"`,`at line ${this.info.lines}`,"instead of delimiter, record delimiter, trimable charac\
ter","(if activated) or comment"],this.options,this.__infoField()));if(_n!==void 0)return _n}else this.state.quoting=!1,
this.state.wasQuoting=!0,this.state.field.prepend(O),D+=O.length-1}else if(this.state.field.length!==0){if(g===!1){let ie=this.
__infoField(),Me=Object.keys(Ii).map(he=>Ii[he].equals(this.state.field.toString())?he:!1).filter(Boolean)[0],ot=this.__error(
new Z("INVALID_OPENING_QUOTE",["Invalid Opening Quote:",`a quote is found on field ${JSON.stringify(ie.column)} at line ${ie.
lines}, value is ${JSON.stringify(this.state.field.toString(u))}`,Me?`(${Me} bom)`:void 0],this.options,ie,{field:this.state.
field}));if(ot!==void 0)return ot}}else{this.state.quoting=!0,D+=O.length-1;continue}if(this.state.quoting===!1){let ie=this.
__isRecordDelimiter(q,j,D);if(ie!==0){if(this.state.commenting&&this.state.wasQuoting===!1&&this.state.record.length===0&&
this.state.field.length===0)this.info.comment_lines++;else{if(this.state.enabled===!1&&this.info.lines+(this.state.wasRowDelimiter===
!0?1:0)>=d){this.state.enabled=!0,this.__resetField(),this.__resetRecord(),D+=ie-1;continue}if(y===!0&&this.state.wasQuoting===
!1&&this.state.record.length===0&&this.state.field.length===0){this.info.empty_lines++,D+=ie-1;continue}this.info.bytes=
this.state.bufBytesStart+D;let he=this.__onField();if(he!==void 0)return he;this.info.bytes=this.state.bufBytesStart+D+ie;
let Qe=this.__onRecord(i);if(Qe!==void 0)return Qe;if(b!==-1&&this.info.records>=b){this.state.stop=!0,s();return}}this.
state.commenting=!1,D+=ie-1;continue}if(this.state.commenting)continue;if(x!==null&&(l===!1||this.state.record.length===
0&&this.state.field.length===0)&&this.__compareBytes(x,j,D,q)!==0){this.state.commenting=!0;continue}let Me=this.__isDelimiter(
j,D,q);if(Me!==0){this.info.bytes=this.state.bufBytesStart+D;let ot=this.__onField();if(ot!==void 0)return ot;D+=Me-1;continue}}}
if(this.state.commenting===!1&&m!==0&&this.state.record_length+this.state.field.length>m)return this.__error(new Z("CSV_\
MAX_RECORD_SIZE",["Max Record Size:","record exceed the maximum number of tolerated bytes",`of ${m}`,`at line ${this.info.
lines}`],this.options,this.__infoField()));let ne=f===!1||this.state.quoting===!0||this.state.field.length!==0||!this.__isCharTrimable(
j,D),We=h===!1||this.state.wasQuoting===!1;if(ne===!0&&We===!0)this.state.field.append(q);else{if(h===!0&&!this.__isCharTrimable(
j,D))return this.__error(new Z("CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",["Invalid Closing Quote:","found non trimable\
 byte after quote",`at line ${this.info.lines}`],this.options,this.__infoField()));ne===!1&&(D+=this.__isCharTrimable(j,
D)-1);continue}}if(o===!0)if(this.state.quoting===!0){let q=this.__error(new Z("CSV_QUOTE_NOT_CLOSED",["Quote Not Closed\
:",`the parsing is finished with an opening quote at line ${this.info.lines}`],this.options,this.__infoField()));if(q!==
void 0)return q}else if(this.state.wasQuoting===!0||this.state.record.length!==0||this.state.field.length!==0){this.info.
bytes=this.state.bufBytesStart+D;let q=this.__onField();if(q!==void 0)return q;let ne=this.__onRecord(i);if(ne!==void 0)
return ne}else this.state.wasRowDelimiter===!0?this.info.empty_lines++:this.state.commenting===!0&&this.info.comment_lines++;else
this.state.bufBytesStart+=D,this.state.previousBuf=j.slice(D);this.state.wasRowDelimiter===!0&&(this.info.lines++,this.state.
wasRowDelimiter=!1)},__onRecord:function(r){let{columns:o,group_columns_by_name:i,encoding:s,info:a,from:l,relax_column_count:c,
relax_column_count_less:u,relax_column_count_more:d,raw:f,skip_records_with_empty_values:m}=this.options,{enabled:p,record:g}=this.
state;if(p===!1)return this.__resetRecord();let h=g.length;if(o===!0){if(m===!0&&AS(g)){this.__resetRecord();return}return this.
__firstLineToColumns(g)}if(o===!1&&this.info.records===0&&(this.state.expectedRecordLength=h),h!==this.state.expectedRecordLength){
let y=o===!1?new Z("CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",["Invalid Record Length:",`expect ${this.state.expectedRecordLength}\
,`,`got ${h} on line ${this.info.lines}`],this.options,this.__infoField(),{record:g}):new Z("CSV_RECORD_INCONSISTENT_COL\
UMNS",["Invalid Record Length:",`columns length is ${o.length},`,`got ${h} on line ${this.info.lines}`],this.options,this.
__infoField(),{record:g});if(c===!0||u===!0&&h<this.state.expectedRecordLength||d===!0&&h>this.state.expectedRecordLength)
this.info.invalid_field_length++,this.state.error=y;else{let b=this.__error(y);if(b)return b}}if(m===!0&&AS(g)){this.__resetRecord();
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
n array from column function,",`got ${JSON.stringify(i)}`],this.options,this.__infoField(),{headers:i}));let s=wc(i);this.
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
!0?r.length>this.state.record.length?r[this.state.record.length].name:null:this.state.record.length,quoting:this.state.wasQuoting}}}};var xc=function(e,t={}){typeof e=="string"&&(e=Buffer.from(e));let n=t&&t.objname?Object.create(null):[],r=Sc(t),o=a=>{r.
options.objname===void 0?n.push(a):n[a[0]]=a[1]},i=()=>{},s=r.parse(e,!0,o,i);if(s!==void 0)throw s;return n};function fe(e){let t=e.indexOf("=");return t<0?[e]:[e.slice(0,t),e.slice(t+1)]}function ee(e){let[t=[]]=xc(e,{relaxQuotes:!0,
relaxColumnCount:!0,skipRecordsWithError:!0});return new Map(t.map(fe).map(([n,r=""])=>[n.trim().toLowerCase(),r]))}function ke(e){
return Array.from(e instanceof Map?e:Object.entries(e),([t,n])=>`${t}=${n}`).map(t=>/[",\n]/.test(t)?`"${t.replaceAll('"',
'""')}"`:t).join(",")}function I(e,t){return e.flags.some(n=>n.name===t)}function N(e,t){return e.flags.flatMap(n=>n.name===t&&n.value!==void 0?
[n.value]:[])}function A(e,t){return N(e,t).at(-1)||null}function te(e,...t){return{...e,flags:[...e.flags,...t]}}function H(e,...t){
return{...e,flags:e.flags.filter(n=>!t.includes(n.name))}}function Re(e,t){return e.env[t]??process.env[t]}function Se(e){
let t=N(e,"build-arg").flatMap(n=>{let[r,o=Re(e,r)]=fe(n);return o===void 0?[]:[[r,o]]});return Object.fromEntries(t)}function Le(e){
return N(e,"platform").flatMap(t=>t.split(",").filter(Boolean))}function pa({name:e,value:t=""}){return e==="build-conte\
xt"?/^[^=]*=target:(.+)/.exec(t)?.[1]:void 0}function An(e){return e.bake?e.flags.flatMap(t=>pa(t)??[]):[]}function kc(e){
let t=new Map,n=new Set(An(e));for(let r of n){let o=e.bake?.linkNamed(r);if(o){t.set(r,o);for(let i of An(o))n.add(i)}}
return t}function Ue(e){return N(e,"output").map(t=>{let n=ee(t);return n.has("type")?n:new Map([["type",t==="-"?"tar":"local"]]).
set("dest",t)})}function le(e,t=Ue(e)){let n=N(e,"tag");return[...new Set(n.length>0?n:t.flatMap(Tp))]}function jo(e){return le(
e,Ue(e).filter(Ec))}function zt(e){return Ue(e).filter(t=>Oc(t)||I(e,"push")&&t.get("type")==="image")}function $n(e){return zt(
e).some(t=>it(t.get("registry.insecure")??""))}function qo(e){let t=e.flags.filter(({name:n,value:r=""})=>n==="output"&&
Ec(ee(r)));return{...e,flags:[...e.flags.filter(n=>!t.includes(n)),...t]}}function Bn(e){return I(e,"load")||Ue(e).some(
Ec)}function Rc(e){return Bn({...e,flags:e.flags.filter(({optional:t})=>!t)})}function st(e){return I(e,"push")||Ue(e).some(
Oc)}function Pe(e){let t=[...N(e,"call"),...N(e,"print")];return I(e,"check")||t.some(n=>n!=="build")}function gt(e){return!I(
e,"load")&&!I(e,"push")&&!I(e,"output")}function vc(e){let t=Ue(e).map(n=>n.get("type"));return t.length>0&&t.every(n=>n===
"cacheonly")&&!Bn(e)&&!st(e)}function Nn(e){return Ue(e).some(t=>t.has("dest"))}function $S(e){return Ue(e).some(t=>["lo\
cal","tar","cacheonly"].includes(t.get("type")??""))}function Pi(e){return te(H(e,...["tag","load","push","output","cache-to","annotation","attest","provenance","sbom"]),{name:"\
output",value:"type=cacheonly",optional:!0})}function ga(e,t){let n=t.length===0,r=e.flags.flatMap(o=>{if(o.name==="push")
return n?[]:[o];if(o.name==="tag")return n||t.includes(o.value??"")?[o]:[];let i=o.name==="output"?ee(o.value??""):null;
if(!i||Ec(i))return[o];if(n)return Oc(i)?[]:[o];let s=Tp(i).filter(l=>t.includes(l));return s.length>0?[{...o,value:ke(i.
set("name",s.join(",")))}]:Tp(i).length>0&&!I(e,"tag")&&(Oc(i)||I(e,"push"))&&!i.has("dest")?[]:[o]});return{...e,flags:r}}
function Tp(e){return e.get("name")?.split(",").filter(Boolean)??[]}function Ec(e){return e.get("type")==="docker"&&!e.has(
"dest")&&!e.has("context")}function Oc(e){return e.get("type")==="registry"||it(e.get("push")??"")===!0}var BS=4*1024;function NS(e){let n=e.split(/[\r\n]/).map(r=>r.trim()).filter(r=>r!==""&&!r.startsWith("#"));if(Buffer.byteLength(
n.join(`
`))>BS)throw new E("config/invalid",`debug-files is longer than ${BS} bytes`,"name folders or globs");if(n.includes("!"))
throw new E("config/invalid",'debug-files has a "!" with no pattern',"say what to leave out, as in !*.tmp");if(n.length>
0&&n.every(r=>r.startsWith("!")))throw new E("config/invalid","debug-files only says what to leave out","add what to cop\
y, such as reports");return n}var iM=/(?:[a-zA-Z0-9]+(?:[.-]+[a-zA-Z0-9]+)*(?::\d+)?\/)?/,FS=/[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*/,sM=new RegExp(`^${iM.
source}${FS.source}(?:/${FS.source})*(?::\\w[\\w.-]{0,127})?$`),aM=255;function MS(e){return e.length<=aM&&sM.test(e)&&!/^[0-9a-f]{64}$/.
test(e)}var US=8*1024;function jS(e){return{commands:lM(e("debug-commands")),tag:cM(e("debug-image")),files:NS(e("debug-files"))}}
function lM(e){let t=e.replaceAll(`\r
`,`
`);if(Buffer.byteLength(t)<=US)return t||null;let n="put them in a script that the Dockerfile copies, and run that";throw new E(
"config/invalid",`debug-commands is longer than ${US} bytes`,n)}function cM(e){if(e==="")return null;if(!MS(e)){let t="g\
ive one tag with a lower-case name, such as app:debug";throw new E("config/invalid",`debug-image cannot be ${JSON.stringify(
e)}`,t)}return e}function qS({tag:e},t){if(e&&le(t).some(n=>G(n)===G(e))){let n=`debug-image is ${e}, which is also a ta\
g of the build`;throw new E("config/invalid",n,"give it a tag of its own, so that a failed step is never shipped")}}var GS=S(W(),1);var ha=S(W(),1),Wo=S(_(),1);function pe(e){return/^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(e)||/^github\.com\//.test(e)&&!(0,ha.existsSync)(e)}
function ce(e){let{context:t}=e,n=A(e,"file");if(n==="-"||t==="-")return{from:"stdin",path:n??"Dockerfile"};if(n&&pe(n))
return{from:"url",url:n};if(!pe(t))return{from:"disk",path:n??uM(t)};if(n&&(0,Wo.isAbsolute)(n)&&(0,ha.existsSync)(n))return{
from:"disk",path:n};let[,r="",o="",i="",s=""]=/^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.exec(t)??[];if(/^https?:/.test(
r)&&!r.endsWith(".git"))return{from:"url",url:t};let a=new URLSearchParams(o),l=(...c)=>c.map(u=>a.get(u)).find(Boolean);
return{from:"git",remote:r.startsWith("github.com/")?`https://${r}`:r,ref:i||l("checksum","commit","ref","tag","branch")||
"HEAD",path:Wo.posix.join(".",s||l("subdir")||"",n??"Dockerfile")}}function uM(e){let[t,n]=[(0,Wo.join)(e,"Dockerfile"),
(0,Wo.join)(e,"dockerfile")];return!(0,ha.existsSync)(t)&&(0,ha.existsSync)(n)?n:t}var WS=S(W(),1);function Go(e){try{return(0,WS.statSync)(e)}catch{return null}}function Fn(e){return Go(e)?.isDirectory()??
!1}var dM=16*2**20;function HS(e){let{context:t}=e;if(t!=="-"&&!pe(t)&&!Fn(t))throw new E("config/invalid",`the build conte\
xt ${JSON.stringify(t)} is not a folder in ${process.cwd()}`,"check out the repository first, or correct the context");let n=ce(
e);if(n.from==="disk"&&fM(n.path,e.bake!==void 0),(e.bake?st(e)&&!Pe(e):I(e,"push")&&!I(e,"output"))&&le(e).length===0)throw new E(
"config/invalid","a push needs a tag","add a tag that names the registry and the repository")}function fM(e,t){let n=JSON.
stringify(e),r=Go(e);if(!r||r.isDirectory()){let i=`check out the repository first, or set ${t?'"dockerfile" to its path\
 from the context':'"file" to its path from the working directory, not from the context'}`;throw new E("config/invalid",
`there is no Dockerfile at ${n}`,i)}if(r.size>dM)throw new E("config/invalid",`${n} is over 16 MiB, too large for a Dock\
erfile`,'check that "file" names the Dockerfile');if(r.isFile()&&mM(e)){let o=`the lines of ${n} end in a carriage retur\
n alone, which Docker does not take for a line end`;throw new E("dockerfile/syntax",o,"save it with LF or CRLF line endi\
ngs")}}function mM(e){try{let t=(0,GS.readFileSync)(e,"latin1").trim();return t.includes("\r")&&!t.includes(`
`)}catch{return!1}}function ge(e,t=5){let n=e.length-t;return e.slice(0,t).join(", ")+(n>0?` and ${n} more`:"")}function ve(e){let t=["B","\
kB","MB","GB","TB"],n=Math.min(t.length-1,Math.floor(Math.log10(Math.max(e,1))/3));return`${Number((e/1e3**n).toPrecision(
3))} ${t[n]}`}function xt(e,t){return`${e} ${t}${e===1?"":"s"}`}function Cc(e){let t=Math.round(e);if(t<60)return`${e.toFixed(
1)} s`;let n=Math.floor(t/60);return n<60?`${n} min ${t%60} s`:`${Math.floor(n/60)} h ${n%60} min`}function VS(e){return e.
replace(new RegExp("\\p{Cc}+","gu")," ").replaceAll("##[","## [")}var Tc=new RegExp([/\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,/\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
/\/(?:runc-\w{1,20}|containerd-\w{1,20}|io\.containerd\.[\w.]{1,40}|buildkit)\/(?:snapshots|content|blobs|ingest)\//].map(
({source:e})=>e).join("|")),pM=/\b(?:https?|ssh|git):\/\/[^\s"]*/g,gM=/(\/(?:merged|rootfs|(?:buildkit|containerd)-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+))\/.*?(?=: |$)/g,
hM=/(connection error: desc = )?(?<!\\)"(?:[^"\\]|\\.)*"/gs;function _p(e){return e.replace(hM,(t,n)=>n||!t.includes(" ")?
t:'""')}function KS(e,t){let[,n=""]=/\b(?:COPY|ADD|WORKDIR|USER|RUN|FROM) (.+)/is.exec(t)??[],r=n.split(/[\s=,"]+/).map(
i=>i.replace(/^\.?\/|\/$/g,"")),o=[n,...r].filter(i=>/\S[/ ]\S/.test(i)).reduce((i,s)=>i.replaceAll(s,"_"),e).replace(/(desc = |level=fatal msg=)"(.*)"$/,
(i,s,a)=>s+a.replaceAll('\\"','"'));return _p(o).replace(pM,"_").replace(gM,"$1/_")}var Ee=(...e)=>new RegExp(e.map(({source:t})=>`(?:${t})`).join("")),Br=e=>Ee(Tc,/.{0,4200}?/,e);var Ip=[/unexpected query "/,/query "\S{1,60}" has (?:no value|multiple values)/,/\b(?:ref|subdir) conflicts: "/,"branch\
 conflicts with tag",/invalid (?:keep-git-dir|submodules|fetch-by-commit|mtime) value: "/],zS=[{code:"config/policy",any:[
/source "\S{1,2000}" (?:not allowed|denied) by policy/]},{code:"config/invalid",hint:"correct the build policy; docker b\
uildx policy eval tries it without building",any:["failed to evaluate policy",/\brego_\w{1,20}_error: /,/policy file \S{1,400} not found/,
/failed to (?:read policy file|parse source policy)/]}],JS=[{code:"config/unsupported",hint:"build with BuildKit: instal\
l the buildx plugin and leave DOCKER_BUILDKIT unset",any:["requires BuildKit","buildx component is missing or broken",/'buildx' is not a docker command/i,
"unknown command: docker buildx","buildkit not supported by daemon"]},{code:"config/unsupported",hint:"a Git context wit\
h a subfolder needs BuildKit 0.9 or later: upgrade Docker, or build from a checkout",any:[/subdir not supported yet$/]},
{code:"config/invalid",hint:"check the Dockerfile's path and its letter case; it is relative to the working directory",any:[
Ee(/failed to read dockerfile: (?!stat \/|failed to prepare |.{0,400}\/(?:overlay2|snapshots)\/\w{1,64}(?:\/fs|\/diff)?: )/,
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
any:[Ee(/^(?:ERROR: |error: )?(?:failed to build: )?/,/(?:invalid (?:value|field)|unexpected key|parse error on line|unsupported (?:secret )?type) /)]}],
YS=[{code:"engine/internal",generic:!0,hint:"install git where the daemon or builder runs, or check the repository out a\
nd build from that folder",any:['exec: "git": executable file not found']},{code:"registry/unavailable",hint:"check the \
Git server, and the builder's DNS and proxy settings, then build again",any:[/fatal: unable to access .{1,600}(?:not resolve|Failed to connect|timed out|reset by peer|error: 5\d\d)/]},
{code:"config/invalid",hint:"check the Git URL and ref, and the token or SSH key that reads it",any:["repository does no\
t contain ref","could not read Username","couldn't find remote ref","Permission denied (publickey",/failed to (?:fetch remote|checkout remote|read downloaded context)/,
"error fetching default branch","failed to update submodules","git stderr:","failed to open subdir",...Ip]}];var XS=[{code:"dockerfile/syntax",hint:"check the word's spelling; if the line belongs to the instruction above it, end \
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
"cannot accept a heredoc"]}],QS=[{code:"dockerfile/invalid",hint:"create the user or group in an earlier step, or name i\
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
 not","ssh does not support source","inconsistent keep-git-dir configuration",...Ip]},{code:"dockerfile/invalid",during:[
"copy"],any:[/: not a directory/,"digest mismatch",": file exists",": too many links",": is a directory",": file name to\
o long"]},{code:"dockerfile/missing-file",hint:'Next.js writes that folder only with output: "standalone" in its configu\
ration',any:[/\/\.next\/standalone\/?": not found/]},{code:"dockerfile/missing-file",any:["file not found in build conte\
xt","no source files were specified","forbidden path outside the build context",/copier: stat: .{1,600}: no such file/,"\
no items matching glob",/failed to get fileinfo for .{1,1200}: no such file/,/"\/[^"]{0,1000}"(?::| not found:)? not found/,
/(?:COPY|ADD) failed: (?:l?stat|CreateFile) .{1,600}(?:no such file|does not exist|cannot find)/,Ee(/(?:stat|walk) \S{0,300}\//,
/merged|buildkit-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+/,/\/.{1,600}: no such file/),/(?:(?<!-init)\/merged|\/buildkit-mount\d+|\/cachemounts\/buildkit\d+)\/\S{1,600}: no such file/,
Ee(/(?:solve|cache key|desc =|ERROR):? l?stat /,/(?!\S{0,200}\/(?:overlay2|snapshots\/\d+|lib\/(?:docker|buildkit|containerd))\b).{1,600}: no such file/)]},
{code:"dockerfile/missing-file",hint:"check the URL that ADD downloads",any:[/invalid response status 4(?!29|08|16)\d\d(?! \w)/,
/ADD failed: failed to GET .{1,600} with status 4(?!29)/]},{code:"run/exec-format",any:[/(?:oci runtime |starting command: fork\/exec ).{0,400}exec format error/i]}];var ZS=[{code:"engine/unavailable",transient:!1,hint:"the client is too old for this daemon: upgrade buildx, Compose or \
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
STREAM"]}],ex=[{code:"engine/internal",transient:!0,hint:"this Docker can fail when two outputs or jobs give an image a \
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
yer ","failed to copy xattrs","mount already exists with name","failed to Lchown","failed to remove mount temp dir",Br(/: (?:invalid argument|file exists|directory not empty|bad message)/),
Br(/: (?:operation not (?:permitted|supported)|permission denied)/)]},{code:"engine/internal",generic:!0,hint:"install t\
he program that the message names on the builder's host",any:["executable file not found in"]},{code:"engine/internal",generic:!0,
any:["panic: ","cannot allocate memory","process did not complete successfully: failed to"]}];var tx=["run","copy","export","write","load","push",null],nx=/^(?!.{0,200}failed to push ).{0,2000}/,rx=[{code:"cache/im\
port-failed",transient:!0,during:["pull",...tx],hint:"the Actions cache limits its requests: build again later, or raise\
 the timeout in cache-from",any:[/(?:cache key|failed to copy): .{0,200}maximum timeout/,/^(?!.{0,200}error writing).{0,200}exceeds maximum timeout/]},
{code:"cache/export-failed",transient:!0,hint:"the cache's server had a passing fault: build again, or add ignore-error=\
true to cache-to",any:[Ee(nx,/failed to parse error response (?:5\d\d|429)/),"exceeds maximum timeout",/error writing (?:layer|config|manifest) blob: .{0,2000}?\b(?:50[0234]|429) [A-Z]/]},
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
 writing manifest: ","maximum timeout reached",Ee(nx,/failed to parse error response/),/^(?!.{0,200}cache key: ).{0,600}(?:_apis\/artifactcache\/|CacheService\/)/]},
{code:"cache/import-failed",any:[/failed to configure \w{1,10} cache importer/,Ee(/cache key: .{0,200}/,/blob not found|invalid status response|operation error S3|BlobNotFound|artifactcache|CacheService/),
/(?:cache key|solve|^ERROR): (?:failed to copy: )?blob (?:sha256:\w{1,64}:? )?not found/,"failed to import cache",/could not read \S{1,400}index\.json/,
"error on cache query",/cache key: .{0,600}unexpected commit digest/,/failed to copy: .{0,600}(?:BlobNotFound|NoSuchKey)/,
/failed to copy: (?:invalid status response|operation error S3|GET \S{1,200}\/actions-cache\/)/]},{code:"cache/import-fa\
iled",cacheImport:"possible",any:["code = NotFound desc = content sha256:","cache key: failed to read expected number of\
 bytes"]},{code:"cache/import-failed",cacheImport:"known",during:tx,any:["short read: expected",/content sha256:\w{1,64}: not found/,
"from remote: not found",/unexpected commit (?:digest|size)/,/cache key: .{0,200}invalid tar header/]}];var ox=/(?:in|not )valid|(?:un|not )supported|not allowed|unknown|duplicate|missing|require[ds]|conflict|can(?:'|no)?t be|must |failed to parse/,
ix=[{code:"load/import-failed",any:["failed to copy to tar"]},{code:"dockerfile/invalid",during:["pull","copy"],hint:"co\
rrect the image's name, or the build argument that it uses",any:["invalid reference format"]},{code:"config/invalid",any:[
"invalid reference format","repository name must be lowercase"]},{code:"engine/unavailable",any:[/(?:code = |solve: |ERROR: )Unavailable\b/,
/(?:solve|DeadlineExceeded|^ERROR): context deadline exceeded$/]},{code:"engine/unavailable",during:["run","copy"],any:[
/^(?:unexpected )?EOF$/]},{code:"engine/unavailable",during:["export",null],generic:!0,any:[/^(?:ERROR: )?(?:unexpected )?EOF$/]}],
sx=[{code:"dockerfile/missing-file",during:["copy"],generic:!0,any:[/^(?:l?stat )?[^\s:]{1,400}: no such file or directory$/]},
{code:"dockerfile/invalid",any:["invalid from flag value"]},{code:"config/invalid",during:[null],hint:"check which files\
 Bake reads, and that they define this target",any:["cannot parse bake definitions"]},{code:"config/invalid",during:[null],
generic:!0,any:[Ee(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|EOF)).{0,100}/,
ox)]},{code:"dockerfile/invalid",during:["plan"],generic:!0,any:[ox]},{code:"cancelled",any:[/(?:solve|build|Canceled|desc =|^ERROR):? context canceled$/,
"Build cancelled","SIGTERM/SIGINTs, forcing shutdown"]},{code:"registry/not-found",hint:"check that the repository exist\
s in the registry and accepts this push",any:[/failed to push \S{1,400}: unknown: (?!.{0,600}unexpected status)/]},{code:"\
registry/unavailable",any:[/failed to (?:push \S{1,400}: |resolve source metadata for |authorize: )/]}];var ax=[{code:"config/invalid",during:[null],hint:"set the variable that the message names, in the environment or in Com\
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
 directory and no Containerfile","the specified Containerfile or Dockerfile does not exist"]}];var yM=["pull","push","export","boot","plan",null],lx="the registry does not find what it was just sent: build again; if\
 that stays, push without attestations (provenance: false)",bM=/https:\/\/(?:mcr\.microsoft\.com|mcr\w{0,20}\.azurecr\.io|registry\.k8s\.io)\//,
cx=[{code:"registry/rate-limited",transient:!0,hint:"the registry limits how fast requests may come: wait and build agai\
n, or push from fewer jobs at once",any:["secondary rate limit",/(?:denied|\b403\b).{0,2000}?(?:rate limit|rate exceeded|too many requests|(?:been|being|was) throttled|requests per (?:minute|second))/i]},
{code:"registry/rate-limited",transient:!0,any:["toomanyrequests","429 Too Many Requests","pull rate limit",/status(?: code)?:? 429/]},
{code:"registry/tls",transient:null,hint:"the certificate is for another name: check the registry's address, and whether\
 DNS or a proxy leads to the wrong server",any:[/https:\/\/\S{1,300}.{0,600}x509: certificate is valid for .{1,2000}, not /]},
{code:"registry/tls",hint:"check the builder's clock; if it is right, have the registry's certificate renewed",any:[/https:\/\/\S{1,300}.{0,600}x509: certificate has expired or is not yet valid/]},
{code:"registry/tls",any:[Ee(/https:\/\/\S{1,300}\/v[12]\/.{0,600}/,/x509: |HTTP response to HTTPS client|tls: (?!use of closed|bad record MAC)/)]},
{code:"registry/tls",generic:!0,any:["x509: ","server gave HTTP response to HTTPS client",/tls: (?!use of closed|bad record MAC)/,
"HTTP request to an HTTPS server"]},{code:"registry/unavailable",transient:!0,hint:"the registry, or a proxy before it, \
is in trouble: check its status, then build again",any:[/(?:unexpected|invalid response) (?:HTTP )?(?:status|response).{0,2000}?(?:: | )(?:5\d\d|408)\b(?![./:-]\w)/,
/(?:error parsing HTTP|failed to parse error response) (?:5\d\d|408)/]},{code:"registry/unavailable",transient:!0,hint:lx,
any:[/(?:failed to push \S{1,400}|\bmanifest blob unknown): .{0,600}(?:blob unknown|unknown blob)/]},{code:"registry/una\
vailable",transient:!0,during:["push"],hint:lx,any:["blob unknown","unknown blob"]},{code:"registry/unavailable",hint:"t\
he registry's token server failed: check the registry's status, then build again",any:[/fetch anonymous token: .{0,300}scope=repository%3Alibrary%2F\S{0,300} 401 /,
/fetch (?:oauth|anonymous) token: unexpected status.{0,600}?: 40[04] /]},{code:"registry/unavailable",hint:"this registr\
y needs no login, so it or a proxy is turning requests away: build again, or pull through a mirror",any:[Ee(bM,/\S{1,600} 40[13] /)]},
{code:"registry/denied",hint:"the tag names no account or registry, so it means an official image on Docker Hub: tag it \
ACCOUNT/NAME",any:[/scope=repository%3Alibrary%2F\S{1,300}push\S{0,300} 401 /]},{code:"registry/denied",hint:"the access\
 token may not do this: log in with one that may write to this repository",any:["access token has insufficient scopes"]},
{code:"registry/denied",hint:"the job's token belongs to another account than the image: name the image after the reposi\
tory's owner, or log in with a personal token",any:["The requested installation does not exist"]},{code:"registry/denied",
hint:"the registry's storage or quota is used up: delete old images, or have the limit raised",any:[Ee(/(?:[Dd]enied: |DENIED|unknown: |\b(?:40[023]|412) ).{0,2000}?/,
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
alse)",any:[Ee(/(?:status|request to ).{0,2000}?\b/,/400 Bad [Rr]equest|402 Payment|405 Method|409 Conflict|412 Precondition|415 Unsupported/),
"manifest invalid"]}],ux=[{code:"registry/unavailable",hint:"the builder cannot reach its proxy: check that address, in \
which 127.0.0.1 means the builder's own container or machine",any:[/\/v2\/.{0,600}proxyconnect tcp: /]},{code:"registry/\
unavailable",transient:!0,hint:"the connection to the registry broke: build again",any:[Ee(/(?:failed to do request|httpReadSeeker|fetch (?:oauth|anonymous) token|(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v2\/).{0,2000}/,
/connection reset by peer|TLS handshake timeout|stream error: |http2: |broken pipe|closed network connection|: (?:unexpected )?EOF$/),
/happened during read: .{0,600}(?:unexpected EOF|connection reset|stream error)/,"blob upload unknown","blob upload inva\
lid","cannot reuse body",/failed to push .{1,600}read\/write on closed pipe/]},{code:"registry/unavailable",any:["failed\
 to do request",/failed to fetch (?:oauth|anonymous) token/,"httpReadSeeker",/(?:Get|Head|Put|Post|Patch) "?https?:\/\/\S{1,300}\/v[12]\//,
"failed commit on ref","short read: expected","download failed after attempts",/(?:filesystem layer|image config|manifest) verification failed/,
"unable to decode token response","stopped after 10 redirects","error unmarshalling content","failed size validation","f\
ailed to read expected number of bytes",/(?:unknown|unexpected media) type text\/html/,/error (?:while )?pulling image/i]},
{code:"registry/unavailable",during:yM,generic:!0,any:[/(?:dial|read|write) (?:tcp|udp)/,"TLS handshake timeout","Client\
.Timeout exceeded","connection reset by peer","stream error: ","http2: ",Ee(/failed to (?:push|copy: |resolve source metadata|authorize).{0,1000}/,
/EOF|closed pipe|broken pipe|timeout|deadline exceeded|closed network connection/),/\b50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)/i]},
{code:"registry/unavailable",during:["pull","push"],any:[/EOF$/,"deadline exceeded","i/o timeout"]},{code:"registry/unav\
ailable",during:["copy"],hint:"check the server that ADD downloads from, then build again",any:[/(?:Get|Head) "?https?:/,
"invalid response status"]},{code:"registry/not-found",during:["pull"],any:[/: not found$/]}];var _c=/[Nn]o space left on device(?!: (?!unknown))/,Pp=/unexpected digest sha256:\w{64} copied/,ya=[/failed to read config content: .{0,60}unexpected EOF/,
/failed to read config content: .{0,600}not found/,/failed to parse image config: unexpected end of JSON/,/failed to resolve source metadata for \S{1,400}: unexpected EOF$/],
dx=[{code:"engine/disk-full",during:[null],generic:!0,hint:"free space on the machine that runs the docker command, on t\
he disk of the path that the message names",any:[Ee(/^(?:.{0,30}failed with: )?(?:ERROR|error): /,/(?!.{0,400}(?:failed to solve|rpc error|from daemon|Service '))/,
/.{0,2000}(?:no space left on device|disk quota exceeded)/)]},{code:"engine/disk-full",prunable:!0,any:[Br(_c),Ee(/\/var\/lib\/(?:docker|buildkit|containerd)\/(?!volumes\/).{1,2000}/,
_c),Ee(/Error processing tar file.{1,2000}/,_c)]},{code:"engine/disk-full",any:[Ee(/[Uu]ntar|ApplyLayer|processing tar file|register layer|from daemon|failed to copy/,
/.{1,2000}/,_c),/thin pool has \d+ free/i,"There is not enough space on the disk. (0x70)"]},{code:"engine/disk-full",generic:!0,
any:[/(?:no space left on device|disk quota exceeded|not enough space on the disk)(?!: (?!unknown))/i]},{code:"engine/in\
ternal",generic:!0,hint:"check the disk under Docker's data root (dmesg), then restart Docker",any:["input/output error",
"read-only file system","structure needs cleaning","stale file handle"]},{code:"engine/internal",generic:!0,hint:"raise \
the limit on open files (LimitNOFILE, ulimit -n) of the daemon or builder, or run fewer builds at once",any:["too many o\
pen files"]},{code:"engine/internal",hint:"restart Docker, so that it reads its layers again: sudo systemctl restart doc\
ker",any:[/rename \S{1,400}\/layerdb\/tmp\/\S{1,400} \S{1,400}: file exists/]},{code:"engine/internal",prunable:!0,any:[
"failed to get state for index"]},{code:"engine/internal",any:["inconsistent graph state",/ref \S{1,200} locked/,/(?:mount|overlay2|remove).{0,400}device or resource busy/]},
{code:"engine/cache-corrupt",prunable:!0,any:[Br(/no such file or directory/),Br(/too many levels of symbolic links/),Br(
/blob not found/),/parent snapshot \S{1,200} does not exist/,"unlazy requires an applier","cache key: archive/tar: inval\
id tar header"]},{code:"engine/cache-corrupt",any:[Pp,...ya,"provided digest did not match uploaded content",/failed to push \S{1,400}: short read: expected/]},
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
ob set for cache record","failed to stat snapshot"]}];var Dp=[...zS,...XS,...ax,...JS,...QS,...YS,...ZS,...rx,...cx,...dx,...ux,...ix,...ex,...sx];var wM=["engine/cache-corrupt","engine/disk-full","engine/internal"],SM=/\/var\/lib\/buildkit\/|\/\.local\/share\/buildkit\//,
xM=/OCI runtime |runc run failed|failed to create shim/i;function Nr(e,t){let{certain:n,phase:r=null,instruction:o=""}=t,
i=KS(e,o),s=e.replace(/\s*\n\s*/g," "),a=xM.test(i);for(let[c,u]of Dp.entries()){if(!kM(u,t)||a&&u.code.startsWith("regi\
stry/"))continue;let d=OM(u,wM.includes(u.code)?i:u.code.startsWith("registry/")?s:e);if(d===null)continue;let f=fx(u.code,
r,e),m=u.transient?{transient:!0,hint:"the fault is likely to pass: build again"}:{},{hint:p,transient:g}=f===u.code?u:m,
h=f===u.code&&r!=="boot"||f==="load/cache-corrupt";return{code:f,hint:p,transient:g,rank:c,matched:d,prunable:u.prunable===
!0&&h}}let l=n?fx("unknown",r,e):"unknown";return l==="unknown"?null:{code:l,rank:Dp.length,matched:"",prunable:!1}}function kM({
during:e,generic:t,cacheImport:n},r){let{certain:o,phase:i=null,importedCache:s=null}=r;return e&&!e.includes(i)||n&&!(s??
n==="possible")?!1:o||!t}function OM({any:e},t){let n=t.toLowerCase(),r=e.find(o=>typeof o=="string"?n.includes(o.toLowerCase()):
o.test(t));return typeof r=="string"?r:r?.exec(t)?.[0]??null}function fx(e,t,n){if(e==="config/unsupported"||e==="engine\
/unavailable")return e;let r=SM.test(n)||Pp.test(n);switch(t){case"boot":return e.startsWith("registry/")||e==="engine/d\
isk-full"?e:"engine/unavailable";case"cache-import":return"cache/import-failed";case"cache-export":return r&&e.startsWith(
"engine/")?e:"cache/export-failed";case"write":return e==="load/import-failed"?"engine/unavailable":e;case"load":return r||
/^(?:config|cache)\//.test(e)||n.includes("httpReadSeeker")?e:e==="engine/disk-full"?"load/disk-full":e==="engine/cache-\
corrupt"?"load/cache-corrupt":"load/import-failed";default:return e}}var RM="/dev/.buildkit_qemu_emulator",vM=/^(?:qemu(?:-\w{1,20}(?:-static)?)?: |\S{0,100}QEMU internal SIG)/,EM=/uncaught target signal|QEMU internal SIG|Segmentation fault|Illegal instruction|\bSIG(?:SEGV|ILL)\b|execve: No such file|^Error while loading \//i,
CM=[132,139],TM=[/\/(?:amd64|x86_64|i?386)/i,/\/(?:arm|aarch64)/i],_M="the emulator may be at fault: install a current Q\
EMU (docker/setup-qemu-action, or tonistiigi/binfmt), build on a runner with that CPU, or cross-compile with FROM --plat\
form=$BUILDPLATFORM";function Ic({command:e,step:t,output:n}){return e?.startsWith(RM)===!0||[...n,...t?.output??[]].some(
r=>vM.test(r))}function Pc(e,t){let{failure:n,output:r}=e;if(n.kind!=="run"||n.reason==="exec-format")return e;let o=CM.
includes(n.runExitCode??0)||r.some(s=>EM.test(s)),i={...n,message:`${n.message} under ${t}`};return!o||!e.lacksAdvice?{...e,
failure:i}:{...e,lacksAdvice:!1,failure:{...i,hint:_M,transient:null}}}function mx(e,t){let n=r=>TM.find(o=>o.test(r))??
r.split("/")[1];return e.includes("/")&&n(t)!==n(e)}var px=/^(?:\S+ ){0,4}?[[(]?(?:ERROR|FATAL|CRITICAL|Error|Fatal|error|fatal|panic)(?:[\])]|:| ?!| in | - | \[)|^(?:ERROR|FATAL|Error)\b|^\*\* \(\S+\) |^\[?ERR_[A-Z_\d]{3,60}\b|^[\w.$:]{1,100}(?:Error|Exception|NotFound):(?: |$)|^(?:FAIL(?:ED)?|not ok)\b[: ]+\S|^e: |^[\w./-]{1,200}\.\w+:\d+:\d+: (?!note|info|required from)\S|\b[Ff]atal error\b/,
gx=/(?<![\w/.=-])(?:errors?(?! (?:report|log))|fail(?:s|ed|ure)?|cannot|can't|could ?n[o']t|unable to|not (?:be )?found|no such|denied|invalid|unknown|unrecogni[sz]ed|unsupported|not (?:\w+ )?(?:supported|installed|available|allowed|permitted|set|defined|valid|compatible)|(?:does ?n[o']t|do not|did ?n[o']t) (?:exist|match)|missing|is required|requires|must be|incompatible|mismatch|unexpected|refused|timed out|forbidden|unauthorized|segmentation fault|illegal instruction|no valid|conflicts?|there (?:is|are) no|no (?:\w+ ){1,3}(?:found|available)|no longer|already exists|is not an?|too old|corrupt(?:ed)?)(?![\w/=-]|\.\w)/i,
hx=/\b(?:exit(?:ed)?|returned|failed|finished|terminated)\b.{0,40}\b(?:code|status)\b:? ?\(?-?(?!137)\d+\)?\W*$|^\W*(?:error:? )?(?:the )?(?:build|compilation|installation|install|command|script|tests?|task|job|make)(?: has)? failed\W*$|^ERROR: [`'].*' failed$|^(?:aborted|aborting|exiting|execution halted|failed|error)\W*(?:\(core dumped\))?$|\bexited with \d+\.?$|^Command failed(?: with status \(\d+\))?: |, (?:exiting|aborting)\W*$|\bdue to (?:previous |the )?errors?\b|^errors? occurred\b|^an (?:unexpected )?error (?:has )?occurred\W*$|\bsee (?:the )?(?:errors? )?above\b|^(?:\[ERROR\] )Command failed with exit code \d+: |^\W*(?:error:? )?(?:failed to (?:build|compile|install)(?: browsers| dependencies)?|build (?:error occurred|failed with (?:\d+ )?errors?))\W*$/i,
yx=/^\W{0,3}(?:please\b|(?:re-?)?run ["'`]|try (?:running|using|again|to)\b|if (?:you|this|the (?:problem|error|issue))\b|you (?:can|may|might|should|could)\b|make sure\b|(?:see|visit|check) (?:https?:|the |that |your )|for (?:more|further|details|help|troubleshooting)\b|to (?:fix|resolve|see|learn|debug|ignore|disable)\b|(?:learn|read) more\b|this (?:is (?:likely|probably|usually)|may|might|usually|can happen)\b|did you (?:mean|forget)\b|consider \w+ing\b)/i,
bx=/\b(?:fail(?:ed|ure)?|unable|could not|error) (?:to |while )?(?:download|fetch)|\bdownload(?:ing)?(?: of \S+)? fail/i,
wx=/^(?:\S+ ){0,3}?\W{0,3}(?:warn(?:ing)?|note|notice|info|debug|hint|help|deprecat\w+)\b(?![./-]\w)|^[WN]: |\w+Warning: |\bretry(?:ing)?\b(?! this)|\b(?:will|to) try again|trying again|\battempt \d|\(ignored\)|\bignoring\b|falling back|^(?:debconf|update-alternatives|invoke-rc\.d|dpkg-preconfigure): /i,
Dc=/^(?:[✓✔√○↓﹣▶]|# Subtest: |\[ +(?:RUN|OK) +\]|Passed |ok\s|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|\++ |[>$] |checking |gpg: no ultimately trusted|-- |[>→]? *\d+ ?[|│]|--?[a-z][\w-]*(?:[ ,=]|$)|raise \w|[|│] |(?:Get|Hit|Ign):?\d* )|\bPASSED\b|\);$|\.\.\. ?(?:ok|OK|ignored|skipped.*)$|\b(?:SKIPPED|XFAIL)\b|\b(?:0|no|without) (?:errors?|failed|failures)\b/,
Lc=/^(?:[✕✖×●] |not ok \d|--- FAIL|\d{1,4}\) (?!.*: ))|\.\.\. (?:FAIL|FAILED|ERROR)$/,Sx=/^FAILED \((?:failures|errors)=|^[#ℹ] fail [1-9]|^\d+ (?:tests?|runs), .*\d+ (?:failures?|errors?)|^Tests: \d+, Assertions|^Failed! +- Failed:|^Test Run Failed|\d+ tests? failed/,
xx=/^(?:at \S|from \S+:\d|File ".*", line \d|#\d+ |\d+: 0x|\S+:\d+:in [`'][^']*'$|\.\.\. \d+ more$)/,Lp=/^(?:Setting up |Fetched \d|Successfully |Collecting |Downloaded |added \d+ packages|OK: \d|Done\b|Complete!|Bundle complete|BUILD SUCCESS|\++ \w)|\b(?:succeeded|successfully|saved \[\d)(?<!(?:not|n't) \w{0,12} ?\w+)/,
kx=/download|fetch|retriev|install|connect|request|update|clone|giv(?:e|ing) up/i;var IM=[["run/exec-format",/exec format error|Invalid ELF image for this architecture|cannot execute binary file|(?:qemu-[\w-]{1,20}: Could not open|failed to open elf at) '?(?:\/usr)?\/lib\w{0,2}\/ld[-.]/i],
["run/disk-full",/no space left on device|(?:\b(?:code|errno|error|write|open|mkdir|copyfile)\W{1,3}|\()ENOSPC\b(?!: System limit)|don't have enough free space|disk quota exceeded|not enough space on the disk|needs \d+ ?[KMG]B more space/i],
["run/out-of-memory",/out of memory|OutOfMemory(?:Error|Exception)|\bMemoryError\b|cannot allocate memory|virtual memory exhausted|std::bad_alloc|Killed signal terminated|signal: (?:9, SIG)?kill|signal:? "?SIGKILL|SIGKILL \(Forced quit\)|killed by signal 9\b|(?:failed with exit code|non-zero exit value) 137|internal compiler error: Killed|Allowed memory size of \d+ bytes exhausted|memory allocation of \d+ bytes failed/i],
["run/out-of-memory",/^Killed$|\d Killed {2}/]],PM=[/\b(?:ESOCKETTIMEDOUT|ECONNRESET|ERR_SOCKET_TIMEOUT|ReadTimeoutError|UND_ERR_SOCKET|RemoteDisconnected)\b|socket hang up|^network aborted$|connection reset|read timed out|TLS handshake timeout|stream error: stream ID|curl(?:: \(| error )(?:16|18|52|55|56|92)\b|(?:when receiving|sending) data (?:from|to) the peer|HTTP\/?2 (?:framing layer|stream \d+ was not closed)|RPC failed; (?:curl|result)|ConnectionClosed downloading|GnuTLS recv error|unexpected eof while reading|Remote host terminated the handshake|Connection broken: |due to network timeout|error decoding response body/i,
/\b50[0234]\W{0,3}(?:Internal Server Error|Bad ?Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Proxy Error|Backend \w)|https?:\/\/\S{1,300}: 5(?:0[0234]|2[0-4]) |(?:returned (?:error:|code)|(?:status|response|HTTP)(?: code| error| status)?:?|, got|Unavailable -|Gateway -|\bGET \S{1,300} -) \(?(?:50[0234]|52[0-4]|429)\b|429\W{1,3}Too Many Requests|\b(?:E|ERR_PNPM_FETCH_)(?:50[0234]|429)\b|rate limit exceeded/i,
/Hash Sum mismatch|File has unexpected size|Mirror sync in progress|https?:\/\/\S{1,300} (?:unexpected )?EOF|IncompleteRead|Premature end of Content-Length|transfer closed with|partial download|fatal: early EOF|unexpected disconnect while reading|connection closed prematurely|Fail extracting tarball|end of response with \d+ bytes missing/i],
DM=[/temporary failure (?:resolving|in name resolution)|could(?: not|n't) resolve (?:host|proxy|'[\w.:-]{1,253}'(?! (?:in|from) ))|unable to resolve host|name or service not known|no such host|DNS lookup error|dns error|DNS: transient error|bad address '|UnknownHostException|temporary error \(try again later\)|network error \(check Internet|server misbehaving|getaddrinfo failed|unknown host|error resolving ['"]?[\w-]{1,63}\.\w|Failed to resolve '/i,
/\b(?:EAI_AGAIN|ENOTFOUND|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ConnectTimeoutError|UND_ERR_CONNECT_TIMEOUT)\b|trouble with your network connection/,
/(?:connection|connect|operation) timed out|network is unreachable|no route to host|i\/o timeout|curl(?:: \(| error )(?:6|7|28|35)\b|Failed to establish a new connection|Unable to load the service index|spurious network error|HTTP 000 CONNECTION FAILED|Connection failed \[IP|keyserver (?:receive failed|timed out)|Timeout was reached|network failure/i,
/connection refused|ECONNREFUSED|(?:could not|unable to|failed to|couldn't|can't) connect to (?:\S{1,200}[.:]\w|(?:the )?server|remote host)/i,
/(?:ConnectionRefused|FailedToOpenSocket|Timeout) downloading|error sending request for url|Request failed after \d+ retries|Failed to (?:fetch|download) .{1,100} from Google Fonts|issue establishing a connection|Error when performing the request to|ERR_PNPM_META_FETCH_FAIL|Request to \S{1,300} timed out|Timeout awaiting '|Client network socket disconnected|Client\.Timeout exceeded/],
LM=/(?<! on \[?)(?:localhost|127\.0\.0\.1|::1\b)(?!\]?:(?:53\b|\d+->))|(?::|port )(?:5432|3306|6379|27017|1433|5672)\b|psycopg|OperationalError|SQLSTATE|\bPG::|Sequelize|Mongo\w*Error|redis\.exceptions|(?:ENOTFOUND|EAI_AGAIN|lookup|host:?) (?:db|database|postgres\w*|mysql|mariadb|redis|mongo\w*)(?![\w.-])/,
AM=/\b40[134]\W{1,3}(?:Unauthorized|Forbidden|Not Found)(?!.{0,300}rate limit)|alert protocol version|mirrorlist\.centos\b|invalid peer certificate|unable to get local issuer|self.signed certificate/i;
function ba(e){return IM.find(([,t])=>t.test(e))?.[0]}function Ap(e){return LM.test(e)}function mn(e){return($p(e)||DM.some(
n=>n.test(e)))&&!Ap(e)&&!AM.test(e)}function $p(e){return PM.some(t=>t.test(e))}function Ac(e,t){return t?(/assert|expect|want/i.
test(e)?void 0:ba(e))??"run/exit":ba(e)??(mn(e)?"run/network":"run/exit")}var Ox=[{name:"make",errors:[/^g?make(?:\[\d+\])?: (?:\*\*\* (?!\[|Waiting|Deleting)|\S+: (?:Command not found|No such file|Permission denied))/,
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
/^You can use '--warning-mode all'/]}];var Rx=/^(?:tar|gzip|xz|bzip2|unzip|gpg|sha\d+sum|md5sum)\b|download|fetch|checksum|unexpected end of file|zipfile|Could not open input file|can't open file/i,
$M=/sh: .*: (?:command )?not found$/,vx=[{name:"curl",reports:"download",errors:[/curl: \((?!23\))\d+\) /],symptoms:[[Rx,
/curl: \((?!23\))\d+\) /],[$M,/curl: \((?!23\))\d+\) /]],summaries:[/^(?:curl: )?\(23\) Fail/],epilogues:[/^% Total +% Received/,
/^Dload +Upload/,/^\d+ +[\d.]+[kMG]? +\d+ +[\d.]+[kMG]? +\d+ +\d+ .*[-:\d]{7,8} +[\d.]+[kMG]?$/],epilogueBlocks:[[/^More details here: https?:\/\/curl/,
/^how to fix it, please visit|the -k \(or --insecure\) option/]],silent:{command:/\bcurl(?= )[^;&|]{0,300}? (?<flag>-[a-zA-RT-Z]*s[a-zA-RT-Z]*|--silent)\b[^;&|]{0,300}/,
exitCodes:{6:"could not resolve host",7:"could not connect to the server",18:"a partial download",22:"the server answere\
d with an HTTP error",28:"the operation timed out",56:"a network failure",60:"certificate verify failed"}}},{name:"wget",
reports:"download",errors:[/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: /,/^wget: (?!note: )/,/^(?:Connecting to|Resolving) .*\.\.\. ?failed: /,
/^ERROR: (?:cannot verify|no certificate subject|The certificate of|certificate common name)/,/^Unable to establish SSL connection/],
symptoms:[[Rx,/^(?:[\d-]+ [\d:]+ )?ERROR \d{3}: |^wget: (?!note: )|^ERROR: (?:cannot verify|The certificate of)|^Unable to establish SSL/]],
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
reports:"exceptions",summaries:[/^\S+: line \d+: `.*'$/],symptoms:[[/[Ss]yntax error|not found/,/\$'\\r'|: line \d+: .*: invalid option/]]}];var Ex=[{name:"javac",reports:"compiler",errors:[/^(?<path>\S+\.java):(?<line>\d+): error: /,/^(?<path>\S+\.java):\[(?<line>\d+),(?<column>\d+)\] /,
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
summaries:[/^✖ \d+ problems? \(/],epilogues:[/potentially fixable with the `--fix` option/]}];var Cx=[{name:"npm",when:/\b(?:npm|gyp) (?:ERR!|error|notice|WARN|warn)|npm audit|^ERROR: npm v/,margin:/^(?:(?:npm|(?:node-pre-)?gyp) (?:ERR!|error)(?: +|$))+(?:stack )?/,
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
/^To enable extensions, verify/,/^- \/\S+\.ini$/]}];var $c=/^at (?:[^(]* \()?(?:file:\/\/)?(?<path>[^\s:()]+):(?<line>\d+):(?<column>\d+)\)?$/,Tx=/^at (?!(?:app\/\/)?(?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache|gradle)|junit|javax?|jdk|sun)\.)\S+\((?<path>\w+\.(?:java|kt)):(?<line>\d+)\)$/,
_x=[{name:"python",reports:"exceptions",when:/^File ".*", line \d+/,errors:[/^(?:\w+\.)*(?:[A-Z]\w*)?(?:Error|Exception|NotFound|Conflict|Interrupt)(?::|$)/,
/^(?:[a-z_]\w*\.)+(?:[A-Z]\w+|error|gaierror|timeout): /],placeBefore:/^File "(?<path>[^"<]+)", line (?<line>\d+)/,summaries:[
/CalledProcessError(?:: Command |$)/,/DistutilsError: (?:Setup script exited with \d|Command )/,/^Traceback \(most recent call last\):$/,
/^During handling of the above exception/,/^The above exception was the direct cause/]},{name:"ruby",reports:"exceptions",
when:/:\d+:in [`']|^rake aborted!$/,errors:[/^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': /],headings:[/^(?:rake|rails) aborted!$/],
placeAfter:/^(?:from )?(?<path>[^\s:]+):(?<line>\d+):in /,epilogues:[/^Tasks: TOP/,/^\(See full trace by running task/]},
{name:"elixir",reports:"exceptions",when:/^\*\* \(\S+\) /,errors:[/^\*\* \((?!EXIT\))\S+\) /]},{name:"php",reports:"exce\
ptions",errors:[/^(?:PHP )?(?:Fatal|Parse) error: .* in (?<path>\S+?)(?::| on line )(?<line>\d+)$/,/^Could not open input file: /]},
{name:"node",reports:"exceptions",when:/^at .*(?::\d+\)?|\(<anonymous>\))$|^Node\.js v\d|^FATAL ERROR: /,errors:[/^(?:Uncaught |\[)?(?:[A-Z]\w*)?(?:Error|Exception)(?: \[\w+\])?: (?!Command failed|.*exit(?:ed with)? code:? \d+$)/,
/^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]\w*\.)+\w+(?:Exception|Error)\b/,/^FATAL ERROR: /],detail:/^.*(?:fetch failed|when performing the request)(?:\n.*){0,30}?\n\[?cause\]?: (?!TypeError: fetch failed)/,
placeAfter:$c,placeBefore:/^(?:file:\/\/)?(?<path>\/\S+\.[cm]?[jt]s):(?<line>\d+)$/,summaries:[/^Error: Command failed/,
/^throw (?:er|err|e|error);/],epilogues:[/^Node\.js v\d+\.\d+\.\d+$/]}];var Ix=[{name:"apt",errors:[/^E: (?!Sub-process \S+dpkg returned)/,/(?:\.\.\. |\] | 0)E: /,/^Do you want to continue.*Abort\.$/,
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
epilogues:[/^\(try to add '--(?:skip-broken|allowerasing)/,/^You could try (?:using --skip-broken|running: rpm)/]}];var Lx=[{name:"pytest",reports:"tests",when:/^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^(?:FAILED|ERROR) \S+\.py\b|^ImportError while loading conftest|^=+ \d+ failed/,
errors:[/^E {3}/,/^(?:FAILED|ERROR) \S+\.py(?:::| - )/],detail:/^E +File ".*(?:\n.*){0,3}?\nE {3}\w+Error/,refine:(e,t)=>e[t-
1]?.startsWith("E   ")&&e[t]?.startsWith("E")?null:t,placeAfter:/^(?<path>\S+\.py):(?<line>\d+): \w+$/,placeBefore:/^(?<path>\S+\.py):(?<line>\d+):(?: in \S+)?$/,
summaries:[/^(?:=+ )?\d+ (?:failed|errors?)\b.* in [\d.]+ ?s/,/^!+ (?:Interrupted|stopping after)/],epilogues:[/^=+ short test summary info =+$/]},
{name:"jest",reports:"tests",when:/^FAIL +\S+\.[cm]?[jt]sx?(?: \(|$)|^Test Suites: \d+ failed/,errors:[/^● (?!Console$|Deprecation|Validation Warning)/,
/^Jest: .* threshold .* not met/],detail:/^●.*\n\n?(?!expect\()./,placeAfter:$c,summaries:[/^Tests: +\d+ /],epilogues:[
/^(?:Test Suites|Snapshots|Time): +\d/,/^Ran all test suites/,/^-+(?:\|-+){5}$/,/^[^|]+(?:\|[^|]+){4}\|/]},{name:"vitest",
reports:"tests",when:/^⎯+ (?:Failed (?:Tests|Suites)|Unhandled Errors)/,headings:[/^FAIL +(?<test>\S.* > .+)/,/^FAIL +\S/,
/^⎯+ (?:Unhandled Rejection|Uncaught Exception)/],placeAfter:/^❯ (?:\S+ )?(?<path>[^\s:]+):(?<line>\d+):(?<column>\d+)$/,
summaries:[/^Tests +(?:\d+ |no tests)/],epilogues:[/^(?:Test Files|Start at|Duration) +\d/,/^⎯+\[\d+\/\d+\]⎯$/]},{name:"\
mocha",reports:"tests",when:/^\d+ failing$/,errors:[/^\d+\) /],refine:BM,placeAfter:$c},{name:"go-test",reports:"tests",
errors:[/^--- FAIL: /],refine:NM,placeAfter:/^(?:Error Trace:\s+)?(?<path>\/\S+\.go):(?<line>\d+)(?: \+0x\w+)?$/,summaries:[
/^FAIL\t/],epilogues:[/^FAIL$/]},{name:"cargo-test",reports:"tests",when:/^test result: FAILED|^test \S+ \.\.\. FAILED$/,
errors:[/^thread '.*' (?:\(\d+\) )?panicked at '/,/^note: test did not panic as expected/],headings:[/^thread '.*' (?:\(\d+\) )?panicked at (?<path>\S+):(?<line>\d+):(?<column>\d+):$/,
/^---- \S+ stdout ----$/],refine:(e,t)=>e.slice(t+1,t+30).find(n=>/^(?:----|thread) /.test(n))?.startsWith("thread")&&!/^thread /.
test(e[t-1]??"")?null:t,summaries:[/^test result: FAILED/,/^error: (?:test|doctest|\d+ targets?) failed/]},{name:"junit",
reports:"tests",when:/<<< (?:FAILURE|ERROR)!|^FAILURES!!!$|^\d+ tests? completed, \d+ failed|^\S.* > .* FAILED$/,headings:[
/^(?!Tests run:).*<<< (?:FAILURE|ERROR)!$/,/^\d+\) \S+\([\w.$]+\)$/,/^[^>\s].* > .* FAILED$/],placeAfter:Tx,summaries:[/^Tests run: \d+, +Failures: \d+(?!.*Time elapsed)/,
/^FAILURES!!!$/,/^\d+ tests? completed, \d+ failed/,/There (?:are test failures|were failing tests)/]},{name:"rspec",reports:"\
tests",when:/^\d+ examples?, \d+ failures?|^Failure\/Error:/,errors:[/^Failure\/Error: /],headings:[/^Failure\/Error:$/],
detail:/^.*\n\n?[A-Z][\w:]+:\n./,placeAfter:/^# (?<path>[^\s:]+):(?<line>\d+)/,summaries:[/^\d+ examples?, \d+ failures?/,
/^rspec \S+ # /],epilogues:[/^Finished in [\d.]+ /,/^Failed examples:$/,/^Randomized with seed/]},{name:"minitest",reports:"\
tests",when:/^\d+ (?:runs|tests), \d+ assertions, /,headings:[/^[\w:]+#test.* \[(?<path>[^\s:]+):(?<line>\d+)\]:?$/,/^[\w:]+#test.*:$/],
placeAfter:/^(?<path>[^\s:]+):(?<line>\d+):in /,summaries:[/^\d+ (?:runs|tests), \d+ assertions, /]},{name:"phpunit",reports:"\
tests",when:/^There (?:was 1|were \d+) (?:failure|error)s?:$/,headings:[/^\d+\) [\w\\]+::\w+/],placeAfter:/^(?<path>\S+\.php):(?<line>\d+)$/,
summaries:[/^Tests: \d+, Assertions: /]}];function Bp(e,t,n,r){let o=e.slice(t+1,t+1+n).findIndex(i=>r.test(i));return o===
-1?null:t+1+o}function BM(e,t){let n=Bp(e,t-1,6,/:$/);return e.findIndex(o=>/^\d+ failing$/.test(o))<t&&n!==null?Bp(e,n,
2,/./)??t:null}var Px=/^[\w.-]+\.go:\d+:/,Dx=300;function NM(e,t){let n=e[t]?.split(" ")[2],r=t;for(let o=t+1;o<Math.min(
e.length,t+Dx);o++){let i=e[o]??"";if(i.startsWith("panic: "))return o;if(r===t&&i.startsWith(`--- FAIL: ${n}/`))return null;
if(Px.test(i))r=o;else if(/^(?:--- |=== |FAIL|ok\s)/.test(i)&&!i.includes(` ${n}/`))break}for(let o=t-1,i=t;r===t&&o>=Math.
max(0,t-Dx);o--){let s=e[o]??"";i===t&&Px.test(s)&&(i=o),s.startsWith("=== ")&&(s.endsWith(` ${n}`)&&(r=i),i=t)}return e[r]?.
endsWith(":")?Bp(e,r,6,/^Error:\s/)??r:r}var Bc=[...Lx,...Ex,...Ix,...Cx,...Ox,..._x,...vx];var Ae={none:0,complaint:1,error:2,known:3,exhaustion:4},FM=400,MM=40,wa=({text:e})=>e.search(/\S/),Nc=(e,t)=>e?.some(n=>n.
test(t))??!1;function Ax(e){let t=e.map(({text:o})=>o.trim().slice(0,FM)),n=Bc.filter(({when:o})=>!o||t.some(i=>o.test(i))),
r=e.map((o,i)=>{let s=t[i]??"",a=n.reduce((c,{margin:u})=>u?c.replace(u,""):c,s),l=/\b(?:ERR|error)/i.test(s.slice(0,s.length-
a.length));return{...o,index:i,words:a,heading:i,rank:Ae.none,tool:null,...UM(a,l,n)}});for(let o of r)o.role==="error"&&
!o.tool&&/^~*\^[~^]*$/.test(r[o.index+1]?.words??"")&&Object.assign(o,{role:"frame",rank:Ae.none});for(let o of n)GM(r,o);
KM(r,n),zM(r),qM(r);for(let o of r)o.role!=="error"&&o.role!=="summary"||o.tool?.reports==="tests"||Lc.test(o.words)||ba(
o.text.trim())&&Object.assign(o,{role:"error",rank:Ae.exhaustion});return{lines:r,present:n}}function UM(e,t,n){if(e==="")
return{role:"blank"};for(let i of n){if(Nc(i.epilogues,e))return{role:"epilogue",tool:i};if(Nc(i.summaries,e))return{role:"\
summary",tool:i}}let r=n.find(({errors:i})=>Nc(i,e));if(r)return{role:"error",rank:Ae.known,tool:r};if(xx.test(e))return{
role:"frame"};if(Dc.test(e))return{role:Lp.test(e)?"progress":"other"};if(hx.test(e)&&!mn(e))return{role:"summary"};let o=px.
test(e);return wx.test(e)&&!(o&&!/retry|again|attempt|warning/i.test(e))?{role:"warning"}:o?{role:"error",rank:Ae.error}:
gx.test(e)||ba(e)||mn(e)?{role:"error",rank:t?Ae.error:Ae.complaint}:t&&/[a-z]/i.test(e)?{role:"error",rank:Ae.complaint}:
{role:Lp.test(e)?"progress":"other"}}var jM=12;function qM(e){let t=Number.NEGATIVE_INFINITY;for(let n of e.filter(({role:r})=>r===
"error"))n.rank===Ae.complaint&&n.number-t<=jM&&yx.test(n.words)?Object.assign(n,{role:"warning",rank:Ae.none}):t=n.number}
var WM=150;function GM(e,t){for(let[n,r]of t.epilogueBlocks??[]){let o=-1;for(let{index:i,words:s}of e)if(n.test(s)&&(o=
i),!(o===-1||i-o>WM||!r.test(s))){for(let a of e.slice(o,i+1))Object.assign(a,{role:"epilogue",rank:Ae.none,tool:t});o=-1}}}
var HM=/^(?:\S+ ){0,2}\S+:$/;function VM(e,t){if(e.tool||e.role!=="error")return!1;let n=t?.role==="error"&&wa(t)>wa(e);
return HM.test(e.words)||n&&e.words.endsWith(":")}function KM(e,t){let n=null;for(let r of e){if(r.role==="blank")continue;
let o=t.find(({headings:l})=>Nc(l,r.words));if(o||VM(r,e[r.index+1])){n=Object.assign(r,{role:"summary",rank:Ae.none,tool:o??
null});continue}let i=r.role==="error"&&r.tool?.reports==="exceptions",a=(r.tool!==null||r.role==="summary")&&n?.tool?.reports!==
"tests"&&!(i&&n?.tool);n&&r.number-n.number<=3&&!a&&r.role!=="epilogue"&&Object.assign(r,{role:"error",rank:n.tool?Ae.known:
Ae.error,tool:n.tool}),n&&r.tool===n.tool&&(r.heading=n.index),n=null}}function zM(e){let t=e.map(({words:r})=>r),n=new Set;
for(let r of e.filter(({role:o,tool:i})=>o==="error"&&(i?.refine||i?.detail))){let{tool:o,heading:i}=r;if(n.has(r))continue;
let[s]=o?.detail?.exec(t.slice(r.index,r.index+MM).join(`
`))??[],a=s||!o?.refine?r.index+(s?.match(/\n/g)?.length??0):o.refine(t,r.index);if(a===r.index)continue;Object.assign(r,
{role:"other",rank:Ae.none,tool:null});let l=e[a??-1];l&&l.role!=="summary"&&n.add(Object.assign(l,{role:"error",rank:Ae.
known,tool:o,heading:i}))}}var JM=[0,0,5,7,40],YM=[0,0,10,30,60],XM=8,QM=8,$x={compiler:300,tests:Number.POSITIVE_INFINITY,exceptions:-1,download:-1,
other:2},ZM=30,e1=5;function Bx(e,t){let n=n1(e),r=e.filter(({role:c})=>c==="error"),o=r1(e,r)??i1(e,r,n);if(!o){let c=d1(
e,["other","progress","error"],["warning","summary","frame"],["epilogue"]);return c?{cause:c,further:[]}:null}let i=l1(o,
e,n),s=o.tool?.reports==="compiler"&&i.find(t1)||(i[0]??o),a=i.filter(c=>c!==s),l=s.tool?.reports==="tests"?null:u1(s,e,
t,n);return l?{cause:l,further:[s,...a]}:{cause:s,further:a}}function t1({tool:e,words:t}){return e?.errors?.some(n=>n.exec(
t)?.groups?.path)??!1}function n1(e){let t=0,n=e.map((r,o)=>{t+=r.number-(e[o-1]?.number??0)-1;let i=t;return r.role==="\
progress"?t+=4:r.role==="other"&&r.text.startsWith(r.words)&&/[a-z]/i.test(r.words)&&(t+=1),i});return(r,o)=>(o?n[o.index]??
0:t)-(n[r.index]??0)}function r1(e,t){let n=t.findLast(({tool:i})=>i?.reports==="tests"),r=e.findLast(({tool:i,role:s})=>i===
n?.tool&&s!=="error");return!n||!r||r.index<n.index?n:t.some(({index:i,rank:s,tool:a})=>i>r.index&&s>=Ae.known&&!o1(a))?
void 0:n}function o1(e){return e?.margin!==void 0||e?.reports==="exceptions"}function i1(e,t,n){let r=e.findLast(({role:s})=>s===
"summary"),o=e.filter(({role:s})=>s==="progress").at(-QM)?.index??0,i;for(let s of t.toReversed())i&&s.rank<=i.rank||n(s,
i)>s1(s,i,r)||s.index<o&&s.tool?.reports!=="compiler"||i&&s.tool?.reports==="download"&&mn(s.text)||mn(s.text)&&a1(s,e,i??
r,n)||(i=s);return i}function s1(e,t,n){return t?!n||n.index<e.index?JM[e.rank]??0:e.tool?.reports==="compiler"&&t.rank===
Ae.complaint?$x.compiler:YM[e.rank]??0:e.rank===Ae.complaint?XM:Number.POSITIVE_INFINITY}function a1(e,t,n,r){let o=n&&n.
index>e.index?n:void 0;return r(e,o)>e1?!0:t.slice(e.index,o?.index).some(({role:i})=>i==="progress")}function l1(e,t,n){
let r=e.tool?.reports??"other",o=e.tool?$x[r]:0,i=[e];if(e.rank===Ae.exhaustion)return i;let s=e;for(let a of t.slice(0,
e.index).reverse()){if(n(a,s)>o)break;if(a.role==="error"&&a.tool===e.tool&&a.rank===e.rank){if(!e.tool&&!c1(a,s))break;
i.push(a),s=a}else if(r!=="tests"&&(a.rank>=Ae.known||a.role==="progress"))break}return i.reverse()}function c1(e,t){return t.
index-e.index>(e.rank===Ae.complaint?1:3)?!1:!mn(e.text)||mn(t.text)||kx.test(t.words)}function u1(e,t,n,r){let o=n.flatMap(
({symptoms:a=[]})=>a.filter(([l])=>l.test(e.words))),i=bx.test(e.words)&&!/\b40\d\b/.test(e.words)&&!mn(e.words),s=null;
for(let a of o.length>0||i?t.slice(0,e.index).reverse():[]){let c=i&&a.role==="error"&&mn(a.words)||o.some(([,u])=>u.test(
a.words));if(r(a,e)>ZM||s&&!c&&a.role!=="blank")break;if(c)s=a;else if(a.role==="progress"&&!(a.words.startsWith("Fetche\
d")&&/^E: The/.test(e.words)))break}return s}function d1(e,...t){for(let n of t){let r=e.findLast(({role:o,words:i})=>n.
includes(o)&&/[\p{L}\p{N}]/u.test(i));if(r)return r}}function Fx({cause:e,further:t},n){let r=n.filter(d=>d===e||!(Mx(d)||f1(d,e,n))),o=r.indexOf(e),i=r.slice(0,o).reverse(),
s=r.slice(o+1),a=r.filter(({role:d})=>d==="error"||d==="summary").reverse(),l=e.tool?.reports==="tests",c=[e,...n.slice(
e.heading,e.heading+1),...Nx(s,e).slice(0,9),...Nx(i,e).slice(0,3),...t.slice(0,3),...e.tool?a.filter(d=>!l||d.role==="s\
ummary").slice(0,2):[...s.slice(-3),...a.slice(0,3)],...e.tool&&r.length>20?[]:r.toReversed()],u=[...new Set(c)].slice(0,
20).sort((d,f)=>d.index-f.index);return[...u,void 0].flatMap((d,f)=>{let m=u[f-1],p=m?m1(n.slice(m.index,d?d.index+1:void 0),
!!d):[];return d?[...p,d.text]:p})}function Mx({role:e}){return e==="blank"||e==="epilogue"}function f1({role:e,index:t},n,r){
return e!=="frame"||t<n.index&&n.index-t<=2?!1:t>=2&&r.slice(t-2,t).every(o=>o.role==="frame")}function Nx(e,t){let n=e.
findIndex(({number:r,words:o})=>Math.abs(r-t.number)>40||/^(?:[✓✔√]|ok\s|PASS\b|--- PASS)/.test(o));return n===-1?
e:e.slice(0,n)}function m1(e,t){let n=(e.at(-1)?.number??0)-(e[0]?.number??0)-(t?1:0),r=e.slice(1,t?-1:void 0);return r.
length===n&&r.every(Mx)?[]:[`[${n} ${n===1?"line":"lines"} skipped]`]}var Ux=/\bapt(?:-get)? (?:-\S+ )*update|^(?:Get|Hit):\d+ \S+ \S+ InRelease/,jx="the image's version of the language is n\
ot one that this code or a dependency accepts: change the tag in FROM, or pin a release of the dependency that fits it",
Np=[[/ERR_PNPM_IGNORED_BUILDS/,"pnpm 11 fails on build scripts that nobody approved: list the packages under allowBuilds\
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
jx,{seen:/requires (?:at least )?Node\.js (?:version |v)\d/}],[/Cannot find (?:module '?(?:@rollup\/rollup-linux|\S{0,100}\.linux-\w+-(?:musl|gnu)\.node)|native binding)/,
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
t have: build again later, and if that stays, check whether the base image's release has reached its end of life",{seen:Ux,
transient:null}],[/Unable to locate package|has no installation candidate/,"the base image's release has no package of t\
his name for this CPU: use that release's name for it, or a release or platform that has it",{seen:Ux}],[/\b(?:UID|GID) '?\d+'? (?:is not unique|already exists)|(?:gid|uid) '\d+' in use/,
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
jx],[/\b(?:gcc|g\+\+|cc|c\+\+|clang|make)(?:-\d+)?['"`]?(?: failed)?: (?:(?:[Cc]ommand )?not found|No such file|executable file not found)|No such file or directory: '(?:gcc|g\+\+|cc|c\+\+|make)'|not found: make|linker `\w+` not found|No CMAKE_\w+_COMPILER could be found|Could not find compiler|no acceptable C compiler|C compiler "\w+" not found|install development tools first/,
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
pace-size=MEGABYTES, and check that the builder has that much memory",{code:"run/out-of-memory"}]];var p1=/(?:^|[\s('"])(?:file:\/\/)?(?<path>[\w@./-]{1,200}\.[a-zA-Z]\w{0,7}):(?<line>\d+)(?::(?<column>\d+))?(?=[:)]|$)/,
g1=/\.(?:com|org|net|io|dev|local|internal)$/,h1=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|gems|vendor|\.cargo|pkg\/mod|go\/src\/(?:runtime|testing)|lib\/python[\d.]+)\/|^\/usr\/(?:local\/)?(?:lib|share|include|bin|go)\/|^(?:internal|\/rustc)\//;
function Wx(e,t,n){let r=new Map;for(let o of e.slice(0,40)){let{path:i,line:s,column:a}=y1(o,t)??{},l=`${i}:${s}:${a}`;
if(!i||!(Number(s)>=1&&Number(s)<1e9)||r.has(l))continue;let c=b1(o,t,n),u=o.text.trim();r.set(l,{path:i,line:Number(s),
column:Number(a?.slice(0,9))||null,message:u,directory:c})}return[...r.values()].slice(0,10)}function y1(e,t){let{errors:n=[],
headings:r=[],placeBefore:o,placeAfter:i}=e.tool??{},s=t[e.heading]?.words??"",a=[...n.map(u=>u.exec(e.words)),...r.map(
u=>u.exec(s))].map(u=>u?.groups).find(u=>u?.line);if(a?.path&&/(?:^|\/)(?:ba|da|a|z)?sh$/.test(a.path))return;let l=e.tool?.
reports==="tests"||!e.tool?p1.exec(e.words)?.groups:void 0,c=[a,l?.path&&!g1.test(l.path)?l:void 0,...qx(e,t.slice(e.index+
1,e.index+40),i),...qx(e,t.slice(Math.max(0,e.index-40),e.index).reverse(),o,a)].filter(u=>u?.path);return c.find(u=>!h1.
test(u?.path??""))??c[0]}function qx(e,t,n,r){if(!n||r?.path)return[];let o=s=>s.tool===e.tool&&s.role==="error",i=r?-1:
t.findIndex(s=>o(s)||/^(?:Traceback|warning:)/.test(s.words));return t.slice(0,i===-1?void 0:i).flatMap(({words:s})=>{let a=n.
exec(s)?.groups;return a?[{...a,...r}]:[]})}function b1(e,t,n){let r=[],o=n.flatMap(({directory:i})=>i??[]);for(let{text:i}of t.
slice(0,e.index)){let{directory:s,leaves:a}=o.map(l=>l.exec(i)?.groups).find(Boolean)??{};s&&!a?r.push(s):s&&r.includes(
s)&&r.splice(r.lastIndexOf(s),1)}return r.at(-1)??null}var w1=3,S1=/^[\d .:kMG-]{40,100}(?=curl: \(|E: )/;function Fc(e){let{lines:t,present:n}=Ax(e.output),r=Bx(t,n),o=r?Fx(r,
t):[],i=r?.cause.rank?null:k1(e);if(i)return{...i,...Gx(i.line,i.code,e),excerpt:o,places:[]};if(!r)return null;let{cause:s,
further:a}=r,l=s.tool?.reports==="tests"||t.slice(s.index).some(({words:b})=>Sx.test(b)),c=l?s.words:x1(s,t),d=(s.rank>0||
a.length>0)&&!Lc.test(s.words)?Ac(c,l):"run/exit",f=l?{hint:null,transient:null}:Gx(c,d,e),m=Wx([s,...a],t,n),p=d==="run\
/exit"&&s.tool?.reports==="compiler"&&m.some(({path:b})=>!/^\/usr\/(?!src\/)/.test(b)),g=t[s.heading]?.words??"",h=s.tool?.
headings?.map(b=>b.exec(g)?.groups?.test).find(Boolean);return{line:`${h?`${h}: `:""}${s.text.replace(S1,"").trim()}`,code:d,
...f,...p&&{transient:!1},excerpt:o,places:m}}function Gx(e,t,n){let r=s=>s.test(n.command??"")||n.output.some(({text:a})=>s.
test(a)),[,o=null,i]=Np.find(([s,,{code:a="run/exit",seen:l}={}])=>a===t&&s.test(e)&&(!l||r(l)))??[];return i?.transient!==
void 0?{hint:o,transient:i.transient}:t==="run/network"?{hint:o,transient:$p(e)||null}:{hint:o,transient:t==="run/exec-f\
ormat"||o&&t==="run/exit"?!1:null}}function x1(e,t){let n=t.slice(e.index+1,e.index+1+w1),r=n.findIndex(l=>wa(l)<=wa(e)||
l.role==="frame"||Dc.test(l.words)),o=e.text.trim(),i=n[0]?.text.trim()??"",s=e.heading<e.index||Ac(i,!1)==="run/exit"&&
!Np.some(([l])=>l.test(i)),a=o.length>=60&&s?[`${o}${i}`,`${o} ${i}`]:[];return[o,...n.slice(0,r===-1?void 0:r).map(l=>l.
words),...a].join(`
`)}function k1({command:e,exitCode:t}){for(let{name:n,silent:r}of Bc){let o=r?.exitCodes[t??0],i=o?r.command.exec(e??""):
null;if(!i)continue;let s=`${n} ${i.groups?.flag} prints no errors; its exit code ${t} means: ${o}`;return{line:s,code:Ap(
i[0])?"run/exit":Ac(s,!1)}}return null}var O1=/^(?:runc run failed: |container_linux\.go:\d+: starting container|(?:time="[^"]{0,60}" )?level=error msg="(?:runc run failed|container_linux\.go))/;
function Hx(e,t){let n=R1(e),[r]=n;return r!==void 0&&n.every(i=>i.replaceAll(" ","")===r.replaceAll(" ",""))&&(t??1)===
1&&O1.test(r)?r:null}function Vx(e,t){let n=e.map(({text:o})=>o.trim()),r=n.findIndex(o=>/^error running container: .{0,400}creating container for \[/.
test(o));return t===1&&r>=0&&r<=1?n.slice(0,40).join(" "):null}function R1(e){return e.map(({text:t})=>t).filter(t=>t!==""&&!/^(?:time="[^"]{0,60}" )?level=warning /.test(t))}var v1=/error mounting .{0,600}\/(?:snapshots\/\d+\/fs|overlay2\/\w+\/diff)\b.{0,600}no such file/,E1={code:"engine/cach\
e-corrupt",hint:"if the step has a cache mount, its folder may be gone: run docker buildx prune --filter type=exec.cache\
mount on this builder"},Sa=137,C1=20;function Kx({process:e,step:t,output:n}){let{command:r=null,cause:o="",ended:i}=e??
{},s=i?.exitCode??null,a=n.slice(-C1).map(({text:y})=>y),l=(t?.legacy?Vx:Hx)(n,s);if(l){let y=Nr(l,{certain:!0}),b=v1.test(
l)?E1:{code:"engine/internal"};return{...y?.code.startsWith("dockerfile/")?y:b,cause:l,step:t,command:r,output:[],forgeable:!0}}
if(t?.phase==="copy"&&r?.startsWith("copy "))return{code:n.some(({text:b})=>b.includes("no such file"))?"dockerfile/miss\
ing-file":"dockerfile/invalid",cause:n[0]?.text??o,step:t,output:a};let c=i?.outOfMemory===!0,u=c||s===Sa,d=Fc({output:n,
command:r??t?.title??null,exitCode:s}),f=u&&d?.code!=="run/out-of-memory"?null:d,m=u?"run/out-of-memory":f?.code??"run/e\
xit",p=s===null?`RUN ${c?"was killed for lack of memory":"failed with no exit code"}`:`RUN failed with exit code ${s}`,g=m!==
"run/exit"&&!c,h={runCause:f,hint:f?.hint??void 0,output:f?.excerpt??a};return{code:m,message:p,cause:o,step:t,command:r,
runExitCode:s,forgeable:g,...h}}var T1="open a shell in this step with: buildmedic debug",et={"run/exit":T1,"run/out-of-memory":"give the builder more m\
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
read the end of the build's log; buildmedic does not know this error",cancelled:"start the build again when you want it"};var _1=/closed pipe|from daemon|\/images\/load|docker-import-|processing tar file|\/blobs\/sha256\//i,I1=/^(?:(?:ERROR|[Ee]rror|failed to build|failed to solve(?: with frontend \S+)?|buildx (?:call )?failed with|Service '[^']{0,200}' failed to build ?|Error response from daemon|error building (?:image|stage)|(?:error )?committing container for step \{.{0,4000}?\}|failed to create LLB definition|failed to build LLB|process did not complete successfully|target \S+): |rpc error: code = \w+ desc = )+/,
P1=/(?:failed to compute cache key: )?failed to calculate checksum of ref [\w:-]+: /;function $e(e,t){for(let r of e.errors){
let o=r.process?.ended?Kx(r):D1(r,e);if(o?.code==="cancelled")return Mc({...o,code:"engine/unavailable",hint:void 0},e);
if(o)return Mc(o,e)}let n=`Docker exited with code ${t} and printed no error`;return $1(e,n,"check whether something kil\
led Docker, then build again")}function D1(e,t){let{process:n,step:r,certain:o}=e;if(n?.cut)return null;let i=n?.cause??
e.text,s=t.steps.some(({phase:d,status:f})=>d==="cache-import"&&f!=="failed"),a=Nr(i,{certain:o,phase:L1(i,r,t),instruction:r?.
title||(t.frame?.source.join(" ")??""),importedCache:s||(t.whole?!1:null)});if(!a)return null;let l=a.code.startsWith("r\
egistry/")&&(r?.phase==="push"||r?.phase==="pull"),c=e.amidOutput||!l&&A1(a.matched,i,r),u=`${r?.phase==="boot"?"the bui\
lder did not start: ":""}${zx(i)}`;return{...a,message:u,cause:i,step:r,forgeable:c,command:n?.command}}function L1(e,t,{
steps:n,frame:r,whole:o,push:i}){return!t&&/\bapply layer error for "/.test(e)?"load":t?t.phase!=="write"||!(t.operation===
"export-docker"||t.operation==="export-oci")?t.phase:n.some(({operation:a})=>a==="import-image")||!o||_1.test(e)||Tc.test(
e)?"load":"write":i?"push":o&&r?"plan":null}function A1(e,t,n){let r=e.toLowerCase();return r===""?!1:!_p(t).toLowerCase().
includes(r)||(n?.name??"").toLowerCase().includes(r)}function $1(e,t,n){let r=e.errors.find(({certain:o})=>o);return Mc(
r?{code:"unknown",cause:r.text,step:r.step}:{code:"unknown",cause:"",step:e.failedStep,message:t,hint:n},e)}function Mc(e,t){
let{code:n,cause:r,step:o,message:i=zx(r),hint:s=et[n]}=e,{runExitCode:a=null,command:l=null,forgeable:c=!1,runCause:u}=e,
d=B1(e,t.frame),f=n==="dockerfile/syntax"?/parse error (?:on )?line (\d{1,9})/i.exec(r)?.[1]:void 0,m=d?.line??(f?Number(
f):null),p={file:d?.file||null,line:m,endLine:d?.endLine??m},g=t.push?`pushing ${t.push} with docker`:o?.name||null,{transient:h}=u??
e,y={cause:u?.line??null,runExitCode:a,step:g,...p},b={failure:se(n,i,s,h===void 0?y:{...y,transient:h}),step:o,output:e.
output??(t.legacy?[]:o?.output??[]),places:u?.places??[],source:d?.source??[],cause:r,forgeable:c,prunable:e.prunable===
!0&&!c,command:l,onbuild:o?.legacy?l!==null&&o.phase==="pull":o?.instruction?.onbuild===!0,debugCommand:null,lacksAdvice:(n===
"run/exit"||n==="dockerfile/missing-file")&&e.hint===void 0};return Ic(b)?Pc(b,"QEMU emulation"):b}function B1({step:e,command:t},n){
return n?.line!==1||e?.instruction?.onbuild?n:e?.phase==="run"||e?.phase==="copy"||t&&!/^\s*FROM\s/i.test(n.source[0]??"")?
null:n}function zx(e){let t=e.replace(/\s+/g," ").trim();return t.replace(I1,"").replace(P1,"")||t}var Jx=S(Mt(),1),Yx=S(Ao(),1);async function U(e,t,n=Bo){let{api:r}=await e.docker.apiClient();return Pn(T(e,n,"the Docker daemon").signal,()=>t(r))}function Di(e,t,n=Bo){
let r=t.file?"POST":"GET",o={...t,method:r,path:`${t.path}?`,statusCodes:{200:!0}},i=t.isStream?e.signal:void 0;return U(
e,({modem:a})=>(0,Yx.promisify)(a.dial.bind(a))({...o,abortSignal:i}),n)}async function Fr(e,t,n,r,o){let i=await Di(e,{
path:t,options:n,file:r},o);return(Buffer.isBuffer(i)?JSON.parse(String(i).trim().split(`
`).at(-1)||"{}"):i).errorDetail?.message??""}function tt(e){return U(e,async()=>(await e.docker.apiClient()).info())}var N1=2e3;
function at({docker:e,signal:t}){let n=new AbortController,r=()=>setTimeout(()=>n.abort(t.reason),N1).unref();return(0,Jx.setMaxListeners)(
0,t),t.aborted?r():t.addEventListener("abort",r),{docker:e,signal:n.signal}}function ze(e){return e instanceof Error&&"s\
tatusCode"in e&&typeof e.statusCode=="number"?e.statusCode:null}function be(e){return(e instanceof Error?e.message:String(
e)).replace(/^\(HTTP code \d+\) [^-]*- /,"").trim()}function or(e){if(ze(e)===null)throw e;return be(e)}async function Jt(e){
try{return await e}catch(t){if(ze(t)===404)return null;throw t}}var Li={layers:null,dataRoot:null},Mr=.9,F1=1e6,M1=10;var Xx=({freeBytes:e,totalBytes:t})=>1-e/t,Qx=({freeInodes:e,totalInodes:t})=>t>0?1-e/t:0;function xa(e){return Math.max(
Xx(e),Qx(e))}function Ai(e){return xa(e)>Mr}function ir(e){return Qx(e)>Math.max(Mr,Xx(e))}function Mn({freeBytes:e,freeInodes:t,
totalInodes:n}){return e<F1||n>0&&t<M1}function $i(e,t){return{...e,freeBytes:Math.min(e.freeBytes,t.freeBytes),freeInodes:Math.min(e.freeInodes,t.freeInodes)}}async function z(e,t){let n=await Jt(U(e,o=>o.getImage(t).inspect()));if(!n)return null;let r=n.GraphDriver?.Name??null;
return{id:n.Id,tags:Uc(n.RepoTags),repoDigests:Uc(n.RepoDigests),size:n.Size,platform:[n.Os,n.Architecture,n.Variant].filter(
Boolean).join("/"),layers:n.RootFS.Layers??[],folders:r==="overlay2"?Ur(Object.values(n.GraphDriver.Data??{}).join(":")):
[],driver:r,taggedAt:Math.max(0,Date.parse(n.Metadata?.LastTagTime??""))||void 0}}function Ur(e){return Array.from(e.matchAll(
/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g),t=>t[1]??"")}async function Be(e,...t){return(await U(e,r=>r.listImages(
{all:!0,filters:{label:t}}))).map(r=>({id:r.Id,tags:Uc(r.RepoTags),repoDigests:Uc(r.RepoDigests),size:r.Size,parentId:r.
ParentId,labels:r.Labels??{}}))}function dt({id:e,tags:t,repoDigests:n},r){let o=l=>[...t,...n].some(c=>G(c)===G(l));if(e===
r||o(r))return!0;let i=r.replace(/@.*/,""),s=l=>ye(G(l)).repository,a=n.some(l=>s(l)===s(r));return Uo(i)&&!a&&o(i)}function sr({
id:e,tags:t}){return t.length>0?t:[e.replace("sha256:","").slice(0,12)]}async function Zx(e,t){return(await Jt(U(e,r=>r.
getImage(t).history())))?.[0]?.CreatedBy??""}function Uc(e){return(e??[]).filter(t=>!/^(<none>|moby-dangling@)/.test(t))}
async function Un(e,t,n){let{repository:r,tag:o}=ye(n);await U(e,i=>i.getImage(t).tag({repo:r,tag:o}))}async function jn(e){
let{Os:t,Arch:n}=await U(e,r=>r.version());return`${t}/${n}`}function jc(e,t){return["docker","pull",...t?[`--platform=${t}`]:
[],e]}async function ka(e,t,n){await Ke(jc(t,n),{signal:e.signal,limitSeconds:ae})}async function Dt(e,t){await Jt(U(e,n=>n.getImage(t).remove({noprune:!0}),ae))}var U1=Buffer.alloc(1024);async function Fp(e,t){
let{repository:n,tag:r}=ye(t),o=await Fr(e,"/images/create",{fromSrc:"-",repo:n,tag:r},U1);if(o)throw new Error(o)}async function Oa(e,t,n){
let r=e.docker.imitation?.untagCommand(t,n);if(r)return void await Ke(r,e);await Fp(e,n);let o=await z(e,n);o&&o.id!==t&&
await Dt(e,n)}function Bi({docker:e,signal:t},n,r,o){let i=e.buildx&&n?[`--builder=${n}`]:[],s=e.buildx??["docker","builder"];return Ke(
[...s,...r,...i],{signal:t,env:e.onlyNode?.env,limitSeconds:o})}var Mi=S(de(),1),bk=S(pt(),1);var nk=S(X(),1);async function qc(e,t,[n],r,o){let i=[...new Set(t.filter(c=>c.includes("@")).map(G))];if(i.length===0)return o(r,[]);let s=[];
for(let c of i)await ka(e,c,n??null).catch(u=>s.push(be(u)));let a=at(e),l=await Be(a);try{return await o(l,s)}finally{let c=(await Be(
a).catch(()=>l)).filter(({id:u,tags:d})=>!r.some(f=>f.id===u)&&d.every(f=>f.includes("@")));for(let u of i.filter(d=>c.some(
f=>dt(f,d))))await Dt(a,u).catch(()=>{})}}async function rk(e,t,n){let r=at(e),o=ik();await Un(r,t,o);try{return await n(
o)}finally{await Oa(r,t,o).catch(()=>{})}}async function ok(e){let t=at(e),n=ik(),r=await Fp(t,n).then(()=>null,be);return r===
null&&await Dt(t,n).catch(()=>{}),r}function ik(){return`localhost/buildmedic-probe:${(0,nk.randomUUID)()}`}var Ni={name:null,isShownBy:({info:e})=>e!==void 0,sharesLayers:!0,keepsBlobs:!1,leaksLeases:!1,pruneForgetsSteps:!1,mountsOnCreate:!0,
isComparable:!0,allowsDeleting:!0,layersFolder:async({DockerRootDir:e})=>e,async needsRestart(e){let t=await ok(e);return t&&
/\/overlay2\b.*no such file or directory/.test(t)?t:null}};var Ra=S(de(),1),Fi=S(_(),1),ck=S(Ao(),1),uk=S(lk(),1),Wc={config:"/etc/containerd/config.toml",address:"/run/containerd\
/containerd.sock",root:"/var/lib/containerd"};async function dk({Containerd:e,DockerRootDir:t}){if(e?.Address?.endsWith(
"/docker/containerd/containerd.sock"))return(0,Fi.join)(t,"containerd/daemon");let n=(await(0,Ra.readdir)("/proc").catch(
()=>[])).filter(l=>/^\d+$/.test(l)),r=(await Promise.all(n.map(l=>J1(l).catch(()=>null)))).flatMap(l=>l??[]),i=(r.length>
0?r:[await mk([],"/")]).filter(({address:l})=>l===(e?.Address??l)),[s=null,...a]=new Set(i.map(({root:l})=>l));return a.
length===0?s:null}function fk(e){return/(?:^|[\s"=])(\/[^\s"=]+?)\/io\.containerd\.(?:snapshotter|content|metadata)\.v1\./.
exec(e)?.[1]??null}async function J1(e){let[t="",...n]=(await(0,Ra.readFile)(`/proc/${e}/cmdline`,"utf8")).split("\0");return(0,Fi.basename)(
t)==="containerd"?mk(n,`/proc/${e}/cwd`):null}async function mk(e,t){let{values:n}=(0,ck.parseArgs)({args:e,strict:!1,options:{
config:{type:"string",short:"c"},address:{type:"string",short:"a"},root:{type:"string"}}}),r=jp(n.config)??Wc.config,o=(0,uk.parse)(
await(0,Ra.readFile)((0,Fi.isAbsolute)(r)?r:`${t}/${r}`,"utf8").catch(i=>{if(i.code==="ENOENT"&&r===Wc.config)return"";throw i}));
return{address:jp(n.address,o.grpc?.address)??Wc.address,root:jp(n.root,o.root)??Wc.root}}function jp(...e){return e.find(
t=>typeof t=="string"&&t!=="")}var pk={name:"containerd",isShownBy:({info:e,inspection:t=""})=>e?(e.DriverStatus??[]).some(([,n])=>n?.startsWith("io.co\
ntainerd.snapshotter")):t.includes("org.mobyproject.buildkit.worker.containerd."),sharesLayers:!1,keepsBlobs:!0,leaksLeases:!0,
pruneForgetsSteps:!0,mountsOnCreate:!0,isComparable:!0,allowsDeleting:!0,layersFolder:async(e,t)=>fk(t)??dk(e).catch(()=>null),
needsRestart:async()=>null};var gk={...Ni,name:"Podman",isShownBy:({info:e,versions:t=""})=>e?.BuildahVersion!==void 0||/^podman version|^\s*(\w+:\s+)?Podman Engine/im.
test(t),mountsOnCreate:!1,isComparable:!1,allowsDeleting:!1,needsRestart:async()=>null};var hk=[gk,pk,Ni];function Ho(e){return hk.find(t=>t.isShownBy(e))??Ni}async function kt(e,t){return t?.driver==="overla\
y2"?Ni:Ho({info:await tt(e)})}async function Gc(e){let t=await kt(e);if(!t.isComparable)throw new Error(`the content che\
ck cannot read the ${t.name} image store`);return t}async function yk(e){let{docker:t,signal:n}=e,[r,...o]=await Promise.
all([tt(e).catch(()=>{}),...(t.hasCli?["--version","version"]:[]).map(s=>St(["docker",s],{signal:n}))]);n.throwIfAborted();
let i=o.map(({stdout:s})=>s).join(`
`);return hk.find(s=>s.isShownBy({info:r,versions:i}))??null}async function Hc(e,t){let n={verbose:"1",...t&&{type:t}},r=await Di(e,{path:"/system/df",options:n},ae);return{LayersSize:r.
LayersSize??r.ImageUsage?.TotalSize??0,Images:r.Images??r.ImageUsage?.Items??[],Containers:r.Containers??r.ContainerUsage?.
Items??[],Volumes:r.Volumes??r.VolumeUsage?.Items??[],BuildCache:r.BuildCache??r.BuildCacheUsage?.Items??[]}}async function qn(e,t=""){let n=await tt(e).catch(()=>null);if(n?.Name!==(0,bk.hostname)())return Li;let r=await ar(n.DockerRootDir),
o=r&&await Ho({info:n}).layersFolder(n,t);return{layers:o?await ar(o):null,dataRoot:r}}async function ar(e){let t=async r=>{
let[{dev:o},{bsize:i,blocks:s,bavail:a,files:l,ffree:c}]=await Promise.all([(0,Mi.stat)(r),(0,Mi.statfs)(r)]),u={totalBytes:s*
i,freeBytes:a*i};return{place:e,device:o,...u,totalInodes:l,freeInodes:c}},n=await t(e).catch(async r=>r.code==="EACCES"?
t(await Y1(e)):null).catch(()=>null);return n&&n.totalBytes>0?n:null}async function Y1(e){return(await(0,Mi.readFile)("/\
proc/self/mounts","utf8")).split(`
`).map(n=>(n.split(" ")[1]??"/").replaceAll("\\040"," ")).filter(n=>`${e}/`.startsWith(`${n}/`)).reduce((n,r)=>r.length>
n.length?r:n,"/")}async function wk(e){let t=await Hc(e),n=r=>r.reduce((o,i)=>o+Math.max(i,0),0);return{images:Math.min(
t.LayersSize,n(t.Images.map(r=>r.Size))),containers:n(t.Containers.map(r=>r.SizeRw??0)),volumes:n(t.Volumes.map(r=>r.UsageData?.
Size??0))}}var Sk={features:{buildsInDaemon:!0,needsDaemon:!0,isShared:!1,canStart:!1},storageOf:({text:e})=>({cacheStore:Ho({inspection:e}),
disks:qn})};var xk=S(X(),1);async function Vc(e,...t){return(await U(e,r=>r.listContainers({all:!0,filters:{label:t}}))).map(({Id:r,Names:o,ImageID:i,
Labels:s,State:a,Created:l})=>({id:r,name:o[0]?.replace(/^\//,"")??r,imageId:i,labels:s,isRunning:!["created","exited","\
dead"].includes(a),createdAt:l*1e3}))}async function jr(e,t,n){await Jt(U(e,r=>r.getContainer(t).remove({v:!0,force:n})))}
function va(e,t){return jr(at(e),t,!0).catch(()=>{})}async function kk(e,t){await U(e,async n=>{let r=n.getContainer(t);
await r.infoArchive({path:"/"}).catch(async o=>{throw await r.getArchive({path:`/${t}`}),o})})}function qp(){return`buil\
dmedic-probe-${(0,xk.randomUUID)()}`}async function Ui(e,{id:t,driver:n},r,{name:o,binds:i}={name:qp()}){let s=at(e),a={
name:o,Image:t,Entrypoint:["/never-started"],NetworkDisabled:!0},l={NetworkMode:"none",Binds:i};return await U(s,u=>u.createContainer(
{...a,HostConfig:l}),n==="vfs"?ae:Bo),r(o).finally(()=>jr(s,o,!0).catch(()=>{}))}async function Kc(e,{name:t,labels:n}){await U(e,r=>r.createVolume({Name:t,Labels:n}))}async function zc(e,t){let{Volumes:n}=await U(
e,r=>r.listVolumes({filters:{label:[t]}}));return(n??[]).map(({Name:r,Labels:o})=>({name:r,labels:o??{}}))}async function Vo(e,t){
await Jt(U(e,n=>n.getVolume(t).remove(),ae))}async function Jc(e,t){let n=await Jt(U(e,c=>c.getContainer(t).inspect())),r=n?.Mounts.find(c=>c.Name===`${t}_state`)?.Name;
if(!n||!r)return null;let{Running:o,Restarting:i,ExitCode:s,StartedAt:a}=n.State,l=(!o||i)&&[1,2].includes(s);return{name:t,
volume:r,isBusy:!l&&!!n.ExecIDs?.length,crashedAfter:l?a:null}}var Ok=500;async function Rk(e,{name:t,crashedAfter:n}){if(n===
null)return"";let{stdout:r,stderr:o}=await St(["docker","logs",`--since=${n}`,`--tail=${Ok}`,t],e),i=r+o;return i.split(
`
`).length<Ok?i:""}async function vk(e,{name:t}){await U(e,n=>n.getContainer(t).restart())}async function Ek(e,{name:t,volume:n}){
await jr(e,t,!0),await Vo(e,n)}var X1="/var/lib/buildkit",Tk={features:{buildsInDaemon:!1,needsDaemon:!0,isShared:!1,canStart:!0},storageOf({name:e,nodes:t}){
let n=t.map(r=>`buildx_buildkit_${r.name}`);return{containerNames:n,async containers(r){if(!r.docker.hasCli)return[];let o=[
...Object.values(await Ar(r.docker)),process.env.DOCKER_HOST],i=n.filter((a,l)=>o.includes(t[l]?.endpoint??""));return(await Promise.
all(i.map(a=>Jc(r,a)))).filter(a=>a!==null)},async disks(r){let i=await Ck(r,n,'stat -c %d "$0" && stat -fc "%S %b %a %c\
 %d" "$0"').catch(()=>[]),[s=0,a=0,l=0,c=0,u=0,d=0]=i;if(!(l>0))return Li;let f={totalBytes:l*a,freeBytes:c*a};return{layers:{
place:`the builder ${e}`,device:s,...f,totalInodes:u,freeInodes:d},dataRoot:null}},async stateBytes(r){let[o]=await Ck(r,
n,'du -skx "$0" | cut -f1');return o?o*1024:null}}}};async function Ck(e,[t,...n],r){return!t||n.length>0?[]:(await Ke([
"docker","exec",t,"sh","-c",r,X1],e)).trim().split(/\s+/).map(Number)}var _k={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!0,hasPods:!0},addressOf:({name:e,options:{namespace:t}})=>`\
kubernetes:${t?`${t}/`:""}${e.replaceAll("_","-")}`};var Ik={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!1}};var Pk={features:{buildsInDaemon:!1,needsDaemon:!1,isShared:!0,canStart:!0}};var Q1=new Map([["docker",Sk],["docker-container",Tk],["remote",Ik],["kubernetes",_k]]),Ko="docker";function Ea(e){return Q1.
get(e)??Pk}function Ce(e){return Ea(e?.driver??Ko).features}function je(e){return e.trim().toLowerCase().replace(/\/(x64|x86_64)\b/,"/amd64").replace(/\/aarch64\b/,"/arm64").replace(
/(?<=\/amd64)\/v1$|(?<=\/arm64)\/v8$|(?<=\/arm)\/v7$/,"")}var Z1=({endpoint:e})=>e.replace(/(?<=:\/\/)[^/]*@/,"").replace(/[?#].*/s,"");function Wp(e,t=Z1){return e.split(/^(?=Name:)/m).
filter(n=>n.startsWith("Name:")).slice(1).map(n=>{let r=c=>new RegExp(`^${c}:[ \\t]*(.*)`,"m").exec(n)?.[1]?.trim()??"",
o=r("Platforms").match(/[^,\s]+/g)??[],i=r("Status"),s=r("Driver Options").matchAll(/([^\s=]+)="((?:[^"\\]|\\.)*)"/g),a=Object.
fromEntries(Array.from(s,([,c,u])=>[c,u])),l={name:r("Name"),endpoint:r("Endpoint"),options:a};return{...l,address:t(l),
platforms:o.filter(c=>c.endsWith("*")).map(c=>c.slice(0,-1)),reportedPlatforms:o.filter(c=>!c.endsWith("*")),problem:r("\
Error")||(i&&i!=="running"?`it is ${i}`:null)}})}function Dk(e,t){return e.some(n=>je(n)===je(t))}function Yc(e,t){return e.
find(({platforms:n})=>Dk(n,t))}function Lk(e,t){let n=e.find(o=>o.problem||Dk([...o.platforms,...o.reportedPlatforms],t)),
r=Yc(e,t)??n;return n?.problem||r?.name!==n?.name?void 0:n}var pn=S(W(),1),Ut=S(_(),1);function Ak(){return(0,Ut.resolve)(process.env.BUILDX_CONFIG||(0,Ut.join)(Lr(),"buildx"))}function Xc(e,t=Ak()){return(0,Ut.join)(
t,"instances",encodeURIComponent(e.toLowerCase()))}function $k(e){return JSON.parse(pn.default.readFileSync(Xc(e),"utf8"))}
function Gp(e){return pn.default.existsSync(Xc(e))}function Bk(e){try{return(e?[e]:pn.default.readdirSync(Xc(""))).map($k).
some(({Driver:n,Nodes:r})=>Ea(n).features.isShared||r.length>1)}catch{return Gp(e??"")}}function Qc(e,t,n){if(t.nodes.length===
1)return e;let r=$k(t.name),o=r.Nodes.filter(({Name:u})=>u===n.name),[i,s]=[Ak(),pn.default.mkdtempSync((0,Ut.join)(e.scratch,
"node-"))];pn.default.mkdirSync((0,Ut.join)(s,"instances")),pn.default.writeFileSync(Xc(t.name,s),JSON.stringify({...r,Nodes:o}),
{mode:384});let[a,l]=[".buildNodeID","policy"];pn.default.existsSync((0,Ut.join)(i,a))&&pn.default.copyFileSync((0,Ut.join)(
i,a),(0,Ut.join)(s,a)),pn.default.existsSync((0,Ut.join)(i,l))&&pn.default.symlinkSync((0,Ut.join)(i,l),(0,Ut.join)(s,l),
"junction");let c={builder:t.name,env:{BUILDX_CONFIG:s,BUILDX_BUILDER:t.name}};return{...e,docker:{...e.docker,onlyNode:c}}}var Hp={cacheStore:null,containerNames:[],containers:async()=>[],disks:async()=>Li,stateBytes:async()=>null};function Nk(e){
let t=c=>new RegExp(`^${c}:[ \\t]*(\\S+)`,"im").exec(e)?.[1],[n,r]=[t("Name")??"default",t("Driver")??Ko],{features:o,storageOf:i,
addressOf:s}=Ea(r),a=Wp(e,s),l=[...new Map(a.map(c=>[c.name,c])).values()];return{name:n,driver:r,buildkitVersion:t("Bui\
ldKit(?: version)?")??null,loadsByDefault:o.buildsInDaemon||l.some(({options:c})=>it(c["default-load"]??"")),nodes:l,hasSeveralCaches:a.
length>1||l.some(({options:c})=>Number(c.replicas)>1),...o,isShared:o.isShared||l.length>1,...Hp,...i?.({name:n,nodes:l,
text:e})}}var Vp=new WeakMap,Fk=new WeakSet;async function Ne(e,t,n){let r=Vp.get(e)??new Map,o=r.get(t),i=o&&await Promise.
race([o,Pn(n,()=>o)]).catch(()=>null);if(i)return i;let s=zo(e,t,n);Vp.set(e,r.set(t,s));let a=await s,l=a.nodes.some(({
problem:c})=>c);return a.isShared||!l?r.set(a.name,s):r.delete(t),a.isShared&&l&&Fk.add(e),a}function Mk(e){Fk.delete(e)&&
Vp.delete(e)}async function zo(e,t,n){let r=Nk(e.buildx?await Bi({docker:e,signal:n},t,["inspect"]):"");return r.name!==
e.onlyNode?.builder?r:{...r,isShared:!0,disks:Hp.disks,stateBytes:Hp.stateBytes}}async function Wn({docker:e,signal:t},n){
let r=Bk(n)?await Ne(e,n,t).catch(()=>null):null;return r?.isShared?r:null}function Zc(e,t){return{...Nk(""),name:e,cacheStore:t}}
async function eu(e,t){if(!e.docker.buildx)return jn(e);let n=await Ne(e.docker,t,e.signal),[r]=n.nodes.flatMap(o=>[...o.
platforms,...o.reportedPlatforms]);if(!r)throw new Error(`the builder ${n.name} names no platform`);return r}async function tu(e,{
name:t,canStart:n}){if(!e.docker.buildx)return;let r=await Bi(e,t,["inspect",...n?["--bootstrap"]:[]],ae),o=Wp(r).find(({
problem:s})=>s),i=o?`node ${o.name}: ${o.problem}`:/^Error:\s*(.*)/m.exec(r)?.[1];if(i)throw new Error(i)}function nu(e,t,n=[]){return{name:e,request:t,deliveries:n,status:"pending",imageId:null,metadata:null}}function De(e,t){
let n=e.find(r=>r.name===t);if(!n)throw new Error(`there is no target ${t}`);return n}function qr(e,t){let n=new Map(t.map(
r=>[r.name,r]));return e.map(r=>n.get(r.name)??r)}function Yt(e,t){let n=o=>r.find(({request:i})=>i.bake?.name===o)?.request,
r=e.map(o=>{let i=t(o);return{...o,request:i.bake?{...i,bake:{...i.bake,linkNamed:n}}:i}});return r}function lt(e,t,n){let r=e.
deliveries.map(o=>t.includes(o)?{...o,...n(o)}:o);return{...e,deliveries:r}}function lr(e,t){return lt(e,J(e,"load"),()=>t)}
function ru(e){return lr({...e,status:"built"},{state:"unverified"})}function Gn(e,t){let n=new Set(t.flatMap(({links:r=[]})=>r));
return e.filter(({name:r})=>n.has(r))}function gn(e){let t=e.filter(({status:i})=>i==="failed"),n=e.filter(i=>["pending",
"built"].includes(i.status)&&Gn(t,[i]).length===0),r=n.filter(({isOnlyLinked:i})=>!i),o=Gn(n,r);return n.filter(i=>!i.isOnlyLinked||
o.includes(i))}function J({deliveries:e},t){return e.filter(n=>n.kind===t)}function ji(e,t){return J(e,"push").filter(({
name:n})=>t.includes(n??""))}function we(e){return e.flatMap(({name:t})=>t??[])}function jt({state:e}){return e==="unver\
ified"||e==="verified"}function Kp({kind:e,before:t,digest:n}){return e==="push"&&(t!==void 0||n!==null)}function qi({pushing:e,
deliveries:t}){return e!==void 0||t.some(Kp)}function Xt(e){return J(e,"push").filter(({movedTo:t})=>!t)}function Jo(e){
let t=J(e,"push");return t.length>0&&t.every(n=>n.movedTo&&!jt(n))}function Ot(e){let t=Xt(e),r=new Set(t.flatMap(({digest:o})=>o??
[])).size<=1||zt(e.request).length>1;return t.every(jt)&&r&&!Jo(e)}function Wi(e){return J(e,"load").length>0||Nn(e.request)}function Gi(e){return Pe(e)?[]:[...Bn(e)?Ca(e):[],...st(e)?eU(e):[]]}function ou(e){return we(Gi(e).filter(({kind:t})=>t===
"push"))}function Ca(e){let t=jo(e);return(t.length>0?t:[null]).map(n=>({kind:"load",name:n,state:"pending",digest:null}))}
function eU(e){let t=zt(e),n=t.filter(r=>it(r.get("push-by-digest")??""));return le(e,t).map(r=>{let o=n.some(i=>le(e,[i]).
includes(r));return{kind:"push",name:r,state:"pending",digest:null,byDigest:o}})}function Uk({docker:e},t,n,r){let{exitCode:o,transcript:i,imageId:s,metadata:a}=r,l=o===0&&[n,t.request].every(gt)&&!Pe(
n),c=!e.buildx||i.steps.some(({operation:d})=>d?.startsWith("export-")),u=l?c?Ca(n):[]:t.deliveries;return{target:{...t,
imageId:s,metadata:a,deliveries:u},wentNowhere:l&&!c}}function iu(e){return e?`the image was not loaded, so its tags are\
 unchanged on this machine: ${e}. Use --push to publish it, or --output to write it to a file.`:'the image was not loade\
d: this builder keeps the result in its cache unless an output is named. Set "load: true" (--load) to use it on this mac\
hine, or "push: true" (--push) to publish it.'}function Rt(e,t){return t(e).catch(n=>({target:e,trouble:Lt(n)}))}function Lt(e){return e instanceof Error?e:new Error(String(
e))}function Fe({status:e}){return e==="done"||e==="cached"}function su(e){let t=e.flatMap(({exported:r})=>r??[]),n=[...new Set(
t.flatMap(r=>r.configs))];return{pushed:t.flatMap(({pushed:r})=>r),exported:{configs:n,hasIndex:t.some(r=>r.hasIndex)}}}function au(e,t){let n=e.steps.filter(r=>r.target===t||r.target===null);return{...e,...su(n),steps:n,errors:[],failedStep:null,
frame:null}}var ng=S(de(),1);var Jk=S(W(),1),lu=S(de(),1),Xp=S(_(),1),Yk=S(Lo(),1),Xk=S(hn(),1),Qp=S(Hk(),1),Ta=S(zk(),1);var mU=32768;async function*Wr(e){let t=(0,Ta.extract)({allowUnknownFormat:!0}),n=(0,Qp.pipeline)(e,t);n.catch(()=>{});for await(let r of t)
yield{header:r.header,pax:{...r.header.pax},bytes:r},r.resume();await n}function cu(e){let t=(0,Ta.pack)();for(let{data:n,
mode:r=420,...o}of e)t.entry({...o,mode:r|mU},n);return t.finalize(),(0,Xk.buffer)(t)}function Qk(e,t,n,r){let o=(0,Ta.pack)();
async function i(){for(let{data:s,...a}of e)o.entry(a,s);for(let s of n){let a=o.entry({name:s,size:(await(0,lu.stat)((0,Xp.join)(
t,s))).size});await(0,Qp.pipeline)((0,Jk.createReadStream)((0,Xp.join)(t,s)),a,{signal:r})}o.finalize()}return i().catch(
s=>o.destroy(s)),Yk.Readable.from(o,{objectMode:!1})}async function uu(e){let t=await(0,lu.open)(e),{buffer:n,bytesRead:r}=await t.
read({buffer:Buffer.alloc(512)}).finally(()=>t.close());return n.subarray(0,r).includes(0)}function du(e,t){return Ke(["\
tar",...e],{signal:t,limitSeconds:ae})}var aO=S(X(),1),Pa=S(W(),1),gu=S(de(),1),hu=S(_(),1);var fu=S(W(),1);var Zk=/(secrets?|token|passw(or)?d|passphrase|credentials?|(api|access|private)_?key)(\d*_|\d*$)|(^|_)(pass|pat|creds|authorization)(_|$)|._pwd(_|$)|(^|_)pin$/,
pU=/(^|_)(keys?|auth|sig|signature|tokens|pwd)(_|$)/,gU=/_(file|path|dir|name|user|host|domain|region|endpoint|type|mode|version|tag|image|ref|commit|ttl|length|(key|client)_id)$|(^|_)(gpg|pgp|apt|pub|public|publishable|cache)_keys?$/,
hU=/^(true|false|null|none|enabled|disabled)$/i,yU=/^(|[01]|yes|no|on|off|default|latest|unset|undefined|secret|password|example|placeholder)$/i,
bU=/^v?\d+(\.\d+){1,3}(-[a-z]+[\d.]*)?$|^[~.]?(\/[a-z_.][a-z\d_.-]*)+\/?$/,eO=/^(?!\w+:\/\/)(?=.*(?:[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z])).{8,}$/s,
wU=/\b(gh[pousr]_|github_pat_|glpat-|dckr_pat_|pypi-Ag|[sr]k_live_|xox[a-z]-|npm_(?=[a-zA-Z\d]{30})|A[KS]IA(?=[A-Z\d]{16})|eyJ[\w-]+\.eyJ)[\w.-]+/g,
SU=/-----BEGIN [A-Z ]*PRIVATE KEY/,xU=/(?<![\w.-])([\w.-]+)=([^\s&,;"'#]+)/g,tO=/(https?:\/\/|:\/\/(?=[^/\s@]{0,200}:))([^/\s@"'<>?#]{1,2000})@(?<!\$\{?\w+\}?@)(?!sha256:)/g;function Yo(e,t){let n=Array.from(t.matchAll(xU),([,o="",i=""])=>[o,i]);return[...[[e,t.trim()],...n].filter(([o,i])=>kU(
o,i)).map(([,o])=>o.replace(/^(bearer|basic|token) +/i,"")),...SU.test(t)?[t]:[],...t.match(wU)??[],...Array.from(t.matchAll(
tO)).flatMap(([,,o=""])=>OU(o))]}function cr(e,t){return Yo(e,t).length>0}function Gr(e){let t=rO(e);return(Zk.test(t)||
pU.test(t))&&!gU.test(t)}function _a(e){return hU.test(e)}function nO(e){return e.includes("://")?e.replace(tO,"$1***@"):
e}function kU(e,t){if(!Gr(e)||_a(t)||yU.test(t)||bU.test(t))return!1;let n=rO(e);return n.split("_").includes(t)?!1:Zk.test(
n)||eO.test(t)}function OU(e){let t=e.split(":"),[n="",r]=t;return r===void 0?n.length>=16?[n]:[]:[e,...t.filter(o=>eO.test(
o)&&(o!==n||o.length>=16))]}function rO(e){return e.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z\d]+/g,"_").toLowerCase()}var RU=500*1024,vU=6,EU=["build-context","cache-from","cache-to","file","output"];function mu(e){let t=le(e).join(" "),n=Zp(
e).filter(r=>iO(r)&&!t.includes(r));return[...sO(e).map(([,r])=>r.toString()),...n]}function Zp(e){let t=[e.context,...EU.
flatMap(n=>N(e,n))];return[...Object.entries(Se(e)).flatMap(([n,r])=>Yo(n,r)),...t.flatMap(n=>Yo("",n))]}function Ia(e){
return e.filter(({name:t,value:n=""})=>t==="set"?!/^[^.]*\.(secrets?|ssh)\b/.test(n):t==="var"||t==="build-arg").flatMap(
({value:t=""})=>{let[n,r=""]=fe(t);return Yo(n.replace(/^[^.]*\./,""),r)}).filter(iO)}function iO(e){return e.length>=vU}
function pu(e){return new Map(sO(e))}function sO(e){return N(e,"secret").flatMap(t=>{let n=ee(t),r=CU(e,n);return r===void 0?
[]:[[n.get("id")??"",Buffer.from(r)]]})}function CU(e,t){let n=t.get("id")??"",r=t.get("src")??t.get("source"),o=t.get("\
env")??(t.get("type")==="env"?r??n:void 0);return o?Re(e,o):r?oO(r):Re(e,n)??oO(n)}function oO(e){try{let t=(0,fu.statSync)(
e);return t.isFile()&&t.size<=RU?(0,fu.readFileSync)(e):void 0}catch{return}}var TU=30,Da="refs/buildmedic/fetched",yu={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0};async function lO(e,t,n){
return(await tg(e,t,n))("cat-file","blob",`${Da}:${n.path}`)}async function cO(e,t,n){return await(await tg(e,t,n))("--l\
iteral-pathspecs","ls-tree",Da,"--",n.path)!==""}async function uO(e,t,n){let r=await tg(e,t,n),[o,i]=await Promise.all(
[r("rev-parse",`${Da}^{commit}`),r("ls-tree","-rz",Da)]);return{commit:o.trim(),entries:eg(i)}}function eg(e){return Array.
from(e.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g),([,t="",n="",r=""])=>({path:r,mode:Number.parseInt(t,8),hash:n}))}async function tg(e,t,n){
let r=(0,aO.createHash)("sha256").update(`${n.remote} ${n.ref}`).digest("hex"),o=(0,hu.join)(e.scratch,`git-${r}`),i=T(e,
TU);if(!(0,Pa.existsSync)(o)){let{folder:s,git:a}=await dO(i,t,n);await a("fetch","--quiet","--depth=1","--filter=blob:n\
one","--","origin",`${n.ref}:${Da}`),(0,Pa.existsSync)(o)||(0,Pa.renameSync)(s,o)}return fO(o,i,t,n)}async function bu(e,t,n){
let{folder:r,git:o}=await dO(e,t,n);return await o("fetch","--quiet","--depth=1","--","origin",n.ref),await o("checkout",
"--quiet","FETCH_HEAD"),await o("submodule","--quiet","update","--init","--recursive","--depth=1"),await(0,gu.rm)((0,hu.join)(
r,".git"),{recursive:!0}),r}async function dO(e,t,n){let r=await(0,gu.mkdtemp)((0,hu.join)(e.scratch,"git-"));return await Dr(
["git","-C",r,"init","--quiet"],yu),{folder:r,git:fO(r,e,t,n)}}var _U=[["core.autocrlf","false"],["core.eol","lf"]];function fO(e,{
signal:t},n,{remote:r}){let o=[["remote.origin.url",r],..._U,...IU(n,r)],i=Object.fromEntries([...Object.entries(yu),["G\
IT_TERMINAL_PROMPT","0"],["GIT_CONFIG_COUNT",String(o.length)],...o.flatMap(([s,a],l)=>[[`GIT_CONFIG_KEY_${l}`,s],[`GIT_\
CONFIG_VALUE_${l}`,a]])]);return(...s)=>Ke(["git","-C",e,...s],{signal:t,env:i,limitSeconds:ae})}function IU(e,t){if(!/^https?:/.
test(t))return[];let n=pu(e),r=[`.${new URL(t).host}`,""].flatMap(a=>[`GIT_AUTH_HEADER${a}`,`GIT_AUTH_TOKEN${a}`]).find(
a=>n.has(a)),o=n.get(r??"")?.toString();if(!o)return[];let i=r?.startsWith("GIT_AUTH_HEADER")?o.trim():`basic ${Buffer.from(
`x-access-token:${o}`).toString("base64")}`;return[[`http.${/^https:\/\/(?:www\.)?github\.com\//.exec(t)?.[0]??t}.extraH\
eader`,`Authorization: ${i}`]]}async function ue(e,t){return{text:await PU(e,t),target:A(t,"target"),buildArgs:Se(t)}}function PU(e,t){let n=ce(t);switch(n.
from){case"disk":return(0,ng.readFile)(n.path,"utf8");case"git":return lO(e,t,n);case"stdin":return DU(e,t.stdinFile??"",
n.path);case"url":throw new Error("only the builder downloads a Dockerfile or context given by URL")}}async function DU({
signal:e},t,n){if(!await uu(t))return(0,ng.readFile)(t,"utf8");let r=o=>du(["-xOf",t,"--",o],e);return r(n).catch(()=>r(
`./${n}`))}var LU=/\\\$|\$(?:(\w+)|\{(\w+)(:?[-+?]|##?|%%?|\/\/?)?)/g;function ht(e,t,n=0){let r="",o=0;for(let i of e.matchAll(LU)){if(i.index<o)continue;let[s,a,l,c=""]=i;if(r+=e.slice(o,i.
index),o=i.index+s.length,l===void 0)r+=a===void 0?"$":t.get(a)??"";else{let u=AU(e,o),d=n<20?ht(e.slice(o,u),t,n+1):"";
r+=$U(t.get(l),c,d),o=u+1}if(r.length>65536)return r.slice(0,65536)}return r+e.slice(o)}function AU(e,t){let n=1;for(let r=t;r<
e.length;r++)if(e[r]==="{")n++;else if(e[r]==="}"&&--n===0)return r;return e.length}function $U(e,t,n){let r=t.startsWith(
":")?!!e:e!==void 0,o=e??"";if(t.endsWith("-"))return r?o:n;if(t.endsWith("+"))return r?n:"";if(o.length>400)return o;if(t.
startsWith("/")){let[a="",...l]=n.split("/");return a?o.replace(new RegExp(mO(a),t==="//"?"g":""),()=>l.join("/")):o}if(!/^[#%]/.
test(t))return o;let i=new RegExp(`^${mO(n)}$`),s=Array.from({length:o.length+1},(a,l)=>l);return t.length===2&&s.reverse(),
t.startsWith("#")?o.slice(s.find(a=>i.test(o.slice(0,a)))??0):o.slice(0,o.length-(s.find(a=>i.test(o.slice(o.length-a)))??
0))}function mO(e){let t=0;return e.replace(/[^\w]/g,n=>n==="?"?".":n==="*"&&t++<2?".*":`\\${n}`)}var Qt=S(hO(),1),UU=new Set(["RUN","COPY","ADD","WORKDIR"]),jU=/(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g,qU=/^\s*\S+\s+((?:--(?:"[^"]*"|'[^']*'|[^\s"'])+\s+)*)(.*)$/s;
function Hr({keyword:e}){return UU.has(e)}function yO(e){let t=Qt.DockerfileParser.parse(e.replace(/\r(?!\n)/g," ")),n=t.
getInstructions().map(o=>({keyword:o.getKeyword(),firstLine:o.getRange().start.line+1,lastLine:o.getRange().end.line+1,written:o.
getTextContent(),text:WU(o.getTextContent(),t.getEscapeCharacter()),flags:(o instanceof Qt.ModifiableInstruction?o.getFlags():
[]).map(i=>({name:i.getName(),value:i.getValue()?.replace(/["']/g,"")??""})),variables:o instanceof Qt.Arg||o instanceof
Qt.Env?GU(o):[],opens:o instanceof Qt.From?{base:o.getArguments()[0]?.getValue()??"",name:o.getBuildStage()}:null})),r=t.
getDirectives().find(o=>o.getName().toLowerCase()==="syntax");return{instructions:n,syntax:r?.getValue()}}function Te({flags:e},t){
return e.flatMap(n=>n.name===t?[n.value]:[])}function At({text:e}){let[,t="",n=""]=qU.exec(e)??[];try{let r=JSON.parse(n);
return{flags:t,body:n,argv:Array.isArray(r)?r.map(String):null}}catch{return{flags:t,body:n,argv:null}}}function WU(e,t){
let[n="",...r]=e.split(/\r?\n/),o="";for(let i of[n,...r.filter(s=>!/^\s*(?:#|$)/.test(s))]){let s=i.trimEnd();if(!s.endsWith(
t))return o+s;o+=s.slice(0,-1)}return o}function GU(e){let t=e.getArgumentsContent()?.replace(/[\\`][ \t]*\r?\n/g,"")??"",
n=e instanceof Qt.Arg?t.match(jU)??[]:[];return(n.length>1?n.flatMap(o=>Qt.DockerfileParser.parse(`ARG ${o}`).getInitialARGs()):
[e]).flatMap(o=>o.getProperties()).map(o=>({name:o.getName(),value:o.getValue(),isLiteral:o.getUnescapedValue()?.startsWith(
"'")??!1}))}function wO(e,t,n){let r=new Map(n&&[...bO("TARGET",n.target),...bO("BUILD",n.build)]),o=e.find(({opens:s})=>s)?.firstLine??
1/0,i=e.filter(({keyword:s,firstLine:a})=>s==="ARG"&&a<o);return wu([i],r,{buildArgs:t,global:r})}function wu(e,t,{buildArgs:n,
global:r}){let o=new Map(t);for(let i of e){let s=new Set;for(let{keyword:a,variables:l}of i){let c=a==="ENV"&&l.length>
1?new Map(o):o;for(let{name:u,value:d,isLiteral:f}of l){let m=d===null?void 0:f?d:ht(d,c),p=Object.hasOwn(n,u)?n[u]:void 0,
g=a==="ENV"?m:p??m??r.get(u);if(a==="ENV")s.add(u);else if(s.has(u))continue;g!==void 0&&o.set(u,g)}}}return o}function bO(e,t){
let[n="",r="",o=""]=t.split("/");return Object.entries({PLATFORM:t,OS:n,ARCH:r,VARIANT:o}).map(([i,s])=>[e+i,s])}function xe(e,t=null){let{target:n,buildArgs:r}=e,o=e.text.replace(/^\ufeff/,""),{instructions:i,syntax:s}=yO(o),a=wO(i,
r,t),l=[];for(let u of i)if(u.opens){let d=u.opens.name?.toLowerCase()??null,f=ht(u.opens.base,a).replace(/["']/g,""),m=l.
findLast(p=>p.name===f.toLowerCase())??null;l.push({index:l.length,name:d,from:u,base:f,parent:m,instructions:[]})}else l.
at(-1)?.instructions.push(u);let c=(r.BUILDKIT_SYNTAX||s)?.trim()||null;return{lines:o.split(`
`),instructions:i,stages:l,global:a,platforms:t,frontend:c,target:n,buildArgs:r}}function yn({stages:e,target:t}){return e.
findLast(({name:n})=>t===null||n===t.toLowerCase())}function Zt({name:e,index:t}){return e??`stage-${t}`}var og=S(Ao(),1),HU=/[^\t -~\u00a0-\ufefe\uff00-\ufffc]/g,Su=4096,SO=128*1024,VU=4096,xu=" [...] ";function ur(e,t=n=>n){
let n="";function r(i,s){let a=t(i);return a.length<=Su+xu.length+s?a:a.slice(0,Su)+xu+a.slice(-s)}function o(i){e(xO(i.
length>2*Su?r(i,Su):i))}return{write(i){let s=0;for(let a=i.indexOf(`
`);a!==-1;a=i.indexOf(`
`,s))o(n+i.slice(s,a)),n="",s=a+1;n+=i.slice(s),n.length>8*SO&&(n=xO(r(n,SO)))},end(){n&&o(n),n=""}}}function kO(e,t){let n=ur(
e,o=>t((0,og.stripVTControlCharacters)(o))),r="";return{write(o){n.write(o);let i=o.lastIndexOf(`
`)+1;r=(i>0?"":r)+o.slice(i),r=r.slice(r.trimEnd().lastIndexOf("\r")+1).slice(0,VU)},unfinished:()=>r,end:n.end}}function xO(e){
return` ${e}`.slice(1)}function bn(e,t,n){e.push(t)>=2*n&&e.splice(0,n)}function yt(e){let t=(0,og.stripVTControlCharacters)(
e).trimEnd();return t.slice(t.lastIndexOf("\r")+1).replace(HU,n=>n==="\uFFFD"?n:"")}var KU=[/(?<!(?:container|failed to) )process "(?:(?<quoted>.*)" did not complete successfully:(?<end>.*))?/s,/executor failed running \[(?:(?<command>.*)\]: (?<end>.*))?/s,
/The command '(?:(?<command>.*)' returned a non-zero code: (?<end>.*))?/s,/The command \[(?:(?<command>.*)\] returned a non-zero code: (?<end>.*))?/s,
/build error: running '(?<command>.*)' failed with (?<end>exit code \d+)/s,/building at STEP "RUN (?<command>.*)": (?:(?:error )?while running runtime: )?(?<end>exit status \d+|signal: \w+)/s,
/failed to execute command: waiting for process to exit: (?<end>exit status \d+|signal: \w+)/],zU=/^(?:exit code:? ?|exit status |(?=-?\d+(?![\w.:-]*\w)))(-?\d{1,10})(?![\dx])/,
JU=/^(?:(?:buildkit-)?runc did not terminate suc+essfully|signal: \w+)(?:: exit status \d+)?$/,YU=/(?:did not complete successfully: |\]: )(exit code:? -?\d+|cannot allocate memory)\W*$|non-zero code: (-?\d+)\W*$/;
function vO(e){let[t]=KU.map(l=>l.exec(e)).filter(l=>l!==null).sort((l,c)=>l.index-c.index);if(!t){let[,l,c]=YU.exec(e)??
[],u=l??c;return u?{command:null,cause:e,ended:OO(u)}:null}let n=e.slice(0,t.index),{quoted:r,command:o=null,end:i}=t.groups??
{};if(i===void 0)return{command:null,cause:n,ended:null,cut:!0};let s=i.trim(),a=`${n}process did not complete successfu\
lly: ${/^-?\d/.test(s)?"exit code: ":""}${s}`;return{command:r===void 0?o:XU(r),cause:a,ended:OO(s)}}function OO(e){let t=zU.
exec(e)?.[1];return t?{exitCode:Number(t),outOfMemory:!1}:e.startsWith("cannot allocate memory")?{exitCode:null,outOfMemory:!0}:
JU.test(e)?{exitCode:null,outOfMemory:!1}:null}function XU(e){let t={n:`
`,t:"	",r:"\r"};return e.replace(/\\(["\\ntr])/g,(n,r)=>t[r]??r)}function ku(e,t){let[,n]=/^RUN\s+(?:--\S+\s+)*(.+)$/is.
exec(e)??[];return n?RO(t).endsWith(RO(n).slice(-1e3)):!1}function RO(e){return e.replace(/\\[ntr]|[\s"\\,[\]]/g,"")}var EO=/<<-?["']?\w/,QU=/\$\{(?:[^{}]|\{[^{}]*\})*\}|\$[\w@*#?$!-]\w*/;function Hi({text:e},t){let[n=""]=t.split(xu,1),r=n!==
t||t.endsWith("..."),o=Ou(r?n.replace(/\.{3}$/,""):n),[i="",...s]=e.split(QU).map(Ou);if(!o.startsWith(i))return r&&i.startsWith(
o);let a=s.pop(),l=i.length;for(let c of s){let u=o.indexOf(c,l);if(u===-1)return r;l=u+c.length}return r||EO.test(e)?!0:
a===void 0?l===o.length:o.slice(l).endsWith(a)}function ig({keyword:e,text:t,written:n},r){if(ku(t,r))return!0;if(e!=="R\
UN"||!EO.test(t))return!1;if(r.includes("/dev/pipes/"))return!0;let o=n.trimEnd().split(`
`).slice(1,-1).findLast(i=>i.trim());return Ou(r).includes(Ou(o??"").slice(-1e3))}function Ou(e){return e.replace(/[\s"'\\`]+/g,
"").toLowerCase()}var ZU=/^(TARGET|BUILD)(PLATFORM|OS|OSVERSION|ARCH|VARIANT)$|^TARGETSTAGE$/;function Vr(e,t=new Map){return wu(La(e),t,e.
dockerfile)}function CO(e,t){let n=La(e).slice(t?-1:0),r=wu(n,new Map,e.dockerfile),o=n.flat().flatMap(({keyword:s,variables:a})=>s===
"ARG"?a:[]),i=s=>r.has(s)||!t&&ZU.test(s);return[...new Set(o.map(({name:s})=>s))].filter(s=>i(s)&&/^[a-z_]\w*$/i.test(s))}
function La({dockerfile:e,stage:t,next:n}){let r=t.instructions.slice(0,n?t.instructions.indexOf(n):void 0);return[...t.
parent?La({dockerfile:e,stage:t.parent,next:null}):[],r]}function Ru(e,t){let n=o=>{let i=_O(e,o);return e.stages.filter(s=>s===o.parent||i.some(a=>sg(s,a)))},r=new Set(n(t));for(let o of r)
for(let i of n(o))r.add(i);return r}function TO(e){let{stages:t}=e,n=o=>!/^\d+$/.test(o)&&!t.some(i=>sg(i,o)),r=t.flatMap(
o=>[o.parent?"":o.base,..._O(e,o).filter(n)]);return[...new Set(r)].filter(o=>o!==""&&o!=="scratch")}function _O(e,t){return t.
instructions.flatMap(n=>Aa({dockerfile:e,stage:t,next:n}))}function Aa(e){let t=Te(e.next,"mount").flatMap(n=>ee(n).get(
"from")??[]);return[...Te(e.next,"from"),...t].map(n=>n.includes("$")?ht(n,Vr(e)):n)}function wn({stages:e},t){return e.
findLast(n=>sg(n,t))??null}function sg({name:e,index:t},n){return n.toLowerCase()===e||n===`${t}`}function vu(e,t){let n=[],r=new Map;function o(i){if(!i||t.has(i.name??""))return[];if(r.has(i))return r.get(i)??[];r.set(
i,[]);let s=o(i.parent),a=!i.parent&&i.base!=="scratch"&&!t.has(i.base),l=i.instructions.filter(Hr);for(let[c,u]of[...a?
[i.from]:[],...l].entries()){let d=u===i.from?[]:Aa({dockerfile:e,stage:i,next:u}),f=[...s,...d.flatMap(m=>o(wn(e,m)))];
s=[{stage:i,instruction:u,index:c+1,inputs:f}],n.push(...s)}return r.set(i,s),s}return o(yn(e)),n}function ag({stage:e,instruction:t},n){
return n.instruction?t!==e.from?Hi(t,n.title):n.phase==="pull"&&Ze(e.base,n.image??""):!1}function Xo(e,t){let n=e.filter(
r=>(!t.stage||t.stage===Zt(r.stage))&&ag(r,t));return n.find(({index:r})=>r===t.index)??n[0]}var ej="panic: send on closed channel",tj=["file","build-arg","build-context","platform","network","add-host","secret","\
ssh","allow","shm-size","ulimit"];function PO(e,t){let{steps:n,frame:r}=e,o=p=>p&&(n.find(({id:g})=>g===p.id)??p),i=e.errors.
filter(({text:p})=>!p.includes(ej)),s=(i.length>0?i:e.errors).map(p=>({...p,step:o(p.step)})),a=o(e.failedStep),l=s[0]?s[0].
step:a,c=p=>t.find(g=>g.name===p),u=new Set(n.flatMap(({target:p})=>p??[])),d=c(l?.target)??c(s[0]?.target)??t.find(p=>r&&
IO(p,r))??c(n.find(({status:p,target:g,phase:h})=>p==="failed"&&g&&h!=="cache-import")?.target)??(t.length===1&&u.size>0?
t[0]:void 0),f=s.some(p=>p.step!==l&&p.step?.error===l?.error),m=r&&d&&(d.text===null||IO(d,r)&&!f);return{target:d?.target??
null,sharedWith:d&&l?DO(d,l,t):[],errors:{errors:s,failedStep:a,frame:m?r:null},beside:nj(s,t.filter(p=>p!==d))}}function nj(e,t){
let n=new Map;for(let r of t){let o=e.filter(({step:a})=>a?.target===r.name),i=o[0]?.step;if(!i)continue;let s={errors:o,
failedStep:i,frame:null};for(let a of DO(r,i,t))n.has(a)||n.set(a,s);n.set(r.target,s)}return n}function IO({text:e},{line:t,
source:n}){let r=e?.replace(/^\ufeff/,"").split(`
`)??[];return n.every((o,i)=>r[t-1+i]?.trim().startsWith(o.trim().slice(0,200)))}function DO(e,t,n){let r=Xo(e.needed,t)?.
instruction.firstLine,o=({text:i,target:{request:s}})=>JSON.stringify([i,s.context,s.flags.filter(({name:a})=>tj.includes(
a))]);return n.filter(i=>i!==e&&o(i)===o(e)).filter(({needed:i})=>i.some(({instruction:s})=>s.firstLine===r)).map(({target:i})=>i)}function LO(e,t){let n=new Map(t.map(r=>[r.name,r]));return e.map(r=>{let o=n.get(r.target??"");if(!o||o.links.length===
0||!r.instruction)return r;let i=[o.name,...o.links].flatMap(a=>{let l=Xo(n.get(a)?.needed??[],r);return l?[{name:a,isExact:l.
index===r.index}]:[]}),s=i.find(({isExact:a})=>a)??i[0];return!s||s.name===o.name?r:{...r,target:s.name,label:`${s.name}\
 ${r.label}`}})}function AO(e){let t=new Map,n=r=>{let{instruction:o,stage:i}=r,s=o===i.from?`FROM ${i.base}`:o.text,a=t.
get(s)??e.filter(l=>ag(r,l));return t.set(s,a),a};return(r,o)=>rj(r,e,n,o)}function rj({name:e,needed:t},n,r,o){let i=new Map;
for(let a of n.filter(({target:l})=>l===e)){let l=Xo(t,a);l&&i.set(l,[...i.get(l)??[],a])}let s=new Set(o?t:i.keys());for(let{
inputs:a}of s)for(let l of a)s.add(l);return t.flatMap(a=>{if(i.has(a)||!s.has(a)&&a.instruction!==a.stage.from)return[];
let l=Zt(a.stage),c=[...i].flatMap(([m,p])=>m.stage===a.stage?p:[]),u=r(a).filter(m=>m.target!==e&&(m.phase==="pull"||Fe(
m))),d=m=>2*+(m.index===a.index)+ +(m.status==="cached"),f=new Map(u.toSorted((m,p)=>d(m)-d(p)).map(m=>[m.platform,m]));
return Array.from(f,([m,p])=>{let g=c.find(h=>h.platform===m)?.label??`${e} ${m??""} ${l}`;return{...p,target:e,stage:l,
index:a.index,label:g}})})}var oj=60;async function $O(e,t,n,r){let o=T(e,oj);for(let{name:c,request:u}of t.filter(d=>!r.has(d.name))){let d=await ue(
o,u).catch(()=>null);(d||!e.signal.aborted)&&r.set(c,d)}let i=t.map(c=>ij(c,r.get(c.name))),s={...n,steps:LO(n.steps,i)},
a=AO(s.steps),l=new Map(i.toReversed().map(({text:c,target:u})=>[Buffer.from(c??"").toString("base64"),u]));return l.delete(
""),{transcript:s,blameAmong:c=>PO(s,i.filter(({target:u})=>c.includes(u))),warningsOf:(c,u)=>u.flatMap(d=>{let f=l.get(
d.sourceInfo?.data??"");return f?f===c?d:[]:c===t[0]?{...d,sourceInfo:void 0}:[]}),hasFinishedSteps(c,{steps:u}){let d=i.
find(m=>m.target===c)?.needed??[],f=u.filter(({instruction:m})=>m);return d.length>0&&f.every(Fe)&&f.some(m=>Xo(d,m)===d.
at(-1))},withSharedSteps(c,u,d){let f=i.find(m=>m.target===c);return{...u,steps:[...f?a(f,d):[],...u.steps]}}}}function ij(e,t){
let n=new Set(N(e.request,"build-context").map(r=>fe(r)[0]));return{target:e,name:e.name,text:t?.text??null,needed:t?vu(
xe(t),n):[],links:e.links??[]}}var BO=[["annotations","annotation","list"],["args","build-arg","map"],["attest","attest","list"],["cache-from","cache-f\
rom","list"],["cache-to","cache-to","list"],["call","call","text"],["contexts","build-context","map"],["entitlements","a\
llow","list"],["extra-hosts","add-host","map"],["labels","label","map"],["network","network","text"],["no-cache","no-cac\
he","switch"],["no-cache-filter","no-cache-filter","list"],["output","output","list"],["platforms","platform","list"],["\
policy","policy","list"],["pull","pull","switch"],["resources","resource","map"],["secret","secret","list"],["shm-size",
"shm-size","text"],["ssh","ssh","list"],["tags","tag","list"],["target","target","text"],["ulimits","ulimit","list"]],sj=[
"annotations","args","extra-hosts","labels"];function lg(e){return e.replace(/([$%])\1\{/g,"$1{")}function NO(e){return BO.
flatMap(([t,n])=>{let r=e[t];return r?r===!0?[{name:n}]:aj(n,r).map(i=>sj.includes(t)?lg(i):i).map(i=>({name:n,value:i})):
[]})}function aj(e,t){return typeof t=="string"?[t]:Array.isArray(t)?t.map(n=>typeof n=="string"?n:lj(e,n)):Object.entries(
t).flatMap(([n,r])=>r===null?[]:`${n}=${r}`)}function lj(e,t){if(e==="ssh")return t.paths?`${t.id}=${t.paths}`:`${t.id}`;
if(e==="policy")return cj(t);let{type:n,...r}=t;return ke(FO({type:n,...r}))}function cj({Files:e,Reset:t,Disabled:n,Strict:r,
LogLevel:o}){let i=(e??[]).map(({Filename:a})=>({filename:a})),s={reset:t||null,disabled:n||null,strict:r,"log-level":o};
return[...i,FO(s)].map(ke).filter(Boolean).join(",")}function FO(e){let t=Object.entries(e).filter(([,n])=>n!=null);return Object.
fromEntries(t.map(([n,r])=>[n,`${r}`]))}function MO(e){let t=BO.filter(([,n])=>I(e,n));return Object.fromEntries(t.map(([
n,r,o])=>{let i=N(e,r),s={text:i.at(-1),switch:!0,list:i,map:Object.fromEntries(i.map(fe))};return[n,s[o]]}))}function UO(e){
return JSON.stringify(e,(n,r)=>typeof r=="string"?r.replace(/[$%](?=\{)/g,"$&$&"):r)}function Eu({group:e={},target:t},n){
let r=new Set(n),o=new Set;for(let i of r){let s=e[i]?.targets;s||o.add(i);for(let a of s??[])r.has(a)?o.add(a):r.add(a)}
return[...o].filter(i=>Object.hasOwn(t,i))}var Vi=S(de(),1),$a=S(_(),1);var uj=["allow","builder","call","check","debug"];async function Cu({scratch:e},t,n){let r=await Promise.all(Array.from(
n,async([i,s])=>[i,await dj(s)])),o=(0,$a.join)(await(0,Vi.mkdtemp)((0,$a.join)(e,"definition-")),"docker-bake.json");return await(0,Vi.writeFile)(
o,UO({target:Object.fromEntries(r)}),{mode:384}),{...t,remotes:[],options:[{name:"file",value:o},...t.options.filter(({name:i})=>uj.
includes(i))],env:{...t.env,BUILDX_BAKE_FILE_RELATIVE_PATHS:"0"},stdinFile:null}}async function dj(e){let{context:t,stdinFile:n}=e,
r=A(e,"file"),o=r&&!pe(t)&&!pe(r)?(0,$a.resolve)(r):r??void 0,i=n?{"dockerfile-inline":await(0,Vi.readFile)(n,"utf8")}:{
dockerfile:o},s=I(e,"load")?te(e,{name:"output",value:"type=docker"}):e;return{...MO(qo(s)),context:t,...i}}var fj=[{key:"output",flag:"output",shorthands:["load","push"]},{key:"tags",flag:"tag",always:!0},{key:"cache-from",flag:"\
cache-from"},{key:"cache-to",flag:"cache-to"},{key:"no-cache",flag:"no-cache",shorthands:["no-cache"]}];function jO(e,t){
let n=e,r=[];for(let{key:o,flag:i,shorthands:s=[],always:a}of fj){let l=({printed:c,wanted:u})=>a&&I(u,i)||cg(c,i).join(
`
`)!==cg(qo(u),i).join(`
`);if(t.some(l)){for(let{name:c,wanted:u}of t)r.push(...cg(qo(u),i).map(d=>`${c}.${o}=${d}`));n=n.filter(({name:c,value:u=""})=>c===
"set"?![o,...s].includes(mj(u)):!s.includes(c))}}for(let{name:o,printed:i,wanted:s}of t){let a=l=>N(s,l).filter(c=>!N(i,
l).includes(c));r.push(...a("attest").map(l=>`${o}.attest=${l}`)),r.push(...a("build-arg").map(l=>`${o}.args.${l}`)),I(i,
"no-cache-filter")&&!I(s,"no-cache-filter")&&r.push(`${o}.no-cache-filter=`)}return[...n,...r.map(o=>({name:"set",value:o}))]}
function cg(e,t){if(t==="no-cache")return[`${I(e,t)}`];let n=t==="output"&&I(e,"load")?["type=docker"]:[],r=[...N(e,t),...n];
return r.length>0?r:[""]}function mj(e){return fe(e)[0].replace(/\+$/,"").split(".")[1]??""}function Hn({name:e,request:t}){return t.bake?.name??e}async function qO(e,{request:t,definition:n,printed:r},o,i){let s=o.
filter(({name:k,isOnlyLinked:O})=>!O&&i.has(k)),a=s.length===o.filter(({isOnlyLinked:k})=>!k).length,l=s.map(Hn),c=Eu(n,
l.filter(k=>k!=="default")),u=o.filter(k=>c.includes(Hn(k))),d=[...s,...u,...Gn(o,[...s,...u])],f=new Map(d.map(k=>[k,i.
get(k.name)??Pi(k.request)])),m=Array.from(f,([k,O])=>({name:Hn(k),printed:r.get(k.name)??O,wanted:O})),p=m[0]?A(m[0].wanted,
"builder"):null,g=jO(Ti(t,p).options,m),h=new Map(m.map(({name:k,wanted:O})=>[k,O])),y=Object.assign({},t.env,...m.map(({
wanted:k})=>k.env)),b={...t,targets:a?t.targets:l,options:g,builds:h,env:y},w=Ia(t.options),x=Ia(g).some(k=>!w.includes(
k));return{members:f,request:x?await Cu(e,{...b,targets:l},h):b}}function WO(e){let{warnings:t,buildError:n}=e?.["result.json"]??{},r=new Set(t?.map(({ruleName:s})=>s)),o=n?.message??`l\
int violation found for rules: ${[...r].join(", ")}`,i=(n??t?.[0])?.location?.ranges?.[0]?.start?.line;return{errors:[{text:o,
certain:!0,amidOutput:!1,process:null,target:null,step:null,output:[]}],failedStep:null,frame:i?{file:"",line:i,endLine:i,
source:[]}:null}}function zi({metadata:e},t){return e?JSON.parse(e)?.[t]:void 0}function Ki(e,t){let n=zi(e,t);return typeof n=="string"?
n:null}function Ji(e){let t=[e.imageId,Ki(e,"containerimage.config.digest"),Ki(e,"containerimage.digest")];return[...new Set(
t.filter(n=>n!==null))]}function Kr(e){let t=Ki(e,"containerimage.digest"),n=J(e,"push"),r=Xt(e).filter(jt),o=(r.length>
0?r:n.filter(jt)).flatMap(({digest:i})=>i??[]);return o[0]?t&&o.includes(t)?t:o[0]:n.length===0||n.some(jt)?t:null}function GO(e){
let t=Kr(e),{transcript:n,configs:r=[]}=e.pushing??{};if(!t||!n||t===Ki(e,"containerimage.digest"))return e;let o=!n.exported.
hasIndex&&r.length===1?r[0]:void 0,i=!!n.builder&&Ce(n.builder).buildsInDaemon&&n.pushed.length>0,s=e.imageId??(i?t:o??t),
a=J(e,"push"),l={"containerimage.config.digest":o,...JSON.parse(e.metadata??"{}"),"containerimage.descriptor":a.find(({descriptor:c})=>c?.
digest===t)?.descriptor,"containerimage.digest":t,"image.name":we(a).join(",")};return{...e,imageId:s,metadata:JSON.stringify(
l,null,2)}}var Tu="buildx.build.warnings";function HO(e){return e?.[Tu]??[]}function _u(e,t=[]){if(!e)return{imageId:null,metadata:null};
let n=e["containerimage.config.digest"]??e["containerimage.digest"],r=JSON.stringify({...e,...t.length>0&&{[Tu]:t}},null,
2);return{imageId:typeof n=="string"?n:null,metadata:r}}function Ba(e,t){return e?.[t]??null}function VO(e){return(e?.["\
result.statuscode"]??"0")!=="0"}function KO(e){let t=[],n=e.flatMap(({name:r,request:o,status:i,metadata:s})=>{if(!s||i!==
"finished"&&!zi({metadata:s},"result.json"))return[];let{[Tu]:a=[],...l}=JSON.parse(s);return t.push(...a),[[o.bake?.name??
r,l]]});return n.length===0?null:JSON.stringify({...Object.fromEntries(n),...t.length>0&&{[Tu]:t}},null,2)}function zO(e,t,n){let{steps:r}=t,o=r.filter(({operation:p,phase:g})=>p?.startsWith("export-")||g==="write"),i=p=>!Fe(p)&&
p.target!==null&&p.phase!=="cache-import";if(o.length===0||r.some(i))return null;let s=Ue(e),a=N(e,"cache-to").filter(p=>ee(
p).get("type")!=="inline"),l=o.find(({operation:p})=>p==="export-docker"),c=t.builder&&Ce(t.builder).buildsInDaemon?s.filter(
p=>p.has("dest")).length:s.length;if(!(o.length>=c&&r.filter(({phase:p})=>p==="cache-export").length>=a.length&&pj(e,t)&&
(!l||gj(n))))return null;let d=(l??o.findLast(({exported:p})=>p))?.exported;if(!d)return Gi(e).length===0?{}:null;let f=d.
hasIndex?void 0:d.configs[0],m=d.digest??f;return{...f&&{"containerimage.config.digest":f},...m&&{"containerimage.digest":m},
...le(e).length>0&&{"image.name":le(e).map(G).join(",")}}}function pj(e,{steps:t,pushed:n}){let r=t.flatMap(({operation:l,
image:c})=>l==="push-image"&&c||[]),o=n.map(({name:l})=>l),i=Gi(e).filter(({kind:l})=>l==="push"),s=new Set([...r,...o.filter(
Uo)].map(G)),a=new Set(o.map(G));return i.every(({name:l,byDigest:c})=>(c?a:s).has(G(l??"")))}function gj({steps:e}){return e.
filter(({operation:t})=>t==="import-image").every(Fe)}var Jv=S(W(),1),Wg=S(_(),1);var Wv=S(W(),1),Gv=S(de(),1),Ku=S(_(),1);var LR=S(X(),1),ju=S(W(),1),Ma=S(_(),1);var iR=S(W(),1),Xi=S(_(),1);var Iu=S(W(),1),Pu=S(_(),1);var ZO=S(QO(),1),Na=/[*?[]/;function bt(e,t=!1){let n=o=>o.replace(/\[[^\]]*\]|\\.|([+(){}|])/g,(i,s)=>s?`[${s}]`:i),r=ZO.default.
default({ignorecase:t}).add(e.map(n));return o=>o!=="/"&&r.ignores(o.replace(/^\//,""))}function zr(e,t=!1){return Na.test(
e)?bt([`/${e}`],t):n=>t?n.toLowerCase()===e.toLowerCase():n===e}function Du(e,t){let r=[...t?[`${t}.dockerignore`]:[],(0,Pu.join)(e,".dockerignore")].find(o=>(0,Iu.existsSync)(o));return r?
{path:r,lines:mg((0,Iu.readFileSync)(r,"utf8"))}:null}function mg(e){return e.replace(/^\ufeff/,"").split(`
`)}function eR(e){if(e.length===0)return()=>!1;let t=bt(e),n=e.map(r=>r.trim()).filter(r=>r.startsWith("!")).map(r=>Pu.posix.
normalize(`/${r.slice(1).trim()}`).slice(1));return r=>t(r)&&!n.some(o=>xj(o,r))}function xj(e,t){let[n=""]=e.split(/[*?[\\]/),
r=i=>i.split(/[/\\]/).filter(Boolean).length;return(e.includes("**")||r(e)>r(t))&&(n.startsWith(`${t}/`)||`${t}/`.startsWith(
n))}var tR=S(X(),1),Lu=S(W(),1),nR=S(Ge(),1);var kj=10,Oj=2e3;async function rR(e,t,n){let r=eR(t),o=[],i=[],s=[""],a=Yi(n);for(let l of s)for(let c of Rj(`${e}/${l}`)){
await a();let u=l+c,d=vj(`${e}/${u}`);!d||d.isDirectory()&&r(u)||((d.isFile()?o:i).push(pg(e,u,d)),d.isDirectory()&&s.push(
`${u}/`))}return{files:o,others:i}}function Yi(e){let t=performance.now(),n=async()=>{await(0,nR.setImmediate)(null,{signal:e}),
t=performance.now()};return()=>performance.now()-t>kj?n():void 0}function pg(e,t,{size:n,mode:r,mtimeMs:o,ino:i,ctimeMs:s}){
let a=s%1e3===0&&Math.abs(Date.now()-s)<Oj;return{folder:e,path:t,size:n,mode:r,mtimeMs:o,ino:i,ctimeMs:a?Math.random():
s}}function vt({ino:e,ctimeMs:t}){return`${e}:${t}`}function en(e,t){let n=new Float64Array(t.length*5);t.forEach(({size:o,
mode:i,mtimeMs:s,ino:a,ctimeMs:l},c)=>{n.set([o,i,s,a,l],c*5)});let r=t.map(({path:o})=>o).join("\0");return(0,tR.createHash)(
"sha256").update(`${e}\0${r}\0\0`).update(n).digest("hex")}function Rj(e){try{return(0,Lu.readdirSync)(e)}catch(t){if(oR(
t))return[];throw t}}function vj(e){try{return(0,Lu.lstatSync)(e)}catch(t){if(oR(t)&&!e.includes("\uFFFD"))return null;throw t}}
function oR(e){return e instanceof Error&&"code"in e&&["ENOENT","ENOTDIR","EACCES"].includes(`${e.code}`)}async function Qi(e,t,n=new Map){let r=[],o=async(i,s)=>{let a=Du(i,s)?.lines??[],l=[i,...a].join("\0"),c=n.get(l)??await rR(
i,a,t);return n.set(l,c),{...c,ignore:a}};for(let[i,s]of e)for(let[a,l]of qt(s)){if(l==="-"||!Fn(l))continue;let c=iR.realpathSync.
native(l),u=await o(c,a===null?tn(s):void 0).catch(()=>null);r.push({target:i,name:a,folder:c,files:null,others:[],ignore:[],
...u})}return r}function qt(e){let t=N(e,"build-context").map(fe);return new Map([[null,e.context],...t.map(([n,r=""])=>[
n,r])])}function tn(e){let t=ce(e);return t.from==="disk"?(0,Xi.resolve)(t.path):void 0}function Au(e){return[e,`${e}.do\
ckerignore`].flatMap(t=>{let n=Go(t);return n?.isFile()?pg((0,Xi.dirname)(t),(0,Xi.basename)(t),n):[]})}var xn=S(W(),1),Sn=S(_(),1);var sR=".buildNodeID",aR=["refs","activity","policy"];function lR({buildx:e},t,n,r){let o=Re(t,"BUILDX_CONFIG")||(0,Sn.join)(
Lr(),"buildx"),i=(0,Sn.resolve)(e?o:Lr()),s=!!process.env.SUDO_USER;try{if(e&&!s)for(let c of aR)(0,xn.mkdirSync)((0,Sn.join)(
i,c),{recursive:!0,mode:448})}catch{}let a=Ej(i);if(!a)return{};let l=[sR,...s?aR:[]];(0,xn.mkdirSync)(n),(0,xn.writeFileSync)(
(0,Sn.join)(n,sR),r);for(let c of a.filter(u=>!l.includes(u)))process.platform==="win32"&&!Fn((0,Sn.join)(i,c))?(0,xn.copyFileSync)(
(0,Sn.join)(i,c),(0,Sn.join)(n,c)):(0,xn.symlinkSync)((0,Sn.join)(i,c),(0,Sn.join)(n,c),"junction");return{[e?"BUILDX_CO\
NFIG":"DOCKER_CONFIG"]:n}}function Ej(e){try{return(0,xn.readdirSync)(e)}catch(t){return t instanceof Error&&"code"in t&&
t.code==="ENOENT"?[]:null}}var RR=S(X(),1),vR=S(W(),1),ER=S(pt(),1);var $u=S(X(),1),ft=S(W(),1),uR=S(pt(),1),dr=S(_(),1),cR="v1",Cj=256*2**20,Tj=500,_j=/^[a-z\d-]+-[\da-f]{64}(\.[\da-f-]{36})?$/;
function Zi(){let{BUILDMEDIC_STATE_DIR:e,XDG_STATE_HOME:t="",LOCALAPPDATA:n}=process.env;return e?(0,dr.resolve)(e,cR):(0,dr.join)(
(0,dr.isAbsolute)(t)?t:n||(0,dr.join)((0,uR.homedir)(),".local","state"),"buildmedic",cR)}function dR(){return es(()=>`${fR()}\
 ${(0,ft.statSync)(Zi()).ino}`)}function Wt(e){return es(()=>mR(Bu(e)))}function Fa(e){return es(()=>pR(e,t=>((0,ft.renameSync)(
Bu(e),t),mR(t))))}function Et(e,t){let n=es(()=>{fR();let r=JSON.stringify(t);return pR(e,o=>((0,ft.writeFileSync)(o,`${gg(
r)}
${r}`,{mode:384}),(0,ft.renameSync)(o,Bu(e)),!0))});return es(Ij),n??!1}function fR(){return(0,ft.mkdirSync)(Zi(),{recursive:!0,
mode:448}),Zi()}function mR(e){let[t,n=""]=(0,ft.readFileSync)(e,"utf8").split(`
`);return t===gg(n)?JSON.parse(n):null}function Ij(){let t=(0,ft.readdirSync)(Zi()).flatMap(r=>_j.test(r)?(0,dr.join)(Zi(),
r):[]).flatMap(r=>es(()=>Object.assign((0,ft.statSync)(r),{path:r}))??[]),n=0;for(let[r,{path:o,size:i}]of t.sort((s,a)=>a.
mtimeMs-s.mtimeMs).entries())n+=i,(n>Cj||r>=Tj)&&(0,ft.rmSync)(o,{force:!0})}function pR(e,t){let n=`${Bu(e)}.${(0,$u.randomUUID)()}`;
try{return t(n)}finally{(0,ft.rmSync)(n,{force:!0})}}function Bu({kind:e,name:t}){return(0,dr.join)(Zi(),`${e}-${gg(t)}`)}
function gg(e){return(0,$u.createHash)("sha256").update(e).digest("hex")}function es(e){try{return e()}catch{return null}}var gR=S(X(),1),ts=S(W(),1);var Pj=2**20;function hR(e){return(0,gR.createHash)("sha1").update(`blob ${e}\0`)}function Nu(e){return hR(Buffer.byteLength(
e)).update(e).digest("hex")}function Fu(e){return/(^|\/)(\.env\.[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|git-credentials))$/i.
test(e)}async function Mu(e,t){let n=Yi(t);for(let r of e){if(r.hash)continue;await n();let o=hR(r.size),i=`${r.folder}/${r.
path}`;try{if(r.size<=Pj)o.update((0,ts.readFileSync)(i));else for await(let s of(0,ts.createReadStream)(i,{signal:t}))o.
update(s);vt((0,ts.lstatSync)(i))===vt(r)&&(r.hash=o.digest("hex"))}catch{t.throwIfAborted()}}}var yR=1e4;function wR(e,t){let n=new Map(e?.folders),[r,o]=[[],[]];for(let{name:s,files:a}of kR(t)){let l=en(s,a),c=n.get(
l);c?r.push([l,c]):o.push([l,OR(s,a)]),n.delete(l)}let i=[...n.values()].flatMap(s=>JSON.parse(s)).concat(e?.gone??[]);return{
index:e,closed:r,opened:o,known:new Map(i.map(s=>[s[0],s]))}}function SR({opened:e,known:t}){let n=[];for(let[,r]of e)for(let[
o,i]of r){let[,s,a]=t.get(o)??[o,[vt(i[0])],null],l=i.filter(c=>s.includes(vt(c)));if(a)for(let c of l)c.hash=a;l.length<
i.length&&n.push(...i)}return n}function xR({index:e,closed:t,opened:n,known:r},o){let[i,s]=[[...t],new Map(r)],a=e?.forgottenUpTo??
Number.NEGATIVE_INFINITY,l=!1;for(let[f,m]of n){let p=[];for(let[g,h]of m){let[[{hash:y=null,mtimeMs:b}],w]=[h,r.get(g)],
x=h.map(vt),k=w!==void 0&&bR(h,w);if(!k&&!bR(h,[g,x.slice(0,1),y]))return null;l||=w?!k:b<=a,s.delete(g),p.push([g,x,k&&
w[2]||Uu(h[0])])}i.push([f,JSON.stringify(p)])}if(!e||l)return{nodeId:o,folders:i,gone:[],forgottenUpTo:null};let c=([f])=>Number.
parseFloat(f),u=[...s.values()].sort((f,m)=>c(m)-c(f)),d=u[yR];return{nodeId:e.nodeId,folders:i,gone:u.slice(0,yR),forgottenUpTo:d?
Math.max(a,c(d)):e.forgottenUpTo}}function hg(e,t,n){let r=new Map(e.folders);for(let{name:o,files:i}of kR(t)){let s=i.some(
n)?en(o,i):"",a=r.get(s);if(!a)continue;let[l,c]=[OR(o,i),JSON.parse(a)];for(let u of c)for(let d of l.get(u[0])??[])u[2]??=
Uu(d),u[2]&&(d.hash=u[2]);r.set(s,JSON.stringify(c))}return{...e,folders:[...r]}}function Uu({hash:e,path:t}){return e&&
!Fu(t)?e:null}function bR(e,[,t,n]){return e.every(r=>t.includes(vt(r))||r.hash===n)}function kR(e){let t=new Map;for(let{
name:n,files:r}of e)for(let o of r){let i=`${n}\0${o.path.slice(0,o.path.lastIndexOf("/")+1)}`;t.get(i)?.files.push(o)||
t.set(i,{name:n,files:[o]})}return t.values()}function OR(e,t){let n=new Map;for(let r of t){let o=`${r.mtimeMs} ${r.size}\
 ${r.mode} ${e} ${r.path}`;n.get(o)?.push(r)||n.set(o,[r])}return n}function CR(e,t){let n=`${Dj()} ${e}`,r={kind:"last-files",name:n},o={kind:"file-index",name:n};async function i(a){let l=en(
[n,...t.map(p=>en(p.name,p.files))].join(),[]),c=Wt(r);if(c?.digest===l)return c.nodeId;let u=wR(Fa(o),t);await Mu(SR(u),
a);let d=xR(u,(0,RR.randomUUID)()),f=Et(o,d??u.index),m=d&&(f?d.nodeId:l);return Et(r,{digest:l,nodeId:m}),m}async function s(a){
let l=Wt(o);l&&hg(l,t,({hash:u})=>!u);let c=t.flatMap(({files:u})=>u.filter(({hash:d})=>!d));try{return await a()}finally{
let u=new Set(c.filter(Uu)),d=u.size>0&&Fa(o);d&&Et(o,hg(d,t,f=>u.has(f)))}}return{nodeId:i,withHashes:s}}function Dj(){
let e="/proc/sys/kernel/random/boot_id";return[(0,ER.hostname)(),Go(e)&&(0,vR.readFileSync)(e,"utf8"),dR()].join(" ")}var yg=S(X(),1),ns=S(W(),1),TR=S(de(),1),bg=S(_(),1);function $(e){return(e instanceof Error?e.message:String(e)).trim().replace(/\s+/g," ")}function _R(e,t){let n=DR(e,t);return(0,ns.symlinkSync)(e.folder,n,"junction"),n}async function IR({signal:e,log:t},n,r){
let o=DR(n,r);try{if(!n.files)throw new Error("its files cannot be listed");process.platform==="win32"?await(0,TR.cp)(n.
folder,o,{recursive:!0,verbatimSymlinks:!0}):await Ke(["cp","-a",`${n.folder}/.`,o],{signal:e,limitSeconds:ae});for(let i of n.
files){let s=(0,yg.createHash)("sha256").update(vt(i)).digest().readUInt32BE()/8589934592,a=Math.floor(i.mtimeMs/1e3)+s;
(0,ns.utimesSync)((0,bg.join)(o,i.path),a,a)}return o}catch(i){return e.aborted||t.notice?.(`the context ${n.name} may h\
ave stale files: ${$(i)}`),await wg(o),null}}async function wg(e){await Dr(["chmod","-R","u+rwX",e]).catch(()=>{}),(0,ns.rmSync)(
e,{recursive:!0,force:!0})}function PR(e,t,n){if(t===null){let o=tn(e);return{...o?te(H(e,"file"),{name:"file",value:o}):
e,context:n}}let r=e.flags.map(o=>o.name==="build-context"&&o.value?.startsWith(`${t}=`)?{...o,value:`${t}=${n}`}:o);return{
...e,flags:r}}function DR({target:e,name:t},n){return(0,bg.join)(n,`context-${(0,yg.createHash)("sha256").update(`${e} ${t}`).
digest("hex").slice(0,16)}`)}async function rs(e,t,n){let[r]=t.values(),o=new Map,{buildx:i,imitation:s}=e.docker;if(!r||s||!i&&It())return n({builds:t,
copies:o,env:{}});let a=await Qi(t,e.signal,e.justListed);if(e.justListed?.clear(),AR(e,t,a,!1)?.every(({files:m})=>m.length===
0))return e.onListed?.({builds:t,contexts:a,withHashes:m=>m()}),n({builds:t,copies:o,env:{}});let l=a.filter(({target:m,
folder:p})=>!a.some(g=>g.target===m&&g.name===null)&&!Sg(e,p)),{nodeId:c,isApart:u,withHashes:d}=await Lj(e,t,a,l.length>
0),f=(0,ju.mkdtempSync)((0,Ma.join)(e.scratch,"contexts-"));try{let m=new Map(t);for(let g of u?a:l){let[h]=[...o].find(
([,{files:w}])=>w===g.files)??[],y=l.includes(g)&&(h??await IR(e,g,f));y&&o.set(y,g);let b=y||_R(g,f);m.set(g.target,PR(
m.get(g.target)??r,g.name,b))}let p=lR(e.docker,r,(0,Ma.join)(f,"config"),c??(0,LR.randomUUID)());return e.onListed?.({builds:t,
contexts:a,withHashes:d}),await n({builds:m,copies:o,env:p})}finally{l.length>0&&await wg(f)}}async function Lj(e,t,n,r){
let o=async s=>{let a=AR(e,t,n,s),{nodeId:l,withHashes:c}=CR(`${Aj(e,t,n)} ${s}`,a??[]);return{nodeId:a&&await l(e.signal).
catch(()=>null),isApart:s,withHashes:c}};if(t.size===1)return o(!1);let i=r?null:await o(!1);return i?.nodeId?i:o(!0)}function AR(e,t,n,r){
let o=[];for(let{target:i,name:s,files:a}of n){if(!a)return null;let l={name:`${r?i:""}:${s??""}`,files:a};o.some(c=>c.name===
l.name&&c.files===a)||o.push(l)}for(let[i,s]of t){let a=tn(s);a&&!Sg(e,a)&&o.push({name:i,files:Au(a)})}return o}function Aj(e,t,[
n]){let r=[...t.values()][0]?.bake?.of;return!n||Sg(e,n.folder)?"":r?JSON.stringify([process.cwd(),r.targets]):n.folder}
function Sg({scratch:e},t=""){return[e,ju.realpathSync.native(e)].some(n=>t.startsWith(n+Ma.sep))}var[$j,$R]=[60,76],Ua=4,Bj=8,Nj=/([\w+/-]{4,})=*/g;function BR(e){let t=Buffer.from(e);return t.length<6?[]:[0,1,2].flatMap(
n=>{let r=Buffer.concat([Buffer.alloc(n),t]),[o,i]=[Math.ceil(n*4/3),Math.floor(r.length*4/3)];return[r.toString("base64").
slice(o,i),r.toString("base64url").slice(o,i)]})}function xg(e){if(e.length===0)return()=>[];let[t,n]=[new Map,new Map],
r=(o,i,s)=>o.get(i)?.push(s)??o.set(i,[s]);for(let o of e)for(let i=Ua;i<=Math.min(o.length,$R);i++){let[s,a]=[o.slice(0,
i),o.slice(-i)];r(t,s.slice(-Ua),s),r(n,a.slice(0,Ua),a)}return o=>{let i=[];for(let{0:s,1:a="",index:l}of o.matchAll(Nj)){
let[c,u]=[a.length>=$j,l+a.length];for(let d of n.get(a.slice(0,Ua))??[]){let f=s.length%4===0&&/^[\r\n]?$/.test(o.charAt(
l+s.length));(d.length>=Bj||c||f)&&a.startsWith(d)&&i.push([l,l+d.length])}if(c){for(let d of t.get(a.slice(-Ua))??[])a.
endsWith(d)&&i.push([u-d.length,u]);a.length<=$R&&e.some(d=>d.includes(a))&&i.push([l,u])}}return i}}var Fj={"\x07":"\\a","\b":"\\b","	":"\\t","\n":"\\n","\v":"\\v","\f":"\\f","\r":"\\r","\x1B":"\\E","\\":"\\\\","'":"\\'"};
function FR(e){let t=e.replace(/^'+(?=[^'])|(?<=[^'])'+$/g,"");return[e,JSON.stringify(e).slice(1,-1),t.replace(/'+/g,`'\
"$&"'`),t.replaceAll("'","'\\''"),e.replace(/./gu,"\\$&"),e.replace(/[\p{Cc}\\']/gu,NR),e.replace(/[^ -~]|[\\']/gu,NR)]}
function NR(e){let t=n=>`\\${n.toString(8).padStart(3,"0")}`;return Fj[e]??Array.from(Buffer.from(e),t).join("")}var _g=S(VR(),1),ZR=S(XR(),1);var Tg=class{constructor(t){this.i=0,this.string=t,this.whitespace=` 	\r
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
function QR(e){return Array.from(new Tg(e))}function Vn(e){return e===""?"''":/[^\w@%\-+=:,./]/.test(e)?("'"+e.replace(/('+)/g,
`'"$1"'`)+"'").replace(/^''|''$/g,""):e}function Bt(e){if(!Array.isArray(e))throw new TypeError("args should be an array");
return e.map(Vn).join(" ")}var rq=/^(?:export\s+)?([^\s=]+)\s*=(.+)$/s,oq=/^([a-z]{1,7}|[\d.]{1,7})$/i,iq=4;function ev(e){return[...Object.entries(
(0,_g.parse)(e)),...e.split(/[\r\n]+/).flatMap(sq)].filter(([n,r])=>!lq(n,r.trim())).map(([,n])=>n)}function sq(e){let[,
t,n]=rq.exec(e.trim())??[];return!t||!n?[]:[n,...Object.values((0,_g.parse)(e)),String((0,ZR.unsafe)(n)),...aq(n)].map(o=>[
t,o])}function aq(e){try{let[t="",n="#"]=QR(e);return n.startsWith("#")?[t,t.replace(/\\([$`])/g,"$1")]:[]}catch{return[]}}
function lq(e,t){let n=t.replace(/^(["'])(.*)\1$/,"$2");return n.length<iq||_a(n)?!0:oq.test(n)&&!Gr(e)}var cq=4,uq=64*1024,dq=4096;function nv(e){let t=Gu([],[]);return t.add(e),t}function tv(e){let t=e.split(/[\r\n]/).map(
n=>n.trim());return[e.trim(),...t.filter(n=>n.length>=cq)]}function Gu(e,t){let n=s=>[...new Set(s)].filter(Boolean).sort(
(a,l)=>l.length-a.length),r=xg(t),i=Object.assign(s=>nO(Pg(s,[...Ig(s,i.needles),...r(s)])),{needles:n(e),base64Forms:t,
add(s){let a=[...new Set([...s,...s.flatMap(ev)])],l=a.flatMap(c=>c.length>dq?c.trim():tv(c));i.base64Forms=n([...i.base64Forms,
...l.flatMap(BR)]),i.needles=n([...i.needles,...a.flatMap(tv).flatMap(FR),...i.base64Forms]),r=xg(i.base64Forms)}});return i}
function Hu({needles:e,base64Forms:t}){return Gu(e.map(n=>Buffer.from(n).toString("latin1")),t)}function Ig(e,t){let n=[];
for(let r of t)for(let o=e.indexOf(r);o!==-1;o=e.indexOf(r,o+r.length))n.push([o,o+r.length]);return n}function Pg(e,t){
let[n,r]=["",0];for(let[o,i]of t.toSorted(([s],[a])=>s-a))o>=r&&(n+=`${e.slice(r,o)}***`),r=Math.max(r,i);return n+e.slice(
r)}function qa(e){let t=e.needles[0]?.length??0,n="";return{push(r){if(t===0)return e(r);let o=r.lastIndexOf(`
`)+1,i="";if(o>0&&([i,n]=[e(n+r.slice(0,o)),""]),n+=r.slice(o),n.length>uq+t){let s=e(n);[i,n]=[i+s.slice(0,-t),s.slice(
-t)]}return i},flush:()=>e(n)}}var Jr=4,fq=8,mq=4*1024*1024,Lg=/^(?:#\d+ )?\d+\.\d+ /,pq=/^(?:#\d+ )?\d+\.\d+ \[output clipped, log limit /,gq=/^#\d+ \.\.\.$/,
hq=/^ > .*:$/s,yq="------";function ov({needles:e}){if(e.length===0)return{push:u=>u,flush:()=>""};let t=Sq(e),n=!1,r=!1,
o="",i=null;function s(u,d){let[f,m]=bq(u),p=t.allIn(m).filter(g=>d(g,m));return p.length>0?f+Pg(m,[...p,...Ig(m,e)]):u}
function a(u){if(i===null)return"";let d=u?s(i,iv):i;return i=null,`${d}
`}function l(u){let d=pq.test(u),f=a(d||gq.test(u));return n||=d,d?`${f}${u}
`:Lg.test(u)?n?`${f}${s(u,Dg)}
`:t.endsInStart(u)?(i=u,f):`${f}${u}
`:`${f}${c(u)}
`}function c(u){let d=r&&u!==yq;return r=d||hq.test(u),d?s(u,Dg):u}return{push(u){let d=u.split(`
`);d[0]=o+d[0],o=d.pop()??"";let f=d.map(l).join("");return o.length>mq&&(f+=a(!1)+o,o=""),f},flush:()=>a(!1)+(Lg.test(o)?
s(o,Dg):o)}}function bq(e){let t=Lg.exec(e)?.[0]??"";return[t,e.slice(t.length)]}var wq=([e],t)=>e<=3&&/^\uFFFD*$/.test(
t.slice(0,e)),iv=([,e],t)=>t.length-e<=3&&/^\uFFFD*$/.test(t.slice(e));function Dg(e,t){return e[1]-e[0]>=fq||wq(e,t)||iv(
e,t)}function Sq(e){let t=e.filter(s=>s.length>Jr),n=rv(t,s=>s.slice(0,Jr)),r=rv(t,s=>s.slice(-Jr));function o(s){let a=[];
for(let l=0;l+Jr<=s.length;l++){let c=s.slice(l,l+Jr);for(let d of n.get(c)??[]){let f=Jr;for(;f<d.length&&s[l+f]===d[f];)
f++;a.push([l,l+f])}let u=l+Jr;for(let d of r.get(c)??[]){let f=Jr;for(;f<d.length&&s[u-f-1]===d.at(-f-1);)f++;a.push([u-
f,u])}}return a}function i(s){for(let[a,l]of n){let c=Math.max(0,s.length-(l[0]?.length??0)-3);for(let u=s.indexOf(a,c);u!==
-1;u=s.indexOf(a,u+1)){let d=s.slice(u).replace(/\uFFFD{1,3}$/,"");if(l.some(f=>f!==d&&f.startsWith(d)))return!0}}return!1}
return{allIn:o,endsInStart:i}}function rv(e,t){let n=new Map;for(let r of e)n.set(t(r),[...n.get(t(r))??[],r]);return n}var dv=S(lv(),1);var cv=/^\{(?:\}$|\s*"(?:vertexes|statuses|logs|warnings)": ?\[)/,uv=["B","kB","MB","GB","TB"];function fv(e){let t=new Map,
n=new Map,r="",o=!1,i=[];function s(u,d){if(d.length===0)return"";let f=n.size===0?`#0 building
`:"";return n.has(u)||n.set(u,n.size+1),f+d.map(m=>`#${n.get(u)} ${m}
`).join("")}function a({vertexes:u=[],statuses:d=[],logs:f=[]}){let m=new Set,p=g=>{let h=t.get(g);return h&&m.add(h),h};
for(let g of u){let h=g.progressGroup?.id??g.digest,y=t.get(h)??vq(e);t.set(h,y).set(g.digest,y),p(h)?.addVertex(g)}for(let g of d)
g.started&&p(g.vertex)?.addTransfer(g);for(let{vertex:g,data:h,timestamp:y}of f)p(g)?.addOutput(h??"",y);return[...m].map(
g=>s(g,g.takeLines())).join("")}function l(){return[...n.keys()].map(u=>s(u,u.takeLastLine())).join("")}function c(u){let d=i.
length===1?cv.test(`{${u}`):i.length>1&&u!=="}";if(i.push(u),d||u==="{"&&i.length===1)return"";let f=i.splice(0).join(`
`);if(!cv.test(f))return`${l()}${f}
`;try{return a(JSON.parse(f))}catch{return""}}return{push(u){let d=u.split(`
`),f=d.pop()??"",m="";for(let p of d)m+=o?`${p}
`:c(r+p),[r,o]=["",!1];return!o&&(i.length>0||r+f===""||(r||f).startsWith("{"))?(r+=f,m):(m+=o?"":l(),o=!0,m+f)},flush:()=>o?
"":l(),hasEvents:()=>n.size>0}}function vq(e){let t=new Map,n=new Map,r=new dv.StringDecoder,o=[],i=p=>o.push(`${l.toFixed(
3)} ${p}`),s=kO(i,e),[a,l,c,u]=["",0,0,0],d=!1,f=null;function m(){if(n.size===0||[...n.values()].includes(void 0))return null;
let p=[...t.values()].find(g=>g.error)?.error;return p?p.endsWith("context canceled")?"CANCELED":`ERROR: ${p}`:d?null:[...t.
values()].every(({cached:g})=>g)?"CACHED":`DONE ${Tq(n).toFixed(1)}s`}return{addVertex(p){!p.started&&t.get(p.digest)?.started||
(t.set(p.digest,p),a=p.progressGroup?.name??p.name??"",p.started&&n.set(p.started,p.completed),p.completed&&(d=!1))},addTransfer(p){
d=!p.completed,o.push(Eq(p))},addOutput(p,g){let[h=g]=n.keys();l=Math.max(0,mv(h,g)),c+=p.length,s.write(r.write(Buffer.
from(p,"base64"))),s.unfinished()&&o.push(`...${c} ${e.needles.length===0?s.unfinished():""}`)},takeLines(){let p=({started:y,
error:b,progressGroup:w})=>b||y&&!w?.weak;if(o.length===0&&![...t.values()].some(p))return[];let g=m();if(o.length===0&&
f?.name===a&&f.end===g)return[];let h=f?.end===null?[]:[a];return f={name:a,end:g},[...h,...o.splice(0),...g?[g]:[],...g?.
includes(`
`)?["..."]:[]]},takeLastLine(){return f?.end?s.end():s.unfinished()&&c>u&&i(s.unfinished()),u=c,o.length>0?[...o.splice(
0),"..."]:[]}}}function Eq({id:e,current:t,total:n,started:r,completed:o,timestamp:i}){let s=(n?[t,n]:t?[t]:[]).map(Cq).
join(" / "),a=mv(r??i,o??i);return[e,s,a>.01&&`${a.toFixed(1)}s`,o&&"done"].filter(Boolean).join(" ")}function Cq(e){let t=uv.
findLastIndex((n,r)=>r===0||e>=1e3**r);return`${(e/1e3**t).toFixed(t===0?0:2)}${uv[t]}`}function Tq(e){let t=[...e].map(
([o,i=o])=>[Date.parse(o),Date.parse(i)]),[n,r]=[0,-1/0];for(let[o,i]of t.sort(([s],[a])=>s-a))n+=Math.max(0,i-Math.max(
o,r)),r=Math.max(r,i);return n/1e3}function mv(e,t){return(Date.parse(t)-Date.parse(e))/1e3}function Bg(e,t,n,r=!0,o){let i=r?vO(t):null,s=/^(?:ERROR: )?target ([\w-]+): /.exec(t)?.[1]??null,a=o??Ng(e,t,i,s);return i?.
ended?{text:i.cause,certain:r,amidOutput:n,process:i,target:s,step:a,output:_q(a,n)}:{text:t,certain:r,amidOutput:n,process:i,
target:s,step:a,output:[]}}function pv(e,t){return e.unfinished.flatMap(n=>$g(n)&&n.error?Bg(e,n.error,t,!0,n):[])}function $g({
phase:e}){return e!=="cache-import"}function Ng(e,t="",n=null,r=null){let{unfinished:o,built:i}=e,s=n?.command??null,a=({
instruction:m})=>ku(m?.text??"",s??"")||m?.text.startsWith(`RUN ${s} (`);if(e.facts.legacy){let m=n?.ended?o.findLast(({
progress:g})=>g!==null):void 0,p=o.at(-1);return s===null?m??(p&&!i&&p.status!=="done"?p:null):o.findLast(g=>a(g)||g.phase===
"pull"&&g.progress!==null)??null}let l=o.filter(({status:m})=>m==="failed"),c=m=>2*(m.error?.length??0)+ +(m.label.split(
" ",1)[0]===r),u=l.filter(m=>m.error&&t.includes(m.error)).sort((m,p)=>c(p)-c(m)),d=u.find($g)??u[0];if(d)return d;if(!n)
return l.find($g)??null;let f=l.filter(({phase:m,name:p})=>m==="run"||!p).sort((m,p)=>p.output.length-m.output.length);return f.
find(a)??f[0]??o.findLast(m=>m.output.length>0)??null}function _q(e,t){let n=(e?.keptOutput??[]).filter(({text:s})=>!/^(?: ---> Removed|Removing) intermediate container \w{12}$/.
test(s)),r=t?n.findLastIndex(({text:s})=>s.includes("The command '")):-1,o=n[r];if(!o)return n;let i=o.text.split("The c\
ommand '",1)[0];return[...n.slice(0,r),...i?[{...o,text:i}]:[]]}var Wa=/failed to (?:solve|build|receive status)\b|did not complete successfully|executor failed running|\]: exit code: -?\d|The command '|returned a non-zero code|buildx (?:call )?failed with|building at STEP "|creating build container: |committing container for step \{|build error: running '|failed to execute bake: |^error (?:building image|pushing image|checking push permissions)\b/,
Iq=/^ *(?:ERROR: |Error response|[Ee]rror:? (?:during|failed)|unknown flag|unable to prepare|failed to (?:dial|connect)|Cannot connect|(?:Got )?permission denied while)/,
gv=60,os=30,hv=150;function yv(){let e=[],t=[],n=os,r=[];return{add(o){if(o==="")return!1;let i=Wa.test(o);if(i){for(let s of t.
splice(0).slice(-gv))bn(e,s,hv);n=os}return n-- >0?bn(e,o,hv):(bn(t,o,gv),Iq.test(o)&&bn(r,o,os)),i},supersede(o){if(n=os,
e.length!==0){if(o)for(let i of e.slice(-os))bn(r,i,os);e=[],t=[]}},result:()=>({messages:[...e,...t],earlier:r})}}var Pq=/^\s*(?:WARN(?:ING)?\b|DEPRECATED: |time="[^"]{0,60}" level=(?:warn|info|debug)|\d+ warnings? found|- [A-Z]\w+: |View build details: |What's next|Learn more at |\[\+\] Building|Install the buildx component|https:\/\/docs\.docker\.com\/go\/buildx|BuildKit is currently disabled|environment-variable\.$|\S+:\d+$|-+$)/,
Dq=/^\s*(?:Usage: |See '|Run 'docker|\d+ v?\S+ \S*docker\S* |github\.com\/\S+$|Error: (?:Process completed|buildx failed)|Process completed|ERROR: Job failed|make(?:\[\d+\])?: )/,
Lq=/^ *(?:ERROR|[Ee]rror)(?::| response from daemon)/,Aq=[["The command '",/' returned a non-zero code: -?\d+$/],["execu\
tor failed running [",/\]: exit code: -?\d+$/],['building at STEP "',/building at STEP "/]];function bv({messages:e,ranCommand:t}){
let n=e.map(a=>yt(a.replaceAll("\r"," "))),r=n.at(-1)??"",o=Aq.find(([,a])=>a.test(r))?.[0];if(o){let a=n.slice(n.findLastIndex(
l=>l.includes(o))).join(`
`);return a.slice(Math.max(a.indexOf(o),0))}if(t)return r;let i=n.filter(a=>!Pq.test(a)),s=i.findIndex(a=>Lq.test(a)||Wa.
test(a));return $q(i.slice(Math.max(s,0))).join(`
`)}function wv(e){let t=e.filter(n=>!n.startsWith("Check complete, no warnings"));return["ERROR: ","Check complete","WAR\
NING: "].flatMap(n=>t.findLast(r=>r.startsWith(n))??[])}function $q(e){let t=e.findIndex((n,r)=>r>0&&Dq.test(n));return e.
slice(0,t===-1?void 0:t)}var Ga=/^#(\d{1,9})(?: |$)/,is=/^\d{1,9}\.\d{0,3}(?: |$)/,Bq=/^building with "([^"]+)" instance using (\S+) driver/,Nq=/^pushing manifest for ([^\s@]+)(?:@(\w+:[0-9a-f]+))?(?: [\d.]+s)? done$/,
Fq=/^exporting manifest (?:list )?(\w+:[0-9a-f]+)/,Mq=/^(?:exporting config|writing image) (\w+:[0-9a-f]+)/,Uq=/^(?: ?> |(?=\[[^\]]{0,200}\d\] RUN ))(.+):$/s,
jq=/^(?:=> |(?=ERROR \[))(?:(=>|ERROR|CANCELED|CACHED) )?(.+)$/,qq=/^(?:ERROR|[Ee]rror|failed to |executor failed|-{6}|\d+ \||\S+:\d+$)/,
Wq=2e3,Gq=100,Hq=25e3;function Sv(e,t,n=[]){let r={builder:null},o=0,i=!1,s=null,a=new Map,l=null,c=null;function u(w,x){
if(s=null,w==="0"){let[,O,R]=Bq.exec(x)??[];O&&R&&(r.builder??={name:O,driver:R});return}let k=e.at(w);l=k,x==="CACHED"?
k.status="cached":x==="CANCELED"?(k.status="cancelled",e.stopClock(k)):/^DONE(?: [\d.]+s)?$/.test(x)?(k.status="done",k.
seconds=Number.parseFloat(x.slice(5))||0):x.startsWith("ERROR: ")?(e.note(k,"error",x.slice(7)),p(k)):!x.startsWith("...")&&
!x.startsWith("WARN: ")&&d(k,x)}function d(w,x){let k=w.name===""||x===w.name||n.length>1&&x.startsWith("[");k&&w.name!==
""&&w.status!=="failed"&&(w.status="running"),e.note(w,k?"name":"progress",x),f(w,x)}function f(w,x){let[k,O]=[Fq.exec(x)?.[1],
Mq.exec(x)?.[1]],[,R,v=w.exported?.digest]=Nq.exec(x)??[];if(!k&&!O&&!(R&&v))return;w.exported??={digest:null,configs:[],
hasIndex:!1,pushed:[]};let{exported:C}=w;C.digest=k??C.digest,C.hasIndex||=x.startsWith("exporting manifest list "),!(o++>=
Hq)&&(O&&!C.configs.includes(O)&&bn(C.configs,O,Gq),R&&v&&bn(C.pushed,{name:R,digest:v},Wq))}function m(w,x,k=""){if(s?.
repeats)return;let O=s?.step??(w==="0"?l:null)??e.at(w);O.stamp=k,e.print(O,x)}function p(w){w.status="failed",e.stopClock(
w),c=w,a.size>100&&a.clear(),a.set(w.name,w)}function g(w){let x=c&&!/^\[|^(?:ex|im)porting (?:to|cache)/.test(c.name)?c:
null,k=w.includes("importing cache manifest"),O=c?.name.startsWith(w)?c:x,R=a.get(w)??(k?null:O)??e.at(w,w);e.note(R,"na\
me",w),p(R),k||(c=null),s={step:R,repeats:!R.output.isEmpty()}}function h(w,x){let k=x.replace(/ \d{1,9}\.\ds$/,"").trimEnd();
w==="ERROR"?p(e.at(k,k)):w!=="=>"&&(e.at(k,k).status=w==="CACHED"?"cached":w?"cancelled":"done")}function y(w){return s!==
null&&/^(?:\[[^\]]*\] RUN |(?!\[|(?:ex|im)porting ))/.test(s.step.name)&&!qq.test(w)&&!Wa.test(w)}function b(w){let x=i;
i=w==="------";let k=Ga.exec(w);if(k){let C=w.slice(k[0].length),L=is.exec(C);return L?m(k[1]??"",C.slice(L[0].length),L[0]):
u(k[1]??"",C),!0}if(i)return s=null,!0;let O=Uq.exec(w)?.[1],R=(s||t)&&is.exec(w),v=t&&jq.exec(w);if(O&&(x||t&&/^\[|^(?:ex|im)porting /.
test(O)))g(O);else if(R)m("0",w.slice(R[0].length));else if(v)h(v[1],v[2]??"");else if(t&&y(w))m("0",w);else return!1;return!0}
return{read:b,facts:r}}var Vq="--------------------",Kq=/^(\S.{0,300}):(\d{1,9})$/,zq=/^ {0,8}(\d{1,9}) \|(?: (>>>| {3}) ?(.*)| .*)?$/s;function xv(){let e=null,t="",n="",r=!1,o=!0;function i(s){let a=t;if(t=s,s===Vq){let[,d]=Kq.exec(a)??[];return r=d!==void 0||
!r,n=d??"",o=!0,!0}let[,l,c,u=""]=zq.exec(s)??[];return!l||!r&&c!==">>>"?!1:(c!==">>>"||((o||!e)&&(e={file:n,line:Number(
l),endLine:0,source:[]}),o=!1,e.endLine=Number(l),e.source.length<200&&e.source.push(u.replace(/^\ufeff/,"").trimEnd())),
!0)}return{read:i,result:()=>e}}var Jq=[[/^(?:booting buildkit|waiting for connection|pulling image moby|creating container buildx)/,"boot",null],[/^load local bake definitions/,
null,"load-bake-files"],[/^load build definition/,null,"load-definition"],[/^load (?:build context|\.dockerignore)/,null,
"load-context"],[/^load metadata for (?<image>\S+)?/,"pull","load-metadata"],[/^FROM (?<image>\S+$)?/,"pull","pull-image"],
[/^(?:resolve image config|docker-image:)/,"pull",null],[/^importing cache manifest/,"cache-import",null],[/^exporting to GitHub/i,
"cache-export","cache-to-gha"],[/^(?:exporting (?:content )?cache|preparing build cache|writing (?:layer|cache))/i,"cach\
e-export",null],[/^importing to docker/,"load","import-image"],[/^(?:sending tarball|loading layer)/,"load",null],[/^exporting to docker image format/,
"write","export-docker"],[/^exporting to oci image format/,"write","export-oci"],[/^(?:exporting to client|copying files)/,
"write",null],[/^pushing (?<image>\S+) with docker$/,"push","push-image"],[/^[Pp]ushing /,"push",null],[/^exporting to image/,
"export","export-image"],[/^exporting /,"export",null]],Yq=/^\[(?<label>[^\]]{0,200}?) *(?:(?<index>\d+)\/(?<total>\d+))?\] (?<title>.*)$/s,
Xq=/^Step (?<index>\d+)(?:\/(?<total>\d+))? : (?<title>.*)$/s,Qq=/^(?:\[(?<label>[a-z][^\]]*)\] )?(?:\[\d+\/\d+\] STEP [\d/]+|STEP (?<index>\d+)(?:\/(?<total>\d+))?): (?<title>.*)$/s,
Zq=/^(?:RUN|COPY|ADD|WORKDIR|USER) /,eW=/^(ONBUILD )?(LINK )?/,tW=/^(\w+) ?((?:--\S+ )*)(.*)$/s;function Yr(e,t=[]){let n=Xq.
exec(e)??Qq.exec(e)??Zq.exec(e),{label:r="",index:o,total:i,title:s=e}=(n??Yq.exec(e))?.groups??{},a=r.split(" ").filter(
Boolean),l=t.length>1&&t.includes(a[0]??"")&&a.shift()||null,[c=null,u]=a[0]?.includes("/")&&a.shift()?.split("->")||[],
d=o||n?nW(s,n!==null):null,[f,m=null,p=null]=!d&&Jq.find(([y])=>y.test(s))||[],g=d?.keyword==="FROM"?d.args.split(" ",1)[0]:
void 0,h=/^[^/]+(?:\/v\d.*)?$/.test(u??"");return{name:e,label:r,title:s,legacy:n!==null,target:l,stage:o&&a.at(-1)||null,
platform:c,targetPlatform:h?`${c?.split("/",1)[0]}/${u}`:u??null,index:o?Number(o):null,total:i?Number(i):null,phase:d?rW(
d.keyword):m,instruction:d,operation:p,image:g||(f?.exec(s)?.groups?.image??null)}}function nW(e,t){let[n="",r,o]=t?[]:eW.
exec(e)??[],[i="",s,a="",l=""]=tW.exec(e.slice(n.length))??[];return s?{keyword:s.toUpperCase(),text:i,flags:a.match(/\S+/g)??
[],args:l,onbuild:!!r,link:!!o}:null}function rW(e){return e==="RUN"?"run":e==="FROM"?"pull":"copy"}var oW=/^ ?---> Running in ([0-9a-f]{12})$/,kv=/Remov(?:ing|ed) intermediate container ([0-9a-f]{12})$/,iW=/---> [0-9a-f]{12}$/,
sW=/^ ?--->|^Sending build context|^Successfully tagged|^# Executing \d+ build trigger/,aW=/^(?:Sending build context to Docker daemon|Step \d{1,9}(?:\/\d{1,9})? : )/,
Fg=/^(?:\[[^\]]{1,60}\] ){0,2}STEP \d{1,9}(?:\/\d{1,9})?: /,Ov=/^(?:\[[^\]]{1,60}\] ){0,2}(?:STEP \d{1,9}: )?COMMIT(?: \S+)?$/,
lW=/^(?:--> [0-9a-f]{11,64}|[0-9a-f]{64})$/,cW=/^--> Using cache [0-9a-f]{64}$/,uW=/^(?:--> |Trying to pull |Getting image source |Copying (?:blob|config) |Writing manifest )/,
dW=/^(?:RUN|COPY|ADD|WORKDIR|USER|Pushing image to) \S/,vv=/^(?:Resolved base name \S+ to |Retrieving image manifest |Building stage '|Unpacking rootfs as )/,
fW=/^(?:Taking snapshot of |No files changed in this command)/,Rv=/^(?:Pushed \S+@sha256:[0-9a-f]{64}|Skipping push to container registry due to --no-push flag)$/;
function Ev(e){return aW.test(e)?"docker":Fg.test(e)?"buildah":vv.test(e)?"kaniko":null}function Cv(e,t){let n={built:!1,
ranCommand:!1},r=null,o=0,i=null,s=null,a=null,l=!1,c=!1;function u(b=!1){return r?.status==="running"&&(r.status="done",
e.stopClock(r)),s=null,n.built=b,!0}function d(b,w=o+1){return u(),[o,l]=[w,!1],r=e.start(`step ${o}`,b),!0}function f(b=""){
return r&&([a,s]=[r,b],r.progress="running",r.output=e.noOutput()),!0}function m(b){let w=l;l=b.includes("---> ")&&iW.test(
b);let x=b.startsWith("Step ")?Yr(b):null,k=x?.index===o+1&&x.total===i;if(x?.legacy&&(s?k&&w:k||t||r===null))return i=x.
total,d(b,x.index??0);if(b.startsWith("Successfully built ")&&(!s||w&&o===i))return u(!0);if(s)return kv.exec(b)?.[1]===
s&&(s=null),s===null;let O=oW.exec(b)?.[1];return O&&f(O),O&&r&&(n.ranCommand||=Yr(r.name).phase!=="copy"),r&&b.startsWith(
"Status: Downloaded newer image for ")&&(r.progress="downloaded"),r&&b.endsWith("---> Using cache")&&(r.status="cached"),
sW.test(b)||kv.test(b)}function p(b){let w=c;return c=Fg.test(b),l||=Ov.test(b),Ov.test(b)?!0:l&&lW.test(b)?u(!0):r&&w&&
cW.test(b)?(r.status="cached",e.stopClock(r),u()):Fg.test(b)?(d(b),Yr(b).phase!=="run"||f()):s===null&&uW.test(b)}function g(b){
return dW.test(b)?d(b):b.startsWith("Running: [")?f():fW.test(b)?s===null&&!!r?.name.startsWith("RUN ")||u():(vv.test(b)||
Rv.test(b))&&u(Rv.test(b))}function h(b,w,x){return a&&e.print(a,x),{docker:m,buildah:p,kaniko:g}[b](w)}function y(b){a&&
s!==null&&e.print(a,b)}return{read:h,printInContainer:y,facts:n,inContainer:()=>s!==null}}var mW=/(--- FAIL|● |^E {3}|<<< [FE]|Failure\/Error)|(FAIL|\bfailing\b|[Ff]ailure)|(panic|[Ff]atal|FATAL)|(\berror[:[ ]|\.go:\d+:\d)|(Error\b|Exception\b)|(ERR|\bE: |\*\*\*)|(No space|no space|Killed|of memory)|(not found|No such|denied|undefined ref|[Cc]ould not|[Cc]annot|[Ff]ailed)/;
function Vu(e=[]){let t=new Map,n=[],r=0;function o(){let i=n.length>>1;for(let[s,{number:a,text:l}]of n.slice(0,i+12).entries()){
let c=mW.exec(l),d=e.some(p=>l.toLowerCase().includes(p))?0:c?.indexOf(c[0],1);if(d===void 0)continue;let f=t.get(d)??[];
if(a-(f.at(-1)?.at??-12)<12)continue;let m=n.slice(Math.max(0,s-12),s+28+1);f.push({at:a,lines:m.filter(p=>p.text.length<=
1e3||p.number===a)}),f.length>10&&f.splice(4,1),t.set(d,f)}for(let{text:s}of n.splice(0,i))r-=s.length}return{add(i){n.push(
{number:(n.at(-1)?.number??0)+1,text:i}),r+=i.length,(n.length>=2*1e3||r>=2*4e5)&&n.length>=80&&o()},lines(){let i=[...t.
values()].flat().flatMap(({lines:s})=>s);return[...new Set([...i,...n])].sort((s,a)=>s.number-a.number)},isEmpty:()=>n.length===
0}}var Tv=40,pW=1e4,gW=8e6,hW=32;function _v(e,t){let n=()=>Vu(t),r=new Map,o=new Set,i=null,s=0;function a(c){if(s+=c,!(r.
size<pW&&s<gW)){for(let u of[...r.keys()].slice(0,Math.ceil(r.size/2)))r.delete(u);s=0;for(let{name:u,error:d,progress:f}of r.
values())s+=`${u}${d??""}${f??""}`.length}}function l(c,u){a(u.length-(r.get(c)?.name.length??0)),r.delete(c);let d={id:c,
name:u,status:"running",seconds:null,error:null,progress:null,output:n(),seenAt:e?.()??0,stamp:""};return r.set(c,d),d}return{
start:l,noOutput:n,at:(c,u="")=>r.get(c)??l(c,u),all:()=>[...r.values()],stopClock(c){e&&(c.seconds??=Number(Math.max(e()-
c.seenAt,Number(c.stamp)).toFixed(1)))},isEmpty:()=>r.size===0,note(c,u,d){a(d.length-(c[u]?.length??0)),c[u]=d},print(c,u){
if(c.output.add(u),c===i||(i=c,o.delete(c),o.add(c),o.size<=hW))return;let d=[...o].slice(0,-1),f=d.find(Fe)??d.find(({status:m})=>m!==
"failed")??d[0];f&&o.delete(f)&&(f.output=n())}}}function Iv({seenAt:e,stamp:t,...n},r){let o=Yr(n.name,r),s=n.output.lines().
slice(Fe(n)&&!o.legacy?-Tv:0).map(({number:u,text:d})=>({number:u,text:yt(d)})),a=s.slice(0,s.findLastIndex(({text:u})=>u!==
"")+1),l=a.slice(-Tv).map(({text:u})=>u),c={...o,...n,output:l,keptOutput:a};return c.phase==="export"&&c.progress?.startsWith(
"pushing ")&&(c.phase="push"),c.phase==="write"&&c.progress?.startsWith("exporting layers")&&(c.phase="export"),c}var yW=/^(?:#\d+ |\[\+\] Building |=> )/,bW=50;function Pv({targets:e,now:t,wantedOutput:n,saved:r=!1}){let o=_v(t,n),i=Sv(
o,r,e),s=Cv(o,r),a=xv(),l=yv(),c=null;function u(m,p=m){let g=o.isEmpty();return g&&(c=yW.test(m)?null:Ev(m)??c),c?s.read(
c,m,p)?(m.includes(" intermediate container ")||l.supersede(!0),!0):!1:m===""||!(i.read(m)||a.read(m))?!1:(l.supersede(!g||
!m.startsWith("#")),!0)}function d(m){return c!=="buildah"?!1:(m.startsWith('Error: building at STEP "')||s.printInContainer(
m),!0)}function f(){for(let h of o.all())h.status==="running"&&o.stopClock(h);let m=o.all().map(h=>Iv(h,e)),p=c?m.filter(
h=>h.progress!==null||h===m.at(-1)):m.filter(h=>!Fe(h)).sort((h,y)=>+(h.status==="failed")-+(y.status==="failed")),g=m.filter(
({name:h})=>h);return{facts:{...i.facts,...su(m),steps:g,legacy:c!==null,frame:a.result()},unfinished:p.slice(-bW),...l.
result(),...s.facts}}return{readProgress:u,takeFromStderr:d,messages:l,legacy:s,isLegacy:()=>c!==null,result:f}}var wW=/^(?:#\d+ ERROR: |(?:ERROR|error): |failed to |rpc error)?[^"#]{0,300}?executor failed running \[/,SW=/\]: exit code: -?\d+$|' returned a non-zero code: -?\d+$/;
function Lv(e={}){let t=Dv(e),n={stdout:t,stderr:Dv(e,t.takeFromStderr)};return{write:(r,o)=>n[r].write(o),steps:()=>[...n.
stdout.steps().filter(({legacy:r})=>r),...n.stderr.steps()],finish:()=>xW(n.stdout.finish(),n.stderr.finish())}}function Dv({
redact:e,...t},n=r=>!1){let r=Pv(t),o=!1,i=ur(s=>{if(n(s))return s.startsWith("Error: ")&&r.messages.supersede(!1),void r.
messages.add(yt(s.replaceAll("\r"," ")));if(o||!r.readProgress(s)){let a=r.isLegacy()?s:yt(s.replaceAll("\r"," "));r.messages.
add(a),o||=!r.isLegacy()&&a.startsWith("The command '")}!s.includes("executor failed running [")||r.isLegacy()||(o||=wW.
test(s)&&!SW.test(s))},e);return{write:i.write,takeFromStderr:r.takeFromStderr,steps:()=>r.result().facts.steps,finish(){
return i.end(),r.result()}}}function xW(e,t){let n=e.facts.legacy&&t.facts.builder===null&&t.facts.steps.length===0?e:t,
r=t.facts.frame??e.facts.frame,o=bv(t),s=[...(o?[o]:wv(r?[...t.earlier,...e.earlier,...e.messages]:[])).map(a=>Bg(n,a,t.
ranCommand)),...pv(n,t.ranCommand)];return{...n.facts,frame:r,errors:s,failedStep:Ng(n),whole:!0}}var Av={allow:"0.3","cache-to":"0.2","metadata-file":"0.6","cgroup-parent":"0.7","shm-size":"0.7",ulimit:"0.7","build-co\
ntext":"0.8","no-cache-filter":"0.8",attest:"0.10",provenance:"0.10",sbom:"0.10",annotation:"0.12",call:"0.15",check:"0.\
15"},kW=["cgroup-parent","shm-size","ulimit"],$v=["secret","ssh","output"];function Bv(e,t){let{flags:n}=t.buildx?OW(e):
RW(e,t),r=n.map(({name:o,value:i})=>i===void 0?`--${o}`:`--${o}=${i}`);return[...t.buildx??["docker"],"build",...r,"--",
e.context]}function OW(e){return te(H(qo(e),"progress","quiet"),{name:"progress",value:"plain"})}function RW(e,{imitation:t}){
let n=e.flags.filter(s=>t?.buildFlags.includes(s.name)?s.optional:vW(s,e)),r=n.find(s=>!s.optional);if(r){let s=t?`docke\
r is ${t.name} on this machine: build without it, or with Docker and buildx`:It()?"unset DOCKER_BUILDKIT=0, or build wit\
hout it":"install the Docker buildx plugin, or build without it",a=r.name==="platform"?`${Ha(r)} with several platforms`:
Ha(r),l=$v.includes(r.name)?"BuildKit":Mg(r,"buildx");throw new E("config/unsupported",`${a} needs ${l}`,s)}let o={...e,
flags:e.flags.filter(s=>!n.includes(s))},i=H(o,"load","push","builder","progress","quiet");return I(e,"rm")?i:te(i,{name:"\
force-rm"})}function vW({name:e,value:t},n){return e==="builder"?t!=="default":e==="platform"?Le(n).length>1:$v.includes(
e)?It():e in Av&&!kW.includes(e)}function Ha(e){return e.input?`the input "${e.input}"`:`--${e.name}`}function Mg(e,t="a\
 buildx that knows it"){let n=Av[e.name];return n?`buildx ${n} or later`:t}var EW=/^(DOCKER|BUILDX|BUILDKIT|ACTIONS|AWS|AZURE|GOOGLE|CLOUDSDK|OTEL)_|_proxy$/i,Nv="ACTIONS_RUNTIME_TOKEN";function Ug(e){
return TW(CW(e))}function Fv(e){let{flags:t}=Ug(e),n=t.filter(({name:r,value:o=""})=>r!=="build-arg"||o.includes("="));return Zp(
{...e,flags:n}).length>0}function CW(e){let t=N(e,"secret").flatMap(a=>[...ee(a).values()]),n=(a,l)=>Re(e,a)===l||Uv(a)&&
!t.includes(a),r=mu(e).flatMap(a=>a.trim()||[]),o=(a,l)=>cr(a,l)||r.includes(l.trim()),i=new Map(Object.entries(Se(e)).filter(
([a,l])=>o(a,l)&&n(a,l))),s=e.flags.map(a=>{let[l]=fe(a.value??"");return a.name==="build-arg"&&i.has(l)?{...a,value:l}:
a});return{...e,flags:s,env:{...e.env,...Object.fromEntries(i)}}}function TW(e){let t=({name:s,value:a=""})=>s.startsWith(
"cache-")&&ee(a).get("type")==="gha",n=({value:s=""})=>ee(s).get("token")??Re(e,Nv),[r,...o]=new Set(e.flags.filter(t).map(
n));if(!r||o.length>0)return e;let i=e.flags.map(s=>{let a=t(s)?ee(s.value??""):null;return a?.delete("token")?{...s,value:ke(
a)}:s});return{...e,flags:i,env:{...e.env,[Nv]:r}}}function Mv(e){if(process.env.BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP)return e;
let t={...e.env},n=e.options.flatMap(r=>{let[o,i=""]=fe(r.value??""),s=r.name==="var"?o:r.name==="set"&&/^\*\.args\.(.+)/.
exec(o)?.[1];if(!s||!cr(s,i))return[r];let a=t[s]??process.env[s];return(a===void 0?!Uv(s):a!==i)?[r]:(t[s]=i,r.name==="\
set"?[{name:"set",value:o}]:[])});return{...e,options:n,env:t}}function Uv(e){return/^\w+$/.test(e)&&!EW.test(e)&&process.
env[e]===void 0}var _W=[[/cache export/i,["cache-to"]],[/cache import/i,["cache-from"]],[/attestation/i,["attest","provenance","sbom"]],
[/multi-platform|multiple platforms/i,["platform"]],[/manifest lists/i,["load","output"]],[/exporter|multiple outputs|push and load|file output/i,
["output","load"]],[/entitlement/i,["allow"]],[/network mode/i,["network"]],[/annotation/i,["annotation"]],[/named contexts|build-context/i,
["build-context"]]];function jg({failure:e,cause:t}){return e.kind==="config"?/unknown flag: --([\w-]+)/.exec(t)?.[1]??null:
null}function jv(e,t){let{failure:n,cause:r}=e,o=t.flags.find(l=>l.name===jg(e));if(o){let l=`${Ha(o)} needs ${Mg(o)}`;return{
...e,failure:se("config/unsupported",l,"upgrade buildx, or build without it")}}if(n.reason!=="unsupported")return e;let i=_W.
find(([l])=>l.test(r))?.[1]??[],s=t.flags.find(l=>i.includes(l.name)&&!l.optional);if(!s)return e;let a=`this builder ca\
nnot honour ${Ha(s)}: ${n.message}`;return{...e,failure:{...n,message:a}}}function Hv(e,t,n,r){return rs(e,new Map([["",t]]),({builds:o,env:i})=>IW(e,{...o.get("")??t,env:{...t.env,...i}},n,r))}
async function IW(e,t,n,r){let o=(0,Wv.mkdtempSync)((0,Ku.join)(e.scratch,"build-")),[i,s]=[(0,Ku.join)(o,"iid"),(0,Ku.join)(
o,"metadata.json")],a=H(Ug(t),"iidfile","metadata-file");a=te(a,{name:"metadata-file",value:s,optional:!0}),!$S(t)&&!Pe(
t)&&(a=te(a,{name:"iidfile",value:i}));let l={BUILDX_METADATA_WARNINGS:"true",BUILDKIT_PROGRESS:"plain",...a.env},c={...t,
env:l,readStdout:r},u=A(t,"builder"),d=()=>qg(e,Bv(a,e.docker),u,c,n),f=await d();for(let g=qv(f,a);g;g=qv(f,a))a=H(a,g),
f=await d();let[m,p]=await Promise.all([as(i),as(s)]);return{...f,imageId:m,metadata:p}}function qv({exitCode:e,transcript:t},n){
if(!e||t.steps.length>0)return null;let r=jg($e(t,e)),o=n.flags.filter(i=>i.name===r);return o[0]&&o.every(i=>i.optional)?
o[0].name:null}async function qg(e,t,n,r,o){let{docker:i,log:s,watch:a,redact:l,signal:c}=e;if(!s.isLive||!a||!o||!i.buildx)
return ss(e,t,r,o);let[u,...d]=t,f=[u,...d.with(d.indexOf("--progress=plain"),"--progress=auto")],m={...r.env,BUILDKIT_PROGRESS:"\
rawjson"},p=fv(l),g=new AbortController,h=zo(i,n,AbortSignal.any([c,g.signal])).then(({name:y,driver:b})=>({name:y,driver:b}),
()=>({name:n??"",driver:"unknown"}));try{let{exitCode:y,transcript:b}=await ss(e,f,{...r,env:m,translate:p},o);return{exitCode:y,
transcript:p.hasEvents()?{...b,builder:await h}:b}}finally{g.abort()}}async function ss({signal:e,redact:t,watch:n,wantedOutput:r},o,{
targets:i,translate:s,...a},l){let c=Lv({now:()=>performance.now()/1e3,redact:t,targets:i,wantedOutput:r}),u={stdout:qa(
t),stderr:qa(t)},d=(h,y)=>y?l?.(h,y):void 0,f=(h,y)=>(c.write(h,y),l&&d(h,u[h].push(y)));if(e.aborted)return{exitCode:null,
transcript:c.finish()};let m=ov(t),p=l&&n?.follow(c.steps),g=await Op(o,{...a,signal:e},(h,y)=>{let b=s&&h==="stderr"?s.
push(y):y,w=f(h,h==="stderr"?m.push(b):b);return p?p.read(h,b,w):w}).finally(()=>p?.end());return await f("stderr",m.push(
s?.flush()??"")+m.flush()),await d("stdout",u.stdout.flush()),await d("stderr",u.stderr.flush()),{exitCode:g,transcript:c.
finish()}}async function as(e){return(await(0,Gv.readFile)(e,"utf8").catch(()=>"")).trim()||null}var ls=S(_(),1);function Vv({remotes:e},t,n){let r=new Set;for(let[i,s]of n){let a=qt(t.get(i)??s);for(let[l,c]of qt(s))c!==a.get(l)&&r.
add(l)}let o=e.length>0;return o&&r.delete(null),[...n].flatMap(([i,s])=>{let a=[...qt(s)].filter(([l,c])=>r.has(l)&&!/:\/\/[^/]*@/.
test(c)).map(([l,c])=>`${l===null?"context":`contexts.${l}`}=${o&&(0,ls.isAbsolute)(c)?"cwd://":""}${c}`);return r.has(null)&&
!s.stdinFile&&a.push(`dockerfile=${tn(s)??A(s,"file")??"Dockerfile"}`),a.map(l=>({name:"set",value:`${i}.${l}`}))})}async function Kv({
docker:e,signal:t,scratch:n},r){return[...r.builds?.values()??[]].flatMap(Ue).some(i=>i.get("dest")?.startsWith(n+ls.sep))?
Pt(r,"allow").includes("fs=*")||t.aborted?[]:await fa(e,t)?[{name:"allow",value:`fs.write=${n}`}]:[]:[]}async function zv({
docker:e,signal:t},n,r){return r.size===0||Pt(n,"allow").includes("fs=*")?[]:t.aborted||!await fa(e,t)?[]:[...r].flatMap(
([o,{target:i,folder:s}])=>[{name:"allow",value:`fs.read=${o}`},{name:"set",value:`${i}.contexts.original-${(0,ls.basename)(
o)}=cwd://${s}`}])}async function zu(e,t,n,r,o){let i=(0,Wg.join)((0,Jv.mkdtempSync)((0,Wg.join)(e.scratch,"bake-")),"metadata.json"),{builds:s=new Map,
stdinFile:a}=t;return{...await rs(e,s,async c=>{let u=Vv(t,s,c.builds),d=[...await zv(e,t,c.copies),...await Kv(e,t)],f=[
...t.options,...u,...d,{name:"metadata-file",value:i}],m={BUILDX_METADATA_WARNINGS:"true",...t.env,...c.env},p=Mo({...t,
options:f},e.docker),g=Pt(t,"builder").at(-1)??null;return qg(e,p,g,{env:m,stdinFile:a,readStdout:o,targets:n},r)}),metadata:JSON.
parse(await as(i)??"null")}}var PW=3;function Yv(e,t,n){let r={...e,needsSteps:n,dockerfiles:new Map};return{targets:t,isBake:!0,run:async(o,i,s)=>DW(
s)??LW(o,r,i,s)}}function DW(e){for(let[t,n]of e)try{HS(n)}catch(r){return{targets:[],transcript:null,builds:new Map,failed:{
target:t,trouble:Lt(r)}}}return null}async function LW(e,t,n,r){let{request:o,members:i}=await qO(e,t,n,r),s=[...i.keys()],
a=await e.log.relay(v=>zu(e,o,s.map(Hn),v)),{exitCode:l,metadata:c}=a,u=AW(a.transcript,s),d=HO(c);t.needsSteps||=l!==0||
[...r.values()].every(vc);let f=t.needsSteps||d.length>0?await $O(e,s,u,t.dockerfiles):null,m=f?.transcript??u,p=s.filter(
v=>VO(Ba(c,Hn(v)))),g=p.toSorted((v,C)=>Hn(v)<Hn(C)?-1:1).slice(-1),h=l===0?null:f?.blameAmong(g.length>0?g:s),y=h?.target,
b=new Map,[w,x]=[[],[]];for(let[v,C]of i){let{name:L,isOnlyLinked:B}=v,F=au(m,L),V=Ba(c,Hn(v)),j=l!==0&&!c&&v!==y?zO(C,F,
m):null,Oe=l===0||j!==null||p.length>0&&!p.includes(v),D=v===y?h?.errors:h?.beside.get(v),q={...f?.withSharedSteps(v,F,Oe)??
F,...p.length>1&&p.includes(v)?WO(V):D};if(!r.has(L)){v===y&&w.push({...v,transcript:q});continue}let ne=_u(V??j,f?.warningsOf(
v,d)),We={exitCode:Oe?0:l,transcript:q,...ne},{target:ie,wentNowhere:Me}=Uk(e,v,C,We),ot=B&&f?.hasFinishedSteps(v,F);b.set(
L,We),w.push({...ie,transcript:q,stepsFinished:ot}),Me&&le(C).length>0&&x.push(L)}if(x.length>0&&e.log.warn(`${ge(x,PW)}\
: ${iu(null)}`),!h)return{targets:w,transcript:m,builds:b,failed:null};let k=w.find(({name:v})=>v===y?.name)?.transcript??
{...m,...h.errors},O=h.sharedWith.map(({name:v})=>v),R={target:y?.name??null,trouble:{exitCode:l,transcript:k},sharedWith:O};
return{targets:w,transcript:m,builds:b,failed:R}}function AW(e,t){let n=new Map(t.map(s=>[Hn(s),s.name])),r=t.length===1?
t[0]?.name:void 0,o=s=>{let a=s.phase==="boot"||s.operation==="load-bake-files"||s.operation==="import-image";return{...s,
target:n.get(s.target??"")??(!a&&r||null)}},i=e.errors.map(s=>({...s,target:n.get(s.target??"")??null}));return{...e,steps:e.
steps.map(o),errors:i}}var e0=S(hn(),1);var Yu=S(W(),1),Kn=S(_(),1);var Va="cwd://",Ju="BUILDX_BAKE_GIT_AUTH_TOKEN";function Xv(e,t,n){let r=Eu(t,["default"]),o=c=>e.compose?.services[c]??
c,i=new Map,s=c=>i.get(c),a=Object.values(t.target).flatMap(({platforms:c})=>`${c??""}`.match(/[^,]+/g)??[]);for(let[c,u]of Object.
entries(t.target)){let d={of:e,name:c,isInline:!!u["dockerfile-inline"],linkNamed:s};i.set(c,{...$W(e,u,(0,Kn.join)(n,`i\
nline-${c}`)),commandPlatforms:a,bake:d})}let l=new Set([...i.values()].flatMap(An));return Array.from(i,([c,u])=>{let d=l.
has(c)&&!r.includes(c),f=d?te(H(u,"output"),{name:"output",value:"type=cacheonly"}):u,m=[...kc(f).keys()].map(o);return{
...nu(o(c),f,Gi(f)),links:m,isOnlyLinked:d}})}function $W(e,t,n){let[r]=e.remotes,{dockerfile:o="Dockerfile","dockerfile\
-inline":i}=t,s=BW(t,r);i&&(0,Yu.writeFileSync)(n,lg(i));let a=i?"-":NW(s,o),l=[...Pt(e,"builder").map(c=>({name:"builde\
r",value:c,input:"builder"})),...a?[{name:"file",value:a}]:[],...NO(t).map(c=>c.name==="build-context"?FW(c,r):c),...Gg(
e,s)];return{context:s,flags:l,env:e.env,stdinFile:i?n:null}}function BW(e,t){let{context:n=".",dockerfile:r="","dockerf\
ile-inline":o}=e;return!t||pe(n)||n==="."||(o||r.startsWith(Va)||(0,Kn.isAbsolute)(r)||pe(r))&&(0,Yu.existsSync)(n)?n:Qv(
t,n)}function NW(e,t){return t==="Dockerfile"?null:t.startsWith(Va)?(0,Kn.resolve)(t.slice(Va.length)):pe(e)||pe(t)||(0,Kn.isAbsolute)(
t)?t:(0,Kn.join)(e,t)}function FW(e,t){let[n,r=""]=fe(e.value??"");if(r.startsWith(Va))return{...e,value:`${n}=${r.slice(
Va.length)||"."}`};let o=!pe(r)&&!/^(target|docker-image|oci-layout):/.test(r);return t&&o?{...e,value:`${n}=${Qv(t,r)}`}:
e}function Qv(e,t){let[,n,r="",o=""]=/^([^#]*)(?:#([^:]*):?(.*))?$/s.exec(e)??[],i=Kn.posix.join(o,t);return i==="."?e:`${n}\
#${r}:${i}`}function Gg({remotes:[e],env:t},n){let r=(s="")=>/^https?:\/\/(?:[^/@]*@)?([^/]+)/.exec(s)?.[1],o=r(e);return!o||
o!==r(n)||!(t[Ju]??process.env[Ju])?[]:[{name:"secret",value:ke({id:`GIT_AUTH_TOKEN.${o}`,env:Ju}),input:"github-token",
optional:!0}]}function Zv({env:e}){return[Ju,"BUILDX_BAKE_GIT_AUTH_HEADER"].flatMap(t=>e[t]??process.env[t]??[])}function t0({docker:e},t){let n={...t,options:[...t.options,{name:"print"}]};Mo(n,e);let r=Pt(t,"builder").map(l=>({name:"\
builder",value:l})),o=t.remotes[0]??".",i={context:o,flags:[...r,...Gg(t,o)],env:t.env,stdinFile:null},s=nu("definition",
i);async function a(l,[c=s]){let u=Mo(Ti(n,A(c.request,"builder")),e),d="",f=async b=>{d=await(0,e0.text)(b)},m=await l.
log.relay(b=>ss(l,u,{env:t.env,stdinFile:t.stdinFile,readStdout:f},t.remotes.length>0?b:void 0)),{exitCode:p,transcript:g}=m,
h=p&&!l.signal.aborted?MW(t,m):null;if(h){let{frame:b}=g;return{targets:b?[{...c,request:jW(t,i,b.file)}]:[],transcript:null,
builds:new Map,failed:{target:c.name,trouble:h}}}let y=p===0?null:{target:c.name,trouble:m};return{targets:[{...c,metadata:d}],
transcript:g,builds:new Map([[c.name,m]]),failed:y}}return{targets:[s],run:a}}function MW(e,{exitCode:t,transcript:n}){let{
failure:r,cause:o}=$e(n,t??1),{frame:i,steps:s}=n,a=s.some(({status:f,operation:m})=>f==="failed"&&m!=="load-bake-files");
if(e.remotes.length>0&&!i&&(a||r.kind==="engine")||o==="")return null;let c=/unknown flag: (--[\w-]+)/.exec(o)?.[1],u="u\
pgrade buildx, or build without it";if(c)return new E("config/unsupported",`this buildx's bake has no option ${c}`,u);let d=i&&
!e.compose?{line:i.line,endLine:i.endLine}:{};return new E("config/invalid",r.message,UW(e,o),d)}function UW({remotes:e},t){
return t.includes("failed to find target")?"name a target or a group that the definition has":t.includes("couldn't find \
a bake definition")?e.length>0?"commit a docker-bake.hcl there, or name the Bake file; a local one needs the prefix cwd:\
//":`${process.cwd()} has no docker-bake.hcl: check out the repository first, or name the Bake file`:"correct the defini\
tion; `docker buildx bake --print` checks it without building"}function jW(e,t,n){let r=Pt(e,"file").includes(`cwd://${n}`);
return te(r?{...t,context:"."}:t,{name:"file",value:n})}var DT=S(Ge(),1);var qW=3900,n0=900,i0=900,Hg=200,Xu=400,r0=40,o0=6,WW=20;function Qu(e,t){let{failure:n,source:r,output:o,onbuild:i,sinceLastPass:s}=e,
a=t??(n.target?[n.target]:[]),l=n.cause?`cause: ${pr(n.cause,Xu)}
`:"",c=a.length>0?`target${a.length>1?"s":""} ${pr(ge(a),Hg)}: `:"",u=`${l}${c}${pr(n.message,n0)} (${M(n)})`,d=`help: ${pr(
n.hint,i0)}`,f=Kg(n),m=s&&pr(s,n0);if(n.line===null&&o.length===0)return[u,m,f,d].filter(Boolean).join("; ");let p=[u];n.
line!==null&&p.push(`  --> ${pr(n.file??"Dockerfile",Hg)}:${n.line}`);let g=r.length>o0?[...r.slice(0,o0-1),"..."]:[...r];
n.step&&(i||r.length===0)&&g.push(i?`trigger: ${n.step}`:n.step),p.push(...g.map(x=>`  ${pr(x,Hg)}`.trimEnd()));let h=n.
sources.map(cc).join(", "),y=[h&&`source: ${pr(h,Xu)}`,m,f&&`note: ${f}`,d].filter(Boolean),b=qW-[...p,...y].join(`
`).length,w=n.cause?GW(o,b):Vg(o.slice(-WW),b);return[...p,...w,...y].join(`
`)}function Xr({message:e,cause:t}){return t?`${e}: ${t}`:e}function Kg({transient:e,kind:t,step:n,line:r}){return e===null||
t==="config"&&n===null&&r===null?null:e?"a re-run is likely to pass":"a re-run will not help"}function GW(e,t){let n=Xu;
for(;n>r0&&Vg(e,t,n).length<e.length;)n-=r0;return Vg(e,t,n)}function Vg(e,t,n=Xu){let r=t,o=[];for(let i of e.toReversed()){
let s=`  | ${pr(i,n)}`.trimEnd();if(r-=s.length+1,r<0)break;o.unshift(s)}return o}function s0({failure:{hint:e}}){return e.
length>i0?`help, in full: ${e}`:null}function pr(e,t){let n=e.replace(/[^\t -~\u00a0-\uffff]/g," ");if(n.length<=t)return n;
let r=Math.floor((t-5)/2);return`${n.slice(0,r).replace(/[\ud800-\udbff]$/,"")} ... ${n.slice(-r).replace(/^[\udc00-\udfff]/,
"")}`}function qe(e,t={}){return{action:e,ok:!0,removed:[],freedBytes:0,durationMs:0,...t}}function Qo({action:e,ok:t,removed:n,
freedBytes:r}){if(!t)return`${e} failed`;let o=`${n.length} cache record${n.length===1?"":"s"}, ${ve(r)}`;return{"prune-\
targeted":`pruned ${o}`,"prune-all":`pruned the whole build cache (${o})`,"remove-images":`removed the damaged image${n.
length===1?"":"s"} ${ge(n)}`,"restore-names":"gave back the names that an earlier repair had removed","restart-builder":"\
restarted the builder","reset-builder":`reset the builder (removed ${ge(n)})`,"start-builder":"started the builder","rem\
ove-litter":`removed ${ge(n)}`,"next-builder":"went on to the next builder","no-cache":"turned the cache off for this bu\
ild","skip-cache-import":"left out the external cache","skip-cache-export":"left out the cache export",wait:"waited"}[e]}
function cs(e,t,n){e.signal.aborted&&!(e.signal.reason instanceof Pr)||e.log.warn(`${t} did not finish: ${$(n)}`)}function Ka({
removed:e}){return e.length>0}var oT=S(Ge(),1);var HW=/invalid database|\bbolt\b.{0,200}(?:page|freelist|checksum|version mismatch)|invalid freelist page|page \d+(?::| already freed)|\.db\b.{0,200}(?:checksum error|version mismatch|file size too small)|panic: .*\n+goroutine .*\n(?:.*\n){0,8}?go\.etcd\.io\/bbolt/;
async function a0(e,t){for(let n of await t.containers(e)){let r=await Rk(e,n);if(!/running server on|API listen on|no space left/.
test(r)&&HW.test(r.replace(/^.*resetting to empty.*$/gm,"")))return{kind:"builder-database",container:n}}return null}function Zu({nodes:e},t,n){if(t.length===0)return[e[0]];if(e.length===1)return t.map(()=>e[0]);let r=[...t,...n].every(o=>Yc(
e,o));return t.map(o=>(r?Yc:Lk)(e,o))}function ed([e,...t]){return t.every(n=>n===e)?e:void 0}async function l0({docker:e,
signal:t},{name:n}){return(await zo(e,n,t)).nodes.filter(({problem:r})=>r)}function td({name:e},t){return`the builder ${e}\
 does not answer (${t.map(nd).join(", ")})`}function nd({name:e,address:t}){return`node ${e} at ${t}`}function rd({nodes:e}){
return[...new Set(e.map(({address:t})=>t))].sort().join(", ")}var zg="BUILDMEDIC_BUILDER";function us(e,t){let n=(o="")=>[...new Set(o.split(/(?:[\s,]|\\n)+/).filter(Boolean))],r=n(e);
return r.length>0||t.BUILDX_BUILDER||It()?r:n(t[zg])}function od(e,t){let n=e.indexOf(A(t,"builder")??"");return n<0?void 0:
e[n+1]}function mt(e){let t=Le(e);return t.length>0||e.bake?t:Re(e,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[]}function ds(e){
return e.commandPlatforms??mt(e)}function Qr(e,{transcript:t,request:n}){return Wn(e,t?.builder?.name??A(n,"builder"))}async function Jg(e,t,n){let{request:r,
siblings:o,diagnosis:i}=n,s=d=>Zu(t,mt(d.request),ds(d.request)),[a,l]=[mt(r),s(n)],c=i.step?[]:o.flatMap(s),u=ed([...l,
...c])??l[await VW(e,n,a)];return u?{node:u,platforms:a.filter((d,f)=>l[f]===u)}:null}async function VW(e,t,n){let{step:r,
failure:o}=t.diagnosis;if(!r?.platform||o.reason==="unavailable"||t.damagedLayers.length>0)return-1;if(!r.targetPlatform){
let i=await ue(e,t.request).catch(()=>null);if(!i||xe(i).stages.some(({from:s})=>s.flags.length>0))return-1}return n.map(
je).indexOf(je(r.targetPlatform??r.platform))}async function id(e,t){let n=t.diagnosis.failure.kind==="load"?null:await Qr(
e,t),r=n&&n.nodes.length>1&&await Jg(e,n,t);if(!n||!r)return[e,t];let o=r.platforms.map(s=>({name:"platform",value:s})),
i=te(H(t.request,"platform"),...o);return[Qc(e,n,r.node),{...t,request:i,siblings:[]}]}var nT=S(X(),1);async function za(e,t){let n=await yk(e)??t.cacheStore;return{builder:t.buildsInDaemon?{...t,cacheStore:n}:t,store:n}}async function fs(e,t){
let n=e.docker.buildx?(await Ar(e.docker)).name:"default";return{builder:Zc(n,t),store:t}}var y0=S(X(),1),Zg=S(Ge(),1);var c0=S(Mt(),1),u0=S(Ci(),1),KW={linux:"\0buildmedic-repair",win32:"\\\\.\\pipe\\buildmedic-repair"};async function d0(){
let e=KW[process.platform];if(!e)return()=>{};let t=(0,u0.createServer)(n=>n.destroy()).unref();try{return await(0,c0.once)(
t.listen(e),"listening"),()=>t.close()}catch(n){if(n instanceof Error&&"code"in n&&n.code==="EADDRINUSE")return null;throw n}}var sd="buildmedic.repair.expires",Yg="buildmedic.repair.job",Xg="buildmedic.repair.ticket",Qg="buildmedic.repair.tags";function f0(e,t){let n=({name:r,labels:o})=>o[Yg]??r;return Array.from(new Set(e.map(n)),r=>{let o=e.filter(s=>n(s)===r),
i=s=>o.find(({labels:a})=>a[s])?.labels[s];return{job:r,ticket:Number(i(Xg))||null,tags:i(Qg)?.split(",")??[],volumes:o.
map(({name:s})=>s).sort(),hasExpired:o.every(({labels:s})=>Number(s[sd])<t)}})}function m0(e){return 1+Math.max(0,...e.map(
({ticket:t})=>t??0))}function p0(e,t,n){return e.ticket===null||e.ticket<n||e.ticket===n&&e.job<t}function g0(){let e=new Map;
return({volumes:t,hasExpired:n},r)=>{let o=e.get(t.join())??r;return e.set(t.join(),o),n||r-o>=1e4}}var Zr=class extends Error{},JW=20*6e4,YW=30*6e4,XW=250;async function ld(e,t,n){let r=QW(e),o=null;try{let i=await r.drawTicket(
t),s={metOthers:!1,async replacedTags(){let a=await r.others();return s.metOthers||=a.length>0,a.flatMap(({tags:l})=>l)},
confirm:r.confirm};for(let a=performance.now()+YW;;){if(o=!(await r.others()).some(c=>p0(c,r.job,i))?await d0():null,o)return await n(
s);if(performance.now()>a)throw new Zr("another job's repair has not ended");s.metOthers||e.log.info("Another job is rep\
airing this engine; waiting for it."),s.metOthers=!0,await(0,Zg.setTimeout)(XW,void 0,{signal:e.signal})}}finally{o?.(),
await r.leave()}}function QW(e){let t=(0,y0.randomUUID)(),n=at(e),r=g0(),o=new AbortController,i="no-daemon",s,a=p=>`bui\
ldmedic-repair-${t}-${p}`,l=(p,g={})=>{let h={[sd]:String(Date.now()+JW),[Yg]:t,...g};return Kc(n,{name:a(p),labels:h})};
async function c(){for(let p=1;await(0,Zg.setTimeout)(2e3,!0,{signal:o.signal}).catch(()=>!1);p++)await l(p).catch(()=>{}),
p>1&&await Vo(n,a(p-1)).catch(()=>{})}async function u(){if(i==="no-daemon")return[];let p=(await ad(e)).filter(h=>h.job!==
t),g=p.filter(h=>r(h,performance.now()));for(let h of g)await h0(e,h).catch(()=>{});return p.filter(h=>!g.includes(h))}async function d(p){
try{await l("tags",{[Qg]:p.join(",")}),i="queued",s=c();let g=m0(await u());return await l("ticket",{[Xg]:String(g)}),g}catch(g){
if(e.signal.throwIfAborted(),i==="no-daemon"&&ze(g)===null&&!(g instanceof dn))return 1/0;if(!/no space left|quota exceeded/.
test(be(g)))throw new Zr(`the daemon refuses the repair lock: ${be(g)}`);return i="no-room",await m(),1/0}}async function f(){
if(i==="no-daemon"&&await ad(e).catch(()=>null))throw new Zr("the daemon did not answer when this job asked for the repa\
ir lock");if(i!=="queued")return;if(!(await ad(e)).some(g=>g.job===t&&g.ticket!==null))throw new Zr("this job has lost t\
he repair lock")}async function m(){if(o.abort(),!s)return;await s;let p=(await ad(n).catch(()=>[])).find(g=>g.job===t);
p&&await h0(n,p).catch(()=>{})}return{job:t,drawTicket:d,others:u,confirm:f,leave:m}}async function ad(e){return f0(await zc(
e,sd),Date.now())}async function h0(e,{volumes:t}){for(let n of t)await Vo(e,n)}function eh(e){return new Map(e.map(t=>[t.id,t]))}var th="WORKDIR /.buildmedic-";function ms({description:e}){return e.includes(
`] ${th}`)}function Ct({type:e,description:t}){return e==="regular"&&/^(pulled from |from local|$)/.test(t)}function zn({
description:e}){return e.startsWith("pulled from ")?e.slice(12):null}function b0(e,t){let n=e.filter(r=>Ze(zn(r)??"",t));
return n.map(({id:r})=>r).filter(r=>!n.some(({parents:o})=>o.includes(r)))}function cd(e){let t=e.filter(r=>Ct(r)&&zn(r)===
null),n=({id:r})=>{let o=e.filter(({parents:i})=>i.includes(r));return o.length>0&&o.every(Ct)};return t.filter(r=>!n(r))}
function ud(e){return/failed to prepare ([0-9a-z]{25}) as /.exec(e)?.[1]??null}function eo(e){let t=eh(e);return n=>{let r=[];
for(let o=[n];o.length>0;){let i=t.get(o.pop()??"");i&&i.parents.length<=1&&r.push(i),o.push(...i?.parents??[])}return r.
reverse()}}function Jn(e,t){let n=new Map([...t,...e.map(({id:i})=>i)].map(i=>[i,[]])),r=i=>n.get(i)??n.get(t.find(s=>i.
startsWith(s))??"");for(let{id:i,parents:s}of e)for(let a of s)r(a)?.push(i);let o=new Set(t.toReversed());for(let i of o)
for(let s of n.get(i)??[])o.delete(s),o.add(s);return[...o].reverse()}function dd(e,t){let n=new Set(e.flatMap(({id:r,shared:o})=>o?
r:[]));return t.flatMap(({id:r,shared:o})=>!o&&n.has(r)?r:[])}function nh({name:e}){return Bt(["docker","buildx","prune","--builder",e,"--all"])}function Ja({name:e,volume:t}){return`${Bt(
["docker","rm","--force",e])} && ${Bt(["docker","volume","rm",t])}`}function w0({images:e,bases:t}){let n=new Set([...e,...t]),r=[];for(let o of n){let i=new Set([o]);for(let s of i){n.delete(
s);for(let a of n)ZW(s,a)&&i.add(a)}r.push({images:e.filter(s=>i.has(s)),bases:t.filter(s=>i.has(s))})}return r}function ZW({
suspectLayers:e},{suspectLayers:t}){return e.length===0||t.length===0||e.some(n=>t.includes(n))}function e2({bases:e,images:t}){
return e.filter(({name:n})=>!t.some(r=>dt(r,n)))}function S0(e){let t=e.images.flatMap(({source:n,isNameOnly:r})=>n&&!r?
n.reference:[]);return[...new Set([...e2(e).map(({name:n})=>n),...t])]}var t2=6;function fd(e,t){let n=[],r=[],o=new Set;for(let u of n2(e)){let d=u.names.length===0||u.source!==null,f=u.containers.
length===0&&(t==="all"||t==="replaceable"&&d);(o.has(u.id)||!f)&&o.add(u.parentId),o.has(u.id)||(f?n:r).push(u)}if(r.length===
0)return{removable:n,held:null};let[i,s]=[r.flatMap(sr),e.flatMap(u=>u.containers)],[a,l]=[`image ${ge(i)}`,Bt(["docker",
"rmi",...i])];if(s.length>0){let u=Bt(["docker","rm","--force",...s]);return{removable:n,held:{actions:[],obstacle:Zo(`${a}\
 and container ${ge(s)}`,`${u} && ${l}`)}}}let c={...Zo(a,l),liftedBy:{name:"remove-damaged-images",value:"all"}};return{
removable:n,held:{actions:[],obstacle:c,waitSeconds:t==="replaceable"?t2:0}}}function Zo(e,t){return{message:`the damage\
d layer is still held by ${e}`,hint:`free it with: ${t}`}}function n2(e){let t=new Map(e.map(o=>[o.id,o])),n=new Map,r=o=>o?
n.get(o)??n.set(o,1+r(t.get(o.parentId))).get(o)??0:0;return e.toSorted((o,i)=>r(i)-r(o))}function md(e,{images:t,bases:n},r){let o=e.filter(w=>!ms(w));if(t.some(({isUnreadable:w})=>w)&&n.every(({topRecords:w})=>w.
length===0))return[[],cd(o).map(({id:w})=>w)];let i=eo(o),s=n.flatMap(({topRecords:w})=>w),a=s.flatMap(w=>i(w).map(x=>x.
id)),l=[...s,...a,...r,...n.flatMap(({otherRecords:w})=>w)],c=new Map(Array.from(new Set(l),w=>[w,i(w).length])),u=w=>c.
get(w)??0,d=[...t,...n],f=Math.min(...d.map(({soundLayers:w})=>w)),m=Math.max(0,...n.flatMap(({isTopLost:w,topRecords:x})=>w?
x.map(u):[])),p=Math.min(m||1/0,Math.max(...d.map(({damagedWithin:w})=>w))),g=[...c.keys()].filter(w=>u(w)>(s.includes(w)?
0:f)).sort((w,x)=>u(x)-u(w)),h=[],y=new Set,b=g.filter(w=>s.includes(w)||u(w)>=p);for(;g.length>0;){for(let w of Jn(o,b))
y.add(w);for(let w of m&&h.length===0?[]:g)y.has(w)||o.some(x=>x.parents.includes(w)&&!y.has(x.id))||(y.add(w),b.push(w));
h.push(b),g=g.filter(w=>!y.has(w)),b=g.filter(w=>u(w)===u(g[0]??""))}return h}function x0(e,t){return{ids:Jn(e,t),marks:e.
filter(ms).map(({id:n})=>n)}}function k0(e,t,n){let r=n.filter(o=>e.some(i=>i.id===o));return{ids:Jn(e,[...r,...t]),marks:[]}}
function O0(e,t){let n=t.flatMap(eo(e)).map(({id:s})=>s),r=new Set([...Jn(e,t),...n]),o=e.filter(s=>Ct(s)&&zn(s)===null).
map(({id:s})=>s),i=new Set(Jn(e,o));return e.some(s=>i.has(s.id)&&!r.has(s.id)&&!Ct(s)&&!ms(s))}var R0=["all","auto","targeted","never"],v0=["all","replaceable","none"];function ei({prune:e},{isShared:t}){return e===
"all"||e==="auto"&&!t}function E0({removeDamagedImages:e},t){return e==="none"?[]:t}function C0(e,t){let{builder:n,clues:r,records:o,lostRecords:i,damagedRecords:s,bases:a,builderContainers:l}=e,{removable:c,
held:u}=fd(e.images,t.removeDamagedImages);if(u)return u;let d=o2(e);if(!o||d.some(C=>r.repairedBases.includes(C)))return{
actions:[],obstacle:s2(e)};let f=c.find(({isUnreadable:C})=>C);if(f&&cd(o).length>1)return{actions:[],obstacle:i2(f,e)};
let m=w0({images:c,bases:a}),p=m.map(C=>({kind:"free-layer",damage:e,fault:C})),g=[...i,...s],h=c.filter(({isNameOnly:C})=>C);
g.length>0&&h.length===0&&p.unshift({kind:"prune-records",damage:e,ids:g});let y=d.filter(C=>h.some(L=>dt(L,C))),b=y.length>
0&&!r.everyImage?{...r,lostBases:y}:void 0,w={actions:p,repairedBases:d,nextClues:b},x=m.flatMap(C=>md(o,C,[])[0]??[]),k=new Set(
Jn(o,x));if(!o.some(({id:C,inUse:L})=>L&&k.has(C)))return w;if(ei(t,n)&&l.length>0&&!l.some(({isBusy:C})=>C))return{...w,
actions:[{kind:"restart-builder",builder:n,containers:l},...p],waitSeconds:3};let O=l.map(({name:C})=>`docker restart ${C}`).
join(" && ")||"sudo systemctl restart docker",R="the damaged layer is still in use by another build",v=`build again when\
 that one has ended. If no build is running, free the layer with: ${O}`;return{actions:[],obstacle:{message:R,hint:v,isPassing:!0},
waitSeconds:60}}function o2({bases:e,loadedFromBuilder:t,images:n,clues:r}){return[...e.map(({name:o})=>o),...t&&n.length>
0?r.replacedTags:[]]}function i2(e,{builder:t}){return{message:`the daemon cannot read ${sr(e)[0]}, and nothing shows wh\
ich cache record holds its configuration`,hint:`free it with: ${Bt(["docker","rmi",...sr(e)])}; ${nh(t)}`}}function s2({
builder:e,clues:t,records:n,loadedFromBuilder:r,builderContainers:o}){let i=nh(e);if(!n)return Zo("a build cache that ca\
nnot be listed",i);if(r)return Zo("the daemon's own build cache",i);if(e.cacheStore?.leaksLeases&&t.legacy)return Zo("a \
lease that the legacy builder's failed step left in containerd","ctr --namespace moby leases list, then leases delete");
let s=o.map(Ja);return Zo("the builder, although its cache records were pruned",s.join(" && ")||i)}function pd({cause:e}){return e.includes("extraction snapshot")}function T0(e,t){let{builder:n,clues:r,records:o,lostRecords:i,damagedRecords:s,images:a}=e,{removable:l,held:c}=fd(a,t.
removeDamagedImages);if(c&&(pd(r)||r.noCache))return c;let u=l.length>0?[{kind:"remove-images",images:l}]:[],d={actions:u,
bypassCache:!0};if(r.legacy)return c||r.prunable&&a.length===0?d:{actions:u};if(a.some(({isUnreadable:p})=>p)||!o||e.hasUnknownRecord)
return d;let f=[...s,...i];if(f.length===0)return{actions:u};if(r.build&&n.cacheStore?.pruneForgetsSteps&&O0(o,f))return d;
let m=new Set(Jn(o,f));return o.some(({id:p,inUse:g})=>g&&m.has(p))?{...d,waitSeconds:3}:{actions:[...u,{kind:"prune-rec\
ords",damage:e,ids:f}]}}function Ya({builder:e,store:t},n,r){if(n.kind==="chore")return{actions:[n]};let o=a2(r,e,n),i=n.kind==="builder-databas\
e"||n.kind==="layers"&&n.loadedFromBuilder;return t?.allowsDeleting!==!1&&(i||!e.hasSeveralCaches)?o:{actions:[],bypassCache:o.
bypassCache,obstacle:o.obstacle}}function a2(e,t,n){let r=o=>({actions:e.prune==="never"?[]:[o]});switch(n.kind){case"la\
yers":return l2(n,e);case"builder-database":return u2(t,n.container,e);case"build-cache":return n.extent==="all"&&!ei(e,
t)?{actions:[]}:r({kind:n.extent==="all"?"prune-all":"prune-old",builder:t,records:n.records});case"failed-download":return r(
{kind:"collect-garbage",builder:t});case"hung-download":{let{containers:o}=n;return{actions:ei(e,t)&&o.length>0?[{kind:"\
restart-builder",builder:t,containers:o}]:[]}}}}function oh({prunable:e,loadFailed:t,damagedLayers:n},{prune:r},o){return o.
hasSeveralCaches&&!t?{actions:[],bypassCache:e||n.length>0}:r==="never"?{actions:[],bypassCache:e}:null}function l2(e,t){
let{needsRestart:n,bases:r,loadedFromBuilder:o,clues:i}=e;if(n)return{actions:[],obstacle:c2};let s=oh(i,t,e.builder)??(r.
length>0||o?C0(e,t):T0(e,t));return i.damagedLayers.length>0&&!o&&!s.obstacle?{...s,bypassCache:!0}:s}var c2={message:"t\
he daemon's own folders are gone, so it cannot store any layer until it restarts",hint:"restart Docker, as with: sudo sy\
stemctl restart docker. The next build then repairs the rest"};function u2(e,t,n){let r=ei(n,e);if(r&&!t.isBusy)return{actions:[
{kind:"reset-builder",containers:[t]}]};let o=n.prune==="auto"?" of a builder that others may share":"",i=r?`another bui\
ld is running on it; when that has ended, reset the builder with: ${Ja(t)}`:`"prune: ${n.prune}" forbids a reset${o}; do\
 it with: ${Ja(t)}`;return{actions:[],obstacle:{message:"the builder's database is damaged",hint:i}}}var QC=S(Ge(),1);async function rt(e,t,n={}){let r=Object.entries(n).map(([s,a])=>`--filter=${s}=${a}`),{docker:o}=e;if(o.buildx&&(!Ce(t).
buildsInDaemon||!o.hasCli||r.length>0))return ih(e,t.name,r);let{BuildCache:i}=await Hc(e,"build-cache");return i.map(s=>({
id:s.ID,parents:s.Parents??s[" Parents"]??(s.Parent?[s.Parent]:[]),type:s.Type,description:s.Description,size:s.Size,inUse:s.
InUse,shared:s.Shared,createdAt:Date.parse(s.CreatedAt),lastUsedAt:Date.parse(s.LastUsedAt??s.CreatedAt)}))}function _e(e){
return e.reduce((t,{size:n})=>t+n,0)}async function ih(e,t,n=[]){return d2(await Bi(e,t,["du","--verbose",...n],ae),Date.
now())}function d2(e,t){return e.split(/^(?=ID:\s+\S+\n(?:Parents?|Created at):)/m).filter(n=>n.startsWith("ID:")).map(n=>{
let[,r=n,o="",i=""]=/^(.*?)^Description:[ \t]*(.*)\n(Usage count:.*)$/ms.exec(n)??[],s=l=>new RegExp(`^${l}:[ \\t]*(.*)`,
"m").exec(r+i)?.[1]??"",a=/^Parents?:(.*?)^Created at:/ms.exec(r)?.[1]?.match(/\w[\w:]*/g)??[];return{id:s("ID"),parents:a,
type:s("Type"),description:o,size:I0(s("Size")),inUse:s("Reclaimable")!=="true",shared:s("Shared")==="true",createdAt:Date.
parse(s("Created at").replace(/ \w+$/,"")),lastUsedAt:t-m2(s("Last used"))}})}function I0(e){let[,t="0",n=""]=/([\d.]+)\s*([kMGT]?)B/.
exec(e)??[];return Math.round(Number(t)*1e3**(n?"kMGT".indexOf(n)+1:0))}var f2={second:1,minute:60,hour:3600,day:86400,week:604800};
function m2(e){if(e.startsWith("Less than"))return 0;let[,t="1",n=""]=/(\d+)? ?(second|minute|hour|day|week)/.exec(e)??[];
return Number(t)*(f2[n]??365*86400)*1e3}var _0=2e3;async function sh(e,t,n){let r={removed:[],freedBytes:0};for(let o=0;o<
n.length;o+=_0){let i=`id=^(${n.slice(o,o+_0).join("|")})`,{removed:s,freedBytes:a}=await L0(e,t,[`--filter=${i}`]);r.removed.
push(...s),r.freedBytes+=a}return r}async function P0(e,t){await sh(e,t,["no-such-record"])}function D0(e,t,n){return L0(
e,t,n?[`--filter=until=${n}`]:[])}async function L0(e,t,n){let r=await Bi(e,t.name,["prune","--all","--force",...n],ae);
return{removed:r.match(/^(?:[a-z0-9]{25}|sha256:[0-9a-f]{64})\b/gm)??[],freedBytes:I0(/^Total.*/m.exec(r)?.[0]??"")}}var A0=S(Ge(),1);var p2=5,g2=500;async function $0(e,t){let{kind:n,builder:r,records:o}=t;for(let i=1;;i++)try{let s=await D0(e,r,n==="pr\
une-old"?"24h":null);if(i===1)return s;let a=new Set((await rt(e,r).catch(()=>o)).map(({id:c})=>c)),l=o.filter(({id:c})=>!a.
has(c)&&!s.removed.includes(c));return{removed:[...l.map(({id:c})=>c),...s.removed],freedBytes:_e(l)+s.freedBytes}}catch(s){
if(i===p2||!$(s).includes("no space left"))throw s;await(0,A0.setTimeout)(g2,void 0,{signal:e.signal})}}var B0=S(X(),1);var ah="buildmedic.removed.names",N0="buildmedic.removed.source",F0="buildmedic.removed.platform";async function M0(e,t,n){
let r={[ah]:t.join(","),[N0]:n.reference,[F0]:n.platform??""},o=`buildmedic-names-${(0,B0.randomUUID)()}`;return await Kc(
e,{name:o,labels:r}),{volume:o,names:t,source:n}}async function gd(e){return(await zc(e,ah)).map(({name:t,labels:n})=>({
volume:t,names:n[ah]?.split(",")??[],source:{reference:n[N0]??"",platform:n[F0]||null}}))}async function U0(e,t,n,r){for(let o of t)if(!await h2(e,o)){o.source&&!o.isNameOnly&&(r.push(await M0(e,o.names,o.source)),
e.log.info(`Replacing the damaged image ${ge(o.names)}.`));for(let i of[...o.tags,...o.repoDigests])await y2(e,o,i)&&(await Dt(
e,i).catch(s=>o.isNameOnly||Promise.reject(s)),o.tags.includes(i)&&!n.removed.includes(i)&&n.removed.push(i));o.isNameOnly||
await Dt(e,o.id),o.tags.length===0&&n.removed.push(...sr(o))}}async function h2(e,{id:t,tags:n}){return(await Be(e)).find(
o=>o.id===t)?.tags.some(o=>!n.includes(o))??!1}async function y2(e,t,n){let r=await z(e,n).catch(or);return typeof r=="s\
tring"||(r?r.id===t.id:t.isUnreadable)}var lh=class{value;next;constructor(t){this.value=t}},Xa=class{#e;#t;#n;constructor(){this.clear()}enqueue(t){let n=new lh(
t);this.#e?(this.#t.next=n,this.#t=n):(this.#e=n,this.#t=n),this.#n++}dequeue(){let t=this.#e;if(t)return this.#e=this.#e.
next,this.#n--,this.#e||(this.#t=void 0),t.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,
this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let t=this.#e;for(;t;)yield t.value,t=t.next}*drain(){for(;this.#e;)
yield this.dequeue()}};function Je(e){let t=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:t=!1}=e),j0(e),typeof t!="boolean")throw new TypeError(
"Expected `rejectOnClear` to be a boolean");let n=new Xa,r=0,o=()=>{r<e&&n.size>0&&(r++,n.dequeue().run())},i=()=>{r--,o()},
s=async(c,u,d)=>{let f=(async()=>c(...d))();u(f);try{await f}catch{}i()},a=(c,u,d,f)=>{let m={reject:d};new Promise(p=>{
m.run=p,n.enqueue(m)}).then(s.bind(void 0,c,u,f)),r<e&&o()},l=(c,...u)=>new Promise((d,f)=>{a(c,d,f,u)});return Object.defineProperties(
l,{activeCount:{get:()=>r},pendingCount:{get:()=>n.size},clearQueue:{value(){if(!t){n.clear();return}let c=AbortSignal.abort().
reason;for(;n.size>0;)n.dequeue().reject(c)}},concurrency:{get:()=>e,set(c){j0(c),e=c,queueMicrotask(()=>{for(;r<e&&n.size>
0;)o()})}},map:{async value(c,u){let d=[];try{Array.from(c,(f,m)=>{let p=l(u,f,m);return d.push(p),p})}catch(f){for(let m of d)
m.catch(()=>{});throw f}return Promise.all(d)}}}),l}function j0(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency\
` to be a number from 1 and up")}var b2=900;function q0(e){return ld(e,[],async()=>{let t=await gd(e);for(let{names:n}of t)e.log.info(`Giving back ${ge(n)}\
, which an earlier repair removed.`);return ch(e,t)})}async function ch(e,t){return(await Je(1).map(t,n=>w2(e,n))).every(
Boolean)}async function w2(e,t){let{names:n,source:r,volume:o}=t,i=T(e,b2),s=a=>z(i,a).then(l=>l===null,async l=>(await Be(
i)).some(c=>dt(c,a))?!1:Promise.reject(l));try{let a=!1;for(let l of n)!a&&await s(l)&&(await ka(i,r.reference,r.platform),
a=!0),await s(l)&&(W0(l)?await ka(i,l,r.platform):await Un(i,r.reference,l));return await Vo(i,o),!0}catch(a){let l=e.signal.
aborted?"the job was stopped":$(a),c=`The next run tries again. Restore it with: ${S2(t)}`;return e.log.warn(`${ge(n)} w\
as not restored: ${l}. ${c}`),!1}}function W0(e){return e.includes("@")}function S2({names:e,volume:t,source:{reference:n,
platform:r}}){let o=s=>W0(s)?jc(s,r):["docker","tag",n,s];return[jc(n,r),...e.filter(s=>s!==n).map(o),["docker","volume",
"rm",t]].map(s=>Bt([...s])).join(" && ")}async function G0(e,t,n,r){let o=[],i=[],s=async a=>{if(a.kind==="restart-builder"&&await H0(t,a.containers).catch(()=>!0))
return[];if(a.kind==="collect-garbage")return P0(t,a.builder).then(()=>[]);let l=a.kind==="chore"?a.action:a.kind==="pru\
ne-ids"||a.kind==="prune-old"?"prune-targeted":a.kind,u={...(a.kind==="prune-ids"&&o.at(-1)?.action===l?o.pop():void 0)??
qe(l),ok:!1};o.push(u),await n.confirm();let d=performance.now(),f=x2(t,a,u,i).finally(()=>{u.durationMs+=Math.round(performance.
now()-d)});return u.ok=await f!==!1,u.removed};try{await r(s)}catch(a){let l=o.at(-1);l?.action==="prune-targeted"&&(l.ok=
!1),o.every(({ok:c})=>c)&&o.push(qe("prune-targeted",{ok:!1})),cs(e,"the repair",a)}return await ch(e,i)||o.push(qe("res\
tore-names",{ok:!1})),o}async function x2(e,t,n,r){switch(t.kind){case"remove-images":return U0(e,t.images,n,r);case"pru\
ne-ids":{let o=await sh(e,t.builder,[...t.marks,...t.ids]);return n.removed.push(...o.removed.filter(i=>!t.marks.includes(
i))),n.freedBytes+=o.freedBytes,!0}case"chore":return t.run(n);case"prune-old":case"prune-all":return Object.assign(n,await $0(
e,t));case"restart-builder":for(let o of t.containers)await vk(e,o);return tu(e,t.builder);case"reset-builder":if(await H0(
e,t.containers))throw new Error("another build has started on the builder");for(let o of t.containers)await Ek(e,o),n.removed.
push(o.name,o.volume);return!0}}async function H0(e,t){return(await Promise.all(t.map(({name:r})=>Jc(e,r)))).some(r=>r?.
isBusy)}var pE=S(Ge(),1);var aE=S(Ge(),1);var k2=[/\/(?:overlay2?|fuse-overlayfs|snapshots|layerdb|vfs\/dir|btrfs\/subvolumes|blobs\/sha256)\/.{0,4000}?: no such file or directory/,
/readlink \S{1,300}\/overlay2(?:\/\S{0,200})?: invalid argument/,/overlay mount to \S{1,400}: too many levels of symbolic links/,
/parent snapshot \S{1,200} does not exist/,/(?:^|: )layer does not exist$/,...ya],O2=/permission denied|not permitted|resource busy|input\/output error|read-only file system|too many open files|cannot allocate memory|no such image|no match for platform|does not (?:match|provide) the specified platform|failed to resolve source metadata(?! for \S+: unexpected EOF$)|pull access denied|(?:merged|rootfs)\/\S/i,
R2=/\b(?:ECONNREFUSED|ECONNRESET|EPIPE|connect ENOENT)\b|socket hang up/;function to(e){return Nr(e,{certain:!0})?.code===
"engine/unavailable"||R2.test(e)?"engine/unavailable":/no space left on device|disk quota exceeded/i.test(e)?"load/disk-\
full":!O2.test(e)&&k2.some(r=>r.test(e))?"load/cache-corrupt":"load/unusable"}var Q0=S(de(),1),Z0=S(_(),1);var V0=S(W(),1);async function hd(e,t){return I(t,"policy")||await uh(e,t)!==null}async function uh(e,t){if(N(t,"policy").some(i=>it(ee(
i).get("disabled")??""))||!e.docker.buildx)return null;let r=ce(t);return r.from==="git"?await cO(e,t,{...r,path:`${r.path}\
.rego`})?`${A(t,"file")??"Dockerfile"}.rego`:null:r.from==="disk"&&!pe(t.context)&&(0,V0.existsSync)(`${r.path}.rego`)?`${r.
path}.rego`:null}var K0=S(W(),1),Gt=S(de(),1),no=S(_(),1);async function z0(e,t,n,r=[]){let o=ce(t),i=await(0,Gt.mkdtemp)((0,no.join)(e.scratch,"side-")),s=(0,no.join)(i,o.from===
"disk"?(0,no.basename)(o.path):"Dockerfile");await(0,Gt.writeFile)(s,n);let a=await uh(e,t),l={...H(t,"file"),stdinFile:null};
if(o.from==="git"&&!e.docker.buildx&&!It()){await(0,Gt.writeFile)(`${s}.dockerignore`,`# Nothing is ignored.
`);let u=await bu(e,t,o),d=/#[^:]*:(.*)/s.exec(t.context)?.[1]??"";return{...te(l,{name:"file",value:s}),context:(0,no.join)(
u,d)}}if(o.from==="git"||o.from==="url"){let u=a&&ke({filename:a});return{...l,flags:[...u?[{name:"policy",value:u,optional:!0}]:
[],...l.flags,{name:"file",value:"-"}],stdinFile:s}}a&&await(0,Gt.copyFile)(a,`${s}.rego`),o.from==="disk"&&await(0,Gt.copyFile)(
`${o.path}.dockerignore`,`${s}.dockerignore`).catch(()=>{});let c=t.context==="-"?await E2(e,t,i):t.context;return r.length>
0&&await v2(`${s}.dockerignore`,c,r),{...te(l,{name:"file",value:s}),context:c}}async function v2(e,t,n){let r=await(0,Gt.readFile)(
(0,K0.existsSync)(e)?e:(0,no.join)(t,".dockerignore"),"utf8").catch(()=>"");await(0,Gt.writeFile)(e,[r,...n.map(o=>`/${o.
replace(/[\\*?[\]]/g,"\\$&")}`),""].join(`
`))}async function E2({signal:e},{stdinFile:t},n){let r=(0,no.join)(n,"context");return await(0,Gt.mkdir)(r),t&&await uu(
t)&&await du(["-xpf",t,"-C",r],e),r}var J0=S(X(),1);function yd(e){return te(H(e,"no-cache","no-cache-filter"),{name:"no-cache",optional:!0})}function bd({flags:e}){return e.
some(({name:t,optional:n})=>t==="no-cache"&&!n||t==="no-cache-filter")}function ps(e,t=(0,J0.randomUUID)()){let n=`BUILD\
KIT_CACHE_MOUNT_NS=buildmedic-${t}`;return te(e,{name:"build-arg",value:n,optional:!0})}function Qa(e){return I(e,"no-ca\
che")?H(e,"cache-from"):e}async function Y0(e,t,n,r,o){let i=t.bake?.name??"",s=["builder","allow"].flatMap(h=>N(t,h).map(y=>({name:h,value:y}))),
a={...t.env,BUILDX_BAKE_ENTITLEMENTS_FS:"0"},c=await Cu(e,{remotes:[],targets:[i],options:s,env:a,stdinFile:null},new Map(
[...n,[i,t]])),{exitCode:u,transcript:d,metadata:f}=await zu(e,c,[...n.keys(),i],r,o),{errors:m,failedStep:p,frame:g}=d;
return{exitCode:u,transcript:{...au(d,i),errors:m,failedStep:p,frame:g},..._u(Ba(f,i))}}var Za=class extends E{};async function X0(e,t,n){let r=await Wn(e,A(n,"builder"));if(!r)return{session:e,needsBake:!1};
let o=(s,a)=>new Za("config/unsupported",`it cannot be told which ${s} of the builder ${r.name} has this build's cache`,
a),i=e;if(!e.docker.onlyNode){let[s,a]=[Le(n),ds(t)],l=Zu(r,s.length>0?s:mt(t),a),c=ed(l),u=s.length>0&&(l.every(Boolean)||
a.every(d=>s.includes(d)));if(c)i=Qc(e,r,c);else if(!u)throw o("node","build one platform at a time, and give each node \
its platforms with buildx create --platform")}if(!r.hasPods||!(await Ne(i.docker,r.name,i.signal)).hasSeveralCaches)return{
session:i,needsBake:!1};if(r.nodes.every(({options:s})=>s.loadbalance!=="random")&&(t.bake||n.context===t.context))return{
session:i,needsBake:t.bake!==void 0};throw o("pod","use a builder with one replica")}var C2=["builder","platform","build-arg","build-context","cache-from","secret","ssh","allow","policy","network","add-hos\
t","cgroup-parent","shm-size","ulimit","security-opt","isolation","resource","memory","memory-swap","cpu-shares","cpu-pe\
riod","cpu-quota","cpuset-cpus","cpuset-mems","pull","file","target"],T2=/^(BUILDKIT_(?!CACHE_MOUNT_NS\b)|(SOURCE_DATE_EPOCH|(TARGET|BUILD)PLATFORM|BUILDMEDIC_HOME)\b)/,
_2={name:"build-arg",value:"BUILDKIT_DOCKERFILE_CHECK=skip=all"},I2=600;function ro(e,...t){return{...e,flags:e.flags.filter(
({name:n})=>C2.includes(n)||t.includes(n))}}async function ct(e,t,n){let{dockerfile:r,builder:o,target:i,platforms:s,output:a={
type:"cacheonly"},flags:l=[]}=t,c=await P2(e,t);r!==void 0&&(c=await z0(e,H(c,"target"),r,t.ignore),e.docker.buildx&&(c=
te(c,_2))),c=te(s?H(c,"platform"):c,...(s??[]).map(h=>({name:"platform",value:h})),...o?[{name:"builder",value:o}]:[],...i?
[{name:"target",value:i}]:[],...t.noCache===!0?[{name:"no-cache"}]:[],...D2(a),...l);let u=t.follows&&!t.onAnyNode?await X0(
e,t.follows,c):null,{onlyNode:d}=(u?.session??e).docker;c={...c,env:{...c.env,...d?.env,BUILDX_NO_DEFAULT_ATTESTATIONS:"\
true"}};let f="read"in a?a.read:void 0;if(!(u?.needsBake||An(c).length>0||c.bake&&Fv(c)))return Hv(e,c,n,f);let p=c.bake?.
name??"",g=[...kc(c)].map(([h,y])=>[h,{...ro(Qa(y),"label"),env:{...y.env,...d?.env}}]);return rs(e,new Map(g).set(p,c),
({builds:h,env:y})=>{let b={...h.get(p)??c,env:{...c.env,...y}};return Y0(e,b,new Map([...h].filter(([w])=>w!==p)),n,f)})}
var el=class extends E{dockerSaid;constructor({failure:t,cause:n}){super(M(t),t.message,t.hint,t),this.dockerSaid=n}};async function gs(e,t){
let n=T(e,I2),{exitCode:r,transcript:o}=await ct(n,t);if(n.signal.throwIfAborted(),r===0)return o;throw new el($e(o,r??1))}
async function P2(e,t){let{follows:n}=t,r=async()=>t.context??await(0,Q0.mkdtemp)((0,Z0.join)(e.scratch,"empty-"));if(!n)
return{context:await r(),flags:[],env:{BUILDX_GIT_INFO:"false"},stdinFile:null};let o=t.dockerfile===void 0?e.docker.buildx!==
null:await hd(e,n),i=ro(Qa(n),...o?["label"]:[],...t.noCache==="as-asked"?["no-cache","no-cache-filter"]:[]);if(!t.standalone)
return i;let s=i.flags.filter(c=>!pa(c)&&(c.name!=="build-arg"||!T2.test(`${c.value}`))),a={...i.env,DOCKER_DEFAULT_PLATFORM:"",
SOURCE_DATE_EPOCH:""},l=H({...i,flags:s,env:a},"platform","cache-from","pull");return o?l:H({...l,context:await r()},"fi\
le")}function D2(e){return e.type==="load"?e.tag?[{name:"load"},{name:"tag",value:e.tag}]:[{name:"load"}]:"read"in e?[{name:"\
output",value:ke({type:e.type,...e.attributes,dest:"-"})}]:[{name:"output",value:ke(e),optional:e.type==="cacheonly"}]}var tl=S(de(),1),wd=S(_(),1);async function eE({scratch:e},t,n){let r=await(0,tl.mkdtemp)((0,wd.join)(e,"probe-")),o=(0,wd.join)(
await(0,tl.mkdtemp)((0,wd.join)(e,"probe-")),"buildmedic-probe");await(0,tl.mkdir)(o);let i=await t(o);return n(i)?t(r):
i}var L2=[/authorization denied|Forbidden|unrecognized.* 403/,/unknown flag: --builder|not a docker command|unknown command/,
/pull access denied|failed to do request|failed to authorize|toomanyrequests|unexpected status/],A2=e=>`FROM ${e}
USER 0:0
RUN ["/buildmedic-no-such-program"]
`,tE=[{name:"build-arg",value:`BUILDKIT_SANDBOX_HOSTNAME=${"buildmedic-probe-".repeat(4)}`},{name:"network",value:"none"}],
$2=/runc run failed|container_linux\.go|OCI runtime|unable to find (user|group)/;async function Sd(e,t,n,r){let o=e.docker.
buildx??["docker","buildx"],i=T({...e,docker:{...e.docker,buildx:o}},ae),a=(await oE(i,r,l=>ct(i,{...l,builder:t,dockerfile:A2(
n),flags:tE}))).map(nE);return a.find(({status:l})=>l==="fails")??a.find(({status:l})=>l==="unknown")??{status:"mounts"}}
function nE({transcript:e,exitCode:t}){let{failure:n,cause:r}=$e(e,t??1),o={status:"fails",message:n.message};return nn(
o)||n.reason==="disk-full"?o:$2.test(r)||n.runExitCode!==null?{status:"mounts"}:n.kind==="dockerfile"||L2.some(s=>s.test(
r))?{...o,status:"unknown"}:o}async function rE(e,t,n,r){let o=s=>oE(e,r,async a=>{let l=new AbortController,c=async m=>{
for await(let p of m)l.abort()},u={...e,signal:AbortSignal.any([e.signal,l.signal])},d={...a,builder:t,dockerfile:`FROM ${s}\

`,flags:tE};return{...await ct(u,{...d,output:{type:"tar",read:c}}),hasMounted:l.signal.aborted}});return(await Promise.
all(n.map(o))).flat().some(s=>!s.hasMounted&&nn(nE(s)))}async function oE(e,t,n){let r=({transcript:i})=>/^load-(definition|context)$/.
test(i.failedStep?.operation??""),o=(t.length>0?t.map(i=>[i]):[[]]).map(i=>eE(e,s=>n({context:s,platforms:i}),r));return Promise.
all(o).finally(()=>e.signal.throwIfAborted())}function nn(e){return e.status==="fails"&&to(e.message)==="load/cache-corr\
upt"}async function iE(e,t,n){let r=await B2(e,t);if(/\/snapshots\/.*no such file or directory/s.test(r))return{status:"fails",
message:r};if(r.includes("no source files were specified")&&n.length<=1)return{status:"mounts"};let o=n.length>1?n:[t.platform],
{name:i}=await Ar(e.docker),s=l=>Sd(e,i,l,o),a=t.tags[0]??t.repoDigests[0];return a?s(a):rk(e,t.id,s)}async function B2(e,{
id:t,platform:n}){let r=await cu([{name:"Dockerfile",data:`FROM scratch
COPY --from=${t} /no-such-fil[e] /
`}]);return Fr(e,"/build",{version:"1",platform:n},r,ae).catch(o=>ze(o)!==null||o instanceof SyntaxError?"":Promise.reject(
o))}var N2=1e4;async function oo(e,t,n=[]){try{let{leaksLeases:r,mountsOnCreate:o}=await kt(e,t);if(!r)return await sE(e,s=>Ui(
s,t,async a=>o||kk(s,a))),{status:"mounts"};let i=t.platform===""&&await nl(e,t.id);return i?{status:"fails",message:i}:
await sE(e,s=>iE(s,t,n))}catch(r){if(ze(r)===null)throw r;return{status:dh(r)?"unknown":"fails",message:be(r)}}}function nl(e,t){
return U(e,n=>n.getImage(t).history()).then(()=>null,or)}function dh(e){return[401,403].includes(ze(e)??0)}async function sE(e,t){
let[n,r]=[new AbortController,new AbortController];(async()=>{for await(let s of(0,aE.setInterval)(N2,null,{signal:n.signal}))
await U(e,a=>a.ping()).catch(a=>a instanceof dn&&r.abort(a))})().catch(()=>{});let i=AbortSignal.any([e.signal,r.signal]);
return t({...e,signal:i}).finally(()=>n.abort())}async function lE(e,t,n,r){return t.cacheStore?.sharesLayers?qc(e,n,r,await Be(e),async(o,i)=>{let s=i.map(a=>({status:"\
fails",message:a}));for(let a of o.filter(l=>n.some(c=>dt(l,c))))s.push(await oo(e,{...a,platform:"",driver:null}));return s.
some(nn)}):rE(e,t.name,n,r)}var F2=40,M2=45e3,uE="0123456789abcdefghijklmnopqrstuvwxyz",U2=6;async function hs(e,t,n=[]){let r=[...n],o=Date.now()+M2;
for(;;)try{return{records:await rt(e,t,r.length>0?{id:`^${mh(r)}`}:{}),lostRecords:r}}catch(i){e.signal.throwIfAborted();
let s=mE(i),a=r.length>=F2||Date.now()>o;if(s.length===0||!e.docker.buildx||a)return{records:null,lostRecords:r};let l=s.
filter(u=>!r.includes(u)),c=l.length>0?l:await j2(e,t,r);if(c.length===0)return{records:null,lostRecords:r};r.push(...c)}}
async function rn(e,{builder:t,lostRecords:n}){return(await hs(e,t,n)).records??[]}async function dE(e,t,n){let[r,o]=n.length>
0?[await rn(e,t),await Be(e)]:[];return async()=>{let i=await rn(e,t);if(!r)return{records:i,released:[]};let s=new Set(
[...await Be(e),...n].map(({id:a})=>a));return{records:i,released:o?.every(({id:a})=>s.has(a))?dd(r,i):[]}}}function fh(e,t,n){
return rt(e,t,n).then(()=>!1,r=>mE(r).length>0)}async function fE(e,t,n,r){for(let o of r)if(await fh(e,t,{id:n,parents:o.
id}))return o.id}function mE(e){let[,t,n=""]=/failed to get usage for (\w+): (.*)/.exec($(e))??[];return t&&nn({status:"\
fails",message:n})?[t,...Ur(n)]:[]}var cE=new WeakMap;async function j2(e,t,n){let r=cE.get(e.docker)??[];for(let i of r.
filter(s=>!n.includes(s)))if(await fh(e,t,{id:`^${i}`}))return[i];let o=await q2(e,t,n);return cE.set(e.docker,[...r,...o]),
o}async function q2(e,t,n){let r=(s,a)=>fh(e,t,{id:`^${mh(n,s,a)}`}),o="",i="";for(let s=0;s<U2;s++)for(o+=i,i=uE;i.length>
1;){let a=i.slice(0,i.length/2);i=await r(o,a)?a:i.slice(a.length)}return await r(o,i)?[o+i]:[]}function mh(e,t="",n=uE){
let r=a=>e.some(l=>l.startsWith(t+a)),o=[...n].filter(a=>!r(a)),s=[...n].filter(a=>r(a)&&!e.includes(t+a)).map(a=>a+mh(e,
t+a).slice(t.length+1));return`${t}(${[`[${o.join("")}-]`,...s].join("|")})`}var W2=20,G2=3,H2=500;async function gE(e,{actions:t},n){for(let r of t)r.kind==="free-layer"?await V2(e,r.damage,r.fault,
n):r.kind==="prune-records"?await hE(e,r.damage,r.ids,n):await n(r)}async function V2(e,t,n,r){let o=await dE(e,t,n.images);
n.images.length>0&&await r({kind:"remove-images",images:n.images});let{records:i,released:s}=await o(),a=()=>lE(e,t.builder,
S0(n),t.clues.platforms);for(let[l,c]of md(i,n,s).entries()){if(l>0&&!await a())return;await hE(e,t,c,r)}}async function hE(e,t,n,r){
if(n.length===0)return;let{builder:o}=t,i=x0(await rn(e,t),n);for(let s=1;;s++){let a=await r({kind:"prune-ids",builder:o,
...i});if(i.ids.every(d=>i.marks.includes(d)||a.some(f=>f.startsWith(d))))return;let{records:l,lostRecords:c}=await hs(e,
o);if(!l)throw new Error("the cache cannot be listed, so the damaged records may have stayed");if(i=k0(l,c,i.ids),i.ids.
length===0)return;let u=l.some(({id:d,inUse:f})=>f&&i.ids.includes(d));if(s>=(u?W2:G2)){let d=u?"a build uses them":"pru\
neFilters in Docker's config.json may forbid their removal";throw new Error(`${xt(i.ids.length,"damaged cache record")} \
stayed; ${d}`)}await(0,pE.setTimeout)(H2,void 0,{signal:e.signal})}}var yE=S(X(),1);var kn=class extends Error{};function ti(e,t,n=$(t)){return{id:e,message:n,...t instanceof kn&&{isPartly:!0}}}function xd(e,t,n){
return ti(e.id,n,`${sr(e)[0]}: ${t}`)}function Yn(e,t){return e==="not-needed"||e===t?t:t==="not-needed"?e:"partly"}function ut(e){
return{cause:null,file:null,layers:[],index:null,blob:null,...e}}function Ht(e){let t=[];for(let n of e){let r=t.at(-1);
t.push(r?`sha256:${(0,yE.createHash)("sha256").update(`${r} ${n}`).digest("hex")}`:n)}return t}var ni="layer does not exist";async function bE(e,t){let n=[];for(let r of new Set(t.flatMap(({phase:o,image:i})=>o==="p\
ull"&&i?.replace(/@.*/,"")||[]))){if(await z(e,r).catch(or)!==ni)continue;let o=ut({problem:"the daemon has lost it",cause:ni,
copy:"layer"});n.push({...o,base:r,inBase:!0,step:null,steps:[]})}return n}var kd={soundLayers:0,damagedWithin:1/0,suspectLayers:[]};function io(e){return new Set(e).size===1?e[0]??null:null}var K2=50;function Od(e,t,n){let r=n.text.replace(/^\ufeff/,"").split(/\r?\n/),{failure:o,step:i,command:s}=e,a=(f,m,p)=>({
...e,failure:{...o,line:f,endLine:m},source:r.slice(f-1,m),onbuild:p}),l=e.source[0]?.trim().slice(0,200),c=o.line===null?
void 0:r[o.line-1];if(o.line!==null&&c?.trim().startsWith(l??""))return a(o.line,o.endLine??o.line,s!==null&&/^\s*FROM\s/i.
test(c));let u=z2(xe(n),t,e);if(!u)return{...e,failure:{...o,line:null,endLine:null},source:[]};let d=s!==null||i?.legacy===
!1&&i.phase!=="pull";return a(u.firstLine,u.lastLine,u.keyword==="FROM"&&d)}function z2(e,{steps:t,legacy:n},{step:r,command:o}){
if(r?.instruction&&!r.legacy)return rl(e,t,r,o);let{instructions:i,stages:s}=e,a=r?.operation==="load-metadata"&&r.image;
if(a)return io(s.filter(({base:d})=>J2(d,a)))?.from??null;let l=n&&s[(yn(e)?.index??1/0)+1],c=l?i.slice(0,i.indexOf(l.from)):
i,u=r?.legacy?t.slice(0,t.indexOf(r)+1):[];for(let d of u.slice(o===null?-1:0).reverse()){let f=c[(d.index??0)-1];if(!(f?.
keyword==="FROM"&&d!==r)&&f&&ys(f,d,o))return f}return o===null?null:io(c.filter(d=>d.keyword==="RUN"&&ig(d,o)))}function rl({
stages:e},t,n,r=null){let o=io(e.filter(d=>!n.stage||n.stage===Zt(d)));if(!o)return null;if(n.phase==="pull"||n.instruction?.
onbuild)return o.from;let i=o.instructions.filter(Hr),s=o.base!=="scratch"&&!o.parent?2:1,a=({index:d})=>Number(d)-s,l=t.
filter(d=>d.label===n.label&&d.index!==null&&a(d)<a(n));for(let d=0;d<=Math.min(a(n),K2);d++){let f=i[a(n)-d],m=p=>a(p)<
d||ys(i[a(p)-d],p);if(f&&ys(f,n,r)&&l.every(m))return f}let c=i.filter(d=>ys(d,n));return c.length>0?io(c.filter(d=>ys(d,
n,r))):!l.some(d=>ys(i[0],d))&&Number(n.total)>=i.length+s-1?o.from:null}function ys(e,{title:t},n=null){return!e||!Hi(e,
t)?!1:n===null||e.keyword==="FROM"||ig(e,n)}function J2(e,t){let n=r=>r.replace(/^docker\.io\//,"").replace(/^library\//,
"").replace(/:latest$/,"");return n(e)===n(t)}function wE(e,{steps:t,legacy:n},r,o,i=!1){let s=b=>(n?e.instructions[Number(b.index)-1]:rl(e,t,b))??null,a=new Map(t.filter(
({instruction:b})=>b).map(b=>[s(b),b])),l=r&&s(r),c=r?e.stages.find(({from:b,instructions:w})=>l&&[b,...w].includes(l)):
yn(e);if(!c)throw new Error("the build's steps were not found in the Dockerfile");let u=b=>[...b.parent?u(b.parent):[],...b.
instructions.filter(Hr).map(w=>({stage:b,instruction:w,step:a.get(w)??null}))],d=({instruction:b})=>!l||b.firstLine<=l.firstLine,
f=u(c).filter(d),m=f.findLastIndex(({step:b})=>b&&b!==r&&Fe(b))+1,p=r?f.slice(0,i?0:m):f,g=i?[]:[{dockerfile:e,root:ph(c),
layers:p,isSource:!1}],h=new Set,y=[...p,...f.filter(({instruction:b})=>b===l)];for(let{stage:b,instruction:w,step:x}of y)
if(x?.status!=="cached")for(let k of Aa({dockerfile:e,stage:b,next:w})){let O=(o.has(k)?null:wn(e,k))??k;if(!(h.has(O)||
O==="scratch"||o.get(k)===!1))if(h.add(O),typeof O=="string")g.push(Y2(e,O));else{let R=u(O);if(R.some(v=>v.step&&!Fe(v.
step)))continue;g.push({dockerfile:e,root:ph(O),layers:R,isSource:!0}),y.push(...R)}}return g}function ph(e){return e.parent?
ph(e.parent):e}function Y2(e,t){let n=[...e.lines,`FROM ${t}`].join(`
`),r=xe({...e,text:n},e.platforms);return{dockerfile:r,root:r.stages.at(-1),layers:[],isSource:!0}}function gr(e,t){return{
...e,layers:e.layers.slice(0,t)}}function SE(e){return gr(e,e.layers.findLastIndex(X2)+1)}function X2({instruction:e,step:t}){
return t?.status!=="done"||ol(t)||e.flags.some(({name:n})=>n==="link")}function ol({progress:e}){return/^(extracting|sha256:|downloaded)/.
test(e??"")}function bs(e){let t=e.instruction?.link||e.instruction?.flags.some(n=>n.startsWith("--link"));return e.status===
"done"&&(e.phase==="run"||e.phase==="copy")&&!t&&!ol(e)}function il({root:e,layers:t}){return e.base==="scratch"&&t.length===
0}function Rd({dockerfile:e,root:t,layers:n}){let{stage:r,instruction:o}=n.at(-1)??{stage:t,instruction:t.from};return{dockerfile:e,
stage:r,next:r.instructions[r.instructions.indexOf(o)+1]??null}}async function vd(e,{request:t,transcript:n,failed:r,lacksSource:o}){let{legacy:i}=n,s=await ue(e,t),a=n.builder?.name??
A(t,"builder"),l=Q2.test(s.text)?await eu(e,a):null;return Z2(t,r).map(c=>{let u=xe(s,l===null?null:{target:c[0]??l,build:l}),
d=eG(c[0],n.steps),f=wE(u,{steps:d,legacy:i},r,tG(t),o);return{build:{session:e,request:t,platforms:c,legacy:i,builder:n.
builder},checkpoints:f}})}var Q2=/(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)/;function Z2(e,t){let n=Le(e),r=n.length>
0?n:Re(e,"DOCKER_DEFAULT_PLATFORM")?.match(/[^,]+/g)??[];return r.length===0?[[]]:(t?[r.find(i=>gh(t,i))??r[0]??""]:r).map(
i=>[i])}function gh({platform:e,targetPlatform:t},n){let r=t??e;return r!==null&&je(r)===je(n)}function eG(e,t){return t.
toSorted((n,r)=>Number(gh(n,e??""))-Number(gh(r,e??"")))}function tG(e){let t=N(e,"build-context").map(fe);return new Map(
t.map(([n,r=""])=>[n,/^(docker-image|oci-layout):/.test(r)]))}var OE=S(X(),1);function ri({lines:e},t,n){return e.slice(t-1,n)}function on({dockerfile:e,stage:t,next:n},r=[],o=[]){let{firstLine:i,lastLine:s}=t.
from,a=Zt(t),l=ri(e,i,s).join(`
`),c=e.stages[t.index+1];return{text:`${[...ri(e,1,i-1),...o,t.name?l:`${l.trimEnd()} AS ${a}`,...ri(e,s+1,n?n.firstLine-
1:kE(t)),...r,...c?ri(e,c.from.firstLine):[]].join(`
`)}
`,target:a}}function xE(e,t){let n=t.flatMap(o=>{let s=!o.parent&&e.stages.some(({name:c})=>c===o.base.toLowerCase())?`${o.
base}:latest`:o.from.opens?.base,a=Te(o.from,"platform").map(c=>`--platform=${c} `),l=ri(e,o.from.lastLine+1,kE(o));return[
`FROM ${a.join("")}${s} AS buildmedic-${o.index}`,...l]}),r=["FROM scratch",...t.map(({index:o})=>`COPY --from=buildmedi\
c-${o} /no-such-fil[e] /`)];return[...e.lines,...n,...t.length>1?r:[],""].join(`
`)}function kE({from:e,instructions:t}){return(t.at(-1)??e).lastLine}async function Ed({session:e,request:t,platforms:n},r,o){async function i(){let m=th+(0,OE.randomUUID)(),{text:p,target:g}=on(
Rd(r),["USER 0:0",m]),h=await ct(e,{follows:t,dockerfile:p,target:g,platforms:n});return e.signal.throwIfAborted(),{...h,
step:m}}let{exitCode:s,transcript:a,step:l}=await i(),c=s===0?null:$e(a,s??1),u=c!==null&&!c.forgeable&&nn({status:"fail\
s",message:c.cause}),d=u?ud(c.cause):null;async function f(){if(d)return d;let m=await o(),p=m.find(({description:y})=>y.
endsWith(l));if(p||c)return p?.parents[0]??null;let g=new Set(m.map(y=>y.id));if((await i()).exitCode!==0)return null;let h=(await o()).
filter(y=>y.type==="regular"&&!g.has(y.id));return h.length===1?h[0]?.parents[0]??null:null}return{isDamaged:u,isTopLost:u&&
c.cause.includes("failed to prepare"),id:f}}async function RE(e,t){let{clues:n,records:r,lostRecords:o,bases:i,images:s}=t;if(!r)return t;let a=async()=>nG(e,t);if(i.
length>0){let u=await a(),d=[];for(let f of i)d.push({...f,...await rG(e,f,u,t)});return{...t,bases:d}}let l=hh(n.cause,
n.prunable?r:r.filter(({type:u})=>u==="exec.cachemount"));if(n.damagedLayers.length>0)return{...t,damagedRecords:await iG(
e,await a(),t)};if(l.length>0||o.length>0&&s.length===0)return{...t,damagedRecords:l};let c=[];for(let u of await a()){let d=await oG(
u);d&&c.push(yh(await d.id(),await rn(e,t)))}return{...t,damagedRecords:c.flat(),hasUnknownRecord:c.some(({length:u})=>u===
0)}}function hh(e,t){let n=t.filter(({id:r,type:o})=>o!=="regular"&&e.includes(r));return[...yh(ud(e),t),...n.map(({id:r})=>r)]}
async function nG(e,t){let{clues:n,loadedFromBuilder:r}=t;return!n.build||n.legacy||r?[]:(await vd(e,n.build).catch(()=>[])).
flatMap(({build:i,checkpoints:s})=>s.map(a=>({...a,markAt:l=>Ed(i,gr(a,l),()=>rn(e,t))})))}async function rG(e,{name:t},n,r){
let o=b0(r.records??[],t),i=n.find(({root:d})=>Ze(d.base,t));if(!i||r.images.some(({isNameOnly:d})=>d))return{topRecords:o};
let s=r.clues.lostBases.includes(t);if(r.lostRecords.length>0&&!s)return{topRecords:o};let a=s?null:await i.markAt(0),l=await a?.
id(),c=a?.isDamaged&&!a.isTopLost,u=!l&&!c&&i.layers.length>0&&await(await i.markAt(1)).id();if(u){let d=await rn(e,r),f=d.
filter(m=>Ct(m)&&!m.shared);l=eo(d)(u).findLast(Ct)?.id??await fE(e,r.builder,u,f)}return{topRecords:l?[l]:o,isTopLost:a?.
isTopLost??!1}}async function oG(e){let[t,n]=[-1,e.layers.length],r=n>0?await e.markAt(n):null;if(!r?.isDamaged)return null;
for(;n-t>1;){let o=Math.ceil((t+n)/2),i=await e.markAt(o);i.isDamaged?[n,r]=[o,i]:t=o}return r}async function iG(e,t,n){
let{clues:r}=n,o=[];for(let i of r.damagedLayers.filter(({copy:s})=>s!=="container")){let s=await sG(e,i,t,n),a=await rn(
e,n);a.some(l=>l.id===s&&l.createdAt<r.since)&&o.push(...yh(s,a))}return o}async function sG(e,t,n,r){let o="step"in t?t.
step:null,i=aG(t,n);if(!i||!o&&t.index===null)return null;let s=await(await i.stage.markAt(i.count)).id();if(o||!s)return s;
let a=eo(await rn(e,r))(s),l=t.layers.length-a.length;return l===0||l===1&&i.count===0?a[t.index??-1]?.id??null:null}function aG(e,t){
if(!("step"in e))return t[0]&&{stage:t[0],count:t[0].layers.length};let n=e.step??e.steps.at(-1);return t.map(o=>({stage:o,
count:o.layers.findIndex(({step:i})=>i===n)+1})).find(({stage:o,count:i})=>n?i>0:o.root.base===e.base)}function yh(e,t){
let n=t.find(r=>r.id===e);return n&&!Ct(n)?[n.id,...n.parents.slice(1)]:[]}var Cd=S(X(),1),EE=S(Lo(),1);var Td="buildmedic.probe",vE=4096;async function sl(e,t,n){return wh(e,await bh(e,"/images/get",{names:t}),async r=>{let o=Buffer.
alloc(0);async function*i(){for await(let s of r)o=Buffer.concat([o,s.subarray(-vE)]).subarray(-vE),yield s}return n(i()).
catch(s=>{let a=/\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(o.toString())?.[1];throw a?new Error(JSON.
parse(a)):s})})}async function al(e,t,n,r){let o=`/containers/${t}`;if(n==="/")return wh(e,await bh(e,`${o}/export`),r);
let i=await bh(e,`${o}/archive`,{path:n}).catch(s=>{if(ze(s)===404&&be(s).startsWith("Could not find the file"))return null;
throw s});return i?wh(e,i,r):r(null)}function bh(e,t,n={}){return Di(e,{path:t,options:n,isStream:!0},ae)}async function wh({
signal:e},t,n){return t.on("error",()=>{}),n((0,EE.addAbortSignal)(e,t)).finally(()=>t.destroy())}async function Sh(e,t){
let n=`${Date.now()}-${(0,Cd.randomUUID)()}`;try{return await t(n)}finally{let r=at(e),o=await Be(r,`${Td}=${n}`).catch(
()=>[]);for(let{id:i}of o)await Dt(r,i).catch(()=>{})}}function oi(e,{layers:t,platform:n},r,o){return Sh(e,async i=>{let[
s,a]=n.split("/"),l={type:"layers",diff_ids:t.slice(0,r)},c=JSON.stringify({os:s,architecture:a,rootfs:l,config:{Labels:{
[Td]:i}}}),u=JSON.stringify([{Config:"config.json",Layers:l.diff_ids.map(()=>"absent.tar")}]),d=await cu([{name:"config.\
json",data:c},{name:"manifest.json",data:u}]);await Fr(at(e),"/images/load",{},d);let f=await z(e,`sha256:${(0,Cd.createHash)(
"sha256").update(c).digest("hex")}`);if(!f)throw new Error("the daemon does not have the image that was loaded for the c\
heck");return o(f)})}async function CE(e,{id:t}){let{Manifests:n}=await Di(e,{path:`/images/${t}/json`,options:{manifests:!0}});
return n?.some(({ImageData:r})=>r?.Size.Unpacked)??!0}var BE=S(X(),1),NE=S(Lo(),1),FE=S(hn(),1),ME=S(_d(),1),UE=S(DE(),1);var LE=S(_(),1),AE=S(_d(),1);async function*ws(e,t=""){let n=r=>LE.posix.join("/",t,r).replace(/^\/|\/$/g,"");for await(let{header:r,pax:o,bytes:i}of Wr(
e)){let s=0;for await(let f of i)s=(0,AE.crc32)(f,s);let{name:a,type:l,size:c,linkname:u}=r,d=n(o["GNU.sparse.name"]??a);
Object.keys(o).some(f=>f.startsWith("GNU.sparse."))?yield{path:d,kind:"special"}:l==="file"?yield{path:d,kind:"file",size:c,
checksum:s}:l==="symlink"?yield{path:d,kind:"symlink",target:u}:l==="link"?yield{path:d,kind:"hardlink",target:n(u)}:yield{
path:d,kind:l==="directory"?"folder":"special"}}}var[hG,yG,bG]=[31,40,123],wG=4*2**20,$E=512;function Ss(){return{layers:new Map,documents:new Map,altered:new Set,last:null}}
async function jE(e,t){let{digest:n,layer:r}=await qE(e,Number.POSITIVE_INFINITY);return n===t&&typeof r=="object"?r:null}
async function xs(e,t){for await(let{header:n,bytes:r}of Wr(e)){let o=/^blobs\/sha256\/([0-9a-f]{64})$/.exec(n.name)?.[1],
i=o?`sha256:${o}`:null;t.last=i??t.last;let{digest:s,size:a,document:l,layer:c}=await qE(r,n.size);if(a!==n.size)throw new Error(
`the archive ends within ${n.name}`);i===s&&(t.last=null),i&&i!==s?t.altered.add(i):l?t.documents.set(n.name==="index.js\
on"?n.name:s,l):c&&t.layers.set(s,c)}}async function qE(e,t){let n=(0,BE.createHash)("sha256"),r=0,o=(async function*(){
for await(let u of e)n.update(u),r+=u.length,yield u})(),i=await o.next();async function*s(){for(let u=i;!u.done;u=await o.
next())yield u.value}let a,l,c=i.done?null:i.value[0];if(c===bG&&t<=wG)a=await(0,FE.text)(s());else if(c!==null){let u=c===
hG?SG(s()):c===yG?xG(s()):s();l=await kG(u).catch($)}for(;!(await o.next()).done;);return{digest:`sha256:${n.digest("hex")}`,
size:r,document:a,layer:l}}function SG(e){return(0,NE.pipeline)(e,(0,ME.createGunzip)({chunkSize:2**18}),()=>{})}async function*xG(e){
let t=[],n=new UE.Decompress(r=>t.push(r));for await(let r of e)for(let o=0;o<r.length;o+=$E)n.push(r.subarray(o,o+$E)),
t.length>0&&(yield*t.splice(0));n.push(new Uint8Array,!0),yield*t}async function kG(e){let t=[];for await(let n of ws(e))
t.push(n);return t}function ll(e,t){let n=l=>JSON.parse(e.documents.get(l)??"{}"),{manifests:r=[],config:o,layers:i}=n(t);
if(!o)return r.flatMap(l=>ll(e,l.digest));let{os:s="unknown",rootfs:a}=n(o.digest);return s==="unknown"?[]:[{os:s,layers:a?.
diff_ids??[],blobs:(i??[]).map(l=>l.digest)}]}function ks({layers:e},t){return t.map(n=>{let r=e.get(n)??"the engine doe\
s not have its blob";if(typeof r=="string")throw new Error(`layer ${n.slice(0,19)} cannot be read: ${r}`);return r})}var Dd=S(_(),1);var GE=S(_(),1);var ii=S(_(),1),Oh=".wh.",WE=".wh..wh..opq",OG=new Set(["stargz.index.json",".prefetch.landmark",".no.prefetch.landmark"]);
function hr(e,t,n=0,r=0){return{kind:e,layer:t,size:n,content:r,children:e==="folder"?new Map:null,seen:!1}}function so(e,t=()=>{}){
let n=hr("folder",0),r=(s,a,l)=>{let c=ii.posix.basename(a),u=s.children?.get(c);u&&t(a,u),s.children?.set(c,l)},o=(s,a)=>{
let l=n,c=s.split("/");for(let[u,d]of c.slice(0,-1).entries()){let f=l.children?.get(d);if(f?.kind==="special")return null;
if(f?.kind==="folder"){l=f;continue}let m=c.slice(0,u+1).join("/"),p=hr(f?.kind==="symlink"?"special":"folder",a);if(r(l,
m,p),f?.kind!=="symlink")l=p;else{let g=ii.posix.resolve("/",m,"..",`${f.content}`).slice(1);return g&&(o(`${g}/`,a),i({
path:g,kind:"special"},a)),null}}return l},i=(s,a)=>{let c=s.path&&!OG.has(s.path)&&!`/${s.path}`.includes(`/${Oh}`)&&o(
s.path,a);if(!c)return;let u=c.children?.get(ii.posix.basename(s.path));s.kind==="folder"&&(u?.kind==="folder"||u?.kind===
"special")||r(c,s.path,RG(n,s,a))};for(let[s,a]of e.entries()){let l=a.flatMap(({path:u})=>ii.posix.basename(u).startsWith(
Oh)?u:[]);for(let u of l){let d=o(u,s),{dir:f,base:m}=ii.posix.parse(u),p=m===WE?[...d?.children?.keys()??[]]:[m.slice(Oh.
length)],g=u===WE?"special":"deleted";for(let h of p)d?.children?.has(h)&&r(d,ii.posix.join(f,h),hr(g,s))}let c=new Set(
l.map(u=>u.replace(/(?<=^|\/)\.wh\.(?=[^/]*$)/,"")));for(let u of a)i(c.has(u.path)?{...u,kind:"special"}:u,s)}return n}
function RG(e,t,n){if(t.path.includes("\uFFFD"))return hr("special",n);if(t.kind==="file")return hr("file",n,t.size,t.checksum);
if(t.kind==="symlink")return hr("symlink",n,0,t.target);if(t.kind!=="hardlink")return hr(t.kind,n);let r=Id(e,t.target);
return r?.kind==="file"||r?.kind==="symlink"?hr(r.kind,n,r.size,r.content):hr("special",n)}function Id(e,t){let n=e;for(let r of t?
t.split("/"):[]){if(!n||n.kind==="deleted"||n.kind==="special")break;n=n.children?.get(r)}return n??null}function*si(e,t,n=()=>!0){
if(yield[e,t],!(!t.children||!n(e,t)))for(let[r,o]of t.children)yield*si(e?`${e}/${r}`:r,o,n)}async function Pd(e,t,{start:n="",ignored:r}={}){let o=new Map,i=new Map,s=(u,{layer:d},f,m)=>{m&&!u.has(d)&&!r?.test(f)&&
u.set(d,{layer:d,file:`/${f}`,kind:m[0],problem:`/${f} ${m[1]}`})},a=!1;for await(let u of t){a||=GE.posix.basename(u.path).
startsWith(".wh.");let d=Id(e,u.path);d&&(d.seen=!0,d.kind!=="deleted"?s(o,d,u.path,vG(d,u)):(u.kind==="symlink"||u.kind===
"file"&&u.size>0)&&s(i,d,u.path,["back","was deleted, and is back"]))}let l=Id(e,n);for(let u of[["file","symlink"],["fo\
lder"]])for(let[d,f]of l?si(n,l):[])d!==""&&u.includes(f.kind)&&!f.seen&&s(o,f,d,["missing","is missing"]);return[...new Map(
[...a?[]:i,...o]).values()].sort((u,d)=>u.layer-d.layer)}function vG(e,t){return e.kind==="special"||t.kind==="special"||
t.kind==="hardlink"?null:e.kind!==t.kind?["changed",`is a ${t.kind}, and a ${e.kind} was recorded`]:t.kind==="symlink"?t.
target===e.content?null:["rewritten","points to another file than was recorded"]:t.kind!=="file"?null:t.size!==e.size?["\
changed",`has ${t.size} bytes, and ${e.size} were recorded`]:t.checksum===e.content?null:["rewritten","does not match it\
s recorded checksum"]}var HE=/^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s,EG=30;async function Os(e,t,n,r){
let o=CG(n,r);return o.length===0?[]:Ui(e,t,async i=>{let s=[];for(let a of o){let l=await al(e,i,`/${a}`,d=>{let f=d?ws(
d,Dd.posix.dirname(a)):[];return Pd(n,f,{start:a,ignored:HE})}),c=Dd.posix.join("/",a,"..",`.wh.${Dd.posix.basename(a)}`);
l.some(({kind:d})=>d==="back")&&await al(e,i,c,async d=>d!==null)||s.push(...l.filter(({layer:d})=>!s.some(f=>f.layer===
d)))}return s.sort((a,l)=>a.layer-l.layer)})}function CG(e,t){let n=(i,s)=>i!==""&&s.kind!=="special"&&!HE.test(i)&&t(i,
s),r=[];for(let[i,s]of si("",e,(a,l)=>!n(a,l)))n(i,s)&&r.push(i);let o=r.reduce((i,s)=>Math.max(i,s.split("/").length),0);
for(;r.length>EG;)o--,r=[...new Set(r.map(i=>i.split("/",o).join("/")))];return r}var Rh="a layer cannot be mounted, because part of it is missing",TG=/file integrity checksum failed for "(?:\.?\/)?(.*)"/s,
_G=/\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s,IG=/^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character)|tar-split\.json\.gz: no such file/,
VE=/^could not verify layer data|["/]\.wh\./,PG=/unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF/,
DG=/blob sha256:\w+ expected at .*: (?:blob )?not found/;function Rs(e,t){let n=be(e),r=ze(e)===500&&vh(n,t,"layer");if(r)
return r;throw VE.test(n)?new kn("Docker cannot export a layer with a sparse file or a .wh. name"):e}function vh(e,t,n){
if(VE.test(e))return null;let{layers:r,folders:o}=t,i=[...new Set(o)],s=o.find((f,m)=>o.lastIndexOf(f)!==m),a=[...i.filter(
f=>f!==s).reverse(),s],l=a.length===r.length?a.indexOf(Ur(e)[0]??""):-1,c={cause:e,copy:n,layers:r,index:l<0?null:l},[u,
d]=[TG.exec(e)?.[1],_G.exec(e)?.[1]];return u?ut({...c,file:`/${u}`,problem:`/${u} does not match its recorded checksum`}):
d?ut({...c,file:`/${d}`,problem:`/${d} is missing`}):n==="layer"&&IG.test(e)?ut({...c,problem:`the checksums of a layer \
cannot be read: ${e}`}):to(e)!=="load/cache-corrupt"?null:ut({...c,problem:Rh,isUnmountable:!0})}function vs({altered:e,
last:t},n,r){let[o]=e,i=DG.test(n??"");if(n===null?!o:!i&&!PG.test(n))return null;let s=(i?/sha256[:/]([0-9a-f]{64})/:/blobs\/sha256\/([0-9a-f]{64})/).
exec(n??"")?.[1],a=s?`sha256:${s}`:o??t,l=r?.blobs.indexOf(a??"")??-1;return ut({problem:`${a?`blob ${a.slice(0,19)}`:"a\
 blob"} ${i?"is missing":"does not match its digest"}`,cause:n,copy:"blob",blob:a,layers:r?.layers??[],index:l<0?null:l})}var LG=20;async function zE(e,{pending:t,settle:n}){let r=new Map;async function o(l,c){let{layers:u}=l,d=KE(l,c);if(!d)
throw new Error("the daemon does not have its manifest");let f=vs(c,null,d);if(f&&f.index!==null)return[f];let m=ks(c,d.
blobs);if(d.os!=="linux")throw new Error(`the layers of a ${d.os} image cannot be compared`);if(!await CE(e,l))return[];
let p=await oo(e,l);if(p.status!=="mounts"){let x=p.status==="fails"&&vh(p.message,l,"container");if(!x)throw new Error(
p.message);return[x]}let g=Ht(u),h=u.map(()=>new Set),y=so(m,(x,k)=>{for(let[O,{layer:R}]of si(x,k))h[R]?.add(O)}),b=g.map(
x=>r.get(x)),w=await Os(e,l,y,(x,{layer:k})=>b[k]?.has(x)??!0);for(let[x,k]of g.entries())r.set(k,new Set([...h[x]??[]].
filter(O=>b[x]?.has(O)??!0)));return w.map(({layer:x,file:k,problem:O})=>ut({file:k,problem:O,copy:"container",layers:u,
index:x}))}function i(l,c,u){let d=vs(c,be(u),KE(l,c));if(!d)throw u;return[{...d,layers:l.layers}]}async function s(l){
let c=l.filter(f=>t.has(f)),[u]=c;if(!u)return;let d=Ss();try{let f=c.map(({id:m})=>m);await sl(e,f,m=>xs(m,d));for(let m of c)
await n(m,()=>o(m,d))}catch(f){if(e.signal.throwIfAborted(),c.length===1)return n(u,()=>i(u,d,f));for(let m of c)await s(
[m])}}let a=[...t].sort((l,c)=>l.layers.join()<c.layers.join()?-1:1);for(;a.length>0;)await s(a.splice(0,LG))}function KE({
id:e,layers:t},n){return ll(n,e).find(r=>r.layers.join()===t.join())}var BC=S(hn(),1);var SC=S(hn(),1);var hC=S(ap(),1),yC=S(XE(),1),cl=S(Lo(),1),bC=S(eC(),1),wC=S(rC(),1);var Ld=S(W(),1),Ih=S(pt(),1),ai=S(_(),1),Ph=S(sC(),1);function lC(e,t){let n=new Map(YG(e).flatMap(XG)),r=[...n].flatMap(
([a,l])=>a.endsWith(".crt")?l:[]),[o]=[...n].flatMap(([a,l])=>{let c=a.endsWith(".cert")&&n.get(a.replace(/cert$/,"key"));
return c?{key:c,cert:l}:[]});if(t)return{...o};let{getCACertificates:i}=Ph.default,s=i?["default","system"].flatMap(i):Ph.default.
rootCertificates;return{...(i||r.length>0)&&{ca:[...s,...r]},...o}}function YG(e){let{XDG_CONFIG_HOME:t,ProgramData:n="C\
:/ProgramData"}=process.env,[r,o]=process.platform==="win32"?[n,e.replaceAll(":","")]:["/etc",e],i=t||(0,ai.join)((0,Ih.homedir)(),
".config");return[(0,ai.join)((0,Ih.homedir)(),".docker"),(0,ai.join)(i,"docker"),(0,ai.join)(r,"docker")].map(a=>(0,ai.join)(
a,"certs.d",o))}function XG(e){return aC(()=>(0,Ld.readdirSync)(e)).map(n=>(0,ai.join)(e,n)).flatMap(n=>aC(()=>[[n,(0,Ld.readFileSync)(
n,"utf8")]]))}function aC(e){try{return e()}catch{return[]}}var ao=S(Ci(),1),mC=S(dC(),1);function pC(e,t){let n=c=>t[c]||t[c.toLowerCase()]||"",r=e.protocol==="https:",[o,i]=[gC(e.hostname),e.port||(r?"443":"8\
0")],s=n("NO_PROXY").toLowerCase().split(",");if($r(e.host)||s.some(c=>nH(c.trim(),o,i)))return null;let a=n(r?"HTTPS_PR\
OXY":"HTTP_PROXY"),l=a.includes("://")?a:`http://${a}`;return URL.canParse(l)?new URL(l):null}function nH(e,t,n){if(e===
"*")return!0;let[,r,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(r)return fC(t,r,Number(o));let[,i=e,s=n]=/^(\[.*\]|[^:]*):(\d+)$/.
exec(e)??[];if(s!==n)return!1;if((0,ao.isIP)(t))return fC(t,gC(i));let a=(0,mC.domainToASCII)(i.replace(/^\*\./,"."));return a!==
""&&(a.startsWith(".")?t.endsWith(a):`.${t}`.endsWith(`.${a}`))}function fC(e,t,n){let[r,o]=(0,ao.isIP)(t)===6?["ipv6",128]:
["ipv4",32];if(!(0,ao.isIP)(e)||(0,ao.isIP)(e)!==(0,ao.isIP)(t)||(n??0)>o)return!1;let i=new ao.BlockList;return i.addSubnet(
t,n??o,r),i.check(e,r)}function gC(e){return e.replace(/^\[(.*)\]$/,"$1")}var rH=10;async function Ad(e,t,n=0){let{method:r,headers:o,body:i,registryHost:s,insecure:a,signal:l}=t,c=e.protocol===
"https:",u=pC(e,process.env),d=c||u?.protocol==="https:",f={signal:l,...d&&lC(s,a)},m={...f,method:r,headers:{"user-agen\
t":"buildmedic",...o},agent:u?oH(u,c,f):void 0,rejectUnauthorized:!a},p=await new Promise((x,k)=>{let O=(c?yC.request:hC.request)(
e,m,x);O.on("proxyConnect",({statusCode:R,statusText:v})=>{R!==200&&(O.destroy(),k(new Error(`the proxy ${u?.host} answe\
red ${R} ${v} for ${e.host}`)))}),O.on("error",k),i instanceof cl.Readable?(0,cl.pipeline)(i,O,R=>R&&k(R)):O.end(i)}),{statusCode:g=0}=p;
if(g<300||g>399||!p.headers.location||n>=rH||!$d(i))return p;p.destroy();let h=new URL(p.headers.location,e),{authorization:y,
...b}=o,w=h.origin===e.origin?t:{...t,headers:i?{}:b,body:void 0};return Ad(h,w,n+1)}function $d(e){return!(e instanceof
cl.Readable)}function oH(e,t,n){if(!/^https?:$/.test(e.protocol))throw new Error(`the proxy ${e.host} is not an HTTP or \
HTTPS proxy`);return t?new wC.HttpsProxyAgent(e,n):new bC.HttpProxyAgent(e,n)}var On=class extends Error{status;constructor(t,{statusCode:n=0,statusMessage:r},o=""){super(`${t} ${n} ${r}${o&&`: ${o}`}`),
this.status=n}},iH=8192;function yr(e,t,n){let{host:r,path:o,insecure:i}=e,s="https",a;return async function l(c,u,d,f){
let m={scheme:s,authorization:a},p=new URL(`${m.scheme}://${r}/v2/${o}/`),g=new URL(u,p),h=a&&g.origin===p.origin?{...d,
authorization:await a}:d,y=await Ad(g,{method:c,headers:h,body:f,registryHost:r,insecure:i,signal:n}).catch(x=>{if(!i||m.
scheme==="http"||n.aborted||!$d(f))throw x;s="http"});if(!y)return l(c,u,d,f);let{statusCode:b=0}=y,w=b>=400&&(c==="PUT"||
c==="POST")?await sH(y):"";if(c!=="GET"&&y.resume(),b>=200&&b<=299)return y;if(c==="GET"&&y.destroy(),b===404)return null;
if(b!==401||m.authorization||!$d(f))throw new On(`${r} answered`,y,w);return a??=aH(y.headers["www-authenticate"]??"",e,
t,n),l(c,u,d,f)}}async function sH(e){try{let t="";for await(let o of e.setEncoding("utf8"))if(t+=o,t.length>iH)return"";
let[{code:n,message:r}]=JSON.parse(t).errors;return[n?.toLowerCase().replaceAll("_"," "),r].filter(Boolean).join(": ")}catch{
return""}}async function aH(e,t,n,r){let{host:o,path:i,insecure:s,credentials:a}=t,{username:l,password:c,identitytoken:u,
registrytoken:d}=a,f=`Basic ${Buffer.from(`${l??""}:${c??""}`).toString("base64")}`,m=O=>new RegExp(`\\b${O}="([^"]*)"`,
"i").exec(e)?.[1]??"";if(!/^bearer /i.test(e))return f;if(d)return`Bearer ${d}`;let p=new URL(m("realm"));if(p.protocol!==
"https:"&&!s)throw new Error(`${o} asks for credentials over plain HTTP`);let g=new URLSearchParams({service:m("service"),
scope:`repository:${i}:${n}`}),h={grant_type:"refresh_token",client_id:"buildmedic",refresh_token:u??""},y={"content-typ\
e":"application/x-www-form-urlencoded"};if(!u)for(let[O,R]of g)p.searchParams.set(O,R);let b=u?{method:"POST",headers:y,
body:`${g}&${new URLSearchParams(h)}`}:{method:"GET",headers:l?{authorization:f}:{}},w=await Ad(p,{...b,registryHost:o,insecure:s,
signal:r});if(w.statusCode!==200)throw new On(`${o} refused a token:`,w.destroy());let{token:x,access_token:k}=await(0,SC.json)(
w);return`Bearer ${x??k}`}var RC=S(OC(),1),Bd=S(Ci(),1);function li(e){return e==="docker.io"?"registry-1.docker.io":e}async function Nd(e,{IndexConfigs:t,InsecureRegistryCIDRs:n}){
if($r(e)||t?.[e]?.Secure===!1)return!0;let r=s=>(0,Bd.isIPv6)(s)?"ipv6":"ipv4",o=new Bd.BlockList;for(let[s="",a]of(n??[]).
map(l=>l.split("/")))o.addSubnet(s,Number(a),r(s));let i=await(0,RC.lookup)(e.replace(/:\d+$|[[\]]/g,"")).catch(()=>null);
return i!==null&&o.check(i.address,r(i.address))}var EC=S(de(),1),CC=S(_(),1);var fH="https://index.docker.io/v1/";function TC(e,t){return _C((0,CC.join)(Lr(),"config.json"),DC(e),t)}function vC({username:e,
identitytoken:t,registrytoken:n}){return!!(e||t||n)}async function _C(e,t,n){let r=await(0,EC.readFile)(e,"utf8").catch(
()=>""),o=JSON.parse(r.trim()||"{}"),i=o.credHelpers?.[t]??o.credsStore;return i?mH(i,t,n):LC(o,t)}function IC(e){try{let t=LC(
JSON.parse(process.env.DOCKER_AUTH_CONFIG??"{}"),DC(e));return t.username?t:null}catch{return null}}async function Ah(e,t,n){
for(let r of n?.loginFiles()??[]){let o=await _C(r,e,t);if(vC(o))return o}for(let r of e===li("docker.io")?["docker.io",
e]:[e]){let o=IC(r)??await TC(r,t);if(vC(o))return o}return{}}async function PC(e,t){let n=IC(e);if(n){let r=await Dr(["\
docker","--version"]),[,o,i]=/^Docker version (\d+)\.(\d+)/.exec(r)??[];if(Number(o)>28||Number(o)===28&&Number(i)>=3)return n}
return TC(e,t)}function DC(e){return e==="docker.io"?fH:e}function LC({auths:e},t){let n=a=>a.replace(/^https?:\/\/|\/.*/g,
""),{auth:r,...o}=e?.[t]??Object.entries(e??{}).find(([a])=>n(a)===t)?.[1]??{},[,i,s]=/^([^:]*):(.*)$/s.exec(Buffer.from(
r??"","base64").toString())??[];return i?{...o,username:i,password:s}:o}async function mH(e,t,n){let{exitCode:r,stdout:o}=await St(
[`docker-credential-${e}`,"get"],{signal:n,input:t});if(r!==0)return{};let{Username:i,Secret:s}=JSON.parse(o);return i===
"<token>"?{identitytoken:s}:{username:i,password:s}}var AC=S(X(),1),dl=S(hn(),1);var ul=["application/vnd.oci.image.index.v1+json","application/vnd.oci.image.manifest.v1+json","application/vnd.docker.d\
istribution.manifest.list.v2+json","application/vnd.docker.distribution.manifest.v2+json"].join(", ");function Fd(e,t){return fl(
yr(e,"pull",t))}function fl(e){return{async manifest(t){let n=await e("GET",`manifests/${t}`,{accept:ul});return n&&await(0,dl.json)(
n)},async resolve(t){let n=await e("HEAD",`manifests/${t}`,{accept:ul});if(!n)return null;let{"content-type":r,"docker-c\
ontent-digest":o,"content-length":i}=n.headers,s=r?.split(";")[0];if(typeof o=="string")return{mediaType:s,digest:o,size:Number(
i)||void 0};let a=await e("GET",`manifests/${t}`,{accept:ul});if(!a)return null;let l=await(0,dl.buffer)(a);if(!l.includes(
"schemaVersion"))throw new Error("the host does not answer as a registry does");return{mediaType:s,digest:`sha256:${(0,AC.createHash)(
"sha256").update(l).digest("hex")}`,size:l.length}},hasBlob:async t=>(await e("GET",`blobs/${t}`,{range:"bytes=0-0"}))?.
destroy()!==void 0,async createdAt(t){let n=await e("GET",`blobs/${t}`,{});return Date.parse((n&&(await(0,dl.json)(n)).created)??
"")}}}function lo({platform:e}){return[e?.os,e?.architecture,e?.variant].filter(Boolean).join("/")}function $h({mediaType:e=""}){
return/\.(index|list)\./.test(e)}async function Bh(e,t){let{registry:n,path:r}=fn(t),o=(await tt(e)).RegistryConfig??{},i=async({host:l,protocol:c},u={})=>({
host:l,path:r,credentials:u,insecure:c==="http:"||await Nd(l,o)}),s=n==="docker.io"?o.Mirrors??[]:[],a=await PC(n,e.signal);
return Promise.all([...s.map(l=>i(new URL(l))),i({host:li(n)},a)])}async function $C(e,t,n){let{tag:r,digest:o}=ye(t),i=await Bh(
e,t);await U(e,a=>a.getImage(t).distribution({authconfig:i.at(-1)?.credentials}));let s;for(let a of i)try{return{reference:t,
platform:await pH(Fd(a,e.signal),o??r,n)}}catch(l){s=l}throw s}async function pH(e,t,n){let r=await e.manifest(t),o=r?.manifests?
await gH(e,r.manifests,n):{manifest:r,platform:""},{config:i,layers:s=[]}=o?.manifest??{};if(!i)throw new Error("the reg\
istry does not have its manifest");for(let a of[i,...s.filter(({urls:l})=>!l?.length)])if(!await e.hasBlob(a.digest))throw new Error(
`the registry has lost its blob ${a.digest}`);return o?.platform||n.platform||null}async function gH(e,t,n){let r=je(n.platform),
o=[];for(let i of t){let s=lo(i);if(r&&!`${je(s)}/`.startsWith(`${r}/`))continue;let a={manifest:await e.manifest(i.digest),
platform:s};if(a.manifest?.config?.digest===n.id)return a;o.push(a)}return o.find(({platform:i})=>r&&je(i)===r)}async function NC(e,t,n){for(let r of new Set([...await hH(e,t),...n])){let{tag:o,digest:i}=ye(r);for(let s of await Bh(
e,r)){let a=await yH(s,i??o,t,e.signal).catch(()=>null);if(e.signal.throwIfAborted(),a)return a}}return null}async function hH(e,{
layers:t}){let n=[];for(let{id:r,repoDigests:o}of await Be(e)){let i=o.length>0&&await z(e,r).catch(()=>null);i&&t.every(
(s,a)=>s===i.layers[a])&&n.push(i)}return n.sort((r,o)=>r.layers.length-o.layers.length).flatMap(({repoDigests:r})=>r)}async function yH(e,t,n,r){
let[o,i]=[Fd(e,r),yr(e,"pull",r)],s=n.layers.length-1,a=`${n.platform.split("/",2).join("/")}/`;async function l({manifests:c=[],
config:u,layers:d}){for(let{digest:h}of c.filter(y=>`${lo(y)}/`.startsWith(a))){let y=await l(await o.manifest(h)??{});if(y)
return y}let f=d?.[s]?.digest,m=u&&f&&await i("GET",`blobs/${u.digest}`,{});if(!m)return null;let{rootfs:p}=await(0,BC.json)(
m),g=p?.diff_ids?.[s]===n.layers[s]&&await i("GET",`blobs/${f}`,{});return g?jE(g,f):null}return l(await o.manifest(t)??
{})}async function FC(e,t,n){let{file:r,index:o}=n;if(r===null)return n;let i=a=>new kn(`Docker cannot export ${r}, ${a}`),s=async a=>{
if(wH(await bH(e,t),a.size))return n;await Ui(e,a,async()=>{});let l=await NC(e,a,e.bases??[]);if(!l)throw i("and no reg\
istry gave a fresh copy of its layer to show whether it is damaged");if((await Os(e,a,so([l]),u=>`/${u}`===r)).length>0)
return n;throw i("but a fresh copy of its layer shows no damage in that file")};return oi(e,t,o+1,s).catch(a=>(Rs(a,t),n))}
function bH(e,{id:t}){return U(e,n=>n.getImage(t).history())}function wH(e,t){let n=0;for(let{CreatedBy:r,Comment:o,Size:i}of e.
toReversed())if(n+=i,i>0&&n===t)return o.startsWith("buildkit.")||/ -c /.test(r);return!1}function Es({layers:e,folders:t}){let n=new Set(t).size,r=e.length-n;if(n===0||r<=0)return null;let o=`layer ${r+1} of ${e.
length} has lost its list of the layers below it`;return ut({problem:o,copy:"layer",layers:e,index:r})}var SH=20,xH=["--network=none","--read-only","--cap-drop=ALL","--security-opt=no-new-privileges","--user=65534"];async function MC(e,t){
let n=qp(),r=["docker","run",`--name=${n}`,"--pull=never",...xH,t,"df","-Pk","/"],o={signal:e.signal,limitSeconds:SH},i=await Ke(
r,o).finally(()=>va(e,n)),s=/(\d+)\s+\d+%/.exec(i)?.[1];if(!s)throw new Error(`df printed no free space: ${i}`);return Number(
s)*1024}function Rn({session:e,request:t}){return Ne(e.docker,A(t,"builder"),e.signal)}var kH="WORKDIR /.buildmedic-probe",ml=class extends Error{diagnosis;constructor(t){
super(t.failure.message),this.diagnosis=t}};async function Md({session:e,request:t,platforms:n},r,{steps:o,output:i}={}){
let{text:s,target:a}=on(Rd(r),o),l={...t,env:{...t.env,BUILDX_METADATA_PROVENANCE:i?"disabled":"max"}},c=e.docker.buildx?
[{name:"build-arg",value:"BUILDKIT_MULTI_PLATFORM=false"}]:[],u=await ct(e,{follows:l,dockerfile:s,target:a,platforms:n,
output:i,flags:c});if(e.signal.throwIfAborted(),u.exitCode!==0)throw new ml($e(u.transcript,u.exitCode??1));return u}async function pl(e,t,n,r){
let o=n==="oci"?Ue(e.request).flatMap(l=>[...l]):[],i=Object.fromEntries(o.filter(([l])=>l.startsWith("compression"))),s=Promise.
resolve();await Md(e,t,{output:{type:n,attributes:i,read:async l=>{s=r(l),await s.catch(()=>{})}}}),await s}function Cs(e,t,n){
let r=async i=>{let s=await Md(e,t,{steps:i,output:{type:"load",tag:null}}),a=s.imageId&&await z(e.session,s.imageId);if(!a)
throw new Error("the daemon does not have the image that was built for the check");return n(a)};if(e.legacy)return r([]);
let o=t.layers.length===0?[kH]:[];return Sh(e.session,i=>r([...o,`LABEL ${Td}=${i}`]))}var OH=1/3,RH=1e8,UC=5e7,Nh=3;function jC(e,t){if(e<=(t===null?UC:(t-RH)*OH))return;let n=t===null?"its free space is un\
known":`only ${ve(t)} are free`;throw new Error(`reading the layers would take ${ve(e)} of the engine's disk, and ${n}`)}
async function qC(e,t){let{dataRoot:n}=await qn(e),r=()=>oi(e,t,t.layers.length,({id:o})=>MC(e,o));jC(t.size,n?.freeBytes??
await r().catch(()=>null))}async function Ud(e,t){if(t<=UC)return;let{layers:n}=await(await Rn(e)).disks(e.session);jC(t/
Nh,n?.freeBytes??1/0)}var vH=1e8,EH="sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef";function CH(e){let t=e.findIndex(
(n,r)=>e.indexOf(n)<r);return t<0?e.length:t}async function WC(e,{pending:t,settle:n}){let r=new Set;async function o(a){
let{layers:l}=a,c=CH(l);if(c===l.length)return i(a);let u=await oi(e,a,c,i).catch(f=>[Rs(f,a)]);if(u.length>0)return u.map(
f=>({...f,layers:l}));if(l.slice(c).every(f=>f===EH))return[];let d=`layers ${l.indexOf(l[c]??"")+1} and ${c+1} of ${l.length}`;
throw new kn(`${d} are the same, and Docker cannot read past the second without holding it for good`)}async function i(a){
let l=Ht(a.layers);if(l.every(c=>r.has(c)))return[];await qC(e,a);try{let c=await s(a,u=>!r.has(l[u]??""));if(c.length===
0)for(let u of l)r.add(u);return c}catch(c){let u=Rs(c,a);e.onMismatch?.();let d=u.index??await TH(e,a,u);return[await FC(
e,a,{...u,index:d})]}}async function s(a,l){let{id:c,layers:u,size:d,platform:f}=a,m=(!e.isInHaste||d<=vH)&&f.startsWith(
"linux/"),p=Ss();await sl(e,[c],async w=>m&&xs(w,p));let g=m?ks(p,u):[],h=g.map((w,x)=>l(x)&&!w.some(k=>k.kind==="file"&&
k.size>0));if(!h.includes(!0))return[];let y=so(g);return(await Os(e,a,y,(w,{layer:x})=>h[x]??!1)).filter(({layer:w})=>h[w]).
map(({layer:w,file:x,problem:k})=>ut({file:x,problem:k,copy:"layer",layers:u,index:w}))}for(let a of t){let l=Es(a);l&&await n(
a,()=>[l])}for(let a of[...t].sort((l,c)=>c.layers.length-l.layers.length))await n(a,()=>o(a))}async function TH(e,t,n){
let{length:r}=t.layers,[o,i]=[0,r+1];for(;i-o>1;){let s=Math.floor((o+i)/2);await oi(e,t,s,({id:l})=>sl(e,[l],async()=>null)).
catch(l=>Rs(l,t))?i=s:o=s}if(i>r)throw new Error(`Docker's export failed once, and not again: ${n.cause}`);return o}async function ci(e,t,n=()=>{}){let r={damage:[],unread:[]},o=new Set(t.filter(({layers:u})=>u.length>0)),i=o.size,s=new Set,
a=u=>o.delete(u)&&n(i-o.size,i),l=(u,d)=>{r.damage.push(...d.map(f=>({...f,imageId:u.id}))),a(u);for(let f of[...o,...s]){
let m=d.filter(p=>_H(f,p));r.damage.push(...m.map(p=>({...p,layers:f.layers,imageId:f.id}))),m.length!==0&&(s.delete(f),
a(f))}},c=async(u,d)=>{try{o.has(u)&&l(u,await d())}catch(f){e.signal.throwIfAborted(),r.unread.push(xd(u,be(f),f)),s.add(
u),a(u)}};try{await((await Gc(e)).keepsBlobs?zE:WC)(e,{pending:o,settle:c})}catch(u){r.unread.push({id:null,message:$(e.
signal.aborted?e.signal.reason:u)})}return r}function _H({layers:e},t){return t.index===null||t.copy==="blob"?!1:Ht(e)[t.
index]===Ht(t.layers)[t.index]}async function GC(e,t,n,r){if(t.length===0)return[];let o=l=>n.filter(c=>l.some(u=>IH(c,u))),i=new Set([...n.filter(({id:l})=>r.
includes(l)),...o(t)]),{damage:s}=await ci(e,[...i]),a=await ci(e,o(s).filter(l=>!i.has(l)));return e.signal.throwIfAborted(),
[...s,...a.damage]}function IH({layers:e},t){let n=t.layers.slice(0,(t.index??0)+1);return n.length>0&&n.every((r,o)=>r===
e[o])}var PH=4;async function HC(e,t,{usedIds:n,failedUnpackIds:r,cause:o,damagedFiles:i}){let s=({id:x})=>i.find(({imageId:k})=>k===
x),a=new Map,l=async x=>{let k=a.get(x)??await LH(e,x,s(x));return a.set(x,k),k.health},c=t.filter(({id:x})=>n.includes(
x));await Je(PH).map(c,l);let u=c.filter(x=>a.get(x)?.health==="damaged"),d=new Set(u.flatMap(x=>x.folders)),f=new Set([
...Ur(o),...t.flatMap(({missingFolder:x})=>x&&d.has(x)?x:[])]),m=x=>x.folders.some(k=>f.has(k)),p=new Set(u);for(let x of t.
filter(k=>m(k)||s(k)))await l(x)==="damaged"&&p.add(x);let g=new Map,h=t.filter(({id:x})=>r.includes(x)),y=t.filter(x=>!h.
includes(x));for(let x of new Set([...u,...h])){if(s(x))continue;let{sound:k,sharing:O}=await DH(x,y,l);if(g.set(x,k),!m(
x))for(let R of O)p.add(R)}let b=Array.from(p,x=>{let k=a.get(x)?.problem??"",O=JC(k),R=s(x),v=R?jd(R).soundLayers:g.get(
x)??0,L=[...p].filter(V=>VC(V,x)===V.layers.length).map(V=>V.layers.length||1/0),B=Math.min(R?jd(R).damagedWithin:1/0,...L),
F={soundLayers:v,damagedWithin:B,suspectLayers:x.layers.slice(v)};return{...x,problem:k,isInContents:!!R&&!R.isUnmountable,
isUnreadable:O,isNameOnly:!1,...F}}),w=[...a].filter(([,{health:x,problem:k}])=>x==="unknown"&&!/no such image/i.test(k)).
map(([x,{problem:k}])=>xd(x,k));return{damaged:b,unchecked:w}}async function DH(e,t,n){let r=t.map(s=>({image:s,shared:VC(
e,s)})).sort((s,a)=>a.shared-s.shared),o=[],i=0;for(let{image:s,shared:a}of r){if(a<=i)break;let l=await n(s);l==="healt\
hy"&&(i=a),l==="damaged"&&o.push({image:s,shared:a})}return{sound:i,sharing:o.filter(({shared:s})=>s>i).map(({image:s})=>s)}}
function jd({index:e,layers:t}){let n=e??0,r=e===null?t.length||1/0:e+1;return{soundLayers:n,damagedWithin:r,suspectLayers:t.
slice(n)}}function VC(e,t){let n=e.layers.findIndex((r,o)=>r!==t.layers[o]);return n<0?e.layers.length:n}async function KC(e,t){
let n=[];for(let r of t){let o=await z(e,r.id).catch(or),i=typeof o=="string"?o:o?null:await nl(e,r.id),[s=null]=Ur(i??""),
a={layers:[],folders:s?[s]:[],platform:"",driver:null};n.push({...o&&typeof o!="string"?o:a,...r,error:i,missingFolder:s})}
return n}async function zC(e,t){let n=[];for(let r of t){let{repository:o,tag:i,digest:s}=ye(r),a=[G(`${o}:${i}`),...s?[
G(r)]:[]],l=await Promise.all(a.map(f=>z(e,f).catch(or))),c=a.filter((f,m)=>l[m]===ni),u={id:r,tags:c,repoDigests:[G(r)],
size:0,parentId:"",labels:{},platform:""},d={problem:ni,isInContents:!1,isUnreadable:!1,isNameOnly:!0,...kd};c.length>0&&
n.push({...u,...d})}return n}function JC(e){return ya.some(t=>t.test(e))}async function LH(e,t,n){let r=(s,a="")=>({health:s,
problem:a}),o=n??Es(t);if(o)return r("damaged",o.problem);if(t.error&&JC(t.error))return r("damaged",t.error);let i=await oo(
e,t);return i.status==="mounts"?r("healthy"):r(nn(i)?"damaged":"unknown",i.message)}var AH=20;async function YC(e,t,n){let r=t.length>0?await Vc(e):[],o=new Set(n.map(G)),i=[];for(let s of t){let a=r.filter(
({imageId:u})=>u===s.id).map(({name:u})=>u),l=s.tags.filter(u=>!o.has(G(u))),c=l.length>0&&a.length===0?await $H(e,s):null;
i.push({...s,containers:a,names:l,source:c})}return i}async function $H(e,t){let n=t.platform===""&&(t.isNameOnly||(await kt(
e)).keepsBlobs),r={id:t.id,platform:n?await jn(e):t.platform},o=t.isUnreadable?t.tags.map(i=>`${ye(i).repository}@${t.id}`):
null;for(let i of new Set(o??t.repoDigests))try{return await $C(T(e,AH),i,r)}catch(s){e.log.info(`The damaged image cann\
ot be pulled again from ${i}: ${$(s)}`)}return null}async function XC(e,t,n){let r=!t.builder.buildsInDaemon&&n.loadFailed,{builder:o}=r?await fs(e,t.store):t,i=await hs(e,
o),s={bases:[],images:[],imageIds:[],builderContainers:[],unchecked:[]},a={kind:"layers",builder:o,loadedFromBuilder:r,clues:n,
damagedRecords:[],hasUnknownRecord:!1,needsRestart:await o.cacheStore?.needsRestart(e)??null,...i,...s};if(a.needsRestart)
return a;let l=hh(n.cause,i.records??[]).length===0,c=n.everyImage?(i.records??[]).flatMap(m=>zn(m)??[]):[],u=l?[...new Set(
[...c,...n.bases])]:[],d=await(o.buildsInDaemon?NH:BH)(e,a,u),f=a.records&&u.length>0?await hs(e,o,i.lostRecords):i;return RE(
e,{...a,...f,...d})}function qd(e,t){return{...kd,isInContents:!1,...t,name:e,isTopLost:!1,topRecords:[],otherRecords:[]}}
async function BH(e,{builder:t,clues:n},r){let[o,i]=[[],[]];for(let s of r){let l=(await n.reader?.base(t.name,s)??n.damagedLayers).
find(u=>"base"in u&&u.inBase&&Ze(u.base??"",s));if(l){o.push(qd(s,{problem:l.problem,isInContents:!l.isUnmountable,...jd(
l)}));continue}let c=await Sd(e,t.name,s,n.platforms);c.status!=="mounts"&&(nn(c)?o.push(qd(s,{problem:c.message})):i.push(
{id:s,message:`${s}: ${c.message}`}))}return{bases:o,unchecked:i,builderContainers:await t.containers(e).catch(()=>[])}}
async function NH(e,t,n){let{loadedFromBuilder:r,clues:o,records:i}=t;if(o.lostBases.length>0)return{bases:o.lostBases.map(
k=>qd(k,{problem:ni}))};let s=async()=>i?rn(e,t):[],a=await Be(e),l=a.map(({id:k})=>k),c=r?[]:n.filter(k=>!a.some(O=>dt(
O,k))),u=await zC(e,c),d=c.filter(k=>!u.some(O=>dt(O,k))),f=async k=>{let{damaged:O,unchecked:R}=await FH(e,k,o);for(let L of d.
filter(B=>!k.some(F=>dt(F,B))))R.push({id:L,message:`${L}: only the build cache holds it, and it could not be pulled for\
 a probe`});let v=k.filter(({id:L})=>!l.includes(L)),C=v.length>0&&v.every(({id:L})=>O.some(B=>B.id===L));return{damaged:[
...u,...O],unchecked:R,whilePulled:C?await s():[]}},{damaged:m,unchecked:p,whilePulled:g}=await qc(e,d,o.platforms,a,f),
h=g.length>0?dd(g,await s()):[],y=m.filter(k=>!n.some(O=>dt(k,O))),w=(o.everyImage?[...n,...y.map(({id:k,tags:O})=>O[0]??
k)]:o.bases).flatMap(k=>m.filter(O=>dt(O,k)).map(O=>({...qd(k,O),otherRecords:d.includes(k)?h:[]}))),x=m.filter(({id:k,isNameOnly:O})=>O||
l.includes(k));return{bases:w,images:await YC(e,x,o.replacedTags),imageIds:l,unchecked:p}}async function FH(e,t,n){let r=await KC(
e,t),o=s=>r.filter(a=>s.some(l=>dt(a,l))).map(({id:a})=>a),i=n.everyImage?r.map(({id:s})=>s):o([...n.bases,...n.results]);
return HC(e,r,{usedIds:i,failedUnpackIds:pd(n)?o(n.results):[],cause:n.cause,damagedFiles:n.everyImage?await n.reader?.images(
r)??[]:await GC(e,n.damagedLayers,r,i)})}var MH=1e3;async function gl(e,t,n,r){let o=n.kind==="build"&&oh(n.clues,r,t.builder);if(o)return{plan:o,remedies:[],metOthers:!1};
async function i(l,c){if(c.kind==="check"){let u=await c.check(l.metOthers);return u?Ya(t,u,r):{actions:[]}}return UH(e,
async()=>{let u=(await l.replacedTags()).filter(m=>!c.clues.bases.some(p=>Ze(p,m))),d=[...c.clues.replacedTags,...u],f=T(
e,r.remedySeconds);return Ya(t,await XC(f,t,{...c.clues,replacedTags:d}),r)})}async function s(l,c){let u=await i(l,c),d=T(
e,r.remedySeconds),f=await G0(e,d,l,m=>gE(d,u,m));return u.nextClues&&f.every(({ok:m})=>m)&&f.push(...(await s(l,{kind:"\
build",clues:u.nextClues})).remedies),{plan:u,remedies:f,metOthers:l.metOthers}}let a=E0(r,n.kind==="build"?n.clues.replacedTags:
[]);return ld(e,a,l=>s(l,n))}async function UH(e,t){let n=Date.now();for(let r=MH;;r*=2){let o=await t(),i=n+(o.waitSeconds??
0)*1e3-Date.now();if(i<=0)return o;await(0,QC.setTimeout)(Math.min(r,i),void 0,{signal:e.signal})}}async function ZC(e,t,n){let{diagnosis:r,request:o,transcript:i}=t,s=[t,...t.siblings],a=[...new Set((await Promise.all(
s.map(u=>jH(e,u)))).flat())],l=u=>Bn(u)||n.buildsInDaemon&&(gt(u)||st(u)),c=s.flatMap(u=>l(u.request)?jo(u.request):[]);
return{cause:r.cause,build:i&&{request:o,transcript:i,failed:r.step?.instruction?r.step:null},damagedLayers:t.damagedLayers,
prunable:r.prunable,since:t.attemptStartedAt,bases:a,lostBases:[],repairedBases:[],platforms:Le(o),results:s.flatMap(u=>[
...jo(u.request),...u.imageId?[u.imageId]:[]]),replacedTags:c.filter(u=>!a.some(d=>Ze(d,u))),legacy:i?.legacy??!1,noCache:I(
o,"no-cache"),loadFailed:r.failure.kind==="load"}}async function jH(e,{request:t,transcript:n}){let r=n?.steps??[],o=r.some(
({instruction:a,operation:l})=>a||l==="pull-image"),i=r.flatMap(({operation:a,image:l,phase:c})=>l&&c==="pull"&&a==="loa\
d-metadata"!==o?l:[]);if(!n?.legacy&&(o||i.length>0))return i;let s=await ue(e,t).catch(()=>null);return s?TO(xe(s)):[]}function br({failure:e,step:t}){return e.reason==="export-failed"||e.reason==="stalled"&&t?.phase==="cache-export"}function Ie(e,t=e.
message){let n=e.kind==="load"&&(e.reason==="cache-corrupt"||e.reason==="disk-full");return{failure:e,cause:t,forgeable:!1,
prunable:n,...{step:null,output:[],places:[],source:[],command:null,onbuild:!1,debugCommand:null}}}var yl={tried:new Map,repairedBases:[]};function Wd(e,t,n,r){if(t>=r.maxAttempts||e.failure.kind==="cancelled")return null;
let o=qH(e),i=Math.max(...o.map(c=>n.tried.get(c)??0)),s=WH(e,r)[i],a=o.map(c=>[c,i+1]),l=new Map([...n.tried,...a]);return s?
{treatment:s,earlierTreatments:i,progress:{...n,tried:l}}:null}function eT(e,t,{maxAttempts:n}){return t===0&&(e===1||e+
1<n)}function qH(e){let{failure:t,forgeable:n,prunable:r,running:o=[]}=e,i=M(t);return n?["forgeable"]:i==="timeout"&&o.
length>0?o.map(({name:s})=>`${i} in ${s}`):br(e)?[`${i} of the cache`]:[r&&t.reason!=="disk-full"?`${i} prunable`:i]}function WH(e,t){
let{failure:n,forgeable:r,prunable:o,running:i=[]}=e,{retryOn:s}=t,a=[n.kind,n.reason??"",M(n)].some(d=>s.has(d)),l=n.kind===
"run"&&GH(e,t.retryOnOutput);if(!a&&!s.has("auto"))return l?hl("back-off",t):[];if(r&&n.owner==="platform")return[n.reason===
"cache-corrupt"?"repair":"retry"];if(M(n)==="timeout"&&i.length>0)return["retry"];if(n.reason==="stalled"&&br(e))return[
"skip-cache-export","skip-cache-export"];if(n.reason==="denied"&&n.transient!==!1&&!a)return["back-off"];let c=HH(n,o,t),
u=c===null?a:n.kind==="run"&&s.has("run");return[...c??[],...u||l?hl("back-off",t):[]]}function GH({step:e},t){return t.
some(n=>e?.keptOutput.some(({text:r})=>r.toLowerCase().includes(n)))}function HH(e,t,n){if(e.reason==="cache-corrupt")return[
"repair","repair","no-cache"];if(e.reason==="disk-full")return["free-old","free-all"];if(e.kind==="load"||e.kind==="push"||
e.kind==="timeout")return hl("retry",n);switch(M(e)){case"engine/unavailable":return hl("await-engine",n);case"config/in\
valid":return e.transient?["retry"]:null;case"engine/internal":return t?["retry","no-cache"]:["retry"];case"registry/una\
vailable":case"registry/rate-limited":return hl("back-off",n);case"cache/import-failed":return["skip-cache-import"];case"\
cache/export-failed":return["retry","skip-cache-export"];default:return null}}function hl(e,{maxAttempts:t}){return Array(
t).fill(e)}var VH=8,KH=300,zH=.25;function tT(e,t,n,r){let o=n.retryDelaySeconds*(e.reason==="rate-limited"?VH:1);return Math.
max(o,Math.min(o*2**t,KH))*(1+zH*r)}var sn={verdict:"nothing-to-do",remedies:[]};function an({docker:e,signal:t},{transcript:n,request:r}){return zo(e,n?.builder?.
name??A(r,"builder"),t)}async function rT(e,t,n,{progress:r,earlierTreatments:o}){let i=()=>T(e,n.remedySeconds),s=await an(i(),t),a={...await ZC(
i(),t,s),repairedBases:r.repairedBases};try{let l=await gl(e,await za(i(),s),{kind:"build",clues:a},n);return JH(l,t,n,o)}catch(l){
if(!(l instanceof Zr))throw l;return e.log.warn(`nothing is deleted, because ${l.message}`),Mh({verdict:"give-up",remedies:[]},
t)}}function JH(e,t,n,r){let{plan:o,remedies:i,metOthers:s}=e,a=o.repairedBases??[],l={verdict:"build-again",remedies:[qe(
"wait")],repeat:!t.diagnosis.forgeable};if(o.obstacle?.isPassing&&t.attempts+1<n.maxAttempts)return l;let c={...Fh(e),repeat:s,
repairedBases:s?[]:a},u=a.length===0&&i.some(({ok:d,action:f})=>!d&&f==="prune-targeted");return c.verdict==="give-up"&&
!u?c:o.bypassCache||u?Mh(c,t):c.verdict==="build-again"?c:s?l:eT(t.attempts,r,n)?{verdict:"build-again",remedies:[]}:Mh(
{...c,verdict:"give-up"},t)}async function Gd(e,t,n,r){let o=await za(T(e,r.remedySeconds),t),i=Ya(o,n,r);if(i.actions.length===
0)return Fh({plan:i,remedies:[],metOthers:!1});let a=await gl(e,o,{kind:"check",check:async l=>l?null:n},r);return a.metOthers?
{verdict:"build-again",remedies:[qe("wait")],repeat:!0}:Fh(a)}function Fh({remedies:e,plan:{obstacle:t}}){if(t){let r=t.
liftedBy?`, or set "${t.liftedBy.name}: ${t.liftedBy.value}"`:"";return{verdict:"give-up",remedies:e,obstacle:{...t,hint:t.
hint+r}}}if(e.some(({ok:r})=>!r))return{verdict:"give-up",remedies:e};let n=e.filter(r=>Ka(r)||r.action==="restart-build\
er");return{verdict:n.length>0?"build-again":"nothing-to-do",remedies:n}}function Mh(e,t){let n=Uh(t);return n.edit?{...e,
...n,remedies:[...e.remedies,...n.remedies]}:e}function Uh({request:e,transcript:t}){if(I(e,"no-cache"))return sn;let n=(0,nT.randomUUID)(),
r=o=>yd(t?.legacy?o:ps(o,n));return{verdict:"build-again",remedies:[qe("no-cache")],edit:r}}var YH=60,XH=10,QH=500,ZH=/permission denied|access is denied|elevated privileges|authorization denied|x509|bad certificate/i;
async function iT(e,t,n){if(ZH.test(t.diagnosis.cause))return{verdict:"give-up",remedies:[]};let o=t.attempts>1||t.transcript?.
steps.some(({phase:c})=>c!=="boot")?YH:XH,i=t.transcript&&await Qr(e,t),s=i?`The builder ${i.name}`:"The engine";e.log.info(
`${s} does not answer; waiting for up to ${o} s.`);let a=T(e,o),l="";for(;!a.signal.aborted;)try{let c=await an(a,t);(c.
needsDaemon||Bn(t.request)||n.test)&&await U(a,d=>d.ping());let u=await a0(a,c);return u?await Gd(e,c,u,n):(await tu(a,c),
{verdict:"build-again",remedies:[qe("wait")]})}catch(c){a.signal.aborted||(l=$(c).replace(/^.*ERROR: /,"")),await(0,oT.setTimeout)(
QH,void 0,{signal:a.signal}).catch(()=>{})}return e.log.info(`${s} did not come back${l?`: ${l}`:"."}`),{verdict:"give-u\
p",remedies:[qe("wait",{ok:!1})]}}var bl={Bytes:1e9,Inodes:1e5},eV=24*3600*1e3;function tV(e,t=bl,n=e){let r=ir(n)?"Inodes":"Bytes";return{disk:e,unit:r,free:Math.
min(Math.round(e[`total${r}`]*(1-Mr)),t[r])}}function sT(e,{watch:t,ownBytes:n,stepBytes:r}){let{unit:o,free:i}=tV(e,bl,
$i(e,t?.lowest??e)),[s,a]=o==="Bytes"?[n,r]:[0,0],l=e[`free${o}`],c=Math.max(l,(t?.first[`free${o}`]??0)-s);return{disk:e,
unit:o,free:Math.max(i,l+c,a)}}function aT({disk:e,unit:t,free:n},r){let o=Math.min(_e(r)/(e.totalBytes-e.freeBytes),1),
i=t==="Bytes"?_e(r):o*(e.totalInodes-e.freeInodes);return i>0&&e[`free${t}`]+i>=n}function wl(e,{cacheStore:t}){return!e.
shared||t?.sharesLayers===!1&&!Ct(e)}function lT(e,{records:t,builder:n,comesBack:r},o){let i=({inUse:l,lastUsedAt:c})=>l||
e==="targeted"&&o-c<=eV,s=eh(t),a=new Set(t.filter(l=>i(l)||r?.(l)).map(({id:l})=>l));for(let l of a)for(let c of s.get(
l)?.parents??[])a.add(c);return t.filter(l=>!a.has(l.id)&&wl(l,n))}var cT="remove what is not needed (docker system df -v lists it)";async function uT(e,t,{fullDisk:n}){let{failure:r,prunable:o}=t.
diagnosis;if(!n&&!o&&r.kind!=="load")return;let i=await an(e,t),s=r.kind==="load"||i.buildsInDaemon,{layers:a}=await(s?qn(
e):i.disks(e)),l=s&&n?await ar(n.place):a,c=l&&nV(l),u=l?`${c?.free} for ${l.place}`:"the free space cannot be measured \
from this machine",d=r.kind==="run"?r.hint:`${c?.hint??cT}, or use a larger disk`;if(l&&(ir(l)||a&&l.device!==a.device))
return{message:u,hint:d};let m=rV(l,await(async()=>{let p=s?(await fs(e,await kt(e))).builder:i,g=(await rt(e,p)).filter(
h=>wl(h,p));return{...s&&await wk(e),"build cache":_e(g)}})().catch(()=>({})));return{message:m?`${u}; in use: ${m}`:u,hint:d}}
function nV(e){let{freeBytes:t,totalBytes:n,freeInodes:r,totalInodes:o}=e;return ir(e)?{free:`${r} of ${o} inodes are fr\
ee`,hint:"remove files that are not needed (du --inodes counts them)"}:{free:`${ve(t)} of ${ve(n)} is free`,hint:cT}}function rV(e,t){
let n=Object.entries(t),r=n.reduce((o,[,i])=>o+i,0);return e&&n.push(["other files",e.totalBytes-e.freeBytes-r]),n.filter(
([,o])=>o>0).sort(([,o],[,i])=>i-o).map(([o,i])=>`${o} ${ve(i)}`).join(", ")}var RT=S(Ge(),1);var Sl={fullDisk:null,filledByOthers:!1,prune:!1},oV=.75,iV=.5,sV=1e5;function dT(e,t){if(e.failure.kind==="run")return aV(
e.failure.reason==="disk-full",t);let{cacheDisk:n,written:r}=t,s=(e.prunable||e.failure.kind==="load"?[Mn,Ai,a=>xa(a)>iV]:
[Mn]).flatMap(a=>r.filter(l=>a(fT(l,t))))[0]??null;return{fullDisk:s,filledByOthers:!1,prune:n!==null&&s?.device===n.device}}
function aV(e,t){let{cacheDisk:n,own:r}=t;if(!n||!jh(e,t))return Sl;let o=c=>xa({...n,freeBytes:n.freeBytes+c}),i=xl(n,t)?.
first,s=r?o(r.recordBytes+r.leftoverBytes):i?xa(i):0,a=r!==null&&o(r.leftoverBytes)>Mr,l=s>oV||e&&a;return{fullDisk:n,filledByOthers:s>
Mr,prune:l}}function jh(e,t){let{cacheDisk:n}=t;if(!n)return!1;let r=fT(n,t);if(Mn(r))return!0;if(!e||!Ai(r))return!1;let o=xl(
n,t)?.first;if(!o)return ir(r)||r.freeBytes<bl.Bytes;let i=ir(r)?"freeInodes":"freeBytes";return r[i]<o[i]/2&&r[i]<bl.Bytes}
function xl({device:e},{watched:t}){return t.find(({first:n})=>n.device===e)}function fT(e,t){return $i(e,xl(e,t)?.lowest??
e)}function mT(e){let{message:t,step:n,file:r,line:o,endLine:i}=e.failure,s=se("engine/disk-full",`the builder's disk ra\
n out of room, and was over ${Mr*100}% full without this build: ${t}`,et["engine/disk-full"],{step:n,file:r,line:o,endLine:i});
return{...e,failure:s,forgeable:!1}}function Hd(e,t,n){return e.filter(o=>o.createdAt>=n&&!ms(o)).filter(o=>!o.inUse&&wl(
o,t))}function pT(e,t,{buildsInDaemon:n}){if(ir(t))return n&&e.every(({type:o})=>o==="source.local")&&_e(e)<sV;let r=o=>o.
size===0&&o.type==="regular"&&!Ct(o);return!(Mn(t)&&e.some(r))}var gT=S(Ge(),1);var lV=1e3,cV=10;async function hT(e,t){if(!uV(t))return null;let{diagnosis:n,watchedDisks:r}=t,{kind:o,reason:i}=n.failure,
s=await an(e,t),a=n.prunable?n.cause:"",l=o==="load"&&!s.buildsInDaemon,c=await s.disks(e,a),u=l?await qn(e,a):c,d=[u.layers,
u.dataRoot].flatMap(p=>p??[]),f={cacheDisk:c.layers,written:d,watched:r,own:null};if(o!=="run"||!c.layers||!jh(i==="disk\
-full",f))return f;let m=p=>fV(e,t,s,p).catch(()=>null);return{...f,...await dV(e,s,c.layers,m)}}function uV({diagnosis:{
failure:e},transcript:t,watchedDisks:n}){if(e.reason==="disk-full")return!0;if(e.kind!=="run")return!1;let{buildsInDaemon:r,
needsDaemon:o}=Ce(t?.builder);return r?n.length===0||n.some(({lowest:i})=>Mn(i)):o}async function qh(e,t,n){return t.buildsInDaemon?
ar(n.place):(await t.disks(e)).layers}async function dV(e,t,n,r){for(let[o,i]=[n,1];;i++){t.buildsInDaemon&&await(0,gT.setTimeout)(
lV,void 0,{signal:e.signal});let s=await r(o),a=await qh(e,t,o)??o,l=a.freeBytes>o.freeBytes||a.freeInodes>o.freeInodes,
c=t.buildsInDaemon&&Mn(a);if(!(l||c)||i===cV)return{cacheDisk:a,own:s};o=a}}async function fV(e,t,n,r){if(t.transcript?.
legacy)return null;let o=await rt(e,n),i=Hd(o,n,t.startedAt);if(!pT(i,r,n))return null;if(n.buildsInDaemon)return{recordBytes:_e(
i),leftoverBytes:0};let s=await n.stateBytes(e);return s===null?null:{recordBytes:_e(i),leftoverBytes:Math.max(0,s-_e(o))}}var xT=S(W(),1),kT=S(_(),1);var Ts=S(W(),1),yT=S(de(),1),Xn=S(_(),1);async function Vd(e,t,n){let r=new Map;r.set(null,await mV(e,t,n).catch(()=>null));for(let[o,i=""]of N(t,"build-context").
map(fe))r.set(o,Fn(i)?bT(Wh(i),i):null);return r}async function mV(e,t,n){let{context:r}=t;if(pe(r))return pV(e,t,n);if(r===
"-")return null;let o=ce(t);return bT(Wh(r),r,o.from==="disk"&&!n?o.path:void 0)}function Wh(e){let t=(0,Ts.realpathSync)(
e),n=r=>r.isFile()?"file":r.isDirectory()?"folder":r.isSymbolicLink()?"link":"other";return{entriesOf(r){try{return new Map(
(0,Ts.readdirSync)((0,Xn.join)(t,r),{withFileTypes:!0}).map(o=>[o.name,n(o)]))}catch{return new Map}},read:r=>(0,yT.readFile)(
(0,Xn.join)(t,r),"utf8"),locationOf:r=>(0,Xn.join)(t,r),ignoreFile:null}}function bT(e,t,n){let r=Du(t,n);return{...e,ignoreFile:r&&
{name:(0,Xn.relative)(".",r.path),lines:r.lines}}}async function pV(e,t,n){let r=ce(H(t,"file"));if(r.from!=="git")return null;
let o=await bu(e,t,r),{entriesOf:i,read:s}=Wh(o),a=d=>Xn.posix.resolve("/",Xn.posix.dirname(r.path),`.${d}`),l=d=>(0,Ts.existsSync)(
(0,Xn.join)(o,a(d),".git")),c={entriesOf(d){let f=[...i(a(d))];return new Map(f.map(([m,p])=>[m,p==="folder"&&l(`${d}/${m}`)?
"other":p]))},read:d=>s(a(d)),locationOf:d=>a(d).slice(1),ignoreFile:null};if(!n||c.entriesOf("/").get(".dockerignore")!==
"file")return c;let u=c.locationOf("/.dockerignore");return{...c,ignoreFile:{name:u,lines:mg(await c.read("/.dockerignor\
e"))}}}function wT(){return process.env.GITHUB_WORKSPACE||"."}var ST=S(_(),1);function vn(e){return ST.posix.resolve("/",e)}function ln(e){return e.split("/").filter(Boolean)}function kl(e,t){
return t==="/"||e===t||e.startsWith(`${t}/`)}var Kd=S(_(),1);function ui(e){let{dockerfile:t,stage:n,next:r}=e,o=n.instructions.slice(0,r?n.instructions.indexOf(r):void 0),i=n.parent?
ui({dockerfile:t,stage:n.parent,next:null}):"/",s=o.filter(({keyword:a})=>a==="WORKDIR");return Kd.posix.resolve(i,...s.
map(a=>Gh({...e,next:a},At(a).body)))}function Qn(e){let{next:t}=e;if(t.keyword==="RUN")return Te(t,"mount").flatMap(s=>gV(
e,s));if(t.keyword!=="COPY"&&t.keyword!=="ADD")return[];let{body:n,argv:r}=At(t),o=s=>Gh(e,s),i=(r??n.trim().split(/\s+/)).
map(o);return[{from:Te(t,"from").map(o)[0]||null,sources:i.slice(0,-1),destination:Kd.posix.resolve(ui(e),i.at(-1)??""),
keepsParents:Te(t,"parents").some(s=>s.toLowerCase()!=="false"),excluded:Te(t,"exclude").map(o)}]}function gV(e,t){let n=ee(
t),r=(...s)=>Gh(e,s.map(a=>n.get(a)).find(Boolean)??""),o=r("target","dst","destination");if(!o)return[];let i=/^(?:bind)?$/i.
test(r("type"));return[{from:r("from")||null,sources:i?[r("source","src")||"/"]:[],destination:Kd.posix.resolve(ui(e),o),
keepsParents:!1,excluded:[]}]}function Gh(e,t){return(t.includes("$")?ht(t,Vr(e)):t).trim().replace(/(["'])(.*?)\1/g,"$2")}
function wr(e){return/^(?:<<|\w+:\/\/|git@)/.test(e)}async function OT(e,{request:t,diagnosis:{step:n,failure:r},transcript:o},i,s){let a=g=>_e(s.filter(h=>h.type===g)),l=i.
cacheStore?.sharesLayers?0:1;if(r.kind==="load"||n?.phase==="export")return l*a("regular");let c=n?.operation==="load-co\
ntext";if(!c&&n?.phase!=="copy"||pe(t.context))return 0;let u=xe(await ue(e,t)),d=await Vd(e,t,o?.legacy??!1),f=new Map,
m=0;for(let{stage:g,instruction:h}of vu(u,new Set([...d.keys()].flatMap(y=>y??[]))))if(!(!c&&h.firstLine!==r.line))for(let{
from:y,sources:b}of Qn({dockerfile:u,stage:g,next:h})){let w=d.get(y);for(let x of w?b.flatMap(k=>hV(w,k)):[]){let k=f.get(
x)??(0,xT.lstatSync)(x,{throwIfNoEntry:!1})?.size??0;f.set(x,k),h.keyword!=="RUN"&&(m+=k)}}return(c?[...f.values()].reduce(
(g,h)=>g+h,0)-a("source.local"):0)+m*(1+l)}function hV(e,t){let n=ln(vn(t)).map(a=>zr(a)),r=e.ignoreFile?.lines??[],o=bt(
r),i=r.some(a=>a.trim().startsWith("!")),s=(a,l)=>[...e.entriesOf(a)].flatMap(([c,u])=>{let d=kT.posix.join(a,c);return n[l]?.(
c)===!1?[]:u==="folder"?i||!o(d)?s(d,l+1):[]:l+1>=n.length&&!o(d)?[e.locationOf(d)]:[]});return wr(t)?[]:s("/",0)}var yV=500,bV=6;async function Hh(e,t,{prune:n,fullDisk:r},o,i){if(!n||!r)return sn;let s=T(e,o.remedySeconds),a=await an(
s,t),l=()=>qh(s,a,r),c=await rt(s,a).catch(()=>[]),u=lT(i,{records:c,builder:a,comesBack:g=>wV(g,t)},Date.now()),d=u.length>
0?await l():null;if(!d)return sn;let f=Hd(c,a,t.startedAt),m=sT(d,{watch:xl(d,{watched:t.watchedDisks}),ownBytes:_e(f),stepBytes:await OT(
s,t,a,f).catch(()=>0)});if(!aT(m,u))return sn;let p=await Gd(e,a,{kind:"build-cache",records:c,extent:i},o);for(let g=0;p.
verdict==="build-again"&&g<bV;g++){let h=await l();if(!h||!Mn(h))break;await(0,RT.setTimeout)(yV)}return p}function wV({
type:e,createdAt:t,lastUsedAt:n},{startedAt:r,transcript:o}){let i=o?.steps.some(({status:s,phase:a})=>s==="cached"&&a!==
"pull")??!1;return t>=r||i&&e==="regular"&&n>=r}var vT=S(W(),1);function SV({host:e}){let t=process.platform==="win32"?"npipe:////./pipe/docker_engine":"unix:///var/run/docker.sock";return e??
(process.env.DOCKER_HOST||t)}async function _s(e){try{return await U(e,t=>t.ping()),null}catch(t){e.signal.throwIfAborted();
let n=await Ar(e.docker).then(SV,()=>""),r=/^unix:\/\/(.+)/.exec(n)?.[1];return r&&!(0,vT.existsSync)(r)?{isExpected:!1,
words:"this machine has none"}:{isExpected:!0,words:`none answers: ${be(t)}`}}}var xV=["attest","cache-from","cache-to"];function Vh(e,t){let n=Gp(t)?[]:xV,r=e.flags.filter(({name:o,optional:i})=>!(i&&
n.includes(o)));return{...e,flags:r.map(o=>o.name==="builder"?{...o,value:t}:o)}}function Kh({message:e},t){return`going\
 on with the builder ${t}, after engine/unavailable. Cause: ${e}`}async function ET(e,t,{builders:n,test:r}){let o=od(n,
t.request),i=[t,...t.siblings].some(({request:s})=>Rc(s));return!o||(i||r)&&await _s(e)?sn:{verdict:"build-again",remedies:[
qe("next-builder")],edit:s=>Vh(s,o),warning:Kh(t.diagnosis.failure,o)}}var CT=S(Ge(),1);function Ye(e){return e.instruction!==null&&e.instruction.keyword!=="FROM"&&!Rl(e)}function Ol({progress:e}){return/^sha256:\w+ \S+ \/ /.
test(e??"")}function Rl(e){let t=Ol(e)||e.progress?.startsWith("extracting sha256:")===!0;return e.status==="cached"||t&&
!e.legacy&&e.output.length===0}var kV=50,OV=200;function TT(e,t){let n=[e,...e.siblings].flatMap(o=>t?.suspects(o,e.diagnosis)??[]),r=o=>({...o,flags:o.
flags.filter(i=>!n.includes(i))});return{names:[...new Set(n.map(({name:o})=>o))],edit:r}}async function _T(e,t,n,r){let{
failure:o}=t.diagnosis,i=[t,...t.siblings],{names:s,edit:a}=TT(t,r);if(o.reason==="export-failed"&&i.some(({request:g})=>I(
a(g),"cache-to"))||s.length===0)return{...sn,edit:a};let c=s.map(g=>qe(g==="cache-from"?"skip-cache-import":"skip-cache-\
export")),u=o.kind==="timeout",d=i.flatMap(({transcript:g})=>g?.steps??[]),f=u&&d.some(g=>Ol(g)&&!Fe(g));s.includes("cac\
he-from")&&(!u||f)&&await RV(e,t,f,n).then(g=>c.push(...g),g=>cs(e,"ending the cache's downloads",g));let m=c.map(Qo).join(
"; "),p=`the build failed with ${M(o)}; ${m}; building again. Cause: ${Xr(o)}`;return{verdict:"build-again",remedies:c,edit:a,
warning:p}}async function RV(e,t,n,r){let o=()=>T(e,r.remedySeconds),i=await za(o(),await an(o(),t)),s=async()=>(await i.
builder.containers(o())).some(l=>l.isBusy);for(let l=0;n&&l<kV&&await s();l++)await(0,CT.setTimeout)(OV,void 0,{signal:e.
signal});return(await gl(e,i,{kind:"check",check:async()=>n?{kind:"hung-download",containers:await i.builder.containers(
o())}:{kind:"failed-download"}},r)).remedies}function IT(e,t){let{edit:n}=TT(e,t);return{verdict:"build-again",remedies:[
qe("skip-cache-export")],edit:r=>H(n(r),"cache-to"),warning:`the image was pushed, but its cache was not exported: ${e.diagnosis.
failure.message}`}}var vV=30,EV=15;async function LT(e,t){let n=await hT(T(e,vV),t).catch(()=>null),r=n?dT(t.diagnosis,n):Sl;return{disk:r,
diagnosis:r.filledByOthers?mT(t.diagnosis):t.diagnosis}}async function AT(e,t,n,r){let o=performance.now(),i=await TV(e,
t,n,r);i.verdict==="build-again"&&!e.signal.aborted&&(e.log.warn(i.warning??_V(t,[...t.remedies,...i.remedies],i,r)),await(0,DT.setTimeout)(
(i.pauseSeconds??0)*1e3,void 0,{signal:e.signal}).catch(()=>{}));let s=CV(i.remedies,Math.round(performance.now()-o));return{
...i,remedies:s,verdict:e.signal.aborted?"give-up":i.verdict}}function CV(e,t){let n=e.reduce((o,{durationMs:i})=>o-i,t),
r=e.findLast(({action:o})=>o==="wait")??e[0];return e.map(o=>o===r?{...o,durationMs:o.durationMs+n}:o)}async function $T(e,t,n){
let{diagnosis:r,disk:o,remedies:i}=t,{failure:s}=r,a=s.reason==="disk-full"?await uT(T(e,EV),t,o).catch(()=>{}):n;return i.
some(Ka)&&!e.signal.aborted&&e.log.warn(`not building again, after this: ${i.map(Qo).join("; ")}`),a?{...r,failure:{...s,
message:`${s.message}; ${a.message}`,hint:a.hint}}:r}async function TV(e,t,n,r){let{treatment:o,earlierTreatments:i}=n;try{
switch(o){case"retry":return{verdict:"build-again",remedies:[]};case"back-off":{let s=tT(t.diagnosis.failure,i,r,Math.random());
return{verdict:"build-again",remedies:[qe("wait")],pauseSeconds:s}}case"await-engine":return await iT(...await id(e,t),r);case"\
next-builder":return await ET(e,t,r);case"repair":return await rT(...await id(e,t),r,n);case"no-cache":return Uh(t);case"\
free-old":return await Hh(e,t,t.disk,r,"targeted");case"free-all":return await Hh(e,t,t.disk,r,"all");case"skip-cache-im\
port":return PT(t.request,"cache-from",o);case"skip-cache-export":return PT(t.request,"cache-to",o);case"withdraw-cache":{
let[s]=r.cache?await id(e,t):[e];return await _T(s,t,r,r.cache)}case"end-cache-exports":return IT(t,r.cache)}}catch(s){cs(
e,"looking for what to prune",s);let a=o.endsWith("-all")?"prune-all":"prune-targeted";return{verdict:"give-up",remedies:[
qe(a,{ok:!1})]}}}function PT(e,t,n){return I(e,t)?{verdict:"build-again",remedies:[qe(n)],edit:r=>H(r,t)}:sn}function _V({
diagnosis:{failure:e},attempts:t},n,{pauseSeconds:r},o){let i=r===void 0?n:n.slice(0,-1),s=[...i.map(Qo),...i.some(Ka)?[]:
["removed nothing"],r===void 0?"building again":`building again in ${r.toFixed(1)} s`];return`attempt ${t} of ${o.maxAttempts}\
 failed with ${M(e)}; ${s.join("; ")}. Cause: ${Xr(e)}`}var IV=11,PV=2e3,DV=300,LV=/^(?:DONE|CACHED|CANCELED|ERROR:)(?: |$)/,AV=/ \d+\.\ds$/,$V=/^\S+ \[output clipped, log limit /;
function BT(e){let t=new Map,n=e,r={start:"",length:0};function o(a,l){let[c,u]=Ga.exec(r.start)??[];if(!c||!u||u==="0"){
r.length>0&&(n=a);return}let d=r.start.slice(c.length),f=is.test(d);if(!f&&(!l||d==="..."))return;if(LV.test(d)){t.delete(
u),n=a;return}let m=t.get(u)??{movedAt:a,lastOutput:"",seen:new Set,isClipped:!1};t.set(u,m),(f?BV(m,d,r.length):NV(m,d))&&
(m.movedAt=n=a)}function i(a,l,c){a==="stdout"&&(n=c);let u=a==="stdout"?[]:l.split(`
`);for(let[d,f]of u.entries()){let m=d<u.length-1;r.start+=f.slice(0,DV-r.start.length),r.length+=f.length,o(c,m),m&&(r=
{start:"",length:0})}}function s(a,l){let c=a.filter(p=>(p.legacy?p===a.at(-1):!0)&&p.status==="running"),u=({id:p,legacy:g})=>(g?
void 0:t.get(p)?.movedAt)??n,d=Math.max(...c.filter(p=>!co(p)).map(u)),f=c.filter(p=>!MV(p,a)).map(p=>{let g=co(p)?FV(p)?
n:u(p):d,h=Math.min(IV,n-g);return{step:p,seconds:l-g-h,isClipped:t.get(p.id)?.isClipped??!1}});if(f.length===0)return[{
step:null,seconds:l-n,isClipped:!1}];let m=({step:p})=>+(p?.phase==="cache-export");return f.reverse().sort((p,g)=>g.seconds-
p.seconds||m(g)-m(p))}return{write:i,silences:s,oldestMove:()=>[...t.values()].reduce((a,{movedAt:l})=>Math.min(a,l),n),
reset(a){n=a;for(let l of t.values())l.movedAt=a}}}function co({legacy:e,phase:t,progress:n}){return e?n!==null&&t!=="co\
py":t==="run"&&n===null}function BV(e,t,n){let r=e.lastOutput;return e.lastOutput=`${n} ${t}`,e.isClipped||=$V.test(t),e.
lastOutput!==r}function NV({seen:e},t){return e.size>=PV&&e.clear(),e.size<e.add(t.replace(AV,"")).size}function FV({instruction:e,
output:t}){return t.length===0&&e?.flags.some(n=>/sharing=locked/i.test(n))===!0}function MV({legacy:e,phase:t,label:n,index:r},o){
let i=s=>s.label===n&&s.status!=="cached"&&co(s);return!e&&t==="pull"&&r!==null&&o.some(i)}var NT=300,UV=5,jV=10,qV=200,WV={now:()=>performance.now()/1e3,every(e,t){let n=setInterval(t,e*1e3).unref();return()=>clearInterval(
n)}};function FT({log:e,signal:t,redact:n},r,o=WV,i=null){let s=new AbortController,a=Math.min(r??1/0,NT),l=Math.min(a,i?.
afterSeconds??1/0),c=null;function u({step:f,seconds:m,isClipped:p}){let g=f?n(f.name).slice(0,qV):"the build",h=`${Math.
round(m)} s`;if(p)return`${g} has shown nothing for ${h}; BuildKit clipped its log, so it may be working`;let y=f&&co(f)?
"has printed nothing":"has made no progress";return`${g} ${y} for ${h}${r===null?"; set stall-timeout to stop such a ste\
p":""}`}function d(f){let m=BT(o.now()),p=new Set,g=0,h=()=>m.silences(f(),o.now()),y=()=>{c??={silences:h(),isStalled:!1}};
function b(){if(c||(g>0&&m.reset(o.now()),o.now()-m.oldestMove()<l))return;let x=h(),k=x.find(R=>i?.isStuck(R)),O=k??x.find(
({seconds:R,isClipped:v})=>!v&&R>=(r??1/0));if(O){c={silences:[O],isStalled:!0,...k&&{waitedForCache:!0}},s.abort(new Error(
`no progress for ${k?Math.round(k.seconds):r} s`));return}for(let R of x)!(R.seconds>=(R.isClipped?a:NT))||p.has(R.step?.
id)||(p.add(R.step?.id),e.notice?.(u(R)))}let w=o.every(Math.min(l/jV,UV),b);return t.addEventListener("abort",y),{async read(x,k,O){
m.write(x,k,o.now()),g++,await O,g--},end(){w(),t.removeEventListener("abort",y)}}}return{signal:s.signal,stallSeconds:r,
follow:d,stopped:()=>c}}function me(e,t=n=>n){let n=new Map;return r=>{let o=t(r),i=n.get(o)??{result:e(r)};return n.set(o,i),i.result}}var GV=5,HV=30,VV=2,KV=16;async function Is(e,t,n){e.signal.throwIfAborted();let r=new AbortController,o={...e,signal:AbortSignal.
any([e.signal,r.signal])},i=me(s=>me(zV(o,s,t)));return n(s=>i(fn(s).registry)(fn(s).path)).finally(()=>r.abort())}function zV(e,t,n){
let r=li(t),o=Ah(t,e.signal,e.docker.imitation).then(async i=>{let{signal:s,enqueue:a}=JV(r,e.signal),l=n||await a(()=>MT(
{...e,signal:s},r));return c=>{let u=yr({host:r,path:c,credentials:i,insecure:l},"pull",s);return(...d)=>a(()=>u(...d))}});
return i=>{let s=o.then(a=>a(i));return s.catch(()=>{}),fl(async(...a)=>(await s)(...a))}}async function zh(e,t,n){let r=li(
t),[o,i]=await Promise.all([Ah(t,e.signal,e.docker.imitation),n||MT(e,r)]);return{host:r,credentials:o,insecure:i}}async function MT(e,t){
if($r(t))return!0;let n=await tt(T(e,VV)).catch(()=>null);return Nd(t,n?.RegistryConfig??{})}function JV(e,t){let n=new AbortController,
{signal:r}=T({signal:AbortSignal.any([t,n.signal])},HV,e),o=Je(KV),i=0,s;async function a(l){return clearTimeout(s),s=No(
n,GV,e),i++,Pn(r,l).finally(()=>--i===0&&clearTimeout(s))}return{signal:r,enqueue:l=>o(a,l)}}function UT(e,t,n){let r=new Map,o=c=>J(c,"push").filter(({byDigest:u,before:d})=>!u&&d===void 0);async function i(c,u){
let d=o(u).filter(({name:f,state:m})=>m==="pending"&&!r.has(f));await Is(c,$n(u.request),f=>Promise.allSettled(we(d).map(
async m=>{let p=await f(m).resolve(ye(m).tag);c.signal.aborted||r.set(m,p?.digest??null)}))).catch(()=>{})}let s=new AbortController,
a={...e,signal:AbortSignal.any([e.signal,s.signal])},l=c=>n&&!qi(c);for(let c of t.filter(l))i(a,c);return{async noted(c,u){
s.abort();let d=De(t,c.name);return(c.pushing&&c.pushing!==d.pushing||u&&l(d))&&await i(e,c),lt(c,o(c),({name:m})=>({before:r.
get(m)}))}}}async function jT(e,t){if(!e.docker.buildx)return[...(await U(e,i=>i.listImages({all:!0}))).flatMap(({ParentId:i,Created:s})=>i?
{type:"regular",createdAt:s*1e3,size:0}:[]),...await rt(e,Zc("default",null))];let n=await Wn(e,t);if(n?.hasPods&&n.hasSeveralCaches)
throw new Error("buildx would list another pod's cache than the one that builds");try{return await ih(e,t)}catch(r){let o=/No such container: (buildx_buildkit_\S+)/.
exec(`${r}`)?.[1];if(!o||await Jt(U(e,i=>i.getVolume(`${o}_state`).inspect())))throw r;return[]}}var WT=S(X(),1);var qT={kind:"layers",name:""},YV=24*36e5,XV=4e3;function GT(e){let t=()=>e?Wt(qT):null,n=t(),r=new Map(n?.facts),o=n?.firstUsedAt??
Date.now(),i=()=>e&&Et(qT,{firstUsedAt:o,facts:[...r].slice(-XV)}),s=a=>(0,WT.createHash)("sha256").update(a).digest("ba\
se64url").slice(0,22);return{recall(a,l){let[c=0,u=null]=r.get(s(a))??[];return c>Math.max(l,Date.now()-YV)&&c<=Date.now()?
u:null},remember(a){r=new Map(t()?.facts??r);for(let[l,c]of a)r.delete(s(l)),r.set(s(l),[Date.now(),c]);i()},forget(){r.
clear(),i()},wasUsedBefore:a=>o<a}}var Jh=["auto","on-failure","always","never"],Yh=2;function HT(e){return Math.max(Yh,e/10)}function vl(e){return Bn(e)||
gt(e)||Nn(e)}function VT(e,{isSource:t,layers:n},r){let o=n.some(({step:i})=>i?.status==="done");return t||o||vl(e)||r&&
!vc(e)}var QV=/(?:^|: )unexpected EOF$|file integrity checksum failed|could not verify layer data/,ZV=/(?:^|: )(?:gzip: invalid|flate: corrupt|archive\/tar: invalid)|(?:mount callback failed|failed to extract layer).*: unexpected EOF/;
function KT({docker:e},{failure:t,step:n,cause:r,prunable:o}){return(t.kind==="engine"||t.kind==="unknown")&&ZV.test(r)||
t.kind==="test"?!0:t.reason==="missing-file"&&!n?.instruction?.flags.some(a=>a.includes("from="))?!1:n?.instruction?t.kind===
"run"||t.kind==="dockerfile":(n?n.operation==="push-image":!e.buildx||t.step!==null)&&QV.test(r)?!0:["export","write","l\
oad","push"].includes(n?.phase??"")&&t.reason==="cache-corrupt"&&!o}function zT(e,t,n){let r=performance.now(),o=()=>(performance.now()-r)/1e3,i=GT(e==="auto"),s,a=null;return{when:e,isThorough:t,
deadline:()=>e==="auto"&&n!==null?(n-o())/2:null,memory:i,quickReader(){return s??={memory:i,allowance:{seconds:HT(o())}},
s},async listCache(l,c){return a??=await jT(l,A(c,"builder")).catch(()=>null),a},found:new Map,contents:new Map,loadedContents:new Map}}
function El({memory:e}){return{memory:e,allowance:{seconds:1/0}}}function zd({when:e,contents:t,loadedContents:n},r){let o=t.
get(r)??(e==="auto"||e==="always"?"not-needed":"skipped");return Yn(o,n.get(r)??"not-needed")}function di(e){if(e instanceof E)return e.failure;let t=$(e);if(e instanceof dn)return se("engine/unavailable",t,"check \
the Docker daemon's log, and restart it if it is frozen");let n=e instanceof Error&&"code"in e?e.code:null;return n==="E\
2BIG"?se("config/invalid","the build's arguments and secrets are more than the system can pass to a program","pass large\
 values as files, in the context or as secret files"):n==="ERR_INVALID_ARG_VALUE"&&t.includes("null bytes")?se("config/i\
nvalid","an input contains a NUL character","remove it; no program can be given one"):n==="ENOSPC"?se("engine/disk-full",
`the temporary folder's disk is full: ${t}`,"free space on this machine"):se("unknown",`buildmedic could not go on: ${t}`,
"if this is no fault of the machine, report it with this log")}function uo(){return se("cancelled","the build was cancel\
led","start it again when it is wanted")}var JT=S(_(),1),YT=S(Ge(),1);var eK=25,tK=100,nK=50;function XT(e){let t=new Map,n=1/0,r=!1;async function o(){let{layers:i,dataRoot:s}=await qn(e),l=[
s&&await ar((0,JT.join)(s.place,"volumes")),s,i];for(n=performance.now();!r;){for(let u of l.flatMap(d=>d??[])){let{first:d=u,
lowest:f=u}=t.get(u.device)??{};t.set(u.device,{first:d,lowest:$i(u,f)})}if(t.size===0)return;let c=l.some(u=>u&&Ai(u));
await(0,YT.setTimeout)(c?eK:tK,void 0,{ref:!1}),l=await Promise.all(Array.from(t.values(),({first:u})=>ar(u.place)))}}return e.
docker.hasCli&&o().catch(()=>{}),()=>(r=!0,performance.now()-n>=nK?[...t.values()]:[])}var rK=/context canceled|code = Canceled|no active session/;function QT(e,t){let{failure:n,cause:r}=e,o=i=>["cancelled",
"engine/unavailable"].includes(M(i.failure));return o(t)||o(e)||br(e)?!1:n.kind!=="unknown"&&n.runExitCode!==Sa&&!rK.test(
r)}var Ps=S(_(),1);function fo(e,t){if(!t)return e;let n={...e,commandPlatforms:ds(e)};return te(H(n,"platform"),{name:"platform",value:t})}
function mo(e,t){return ZT(e,t?.targetPlatform??t?.platform??"")}function Jd(e){return ZT(e,`linux/${process.arch}`)??Le(
e)[0]}function ZT(e,t){return Le(e).find(n=>je(n)===je(t))}var r_=S(W(),1);function e_({projectOptions:e},...t){return["docker","compose",...e.map(Fo),...t]}var oK=/^time="[^"]*" level=(\w+) msg=(?:"(.*)"|(\S*))/;async function t_({signal:e},t,n){let r=e_(t,"--progress=quiet",
...n),o={signal:e,stdinFile:t.stdinFile,limitSeconds:ae},{exitCode:i,stdout:s,stderr:a}=await St(r,o),{warnings:l,error:c}=iK(
a);if(i===0)return{stdout:s,warnings:l};throw sK(c,i)}function iK(e){let t=e.split(/\r?\n/).map(r=>{let[,o,i,s]=oK.exec(
r)??[];return{level:o,text:i?.replace(/\\(["\\])/g,"$1")??s??r}}),n=r=>t.filter(({level:o=""})=>r.test(o)).map(({text:o})=>o);
return{warnings:[...new Set(n(/^warning$/))],error:n(/^(|error|fatal)$/).join(" ").replace(/\s+/g," ").trim()}}function sK(e,t){
if(e===""){let r=`docker compose ended with ${t===null?"a signal":`code ${t}`} and printed no error`;return new E("unkno\
wn",r,"check whether something killed it, then build again")}let n=/^unknown flag: (--[\w-]+)/.exec(e)?.[1];return n?new E(
"config/unsupported",`this Compose has no option ${n}`,"correct it, or upgrade Compose"):new E("config/invalid",e,aK(e))}
function aK(e){return e.startsWith("no configuration file provided")?"run it in the project's folder, or name the file w\
ith -f":e.startsWith("no such service")?"`docker compose config --services` lists the services":"correct the Compose fil\
e or its variables; `docker compose config` checks them without building"}var lK=["BUILDX_BAKE_FILE","BUILDX_BAKE_FILE_SEPARATOR","BUILDX_BAKE_DISABLE_VARS_ENV_LOOKUP"],cK=["COMPOSE_FILE","COMPO\
SE_PATH_SEPARATOR","COMPOSE_PROFILES","COMPOSE_ENV_FILES","COMPOSE_DISABLE_ENV_FILE"],uK=/^(HOME|PATH|PWD|TMPDIR|SSH_AUTH_SOCK|GITHUB_WORKSPACE|DOCKER_(HOST|CONFIG|CONTEXT)|(XDG|RUNNER)_\w+)$/,
dK=/^[a-z_]\w*$/i,fK=20,n_=new WeakMap;function o_(e){return s_(e,["SOURCE_DATE_EPOCH",...I(e,"platform")?[]:["DOCKER_DE\
FAULT_PLATFORM"]])}async function i_(e,t,n){let r=yK(t),o=n_.get(n)??mK(T(e,fK),n);n_.set(n,o);let i=await o.then(l=>n.compose?
gK(l,r):pK(l,n)).catch(()=>[]),a=r.flatMap(l=>Object.entries(Se(l))).flatMap(([l,c])=>Re(t,l)===c?l:[]);return s_(t,[...i,
...a,...n.compose?cK:lK])}async function mK(e,t){let{compose:n,options:r,env:o,stdinFile:i}=t;if(n){let c={projectOptions:n.
options.filter(({name:u})=>u!=="build-arg"&&u!=="ssh"),buildOptions:[],services:[],stdinFile:i};return(await t_(e,c,["co\
nfig","--variables","--format=json"])).stdout}let s={name:"list",value:"type=variables,format=json"},a=Mo({...t,options:[
...r,s]},e.docker,"quiet");return(await St(a,{signal:e.signal,env:o,stdinFile:i})).stdout}function pK(e,t){let n=JSON.parse(
e)??[],r=Pt(t,"var").map(o=>fe(o)[0]);return n.flatMap(({name:o})=>r.includes(o)?[]:o)}function gK(e,t){let n=t.flatMap(
hK);return Object.keys(JSON.parse(e)).filter(r=>n.some(o=>o.includes(process.env[r]??"\0")))}function hK(e){let t=e.bake?.
isInline&&e.stdinFile?[(0,r_.readFileSync)(e.stdinFile,"utf8")]:[];return[e.context,...t,...ro(e).flags.flatMap(({value:n})=>n??
[])]}function s_(e,t){let n=t.map(r=>[r,Re(e,r)]);return Object.fromEntries(n.flatMap(([r,o])=>o!==void 0&&dK.test(r)&&!uK.
test(r)?[[r,o]]:[]))}function yK(e){let t=new Set([e]);for(let n of t)for(let r of An(n))t.add(e.bake?.linkNamed(r)??e);
return[...t]}var bK=/^[ -~\u00a0-\uffff]{0,200}$/,wK=/^[^.]*\.(output|tags|cache-\w+|attest|annotations|labels|push|load|no-cache|call)\b/;
async function Ds(e,t,n,r){let{redact:o}=e,i=mo(t,n),s=t.bake&&SK(t.bake,t)?t.bake:null,a=s?kK(s,i,t,o):xK(fo(t,i),o),l=s?
Pt(s.of,"var").map(fe):[],c={...Object.fromEntries(l.filter(([m,p=""])=>!Yd(m,p,o))),...s&&await i_(e,t,s.of),...o_(t)},
d=[...Object.entries(c).map(([m,p=""])=>`${m}=${Yd(m,p,o)?Vn(p):`"$${m}"`}`).sort(),Bt(["buildmedic","debug",...r?[`--at\
=${r}`]:[],...a])].join(" "),f=t.bake?.of.folder;return f?`${Bt(["cd",f])} && ${d}`:d}function Yd(e,t,n){return t===""||
!cr(e,t)&&n(t)===t&&bK.test(t)}function SK({isInline:e,of:{compose:t,env:n}},r){let o=i=>Object.hasOwn(n,ee(i).get("env")??
"");return e||An(r).length>0||!!t&&N(r,"secret").some(o)}function xK(e,t){let n=ro(e).flags.filter(OK).map(({name:o,value:i})=>Fo(
{name:o,value:i&&a_(o,i,e,t)})),r=Cl(e.context);return[...n,.../^-./.test(r)?["--"]:[],r]}function kK({of:e,name:t},n,r,o){
let i=n?[`--platform=${n}`]:[];if(e.compose){let l=e.compose.options.map(({name:c,value:u})=>Fo({name:c,value:u&&(c==="b\
uild-arg"||c==="file")?a_(c,u,r,o):u}));return[`--compose=${e.compose.services[t]??t}`,...i,...l]}let s=l=>{let[c,u=""]=fe(
l);return Yd(c,u,o)},a=e.options.flatMap(({name:l,value:c=""})=>l==="file"?c.includes(process.env.RUNNER_TEMP||"\0")?[]:
[{name:l,value:Cl(c)}]:l==="var"?s(c)?[{name:l,value:c}]:[]:l!=="set"?l==="allow"?[{name:l,value:c}]:[]:wK.test(c)?[]:/^[^.]*\.secrets?\b/.
test(c)||s(c)?[{name:l,value:c}]:/^[^.]*\.args\./.test(c)?[{name:l,value:fe(c)[0]}]:[]);return[`--bake=${t}`,...i,...a.map(
Fo),...e.remotes.map(Cl)]}function OK({name:e,input:t,optional:n}){return t==="github-token"?!0:!n&&e!=="cache-from"&&!(e===
"builder"&&t)}function a_(e,t,n,r){if(e==="secret")return RK(t,n);if(e==="file")return Cl(t);let[o,i=e==="build-arg"?Re(
n,o):void 0]=fe(t);return i===void 0?t:e==="build-context"?`${o}=${Cl(i)}`:e!=="build-arg"?t:Yd(o,i,r)?`${o}=${i}`:o}function RK(e,{
env:t}){let n=ee(e);if(!Object.hasOwn(t,n.get("env")??""))return e;let r=(n.get("id")??"").replace(/^(GIT_AUTH_\w+)\..*/,
"$1").replace(/\W|^(?=\d)/g,"_").toUpperCase();return ke(n.set("env",r))}function Cl(e){if((0,Ps.isAbsolute)(e)){let t=(0,Ps.relative)(
".",e).replaceAll(Ps.sep,"/");return t.startsWith("..")?e:t||"."}return/^\w+:\/\//.test(e)?e.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/^(\w+:\/\/[^/:@]*):[^/]*@/,"$1@").replace(/([?&])([^=&#]*)=[^&#]*/g,(t,n,r)=>Gr(r)?`${n}${r}=`:t):e}var ry=S(W(),1),Nt=S(_(),1);var d_=S(_(),1);var l_=S(X(),1),po="buildmedic.debug",Xh="buildmedic.debug.tag";function Xd(){return`${Date.now()}-${(0,l_.randomBytes)(
6).toString("hex")}`}function Qh(e){return Number(/^(\d+)-[0-9a-f]{12}$/.exec(e)?.[1])}function Qd(e,t){return`LABEL ${po}\
="${e}" ${Xh}="${t??""}"`}function c_(e){return`buildmedic-debug-${e}`}var vK=["files","mounts","writer","trial"];function Zh(e,t){
return`${c_(e)}-${t}`}function u_(e){return[c_(e),...vK.map(t=>Zh(e,t))]}var ey=12,EK=`folder=$2
while [ -n "$folder" ] && [ ! -d "$folder" ]; do folder=\${folder%/*}; done
count=0 names=
for path in "$folder"/* "$folder"/.[!.]*; do
  [ -e "$path" ] || [ -L "$path" ] || continue
  count=$((count + 1))
  [ $count -le ${ey} ] || continue
  names="$names, \${path##*/}"
  [ ! -d "$path" ] || names=$names/
done
[ $count -le ${ey} ] || names="$names and $((count - ${ey})) more"
[ $count -gt 0 ] || names=nothing
printf '%s %s has %s\\n' "$1" "\${folder:-/}" "\${names#, }"
exit 1`;async function f_(e,t,n,r){let o=Xd(),i=["/bin/sh","-c",EK,"--",o,d_.posix.resolve("/",r)],{text:s,target:a}=on(
n,["USER 0:0",`RUN ${JSON.stringify(i)}`]),{transcript:l}=await ct(e,{follows:t,dockerfile:s,target:a}),c=e.redact(`${o}\
 `),u=l.steps.flatMap(({output:d})=>d).find(d=>d.startsWith(c));return u?VS(u.slice(c.length)):null}var ty=S(_(),1);var ny="build from a folder that holds it, or add its folder as a named build context and copy it with --from";function p_(e,t,n){
let r=Qn(e).flatMap(a=>a.sources.flatMap(l=>wr(l)?[]:{copy:a,source:l,depth:CK(l,n)})),o=Math.max(...r.map(({depth:a})=>a));
return(o>0?r.filter(({depth:a})=>a===o):/no source files/.test(n)?r:[]).map(({copy:a,source:l})=>TK(e,t,a,l)).find(Boolean)??
null}function CK(e,t){if(t.includes(`context: ${e} (`))return 1/0;let n=ln(vn(e)),r=o=>[`/${o}"`,`/${o}:`,` ${o}:`,` ${o}\
/:`].some(i=>t.includes(i));return n.findLastIndex((o,i)=>r(n.slice(0,i+1).join("/")))+1}function TK(e,t,{from:n},r){let o=`\
"${r}"`;if(n!==null&&!t.get(n)){let u=t.has(n)?null:wn(e.dockerfile,n);return{message:`${o} is not in ${u?"the stage ":""}${n}`,
...u&&{inStage:{stage:u,source:r}},hint:r.startsWith("/")?`check where ${n} has the file`:`the path starts at the root o\
f ${n}, not at its WORKDIR: check where it has the file`}}let i=n===null?"the build context":`the build context ${n}`;if(/^\.\.(?:\/|$)/.
test(ty.posix.normalize(r)))return{message:`${o} is outside ${i}`,hint:ny};let s=t.get(n);if(!s)return null;let a=vn(r),
l=m_(s,a,!1);if(l.length>0)return _K(s,l,o,i);let[c]=m_(s,a,!0);return c?{message:`${o} is not in ${i}, but "${c.path.slice(
1)}" is: the letter case differs`,hint:"use the same letter case in both, because Linux tells them apart; git mv renames\
 a file in Git"}:{message:Na.test(r)?`nothing in ${i} matches ${o}`:`${o} does not exist in ${i}`,hint:"check the path, \
which starts at the context's root; a file that is generated must be made before the build",...n===null&&{absent:r}}}function _K({
ignoreFile:e},t,n,r){let[o]=t;if(!o)return null;if(e&&t.map(({path:i})=>i).every(bt(e.lines))){let i=e.lines.findLastIndex(
a=>bt([a])(o.path))+1,s=e.lines[i-1]?.trim();return{message:`${n} is excluded by ${e.name}:${i} (${s})`,hint:`remove tha\
t line, or add a line below it that keeps the path: !${o.path.slice(1)}`}}return t.every(({kind:i})=>i==="link")?{message:`${n}\
 leads outside ${r}: "${o.path.slice(1)}" is a symbolic link to something that the context lacks`,hint:"Docker sends the\
 link, and not what it points to: put the files themselves into the context"}:null}function m_(e,t,n){let r=[{path:"/",kind:"\
folder"}];for(let o of ln(t)){let i=zr(o,n);r=r.flatMap(s=>s.kind!=="folder"?s.kind==="file"?[]:[s]:[...e.entriesOf(s.path)].
filter(([l])=>i(l)).map(([l,c])=>({path:ty.posix.join(s.path,l),kind:c})))}return r}var go=S(_(),1);var En=S(_(),1);var IK=5e4,PK=new Set([".git","node_modules"]),DK=/\.(?:tar|tgz|tbz2?|txz|tar\.\w+|git(?:#.*)?)$/,LK=/(?:(?<![-=])>|\btee\s(?:\s*-a\s)?|\b(?:cp|mv)\s+(?:-\S+\s+)*\S+\s)\s*([^\s;&|]+)|\b(?:sed|perl)\s+(?:-\w+\s+)*-\w*i([^&\n]*)/g;
function b_(e,t,n){let{dockerfile:r}=e,o=r.stages.flatMap(f=>f.instructions.flatMap(m=>Qn({dockerfile:r,stage:f,next:m}))),
i=new Set([...n,...o.flatMap(({sources:f})=>f.map(m=>En.posix.basename(m)))]),s=new Map;function a(f){let m=s.get(f);return m||
(s.set(f,new Map),m="entriesOf"in f?AK(f,i):c({dockerfile:r,stage:f,next:null}),s.set(f,m),m)}function l({from:f}){return f===
null||t.has(f)?t.get(f)??null:wn(r,f)}function c({stage:f,next:m}){let p=new Map(f.parent?a(f.parent):[]);for(let g of f.
instructions){if(g===m)break;let h={dockerfile:r,stage:f,next:g};if(g.keyword==="RUN")y_(p,g);else for(let y of Qn(h))u(
p,y,h)}return p}function u(f,m,p){let g=l(m),{destination:h}=m;for(let y of m.sources){let b=En.posix.basename(y.replace(
/^<<-?/,"")),w=p.next.keyword==="ADD"&&DK.test(y),x=g&&!("entriesOf"in g)&&!kl(ui(p),h);(!g||w||x)&&h_(f,h);for(let k of[
h,En.posix.join(h,b)])f.delete(k);g&&!wr(y)&&g_(f,a(g),y,m)}}let d=c(e);for(let f of Qn(e).toSorted((m,p)=>m.destination.
length-p.destination.length)){h_(d,f.destination);let m=l(f);for(let p of f.sources)m&&g_(d,a(m),p,f)}return y_(d,e.next),
d}function AK(e,t){let n=e.ignoreFile?.lines??[],r=bt(n),o=n.some(a=>a.trim().startsWith("!")),i=new Map,s=["/"];for(let a of s){
if(s.length>IK)return new Map;for(let[l,c]of e.entriesOf(a)){if(c==="folder"?PK.has(l):c!=="file"||!t.has(l))continue;let u=En.posix.
join(a,l);c==="folder"&&(o||!r(u))&&s.push(u),c==="file"&&!r(u)&&i.set(u,{context:e,path:u})}}return i}function g_(e,t,n,{
destination:r,keepsParents:o,excluded:i}){let s=ln(vn(n)).map(c=>zr(c)),a=bt(i),l=n.includes("/./")?ln(vn(n.slice(0,n.indexOf(
"/./")))).length:0;for(let[c,u]of t){let d=ln(c);if(d.length<s.length||!s.every((m,p)=>m(d[p]??"")))continue;let f=d.slice(
o?l:s.length).join("/");a(f||En.posix.basename(c))||(e.set(En.posix.join(r,f),u),f||e.set(En.posix.join(r,En.posix.basename(
c)),u))}}function h_(e,t){for(let n of e.keys())kl(n,t)&&e.delete(n)}function y_(e,t){let n=At(t).body.startsWith("<<")?
t.written:t.text,r=Array.from(n.matchAll(LK),([,i,s])=>i??s??""),o=new Set(r.flatMap(i=>i.split(/[\s;"']/)).map(i=>En.posix.
basename(i)));if(o.size>0)for(let i of e.keys())o.has(En.posix.basename(i))&&e.delete(i)}var $K=5,BK=/(?<![\w./-])(?:cd|pushd)\s+(?:--\s+)?((?:\$\([^)]*\)|[^\s;&|)])+)/g,NK=/\s(?:-C|--(?:prefix|cwd|dir|directory))[ =]+([^\s;&|)]+)/g,
FK=/\b(?:workspaces?|turbo|lerna|nx)\b|\bp?npm\s[^;&|]*(?:--filter|--recursive|-(?:ws?|r|F)\b)/,w_=/\b(?:git|curl|wget|tar|unzip|mktemp)[\s)`]/,
MK=/^[^/]+(?:_test\.go|\.(?:java|kt|scala|groovy))$/;async function x_(e,t,n){let r=e.flatMap(S_).map(a=>go.posix.basename(
a)),o=b_(t,n,r),i=jK(t),s=new Map;for(let a of e){let{line:l,column:c,message:u}=a,d=S_(a).map(p=>UK({...a,path:p},o,i)).
find(Boolean);if(!d||s.size===$K)continue;let f=d.context.locationOf(d.path),m=`${f}:${l}`;!s.has(m)&&l<=await qK(d)&&s.
set(m,{file:f,line:l,column:c,message:u})}return[...s.values()]}function S_({path:e,message:t}){let n=t.indexOf(` ${e}`);
return n>0?[`${t.slice(0,n)} ${e}`,e]:[e]}function UK({path:e,directory:t},n,r){if(go.posix.isAbsolute(e))return n.get(go.posix.
normalize(e))??null;let o=r.folders.map(c=>go.posix.resolve(c,t??".")),i=o.flatMap(c=>n.get(go.posix.resolve(c,e))??[]),
s=t!==null||!r.wentDeeper;if(i.length>0&&s&&!MK.test(e))return io(i);let a=`/${go.posix.normalize(e)}`,l=[...n].filter(([
c])=>c.endsWith(a)&&o.some(u=>kl(c.slice(0,-a.length),u)));return io([...i,...l.map(([,c])=>c)])}function jK(e){let t=ui(
e),n=e.next.written.replace(/\\\r?\n/g," ").replace(/["']/g,""),r=Vr(e),o=new Set,i=FK.test(n),s=t,a=u=>{let f=![...u.matchAll(
/\$\{?(\w*)/g)].some(([,p=""])=>!r.has(p))&&!/[`*~]|^-$/.test(u);i||=!f;let m=f?go.posix.resolve(s,ht(u,r)):s;return(f||
!w_.test(n))&&o.add(m),m},l=[...n.matchAll(BK)];for(let[,u=""]of l)s=a(u);let c=n.slice(0,l[0]?.index);(!l[0]||/[;&|\n]/.
test(c)&&!w_.test(c))&&o.add(t);for(let[,u=""]of n.matchAll(NK))a(u);return{folders:[...o],wentDeeper:i}}async function qK({
context:e,path:t}){let n=await e.read(t).catch(()=>"");return n===""?0:n.replace(/\n$/,"").split(`
`).length}var WK=20;async function k_(e,t,n,r){let{failure:o,places:i}=n,s=T(e,WK),a=xe(await ue(s,t)),[l]=a.stages.flatMap(w=>w.instructions.
flatMap(x=>x.firstLine===o.line?{dockerfile:a,stage:w,next:x}:[]));if(!l)return n;let c=await Vd(s,t,r),u=w=>({...n,failure:{
...o,...w}});if(M(o)!=="dockerfile/missing-file")return u({sources:await x_(i,l,c)});let d=p_(l,c,n.cause);if(!d)return n;
if(!d.inStage){let{message:w,hint:x}={...d,...GK(d,t)};return u({message:w,hint:x})}let{stage:f,source:m}=d.inStage,p=fo(
t,mo(t,n.step)??Jd(t)),g=r?null:await f_(s,p,{dockerfile:a,stage:f,next:null},m).catch(()=>null),h=await Ds(e,t,n.step,`\
stage:${f.name??f.index}`),y=n.lacksAdvice?d.hint:o.hint,b=g?`${d.message}, where ${g}`:d.message;return{...u({message:b,
hint:`${y}; open a shell in that stage with: ${h}`}),debugCommand:h}}function GK({absent:e,message:t},n){if(!e)return{};
if(pe(n.context)){let l=ce(H(n,"file"));return{message:l.from==="git"&&(0,ry.existsSync)((0,Nt.join)(wT(),(0,Nt.dirname)(
l.path),e))?`${t}: it is in the workspace, but not in the commit`:t,hint:"a Git context holds only what is committed: ch\
eck the path, or use the workspace with context: ."}}let r=ce(n),o=r.from==="disk"?[".",(0,Nt.dirname)(r.path)]:["."],i=/^\/[^/]+\/[^/]/.
test(e)?[e]:[],s=[...o.map(l=>(0,Nt.join)(l,e)),...i].find(ry.existsSync);if(!s)return{};let a=(0,Nt.relative)((0,Nt.resolve)(
n.context),s).replaceAll(Nt.sep,"/");return a.split("/")[0]!==".."&&!(0,Nt.isAbsolute)(a)?{hint:`paths start at the cont\
ext's root, so this one would be: ${a}`}:{message:`"${s}" is outside the build context, which is ${n.context}`,hint:ny}}var HK=/^\s*FROM\s+--platform/im;async function O_(e,t,n,{builder:r}){let{failure:o,step:i}=n,[s,a]=Le(t),l=i?.platform??
(a?null:s);if(o.kind!=="run"||!l||Ic(n))return n;let c=r?.name??A(t,"builder");return!mx(l,await eu(e,c))||(await Ne(e.docker,
c,e.signal)).isShared||!i?.platform&&HK.test((await ue(e,t)).text)?n:Pc(n,`emulation of ${l}`)}var VK=/(^|\/)docker\/dockerfile(-upstream)?($|[:@])|^dockerfile\.v0$/;async function Zd(e,t){let n=Le(t)[0]??(await tt(
e).catch(()=>null))?.OSType??"linux";if(/^windows/i.test(n))throw Zn("Windows containers have no POSIX shell to wrap a s\
tep in","build up to the step with --target");let r=await ue(e,t).catch(o=>{throw Zn(`the Dockerfile could not be read: ${$(
o)}`,"debug a local copy of the context")});return KK(xe(r))}function KK(e){if(!e.frontend||VK.test(e.frontend))return e;
throw Zn(`it uses the frontend ${e.frontend}, and only docker/dockerfile is known to accept the rewritten file`,"use tha\
t frontend's own debugger, or docker buildx debug")}function zK(e,t){let n=e.stages.findLast(({from:o})=>o.firstLine<=t),
r=e.lines.length-(e.lines.at(-1)===""?1:0);if(t>r)throw new E("config/invalid",`the Dockerfile has only ${r} lines`,"use\
 --at result for its end");if(!n||t<=n.from.lastLine)throw new E("config/invalid",`there is no filesystem before line ${t}`,
"name a line after a FROM");return{dockerfile:e,stage:n,next:n.instructions.find(({lastLine:o})=>o>=t)??null}}function ef(e,{failure:t,onbuild:n}){if(n)throw Zn("the failed step is an ONBUILD trigger of the base image, so it is no\
t in the Dockerfile","copy the trigger into a Dockerfile whose base image lacks it");if(t.line===null)throw Zn("the fail\
ed step could not be found in the Dockerfile","name its line with --at LINE");return zK(e,t.line)}function Zn(e,t){return new E(
"config/unsupported",`this build cannot be debugged: ${e}`,t)}var rf=S(Ci(),1);var tf=S(pt(),1);function Ls(){return Date.now()-(0,tf.uptime)()*1e3}async function fi(e){let{Name:t,DockerRootDir:n}=await tt(e),r=`${t}\
 ${n}`;if(t===(0,tf.hostname)())return{name:r,bootedAt:Ls(),isElsewhere:!1};let o=await U(e,i=>i.getNetwork("bridge").inspect()).
catch(()=>null);return{name:r,bootedAt:Date.parse(o?.Created??"")||0,isElsewhere:!0}}async function nf(e,t){let n=Ce(t).
needsDaemon?await fi(e).catch(()=>null):null;return{bootedAt:0,isElsewhere:!0,...n,name:`${n?.name??""} ${t.name}`}}var R_=S(de(),1),v_=S(pt(),1);async function E_(){let e=t=>(0,R_.readFile)(`/proc/net/${t}`,"utf8");return Promise.all([
e("dev"),e("fib_trie"),e("route")]).then(t=>JK(...t),()=>null)}function JK(e,t,n){let r=(i,s)=>Array.from(i.matchAll(s),
a=>a[1]??""),o=n.split(`
`).map(i=>i.trim().split(/\s+/));return{interfaces:r(e,/^\s*(\S+):/gm),addresses:r(t,/-- ([\d.]+)\n\s+\/32 host LOCAL/g),
links:o.flatMap(([i="",s="",a,,,,,l=""])=>{let c=Number.parseInt(l,16).toString(2).replaceAll("0","").length;return a===
"00000000"&&c>0?{name:i,address:oy(s),bits:c}:[]})}}function oy(e){let t=[...Buffer.from(e,"hex")];return((0,v_.endianness)()===
"LE"?t.reverse():t).join(".")}async function T_(e,t,n){if(!await QK(e,t))return null;let r=await ZK(e);return r&&YK(n,await ez(e),r)}function YK(e,t,n){
let r=t.find(({subnets:s})=>s.some(a=>C_(a,e)));if(r)return XK(r,n);if(n.links.some(({address:s,bits:a})=>C_(`${s}/${a}`,
e))||!n.addresses.includes(e))return null;let i=`bring it up with: sudo ip link set NAME up; its name is shown by: ip ad\
dress show to ${e}`;return{subject:`the bridge at ${e}`,problem:"is down",hint:i}}function XK({name:e,subnets:t},{interfaces:n,
links:r}){if(t.length===0||!n.includes(e)||r.some(i=>i.name===e))return null;let o=`bring it up with: sudo ip link set ${e}\
 up; if that does not help, restart Docker`;return{subject:`the bridge ${e}`,problem:"is down, or has lost its address",
hint:o}}function C_(e,t){let[n="",r]=e.split("/"),o=new rf.BlockList;return o.addSubnet(n,Number(r)),o.check(t)}async function QK(e,t){
return t.buildsInDaemon?t.name===(await fs(e,null)).builder.name:!t.isShared&&(await t.containers(e)).length>0}async function ZK(e){
let{SecurityOptions:t}=await tt(e);return t?.includes("name=rootless")||(await fi(e)).isElsewhere?null:E_()}async function ez(e){
return(await U(e,n=>n.listNetworks())).filter(({Driver:n})=>n==="bridge").flatMap(n=>tz(n)??[])}function tz({Id:e,Name:t,
Options:n,IPAM:r}){return n?.["com.docker.network.bridge.inhibit_ipv4"]==="true"?null:{name:n?.["com.docker.network.brid\
ge.name"]??`br-${e.slice(0,12)}`,network:t,subnets:(r?.Config??[]).flatMap(({Subnet:o=""})=>(0,rf.isIPv4)(o.split("/")[0]??
"")?o:[])}}var nz=["n=0 g=none","[ -r /proc/net/route ] || exit 1",'while read -r i d v _; do case "$i" in Iface|lo) ;; *) n=1; [ "\
$d" != 00000000 ] || g=$v;; esac; done </proc/net/route','[ ! -r /proc/net/ipv6_route ] || while read -r l; do case "$l"\
 in *" lo") ;; *) n=1;; esac; done </proc/net/ipv6_route','echo "routes $n $g"',"exit 1"].join("; ");async function __(e,t,n,r){
let o=n.next?Te(n.next,"network").map(g=>`--network=${g} `):[],{text:i,target:s}=on(rz(n),[`RUN ${o.join("")}${JSON.stringify(
["/bin/sh","-c",nz])}`]),a=r?[r]:void 0,{exitCode:l,transcript:c}=await ct(e,{follows:t,dockerfile:i,target:s,platforms:a}),
{command:u,step:d}=$e(c,l??1);if(!u?.includes("/proc/net/ipv6_route"))return null;let f=d?.keptOutput.map(({text:g})=>/^routes ([01]) (none|[\dA-F]{8})$/.
exec(g)).find(Boolean);if(!f)return null;let[,m,p="none"]=f;return{hasAny:m==="1",gateway:p==="none"?null:oy(p)}}function rz(e){
let t=r=>r.parent?t(r.parent):r,n=t(e.stage);return n.base==="scratch"?e:{...e,stage:n,next:n.instructions[0]??null}}var oz=30,iz=["","default","bridge","host"],sz={seen:"a step on this builder has no route at all",hint:`give builds a ne\
twork: check "bridge" in the daemon's settings, the network of the builder, and ip route`};async function I_(e,t,n,r){let{
failure:o}=n;if(M(o)!=="run/network")return n;let i=await az(T(e,oz),t,n,r);if(!i)return n;let s=`${o.message}, and the \
runner's network is broken: ${i.seen}`,a=`the runner's owner should ${i.hint}`;return{...n,forgeable:!1,failure:{...o,owner:"\
platform",message:s,hint:a,transient:null}}}async function az(e,t,n,r){let o=ef(await Zd(e,t),n);if(![A(t,"network")??"",
...o.next?Te(o.next,"network"):[]].every(u=>iz.includes(u.toLowerCase())))return null;let{step:s}=n,a=await __(e,t,o,s?.
targetPlatform??s?.platform??null);if(a&&!a.hasAny)return sz;if(!a?.gateway)return null;let l=r.builder?.name??A(t,"buil\
der"),c=await T_(e,await Ne(e.docker,l,e.signal),a.gateway);return c&&{seen:`${c.subject} ${c.problem}`,hint:c.hint}}async function iy(e,t,n){let r=$e(n.transcript,n.exitCode??Sa),o=await lz(e,t,jv(r,t),n),i=await cz(e,t,o,n).catch(()=>o),
s=await O_(e,t,i,n.transcript).catch(()=>i),a=await I_(e,t,s,n.transcript).catch(()=>s),{failure:l}=a;if(l.kind!=="run"||
l.owner==="platform")return a;let c=await Ds(e,t,a.step),u=`open a shell in this step with: ${c}`,d=a.lacksAdvice?u:`${l.
hint}; ${u}`;return{...a,debugCommand:c,failure:{...l,hint:d}}}async function lz(e,t,n,r){let{kind:o,line:i}=n.failure;if(!(ce(
t).from==="disk")&&(i!==null||o!=="run"&&o!=="dockerfile"))return n;let a=await ue(e,t).catch(()=>null);return a?Od(n,r.
transcript,a):n}async function cz(e,t,n,{transcript:r}){let{failure:o,places:i}=n;return o.line===null||i.length===0&&o.
reason!=="missing-file"?n:k_(e,t,n,r.legacy)}var uz=10,dz=1,fz=10;async function P_(e,t,n,{stopped:r,transcript:o}){let i=(r?.silences??[]).flatMap(({step:g})=>g??[]),
[s=null]=i,a=i.filter(co),c=r?.isStalled&&!e.signal.aborted?r.waitedForCache?of(se("timeout/stalled","the Actions cache \
stopped answering",et["timeout/stalled"]),s):await pz(e,s,n.stallTimeoutSeconds):of(e.signal.aborted?uo():mz(n.attemptTimeoutSeconds),
s),u=s?(o?.steps.find(({id:g})=>g===s.id)??s).output:[],d={...Ie({...c,step:s?.name??null}),step:s,running:a,output:u};if(!o||
!(s?.instruction||s?.operation==="load-metadata"))return d;let f=e.signal.aborted?T({...e,signal:new AbortController().signal},
dz):T(e,uz),m=await ue(f,t).catch(()=>null),p=o.steps.map(g=>g.id===s.id?s:g);return gz(e,m?Od(d,{...o,steps:p},m):d,t)}
function mz(e){return se("timeout",`the attempt was stopped after ${e} s`,"raise attempt-timeout, or find out what the s\
tep is waiting for")}function of(e,t){return t?{...e,message:`${e.message}, in ${t.name}`}:e}async function pz(e,t,n){let r=`\
the build made no progress for ${n} s`;if(!t||!co(t))return of(se("timeout/stalled",r,et["timeout/stalled"]),t);let o=await U(
e,s=>s.ping(),fz).catch(s=>s),i=o instanceof dn?se("timeout/stalled",`${o.message}, and ${r}`,et["engine/unavailable"]):
se("run/stalled",`RUN printed nothing for ${n} s and was stopped`,et["run/stalled"]);return of(i,t)}async function gz(e,t,n){
let{failure:r,step:o,onbuild:i}=t;if(r.kind!=="run"||r.line===null||i)return t;let s=await Ds(e,n,o,r.line),a=`${r.hint}\
; open a shell before this step with: ${s}`;return{...t,debugCommand:s,failure:{...r,hint:a}}}function oe({plan:e,targets:t}){return t.filter(({name:n})=>e.due.includes(n))}function Tt(e,t){return{...e,targets:qr(e.
targets,t)}}function sf({status:e,isOnlyLinked:t}){return e==="pending"&&!t}function mi(e,t,n=[]){let{target:r,diagnosis:o,
damagedLayers:i=[],disk:s=Sl}=t,{plan:a,targets:l,transcript:c,watchedDisks:u}=e,d=({name:f,request:m,imageId:p,transcript:g})=>({
name:f,request:m,imageId:p,transcript:c&&(g??c)});return{...d(De(l,r)),siblings:gn(l).flatMap(f=>f.name===r?[]:d(f)),diagnosis:o,
damagedLayers:i,disk:s,remedies:n,watchedDisks:u,attempts:a.number,startedAt:a.jobStartedAt,attemptStartedAt:e.startedAt}}async function Sr(e,t,n){let r=n.map(({target:i})=>i),o=Tt(t,r);for(let{target:i,trouble:s}of n)s&&(o=await Cn(e,o,{target:i.
name,trouble:s}));return o}async function Cn(e,t,n){let{trouble:r,sharedWith:o}=n,i=e.watched.signal.aborted&&!("diagnos\
is"in r),s=r instanceof Error&&!(r instanceof E)?null:n.target;if((i||s===null)&&t.failures.length>0)return t;let a=d=>({
...t,failures:[...t.failures,d]});if(i)return a(await hz(e,t));let{request:l,name:c}=s===null?D_(t):De(t.targets,s),u={target:c,
isOfNoTarget:s===null,sharedWith:o};return"diagnosis"in r?a({...u,...r}):r instanceof Error?a({...u,diagnosis:Ie(di(r))}):
a({...u,diagnosis:await iy(e.session,l,r)})}async function af(e,t,{failed:n,builds:r}){let o=n?await Cn(e,t,n):t,[i]=o.failures;
if(!n||!i||e.watched.signal.aborted)return o;let s=o.targets.filter(({name:c,status:u})=>c!==i.target&&u==="pending"&&r.
has(c)),a=({transcript:c})=>c?.errors[0]?.step,l=[];for(let c of s){let{request:u,transcript:d,name:f}=c,m=a(c);if(!d?.errors.
length||m&&m.target!==f)continue;let p=await iy(e.session,u,{transcript:d,exitCode:1}),g=s.flatMap(h=>h!==c&&m&&a(h)===m?
h.name:[]);QT(p,i.diagnosis)&&l.push({target:f,diagnosis:p,sharedWith:g})}return{...o,failures:[...o.failures,...l]}}async function hz({
session:e,settings:t,watched:n},r){let o=n.watch.stopped(),i=o?.silences.find(({step:d})=>d)?.step?.id,s=r.transcript?.steps.
find(d=>d.id===i)?.target,a=r.targets.find(d=>d.name===s),{request:l,name:c}=a??D_(r),u={stopped:o,transcript:a?.transcript??
r.transcript};return{target:c,isOfNoTarget:!a,diagnosis:await P_(e,l,t,u)}}function D_(e){let t=oe(e);return t.find(sf)??
t.find(({status:r})=>r!=="finished")??De(t,e.plan.due[0]??"")}async function lf(e,t,n=[]){if(t.plan.delivers==="with-build"||t.failures.length>0)return t;let r=oe(t).map(({name:o,request:i})=>{
let s=Pi(n.includes(o)?yd(i):i);return[o,{...s,env:{...s.env,BUILDX_METADATA_PROVENANCE:"max"}}]});return sy(e,t,new Map(
r))}async function sy(e,t,n){let{run:r,soFar:o}=await ay(e,t,n),i=r.targets.map(a=>r.builds.has(a.name)?{...a,metadata:null}:
a),s=new Map(r.targets.map(({name:a,metadata:l})=>[a,l]));return af(e,{...Tt(o,i),provenances:s},r)}async function ay({job:e,
watched:t,limited:n},r,o){let i=r.plan.number===1&&!r.transcript,s={...t,justListed:i?r.foresight?.listings:void 0},a=e.
run(s,r.targets,o),l=XT(n),c=await a.catch(d=>({targets:[],transcript:null,builds:new Map,failed:{target:null,trouble:Lt(
d)}}));c.transcript?.steps.some(({phase:d})=>d!=="boot")&&Mk(n.docker);let u={...r,targets:qr(r.targets,c.targets),transcript:c.
transcript??r.transcript,watchedDisks:l()};return{run:c,soFar:u}}function Tl(e){return H(Qa(e),"no-cache","no-cache-filt\
er")}function cf(e,t){if(!t.transcript)return e;let n=e.targets.map(r=>{let o=De(t.targets,r.name).transcript;return t.plan.
due.includes(r.name)&&o&&r.transcript?{...r,transcript:L_(o,r.transcript)}:r});return{...e,targets:n,transcript:L_(t.transcript,
e.transcript??t.transcript)}}function L_(e,t){if(e===t)return e;let n=({name:a,instruction:l,target:c,index:u,platform:d,
title:f})=>l&&c?`${d} ${u} ${f}`:a,r=new Set(e.steps.map(n)),o=t.steps.filter(a=>a.status==="failed"||!r.has(n(a))),i=new Map(
t.steps.filter(bs).map(a=>[n(a),a])),s=e.steps.map(a=>a.status==="cached"&&i.get(n(a))||a);return{...t,steps:[...s,...o]}}function uf(e){let t=JSON.parse(e??"{}")["buildx.build.provenance"],{source:n,layers:r={}}=t?.metadata?.["https://mobypr\
oject.org/buildkit@v1#metadata"]??{};if(!n?.locations)return null;let o=Object.entries(n.locations).map(([i,{locations:s=[]}])=>({
lines:s.map(({ranges:a})=>a[0]?.start.line),stack:r[`${i}:0`]?.[0]??[]}));return({firstLine:i})=>o.filter(({lines:s})=>s.
includes(i)).map(({stack:s})=>s)}async function A_(e,t,n,r){let{layers:o,root:i}=t,s=async()=>e.legacy||!e.session.docker.buildx?null:uf((await Md(e,t)).
metadata),a=n?.(o.at(-1)?.instruction??i.from).length?n:await s();if(!a)return{checkpoint:t,recorded:a,unrecorded:[],layersAbove:0};
let l=o.map(({instruction:p})=>a(p).some(({length:g})=>g>0));if(r&&o.length>0&&!l.includes(!0)&&yz(e,t,a))throw new Error(
`the daemon lists no layers for ${i.base}`);let c=({instruction:p})=>a(p).length>0,u=o.filter((p,g)=>!l[g]&&c(p)),d=o.findIndex(
p=>u.includes(p)&&p.step?.status!=="done"),f=l.slice(0,d<0?void 0:d).lastIndexOf(!0)+1,m=o.slice(f).filter(c).length;return{
checkpoint:gr(t,f),recorded:a,unrecorded:ly(u),layersAbove:m}}function ly(e){return e.flatMap(({step:t})=>t?.status==="c\
ached"?t:[])}function yz({request:e},{root:t},n){if(t.base==="scratch"||I(e,"build-context"))return!1;let r=n(t.from);return r.
length>0&&r.every(({length:o})=>o===0)}function As({checkpoint:e,recorded:t},n=e.layers.length){let r=e.layers[n-1]?.instruction??
e.root.from;return t?.(r).toSorted((o,i)=>i.length-o.length)[0]??[]}function df(e,t,n){return t.some(({type:r,createdAt:o})=>!(o>=e)&&(!n||r!=="regular"))}async function $_({session:e,request:t},n,{
steps:r,legacy:o},i){let s=r.filter(({phase:c,operation:u})=>c==="pull"&&u!=="load-metadata");if(o)return r.some(({status:c})=>c===
"cached")||!s.every(ol);for(let{image:c}of Ce(n).buildsInDaemon?s:[]){let u=c?new Set([c,c.replace(/@.*/,"")]):[];for(let d of u)
if(await z(e,d).catch(()=>!0))return!0}let a=await i(),l=I(t,"cache-from")&&r.some(c=>c.phase!=="pull"&&ol(c));return!a||
df(performance.timeOrigin,a,l)}async function B_(e,t,n,r,o){let i=df(r,n,!o&&I(e.request,"cache-from"));return Ce(t).buildsInDaemon?
i||o:i&&(await(await Rn(e)).containers(e.session)).length>0}async function ff(e,t){if(e.legacy)return null;let n=[],o=await(await Ed(
e,t,async()=>(n=await rt(e.session,e.builder??await Rn(e)),n))).id().catch(()=>null),i=o?eo(n)(o):[];return i.length>0?i:
null}function N_(e,t){return!(e.createdAt>=t)||Ct(e)&&zn(e)===null}var pi={saved:25e6,compared:1e7,recorded:25e6};function cy({allowance:e},t){return t>e.seconds?!1:(e.seconds-=t,!0)}function mf({
memory:e},{machine:t,ids:n}){return n.map(r=>e.recall(`${t.name} ${r}`,t.bootedAt))}function M_(e,t){return mf(e,t).findLastIndex(
n=>n?.verdict==="checked")+1}function F_({memory:e},{machine:t,ids:n},r,o){n.length>0&&e.remember(n.slice(r).map(i=>[`${t.
name} ${i}`,o]))}function pf(e,t){let n=mf(e,t),r=n.at(-1),o=r?.verdict??n.find(s=>s?.verdict&&s.verdict!=="checked")?.verdict,
i=!r?.isOld&&(r?.bytes??0)/t.bytesPerSecond>e.allowance.seconds;return o??(i?"skipped":null)}async function uy(e,t){return mf(
e,t).at(-1)?.isOld??t.isOldAbove(M_(e,t))}function _l(e){return e.damage.length>0||e.unread.length===0?{...e,contents:"c\
hecked"}:{...e,contents:e.unread.every(({isPartly:t})=>t)?"partly":"skipped"}}async function Il(e,t,n,r,o){let i=pf(t,n);
if(i)return{damage:[],unread:[],contents:i};let s=await uy(t,n),a=r/n.bytesPerSecond;if(!s&&!cy(t,a))return F_(t,n,-1,{isOld:s,
bytes:r}),{damage:[],unread:[],contents:"skipped"};e.onReading?.({isOld:s,bytes:r,seconds:a});let l=_l(await o()),c=l.contents;
return l.damage.length===0&&(c!=="skipped"||e.signal.reason instanceof Pr)&&F_(t,n,c==="checked"?M_(t,n):-1,{verdict:c,isOld:s,
bytes:r}),l}function U_(e,t){let n=mf(e,t),r=n.findLastIndex(o=>o?.isOld)+1;return{layers:n.length,oldLayers:r,bytes:n.at(
-1)?.bytes??0}}async function j_(e,t,n,{inDaemon:r,machine:o,...i}){let s=await A_(e,t,n,r),a,l=()=>(a??=ff(e,t),a),c=async()=>(await l())?.
slice(0,-s.layersAbove||void 0);async function u(){return await i.predatesBoot()?(await l())?.slice(s.recorded?-s.layersAbove:
-t.layers.length)?.some(({createdAt:b})=>b<o.bootedAt)??!0:!1}let d=As(s),f=d.length===0&&!r&&!il(s.checkpoint)?await c()??
[]:null,m=f?.map(({id:y})=>y)??Ht(d.map(({digest:y})=>y)),p=r?pi.saved:pi.compared;async function g(y){return await i.predatesBoot()?
(await c())?.slice(y>0&&m.length>0?y-m.length:0)?.some(w=>N_(w,o.bootedAt))??!0:!1}async function h(y){let b=x=>x/p<=y,w=f?
_e(f):_e(d)*Nh;return b(w)&&!b(await i.bytes())&&_e(await c()??[])||w}return{...s,stack:{machine:o,ids:m,bytesPerSecond:p,
isOldAbove:g},isUnrecordedOld:u,bytes:h}}async function dy(e,t,n,r){if(n.length===0)return[];let o=await bz(e,t,r).catch(()=>null);return n.map(i=>q_(i,t,o))}function gf(e,t,n){
let r=e instanceof ml?e.diagnosis:null;if(!r?.prunable||M(r.failure)!=="engine/cache-corrupt")return{damage:[],unread:[ti(
null,e)]};let o=ut({problem:Rh,isUnmountable:!0,cause:r.cause,copy:n?"layer":"snapshot"});return{damage:[q_(o,{checkpoint:t,
recorded:null},null)],unread:[]}}async function bz(e,{checkpoint:t,recorded:n},r){if(t.root.base==="scratch")return 0;if(t.
layers.length===0)return Number.POSITIVE_INFINITY;let o=(n?.(t.root.from)??[]).flatMap(({length:i})=>i||[]);return o.length>
0?Math.min(...o):r?Cs(e,gr(t,0),async({layers:i})=>i.length-(e.legacy?0:1)):null}function q_(e,t,n){let{index:r}=e,{root:o,
layers:i}=t.checkpoint,s=i.length===0||null;n!==null&&(r??0)>=n?s=!1:n!==null&&r!==null&&(s=!0);let a=r===null||s?null:i.
find((l,c)=>As(t,c+1).length>r);return{...e,base:o.base==="scratch"?null:o.base,inBase:s,step:a?.step??null,steps:i.flatMap(
({step:l})=>l??[])}}async function W_(e,t,n){let r=await H_(e,t,n);if(!("differences"in r))return[r];let{layers:o,differences:i}=r,[s]=i;if(!s)
return[];e.session.onMismatch?.();for(let a of i){let l=await G_(e,t,o.length,a);if(!l)continue;let{file:c,problem:u,layer:d}=l;
return[ut({file:c,problem:u,copy:"snapshot",layers:o,index:d})]}throw new kn(`a step changed ${s.file}, but BuildKit lef\
t that out of its layer, so an image lacks the change`)}async function G_(e,t,n,r){let o=n-1-r.layer;if(o===0||r.kind===
"missing")return r;if(t.layers.length===0)return r.kind==="changed"||await wz(e,t.root.base)?r:null;let i=gr(t,Math.max(
0,t.layers.length-o)),s=await H_(e,i,[]);if(!("differences"in s))throw new Error(s.problem);let a=s.differences.find(({layer:l})=>l===
r.layer);return a?G_(e,i,s.layers.length,a):null}async function wz(e,t){return(await rt(e.session,await Rn(e))).flatMap(
r=>zn(r)??[]).some(r=>Ze(r,t))}async function H_(e,t,n){let r=Ss();try{await pl(e,t,"oci",c=>xs(c,r))}catch(c){let u=vs(
r,$(c),{blobs:n,layers:[]});if(!u)throw c;return u}let[o]=ll(r,"index.json"),i=vs(r,null,o);if(i)return i;if(o?.os!=="li\
nux")throw new Error("only the layers of Linux images can be compared");let s=so(ks(r,o.blobs)),a=[];return await pl(e,t,
"tar",async c=>{a=await Pd(s,ws(c))}),{layers:o.layers,differences:a}}function V_(e,t,n){let{checkpoint:r,stack:o}=t,i=r.layers.at(-1)?.stage,s=[i?Zt(i):r.root.base];return Cs(e,r,a=>{let l=o.
ids.length>0?o.ids:Ht(a.layers);return Il(e.session,n,{...o,ids:l},a.size,async()=>{let{damage:c,unread:u}=await ci(e.session,
[{...a,tags:s}]),d=c.map(({imageId:f,...m})=>m);return{damage:await dy(e,t,d,!0),unread:u}})})}async function K_(e,t,n){
let r=await t.bytes(n.allowance.seconds);return!t.recorded&&t.checkpoint.layers.length>0&&await Ud(e,r),Il(e.session,n,t.
stack,r,()=>Sz(e,t))}function Sz(e,t){let n=As(t).map(({digest:r})=>r);return W_(e,t.checkpoint,n).then(async r=>({damage:await dy(
e,t,r,!1),unread:[]}),r=>gf(r,t.checkpoint,!1))}async function z_(e,t,{reader:n,isStrict:r,readsNew:o,matters:i,store:s,recorded:a},l){let{signal:c}=e.session,u=({damage:g=[],
unread:h=[],contents:y="not-needed"})=>{l.damage.push(...g),l.unread.push(...h),l.contents=Yn(l.contents,y)},d=(g,h)=>(c.
throwIfAborted(),h().catch(y=>u(_l(gf(y,g,s.inDaemon))))),f=[];for(let g of t){let h=o?g:SE(g);il(h)||!i(g,!0)||await d(
g,async()=>{let y=await j_(e,h,a,s);if(!i(g,y.unrecorded.length>0))return;let b=!y.recorded&&!e.legacy&&g.isSource&&g.layers.
at(-1)?.step?.status==="cached",w=(b||y.unrecorded.length>0)&&(r||await y.isUnrecordedOld()),x=b&&w?ly(h.layers):y.unrecorded;
l.isInDoubt||=w,l.unrecorded.push(...x),x.length>0&&u({contents:"skipped"});let k=y.stack.ids.length>0&&!pf(n,y.stack);il(
y.checkpoint)||f.push({...y,isOld:k&&await uy(n,y.stack)})})}l.hasOldLayers||=l.isInDoubt||f.some(({isOld:g})=>g);let m=({
checkpoint:g})=>g.layers.length;for(let g of f.toSorted((h,y)=>Number(y.isOld)-Number(h.isOld)||m(y)-m(h))){if(l.damage.
some(({inBase:b,base:w})=>b&&w===g.checkpoint.root.base))continue;let h=pf(n,g.stack),y=s.inDaemon?V_:K_;await d(g.checkpoint,
async()=>u(h?{contents:h}:await y(e,g,n)))}let p=s.inDaemon?void 0:f.find(({checkpoint:g})=>!g.isSource);p&&(l.reused=U_(
n,p.stack))}function J_(e,t,n,r,o){let i=({step:s,instruction:a})=>n?n(a).length>0&&n(a).every(({length:l})=>l===0):s&&(s.status==="\
done"||r.includes(s));return(e.legacy?[]:t).flatMap(s=>{let a=s.layers.findIndex(i);return a<0?[]:{build:e,checkpoint:s,
count:s.layers.length-a,inDaemon:o}})}async function Y_(e,t){let{build:n,checkpoint:r,inDaemon:o}=t,s=!o||e.allowance.seconds<
1/0?await xz(e,t):0;if(cy(e,s/pi.recorded)){if(o)return Cs(n,r,async()=>{});await Ud(n,s),await kz(n,r)}}async function xz({
memory:e},{build:t,checkpoint:n,count:r}){let{dockerfile:o,root:i,layers:s}=n,a=s.map(({instruction:d})=>o.lines.slice(d.
firstLine-1,d.lastLine)),l=JSON.stringify(["stage",t.request.context,i.base,a,r]),c=e.recall(l,0);if(c)return c.bytes;let u=_e(
(await ff(t,n))?.slice(-r)??[]);return e.remember([[l,{bytes:u}]]),u}async function kz(e,t){let n=new AbortController,r={
...e.session,signal:AbortSignal.any([e.session.signal,n.signal])};await pl({...e,session:r},t,"oci",async o=>{for await(let i of o)
n.abort()}).catch(o=>{if(!n.signal.aborted)throw o})}async function X_(e,t){let{request:n,transcript:r,listCache:o}=t,i=r.steps.flatMap(({phase:c,image:u})=>c==="pull"&&u?.includes(
"@")?u:[]),s={...e,bases:i},a={damage:[],unread:[],unrecorded:[],isInDoubt:!1,contents:"not-needed"},l=[];try{let c=r.builder??
await Rn({session:s,request:n}),u=t.readsNew||await $_({session:s,request:n},c,r,o);if(!u&&!t.isStrict)return{...a,toRecord:l};
let d=await Oz(s,t,c),f=d.inDaemon&&u?await bE(s,r.steps):[];if(f.length>0)return{...a,damage:f,contents:"checked",toRecord:l};
let m=await vd(s,t),p=m.length===1?uf(t.metadata):null;for(let{build:g,checkpoints:h}of m){if(u&&await z_(g,h,{...t,store:d,
recorded:p},a),a.damage.length>0)break;let y=h.filter(b=>t.matters(b,!0));l.push(...J_(g,y,p,a.unrecorded,d.inDaemon))}}catch(c){
a.unread.push(ti(null,s.signal.aborted?s.signal.reason:c)),a.contents=Yn(a.contents,"skipped")}return{...a,toRecord:a.damage.
length>0||a.isInDoubt?[]:l}}async function Oz(e,{request:t,transcript:{legacy:n},reader:r,mindsBoot:o,listCache:i},s){n&&
await Gc(e);let{buildsInDaemon:a,hasPods:l}=Ce(s),c=n||!e.docker.buildx||a&&(await kt(e)).sharesLayers,u=await(c?fi(e):nf(
e,s)),d=l?` ${process.cwd()} ${t.bake?"":t.context}`:"",{bootedAt:f}=u,m=async()=>await i()??[],p=async()=>B_({session:e,
request:t},s,await m(),f,r.memory.wasUsedBefore(f)),g=o?void 0:Promise.resolve(!1);return{inDaemon:c,machine:{...u,name:u.
name+d},predatesBoot:()=>g??=p(),bytes:async()=>_e((await m()).filter(({type:h})=>h==="regular"))}}var fy=30,Rz=120,vz=5,Ez=10;async function Pl(e,{deadline:t,when:n},{doing:r,isUnlimited:o=n==="always",onWait:i},s){let a=Date.
now(),l=new AbortController,c=o?[]:[fy,fy+Rz].map(b=>No(l,b)),u={bytes:0,seconds:0},d,f=()=>u.bytes>0?`, ${ve(u.bytes)}`:
"",m=()=>{if(d)return;i?.(),e.log.info(`${r}${f()}`,"progress"),d=setInterval(()=>e.log.info(`${r}${f()}: ${Math.round((Date.
now()-a)/1e3)} s so far`,"progress"),Ez*1e3).unref()},p=setTimeout(m,vz*1e3).unref(),g=t(),{signal:h}=g===null?e:T(e,Math.
max(0,g)),y={...e,signal:AbortSignal.any([h,l.signal]),isInHaste:n!=="always",onReading(b){u.bytes+=b.bytes,u.seconds+=b.
seconds,b.isOld&&c.forEach(clearTimeout),u.seconds>Yh&&m()},onMismatch:()=>clearTimeout(c[0])};return s(y).finally(()=>[
p,d,...c].forEach(clearTimeout))}function hf({log:e,signal:t},{when:n},r,{damage:o,unread:i}){n==="auto"||o.length>0||i.
length===0||(t.aborted?e.warn(`gave up checking ${r} after ${fy} s; "verify-contents: always" has no time limit`):e.warn(
`${r} could not be checked: ${[...new Set(i.map(({message:s})=>s))].join("; ")}`))}var Cz="the engine's storage is damaged; `buildmedic doctor --deep --fix` on this machine removes what holds the layer";
async function $s(e,t,{name:n,request:r,transcript:o},i,{failed:s,onWait:a,isSuspect:l=!1,isTested:c,metadata:u=null}){let d=s!==
void 0&&!["run","dockerfile","test"].includes(s.failure.kind);d&&t.memory.forget();let f=!s&&!l&&!t.isThorough,p=await Pl(
e,t,{doing:"Checking whether the reused layers are intact",onWait:a},async g=>{let h=await X_(g,{request:r,transcript:o??
i,failed:s?.step?.instruction?s.step:null,lacksSource:s?.failure.reason==="missing-file",metadata:u,listCache:()=>t.listCache(
g,r),reader:f?t.quickReader():El(t),mindsBoot:t.when==="auto",isStrict:t.when==="always",readsNew:d||l,matters:(...y)=>!f||
c||VT(r,...y)});return e.signal.aborted||hf(g,t,"some layers",h),h});return t.found.set(n,{...p,hasOldLayers:p.hasOldLayers||
t.found.get(n)?.hasOldLayers}),t.contents.set(n,p.contents),p}function yf({unrecorded:e}){let t=e.length>1?` and ${e.length-
1} more`:"";return`The engine has no checksums for a reused step that was never exported: ${e[0]?.name}${t}`}async function bf(e,t,{
name:n,request:r,deliveries:o},{builder:i},{failed:s,onWait:a}={}){let{when:l}=t;if(l!=="always"&&(l!=="auto"||s))return;
let c=gt(r)&&(!i||Ce(i).buildsInDaemon),u=!s&&(o.length>0||c),{toRecord:d=[],hasOldLayers:f=!1}=t.found.get(n)??{},m=d.filter(
({checkpoint:y})=>y.isSource||!u),p=l==="always"||f,g=p?El(t):t.quickReader();await Pl(e,t,{doing:"Recording checksums f\
or later checks",isUnlimited:p,onWait:a},async y=>{let b=[];for(let w of m){let x={...w.build,session:y};await Y_(g,{...w,
build:x}).catch(k=>b.push($(k)))}l==="always"&&b.length>0&&!e.signal.aborted&&e.log.warn(`some checksums could not be re\
corded: ${b[0]}`)})}function Dl(e,t){let[n]=e;if(!n)return null;let o=`${n.inBase?`a layer of ${n.base}`:n.step?`the lay\
er of ${n.step.name}`:"a reused layer"} is damaged: ${n.problem}`,i=t?`${o}. The build failed with: ${t.failure.message}`:
o,s=se("engine/cache-corrupt",i,Cz,{step:t?.failure.step??null}),a={step:t?.step??null,output:t?.output??[],prunable:!0};
return{...Ie(s,n.cause??o),...a}}function Q_(e,t){let{message:n,cause:r,hint:o,step:i,file:s,sources:a}=e.failure,l={...e.failure,message:wf(t(n)),cause:r&&
wf(t(r)),sources:a.map(c=>({...c,file:t(c.file),message:wf(t(c.message))})),hint:t(o),step:i&&t(i),file:s&&t(s)};return{
...e,failure:l,output:e.output.map(t),places:e.places.map(c=>({...c,path:t(c.path),message:wf(t(c.message)),directory:c.
directory&&t(c.directory)})),source:e.source.map(t),cause:t(e.cause),debugCommand:e.debugCommand&&t(e.debugCommand),command:e.
command&&t(e.command)}}var my=500;function wf(e){let t=e.replace(/[\r\n]+/g," ");return t.length<=2*my?t:`${t.slice(0,my)}\
 \u2026 ${t.slice(-my)}`}async function Ll({redact:e},{isBake:t,targets:n},{target:r,isOfNoTarget:o,diagnosis:i},{withFile:s}){let a=Q_(await s(i,
De(n,r).request),e);return t&&!o?{...a,failure:{...a.failure,target:r}}:a}async function Al({session:e,job:t,settings:n},{
targets:r},o){let i=await Ll(e,{...t,targets:r},o,n),{showEarly:s=()=>e.log.notice?.(Qu(i),i.failure)}=n,a=!1;return()=>{
a||s(i),a=!0}}var xf=S(X(),1);function Sf({name:e,request:t}){return JSON.stringify([process.cwd(),t.context.replace(/#.*/,""),e,A(t,"target")])}function Z_({
memory:e},t){return!bd(t.request)&&!e.recall(`reran ${Sf(t)}`,Ls())}function eI({memory:e},t){e.remember(t.map(n=>[`rera\
n ${Sf(n)}`,{}]))}function py(e){let t=N(e.request,"build-arg").filter(n=>/^BUILDKIT_CACHE_MOUNT_NS(?!=buildmedic-)/.test(n));return JSON.
stringify(["mounts",Sf(e),t])}async function tI(e,t){let n=(0,xf.createHash)("sha256").update(t.map(py).join()).digest("\
hex").slice(0,12),r=({request:a})=>N(a,"build-arg").some(l=>l.includes(n)),o=async({request:a})=>rt(e,await Rn({session:e,
request:a})),i=t[0]&&!t.some(r)?await o(t[0]).catch(()=>[]):[],[s]=i.filter(({type:a})=>a==="exec.cachemount").toSorted(
(a,l)=>l.createdAt-a.createdAt).flatMap(({description:a})=>new RegExp(`${n}-[\\da-f-]{36}`).exec(a)?.[0]??[]);return{id:s??
`${n}-${(0,xf.randomUUID)()}`,areNew:!s}}function nI({memory:e},t,n){e.remember(t.map(r=>[py(r),{id:n}]))}function rI({memory:e},t){
let n=e.recall(py(t),0);return n?ps(t.request,n.id):t.request}async function oI(e,t,n,r){let{limited:o,checks:i}=e,s=t.transcript?.steps??[],a=s.some(_z)?await tI(o,n):null,l=a?.areNew===
!1?"on the cache mounts of an earlier such build":"without the cache",c=n.flatMap(({name:p})=>i.found.get(p)??[]).map(yf);
for(let p of c)o.log.info(`${p}. Building again ${l}.`);let u=Yt(t.targets,p=>a&&n.includes(p)?ps(p.request,a.id):p.request),
d=a?.areNew===!1?r:[...r,...n.map(({name:p})=>p)],f=await lf(e,{...t,targets:u,failures:[]},d),[m]=f.failures;if(m&&i.when===
"auto"&&Tz(m,s)){let p=m.diagnosis.step?.name;return o.log.warn(`${p} fails without the cache, so its cached result is u\
sed, and was not checked.`),null}return a&&nI(i,n,a.id),{rebuilt:f,uncached:d}}function Tz({diagnosis:{failure:e,step:t}},n){
return n.some(({name:o,status:i})=>o===t?.name&&i==="cached")&&e.owner==="app"&&e.transient!==!0}function _z({instruction:e}){
return e?.flags.some(t=>/^--mount=.*type=cache/.test(t))??!1}async function gy(e,t,n=[]){let{limited:r,checks:o,settings:i}=e,{plan:s,transcript:a,foresight:l}=t,[c,...u]=t.failures;
if(!(s.checksLayers||l&&l.expects!=="new-builder")||!a||c&&!sI(e,c))return t;let f=[],m=c&&await Al(e,t,c),p={failed:c?.
diagnosis,onWait:m,isTested:i.test!==null},g=c?[De(t.targets,c.target)]:oe(t);for(let h of g){if(!c&&o.found.get(h.name)?.
isInDoubt===!1)continue;let y=t.provenances.get(h.name),b=await $s(r,o,h,a,{...p,metadata:y}),w=Dl(b.damage,c?.diagnosis??
null);if(w)return{...t,failures:[{target:h.name,diagnosis:w,damagedLayers:b.damage},...u]};c||r.signal.throwIfAborted(),
b.isInDoubt&&(n.includes(h.name)?o.when==="always"&&r.log.warn(`${yf(b)}. It was not checked.`):f.push(h))}if(f.length>0){
m?.();let h=await oI(e,t,f,n);return h?gy(e,h.rebuilt,h.uncached):t}for(let h of g)await bf(r,o,h,a,p);return{...t,failures:c?
[{...c,damagedLayers:[]},...u]:[]}}async function iI(e,t){let{limited:n,checks:r}=e,{targets:o,transcript:i}=t;if(r.when===
"never"||!i)return t;let s=[];for(let a of t.failures){let l=De(o,a.target),c=async()=>({failed:a.diagnosis,onWait:await Al(
e,t,a)}),u=sI(e,a)&&await $s(n,r,l,i,await c()),d=u&&Dl(u.damage,a.diagnosis)||a.diagnosis;s.push(u?{...a,diagnosis:d,damagedLayers:u.
damage}:a)}return{...t,failures:s}}function sI({limited:e},{diagnosis:t,damagedLayers:n}){return!n&&!e.signal.aborted&&KT(
e,t)}function $l({diagnosis:e}){return e.failure.reason==="cache-corrupt"}var aI=10,Iz=["DOCKER_HOST","DOCKER_CONTEXT","DOCKER_BUILDKIT","BUILDX_BUILDER","DOCKER_DEFAULT_PLATFORM","SOURCE_DATE_E\
POCH"];async function lI(e,t,n){if(await Pz(e)){for(let{name:a}of n)t.contents.set(a,"skipped");return{inputs:new Map,expects:"\
new-builder",builders:[]}}let r=new Map,o=await fI(e,n,r).catch(()=>new Map),i=await Promise.all(n.map(a=>Lz(e,t,a,o.get(
a.name))));if(i.every(a=>a!==null)){for(let{name:a,contents:l}of i)t.contents.set(a,l);return{inputs:o,listings:r,expects:"\
cached",builders:i.map(({builder:a})=>a)}}let s=n[0]&&await Dz(T(e,aI),t,n[0].request);return{inputs:o,listings:r,expects:s?
"new-builder":"reuse",builders:[]}}async function Pz(e){return e.docker.buildx?!1:(await kt(T(e,aI)).catch(()=>null))?.isComparable===
!1}async function Dz(e,t,n){let r=await t.listCache(e,n);return!r||df(performance.timeOrigin,r.filter(({type:i})=>i==="r\
egular"),!1)?!1:t.memory.wasUsedBefore(Ls())?(await Ne(e.docker,A(n,"builder"),e.signal).catch(()=>null))?.buildsInDaemon===
!1:!0}async function Lz(e,{memory:t},{name:n,request:r},o){let i=o?t.recall(o,Ls()):null;o&&i?.isElsewhere&&(i=t.recall(
o,(await cI(e,i.builder)).bootedAt));let s=vl(r)?i?.contents:i?.isExported&&"not-needed";return s?{name:n,contents:s,builder:i?.
builder?.name}:null}function cI(e,t){return nf(e,t??{name:"default",driver:Ko})}async function uI(e,{memory:t},n,r){let{
isElsewhere:o}=await cI(e,n);t.remember(r.map(([i,s])=>[i,{builder:n,isElsewhere:o,...s}]))}async function dI(e,t,n){let r=await fI(
e,t).catch(()=>null);return t.filter(({name:o})=>r?.has(o)&&r.get(o)===n.inputs.get(o))}async function fI(e,t,n){let r=await Qi(
new Map(t.map(({name:i,request:s})=>[i,s])),e.signal,n),o=new Map;for(let{name:i,request:s}of t){let a=r.filter(({target:m})=>m===
i),l=([m,p])=>a.find(g=>g.name===m)?.files??/^(docker-image|target):|\b[\da-f]{40}\b/.test(p);if(I(s,"no-cache")||I(s,"n\
o-cache-filter")||![...qt(s)].every(l))continue;let c=ce(s).from==="git"?null:(await ue(e,s)).text,u=H(ro(s),"secret","s\
sh","cache-from","file").flags,d=a.map(m=>en(m.folder,m.files??[])),f=Iz.map(m=>Re(s,m));o.set(i,en(JSON.stringify([s.context,
c,u,Se(s),f,d]),[]))}return new Map(t.flatMap(({name:i,links:s=[]})=>{let a=[i,...s].map(l=>o.get(l));return a.includes(
void 0)?[]:[[i,`build ${a.join()}`]]}))}var yy="the daemon dropped the image; check its log, its free disk space and any proxy on its socket";async function kf(e,t){
let n=J(t,"load"),r=n.length>0?await Az(e,t,we(n)):{};return"diagnosis"in r?{target:M(r.diagnosis.failure)==="engine/una\
vailable"?t:lr(t,{state:"failed"}),trouble:r}:{target:lr(t,r)}}async function Az(e,t,n){let r=Ji(t),o=n[0]??r[0]??"the i\
mage",i=(s,a={})=>(e.log.warn(`${o} was not verified: ${s}`),a);try{let s=await $z(e,n,r);if("diagnosis"in s)return s;let a=Es(
s);if(a)return by(o,[{...a,imageId:s.id}]);let l=await oo(e,s,Le(t.request));if(l.status==="fails")return hy(`${o} was l\
oaded, but its layers do not mount`,l.message);if(r.length===0)return i("the build reported no digest to compare it with");
let c={digest:s.id,size:s.size};if(l.status==="mounts")return{...c,state:"verified"};let u=`it is the image just built, \
but the check that its layers mount could not run: ${l.message}`;return i(u,c)}catch(s){e.signal.throwIfAborted();let a=be(
s);return dh(s)?i(`the daemon refuses to show it: ${a}`):ze(s)!==null?hy(`the daemon cannot show ${o}`,a):Bs("engine/una\
vailable",`the daemon cannot be reached to verify ${o}: ${a}`)}}async function $z(e,t,n){let r=null;for(let o of t)if(!r?.
tags.some(i=>G(i)===G(o))){if(r=await z(e,o),!r)return Bz(e,o);if(n.length>0&&!n.includes(r.id))return Nz(o,r,await mI(e,
n))}return r??=await mI(e,n),r??Bs("load/missing","the build succeeded, but the daemon does not have its image",yy)}async function Bz(e,t){
let n=hy(`the daemon cannot show ${t}`,await nl(e,t)??"");return n.diagnosis.failure.reason==="cache-corrupt"?n:Bs("load\
/missing",`the build succeeded, but the daemon has no image ${t}`,yy)}async function mI(e,t){for(let n of t){let r=await z(
e,n);if(r)return r}return null}function Nz(e,t,n){let r=`${e} points at ${t.id.slice(0,19)}, not at the image just built`;
if(!n)return Bs("load/stale",r,yy);let o=`another job on this daemon took the tag; give each job its own tag, or use the\
 id ${n.id}`;return{...Bs("load/stale",r,o),tagWasTaken:!0}}function by(e,t){let n=`${e} was loaded, but is damaged: ${t[0]?.
problem}`;return{diagnosis:Ie(se("load/cache-corrupt",n,"remove the images and build cache that hold the layer; `buildme\
dic doctor --deep --fix` does that"),t[0]?.cause??n),damagedLayers:t}}function hy(e,t){return Bs(to(t),`${e}: ${t}`)}function Bs(e,t,n=et[e]){
return{diagnosis:Ie(se(e,t,n))}}async function Ns(e,t,n,{failed:r,onWait:o,isSuspect:i}={}){let{when:s,isThorough:a}=t,l=J(n,"load"),c=a||i||s==="on-fai\
lure"&&r!==void 0,u=t.found.get(n.name)?.reused;if(l.length===0||s==="never"||!(c||u?.layers))return{target:n};async function d(m){
let p=await Mz(m,[...Ji(n),...we(l)]),g={machine:await fi(m),ids:Ht(p.layers).slice(0,c?void 0:u?.layers),bytesPerSecond:pi[(await kt(
m,p)).keepsBlobs?"compared":"saved"],isOldAbove:async b=>b<(u?.oldLayers??0)},h=c||r?El(t):t.quickReader(),y=Math.max(p.
size,u?.bytes??0);return Il(m,h,g,y,async()=>ci({...m,bases:await Fz(e,n)},[p]))}let f=we(l)[0]??"the image";return Pl(e,
t,{doing:`Checking the daemon's copy of ${f}`,onWait:o},async m=>{let p=await d(m).catch(g=>_l({damage:[],unread:[ti(null,
g)]}));return t.loadedContents.set(n.name,p.contents),p.damage.length>0?{target:lr(n,{state:"failed"}),trouble:by(f,p.damage)}:
(e.signal.throwIfAborted(),hf(m,t,`the files of ${f}`,p),{target:c&&p.contents!=="checked"?lr(n,{state:"unverified"}):n})})}
async function Fz(e,{request:t}){let n=await ue(e,t).catch(()=>null);return(n?xe(n).stages:[]).flatMap(({base:o,parent:i})=>i||
o==="scratch"?[]:o)}async function Mz(e,t){for(let n of t){let r=await z(e,n);if(r)return r}throw new Error("the daemon \
does not have it")}async function pI({limited:e,checks:t},n){let{plan:r}=n,o=oe(n);if(t.when!=="auto"||r.checksLayers||n.failures.length>0||
o.every(({request:l,pushing:c})=>Pe(l)||c))return n;let i=r.number>1?n.targets:Yt(n.targets,l=>rI(t,l)),s=await lI(e,t,oe(
{...n,targets:i})),a=s.expects==="reuse"&&r.delivers==="with-build"&&o.every(l=>Z_(t,l));return{...n,targets:i,foresight:s,
plan:a?{...r,delivers:"after-build"}:r}}function wy({plan:e,foresight:t,transcript:n,ranToDeliver:r}){return r.length>0?
!1:e.delivers!=="with-build"?!0:t?.expects==="cached"&&t.builders.every(o=>o===n?.builder?.name)}async function gI(e,t){
let{limited:n,checks:r}=e,{plan:o,foresight:i,transcript:s,failures:a}=t;if(!s||a.some($l))return t;o.delivers==="after-\
build"&&t.ranToDeliver.some(({phase:d})=>d==="run")&&eI(r,oe(t));let c=o.delivers==="with-build"&&wy(t),u=oe(t).flatMap(
d=>{let f=i?.inputs.get(d.name),m=(d.transcript??s).steps.some(bs);if(!f||d.status!=="finished"||c)return[];let g=vl(d.request)&&
!m&&r.found.get(d.name)?.unread.length===0?zd(r,d.name):void 0;return[[f,{isExported:d.deliveries.length>0||d.isOnlyLinked===
!0,contents:g}]]});return u.length>0&&!n.signal.aborted&&await uI(n,r,s.builder,u),t}async function hI(e,t){let{limited:n,checks:r}=e,{transcript:o,foresight:i}=t;if(!o||!i||i.expects==="new-builder"||wy(t))
return t;let s=oe(t).filter(({status:c})=>c==="built"),a=await Uz(e,t);for(let{name:c}of s.filter(u=>!a.includes(u)))r.contents.
set(c,"skipped");let l=s.filter(c=>a.includes(c));for(let c of l){let{damage:u}=await $s(n,r,c,o,{}),d=Dl(u,null);if(!d)
continue;let f={target:c.name,diagnosis:d,damagedLayers:u};return{...bI(t,[c]),failures:[f,...t.failures]}}for(let c of l)
await bf(n,r,c,o);return t}async function Uz({limited:e,settings:t},n){let r=oe(n),o=({request:s})=>Nn(s)||N(s,"cache-to").
some(a=>a.includes("dest="));return(t.test||r.some(o))&&n.foresight?dI(e,r,n.foresight):r}async function yI({limited:e,checks:t},n){
let[r,...o]=n.failures;if(n.failures.some($l)&&t.memory.forget(),t.when==="never"||!r||!$l(r))return n;let i=r.diagnosis.
failure.kind==="load",s=[...r.damagedLayers??[]],a=[];for(let l of n.targets.filter(({status:c})=>c==="built"||c==="fini\
shed")){let c=l.transcript??n.transcript;if(l.name===r.target||!c||e.signal.aborted)continue;let u=i?(await Ns(e,t,l,{isSuspect:!0})).
trouble?.damagedLayers??[]:(await $s(e,t,l,c,{isSuspect:!0})).damage;u.length>0&&a.push(l),s.push(...u)}return a.length===
0?n:{...bI(n,a),failures:[{...r,damagedLayers:s},...o]}}function bI(e,t){let n=t.map(r=>lt({...r,status:"pending",pushing:void 0},
r.deliveries,()=>({state:"failed"})));return{...e,targets:qr(e.targets,n)}}var SI=S(Lo(),1),xI=S(hn(),1);var Sy=S(de(),1),xy=S(_(),1);function Bl({digest:e}){return`blobs/${e.replace(":","/")}`}async function Of(e,t){let n=await t(e),{config:r,layers:o,manifests:i=[]}=JSON.
parse(n.toString()),s=await Promise.all(i.map(a=>Of(a,t)));return{descriptor:e,bytes:n,blobs:r?[r,...o??[]]:[],children:s}}
async function Rf(e){let{manifests:[t]=[]}=JSON.parse(await(0,Sy.readFile)((0,xy.join)(e,"index.json"),"utf8"));if(!t)throw new Error(
"the builder exported no image");return Of(t,n=>(0,Sy.readFile)((0,xy.join)(e,Bl(n))))}function gi(e){return[...e.children.
flatMap(gi),e]}function ky(e){let t=gi(e).flatMap(({blobs:n})=>n.filter(({urls:r})=>!r?.length));return[...new Map(t.map(
n=>[n.digest,n])).values()]}async function wI(e,t,n,r){let[o,...i]=n.blobs.map(Bl),s={...n.descriptor,annotations:{"io.c\
ontainerd.image.name":r}},a={"oci-layout":{imageLayoutVersion:"1.0.0"},"index.json":{schemaVersion:2,manifests:[s]},...o&&
{"manifest.json":[{Config:o,Layers:i,RepoTags:[r]}]}},l=[...gi(n).map(({descriptor:f})=>f),...ky(n)].map(Bl),c=Object.entries(
a).map(([f,m])=>({name:f,data:JSON.stringify(m)})),u=Qk(c,t,[...new Set(l)],e.signal).on("error",()=>{}),d=await Fr(e,"/\
images/load",{quiet:!0},u,ae);if(d)throw new Error(d)}var jz=4,qz=600,Wz=60,Fs=class extends Error{};async function kI(e,t,n,r){let{registry:o,path:i}=fn(t),s={...await zh(e,
o,r),path:i};async function a(u,d){let f=await yr(s,"pull",d)("GET",u,{accept:ul});if(!f)throw new Fs(`${t} has no ${u}`);
return f}let{signal:l}=T(e,Wz,s.host);return{...await Of(n,async({digest:u})=>(0,xI.buffer)(await a(`manifests/${u}`,l))),
openBlob:({digest:u},d)=>a(`blobs/${u}`,d)}}async function OI(e,t,n,{insecure:r,stallSeconds:o}){let{registry:i,path:s}=fn(
n),a={...await zh(e,i,r),path:s};async function l(f){let m=new AbortController,p=No(m,o??qz,a.host),g=AbortSignal.any([e.
signal,m.signal]);await f(yr(a,"pull,push",g),g,()=>p.refresh()).catch(h=>Promise.reject(g.aborted?g.reason:h)).finally(
()=>clearTimeout(p))}let c=f=>l(async(m,p,g)=>{let h=await Gz(m,f);if(!h)return;async function*y(x){for await(let k of x)
g(),yield k}let b=SI.Readable.from(y(await t.openBlob(f,p)),{objectMode:!1}),w={"content-type":"application/octet-stream",
"content-length":String(f.size)};if(!await m("PUT",h,w,b))throw new Error("the registry lost an upload that had begun")}),
u=({descriptor:{digest:f,mediaType:m=""},bytes:p},g=f)=>l(async h=>{if(!await h("PUT",`manifests/${g}`,{"content-type":m},
p).catch(async b=>{if(!(b instanceof On)||b.status===429||b.status>=500)throw b;let w=await fl(h).resolve(g).catch(()=>null);
if(w?.digest!==f)throw b;return w}))throw new Error("the registry does not find what it was just sent")}),d=Je(jz);await d.
map(ky(t),c).finally(()=>d.clearQueue());for(let f of gi(t))await u(f);return f=>u(t,f)}async function Gz(e,{digest:t}){
if(await e("HEAD",`blobs/${t}`,{}).catch(i=>i instanceof On&&i.status===401?null:Promise.reject(i)))return null;let r=await e(
"POST","blobs/uploads/",{});if(!r)throw new Fs("the registry has no such repository");let{location:o}=r.headers;if(!o)throw new Error(
"the registry named no place for the upload");return`${o}${o.includes("?")?"&":"?"}digest=${encodeURIComponent(t)}`}var EI=S(pt(),1),CI=S(Ge(),1);var vf={is:"unknown",why:"it shows nothing of the push, so it hides the repository from this login, or the builder reach\
es another registry at that address"},Hz=4;function RI(e,t){let{digests:n=[],configs:r=[]}=t??{},o=me(u=>e.resolve(u)),i=me(
u=>e.manifest(u)),s=me(u=>e.hasBlob(u));async function a(u){if(!$h(u)){let f=u.platform?.os==="unknown"?"an attestation":
lo(u)||"an image";return await o(u.digest)?void 0:`the manifest of ${f}, ${u.digest}`}let d=(await i(u.digest))?.manifests;
return d?(await Promise.all(d.map(a))).find(Boolean):`the index ${u.digest}`}async function l(u,{digest:d,before:f,state:m}){
return u.digest===d?!0:d?u.digest!==f&&n.indexOf(u.digest)>n.indexOf(d):n.includes(u.digest)?!0:!t||t.transcript.exported.
hasIndex||$h(u)||m==="pending"&&u.digest===f?!1:r.includes((await i(u.digest))?.config?.digest??"")}let c=me(async u=>{let{
manifests:[d]=[],config:f}=await i(u)??{};return d?c(d.digest):f!==void 0&&await e.createdAt(f.digest)>performance.timeOrigin});
return async u=>{let{name:d,digest:f,before:m,byDigest:p,state:g}=u;if(p&&!f)return{is:"missing",why:"it was not pushed"};
let h=await o(p&&f?f:ye(d??"").tag);if(h&&await l(h,u)){let x=await a(h);return x?{is:"missing",why:`it lacks ${x}`}:{is:"\
live",image:h}}let y=h&&h.digest!==m&&!n.includes(h.digest)?h.digest:null;if(g==="pending")return y&&(m!==void 0||await c(
y))?{is:"moved",digest:y}:{is:"missing",why:"it was not pushed"};let b=f?await o(f):null;if(!b&&!(await Promise.all(r.slice(
0,Hz).map(s))).includes(!0))return vf;let w=b&&!await a(b)?b:void 0;return y&&(m!==void 0||b)?{is:"moved",digest:y,image:w}:
h?{is:"missing",why:`the tag still names ${h.digest}, not ${f??"ours"}`,image:w}:{is:"missing",why:f&&!b?`it has no mani\
fest ${f}`:"it has no such tag",image:w}}}function Ef(e){let t=e instanceof On?e.status:0,n=e instanceof Error&&"code"in
e&&e.code==="ECONNRESET",r=t===429?"rate-limited":t>=500||n?"unavailable":void 0,o=$(e instanceof AggregateError?e.errors[0]:
e);return{is:"unknown",why:e instanceof SyntaxError?"its answer, or Docker's login, is not JSON":o,passing:r}}var Vz={now:()=>performance.now(),sleep:(e,t)=>(0,CI.setTimeout)(e,void 0,{signal:t})},Kz=6e4,vI=5e3,zz=[250,750,1500,2500,
4e3,5e3,6e3,8e3,1e4,1e4,12e3],Jz=2;async function Ms(e,t,n=Vz){let r=new Map,o=n.now(),i=Xt(t);for(let l of[0,...zz]){l>
0&&await n.sleep(l,e.signal);for(let[u,d]of await Yz(e,t,i))(d.is!=="unknown"||(r.get(u)??d).is==="unknown")&&r.set(u,d);
e.signal.throwIfAborted();let c=n.now()-o;if(i=i.filter(u=>c<Qz(u,r.get(u))),i.length===0)break}let s=new Map,a=t.deliveries.
map(l=>{let c=r.get(l);if(!c)return l;let u={...l,...Zz(l,c)};return s.set(u,c),u});return{target:{...t,deliveries:a},answers:s}}
function Yz(e,t,n){let r=me(i=>RI(i,t.pushing)),o;return Is(e,$n(t.request),i=>Promise.all(n.map(async s=>{let a=s.name??
"",l=await r(i(a))(s).catch(Ef);return!(l===vf||l.is==="missing"||l.is==="moved")||!t.pushing||!$r(fn(a).registry)?[s,l]:
(o??=e4(e,t),[s,await o?l:Xz])})))}var Xz={is:"unknown",why:"the builder may mean another machine by that address"};function Qz(e,t){
return!jt(e)||!t||t.is==="live"?0:t.is==="unknown"&&t!==vf?t.passing?vI:0:t.is==="moved"&&t.image&&e.before!==void 0?vI:
Kz}function Zz({state:e},t){switch(t.is){case"live":return{state:"verified",digest:t.image.digest,descriptor:t.image,before:null};case"\
moved":return{state:t.image?"unverified":"pending",movedTo:t.digest};case"missing":return{state:e==="pending"?e:"failed"};case"\
unknown":return{}}}async function e4(e,{pushing:t}){return Ce(t?.transcript.builder).needsDaemon?(await tt(T(e,Jz)).catch(
()=>null))?.Name===(0,EI.hostname)():!1}function Oy(e,t){let{pushing:n,request:r}=e,o=Xt(e);if(o.length===0||n&&!n.metDamage&&Ot(e))return{is:"done"};for(let[d,
f]of t)if(f.is==="unknown"&&!d.byDigest&&(n||Kp(d)))return{is:"hold",push:d,why:f.why,passing:f.passing};if(!n||n.metDamage||
zt(r).length>1)return{is:"build"};if((I(r,"no-cache")||I(r,"no-cache-filter"))&&e.status==="pending"&&Wi(e))return{is:"b\
uild"};let s=n.digests.findLast(d=>[...t.keys()].some(f=>f.digest===d)),[a,l]=[...t].find(([,{image:d}])=>d&&d.digest===
(s??d.digest))??[],c=l?.image;if(!a||!c||o.some(({byDigest:d})=>d))return{is:"build"};let u=o.filter(d=>t.get(d)?.is!=="\
live"||d.digest!==c.digest);return{is:"copy",repository:ye(a.name??"").repository,image:c,to:u}}var _I=S(X(),1),II=S(_(),1);async function Cf(e,t,n,r){let{transcript:o,exitCode:i}=r,s={target:t,trouble:i===0?void 0:r};if(!st(n)||Pe(n)||i!==0&&!e.
docker.buildx)return s;i===0&&e.docker.buildx&&t4(n,o);let a=g=>ji(g,ou(n)),{target:l,trouble:c}=await(e.docker.buildx?n4(
e,t,a(t),r):e.log.relay(g=>r4(e,t,a(t),g))),u=o.steps.filter(({phase:g})=>g==="push");if(c&&!c.transcript.push&&u.length===
0&&o.pushed.length===0)return{target:l,trouble:c};let d=[...o.pushed,...u.flatMap(({exported:g})=>g??[])],f=[...TI(d),...TI(
a(l)).reverse()],{configs:m}=o.exported,p={...l.pushing,transcript:o,result:{imageId:l.imageId,metadata:l.metadata},configs:m.
length===0&&l.imageId?[l.imageId]:m,digests:[...new Set([...l.pushing?.digests??[],...f])],isInDoubt:!c&&i!==0};return{target:{
...l,pushing:p},trouble:c}}function TI(e){return[...new Set(e.flatMap(({digest:t})=>t??[]))]}function t4(e,t){let n=zt(e).
map(i=>i.get("type"));if(I(e,"push")||n.some(i=>i==="image"||i==="registry")||DI(t).size>0)return;let o=`nothing was pus\
hed: this builder ignores push=true in an output of type=${n[0]}`;throw new E("config/unsupported",o,"add an output of t\
ype=registry")}async function n4(e,t,n,r){let{exitCode:o,transcript:i}=r,s=DI(i),a=({name:m})=>s.get(G(m??"")),l=Ki(t,"c\
ontainerimage.digest"),c=n.filter(m=>a(m)===null),u=c.length>0?await o4(e,i):null,d=lt(t,n,m=>{let p=a(m);return p?Us(p):
p===null?Us(u?i4(u,m,l):l):o===0?Us(m.byDigest&&s4(m,i)||l):{}});return o===0?{target:d}:!(o===1&&c.length>0&&c.length===
n.length)||e.signal.aborted||$e(i,1).failure.kind!=="registry"?{target:d,trouble:r}:{target:{...d,imageId:i.exported.configs[0]??
null}}}function Us(e){return{state:"unverified",digest:e}}async function r4(e,t,n,r){let o=t;for(let i of n){let s=i.name??
"",a=(0,II.join)(e.scratch,`digest-${(0,_I.randomUUID)()}`),l=e.docker.imitation?.pushArguments(o.imageId??s,s,a)??["--",
s],c="",{exitCode:u,transcript:d}=await ss(e,["docker","push",...l],{},(m,p)=>(c=(c+p).slice(-1024),r(m,p)));if(u!==0)return{
target:o,trouble:{exitCode:u,transcript:{...d,push:s}}};let f=await as(a)??/digest: (sha256:[0-9a-f]{64})/.exec(c)?.[1];
o=lt(o,[i],()=>Us(f??null))}return{target:o}}async function o4(e,{exported:t}){let[n]=t.configs;return n?(await z(e,n).catch(
()=>null))?.repoDigests??null:null}function i4(e,t,n){let r=e.filter(o=>PI(o,t)).map(o=>ye(o).digest);return r.includes(
n)?n:r.length===1?r[0]??null:null}function s4(e,{pushed:t}){let n=t.filter(({name:o})=>!Uo(o)&&PI(o,e)),r=new Set(n.map(
({digest:o})=>o));return r.size===1?[...r][0]:void 0}function PI(e,{name:t}){return G(ye(e).repository)===G(ye(t??"").repository)}
function DI(e){let t=e.steps.filter(({operation:n,status:r})=>n==="push-image"&&r==="done");return new Map([...t.map(({image:n})=>[
G(n??""),null]),...a4(e).filter(({name:n})=>Uo(n)).map(({name:n,digest:r})=>[G(n),r])])}function a4({steps:e,pushed:t}){
let n=t.at(-1),r=e.filter(({operation:i})=>i==="export-image");if(!n||r.length>0&&r.every(({status:i})=>i==="done"))return t;
let o=e.map(({error:i})=>/^failed to push (\S+): /.exec(i??"")?.[1]).find(Boolean);return t.filter(i=>o?G(i.name)!==G(o):
i!==n)}async function Tf(e,t,n,r){let o=new AbortController,i={...e,signal:AbortSignal.any([e.signal,o.signal])},s={insecure:$n(
t.request),stallSeconds:e.watch?.stallSeconds},a=new Map,[l,c]=[t,n[0]?.name??""];try{let u=await r();for(let d of new Set(
we(n).map(f=>ye(f).repository)))c=d,a.set(d,await OI(i,u,d,s));for(let d of n){c=d.name??"";let{repository:f,tag:m}=ye(c);
d.byDigest||await a.get(f)?.(m),l=lt(l,[d],()=>Us(u.descriptor.digest)),e.log.info(`Pushed ${c}@${u.descriptor.digest}`)}
return{target:l}}catch(u){return{target:l,trouble:e.signal.aborted?Lt(u):l4(c,u)}}finally{o.abort()}}function l4(e,t){let{
why:n}=Ef(t),r=`failed to push ${e}: ${n}`;if(t instanceof Fs)return new E("registry/not-found",r,"create the repository\
 in the registry, or correct its name");if(t instanceof On){let i=Nr(`failed to push ${e}: unexpected status: ${n}`,{certain:!0,
phase:"push"});if(i?.code.startsWith("registry/"))return new E(i.code,r,i.hint??et[i.code],i.transient?{transient:!0}:{})}else if(/certificate|\bSSL\b/i.
test(n))return new E("registry/tls",r,"make this machine trust the registry's certificate, or list it as insecure");let o="\
check the registry's status and this machine's DNS and proxy settings, then build again";return new E("registry/unavaila\
ble",r,o)}async function AI(e,t,n){let{pushing:r}=t;if(!qi(t))return{target:t,request:n};if(r&&Ot(t))return LI(t,r,n);let{target:o,
answers:i}=await Ms(e,t),s=Oy({...o,request:n},i);if(Jo(o))return{target:o,trouble:Ry(J(o,"push"))};if(s.is==="hold")return{
target:o,trouble:NI(s)};let a=s.is==="copy"?await BI(e,o,s):{target:o};if(a.trouble)return a;if(r&&s.is!=="build"&&Ot(a.
target))return LI(a.target,r,n);let l=!r||r.metDamage?c4(a.target):a.target;return{target:l,request:ga(n,we(Xt(l)))}}function c4(e){
return lt({...e,pushing:void 0},Xt(e),({state:t,digest:n,before:r})=>({state:"pending",digest:null,before:t==="verified"?
n:r}))}async function $I(e,t){if(Ot(t))return{target:t};let{target:n,answers:r}=await Ms(e,t),o=Oy({...n,status:"built"},
r);return o.is==="hold"&&o.passing?{target:n,trouble:NI(o)}:o.is==="copy"?BI(e,n,o):{target:n}}async function BI(e,t,{repository:n,
image:r,to:o}){e.log.info(`Copying ${n}@${r.digest} to ${ge(we(o))}`);let i=$n(t.request),s=await Tf(e,t,o,()=>kI(e,n,r,
i)),a=s.trouble instanceof E?s.trouble.failure:null;return!a||a.reason==="rate-limited"||a.reason==="unavailable"?s:(e.log.
info(a.message),{target:s.target})}function _f(e){return`another job has moved ${ge(e.map(({name:t,movedTo:n})=>`${t} to\
 ${n}`))}`}function Ry(e){let t=`this build's image is not in the registry: ${_f(e)}, and it was not taken back`;return new E(
"push/missing",t,"if this image should have the tag, run the job again")}function NI({push:e,why:t,passing:n}){let r=`ca\
nnot finish the push, because the registry does not show whether another job has moved ${e.name}: ${t}`,o=n?"build again\
 when the registry has recovered":"run the job again; for retries, this machine must be able to pull that tag";return new E(
`registry/${n??"unavailable"}`,r,o)}function LI(e,t,n){let r=Kr(e)===t.digests.at(-1)?{...e,...t.result}:e,o=ga(n,[]);if(!N(
o,"cache-to").some(a=>ee(a).get("type")!=="inline")&&!Wi(r))return{target:{...r,status:"built"}};let s=te(o,{name:"outpu\
t",value:"type=cacheonly"});return{target:r,request:gt(o)?s:o}}var FI=S(W(),1),MI=S(_(),1);var u4=3;async function UI(e,t,n,r,{id:o,imageId:i,metadata:s,transcript:a}){let l=J(t,"load"),c={...t,metadata:s,imageId:l.
length>0||!r?o:i},u=ou(n),d=r?await f4(e,c,u,r,a):await d4(e,c,u,o,a);return d.trouble?d:Rt(d.target,async f=>{let m=r||
st(t.request)?we(l):le(t.request);for(let p of m)await jI(e,o,p);return{target:ru(f)}})}async function jI(e,t,n){await Un(
e,t,n).catch(r=>{e.signal.throwIfAborted();let o=`the tested image cannot be named ${n}: ${be(r)}`;throw ze(r)===null?new E(
"engine/unavailable",o,et["engine/unavailable"]):ze(r)===404?new E("load/missing",o,"find out what removes images from t\
his daemon"):new E("config/invalid",o,"correct the tag")})}async function d4(e,t,n,r,o){let i={...e,docker:{...e.docker,
buildx:null}};async function s(l,c,u){await jI(e,r,c);let d=ga(t.request,[c]),f=await Cf(i,l,d,{exitCode:0,transcript:o}),
m=ji(f.target,[c])[0]?.digest;if(f.trouble||m===r||(await z(e,c))?.id===r||(await z(e,r))?.repoDigests.some(h=>h.endsWith(
`@${m}`)))return f;let p=lt(l,ji(l,[c]),()=>({state:"pending",digest:null,before:m??void 0})),g=`another job on this dae\
mon took ${c} as it was pushed, so the registry got an untested image`;return u===0?{target:p,trouble:new E("load/stale",
g,"give each job its own tag, or use a container builder")}:(e.log.warn(`${g}. Pushing the tested one over it.`),Rt(p,h=>s(
h,c,u-1)))}let a={target:t};for(let l of n)if(a=await Rt(a.target,c=>s(c,l,u4-1)),a.trouble)break;return a}async function f4(e,t,n,r,o){
if(n.length===0)return{target:t};let i=await Rf(r),{digest:s}=i.descriptor,a=gi(i).flatMap(({blobs:[d]})=>d?.digest??[]),
l=[...(t.pushing?.digests??[]).filter(d=>d!==s),s],c={imageId:t.imageId,metadata:t.metadata},u={...t,pushing:{...t.pushing,
transcript:o,result:c,configs:a,digests:l}};return e.log.info("Pushing the tested image"),Tf(e,u,ji(u,n),async()=>({...i,
openBlob:d=>(0,FI.createReadStream)((0,MI.join)(r,Bl(d)))}))}var m4=["image","registry","docker","oci"],p4="type name dest tar push push-by-digest name-canonical registry.insecure s\
tore unpack".split(" ");function hi({request:e,isOnlyLinked:t}){return t||Pe(e)?!1:I(e,"load")||I(e,"push")||Ue(e).some(
vy)||gt(e)}function vy(e){return m4.includes(e.get("type")??"")}function If(e,t){let n=(o,i)=>new E("config/unsupported",
`test cannot be used ${o}`,i),r=zt(e);if(new Set(r.map(o=>ke(new Map([...qI(o)].sort())))).size>1)throw n("with outputs \
that push the image in different forms","give them the same options");if(Ue(e).some(o=>o.has("context")))throw n("with a\
 load into another Docker context","make that context the current one");if(t&&r.some(o=>it(o.get("push-by-digest")??"")))
throw n("with push-by-digest on the daemon's own builder","use a container builder");if(st(e)&&le(e,r).length===0)throw new E(
"config/invalid","a push needs a tag","add a tag")}function qI(e=new Map){return new Map([...e].filter(([t])=>!p4.includes(
t)))}function WI(e,{name:t,layout:n},r){let o=H(e,"tag","load","push","output");if(!r)return te(o,{name:"tag",value:t});
let i=Ue(e),[s]=[...zt(e),...i.filter(d=>vy(d)&&!d.has("dest"))],a=le(e,s?[s]:[]).join(","),l=n?{type:"oci",dest:n,tar:"\
false",...a&&{name:a},...st(e)&&{"attestation-inline":"true"}}:{type:"image",name:t},u=[...i.filter(d=>d.has("dest")).map(
d=>{let f=le(e,[d]).join(",");return d.delete("push"),vy(d)&&f?d.set("name",f):d}),new Map([...Object.entries(l),...qI(s)])];
return te(o,...u.map(d=>({name:"output",value:ke(d)})))}var VI=S(X(),1),KI=S(de(),1),zI=S(_(),1);var GI=S(hn(),1);var HI=256;async function Pf(e,t){let{SystemTime:n}=await U(e,s=>s.info()),r=Date.parse(n)/1e3,o={since:r-(Date.now()-t)/
1e3-1,until:r};return(await U(e,async s=>(0,GI.text)(await s.getEvents(o)))).split(`
`).flatMap(s=>s?JSON.parse(s):[])}function Nl(e,t){return e.some(({Action:n,Actor:r})=>n==="tag"&&r?.Attributes?.name===
t)}function js(e,t){let n=je(t),r=s=>{let a=je(s);return["local",n.split("/")[0]].includes(a)?n:a.includes("/")?a:je(`${n.split(
"/")[0]}/${a}`)},o=e.find(s=>r(s)===n)??e.toSorted().find(s=>r(s).startsWith(`${n}/`));if(o)return o;let i=`test cannot \
run: the image is for ${e.join(", ")}, and this machine runs ${n}`;throw new E("config/unsupported",i,`add ${n} to the p\
latforms, or use a runner that fits the image`)}function JI({scratch:e},t){let n=(0,VI.randomUUID)();return{name:`localhost/buildmedic-staged:${n}`,alias:`localhost/bui\
ldmedic-test:${n}`,layout:t?null:(0,zI.join)(e,`image-${n}`)}}async function YI(e,t,n){let{layout:r,name:o}=n;if(!r)return n;
let i=await Rf(r),s=i.children.map(({descriptor:p})=>lo(p)),a=s.filter(p=>!p.startsWith("unknown/")),l=a.length>0?js(a,await jn(
e)):"",c=i.children[s.indexOf(l)]??i,{keepsBlobs:u}=await kt(e),d=u&&J(t,"load").length>0?i:c,f=(u?d.descriptor:d.blobs[0])?.
digest??"",m=await z(e,f)?void 0:Date.now();return await wI(e,r,d,o).catch(p=>{e.signal.throwIfAborted();let g=to(be(p)),
h=g==="load/unusable"?"load/import-failed":g,y=`the daemon could not load the image to test: ${be(p)}`;throw new E(h,y,"\
check the daemon's log and its free disk space")}),{...n,addedAt:m}}async function XI(e,t,n){await g4(at(e),t,n).catch(r=>e.
log.warn(`could not remove the temporary names of ${t.alias}: ${$(r)}`)),t.layout&&await(0,KI.rm)(t.layout,{recursive:!0,
force:!0}).catch(()=>{})}async function g4(e,{name:t,alias:n,addedAt:r},o){let i=await z(e,n);i?.tags.includes(t)?await Dt(
e,n):i&&await Oa(e,i.id,n);let s=await z(e,t);!s||r&&!J(o,"load").some(jt)&&await h4(e,s.id,n,r).catch(()=>!1)&&await Dt(
e,t).then(()=>!0,()=>!1)||await Oa(e,s.id,t)}async function h4(e,t,n,r){let o=(await Pf(e,r)).filter(({Actor:i})=>i?.ID===
t);return Nl(o,n)&&o.filter(({Action:i})=>i==="load"||i==="create").length<=1}var y4=4;function Df(e){return async(t,n)=>{let{plan:r}=n,o=oe(n).flatMap(({staged:l})=>l?.passed?.transcript??[]);if(!o[0])
return e(t,n);let i=oe(n).filter(({staged:l})=>!l?.passed),s=i.every(({isOnlyLinked:l})=>l)?n:await e(t,{...n,plan:{...r,
due:i.map(({name:l})=>l)}}),a=new Set([...o.flatMap(({steps:l})=>l),...s.transcript?.steps??[]]);return{...s,plan:r,transcript:{
...s.transcript??o[0],steps:[...a]}}}}async function QI({watched:e,settings:t},n){let{request:r,target:o}=n,{staged:i}=o;
if(!t.test||!hi(o)||!r)return n;if(!i?.passed)throw new Error(`the image of ${o.name} was not tested`);return gt(r)&&o.deliveries.
length===0&&le(r).length>0&&e.log.warn(iu(null)),UI(e,o,r,i.layout,i.passed)}async function ZI({session:e},t){let n=!e.signal.
aborted&&!t.failures.some(b4),r=t.targets.filter(({staged:o,status:i})=>o&&!(n&&o.passed&&(i==="pending"||i==="built")));
return Tt(t,await Ey(e,r))}function b4({diagnosis:{failure:e}}){return["engine","load","unknown"].includes(e.kind)||e.reason===
"disk-full"}function Ey(e,t){return Je(y4).map(t,async n=>(n.staged&&await XI(e,n.staged,n),{...n,staged:void 0}))}async function eP(e,t){let{delivers:n}=t.plan,r=oe(t);if(t.failures.length>0)return t;if(n==="never")return Cy(t,r,"with\
held");let o=[];for(let l of r){let c=n==="with-build"?l.request:Tl(l.request),u=await Rt(l,async d=>QI(e,await AI(e.watched,
d,c)));if(o.push(u),u.trouble instanceof Error)return Sr(e,t,o)}let i=await w4(e,t,o),s=oe(i).filter(({status:l,isOnlyLinked:c})=>l===
"built"&&!c),a=Gn(oe(i),s).filter(({isOnlyLinked:l})=>l);return cf(Cy(i,a,"built"),t)}async function tP(e,t){let n=t.failures.
some(({diagnosis:i})=>i.failure.owner==="platform"),r=await Promise.all(oe(t).map(i=>e.tags.noted(i,n))),o=[];for(let i of r.
filter(({status:s})=>s==="built")){let{target:s,trouble:a}=await Rt(i,l=>$I(e.watched,l));o.push({target:a?{...s,status:"\
pending"}:s,trouble:a})}return Sr(e,Tt(t,r),o)}function Cy(e,t,n){return Tt(e,t.map(r=>({...r,status:n})))}async function w4(e,t,n){
let{watched:r}=e,o=new Map(n.flatMap(({target:m,request:p})=>p?[[m.name,p]]:[]));if(!n.some(({target:m,request:p})=>p&&!m.
isOnlyLinked)){let m=t.transcript??n.find(({target:p})=>p.pushing)?.target.pushing?.transcript??null;return Sr(e,{...t,transcript:m},
n)}let i=n.map(({target:m})=>m),{run:s,soFar:a}=await ay(e,Tt(t,i),o),l=n.filter(({trouble:m})=>m);for(let[m,p]of o){let[
g,h]=[De(a.targets,m),s.builds.get(m)];if(!h||g.isOnlyLinked)continue;let{target:y,trouble:b}=await Rt(g,w=>Cf(r,w,p,h));
b?l.push({target:y,trouble:b===h?void 0:b}):l.push({target:await S4(r,y,p)})}let c=l.map(({target:m})=>m),u={...Tt(a,c),
ranToDeliver:s.transcript?.steps.filter(bs)??[]},f=c.some(({name:m,status:p})=>m===s.failed?.target&&p==="built")?u:await af(
e,u,s);return x4(e,f,o)??Sr(e,f,l)}async function S4(e,t,n){let r=jo(n);for(let o of we(J(t,"load")).filter(i=>!r.includes(
i)))await Un(e,r[0]??"",o).catch(()=>{});return ru(t)}function x4({limited:e},t,n){let[r]=t.failures,o=r&&n.get(r.target);
if(!o||e.signal.aborted)return null;let i=De(t.targets,r.target);return!i.pushing||!Ot(i)||Wi(i)||st(o)&&!br(r.diagnosis)?
null:{...Cy(t,[i],"built"),failures:[],failedCacheExport:r}}async function nP(e,t){let{job:n,limited:r,settings:o}=e;if(o.test&&!n.targets.some(hi)){let d="there is no image to tes\
t";if(!n.isBake)throw new E("config/invalid",d,"add an output that is an image, or remove test");t.plan.number===1&&r.log.
warn(`${d}, so the test does not run`)}let i=o.test?oe(t).filter(hi):[],s=(i[0]??oe(t).find(({request:d})=>Rc(d)))?.request,
a=s&&await Qr(r,{request:s,transcript:null}),l=a&&!a.needsDaemon&&await _s(r);if(l){let[d,f]=i[0]?["test","remove test"]:
[`loading an image from the builder ${a.name}`,"push the image or write it to a file"],m=l.isExpected?"engine/unavailabl\
e":"config/unsupported",p=`${f}, or start a Docker daemon on this machine`;throw new E(m,`${d} needs a Docker daemon, an\
d ${l.words}`,p)}let c=i[0]&&await jn(r).catch(()=>null),u=i.map(d=>Rt(d,async f=>{let m=mt(f.request);return c&&m.length>
0&&js(m,c),If(f.request,!1),{target:f}}));return Sr(e,t,await Promise.all(u))}var Ty="check that BuildKit runs there, and that this runner can reach it",k4=5;async function rP(e,t){let[{transcript:n},
[r]]=[t,oe(t)],o=n&&r&&await Qr(e,{transcript:n,request:r.request});return o?rd(o):null}async function oP(e,t){let{diagnosis:n,
transcript:r,request:o}=t,{failure:i}=n,s=p=>({...n,failure:{...i,...p}}),a=A(o,"builder")??"";if(n.cause.includes(`no b\
uilder "${a}" found`)&&us("",process.env).includes(a))return s({owner:"platform",hint:`create it with docker buildx crea\
te, or take it out of ${zg}`});let c=i.owner==="platform"&&["engine","timeout","run","unknown"].includes(i.kind)&&r&&await Qr(
e,t);if(!c)return n;let u=T(e,k4),d=i.reason==="unavailable"?await l0(u,c).catch(()=>[]):[];if(d.length>0)return s({message:`${td(
c,d)}: ${i.message}`,hint:Ty});let f=(await Jg(u,c,t))?.node,m=f?nd(f):c.nodes.map(nd).join(" or ");return s({message:`${i.
message} (on the builder ${c.name}, ${m})`})}var sP=S(_r(),1),aP=S(Mt(),1),Lf=S(de(),1),lP=S(pt(),1),_y=S(_(),1),cP=S(Ge(),1);var O4=20;function iP(e,t){let n=Vu(),r=e?`[${e}] test`:"test";return{name:r,newLines:()=>ur(o=>n.add(yt(o)),t),step(o,i){
let s=n.lines(),a=s.slice(-O4).map(({text:c})=>c);return{...{...Yr("test"),name:r,id:r,progress:null,error:null},target:e,
status:o,seconds:i,output:a,keptOutput:s}}}}var R4=1e3;async function uP(e,{commands:t,image:n,target:r,hidden:o}){let{redact:i,signal:s}=e,a=(0,_y.join)(await(0,Lf.mkdtemp)(
(0,_y.join)(e.scratch,"test-")),"test.sh");await(0,Lf.writeFile)(a,`${t}
`);let l=Object.entries(process.env).filter(([h])=>!o?.test(h)),c={...Object.fromEntries(l),IMAGE:n,...r&&{TARGET:r}},u=iP(
r,i),d=performance.now(),f=h=>v4(a,c,s,async(y,b)=>{let[w,x]=[u.newLines(),qa(i)];try{for await(let k of b.setEncoding("\
utf8"))w.write(k),await h(y,x.push(k))}finally{w.end(),await h(y,x.flush())}}),m=await e.log.relay(f,void 0,{name:u.name,
hasPassed:h=>h===0}),p=s.aborted?"cancelled":m===0?"done":"failed",g=u.step(p,(performance.now()-d)/1e3);return s.aborted&&
await E4(at(e),n).catch(()=>{}),{exitCode:m,step:g}}async function v4(e,t,n,r){let o=await Tr("bash")||"sh";n.throwIfAborted();
let i=(0,sP.spawn)(o,["-e",e],{env:t,stdio:["ignore","pipe","pipe"],detached:Ln}),s=(0,aP.once)(i,"exit"),a=Promise.allSettled(
[r("stdout",i.stdout),r("stderr",i.stderr)]),l=c=>Promise.race([c,(0,cP.setTimeout)(R4,null,{ref:!1})]);for(await Pn(n,()=>s).
catch(()=>(Dn(i,"SIGINT"),l(s))),Dn(i,"SIGKILL"),await s,await l(a);!n.aborted&&i.stdout.readableLength+i.stderr.readableLength>
0;)await l(a);return i.stdout.destroy(),i.stderr.destroy(),await l(a),i.exitCode??128+lP.constants.signals[i.signalCode??
"SIGKILL"]}async function E4(e,t){let n=await U(e,r=>r.listContainers({all:!0}));await Promise.all(n.filter(({Image:r})=>r===
t).map(({Id:r})=>jr(e,r,!0)))}function dP({exitCode:e,step:t},n){let r=Fc({output:t.keptOutput,command:n,exitCode:e}),o={
cause:r?.line??null,step:t.name,testExitCode:e},i=se("test/exit",`the test failed with exit code ${e}`,et["test/exit"],o);
return{...Ie(i),step:t,output:r?.excerpt??t.output}}var fP="read the daemon's log for why it stopped";async function mP(e,t,n){let r=Date.now();await Un(e,t,n);let o=()=>Pf(
e,r).catch(()=>null),i=Nl(await o()??[],n);return async s=>{let a=await z(e,n).catch(c=>{if(e.signal.throwIfAborted(),ze(
c)!==null)return s?null:Promise.reject(c);throw new E("engine/unavailable",`the daemon stopped answering during the test\
: ${be(c)}`,fP)}),l=s&&i?await o():null;if(l&&l.length<HI&&!Nl(l,n))throw new E("engine/unavailable","the daemon restart\
ed during the test, which then failed",fP);return a}}async function pP(e,t){let{limited:n,settings:r}=e,o=oe(t).filter(hi);if(!r.test||t.failures.length>0||!o[0])return t;let i=A(
o[0].request,"builder"),{buildsInDaemon:s,loadsByDefault:a}=await Ne(n.docker,i,n.signal);for(let{request:p}of o)If(p,s);
let l=o.map(p=>({...p,deliveries:a&&gt(p.request)?Ca(p.request):p.deliveries,staged:JI(n,s)})),c=({request:p,staged:g})=>g?
WI(Tl(p),g,n.docker.buildx!==null):Pi(Tl(p)),u=Tt(t,l),d=new Map(oe(u).map(p=>[p.name,c(p)])),f=await sy(e,u,d).catch(p=>Cn(
e,u,{target:null,trouble:Lt(p)})),m=cf(f,t);if(m.failures.length>0)return{...m,failures:m.failures.map(p=>C4(p,l))};for(let{
name:p,staged:g}of l){try{let y=De(m.targets,p),b={...y,staged:await YI(n,y,g)};m=Tt(m,[b]),m=await T4(e,m,b,r.test)}catch(y){
m=await Cn(e,m,{target:p,trouble:Lt(y)})}let h=m.failures.at(-1)?.diagnosis.failure;if(h&&!(r.keepGoing&&h.kind==="test"))
break}return m}function C4(e,t){let{failure:n,cause:r}=e.diagnosis;if(n.kind!=="config"||!t.some(({staged:s})=>s?.layout&&
r.includes(s.layout)))return e;let i={...n,owner:"platform",transient:null,hint:"make room in the runner's temporary fol\
der, where the image waits for its test"};return{...e,diagnosis:{...e.diagnosis,failure:i}}}async function T4(e,t,n,r){let{
job:o,limited:i,settings:s}=e,{name:a,request:l,staged:c,imageId:u}=n,d=await z(i,c.name);if(!d||!t.transcript)throw new E(
"load/missing","the daemon does not have the image to test","check the daemon's log");let f=js([d.platform],await jn(i)),
m=await mP(i,d.id,c.alias),p=mt(l).length>1?` on ${f}, this machine's platform, and on no other`:"";i.log.info(`Testing ${o.
isBake?a:"the image"}${p}`);let g={image:c.alias,target:o.isBake?a:null},h=await uP(i,{commands:r,...g,hidden:s.hiddenFromTest}),
y=R=>({...R,steps:[...R.steps,h.step]}),b={...t,transcript:y(t.transcript)};if(i.signal.aborted)return I4(e,b,a,h.step);
let w=await m(h.exitCode!==0).catch(Lt);if(w instanceof Error)return Cn(e,b,{target:a,trouble:w});if(h.exitCode!==0){let R=dP(
h,r),v=await P4(e,b,n,d.id,R)??{diagnosis:R};return Cn(e,b,{target:a,trouble:v})}if((w??d).id!==d.id){let R="the test ga\
ve the name $IMAGE to another image, so what was built may not have been tested",v=new E("config/invalid",R,"give the te\
st's own images other names");return Cn(e,b,{target:a,trouble:v})}let x=y(n.transcript??t.transcript),k=t.provenances.get(
a)??null,O={id:d.id,imageId:u,metadata:k&&_4(k,l),transcript:x};return Tt(b,[{...n,staged:{...c,passed:O}}])}function _4(e,t){
return JSON.stringify({...JSON.parse(e),"image.name":le(t).join(",")||void 0},null,2)}async function I4(e,t,n,r){let{failures:o}=await Cn(
e,t,{target:n,trouble:Lt(e.limited.signal.reason)}),i=o.slice(t.failures.length).map(({diagnosis:s})=>{let a={...s.failure,
message:`${s.failure.message}, in the test`,step:r.name};return{target:n,diagnosis:{...s,failure:a,step:r,running:[r],output:r.
output}}});return{...t,failures:[...t.failures,...i]}}async function P4(e,t,n,r,o){let{limited:i,settings:s,checks:a}=e,
l={...n,request:H(n.request,"platform"),imageId:r,deliveries:[{kind:"load",name:null,state:"unverified",digest:null}]},{
trouble:c}=await Rt(l,async u=>{let d=s.verifyLoad?await kf(i,u):{target:u};if(d.trouble||s.verifyContents==="never")return d;
let f=await Al(e,t,{target:n.name,diagnosis:o});return Ns(i,a,u,{failed:o,onWait:f})});return!c||!("diagnosis"in c)?null:
["load/cache-corrupt","load/disk-full","engine/unavailable"].includes(M(c.diagnosis.failure))?c:null}async function gP(e,t){let n=J(t,"push").find(({state:s})=>s==="verified"),{name:r,digest:o}=n??{};if(!n||!r||!o||J(t,"l\
oad").length>0)return t;let i=await Is(e,$n(t.request),s=>D4(s(r),o)).catch(()=>{});return lt(t,[n],()=>({size:i}))}async function D4(e,t){
let n=await e.manifest(t),r=n?.manifests?.[0];return(r?await e.manifest(r.digest):n)?.layers?.reduce((i,{size:s=0})=>i+s,
0)}async function hP(e,t,n){if(!t.pushing)return{target:t};let r=n||t.pushing.isInDoubt?await Ms(e,t):null,o=r?.target??t,i=(r&&
L4(e,r.answers))??A4(e,o);if(i)return{target:o,trouble:{diagnosis:i}};let s=e.log.isLive?await gP(e,o):o;return{target:e.
docker.buildx?GO(s):s}}function L4(e,t){let n=a=>[...t].filter(([,l])=>l.is===a),r=a=>{let[l,c]=a[0]??[],u=c&&"why"in c?
c.why:"";return{names:ge(we(a.map(([d])=>d))),why:a.length>1?`for ${l?.name}, ${u}`:u}},[o,i]=[n("missing"),n("unknown")];
if(o.length>0){let{names:a,why:l}=r(o);return Ie(se("push/missing",`the push succeeded, but the registry does not serve ${a}\
: ${l}`,et["push/missing"]))}let s=n("moved").flatMap(([a])=>a.before===void 0?a:[]);if(s.length>0){let a=`the push succ\
eeded, but either the registry dropped it or ${_f(s)}`;return Ie(se("push/missing",a,"if this image should have the tag,\
 run the job again"))}if(i.length>0){let{names:a,why:l}=r(i);e.log.warn(`the push of ${a} was not verified, because the \
registry would not say: ${l}`)}return null}function A4({log:e},t){let n=J(t,"push").filter(({movedTo:r})=>r);return Jo(t)?
Ie(Ry(n).failure):Ot(t)?(n.length>0&&e.warn(`${_f(n)}, and it was not taken back. This build's digest is ${Kr(t)}.`),null):
Ie(se("config/unsupported","the daemon compressed the image differently for each registry, and it could not be copied","\
push with a container builder or the containerd image store, which give every registry one digest"))}async function yP(e,t,n,r){
let i=(r&&t.pushing&&!e.signal.aborted?await Ms(e,t).catch(()=>null):null)?.target??t,s=Xt(i),a=s.filter(jt),l=h=>ge(we(
h).map(e.redact)),c=[...new Set(a.map(({digest:h})=>h))].map(h=>{let y=a.filter(w=>w.digest===h);return`${y.every(({state:w})=>w===
"verified")?"live":"live, as Docker reported,"}${h?` at ${h}`:""}: ${l(y)}`}),u=s.filter(h=>!jt(h)),d=J(i,"push").filter(
({movedTo:h})=>h),f=[...c.length>0?c:["no tag has this build's image"],...c.length>0&&u.length>0?[`not live: ${l(u)}`]:[],
...d.length>0?[`moved by another job: ${l(d)}`]:[]],p=a.length===s.length&&!Ot(i)?a.filter(({digest:h})=>h!==Kr(i)):[],g={
...n.failure,message:[n.failure.message,...f].join("; ")};return{...lt(i,p,()=>({state:"unverified"})),diagnosis:{...n,failure:g}}}async function bP(e,t){let n=new Map;for(let o of t)for(let i of we(J(o,"load")).map(G))n.set(i,(n.get(i)??new Set).add(
o));let r=new Map;for(let[o,i]of n){let s=i.size>1?await z(e,o).catch(()=>null):null,a=d=>s!==null&&Ji(d).includes(s.id),
l=[...i].find(a),c=[...i].filter(d=>!a(d));if(!l||c.length===0)continue;r.set(o,c);let u=c.map(({name:d})=>d).join(", ");
e.log.warn(`${o} is a tag of several targets. It names the image of ${l.name}, and not that of ${u}`)}return t.map(o=>({
...o,deliveries:o.deliveries.filter(({kind:i,name:s})=>i!=="load"||!s||!r.get(G(s))?.includes(o))}))}var $4=8,B4=4;async function wP(e,t){let{session:n,settings:r,checks:o}=e,i=oe(t),s=i.some(sf)?e.late:e.limited;if(t.failures.
length>0&&s.signal.aborted)return t;let a=Je(1);async function l(m){let p=r.verifyLoad?await kf(s,m):{target:m};return p.
trouble?p:a(()=>Ns(s,o,p.target))}async function c(m){let p=await Rt(m,l),g=await Rt(p.target,y=>hP(n,y,r.verifyPush)),h=g.
trouble??p.trouble;return h?{target:g.target,trouble:h}:{target:{...g.target,status:"finished"}}}let u=i.filter(({status:m})=>m===
"built"),d=r.verifyLoad&&u.some(m=>J(m,"load").length>0),f=Je(d?B4:$4);return Sr(e,t,await f.map(await bP(s,u),c))}var N4={build:Df(Iy(nP,pI,lf)),check:Df(gy),test:Df(pP),deliver:eP,verify:Iy(iI,tP,hI,wP,yI)};function Iy(...e){return async(t,n)=>{
let r=n;for(let o of e){let i=r;r=await o(t,i).catch(s=>Cn(t,i,{target:null,trouble:Lt(s)}))}return r}}var F4=60;async function SP(e,t,n,r){
let o=performance.now(),i={failures:[],failedCacheExport:null,transcript:null,watchedDisks:[],provenances:new Map},s={plan:n,
startedAt:Date.now(),targets:n.targets,ranToDeliver:[],...i},a=r.attemptTimeoutSeconds,l=k=>a===null?e:T(e,a+k),c=l(0),u=r.
cache?.watchdog(e,oe(s)),d=FT(c,r.stallTimeoutSeconds,void 0,u),f=AbortSignal.any([c.signal,d.signal]),m={...c,watch:d,signal:f,
wantedOutput:r.retryOnOutput},p=zT(r.verifyContents,n.checksLayers,a),g=UT(e,oe(s),r.verifyPush),h={job:t,settings:r,checks:p,
tags:g,session:e,limited:c,watched:m,late:l(F4)},y=await Iy(...Object.values(N4),ZI,gI)(h,s),b=Math.round(performance.now()-
o),w=[];for(let k of y.failures.slice(0,e.signal.aborted?1:void 0)){let R=e.signal.aborted&&k.diagnosis.failure.kind!=="\
cancelled"?{...k,diagnosis:Ie(uo())}:k,v={...R,...await LT(e,mi(y,R))},C={...v,diagnosis:await oP(e,mi(y,v))};w.push({...C,
shown:await Ll(e,{...t,targets:y.targets},C,r)})}let x=n.due.map(k=>zd(p,k)).reduce(Yn,"not-needed");return{...y,failures:w,
durationMs:b,contents:x,sharedBuilder:await rP(e,y)}}var xP={cacheMisses:[],flakySteps:[]};var kP=S(de(),1),OP=S(pt(),1),RP=S(Ge(),1);var vP={docker:null,buildx:null,buildkit:null,builder:null,driver:null,store:null},M4=5e3,EP=5;async function U4(e,t){return!t||
!(Py()||performance.now()>M4)?null:(await Ne(e.docker,t,T(e,EP).signal)).buildkitVersion?.replace(/^v/,"")??null}function Py(){
return process.env.BUILDMEDIC_REPORT_LOG?.trim()}async function j4(e){let{docker:t}=e,n=t.buildx&&t.hasCli&&yc(),r=n&&await(0,kP.stat)(
n),o=r&&{kind:"buildx",name:`${n} ${r.ino} ${r.ctimeMs}`},i=o&&Wt(o);if(i)return i;let s=await bc(t,T(e,EP).signal);return o&&
s&&Et(o,s),s}function CP(e){let{docker:t}=e,n=(0,RP.setImmediate)().then(()=>j4(e).catch(()=>null));return async r=>{let o=t.
hasCli?(await t.apiClient().catch(()=>null))?.knownInfo():null,i=t.buildx?r?.builder?.driver??null:Ko,s=o?Ho({info:o}).name??
o.Driver??null:null,a=r?.builder?.name??null,l=await U4(e,a).catch(()=>null);return{docker:o?.ServerVersion??null,buildx:await n,
buildkit:l,builder:a,driver:i,store:s}}}function TP(e,t=process.env){return{startedAt:new Date(performance.timeOrigin).toISOString(),
repository:t.GITHUB_REPOSITORY||t.CI_PROJECT_PATH||null,commit:t.GITHUB_SHA||t.CI_COMMIT_SHA||null,ref:t.GITHUB_REF||t.CI_COMMIT_REF_NAME||
null,workflow:t.GITHUB_WORKFLOW||t.CI_PIPELINE_NAME||null,job:t.GITHUB_JOB||t.CI_JOB_NAME||null,runId:t.GITHUB_RUN_ID||t.
CI_PIPELINE_ID||null,runAttempt:t.GITHUB_RUN_ATTEMPT||null,runner:t.RUNNER_NAME||t.CI_RUNNER_DESCRIPTION||(0,OP.hostname)(),
...e}}function Af(e){return{diagnosis:e&&Ie(e),attempts:[],targets:[],isBake:!1,transcript:null,tools:vP,durationMs:0,contents:"\
not-needed",...xP}}function Fl(e,t){let n=e.diagnosis&&t(e.diagnosis),r=e.targets.map(i=>({...i,diagnosis:i.diagnosis&&t(
i.diagnosis)})),o=e.attempts.map(i=>n&&i.failure===e.diagnosis?.failure?{...i,failure:n.failure}:i);return{...e,diagnosis:n,
targets:r,attempts:o}}function _P(e,t){return Fl(e,({failure:n,...r})=>({...r,failure:{...n,target:n.target&&t(n.target)}}))}
function Dy({targets:e},t){let n=e.flatMap(r=>J(r,t)).map(({state:r})=>r);return n.includes("failed")?!1:n.length>0&&n.every(
r=>r==="verified")?!0:null}function qs({transcript:e,diagnosis:t}){let[n,r]=[e?.steps??[],t?.step],o=t||n.some($f)?"canc\
elled":"done";return n.map(i=>r&&i.id===r.id&&i.name===r.name?{...i,status:"failed"}:i.status==="running"?{...i,status:o}:
i)}function $f({status:e,phase:t}){return e==="failed"&&t!=="cache-import"}function Ml(e){return e.filter(({keptGoing:t})=>!t).
length}function Bf({attempts:e,targets:t}){let n=e[0]?.failure;if(!n)return null;let r=t.find(({name:s})=>s===n.target)?.
diagnosis?.failure??e.at(-1)?.failure;if(!r)return M(n);let o=["cancelled","timeout","timeout/stalled","unknown","engine\
/unavailable"].includes(M(r)),i=n.reason===r.reason&&(r.reason==="cache-corrupt"||r.reason==="disk-full");return o||i||M(
n)===M(r)?null:M(n)}function Ul({status:e,deliveries:t,stepsFinished:n}){return e==="finished"||e==="withheld"||e==="pen\
ding"&&n?"built":e==="failed"||t.some(({state:r})=>r==="failed")?"failed":"interrupted"}function PP({targets:e,isBake:t=!1},n){let r={counted:0,progress:yl,treated:null,hasMetDamage:!1};return{...Af(null),targets:e,
isBake:t,phase:"build",startedAt:n,...r}}function DP(e,t){let{plan:n,durationMs:r,transcript:o,failedCacheExport:i,sharedBuilder:s}=t,
[a]=t.failures,l=a?.diagnosis.failure.reason==="cache-corrupt"?gn(t.targets):[];return{...e,phase:a||i?"recover":"build",
targets:t.targets.map(c=>c.pushing&&l.includes(c)?{...c,pushing:{...c.pushing,metDamage:!0}}:c),attempts:[...e.attempts,
{durationMs:r,failure:a?.shown.failure??null,remedies:[],keptGoing:!1,sharedBuilder:s}],transcript:o?q4(o,e.transcript,n.
due):e.transcript,contents:e.targets.every(({name:c})=>n.due.includes(c))?t.contents:Yn(e.contents,t.contents),counted:n.
number,treated:null,hasMetDamage:e.hasMetDamage||(a?.damagedLayers??[]).length>0}}function q4(e,t,n){let r=t?.steps.filter(
({target:o})=>o!==null&&!n.includes(o))??[];return r.length===0?e:{...e,steps:[...r,...e.steps]}}function LP(e,{failed:t,
choice:n},r){let o=gn(e.targets),i=[De(e.targets,t.name),...o,...Gn(e.targets,o)],{edit:s=c=>c,repairedBases:a=[]}=r,l={
...e,targets:Yt(e.targets,c=>i.includes(c)?s(c.request):c.request),attempts:$P(e.attempts,({remedies:c})=>({remedies:[...c,
...r.remedies]})),treated:{...n,...r}};return r.verdict!=="build-again"?l:n.treatment==="next-builder"?{...l,phase:"buil\
d",counted:e.counted-1,progress:yl}:{...l,phase:"build",counted:e.counted-+(n.treatment==="withdraw-cache"),progress:{tried:(r.
repeat?e:n).progress.tried,repairedBases:[...e.progress.repairedBases,...a]}}}function AP(e,t,n,r){let{failure:o}=t.shown,
i=({diagnosis:m})=>r.keepGoing&&Wd(m,0,yl,r)!==null,s=n.filter(m=>!i(m)).reduce(IP,e.targets),a=o.kind==="cancelled",l=!e.
isBake||o.target!==null&&!a,c=De(s,t.target).status!=="failed",u=r.keepGoing&&l&&c&&M(o)!=="engine/unavailable",d=l?IP(s,
t):s,f=u&&gn(d).length>0;return{...e,phase:u?"build":"end",targets:d,attempts:a?e.attempts:$P(e.attempts,()=>({failure:o,
keptGoing:f})),diagnosis:e.diagnosis??t.shown,...o.owner==="app"&&{counted:0,progress:yl}}}function IP(e,{target:t,sharedWith:n=[],
shown:r}){let o=i=>({...r,failure:{...r.failure,target:i}});return e.map(i=>i.name===t?{...i,status:"failed",diagnosis:r}:
r.failure.owner==="app"&&i.status==="pending"&&n.includes(i.name)?{...i,status:"failed",diagnosis:o(i.name)}:i)}function $P(e,t){
return e.map((n,r)=>r===e.length-1?{...n,...t(n)}:n)}async function BP(e,t,{result:n,failed:r},o){let i=async p=>{let[g,h]=p===r?[t.attempts.at(-1)?.remedies,t.treated?.obstacle]:
[],y=await $T(e,mi(n,p,g),h);return y===p.diagnosis?p:{...p,shown:await Ll(e,t,{...p,diagnosis:y},o)}},s=await i(r),l=e.
signal.aborted&&s.shown.failure.kind!=="cancelled"?{...s,shown:Ie(uo())}:s,c=[];for(let p of e.signal.aborted?[]:n.failures.
slice(1))c.push(await i(p));let u=AP(t,l,c,o),[{target:d},f]=[l.shown.failure,Xr(l.shown.failure)],m=u.phase==="build"?gn(
u.targets).length:0;return m>0&&e.log.info(`Going on with ${m} more, after ${d} failed: ${f}`),t.diagnosis&&!u.targets.some(
({diagnosis:p})=>p===l.shown)&&e.log.warn(`the remaining targets were not built: ${f}`),u}function NP(e,t,n){if(e.phase==="end")return{is:"done"};if(e.phase==="recover"&&t){let[o]=t.failures,i=(s,a)=>({is:"trea\
t",failed:mi({...t,targets:e.targets},s,e.attempts.at(-1)?.remedies),choice:a});if(o){let s=W4(e,o,n);return s?i(o,s):{is:"\
give-up",result:t,failed:o}}if(t.failedCacheExport&&!e.treated)return i(t.failedCacheExport,Ly(e,"end-cache-exports"))}let r=gn(
e.targets);return r.length>0?{is:"build",plan:H4(e,r,n)}:{is:"done"}}function W4(e,t,n){let{diagnosis:r}=t;if(t.tagWasTaken||
r.failure.kind==="cancelled"||e.treated?.verdict==="give-up")return null;let o=De(e.targets,t.target),s=(t.isOfNoTarget||
o.status==="finished"?gn(e.targets):[o]).some(c=>G4(c,r));if(!e.treated&&(s||r.step?.operation==="cache-to-gha"))return Ly(
e,"withdraw-cache");let a=M(r.failure)==="engine/unavailable"&&!r.forgeable,l=e.treated?.treatment==="withdraw-cache";return s&&
a&&l&&od(n.builders,o.request)?Ly(e,"next-builder"):s?Wd(r,e.counted,(e.treated??e).progress,n):null}function Ly({progress:e},t){
return{treatment:t,earlierTreatments:0,progress:e}}function G4(e,t){return Jo(e)?!1:!e.pushing||!Ot(e)||br(t)?!0:J(e,"pu\
sh").some(({byDigest:n})=>n)}function H4(e,t,n){let{verifyContents:r,allOrNothing:o,test:i}=n,s=!t.every(({request:u})=>Pe(
u)),a=r==="always"||r!=="never"&&e.hasMetDamage,l=t.some(V4)&&!t.some(K4),c=s&&(a||o||!!i||l);return{targets:qr(e.targets,
t.map(z4)),due:t.map(({name:u})=>u),delivers:c?o&&e.diagnosis?"never":"after-build":"with-build",checksLayers:a,number:e.
counted+1,jobStartedAt:e.startedAt}}function V4(e){return e.pushing?e.pushing.metDamage===!0:qi(e)}function K4({request:e}){
return bd(e)&&(I(e,"secret")||I(e,"ssh"))}function z4(e){return lr({...e,status:"pending",imageId:null,metadata:null},{state:"\
pending",digest:null})}async function Nf(e,t,n){let r=PP(t,Date.now()),o=null;for(;;){let i=NP(r,o,n);switch(i.is){case"build":o=await SP(e,t,i.
plan,n),r=DP(r,o);break;case"treat":r=LP(r,i,await AT(e,i.failed,i.choice,n));break;case"give-up":r=await BP(e,r,i,n);break;case"\
done":return{...r,targets:await Ey(e,r.targets)}}}}var uL=S(X(),1);var ql="other",$y={variables:new Map,settings:new Map},J4=["network","add-host","shm-size","ulimit","cgroup-parent"],Y4=/^(memory|cpu|resource)/,
X4=/^(BUILDKIT_(SANDBOX_HOSTNAME|CACHE_MOUNT_NS|SYNTAX)|SOURCE_DATE_EPOCH)$/,Q4=/^(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)$/;
function FP({instructions:e,global:t,buildArgs:n}){let r=[...t].filter(([s])=>Q4.test(s)),o=new Map(r.map(([s,a])=>[s,{isArg:!0,
inputs:jl(`ARG ${s}`,a,"build")}]));return e.slice(0,e.findIndex(({opens:s})=>s)).reduce((s,a)=>By(s,a,n,s),{...$y,variables:o})}
function MP({variables:e,settings:t},n){return{variables:new Map([...e].filter(([,{isArg:r}])=>n||!r)),settings:t}}function By(e,t,n,r){
let{keyword:o}=t,i=new Map(e.variables),s=(a,l,c)=>Ff([jl(a,l,"dockerfile"),...Ay(l,c)]);if(o==="USER"||o==="SHELL"){let a=s(
o,At(t).body,i);return{variables:i,settings:new Map(e.settings).set(o,a)}}for(let{name:a,value:l,isLiteral:c}of t.variables){
let[u,d]=[o==="ARG",`${o} ${a}`],f=u&&Object.hasOwn(n,a)?n[a]:void 0,m=c?new Map:u?i:e.variables,p=l===null?r.variables.
get(a)?.inputs:s(d,l,m),g=f===void 0?p:jl(d,f,"argument");g&&(i.delete(a),i.set(a,{isArg:u,inputs:g}))}return{...e,variables:i}}
function Ny({instruction:e,text:t},{variables:n,settings:r},o){let{keyword:i}=e,s=f=>r.get(f)??new Map,a={...o,flags:o.flags.
filter(({optional:f})=>!f)},l=Object.entries(Se(a)).filter(([f])=>X4.test(f)),c=(...f)=>f.flat().length>0?jl(ql,JSON.stringify(
f),"build"):new Map;if(i==="WORKDIR")return Ff([...Ay(t,n),s("USER"),c(l)]);if(i!=="RUN")return Ff(Ay(/<<-?["']/.test(t)?
e.text:t,n));let u=J4.filter(f=>!e.flags.some(m=>m.name===f)).flatMap(f=>{let m=a.flags.flatMap(g=>g.name===f&&g.value!==
"default"?g.value??[]:[]),p=f==="add-host"?m.map(g=>g.split(/[=:]/,1)[0]).sort():m;return p.length>0?jl(`--${f}`,p.join(),
"build"):[]}),d=a.flags.filter(({name:f})=>Y4.test(f)).map(({name:f,value:m})=>[f,m]);return Ff([...Array.from(n.values(),
({inputs:f})=>f),s("USER"),At(e).argv?new Map:s("SHELL"),...u,c([...n.keys()],l,d)])}function Ay(e,t){return Array.from(
e.matchAll(/(?<!\\)\$\{?(\w+)/g),([,r=""])=>r).flatMap(r=>t.get(r)?.inputs??[])}function jl(e,t,n){return new Map([[e,{value:t,
origin:n}]])}function Ff(e){let t=new Map;for(let[n,r]of e.flatMap(o=>[...o])){let o=t.get(n)??r,i=[...new Set([o.value,
r.value].flatMap(s=>s.split("\0")))].join("\0");t.set(n,{value:i,origin:o.origin==="argument"?"argument":r.origin})}return t}var UP=S(X(),1),Wl="s",Z4=251,Fy="~",ho="?";function jP(e,t=e){let n=(r,o)=>(0,UP.hash)("sha256",`${r}\0${o}`).slice(0,16);
return(r,o,i)=>{if(o==="guessable")return[".",n(i===void 0?t:e,r),n(e,`${i}`)].join(Fy);let s=o==="size"&&i!==void 0?`${Wl}${i%
Z4}`:"";return`${o==="full"?n("buildmedic",r):s}.${n(e,r)}`}}function Ws(e){return e.slice(0,e.indexOf(".")+1)||e}function cn(e,t){
if(e===ho||t===ho)return null;let[[n="",r],[o="",i]]=[e.split("."),t.split(".")];if(r&&r===i)return!0;if(r&&i){let[s,a]=[
r,i].map(l=>l.split(Fy)[2]);return(s??a)===void 0||s&&a&&s!==a?!1:null}return!n||!o||n.startsWith(Wl)!==o.startsWith(Wl)||
n===o&&n.startsWith(Wl)?null:n===o}function yo(e){let[t="",n=""]=e.split(".");return(t&&!t.startsWith(Wl)?t:n.replace(Fy,
"")||t).slice(0,7)}function qP(e){let t=new Map;for(let[n,r]of e){let o=n.lastIndexOf("/"),[i,s]=[n.slice(0,Math.max(o,0)),`${n.slice(o+1)||
"."}/${r}`];t.get(i)?.push(s)||t.set(i,[s])}return Array.from(t,([n,r])=>`${n}//${r.sort().join("/")}`).sort()}function WP(e){
let[t="",n=""]=e.split("//");return[t,n.split("/")]}function e6(e){let t=new Map;for(let[n,r]of e.map(WP))for(let o=0;o<
r.length;o+=2)t.set(`${n&&`${n}/`}${r[o]==="."?"":r[o]}`,r[o+1]??ho);return t}function GP(e){let[t,n]=WP(e);return`${t}/\
/${n.map((r,o)=>o%2===1?Ws(r):r).join("/")}`}function er({kind:e,name:t}){return e==="file"&&/(^|[/:])\.git(\/|$)/.test(
t)}var t6=/\/(\?|(s\d+)?\.)(\/|$)/;function HP(e,t){let[n,r]=[new Set(e),new Set(t)],o=(d,f)=>e6(d.filter(m=>!f.has(m)||
t6.test(m))),[i,s]=[o(e,r),o(t,n)],a=[],l=[];for(let d of new Set([...s.keys(),...i.keys()])){let[f,m]=[i.get(d),s.get(d)],
p=f&&m?cn(f,m):(f??m)===ho?null:!1;p===null||!p&&f&&m&&d.endsWith("/")?l.push(d):p||a.push({kind:"file",name:d,from:f?yo(
f):null,to:m?yo(m):null})}let c=new Set([...a.map(({name:d})=>d),...l].map(d=>d.replace(/[^/]+\/?$/,""))),u=({name:d,from:f,
to:m})=>d.split("/").length+(f===null||m===null?1e3:0);return a.sort((d,f)=>Number(er(d))-Number(er(f))||u(d)-u(f)),{changes:a.
filter(({name:d,from:f,to:m})=>f!==null&&m!==null||!c.has(d)),unsure:l}}function VP(e,t){let n=(u,d)=>{let[f,m]=[e[u],t[d]];return!f||!m||f.keyword!==m.keyword?0:f.text===m.text||cn(f.text,m.text)!==
!1?e.length+1:1},r=0;for(;n(r,r)>1;)r++;let o=t.length-r+1,i=new Float64Array(Math.max(0,(e.length-r+1)*o)),s=(u,d)=>i[(u-
r)*o+d-r]??0;for(let u=e.length-1;u>=r;u--)for(let d=t.length-1;d>=r;d--)i[(u-r)*o+d-r]=Math.max(n(u,d)+s(u+1,d+1),s(u+1,
d),s(u,d+1));let a=t.map((u,d)=>d<r?d:null);for(let[u,d]=[r,r];u<e.length&&d<t.length;)n(u,d)>0&&s(u,d)===n(u,d)+s(u+1,d+
1)?a[d++]=u++:s(u,d)===s(u+1,d)?u++:d++;let l=e.length!==t.length||a.includes(null),c=(u,d)=>u!==null&&cn(e[u]?.text??"",
t[d]?.text??"")===null;return l&&a.some(c)?null:a}var Gs=Gl("file");function KP(e,t,n){let r=({stages:f},m)=>f.find(p=>p.id===m),o=me(f=>[]),i=me(f=>me(m=>HP(f,m))),s=me(
f=>{let m=r(e,f.id)?.steps??[],p=VP(m,f.steps);return p?{before:m,pairs:p}:{before:[],pairs:[]}});function a({stage:f,index:m}){
let{before:p,pairs:g}=s(f);return p[g[m]??-1]??null}function l({stage:f,index:m},p="key"){let{before:g,pairs:h}=s(f);if(g.
length===0)return Gs;let[y,b]=[f.steps[m],a({stage:f,index:m})];if(y&&!b)return tr([{kind:"instruction",name:n.get(y)?.name??
"",from:null,to:yo(y.text)}]);let w=h.slice(0,m).findLast(k=>k!==null)??-1,x=g.slice(w+1,h[m]??g.length).map(({keyword:k,
line:O,text:R})=>({kind:"instruction",name:`${k} of line ${O}`,from:yo(R),to:null}));return bo([tr(x),...y&&b?c(b,y,p):[]])}
function c(f,m,p){let{name:g="",images:h=[],usesSecrets:y,expandsPaths:b,wasCached:w}=n.get(m)??{},x=y&&f.ranIn!==m.ranIn?
[Gl("arg")]:[],k=p==="all"?[i6(f,m),s6(f,m),...x]:[];if(e.job===t.job&&f.result==="passed"&&w&&n6(f,m))return k;let O=f.
isPartial||m.isPartial?Gs:tr([]),[[R],[v]]=[f.images,m.images];if(m.keyword==="FROM"&&R&&v&&JP(R,v))return[O,...k];let C=zP(
"instruction",g,f.text,m.text),L=!xr(C),B=r6(f,m,L&&m.keyword!=="RUN"),F=L||b===!0&&!xr(B),V=o6(f,m,h);return[C,B,...u(f,
m,F),V,O,...k]}function u(f,m,p){let g=new Map(f.files);return m.files.map(([h,y])=>{let b=g.get(h);if(!b)return Gs;let w=i(
b)(y),x=R=>h?`${h}:${R}`:R,k=w.changes.filter(({from:R,to:v})=>!p||R!==null&&v!==null),O=[...w.unsure.map(x),...k.length<
w.changes.length?[""]:[]];return{changes:k.map(R=>({...R,name:x(R.name)})),unsure:O.map(R=>({kind:"file",name:R}))}})}function d({
stage:f,index:m},p,g){let h=o(`${p} ${g} ${f.id}`),y=r(e,f.id),b=(w,x)=>{let k=x&&r(t,w);return k?d({stage:k,index:k.steps.
length},p,g):Gs};for(;h.length<=m;){let w={stage:f,index:h.length},x=()=>f.parent?b(f.parent,y?.parent===f.parent):y?.parent?
Gs:tr([]),O=(g&&f.steps[w.index]?.sources||[]).map(R=>b(R,y?.steps.some(v=>v.sources.includes(R))));h.push(bo([h.at(-1)??
x(),...O,l(w,p)]))}return h[m]??Gs}return{old:e,counterpart:a,at:l,upTo:d,hasStage:({id:f})=>r(e,f)!==void 0}}function xr({
changes:e,unsure:t}){return e.length===0&&t.length===0}function bo(e){let[t,...n]=e.filter(o=>!xr(o));if(n.length===0)return t??
tr([]);let r=o=>[...new Map(o.map(i=>[`${i.kind} ${i.name}`,i])).values()];return{changes:r(e.flatMap(({changes:o})=>o)),
unsure:r(e.flatMap(({unsure:o})=>o))}}function tr(e){return{changes:e,unsure:[]}}function Gl(e,t=""){return{changes:[],unsure:[
{kind:e,name:t}]}}function n6(...e){return e.some(t=>t.isPartial||t.images.some(({digest:n,id:r})=>!n&&!r))}function zP(e,t,n,r){
let o=n!==void 0&&r!==void 0&&cn(n,r);return o!==!1?{changes:[],unsure:o?[]:[{kind:e,name:t}]}:tr([{kind:e,name:t,from:n===
void 0?null:yo(n),to:r===void 0?null:yo(r)}])}function r6(e,t,n){let[r,o]=[new Map(e.inputs),new Map(t.inputs)],s=[...new Set(
[...o.keys(),...r.keys()])].filter(d=>d!==ql).filter(d=>!n||r.has(d)&&o.has(d)),a=bo(s.map(d=>{let[,f]=/^ARG (.*)/.exec(
d)??[];return zP(f?"arg":"instruction",f??d,r.get(d),o.get(d))})),[l,c]=[r.get(ql),o.get(ql)];return a.changes.length===
0&&(l||c)&&!(l&&c&&cn(l,c))?bo([a,Gl("instruction")]):a}function JP(e,t){return e.id&&t.id?e.id===t.id:e.digest&&t.digest?
e.digest===t.digest:null}function o6(e,t,n){let r=t.images.map((o,i)=>{let[s,a=""]=[e.images[i],n[i]],l=s&&cn(s.name,o.name)?
JP(s,o):null;if(!s||l!==!1)return{changes:[],unsure:l?[]:[{kind:"base",name:a}]};let c=s.digest&&o.digest?"digest":"id";
return tr([{kind:"base",name:a,from:s[c],to:o[c]}])});return bo(r)}function i6(e,t){let n=new Map(e.packages),r=t.packages.
flatMap(([o,i])=>{let s=n.get(o)??[],a=s.filter(c=>!i.includes(c)).join(", "),l=i.filter(c=>!s.includes(c)).join(", ");return a&&
l?[{kind:"package",name:o.slice(o.indexOf(" ")+1),from:a,to:l}]:[]});return tr(r)}function s6(e,t){let[n,r]=[new Map(e.builder),
new Map(t.builder)];if(n.size===0||r.size===0)return tr([]);let o=[...new Set([...r.keys(),...n.keys()])].map(i=>{let[s,
a]=[n.get(i),r.get(i)];return s&&a?tr(s===a?[]:[{kind:"builder",name:i,from:s,to:a}]):i.includes("/")?Gl("instruction","\
# syntax"):Gl("builder","the builder")});return bo(o)}var Vs=S(_(),1);var My=S(_(),1);var a6=[/^\d{0,2}$/,/^v?\d{1,4}(\.\d{1,4}){1,3}(-[a-z]+[\d.]*)?(-\d+-g[\da-f]{7,})?$/,/^1[7-9]\d{8}(\d{3})?$/,/^20\d\d-\d\d-\d\d([T ][\d:.+Z-]+)?$/,
/^sha256:[\da-f]{64}$/,/^(prod(uction)?|dev(elopment)?|staging|test|release|debug|latest|stable|main|master|yes|no|on|off)$/i],
l6=/(sha|commit|rev|ref|digest|sum|version).*=[\da-f]{32,}$/i,c6=/^(\w+_)?(version|commit|revision|(git|commit|short)_(sha|hash|ref|tag)|sha_short|vcs_ref|image_tag|build_(date|time|timestamp|number|id))=[\w.:+/ -]+$/i,
u6=23,d6=/^\.|^id_|config|settings|dockerfile|\.(env|pem|key|p12|pfx|jks|ini|conf|cfg|cnf|properties|tfvars|ya?ml)$/i,f6=/(^|\/)\.git\/(index$|HEAD$|shallow$|packed-refs$|refs\/|objects\/)/,
m6=7;function Mf(e,t){return e.length>=m6&&t?.startsWith(e)===!0}function YP(e,t,n,r){if(_a(t))return"full";let o=[l6,c6].
some(s=>s.test(`${e}=${t}`)),i=r||o||a6.some(s=>s.test(t));return Hl(e,t,n,i)}function Hl(e,t,n,r){let o=[...Yo(e,t),...n.
needles.filter(i=>t.includes(i))];return o.some(i=>i.length<=u6&&!/^["']?\$[{(A-Z]/.test(i))?"guessable":r&&o.length===0&&
!Gr(e)&&n(t)===t?"full":"none"}function XP(e,t){if(t||f6.test(e))return"full";if(Fu(e))return"guessable";let n=My.posix.
basename(e);return d6.test(n)||Gr(My.posix.parse(n).name)?"none":"size"}var Hs=3,p6=100,QP=5,g6=[["day",864e5],["hour",36e5],["minute",6e4]];function Vt(e,t=p6){let n=[...e.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
"?")],r=Math.floor(t/2);return(n.length>t?[...n.slice(0,r),"\u2026",...n.slice(1-r)]:n).join("")}function kr(e){let t=e.
slice(0,Hs).map(r=>Vt(r)),n=e.length>Hs?`${e.length-Hs} more`:t.pop();return t.length>0?`${t.join(", ")} and ${n}`:n??""}
function jf(e,t){let n=i=>e.filter(s=>s.kind===i),r=n("instruction").map(i=>i.name===t?{...i,name:"the instruction"}:i),
o=({name:i,from:s,to:a})=>`${Vt(i)} ${Uf(s)} became ${Uf(a)}`;return[...ZP(n("file").filter(i=>!er(i))),...ZP(e.filter(er)),
...jy(n("arg"),i=>`the build argument${i.length>1?"s":""} ${kr(i)}`),...jy(r,kr),...Uy(n("base"),"image",({name:i,from:s,
to:a})=>`${Vt(i)} moved from ${Uf(s)} to ${Uf(a)}`),...Uy(n("package"),"package",o),...Uy(n("builder"),"version",o)].join(
"; ")}function jy(e,t){return["changed","added","removed"].flatMap(n=>{let r=e.filter(o=>eD(o)===n).map(({name:o})=>o);return r.
length>0?`${t(r)} ${tD(n,r.length)}`:[]})}function ZP(e){if(e.length<=Hs)return jy(e,kr);let[t="",...n]=e.map(({name:l})=>l),
o=t.split("/").slice(0,-1).map((l,c,u)=>u.slice(0,c+1).join("/")).findLast(l=>n.every(c=>c.startsWith(`${l}/`))),[i="",...s]=new Set(
e.map(eD)),a=o?` in ${Vt(o)}`:"";return[`${Vt(t)} and ${n.length} more files${a} ${s.length>0?"changed":tD(i,2)}`]}function Uy(e,t,n){
let r=e.length-Hs;return[...e.slice(0,Hs).map(n),...r>0?[`${xt(r,`more ${t}`)} changed`]:[]]}function eD({from:e,to:t}){
return e===null?"added":t===null?"removed":"changed"}function tD(e,t){return e==="changed"?e:`${t>1?"were":"was"} ${e}`}
function Uf(e){return Vt(e?.replace(/^sha256:(\w{7}).*/,"$1")??"")}function qy(e){let t=e.flatMap(({name:n})=>n||[]);return`\
some inputs cannot be compared${t.length>0?`, such as ${kr(t)}`:""}`}function nD({commit:e,time:t},n,{now:r,isFlaky:o,hasRunAgain:i,
subject:s,isGiven:a}){let l=[...n.changes,...n.unsure].some(er),c=n.changes.filter(p=>!er(p)),u=n.unsure.filter(p=>!er(p)),
d=({kind:p,name:g,from:h,to:y})=>p==="file"||p==="instruction"||p==="arg"&&(h===null||y===null||!a(g)),f=c.length+u.length===
0,m=[[...c,...u].some(d)?"":`none of your files changed${l?" outside .git":""}`,jf(c,s),u.length>0?qy(u):"",f?"nor did a\
n argument or a base image":"",f&&i&&!o?"the steps above it ran again, and may have downloaded something else":"",o?"it \
has both passed and failed on these inputs, so it is flaky":""];return`since it last passed (${e?`${e.slice(0,7)}, `:""}${h6(
r-t)}): ${m.filter(Boolean).join("; ")}`}function h6(e){let[t,n]=g6.find(([,r])=>e>=r)??[];return t&&n?`${xt(Math.floor(
e/n),t)} ago`:"under a minute ago"}function qf(e){let t=new Map;for(let o of e.filter(({isNotable:i})=>i)){let i=`${o.place}\
 ${o.cause}`,{steps:s=0,durationMs:a=0}=t.get(i)??{};t.set(i,{...o,steps:s+o.steps,durationMs:a+o.durationMs})}let n=[...t.
values()].slice(0,QP).flatMap(({place:o,cause:i,help:s,steps:a,durationMs:l})=>[`the cache missed at ${o} (${Cc(l/1e3)} \
in ${xt(a,"step")}): ${i}`,...s?[`help: ${s}`]:[]]),r=t.size-QP;return r>0?[...n,`the cache missed at ${xt(r,"more step")}\
, which the report lists`]:n}function rD(e){return`${Vt(e)} is flaky: it has both failed and passed on the same inputs`}var y6=/^(.*?\/)??(\.git|node_modules|dist|coverage|__pycache__|\.pytest_cache|\.venv|\.next|\.turbo|\.gradle)(?=\/)/,b6=10;
function oD(e,t){return w6(e.step,t)??S6(e,t)}function w6({request:e,planned:t},{changes:n,unsure:r}){let o=t.reads.get(
null)?.flatMap(u=>u.sources)??[];if(pe(e.context)||o.length===0||t.reads.size>1)return null;let i=[...N(e,"output"),...N(
e,"cache-to")].map(u=>u.includes("=")?ee(u).get("dest"):u).flatMap(u=>u?(0,Vs.relative)(e.context,u).replaceAll(Vs.sep,"\
/"):[]),s=({kind:u,name:d})=>u==="file"?i.find(f=>`${d}/`.startsWith(`${f}/`))??y6.exec(d)?.[0]:void 0,a=[...n,...r].map(
s),l=[...new Set(a.slice(0,n.length))].filter(u=>u!==void 0),c=u=>o.some(d=>d.split("/").includes(Vs.posix.basename(u)));
return!a.every(u=>u&&l.includes(u))||l.length>2||l.some(c)?null:`no other file changed. If the build does not read ${kr(
l)}, add ${l.length>1?"them":"it"} to .dockerignore`}function S6({step:e,seconds:t,build:n,comparisons:r},{changes:o,unsure:i}){
let{instruction:s,inputs:a}=e.planned,l=({kind:f,name:m})=>{if(f!=="arg"||s.written.includes(m))return!1;let[p,g]=r.map(
b=>new Map(b.counterpart(e)?.inputs).get(`ARG ${m}`)),h=new Map(e.recorded.inputs).get(`ARG ${m}`);return p&&g&&h&&cn(p,
g)===!1&&cn(h,g)===!1||Mf(a.get(`ARG ${m}`)?.value??"",n.commit)},c=i.length===0&&o.every(l);if(s.keyword!=="RUN"||t<b6||
!c)return null;let[u,d]=[kr(o.map(({name:f})=>f)),o.length>1?"them":"it"];return`every build has another ${u}. If this R\
UN does not read ${d}, declare ${d} below the slow steps`}function iD({changes:e},{stages:t}){let[n,...r]=e.filter(i=>![
"package","builder"].includes(i.kind)&&!er(i)),o=t.flatMap(({steps:i})=>i.flatMap(({images:s})=>s.map(({digest:a})=>a)));
return n?.kind!=="base"||r.length>0||!o.includes(n.from)?null:`to test that, pin the base to ${n.name}@${n.from}`}var Wy={changes:[],help:null,isNotable:!1};function Gy(e,t){let n=e?N(e,"no-cache-filter").flatMap(r=>r.toLowerCase().split(
",")):[];return e&&(I(e,"no-cache")||n.includes(t??""))?{...Wy,reason:"no-cache",cause:"the build was told not to use th\
e cache"}:{...Wy,reason:"no-record",cause:"there is no record of an earlier build of this step"}}function sD(e){let{step:t,
comparisons:n,transcript:r}=e,o=Gy(t.request,t.stageLabel),i=n.find(y=>y.hasStage(t.stage)&&(y.counterpart(t)??{result:"\
passed"}).result==="passed");if(o.reason==="no-cache"||!i)return o;let s=I(t.request,"cache-from"),a=r.steps.some(({status:y,
phase:b})=>y==="cached"&&(b==="run"||b==="copy")),c=i.old.builder!==e.build.builder&&!Ce(r.builder).isShared&&(s||!a),u=c&&
!s,d=k6(t,i),{changes:f}=d;if(f.length>0){let y=c&&!a&&aD(r),b=u?"has no cache-from":y&&"the import of a cache-from fail\
ed",w=jf(f,t.name)+(b?`; the builder is also new, and ${b}`:"");return{reason:"changed",changes:f,cause:w,help:b?null:oD(
e,d),isNotable:!u}}let m=i.upTo(t,"key",!0);if(!xr(m))return{...o,cause:qy(m.unsure)};let p=i.upTo(t,"all",!1).changes.filter(
({kind:y})=>y==="builder"),h=`its inputs are the same, but the cache was not available: ${[c?"the builder is new":"the b\
uilder does not have it",jf(p),x6(e)].filter(Boolean).join(", and ")}`;return{...Wy,reason:"unavailable",cause:h,isNotable:!u}}
function x6({step:e,transcript:t}){let n=new Set(N(e.request,"cache-from").map(r=>ee(r).get("type")??"registry"));return n.
size===0?"there is no cache-from":aD(t)?"the import of a cache-from failed":`the ${kr([...n])} cache-from did not supply\
 it`}function aD({steps:e}){return e.some(({phase:t,status:n})=>t==="cache-import"&&n==="failed")}function k6(e,t){let n=bo(
[t.at(e),...e.needs.flatMap(a=>lD(a,e,t))]);if(n.changes.length>0)return n;let r=({kind:a})=>a!=="base",o=t.upTo(e,"key",
!1),{changes:i,unsure:s}=o.changes.some(r)||e.recorded.sources.length===0?o:t.upTo(e,"key",!0);return{changes:i.filter(r),
unsure:s}}function lD(e,t,n){let{stage:r,index:o,planned:i,needs:s}=e,a=r!==t.stage&&t.index===0?[n.at({stage:r,index:r.
steps.length})]:[];if(o>0&&i.number!==null)return a;let l=o===0&&r.parent!==null?[]:[n.at(e)];return[...a,...l,...s.flatMap(
c=>lD(c,e,n))]}var dD=/<<-?(["']?)\w/;function fD(e,t,n){let{builds:r,dockerfiles:o,buildPlatform:i}=n,s=[],a=new Map,l=(m,p)=>(a.has(m)||
a.set(m,null).set(m,p()),a.get(m)??null);function c(m,p){let[g,h]=[r.get(m),o.get(m)];return!g||h===void 0?null:l(`${m} ${p}`,
()=>{let y={text:h,target:A(g,"target"),buildArgs:Se(g)},b=xe(y,{target:p,build:i}),w=yn(b);return w&&!Hy(g,w.name??"")?
d({owner:m,request:g,dockerfile:b,platform:p},w):null})}function u(m,p,g,h,y){let b=Hy(m.request,h?.name??g),[w,x=`docke\
r-image://${g}`]=b??[],[,k,O=""]=/^(target:|docker-image:\/\/)(.*)/.exec(x)??[];if(k==="target:"||h&&!b){let R=h&&!b?d(m,
h):c(O,m.platform);return p.isPartial||=!R,R}return k?p.images.push(...O==="scratch"?[]:[O]):w&&y?uD(p,w,y):p.isPartial=
!0,null}function d(m,p){let{owner:g,request:h,dockerfile:y,platform:b}=m,{length:w}=y.stages,x=p.name??(p.index===w-1?"(\
last)":`(${p.index+1} of ${w})`),[k]=Te(p.from,"platform").map(v=>ht(v,y.global)),R=[...new Set([b,k?Ks(k):b]),...g===e?
[]:[g],x].join(" ");return l(`stage ${R}`,()=>{let v=FP(y),C=cD(p.from,[...Te(p.from,"platform"),p.from.opens?.base].join(
" "));C.inputs=Ny(C,v,h);let L=u(m,C,p.base,p.parent),B=L?MP(L.environment,L.owner===g):$y,F=[C];for(let D of p.instructions)
Hr(D)?F.push(f(m,p,D,B)):B=By(B,D,y.buildArgs,v);let V=C.images.length>0&&!Hy(h,p.base),j=F.filter(D=>D===C?V:D.text!=="\
WORKDIR /");for(let[D,q]of j.entries())q.number=D+1;let Oe=L?.runsOn??(k||b);return s.push({id:R,label:Zt(p),owner:g,request:h,
runsOn:Oe,platform:b,parent:L,steps:F,environment:B}),s.at(-1)??null})}function f(m,p,g,h){let{dockerfile:y,request:b}=m,
w=cD(g,O6(g));w.inputs=Ny(w,h,b);let x=Qn({dockerfile:y,stage:p,next:g}),k=Te(g,"mount").filter(O=>!/\btype=(cache|secret|ssh|tmpfs)\b/i.
test(O));w.isPartial=k.length>x.filter(({sources:O})=>O.length>0).length;for(let O of x){let{keepsParents:R,excluded:v}=O,
C={keepsParents:R,excluded:v,sources:O.sources.filter(F=>!wr(F))},L=O.sources.some(F=>wr(F)&&!dD.test(F));w.isPartial||=
L&&Te(g,"checksum").length===0;let B=O.from&&u(m,w,O.from,wn(y,O.from),C);B&&w.sources.push(B),O.from||uD(w,null,C)}return w}
for(let m of t.length>0?t:[i])c(e,Ks(m));return s}function Hy(e,t){return[...qt(e)].findLast(([n])=>n&&G(n)===G(t))}function cD(e,t){
let n={inputs:new Map,reads:new Map,images:[],sources:[]},r=Te(e,"mount").join(),o=/\btype=(secret|ssh)\b/i.test(r),i=(e.
keyword==="RUN"?r:e.text).includes("$");return{instruction:e,number:null,text:t,...n,isPartial:!1,usesSecrets:o,expandsPaths:i}}
function uD({reads:e},t,n){n.sources.length>0&&e.set(t,[...e.get(t)??[],n])}function O6(e){let{keyword:t,text:n,written:r}=e,
{flags:o,body:i,argv:s}=At(e),a=s?JSON.stringify(s):t==="RUN"?i:i.replace(/\s+/g," "),l=dD.test(n)?r.replace(/^(?:.*[\\`][ \t]*\r?\n)*.*\r?\n?/,
""):"";return`${t} ${o.replace(/\s+/g," ")}${a}${l&&`
${l}`}`}function Ks(e){return je(e.includes("/")?e:`linux/${e.trim()}`).replace(/\/arm$/,"/arm/v7")}var R6=/(^|["\s])(\w+:\/\/|git@)/;function Wf(e){let t=n=>n.instruction?.keyword==="ADD"&&R6.test(n.instruction.args)&&!n.
legacy&&n.status!=="failed"&&(e.find(({name:r})=>r===n.name)===n||e.findLast(({name:r})=>r===n.name)!==n);return e.filter(
n=>n.instruction&&n.instruction.keyword!=="FROM"&&!t(n))}function mD(e,t){let n=new Map,r=e.toReversed(),o=t.filter(({instruction:i})=>!i?.
onbuild);for(let i of[...o.filter(Ye),...o.filter(s=>!Ye(s))]){let s=r.filter(f=>(!i.stage||i.stage===f.label)&&v6(f,i)).
sort((f,m)=>+(m.platform===m.runsOn)-+(f.platform===f.runsOn)),a=f=>!n.has(f)&&Hi(f.instruction,i.title),l=t.filter(({label:f,
instruction:m})=>m?.onbuild&&f===i.label).length,c=s.flatMap(f=>f.steps),u=c.find(f=>f.number===(i.index??0)-l&&a(f)),d=u?
[u]:c.filter(a);d[0]&&d.length===1&&n.set(d[0],i)}return n}function v6({runsOn:e,platform:t},n){return n.targetPlatform&&
Ks(n.targetPlatform)!==t?!1:!n.platform||Ks(n.platform)===Ks(e)}function pD({instruction:e,reads:t,expandsPaths:n},r){if(!n)
return!0;let o=(c="")=>c.split(/[\s,="'[\]]+/).filter(Boolean),i=o(r.instruction?.text),s=[...t.values()].flat().flatMap(
({sources:c,excluded:u})=>[...c,...u]),a=Te(e,"mount").join(),l=c=>c==="/"&&a!==""&&!/\b(src|source)=/.test(a);return s.
every(c=>l(c)||c!==""&&o(c).every(u=>i.includes(u)))}function Gf(e){let t=new Map;for(let n of e){let r=t.get(n.key)?.printed;n.printed&&!(r&&Ye(r))&&t.set(n.key,n)}return t}
function gD(e,t){let n=new Set(e.flatMap(({isBuilt:r,steps:o})=>r?o:[]));for(let r of e.flatMap(({steps:o})=>o)){let{printed:o,
needs:i}=r;if(!(!o||!Ye(o)||o.instruction?.flags.some(s=>/^--link\b/i.test(s)))){if(o.status==="done")n.add(r);else if(t.
includes(o))for(let s of i)n.add(s)}}for(let{needs:r}of n)for(let o of r)n.add(o);return new Set(Array.from(n,({key:r})=>r))}
function hD(e,t){let n=t.flatMap(a=>{let l=a.counterpart(e);return l?.result==="passed"&&a.at(e).changes.length===0?{comparison:a,
was:l}:[]}),r=n.find(({comparison:a})=>xr(a.upTo(e,"key",!0))),i=(r?[r]:n.filter(({comparison:a})=>a.upTo(e,"key",!1).changes.
length===0)).map(({was:{packages:a,builder:l,ranIn:c}})=>({packages:a,builder:l,ranIn:c}));return new Set(i.map(({packages:a,
builder:l})=>JSON.stringify([a,l]))).size===1?i[0]??null:null}function yD(e,t=[]){let n=new Map(t.flatMap(f=>f.printed?[[f.printed,f]]:[])),r=Gf(t),[o,i,s]=[new Map,new Map,new Map],
a=e.flatMap(f=>{let m=new Map,p=h=>h.legacy?`${E6(f,h)}`:h.label,g=Wf(f).filter(h=>Ye(h)&&(h.status!=="cancelled"||h.phase===
"run"));for(let h of g.sort((y,b)=>(y.index??0)-(b.index??0))){let y=m.get(p(h));y&&!(n.has(h)&&n.has(y))&&s.set(h,y),m.
set(p(h),h),i.has(h.name)||i.set(h.name,h)}return g});function l({key:f,needs:[m]}){let p=r.get(f)?.printed;return p?Ye(
p)?p:void 0:m&&l(m)}let c=f=>r.get(n.get(f)?.key??"")?.printed??i.get(f.name)??f;function u(f){let m=o.get(f);if(m)return m;
o.set(f,f);let p=[c(f),...n.get(f)?.needs.map(l)??[],s.get(f)].find(g=>g&&g!==f);return o.set(f,p?u(p):f),o.get(f)??f}let d=new Map;
for(let f of a){let m=u(f),{steps:p=0,seconds:g=0}=d.get(m)??{};d.set(m,{step:m,steps:p+ +(c(f)===f),seconds:g+(f.seconds??
0)})}return[...d.values()].sort((f,m)=>m.seconds-f.seconds)}function E6(e,t){return e.findLast(({instruction:n,index:r})=>n?.
keyword==="FROM"&&(r??0)<(t.index??0))?.index??0}var SD=S(X(),1),P=S(Ky(),1);var zs=1,zy=600,P6=1e3,D6=2**29;function L6(e){let[t,n,r]=[P.string(),P.string(),P.pipe(P.number(),P.finite())],o=l=>P.array(
P.tuple([t,l])),i=P.nullable(P.pipe(t,P.regex(/^sha256:[\da-f]{64}$/))),s=P.pipe(r,P.check(l=>l in e),P.transform(l=>e[l]??
[])),a=P.object({keyword:P.pipe(t,P.regex(/^[A-Z]{1,10}$/)),line:r,text:n,inputs:o(n),files:o(s),images:P.array(P.object(
{name:n,digest:i,id:i})),sources:P.array(t),isPartial:P.boolean(),ranIn:P.nullable(t),result:P.nullable(P.picklist(["pas\
sed","failed"])),packages:o(P.array(t)),builder:o(t)});return P.object({job:t,run:r,time:r,commit:P.nullable(P.pipe(t,P.hexadecimal())),
branch:P.nullable(t),image:t,variant:t,machine:t,builder:t,stages:P.array(P.object({id:t,parent:P.nullable(t),steps:P.pipe(
P.array(a),P.maxLength(P6))}))})}function Js(e){let[t,n]=[[],[]],r=me(a=>t.push(a)-1),o=me(a=>n.push(a)-1,String),i=me(a=>o(
a.map(r))),s=e.map(a=>Kf(a,l=>({...l,files:l.files.map(([c,u])=>[c,i(u)])})));return{version:zs,builds:s,lists:n,folders:t}}
function Hf(e){let t=P.object({version:P.literal(zs),builds:P.pipe(P.array(P.unknown()),P.maxLength(zy)),lists:P.array(P.array(
P.number())),folders:P.array(P.string())});if(!P.is(t,e))return[];let n=e.lists.map(a=>a.map(l=>e.folders[l]??"")),r=n.flat().
reduce((a,l)=>a+l.length,0);if(e.lists.some(a=>new Set(a).size<a.length)||r>D6||n.some(a=>a.includes("")))return[];let{success:i,
output:s}=P.safeParse(P.array(L6(n)),e.builds,{abortEarly:!0});return i?s:[]}function Vl(e){let t=me(GP),n=me(r=>r.map(t));
return e.map(r=>Kf(r,o=>({...o,text:Ws(o.text),inputs:o.inputs.map(([i,s])=>[i,Ws(s)]),images:o.images.map(i=>({...i,name:Ws(
i.name)})),files:o.files.map(([i,s])=>[i,n(s)])})))}function Vf(e){let t=(n,r)=>n==="ranIn"?void 0:r;return Js(e).builds.
map(({stages:n})=>(0,SD.hash)("sha256",JSON.stringify(n,t)))}function Kf(e,t){return{...e,stages:e.stages.map(n=>({...n,
steps:n.steps.map(t)}))}}var A6=3,$6=4,B6=10,N6=8;function wo(e){return[...new Map(e.toReversed().map(n=>[`${n.job} ${n.run} ${n.image}`,n])).values()].
sort((n,r)=>r.time-n.time||r.run-n.run)}function zf({image:e,variant:t,branch:n},r,o){let i=a=>(a.variant===t?0:3)+(a.branch===
n?0:a.branch===r?1:2),s=a=>a.branch!==n&&xD(a.branch);return o.filter(a=>a.image===e&&!s(a)).sort((a,l)=>i(a)-i(l))}function Jf(e){
let t=Vf(e),n=new Map;for(let[i,s]of e.entries()){let[a,l=""]=[`${s.image} ${s.variant} ${s.branch}`,t[i]],c=n.get(a)??new Map;
c.has(l)||n.set(a,c.set(l,s))}let r=new Map,o=[...n.values()].flatMap(i=>{let s=[...i.values()],a=`${s[0]?.image} ${xD(s[0]?.
branch)}`,l=r.get(a)??0;return r.set(a,l+1),l<N6?F6(s):[]});return wo(o).slice(0,zy)}function xD(e){return/^refs\/(pull|heads\/gh-readonly-queue)\//.
test(e??"")}function F6(e){let t=new Map,n=0;return e.flatMap((i,s)=>{let a=!1;for(let{id:u,steps:d}of i.stages){let f=d.
length-1-d.findLastIndex(({result:m})=>m==="passed");a||=f<(t.get(u)??d.length),t.set(u,Math.min(f,t.get(u)??f))}let l=i.
stages.some(({steps:u})=>u.some(({result:d})=>d==="failed"));return a||s<A6||l&&++n<=$6?[{build:i,isLastPass:a}]:[]}).toSorted(
(i,s)=>Number(s.isLastPass)-Number(i.isLastPass)).slice(0,B6).map(({build:i})=>i)}var M6=100,kD=["instruction","arg","base","builder","file","package"];function Yf(e,t,{baseBranch:n,redact:r,now:o}){let i=new Map,
s=[];for(let m of e){let p=Gf(m.targets.flatMap(({steps:h})=>h)),g=gD(m.targets,m.failed);for(let{build:h,steps:y}of m.targets){
let b=new Map(y.map(({recorded:k,planned:O,name:R,key:v})=>{let C=p.get(v)?.printed;return[k,{...O,name:R,images:O.images.
map(r),wasCached:!C||Rl(C)}]})),x=zf(h,n,[...s,...t]).map(k=>KP(k,h,b));for(let k of y){let O=p.get(k.key),R=O?.printed&&
m.failed.includes(O.printed);if(k.recorded.result=R?"failed":g.has(k.key)?"passed":null,k.printed&&i.set(k.printed,{run:m,
build:h,step:k,comparisons:x}),k.recorded.keyword!=="RUN")continue;let v=O?.printed&&Ye(O.printed)?O.recorded:null,{packages:C=[],
builder:L=[],ranIn:B=null}=v??hD(k,x)??{};Object.assign(k.recorded,{packages:C,builder:L,ranIn:B??h.job})}}s.unshift(...m.
targets.map(({build:h})=>h))}let a=m=>m&&Vt(r(m)),l=m=>m.toSorted((p,g)=>kD.indexOf(p.kind)-kD.indexOf(g.kind)).slice(0,
M6).map(({kind:p,name:g,from:h,to:y})=>({kind:p,name:r(g),from:a(h),to:a(y)})),c=e.map(({transcript:m})=>m.steps),u=e.flatMap(
({targets:m})=>m.flatMap(({steps:p})=>p)),d=yD(c,u).map(({step:m,steps:p,seconds:g})=>{let h={step:m.name,target:m.target,
steps:p,durationMs:Math.round(g*1e3)},y=i.get(m);if(!y){let{all:C=[]}=e.find(({transcript:B})=>B.steps.includes(m))??{},
L=C.find(({name:B})=>B===(m.target??B))?.request;return{...h,place:Vt(r(m.name)),...Gy(L,m.stage)}}let{run:b,build:w,step:x}=y,
{changes:k,cause:O,help:R,...v}=sD({step:x,seconds:g,build:w,comparisons:y.comparisons.filter(({old:C})=>C.job!==w.job),
transcript:b.transcript});return{...h,...v,place:`${x.file}:${x.recorded.line}, ${x.name}`,changes:l(k),cause:r(O),help:R&&
r(R)}}),f=[...i].filter(([m,p])=>Ye(m)&&OD(p));return{cacheMisses:d,flakySteps:[...new Set(f.map(([{name:m}])=>m))],sinceLastPass({
id:m,name:p}){let[,g]=[...i].findLast(([x])=>x.id===m&&x.name===p)??[],h=g?.comparisons.find(x=>x.counterpart(g.step)?.result===
"passed");if(!g||!h)return null;let y=h.upTo(g.step,"all",!0),b=vD(g.step).flatMap(({planned:x})=>[...x.inputs]),w={now:o,
isFlaky:OD(g),hasRunAgain:RD(g.step,h),subject:g.step.name,isGiven:x=>b.every(([k,{origin:O}])=>k!==`ARG ${x}`||O!=="doc\
kerfile")};return{changes:l(y.changes),text:r(nD(h.old,y,w)),help:iD(y,h.old),isFlaky:w.isFlaky}}}}function OD({step:e,comparisons:t}){
let{keyword:n,result:r}=e.recorded;if(n!=="RUN"||r===null)return!1;let o=s=>t.filter(a=>a.counterpart(e)?.result===s&&xr(
a.upTo(e,"all",!0)));if(r==="passed")return o("failed").length>0;let i=s=>o("failed").some(({old:a})=>a.time<s.old.time);
return o("passed").some(s=>!RD(e,s)||i(s))}function RD(e,{counterpart:t}){return vD(e).some(n=>n!==e&&n.recorded.ranIn!==
t(n)?.ranIn)}function vD(e){let t=new Set([e]);for(let{needs:n}of t)for(let r of n)t.add(r);return[...t]}var U6=String.raw`(?<name>@?\w[\w.+/~-]{0,99}?)`,j6=String.raw`v?(?<version>\d[\w.+:~!-]{0,59})`,q6=[["apt",String.raw`(?:Unpacking|Setting up) NAME(?::\w+)? \(VERSION\)`],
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
|upgraded) NAME (?:\\S+ => )?VERSION$"],["go",String.raw`go: downloading (?<name>go)VERSION \(`]],ED=e=>e.replace("NAME",
()=>U6).replace("VERSION",()=>j6);function CD(){let e=q6.map(([t,n,r])=>({registry:t,line:new RegExp(`^${ED(n)}`),each:r&&
new RegExp(ED(r),"g")}));return t=>{let n=t.trim();for(let{registry:r,line:o,each:i}of e){let s=o.exec(n);if(s)return Array.
from(i?n.matchAll(i):[s],({groups:{name:a="",version:l=""}={}})=>({registry:r,name:r==="pypi"?a.toLowerCase().replace(/[_.]+/g,
"-"):a.replace(/^Yarn$/,"yarn"),version:l}))}return[]}}var W6=/^transferring .*?( done)?$/,G6=/^docker-image:\/\/(\S+)@(sha256:[\da-f]{64})$/,H6=5e4;function TD(e){let t=new Map,
n=new Map,r=new Set,o,i=0;function s(l,c){e.onOutput(),o??=CD();let u=i<H6?o(yt(c)):[];u.length!==0&&(i+=u.length,t.get(
l)?.push(...u)||t.set(l,u))}let{write:a}=ur(l=>{let[c,u]=Ga.exec(l)??[];if(!c||!u)return;let d=l.slice(c.length),f=is.exec(
d);if(f)return s(u,d.slice(f[0].length));if(u==="0")return t.clear();let[,m,p]=G6.exec(d)??[];m&&p&&n.set(m,p);let g=W6.
exec(d);g&&(g[1]?r.delete(u):r.add(u),e.onTransfer(r.size===0))});return{write:a,packages:t,frontends:n}}var Qf=S(_(),1);var Xf=S(W(),1),Or=S(_(),1);var V6={8:"file",4:"folder",10:"link",14:"submodule"};function So({mode:e}){return V6[e>>12]??"special"}function Jy(e,t){
let n=t.flatMap(i=>i.sources.map(s=>K6(s,i))),r=!0;return{selected:e.filter(i=>{let s=n.map(a=>a(i));return r&&=!s.includes(
null),s.includes(!0)}),isWhole:r}}function K6(e,{keepsParents:t,excluded:n}){let r=vn(e),o=ln(r),i=o.map(d=>zr(d)),s=n.length>
0?bt(n):()=>!1;if(o.length===0)return d=>!s(d.path);let a=e.includes("/./")?vn(e.split("/./",1)[0]??""):"",l=t?ln(a).length:
o.length,c=t&&r.includes("**")?bt([r]):null,u=Na.test(o[0]??"")?"":o[0]??"";return d=>{if(!d.path.startsWith(u))return!1;
let f=d.path.split("/"),m=f.slice(l).join("/");if(c)return c(d.path)&&!s(m||"/");if(!f.every((g,h)=>i[h]?.(g)??!0))return!1;
let p=So(d);return f.length<o.length?p==="link"||p==="submodule"?null:!1:m?!s(m):p==="link"||s(f.at(-1)??"")?null:!0}}var z6=57344;function _D(e,t,n,{builds:r,contexts:o}){let{signal:i,redact:s}=e,a=me(async m=>{let p=(0,Or.join)(m,".git");
if(!(0,Xf.existsSync)(p))return(0,Or.dirname)(m)===m?{commit:null,hashes:new Set}:a((0,Or.dirname)(m));let g=(...x)=>Ke(
["git",`--git-dir=${p}`,...x],{signal:i,env:yu}).catch(()=>""),h=(await g("rev-parse","--verify","HEAD")).trim()||null,y=t.
service&&t.isOurRepository((await g("config","remote.origin.url")).trim()),b=x=>x?g("ls-tree","-rz","--full-tree","--",x):
"",w=y?eg(await b(t.commit)||await b("FETCH_HEAD")):[];return{commit:h,hashes:new Set(w.map(({hash:x})=>x))}});async function l(m){
if(!m.files)return null;let{commit:p,hashes:g}=await a(m.folder),h=m.ignore.length>0?bt(m.ignore):()=>!1,[y,b]=[[],Yi(i)];
for(let k of[...m.files,...m.others])await b(),h(k.path)||y.push(k);let w=u(y,k=>g.has(k));return{local:m,commit:p,isFloating:!1,
filesFor:(k,O=[])=>w({selections:k,unsettled:O.filter(({path:R})=>!h(R))})}}async function c({request:m,address:p,keepsGit:g}){
let h=ce({...m,context:p,flags:[]});if(h.from!=="git")return null;let{commit:y,entries:b}=await uO(e,m,h),w=Or.posix.dirname(
h.path)==="."?"":`${Or.posix.dirname(h.path)}/`,x=b.flatMap(v=>v.path.startsWith(w)?{...v,path:v.path.slice(w.length)}:[]);
if(x.length===0)return null;g&&!w&&x.push({path:".git",mode:z6,hash:y});let k=t.isOurRepository(h.remote),O=u(x,()=>k),R=v=>O(
{selections:v,unsettled:[]});return{local:null,commit:y,isFloating:h.ref!==y,filesFor:R}}function u(m,p){let g=me(b=>{let{
path:w,mode:x,hash:k}=b;if(["folder","special"].includes(So(b)))return n(`${x}`,"full");if(!k)return ho;let O=XP(w,p(k));
return"size"in b?n(O==="guessable"?vt(b):`${x} ${k}`,O,b.size):n(`${x} ${k}`,O)}),h=b=>So(b)==="folder"?`${b.path}/`:b.path;
async function y({selections:b,unsettled:w}){let[{selected:x,isWhole:k},O]=[Jy(m,b),Yi(i)];await J6(x.filter(L=>"size"in
L),i);let R=new Map;for(let L of x)await O(),R.set(h(L),g(L));for(let L of Jy(w,b).selected)R.set(h(L),ho);let v=[...R.keys()].
join(`
`),C=s(v)===v?R:Array.from(R,([L,B])=>[s(L),B]);return{list:qP(C),isWhole:k}}return me(y,({selections:b,unsettled:w})=>JSON.
stringify([b,w.length]))}let d=me(m=>(m.local?l(m.local):c(m)).catch(()=>null),({local:m,keepsGit:p,address:g})=>m?.files??
`${p} ${g}`);async function f(m,p){let g=r.get(m);if(!g)return null;let h=qt(g).get(p)??"",y=/[?&]keep-git-dir(=(1|true))?(&|#|$)/.
test(h)||p===null&&it(Se(g).BUILDKIT_CONTEXT_KEEP_GIT_DIR??"")===!0,b=o.find(w=>w.target===m&&w.name===p);return d({request:g,
address:h,keepsGit:y,local:b})}return{contextOf:f,checkoutAround:a}}function J6(e,t){for(let r of e.filter(o=>So(o)==="l\
ink"))try{r.hash??=Nu((0,Xf.readlinkSync)((0,Or.join)(r.folder,r.path)))}catch{}let n=e.filter(r=>So(r)==="file");return Mu(
n,t)}var Y6={x64:"amd64",ia32:"386",ppc64:"ppc64le",arm:"arm/v7"};async function ID(e,t,n,r){let{redact:o}=e,{builds:i}=r,s=(h,y,b)=>n(
h,t.service||y==="guessable"?y:"none",b),{contextOf:a,checkoutAround:l}=_D(e,t,s,r),c=me(async h=>(await ue(e,h).catch(()=>null))?.
text??"",h=>JSON.stringify([ce(h),h.stdinFile])),[u,d]=[new Map,new Set];for(let[h,y]of i){let[b,w]=[ce(y),await c(y)];u.
set(h,w),b.from==="git"&&t.isOurRepository(b.remote)&&d.add(h),b.from==="disk"&&(await l((0,Qf.dirname)((0,Qf.resolve)(b.
path)))).hashes.has(Nu(w))&&d.add(h)}let f={builds:i,dockerfiles:u,buildPlatform:`linux/${Y6[process.arch]??process.arch}`},
m=new Map(Array.from(i,([h,y])=>[h,fD(h,mt(y),f)]));for(let{owner:h,steps:y}of[...m.values()].flat()){await a(h,null);for(let[
b,w]of y.flatMap(({reads:x})=>[...x]))await(await a(h,b))?.filesFor(w)}function p(h,{value:y,origin:b}){let w=t.publicValues.
includes(y)||Mf(y,t.commit);return b==="argument"?YP(h,y,o,w):b==="build"||d.size===i.size?"full":Hl(h,y,o,!1)}let g=me(
([h,y])=>[h,s(y.value,p(h,y))],JSON.stringify);return{builds:i,plans:m,contextOf:a,markOfImage:h=>s(h,Hl("",h,o,!0)),marksOf:(h,{
text:y,inputs:b})=>({text:s(y,d.has(h)?"full":Hl("",y,o,!1)),inputs:Array.from(b,g)})}}var AD=S(X(),1),$D=S(_(),1);var em=S(X(),1),tm=S(_(),1);function PD(e,t,{name:n,request:r},o,i){let[s,...a]=Yy(r,o.workspace),l=A(r,"target")?.toLowerCase(),c=mt({...r,bake:void 0}).
toSorted(),u=n==="default"?[]:[n],d=Zf(t,s,a,l,c,process.platform,process.arch,...u),f=new Set(le(r).map(y=>y.replace(/:[^:/]*$/,
""))),m=Zf(Object.entries(Se(r)).sort(),N(r,"build-context").sort()),p=t??`buildmedic-${s.replace(/[^a-z\d]+/gi,"-").slice(
-60)}`.toLowerCase(),g=i===void 0?`${p}-${e}-${d}-`:`${p}-mount-${Zf(d,i)}-`,h=`${g}${Zf(o.names,[...f].sort())}-`;return[
`${h}${m}-`,h,g]}function DD([e],t){return`${e}${(0,em.randomBytes)(6).toString("hex")}-${Math.ceil(t)}mb`}function LD(e){
return Number(/-(\d+)mb$/.exec(e)?.[1]??0)}function Yy(e,t){let n=s=>(0,tm.relative)(t,s).replaceAll(tm.sep,"/"),r=s=>s.
replace(/[?#].*/s,"").replace(/\/\/[^/]*@/,"//"),o=pe(e.context)?r(e.context):n(e.context),i=ce(e);return i.from==="url"?
["remote",r(i.url),A(e,"file")??"",o]:[i.from==="disk"?n(i.path):i.path,o]}function Zf(...e){return(0,em.createHash)("sh\
a256").update(JSON.stringify(e)).digest("hex").slice(0,12)}function BD({targets:e,isBake:t},n,r=process.env){let o=n?.workspace??"/",i=({name:f,request:m})=>un(f,Yy(m,o)),s=({request:f})=>[
...new Set(le(f).map(m=>m.replace(/:[^:/]*$/,"")))],a=[r.GITHUB_WORKFLOW,r.GITHUB_JOB??r.CI_JOB_NAME,r.GITHUB_ACTION],l=f=>un(
a,A(f.request,"target"),s(f).sort()),c=t?(0,$D.relative)(o,"."):e.map(i),u=r.GITHUB_REPOSITORY||null,d=r.GITHUB_SHA||r.CI_COMMIT_SHA||
null;return{record:un(u,c,n?.names,process.platform,process.arch),job:un(e.map(f=>[i(f),l(f)])),imageOf:i,variantOf:l,service:n?.
service??null,commit:d,branch:r.GITHUB_REF||null,baseBranch:r.GITHUB_BASE_REF?`refs/heads/${r.GITHUB_BASE_REF}`:null,publicValues:[
r.GITHUB_REF,r.GITHUB_REF_NAME,r.GITHUB_RUN_ID,r.GITHUB_RUN_NUMBER,u],isOurRepository:f=>u!==null&&/([^/:]+\/[^/]+?)(\.git)?\/*$/.
exec(f.toLowerCase())?.[1]===u.toLowerCase()}}function un(...e){return(0,AD.hash)("sha256",JSON.stringify(e)).slice(0,16)}var X6=["tag","label","annotation","attest","provenance","sbom","cache-from","cache-to","output","iidfile","metadata-fil\
e","progress","secret","builder","build-arg"];async function ND({builds:e,contexts:t},n){let r=await Qi(e,n),o=new Map;for(let i of t){
let s=r.find(({target:a,name:l})=>a===i.target&&l===i.name);o.has(i.files)||!s?.files||s.ignore.join(`
`)!==i.ignore.join(`
`)||o.set(i.files,Q6(Xy(i),Xy(s)))}return o}function Xy({files:e,others:t}){return[...e??[],...t]}function Q6(e,t){let n=new Map(
e.map(o=>[o.path,o]));return[...t.filter(o=>{let i=n.get(o.path),s=i?.mode===o.mode&&(So(o)==="folder"||vt(i)===vt(o));return s&&
n.delete(o.path),!s}),...n.values()]}function Qy(e){let t=Array.from(e.values(),tn);return en("",t.flatMap(n=>n?Au(n):[]))}
function FD({builds:e,contexts:t},n,r,o){let i=[...e.values()],s=(c,u,d)=>/#[\da-f]{40}(:|$)|^(target|docker-image):/.test(
d)||t.some(f=>f.target===c&&f.name===u&&f.files);if(![...e].every(([c,u])=>[...qt(u)].every(([d,f])=>s(c,d,f)))||i.some(
({stdinFile:c})=>c))return null;let l=new Map(t.map(c=>[c.files,c]));return un(r,n,i.map(c=>o(JSON.stringify([c.context,
c.flags.filter(({name:u})=>!X6.includes(u)),Se(c)]))),Array.from(l.values(),c=>en(c.ignore.join(`
`),Xy(c))))}var Z6=300;function MD(e,{background:t,place:n,store:r,openRecords:o},i){let s,a,l,c,[u,d]=[!1],f=()=>a??=s&&FD(s,s.stamps,
r.key,e.redact);async function m(){return await l,!s||Qy(s.builds)!==s.stamps?null:ND(s,t.signal)}let p=()=>c??=m().catch(
()=>null);function g(){clearTimeout(d),u&&l&&(d=setTimeout(p,Z6).unref())}function h(){let x=s;l||!x||(o(),l=x.withHashes(
()=>ID(t,n,r.mark,x)).catch(()=>null),g())}let y=TD({onOutput:h,onTransfer(x){[u,c]=[x,void 0],g()}}),b=(x,...k)=>e.log.
relay(O=>x((R,v)=>(R==="stderr"&&y.write(v),O(R,v))),...k);return{session:{...e,log:{...e.log,relay:b},onListed(x){s||x.
builds.size===0||(s={...x,stamps:Qy(x.builds),time:Date.now()},setImmediate(()=>i||f()&&f()===r.last()?.digest||h()))}},
printed:y,isListed:()=>s!==void 0,digest:f,async inputs(){h();let[x,k]=await Promise.all([l,p()]);return s&&x&&k?{...x,unsettled:k,
time:s.time}:null},stop:()=>clearTimeout(d),reading:()=>l}}var Zy=S(X(),1);var nm={kind:"record-key",name:""};function UD({record:e,job:t}){let n=Wt(nm),r=typeof n=="string"?n:(0,Zy.randomUUID)();
r!==n&&Et(nm,r);let o=un(r),i={kind:`record-${zs}`,name:e},s={kind:"last-inputs",name:`${e} ${t}`};function a(){let l=Hf(
Wt(i)),c=Vl(l.filter(u=>u.machine!==o));return wo([...l.filter(u=>u.machine===o),...c])}return{key:r,machine:o,mark:jP(r,
(0,Zy.randomUUID)()),read:a,update(l){Et(i,Js(Jf(wo(l(a()))))),Wt(nm)===r&&Et(nm,r)},last:()=>Wt(s),setLast:l=>{Et(s,l)}}}var eb=S(X(),1),GD=S(pt(),1),HD=S(_(),1);var jD=3;async function qD(e,{builder:t,steps:n},r,o){let i=n.flatMap(({phase:m,image:p})=>m==="pull"&&p&&Ze(p,o)?p:[]),
s=new Set([o,...i].flatMap(m=>/@(sha256:[\da-f]{64})$/.exec(m)?.[1]??[])),l=s.size===0&&Ce(t).buildsInDaemon&&!r.some(m=>Ze(
m,o))?await z(T(e,jD),o).catch(()=>null):null,c=m=>ye(G(m)).repository,u=l?.repoDigests.filter(m=>c(m)===c(o))??[],[d=null,
...f]=[...s,...u.map(m=>ye(m).digest)];return{digest:f.length===0?d:null,id:l?.id??null}}async function WD(e,{builder:t,
steps:n}){if(!n.some(a=>a.phase==="run"&&Ye(a)))return[];let r=!t||Ce(t).buildsInDaemon,o=T(e,jD),s=await(r?tt(o).then(({
ServerVersion:a})=>a??null):Ne(e.docker,t.name,o.signal).then(({buildkitVersion:a})=>a)).catch(()=>null);return s?[[r?"D\
ocker":"BuildKit",s]]:[]}async function VD({background:e,place:t,store:n,job:r},o){let{followed:i,targets:s,transcript:a}=o,{redact:l}=e;if(a.legacy)
return[];let[c,u]=await Promise.all([i.inputs(),WD(e,a)]);if(!c)return[];let{builds:d,plans:f,marksOf:m,markOfImage:p,unsettled:g,
time:h,contextOf:y}=c,b=s.flatMap(({request:B})=>le(B)),w=me(B=>qD(e,a,b,B)),x=me(B=>(0,eb.hash)("sha256",B.join("\0"))),
k=({name:B,version:F})=>[B,F,`${B}@${F}`].every(V=>l(V)===V);async function O(B,F){let V=await y(B,F),j=D=>D.startsWith(
V?.commit??""),Oe=()=>a.steps.some(({instruction:D,output:q})=>!D&&q.some(j));return!V?.isFloating||Oe()?V:null}async function R({
owner:B},F,V){let j=[],Oe=F.isPartial;for(let[ne,We]of F.reads){let ie=await O(B,ne),Me=ie?.local?g.get(ie.local.files):
[],he=ie&&Me&&(!V||pD(F,V))?await ie.filesFor(We,Me):null;he&&j.push([ne??"",he.list]),Oe||=!he?.isWhole}let D=F.images.
map(async ne=>({name:p(ne),...await w(ne)})),q=F.instruction.keyword==="RUN"&&V!==null&&V.status!=="cached";return{keyword:F.
instruction.keyword,line:F.instruction.firstLine,...m(B,F),files:j,images:await Promise.all(D),sources:F.sources.map(({id:ne})=>ne),
isPartial:Oe,ranIn:null,result:null,packages:q?tJ(i.printed.packages.get(V.id)?.filter(k)??[]):[],builder:q?[...u,...i.printed.
frontends]:[]}}async function v(B,F){let V=mD(B,F),j=new Set(Array.from(V.values(),ne=>ne.name)),[Oe,D]=[[],[]],q=new Map;
for(let ne of B){let{request:We,label:ie}=ne,Me={id:ne.id,parent:ne.parent?.id??null,steps:[]},ot=Vt(l(eJ(We))),he=F.some(
Qe=>!j.has(Qe.name)&&(Qe.stage??ie)===ie);for(let[Qe,_n]of ne.steps.entries()){let ac=V.get(_n)??null,vi=await R(ne,_n,ac);
vi.isPartial||=Qe===0&&he;let lc=[Qe===0?ne.parent:ne,..._n.sources].flatMap(ca=>q.get(ca)??[]),{text:qB,inputs:WB,files:GB,
images:HB,isPartial:VB}=vi,KB=VB&&Qe>0?[We.context,We.flags]:[],zB=[lc.map(({key:ca})=>ca),ne.runsOn,Qe>0&&[qB,WB],HB,KB],
JB=(0,eb.hash)("sha256",JSON.stringify([zB,GB.map(([,ca])=>x(ca))])),YB=Vt(l(_n.instruction.text.replace(/\s+/g," ").trim())),
Xb={stage:Me,index:Qe,recorded:vi,planned:_n,name:YB,file:ot,request:We,stageLabel:ie,key:JB,needs:lc,printed:ac};Me.steps.
push(vi),D.push(Xb),q.set(ne,Xb)}Oe.push(Me)}return{stages:Oe,steps:D}}let C=Wf(a.steps),L=[];for(let[B,F]of d){let[V,j]=[
s.find(Me=>Me.request.bake?.name===F.bake?.name),f.get(B)];if(!V||Pe(F)||!j?.length)continue;let Oe=await O(B,null);if(!Oe&&
ce(F).from==="git")continue;let D=C.filter(Me=>(Me.target??V.name)===V.name),{stages:q,steps:ne}=await v(j,D),We=Oe?.commit??
t.commit,ie={job:r,run:o.number,time:h,commit:We&&/^[\da-f]+$/.test(We)?We:null,branch:t.branch,image:t.imageOf(V),variant:t.
variantOf(V),machine:n.machine,builder:un(n.machine,(0,GD.hostname)(),a.builder?.name),stages:q};L.push({build:ie,steps:ne,
isBuilt:o.builds.get(V.name)?.exitCode===0})}return L}function eJ(e){let t=ce(e);return t.from==="disk"?(0,HD.relative)(
".",t.path):t.from==="git"?t.path:"Dockerfile"}function tJ(e){let t=new Map;for(let{registry:n,name:r,version:o}of e){let i=`${n}\
 ${r}`;t.set(i,(t.get(i)??new Set).add(o))}return[...t.keys()].sort().map(n=>[n,[...t.get(n)??[]].sort()])}var nJ=["run/exit","run/network","run/out-of-memory"],rJ=["cache-corrupt","disk-full","internal"];function rm(e){return tb(
e)?[]:e.filter(t=>t.owner==="app"&&nJ.includes(M(t)))}function tb(e){return e.some(({reason:t})=>rJ.includes(t??""))}var iL=S(X(),1),rr=S(de(),1),zl=S(_(),1);function om({ACTIONS_RUNTIME_TOKEN:e="",ACTIONS_CACHE_MODE:t=""}){let n=oJ(e);return{mayWrite:!["none","read"].includes(
t.trim().toLowerCase())&&(n?.some(o=>o&2)??!0),suitsBuildKit:n!==null}}function oJ(e){try{let{ac:t,exp:n,nbf:r}=JSON.parse(
Buffer.from(e.split(".")[1]??"","base64url").toString()),o=JSON.parse(t);return typeof n=="number"&&typeof r=="number"?o.
map(({Permission:i})=>i):null}catch{return null}}var ea=S(de(),1),Kl=S(_(),1),tL=S(Ge(),1);var zD=S(X(),1),JD=S(W(),1),Kt=S(de(),1),yi=S(_(),1),Y=S(Ky(),1),Xs="buildmedic-cache",Ys="entry.json",KD=[1,2],He=class extends Error{},
Qs={items:[],blobs:{}};function xo({blobs:e}){return Object.values(e).reduce((t,n)=>t+n,0)}function bi(e){return(0,yi.join)(
e,"blobs","sha256")}function nr(e,t){let n=/^sha256:([0-9a-f]{64})$/.exec(t)?.[1];if(!n)throw new He("it names a blob by\
 something other than a SHA-256 digest");return(0,yi.join)(bi(e),n)}async function nb(e,t){let n=(0,zD.createHash)("sha2\
56");for await(let r of(0,JD.createReadStream)(e,{signal:t,highWaterMark:1<<20}))n.update(r);return`sha256:${n.digest("h\
ex")}`}async function YD(e,t,n,r){await(0,Kt.mkdir)(bi(e),{recursive:!0});for(let o of Object.keys(n.blobs))await(0,Kt.link)(
nr(r,o),nr(e,o));await(0,Kt.writeFile)((0,yi.join)(e,Ys),JSON.stringify({version:n.scopes?2:1,kind:t,...n}))}async function XD(e,t,n){
let r=await iJ(e);if(!r.delete((0,yi.join)(e,Ys)))throw new He(`it has no ${Ys}`);let o=sJ(await(0,Kt.readFile)((0,yi.join)(
e,Ys),"utf8"),t);for(let[i,s]of Object.entries(o.blobs)){let a=nr(e,i),l=`blob ${i.slice(0,19)}`;if(!r.delete(a))throw new He(
`${l} is missing`);if((await(0,Kt.lstat)(a)).size<s)throw new He(`${l} is truncated`);if(await nb(a,n)!==i)throw new He(
`${l} was altered`)}if(r.size>0)throw new He(`it holds a file that its ${Ys} does not list`);return o}async function iJ(e){
if(!(await(0,Kt.lstat)(e).catch(()=>null))?.isDirectory())throw new He(`it has no folder ${Xs}`);let t=await(0,Kt.readdir)(
e,{recursive:!0,withFileTypes:!0});if(t.some(n=>!n.isFile()&&!n.isDirectory()))throw new He("it holds a link or a specia\
l file");return new Set(t.filter(n=>n.isFile()).map(({parentPath:n,name:r})=>(0,yi.join)(n,r)))}function sJ(e,t){let n=new He(
`its ${Ys} is malformed`),r=Y.safeParse(Y.pipe(Y.string(),Y.parseJson(),Y.looseObject({version:Y.number()})),e);if(!r.success)
throw n;let{version:o}=r.output;if(!KD.includes(o))throw new He(`it has format ${o}, and this release reads ${KD.join(" \
and ")}`);let i=Y.pipe(Y.number(),Y.safeInteger()),s=Y.pipe(Y.string(),Y.regex(/^[\w-]{1,100}$/)),a=Y.object({items:Y.array(
Y.object({name:Y.string(),digest:Y.string()})),blobs:Y.record(Y.string(),i),ghaFailures:Y.fallback(Y.optional(Y.object({
count:i,last:Y.string()})),void 0)}),l=Y.object({...a.entries,scopes:Y.array(Y.object({name:Y.string(),scope:s}))}),{success:c,
output:u}=Y.safeParse(o===1?a:l,r.output);if(!c||r.output.kind!==t||!u.items.every(({digest:d})=>Object.hasOwn(u.blobs,d)))
throw n;return u}var wi=class extends Error{},Zs={read:20,write:120};function QD(e,t,n){let r=/^\d+$/.test(e)?Number(e):Math.ceil((Date.parse(
e)-n)/1e3);return Math.max(1,Number.isNaN(r)?t:r)}function im(e){return/maximum timeout|(?:response|status(?: code)?):? 429\b|\b429 Too Many Requests/i.
test(e)}var ZD=S(_r(),1),rb=S(Mt(),1);function eL(e){let t=(0,ZD.fork)(e,{execArgv:[],env:{...process.env,RUNNER_DEBUG:void 0},stdio:["ignore","ignore","ignor\
e","ipc"],detached:Ln}),n=(0,rb.once)(t,"exit").then(([o])=>{throw new Error(`the cache client ended with code ${o}`)});
n.catch(()=>{}),t.unref(),t.channel?.unref();async function r(o,i){try{t.send(o,()=>{});let[s]=await Pn(i,()=>Promise.race(
[(0,rb.once)(t,"message"),n]));return s}catch(s){throw t.ref(),Dn(t,"SIGKILL"),await n.catch(()=>{}),s}}return{ask:r,hasEnded:()=>!t.
connected}}var Tn=class extends Error{},aJ=20,lJ=2,cJ=600,uJ=8,dJ=/unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i,
fJ=/Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;function sm({program:e,timeoutSeconds:t,
idle:n=[]}){let r=Je(uJ),o=null,i={read:t??Zs.read,write:t??Zs.write};async function s(c,{megabytes:u=0,key:d,...f}){if(o)
throw o;await(0,ea.mkdir)((0,Kl.dirname)(f.folder),{recursive:!0});let m=await(0,ea.mkdtemp)((0,Kl.join)(c.scratch,"arch\
ive-")),p=Math.ceil(aJ+u/lJ),{signal:g}=T(c,t??Math.min(p,cJ));try{for(g.throwIfAborted();n.at(-1)?.hasEnded();)n.pop();
let h=n.pop()??eL(e),y=await h.ask({...f,key:typeof d=="string"?d:d(),temporary:m},g);return n.push(h),y}catch(h){throw g.
aborted?(o??=new Tn($(h)),o):h}finally{await(0,ea.rm)(m,{recursive:!0,force:!0})}}async function a(c,u){let d=u.operation===
"upload"?"write":"read";for(let f=0;;){let m=await s(c,u);if(m.retryAfter===void 0||m.key&&nL(m)===void 0)return m;let p=QD(
m.retryAfter,f,Date.now());if(f+p>i[d])throw f>0&&(i[d]=0),new wi(`the Actions cache's rate limit lasts ${f+p} s or more`);
await(0,tL.setTimeout)(p*1e3,void 0,{signal:c.signal}),f+=p}}async function l(c,u){try{return mJ(await a(c,u))}catch(d){
throw u.operation!=="find"||d instanceof wi?d:(o??=new Tn($(d)),o)}}return{call:(c,u)=>r(()=>l(c,u)),outage:()=>o,async hangs(c){
let u=(0,Kl.join)(c.scratch,Xs);return await s(c,{operation:"find",folder:u,key:"buildmedic-"}).catch(f=>f)instanceof Tn}}}
function am(e){return e.replace(/\?[^\s"]+/g,"")}function nL({error:e,log:t}){return/^(?:::(?:warning|error)::|Failed to save: )(.*)/m.
exec(t)?.[1]??e?.split(/[\r\n]/)[0]}function mJ(e){let{key:t,error:n,log:r}=e,o=nL(e);if(o===void 0)return t||null;if(/cache (read|write) denied/.
test(o))return null;let i=am(o.replace(/^Failed to \w+: /,"")).replace(/%0[AD]/g," "),s=`${r}
${n??""}`;throw dJ.test(s)&&!fJ.test(s)?new He(i):new Error(i)}var pJ="buildmedic-inputs",rL="record.json",oL=64*2**20;function sL(e,t,{record:n,job:r,baseBranch:o}){let i=sm(t),s=`bu\
ildmedic-inputs-${zs}-${n}-`,a=`${s}${r}-`,l=async()=>(0,zl.join)(await(0,rr.mkdtemp)((0,zl.join)(e.scratch,"record-")),
pJ);return{async download(){let c=await l(),u=f=>i.call(e,{operation:"find",folder:c,key:f}),d=await u(a)??await u(s);if(!d)
return[];try{await i.call(e,{operation:"download",folder:c,key:d});let f=(0,zl.join)(c,rL),m=await(0,rr.lstat)(f);return!m.
isFile()||m.size>oL?[]:Vl(Hf(JSON.parse(await(0,rr.readFile)(f,"utf8"))))}catch(f){if(f instanceof wi||f instanceof Tn)throw f;
return[]}},async upload(c,u){if(!om(process.env).mayWrite)return;let d=Vl(u),f=d.flatMap(y=>zf(y,o,c).slice(0,1)),m=Vf([
...d,...f]);if(d.every((y,b)=>m.includes(m[b]??"",d.length)))return;let p=JSON.stringify(Js(Jf(wo([...d,...c])))),g=await l();
await(0,rr.mkdir)(g),await(0,rr.writeFile)((0,zl.join)(g,rL),p.length>oL?JSON.stringify(Js(d)):p);let h=()=>`${a}${(0,iL.randomBytes)(
6).toString("hex")}`;await i.call(e,{operation:"upload",folder:g,key:h})}}}var aL={cached:1,other:15},lL=3,gJ=20;function dL(e,t,n){let r=new AbortController,o={...e,signal:AbortSignal.any([e.signal,
r.signal])},i=[],s=BD(t,n),{service:a}=s,l=Math.min(a?.timeoutSeconds??lL,gJ),c=a&&sL(o,a,s),u=UD(s),d,f,m=async()=>{},p=()=>d??=
{download:c?.download().catch(cL)??Promise.resolve([]),local:u.read()},g={background:o,place:s,store:u,job:(0,uL.randomUUID)(),
openRecords:p},h=async(w,x,k)=>{let O=MD(w,g,i.length>0),R=await t.run(O.session,x,k).finally(O.stop),{transcript:v,builds:C}=R;
return v&&i.push({followed:O,targets:x,builds:C,transcript:v,number:i.length}),R};function y(w,x){let k=`record of input\
s was not ${w} the Actions cache`;x?e.log.warn(`the ${k}: ${x.message}`):e.log.info(`The ${k}, which took too long.`)}async function b(w){
let[x]=i;if(!x||!i.some(({followed:he})=>he.isListed()))return null;let k=i.filter(({transcript:he})=>he.steps.some(Ye)),
O=x.followed.digest(),R=O?{digest:O,images:hJ(x.transcript)}:null,v=R&&JSON.stringify(R)===JSON.stringify(u.last());if(k.
length===0&&(v||w.length>0))return null;let C=k.length>0?k:[x],{local:L,download:B}=p(),F=Promise.all(C.map(he=>VD(g,he))),
V=Jl(k.length>0?l:0,B),j=await Jl(k.length>0?aL.other:aL.cached,F),Oe=await V??await Jl(0,B),D=Array.isArray(Oe)?Oe:null;
!Array.isArray(Oe)&&(Oe||k.length>0)&&y("read from",Oe);let q=rm(w),ne=he=>tb(w)?he.map(yJ):he,We=C.map(({transcript:he,
targets:Qe},_n)=>({transcript:he,targets:j?.[_n]??[],failed:he.steps.filter(({status:ac,name:vi})=>ac==="failed"&&q.some(
({step:lc})=>lc===e.redact(vi))),all:Qe})),ie=ne(wo([...L,...D??[]])),Me=Yf(We,ie,{baseBranch:s.baseBranch,redact:e.redact,
now:Date.now()}),ot=We.flatMap(({targets:he})=>he.map(({build:Qe})=>Qe));return m=async()=>{if(ot.length===0)return;f=D?
c?.upload(ne(D),ot).then(()=>"saved",cL):void 0,u.update(Qe=>[...ot,...ne(Qe)]),u.setLast(w.length===0?R:null);let he=f?
await Jl(l,f):"saved";he!=="saved"&&y("saved in",he)},Me}return{job:{...t,run:h},explain:b,async close(){try{e.signal.aborted||
await m()}finally{r.abort();let w=i.map(({followed:x})=>x.reading());await Jl(lL,Promise.all([d?.download,f,...w]))}}}}function cL(e){
return{message:$(e)}}function hJ({steps:e}){return un([...new Set(e.flatMap(({phase:t,image:n})=>t==="pull"&&n||[]))].sort())}
function yJ(e){return Kf(e,t=>t.result==="failed"?{...t,result:null}:t)}function Jl(e,t){let n,r=new Promise(o=>{n=setTimeout(
o,e*1e3,null)});return Promise.race([t,r]).finally(()=>clearTimeout(n))}var bJ=/\bnot found\b|(?:manifest|name)[ _]unknown|NoSuchKey|BlobNotFound|no such file|context canceled/i;function Yl({targets:e,
transcript:t,diagnosis:n}){let r=e.flatMap(({request:s})=>s.flags.filter(({name:a,optional:l})=>a==="cache-from"&&!l).map(
({value:a=""})=>({request:s,cache:ee(a)})));if(r.length===0||!t)return[];let o=t.steps.filter(({id:s,phase:a,status:l})=>a===
"cache-import"&&l==="failed"&&s!==n?.step?.id).flatMap(({name:s,error:a})=>a&&!bJ.test(a)?`${s}: ${a}`:[]);return r.some(
({request:s,cache:a})=>a.get("type")==="gha"&&!a.has("token")&&!Re(s,"ACTIONS_RUNTIME_TOKEN"))&&o.push("type=gha needs A\
CTIONS_RUNTIME_TOKEN, which the runner gives only to actions"),[...new Set(o)].map(s=>`a cache-from could not be reached\
, so the build went without it: ${s}`)}async function fL(e,t,n){let r=[...t.attempts,t.diagnosis,...t.targets.map(({diagnosis:l})=>l)],i=await(e.signal.aborted?
null:n?.explain(r.flatMap(l=>l?.failure??[])))?.catch(l=>e.log.warn(`what changed is not known: ${$(l)}`))??wJ(e,t),{cacheMisses:s,
flakySteps:a}=i;if(!t.diagnosis){for(let l of qf(s))e.log.info(l,"result");for(let l of a)e.log.info(rD(e.redact(l)))}return{
...Fl(t,l=>SJ(l,i)),cacheMisses:s,flakySteps:a}}async function mL({log:e},t){await t?.close().catch(n=>e.warn(`the recor\
d of inputs was not saved: ${$(n)}`))}function wJ({redact:e},t){let{transcript:n,targets:r}=t,o=n&&{transcript:{...n,steps:qs(
t)},all:r,targets:[],failed:[]};return Yf(o?[o]:[],[],{baseBranch:null,redact:e,now:Date.now()})}function SJ(e,t){let{failure:n,
step:r}=e,o=n.kind==="dockerfile"||n.kind==="run"&&n.owner==="app",i=r&&o&&t.sinceLastPass(r);if(!i)return e;let s=i.help?
`${i.help}; ${n.hint}`:n.hint,a=i.isFlaky?n.transient||null:n.transient;return{...e,sinceLastPass:i.text,failure:{...n,changes:i.
changes,hint:s,transient:a}}}async function pL(e,t,n){let r=[],{targets:o}=t,i=(o[0]&&A(o[0].request,"builder"))??"";for(let s of n.includes(i)?n.slice(
n.indexOf(i)+1):[]){let a=performance.now(),l=await Wn(e,i);if(!l||l.canStart)break;let c=l.nodes.filter(({problem:m})=>m);
if(c.length<l.nodes.length)break;let u=se("engine/unavailable",e.redact(td(l,c)),Ty),d=Math.round(performance.now()-a),f=[
qe("next-builder")];r.push({durationMs:d,failure:u,remedies:f,keptGoing:!1,sharedBuilder:rd(l)}),e.log.warn(Kh(u,s)),o=Yt(
o,({request:m})=>Vh(m,s)),i=s}return{job:{...t,targets:o},passedOver:r}}var xJ=5;async function gL(e,t,n){let r=new AbortController,o=!e.docker.hasCli&&Promise.resolve(),i=()=>(o||=gd(T(e,xJ)).
then(l=>l.length>0&&r.abort(),()=>{}),o),a=e.docker.buildx!==null&&!t.some(({request:l})=>st(l)||Nn(l))&&n({...e,signal:AbortSignal.
any([e.signal,r.signal])},i);return await Promise.allSettled([a]).then(i),r.signal.aborted?(await q0(e).catch(l=>{e.signal.
aborted||e.log.warn(`an earlier repair's image names were not restored: ${$(l)}`)}),n(e,i)):a||n(e,i)}var yL=S(X(),1);var kJ=/reference is not a tree|unable to read tree|nonexistent object|could not get object info/,OJ=["builder","platfor\
m","secret"];function lm(e,t){return t?{...e,run:async(r,o,i)=>{let s=await e.run(r,o,i),a=i.get(s.failed?.target??"")??
[...i.values()][0],l=[...s.builds.values()].some(({exitCode:f})=>f===0);if(!a||l||!hL(s,t))return s;r.log.info(`This bui\
lder finds ${t.commit} only through ${t.ref}. Fetching that, and building again.`);let c=await RJ(r,a,t),{kind:u}=$e(c.transcript,
c.exitCode??1).failure;if(u==="registry"||u==="engine")return{...s,failed:{target:null,trouble:c}};let d=await e.run(r,o,
i);return!d.failed||!hL(d,t)?d:{...d,failed:{...d.failed,trouble:vJ(t)}}}}:e}function hL({transcript:e},{commit:t}){return(e?.
steps.filter(({status:o,phase:i})=>o==="failed"&&i!=="run")??[]).map(({name:o,output:i})=>[o,...i].join(`
`)).some(o=>o.includes(t)&&kJ.test(o))}function RJ(e,{flags:t,env:n},{remote:r,ref:o}){let i=t.filter(({name:a})=>OJ.includes(
a)),s={context:`${r}#${o}`,flags:i,env:n,stdinFile:null};return ct(e,{follows:s,flags:[{name:"file",value:`buildmedic-${(0,yL.randomUUID)()}`}]})}
function vJ({commit:e,ref:t}){return new E("config/unsupported",`this builder cannot fetch the run's commit ${e}: BuildK\
it before 0.17 needs ${t} for that, which no longer names it`,"use the pull request's newest run; to build this commit, \
upgrade to Docker 27.4 or build from a checkout")}async function bL(e,t,n){let{cache:r,builders:o,pullRequest:i}=n,{job:s,passedOver:a}=await pL(e,lm(t,i),o),l=s.targets.
map(async b=>[b,await r?.restore(e,b)]),c=new Map(await Promise.all(l)),u=Yt(s.targets,b=>c.get(b)??b.request),d=n.explainChanges?
dL(e,s,n.workflow):null,f=d?.job??s,m,p=await gL(e,u,(b,w)=>Nf(b,{...f,targets:u,run:(...k)=>(m??=CP(e),w(),f.run(...k))},
n)),g={...p,tools:await m?.(p.transcript)??p.tools};for(let b of Yl(g))e.log.warn(b);let h=await fL(e,await EJ(e,g,n.verifyPush),
d),y=e.signal.aborted?[]:h.targets.map(b=>r?.save(e,b,h));return await Promise.all([...y,mL(e,d)]),{...h,attempts:[...a,
...h.attempts]}}async function EJ(e,t,n){let r=[];for(let i of t.targets){let{diagnosis:s,pushing:a,imageId:l,transcript:c=t.
transcript}=i,u=J(i,"push").length>0&&(a||l||c?.exported.configs[0]);r.push(s&&u?await yP(e,i,s,n):i)}let o=r[t.targets.
findIndex(({diagnosis:i})=>i===t.diagnosis)];return{...t,targets:r,diagnosis:o?.diagnosis??t.diagnosis}}async function wL(e,t,n,r){let o=await CJ(e,t,n);if("diagnosis"in o)return o;let{definition:i,targets:s,attempts:a}=o,l=new Map(
s.map(d=>[d.name,d.request])),c=Yv({request:t,definition:i,printed:l},await r(s),n.cache!==void 0),u=await bL(e,c,n);return{
...u,attempts:[...a,...u.attempts]}}async function CJ(e,t,n){e.redact.add(Zv(t));let r=lm(t0(e,t),n.pullRequest),i=await Nf(
e,r,{...n,...{verifyContents:"never",test:null,cache:void 0,allOrNothing:!1}});if(i.diagnosis)return{...i,isBake:!0,targets:[]};
let[s]=i.targets,a=JSON.parse(s?.metadata??""),l=Xv(Ti(t,s?A(s.request,"builder"):null),a,e.scratch);return e.redact.add(
l.flatMap(c=>mu(c.request))),{definition:a,targets:l,attempts:i.attempts.slice(0,-1)}}var SL=S(Ao(),1);function xL(e,t,{commands:n,collect:r,keep:o,step:i}){return[i==="skipped"?":":'(exec "$@") >/dev/null 2>&1',"set -- $?",
`echo ${e} step $1`,...i==="must-fail"?["[ $1 != 0 ] || exit 1"]:[],`${t} -c ${Vn(n??":")} 2>&1`,"set -- $?","echo",`ech\
o ${e} commands $1`,...r?[`(${r.script}) >/dev/null 2>&1`]:[],`exit ${o?0:1}`].join(`
`)}function kL(e,t,n,r){let o={stepCode:null,commandsCode:null},[i,s]=[t(`${e} step `),t(`${e} commands `)],a=[],l=null,
c=!1;function u(g){let[h="",y=""]=l===""?[]:/^(#\d+ )\d+\.\d*(?: |$)/.exec(g)??[],b=g.slice(h.length);o.stepCode===null&&
b.startsWith(i)?(o.stepCode=b.slice(i.length).trim(),l=o.stepCode==="0"&&r?.step==="must-fail"?null:y):l&&!h&&g.startsWith(
l)&&/^#\d+ (DONE|ERROR|CANCELED)/.test(g)?l=null:y===l&&d(b)}function d(g){if(g.startsWith(s)){o.commandsCode=g.slice(s.
length).trim(),l=null;return}c&&a.push(""),c=g==="",c||a.push(g)}let f=()=>ur(g=>u(t((0,SL.stripVTControlCharacters)(g))),
t),m={stdout:f(),stderr:f()};return{write:async(g,h)=>{m[g].write(h);let y=a;a=[];for(let b of y)await n(b)},result:o}}function ob(e,t){
if(e==="0")return"The command passed this time.";let n=t===null||String(t)===e?"":` (${t} the first time)`;return`The co\
mmand failed again, with exit code ${e}${n}.`}var ib="/.buildmedic",OL="buildmedic-tools",ko=`${ib}/bin`,sb="buildmedic: dynamically linked",TJ=[`if head -c 2048 /bin\
/sh | grep -q '/ld-.*\\.so'; then echo '${sb}'; exit 1; fi`,`mkdir -p ${ko}`,"for program in /sbin/* /usr/sbin/* /usr/bi\
n/* /usr/local/bin/* /bin/*; do",`[ ! -f "$program" ] || ln -sf "${ib}/tools$(readlink -f "$program")" ${ko}/"\${program#\
#*/}"`,"done"].join(`
`);function Xl(e){return e?`${ko}/sh`:"/bin/sh"}function cm(e,t){return[`FROM ${e} AS ${OL}`,t,"USER 0",`RUN ${JSON.stringify(
["/bin/sh","-c",TJ])}`,t]}function um(e){return[`COPY --from=${e} / ${ib}/tools/`,`COPY --from=${OL} ${ko}/ ${ko}/`]}var RL=["/bin/sh","-c"];function vL(e,t){let{position:n,tools:r,rerun:o}=e,i=Qd(e.id,e.tag),s=e.keepArgs?CO(n,t):[],a=[i,
...r?um(r):[],...o?_J(e,o):[],...s.length>0?[`ENV ${s.map(l=>`${l}="$${l}"`).join(" ")}`]:[],i];return on(n,a,r?cm(r,i):
[])}function _J({id:e,position:t,tools:n},r){let o=t.next,i=[Xl(n),"-c",xL(e,Xl(n),r),"--"];if(o?.keyword!=="RUN"&&r.step===
"skipped")return[`RUN ${JSON.stringify(i)}`];if(o?.keyword!=="RUN")throw Zn("the failed step is not a RUN of this Docker\
file","use --at LINE");let{flags:s,argv:a}=At(o),l=r.collect?` --mount=${r.collect.mount}`:"";if(a)return[`RUN${l} ${s}${JSON.
stringify([...i,...a])}`];let c=IJ(t,o,r.failedCommand),u=ri(t.dockerfile,o.firstLine,o.lastLine).join(`
`);return[`SHELL ${JSON.stringify([...i,...c])}`,u.replace(/^\s*RUN/i,d=>l?`${d}${l} `:d),`SHELL ${JSON.stringify(c)}`]}
function IJ(e,t,n){let o=La(e).flat().findLast(({keyword:u})=>u==="SHELL");if(o)return At(o).argv??RL;if(n===null||n.startsWith(
"/bin/sh -c "))return RL;let{body:i}=At(t),s=/^<<\S+$/.test(i)?t.written.replace(/^[\s\S]*?<<.*\r?\n/,""):i,a=s.startsWith(
"#!")?["/dev/pipes/"]:(s.trim().split(`
`)[0]??"").trim().split(/\s+/),l=n.split(/\s+/),c=l.findIndex((u,d)=>d>0&&a.slice(0,4).every((f,m)=>l[d+m]?.startsWith(f)));
if(c>0)return l.slice(0,c);throw Zn("the base image sets a SHELL that could not be made out","repeat that SHELL in the D\
ockerfile")}function PJ(e){let{text:t,target:n}=vL(e,It()),r=e.rerun?.keep===!1?void 0:{type:"load",tag:e.tag};return{follows:e.request,
dockerfile:t,target:n,output:r}}async function CL(e,t,n){return{...t,request:fo(t.request,await DJ(e,t,n))}}async function DJ(e,t,{
failure:n,step:r,command:o}){let i=mo(t.request,r),s=i??Jd(t.request),a=t.position.dockerfile.stages.some(({from:d})=>d.
flags.length>0),l=i!==void 0&&(!a||!!r?.targetPlatform),c=Le(t.request);if(l||c.length<2||n.kind!=="run")return s;let u={
failedCommand:o,commands:null,step:"must-fail",keep:!1};for(let d of new Set([s,...c])){let f=fo(t.request,d),{stepCode:m}=await dm(
e,{...t,request:f,rerun:u,tag:null});if(m!==null&&m!=="0")return d}return s}async function dm(e,t,n=async()=>{}){let{write:r,
result:o}=kL(t.id,e.redact,n,t.rerun);return{...await ct(e,PJ(t),r),...o}}function LJ({transcript:e},{tools:t,rerun:n}){
let r=e.steps.flatMap(i=>Fe(i)?[]:i.output);return r.includes(sb)?EL(`the shell of ${t} is dynamically linked`):/"\/bin\/sh": (stat \/bin\/sh: )?no such file/.
test([...r,...e.errors.map(({text:i})=>i)].join())?t?EL(`${t} has no /bin/sh`):n?AJ():null:null}function AJ(){return Zn(
"the stage has no /bin/sh","bring one with buildmedic debug --tools busybox:musl")}function $J(){return new E("load/miss\
ing","the debug build left no image","check the daemon's free space")}function EL(e){return new E("config/invalid",e,"gi\
ve --tools an image of static programs, such as busybox:musl")}var ab=class extends E{};function Si(e,t){if(e.exitCode===
0)return $J();let{failure:n}=$e(e.transcript,e.exitCode??1),r=`the debug build failed${n.step?` in ${n.step.slice(0,200)}`:
""}: ${n.message}`;return LJ(e,t)??new ab(M(n),r,n.hint)}var na=S(de(),1),tc=S(_(),1);var _L=S(_r(),1),lb=S(Mt(),1),IL=S(hn(),1);var BJ=S(_r(),1),NJ=S(Mt(),1),FJ=S(pt(),1);function TL({name:e,image:t,options:n,argv:[r,...o]},i){let s=["--rm","--pull=never","--no-healthcheck",`--name=${e}`,`-\
-entrypoint=${r}`];return["run",...i,...s,...n,t,...o]}async function PL(e,{name:t,image:n,shell:r,script:o,options:i},s){let a=[r,"-c",`${o}
echo; read -r _`],l={name:t,image:n,argv:a,options:["--network=none","--log-driver=none",...i]},c=(0,_L.spawn)("docker",
TL(l,["-i"]),{detached:Ln}),u=Promise.all([(0,IL.text)(c.stderr),(0,lb.once)(c,"close")]).then(([d])=>{throw new Error(d.
trim()||"its container ended")});try{let{signal:d}=T(e,ae,"docker run");return await Promise.race([u,(0,lb.once)(c.stdout,
"data",{signal:d})]),await s()}finally{await va(e,t),c.kill("SIGKILL")}}var DL=S(X(),1),LL=S(_(),1);var fm="/.buildmedic-in",cb="/.buildmedic-out";async function AL(e,t,n,{name:r,empty:o=!1}){let i=[`mkdir ${cb}`,`cp -a ${fm}\
 ${cb}/${r}`],{text:s,target:a}=BL(t,n,o?[`: ${t.id}`,...i,`rm -rf ${fm}/*`]:i),l=(0,LL.join)(e.scratch,`${(0,DL.randomUUID)()}\
.tar`),u=N(t.request,"build-arg").some(f=>f.startsWith("BUILDKIT_MULTI_PLATFORM"))?[{name:"build-arg",value:"BUILDKIT_MU\
LTI_PLATFORM=0"}]:[],d=`${s}FROM scratch
COPY --from=${a} ${cb}/ /
`;return await NL(e,t,{dockerfile:d,output:{type:"tar",dest:l},flags:u}),l}async function $L(e,t,n){let{text:r,target:o}=BL(
t,n,[`: ${t.id}`,`chmod 777 ${fm}`]);await NL(e,t,{dockerfile:r,target:o})}function BL({id:e,position:t,tools:n},r,o){let i=[
`PATH="${ko}:$PATH:/usr/bin:/bin"`,...o].join("; "),s=`RUN --mount="${r},target=${fm}" ${JSON.stringify([Xl(n),"-ec",i])}`,
a=n?cm(n,Qd(e,null)):[];return on(t,[...n?um(n):[],"USER 0:0",s],a)}async function NL(e,t,n){let r=await ct(e,{follows:t.
request,...n});if(e.signal.throwIfAborted(),r.exitCode!==0)throw Si(r,t)}var FL=S(_(),1);var Ql={files:1e4,fileBytes:1e8,totalBytes:5e8},Zl="/.buildmedic-files",mm="index";function ub({included:e,excluded:t},n=Zl,r=Ql){
let o=e.map((i,s)=>{let a=`./${i.glob.replaceAll("**/","*")}`;return`search ${s} ${ML(i)} ${UL(a)} ${i.depth??-1}`});return String.
raw`out=${Vn(n)} workdir=${"${PWD%/}"} home=${"${HOME%/}"} count=0 left=${r.totalBytes} secrets=:
PATH=$PATH:/usr/bin:/bin
umask 022
printf '%s\0' "$workdir/" "$home/" >"$out/${mm}" || exit
while read -r _ path type _; do
  [ "$type" != tmpfs ] || { path=$(printf %b "$path"); [ ! -f "$path" ] || secrets=$secrets$path:; }
done </proc/self/mounts
note() {
  printf '%s\0' "$1" "$start${"${2#.}"}" "$pattern" >>"$out/${mm}"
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
${t.flatMap(MJ).join(`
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
`)}`}function ML({from:e,base:t}){return t.startsWith("/")?Vn(t):`"$${e}"${Vn(t==="."?"/":`/${t}`)}`}function UL(e){return Vn(
e.replaceAll("[^","[!"))}function MJ(e){let[,t,n,r]=/^(\*\*\/)?([^/]+)(\/\*\*)?$/.exec(e.glob)??[];if(!n)return[];let o=`${ML(
e)}${t?"*":""}`;return[`  skip=${UL(n)}; case $parent in ${o}) case $name in $skip) ${r?'[ -d "$1" ] && ':""}return 0;; \
esac;; esac`]}function jL(e){let[t="/",n="/",...r]=e.split("\0"),o=Array.from({length:Math.floor(r.length/3)},(i,s)=>{let[
a="",l="",c]=r.slice(3*s,3*s+3);return{state:a,path:l,pattern:Number(c)}});return{folders:{workdir:FL.posix.resolve("/",
t),home:n},found:o}}var ec=S(_(),1),Rr=S(GL(),1),HL=100,fb={dot:!0,nobrace:!0,noext:!0,nocomment:!0,nonegate:!0,platform:"linux"};function VL(e){
let t=e.flatMap(r=>(0,Rr.braceExpand)(r.replace(/^!/,"")).map(o=>GJ(r,o)));if(t.length>HL)throw new Error(`there are ove\
r ${HL} patterns`);let n=({text:r})=>r.startsWith("!");return{included:t.filter(r=>!n(r)),excluded:t.filter(n)}}function GJ(e,t){
let n=t.replace(/^~(?=\/|$)/,"."),r=ec.posix.normalize(ec.posix.normalize(n).replace(/(^|\/)\.{0,2}\/?$/,c=>`${c}/**`)),
{set:o,globParts:i}=new Rr.Minimatch(r.replace(/\/$/,""),fb),[s=[],a=[]]=[o[0],i[0]],l=s.findIndex((c,u)=>typeof c!="str\
ing"||u===s.length-1);return{text:e,from:n===t?"workdir":"home",base:l===0?".":`${s.slice(0,l).join("/")}/`,glob:a.slice(
l).join("/"),depth:s.includes(Rr.GLOBSTAR)?null:s.length-l-1}}function mb({from:e,base:t,glob:n},r,o){let i=ec.posix.relative(
ec.posix.resolve("/",r[e],t),o);return(0,Rr.minimatch)(i,n,fb)||(0,Rr.minimatch)(i,`${n}/**`,fb)}var eA=S(W(),1),gm=S(de(),1),Ro=S(_(),1),tA=S(hn(),1);var QL=S(JL(),1);var{replace:JJ}="";var YJ=/[&<>'"]/g,XJ={"&":"&amp;","<":"&lt;",">":"&gt;","'":"&#39;",'"':"&quot;"},QJ=e=>XJ[e],pm=e=>JJ.call(e,YJ,QJ);var ta=S(_d(),1),ZJ=Buffer.from("1f8b08","hex"),e3=Buffer.from("504b0304","hex"),[t3,YL]=[0,8],n3=/^(28b52ffd|fd377a585a00|425a683.3141|377abcaf271c|04224d18|526172211a07)/,
r3=500*1024*1024,o3=4096,Oo=class extends Error{};function*gb(e,t={bytes:r3}){if(n3.test(e.toString("hex",0,6)))throw new Oo;
let n=[...XL(ZJ,e).map(r=>[ta.gunzipSync,r]),...XL(e3,e).flatMap(r=>i3(e,r).map(o=>[ta.inflateRawSync,o]))];for(let[r,o]of n){
if(t.bytes-=o3,t.bytes<=0)throw new Oo;let i;try{i=r(e.subarray(o),{maxOutputLength:t.bytes,finishFlush:ta.constants.Z_SYNC_FLUSH})}catch(s){
if(s instanceof RangeError||o===0)throw new Oo;continue}t.bytes-=i.length,yield i,yield*gb(i,t)}}function i3(e,t){if(t+30>
e.length)return[];let n=e.readUInt16LE(t+8);if(t===0&&n!==t3&&n!==YL)throw new Oo;return n===YL?[t+30+e.readUInt16LE(t+26)+
e.readUInt16LE(t+28)]:[]}function XL(e,t){let n=[];for(let r=t.indexOf(e);r!==-1;r=t.indexOf(e,r+1))n.push(r);return n}function ZL(e,t){let n=e.needles.flatMap(s3),r=Hu(Gu(n,e.base64Forms)),o=[...t,...n.flatMap(s=>[Buffer.from(s),Buffer.from(
s,"utf16le")])],i=(s,a)=>a.some(l=>l.length>0&&s.includes(l));return s=>{if(n.length===0)return s;try{for(let l of gb(s))
if(i(l,o))return"binary"}catch(l){if(l instanceof Oo)return"unsearchable";throw l}let a=s.includes(0)?s:Buffer.from(r(s.
toString("latin1")),"latin1");return i(a,a===s?o:t.filter(l=>!(0,QL.isUtf8)(l)))?"binary":a}}function s3(e){let t=pm(e),
r=["&#39;","&#039;","&#x27;","&apos;","'"].map(o=>t.replaceAll("&#39;",o)).flatMap(o=>["&quot;","&#34;",'"'].map(i=>o.replaceAll(
"&quot;",i)));return[...new Set([e,...r,...r.map(o=>o.replaceAll("&gt;",">"))])]}var a3=/^(- |["'])|[, ](?![^{]*})|\$/,l3="Write one pattern on each line, without commas, quotes, dashes or variables.";
async function nA(e,t,n){let{patterns:r,redact:o,secrets:i,signal:s,limits:a=Ql}=n,{folders:l,found:c}=await f3(e,n),{files:u,
unmatched:d}=d3(c.slice(0,a.files),l,r),f=new Map(u.map(b=>[b.state,b])),m=ZL(o,i),p=0;async function g(b,w,x){if(w>Math.
min(a.fileBytes,a.totalBytes-p))return"large";let k=m(await x());if(typeof k=="string")return k;let O=(0,Ro.join)(t,c3(o(
b)));try{await(0,gm.mkdir)((0,Ro.dirname)(O),{recursive:!0}),await(0,gm.writeFile)(O,k,{flag:"wx",mode:420})}catch{return"\
unwritable"}return p+=w,"copied"}for await(let{name:b,size:w,read:x}of rA(e,s)){let k=/^\d+$/.test(b)&&f.get(b);k&&k.state===
b&&(k.state=await g(k.name,w,x))}let h=c.length>a.files,y=Object.entries(u3(a)).flatMap(([b,w])=>{let k=u.filter(({state:O})=>(/^\d+$/.
test(O)?"unreadable":O)===b).map(({name:O})=>yt(o(O)));return k.length>0?[`debug-files left out ${w}: ${ge(k)}.`]:[]});if(h)
y.unshift(`debug-files stopped after ${a.files} files. Use narrower patterns.`);else if(d.length>0){let b=yt(o(l.workdir)),
w=d.some(x=>a3.test(x))?` ${l3}`:"";y.unshift(`debug-files found nothing for ${d.join(", ")} (from ${b}).${w}`)}return{count:u.
filter(({state:b})=>b==="copied").length,bytes:p,notes:y}}function c3(e){return e.replace(/["*:<>?\\|\r\n]/g,t=>`%${Buffer.
from(t).toString("hex").toUpperCase()}`)}function u3({fileBytes:e,totalBytes:t}){return{large:`files beyond the limits o\
f ${ve(e)} each and ${ve(t)} in all`,secret:"secret mounts",binary:"binary files that hold a secret",unsearchable:"compr\
essed files that cannot be searched for secrets",link:"symbolic links",special:"devices, pipes and sockets",unreadable:"\
what the step could not read",unwritable:"files that could not be written here"}}function d3(e,t,{included:n,excluded:r}){
let{workdir:o}=t,i=new Map,s=new Set(n.map(({text:a})=>a));for(let{state:a,path:l,pattern:c}of e){let[u,d]=[Ro.posix.resolve(
"/",l),n[c]];if(!d||!mb(d,t,u)||r.some(m=>mb(m,t,u)))continue;s.delete(d.text);let f=Ro.posix.relative(u.startsWith(`${o}\
/`)?o:"/",u);i.has(u)||i.set(u,{name:f,state:a})}return{files:[...i.values()],unmatched:[...s]}}async function f3(e,{signal:t,
limits:n=Ql}){for await(let{name:r,size:o,read:i}of rA(e,t))if(r===mm&&o<=Math.max(n.fileBytes,Ql.fileBytes))return jL(`${await i()}`);
throw new Error("the step left no list of its files")}async function*rA(e,t){for await(let{header:n,bytes:r}of Wr((0,eA.createReadStream)(
e,{signal:t})))n.type==="file"&&(yield{name:Ro.posix.basename(n.name),size:n.size,read:()=>(0,tA.buffer)(r)})}function oA(e){return`type=cache,id=buildmedic-files-${e},mode=0777,target=${Zl}`}async function iA(e,t,n,r){let o=VL(n);
if(r)return{patterns:o};let i=oA(t.id);return await $L(e,t,i),{patterns:o,inStep:{script:ub(o),mount:i}}}async function sA(e,t,n,r){
let o=r?await m3(e,t.id,r,n):await AL(e,t,oA(t.id),{name:"files",empty:!0}),i=await(0,na.mkdtemp)((0,tc.join)((0,tc.dirname)(
e.scratch),"buildmedic-files-")),s=()=>(0,na.rm)(i,{recursive:!0,force:!0}),a={...e,patterns:n,secrets:[...pu(t.request).
values()]},{count:l,bytes:c,notes:u}=await nA(o,i,a).catch(async f=>{throw await s(),f});if(l===0)return await s(),{folder:null,
notes:u};let d=`debug-files copied ${xt(l,"file")} (${ve(c)}) to ${i}`;return{folder:i,notes:[d,...u]}}async function m3(e,t,n,r){
let o=(0,tc.join)(e.scratch,`files-${t}.tar`),i=`mkdir ${Zl}; (${ub(r)}) >/dev/null 2>&1`,s={name:Zh(t,"files"),image:n,
shell:"/bin/sh",script:i,options:["--user=0:0"]};return await PL(e,s,()=>al(e,s.name,Zl,a=>(0,na.writeFile)(o,a??""))),o}var lA=S(Ge(),1);var p3=24*3600*1e3;async function cA(e,t){let n=at(e);for(let r=0;r<4;r++){if(!(await dA(n,i=>i===t,{tagged:!1}).catch(()=>null))?.kept.length)
return;await(0,lA.setTimeout)(300)}}function uA(e){return dA(e,g3,{tagged:!1}).catch(()=>({removed:[],kept:[]}))}function g3(e){return Date.now()-Qh(e)>p3}async function hb(e,t){let n=[];for(let r of t){let o=ra(r);Qh(o)>0&&(await Zx(
e,r.id)).includes(o)&&n.push(r)}return n}async function dA(e,t,{tagged:n,dryRun:r}){let o={removed:[],kept:[]},i=async(d,f)=>{
try{r||await f(),o.removed.push(d)}catch(m){e.signal.throwIfAborted(),o.kept.push(`${d}: ${be(m)}`)}},s=(await Be(e,po)).
filter(d=>t(ra(d))),a=(await hb(e,s)).filter(({tags:d})=>n||d.length===0),l=(await Vc(e,po)).filter(d=>t(ra(d))),c=a.filter(
d=>d.tags.every(f=>aA(d,f)));for(let d of l)!u_(ra(d)).includes(d.name)&&!(n&&c.some(({id:m})=>m===d.imageId))||(d.isRunning?
o.kept.push(`container ${d.name}: it is running`):await i(`container ${d.name}`,()=>jr(e,d.id,!1)));let u=({id:d,tags:f})=>f.
length===0&&s.some(({parentId:m})=>m===d);for(let d of a.filter(f=>!u(f))){let f=d.tags.length===0?d.id:d.tags.find(p=>aA(
d,p)),m=`image ${(f??d.id).replace(/^sha256:(.{12}).*/,"$1")}`;f?l.some(({imageId:p,isRunning:g})=>g&&p===d.id)?o.kept.push(
`${m}: a running container uses it`):await i(m,()=>fA(e,f,d,s)):o.kept.push(`${m}: it was tagged ${d.tags.join(", ")}`)}
return o}async function fA(e,t,n,r){await Dt(e,t);let o=r.find(({id:i})=>i===n.parentId);!o||ra(o)!==ra(n)||o.tags.length>
0||await fA(e,o.id,o,r).catch(()=>{})}function ra({labels:e}){return e[po]??""}function aA({labels:e},t){let n=e[Xh];return n!==
void 0&&n!==""&&G(n)===G(t)}async function mA(e,t){let n=await Wn(e,A(t,"builder")),r=n&&!n.needsDaemon&&await _s(e);return r?`a Docker daemon, and ${r.
words}`:null}var h3=200,pA=30;async function gA(e,t,n,r){let o=Xd(),i=T(e,r.seconds),s={image:null,folder:null,hasPassed:!1,notes:[],
output:[]},a=[];try{await y3(i,t,n,{...r,id:o},s,a)}catch(l){e.signal.aborted?s.notes.push("The debug build was cancelle\
d."):i.signal.aborted?a.push(`The debug build was stopped after ${r.seconds} s.`):a.push(w3(l))}for(let l of s.notes)e.log.
info(l);for(let l of a)e.log.warn(l);return await cA(T(e,pA),o),await uA(T(e,pA)),{...s,notes:[...s.notes,...a].map(e.redact)}}
async function y3(e,t,n,{id:r,commands:o,tag:i,files:s,legacy:a},l,c){let u=ef(await Zd(e,t),n),d=i&&await mA(e,t),f=i&&
!d&&await b3(e,i)?i:null;d?c.push(`No debug image was made: debug-image needs ${d}.`):f!==i&&l.notes.push(`No debug imag\
e was made: ${i} already names an image that is not one.`);let m=C=>(e.signal.throwIfAborted(),c.push(`debug-files could\
 not be copied: ${$(C)}`),null);if(!f&&!o&&s.length===0)return;e.log.info("Running the failed step again, to debug it.");
let p={failedCommand:n.command,commands:o,step:"must-fail",keep:!1},h=await CL(e,{id:r,request:t,position:u,rerun:p,keepArgs:!0,
tools:null,tag:f},n),y=s.length>0?await iA(e,h,s,a).catch(m):null;if(!f&&!o&&!y)return;let b=!!(f||y&&a),w={...h,rerun:{
...p,collect:y?.inStep,keep:b}},x=o?"debug-commands, in the failed step":void 0,k=await e.log.relay(C=>dm(e,w,B=>(bn(l.output,
e.redact(yt(B)),h3),C("stdout",`${B}
`))),x),{stepCode:O,commandsCode:R}=k;if(l.hasPassed=O==="0",O!==null&&l.notes.push(ob(O,n.failure.runExitCode)),e.signal.
throwIfAborted(),O===null)throw Si(k,w);if(O==="0")return void l.notes.push("That left no failed step to debug.");if(R!==
null&&R!=="0"&&l.notes.push(`debug-commands exited with ${R}.`),(f&&k.exitCode===0?await Be(e,`${po}=${r}`):[]).some(({tags:C})=>C.
length>0)&&(l.image=f,l.notes.push(`The failed step is loaded as ${f}. It holds whatever the step wrote, so treat it as \
sensitive.`)),y){if(a&&!k.imageId)throw Si(k,w);let C=await sA(e,w,y.patterns,a?k.imageId:null).catch(m);l.folder=C?.folder??
null,l.notes.push(...C?.notes??[])}if(f&&!l.image)throw Si(k,w)}async function b3(e,t){let n=await z(e,t);if(!n)return!0;
let r=(await Be(e,po)).filter(({id:o})=>o===n.id);return(await hb(e,r)).length>0}function w3(e){let t=e instanceof E?`${e.
message}; ${e.failure.hint}`:`debugging failed: ${$(e)}`;return`${t.charAt(0).toUpperCase()}${t.slice(1)}.`}var hA=S(X(),1),hm=S(W(),1),yA=S(_(),1);function bA(e,{failure:t,step:n,command:r,onbuild:o}){let{kind:i,line:s,runExitCode:a}=t,l=Le(e),c=l.length>1?mo(e,n):l[0]??
null,u=S3(e);i!=="run"||s===null||a===null||o||c===void 0||!u?yb(e):Et(wA(e),{dockerfile:u,line:s,platform:c,command:r,runExitCode:a})}
function yb(e){Fa(wA(e))}function wA(e){return{kind:"last-failure",name:JSON.stringify([tn(e),(0,yA.resolve)(e.context),A(e,"target"),Object.entries(
Se(e)).sort(),N(e,"build-context").sort(),Re(e,"DOCKER_DEFAULT_PLATFORM")])}}function S3(e){try{let t=tn(e)??"",n=(0,hm.readFileSync)(
t);return(0,hm.statSync)(t).ctimeMs<performance.timeOrigin?(0,hA.hash)("sha256",n):null}catch{return null}}var x3=600;async function SA(e,t,n,r){let{diagnosis:o,targets:i,attempts:s,transcript:a}=t,l=i.find(f=>f.diagnosis?.failure.
target===o?.failure.target);if(!(n.commands||n.tag||n.files.length>0)||o?.failure.kind!=="run"||!l||e.signal.aborted)return null;
if(o.failure.reason==="stalled")return e.log.info("The step was not run again for debugging, because it would stall agai\
n."),null;let u=r??2*Math.ceil(Math.max(...s.map(({durationMs:f})=>f))/1e3)+x3,d=a?.legacy??!1;return gA(e,l.request,o,{
...n,seconds:u,legacy:d})}function xA(e){let{diagnosis:t,attempts:n,flakySteps:r}=e;if(!t?.step)return e;let{failure:o,step:i}=t,
s=[...n.flatMap(u=>u.failure??[]),o];if(!rm(s).includes(o))return e;let a=`it passed when it was run again, so it is fla\
ky; ${o.hint}`,l={...t,failure:{...o,hint:a,transient:o.transient||null}},c=({failure:u})=>u.target===o.target&&u.step===
o.step;return{...Fl(e,u=>c(u)?l:u),flakySteps:[...new Set([...r,i.name])]}}function kA({targets:e}){for(let{request:t,diagnosis:n,
status:r}of e)n?bA(t,n):r==="finished"&&yb(t)}var RA=["retry-on","retry-on-output","max-attempts","retry-delay","attempt-timeout","stall-timeout","prune","remove-dama\
ged-images","verify-load","verify-contents","verify-push","explain-changes"];function nc(e){return`BUILDMEDIC_${e.toUpperCase().
replaceAll("-","_")}`}var k3=20,O3=3600,R3=120*3600,v3=120,E3=10;function vA(e,t={}){function n(u,d){let f={[u]:e(u),[nc(
u)]:t[nc(u)]??""};return Object.entries(f).flatMap(([m,p])=>p.trim()?[d(m,p.trim())]:[])}let r=(u,d)=>n(u,(f,m)=>wb(f,m,
d)),o=(u,d)=>d.findLast(f=>r(u,d).includes(f)),i=u=>r(u,["true","false"])[0]!=="false",[s=new Set(["auto"])]=n("retry-on",
T3),[a=[]]=n("retry-on-output",C3),l=s.size===0&&e("retry-on").trim()!==""&&e("retry-on-output").trim()==="",[c=null]=n(
"attempt-timeout",OA);return{retryOn:s,retryOnOutput:l?[]:a,builders:us(e("builder"),t),maxAttempts:n("max-attempts",bb(
1,k3,"a whole number"))[0]??4,retryDelaySeconds:n("retry-delay",bb(0,O3))[0]??2,attemptTimeoutSeconds:c,stallTimeoutSeconds:n(
"stall-timeout",OA)[0]??null,remedySeconds:Math.max(E3,Math.min(c??1/0,v3)),prune:o("prune",R0)??"auto",removeDamagedImages:o(
"remove-damaged-images",v0)??"replaceable",test:e("test").replaceAll(`\r
`,`
`).trim()||null,verifyPush:i("verify-push"),explainChanges:i("explain-changes"),verifyLoad:i("verify-load"),verifyContents:r(
"verify-contents",Jh)[0]??Jh[0]}}function wb(e,t,n){let r=t.trim().toLowerCase()||n[0],o=n.find(i=>i===r);if(!o)throw ym(
e,t,`use one of: ${n.join(", ")}`);return o}function OA(e,t){return/^none$/i.test(t)?null:bb(.1,R3)(e,t)}function bb(e,t,n){
return(r,o)=>{let i=(n?/^\d+$/:/^\d*\.?\d+$/).test(o)?Number(o):Number.NaN;if(i>=e&&i<=t)return i;throw ym(r,o,`use ${n??
"a number of seconds"} from ${e} to ${t}`)}}function C3(e,t){let n=t.split(bm(e)?/[\r\n]|\\n/:/[\r\n]/);return/^none$/i.
test(t)?[]:n.map(r=>r.trim().toLowerCase()).filter(Boolean)}function T3(e,t){let n=new Set(t.toLowerCase().split(/[\s,]+/).
filter(Boolean));if(n.size===0)return new Set(["auto"]);if(n.has("none")){if(n.size>1)throw ym(e,t,'"none" stands alone;\
 remove it or the other names');return new Set}let r=Object.entries(zm).flatMap(([i,s])=>[i,...s.flatMap(a=>[a,`${i}/${a}`])]),
o=[...n].find(i=>i!=="auto"&&!r.includes(i));if(o){let i=Object.keys(zm).join(", ");throw ym(e,o,`use none, or a list of\
 auto, kinds (${i}), reasons and kind/reason pairs`)}return n}function bm(e){return e.startsWith(nc(""))}function ym(e,t,n){
let r=bm(e)?"platform":"app";return new E("config/invalid",`${e} cannot be ${JSON.stringify(t.trim())}`,n,{owner:r})}var Sm=S(W(),1),_A=S(_(),1);var oa=[],Sb=[];function wm(e,t,n){if(e===t)return 0;let r=n?.maxDistance,o=e;e.length>t.length&&(e=t,t=o);let i=e.length,
s=t.length;for(;i>0&&e.charCodeAt(~-i)===t.charCodeAt(~-s);)i--,s--;let a=0;for(;a<i&&e.charCodeAt(a)===t.charCodeAt(a);)
a++;if(i-=a,s-=a,r!==void 0&&s-i>r)return r;if(i===0)return r!==void 0&&s>r?r:s;let l,c,u,d,f=0,m=0;for(;f<i;)Sb[f]=e.charCodeAt(
a+f),oa[f]=++f;for(;m<s;){for(l=t.charCodeAt(a+m),u=m++,c=m,f=0;f<i;f++)d=l===Sb[f]?u:u+1,u=oa[f],c=oa[f]=u>c?d>c?c+1:d:
d>u?u+1:d;if(r!==void 0){let p=c;for(f=0;f<i;f++)oa[f]<p&&(p=oa[f]);if(p>r)return r}}return oa.length=i,Sb.length=i,r!==
void 0&&c>r?r:c}function EA(e,t,n){if(!Array.isArray(t)||t.length===0)return;let r=n?.maxDistance,o=e.length;for(let l of t)
if(l===e)return l;if(r===0)return;let i,s=Number.POSITIVE_INFINITY,a=new Set;for(let l of t){if(a.has(l))continue;a.add(
l);let c=Math.abs(l.length-o);if(c>=s||r!==void 0&&c>r)continue;let u=Number.isFinite(s)?r===void 0?s:Math.min(s,r):r,d=u===
void 0?wm(e,l):wm(e,l,{maxDistance:u});if(r!==void 0&&d>r)continue;let f=d;if(u!==void 0&&d===u&&u===r&&(f=wm(e,l)),f<s&&
(s=f,i=l,s===0))break}if(!(r!==void 0&&s>r))return i}var CA=[...RA,"builder","cache-timeout","report-log","state-dir"].map(nc),_3=/^BUILDMEDIC_SECRET_\d+$/;function TA(e){return Object.
keys(e).filter(t=>bm(t.toUpperCase())&&!CA.includes(t)&&!_3.test(t)).map(t=>{let n=EA(t.toUpperCase(),CA,{maxDistance:2});
return`the variable ${t} has no effect${n?`; did you mean ${n}?`:""}`})}function IA(){let e=new AbortController;for(let t of["SIGINT","SIGTERM","SIGHUP"])process.on(t,()=>e.abort(new Error(`st\
opped by ${t}`)));return e.signal}function PA(e){let t=(0,Sm.mkdtempSync)((0,_A.join)(e,"buildmedic-"));return process.on(
"exit",()=>(0,Sm.rmSync)(t,{recursive:!0,force:!0,maxRetries:2})),t}async function DA({log:e,redact:t,signal:n,scratch:r},o){
let i=await IS(n);if(!i)throw new E("engine/unavailable","there is no docker on the PATH","install Docker 20.10 or later\
, or use a runner that has it");let s={isLive:e.isLive,info:(a,l)=>e.info(t(a),l),warn:a=>e.warn(t(a)),notice:(a,l)=>e.notice?.(
t(a),l),relay:e.relay};for(let a of TA(process.env))s.warn(a);try{return await o({docker:i,log:s,redact:t,signal:n,scratch:r})}finally{
await i.close()}}function LA(e,t){let n=nv([process.env.ACTIONS_RUNTIME_TOKEN??""]);return{log:e,signal:t,redact:n,outcome:null,debug:null,
cacheNotes:[]}}function AA(e){return{...vA(e,process.env),debug:jS(e),keepGoing:xm("keep-going",e),allOrNothing:xm("all-\
or-nothing",e)}}function xm(e,t){return wb(e,t(e),["false","true"])==="true"}function $A(e,t,n){return DA({...e,scratch:t.
scratch},async r=>{let o=BA(await n(r));return e.outcome=o,e.cacheNotes=t.cache?.notes().map(e.redact)??[],kA(o),e.debug=
await SA(r,o,t.debug,t.attemptTimeoutSeconds),e.debug?.hasPassed&&(e.outcome=xA(o)),e.outcome})}function km(e,t,n){let r={
...t,message:n(t.message),hint:n(t.hint)};return BA({...e??Af(null),diagnosis:Ie(r)})}function BA(e){return{...e,durationMs:Math.
round(performance.now())}}var FA=S(Ir(),1);function vo(e){return e==null?"":typeof e=="string"||e instanceof String?e:JSON.stringify(e)}function Om(e){return Object.
keys(e).length?{title:e.title,file:e.file,line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}:{}}function xi(e,t,n){let r=new xb(e,t,n);process.stdout.write(r.toString()+FA.EOL)}function kb(e,t=""){xi(e,{},t)}var NA="\
::",xb=class{constructor(t,n,r){t||(t="missing.command"),this.command=t,this.properties=n,this.message=r}toString(){let t=NA+
this.command;if(this.properties&&Object.keys(this.properties).length>0){t+=" ";let n=!0;for(let r in this.properties)if(this.
properties.hasOwnProperty(r)){let o=this.properties[r];o&&(n?n=!1:t+=",",t+=`${r}=${P3(o)}`)}}return t+=`${NA}${I3(this.
message)}`,t}};function I3(e){return vo(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function P3(e){
return vo(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var MA=S(Og(),1),vm=S(ua(),1),Rm=S(Ir(),1);function UA(e,t){let n=process.env[`GITHUB_${e}`];if(!n)throw new Error(`Unable to find environment variable for file co\
mmand ${e}`);if(!vm.existsSync(n))throw new Error(`Missing file at path: ${n}`);vm.appendFileSync(n,`${vo(t)}${Rm.EOL}`,
{encoding:"utf8"})}function jA(e,t){let n=`ghadelimiter_${MA.randomUUID()}`,r=vo(t);if(e.includes(n))throw new Error(`Un\
expected input: name should not contain the delimiter "${n}"`);if(r.includes(n))throw new Error(`Unexpected input: value\
 should not contain the delimiter "${n}"`);return`${e}<<${n}${Rm.EOL}${r}${Rm.EOL}${n}`}var HA=S(Ir(),1),N3=S(Er(),1);var WA=S(Ir(),1),rc=S(ua(),1),Ob=function(e,t,n,r){function o(i){return i instanceof n?i:new n(function(s){s(i)})}return new(n||
(n=Promise))(function(i,s){function a(u){try{c(r.next(u))}catch(d){s(d)}}function l(u){try{c(r.throw(u))}catch(d){s(d)}}
function c(u){u.done?i(u.value):o(u.value).then(a,l)}c((r=r.apply(e,t||[])).next())})},{access:D3,appendFile:L3,writeFile:A3}=rc.promises,
qA="GITHUB_STEP_SUMMARY";var Rb=class{constructor(){this._buffer=""}filePath(){return Ob(this,void 0,void 0,function*(){if(this._filePath)return this.
_filePath;let t=process.env[qA];if(!t)throw new Error(`Unable to find environment variable for $${qA}. Check if your run\
time environment supports job summaries.`);try{yield D3(t,rc.constants.R_OK|rc.constants.W_OK)}catch{throw new Error(`Un\
able to access summary file: '${t}'. Check if the file has correct read/write permissions.`)}return this._filePath=t,this.
_filePath})}wrap(t,n,r={}){let o=Object.entries(r).map(([i,s])=>` ${i}="${s}"`).join("");return n?`<${t}${o}>${n}</${t}>`:
`<${t}${o}>`}write(t){return Ob(this,void 0,void 0,function*(){let n=!!t?.overwrite,r=yield this.filePath();return yield(n?
A3:L3)(r,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return Ob(this,void 0,void 0,function*(){return this.
emptyBuffer().write({overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){
return this._buffer="",this}addRaw(t,n=!1){return this._buffer+=t,n?this.addEOL():this}addEOL(){return this.addRaw(WA.EOL)}addCodeBlock(t,n){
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
wrap("a",t,{href:n});return this.addRaw(r).addEOL()}},LPe=new Rb;var $3=S(Er(),1);var vb=S(Ir(),1);var BPe=vb.default.platform(),NPe=vb.default.arch();var GA;(function(e){e[e.Success=0]="Success",e[e.Failure=1]="Failure"})(GA||(GA={}));function VA(e){xi("add-mask",{},e)}function Ve(e,t){let n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n)throw new Error(
`Input required and not supplied: ${e}`);return t&&t.trimWhitespace===!1?n:n.trim()}function KA(e,t){if(process.env.GITHUB_OUTPUT||"")return UA("OUTPUT",jA(e,t));process.stdout.write(HA.EOL),xi("set-outpu\
t",{name:e},vo(t))}function zA(e,t={}){xi("error",Om(t),e instanceof Error?e.toString():e)}function JA(e,t={}){xi("warning",Om(t),e instanceof
Error?e.toString():e)}function YA(e,t={}){xi("notice",Om(t),e instanceof Error?e.toString():e)}function XA(e){kb("group",e)}function QA(){kb("endgroup")}var ZA=S(W(),1);function e$(e=process.env){let t=(e.GITHUB_SERVER_URL||"https://github.com").replace(/\/+$/,""),n=e.GITHUB_REPOSITORY??"",
r=F3(e.GITHUB_EVENT_PATH),o=e.GITHUB_REF??"",i=vr(e.DOCKER_DEFAULT_GIT_CONTEXT_PR_HEAD_REF)===!0||o.endsWith("/head"),s=o.
startsWith("refs/pull/")&&(i?o.replace(/\/merge$/,"/head"):o),a=s&&i?r.pull_request?.head?.sha??s:e.GITHUB_SHA||o,l=`${t}\
/${n}.git`;return{serverUrl:t,repository:n,headRepository:r.pull_request?.head?.repo?.full_name??null,isPrivate:r.repository?.
private!==!1,workspace:e.GITHUB_WORKSPACE||process.cwd(),url:`${t}/${n}/actions/runs/${e.GITHUB_RUN_ID}/attempts/${e.GITHUB_RUN_ATTEMPT||
1}`,defaultContext:`${l}#${a}`,pullRequest:s?{remote:l,commit:a,ref:s}:null}}function t$(e,{defaultContext:t}){return e.
replace(/\{\{\{?\s*defaultContext\s*\}\}\}?/gi,()=>t)}function vr(e=""){return it(e.trim())}function F3(e=""){try{return JSON.
parse((0,ZA.readFileSync)(e,"utf8"))??{}}catch{return{}}}var nB=S(pt(),1),qm=S(_(),1);var n$=S(X(),1);var Eo=class extends Error{isRateLimit;constructor(t,n=t){super(t),this.isRateLimit=im(n)}},M3=`${Zs.read}s`,U3=`${Zs.write}\
s`,j3=2,q3=192*3600*1e3;function Em(){return`buildmedic-${(0,n$.randomBytes)(12).toString("hex")}`}function r$(e){return{
name:"cache-from",value:ke({type:"gha",scope:e,timeout:M3}),optional:!0}}function Cm(e){return{name:"cache-to",value:ke(
{type:"gha",scope:e,mode:"max","ignore-error":"true",timeout:U3}),optional:!0}}function o$({value:e=""}){return ee(e).get(
"type")==="gha"}function Eb(e){let t=e.filter(({operation:r})=>r==="cache-to-gha");if(t.length===0)throw new Eo("the bui\
lder does not support it");let n=t.find(({status:r})=>r!=="done");if(n)throw new Eo(n.error??"the export did not finish")}
function Cb(e,t){return{count:(e?.ghaFailures?.count??0)+1,last:new Date(t).toISOString()}}function Tm(e,t){return!!e&&e.
count>=j3&&t-Date.parse(e.last)<q3}var ki="not saved: this workflow may not write to the cache",_m="not restored, as no-cache is set",Im="unchanged, nothin\
g uploaded",Pm="nothing to save";function ia(e){return{note:e,flags:[]}}function Dm(e){return`not saved after ${M(e)}`}function Lm({
kind:e,reason:t}){return["run","test","dockerfile","config","registry","cache"].includes(e)&&t!=="disk-full"}var i$=S(W(),1),Tb=S(de(),1),Am=S(_(),1);function s$(e,t,n,r){let o=(0,i$.mkdtempSync)((0,Am.join)(e.scratch,`${n}-`)),i=(0,Am.join)(o,"restored",Xs),s={folder:i,
entry:null,dropped:!1,unread:null,async find(){for(let a of r){let l=await t.call(e,{operation:"find",folder:i,key:a});if(l)
return l}return null},async restore(a,l){if(a!==null)try{let c={operation:"download",folder:i,key:a,megabytes:LD(a)};if(!await t.
call(e,c))return;let u=await XD(i,n,e.signal);await l(u),s.entry=u}catch(c){if(c instanceof Tn||e.signal.aborted)throw c;
if(c instanceof He)return s.drop($(c));e.log.warn(`the ${n} were not restored: ${$(c)}`),s.unread={reason:$(c)},await(0,Tb.rm)(
i,{recursive:!0,force:!0})}},async drop(a){e.log.warn(`the cached ${n} were dropped: ${a}`),Object.assign(s,{entry:null,
dropped:!0}),await(0,Tb.rm)(i,{recursive:!0,force:!0})},async upload(a){let l=(0,Am.join)(o,"new",Xs);await YD(l,n,a,i);
let c=xo(a)/1e6,u=()=>DD(r,c);return await t.call(e,{operation:"upload",folder:l,key:u,megabytes:c})!==null}};return s}function oc({
entry:e,dropped:t,unread:n}){return e?e.scopes?"hit":`hit, ${ve(xo(e))} restored`:n?`not restored: ${n.reason}`:t?"miss,\
 a damaged entry was dropped":"miss"}var ic=S(de(),1),_b=S(_(),1);function a$(e,t){let n=W3(t).map(s=>rl(e,t,s)),r=e.stages.flatMap(s=>{let a=s.instructions.findLastIndex(l=>n.includes(l));
return a<0?[]:[{...s,instructions:s.instructions.slice(0,a+1)}]}),o=new Set(r.flatMap(s=>[...Ru(e,s)].map(({index:a})=>a))),
i=r.filter(({index:s})=>!o.has(s));return i.length>0?xE(e,i):null}function l$(e,t,n){return e.filter(({platform:r,targetPlatform:o})=>o?
o===t:r===null||r===t||!n.includes(r))}function W3(e){let t=({instruction:r})=>r?.flags.some(o=>/^--link\b/i.test(o)),n=e.
filter(r=>r.instruction&&!r.legacy&&Fe(r)&&!t(r));return[...new Map(n.sort((r,o)=>(r.index??0)-(o.index??0)).map(r=>[r.label,
r])).values()]}var Oi="complete",$m="partial";function Bm({steps:e,wasRetried:t}){return t||e.some(n=>Ye(n)&&Fe(n))}async function Nm(e,t){
return(await(t.failure?H3(e,t):G3(e,t))).map(r=>({...r,follows:t.request,ignore:t.ignore}))}async function G3({session:e},{
request:t}){if(ce(t).from!=="disk")return[{}];let{text:n,target:r}=await ue(e,t);return[{dockerfile:n,target:r}]}async function H3({
session:e,askPlatforms:t},n){let r=V3(n);if(!r.some(({instruction:a})=>a))return[];let o=await ue(e,n.request),i=await t(
e,n.request,o.text),s=i.flatMap(a=>a?.target??[]);return i.flatMap(a=>{let l=s.length>1?a?.target:void 0,c=a$(xe(o,a),l?
l$(r,l,s):r);return c?{dockerfile:c,platforms:l?[l]:void 0}:[]})}function V3({steps:e,failure:t}){return t?.kind!=="dock\
erfile"?e:e.map(n=>n.status==="cached"?{...n,status:"cancelled"}:n)}var K3="application/vnd.buildkit.cacheconfig.v0";async function c$(e,{items:t,blobs:n}){let r=await d$(e,t).catch(i=>{throw new He(
$(i))}),o=Object.keys(r).find(i=>!Object.hasOwn(n,i));if(o)throw new He(`blob ${o.slice(0,19)} is missing`)}function u$({
folder:e,entry:t}){return(t?.items??[]).map(({digest:n})=>({name:"cache-from",value:ke({type:"local",src:e,digest:n}),optional:!0}))}
async function Ib(e,{folder:t,entry:n},r){let o=n?.items??[],i=o.filter(({name:c})=>c===Oi);if(!Bm(r)&&(r.failure?o:i).length>
0)return null;let s=new Set;for(let c of await Nm(e,r)){await(0,ic.rm)((0,_b.join)(t,"index.json"),{force:!0});let u=ke(
{type:"local",dest:t,mode:"max"});await gs(e.session,{...c,flags:[{name:"cache-to",value:u}]});let{manifests:d}=JSON.parse(
await(0,ic.readFile)((0,_b.join)(t,"index.json"),"utf8")),f=d?.at(-1)?.digest;if(!f)throw new Error("the builder exporte\
d no cache");s.add(f)}if(s.size===0)return null;let a=[...s].map(c=>({name:r.failure?$m:Oi,digest:c})),l=r.failure?[...i,
...a]:a;return{items:l,blobs:await d$(t,l)}}async function d$(e,t){let n={};for(let{digest:r}of t){let o=await(0,ic.readFile)(
nr(e,r)),{manifests:i,layers:s,config:a}=JSON.parse(o.toString()),l=[i??[],s??[],a??[]].flat();if(!l.some(({mediaType:c})=>c===
K3))throw new Error("its manifest is not that of a build cache");n[r]=o.length;for(let c of l)n[c.digest]=c.size??0}return n}function f$({failure:e,step:t,cause:n},r){return M(e)==="cache/import-failed"||e.kind==="unknown"?im(n)?"rate-limit":"im\
port":M(e)==="cache/export-failed"?"export":e.kind!=="timeout"||!t?null:t.phase==="cache-export"?"export":r||Pb(t)?"serv\
ice":null}function Pb(e){return e.phase==="cache-import"||e.phase!=="pull"&&Ol(e)}var m$=S(W(),1),p$=S(de(),1),_t=S(_(),1);async function g$(e){let t=(pe(e.context)?[]:Ue(e)).flatMap(o=>o.get("dest")??[]).map(o=>(0,_t.relative)(e.context,h$((0,_t.resolve)(
o)))).filter(o=>o.split(_t.sep)[0]!==".."&&!(0,_t.isAbsolute)(o)),n=async()=>{let o=t.map(async i=>(await(0,p$.readdir)(
(0,_t.join)(e.context,i)).catch(()=>[])).map(a=>(0,_t.join)(i,a).replaceAll(_t.sep,"/")));return(await Promise.all(o)).flat()},
r=new Set(await n());return async()=>(await n()).filter(o=>!r.has(o))}function h$(e){return(0,m$.existsSync)(e)||(0,_t.dirname)(
e)===e?e:h$((0,_t.dirname)(e))}async function y$(e,t){let{context:n,store:r,found:o,imports:i,scope:s,blamed:a}=e,{failure:l}=t;if(a.has("import")?await r.
drop("the build failed to import its cache"):J3(e,t),!n.access.mayWrite)return ki;let c=o?.scopes&&(a.has("import")||a.has(
"service")),u=o?.scopes||o?.items.length?void 0:o?.ghaFailures,d=c?Cb(o,Date.now()):u,f=async b=>{let w=b??(r.dropped?Qs:
null);return w?await r.upload({...w,ghaFailures:d})?w.scopes?"new layers saved":`${ve(xo(w))} saved`:ki:r.entry?Im:Pm};if(l&&
(r.unread||!Lm(l)))return r.dropped&&await f(null),Dm(l);let m=t.request.flags.filter(b=>r.entry||!i.includes(b)),p={...t,
request:{...t.request,flags:m}},g=l&&r.entry?.items.length;if(!s||g||Tm(d,Date.now()))return d??=o?.ghaFailures,f(await Ib(
n,r,p));let h=await z3(e,s,p).catch(b=>{if(b instanceof Eo)return b;throw b});if(!(h instanceof Eo))return f(h);h.isRateLimit||
(d=Cb(o,Date.now()));let y=await f(await Ib(n,r,p)??r.entry);return y===ki?y:`${y} as an archive, because BuildKit's typ\
e=gha failed: ${am(h.message)}`}async function z3({context:e,store:t,exports:n,blamed:r},o,i){let{request:s,steps:a,failure:l}=i,
c=t.entry?.scopes??[],u=c.filter(({name:m})=>m===Oi);if(!Bm(i)&&c.length>0&&(l||u.length===c.length))return null;let d=r.
get("service")??r.get("export");if(d&&(d.failure.kind==="timeout"||!I(e.request,"cache-to")))throw new Eo(d.failure.message,
d.cause);if(!l&&n.every(m=>s.flags.includes(m)))return Eb(a),{...Qs,scopes:[{name:Oi,scope:o}]};let f=[];for(let m of await Nm(
e,i)){let p=Em();Eb((await gs(e.session,{...m,flags:[Cm(p)]})).steps),f.push({name:l?$m:Oi,scope:p})}return f.length>0?{
...Qs,scopes:[...l?u:[],...f]}:null}function J3({context:e,imports:t},{steps:n}){if(t.length===0||I(e.request,"cache-fro\
m"))return;let r=n.find(({phase:o,status:i})=>o==="cache-import"&&i==="failed")?.error;r&&!r.includes("context canceled")&&
e.session.log.warn(`the builder could not read the cached layers: ${am(r)}`)}var Y3={import:["cache-from"],"rate-limit":["cache-from"],export:["cache-to"],service:["cache-from","cache-to"]};async function b$(e){
let{session:t,request:n,access:r}=e,o=e.openStore(),i=o.find();if(i.catch(()=>{}),(await e.builder()).cacheStore?.sharesLayers){
let y=t.docker.buildx?"Add docker/setup-buildx-action before this step, or turn on Docker's containerd image store":"Bui\
ld with buildx: add docker/setup-buildx-action before this step, and do not set DOCKER_BUILDKIT=0";return t.log.warn(`th\
is builder cannot export layers, so "cache: layers" does nothing. ${y}.`),ia("skipped, this builder cannot export layers")}
let a=await i,l=!I(n,"no-cache");l&&await o.restore(a,y=>c$(o.folder,y));let c=l?oc(o):_m,u=o.entry,d=r.suitsBuildKit?u?.
scopes??[]:[],f=[...u$(o),...d.map(({scope:y})=>r$(y))],m=r.suitsBuildKit&&!Tm(u?.ghaFailures,Date.now())?Em():null,p=m&&
r.mayWrite?[Cm(m)]:[],g=await g$(n),h=new Map;return{note:u&&f.length===0?"miss":c,flags:[...f,...p],suspects(y){let b=f$(
y,e.isServiceDown());return!b||b==="import"&&f.length===0?[]:(h.set(b,y),Y3[b])},save:async y=>y$({context:e,store:o,found:u,
imports:f,exports:p,scope:m,blamed:h},{...y,ignore:await g()})}}var X3=30,Q3=600;function w$({timeoutSeconds:e,isImported:t,isExported:n,hangs:r}){let o=e??X3,i=new Map,s=null;function a(l){
return i.has(l)||(i.set(l,!1),s??=r().finally(()=>{s=null}),s.then(c=>i.set(l,c))),i.get(l)===!0}return{afterSeconds:o,isStuck({
step:l,seconds:c}){return!l||c<o?!1:l.operation==="cache-to-gha"?n&&(c>=(e??Q3)||a(l.id)):!t||l.phase==="cache-export"?!1:
Pb(l)||l.output.length===0&&a(l.id)}}}function S$(){let e=new Set,t=Je(1);return(n,r)=>t(async()=>{let o=await r(),i=Se(n).BUILDKIT_CACHE_MOUNT_NS??"",s=o.usable.
filter(a=>!e.has(`${i}/${a}`));for(let a of s)e.add(`${i}/${a}`);return{...o,own:s}})}var To=S(de(),1);var x$=S(de(),1),Db=S(_(),1);async function Co(e,t,n){let r=(0,Db.join)(await(0,x$.mkdtemp)((0,Db.join)(e.scratch,"files-")),"result"),o={type:n.type??
"local",dest:r},i=`${n.lines.join(`
`)}
`;return await gs(e,{...n,follows:t,standalone:!0,dockerfile:i,output:o}),r}var k$=S(X(),1),O$=S(_(),1);var Mm="/buildmedic-mount",Fm="/buildmedic-in",sa="/buildmedic-out",R$=["FROM scratch",`COPY --from=buildmedic ${sa} /`];
function v$(e,t){let n=t.map((r,o)=>`${_$(o)} || mkdir ${sa}/${o}`);return{lines:Lb(e,t.map(Bb),["command -v cp",...n])}}
function E$(e,t,n,r){let o=n.map(({name:d})=>d),i=n.map(({digest:d})=>(0,O$.basename)(nr(t,d))),s=o.map((d,f)=>{let m=`${Mm}\
-${f}`,p=`rm -rf ${m}/* ${m}/.[!.]* ${m}/..?*; exit 1`;return`${_$(f)} || cp -a ${Fm}/${f}/data/. ${m}/ || { ${p}; }`}),
a=Lb(e,[...o.map(Bb),`from=buildmedic-in,target=${Fm}`],s);if(!r)return{lines:["FROM scratch AS buildmedic-in",...i.map(
(f,m)=>`ADD ${f} /${m}/`),...a],context:bi(t)};let l=i.map((d,f)=>`mkdir /${f}; tar --numeric-owner -xpf ${Fm}/${d} -C /${f}`),
c=$b([`from=buildmedic-archives,target=${Fm}`],l),u=[{name:"build-context",value:`buildmedic-archives=${bi(t)}`}];return{
lines:[...Ab(e,"buildmedic-in"),c,...a],flags:u}}function C$(e,t){return{lines:Lb(e,[Bb(t,0)],[`cp -a ${Mm}-0 ${sa}/data`]),
type:"tar"}}function T$(e){let t=$b([],[`mkdir ${sa}`,`cat /proc/self/environ > ${sa}/environment`]);return{lines:[...Ab(
e),"ARG BUILDMEDIC_HOME=$HOME",t,...R$]}}function Lb(e,t,n){return[...Ab(e),$b(t,[`: ${(0,k$.randomUUID)()}`,`mkdir ${sa}`,
...n]),...R$]}function Ab({image:e,platform:t},n="buildmedic"){return[`FROM ${t?`--platform=${t} `:""}${e} AS ${n}`,"USE\
R 0:0"]}function $b(e,t){let n=["/bin/sh","-ec",t.join("; ")];return["RUN",...e.map(r=>`--mount=${r}`),JSON.stringify(n)].
join(" ")}function Bb(e,t){return`type=cache,${e},target=${Mm}-${t}`}function _$(e){return`held=$(ls -A ${Mm}-${e}); [ -\
n "$held" ]`}var D$=S(de(),1),L$=S(_(),1);var I$=S(_(),1);function Um(e,t){let n=yn(e),r=n&&Ru(e,n).add(n),o=e.stages.filter(s=>r?.has(s));return{mounts:o.flatMap(s=>{let a=Nb(e,
s);return s.instructions.flatMap(l=>Te(l,"mount").flatMap(c=>{let u=Z3(ee(c),Vr({dockerfile:e,stage:s,next:l},t(a)));return u?
[{...u,base:a}]:[]}))}),bases:o.map(s=>Nb(e,s))}}function Nb(e,{parent:t,from:n,base:r}){if(t)return Nb(e,t);let o=ht(Te(
n,"platform")[0]??"",e.global);return{image:r,platform:o||(e.platforms?.target??"")}}function Z3(e,t){let n=u=>ht(e.get(
u)??"",t);if(n("type").toLowerCase()!=="cache")return null;let r=n("target")||n("dst")||n("destination"),o=n("id")||I$.posix.
normalize(r).replace(/(?<=.)\/$/,""),[i,s,a]=[n("uid"),n("gid"),n("mode")],l=`,uid=${Number(i)},gid=${Number(s)},mode=0${Number(
a||755)}`,c=`id=${o}${i||s||a?l:""}`;return n("from")?{identity:c,obstacle:"it starts from another stage or image"}:{identity:c,
obstacle:/[\s"'\\,$]/.test(o)?"its id has a space, quote, comma, backslash or $":null}}function Fb(e,{image:t}){let n=pa({name:"build-context",value:P$(e,t)});return n===void 0?void 0:e.bake?.linkNamed(n)}async function Mb(e,t,n){
let r=n.map(async o=>{let i=Fb(t,o);if(!i)return[o];let s=xe(await ue(e,i),null);return(await Mb(e,i,Um(s,()=>new Map).bases)).
flatMap(({image:l,platform:c})=>{let u=P$(i,l),d=u===void 0?l:/=docker-image:\/\/(.+)/.exec(u)?.[1];return d?{image:d,platform:c||
o.platform}:[]})});return(await Promise.all(r)).flat()}function P$(e,t){return N(e,"build-context").findLast(n=>Ze(fe(n)[0],
t))}async function A$({session:e,request:t,askPlatforms:n}){let r=await ue(e,t),{text:o}=r;if(!o.includes("--mount"))return{
usable:[],blocked:[],bases:[]};let s=(await n(e,t,o)).map(y=>xe(r,y)),a=y=>{let b=s.map(w=>Um(w,y));return{mounts:b.flatMap(
({mounts:w})=>w),bases:b.flatMap(({bases:w})=>w)}},l=new Map(Array.from(o.matchAll(/\$\{?(\w+)/g),([,y=""])=>[y,"1"])),c=a(
()=>l).mounts,u=a(()=>new Map).mounts,d=y=>u[y]?.identity!==c[y]?.identity,f=new Map,m=new Map;for(let y of Ub(u.filter(
(b,w)=>d(w)).map(b=>b.base)))await e5(e,t,y).then(b=>f.set(sc(y),b),b=>m.set(sc(y),`the variables of ${y.image} could no\
t be read: ${$(b)}`)),e.signal.throwIfAborted();let{mounts:p,bases:g}=a(y=>f.get(sc(y))??new Map),h=p.map((y,b)=>({...y,
obstacle:d(b)&&m.get(sc(y.base))||y.obstacle}));return{usable:[...new Set(h.flatMap(({identity:y,obstacle:b})=>b?[]:y))],
blocked:h.flatMap(({identity:y,obstacle:b})=>b?{identity:y,obstacle:b}:[]),bases:Ub(await Mb(e,t,Ub([...h.map(({base:y})=>y),
...g])))}}async function e5(e,t,n){if(Fb(t,n))throw new Error("it is another target, which has not been built yet");let r=await(0,D$.readFile)(
(0,L$.join)(await Co(e,t,T$(n)),"environment"),"utf8"),o=new Map(Array.from(r.matchAll(/([^=\0]+)=([^\0]*)/g),([,i="",s=""])=>[
i,s]));return o.set("HOME",o.get("BUILDMEDIC_HOME")??"")}function Ub(e){return[...new Map(e.map(t=>[sc(t),t])).values()].
filter(({image:t})=>t!=="scratch")}function sc({image:e,platform:t}){return`${e} ${t}`}var $$=S(X(),1),B$=S(W(),1);async function jb(e,t){let n=(0,$$.createHash)("sha256"),r=0;for await(let{header:o,bytes:i}of Wr((0,B$.createReadStream)(
e,{signal:t,highWaterMark:1<<20}))){r++,n.update(JSON.stringify(o,(s,a)=>/^[acm]time$|^byteOffset$/.test(s)?void 0:a));for await(let s of i)
n.update(s)}return{fingerprint:n.digest("hex"),headers:r}}var t5="it already held data, which may be another project's, and pull requests from forks can read what is saved",n5=127;
async function N$(e){let{session:t,request:n}=e,{usable:r,blocked:o,own:i,bases:s}=await e.claimMounts(n,()=>A$(e));if(r.
length+o.length===0)return ia("this build has no cache mount");let a=(h,y)=>t.log.warn(`the cache mount ${h} is neither \
restored nor saved: ${y}`);for(let{identity:h,obstacle:y}of o)a(h,y);if(i.length===0)return ia(r.length>0?"shared with a\
n earlier target":"skipped");let l=async h=>{let y=e.openStore(h);return{identity:h,store:y,key:await y.find()}},c=await Promise.
all(i.map(l)),{base:u,empty:d}=await o5(t,n,i,s);for(let h of i)d.includes(h)||a(h,t5);let f=c.filter(({identity:h})=>d.
includes(h));if(f.length===0)return ia("skipped, every mount already held data");let m=(h,y,b)=>h.restore(y,w=>i5(e,u,h.
folder,w,b)),p=h=>a5(e,u,f,h);if(I(n,"no-cache"))return{note:_m,flags:[],save:p};if(c.some(({key:h})=>h!==null))return await Promise.
all(f.map(({store:h,key:y,identity:b})=>m(h,y,[b]))),{note:r5(f),flags:[],save:p};let g=e.openStore();await m(g,await g.
find(),d);for(let{store:h}of f)Object.assign(h,{dropped:g.dropped,unread:g.unread});return{note:oc(g),flags:[],save:p}}function r5(e){
let t=e.flatMap(({store:{entry:o}})=>o?.items.length?o:[]),n=e.find(({store:o})=>o.dropped||o.unread);if(t.length===0)return n?
oc(n.store):"miss";let r=t.reduce((o,i)=>o+xo(i),0);return`hit, ${ve(r)} restored${F$(t.length,e.length)}`}function F$(e,t){
return e<t?` for ${e} of ${t} mounts`:""}async function o5(e,t,n,r){let o=[];for(let i of r)try{let s=await(0,To.readdir)(
await Co(e,t,v$(i,n)));return{base:i,empty:n.filter((a,l)=>s.includes(`${l}`))}}catch(s){if(e.signal.throwIfAborted(),s instanceof
Za)throw s;o.push(`${i.image}: ${$(s)}`)}throw new Error(`no base image of the build could run /bin/sh and cp (${o[0]??"\
there is only scratch"})`)}async function i5({session:e,request:t},n,r,o,i){let s=o.items.filter(({name:l})=>i.includes(
l));if(s.length===0)return;let a=E$(n,r,s,await hd(e,t));await Co(e,t,a).catch(l=>{throw s5(l)?new He($(l)):l})}function s5(e){
return!(e instanceof el)||e.failure.runExitCode===n5?!1:M(e.failure)==="run/exit"||e.dockerSaid.includes("archive/tar:")}
async function a5(e,t,n,{failure:r,stepsOfJob:o,wasRetried:i}){if(!e.access.mayWrite)return ki;if(r&&!Lm(r))return Dm(r);
let s=i||o.some(l=>l.phase==="run"&&Ye(l)),a=[];for(let l of n){let{store:c}=l;if(r&&c.unread||c.entry&&!s)continue;let u=await l5(
e,t,l)??(c.dropped?Qs:null);if(u){if(!await c.upload(u))return ki;a.push(xo(u))}}return a.length===0?n.some(({store:l})=>l.
entry)?Im:Pm:`${ve(a.reduce((l,c)=>l+c))} saved${F$(a.length,n.length)}`}async function l5({session:e,request:t},n,{identity:r,
store:{folder:o,entry:i}}){let{signal:s}=e,a=await Co(e,t,C$(n,r)),{fingerprint:l,headers:c}=await jb(a,s);if(c<=1)return null;
let u=i?.items.find(({name:m})=>m===r);if(u&&(await jb(nr(o,u.digest),s)).fingerprint===l)return null;let d=await nb(a,s),
{size:f}=await(0,To.stat)(a);return await(0,To.mkdir)(bi(o),{recursive:!0}),await(0,To.rename)(a,nr(o,d)),{items:[{name:r,
digest:d}],blobs:{[d]:f}}}function M$(e,t){let n=e.some(({target:r})=>r!=="default");return t.flatMap(r=>{let o=e.filter(s=>s.kind===r);if(!n)return o.
length>0?`${r}: ${o.map(qb).join("; ")}`:[];let i=new Map;for(let s of new Set(o.map(a=>a.target))){let a=o.flatMap(l=>l.
target===s?l.text:[]).join("; ");i.set(a,[...i.get(a)??[],s])}return[...i].map(([s,a])=>`${r} of ${ge(a.sort())}: ${s}`)})}
function qb({text:e,seconds:t}){return`${e} (${t.toFixed(1)} s)`}var U$=S(de(),1);function j$(){let e=new Map;return async(t,n,r)=>{let o=mt(n);if(o.length===0&&!/(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)/.
test(r))return[null];let i=e.get(o.join())??c5(t,n);return e.set(o.join(),i),i}}async function c5(e,t){let r=await Co(e,
t,{lines:["FROM scratch","ARG TARGETPLATFORM","ARG BUILDPLATFORM","WORKDIR /for/$TARGETPLATFORM/on/$BUILDPLATFORM/end"],
onAnyNode:!0,platforms:mt(t)});return(await(0,U$.readdir)(r,{recursive:!0})).sort().flatMap(i=>{let[,s,a]=/\bfor\/(.+)\/on\/(.+)\/end$/.
exec(i.replaceAll("\\","/"))??[];return s&&a?[{target:s,build:a}]:[]}).sort((i,s)=>+(s.target===s.build)-+(i.target===i.
build))}var u5={layers:b$,mounts:N$},d5=8,f5=30;function q$({kinds:e,prefix:t},n,r){let o=sm(n),i=om(process.env),s=Je(d5),a=j$(),
l=S$(),c,u=new Map,d=[],f=new Set;function m(x){let k=O=>{!x.signal.aborted&&!f.has(O)&&x.log.warn(O),f.add(O)};return{...x,
log:{...x.log,warn:k}}}function p(x,k){return c??=Ne(x.docker,A(k,"builder"),T(x,f5).signal),c}function g(x,{name:k},O,R,v){
return s(async()=>{let C=performance.now(),L=await v().catch(F=>{let V=F instanceof Tn?"the Actions cache is unavailable":
`the ${O} were not ${R}`;return m(x).log.warn(`${V}: ${$(F)}`),`not ${R}: ${$(F)}`}),B={target:k,kind:O,text:x.redact(L),
seconds:(performance.now()-C)/1e3};d.push(B),x.log.info(`Cache of ${O}${k==="default"?"":` of ${k}`}: ${qb(B)}`)})}async function h(x,k,O){
let{request:R}=k,v={session:m(x),request:R,access:i,isServiceDown:()=>o.outage()!==null,openStore:C=>s$(v.session,o,O,PD(
O,t,k,r,C)),builder:()=>p(x,R),askPlatforms:a,claimMounts:l};await g(x,k,O,"restored",async()=>{let C=await u5[O](v);return u.
get(k.name)?.set(O,C),C.note})}let y=({name:x})=>[...u.get(x)??[]],b=x=>y(x).flatMap(([,{flags:k}])=>k),w=x=>b(x).filter(
k=>x.request.flags.includes(k));return{async restore(x,k){return Pe(k.request)?k.request:(u.set(k.name,new Map),await Promise.
all(e.map(O=>h(x,k,O))),te(k.request,...b(k)))},watchdog(x,k){let O=k.flatMap(L=>w(L).filter(o$)).map(({name:L})=>L),[R,
v]=[O.includes("cache-from"),O.includes("cache-to")],C={...n,isImported:R,isExported:v,hangs:()=>o.hangs(x)};return O.length>
0?w$(C):null},suspects(x,k){let O=y(x).flatMap(([,R])=>R.suspects?.(k)??[]);return w(x).filter(({name:R})=>O.includes(R))},
async save(x,k,O){let R=k.transcript??O.transcript;if(!R)return;let v={request:k.request,steps:R.steps,stepsOfJob:(O.transcript??
R).steps,failure:k.status==="finished"?null:(k.diagnosis??O.diagnosis)?.failure??null,wasRetried:O.attempts.length>1},C=async B=>{
let F=o.outage();if(F)throw F;return B(v)},L=y(k).map(([B,{save:F}])=>F&&g(x,k,B,"saved",()=>C(F)));await Promise.all(L)},
notes:()=>M$(d,e)}}var W$=["layers","mounts"],G$=400,H$=86400;function V$(e,t){return{kinds:m5(e),prefix:p5(t.trim())}}function m5(e){let t=new Set(
e.toLowerCase().match(/[^\s,]+/g));if(t.size===1&&t.has("none"))return[];let n=[...t].find(r=>!W$.some(o=>o===r));if(n){
let r='use "layers", "mounts", both, or "none" alone';throw new E("config/invalid",`cache cannot be ${JSON.stringify(n)}`,
r)}return W$.filter(r=>t.has(r))}function p5(e){if(/[,\p{Cc}]/u.test(e)){let t="remove it; the Actions cache takes neith\
er in a key";throw new E("config/invalid","cache-key contains a comma or a line break",t)}if(e.length>G$){let t=`shorten\
 it to ${G$} characters`;throw new E("config/invalid",`cache-key is ${e.length} characters long`,t)}return e||null}function K$(e){
if(e.trim()==="")return null;let t=Number(e);if(t>0&&t<=H$)return t;let n=`use a number of seconds up to ${H$}, or unset\
 it`;throw new E("config/invalid",`BUILDMEDIC_CACHE_TIMEOUT cannot be ${JSON.stringify(e)}`,n,{owner:"platform"})}var aa=S(W(),1),wt=S(_(),1);var X$={signal:new AbortController().signal,limitSeconds:2};function Q$(e){return async(t,n)=>{let r={...t.failure,sources:await g5(
t.failure.sources,n,e)};if(r.line===null)return{...t,failure:{...r,file:null}};let{file:o,location:i}=await jm(n,e),s=o?
r.message:`${r.message}, at line ${r.line} of ${i}`;return{...t,failure:{...r,file:o,message:s}}}}async function g5(e,t,n){
let r=async({file:i})=>{if(!(0,wt.isAbsolute)(i))return(await jm(H(t,"file"),n)).file&&i;let s=await Z$(i,n);return s&&!await h5(
i,s)?s:null},o=await Promise.all(e.map(r));return e.flatMap((i,s)=>o[s]?{...i,file:o[s]}:[])}async function h5(e,t){let n=[
"git",`--git-dir=${e.slice(0,-t.length)}.git`,"--literal-pathspecs"];return await Ke([...n,"ls-tree","--full-tree","HEAD",
"--",t],X$).catch(()=>null)===""}async function jm(e,t){let n=ce(e);switch(n.from){case"disk":return{file:await Z$(n.path,
t),location:n.path};case"git":{let r=Wb(n.remote,t)&&tB(n.remote,t),o=`${n.path} in ${J$(n.remote)}#${n.ref}`;return{file:r?
n.path:null,location:o}}case"url":return{file:null,location:`the Dockerfile from ${J$(n.url)}`};case"stdin":return{file:null,
location:e.bake?"the target's inline Dockerfile":"the Dockerfile from standard input"}}}async function Z$(e,t){let[n,r]=[
Y$(e),Y$(t.workspace)],o=eB((0,wt.dirname)(n),r);if(!o)return null;let i=await y5(o),s=i.length>0?i.some(l=>tB(l,t)):o===
r,a=(0,wt.relative)(o,n);return s&&!(0,wt.isAbsolute)(a)?a.replaceAll(wt.sep,"/"):null}function eB(e,t){return e===t||(0,aa.existsSync)(
(0,wt.join)(e,".git"))?e:(0,wt.dirname)(e)===e?null:eB((0,wt.dirname)(e),t)}async function y5(e){let t=(0,wt.join)(e,".g\
it");return(0,aa.existsSync)(t)?(await Ke(["git",`--git-dir=${t}`,"config","--get-regexp","^remote\\..*\\.url$"],X$).catch(
()=>"")).split(`
`).filter(Boolean):[]}function tB(e,{repository:t,headRepository:n}){let r=o=>/([^/:\s]+\/[^/]+?)(\.git)?\/*$/.exec(o?.toLowerCase()??
"")?.[1];return r(e)!==void 0&&[t,n].map(r).includes(r(e))}function Wb(e,{serverUrl:t}){return z$(e)===z$(t)}function z$(e){
return/^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]+)/.exec(e.toLowerCase())?.[1]}function J$(e){return e.replace(/^(https?:\/\/)[^/]*@/,
"$1").replace(/\?.*/s,"")}function Y$(e){return(0,aa.existsSync)(e)?(0,aa.realpathSync)(e):(0,wt.resolve)(e)}var Gb={delimiter:"\0"},b5={commas:{trim:!0},csv:{trim:!0},lines:{...Gb,trim:!0},quoted:{...Gb,trim:!0,quote:!1},exact:Gb};
function Hb(e,t,n){let r=w5(e,t,n);return n==="exact"?r.filter(i=>i.trim()):(n==="commas"?r.flatMap(i=>i.split(/[,\n]/)):
r).map(i=>i.trim().replaceAll(`\r
`,`
`)).filter(Boolean)}function w5(e,t,n){let r={bom:!0,relaxQuotes:!0,relaxColumnCount:!0,skipEmptyLines:!0};try{return xc(
t,{...r,recordDelimiter:[`\r
`,`
`],...b5[n]}).flat()}catch(o){if(!(o instanceof Z))throw o;let i=o.code==="CSV_QUOTE_NOT_CLOSED"?"a quote that is never \
closed":"text after a closing quote",s='wrap the whole item in double quotes, and write a quote inside it as ""';throw new E(
"config/invalid",`the input "${e}" has ${i}`,s)}}var S5=/^(?:INPUT_|ACTIONS_(?:RUNTIME_|CACHE_|RESULTS_))/i;function rB(e){let t={program:(0,qm.join)((0,qm.dirname)(process.
argv[1]??""),"cache-client.js"),idle:[]};return{...AA(Ve),cache:/^(none)?$/i.test(Ve("cache"))?void 0:x5(e,t),workflow:k5(
e,t),pullRequest:e.pullRequest,withFile:Q$(e),hiddenFromTest:S5,scratch:PA(process.env.RUNNER_TEMP||(0,nB.tmpdir)())}}function x5({
workspace:e},t){let{GITHUB_WORKFLOW:n="",GITHUB_JOB:r="",BUILDMEDIC_CACHE_TIMEOUT:o=""}=process.env;return q$(V$(Ve("cac\
he"),Ve("cache-key")),{...t,timeoutSeconds:K$(o)},{workspace:e,names:[n,r,Ve("cache-matrix")]})}function k5({workspace:e},t){
let{ACTIONS_RUNTIME_TOKEN:n,ACTIONS_RESULTS_URL:r,ACTIONS_CACHE_URL:o,BUILDMEDIC_CACHE_TIMEOUT:i}=process.env,s=n&&(r||o),
a=Number(i)>0?Number(i):null,l=s?{...t,timeoutSeconds:a}:null;return{workspace:e,names:[Ve("cache-matrix"),Ve("cache-key")],
service:l}}function oB(){return us(Ve("builder"),process.env).slice(0,1)}function Ri(e,t){return Hb(e,Ve(e),t)}function iB(e){
return xm(e,Ve)}var O5=30;function R5(e,t,n){let r=t.split(",").flatMap(s=>{let a=vr(s);return a===null?s.trim()||[]:`disabled=${!a}`}),o=ee(r.join(
",")),i=vr(o.get("disabled"))===!0;return sB(t)==="provenance"&&!i&&!o.has("builder-id")&&r.push(`builder-id=${n.url}`),
{name:"attest",value:r.join(","),input:e,optional:i}}function sB(e){return ee(e).get("type")?.trim()}async function aB(e,t,n){
let r=t.filter(({request:o})=>!C5(o));return!r[0]||t.some(({request:o})=>T5(o))||!e.docker.buildx||!await v5(e,r[0].request)?
t:Yt(t,o=>{if(!r.includes(o))return o.request;let i=[o,...Gn(t,[o])].map(({request:s})=>s);return te(o.request,E5(e,i,n))})}
async function v5(e,t){let{signal:n}=T(e,O5),r=await Ne(e.docker,A(t,"builder"),n).catch(()=>null);return!!r&&!r.buildsInDaemon&&
!/^v?0\.([1-9]|10)\./.test(r.buildkitVersion??"")}function E5({redact:e},t,n){let o=t.flatMap(s=>Object.entries(Se(s))).
some(([s,a])=>cr(s,a)||e(a)!==a),i=n.isPrivate?"mode=min,inline-only=true":o?"mode=min":"mode=max";return{...R5("provena\
nce",`type=provenance,${i}`,n),optional:!0}}function C5(e){return vr(process.env.BUILDX_NO_DEFAULT_ATTESTATIONS)===!0||N(
e,"attest").some(t=>sB(t)==="provenance")}function T5(e){return I(e,"load")||Ue(e).some(t=>t.get("type")==="docker")}var _5=S(W(),1);function lB({redact:e},t){for(let n of t)n.trim()&&VA(n);e.add(t)}var EB=S(W(),1);var _o=S(W(),1);var I5=4e5,P5=300,D5=8,L5=new Set(["message","cause","hint","step","file","name","target","removed","repository","workfl\
ow","job","runner","flakySteps","from","to","ref","builder"]);function Wm(e,t){let{diagnosis:n,attempts:r,targets:o,tools:i}=e,
s=o.flatMap(({request:d})=>Object.entries(Se(d))),a=A5(s),l=d=>uB(a(t(d)),P5),c={version:1,durationMs:e.durationMs,failure:n?.
failure??null,attempts:r,context:TP(i),steps:qs(e).map(({name:d,target:f,status:m,seconds:p})=>{let g=m==="cached"?0:p&&
Math.round(p*1e3);return{name:l(d),target:f,status:m,durationMs:g}}),deliveries:o.flatMap(d=>d.deliveries.map(({kind:f,name:m,
digest:p,state:g})=>({kind:f,name:m,digest:p,target:e.isBake?d.name:null,state:g}))),contents:e.contents,flaky:e.flakySteps.
length>0,flakySteps:e.flakySteps.map(l),cacheMisses:e.cacheMisses.map(({step:d,target:f,reason:m,changes:p,durationMs:g})=>({
step:l(d),target:f,reason:m,changes:p,durationMs:g})),...e.isBake&&{targets:o.map(d=>({name:d.name,status:Ul(d),failure:d.
diagnosis?.failure??null}))}},u=cB(c,t);for(let d=4096;d>=1&&Buffer.byteLength(JSON.stringify(u))>I5;d/=2)u=$5(u,d);return u}
function A5(e){let t=e.flatMap(([n,r])=>[r,...r.split(/[\r\n]/)].map(o=>({name:n,part:o}))).filter(({part:n})=>n.trim().
length>=D5).sort((n,r)=>r.part.length-n.part.length);return n=>t.reduce((r,{name:o,part:i})=>r.replaceAll(i,()=>`$${o}`),
n)}function $5(e,t){let n=(i,s)=>{let a=new Set(i.toSorted((l,c)=>s(c)-s(l)).slice(0,t));return i.filter(l=>a.has(l))},r={
...e,attempts:e.attempts.map(i=>({...i,remedies:i.remedies.map(s=>({...s,removed:s.removed.slice(0,t)}))})),steps:n(e.steps,
({status:i,durationMs:s})=>i==="failed"?Number.MAX_SAFE_INTEGER:s??0),deliveries:n(e.deliveries,({state:i})=>+(i!=="veri\
fied")),flakySteps:e.flakySteps.slice(0,t),cacheMisses:e.cacheMisses.slice(0,t),truncated:!0},o=JSON.stringify(r,(i,s)=>i===
"changes"&&s?s.slice(0,t):s);return cB(JSON.parse(o),i=>uB(i,32*Math.min(t,128)))}function cB(e,t){let n=r=>typeof r=="s\
tring"?t(r):Array.isArray(r)?r.map(n):r;return JSON.parse(JSON.stringify(e,(r,o)=>L5.has(r)?n(o):o))}function uB(e,t){return e.
length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e}var{O_APPEND:B5,O_CREAT:N5,O_NONBLOCK:F5,O_WRONLY:M5}=_o.constants;function dB(e,t,n,r){let o=Py();if(o)try{let i=Buffer.
from(`${JSON.stringify({...Wm(e,t),command:r})}
`),s=(0,_o.openSync)(o,M5|B5|N5|F5);try{if((0,_o.writeSync)(s,i)<i.length)throw new Error("only a part of the line was w\
ritten")}finally{(0,_o.closeSync)(s)}}catch(i){n(t(`could not add the report to BUILDMEDIC_REPORT_LOG: ${$(i)}`))}}async function fB(e,{run:t,redact:n},r){let o=new Set;for(let i of e){let s=U5(i);if(s.length===0)continue;let{file:a,location:l}=await jm(
i.request,t);for(let{title:c,message:u,url:d,line:f}of s){let m=`${l}:${f} ${u}`;if(o.has(m))continue;o.add(m);let p=a?"":
`, ${f?`at line ${f} of`:"in"} ${l}`;r.add("warning",{message:n(`${u}${p}${d?`
See ${d}`:""}`),title:n(c),...a&&{file:n(a),startLine:f}})}}}function U5(e){let t=(i="")=>Buffer.from(i,"base64").toString(),
n=zi(e,"buildx.build.warnings")??[],r=zi(e,"result.json")?.warnings??[];return[...n.filter(({short:i,sourceInfo:s})=>i&&
s).map(({short:i,detail:s,url:a,range:l})=>({title:(s??[]).map(c=>t(c)).join(" "),message:t(i).replace(/ \(line \d+\)$/,
""),url:a,line:l?.[0]?.start?.line})),...r.map(({ruleName:i,description:s="",detail:a,url:l,location:c})=>({title:s,message:`${i}\
: ${a??s}`,url:l,line:c?.ranges?.[0]?.start?.line}))].sort((i,s)=>(i.line??0)-(s.line??0))}var pB=S(Ao(),1);function mB(e){let t=new Map;for(let n of e){let{failure:r,source:o,output:i}=n,{message:s,cause:a,file:l,line:c}=r,u=JSON.
stringify([M(r),s,a??i,l,c,o]),d=t.get(u);d?d.push(n):t.set(u,[n])}return Array.from(t.values(),([n,...r])=>({first:n,others:r,
targets:[...new Set([n,...r].flatMap(({failure:o})=>o.target??[]))]}))}async function gB({diagnosis:e,targets:t},n){if(!e)return;let r=t.flatMap(({diagnosis:i})=>i??[]),o=[e,...r.filter(({failure:i})=>i.
target!==e.failure.target)];for(let{first:i,others:s,targets:a}of mB(o)){let{file:l,line:c,endLine:u,hint:d}=i.failure,f=s0(
i);f&&n.print(f);for(let{failure:m}of s)m.hint!==d&&n.print(`help, for target ${m.target}: ${m.hint}`);n.add("error",{message:Qu(
i,a),...a.length>0&&{target:a,title:`Target${a.length>1?"s":""} ${ge(a)} failed`},...l&&c&&{file:l,startLine:c,endLine:u??
c}})}for(let[i,{file:s,line:a,target:l}]of j5(o.map(({failure:c})=>c))){let c=`${l?`Target ${l}`:"Docker build"} failed${s&&
a?` at ${s}:${a}`:""}`,u={file:i.file,startLine:i.line,startColumn:i.column??void 0};n.add("error",{message:i.message,title:c,
target:l,...u})}}function j5(e){let t=e.flatMap(n=>n.sources.map(r=>[r,n]));return t.filter(([n],r)=>t.findIndex(([o])=>(0,pB.isDeepStrictEqual)(
n,o))===r)}var q5=["data","short","detail","def","containerimage.buildinfo"],W5=/^build-arg:(.+)/,G5=/^(?:sha256:)?([\da-f]{64})$/;
function Vb(e,t){let n=Hu(t);function r(i,s){let[,a]=W5.exec(s)??[];if(a&&cr(a,i))return"***";let[,l]=G5.exec(i)??[];if(l&&
!t.needles.some(u=>u.includes(l)))return i;let c=q5.includes(s)?Buffer.from(i,"base64"):null;return c?.toString("base64")!==
i?t(i):t(Buffer.from(n(c.toString("latin1")),"latin1").toString("base64"))}function o(i,s){return typeof i=="string"?r(i,
s):Array.isArray(i)?i.map(a=>o(a,s)):i===null||typeof i!="object"?i:Object.fromEntries(Object.entries(i).map(([a,l])=>[t(
a),o(l,a)]))}return o(e,"")}var H5=499e3,V5=["buildx.build.warnings","buildx.build.provenance","result.txt","result.json","containerimage.descriptor"];
function hB(e,{debug:t,redact:n,isBake:r},o){let i=e.diagnosis?.failure,s={"failure-kind":i?.kind??"none","failure-reaso\
n":i?.reason,"failure-owner":i?.owner,"failure-message":i?.message,"failure-cause":i?.cause,"failure-file":i?.file,"fail\
ure-line":i?.line,"run-exit-code":i?.runExitCode,attempts:Ml(e.attempts),"recovered-from":Bf(e),flaky:e.flakySteps.length>
0||null,"load-verified":Dy(e,"load"),"push-verified":Dy(e,"push"),"debug-image":t?.image,"debug-files":t?.folder,report:JSON.
stringify(Wm(e,n))},a=H5-Object.values(s).join().length,l=r?z5(e,n,a,o):K5(e,n);for(let[c,u]of Object.entries({...s,...l}))
KA(c,String(u??""))}function K5({targets:[e]},t){let n=e?.metadata&&Vb(JSON.parse(e.metadata),t);return{imageid:e?.imageId,
digest:e&&Kr(e),metadata:n?JSON.stringify(n,null,2):null}}function z5({diagnosis:e,targets:t},n,r,o){let i=KO(t);return{
"failure-target":e?.failure.target,metadata:i&&J5(Vb(JSON.parse(i),n),r,o)}}function J5(e,t,n){let r=JSON.stringify(e,null,
2);r.length>t&&(r=JSON.stringify(e));let o=[];for(let i of V5)r.length<=t||!r.includes(`"${i}":`)||(o.push(i),r=JSON.stringify(
e,(s,a)=>o.includes(s)?void 0:a));return o.length>0&&n(`the output "metadata" lacks ${o.join(" and ")}: a job's outputs \
may have only 1 MB`),r}var Y5=1500,bB=300,yB=100;function Ft(e,t=Y5){let n=e.length>t?`${e.slice(0,t).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;
return pm(n.replace(/[^\t -~\u00a0-\uffff]/g," ")).replaceAll("&#39;","&apos;")}function Xe(e){return re("code",Ft(e,bB))}
function Gm(e){if(e.length===0)return"";let t=e.length>yB?["\u2026",...e.slice(-yB)]:e;return re("pre",re("code",t.map(n=>Ft(
n,bB)).join("&#10;")))}function re(e,...t){return`<${e}>${t.join("")}</${e}>`}function la(e,t){let n=re("tr",...e.map(r=>`\
<th align="left">${r}</th>`));return re("table",n,...t.map(r=>re("tr",...r.map(o=>re("td",o)))))}function Io(e){return Cc(
e).replaceAll(" ","&nbsp;")}var X5=10,Q5=3,Z5=300,eY=50,wB={failed:"\u274C",interrupted:"\u23F9\uFE0F",built:"\u2705"};function SB({isBake:e,targets:t},n,r){
if(!t[0])return"";if(e)return tY(t,n,r);let o=xB(t[0],n,X5);return o.length>0?re("p",o.join("<br>")):""}function tY(e,t,n){
let r=n,o=Object.keys(wB).flatMap(a=>e.filter(l=>Ul(l)===a)).map(a=>[Xe(t(a.name)),nY(a),rY(a),oY(a,t)]).filter(a=>(r-=Buffer.
byteLength(a.join())+eY,r>=0)),i=e.length-o.length,s=i>0?re("p",`The summary has no room for ${xt(i,"more target")}.`):"";
return la(["Target","Result","Time","Image"],o)+s}function nY(e){let t=Ul(e),n=`${wB[t]}&nbsp;${t}`,r=e.diagnosis?.failure;
if(!r)return n;let o=r.file?` at ${Xe(`${r.file}:${r.line}`)}`:"";return`${n}: ${Xe(M(r))}${o}<br>${Ft(r.cause??r.message,
Z5)}`}function rY({name:e,transcript:t}){let n=(t?.steps??[]).flatMap(({target:r,seconds:o})=>r===e?o??0:[]);return n.length>
0?Io(n.reduce((r,o)=>r+o)):""}function oY(e,t){let n=xB(e,t,Q5),[r]=J(e,"load");if(r&&!r.digest){let o=r.name?` as ${Xe(
t(r.name))}`:"";n.unshift(`${r.state==="unverified"?"Loaded, but did not verify, the image":"Not loaded"}${o}`)}return n.
length>0||e.status!=="finished"||Pe(e.request)?n.join("<br>"):e.isOnlyLinked?"Only used by other targets":Nn(e.request)?
"Exported to files":"Not loaded or pushed"}function xB(e,t,n){let r=a=>{let l=we(a),c=l.slice(0,n).map(d=>Xe(t(d))),u=l.
length>n?` and ${l.length-n} more`:"";return l.length>0?` as ${c.join(", ")}${u}`:""},o=J(e,"load"),i=[];if(o[0]?.digest){
let a=o[0].digest.replace("sha256:","").slice(0,12),l=o[0].state==="verified"?"Loaded and verified":"Loaded, but could n\
ot verify,";i.push(`${l} image ${Xe(a)} (${ve(o[0].size??0)})${r(o)}`)}let s=J(e,"push").map(a=>({push:a,what:iY(a)}));for(let a of[
...new Set(s.map(({what:l})=>l))].slice(0,n))i.push(`${a}${r(s.flatMap(({push:l,what:c})=>c===a?l:[]))}`);return i}function iY({
state:e,digest:t,movedTo:n}){let r=t?Xe(t):"the image";return n&&e==="pending"?"Another job's image was left in place":n?
`Another job has since replaced ${r}, which was pushed`:e==="verified"?`Pushed and verified ${r}`:e==="unverified"?`Push\
ed, but did not verify, ${r}`:e==="failed"?`The registry does not serve ${r}`:"Not pushed"}var kB=5,Kb=100,Hm=15,sY=30,OB=20,zb=500,aY=16e3,lY=1e6,cY={app:"the application team",platform:"the platform team"},uY={
"no-cache":"The build bypassed a damaged cache, which may still be on the runner: the platform team should check it.","s\
kip-cache-import":"The build left out a broken external cache: the platform team should check it, or builds stay slow.",
"skip-cache-export":"The cache was not exported: the platform team should check where it goes, or builds get slower."},dY="\
A repair failed on the way: the platform team should check the runner.";function RB(e,{redact:t,debug:n,cacheNotes:r}){let o=e.
diagnosis?mY(e.diagnosis):fY(e,t),i=[bY(e.flakySteps,t),gY(e.attempts,t),...n?[re("h4","Inside the failed step"),Vm(n.notes),
Gm(n.output)]:[],r.length>0?Vm(r,"Actions cache"):"",Vm(Yl(e).map(t),"External cache"),hY(qs(e),t),yY(e.cacheMisses,t)],
s=SB(e,t,lY-Buffer.byteLength([...o,...i].join()));return`${[...o,s,...i].filter(Boolean).join(`
`)}

`}function fY(e,t){let{targets:n,attempts:r}=e,[o]=n.flatMap(({deliveries:p,request:g})=>[...we(p),...le(g)]),i=n.every(
({request:p})=>Pe(p)),s=i?"Evaluated the Dockerfile":`Built${o?` ${Xe(t(o))}`:""}`,a=e.isBake?`${i?"Evaluated":"Built"} ${xt(
n.length,"target")}`:s,l=Io(r.reduce((p,g)=>p+g.durationMs,0)/1e3),c=Bf(e),u=r.flatMap(({remedies:p})=>p).flatMap(({action:p,
ok:g})=>g?uY[p]??[]:dY),d=n.some(p=>!Ot(p)||p.deliveries.some(({movedTo:g})=>g)),f=u.length===0&&!d&&Yl(e).length===0,m=[
...c?[`Recovered from ${Xe(c)} on attempt ${r.length}.`]:[],...c&&f?["Nobody needs to act."]:new Set(u)];return[re("h3",
`\u2705 ${a} in ${l}`),m.length>0?re("p",m.join(" ")):""]}function mY({failure:e,source:t,output:n,onbuild:r,debugCommand:o,
sinceLastPass:i}){let{owner:s,line:a,file:l,step:c,target:u}=e,d=Kg(e),f=u?`Target ${Xe(u)}`:"Build",m=(a??1)+t.length-1,
p=t.slice(0,OB).map((g,h)=>`${String((a??1)+h).padStart(String(m).length)} | ${g}`);return t.length>OB&&p.push("\u2026"),
c&&(r||t.length===0)&&p.push(r?`trigger: ${c}`:c),[re("h3",s?`\u274C ${f} failed: ${cY[s]} should act`:"\u23F9\uFE0F Build cancell\
ed"),e.cause?re("p",re("b",Xe(e.cause))):"",re("p",`${re("b",Ft(e.message))} (${Xe(M(e))})`,l?` at ${Xe(`${l}:${a}`)}`:""),
Gm(p),e.sources.length>0?re("p",`Source: ${e.sources.map(g=>Xe(cc(g))).join(", ")}`):"",n.length>0?re("p",e.cause?"From \
its output:":"Its output ended with:"):"",Gm(e.cause?n:n.slice(-sY)),i?re("p",`S${Ft(i.slice(1))}`):"",d?re("p",`${re("b",
"Note:")} ${d}`):"",re("p",`${re("b","Help:")} ${pY(e.hint,o)}`)]}function pY(e,t){return!t||!e.endsWith(t)?Ft(e):Ft(e.slice(
0,-t.length))+re("code",Ft(t,aY))}function gY(e,t){if(Ml(e)<2&&!e.some(({remedies:r})=>r.length>0))return"";let n=e.map(
({durationMs:r,failure:o,remedies:i,keptGoing:s},a)=>[String(Ml(e.slice(0,a))+1),Io(r/1e3),o?`${Xe(M(o))}<br>${Ft(Xr(o),
zb)}`:"succeeded",Ft(t(i.map(Qo).join("; ")),zb)||(s?"went on with the other targets":a<e.length-1?"retried":"")]);return la(
["Attempt","Time","Result","Remedy"],n)}function Vm(e,t){let n=e.slice(0,Hm).map(r=>Ft(r));return e.length>Hm&&n.push(`\u2026\
 and ${e.length-Hm} more in the log`),n.length>0?re("p",t?`${re("b",t)}<br>`:"",n.join("<br>")):""}function hY(e,t){let n=e.
filter(({instruction:u})=>u&&u.keyword!=="FROM"),r=n.filter(Rl).length;if(n.length===0)return"";let o=`${r} of ${xt(n.length,
"step")} cached`,i=e.toSorted((u,d)=>(d.seconds??0)-(u.seconds??0)),s=i.filter($f).slice(0,kB),a=i.filter((u,d)=>s.includes(
u)||u.seconds&&d<kB);if(!a[0])return re("p",o);let l=a.map(u=>[Io(u.seconds??0),`${Xe(t(u.name))}${$f(u)?" (failed)":""}`]),
c=`${o}; the slowest took ${Io(a[0].seconds??0)}`;return re("details",re("summary",c),la(["Time","Step"],l))}function yY(e,t){
if(e.length===0)return"";let n=e.slice(0,Kb).map(({step:s,steps:a,durationMs:l,cause:c})=>[Xe(t(s)),String(a),Io(l/1e3),
Ft(c,zb)]),r=e.length>Kb?`; these ${Kb} took longest`:"",o=`The cache missed in ${xt(e.length,"stage")}${r}`,i=["First s\
tep not cached","Steps from there","Their time","Why"];return Vm(qf(e))+re("details",re("summary",o),la(i,n))}function bY(e,t){
let n=e.slice(0,Hm).map(r=>Xe(t(r)));return n.length>0?re("p",re("b","Flaky:"),` ${n.join(", ")} both failed and passed \
on the same inputs.`):""}async function CB(e,t,n){let{redact:r}=t,o=s=>n.add("warning",{message:r(s)}),i=_P(e,r);try{hB(i,t,o)}catch(s){i.diagnosis||
(i=km(i,di(s),r))}return await gB(i,n),dB(i,r,o),await vB("DOCKER_BUILD_SUMMARY","the job summary",o,()=>wY(i,t)),await vB(
"DOCKER_BUILD_CHECKS_ANNOTATIONS","the build checks' annotations",o,()=>fB(i.targets,t,n)),n.finish(),i.diagnosis?.failure??
null}function wY(e,t){let n=process.env.GITHUB_STEP_SUMMARY;n&&(0,EB.appendFileSync)(n,RB(e,t))}async function vB(e,t,n,r){
if(vr(process.env[e])!==!1)try{await r()}catch(o){n(`could not write ${t}: ${$(o)}`)}}var PB=S(X(),1);var TB=S(Mt(),1);function _B(e,t){let n=!1;return e.on("error",()=>{n=!0}),async r=>{!n&&!e.write(r)&&await(0,TB.once)(e,
"drain",{signal:t}).catch(()=>{})}}var SY={error:zA,warning:JA,notice:YA},Jb=10;function IB(e){let t={error:[],warning:[],notice:[]},n=(r,{message:o,target:i,
...s})=>SY[r](o,s);return{add(r,o){if(t[r].push(o)<Jb)return n(r,o);let{file:i,startLine:s,message:a}=o;e(`${r}: ${i?`${i}\
:${s??1}: `:""}${a}`)},finish(){for(let r of["notice","warning","error"]){let[o,...i]=t[r].slice(Jb-1);o&&n(r,i.length===
0?o:xY(r,[o,...i]))}}}}function xY(e,t){let n=[...new Set(t.flatMap(({target:i})=>i??[]))],r=n.length>0?` They are about\
 ${ge(n)}.`:"",o=`a step can show only ${Jb}`;return{message:`${t.length} more ${e}s are only in the log, because ${o}.${r}`}}var kY=/##\[|::/;function DB(e){let t=_B(process.stdout,e),n=!1,r=null,o=()=>{r=(0,PB.randomUUID)(),t(`::stop-commands::${r}\

`)},i=()=>{r&&t(`
::${r}::
`),r=null},s=c=>{if(r||!kY.test(c))return void t(`${c}
`);o(),t(c),i()},a=IB(s),l=(c,u,d)=>{if(n)return;let f=r!==null;i();let{file:m,line:p,endLine:g}=d??{};a.add(c,{message:u,
...m&&p&&{file:m,startLine:p,endLine:g??p}}),f&&o()};return{info(c){n||s(c)},warn:c=>l("warning",c),notice:(c,u)=>l("not\
ice",c,u),async relay(c,u){u&&!n&&XA(u),n||o();try{return await c(async(d,f)=>n?void 0:t(f))}finally{i(),u&&!n&&QA()}},close(){
return i(),n=!0,{...a,print:s}}}}var LB=S(Mt(),1),AB=S(Ge(),1);var OY=3500,RY=4300;function $B(){let e=new AbortController,{message:t,hint:n}=uo();return IA().addEventListener("abort",
()=>e.abort(new E("cancelled",t,n))),process.on("uncaughtException",r=>e.abort(r)),process.exitCode=1,e.signal.addEventListener(
"abort",()=>setTimeout(()=>process.exit(),RY)),e.signal}async function BB(e){e.aborted||await(0,LB.once)(e,"abort"),await(0,AB.setTimeout)(
OY)}function NB(e){process.exitCode=e,process.stdout.write("",()=>process.exit())}async function FB({isBake:e},t){let n=$B(),r=DB(n),o={...LA(r,n),run:e$(),isBake:e},s=await Promise.race([t(o),BB(n)]).catch(
m=>m),a=r.close(),{outcome:l,redact:c}=o,d=n.aborted&&di(n.reason).kind!=="cancelled"&&l?.diagnosis?.failure.kind==="can\
celled",f=l&&!d?l:km(l,di(n.aborted?n.reason:s),c);NB(nw(await CB(f,o,a)))}var Km=S(_(),1);var Yb="BUILDX_BAKE_GIT_AUTH_TOKEN";function UB(){return[Ve("github-token"),process.env[Yb]??""]}function jB(e){let t=t$(
Ve("source"),e)||e.defaultContext,n=MB("workdir",Ve("workdir"),"."),r=pe(t)?n:MB("source",t,n);return{request:{remotes:pe(
t)?[t]:[],targets:CY(),options:[...Po("allow",Ri("allow","csv")),...Po("call",[Ve("call").toLowerCase()]),...Po("file",TY()),
...Po("set",Ri("set","quoted")),...Po("var",Ri("vars","quoted")),...Po("provenance",[EY(Ve("provenance"),e)]),...Po("sbo\
m",[Ve("sbom")]),...Po("builder",oB()),...["no-cache","pull","load","push"].filter(iB).map(i=>({name:i}))],env:{[Yb]:process.
env[Yb]??vY(t,Ve("github-token"),e)},stdinFile:null,folder:(0,Km.relative)(e.workspace,r)||void 0},folder:r}}function MB(e,t,n){
let r=(0,Km.resolve)(n,t);if(Fn(r))return r;let o='check out the repository first and name a folder in it; a Bake file g\
oes in "files"';throw new E("config/invalid",`${e} is ${JSON.stringify(t)}, but there is no folder ${r}`,o)}function vY(e,t,n){
return pe(e)&&!Wb(e,n)&&t.startsWith("ghs_")?"":t}function EY(e,t){let n=`builder-id=${t.url}`,r=vr(e);if(r!==null)return r?
n:"false";let o=e.split(",").flatMap(s=>s.trim()||[]);return(o.length===0||ee(o.join(",")).has("builder-id")?o:[...o,n]).
join(",")}function CY(){let e=Ri("targets","commas"),t=e.find(r=>r.startsWith("-"));if(!t)return e;let n=`name only targ\
ets and groups there; Bake's options have inputs of their own, such as "set"`;throw new E("config/invalid",`targets cann\
ot have ${JSON.stringify(t)}`,n)}function TY(){let e=Ri("files","csv");if(!e.some(t=>t==="-"||t==="cwd://-"))return e;throw new E(
"config/invalid",'files cannot have "-": an action has no standard input',"give a path")}function Po(e,t){return t.filter(
Boolean).map(n=>({name:e,value:n}))}await FB({isBake:!0},async e=>{lB(e,UB());let{request:t,folder:n}=jB(e.run);e.redact.add(Ia(t.options));let r=rB(e.run),
o=Mv(t),i=o.options.some(({name:s})=>s==="load"||s==="provenance");process.chdir(n),await $A(e,r,async s=>wL(s,await _Y(
s,o),r,a=>{for(let l of a)qS(r.debug,l.request);return i?a:aB(s,a,e.run)}))});async function _Y({docker:e,signal:t},n){return await fa(
e,t)?{...n,options:[...n.options,{name:"allow",value:"fs=*"}]}:n}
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
