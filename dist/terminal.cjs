var rr=Object.create;var z=Object.defineProperty;var or=Object.getOwnPropertyDescriptor;var ir=Object.getOwnPropertyNames;var sr=Object.getPrototypeOf,ar=Object.prototype.hasOwnProperty;var S=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(o){throw n=[o],o}};var ge=(e,t)=>{for(var n in t)z(e,n,{get:t[n],enumerable:!0})},tt=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="funct\
ion")for(let r of ir(t))!ar.call(e,r)&&r!==n&&z(e,r,{get:()=>t[r],enumerable:!(o=or(t,r))||o.enumerable});return e};var v=(e,t,n)=>(n=e!=null?rr(sr(e)):{},tt(t||!e||!e.__esModule?z(n,"default",{value:e,enumerable:!0}):n,e)),nt=e=>tt(z({},
"__esModule",{value:!0}),e);function lr(){let e=new Map;for(let[t,n]of Object.entries(C)){for(let[o,r]of Object.entries(n))C[o]={open:`\x1B[${r[0]}m`,
close:`\x1B[${r[1]}m`},n[o]=C[o],e.set(r[0],r[1]);Object.defineProperty(C,t,{value:n,enumerable:!1})}return Object.defineProperty(
C,"codes",{value:e,enumerable:!1}),C.color.close="\x1B[39m",C.bgColor.close="\x1B[49m",C.color.ansi=rt(),C.color.ansi256=
ot(),C.color.ansi16m=it(),C.bgColor.ansi=rt(10),C.bgColor.ansi256=ot(10),C.bgColor.ansi16m=it(10),Object.defineProperties(
C,{rgbToAnsi256:{value(t,n,o){return t===n&&n===o?t<8?16:t>248?231:Math.round((t-8)/247*24)+232:16+36*Math.round(t/255*5)+
6*Math.round(n/255*5)+Math.round(o/255*5)},enumerable:!1},hexToRgb:{value(t){let n=/[a-f\d]{6}|[a-f\d]{3}/i.exec(t.toString(
16));if(!n)return[0,0,0];let[o]=n;o.length===3&&(o=[...o].map(i=>i+i).join(""));let r=Number.parseInt(o,16);return[r>>16&
255,r>>8&255,r&255]},enumerable:!1},hexToAnsi256:{value:t=>C.rgbToAnsi256(...C.hexToRgb(t)),enumerable:!1},ansi256ToAnsi:{
value(t){if(t<8)return 30+t;if(t<16)return 90+(t-8);let n,o,r;if(t>=232)n=((t-232)*10+8)/255,o=n,r=n;else{t-=16;let c=t%
36;n=Math.floor(t/36)/5,o=Math.floor(c/6)/5,r=c%6/5}let i=Math.max(n,o,r)*2;if(i===0)return 30;let s=30+(Math.round(r)<<
2|Math.round(o)<<1|Math.round(n));return i===2&&(s+=60),s},enumerable:!1},rgbToAnsi:{value:(t,n,o)=>C.ansi256ToAnsi(C.rgbToAnsi256(
t,n,o)),enumerable:!1},hexToAnsi:{value:t=>C.ansi256ToAnsi(C.hexToAnsi256(t)),enumerable:!1}}),C}var rt,ot,it,C,bs,cr,ur,
As,fr,w,st=S(()=>{rt=(e=0)=>t=>`\x1B[${t+e}m`,ot=(e=0)=>t=>`\x1B[${38+e};5;${t}m`,it=(e=0)=>(t,n,o)=>`\x1B[${38+e};2;${t}\
;${n};${o}m`,C={modifier:{reset:[0,0],bold:[1,22],dim:[2,22],italic:[3,23],underline:[4,24],overline:[53,55],inverse:[7,
27],hidden:[8,28],strikethrough:[9,29]},color:{black:[30,39],red:[31,39],green:[32,39],yellow:[33,39],blue:[34,39],magenta:[
35,39],cyan:[36,39],white:[37,39],blackBright:[90,39],gray:[90,39],grey:[90,39],redBright:[91,39],greenBright:[92,39],yellowBright:[
93,39],blueBright:[94,39],magentaBright:[95,39],cyanBright:[96,39],whiteBright:[97,39]},bgColor:{bgBlack:[40,49],bgRed:[
41,49],bgGreen:[42,49],bgYellow:[43,49],bgBlue:[44,49],bgMagenta:[45,49],bgCyan:[46,49],bgWhite:[47,49],bgBlackBright:[100,
49],bgGray:[100,49],bgGrey:[100,49],bgRedBright:[101,49],bgGreenBright:[102,49],bgYellowBright:[103,49],bgBlueBright:[104,
49],bgMagentaBright:[105,49],bgCyanBright:[106,49],bgWhiteBright:[107,49]}},bs=Object.keys(C.modifier),cr=Object.keys(C.
color),ur=Object.keys(C.bgColor),As=[...cr,...ur];fr=lr(),w=fr});var at,ct,ut,lt,ft,dt,me,ht=S(()=>{at=[161,161,164,164,167,168,170,170,173,174,176,180,182,186,188,191,198,198,208,208,215,
216,222,225,230,230,232,234,236,237,240,240,242,243,247,250,252,252,254,254,257,257,273,273,275,275,283,283,294,295,299,
299,305,307,312,312,319,322,324,324,328,331,333,333,338,339,358,359,363,363,462,462,464,464,466,466,468,468,470,470,472,
472,474,474,476,476,593,593,609,609,708,708,711,711,713,715,717,717,720,720,728,731,733,733,735,735,768,879,913,929,931,
937,945,961,963,969,1025,1025,1040,1103,1105,1105,8208,8208,8211,8214,8216,8217,8220,8221,8224,8226,8228,8231,8240,8240,
8242,8243,8245,8245,8251,8251,8254,8254,8308,8308,8319,8319,8321,8324,8364,8364,8451,8451,8453,8453,8457,8457,8467,8467,
8470,8470,8481,8482,8486,8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,8569,8585,8585,8592,8601,8632,8633,8658,8658,
8660,8660,8679,8679,8704,8704,8706,8707,8711,8712,8715,8715,8719,8719,8721,8721,8725,8725,8730,8730,8733,8736,8739,8739,
8741,8741,8743,8748,8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,8786,8786,8800,8801,8804,8807,8810,8811,8814,8815,
8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,8978,8978,9312,9449,9451,9547,9552,9587,9600,9615,9618,9621,
9632,9633,9635,9641,9650,9651,9654,9655,9660,9661,9664,9665,9670,9672,9675,9675,9678,9681,9698,9701,9711,9711,9733,9734,
9737,9737,9742,9743,9756,9756,9758,9758,9792,9792,9794,9794,9824,9825,9827,9829,9831,9834,9836,9837,9839,9839,9886,9887,
9919,9919,9926,9933,9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,9972,9974,9977,9979,9980,9982,9983,10045,10045,
10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,65533,65533,127232,127242,127248,127277,127280,127337,127344,
127373,127375,127376,127387,127404,917760,917999,983040,1048573,1048576,1114109],ct=12288,ut=65510,lt=[12288,12288,65281,
65376,65504,65510],ft=4352,dt=262141,me=[4352,4447,8986,8987,9001,9002,9193,9196,9200,9200,9203,9203,9725,9726,9748,9749,
9776,9783,9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,9917,9918,9924,9925,9934,9934,9940,9940,9962,9962,
9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,9994,9995,10024,10024,10060,10060,10062,10062,10067,10069,10071,10071,
10133,10135,10160,10160,10175,10175,11035,11036,11088,11088,11093,11093,11904,11929,11931,12019,12032,12245,12272,12287,
12289,12350,12353,12438,12441,12543,12549,12591,12593,12686,12688,12773,12783,12830,12832,12871,12880,42124,42128,42182,
43360,43388,44032,55203,63744,64255,65040,65049,65072,65106,65108,65126,65128,65131,94176,94180,94192,94198,94208,101594,
101631,101664,101760,101874,101888,102801,102816,102866,110576,110579,110581,110587,110589,110590,110592,110888,110898,110898,
110928,110930,110933,110933,110948,110952,110960,111355,119552,119638,119648,119670,126980,126980,127183,127183,127374,127374,
127377,127386,127406,127406,127488,127490,127504,127547,127552,127560,127568,127569,127584,127589,127744,127776,127789,127797,
127799,127868,127870,127891,127904,127946,127951,127955,127968,127984,127988,127988,127992,128062,128064,128064,128066,128252,
128255,128317,128331,128334,128336,128359,128378,128378,128405,128406,128420,128420,128507,128591,128640,128709,128716,128716,
128720,128722,128725,128729,128732,128735,128747,128748,128756,128764,128986,128986,128992,129003,129008,129008,129292,129338,
129340,129349,129351,129535,129648,129660,129664,129734,129736,129736,129740,129757,129759,129771,129775,129786,131072,196605,
196608,262141]});var Z,pt=S(()=>{Z=(e,t)=>{let n=0,o=Math.floor(e.length/2)-1;for(;n<=o;){let r=Math.floor((n+o)/2),i=r*2;if(t<e[i])o=r-1;else if(t>
e[i+1])n=r+1;else return!0}return!1}});function mr(e){let t=e[0],n=e[1];for(let o=0;o<e.length;o+=2){let r=e[o],i=e[o+1];if(gt>=r&&gt<=i)return[r,i];i-r>n-t&&(t=
r,n=i)}return[t,n]}var gt,pr,gr,mt,O,W,Se=S(()=>{ht();pt();gt=19968,[pr,gr]=mr(me);mt=e=>e<161||e>1114109?!1:Z(at,e),O=e=>e<
ct||e>ut?!1:Z(lt,e),W=e=>e>=pr&&e<=gr?!0:e<ft||e>dt?!1:Z(me,e)});function Sr(e){if(!Number.isSafeInteger(e))throw new TypeError(`Expected a code point, got \`${typeof e}\`.`)}function T(e,{
ambiguousAsWide:t=!1}={}){return Sr(e),O(e)||W(e)||t&&mt(e)?2:1}var Q=S(()=>{Se();Se()});function ee(e){return Number.isInteger(e)?O(e)||W(e):!1}var St=S(()=>{Q()});function Kr(e){return e>=wr&&e<=Ir||e===Rr||e===Nr}function Yr(e){return e>=Or&&e<=yr}function Xr(e){return e>=Pr&&e<=Br}
function qr(e){return e>=$r&&e<=Fr}function Jr(e){return e>=kr&&e<=Gr}function A(e,t){return{token:{type:"control",code:e},
endIndex:t}}function Vr(e){if(Hr.test(e))return!0;for(let t of e){let n=t.codePointAt(0);if(n===jr||n===Ur)return!0}return!1}
function Pt(e){let t=0;for(let n of e){let o=n.codePointAt(0);if(ee(o))return 2;Jr(o)&&t++}return t>=1||Vr(e)?2:1}function zr(e){
return e.startsWith("\x9B")?"\x9B":`${y}${Te}`}function j(e,t){return`${e}${t.join(";")}${Nt}`}function Zr(e){let t=[],n=zr(
e),o;if(e.startsWith(`${y}${Te}`))o=e.slice(2,-1);else if(e.startsWith("\x9B"))o=e.slice(1,-1);else return t;let r=o.length===
0?[String(Ct)]:o.split(";"),i=0;for(;i<r.length;){let s=Number.parseInt(r[i],10);if(Number.isNaN(s)){i++;continue}if(s===
Ct){t.push({type:"reset"}),i++;continue}if(s===te||s===Mr){let u=Number.parseInt(r[i+1],10);if(u===Dr&&i+vr<r.length){let g=j(
n,r.slice(i,i+Et));t.push({type:"start",code:g,endCode:w.color.ansi(s===te?Ce:Ee)}),i+=Et;continue}if(u===Lr&&i+Wr<r.length){
let g=j(n,r.slice(i,i+_t));t.push({type:"start",code:g,endCode:w.color.ansi(s===te?Ce:Ee)}),i+=_t;continue}let d=j(n,[r[i]]);
t.push({type:"start",code:d,endCode:w.color.ansi(s===te?Ce:Ee)}),i++;continue}if(yt.has(s)){t.push({type:"end",endCode:w.
color.ansi(s)}),i++;continue}let c=w.codes.get(s);if(c!==void 0){let u=j(n,[r[i]]);t.push({type:"start",code:u,endCode:w.
color.ansi(c)}),i++;continue}let a=j(n,[r[i]]);t.push({type:"start",code:a,endCode:w.reset.open}),i++}return t.length===
0&&t.push({type:"reset"}),t}function Qr(e,t){let n=e.codePointAt(t),o;if(n===U){if(e[t+1]!==Te)return;o=t+2}else if(n===
At)o=t+1;else return;let r=!0;for(let i=o;i<e.length;i++){let s=e.codePointAt(i);if(qr(s)){let a=e.slice(t,i+1);return e[i]!==
Nt||!r?A(a,i+1):{token:{type:"sgr",code:a,fragments:Zr(a)},endIndex:i+1}}if(Yr(s)){Kr(s)||(r=!1);continue}if(Xr(s)){r=!1;
continue}let c=i;return A(e.slice(t,c),c)}return A(e.slice(t),e.length)}function eo(e,t){let n,o,r=e.codePointAt(t);if(r===
U&&e.startsWith(be,t))n=be,o=Ar;else if(r===oe&&e.startsWith(Ae,t))n=Ae,o=Tr;else return;let i=e.indexOf(";",t+n.length);
if(i===-1)return A(e.slice(t),e.length);for(let s=i+1;s<e.length;s++){let c=e[s];if(c===xe){let a=e.slice(t,s+1),u=s===i+
1?"close":"open";return{token:{type:"hyperlink",code:a,action:u,closePrefix:o,terminator:xe},endIndex:s+1}}if(c===y&&e[s+
1]===ne){let a=e.slice(t,s+2),u=s===i+1?"close":"open";return{token:{type:"hyperlink",code:a,action:u,closePrefix:o,terminator:Ot},
endIndex:s+2}}if(c===re){let a=e.slice(t,s+1),u=s===i+1?"close":"open";return{token:{type:"hyperlink",code:a,action:u,closePrefix:o,
terminator:re},endIndex:s+1}}}return A(e.slice(t),e.length)}function to(e,t){let n=e.codePointAt(t),o,r=!1;switch(n){case U:{
switch(e[t+1]){case Rt:{o=t+2,r=!0;break}case Cr:case Er:case _r:case xr:{o=t+2;break}case ne:return A(Ot,t+2);default:return}
break}case oe:{o=t+1,r=!0;break}case xt:case bt:case wt:case It:{o=t+1;break}case Tt:return A(re,t+1);default:return}for(let i=o;i<
e.length;i++){if(r&&e[i]===xe)return A(e.slice(t,i+1),i+1);if(e[i]===y&&e[i+1]===ne)return A(e.slice(t,i+2),i+2);if(e[i]===
re)return A(e.slice(t,i+1),i+1)}return A(e.slice(t),e.length)}function K(e,t){let n=e.codePointAt(t);if(n===U||n===oe){let r=eo(
e,t);if(r)return r}let o=to(e,t);return o||Qr(e,t)}function Bt(e,t,n){for(;t<e.length;){let o=e.codePointAt(t);if(!H.has(
o))break;let r=K(e,t);if(!r)break;n.push(r.token),t=r.endIndex}return t}function $t(e,t,n){let o=n.containing(t);if(!(!o||
o.index!==t))return{token:{type:"character",value:o.segment,visibleWidth:Pt(o.segment),isGraphemeContinuation:!1},endIndex:t+
o.segment.length}}function no(e){let t=[],n=0;for(;n<e.length;){let o=e.codePointAt(n);if(H.has(o)){let i=K(e,n);if(i){n=
i.endIndex;continue}}let r=String.fromCodePoint(o);t.push({value:r,visibleWidth:1,isGraphemeContinuation:!1}),n+=r.length}
return t}function ro(e){if(e.length===0)return;let t=e.map(({value:i})=>i).join(""),n=[],o=0;for(let i of e)n.push(o),o+=
i.value.length;let r=0;for(let i of we.segment(t)){for(;r<e.length&&n[r]<i.index;)r++;let s=r,c=!0;for(;s<e.length&&n[s]<
i.index+i.segment.length;)e[s].visibleWidth=c?Pt(i.segment):0,e[s].isGraphemeContinuation=!c,c=!1,s++;r=s}}function _e(e,{
endCharacter:t=Number.POSITIVE_INFINITY}={}){let n=[],o=no(e);ro(o);let r=0,i=0,s=0;for(;r<e.length;){let c=e.codePointAt(
r);if(H.has(c)){let m=K(e,r);if(m){n.push(m.token),r=m.endIndex;continue}}let a=String.fromCodePoint(c),u=o[i],d=ee(c)?2:
a.length;u&&(d=u.visibleWidth);let g={type:"character",value:a,visibleWidth:d,isGraphemeContinuation:u?u.isGraphemeContinuation:
!1};if(n.push(g),r+=a.length,i++,s+=g.visibleWidth,s>=t){let m=o[i];if(!m||!m.isGraphemeContinuation){r=Bt(e,r,n);break}}}
return n}function Ft(e,t){let n=`${e}${t}`,o=e.length;for(let r of we.segment(n)){if(r.index===o)return!1;if(r.index>o)return!0}
return!0}function oo(e,t,n,o){if(!n)return!1;let r=t,i=!1;for(;r<e.length;){let s=e.codePointAt(r);if(H.has(s)){let a=K(
e,r);if(a){i=!0,r=a.endIndex;continue}}if(!i)return!1;let c=$t(e,r,o);return c?Ft(n,c.token.value):!0}return!1}function Ie(e,{
endCharacter:t=Number.POSITIVE_INFINITY}={}){let n=[],o=we.segment(e),r=0,i=0,s,c=!1;for(;r<e.length;){let a=e.codePointAt(
r);if(H.has(a)){let d=K(e,r);if(d){n.push(d.token),r=d.endIndex,c=!0;continue}}let u=$t(e,r,o);if(!u)return _e(e,{endCharacter:t});
if(c&&s&&Ft(s,u.token.value))return _e(e,{endCharacter:t});if(n.push(u.token),r=u.endIndex,i+=u.token.visibleWidth,c=!1,
s=u.token.value,i>=t){if(oo(e,r,s,o))return _e(e,{endCharacter:t});r=Bt(e,r,n);break}}return n}var U,xt,bt,At,Tt,oe,wt,It,
H,y,xe,Te,Rt,Cr,Er,_r,xr,Nt,ne,Ot,br,re,be,Ae,Ar,Tr,wr,Ir,Rr,Nr,Or,yr,Pr,Br,$r,Fr,kr,Gr,Ct,te,Ce,Mr,Ee,Dr,Lr,Et,_t,vr,Wr,
jr,Ur,Hr,we,yt,kt=S(()=>{st();St();U=27,xt=144,bt=152,At=155,Tt=156,oe=157,wt=158,It=159,H=new Set([U,xt,bt,At,Tt,oe,wt,
It]),y="\x1B",xe="\x07",Te="[",Rt="]",Cr="P",Er="X",_r="^",xr="_",Nt="m",ne="\\",Ot=`${y}${ne}`,br="\x9D",re="\x9C",be=`${y}${Rt}\
8;`,Ae=`${br}8;`,Ar=`${be};`,Tr=`${Ae};`,wr="0".codePointAt(0),Ir="9".codePointAt(0),Rr=";".codePointAt(0),Nr=":".codePointAt(
0),Or="0".codePointAt(0),yr="?".codePointAt(0),Pr=" ".codePointAt(0),Br="/".codePointAt(0),$r="@".codePointAt(0),Fr="~".
codePointAt(0),kr=127462,Gr=127487,Ct=0,te=38,Ce=39,Mr=48,Ee=49,Dr=5,Lr=2,Et=3,_t=5,vr=2,Wr=4,jr=65039,Ur=8419,Hr=new RegExp(
"\\p{Emoji_Presentation}","u"),we=new Intl.Segmenter(void 0,{granularity:"grapheme"}),yt=new Set;for(let[,e]of w.codes)yt.
add(e)});function io(e,t){for(let n of t)switch(n.type){case"reset":{e.clear();break}case"end":{e.delete(n.endCode);break}case"st\
art":{e.delete(n.endCode),e.set(n.endCode,n.code);break}default:break}return e}function so(e){return[...e.keys()].reverse().
join("")}function ao(e){return`${e.closePrefix}${e.terminator}`}function co(e,t){let n=!1,o=!1;for(let r of e.fragments){
if(r.type==="start"){n=!0;continue}if(r.type==="reset"&&t.size>0){o=!0;continue}r.type==="end"&&t.has(r.endCode)&&(o=!0)}
return o&&!n}function uo({token:e,isPastEnd:t,activeStyles:n,returnValue:o,include:r,activeHyperlink:i,position:s}){return t&&
!co(e,n)?{activeStyles:n,activeHyperlink:i,position:s,returnValue:o,include:r}:(n=io(n,e.fragments),r&&(o+=e.code),{activeStyles:n,
activeHyperlink:i,position:s,returnValue:o,include:r})}function lo({token:e,isPastEnd:t,activeStyles:n,activeHyperlink:o,
position:r,returnValue:i,include:s}){return t&&(e.action!=="close"||!o)?{activeStyles:n,activeHyperlink:o,position:r,returnValue:i,
include:s}:(e.action==="open"?o=e:e.action==="close"&&(o=void 0),s&&(i+=e.code),{activeStyles:n,activeHyperlink:o,position:r,
returnValue:i,include:s})}function fo({token:e,isPastEnd:t,activeStyles:n,activeHyperlink:o,position:r,returnValue:i,include:s}){
return!t&&s&&(i+=e.code),{activeStyles:n,activeHyperlink:o,position:r,returnValue:i,include:s}}function ho({token:e,start:t,
activeStyles:n,activeHyperlink:o,position:r,returnValue:i,include:s}){return!s&&r>=t&&!e.isGraphemeContinuation&&(s=!0,i=
[...n.values()].join(""),o&&(i+=o.code)),s&&(i+=e.value),r+=e.visibleWidth,{activeStyles:n,activeHyperlink:o,position:r,
returnValue:i,include:s}}function go(e){let t=po[e.token.type];if(!t){let{activeStyles:n,activeHyperlink:o,position:r,returnValue:i,
include:s}=e;return{activeStyles:n,activeHyperlink:o,position:r,returnValue:i,include:s}}return t(e)}function mo(e){let t=Array.
from({length:e.length},()=>!1),n=!1;for(let o=e.length-1;o>=0;o--){let r=e[o];t[o]=n,r.type==="character"&&(n=!!r.isGraphemeContinuation)}
return t}function b(e,t,n){let o=Ie(e,{endCharacter:n}),r=mo(o),i=new Map,s,c=0,a="",u=!1;for(let[d,g]of o.entries()){let m=n!==
void 0&&c>=n;if(m&&g.type!=="character"&&r[d]&&(m=!1),m&&g.type==="character"&&!g.isGraphemeContinuation)break;({activeStyles:i,
activeHyperlink:s,position:c,returnValue:a,include:u}=go({token:g,isPastEnd:m,start:t,activeStyles:i,activeHyperlink:s,position:c,
returnValue:a,include:u}))}return u?(s&&(a+=ao(s)),a+=so(i),a):""}var po,Re=S(()=>{kt();po={sgr:uo,hyperlink:lo,control:fo,
character:ho}});function Oe({onlyFirst:e=!1}={}){return new RegExp(bo,e?void 0:"g")}var Ne,Gt,So,Co,Eo,_o,xo,bo,Mt=S(()=>{Ne=String.raw`(?:\u001B\u005C|\u009C)`,
Gt=String.raw`\u0018\u001A\u001B\u0080-\u009F`,So=String.raw`(?:\u001B\]|\u009D)[^\u0007${Gt}]*(?:\u0007|${Ne})`,Co=String.
raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${Gt}]*${Ne}`,Eo=String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${Ne})?`,
_o=String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`,xo=String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`,
bo=`${Eo}|${So}|${Co}|${_o}|${xo}`});function ye(e){if(typeof e!="string")throw new TypeError(`Expected a \`string\`, got \`${typeof e}\``);return!e.includes(
"\x1B")&&!e.includes("\x9B")?e:e.replace(Ao,"")}var Ao,Dt=S(()=>{Mt();Ao=Oe()});function Oo(e){if(e.length>50)return!1;if(Ro.test(e))return!0;if(e.includes("\u200D")){let t=e.match(No);return t!==null&&
t.length>=2}return!1}function yo(e){let t=e.search(Lt);return t===-1?void 0:e.slice(t)}function vt(e){return e>=4352&&e<=
4447||e>=43360&&e<=43388}function Wt(e){return e>=4448&&e<=4519||e>=55216&&e<=55238}function jt(e){return e>=4520&&e<=4607||
e>=55243&&e<=55291}function Po(e){return vt(e)||Wt(e)||jt(e)}function Bo(e,t){let n=[];for(let r of e)Lt.test(r)&&n.push(
r.codePointAt(0));if(n.length===0)return;let o=0;for(let r=0;r<n.length;r++){let i=n[r];if(!Po(i)){if(o===0)return;for(let s=r;s<
n.length;s++)o+=T(n[s],t);return o}if(vt(i)&&Wt(n[r+1])){o+=2,r+=jt(n[r+2])?2:1;continue}o+=T(i,t)}return o}function $o(e,t){
let n=0,o=!0;for(let r of e){if(o){o=!1;continue}(wo.test(r)||r>="\uFF00"&&r<="\uFFEF")&&(n+=T(r.codePointAt(0),t))}return n}
function P(e,t={}){if(typeof e!="string"||e.length===0)return 0;let{ambiguousIsNarrow:n=!0,countAnsiEscapeCodes:o=!1}=t,
r=e;if(!o&&(r.includes("\x1B")||r.includes("\x9B"))&&(r=ye(r)),r.length===0)return 0;if(/^[\u0020-\u007E]*$/.test(r))return r.
length;let i=0,s={ambiguousAsWide:!n};for(let{segment:c}of To.segment(r)){let a=yo(c);if(a===void 0)continue;if(Io.test(
c)||Oo(c)){i+=2;continue}let u=Bo(a,s);if(u!==void 0){i+=u;continue}let d=a.codePointAt(0);i+=T(d,s),i+=$o(a,s)}return i}
var To,Lt,wo,Io,Ro,No,Ut=S(()=>{Dt();Q();To=new Intl.Segmenter,Lt=new RegExp("[^\\p{Default_Ignorable_Code_Point}\\p{Contr\
ol}\\p{Format}\\p{Nonspacing_Mark}\\p{Enclosing_Mark}\\p{Surrogate}]","v"),wo=new RegExp("\\p{Spacing_Mark}","v"),Io=new RegExp(
"^\\p{RGI_Emoji}$","v"),Ro=/^[\d#*]\u20E3$/,No=new RegExp("\\p{Extended_Pictographic}","gu")});var Kt={};ge(Kt,{default:()=>Ht});function ie(e,t,n){if(e.charAt(t)===" ")return t;let o=n?1:-1;for(let r=0;r<=3;r++){let i=t+
r*o;if(e.charAt(i)===" ")return i}return t}function Ht(e,t,n={}){let{position:o="end",space:r=!1,preferTruncationOnSpace:i=!1}=n,
{truncationCharacter:s="\u2026"}=n;if(typeof e!="string")throw new TypeError(`Expected \`input\` to be a string, got ${typeof e}`);
if(typeof t!="number")throw new TypeError(`Expected \`columns\` to be a number, got ${typeof t}`);if(t<1)return"";let c=P(
e);if(c<=t)return e;if(t===1)return s;let a={ESC:27,LEFT_BRACKET:91,LETTER_M:109},u=l=>l>=48&&l<=57||l===59;function d(l){
let f=0;for(;f+2<l.length&&l.codePointAt(f)===a.ESC&&l.codePointAt(f+1)===a.LEFT_BRACKET;){let h=f+2;for(;h<l.length&&u(
l.codePointAt(h));)h++;if(h<l.length&&l.codePointAt(h)===a.LETTER_M){f=h+1;continue}break}return f}function g(l){let f=l.
length;for(;f>1&&l.codePointAt(f-1)===a.LETTER_M;){let h=f-2;for(;h>=0&&u(l.codePointAt(h));)h--;if(h>=1&&l.codePointAt(
h-1)===a.ESC&&l.codePointAt(h)===a.LEFT_BRACKET){f=h-1;continue}break}return f}function m(l,f){let h=g(l);return h===l.length?
l+f:l.slice(0,h)+f+l.slice(h)}function _(l,f){let h=d(f);return h===0?l+f:f.slice(0,h)+l+f.slice(h)}if(o==="start"){if(i){
let f=ie(e,c-t+1,!0),h=b(e,f,c).trim();return _(s,h)}r&&(s+=" ");let l=b(e,c-t+P(s),c);return _(s,l)}if(o==="middle"){r&&
(s=` ${s} `);let l=Math.floor(t/2);if(i){let f=ie(e,l),h=ie(e,c-(t-l)+1,!0);return b(e,0,f)+s+b(e,h,c).trim()}return b(e,
0,l)+s+b(e,c-(t-l)+P(s),c)}if(o==="end"){if(i){let f=ie(e,t-1),h=b(e,0,f);return m(h,s)}r&&(s=` ${s}`);let l=b(e,0,t-P(s));
return m(l,s)}throw new Error(`Expected \`options.position\` to be either \`start\`, \`middle\` or \`end\`, got ${o}`)}var Yt=S(
()=>{Re();Ut()});var B,ta,na,ra,oa,ia,sa,aa,ca,ua,Y,la,fa,da,ha,pa,Xt=S(()=>{B=globalThis.window?.document!==void 0,ta=globalThis.process?.
versions?.node!==void 0,na=globalThis.process?.versions?.bun!==void 0,ra=globalThis.Deno?.version?.deno!==void 0,oa=globalThis.
process?.versions?.electron!==void 0,ia=globalThis.navigator?.userAgent?.includes("jsdom")===!0,sa=typeof WorkerGlobalScope<
"u"&&globalThis instanceof WorkerGlobalScope,aa=typeof DedicatedWorkerGlobalScope<"u"&&globalThis instanceof DedicatedWorkerGlobalScope,
ca=typeof SharedWorkerGlobalScope<"u"&&globalThis instanceof SharedWorkerGlobalScope,ua=typeof ServiceWorkerGlobalScope<
"u"&&globalThis instanceof ServiceWorkerGlobalScope,Y=globalThis.navigator?.userAgentData?.platform,la=Y==="macOS"||globalThis.
navigator?.platform==="MacIntel"||globalThis.navigator?.userAgent?.includes(" Mac ")===!0||globalThis.process?.platform===
"darwin",fa=Y==="Windows"||globalThis.navigator?.platform==="Win32"||globalThis.process?.platform==="win32",da=Y==="Linu\
x"||globalThis.navigator?.platform?.startsWith("Linux")===!0||globalThis.navigator?.userAgent?.includes(" Linux ")===!0||
globalThis.process?.platform==="linux",ha=Y==="iOS"||globalThis.navigator?.platform==="MacIntel"&&globalThis.navigator?.
maxTouchPoints>1||/iPad|iPhone|iPod/.test(globalThis.navigator?.platform),pa=Y==="Android"||globalThis.navigator?.platform===
"Android"||globalThis.navigator?.userAgent?.includes(" Android ")===!0||globalThis.process?.platform==="android"});var x={};ge(x,{ConEmu:()=>nn,beep:()=>ci,beginSynchronizedOutput:()=>Qt,clearScreen:()=>ti,clearTerminal:()=>oi,clearViewport:()=>ni,
cursorBackward:()=>vo,cursorDown:()=>Do,cursorForward:()=>Lo,cursorGetPosition:()=>Uo,cursorHide:()=>Yo,cursorLeft:()=>zt,
cursorMove:()=>Mo,cursorNextLine:()=>Ho,cursorPrevLine:()=>Ko,cursorRestorePosition:()=>jo,cursorSavePosition:()=>Wo,cursorShow:()=>Xo,
cursorTo:()=>Go,cursorUp:()=>Vt,endSynchronizedOutput:()=>en,enterAlternativeScreen:()=>ii,eraseDown:()=>zo,eraseEndLine:()=>Jo,
eraseLine:()=>Zt,eraseLines:()=>qo,eraseScreen:()=>se,eraseStartLine:()=>Vo,eraseUp:()=>Zo,exitAlternativeScreen:()=>si,
iTerm:()=>tn,image:()=>li,link:()=>ui,scrollDown:()=>ei,scrollUp:()=>Qo,setCwd:()=>fi,synchronizedOutput:()=>ai});var I,
qt,p,$,R,X,Jt,Fo,ko,Pe,F,Go,Mo,Vt,Do,Lo,vo,zt,Wo,jo,Uo,Ho,Ko,Yo,Xo,qo,Jo,Vo,Zt,zo,Zo,se,Qo,ei,ti,ni,ri,oi,ii,si,Qt,en,ai,
ci,ui,li,tn,nn,fi,Be=S(()=>{I=v(require("node:process"),1),qt=v(require("node:os"),1);Xt();p="\x1B[",$="\x1B]",R="\x07",
X=";",Jt=!B&&I.default.env.TERM_PROGRAM==="Apple_Terminal",Fo=!B&&I.default.platform==="win32",ko=!B&&(I.default.env.TERM?.
startsWith("screen")||I.default.env.TERM?.startsWith("tmux")||I.default.env.TMUX!==void 0),Pe=B?()=>{throw new Error("`p\
rocess.cwd()` only works in Node.js, not the browser.")}:I.default.cwd,F=e=>ko?"\x1BPtmux;"+e.replaceAll("\x1B","\x1B\x1B")+
"\x1B\\":e,Go=(e,t)=>{if(typeof e!="number")throw new TypeError("The `x` argument is required");return typeof t!="number"?
p+(e+1)+"G":p+(t+1)+X+(e+1)+"H"},Mo=(e,t)=>{if(typeof e!="number")throw new TypeError("The `x` argument is required");let n="";
return e<0?n+=p+-e+"D":e>0&&(n+=p+e+"C"),t<0?n+=p+-t+"A":t>0&&(n+=p+t+"B"),n},Vt=(e=1)=>p+e+"A",Do=(e=1)=>p+e+"B",Lo=(e=1)=>p+
e+"C",vo=(e=1)=>p+e+"D",zt=p+"G",Wo=Jt?"\x1B7":p+"s",jo=Jt?"\x1B8":p+"u",Uo=p+"6n",Ho=p+"E",Ko=p+"F",Yo=p+"?25l",Xo=p+"?\
25h",qo=e=>{let t="";for(let n=0;n<e;n++)t+=Zt+(n<e-1?Vt():"");return e&&(t+=zt),t},Jo=p+"K",Vo=p+"1K",Zt=p+"2K",zo=p+"J",
Zo=p+"1J",se=p+"2J",Qo=p+"S",ei=p+"T",ti="\x1Bc",ni=`${se}${p}H`,ri=()=>{if(B||!Fo)return!1;let e=qt.default.release().split(
"."),t=Number(e[0]),n=Number(e[2]??0);return t<10||t===10&&n<10586},oi=ri()?`${se}${p}0f`:`${se}${p}3J${p}H`,ii=p+"?1049\
h",si=p+"?1049l",Qt=p+"?2026h",en=p+"?2026l",ai=e=>Qt+e+en,ci=R,ui=(e,t)=>{let n=F(`${$}8${X}${X}${t}${R}`),o=F(`${$}8${X}${X}${R}`);
return n+e+o},li=(e,t={})=>{let n=`${$}1337;File=inline=1`;t.width&&(n+=`;width=${t.width}`),t.height&&(n+=`;height=${t.
height}`),t.preserveAspectRatio===!1&&(n+=";preserveAspectRatio=0");let o=Buffer.from(e);return F(n+`;size=${o.byteLength}\
:`+o.toString("base64")+R)},tn={setCwd:(e=Pe())=>F(`${$}50;CurrentDir=${e}${R}`),annotation(e,t={}){let n=`${$}1337;`,o=t.
x!==void 0,r=t.y!==void 0;if((o||r)&&!(o&&r&&t.length!==void 0))throw new Error("`x`, `y` and `length` must be defined w\
hen `x` or `y` is defined");return e=e.replaceAll("|",""),n+=t.isHidden?"AddHiddenAnnotation=":"AddAnnotation=",t.length>
0?n+=(o?[e,t.length,t.x,t.y]:[t.length,e]).join("|"):n+=e,F(n+R)}},nn={setCwd:(e=Pe())=>F(`${$}9;9;${e}${R}`)},fi=(e=Pe())=>tn.
setCwd(e)+nn.setCwd(e)});var rn=S(()=>{Be();Be()});function $e(e,t,{ignoreNonConfigurable:n=!1}={}){let{name:o}=e;for(let r of Reflect.ownKeys(t))di(e,t,r,n);return pi(e,t),
Ci(e,t,o),e}var di,hi,pi,gi,mi,Si,Ci,on=S(()=>{di=(e,t,n,o)=>{if(n==="length"||n==="prototype"||n==="arguments"||n==="ca\
ller")return;let r=Object.getOwnPropertyDescriptor(e,n),i=Object.getOwnPropertyDescriptor(t,n);!hi(r,i)&&o||Object.defineProperty(
e,n,i)},hi=function(e,t){return e===void 0||e.configurable||e.writable===t.writable&&e.enumerable===t.enumerable&&e.configurable===
t.configurable&&(e.writable||e.value===t.value)},pi=(e,t)=>{let n=Object.getPrototypeOf(t);n!==Object.getPrototypeOf(e)&&
Object.setPrototypeOf(e,n)},gi=(e,t)=>`/* Wrapped ${e}*/
${t}`,mi=Object.getOwnPropertyDescriptor(Function.prototype,"toString"),Si=Object.getOwnPropertyDescriptor(Function.prototype.
toString,"name"),Ci=(e,t,n)=>{let o=n===""?"":`with ${n.trim()}() `,r=gi.bind(null,o,t.toString());Object.defineProperty(
r,"name",Si);let{writable:i,enumerable:s,configurable:c}=mi;Object.defineProperty(e,"toString",{value:r,writable:i,enumerable:s,
configurable:c})}});var ae,sn,an,cn=S(()=>{on();ae=new WeakMap,sn=(e,t={})=>{if(typeof e!="function")throw new TypeError("Expected a functio\
n");let n,o=0,r=e.displayName||e.name||"<anonymous>",i=function(...s){if(ae.set(i,++o),o===1)n=e.apply(this,s),e=void 0;else if(t.
throw===!0)throw new Error(`Function \`${r}\` can only be called once`);return n};return $e(i,e),ae.set(i,o),i};sn.callCount=
e=>{if(!ae.has(e))throw new Error(`The given function \`${e.name}\` is not wrapped by the \`onetime\` package`);return ae.
get(e)};an=sn});var N,un=S(()=>{N=[];N.push("SIGHUP","SIGINT","SIGTERM");process.platform!=="win32"&&N.push("SIGALRM","SIGABRT","SIGVTAL\
RM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT");process.platform==="linux"&&N.push("SIGIO","SIG\
POLL","SIGPWR","SIGSTKFLT")});var ce,Fe,ke,Ei,Ge,ue,_i,Me,De,Le,ln,Ta,wa,fn=S(()=>{un();ce=e=>!!e&&typeof e=="object"&&typeof e.removeListener=="funct\
ion"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.listeners=="function"&&typeof e.kill=="functi\
on"&&typeof e.pid=="number"&&typeof e.on=="function",Fe=Symbol.for("signal-exit emitter"),ke=globalThis,Ei=Object.defineProperty.
bind(Object),Ge=class{emitted={afterExit:!1,exit:!1};listeners={afterExit:[],exit:[]};count=0;id=Math.random();constructor(){
if(ke[Fe])return ke[Fe];Ei(ke,Fe,{value:this,writable:!1,enumerable:!1,configurable:!1})}on(t,n){this.listeners[t].push(
n)}removeListener(t,n){let o=this.listeners[t],r=o.indexOf(n);r!==-1&&(r===0&&o.length===1?o.length=0:o.splice(r,1))}emit(t,n,o){
if(this.emitted[t])return!1;this.emitted[t]=!0;let r=!1;for(let i of this.listeners[t])r=i(n,o)===!0||r;return t==="exit"&&
(r=this.emit("afterExit",n,o)||r),r}},ue=class{},_i=e=>({onExit(t,n){return e.onExit(t,n)},load(){return e.load()},unload(){
return e.unload()}}),Me=class extends ue{onExit(){return()=>{}}load(){}unload(){}},De=class extends ue{#s=Le.platform===
"win32"?"SIGINT":"SIGHUP";#t=new Ge;#e;#o;#i;#r={};#n=!1;constructor(t){super(),this.#e=t,this.#r={};for(let n of N)this.#r[n]=
()=>{let o=this.#e.listeners(n),{count:r}=this.#t,i=t;if(typeof i.__signal_exit_emitter__=="object"&&typeof i.__signal_exit_emitter__.
count=="number"&&(r+=i.__signal_exit_emitter__.count),o.length===r){this.unload();let s=this.#t.emit("exit",null,n),c=n===
"SIGHUP"?this.#s:n;s||t.kill(t.pid,c)}};this.#i=t.reallyExit,this.#o=t.emit}onExit(t,n){if(!ce(this.#e))return()=>{};this.#n===
!1&&this.load();let o=n?.alwaysLast?"afterExit":"exit";return this.#t.on(o,t),()=>{this.#t.removeListener(o,t),this.#t.listeners.
exit.length===0&&this.#t.listeners.afterExit.length===0&&this.unload()}}load(){if(!this.#n){this.#n=!0,this.#t.count+=1;
for(let t of N)try{let n=this.#r[t];n&&this.#e.on(t,n)}catch{}this.#e.emit=(t,...n)=>this.#c(t,...n),this.#e.reallyExit=
t=>this.#a(t)}}unload(){this.#n&&(this.#n=!1,N.forEach(t=>{let n=this.#r[t];if(!n)throw new Error("Listener not defined \
for signal: "+t);try{this.#e.removeListener(t,n)}catch{}}),this.#e.emit=this.#o,this.#e.reallyExit=this.#i,this.#t.count-=
1)}#a(t){return ce(this.#e)?(this.#e.exitCode=t||0,this.#t.emit("exit",this.#e.exitCode,null),this.#i.call(this.#e,this.#e.
exitCode)):0}#c(t,...n){let o=this.#o;if(t==="exit"&&ce(this.#e)){typeof n[0]=="number"&&(this.#e.exitCode=n[0]);let r=o.
call(this.#e,t,...n);return this.#t.emit("exit",this.#e.exitCode,null),r}else return o.call(this.#e,t,...n)}},Le=globalThis.
process,{onExit:ln,load:Ta,unload:wa}=_i(ce(Le)?new De(Le):new Me)});var q,dn,xi,hn,pn=S(()=>{q=v(require("node:process"),1);cn();fn();dn=q.default.stderr.isTTY?q.default.stderr:q.default.stdout.
isTTY?q.default.stdout:void 0,xi=dn?an(()=>{ln(()=>{dn.write("\x1B[?25h")},{alwaysLast:!0})}):()=>{},hn=xi});var ve,le,k,We,gn=S(()=>{ve=v(require("node:process"),1);pn();le=!1,k={};k.show=(e=ve.default.stderr)=>{e.isTTY&&(le=!1,
e.write("\x1B[?25h"))};k.hide=(e=ve.default.stderr)=>{e.isTTY&&(hn(),le=!0,e.write("\x1B[?25l"))};k.toggle=(e,t)=>{e!==void 0&&
(le=e),le?k.show(t):k.hide(t)};We=k});function Ue({onlyFirst:e=!1}={}){return new RegExp(Ri,e?void 0:"g")}var je,mn,bi,Ai,Ti,wi,Ii,Ri,Sn=S(()=>{je=String.raw`(?:\u001B\u005C|\u009C)`,
mn=String.raw`\u0018\u001A\u001B\u0080-\u009F`,bi=String.raw`(?:\u001B\]|\u009D)[^\u0007${mn}]*(?:\u0007|${je})`,Ai=String.
raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${mn}]*${je}`,Ti=String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${je})?`,
wi=String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`,Ii=String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`,
Ri=`${Ti}|${bi}|${Ai}|${wi}|${Ii}`});function J(e){if(typeof e!="string")throw new TypeError(`Expected a \`string\`, got \`${typeof e}\``);return!e.includes(
"\x1B")&&!e.includes("\x9B")?e:e.replace(Ni,"")}var Ni,He=S(()=>{Sn();Ni=Ue()});function Fi(e){if(e.length>50)return!1;if(Bi.test(e))return!0;if(e.includes("\u200D")){let t=e.match($i);return t!==null&&
t.length>=2}return!1}function ki(e){let t=e.search(Cn);return t===-1?void 0:e.slice(t)}function En(e){return e>=4352&&e<=
4447||e>=43360&&e<=43388}function _n(e){return e>=4448&&e<=4519||e>=55216&&e<=55238}function xn(e){return e>=4520&&e<=4607||
e>=55243&&e<=55291}function Gi(e){return En(e)||_n(e)||xn(e)}function Mi(e,t){let n=[];for(let r of e)Cn.test(r)&&n.push(
r.codePointAt(0));if(n.length===0)return;let o=0;for(let r=0;r<n.length;r++){let i=n[r];if(!Gi(i)){if(o===0)return;for(let s=r;s<
n.length;s++)o+=T(n[s],t);return o}if(En(i)&&_n(n[r+1])){o+=2,r+=xn(n[r+2])?2:1;continue}o+=T(i,t)}return o}function Di(e,t){
let n=0,o=!0;for(let r of e){if(o){o=!1;continue}(yi.test(r)||r>="\uFF00"&&r<="\uFFEF")&&(n+=T(r.codePointAt(0),t))}return n}
function Ke(e,t={}){if(typeof e!="string"||e.length===0)return 0;let{ambiguousIsNarrow:n=!0,countAnsiEscapeCodes:o=!1}=t,
r=e;if(!o&&(r.includes("\x1B")||r.includes("\x9B"))&&(r=J(r)),r.length===0)return 0;if(/^[\u0020-\u007E]*$/.test(r))return r.
length;let i=0,s={ambiguousAsWide:!n};for(let{segment:c}of Oi.segment(r)){let a=ki(c);if(a===void 0)continue;if(Pi.test(
c)||Fi(c)){i+=2;continue}let u=Mi(a,s);if(u!==void 0){i+=u;continue}let d=a.codePointAt(0);i+=T(d,s),i+=Di(a,s)}return i}
var Oi,Cn,yi,Pi,Bi,$i,bn=S(()=>{He();Q();Oi=new Intl.Segmenter,Cn=new RegExp("[^\\p{Default_Ignorable_Code_Point}\\p{Contr\
ol}\\p{Format}\\p{Nonspacing_Mark}\\p{Enclosing_Mark}\\p{Surrogate}]","v"),yi=new RegExp("\\p{Spacing_Mark}","v"),Pi=new RegExp(
"^\\p{RGI_Emoji}$","v"),Bi=/^[\d#*]\u20E3$/,$i=new RegExp("\\p{Extended_Pictographic}","gu")});function Wi(){let e=new Map;for(let[t,n]of Object.entries(E)){for(let[o,r]of Object.entries(n))E[o]={open:`\x1B[${r[0]}m`,
close:`\x1B[${r[1]}m`},n[o]=E[o],e.set(r[0],r[1]);Object.defineProperty(E,t,{value:n,enumerable:!1})}return Object.defineProperty(
E,"codes",{value:e,enumerable:!1}),E.color.close="\x1B[39m",E.bgColor.close="\x1B[49m",E.color.ansi=An(),E.color.ansi256=
Tn(),E.color.ansi16m=wn(),E.bgColor.ansi=An(10),E.bgColor.ansi256=Tn(10),E.bgColor.ansi16m=wn(10),Object.defineProperties(
E,{rgbToAnsi256:{value(t,n,o){return t===n&&n===o?t<8?16:t>248?231:Math.round((t-8)/247*24)+232:16+36*Math.round(t/255*5)+
6*Math.round(n/255*5)+Math.round(o/255*5)},enumerable:!1},hexToRgb:{value(t){let n=/[a-f\d]{6}|[a-f\d]{3}/i.exec(t.toString(
16));if(!n)return[0,0,0];let[o]=n;o.length===3&&(o=[...o].map(i=>i+i).join(""));let r=Number.parseInt(o,16);return[r>>16&
255,r>>8&255,r&255]},enumerable:!1},hexToAnsi256:{value:t=>E.rgbToAnsi256(...E.hexToRgb(t)),enumerable:!1},ansi256ToAnsi:{
value(t){if(t<8)return 30+t;if(t<16)return 90+(t-8);let n,o,r;if(t>=232)n=((t-232)*10+8)/255,o=n,r=n;else{t-=16;let c=t%
36;n=Math.floor(t/36)/5,o=Math.floor(c/6)/5,r=c%6/5}let i=Math.max(n,o,r)*2;if(i===0)return 30;let s=30+(Math.round(r)<<
2|Math.round(o)<<1|Math.round(n));return i===2&&(s+=60),s},enumerable:!1},rgbToAnsi:{value:(t,n,o)=>E.ansi256ToAnsi(E.rgbToAnsi256(
t,n,o)),enumerable:!1},hexToAnsi:{value:t=>E.ansi256ToAnsi(E.hexToAnsi256(t)),enumerable:!1}}),E}var An,Tn,wn,E,Da,Li,vi,
La,ji,Ye,In=S(()=>{An=(e=0)=>t=>`\x1B[${t+e}m`,Tn=(e=0)=>t=>`\x1B[${38+e};5;${t}m`,wn=(e=0)=>(t,n,o)=>`\x1B[${38+e};2;${t}\
;${n};${o}m`,E={modifier:{reset:[0,0],bold:[1,22],dim:[2,22],italic:[3,23],underline:[4,24],overline:[53,55],inverse:[7,
27],hidden:[8,28],strikethrough:[9,29]},color:{black:[30,39],red:[31,39],green:[32,39],yellow:[33,39],blue:[34,39],magenta:[
35,39],cyan:[36,39],white:[37,39],blackBright:[90,39],gray:[90,39],grey:[90,39],redBright:[91,39],greenBright:[92,39],yellowBright:[
93,39],blueBright:[94,39],magentaBright:[95,39],cyanBright:[96,39],whiteBright:[97,39]},bgColor:{bgBlack:[40,49],bgRed:[
41,49],bgGreen:[42,49],bgYellow:[43,49],bgBlue:[44,49],bgMagenta:[45,49],bgCyan:[46,49],bgWhite:[47,49],bgBlackBright:[100,
49],bgGray:[100,49],bgGrey:[100,49],bgRedBright:[101,49],bgGreenBright:[102,49],bgYellowBright:[103,49],bgBlueBright:[104,
49],bgMagentaBright:[105,49],bgCyanBright:[106,49],bgWhiteBright:[107,49]}},Da=Object.keys(E.modifier),Li=Object.keys(E.
color),vi=Object.keys(E.bgColor),La=[...Li,...vi];ji=Wi(),Ye=ji});function Ze(e,t,n){return ds(String(e)).replaceAll(`\r
`,`
`).split(`
`).map(o=>fs(us(o),t,n)).join(`
`)}var G,$n,Fn,kn,Gn,Mn,de,Dn,Ln,vn,qe,Je,Ve,Wn,jn,Ui,Un,Hn,Hi,Ki,Yi,Kn,Yn,Xi,qi,Rn,Xn,Ji,V,Nn,On,yn,Vi,qn,Pn,ze,M,Jn,zi,
Zi,Qi,Vn,fe,Bn,es,ts,zn,ns,rs,os,is,ss,as,Xe,cs,us,ls,fs,ds,Zn=S(()=>{bn();In();G="\x1B",$n="\x07",Fn="\x9B",kn="[",Gn="\
]",Mn="m",de=0,Dn=39,Ln=49,vn=59,qe=38,Je=48,Ve=58,Wn=2,jn=5,Ui=`${Gn}8;`,Un=new Set([G,Fn]),Hn=[...Un].join(""),Hi=`(?:${G}\
\\${kn}|${Fn})`,Ki="[0-?]*[ -/]*[@-~]",Yi=`(?<sgr>[0-9;:]*)${Mn}`,Kn=`(?:${$n}|${G}\\\\)`,Yn=String.raw`[^\u0000-\u001F\u007F-\u009F]*`,
Xi=String.raw`8;(?<parameters>[^;\u0000-\u001F\u007F-\u009F]*);(?<uri>${Yn})${Kn}`,qi=`${Yn}${Kn}`,Rn=new RegExp(`${Hi}(\
?:${Yi}|${Ki})|${G}\\${Gn}(?:${Xi}|${qi})`,"y"),Xn=new Set(Ye.codes.values());Xn.delete(de);Ji=new Intl.Segmenter,V=e=>Ke(
e,{countAnsiEscapeCodes:!0}),Nn=8,On=new RegExp(`[${Hn}]`,"g"),yn=new RegExp(`[\\n${Hn}]`,"g"),Vi=/^[ -~]*$/,qn=e=>`${G}${kn}${e}${Mn}`,
Pn=(e,t="")=>`${G}${Ui}${t};${e}${$n}`,ze=(e,t)=>{if(Un.has(e[t]))return Rn.lastIndex=t,Rn.exec(e)??void 0},M=(e,t,n=()=>{})=>{
let o=0,r=0;for(;r<e.length;){On.lastIndex=r;let i=On.exec(e);if(!i)break;let s=ze(e,i.index);if(!s){r=i.index+1;continue}
i.index>o&&t(e.slice(o,i.index)),n(s[0]),r=i.index+s[0].length,o=r}o<e.length&&t(e.slice(o))},Jn=e=>{let t="";return M(e,
n=>{t+=n}),V(t)},zi=e=>{let t=[];return M(e,n=>{if(Vi.test(n)){for(let o of n)t.push({value:o,width:1});return}for(let{segment:o}of Ji.
segment(n))t.push({value:o,width:V(o)})},n=>{t.push({value:n,width:0})}),t},Zi=e=>{let t={value:"",plainText:""},n=[t];M(
e,o=>{let r=o.split(" ");t.value+=r[0],t.plainText+=r[0];for(let i=1;i<r.length;i++)t={value:r[i],plainText:r[i]},n.push(
t)},o=>{t.value+=o});for(let o of n)o.width=V(o.plainText);return n},Qi=e=>{let t=e.split(":"),n=Number.parseInt(t[0],10),
o=Number.parseInt(t[1],10);if(![qe,Je,Ve].includes(n))return;if(o===jn&&t.length===3&&/^\d+$/.test(t[2]))return{code:n,open:e,
hasArguments:!0};if(o!==Wn)return;let r=t.length===6?t.slice(3):t.slice(2),i=t.length===6?t[2]:void 0;if(r.length===3&&r.
every(s=>/^\d+$/.test(s))&&(i===void 0||/^\d*$/.test(i)))return{code:n,open:e,hasArguments:!0}},Vn=e=>{let t=e.split(";"),
n=[];for(let o=0;o<t.length;o++){let r=t[o];if(r.includes(":")){let s=Qi(r);s&&n.push(s);continue}let i=r===""?de:Number.
parseInt(r,10);if(Number.isFinite(i)){if(i===qe||i===Je||i===Ve){if(o+1>=t.length)break;let s=Number.parseInt(t[o+1],10),
c=Number.parseInt(t[o+2],10);if(s===jn&&Number.isFinite(c)){n.push({code:i,open:[i,s,c].join(";"),hasArguments:!0}),o+=2;
continue}let a=Number.parseInt(t[o+2],10),u=Number.parseInt(t[o+3],10),d=Number.parseInt(t[o+4],10);if(s===Wn&&Number.isFinite(
a)&&Number.isFinite(u)&&Number.isFinite(d)){n.push({code:i,open:[i,s,a,u,d].join(";"),hasArguments:!0}),o+=4;continue}break}
n.push({code:i,open:String(i),hasArguments:!1})}}return n},fe=(e,t)=>{let n=e.findIndex(o=>o.family===t);n!==-1&&e.splice(
n,1)},Bn=(e,t)=>{fe(e,t.family),e.push(t)},es=(e,t)=>{for(let n=e.length-1;n>=0;n--){let o=e[n];o.family.startsWith("mod\
ifier-")&&o.close===t&&e.splice(n,1)}},ts=e=>{let{code:t,open:n,hasArguments:o}=e;if(t>=30&&t<=37||t>=90&&t<=97||t===qe&&
o)return{family:"foreground",open:n,close:Dn};if(t>=40&&t<=47||t>=100&&t<=107||t===Je&&o)return{family:"background",open:n,
close:Ln};if(t===Ve&&o)return{family:"underlineColor",open:n,close:vn}},zn=(e,t)=>e===de?(t.length=0,!0):e===Dn?(fe(t,"f\
oreground"),!0):e===Ln?(fe(t,"background"),!0):e===vn?(fe(t,"underlineColor"),!0):Xn.has(e)?(es(t,e),!0):!1,ns=(e,t)=>{let{
code:n}=e;if(zn(n,t))return;let o=ts(e);if(o){Bn(t,o);return}let r=Ye.codes.get(n);r!==void 0&&r!==de&&Bn(t,{family:`mod\
ifier-${n}`,open:e.open,close:r})},rs=(e,t)=>{for(let n of Vn(e))ns(n,t)},os=(e,t)=>{for(let{code:n}of Vn(e))zn(n,t)},is=
(e,t,n)=>{let o=t;for(;o<e.length;){let r=ze(e,o);if(!r)break;r.groups.sgr!==void 0&&os(r.groups.sgr,n),o+=r[0].length}},
ss=e=>[...e].reverse().map(t=>qn(t.close)).join(""),as=e=>e.map(t=>qn(t.open)).join(""),Xe=(e,t,n,o)=>{let r=zi(t),i=o;for(let s=0;s<
r.length;s++){let c=r[s];c.width>0&&i>0&&i+c.width>n&&(e.push(""),i=0),e[e.length-1]+=c.value,i+=c.width,i===n&&s<r.length-
1&&(e.push(""),i=0)}return!i&&e.at(-1).length>0&&e.length>1&&(e[e.length-2]+=e.pop()),Jn(e.at(-1))},cs=e=>{if(!e.includes(
" "))return e;let t=[];M(e,n=>{t.push({value:n,isEscape:!1})},n=>{t.push({value:n,isEscape:!0})});for(let n=t.length-1;n>=
0;n--){let o=t[n];if(o.isEscape)continue;let r=o.value.length;for(;r>0&&o.value[r-1]===" ";)r--;if(o.value=o.value.slice(
0,r),V(o.value)>0)break}return t.map(n=>n.value).join("")},us=e=>{if(!e.includes("	"))return e;let t=0,n="",o="";return M(
e,i=>{let s=i.split("	");for(let[c,a]of s.entries())if(n+=a,o+=a,c<s.length-1){t+=V(o),o="";let u=Nn-t%Nn;n+=" ".repeat(
u),t+=u}},i=>{n+=i}),n},ls=e=>{let t="",n,o=[],r=0,i=0;for(;r<e.length;){yn.lastIndex=r;let s=yn.exec(e);if(!s)break;if(r=
s.index,s[0]!==`
`){let c=ze(e,r);if(!c){r++;continue}let{groups:a}=c;a.sgr!==void 0?rs(a.sgr,o):a.uri!==void 0&&(n=a.uri.length===0?void 0:
{parameters:a.parameters,uri:a.uri}),r+=c[0].length;continue}if(t+=e.slice(i,r),r>i&&(n&&(t+=Pn("")),t+=ss(o)),t+=`
`,r++,i=r,r<e.length&&e[r]!==`
`){let c=[...o];is(e,r,c),t+=as(c),n&&(t+=Pn(n.uri,n.parameters))}}return t+e.slice(i)},fs=(e,t,n={})=>{if(n.trim!==!1&&
e.trim()==="")return"";let o=Zi(e),r=[""],i=0,s=-1,c=!0;for(let a of o){let u=r.length-1;if(n.trim!==!1&&s!==u){let d=r[u],
g=d.trimStart();g.length!==d.length&&(r[u]=g,i=Jn(g)),g.length>0&&(s=u)}if(c?c=!1:(i>=t&&(n.wordWrap===!1||n.trim===!1)&&
(r.push(""),i=0),(i>0||n.trim===!1)&&(r[r.length-1]+=" ",i++)),n.hard&&n.wordWrap!==!1&&a.width>t){let d=t-i,g=1+Math.floor(
(a.width-d-1)/t);Math.floor((a.width-1)/t)<g&&(r.push(""),i=0),i=Xe(r,a.value,t,i);continue}if(i+a.width>t&&i>0&&a.width>
0){if(n.wordWrap===!1&&i<t){i=Xe(r,a.value,t,i);continue}r.push(""),i=0}if(i+a.width>t&&n.wordWrap===!1){i=Xe(r,a.value,
t,i);continue}r[r.length-1]+=a.value,i+=a.width}return n.trim!==!1&&(r=r.map(a=>cs(a))),ls(r.join(`
`))},ds=e=>{let t="";return M(e,n=>{t+=n.normalize()},n=>{t+=n}),t}});var Qn={};ge(Qn,{createLogUpdate:()=>et,default:()=>Es,logUpdateStderr:()=>_s});function et(e,{showCursor:t=!1,defaultWidth:n,
defaultHeight:o}={}){let r=0,i=he(e,n),s="",c=e.isTTY===!0,a=m=>{if(m!==""){if(c){e.write(hs+m+ps);return}e.write(m)}},u=(m,_)=>{
let l=String(m),f=l.endsWith(`
`)?l:`${l}
`,h=Ze(f,_,{trim:!1,hard:!0,wordWrap:!1}),{text:D,wasClipped:L}=gs(e,h,o),pe=D===""?[]:D.split(`
`);return{wrapped:D,lines:pe,wasClipped:L}},d=()=>{s="",i=he(e,n),r=0},g=(...m)=>{t||We.hide();let _=he(e,n),{wrapped:l,
lines:f,wasClipped:h}=u(m.join(" "),_);if(f.length===0){s=l,i=_,r=0;return}if(l===s&&i===_)return;if(r===0){a(l),s=l,i=_,
r=f.length;return}if(i!==_||h){a(x.eraseLines(r)+l),s=l,i=_,r=f.length;return}let D=s===""?[]:s.split(`
`),{start:L,endPrevious:pe,endNext:tr}=ms(D,f);if(L===f.length&&r===f.length)return;if(L===0){a(x.eraseLines(r)+l),s=l,i=
_,r=f.length;return}let nr=Ss({prevCount:r,start:L,endPrevious:pe,endNext:tr,nextLines:f,nextWrappedEndsWithNewline:l.endsWith(
`
`)});a(nr),s=l,i=_,r=f.length};return g.clear=()=>{a(x.eraseLines(r)),d()},g.done=()=>{d(),t||We.show()},g.persist=(...m)=>{
let _=r>0?x.eraseLines(r):"";r>0&&(r=0);let l=`${m.join(" ")}`,f=he(e,n),{wrapped:h}=u(l,f);a(_+h),d()},g}var Qe,he,hs,ps,
gs,ms,Ss,Cs,Es,_s,er=S(()=>{Qe=v(require("node:process"),1);rn();gn();Zn();Re();He();he=(e,t)=>e.columns??t??80,hs="\x1B[?2\
026h",ps="\x1B[?2026l",gs=(e,t,n)=>{let o=e.rows??n??24;if(o===void 0)return{text:t,wasClipped:!1};if(o===0)return{text:"",
wasClipped:t!==""};let r=J(t),s=[...r].filter(d=>d===`
`).length+1,c=Math.max(0,s-o);if(c===0)return{text:t,wasClipped:!1};let a=0,u=0;for(let[d,g]of[...r].entries())if(g===`
`&&(a++,a===c)){u=d+1;break}return{text:b(t,u),wasClipped:!0}},ms=(e,t)=>{let n=0;for(;n<e.length&&n<t.length&&e[n]===t[n];n++)
;let o=e.length-1,r=t.length-1;for(;o>=n&&r>=n&&e[o]===t[r];)o--,r--;return{start:n,endPrevious:o,endNext:r}},Ss=({prevCount:e,
start:t,endPrevious:n,endNext:o,nextLines:r,nextWrappedEndsWithNewline:i})=>{let s="",c=Math.max(0,e-1-t);c>0&&(s+=x.cursorUp(
c)),s+=x.cursorLeft;let a=Math.max(0,n-t+1);for(let _=0;_<a;_++)s+=x.eraseLine,_<a-1&&(s+=x.cursorDown());a>1&&(s+=x.cursorUp(
a-1)),s+=x.cursorLeft;let u=r.slice(t,o+1);if(u.length>0){let _=u.join(`
`);s+=_,s+=x.eraseEndLine,i&&!_.endsWith(`
`)&&(s+=`
`)}let d=t+u.length,m=r.length-1-d;return m>0&&(s+=x.cursorDown(m)),s};Cs=et(Qe.default.stdout),Es=Cs,_s=et(Qe.default.stderr)});exports["cli-truncate"]=()=>(Yt(),nt(Kt));exports["log-update"]=()=>(er(),nt(Qn));
