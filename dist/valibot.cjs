var Xs=(r,n)=>()=>{try{return n||r((n={exports:{}}).exports,n),n.exports}catch(e){throw n=0,e}};var Ns=Xs(t=>{var D,Ts={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function zs(r){D={...D,...r}}
function j(r){return!r&&!D?Ts:{lang:r?.lang??D?.lang,message:r?.message,abortEarly:r?.abortEarly??D?.abortEarly,abortPipeEarly:r?.
abortPipeEarly??D?.abortPipeEarly}}function $s(){D=void 0}var C;function Ls(r,n){C||(C=new Map),C.set(n,r)}function pe(r){
return C?.get(r)}function Vs(r){C?.delete(r)}var F;function Zs(r,n){F||(F=new Map),F.set(n,r)}function ae(r){return F?.get(
r)}function Bs(r){F?.delete(r)}var I;function Ws(r,n,e){I||(I=new Map),I.get(r)||I.set(r,new Map),I.get(r).set(e,n)}function ye(r,n){
return I?.get(r)?.get(n)}function Js(r,n){I?.get(r)?.delete(n)}function b(r){let n=typeof r;return n==="string"?`"${r}"`:
n==="number"||n==="bigint"||n==="boolean"?`${r}`:n==="object"||n==="function"?(r&&Object.getPrototypeOf(r)?.constructor?.
name)??"null":n}function f(r,n,e,i,s){let u=s&&"input"in s?s.input:e.value,l=s?.expected??r.expects??null,c=s?.received??
b(u),o={kind:r.kind,type:r.type,input:u,expected:l,received:c,message:`Invalid ${n}: ${l?`Expected ${l} but r`:"R"}eceiv\
ed ${c}`,requirement:r.requirement,path:s?.path,issues:s?.issues,lang:i.lang,abortEarly:i.abortEarly,abortPipeEarly:i.abortPipeEarly},
p=r.kind==="schema",a=s?.message??r.message??ye(r.reference,o.lang)??(p?ae(o.lang):null)??i.message??pe(o.lang);a!==void 0&&
(o.message=typeof a=="function"?a(o):a),p&&(e.typed=!1),e.issues?e.issues.push(o):e.issues=[o]}function X(r){return{typed:r.
typed,value:r.value,issues:r.issues?.map(n=>({...n,path:n.path&&[...n.path]}))}}function P(r,n,e,i){let s="",u=!0,l=0,c=0,
o=0,p=0,a=y=>{if(y>l){let m=r.slice(l,y).toLowerCase();if(u?e:i){let v=m.charCodeAt(0);if(v>=97&&v<=122)m=String.fromCharCode(
v-32)+m.slice(1);else{let _=v>=55296&&v<=56319?2:1;m=m.slice(0,_).toUpperCase()+m.slice(_)}}s+=u?m:n+m,u=!1}};for(let y=0;y<
r.length;y++){let m=r.charCodeAt(y),v,_=1;if(m===32||m===9||m===10||m===11||m===12||m===13||m===45||m===95)a(y),l=y+1,v=
0;else if(m<128)v=m>=65&&m<=90?1:m>=97&&m<=122?2:3;else{let d=String.fromCodePoint(r.codePointAt(y));_=d.length;let k=d.
toLowerCase();v=k===d.toUpperCase()?3:d===k?2:1}v===1&&(c===2||c===3)&&y>l?(a(y),l=y):v===2&&c===1&&o===1&&p>l&&(a(p),l=
p),o=c,c=v,p=y,y+=_-1}return a(r.length),s}var Z;function R(r){return Z||(Z=new TextEncoder),Z.encode(r).length}function S(r){
let n=r.length,e=r.length-1;for(let i=0;i<e;)r.codePointAt(i)<=65535?i++:(i+=2,n--);return n}var B;function G(r){B||(B=new Intl.
Segmenter);let n=B.segment(r),e=0;for(let i of n)e++;return e}function L(r,n){if("pipe"in r){let e=[];for(let i=r.pipe.length-
1;i>=0;i--){let s=r.pipe[i];if(s.kind==="schema"&&"pipe"in s)e.push(s);else if(s.kind==="metadata"&&s.type===n)return s[n]}
for(let i of e){let s=L(i,n);if(s!==void 0)return s}}}var N;function M(r,n){N||(N=new Map);let e=String(r),i=N.get(e);i||
(i=new Intl.Segmenter(r,{granularity:"word"}),N.set(e,i));let s=i.segment(n),u=0;for(let l of s)l.isWordLike&&u++;return u}
function H(r){let n=r.length,e=1,i=0;for(;n;){let s=r.charCodeAt(--n);if(s>=48&&s<=57){let u=s-48;e^=1,i+=e?u>4?u*2-9:u*
2:u}}return i%10===0}function T(r,n){return r===n||Number.isNaN(r)&&Number.isNaN(n)}function O(r,n){return Object.prototype.
hasOwnProperty.call(r,n)&&n!=="__proto__"&&n!=="prototype"&&n!=="constructor"}function q(r,n){return Number.isNaN(r)&&Number.
isNaN(n)||r<=n&&r>=n}function E(r,n){let e=[...new Set(r)];return e.length>1?`(${e.join(` ${n} `)})`:e[0]??"never"}function h(r){
return r["~standard"]={version:1,vendor:"valibot",validate:n=>r["~run"]({value:n},j())},r}function Us(r,n){let e={};for(let i of r)
e[i]=n;return e}function Ks(r){let n={};for(let e of r)Object.assign(n,e.entries);return n}function Y(r){if(r.path){let n="",
e="";for(let i of r.path)if(typeof i.key=="string"||typeof i.key=="number")n+=`${e}${i.key}`,e=".";else return null;return n}
return null}function Hs(r,n){return n.kind===r}function Ys(r,n){return n.type===r}var w=class extends Error{constructor(r){
super(r[0].message),this.name="ValiError",this.issues=r}};function Qs(r){return r instanceof w}function he(r){return{kind:"\
transformation",type:"args",reference:he,async:!1,schema:r,"~run"(n,e){let i=n.value;return n.value=(...s)=>{let u=this.
schema["~run"]({value:s},e);if(u.issues)throw new w(u.issues);return i(...u.value)},n}}}function me(r){return{kind:"tran\
sformation",type:"args",reference:me,async:!1,schema:r,"~run"(n,e){let i=n.value;return n.value=async(...s)=>{let u=await r["\
~run"]({value:s},e);if(u.issues)throw new w(u.issues);return i(...u.value)},n}}}function ve(){return{kind:"transformatio\
n",type:"await",reference:ve,async:!0,async"~run"(r){return r.value=await r.value,r}}}var ke=/^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u,
be=/^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u,ge=/^[a-z][\da-z]*$/u,de=/^[+-]?(?:\d*\.)?\d+$/u,Ee=/^\d+$/u,xe=/^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u,
_e=/^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u,Ae=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\
\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emo\
ji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\
\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emo\
ji_Presentation}))*)+$","u"),we=/^(?:0[hHxX])?[\da-fA-F]+$/u,Ie=/^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u,De=/^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u,
Oe=/^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u,je=/^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u,
Ce=/^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u,
Fe=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u,Pe=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u,
Re=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u,Se=/^(?:0\d|1\d|2[0-3]):[0-5]\d$/u,
Ge=/^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u,Me=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u,
qe=/^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u,Ne=/^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u,
Xe=/^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u,Te=/^[a-zA-Z0-9]{27}$/u,ze=/^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u,
$e=/^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u,
Le=/^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u,
Ve=/^[\w-]+$/u,Ze=/^(?:0[oO])?[0-7]+$/u,Be=/^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
We=/^[\da-z]+(?:[-_][\da-z]+)*$/u,Je=/^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u,Ue=/^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;
function Ke(r){return{kind:"validation",type:"base64",reference:Ke,async:!1,expects:null,requirement:ke,message:r,"~run"(n,e){
return n.typed&&!this.requirement.test(n.value)&&f(this,"Base64",n,e),n}}}function He(r){return{kind:"validation",type:"\
bic",reference:He,async:!1,expects:null,requirement:be,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&
f(this,"BIC",n,e),n}}}function Ye(r){return{kind:"transformation",type:"brand",reference:Ye,async:!1,name:r,"~run"(n){return n}}}
function Qe(r,n){return{kind:"validation",type:"bytes",reference:Qe,async:!1,expects:`${r}`,requirement:r,message:n,"~ru\
n"(e,i){if(e.typed){let s=R(e.value);s!==this.requirement&&f(this,"bytes",e,i,{received:`${s}`})}return e}}}function en(r,n){
return{kind:"validation",type:"check",reference:en,async:!1,expects:null,requirement:r,message:n,"~run"(e,i){return e.typed&&
!this.requirement(e.value)&&f(this,"input",e,i),e}}}function nn(r,n){return{kind:"validation",type:"check",reference:nn,
async:!0,expects:null,requirement:r,message:n,async"~run"(e,i){return e.typed&&!await this.requirement(e.value)&&f(this,
"input",e,i),e}}}function rn(r,n){return{kind:"validation",type:"check_items",reference:rn,async:!1,expects:null,requirement:r,
message:n,"~run"(e,i){if(e.typed)for(let s=0;s<e.value.length;s++){let u=e.value[s];if(!this.requirement(u,s,e.value)&&(f(
this,"item",e,i,{input:u,path:[{type:"array",origin:"value",input:e.value,key:s,value:u}]}),i.abortEarly))break}return e}}}
function sn(r,n){return{kind:"validation",type:"check_items",reference:sn,async:!0,expects:null,requirement:r,message:n,
async"~run"(e,i){if(e.typed){let s=await Promise.all(e.value.map(this.requirement));for(let u=0;u<e.value.length;u++)if(!s[u]){
let l=e.value[u];if(f(this,"item",e,i,{input:l,path:[{type:"array",origin:"value",input:e.value,key:u,value:l}]}),i.abortEarly)
break}}return e}}}function tn(r,n){return{kind:"validation",type:"code_points",reference:tn,async:!1,expects:`${r}`,requirement:r,
message:n,"~run"(e,i){if(e.typed){let s=S(e.value);s!==this.requirement&&f(this,"code points",e,i,{received:`${s}`})}return e}}}
var et=/^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u,nt=/[- ]/gu,rt=[/^3[47]\d{13}$/u,/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,/^(?:2131|1800|35\d{3})\d{11}$/u,/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
/^(?:6[27]\d{14,17}|81\d{14,17})$/u,/^4\d{12}(?:\d{3,6})?$/u];function un(r){return{kind:"validation",type:"credit_card",
reference:un,async:!1,expects:null,requirement(n){let e;return et.test(n)&&(e=n.replace(nt,""))&&rt.some(i=>i.test(e))&&
H(e)},message:r,"~run"(n,e){return n.typed&&!this.requirement(n.value)&&f(this,"credit card",n,e),n}}}function ln(r){return{
kind:"validation",type:"cuid2",reference:ln,async:!1,expects:null,requirement:ge,message:r,"~run"(n,e){return n.typed&&!this.
requirement.test(n.value)&&f(this,"Cuid2",n,e),n}}}function on(r){return{kind:"validation",type:"decimal",reference:on,async:!1,
expects:null,requirement:de,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"decimal",n,e),
n}}}function cn(r){return{kind:"metadata",type:"description",reference:cn,description:r}}function fn(r){return{kind:"val\
idation",type:"digits",reference:fn,async:!1,expects:null,requirement:Ee,message:r,"~run"(n,e){return n.typed&&!this.requirement.
test(n.value)&&f(this,"digits",n,e),n}}}function pn(r){return{kind:"validation",type:"domain",reference:pn,expects:null,
async:!1,requirement:xe,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"domain",n,e),n}}}
function an(r){return{kind:"validation",type:"email",reference:an,expects:null,async:!1,requirement:_e,message:r,"~run"(n,e){
return n.typed&&!this.requirement.test(n.value)&&f(this,"email",n,e),n}}}function yn(r){return{kind:"validation",type:"e\
moji",reference:yn,async:!1,expects:null,requirement:Ae,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&
f(this,"emoji",n,e),n}}}function hn(r){return{kind:"validation",type:"empty",reference:hn,async:!1,expects:"0",message:r,
"~run"(n,e){return n.typed&&n.value.length>0&&f(this,"length",n,e,{received:`${n.value.length}`}),n}}}function mn(r,n){return{
kind:"validation",type:"ends_with",reference:mn,async:!1,expects:`"${r}"`,requirement:r,message:n,"~run"(e,i){return e.typed&&
!e.value.endsWith(this.requirement)&&f(this,"end",e,i,{received:`"${e.value.slice(-this.requirement.length)}"`}),e}}}function vn(r,n){
return{kind:"validation",type:"entries",reference:vn,async:!1,expects:`${r}`,requirement:r,message:n,"~run"(e,i){if(!e.typed)
return e;let s=Object.keys(e.value).length;return e.typed&&s!==this.requirement&&f(this,"entries",e,i,{received:`${s}`}),
e}}}function kn(r,n){return{kind:"validation",type:"every_item",reference:kn,async:!1,expects:null,requirement:r,message:n,
"~run"(e,i){return e.typed&&!e.value.every(this.requirement)&&f(this,"item",e,i),e}}}function bn(r){return{kind:"metadat\
a",type:"examples",reference:bn,examples:r}}function gn(r,n){let e=b(r);return{kind:"validation",type:"excludes",reference:gn,
async:!1,expects:`!${e}`,requirement:r,message:n,"~run"(i,s){return i.typed&&i.value.includes(this.requirement)&&f(this,
"content",i,s,{received:e}),i}}}function dn(r){return{kind:"transformation",type:"filter_items",reference:dn,async:!1,operation:r,
"~run"(n){return n.value=n.value.filter(this.operation),n}}}function En(r){return{kind:"transformation",type:"find_item",
reference:En,async:!1,operation:r,"~run"(n){return n.value=n.value.find(this.operation),n}}}function xn(r){return{kind:"\
validation",type:"finite",reference:xn,async:!1,expects:null,requirement:Number.isFinite,message:r,"~run"(n,e){return n.
typed&&!this.requirement(n.value)&&f(this,"finite",n,e),n}}}function _n(r){return{kind:"transformation",type:"flavor",reference:_n,
async:!1,name:r,"~run"(n){return n}}}function An(r,n){return{kind:"validation",type:"graphemes",reference:An,async:!1,expects:`${r}`,
requirement:r,message:n,"~run"(e,i){if(e.typed){let s=G(e.value);s!==this.requirement&&f(this,"graphemes",e,i,{received:`${s}`})}
return e}}}function wn(r,n){return{kind:"validation",type:"gt_value",reference:wn,async:!1,expects:`>${r instanceof Date?
r.toJSON():b(r)}`,requirement:r,message:n,"~run"(e,i){return e.typed&&!(e.value>this.requirement)&&f(this,"value",e,i,{received:e.
value instanceof Date?e.value.toJSON():b(e.value)}),e}}}function In(r,n){return{kind:"transformation",type:"guard",reference:In,
async:!1,requirement:r,message:n,"~run"(e,i){return e.typed&&!this.requirement(e.value)&&(f(this,"input",e,i),e.typed=!1),
e}}}var it={md4:32,md5:32,sha1:40,sha256:64,sha384:96,sha512:128,ripemd128:32,ripemd160:40,tiger128:32,tiger160:40,tiger192:48,
crc32:8,crc32b:8,adler32:8};function Dn(r,n){return{kind:"validation",type:"hash",reference:Dn,expects:null,async:!1,requirement:RegExp(
r.map(e=>`^[a-fA-F0-9]{${it[e]}}$`).join("|"),"u"),message:n,"~run"(e,i){return e.typed&&!this.requirement.test(e.value)&&
f(this,"hash",e,i),e}}}function On(r){return{kind:"validation",type:"hexadecimal",reference:On,async:!1,expects:null,requirement:we,
message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"hexadecimal",n,e),n}}}function jn(r){return{
kind:"validation",type:"hex_color",reference:jn,async:!1,expects:null,requirement:Ie,message:r,"~run"(n,e){return n.typed&&
!this.requirement.test(n.value)&&f(this,"hex color",n,e),n}}}function Cn(r){return{kind:"validation",type:"imei",reference:Cn,
async:!1,expects:null,requirement(n){return De.test(n)&&H(n)},message:r,"~run"(n,e){return n.typed&&!this.requirement(n.
value)&&f(this,"IMEI",n,e),n}}}function Fn(r,n){let e=b(r);return{kind:"validation",type:"includes",reference:Fn,async:!1,
expects:e,requirement:r,message:n,"~run"(i,s){return i.typed&&!i.value.includes(this.requirement)&&f(this,"content",i,s,
{received:`!${e}`}),i}}}function Pn(r){return{kind:"validation",type:"integer",reference:Pn,async:!1,expects:null,requirement:Number.
isInteger,message:r,"~run"(n,e){return n.typed&&!this.requirement(n.value)&&f(this,"integer",n,e),n}}}function Rn(r){return{
kind:"validation",type:"ip",reference:Rn,async:!1,expects:null,requirement:Ce,message:r,"~run"(n,e){return n.typed&&!this.
requirement.test(n.value)&&f(this,"IP",n,e),n}}}function Sn(r){return{kind:"validation",type:"ipv4",reference:Sn,async:!1,
expects:null,requirement:Oe,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"IPv4",n,e),n}}}
function Gn(r){return{kind:"validation",type:"ipv6",reference:Gn,async:!1,expects:null,requirement:je,message:r,"~run"(n,e){
return n.typed&&!this.requirement.test(n.value)&&f(this,"IPv6",n,e),n}}}function st(r){let n=0;for(let e=0;e<10;e++){let i=r.
charCodeAt(e);if(i===88)n+=10*(10-e);else if(i>=48&&i<=57)n+=(i-48)*(10-e);else return!1}return n%11===0}function tt(r){
let n=0;for(let e=0;e<13;e++){let i=r.charCodeAt(e);if(i<48||i>57)return!1;n+=(i-48)*(e%2===0?1:3)}return n%10===0}var ut=/[- ]/gu,
lt=/^\d{9}[\dX]$/u,ot=/^97[89]\d{10}$/u;function Mn(r){return{kind:"validation",type:"isbn",reference:Mn,async:!1,expects:null,
requirement(n){let e=n.replace(ut,"");return lt.test(e)?st(e):ot.test(e)?tt(e):!1},message:r,"~run"(n,e){return n.typed&&
!this.requirement(n.value)&&f(this,"ISBN",n,e),n}}}function qn(r){return{kind:"validation",type:"isrc",reference:qn,async:!1,
expects:null,requirement:Xe,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"ISRC",n,e),n}}}
function Nn(r){return{kind:"validation",type:"iso_date",reference:Nn,async:!1,expects:null,requirement:Fe,message:r,"~ru\
n"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"date",n,e),n}}}function Xn(r){return{kind:"validation",
type:"iso_date_time",reference:Xn,async:!1,expects:null,requirement:Pe,message:r,"~run"(n,e){return n.typed&&!this.requirement.
test(n.value)&&f(this,"date-time",n,e),n}}}function Tn(r){return{kind:"validation",type:"iso_date_time_second",reference:Tn,
async:!1,expects:null,requirement:Re,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"date\
-time-second",n,e),n}}}function zn(r){return{kind:"validation",type:"iso_time",reference:zn,async:!1,expects:null,requirement:Se,
message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"time",n,e),n}}}function $n(r){return{kind:"\
validation",type:"iso_time_second",reference:$n,async:!1,expects:null,requirement:Ge,message:r,"~run"(n,e){return n.typed&&
!this.requirement.test(n.value)&&f(this,"time-second",n,e),n}}}function Ln(r){return{kind:"validation",type:"iso_timesta\
mp",reference:Ln,async:!1,expects:null,requirement:Me,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&
f(this,"timestamp",n,e),n}}}function Vn(r){return{kind:"validation",type:"iso_week",reference:Vn,async:!1,expects:null,requirement:qe,
message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"week",n,e),n}}}function Zn(r){return{kind:"\
validation",type:"jws_compact",reference:Zn,async:!1,expects:null,requirement:Ne,message:r,"~run"(n,e){return n.typed&&!this.
requirement.test(n.value)&&f(this,"JWS compact",n,e),n}}}function Bn(r){return{kind:"validation",type:"ksuid",reference:Bn,
async:!1,expects:null,requirement:Te,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"KSUI\
D",n,e),n}}}function Wn(r,n){return{kind:"validation",type:"length",reference:Wn,async:!1,expects:`${r}`,requirement:r,message:n,
"~run"(e,i){return e.typed&&e.value.length!==this.requirement&&f(this,"length",e,i,{received:`${e.value.length}`}),e}}}function Jn(r,n){
return{kind:"validation",type:"lt_value",reference:Jn,async:!1,expects:`<${r instanceof Date?r.toJSON():b(r)}`,requirement:r,
message:n,"~run"(e,i){return e.typed&&!(e.value<this.requirement)&&f(this,"value",e,i,{received:e.value instanceof Date?
e.value.toJSON():b(e.value)}),e}}}function Un(r){return{kind:"validation",type:"mac",reference:Un,async:!1,expects:null,
requirement:Le,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"MAC",n,e),n}}}function Kn(r){
return{kind:"validation",type:"mac48",reference:Kn,async:!1,expects:null,requirement:ze,message:r,"~run"(n,e){return n.typed&&
!this.requirement.test(n.value)&&f(this,"48-bit MAC",n,e),n}}}function Hn(r){return{kind:"validation",type:"mac64",reference:Hn,
async:!1,expects:null,requirement:$e,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"64-b\
it MAC",n,e),n}}}function Yn(r){return{kind:"transformation",type:"map_items",reference:Yn,async:!1,operation:r,"~run"(n){
return n.value=n.value.map(this.operation),n}}}function Qn(r,n){return{kind:"validation",type:"max_bytes",reference:Qn,async:!1,
expects:`<=${r}`,requirement:r,message:n,"~run"(e,i){if(e.typed){let s=R(e.value);s>this.requirement&&f(this,"bytes",e,i,
{received:`${s}`})}return e}}}function er(r,n){return{kind:"validation",type:"max_code_points",reference:er,async:!1,expects:`\
<=${r}`,requirement:r,message:n,"~run"(e,i){if(e.typed){let s=S(e.value);s>this.requirement&&f(this,"code points",e,i,{received:`${s}`})}
return e}}}function nr(r,n){return{kind:"validation",type:"max_entries",reference:nr,async:!1,expects:`<=${r}`,requirement:r,
message:n,"~run"(e,i){if(!e.typed)return e;let s=Object.keys(e.value).length;return e.typed&&s>this.requirement&&f(this,
"entries",e,i,{received:`${s}`}),e}}}function rr(r,n){return{kind:"validation",type:"max_graphemes",reference:rr,async:!1,
expects:`<=${r}`,requirement:r,message:n,"~run"(e,i){if(e.typed){let s=G(e.value);s>this.requirement&&f(this,"graphemes",
e,i,{received:`${s}`})}return e}}}function ir(r,n){return{kind:"validation",type:"max_length",reference:ir,async:!1,expects:`\
<=${r}`,requirement:r,message:n,"~run"(e,i){return e.typed&&e.value.length>this.requirement&&f(this,"length",e,i,{received:`${e.
value.length}`}),e}}}function sr(r,n){return{kind:"validation",type:"max_size",reference:sr,async:!1,expects:`<=${r}`,requirement:r,
message:n,"~run"(e,i){return e.typed&&e.value.size>this.requirement&&f(this,"size",e,i,{received:`${e.value.size}`}),e}}}
function tr(r,n){return{kind:"validation",type:"max_value",reference:tr,async:!1,expects:`<=${r instanceof Date?r.toJSON():
b(r)}`,requirement:r,message:n,"~run"(e,i){return e.typed&&!(e.value<=this.requirement)&&f(this,"value",e,i,{received:e.
value instanceof Date?e.value.toJSON():b(e.value)}),e}}}function ur(r,n,e){return{kind:"validation",type:"max_words",reference:ur,
async:!1,expects:`<=${n}`,locales:r,requirement:n,message:e,"~run"(i,s){if(i.typed){let u=M(this.locales,i.value);u>this.
requirement&&f(this,"words",i,s,{received:`${u}`})}return i}}}function lr(r){return{kind:"metadata",type:"metadata",reference:lr,
metadata:r}}function or(r,n){return{kind:"validation",type:"mime_type",reference:or,async:!1,expects:E(r.map(e=>`"${e}"`),
"|"),requirement:r,message:n,"~run"(e,i){return e.typed&&!this.requirement.includes(e.value.type)&&f(this,"MIME type",e,
i,{received:`"${e.value.type}"`}),e}}}function cr(r,n){return{kind:"validation",type:"min_bytes",reference:cr,async:!1,expects:`\
>=${r}`,requirement:r,message:n,"~run"(e,i){if(e.typed){let s=R(e.value);s<this.requirement&&f(this,"bytes",e,i,{received:`${s}`})}
return e}}}function fr(r,n){return{kind:"validation",type:"min_code_points",reference:fr,async:!1,expects:`>=${r}`,requirement:r,
message:n,"~run"(e,i){if(e.typed){let s=S(e.value);s<this.requirement&&f(this,"code points",e,i,{received:`${s}`})}return e}}}
function pr(r,n){return{kind:"validation",type:"min_entries",reference:pr,async:!1,expects:`>=${r}`,requirement:r,message:n,
"~run"(e,i){if(!e.typed)return e;let s=Object.keys(e.value).length;return e.typed&&s<this.requirement&&f(this,"entries",
e,i,{received:`${s}`}),e}}}function ar(r,n){return{kind:"validation",type:"min_graphemes",reference:ar,async:!1,expects:`\
>=${r}`,requirement:r,message:n,"~run"(e,i){if(e.typed){let s=G(e.value);s<this.requirement&&f(this,"graphemes",e,i,{received:`${s}`})}
return e}}}function yr(r,n){return{kind:"validation",type:"min_length",reference:yr,async:!1,expects:`>=${r}`,requirement:r,
message:n,"~run"(e,i){return e.typed&&e.value.length<this.requirement&&f(this,"length",e,i,{received:`${e.value.length}`}),
e}}}function hr(r,n){return{kind:"validation",type:"min_size",reference:hr,async:!1,expects:`>=${r}`,requirement:r,message:n,
"~run"(e,i){return e.typed&&e.value.size<this.requirement&&f(this,"size",e,i,{received:`${e.value.size}`}),e}}}function mr(r,n){
return{kind:"validation",type:"min_value",reference:mr,async:!1,expects:`>=${r instanceof Date?r.toJSON():b(r)}`,requirement:r,
message:n,"~run"(e,i){return e.typed&&!(e.value>=this.requirement)&&f(this,"value",e,i,{received:e.value instanceof Date?
e.value.toJSON():b(e.value)}),e}}}function vr(r,n,e){return{kind:"validation",type:"min_words",reference:vr,async:!1,expects:`\
>=${n}`,locales:r,requirement:n,message:e,"~run"(i,s){if(i.typed){let u=M(this.locales,i.value);u<this.requirement&&f(this,
"words",i,s,{received:`${u}`})}return i}}}function kr(r,n){return{kind:"validation",type:"multiple_of",reference:kr,async:!1,
expects:`%${r}`,requirement:r,message:n,"~run"(e,i){return e.typed&&e.value%this.requirement!=0&&f(this,"multiple",e,i),
e}}}function br(r){return{kind:"validation",type:"nanoid",reference:br,async:!1,expects:null,requirement:Ve,message:r,"~\
run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"Nano ID",n,e),n}}}function gr(r){return{kind:"validat\
ion",type:"non_empty",reference:gr,async:!1,expects:"!0",message:r,"~run"(n,e){return n.typed&&n.value.length===0&&f(this,
"length",n,e,{received:"0"}),n}}}function dr(r){return{kind:"validation",type:"non_trimmed",reference:dr,async:!1,expects:null,
message:r,"~run"(n,e){return n.typed&&n.value===n.value.trim()&&f(this,"whitespace",n,e),n}}}function Er(r){return{kind:"\
transformation",type:"normalize",reference:Er,async:!1,form:r,"~run"(n){return n.value=n.value.normalize(this.form),n}}}
function xr(r,n){return{kind:"validation",type:"not_bytes",reference:xr,async:!1,expects:`!${r}`,requirement:r,message:n,
"~run"(e,i){if(e.typed){let s=R(e.value);s===this.requirement&&f(this,"bytes",e,i,{received:`${s}`})}return e}}}function _r(r,n){
return{kind:"validation",type:"not_code_points",reference:_r,async:!1,expects:`!${r}`,requirement:r,message:n,"~run"(e,i){
if(e.typed){let s=S(e.value);s===this.requirement&&f(this,"code points",e,i,{received:`${s}`})}return e}}}function Ar(r,n){
return{kind:"validation",type:"not_entries",reference:Ar,async:!1,expects:`!${r}`,requirement:r,message:n,"~run"(e,i){if(!e.
typed)return e;let s=Object.keys(e.value).length;return e.typed&&s===this.requirement&&f(this,"entries",e,i,{received:`${s}`}),
e}}}function wr(r,n){return{kind:"validation",type:"not_graphemes",reference:wr,async:!1,expects:`!${r}`,requirement:r,message:n,
"~run"(e,i){if(e.typed){let s=G(e.value);s===this.requirement&&f(this,"graphemes",e,i,{received:`${s}`})}return e}}}function Ir(r,n){
return{kind:"validation",type:"not_length",reference:Ir,async:!1,expects:`!${r}`,requirement:r,message:n,"~run"(e,i){return e.
typed&&e.value.length===this.requirement&&f(this,"length",e,i,{received:`${e.value.length}`}),e}}}function Dr(r,n){return{
kind:"validation",type:"not_size",reference:Dr,async:!1,expects:`!${r}`,requirement:r,message:n,"~run"(e,i){return e.typed&&
e.value.size===this.requirement&&f(this,"size",e,i,{received:`${e.value.size}`}),e}}}function Or(r,n){return{kind:"valid\
ation",type:"not_value",reference:Or,async:!1,expects:r instanceof Date?`!${r.toJSON()}`:`!${b(r)}`,requirement:r,message:n,
"~run"(e,i){return e.typed&&q(this.requirement,e.value)&&f(this,"value",e,i,{received:e.value instanceof Date?e.value.toJSON():
b(e.value)}),e}}}function jr(r,n){return{kind:"validation",type:"not_values",reference:jr,async:!1,expects:`!${E(r.map(e=>e instanceof
Date?e.toJSON():b(e)),"|")}`,requirement:r,message:n,"~run"(e,i){return e.typed&&this.requirement.some(s=>q(s,e.value))&&
f(this,"value",e,i,{received:e.value instanceof Date?e.value.toJSON():b(e.value)}),e}}}function Cr(r,n,e){return{kind:"v\
alidation",type:"not_words",reference:Cr,async:!1,expects:`!${n}`,locales:r,requirement:n,message:e,"~run"(i,s){if(i.typed){
let u=M(this.locales,i.value);u===this.requirement&&f(this,"words",i,s,{received:`${u}`})}return i}}}function Fr(r){return{
kind:"validation",type:"octal",reference:Fr,async:!1,expects:null,requirement:Ze,message:r,"~run"(n,e){return n.typed&&!this.
requirement.test(n.value)&&f(this,"octal",n,e),n}}}var ce=[!0,1,"true","1","yes","y","on","enabled"],fe=[!1,0,"false","0",
"no","n","off","disabled"];function Pr(r,n){let e=c=>typeof c=="string"?c.toLowerCase():c,i=r?.truthy??ce,s=r?.falsy??fe,
u=r?.truthy?r.truthy.map(e):ce,l=r?.falsy?r.falsy.map(e):fe;return{kind:"transformation",type:"parse_boolean",reference:Pr,
expects:E([...i,...s].map(b),"|"),config:r,message:n,async:!1,"~run"(c,o){let p=e(c.value);return u.includes(p)?c.value=
!0:l.includes(p)?c.value=!1:(f(this,"boolean",c,o),c.typed=!1),c}}}function Rr(r,n){return{kind:"transformation",type:"p\
arse_json",reference:Rr,config:r,message:n,async:!1,"~run"(e,i){try{e.value=JSON.parse(e.value,this.config?.reviver)}catch(s){
if(s instanceof Error)f(this,"JSON",e,i,{received:`"${s.message}"`}),e.typed=!1;else throw s}return e}}}function Sr(r,n){
if(r.issues)for(let e of n)for(let i of r.issues){let s=!1,u=Math.min(e.length,i.path?.length??0);for(let l=0;l<u;l++)if(e[l]!==
i.path[l].key&&(e[l]!=="$"||i.path[l].type!=="array")){s=!0;break}if(!s)return!1}return!0}function Gr(r,n,e){return{kind:"\
validation",type:"partial_check",reference:Gr,async:!1,expects:null,paths:r,requirement:n,message:e,"~run"(i,s){return(i.
typed||Sr(i,r))&&!this.requirement(i.value)&&f(this,"input",i,s),i}}}function Mr(r,n,e){return{kind:"validation",type:"p\
artial_check",reference:Mr,async:!0,expects:null,paths:r,requirement:n,message:e,async"~run"(i,s){return(i.typed||Sr(i,r))&&
!await this.requirement(i.value)&&f(this,"input",i,s),i}}}function qr(r){return{kind:"validation",type:"raw_check",reference:qr,
async:!1,expects:null,"~run"(n,e){return r({dataset:n,config:e,addIssue:i=>f(this,i?.label??"input",n,e,i)}),n}}}function Nr(r){
return{kind:"validation",type:"raw_check",reference:Nr,async:!0,expects:null,async"~run"(n,e){return await r({dataset:n,
config:e,addIssue:i=>f(this,i?.label??"input",n,e,i)}),n}}}function Xr(r){return{kind:"transformation",type:"raw_transfo\
rm",reference:Xr,async:!1,"~run"(n,e){let i=r({dataset:n,config:e,addIssue:s=>f(this,s?.label??"input",n,e,s),NEVER:null});
return n.issues?n.typed=!1:n.value=i,n}}}function Tr(r){return{kind:"transformation",type:"raw_transform",reference:Tr,async:!0,
async"~run"(n,e){let i=await r({dataset:n,config:e,addIssue:s=>f(this,s?.label??"input",n,e,s),NEVER:null});return n.issues?
n.typed=!1:n.value=i,n}}}function zr(){return{kind:"transformation",type:"readonly",reference:zr,async:!1,"~run"(r){return r}}}
function $r(r,n){return{kind:"transformation",type:"reduce_items",reference:$r,async:!1,operation:r,initial:n,"~run"(e){
return e.value=e.value.reduce(this.operation,this.initial),e}}}function Lr(r,n){return{kind:"validation",type:"regex",reference:Lr,
async:!1,expects:`${r}`,requirement:r,message:n,"~run"(e,i){return e.typed&&!this.requirement.test(e.value)&&f(this,"for\
mat",e,i),e}}}function Vr(r){return{kind:"transformation",type:"returns",reference:Vr,async:!1,schema:r,"~run"(n,e){let i=n.
value;return n.value=(...s)=>{let u=this.schema["~run"]({value:i(...s)},e);if(u.issues)throw new w(u.issues);return u.value},
n}}}function Zr(r){return{kind:"transformation",type:"returns",reference:Zr,async:!1,schema:r,"~run"(n,e){let i=n.value;
return n.value=async(...s)=>{let u=await this.schema["~run"]({value:await i(...s)},e);if(u.issues)throw new w(u.issues);
return u.value},n}}}function Br(r){return{kind:"validation",type:"rfc_email",reference:Br,expects:null,async:!1,requirement:Be,
message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"email",n,e),n}}}function Wr(r){return{kind:"\
validation",type:"safe_integer",reference:Wr,async:!1,expects:null,requirement:Number.isSafeInteger,message:r,"~run"(n,e){
return n.typed&&!this.requirement(n.value)&&f(this,"safe integer",n,e),n}}}function Jr(r,n){return{kind:"validation",type:"\
size",reference:Jr,async:!1,expects:`${r}`,requirement:r,message:n,"~run"(e,i){return e.typed&&e.value.size!==this.requirement&&
f(this,"size",e,i,{received:`${e.value.size}`}),e}}}function Ur(r){return{kind:"validation",type:"slug",reference:Ur,async:!1,
expects:null,requirement:We,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&f(this,"slug",n,e),n}}}
function Kr(r,n){return{kind:"validation",type:"some_item",reference:Kr,async:!1,expects:null,requirement:r,message:n,"~\
run"(e,i){return e.typed&&!e.value.some(this.requirement)&&f(this,"item",e,i),e}}}function Hr(r){return{kind:"transforma\
tion",type:"sort_items",reference:Hr,async:!1,operation:r,"~run"(n){return n.value=n.value.sort(this.operation),n}}}function Yr(r,n){
return{kind:"validation",type:"starts_with",reference:Yr,async:!1,expects:`"${r}"`,requirement:r,message:n,"~run"(e,i){return e.
typed&&!e.value.startsWith(this.requirement)&&f(this,"start",e,i,{received:`"${e.value.slice(0,this.requirement.length)}\
"`}),e}}}function Qr(r,n){return{kind:"transformation",type:"stringify_json",reference:Qr,message:n,config:r,async:!1,"~\
run"(e,i){try{let s=JSON.stringify(e.value,this.config?.replacer,this.config?.space);s===void 0?(f(this,"JSON",e,i),e.typed=
!1):e.value=s}catch(s){if(s instanceof Error)f(this,"JSON",e,i,{received:`"${s.message}"`}),e.typed=!1;else throw s}return e}}}
function ei(r){return{kind:"metadata",type:"title",reference:ei,title:r}}function ni(r){return{kind:"transformation",type:"\
to_bigint",reference:ni,async:!1,message:r,"~run"(n,e){try{n.value=BigInt(n.value)}catch{f(this,"bigint",n,e),n.typed=!1}
return n}}}function ri(){return{kind:"transformation",type:"to_boolean",reference:ri,async:!1,"~run"(r){return r.value=!!r.
value,r}}}function ii(){return{kind:"transformation",type:"to_camel_case",reference:ii,async:!1,"~run"(r){return r.value=
P(r.value,"",!1,!0),r}}}function si(r){return{kind:"transformation",type:"to_date",reference:si,async:!1,message:r,"~run"(n,e){
try{n.value=new Date(n.value),isNaN(n.value)&&(f(this,"date",n,e,{received:'"Invalid Date"'}),n.typed=!1)}catch{f(this,"\
date",n,e),n.typed=!1}return n}}}function ti(){return{kind:"transformation",type:"to_kebab_case",reference:ti,async:!1,"\
~run"(r){return r.value=P(r.value,"-",!1,!1),r}}}function ui(){return{kind:"transformation",type:"to_lower_case",reference:ui,
async:!1,"~run"(r){return r.value=r.value.toLowerCase(),r}}}function li(r){return{kind:"transformation",type:"to_max_val\
ue",reference:li,async:!1,requirement:r,"~run"(n){return n.value=n.value>this.requirement?this.requirement:n.value,n}}}function oi(r){
return{kind:"transformation",type:"to_min_value",reference:oi,async:!1,requirement:r,"~run"(n){return n.value=n.value<this.
requirement?this.requirement:n.value,n}}}function ci(r){return{kind:"transformation",type:"to_number",reference:ci,async:!1,
message:r,"~run"(n,e){try{n.value=Number(n.value),isNaN(n.value)&&(f(this,"number",n,e),n.typed=!1)}catch{f(this,"number",
n,e),n.typed=!1}return n}}}function fi(){return{kind:"transformation",type:"to_pascal_case",reference:fi,async:!1,"~run"(r){
return r.value=P(r.value,"",!0,!0),r}}}function pi(){return{kind:"transformation",type:"to_snake_case",reference:pi,async:!1,
"~run"(r){return r.value=P(r.value,"_",!1,!1),r}}}function ai(r){return{kind:"transformation",type:"to_string",reference:ai,
async:!1,message:r,"~run"(n,e){try{n.value=String(n.value)}catch{f(this,"string",n,e),n.typed=!1}return n}}}function yi(){
return{kind:"transformation",type:"to_upper_case",reference:yi,async:!1,"~run"(r){return r.value=r.value.toUpperCase(),r}}}
function hi(r){return{kind:"transformation",type:"transform",reference:hi,async:!1,operation:r,"~run"(n){return n.value=
this.operation(n.value),n}}}function mi(r){return{kind:"transformation",type:"transform",reference:mi,async:!0,operation:r,
async"~run"(n){return n.value=await this.operation(n.value),n}}}function vi(){return{kind:"transformation",type:"trim",reference:vi,
async:!1,"~run"(r){return r.value=r.value.trim(),r}}}function ki(){return{kind:"transformation",type:"trim_end",reference:ki,
async:!1,"~run"(r){return r.value=r.value.trimEnd(),r}}}function bi(r){return{kind:"validation",type:"trimmed",reference:bi,
async:!1,expects:null,message:r,"~run"(n,e){return n.typed&&n.value!==n.value.trim()&&f(this,"whitespace",n,e),n}}}function gi(){
return{kind:"transformation",type:"trim_start",reference:gi,async:!1,"~run"(r){return r.value=r.value.trimStart(),r}}}function di(r){
return{kind:"validation",type:"ulid",reference:di,async:!1,expects:null,requirement:Je,message:r,"~run"(n,e){return n.typed&&
!this.requirement.test(n.value)&&f(this,"ULID",n,e),n}}}function Ei(r){return{kind:"validation",type:"url",reference:Ei,
async:!1,expects:null,requirement(n){try{return URL.canParse?URL.canParse(n):(new URL(n),!0)}catch{return!1}},message:r,
"~run"(n,e){return n.typed&&!this.requirement(n.value)&&f(this,"URL",n,e),n}}}function xi(r){return{kind:"validation",type:"\
uuid",reference:xi,async:!1,expects:null,requirement:Ue,message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&
f(this,"UUID",n,e),n}}}function _i(r,n){return{kind:"validation",type:"value",reference:_i,async:!1,expects:r instanceof
Date?r.toJSON():b(r),requirement:r,message:n,"~run"(e,i){return e.typed&&!q(this.requirement,e.value)&&f(this,"value",e,
i,{received:e.value instanceof Date?e.value.toJSON():b(e.value)}),e}}}function Ai(r,n){return{kind:"validation",type:"va\
lues",reference:Ai,async:!1,expects:`${E(r.map(e=>e instanceof Date?e.toJSON():b(e)),"|")}`,requirement:r,message:n,"~ru\
n"(e,i){return e.typed&&!this.requirement.some(s=>q(s,e.value))&&f(this,"value",e,i,{received:e.value instanceof Date?e.
value.toJSON():b(e.value)}),e}}}function wi(r,n,e){return{kind:"validation",type:"words",reference:wi,async:!1,expects:`${n}`,
locales:r,requirement:n,message:e,"~run"(i,s){if(i.typed){let u=M(this.locales,i.value);u!==this.requirement&&f(this,"wo\
rds",i,s,{received:`${u}`})}return i}}}var V={abortEarly:!0};function ct(r,n){let e=r["~run"]({value:n},V).issues;if(e)throw new w(
e)}var Ii=class{constructor(r){this.refCount=0,this.maxSize=r?.maxSize??1e3,this.maxAge=r?.maxAge??1/0,this.hasMaxAge=isFinite(
this.maxAge)}stringify(r){let n=typeof r;if(n==="string")return JSON.stringify(r);if(n==="number"||n==="boolean")return`${r}`;
if(n==="bigint")return`${r}n`;if(n==="object"||n==="function"){if(r){this.refIds??(this.refIds=new WeakMap);let e=this.refIds.
get(r);return e||(e=++this.refCount,this.refIds.set(r,e)),`#${e}`}return"null"}return n}key(r,n={}){return`${this.stringify(
r)}|${this.stringify(n.lang)}|${this.stringify(n.message)}|${this.stringify(n.abortEarly)}|${this.stringify(n.abortPipeEarly)}`}get(r){
if(!this.store)return;let n=this.store.get(r);if(n){if(this.hasMaxAge&&Date.now()-n[1]>this.maxAge){this.store.delete(r);
return}return this.store.delete(r),this.store.set(r,n),n[0]}}set(r,n){this.store??(this.store=new Map),this.store.delete(
r);let e=this.hasMaxAge?Date.now():0;this.store.set(r,[n,e]),this.store.size>this.maxSize&&this.store.delete(this.store.
keys().next().value)}clear(){this.store?.clear()}};function ft(r,n){return h({...r,cacheConfig:n,cache:new Ii(n),"~run"(e,i){
let s=this.cache.key(e.value,i),u=this.cache.get(s);return u||this.cache.set(s,u=r["~run"](e,i)),X(u)}})}function pt(r,n){
let e;return h({...r,async:!0,cacheConfig:n,cache:new Ii(n),async"~run"(i,s){let u=this.cache.key(i.value,s),l=this.cache.
get(u);if(l)return X(l);let c=e?.get(u);c||(e??(e=new Map),c=Promise.resolve(r["~run"](i,s)),e.set(u,c));try{let o=await c;
return this.cache.set(u,o),X(o)}finally{e?.delete(u)}}})}function at(r,n){return h({...r,"~run"(e,i){return r["~run"](e,
{...i,...n})}})}function x(r,n,e){return typeof r.fallback=="function"?r.fallback(n,e):r.fallback}function yt(r,n){return h(
{...r,fallback:n,"~run"(e,i){let s=r["~run"](e,i);return s.issues?{typed:!0,value:x(this,s,i)}:s}})}function ht(r,n){return h(
{...r,fallback:n,async:!0,async"~run"(e,i){let s=await r["~run"](e,i);return s.issues?{typed:!0,value:await x(this,s,i)}:
s}})}function mt(r){let n={};for(let e of r)if(e.path){let i=Y(e);i!==null?(n.nested||(n.nested={}),Object.prototype.hasOwnProperty.
call(n.nested,i)?n.nested[i].push(e.message):n.nested[i]=[e.message]):n.other?n.other.push(e.message):n.other=[e.message]}else
n.root?n.root.push(e.message):n.root=[e.message];return n}function vt(r,n){return{...r,"~run"(e,i){let s=e.issues&&[...e.
issues];if(e=r["~run"](e,i),e.issues){for(let u of e.issues)if(!s?.includes(u)){let l=e.value;for(let c of n){let o=l[c],
p={type:"unknown",origin:"value",input:l,key:c,value:o};if(u.path?u.path.push(p):u.path=[p],!o)break;l=o}}}return e}}}function kt(r,n){
return{...r,async:!0,async"~run"(e,i){let s=e.issues&&[...e.issues];if(e=await r["~run"](e,i),e.issues){for(let u of e.issues)
if(!s?.includes(u)){let l=e.value;for(let c of n){let o=l[c],p={type:"unknown",origin:"value",input:l,key:c,value:o};if(u.
path?u.path.push(p):u.path=[p],!o)break;l=o}}}return e}}}function g(r,n,e){return typeof r.default=="function"?r.default(
n,e):r.default}function W(r){if("entries"in r){let n={};for(let e in r.entries)n[e]=W(r.entries[e]);return n}return"item\
s"in r?r.items.map(W):g(r)}async function J(r){return"entries"in r?Object.fromEntries(await Promise.all(Object.entries(r.
entries).map(async([n,e])=>[n,await J(e)]))):"items"in r?Promise.all(r.items.map(J)):g(r)}function bt(r){return L(r,"des\
cription")}function gt(r){let n=[];function e(i){if("pipe"in i){for(let s of i.pipe)if(s.kind==="schema"&&"pipe"in s)e(s);else if(s.
kind==="metadata"&&s.type==="examples")for(let u of s.examples)n.push(u)}}return e(r),n}function U(r){if("entries"in r){
let n={};for(let e in r.entries)n[e]=U(r.entries[e]);return n}return"items"in r?r.items.map(U):x(r)}async function K(r){
return"entries"in r?Object.fromEntries(await Promise.all(Object.entries(r.entries).map(async([n,e])=>[n,await K(e)]))):"\
items"in r?Promise.all(r.items.map(K)):x(r)}function dt(r){let n={};function e(i){if("pipe"in i)for(let s of i.pipe)s.kind===
"schema"&&"pipe"in s?e(s):s.kind==="metadata"&&s.type==="metadata"&&Object.assign(n,s.metadata)}return e(r),n}function Et(r){
return L(r,"title")}function xt(r,n){return!r["~run"]({value:n},V).issues}function Di(){return h({kind:"schema",type:"an\
y",reference:Di,expects:"any",async:!1,"~run"(r){return r.typed=!0,r}})}function Oi(r,n){return h({kind:"schema",type:"a\
rray",reference:Oi,expects:"Array",async:!1,item:r,message:n,"~run"(e,i){let s=e.value;if(Array.isArray(s)){e.typed=!0,e.
value=[];for(let u=0;u<s.length;u++){let l=s[u],c=this.item["~run"]({value:l},i);if(c.issues){let o={type:"array",origin:"\
value",input:s,key:u,value:l};for(let p of c.issues)p.path?p.path.unshift(o):p.path=[o],e.issues?.push(p);if(e.issues||(e.
issues=c.issues),i.abortEarly){e.typed=!1;break}}c.typed||(e.typed=!1),e.value.push(c.value)}}else f(this,"type",e,i);return e}})}
function ji(r,n){return h({kind:"schema",type:"array",reference:ji,expects:"Array",async:!0,item:r,message:n,async"~run"(e,i){
let s=e.value;if(Array.isArray(s)){e.typed=!0,e.value=[];let u=await Promise.all(s.map(l=>this.item["~run"]({value:l},i)));
for(let l=0;l<u.length;l++){let c=u[l];if(c.issues){let o={type:"array",origin:"value",input:s,key:l,value:s[l]};for(let p of c.
issues)p.path?p.path.unshift(o):p.path=[o],e.issues?.push(p);if(e.issues||(e.issues=c.issues),i.abortEarly){e.typed=!1;break}}
c.typed||(e.typed=!1),e.value.push(c.value)}}else f(this,"type",e,i);return e}})}function Ci(r){return h({kind:"schema",
type:"bigint",reference:Ci,expects:"bigint",async:!1,message:r,"~run"(n,e){return typeof n.value=="bigint"?n.typed=!0:f(
this,"type",n,e),n}})}function Fi(r){return h({kind:"schema",type:"blob",reference:Fi,expects:"Blob",async:!1,message:r,
"~run"(n,e){return n.value instanceof Blob?n.typed=!0:f(this,"type",n,e),n}})}function Pi(r){return h({kind:"schema",type:"\
boolean",reference:Pi,expects:"boolean",async:!1,message:r,"~run"(n,e){return typeof n.value=="boolean"?n.typed=!0:f(this,
"type",n,e),n}})}function Ri(r,n){return h({kind:"schema",type:"custom",reference:Ri,expects:"unknown",async:!1,check:r,
message:n,"~run"(e,i){return this.check(e.value)?e.typed=!0:f(this,"type",e,i),e}})}function Si(r,n){return h({kind:"sch\
ema",type:"custom",reference:Si,expects:"unknown",async:!0,check:r,message:n,async"~run"(e,i){return await this.check(e.
value)?e.typed=!0:f(this,"type",e,i),e}})}function Gi(r){return h({kind:"schema",type:"date",reference:Gi,expects:"Date",
async:!1,message:r,"~run"(n,e){return n.value instanceof Date?isNaN(n.value)?f(this,"type",n,e,{received:'"Invalid Date"'}):
n.typed=!0:f(this,"type",n,e),n}})}function Q(r,n){let e=[];for(let i in r)(`${+i}`!==i||typeof r[i]!="string"||!Object.
is(r[r[i]],+i))&&e.push(r[i]);return h({kind:"schema",type:"enum",reference:Q,expects:E(e.map(b),"|"),async:!1,enum:r,options:e,
message:n,"~run"(i,s){return this.options.includes(i.value)?i.typed=!0:f(this,"type",i,s),i}})}function Mi(r,n){return h(
{kind:"schema",type:"exact_optional",reference:Mi,expects:r.expects,async:!1,wrapped:r,default:n,"~run"(e,i){return this.
wrapped["~run"](e,i)}})}function qi(r,n){return h({kind:"schema",type:"exact_optional",reference:qi,expects:r.expects,async:!0,
wrapped:r,default:n,async"~run"(e,i){return this.wrapped["~run"](e,i)}})}function Ni(r){return h({kind:"schema",type:"fi\
le",reference:Ni,expects:"File",async:!1,message:r,"~run"(n,e){return n.value instanceof File?n.typed=!0:f(this,"type",n,
e),n}})}function ee(r){return h({kind:"schema",type:"function",reference:ee,expects:"Function",async:!1,message:r,"~run"(n,e){
return typeof n.value=="function"?n.typed=!0:f(this,"type",n,e),n}})}function Xi(r,n){return h({kind:"schema",type:"inst\
ance",reference:Xi,expects:r.name,async:!1,class:r,message:n,"~run"(e,i){return e.value instanceof this.class?e.typed=!0:
f(this,"type",e,i),e}})}function z(r,n){if(typeof r==typeof n){if(T(r,n)||r instanceof Date&&n instanceof Date&&T(+r,+n))
return{value:r};if(r&&n&&r.constructor===Object&&n.constructor===Object){let e={...r,...n};for(let i in n)if(Object.prototype.
hasOwnProperty.call(r,i)&&Object.prototype.hasOwnProperty.call(n,i)){let s=z(r[i],n[i]);if(s.issue)return s;e[i]=s.value}
return{value:e}}if(Array.isArray(r)&&Array.isArray(n)&&r.length===n.length){let e=[...r];for(let i=0;i<r.length;i++){let s=z(
r[i],n[i]);if(s.issue)return s;e[i]=s.value}return{value:e}}}return{issue:!0}}function Ti(r,n){return h({kind:"schema",type:"\
intersect",reference:Ti,expects:E(r.map(e=>e.expects),"&"),async:!1,options:r,message:n,"~run"(e,i){if(this.options.length){
let s=e.value,u;e.typed=!0;for(let l of this.options){let c=l["~run"]({value:s},i);if(c.issues){if(e.issues)for(let o of c.
issues)e.issues.push(o);else e.issues=c.issues;if(i.abortEarly){e.typed=!1;break}}c.typed||(e.typed=!1),e.typed&&(u?u.push(
c.value):u=[c.value])}if(e.typed){e.value=u[0];for(let l=1;l<u.length;l++){let c=z(e.value,u[l]);if(c.issue){f(this,"typ\
e",e,i,{received:"unknown"});break}e.value=c.value}}}else f(this,"type",e,i);return e}})}function zi(r,n){return h({kind:"\
schema",type:"intersect",reference:zi,expects:E(r.map(e=>e.expects),"&"),async:!0,options:r,message:n,async"~run"(e,i){if(this.
options.length){let s=e.value,u;e.typed=!0;let l=await Promise.all(this.options.map(c=>c["~run"]({value:s},i)));for(let c of l){
if(c.issues){if(e.issues)for(let o of c.issues)e.issues.push(o);else e.issues=c.issues;if(i.abortEarly){e.typed=!1;break}}
c.typed||(e.typed=!1),e.typed&&(u?u.push(c.value):u=[c.value])}if(e.typed){e.value=u[0];for(let c=1;c<u.length;c++){let o=z(
e.value,u[c]);if(o.issue){f(this,"type",e,i,{received:"unknown"});break}e.value=o.value}}}else f(this,"type",e,i);return e}})}
function $i(r){return h({kind:"schema",type:"lazy",reference:$i,expects:"unknown",async:!1,getter:r,"~run"(n,e){return this.
getter(n.value)["~run"](n,e)}})}function Li(r){return h({kind:"schema",type:"lazy",reference:Li,expects:"unknown",async:!0,
getter:r,async"~run"(n,e){return(await this.getter(n.value))["~run"](n,e)}})}function Vi(r,n){return h({kind:"schema",type:"\
literal",reference:Vi,expects:b(r),async:!1,literal:r,message:n,"~run"(e,i){return T(e.value,this.literal)?e.typed=!0:f(
this,"type",e,i),e}})}function Zi(r,n){return h({kind:"schema",type:"loose_object",reference:Zi,expects:"Object",async:!1,
entries:r,message:n,"~run"(e,i){let s=e.value;if(s&&typeof s=="object"){e.typed=!0,e.value={};for(let u in this.entries){
let l=this.entries[u],c=u in s;if(c||(l.type==="exact_optional"||l.type==="optional"||l.type==="nullish")&&l.default!==void 0){
let o=c?s[u]:g(l),p=l["~run"]({value:o},i);if(p.issues){let a={type:"object",origin:"value",input:s,key:u,value:o};for(let y of p.
issues)y.path?y.path.unshift(a):y.path=[a],e.issues?.push(y);if(e.issues||(e.issues=p.issues),i.abortEarly){e.typed=!1;break}}
p.typed||(e.typed=!1),e.value[u]=p.value}else if(l.fallback!==void 0)e.value[u]=x(l);else if(l.type!=="exact_optional"&&
l.type!=="optional"&&l.type!=="nullish"&&(f(this,"key",e,i,{input:void 0,expected:`"${u}"`,path:[{type:"object",origin:"\
key",input:s,key:u,value:s[u]}]}),i.abortEarly))break}if(!e.issues||!i.abortEarly)for(let u in s)O(s,u)&&!Object.prototype.
hasOwnProperty.call(this.entries,u)&&(e.value[u]=s[u])}else f(this,"type",e,i);return e}})}function Bi(r,n){return h({kind:"\
schema",type:"loose_object",reference:Bi,expects:"Object",async:!0,entries:r,message:n,async"~run"(e,i){let s=e.value;if(s&&
typeof s=="object"){e.typed=!0,e.value={};let u=await Promise.all(Object.entries(this.entries).map(async([l,c])=>{let o=l in
s;if(o||(c.type==="exact_optional"||c.type==="optional"||c.type==="nullish")&&c.default!==void 0){let p=o?s[l]:await g(c);
return[l,p,c,await c["~run"]({value:p},i)]}return[l,s[l],c,null]}));for(let[l,c,o,p]of u)if(p){if(p.issues){let a={type:"\
object",origin:"value",input:s,key:l,value:c};for(let y of p.issues)y.path?y.path.unshift(a):y.path=[a],e.issues?.push(y);
if(e.issues||(e.issues=p.issues),i.abortEarly){e.typed=!1;break}}p.typed||(e.typed=!1),e.value[l]=p.value}else if(o.fallback!==
void 0)e.value[l]=await x(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(f(this,"key",e,
i,{input:void 0,expected:`"${l}"`,path:[{type:"object",origin:"key",input:s,key:l,value:c}]}),i.abortEarly))break;if(!e.
issues||!i.abortEarly)for(let l in s)O(s,l)&&!Object.prototype.hasOwnProperty.call(this.entries,l)&&(e.value[l]=s[l])}else
f(this,"type",e,i);return e}})}function Wi(r,n){return h({kind:"schema",type:"loose_tuple",reference:Wi,expects:"Array",
async:!1,items:r,message:n,"~run"(e,i){let s=e.value;if(Array.isArray(s)){e.typed=!0,e.value=[];for(let u=0;u<this.items.
length;u++){let l=s[u],c=this.items[u]["~run"]({value:l},i);if(c.issues){let o={type:"array",origin:"value",input:s,key:u,
value:l};for(let p of c.issues)p.path?p.path.unshift(o):p.path=[o],e.issues?.push(p);if(e.issues||(e.issues=c.issues),i.
abortEarly){e.typed=!1;break}}c.typed||(e.typed=!1),e.value.push(c.value)}if(!e.issues||!i.abortEarly)for(let u=this.items.
length;u<s.length;u++)e.value.push(s[u])}else f(this,"type",e,i);return e}})}function Ji(r,n){return h({kind:"schema",type:"\
loose_tuple",reference:Ji,expects:"Array",async:!0,items:r,message:n,async"~run"(e,i){let s=e.value;if(Array.isArray(s)){
e.typed=!0,e.value=[];let u=await Promise.all(this.items.map(async(l,c)=>{let o=s[c];return[c,o,await l["~run"]({value:o},
i)]}));for(let[l,c,o]of u){if(o.issues){let p={type:"array",origin:"value",input:s,key:l,value:c};for(let a of o.issues)
a.path?a.path.unshift(p):a.path=[p],e.issues?.push(a);if(e.issues||(e.issues=o.issues),i.abortEarly){e.typed=!1;break}}o.
typed||(e.typed=!1),e.value.push(o.value)}if(!e.issues||!i.abortEarly)for(let l=this.items.length;l<s.length;l++)e.value.
push(s[l])}else f(this,"type",e,i);return e}})}function Ui(r,n,e){return h({kind:"schema",type:"map",reference:Ui,expects:"\
Map",async:!1,key:r,value:n,message:e,"~run"(i,s){let u=i.value;if(u instanceof Map){i.typed=!0,i.value=new Map;for(let[
l,c]of u){let o=this.key["~run"]({value:l},s);if(o.issues){let a={type:"map",origin:"key",input:u,key:l,value:c};for(let y of o.
issues)y.path?y.path.unshift(a):y.path=[a],i.issues?.push(y);if(i.issues||(i.issues=o.issues),s.abortEarly){i.typed=!1;break}}
let p=this.value["~run"]({value:c},s);if(p.issues){let a={type:"map",origin:"value",input:u,key:l,value:c};for(let y of p.
issues)y.path?y.path.unshift(a):y.path=[a],i.issues?.push(y);if(i.issues||(i.issues=p.issues),s.abortEarly){i.typed=!1;break}}
(!o.typed||!p.typed)&&(i.typed=!1),i.value.set(o.value,p.value)}}else f(this,"type",i,s);return i}})}function Ki(r,n,e){
return h({kind:"schema",type:"map",reference:Ki,expects:"Map",async:!0,key:r,value:n,message:e,async"~run"(i,s){let u=i.
value;if(u instanceof Map){i.typed=!0,i.value=new Map;let l=await Promise.all([...u].map(([c,o])=>Promise.all([c,o,this.
key["~run"]({value:c},s),this.value["~run"]({value:o},s)])));for(let[c,o,p,a]of l){if(p.issues){let y={type:"map",origin:"\
key",input:u,key:c,value:o};for(let m of p.issues)m.path?m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.
issues=p.issues),s.abortEarly){i.typed=!1;break}}if(a.issues){let y={type:"map",origin:"value",input:u,key:c,value:o};for(let m of a.
issues)m.path?m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.issues=a.issues),s.abortEarly){i.typed=!1;break}}
(!p.typed||!a.typed)&&(i.typed=!1),i.value.set(p.value,a.value)}}else f(this,"type",i,s);return i}})}function Hi(r){return h(
{kind:"schema",type:"nan",reference:Hi,expects:"NaN",async:!1,message:r,"~run"(n,e){return Number.isNaN(n.value)?n.typed=
!0:f(this,"type",n,e),n}})}function Yi(r){return h({kind:"schema",type:"never",reference:Yi,expects:"never",async:!1,message:r,
"~run"(n,e){return f(this,"type",n,e),n}})}function Qi(r,n){return h({kind:"schema",type:"non_nullable",reference:Qi,expects:"\
!null",async:!1,wrapped:r,message:n,"~run"(e,i){return e.value!==null&&(e=this.wrapped["~run"](e,i)),e.value===null&&f(this,
"type",e,i),e}})}function es(r,n){return h({kind:"schema",type:"non_nullable",reference:es,expects:"!null",async:!0,wrapped:r,
message:n,async"~run"(e,i){return e.value!==null&&(e=await this.wrapped["~run"](e,i)),e.value===null&&f(this,"type",e,i),
e}})}function ns(r,n){return h({kind:"schema",type:"non_nullish",reference:ns,expects:"(!null & !undefined)",async:!1,wrapped:r,
message:n,"~run"(e,i){return e.value===null||e.value===void 0||(e=this.wrapped["~run"](e,i)),(e.value===null||e.value===
void 0)&&f(this,"type",e,i),e}})}function rs(r,n){return h({kind:"schema",type:"non_nullish",reference:rs,expects:"(!nul\
l & !undefined)",async:!0,wrapped:r,message:n,async"~run"(e,i){return e.value===null||e.value===void 0||(e=await this.wrapped["\
~run"](e,i)),(e.value===null||e.value===void 0)&&f(this,"type",e,i),e}})}function ne(r,n){return h({kind:"schema",type:"\
non_optional",reference:ne,expects:"!undefined",async:!1,wrapped:r,message:n,"~run"(e,i){return e.value!==void 0&&(e=this.
wrapped["~run"](e,i)),e.value===void 0&&f(this,"type",e,i),e}})}function re(r,n){return h({kind:"schema",type:"non_optio\
nal",reference:re,expects:"!undefined",async:!0,wrapped:r,message:n,async"~run"(e,i){return e.value!==void 0&&(e=await this.
wrapped["~run"](e,i)),e.value===void 0&&f(this,"type",e,i),e}})}function ie(r){return h({kind:"schema",type:"null",reference:ie,
expects:"null",async:!1,message:r,"~run"(n,e){return n.value===null?n.typed=!0:f(this,"type",n,e),n}})}function is(r,n){
return h({kind:"schema",type:"nullable",reference:is,expects:`(${r.expects} | null)`,async:!1,wrapped:r,default:n,"~run"(e,i){
return e.value===null&&(this.default!==void 0&&(e.value=g(this,e,i)),e.value===null)?(e.typed=!0,e):this.wrapped["~run"](
e,i)}})}function ss(r,n){return h({kind:"schema",type:"nullable",reference:ss,expects:`(${r.expects} | null)`,async:!0,wrapped:r,
default:n,async"~run"(e,i){return e.value===null&&(this.default!==void 0&&(e.value=await g(this,e,i)),e.value===null)?(e.
typed=!0,e):this.wrapped["~run"](e,i)}})}function ts(r,n){return h({kind:"schema",type:"nullish",reference:ts,expects:`(${r.
expects} | null | undefined)`,async:!1,wrapped:r,default:n,"~run"(e,i){return(e.value===null||e.value===void 0)&&(this.default!==
void 0&&(e.value=g(this,e,i)),e.value===null||e.value===void 0)?(e.typed=!0,e):this.wrapped["~run"](e,i)}})}function us(r,n){
return h({kind:"schema",type:"nullish",reference:us,expects:`(${r.expects} | null | undefined)`,async:!0,wrapped:r,default:n,
async"~run"(e,i){return(e.value===null||e.value===void 0)&&(this.default!==void 0&&(e.value=await g(this,e,i)),e.value===
null||e.value===void 0)?(e.typed=!0,e):this.wrapped["~run"](e,i)}})}function ls(r){return h({kind:"schema",type:"number",
reference:ls,expects:"number",async:!1,message:r,"~run"(n,e){return typeof n.value=="number"&&!isNaN(n.value)?n.typed=!0:
f(this,"type",n,e),n}})}function os(r,n){return h({kind:"schema",type:"object",reference:os,expects:"Object",async:!1,entries:r,
message:n,"~run"(e,i){let s=e.value;if(s&&typeof s=="object"){e.typed=!0,e.value={};for(let u in this.entries){let l=this.
entries[u],c=u in s;if(c||(l.type==="exact_optional"||l.type==="optional"||l.type==="nullish")&&l.default!==void 0){let o=c?
s[u]:g(l),p=l["~run"]({value:o},i);if(p.issues){let a={type:"object",origin:"value",input:s,key:u,value:o};for(let y of p.
issues)y.path?y.path.unshift(a):y.path=[a],e.issues?.push(y);if(e.issues||(e.issues=p.issues),i.abortEarly){e.typed=!1;break}}
p.typed||(e.typed=!1),e.value[u]=p.value}else if(l.fallback!==void 0)e.value[u]=x(l);else if(l.type!=="exact_optional"&&
l.type!=="optional"&&l.type!=="nullish"&&(f(this,"key",e,i,{input:void 0,expected:`"${u}"`,path:[{type:"object",origin:"\
key",input:s,key:u,value:s[u]}]}),i.abortEarly))break}}else f(this,"type",e,i);return e}})}function cs(r,n){return h({kind:"\
schema",type:"object",reference:cs,expects:"Object",async:!0,entries:r,message:n,async"~run"(e,i){let s=e.value;if(s&&typeof s==
"object"){e.typed=!0,e.value={};let u=await Promise.all(Object.entries(this.entries).map(async([l,c])=>{let o=l in s;if(o||
(c.type==="exact_optional"||c.type==="optional"||c.type==="nullish")&&c.default!==void 0){let p=o?s[l]:await g(c);return[
l,p,c,await c["~run"]({value:p},i)]}return[l,s[l],c,null]}));for(let[l,c,o,p]of u)if(p){if(p.issues){let a={type:"object",
origin:"value",input:s,key:l,value:c};for(let y of p.issues)y.path?y.path.unshift(a):y.path=[a],e.issues?.push(y);if(e.issues||
(e.issues=p.issues),i.abortEarly){e.typed=!1;break}}p.typed||(e.typed=!1),e.value[l]=p.value}else if(o.fallback!==void 0)
e.value[l]=await x(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(f(this,"key",e,i,{input:void 0,
expected:`"${l}"`,path:[{type:"object",origin:"key",input:s,key:l,value:c}]}),i.abortEarly))break}else f(this,"type",e,i);
return e}})}function fs(r,n,e){return h({kind:"schema",type:"object_with_rest",reference:fs,expects:"Object",async:!1,entries:r,
rest:n,message:e,"~run"(i,s){let u=i.value;if(u&&typeof u=="object"){i.typed=!0,i.value={};for(let l in this.entries){let c=this.
entries[l],o=l in u;if(o||(c.type==="exact_optional"||c.type==="optional"||c.type==="nullish")&&c.default!==void 0){let p=o?
u[l]:g(c),a=c["~run"]({value:p},s);if(a.issues){let y={type:"object",origin:"value",input:u,key:l,value:p};for(let m of a.
issues)m.path?m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.issues=a.issues),s.abortEarly){i.typed=!1;break}}
a.typed||(i.typed=!1),i.value[l]=a.value}else if(c.fallback!==void 0)i.value[l]=x(c);else if(c.type!=="exact_optional"&&
c.type!=="optional"&&c.type!=="nullish"&&(f(this,"key",i,s,{input:void 0,expected:`"${l}"`,path:[{type:"object",origin:"\
key",input:u,key:l,value:u[l]}]}),s.abortEarly))break}if(!i.issues||!s.abortEarly){for(let l in u)if(O(u,l)&&!Object.prototype.
hasOwnProperty.call(this.entries,l)){let c=this.rest["~run"]({value:u[l]},s);if(c.issues){let o={type:"object",origin:"v\
alue",input:u,key:l,value:u[l]};for(let p of c.issues)p.path?p.path.unshift(o):p.path=[o],i.issues?.push(p);if(i.issues||
(i.issues=c.issues),s.abortEarly){i.typed=!1;break}}c.typed||(i.typed=!1),i.value[l]=c.value}}}else f(this,"type",i,s);return i}})}
function ps(r,n,e){return h({kind:"schema",type:"object_with_rest",reference:ps,expects:"Object",async:!0,entries:r,rest:n,
message:e,async"~run"(i,s){let u=i.value;if(u&&typeof u=="object"){i.typed=!0,i.value={};let[l,c]=await Promise.all([Promise.
all(Object.entries(this.entries).map(async([o,p])=>{let a=o in u;if(a||(p.type==="exact_optional"||p.type==="optional"||
p.type==="nullish")&&p.default!==void 0){let y=a?u[o]:await g(p);return[o,y,p,await p["~run"]({value:y},s)]}return[o,u[o],
p,null]})),Promise.all(Object.entries(u).filter(([o])=>O(u,o)&&!Object.prototype.hasOwnProperty.call(this.entries,o)).map(
async([o,p])=>[o,p,await this.rest["~run"]({value:p},s)]))]);for(let[o,p,a,y]of l)if(y){if(y.issues){let m={type:"object",
origin:"value",input:u,key:o,value:p};for(let v of y.issues)v.path?v.path.unshift(m):v.path=[m],i.issues?.push(v);if(i.issues||
(i.issues=y.issues),s.abortEarly){i.typed=!1;break}}y.typed||(i.typed=!1),i.value[o]=y.value}else if(a.fallback!==void 0)
i.value[o]=await x(a);else if(a.type!=="exact_optional"&&a.type!=="optional"&&a.type!=="nullish"&&(f(this,"key",i,s,{input:void 0,
expected:`"${o}"`,path:[{type:"object",origin:"key",input:u,key:o,value:p}]}),s.abortEarly))break;if(!i.issues||!s.abortEarly)
for(let[o,p,a]of c){if(a.issues){let y={type:"object",origin:"value",input:u,key:o,value:p};for(let m of a.issues)m.path?
m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.issues=a.issues),s.abortEarly){i.typed=!1;break}}a.typed||
(i.typed=!1),i.value[o]=a.value}}else f(this,"type",i,s);return i}})}function se(r,n){return h({kind:"schema",type:"opti\
onal",reference:se,expects:`(${r.expects} | undefined)`,async:!1,wrapped:r,default:n,"~run"(e,i){return e.value===void 0&&
(this.default!==void 0&&(e.value=g(this,e,i)),e.value===void 0)?(e.typed=!0,e):this.wrapped["~run"](e,i)}})}function te(r,n){
return h({kind:"schema",type:"optional",reference:te,expects:`(${r.expects} | undefined)`,async:!0,wrapped:r,default:n,async"\
~run"(e,i){return e.value===void 0&&(this.default!==void 0&&(e.value=await g(this,e,i)),e.value===void 0)?(e.typed=!0,e):
this.wrapped["~run"](e,i)}})}function ue(r,n){return h({kind:"schema",type:"picklist",reference:ue,expects:E(r.map(b),"|"),
async:!1,options:r,message:n,"~run"(e,i){return this.options.includes(e.value)?e.typed=!0:f(this,"type",e,i),e}})}function as(r){
return h({kind:"schema",type:"promise",reference:as,expects:"Promise",async:!1,message:r,"~run"(n,e){return n.value instanceof
Promise?n.typed=!0:f(this,"type",n,e),n}})}function ys(r,n,e){return h({kind:"schema",type:"record",reference:ys,expects:"\
Object",async:!1,key:r,value:n,message:e,"~run"(i,s){let u=i.value;if(u&&typeof u=="object"){i.typed=!0,i.value={};for(let l in u)
if(O(u,l)){let c=u[l],o=this.key["~run"]({value:l},s);if(o.issues){let a={type:"object",origin:"key",input:u,key:l,value:c};
for(let y of o.issues)y.path=[a],i.issues?.push(y);if(i.issues||(i.issues=o.issues),s.abortEarly){i.typed=!1;break}}let p=this.
value["~run"]({value:c},s);if(p.issues){let a={type:"object",origin:"value",input:u,key:l,value:c};for(let y of p.issues)
y.path?y.path.unshift(a):y.path=[a],i.issues?.push(y);if(i.issues||(i.issues=p.issues),s.abortEarly){i.typed=!1;break}}(!o.
typed||!p.typed)&&(i.typed=!1),o.typed&&(i.value[o.value]=p.value)}}else f(this,"type",i,s);return i}})}function hs(r,n,e){
return h({kind:"schema",type:"record",reference:hs,expects:"Object",async:!0,key:r,value:n,message:e,async"~run"(i,s){let u=i.
value;if(u&&typeof u=="object"){i.typed=!0,i.value={};let l=await Promise.all(Object.entries(u).filter(([c])=>O(u,c)).map(
([c,o])=>Promise.all([c,o,this.key["~run"]({value:c},s),this.value["~run"]({value:o},s)])));for(let[c,o,p,a]of l){if(p.issues){
let y={type:"object",origin:"key",input:u,key:c,value:o};for(let m of p.issues)m.path=[y],i.issues?.push(m);if(i.issues||
(i.issues=p.issues),s.abortEarly){i.typed=!1;break}}if(a.issues){let y={type:"object",origin:"value",input:u,key:c,value:o};
for(let m of a.issues)m.path?m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.issues=a.issues),s.abortEarly){
i.typed=!1;break}}(!p.typed||!a.typed)&&(i.typed=!1),p.typed&&(i.value[p.value]=a.value)}}else f(this,"type",i,s);return i}})}
function ms(r,n){return h({kind:"schema",type:"set",reference:ms,expects:"Set",async:!1,value:r,message:n,"~run"(e,i){let s=e.
value;if(s instanceof Set){e.typed=!0,e.value=new Set;for(let u of s){let l=this.value["~run"]({value:u},i);if(l.issues){
let c={type:"set",origin:"value",input:s,key:null,value:u};for(let o of l.issues)o.path?o.path.unshift(c):o.path=[c],e.issues?.
push(o);if(e.issues||(e.issues=l.issues),i.abortEarly){e.typed=!1;break}}l.typed||(e.typed=!1),e.value.add(l.value)}}else
f(this,"type",e,i);return e}})}function vs(r,n){return h({kind:"schema",type:"set",reference:vs,expects:"Set",async:!0,value:r,
message:n,async"~run"(e,i){let s=e.value;if(s instanceof Set){e.typed=!0,e.value=new Set;let u=await Promise.all([...s].
map(async l=>[l,await this.value["~run"]({value:l},i)]));for(let[l,c]of u){if(c.issues){let o={type:"set",origin:"value",
input:s,key:null,value:l};for(let p of c.issues)p.path?p.path.unshift(o):p.path=[o],e.issues?.push(p);if(e.issues||(e.issues=
c.issues),i.abortEarly){e.typed=!1;break}}c.typed||(e.typed=!1),e.value.add(c.value)}}else f(this,"type",e,i);return e}})}
function ks(r,n){return h({kind:"schema",type:"strict_object",reference:ks,expects:"Object",async:!1,entries:r,message:n,
"~run"(e,i){let s=e.value;if(s&&typeof s=="object"){e.typed=!0,e.value={};for(let u in this.entries){let l=this.entries[u],
c=u in s;if(c||(l.type==="exact_optional"||l.type==="optional"||l.type==="nullish")&&l.default!==void 0){let o=c?s[u]:g(
l),p=l["~run"]({value:o},i);if(p.issues){let a={type:"object",origin:"value",input:s,key:u,value:o};for(let y of p.issues)
y.path?y.path.unshift(a):y.path=[a],e.issues?.push(y);if(e.issues||(e.issues=p.issues),i.abortEarly){e.typed=!1;break}}p.
typed||(e.typed=!1),e.value[u]=p.value}else if(l.fallback!==void 0)e.value[u]=x(l);else if(l.type!=="exact_optional"&&l.
type!=="optional"&&l.type!=="nullish"&&(f(this,"key",e,i,{input:void 0,expected:`"${u}"`,path:[{type:"object",origin:"ke\
y",input:s,key:u,value:s[u]}]}),i.abortEarly))break}if(!e.issues||!i.abortEarly){for(let u in s)if(!Object.prototype.hasOwnProperty.
call(this.entries,u)){f(this,"key",e,i,{input:u,expected:"never",path:[{type:"object",origin:"key",input:s,key:u,value:s[u]}]});
break}}}else f(this,"type",e,i);return e}})}function bs(r,n){return h({kind:"schema",type:"strict_object",reference:bs,expects:"\
Object",async:!0,entries:r,message:n,async"~run"(e,i){let s=e.value;if(s&&typeof s=="object"){e.typed=!0,e.value={};let u=await Promise.
all(Object.entries(this.entries).map(async([l,c])=>{let o=l in s;if(o||(c.type==="exact_optional"||c.type==="optional"||
c.type==="nullish")&&c.default!==void 0){let p=o?s[l]:await g(c);return[l,p,c,await c["~run"]({value:p},i)]}return[l,s[l],
c,null]}));for(let[l,c,o,p]of u)if(p){if(p.issues){let a={type:"object",origin:"value",input:s,key:l,value:c};for(let y of p.
issues)y.path?y.path.unshift(a):y.path=[a],e.issues?.push(y);if(e.issues||(e.issues=p.issues),i.abortEarly){e.typed=!1;break}}
p.typed||(e.typed=!1),e.value[l]=p.value}else if(o.fallback!==void 0)e.value[l]=await x(o);else if(o.type!=="exact_optio\
nal"&&o.type!=="optional"&&o.type!=="nullish"&&(f(this,"key",e,i,{input:void 0,expected:`"${l}"`,path:[{type:"object",origin:"\
key",input:s,key:l,value:c}]}),i.abortEarly))break;if(!e.issues||!i.abortEarly){for(let l in s)if(!Object.prototype.hasOwnProperty.
call(this.entries,l)){f(this,"key",e,i,{input:l,expected:"never",path:[{type:"object",origin:"key",input:s,key:l,value:s[l]}]});
break}}}else f(this,"type",e,i);return e}})}function gs(r,n){return h({kind:"schema",type:"strict_tuple",reference:gs,expects:"\
Array",async:!1,items:r,message:n,"~run"(e,i){let s=e.value;if(Array.isArray(s)){e.typed=!0,e.value=[];for(let u=0;u<this.
items.length;u++){let l=s[u],c=this.items[u]["~run"]({value:l},i);if(c.issues){let o={type:"array",origin:"value",input:s,
key:u,value:l};for(let p of c.issues)p.path?p.path.unshift(o):p.path=[o],e.issues?.push(p);if(e.issues||(e.issues=c.issues),
i.abortEarly){e.typed=!1;break}}c.typed||(e.typed=!1),e.value.push(c.value)}!(e.issues&&i.abortEarly)&&this.items.length<
s.length&&f(this,"type",e,i,{input:s[this.items.length],expected:"never",path:[{type:"array",origin:"value",input:s,key:this.
items.length,value:s[this.items.length]}]})}else f(this,"type",e,i);return e}})}function ds(r,n){return h({kind:"schema",
type:"strict_tuple",reference:ds,expects:"Array",async:!0,items:r,message:n,async"~run"(e,i){let s=e.value;if(Array.isArray(
s)){e.typed=!0,e.value=[];let u=await Promise.all(this.items.map(async(l,c)=>{let o=s[c];return[c,o,await l["~run"]({value:o},
i)]}));for(let[l,c,o]of u){if(o.issues){let p={type:"array",origin:"value",input:s,key:l,value:c};for(let a of o.issues)
a.path?a.path.unshift(p):a.path=[p],e.issues?.push(a);if(e.issues||(e.issues=o.issues),i.abortEarly){e.typed=!1;break}}o.
typed||(e.typed=!1),e.value.push(o.value)}!(e.issues&&i.abortEarly)&&this.items.length<s.length&&f(this,"type",e,i,{input:s[this.
items.length],expected:"never",path:[{type:"array",origin:"value",input:s,key:this.items.length,value:s[this.items.length]}]})}else
f(this,"type",e,i);return e}})}function Es(r){return h({kind:"schema",type:"string",reference:Es,expects:"string",async:!1,
message:r,"~run"(n,e){return typeof n.value=="string"?n.typed=!0:f(this,"type",n,e),n}})}function xs(r){return h({kind:"\
schema",type:"symbol",reference:xs,expects:"symbol",async:!1,message:r,"~run"(n,e){return typeof n.value=="symbol"?n.typed=
!0:f(this,"type",n,e),n}})}function _s(r,n){return h({kind:"schema",type:"tuple",reference:_s,expects:"Array",async:!1,items:r,
message:n,"~run"(e,i){let s=e.value;if(Array.isArray(s)){e.typed=!0,e.value=[];for(let u=0;u<this.items.length;u++){let l=s[u],
c=this.items[u]["~run"]({value:l},i);if(c.issues){let o={type:"array",origin:"value",input:s,key:u,value:l};for(let p of c.
issues)p.path?p.path.unshift(o):p.path=[o],e.issues?.push(p);if(e.issues||(e.issues=c.issues),i.abortEarly){e.typed=!1;break}}
c.typed||(e.typed=!1),e.value.push(c.value)}}else f(this,"type",e,i);return e}})}function As(r,n){return h({kind:"schema",
type:"tuple",reference:As,expects:"Array",async:!0,items:r,message:n,async"~run"(e,i){let s=e.value;if(Array.isArray(s)){
e.typed=!0,e.value=[];let u=await Promise.all(this.items.map(async(l,c)=>{let o=s[c];return[c,o,await l["~run"]({value:o},
i)]}));for(let[l,c,o]of u){if(o.issues){let p={type:"array",origin:"value",input:s,key:l,value:c};for(let a of o.issues)
a.path?a.path.unshift(p):a.path=[p],e.issues?.push(a);if(e.issues||(e.issues=o.issues),i.abortEarly){e.typed=!1;break}}o.
typed||(e.typed=!1),e.value.push(o.value)}}else f(this,"type",e,i);return e}})}function ws(r,n,e){return h({kind:"schema",
type:"tuple_with_rest",reference:ws,expects:"Array",async:!1,items:r,rest:n,message:e,"~run"(i,s){let u=i.value;if(Array.
isArray(u)){i.typed=!0,i.value=[];for(let l=0;l<this.items.length;l++){let c=u[l],o=this.items[l]["~run"]({value:c},s);if(o.
issues){let p={type:"array",origin:"value",input:u,key:l,value:c};for(let a of o.issues)a.path?a.path.unshift(p):a.path=
[p],i.issues?.push(a);if(i.issues||(i.issues=o.issues),s.abortEarly){i.typed=!1;break}}o.typed||(i.typed=!1),i.value.push(
o.value)}if(!i.issues||!s.abortEarly)for(let l=this.items.length;l<u.length;l++){let c=u[l],o=this.rest["~run"]({value:c},
s);if(o.issues){let p={type:"array",origin:"value",input:u,key:l,value:c};for(let a of o.issues)a.path?a.path.unshift(p):
a.path=[p],i.issues?.push(a);if(i.issues||(i.issues=o.issues),s.abortEarly){i.typed=!1;break}}o.typed||(i.typed=!1),i.value.
push(o.value)}}else f(this,"type",i,s);return i}})}function Is(r,n,e){return h({kind:"schema",type:"tuple_with_rest",reference:Is,
expects:"Array",async:!0,items:r,rest:n,message:e,async"~run"(i,s){let u=i.value;if(Array.isArray(u)){i.typed=!0,i.value=
[];let[l,c]=await Promise.all([Promise.all(this.items.map(async(o,p)=>{let a=u[p];return[p,a,await o["~run"]({value:a},s)]})),
Promise.all(u.slice(this.items.length).map(async(o,p)=>[p+this.items.length,o,await this.rest["~run"]({value:o},s)]))]);
for(let[o,p,a]of l){if(a.issues){let y={type:"array",origin:"value",input:u,key:o,value:p};for(let m of a.issues)m.path?
m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.issues=a.issues),s.abortEarly){i.typed=!1;break}}a.typed||
(i.typed=!1),i.value.push(a.value)}if(!i.issues||!s.abortEarly)for(let[o,p,a]of c){if(a.issues){let y={type:"array",origin:"\
value",input:u,key:o,value:p};for(let m of a.issues)m.path?m.path.unshift(y):m.path=[y],i.issues?.push(m);if(i.issues||(i.
issues=a.issues),s.abortEarly){i.typed=!1;break}}a.typed||(i.typed=!1),i.value.push(a.value)}}else f(this,"type",i,s);return i}})}
function le(r){return h({kind:"schema",type:"undefined",reference:le,expects:"undefined",async:!1,message:r,"~run"(n,e){
return n.value===void 0?n.typed=!0:f(this,"type",n,e),n}})}function Ds(r,n){return h({kind:"schema",type:"undefinedable",
reference:Ds,expects:`(${r.expects} | undefined)`,async:!1,wrapped:r,default:n,"~run"(e,i){return e.value===void 0&&(this.
default!==void 0&&(e.value=g(this,e,i)),e.value===void 0)?(e.typed=!0,e):this.wrapped["~run"](e,i)}})}function Os(r,n){return h(
{kind:"schema",type:"undefinedable",reference:Os,expects:`(${r.expects} | undefined)`,async:!0,wrapped:r,default:n,async"\
~run"(e,i){return e.value===void 0&&(this.default!==void 0&&(e.value=await g(this,e,i)),e.value===void 0)?(e.typed=!0,e):
this.wrapped["~run"](e,i)}})}function $(r){let n;if(r)for(let e of r)if(n)for(let i of e.issues)n.push(i);else n=e.issues;
return n}function js(r,n){return h({kind:"schema",type:"union",reference:js,expects:E(r.map(e=>e.expects),"|"),async:!1,
options:r,message:n,"~run"(e,i){let s,u,l;for(let c of this.options){let o=c["~run"]({value:e.value},i);if(o.typed)if(o.
issues)u?u.push(o):u=[o];else{s=o;break}else l?l.push(o):l=[o]}if(s)return s;if(u){if(u.length===1)return u[0];f(this,"t\
ype",e,i,{issues:$(u)}),e.typed=!0}else{if(l?.length===1)return l[0];f(this,"type",e,i,{issues:$(l)})}return e}})}function Cs(r,n){
return h({kind:"schema",type:"union",reference:Cs,expects:E(r.map(e=>e.expects),"|"),async:!0,options:r,message:n,async"\
~run"(e,i){let s,u,l;for(let c of this.options){let o=await c["~run"]({value:e.value},i);if(o.typed)if(o.issues)u?u.push(
o):u=[o];else{s=o;break}else l?l.push(o):l=[o]}if(s)return s;if(u){if(u.length===1)return u[0];f(this,"type",e,i,{issues:$(
u)}),e.typed=!0}else{if(l?.length===1)return l[0];f(this,"type",e,i,{issues:$(l)})}return e}})}function Fs(){return h({kind:"\
schema",type:"unknown",reference:Fs,expects:"unknown",async:!1,"~run"(r){return r.typed=!0,r}})}function Ps(r,n,e){return h(
{kind:"schema",type:"variant",reference:Ps,expects:"Object",async:!1,key:r,options:n,message:e,"~run"(i,s){let u=i.value;
if(u&&typeof u=="object"){let l,c=0,o=this.key,p=[],a=(y,m)=>{for(let v of y.options){if(v.type==="variant")a(v,new Set(
m).add(v.key));else{let _=!0,d=0;for(let k of m){let A=v.entries[k];if(k in u?A["~run"]({typed:!1,value:u[k]},V).issues:
A.type!=="exact_optional"&&A.type!=="optional"&&A.type!=="nullish"){_=!1,o!==k&&(c<d||c===d&&k in u&&!(o in u))&&(c=d,o=
k,p=[]),o===k&&p.push(v.entries[k].expects);break}d++}if(_){let k=v["~run"]({value:u},s);(!l||!l.typed&&k.typed)&&(l=k)}}
if(l&&!l.issues)break}};if(a(this,new Set([this.key])),l)return l;f(this,"type",i,s,{input:u[o],expected:E(p,"|"),path:[
{type:"object",origin:"value",input:u,key:o,value:u[o]}]})}else f(this,"type",i,s);return i}})}function Rs(r,n,e){return h(
{kind:"schema",type:"variant",reference:Rs,expects:"Object",async:!0,key:r,options:n,message:e,async"~run"(i,s){let u=i.
value;if(u&&typeof u=="object"){let l,c=0,o=this.key,p=[],a=async(y,m)=>{for(let v of y.options){if(v.type==="variant")await a(
v,new Set(m).add(v.key));else{let _=!0,d=0;for(let k of m){let A=v.entries[k];if(k in u?(await A["~run"]({typed:!1,value:u[k]},
V)).issues:A.type!=="exact_optional"&&A.type!=="optional"&&A.type!=="nullish"){_=!1,o!==k&&(c<d||c===d&&k in u&&!(o in u))&&
(c=d,o=k,p=[]),o===k&&p.push(v.entries[k].expects);break}d++}if(_){let k=await v["~run"]({value:u},s);(!l||!l.typed&&k.typed)&&
(l=k)}}if(l&&!l.issues)break}};if(await a(this,new Set([this.key])),l)return l;f(this,"type",i,s,{input:u[o],expected:E(
p,"|"),path:[{type:"object",origin:"value",input:u,key:o,value:u[o]}]})}else f(this,"type",i,s);return i}})}function oe(r){
return h({kind:"schema",type:"void",reference:oe,expects:"void",async:!1,message:r,"~run"(n,e){return n.value===void 0?n.
typed=!0:f(this,"type",n,e),n}})}function _t(r,n){return ue(Object.keys(r.entries),n)}function At(r,n){return h({...r,"~\
run"(e,i){return r["~run"](e,{...i,message:n})}})}function wt(r,n){let e={...r.entries};for(let i of n)delete e[i];return h(
{...r,entries:e})}function Ss(r,n,e){let i=r["~run"]({value:n},j(e));if(i.issues)throw new w(i.issues);return i.value}async function Gs(r,n,e){
let i=await r["~run"]({value:n},j(e));if(i.issues)throw new w(i.issues);return i.value}function It(r,n){let e=i=>Ss(r,i,
n);return e.schema=r,e.config=n,e}function Dt(r,n){let e=i=>Gs(r,i,n);return e.schema=r,e.config=n,e}function Ot(r,n){let e={};
for(let i in r.entries)e[i]=!n||n.includes(i)?se(r.entries[i]):r.entries[i];return h({...r,entries:e})}function jt(r,n){
let e={};for(let i in r.entries)e[i]=!n||n.includes(i)?te(r.entries[i]):r.entries[i];return h({...r,entries:e})}function Ct(r,n){
let e={};for(let i of n)e[i]=r.entries[i];return h({...r,entries:e})}function Ft(...r){return h({...r[0],pipe:r,"~run"(n,e){
for(let i of r)if(i.kind!=="metadata"){if(n.issues&&(i.kind==="schema"||i.kind==="transformation")){n.typed=!1;break}(!n.
issues||!e.abortEarly&&!e.abortPipeEarly)&&(n=i["~run"](n,e))}return n}})}function Pt(...r){return h({...r[0],pipe:r,async:!0,
async"~run"(n,e){for(let i of r)if(i.kind!=="metadata"){if(n.issues&&(i.kind==="schema"||i.kind==="transformation")){n.typed=
!1;break}(!n.issues||!e.abortEarly&&!e.abortPipeEarly)&&(n=await i["~run"](n,e))}return n}})}function Rt(r,n,e){let i=Array.
isArray(n)?n:void 0,s=Array.isArray(n)?e:n,u={};for(let l in r.entries)u[l]=!i||i.includes(l)?ne(r.entries[l],s):r.entries[l];
return h({...r,entries:u})}function St(r,n,e){let i=Array.isArray(n)?n:void 0,s=Array.isArray(n)?e:n,u={};for(let l in r.
entries)u[l]=!i||i.includes(l)?re(r.entries[l],s):r.entries[l];return h({...r,entries:u})}function Ms(r,n,e){let i=r["~r\
un"]({value:n},j(e));return{typed:i.typed,success:!i.issues,output:i.value,issues:i.issues}}async function qs(r,n,e){let i=await r["\
~run"]({value:n},j(e));return{typed:i.typed,success:!i.issues,output:i.value,issues:i.issues}}function Gt(r,n){let e=i=>Ms(
r,i,n);return e.schema=r,e.config=n,e}function Mt(r,n){let e=i=>qs(r,i,n);return e.schema=r,e.config=n,e}function qt(r){
let n="";for(let e of r){n&&(n+=`
`),n+=`\xD7 ${e.message}`;let i=Y(e);i&&(n+=`
  \u2192 at ${i}`)}return n}function Nt(r){return r.wrapped}t.BASE64_REGEX=ke;t.BIC_REGEX=be;t.CUID2_REGEX=ge;t.DECIMAL_REGEX=
