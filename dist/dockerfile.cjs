var Rt=Object.defineProperty;var Jr=Object.getOwnPropertyDescriptor;var Xr=Object.getOwnPropertyNames;var $r=Object.prototype.hasOwnProperty;var Pr=(s,e,n)=>()=>{if(n)throw n[0];try{return s&&(e=s(s=0)),e}catch(r){throw n=[r],r}};var v=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}},kr=(s,e)=>{for(var n in e)
Rt(s,n,{get:e[n],enumerable:!0})},Yr=(s,e,n,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let t of Xr(e))!$r.call(
s,t)&&t!==n&&Rt(s,t,{get:()=>e[t],enumerable:!(r=Jr(e,t))||r.enumerable});return s};var y=s=>Yr(Rt({},"__esModule",{value:!0}),s);var G=v(pe=>{"use strict";Object.defineProperty(pe,"__esModule",{value:!0});pe.Argument=void 0;var _t=class{constructor(e,n){
this.value=e,this.range=n}toString(){return this.value}getRange(){return this.range}getValue(){return this.value}isAfter(e){
return this.range.end.line<e.line?!1:this.range.start.line>e.line?!0:this.range.start.character>e.character}isBefore(e){
return this.range.start.line<e.line?!0:this.range.end.line>e.line?!1:this.range.end.character<e.character}};pe.Argument=
_t});var xt=v(me=>{"use strict";Object.defineProperty(me,"__esModule",{value:!0});me.JSONArgument=void 0;var zr=G(),vt=class extends zr.
Argument{constructor(e,n,r){super(e,n),this.jsonRange=r}getJSONRange(){return this.jsonRange}getJSONValue(){let e=super.
getValue();return e=e.substring(1,e.length-1),e}};me.JSONArgument=vt});var P={};kr(P,{AnnotatedTextEdit:()=>N,ApplyKind:()=>Wt,ChangeAnnotation:()=>S,ChangeAnnotationIdentifier:()=>O,CodeAction:()=>on,
CodeActionContext:()=>an,CodeActionKind:()=>sn,CodeActionTag:()=>Oe,CodeActionTriggerKind:()=>ie,CodeDescription:()=>Nt,
CodeLens:()=>cn,Color:()=>Ae,ColorInformation:()=>yt,ColorPresentation:()=>Pt,Command:()=>D,CompletionItem:()=>Jt,CompletionItemKind:()=>Ft,
CompletionItemLabelDetails:()=>Gt,CompletionItemTag:()=>Bt,CompletionList:()=>Xt,CreateFile:()=>X,DeleteFile:()=>Y,Diagnostic:()=>te,
DiagnosticRelatedInformation:()=>Re,DiagnosticSeverity:()=>Et,DiagnosticTag:()=>Ct,DocumentHighlight:()=>Zt,DocumentHighlightKind:()=>Qt,
DocumentLink:()=>ln,DocumentSymbol:()=>rn,DocumentUri:()=>Ot,EOL:()=>Qr,FoldingRange:()=>jt,FoldingRangeKind:()=>kt,FormattingOptions:()=>un,
Hover:()=>$t,InlayHint:()=>Rn,InlayHintKind:()=>we,InlayHintLabelPart:()=>Ie,InlineCompletionContext:()=>wn,InlineCompletionItem:()=>_n,
InlineCompletionList:()=>vn,InlineCompletionTriggerKind:()=>xn,InlineValueContext:()=>An,InlineValueEvaluatableExpression:()=>bn,
InlineValueText:()=>pn,InlineValueVariableLookup:()=>mn,InsertReplaceEdit:()=>Ht,InsertTextFormat:()=>Ut,InsertTextMode:()=>Tt,
LanguageKind:()=>Lt,Location:()=>ee,LocationLink:()=>It,MarkedString:()=>se,MarkupContent:()=>L,MarkupKind:()=>xe,OptionalVersionedTextDocumentIdentifier:()=>re,
ParameterInformation:()=>Yt,Position:()=>j,Range:()=>x,RenameFile:()=>$,SelectedCompletionInfo:()=>On,SelectionRange:()=>fn,
SemanticTokenModifiers:()=>hn,SemanticTokenTypes:()=>gn,SemanticTokens:()=>dn,SignatureInformation:()=>zt,SnippetTextEdit:()=>qt,
StringValue:()=>ye,SymbolInformation:()=>tn,SymbolKind:()=>Kt,SymbolTag:()=>en,TextDocument:()=>yn,TextDocumentEdit:()=>ne,
TextDocumentIdentifier:()=>Mt,TextDocumentItem:()=>Dt,TextEdit:()=>C,URI:()=>be,VersionedTextDocumentIdentifier:()=>St,WorkspaceChange:()=>Vt,
WorkspaceEdit:()=>_e,WorkspaceFolder:()=>In,WorkspaceSymbol:()=>nn,integer:()=>wt,uinteger:()=>K});var Ot,be,wt,K,j,x,ee,
It,Ae,yt,Pt,kt,jt,Re,Et,Ct,Nt,te,D,C,S,O,N,ne,X,$,Y,_e,J,qt,ve,Vt,Mt,St,re,Lt,Dt,xe,L,Ft,Ut,Bt,Ht,Tt,Wt,Gt,Jt,Xt,se,$t,Yt,
zt,Qt,Zt,Kt,en,tn,nn,rn,sn,ie,an,Oe,on,cn,un,ln,fn,gn,hn,dn,pn,mn,bn,An,we,Ie,Rn,ye,_n,vn,xn,On,wn,In,Qr,yn,Pn,u,k=Pr(()=>{
"use strict";(function(s){function e(n){return typeof n=="string"}s.is=e})(Ot||(Ot={}));(function(s){function e(n){return typeof n==
"string"}s.is=e})(be||(be={}));(function(s){s.MIN_VALUE=-2147483648,s.MAX_VALUE=2147483647;function e(n){return typeof n==
"number"&&s.MIN_VALUE<=n&&n<=s.MAX_VALUE}s.is=e})(wt||(wt={}));(function(s){s.MIN_VALUE=0,s.MAX_VALUE=2147483647;function e(n){
return typeof n=="number"&&s.MIN_VALUE<=n&&n<=s.MAX_VALUE}s.is=e})(K||(K={}));(function(s){function e(r,t){return r===Number.
MAX_VALUE&&(r=K.MAX_VALUE),t===Number.MAX_VALUE&&(t=K.MAX_VALUE),{line:r,character:t}}s.create=e;function n(r){let t=r;return u.
objectLiteral(t)&&u.uinteger(t.line)&&u.uinteger(t.character)}s.is=n})(j||(j={}));(function(s){function e(r,t,i,a){if(u.
uinteger(r)&&u.uinteger(t)&&u.uinteger(i)&&u.uinteger(a))return{start:j.create(r,t),end:j.create(i,a)};if(j.is(r)&&j.is(
t))return{start:r,end:t};throw new Error(`Range#create called with invalid arguments[${r}, ${t}, ${i}, ${a}]`)}s.create=
e;function n(r){let t=r;return u.objectLiteral(t)&&j.is(t.start)&&j.is(t.end)}s.is=n})(x||(x={}));(function(s){function e(r,t){
return{uri:r,range:t}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&x.is(t.range)&&(u.string(t.uri)||u.undefined(
t.uri))}s.is=n})(ee||(ee={}));(function(s){function e(r,t,i,a){return{targetUri:r,targetRange:t,targetSelectionRange:i,originSelectionRange:a}}
s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&x.is(t.targetRange)&&u.string(t.targetUri)&&x.is(t.targetSelectionRange)&&
(x.is(t.originSelectionRange)||u.undefined(t.originSelectionRange))}s.is=n})(It||(It={}));(function(s){function e(r,t,i,a){
return{red:r,green:t,blue:i,alpha:a}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&u.numberRange(t.red,0,1)&&
u.numberRange(t.green,0,1)&&u.numberRange(t.blue,0,1)&&u.numberRange(t.alpha,0,1)}s.is=n})(Ae||(Ae={}));(function(s){function e(r,t){
return{range:r,color:t}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&x.is(t.range)&&Ae.is(t.color)}s.is=n})(
yt||(yt={}));(function(s){function e(r,t,i){return{label:r,textEdit:t,additionalTextEdits:i}}s.create=e;function n(r){let t=r;
return u.objectLiteral(t)&&u.string(t.label)&&(u.undefined(t.textEdit)||C.is(t.textEdit))&&(u.undefined(t.additionalTextEdits)||
u.typedArray(t.additionalTextEdits,C.is))}s.is=n})(Pt||(Pt={}));(function(s){s.Comment="comment",s.Imports="imports",s.Region=
"region"})(kt||(kt={}));(function(s){function e(r,t,i,a,o,f){let g={startLine:r,endLine:t};return u.defined(i)&&(g.startCharacter=
i),u.defined(a)&&(g.endCharacter=a),u.defined(o)&&(g.kind=o),u.defined(f)&&(g.collapsedText=f),g}s.create=e;function n(r){
let t=r;return u.objectLiteral(t)&&u.uinteger(t.startLine)&&u.uinteger(t.endLine)&&(u.undefined(t.startCharacter)||u.uinteger(
t.startCharacter))&&(u.undefined(t.endCharacter)||u.uinteger(t.endCharacter))&&(u.undefined(t.kind)||u.string(t.kind))}s.
is=n})(jt||(jt={}));(function(s){function e(r,t){return{location:r,message:t}}s.create=e;function n(r){let t=r;return u.
objectLiteral(t)&&ee.is(t.location)&&u.string(t.message)}s.is=n})(Re||(Re={}));(function(s){s.Error=1,s.Warning=2,s.Information=
3,s.Hint=4})(Et||(Et={}));(function(s){s.Unnecessary=1,s.Deprecated=2})(Ct||(Ct={}));(function(s){function e(n){let r=n;
return u.objectLiteral(r)&&u.string(r.href)}s.is=e})(Nt||(Nt={}));(function(s){function e(i,a,o,f,g,d){let l={range:i,message:a};
return u.defined(o)&&(l.severity=o),u.defined(f)&&(l.code=f),u.defined(g)&&(l.source=g),u.defined(d)&&(l.relatedInformation=
d),l}s.create=e;function n(i){var a;let o=i;return u.objectLiteral(o)&&x.is(o.range)&&(u.string(o.message)||L.is(o.message))&&
(u.number(o.severity)||u.undefined(o.severity))&&(u.integer(o.code)||u.string(o.code)||u.undefined(o.code))&&(u.undefined(
o.codeDescription)||u.string((a=o.codeDescription)===null||a===void 0?void 0:a.href))&&(u.string(o.source)||u.undefined(
o.source))&&(u.undefined(o.relatedInformation)||u.typedArray(o.relatedInformation,Re.is))}s.is=n;function r(i){return u.
string(i.message)}s.is3_17=r;function t(i){if(u.string(i.message))return i.message;if(L.is(i.message))return i.message.value;
throw new Error(`Unknown message type ${typeof i.message}`)}s.getMessageString=t})(te||(te={}));(function(s){function e(r,t,...i){
let a={title:r,command:t};return u.defined(i)&&i.length>0&&(a.arguments=i),a}s.create=e;function n(r){let t=r;return u.objectLiteral(
t)&&u.string(t.title)&&(t.tooltip===void 0||u.string(t.tooltip))&&u.string(t.command)}s.is=n})(D||(D={}));(function(s){function e(i,a){
return{range:i,newText:a}}s.replace=e;function n(i,a){return{range:{start:i,end:i},newText:a}}s.insert=n;function r(i){return{
range:i,newText:""}}s.del=r;function t(i){let a=i;return u.objectLiteral(a)&&u.string(a.newText)&&x.is(a.range)}s.is=t})(
C||(C={}));(function(s){function e(r,t,i){let a={label:r};return t!==void 0&&(a.needsConfirmation=t),i!==void 0&&(a.description=
i),a}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&u.string(t.label)&&(u.boolean(t.needsConfirmation)||t.needsConfirmation===
void 0)&&(u.string(t.description)||t.description===void 0)}s.is=n})(S||(S={}));(function(s){function e(n){let r=n;return u.
string(r)}s.is=e})(O||(O={}));(function(s){function e(i,a,o){return{range:i,newText:a,annotationId:o}}s.replace=e;function n(i,a,o){
return{range:{start:i,end:i},newText:a,annotationId:o}}s.insert=n;function r(i,a){return{range:i,newText:"",annotationId:a}}
s.del=r;function t(i){let a=i;return C.is(a)&&(S.is(a.annotationId)||O.is(a.annotationId))}s.is=t})(N||(N={}));(function(s){
function e(r,t){return{textDocument:r,edits:t}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&re.is(t.textDocument)&&
Array.isArray(t.edits)}s.is=n})(ne||(ne={}));(function(s){function e(r,t,i){let a={kind:"create",uri:r};return t!==void 0&&
(t.overwrite!==void 0||t.ignoreIfExists!==void 0)&&(a.options=t),i!==void 0&&(a.annotationId=i),a}s.create=e;function n(r){
let t=r;return t&&t.kind==="create"&&u.string(t.uri)&&(t.options===void 0||(t.options.overwrite===void 0||u.boolean(t.options.
overwrite))&&(t.options.ignoreIfExists===void 0||u.boolean(t.options.ignoreIfExists)))&&(t.annotationId===void 0||O.is(t.
annotationId))}s.is=n})(X||(X={}));(function(s){function e(r,t,i,a){let o={kind:"rename",oldUri:r,newUri:t};return i!==void 0&&
(i.overwrite!==void 0||i.ignoreIfExists!==void 0)&&(o.options=i),a!==void 0&&(o.annotationId=a),o}s.create=e;function n(r){
let t=r;return t&&t.kind==="rename"&&u.string(t.oldUri)&&u.string(t.newUri)&&(t.options===void 0||(t.options.overwrite===
void 0||u.boolean(t.options.overwrite))&&(t.options.ignoreIfExists===void 0||u.boolean(t.options.ignoreIfExists)))&&(t.annotationId===
void 0||O.is(t.annotationId))}s.is=n})($||($={}));(function(s){function e(r,t,i){let a={kind:"delete",uri:r};return t!==
void 0&&(t.recursive!==void 0||t.ignoreIfNotExists!==void 0)&&(a.options=t),i!==void 0&&(a.annotationId=i),a}s.create=e;
function n(r){let t=r;return t&&t.kind==="delete"&&u.string(t.uri)&&(t.options===void 0||(t.options.recursive===void 0||
u.boolean(t.options.recursive))&&(t.options.ignoreIfNotExists===void 0||u.boolean(t.options.ignoreIfNotExists)))&&(t.annotationId===
void 0||O.is(t.annotationId))}s.is=n})(Y||(Y={}));(function(s){function e(n){let r=n;return r&&(r.changes!==void 0||r.documentChanges!==
void 0)&&(r.documentChanges===void 0||r.documentChanges.every(t=>u.string(t.kind)?X.is(t)||$.is(t)||Y.is(t):ne.is(t)))}s.
is=e})(_e||(_e={}));J=class{constructor(e,n){this.edits=e,this.changeAnnotations=n}insert(e,n,r){let t,i;if(r===void 0?t=
C.insert(e,n):O.is(r)?(i=r,t=N.insert(e,n,r)):(this.assertChangeAnnotations(this.changeAnnotations),i=this.changeAnnotations.
manage(r),t=N.insert(e,n,i)),this.edits.push(t),i!==void 0)return i}replace(e,n,r){let t,i;if(r===void 0?t=C.replace(e,n):
O.is(r)?(i=r,t=N.replace(e,n,r)):(this.assertChangeAnnotations(this.changeAnnotations),i=this.changeAnnotations.manage(r),
t=N.replace(e,n,i)),this.edits.push(t),i!==void 0)return i}delete(e,n){let r,t;if(n===void 0?r=C.del(e):O.is(n)?(t=n,r=N.
del(e,n)):(this.assertChangeAnnotations(this.changeAnnotations),t=this.changeAnnotations.manage(n),r=N.del(e,t)),this.edits.
push(r),t!==void 0)return t}add(e){this.edits.push(e)}all(){return this.edits}clear(){this.edits.splice(0,this.edits.length)}assertChangeAnnotations(e){
if(e===void 0)throw new Error("Text edit change is not configured to manage change annotations.")}};(function(s){function e(n){
let r=n;return u.objectLiteral(r)&&x.is(r.range)&&ye.isSnippet(r.snippet)&&(r.annotationId===void 0||S.is(r.annotationId)||
O.is(r.annotationId))}s.is=e})(qt||(qt={}));ve=class{constructor(e){this._annotations=e===void 0?Object.create(null):e,this.
_counter=0,this._size=Object.keys(this._annotations).length}all(){return this._annotations}get size(){return this._size}manage(e,n){
let r;if(O.is(e)?r=e:(r=this.nextId(),n=e),this._annotations[r]!==void 0)throw new Error(`Id ${r} is already in use.`);if(n===
void 0)throw new Error(`No annotation provided for id ${r}`);return this._annotations[r]=n,this._size++,r}nextId(){let e;
do this._counter++,e=this._counter.toString();while(this._annotations[e]!==void 0);return e}},Vt=class{constructor(e){this.
_textEditChanges=Object.create(null),e!==void 0?(this._workspaceEdit=e,e.documentChanges?(this._changeAnnotations=new ve(
e.changeAnnotations),e.changeAnnotations=this._changeAnnotations.all(),e.documentChanges.forEach(n=>{if(ne.is(n)){let r=new J(
n.edits,this._changeAnnotations);this._textEditChanges[n.textDocument.uri]=r}})):e.changes&&Object.keys(e.changes).forEach(
n=>{let r=new J(e.changes[n]);this._textEditChanges[n]=r})):this._workspaceEdit={}}get edit(){return this.initDocumentChanges(),
this._changeAnnotations!==void 0&&(this._changeAnnotations.size===0?this._workspaceEdit.changeAnnotations=void 0:this._workspaceEdit.
changeAnnotations=this._changeAnnotations.all()),this._workspaceEdit}getTextEditChange(e){if(re.is(e)){if(this.initDocumentChanges(),
this._workspaceEdit.documentChanges===void 0)throw new Error("Workspace edit is not configured for document changes.");let n={
uri:e.uri,version:e.version},r=this._textEditChanges[n.uri];if(!r){let t=[],i={textDocument:n,edits:t};this._workspaceEdit.
documentChanges.push(i),r=new J(t,this._changeAnnotations),this._textEditChanges[n.uri]=r}return r}else{if(this.initChanges(),
this._workspaceEdit.changes===void 0)throw new Error("Workspace edit is not configured for normal text edit changes.");let n=this.
_textEditChanges[e];if(!n){let r=[];this._workspaceEdit.changes[e]=r,n=new J(r),this._textEditChanges[e]=n}return n}}initDocumentChanges(){
this._workspaceEdit.documentChanges===void 0&&this._workspaceEdit.changes===void 0&&(this._changeAnnotations=new ve,this.
_workspaceEdit.documentChanges=[],this._workspaceEdit.changeAnnotations=this._changeAnnotations.all())}initChanges(){this.
_workspaceEdit.documentChanges===void 0&&this._workspaceEdit.changes===void 0&&(this._workspaceEdit.changes=Object.create(
null))}createFile(e,n,r){if(this.initDocumentChanges(),this._workspaceEdit.documentChanges===void 0)throw new Error("Wor\
kspace edit is not configured for document changes.");let t;S.is(n)||O.is(n)?t=n:r=n;let i,a;if(t===void 0?i=X.create(e,
r):(a=O.is(t)?t:this._changeAnnotations.manage(t),i=X.create(e,r,a)),this._workspaceEdit.documentChanges.push(i),a!==void 0)
return a}renameFile(e,n,r,t){if(this.initDocumentChanges(),this._workspaceEdit.documentChanges===void 0)throw new Error(
"Workspace edit is not configured for document changes.");let i;S.is(r)||O.is(r)?i=r:t=r;let a,o;if(i===void 0?a=$.create(
e,n,t):(o=O.is(i)?i:this._changeAnnotations.manage(i),a=$.create(e,n,t,o)),this._workspaceEdit.documentChanges.push(a),o!==
void 0)return o}deleteFile(e,n,r){if(this.initDocumentChanges(),this._workspaceEdit.documentChanges===void 0)throw new Error(
"Workspace edit is not configured for document changes.");let t;S.is(n)||O.is(n)?t=n:r=n;let i,a;if(t===void 0?i=Y.create(
e,r):(a=O.is(t)?t:this._changeAnnotations.manage(t),i=Y.create(e,r,a)),this._workspaceEdit.documentChanges.push(i),a!==void 0)
return a}};(function(s){function e(r){return{uri:r}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&u.string(
t.uri)}s.is=n})(Mt||(Mt={}));(function(s){function e(r,t){return{uri:r,version:t}}s.create=e;function n(r){let t=r;return u.
objectLiteral(t)&&u.string(t.uri)&&u.integer(t.version)}s.is=n})(St||(St={}));(function(s){function e(r,t){return{uri:r,
version:t}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&u.string(t.uri)&&(t.version===null||u.integer(t.version))}
s.is=n})(re||(re={}));(function(s){s.ABAP="abap",s.WindowsBat="bat",s.BibTeX="bibtex",s.Clojure="clojure",s.Coffeescript=
"coffeescript",s.C="c",s.CPP="cpp",s.CSharp="csharp",s.CSS="css",s.D="d",s.Delphi="pascal",s.Diff="diff",s.Dart="dart",s.
Dockerfile="dockerfile",s.Elixir="elixir",s.Erlang="erlang",s.FSharp="fsharp",s.GitCommit="git-commit",s.GitRebase="git-\
rebase",s.Go="go",s.Groovy="groovy",s.Handlebars="handlebars",s.Haskell="haskell",s.HTML="html",s.Ini="ini",s.Java="java",
s.JavaScript="javascript",s.JavaScriptReact="javascriptreact",s.JSON="json",s.LaTeX="latex",s.Less="less",s.Lua="lua",s.
Makefile="makefile",s.Markdown="markdown",s.ObjectiveC="objective-c",s.ObjectiveCPP="objective-cpp",s.Pascal="pascal",s.
Perl="perl",s.Perl6="perl6",s.PHP="php",s.Plaintext="plaintext",s.Powershell="powershell",s.Pug="jade",s.Python="python",
s.R="r",s.Razor="razor",s.Ruby="ruby",s.Rust="rust",s.SCSS="scss",s.SASS="sass",s.Scala="scala",s.ShaderLab="shaderlab",
s.ShellScript="shellscript",s.SQL="sql",s.Swift="swift",s.TypeScript="typescript",s.TypeScriptReact="typescriptreact",s.
TeX="tex",s.VisualBasic="vb",s.XML="xml",s.XSL="xsl",s.YAML="yaml"})(Lt||(Lt={}));(function(s){function e(r,t,i,a){return{
uri:r,languageId:t,version:i,text:a}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&u.string(t.uri)&&u.string(
t.languageId)&&u.integer(t.version)&&u.string(t.text)}s.is=n})(Dt||(Dt={}));(function(s){s.PlainText="plaintext",s.Markdown=
"markdown";function e(n){let r=n;return r===s.PlainText||r===s.Markdown}s.is=e})(xe||(xe={}));(function(s){function e(n){
let r=n;return u.objectLiteral(n)&&xe.is(r.kind)&&u.string(r.value)}s.is=e})(L||(L={}));(function(s){s.Text=1,s.Method=2,
s.Function=3,s.Constructor=4,s.Field=5,s.Variable=6,s.Class=7,s.Interface=8,s.Module=9,s.Property=10,s.Unit=11,s.Value=12,
s.Enum=13,s.Keyword=14,s.Snippet=15,s.Color=16,s.File=17,s.Reference=18,s.Folder=19,s.EnumMember=20,s.Constant=21,s.Struct=
22,s.Event=23,s.Operator=24,s.TypeParameter=25})(Ft||(Ft={}));(function(s){s.PlainText=1,s.Snippet=2})(Ut||(Ut={}));(function(s){
s.Deprecated=1})(Bt||(Bt={}));(function(s){function e(r,t,i){return{newText:r,insert:t,replace:i}}s.create=e;function n(r){
let t=r;return t&&u.string(t.newText)&&x.is(t.insert)&&x.is(t.replace)}s.is=n})(Ht||(Ht={}));(function(s){s.asIs=1,s.adjustIndentation=
2})(Tt||(Tt={}));(function(s){s.Replace=1,s.Merge=2})(Wt||(Wt={}));(function(s){function e(n){let r=n;return r&&(u.string(
r.detail)||r.detail===void 0)&&(u.string(r.description)||r.description===void 0)}s.is=e})(Gt||(Gt={}));(function(s){function e(n){
return{label:n}}s.create=e})(Jt||(Jt={}));(function(s){function e(n,r){return{items:n||[],isIncomplete:!!r}}s.create=e})(
Xt||(Xt={}));(function(s){function e(r){return r.replace(/[\\`*_{}[\]()#+\-.!]/g,"\\$&")}s.fromPlainText=e;function n(r){
let t=r;return u.string(t)||u.objectLiteral(t)&&u.string(t.language)&&u.string(t.value)}s.is=n})(se||(se={}));(function(s){
function e(n){let r=n;return!!r&&u.objectLiteral(r)&&(L.is(r.contents)||se.is(r.contents)||u.typedArray(r.contents,se.is))&&
(n.range===void 0||x.is(n.range))}s.is=e})($t||($t={}));(function(s){function e(n,r){return r?{label:n,documentation:r}:
{label:n}}s.create=e})(Yt||(Yt={}));(function(s){function e(n,r,...t){let i={label:n};return u.defined(r)&&(i.documentation=
r),u.defined(t)?i.parameters=t:i.parameters=[],i}s.create=e})(zt||(zt={}));(function(s){s.Text=1,s.Read=2,s.Write=3})(Qt||
(Qt={}));(function(s){function e(n,r){let t={range:n};return u.number(r)&&(t.kind=r),t}s.create=e})(Zt||(Zt={}));(function(s){
s.File=1,s.Module=2,s.Namespace=3,s.Package=4,s.Class=5,s.Method=6,s.Property=7,s.Field=8,s.Constructor=9,s.Enum=10,s.Interface=
11,s.Function=12,s.Variable=13,s.Constant=14,s.String=15,s.Number=16,s.Boolean=17,s.Array=18,s.Object=19,s.Key=20,s.Null=
21,s.EnumMember=22,s.Struct=23,s.Event=24,s.Operator=25,s.TypeParameter=26})(Kt||(Kt={}));(function(s){s.Deprecated=1})(
en||(en={}));(function(s){function e(n,r,t,i,a){let o={name:n,kind:r,location:{uri:i,range:t}};return a&&(o.containerName=
a),o}s.create=e})(tn||(tn={}));(function(s){function e(n,r,t,i){return i!==void 0?{name:n,kind:r,location:{uri:t,range:i}}:
{name:n,kind:r,location:{uri:t}}}s.create=e})(nn||(nn={}));(function(s){function e(r,t,i,a,o,f){let g={name:r,detail:t,kind:i,
range:a,selectionRange:o};return f!==void 0&&(g.children=f),g}s.create=e;function n(r){let t=r;return t&&u.string(t.name)&&
u.number(t.kind)&&x.is(t.range)&&x.is(t.selectionRange)&&(t.detail===void 0||u.string(t.detail))&&(t.deprecated===void 0||
u.boolean(t.deprecated))&&(t.children===void 0||Array.isArray(t.children))&&(t.tags===void 0||Array.isArray(t.tags))}s.is=
n})(rn||(rn={}));(function(s){s.Empty="",s.QuickFix="quickfix",s.Refactor="refactor",s.RefactorExtract="refactor.extract",
s.RefactorInline="refactor.inline",s.RefactorMove="refactor.move",s.RefactorRewrite="refactor.rewrite",s.Source="source",
s.SourceOrganizeImports="source.organizeImports",s.SourceFixAll="source.fixAll",s.Notebook="notebook"})(sn||(sn={}));(function(s){
s.Invoked=1,s.Automatic=2})(ie||(ie={}));(function(s){function e(r,t,i){let a={diagnostics:r};return t!=null&&(a.only=t),
i!=null&&(a.triggerKind=i),a}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&u.typedArray(t.diagnostics,te.is)&&
(t.only===void 0||u.typedArray(t.only,u.string))&&(t.triggerKind===void 0||t.triggerKind===ie.Invoked||t.triggerKind===ie.
Automatic)}s.is=n})(an||(an={}));(function(s){s.LLMGenerated=1;function e(n){return u.defined(n)&&n===s.LLMGenerated}s.is=
e})(Oe||(Oe={}));(function(s){function e(r,t,i){let a={title:r},o=!0;return typeof t=="string"?(o=!1,a.kind=t):D.is(t)?a.
command=t:a.edit=t,o&&i!==void 0&&(a.kind=i),a}s.create=e;function n(r){let t=r;return t&&u.string(t.title)&&(t.diagnostics===
void 0||u.typedArray(t.diagnostics,te.is))&&(t.kind===void 0||u.string(t.kind))&&(t.edit!==void 0||t.command!==void 0)&&
(t.command===void 0||D.is(t.command))&&(t.isPreferred===void 0||u.boolean(t.isPreferred))&&(t.edit===void 0||_e.is(t.edit))&&
(t.tags===void 0||u.typedArray(t.tags,Oe.is))}s.is=n})(on||(on={}));(function(s){function e(r,t){let i={range:r};return u.
defined(t)&&(i.data=t),i}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&x.is(t.range)&&(u.undefined(t.command)||
D.is(t.command))}s.is=n})(cn||(cn={}));(function(s){function e(r,t){return{tabSize:r,insertSpaces:t}}s.create=e;function n(r){
let t=r;return u.objectLiteral(t)&&u.uinteger(t.tabSize)&&u.boolean(t.insertSpaces)}s.is=n})(un||(un={}));(function(s){function e(r,t,i){
return{range:r,target:t,data:i}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&x.is(t.range)&&(u.undefined(
t.target)||u.string(t.target))}s.is=n})(ln||(ln={}));(function(s){function e(r,t){return{range:r,parent:t}}s.create=e;function n(r){
let t=r;return u.objectLiteral(t)&&x.is(t.range)&&(t.parent===void 0||s.is(t.parent))}s.is=n})(fn||(fn={}));(function(s){
s.namespace="namespace",s.type="type",s.class="class",s.enum="enum",s.interface="interface",s.struct="struct",s.typeParameter=
"typeParameter",s.parameter="parameter",s.variable="variable",s.property="property",s.enumMember="enumMember",s.event="e\
vent",s.function="function",s.method="method",s.macro="macro",s.keyword="keyword",s.modifier="modifier",s.comment="comme\
nt",s.string="string",s.number="number",s.regexp="regexp",s.operator="operator",s.decorator="decorator",s.label="label"})(
gn||(gn={}));(function(s){s.declaration="declaration",s.definition="definition",s.readonly="readonly",s.static="static",
s.deprecated="deprecated",s.abstract="abstract",s.async="async",s.modification="modification",s.documentation="documenta\
tion",s.defaultLibrary="defaultLibrary"})(hn||(hn={}));(function(s){function e(n){let r=n;return u.objectLiteral(r)&&(r.
resultId===void 0||typeof r.resultId=="string")&&Array.isArray(r.data)&&(r.data.length===0||typeof r.data[0]=="number")}
s.is=e})(dn||(dn={}));(function(s){function e(r,t){return{range:r,text:t}}s.create=e;function n(r){let t=r;return t!=null&&
x.is(t.range)&&u.string(t.text)}s.is=n})(pn||(pn={}));(function(s){function e(r,t,i){return{range:r,variableName:t,caseSensitiveLookup:i}}
s.create=e;function n(r){let t=r;return t!=null&&x.is(t.range)&&u.boolean(t.caseSensitiveLookup)&&(u.string(t.variableName)||
t.variableName===void 0)}s.is=n})(mn||(mn={}));(function(s){function e(r,t){return{range:r,expression:t}}s.create=e;function n(r){
let t=r;return t!=null&&x.is(t.range)&&(u.string(t.expression)||t.expression===void 0)}s.is=n})(bn||(bn={}));(function(s){
function e(r,t){return{frameId:r,stoppedLocation:t}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&x.is(r.stoppedLocation)}
s.is=n})(An||(An={}));(function(s){s.Type=1,s.Parameter=2;function e(n){return n===1||n===2}s.is=e})(we||(we={}));(function(s){
function e(r){return{value:r}}s.create=e;function n(r){let t=r;return u.objectLiteral(t)&&(t.tooltip===void 0||u.string(
t.tooltip)||L.is(t.tooltip))&&(t.location===void 0||ee.is(t.location))&&(t.command===void 0||D.is(t.command))}s.is=n})(Ie||
(Ie={}));(function(s){function e(r,t,i){let a={position:r,label:t};return i!==void 0&&(a.kind=i),a}s.create=e;function n(r){
let t=r;return u.objectLiteral(t)&&j.is(t.position)&&(u.string(t.label)||u.typedArray(t.label,Ie.is))&&(t.kind===void 0||
we.is(t.kind))&&t.textEdits===void 0||u.typedArray(t.textEdits,C.is)&&(t.tooltip===void 0||u.string(t.tooltip)||L.is(t.tooltip))&&
(t.paddingLeft===void 0||u.boolean(t.paddingLeft))&&(t.paddingRight===void 0||u.boolean(t.paddingRight))}s.is=n})(Rn||(Rn=
{}));(function(s){function e(r){return{kind:"snippet",value:r}}s.createSnippet=e;function n(r){let t=r;return u.objectLiteral(
t)&&t.kind==="snippet"&&u.string(t.value)}s.isSnippet=n})(ye||(ye={}));(function(s){function e(n,r,t,i){return{insertText:n,
filterText:r,range:t,command:i}}s.create=e})(_n||(_n={}));(function(s){function e(n){return{items:n}}s.create=e})(vn||(vn=
{}));(function(s){s.Invoked=1,s.Automatic=2})(xn||(xn={}));(function(s){function e(n,r){return{range:n,text:r}}s.create=
e})(On||(On={}));(function(s){function e(n,r){return{triggerKind:n,selectedCompletionInfo:r}}s.create=e})(wn||(wn={}));(function(s){
function e(n){let r=n;return u.objectLiteral(r)&&be.is(r.uri)&&u.string(r.name)}s.is=e})(In||(In={}));Qr=[`
`,`\r
`,"\r"];(function(s){function e(i,a,o,f){return new Pn(i,a,o,f)}s.create=e;function n(i){let a=i;return!!(u.objectLiteral(
a)&&u.string(a.uri)&&(u.undefined(a.languageId)||u.string(a.languageId))&&u.uinteger(a.lineCount)&&u.func(a.getText)&&u.
func(a.positionAt)&&u.func(a.offsetAt))}s.is=n;function r(i,a){let o=i.getText(),f=t(a,(d,l)=>{let p=d.range.start.line-
l.range.start.line;return p===0?d.range.start.character-l.range.start.character:p}),g=o.length;for(let d=f.length-1;d>=0;d--){
let l=f[d],p=i.offsetAt(l.range.start),c=i.offsetAt(l.range.end);if(c<=g)o=o.substring(0,p)+l.newText+o.substring(c,o.length);else
throw new Error("Overlapping edit");g=p}return o}s.applyEdits=r;function t(i,a){if(i.length<=1)return i;let o=i.length/2|
0,f=i.slice(0,o),g=i.slice(o);t(f,a),t(g,a);let d=0,l=0,p=0;for(;d<f.length&&l<g.length;)a(f[d],g[l])<=0?i[p++]=f[d++]:i[p++]=
g[l++];for(;d<f.length;)i[p++]=f[d++];for(;l<g.length;)i[p++]=g[l++];return i}})(yn||(yn={}));Pn=class{constructor(e,n,r,t){
this._uri=e,this._languageId=n,this._version=r,this._content=t,this._lineOffsets=void 0}get uri(){return this._uri}get languageId(){
return this._languageId}get version(){return this._version}getText(e){if(e){let n=this.offsetAt(e.start),r=this.offsetAt(
e.end);return this._content.substring(n,r)}return this._content}update(e,n){this._content=e.text,this._version=n,this._lineOffsets=
void 0}getLineOffsets(){if(this._lineOffsets===void 0){let e=[],n=this._content,r=!0;for(let t=0;t<n.length;t++){r&&(e.push(
t),r=!1);let i=n.charAt(t);r=i==="\r"||i===`
`,i==="\r"&&t+1<n.length&&n.charAt(t+1)===`
`&&t++}r&&n.length>0&&e.push(n.length),this._lineOffsets=e}return this._lineOffsets}positionAt(e){e=Math.max(Math.min(e,
this._content.length),0);let n=this.getLineOffsets(),r=0,t=n.length;if(t===0)return j.create(0,e);for(;r<t;){let a=Math.
floor((r+t)/2);n[a]>e?t=a:r=a+1}let i=r-1;return j.create(i,e-n[i])}offsetAt(e){let n=this.getLineOffsets();if(e.line>=n.
length)return this._content.length;if(e.line<0)return 0;let r=n[e.line],t=e.line+1<n.length?n[e.line+1]:this._content.length;
return Math.max(Math.min(r+e.character,t),r)}get lineCount(){return this.getLineOffsets().length}};(function(s){let e=Object.
prototype.toString;function n(c){return typeof c<"u"}s.defined=n;function r(c){return typeof c>"u"}s.undefined=r;function t(c){
return c===!0||c===!1}s.boolean=t;function i(c){return e.call(c)==="[object String]"}s.string=i;function a(c){return e.call(
c)==="[object Number]"}s.number=a;function o(c,h,m){return e.call(c)==="[object Number]"&&h<=c&&c<=m}s.numberRange=o;function f(c){
return e.call(c)==="[object Number]"&&-2147483648<=c&&c<=2147483647}s.integer=f;function g(c){return e.call(c)==="[objec\
t Number]"&&0<=c&&c<=2147483647}s.uinteger=g;function d(c){return e.call(c)==="[object Function]"}s.func=d;function l(c){
return c!==null&&typeof c=="object"}s.objectLiteral=l;function p(c,h){return Array.isArray(c)&&c.every(h)}s.typedArray=p})(
u||(u={}))});var ae=v(Pe=>{"use strict";Object.defineProperty(Pe,"__esModule",{value:!0});Pe.Line=void 0;var kn=class{constructor(e,n){
this.document=e,this.range=n}getRange(){return this.range}getTextContent(){return this.document.getText().substring(this.
document.offsetAt(this.range.start),this.document.offsetAt(this.range.end))}isAfter(e){return this.range.start.line>e.range.
start.line}isBefore(e){return this.range.start.line<e}};Pe.Line=kn});var q=v(ke=>{"use strict";Object.defineProperty(ke,"__esModule",{value:!0});ke.Util=void 0;var jn=class s{static isUTF8BOM(e){
let n=Uint8Array.from(Buffer.from(e,"UTF-8"));return n[0]===239&&n[1]==187&&n[2]==191}static isWhitespace(e){return e===
" "||e==="	"||s.isNewline(e)}static isNewline(e){return e==="\r"||e===`
`}static findLeadingNonWhitespace(e,n){e:for(let r=0;r<e.length;r++)switch(e.charAt(r)){case" ":case"	":continue;case n:
t:for(let t=r+1;t<e.length;t++)switch(e.charAt(t)){case" ":case"	":continue;case"\r":r=t+1;continue e;case`
`:r=t;continue e;default:break t}return-1;default:return r}return-1}static isInsideRange(e,n){return n.start.line===n.end.
line?n.start.line===e.line&&n.start.character<=e.character&&e.character<=n.end.character:n.start.line===e.line?n.start.character<=
e.character:n.end.line===e.line?e.character<=n.end.character:n.start.line<e.line&&e.line<n.end.line}static parseHeredocName(e){
if(e=e.substring(2),e.charAt(0)==="-"&&(e=e.substring(1)),e.charAt(0)==='"'){if(e.charAt(e.length-1)!=='"')return null;e=
e.substring(1,e.length-1)}if(e.charAt(0)==="'"){if(e.charAt(e.length-1)!=="'")return null;e=e.substring(1,e.length-1)}return e.
charAt(0)==="<"?null:e}};ke.Util=jn});var Cn=v(je=>{"use strict";Object.defineProperty(je,"__esModule",{value:!0});je.Comment=void 0;var Zr=(k(),y(P)),Kr=ae(),
jr=q(),En=class extends Kr.Line{constructor(e,n){super(e,n)}toString(){let e=this.getContent();return e?"# "+e:"#"}getContent(){
let e=this.getContentRange();return e===null?"":this.document.getText().substring(this.document.offsetAt(e.start),this.document.
offsetAt(e.end))}getContentRange(){let e=this.getRange(),n=this.document.offsetAt(e.start),r=this.document.getText().substring(
n,this.document.offsetAt(e.end)),t=-1,i=-1;for(let a=1;a<r.length;a++)if(!jr.Util.isWhitespace(r.charAt(a))){t=a;break}if(t===
-1)return null;for(let a=r.length-1;a>=1;a--)if(!jr.Util.isWhitespace(r.charAt(a))){i=a+1;break}return Zr.Range.create(this.
document.positionAt(n+t),this.document.positionAt(n+i))}};je.Comment=En});var qr={};kr(qr,{TextDocument:()=>Nn});function qn(s,e){if(s.length<=1)return s;let n=s.length/2|0,r=s.slice(0,n),t=s.slice(
n);qn(r,e),qn(t,e);let i=0,a=0,o=0;for(;i<r.length&&a<t.length;)e(r[i],t[a])<=0?s[o++]=r[i++]:s[o++]=t[a++];for(;i<r.length;)
s[o++]=r[i++];for(;a<t.length;)s[o++]=t[a++];return s}function Er(s,e,n=0){let r=e?[n]:[];for(let t=0;t<s.length;t++){let i=s.
charCodeAt(t);Cr(i)&&(i===13&&t+1<s.length&&s.charCodeAt(t+1)===10&&t++,r.push(n+t+1))}return r}function Cr(s){return s===
13||s===10}function Nr(s){let e=s.start,n=s.end;return e.line>n.line||e.line===n.line&&e.character>n.character?{start:n,
end:e}:s}function es(s){let e=Nr(s.range);return e!==s.range?{newText:s.newText,range:e}:s}var Ee,Nn,Vr=Pr(()=>{"use str\
ict";Ee=class s{constructor(e,n,r,t){this._uri=e,this._languageId=n,this._version=r,this._content=t,this._lineOffsets=void 0}get uri(){
return this._uri}get languageId(){return this._languageId}get version(){return this._version}getText(e){if(e){let n=this.
offsetAt(e.start),r=this.offsetAt(e.end);return this._content.substring(n,r)}return this._content}update(e,n){for(let r of e)
if(s.isIncremental(r)){let t=Nr(r.range),i=this.offsetAt(t.start),a=this.offsetAt(t.end);this._content=this._content.substring(
0,i)+r.text+this._content.substring(a,this._content.length);let o=i+r.text.length,f=this._content.charCodeAt(i-1)===13&&
this._content.charCodeAt(i)===10,g=this._content.charCodeAt(o-1)===13&&this._content.charCodeAt(o)===10;if(f||g){this._lineOffsets=
void 0;continue}let d=Math.max(t.start.line,0),l=Math.max(t.end.line,0),p=this._lineOffsets,c=Er(r.text,!1,i);if(l-d===c.
length)for(let m=0,A=c.length;m<A;m++)p[m+d+1]=c[m];else c.length<1e4?p.splice(d+1,l-d,...c):this._lineOffsets=p=p.slice(
0,d+1).concat(c,p.slice(l+1));let h=r.text.length-(a-i);if(h!==0)for(let m=d+1+c.length,A=p.length;m<A;m++)p[m]=p[m]+h}else if(s.
isFull(r))this._content=r.text,this._lineOffsets=void 0;else throw new Error("Unknown change event received");this._version=
n}getLineOffsets(){return this._lineOffsets===void 0&&(this._lineOffsets=Er(this._content,!0)),this._lineOffsets}positionAt(e){
e=Math.max(Math.min(e,this._content.length),0);let n=this.getLineOffsets(),r=0,t=n.length;if(t===0)return{line:0,character:e};
for(;r<t;){let a=Math.floor((r+t)/2);n[a]>e?t=a:r=a+1}let i=r-1;return e=this.ensureBeforeEOL(e,n[i]),{line:i,character:e-
n[i]}}offsetAt(e){let n=this.getLineOffsets();if(e.line>=n.length)return this._content.length;if(e.line<0)return 0;let r=n[e.
line];if(e.character<=0)return r;let t=e.line+1<n.length?n[e.line+1]:this._content.length,i=Math.min(r+e.character,t);return this.
ensureBeforeEOL(i,r)}getLineRange(e){let n=this.getLineOffsets();if(e>=n.length){let a=n.length-1;return{start:{line:a,character:0},
end:{line:a,character:this._content.length-n[a]}}}else if(e<0)return{start:{line:0,character:0},end:{line:0,character:0}};
let r=n[e],t=e+1<n.length?n[e+1]:this._content.length,i=this.ensureBeforeEOL(t,r);return{start:{line:e,character:0},end:{
line:e,character:i-r}}}getEOLCharacters(e){let n=this.getLineOffsets();if(e>=n.length)return"";if(e<0)return"";let r=e+1<
n.length?n[e+1]:this._content.length,t=this.ensureBeforeEOL(r,n[e]);return this._content.substring(t,r)}ensureBeforeEOL(e,n){
for(;e>n&&Cr(this._content.charCodeAt(e-1));)e--;return e}get lineCount(){return this.getLineOffsets().length}static isIncremental(e){
let n=e;return n!=null&&typeof n.text=="string"&&n.range!==void 0&&(n.rangeLength===void 0||typeof n.rangeLength=="numbe\
r")}static isFull(e){let n=e;return n!=null&&typeof n.text=="string"&&n.range===void 0&&n.rangeLength===void 0}};(function(s){
function e(t,i,a,o){return new Ee(t,i,a,o)}s.create=e;function n(t,i,a){if(t instanceof Ee)return t.update(i,a),t;throw new Error(
"TextDocument.update: document must be created by TextDocument.create")}s.update=n;function r(t,i){let a=t.getText(),o=qn(
i.map(es),(d,l)=>{let p=d.range.start.line-l.range.start.line;return p===0?d.range.start.character-l.range.start.character:
p}),f=0,g=[];for(let d of o){let l=t.offsetAt(d.range.start);if(l<f)throw new Error("Overlapping edit");l>f&&g.push(a.substring(
f,l)),d.newText.length&&g.push(d.newText),f=t.offsetAt(d.range.end)}return g.push(a.substr(f)),g.join("")}s.applyEdits=r})(
Nn||(Nn={}))});var Mn=v(Ce=>{"use strict";Object.defineProperty(Ce,"__esModule",{value:!0});Ce.ParserDirective=void 0;var ts=F(),ns=ae(),
Vn=class extends ns.Line{constructor(e,n,r,t){super(e,n),this.nameRange=r,this.valueRange=t}toString(){return"# "+this.getName()+
"="+this.getValue()}getNameRange(){return this.nameRange}getValueRange(){return this.valueRange}getName(){return this.document.
getText().substring(this.document.offsetAt(this.nameRange.start),this.document.offsetAt(this.nameRange.end))}getValue(){
return this.document.getText().substring(this.document.offsetAt(this.valueRange.start),this.document.offsetAt(this.valueRange.
end))}getDirective(){let e=ts.Directive[this.getName().toLowerCase()];return e===void 0?null:e}};Ce.ParserDirective=Vn});var Ln=v(Ne=>{"use strict";Object.defineProperty(Ne,"__esModule",{value:!0});Ne.Heredoc=void 0;var Sn=class{constructor(e,n,r,t,i){
this.startRange=e,this.name=n,this.nameRange=r,this.contentRange=t,this.endRange=i}getName(){return this.name}getStartRange(){
return this.startRange}getNameRange(){return this.nameRange}getContentRange(){return this.contentRange}getDelimiterRange(){
return this.endRange}};Ne.Heredoc=Sn});var Fn=v(qe=>{"use strict";Object.defineProperty(qe,"__esModule",{value:!0});qe.Variable=void 0;var Dn=class{constructor(e,n,r,t,i,a,o,f,g,d){
this.name=e,this.nameRange=n,this.range=r,this.modifier=t,this.modifierRange=i,this.substitutionParameter=a,this.substitutionRange=
o,this.defined=f,this.buildVariable=g,this.stringValue=d}toString(){return this.stringValue}getName(){return this.name}getNameRange(){
return this.nameRange}getRange(){return this.range}getModifier(){return this.modifier}getModifierRange(){return this.modifierRange}getSubstitutionParameter(){
return this.substitutionParameter}getSubstitutionRange(){return this.substitutionRange}isDefined(){return this.defined}isBuildVariable(){
return this.buildVariable===!0}isEnvironmentVariable(){return this.buildVariable===!1}};qe.Variable=Dn});var V=v(Me=>{"use strict";Object.defineProperty(Me,"__esModule",{value:!0});Me.Instruction=void 0;var _=(k(),y(P)),oe=q(),
rs=ae(),U=G(),Ve=Ln(),ce=Fn(),ss=F(),Un=class extends rs.Line{constructor(e,n,r,t,i,a){super(e,n),this.dockerfile=r,this.
escapeChar=t,this.instruction=i,this.instructionRange=a}toString(){let e=this.getKeyword();for(let n of this.getRawArguments())
e+=" ",e+=n.getValue();return e}getRangeContent(e){return e===null?null:this.document.getText().substring(this.document.
offsetAt(e.start),this.document.offsetAt(e.end))}getInstructionRange(){return this.instructionRange}getInstruction(){return this.
instruction}getKeyword(){return this.getInstruction().toUpperCase()}getArgumentsRange(){let e=this.getArguments();return e.
length===0?null:_.Range.create(e[0].getRange().start,e[e.length-1].getRange().end)}getArgumentsRanges(){let e=this.getArguments();
if(e.length===0)return[];if(e[0].getRange().start.line===e[e.length-1].getRange().end.line)return[_.Range.create(e[0].getRange().
start,e[e.length-1].getRange().end)];let n=[],r=-1,t=e[0].getRange().start,i=this.getInstructionRange(),a=this.document.
offsetAt(t)-this.document.offsetAt(i.start),f=this.getTextContent().substring(a,this.document.offsetAt(e[e.length-1].getRange().
end)-this.document.offsetAt(i.start)),g=this.document.offsetAt(i.start)+a,d=!1,l=!1;for(let p=0;p<f.length;p++){let c=f.
charAt(p);if(c===this.escapeChar){let h=f.charAt(p+1);if(h===" "||h==="	")e:for(let m=p+2;m<f.length;m++)switch(f.charAt(
m)){case" ":case"	":continue;case"\r":m++;case`
`:t!==null&&n.push(_.Range.create(t,this.document.positionAt(g+r+1))),t=null,d=!0,l=!1,p=m;break e;default:break e}else h===
"\r"?(t!==null&&(n.push(_.Range.create(t,this.document.positionAt(g+r+1))),t=null),d=!0,l=!1,p+=2):(h===`
`&&(t!==null&&n.push(_.Range.create(t,this.document.positionAt(g+r+1))),t=null,d=!0,l=!1),p++)}else if(oe.Util.isNewline(
c))l&&(t=null,d=!0,l=!1);else if(!l){if(t===null){if(c==="#"){l=!0;continue}let h=this.document.positionAt(g+p);h.character!==
0&&(t=_.Position.create(h.line,0))}r=p}}return t===null?n.push(_.Range.create(this.document.positionAt(g+r),this.document.
positionAt(g+r+1))):n.push(_.Range.create(t,this.document.positionAt(g+r+1))),n}getRawArgumentsContent(){let e=this.getArguments();
return e.length===0?null:this.getRangeContent(_.Range.create(e[0].getRange().start,e[e.length-1].getRange().end))}getArgumentsContent(){
if(this.getArguments().length===0)return null;let n="",r=this.getArgumentsRanges(),t=this.document.getText();for(let i of r)
n+=t.substring(this.document.offsetAt(i.start),this.document.offsetAt(i.end));return n}getArguments(){return this.getRawArguments()}getRawArguments(){
let e=[],n=this.getInstructionRange(),r=this.document.offsetAt(n.end)-this.document.offsetAt(n.start),i=this.getTextContent().
substring(r),a=this.document.offsetAt(n.start)+r,o=!1,f=!1,g=-1,d=!1,l=!1,p=-1,c="";for(let h=0;h<i.length;h++){let m=i.
charAt(h);if(oe.Util.isWhitespace(m))if(l){d=!0,oe.Util.isNewline(m)&&(d=!1,f&&(f=!1,o=!0));continue}else g!==-1&&(p===-1?
e.push(new U.Argument(c,_.Range.create(this.document.positionAt(a+g),this.document.positionAt(a+h)))):e.push(new U.Argument(
c,_.Range.create(this.document.positionAt(a+g),this.document.positionAt(a+p)))),p=-1,c="",g=-1);else if(m===this.escapeChar){
let A=i.charAt(h+1);if(A===" "||A==="	")e:for(let R=h+2;R<i.length;R++)switch(i.charAt(R)){case" ":case"	":continue;case"\
\r":R++;case`
`:f=!1,l=!0,o=!0,g!==-1&&(p=h),h=R;break e;default:p=h,g===-1&&(h=R-1);break e}else if(A==="\r")f=!1,l=!0,o=!0,g!==-1&&p===
-1&&(p=h),h+=2;else if(A===`
`)f=!1,l=!0,o=!0,g!==-1&&p===-1&&(p=h),h++;else{if(d&&p!==-1&&(e.push(new U.Argument(c,_.Range.create(this.document.positionAt(
a+g),this.document.positionAt(a+p)))),c="",g=-1),p=-1,d=!1,l=!1,A==="$")c=c+m+A;else{if(A==="")break;c=c+A}g===-1&&(g=h),
h++}}else f||(o&&m==="#"?f=!0:(d&&p!==-1&&(e.push(new U.Argument(c,_.Range.create(this.document.positionAt(a+g),this.document.
positionAt(a+p)))),c="",g=-1),d=!1,l=!1,p=-1,c=c+m,g===-1&&(g=h)),o=!1)}return g!==-1&&(p===-1?e.push(new U.Argument(c,_.
Range.create(this.document.positionAt(a+g),this.document.positionAt(a+i.length)))):e.push(new U.Argument(c,_.Range.create(
this.document.positionAt(a+g),this.document.positionAt(a+p))))),e}getExpandedArguments(){let e=this.getArguments();for(let n=0;n<
e.length;n++){let r=e[n].getRange(),t=this.document.offsetAt(r.start),i=this.parseVariables(t,e[n].getValue()),a=[],o=!1;
for(let f of i){let g=this.dockerfile.resolveVariable(f.getName(),f.getNameRange().start.line);a.push(g),o=o||g!==void 0}
if(o){let f="";for(let d=0;d<a.length;d++){let l=i[d].getRange(),p=this.document.offsetAt(l.start),c=this.document.offsetAt(
l.end);a[d]?(f+=this.document.getText().substring(t,p),f+=a[d],t=c):(f+=this.document.getText().substring(t,c),t=c)}let g=this.
document.offsetAt(r.end);g!==t&&(f+=this.document.getText().substring(t,g)),e[n]=new U.Argument(f,r)}}return e}getVariables(){
let e=[],n=this.getRawArguments();for(let r of n){let t=r.getRange(),i=this.document.getText().substring(this.document.offsetAt(
t.start),this.document.offsetAt(t.end)),a=this.parseVariables(this.document.offsetAt(r.getRange().start),i);for(let o of a)
e.push(o)}return e}parseVariables(e,n){let r=[];e:for(let t=0;t<n.length;t++)switch(n.charAt(t)){case this.escapeChar:n.
charAt(t+1)==="$"&&t++;break;case"$":if(n.charAt(t+1)==="{"){let i="${",a="",o=-1,f="",g=-1,d=-1,l=-1;t:for(let p=t+2;p<
n.length;p++){let c=n.charAt(p);switch(c){case this.escapeChar:for(let w=p+1;w<n.length;w++)switch(n.charAt(w)){case" ":case"\
	":case"\r":continue;case`
`:p=w;continue t}break;case"}":i+="}";let h=null,m=null,A=l!==-1?f:null,R=null;o===-1?o=p:o+1===p?(h="",m=_.Range.create(
this.document.positionAt(e+o+1),this.document.positionAt(e+o+1))):(g===-1?(g=l+1,d=l+1):d=d+1,h=n.substring(l,l+1),m=_.Range.
create(this.document.positionAt(e+l),this.document.positionAt(e+l+1)),R=_.Range.create(this.document.positionAt(e+g),this.
document.positionAt(e+d)));let I=this.document.positionAt(e+t);r.push(new ce.Variable(a,_.Range.create(this.document.positionAt(
e+t+2),this.document.positionAt(e+o)),_.Range.create(I,this.document.positionAt(e+p+1)),h,m,A,R,this.dockerfile.resolveVariable(
a,I.line)!==void 0,this.isBuildVariable(a,I.line),i)),t=p;continue e;case":":o===-1?o=p:l!==-1?(g===-1&&(g=p),d=p,f+=":"):
l=p,i+=":";break;case`
`:case"\r":case" ":case"	":break;default:o===-1?a+=c:l!==-1?(g===-1&&(g=p),d=p,f+=c):l=p,i+=c;break}}break e}else{if(oe.
Util.isWhitespace(n.charAt(t+1))||t===n.length-1)continue;{let i="";t:for(let o=t+1;o<n.length;o++){let f=n.charAt(o);switch(f){case"\
\r":case`
`:case" ":case"	":continue;case"$":case"'":case'"':let g=this.document.positionAt(e+t);r.push(new ce.Variable(i,_.Range.
create(this.document.positionAt(e+t+1),this.document.positionAt(e+o)),_.Range.create(g,this.document.positionAt(e+o)),null,
null,null,null,this.dockerfile.resolveVariable(i,g.line)!==void 0,this.isBuildVariable(i,g.line),"$"+i)),t=o-1;continue e;case this.
escapeChar:for(let l=o+1;l<n.length;l++)switch(n.charAt(l)){case" ":case"	":case"\r":continue;case`
`:o=l;continue t}let d=this.document.positionAt(e+t);r.push(new ce.Variable(i,_.Range.create(this.document.positionAt(e+
t+1),this.document.positionAt(e+o)),_.Range.create(d,this.document.positionAt(e+o)),null,null,null,null,this.dockerfile.
resolveVariable(i,d.line)!==void 0,this.isBuildVariable(i,d.line),"$"+i));break e}if(f.match(/^[a-z0-9_]+$/i)===null){let g=this.
document.positionAt(e+t);r.push(new ce.Variable(i,_.Range.create(this.document.positionAt(e+t+1),this.document.positionAt(
e+o)),_.Range.create(g,this.document.positionAt(e+o)),null,null,null,null,this.dockerfile.resolveVariable(i,g.line)!==void 0,
this.isBuildVariable(i,g.line),"$"+i)),t=o-1;continue e}i+=f}let a=this.document.positionAt(e+t);r.push(new ce.Variable(
i,_.Range.create(this.document.positionAt(e+t+1),this.document.positionAt(e+n.length)),_.Range.create(a,this.document.positionAt(
e+n.length)),null,null,null,null,this.dockerfile.resolveVariable(i,a.line)!==void 0,this.isBuildVariable(i,a.line),"$"+i))}}
break e}return r}isBuildVariable(e,n){if(this.getKeyword()===ss.Keyword.FROM){for(let a of this.dockerfile.getInitialARGs()){
let f=a.getProperty();if(f&&e===f.getName())return!0}return}let r=this.dockerfile.getContainingImage(_.Position.create(n,
0)),t=r.getENVs();for(let a=t.length-1;a>=0;a--)if(t[a].isBefore(n)){for(let o of t[a].getProperties())if(o.getName()===
e)return!1}let i=r.getARGs();for(let a=i.length-1;a>=0;a--)if(i[a].isBefore(n)){let o=i[a].getProperty();if(o&&o.getName()===
e)return!0}}createSingleLineHeredocs(e){let n=[];for(let r of e){let t=r.getValue();if(t.startsWith("<<")&&oe.Util.parseHeredocName(
t)!==null){let i=r.getRange(),a=this.getNameRange(i),o=this.getName(a);n.push(new Ve.Heredoc(i,o,a,null,null))}}return n}getName(e){
let n=this.document.getText(e),r=!1,t="";e:for(let i=0;i<n.length;i++){let a=n.charAt(i);switch(a){case this.escapeChar:
r=!0;for(let o=i+1;o<n.length;o++)switch(n.charAt(o)){case" ":case"	":break;case"\r":i=o+1;continue e;case`
`:i=o;continue e;default:t+=n.charAt(o),i=o;continue e}break;case"#":if(r){for(let o=i+1;o<n.length;o++)if(n.charAt(o)===
`
`){i=o;continue e}}case" ":case"	":case"\r":case`
`:if(r)break;default:t+=a;break}}return t}getNameRange(e){let n=this.document.getText(e),r=!1,t=!1,i=-1,a=-1,o=!1,f=null;
e:for(let l=0;l<n.length;l++){let p=n.charAt(l);switch(p){case'"':case"'":if(f===p)break e;f=p;continue;case this.escapeChar:
for(let c=l+1;c<n.length;c++)if(n.charAt(c)===`
`){o=!0,c=l;continue e}break;case" ":case"	":case"\r":case`
`:break;case"<":r?t=!0:r=!0;break;case"-":if(t){t=!1;break}case"#":if(o){for(let c=l+1;c<n.length;c++)if(n.charAt(c)===`\

`){l=c;continue e}}default:if(i===-1&&(i=l),f!==null){a=l+1;break}break e}}if(i===-1)return _.Range.create(e.end,e.end);
let g=this.document.positionAt(this.document.offsetAt(e.start)+i),d=f!==null?this.document.positionAt(this.document.offsetAt(
e.start)+a):e.end;return _.Range.create(g,d)}getHeredocs(){let e=this.getArguments();if(e.length===0)return[];let n=[],r=this.
getRange();if(r.start.line===r.end.line)return this.createSingleLineHeredocs(e);let t=[],i=!1,a=!1,o=-1,f=-1,g=-1,d=0,l=this.
document.offsetAt(e[0].getRange().start),p=this.getRangeContent(_.Range.create(e[0].getRange().start,this.getRange().end));
e:for(let c=0;c<p.length;c++)switch(p.charAt(c)){case this.escapeChar:a=!0;for(let h=c+1;h<p.length;h++)switch(p.charAt(
h)){case" ":case"	":break;case"\r":h++;case`
`:c=h;continue e;default:c=h;continue e}break;case"\r":break;case`
`:if(a)break;if(i){o===-1&&(o=c),f=c;let h=t[d],m=h.getRange(),A=this.getNameRange(m),R=this.getName(A),I=this.getDelimiterRange(
h,R,_.Range.create(this.document.positionAt(l+g),this.document.positionAt(l+c)));if(I!==null){let w=_.Range.create(this.
document.positionAt(l+o),this.document.positionAt(l+g-1));n.push(new Ve.Heredoc(m,R,A,w,I)),o=-1,d++}g=-1}else{let h=l+c;
for(let m of e)if(this.document.offsetAt(m.getRange().start)<h)m.getValue().startsWith("<<")&&t.push(m);else break;i=!0,
g=-1;continue e}break;case" ":case"	":if(a)break;case"#":if(a){for(let h=c+1;h<p.length;h++)if(p.charAt(h)===`
`){c=h;continue e}}default:a&&(a=!1),i&&(o===-1&&(o=c),g===-1&&(g=c));break}if(i){let c=t[d],h=c.getRange(),m=this.getNameRange(
h),A=this.getName(m),R=null,I=this.getDelimiterRange(c,A,_.Range.create(this.document.positionAt(l+g),r.end));I===null?R=
_.Range.create(this.document.positionAt(l+o),r.end):f!==-1&&(R=_.Range.create(this.document.positionAt(l+o),this.document.
positionAt(l+f))),n.push(new Ve.Heredoc(h,A,m,R,I)),d++;for(let w=d;w<t.length;w++){let Ir=t[d].getRange(),yr=this.getNameRange(
Ir),Gr=this.getName(yr);n.push(new Ve.Heredoc(Ir,Gr,yr,null,null)),d++}}else return this.createSingleLineHeredocs(e);return n}getDelimiterRange(e,n,r){
let t=this.document.getText(r);if(e.getValue().startsWith("<<-")){let i=0;for(;t.charAt(i)==="	";)i++;return t.substring(
i)===n?_.Range.create(_.Position.create(r.start.line,i),r.end):null}return t===n?r:null}};Me.Instruction=Un});var Mr=v(Se=>{"use strict";Object.defineProperty(Se,"__esModule",{value:!0});Se.FlagOption=void 0;var Bn=class{constructor(e,n,r,t,i){
this.range=e,this.name=n,this.nameRange=r,this.value=t,this.valueRange=i}toString(){return this.valueRange!==null?this.name+
"="+this.value:this.name}getRange(){return this.range}getName(){return this.name}getNameRange(){return this.nameRange}getValue(){
return this.value}getValueRange(){return this.valueRange}};Se.FlagOption=Bn});var Wn=v(Le=>{"use strict";Object.defineProperty(Le,"__esModule",{value:!0});Le.Flag=void 0;var Hn=(k(),y(P)),Sr=Mr(),Tn=class{constructor(e,n,r,t,i,a){
if(this.options=[],this.range=n,this.name=r,this.nameRange=t,this.value=i,this.valueRange=a,this.value!==null){let o=e.offsetAt(
a.start),f=-1,g=-1,d=!1;for(let l=0;l<i.length;l++)switch(i.charAt(l)){case"=":if(d=!0,g===-1){g=l+1;break}break;case",":
this.options.push(this.createFlagOption(e,i,o,f,g,l)),f=-1,g=-1;break;default:f===-1&&(f=l);break}d&&f!==-1&&this.options.
push(this.createFlagOption(e,i,o,f,g,i.length))}}createFlagOption(e,n,r,t,i,a){let o=Hn.Range.create(e.positionAt(r+t),e.
positionAt(r+a));return i===-1?new Sr.FlagOption(o,n.substring(t,a),o,null,null):new Sr.FlagOption(o,n.substring(t,i-1),
Hn.Range.create(e.positionAt(r+t),e.positionAt(r+i-1)),n.substring(i,a),Hn.Range.create(e.positionAt(r+i),e.positionAt(r+
a)))}toString(){return this.valueRange?"--"+this.name+"="+this.value:"--"+this.name}getRange(){return this.range}getName(){
return this.name}getNameRange(){return this.nameRange}getValue(){return this.value}getValueRange(){return this.valueRange}getOption(e){
for(let n of this.options)if(n.getName()===e)return n;return null}getOptions(){return this.options}hasOptions(){return this.
options.length>0}};Le.Flag=Tn});var le=v(De=>{"use strict";Object.defineProperty(De,"__esModule",{value:!0});De.ModifiableInstruction=void 0;var ue=(k(),y(P)),
Gn=Wn(),is=V(),Jn=class extends is.Instruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}getFlags(){if(!this.flags){this.
flags=[];for(let e of this.getArguments()){let n=e.getValue();if(this.stopSearchingForFlags(n))return this.flags;if(n.indexOf(
"--")===0){let r=e.getRange(),t=this.document.getText().substring(this.document.offsetAt(r.start),this.document.offsetAt(
r.end)),i=n.indexOf("="),a=t.indexOf("="),o=!1,f=!1,g=-1;e:for(let l=0;l<t.length;l++)switch(t.charAt(l)){case"\\":case"\
 ":case"	":case"\r":case`
`:break;case"-":if(f){g=l;break e}else o?f=!0:o=!0;break;default:g=l;break e}let d=this.document.positionAt(this.document.
offsetAt(r.start)+g);if(a===-1)this.flags.push(new Gn.Flag(this.document,r,n.substring(2),ue.Range.create(d,r.end),null,
null));else if(a===n.length-1){let l=this.document.positionAt(this.document.offsetAt(r.start)+a);this.flags.push(new Gn.
Flag(this.document,r,n.substring(2,a),ue.Range.create(d,l),"",ue.Range.create(r.end,r.end)))}else{let l=this.document.positionAt(
this.document.offsetAt(r.start)+a);this.flags.push(new Gn.Flag(this.document,r,n.substring(2,i),ue.Range.create(d,l),n.substring(
i+1),ue.Range.create(this.document.positionAt(this.document.offsetAt(r.start)+a+1),r.end)))}}}}return this.flags}getArguments(){
let e=super.getArguments(),n=this.getFlags();if(n.length===0)return e;for(let r=0;r<n.length;r++)e.shift();return e}};De.
ModifiableInstruction=Jn});var M=v(Ue=>{"use strict";Object.defineProperty(Ue,"__esModule",{value:!0});Ue.JSONInstruction=void 0;var z=(k(),y(P)),Fe=G(),
as=xt(),os=le(),Xn=class extends os.ModifiableInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a),this.openingBracket=
null,this.closingBracket=null,this.jsonStrings=[];let o=this.getRawArgumentsContent();if(o===null)return;let f=this.getArguments();
if(f.length===1&&f[0].getValue()==="[]"){let h=f[0].getRange();this.openingBracket=new Fe.Argument("[",z.Range.create(h.
start.line,h.start.character,h.start.line,h.start.character+1)),this.closingBracket=new Fe.Argument("]",z.Range.create(h.
start.line,h.start.character+1,h.end.line,h.end.character));return}else if(f.length===2&&f[0].getValue()==="["&&f[1].getValue()===
"]"){this.openingBracket=f[0],this.closingBracket=f[1];return}let g=e.offsetAt(this.getArgumentsRange().start),d=-1,l="",
p=!1,c="";e:for(let h=0;h<o.length;h++){let m=o.charAt(h);switch(m){case"[":if(l==="")this.openingBracket=new Fe.Argument(
"[",z.Range.create(e.positionAt(g+h),e.positionAt(g+h+1))),l="[";else if(p)c=c+m;else break e;break;case'"':if(l==="["||
l===","){d=h,p=!0,l='"',c=c+m;continue}else if(l==='"')if(p)c=c+m,p=!1,this.jsonStrings.push(new as.JSONArgument(c,z.Range.
create(e.positionAt(g+d),e.positionAt(g+h+1)),z.Range.create(e.positionAt(g+d+1),e.positionAt(g+h)))),c="";else break e;else
break e;break;case",":if(p)c=c+m;else if(l==='"')l=",";else break e;break;case"]":if(p)c=c+m;else if(l!==""){this.closingBracket=
new Fe.Argument("]",z.Range.create(e.positionAt(g+h),e.positionAt(g+h+1)));break e}break;case" ":case"	":break;case"\\":
if(p)switch(o.charAt(h+1)){case'"':case"\\":c=c+o.charAt(h+1),h++;continue;case" ":case"	":t:for(let A=h+2;A<o.length;A++)
switch(o.charAt(A)){case"\r":A++;case`
`:h=A;continue e;case" ":case"	":break;default:break t}break;case"\r":h++;default:h++;continue}else t:for(let A=h+1;A<o.
length;A++)switch(o.charAt(A)){case"\r":A++;case`
`:h=A;continue e;case" ":case"	":break;default:break t}break e;default:if(!p)break e;c=c+m;break}}}stopSearchingForFlags(e){
return!0}getOpeningBracket(){return this.openingBracket}getJSONStrings(){return this.jsonStrings}getClosingBracket(){return this.
closingBracket}};Ue.JSONInstruction=Xn});var Yn=v(Be=>{"use strict";Object.defineProperty(Be,"__esModule",{value:!0});Be.Add=void 0;var cs=M(),$n=class extends cs.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}stopSearchingForFlags(e){return e.indexOf("--")===-1}};Be.Add=
$n});var We=v(Te=>{"use strict";Object.defineProperty(Te,"__esModule",{value:!0});Te.Property=void 0;var He=(k(),y(P)),us=q(),
zn=class s{constructor(e,n,r,t){this.assignmentOperatorRange=null,this.assignmentOperator=null,this.valueRange=null,this.
value=null,this.document=e,this.escapeChar=n,this.nameRange=s.getNameRange(e,r);let i=e.getText().substring(e.offsetAt(this.
nameRange.start),e.offsetAt(this.nameRange.end));if(this.name=s.getValue(i,n),t)this.valueRange=t.getRange(),i=e.getText().
substring(e.offsetAt(this.valueRange.start),e.offsetAt(this.valueRange.end)),this.value=s.getValue(i,n),this.range=He.Range.
create(this.nameRange.start,this.valueRange.end);else{let a=r.getRange();this.nameRange.start.line===a.start.line&&this.
nameRange.start.character===a.start.character&&this.nameRange.end.line===a.end.line&&this.nameRange.end.character===a.end.
character||(this.valueRange=s.getValueRange(e,r),i=e.getText().substring(e.offsetAt(this.valueRange.start),e.offsetAt(this.
valueRange.end)),this.value=s.getValue(i,n),this.assignmentOperatorRange=He.Range.create(this.nameRange.end,this.valueRange.
start),this.assignmentOperator="="),this.range=a}}getRange(){return this.range}getName(){return this.name}getNameRange(){
return this.nameRange}getValue(){return this.value}getValueRange(){return this.valueRange}getAssignmentOperator(){return this.
assignmentOperator}getAssignmentOperatorRange(){return this.assignmentOperatorRange}getUnescapedValue(){if(this.valueRange===
null)return null;let e=!1,n="",r=this.document.getText().substring(this.document.offsetAt(this.valueRange.start),this.document.
offsetAt(this.valueRange.end));e:for(let t=0;t<r.length;t++){let i=r.charAt(t);switch(i){case this.escapeChar:for(let a=t+
1;a<r.length;a++)switch(r.charAt(a)){case"\r":a++;case`
`:e=!0,t=a;continue e;case" ":case"	":break;default:n=n+i;continue e}n=n+i;break;case"\r":case`
`:break;case" ":case"	":e||(n=n+i);break;case"#":if(e)for(let a=t+1;a<r.length;a++)switch(r.charAt(a)){case"\r":a++;case`\

`:t=a;continue e}else n=n+i;break;default:n=n+i,e=!1;break}}return n}static getNameRange(e,n){let r=n.getValue(),t=r.indexOf(
"=");if(t!==-1){let i=r.charAt(0),a=r.charAt(t-1);if(i==='"'&&a==='"'||i==="'"&&a==="'"||i!=='"'&&i!=="'")return He.Range.
create(n.getRange().start,e.positionAt(e.offsetAt(n.getRange().start)+t))}return n.getRange()}static getValueRange(e,n){
return He.Range.create(e.positionAt(e.offsetAt(n.getRange().start)+n.getValue().indexOf("=")+1),e.positionAt(e.offsetAt(
n.getRange().end)))}static getValue(e,n){let r=!1,t=us.Util.findLeadingNonWhitespace(e,n);t!==0&&e.charAt(t)==="#"&&(r=!0),
e=e.substring(t);let i=e.charAt(0),a=e.charAt(e.length-1),o=i==="'"||i==='"',f=i==="'"&&a==="'",g=!1;if(i==='"')for(let c=1;c<
e.length;c++)e.charAt(c)===n?c++:e.charAt(c)==='"'&&c===e.length-1&&(g=!0);(f||g)&&(e=e.substring(1,e.length-1));let d=-1,
l="",p=0;e:for(let c=0;c<e.length;c++){let h=e.charAt(c);switch(h){case n:if(c+1===e.length){l=l+n;break e}if(h=e.charAt(
c+1),h===" "||h==="	")t:for(let m=c+2;m<e.length;m++){let A=e.charAt(m);switch(A){case" ":case"	":break;case"\r":m++;case`\

`:r=!0,c=m;continue e;default:if(!g&&!f&&!o){A===n?(l=l+h,c=c+1):(l=l+h+A,c=m);continue e}break t}}if(g){h==="\r"?(r=!0,
c=c+2):h===`
`?(r=!0,c++):h!=='"'&&(h===n&&c++,l=l+n);continue e}else if(f||o){h==="\r"?(r=!0,c=c+2):h===`
`?(r=!0,c++):l=l+n;continue e}else h===n?(l=l+n,c++):h==="\r"?(r=!0,c=c+2):h===`
`?(r=!0,c++,p=c):(l=l+h,c++);break;case" ":case"	":r&&d===-1&&(d=c),l=l+h;break;case"\r":c++;case`
`:r&&d!==-1&&(l=l.substring(0,l.length-(c-d-1)),d=-1);break;case"#":if(r){d!==-1&&(l=l.substring(0,l.length-(c-d)),d=-1);
t:for(let m=c+1;m<e.length;m++)switch(e.charAt(m)){case"\r":m++;case`
`:c=m;break t}continue e}default:r&&(r=!1,d=-1),l=l+h;break}}return l}};Te.Property=zn});var fe=v(Ge=>{"use strict";Object.defineProperty(Ge,"__esModule",{value:!0});Ge.PropertyInstruction=void 0;var B=(k(),y(P)),
ls=V(),Q=We(),H=G(),Lr=q(),Qn=class extends ls.Instruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a),this.properties=void 0}getProperties(){
if(this.properties===void 0){let e=this.getPropertyArguments();if(e.length===0)this.properties=[];else if(e.length===1)this.
properties=[new Q.Property(this.document,this.escapeChar,e[0])];else if(e.length===2)e[0].getValue().indexOf("=")===-1?this.
properties=[new Q.Property(this.document,this.escapeChar,e[0],e[1])]:this.properties=[new Q.Property(this.document,this.
escapeChar,e[0]),new Q.Property(this.document,this.escapeChar,e[1])];else if(e[0].getValue().indexOf("=")===-1){let n=this.
document.getText(),r=e[1].getRange().start,t=e[e.length-1].getRange().end;n=n.substring(this.document.offsetAt(r),this.document.
offsetAt(t)),this.properties=[new Q.Property(this.document,this.escapeChar,e[0],new H.Argument(n,B.Range.create(e[1].getRange().
start,e[e.length-1].getRange().end)))]}else{this.properties=[];for(let n=0;n<e.length;n++)this.properties.push(new Q.Property(
this.document,this.escapeChar,e[n]))}}return this.properties}findTrailingNonWhitespace(e){let n=e.length;e:for(let r=e.length-
1;r>=0;r--)switch(e.charAt(r)){case" ":case"	":continue;case`
`:e.charAt(r-1)==="\r"&&(r=r-1);case"\r":t:for(let t=r-1;t>=0;t--)switch(e.charAt(t)){case" ":case"	":case"\r":case`
`:case this.escapeChar:continue;default:n=t;break t}break e;default:n=r;break e}return n}getPropertyArguments(){let e=[],
n=this.getInstructionRange(),r=this.document.offsetAt(n.end),t=r-this.document.offsetAt(n.start),i=this.getTextContent(),
a=i.substring(t),o=Lr.Util.findLeadingNonWhitespace(a,this.escapeChar);if(o===-1)return[];let f=this.document.positionAt(
r+o),g=n.start.line!==f.line,d=!1,l=-1,p=this.findTrailingNonWhitespace(a);i=a.substring(o,p+1);let c=g?-1:0,h=!1;e:for(let m=0;m<
i.length;m++){let A=i.charAt(m);switch(A){case this.escapeChar:if(m+1===i.length){d=!0;break e}switch(g||(l=m),i.charAt(
m+1)){case" ":case"	":if(!Lr.Util.isWhitespace(i.charAt(m+2))){m=m+1;continue e}t:for(let R=m+2;R<i.length;R++)switch(i.
charAt(R)){case"\r":R++;case`
`:g=!0,m=R;continue e;case" ":case"	":break;default:e.push(new H.Argument(i.substring(c,m),B.Range.create(this.document.
positionAt(r+o+c),this.document.positionAt(r+o+m+2)))),c=R;break t}m=c-1;continue e;case"\r":m++;case`
`:g=!0,m=m+1;continue e;case this.escapeChar:c===-1&&(c=m),m=m+1;continue e;default:c===-1&&(c=m);continue e}case"'":case'\
"':h&&(this.createSpacedArgument(c,e,i,l,r,o),c=m,h=!1),c===-1&&(c=m);for(let R=m+1;R<i.length;R++)switch(i.charAt(R)){case A:
if(i.charAt(R+1)!==" "&&i.charAt(R+1)!==""){m=R;continue e}e.push(new H.Argument(i.substring(c,R+1),B.Range.create(this.
document.positionAt(r+o+c),this.document.positionAt(r+o+R+1)))),m=R,c=-1;continue e;case this.escapeChar:R++;break}break e;case"\
 ":case"	":g?c!==-1&&(h=!0):c!==-1&&(e.push(new H.Argument(i.substring(c,m),B.Range.create(this.document.positionAt(r+o+
c),this.document.positionAt(r+o+m)))),c=-1);break;case"\r":m++;case`
`:h=!1;break;case"#":if(g){for(let R=m+1;R<i.length;R++)switch(i.charAt(R)){case"\r":R++;case`
`:m=R,h=!1;continue e}if(c!==-1){let R=i.substring(c,l);e.push(new H.Argument(R,B.Range.create(this.document.positionAt(
r+o+c),this.document.positionAt(r+o+l)))),c=-1}break e}else c===-1&&(c=m);break;default:if(h&&(this.createSpacedArgument(
c,e,i,l,r,o),c=m,h=!1),g=!1,c===-1&&(c=m),A==="$"&&i.charAt(m+1)==="{"){let R=!1,I=!1,w=!1;for(let W=m+1;W<i.length;W++)
switch(i.charAt(W)){case this.escapeChar:w=!0;break;case"\r":case`
`:break;case"'":R=!R,w=!1;break;case'"':I=!I,w=!1;break;case" ":case"	":if(w||R||I)break;m=W-1;continue e;case"}":m=W;continue e;default:
w=!1;break}break e}break}}if(c!==-1&&c!==i.length){let m=d?i.length-1:i.length,A=i.substring(c,m);e.push(new H.Argument(
A,B.Range.create(this.document.positionAt(r+o+c),this.document.positionAt(r+o+m))))}return e}createSpacedArgument(e,n,r,t,i,a){
e!==-1&&n.push(new H.Argument(r.substring(e,t),B.Range.create(this.document.positionAt(i+a+e),this.document.positionAt(i+
a+t))))}};Ge.PropertyInstruction=Qn});var Xe=v(Je=>{"use strict";Object.defineProperty(Je,"__esModule",{value:!0});Je.Arg=void 0;var fs=We(),gs=fe(),Zn=class extends gs.
PropertyInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a),this.property=null;let o=this.getPropertyArguments();o.length===
1?this.property=new fs.Property(this.document,this.escapeChar,o[0]):this.property=null}getProperty(){return this.property}};
Je.Arg=Zn});var Ye=v($e=>{"use strict";Object.defineProperty($e,"__esModule",{value:!0});$e.Cmd=void 0;var hs=M(),Kn=class extends hs.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}};$e.Cmd=Kn});var Qe=v(ze=>{"use strict";Object.defineProperty(ze,"__esModule",{value:!0});ze.Copy=void 0;var ds=M(),er=class extends ds.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}stopSearchingForFlags(e){return e.indexOf("--")===-1}getFromFlag(){
let e=super.getFlags();return e.length===1&&e[0].getName()==="from"?e[0]:null}getHeredocs(){return super.getHeredocs()}};
ze.Copy=er});var Ke=v(Ze=>{"use strict";Object.defineProperty(Ze,"__esModule",{value:!0});Ze.Env=void 0;var ps=fe(),tr=class extends ps.
PropertyInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}getProperties(){return super.getProperties()}};Ze.Env=tr});var tt=v(et=>{"use strict";Object.defineProperty(et,"__esModule",{value:!0});et.Entrypoint=void 0;var ms=M(),nr=class extends ms.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}};et.Entrypoint=nr});var ge=v(nt=>{"use strict";Object.defineProperty(nt,"__esModule",{value:!0});nt.From=void 0;var Z=(k(),y(P)),bs=le(),rr=class extends bs.
ModifiableInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}stopSearchingForFlags(e){return e.indexOf("--")===-1}getImage(){
let e=this.getArguments();return e.length>0?e[0].getValue():null}getImageName(){let e=this.getRangeContent(this.getImageNameRange());
if(e===null)return null;let n=!1,r=!1,t="";for(let i=0;i<e.length;i++){let a=e.charAt(i);switch(a){case this.escapeChar:
r=!0;break;case"\r":continue;case`
`:n=!1;break;case" ":case"	":break;case"#":r?n=!0:(t=t+a,r=!1);break;default:n||(t=t+a,r=!1);break}}return t}getImageNameRange(){
let e=this.getImageRange();if(e){let n=this.getRegistryRange();n&&(e.start=this.document.positionAt(this.document.offsetAt(
n.end)+1));let r=this.getImageTagRange(),t=this.getImageDigestRange();return r===null?t!==null&&(e.end=this.document.positionAt(
this.document.offsetAt(t.start)-1)):e.end=this.document.positionAt(this.document.offsetAt(r.start)-1),e}return null}getImageRange(){
let e=this.getArguments();return e.length!==0?e[0].getRange():null}getImageTag(){return this.getRangeContent(this.getImageTagRange())}getImageTagRange(){
let e=this.getImageRange();if(e){let n=this.document.offsetAt(e.start),r=this.getRangeContent(e),t=this.indexOf(n,r,"@"),
i=r.indexOf("/");if(t===-1){let f=this.lastIndexOf(n,r,":");if(f>i)return Z.Range.create(this.document.positionAt(n+f+1),
e.end)}let a=r.substring(0,t),o=a.indexOf(":");return o===-1?null:i===-1?Z.Range.create(this.document.positionAt(n+o+1),
this.document.positionAt(n+t)):o<i?null:Z.Range.create(this.document.positionAt(n+o+1),this.document.positionAt(n+a.length))}
return null}getImageDigest(){return this.getRangeContent(this.getImageDigestRange())}getImageDigestRange(){let e=this.getImageRange();
if(e){let n=this.getRangeContent(e),r=this.lastIndexOf(this.document.offsetAt(e.start),n,"@");if(r!==-1)return Z.Range.create(
e.start.line,e.start.character+r+1,e.end.line,e.end.character)}return null}indexOf(e,n,r){let t=n.indexOf(r),i=this.getVariables();
for(let a=0;a<i.length;a++){let o=e+t,f=i[a].getRange();if(this.document.offsetAt(f.start)<o&&o<this.document.offsetAt(f.
end)){let g=this.document.offsetAt(f.end)-e,l=n.substring(g).indexOf(r);if(l===-1)return-1;t=l+g,a=-1;continue}}return t}lastIndexOf(e,n,r){
let t=n.lastIndexOf(r),i=this.getVariables();for(let a=0;a<i.length;a++){let o=e+t,f=i[a].getRange();if(this.document.offsetAt(
f.start)<o&&o<this.document.offsetAt(f.end)){if(t=n.substring(0,t).lastIndexOf(r),t===-1)return-1;a=-1;continue}}return t}getRegistry(){
return this.getRangeContent(this.getRegistryRange())}getRegistryRange(){let e=this.getImageRange();if(e){let n=this.getImageTagRange(),
r=this.getImageDigestRange();n===null?r!==null&&(e.end=this.document.positionAt(this.document.offsetAt(r.start)-1)):e.end=
this.document.positionAt(this.document.offsetAt(n.start)-1);let t=this.getRangeContent(e),i=this.document.offsetAt(e.start),
a=this.indexOf(i,t,"/");if(a===-1)return null;let o=this.indexOf(i,t,":"),f=this.indexOf(i,t,".");if(o!==-1||f!==-1)return Z.
Range.create(e.start,this.document.positionAt(i+a));if(t.substring(0,a)==="localhost")return Z.Range.create(e.start,this.
document.positionAt(i+a))}return null}getBuildStage(){let e=this.getBuildStageRange();return e===null?null:this.getRangeContent(
e)}getBuildStageRange(){let e=this.getArguments();return e.length>2&&e[1].getValue().toUpperCase()==="AS"?e[2].getRange():
null}getPlatformFlag(){let e=super.getFlags();return e.length===1&&e[0].getName()==="platform"?e[0]:null}};nt.From=rr});var st=v(rt=>{"use strict";Object.defineProperty(rt,"__esModule",{value:!0});rt.Healthcheck=void 0;var As=le(),sr=class extends As.
ModifiableInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}stopSearchingForFlags(e){return e=e.toUpperCase(),e===
"CMD"||e==="NONE"}getSubcommand(){let e=this.getArguments();return e.length!==0?e[0]:null}};rt.Healthcheck=sr});var ar=v(it=>{"use strict";Object.defineProperty(it,"__esModule",{value:!0});it.Label=void 0;var Rs=fe(),_s=q(),ir=class extends Rs.
PropertyInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}getVariables(){let e=super.getVariables(),n=this.getProperties();
for(let r of n){let t=r.getUnescapedValue();if(t!==null&&t.length>2&&t.charAt(0)==="'"&&t.charAt(t.length-1)==="'"){let i=r.
getValueRange();for(let a=0;a<e.length;a++)_s.Util.isInsideRange(e[a].getRange().start,i)&&(e.splice(a,1),a--)}}return e}getProperties(){
return super.getProperties()}};it.Label=ir});var ot=v(at=>{"use strict";Object.defineProperty(at,"__esModule",{value:!0});at.Onbuild=void 0;var vs=(k(),y(P)),xs=cr(),
Os=V(),or=class extends Os.Instruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}getTrigger(){let e=this.getTriggerWord();
return e===null?null:e.toUpperCase()}getTriggerWord(){return this.getRangeContent(this.getTriggerRange())}getTriggerRange(){
let e=this.getArguments();return e.length>0?e[0].getRange():null}getTriggerInstruction(){let e=this.getTriggerRange();if(e===
null)return null;let n=this.getArguments();return xs.Parser.createInstruction(this.document,this.dockerfile,this.escapeChar,
vs.Range.create(n[0].getRange().start,this.getRange().end),this.getTriggerWord(),e)}};at.Onbuild=or});var lr=v(ct=>{"use strict";Object.defineProperty(ct,"__esModule",{value:!0});ct.Run=void 0;var ws=M(),ur=class extends ws.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}stopSearchingForFlags(e){return e.indexOf("--")===-1}getHeredocs(){
return super.getHeredocs()}};ct.Run=ur});var gr=v(ut=>{"use strict";Object.defineProperty(ut,"__esModule",{value:!0});ut.Shell=void 0;var Is=M(),fr=class extends Is.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}};ut.Shell=fr});var dr=v(lt=>{"use strict";Object.defineProperty(lt,"__esModule",{value:!0});lt.Stopsignal=void 0;var ys=V(),hr=class extends ys.
Instruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}};lt.Stopsignal=hr});var gt=v(ft=>{"use strict";Object.defineProperty(ft,"__esModule",{value:!0});ft.Workdir=void 0;var Ps=V(),pr=class extends Ps.
Instruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}getPath(){return this.getArgumentsContent()}getAbsolutePath(){let e=this.
getPath();if(e===null||e.startsWith("/"))return e;let n=this.getRange().start.line,r=this.dockerfile.getStageHierarchy(n);
for(let t=r.length-1;t>=0;t--){let i=r[t].getWORKDIRs();for(let a=i.length-1;a>=0;a--)if(i[a].getRange().start.line<n){let o=i[a].
getAbsolutePath();return o==null?void 0:o.endsWith("/")?o+e:o+"/"+e}}}};ft.Workdir=pr});var br=v(ht=>{"use strict";Object.defineProperty(ht,"__esModule",{value:!0});ht.User=void 0;var ks=V(),mr=class extends ks.
Instruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}};ht.User=mr});var Rr=v(dt=>{"use strict";Object.defineProperty(dt,"__esModule",{value:!0});dt.Volume=void 0;var js=M(),Ar=class extends js.
JSONInstruction{constructor(e,n,r,t,i,a){super(e,n,r,t,i,a)}};dt.Volume=Ar});var Ur=v(pt=>{"use strict";Object.defineProperty(pt,"__esModule",{value:!0});pt.ImageTemplate=void 0;var _r=(k(),y(P)),Es=Xe(),
Cs=Ye(),Ns=Qe(),qs=Ke(),Vs=tt(),Dr=ge(),Ms=st(),Ss=ot(),Fr=q(),Ls=gt(),vr=class{constructor(){this.comments=[],this.instructions=
[]}addComment(e){this.comments.push(e)}getComments(){return this.comments}addInstruction(e){this.instructions.push(e)}getInstructions(){
return this.instructions}getInstructionAt(e){for(let n of this.instructions)if(Fr.Util.isInsideRange(_r.Position.create(
e,0),n.getRange()))return n;return null}getARGs(){let e=[];for(let n of this.instructions)n instanceof Es.Arg&&e.push(n);
return e}getCMDs(){let e=[];for(let n of this.instructions)n instanceof Cs.Cmd&&e.push(n);return e}getCOPYs(){let e=[];for(let n of this.
instructions)n instanceof Ns.Copy&&e.push(n);return e}getENTRYPOINTs(){let e=[];for(let n of this.instructions)n instanceof
Vs.Entrypoint&&e.push(n);return e}getENVs(){let e=[];for(let n of this.instructions)n instanceof qs.Env&&e.push(n);return e}getFROM(){
for(let e of this.instructions)if(e instanceof Dr.From)return e;return null}getFROMs(){let e=[];for(let n of this.instructions)
n instanceof Dr.From&&e.push(n);return e}getHEALTHCHECKs(){let e=[];for(let n of this.instructions)n instanceof Ms.Healthcheck&&
e.push(n);return e}getWORKDIRs(){let e=[];for(let n of this.instructions)n instanceof Ls.Workdir&&e.push(n);return e}getOnbuildTriggers(){
let e=[];for(let n of this.instructions)if(n instanceof Ss.Onbuild){let r=n.getTriggerInstruction();r&&e.push(r)}return e}getAvailableVariables(e){
let n=[];for(let r of this.getARGs())if(r.isBefore(e)){let t=r.getProperty();if(t){let i=t.getName();n.indexOf(i)===-1&&
n.push(i)}}for(let r of this.getENVs())if(r.isBefore(e))for(let t of r.getProperties()){let i=t.getName();n.indexOf(i)===
-1&&n.push(i)}return n}resolveVariable(e,n){let r=this.getENVs();for(let i=r.length-1;i>=0;i--)if(r[i].isBefore(n)){for(let a of r[i].
getProperties())if(a.getName()===e)return a.getValue()}let t=this.getARGs();for(let i=t.length-1;i>=0;i--)if(t[i].isBefore(
n)){let a=t[i].getProperty();if(a&&a.getName()===e)return a.getValue()}}getRange(){let e=this.getInstructions();if(e.length===
0)return _r.Range.create(0,0,0,0);let n=e[0].getRange().start,r=e[e.length-1].getRange().end;return _r.Range.create(n,r)}contains(e){
let n=this.getRange();return n===null?!1:Fr.Util.isInsideRange(e,n)}};pt.ImageTemplate=vr});var Br=v(mt=>{"use strict";Object.defineProperty(mt,"__esModule",{value:!0});mt.Dockerfile=void 0;var E=(k(),y(P)),Ds=F(),
he=Ur(),Fs=ge(),de=q(),Us=F(),xr=class extends he.ImageTemplate{constructor(e){super(),this.initialInstructions=new he.ImageTemplate,
this.buildStages=[],this.directives=[],this.foundFrom=!1,this.document=e}getEscapeCharacter(){for(let e of this.directives)
if(e.getDirective()===Ds.Directive.escape){let n=e.getValue();if(n==="\\"||n==="`")return n}return"\\"}getInitialARGs(){
return this.initialInstructions.getARGs()}getContainingImage(e){let n=E.Range.create(E.Position.create(0,0),this.document.
positionAt(this.document.getText().length));if(!de.Util.isInsideRange(e,n))return null;if((this.initialInstructions.getComments().
length>0||this.initialInstructions.getInstructions().length>0)&&de.Util.isInsideRange(e,this.initialInstructions.getRange()))
return this.initialInstructions;for(let r of this.buildStages)if(de.Util.isInsideRange(e,r.getRange()))return r;return this}addInstruction(e){
e.getKeyword()===Us.Keyword.FROM?(this.currentBuildStage=new he.ImageTemplate,this.buildStages.push(this.currentBuildStage),
this.foundFrom=!0):this.foundFrom||this.initialInstructions.addInstruction(e),this.foundFrom&&this.currentBuildStage.addInstruction(
e),super.addInstruction(e)}setDirectives(e){this.directives=e}getDirective(){return this.directives.length===0?null:this.
directives[0]}getDirectives(){return this.directives}resolveVariable(e,n){for(let i of this.getFROMs()){let a=i.getRange();
if(a.start.line<=n&&n<=a.end.line){let o=new he.ImageTemplate;for(let f of this.initialInstructions.getARGs())o.addInstruction(
f);return o.resolveVariable(e,n)}}let r=this.getContainingImage(E.Position.create(n,0));if(r===null)return;let t=r.resolveVariable(
e,n);if(t===null){let i=new he.ImageTemplate;for(let a of this.initialInstructions.getARGs())i.addInstruction(a);return i.
resolveVariable(e,n)}return t}getAvailableVariables(e){if(this.getInstructionAt(e)instanceof Fs.From){let r=[];for(let t of this.
getInitialARGs()){let i=t.getProperty();i&&r.push(i.getName())}return r}let n=this.getContainingImage(E.Position.create(
e,0));return n?n.getAvailableVariables(e):[]}getParentStage(e){let n=e.getFROM(),r=n===null?null:n.getImageName();if(r===
null)return null;for(let t of this.getFROMs())if(t.getBuildStage()===r){let i=t.getRange();return i.start.line===n.getRange().
start.line?null:this.getContainingImage(i.start)}return null}getStageHierarchy(e){let n=this.getContainingImage(E.Position.
create(e,0));if(n===null)return[];let r=[n],t=this.getParentStage(n);for(;t!==null;)r.splice(0,0,t),t=this.getParentStage(
t);return r}getAvailableWorkingDirectories(e){let n=new Set;for(let r of this.getStageHierarchy(e))for(let t of r.getWORKDIRs())
if(t.getRange().end.line<e){let i=t.getAbsolutePath();i!=null&&(i.endsWith("/")||(i+="/"),n.add(i))}return Array.from(n)}organizeComments(){
let e=this.getComments();for(let n=0;n<e.length;n++)if(de.Util.isInsideRange(e[n].getRange().end,this.initialInstructions.
getRange()))this.initialInstructions.addComment(e[n]);else for(let r of this.buildStages)de.Util.isInsideRange(e[n].getRange().
start,r.getRange())&&r.addComment(e[n])}getRange(){let e=this.getComments(),n=this.getInstructions(),r=null;if(e.length===
0)n.length>0&&(r=E.Range.create(n[0].getRange().start,n[n.length-1].getRange().end));else if(n.length===0)r=E.Range.create(
e[0].getRange().start,e[e.length-1].getRange().end);else{let t=e[0].getRange().start,i=e[e.length-1].getRange().end,a=n[0].
getRange().start,o=n[n.length-1].getRange().end;t.line<a.line?(i.line<o.line&&(r=E.Range.create(t,o)),r=E.Range.create(t,
i)):i.line<o.line?r=E.Range.create(a,o):r=E.Range.create(a,i)}return r===null?this.directives.length===0?null:this.directives[0].
getRange():this.directives.length===0?r:E.Range.create(this.directives[0].getRange().start,r.end)}};mt.Dockerfile=xr});var cr=v(At=>{"use strict";Object.defineProperty(At,"__esModule",{value:!0});At.Parser=void 0;var Bs=(Vr(),y(qr)),T=(k(),y(P)),
Hs=Cn(),Ts=Mn(),Ws=V(),Gs=Yn(),Js=Xe(),Xs=Ye(),$s=Qe(),Ys=Ke(),zs=tt(),Qs=ge(),Zs=st(),Ks=ar(),ei=ot(),ti=lr(),ni=gr(),ri=dr(),
si=gt(),ii=br(),ai=Rr(),oi=Br(),Or=q(),bt=F(),wr=class s{constructor(){this.escapeChar=null}static createInstruction(e,n,r,t,i,a){
switch(i.toUpperCase()){case"ADD":return new Gs.Add(e,t,n,r,i,a);case"ARG":return new Js.Arg(e,t,n,r,i,a);case"CMD":return new Xs.
Cmd(e,t,n,r,i,a);case"COPY":return new $s.Copy(e,t,n,r,i,a);case"ENTRYPOINT":return new zs.Entrypoint(e,t,n,r,i,a);case"\
ENV":return new Ys.Env(e,t,n,r,i,a);case"FROM":return new Qs.From(e,t,n,r,i,a);case"HEALTHCHECK":return new Zs.Healthcheck(
e,t,n,r,i,a);case"LABEL":return new Ks.Label(e,t,n,r,i,a);case"ONBUILD":return new ei.Onbuild(e,t,n,r,i,a);case"RUN":return new ti.
Run(e,t,n,r,i,a);case"SHELL":return new ni.Shell(e,t,n,r,i,a);case"STOPSIGNAL":return new ri.Stopsignal(e,t,n,r,i,a);case"\
WORKDIR":return new si.Workdir(e,t,n,r,i,a);case"USER":return new ii.User(e,t,n,r,i,a);case"VOLUME":return new ai.Volume(
e,t,n,r,i,a)}return new Ws.Instruction(e,t,n,r,i,a)}getParserDirectives(e,n){let r=[];this.escapeChar="";let t=Or.Util.isUTF8BOM(
n.substring(0,1))?1:0;e:for(let i=t;i<n.length;i++)switch(n.charAt(i)){case" ":case"	":break;case"\r":case`
`:break e;case"#":let a=-1,o=-1;for(let f=i+1;f<n.length;f++){let g=n.charAt(f);switch(g){case" ":case"	":a!==-1&&o===-1&&
(o=f);break;case"\r":case`
`:break e;case"=":let d=-1,l=-1;o===-1&&(o=f);let p=n.length;t:for(let A=f+1;A<n.length;A++)switch(g=n.charAt(A),g){case"\
\r":case`
`:d!==-1&&l===-1&&(l=A),p=A;break t;case"	":case" ":d!==-1&&l===-1&&(l=A);continue;default:d===-1&&(d=A);break}if(a===-1)
break e;d===-1?(d=f+1,l=p):l===-1&&(l=n.length);let c=T.Range.create(e.positionAt(i),e.positionAt(p)),h=T.Range.create(e.
positionAt(a),e.positionAt(o)),m=T.Range.create(e.positionAt(d),e.positionAt(l));r.push(new Ts.ParserDirective(e,c,h,m)),
a=-1,n.charAt(l)==="\r"?i=l+1:i=l;continue e;default:a===-1&&(a=f);break}}break;default:break e}return r}parse(e){this.document=
Bs.TextDocument.create("","",0,e),this.buffer=e;let n=new oi.Dockerfile(this.document),r=this.getParserDirectives(this.document,
this.buffer),t=0;this.escapeChar="\\",r.length>0?(n.setDirectives(r),this.escapeChar=n.getEscapeCharacter(),t=this.document.
offsetAt(T.Position.create(r.length,0))):Or.Util.isUTF8BOM(e.substring(0,1))&&(t=1);for(let i=t;i<this.buffer.length;i++){
let a=this.buffer.charAt(i);switch(a){case" ":case"	":case"\r":case`
`:break;case"#":i=this.processComment(n,i);break;default:i=this.processInstruction(n,a,i);break}}return n.organizeComments(),
n}processInstruction(e,n,r){let t=n,i=-1,a=!1;e:for(let o=r+1;o<this.buffer.length;o++)switch(n=this.buffer.charAt(o),n){case this.
escapeChar:if(a=!0,n=this.buffer.charAt(o+1),n==="\r"||n===`
`)i===-1&&(i=o),o++;else if(n===" "||n==="	"){for(let f=o+2;f<this.buffer.length;f++)switch(this.buffer.charAt(f)){case"\
 ":case"	":break;case"\r":case`
`:o=f;continue e;default:i=o+1,t=t+this.escapeChar,o=f-2;continue e}i=o+1,t=t+this.escapeChar;break e}else i=o+1,t=t+this.
escapeChar,a=!1;break;case" ":case"	":if(a){t:for(let f=o+1;f<this.buffer.length;f++)switch(this.buffer.charAt(f)){case"\
 ":case"	":break;case"\r":case`
`:o=f;continue e;default:break t}a=!1}return i===-1&&(i=o),o=this.processArguments(e,t,i,r,o),e.addInstruction(this.createInstruction(
e,t,r,i,o)),o;case"\r":case`
`:if(a)continue;return i===-1&&(i=o),e.addInstruction(this.createInstruction(e,t,r,o,o)),o;case"#":if(a)continue;default:
i=o+1,t=t+n,a=!1;break}return i===-1&&(i=this.buffer.length),e.addInstruction(this.createInstruction(e,t,r,i,this.buffer.
length)),this.buffer.length}processHeredocs(e,n){let r=e.getKeyword();if(r===bt.Keyword.ONBUILD){if(e=e.getTriggerInstruction(),
e===null)return n;r=e.getKeyword()}if(r!==bt.Keyword.ADD&&r!==bt.Keyword.COPY&&r!==bt.Keyword.RUN)return n;let t=[],i=!1;
for(let a of e.getArguments()){let o=a.getValue();if(o.startsWith("<<")&&o.length>2){o.startsWith("<<-")&&(i=!0);let f=Or.
Util.parseHeredocName(o);f!==null&&t.push(f)}}if(t.length>0)for(let a of t)n=this.parseHeredoc(a,n,i);return n}processArguments(e,n,r,t,i){
let a=!1;e:for(let o=i+1;o<this.buffer.length;o++)switch(this.buffer.charAt(o)){case"\r":case`
`:if(a)continue;return this.processHeredocs(this.createInstruction(e,n,t,r,o),o);case this.escapeChar:let f=this.buffer.
charAt(o+1);if(f===`
`||f==="\r")a=!0,o++;else if(f===" "||f==="	"){for(let g=o+2;g<this.buffer.length;g++)switch(this.buffer.charAt(g)){case"\
 ":case"	":break;case"\r":case`
`:a=!0;default:o=g;continue e}return this.buffer.length}continue;case"#":if(a){o=this.processComment(e,o);continue e}break;case"\
 ":case"	":break;default:a&&(a=!1);break}return this.buffer.length}processComment(e,n){let r=this.buffer.length;e:for(let i=n+
1;i<this.buffer.length;i++)switch(this.buffer.charAt(i)){case"\r":case`
`:r=i;break e}let t=T.Range.create(this.document.positionAt(n),this.document.positionAt(r));return e.addComment(new Hs.Comment(
this.document,t)),r}parseHeredoc(e,n,r){let t=-1,i=!0;for(let a=n;a<this.buffer.length;a++)switch(this.buffer.charAt(a)){case"\
 ":i=!1;break;case"	":r||(i=!1);break;case"\r":case`
`:if(t!==-1&&e===this.buffer.substring(t,a))return a;t=-1,i=!0;break;default:i&&(t=a,i=!1);break}return this.buffer.length}createInstruction(e,n,r,t,i){
let a=this.document.positionAt(r),o=T.Range.create(a,this.document.positionAt(t)),f=T.Range.create(a,this.document.positionAt(
i));return s.createInstruction(this.document,e,this.escapeChar,f,n,o)}};At.Parser=wr});var F=v(b=>{"use strict";Object.defineProperty(b,"__esModule",{value:!0});b.DockerfileParser=b.DefaultVariables=b.Directive=
b.Keyword=b.Workdir=b.Volume=b.User=b.Stopsignal=b.Shell=b.Run=b.PropertyInstruction=b.Onbuild=b.ModifiableInstruction=b.
Label=b.JSONInstruction=b.Heredoc=b.Healthcheck=b.From=b.Env=b.Entrypoint=b.Copy=b.Cmd=b.Arg=b.Add=b.Variable=b.Property=
b.ParserDirective=b.Line=b.Instruction=b.Flag=b.Comment=b.JSONArgument=b.Argument=void 0;var ci=G();Object.defineProperty(
b,"Argument",{enumerable:!0,get:function(){return ci.Argument}});var ui=xt();Object.defineProperty(b,"JSONArgument",{enumerable:!0,
get:function(){return ui.JSONArgument}});var li=Cn();Object.defineProperty(b,"Comment",{enumerable:!0,get:function(){return li.
Comment}});var fi=cr(),gi=Wn();Object.defineProperty(b,"Flag",{enumerable:!0,get:function(){return gi.Flag}});var hi=V();
Object.defineProperty(b,"Instruction",{enumerable:!0,get:function(){return hi.Instruction}});var di=ae();Object.defineProperty(
b,"Line",{enumerable:!0,get:function(){return di.Line}});var pi=Mn();Object.defineProperty(b,"ParserDirective",{enumerable:!0,
get:function(){return pi.ParserDirective}});var mi=We();Object.defineProperty(b,"Property",{enumerable:!0,get:function(){
return mi.Property}});var bi=Fn();Object.defineProperty(b,"Variable",{enumerable:!0,get:function(){return bi.Variable}});
var Ai=Yn();Object.defineProperty(b,"Add",{enumerable:!0,get:function(){return Ai.Add}});var Ri=Xe();Object.defineProperty(
b,"Arg",{enumerable:!0,get:function(){return Ri.Arg}});var _i=Ye();Object.defineProperty(b,"Cmd",{enumerable:!0,get:function(){
return _i.Cmd}});var vi=Qe();Object.defineProperty(b,"Copy",{enumerable:!0,get:function(){return vi.Copy}});var xi=tt();
Object.defineProperty(b,"Entrypoint",{enumerable:!0,get:function(){return xi.Entrypoint}});var Oi=Ke();Object.defineProperty(
b,"Env",{enumerable:!0,get:function(){return Oi.Env}});var wi=ge();Object.defineProperty(b,"From",{enumerable:!0,get:function(){
return wi.From}});var Ii=st();Object.defineProperty(b,"Healthcheck",{enumerable:!0,get:function(){return Ii.Healthcheck}});
var yi=Ln();Object.defineProperty(b,"Heredoc",{enumerable:!0,get:function(){return yi.Heredoc}});var Pi=M();Object.defineProperty(
b,"JSONInstruction",{enumerable:!0,get:function(){return Pi.JSONInstruction}});var ki=ar();Object.defineProperty(b,"Labe\
l",{enumerable:!0,get:function(){return ki.Label}});var ji=le();Object.defineProperty(b,"ModifiableInstruction",{enumerable:!0,
get:function(){return ji.ModifiableInstruction}});var Ei=ot();Object.defineProperty(b,"Onbuild",{enumerable:!0,get:function(){
return Ei.Onbuild}});var Ci=fe();Object.defineProperty(b,"PropertyInstruction",{enumerable:!0,get:function(){return Ci.PropertyInstruction}});
var Ni=lr();Object.defineProperty(b,"Run",{enumerable:!0,get:function(){return Ni.Run}});var qi=gr();Object.defineProperty(
b,"Shell",{enumerable:!0,get:function(){return qi.Shell}});var Vi=dr();Object.defineProperty(b,"Stopsignal",{enumerable:!0,
get:function(){return Vi.Stopsignal}});var Mi=br();Object.defineProperty(b,"User",{enumerable:!0,get:function(){return Mi.
User}});var Si=Rr();Object.defineProperty(b,"Volume",{enumerable:!0,get:function(){return Si.Volume}});var Li=gt();Object.
defineProperty(b,"Workdir",{enumerable:!0,get:function(){return Li.Workdir}});var Hr;(function(s){s.ADD="ADD",s.ARG="ARG",
s.CMD="CMD",s.COPY="COPY",s.ENTRYPOINT="ENTRYPOINT",s.ENV="ENV",s.EXPOSE="EXPOSE",s.FROM="FROM",s.HEALTHCHECK="HEALTHCHE\
CK",s.LABEL="LABEL",s.MAINTAINER="MAINTAINER",s.ONBUILD="ONBUILD",s.RUN="RUN",s.SHELL="SHELL",s.STOPSIGNAL="STOPSIGNAL",
s.USER="USER",s.VOLUME="VOLUME",s.WORKDIR="WORKDIR"})(Hr||(b.Keyword=Hr={}));var Tr;(function(s){s.escape="escape",s.syntax=
"syntax"})(Tr||(b.Directive=Tr={}));b.DefaultVariables=["ALL_PROXY","all_proxy","FTP_PROXY","ftp_proxy","HTTP_PROXY","ht\
tp_proxy","HTTPS_PROXY","https_proxy","NO_PROXY","no_proxy"];var Wr;(function(s){function e(n){return new fi.Parser().parse(
n)}s.parse=e})(Wr||(b.DockerfileParser=Wr={}))});exports["dockerfile-ast"]=()=>F();
