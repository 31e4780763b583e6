-- shade: the field as pixels

-- 17 dithers, black to clear
dithers={[0]=0.5}
for i,bit in ipairs(split"15,5,13,7,10,0,8,2,14,4,12,6,11,1,9,3") do
 dithers[i]=dithers[i-1]|1<<bit
end

-- marching squares. a case has a
-- bit for each lit corner, and
-- lists the dark as a polygon
-- through these points:
--  bits 1 2   points 1 2 3
--       8 4          8   4
--                    7 6 5
local cases={}
for points in all(split("23578,12457,4578,13467,234678,1267,678,13568,2356,124568,456,1348,234,128",",",false)) do
 add(cases,split(points,""))
end

local xs,ys=split"0,0,8,8,8,0,0,0",split"0,0,0,0,8,8,8,0"

-- black out the pixels whose
-- centres are in a convex polygon.
-- it runs clockwise, so a falling
-- edge ends rows, and a rising
-- edge begins them.
local function fill_polygon(points)
 local ends={}
 local from=points[#points]
 for i=1,#points do
  local to=points[i]
  local x,y,top,bottom=xs[from],ys[from],ys[from]+.5&-1,ys[to]+.5&-1
  if top!=bottom then
   local slope,side=(xs[to]-x)/(ys[to]-y),1
   if (top>bottom) top,bottom,side=bottom,top,-1
   for row=top,bottom-1 do
    local here,there=x+(row+.5-y)*slope+.5&-1,ends[row]
    if not there then
     ends[row]=here
    elseif (here-there)*side>0 then
     rectfill(here-.5*side,row,there+.5*side,row,0)
    end
   end
  end
  from=to
 end
end

-- the room is copied fully lit,
-- and each cell is then darkened
-- by the light at its corners:
-- a, b, c, d, clockwise
function draw_ground(flicker)
 memcpy(0x6000,backdrop,0x2000)
 local memory=known
 for top=0,120,8 do
  local at=field+top*8.5
  local a,d=$at+flicker,$(at+68)+flicker
  for left=0,120,8 do
   at+=4
   local b,c,case=$at+flicker,$(at+68)+flicker,0
   if (a>0) case=1
   if (b>0) case+=2
   if (c>0) case+=4
   if (d>0) case+=8
   if case==0 then
    rectfill(left,top,left+7,top+7,0)
    if (@memory>0) pset(left+4,top+4,7)
   else
    local dots=max(max(a,b),max(c,d))*4.5+3&-1
    if dots<16 then
     fillp(dithers[dots])
     rectfill(left,top,left+7,top+7,0)
     fillp()
    end
    if case<15 then
     xs[2],ys[4],xs[6],ys[8]=a/(a-b)*8,b/(b-c)*8,d/(d-c)*8,a/(a-d)*8
     camera(-left,-top)
     fill_polygon(cases[case])
     camera()
    end
   end
   a,d=b,c
   memory+=1
  end
  memory+=1
 end
end
