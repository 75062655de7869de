var b=(o,n)=>()=>{try{return n||o((n={exports:{}}).exports,n),n.exports}catch(i){throw n=0,i}};var Ce=b((Lo,ye)=>{var jt,ae=()=>jt??=require("https"),Se=(o,n)=>ae()[n],Nt=(o,n)=>new(ae())(...n),Bt=(o,n,i)=>ae().default(
...i),Lt=()=>new Proxy({},{get:Se});ye.exports=new Proxy(function(){},{get:Se,construct:Nt,apply:Bt,getPrototypeOf:Lt})});var ce=b((Ho,ue)=>{var we=[],Ht=we.forEach,Ut=we.slice;ue.exports.extend=function(o){return Ht.call(Ut.call(arguments,1),
function(n){if(n)for(var i in n)o[i]=n[i]}),o};ue.exports.parseJSON=function(o){try{return JSON.parse(o)}catch{return null}}});var Oe=b((Te,$)=>{var Kt=Ce(),Vt=require("http"),fe=require("url"),ke=ce(),Uo=$.exports.maxRedirects=5,Pe={https:Kt,http:Vt};
for(W in Pe)A=function(){},A.prototype=Pe[W],A=new A,A.request=(function(o){return function(n,i,e){e=e||{};var s=typeof n==
"object"&&"maxRedirects"in n?n.maxRedirects:Te.maxRedirects,t=ke.extend({count:0,max:s,clientRequest:null,userCallback:i},
e);if(t.count>t.max){var r=new Error("Max redirects exceeded. To allow more redirects, pass options.maxRedirects propert\
y.");return t.clientRequest.emit("error",r),t.clientRequest}t.count++;var a;typeof n=="string"?a=n:a=fe.format(ke.extend(
{protocol:W},n));var u=Object.getPrototypeOf(o).request(n,p(a,t));t.clientRequest||(t.clientRequest=u);function p(c,l){return function(d){
if(d.statusCode<300||d.statusCode>399||!("location"in d.headers))return l.userCallback(d);var h=fe.resolve(c,d.headers.location),
S=fe.parse(h).protocol;return S=S.substr(0,S.length-1),$.exports[S].get(h,p(c,l),l)}}return u}})(A),A.get=(function(o){return function(n,i,e){
var s=o.request(n,i,e);return s.end(),s}})(A),$.exports[W]=A;var A,W});var _=b((Ko,Ee)=>{Ee.exports={}});var qe=b((Vo,xe)=>{xe.exports=E;var zt=require("util"),Ae=require("node:stream");zt.inherits(E,Ae.Duplex);function E(o,n,i){
var e=this;if(!(e instanceof E))return new E(o,n,i);Ae.Duplex.call(e,i),e._output=null,e.connect(o,n)}E.prototype.connect=
function(o,n){var i=this;i.req=o,i._output=n,i.emit("response",n),n.on("data",function(e){i.push(e)||i._output.pause()}),
n.on("end",function(){i.push(null)})};E.prototype._read=function(o){this._output&&this._output.resume()};E.prototype._write=
function(o,n,i){this.req.write(o,n),i()};E.prototype.end=function(o,n,i){return this._output.socket.destroySoon(),this.req.
end(o,n,i)};E.prototype.destroy=function(){this.req.destroy(),this._output.socket.destroy()};E.prototype.destroySoon=function(){
this.req.destroy(),this._output.socket.destroy()}});var Ie=b((zo,Fe)=>{var D=1e3,R=D*60,G=R*60,I=G*24,Jt=I*7,Mt=I*365.25;Fe.exports=function(o,n){n=n||{};var i=typeof o;if(i===
"string"&&o.length>0)return Wt(o);if(i==="number"&&isFinite(o))return n.long?Xt(o):$t(o);throw new Error("val is not a n\
on-empty string or a valid number. val="+JSON.stringify(o))};function Wt(o){if(o=String(o),!(o.length>100)){var n=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(o);if(n){var i=parseFloat(n[1]),e=(n[2]||"ms").toLowerCase();switch(e){case"years":case"year":case"yrs":case"yr":case"\
y":return i*Mt;case"weeks":case"week":case"w":return i*Jt;case"days":case"day":case"d":return i*I;case"hours":case"hour":case"\
hrs":case"hr":case"h":return i*G;case"minutes":case"minute":case"mins":case"min":case"m":return i*R;case"seconds":case"s\
econd":case"secs":case"sec":case"s":return i*D;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return i;default:
return}}}}function $t(o){var n=Math.abs(o);return n>=I?Math.round(o/I)+"d":n>=G?Math.round(o/G)+"h":n>=R?Math.round(o/R)+
"m":n>=D?Math.round(o/D)+"s":o+"ms"}function Xt(o){var n=Math.abs(o);return n>=I?X(o,n,I,"day"):n>=G?X(o,n,G,"hour"):n>=
R?X(o,n,R,"minute"):n>=D?X(o,n,D,"second"):o+" ms"}function X(o,n,i,e){var s=n>=i*1.5;return Math.round(o/i)+" "+e+(s?"s":
"")}});var le=b((Jo,_e)=>{function Qt(o){i.debug=i,i.default=i,i.coerce=u,i.disable=r,i.enable=s,i.enabled=a,i.humanize=Ie(),i.
destroy=p,Object.keys(o).forEach(c=>{i[c]=o[c]}),i.names=[],i.skips=[],i.formatters={};function n(c){let l=0;for(let d=0;d<
c.length;d++)l=(l<<5)-l+c.charCodeAt(d),l|=0;return i.colors[Math.abs(l)%i.colors.length]}i.selectColor=n;function i(c){
let l,d=null,h,S;function C(...y){if(!C.enabled)return;let T=C,J=Number(new Date),Dt=J-(l||J);T.diff=Dt,T.prev=l,T.curr=
J,l=J,y[0]=i.coerce(y[0]),typeof y[0]!="string"&&y.unshift("%O");let M=0;y[0]=y[0].replace(/%([a-zA-Z%])/g,(se,Rt)=>{if(se===
"%%")return"%";M++;let be=i.formatters[Rt];if(typeof be=="function"){let Gt=y[M];se=be.call(T,Gt),y.splice(M,1),M--}return se}),
i.formatArgs.call(T,y),(T.log||i.log).apply(T,y)}return C.namespace=c,C.useColors=i.useColors(),C.color=i.selectColor(c),
C.extend=e,C.destroy=i.destroy,Object.defineProperty(C,"enabled",{enumerable:!0,configurable:!1,get:()=>d!==null?d:(h!==
i.namespaces&&(h=i.namespaces,S=i.enabled(c)),S),set:y=>{d=y}}),typeof i.init=="function"&&i.init(C),C}function e(c,l){let d=i(
this.namespace+(typeof l>"u"?":":l)+c);return d.log=this.log,d}function s(c){i.save(c),i.namespaces=c,i.names=[],i.skips=
[];let l=(typeof c=="string"?c:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(let d of l)d[0]==="-"?i.skips.
push(d.slice(1)):i.names.push(d)}function t(c,l){let d=0,h=0,S=-1,C=0;for(;d<c.length;)if(h<l.length&&(l[h]===c[d]||l[h]===
"*"))l[h]==="*"?(S=h,C=d,h++):(d++,h++);else if(S!==-1)h=S+1,C++,d=C;else return!1;for(;h<l.length&&l[h]==="*";)h++;return h===
l.length}function r(){let c=[...i.names,...i.skips.map(l=>"-"+l)].join(",");return i.enable(""),c}function a(c){for(let l of i.
skips)if(t(c,l))return!1;for(let l of i.names)if(t(c,l))return!0;return!1}function u(c){return c instanceof Error?c.stack||
c.message:c}function p(){console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It w\
ill be removed in the next major version of `debug`.")}return i.enable(i.load()),i}_e.exports=Qt});var De=b((k,Q)=>{k.formatArgs=Yt;k.save=eo;k.load=to;k.useColors=Zt;k.storage=oo();k.destroy=(()=>{let o=!1;return()=>{o||
(o=!0,console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in t\
he next major version of `debug`."))}})();k.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC","#0066FF","#0099CC",
"#0099FF","#00CC00","#00CC33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3333FF","#3366CC",
"#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600FF","#6633CC",
"#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00","#99CC33","#CC0000","#CC0033","#CC0066",
"#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC3399","#CC33CC","#CC33FF","#CC6600","#CC6633","#CC9900",
"#CC9933","#CCCC00","#CCCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366",
"#FF3399","#FF33CC","#FF33FF","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function Zt(){if(typeof window<
"u"&&window.process&&(window.process.type==="renderer"||window.process.__nwjs))return!0;if(typeof navigator<"u"&&navigator.
userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))return!1;let o;return typeof document<"u"&&document.
documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||typeof window<"u"&&window.
console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&
(o=navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/))&&parseInt(o[1],10)>=31||typeof navigator<"u"&&navigator.userAgent&&
navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function Yt(o){if(o[0]=(this.useColors?"%c":"")+this.namespace+
(this.useColors?" %c":" ")+o[0]+(this.useColors?"%c ":" ")+"+"+Q.exports.humanize(this.diff),!this.useColors)return;let n="\
color: "+this.color;o.splice(1,0,n,"color: inherit");let i=0,e=0;o[0].replace(/%[a-zA-Z%]/g,s=>{s!=="%%"&&(i++,s==="%c"&&
(e=i))}),o.splice(e,0,n)}k.log=console.debug||console.log||(()=>{});function eo(o){try{o?k.storage.setItem("debug",o):k.
storage.removeItem("debug")}catch{}}function to(){let o;try{o=k.storage.getItem("debug")||k.storage.getItem("DEBUG")}catch{}
return!o&&typeof process<"u"&&"env"in process&&(o=process.env.DEBUG),o}function oo(){try{return localStorage}catch{}}Q.exports=
le()(k);var{formatters:ro}=Q.exports;ro.j=function(o){try{return JSON.stringify(o)}catch(n){return"[UnexpectedJSONParseE\
rror]: "+n.message}}});var Ge=b((w,Y)=>{var no=require("tty"),Z=require("util");w.init=lo;w.log=uo;w.formatArgs=so;w.save=co;w.load=fo;w.useColors=
io;w.destroy=Z.deprecate(()=>{},"Instance method `debug.destroy()` is deprecated and no longer does anything. It will be\
 removed in the next major version of `debug`.");w.colors=[6,2,3,4,5,1];try{let o=require("supports-color");o&&(o.stderr||
o).level>=2&&(w.colors=[20,21,26,27,32,33,38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,78,79,80,81,92,93,98,99,
112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,
200,201,202,203,204,205,206,207,208,209,214,215,220,221])}catch{}w.inspectOpts=Object.keys(process.env).filter(o=>/^debug_/i.
test(o)).reduce((o,n)=>{let i=n.substring(6).toLowerCase().replace(/_([a-z])/g,(s,t)=>t.toUpperCase()),e=process.env[n];
return/^(yes|on|true|enabled)$/i.test(e)?e=!0:/^(no|off|false|disabled)$/i.test(e)?e=!1:e==="null"?e=null:e=Number(e),o[i]=
e,o},{});function io(){return"colors"in w.inspectOpts?!!w.inspectOpts.colors:no.isatty(process.stderr.fd)}function so(o){
let{namespace:n,useColors:i}=this;if(i){let e=this.color,s="\x1B[3"+(e<8?e:"8;5;"+e),t=`  ${s};1m${n} \x1B[0m`;o[0]=t+o[0].
split(`
`).join(`
`+t),o.push(s+"m+"+Y.exports.humanize(this.diff)+"\x1B[0m")}else o[0]=ao()+n+" "+o[0]}function ao(){return w.inspectOpts.
hideDate?"":new Date().toISOString()+" "}function uo(...o){return process.stderr.write(Z.formatWithOptions(w.inspectOpts,
...o)+`
`)}function co(o){o?process.env.DEBUG=o:delete process.env.DEBUG}function fo(){return process.env.DEBUG}function lo(o){o.
inspectOpts={};let n=Object.keys(w.inspectOpts);for(let i=0;i<n.length;i++)o.inspectOpts[n[i]]=w.inspectOpts[n[i]]}Y.exports=
le()(w);var{formatters:Re}=Y.exports;Re.o=function(o){return this.inspectOpts.colors=this.useColors,Z.inspect(o,this.inspectOpts).
split(`
`).map(n=>n.trim()).join(" ")};Re.O=function(o){return this.inspectOpts.colors=this.useColors,Z.inspect(o,this.inspectOpts)}});var je=b((Mo,de)=>{typeof process>"u"||process.type==="renderer"||process.browser===!0||process.__nwjs?de.exports=De():de.
exports=Ge()});var Be=b((Wo,Ne)=>{var po=require("fs");Ne.exports=function(o,n,i){n=typeof n<"u"?n:`
`,i=typeof i<"u"?i:"utf8";var e=[],s=po.readFileSync(o,i);if(s.indexOf("-END CERTIFICATE-")<0||s.indexOf("-BEGIN CERTIFI\
CATE-")<0)throw Error("File does not contain 'BEGIN CERTIFICATE' or 'END CERTIFICATE'");s=s.split(n);var t=[],r,a;for(r=
0,a=s.length;r<a;r++){var u=s[r];u.length!==0&&(t.push(u),u.match(/-END CERTIFICATE-/)&&(e.push(t.join(n)),t=[]))}return e}});var Ve=b(($o,Ke)=>{var mo=require("querystring"),ho=Oe(),te=require("fs"),H=require("path"),L=require("url"),go=_(),vo=qe(),
ee=je()("modem"),He=ce(),bo=require("util"),So=Be(),Ue=require("os"),yo=Ue.type()==="Windows_NT",Co=require("stream"),wo=function(){
var o,n={};if(!process.env.DOCKER_HOST)n.socketPath=yo?"//./pipe/docker_engine":Le;else if(process.env.DOCKER_HOST.indexOf(
"unix://")===0)n.socketPath=process.env.DOCKER_HOST.substring(7)||Le;else if(process.env.DOCKER_HOST.indexOf("npipe://")===
0)n.socketPath=process.env.DOCKER_HOST.substring(8)||"//./pipe/docker_engine";else{var i=process.env.DOCKER_HOST;i.indexOf(
"//")<0&&(i="tcp://"+i);try{o=new L.URL(i)}catch{throw new Error("DOCKER_HOST env variable should be something like tcp:\
//localhost:1234")}n.port=o.port,process.env.DOCKER_TLS_VERIFY==="1"||n.port==="2376"?n.protocol="https":o.protocol==="s\
sh:"?(n.protocol="ssh",n.username=o.username,n.sshOptions={agent:process.env.SSH_AUTH_SOCK}):n.protocol="http",process.env.
DOCKER_PATH_PREFIX?n.pathPrefix=process.env.DOCKER_PATH_PREFIX:n.pathPrefix="/",n.host=o.hostname,process.env.DOCKER_CERT_PATH&&
(n.ca=So(H.join(process.env.DOCKER_CERT_PATH,"ca.pem")),n.cert=te.readFileSync(H.join(process.env.DOCKER_CERT_PATH,"cert\
.pem")),n.key=te.readFileSync(H.join(process.env.DOCKER_CERT_PATH,"key.pem"))),process.env.DOCKER_CLIENT_TIMEOUT&&(n.timeout=
parseInt(process.env.DOCKER_CLIENT_TIMEOUT,10))}return n},Le=function(){return new Promise(function(o){var n=H.join(Ue.homedir(),
".docker","run","docker.sock");te.access(n,function(i){o(i?"/var/run/docker.sock":n)})})},q=function(o){var n=wo(),i=Object.
assign({},n,o);this.host=i.host,this.host||(this.socketPath=i.socketPath),this.port=i.port,this.pathPrefix=i.pathPrefix,
this.username=i.username,this.password=i.password,this.version=i.version,this.key=i.key,this.cert=i.cert,this.ca=i.ca,this.
timeout=i.timeout,this.connectionTimeout=i.connectionTimeout,this.checkServerIdentity=i.checkServerIdentity,this.agent=i.
agent,this.headers=i.headers||{},this.sshOptions=Object.assign({},o?o.sshOptions:{},n.sshOptions),this.sshOptions.agentForward===
void 0&&(this.sshOptions.agentForward=i.agentForward),this.key&&this.cert&&this.ca&&(this.protocol="https"),this.protocol=
i.protocol||this.protocol||"http"};q.prototype.dial=function(o,n){var i,e,s;if(o.options&&(i=o.options),i&&i.authconfig&&
delete i.authconfig,i&&i.abortSignal&&delete i.abortSignal,this.version&&(o.path="/"+this.version+o.path),this.host){var t=L.
parse(this.host);e=L.format({protocol:t.protocol||this.protocol,hostname:t.hostname||this.host,port:this.port,pathname:t.
pathname||this.pathPrefix}),e=L.resolve(e,o.path)}else e=o.path;o.path.indexOf("?")!==-1&&(i&&Object.keys(i).length>0?e+=
this.buildQuerystring(i._query||i):e=e.substring(0,e.length-1));var r={path:e,method:o.method,headers:o.headers||Object.
assign({},this.headers),key:this.key,cert:this.cert,ca:this.ca};if(this.checkServerIdentity&&(r.checkServerIdentity=this.
checkServerIdentity),this.agent&&(r.agent=this.agent),o.authconfig&&(r.headers["X-Registry-Auth"]=o.authconfig.key||o.authconfig.
base64||Buffer.from(JSON.stringify(o.authconfig)).toString("base64").replace(/\+/g,"-").replace(/\//g,"_")),o.registryconfig&&
(r.headers["X-Registry-Config"]=o.registryconfig.base64||Buffer.from(JSON.stringify(o.registryconfig)).toString("base64")),
o.abortSignal&&(r.signal=o.abortSignal),o.file?(typeof o.file=="string"?s=te.createReadStream(H.resolve(o.file)):s=o.file,
r.headers["Content-Type"]=o?.headers?.["Content-Type"]??"application/tar"):i&&o.method==="POST"&&(s=JSON.stringify(i._body||
i),o.allowEmpty||s!=="{}"&&s!=='""'?r.headers["Content-Type"]=o?.headers?.["Content-Type"]??"application/json":s=void 0),
typeof s=="string"?r.headers["Content-Length"]=Buffer.byteLength(s):Buffer.isBuffer(s)===!0?r.headers["Content-Length"]=
s.length:(r.method==="PUT"||o.hijack||o.openStdin)&&(r.headers["Transfer-Encoding"]="chunked"),o.hijack&&(r.headers.Connection=
"Upgrade",r.headers.Upgrade=r.headers.Upgrade??"tcp"),this.socketPath)this.getSocketPath().then(u=>{r.socketPath=u,this.
buildRequest(r,o,s,n)});else{var a=L.parse(e);r.hostname=a.hostname,r.port=a.port,r.path=a.path,this.buildRequest(r,o,s,
n)}};q.prototype.getSocketPath=function(){if(this.socketPath){if(this.socketPathCache)return Promise.resolve(this.socketPathCache);
var o=typeof this.socketPath=="function"?this.socketPath():this.socketPath;return this.socketPathCache=o,Promise.resolve(
o)}};q.prototype.buildRequest=function(o,n,i,e){var s=this,t,r=!1,a=s.protocol==="ssh"?Object.assign(o,{agent:go(Object.
assign({},s.sshOptions,{host:s.host,port:s.port,username:s.username,password:s.password})),protocol:"http:"}):o,u=null;try{
u=ho[s.protocol==="ssh"?"http":s.protocol].request(a,function(){})}catch(p){e(p);return}ee("Sending: %s",bo.inspect(o,{showHidden:!0,
depth:null})),s.connectionTimeout&&(t=setTimeout(function(){ee("Connection Timeout of %s ms exceeded",s.connectionTimeout),
u.destroy()},s.connectionTimeout)),s.timeout&&(u.setTimeout(s.timeout),u.on("timeout",function(){ee("Timeout of %s ms ex\
ceeded",s.timeout),u.destroy()})),n.hijack===!0&&(clearTimeout(t),u.on("upgrade",function(p,c,l){if(r===!1)return r=!0,l.
length>0&&c.unshift(l),e(null,c)})),u.on("connect",function(){clearTimeout(t)}),u.on("disconnect",function(){clearTimeout(
t)}),u.on("response",function(p){if(clearTimeout(t),n.isStream===!0)r===!1&&(r=!0,s.buildPayload(null,n.isStream,n.statusCodes,
n.openStdin,u,p,null,e));else{o.signal!=null&&Co.addAbortSignal(o.signal,p);var c=[];p.on("data",function(l){c.push(l)}),
p.on("end",function(){var l=Buffer.concat(c),d=l.toString();ee("Received: %s",d);var h=He.parseJSON(d)||l;r===!1&&(r=!0,
s.buildPayload(null,n.isStream,n.statusCodes,!1,u,p,h,e))})}}),u.on("error",function(p){clearTimeout(t),r===!1&&(r=!0,s.
buildPayload(p,n.isStream,n.statusCodes,!1,{},{},null,e))}),typeof i=="string"||Buffer.isBuffer(i)?u.write(i):i&&(i.on("\
error",function(p){u.destroy(p)}),i.pipe(u)),!n.openStdin&&(typeof i=="string"||i===void 0||Buffer.isBuffer(i))&&u.end()};
q.prototype.buildPayload=function(o,n,i,e,s,t,r,a){if(o)return a(o,null);i[t.statusCode]!==!0?u(n,t,r,function(p,c){if(p)
return a(p,null);var l=new Error("(HTTP code "+t.statusCode+") "+(i[t.statusCode]||"unexpected")+" - "+(c.message||c.error||
c)+" ");l.reason=i[t.statusCode],l.statusCode=t.statusCode,l.json=r,a(l,null)}):e?a(null,new vo(s,t)):n?a(null,t):a(null,
r);function u(p,c,l,d){var h="",S=!1;p?(c.on("data",function(y){h+=y}),c.on("error",function(y){C(y,null)}),c.on("end",function(){
C(null,He.parseJSON(h)||h)})):d(null,l);function C(y,T){S===!1&&(y?d(y):d(null,T)),S=!0}}};q.prototype.demuxStream=function(o,n,i){
var e=null,s=null,t=Buffer.from("");function r(u){if(u&&(t=Buffer.concat([t,u])),e===null){if(t.length>=8){var p=a(8),c=p.
readUInt8(0),l=p.readUInt32BE(4);if(c!==0&&c!==1&&c!==2){var d=Buffer.concat([p,t]);n.write(d),t=Buffer.from(""),e=null,
s=null,o.removeListener("data",r),o.on("data",function(S){n.write(S)});return}e=c,s=l,r()}}else if(t.length>=s){var h=a(
s);e===1?n.write(h):i.write(h),e=null,s=null,r()}}function a(u){var p=t.subarray(0,u);return t=Buffer.from(t.subarray(u,
t.length)),p}o.on("data",r)};q.prototype.followProgress=function(o,n,i){var e="",s=[],t=!1;o.on("data",r),o.on("error",a),
o.on("end",u),o.on("close",u);function r(p){e+=p.toString(),c();function c(){for(var d;(d=e.indexOf(`
`))>=0;){if(d==0){e=e.slice(1);continue}l(e.slice(0,d)),e=e.slice(d+1)}}function l(d){if(d[d.length-1]=="\r"&&(d=d.substr(
0,d.length-1)),d.length>0){var h=JSON.parse(d);s.push(h),i&&i(h)}}}function a(p){t=!0,o.removeListener("data",r),o.removeListener(
"error",a),o.removeListener("end",u),o.removeListener("close",u),n(p,s)}function u(){t||n(null,s),t=!0}};q.prototype.buildQuerystring=
function(o){var n={};return Object.keys(o).map(function(i,e){o[i]&&typeof o[i]=="object"&&!Array.isArray(o[i])?n[i]=JSON.
stringify(o[i]):n[i]=o[i]}),mo.stringify(n)};Ke.exports=q});var Me=b((Xo,Je)=>{var ko,pe=()=>ko??=require("zlib"),ze=(o,n)=>pe()[n],Po=(o,n)=>new(pe())(...n),To=(o,n,i)=>pe().default(
...i),Oo=()=>new Proxy({},{get:ze});Je.exports=new Proxy(function(){},{get:ze,construct:Po,apply:To,getPrototypeOf:Oo})});var P=b((Qo,j)=>{var Eo=_(),Ao=require("fs"),xo=require("path"),qo=_(),Fo=Me(),We=[],Io=We.forEach,_o=We.slice;j.exports.
extend=function(o){return Io.call(_o.call(arguments,1),function(n){if(n)for(var i in n)o[i]=n[i]}),o};j.exports.processArgs=
function(o,n,i){return!n&&typeof o=="function"&&(n=o,o=null),{callback:n,opts:j.exports.extend({},i,o)}};j.exports.parseRepositoryTag=
function(o){var n,i=o.indexOf("@"),e=o.lastIndexOf(":");if(i>=0)n=i;else if(e>=0)n=e;else return{repository:o};var s=o.slice(
n+1);return s.indexOf("/")===-1?{repository:o.slice(0,n),tag:s}:{repository:o}};j.exports.prepareBuildContext=function(o,n){
o&&o.context?Ao.readFile(xo.join(o.context,".dockerignore"),(i,e)=>{let s,t;i||(t=Eo({ignorecase:!1}).add(e.toString()).
createFilter(),s=p=>!t(p));let r=o.src.slice()||[],a=qo.pack(o.context,{entries:t?r.filter(t):r,ignore:s});n(a.pipe(Fo.createGzip()))}):
n(o)}});var he=b((Zo,$e)=>{var me=P(),U=function(o,n){this.modem=o,this.id=n};U.prototype[require("util").inspect.custom]=function(){
return this};U.prototype.start=function(o,n){var i=this,e=me.processArgs(o,n),s={path:"/exec/"+this.id+"/start",method:"\
POST",abortSignal:e.opts.abortSignal,isStream:!0,allowEmpty:!0,hijack:e.opts.hijack,openStdin:e.opts.stdin,statusCodes:{
200:!0,204:!0,404:"no such exec",409:"container stopped/paused",500:"container not running"},options:e.opts};if(e.callback===
void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(
s,function(t,r){if(t)return e.callback(t,r);e.callback(t,r)})};U.prototype.resize=function(o,n){var i=this,e=me.processArgs(
o,n),s={path:"/exec/"+this.id+"/resize?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such e\
xec",500:"container not running"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.
dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){if(t)return e.callback(t,r);e.callback(t,
r)})};U.prototype.inspect=function(o,n){var i=this,e=me.processArgs(o,n),s={path:"/exec/"+this.id+"/json",method:"GET",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,404:"no such exec",500:"server error"}};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){if(t)return e.
callback(t,r);e.callback(t,r)})};$e.exports=U});var Ze=b((er,Qe)=>{var Yo=P().extend,Xe=he(),v=P(),g=function(o,n){this.modem=o,this.id=n,this.defaultOptions={top:{},start:{},
commit:{},stop:{},pause:{},unpause:{},restart:{},resize:{},attach:{},remove:{},copy:{},kill:{},exec:{},rename:{},log:{},
stats:{},getArchive:{},infoArchive:{},putArchive:{},update:{},wait:{}}};g.prototype[require("util").inspect.custom]=function(){
return this};g.prototype.inspect=function(o,n){var i=this,e=v.processArgs(o,n),s={path:"/containers/"+this.id+"/json?",method:"\
GET",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such container",500:"server error"}};if(e.
callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.
modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.rename=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.
rename),s={path:"/containers/"+this.id+"/rename?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,
404:"no such container",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.update=
function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.update),s={path:"/containers/"+this.id+"/update",method:"\
POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,400:"bad parameter",404:"no such container",500:"server \
error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.top=function(o,n){var i=this,e=v.
processArgs(o,n,this.defaultOptions.top),s={path:"/containers/"+this.id+"/top?",method:"GET",abortSignal:e.opts.abortSignal,
statusCodes:{200:!0,404:"no such container",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};g.prototype.changes=function(o,n){var i=this,e=v.processArgs(o,n),s={path:"/containers/"+this.id+"/changes",method:"\
GET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such container",500:"server error"}};if(e.callback===void 0)
return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){
e.callback(t,r)})};g.prototype.listCheckpoint=function(o,n){var i=this,e=v.processArgs(o,n),s={path:"/containers/"+this.
id+"/checkpoints?",method:"GET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such container",500:"server e\
rror"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)
return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.deleteCheckpoint=function(o,n,i){var e=this,
s=v.processArgs(n,i),t={path:"/containers/"+this.id+"/checkpoints/"+o+"?",method:"DELETE",abortSignal:s.opts.abortSignal,
statusCodes:{200:!0,204:!0,404:"no such container",500:"server error"},options:s.opts};if(s.callback===void 0)return new this.
modem.Promise(function(r,a){e.modem.dial(t,function(u,p){if(u)return a(u);r(p)})});this.modem.dial(t,function(r,a){s.callback(
r,a)})};g.prototype.createCheckpoint=function(o,n){var i=this,e=v.processArgs(o,n),s={path:"/containers/"+this.id+"/chec\
kpoints",method:"POST",abortSignal:e.opts.abortSignal,allowEmpty:!0,statusCodes:{200:!0,201:!0,204:!0,404:"no such conta\
iner",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(
s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.export=function(o,n){
var i=this,e=v.processArgs(o,n),s={path:"/containers/"+this.id+"/export",method:"GET",abortSignal:e.opts.abortSignal,isStream:!0,
statusCodes:{200:!0,404:"no such container",500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.start=
function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.start),s={path:"/containers/"+this.id+"/start?",method:"\
POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,304:"container already started",404:"no such container",
500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.pause=function(o,n){var i=this,
e=v.processArgs(o,n,this.defaultOptions.pause),s={path:"/containers/"+this.id+"/pause",method:"POST",abortSignal:e.opts.
abortSignal,statusCodes:{200:!0,204:!0,500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};g.prototype.unpause=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.unpause),s={path:"/containe\
rs/"+this.id+"/unpause",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,404:"no such container",
500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.exec=function(o,n){var i=this,e=v.
processArgs(o,n,this.defaultOptions.exec),s={path:"/containers/"+this.id+"/exec",method:"POST",abortSignal:e.opts.abortSignal,
statusCodes:{200:!0,201:!0,404:"no such container",409:"container stopped/paused",500:"server error"},options:e.opts};if(e.
callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(new Xe(i.modem,
u.Id))})});this.modem.dial(s,function(t,r){if(t)return e.callback(t,r);e.callback(t,new Xe(i.modem,r.Id))})};g.prototype.
commit=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.commit);e.opts.container=this.id;var s={path:"/c\
ommit?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,201:!0,404:"no such container",500:"server erro\
r"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)
return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.stop=function(o,n){var i=this,e=v.processArgs(
o,n,this.defaultOptions.stop),s={path:"/containers/"+this.id+"/stop?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,204:!0,304:"container already stopped",404:"no such container",500:"server error"},options:e.opts};if(e.callback===
void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(
s,function(t,r){e.callback(t,r)})};g.prototype.restart=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.
restart),s={path:"/containers/"+this.id+"/restart?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,
404:"no such container",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.kill=
function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.kill),s={path:"/containers/"+this.id+"/kill?",method:"P\
OST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,404:"no such container",500:"server error"},options:e.opts};
if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});
this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.resize=function(o,n){var i=this,e=v.processArgs(o,n,this.
defaultOptions.resize),s={path:"/containers/"+this.id+"/resize?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,400:"bad parameter",404:"no such container",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};g.prototype.attach=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.attach),s={path:"/containers\
/"+this.id+"/attach?",method:"POST",abortSignal:e.opts.abortSignal,isStream:!0,hijack:e.opts.hijack,openStdin:e.opts.stdin,
statusCodes:{200:!0,404:"no such container",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};g.prototype.wait=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.wait),s={path:"/containers/"+this.
id+"/wait?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,400:"bad parameter",404:"no such container",
500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.remove=function(o,n){var i=this,
e=v.processArgs(o,n,this.defaultOptions.remove),s={path:"/containers/"+this.id+"?",method:"DELETE",abortSignal:e.opts.abortSignal,
statusCodes:{200:!0,204:!0,400:"bad parameter",404:"no such container",500:"server error"},options:e.opts};if(e.callback===
void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(
s,function(t,r){e.callback(t,r)})};g.prototype.copy=function(o,n){var i=this;console.log("container.copy is deprecated s\
ince Docker v1.8.x");var e=v.processArgs(o,n,this.defaultOptions.copy),s={path:"/containers/"+this.id+"/copy",method:"PO\
ST",abortSignal:e.opts.abortSignal,isStream:!0,statusCodes:{200:!0,404:"no such container",500:"server error"},options:e.
opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(
u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.getArchive=function(o,n){var i=this,e=v.processArgs(
o,n,this.defaultOptions.getArchive),s={path:"/containers/"+this.id+"/archive?",method:"GET",abortSignal:e.opts.abortSignal,
isStream:!0,statusCodes:{200:!0,400:"client error, bad parameters",404:"no such container",500:"server error"},options:e.
opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(
u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.infoArchive=function(o,n){var i=this,e=v.processArgs(
o,n,this.defaultOptions.infoArchive),s={path:"/containers/"+this.id+"/archive?",method:"HEAD",abortSignal:e.opts.abortSignal,
isStream:!0,statusCodes:{200:!0,400:"client error, bad parameters",404:"no such container",500:"server error"},options:e.
opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(
u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};g.prototype.putArchive=function(o,n,i){var e=this,s=v.processArgs(
n,i,this.defaultOptions.putArchive),t={path:"/containers/"+this.id+"/archive?",method:"PUT",file:o,abortSignal:s.opts.abortSignal,
statusCodes:{200:!0,400:"client error, bad parameters",403:"client error, permission denied",404:"no such container",500:"\
server error"},options:s.opts};if(s.callback===void 0)return new this.modem.Promise(function(r,a){e.modem.dial(t,function(u,p){
if(u)return a(u);r(p)})});this.modem.dial(t,function(r,a){s.callback(r,a)})};g.prototype.logs=function(o,n){var i=this,e=v.
processArgs(o,n,this.defaultOptions.log),s={path:"/containers/"+this.id+"/logs?",method:"GET",abortSignal:e.opts.abortSignal,
isStream:e.opts.follow||!1,statusCodes:{200:!0,404:"no such container",500:"server error"},options:e.opts};if(e.callback===
void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(
s,function(t,r){e.callback(t,r)})};g.prototype.stats=function(o,n){var i=this,e=v.processArgs(o,n,this.defaultOptions.stats),
s=!0;e.opts.stream===!1&&(s=!1);var t={path:"/containers/"+this.id+"/stats?",method:"GET",abortSignal:e.opts.abortSignal,
isStream:s,statusCodes:{200:!0,404:"no such container",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.
modem.Promise(function(r,a){i.modem.dial(t,function(u,p){if(u)return a(u);r(p)})});this.modem.dial(t,function(r,a){e.callback(
r,a)})};Qe.exports=g});var et=b((tr,Ye)=>{var oe=P(),x=function(o,n){this.modem=o,this.name=n};x.prototype[require("util").inspect.custom]=function(){
return this};x.prototype.inspect=function(s,n){var i=oe.processArgs(s,n),e=this,s={path:"/images/"+this.name+"/json",method:"\
GET",options:i.opts,statusCodes:{200:!0,404:"no such image",500:"server error"}};if(i.callback===void 0)return new this.
modem.Promise(function(t,r){e.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){if(t)
return i.callback(t,r);i.callback(t,r)})};x.prototype.distribution=function(o,n){var i=oe.processArgs(o,n),e=this,s={path:"\
/distribution/"+this.name+"/json",method:"GET",statusCodes:{200:!0,401:"no such image",500:"server error"},authconfig:i.
opts?i.opts.authconfig:void 0};if(i.callback===void 0)return new this.modem.Promise(function(t,r){e.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){if(t)return i.callback(t,r);i.callback(t,r)})};x.prototype.history=
function(o){var n=this,i={path:"/images/"+this.name+"/history",method:"GET",statusCodes:{200:!0,404:"no such image",500:"\
server error"}};if(o===void 0)return new this.modem.Promise(function(e,s){n.modem.dial(i,function(t,r){if(t)return s(t);
e(r)})});this.modem.dial(i,function(e,s){if(e)return o(e,s);o(e,s)})};x.prototype.get=function(o){var n=this,i={path:"/i\
mages/"+this.name+"/get",method:"GET",isStream:!0,statusCodes:{200:!0,500:"server error"}};if(o===void 0)return new this.
modem.Promise(function(e,s){n.modem.dial(i,function(t,r){if(t)return s(t);e(r)})});this.modem.dial(i,function(e,s){if(e)
return o(e,s);o(e,s)})};x.prototype.push=function(o,n,i){var e=this,s=oe.processArgs(o,n),t=!0;s.opts.stream===!1&&(t=!1);
var r={path:"/images/"+this.name+"/push?",method:"POST",options:s.opts,authconfig:s.opts.authconfig||i,abortSignal:s.opts.
abortSignal,isStream:t,statusCodes:{200:!0,404:"no such image",500:"server error"}};if(delete r.options.authconfig,n===void 0)
return new this.modem.Promise(function(a,u){e.modem.dial(r,function(p,c){if(p)return u(p);a(c)})});this.modem.dial(r,function(a,u){
n(a,u)})};x.prototype.tag=function(o,n){var i=this,e={path:"/images/"+this.name+"/tag?",method:"POST",options:o,abortSignal:o&&
o.abortSignal,statusCodes:{200:!0,201:!0,400:"bad parameter",404:"no such image",409:"conflict",500:"server error"}};if(n===
void 0)return new this.modem.Promise(function(s,t){i.modem.dial(e,function(r,a){if(r)return t(r);s(a)})});this.modem.dial(
e,function(s,t){n(s,t)})};x.prototype.remove=function(o,n){var i=this,e=oe.processArgs(o,n),s={path:"/images/"+this.name+
"?",method:"DELETE",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such image",409:"conflict",500:"server er\
ror"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)
return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};Ye.exports=x});var rt=b((or,ot)=>{var tt=P(),re=function(o,n){this.modem=o,this.name=n};re.prototype[require("util").inspect.custom]=function(){
return this};re.prototype.inspect=function(o,n){var i=this,e=tt.processArgs(o,n),s={path:"/volumes/"+this.name,method:"G\
ET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such volume",500:"server error"}};if(e.callback===void 0)
return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){
e.callback(t,r)})};re.prototype.remove=function(o,n){var i=this,e=tt.processArgs(o,n),s={path:"/volumes/"+this.name,method:"\
DELETE",abortSignal:e.opts.abortSignal,statusCodes:{204:!0,404:"no such volume",409:"conflict",500:"server error"},options:e.
opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(
u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};ot.exports=re});var it=b((rr,nt)=>{var ne=P(),N=function(o,n){this.modem=o,this.id=n};N.prototype[require("util").inspect.custom]=function(){
return this};N.prototype.inspect=function(s,n){var i=this,e=ne.processArgs(s,n),s={path:"/networks/"+this.id+"?",method:"\
GET",statusCodes:{200:!0,404:"no such network",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};N.prototype.remove=function(o,n){var i=this,e=ne.processArgs(o,n),s={path:"/networks/"+this.id,method:"DELETE",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,204:!0,404:"no such network",409:"conflict",500:"server error"},options:e.opts};if(e.
callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.
modem.dial(s,function(t,r){e.callback(t,r)})};N.prototype.connect=function(o,n){var i=this,e=ne.processArgs(o,n),s={path:"\
/networks/"+this.id+"/connect",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,201:!0,404:"network or c\
ontainer is not found",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};N.prototype.disconnect=
function(o,n){var i=this,e=ne.processArgs(o,n),s={path:"/networks/"+this.id+"/disconnect",method:"POST",abortSignal:e.opts.
abortSignal,statusCodes:{200:!0,201:!0,404:"network or container is not found",500:"server error"},options:e.opts};if(e.
callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.
modem.dial(s,function(t,r){e.callback(t,r)})};nt.exports=N});var at=b((nr,st)=>{var ge=P(),B=function(o,n){this.modem=o,this.id=n};B.prototype[require("util").inspect.custom]=function(){
return this};B.prototype.inspect=function(o,n){var i=this,e=ge.processArgs(o,n),s={path:"/services/"+this.id,method:"GET",
abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such service",500:"server error"}};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};B.prototype.remove=function(o,n){var i=this,e=ge.processArgs(o,n),s={path:"/services/"+this.id,method:"DELETE",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,204:!0,404:"no such service",500:"server error"}};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};B.prototype.update=function(o,n,i){var e=this;if(!i){var s=typeof n;s==="function"?(i=n,n=o,o=n.authconfig||void 0):
s==="undefined"&&(n=o,o=n.authconfig||void 0)}var t={path:"/services/"+this.id+"/update?",method:"POST",abortSignal:n&&n.
abortSignal,statusCodes:{200:!0,404:"no such service",500:"server error"},authconfig:o,options:n};if(i===void 0)return new this.
modem.Promise(function(r,a){e.modem.dial(t,function(u,p){if(u)return a(u);r(p)})});this.modem.dial(t,function(r,a){i(r,a)})};
B.prototype.logs=function(o,n){var i=this,e=ge.processArgs(o,n,{}),s={path:"/services/"+this.id+"/logs?",method:"GET",abortSignal:e.
opts.abortSignal,isStream:e.opts.follow||!1,statusCodes:{200:!0,404:"no such service",500:"server error",503:"node is no\
t part of a swarm"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};st.exports=B});var ct=b((ir,ut)=>{var F=P(),O=function(o,n,i){this.modem=o,this.name=n,this.remote=i||n};O.prototype[require("util").inspect.
custom]=function(){return this};O.prototype.inspect=function(o,n){var i=this,e=F.processArgs(o,n),s={path:"/plugins/"+this.
name+"/json",method:"GET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"plugin is not installed",500:"server e\
rror"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);
t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};O.prototype.remove=function(o,n){var i=this,e=F.processArgs(
o,n),s={path:"/plugins/"+this.name+"?",method:"DELETE",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"plugin is\
 not installed",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.
modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){if(t)return e.callback(t,r);e.callback(
t,r)})};O.prototype.privileges=function(o,n){var i=this,e=F.processArgs(o,n),s={path:"/plugins/privileges?",method:"GET",
options:{remote:this.remote},abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};if(e.callback===void 0)
return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){
e.callback(t,r)})};O.prototype.pull=function(o,n){var i=this,e=F.processArgs(o,n);e.opts._query&&!e.opts._query.name&&(e.
opts._query.name=this.name),e.opts._query&&!e.opts._query.remote&&(e.opts._query.remote=this.remote);var s={path:"/plugi\
ns/pull?",method:"POST",abortSignal:e.opts.abortSignal,isStream:!0,options:e.opts,statusCodes:{200:!0,204:!0,500:"server\
 error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(
a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};O.prototype.enable=function(o,n){var i=this,e=F.processArgs(
o,n),s={path:"/plugins/"+this.name+"/enable?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"serv\
er error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};O.prototype.disable=function(o,n){var i=this,
e=F.processArgs(o,n),s={path:"/plugins/"+this.name+"/disable",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(
s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};O.prototype.push=function(o,n){
var i=this,e=F.processArgs(o,n),s={path:"/plugins/"+this.name+"/push",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,404:"plugin not installed",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(
function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};
O.prototype.configure=function(o,n){var i=this,e=F.processArgs(o,n),s={path:"/plugins/"+this.name+"/set",method:"POST",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,204:!0,404:"plugin not installed",500:"server error"},options:e.opts};if(e.callback===
void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(
s,function(t,r){e.callback(t,r)})};O.prototype.upgrade=function(o,n,i){var e=this;!i&&typeof n=="function"&&(i=n,n=o,o=n.
authconfig||void 0);var s={path:"/plugins/"+this.name+"/upgrade?",method:"POST",abortSignal:n&&n.abortSignal,statusCodes:{
200:!0,204:!0,404:"plugin not installed",500:"server error"},authconfig:o,options:n};if(i===void 0)return new this.modem.
Promise(function(t,r){e.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){i(t,r)})};ut.
exports=O});var dt=b((sr,lt)=>{var ft=P(),K=function(o,n){this.modem=o,this.id=n};K.prototype[require("util").inspect.custom]=function(){
return this};K.prototype.inspect=function(o,n){var i=this,e=ft.processArgs(o,n),s={path:"/secrets/"+this.id,method:"GET",
abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"secret not found",406:"node is not part of a swarm",500:"server \
error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);
t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};K.prototype.update=function(o,n){var i=this;!n&&typeof o=="f\
unction"&&(n=o);var e={path:"/secrets/"+this.id+"/update?",method:"POST",abortSignal:o&&o.abortSignal,statusCodes:{200:!0,
404:"secret not found",500:"server error"},options:o};if(n===void 0)return new this.modem.Promise(function(s,t){i.modem.
dial(e,function(r,a){if(r)return t(r);s(a)})});this.modem.dial(e,function(s,t){n(s,t)})};K.prototype.remove=function(o,n){
var i=this,e=ft.processArgs(o,n),s={path:"/secrets/"+this.id,method:"DELETE",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,204:!0,404:"secret not found",500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(
function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};
lt.exports=K});var mt=b((ar,pt)=>{var ve=P(),V=function(o,n){this.modem=o,this.id=n};V.prototype[require("util").inspect.custom]=function(){
return this};V.prototype.inspect=function(o,n){var i=this,e=ve.processArgs(o,n),s={path:"/configs/"+this.id,method:"GET",
abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"config not found",500:"server error",503:"node is not part of a \
swarm"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);
t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};V.prototype.update=function(o,n){var i=this,e=ve.processArgs(
o,n),s={path:"/configs/"+this.id+"/update?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"config\
 not found",500:"server error",503:"node is not part of a swarm"},options:e.opts};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};V.prototype.remove=function(o,n){var i=this,e=ve.processArgs(o,n),s={path:"/configs/"+this.id,method:"DELETE",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,204:!0,404:"config not found",500:"server error",503:"node is not part of a swarm"},
options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(
a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};pt.exports=V});var vt=b((ur,gt)=>{var ht=P(),ie=function(o,n){this.modem=o,this.id=n,this.defaultOptions={log:{}}};ie.prototype[require("util").
inspect.custom]=function(){return this};ie.prototype.inspect=function(o,n){var i=this,e=ht.processArgs(o,n),s={path:"/ta\
sks/"+this.id,method:"GET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"unknown task",500:"server error"}};if(e.
callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.
modem.dial(s,function(t,r){e.callback(t,r)})};ie.prototype.logs=function(o,n){var i=this,e=ht.processArgs(o,n,this.defaultOptions.
log),s={path:"/tasks/"+this.id+"/logs?",method:"GET",abortSignal:e.opts.abortSignal,isStream:e.opts.follow||!1,statusCodes:{
101:!0,200:!0,404:"no such container",500:"server error",503:"node is not part of a swarm"},options:e.opts};if(e.callback===
void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(
s,function(t,r){e.callback(t,r)})};gt.exports=ie});var yt=b((cr,St)=>{var bt=P(),z=function(o,n){this.modem=o,this.id=n};z.prototype[require("util").inspect.custom]=function(){
return this};z.prototype.inspect=function(o,n){var i=this,e=bt.processArgs(o,n),s={path:"/nodes/"+this.id,method:"GET",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,404:"no such node",500:"server error"}};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};z.prototype.update=function(o,n){var i=this;!n&&typeof o=="function"&&(n=o);var e={path:"/nodes/"+this.id+"/upda\
te?",method:"POST",abortSignal:o&&o.abortSignal,statusCodes:{200:!0,404:"no such node",406:"node is not part of a swarm",
500:"server error"},options:o};if(n===void 0)return new this.modem.Promise(function(s,t){i.modem.dial(e,function(r,a){if(r)
return t(r);s(a)})});this.modem.dial(e,function(s,t){n(s,t)})};z.prototype.remove=function(o,n){var i=this,e=bt.processArgs(
o,n),s={path:"/nodes/"+this.id+"?",method:"DELETE",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,404:"no such node",
500:"server error"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};St.exports=z});var _t=b((fr,It)=>{var Do=require("events").EventEmitter,Ro=Ve(),Ct=Ze(),wt=et(),kt=rt(),Pt=it(),Tt=at(),Ot=ct(),Et=dt(),
Go=mt(),At=vt(),xt=yt(),qt=he(),m=P(),jo=_(),Ft=m.extend,f=function(o){if(!(this instanceof f))return new f(o);var n=global.
Promise;o&&o.Promise&&(n=o.Promise,Object.keys(o).length===1&&(o=void 0)),o&&o.modem?this.modem=o.modem:this.modem=new Ro(
o),this.modem.Promise=n};f.prototype.createContainer=function(o,n){var i=this,e={path:"/containers/create?",method:"POST",
options:o,authconfig:o.authconfig,abortSignal:o.abortSignal,statusCodes:{200:!0,201:!0,400:"bad parameter",404:"no such \
container",406:"impossible to attach",500:"server error"}};if(delete o.authconfig,n===void 0)return new this.modem.Promise(
function(s,t){i.modem.dial(e,function(r,a){if(r)return t(r);s(i.getContainer(a.Id))})});this.modem.dial(e,function(s,t){
if(s)return n(s,t);n(s,i.getContainer(t.Id))})};f.prototype.createImage=function(o,n,i){var e=this;!i&&typeof n=="functi\
on"?(i=n,n=o,o=n.authconfig||void 0):!i&&!n&&(n=o,o=n.authconfig);var s={path:"/images/create?",method:"POST",options:n,
authconfig:o,abortSignal:n.abortSignal,isStream:!0,statusCodes:{200:!0,500:"server error"}};if(i===void 0)return new this.
modem.Promise(function(t,r){e.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){i(t,r)})};
f.prototype.loadImage=function(o,n,i){var e=this;!i&&typeof n=="function"&&(i=n,n=null);var s={path:"/images/load?",method:"\
POST",options:n,file:o,abortSignal:n&&n.abortSignal,isStream:!0,statusCodes:{200:!0,500:"server error"}};if(i===void 0)return new this.
modem.Promise(function(t,r){e.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){i(t,r)})};
f.prototype.importImage=function(o,n,i){var e=this;!i&&typeof n=="function"&&(i=n,n=void 0),n||(n={}),n.fromSrc="-";var s={
path:"/images/create?",method:"POST",options:n,file:o,abortSignal:n.abortSignal,isStream:!0,statusCodes:{200:!0,500:"ser\
ver error"}};if(i===void 0)return new this.modem.Promise(function(t,r){e.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});
this.modem.dial(s,function(t,r){i(t,r)})};f.prototype.checkAuth=function(o,n){var i=this,e={path:"/auth",method:"POST",options:o,
abortSignal:o.abortSignal,statusCodes:{200:!0,204:!0,500:"server error"}};if(n===void 0)return new this.modem.Promise(function(s,t){
i.modem.dial(e,function(r,a){if(r)return t(r);s(a)})});this.modem.dial(e,function(s,t){n(s,t)})};f.prototype.buildImage=
function(o,n,i){var e=this;!i&&typeof n=="function"&&(i=n,n=null);var s={path:"/build?",method:"POST",file:void 0,options:n,
abortSignal:n&&n.abortSignal,isStream:!0,statusCodes:{200:!0,500:"server error"}};n&&(n.registryconfig&&(s.registryconfig=
s.options.registryconfig,delete s.options.registryconfig),n.authconfig&&(s.authconfig=s.options.authconfig,delete s.options.
authconfig),n.cachefrom&&Array.isArray(n.cachefrom)&&(s.options.cachefrom=JSON.stringify(n.cachefrom)));function t(a){m.
prepareBuildContext(o,u=>{s.file=u,e.modem.dial(s,a)})}function r(a){n?.version==="2"?jo(e,s.authconfig,(u,p,c)=>{if(u)return a(
u);s.options.session=p,t((l,d)=>{a(l,d),d&&d.on("end",c)})}):t(a)}if(i===void 0)return new e.modem.Promise(function(a,u){
r(function(p,c){if(p)return u(p);a(c)})});r(i)};f.prototype.followProgress=function(o,n,i){var e=_();return e.followProgress(
o,n,i)};f.prototype.getContainer=function(o){return new Ct(this.modem,o)};f.prototype.getImage=function(o){return new wt(
this.modem,o)};f.prototype.getVolume=function(o){return new kt(this.modem,o)};f.prototype.getPlugin=function(o,n){return new Ot(
this.modem,o,n)};f.prototype.getService=function(o){return new Tt(this.modem,o)};f.prototype.getTask=function(o){return new At(
this.modem,o)};f.prototype.getNode=function(o){return new xt(this.modem,o)};f.prototype.getNetwork=function(o){return new Pt(
this.modem,o)};f.prototype.getSecret=function(o){return new Et(this.modem,o)};f.prototype.getConfig=function(o){return new Go(
this.modem,o)};f.prototype.getExec=function(o){return new qt(this.modem,o)};f.prototype.listContainers=function(o,n){var i=this,
e=m.processArgs(o,n),s={path:"/containers/json?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,400:"bad parameter",500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.
dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.listImages=
function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/images/json?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,
statusCodes:{200:!0,400:"bad parameter",500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.getImages=
function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/images/get?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,
isStream:!0,statusCodes:{200:!0,400:"bad parameter",500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(
function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};
f.prototype.listServices=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/services?",method:"GET",options:e.opts,
abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(
function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};
f.prototype.listNodes=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/nodes?",method:"GET",options:e.opts,abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,400:"bad parameter",404:"no such node",500:"server error",503:"node is not part of \
a swarm"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(
a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.listTasks=function(o,n){var i=this,e=m.processArgs(
o,n),s={path:"/tasks?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};
if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});
this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.createSecret=function(o,n){var i=m.processArgs(o,n),e=this,
s={path:"/secrets/create?",method:"POST",options:i.opts,abortSignal:i.opts.abortSignal,statusCodes:{200:!0,201:!0,406:"s\
erver error or node is not part of a swarm",409:"name conflicts with an existing object",500:"server error"}};if(i.callback===
void 0)return new this.modem.Promise(function(t,r){e.modem.dial(s,function(a,u){if(a)return r(a);t(e.getSecret(u.ID))})});
this.modem.dial(s,function(t,r){if(t)return i.callback(t,r);i.callback(t,e.getSecret(r.ID))})};f.prototype.createConfig=
function(o,n){var i=m.processArgs(o,n),e=this,s={path:"/configs/create?",method:"POST",options:i.opts,abortSignal:i.opts.
abortSignal,statusCodes:{200:!0,201:!0,406:"server error or node is not part of a swarm",409:"name conflicts with an exi\
sting object",500:"server error"}};if(i.callback===void 0)return new this.modem.Promise(function(t,r){e.modem.dial(s,function(a,u){
if(a)return r(a);t(e.getConfig(u.ID))})});this.modem.dial(s,function(t,r){if(t)return i.callback(t,r);i.callback(t,e.getConfig(
r.ID))})};f.prototype.listSecrets=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/secrets?",method:"GET",options:e.
opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};f.prototype.listConfigs=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/configs?",method:"GET",options:e.
opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.
Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};f.prototype.createPlugin=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/plugins/create?",method:"POST",
options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,204:!0,500:"server error"}};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(i.getPlugin(e.opts.name))})});this.modem.dial(
s,function(t,r){if(t)return e.callback(t,r);e.callback(t,i.getPlugin(e.opts.name))})};f.prototype.listPlugins=function(o,n){
var i=this,e=m.processArgs(o,n),s={path:"/plugins?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.pruneImages=function(o,n){var i=this,
e=m.processArgs(o,n),s={path:"/images/prune?",method:"POST",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,
500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)
return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.pruneBuilder=function(o,n){var i=this,
e=m.processArgs(o,n),s={path:"/build/prune",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server\
 error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(
a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.pruneContainers=function(o,n){var i=this,e=m.
processArgs(o,n),s={path:"/containers/prune?",method:"POST",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,
500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)
return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.pruneVolumes=function(o,n){var i=this,
e=m.processArgs(o,n),s={path:"/volumes/prune?",method:"POST",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.pruneNetworks=function(o,n){var i=this,
e=m.processArgs(o,n),s={path:"/networks/prune?",method:"POST",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.createVolume=function(o,n){var i=this,
e=m.processArgs(o,n),s={path:"/volumes/create?",method:"POST",allowEmpty:!0,options:e.opts,abortSignal:e.opts.abortSignal,
statusCodes:{200:!0,201:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.
dial(s,function(a,u){if(a)return r(a);t(i.getVolume(u.Name))})});this.modem.dial(s,function(t,r){if(t)return e.callback(
t,r);e.callback(t,i.getVolume(r.Name))})};f.prototype.createService=function(o,n,i){!i&&typeof n=="function"?(i=n,n=o,o=
n.authconfig||void 0):!n&&!i&&(n=o);var e=this,s={path:"/services/create",method:"POST",options:n,authconfig:o,abortSignal:n&&
n.abortSignal,statusCodes:{200:!0,201:!0,500:"server error"}};if(i===void 0)return new this.modem.Promise(function(t,r){
e.modem.dial(s,function(a,u){if(a)return r(a);t(e.getService(u.ID||u.Id))})});this.modem.dial(s,function(t,r){if(t)return i(
t,r);i(t,e.getService(r.ID||r.Id))})};f.prototype.listVolumes=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/vo\
lumes?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,400:"bad parameter",500:"server e\
rror"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);
t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.createNetwork=function(o,n){var i=this,e=m.processArgs(
o,n),s={path:"/networks/create?",method:"POST",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,201:!0,
404:"driver not found",500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(
s,function(a,u){if(a)return r(a);t(i.getNetwork(u.Id))})});this.modem.dial(s,function(t,r){if(t)return e.callback(t,r);e.
callback(t,i.getNetwork(r.Id))})};f.prototype.listNetworks=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/netwo\
rks?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,statusCodes:{200:!0,400:"bad parameter",500:"server err\
or"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(
u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.searchImages=function(o,n){var i=this,e={path:"/im\
ages/search?",method:"GET",options:o,authconfig:o.authconfig,abortSignal:o.abortSignal,statusCodes:{200:!0,500:"server e\
rror"}};if(n===void 0)return new this.modem.Promise(function(s,t){i.modem.dial(e,function(r,a){if(r)return t(r);s(a)})});
this.modem.dial(e,function(s,t){n(s,t)})};f.prototype.info=function(s,n){var i=this,e=m.processArgs(s,n),s={path:"/info",
method:"GET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};f.prototype.version=function(s,n){var i=this,e=m.processArgs(s,n),s={path:"/version",method:"GET",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.ping=
function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/_ping",method:"GET",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,500:"server error"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){
if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.df=function(o,n){var i=this,e=m.
processArgs(o,n),s={path:"/system/df",method:"GET",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,500:"server error"}};
if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});
this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.getEvents=function(o,n){var i=this,e=m.processArgs(o,n),s={
path:"/events?",method:"GET",options:e.opts,abortSignal:e.opts.abortSignal,isStream:!0,statusCodes:{200:!0,500:"server e\
rror"}};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);
t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.pull=function(o,n,i,e){var s=m.processArgs(n,i),
t=m.parseRepositoryTag(o);s.opts.fromImage=t.repository,s.opts.tag=t.tag||"latest";var r=[s.opts,s.callback];return e&&(r=
[e,s.opts,s.callback]),this.createImage.apply(this,r)};f.prototype.pullAll=function(o,n,i,e){var s=m.processArgs(n,i),t=m.
parseRepositoryTag(o);s.opts.fromImage=t.repository;var r=[s.opts,s.callback];return e&&(r=[e,s.opts,s.callback]),this.createImage.
apply(this,r)};f.prototype.run=function(o,n,i,e,s,t){return typeof arguments[arguments.length-1]=="function"?this.runCallback(
o,n,i,e,s,t):this.runPromise(o,n,i,e,s)};f.prototype.runCallback=function(o,n,i,e,s,t){!t&&typeof e=="function"?(t=e,e={},
s={}):!t&&typeof s=="function"&&(t=s,s={});var r=new Do;function a(p,c){if(p)return t(p,null,c);r.emit("container",c),c.
attach({stream:!0,stdout:!0,stderr:!0},function(d,h){if(d)return t(d,null,c);r.emit("stream",h),i&&(i instanceof Array?(h.
on("end",function(){try{i[0].end()}catch{}try{i[1].end()}catch{}}),c.modem.demuxStream(h,i[0],i[1])):(h.setEncoding("utf\
8"),h.pipe(i,{end:!0}))),c.start(s,function(S,C){if(S)return t(S,C,c);r.emit("start",c),c.wait(function(y,T){r.emit("dat\
a",T),t(y,T,c)})})})}var u={Hostname:"",User:"",AttachStdin:!1,AttachStdout:!0,AttachStderr:!0,Tty:!0,OpenStdin:!1,StdinOnce:!1,
Env:null,Cmd:n,Image:o,Volumes:{},VolumesFrom:[]};return Ft(u,e),this.createContainer(u,a),r};f.prototype.runPromise=function(o,n,i,e,s){
var t=this;e=e||{},s=s||{};var r={Hostname:"",User:"",AttachStdin:!1,AttachStdout:!0,AttachStderr:!0,Tty:!0,OpenStdin:!1,
StdinOnce:!1,Env:null,Cmd:n,Image:o,Volumes:{},VolumesFrom:[]};Ft(r,e);var a;return new this.modem.Promise(function(u,p){
t.createContainer(r).then(function(c){return a=c,c.attach({stream:!0,stdout:!0,stderr:!0})}).then(function(c){return i&&
(i instanceof Array?(c.on("end",function(){try{i[0].end()}catch{}try{i[1].end()}catch{}}),a.modem.demuxStream(c,i[0],i[1])):
(c.setEncoding("utf8"),c.pipe(i,{end:!0}))),a.start(s)}).then(function(c){return a.wait()}).then(function(c){u([c,a])}).
catch(function(c){p(c)})})};f.prototype.swarmInit=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/swarm/init",method:"\
POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,400:"bad parameter",406:"node is already part of a Swarm"},options:e.
opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(
u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.swarmJoin=function(o,n){var i=this,e=m.processArgs(
o,n),s={path:"/swarm/join",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{200:!0,400:"bad parameter",406:"nod\
e is already part of a Swarm"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){i.modem.
dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.swarmLeave=
function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/swarm/leave?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,406:"node is not part of a Swarm"},options:e.opts};if(e.callback===void 0)return new this.modem.Promise(function(t,r){
i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(t,r)})};f.prototype.swarmUpdate=
function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/swarm/update?",method:"POST",abortSignal:e.opts.abortSignal,statusCodes:{
200:!0,400:"bad parameter",406:"node is already part of a Swarm"},options:e.opts};if(e.callback===void 0)return new this.
modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){e.callback(
t,r)})};f.prototype.swarmInspect=function(o,n){var i=this,e=m.processArgs(o,n),s={path:"/swarm",method:"GET",abortSignal:e.
opts.abortSignal,statusCodes:{200:!0,406:"This node is not a swarm manager",500:"server error"}};if(e.callback===void 0)
return new this.modem.Promise(function(t,r){i.modem.dial(s,function(a,u){if(a)return r(a);t(u)})});this.modem.dial(s,function(t,r){
e.callback(t,r)})};f.Container=Ct;f.Image=wt;f.Volume=kt;f.Network=Pt;f.Service=Tt;f.Plugin=Ot;f.Secret=Et;f.Task=At;f.Node=
xt;f.Exec=qt;It.exports=f});exports.dockerode=()=>_t();
