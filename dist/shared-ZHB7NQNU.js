const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{CsvError,Refusal,SideBuildFailed,__toESM,attributesOf,buildArgsOf,cancellation,catchStopSignals,codeOf,createRedactor,
createRunnerLog,createScratch,debugFailedRun,dockerfileOrigin,exitCodeOf,expandVariables,failureOf,flagValue,flagValues,
flagsNamed,formatAttributes,formatBytes,fullReference,getInput,hasCredential,hasFlag,hasPolicy,hasProcessGroups,hasRun,hasSucceeded,
inspectBuilder,instructionOf,isDownloading,isRemote,isSameImage,isTag,linkIn,listSome,messageOf,namesNoOutput,onlyEvaluates,
outputsOf,pLimit,parse,parseChoice,parseDockerfile,parseFileList,parseSettings,parseSwitch,platformsOf,publish,readDockerfile,
readWorkflowRun,require_node_child_process,require_node_crypto,require_node_events,require_node_fs,require_node_os,require_node_path,
require_promises,require_promises2,runSideBuildOrThrow,scopeAt,signalGroup,splitPair,stagesNeededBy,tagsOf,tarEntries,targetStage,
untilAborted,withCopiesOf,withFailure,withFlags,withRepositoryFile,withSession,withTimeLimit}from"./shared-MEY3KJ3F.js";var import_node_events=__toESM(require_node_events(),1);var import_promises=__toESM(require_promises2(),1);var GIVE_UP_MS=3500;var EXIT_MS=4300;function catchInterruptions(){const interrupt=new AbortController;const{message,hint}=cancellation();
catchStopSignals().addEventListener("abort",()=>interrupt.abort(new Refusal("cancelled",message,hint)));process.on("unca\
ughtException",error=>interrupt.abort(error));process.exitCode=1;interrupt.signal.addEventListener("abort",()=>setTimeout(
()=>process.exit(),EXIT_MS));return interrupt.signal}async function gracePeriodOver(signal){if(!signal.aborted)await(0,import_node_events.once)(
signal,"abort");await(0,import_promises.setTimeout)(GIVE_UP_MS)}function exitWhenFlushed(exitCode){process.exitCode=exitCode;
process.stdout.write("",()=>process.exit())}async function runAction(runStep,results){const signal=catchInterruptions();const log=createRunnerLog(signal);const run=readWorkflowRun();
const state={run,results,outcome:null,redact:createRedactor([]),debug:null,cacheNotes:[]};const ended=Promise.race([runStep(
state,log,signal),gracePeriodOver(signal)]);const thrown=await ended.catch(error=>error);const verdictLog=log.close();const{
outcome,redact}=state;const hasCrashed=signal.aborted&&failureOf(signal.reason).kind!=="cancelled";const wasCutShort=hasCrashed&&
outcome?.diagnosis?.failure.kind==="cancelled";const final=outcome&&!wasCutShort?outcome:withFailure(outcome,signal.aborted?
signal.reason:thrown,redact);exitWhenFlushed(exitCodeOf(await publish(final,state,verdictLog)))}var import_node_os=__toESM(require_node_os(),1);var import_node_path12=__toESM(require_node_path(),1);var import_node_crypto=__toESM(require_node_crypto(),1);var ExportFailed=class extends Error{};var IMPORT_TIMEOUT="20s";var EXPORT_TIMEOUT="2m";var FAILURES_BEFORE_PAUSE=2;var PAUSE_MS=8*
24*3600*1e3;function newScope(){return`buildmedic-${(0,import_node_crypto.randomBytes)(12).toString("hex")}`}function importFrom(scope){
const value=formatAttributes({type:"gha",scope,timeout:IMPORT_TIMEOUT});return{name:"cache-from",value,optional:true}}function exportTo(scope){
const value=formatAttributes({type:"gha",scope,mode:"max","ignore-error":"true",timeout:EXPORT_TIMEOUT});return{name:"ca\
che-to",value,optional:true}}function isGha({value=""}){return attributesOf(value).get("type")==="gha"}function checkExport(steps){
const exports=steps.filter(({operation})=>operation==="cache-to-gha");if(exports.length===0)throw new ExportFailed("the \
builder does not support it");const unfinished=exports.find(({status})=>status!=="done");if(unfinished)throw new ExportFailed(
unfinished.error??"the export did not finish")}function oneMoreFailure(entry,now){return{count:(entry?.ghaFailures?.count??
0)+1,last:new Date(now).toISOString()}}function isPaused(failures,now){return!!failures&&failures.count>=FAILURES_BEFORE_PAUSE&&
now-Date.parse(failures.last)<PAUSE_MS}var MAY_NOT_WRITE="not saved: this workflow may not write to the cache";var NO_CACHE="not restored, as no-cache is set";
var UNCHANGED="unchanged, nothing uploaded";var NOTHING_TO_SAVE="nothing to save";function skipped(note){return{note,flags:[]}}
function notSavedAfter(failure){return`not saved after ${codeOf(failure)}`}function isSafeToSaveAfter({kind,reason}){return[
"run","dockerfile","config","registry","cache"].includes(kind)&&reason!=="disk-full"}var import_node_fs2=__toESM(require_node_fs(),1);var import_promises6=__toESM(require_promises(),1);var import_node_path5=__toESM(require_node_path(),1);var import_promises3=__toESM(require_promises(),1);var import_node_path2=__toESM(require_node_path(),1);var import_node_crypto2=__toESM(require_node_crypto(),1);var import_node_fs=__toESM(require_node_fs(),1);var import_promises2=__toESM(require_promises(),1);
var import_node_path=__toESM(require_node_path(),1);var ENTRY_FOLDER="buildmedic-cache";var INDEX="entry.json";var VERSIONS=[
1,2];var DamagedEntry=class extends Error{};var emptyEntry={items:[],blobs:{}};function sizeOf({blobs}){return Object.values(
blobs).reduce((sum,size)=>sum+size,0)}function blobFolder(folder){return(0,import_node_path.join)(folder,"blobs","sha256")}
function blobPath(folder,digest){const hex=/^sha256:([0-9a-f]{64})$/.exec(digest)?.[1];if(!hex)throw new DamagedEntry("i\
t names a blob by something other than a SHA-256 digest");return(0,import_node_path.join)(blobFolder(folder),hex)}async function digestOf(path,signal){
const hash2=(0,import_node_crypto2.createHash)("sha256");for await(const chunk of(0,import_node_fs.createReadStream)(path,
{signal,highWaterMark:1<<20}))hash2.update(chunk);return`sha256:${hash2.digest("hex")}`}async function writeEntry(folder,kind,entry,store){
await(0,import_promises2.mkdir)(blobFolder(folder),{recursive:true});for(const digest of Object.keys(entry.blobs))await(0,import_promises2.link)(
blobPath(store,digest),blobPath(folder,digest));await(0,import_promises2.writeFile)((0,import_node_path.join)(folder,INDEX),
JSON.stringify({version:entry.scopes?2:1,kind,...entry}))}async function readEntry(folder,kind,signal){const files=await filesIn(
folder);if(!files.delete((0,import_node_path.join)(folder,INDEX)))throw new DamagedEntry(`it has no ${INDEX}`);const entry=parseIndex(
await(0,import_promises2.readFile)((0,import_node_path.join)(folder,INDEX),"utf8"),kind);for(const[digest,size]of Object.
entries(entry.blobs)){const path=blobPath(folder,digest);const blob=`blob ${digest.slice(0,19)}`;if(!files.delete(path))
throw new DamagedEntry(`${blob} is missing`);if((await(0,import_promises2.lstat)(path)).size<size)throw new DamagedEntry(
`${blob} is truncated`);if(await digestOf(path,signal)!==digest)throw new DamagedEntry(`${blob} was altered`)}if(files.size>
0)throw new DamagedEntry(`it holds a file that its ${INDEX} does not list`);return entry}async function filesIn(folder){
if(!(await(0,import_promises2.lstat)(folder).catch(()=>null))?.isDirectory())throw new DamagedEntry(`it has no folder ${ENTRY_FOLDER}`);
const found=await(0,import_promises2.readdir)(folder,{recursive:true,withFileTypes:true});if(found.some(each=>!each.isFile()&&
!each.isDirectory()))throw new DamagedEntry("it holds a link or a special file");return new Set(found.filter(each=>each.
isFile()).map(({parentPath,name})=>(0,import_node_path.join)(parentPath,name)))}function parseIndex(text,kind){const malformed=new DamagedEntry(
`its ${INDEX} is malformed`);let index;try{index=JSON.parse(text)}catch{throw malformed}if(!isRecord(index)||typeof index.
version!=="number")throw malformed;if(!VERSIONS.includes(index.version))throw new DamagedEntry(`it has format ${index.version}\
, and this release reads ${VERSIONS.join(" and ")}`);const{items,blobs,scopes,ghaFailures}=index;if(index.kind!==kind||!isSizes(
blobs)||!Array.isArray(items)||!items.every(isItem))throw malformed;if(!items.every(({digest})=>Object.hasOwn(blobs,digest)))
throw malformed;const entry={items,blobs,...isFailures(ghaFailures)&&{ghaFailures}};if(index.version===1)return entry;if(!Array.
isArray(scopes)||!scopes.every(isScope))throw malformed;return{...entry,scopes}}function isScope(value){if(!isRecord(value)||
typeof value.name!=="string")return false;return typeof value.scope==="string"&&/^[\w-]{1,100}$/.test(value.scope)}function isFailures(value){
return isRecord(value)&&Number.isSafeInteger(value.count)&&typeof value.last==="string"}function isRecord(value){return typeof value===
"object"&&value!==null}function isSizes(value){return isRecord(value)&&Object.values(value).every(Number.isSafeInteger)}
function isItem(value){return isRecord(value)&&typeof value.name==="string"&&typeof value.digest==="string"}var import_node_child_process=__toESM(require_node_child_process(),1);var import_node_events2=__toESM(require_node_events(),1);function startWorker(program){const child=(0,import_node_child_process.fork)(program,{execArgv:[],env:{...process.env,RUNNER_DEBUG:void 0},
stdio:["ignore","ignore","ignore","ipc"],detached:hasProcessGroups});const ended=(0,import_node_events2.once)(child,"exi\
t").then(([code])=>{throw new Error(`the cache client ended with code ${code}`)});ended.catch(()=>{});child.unref();child.
channel?.unref();async function ask(call,signal){try{child.send(call,()=>{});const[reply]=await untilAborted(signal,()=>Promise.
race([(0,import_node_events2.once)(child,"message"),ended]));return reply}catch(error){child.ref();signalGroup(child,"SI\
GKILL");await ended.catch(()=>{});throw error}}return{ask,hasEnded:()=>!child.connected}}var ServiceUnavailable=class extends Error{};var REQUEST_SECONDS=20;var SLOWEST_MEGABYTES_PER_SECOND=2;var LONGEST_TRANSFER_SECONDS=600;
var WORKERS=8;var BROKEN_ARCHIVE=/unexpected (EOF|end of file)|premature end|truncated|corrupt|crc error|checksum|format violated/i;
var NO_ARCHIVE=/Cache Size: .*\(0 B\)|not in gzip format|unsupported format|not look like a tar/;function createClient({
program,timeoutSeconds}){const queue=pLimit(WORKERS);let idle=[];let outage=null;async function ask(session,{megabytes=0,
...call}){if(outage)throw outage;await(0,import_promises3.mkdir)((0,import_node_path2.dirname)(call.folder),{recursive:true});
const temporary=await(0,import_promises3.mkdtemp)((0,import_node_path2.join)(session.scratch,"archive-"));const bySize=Math.
ceil(REQUEST_SECONDS+megabytes/SLOWEST_MEGABYTES_PER_SECOND);const{signal}=withTimeLimit(session,timeoutSeconds??Math.min(
bySize,LONGEST_TRANSFER_SECONDS));try{signal.throwIfAborted();idle=idle.filter(worker2=>!worker2.hasEnded());const worker=idle.
pop()??startWorker(program);const reply=await worker.ask({...call,temporary},signal);idle.push(worker);return reply}catch(error){
if(!signal.aborted)throw error;outage??=new ServiceUnavailable(messageOf(error));throw outage}finally{await(0,import_promises3.rm)(
temporary,{recursive:true,force:true})}}async function answer(session,call){try{return resultIn(await ask(session,call))}catch(error){
if(call.operation!=="find")throw error;outage??=new ServiceUnavailable(messageOf(error));throw outage}}return{call:(session,call)=>queue(
()=>answer(session,call)),outage:()=>outage,async hangs(session){const folder=(0,import_node_path2.join)(session.scratch,
ENTRY_FOLDER);const result=await ask(session,{operation:"find",folder,key:"buildmedic-"}).catch(error=>error);return result instanceof
ServiceUnavailable}}}function withoutQueries(message){return message.replace(/\?[^\s"]+/g,"")}function resultIn({key,error,
log}){const trouble=/^(?:::(?:warning|error)::|Failed to save: )(.*)/m.exec(log)?.[1]??error?.split(/[\r\n]/)[0];if(trouble===
void 0)return key||null;if(/cache (read|write) denied/.test(trouble))return null;const message=withoutQueries(trouble.replace(
/^Failed to \w+: /,"")).replace(/%0[AD]/g," ");const said=`${log}
${error??""}`;throw BROKEN_ARCHIVE.test(said)&&!NO_ARCHIVE.test(said)?new DamagedEntry(message):new Error(message)}var import_node_crypto3=__toESM(require_node_crypto(),1);var import_node_path4=__toESM(require_node_path(),1);var import_promises5=__toESM(require_promises(),1);var import_promises4=__toESM(require_promises(),1);var import_node_path3=__toESM(require_node_path(),1);async function buildFiles(session,follows,build){const dest=(0,import_node_path3.join)(await(0,import_promises4.mkdtemp)(
(0,import_node_path3.join)(session.scratch,"files-")),"result");const output={type:build.type??"local",dest};const dockerfile=`${build.
lines.join("\n")}
`;await runSideBuildOrThrow(session,{...build,follows,standalone:true,dockerfile,output});return dest}function requestedPlatforms(request){const given=platformsOf(request);return given.length>0?given:(process.env.DOCKER_DEFAULT_PLATFORM??
"").split(",").filter(Boolean)}function rememberPlatforms(){const answers=new Map;return async(session,request,text)=>{const requested=requestedPlatforms(
request);if(requested.length===0&&!/(TARGET|BUILD)(PLATFORM|OS|ARCH|VARIANT)/.test(text))return[null];const answer=answers.
get(requested.join())??askBuilder(session,request);answers.set(requested.join(),answer);return answer}}async function askBuilder(session,request){
const lines=["FROM scratch","ARG TARGETPLATFORM","ARG BUILDPLATFORM","WORKDIR /for/$TARGETPLATFORM/on/$BUILDPLATFORM/end"];
const result=await buildFiles(session,request,{lines,platforms:requestedPlatforms(request)});const found=(await(0,import_promises5.readdir)(
result,{recursive:true})).sort().flatMap(path=>{const[,target,build]=/\bfor\/(.+)\/on\/(.+)\/end$/.exec(path.replaceAll(
"\\","/"))??[];return target&&build?[{target,build}]:[]});return found.sort((a,b)=>Number(b.target===b.build)-Number(a.target===
a.build))}function prefixesFor(kind,prefix,{name,request},job,mount){const[dockerfile,...source]=sourceOf(request,job.workspace);const target=flagValue(
request,"target")?.toLowerCase();const platforms=requestedPlatforms(request).toSorted();const named=name==="default"?[]:
[name];const image=hash(prefix,dockerfile,source,target,platforms,process.platform,process.arch,...named);const repositories=new Set(
tagsOf(request).map(tag=>tag.replace(/:[^:/]*$/,"")));const variant=hash(Object.entries(buildArgsOf(request)).sort(),flagValues(
request,"build-context").sort());const label=prefix??`buildmedic-${dockerfile.replace(/[^a-z\d]+/gi,"-").slice(-60)}`.toLowerCase();
const ofImage=mount===void 0?`${label}-${kind}-${image}-`:`${label}-mount-${hash(image,mount)}-`;const ofJob=`${ofImage}${hash(
job.names,[...repositories].sort())}-`;return[`${ofJob}${variant}-`,ofJob,ofImage]}function newKey([closest],megabytes){
return`${closest}${(0,import_node_crypto3.randomBytes)(6).toString("hex")}-${Math.ceil(megabytes)}mb`}function megabytesIn(key){
return Number(/-(\d+)mb$/.exec(key)?.[1]??0)}function sourceOf(request,workspace){const local=path=>(0,import_node_path4.relative)(
workspace,path).replaceAll(import_node_path4.sep,"/");const withoutRefOrLogin=address=>address.replace(/[?#].*/s,"").replace(
/\/\/[^/]*@/,"//");const context=isRemote(request.context)?withoutRefOrLogin(request.context):local(request.context);const origin=dockerfileOrigin(
request);if(origin.from==="url")return["remote",withoutRefOrLogin(origin.url),flagValue(request,"file")??"",context];return[
origin.from==="disk"?local(origin.path):origin.path,context]}function hash(...parts){return(0,import_node_crypto3.createHash)(
"sha256").update(JSON.stringify(parts)).digest("hex").slice(0,12)}function createStore(session,client,kind,prefixes){const home=(0,import_node_fs2.mkdtempSync)((0,import_node_path5.join)(
session.scratch,`${kind}-`));const folder=(0,import_node_path5.join)(home,"restored",ENTRY_FOLDER);const store={folder,entry:null,
dropped:false,unread:null,async find(){for(const prefix of prefixes){const key=await client.call(session,{operation:"fin\
d",folder,key:prefix});if(key)return key}return null},async restore(key,check){if(key===null)return;try{const download={
operation:"download",folder,key,megabytes:megabytesIn(key)};if(!await client.call(session,download))return;const entry=await readEntry(
folder,kind,session.signal);await check(entry);store.entry=entry}catch(error){if(error instanceof ServiceUnavailable||session.
signal.aborted)throw error;if(error instanceof DamagedEntry)return store.drop(messageOf(error));session.log.warn(`the ${kind}\
 were not restored: ${messageOf(error)}`);store.unread={reason:messageOf(error)};await(0,import_promises6.rm)(folder,{recursive:true,
force:true})}},async drop(reason){session.log.warn(`the cached ${kind} were dropped: ${reason}`);Object.assign(store,{entry:null,
dropped:true});await(0,import_promises6.rm)(folder,{recursive:true,force:true})},async upload(entry){const upload=(0,import_node_path5.join)(
home,"new",ENTRY_FOLDER);await writeEntry(upload,kind,entry,folder);const megabytes=sizeOf(entry)/1e6;const key=newKey(prefixes,
megabytes);return await client.call(session,{operation:"upload",folder:upload,key,megabytes})!==null}};return store}function describeRestore({
entry,dropped,unread}){if(entry)return entry.scopes?"hit":`hit, ${formatBytes(sizeOf(entry))} restored`;if(unread)return`\
not restored: ${unread.reason}`;return dropped?"miss, a damaged entry was dropped":"miss"}var import_promises8=__toESM(require_promises(),1);var import_node_path7=__toESM(require_node_path(),1);function finishedPart(dockerfile,steps){const ends=lastFinished(steps).map(step=>instructionOf(dockerfile,steps,step));const parts=dockerfile.
stages.flatMap(stage=>{const last=stage.instructions.findLastIndex(instruction=>ends.includes(instruction));return last<
0?[]:[{...stage,instructions:stage.instructions.slice(0,last+1)}]});const needed=new Set(parts.flatMap(part=>[...stagesNeededBy(
dockerfile,part)].map(({index})=>index)));const wanted=parts.filter(({index})=>!needed.has(index));return wanted.length>
0?withCopiesOf(dockerfile,wanted):null}function stepsFor(steps,platform,all){return steps.filter(({platform:runsOn,targetPlatform})=>targetPlatform?
targetPlatform===platform:runsOn===null||runsOn===platform||!all.includes(runsOn))}function lastFinished(steps){const isLinked=({
instruction})=>instruction?.flags.some(flag=>/^--link\b/i.test(flag));const finished=steps.filter(step=>step.instruction&&
!step.legacy&&hasSucceeded(step)&&!isLinked(step));return[...new Map(finished.sort((a,b)=>(a.index??0)-(b.index??0)).map(
step=>[step.label,step])).values()]}var COMPLETE="complete";var PARTIAL="partial";function layersOf(context,last,ignore){return async exportOne=>{const names=[];
for(const part of await(last.failure?finishedParts(context,last):wholeBuild(context,last))){const build={...part,follows:last.
request,ignore};names.push(await exportOne(cacheTo=>runSideBuildOrThrow(context.session,{...build,flags:[cacheTo]})))}return names}}
async function wholeBuild({session},{request}){if(dockerfileOrigin(request).from!=="disk")return[{}];const{text,target}=await readDockerfile(
session,request);return[{dockerfile:text,target}]}async function finishedParts({session,askPlatforms},last){const steps=stepsThatRan(
last);if(!steps.some(({instruction})=>instruction))return[];const source=await readDockerfile(session,last.request);const everyPlatform=await askPlatforms(
session,last.request,source.text);const targets=everyPlatform.flatMap(platforms=>platforms?.target??[]);return everyPlatform.
flatMap(platforms=>{const only=targets.length>1?platforms?.target:void 0;const dockerfile=finishedPart(parseDockerfile(source,
platforms),only?stepsFor(steps,only,targets):steps);return dockerfile?{dockerfile,platforms:only?[only]:void 0}:[]})}function stepsThatRan({
steps,failure}){if(failure?.kind!=="dockerfile")return steps;return steps.map(step=>step.status==="cached"?{...step,status:"\
cancelled"}:step)}var import_promises7=__toESM(require_promises(),1);var import_node_path6=__toESM(require_node_path(),1);var CONFIGURATION="application/vnd.buildkit.cacheconfig.v0";async function exportedDigest(folder){const{manifests}=JSON.
parse(await(0,import_promises7.readFile)((0,import_node_path6.join)(folder,"index.json"),"utf8"));const digest=manifests?.
at(-1)?.digest;if(!digest)throw new Error("the builder exported no cache");return digest}async function readLayerCache(folder,digest){
const bytes=await(0,import_promises7.readFile)(blobPath(folder,digest));const manifest=JSON.parse(bytes.toString());const parts=[
manifest.manifests??[],manifest.layers??[],manifest.config??[]].flat();const blobs={[digest]:bytes.length,...Object.fromEntries(
parts.map(part=>[part.digest,part.size??0]))};const configuration=parts.find(({mediaType})=>mediaType===CONFIGURATION);if(!configuration)
throw new Error("its manifest is not that of a build cache");const{layers=[],records=[]}=JSON.parse(await(0,import_promises7.readFile)(
blobPath(folder,configuration.digest),"utf8"));const stackOf=top=>{const stack=new Set([top]);for(const index of stack)if((layers[index]?.
parent??0)>=0)stack.add(layers[index]?.parent??0);return[...stack].reverse()};const described=records.map(record=>{const top=record.
layers?.[0];const stack=(top?stackOf(top.layer??0):record.chains?.[0]?.layers??[]).map(index=>layers[index]?.blob??"");return{
id:[record.digest,...stack].join(),bytes:stack.reduce((sum,blob)=>sum+(blobs[blob]??0),0)}});return{blobs,records:described}}var EMPTY_STACK_BYTES=1024;async function checkArchive(folder,{items,blobs}){const caches=await Promise.all(items.map(({
digest})=>readLayerCache(folder,digest))).catch(error=>{throw new DamagedEntry(messageOf(error))});const missing=caches.
flatMap(cache=>Object.keys(cache.blobs)).find(digest=>!Object.hasOwn(blobs,digest));if(missing)throw new DamagedEntry(`b\
lob ${missing.slice(0,19)} is missing`)}function importArchive({folder,entry}){return(entry?.items??[]).map(({digest})=>({
name:"cache-from",value:formatAttributes({type:"local",src:folder,digest}),optional:true}))}async function exportArchive({
folder,entry},exportLayers,complete){const digests=await exportLayers(async build=>{await(0,import_promises8.rm)((0,import_node_path7.join)(
folder,"index.json"),{force:true});await build({name:"cache-to",value:formatAttributes({type:"local",dest:folder,mode:"m\
ax"})});return exportedDigest(folder)});const read=items2=>Promise.all(items2.map(({digest})=>readLayerCache(folder,digest)));
const old=entry?.items??[];const fresh=[...new Set(digests)].map(digest=>({name:complete?COMPLETE:PARTIAL,digest}));const known=new Set(
(await read(old)).flatMap(({records:records2})=>records2.map(({id})=>id)));const records=(await read(fresh)).flatMap(cache=>cache.
records);if(!records.some(({id,bytes})=>!known.has(id)&&(complete||bytes>EMPTY_STACK_BYTES)))return null;const items=complete?
fresh:[...old.filter(({name})=>name===COMPLETE),...fresh];return{items,blobs:Object.fromEntries((await read(items)).flatMap(
({blobs})=>Object.entries(blobs)))}}function blameFor({failure,step},isServiceDown){if(codeOf(failure)==="cache/import-failed"||failure.kind==="unknown")return"\
import";if(codeOf(failure)==="cache/export-failed")return"export";if(failure.kind!=="timeout"||!step)return null;if(step.
phase==="cache-export")return"export";return isServiceDown||isReadingCache(step)?"service":null}function isReadingCache(step){
return step.phase==="cache-import"||step.phase!=="pull"&&isDownloading(step)}var import_node_fs3=__toESM(require_node_fs(),1);var import_promises9=__toESM(require_promises(),1);var import_node_path8=__toESM(require_node_path(),1);async function watchOutputs(request){const folders=(isRemote(request.context)?[]:outputsOf(request)).flatMap(each=>each.
get("dest")??[]).map(destination=>(0,import_node_path8.relative)(request.context,nearestExisting((0,import_node_path8.resolve)(
destination)))).filter(folder=>folder.split(import_node_path8.sep)[0]!==".."&&!(0,import_node_path8.isAbsolute)(folder));
const list=async()=>{const listings=folders.map(async folder=>{const names=await(0,import_promises9.readdir)((0,import_node_path8.join)(
request.context,folder)).catch(()=>[]);return names.map(name=>(0,import_node_path8.join)(folder,name).replaceAll(import_node_path8.sep,
"/"))});return(await Promise.all(listings)).flat()};const before=new Set(await list());return async()=>(await list()).filter(
path=>!before.has(path))}function nearestExisting(path){return(0,import_node_fs3.existsSync)(path)||(0,import_node_path8.dirname)(
path)===path?path:nearestExisting((0,import_node_path8.dirname)(path))}async function saveLayers(restored,last){const{context,store,found,imports,scope,blamed}=restored;const{failure}=last;if(blamed.
has("import"))await store.drop("the build failed to import its cache");else warnIfUnread(restored,last);if(!context.access.
mayWrite)return MAY_NOT_WRITE;const importFailed=found?.scopes&&(blamed.has("import")||blamed.has("service"));const carried=found?.
scopes||found?.items.length?void 0:found?.ghaFailures;let ghaFailures=importFailed?oneMoreFailure(found,Date.now()):carried;
const upload=async made2=>{const entry=made2??(store.dropped?emptyEntry:null);if(!entry)return store.entry?UNCHANGED:NOTHING_TO_SAVE;
if(!await store.upload({...entry,ghaFailures}))return MAY_NOT_WRITE;return entry.scopes?"new layers saved":`${formatBytes(
sizeOf(entry))} saved`};if(failure&&(store.unread||!isSafeToSaveAfter(failure))){if(store.dropped)await upload(null);return notSavedAfter(
failure)}const flags=last.request.flags.filter(flag=>store.entry||!imports.includes(flag));const layers=layersOf(context,
{...last,request:{...last.request,flags}},restored.ignore);const joinsArchive=failure&&store.entry?.items.length;if(!scope||
joinsArchive||isPaused(ghaFailures,Date.now())){ghaFailures??=found?.ghaFailures;return upload(await exportArchive(store,
layers,!failure))}const made=await exportToGha(restored,scope,last,layers).catch(error=>{if(error instanceof ExportFailed)
return error;throw error});if(!(made instanceof ExportFailed))return upload(made);if(/cache write denied/.test(made.message))
return MAY_NOT_WRITE;ghaFailures=oneMoreFailure(found,Date.now());const result=await upload(await exportArchive(store,layers,
!failure)??store.entry);return`${result} as an archive, because BuildKit's type=gha failed: ${withoutQueries(made.message)}`}
async function exportToGha({context,store,exports,blamed},ownScope,{request,steps,failure,wasRetried},layers){const old=store.
entry?.scopes??[];const complete=old.filter(({name})=>name===COMPLETE);const isNew=wasRetried||steps.some(step=>hasRun(step)&&
hasSucceeded(step));if(!isNew&&old.length>0&&(failure||complete.length===old.length))return null;const trouble=blamed.get(
"service")??blamed.get("export");if(trouble&&(trouble.kind==="timeout"||!hasFlag(context.request,"cache-to")))throw new ExportFailed(
trouble.message);if(!failure&&exports.every(flag=>request.flags.includes(flag))){checkExport(steps);return{...emptyEntry,
scopes:[{name:COMPLETE,scope:ownScope}]}}const scopes=await layers(async build=>{const scope=newScope();checkExport((await build(
exportTo(scope))).steps);return scope});const fresh=scopes.map(scope=>({name:failure?PARTIAL:COMPLETE,scope}));return fresh.
length>0?{...emptyEntry,scopes:[...failure?complete:[],...fresh]}:null}function warnIfUnread({context,imports},{steps}){
if(imports.length===0||hasFlag(context.request,"cache-from"))return;const error=steps.find(({phase,status})=>phase==="ca\
che-import"&&status==="failed")?.error;if(error&&!error.includes("context canceled"))context.session.log.warn(`the build\
er could not read the cached layers: ${withoutQueries(error)}`)}var flagsToBlame={import:["cache-from"],export:["cache-to"],service:["cache-from","cache-to"]};async function restoreLayers(context){
const{session,request,access}=context;const store=context.openStore();const finding=store.find();finding.catch(()=>{});const builder=await context.
builder();if(builder.cacheStore?.sharesLayers){const fix=session.docker.buildx?"Add docker/setup-buildx-action before th\
is step, or turn on Docker's containerd image store":"Build with buildx: add docker/setup-buildx-action before this step\
, and do not set DOCKER_BUILDKIT=0";session.log.warn(`this builder cannot export layers, so "cache: layers" does nothing\
. ${fix}.`);return skipped("skipped, this builder cannot export layers")}const key=await finding;const isWanted=!hasFlag(
request,"no-cache");if(isWanted)await store.restore(key,entry=>checkArchive(store.folder,entry));const note=isWanted?describeRestore(
store):NO_CACHE;const found=store.entry;const scopes=access.suitsBuildKit?found?.scopes??[]:[];const imports=[...importArchive(
store),...scopes.map(({scope:scope2})=>importFrom(scope2))];const scope=access.suitsBuildKit&&!isPaused(found?.ghaFailures,
Date.now())?newScope():null;const exports=scope&&access.mayWrite?[exportTo(scope)]:[];const ownOutputs=await watchOutputs(
request);const blamed=new Map;return{note:found&&imports.length===0?"miss":note,flags:[...imports,...exports],suspects(diagnosis){
const blame=blameFor(diagnosis,context.isServiceDown());if(!blame||blame==="import"&&imports.length===0)return[];blamed.
set(blame,diagnosis.failure);return flagsToBlame[blame]},save:async last=>saveLayers({context,store,found,imports,exports,
scope,blamed,ignore:await ownOutputs()},last)}}var SILENT_SECONDS=30;var SILENT_EXPORT_SECONDS=600;function createWatchdog({timeoutSeconds,isImported,isExported,hangs}){
const afterSeconds=timeoutSeconds??SILENT_SECONDS;const answers=new Map;let asking=null;function serviceHangsIn(id){if(!answers.
has(id)){answers.set(id,false);asking??=hangs().finally(()=>{asking=null});asking.then(answer=>answers.set(id,answer))}return answers.
get(id)===true}return{afterSeconds,isStuck({step,seconds}){if(!step||seconds<afterSeconds)return false;if(step.operation===
"cache-to-gha")return isExported&&(seconds>=(timeoutSeconds??SILENT_EXPORT_SECONDS)||serviceHangsIn(step.id));if(!isImported||
step.phase==="cache-export")return false;return isReadingCache(step)||step.output.length===0&&serviceHangsIn(step.id)}}}function createClaims(){const taken=new Set;let lastTurn=Promise.resolve();return function takeTurn(request){const earlier=lastTurn;
let pass=()=>{};const done=new Promise(resolve2=>{pass=resolve2});lastTurn=earlier.then(()=>done);async function claim(identities){
await earlier;const namespace=buildArgsOf(request).BUILDKIT_CACHE_MOUNT_NS??"";const free=identities.filter(identity=>!taken.
has(`${namespace}/${identity}`));for(const identity of free)taken.add(`${namespace}/${identity}`);pass();return free}return{
claim,pass}}}var import_promises11=__toESM(require_promises(),1);var import_node_crypto4=__toESM(require_node_crypto(),1);var import_node_path9=__toESM(require_node_path(),1);var MOUNT="/buildmedic-mount";var IN="/buildmedic-in";var OUT="/buildmedic-out";var exportOut=["FROM scratch",`COPY --fr\
om=buildmedic ${OUT} /`];function listEmptyMounts(base,identities){const checks=identities.map((_,index)=>`${holdsData(index)}\
 || mkdir ${OUT}/${index}`);return{lines:runIn(base,identities.map(cacheMount),["command -v cp",...checks])}}function fillMounts(base,folder,items,hasPolicy2){
const identities=items.map(({name})=>name);const archives=items.map(({digest})=>(0,import_node_path9.basename)(blobPath(
folder,digest)));const copies=identities.map((_,index)=>{const mount=`${MOUNT}-${index}`;const undo=`rm -rf ${mount}/* ${mount}\
/.[!.]* ${mount}/..?*; exit 1`;return`${holdsData(index)} || cp -a ${IN}/${index}/data/. ${mount}/ || { ${undo}; }`});const copy=runIn(
base,[...identities.map(cacheMount),`from=buildmedic-in,target=${IN}`],copies);if(!hasPolicy2){const unpack2=archives.map(
(name,index)=>`ADD ${name} /${index}/`);return{lines:["FROM scratch AS buildmedic-in",...unpack2,...copy],context:blobFolder(
folder)}}const unpack=archives.map((name,at)=>`mkdir /${at}; tar --numeric-owner -xpf ${IN}/${name} -C /${at}`);const step=shellStep(
[`from=buildmedic-archives,target=${IN}`],unpack);const flags=[{name:"build-context",value:`buildmedic-archives=${blobFolder(
folder)}`}];return{lines:[...asRootIn(base,"buildmedic-in"),step,...copy],flags}}function archiveMount(base,identity){return{
lines:runIn(base,[cacheMount(identity,0)],[`cp -a ${MOUNT}-0 ${OUT}/data`]),type:"tar"}}function dumpEnvironment(base){const step=shellStep(
[],[`mkdir ${OUT}`,`cat /proc/self/environ > ${OUT}/environment`]);return{lines:[...asRootIn(base),"ARG BUILDMEDIC_HOME=\
$HOME",step,...exportOut]}}function runIn(base,mounts,commands){return[...asRootIn(base),shellStep(mounts,[`: ${(0,import_node_crypto4.randomUUID)()}`,
`mkdir ${OUT}`,...commands]),...exportOut]}function asRootIn({image,platform},stage="buildmedic"){return[`FROM ${platform?
`--platform=${platform} `:""}${image} AS ${stage}`,"USER 0:0"]}function shellStep(mounts,commands){const argv=["/bin/sh",
"-ec",commands.join("; ")];return["RUN",...mounts.map(mount=>`--mount=${mount}`),JSON.stringify(argv)].join(" ")}function cacheMount(identity,index){
return`type=cache,${identity},target=${MOUNT}-${index}`}function holdsData(index){return`held=$(ls -A ${MOUNT}-${index})\
; [ -n "$held" ]`}var import_promises10=__toESM(require_promises(),1);var import_node_path11=__toESM(require_node_path(),1);var import_node_path10=__toESM(require_node_path(),1);function findMounts(dockerfile,environmentOf){const target=targetStage(dockerfile);const needed=target&&stagesNeededBy(dockerfile,
target).add(target);const stages=dockerfile.stages.filter(stage=>needed?.has(stage));const mounts=stages.flatMap(stage=>{
const base=baseImageOf(dockerfile,stage);return stage.instructions.flatMap(next=>flagsNamed(next,"mount").flatMap(options=>{
const mount=cacheMountOf(attributesOf(options),scopeAt({dockerfile,stage,next},environmentOf(base)));return mount?[{...mount,
base}]:[]}))});return{mounts,bases:stages.map(stage=>baseImageOf(dockerfile,stage))}}function baseImageOf(dockerfile,{parent,
from,base}){if(parent)return baseImageOf(dockerfile,parent);const platform=expandVariables(flagsNamed(from,"platform")[0]??
"",dockerfile.global);return{image:base,platform:platform||(dockerfile.platforms?.target??"")}}function cacheMountOf(options,scope){
const option=name=>expandVariables(options.get(name)??"",scope);if(option("type").toLowerCase()!=="cache")return null;const path=option(
"target")||option("dst")||option("destination");const id=option("id")||import_node_path10.posix.normalize(path).replace(
/(?<=.)\/$/,"");const[uid,gid,mode]=[option("uid"),option("gid"),option("mode")];const owner=`,uid=${Number(uid)},gid=${Number(
gid)},mode=0${Number(mode||755)}`;const identity=`id=${id}${uid||gid||mode?owner:""}`;if(option("from"))return{identity,
obstacle:"it starts from another stage or image"};return{identity,obstacle:/[\s"'\\,$]/.test(id)?"its id has a space, qu\
ote, comma, backslash or $":null}}function linkFor(request,{image}){const name=linkIn({name:"build-context",value:contextNamed(request,image)});return name===
void 0?void 0:request.bake?.linkNamed(name)}async function withoutLinks(session,request,bases){const replaced=bases.map(
async base=>{const link2=linkFor(request,base);if(!link2)return[base];const dockerfile=parseDockerfile(await readDockerfile(
session,link2),null);const below=await withoutLinks(session,link2,findMounts(dockerfile,()=>new Map).bases);return below.
flatMap(({image,platform})=>{const context=contextNamed(link2,image);const real=context===void 0?image:/=docker-image:\/\/(.+)/.
exec(context)?.[1];return real?{image:real,platform:platform||base.platform}:[]})});return(await Promise.all(replaced)).
flat()}function contextNamed(request,image){return flagValues(request,"build-context").findLast(value=>isSameImage(splitPair(
value)[0],image))}async function resolveMounts({session,request,askPlatforms}){const source=await readDockerfile(session,request);const{text}=source;
if(!text.includes("--mount"))return{mounts:[],bases:[]};const everyPlatform=await askPlatforms(session,request,text);const dockerfiles=everyPlatform.
map(platforms=>parseDockerfile(source,platforms));const search=environmentOf=>{const found2=dockerfiles.map(dockerfile=>findMounts(
dockerfile,environmentOf));return{mounts:found2.flatMap(({mounts:mounts2})=>mounts2),bases:found2.flatMap(({bases:bases2})=>bases2)}};
const allSet=new Map(Array.from(text.matchAll(/\$\{?(\w+)/g),([,name=""])=>[name,"1"]));const ifSet=search(()=>allSet).mounts;
const ifUnset=search(()=>new Map).mounts;const isDependent=index=>ifUnset[index]?.identity!==ifSet[index]?.identity;const environments=new Map;
const errors=new Map;for(const base of realImages(ifUnset.filter((_,index)=>isDependent(index)).map(mount=>mount.base))){
await askEnvironment(session,request,base).then(scope=>environments.set(nameOf(base),scope),error=>errors.set(nameOf(base),
`the variables of ${base.image} could not be read: ${messageOf(error)}`));session.signal.throwIfAborted()}const{mounts:found,
bases}=search(base=>environments.get(nameOf(base))??new Map);const mounts=found.map((mount,index)=>({...mount,obstacle:isDependent(
index)&&errors.get(nameOf(mount.base))||mount.obstacle}));return{mounts:distinct(mounts,({identity,obstacle})=>`${identity}\
 ${obstacle}`),bases:realImages(await withoutLinks(session,request,realImages([...mounts.map(({base})=>base),...bases])))}}
async function askEnvironment(session,request,base){if(linkFor(request,base))throw new Error("it is another target, whic\
h has not been built yet");const dump=await(0,import_promises10.readFile)((0,import_node_path11.join)(await buildFiles(session,
request,dumpEnvironment(base)),"environment"),"utf8");const scope=new Map(Array.from(dump.matchAll(/([^=\0]+)=([^\0]*)/g),
([,name="",value=""])=>[name,value]));return scope.set("HOME",scope.get("BUILDMEDIC_HOME")??"")}function realImages(bases){
return distinct(bases,nameOf).filter(({image})=>image!=="scratch")}function nameOf({image,platform}){return`${image} ${platform}`}
function distinct(items,keyOf){return[...new Map(items.map(item=>[keyOf(item),item])).values()]}var import_node_crypto5=__toESM(require_node_crypto(),1);var import_node_fs4=__toESM(require_node_fs(),1);async function readTarContents(path,signal){const hash2=(0,import_node_crypto5.createHash)("sha256");let headers=0;for await(const{
header,bytes}of tarEntries((0,import_node_fs4.createReadStream)(path,{signal,highWaterMark:1<<20}))){headers++;hash2.update(
JSON.stringify(header,(key,value)=>/^[acm]time$|^byteOffset$/.test(key)?void 0:value));for await(const chunk of bytes)hash2.
update(chunk)}return{fingerprint:hash2.digest("hex"),headers}}var HELD_DATA="it already held data, which may be another project's, and pull requests from forks can read what is saved";
var COMMAND_NOT_FOUND=127;async function restoreMounts(context){const{session,request}=context;const{mounts:found,bases}=await resolveMounts(
context);if(found.length===0)return skipped("this build has no cache mount");const skip=(identity,why)=>session.log.warn(
`the cache mount ${identity} is neither restored nor saved: ${why}`);for(const{identity,obstacle}of found)if(obstacle)skip(
identity,obstacle);const usable=found.flatMap(({identity,obstacle})=>obstacle?[]:[identity]);const identities=await context.
claimMounts(usable);if(identities.length===0)return skipped(usable.length>0?"shared with an earlier target":"skipped");const lookUp=async identity=>{
const store=context.openStore(identity);return{identity,store,key:await store.find()}};const looked=await Promise.all(identities.
map(lookUp));const{base,empty}=await findEmpty(session,request,identities,bases);for(const identity of identities)if(!empty.
includes(identity))skip(identity,HELD_DATA);const mounts=looked.filter(({identity})=>empty.includes(identity));if(mounts.
length===0)return skipped("skipped, every mount already held data");const restore=(store,key,wanted)=>store.restore(key,
entry=>fill(context,base,store.folder,entry,wanted));const save=last=>saveMounts(context,base,mounts,last);if(hasFlag(request,
"no-cache"))return{note:NO_CACHE,flags:[],save};if(looked.some(({key})=>key!==null)){await Promise.all(mounts.map(({store,
key,identity})=>restore(store,key,[identity])));return{note:describeRestored(mounts),flags:[],save}}const joint=context.
openStore();await restore(joint,await joint.find(),empty);for(const{store}of mounts)Object.assign(store,{dropped:joint.dropped,
unread:joint.unread});return{note:describeRestore(joint),flags:[],save}}function describeRestored(mounts){const entries=mounts.
flatMap(({store:{entry}})=>entry?.items.length?entry:[]);const troubled=mounts.find(({store})=>store.dropped||store.unread);
if(entries.length===0)return troubled?describeRestore(troubled.store):"miss";const bytes=entries.reduce((sum,entry)=>sum+
sizeOf(entry),0);return`hit, ${formatBytes(bytes)} restored${share(entries.length,mounts.length)}`}function share(some,all){
return some<all?` for ${some} of ${all} mounts`:""}async function findEmpty(session,request,identities,bases){const reasons=[];
for(const base of bases){try{const marks=await(0,import_promises11.readdir)(await buildFiles(session,request,listEmptyMounts(
base,identities)));return{base,empty:identities.filter((_,index)=>marks.includes(`${index}`))}}catch(error){session.signal.
throwIfAborted();reasons.push(`${base.image}: ${messageOf(error)}`)}}throw new Error(`no base image of the build could r\
un /bin/sh and cp (${reasons[0]??"there is only scratch"})`)}async function fill({session,request},base,folder,entry,identities){
const wanted=entry.items.filter(({name})=>identities.includes(name));if(wanted.length===0)return;const build=fillMounts(
base,folder,wanted,await hasPolicy(session,request));await buildFiles(session,request,build).catch(error=>{throw blamesArchive(
error)?new DamagedEntry(messageOf(error)):error})}function blamesArchive(error){if(!(error instanceof SideBuildFailed)||
error.failure.runExitCode===COMMAND_NOT_FOUND)return false;return codeOf(error.failure)==="run/exit"||error.dockerSaid.includes(
"archive/tar:")}async function saveMounts(context,base,mounts,{failure,stepsOfJob,wasRetried}){if(!context.access.mayWrite)
return MAY_NOT_WRITE;if(failure&&!isSafeToSaveAfter(failure))return notSavedAfter(failure);const mayHaveChanged=wasRetried||
stepsOfJob.some(step=>step.phase==="run"&&hasRun(step));const saved=[];for(const mount of mounts){const{store}=mount;if(failure&&
store.unread||store.entry&&!mayHaveChanged)continue;const entry=await entryIfChanged(context,base,mount)??(store.dropped?
emptyEntry:null);if(!entry)continue;if(!await store.upload(entry))return MAY_NOT_WRITE;saved.push(sizeOf(entry))}if(saved.
length===0)return mounts.some(({store})=>store.entry)?UNCHANGED:NOTHING_TO_SAVE;return`${formatBytes(saved.reduce((sum,bytes)=>sum+
bytes))} saved${share(saved.length,mounts.length)}`}async function entryIfChanged({session,request},base,{identity,store:{
folder,entry}}){const{signal}=session;const archive=await buildFiles(session,request,archiveMount(base,identity));const{
fingerprint,headers}=await readTarContents(archive,signal);if(headers<=1)return null;const old=entry?.items.find(({name})=>name===
identity);if(old&&(await readTarContents(blobPath(folder,old.digest),signal)).fingerprint===fingerprint)return null;const digest=await digestOf(
archive,signal);const{size}=await(0,import_promises11.stat)(archive);await(0,import_promises11.mkdir)(blobFolder(folder),
{recursive:true});await(0,import_promises11.rename)(archive,blobPath(folder,digest));return{items:[{name:identity,digest}],
blobs:{[digest]:size}}}function describeNotes(notes,kinds2){const hasSeveral=notes.some(({target})=>target!=="default");return kinds2.flatMap(kind=>{
const ofKind=notes.filter(note=>note.kind===kind);if(!hasSeveral)return ofKind.length>0?`${kind}: ${ofKind.map(timed).join(
"; ")}`:[];const targetsByText=new Map;for(const target of new Set(ofKind.map(note=>note.target))){const text=ofKind.flatMap(
note=>note.target===target?note.text:[]).join("; ");targetsByText.set(text,[...targetsByText.get(text)??[],target])}return[
...targetsByText].map(([text,targets])=>`${kind} of ${listSome(targets.sort())}: ${text}`)})}function timed({text,seconds}){
return`${text} (${seconds.toFixed(1)} s)`}var WRITE=2;function accessOf({ACTIONS_RUNTIME_TOKEN="",ACTIONS_CACHE_MODE=""}){const permissions=permissionsIn(ACTIONS_RUNTIME_TOKEN);
const modeForbids=["none","read"].includes(ACTIONS_CACHE_MODE.trim().toLowerCase());return{mayWrite:!modeForbids&&(permissions?.
some(permission=>permission&WRITE)??true),suitsBuildKit:permissions!==null}}function permissionsIn(token){try{const{ac,exp,
nbf}=JSON.parse(Buffer.from(token.split(".")[1]??"","base64url").toString());const branches=JSON.parse(ac);return typeof exp===
"number"&&typeof nbf==="number"?branches.map(({Permission})=>Permission):null}catch{return null}}var restorers={layers:restoreLayers,mounts:restoreMounts};var AT_ONCE=8;var INSPECT_SECONDS=30;function createCache({kinds:kinds2,
prefix},service,job){const client=createClient(service);const access=accessOf(process.env);const queue=pLimit(AT_ONCE);const askPlatforms=rememberPlatforms();
const takeTurn=createClaims();const builders=new Map;const restored=new Map;const notes=[];const warned=new Set;function warningOnce(session){
const warn=message=>{if(!session.signal.aborted&&!warned.has(message))session.log.warn(message);warned.add(message)};return{
...session,log:{...session.log,warn}}}function builderOf(session,request){const name=flagValue(request,"builder");const builder=builders.
get(name)??inspectBuilder(session.docker,name,withTimeLimit(session,INSPECT_SECONDS).signal);builders.set(name,builder);
return builder}function report(session,{name},kind,verb,work){return queue(async()=>{const startedAt=performance.now();const text=await work().
catch(error=>{const what=error instanceof ServiceUnavailable?"the Actions cache is unavailable":`the ${kind} were not ${verb}`;
warningOnce(session).log.warn(`${what}: ${messageOf(error)}`);return`not ${verb}: ${messageOf(error)}`});const note={target:name,
kind,text:session.redact(text),seconds:(performance.now()-startedAt)/1e3};notes.push(note);session.log.info(`Cache of ${kind}${name===
"default"?"":` of ${name}`}: ${timed(note)}`)})}async function restoreOne(session,target,kind){const{request}=target;const turn=takeTurn(
request);if(kind!=="mounts")turn.pass();const context={session:warningOnce(session),request,access,isServiceDown:()=>client.
outage()!==null,openStore:mount=>createStore(context.session,client,kind,prefixesFor(kind,prefix,target,job,mount)),builder:()=>builderOf(
session,request),askPlatforms,claimMounts:turn.claim};await report(session,target,kind,"restored",async()=>{const cache=await restorers[kind](
context).finally(turn.pass);restored.get(target.name)?.set(kind,cache);return cache.note})}const cachesOf=({name})=>[...restored.
get(name)??[]];const flagsOf=target=>cachesOf(target).flatMap(([,{flags}])=>flags);const flagsLeftIn=target=>flagsOf(target).
filter(flag=>target.request.flags.includes(flag));return{async restore(session,target){if(onlyEvaluates(target.request))
return target.request;restored.set(target.name,new Map);await Promise.all(kinds2.map(kind=>restoreOne(session,target,kind)));
return withFlags(target.request,...flagsOf(target))},watchdog(session,targets){const names=targets.flatMap(target=>flagsLeftIn(
target).filter(isGha)).map(({name})=>name);const[isImported,isExported]=[names.includes("cache-from"),names.includes("ca\
che-to")];const watched={...service,isImported,isExported,hangs:()=>client.hangs(session)};return names.length>0?createWatchdog(
watched):null},suspects(target,diagnosis){const names=cachesOf(target).flatMap(([,cache])=>cache.suspects?.(diagnosis)??
[]);return flagsLeftIn(target).filter(({name})=>names.includes(name))},async save(session,target,end){const transcript=target.
transcript??end.transcript;if(!transcript)return;const last={request:target.request,steps:transcript.steps,stepsOfJob:(end.
transcript??transcript).steps,failure:target.status==="finished"?null:(target.diagnosis??end.diagnosis)?.failure??null,wasRetried:end.
attempts.length>1};const saveOne=async save=>{const outage=client.outage();if(outage)throw outage;return save(last)};const saving=cachesOf(
target).map(([kind,{save}])=>save&&report(session,target,kind,"saved",()=>saveOne(save)));await Promise.all(saving)},notes:()=>describeNotes(
notes,kinds2)}}function prepareCache({options,matrix,timeoutSeconds}){const{GITHUB_WORKSPACE,GITHUB_WORKFLOW="",GITHUB_JOB=""}=process.
env;return createCache(options,{program:(0,import_node_path12.join)((0,import_node_path12.dirname)(process.argv[1]??""),
"cache-client.js"),timeoutSeconds},{workspace:GITHUB_WORKSPACE??".",names:[GITHUB_WORKFLOW,GITHUB_JOB,matrix]})}async function buildInStep(state,log,signal,inputs,build){const cache=inputs.cache?prepareCache(inputs.cache):void 0;const scratch=createScratch(
process.env.RUNNER_TEMP||(0,import_node_os.tmpdir)());await withSession({log,redact:state.redact,signal,scratch},async session=>{
const outcome=await build(session,{withFile:withRepositoryFile(state.run),cache});state.outcome=outcome;state.cacheNotes=
cache?.notes().map(state.redact)??[];state.debug=await debugFailedRun(session,outcome,inputs.debug,inputs.settings.attemptTimeoutSeconds)})}var INSPECT_SECONDS2=30;function attestationFlags({provenance,sbom,attests},run){const flags=[];if(provenance){flags.push(
attest("provenance",parseSwitch(provenance)?"type=provenance":`type=provenance,${provenance}`,run))}if(sbom)flags.push(attest(
"sbom",`type=sbom,${sbom}`,run));const taken=flags.map(flag=>flag.input);return[...flags,...attests.filter(text=>!taken.
includes(typeOf(text))).map(text=>attest("attests",text,run))]}function attest(input,text,run){const fields=text.split("\
,").flatMap(field=>{const enabled=parseSwitch(field);return enabled===null?field.trim()||[]:`disabled=${!enabled}`});const attributes=attributesOf(
fields.join(","));const disabled=parseSwitch(attributes.get("disabled"))===true;if(typeOf(text)==="provenance"&&!disabled&&
!attributes.has("builder-id"))fields.push(`builder-id=${run.url}`);return{name:"attest",value:fields.join(","),input,optional:disabled}}
function typeOf(attestation){return attributesOf(attestation).get("type")?.trim()}async function withDefaultProvenance(session,request,run){
const hasNoPlace=goesToDocker(request)||namesNoOutput(request)||onlyEvaluates(request);if(!session.docker.buildx||hasNoPlace||
isProvenanceDecided(request))return request;const isPossible=await builderAttests(session,flagValue(request,"builder"));
return isPossible?withFlags(request,defaultProvenance(session,[request],run)):request}async function builderAttests(session,name){
const{signal}=withTimeLimit(session,INSPECT_SECONDS2);const builder=await inspectBuilder(session.docker,name,signal).catch(
()=>null);return!!builder&&canAttest(builder)}function defaultProvenance({redact},requests,run){const args=requests.flatMap(
request=>Object.entries(buildArgsOf(request)));const wouldLeak=args.some(([name,value])=>hasCredential(name,value)||redact(
value)!==value);const mode=run.isPrivate?"mode=min,inline-only=true":wouldLeak?"mode=min":"mode=max";return{...attest("p\
rovenance",`type=provenance,${mode}`,run),optional:true}}function isProvenanceDecided(request){return parseSwitch(process.
env.BUILDX_NO_DEFAULT_ATTESTATIONS)===true||flagValues(request,"attest").some(value=>typeOf(value)==="provenance")}function goesToDocker(request){
return hasFlag(request,"load")||outputsOf(request).some(output=>output.get("type")==="docker")}function canAttest({buildsInDaemon,
buildkitVersion}){return!buildsInDaemon&&!/^v?0\.([1-9]|10)\./.test(buildkitVersion??"")}var LONGEST_COMMANDS_BYTES=8*1024;function parseDebugInputs(read){return{commands:parseCommands(read("debug-commands")),
tag:parseTag(read("debug-image")),files:parseFileList(read("debug-files"))}}function parseCommands(text){const commands=text.
replaceAll("\r\n","\n");if(Buffer.byteLength(commands)<=LONGEST_COMMANDS_BYTES)return commands||null;const hint="put the\
m in a script that the Dockerfile copies, and run that";throw new Refusal("config/invalid",`debug-commands is longer tha\
n ${LONGEST_COMMANDS_BYTES} bytes`,hint)}function parseTag(tag){if(tag==="")return null;if(!isTag(tag)){const hint="give\
 one tag with a lower-case name, such as app:debug";throw new Refusal("config/invalid",`debug-image cannot be ${JSON.stringify(
tag)}`,hint)}return tag}function checkDebugTag({tag},request){if(tag&&tagsOf(request).some(own=>fullReference(own)===fullReference(
tag))){const message=`debug-image is ${tag}, which is also a tag of the build`;throw new Refusal("config/invalid",message,
"give it a tag of its own, so that a failed step is never shipped")}}var wholeLines={delimiter:"\0"};var rules={commas:{trim:true},csv:{trim:true},lines:{...wholeLines,trim:true},quoted:{...wholeLines,
trim:true,quote:false},exact:wholeLines};function parseList(input,text,rule){const fields=parseFields(input,text,rule);if(rule===
"exact")return fields.filter(field=>field.trim());const items=rule==="commas"?fields.flatMap(field=>field.split(/[,\n]/)):
fields;return items.map(item=>item.trim().replaceAll("\r\n","\n")).filter(Boolean)}function parseFields(input,text,rule){
const lenient={bom:true,relaxQuotes:true,relaxColumnCount:true,skipEmptyLines:true};try{return parse(text,{...lenient,recordDelimiter:[
"\r\n","\n"],...rules[rule]}).flat()}catch(error){if(!(error instanceof CsvError))throw error;const fault=error.code==="\
CSV_QUOTE_NOT_CLOSED"?"a quote that is never closed":"text after a closing quote";const hint='wrap the whole item in dou\
ble quotes, and write a quote inside it as ""';throw new Refusal("config/invalid",`the input "${input}" has ${fault}`,hint)}}var kinds=["layers","mounts"];var LONGEST_PREFIX=400;var LONGEST_TIMEOUT_SECONDS=86400;function parseCacheOptions(cache,cacheKey){
return{kinds:parseKinds(cache),prefix:parsePrefix(cacheKey.trim())}}function parseKinds(text){const names=new Set(text.toLowerCase().
match(/[^\s,]+/g));if(names.size===1&&names.has("none"))return[];const unknown=[...names].find(name=>!kinds.some(kind=>kind===
name));if(unknown){const hint='use "layers", "mounts", both, or "none" alone';throw new Refusal("config/invalid",`cache \
cannot be ${JSON.stringify(unknown)}`,hint)}return kinds.filter(kind=>names.has(kind))}function parsePrefix(text){if(/[,\p{Cc}]/u.
test(text)){const hint="remove it; the Actions cache takes neither in a key";throw new Refusal("config/invalid","cache-k\
ey contains a comma or a line break",hint)}if(text.length>LONGEST_PREFIX){const hint=`shorten it to ${LONGEST_PREFIX} ch\
aracters`;throw new Refusal("config/invalid",`cache-key is ${text.length} characters long`,hint)}return text||null}function parseTimeout(text){
if(text.trim()==="")return null;const seconds=Number(text);if(seconds>0&&seconds<=LONGEST_TIMEOUT_SECONDS)return seconds;
const hint=`use a number of seconds up to ${LONGEST_TIMEOUT_SECONDS}, or unset it`;throw new Refusal("config/invalid",`B\
UILDMEDIC_CACHE_TIMEOUT cannot be ${JSON.stringify(text)}`,hint,{owner:"platform"})}function readCommonInputs(){return{settings:parseSettings(getInput,process.env),cache:readCache(),debug:parseDebugInputs(
getInput)}}function readCache(){if(/^(none)?$/i.test(getInput("cache")))return null;return{options:parseCacheOptions(getInput(
"cache"),getInput("cache-key")),matrix:getInput("cache-matrix"),timeoutSeconds:parseTimeout(process.env.BUILDMEDIC_CACHE_TIMEOUT??
"")}}function readList(input,rule){return parseList(input,getInput(input),rule)}function isOn(input){return parseChoice(
input,getInput(input),["false","true"])==="true"}export{runAction,buildInStep,attestationFlags,withDefaultProvenance,builderAttests,defaultProvenance,isProvenanceDecided,
goesToDocker,checkDebugTag,parseList,readCommonInputs,readList,isOn};
