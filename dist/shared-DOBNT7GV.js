const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{checkRequest,commandLine,newTarget,notLoadedWarning,obstacleToDefaultLoad,plannedDeliveries,runBuild,targetNamed,
withImage,withoutFlags}from"./shared-VCAEGXXG.js";var NAME="default";function dockerBuildJob({docker},request){checkRequest(request);commandLine(withoutFlags(request,"met\
adata-file"),docker);return{targets:[newTarget(NAME,request,plannedDeliveries(request))],run}}async function run(session,targets,requests){
const target=targetNamed(targets,NAME);return build(session,target,requests.get(NAME)??target.request,null)}async function build(session,given,request,obstacleToLoad){
const built=await session.log.relay(write=>runBuild(session,request,write));const obstacle=await obstacleToDefaultLoad(session,
request,built);if(obstacle){const unloaded={...given,request:withoutFlags(given.request,"load"),deliveries:[]};return build(
session,unloaded,withoutFlags(request,"load"),obstacle)}const{target,wentNowhere}=withImage(session,given,request,built);
if(wentNowhere)session.log.warn(notLoadedWarning(obstacleToLoad));const failed=built.exitCode===0?null:{target:NAME,trouble:built};
return{targets:[target],transcript:built.transcript,builds:new Map([[NAME,built]]),failed}}export{dockerBuildJob};
