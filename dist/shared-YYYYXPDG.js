const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{CsvError,DamagedEntry,ENTRY_FOLDER,PATIENCE_SECONDS,Refusal,ServiceUnavailable,SideBuildFailed,UnknownPlace,__toESM,
accessOf,attributesOf,blobFolder,blobPath,buildArgsOf,buildFiles,cancellation,catchStopSignals,codeOf,createClient,createRunnerLog,
createScratch,digestOf2 as digestOf,dockerfileOrigin,emptyEntry,exitCodeOf,expandVariables,failureOf,flagValue,flagValues,
flagsNamed,formatAttributes,formatBytes,getInput,hasCredential,hasFlag,hasPolicy,hasRun,hasSucceeded,inspectBuilder,instructionOf,
isDownloading,isRemote,isSameImage,linkIn,linksAmong,listSome,megabytesIn,messageOf,newKey,newRunState,onlyEvaluates,outputsOf,
pLimit,parse,parseBuilders,parseDockerfile,parseOnOff,parseRunInputs,parseSwitch,prefixesFor,publish,readDockerfile,readEntry,
readWorkflowRun,rememberPlatforms,require_node_crypto,require_node_events,require_node_fs,require_node_os,require_node_path,
require_promises,require_promises2,runSideBuildOrThrow,scopeAt,setSecret,sizeOf,splitPair,stagesNeededBy,tarEntries,targetStage,
tellsOfRateLimit,withCopiesOf,withFailure,withFlags,withRepositoryFile,withRequests,withTimeLimit,withoutQueries,writeEntry}from"./shared-VCAEGXXG.js";var import_node_os=__toESM(require_node_os(),1);var import_node_path7=__toESM(require_node_path(),1);var import_node_crypto=__toESM(require_node_crypto(),1);var ExportFailed=class extends Error{isDenied;isRateLimit;constructor(message,dockerSaid=message){super(message);this.isDenied=
dockerSaid.includes("cache write denied");this.isRateLimit=tellsOfRateLimit(dockerSaid)}};var IMPORT_TIMEOUT=`${PATIENCE_SECONDS.
read}s`;var EXPORT_TIMEOUT=`${PATIENCE_SECONDS.write}s`;var FAILURES_BEFORE_PAUSE=2;var PAUSE_MS=8*24*3600*1e3;function newScope(){
return`buildmedic-${(0,import_node_crypto.randomBytes)(12).toString("hex")}`}function importFrom(scope){const value=formatAttributes(
{type:"gha",scope,timeout:IMPORT_TIMEOUT});return{name:"cache-from",value,optional:true}}function exportTo(scope){const value=formatAttributes(
{type:"gha",scope,mode:"max","ignore-error":"true",timeout:EXPORT_TIMEOUT});return{name:"cache-to",value,optional:true}}
function isGha({value=""}){return attributesOf(value).get("type")==="gha"}function checkExport(steps){const exports=steps.
filter(({operation})=>operation==="cache-to-gha");if(exports.length===0)throw new ExportFailed("the builder does not sup\
port it");const unfinished=exports.find(({status})=>status!=="done");if(unfinished)throw new ExportFailed(unfinished.error??
"the export did not finish")}function oneMoreFailure(entry,now){return{count:(entry?.ghaFailures?.count??0)+1,last:new Date(
now).toISOString()}}function isPaused(failures,now){return!!failures&&failures.count>=FAILURES_BEFORE_PAUSE&&now-Date.parse(
failures.last)<PAUSE_MS}var MAY_NOT_WRITE="not saved: this workflow may not write to the cache";var NO_CACHE="not restored, as no-cache is set";
var UNCHANGED="unchanged, nothing uploaded";var NOTHING_TO_SAVE="nothing to save";function skipped(note){return{note,flags:[]}}
function notSavedAfter(failure){return`not saved after ${codeOf(failure)}`}function isSafeToSaveAfter({kind,reason}){return[
"run","test","dockerfile","config","registry","cache"].includes(kind)&&reason!=="disk-full"}var import_node_fs=__toESM(require_node_fs(),1);var import_promises=__toESM(require_promises(),1);var import_node_path=__toESM(require_node_path(),1);function createStore(session,client,kind,prefixes){const home=(0,import_node_fs.mkdtempSync)((0,import_node_path.join)(session.
scratch,`${kind}-`));const folder=(0,import_node_path.join)(home,"restored",ENTRY_FOLDER);const store={folder,entry:null,
dropped:false,unread:null,async find(){for(const prefix of prefixes){const key=await client.call(session,{operation:"fin\
d",folder,key:prefix});if(key)return key}return null},async restore(key,check){if(key===null)return;try{const download={
operation:"download",folder,key,megabytes:megabytesIn(key)};if(!await client.call(session,download))return;const entry=await readEntry(
folder,kind,session.signal);await check(entry);store.entry=entry}catch(error){if(error instanceof ServiceUnavailable||session.
signal.aborted)throw error;if(error instanceof DamagedEntry)return store.drop(messageOf(error));session.log.warn(`the ${kind}\
 were not restored: ${messageOf(error)}`);store.unread={reason:messageOf(error)};await(0,import_promises.rm)(folder,{recursive:true,
force:true})}},async drop(reason){session.log.warn(`the cached ${kind} were dropped: ${reason}`);Object.assign(store,{entry:null,
dropped:true});await(0,import_promises.rm)(folder,{recursive:true,force:true})},async upload(entry){const upload=(0,import_node_path.join)(
home,"new",ENTRY_FOLDER);await writeEntry(upload,kind,entry,folder);const megabytes=sizeOf(entry)/1e6;const key=()=>newKey(
prefixes,megabytes);return await client.call(session,{operation:"upload",folder:upload,key,megabytes})!==null}};return store}
function describeRestore({entry,dropped,unread}){if(entry)return entry.scopes?"hit":`hit, ${formatBytes(sizeOf(entry))} \
restored`;if(unread)return`not restored: ${unread.reason}`;return dropped?"miss, a damaged entry was dropped":"miss"}var import_promises2=__toESM(require_promises(),1);var import_node_path2=__toESM(require_node_path(),1);function finishedPart(dockerfile,steps){const ends=lastFinished(steps).map(step=>instructionOf(dockerfile,steps,step));const parts=dockerfile.
stages.flatMap(stage=>{const last=stage.instructions.findLastIndex(instruction=>ends.includes(instruction));return last<
0?[]:[{...stage,instructions:stage.instructions.slice(0,last+1)}]});const needed=new Set(parts.flatMap(part=>[...stagesNeededBy(
dockerfile,part)].map(({index})=>index)));const wanted=parts.filter(({index})=>!needed.has(index));return wanted.length>
0?withCopiesOf(dockerfile,wanted):null}function stepsFor(steps,platform,all){return steps.filter(({platform:runsOn,targetPlatform})=>targetPlatform?
targetPlatform===platform:runsOn===null||runsOn===platform||!all.includes(runsOn))}function lastFinished(steps){const isLinked=({
instruction})=>instruction?.flags.some(flag=>/^--link\b/i.test(flag));const finished=steps.filter(step=>step.instruction&&
!step.legacy&&hasSucceeded(step)&&!isLinked(step));return[...new Map(finished.sort((a,b)=>(a.index??0)-(b.index??0)).map(
step=>[step.label,step])).values()]}var COMPLETE="complete";var PARTIAL="partial";function hasNewSteps({steps,wasRetried}){return wasRetried||steps.some(step=>hasRun(
step)&&hasSucceeded(step))}async function buildsToExport(context,last){const parts=await(last.failure?finishedParts(context,
last):wholeBuild(context,last));return parts.map(part=>({...part,follows:last.request,ignore:last.ignore}))}async function wholeBuild({
session},{request}){if(dockerfileOrigin(request).from!=="disk")return[{}];const{text,target}=await readDockerfile(session,
request);return[{dockerfile:text,target}]}async function finishedParts({session,askPlatforms},last){const steps=stepsThatRan(
last);if(!steps.some(({instruction})=>instruction))return[];const source=await readDockerfile(session,last.request);const everyPlatform=await askPlatforms(
session,last.request,source.text);const targets=everyPlatform.flatMap(platforms=>platforms?.target??[]);return everyPlatform.
flatMap(platforms=>{const only=targets.length>1?platforms?.target:void 0;const dockerfile=finishedPart(parseDockerfile(source,
platforms),only?stepsFor(steps,only,targets):steps);return dockerfile?{dockerfile,platforms:only?[only]:void 0}:[]})}function stepsThatRan({
steps,failure}){if(failure?.kind!=="dockerfile")return steps;return steps.map(step=>step.status==="cached"?{...step,status:"\
cancelled"}:step)}var CONFIGURATION="application/vnd.buildkit.cacheconfig.v0";async function checkArchive(folder,{items,blobs}){const needed=await blobsOf(
folder,items).catch(error=>{throw new DamagedEntry(messageOf(error))});const missing=Object.keys(needed).find(digest=>!Object.
hasOwn(blobs,digest));if(missing)throw new DamagedEntry(`blob ${missing.slice(0,19)} is missing`)}function importArchive({
folder,entry}){return(entry?.items??[]).map(({digest})=>({name:"cache-from",value:formatAttributes({type:"local",src:folder,
digest}),optional:true}))}async function exportArchive(context,{folder,entry},last){const old=entry?.items??[];const complete=old.
filter(({name})=>name===COMPLETE);if(!hasNewSteps(last)&&(last.failure?old:complete).length>0)return null;const digests=new Set;
for(const build of await buildsToExport(context,last)){await(0,import_promises2.rm)((0,import_node_path2.join)(folder,"i\
ndex.json"),{force:true});const value=formatAttributes({type:"local",dest:folder,mode:"max"});await runSideBuildOrThrow(
context.session,{...build,flags:[{name:"cache-to",value}]});const{manifests}=JSON.parse(await(0,import_promises2.readFile)(
(0,import_node_path2.join)(folder,"index.json"),"utf8"));const digest=manifests?.at(-1)?.digest;if(!digest)throw new Error(
"the builder exported no cache");digests.add(digest)}if(digests.size===0)return null;const fresh=[...digests].map(digest=>({
name:last.failure?PARTIAL:COMPLETE,digest}));const items=last.failure?[...complete,...fresh]:fresh;return{items,blobs:await blobsOf(
folder,items)}}async function blobsOf(folder,items){const sizes={};for(const{digest}of items){const bytes=await(0,import_promises2.readFile)(
blobPath(folder,digest));const{manifests,layers,config}=JSON.parse(bytes.toString());const parts=[manifests??[],layers??
[],config??[]].flat();if(!parts.some(({mediaType})=>mediaType===CONFIGURATION))throw new Error("its manifest is not that\
 of a build cache");sizes[digest]=bytes.length;for(const part of parts)sizes[part.digest]=part.size??0}return sizes}function blameFor({failure,step,cause},isServiceDown){if(codeOf(failure)==="cache/import-failed"||failure.kind==="unknow\
n")return tellsOfRateLimit(cause)?"rate-limit":"import";if(codeOf(failure)==="cache/export-failed")return"export";if(failure.
kind!=="timeout"||!step)return null;if(step.phase==="cache-export")return"export";return isServiceDown||isReadingCache(step)?
"service":null}function isReadingCache(step){return step.phase==="cache-import"||step.phase!=="pull"&&isDownloading(step)}var import_node_fs2=__toESM(require_node_fs(),1);var import_promises3=__toESM(require_promises(),1);var import_node_path3=__toESM(require_node_path(),1);async function watchOutputs(request){const folders=(isRemote(request.context)?[]:outputsOf(request)).flatMap(each=>each.
get("dest")??[]).map(destination=>(0,import_node_path3.relative)(request.context,nearestExisting((0,import_node_path3.resolve)(
destination)))).filter(folder=>folder.split(import_node_path3.sep)[0]!==".."&&!(0,import_node_path3.isAbsolute)(folder));
const list=async()=>{const listings=folders.map(async folder=>{const names=await(0,import_promises3.readdir)((0,import_node_path3.join)(
request.context,folder)).catch(()=>[]);return names.map(name=>(0,import_node_path3.join)(folder,name).replaceAll(import_node_path3.sep,
"/"))});return(await Promise.all(listings)).flat()};const before=new Set(await list());return async()=>(await list()).filter(
path=>!before.has(path))}function nearestExisting(path){return(0,import_node_fs2.existsSync)(path)||(0,import_node_path3.dirname)(
path)===path?path:nearestExisting((0,import_node_path3.dirname)(path))}async function saveLayers(restored,last){const{context,store,found,imports,scope,blamed}=restored;const{failure}=last;if(blamed.
has("import"))await store.drop("the build failed to import its cache");else warnIfUnread(restored,last);if(!context.access.
mayWrite)return MAY_NOT_WRITE;const importFailed=found?.scopes&&(blamed.has("import")||blamed.has("service"));const carried=found?.
scopes||found?.items.length?void 0:found?.ghaFailures;let ghaFailures=importFailed?oneMoreFailure(found,Date.now()):carried;
const upload=async made2=>{const entry=made2??(store.dropped?emptyEntry:null);if(!entry)return store.entry?UNCHANGED:NOTHING_TO_SAVE;
if(!await store.upload({...entry,ghaFailures}))return MAY_NOT_WRITE;return entry.scopes?"new layers saved":`${formatBytes(
sizeOf(entry))} saved`};if(failure&&(store.unread||!isSafeToSaveAfter(failure))){if(store.dropped)await upload(null);return notSavedAfter(
failure)}const flags=last.request.flags.filter(flag=>store.entry||!imports.includes(flag));const again={...last,request:{
...last.request,flags}};const joinsArchive=failure&&store.entry?.items.length;if(!scope||joinsArchive||isPaused(ghaFailures,
Date.now())){ghaFailures??=found?.ghaFailures;return upload(await exportArchive(context,store,again))}const made=await exportToGha(
restored,scope,again).catch(error=>{if(error instanceof ExportFailed)return error;throw error});if(!(made instanceof ExportFailed))
return upload(made);if(made.isDenied)return MAY_NOT_WRITE;if(!made.isRateLimit)ghaFailures=oneMoreFailure(found,Date.now());
const result=await upload(await exportArchive(context,store,again)??store.entry);return`${result} as an archive, because\
 BuildKit's type=gha failed: ${withoutQueries(made.message)}`}async function exportToGha({context,store,exports,blamed},ownScope,last){
const{request,steps,failure}=last;const old=store.entry?.scopes??[];const complete=old.filter(({name})=>name===COMPLETE);
if(!hasNewSteps(last)&&old.length>0&&(failure||complete.length===old.length))return null;const trouble=blamed.get("servi\
ce")??blamed.get("export");if(trouble&&(trouble.failure.kind==="timeout"||!hasFlag(context.request,"cache-to")))throw new ExportFailed(
trouble.failure.message,trouble.cause);if(!failure&&exports.every(flag=>request.flags.includes(flag))){checkExport(steps);
return{...emptyEntry,scopes:[{name:COMPLETE,scope:ownScope}]}}const fresh=[];for(const build of await buildsToExport(context,
last)){const scope=newScope();checkExport((await runSideBuildOrThrow(context.session,{...build,flags:[exportTo(scope)]})).
steps);fresh.push({name:failure?PARTIAL:COMPLETE,scope})}return fresh.length>0?{...emptyEntry,scopes:[...failure?complete:
[],...fresh]}:null}function warnIfUnread({context,imports},{steps}){if(imports.length===0||hasFlag(context.request,"cach\
e-from"))return;const error=steps.find(({phase,status})=>phase==="cache-import"&&status==="failed")?.error;if(error&&!error.
includes("context canceled"))context.session.log.warn(`the builder could not read the cached layers: ${withoutQueries(error)}`)}var flagsToBlame={import:["cache-from"],"rate-limit":["cache-from"],export:["cache-to"],service:["cache-from","cache-to"]};
async function restoreLayers(context){const{session,request,access}=context;const store=context.openStore();const finding=store.
find();finding.catch(()=>{});const builder=await context.builder();if(builder.cacheStore?.sharesLayers){const fix=session.
docker.buildx?"Add docker/setup-buildx-action before this step, or turn on Docker's containerd image store":"Build with \
buildx: add docker/setup-buildx-action before this step, and do not set DOCKER_BUILDKIT=0";session.log.warn(`this builde\
r cannot export layers, so "cache: layers" does nothing. ${fix}.`);return skipped("skipped, this builder cannot export l\
ayers")}const key=await finding;const isWanted=!hasFlag(request,"no-cache");if(isWanted)await store.restore(key,entry=>checkArchive(
store.folder,entry));const note=isWanted?describeRestore(store):NO_CACHE;const found=store.entry;const scopes=access.suitsBuildKit?
found?.scopes??[]:[];const imports=[...importArchive(store),...scopes.map(({scope:scope2})=>importFrom(scope2))];const scope=access.
suitsBuildKit&&!isPaused(found?.ghaFailures,Date.now())?newScope():null;const exports=scope&&access.mayWrite?[exportTo(scope)]:
[];const ownOutputs=await watchOutputs(request);const blamed=new Map;return{note:found&&imports.length===0?"miss":note,flags:[
...imports,...exports],suspects(diagnosis){const blame=blameFor(diagnosis,context.isServiceDown());if(!blame||blame==="i\
mport"&&imports.length===0)return[];blamed.set(blame,diagnosis);return flagsToBlame[blame]},save:async last=>saveLayers(
{context,store,found,imports,exports,scope,blamed},{...last,ignore:await ownOutputs()})}}var SILENT_SECONDS=30;var SILENT_EXPORT_SECONDS=600;function createWatchdog({timeoutSeconds,isImported,isExported,hangs}){
const afterSeconds=timeoutSeconds??SILENT_SECONDS;const answers=new Map;let asking=null;function serviceHangsIn(id){if(!answers.
has(id)){answers.set(id,false);asking??=hangs().finally(()=>{asking=null});asking.then(answer=>answers.set(id,answer))}return answers.
get(id)===true}return{afterSeconds,isStuck({step,seconds}){if(!step||seconds<afterSeconds)return false;if(step.operation===
"cache-to-gha")return isExported&&(seconds>=(timeoutSeconds??SILENT_EXPORT_SECONDS)||serviceHangsIn(step.id));if(!isImported||
step.phase==="cache-export")return false;return isReadingCache(step)||step.output.length===0&&serviceHangsIn(step.id)}}}function createClaims(){const taken=new Set;const inOrder=pLimit(1);return(request,find)=>inOrder(async()=>{const found=await find();
const namespace=buildArgsOf(request).BUILDKIT_CACHE_MOUNT_NS??"";const own=found.usable.filter(identity=>!taken.has(`${namespace}\
/${identity}`));for(const identity of own)taken.add(`${namespace}/${identity}`);return{...found,own}})}var import_promises5=__toESM(require_promises(),1);var import_node_crypto2=__toESM(require_node_crypto(),1);var import_node_path4=__toESM(require_node_path(),1);var MOUNT="/buildmedic-mount";var IN="/buildmedic-in";var OUT="/buildmedic-out";var exportOut=["FROM scratch",`COPY --fr\
om=buildmedic ${OUT} /`];function listEmptyMounts(base,identities){const checks=identities.map((_,index)=>`${holdsData(index)}\
 || mkdir ${OUT}/${index}`);return{lines:runIn(base,identities.map(cacheMount),["command -v cp",...checks])}}function fillMounts(base,folder,items,hasPolicy2){
const identities=items.map(({name})=>name);const archives=items.map(({digest})=>(0,import_node_path4.basename)(blobPath(
folder,digest)));const copies=identities.map((_,index)=>{const mount=`${MOUNT}-${index}`;const undo=`rm -rf ${mount}/* ${mount}\
/.[!.]* ${mount}/..?*; exit 1`;return`${holdsData(index)} || cp -a ${IN}/${index}/data/. ${mount}/ || { ${undo}; }`});const copy=runIn(
base,[...identities.map(cacheMount),`from=buildmedic-in,target=${IN}`],copies);if(!hasPolicy2){const unpack2=archives.map(
(name,index)=>`ADD ${name} /${index}/`);return{lines:["FROM scratch AS buildmedic-in",...unpack2,...copy],context:blobFolder(
folder)}}const unpack=archives.map((name,at)=>`mkdir /${at}; tar --numeric-owner -xpf ${IN}/${name} -C /${at}`);const step=shellStep(
[`from=buildmedic-archives,target=${IN}`],unpack);const flags=[{name:"build-context",value:`buildmedic-archives=${blobFolder(
folder)}`}];return{lines:[...asRootIn(base,"buildmedic-in"),step,...copy],flags}}function archiveMount(base,identity){return{
lines:runIn(base,[cacheMount(identity,0)],[`cp -a ${MOUNT}-0 ${OUT}/data`]),type:"tar"}}function dumpEnvironment(base){const step=shellStep(
[],[`mkdir ${OUT}`,`cat /proc/self/environ > ${OUT}/environment`]);return{lines:[...asRootIn(base),"ARG BUILDMEDIC_HOME=\
$HOME",step,...exportOut]}}function runIn(base,mounts,commands){return[...asRootIn(base),shellStep(mounts,[`: ${(0,import_node_crypto2.randomUUID)()}`,
`mkdir ${OUT}`,...commands]),...exportOut]}function asRootIn({image,platform},stage="buildmedic"){return[`FROM ${platform?
`--platform=${platform} `:""}${image} AS ${stage}`,"USER 0:0"]}function shellStep(mounts,commands){const argv=["/bin/sh",
"-ec",commands.join("; ")];return["RUN",...mounts.map(mount=>`--mount=${mount}`),JSON.stringify(argv)].join(" ")}function cacheMount(identity,index){
return`type=cache,${identity},target=${MOUNT}-${index}`}function holdsData(index){return`held=$(ls -A ${MOUNT}-${index})\
; [ -n "$held" ]`}var import_promises4=__toESM(require_promises(),1);var import_node_path6=__toESM(require_node_path(),1);var import_node_path5=__toESM(require_node_path(),1);function findMounts(dockerfile,environmentOf){const target=targetStage(dockerfile);const needed=target&&stagesNeededBy(dockerfile,
target).add(target);const stages=dockerfile.stages.filter(stage=>needed?.has(stage));const mounts=stages.flatMap(stage=>{
const base=baseImageOf(dockerfile,stage);return stage.instructions.flatMap(next=>flagsNamed(next,"mount").flatMap(options=>{
const mount=cacheMountOf(attributesOf(options),scopeAt({dockerfile,stage,next},environmentOf(base)));return mount?[{...mount,
base}]:[]}))});return{mounts,bases:stages.map(stage=>baseImageOf(dockerfile,stage))}}function baseImageOf(dockerfile,{parent,
from,base}){if(parent)return baseImageOf(dockerfile,parent);const platform=expandVariables(flagsNamed(from,"platform")[0]??
"",dockerfile.global);return{image:base,platform:platform||(dockerfile.platforms?.target??"")}}function cacheMountOf(options,scope){
const option=name=>expandVariables(options.get(name)??"",scope);if(option("type").toLowerCase()!=="cache")return null;const path=option(
"target")||option("dst")||option("destination");const id=option("id")||import_node_path5.posix.normalize(path).replace(/(?<=.)\/$/,
"");const[uid,gid,mode]=[option("uid"),option("gid"),option("mode")];const owner=`,uid=${Number(uid)},gid=${Number(gid)}\
,mode=0${Number(mode||755)}`;const identity=`id=${id}${uid||gid||mode?owner:""}`;if(option("from"))return{identity,obstacle:"\
it starts from another stage or image"};return{identity,obstacle:/[\s"'\\,$]/.test(id)?"its id has a space, quote, comma\
, backslash or $":null}}function linkFor(request,{image}){const name=linkIn({name:"build-context",value:contextNamed(request,image)});return name===
void 0?void 0:request.bake?.linkNamed(name)}async function withoutLinks(session,request,bases){const replaced=bases.map(
async base=>{const link=linkFor(request,base);if(!link)return[base];const dockerfile=parseDockerfile(await readDockerfile(
session,link),null);const below=await withoutLinks(session,link,findMounts(dockerfile,()=>new Map).bases);return below.flatMap(
({image,platform})=>{const context=contextNamed(link,image);const real=context===void 0?image:/=docker-image:\/\/(.+)/.exec(
context)?.[1];return real?{image:real,platform:platform||base.platform}:[]})});return(await Promise.all(replaced)).flat()}
function contextNamed(request,image){return flagValues(request,"build-context").findLast(value=>isSameImage(splitPair(value)[0],
image))}async function resolveMounts({session,request,askPlatforms}){const source=await readDockerfile(session,request);const{text}=source;
if(!text.includes("--mount"))return{usable:[],blocked:[],bases:[]};const everyPlatform=await askPlatforms(session,request,
text);const dockerfiles=everyPlatform.map(platforms=>parseDockerfile(source,platforms));const search=environmentOf=>{const found2=dockerfiles.
map(dockerfile=>findMounts(dockerfile,environmentOf));return{mounts:found2.flatMap(({mounts:mounts2})=>mounts2),bases:found2.
flatMap(({bases:bases2})=>bases2)}};const allSet=new Map(Array.from(text.matchAll(/\$\{?(\w+)/g),([,name=""])=>[name,"1"]));
const ifSet=search(()=>allSet).mounts;const ifUnset=search(()=>new Map).mounts;const isDependent=index=>ifUnset[index]?.
identity!==ifSet[index]?.identity;const environments=new Map;const errors=new Map;for(const base of realImages(ifUnset.filter(
(_,index)=>isDependent(index)).map(mount=>mount.base))){await askEnvironment(session,request,base).then(scope=>environments.
set(nameOf(base),scope),error=>errors.set(nameOf(base),`the variables of ${base.image} could not be read: ${messageOf(error)}`));
session.signal.throwIfAborted()}const{mounts:found,bases}=search(base=>environments.get(nameOf(base))??new Map);const mounts=found.
map((mount,index)=>({...mount,obstacle:isDependent(index)&&errors.get(nameOf(mount.base))||mount.obstacle}));return{usable:[
...new Set(mounts.flatMap(({identity,obstacle})=>obstacle?[]:identity))],blocked:mounts.flatMap(({identity,obstacle})=>obstacle?
{identity,obstacle}:[]),bases:realImages(await withoutLinks(session,request,realImages([...mounts.map(({base})=>base),...bases])))}}
async function askEnvironment(session,request,base){if(linkFor(request,base))throw new Error("it is another target, whic\
h has not been built yet");const dump=await(0,import_promises4.readFile)((0,import_node_path6.join)(await buildFiles(session,
request,dumpEnvironment(base)),"environment"),"utf8");const scope=new Map(Array.from(dump.matchAll(/([^=\0]+)=([^\0]*)/g),
([,name="",value=""])=>[name,value]));return scope.set("HOME",scope.get("BUILDMEDIC_HOME")??"")}function realImages(bases){
return[...new Map(bases.map(base=>[nameOf(base),base])).values()].filter(({image})=>image!=="scratch")}function nameOf({
image,platform}){return`${image} ${platform}`}var import_node_crypto3=__toESM(require_node_crypto(),1);var import_node_fs3=__toESM(require_node_fs(),1);async function readTarContents(path,signal){const hash=(0,import_node_crypto3.createHash)("sha256");let headers=0;for await(const{
header,bytes}of tarEntries((0,import_node_fs3.createReadStream)(path,{signal,highWaterMark:1<<20}))){headers++;hash.update(
JSON.stringify(header,(key,value)=>/^[acm]time$|^byteOffset$/.test(key)?void 0:value));for await(const chunk of bytes)hash.
update(chunk)}return{fingerprint:hash.digest("hex"),headers}}var HELD_DATA="it already held data, which may be another project's, and pull requests from forks can read what is saved";
var COMMAND_NOT_FOUND=127;async function restoreMounts(context){const{session,request}=context;const{usable,blocked,own:identities,
bases}=await context.claimMounts(request,()=>resolveMounts(context));if(usable.length+blocked.length===0)return skipped(
"this build has no cache mount");const skip=(identity,why)=>session.log.warn(`the cache mount ${identity} is neither res\
tored nor saved: ${why}`);for(const{identity,obstacle}of blocked)skip(identity,obstacle);if(identities.length===0)return skipped(
usable.length>0?"shared with an earlier target":"skipped");const lookUp=async identity=>{const store=context.openStore(identity);
return{identity,store,key:await store.find()}};const looked=await Promise.all(identities.map(lookUp));const{base,empty}=await findEmpty(
session,request,identities,bases);for(const identity of identities)if(!empty.includes(identity))skip(identity,HELD_DATA);
const mounts=looked.filter(({identity})=>empty.includes(identity));if(mounts.length===0)return skipped("skipped, every m\
ount already held data");const restore=(store,key,wanted)=>store.restore(key,entry=>fill(context,base,store.folder,entry,
wanted));const save=last=>saveMounts(context,base,mounts,last);if(hasFlag(request,"no-cache"))return{note:NO_CACHE,flags:[],
save};if(looked.some(({key})=>key!==null)){await Promise.all(mounts.map(({store,key,identity})=>restore(store,key,[identity])));
return{note:describeRestored(mounts),flags:[],save}}const joint=context.openStore();await restore(joint,await joint.find(),
empty);for(const{store}of mounts)Object.assign(store,{dropped:joint.dropped,unread:joint.unread});return{note:describeRestore(
joint),flags:[],save}}function describeRestored(mounts){const entries=mounts.flatMap(({store:{entry}})=>entry?.items.length?
entry:[]);const troubled=mounts.find(({store})=>store.dropped||store.unread);if(entries.length===0)return troubled?describeRestore(
troubled.store):"miss";const bytes=entries.reduce((sum,entry)=>sum+sizeOf(entry),0);return`hit, ${formatBytes(bytes)} re\
stored${share(entries.length,mounts.length)}`}function share(some,all){return some<all?` for ${some} of ${all} mounts`:""}
async function findEmpty(session,request,identities,bases){const reasons=[];for(const base of bases){try{const marks=await(0,import_promises5.readdir)(
await buildFiles(session,request,listEmptyMounts(base,identities)));return{base,empty:identities.filter((_,index)=>marks.
includes(`${index}`))}}catch(error){session.signal.throwIfAborted();if(error instanceof UnknownPlace)throw error;reasons.
push(`${base.image}: ${messageOf(error)}`)}}throw new Error(`no base image of the build could run /bin/sh and cp (${reasons[0]??
"there is only scratch"})`)}async function fill({session,request},base,folder,entry,identities){const wanted=entry.items.
filter(({name})=>identities.includes(name));if(wanted.length===0)return;const build=fillMounts(base,folder,wanted,await hasPolicy(
session,request));await buildFiles(session,request,build).catch(error=>{throw blamesArchive(error)?new DamagedEntry(messageOf(
error)):error})}function blamesArchive(error){if(!(error instanceof SideBuildFailed)||error.failure.runExitCode===COMMAND_NOT_FOUND)
return false;return codeOf(error.failure)==="run/exit"||error.dockerSaid.includes("archive/tar:")}async function saveMounts(context,base,mounts,{
failure,stepsOfJob,wasRetried}){if(!context.access.mayWrite)return MAY_NOT_WRITE;if(failure&&!isSafeToSaveAfter(failure))
return notSavedAfter(failure);const mayHaveChanged=wasRetried||stepsOfJob.some(step=>step.phase==="run"&&hasRun(step));const saved=[];
for(const mount of mounts){const{store}=mount;if(failure&&store.unread||store.entry&&!mayHaveChanged)continue;const entry=await entryIfChanged(
context,base,mount)??(store.dropped?emptyEntry:null);if(!entry)continue;if(!await store.upload(entry))return MAY_NOT_WRITE;
saved.push(sizeOf(entry))}if(saved.length===0)return mounts.some(({store})=>store.entry)?UNCHANGED:NOTHING_TO_SAVE;return`${formatBytes(
saved.reduce((sum,bytes)=>sum+bytes))} saved${share(saved.length,mounts.length)}`}async function entryIfChanged({session,
request},base,{identity,store:{folder,entry}}){const{signal}=session;const archive=await buildFiles(session,request,archiveMount(
base,identity));const{fingerprint,headers}=await readTarContents(archive,signal);if(headers<=1)return null;const old=entry?.
items.find(({name})=>name===identity);if(old&&(await readTarContents(blobPath(folder,old.digest),signal)).fingerprint===
fingerprint)return null;const digest=await digestOf(archive,signal);const{size}=await(0,import_promises5.stat)(archive);
await(0,import_promises5.mkdir)(blobFolder(folder),{recursive:true});await(0,import_promises5.rename)(archive,blobPath(folder,
digest));return{items:[{name:identity,digest}],blobs:{[digest]:size}}}function describeNotes(notes,kinds2){const hasSeveral=notes.some(({target})=>target!=="default");return kinds2.flatMap(kind=>{
const ofKind=notes.filter(note=>note.kind===kind);if(!hasSeveral)return ofKind.length>0?`${kind}: ${ofKind.map(timed).join(
"; ")}`:[];const targetsByText=new Map;for(const target of new Set(ofKind.map(note=>note.target))){const text=ofKind.flatMap(
note=>note.target===target?note.text:[]).join("; ");targetsByText.set(text,[...targetsByText.get(text)??[],target])}return[
...targetsByText].map(([text,targets])=>`${kind} of ${listSome(targets.sort())}: ${text}`)})}function timed({text,seconds}){
return`${text} (${seconds.toFixed(1)} s)`}var restorers={layers:restoreLayers,mounts:restoreMounts};var AT_ONCE=8;var INSPECT_SECONDS=30;function createCache({kinds:kinds2,
prefix},service,job){const client=createClient(service);const access=accessOf(process.env);const queue=pLimit(AT_ONCE);const askPlatforms=rememberPlatforms();
const claimMounts=createClaims();const builders=new Map;const restored=new Map;const notes=[];const warned=new Set;function warningOnce(session){
const warn=message=>{if(!session.signal.aborted&&!warned.has(message))session.log.warn(message);warned.add(message)};return{
...session,log:{...session.log,warn}}}function builderOf(session,request){const name=flagValue(request,"builder");const builder=builders.
get(name)??inspectBuilder(session.docker,name,withTimeLimit(session,INSPECT_SECONDS).signal);builders.set(name,builder);
return builder}function report(session,{name},kind,verb,work){return queue(async()=>{const startedAt=performance.now();const text=await work().
catch(error=>{const what=error instanceof ServiceUnavailable?"the Actions cache is unavailable":`the ${kind} were not ${verb}`;
warningOnce(session).log.warn(`${what}: ${messageOf(error)}`);return`not ${verb}: ${messageOf(error)}`});const note={target:name,
kind,text:session.redact(text),seconds:(performance.now()-startedAt)/1e3};notes.push(note);session.log.info(`Cache of ${kind}${name===
"default"?"":` of ${name}`}: ${timed(note)}`)})}async function restoreOne(session,target,kind){const{request}=target;const context={
session:warningOnce(session),request,access,isServiceDown:()=>client.outage()!==null,openStore:mount=>createStore(context.
session,client,kind,prefixesFor(kind,prefix,target,job,mount)),builder:()=>builderOf(session,request),askPlatforms,claimMounts};
await report(session,target,kind,"restored",async()=>{const cache=await restorers[kind](context);restored.get(target.name)?.
set(kind,cache);return cache.note})}const cachesOf=({name})=>[...restored.get(name)??[]];const flagsOf=target=>cachesOf(
target).flatMap(([,{flags}])=>flags);const flagsLeftIn=target=>flagsOf(target).filter(flag=>target.request.flags.includes(
flag));return{async restore(session,target){if(onlyEvaluates(target.request))return target.request;restored.set(target.name,
new Map);await Promise.all(kinds2.map(kind=>restoreOne(session,target,kind)));return withFlags(target.request,...flagsOf(
target))},watchdog(session,targets){const names=targets.flatMap(target=>flagsLeftIn(target).filter(isGha)).map(({name})=>name);
const[isImported,isExported]=[names.includes("cache-from"),names.includes("cache-to")];const watched={...service,isImported,
isExported,hangs:()=>client.hangs(session)};return names.length>0?createWatchdog(watched):null},suspects(target,diagnosis){
const names=cachesOf(target).flatMap(([,cache])=>cache.suspects?.(diagnosis)??[]);return flagsLeftIn(target).filter(({name})=>names.
includes(name))},async save(session,target,end){const transcript=target.transcript??end.transcript;if(!transcript)return;
const last={request:target.request,steps:transcript.steps,stepsOfJob:(end.transcript??transcript).steps,failure:target.status===
"finished"?null:(target.diagnosis??end.diagnosis)?.failure??null,wasRetried:end.attempts.length>1};const saveOne=async save=>{
const outage=client.outage();if(outage)throw outage;return save(last)};const saving=cachesOf(target).map(([kind,{save}])=>save&&
report(session,target,kind,"saved",()=>saveOne(save)));await Promise.all(saving)},notes:()=>describeNotes(notes,kinds2)}}var kinds=["layers","mounts"];var LONGEST_PREFIX=400;var LONGEST_TIMEOUT_SECONDS=86400;function parseCacheOptions(cache,cacheKey){
return{kinds:parseKinds(cache),prefix:parsePrefix(cacheKey.trim())}}function parseKinds(text){const names=new Set(text.toLowerCase().
match(/[^\s,]+/g));if(names.size===1&&names.has("none"))return[];const unknown=[...names].find(name=>!kinds.some(kind=>kind===
name));if(unknown){const hint='use "layers", "mounts", both, or "none" alone';throw new Refusal("config/invalid",`cache \
cannot be ${JSON.stringify(unknown)}`,hint)}return kinds.filter(kind=>names.has(kind))}function parsePrefix(text){if(/[,\p{Cc}]/u.
test(text)){const hint="remove it; the Actions cache takes neither in a key";throw new Refusal("config/invalid","cache-k\
ey contains a comma or a line break",hint)}if(text.length>LONGEST_PREFIX){const hint=`shorten it to ${LONGEST_PREFIX} ch\
aracters`;throw new Refusal("config/invalid",`cache-key is ${text.length} characters long`,hint)}return text||null}function parseTimeout(text){
if(text.trim()==="")return null;const seconds=Number(text);if(seconds>0&&seconds<=LONGEST_TIMEOUT_SECONDS)return seconds;
const hint=`use a number of seconds up to ${LONGEST_TIMEOUT_SECONDS}, or unset it`;throw new Refusal("config/invalid",`B\
UILDMEDIC_CACHE_TIMEOUT cannot be ${JSON.stringify(text)}`,hint,{owner:"platform"})}var wholeLines={delimiter:"\0"};var rules={commas:{trim:true},csv:{trim:true},lines:{...wholeLines,trim:true},quoted:{...wholeLines,
trim:true,quote:false},exact:wholeLines};function parseList(input,text,rule){const fields=parseFields(input,text,rule);if(rule===
"exact")return fields.filter(field=>field.trim());const items=rule==="commas"?fields.flatMap(field=>field.split(/[,\n]/)):
fields;return items.map(item=>item.trim().replaceAll("\r\n","\n")).filter(Boolean)}function parseFields(input,text,rule){
const lenient={bom:true,relaxQuotes:true,relaxColumnCount:true,skipEmptyLines:true};try{return parse(text,{...lenient,recordDelimiter:[
"\r\n","\n"],...rules[rule]}).flat()}catch(error){if(!(error instanceof CsvError))throw error;const fault=error.code==="\
CSV_QUOTE_NOT_CLOSED"?"a quote that is never closed":"text after a closing quote";const hint='wrap the whole item in dou\
ble quotes, and write a quote inside it as ""';throw new Refusal("config/invalid",`the input "${input}" has ${fault}`,hint)}}var ONLY_FOR_ACTIONS=/^(?:INPUT_|ACTIONS_(?:RUNTIME_|CACHE_|RESULTS_))/i;function readCommonInputs(run){return{...parseRunInputs(
getInput),cache:/^(none)?$/i.test(getInput("cache"))?void 0:readCache(run),workflow:readWorkflowPlace(run),withFile:withRepositoryFile(
run),hiddenFromTest:ONLY_FOR_ACTIONS,scratch:createScratch(process.env.RUNNER_TEMP||(0,import_node_os.tmpdir)())}}function readCache({
workspace}){const{GITHUB_WORKFLOW="",GITHUB_JOB="",BUILDMEDIC_CACHE_TIMEOUT=""}=process.env;return createCache(parseCacheOptions(
getInput("cache"),getInput("cache-key")),{program:cacheClient(),timeoutSeconds:parseTimeout(BUILDMEDIC_CACHE_TIMEOUT)},{
workspace,names:[GITHUB_WORKFLOW,GITHUB_JOB,getInput("cache-matrix")]})}function readWorkflowPlace({workspace}){const{ACTIONS_RUNTIME_TOKEN,
ACTIONS_RESULTS_URL,ACTIONS_CACHE_URL,BUILDMEDIC_CACHE_TIMEOUT}=process.env;const hasService=ACTIONS_RUNTIME_TOKEN&&(ACTIONS_RESULTS_URL||
ACTIONS_CACHE_URL);const timeoutSeconds=Number(BUILDMEDIC_CACHE_TIMEOUT)>0?Number(BUILDMEDIC_CACHE_TIMEOUT):null;const service=hasService?
{program:cacheClient(),timeoutSeconds}:null;return{workspace,names:[getInput("cache-matrix"),getInput("cache-key")],service}}
function cacheClient(){return(0,import_node_path7.join)((0,import_node_path7.dirname)(process.argv[1]??""),"cache-client\
.js")}function readFirstBuilder(){return parseBuilders(getInput("builder"),process.env).slice(0,1)}function readList(input,rule){
return parseList(input,getInput(input),rule)}function isOn(input){return parseOnOff(input,getInput)}var INSPECT_SECONDS2=30;function readAttestations(run){const[provenance,sbom,attests]=[getInput("provenance"),getInput("\
sbom"),readList("attests","lines")];const flags=[];if(provenance){flags.push(attest("provenance",parseSwitch(provenance)?
"type=provenance":`type=provenance,${provenance}`,run))}if(sbom)flags.push(attest("sbom",`type=sbom,${sbom}`,run));const taken=flags.
map(flag=>flag.input);return[...flags,...attests.filter(text=>!taken.includes(typeOf(text))).map(text=>attest("attests",
text,run))]}function attest(input,text,run){const fields=text.split(",").flatMap(field=>{const enabled=parseSwitch(field);
return enabled===null?field.trim()||[]:`disabled=${!enabled}`});const attributes=attributesOf(fields.join(","));const disabled=parseSwitch(
attributes.get("disabled"))===true;if(typeOf(text)==="provenance"&&!disabled&&!attributes.has("builder-id"))fields.push(
`builder-id=${run.url}`);return{name:"attest",value:fields.join(","),input,optional:disabled}}function typeOf(attestation){
return attributesOf(attestation).get("type")?.trim()}async function withDefaultProvenance(session,targets,run){const undecided=targets.
filter(({request})=>!isProvenanceDecided(request));if(!undecided[0]||targets.some(({request})=>goesToDocker(request)))return targets;
if(!session.docker.buildx||!await builderAttests(session,undecided[0].request))return targets;return withRequests(targets,
target=>{if(!undecided.includes(target))return target.request;const requests=[target,...linksAmong(targets,[target])].map(
({request})=>request);return withFlags(target.request,defaultProvenance(session,requests,run))})}async function builderAttests(session,request){
const{signal}=withTimeLimit(session,INSPECT_SECONDS2);const builder=await inspectBuilder(session.docker,flagValue(request,
"builder"),signal).catch(()=>null);return!!builder&&!builder.buildsInDaemon&&!/^v?0\.([1-9]|10)\./.test(builder.buildkitVersion??
"")}function defaultProvenance({redact},requests,run){const args=requests.flatMap(request=>Object.entries(buildArgsOf(request)));
const wouldLeak=args.some(([name,value])=>hasCredential(name,value)||redact(value)!==value);const mode=run.isPrivate?"mo\
de=min,inline-only=true":wouldLeak?"mode=min":"mode=max";return{...attest("provenance",`type=provenance,${mode}`,run),optional:true}}
function isProvenanceDecided(request){return parseSwitch(process.env.BUILDX_NO_DEFAULT_ATTESTATIONS)===true||flagValues(
request,"attest").some(value=>typeOf(value)==="provenance")}function goesToDocker(request){return hasFlag(request,"load")||
outputsOf(request).some(output=>output.get("type")==="docker")}var import_node_fs4=__toESM(require_node_fs(),1);function readSecrets(state){const read=(input,rule,advice,isUsable=_value=>true)=>{const entries=parseList(input,getInput(
input,{trimWhitespace:false}),rule).map(parseEntry);const usable=entries.map(entry=>entry&&isUsable(entry[1])?entry:null);
const skipped2=usable.flatMap((entry,index)=>entry?[]:index+1);const which=`${skipped2.length===1?"entry":"entries"} ${skipped2.
join(", ")}`;if(skipped2.length>0)state.log.warn(`skipped ${which} of the input "${input}": ${advice}`);return usable.filter(
entry=>entry!==null)};const values=read("secrets","exact","each must be id=value, wrapped in double quotes if it spans l\
ines. Secrets are empty in pull requests from forks.");const githubToken=getInput("github-token");mask(state,[...values.
map(([,value])=>value),githubToken]);const variables=read("secret-envs","commas","each must be id=VARIABLE.");const files=read(
"secret-files","lines","each must be id=path, and the file must exist.",import_node_fs4.existsSync);return{values,variables,
files,githubToken}}function mask({redact},values){for(const value of values)if(value.trim())setSecret(value);redact.add(
values)}function parseEntry(text){const[id,value=""]=splitPair(text);return/^[^",\n]+$/.test(id.trim())&&!/^=?$/.test(value)?
[id.trim(),value]:null}function secretFlags(secrets,gitHost){const env={};const inVariable=value=>{const name=`BUILDMEDI\
C_SECRET_${Object.keys(env).length}`;env[name]=value;return name};const flags=[...secrets.variables.map(([id,name])=>secretFlag(
"secret-envs",id,"env",name.trim())),...secrets.values.map(([id,value])=>secretFlag("secrets",id,"env",inVariable(value))),
...secrets.files.map(([id,path])=>secretFlag("secret-files",id,"src",path))];const tokenId=`GIT_AUTH_TOKEN.${gitHost}`;const hasOwnToken=secrets.
values.some(([id])=>id==="GIT_AUTH_TOKEN")||[...secrets.values,...secrets.variables,...secrets.files].some(([id])=>id===
tokenId);if(gitHost&&secrets.githubToken&&!hasOwnToken){flags.push({...secretFlag("github-token",tokenId,"env",inVariable(
secrets.githubToken)),optional:true})}return{flags,env}}function secretFlag(input,id,key,source){return{name:"secret",value:formatAttributes(
{id,[key]:source}),input}}var import_node_events=__toESM(require_node_events(),1);var import_promises6=__toESM(require_promises2(),1);var GIVE_UP_MS=3500;var EXIT_MS=4300;function catchInterruptions(){const interrupt=new AbortController;const{message,hint}=cancellation();
catchStopSignals().addEventListener("abort",()=>interrupt.abort(new Refusal("cancelled",message,hint)));process.on("unca\
ughtException",error=>interrupt.abort(error));process.exitCode=1;interrupt.signal.addEventListener("abort",()=>setTimeout(
()=>process.exit(),EXIT_MS));return interrupt.signal}async function gracePeriodOver(signal){if(!signal.aborted)await(0,import_node_events.once)(
signal,"abort");await(0,import_promises6.setTimeout)(GIVE_UP_MS)}function exitWhenFlushed(exitCode){process.exitCode=exitCode;
process.stdout.write("",()=>process.exit())}async function runAction({isBake},runStep){const signal=catchInterruptions();const log=createRunnerLog(signal);const state={
...newRunState(log,signal),run:readWorkflowRun(),isBake};const ended=Promise.race([runStep(state),gracePeriodOver(signal)]);
const thrown=await ended.catch(error=>error);const verdictLog=log.close();const{outcome,redact}=state;const hasCrashed=signal.
aborted&&failureOf(signal.reason).kind!=="cancelled";const wasCutShort=hasCrashed&&outcome?.diagnosis?.failure.kind==="c\
ancelled";const final=outcome&&!wasCutShort?outcome:withFailure(outcome,failureOf(signal.aborted?signal.reason:thrown),redact);
exitWhenFlushed(exitCodeOf(await publish(final,state,verdictLog)))}export{readCommonInputs,readFirstBuilder,readList,isOn,readAttestations,withDefaultProvenance,readSecrets,mask,secretFlags,
runAction};
