const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{Refusal,__toESM,attributesOf,bakeCommandLine,bakeFromFile,checkRequest,diagnose,errorOf,featuresOf,fieldsFor,firstThatAnswers,
flagValue,flagValues,flagsOf,formatAttributes,fullReference,hasFailedCheck,hasFlag,hasSucceeded,hasTag,hasTextOf,isRemote,
labelOf,linksAmong,linksOf,listSome,membersOf,neededAs,neededSteps,newTarget,notLoadedWarning,optionValues,outputsOf,parseDockerfile,
partOf,plannedDeliveries,readDockerfile,record,require_consumers,require_node_fs,require_node_path,resultFrom,runAttempts,
runBakeCommand,runPipeline,secretsInOptions,secretsOf,splitPair,staysInCache,tagsOf,warningsIn,withBuilder,withFlags,withImage,
withLoadLast,withPullRequestCommit,withTimeLimit,withoutEscapes,withoutExports,withoutFlags}from"./shared-VCAEGXXG.js";var PANIC_AFTER_FAILURE="panic: send on closed channel";var DECIDING=["file","build-arg","build-context","platform","net\
work","add-host","secret","ssh","allow","shm-size","ulimit"];function blame(transcript,suspects){const{steps,frame}=transcript;
const current=step2=>step2&&(steps.find(({id})=>id===step2.id)??step2);const real=transcript.errors.filter(({text:text2})=>!text2.
includes(PANIC_AFTER_FAILURE));const errors=(real.length>0?real:transcript.errors).map(error=>({...error,step:current(error.
step)}));const failedStep=current(transcript.failedStep);const step=errors[0]?errors[0].step:failedStep;const named=name=>suspects.
find(suspect=>suspect.name===name);const started=new Set(steps.flatMap(({target})=>target??[]));const culprit=named(step?.
target)??named(errors[0]?.target)??suspects.find(suspect=>frame&&hasFrame(suspect,frame))??named(steps.find(({status,target,
phase})=>status==="failed"&&target&&phase!=="cache-import")?.target)??(suspects.length===1&&started.size>0?suspects[0]:void 0);
const hasTwin=errors.some(other=>other.step!==step&&other.step?.error===step?.error);const isOwnFrame=frame&&culprit&&(culprit.
text===null||hasFrame(culprit,frame)&&!hasTwin);return{target:culprit?.target??null,sharedWith:culprit&&step?sharing(culprit,
step,suspects):[],errors:{errors,failedStep,frame:isOwnFrame?frame:null},beside:errorsByTarget(errors,suspects.filter(suspect=>suspect!==
culprit))}}function errorsByTarget(all,suspects){const found=new Map;for(const suspect of suspects){const errors=all.filter(
({step})=>step?.target===suspect.name);const failedStep=errors[0]?.step;if(!failedStep)continue;const own={errors,failedStep,
frame:null};for(const other of sharing(suspect,failedStep,suspects))if(!found.has(other))found.set(other,own);found.set(
suspect.target,own)}return found}function hasFrame({text:text2},{line,source}){const lines=text2?.replace(/^\ufeff/,"").
split("\n")??[];return source.every((shown,offset)=>lines[line-1+offset]?.trim().startsWith(shown.trim().slice(0,200)))}
function sharing(culprit,step,suspects){const line=neededAs(culprit.needed,step)?.instruction.firstLine;const inputsOf=({
text:text2,target:{request}})=>JSON.stringify([text2,request.context,request.flags.filter(({name})=>DECIDING.includes(name))]);
return suspects.filter(other=>other!==culprit&&inputsOf(other)===inputsOf(culprit)).filter(({needed})=>needed.some(({instruction})=>instruction.
firstLine===line)).map(({target})=>target)}function withLinksApart(steps,plans){const byName=new Map(plans.map(plan=>[plan.name,plan]));return steps.map(step=>{const shown=byName.
get(step.target??"");if(!shown||shown.links.length===0||!step.instruction)return step;const candidates=[shown.name,...shown.
links].flatMap(name=>{const found=neededAs(byName.get(name)?.needed??[],step);return found?[{name,isExact:found.index===
step.index}]:[]});const owner=candidates.find(({isExact})=>isExact)??candidates[0];if(!owner||owner.name===shown.name)return step;
return{...step,target:owner.name,label:`${owner.name} ${step.label}`}})}function sharedStepsIn(steps){const byText=new Map;
const withTextOf=wanted=>{const{instruction,stage}=wanted;const text2=instruction===stage.from?`FROM ${stage.base}`:instruction.
text;const found=byText.get(text2)??steps.filter(step=>hasTextOf(wanted,step));byText.set(text2,found);return found};return(plan,isBuilt)=>borrowedSteps(
plan,steps,withTextOf,isBuilt)}function borrowedSteps({name,needed},steps,withTextOf,isBuilt){const own=new Map;for(const step of steps.
filter(({target})=>target===name)){const found=neededAs(needed,step);if(found)own.set(found,[...own.get(found)??[],step])}
const reached=new Set(isBuilt?needed:own.keys());for(const{inputs}of reached)for(const input of inputs)reached.add(input);
return needed.flatMap(wanted=>{if(own.has(wanted)||!reached.has(wanted)&&wanted.instruction!==wanted.stage.from)return[];
const stage=labelOf(wanted.stage);const inStage=[...own].flatMap(([other,shown])=>other.stage===wanted.stage?shown:[]);const alike=withTextOf(
wanted).filter(step=>step.target!==name&&(step.phase==="pull"||hasSucceeded(step)));const rank=step=>2*Number(step.index===
wanted.index)+Number(step.status==="cached");const byPlatform=new Map(alike.toSorted((a,b)=>rank(a)-rank(b)).map(step=>[
step.platform,step]));return Array.from(byPlatform,([platform,step])=>{const label=inStage.find(each=>each.platform===platform)?.
label??`${name} ${platform??""} ${stage}`;return{...step,target:name,stage,index:wanted.index,label}})})}var READ_SECONDS=60;async function attributeToTargets(session,targets,shown,dockerfiles){const limited=withTimeLimit(session,
READ_SECONDS);for(const{name,request}of targets.filter(target=>!dockerfiles.has(target.name))){const source=await readDockerfile(
limited,request).catch(()=>null);if(source||!session.signal.aborted)dockerfiles.set(name,source)}const plans=targets.map(
target=>planOf(target,dockerfiles.get(target.name)));const transcript={...shown,steps:withLinksApart(shown.steps,plans)};
const borrowedSteps2=sharedStepsIn(transcript.steps);const authors=new Map(plans.toReversed().map(({text:text2,target})=>[
Buffer.from(text2??"").toString("base64"),target]));authors.delete("");return{transcript,blameAmong:suspects=>blame(transcript,
plans.filter(({target})=>suspects.includes(target))),warningsOf:(target,warnings)=>warnings.flatMap(warning=>{const author=authors.
get(warning.sourceInfo?.data??"");if(author)return author===target?warning:[];return target===targets[0]?{...warning,sourceInfo:void 0}:
[]}),hasFinishedSteps(target,{steps}){const needed=plans.find(each=>each.target===target)?.needed??[];const own=steps.filter(
({instruction})=>instruction);return needed.length>0&&own.every(hasSucceeded)&&own.some(step=>neededAs(needed,step)===needed.
at(-1))},withSharedSteps(target,own,isBuilt){const plan=plans.find(each=>each.target===target);return{...own,steps:[...plan?
borrowedSteps2(plan,isBuilt):[],...own.steps]}}}}function planOf(target,source){const contexts=new Set(flagValues(target.
request,"build-context").map(pair=>splitPair(pair)[0]));return{target,name:target.name,text:source?.text??null,needed:source?
neededSteps(parseDockerfile(source),contexts):[],links:target.links??[]}}var replaced=[{key:"output",flag:"output",shorthands:["load","push"]},{key:"tags",flag:"tag",always:true},{key:"cache-fr\
om",flag:"cache-from"},{key:"cache-to",flag:"cache-to"},{key:"no-cache",flag:"no-cache",shorthands:["no-cache"]}];function withOverrides(options,changes){
let kept=options;const overrides=[];for(const{key,flag,shorthands=[],always}of replaced){const needsOverride=({printed,wanted})=>always&&
hasFlag(wanted,flag)||valuesOf(printed,flag).join("\n")!==valuesOf(withLoadLast(wanted),flag).join("\n");if(!changes.some(
needsOverride))continue;for(const{name,wanted}of changes)overrides.push(...valuesOf(withLoadLast(wanted),flag).map(value=>`${name}\
.${key}=${value}`));kept=kept.filter(({name,value=""})=>name==="set"?![key,...shorthands].includes(keyOf(value)):!shorthands.
includes(name))}for(const{name,printed,wanted}of changes){const added=flag=>flagValues(wanted,flag).filter(value=>!flagValues(
printed,flag).includes(value));overrides.push(...added("attest").map(value=>`${name}.attest=${value}`));overrides.push(...added(
"build-arg").map(pair=>`${name}.args.${pair}`));if(hasFlag(printed,"no-cache-filter")&&!hasFlag(wanted,"no-cache-filter"))
overrides.push(`${name}.no-cache-filter=`)}return[...kept,...overrides.map(value=>({name:"set",value}))]}function valuesOf(request,flag){
if(flag==="no-cache")return[`${hasFlag(request,flag)}`];const shorthand=flag==="output"&&hasFlag(request,"load")?["type=\
docker"]:[];const values=[...flagValues(request,flag),...shorthand];return values.length>0?values:[""]}function keyOf(override){
return splitPair(override)[0].replace(/\+$/,"").split(".")[1]??""}function bakeNameOf({name,request}){return request.bake?.name??name}async function commandFor(session,{request,definition,
printed},targets,requests){const asked=targets.filter(({name,isOnlyLinked})=>!isOnlyLinked&&requests.has(name));const isAll=asked.
length===targets.filter(({isOnlyLinked})=>!isOnlyLinked).length;const names=asked.map(bakeNameOf);const inGroups=membersOf(
definition,names.filter(name=>name!=="default"));const alongside=targets.filter(target=>inGroups.includes(bakeNameOf(target)));
const all=[...asked,...alongside,...linksAmong(targets,[...asked,...alongside])];const members=new Map(all.map(target=>[
target,requests.get(target.name)??withoutExports(target.request)]));const changes=Array.from(members,([target,wanted])=>({
name:bakeNameOf(target),printed:printed.get(target.name)??wanted,wanted}));const builder=changes[0]?flagValue(changes[0].
wanted,"builder"):null;const options=withOverrides(withBuilder(request,builder).options,changes);const builds=new Map(changes.
map(({name,wanted})=>[name,wanted]));const env=Object.assign({},request.env,...changes.map(({wanted})=>wanted.env));const overridden={
...request,targets:isAll?request.targets:names,options,builds,env};const own=secretsInOptions(request.options);const showsMore=secretsInOptions(
options).some(credential=>!own.includes(credential));return{members,request:showsMore?await bakeFromFile(session,{...overridden,
targets:names},builds):overridden}}function errorsOfCheck(fields){const{warnings,buildError}=fields?.["result.json"]??{};const rules=new Set(warnings?.map(
({ruleName})=>ruleName));const text2=buildError?.message??`lint violation found for rules: ${[...rules].join(", ")}`;const line=(buildError??
warnings?.[0])?.location?.ranges?.[0]?.start?.line;return{errors:[{text:text2,certain:true,amidOutput:false,process:null,
target:null,step:null,output:[]}],failedStep:null,frame:line?{file:"",line,endLine:line,source:[]}:null}}function metadataFromLog(request,own,whole){const{steps}=own;const exporters=steps.filter(({operation,phase})=>operation?.
startsWith("export-")||phase==="write");const isOpen=step=>!hasSucceeded(step)&&step.target!==null&&step.phase!=="cache-\
import";if(exporters.length===0||steps.some(isOpen))return null;const outputs=outputsOf(request);const caches=flagValues(
request,"cache-to").filter(value=>attributesOf(value).get("type")!=="inline");const loader=exporters.find(({operation})=>operation===
"export-docker");const expected=own.builder&&featuresOf(own.builder).buildsInDaemon?outputs.filter(output=>output.has("d\
est")).length:outputs.length;const isComplete=exporters.length>=expected&&steps.filter(({phase})=>phase==="cache-export").
length>=caches.length&&hasPushedAll(request,own)&&(!loader||hasImportedAll(whole));if(!isComplete)return null;const image=(loader??
exporters.findLast(({exported})=>exported))?.exported;if(!image)return plannedDeliveries(request).length===0?{}:null;const config=image.
hasIndex?void 0:image.configs[0];const digest=image.digest??config;return{...config&&{"containerimage.config.digest":config},
...digest&&{"containerimage.digest":digest},...tagsOf(request).length>0&&{"image.name":tagsOf(request).map(fullReference).
join(",")}}}function hasPushedAll(request,{steps,pushed}){const byDaemon=steps.flatMap(({operation,image})=>operation===
"push-image"&&image||[]);const sent=pushed.map(({name})=>name);const pushes=plannedDeliveries(request).filter(({kind})=>kind===
"push");const tagged=new Set([...byDaemon,...sent.filter(hasTag)].map(fullReference));const all=new Set(sent.map(fullReference));
return pushes.every(({name,byDigest})=>(byDigest?all:tagged).has(fullReference(name??"")))}function hasImportedAll({steps}){
return steps.filter(({operation})=>operation==="import-image").every(hasSucceeded)}var NAMES_SHOWN=3;function bakeJob(resolved,first,needsSteps){const bake={...resolved,needsSteps,dockerfiles:new Map};return{
targets:first,isBake:true,run:async(session,targets,requests)=>refusalOf(requests)??run(session,bake,targets,requests)}}
function refusalOf(requests){for(const[target,request]of requests){try{checkRequest(request)}catch(thrown){return{targets:[],
transcript:null,builds:new Map,failed:{target,trouble:errorOf(thrown)}}}}return null}async function run(session,bake,all,requests){
const{request,members}=await commandFor(session,bake,all,requests);const targets=[...members.keys()];const whole=await session.
log.relay(write=>runBakeCommand(session,request,targets.map(bakeNameOf),write));const{exitCode,metadata}=whole;const named=withTargetNames(
whole.transcript,targets);const warnings=warningsIn(metadata);bake.needsSteps||=exitCode!==0||[...requests.values()].every(
staysInCache);const attribution=bake.needsSteps||warnings.length>0?await attributeToTargets(session,targets,named,bake.dockerfiles):
null;const transcript=attribution?.transcript??named;const failedChecks=targets.filter(target=>hasFailedCheck(fieldsFor(
metadata,bakeNameOf(target))));const lastCheck=failedChecks.toSorted((a,b)=>bakeNameOf(a)<bakeNameOf(b)?-1:1).slice(-1);
const blamed=exitCode===0?null:attribution?.blameAmong(lastCheck.length>0?lastCheck:targets);const culprit=blamed?.target;
const builds=new Map;const[results,nowhere]=[[],[]];for(const[member,wanted]of members){const{name,isOnlyLinked}=member;
const own=partOf(transcript,name);const written=fieldsFor(metadata,bakeNameOf(member));const fromLog=exitCode!==0&&!metadata&&
member!==culprit?metadataFromLog(wanted,own,transcript):null;const isBuilt=exitCode===0||fromLog!==null||failedChecks.length>
0&&!failedChecks.includes(member);const errors=member===culprit?blamed?.errors:blamed?.beside.get(member);const part={...attribution?.
withSharedSteps(member,own,isBuilt)??own,...failedChecks.length>1&&failedChecks.includes(member)?errorsOfCheck(written):
errors};if(!requests.has(name)){if(member===culprit)results.push({...member,transcript:part});continue}const image=resultFrom(
written??fromLog,attribution?.warningsOf(member,warnings));const build={exitCode:isBuilt?0:exitCode,transcript:part,...image};
const{target,wentNowhere}=withImage(session,member,wanted,build);const stepsFinished=isOnlyLinked&&attribution?.hasFinishedSteps(
member,own);builds.set(name,build);results.push({...target,transcript:part,stepsFinished});if(wentNowhere&&tagsOf(wanted).
length>0)nowhere.push(name)}if(nowhere.length>0)session.log.warn(`${listSome(nowhere,NAMES_SHOWN)}: ${notLoadedWarning(null)}`);
if(!blamed)return{targets:results,transcript,builds,failed:null};const log=results.find(({name})=>name===culprit?.name)?.
transcript??{...transcript,...blamed.errors};const sharedWith=blamed.sharedWith.map(({name})=>name);const failed={target:culprit?.
name??null,trouble:{exitCode,transcript:log},sharedWith};return{targets:results,transcript,builds,failed}}function withTargetNames(transcript,targets){
const names=new Map(targets.map(target=>[bakeNameOf(target),target.name]));const only=targets.length===1?targets[0]?.name:
void 0;const renamed=step=>{const isBakesOwn=step.phase==="boot"||step.operation==="load-bake-files"||step.operation==="\
import-image";return{...step,target:names.get(step.target??"")??(!isBakesOwn&&only||null)}};const errors=transcript.errors.
map(error=>({...error,target:names.get(error.target??"")??null}));return{...transcript,steps:transcript.steps.map(renamed),
errors}}var import_consumers=__toESM(require_consumers(),1);var import_node_fs=__toESM(require_node_fs(),1);var import_node_path=__toESM(require_node_path(),1);var LOCAL="cwd://";var GIT_TOKEN="BUILDX_BAKE_GIT_AUTH_TOKEN";function targetsOf(bake,definition,scratch){const asked=membersOf(
definition,["default"]);const nameOf=name=>bake.compose?.services[name]??name;const requests=new Map;const linkNamed=name=>requests.
get(name);const commandPlatforms=Object.values(definition.target).flatMap(({platforms})=>`${platforms??""}`.match(/[^,]+/g)??
[]);for(const[name,printed]of Object.entries(definition.target)){const origin={of:bake,name,isInline:Boolean(printed["do\
ckerfile-inline"]),linkNamed};requests.set(name,{...requestOf(bake,printed,(0,import_node_path.join)(scratch,`inline-${name}`)),
commandPlatforms,bake:origin})}const linked=new Set([...requests.values()].flatMap(linksOf));return Array.from(requests,
([name,printed])=>{const isOnlyLinked=linked.has(name)&&!asked.includes(name);const request=isOnlyLinked?withFlags(withoutFlags(
printed,"output"),{name:"output",value:"type=cacheonly"}):printed;const links=linksBelow(request,requests).map(nameOf);return{
...newTarget(nameOf(name),request,plannedDeliveries(request)),links,isOnlyLinked}})}function linksBelow(request,requests){
const names=new Set(linksOf(request));for(const name of names)for(const deeper of linksOf(requests.get(name)??request))names.
add(deeper);return[...names].filter(name=>requests.has(name))}function requestOf(bake,printed,inlinePath){const[source]=bake.
remotes;const{dockerfile="Dockerfile","dockerfile-inline":inline}=printed;const context=contextOf(printed,source);if(inline)
(0,import_node_fs.writeFileSync)(inlinePath,withoutEscapes(inline));const file=inline?"-":pathOfDockerfile(context,dockerfile);
const flags=[...optionValues(bake,"builder").map(value=>({name:"builder",value,input:"builder"})),...file?[{name:"file",
value:file}]:[],...flagsOf(printed).map(flag=>flag.name==="build-context"?withPlace(flag,source):flag),...gitToken(bake,
context)];return{context,flags,env:bake.env,stdinFile:inline?inlinePath:null}}function contextOf(printed,source){const{context="\
.",dockerfile="","dockerfile-inline":inline}=printed;if(!source||isRemote(context)||context===".")return context;const mayBeLocal=inline||
dockerfile.startsWith(LOCAL)||(0,import_node_path.isAbsolute)(dockerfile)||isRemote(dockerfile);return mayBeLocal&&(0,import_node_fs.existsSync)(
context)?context:withSubfolder(source,context)}function pathOfDockerfile(context,dockerfile){if(dockerfile==="Dockerfile")
return null;if(dockerfile.startsWith(LOCAL))return(0,import_node_path.resolve)(dockerfile.slice(LOCAL.length));return isRemote(
context)||isRemote(dockerfile)||(0,import_node_path.isAbsolute)(dockerfile)?dockerfile:(0,import_node_path.join)(context,
dockerfile)}function withPlace(flag,source){const[name,place=""]=splitPair(flag.value??"");if(place.startsWith(LOCAL))return{
...flag,value:`${name}=${place.slice(LOCAL.length)||"."}`};const isPath=!isRemote(place)&&!/^(target|docker-image|oci-layout):/.
test(place);return source&&isPath?{...flag,value:`${name}=${withSubfolder(source,place)}`}:flag}function withSubfolder(url,path){
const[,base,ref="",folder=""]=/^([^#]*)(?:#([^:]*):?(.*))?$/s.exec(url)??[];const subfolder=import_node_path.posix.join(
folder,path);return subfolder==="."?url:`${base}#${ref}:${subfolder}`}function gitToken({remotes:[source],env},context){
const hostOf=(url="")=>/^https?:\/\/(?:[^/@]*@)?([^/]+)/.exec(url)?.[1];const host=hostOf(source);if(!host||host!==hostOf(
context)||!(env[GIT_TOKEN]??process.env[GIT_TOKEN]))return[];const value=formatAttributes({id:`GIT_AUTH_TOKEN.${host}`,env:GIT_TOKEN});
return[{name:"secret",value,input:"github-token",optional:true}]}function gitCredentialsOf({env}){return[GIT_TOKEN,"BUIL\
DX_BAKE_GIT_AUTH_HEADER"].flatMap(name=>env[name]??process.env[name]??[])}function definitionJob({docker},bake){const printing={...bake,options:[...bake.options,{name:"print"}]};bakeCommandLine(
printing,docker);const flags=optionValues(bake,"builder").map(value=>({name:"builder",value}));const context=bake.remotes[0]??
".";const request={context,flags:[...flags,...gitToken(bake,context)],env:bake.env,stdinFile:null};const first=newTarget(
"definition",request);async function run2(session,[target=first]){const argv=bakeCommandLine(withBuilder(printing,flagValue(
target.request,"builder")),docker);let printed="";const readStdout=async bytes=>{printed=await(0,import_consumers.text)(
bytes)};const command=await session.log.relay(write=>record(session,argv,{env:bake.env,stdinFile:bake.stdinFile,readStdout},
bake.remotes.length>0?write:void 0));const{exitCode,transcript}=command;const refusal=exitCode&&!session.signal.aborted?
refusalOf2(bake,command):null;if(refusal){const{frame}=transcript;const targets=frame?[{...target,request:withDefinitionFile(
bake,request,frame.file)}]:[];return{targets,transcript:null,builds:new Map,failed:{target:target.name,trouble:refusal}}}
const failed=exitCode===0?null:{target:target.name,trouble:command};return{targets:[{...target,metadata:printed}],transcript,
builds:new Map([[target.name,command]]),failed}}return{targets:[first],run:run2}}function refusalOf2(bake,{exitCode,transcript}){
const{failure,cause}=diagnose(transcript,exitCode??1);const{frame,steps}=transcript;const fetchFailed=steps.some(({status,
operation})=>status==="failed"&&operation!=="load-bake-files");const isOfBuilder=bake.remotes.length>0&&!frame&&(fetchFailed||
failure.kind==="engine");if(isOfBuilder||cause==="")return null;const flag=/unknown flag: (--[\w-]+)/.exec(cause)?.[1];const hint="\
upgrade buildx, or build without it";if(flag)return new Refusal("config/unsupported",`this buildx's bake has no option ${flag}`,
hint);const place=frame&&!bake.compose?{line:frame.line,endLine:frame.endLine}:{};return new Refusal("config/invalid",failure.
message,hintFor(bake,cause),place)}function hintFor({remotes},cause){if(cause.includes("failed to find target"))return"n\
ame a target or a group that the definition has";if(!cause.includes("couldn't find a bake definition")){return"correct t\
he definition; `docker buildx bake --print` checks it without building"}return remotes.length>0?"commit a docker-bake.hc\
l there, or name the Bake file; a local one needs the prefix cwd://":`${process.cwd()} has no docker-bake.hcl: check out\
 the repository first, or name the Bake file`}function withDefinitionFile(bake,request,file){const isLocal=optionValues(
bake,"file").includes(`cwd://${file}`);return withFlags(isLocal?{...request,context:"."}:request,{name:"file",value:file})}async function runBake(session,request,settings,options){const{name,attempts:passedOver}=await firstThatAnswers(session,
request.remotes[0]?settings.builders:[],settings.builders[0]??"");const read=await readTargets(session,withBuilder(request,
name),settings,options);if("diagnosis"in read)return{...read,attempts:[...passedOver,...read.attempts]};const{definition,
targets,attempts}=read;const printed=new Map(targets.map(target=>[target.name,target.request]));const needsSteps=options.
cache!==void 0;const job=bakeJob({request,definition,printed},await options.prepare?.(targets)??targets,needsSteps);const outcome=await runPipeline(
session,withPullRequestCommit(job,options.pullRequest),settings,options);return{...outcome,attempts:[...passedOver,...attempts,
...outcome.attempts]}}async function readTargets(session,request,settings,{withFile,pullRequest}){session.redact.add(gitCredentialsOf(
request));const job=withPullRequestCommit(definitionJob(session,request),pullRequest);const outcome=await runAttempts(session,
job,{...settings,verifyContents:"never",test:null,withFile});if(outcome.diagnosis)return{...outcome,isBake:true,targets:[],
failedTarget:null};const[read]=outcome.targets;const definition=JSON.parse(read?.metadata??"");const targets=targetsOf(withBuilder(
request,read?flagValue(read.request,"builder"):null),definition,session.scratch);session.redact.add(targets.flatMap(target=>secretsOf(
target.request)));return{definition,targets,attempts:outcome.attempts.slice(0,-1)}}export{runBake,readTargets};
