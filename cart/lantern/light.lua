-- light: how much, and where

-- a cell is x+y*17 in its room,
-- and so is its top left corner.
-- the spare column, and a spare
-- row each side of glow, stay 0.
-- @region glow 0x4348 17x16 fixed
-- @region weight 0x4800 17x17 fixed
-- @region aim 0x4c90 17x17 fixed
-- @region field 0x5120 17x17 fixed
glow,weight,aim,field=0x4348,0x4800,0x4c90,0x5120

--lint: flags,easing,stale,just_aimed,depths

-- a flame gives reach-distance,
-- and a cell over 2 is lit
reach,beacon_reach=6.3125,9

local distance={}
for squared=0,162 do
 distance[squared]=sqrt(squared)&-.0625
end

-- add a flame to the glow, or
-- with sign -1 take it away.
-- a cell gets a share of the rays
-- of the two cells before it, and
-- a wall gets none: so shadows
-- are soft.
function shine(source,sign,far)
 far=far or reach
 local x,y=source%17,source\17
 for sy=-1,1,2 do
  for sx=-1,1,2 do
   local rays={}
   for dy=0,min(far,sy<0 and y or 15-y) do
    local share,cell=1,source+dy*sy*17
    for dx=0,min(far,sx<0 and x or 15-x) do
     local falloff=far-distance[dx*dx+dy*dy]
     if (falloff<=0) break
     if dx+dy>0 and flags[cell]&2>0 then
      share=0
     elseif dy>0 then
      share=(dx*share+dy*rays[dx])/(dx+dy)
     end
     rays[dx]=share
     -- quadrants share the axes
     if share>0 and flags[cell]&2==0 and dx+sx>=0 and dy+sy>=0 then
      local at=glow+cell*4
      poke4(at,$at+share*(2-share)*falloff*sign)
     end
     cell+=sx
    end
   end
  end
 end
end

-- what shine() gives to one cell
function light_from(source,cell,far)
 local across,down=cell%17-source%17,cell\17-source\17
 local falloff,rays,share=far-(distance[across*across+down*down] or far),{}
 if (falloff<=0) return 0
 for dy=0,abs(down) do
  share=1
  for dx=0,abs(across) do
   if dx+dy>0 and flags[source+dx*sgn(across)+dy*sgn(down)*17]&opaque>0 then
    share=0
   elseif dy>0 then
    share=(dx*share+dy*rays[dx])/(dx+dy)
   end
   rays[dx]=share
  end
 end
 return share*(2-share)*falloff
end

function glow_at(cell)
 return $(glow+cell*4)
end

-- a wall is lit if its face is
function is_lit(cell)
 if flags[cell]&opaque>0 then
  for step in all(steps) do
   if (glow_at(cell+step)>2) return true
  end
 end
 return glow_at(cell)>2
end

-- a corner takes the mean of the
-- open cells that touch it, so a
-- wall's far side stays dark
local touching={}
function weigh_corners()
 local function open(cell)
  return 1-((flags[cell] or 2)&2)/2
 end
 for i=0,288 do
  touching[i]=open(i)+open(i-1)+open(i-17)+open(i-18)
  poke4(weight+i*4,1/max(1,touching[i]))
 end
end

-- a corner inside a wall takes
-- light from the corners outside
function find_depths()
 depths={}
 for i=0,288 do
  for step in all(steps) do
   if touching[i]==0 and (touching[i+step] or 0)>0 and abs((i+step)%17-i%17)<2 then
    add(depths,{aim+i*4,step*4})
   end
  end
 end
end

-- bring the field to the glow,
-- in so many frames
function relight(frames)
 easing,stale=frames,true
end

-- the field is above 0 where the
-- corners are lit
function aim_field()
 local to_weight,to_aim,before=weight-glow,aim-glow,0
 for at=glow,glow+1152,4 do
  local column=$at+$(at-68)
  poke4(at+to_aim,(column+before)*$(at+to_weight)-2)
  before=column
 end
 for depth in all(depths) do
  local at=depth[1]
  poke4(at,max($at,$(at+depth[2])/2-.25))
 end
 stale=false
end

function darken(frames)
 memset(glow-72,0,1228)
 relight(frames)
end

function ease_field()
 just_aimed=stale
 if (stale) aim_field()
 if easing>0 then
  local to_aim,left=aim-field,easing
  for at=field,field+1152,4 do
   local gap=$(at+to_aim)-$at
   if (gap!=0) poke4(at,$at+gap/left)
  end
  easing-=1
 end
end
