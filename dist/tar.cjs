var p=(i,t)=>()=>{try{return t||i((t={exports:{}}).exports,t),t.exports}catch(e){throw t=0,e}};var Yt=p((dr,zt)=>{zt.exports=require("events")});var Kt=p((pr,Vt)=>{Vt.exports=class{constructor(t){if(!(t>0)||(t-1&t)!==0)throw new Error("Max size for a FixedFIFO shou\
ld be a power of two");this.buffer=new Array(t),this.mask=t-1,this.top=0,this.btm=0,this.next=null}clear(){this.top=this.
btm=0,this.next=null,this.buffer.fill(void 0)}push(t){return this.buffer[this.top]!==void 0?!1:(this.buffer[this.top]=t,
this.top=this.top+1&this.mask,!0)}shift(){let t=this.buffer[this.btm];if(t!==void 0)return this.buffer[this.btm]=void 0,
this.btm=this.btm+1&this.mask,t}peek(){return this.buffer[this.btm]}isEmpty(){return this.buffer[this.btm]===void 0}}});var _t=p((xr,Qt)=>{var jt=Kt();Qt.exports=class{constructor(t){this.hwm=t||16,this.head=new jt(this.hwm),this.tail=this.
head,this.length=0}clear(){this.head=this.tail,this.head.clear(),this.length=0}push(t){if(this.length++,!this.head.push(
t)){let e=this.head;this.head=e.next=new jt(2*this.head.buffer.length),this.head.push(t)}}shift(){this.length!==0&&this.
length--;let t=this.tail.shift();if(t===void 0&&this.tail.next){let e=this.tail.next;return this.tail.next=null,this.tail=
e,this.tail.shift()}return t}peek(){let t=this.tail.peek();return t===void 0&&this.tail.next?this.tail.next.peek():t}isEmpty(){
return this.length===0}}});var F=p((mr,Xt)=>{function je(i){return Buffer.isBuffer(i)||i instanceof Uint8Array}function Qe(i){return Buffer.isEncoding(
i)}function Xe(i,t,e){return Buffer.alloc(i,t,e)}function Ze(i){return Buffer.allocUnsafe(i)}function Je(i){return Buffer.
allocUnsafeSlow(i)}function $e(i,t){return Buffer.byteLength(i,t)}function ti(i,t){return Buffer.compare(i,t)}function ei(i,t){
return Buffer.concat(i,t)}function ii(i,t,e,n,r){return o(i).copy(t,e,n,r)}function ni(i,t){return o(i).equals(t)}function ri(i,t,e,n,r){
return o(i).fill(t,e,n,r)}function si(i,t,e){return Buffer.from(i,t,e)}function ai(i,t,e,n){return o(i).includes(t,e,n)}
function ui(i,t,e,n){return o(i).indexOf(t,e,n)}function li(i,t,e,n){return o(i).lastIndexOf(t,e,n)}function hi(i){return o(
i).swap16()}function oi(i){return o(i).swap32()}function fi(i){return o(i).swap64()}function o(i){return Buffer.isBuffer(
i)?i:Buffer.from(i.buffer,i.byteOffset,i.byteLength)}function ci(i,t,e,n){return o(i).toString(t,e,n)}function di(i,t,e){
return o(i).toString("hex",t,e)}function _i(i,t,e,n,r){return o(i).write(t,e,n,r)}function pi(i,t){return o(i).readDoubleBE(
t)}function Si(i,t){return o(i).readDoubleLE(t)}function xi(i,t){return o(i).readFloatBE(t)}function mi(i,t){return o(i).
readFloatLE(t)}function Ei(i,t){return o(i).readInt32BE(t)}function bi(i,t){return o(i).readInt32LE(t)}function gi(i,t){
return o(i).readUInt32BE(t)}function yi(i,t){return o(i).readUInt32LE(t)}function wi(i,t,e){return o(i).writeDoubleBE(t,
e)}function Ti(i,t,e){return o(i).writeDoubleLE(t,e)}function Ri(i,t,e){return o(i).writeFloatBE(t,e)}function Ai(i,t,e){
return o(i).writeFloatLE(t,e)}function ki(i,t,e){return o(i).writeInt32BE(t,e)}function Di(i,t,e){return o(i).writeInt32LE(
t,e)}function Ii(i,t,e){return o(i).writeUInt32BE(t,e)}function Ni(i,t,e){return o(i).writeUInt32LE(t,e)}Xt.exports={isBuffer:je,
isEncoding:Qe,alloc:Xe,allocUnsafe:Ze,allocUnsafeSlow:Je,byteLength:$e,compare:ti,concat:ei,copy:ii,equals:ni,fill:ri,from:si,
includes:ai,indexOf:ui,lastIndexOf:li,swap16:hi,swap32:oi,swap64:fi,toBuffer:o,toString:ci,toHex:di,write:_i,readDoubleBE:pi,
readDoubleLE:Si,readFloatBE:xi,readFloatLE:mi,readInt32BE:Ei,readInt32LE:bi,readUInt32BE:gi,readUInt32LE:yi,writeDoubleBE:wi,
writeDoubleLE:Ti,writeFloatBE:Ri,writeFloatLE:Ai,writeInt32BE:ki,writeInt32LE:Di,writeUInt32BE:Ii,writeUInt32LE:Ni}});var Jt=p((br,Zt)=>{var Pi=F();Zt.exports=class{constructor(t){this.encoding=t}get remaining(){return 0}decode(t){return Pi.
toString(t,this.encoding)}flush(){return""}}});var ie=p((yr,ee)=>{var $t=F();ee.exports=class{constructor(){this._reset()}get remaining(){return this.bytesSeen}decode(t){
if(t.byteLength===0)return"";if(this.bytesNeeded===0&&te(t,0)===0)return this.bytesSeen=Li(t),$t.toString(t,"utf8");let e="",
n=0;if(this.bytesNeeded>0){for(;n<t.byteLength;){let a=t[n];if(a<this.lowerBoundary||a>this.upperBoundary){e+="\uFFFD",this.
_reset();break}if(this.lowerBoundary=128,this.upperBoundary=191,this.codePoint=this.codePoint<<6|a&63,this.bytesSeen++,n++,
this.bytesSeen===this.bytesNeeded){e+=String.fromCodePoint(this.codePoint),this._reset();break}}if(this.bytesNeeded>0)return e}
let r=te(t,n),s=t.byteLength-r;s>n&&(e+=$t.toString(t,"utf8",n,s));for(let a=s;a<t.byteLength;a++){let u=t[a];if(this.bytesNeeded===
0){u<=127?(this.bytesSeen=0,e+=String.fromCharCode(u)):u>=194&&u<=223?(this.bytesNeeded=2,this.bytesSeen=1,this.codePoint=
u&31):u>=224&&u<=239?(u===224?this.lowerBoundary=160:u===237&&(this.upperBoundary=159),this.bytesNeeded=3,this.bytesSeen=
1,this.codePoint=u&15):u>=240&&u<=244?(u===240?this.lowerBoundary=144:u===244&&(this.upperBoundary=143),this.bytesNeeded=
4,this.bytesSeen=1,this.codePoint=u&7):(this.bytesSeen=1,e+="\uFFFD");continue}if(u<this.lowerBoundary||u>this.upperBoundary){
e+="\uFFFD",a--,this._reset();continue}this.lowerBoundary=128,this.upperBoundary=191,this.codePoint=this.codePoint<<6|u&
63,this.bytesSeen++,this.bytesSeen===this.bytesNeeded&&(e+=String.fromCodePoint(this.codePoint),this._reset())}return e}flush(){
let t=this.bytesNeeded>0?"\uFFFD":"";return this._reset(),t}_reset(){this.codePoint=0,this.bytesNeeded=0,this.bytesSeen=
0,this.lowerBoundary=128,this.upperBoundary=191}};function te(i,t){let e=i.byteLength;if(e<=t)return 0;let n=Math.max(t,
e-4),r=e-1;for(;r>n&&(i[r]&192)===128;)r--;if(r<t)return 0;let s=i[r],a;if(s<=127)return 0;if(s>=194&&s<=223)a=2;else if(s>=
224&&s<=239)a=3;else if(s>=240&&s<=244)a=4;else return 0;let u=e-r;return u<a?u:0}function Li(i){let t=i.byteLength;if(t===
0)return 0;let e=i[t-1];if(e<=127)return 0;if((e&192)!==128)return 1;let n=Math.max(0,t-4),r=t-2;for(;r>=n&&(i[r]&192)===
128;)r--;if(r<0)return 1;let s=i[r],a;if(s>=194&&s<=223)a=2;else if(s>=224&&s<=239)a=3;else if(s>=240&&s<=244)a=4;else return 1;
if(t-r!==a)return 1;if(a>=3){let u=i[r+1];if(s===224&&u<160||s===237&&u>159||s===240&&u<144||s===244&&u>143)return 1}return 0}});var re=p((Tr,ne)=>{var Oi=Jt(),Ui=ie();ne.exports=class{constructor(t="utf8"){switch(this.encoding=Bi(t),this.encoding){case"\
utf8":this.decoder=new Ui;break;case"utf16le":case"base64":throw new Error("Unsupported encoding: "+this.encoding);default:
this.decoder=new Oi(this.encoding)}}get remaining(){return this.decoder.remaining}push(t){return typeof t=="string"?t:this.
decoder.decode(t)}write(t){return this.push(t)}end(t){let e="";return t&&(e=this.push(t)),e+=this.decoder.flush(),e}};function Bi(i){
switch(i=i.toLowerCase(),i){case"utf8":case"utf-8":return"utf8";case"ucs2":case"ucs-2":case"utf16le":case"utf-16le":return"\
utf16le";case"latin1":case"binary":return"latin1";case"base64":case"ascii":case"hex":return i;default:throw new Error("U\
nknown encoding: "+i)}}});var ae=p((Rr,se)=>{se.exports=class b extends Error{constructor(t,e,n=b){super(t),this.code=e,Error.captureStackTrace&&Error.
captureStackTrace(this,n)}static isStreamDestroyed(t){return t&&t.code==="STREAM_DESTROYED"}static isPrematureClose(t){return t&&
t.code==="PREMATURE_CLOSE"}static isAborted(t){return t&&t.code==="ABORTED"}static isBadArgument(t){return t&&t.code==="\
BAD_ARGUMENT"}get name(){return"StreamError"}static STREAM_DESTROYED(){return new b("Stream was destroyed","STREAM_DESTR\
OYED",b.STREAM_DESTROYED)}static PREMATURE_CLOSE(t="Premature close"){return new b(t,"PREMATURE_CLOSE",b.PREMATURE_CLOSE)}static ABORTED(){
return new b("Stream aborted","ABORTED",b.ABORTED)}static BAD_ARGUMENT(t="Bad argument"){return new b(t,"BAD_ARGUMENT",b.
BAD_ARGUMENT)}}});var Nt=p((Ar,ke)=>{var{EventEmitter:Fi}=Yt(),fe=_t(),Mi=re(),m=ae(),pt=typeof queueMicrotask>"u"?i=>global.process.nextTick(
i):queueMicrotask,f=(1<<29)-1,g=1,yt=2,T=4,V=8,ce=f^g,Ci=f^yt,Z=16,M=32,q=64,k=128,J=256,wt=512,D=1024,St=2048,Tt=4096,Rt=8192,
E=16384,A=32768,lt=65536,L=131072,de=J|wt,Wi=Z|lt,qi=q|Z,Gi=Tt|k,At=J|L,vi=f^Z,Hi=f^q,zi=f^(q|lt),ue=f^lt,Yi=f^J,Vi=f^(k|
Rt),Ki=f^D,le=f^de,_e=f^A,ji=f^M,pe=f^L,Qi=f^At,R=1<<18,W=2<<18,$=4<<18,O=8<<18,tt=16<<18,N=32<<18,xt=64<<18,C=128<<18,kt=256<<
18,I=512<<18,ht=1024<<18,Xi=f^(R|kt),Se=f^$,Zi=f^(R|I),Ji=f^tt,$i=f^O,xe=f^C,tn=f^W,me=f^ht,K=Z|R,Ee=f^K,Dt=E|N,y=T|V|yt,
x=y|g,be=y|Dt,en=Se&Hi,ot=C|A,nn=ot&Ee,ge=x|nn,rn=x|D|E,he=x|E|k,sn=x|D|k,an=x|Tt|k|Rt,un=x|Z|D|E|lt|L,ln=y|D|E,hn=M|x|A|
q,on=A|g,fn=x|I|N,cn=O|tt,ye=O|R,dn=O|tt|x|R,oe=x|R|O|ht,_n=$|R,pn=R|kt,Sn=x|I|ye|N,xn=tt|y|I|N,mn=W|x|C|$,En=I|N|y,it=Symbol.
asyncIterator||Symbol("asyncIterator"),nt=class{constructor(t,{highWaterMark:e=16384,map:n=null,mapWritable:r,byteLength:s,
byteLengthWritable:a}={}){this.stream=t,this.queue=new fe,this.highWaterMark=e,this.buffered=0,this.error=null,this.pipeline=
null,this.drains=null,this.byteLength=a||s||Ae,this.map=r||n,this.afterWrite=yn.bind(this),this.afterUpdateNextTick=Rn.bind(
this)}get ending(){return(this.stream._duplexState&I)!==0}get ended(){return(this.stream._duplexState&N)!==0}push(t){return(this.
stream._duplexState&En)!==0?!1:(this.map!==null&&(t=this.map(t)),this.buffered+=this.byteLength(t),this.queue.push(t),this.
buffered<this.highWaterMark?(this.stream._duplexState|=O,!0):(this.stream._duplexState|=cn,!1))}shift(){let t=this.queue.
shift();return this.buffered-=this.byteLength(t),this.buffered===0&&(this.stream._duplexState&=$i),t}end(t){typeof t=="f\
unction"?this.stream.once("finish",t):t!=null&&this.push(t),this.stream._duplexState=(this.stream._duplexState|I)&Se}autoBatch(t,e){
let n=[],r=this.stream;for(n.push(t);(r._duplexState&oe)===ye;)n.push(r._writableState.shift());if((r._duplexState&x)!==
0)return e(null);r._writev(n,e)}update(){let t=this.stream;t._duplexState|=W;do{for(;(t._duplexState&oe)===O;){let e=this.
shift();t._duplexState|=pn,t._write(e,this.afterWrite)}(t._duplexState&_n)===0&&this.updateNonPrimary()}while(this.continueUpdate()===
!0);t._duplexState&=tn}updateNonPrimary(){let t=this.stream;if((t._duplexState&Sn)===I){t._duplexState=t._duplexState|R,
t._final(gn.bind(this));return}if((t._duplexState&y)===T){(t._duplexState&ot)===0&&(t._duplexState|=K,t._destroy(we.bind(
this)));return}(t._duplexState&ge)===g&&(t._duplexState=(t._duplexState|K)&ce,t._open(Te.bind(this)))}continueUpdate(){return(this.
stream._duplexState&C)===0?!1:(this.stream._duplexState&=xe,!0)}updateCallback(){(this.stream._duplexState&mn)===$?this.
update():this.updateNextTick()}updateNextTick(){(this.stream._duplexState&C)===0&&(this.stream._duplexState|=C,(this.stream.
_duplexState&W)===0&&pt(this.afterUpdateNextTick))}},mt=class{constructor(t,{highWaterMark:e=16384,map:n=null,mapReadable:r,
byteLength:s,byteLengthReadable:a}={}){this.stream=t,this.queue=new fe,this.highWaterMark=e===0?1:e,this.buffered=0,this.
readAhead=e>0,this.error=null,this.pipeline=null,this.byteLength=a||s||Ae,this.map=r||n,this.pipeTo=null,this.afterRead=
wn.bind(this),this.afterUpdateNextTick=Tn.bind(this)}get ending(){return(this.stream._duplexState&D)!==0}get ended(){return(this.
stream._duplexState&E)!==0}pipe(t,e){if(this.pipeTo!==null)throw m.BAD_ARGUMENT("Can only pipe to one destination");if(typeof e!=
"function"&&(e=null),this.stream._duplexState|=wt,this.pipeTo=t,this.pipeline=new bt(this.stream,t,e),e&&this.stream.on(
"error",gt),X(t))t._writableState.pipeline=this.pipeline,e&&t.on("error",gt),t.on("finish",this.pipeline.finished.bind(this.
pipeline));else{let n=this.pipeline.done.bind(this.pipeline,t),r=this.pipeline.done.bind(this.pipeline,t,null);t.on("err\
or",n),t.on("close",r),t.on("finish",this.pipeline.finished.bind(this.pipeline))}t.on("drain",bn.bind(this)),this.stream.
emit("piping",t),t.emit("pipe",this.stream)}push(t){let e=this.stream;return t===null?(this.highWaterMark=0,e._duplexState=
(e._duplexState|D)&zi,!1):this.map!==null&&(t=this.map(t),t===null)?(e._duplexState&=ue,this.buffered<this.highWaterMark):
(this.buffered+=this.byteLength(t),this.queue.push(t),e._duplexState=(e._duplexState|k)&ue,this.buffered<this.highWaterMark)}shift(){
let t=this.queue.shift();return this.buffered-=this.byteLength(t),this.buffered===0&&(this.stream._duplexState&=Vi),t}unshift(t){
let e=[this.map!==null?this.map(t):t];for(;this.buffered>0;)e.push(this.shift());for(let n=0;n<e.length-1;n++){let r=e[n];
this.buffered+=this.byteLength(r),this.queue.push(r)}this.push(e[e.length-1])}read(){let t=this.stream;if((t._duplexState&
he)===k){let e=this.shift();return this.pipeTo!==null&&this.pipeTo.write(e)===!1&&(t._duplexState&=le),(t._duplexState&St)!==
0&&t.emit("data",e),e}return this.readAhead===!1&&(t._duplexState|=L,this.updateNextTick()),null}drain(){let t=this.stream;
for(;(t._duplexState&he)===k&&(t._duplexState&de)!==0;){let e=this.shift();this.pipeTo!==null&&this.pipeTo.write(e)===!1&&
(t._duplexState&=le),(t._duplexState&St)!==0&&t.emit("data",e)}}update(){let t=this.stream;t._duplexState|=M;do{for(this.
drain();this.buffered<this.highWaterMark&&(t._duplexState&un)===L;)t._duplexState|=Wi,t._read(this.afterRead),this.drain();
(t._duplexState&an)===Gi&&(t._duplexState|=Rt,t.emit("readable")),(t._duplexState&qi)===0&&this.updateNonPrimary()}while(this.
continueUpdate()===!0);t._duplexState&=ji}updateNonPrimary(){let t=this.stream;if((t._duplexState&sn)===D&&(t._duplexState=
(t._duplexState|E)&Ki,t.emit("end"),(t._duplexState&be)===Dt&&(t._duplexState|=T),this.pipeTo!==null&&this.pipeTo.end()),
(t._duplexState&y)===T){(t._duplexState&ot)===0&&(t._duplexState|=K,t._destroy(we.bind(this)));return}(t._duplexState&ge)===
g&&(t._duplexState=(t._duplexState|K)&ce,t._open(Te.bind(this)))}continueUpdate(){return(this.stream._duplexState&A)===0?
!1:(this.stream._duplexState&=_e,!0)}updateCallback(){(this.stream._duplexState&hn)===q?this.update():this.updateNextTick()}updateNextTickIfOpen(){
(this.stream._duplexState&on)===0&&(this.stream._duplexState|=A,(this.stream._duplexState&M)===0&&pt(this.afterUpdateNextTick))}updateNextTick(){
(this.stream._duplexState&A)===0&&(this.stream._duplexState|=A,(this.stream._duplexState&M)===0&&pt(this.afterUpdateNextTick))}},
Et=class{constructor(t){this.data=null,this.afterTransform=kn.bind(t),this.afterFinal=null}},bt=class{constructor(t,e,n){
this.from=t,this.to=e,this.afterPipe=n,this.error=null,this.pipeToFinished=!1}finished(){this.pipeToFinished=!0}done(t,e){
if(e&&(this.error=e),t===this.to&&(this.to=null,this.from!==null)){((this.from._duplexState&E)===0||!this.pipeToFinished)&&
this.from.destroy(this.error||m.PREMATURE_CLOSE("Writable stream closed"));return}if(t===this.from&&(this.from=null,this.
to!==null)){(t._duplexState&E)===0&&this.to.destroy(this.error||m.PREMATURE_CLOSE("Readable stream closed"));return}this.
afterPipe!==null&&this.afterPipe(this.error),this.to=this.from=this.afterPipe=null}};function bn(){this.stream._duplexState|=
wt,this.updateCallback()}function gn(i){let t=this.stream;i&&t.destroy(i),(t._duplexState&y)===0&&(t._duplexState|=N,t.emit(
"finish")),(t._duplexState&be)===Dt&&(t._duplexState|=T),t._duplexState&=Zi,(t._duplexState&W)===0?this.update():this.updateNextTick()}
function we(i){let t=this.stream;!i&&!m.isStreamDestroyed(this.error)&&(i=this.error),i&&t.emit("error",i),t._duplexState|=
V,t.emit("close");let e=t._readableState,n=t._writableState;if(e!==null&&e.pipeline!==null&&e.pipeline.done(t,i),n!==null){
for(;n.drains!==null&&n.drains.length>0;)n.drains.shift().resolve(!1);n.pipeline!==null&&n.pipeline.done(t,i)}}function yn(i){
let t=this.stream;i&&t.destroy(i),t._duplexState&=Xi,this.drains!==null&&An(this.drains),(t._duplexState&dn)===tt&&(t._duplexState&=
Ji,(t._duplexState&xt)===xt&&t.emit("drain")),this.updateCallback()}function wn(i){i&&this.stream.destroy(i),this.stream.
_duplexState&=vi,this.readAhead===!1&&(this.stream._duplexState&J)===0&&(this.stream._duplexState&=pe),this.updateCallback()}
function Tn(){(this.stream._duplexState&M)===0&&(this.stream._duplexState&=_e,this.update())}function Rn(){(this.stream.
_duplexState&W)===0&&(this.stream._duplexState&=xe,this.update())}function An(i){for(let t=0;t<i.length;t++)--i[t].writes===
0&&(i.shift().resolve(!0),t--)}function Te(i){let t=this.stream;i&&t.destroy(i),(t._duplexState&T)===0&&((t._duplexState&
rn)===0&&(t._duplexState|=q),(t._duplexState&fn)===0&&(t._duplexState|=$),t.emit("open")),t._duplexState&=Ee,t._writableState!==
null&&t._writableState.updateCallback(),t._readableState!==null&&t._readableState.updateCallback()}function kn(i,t){t!=null&&
this.push(t),this._writableState.afterWrite(i)}function Dn(i){this._readableState!==null&&(i==="data"&&(this._duplexState|=
St|At,this._readableState.updateNextTick()),i==="readable"&&(this._duplexState|=Tt,this._readableState.updateNextTick())),
this._writableState!==null&&i==="drain"&&(this._duplexState|=xt,this._writableState.updateNextTick())}var j=class extends Fi{constructor(t){
super(),this._duplexState=0,this._readableState=null,this._writableState=null,t&&(t.open&&(this._open=t.open),t.destroy&&
(this._destroy=t.destroy),t.predestroy&&(this._predestroy=t.predestroy),t.signal&&t.signal.addEventListener("abort",qn.bind(
this))),this.on("newListener",Dn)}_open(t){t(null)}_destroy(t){t(null)}_predestroy(){}get readable(){return this._readableState!==
null?!0:void 0}get writable(){return this._writableState!==null?!0:void 0}get destroyed(){return(this._duplexState&V)!==
0}get destroying(){return(this._duplexState&y)!==0}destroy(t){(this._duplexState&y)===0&&(t||(t=m.STREAM_DESTROYED()),this.
_duplexState=(this._duplexState|T)&en,this._readableState!==null&&(this._readableState.highWaterMark=0,this._readableState.
error=t),this._writableState!==null&&(this._writableState.highWaterMark=0,this._writableState.error=t),this._duplexState|=
yt,this._predestroy(),this._duplexState&=Ci,this._readableState!==null&&this._readableState.updateNextTick(),this._writableState!==
null&&this._writableState.updateNextTick())}},rt=class i extends j{constructor(t){super(t),this._duplexState|=g|N|L,this.
_readableState=new mt(this,t),t&&(this._readableState.readAhead===!1&&(this._duplexState&=pe),t.read&&(this._read=t.read),
t.eagerOpen&&this._readableState.updateNextTick(),t.encoding&&this.setEncoding(t.encoding))}static deferred(t,e){let n=new ut(
e);return t().then(r=>{if(r===null)return n.end();n.destroying||It(r,n,gt)}).catch(r=>n.destroy(r)),n}setEncoding(t){let e=new Mi(
t),n=this._readableState.map||Pn;return this._readableState.map=r,this;function r(s){let a=e.push(s);return a===""&&(s.byteLength!==
0||e.remaining>0)?null:n(a)}}_read(t){t(null)}pipe(t,e){return this._readableState.updateNextTick(),this._readableState.
pipe(t,e),t}read(){return this._readableState.updateNextTick(),this._readableState.read()}push(t){return this._readableState.
updateNextTickIfOpen(),this._readableState.push(t)}unshift(t){return this._readableState.updateNextTickIfOpen(),this._readableState.
unshift(t)}resume(){return this._duplexState|=At,this._readableState.updateNextTick(),this}pause(){return this._duplexState&=
this._readableState.readAhead===!1?Qi:Yi,this}static _fromAsyncIterator(t,e){let n,r=new i({...e,read(a){t.next().then(s).
then(a.bind(null,null)).catch(a)},predestroy(){n=t.return()},destroy(a){if(!n)return a(null);n.then(a.bind(null,null)).catch(
a)}});return r;function s(a){a.done?r.push(null):r.push(a.value)}}static from(t,e){if(Mn(t))return t;if(t[it])return this.
_fromAsyncIterator(t[it](),e);Array.isArray(t)||(t=t===void 0?[]:[t]);let n=0;return new i({...e,read(r){this.push(n===t.
length?null:t[n++]),r(null)}})}static isBackpressured(t){return(t._duplexState&ln)!==0||t._readableState.buffered>=t._readableState.
highWaterMark}static isPaused(t){return(t._duplexState&J)===0}[it](){let t=this,e=null,n=null,r=null;return this.on("err\
or",l=>{e=l}),this.on("readable",s),this.on("close",a),{[it](){return this},next(){return new Promise(function(l,d){n=l,
r=d;let S=t.read();S!==null?u(S):(t._duplexState&V)!==0&&u(null)})},return(){return w(null)},throw(l){return w(l)}};function s(){
n!==null&&u(t.read())}function a(){n!==null&&u(null)}function u(l){r!==null&&(e?r(e):l===null&&(t._duplexState&E)===0?r(
m.STREAM_DESTROYED()):n({value:l,done:l===null}),r=n=null)}function w(l){return t.destroy(l),new Promise((d,S)=>{if(t._duplexState&
V)return d({value:void 0,done:!0});t.once("close",function(){l?S(l):d({value:void 0,done:!0})})})}}},st=class extends j{constructor(t){
super(t),this._duplexState|=g|E,this._writableState=new nt(this,t),t&&(t.writev&&(this._writev=t.writev),t.write&&(this.
_write=t.write),t.final&&(this._final=t.final),t.eagerOpen&&this._writableState.updateNextTick())}cork(){this._duplexState|=
ht}uncork(){this._duplexState&=me,this._writableState.updateNextTick()}_writev(t,e){e(null)}_write(t,e){this._writableState.
autoBatch(t,e)}_final(t){t(null)}static isBackpressured(t){return(t._duplexState&xn)!==0}static drained(t){if(t.destroyed)
return Promise.resolve(!1);let e=t._writableState,r=(Gn(t)?Math.min(1,e.queue.length):e.queue.length)+(t._duplexState&kt?
1:0);return r===0?Promise.resolve(!0):(e.drains===null&&(e.drains=[]),new Promise(s=>{e.drains.push({writes:r,resolve:s})}))}write(t){
return this._writableState.updateNextTick(),this._writableState.push(t)}end(t){return this._writableState.updateNextTick(),
this._writableState.end(t),this}},Q=class extends rt{constructor(t){super(t),this._duplexState=g|this._duplexState&L,this.
_writableState=new nt(this,t),t&&(t.writev&&(this._writev=t.writev),t.write&&(this._write=t.write),t.final&&(this._final=
t.final))}cork(){this._duplexState|=ht}uncork(){this._duplexState&=me,this._writableState.updateNextTick()}_writev(t,e){
e(null)}_write(t,e){this._writableState.autoBatch(t,e)}_final(t){t(null)}write(t){return this._writableState.updateNextTick(),
this._writableState.push(t)}end(t){return this._writableState.updateNextTick(),this._writableState.end(t),this}},at=class extends Q{constructor(t){
super(t),this._transformState=new Et(this),t&&(t.transform&&(this._transform=t.transform),t.flush&&(this._flush=t.flush))}_write(t,e){
this._readableState.buffered>=this._readableState.highWaterMark?this._transformState.data=t:this._transform(t,this._transformState.
afterTransform)}_read(t){if(this._transformState.data!==null){let e=this._transformState.data;this._transformState.data=
null,t(null),this._transform(e,this._transformState.afterTransform)}else t(null)}destroy(t){super.destroy(t),this._transformState.
data!==null&&(this._transformState.data=null,this._transformState.afterTransform())}_transform(t,e){e(null,t)}_flush(t){
t(null)}_final(t){this._transformState.afterFinal=t,this._flush(In.bind(this))}},ut=class extends at{};function In(i,t){
let e=this._transformState.afterFinal;if(i)return e(i);t!=null&&this.push(t),this.push(null),e(null)}function Nn(...i){return new Promise(
(t,e)=>It(...i,n=>{if(n)return e(n);t()}))}function It(i,...t){let e=Array.isArray(i)?[...i,...t]:[i,...t],n=e.length&&typeof e[e.
length-1]=="function"?e.pop():null;if(e.length<2)throw m.BAD_ARGUMENT("Pipeline requires at least 2 streams");let r=e[0],
s=null,a=null;for(let l=1;l<e.length;l++)s=e[l],X(r)?r.pipe(s,w):(u(r,!0,l>1,w),r.pipe(s)),r=s;if(n){let l=!1,d=X(s)||!!(s.
_writableState&&s._writableState.autoDestroy);s.on("error",S=>{a===null&&(a=S)}),s.on("finish",()=>{l=!0,d||n(a)}),d&&s.
on("close",()=>n(a||(l?null:m.PREMATURE_CLOSE())))}return s;function u(l,d,S,c){l.on("error",c),l.on("close",_);function _(){
if(d&&l._readableState&&!l._readableState.ended||S&&l._writableState&&!l._writableState.ended)return c(m.PREMATURE_CLOSE())}}
function w(l){if(!(!l||a)){a=l;for(let d of e)d.destroy(l)}}}function Pn(i){return i}function Re(i){return!!i._readableState||
!!i._writableState}function X(i){return typeof i._duplexState=="number"&&Re(i)}function Ln(i){return!!i._readableState&&
i._readableState.ending}function On(i){return!!i._readableState&&i._readableState.ended}function Un(i){return!!i._writableState&&
i._writableState.ending}function Bn(i){return!!i._writableState&&i._writableState.ended}function Fn(i,t={}){let e=i._readableState&&
i._readableState.error||i._writableState&&i._writableState.error;return!t.all&&m.isStreamDestroyed(e)?null:e}function Mn(i){
return X(i)&&i.readable}function Cn(i){return(i._duplexState&g)!==g||(i._duplexState&T)===T||(i._duplexState&ot)!==0}function Wn(i){
return typeof i=="object"&&i!==null&&typeof i.byteLength=="number"}function Ae(i){return Wn(i)?i.byteLength:1024}function gt(){}
function qn(){this.destroy(m.ABORTED())}function Gn(i){return i._writev!==st.prototype._writev&&i._writev!==Q.prototype.
_writev}ke.exports={pipeline:It,pipelinePromise:Nn,isStream:Re,isStreamx:X,isEnding:Ln,isEnded:On,isFinishing:Un,isFinished:Bn,
isDisturbed:Cn,getStreamError:Fn,Stream:j,Writable:st,Readable:rt,Duplex:Q,Transform:at,PassThrough:ut}});var Ot=p(v=>{var h=F(),vn="0000000000000000000",Hn="7777777777777777777",ft=48,Ie=h.from([117,115,116,97,114,0]),zn=h.from(
[ft,ft]),Yn=h.from([117,115,116,97,114,32]),Vn=h.from([32,0]),Kn=4095,et=257,Lt=263;v.decodeLongPath=function(t,e){return G(
t,0,t.length,e)};v.encodePax=function(t){let e="";t.name&&(e+=Pt(" path="+t.name+`
`)),t.linkname&&(e+=Pt(" linkpath="+t.linkname+`
`));let n=t.pax;if(n)for(let r in n)e+=Pt(" "+r+"="+n[r]+`
`);return h.from(e)};v.decodePax=function(t){let e={};for(;t.length;){let n=0;for(;n<t.length&&t[n]!==32;)n++;let r=parseInt(
h.toString(t.subarray(0,n)),10);if(!r)return e;let s=h.toString(t.subarray(n+1,r-1)),a=s.indexOf("=");if(a===-1)return e;
e[s.slice(0,a)]=s.slice(a+1),t=t.subarray(r)}return e};v.encode=function(t){let e=h.alloc(512),n=t.name,r="";if(t.typeflag===
5&&n[n.length-1]!=="/"&&(n+="/"),h.byteLength(n)!==n.length)return null;for(;h.byteLength(n)>100;){let s=n.indexOf("/");
if(s===-1)return null;r+=r?"/"+n.slice(0,s):n.slice(0,s),n=n.slice(s+1)}return h.byteLength(n)>100||h.byteLength(r)>155||
t.linkname&&h.byteLength(t.linkname)>100?null:(h.write(e,n),h.write(e,U(t.mode&Kn,6),100),h.write(e,U(t.uid,6),108),h.write(
e,U(t.gid,6),116),De(t.size,e,124),De(Math.floor(t.mtime.getTime()/1e3)||0,e,136),e[156]=ft+Jn(t.type),t.linkname&&h.write(
e,t.linkname,157),h.copy(Ie,e,et),h.copy(zn,e,Lt),t.uname&&h.write(e,t.uname,265),t.gname&&h.write(e,t.gname,297),h.write(
e,U(t.devmajor||0,6),329),h.write(e,U(t.devminor||0,6),337),r&&h.write(e,r,345),h.write(e,U(Pe(e),6),148),e)};v.decode=function(t,e,n){
let r=t[156]===0?0:t[156]-ft,s=G(t,0,100,e),a=P(t,100,8),u=P(t,108,8),w=P(t,116,8),l=P(t,124,12),d=P(t,136,12),S=Zn(r),c=t[157]===
0?null:G(t,157,100,e),_=G(t,265,32),Y=G(t,297,32),Ve=P(t,329,8),Ke=P(t,337,8),Ht=Pe(t);if(Ht===256)return null;if(Ht!==P(
t,148,8))throw new Error("Invalid tar header. Maybe the tar is corrupted or it needs to be gunzipped?");if(jn(t))t[345]&&
(s=G(t,345,155,e)+"/"+s);else if(!Qn(t)){if(!n)throw new Error("Invalid tar header: unknown format.")}return r===0&&s&&s[s.
length-1]==="/"&&(r=5),{name:s,mode:a,uid:u,gid:w,size:l,byteOffset:0,mtime:new Date(1e3*d),type:S,linkname:c,uname:_,gname:Y,
devmajor:Ve,devminor:Ke,pax:null}};function jn(i){return h.equals(Ie,i.subarray(et,et+6))}function Qn(i){return h.equals(
Yn,i.subarray(et,et+6))&&h.equals(Vn,i.subarray(Lt,Lt+2))}function Xn(i,t,e){return typeof i!="number"?e:(i=~~i,i>=t?t:i>=
0||(i+=t,i>=0)?i:0)}function Zn(i){switch(i){case 0:return"file";case 1:return"link";case 2:return"symlink";case 3:return"\
character-device";case 4:return"block-device";case 5:return"directory";case 6:return"fifo";case 7:return"contiguous-file";case 72:
return"pax-header";case 55:return"pax-global-header";case 27:return"gnu-long-link-path";case 28:case 30:return"gnu-long-\
path"}return null}function Jn(i){switch(i){case"file":return 0;case"link":return 1;case"symlink":return 2;case"character\
-device":return 3;case"block-device":return 4;case"directory":return 5;case"fifo":return 6;case"contiguous-file":return 7;case"\
pax-header":return 72}return 0}function Ne(i,t,e,n){for(;e<n;e++)if(i[e]===t)return e;return n}function Pe(i){let t=256;
for(let e=0;e<148;e++)t+=i[e];for(let e=156;e<512;e++)t+=i[e];return t}function U(i,t){return i=i.toString(8),i.length>t?
Hn.slice(0,t)+" ":vn.slice(0,t-i.length)+i+" "}function $n(i,t,e){t[e]=i<0?255:128;for(let n=11;n>0;n--)t[e+n]=i&255,i=Math.
floor(i/256)}function De(i,t,e){i<0||i.toString(8).length>11?$n(i,t,e):h.write(t,U(i,11),e)}function tr(i){let t;if(i[0]===
128)t=!0;else if(i[0]===255)t=!1;else return null;let e=[],n;for(n=i.length-1;n>0;n--){let a=i[n];t?e.push(a):e.push(255-
a)}let r=0,s=e.length;for(n=0;n<s;n++)r+=e[n]*Math.pow(256,n);return t?r:-(r+1)}function P(i,t,e){if(i=i.subarray(t,t+e),
t=0,i[t]&128)return tr(i);{for(;t<i.length&&i[t]===32;)t++;let n=Xn(Ne(i,32,t,i.length),i.length,i.length);for(;t<n&&i[t]===
0;)t++;return n===t?0:parseInt(h.toString(i.subarray(t,n)),8)}}function G(i,t,e,n){return h.toString(i.subarray(t,Ne(i,0,
t,t+e)),n)}function Pt(i){let t=h.byteLength(i),e=Math.floor(Math.log(t)/Math.log(10))+1;return t+e>=Math.pow(10,e)&&e++,
t+e+i}});var Me=p((Dr,Fe)=>{var{Writable:er,Readable:ir,getStreamError:Oe}=Nt(),nr=_t(),Ue=F(),H=Ot(),rr=Ue.alloc(0),sr=4*1024*1024,
Bt=class{constructor(){this.buffered=0,this.shifted=0,this.queue=new nr,this._offset=0}push(t){this.buffered+=t.byteLength,
this.queue.push(t)}shiftFirst(t){return this.buffered===0?null:this._next(t)}shift(t){if(t>this.buffered)return null;if(t===
0)return rr;let e=this._next(t);if(t===e.byteLength)return e;let n=[e];for(;(t-=e.byteLength)>0;)e=this._next(t),n.push(
e);return Ue.concat(n)}_next(t){let e=this.queue.peek(),n=e.byteLength-this._offset;if(t>=n){let r=this._offset?e.subarray(
this._offset,e.byteLength):e;return this.queue.shift(),this._offset=0,this.buffered-=n,this.shifted+=n,r}return this.buffered-=
t,this.shifted+=t,e.subarray(this._offset,this._offset+=t)}},Ft=class extends ir{constructor(t,e,n){super(),this.header=
e,this.offset=n,this._parent=t,this.on("error",ct)}_read(t){this.header.size===0&&this.push(null),this._parent._stream===
this&&this._parent._update(),t(null)}_predestroy(){this._parent.destroy(Oe(this))}_detach(){this._parent._stream===this&&
(this._parent._stream=null,this._parent._missing=Be(this.header.size),this._parent._update())}_destroy(t){this._detach(),
t(null)}},Mt=class extends er{constructor(t){super(t),t||(t={}),this._buffer=new Bt,this._offset=0,this._header=null,this.
_stream=null,this._missing=0,this._longHeader=!1,this._callback=ct,this._locked=!1,this._updating=!1,this._finished=!1,this.
_pax=null,this._paxGlobal=null,this._gnuLongPath=null,this._gnuLongLinkPath=null,this._filenameEncoding=t.filenameEncoding||
"utf-8",this._allowUnknownFormat=!!t.allowUnknownFormat,this._unlockBound=this._unlock.bind(this)}_unlock(t){if(this._locked=
!1,t){this.destroy(t),this._continueWrite(t);return}this._update()}_consumeHeader(){if(this._locked)return!1;this._offset=
this._buffer.shifted;try{this._header=H.decode(this._buffer.shift(512),this._filenameEncoding,this._allowUnknownFormat)}catch(t){
return this._continueWrite(t),!1}if(!this._header)return!0;switch(this._header.byteOffset=this._buffer.shifted,this._header.
type){case"gnu-long-path":case"gnu-long-link-path":case"pax-global-header":case"pax-header":return this._longHeader=!0,this.
_missing=this._header.size,this._missing>sr?(this._continueWrite(new Error("Header exceeds max size")),!1):!0}return this.
_locked=!0,this._applyLongHeaders(),this._header.size>=0?this._header.size===0||this._header.type==="directory"?(this.emit(
"entry",this._header,this._createStream(),this._unlockBound),!0):(this._stream=this._createStream(),this._missing=this._header.
size,this.emit("entry",this._header,this._stream,this._unlockBound),!0):(this._continueWrite(new Error("Invalid header")),
!1)}_applyLongHeaders(){this._gnuLongPath&&(this._header.name=this._gnuLongPath,this._gnuLongPath=null),this._gnuLongLinkPath&&
(this._header.linkname=this._gnuLongLinkPath,this._gnuLongLinkPath=null),this._pax&&(this._pax.path&&(this._header.name=
this._pax.path),this._pax.linkpath&&(this._header.linkname=this._pax.linkpath),this._pax.size&&(this._header.size=parseInt(
this._pax.size,10)),this._header.pax=this._pax,this._pax=null)}_decodeLongHeader(t){switch(this._header.type){case"gnu-l\
ong-path":this._gnuLongPath=H.decodeLongPath(t,this._filenameEncoding);break;case"gnu-long-link-path":this._gnuLongLinkPath=
H.decodeLongPath(t,this._filenameEncoding);break;case"pax-global-header":this._paxGlobal=Ut(H.decodePax(t));break;case"p\
ax-header":this._pax=this._paxGlobal===null?Ut(H.decodePax(t)):Object.assign({},this._paxGlobal,Ut(H.decodePax(t)));break}}_consumeLongHeader(){
this._longHeader=!1,this._missing=Be(this._header.size);let t=this._buffer.shift(this._header.size);try{this._decodeLongHeader(
t)}catch(e){return this._continueWrite(e),!1}return!0}_consumeStream(){let t=this._buffer.shiftFirst(this._missing);if(t===
null)return!1;this._missing-=t.byteLength;let e=this._stream.push(t);return this._missing===0?(this._stream.push(null),e&&
this._stream._detach(),e&&this._locked===!1):e}_createStream(){return new Ft(this,this._header,this._offset)}_update(){if(this.
_updating)return;this._updating=!0;let t=this._consume();this._updating=!1,t&&this._continueWrite(null)}_consume(){for(;this.
_buffer.buffered>0&&!this.destroying;){if(this._missing>0){if(this._stream!==null){if(this._consumeStream()===!1)return!1;
continue}if(this._longHeader===!0){if(this._missing>this._buffer.buffered)break;if(this._consumeLongHeader()===!1)return!1;
continue}let t=this._buffer.shiftFirst(this._missing);t!==null&&(this._missing-=t.byteLength);continue}if(this._buffer.buffered<
512)break;if(this._stream!==null||this._consumeHeader()===!1)return!1}return!0}_continueWrite(t){let e=this._callback;this.
_callback=ct,e(t)}_write(t,e){this._callback=e,this._buffer.push(t),this._update()}_final(t){this._finished=this._missing===
0&&this._buffer.buffered===0,t(this._finished?null:new Error("Unexpected end of data"))}_predestroy(){this._continueWrite(
null)}_destroy(t){this._stream&&this._stream.destroy(Oe(this)),t(null)}[Symbol.asyncIterator](){let t=null,e=null,n=null,
r=null,s=null,a=this;return this.on("entry",l),this.on("error",c=>{t=c}),this.on("close",d),{[Symbol.asyncIterator](){return this},
next(){return new Promise(w)},return(){return S(null)},throw(c){return S(c)}};function u(c){if(!s)return;let _=s;s=null,
_(c)}function w(c,_){if(t)return _(t);if(r){c({value:r,done:!1}),r=null;return}e=c,n=_,u(null),a._finished&&e&&(e({value:void 0,
done:!0}),e=n=null)}function l(c,_,Y){s=Y,_.on("error",ct),e?(e({value:_,done:!1}),e=n=null):r=_}function d(){u(t),e&&(t?
n(t):e({value:void 0,done:!0}),e=n=null)}function S(c){return a.destroy(c),u(c),new Promise((_,Y)=>{if(a.destroyed)return _(
{value:void 0,done:!0});a.once("close",function(){c?Y(c):_({value:void 0,done:!0})})})}}};Fe.exports=function(t){return new Mt(
t)};function ct(){}function Ut(i){if(Le(i.path)||Le(i.linkpath))throw new Error("Invalid tar header: pax path contains a\
 null byte.");return i}function Le(i){return typeof i=="string"&&i.indexOf("\0")!==-1}function Be(i){return i&=511,i&&512-
i}});var We=p((Ir,Ct)=>{var Ce={S_IFMT:61440,S_IFDIR:16384,S_IFCHR:8192,S_IFBLK:24576,S_IFIFO:4096,S_IFLNK:40960};try{Ct.exports=
require("fs").constants||Ce}catch{Ct.exports=Ce}});var ze=p((Nr,He)=>{var{Readable:ar,Writable:ur,getStreamError:qe}=Nt(),B=F(),z=We(),dt=Ot(),lr=493,hr=420,Ge=B.alloc(1024),
qt=class extends ur{constructor(t,e,n){super({mapWritable:fr,eagerOpen:!0}),this.written=0,this.header=e,this._callback=
n,this._linkname=null,this._isLinkname=e.type==="symlink"&&!e.linkname,this._isVoid=e.type!=="file"&&e.type!=="contiguou\
s-file",this._finished=!1,this._pack=t,this._openCallback=null,this._pack._stream===null?this._pack._stream=this:this._pack.
_pending.push(this)}_open(t){this._openCallback=t,this._pack._stream===this&&this._continueOpen()}_continuePack(t){if(this.
_callback===null)return;let e=this._callback;this._callback=null,e(t)}_continueOpen(){this._pack._stream===null&&(this._pack.
_stream=this);let t=this._openCallback;if(this._openCallback=null,t!==null){if(this._pack.destroying)return t(new Error(
"pack stream destroyed"));if(this._pack._finalized)return t(new Error("pack stream is already finalized"));this._pack._stream=
this,this._isLinkname||this._pack._encode(this.header),this._isVoid&&!this._isLinkname&&(this._finish(),this._continuePack(
null)),t(null)}}_write(t,e){if(this._isLinkname)return this._linkname=this._linkname?B.concat([this._linkname,t]):t,e(null);
if(this._isVoid)return t.byteLength>0?e(new Error("No body allowed for this entry")):e();if(this.written+=t.byteLength,this.
_pack.push(t))return e();this._pack._drain=e}_finish(){this._finished||(this._finished=!0,this._isLinkname&&(this.header.
linkname=this._linkname?B.toString(this._linkname,"utf-8"):"",this._pack._encode(this.header)),ve(this._pack,this.header.
size),this._pack._done(this))}_final(t){if(this.written!==this.header.size)return t(new Error("Size mismatch"));this._finish(),
t(null)}_getError(){return qe(this)||new Error("tar entry destroyed")}_predestroy(){this._pack.destroy(this._getError())}_destroy(t){
this._pack._done(this),this._continuePack(this._finished?null:this._getError()),t()}},Gt=class extends ar{constructor(t){
super(t),this._drain=Wt,this._finalized=!1,this._finalizing=!1,this._pending=[],this._stream=null}entry(t,e,n){if(this._finalized||
this.destroying)throw new Error("already finalized or destroyed");typeof e=="function"&&(n=e,e=null),n||(n=Wt),(!t.size||
t.type==="symlink")&&(t.size=0),t.type||(t.type=or(t.mode)),t.mode||(t.mode=t.type==="directory"?lr:hr),t.uid||(t.uid=0),
t.gid||(t.gid=0),t.mtime||(t.mtime=new Date),typeof e=="string"&&(e=B.from(e));let r=new qt(this,t,n);return B.isBuffer(
e)?(t.size=e.byteLength,r.write(e),r.end(),r):(r._isVoid,r)}finalize(){if(this._stream||this._pending.length>0){this._finalizing=
!0;return}this._finalized||(this._finalized=!0,this.push(Ge),this.push(null))}_done(t){t===this._stream&&(this._stream=null,
this._finalizing&&this.finalize(),this._pending.length&&this._pending.shift()._continueOpen())}_encode(t){if(!t.pax){let e=dt.
encode(t);if(e){this.push(e);return}}this._encodePax(t)}_encodePax(t){let e=dt.encodePax({name:t.name,linkname:t.linkname,
pax:t.pax}),n={name:"PaxHeader",mode:t.mode,uid:t.uid,gid:t.gid,size:e.byteLength,mtime:t.mtime,type:"pax-header",linkname:t.
linkname&&"PaxHeader",uname:t.uname,gname:t.gname,devmajor:t.devmajor,devminor:t.devminor};this.push(dt.encode(n)),this.
push(e),ve(this,e.byteLength),n.size=t.size,n.type=t.type,this.push(dt.encode(n))}_doDrain(){let t=this._drain;this._drain=
Wt,t()}_predestroy(){let t=qe(this);for(this._stream&&this._stream.destroy(t);this._pending.length;){let e=this._pending.
shift();e.destroy(t),e._continueOpen()}this._doDrain()}_read(t){this._doDrain(),t()}};He.exports=function(t){return new Gt(
t)};function or(i){switch(i&z.S_IFMT){case z.S_IFBLK:return"block-device";case z.S_IFCHR:return"character-device";case z.
S_IFDIR:return"directory";case z.S_IFIFO:return"fifo";case z.S_IFLNK:return"symlink"}return"file"}function Wt(){}function ve(i,t){
t&=511,t&&i.push(Ge.subarray(0,512-t))}function fr(i){return B.isBuffer(i)?i:B.from(i)}});var Ye=p(vt=>{vt.extract=Me();vt.pack=ze()});exports["tar-stream"]=()=>Ye();
