var W=(e,r)=>()=>{try{return r||e((r={exports:{}}).exports,r),r.exports}catch(i){throw r=0,i}};var U=W(C=>{"use strict";Object.defineProperties(C,{__esModule:{value:!0},[Symbol.toStringTag]:{value:"Module"}});function V(e,r){
let i=e.slice(0,r).split(/\r?\n/);return[i.length,i.pop().length+1]}function F(e,r,i){let t=e.split(/\r?\n/),s="",l=(Math.
log10(r+1)|0)+1;for(let n=r-1;n<=r+1;n++){let a=t[n-1];a&&(s+=n.toString().padEnd(l," "),s+=":  ",s+=a,s+=`
`,n===r&&(s+=" ".repeat(l+i+2),s+=`^
`))}return s}var f=class P extends Error{line;column;codeblock;constructor(r,i){let[t,s]=V(i.toml,i.ptr),l=F(i.toml,t,s);
super(`Invalid TOML document: ${r}

${l}`,i),this.line=t,this.column=s,this.codeblock=l}static x(r,i,t){throw new P(r,{toml:i.s,ptr:t??i.p})}};function _(e){
let r=e.p,i=e.s.charCodeAt(e.p++),t=i,s=i===39,l=i===e.s.charCodeAt(e.p)&&i===e.s.charCodeAt(e.p+1);l&&((i=e.s.charCodeAt(
e.p+=2))===10?e.p++:i===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));let n="",a=e.p,o=0;for(;e.p<e.s.length;e.p++)if(i=e.s.
charCodeAt(e.p),l&&(i===10||i===13&&e.s.charCodeAt(e.p+1)===10))o=o&&3;else if(i<32&&i!==9||i===127)f.x("control charact\
ers are not allowed in strings",e);else if((!o||o===3)&&i===t&&(!l||e.s.charCodeAt(e.p+1)===t&&e.s.charCodeAt(e.p+2)===t)){
if(l&&(e.s.charCodeAt(e.p+3)===t&&e.p++,e.s.charCodeAt(e.p+3)===t&&e.p++),!o){let u=e.s.slice(a,e.p);n=n?n+u:u}return e.
p+=l?3:1,n}else if(!o)!s&&i===92&&(n+=e.s.slice(a,a=e.p),o=1);else if(o===1)if(i===120||i===117||i===85){let u=e.p++-1,p=0,
d=i===120?2:i===117?4:8;for(let g=0;g<d;g++,e.p++){let m=e.s.charCodeAt(e.p),I=m>=48&&m<=57?m-48:m>=65&&m<=70?m-65+10:m>=
97&&m<=102?m-97+10:-1;I<0&&f.x("invalid non-hex character in unicode escape",e),p=p<<4|I}(p<0||p>1114111||p>=55296&&p<=57343)&&
f.x("invalid unicode escape",e,u),n+=String.fromCodePoint(p),a=e.p--,o=0}else l&&(i===32||i===9)?o=2:(i===98?n+="\b":i===
116?n+="	":i===110?n+=`
`:i===102?n+="\f":i===114?n+="\r":i===101?n+="\x1B":i===34?n+='"':i===92?n+="\\":f.x("unrecognised escape sequence",e),a=
e.p+1,o=0);else i!==32&&i!==9&&(o===2&&f.x("invalid escape: only line-ending whitespace may be escaped",e,a),o=!s&&i===92?
1:0,a=e.p);f.x("unfinished string",e,r)}var K=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,
O=class T extends Date{#r=!1;#i=!1;#e=null;constructor(r,i,t){let s=!0,l=!0,n="Z",a;if(typeof r=="string")if(i)e:{if(i<3){
if(+r.slice(11,13)>23){r="";break e}i===2?(n=null,r+="Z"):(a=r.charCodeAt(r.length-1))!==90&&a!==122&&(n=r.slice(r.length-
6)),t&&(r=r.slice(0,10)+"T"+r.slice(11))}else i===4&&(r=+r.slice(0,2)>23?"":`0000-01-01T${r}Z`);s=i!==4,l=i!==3}else{let o=r.
match(K);o?(o[1]||(s=!1,r=`0000-01-01T${r}`),l=!!o[2],l&&r[10]===" "&&(r=r.replace(" ","T")),o[2]&&+o[2]>23?r="":(n=o[3]||
null,!n&&l&&(r+="Z"))):r=""}super(r),isNaN(this.getTime())||(this.#r=s,this.#i=l,this.#e=n)}isDateTime(){return this.#r&&
this.#i}isLocal(){return!this.#r||!this.#i||!this.#e}isDate(){return this.#r&&!this.#i}isTime(){return this.#i&&!this.#r}isValid(){
return this.#r||this.#i}toISOString(){let r=super.toISOString();if(this.isDate())return r.slice(0,10);if(this.isTime())return r.
slice(11,23);if(this.#e===null)return r.slice(0,-1);if(this.#e==="Z"||this.#e==="z")return r;let i=+this.#e.slice(1,3)*60+
+this.#e.slice(4,6);return i=this.#e[0]==="-"?i:-i,new Date(this.getTime()-i*6e4).toISOString().slice(0,-1)+this.#e}static wrapAsOffsetDateTime(r,i="\
Z"){let t=new T(r);return t.#e=i,t}static wrapAsLocalDateTime(r){let i=new T(r);return i.#e=null,i}static wrapAsLocalDate(r){
let i=new T(r);return i.#i=!1,i.#e=null,i}static wrapAsLocalTime(r){let i=new T(r);return i.#r=!1,i.#e=null,i}};function h(e,r=10){
return r===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+r}function k(e,r){return e===32||e===9||e===10||e===13||r&&
(e===r||e===44)||e===35}function D(e,r){let i=e.p,t=e.s.charCodeAt(e.p);if(t===91||t===123){e.d--||f.x("document contain\
s excessively nested structures. aborting.",e);let s=t===91?H(e):Y(e);return e.d++,s}return t===34||t===39?_(e):t===116?
((e.s.charCodeAt(++e.p)!==114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&f.x("invalid value",e,i),e.p++,
!0):t===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(++e.p)!==
101)&&f.x("invalid value",e,i),e.p++,!1):t===43||t===45?b(e,e.p,e.s.charCodeAt(++e.p),44-t,r):e.s.charCodeAt(e.p+4)===45&&
e.s.charCodeAt(e.p+7)===45?R(e,t,r):e.s.charCodeAt(e.p+2)===58?q(e,t,r):b(e,e.p,t,0,r)}function b(e,r,i,t,s){let l=i,n=0,
a=!1;if(l===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&f.x("invalid value",e,r),e.p++,(t||1)/
0;if(l===110)return(e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&f.x("invalid value",e,r),e.p++,NaN;if(l===
48){if(++e.p>=e.s.length||k(l=e.s.charCodeAt(e.p),s))return e.bi===!0?0n:0;if(!t){if(l===120)return c(e,r,16,s);if(l===98)
return c(e,r,2,s);if(l===111)return c(e,r,8,s)}l===46?n=2:l===101||l===69?n=4:f.x("illegal leading zero",e,r)}else h(l)||
f.x("invalid value",e,r);for(;++e.p<e.s.length&&(l=e.s.charCodeAt(e.p),!k(l,s));)n||(n=1),l===95?(n&1||f.x("illegal unde\
rscore",e),n+=11,a=!0):n===1&&l===46?n=2:(n===1||n===3)&&(l===101||l===69)?n=4:n===4&&(l===43||l===45)?n=6:h(l)?n>9?n-=11:
n&1||n++:f.x("illegal character in numeric literal",e);if(!n){let u=(i-48)*(t||1);return e.bi===!0?BigInt(u):u}n&1||f.x(
"unfinished numeric value",e,r);let o=e.s.slice(r,e.p);return a&&(o=o.replaceAll("_","")),n>1?parseFloat(o):Z(e,o,10,r)}
function c(e,r,i,t){let s,l=1;for(;++e.p<e.s.length&&(s=e.s.charCodeAt(e.p),!k(s,t));)s===95?(l&1&&f.x("illegal undersco\
re",e),l=3):h(s,i)?l&1&&l--:f.x("illegal character in numeric literal",e);l&1&&f.x("unfinished numeric value",e);let n=e.
s.slice(r+2,e.p);return l&&(n=n.replaceAll("_","")),Z(e,n,i,r)}function Z(e,r,i,t){if(e.bi!==!0)e:{let s=parseInt(r,i);if(!Number.
isSafeInteger(s)){if(e.bi)break e;f.x("integer value cannot be represented losslessly",e,t)}return s}return BigInt(i===10?
r:(i===2?"0b":i===8?"0o":"0x")+r)}function R(e,r,i){let t=e.p++,s;if(!h(r)||!h(e.s.charCodeAt(e.p++))||!h(e.s.charCodeAt(
e.p++))||!h(e.s.charCodeAt(e.p++)))return b(e,e.p=t,r,0,i);if(e.p+=5,h(e.s.charCodeAt(e.p++))||f.x("invalid date-time: d\
ate part is malformed",e,t),e.p>=e.s.length||((r=e.s.charCodeAt(e.p))!==32||(s=!0,!h(e.s.charCodeAt(e.p+1))))&&r!==84&&r!==
116)return w(e,e.s.slice(t,e.p),3,!1,t);if(e.s.charCodeAt(e.p+=3)!==58&&f.x("invalid date-time: time part is malformed",
e,t),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.s.charCodeAt(++e.p)););if(r=e.s.charCodeAt(
e.p)){if(r===90||r===122)return w(e,e.s.slice(t,++e.p),1,s,t,"[+00:00]");if(r===43||r===45)return w(e,e.s.slice(t,e.p+=6),
1,s,t,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}return w(e,e.s.slice(t,e.p),2,s,t)}function q(e,r,i){let t=e.p;if(!h(r)||!h(e.
s.charCodeAt(++e.p)))return b(e,--e.p,r,0,i);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;h(e.
s.charCodeAt(++e.p)););return w(e,e.s.slice(t,e.p),4,!1,t)}function w(e,r,i,t,s,l){if(e.ld){let n=new O(r,i,t);return n.
isValid()||f.x("invalid date",e,s),n}try{switch(l&&(r+=l),i){case 1:return Temporal.ZonedDateTime.from(r);case 2:return Temporal.
PlainDateTime.from(r);case 3:return Temporal.PlainDate.from(r);case 4:return Temporal.PlainTime.from(r)}}catch(n){f.x(n instanceof
Error?n.message:""+n,e,s)}}function G(e){for(;e.p<e.s.length;e.p++){let r=e.s.charCodeAt(e.p);if(r===10)break;if(r===13&&
e.s.charCodeAt(e.p+1)===10){e.p++;break}(r<32&&r!==9||r===127)&&f.x("control characters are not allowed in comments",e)}}
function A(e,r,i){let t;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((t=e.s.charCodeAt(e.p))===32||t===9||!r&&(t===10||t===
13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(i||t!==35)break;G(e)}}function v(e,r=61){let i,t=0,s=[],l,n=e.s.charCodeAt(i=
e.p);do{if(n===r)return t||f.x("unexpected end of key",e),t===1&&s.push(e.s.slice(l,e.p)),e.p++,s;n===46?(t||f.x("illega\
l empty bare key",e),t===1&&s.push(e.s.slice(l,e.p)),t=0):!t&&(n===34||n===39)?(n===e.s.charCodeAt(e.p+1)&&n===e.s.charCodeAt(
e.p+2)&&f.x("illegal quoted key: multiline strings are not allowed",e),s.push(_(e)),t=2,e.p--):n===32||n===9?t===1&&(s.push(
e.s.slice(l,e.p)),t=2):t===2||n<48&&n!==45||n>57&&n<65||n>90&&n<97&&n!==95||n>122?f.x("illegal character in key",e):t||(t=
1,l=e.p)}while(n=e.s.charCodeAt(++e.p));f.x("incomplete key-value: cannot find end of key",e,i)}function Y(e){let r=e.p++,
i=Object.create(null),t=new Set,s;for(;e.p<e.s.length;){if(A(e),(s=e.s.charCodeAt(e.p))===125)return e.p++,i;let l,n=i,a=!1,
o=e.p,u=v(e);for(let d=0;d<u.length;d++){d&&(n=a?n[l]:n[l]=Object.create(null)),l=u[d],(a=Object.hasOwn(n,l))&&(typeof n[l]!=
"object"||t.has(n[l]))&&f.x("trying to redefine an already defined value",e,o);let g=l==="__proto__";if(e.uk&&(g||l==="c\
onstructor")){n=e.uk!==1&&f.x("document contains an unsafe property",e,o);break}!a&&g&&Object.defineProperty(n,l,{enumerable:!0,
configurable:!0,writable:!0})}a&&f.x("trying to redefine an already defined value",e,o),A(e,!0,!0);let p=D(e,125);if(n&&
typeof(n[l]=p)=="object"&&t.add(p),A(e),(s=e.s.charCodeAt(e.p++))===125)return i;s!==44&&f.x("expected comma or end of s\
tructure",e,e.p-1)}f.x("unfinished table",e,r)}function H(e){let r=e.p++,i=[],t;for(;e.p<e.s.length;){if(A(e),(t=e.s.charCodeAt(
e.p))===93)return e.p++,i;if(i.push(D(e,93)),A(e),(t=e.s.charCodeAt(e.p++))===93)return i;t!==44&&f.x("expected comma or\
 end of structure",e,e.p-1)}f.x("unfinished array",e,r)}function $(e,r,i,t,s){let l=i,n=t,a,o=!1,u;for(let p=0;p<r.length;p++){
if(p){if(l=o?l[a]:l[a]=Object.create(null),n=(u=n[a]).c,s===0&&(u.t===1||u.t===2))return null;if(u.t===2){let d=l.length-
1;l=l[d],n=n[d].c}}if(a=r[p],(o=Object.hasOwn(l,a))&&n[a]?.t===0&&n[a]?.d)return null;if(!o){let d=a==="__proto__";if(e.
uk&&(d||a==="constructor"))return!1;d&&(Object.defineProperty(l,a,{enumerable:!0,configurable:!0,writable:!0}),Object.defineProperty(
n,a,{enumerable:!0,configurable:!0,writable:!0})),n[a]={t:p<r.length-1&&s===2?3:s,d:!1,i:0,c:Object.create(null)}}}if(u=
n[a],u.t!==s&&!(s===1&&u.t===3)||(s===2&&(u.d||(u.d=!0,l[a]=[]),l[a].push(l=Object.create(null)),u.c[u.i++]=u={t:1,d:!1,
i:0,c:Object.create(null)}),u.d))return null;if(u.d=!0,s===1)l=o?l[a]:l[a]=Object.create(null);else if(s===0&&o)return null;
return[a,l,u.c]}function N(e,r,i){(r===null||e.uk===2)&&f.x(r===null?"trying to redefine an already defined table or val\
ue":"document contains an unsafe property",e,i)}function z(e,r={}){let i={s:e,p:0,d:r.maxDepth??1e3,bi:r.integersAsBigInt??
!1,ld:r.useLegacyDate??!0,uk:r.unsafeKeyBehaviour==="throw"?2:r.unsafeKeyBehaviour==="drop"?1:0},t=Object.create(null),s=Object.
create(null),l,n=!1,a=t,o=s;for(e.charCodeAt(0)===65279&&i.p++,A(i);i.p<e.length;){if(e.charCodeAt(i.p)===91){let u=e.charCodeAt(
++i.p)===91;l=i.p+=+u,n=!1;let p=v(i,93);u&&(e.charCodeAt(i.p)!==93&&f.x("expected end of table array declaration",i),i.
p++);let d=$(i,p,t,s,u?2:1);d?(o=d[2],a=d[1]):(N(i,d,l),n=!0)}else{l=i.p;let u=$(i,v(i),a,o,0);!u&&!n&&N(i,u,l),A(i,!0,!0);
let p=D(i,void 0);u&&!n&&(u[1][u[0]]=p)}A(i,!0),i.p<e.length&&(l=e.charCodeAt(i.p))!==10&&(l!==13||e.charCodeAt(i.p+1)!==
10)&&f.x("each key-value declaration must be followed by an end-of-line",i),A(i)}return t}var J=/^[a-z0-9-_]+$/i,L=!!"".
isWellFormed;function y(e){let r=typeof e;if(r==="object"){if(Array.isArray(e))return"array";if(typeof e.getUTCDate=="fu\
nction"&&e instanceof Date)return"date";if(globalThis.Temporal){if(e.until){if(e instanceof Temporal.ZonedDateTime)return"\
temporal/tz+uc";if(e instanceof Temporal.PlainDateTime||e instanceof Temporal.PlainDate)return"temporal/uc";if(e instanceof
Temporal.PlainTime||e instanceof Temporal.Instant)return"temporal";if(e instanceof Temporal.PlainYearMonth)return"tempor\
al/x"}else if(e.toPlainDate&&e instanceof Temporal.PlainMonthDay||e.negated&&e instanceof Temporal.Duration)return"tempo\
ral/x"}}return r}function Q(e){for(let r=0;r<e.length;r++)if(y(e[r])!=="object")return!1;return e.length!=0}function B(e){
return JSON.stringify(e).replaceAll("\x7F","\\u007f")}function X(e){return B(L?e.toWellFormed():e)}function M(e){if(J.test(
e))return e;if(L&&!e.isWellFormed())throw new RangeError("key contains illegal lone surrogates");return B(e)}function E(e,r,i,t,s){
if(i===0)throw new Error("Could not stringify the object: maximum object depth exceeded");switch(r){case"number":if(isNaN(
e))return"nan";if(e===1/0)return"inf";if(e===-1/0)return"-inf";if(Number.isInteger(e)&&(t||!Number.isSafeInteger(e)))return e.
toFixed(1);case"bigint":case"boolean":case"temporal":return e.toString();case"string":return X(e);case"date":if(isNaN(e.
getTime()))throw new TypeError("cannot serialize invalid date");return e.toISOString();case"object":return x(e,i,t,s);case"\
array":return ee(e,i,t,s);case"temporal/tz+uc":if(s){let l=e.timeZoneId,n=l.charCodeAt(0);if(n!==43&&n!==45&&(n!==85&&n!==
71&&n!==90&&n!==69||l!=="UTC"&&l!=="UCT"&&l!=="Universal"&&l!=="Zulu"&&!l.startsWith("GMT")&&l!=="Greenwich"&&!l.startsWith(
"Etc/")))throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode")}case"temp\
oral/uc":if(s&&e.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-default calendar are not allowe\
d in Temporal strict mode");return e.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError(
"Unsupported "+e[Symbol.toStringTag])}}function x(e,r,i,t){let s=Object.keys(e);if(s.length===0)return"{}";let l="{ ";for(let n=0;n<
s.length;n++){let a=s[n];n&&(l+=", "),l+=M(a)+" = "+E(e[a],y(e[a]),r-1,i,t)}return l+" }"}function ee(e,r,i,t){if(e.length===
0)return"[]";let s="[ ";for(let l=0;l<e.length;l++){if(l&&(s+=", "),e[l]===null||e[l]===void 0)throw new TypeError("arra\
ys cannot contain null or undefined values");s+=E(e[l],y(e[l]),r-1,i,t)}return s+" ]"}function re(e,r,i,t,s){if(i===0)throw new Error(
"Could not stringify the object: maximum object depth exceeded");let l="";for(let n=0;n<e.length;n++)l+=`${l&&`
`}[[${r}]]
`,l+=S(0,e[n],r,i,t,s);return l}function S(e,r,i,t,s,l){if(t===0)throw new Error("Could not stringify the object: maximu\
m object depth exceeded");let n="",a="",o=Object.keys(r);for(let u=0;u<o.length;u++){let p=o[u];if(r[p]!==null&&r[p]!==void 0){
let d=y(r[p]);if(d==="symbol"||d==="function")throw new TypeError(`cannot serialize values of type '${d}'`);let g=M(p);if(d===
"array"&&Q(r[p]))a+=(a&&`
`)+re(r[p],i?`${i}.${g}`:g,t-1,s,l);else if(d==="object"){let m=i?`${i}.${g}`:g;a+=(a&&`
`)+S(m,r[p],m,t-1,s,l)}else n+=g,n+=" = ",n+=E(r[p],d,t,s,l),n+=`
`}}return e&&(n||!a)&&(n=n?`[${e}]
${n}`:`[${e}]`),n&&a?`${n}
${a}`:n||a}function j(e,{maxDepth:r=1e3,numbersAsFloat:i=!1,strictTemporal:t=!1}={}){if(y(e)!=="object")throw new TypeError(
"stringify can only be called with an object");let s=S(0,e,"",r,i,t);return s[s.length-1]!==`
`?s+`
`:s}var ie={parse:z,stringify:j,TomlDate:O,TomlError:f};C.TomlDate=O;C.TomlError=f;C.default=ie;C.parse=z;C.stringify=j});exports["smol-toml"]=()=>U();
/*! Bundled license information:

smol-toml/dist/index.cjs:
  (*!
  * Copyright (c) Squirrel Chat et al., All rights reserved.
  * SPDX-License-Identifier: BSD-3-Clause
  *
  * Redistribution and use in source and binary forms, with or without
  * modification, are permitted provided that the following conditions are met:
  *
  * 1. Redistributions of source code must retain the above copyright notice, this
  *    list of conditions and the following disclaimer.
  * 2. Redistributions in binary form must reproduce the above copyright notice,
  *    this list of conditions and the following disclaimer in the
  *    documentation and/or other materials provided with the distribution.
  * 3. Neither the name of the copyright holder nor the names of its contributors
  *    may be used to endorse or promote products derived from this software without
  *    specific prior written permission.
  *
  * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
  * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
  * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
  * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
  * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
  * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
  * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
  * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
  * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
  * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
  *)
*/