de;t.DIGITS_REGEX=Ee;t.DOMAIN_REGEX=xe;t.EMAIL_REGEX=_e;t.EMOJI_REGEX=Ae;t.HEXADECIMAL_REGEX=we;t.HEX_COLOR_REGEX=Ie;t.IMEI_REGEX=
De;t.IPV4_REGEX=Oe;t.IPV6_REGEX=je;t.IP_REGEX=Ce;t.ISO_DATE_REGEX=Fe;t.ISO_DATE_TIME_REGEX=Pe;t.ISO_DATE_TIME_SECOND_REGEX=
Re;t.ISO_TIMESTAMP_REGEX=Me;t.ISO_TIME_REGEX=Se;t.ISO_TIME_SECOND_REGEX=Ge;t.ISO_WEEK_REGEX=qe;t.ISRC_REGEX=Xe;t.JWS_COMPACT_REGEX=
Ne;t.KSUID_REGEX=Te;t.MAC48_REGEX=ze;t.MAC64_REGEX=$e;t.MAC_REGEX=Le;t.NANO_ID_REGEX=Ve;t.OCTAL_REGEX=Ze;t.RFC_EMAIL_REGEX=
Be;t.SLUG_REGEX=We;t.ULID_REGEX=Je;t.UUID_REGEX=Ue;t.ValiError=w;t._addIssue=f;t._cloneDataset=X;t._formatCase=P;t._getByteCount=
R;t._getCodePointCount=S;t._getGraphemeCount=G;t._getLastMetadata=L;t._getWordCount=M;t._isLuhnAlgo=H;t._isSameValueZero=
T;t._isValidObjectKey=O;t._isValueMatch=q;t._joinExpects=E;t._standardSchema=h;t._stringify=b;t.any=Di;t.args=he;t.argsAsync=
me;t.array=Oi;t.arrayAsync=ji;t.assert=ct;t.awaitAsync=ve;t.base64=Ke;t.bic=He;t.bigint=Ci;t.blob=Fi;t.boolean=Pi;t.brand=
Ye;t.bytes=Qe;t.cache=ft;t.cacheAsync=pt;t.check=en;t.checkAsync=nn;t.checkItems=rn;t.checkItemsAsync=sn;t.codePoints=tn;
t.config=at;t.creditCard=un;t.cuid2=ln;t.custom=Ri;t.customAsync=Si;t.date=Gi;t.decimal=on;t.deleteGlobalConfig=$s;t.deleteGlobalMessage=
Vs;t.deleteSchemaMessage=Bs;t.deleteSpecificMessage=Js;t.description=cn;t.digits=fn;t.domain=pn;t.email=an;t.emoji=yn;t.
empty=hn;t.endsWith=mn;t.entries=vn;t.entriesFromList=Us;t.entriesFromObjects=Ks;t.enum=Q;t.enum_=Q;t.everyItem=kn;t.exactOptional=
Mi;t.exactOptionalAsync=qi;t.examples=bn;t.excludes=gn;t.fallback=yt;t.fallbackAsync=ht;t.file=Ni;t.filterItems=dn;t.findItem=
En;t.finite=xn;t.flatten=mt;t.flavor=_n;t.forward=vt;t.forwardAsync=kt;t.function=ee;t.function_=ee;t.getDefault=g;t.getDefaults=
W;t.getDefaultsAsync=J;t.getDescription=bt;t.getDotPath=Y;t.getExamples=gt;t.getFallback=x;t.getFallbacks=U;t.getFallbacksAsync=
K;t.getGlobalConfig=j;t.getGlobalMessage=pe;t.getMetadata=dt;t.getSchemaMessage=ae;t.getSpecificMessage=ye;t.getTitle=Et;
t.graphemes=An;t.gtValue=wn;t.guard=In;t.hash=Dn;t.hexColor=jn;t.hexadecimal=On;t.imei=Cn;t.includes=Fn;t.instance=Xi;t.
integer=Pn;t.intersect=Ti;t.intersectAsync=zi;t.ip=Rn;t.ipv4=Sn;t.ipv6=Gn;t.is=xt;t.isOfKind=Hs;t.isOfType=Ys;t.isValiError=
Qs;t.isbn=Mn;t.isoDate=Nn;t.isoDateTime=Xn;t.isoDateTimeSecond=Tn;t.isoTime=zn;t.isoTimeSecond=$n;t.isoTimestamp=Ln;t.isoWeek=
Vn;t.isrc=qn;t.jwsCompact=Zn;t.keyof=_t;t.ksuid=Bn;t.lazy=$i;t.lazyAsync=Li;t.length=Wn;t.literal=Vi;t.looseObject=Zi;t.
looseObjectAsync=Bi;t.looseTuple=Wi;t.looseTupleAsync=Ji;t.ltValue=Jn;t.mac=Un;t.mac48=Kn;t.mac64=Hn;t.map=Ui;t.mapAsync=
Ki;t.mapItems=Yn;t.maxBytes=Qn;t.maxCodePoints=er;t.maxEntries=nr;t.maxGraphemes=rr;t.maxLength=ir;t.maxSize=sr;t.maxValue=
tr;t.maxWords=ur;t.message=At;t.metadata=lr;t.mimeType=or;t.minBytes=cr;t.minCodePoints=fr;t.minEntries=pr;t.minGraphemes=
ar;t.minLength=yr;t.minSize=hr;t.minValue=mr;t.minWords=vr;t.multipleOf=kr;t.nan=Hi;t.nanoid=br;t.never=Yi;t.nonEmpty=gr;
t.nonNullable=Qi;t.nonNullableAsync=es;t.nonNullish=ns;t.nonNullishAsync=rs;t.nonOptional=ne;t.nonOptionalAsync=re;t.nonTrimmed=
dr;t.normalize=Er;t.notBytes=xr;t.notCodePoints=_r;t.notEntries=Ar;t.notGraphemes=wr;t.notLength=Ir;t.notSize=Dr;t.notValue=
Or;t.notValues=jr;t.notWords=Cr;t.null=ie;t.null_=ie;t.nullable=is;t.nullableAsync=ss;t.nullish=ts;t.nullishAsync=us;t.number=
ls;t.object=os;t.objectAsync=cs;t.objectWithRest=fs;t.objectWithRestAsync=ps;t.octal=Fr;t.omit=wt;t.optional=se;t.optionalAsync=
te;t.parse=Ss;t.parseAsync=Gs;t.parseBoolean=Pr;t.parseJson=Rr;t.parser=It;t.parserAsync=Dt;t.partial=Ot;t.partialAsync=
jt;t.partialCheck=Gr;t.partialCheckAsync=Mr;t.pick=Ct;t.picklist=ue;t.pipe=Ft;t.pipeAsync=Pt;t.promise=as;t.rawCheck=qr;
t.rawCheckAsync=Nr;t.rawTransform=Xr;t.rawTransformAsync=Tr;t.readonly=zr;t.record=ys;t.recordAsync=hs;t.reduceItems=$r;
t.regex=Lr;t.required=Rt;t.requiredAsync=St;t.returns=Vr;t.returnsAsync=Zr;t.rfcEmail=Br;t.safeInteger=Wr;t.safeParse=Ms;
t.safeParseAsync=qs;t.safeParser=Gt;t.safeParserAsync=Mt;t.set=ms;t.setAsync=vs;t.setGlobalConfig=zs;t.setGlobalMessage=
Ls;t.setSchemaMessage=Zs;t.setSpecificMessage=Ws;t.size=Jr;t.slug=Ur;t.someItem=Kr;t.sortItems=Hr;t.startsWith=Yr;t.strictObject=
ks;t.strictObjectAsync=bs;t.strictTuple=gs;t.strictTupleAsync=ds;t.string=Es;t.stringifyJson=Qr;t.summarize=qt;t.symbol=
xs;t.title=ei;t.toBigint=ni;t.toBoolean=ri;t.toCamelCase=ii;t.toDate=si;t.toKebabCase=ti;t.toLowerCase=ui;t.toMaxValue=li;
t.toMinValue=oi;t.toNumber=ci;t.toPascalCase=fi;t.toSnakeCase=pi;t.toString=ai;t.toUpperCase=yi;t.transform=hi;t.transformAsync=
mi;t.trim=vi;t.trimEnd=ki;t.trimStart=gi;t.trimmed=bi;t.tuple=_s;t.tupleAsync=As;t.tupleWithRest=ws;t.tupleWithRestAsync=
Is;t.ulid=di;t.undefined=le;t.undefined_=le;t.undefinedable=Ds;t.undefinedableAsync=Os;t.union=js;t.unionAsync=Cs;t.unknown=
Fs;t.unwrap=Nt;t.url=Ei;t.uuid=xi;t.value=_i;t.values=Ai;t.variant=Ps;t.variantAsync=Rs;t.void=oe;t.void_=oe;t.words=wi});exports.valibot=()=>Ns();
